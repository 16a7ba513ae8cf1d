description: Interpreting, translation and language courses from Plain Speaking
domains:
  interpreting:
    aliases: [interpreter, assignments]
    description: booking an interpreter
    slots:
      language: {type: enum, aliases: [tongue], description: the language to interpret, values: [Arabic, Polish, Mandarin, Spanish, Somali, Urdu, Romanian, Turkish, sign language], synonyms: {sign language: [BSL]}, unknown: [Icelandic, Tagalog], nouns: [language], ask: ["Which language?"], parts: ["in {language}", "for a {language} speaker"]}
      day: {type: date, aliases: [date], description: the day of the appointment, nouns: [day], ask: ["On which day?"], parts: ["on {day}", "needed {day}"]}
      time: {type: time, aliases: [start_time], description: when the interpreter starts, nouns: [time], ask: ["From what time?"], parts: ["at {time}", "starting {time}"]}
      hours: {type: integer, aliases: [duration], description: how many hours, minimum: 1, maximum: 8, nouns: [number of hours], ask: ["For how many hours?"], parts: ["for {hours} hours", "{hours=1:for an hour}"]}
      address: {type: text, fill: address, aliases: [location], description: where the interpreter goes, nouns: [address], ask: ["Where should they go?"], parts: ["at {address}", "send them to {address}"]}
      name: {type: text, fill: person, aliases: [client], description: who the booking is for, nouns: [name], ask: ["Whose name is it under?"], parts: ["for {name}", "I'm {name}"]}
      phone: {type: phone, aliases: [contact_number], nouns: [phone number], ask: ["A contact number?"], parts: ["phone {phone}", "call me on {phone}"]}
      ref: {type: text, fill: code, aliases: [booking_ref], description: the code of an earlier booking, nouns: [reference], ask: ["What's the booking reference?"], parts: ["ref {ref}", "booking {ref}"]}
    intents:
      book: {aliases: [request_interpreter], description: book an interpreter, action: record, requires: [language, day, time, address, name], optional: [hours, phone], open: ["I need an interpreter", "can you send someone to interpret", "interpreter booking"], say: ["{language} interpreter {day} at {time}", "someone to interpret at {address} for {hours} hours", "{name}, {phone}, need an interpreter in {language}"]}
      cancel: {aliases: [cancel_booking], description: cancel an earlier booking, action: record, requires: [ref], open: ["I must cancel the interpreter I booked last week", "our booked appointment is off", "cancel an existing booking"], say: ["cancel {ref}", "{ref} is no longer needed", "please call off booking {ref}"]}
    changes: ["it's been moved to {day}", "allow {hours} hours", "{language}, not {language^}"]
    asides: ["he has lived here 4 years", "the letter came {day~}"]
  translation:
    aliases: [documents, written_work]
    description: translating a document
    slots:
      document: {type: text, aliases: [paper], description: what is to be translated, fill: [birth certificate, tenancy agreement, medical report, driving licence, degree transcript, court order, user manual, bank statement, marriage certificate, restaurant menu], nouns: [document], ask: ["What is the document?"], parts: ["it's a {document}", "a {document}"]}
      source: {type: enum, aliases: [from_language], description: the language it is written in, values: &l [English, French, German, Arabic, Polish, Spanish, Italian, Japanese], unknown: [Latin], nouns: [original language], ask: ["What language is it in now?"], parts: ["from {source}", "written in {source}"]}
      target: {type: enum, aliases: [to_language], description: the language wanted, values: *l, unknown: [Welsh], nouns: [target language], ask: ["Into which language?"], parts: ["into {target}", "I need it in {target}"]}
      pages: {type: integer, aliases: [length], description: how many pages, minimum: 1, maximum: 80, nouns: [number of pages], ask: ["How many pages?"], parts: ["{pages} pages", "{pages=1:a single sheet}"]}
      certified: {type: boolean, aliases: [sworn], description: with an official stamp, nouns: [certification], ask: ["Does it need certifying?"], parts: ["{certified=yes:certified}", "{certified=no:no stamp needed}"]}
      day: {type: date, aliases: [deadline], description: when it is due, nouns: [deadline], ask: ["When do you need it?"], parts: ["by {day}", "due {day}"]}
      email: {type: email, aliases: [send_to], nouns: [email], ask: ["Where shall we email it?"], parts: ["email {email}", "send it to {email}"]}
    intents:
      request: {aliases: [translate], description: order a translation, action: record, requires: [document, source, target, email], optional: [pages, certified, day], open: ["I need something translated", "can you translate a document", "written translation please"], say: ["{document} from {source} into {target}", "translate {pages} pages by {day}", "{certified=yes:certified} translation of a {document}, {email}"]}
    changes: ["it's {pages} pages in fact", "they want it in {target}", "use {email}"]
    asides: ["it was issued in 1994", "my visa interview is {day~}"]
  courses:
    aliases: [training, workshops]
    description: courses for people who work across languages
    key: course
    slots:
      course: {type: enum, aliases: [title], description: the name of the course, values: [First Words, Bridge, Court Ready, Bedside Manner, Open Doors, Fast Track, Signpost, Whisper, Fine Print, Talking Shop, Booth Camp], nouns: [course], ask: ["Which course?"], parts: ["on {course}", "the {course} course"]}
      field: {type: enum, aliases: [subject], description: the line of work, values: [medical, legal, business, community], synonyms: {medical: [healthcare], legal: [law]}, unknown: [military], nouns: [field], ask: ["In which field?"], parts: ["{field} work", "{field=ANY:any field}"], questions: ["what field is (it|{course}) in"]}
      online: {type: boolean, aliases: [remote], description: taught by video, nouns: [online option], ask: ["Would you like it online?"], parts: ["{online=yes:online}", "{online=no:in a classroom}"], questions: ["is (it|{course}) online"]}
      price: {type: number, aliases: [fee], description: the fee for one seat, minimum: 40, maximum: 900, nouns: [budget, fee], ask: ["What's your budget?"], parts: ["under £{price<=}", "{price<=} at the most"], questions: ["what's the fee for (it|{course})"]}
      seats: {type: integer, aliases: [places], description: how many seats, minimum: 1, maximum: 12, nouns: [number of seats], ask: ["How many seats?"], parts: ["{seats} seats", "for {seats} people"]}
      name: {type: text, fill: person, aliases: [student], nouns: [name], ask: ["Under what name?"], parts: ["name {name}", "this is {name}", "{name=interpreting.name:same name as the interpreter booking}"]}
      email: {type: email, aliases: [contact_email], nouns: [email], ask: ["Your email?"], parts: ["details to {email}", "{email=translation.email:same email as the translation}"]}
    info: {weeks: ["how many weeks is (it|{course})"], teacher: ["who teaches (it|{course})"]}
    superlatives: {price asc: ["which is the cheapest course"], weeks asc: ["which is quickest"]}
    intents:
      find: {aliases: [search_courses], description: look for a course, action: search, requires: [], optional: [field, online, price], open: ["what courses do you run", "I'm looking for training", "show me your courses"], say: ["{field} courses under {price<=}", "any {online=yes:online} courses", "training for {field} work"]}
      enrol: {aliases: [book_seats], description: book seats on a course, action: record, requires: [course, seats, name, email], open: ["I'd like to enrol", "sign me up for a course", "book some course seats"], say: ["{seats} seats on {course}", "enrol {name} on {course}", "{course} please, {email}"]}
    changes: ["{seats} seats rather than {seats^}", "{course} looks better", "I can go to {price<=}"]
    asides: ["I speak 3 languages", "my exam is {day~}"]
faq: ["are your interpreters vetted", "do you work {day~}", "is there a minimum charge", "is everything confidential", "do you charge for travel", "is the office open at {time~}"]
unrelated: ["get me a visa", "find me a solicitor for {day~}", "book a flight to Warsaw"]
