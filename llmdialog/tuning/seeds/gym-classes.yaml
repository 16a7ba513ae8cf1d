description: Classes at Ironworks Fitness
domains:
  classes:
    aliases: [timetable, group_fitness, sessions]
    description: fitness classes
    key: class_name
    slots:
      class_name: {type: enum, aliases: [class, session], values: [Sunrise Flow, Spin 45, Body Blast, Legs Bums and Tums, Box Fit, Aqua Tone, Kettlebell Club, Core and Restore, Friday Night Lifts], unknown: [Pole Fit, Goat Yoga], nouns: [class], ask: ["Which class?"], parts: ["{class_name}", "for {class_name}", "the {class_name} one"]}
      focus: {type: enum, aliases: [category], values: [cardio, strength, flexibility, dance], synonyms: {strength: [weights], flexibility: [stretching]}, unknown: [climbing, fencing], nouns: [type of class], ask: ["What sort of class?"], parts: ["something {focus}", "{focus}", "{focus=strength:wanna build muscle}", "{focus=ANY:any kind}"], questions: ["what kind of class is {class_name}"]}
      intensity: {type: enum, aliases: [difficulty], values: [gentle, moderate, hard], synonyms: {gentle: [easy], hard: [tough, intense]}, nouns: [intensity], ask: ["How hard?"], parts: ["{intensity}", "nothing {intensity!}", "{intensity=hard:I want to be destroyed}", "{intensity=ANY:any difficulty}"], questions: ["how tough is it", "will {class_name} kill me"]}
      price: {type: number, minimum: 4, maximum: 25, nouns: [price], ask: ["Price limit?"], parts: ["under {price<=} quid", "${price<=} or less", "{price<=} is my limit"], questions: ["how much is {class_name}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "on {day}", "the {day} one"]}
      places: {type: integer, minimum: 1, maximum: 6, aliases: [spots, people], nouns: [places], ask: ["How many places?"], parts: ["{places} spots", "{places} of us", "{places=2:me and my sister}", "{places=1:only me}", "{places=3:me plus two mates}"]}
      kit: {type: list, aliases: [hire, equipment], values: [mat, towel, gloves, cycling shoes, locker, heart monitor], unknown: [swimsuit, headphones], nouns: [kit], ask: ["Borrow any kit?"], parts: ["need to borrow {kit}", "with {kit}", "{kit} hire too"]}
      member_no: {type: text, fill: code, aliases: [membership_id], nouns: [member number], ask: ["Member number?"], parts: ["member {member_no}", "my fob says {member_no}", "id {member_no}"]}
    info:
      instructor: ["who takes {class_name}", "whos teaching"]
      minutes: ["how long is it", "how long does {class_name} go on"]
    superlatives: {minutes asc: ["shortest one?"], price asc: ["whats cheapest"]}
    intents:
      browse:
        aliases: [find_class]
        description: look for a class
        action: search
        requires: []
        optional: [focus, intensity, price]
        open: ["what classes u got", "need to get fit whats on", "show me the timetable", "fancy trying a class", "suggest a workout class"]
        say: ["{intensity} {focus} class", "any {focus} under {price<=}", "im 62 with bad knees so {intensity=gentle:something light}", "bored of {focus~} got any {focus}", "no {focus!} pls but {intensity}", "yo whats {intensity} and less than ${price<=}", "{focus} {intensity} {price<=} max", "{focus=flexibility:stiff as a board need to loosen up} what is there"]
      book:
        aliases: [reserve_spot]
        description: book a class
        action: record
        requires: [class_name, day, member_no]
        optional: [places, kit]
        open: ["book me in", "save me a spot", "put my name down for a class", "sign me up", "can i get on a class"]
        say: ["{class_name} {day} {member_no}", "{places} for {class_name} on {day}", "stick me on {class_name} {day} need {kit}", "missed {day~} so ill do {class_name} {day}", "{member_no} {class_name} x{places}", "{places=2:the wife and I} for {class_name} pls with {kit}", "loved {class_name~} now book me {class_name}", "{day} {places} places member no {member_no}"]
      drop:
        aliases: [cancel_class]
        description: give up a place
        action: record
        requires: [class_name, member_no]
        optional: [day]
        open: ["cancel my class", "cant make it give my spot away", "take me off the list", "gonna have to bail", "unbook me"]
        say: ["cancel {class_name} {day}", "{member_no} dropping out of {class_name}", "pulled a hamstring no {class_name} for me on {day}, cancel it", "take {member_no} off {class_name}", "bailing on {day} soz {member_no}", "keep {class_name~} but cancel {class_name}", "free up my {class_name} spot", "cancel {day} {class_name} member {member_no}"]
    changes: ["{places} now not {places^}", "switch from {class_name^} to {class_name}", "{day} instead", "and {kit}", "got my own {kit!}", "{kit} not {kit!}", "{intensity=NULL:forget the difficulty}", "maybe not {intensity^}, {intensity}"]
    asides: ["lost 5 kilos so far", "running a 10k {day~}", "my mate does {class_name~}", "been up since {time~}"]
faq: ["do you have showers", "is there a no show fee", "how much is membership", "what time do u open {day~}", "can under 16s join", "wondering if classes are ok when pregnant", "how late can I cancel", "is there a sauna"]
unrelated: ["book a physio", "order protein powder", "tennis court at {time~}", "make me a diet plan"]
