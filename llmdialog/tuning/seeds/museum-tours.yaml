description: Guided tours at the Harcourt Museum
domains:
  tours:
    aliases: [guided_visits, talks]
    description: guided tours
    key: tour
    slots:
      tour: {type: enum, aliases: [title], values: [Mummies and Magic, Highlights in an Hour, Women of the Bauhaus, Behind the Stores, Dinosaur Detectives, Silk Road Treasures, Fakes and Forgeries, Rome After Dark], nouns: [tour], ask: ["Which tour?"], parts: ["on {tour}", "the {tour} tour", "{tour} sounds fascinating"]}
      subject: {type: enum, aliases: [theme], values: [ancient history, modern art, natural history, design, conservation], unknown: [aviation, sport], nouns: [subject], ask: ["What interests you?"], parts: ["about {subject}", "we're into {subject}", "{subject=natural history:fossils and stuffed animals}", "{subject=ANY:any topic}"], questions: ["what's {tour} about"]}
      language: {type: enum, values: [English, Spanish, French, Mandarin, German, sign language], unknown: [Polish, Arabic], nouns: [language], ask: ["In which language?"], parts: ["in {language}", "guide who knows {language}", "{language=ANY:any language is ok}"], questions: ["what language is it in"]}
      minutes: {type: integer, aliases: [duration], minimum: 30, maximum: 180, nouns: [length], ask: ["How long have you got?"], parts: ["no longer than {minutes<=} minutes", "{minutes<=} mins max", "at least {minutes>=} minutes"], questions: ["how long does it last"]}
      date: {type: date, aliases: [visit_date], nouns: [date], ask: ["When are you visiting?"], parts: ["on {date}", "we're in town {date}", "{date}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "the {time} slot", "round {time}"]}
      visitors: {type: integer, aliases: [places], minimum: 1, maximum: 35, nouns: [number of places], ask: ["How many places?"], parts: ["{visitors} (places|spots)", "group of {visitors}", "{visitors=12:a dozen of us}", "{visitors=2:my grandson and I}"]}
      needs: {type: list, aliases: [access], values: [folding stool, hearing loop, large print guide, wheelchair loan, ear defenders], unknown: [mobility scooter], nouns: [access aids], ask: ["Any access needs?"], parts: ["we'll need {needs}", "with {needs} please", "{needs=folding stool:something to sit on as I can't stand long}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["confirm to {email}", "I'm on {email}", "email {email}"]}
    info:
      guide: ["who leads it", "who's the guide on {tour}"]
      price: ["what does it cost", "is {tour} free"]
      meeting_point: ["where do we meet", "where does it set off from"]
    superlatives: {minutes asc: ["shortest tour?"], price asc: ["which costs least"]}
    intents:
      find: {aliases: [list_tours], description: find a tour, action: search, requires: [], optional: [subject, language, minutes], open: ["what tours do you run", "any guided things", "I'm curious about your tours", "tour options", "suggest a tour"], say: ["{subject} in {language}", "anything on {subject} under {minutes<=} minutes", "My in-laws speak only {language}; is there a tour for them?", "{language} tour {minutes<=} min tops", "not {subject!} but otherwise easy", "more about {tour} pls", "kid is obsessed w {subject=ancient history:pharaohs and romans} and lasts {minutes<=} mins at best", "{subject} {language=ANY:whichever language} {minutes>=} minutes plus"]}
      book: {aliases: [reserve_places], description: reserve places, action: record, requires: [tour, date, time, visitors, email], optional: [needs], open: ["book a tour", "may I reserve places", "sign us up", "want to join a tour", "put our names down"], say: ["{tour} {date} {time} {visitors} people", "{visitors} spots on {tour} {email}", "I teach Year 5 and wish to bring {visitors} on {date} at {time}.", "book {tour} with {needs}", "{time} {date} for {visitors=1:myself}", "can {visitors} of us tag along on {tour} {date}", "{email} {tour} {date} need {needs}", "reserve the {time} {tour}"]}
    changes: ["{visitors} not {visitors^}", "{date^} clashes so {date}", "no need for {needs!} now", "oh and {needs}", "{needs} rather than {needs!}", "we did {tour!} last time", "{language=NULL:drop the language requirement}", "switch from {tour^} to {tour}"]
    asides: ["I studied French at school, forgot it all", "that vase is 3000 years old apparently", "saw you on telly {day~}", "my aunt volunteered here 15 years"]
faq: ["is general admission free", "are you closed {day~}", "can I take photos", "how late can tours be cancelled", "I'm told backpacks aren't allowed", "do guides expect tips", "is the cafe open at {time~}", "are there group prices"]
unrelated: ["can you value my painting", "I want to donate some coins", "city bus tour {day~}", "order a print from the shop"]
