description: Celebration cakes and baking classes at Crumb and Kettle
domains:
  cake:
    aliases: [cake_order, custom_cakes]
    description: ordering a cake
    slots:
      flavour: {type: enum, aliases: [sponge, flavor], values: [chocolate, red velvet, lemon drizzle, carrot, vanilla, coffee and walnut], synonyms: {chocolate: [choc]}, unknown: [matcha, durian], nouns: [flavour], ask: ["Which flavour?"], parts: ["{flavour}", "{flavour} sponge", "anything but {flavour!}", "{flavour=ANY:bakers choice of flavour}"]}
      servings: {type: integer, aliases: [portions], minimum: 6, maximum: 80, nouns: [size, portions], ask: ["How many should it serve?"], parts: ["to serve {servings}", "{servings} slices", "{servings=12:enough for a dozen}"]}
      decorations: {type: list, values: [sprinkles, fresh berries, gold leaf, candles, macarons, sugar flowers], unknown: [sparklers, photo print], nouns: [decorations], ask: ["Any decorations?"], parts: ["topped with {decorations}", "{decorations} on it", "no {decorations!}"]}
      inscription: {type: text, aliases: [piping, wording], fill: [Happy Birthday Mo, Finally 18, Good luck Priya, Its a girl, Sorry you're leaving, Best Grandad Ever, 40 and fabulous, You did it, Mr and Mrs Okoye, Bon voyage], nouns: [writing, wording], ask: ["Any writing on top?"], parts: ["saying {inscription}", "pipe {inscription} on top", "it should read '{inscription}'"]}
      gluten_free: {type: boolean, nouns: [gluten free option], ask: ["Does it need to be gluten free?"], parts: ["{gluten_free=yes:GF}", "{gluten_free=yes:has to suit a coeliac}", "{gluten_free=no:normal flour is fine}"]}
      date: {type: date, aliases: [collect_on], nouns: [collection day], ask: ["When do you need it?"], parts: ["for {date}", "collecting {date}", "{date=class.day:same day as my class}"]}
      phone: {type: phone, nouns: [number], ask: ["Best number for you?"], parts: ["text {phone} when its done", "mob {phone}", "im on {phone}"]}
    intents:
      order_cake:
        aliases: [custom_cake]
        description: order a cake
        action: record
        requires: [flavour, servings, date, phone]
        optional: [decorations, inscription, gluten_free]
        open: ["need a birthday cake", "can you make me a cake", "cake order", "my attempt collapsed so i need to buy one", "I should like to order a celebration cake"]
        say: ["{flavour} cake {servings} people {date}", "my boy is 7 on saturday and wants {flavour} with {decorations}", "{gluten_free=yes:gluten free} {flavour} for {date} call {phone}", "cake for {servings} that says {inscription}", "{date} pick up, {flavour}, {decorations}, serves {servings}", "could u do a {flavour} one w {inscription} written on", "leaving do on {date} need cake for {servings} no {decorations!}", "{phone} cake order {flavour} {servings} portions"]
    changes: ["shes gone off {flavour^}, {flavour} please", "{servings} portions not {servings^}", "lose the {decorations!}", "add {decorations} too", "replace {decorations!} with {decorations}", "{inscription=NULL:no writing after all}", "have it say {inscription} instead", "need the cake {date} now"]
    asides: ["you did our wedding 6 years ago", "personally i prefer {flavour~} but its not my party", "the bouncy castle comes at {time~}", "my oven died {day~}"]
  class:
    aliases: [workshops, baking_school]
    description: baking classes
    key: course
    slots:
      course: {type: enum, aliases: [workshop], values: [Sourdough from Scratch, Perfect Croissants, Bagel Boot Camp, Piping for Show, Proper Pies, Nordic Buns, Choux Masterclass, Focaccia and Friends], nouns: [class, course], ask: ["Which class?"], parts: ["{course}", "the {course} one", "sign me up for {course}"]}
      level: {type: enum, values: [beginner, intermediate, advanced], nouns: [level], ask: ["What level?"], parts: ["{level} level", "{level=beginner:never baked in my life}", "{level=ANY:any level}"], questions: ["what level is (it|{course})"]}
      fee: {type: number, minimum: 30, maximum: 150, nouns: [fee], ask: ["Any limit on price?"], parts: ["up to £{fee<=}", "cheaper than {fee<=}", "{fee=ANY:dont mind the cost}"], questions: ["whats it cost"]}
      day: {type: date, nouns: [class date], ask: ["Which day?"], parts: ["on {day}", "the {day} session", "{day=cake.date:the day i collect the cake}"]}
      places: {type: integer, minimum: 1, maximum: 8, nouns: [places], ask: ["How many places?"], parts: ["{places} (spots|places)", "{places=2:me and my mum}", "{places=1:coming on my own}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["{email}", "confirm to {email}", "email is {email}"]}
    info: {duration: ["how long does (it|{course}) run"], tutor: ["who teaches it"]}
    superlatives: {fee asc: ["cheapest class?"]}
    intents:
      find_class:
        description: look for a class
        action: search
        requires: []
        optional: [level, fee]
        open: ["what classes do you run", "fancy learning to bake", "any workshops", "show me your courses", "looking for a baking lesson"]
        say: ["{level} classes under {fee<=}", "anything for {level=beginner:total newbies}", "im {level} ish and can spend £{fee<=}", "workshops {fee<=} or less {level=ANY:whatever level}", "not {level!} what other classes", "got a {level} course?", "{level=advanced:your hardest classes} max {fee<=}", "baking lessons below £{fee<=}"]
      enrol:
        aliases: [book_class]
        description: book places on a class
        action: record
        requires: [course, day, places, email]
        open: ["id like to enrol", "book a class", "put me down for a workshop", "wanna sign up", "can i reserve a spot on a course"]
        say: ["{course} {day} {places} places", "book {places=2:me and the wife} on {course}", "{email} signing up for {course}", "{places} of us want to do the class on {day}", "hen do of {places} for {course} on {day} pls", "enrol me {day} {email}", "{places=1:one ticket} {course}", "been meaning to do {course} for 2 years, book me for {day}"]
    changes: ["{day} instead of {day^} for the class", "was {places^} now {places}", "switch us to {course}", "wrong email its {email}", "{fee=NULL:drop the price limit}", "{level^} sounds wrong for me try {level}", "not {course!}", "cant do {day!}"]
    asides: ["my starter is 3 years old", "ive watched 12 series of bake off", "my friend did {course~} once", "i work til {time~} most days"]
faq: ["how much notice for a cake", "is the kitchen nut free", "do i bring an apron", "shut on {day~} i presume", "refund if i cancel a class?", "how long will a cake keep", "do candles cost more", "wheres the nearest car park"]
unrelated: ["hire a clown for {day~}", "can you fix my oven", "book the village hall", "i want driving lessons"]
