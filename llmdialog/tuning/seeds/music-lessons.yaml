description: Teachers and instrument rental at Treble Makers music school
domains:
  lessons:
    aliases: [tuition, teachers]
    description: music lessons
    key: teacher
    slots:
      teacher: {type: enum, aliases: [tutor], values: [Mrs Adeyemi, Mr Lindqvist, Clara Wong, Dizzy Malone, Pavel Horak], nouns: [teacher], ask: ["Which teacher?"], parts: ["with {teacher}", "taught by {teacher}", "{teacher} if available", "not {teacher!}"]}
      instrument: {type: enum, values: [piano, violin, guitar, drums, saxophone, cello], synonyms: {saxophone: [sax], violin: [fiddle]}, unknown: [bagpipes, sitar], nouns: [instrument], ask: ["Which instrument?"], parts: ["{instrument}", "learning {instrument}", "on {instrument}", "{instrument=rental.instrument:the instrument I'm renting}"], questions: ["what does (she|{teacher}) teach"]}
      fee: {type: number, minimum: 15, maximum: 70, nouns: [fee], ask: ["Most per lesson?"], parts: ["{fee<=} a lesson at most", "fees under £{fee<=}", "can manage up to £{fee<=}", "{fee=ANY:fee is no issue}"], questions: ["what's (his|{teacher}'s) fee"]}
      pupil: {type: text, fill: person, aliases: [student], nouns: [pupil's name], ask: ["Who is the pupil?"], parts: ["pupil {pupil}", "for my kid {pupil}", "{pupil} is the learner", "student's {pupil}"], answers: ["my stepchild, {pupil}", "myself, {pupil}"]}
      grade: {type: integer, aliases: [level], minimum: 0, maximum: 8, nouns: [grade], ask: ["What grade so far?"], parts: ["grade {grade}", "passed gr {grade}", "{grade=0:never played a note}", "at grade {grade} standard"]}
      minutes: {type: integer, aliases: [length], minimum: 20, maximum: 90, nouns: [lesson length], ask: ["How many minutes?"], parts: ["{minutes} mins", "{minutes} minute lesson", "{minutes=30:half an hour}", "{minutes=60:a full hour}"]}
      day: {type: date, nouns: [day], ask: ["First lesson on which day?"], parts: ["{day}", "beginning {day}", "first one {day}", "{day=rental.day:the day we get the instrument}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} start", "not till {time>=} or later", "{time}"]}
    info: {qualifications: ["is (he|{teacher}) qualified"], years_teaching: ["how long has (she|{teacher}) taught"]}
    superlatives: {fee asc: ["who's least pricey"], years_teaching desc: ["who has taught longest"]}
    intents:
      find: {aliases: [find_teacher], description: find a teacher, action: search, requires: [instrument], optional: [fee], open: ["who teaches there", "looking for a tutor"], say: ["{instrument} teachers", "who takes {instrument} for {fee<=} or under", "gave up {instrument~} at 12, who could teach me {instrument}", "Whom would you recommend for the {instrument}?", "I search professor of {instrument}", "inherited a {instrument}, anyone to show me how", "tutors {instrument} max {fee<=}", "Ben's 9 and mad about {instrument}, who've you got", "ne1 teach {instrument}", "paying 80 now, want a teacher below {fee<=}"]}
      book: {aliases: [book_lesson], description: book a lesson, action: record, requires: [teacher, pupil, day, time], optional: [grade, minutes], open: ["book a lesson", "let's get a first session in"], say: ["{teacher} {day} {time} {minutes}min", "lesson for {pupil}, grade {grade}", "school's out {time~} so lesson {time}", "Kindly arrange {minutes} minutes with {teacher} for {pupil}.", "I am Mr Osei, lesson is for my child {pupil}, {day}", "exam {day~}!! need {teacher} {day}", "gr{grade} {minutes} mins {time}", "{grade=0:total beginner}, put me with {teacher}", "{pupil} can do {day}, book it", "{minutes=45:three quarters of an hour} w {teacher} pls"]}
    changes: ["attention span says {minutes} mins", "certificate says grade {grade} actually", "try {teacher} instead", "football clash, {day}", "now it's {instrument} apparently", "lesson at {time} not {time^}", "the other twin, {pupil}", "cap it at £{fee<=}", "{grade=NULL:leave the grade out}", "{minutes} minutes at {time}"]
    asides: ["the neighbours will love this", "she's in year 4", "concert's on {day~}", "grandpa played {instrument~}", "I'm 63, is that mad"]
  rental:
    aliases: [instrument_hire, loans]
    description: renting an instrument
    slots:
      instrument: {type: enum, aliases: [item], values: [violin, cello, guitar, saxophone, keyboard], unknown: [harp], nouns: [instrument], ask: ["Which instrument to rent?"], parts: ["a {instrument}", "{instrument} please", "one {instrument}", "anything but a {instrument!}"]}
      accessories: {type: list, values: [hard case, music stand, tuner, guitar strap, violin bow, keyboard stool], unknown: [amplifier], nouns: [accessories], ask: ["Any accessories?"], parts: ["with {accessories}", "{accessories} too", "no {accessories!}, got one", "bundle in {accessories}"]}
      months: {type: integer, minimum: 1, maximum: 24, nouns: [rental period], ask: ["For how many months?"], parts: ["{months} months", "{months} mths", "{months=12:for a year}", "keep it {months} months"]}
      day: {type: date, nouns: [collection day], ask: ["Collecting when?"], parts: ["collect {day}", "from {day}", "take it home {day}", "{day=lessons.day:on the day of the lesson}"]}
    intents:
      rent: {aliases: [hire], description: rent an instrument, action: record, requires: [instrument, months, day], optional: [accessories], open: ["need to borrow an instrument", "we've nothing to practise on"], say: ["rent {instrument} {months} months", "not paying 700 for a {instrument}, hire me one", "We would like the loan of a {instrument} from {day}.", "I can borrow {instrument} with {accessories}?", "{instrument} + {accessories} hire {day}", "mine's in repair till {day~}, lend me a {instrument}", "no lessons, only a {instrument} for {months} months", "{months=6:half a year} of {instrument} rental", "he's 10, may quit, so just {months} months hire", "{day} pickup, rental {instrument}, no {accessories!}"]}
    changes: ["extend to {months} months", "rent a {instrument} instead", "we'll need {accessories}", "found our own {accessories!}", "collect {day}, car's in the garage", "{accessories=NULL:no accessories at all}", "{months} not {months^}", "swap {accessories!} for {accessories}", "{instrument^} won't fit the car, {instrument}", "from {day} for {months} months"]
    asides: ["we're in a 2 bed flat", "term began {day~}", "Mr Hill at school suggested it", "no noise allowed after {time~}", "her friend has a {instrument~}"]
faq: ["what age can they start violin", "are rentals insured", "do you enter pupils for grade 5", "are missed lessons charged", "are teachers DBS checked", "I take it parents can sit in", "is the school open {day~}", "does rent count toward buying", "how much practice is normal", "are the drums acoustic", "pay termly?", "is reception staffed at {time~}"]
unrelated: ["play some jazz", "move my piano upstairs", "gig tickets {day~}", "maths tutor for GCSE", "string quartet for a wedding", "cancel my Spotify"]
