description: Doughnuts to collect, and a cart for events, from Hole in One
domains:
  doughnuts:
    aliases: [counter, donuts]
    description: doughnuts to collect from the stand
    key: flavour
    slots:
      flavour: {type: enum, aliases: [doughnut, item], description: the doughnut's name, values: [Plain Jane, Sticky Bandit, Lemon Cloud, Midnight, Maple Road, Jam Session, Old Faithful, Pink Flamingo, Custard Royale, Snowdrift, Big Apple, Salty Dog], nouns: [flavour, doughnut], ask: ["Which doughnut would you like?"], parts: ["the {flavour}", "make them {flavour}"]}
      shape: {type: enum, aliases: [style], description: the sort of doughnut, values: [ring, filled, twist, mini], synonyms: {filled: [stuffed]}, unknown: [square], nouns: [shape, sort], ask: ["Ring, filled, twist or mini?"], parts: ["{shape} ones", "{shape=ring:the sort with a hole}", "{shape=ANY:any shape}"], questions: ["what shape is (it|the {flavour})"]}
      vegan: {type: boolean, aliases: [plant_based], description: made without egg or dairy, nouns: [vegan option], ask: ["Do they need to be vegan?"], parts: ["{vegan=yes:vegan}", "{vegan=yes:plant based only}", "{vegan=no:not the vegan ones}"], questions: ["is (that|the {flavour}) vegan"]}
      price: {type: number, aliases: [price_each], description: price of one doughnut, minimum: 1, maximum: 6, nouns: [price], ask: ["How much would you spend on each?"], parts: ["under £{price<=} each", "{price<=} apiece at most"], questions: ["how much (is it|is the {flavour})"]}
      count: {type: integer, aliases: [quantity], description: how many doughnuts, minimum: 1, maximum: 48, nouns: [number, quantity], ask: ["How many?"], parts: ["{count} of them", "x{count}", "{count=12:a dozen}"]}
      day: {type: date, aliases: [collection_day], description: the day of collection, nouns: [day], ask: ["Which day will you collect?"], parts: ["for {day}", "collecting {day}"]}
      time: {type: time, aliases: [collection_time], description: the time of collection, nouns: [time], ask: ["What time will you come by?"], parts: ["at {time}", "pickup {time}"]}
      name: {type: text, fill: person, aliases: [customer], description: the name on the box, nouns: [name], ask: ["What name goes on the box?"], parts: ["under {name}", "I'm {name}", "{name=cart.name:same name as the cart}"]}
    info: {calories: ["how many calories (in it|in the {flavour})"], topping: ["what's on top of (it|the {flavour})"], allergens: ["what allergens does (it|the {flavour}) have"]}
    superlatives: {price asc: ["which is cheapest"], calories asc: ["which has the fewest calories"]}
    intents:
      browse: {aliases: [see_menu], description: look through the doughnuts, action: search, requires: [], optional: [shape, vegan, price], open: ["what doughnuts have you got", "show me the menu", "what's fresh"], say: ["any {shape} doughnuts under £{price<=}", "which ones are {vegan=yes:vegan}", "show me the {shape} ones"]}
      order: {aliases: [place_order], description: order doughnuts, action: record, requires: [flavour, count, day, name], optional: [time], open: ["I'd like to order doughnuts", "can you put a box by for me", "order please"], say: ["{count} {flavour} for {day}, {name}", "I'll have {count} of the {flavour} at {time}", "{name} here, save me some {flavour}"]}
    changes: ["{count^} won't go round, {count}", "{flavour} rather than {flavour^}", "running late, {time}"]
    asides: ["there are 9 of us in the office", "my diet starts {day~}"]
  cart:
    aliases: [events, cart_hire]
    description: hiring the doughnut cart for an event
    slots:
      day: {type: date, aliases: [event_date], description: the day of the event, nouns: [date], ask: ["What date is the event?"], parts: ["on {day}", "it's {day}"]}
      time: {type: time, aliases: [start_time], description: when serving starts, nouns: [start time], ask: ["When should we start serving?"], parts: ["from {time}", "serving at {time}"]}
      guests: {type: integer, aliases: [headcount], description: how many people to feed, minimum: 10, maximum: 300, nouns: [number of guests], ask: ["How many guests?"], parts: ["{guests} guests", "for {guests} people"]}
      address: {type: text, fill: address, aliases: [venue], description: where the cart goes, nouns: [address], ask: ["Where is it?"], parts: ["at {address}", "come to {address}"]}
      drinks: {type: list, aliases: [hot_drinks], description: drinks served from the cart, values: [coffee, tea, hot chocolate, lemonade, milkshakes], synonyms: {hot chocolate: [cocoa]}, unknown: [beer], nouns: [drinks], ask: ["Any drinks with that?"], parts: ["with {drinks}", "no {drinks!}"]}
      name: {type: text, fill: person, aliases: [organiser], nouns: [name], ask: ["Who is the organiser?"], parts: ["name's {name}", "ask for {name}", "{name=doughnuts.name:same name as my order}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A number for the day?"], parts: ["ring {phone}", "my number is {phone}"]}
      ref: {type: text, fill: code, aliases: [booking_code], description: the code of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["code {ref}", "booking {ref}"]}
    intents:
      hire: {aliases: [book_cart], description: hire the cart, action: record, requires: [day, guests, address, name, phone], optional: [time, drinks], open: ["can I hire your cart", "we want the cart at our party", "cart booking please"], say: ["cart for {guests} guests on {day}", "bring the cart to {address} at {time}", "{name}, {phone}, I'd like the cart with {drinks}"]}
      cancel: {aliases: [cancel_cart], description: cancel an earlier cart booking, action: record, requires: [ref], open: ["I need to cancel the cart I booked last month", "the event we booked you for is off", "cancel an existing booking"], say: ["cancel {ref}", "booking {ref} is off", "we no longer need the cart, code {ref}"]}
    changes: ["it's {guests} guests now", "{drinks} in place of {drinks!}", "the venue moved us to {day}"]
    asides: ["the band is on at {time~}", "it's our 10th anniversary"]
faq: ["what oil do you fry in", "are you open {day~}", "how long do they keep", "does the cart need power", "do you take cards", "is there a queue at {time~}"]
unrelated: ["order me a kebab", "book a bouncy castle for {day~}", "find me a dentist"]
