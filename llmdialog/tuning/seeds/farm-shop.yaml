description: Produce, veg boxes and fruit picking at Hollow Oak Farm Shop
domains:
  produce:
    aliases: [counter, groceries]
    description: food put by for collection
    key: item
    slots:
      item: {type: enum, aliases: [product], description: the product's name, values: [Old Spot Bangers, Meadow Blue, Harvest Loaf, Hedgerow, Sunday Joint, Golden Wedge, Ploughman, Bramley Crumble Pie, Early Riser, Smoky Back, Bee Happy], unknown: [Marmite], nouns: [product], ask: ["Which product would you like?"], parts: ["the {item}", "some {item}"]}
      section: {type: enum, aliases: [department], description: the part of the shop, values: [meat, cheese, bakery, preserves, drinks], synonyms: {preserves: [jams], meat: [butchery]}, unknown: [seafood], nouns: [section], ask: ["Which part of the shop?"], parts: ["from the {section} section", "in {section}", "{section=ANY:any section}"], questions: ["which counter is {item} on"]}
      organic: {type: boolean, description: certified organic, nouns: [organic option], ask: ["Does it need to be organic?"], parts: ["{organic=yes:organic}", "{organic=no:non-organic}", "{organic=ANY:organic or not}"], questions: ["is it organic"]}
      price: {type: number, aliases: [cost], description: price each in pounds, minimum: 2, maximum: 40, nouns: [price], ask: ["What's the most you'd pay?"], parts: ["under £{price<=}", "no more than {price<=} each"], questions: ["how much is (it|the {item})"]}
      quantity: {type: integer, aliases: [count], description: how many to put by, minimum: 1, maximum: 24, nouns: [quantity], ask: ["How many?"], parts: ["{quantity} of them", "x{quantity}"]}
      day: {type: date, aliases: [collection_day], description: when it will be collected, nouns: [collection day], ask: ["When will you collect?"], parts: ["collecting {day}", "for {day}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name shall I put on it?"], parts: ["under {name}", "it's {name}"]}
      phone: {type: phone, description: where to ring when it is ready, nouns: [phone number], ask: ["A phone number?"], parts: ["ring {phone}", "my number's {phone}"]}
    info: {weight: ["what does (it|the {item}) weigh"], producer: ["who makes it"]}
    superlatives: {price asc: ["which is the cheapest"]}
    intents:
      find: {aliases: [browse], description: see what is in stock, action: search, requires: [], optional: [section, organic, price], open: ["what's in the shop", "what do you sell", "what's good this week"], say: ["any {organic=yes:organic} {section}", "{section} under £{price<=}", "what have you got in {section}"]}
      order: {aliases: [reserve], description: order for collection, action: record, requires: [item, quantity, day, name], optional: [phone], open: ["can you put something by for me", "I'd like to order for collection", "click and collect please"], say: ["{quantity} {item} for {day}", "{name} here, please save me the {item}", "order {item} x{quantity}, {phone}"]}
    changes: ["make it {quantity}", "can't get in {day^}, {day} instead", "{item} rather than {item^}"]
    asides: ["we've got 9 for lunch", "I drove past at {time~}"]
  vegbox:
    aliases: [deliveries, box_scheme]
    description: vegetable boxes delivered to the door
    slots:
      size: {type: enum, aliases: [box_size], description: the size of the box, values: [small, medium, large, bumper], unknown: [mini], nouns: [size], ask: ["Which size of box?"], parts: ["a {size} box", "{size} size"]}
      extras: {type: list, aliases: [add_ons], description: things added to the box, values: [eggs, milk, butter, apples, salad, herbs], unknown: [bananas], nouns: [extras], ask: ["Any extras?"], parts: ["with {extras}", "add {extras}", "no {extras!}"]}
      weekly: {type: boolean, aliases: [recurring], description: repeats every week, nouns: [weekly repeat], ask: ["Would you like it every week?"], parts: ["{weekly=yes:every week}", "{weekly=no:as a one-off}"]}
      address: {type: text, fill: address, description: where to deliver, nouns: [address], ask: ["What's the address?"], parts: ["to {address}", "we're at {address}"]}
      day: {type: date, description: the first delivery, nouns: [delivery day], ask: ["Which day shall we deliver?"], parts: ["on {day}", "starting {day}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["And your name?"], parts: ["I'm {name}", "name is {name}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["{email}", "email {email}"]}
      code: {type: text, fill: code, aliases: [order_number], description: the code of an earlier box order, nouns: [order code], ask: ["What's the order code?"], parts: ["order {code}", "code {code}"]}
    intents:
      order: {aliases: [order_box], description: order a veg box, action: record, requires: [size, address, day, name], optional: [extras, weekly, email], open: ["I'd like a veg box", "sign me up for veg deliveries", "can you bring us some vegetables"], say: ["{size} veg box to {address}", "veg box {day} with {extras}", "{name}, {address}, a {size} box {weekly=yes:each week}"]}
      cancel: {aliases: [cancel_box], description: cancel an earlier box order, action: record, requires: [code, name], open: ["I want to cancel the veg box I ordered", "please end our veg box subscription", "cancel my standing box order"], say: ["cancel veg box {code}", "{name} here, cancelling box order {code}", "please end subscription {code}"]}
    changes: ["go up to the {size}", "{extras} instead of {extras!}", "we're out {day^}, try {day}"]
    asides: ["our allotment failed 2 years running", "we get back from holiday {day~}"]
  picking:
    aliases: [pick_your_own, pyo]
    description: pick-your-own sessions
    slots:
      crop: {type: enum, aliases: [fruit], description: what to pick, values: [strawberries, raspberries, plums, pumpkins, sunflowers], synonyms: {strawberries: [strawberry], pumpkins: [pumpkin]}, unknown: [mangoes], nouns: [crop], ask: ["What would you like to pick?"], parts: ["for {crop}", "picking {crop}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}"]}
      time: {type: time, description: arrival time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} slot"]}
      people: {type: integer, aliases: [pickers], description: how many are coming, minimum: 1, maximum: 15, nouns: [number of people], ask: ["How many of you?"], parts: ["{people} of us", "for {people} people"]}
      name: {type: text, fill: person, nouns: [name], ask: ["What name?"], parts: ["under {name}", "booked as {name}"]}
    intents:
      book: {aliases: [book_slot], description: book a picking slot, action: record, requires: [crop, day, time, people, name], open: ["can we come picking", "I'd like a pick your own slot", "book us in for the fields"], say: ["{people} of us to pick {crop} on {day}", "pyo {day} at {time}", "{name}, picking {crop}, {time}"]}
    changes: ["{time^} is too tight, {time}", "{people} of us now", "let's pick {crop} instead"]
    asides: ["my youngest is 4", "we made 11 jars last year"]
faq: ["are dogs allowed", "are you open {day~}", "is there a cafe", "do you take cards", "how far do you deliver", "do we bring our own baskets"]
unrelated: ["I want to buy a tractor", "can I camp in your field {day~}", "find me a vet"]
