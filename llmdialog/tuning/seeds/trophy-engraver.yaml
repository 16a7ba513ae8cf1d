description: Trophies and engraving at Laurel and Burin
domains:
  trophies:
    aliases: [awards, catalogue]
    description: finding and ordering trophies
    key: design
    slots:
      design: {type: enum, aliases: [model], description: the trophy's name, values: [Victory, Rising Star, Grand Regent, Top Table, Olympia, Silver Lining, Captain, Northern Flame, Best in Show, Pinnacle, Little Hero], unknown: [Jules Rimet], nouns: [design], ask: ["Which design would you like?"], parts: ["the {design}", "the {design} design"]}
      material: {type: enum, aliases: [made_of], description: what it is made of, values: [glass, pewter, wood, resin, brass], synonyms: {wood: [wooden]}, unknown: [marble], nouns: [material], ask: ["In which material?"], parts: ["in {material}", "not {material!}", "{material=ANY:any material}"], questions: ["what is (it|the {design}) made of"]}
      sport: {type: enum, aliases: [theme], description: the sport that it shows, values: [football, golf, darts, tennis, swimming, dance], synonyms: {football: [soccer]}, unknown: [curling], nouns: [sport], ask: ["For which sport?"], parts: ["for {sport}", "a {sport} one"], questions: ["what sport is it for"]}
      boxed: {type: boolean, aliases: [gift_box], description: comes in a presentation case, nouns: [box], ask: ["Should it come boxed?"], parts: ["{boxed=yes:boxed}", "{boxed=no:without a box}", "{boxed=ANY:box or no box}"], questions: ["does it come in a box"]}
      price: {type: number, aliases: [cost], description: price of one trophy in pounds, minimum: 4, maximum: 200, nouns: [price], ask: ["What is your limit per trophy?"], parts: ["under £{price<=}", "{price<=} each at most"], questions: ["how much is (it|the {design})"]}
      count: {type: integer, aliases: [quantity], description: how many trophies, minimum: 1, maximum: 60, nouns: [number of trophies], ask: ["How many do you need?"], parts: ["{count} of them", "{count} trophies"]}
      day: {type: date, aliases: [needed_by], description: when they must be ready, nouns: [ready date], ask: ["When do you need them?"], parts: ["ready for {day}", "collecting {day}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["Whose order is it?"], parts: ["under {name}", "I'm {name}"]}
    info:
      height: ["how tall is (it|the {design})"]
      weight: ["is it heavy"]
    superlatives: {price asc: ["which is cheapest"], height desc: ["which is tallest"]}
    intents:
      find: {aliases: [browse], description: look for a trophy, action: search, requires: [], optional: [material, sport, boxed, price], open: ["what trophies do you have", "show me your awards", "I'm looking for a trophy"], say: ["any {material} {sport} trophies?", "What awards are under £{price<=}?", "{sport} trophy {boxed=yes:in a case}"]}
      order: {aliases: [buy], description: order trophies, action: record, requires: [design, count, day, name], open: ["I'd like to order trophies", "can I place a trophy order", "ready to buy some awards"], say: ["{count} of the {design} for {day}", "{name} here, ordering the {design}", "{design} x{count}, {day}, {name}"]}
    changes: ["make it {count}", "the {design} rather than the {design^}", "we need them {day} now"]
    asides: ["the club is 50 years old", "the final is {day~}"]
  engraving:
    aliases: [inscriptions, workshop]
    description: engraving the customer's own item
    slots:
      item: {type: text, aliases: [object], description: the thing to be engraved, fill: [hip flask, pocket watch, silver bracelet, fountain pen, dog tag, tankard, wedding ring, photo frame, lighter, christening spoon], nouns: [item], ask: ["What are we engraving?"], parts: ["on my {item}", "it's a {item}"]}
      wording: {type: text, aliases: [inscription], description: the words to engrave, fill: [Forever Yours, Best Man 2025, Love from Mum, Well played, Thank you Coach, Always and ever, To Dad, Carpe Diem, Happy 60th, With all our thanks], nouns: [wording], ask: ["What should it say?"], parts: ["saying {wording}", "with the words {wording}"]}
      font: {type: enum, aliases: [lettering], description: style of lettering, values: [script, block, gothic, italic], unknown: [comic sans], nouns: [font], ask: ["Which lettering?"], parts: ["in {font}", "{font} lettering", "{font=ANY:any font}"]}
      polish: {type: boolean, aliases: [clean], description: shine the item as well, nouns: [polish], ask: ["Shall we polish it too?"], parts: ["{polish=yes:give it a polish}", "{polish=no:no polishing}"]}
      day: {type: date, aliases: [drop_off], description: when the item is brought in, nouns: [drop-off day], ask: ["When will you bring it in?"], parts: ["bringing it {day}", "{day=trophies.day:the day I collect the trophies}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["Your name, please?"], parts: ["my name is {name}", "job for {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A number to ring when it is done?"], parts: ["ring {phone}", "I'm on {phone}"]}
    intents:
      book: {aliases: [engrave], description: have an item engraved, action: record, requires: [item, wording, day, name, phone], optional: [font, polish], open: ["I need something engraved", "can you engrave something of mine", "engraving job please"], say: ["engrave {wording} on my {item}", "Could you engrave a {item} in {font}?", "{name}, {phone}, bringing a {item} to engrave {day}"]}
    changes: ["have it say {wording}", "{font} would look nicer", "I'll bring it {day} instead"]
    asides: ["it's about 80 years old", "the party is {day~}"]
  orders:
    aliases: [past_orders, tracking]
    description: orders that were placed earlier
    slots:
      code: {type: text, fill: code, aliases: [order_number], description: the number on the receipt, nouns: [order number], ask: ["What is the order number?"], parts: ["order {code}", "the receipt says {code}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name was it placed in?"], parts: ["placed by {name}", "under {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["Which number shall we text?"], parts: ["text {phone}", "my number is {phone}"]}
      email: {type: email, aliases: [contact_email], description: where to send an update, nouns: [email], ask: ["An email for the update?"], parts: ["email {email}", "write to {email}"]}
    intents:
      track: {aliases: [order_status], description: check on an earlier order, action: record, requires: [code, name], optional: [phone, email], open: ["is my order ready", "chasing an order", "any news on my order"], say: ["is {code} ready yet", "{name} here, checking on {code}", "Please send an update on {code} to {email}."]}
      cancel: {aliases: [cancel_order], description: cancel an earlier order, action: record, requires: [code, name], open: ["cancel the order I placed last week", "I need to withdraw an earlier order", "we no longer want what we paid for"], say: ["cancel order {code}", "{name} here, please cancel {code}", "{code} isn't wanted any more"]}
    changes: ["sorry, it's {code}", "it may be under {name}", "text {phone} instead"]
    asides: ["I ordered 3 weeks ago", "I rang at {time~}"]
faq: ["do you charge per letter", "are you open {day~}", "can you do logos", "is there a club discount", "how long does engraving take", "do you post abroad"]
unrelated: ["can you resole my boots", "book a hall for {day~}", "I need 12 football shirts"]
