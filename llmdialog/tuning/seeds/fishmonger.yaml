description: Fish packs and a travelling oyster bar from Trevail's Fishmongers
domains:
  fish:
    aliases: [counter, seafood, packs]
    description: fish packs to collect
    key: product
    slots:
      product: {type: enum, aliases: [pack, item], description: the pack's name, values: [Harbour Box, Morning Catch, Skipper's Choice, Silver Darlings, Low Tide, Pie Mix, Newlyn Platter, Old Smokehouse, Rockpool, Friday Supper, Deep Water Trio], unknown: [Caviar Tin], nouns: [pack, box], ask: ["Which pack would you like?"], parts: ["the {product}", "I'll have the {product}"]}
      kind: {type: enum, aliases: [category], description: the sort of fish, values: [white fish, oily fish, shellfish, mixed], unknown: [freshwater], nouns: [kind of fish], ask: ["White fish, oily fish, shellfish or mixed?"], parts: ["{kind}", "{kind=shellfish:prawns and mussels and such}", "{kind=ANY:any sort of fish}"], questions: ["what sort of fish is in (it|the {product})"]}
      smoked: {type: boolean, description: cured over smoke, nouns: [smoking], ask: ["Would you like it smoked?"], parts: ["{smoked=yes:smoked}", "{smoked=no:unsmoked}", "{smoked=ANY:smoked or not}"], questions: ["is (it|the {product}) smoked"]}
      price: {type: number, aliases: [cost], description: price of one pack, minimum: 6, maximum: 70, nouns: [price, budget], ask: ["What would you like to spend?"], parts: ["under £{price<=}", "{price<=} quid at most"], questions: ["how much is (it|the {product})"]}
      quantity: {type: integer, aliases: [count, qty], description: how many packs, minimum: 1, maximum: 12, nouns: [number of packs], ask: ["How many packs?"], parts: ["{quantity} packs", "x{quantity}", "{quantity=2:a couple of them}"]}
      day: {type: date, aliases: [collect_on], description: collection day, nouns: [collection day], ask: ["Which day will you collect?"], parts: ["for {day}", "collecting {day}"]}
      name: {type: text, fill: person, aliases: [customer], description: who the order is for, nouns: [name], ask: ["What name is it under?"], parts: ["under {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A contact number?"], parts: ["tel {phone}", "ring {phone}"]}
    info:
      serves: ["how many does (it|the {product}) feed"]
      port: ["where was it landed"]
    superlatives: {price asc: ["which is cheapest"], serves desc: ["which feeds the most"]}
    intents:
      browse: {aliases: [find_fish], description: see what is on the counter, action: search, requires: [], optional: [kind, smoked, price], open: ["what's on the slab", "what packs do you do", "show me your fish"], say: ["any {kind} under {price<=}", "what {smoked=yes:smoked} packs are there", "looking for {kind}, {smoked=no:nothing smoked}"]}
      order: {aliases: [place_order], description: order packs to collect, action: record, requires: [product, quantity, day, name], optional: [phone], open: ["I'd like to order some fish", "can you put some fish by", "fish order please"], say: ["{quantity} {product} for {day}", "{name} here, the {product} please", "{product} x{quantity} {day} {name} {phone}"]}
    changes: ["{quantity} packs rather than {quantity^}", "can't get in {day^}, {day}?", "the {product} instead"]
    asides: ["my dad fished for 30 years", "we eat at {time~}"]
  oysters:
    aliases: [oyster_bar, events]
    description: an oyster bar at your event
    slots:
      guests: {type: integer, aliases: [headcount], description: how many people, minimum: 10, maximum: 200, nouns: [number of guests], ask: ["How many guests?"], parts: ["{guests} guests", "for {guests} people"]}
      day: {type: date, aliases: [event_date], description: day of the event, nouns: [date], ask: ["When is the event?"], parts: ["on {day}", "it's {day}"]}
      time: {type: time, aliases: [start], description: when serving starts, nouns: [start time], ask: ["What time shall we start?"], parts: ["at {time}", "starting {time}"]}
      address: {type: text, fill: address, aliases: [venue], description: where the event is, nouns: [address], ask: ["What is the address?"], parts: ["at {address}", "venue is {address}"]}
      dressings: {type: list, aliases: [condiments], description: served with the oysters, values: [lemon, tabasco, shallot vinegar, horseradish, soda bread], unknown: [truffle oil], nouns: [dressings], ask: ["Any dressings?"], parts: ["with {dressings}", "no {dressings!}"]}
      gazebo: {type: boolean, aliases: [canopy], description: we bring a shelter, nouns: [gazebo], ask: ["Shall we bring our gazebo?"], parts: ["{gazebo=yes:bring the gazebo}", "{gazebo=no:no gazebo needed}"]}
      name: {type: text, fill: person, aliases: [host], description: the host, nouns: [name], ask: ["Who is the host?"], parts: ["name is {name}", "{name=fish.name:same name as my fish order}"]}
      phone: {type: phone, nouns: [phone number], ask: ["Your phone number?"], parts: ["call {phone}", "{phone=fish.phone:same number as the fish order}"]}
    intents:
      book: {aliases: [hire_bar], description: book the oyster bar, action: record, requires: [guests, day, time, address, name], optional: [dressings, gazebo, phone], open: ["I'd like the oyster bar", "can you shuck at our party", "oyster bar booking"], say: ["oyster bar for {guests} on {day}", "need a shucker at {address}, {time}", "{name}, oysters for {guests} guests with {dressings}"]}
    changes: ["we're up to {guests} guests", "start at {time} not {time^}", "{dressings} instead of {dressings!}"]
    asides: ["it's our 20th anniversary", "the invitations go out {day~}"]
  orders:
    aliases: [past_orders, enquiries]
    description: an order that was placed earlier
    slots:
      code: {type: text, fill: code, aliases: [order_number], description: the number on the receipt, nouns: [order number], ask: ["What is the order number?"], parts: ["order {code}", "receipt says {code}"]}
      name: {type: text, fill: person, description: who placed it, nouns: [name], ask: ["Whose name is it in?"], parts: ["in the name of {name}", "this is {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["Which number did you give us?"], parts: ["my number is {phone}", "on {phone}"]}
      email: {type: email, description: where the confirmation goes, nouns: [email], ask: ["Your email?"], parts: ["email {email}", "confirm to {email}"]}
    intents:
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [code, name], optional: [phone, email], open: ["cancel the order I placed", "I won't need last week's order", "need to call off an order"], say: ["cancel {code}", "{name} here, please cancel order {code}", "{code} is not needed now, confirm to {email}"]}
    changes: ["sorry it's {code}", "it was under {name}", "use {email} instead"]
    asides: ["we're away from {day~}", "I've been a customer 9 years"]
faq: ["is your fish sustainably caught", "are you open {day~}", "can the packs be frozen", "do you fillet for free", "how many oysters per guest", "do you take cards"]
unrelated: ["a pound of sausages please", "book me a fishing trip {day~}", "do you sell goldfish"]
