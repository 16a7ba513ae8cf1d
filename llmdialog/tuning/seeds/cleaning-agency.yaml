description: Home cleaning from Spick and Span
domains:
  clean:
    aliases: [housekeeping, cleaners, maid_service]
    description: cleaning visits
    key: package
    slots:
      package: {type: enum, aliases: [service], values: [Quick Spruce, Weekly Shine, Deep Clean, End of Tenancy, After Builders, Party Rescue, Spring Refresh, Holiday Let Turnaround], unknown: [Crime Scene, Chimney Sweep], nouns: [package], ask: ["Which package?"], parts: ["the {package}", "{package}", "{package=End of Tenancy:the moving out one to get my deposit back}"]}
      price: {type: number, minimum: 30, maximum: 400, nouns: [price, budget], ask: ["Your budget?"], parts: ["under {price<=}", "got ${price<=} to spend at most", "{price=ANY:price no issue}"], questions: ["how much is {package}", "whats that come to"]}
      eco: {type: boolean, aliases: [green_products], nouns: [eco products], ask: ["Eco products?"], parts: ["{eco=yes:eco products}", "{eco=yes:no harsh chemicals}", "{eco=no:regular bleach and stuff, not the eco kind}", "{eco=ANY:dont care what products}"], questions: ["is {package} eco friendly"]}
      tasks: {type: list, aliases: [extras], values: [oven, windows, ironing, fridge, carpets, bed change, balcony], unknown: [gutters, car wash], nouns: [extras], ask: ["Any extras?"], parts: ["plus {tasks}", "do the {tasks} too", "incl {tasks}", "{tasks=ironing:there's a pile of shirts to press}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Address?"], parts: ["at {address}", "{address}", "place is {address}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}", "for {day} if poss"]}
      time: {type: time, nouns: [time], ask: ["Start time?"], parts: ["{time} start", "at {time}", "arrive {time}"]}
      access: {type: text, aliases: [entry_note], description: how to get in, fill: [key under the mat, buzz flat 6, lockbox by the door, neighbour has the spare, side gate is open, ask the doorman, key in the flowerpot, knock loudly, go through the garage, concierge will let you in], nouns: [access note], ask: ["How do we get in?"], parts: ["{access}", "to get in {access}", "fyi {access}"]}
      booking_id: {type: text, fill: code, nouns: [booking number], ask: ["Booking number?"], parts: ["booking {booking_id}", "conf {booking_id}", "email says {booking_id}"]}
    info:
      hours: ["how long does {package} take", "how many hours is that"]
      crew: ["how many cleaners come"]
    superlatives: {price asc: ["cheapest option"], hours asc: ["which is quickest"]}
    intents:
      browse:
        aliases: [find_package]
        description: look at packages
        action: search
        requires: []
        optional: [price, eco]
        open: ["what cleans do you offer", "show me packages", "house is a tip what are my options", "whats available", "not sure which service i need"]
        say: ["packages under {price<=}", "anything {eco=yes:eco} for {price<=} or less", "was quoted 350 elsewhere, what u got below {price<=}", "baby in the house so which ones are {eco=yes:non toxic}", "options between {price>=} and {price<=}", "what is there other than {package!}", "{price<=} bucks max {eco=ANY:any products}", "something proper, {price>=} upwards"]
      book:
        aliases: [book_clean]
        description: book a clean
        action: record
        requires: [package, address, day, time]
        optional: [tasks, access]
        open: ["need a cleaner", "book a clean", "can someone come do my flat", "send a maid", "I'd like to arrange a cleaning visit"]
        say: ["{package} {day} {time} {address}", "in laws land {day~} HELP {package} on {day} plus {tasks}", "{address} {time} {access}", "book {package} for my grandad at {address}, {access}", "{day} clean with {tasks} but leave the {tasks!}", "i leave at {time~} so come at {time} on {day}", "had {package~} before, this time {package} w {tasks}", "Hello! {package} please at {address}, {day}, many thanks"]
      cancel:
        aliases: [cancel_clean]
        description: cancel a clean
        action: record
        requires: [booking_id]
        open: ["cancel the cleaner", "dont send anyone this week", "need to call off my clean", "did it myself so cancel", "scrap my booking"]
        say: ["cancel {booking_id}", "{booking_id} not needed now", "all 4 of us have covid pls cancel {booking_id}", "call off {booking_id} sorry", "tenant's staying so drop {booking_id}", "booked twice by accident remove {booking_id}", "Kindly cancel booking {booking_id}.", "{booking_id} cancel thx"]
    changes: ["upgrade to {package}", "{package^} is overkill, {package}", "add {tasks}", "dont bother w {tasks!}", "{tasks} instead of {tasks!}", "{time} not {time^}", "{access=NULL:delete the entry note}", "change of plan, {access}"]
    asides: ["2 dogs so hair everywhere", "did the {tasks~} myself last week", "inspection is {day~}", "had 30 people round"]
faq: ["do you bring your own hoover", "are cleaners insured", "do I have to be home", "is there a cancellation charge", "do you charge more on {day~}", "hoping to hear whether it's the same person each time", "ok with pets?", "how do i pay"]
unrelated: ["mow my lawn", "dry clean my suit", "get rid of mice", "need a nanny {day~}"]
