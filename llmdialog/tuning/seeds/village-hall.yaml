description: Classes and room hire at Nether Compton village hall
domains:
  classes:
    aliases: [activities, whats_on]
    description: classes and clubs held in the hall
    key: session
    slots:
      session: {type: enum, aliases: [activity, club], description: the name of the class, values: [Knit and Natter, Early Birds, Tiny Tumblers, Fresh Start, Tango Club, Brush Strokes, Sing Out, Stretch, Clay Day, Silver Steps, Ukulele Gang, Circuit Breakers], nouns: [class, session], ask: ["Which class?"], parts: ["for {session}", "the {session} class"]}
      kind: {type: enum, aliases: [category], description: the sort of class, values: [fitness, craft, dance, music], synonyms: {fitness: [exercise]}, unknown: [cookery, language], nouns: [kind of class], ask: ["What sort of class?"], parts: ["a {kind} class", "something {kind}", "{kind=ANY:any sort}"], questions: ["what sort of class is (it|{session})"]}
      ages: {type: enum, aliases: [age_group], description: who it is meant for, values: [children, teens, adults, seniors], synonyms: {children: [kids], seniors: [pensioners], teens: [teenagers]}, unknown: [babies], nouns: [age group], ask: ["For which age group?"], parts: ["for {ages}", "aimed at {ages}"], questions: ["who is (it|{session}) for"]}
      beginners: {type: boolean, aliases: [entry_level], description: suits newcomers, nouns: [beginner level], ask: ["Should it suit beginners?"], parts: ["{beginners=yes:for beginners}", "{beginners=no:not a beginners class}"], questions: ["is (it|{session}) ok for beginners"]}
      price: {type: number, aliases: [fee], description: the fee for one place, minimum: 2, maximum: 25, nouns: [price, fee], ask: ["How much would you pay a session?"], parts: ["under £{price<=}", "no more than {price<=} a go"], questions: ["what does (it|{session}) cost"]}
      places: {type: integer, aliases: [spaces], description: how many places, minimum: 1, maximum: 10, nouns: [number of places], ask: ["How many places?"], parts: ["{places} places", "for {places} of us", "{places=1:just me}"]}
      day: {type: date, aliases: [date], description: the day of the class, nouns: [day], ask: ["For which day?"], parts: ["on {day}", "coming {day}"]}
      name: {type: text, fill: person, aliases: [attendee], description: the name for the register, nouns: [name], ask: ["What name for the register?"], parts: ["put down {name}", "I'm {name}", "{name=hire.name:same name as the room}"]}
    info: {tutor: ["who runs (it|{session})"], minutes: ["how long does (it|{session}) last"], bring: ["what should I bring to (it|{session})"]}
    superlatives: {price asc: ["which costs least"], minutes asc: ["which is shortest"]}
    intents:
      find: {aliases: [search_classes], description: look for a class, action: search, requires: [], optional: [kind, ages, beginners, price], open: ["what classes are on", "I'd like to take something up", "show me your activities"], say: ["any {kind} classes for {ages}", "what's on for under £{price<=}", "{kind} {beginners=yes:for total beginners}"]}
      join: {aliases: [enrol], description: book places in a class, action: record, requires: [session, places, day, name], open: ["sign me up for a class", "I want to enrol", "can I book onto a class"], say: ["{places} places at {session} on {day}", "put {name} down for {session}", "book {session} for {day}"]}
    changes: ["{places} places now", "{session} instead of {session^}", "can't do {day^}, {day}"]
    asides: ["we moved here 2 years ago", "my knee op was {day~}"]
  hire:
    aliases: [room_hire, lettings]
    description: hiring a room
    slots:
      room: {type: enum, aliases: [space], description: which part of the building, values: [main hall, committee room, kitchen, annexe], unknown: [car park, attic], nouns: [room], ask: ["Which room?"], parts: ["the {room}", "{room=main hall:the biggest room}"]}
      day: {type: date, aliases: [date], description: the day of the hire, nouns: [date], ask: ["On what date?"], parts: ["on {day}", "for {day}"]}
      start: {type: time, aliases: [from_time], description: when the hire begins, nouns: [start time], ask: ["From what time?"], parts: ["from {start}", "starting at {start}"]}
      end: {type: time, aliases: [until_time], description: when the hire ends, nouns: [finish time], ask: ["Until when?"], parts: ["until {end}", "out by {end}"]}
      equipment: {type: list, aliases: [kit], description: things to set out, values: [projector, tea urn, trestle tables, stage lights, sound system, crockery], synonyms: {sound system: [speakers]}, unknown: [smoke machine], nouns: [equipment], ask: ["Any equipment?"], parts: ["with the {equipment}", "no need for the {equipment!}"]}
      name: {type: text, fill: person, aliases: [hirer], description: who is hiring, nouns: [name], ask: ["Who is the hirer?"], parts: ["in the name of {name}", "this is {name}", "{name=classes.name:same name as the class}"]}
      phone: {type: phone, aliases: [contact], nouns: [phone number], ask: ["And a phone number?"], parts: ["phone {phone}", "reach me on {phone}"]}
      ref: {type: text, fill: code, aliases: [hire_code], description: the code of an earlier hire, nouns: [reference], ask: ["What's the hire reference?"], parts: ["ref {ref}", "it's booking {ref}"]}
    intents:
      book: {aliases: [hire_room], description: hire a room, action: record, requires: [room, day, start, end, name, phone], optional: [equipment], open: ["I'd like to hire a room", "can we rent some space", "room booking please"], say: ["{room} on {day} from {start} to {end}", "{name} here, we need the {room} with the {equipment}", "hire for {day}, call {phone}"]}
      cancel: {aliases: [cancel_hire], description: cancel an earlier hire, action: record, requires: [ref], open: ["I must cancel a hire I made last week", "we don't need the room we booked", "cancel an existing hire"], say: ["cancel {ref}", "hire {ref} is off", "please release booking {ref}"]}
    changes: ["we'll need it till {end}", "the {room} would be better", "{equipment} instead of the {equipment!}"]
    asides: ["the club has run for 30 years", "the cake arrives at {time~}"]
faq: ["is there parking", "is the hall open {day~}", "do you have a drinks licence", "how do we get the key", "is there a hearing loop", "is the heating on by {time~}"]
unrelated: ["when are the bins collected", "book the church for {day~}", "object to a planning application"]
