description: Cans to collect and brewery tours at the Crooked Weir tap room
domains:
  beers:
    aliases: [cans, beer_shop, range]
    description: canned beer to collect
    key: beer
    slots:
      beer: {type: enum, aliases: [brew, product], description: name of the beer, values: [Night Shift, Towpath, Old Lockkeeper, Second Wind, Hazy Heron, Paper Boat, Black Sluice, Early Doors, Copper Kettle, Three Bridges Gold, Daydream], nouns: [beer], ask: ["Which beer would you like?"], parts: ["the {beer}", "some {beer}"]}
      style: {type: enum, aliases: [beer_type], description: style of beer, values: [IPA, lager, stout, bitter, sour, pale ale], synonyms: {lager: [pilsner]}, unknown: [cider, barley wine], nouns: [style], ask: ["What style do you like?"], parts: ["a {style}", "{style=ANY:any style}"], questions: ["what style is (it|{beer})"]}
      strength: {type: enum, description: how much alcohol, values: [alcohol free, session, strong], synonyms: {alcohol free: [non-alcoholic], session: [light]}, nouns: [strength], ask: ["Alcohol free, session or strong?"], parts: ["something {strength}", "{strength=ANY:any strength}"], questions: ["is it a strong one"]}
      gluten_free: {type: boolean, aliases: [coeliac_safe], description: safe for coeliacs, nouns: [gluten free option], ask: ["Does it need to be gluten free?"], parts: ["{gluten_free=yes:gluten free}", "{gluten_free=no:the ordinary kind with gluten}", "{gluten_free=ANY:gluten doesn't matter}"], questions: ["is {beer} gluten free"]}
      price: {type: number, aliases: [can_price], description: price of a can, minimum: 2, maximum: 12, nouns: [price], ask: ["How much a can at most?"], parts: ["under £{price<=} a can", "{price<=} quid tops"], questions: ["how much is (it|{beer})"]}
      cans: {type: integer, aliases: [quantity], description: number of cans, minimum: 1, maximum: 48, nouns: [number of cans], ask: ["How many cans?"], parts: ["{cans} cans", "{cans=12:a dozen}"]}
      day: {type: date, aliases: [collection_day], description: day of collection, nouns: [collection day], ask: ["Which day will you collect?"], parts: ["collecting {day}", "for {day}", "{day=tours.day:on the day of the tour}"]}
      name: {type: text, fill: person, aliases: [customer], description: who is collecting, nouns: [name], ask: ["What name is the order under?"], parts: ["under {name}", "I'm {name}", "{name=tours.name:same name as the tour}"]}
    info:
      abv: ["what percentage is (it|{beer})"]
      hops: ["which hops are in (it|{beer})"]
    superlatives: {price asc: ["which is cheapest"], abv desc: ["which has the highest abv"]}
    intents:
      find: {aliases: [browse_beers], description: look for a beer, action: search, requires: [], optional: [style, strength, gluten_free, price], open: ["what beers have you got", "recommend me a beer", "show me the range"], say: ["any {strength} {style}?", "{gluten_free=yes:gluten free} beers under £{price<=}", "what have you got in the way of {style}"]}
      order: {aliases: [reserve_cans], description: order cans to collect, action: record, requires: [beer, cans, day, name], open: ["I'd like to order some cans", "can you put some beer aside", "click and collect please"], say: ["{cans} cans of {beer} for {day}", "{name} here, {beer} x{cans}", "put by some {beer}, I'll be in {day}"]}
    changes: ["make it {cans} cans", "{beer} rather than {beer^}", "can't get there {day^}, so {day}"]
    asides: ["I brewed my own for 3 years", "the match is on {day~}"]
  tours:
    aliases: [visits, brewery_tours]
    description: guided tours of the brewery
    slots:
      day: {type: date, aliases: [date], description: day of the tour, nouns: [day], ask: ["Which day would you like to come?"], parts: ["on {day}", "{day} if there's room"]}
      time: {type: time, aliases: [start_time], description: when the tour starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} tour"]}
      people: {type: integer, aliases: [guests, group_size], description: size of the group, minimum: 1, maximum: 20, nouns: [group size], ask: ["How many of you?"], parts: ["for {people}", "{people} of us", "{people=2:me and my dad}"]}
      tasting: {type: boolean, aliases: [samples], description: beer samples at the end, nouns: [tasting], ask: ["Would you like the tasting too?"], parts: ["{tasting=yes:with the tasting}", "{tasting=no:no samples, we're driving}"]}
      snacks: {type: list, aliases: [food], description: food laid on afterwards, values: [pork pies, pretzels, cheese board, scotch eggs, olives, nachos], unknown: [sushi, pizza], nouns: [snacks], ask: ["Any snacks afterwards?"], parts: ["with {snacks}", "no {snacks!}"]}
      name: {type: text, fill: person, aliases: [lead_guest], description: who is booking, nouns: [name], ask: ["What name shall I put?"], parts: ["name's {name}", "booked under {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["And a phone number?"], parts: ["my number is {phone}", "tel {phone}"]}
      ref: {type: text, fill: code, aliases: [booking_code], description: code of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["ref {ref}", "the code is {ref}"]}
    intents:
      book: {aliases: [book_tour], description: book a tour, action: record, requires: [day, time, people, name, phone], optional: [tasting, snacks], open: ["can we book a tour", "we'd like to see round the brewery", "tour booking please"], say: ["tour for {people} on {day} at {time}", "{name}, {phone}, after a tour {day}", "{people} for the {time} tour {tasting=yes:with samples}"]}
      cancel: {aliases: [cancel_tour], description: cancel a tour booked earlier, action: record, requires: [ref], optional: [name], open: ["I need to cancel a tour I booked", "we can't make the tour we booked", "call off our booking"], say: ["cancel tour {ref}", "{name} here, please cancel {ref}", "we won't be using booking {ref}"]}
    changes: ["we're {people} now", "{time} suits better than {time^}", "swap the {snacks!} for {snacks}"]
    asides: ["it's my brother's 40th", "our train gets in at {time~}"]
faq: ["are dogs allowed in the tap room", "are you open {day~}", "how long is the tour", "do you take cards", "can children come", "is there parking"]
unrelated: ["book me a taxi for {time~}", "find me a hotel nearby", "can you fix my home brew kit"]
