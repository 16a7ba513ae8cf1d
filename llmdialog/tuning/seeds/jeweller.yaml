description: Jewellery and repairs at Tolliver and Daughter
domains:
  shop:
    aliases: [jewellery, collection]
    description: jewellery for sale
    key: piece
    slots:
      piece: {type: enum, aliases: [design, product], description: the name of the design, values: [Evening Star, Willow, Little Wren, Promise, Sea Glass Drop, Celeste, True North, Harvest Moon, Ivy Twist, Ember, First Frost, Lady Margot], nouns: [piece, design], ask: ["Which piece would you like?"], parts: ["the {piece}", "I'll have the {piece}"]}
      kind: {type: enum, aliases: [category], description: the sort of jewellery, values: [ring, necklace, bracelet, earrings, brooch], synonyms: {necklace: [pendant], bracelet: [bangle]}, unknown: [tiara, cufflinks], nouns: [kind of piece], ask: ["What sort of piece?"], parts: ["a {kind}", "{kind=bracelet:something for the wrist}", "{kind=ANY:any sort of piece}"], questions: ["what sort of piece is (it|the {piece})"]}
      metal: {type: enum, aliases: [material], description: what it is made of, values: [silver, yellow gold, rose gold, platinum], synonyms: {silver: [sterling]}, unknown: [titanium], nouns: [metal], ask: ["Which metal?"], parts: ["in {metal}", "not {metal!}", "{metal=ANY:any metal}"], questions: ["what metal is (it|the {piece})"]}
      price: {type: number, aliases: [cost], description: price in pounds, minimum: 30, maximum: 2000, nouns: [budget, price], ask: ["What's your budget?"], parts: ["under £{price<=}", "{price<=} at most", "from {price>=} up"], questions: ["how much is (it|the {piece})"]}
      quantity: {type: integer, aliases: [count], description: how many to order, minimum: 1, maximum: 8, nouns: [quantity], ask: ["How many?"], parts: ["{quantity} of them", "qty {quantity}"]}
      gift_wrap: {type: boolean, aliases: [wrapped], description: wrapped as a present, nouns: [gift wrap], ask: ["Shall we gift wrap it?"], parts: ["{gift_wrap=yes:gift wrapped}", "{gift_wrap=no:no wrapping}"]}
      name: {type: text, fill: person, aliases: [buyer], description: who the order is for, nouns: [name], ask: ["What name is the order under?"], parts: ["under {name}", "I'm {name}", "{name=repair.name:same name as the repair}"]}
      address: {type: text, fill: address, aliases: [delivery_address], description: where to post it, nouns: [address], ask: ["Where shall we post it?"], parts: ["post to {address}", "I live at {address}"]}
    info: {stone: ["what stone is in (it|the {piece})"], weight: ["how much does (it|the {piece}) weigh"], maker: ["who made (it|the {piece})"]}
    superlatives: {price asc: ["which is least expensive"], price desc: ["what's the dearest"]}
    intents:
      browse: {aliases: [search_jewellery], description: look for jewellery, action: search, requires: [], optional: [kind, metal, price], open: ["I'm looking for some jewellery", "show me what you have", "I need ideas for a present"], say: ["{metal} {kind} under {price<=}", "anything in {metal}?", "what can I get for £{price<=} or less"]}
      order: {aliases: [buy], description: order a piece, action: record, requires: [piece, quantity, name, address], optional: [gift_wrap], open: ["I'd like to place an order", "ready to buy", "can I order a piece"], say: ["{quantity} {piece} to {address}", "{name} here, I'll buy the {piece}", "order the {piece}, {gift_wrap=yes:wrapped please}"]}
    changes: ["{quantity}, not {quantity^}", "she prefers {metal}", "send it to {address} instead"]
    asides: ["we've been married 12 years", "her birthday is {day~}"]
  repair:
    aliases: [workshop, bench]
    description: bringing something in to the workshop
    slots:
      item: {type: text, aliases: [article], description: what is being brought in, fill: [wedding band, pocket watch, charm bracelet, pearl necklace, signet ring, gold locket, cameo brooch, engagement ring, silver chain, christening bangle], nouns: [item], ask: ["What are you bringing in?"], parts: ["it's a {item}", "for a {item}"]}
      work: {type: list, aliases: [jobs], description: the work to be done, values: [resizing, cleaning, engraving, new clasp, restringing, valuation], synonyms: {valuation: [appraisal]}, unknown: [melting down], nouns: [work], ask: ["What needs doing?"], parts: ["needs {work}", "skip the {work!}"]}
      day: {type: date, aliases: [date], description: the day of the appointment, nouns: [day], ask: ["Which day can you come in?"], parts: ["on {day}", "I can come {day}"]}
      time: {type: time, aliases: [slot], description: the time of the appointment, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "about {time}"]}
      name: {type: text, fill: person, aliases: [owner], nouns: [name], ask: ["Your name, please?"], parts: ["name is {name}", "for {name}", "{name=shop.name:same name as my order}"]}
      phone: {type: phone, aliases: [telephone], nouns: [phone number], ask: ["What number can we ring?"], parts: ["call {phone}", "I'm on {phone}"]}
      ticket: {type: text, fill: code, aliases: [repair_number], description: the code on a repair receipt, nouns: [ticket number], ask: ["What's on your ticket?"], parts: ["ticket {ticket}", "the stub says {ticket}"]}
    intents:
      book: {aliases: [book_repair], description: book a workshop appointment, action: record, requires: [item, day, time, name, phone], optional: [work], open: ["I need something mended", "can I book a repair", "workshop appointment please"], say: ["{item} for {work}, {day}", "can I bring a {item} in at {time}", "{name}, {phone}, need {work} done"]}
      status: {aliases: [check_repair], description: check on an earlier repair, action: record, requires: [ticket], open: ["is my repair ready", "chasing something I left with you", "any news from the workshop"], say: ["is {ticket} ready", "news on ticket {ticket}?", "checking on {ticket}"]}
    changes: ["{day} suits better than {day^}", "add {work}", "use {phone} instead"]
    asides: ["it's about 80 years old", "I finish work at {time~}"]
faq: ["is everything hallmarked", "are you open {day~}", "do you buy old gold", "how long does resizing take", "is postage insured", "can earrings be returned"]
unrelated: ["cut me a door key", "book a wedding venue for {day~}", "sell my shares"]
