description: Courses and studio hire at the Quickstep Rooms dance school
domains:
  courses:
    aliases: [classes, lessons, timetable]
    description: dance courses
    key: course
    slots:
      course: {type: enum, aliases: [class], description: the course's name, values: [First Steps, Havana Nights, Happy Feet, Barre Basics, Street Heat, Silver Swans, Spin, Lindy Lab, Strictly Social, Pointe Perfect, Rhythm Room], unknown: [Pole Power], nouns: [course, class], ask: ["Which course?"], parts: ["{course}", "the {course} course"]}
      style: {type: enum, aliases: [dance], description: style of dance, values: [salsa, ballet, tap, hip hop, ballroom, swing, tango], unknown: [flamenco, belly dance], nouns: [style], ask: ["Which style of dance?"], parts: ["{style}", "keen on {style}", "{style=ANY:any style}"], questions: ["what style is (it|{course})"]}
      level: {type: enum, aliases: [ability], description: experience needed, values: [beginner, intermediate, advanced], nouns: [level], ask: ["What level are you?"], parts: ["{level} level", "{level=beginner:never danced before}"], questions: ["what level is (it|{course})"]}
      price: {type: number, aliases: [fee], description: fee for one place, minimum: 30, maximum: 180, nouns: [fee, budget], ask: ["Do you have a budget?"], parts: ["under £{price<=}", "up to {price<=}"], questions: ["how much is (it|{course})"]}
      places: {type: integer, aliases: [dancers], description: how many places, minimum: 1, maximum: 8, nouns: [number of places], ask: ["How many places?"], parts: ["{places} places", "{places=1:only me}", "{places=2:me and my partner}"]}
      day: {type: date, aliases: [start_date], description: first lesson, nouns: [start date], ask: ["When would you like to start?"], parts: ["starting {day}", "from {day}"]}
      name: {type: text, fill: person, aliases: [student], description: who is enrolling, nouns: [name], ask: ["What name shall I enrol?"], parts: ["for {name}", "I'm {name}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["email {email}", "details to {email}"]}
    info:
      teacher: ["who teaches (it|{course})"]
      weeks: ["how many weeks is (it|{course})"]
    superlatives: {price asc: ["cheapest course?"], weeks asc: ["which is shortest"]}
    intents:
      find: {aliases: [search_courses], description: find a course, action: search, requires: [], optional: [style, level, price], open: ["what classes do you run", "I fancy learning to dance", "show me the courses"], say: ["{level} {style} classes", "any {style} under {price<=}", "what is there at {level} level"]}
      enrol: {aliases: [sign_up], description: enrol on a course, action: record, requires: [course, places, day, name], optional: [email], open: ["I'd like to enrol", "sign me up", "book me on a course"], say: ["{places} places on {course} from {day}", "enrol {name} on {course}", "{course} {day} {name} {email}"]}
    changes: ["{places} places now", "start {day} instead of {day^}", "switch me to {course}"]
    asides: ["I did ballet 20 years ago", "I finish work at {time~}"]
  studio:
    aliases: [room_hire, rehearsals]
    description: hiring a studio by the hour
    slots:
      day: {type: date, description: day of the hire, nouns: [day], ask: ["Which day do you want the studio?"], parts: ["on {day}", "for {day}"]}
      time: {type: time, aliases: [start], description: start time, nouns: [start time], ask: ["From what time?"], parts: ["at {time}", "from {time}"]}
      hours: {type: integer, aliases: [length], description: length of the hire, minimum: 1, maximum: 8, nouns: [number of hours], ask: ["For how many hours?"], parts: ["for {hours} hours", "{hours=1:for an hour}"]}
      equipment: {type: list, aliases: [kit], description: what to set out, values: [speakers, piano, mats, barres, chairs, projector], unknown: [smoke machine], nouns: [equipment], ask: ["Any equipment?"], parts: ["with {equipment}", "no {equipment!}"]}
      mirrors: {type: boolean, description: a mirrored wall, nouns: [mirrors], ask: ["Do you need mirrors?"], parts: ["{mirrors=yes:with mirrors}", "{mirrors=no:no mirrors}"]}
      name: {type: text, fill: person, aliases: [hirer], description: who is hiring, nouns: [name], ask: ["Who is hiring it?"], parts: ["under {name}", "{name=courses.name:same name as the course}"]}
      phone: {type: phone, nouns: [phone number], ask: ["A phone number?"], parts: ["phone {phone}", "reach me on {phone}"]}
    intents:
      hire: {aliases: [book_studio], description: hire a studio, action: record, requires: [day, time, hours, name], optional: [equipment, mirrors, phone], open: ["I need a rehearsal room", "can I hire a studio", "studio booking please"], say: ["studio {day} {time} for {hours} hours", "{name} here, need a room with {equipment}", "rehearsal space on {day}, {phone}"]}
    changes: ["{hours} hours not {hours^}", "could we start at {time}", "{equipment} instead of {equipment!}"]
    asides: ["the show opens {day~}", "we came 3rd last year"]
  bookings:
    aliases: [enrolments, office]
    description: a booking that was made earlier
    slots:
      reference: {type: text, fill: code, aliases: [booking_code], description: the code on the confirmation, nouns: [reference], ask: ["What is the booking reference?"], parts: ["ref {reference}", "booking {reference}"]}
      name: {type: text, fill: person, description: who booked, nouns: [name], ask: ["Which name was it booked in?"], parts: ["booked as {name}", "it's {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["Your number?"], parts: ["call me on {phone}", "tel {phone}"]}
      refund: {type: boolean, description: money back in place of credit, nouns: [refund], ask: ["Would you like a refund rather than credit?"], parts: ["{refund=yes:I'd like my money back}", "{refund=no:credit is fine}"]}
    intents:
      cancel: {aliases: [withdraw], description: cancel an earlier booking, action: record, requires: [reference, name], optional: [phone, refund], open: ["I need to cancel a booking I made", "take me off the course I paid for", "cancel my existing booking"], say: ["cancel {reference}", "{name} here, withdrawing booking {reference}", "please cancel {reference}, {refund=yes:with a refund}"]}
    changes: ["the reference is {reference} sorry", "it's in the name of {name}", "{refund=no:actually keep it as credit}"]
    asides: ["I see the physio {day~}", "I managed 2 lessons"]
faq: ["do I need a partner", "what shoes should I wear", "is the school open {day~}", "are the floors sprung", "can I make up a missed class", "is there parking"]
unrelated: ["book me a singing lesson", "tickets for the ballet {day~}", "I need a wedding band"]
