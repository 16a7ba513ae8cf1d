description: Blinds supplied, measured and mended by Drawn and Dusted
domains:
  blinds:
    aliases: [range, products]
    description: finding and ordering blinds
    key: design
    slots:
      design: {type: enum, aliases: [model], description: the name of the design, values: [Nightfall, Harbour Stripe, Linen Whisper, Oslo, Meadow, Soft Focus, City Slat, Willow Weave, Deep Sleep Plus, Pebble, Marlowe], unknown: [Luxaflex Duette], nouns: [design], ask: ["Which design would you like?"], parts: ["the {design}", "in {design}"]}
      style: {type: enum, aliases: [kind], description: the type of blind, values: [roller, roman, venetian, vertical, pleated], unknown: [shutter], nouns: [type of blind], ask: ["What type of blind?"], parts: ["{style} blinds", "a {style} one", "{style=ANY:any type}"], questions: ["what type is (it|the {design})"]}
      colour: {type: enum, aliases: [shade], values: [white, grey, cream, navy, green, black], unknown: [orange], nouns: [colour], ask: ["Which colour?"], parts: ["in {colour}", "not {colour!}", "{colour=ANY:any colour}"], questions: ["what colour is it"]}
      blackout: {type: boolean, aliases: [light_proof], description: blocks all daylight, nouns: [blackout lining], ask: ["Do you need blackout?"], parts: ["{blackout=yes:blackout}", "{blackout=no:that lets the light through}", "{blackout=ANY:blackout or not}"], questions: ["does it block the light"]}
      price: {type: number, aliases: [cost], description: price of one blind in pounds, minimum: 20, maximum: 300, nouns: [price], ask: ["What is your limit per blind?"], parts: ["under £{price<=}", "{price<=} each at most"], questions: ["how much is (it|the {design})"]}
      count: {type: integer, aliases: [quantity], description: how many blinds, minimum: 1, maximum: 20, nouns: [number of blinds], ask: ["How many blinds?"], parts: ["{count} blinds", "{count} of them"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name is the order in?"], parts: ["name {name}", "I'm {name}"]}
      address: {type: text, fill: address, aliases: [deliver_to], description: delivery address, nouns: [address], ask: ["Where shall we deliver?"], parts: ["to {address}", "{address=survey.address:to the address you're measuring}"]}
    info:
      fabric: ["what is (it|the {design}) made of"]
      warranty: ["how long is it guaranteed"]
    superlatives: {price asc: ["which costs least"]}
    intents:
      find: {aliases: [browse], description: look for a blind, action: search, requires: [], optional: [style, colour, blackout, price], open: ["what blinds do you do", "show me your range", "looking for new blinds"], say: ["any {colour} {style} blinds?", "What {blackout=yes:blackout} ones are under £{price<=}?", "{style} blinds up to {price<=}"]}
      order: {aliases: [buy], description: order blinds, action: record, requires: [design, count, name, address], open: ["I'd like to order blinds", "ready to buy", "can I place an order"], say: ["{count} {design} blinds to {address}", "{name} here, I'd like to order the {design}", "{design} x{count}, {name}, {address}"]}
    changes: ["make that {count} blinds", "{design} instead of {design^}", "try {colour}"]
    asides: ["the house was built in 1930", "the painter finishes {day~}"]
  survey:
    aliases: [measuring, home_visits]
    description: a home visit to measure windows
    slots:
      day: {type: date, aliases: [visit_date], description: day of the visit, nouns: [day], ask: ["Which day shall we come?"], parts: ["on {day}", "{day}"]}
      time: {type: time, aliases: [slot], description: time of the visit, nouns: [time], ask: ["What time suits?"], parts: ["at {time}", "after {time>=}"]}
      rooms: {type: list, aliases: [areas], description: rooms to measure, values: [kitchen, bedroom, bathroom, lounge, study, conservatory], synonyms: {lounge: [living room]}, unknown: [garage], nouns: [rooms], ask: ["Which rooms?"], parts: ["for the {rooms}", "not the {rooms!}"]}
      address: {type: text, fill: address, aliases: [property], nouns: [address], ask: ["What is the address?"], parts: ["at {address}", "we live at {address}"]}
      name: {type: text, fill: person, aliases: [contact], nouns: [name], ask: ["Who should we ask for?"], parts: ["ask for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A phone number?"], parts: ["ring {phone}", "my number is {phone}"]}
      code: {type: text, fill: code, aliases: [visit_ref], description: reference of a visit that is already booked, nouns: [visit reference], ask: ["What is the visit reference?"], parts: ["ref {code}", "reference {code}"]}
    intents:
      book: {aliases: [book_visit], description: book a measuring visit, action: record, requires: [day, time, address, name, phone], optional: [rooms], open: ["can someone come and measure", "I need my windows measured", "book a measuring visit"], say: ["measure up at {address} on {day}", "Could you measure the {rooms} at {time}?", "{name}, {phone}, measuring visit {day}"]}
      cancel: {aliases: [cancel_visit], description: cancel a booked visit, action: record, requires: [code], optional: [name], open: ["cancel the visit I booked last week", "I need to call off an existing appointment", "please take my appointment out of your diary"], say: ["cancel visit {code}", "{name} here, call off {code}", "appointment {code} is no longer needed"]}
    changes: ["{day} suits better", "do the {rooms} too", "{time} rather than {time^}"]
    asides: ["we have 2 dogs", "the school run is at {time~}"]
  repair:
    aliases: [mending, faults]
    description: mending a broken blind
    slots:
      problem: {type: text, aliases: [fault], description: what is wrong with the blind, fill: [snapped cord, bent slats, stuck halfway, broken chain, loose bracket, torn fabric, motor not working, hangs crooked, missing wand, frayed edges], nouns: [problem], ask: ["What is wrong with it?"], parts: ["{problem}", "the trouble is {problem}"]}
      day: {type: date, aliases: [repair_date], description: day of the repair, nouns: [day], ask: ["Which day can we come and mend it?"], parts: ["on {day}", "{day=survey.day:same day as the measuring}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["Your name, please?"], parts: ["name is {name}", "this is {name}"]}
      phone: {type: phone, aliases: [contact_number], nouns: [phone number], ask: ["Which number shall we ring?"], parts: ["call {phone}", "I'm on {phone}"]}
    intents:
      request: {aliases: [book_repair], description: ask for a repair, action: record, requires: [problem, day, name, phone], open: ["my blind needs mending", "can you repair a blind", "I need a repair"], say: ["repair please, {problem}", "Can you fix a blind on {day}? Ring {phone}.", "{name} here, blind repair needed: {problem}"]}
    changes: ["come {day} instead", "use {phone}, not {phone^}", "put it under {name}"]
    asides: ["it's only 3 years old", "the cat got at it {day~}"]
faq: ["is measuring free", "do you work on {day~}", "how do I clean a blind", "are the cords child safe", "how long does delivery take", "do you take old blinds away"]
unrelated: ["can you lay a carpet", "clean my gutters {day~}", "I need a locksmith"]
