description: Cuts and shaves at Sharp Practice barbers
domains:
  chair:
    aliases: [barbers, cuts]
    description: barbers and their appointments
    key: barber
    slots:
      barber: {type: enum, aliases: [staff], values: [Mehmet Kaya, Tony Russo, Dwayne Clarke, Freya Holt, Kofi Mensah], nouns: [barber], ask: ["Who with?"], parts: ["with {barber}", "{barber}'s chair", "anyone except {barber!}", "{barber=ANY:whoever's free}"]}
      speciality: {type: enum, values: [fades, afro hair, beard work, scissor cuts, wet shaves], unknown: [perms], nouns: [speciality], ask: ["What should they be good at?"], parts: ["good at {speciality}", "who knows {speciality}", "{speciality} specialist", "big on {speciality}"], questions: ["what's (he|{barber}) best at"]}
      price: {type: number, minimum: 10, maximum: 45, nouns: [price], ask: ["Top price?"], parts: ["under {price<=} quid", "charging £{price<=} at most", "{price<=} is my limit", "{price=ANY:dont care what they charge}"], questions: ["what does (she|{barber}) charge"]}
      services: {type: list, values: [haircut, beard trim, wet shave, hot towel, eyebrows, line up], synonyms: {line up: [shape up]}, unknown: [highlights], nouns: [services], ask: ["What are we doing?"], parts: ["{services}", "need {services}", "leave out the {services!}", "{services} while I'm there"]}
      sides: {type: integer, aliases: [side_guard], description: clipper grade on the sides, minimum: 0, maximum: 4, nouns: [sides], ask: ["What grade on the sides?"], parts: ["{sides} on the sides", "number {sides} back and sides", "sides {sides}", "{sides=0:sides down to the skin}"]}
      top: {type: integer, aliases: [top_guard], description: clipper grade on top, minimum: 1, maximum: 8, nouns: [top], ask: ["And on top?"], parts: ["{top} on top", "grade {top} up top", "top {top}", "a {top} over the crown"]}
      day: {type: date, nouns: [day], ask: ["What day?"], parts: ["{day}", "in {day}", "{day} works", "make it {day}"]}
      time: {type: time, nouns: [time], ask: ["Time?"], parts: ["{time}", "bout {time}", "before {time<=}", "for {time}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name?"], parts: ["I'm {name}", "stick it under {name}", "name {name}", "cheers, {name}"], answers: ["{name} boss", "you've got me as {name}"]}
    info: {years: ["how long has (he|{barber}) been cutting"], rating: ["any good?", "reviews for {barber}?"], languages: ["what languages does {barber} speak"]}
    superlatives: {rating desc: ["who's your best rated"], years desc: ["most experienced?"], price asc: ["who charges least"]}
    intents:
      find: {aliases: [find_barber], description: find a barber, action: search, requires: [], optional: [speciality, price], open: ["who've you got cutting", "recommend me a barber", "who works there"], say: ["who does {speciality}", "{speciality} guy under {price<=}?", "moved here 2 weeks ago, need someone who gets {speciality}", "Which of your staff would you suggest for {speciality}?", "which master is good for {speciality}", "student here, who's {price<=} or less", "my old barber Sid retired, any of yours into {speciality}", "not booking yet, who's decent at {speciality}", "barbers between {price>=} and {price<=}", "any1 4 {speciality}"]}
      book: {aliases: [book_chair], description: book a chair, action: record, requires: [services, day, time, name], optional: [barber, sides, top], open: ["got a slot bro", "looking like a yeti, sort me out", "book me in"], say: ["{barber} {day} {time}", "{sides} sides {top} top {day}", "{services} b4 {time<=} fam", "I'd be grateful for an appointment with {barber} on {day}.", "court on {day~} so need {services} {day}", "brother I need {services}, up {top}, side {sides}", "{barber~} did me last time, book {barber} now", "{name}, {time}, {services}", "{services} but no {services!}, {day}", "been 7 weeks, get me in at {time}, {top} on top", "{sides=2:two round the sides} {top=4:four on top}, its {name}"]}
    changes: ["go {sides} on the sides actually", "top {top} not {top^}", "chuck in {services}", "no time for {services!}", "is {barber} about? rather them", "meeting overran, {time}", "bump it to {day}", "{barber=ANY:any barber will do now}", "{services} instead of the {services!}", "{price<=} max, just checked my balance", "sides {sides}, top {top}, other way was wrong"]
    asides: ["first date {day~}", "going grey at 29", "match kicks off {time~}", "my mate swears by {barber~}", "did it myself in 2020, never again"]
faq: ["how long's a wet shave take", "is a hot towel included", "cash only?", "OAP rates?", "how short is a number 2", "do I need to book or just turn up", "shop open {day~}", "I hear there's a late fee", "should I wash my hair first", "whats the queue usually like at {time~}", "loyalty card?", "do you cut toddlers"]
unrelated: ["trim my hedge", "groom my spaniel", "hair transplant in Turkey", "suit hire for {day~}", "put a tenner on the 3.30", "fix my electric razor"]
