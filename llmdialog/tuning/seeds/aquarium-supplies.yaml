description: Tanks and tank care from Blue Gill Aquatics
domains:
  tanks:
    aliases: [aquariums, catalogue]
    description: aquariums for sale
    key: tank
    slots:
      tank: {type: enum, aliases: [model], description: the tank's name, values: [Lagoon, Little Ripple, Deep Blue, Coral King, Nano Twelve, Millpond, Panorama, Rock Pool, Amazon Grande, Clearwater, Tide, Glass Garden], unknown: [Atlantis], nouns: [tank, model], ask: ["Which tank would you like?"], parts: ["the {tank}", "I want the {tank}"]}
      water: {type: enum, aliases: [habitat], description: the water it is built for, values: [coldwater, tropical, marine], synonyms: {marine: [saltwater]}, unknown: [brackish], nouns: [water type], ask: ["Coldwater, tropical or marine?"], parts: ["for {water} fish", "{water} setup", "{water=ANY:any kind of water}"], questions: ["what water is (it|the {tank}) for"]}
      shape: {type: enum, aliases: [style], values: [cube, corner, bowfront, rectangular], unknown: [hexagonal], nouns: [shape], ask: ["What shape?"], parts: ["{shape} shaped", "a {shape} one", "{shape=ANY:any shape}"], questions: ["what shape is it"]}
      lights: {type: boolean, aliases: [lit], description: comes with an LED hood, nouns: [lighting], ask: ["Do you want lights included?"], parts: ["{lights=yes:with lights}", "{lights=no:without lighting}"], questions: ["does it come with lights"]}
      price: {type: number, aliases: [cost], description: price in pounds, minimum: 30, maximum: 900, nouns: [price, budget], ask: ["What's your budget?"], parts: ["under £{price<=}", "up to {price<=}"], questions: ["how much is (it|the {tank})"]}
      quantity: {type: integer, aliases: [units], description: how many tanks, minimum: 1, maximum: 12, nouns: [quantity], ask: ["How many would you like?"], parts: ["{quantity} of them", "x{quantity}", "{quantity=2:a pair}"]}
      name: {type: text, fill: person, aliases: [buyer], description: who it is for, nouns: [name], ask: ["What name is the order in?"], parts: ["name {name}", "I'm {name}"]}
      address: {type: text, fill: address, aliases: [delivery_address], description: where to deliver, nouns: [address], ask: ["Where shall we deliver?"], parts: ["deliver to {address}", "send it to {address}"]}
    info:
      capacity: ["how much water does (it|the {tank}) hold"]
      weight: ["how heavy is (it|the {tank})"]
      warranty: ["how long is the warranty on (that|the {tank})"]
    superlatives: {price asc: ["cheapest one?"], capacity desc: ["which holds the most"]}
    intents:
      find: {aliases: [search_tanks], description: find a tank, action: search, requires: [water], optional: [shape, lights, price], open: ["I'm looking for a fish tank", "what aquariums do you sell", "show me your tanks"], say: ["{water} tanks under £{price<=}", "Do you have a {shape} tank {lights=yes:with lights}?", "looking for {water}, {shape} if possible"]}
      order: {aliases: [buy_tank], description: order a tank, action: record, requires: [tank, quantity, name, address], open: ["I'd like to buy a tank", "ready to order", "can I place an order"], say: ["{quantity} {tank} to {address}", "I'd like to buy the {tank}. My name is {name}.", "order {tank} x{quantity}, {name}, {address}"]}
    changes: ["{quantity} would be better", "the {tank} rather than the {tank^}", "I can go up to {price<=}"]
    asides: ["my goldfish is 11 years old", "we move house {day~}"]
  cleaning:
    aliases: [maintenance, home_visits]
    description: a tank care visit at home
    slots:
      service: {type: enum, aliases: [job], description: the work to do, values: [water change, deep clean, filter service, water test, replanting], unknown: [pond dredging], nouns: [service], ask: ["Which service do you need?"], parts: ["a {service}", "for {service}"]}
      litres: {type: integer, aliases: [tank_size], description: size of your tank, minimum: 10, maximum: 900, nouns: [tank size], ask: ["How many litres is the tank?"], parts: ["{litres} litres", "it's a {litres} litre tank"]}
      address: {type: text, fill: address, aliases: [location], nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "come to {address}"]}
      day: {type: date, aliases: [visit_date], description: day of the visit, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} please"]}
      time: {type: time, aliases: [visit_time], description: time of the visit, nouns: [time], ask: ["What time?"], parts: ["at {time}", "after {time>=}"]}
      name: {type: text, fill: person, aliases: [client], nouns: [name], ask: ["Your name?"], parts: ["this is {name}", "ask for {name}"]}
      phone: {type: phone, aliases: [mobile], description: number for the technician, nouns: [phone number], ask: ["Your phone number?"], parts: ["ring {phone}", "my number is {phone}"]}
    intents:
      book: {aliases: [book_visit], description: book a visit, action: record, requires: [service, day, address, phone], optional: [litres, time, name], open: ["can someone come and see to my tank", "book a maintenance visit", "I need a technician"], say: ["{service} on {day} at {address}", "My {litres} litre tank needs a {service}.", "home visit {day} {time}, {name} {phone}"]}
    changes: ["{day} suits better", "it's really {litres} litres", "make it a {service}"]
    asides: ["I keep 14 guppies", "we were away till {day~}"]
  orders:
    aliases: [purchases, aftersales]
    description: orders already placed
    slots:
      code: {type: text, fill: code, aliases: [order_number], description: the order's number, nouns: [order number], ask: ["What's the order number?"], parts: ["order {code}", "number {code}"]}
      name: {type: text, fill: person, aliases: [account_name], nouns: [name], ask: ["What name was it in?"], parts: ["in the name of {name}", "placed by {name}"]}
      email: {type: email, aliases: [contact_email], description: where to send news, nouns: [email], ask: ["Your email?"], parts: ["email {email}", "write to {email}"]}
      refund: {type: enum, aliases: [refund_method], description: how to be repaid, values: [card, store credit, bank transfer], unknown: [cash], nouns: [refund method], ask: ["How would you like the refund?"], parts: ["refund by {refund}", "money back as {refund}"]}
    intents:
      track: {aliases: [order_status], description: look up an order, action: record, requires: [code], optional: [name, email], open: ["where's my order", "track my delivery", "has my tank shipped"], say: ["where is {code}", "Any news of order {code}? This is {name}.", "track {code}, updates to {email}"]}
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [code, refund], optional: [name, email], open: ["cancel the order I placed last week", "I no longer want the tank I bought", "I need to cancel an earlier order"], say: ["cancel {code}", "Please cancel {code} and refund by {refund}.", "{name} here, scrap order {code}"]}
    changes: ["sorry it's {code}", "{refund} would be easier", "use {email} instead"]
    asides: ["I ordered it 9 days ago", "I'm out until {time~}"]
faq: ["do you sell live fish", "is delivery free", "are you open {day~}", "how long does a new tank take to cycle", "are your technicians insured", "can I pay in instalments"]
unrelated: ["I need a fishing licence", "fix my water tank in the loft", "sea life centre tickets for {day~}"]
