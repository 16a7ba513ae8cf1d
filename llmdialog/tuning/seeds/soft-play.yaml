description: Play sessions, parties and party bags at Tumble Barn soft play
domains:
  party_bags:
    aliases: [favours, goody_bags, shop]
    description: ready-filled party bags
    key: bag
    slots:
      bag: {type: enum, aliases: [design], description: name of the bag, values: [Jolly Roger, Blast Off, Little Roar, Fairy Dust, Treasure Chest, Moon Walk, Muddy Paws, Rainbow, Big Stomp, Wild Things, Once Upon], nouns: [bag], ask: ["Which bag would you like?"], parts: ["the {bag}", "{bag} ones"]}
      theme: {type: enum, description: what the toys are about, values: [pirate, space, dinosaur, princess, animal], synonyms: {dinosaur: [dino]}, unknown: [football, mermaid], nouns: [theme], ask: ["Which theme?"], parts: ["{theme} themed", "{theme=ANY:any theme}"], questions: ["what theme is {bag}"]}
      sweets: {type: boolean, aliases: [candy], description: has candy in it, nouns: [sweets], ask: ["With sweets or without?"], parts: ["{sweets=yes:with sweets}", "{sweets=no:no sweets}"], questions: ["are there sweets in it"]}
      plastic_free: {type: boolean, aliases: [eco], description: eco-friendly, nouns: [plastic free option], ask: ["Should they be plastic free?"], parts: ["{plastic_free=yes:plastic free}", "{plastic_free=ANY:plastic or not is fine}"], questions: ["is {bag} plastic free"]}
      price: {type: number, aliases: [cost], description: price of one bag, minimum: 1, maximum: 12, nouns: [price], ask: ["How much a bag at most?"], parts: ["under £{price<=} each", "{price<=} a bag max"], questions: ["how much is (it|{bag})"]}
      quantity: {type: integer, aliases: [count], description: number of bags, minimum: 1, maximum: 40, nouns: [number of bags], ask: ["How many bags?"], parts: ["{quantity} bags", "{quantity} of them"]}
      day: {type: date, aliases: [collection_day], description: day of collection, nouns: [collection day], ask: ["Which day will you collect them?"], parts: ["for {day}", "{day=parties.day:on the day of the party}"]}
      name: {type: text, fill: person, aliases: [customer], description: who is ordering, nouns: [name], ask: ["What name is it under?"], parts: ["under {name}", "{name=parties.name:same name as the party}"]}
    info:
      contents: ["what's inside (it|{bag})"]
      min_age: ["what age is (it|{bag}) safe from"]
    superlatives: {price asc: ["which is cheapest"]}
    intents:
      find: {aliases: [browse_bags], description: look at party bags, action: search, requires: [], optional: [theme, sweets, plastic_free, price], open: ["what party bags do you do", "show me the goody bags", "I need party bag ideas"], say: ["any {theme} bags", "party bags under £{price<=} {sweets=no:without sweets}", "have you got {plastic_free=yes:eco} {theme} bags"]}
      order: {aliases: [order_bags], description: order party bags, action: record, requires: [bag, quantity, day, name], open: ["I'd like to order party bags", "can you make up some bags", "goody bag order please"], say: ["{quantity} {bag} bags for {day}", "{name} here, I'd like {quantity} of the {bag}", "order {bag} bags under {name}"]}
    changes: ["make it {quantity} bags", "{bag} instead of {bag^}", "I'll fetch them {day} instead"]
    asides: ["there are 28 in her class", "invitations go out {day~}"]
  play:
    aliases: [sessions, admission]
    description: ordinary play sessions
    slots:
      day: {type: date, aliases: [date], description: day of the visit, nouns: [day], ask: ["Which day are you coming?"], parts: ["on {day}", "{day} please"]}
      time: {type: time, aliases: [slot], description: when the session starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} session"]}
      children: {type: integer, aliases: [kids], description: number of children, minimum: 1, maximum: 10, nouns: [number of children], ask: ["How many children?"], parts: ["{children} children", "{children=2:my twins}"]}
      adults: {type: integer, aliases: [grown_ups], description: number of grown-ups, minimum: 1, maximum: 6, nouns: [number of adults], ask: ["How many adults?"], parts: ["{adults} adults", "{adults} grown-ups"]}
      socks: {type: boolean, aliases: [grip_socks], description: wants to buy grip socks, nouns: [grip socks], ask: ["Do you need grip socks?"], parts: ["{socks=yes:we'll need grip socks}", "{socks=no:we have our own socks}"]}
      name: {type: text, fill: person, aliases: [parent], description: who is booking, nouns: [name], ask: ["What name shall I put?"], parts: ["name's {name}", "I'm {name}"]}
      ref: {type: text, fill: code, aliases: [booking_code], description: code of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["ref {ref}", "code {ref}"]}
    intents:
      book: {aliases: [book_play], description: book a play session, action: record, requires: [day, time, children, adults, name], optional: [socks], open: ["can I book a play session", "we'd like to come and play", "need to tire the kids out"], say: ["{children} kids and {adults} adults on {day}", "play session {day} at {time}, {name}", "any room at {time} for {children} children"]}
      cancel: {aliases: [cancel_play], description: cancel a session booked earlier, action: record, requires: [ref], optional: [name], open: ["I need to cancel a session I booked", "we can't come to our session", "cancel our play booking"], say: ["cancel {ref}", "{name} here, we can't use {ref}", "please call off booking {ref}"]}
    changes: ["{children} children now", "{time^} is nap time so {time}", "it'll be {adults} adults"]
    asides: ["he's just turned 3", "nursery is shut {day~}"]
  parties:
    aliases: [birthdays, party_room]
    description: birthday parties
    slots:
      day: {type: date, aliases: [date], description: day of the party, nouns: [day], ask: ["Which day is the party?"], parts: ["on {day}", "for {day}"]}
      time: {type: time, aliases: [start_time], description: when it starts, nouns: [time], ask: ["What time should it start?"], parts: ["at {time}", "starting {time}"]}
      guests: {type: integer, aliases: [headcount], description: number of children coming, minimum: 5, maximum: 35, nouns: [number of guests], ask: ["How many children are coming?"], parts: ["{guests} guests", "for {guests} kids"]}
      food: {type: list, aliases: [menu], description: party food, values: [pizza, nuggets, sandwiches, fruit, jelly, hot dogs, ice cream], unknown: [sushi, candyfloss], nouns: [food], ask: ["What food would you like?"], parts: ["with {food}", "no {food!}"]}
      name: {type: text, fill: person, aliases: [organiser], description: the adult who is booking, nouns: [name], ask: ["Who is booking?"], parts: ["I'm {name}", "book it under {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["What's your number?"], parts: ["my number's {phone}", "call {phone}"]}
    intents:
      reserve: {aliases: [book_party], description: book a birthday party, action: record, requires: [day, time, guests, name, phone], optional: [food], open: ["I'd like to book a party", "can we have a birthday party with you", "party room booking"], say: ["party for {guests} on {day} at {time}", "{name}, {phone}, want a party {day}", "birthday party with {food} for {guests} kids"]}
    changes: ["we're up to {guests} guests", "{food} rather than {food!}", "move it to {day}"]
    asides: ["she'll be 6", "granny arrives {day~}"]
faq: ["is there an age limit", "are you open {day~}", "do adults pay", "can we bring our own cake", "is there a baby area", "do you have parking"]
unrelated: ["find me a babysitter", "book swimming lessons", "order a taxi for {time~}"]
