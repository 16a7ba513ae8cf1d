description: Cuts and colour at Fringe Benefits hair salon
domains:
  salon:
    aliases: [hair, stylists, appointments]
    description: hair appointments
    key: stylist
    slots:
      stylist: {type: enum, aliases: [hairdresser, staff_member], description: who does the hair, values: [Jade Okafor, Marco Bellini, Priya Nair, Tom Ashworth, Mei Lin, Carly Dunne, Andre Baptiste, Roisin Kelly, Sofia Reyes], unknown: [Gary Platt, Nicole Shaw], nouns: [stylist, hairdresser], ask: ["Who would you like to see?", "Which stylist?"], parts: ["with {stylist}", "{stylist} if (free|poss|available)", "I usually have {stylist} so same again", "w/ {stylist}", "{stylist=ANY:whoever's free}"]}
      level: {type: enum, aliases: [grade, seniority], values: [junior, senior, director], synonyms: {junior: [trainee, apprentice]}, nouns: [level, grade], ask: ["Junior, senior or director?"], parts: ["a {level} stylist", "{level} level", "{level=junior:someone who's still learning is fine}", "{level=ANY:don't mind how experienced}"], questions: ["what level is {stylist}", "are they senior or what"]}
      price: {type: number, aliases: [cost, rate], minimum: 15, maximum: 140, nouns: [price, budget], ask: ["What's your budget?"], parts: ["under £{price<=}", "{price<=} quid tops", "can't go over ${price<=}", "{price=ANY:money's no object}"], questions: ["how much does {stylist} charge", "whats the damage"]}
      services: {type: list, aliases: [treatments], description: what is to be done, values: [dry cut, blow dry, highlights, balayage, root tint, fringe trim, perm, toner, beard trim], synonyms: {blow dry: [blowout], fringe trim: [bang trim], highlights: [foils]}, unknown: [manicure, dreadlocks, spray tan], nouns: [services, treatments], ask: ["What are you having done?"], parts: ["for {services}", "just {services}", "{services} needed", "{services=root tint:my greys are coming through and need covering}"]}
      day: {type: date, aliases: [date], nouns: [day, date], ask: ["Which day suits?"], parts: ["on {day}", "{day}", "{day} ideally", "I'm off work {day} so then"]}
      time: {type: time, aliases: [start_time], nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time}", "{time} ish", "@ {time}"], answers: ["I can get there for {time}"]}
      client: {type: text, fill: person, aliases: [client_name, name], description: who the appointment is for, nouns: [name], ask: ["Who is it for?", "Name please?"], parts: ["name's {client}", "it's for my (mum|son|wife), {client}", "this is {client} btw", "put it under {client}"]}
      first_visit: {type: boolean, aliases: [new_client], nouns: [first visit], ask: ["Is this your first visit?"], parts: ["{first_visit=yes:never been before}", "{first_visit=yes:new client}", "{first_visit=no:I'm a regular}", "{first_visit=no:been coming for years}"]}
      ref: {type: text, fill: code, aliases: [booking_code], nouns: [reference, booking code], ask: ["What's the booking reference?"], parts: ["ref {ref}", "the text says {ref}", "booking no {ref}"]}
    info:
      specialty: ["what's {stylist} best at", "are they any good with curls"]
      rating: ["what are the reviews like for {stylist}", "how many stars"]
    superlatives: {price asc: ["who's cheapest", "least expensive one?"], rating desc: ["who's your best", "top rated stylist?"]}
    intents:
      find:
        aliases: [find_stylist, browse]
        description: look for a stylist
        action: search
        requires: []
        optional: [level, price]
        open: ["who works there", "looking for a new hairdresser", "can you recommend someone", "what stylists have u got", "mine's moved away and I dunno who to pick"]
        say: ["{level} stylist under £{price<=}", "any {level} ones?", "who've you got for {price<=} or less", "bit skint so max {price<=} and {level} is fine", "show me stylists, {level!} is a no though", "want someone good, {price>=} and up, {level}", "{level=ANY:any level} long as its below ${price<=}", "hiya which of your team are {level}"]
      book:
        aliases: [book_appointment, reserve]
        description: book an appointment
        action: record
        requires: [stylist, services, day, time, client]
        optional: [first_visit]
        open: ["need my hair doing", "can I (book in|get an appt)", "hiya hun can u squeeze me in", "I'd like to schedule an appointment", "my hair is a state, book me in"]
        say: ["{services} {day} {time} {stylist}", "{client} here can i see {stylist} on {day} for {services}", "booking for my daughter {client}, I'm her mum Sandra Pike, {services} at {time}", "{stylist} for {client} {day}", "my mate Joanne Webb said ask for {stylist} so thats who i want, {services}, {first_visit=yes:my first time with you}", "{time} {day} pls name {client} stylist {stylist}", "got a wedding {day~} so need {services} on {day}", "Good morning, might {stylist} fit my husband {client} in at {time}?", "had {stylist~} last time but id like to try {stylist} for {services}"]
      cancel:
        aliases: [cancel_appointment]
        description: cancel an appointment
        action: record
        requires: [ref]
        optional: [client]
        open: ["need to cancel", "cant make my appointment sorry", "pls take me out the diary", "something's come up, I won't be coming", "cancel my hair appt"]
        say: ["cancel {ref}", "{client} {ref} cant come", "so sorry kids are ill have to cancel {ref}", "{ref} cancel pls name is {client}", "my nan {client} is in hospital so call off her appointment, {ref}", "scrap booking {ref} ta", "it's {client}, I need to cancel, code was {ref} I think", "won't be needing {ref} any more"]
    changes: ["not {stylist^}, {stylist}", "{time} rather than {time^}", "cant do {day^} after all how about {day}", "oh add {services} too", "skip the {services!}", "swap the {services!} for {services}", "anyone but {stylist!}", "{price=NULL:forget the budget}", "sorry its for {client} not {client^}"]
    asides: ["last had it cut 7 months ago", "my sister swears by {stylist~}", "it's about 14 inches long now", "I've got a date {day~} eek"]
faq: ["do I need a patch test", "is there a fee if I cancel late", "are you open on {day~}", "do u do student discount", "I was wondering about parking", "can I bring my baby", "what products do you use", "not sure whether you take card"]
unrelated: ["can I get my nails done {day~}", "book me a massage", "do my dog's fur", "order me a taxi for {time~}"]
