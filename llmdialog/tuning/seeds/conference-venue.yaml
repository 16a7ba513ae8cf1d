description: The Exchange conference centre, rooms and catering
domains:
  rooms:
    aliases: [spaces, room_hire]
    description: meeting and event rooms
    key: room
    slots:
      room: {type: enum, aliases: [space], values: [Brunel Suite, The Long Gallery, Lovelace Room, Atrium North, Boardroom 4, Turing Auditorium, The Roof Pavilion, Studio B], nouns: [room], ask: ["Which room?"], parts: ["(in|) {room}", "we'll take {room}", "{room} as before"]}
      capacity: {type: integer, aliases: [seats], minimum: 6, maximum: 400, nouns: [capacity], ask: ["How many must it hold?"], parts: ["holds at least {capacity>=}", "{capacity>=}+ seats", "no bigger than {capacity<=} seats"], questions: ["how many does {room} hold"]}
      layout: {type: enum, aliases: [setup], values: [theatre, cabaret, boardroom, classroom, U-shape], synonyms: {U-shape: [horseshoe]}, unknown: [fishbowl], nouns: [layout], ask: ["Which layout?"], parts: ["{layout} style", "set up {layout}", "{layout=cabaret:round tables}", "{layout=ANY:any layout}"], questions: ["how is it laid out"]}
      daylight: {type: boolean, aliases: [windows], nouns: [natural light], ask: ["Do you need daylight?"], parts: ["{daylight=yes:with natural light}", "{daylight=yes:not some windowless box}", "{daylight=no:no windows}", "{daylight=ANY:light's not a factor}"], questions: ["does it have windows"]}
      date: {type: date, aliases: [event_date], nouns: [date], ask: ["What date?"], parts: ["on {date}", "event's {date}", "{date=catering.date:same day as the catering}"]}
      start: {type: time, aliases: [start_time], nouns: [start time], ask: ["From what time?"], parts: ["from {start}", "doors {start}", "kickoff at {start}"]}
      end: {type: time, aliases: [end_time], nouns: [end time], ask: ["Until what time?"], parts: ["until {end}", "wrapping {end}", "hard stop at {end}"]}
      av: {type: list, aliases: [equipment], values: [projector, lapel mic, flipchart, video link, lectern, whiteboard, stage lighting], unknown: [smoke machine, interpreter booth], nouns: [equipment], ask: ["Any equipment?"], parts: ["with {av}", "we'll need {av}", "{av=video link:some are dialling in on Zoom}", "no {av!} required"]}
      company: {type: text, fill: company, aliases: [client], nouns: [company], ask: ["Which company?"], parts: ["for {company}", "bill {company}", "I'm with {company}"]}
    info:
      day_rate: ["what's the day rate", "cost of {room}?"]
      floor: ["which floor", "is it at street level"]
    superlatives: {capacity desc: ["largest room?"], day_rate asc: ["most economical option?"]}
    intents:
      find: {aliases: [find_room], description: find a room, action: search, requires: [], optional: [capacity, layout, daylight], open: ["what rooms do you have", "scoping venues", "I'm sourcing a space for an offsite", "meeting room options", "need somewhere for a seminar"], say: ["{capacity>=}+ {layout} {daylight=yes:daylight}", "room seating at least {capacity>=} {layout} style", "Do you have a {layout} room {daylight=yes:with windows}?", "specs for {room}", "screening a film so {daylight=no:no daylight} min {capacity>=} seats", "something small, max {capacity<=} seats {layout=ANY:whatever setup}", "any {layout} rooms apart from {room!}", "{daylight=yes:bright and sunny} space not {layout!}"]}
      book: {aliases: [hire_room], description: hire a room, action: record, requires: [room, date, start, end, company], optional: [av], open: ["I'd like to hire a room", "room booking", "pls hold a room", "can we confirm a space", "need to book a meeting room asap"], say: ["{room} {date} {start} to {end}", "{company} would like {room} on {date}.", "book {start}-{end} {date} w/ {av}", "Hi team, please hold {room} from {start} and invoice {company}. Thanks", "{room} {av} {company}", "ends {end} starts {start} {room} pls", "boss dumped this on me, need {room} {date} with {av}", "reserve {date} until {end} for {company}"]}
    changes: ["finish {end} rather than {end^}", "{date^} has slipped to {date}", "remove {av!}", "pls add {av}", "replace {av!} with {av}", "invoice {company} not {company^}", "{layout=NULL:disregard the layout}", "{room^} is too tight, {room}"]
    asides: ["we have 14 offices worldwide", "I'm OOO {day~}", "last venue's projector caught fire", "got a call at {time~} so may be slow replying"]
  catering:
    aliases: [food, refreshments]
    description: event catering
    slots:
      menu: {type: enum, aliases: [package], values: [sandwich lunch, hot buffet, canapes, coffee and pastries, three course dinner], unknown: [hog roast], nouns: [menu], ask: ["Which menu?"], parts: ["the {menu}", "{menu=canapes:just nibbles}", "{menu=sandwich lunch:a few sarnies}"]}
      heads: {type: integer, aliases: [covers], minimum: 6, maximum: 400, nouns: [headcount], ask: ["For how many?"], parts: ["for {heads}", "{heads} (pax|delegates|covers)", "headcount {heads}"]}
      date: {type: date, nouns: [date], ask: ["Catering on which date?"], parts: ["on {date}", "{date}", "{date=rooms.date:on the day of the event}"]}
      serve: {type: time, aliases: [serving_time], nouns: [serving time], ask: ["Served when?"], parts: ["served at {serve}", "{serve=rooms.start:as we start}", "{serve=rooms.end:when the meeting finishes}"]}
      diets: {type: list, aliases: [dietary], values: [vegan, vegetarian, halal, kosher, gluten free, nut free], unknown: [keto], nouns: [dietary needs], ask: ["Any dietary needs?"], parts: ["some {diets}", "cover {diets}", "{diets=gluten free:one's coeliac}"]}
      payer: {type: text, fill: company, aliases: [bill_to], nouns: [company to bill], ask: ["Who is paying?"], parts: ["charge {payer}", "sponsored by {payer}", "{payer=rooms.company:bill the same company}"]}
    intents:
      order: {aliases: [order_catering], description: order catering, action: record, requires: [menu, heads, date, serve], optional: [diets, payer], open: ["we'll need catering", "can you feed them", "food for the event", "I'd like to arrange refreshments", "add catering"], say: ["{menu} {heads} pax {serve}", "{menu} for {heads} {date=rooms.date:same day} {payer=rooms.company:same account}", "Please provide {menu} on {date} at {serve}, with {diets} options.", "feed {heads} on {date} some {diets}", "{menu} {serve=rooms.end:straight after we wrap}", "{payer} is paying for {menu} x {heads}", "catering {date} {serve} {heads}", "{heads} hungry engineers need {menu}"]}
    changes: ["numbers went from {heads^} to {heads}", "{menu} instead of {menu^}", "no {diets!} any more", "also {diets}", "they're {diets} not {diets!}", "{diets=NULL:clear the dietaries}", "serve at {serve} not {serve^}", "please not the {menu!}"]
    asides: ["we binned 50 sandwiches last year", "RSVPs closed {day~}", "I was vegan for a month once", "it's our 10th annual"]
faq: ["what's the cancellation schedule", "is wifi included", "do you open on {day~}", "do prices include VAT", "I take it outside caterers aren't permitted", "when are final numbers due", "is there delegate parking", "interested in your charity discount policy"]
unrelated: ["find us a keynote speaker", "print 200 brochures by {day~}", "book flights for the team", "I want to lease an office"]
