description: Studio time and microphone hire at Red Light Recording
domains:
  mics:
    aliases: [gear_hire, microphones]
    description: microphones for hire
    key: mic
    slots:
      mic: {type: enum, aliases: [model], description: the microphone's name, values: [Nightingale, Silver Bullet, Workhorse, Velvet Two, Crooner, Little Wasp, Broadcast One, Thunder, Old Smoky, Whisper, Stage Hand, Halo], unknown: [Golden Ear], nouns: [mic, model], ask: ["Which mic would you like?"], parts: ["the {mic}", "I'll go with the {mic}"]}
      kind: {type: enum, aliases: [type], description: how it is built, values: [condenser, dynamic, ribbon, lapel, shotgun], synonyms: {lapel: [lav]}, unknown: [contact], nouns: [type of mic], ask: ["What type of mic?"], parts: ["a {kind}", "{kind} type", "{kind=ANY:any type}"], questions: ["what type is (it|the {mic})"]}
      wireless: {type: boolean, aliases: [cordless], description: works by radio, nouns: [wireless], ask: ["Does it need to be wireless?"], parts: ["{wireless=yes:wireless}", "{wireless=no:with a cable}"], questions: ["is it wireless"]}
      price: {type: number, aliases: [day_rate], description: hire price per day, minimum: 5, maximum: 120, nouns: [price, budget], ask: ["What's your budget per day?"], parts: ["under £{price<=} a day", "{price<=} tops"], questions: ["what does (it|the {mic}) cost"]}
      quantity: {type: integer, aliases: [units], description: how many mics, minimum: 1, maximum: 12, nouns: [quantity], ask: ["How many do you need?"], parts: ["{quantity} of them", "{quantity=2:a pair}"]}
      day: {type: date, aliases: [hire_date], description: day of the hire, nouns: [day], ask: ["For which day?"], parts: ["for {day}", "picking up {day}"]}
      name: {type: text, fill: person, aliases: [hirer], nouns: [name], ask: ["Who is hiring?"], parts: ["name's {name}", "under {name}"]}
      phone: {type: phone, aliases: [mobile], description: contact number, nouns: [phone number], ask: ["Your phone number?"], parts: ["on {phone}", "text {phone}"]}
    info:
      maker: ["who makes (it|the {mic})"]
      deposit: ["what's the deposit on (that|the {mic})"]
      weight: ["what does (it|the {mic}) weigh"]
    superlatives: {price asc: ["which is the cheapest"], weight asc: ["lightest one?"]}
    intents:
      find: {aliases: [browse_mics], description: find a microphone, action: search, requires: [kind], optional: [wireless, price], open: ["what mics do you have", "help me pick a microphone", "show me the mic list"], say: ["{kind} mics under {price<=}", "Have you a {wireless=yes:wireless} {kind}?", "what's there for less than £{price<=} a day"]}
      hire: {aliases: [rent_mic], description: hire microphones, action: record, requires: [mic, quantity, day, name], optional: [phone], open: ["I'd like to hire a mic", "need to rent some mics", "can I borrow a microphone"], say: ["{quantity} {mic} for {day}", "I'd like to hire the {mic}. {name}, {phone}", "rent {mic} x{quantity} under {name}"]}
    changes: ["we'll need {quantity}", "the {mic}, not the {mic^}", "gig moved to {day}"]
    asides: ["mine broke after 6 years", "soundcheck is at {time~}"]
  sessions:
    aliases: [studio_time, bookings]
    description: time in the studio
    slots:
      purpose: {type: enum, aliases: [session_type], description: what the session is for, values: [vocals, full band, podcast, voiceover, mixing, rehearsal], unknown: [video shoot], nouns: [type of session], ask: ["What is the session for?"], parts: ["for {purpose}", "a {purpose} session"]}
      hours: {type: integer, aliases: [length], description: length of the session, minimum: 1, maximum: 12, nouns: [length], ask: ["How many hours?"], parts: ["{hours} hours", "{hours=1:an hour}"]}
      engineer: {type: boolean, aliases: [staffed], description: a sound technician runs the desk, nouns: [engineer], ask: ["Would you like an engineer?"], parts: ["{engineer=yes:with an engineer}", "{engineer=no:we'll run the desk ourselves}"]}
      day: {type: date, aliases: [session_date], nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} ideally"]}
      time: {type: time, aliases: [start_time], description: when it starts, nouns: [start time], ask: ["Starting at what time?"], parts: ["from {time}", "at {time}"]}
      name: {type: text, fill: person, aliases: [client], description: who is booking, nouns: [name], ask: ["Name for the booking?"], parts: ["I'm {name}", "booked by {name}"]}
      email: {type: email, aliases: [contact_email], description: where the files are sent, nouns: [email], ask: ["Your email?"], parts: ["files to {email}", "email {email}"]}
      code: {type: text, fill: code, aliases: [booking_ref], description: reference of an earlier booking, nouns: [booking code], ask: ["What's the booking code?"], parts: ["ref {code}", "code {code}"]}
    intents:
      book: {aliases: [book_studio], description: book a session, action: record, requires: [purpose, day, time, hours, name], optional: [engineer, email], open: ["I'd like some studio time", "can we book the studio", "need to record something"], say: ["{purpose} {day} {time} for {hours} hours", "This is {name}. Could I have {hours} hours on {day}?", "studio for {purpose} {engineer=yes:with an engineer}, {email}"]}
      cancel: {aliases: [cancel_session], description: cancel an earlier session, action: record, requires: [code], optional: [name], open: ["cancel the session I booked", "we can't make our booked slot", "I have a booking to call off"], say: ["cancel {code}", "{name} here, please drop session {code}", "we won't make {code}"]}
    changes: ["{hours} hours is more realistic", "start at {time} instead", "{engineer=yes:we'd better have an engineer}"]
    asides: ["we've written 9 songs", "the single is out {day~}"]
faq: ["is there a drum kit in the live room", "are you open {day~}", "who owns the recordings", "is there parking for a van", "do you offer student rates", "are hired mics insured"]
unrelated: ["get me a record deal", "record the football at {time~}", "find me a studio flat"]
