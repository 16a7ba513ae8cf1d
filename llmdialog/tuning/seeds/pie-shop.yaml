description: Pies to collect and party catering from Crimp and Crust
domains:
  pies:
    aliases: [counter, bakes]
    description: pies to collect from the shop
    key: pie
    slots:
      pie: {type: enum, aliases: [item, product], description: the pie's name, values: [Old Faithful, Drover, Sunday Best, Harbour Light, Green Giant, Piglet, Fireside, The Poacher, Golden Hen, Orchard Lane, Big Northern, Bramble], unknown: [Stargazer], nouns: [pie], ask: ["Which pie would you like?"], parts: ["the {pie}", "I'll have {pie}"]}
      filling: {type: enum, aliases: [main_ingredient], description: what is inside, values: [beef, chicken, pork, fish, vegetable, fruit], synonyms: {vegetable: [veggie], beef: [steak]}, unknown: [venison], nouns: [filling], ask: ["What filling do you fancy?"], parts: ["with {filling} in", "a {filling} one", "{filling=ANY:any filling}"], questions: ["what's in {pie}"]}
      gluten_free: {type: boolean, aliases: [coeliac_safe], description: made without wheat, nouns: [gluten-free pastry], ask: ["Does it need to be gluten free?"], parts: ["{gluten_free=yes:gluten free}", "{gluten_free=no:ordinary wheat pastry}"], questions: ["is it gluten free"]}
      price: {type: number, aliases: [cost], description: price of one pie, minimum: 3, maximum: 24, nouns: [price, budget], ask: ["How much do you want to spend on each?"], parts: ["under £{price<=}", "{price<=} each at most"], questions: ["how much is (it|{pie})"]}
      quantity: {type: integer, aliases: [count], description: how many pies, minimum: 1, maximum: 40, nouns: [number of pies], ask: ["How many?"], parts: ["{quantity} of them", "{quantity} pies", "{quantity=12:a dozen}"]}
      day: {type: date, aliases: [collection_day], description: day of collection, nouns: [day], ask: ["Which day will you collect?"], parts: ["for {day}", "collecting {day}"]}
      time: {type: time, aliases: [collection_time], nouns: [time], ask: ["What time will you be in?"], parts: ["at {time}", "ready for {time}"]}
      name: {type: text, fill: person, aliases: [customer], description: who the order is for, nouns: [name], ask: ["What name shall I put on the box?"], parts: ["name is {name}", "under {name}"]}
    info:
      calories: ["how many calories in (it|{pie})"]
      serves: ["how many does (it|{pie}) feed"]
      allergens: ["what allergens are in (that|{pie})"]
    superlatives: {price asc: ["which is cheapest"], calories asc: ["which has the fewest calories"]}
    intents:
      find: {aliases: [browse_pies], description: find a pie, action: search, requires: [], optional: [filling, gluten_free, price], open: ["what pies do you do", "show me the menu", "help me choose a pie"], say: ["any {filling} pies under £{price<=}", "what have you got that's {gluten_free=yes:gluten free}", "Which pies have {filling} in them?"]}
      order: {aliases: [order_pies], description: order pies to collect, action: record, requires: [pie, quantity, day, name], optional: [time], open: ["I'd like to order some pies", "can you put pies aside for me", "pie order please"], say: ["{quantity} {pie} for {day}, {name}", "Please save me {quantity} of the {pie}. I'll be in at {time}.", "{name} here, ordering {pie} for {day}"]}
    changes: ["better make it {quantity}", "{pie} instead of {pie^}", "can't get in till {day}"]
    asides: ["I've been coming for 15 years", "my diet starts {day~}"]
  catering:
    aliases: [parties, buffets]
    description: a hot pie buffet at your event
    slots:
      guests: {type: integer, aliases: [headcount], description: how many to feed, minimum: 10, maximum: 200, nouns: [number of guests], ask: ["How many guests?"], parts: ["{guests} guests", "feeding {guests}"]}
      sides: {type: list, aliases: [trimmings], description: side dishes, values: [mash, mushy peas, gravy, red cabbage, chips, coleslaw], unknown: [rice], nouns: [sides], ask: ["Any sides?"], parts: ["with {sides}", "no {sides!}"]}
      address: {type: text, fill: address, aliases: [venue], description: where the event is, nouns: [address], ask: ["Where is the event?"], parts: ["at {address}", "the venue is {address}"]}
      day: {type: date, aliases: [event_date], description: day of the event, nouns: [date], ask: ["What date is it?"], parts: ["on {day}", "it's {day}"]}
      time: {type: time, aliases: [serving_time], description: when to serve, nouns: [serving time], ask: ["When shall we serve?"], parts: ["serving at {time}", "food at {time}"]}
      name: {type: text, fill: person, aliases: [host], nouns: [name], ask: ["Who is the host?"], parts: ["I'm {name}", "host is {name}"]}
      phone: {type: phone, aliases: [contact_number], nouns: [phone number], ask: ["A contact number?"], parts: ["call me on {phone}", "tel {phone}"]}
      code: {type: text, fill: code, aliases: [booking_ref], description: reference of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["ref {code}", "booking {code}"]}
    intents:
      book: {aliases: [book_buffet], description: book a buffet, action: record, requires: [guests, day, address, name, phone], optional: [time, sides], open: ["can you cater my party", "I'd like to book a buffet", "need catering"], say: ["buffet for {guests} on {day}", "Could you cater at {address}? We'd like {sides}.", "catering {day} {time}, {name} {phone}"]}
      cancel: {aliases: [cancel_buffet], description: cancel an earlier buffet booking, action: record, requires: [code], optional: [name], open: ["I need to cancel the buffet I booked", "call off our catering booking", "the party we booked you for is off"], say: ["cancel buffet {code}", "{code} is off, name {name}", "Please withdraw booking {code}."]}
    changes: ["we're up to {guests} now", "swap {sides!} for {sides}", "it's moved to {address}"]
    asides: ["it's our 25th anniversary", "the band starts at {time~}"]
faq: ["can the pies be frozen", "are you open {day~}", "is your meat local", "how do I reheat them", "do you take a deposit for buffets", "is there parking by the shop"]
unrelated: ["make me a wedding dress", "what's pi to ten places", "book a DJ for {day~}"]
