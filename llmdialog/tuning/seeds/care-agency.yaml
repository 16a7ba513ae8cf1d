description: Home care visits and daily living aids from Willowbank Care
domains:
  aids:
    aliases: [equipment, shop]
    description: daily living aids for sale
    key: product
    slots:
      product: {type: enum, aliases: [model], description: the product's name, values: [Steady Step, Companion, Easy Reach, Harbour, Safe Hands, Robin, Freedom Lite, Night Owl, Town and Country, Anchor, Good Morning], unknown: [Silver Arrow], nouns: [product, model], ask: ["Which product would you like?"], parts: ["the {product}", "{product} please"]}
      category: {type: enum, aliases: [kind], description: type of aid, values: [walker, wheelchair, shower seat, grab rail, alarm], synonyms: {walker: [walking frame, rollator]}, unknown: [stairlift, hoist], nouns: [type of aid], ask: ["What type of aid do you need?"], parts: ["a {category}", "some sort of {category}"], questions: ["what sort of thing is the {product}"]}
      material: {type: enum, aliases: [made_of], values: [aluminium, steel, plastic], unknown: [wood], nouns: [material], ask: ["Any preference on material?"], parts: ["in {material}", "{material=ANY:made of anything}"], questions: ["what is it made of"]}
      folding: {type: boolean, aliases: [collapsible], description: packs flat, nouns: [folding], ask: ["Does it need to fold?"], parts: ["{folding=yes:one that folds}", "{folding=no:a rigid one}", "{folding=ANY:folding or not}"], questions: ["does the {product} fold"]}
      price: {type: number, aliases: [cost], description: price of one, minimum: 10, maximum: 500, nouns: [price], ask: ["What's your budget?"], parts: ["under £{price<=}", "no more than {price<=}"], questions: ["how much is the {product}"]}
      quantity: {type: integer, aliases: [count], description: how many to order, minimum: 1, maximum: 12, nouns: [quantity], ask: ["How many would you like?"], parts: ["{quantity} of them", "quantity {quantity}"]}
      name: {type: text, fill: person, aliases: [recipient], description: who it is sent to, nouns: [name], ask: ["Who shall we address it to?"], parts: ["for {name}", "{name=visits.name:for the same person as the visit}"]}
      address: {type: text, fill: address, aliases: [delivery_address], nouns: [address], ask: ["Where shall we send it?"], parts: ["to {address}", "{address=visits.address:to the same address as the visit}"]}
    info:
      weight: ["how heavy is the {product}"]
      warranty: ["how long is the warranty on it"]
    superlatives: {price asc: ["which is cheapest"], weight asc: ["which is lightest"]}
    intents:
      find: {aliases: [browse_aids], description: look for an aid, action: search, requires: [], optional: [category, material, folding, price], open: ["what equipment do you sell", "I'm looking for mobility aids", "show me your aids"], say: ["do you have a {category} under £{price<=}", "a {material} {category} {folding=yes:that folds up}", "tell me about the {product}"]}
      order: {aliases: [buy_aid], description: order an aid, action: record, requires: [product, quantity, name, address], open: ["I'd like to order some equipment", "can I buy one of your aids", "I want to place an order"], say: ["{quantity} {product} to {address}", "please send the {product} to {name}", "order {quantity} of the {product} for {name}, {address}"]}
    changes: ["better make it {quantity}", "the {product} instead", "send it to {address} rather"]
    asides: ["she's 91", "he comes out of hospital {day~}"]
  visits:
    aliases: [home_care, care_calls]
    description: a carer's visit at home
    slots:
      name: {type: text, fill: person, aliases: [client], description: who is being cared for, nouns: [client's name], ask: ["Who is the visit for?"], parts: ["for {name}", "the client is {name}"]}
      address: {type: text, fill: address, aliases: [home], description: where the carer goes, nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "{address=aids.address:same address as the order}"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} please"]}
      time: {type: time, aliases: [start_time], description: when the carer arrives, nouns: [time], ask: ["What time should the carer come?"], parts: ["at {time}", "around {time}"]}
      tasks: {type: list, aliases: [duties], description: what the carer helps with, values: [bathing, dressing, meals, medication, shopping, laundry], unknown: [gardening, injections], nouns: [tasks], ask: ["What help is needed?"], parts: ["help with {tasks}", "no {tasks!}"]}
      driver: {type: boolean, aliases: [car_needed], description: the carer must have a car, nouns: [driver], ask: ["Does the carer need to drive?"], parts: ["{driver=yes:someone with a car}", "{driver=no:no car needed}"]}
      phone: {type: phone, aliases: [contact], nouns: [phone number], ask: ["What's a contact number?"], parts: ["ring {phone}", "my number is {phone}"]}
      ref: {type: text, fill: code, aliases: [visit_number], description: reference of an earlier visit booking, nouns: [reference], ask: ["What's the visit reference?"], parts: ["ref {ref}", "visit {ref}"]}
    intents:
      book: {aliases: [book_visit], description: book a carer, action: record, requires: [name, address, day, time, phone], optional: [tasks, driver], open: ["I need to book a carer", "can someone come in to help", "I'd like a home visit"], say: ["carer for {name} on {day} at {time}", "need help with {tasks} at {address}", "visit on {day} please, {phone}"]}
      cancel: {aliases: [cancel_visit], description: cancel an earlier visit, action: record, requires: [ref], open: ["I need to cancel a visit I booked last week", "please call off the carer we arranged", "cancel an existing visit"], say: ["cancel visit {ref}", "{ref} is no longer needed", "please take {ref} off the rota"]}
    changes: ["{time} would be better", "add {tasks}", "{day} not {day^}"]
    asides: ["I live 200 miles away", "the nurse calls at {time~}"]
  callback:
    aliases: [enquiries, manager_call]
    description: a call from the care manager
    slots:
      name: {type: text, fill: person, aliases: [caller], description: who to ask for, nouns: [name], ask: ["Who should the manager ask for?"], parts: ["ask for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [number], nouns: [phone number], ask: ["Which number shall we ring?"], parts: ["on {phone}", "{phone=visits.phone:on the number I gave for the visit}"]}
      email: {type: email, aliases: [email_address], description: where to send the brochure, nouns: [email], ask: ["And your email?"], parts: ["email {email}", "my email is {email}"]}
      day: {type: date, aliases: [call_date], nouns: [day], ask: ["Which day shall we call?"], parts: ["on {day}", "{day} is best"]}
      time: {type: time, aliases: [call_time], nouns: [time], ask: ["What time shall we call?"], parts: ["at {time}", "about {time}"]}
    intents:
      request: {aliases: [book_call], description: arrange a callback, action: record, requires: [name, phone, day], optional: [time, email], open: ["I'd like to arrange a callback", "can I book a call about a care plan", "put me down for a call back"], say: ["callback on {day} at {time} please", "{name}, {phone}, please ring me back", "book a call for {day} on {phone}"]}
    changes: ["ring at {time} instead", "use {phone}", "{day} is easier"]
    asides: ["we've tried 2 other agencies", "I'm at work until {time~}"]
faq: ["are your carers police checked", "do you charge more on {day~}", "what's the hourly rate", "is it the same carer each time", "can equipment be returned", "do you accept council funding"]
unrelated: ["book a GP appointment for {day~}", "I need a will drawn up", "find me a dog sitter"]
