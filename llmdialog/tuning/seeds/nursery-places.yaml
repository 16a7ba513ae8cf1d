description: Places and show-rounds at Little Acorns day nursery
domains:
  place:
    aliases: [admissions, enrolment]
    description: a nursery place for a child
    slots:
      child: {type: text, aliases: [child_name], description: the child's name, fill: [Arlo, Maya, Noah James, Zainab, Teddy, Ivy Rose, Kacper, June, Oluwaseun, Freddie Marsh, Wren, Aarav], nouns: [child's name], ask: ["What's your child's name?"], parts: ["for {child}", "little one is {child}", "our youngest, {child}", "child: {child}"], answers: ["{child}, after a grandparent", "we went with {child}"]}
      parent: {type: text, fill: person, aliases: [guardian], nouns: [parent's name], ask: ["And your own name?"], parts: ["I'm {parent}", "parent {parent}", "guardian is {parent}", "{parent=tour.visitor:I'm the one down for the visit}"], answers: ["oh me, {parent}"]}
      age: {type: integer, aliases: [age_months], description: age in months, minimum: 3, maximum: 48, nouns: [age], ask: ["How old, in months?"], parts: ["{age} months old", "{age}mo", "{age=24:just turned two}", "{age=18:a year and a half old}"]}
      days: {type: integer, aliases: [days_a_week], minimum: 1, maximum: 5, nouns: [days a week], ask: ["How many days a week?"], parts: ["{days} days a week", "{days} days pw", "{days=5:every weekday}", "{days=2:twice a week}"]}
      start: {type: date, aliases: [start_date], nouns: [start date], ask: ["Starting when?"], parts: ["starting {start}", "from {start}", "first day {start}", "to begin {start}"]}
      drop_off: {type: time, nouns: [drop-off], ask: ["Drop-off time?"], parts: ["drop off {drop_off}", "in at {drop_off}", "we'd bring her {drop_off}", "arrives {drop_off}"]}
      pick_up: {type: time, nouns: [pick-up], ask: ["Pick-up time?"], parts: ["pick up {pick_up}", "home at {pick_up}", "fetched {pick_up}", "staying until {pick_up}"]}
      funded: {type: boolean, nouns: [funding], ask: ["Will you use funded hours?"], parts: ["{funded=yes:using funded hours}", "{funded=yes:we get the government hours}", "{funded=no:we don't qualify for funding}", "{funded=no:paying privately}"]}
    intents:
      apply: {aliases: [request_place], description: apply for a place, action: record, requires: [child, parent, age, days, start], optional: [drop_off, pick_up, funded], open: ["we need childcare", "maternity leave's nearly up, help", "apply for a place"], say: ["{child} {age} months {days} days", "I'm {parent}, mum to {child}, after a place from {start}", "back at work {day~} so want {child} settling from {start}", "We wish to register {child}, aged {age} months. Sincerely, {parent}", "my baby have {age} month, need {days} day in week", "care {drop_off} to {pick_up}, {days} days", "Ella's 6 and at school, this is for {child}", "childminder quit!! {start} onwards, {funded=yes:have a funding code}", "collect {pick_up} drop {drop_off} place for {child}", "{parent} re a space for {child}", "gran does 2 days, need u for {days} days, {funded=no:no funding}"]}
    changes: ["work agreed {days} days", "start {start} rather than {start^}", "pick up will be {pick_up}", "drop at {drop_off}, same pick up", "{age} months, baby brain", "child is {child}, {parent} is me", "{funded=yes:funding just came through}", "list the other parent, {parent}", "{pick_up=NULL:blank the pick up time}", "hours now {drop_off} till {pick_up}"]
    asides: ["she has 8 teeth", "he naps at {time~}", "jabs are {day~}", "cousin Leo went to you", "we moved house 3 weeks ago"]
  tour:
    aliases: [visits, show_round]
    description: looking round the nursery
    slots:
      visitor: {type: text, fill: person, nouns: [name], ask: ["Who shall we expect?"], parts: ["expect {visitor}", "name is {visitor}", "sign in {visitor}", "{visitor=place.parent:the parent on the application}"], answers: ["{visitor}, with a buggy"]}
      day: {type: date, nouns: [day], ask: ["Which day would you visit?"], parts: ["{day}", "pop in {day}", "visiting {day}", "bar {day!} we're flexible"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} between feeds", "after {time>=}", "near {time}"]}
      rooms: {type: list, aliases: [areas], values: [baby room, toddler room, preschool, garden, kitchen], unknown: [swimming pool], nouns: [rooms], ask: ["Which parts would you like to see?"], parts: ["to see the {rooms}", "esp the {rooms}", "show us the {rooms}", "no need for the {rooms!}"]}
    intents:
      visit: {aliases: [book_tour], description: book a show-round, action: record, requires: [visitor, day, time], optional: [rooms], open: ["can we look round", "want to see the place first"], say: ["tour {day} {time}", "could {visitor} have a nosy at the {rooms}", "We should appreciate a viewing on {day}.", "is possible see the {rooms} at {time}", "seen 3 nurseries so far, you're next, {day}?", "not applying yet, only a visit, {visitor}", "baby's due {day~}, can we come round {day}", "{time} showround {visitor}", "Alfie wakes at {time~} so visit {time}", "quick peek at {rooms} {day}"]}
    changes: ["visit {day} instead", "{time} so my partner can come", "{visitor} is coming in my place", "the {rooms} too", "skip the {rooms!}", "{time^} is nap time, try {time}", "{day} {time} sorry sorry", "{rooms} rather than {rooms!}", "{day=NULL:take the day off, I'll ring}", "done by {time<=} at the latest"]
    asides: ["we live 5 minutes off", "Hannah next door recommended you", "scan's on {day~}", "I was a teacher for 9 years", "first baby, bit nervous"]
faq: ["what's the ratio in the baby room", "how do funded hours work", "fine for late pick up?", "are nappies included", "how long is a tour", "I saw you're rated outstanding", "closed {day~}?", "sibling discount", "is the garden secure", "do we pay when they're ill", "is there a fee to apply", "are staff there from {time~}"]
unrelated: ["3 apple saplings from the plant nursery", "midwife appointment {day~}", "order a cot", "secondary school appeal", "renew child passport", "dog daycare at {time~}"]
