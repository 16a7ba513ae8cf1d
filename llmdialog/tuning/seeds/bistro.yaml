description: Find and reserve a table among the Lantern Row bistros
domains:
  restaurant:
    aliases: [dining, places_to_eat]
    description: finding somewhere to eat
    key: name
    slots:
      name: {type: enum, aliases: [venue], values: [The Salt Cellar, Chez Odile, Little Tbilisi, Fig and Ember, Casa Marisol, The Crooked Spoon, Nonna Pia, Saffron Yard, Blue Heron Grill], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["{name}", "a place called {name}", "the one named {name}"]}
      cuisine: {type: enum, aliases: [food_type], values: [French, Italian, Spanish, Georgian, Persian, seafood], unknown: [Korean, Ethiopian], nouns: [cuisine, kind of food], ask: ["What sort of food?"], parts: ["{cuisine} food", "{cuisine=Spanish:tapas}", "{cuisine=Italian:somewhere with proper pasta}", "{cuisine=ANY:we eat anything}", "sick of {cuisine!}"], questions: ["what food do they do"]}
      area: {type: enum, aliases: [district], values: [old town, riverside, harbour, uptown, station quarter], nouns: [area], ask: ["Which part of town?"], parts: ["in {area}", "round {area} way", "{area=riverside:down by the river}", "{area=ANY:dont care where}"], questions: ["whereabouts is (it|{name})"]}
      price: {type: number, minimum: 15, maximum: 90, nouns: [budget], ask: ["Budget per person?"], parts: ["under £{price<=} pp", "{price<=} a head max", "fancy, {price>=} and up"], questions: ["is it pricey"]}
      terrace: {type: boolean, nouns: [terrace], ask: ["Do you want a terrace?"], parts: ["{terrace=yes:with outdoor seating}", "{terrace=yes:al fresco}", "{terrace=no:without a terrace}", "{terrace=ANY:inside or out whatever}"], questions: ["can you sit outside there"]}
    info: {rating: ["is (it|{name}) any good"], address: ["whats the address"]}
    superlatives: {rating desc: ["best reviewed?"], price asc: ["which is least expensive"]}
    intents:
      find:
        aliases: [search_restaurants]
        description: find a restaurant
        action: search
        requires: []
        optional: [cuisine, area, price, terrace]
        open: ["where should we eat", "dinner ideas", "recommend me somewhere", "looking for a nice spot for date night", "any decent grub round here"]
        say: ["{cuisine} {area}", "somewhere {cuisine} under {price<=} {terrace=yes:with a patio}", "in laws are visiting and they only like {cuisine}, {area} ideally", "whats good in {area} thats not {cuisine!}", "{area} max {price<=} each", "craving {cuisine} {area=ANY:will travel anywhere}", "{terrace=yes:outside tables} {area} {cuisine} go", "Might you suggest a {cuisine} place from £{price>=} to £{price<=}?"]
    changes: ["had {cuisine^} last night actually, {cuisine}?", "try {area} rather than {area^}", "{price=NULL:forget the budget}", "not {area!} parking is a nightmare", "its raining so {terrace=ANY:terrace doesnt matter}", "up it to {price<=}", "what about {cuisine}", "{cuisine=ANY:ok any cuisine then}"]
    asides: ["i lived in {area~} for 5 years", "my neighbour is French", "we land at {time~}", "been dieting since {day~}"]
  reservation:
    aliases: [table, booking]
    description: reserving a table
    slots:
      place: {type: text, fill: [The Salt Cellar, Chez Odile, Little Tbilisi, Fig and Ember, Casa Marisol, The Crooked Spoon, Nonna Pia, Saffron Yard, Blue Heron Grill, Bar Lumen], nouns: [restaurant], ask: ["Where would you like the table?"], parts: ["at {place}", "{place=restaurant.name:at the place you found}", "{place=restaurant.name:at that restaurant}"]}
      covers: {type: integer, aliases: [party_size], minimum: 1, maximum: 14, nouns: [party size], ask: ["For how many?"], parts: ["party of {covers}", "{covers} of us", "{covers=3:me plus two}", "{covers=4:two couples}"]}
      date: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{date}", "on {date}", "for {date}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} ish", "around {time}"]}
      guest: {type: text, fill: person, nouns: [name], ask: ["Under what name?"], parts: ["under {guest}", "in the name of {guest}", "{guest} is the name"]}
      request: {type: text, fill: [window seat, high chair needed, quiet corner, step free access, away from the door, candle in the dessert, one nut allergy, room for a pram, booth if possible, bringing a guide dog], nouns: [special request], ask: ["Any requests?"], parts: ["note: {request}", "tell them {request}", "one request, {request}"]}
    intents:
      reserve:
        aliases: [book_table]
        description: reserve a table
        action: record
        requires: [place, covers, date, time, guest]
        optional: [request]
        open: ["book a table", "need a reso", "can u get us in", "I'd like to make a reservation", "table pls"]
        say: ["{place} {date} {time} {covers}ppl", "table for {covers} at {time} on {date}", "{guest} party of {covers} {place}", "show starts at {time~} so table at {time} for {covers}", "get {covers=2:me and my husband} into {place} {date}", "reserve {place} under {guest} and note {request}", "{time} {date} for {covers} ta", "any chance of squeezing {covers} in at {place} {date}"]
    changes: ["{covers^} has become {covers}", "{time} not {time^}", "shift it to {date} same time", "{request=NULL:scrap the request}", "put it under {guest} since im arriving late", "{place} instead", "babysitter cant do {date^} so {date} at {time}", "also let them know {request}"]
    asides: ["its our 12th anniversary", "sitter leaves at {time~}", "2 others were invited but cant come", "i get paid {day~}"]
faq: ["is there a no show fee", "are places open {day~}", "is service included", "guess theres a dress code", "how long do they hold a table", "do you charge for booking", "how do cancellations work", "can large parties split the bill"]
unrelated: ["cinema tickets for {time~}", "recipe for risotto", "hotel for {day~} night", "get me a taxi home"]
