description: Swims and pool parties at Marine Parade Baths
domains:
  swim:
    aliases: [sessions, tickets]
    description: a public swimming session
    slots:
      session: {type: enum, values: [lane swim, family splash, aqua fit, women only, quiet hour], unknown: [scuba, water polo], nouns: [session], ask: ["Which session?"], parts: ["{session}", "the {session} session", "going to {session}", "{session=lane swim:just doing lengths}"]}
      adults: {type: integer, minimum: 1, maximum: 6, nouns: [adults], ask: ["How many adults?"], parts: ["{adults} adult", "{adults} full price", "{adults=1:I'm the only grown up}", "{adults=2:both parents}"]}
      juniors: {type: integer, aliases: [children], minimum: 0, maximum: 6, nouns: [children], ask: ["How many children?"], parts: ["{juniors} junior", "{juniors} kiddies", "{juniors=2:plus the twins}", "{juniors=0:no children}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "swimming {day}", "on {day}", "{day=party.day:same day as the party}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["the {time}", "in the water {time}", "{time} one", "at {time}"]}
      hoist: {type: boolean, aliases: [assisted_entry], nouns: [hoist], ask: ["Does anyone need the hoist?"], parts: ["{hoist=yes:need the hoist}", "{hoist=yes:dad has to be lifted in}", "{hoist=no:we can all manage the steps}", "{hoist=no:hoist not required}"]}
    intents:
      book: {aliases: [book_swim], description: book a swim, action: record, requires: [session, adults, day, time], optional: [juniors, hoist], open: ["fancy a dip", "swim tickets pls", "want to get in the pool"], say: ["{session} {day} {time}", "{adults} ad {juniors} ch {session}", "kids are 4 and 7, so {juniors=2:two children} and {adults} adults for a swim {day}", "One would like to attend {session} at {time}.", "we want swim {day}, {adults} big {juniors} small", "training for a 1500m, {session} {time}", "not {session!}, too busy, but book a swim {day}", "{time} swim {hoist=yes:with hoist please}", "its 31 degrees get {adults} adults in that pool {day}", "{juniors} kids {adults} adults dip at {time}"]}
    changes: ["a friend's tagging along, {juniors} kids", "adults {adults}, children as before", "{session} would be better", "overslept, {time}", "{hoist=no:knee's better, no hoist}", "swim {day} not {day^}", "{juniors=0:kids are staying home}", "make it {adults} adults {juniors} juniors", "{session=ANY:any session that's on}", "can't do {time!}"]
    asides: ["Evie got her 25m badge", "physio says swim 3 times a week", "parking runs out {time~}", "my neighbour goes to {session~}", "cast came off {day~}"]
  party:
    aliases: [pool_hire, birthdays]
    description: a private pool party
    slots:
      birthday_child: {type: text, aliases: [celebrant], fill: [Isla, Mohammed, Reggie, Sofia, Lily May, Jayden, Anya, Finn, Precious, Tomasz, Autumn], nouns: [child's name], ask: ["Whose birthday is it?"], parts: ["it's {birthday_child}'s birthday", "for {birthday_child}", "star of the day is {birthday_child}", "{birthday_child}'s party"], answers: ["our eldest, {birthday_child}"]}
      host: {type: text, fill: person, aliases: [organiser], nouns: [organiser], ask: ["And the adult in charge?"], parts: ["organiser {host}", "I'm {host}", "adult in charge is {host}", "invoice {host}"], answers: ["{host}, for my sins"]}
      swimmers: {type: integer, minimum: 6, maximum: 40, nouns: [swimmers], ask: ["How many swimmers?"], parts: ["{swimmers} swimmers", "{swimmers} in the water", "{swimmers} invited", "class of {swimmers}"]}
      kit: {type: list, aliases: [equipment], values: [inflatable run, floats, water slide, disco lights, diving toys], unknown: [foam cannon], nouns: [equipment], ask: ["Which equipment?"], parts: ["with the {kit}", "get the {kit} out", "no {kit!}", "must have {kit}"]}
      day: {type: date, nouns: [party date], ask: ["Which date?"], parts: ["held {day}", "{day}", "party on {day}", "{day=swim.day:the day we're swimming}"]}
    intents:
      hire: {aliases: [book_party], description: book a pool party, action: record, requires: [birthday_child, host, swimmers, day], optional: [kit], open: ["pool party booking", "we want the whole pool to ourselves"], say: ["party {day} {swimmers} kids {kit}", "{birthday_child} turns 8 on {day~}, party {day} please", "This is {host}, hoping to hire the baths for {birthday_child}.", "I make birthday for {birthday_child}, {swimmers} childrens", "private hire w {kit}", "went to Zak's do with you and now {birthday_child} wants one", "{swimmers} swimming 5 watching, private party {day}", "bday {birthday_child}, mum {host}", "party pls but without the {kit!}", "{day} exclusive use {host}"]}
    changes: ["{swimmers} have replied now", "begging for {kit} too", "they're too small for {kit!}", "party shifts to {day}", "{host} will be in charge instead", "birthday child is {birthday_child}, sorry", "{kit=NULL:no equipment, just water}", "from {swimmers^} to {swimmers}", "{kit} in exchange for {kit!}", "half the class is away {day!}"]
    asides: ["last year was bowling", "cake arrives {time~}", "he's been counting down 60 sleeps", "Grandma lands {day~}", "theme is mermaids"]
faq: ["how deep is the deep end", "do lockers take coins", "is aqua fit ok for non swimmers", "can we bring cake to parties", "weight limit on the hoist?", "hats compulsory?", "someone said the slide's shut", "pool open {day~}", "how many kids per adult are allowed", "are lifeguards on at {time~}", "water temp?", "do you sell goggles"]
unrelated: ["pool table for 2 hours", "clean my garden pool", "beach hut for {day~}", "join a car pool", "tide times at {time~}", "badminton court"]
