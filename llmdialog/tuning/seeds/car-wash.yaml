description: Suds Lane hand car wash
domains:
  wash:
    aliases: [valeting, cleans]
    description: a booked car wash
    slots:
      package: {type: enum, aliases: [level], values: [express, exterior, interior, full valet, showroom], unknown: [ceramic coat], nouns: [package], ask: ["Which wash?"], parts: ["the {package}", "{package=exterior:outside only}", "{package=interior:just the inside}", "{package} package"]}
      size: {type: enum, aliases: [vehicle], values: [hatchback, saloon, SUV, van, motorbike], synonyms: {SUV: [4x4]}, unknown: [bus, tractor], nouns: [vehicle type], ask: ["What do you drive?"], parts: ["it's my {size}", "{size=van:it's a Transit}", "{size=SUV:I drive a Range Rover}", "vehicle: {size}"]}
      extras: {type: list, aliases: [add_ons], values: [wax, tyre shine, pet hair removal, engine bay, air freshener, seat shampoo], unknown: [dent repair], nouns: [extras], ask: ["Any extras?"], parts: ["plus {extras}", "chuck in {extras}", "without {extras!}", "{extras=pet hair removal:get the dog fur out}"]}
      day: {type: date, nouns: [day], ask: ["What day?"], parts: ["{day}", "on {day}", "{day} if there's room", "sometime {day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "round about {time}", "{time=ANY:any slot}", "from {time>=} on"]}
      waiting: {type: boolean, description: the customer waits on site, nouns: [waiting], ask: ["Will you wait with the car?"], parts: ["{waiting=yes:I'll wait}", "{waiting=no:I'll leave it with you}", "{waiting=no:can't hang about}", "{waiting=yes:I'll sit in your cafe meanwhile}"]}
      phone: {type: phone, nouns: [phone number], ask: ["Your mobile?"], parts: ["txt {phone}", "{phone} is me", "buzz {phone} when done", "tel {phone}"]}
    intents:
      book: {aliases: [book_wash], description: book a wash, action: record, requires: [package, size, day, time], optional: [extras, waiting, phone], open: ["car needs a wash", "my motor's filthy", "book a valet"], say: ["{package} {size} {day}", "2 kids and a milkshake, enough said. {package=interior:inside only}, {day}", "I am selling my {size} and it must look its best. Could you take it at {time}?", "wash + {extras} {time}", "you can clean my {size} {day}? {waiting=yes:I stay there}", "seagulls got me again, {day} {time}?", "{time=ANY:not fussy on time}, but do add {extras}", "{package}, no {extras!}, {phone}", "usually get {package~} but treat it to the {package}", "{waiting=no:dropping keys and going} {time} {size}"]}
    changes: ["go up to the {package}", "ditch the {extras!}", "and {extras}", "bringing the {size} instead", "stuck in traffic, {time}", "{waiting=yes:I'll wait after all}", "raining {day^}, so {day}", "{extras} rather than {extras!}", "new number {phone}", "{extras=NULL:no frills, strip the extras}"]
    asides: ["not been cleaned in 8 months", "we were at a festival", "mother-in-law visits {day~}", "school run's at {time~}", "I call her Betty"]
  club:
    aliases: [membership, subscription]
    description: the monthly wash club
    slots:
      washes: {type: integer, aliases: [washes_a_month], minimum: 1, maximum: 8, nouns: [washes a month], ask: ["How many washes a month?"], parts: ["{washes} washes a month", "{washes=2:twice monthly}", "{washes=1:once a month}", "{washes} visits monthly"]}
      cars: {type: integer, aliases: [vehicles], minimum: 1, maximum: 6, nouns: [number of cars], ask: ["Covering how many cars?"], parts: ["{cars} cars", "{cars=2:mine and my wife's}", "covering {cars} vehicles", "{cars=1:the one car}"]}
      day: {type: date, aliases: [start_date], nouns: [start date], ask: ["Starting when?"], parts: ["starting {day}", "kick off {day}", "{day=wash.day:from the day of my wash}", "as from {day}"]}
      phone: {type: phone, nouns: [phone number], ask: ["A number for the membership?"], parts: ["register {phone}", "number {phone}", "{phone=wash.phone:same number as for the wash}", "link it to {phone}"]}
    intents:
      join: {aliases: [subscribe], description: join the wash club, action: record, requires: [washes, cars, phone], optional: [day], open: ["join the wash club", "I'd like a subscription"], say: ["club {cars} cars {washes} washes", "I'm in so often I should pay monthly, {washes} washes", "Our firm runs {cars} vehicles. We should like to enrol them from {day}.", "membership pls {phone}", "I want abonnement, {washes} time in month", "{washes} washes, {cars} motors, sign me up", "make me a member {day=wash.day:that same day}", "own 3 but only {cars=1:one car} goes on the plan", "subscribe {phone=wash.phone:with the number I gave}", "saw the 19.99 sign, count me in from {day}"]}
    changes: ["{washes} washes is enough", "{cars} cars now", "hold off till {day}", "use {phone}", "{cars} cars but {washes} washes", "from {washes^} washes to {washes}", "{day=NULL:no start date yet}", "{cars^} was wrong, {cars} vehicles", "{day=wash.day:begin with the wash I booked}", "{phone^} is my old one, {phone}"]
    asides: ["I park under a lime tree", "hosepipe ban starts {day~}", "I do 500 miles a week", "Raj is a member", "drove past at {time~}"]
faq: ["do you use brushes", "how long does wax last", "do vans cost more", "is there a queue at {time~}", "can members leave any time", "I hope the water's recycled", "do you work in rain", "cash only?", "are you shut {day~}", "what's in a full valet", "are you insured for scratches", "should I empty the boot first"]
unrelated: ["jet wash my patio", "oil change {day~}", "wash my dog", "fill it with diesel", "clean my windows at home", "dry clean a suit"]
