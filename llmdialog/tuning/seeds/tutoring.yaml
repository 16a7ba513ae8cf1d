description: Private tutors from Bright Sparks Tuition
domains:
  tuition:
    aliases: [tutors, lessons]
    description: finding and booking a tutor
    key: tutor
    slots:
      tutor: {type: enum, aliases: [teacher], values: [Dr Amara Singh, Ben Whitlock, Mrs Odette Laurent, Yusuf Demir, Hannah Greaves, Mr Colin Reed, Lucia Ferraro, Wen Zhao, Kofi Mensah], unknown: [Miss Honey, Alan Brook], nouns: [tutor], ask: ["Which tutor?"], parts: ["with {tutor}", "we'll go for {tutor}", "{tutor} please"]}
      subject: {type: enum, values: [maths, English, physics, chemistry, French, history, computing], synonyms: {maths: [math], computing: [computer science, coding]}, unknown: [Latin, drums], nouns: [subject], ask: ["Which subject?"], parts: ["for {subject}", "{subject}", "{subject=maths:algebra and fractions are the trouble}", "struggling with {subject}"], questions: ["what does {tutor} teach", "whats their subject"]}
      stage: {type: enum, aliases: [level], values: [primary, GCSE, A level, university], synonyms: {primary: [elementary], university: [uni, degree level]}, nouns: [level], ask: ["What level?"], parts: ["{stage}", "at {stage} standard", "{stage=primary:she's only seven}", "{stage=ANY:any level}"], questions: ["what level do they go to"]}
      rate: {type: number, minimum: 18, maximum: 90, aliases: [hourly_fee, price], nouns: [rate, budget], ask: ["Budget per hour?"], parts: ["up to £{rate<=} an hour", "{rate<=}/hr max", "less than ${rate<=}", "{rate=ANY:whatever it costs}"], questions: ["what's {tutor}'s rate", "how much per hour"]}
      online: {type: boolean, aliases: [remote], nouns: [online], ask: ["Online lessons?"], parts: ["{online=yes:over zoom}", "{online=yes:online}", "{online=no:face to face}", "{online=no:in person only}"], questions: ["does {tutor} teach online"]}
      student: {type: text, fill: person, aliases: [pupil], nouns: [student's name], ask: ["Student's name?"], parts: ["student is {student}", "for my (lad|girl|kid) {student}", "it's for me, {student}"]}
      start: {type: date, aliases: [first_lesson], nouns: [start date], ask: ["When to start?"], parts: ["starting {start}", "from {start}", "first one {start}"]}
      sessions: {type: integer, minimum: 1, maximum: 20, aliases: [lesson_count], nouns: [number of lessons], ask: ["How many lessons?"], parts: ["{sessions} lessons", "block of {sessions}", "x{sessions}", "{sessions=1:a single trial}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["email {email}", "invoice to {email}", "{email}"]}
    info:
      experience: ["how long has {tutor} been teaching", "are they experienced"]
      qualification: ["what's their degree", "is {tutor} qualified"]
    superlatives: {rate asc: ["cheapest one?"], experience desc: ["who's been at it longest", "most experienced please"]}
    intents:
      search:
        aliases: [find_tutor]
        description: look for a tutor
        action: search
        requires: [subject]
        optional: [stage, rate, online]
        open: ["looking for a tutor", "my son needs extra help", "who've you got", "tutor recs?", "failing a class need somebody"]
        say: ["{stage} {subject} tutor {online=yes:online}", "{subject} under {rate<=}", "shes fine at {subject~} but {subject} is a disaster anyone for {stage}", "any1 do {subject} {online=no:at our house} for max ${rate<=}", "We are seeking a {subject} tutor at {stage}, between £{rate>=} and £{rate<=}.", "got 38% in mocks need {subject} help", "{subject} {stage} {rate<=}ph or less", "who teaches {subject}, {online=ANY:online or in person whichever}"]
      book:
        aliases: [book_lessons, enrol]
        description: book lessons
        action: record
        requires: [tutor, student, start, sessions]
        optional: [email]
        open: ["want to book lessons", "sign my daughter up", "lets get some sessions in", "can i lock in a block", "ready to book"]
        say: ["{sessions} with {tutor} for {student} from {start}", "{student} {tutor} {start}", "Hi its Mark Ellis, dad of {student}, we'd like {tutor} again", "book {tutor} x{sessions} {email}", "{student} wants {sessions} lessons off {tutor}", "exam is {day~} so start {start} with {tutor}", "{tutor} taught my eldest Amy Fox now its {student}'s turn, {sessions} sessions", "from {start} {sessions} lessons pupil {student} email {email}"]
    changes: ["make that {sessions} not {sessions^}", "{tutor^} didnt appeal, try {tutor}", "not {tutor!} pls", "could stretch to {rate<=}", "{rate=NULL:ignore the price limit}", "{subject} instead of {subject^}", "{online=yes:online is better after all}", "start {start} rather"]
    asides: ["there's 32 in his class", "I was hopeless at {subject~} myself", "parents evening is {day~}", "last tutor charged 45"]
faq: ["are tutors DBS checked", "is the first lesson free", "how much notice to cancel a lesson", "do they set homework", "can siblings share", "I'd love to know how you vet people", "lessons on {day~} possible in general?", "do prices include materials"]
unrelated: ["write my essay for me", "book a babysitter {day~}", "apply for a school place", "need swimming lessons"]
