description: Repairs and reconditioned machines from Hobbs Appliances
domains:
  repairs:
    aliases: [callouts, engineer_visits]
    description: an engineer's visit
    slots:
      appliance: {type: enum, aliases: [machine], description: what is broken, values: [washing machine, dishwasher, oven, fridge, freezer, tumble dryer, hob], synonyms: {oven: [cooker], tumble dryer: [dryer]}, unknown: [boiler, television], nouns: [appliance], ask: ["Which appliance is it?"], parts: ["it's the {appliance}", "for my {appliance}"]}
      day: {type: date, aliases: [visit_date], nouns: [day], ask: ["Which day should the engineer come?"], parts: ["on {day}", "I'm home {day}"]}
      time: {type: time, aliases: [slot], description: when the engineer arrives, nouns: [time], ask: ["What time suits?"], parts: ["at {time}", "about {time}"]}
      address: {type: text, fill: address, aliases: [location], description: where the appliance is, nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "come to {address}"]}
      name: {type: text, fill: person, aliases: [customer], description: who the visit is for, nouns: [name], ask: ["What name is it?"], parts: ["I'm {name}", "ask for {name}"]}
      phone: {type: phone, aliases: [mobile], description: number for the engineer, nouns: [phone number], ask: ["What's the best number?"], parts: ["ring {phone}", "I'm on {phone}"]}
      warranty: {type: boolean, aliases: [covered], description: still under guarantee, nouns: [warranty], ask: ["Is it under warranty?"], parts: ["{warranty=yes:it's still under guarantee}", "{warranty=no:the warranty has run out}"]}
    intents:
      book: {aliases: [book_repair, call_out], description: book a repair, action: record, requires: [appliance, day, address, name, phone], optional: [time, warranty], open: ["I need an engineer", "can you come and fix something", "book a repair please"], say: ["my {appliance} has died, can someone come {day}", "{appliance} repair at {address}, {name}, {phone}", "Could an engineer look at our {appliance} at {time}?"]}
    changes: ["I'm out {day^}, so {day}", "{time} would be easier", "use {phone} instead"]
    asides: ["it's 9 years old", "it started making the noise on {day~}"]
  shop:
    aliases: [stock, machines, sales]
    description: reconditioned machines for sale
    key: model
    slots:
      model: {type: enum, aliases: [product], description: the machine's name, values: [Whisper, Polar Star, Spinmaster, Eco Glide, Workhorse, Frostline Duo, Sparkle, Hearth Pro, Breeze, Tidy Compact, Big Chill], nouns: [model], ask: ["Which model would you like?"], parts: ["the {model}", "I'll buy the {model}"]}
      colour: {type: enum, aliases: [finish], description: colour of the casing, values: [white, black, silver, cream], unknown: [red, pink], nouns: [colour], ask: ["Which colour?"], parts: ["in {colour}", "{colour=ANY:any colour}"], questions: ["what colour is (it|the {model})"]}
      integrated: {type: boolean, aliases: [built_in], description: fits behind a cupboard door, nouns: [built-in fitting], ask: ["Should it be built in?"], parts: ["{integrated=yes:built in}", "{integrated=no:freestanding}", "{integrated=ANY:built in or not}"], questions: ["is (it|the {model}) integrated"]}
      price: {type: number, aliases: [cost], description: price in pounds, minimum: 80, maximum: 700, nouns: [budget], ask: ["What's your budget?"], parts: ["below £{price<=}", "{price<=} at the most"], questions: ["how much is (it|the {model})"]}
      quantity: {type: integer, aliases: [units], description: how many machines, minimum: 1, maximum: 8, nouns: [quantity], ask: ["How many?"], parts: ["{quantity} of them", "{quantity=1:just the one}"]}
      address: {type: text, fill: address, aliases: [deliver_to], description: where to deliver, nouns: [delivery address], ask: ["Where shall we deliver?"], parts: ["to {address}", "{address=repairs.address:to the same address as the repair}"]}
      name: {type: text, fill: person, aliases: [buyer], nouns: [name], ask: ["Name for the invoice?"], parts: ["invoice {name}", "my name is {name}"]}
      email: {type: email, aliases: [mail], description: where the receipt goes, nouns: [email], ask: ["Email for the receipt?"], parts: ["receipt to {email}", "email {email}"]}
    info:
      energy_rating: ["what's the energy rating of (it|the {model})"]
      width: ["how wide is (it|the {model})"]
    superlatives: {price asc: ["which is cheapest"], width asc: ["which is the narrowest"]}
    intents:
      find: {aliases: [search_stock, browse], description: look through the stock, action: search, requires: [], optional: [colour, integrated, price], open: ["what have you got for sale", "show me your reconditioned machines", "what's in stock"], say: ["any {colour} machines under {price<=}", "What {integrated=yes:built-in} models do you sell?", "looking for something {integrated=no:freestanding} in {colour}"]}
      buy: {aliases: [order, purchase], description: buy a machine, action: record, requires: [model, quantity, address, name], optional: [email], open: ["I'd like to buy a machine", "I want to place an order", "ready to buy"], say: ["{quantity} {model} to {address}", "I'd like to order the {model}. My name is {name}.", "buy the {model}, {name}, {email}"]}
    changes: ["the {model} instead", "make that {quantity}", "I could go up to {price<=}"]
    asides: ["we moved in 6 weeks ago", "the new tenants arrive {day~}"]
  jobs:
    aliases: [tickets, job_status]
    description: a repair that was booked earlier
    slots:
      job_no: {type: text, fill: code, aliases: [ticket, reference], description: the number on the job sheet, nouns: [job number], ask: ["What's the job number?"], parts: ["job {job_no}", "the sheet says {job_no}"]}
      name: {type: text, fill: person, aliases: [account_name], nouns: [name], ask: ["Which name is it under?"], parts: ["under {name}", "this is {name}"]}
      phone: {type: phone, aliases: [callback], description: number to ring with news, nouns: [phone number], ask: ["Which number shall we ring?"], parts: ["call me back on {phone}", "phone {phone}"]}
      email: {type: email, aliases: [contact_email], description: where to send news, nouns: [email], ask: ["And an email address?"], parts: ["email me at {email}", "updates to {email}"]}
    intents:
      check: {aliases: [job_update, track], description: ask how an earlier repair is going, action: record, requires: [job_no, name], optional: [phone, email], open: ["any news on my repair", "I'm chasing a job", "has my part come in yet"], say: ["status of job {job_no} please", "{name} here, chasing {job_no}", "any update on {job_no}? ring {phone}"]}
    changes: ["it's {job_no}, I misread", "it may be under {name}", "ring {phone} instead"]
    asides: ["it's been 10 days", "the engineer left at {time~}"]
faq: ["what's the call-out charge", "do you work on {day~}", "are your engineers gas registered", "how long are repairs guaranteed", "do you take old machines away", "is the shop open at {time~}"]
unrelated: ["fix my car's clutch", "I need a locksmith at {time~}", "switch my electricity supplier"]
