description: Sandwiches made to order at Manny's Deli
domains:
  sandwich:
    aliases: [lunch, deli_order]
    description: ordering a sandwich
    slots:
      filling: {type: enum, values: [pastrami, turkey, tuna melt, egg salad, meatball, falafel, ham and swiss, BLT], synonyms: {egg salad: [egg mayo]}, unknown: [lobster, brisket], nouns: [filling], ask: ["What filling?"], parts: ["{filling}", "the {filling}", "{filling=BLT:bacon lettuce tomato}"]}
      bread: {type: enum, values: [rye, white, wholemeal, bagel, baguette, wrap], synonyms: {wholemeal: [whole wheat, brown]}, unknown: [brioche], nouns: [bread], ask: ["On what bread?"], parts: ["on {bread}", "{bread}", "{bread=ANY:any bread}", "{bread=baguette:in a french stick}"]}
      salad: {type: list, aliases: [veggies], values: [pickles, onions, cucumber, olives, peppers, rocket, coleslaw], synonyms: {rocket: [arugula], pickles: [gherkins]}, unknown: [avocado], nouns: [salad], ask: ["Any salad?"], parts: ["with {salad}", "heavy on the {salad}", "86 the {salad!}", "no {salad!}"]}
      sauces: {type: list, aliases: [condiments], values: [mustard, mayo, ranch, pesto, hot sauce, chutney], unknown: [gravy], nouns: [sauce], ask: ["Any sauce?"], parts: ["bit of {sauces}", "{sauces} on it", "keep the {sauces!} off"]}
      toasted: {type: boolean, nouns: [toasting], ask: ["Toasted?"], parts: ["{toasted=yes:toasted}", "{toasted=no:cold}", "{toasted=yes:stick it in the press}", "{toasted=no:dont heat it}"]}
      service: {type: enum, values: [eat in, takeaway], synonyms: {takeaway: [to go], eat in: [dine in]}, unknown: [delivery], nouns: [eat in or out], ask: ["Eat in or takeaway?"], parts: ["{service}", "{service=eat in:for here}", "{service=takeaway:taking it back to my desk}"]}
      time: {type: time, nouns: [time], ask: ["For when?"], parts: ["for {time}", "be there {time}", "{time} sharp"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name?"], parts: ["{name}", "shout for {name}", "this is {name}"]}
      note: {type: text, fill: [cut in quarters, sesame allergy, crusts off, wrap each half separately, sauce on the side, extra napkins, clean knife please, light on the butter, paying with a fifty, scoop out the middle], nouns: [note], ask: ["Anything for the kitchen?"], parts: ["oh and {note}", "ps {note}", "tell the kitchen {note}"]}
    intents:
      order: {description: order a sandwich, aliases: [make_sandwich], action: record, requires: [filling, bread, time, name], optional: [salad, sauces, toasted, service, note], open: ["lunch order", "can i get a sarnie", "hook me up with a sub", "hungry. sandwich.", "Hello, I'd like to order a sandwich", "butty please"], say: ["{filling} on {bread} {sauces} {salad}", "{toasted=yes:toasted} {filling} {service} {time}", "lemme get a {filling} {bread} no {salad!} add {sauces}", "{name} {filling} {bread} {time}", "only get 20 mins for lunch so have a {filling} ready at {time}", "{bread} w {filling} and {salad}, {note}", "yeah hi its {name} can i do {filling} with {sauces} but no {sauces!}", "{time} {service} {filling} thx", "colleague had the {filling~} but ill go {filling} on {bread}", "{filling} {toasted=no:untoasted} {salad} for {name}"]}
    changes: ["{bread} not {bread^}", "nah scrap {filling^} gimme {filling}", "{sauces} instead of the {sauces!}", "pull the {salad!} and add {sauces}", "chuck {salad} in too", "{sauces=NULL:no sauce whatsoever}", "{note=NULL:ignore my note}", "meeting overran make it {time} and {service}"]
    asides: ["been coming here 11 years", "skipped breakfast and been up since {time~}", "my grandma baked her own {bread~}", "i work at number 40"]
faq: ["is the pastrami kosher", "does toasting cost extra", "closed {day~}?", "theres a loyalty card isnt there", "how late can orders be cancelled", "calories in a bagel", "is there seating", "does the pesto have nuts"]
unrelated: ["book a meeting room at {time~}", "pay my parking ticket", "deliver my groceries", "find a gym near me"]
