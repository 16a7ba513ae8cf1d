description: Takeaway burritos and event catering from Gordo Gato
domains:
  takeaway:
    aliases: [order, food, counter]
    description: a takeaway order
    slots:
      base: {type: enum, aliases: [item, format], values: [burrito, rice bowl, quesadilla, soft tacos, loaded nachos], synonyms: {rice bowl: [naked burrito]}, unknown: [enchilada, tamale], nouns: [base, item], ask: ["Burrito, bowl or something else?"], parts: ["(a|one|) {base}", "as a {base}", "{base=rice bowl:in a bowl without the wrap}", "lemme get the {base}"]}
      protein: {type: enum, aliases: [filling, meat], values: [chicken, steak, carnitas, barbacoa, tofu, chorizo], synonyms: {carnitas: [pulled pork]}, unknown: [shrimp, lamb], nouns: [filling, protein], ask: ["Which filling?"], parts: ["{protein}", "filled with {protein}", "{protein=tofu:the meat free filling}", "{protein=ANY:whichever meat is freshest}"]}
      toppings: {type: list, aliases: [extras, add_ons], values: [guacamole, sour cream, black beans, cheese, jalapenos, corn, pickled onion, lettuce, cilantro], synonyms: {guacamole: [guac], cilantro: [coriander]}, unknown: [bacon, pineapple], nouns: [toppings, extras], ask: ["Any toppings?", "What goes on it?"], parts: ["with {toppings}", "w/ {toppings}", "hold the {toppings!}", "{toppings} on top", "{toppings} but no {toppings!}"]}
      salsa: {type: enum, aliases: [heat, spice_level], values: [mild, medium, hot], nouns: [salsa, spice level], ask: ["How hot would you like the salsa?"], parts: ["{salsa} salsa", "make it {salsa}", "{salsa=hot:blow my head off spicy}", "{salsa=mild:im a wimp with chilli}"]}
      quantity: {type: integer, aliases: [count, qty], minimum: 1, maximum: 10, nouns: [quantity], ask: ["How many?"], parts: ["x{quantity}", "{quantity} of (those|em)", "{quantity=2:a couple of them}"]}
      pickup_time: {type: time, aliases: [ready_at], nouns: [pickup time], ask: ["When will you collect?"], parts: ["ready for {pickup_time}", "ill swing by at {pickup_time}", "pickup {pickup_time}"]}
      cutlery: {type: boolean, aliases: [utensils], nouns: [cutlery], ask: ["Do you need cutlery?"], parts: ["{cutlery=yes:chuck some forks in}", "{cutlery=no:no utensils}", "{cutlery=no:got forks at home}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["Name for the order?"], parts: ["its for {name}", "name {name}", "put {name} on the bag"]}
    intents:
      order:
        aliases: [place_order, order_food]
        description: order food to collect
        action: record
        requires: [base, protein, pickup_time, name]
        optional: [toppings, salsa, quantity, cutlery]
        open: ["yo can i get some food to go", "starving. takeaway pls", "I'd like to order for collection", "pickup order", "wanna order ahead and skip the line"]
        say: ["{protein} {base} {toppings} {salsa} salsa", "{quantity} {protein} {base} for {pickup_time} name {name}", "can i get a {base} w {protein} no {toppings!}", "hiya its {name}, finishing work at 5 so could i collect a {base} at {pickup_time}", "{base} {protein} extra {toppings} ta", "gimme a {salsa} {protein} {base} {cutlery=yes:and a fork}", "{pickup_time} pickup {base} x{quantity}", "May I please have the {base} with {toppings}, and {protein} as the filling? Thank you."]
    changes: ["swap the {protein^} for {protein}", "{base} not {base^} sorry", "oh and throw in {toppings}", "take off the {toppings!}", "{toppings} instead of {toppings!}", "stuck in traffic wont make {pickup_time^} more like {pickup_time}", "{toppings=NULL:scrap all the toppings}", "roommate wants in so {quantity} now"]
    asides: ["just ran 10k so i earned this", "my brother always gets {protein~}", "havent eaten since {time~}", "its been a hot one today"]
  catering:
    aliases: [events, party_trays]
    description: catering for an event
    slots:
      guests: {type: integer, aliases: [headcount], minimum: 10, maximum: 200, nouns: [headcount, numbers], ask: ["How many are we feeding?"], parts: ["{guests} (people|heads|ppl)", "feeding {guests}", "{guests=24:two dozen guests}"]}
      date: {type: date, aliases: [event_date], nouns: [date], ask: ["When is the event?"], parts: ["on {date}", "party is {date}", "for {date}"]}
      serve_time: {type: time, nouns: [serving time], ask: ["What time should we serve?"], parts: ["eating at {serve_time}", "food out by {serve_time}", "serve {serve_time}"]}
      venue: {type: text, fill: address, aliases: [location], nouns: [venue, address], ask: ["Where is it?"], parts: ["at {venue}", "venue is {venue}", "bring it to {venue}"]}
      budget: {type: number, minimum: 8, maximum: 35, aliases: [per_head], nouns: [budget], ask: ["Budget per head?"], parts: ["max ${budget<=} a head", "under {budget<=} bucks each", "{budget=ANY:boss is paying so any price}"]}
      staffed: {type: boolean, aliases: [servers], nouns: [serving staff], ask: ["Would you like serving staff?"], parts: ["{staffed=yes:with someone to dish it up}", "{staffed=no:we'll serve ourselves}", "{staffed=no:drop off only}"]}
      organiser: {type: text, fill: person, nouns: [contact name], ask: ["Who is organising?"], parts: ["ask for {organiser}", "contact is {organiser}", "{organiser=takeaway.name:same name as my takeaway}"]}
    intents:
      book_catering:
        aliases: [cater_event]
        description: book event catering
        action: record
        requires: [guests, date, venue, organiser]
        optional: [serve_time, budget, staffed]
        open: ["need an office lunch catered", "want a taco bar at our party", "catering booking", "got roped into feeding the whole team", "Could we book you for a function?"]
        say: ["catering {guests} ppl {date} {serve_time}", "need to feed {guests} at {venue} on {date}", "its my dads 60th on {date} and we want you to cater, about {guests} coming", "{organiser} here, team lunch for {guests} no more than ${budget<=} each", "party trays to {venue} by {serve_time} {staffed=no:no staff needed}", "{date} work do {guests} heads {staffed=yes:with servers}", "can u cater {date} at {serve_time}", "wedding after party {venue} {guests} guests contact {organiser}"]
    changes: ["we're at {guests} now not {guests^}", "{date^} got moved to {date}", "new venue {venue}", "push food back to {serve_time}", "{budget=NULL:ignore the budget i gave}", "on reflection {staffed=yes:do send staff}", "{organiser^} is off sick so ask for {organiser}", "{date!} is no good after all"]
    asides: ["last year 80 turned up", "we're on the 3rd floor", "invites go out {day~}", "the speeches will drag on til {time~}"]
faq: ["is guac extra", "are you open {day~}", "can catering be cancelled", "whats in the hot salsa", "i assume the tortillas have gluten", "do u do student discount", "how big is a burrito", "is the chicken halal"]
unrelated: ["book me a mariachi band", "need a cab at {time~}", "get me a large pepperoni from the pizza place", "flights to cancun {day~}"]
