description: Handmade chocolates and workshops from Marlowe and Bean
domains:
  boxes:
    aliases: [chocolates, shop]
    description: boxes of chocolates sent by post
    key: box
    slots:
      box: {type: enum, aliases: [product], description: the name of the box, values: [Midnight, Sea Salt Dozen, Little Thank You, Orchard, Velvet Hour, Grand Tour, Honeycomb Heap, Snowdrift, Sunday Best, Ember, Praline Parade], unknown: [Milk Tray], nouns: [box], ask: ["Which box would you like?"], parts: ["the {box}", "I'll have {box}"]}
      cocoa: {type: enum, aliases: [chocolate_type], description: the kind of chocolate, values: [dark, milk, white, ruby], synonyms: {dark: [plain]}, unknown: [carob], nouns: [kind of chocolate], ask: ["Dark, milk, white or ruby?"], parts: ["{cocoa} chocolate", "no {cocoa!}", "{cocoa=ANY:any kind of chocolate}"], questions: ["what chocolate is {box} made of"]}
      vegan: {type: boolean, aliases: [plant_based], description: made with no animal products, nouns: [vegan option], ask: ["Does it need to be vegan?"], parts: ["{vegan=yes:vegan}", "{vegan=yes:plant based}", "{vegan=no:not the vegan ones}"], questions: ["is it vegan"]}
      price: {type: number, aliases: [cost], description: price per box in pounds, minimum: 6, maximum: 70, nouns: [price, budget], ask: ["How much would you like to spend?"], parts: ["under £{price<=}", "{price<=} a box at most", "{price=ANY:any price}"], questions: ["how much is (it|{box})"]}
      quantity: {type: integer, aliases: [count], description: how many boxes, minimum: 1, maximum: 30, nouns: [number of boxes], ask: ["How many boxes?"], parts: ["{quantity} boxes", "x{quantity}"]}
      name: {type: text, fill: person, aliases: [recipient], description: who the parcel is addressed to, nouns: [name], ask: ["What name goes on the parcel?"], parts: ["for {name}", "addressed to {name}"]}
      address: {type: text, fill: address, aliases: [ship_to], description: where to send it, nouns: [address], ask: ["Where shall we send it?"], parts: ["to {address}", "address is {address}"]}
      day: {type: date, aliases: [delivery_date], description: when it should arrive, nouns: [delivery day], ask: ["Which day should it arrive?"], parts: ["to arrive {day}", "delivered on {day}"]}
    info: {pieces: ["how many chocolates are in (it|{box})"], shelf_life: ["how long do they keep"]}
    superlatives: {price asc: ["which is cheapest"], pieces desc: ["which has the most in it"]}
    intents:
      find: {aliases: [browse], description: look for a box, action: search, requires: [], optional: [cocoa, vegan, price], open: ["what boxes do you do", "I'm looking for some chocolates", "show me your range"], say: ["any {cocoa} boxes under £{price<=}", "what have you got that's {vegan=yes:vegan}", "something in {cocoa} chocolate please"]}
      order: {aliases: [buy], description: order boxes, action: record, requires: [box, quantity, name, address], optional: [day], open: ["I'd like to order chocolates", "can you post a box for me", "chocolate order please"], say: ["{quantity} x {box} to {address}", "please send {box} to {name}", "{name}, {address}, {quantity} boxes of {box}"]}
    changes: ["better make it {quantity} boxes", "{box} rather than {box^}", "they've moved, it's {address}"]
    asides: ["I ate the last lot in 2 days", "her birthday was {day~}"]
  workshop:
    aliases: [classes, courses]
    description: chocolate making classes
    slots:
      course: {type: enum, aliases: [class_type], description: which class, values: [truffle rolling, tempering, bean to bar, egg decorating], unknown: [cake baking], nouns: [class], ask: ["Which class?"], parts: ["{course}", "the {course} class"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} please"]}
      time: {type: time, description: when the class starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} session"]}
      people: {type: integer, aliases: [places], description: how many are coming, minimum: 1, maximum: 14, nouns: [number of people], ask: ["How many places?"], parts: ["{people} places", "{people} of us", "{people=2:me and a friend}"]}
      allergies: {type: list, aliases: [allergens], description: foods to keep away, values: [nuts, dairy, soya, gluten, sesame], unknown: [latex], nouns: [allergies], ask: ["Any allergies?"], parts: ["allergic to {allergies}", "one of us reacts to {allergies}"]}
      name: {type: text, fill: person, description: who is booking, nouns: [name], ask: ["What name is the booking in?"], parts: ["under {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["And a phone number?"], parts: ["my number is {phone}", "ring {phone}"]}
    intents:
      book: {aliases: [join_class], description: book a class, action: record, requires: [course, day, people, name, phone], optional: [time, allergies], open: ["I'd like to book a workshop", "can we do one of your classes", "I want to learn to make chocolates"], say: ["{course} for {people} on {day}", "{name} here, any places on {course}", "workshop {day} at {time}, {phone}"]}
    changes: ["we're {people} now", "{day^} is out, {day}?", "take {allergies!} off the allergies"]
    asides: ["I did a bread course 3 years ago", "I finish work at {time~}"]
  aftercare:
    aliases: [past_orders, support]
    description: orders that were placed earlier
    slots:
      code: {type: text, fill: code, aliases: [order_number], description: the code on the receipt, nouns: [order code], ask: ["What's the order code?"], parts: ["order {code}", "the code is {code}"]}
      email: {type: email, description: the address used for the order, nouns: [email], ask: ["Which email did you order with?"], parts: ["{email}", "ordered with {email}"]}
      phone: {type: phone, description: where to text news of the parcel, nouns: [phone number], ask: ["Which number shall we text?"], parts: ["text {phone}", "I'm on {phone}"]}
      refund: {type: enum, aliases: [refund_method], description: how the money goes back, values: [card, voucher, bank transfer], unknown: [cash], nouns: [refund method], ask: ["How would you like the refund?"], parts: ["refund by {refund}", "{refund} is fine for the refund"]}
    intents:
      track: {aliases: [order_status], description: look up an earlier order, action: record, requires: [code, email], optional: [phone], open: ["where's my parcel", "I'm chasing an order", "has my order been sent"], say: ["any news on {code}", "track {code}, {email}", "{code} hasn't come, text me on {phone}"]}
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [code, email, refund], open: ["I need to cancel an order I placed", "please cancel last week's order", "I ordered yesterday and want my money back"], say: ["cancel order {code}", "please cancel {code} and refund by {refund}", "{email}, cancelling {code}"]}
    changes: ["misread it, the code's {code}", "it was under {email}", "{refund} would be better"]
    asides: ["I waited in until {time~}", "we've ordered 5 times before"]
faq: ["is your cocoa fair trade", "how much is postage", "are you open {day~}", "will they melt in the post", "do we take home what we make", "is there an age limit for classes"]
unrelated: ["send a dozen roses", "I need a wedding cake for {day~}", "fix my coffee machine"]
