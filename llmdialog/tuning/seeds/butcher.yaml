description: Meat orders and butchery classes at Hogben and Daughters
domains:
  meat:
    aliases: [counter, orders]
    description: meat put by for collection
    slots:
      cut: {type: enum, aliases: [joint], values: [brisket, pork belly, leg of lamb, topside, beef mince, gammon], synonyms: {beef mince: [ground beef]}, unknown: [ostrich, goat shoulder], nouns: [cut, joint], ask: ["Which cut?"], parts: ["some {cut}", "a nice bit of {cut}", "{cut}", "{cut} if it's good this week"]}
      kilos: {type: number, aliases: [weight_kg], minimum: 1, maximum: 8, nouns: [weight], ask: ["What weight, in kilos?"], parts: ["{kilos}kg", "roughly {kilos} kilos", "no more than {kilos<=} kg", "{kilos=1:a kilo}", "{kilos=1.5:a kilo and a half}"]}
      sausages: {type: integer, aliases: [links], minimum: 2, maximum: 36, nouns: [sausages], ask: ["How many sausages?"], parts: ["{sausages} sausages", "and {sausages} bangers", "{sausages=12:a dozen sausages}", "sausages x{sausages}"]}
      prep: {type: list, aliases: [preparation], values: [boned, rolled, scored, trimmed, marinated, vacuum packed], unknown: [smoked], nouns: [preparation], ask: ["How would you like it prepared?"], parts: ["{prep}", "have it {prep}", "not {prep!}", "{prep=trimmed:with the fat cut off}"]}
      day: {type: date, aliases: [collect_on], nouns: [collection day], ask: ["When will you collect?"], parts: ["in for it {day}", "collect {day}", "put by till {day}", "{day=course.day:I'll take it home the day of my class}"]}
      phone: {type: phone, nouns: [number], ask: ["A contact number?"], parts: ["tel {phone}", "bell me on {phone}", "{phone} if there's a snag", "{phone=course.phone:number as for the class}"]}
    intents:
      order: {aliases: [put_by], description: order meat, action: record, requires: [cut, kilos, day, phone], optional: [sausages, prep], open: ["can you put something by for me", "need a joint", "in-laws coming, I need meat"], say: ["{kilos}kg {cut} {prep}", "{cut} {day} {phone}", "feeding 10 on {day~} so I'll fetch the {cut} {day}", "I should like {kilos} kilos of {cut}, {prep}, if you would.", "recipe says 4 hrs at 150 and {kilos} kg {cut} so that pls", "sir you keep for me {cut}, weight {kilos} kilo", "{sausages} snags + {cut}", "the {cut~} was lovely, this time {cut}", "{cut} plz but dont want it {prep!}", "smoker's ready, just lacking {cut}, {kilos>=} kg minimum"]}
    changes: ["oven's small, {kilos} kg", "could it be {prep} as well", "don't bother getting it {prep!}", "husband says {cut}", "sausages up to {sausages}", "can't get to you {day^}, {day} ok?", "landline's dead, try {phone}", "{sausages=NULL:strike the sausages}", "{kilos} kilos and {sausages} sausages, got them muddled", "{cut} in place of the {cut^}"]
    asides: ["Dad shopped with you for 40 years", "we sit down at {time~}", "my daughter's gone vegan", "the supermarket's {cut~} was like rubber", "Nigel does the carving"]
  course:
    aliases: [classes, workshops]
    description: a butchery class
    slots:
      topic: {type: enum, aliases: [workshop], values: [sausage making, whole lamb, knife skills, curing bacon], unknown: [fish filleting], nouns: [class], ask: ["Which class?"], parts: ["the {topic} one", "{topic}", "keen on {topic}", "{topic=ANY:any class really}"]}
      places: {type: integer, aliases: [attendees], minimum: 1, maximum: 6, nouns: [places], ask: ["How many places?"], parts: ["{places} places", "{places} aprons", "{places=1:on my own}", "{places=2:me and my brother}"]}
      day: {type: date, nouns: [class date], ask: ["Which date?"], parts: ["the one on {day}", "{day} session", "free {day}", "{day=meat.day:the day I pick up my meat}"]}
      phone: {type: phone, nouns: [mobile], ask: ["Your mobile?"], parts: ["mobile {phone}", "reach me {phone}", "whatsapp {phone}", "{phone=meat.phone:same number as on the meat order}"]}
    intents:
      enrol: {aliases: [join_class], description: book a class, action: record, requires: [topic, places, day, phone], open: ["put me on a course", "teach me butchery", "want to join a workshop"], say: ["{topic} class {day} x{places}", "always wanted to learn {topic}, sign me up", "stag do, {places} of us, {topic}", "Please enrol me for {day}; my number is {phone}.", "I want study {topic} with you", "no meat today, just {places} spots on {topic}", "did {topic~} in 2024, now its {topic}", "wkshop {day} {phone}", "Jo turns 40 so {places=2:she and I} are doing your class {day}", "{places} beginners for {day}"]}
    changes: ["one dropped out, {places} places", "rather learn {topic}", "on shift {day^}. class on {day}?", "new phone: {phone}", "too squeamish for {topic!}", "{places=1:it'll only be me now}", "{topic} on {day} is what i meant", "{day=NULL:leave the date off for now}", "grown from {places^} to {places}", "text my wife instead {phone}"]
    asides: ["I'm left handed", "watched about 50 videos on it", "I clock off at {time~}", "grandad kept 3 pigs", "it's a present from Lou"]
faq: ["is your brisket grass fed", "gammon price per kilo?", "how long does a class last", "what's in the sausages", "do you charge to have it boned", "I'm told you hang beef 28 days", "shop open {day~}?", "minimum age for knife skills", "how long does mince keep", "are aprons provided", "do you give out dog bones", "which farm is the lamb from"]
unrelated: ["2 fillets of cod please", "deliver a veg box", "my cooker's broken", "sign me up for pottery {day~}", "vet for my sheep", "steakhouse table at {time~}"]
