description: Call-outs and home remedies from Pied Piper Pest Control
domains:
  shop:
    aliases: [products, remedies, store]
    description: traps and treatments sent by post
    key: product
    slots:
      product: {type: enum, aliases: [item], description: the product's name, values: [Snap Happy, Night Guard, Ant Stop, Wardrobe Shield, Buzz Off, Quiet Loft, Last Supper, Barrier, Flea Flicker, Cedar Sentry, Catch and Carry], unknown: [DDT], nouns: [product], ask: ["Which product?"], parts: ["the {product}", "some {product}"]}
      form: {type: enum, aliases: [format], description: how it is applied, values: [trap, spray, powder, gel, repeller], unknown: [fogger], nouns: [type of product], ask: ["Trap, spray, powder, gel or repeller?"], parts: ["a {form}", "{form=ANY:any type}"], questions: ["what type of thing is (it|{product})"]}
      pet_safe: {type: boolean, aliases: [animal_safe], description: harmless to cats and dogs, nouns: [pet safety], ask: ["Does it need to be safe for pets?"], parts: ["{pet_safe=yes:pet safe}", "{pet_safe=yes:that won't harm the dog}", "{pet_safe=ANY:pet safe or not}"], questions: ["is (it|{product}) safe for pets"]}
      price: {type: number, aliases: [cost], description: price each, minimum: 4, maximum: 60, nouns: [price], ask: ["What's your budget?"], parts: ["under £{price<=}", "{price<=} pounds tops"], questions: ["how much is (it|{product})"]}
      quantity: {type: integer, aliases: [units], description: how many to send, minimum: 1, maximum: 20, nouns: [quantity], ask: ["How many?"], parts: ["{quantity} of those", "x{quantity}"]}
      address: {type: text, fill: address, aliases: [ship_to], description: delivery address, nouns: [address], ask: ["Where shall we post it?"], parts: ["post to {address}", "{address=visit.address:to the same address as the visit}"]}
      name: {type: text, fill: person, aliases: [recipient], description: the name on the parcel, nouns: [name], ask: ["What name for the parcel?"], parts: ["for {name}", "name {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["A number for the courier?"], parts: ["tel {phone}", "courier can ring {phone}"]}
    info:
      lasts: ["how long does (it|{product}) last"]
      rating: ["is (it|{product}) well reviewed"]
    superlatives: {price asc: ["what's cheapest"], rating desc: ["which is rated best"]}
    intents:
      search: {aliases: [find_product], description: look through the products, action: search, requires: [], optional: [form, pet_safe, price], open: ["what do you sell", "show me your DIY products", "what's in the shop"], say: ["any {form} under {price<=}", "looking for a {pet_safe=yes:pet safe} {form}", "what products are below {price<=}"]}
      order: {aliases: [buy], description: order a product, action: record, requires: [product, quantity, address, name], optional: [phone], open: ["I'd like to order from the shop", "post me something", "I want to buy a product"], say: ["{quantity} {product} to {address}", "send {product} to {name}", "{product} x{quantity}, {name}, {address}"]}
    changes: ["better send {quantity}", "{product} instead of {product^}", "post it to {address} instead"]
    asides: ["the house is 120 years old", "I was up at {time~} listening"]
  visit:
    aliases: [callouts, treatments]
    description: a technician's visit
    slots:
      pest: {type: enum, aliases: [problem], description: what needs dealing with, values: [mice, rats, wasps, ants, bed bugs, moths, cockroaches, fleas], synonyms: {cockroaches: [roaches]}, unknown: [snakes, bats], nouns: [pest], ask: ["What pest is it?"], parts: ["we have {pest}", "it's {pest}"]}
      address: {type: text, fill: address, aliases: [site], description: the property, nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "we're at {address}"]}
      day: {type: date, description: day of the visit, nouns: [day], ask: ["Which day suits?"], parts: ["on {day}", "{day} if you can"]}
      time: {type: time, aliases: [arrival], description: when the technician arrives, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time=ANY:any time}"]}
      name: {type: text, fill: person, aliases: [contact], description: who to ask for, nouns: [name], ask: ["Who should we ask for?"], parts: ["ask for {name}", "I'm {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["Your phone number?"], parts: ["ring {phone}", "my number is {phone}"]}
      email: {type: email, description: where the report goes, nouns: [email], ask: ["Where shall we email the report?"], parts: ["report to {email}", "email {email}"]}
      unmarked: {type: boolean, aliases: [discreet], description: come in a plain van, nouns: [unmarked van], ask: ["Would you like an unmarked van?"], parts: ["{unmarked=yes:in an unmarked van}", "{unmarked=no:your normal van is fine}"]}
    intents:
      book: {aliases: [call_out], description: book a technician, action: record, requires: [pest, address, day, time, name], optional: [phone, email, unmarked], open: ["I need someone to come out", "book a technician", "send an exterminator"], say: ["{pest} at {address}, can you come {day}", "{name} here, need a visit for {pest}", "call-out {day} {time} {phone}"]}
    changes: ["I'm out {day^}, try {day}", "it's {pest}, not {pest^}", "come at {time} instead"]
    asides: ["I saw 3 of them", "we have guests {day~}"]
  jobs:
    aliases: [existing_jobs, tracking]
    description: an earlier order or visit
    slots:
      code: {type: text, fill: code, aliases: [job_number], description: the number on the confirmation, nouns: [job number], ask: ["What is the job number?"], parts: ["job {code}", "the number is {code}"]}
      name: {type: text, fill: person, description: who booked it, nouns: [name], ask: ["What name is it under?"], parts: ["under {name}", "this is {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["A number to reach you on?"], parts: ["text {phone}", "I'm on {phone}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["reply to {email}", "email is {email}"]}
    intents:
      track: {aliases: [check_status], description: look up an earlier order or visit, action: record, requires: [code], optional: [name, phone, email], open: ["where has my order got to", "checking on a job", "any news on my parcel"], say: ["status of {code}", "{name} chasing {code}", "any update on {code}? text {phone}"]}
      cancel: {aliases: [cancel_job], description: cancel an earlier order or visit, action: record, requires: [code, name], optional: [phone, email], open: ["cancel the visit I booked", "I need to cancel an order", "call off my job"], say: ["cancel {code}", "{name} here, cancel job {code}", "{code} is no longer needed"]}
    changes: ["I misread it, {code}", "try the name {name}", "use {phone} instead"]
    asides: ["it's been 5 days", "I stayed in until {time~}"]
faq: ["is the work guaranteed", "do you work {day~}", "how much is a call-out", "must we leave the house", "is postage free", "are your technicians certified"]
unrelated: ["unblock my drain", "take my cat to the vet {day~}", "cut down a tree"]
