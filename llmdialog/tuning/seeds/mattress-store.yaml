description: Mattresses and old bed collection from Forty Winks
domains:
  mattresses:
    aliases: [catalogue, beds, shop]
    description: mattresses for sale
    key: model
    slots:
      model: {type: enum, aliases: [product, mattress], description: the mattress's name, values: [Cloud Nine, Drift, Hibernate, Ortho Prime, Sunday Best, Willow, Deep Harbour, Nimbus Plus, Bedrock, Little Dreamer, The Duchess, Slumberline], nouns: [mattress, model], ask: ["Which mattress would you like?"], parts: ["the {model}", "I've settled on the {model}"]}
      firmness: {type: enum, aliases: [feel], description: how hard it feels, values: [soft, medium, firm], synonyms: {firm: [hard]}, nouns: [firmness], ask: ["Soft, medium or firm?"], parts: ["something {firmness}", "{firmness=ANY:any firmness}"], questions: ["how firm is (it|the {model})"]}
      filling: {type: enum, aliases: [construction], description: what is inside, values: [memory foam, pocket sprung, latex, hybrid], unknown: [water, horsehair], nouns: [filling], ask: ["What kind of filling?"], parts: ["in {filling}", "not {filling!}", "{filling=ANY:whatever's inside}"], questions: ["what's (it|the {model}) made of"]}
      price: {type: number, aliases: [cost], description: price in pounds, minimum: 120, maximum: 2000, nouns: [budget], ask: ["What's your budget?"], parts: ["up to £{price<=}", "less than {price<=}"], questions: ["what does (it|the {model}) cost"]}
      quantity: {type: integer, aliases: [units], description: how many mattresses, minimum: 1, maximum: 12, nouns: [quantity], ask: ["How many do you need?"], parts: ["{quantity} of them", "{quantity=2:a pair}"]}
      address: {type: text, fill: address, aliases: [delivery_address], description: where to deliver, nouns: [address], ask: ["What's the delivery address?"], parts: ["delivered to {address}", "send it to {address}"]}
      day: {type: date, aliases: [delivery_date], nouns: [delivery day], ask: ["Which day shall we deliver?"], parts: ["on {day}", "arriving {day}"]}
      name: {type: text, fill: person, aliases: [customer], description: who the order is for, nouns: [name], ask: ["What name is the order in?"], parts: ["for {name}", "my name is {name}"]}
    info:
      depth: ["how thick is (it|the {model})"]
      guarantee: ["how long is the guarantee on (it|the {model})"]
    superlatives: {price asc: ["which costs the least"], depth desc: ["which is the thickest"]}
    intents:
      find: {aliases: [search, browse], description: find a mattress, action: search, requires: [], optional: [firmness, filling, price], open: ["what mattresses do you sell", "help me choose a mattress", "show me your range"], say: ["any {firmness} mattresses under {price<=}", "Do you stock {filling} ones?", "looking for {firmness} {filling}, {price<=} max"]}
      order: {aliases: [buy, purchase], description: order a mattress, action: record, requires: [model, quantity, address, name], optional: [day], open: ["I'm ready to order a mattress", "I'd like to place an order", "can I buy one online"], say: ["{quantity} {model} to {address}", "I'm {name} and I'd like to buy the {model}.", "order the {model} for {day}, {address}"]}
    changes: ["the spare room needs one too, so {quantity}", "{model} rather than {model^}", "nobody's in {day^}, try {day}"]
    asides: ["ours is 14 years old", "I was awake at {time~} again"]
  collection:
    aliases: [recycling, removals]
    description: taking an old bed away
    slots:
      items: {type: list, aliases: [load], description: what is to be taken, values: [mattress, bed frame, headboard, divan, sofa bed, cot], unknown: [wardrobe, fridge], nouns: [items], ask: ["What are we taking away?"], parts: ["the old {items}", "leave the {items!}"]}
      address: {type: text, fill: address, aliases: [pickup_address], description: where to collect, nouns: [address], ask: ["Where should we collect from?"], parts: ["from {address}", "it's at {address}", "{address=mattresses.address:from the delivery address}"]}
      day: {type: date, aliases: [pickup_date], nouns: [collection day], ask: ["Which day should we come?"], parts: ["on {day}", "{day=mattresses.day:the day the new one comes}"]}
      name: {type: text, fill: person, aliases: [contact], nouns: [name], ask: ["Who should the crew ask for?"], parts: ["ask for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], description: number for the driver, nouns: [phone number], ask: ["What number can the driver ring?"], parts: ["ring {phone}", "my mobile is {phone}"]}
      upstairs: {type: boolean, aliases: [stairs], description: has to be carried down stairs, nouns: [stairs], ask: ["Is it upstairs?"], parts: ["{upstairs=yes:it's on the top floor}", "{upstairs=no:it's on the ground floor}"]}
    intents:
      book: {aliases: [book_collection], description: book a collection, action: record, requires: [items, address, day, name, phone], optional: [upstairs], open: ["I need some old stuff taken away", "book a collection please", "I want to arrange a recycling pickup"], say: ["collect my {items} from {address}", "Could you take away the {items} on {day}?", "collection {day}, {name}, {phone}"]}
    changes: ["take the {items} too", "we're keeping the {items!}", "{day} suits better than {day^}"]
    asides: ["the council wanted 45 pounds", "the decorator starts {day~}"]
  orders:
    aliases: [tracking, purchases]
    description: an order that was placed earlier
    slots:
      order_no: {type: text, fill: code, aliases: [reference], description: the number on the invoice, nouns: [order number], ask: ["What's the order number?"], parts: ["order {order_no}", "the invoice says {order_no}"]}
      name: {type: text, fill: person, aliases: [buyer], description: who bought it, nouns: [name], ask: ["Whose name is on it?"], parts: ["in the name of {name}", "bought by {name}"]}
      email: {type: email, aliases: [mail], description: where to send the answer, nouns: [email], ask: ["What's your email address?"], parts: ["email {email}", "write to {email}"]}
      phone: {type: phone, aliases: [telephone], nouns: [phone number], ask: ["And a phone number?"], parts: ["phone {phone}", "text {phone}"]}
    intents:
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [order_no, email], optional: [name, phone], open: ["I want to cancel an order I made", "please cancel last week's purchase", "I need to cancel a mattress I've paid for"], say: ["cancel order {order_no}", "Please cancel {order_no} and confirm to {email}.", "{name} here, cancelling {order_no}"]}
    changes: ["sorry, it's {order_no}", "use {email} instead", "it's in {name}'s name"]
    asides: ["I ordered it 3 weeks ago", "I rang at {time~} and got no answer"]
faq: ["is there a trial period", "do you offer finance", "is the showroom open {day~}", "how often should a mattress be turned", "is delivery free", "what happens to the old mattresses"]
unrelated: ["get me sleeping pills", "book a hotel for {day~}", "I need a carpet fitted"]
