description: Races and parties at Redline Karting
domains:
  races:
    aliases: [sessions, karting]
    description: race packages
    key: package
    slots:
      package: {type: enum, aliases: [race_name], description: the name of the package, values: [Quick Spin, Grand Prix, Iron Man, Rookie Run, Twilight, Pole Position, Little Legends, Full Throttle, Hot Laps, Chequered Flag Cup, Slipstream], unknown: [Monaco Special], nouns: [package], ask: ["Which package?"], parts: ["the {package}", "we'll do {package}"]}
      track: {type: enum, aliases: [circuit], description: which circuit it runs on, values: [indoor, outdoor], synonyms: {indoor: [inside], outdoor: [outside]}, unknown: [ice], nouns: [track], ask: ["Indoor or outdoor track?"], parts: ["on the {track} track", "{track}", "{track=ANY:either track}"], questions: ["which track is (it|{package}) on"]}
      level: {type: enum, aliases: [ability], description: who it suits, values: [junior, beginner, intermediate, expert], synonyms: {beginner: [novice], expert: [advanced]}, nouns: [level], ask: ["What level are the drivers?"], parts: ["{level} level", "{level=beginner:we've never driven a kart}", "{level=ANY:any level}"], questions: ["what level is that for"]}
      price: {type: number, aliases: [cost], description: price per driver in pounds, minimum: 15, maximum: 95, nouns: [price], ask: ["What's your budget per driver?"], parts: ["under £{price<=} each", "{price<=} a head max"], questions: ["how much is (it|{package})"]}
      drivers: {type: integer, aliases: [racers], description: how many are driving, minimum: 1, maximum: 20, nouns: [number of drivers], ask: ["How many drivers?"], parts: ["{drivers} drivers", "{drivers} of us racing"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}"]}
      time: {type: time, description: the start time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} start"]}
      name: {type: text, fill: person, aliases: [lead_driver], nouns: [name], ask: ["What name is it under?"], parts: ["under {name}", "I'm {name}"]}
    info: {laps: ["how many laps is (it|{package})"], top_speed: ["how fast do the karts go in that one"]}
    superlatives: {price asc: ["which is cheapest"], laps desc: ["which has the most laps"]}
    intents:
      find: {aliases: [browse], description: look for a package, action: search, requires: [], optional: [track, level, price], open: ["what races do you run", "show me the packages", "what are the options for karting"], say: ["any {level} races", "{track} packages under £{price<=}", "what have you got {track} for {level} drivers"]}
      book: {aliases: [book_race], description: book a race, action: record, requires: [package, drivers, day, time, name], open: ["I'd like to book a race", "get us on the track", "can we book some karting"], say: ["{drivers} for {package} on {day}", "{package} {day} {time}, {name}", "book {drivers} drivers at {time}"]}
    changes: ["we're {drivers} now", "{time^} is too early, {time}", "{package} rather than {package^}"]
    asides: ["I passed my test 6 weeks ago", "the match is on {day~}"]
  party:
    aliases: [party_room, functions]
    description: hiring the party room
    slots:
      day: {type: date, nouns: [day], ask: ["Which day is the party?"], parts: ["on {day}", "{day=races.day:the same day as the race}"]}
      time: {type: time, description: when the room is wanted, nouns: [time], ask: ["From what time?"], parts: ["from {time}", "at {time}"]}
      guests: {type: integer, aliases: [headcount], description: how many are in the room, minimum: 4, maximum: 40, nouns: [number of guests], ask: ["How many guests?"], parts: ["{guests} guests", "for {guests} people"]}
      food: {type: list, aliases: [catering], description: what to serve, values: [pizza, hot dogs, nachos, chips, sandwiches, ice cream], unknown: [sushi], nouns: [food], ask: ["Any food?"], parts: ["with {food}", "{food} to eat", "no {food!}"]}
      trophy: {type: boolean, aliases: [podium], description: a prize ceremony for the winner, nouns: [trophy], ask: ["Would you like a trophy presentation?"], parts: ["{trophy=yes:with a trophy}", "{trophy=no:no prize giving}"]}
      name: {type: text, fill: person, aliases: [organiser], description: who is organising, nouns: [name], ask: ["Who's the organiser?"], parts: ["organiser is {name}", "under {name}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["Your phone number?"], parts: ["call {phone}", "my mobile is {phone}"]}
    intents:
      hire: {aliases: [book_room], description: hire the party room, action: record, requires: [day, time, guests, name, phone], optional: [food, trophy], open: ["I'd like the party room", "can we hire your function room", "we need a room for a party"], say: ["party room for {guests} on {day}", "party at {time} with {food}", "{name}, {phone}, party room {day}"]}
    changes: ["{guests} guests now", "{food} instead of {food!}", "push it to {time}"]
    asides: ["he's turning 12", "last year's party cost 300"]
  bookings:
    aliases: [amendments, existing]
    description: bookings that were made earlier
    slots:
      code: {type: text, fill: code, aliases: [reference], description: the booking reference, nouns: [reference], ask: ["What's the booking reference?"], parts: ["ref {code}", "booking {code}"]}
      day: {type: date, description: the new day, nouns: [new day], ask: ["Which day would you like instead?"], parts: ["to {day}", "{day} would suit"]}
      time: {type: time, description: the new time, nouns: [new time], ask: ["And what time?"], parts: ["at {time}", "{time} if possible"]}
      email: {type: email, description: where the confirmation goes, nouns: [email], ask: ["Your email?"], parts: ["{email}", "confirm to {email}"]}
    intents:
      move: {aliases: [reschedule], description: move an earlier booking, action: record, requires: [code, day, time], optional: [email], open: ["I need to move a booking", "can we reschedule our race", "we can't make the slot we booked"], say: ["move {code} to {day}", "reschedule {code}, {day} at {time}", "can our existing booking go to {day}"]}
      cancel: {aliases: [cancel_booking], description: cancel an earlier booking, action: record, requires: [code, email], open: ["I want to cancel a booking I made", "cancel the race we booked last week", "please cancel our existing booking"], say: ["cancel {code}", "{email}, cancelling booking {code}", "please cancel ref {code}"]}
    changes: ["the ref is really {code}", "{day} is better", "use {email}"]
    asides: ["I booked it 3 weeks ago", "I rang at {time~}"]
faq: ["is there a height limit", "do you provide helmets", "are you open {day~}", "can people watch", "do you race in the rain", "do I need a driving licence"]
unrelated: ["book my driving test", "tickets for Silverstone", "service my car {day~}"]
