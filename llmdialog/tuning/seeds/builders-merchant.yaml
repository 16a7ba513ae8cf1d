description: Building materials and skip hire from Garrick and Sons
domains:
  materials:
    aliases: [stock, supplies, yard]
    description: building materials for delivery
    key: product
    slots:
      product: {type: enum, aliases: [item], description: name of the product, values: [Rapid Set, Old Mill Red, Stormguard, Easy Lay, Pennine Buff, Warm Wall, True Edge, Forest Deck, Smooth Finish, Heritage Grey Slab, Bedrock], nouns: [product], ask: ["Which product?"], parts: ["the {product}", "some {product}"]}
      category: {type: enum, aliases: [department], description: kind of material, values: [bricks, cement, timber, paving, insulation, plaster], synonyms: {timber: [wood, lumber]}, unknown: [glass, carpet], nouns: [kind of material], ask: ["What kind of material?"], parts: ["{category}", "something in {category}"], questions: ["what sort of thing is {product}"]}
      grade: {type: enum, aliases: [quality], description: quality grade, values: [economy, trade, premium], synonyms: {economy: [basic]}, nouns: [grade], ask: ["Economy, trade or premium?"], parts: ["{grade} grade", "{grade=ANY:any grade}"], questions: ["what grade is it"]}
      outdoor: {type: boolean, aliases: [exterior], description: weatherproof, nouns: [outdoor use], ask: ["Is it for outdoor use?"], parts: ["{outdoor=yes:for outside}", "{outdoor=no:the indoor kind}"], questions: ["can {product} go outside"]}
      price: {type: number, aliases: [pack_price], description: price of a pack, minimum: 4, maximum: 150, nouns: [price], ask: ["What's your limit for a pack?"], parts: ["under £{price<=} a pack", "{price<=} at most"], questions: ["how much is (it|{product})"]}
      packs: {type: integer, aliases: [quantity], description: number of packs or bags, minimum: 1, maximum: 60, nouns: [quantity], ask: ["How many packs?"], parts: ["{packs} packs", "{packs} bags"]}
      address: {type: text, fill: address, aliases: [site], description: where to deliver, nouns: [address], ask: ["Where's it going?"], parts: ["to {address}", "site is {address}", "{address=skips.address:same place as the skip}"]}
      day: {type: date, aliases: [delivery_day], description: day of delivery, nouns: [delivery day], ask: ["Which day do you want it?"], parts: ["for {day}", "delivered {day}"]}
    info:
      weight: ["how heavy is a pack of (it|{product})"]
      coverage: ["how much does a pack cover"]
    superlatives: {price asc: ["what's the cheapest"], weight asc: ["which is lightest"]}
    intents:
      find: {aliases: [search_stock], description: look for materials, action: search, requires: [], optional: [category, grade, outdoor, price], open: ["what do you stock", "I'm looking for materials", "show me what's in the yard"], say: ["got any {grade} {category}", "{category} under £{price<=}", "what {category} is there {outdoor=yes:for outdoors}"]}
      order: {aliases: [order_materials], description: order materials, action: record, requires: [product, packs, address, day], open: ["I want to put an order in", "need some materials delivering", "can I order for delivery"], say: ["{packs} packs of {product} to {address}", "{product} x{packs} for {day}", "send {product} to {address} on {day}"]}
    changes: ["better make it {packs}", "{product}, not {product^}", "nobody's on site {day^}, so {day}"]
    asides: ["the wall is 9 metres long", "the inspector comes {day~}"]
  skips:
    aliases: [skip_hire, dumpsters]
    description: hiring a skip
    slots:
      size: {type: enum, aliases: [skip_size], description: size of skip, values: [mini, midi, large, roll-on], synonyms: {mini: [small], midi: [medium]}, nouns: [size], ask: ["What size of skip?"], parts: ["a {size} one", "{size} size"]}
      waste: {type: list, aliases: [contents], description: what will go in it, values: [rubble, soil, plasterboard, metal, garden waste, furniture], unknown: [asbestos, tyres], nouns: [waste], ask: ["What's going in it?"], parts: ["for {waste}", "no {waste!}"]}
      address: {type: text, fill: address, aliases: [site], description: where to leave it, nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "{address=materials.address:same address as the delivery}"]}
      day: {type: date, aliases: [drop_day], description: day it is dropped off, nouns: [day], ask: ["Which day should it come?"], parts: ["on {day}", "{day=materials.day:same day as the delivery}"]}
      permit: {type: boolean, aliases: [road_permit], description: needs a council permit to stand on the road, nouns: [permit], ask: ["Will you need a road permit?"], parts: ["{permit=yes:it'll be on the road so I need a permit}", "{permit=no:no permit, it's going on the drive}"]}
      name: {type: text, fill: person, aliases: [hirer], description: who is hiring, nouns: [name], ask: ["What name?"], parts: ["name's {name}", "under {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A number for the driver?"], parts: ["ring {phone}", "mobile {phone}"]}
    intents:
      hire: {aliases: [book_skip], description: hire a skip, action: record, requires: [size, address, day, name, phone], optional: [waste, permit], open: ["I need a skip", "can I hire a skip", "skip hire please"], say: ["{size} skip at {address} on {day}", "skip for {waste}, {name}, {phone}", "can you drop a {size} skip {day}"]}
    changes: ["go for a {size} instead", "there'll be {waste} too", "use {phone} instead"]
    asides: ["the house was built in 1930", "we start work at {time~}"]
  orders:
    aliases: [past_orders, deliveries]
    description: orders already placed
    slots:
      order_no: {type: text, fill: code, aliases: [order_ref], description: number on the order, nouns: [order number], ask: ["What's the order number?"], parts: ["order {order_no}", "docket says {order_no}"]}
      name: {type: text, fill: person, aliases: [customer], description: who placed it, nouns: [name], ask: ["Who placed the order?"], parts: ["it's under {name}", "this is {name}"]}
      company: {type: text, fill: company, aliases: [trade_account], description: firm that holds the account, nouns: [company], ask: ["Which firm is the account with?"], parts: ["on the {company} account", "I'm with {company}"]}
      phone: {type: phone, aliases: [callback], nouns: [phone number], ask: ["What number can we ring you on?"], parts: ["call me on {phone}", "tel {phone}"]}
    intents:
      track: {aliases: [order_status], description: ask where an order is, action: record, requires: [order_no, name], optional: [company, phone], open: ["where's my delivery", "chasing an order", "has my order left the yard"], say: ["any sign of {order_no}", "{name} from {company}, chasing {order_no}", "where is order {order_no}, ring me on {phone}"]}
      cancel: {aliases: [cancel_order], description: cancel an order placed earlier, action: record, requires: [order_no, name], optional: [company], open: ["I need to cancel an order I placed", "pull last week's order", "call off my earlier order"], say: ["cancel order {order_no}", "{name} here, cancel {order_no}", "{company} no longer needs {order_no}"]}
    changes: ["sorry it's {order_no}", "it'll be under {name} actually", "ring {phone} instead"]
    asides: ["I've got 4 lads stood about", "been here since {time~}"]
faq: ["do you do trade accounts", "what time does the yard open {day~}", "is delivery free", "can I return unopened bags", "how long can I keep a skip", "do prices include VAT"]
unrelated: ["find me a plumber", "draw up plans for my extension", "insure my van"]
