description: Marquees and event furniture from Fairweather Canvas
domains:
  marquees:
    aliases: [tents, structures]
    description: marquees for hire
    key: model
    slots:
      model: {type: enum, aliases: [marquee], description: the marquee's name, values: [Garden Party, Big Top, Willow, Sandringham, Nomad, Little Pagoda, Starlight, Village Green, Twin Peaks, Clearview Grand, Harvest Moon], unknown: [Millennium Dome], nouns: [marquee], ask: ["Which marquee would you like?"], parts: ["the {model}", "we'll take the {model}"]}
      style: {type: enum, aliases: [construction], description: how it is built, values: [frame, pole, tipi, stretch, sailcloth], synonyms: {tipi: [teepee]}, unknown: [inflatable], nouns: [style], ask: ["Which style?"], parts: ["a {style} tent", "not {style!}", "{style=ANY:any style}"], questions: ["what style is the {model}"]}
      heated: {type: boolean, aliases: [heating], description: comes with heaters, nouns: [heating], ask: ["Do you need heating?"], parts: ["{heated=yes:heated}", "{heated=no:without heaters}", "{heated=ANY:heated or not}"], questions: ["is it heated"]}
      price: {type: number, aliases: [hire_fee], description: the hire price in pounds, minimum: 150, maximum: 3500, nouns: [budget], ask: ["What's your budget?"], parts: ["under £{price<=}", "{price<=} at most"], questions: ["how much is (it|the {model})"]}
      quantity: {type: integer, aliases: [units], description: how many marquees, minimum: 1, maximum: 8, nouns: [number of marquees], ask: ["How many marquees?"], parts: ["{quantity} of them", "x{quantity}"]}
      day: {type: date, aliases: [event_date], description: the day of the event, nouns: [date], ask: ["When is the event?"], parts: ["for {day}", "on {day}"]}
      address: {type: text, fill: address, aliases: [site], description: where it goes up, nouns: [address], ask: ["Where is it going up?"], parts: ["at {address}", "the site is {address}"]}
      name: {type: text, fill: person, aliases: [hirer], nouns: [name], ask: ["Your name?"], parts: ["I'm {name}", "under {name}"]}
    info: {capacity: ["how many does (it|the {model}) hold"], footprint: ["how much ground does it take up"]}
    superlatives: {price asc: ["which is cheapest"], capacity desc: ["which holds the most"]}
    intents:
      find: {aliases: [browse], description: look for a marquee, action: search, requires: [], optional: [style, heated, price], open: ["what marquees do you have", "I'm looking at tents for a do", "show me your range"], say: ["any {style} marquees under £{price<=}", "what have you got that's {heated=yes:heated}", "looking for a {style} tent"]}
      hire: {aliases: [book_marquee], description: hire a marquee, action: record, requires: [model, day, address, name], optional: [quantity], open: ["I'd like to hire a marquee", "book us a tent", "can I reserve a marquee"], say: ["{quantity} x {model} for {day}", "the {model} at {address}, {name}", "hire the {model} on {day}"]}
    changes: ["we'll need {quantity} of them", "it's moved to {day}", "the {model} rather than the {model^}"]
    asides: ["we've been married 25 years", "the invitations go out {day~}"]
  survey:
    aliases: [site_visits, visits]
    description: a visit to measure the site
    slots:
      address: {type: text, fill: address, description: the site to measure, nouns: [address], ask: ["What's the address of the site?"], parts: ["at {address}", "{address=marquees.address:where the marquee is going}"]}
      surface: {type: enum, aliases: [ground], description: what the ground is, values: [grass, gravel, tarmac, paving, sand], synonyms: {grass: [lawn], paving: [patio]}, unknown: [decking], nouns: [surface], ask: ["What's the ground like?"], parts: ["it's on {surface}", "the ground is {surface}"]}
      day: {type: date, nouns: [day], ask: ["Which day shall we visit?"], parts: ["on {day}", "come {day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "around {time}"]}
      name: {type: text, fill: person, description: who will meet us, nouns: [name], ask: ["Who should we ask for?"], parts: ["ask for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A phone number?"], parts: ["ring {phone}", "my mobile is {phone}"]}
      code: {type: text, fill: code, aliases: [reference], description: the reference of a visit booked earlier, nouns: [reference], ask: ["What's the visit's reference?"], parts: ["ref {code}", "the reference is {code}"]}
    intents:
      book: {aliases: [book_visit], description: book a site visit, action: record, requires: [address, day, time, name, phone], optional: [surface], open: ["can someone come and measure up", "I'd like a site visit", "please survey our garden"], say: ["site visit {day} at {time}", "measure up at {address}, {phone}", "{name} here, could you survey our {surface} on {day}"]}
      cancel: {aliases: [cancel_visit], description: cancel a visit booked earlier, action: record, requires: [code, name], open: ["cancel the site visit I booked last week", "I need to call off a survey we arranged", "please cancel our existing visit"], say: ["cancel visit {code}", "{name}, cancelling survey {code}", "call off {code} please"]}
    changes: ["I'm out at {time^}, {time}?", "{day} is easier", "use {phone} instead"]
    asides: ["there are 3 apple trees", "the gardener comes {day~}"]
  furniture:
    aliases: [seating, fittings]
    description: tables, chairs and fittings for hire
    slots:
      chairs: {type: integer, aliases: [seats], description: how many chairs, minimum: 4, maximum: 250, nouns: [number of chairs], ask: ["How many chairs?"], parts: ["{chairs} chairs", "seating for {chairs}"]}
      trestles: {type: integer, aliases: [table_count], description: how many tables, minimum: 1, maximum: 40, nouns: [number of tables], ask: ["How many tables?"], parts: ["{trestles} tables", "{trestles} trestles"]}
      extras: {type: list, aliases: [add_ons], description: other fittings, values: [dance floor, fairy lights, bunting, stage, bar, generator], unknown: [bouncy castle], nouns: [extras], ask: ["Any extras?"], parts: ["plus {extras}", "with {extras}", "no {extras!}"]}
      delivery: {type: boolean, description: we bring it to the site, nouns: [delivery], ask: ["Shall we deliver it?"], parts: ["{delivery=yes:delivered}", "{delivery=no:we'll collect}"]}
      day: {type: date, nouns: [date], ask: ["For which day?"], parts: ["for {day}", "{day=marquees.day:the same day as the marquee}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["In what name?"], parts: ["under {name}", "name is {name}"]}
      email: {type: email, description: where the invoice goes, nouns: [email], ask: ["Where shall we email the invoice?"], parts: ["invoice {email}", "{email}"]}
    intents:
      order: {aliases: [hire_furniture], description: hire furniture, action: record, requires: [chairs, trestles, day, name], optional: [extras, delivery, email], open: ["we need tables and chairs", "I'd like to hire furniture", "furniture order please"], say: ["{chairs} chairs and {trestles} tables for {day}", "furniture for {day} with {extras}", "{name}, {chairs} chairs, {delivery=yes:dropped off please}"]}
    changes: ["{chairs} chairs, not {chairs^}", "{extras} instead of {extras!}", "{trestles} tables should do"]
    asides: ["we only own 6 stools", "the caterer arrives at {time~}"]
faq: ["what happens in high winds", "is the site visit free", "how long does it take to put up", "are you open {day~}", "how big is the deposit", "will it damage the lawn"]
unrelated: ["find me a caterer for {day~}", "I want to buy a camping tent", "book a DJ"]
