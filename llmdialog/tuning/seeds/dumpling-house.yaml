description: Takeaway dumplings and folding classes at Auntie Lan's Dumpling House
domains:
  dumplings:
    aliases: [menu, takeaway]
    description: dumplings to collect
    key: dish
    slots:
      dish: {type: enum, aliases: [item], description: the name on the menu, values: [Lucky Purse, Little Dragon, Jade Moon, Firecracker, Golden Ingot, Morning Cloud, Red Lantern, Harbour Pearl, Old Beijing, Snowdrop, Three Treasures], unknown: [Silver Swan], nouns: [dish, dumplings], ask: ["Which dumplings would you like?"], parts: ["the {dish}", "{dish} please"]}
      filling: {type: enum, aliases: [inside], description: what is inside, values: [pork, prawn, chicken, beef, vegetable], synonyms: {prawn: [shrimp], vegetable: [veggie]}, unknown: [duck, lamb], nouns: [filling], ask: ["Which filling?"], parts: ["{filling} ones", "with {filling} inside", "{filling=ANY:any filling}"], questions: ["what's inside the {dish}"]}
      style: {type: enum, aliases: [cooking], description: how they are cooked, values: [steamed, fried, boiled], unknown: [baked], nouns: [cooking style], ask: ["Steamed, fried or boiled?"], parts: ["{style}", "{style=ANY:cooked any way}"], questions: ["how are they cooked"]}
      spicy: {type: boolean, aliases: [hot], description: made with chilli, nouns: [spice], ask: ["Do you want them spicy?"], parts: ["{spicy=yes:with a kick}", "{spicy=no:nothing spicy}", "{spicy=ANY:hot or mild}"], questions: ["is the {dish} spicy"]}
      price: {type: number, aliases: [cost], description: price of a portion, minimum: 4, maximum: 15, nouns: [price], ask: ["What's your budget for a portion?"], parts: ["under £{price<=}", "{price<=} quid at most"], questions: ["how much is the {dish}"]}
      portions: {type: integer, aliases: [quantity], description: how many portions, minimum: 1, maximum: 20, nouns: [number of portions], ask: ["How many portions?"], parts: ["{portions} portions", "{portions} boxes"]}
      time: {type: time, aliases: [pickup_time], description: when to collect, nouns: [pickup time], ask: ["What time will you collect?"], parts: ["for {time}", "collecting at {time}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name is the order under?"], parts: ["under {name}", "name's {name}"]}
    info:
      pieces: ["how many come in a portion", "how many pieces in the {dish}"]
      allergens: ["what allergens are in that one"]
    superlatives: {price asc: ["which is cheapest"], pieces desc: ["which has the most in a box"]}
    intents:
      find: {aliases: [browse_menu], description: look through the menu, action: search, requires: [], optional: [filling, style, spicy, price], open: ["what dumplings do you do", "show me the menu", "help me choose some dumplings"], say: ["any {style} {filling} dumplings", "what have you got under £{price<=} {spicy=no:that's mild}", "tell me about the {dish}"]}
      order: {aliases: [place_order], description: order dumplings to collect, action: record, requires: [dish, portions, time, name], open: ["I'd like to order", "takeaway please", "can i put an order in"], say: ["{portions} {dish} for {time}", "{name} here, {portions} portions of {dish} please", "can I pick up some {dish} at {time}"]}
    changes: ["make it {portions} portions", "running late, {time}?", "{dish} instead of {dish^}"]
    asides: ["I lived in Shanghai for 3 years", "my train gets in at {time~}"]
  classes:
    aliases: [workshops, cookery]
    description: dumpling folding classes
    slots:
      day: {type: date, aliases: [date], description: day of the class, nouns: [day], ask: ["Which day would you like to come?"], parts: ["on {day}", "{day} if possible"]}
      time: {type: time, aliases: [start_time], description: when the class starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} session"]}
      people: {type: integer, aliases: [places], description: how many are coming, minimum: 1, maximum: 14, nouns: [number of people], ask: ["How many places?"], parts: ["for {people}", "{people} of us", "{people=1:just me}"]}
      name: {type: text, fill: person, aliases: [booked_by], nouns: [name], ask: ["Whose name shall I put down?"], parts: ["under {name}", "{name=dumplings.name:same name as my order}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["And a phone number?"], parts: ["my number is {phone}", "ring {phone}"]}
      extras: {type: list, aliases: [add_ons], description: things to add to the class, values: [apron, recipe book, tea tasting, steamer basket], unknown: [wok], nouns: [extras], ask: ["Any extras?"], parts: ["with {extras}", "no {extras!}"]}
      meat_free: {type: boolean, aliases: [vegetarian], description: vegetarian ingredients only, nouns: [vegetarian option], ask: ["Should the class be meat free?"], parts: ["{meat_free=yes:we don't eat meat}", "{meat_free=no:meat is fine}"]}
      code: {type: text, fill: code, aliases: [booking_code], description: code of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["code {code}", "booking {code}"]}
    intents:
      book: {aliases: [book_class], description: book a class, action: record, requires: [day, time, people, name, phone], optional: [extras, meat_free], open: ["I'd like to book a class", "can you teach us to fold dumplings", "any places on the workshop"], say: ["class for {people} on {day} at {time}", "{name}, {phone}, one of your classes on {day} please", "{people} places at {time} with {extras}"]}
      cancel: {aliases: [cancel_class], description: cancel an earlier class booking, action: record, requires: [code], optional: [name], open: ["I need to cancel a class I booked last week", "we can't come to the class we paid for", "please cancel my existing class booking"], say: ["cancel booking {code}", "{name} here, please cancel class {code}", "we can't make {code} any more"]}
    changes: ["we're {people} now", "{day^} is no good, {day}?", "{extras} rather than {extras!}"]
    asides: ["she turns 30 on {day~}", "we did a pasta course 2 years ago"]
faq: ["do you use MSG", "are you open on {day~}", "can I freeze them", "how long does a class last", "do you take cards", "is there an age limit for classes"]
unrelated: ["book me a taxi for {time~}", "I need a visa for China", "order me a pizza"]
