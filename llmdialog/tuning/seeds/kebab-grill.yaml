description: Kebabs delivered and tables booked at the Ember Lane Grill
domains:
  food:
    aliases: [menu, takeaway, kebabs]
    description: kebabs delivered to the door
    key: dish
    slots:
      dish: {type: enum, aliases: [item, kebab], description: the name on the menu, values: [Sultan, Night Owl, Big Mehmet, Garden Skewer, Bosphorus Box, Inferno, Old Faithful, Golden Horn Wrap, Little Pasha, Full House, Smoky Joe], nouns: [dish, kebab], ask: ["Which kebab would you like?"], parts: ["the {dish}", "I'll have the {dish}"]}
      meat: {type: enum, aliases: [filling], description: what is on the skewer, values: [lamb, chicken, beef, vegetarian], synonyms: {vegetarian: [veggie]}, unknown: [pork, prawn], nouns: [meat, filling], ask: ["Lamb, chicken, beef or vegetarian?"], parts: ["with {meat}", "{meat=vegetarian:without any meat}", "{meat=ANY:any filling}"], questions: ["what meat is in (it|the {dish})"]}
      spicy: {type: boolean, aliases: [hot], description: made with chilli, nouns: [spice], ask: ["Do you want it spicy?"], parts: ["{spicy=yes:with a good kick}", "{spicy=no:mild}", "{spicy=ANY:hot or mild}"], questions: ["is (it|the {dish}) spicy"]}
      price: {type: number, aliases: [cost], description: price of one in pounds, minimum: 5, maximum: 25, nouns: [price, budget], ask: ["How much do you want to spend?"], parts: ["under £{price<=}", "{price<=} quid at most"], questions: ["how much is (it|the {dish})"]}
      quantity: {type: integer, aliases: [count, portions], description: how many kebabs, minimum: 1, maximum: 15, nouns: [quantity], ask: ["How many?"], parts: ["{quantity} of them", "x{quantity}", "{quantity=2:a couple of them}"]}
      address: {type: text, fill: address, aliases: [deliver_to], description: where to deliver, nouns: [address], ask: ["Where are we delivering to?"], parts: ["to {address}", "I live at {address}"]}
      time: {type: time, aliases: [delivery_time], nouns: [delivery time], ask: ["For what time?"], parts: ["for {time}", "here at {time}"]}
      name: {type: text, fill: person, aliases: [customer], description: who the order is for, nouns: [name], ask: ["What name is it?"], parts: ["name's {name}", "it's for {name}"]}
    info:
      calories: ["how many calories in (it|the {dish})"]
      allergens: ["what allergens does (it|the {dish}) have"]
    superlatives: {price asc: ["which is the cheapest"], calories asc: ["which has the fewest calories"]}
    intents:
      browse: {aliases: [search_menu, find], description: look through the menu, action: search, requires: [], optional: [meat, spicy, price], open: ["what's on the menu", "what kebabs do you do", "show me what you've got to eat"], say: ["any {meat} kebabs under {price<=}", "what have you got that's {spicy=yes:really hot}", "Which {meat} dishes are {spicy=no:not spicy}?"]}
      order: {aliases: [order_food, deliver], description: order kebabs for delivery, action: record, requires: [dish, quantity, address, name], optional: [time], open: ["I'd like to order a delivery", "can you send some food round", "kebab order please"], say: ["{quantity} {dish} to {address}", "This is {name}, could I order the {dish} for {time}?", "{dish} x{quantity}, {address}, {name}"]}
    changes: ["we're hungrier than I thought, {quantity} of them", "the {dish} instead of the {dish^}", "won't be home at {time^}, make it {time}"]
    asides: ["haven't eaten since {time~}", "we went to Istanbul 3 years ago"]
  tables:
    aliases: [reservations, dine_in]
    description: a table in the restaurant
    slots:
      day: {type: date, aliases: [date], nouns: [day], ask: ["Which day?"], parts: ["on {day}", "for {day}"]}
      time: {type: time, aliases: [sitting], description: when the party sits down, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "around {time}"]}
      people: {type: integer, aliases: [covers, guests], description: size of the party, minimum: 1, maximum: 16, nouns: [number of people], ask: ["For how many people?"], parts: ["for {people} people", "{people} of us"]}
      name: {type: text, fill: person, aliases: [booked_by], description: name on the reservation, nouns: [name], ask: ["Under what name?"], parts: ["under {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [mobile], description: contact number, nouns: [phone number], ask: ["And a phone number?"], parts: ["my number is {phone}", "ring {phone}"]}
      outside: {type: boolean, aliases: [courtyard], description: a table in the courtyard, nouns: [outside seating], ask: ["Would you like to sit outside?"], parts: ["{outside=yes:out in the courtyard}", "{outside=no:indoors}"]}
    intents:
      reserve: {aliases: [book_table], description: reserve a table, action: record, requires: [day, time, people, name, phone], optional: [outside], open: ["can I book a table", "we'd like to eat in", "table reservation please"], say: ["table for {people} on {day} at {time}", "{name} here, have you a table {day}?", "book {people} of us in at {time}, {outside=yes:outdoors}, {phone}"]}
    changes: ["we're {people} now", "{day^} is out, could we do {day}", "wrong number, it's {phone}"]
    asides: ["my brother turns 30 on {day~}", "we came 2 weeks ago"]
  orders:
    aliases: [past_orders, cancellations]
    description: an order that was placed earlier
    slots:
      code: {type: text, fill: code, aliases: [order_no, reference], description: the code on the receipt, nouns: [order code], ask: ["What's the order code?"], parts: ["order {code}", "the code is {code}"]}
      name: {type: text, fill: person, aliases: [ordered_by], description: who placed it, nouns: [name], ask: ["Whose name is it under?"], parts: ["placed by {name}", "under {name}"]}
      phone: {type: phone, aliases: [contact], nouns: [phone number], ask: ["Which number can we reach you on?"], parts: ["text me on {phone}", "phone {phone}"]}
      refund: {type: enum, aliases: [refund_to], description: how the money comes back, values: [card, cash, voucher], unknown: [cheque], nouns: [refund method], ask: ["Refund by card, cash or voucher?"], parts: ["refund by {refund}", "{refund} refund please"]}
    intents:
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [code, name], optional: [phone, refund], open: ["I need to cancel an order I placed earlier", "please cancel the delivery I paid for", "can I call off my earlier order"], say: ["cancel order {code}", "This is {name}, please cancel {code}.", "{code} needs cancelling, refund by {refund}"]}
    changes: ["misread it, the code is {code}", "{refund} would be better", "it's under {name} actually"]
    asides: ["I ordered at {time~}", "it came to 32 pounds"]
faq: ["is the meat halal", "how far do you deliver", "are you open on {day~}", "is there a delivery charge", "do you still serve at {time~}", "can we bring our own wine"]
unrelated: ["book me a cab for {time~}", "I want to buy a gas barbecue", "find me flights to Antalya"]
