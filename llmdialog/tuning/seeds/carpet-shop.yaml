description: Carpets sold and fitted by Underfoot Flooring
domains:
  carpets:
    aliases: [ranges, catalogue]
    description: carpets for sale
    key: range
    slots:
      range: {type: enum, aliases: [product], description: the carpet's name, values: [Highland Twist, Cloud Nine, Pebble, Kensington Velvet, Harvest, Soft Landing, Shoreline, Old Library, Family Favourite, Moorland Loop, Whisper], unknown: [Royal Plush], nouns: [carpet, range], ask: ["Which carpet would you like?"], parts: ["the {range}", "{range} please"]}
      material: {type: enum, aliases: [fibre], description: what it is made of, values: [wool, nylon, sisal, polyester], unknown: [silk, bamboo], nouns: [material], ask: ["Which material?"], parts: ["in {material}", "a {material} one", "{material=ANY:any fibre}"], questions: ["what is the {range} made of"]}
      colour: {type: enum, aliases: [shade], values: [grey, beige, cream, blue, green, red], synonyms: {grey: [gray]}, unknown: [purple, pink], nouns: [colour], ask: ["Which colour?"], parts: ["in {colour}", "not {colour!}", "{colour=ANY:any shade}"], questions: ["what colour is it"]}
      stainproof: {type: boolean, aliases: [stain_resistant], description: treated against spills, nouns: [stain protection], ask: ["Does it need to be stainproof?"], parts: ["{stainproof=yes:stain resistant}", "{stainproof=no:untreated}", "{stainproof=ANY:treated or not}"], questions: ["is it stainproof"]}
      price: {type: number, aliases: [cost], description: price per square metre, minimum: 8, maximum: 80, nouns: [price], ask: ["What's your budget per square metre?"], parts: ["under £{price<=} a metre", "{price<=} at most"], questions: ["how much is the {range}"]}
      metres: {type: integer, aliases: [quantity], description: square metres to order, minimum: 1, maximum: 150, nouns: [amount], ask: ["How many square metres?"], parts: ["{metres} square metres", "{metres} sqm"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name is the order in?"], parts: ["for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [telephone], nouns: [phone number], ask: ["What's your phone number?"], parts: ["on {phone}", "tel {phone}"]}
    info:
      guarantee: ["how long is the guarantee on the {range}"]
      roll_width: ["how wide is the roll"]
    superlatives: {price asc: ["which is cheapest"], guarantee desc: ["which has the longest guarantee"]}
    intents:
      find: {aliases: [browse], description: look for a carpet, action: search, requires: [], optional: [material, colour, stainproof, price], open: ["what carpets have you got", "looking for a new carpet", "show me your ranges"], say: ["any {colour} {material} carpets", "something {stainproof=yes:that shrugs off spills} under £{price<=}", "tell me about {range}"]}
      order: {aliases: [buy], description: order carpet, action: record, requires: [range, metres, name, phone], open: ["I'd like to order some carpet", "ready to buy", "can i place an order"], say: ["{metres} square metres of {range}", "{name} here, I want to order the {range}", "order {range}, {metres} sqm, {phone}"]}
    changes: ["measured again, {metres}", "{range} rather than {range^}", "could stretch to {price<=}"]
    asides: ["the old one has been down 20 years", "the painters finish {day~}"]
  fitting:
    aliases: [installation, fitters]
    description: having a carpet laid
    slots:
      address: {type: text, fill: address, aliases: [site], description: where the fitters go, nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "we're at {address}"]}
      day: {type: date, aliases: [date], description: day of the fitting, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} suits"]}
      time: {type: time, aliases: [arrival], description: when the fitters arrive, nouns: [time], ask: ["What time should they come?"], parts: ["at {time}", "arriving {time}"]}
      rooms: {type: list, aliases: [areas], description: where carpet is to be laid, values: [lounge, bedroom, stairs, landing, hall, study], synonyms: {lounge: [living room]}, unknown: [garage, bathroom], nouns: [rooms], ask: ["Which rooms are we fitting?"], parts: ["for the {rooms}", "not the {rooms!}"]}
      uplift: {type: boolean, aliases: [removal], description: take the old carpet away, nouns: [removal], ask: ["Shall we take the old carpet away?"], parts: ["{uplift=yes:take the old one away}", "{uplift=no:we'll get rid of the old one ourselves}"]}
      name: {type: text, fill: person, aliases: [householder], nouns: [name], ask: ["Your name?"], parts: ["name is {name}", "{name=carpets.name:same name as the order}"]}
      phone: {type: phone, aliases: [contact], nouns: [phone number], ask: ["A number for the fitters?"], parts: ["call {phone}", "{phone=carpets.phone:same number as the order}"]}
      job: {type: text, fill: code, aliases: [job_number], description: number of an earlier fitting booking, nouns: [job number], ask: ["What's the job number?"], parts: ["job {job}", "ref {job}"]}
    intents:
      book: {aliases: [book_fitting], description: book the fitters, action: record, requires: [address, day, time, name], optional: [rooms, uplift, phone], open: ["I need a carpet fitted", "can I book your fitters", "need someone to lay it"], say: ["fitting at {address} on {day}", "can you fit the {rooms} {day} at {time}", "{name}, {address}, need the fitters"]}
      cancel: {aliases: [cancel_fitting], description: cancel an earlier fitting, action: record, requires: [job], open: ["I need to cancel the fitting I booked last week", "call off the fitters we arranged", "please cancel my existing appointment"], say: ["cancel job {job}", "{job} needs calling off", "we no longer need fitting {job}"]}
    changes: ["{day} instead of {day^}", "do the {rooms} too", "could they come at {time}"]
    asides: ["we have 2 cats", "the sofa arrives {day~}"]
faq: ["is underlay included", "do you fit on {day~}", "can I borrow samples", "do the fitters move furniture", "do you offer credit", "how do I get wine out of a carpet"]
unrelated: ["tile my roof", "I need a plumber {day~}", "sell me a washing machine"]
