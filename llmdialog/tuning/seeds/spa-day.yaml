description: Spa days and lunches at Stillwater Hall
domains:
  spa:
    aliases: [packages, retreats]
    description: a day at the spa
    key: package
    slots:
      package: {type: enum, aliases: [experience], values: [Twilight Escape, Forest Ritual, Bump Bliss, Ocean Reset, Grand Indulgence], nouns: [package], ask: ["Which package?"], parts: ["the {package}", "{package} package", "tempted by {package}, go on", "doing {package}"]}
      focus: {type: enum, aliases: [theme], values: [massage, skin care, detox, sleep, pregnancy], unknown: [weight loss], nouns: [focus], ask: ["What should the day focus on?"], parts: ["focused on {focus}", "mainly {focus}", "a {focus} theme", "{focus=pregnancy:for a mum to be}"], questions: ["what's (it|{package}) geared to"]}
      price: {type: number, minimum: 45, maximum: 280, nouns: [price], ask: ["Budget per person?"], parts: ["{price<=}pp max", "less than £{price<=} each", "at least £{price>=}", "no dearer than {price<=}"], questions: ["price of (that|{package})?"]}
      add_ons: {type: list, aliases: [extras], values: [scalp massage, skin peel, mud wrap, reflexology, prosecco], unknown: [botox], nouns: [add-ons], ask: ["Any add-ons?"], parts: ["{add_ons} as extra", "tack on {add_ons}", "pass on the {add_ons!}", "including {add_ons}"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 10, nouns: [guests], ask: ["How many of you?"], parts: ["{people} people", "{people} robes", "{people=1:solo}", "{people=3:me and my two sisters}"]}
      day: {type: date, nouns: [date], ask: ["Which date?"], parts: ["on {day}", "{day}", "we're all free {day}", "{day=lunch.day:the day we have lunch booked}"]}
      name: {type: text, fill: person, aliases: [lead_guest], nouns: [name], ask: ["The lead guest's name?"], parts: ["lead guest {name}", "in the name {name}", "I'm {name}", "{name=lunch.name:same name as lunch}"], answers: ["that'd be me, {name}"]}
    info: {hours: ["how long does (it|{package}) last"], includes: ["what do you get with (that|{package})"]}
    superlatives: {hours desc: ["longest one?"], price asc: ["which is kindest on the wallet"]}
    intents:
      find: {aliases: [browse_packages], description: find a package, action: search, requires: [], optional: [focus, price], open: ["what spa days do you do", "frazzled. options?"], say: ["{focus} packages", "ideas up to {price<=} each", "wife's 50 on {day~}, she's into {focus}, suggestions", "Could you outline your {focus} days below £{price<=}?", "what programs exist for {focus}", "anything not about {focus!}", "{focus=sleep:havent slept in weeks, is there one for that}", "hen do ideas {price<=} a head tops", "wot u got 4 {focus}", "bonus came, show me {price>=} plus"]}
      book: {aliases: [reserve_spa], description: book a spa day, action: record, requires: [package, people, day, name], optional: [add_ons], open: ["book us a spa day", "reserve me some pampering"], say: ["{package} x{people} {day}", "{people} tired nurses want {package}", "I would like to reserve {package} with {add_ons}.", "exams end {day~} so spa {day}, {name}", "we {people} friends take {package} please", "{day} {package} {people=2:for my husband and me}", "asked 8, {people} said yes, book the spa {day}", "{name} - {package} + {add_ons}", "{package} pls, hold the {add_ons!}", "pencil {people} in for the spa {day}"]}
    changes: ["upgrade to {package}", "Bex is in too so {people}", "treat us to {add_ons} as well", "cross off {add_ons!}", "{day} suits the others better", "more of a {focus} day on reflection", "trim budget to {price<=}", "lead guest becomes {name}", "{focus=ANY:any theme is ok}", "{people} guests not {people^}"]
    asides: ["first break in 2 years", "Mum has the kids till {time~}", "Jess did {package~} and glowed", "it's a 45 minute drive", "back at work {day~}"]
  lunch:
    aliases: [orangery, dining]
    description: lunch in the orangery
    slots:
      seats: {type: integer, aliases: [diners], minimum: 1, maximum: 10, nouns: [diners], ask: ["How many for lunch?"], parts: ["{seats} eating", "{seats} seats", "lay for {seats}", "{seats=spa.people:everyone on the spa booking}"]}
      day: {type: date, nouns: [day], ask: ["Lunch on which day?"], parts: ["{day}", "eating {day}", "for {day}", "{day=spa.day:on our spa day}"]}
      time: {type: time, nouns: [lunch time], ask: ["What time?"], parts: ["at {time}", "peckish by {time}", "{time} table", "say {time}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Under which name?"], parts: ["under {name}", "table name {name}", "for {name}", "{name=spa.name:under the lead guest}"], answers: ["pop it as {name}"]}
    intents:
      reserve: {aliases: [book_lunch], description: reserve a lunch table, action: record, requires: [seats, day, time, name], open: ["we'll want feeding", "lunch table please"], say: ["lunch {seats} {time}", "massage ends {time~} so lunch {time}", "Might {seats} of us dine in the orangery on {day}?", "only eating, no treatments, {day} {time}", "we like to eat at {time}, {seats} persons", "orangery {day} {name}", "{seats=2:mum n me} for a bite {day}", "6 at the spa but {seats} staying for food", "{name} needs a table {time}", "food {day} round {time}?"]}
    changes: ["eat at {time} instead", "{seats} for lunch now", "lunch moves to {day}", "table in {name}'s name rather", "{time^} overlaps the facial, {time}", "{seats=1:I'll be lunching alone}", "not {day!} after all", "{seats} at {time}, final", "{time=ANY:seat us whenever}", "one more chair, making {seats}"]
    asides: ["skipped breakfast", "Nina's been veggie 10 years", "train home is {time~}", "I loved the soup in May", "diet resumes {day~}"]
faq: ["can we lunch in robes", "is a mud wrap ok with eczema", "towels provided?", "minimum age", "how warm is the pool", "I understand massage is avoided early in pregnancy", "do packages include parking", "can phones be used", "do you open {day~}", "what's the refund policy on bookings", "vegan menu?", "can guests stay past {time~}"]
unrelated: ["install a hot tub", "physio for my shoulder", "train to Bath {day~}", "babysitter from {time~}", "send flowers to my mum", "book a round of golf"]
