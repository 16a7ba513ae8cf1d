description: Board hire and lessons at Salt Dog Surf School
domains:
  boards:
    aliases: [hire, rentals]
    description: surfboards for hire
    key: board
    slots:
      board: {type: enum, aliases: [model], description: the board's name, values: [Big Easy, Mackerel, Dawn Patrol, Blue Biscuit, Rocket, Lazy Seal, Sandpiper, Green Room, Wedge, Old Faithful, Little Ripper], unknown: [Silver Bullet], nouns: [board], ask: ["Which board would you like?"], parts: ["the {board}", "I'll have the {board}"]}
      kind: {type: enum, aliases: [shape], description: type of board, values: [foamie, longboard, shortboard, bodyboard], synonyms: {foamie: [soft top]}, unknown: [kiteboard], nouns: [type of board], ask: ["What type of board?"], parts: ["a {kind}", "{kind=ANY:any shape}"], questions: ["what type of board is the {board}"]}
      level: {type: enum, aliases: [ability], description: who it suits, values: [beginner, intermediate, advanced], synonyms: {beginner: [novice], advanced: [expert]}, nouns: [level], ask: ["What level are you?"], parts: ["{level} level", "{level=beginner:never surfed before}", "{level=ANY:any level}"], questions: ["what level is it for"]}
      wetsuit: {type: boolean, aliases: [suit_included], description: comes with a wetsuit, nouns: [wetsuit], ask: ["Should it come with a wetsuit?"], parts: ["{wetsuit=yes:with a wetsuit included}", "{wetsuit=no:without a suit}", "{wetsuit=ANY:suit or no suit}"], questions: ["does it come with a wetsuit"]}
      price: {type: number, aliases: [day_rate], description: price per day, minimum: 8, maximum: 50, nouns: [price], ask: ["What's your budget for the day?"], parts: ["under £{price<=}", "{price<=} a day tops"], questions: ["how much is the {board}"]}
      quantity: {type: integer, aliases: [count], description: how many boards, minimum: 1, maximum: 12, nouns: [number of boards], ask: ["How many boards?"], parts: ["{quantity} boards", "{quantity} of them"]}
      day: {type: date, aliases: [hire_date], nouns: [day], ask: ["For which day?"], parts: ["for {day}", "{day=lessons.day:same day as the lesson}"]}
      name: {type: text, fill: person, aliases: [hirer], nouns: [name], ask: ["What name is the hire under?"], parts: ["under {name}", "I'm {name}"]}
    info:
      length: ["how long is the {board}"]
      volume: ["how many litres is it"]
    superlatives: {price asc: ["which is cheapest"], length desc: ["which is the longest"]}
    intents:
      find: {aliases: [browse_boards], description: look for a board, action: search, requires: [], optional: [kind, level, wetsuit, price], open: ["what boards have you got", "help me pick a board", "show me what's on the rack"], say: ["any {level} {kind} boards", "is there a {kind} under £{price<=}", "tell me about the {board}"]}
      hire: {aliases: [rent_board], description: hire boards, action: record, requires: [board, quantity, day, name], open: ["I'd like to hire a board", "can i rent some boards", "put a board aside for me"], say: ["{quantity} {board} for {day}", "{name} here, can I hire the {board}", "rent {quantity} boards on {day}"]}
    changes: ["make it {quantity}", "it's flat {day^}, so {day}", "the {board} instead"]
    asides: ["I snapped mine 2 weeks ago", "we drive down {day~}"]
  lessons:
    aliases: [coaching, tuition]
    description: surf lessons
    slots:
      beach: {type: enum, aliases: [location], description: where the lesson is held, values: [Gannet Bay, Long Sands, Porthwen, Smugglers Cove], unknown: [Bondi], nouns: [beach], ask: ["Which beach?"], parts: ["at {beach}", "{beach=ANY:any beach}"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["Which day is the lesson for?"], parts: ["on {day}", "{day=boards.day:same day as the hire}"]}
      time: {type: time, aliases: [session], description: when the lesson starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} session"]}
      surfers: {type: integer, aliases: [group_size], description: how many are learning, minimum: 1, maximum: 12, nouns: [number of people], ask: ["How many surfers?"], parts: ["for {surfers}", "{surfers} of us", "{surfers=1:only me}"]}
      name: {type: text, fill: person, aliases: [booked_by], nouns: [name], ask: ["What's your name?"], parts: ["name's {name}", "{name=boards.name:same name as the hire}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["What's your mobile number?"], parts: ["text {phone}", "my number is {phone}"]}
      email: {type: email, aliases: [email_address], description: where to send the waiver, nouns: [email], ask: ["Which email shall I send the waiver to?"], parts: ["email {email}", "send it to {email}"]}
      ref: {type: text, fill: code, aliases: [booking_ref], description: reference of an earlier lesson booking, nouns: [reference], ask: ["What's the booking reference?"], parts: ["ref {ref}", "booking {ref}"]}
    intents:
      book: {aliases: [book_lesson], description: book a lesson, action: record, requires: [day, time, surfers, name, phone], optional: [beach, email], open: ["I'd like a surf lesson", "can you teach us to surf", "any lessons going"], say: ["lesson for {surfers} on {day} at {time}", "{name} {phone}, lesson at {beach} please", "can {surfers} of us have a lesson at {beach}"]}
      cancel: {aliases: [cancel_lesson], description: cancel an earlier lesson, action: record, requires: [ref], open: ["I need to cancel the lesson I booked last week", "we can't come to the lesson we paid for", "please cancel my existing booking"], say: ["cancel lesson {ref}", "{ref} needs cancelling", "we won't make it to {ref}, please take it off"]}
    changes: ["we're {surfers} now", "{time} not {time^}", "{beach} is closer for us"]
    asides: ["my son is 12", "we check out at {time~}"]
faq: ["do I need to be a strong swimmer", "are you open on {day~}", "are there showers", "what if there are no waves", "is there a deposit on boards", "what's the minimum age"]
unrelated: ["book me a campsite for {day~}", "I want to charter a fishing boat", "fix my camper van"]
