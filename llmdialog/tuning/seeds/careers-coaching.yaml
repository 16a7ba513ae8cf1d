description: Courses and one-to-one coaching at Next Rung Careers
domains:
  courses:
    aliases: [workshops, training, catalogue]
    description: short career courses
    key: course
    slots:
      course: {type: enum, aliases: [workshop, title], description: name of the course, values: [Fresh Start, Speak Up, First Impressions, Know Your Worth, Stepping Stones, Page One, The Hot Seat, Open Doors, Leading Well, Compass, Back to Work], nouns: [course], ask: ["Which course?"], parts: ["{course}", "the {course} course"]}
      topic: {type: enum, aliases: [subject], description: what it teaches, values: [CV writing, interviews, leadership, networking, negotiation, public speaking], synonyms: {CV writing: [resume writing], leadership: [management]}, unknown: [coding, bookkeeping], nouns: [topic], ask: ["What would you like to work on?"], parts: ["on {topic}", "about {topic}", "{topic=ANY:any topic}"], questions: ["what does {course} cover"]}
      format: {type: enum, aliases: [delivery], description: how it is taught, values: [online, classroom, self-paced], synonyms: {classroom: [in person], online: [virtual]}, nouns: [format], ask: ["Online, classroom or self-paced?"], parts: ["{format}", "{format=ANY:any format}"], questions: ["how is it taught"]}
      certificate: {type: boolean, aliases: [accredited], description: ends with a qualification, nouns: [certificate], ask: ["Do you want a certificate?"], parts: ["{certificate=yes:with a certificate}", "{certificate=no:without a certificate}"], questions: ["do you get a certificate for {course}"]}
      price: {type: number, aliases: [fee], description: fee for one seat, minimum: 20, maximum: 600, nouns: [fee, budget], ask: ["What's your budget?"], parts: ["under £{price<=}", "no more than {price<=}"], questions: ["how much is (it|{course})"]}
      seats: {type: integer, aliases: [places], description: number of seats, minimum: 1, maximum: 15, nouns: [number of seats], ask: ["How many seats?"], parts: ["{seats} seats", "{seats=1:just for me}"]}
      name: {type: text, fill: person, aliases: [learner], description: who is enrolling, nouns: [name], ask: ["What name shall I put down?"], parts: ["I'm {name}", "for {name}", "{name=coaching.name:same name as the session}"]}
      email: {type: email, nouns: [email], ask: ["Where should the joining details go?"], parts: ["email {email}", "details to {email}"]}
    info:
      tutor: ["who teaches (it|{course})"]
      weeks: ["how many weeks is (it|{course})"]
    superlatives: {price asc: ["which costs least"], weeks asc: ["which is shortest"]}
    intents:
      find: {aliases: [find_course], description: look for a course, action: search, requires: [], optional: [topic, format, certificate, price], open: ["what courses do you run", "I'm looking for a course", "show me your workshops"], say: ["any {format} courses on {topic}", "{topic} for under £{price<=}", "something on {topic} {certificate=yes:that's accredited}"]}
      enrol: {aliases: [sign_up], description: enrol on a course, action: record, requires: [course, seats, name, email], open: ["I'd like to enrol", "sign me up for a course", "can I register"], say: ["{seats} seats on {course}", "enrol {name} on {course}, {email}", "{course} please, I'm {name}"]}
    changes: ["{seats} seats, not {seats^}", "I'd rather do {course}", "send it to {email} instead"]
    asides: ["I've sent 40 applications", "my notice ends {day~}"]
  coaching:
    aliases: [sessions, appointments]
    description: one-to-one sessions with a coach
    slots:
      service: {type: enum, aliases: [session_type], description: kind of session, values: [mock interview, CV review, career planning, salary advice, LinkedIn review], synonyms: {mock interview: [practice interview], CV review: [resume review]}, unknown: [tax advice, counselling], nouns: [kind of session], ask: ["What kind of session?"], parts: ["for {service}", "{service} please"]}
      role: {type: text, aliases: [target_job], description: the job they are aiming for, fill: [project manager, staff nurse, data analyst, head teacher, paralegal, software tester, store manager, graphic designer, civil engineer, finance director, social worker], nouns: [target job], ask: ["What job are you aiming for?"], parts: ["I'm going for {role}", "target job is {role}"]}
      day: {type: date, aliases: [date], description: day of the session, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} is best"]}
      time: {type: time, aliases: [start_time], description: when it starts, nouns: [time], ask: ["What time?"], parts: ["at {time}", "around {time}"]}
      video: {type: boolean, aliases: [remote], description: held by video call, nouns: [video call], ask: ["Would you like it by video?"], parts: ["{video=yes:over video}", "{video=no:face to face at your office}"]}
      name: {type: text, fill: person, aliases: [client], description: who the session is for, nouns: [name], ask: ["Who is the session for?"], parts: ["my name is {name}", "it's for {name}", "{name=courses.name:same name as the course}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["What's your phone number?"], parts: ["reach me on {phone}", "tel {phone}"]}
      ref: {type: text, fill: code, aliases: [booking_ref], description: code of an earlier booking, nouns: [reference], ask: ["What's the booking reference?"], parts: ["ref {ref}", "booking {ref}"]}
    intents:
      book: {aliases: [book_session], description: book a coaching session, action: record, requires: [service, day, time, name, phone], optional: [role, video], open: ["I'd like to see a coach", "can I book a one-to-one", "need a coaching session"], say: ["{service} on {day} at {time}", "{name}, {phone}, after {service}", "session {day} {video=yes:by video}, I'm applying for {role}"]}
      cancel: {aliases: [cancel_session], description: cancel a session booked earlier, action: record, requires: [ref], optional: [name], open: ["I have to cancel a session I booked", "can't make my appointment", "take my session out of the diary"], say: ["cancel {ref}", "{name} here, please cancel session {ref}", "I won't need booking {ref}"]}
    changes: ["{day} rather than {day^}", "could we say {time}", "{video=yes:let's do it by video after all}"]
    asides: ["I was in retail for 12 years", "the closing date is {day~}"]
faq: ["how long is a session", "are you open {day~}", "can I pay in instalments", "is it all confidential", "what qualifications do your coaches have", "do students get a discount"]
unrelated: ["do my tax return", "renew my passport", "book me a train for {day~}"]
