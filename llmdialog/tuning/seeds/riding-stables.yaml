description: Foxglove riding stables
domains:
  lessons:
    aliases: [riding_school, tuition]
    description: riding lessons for children
    slots:
      child: {type: text, fill: [Poppy, Arjun, Isla, Mateo, Freya, Noah, Amara, Lily-Rose, Zainab, Finn, May, Oskar], aliases: [rider], description: the child's name, nouns: [child's name], ask: ["What's the child's name?"], parts: ["for my little one {child}", "rider is {child}", "{child} will be riding", "my kid's {child}"], answers: ["{child}, our youngest", "goes by {child}"]}
      parent: {type: text, fill: person, aliases: [guardian], description: the parent's name, nouns: [parent's name], ask: ["And your name?"], parts: ["I'm the parent, {parent}", "my own name is {parent}", "guardian {parent}", "thanks, {parent}"], answers: ["{parent}, different surname", "I am {parent}"]}
      age: {type: integer, minimum: 4, maximum: 17, nouns: [age], ask: ["How old?"], parts: ["aged {age}", "{age} yrs old", "she turned {age}", "he's {age}"]}
      height: {type: integer, minimum: 100, maximum: 185, description: height in cm, nouns: [height], ask: ["How tall, in cm?"], parts: ["{height} cm", "{height} tall", "height {height}", "stands {height} centimetres"]}
      weight: {type: integer, minimum: 15, maximum: 80, description: weight in kg, nouns: [weight], ask: ["And weight in kilos?"], parts: ["{weight} kg", "weighs {weight}", "about {weight} kilos", "weight {weight}"]}
      level: {type: enum, aliases: [experience], values: &l [beginner, intermediate, advanced], synonyms: {beginner: [novice]}, nouns: [level], ask: ["What level?"], parts: ["{level} level", "{level=beginner:never sat on a horse}", "{level=advanced:already competes}", "I'd say {level}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}", "{day=hacks.day:same day as the trek}", "{day} would be grand"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} class", "{time=hacks.time:at the same time as the trek}", "later than {time>=}"]}
    intents:
      book: {aliases: [book_lesson], description: book a child's lesson, action: record, requires: [child, parent, age, day, time], optional: [height, weight, level], open: ["riding lesson for my child", "my daughter wants to learn to ride"], say: ["lesson {child} age {age} {height} cm {weight} kg", "{child} has begged for lessons since Christmas, {day}?", "I am {parent}. I should like a lesson for my child {child}, who is {age}.", "my son have {age} years, {level=beginner:first time on pony}, can learn?", "{day} {time} {level} lesson", "not for {child~} this time, the lesson's for {child}", "teach {child} {day=hacks.day:the day I'm out trekking}", "{weight} kilos, {height} tall, {age} yo, lesson pls", "school's out at {time~} so a lesson at {time}", "{parent} booking tuition for {child}"]}
    changes: ["measured again, {height} cm", "more like {weight} kg", "she's {age}, I'm losing track", "put him in {level}", "swimming's on {day^}, so {day}", "{time} rather than {time^}", "{child} is taking the place of {child^}", "parent should be {parent}", "{weight=NULL:delete the weight, I'm guessing}", "{day=hacks.day:line it up with the trek day}"]
    asides: ["I rode until I was 15", "she owns 23 toy ponies", "half term starts {day~}", "bedtime's {time~}", "Grandma's paying"]
  hacks:
    aliases: [treks, trail_rides]
    description: guided rides out
    key: route
    slots:
      route: {type: enum, aliases: [trail], values: [Bluebell Loop, Beach Gallop, High Moor, Pub Ride, Mill Stream Amble, Drovers Way], nouns: [route], ask: ["Which route?"], parts: ["the {route}", "doing {route}", "{route} takes my fancy", "out on {route}"]}
      level: {type: enum, aliases: [ability], values: *l, nouns: [level], ask: ["How experienced are you?"], parts: ["for {level} riders", "{level=beginner:we're total newbies}", "{level=lessons.level:same level as the lesson}", "nothing {level!}"], questions: ["what standard is {route}"]}
      hours: {type: integer, aliases: [duration], minimum: 1, maximum: 6, nouns: [length], ask: ["How many hours?"], parts: ["{hours} hours", "under {hours<=} hrs", "{hours=ANY:long or short}", "{hours=1:an hour}"], questions: ["how long are you in the saddle"]}
      riders: {type: integer, aliases: [people], minimum: 1, maximum: 8, nouns: [number of riders], ask: ["How many riders?"], parts: ["{riders} riders", "{riders} horses", "{riders=2:me and my fella}", "{riders} of us riding"]}
      day: {type: date, nouns: [day], ask: ["Riding out when?"], parts: ["for {day}", "riding {day}", "{day=lessons.day:on the lesson day}", "{day} weather permitting"]}
      time: {type: time, nouns: [time], ask: ["Setting off at?"], parts: ["off at {time}", "mounting up {time}", "{time=lessons.time:same time as the lesson}", "{time} departure"]}
    info:
      price: ["what's it per rider", "how much is {route}"]
      terrain: ["is there road work on it"]
    superlatives: {hours asc: ["shortest one?"]}
    intents:
      find: {aliases: [browse_treks], description: find a route, action: search, requires: [level], optional: [hours], open: ["what treks do you do", "show me the trail rides"], say: ["{level} hacks {hours} hrs", "not ridden in 20 years, call me {level}, which trails?", "Which rides last {hours<=} hours or less? We are {level}.", "what tour on horse is for {level}", "{hours=ANY:any length}, just {level=beginner:suitable for first timers}", "want a proper trek, {hours>=} hours plus", "routes that aren't {level!}", "is {route} any good", "trek options {level=lessons.level:at that same level}", "my bum can take {hours<=} hours max, options?"]}
      book: {aliases: [book_trek], description: book a trek, action: record, requires: [route, riders, day, time], open: ["book a trek", "saddle us up for a hack"], say: ["{route} {riders} riders {day}", "hen party of {riders} for the {route}", "Please reserve the {route}. We could set off at {time} on {day}.", "I'll hack out {day=lessons.day:the same day} {time=lessons.time:while the lesson's on}", "we want {riders} horse for trek {day}", "{riders=1:me solo}, {route}", "7 in the cottage but only {riders=3:three} trekking", "{time} {day} trek bk pls", "did {route~} in June, book {route}", "{route} at {time}, sign us up"]}
    changes: ["{riders} riders, one chickened out", "{route} instead", "I oversold us, {level}", "cut it to {hours} hours", "set off {time}", "trek {day}, not {day^}", "not {route!}", "{hours=NULL:ignore the length}", "{time=lessons.time:match the lesson time}", "{route^} sounds scary, {route}"]
    asides: ["fell off a camel in 2012", "we leave the area {day~}", "I watch too many westerns", "sun sets at {time~} now", "Becky's allergic to hay"]
faq: ["are hats provided", "what's the weight limit", "do lessons go ahead in rain", "what should a beginner wear", "I take it parents can watch", "is the yard open at {time~}", "how many horses have you", "are treks led by an instructor", "can we feed the ponies", "is there a show on {day~}", "are you licensed", "youngest age you teach?"]
unrelated: ["buy a pony", "tenner on the {time~} at Ascot", "my horse needs shoeing", "quad biking {day~}", "deliver manure", "carriage for a funeral"]
