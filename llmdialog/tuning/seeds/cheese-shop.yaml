description: Cheeses and tasting evenings at The Rind and Wire
domains:
  counter:
    aliases: [cheeses, stock]
    description: finding and ordering cheese
    key: cheese
    slots:
      cheese: {type: enum, aliases: [product], description: the name of the cheese, values: [Old Harrow, Morning Mist, Tinker Blue, Little Nancy, Abbot Gold, Thunder, Saint Orla, Ashen Log, Black Barn Reserve, Clover, Fellside], unknown: [Stinking Bishop], nouns: [cheese], ask: ["Which cheese would you like?"], parts: ["the {cheese}", "some {cheese}"]}
      milk: {type: enum, aliases: [animal], description: the animal that the milk is from, values: [cow, goat, sheep, buffalo], synonyms: {sheep: [ewe]}, unknown: [camel], nouns: [milk], ask: ["Which kind of milk?"], parts: ["{milk} milk", "nothing from a {milk!}", "{milk=ANY:any milk}"], questions: ["what milk is (it|{cheese}) made from"]}
      style: {type: enum, aliases: [kind], description: the style of cheese, values: [hard, soft, blue, smoked, crumbly], unknown: [spreadable], nouns: [style], ask: ["What style do you like?"], parts: ["something {style}", "a {style} one", "{style=ANY:any style}"], questions: ["is it hard or soft"]}
      vegetarian: {type: boolean, aliases: [veggie], description: made without animal rennet, nouns: [vegetarian option], ask: ["Must it be vegetarian?"], parts: ["{vegetarian=yes:vegetarian}", "{vegetarian=no:made with animal rennet}", "{vegetarian=ANY:veggie or not}"], questions: ["is it vegetarian"]}
      price: {type: number, aliases: [cost], description: price of a wedge in pounds, minimum: 3, maximum: 30, nouns: [price], ask: ["Any limit per wedge?"], parts: ["under £{price<=}", "{price<=} a wedge at most"], questions: ["how much is (it|{cheese})"]}
      wedges: {type: integer, aliases: [quantity], description: how many wedges, minimum: 1, maximum: 20, nouns: [number of wedges], ask: ["How many wedges?"], parts: ["{wedges} wedges", "{wedges} pieces"]}
      day: {type: date, aliases: [collect_on], description: collection day, nouns: [collection day], ask: ["When will you collect?"], parts: ["for {day}", "collecting {day}", "{day=tasting.day:on the day of my tasting}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name is it for?"], parts: ["under {name}", "I'm {name}"]}
    info:
      age: ["how long is it matured", "how old is the {cheese}"]
      dairy: ["who makes (it|{cheese})"]
    superlatives: {price asc: ["which is cheapest"], age desc: ["which is the most mature"]}
    intents:
      find: {aliases: [browse], description: look for a cheese, action: search, requires: [], optional: [milk, style, vegetarian, price], open: ["what's on the counter", "can you recommend a cheese", "help me choose a cheese"], say: ["any {style} {milk} cheeses?", "What have you got under £{price<=}?", "after something {style} and {vegetarian=yes:veggie}"]}
      order: {aliases: [put_aside], description: order cheese to collect, action: record, requires: [cheese, wedges, day, name], open: ["I'd like to order some cheese", "can you put some cheese by", "cheese order please"], say: ["{wedges} wedges of {cheese} for {day}", "{name} here, please save me some {cheese}", "{cheese} x{wedges}, {day}, {name}"]}
    changes: ["make it {wedges} wedges", "{cheese} rather than {cheese^}", "can't get in until {day}"]
    asides: ["we have 9 coming for dinner", "the wine arrives {day~}"]
  tasting:
    aliases: [tastings, events]
    description: tasting sessions in the cellar
    slots:
      day: {type: date, aliases: [date], description: day of the tasting, nouns: [day], ask: ["Which day would you like to come?"], parts: ["on {day}", "{day}"]}
      time: {type: time, aliases: [start], description: when it starts, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "starting {time}"]}
      people: {type: integer, aliases: [guests], description: how many are coming, minimum: 1, maximum: 14, nouns: [number of people], ask: ["For how many people?"], parts: ["{people} of us", "{people=2:me and my partner}"]}
      drinks: {type: list, aliases: [pairings], description: drinks served with the cheese, values: [red wine, white wine, port, cider, ale, apple juice], unknown: [whisky], nouns: [drinks], ask: ["Any drinks with it?"], parts: ["with {drinks}", "no {drinks!}"]}
      name: {type: text, fill: person, aliases: [booker], nouns: [name], ask: ["Under what name?"], parts: ["name is {name}", "{name=counter.name:same name as the cheese order}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["And a phone number?"], parts: ["my number is {phone}", "ring {phone}"]}
      code: {type: text, fill: code, aliases: [booking_ref], description: reference of an earlier booking, nouns: [booking code], ask: ["What is the booking code?"], parts: ["code {code}", "ref {code}"]}
    intents:
      book: {aliases: [book_tasting], description: book a tasting, action: record, requires: [day, time, people, name, phone], optional: [drinks], open: ["I'd like to book a tasting", "can we come to a tasting", "tasting session please"], say: ["tasting for {people} on {day} at {time}", "{name}, {phone}, tasting {day}", "Could {people} of us do a tasting with {drinks}?"]}
      cancel: {aliases: [cancel_tasting], description: cancel a booked tasting, action: record, requires: [code], optional: [name], open: ["cancel the tasting I booked last week", "we can't make the tasting we paid for", "I need to call off an existing booking"], say: ["cancel tasting {code}", "{name} here, please cancel {code}", "we won't be using booking {code}"]}
    changes: ["we're {people} now", "{time} would be easier than {time^}", "swap the {drinks!} for {drinks}"]
    asides: ["it's our 10th anniversary", "I finish work at {time~}"]
faq: ["how long does cheese keep", "are you open {day~}", "do you sell crackers", "is there parking nearby", "how long does a tasting last", "do you do gift vouchers"]
unrelated: ["order me a pizza", "can you mend my fridge", "book a taxi for {time~}"]
