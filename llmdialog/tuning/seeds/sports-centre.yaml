description: Millbank Sports Centre, courts and fitness classes
domains:
  courts:
    aliases: [facilities, court_hire]
    description: hiring a court or pitch
    slots:
      sport: {type: enum, aliases: [activity], values: [badminton, squash, tennis, five-a-side, basketball, table tennis, pickleball], synonyms: {table tennis: [ping pong], five-a-side: [5 a side]}, unknown: [polo, ice hockey], nouns: [sport], ask: ["Which sport?"], parts: ["for {sport}", "{sport}", "{sport=five-a-side:a footy kickabout}", "{sport=basketball:to shoot some hoops}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}", "{day=classes.day:same day as my class}"]}
      start: {type: time, aliases: [from_time], nouns: [start time], ask: ["Starting at?"], parts: ["from {start}", "on court at {start}", "{start} start"]}
      finish: {type: time, aliases: [until_time], nouns: [finish time], ask: ["Until when?"], parts: ["(till|until) {finish}", "off by {finish}", "finishing {finish}"]}
      indoor: {type: boolean, nouns: [indoor court], ask: ["Do you want it indoors?"], parts: ["{indoor=yes:inside}", "{indoor=no:outdoors}", "{indoor=ANY:in or out}", "{indoor=yes:out of the rain}"]}
      gear: {type: list, aliases: [equipment], values: [rackets, balls, bibs, shuttlecocks, towels, scoreboard], unknown: [trainers], nouns: [equipment], ask: ["Borrowing any gear?"], parts: ["need to borrow {gear}", "with {gear}", "we've our own {gear!}"]}
      member: {type: text, fill: code, aliases: [member_id], nouns: [membership number], ask: ["Membership number?"], parts: ["member {member}", "my card no is {member}", "{member=classes.member:same membership as for the class}"]}
    intents:
      hire: {aliases: [book_court], description: hire a court, action: record, requires: [sport, day, start, member], optional: [finish, indoor, gear], open: ["need a court", "any courts free", "I'd like to hire a court", "court booking", "can we get a game in"], say: ["{sport} {day} {start}-{finish}", "{indoor=yes:indoor} {sport} at {start} member {member}", "Is a {sport} court free on {day} from {start} until {finish}?", "{day} {sport} need {gear}", "court {day=classes.day:that same day} {start} for {sport}", "{member} {sport} {start}", "me n dave fancy {sport} {day} {indoor=no:outside}", "got to be off by {finish} so {sport} from {start}"]}
      cancel: {aliases: [release_court], description: cancel a court, action: record, requires: [member, day], optional: [sport], open: ["cancel my court", "we can't play", "give up our slot", "game's off", "I need to release a court booking"], say: ["cancel {sport} {day}", "{member} cancel {day}", "pulled a hammy, scrap my {sport} court", "Please cancel the court held under {member} for {day}.", "not coming {day} free up the court", "call off {sport} member {member}", "{day} court no longer needed {member}", "unbook {sport} on {day}"]}
    changes: ["start {start} not {start^}", "extend to {finish}", "{sport^} is boring lets do {sport}", "don't need {gear!}", "plus {gear}", "{gear} not {gear!}", "{finish=NULL:leave the end time open}", "{day} instead of {day^}"]
    asides: ["lost 6-0 last week", "the tennis is on telly {day~}", "I'm 52 and feeling it", "I clock off at {time~} most days"]
  classes:
    aliases: [fitness, group_exercise]
    description: fitness classes
    key: class
    slots:
      class: {type: enum, aliases: [session], values: [Sunrise Flow, Spin 45, Legs Bums and Tums, Aqua Blast, Kettlebell Club, Boxfit Basics, Silver Circuits, Deep Stretch], nouns: [class], ask: ["Which class?"], parts: ["{class}", "into {class}", "I'll try {class}"]}
      intensity: {type: enum, aliases: [effort], values: [gentle, moderate, intense], nouns: [intensity], ask: ["How hard do you want to work?"], parts: ["something {intensity}", "{intensity=intense:a real killer}", "{intensity=gentle:easy on the joints}", "{intensity=ANY:any intensity}"], questions: ["how hard is {class}"]}
      fee: {type: number, aliases: [price], minimum: 3, maximum: 25, nouns: [price], ask: ["Price limit?"], parts: ["under £{fee<=}", "{fee<=} quid or less", "{fee=ANY:whatever the price}"], questions: ["how much is it"]}
      day: {type: date, nouns: [day], ask: ["Which day for the class?"], parts: ["on {day}", "{day}", "{day=courts.day:the day we've got the court}"]}
      member: {type: text, fill: code, aliases: [member_id], nouns: [membership number], ask: ["Your member number?"], parts: ["id {member}", "membership {member}", "{member=courts.member:on the same card}"]}
    info:
      instructor: ["who teaches it", "who takes {class}"]
      studio: ["which studio", "where's it held"]
    superlatives: {fee asc: ["cheapest class?"]}
    intents:
      find: {aliases: [find_class], description: find a class, action: search, requires: [], optional: [intensity, fee], open: ["what classes are there", "wanna get fit", "class list", "I'm looking for a workout class", "suggest a session"], say: ["{intensity} class under {fee<=}", "any {intensity} classes", "what is {class}", "I've had a new hip so {intensity=gentle:nothing strenuous}, up to £{fee<=}.", "classes {fee<=} max {intensity=ANY:hard or easy}", "a class thats not {intensity!}", "{intensity=intense:wanna be dripping} {fee=ANY:price whatever}", "like {class~} but {intensity}"]}
      join: {aliases: [book_class], description: take a place in a class, action: record, requires: [class, day, member], optional: [], open: ["book me a class", "save me a mat", "I'd like to join a session", "put me on the class list", "class signup"], say: ["{class} {day} {member}", "put me in {class} {day=courts.day:same day}", "May I join {class} on {day}?", "{member} for {class}", "space in {class}? {member=courts.member:same member number}", "class on {day} card {member}", "{day} {class} pls", "new year new me, sign me up for {class}"]}
    changes: ["{class} not {class^}", "{day^} is no good do {day}", "not {class!} again", "more {intensity} please", "{fee=NULL:ignore the price}", "misread my card it's {member}", "can go to £{fee<=}", "{intensity^} was optimistic, {intensity}"]
    asides: ["lost 4 kilos so far", "saw the physio {day~}", "my boss is intense", "did 9000 steps already"]
faq: ["do lockers take coins", "what time do you shut {day~}", "is there a charge for late cancelling", "can non members play", "I think you need non marking shoes", "how much is membership", "is {time~} off peak", "wondering if there's a creche"]
unrelated: ["tickets for the match {day~}", "restring my racket", "book a sports massage", "do you sell treadmills"]
