description: Classes and kitchen hire at the Copper Pan cookery school
domains:
  courses:
    aliases: [classes, workshops]
    description: cookery classes
    key: course
    slots:
      course: {type: enum, aliases: [class, title], description: the name of the class, values: [Rise, Pasta Perfect, Spice Trail, Sharp Edge, Daily Bread, Wok Star, Sweet Nothings, Bistro Basics, Hook to Plate, Green Table, Umami], nouns: [class, course], ask: ["Which class would you like?"], parts: ["on {course}", "the {course} class"]}
      cuisine: {type: enum, aliases: [subject], description: the kind of cooking, values: [Italian, Indian, French, Thai, Japanese, baking], unknown: [Mexican, Greek], nouns: [cuisine], ask: ["What kind of cooking interests you?"], parts: ["{cuisine} cookery", "{cuisine=ANY:any cuisine}"], questions: ["what sort of food is (it|{course})"]}
      level: {type: enum, aliases: [difficulty], description: who it is pitched at, values: [beginner, intermediate, advanced], synonyms: {beginner: [novice]}, nouns: [level], ask: ["What level are you?"], parts: ["at {level} level", "{level=beginner:I can barely boil an egg}", "{level=ANY:any level}"], questions: ["what level is (it|{course})"]}
      price: {type: number, aliases: [fee], description: fee per person, minimum: 30, maximum: 250, nouns: [budget], ask: ["What's your budget per person?"], parts: ["under £{price<=}", "no more than {price<=} each"], questions: ["how much is (it|{course})"]}
      places: {type: integer, aliases: [seats, students], description: how many places, minimum: 1, maximum: 10, nouns: [number of places], ask: ["How many places?"], parts: ["{places} places", "{places=1:just for me}"]}
      day: {type: date, aliases: [date], nouns: [date], ask: ["Which date?"], parts: ["on {day}", "the one running {day}"]}
      name: {type: text, fill: person, aliases: [student], description: name on the booking, nouns: [name], ask: ["What name shall I put down?"], parts: ["for {name}", "I'm {name}"]}
      email: {type: email, aliases: [mail], description: where the joining notes go, nouns: [email], ask: ["What's your email?"], parts: ["email {email}", "send the details to {email}"]}
    info:
      tutor: ["who teaches (it|{course})"]
      duration: ["how long does (it|{course}) last"]
    superlatives: {price asc: ["which is the cheapest class"], duration asc: ["which is the shortest"]}
    intents:
      find: {aliases: [search_classes, browse], description: find a class, action: search, requires: [], optional: [cuisine, level, price], open: ["what classes do you run", "I want to learn to cook", "show me your courses"], say: ["any {cuisine} classes under {price<=}", "What do you have at {level} level?", "{level} {cuisine} courses please"]}
      enrol: {aliases: [book_class, sign_up], description: book places on a class, action: record, requires: [course, places, day, name, email], open: ["I'd like to book a class", "sign me up", "can I enrol"], say: ["{places} places on {course} for {day}", "Please enrol {name} on {course}.", "{course} {day}, {name}, {email}"]}
    changes: ["a friend wants to come, so {places} places", "{course} rather than {course^}", "I'm working {day^}, so {day}"]
    asides: ["I burnt 2 pans last week", "we have guests coming {day~}"]
  kitchen:
    aliases: [venue_hire, studio]
    description: hiring the teaching kitchen
    slots:
      day: {type: date, aliases: [hire_date], nouns: [day], ask: ["Which day do you need the kitchen?"], parts: ["on {day}", "{day=courses.day:the same day as the class}"]}
      time: {type: time, aliases: [start], description: when the hire starts, nouns: [start time], ask: ["Starting at what time?"], parts: ["from {time}", "starting at {time}"]}
      hours: {type: integer, aliases: [length], description: length of the hire, minimum: 1, maximum: 10, nouns: [number of hours], ask: ["For how many hours?"], parts: ["for {hours} hours", "{hours} hrs"]}
      occasion: {type: text, aliases: [purpose], description: what the hire is for, fill: [team building, hen party, recipe testing, food photography, birthday dinner, supper club, product launch, charity bake, filming, staff training], nouns: [occasion], ask: ["What is it for?"], parts: ["for our {occasion}", "the occasion is {occasion}"]}
      chef: {type: boolean, aliases: [with_chef], description: one of our chefs attends, nouns: [chef], ask: ["Would you like one of our chefs there?"], parts: ["{chef=yes:with a chef on hand}", "{chef=no:no chef needed}"]}
      name: {type: text, fill: person, aliases: [organiser], nouns: [name], ask: ["Who is the organiser?"], parts: ["under {name}", "the organiser is {name}"]}
      phone: {type: phone, aliases: [mobile], description: the organiser's number, nouns: [phone number], ask: ["And a phone number?"], parts: ["call me on {phone}", "tel {phone}"]}
    intents:
      hire: {aliases: [book_kitchen], description: hire the kitchen, action: record, requires: [day, time, hours, name, phone], optional: [occasion, chef], open: ["can I hire your kitchen", "we'd like to rent the kitchen", "private kitchen hire please"], say: ["kitchen hire {day} from {time} for {hours} hours", "We need the kitchen for our {occasion}, {chef=yes:with a chef}.", "{name}, {phone}, wanting the kitchen on {day}"]}
    changes: ["better make it {hours} hours", "{time} instead of {time^}", "{chef=no:we'll manage without the chef}"]
    asides: ["our oven died on {day~}", "the firm is 10 years old"]
  bookings:
    aliases: [cancellations, enrolments]
    description: a booking that was made earlier
    slots:
      reference: {type: text, fill: code, aliases: [booking_ref], description: the code in the confirmation, nouns: [reference], ask: ["What's the booking reference?"], parts: ["ref {reference}", "booking {reference}"]}
      name: {type: text, fill: person, aliases: [booked_by], nouns: [name], ask: ["Which name is it under?"], parts: ["under {name}", "booked by {name}"]}
      email: {type: email, aliases: [contact_email], description: where to confirm, nouns: [email], ask: ["Which email shall we confirm to?"], parts: ["confirm to {email}", "my email is {email}"]}
      repay: {type: enum, aliases: [settlement], description: how the fee is returned, values: [refund, credit, gift voucher], nouns: [repayment], ask: ["Refund, credit or gift voucher?"], parts: ["I'll take the {repay}", "{repay=refund:I'd like my money back}"]}
    intents:
      cancel: {aliases: [cancel_booking], description: cancel an earlier booking, action: record, requires: [reference, name], optional: [email, repay], open: ["I have to cancel a booking I made", "I can't attend the class I paid for", "please cancel my existing booking"], say: ["cancel booking {reference}", "{name} here, please cancel {reference}", "cancelling {reference}, {repay} please"]}
    changes: ["the reference is {reference}, sorry", "{repay} instead", "send it to {email} rather"]
    asides: ["I booked 2 months ago", "I fly out on {day~}"]
faq: ["are aprons provided", "do we eat what we cook", "is the school open on {day~}", "can you cater for allergies", "what's the minimum age", "is there parking after {time~}"]
unrelated: ["deliver a pizza at {time~}", "fit me a new kitchen", "I want driving lessons"]
