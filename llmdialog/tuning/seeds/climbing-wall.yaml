description: Sessions and climbing shoes at The Overhang climbing wall
domains:
  shop:
    aliases: [shoes, gear]
    description: climbing shoes for sale
    key: shoe
    slots:
      shoe: {type: enum, aliases: [model], description: the shoe's name, values: [Gecko, First Step, Crimp Pro, Slab Dancer, Talon, Red Kite, Quiet Feet, Summit Day Two, Limpet, Granite Ghost, Spark], unknown: [Scarpa Drago], nouns: [shoe, model], ask: ["Which shoe would you like?"], parts: ["the {shoe}", "{shoe} shoes"]}
      closure: {type: enum, aliases: [fastening], description: how the shoe does up, values: [velcro, lace-up, slip-on], synonyms: {lace-up: [laces]}, unknown: [zip], nouns: [fastening], ask: ["Velcro, lace-up or slip-on?"], parts: ["{closure} ones", "not {closure!}", "{closure=ANY:any fastening}"], questions: ["how do they do up"]}
      level: {type: enum, aliases: [ability], description: who the shoe is made for, values: [beginner, intermediate, expert], nouns: [level], ask: ["For what level?"], parts: ["{level} level", "{level=beginner:for someone just starting}"], questions: ["what level is the {shoe} for"]}
      vegan: {type: boolean, aliases: [synthetic], description: made without leather, nouns: [vegan option], ask: ["Do they need to be vegan?"], parts: ["{vegan=yes:vegan}", "{vegan=no:in real leather}", "{vegan=ANY:leather or not}"], questions: ["are they vegan"]}
      price: {type: number, aliases: [cost], description: price of a pair in pounds, minimum: 35, maximum: 180, nouns: [price], ask: ["What is your budget?"], parts: ["under £{price<=}", "{price<=} at most"], questions: ["how much (are they|is the {shoe})"]}
      size: {type: integer, aliases: [shoe_size], description: UK shoe size, minimum: 1, maximum: 14, nouns: [size], ask: ["What size?"], parts: ["size {size}", "in a {size}"]}
      pairs: {type: integer, aliases: [quantity], description: how many pairs, minimum: 1, maximum: 12, nouns: [number of pairs], ask: ["How many pairs?"], parts: ["{pairs} pairs", "{pairs=1:a single pair}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["What name shall I put on them?"], parts: ["for {name}", "{name=session.name:same name as my session}"]}
    info:
      weight: ["how heavy are they"]
      rubber: ["what rubber is on the {shoe}"]
    superlatives: {price asc: ["which are cheapest"], weight asc: ["which are lightest"]}
    intents:
      find: {aliases: [browse_shoes], description: look for shoes, action: search, requires: [], optional: [closure, level, vegan, price], open: ["what shoes do you sell", "I need climbing shoes", "help me pick some shoes"], say: ["any {level} shoes under £{price<=}?", "Do you stock {closure} shoes?", "{vegan=yes:leather free} shoes, {closure}"]}
      order: {aliases: [buy_shoes], description: order shoes, action: record, requires: [shoe, size, pairs, name], open: ["I'd like to order shoes", "can I buy some shoes", "shoe order please"], say: ["{pairs} pairs of {shoe} in size {size}", "{name} here, order me the {shoe}", "{shoe}, size {size}, {name}"]}
    changes: ["size {size}, not {size^}", "go for the {shoe} instead", "I could stretch to £{price<=}"]
    asides: ["my last pair did 2 years", "I get paid {day~}"]
  session:
    aliases: [climbs, bookings]
    description: time on the wall
    slots:
      activity: {type: enum, aliases: [session_type], description: the kind of climbing, values: [bouldering, top rope, lead, auto belay, taster], unknown: [ice climbing], nouns: [activity], ask: ["What kind of session?"], parts: ["{activity}", "a {activity} session"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}"]}
      time: {type: time, aliases: [start], description: when the session starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "around {time}"]}
      climbers: {type: integer, aliases: [people], description: how many will climb, minimum: 1, maximum: 16, nouns: [number of climbers], ask: ["How many climbers?"], parts: ["{climbers} of us", "{climbers=1:just me}"]}
      hire: {type: list, aliases: [kit], description: equipment to borrow, values: [harness, helmet, chalk bag, rope, belay device], unknown: [crampons], nouns: [hire kit], ask: ["Any kit to hire?"], parts: ["with {hire} hire", "no {hire!}"]}
      name: {type: text, fill: person, aliases: [booker], nouns: [name], ask: ["Whose name is the booking in?"], parts: ["under {name}", "I'm {name}"]}
      email: {type: email, aliases: [contact_email], description: where the waiver is sent, nouns: [email], ask: ["Which email shall I send the waiver to?"], parts: ["email {email}", "send it to {email}"]}
      code: {type: text, fill: code, aliases: [booking_ref], description: code of an earlier booking, nouns: [booking code], ask: ["What is your booking code?"], parts: ["code {code}", "booking {code}"]}
    intents:
      book: {aliases: [book_session], description: book a session, action: record, requires: [activity, day, time, climbers, name, email], optional: [hire], open: ["can I book a climb", "we'd like to come climbing", "any space on the wall"], say: ["{activity} for {climbers} on {day}", "{name} here, a climb at {time} please", "book {activity} {day} {time}, {email}"]}
      cancel: {aliases: [cancel_session], description: cancel a booked session, action: record, requires: [code], optional: [name], open: ["cancel the session I booked last week", "I can't make the climb I paid for", "call off my existing booking"], say: ["cancel {code}", "{name} can't make booking {code}", "Please cancel session {code}."]}
    changes: ["{climbers} climbers now", "{time} is better than {time^}", "add {hire} hire"]
    asides: ["I haven't climbed for 5 years", "my lift leaves at {time~}"]
faq: ["how high is the wall", "are there showers", "is it busy on {day~}", "what's the minimum age", "do you sell memberships", "what should I wear"]
unrelated: ["book me a physio", "what's the weather on Snowdon {day~}", "I need my roof fixed"]
