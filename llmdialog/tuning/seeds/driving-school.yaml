description: Lessons at Green Light Driving School
domains:
  lessons:
    aliases: [driving, tuition, drivers_ed]
    description: driving lessons
    key: instructor
    slots:
      instructor: {type: enum, aliases: [teacher], values: [Big Dave Mullins, Shazia Khan, Pete Lomax, Angela Wu, Terry Boyle, Monique Adams, Raj Chauhan, Kirsty McLean], unknown: [Bob Stone, Wendy Clark], nouns: [instructor], ask: ["Which instructor?"], parts: ["with {instructor}", "{instructor} pls", "give me {instructor}"]}
      gearbox: {type: enum, aliases: [transmission], values: [manual, automatic], synonyms: {manual: [stick shift, stick], automatic: [auto]}, nouns: [gearbox], ask: ["Manual or automatic?"], parts: ["{gearbox}", "in a {gearbox}", "{gearbox=automatic:cant be doing with a clutch}", "{gearbox=ANY:either gearbox}"], questions: ["is {instructor}'s car manual"]}
      price: {type: number, minimum: 25, maximum: 70, aliases: [hourly_rate], nouns: [price], ask: ["Budget per hour?"], parts: ["{price<=} an hour max", "cheaper than £{price<=}", "{price=ANY:dad's paying so any price}"], questions: ["how much is {instructor}", "price per hr?"]}
      learner: {type: text, fill: person, aliases: [pupil], nouns: [learner's name], ask: ["Learner's name?"], parts: ["learner is {learner}", "im {learner}", "for my (niece|stepson) {learner}"]}
      pickup: {type: text, fill: address, nouns: [pickup address], ask: ["Pick up from where?"], parts: ["pick up {pickup}", "get me from {pickup}", "outside {pickup}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "on {day}", "free {day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["{time}", "at {time}", "after college so {time}"]}
      skills: {type: list, aliases: [topics], values: [roundabouts, parallel parking, hill starts, motorways, reversing, mock test], synonyms: {motorways: [highways, freeway driving]}, unknown: [drifting, towing], nouns: [things to practise], ask: ["Anything to practise?"], parts: ["wanna work on {skills}", "focus on {skills}", "need practice at {skills}"]}
      lesson_ref: {type: text, fill: code, nouns: [reference], ask: ["Lesson reference?"], parts: ["ref {lesson_ref}", "booking {lesson_ref}", "code is {lesson_ref}"]}
    info:
      pass_rate: ["whats {instructor}'s pass rate", "do their pupils pass"]
      car: ["what car do they use", "what does {instructor} drive"]
    superlatives: {pass_rate desc: ["who gets most people through", "best pass rate?"], price asc: ["whos cheapest"]}
    intents:
      find:
        description: look for an instructor
        action: search
        requires: [gearbox]
        optional: [price]
        open: ["need an instructor", "who teaches round here", "looking for someone to teach me to drive", "any instructors taking people on", "show me ur instructors"]
        say: ["{gearbox} instructor under {price<=}", "who does {gearbox}", "failed 3 times in a {gearbox~} so want a {gearbox} instructor", "just turned 17 need someone {price<=} or less", "{gearbox} ${price<=} tops", "anyone but {instructor!} for {gearbox}", "{gearbox=ANY:manual or auto idc} just below {price<=}", "Which instructors offer {gearbox} from £{price>=} to £{price<=}?"]
      book:
        aliases: [book_lesson]
        description: book a lesson
        action: record
        requires: [instructor, learner, pickup, day, time]
        optional: [skills]
        open: ["book a lesson", "can i get a lesson in", "need another hour behind the wheel", "lesson pls", "I'd like to arrange a driving lesson"]
        say: ["{instructor} {day} {time} {pickup}", "{learner} lesson {day} {skills}", "test is {day~} need {skills} with {instructor} on {day}", "hi im Carol Nash booking for my son {learner} w {instructor} at {time}", "{time} from {pickup} name {learner}", "{instructor} to pick up {learner} at {pickup}", "ok at {skills~} but need a lesson on {skills}, {day}", "{learner} would like {instructor} {day} at {time} thank you"]
      move:
        aliases: [reschedule]
        description: move a lesson
        action: record
        requires: [lesson_ref, day, time]
        open: ["can i move my lesson", "need a different slot", "reschedule my drive", "double booked myself can we swap", "change lesson time"]
        say: ["move {lesson_ref} to {day} {time}", "{lesson_ref} from {time~} to {time}", "cant do {day~} can my lesson be {day}", "shift changed, {lesson_ref} needs to be {time}", "rebook {lesson_ref} {day}", "{day} {time} instead for {lesson_ref}", "put my lesson back to {time} pls", "need to rearrange {lesson_ref}"]
    changes: ["{time} not {time^}", "not {instructor^} actually, {instructor}", "ill be at {pickup} instead", "{skills} too", "no more {skills!} pls", "do {skills} instead of {skills!}", "{price=NULL:drop the price limit}", "{day^} is bad make it {day}"]
    asides: ["got 47 on my theory", "my sister passed with {instructor~}", "had 10 lessons years ago", "bus takes 50 mins thats why"]
faq: ["do i need my provisional first", "any block booking discount", "how much notice to cancel", "can i use your car for the test", "do instructors work {day~}", "no idea how many lessons people usually need", "are automatics dearer", "do you do gift vouchers"]
unrelated: ["renew my licence", "insure my first car", "motorbike training {day~}", "cab at {time~}"]
