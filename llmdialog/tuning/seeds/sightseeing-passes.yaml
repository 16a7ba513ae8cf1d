description: Marlowe city sightseeing passes and attraction guide
domains:
  sights:
    aliases: [attractions, things_to_do]
    description: places to visit
    key: sight
    slots:
      sight: {type: enum, aliases: [name, attraction], values: [Clockmakers Museum, St Brannock's Abbey, Tanners Yard, Riverside Lido, Whitlock Gallery, Kings Meadow, The Glass Tower, Old Mint Theatre], nouns: [attraction], ask: ["Which attraction?"], parts: ["{sight}", "it's called {sight}", "about {sight}", "specifically {sight}"]}
      kind: {type: enum, aliases: [type, category], values: [museum, park, architecture, swimming, theatre, nightlife], unknown: [zoo, casino], nouns: [type of attraction], ask: ["What sort of thing?"], parts: ["{kind} type of thing", "I'm into {kind}", "{kind=ANY:surprise me}", "{kind=architecture:fine old buildings}", "no {kind!}"], questions: ["what sort of place is {sight}"]}
      area: {type: enum, aliases: [district], values: [centre, old town, docks, north, west], synonyms: {centre: [downtown]}, unknown: [airport], nouns: [area], ask: ["Which part of town?"], parts: ["in the {area}", "round the {area}", "{area=ANY:any part of town}", "{area=centre:right in the middle of the city}"], questions: ["what area is that in"]}
      indoors: {type: boolean, nouns: [indoor option], ask: ["Should it be indoors?"], parts: ["{indoors=yes:under cover}", "{indoors=no:out in the fresh air}", "{indoors=yes:out of this rain}", "{indoors=ANY:inside or out}"], questions: ["is it indoors"]}
    info:
      entrance_fee: ["what's it cost to get in", "admission for {sight}?"]
      address: ["what street is it on", "address please"]
    superlatives: {entrance_fee asc: ["least expensive of those?"]}
    intents:
      find: {aliases: [suggest_sights], description: suggest places to visit, action: search, requires: [kind], optional: [area, indoors], open: ["what's worth seeing", "I'm bored, ideas?", "places to go"], say: ["{kind} {area}", "got 3 hours to kill in the {area}", "I should be glad of a recommendation. My chief interest is {kind}.", "{kind=ANY:nothing particular in mind}, just keep to the {area}", "what can visit {indoors=yes:inside}, is too cold", "tell me about {sight}", "kids are sick of {kind!} stuff, got any {kind}", "where can I {kind=swimming:go for a dip}", "{area=ANY:happy to travel} for good {kind}", "anythin {indoors=no:outdoors} nr {area}"]}
    changes: ["{kind} then", "and over in the {area}?", "done {sight!} already", "{indoors=no:sun's out, make it outdoors}", "{area=ANY:widen it to the whole city}", "less {kind^}, more {kind}", "the {area^} is too far, {area}", "{indoors=NULL:drop the indoors bit}", "steer clear of the {area!}", "{kind=park:somewhere with grass and trees} maybe"]
    asides: ["first visit since 1998", "we fly home {day~}", "did 20000 steps yesterday", "my aunt Rosa studied here", "jet lag had me up at {time~}"]
  passes:
    aliases: [city_card, tickets]
    description: buying a sightseeing pass
    slots:
      days: {type: integer, aliases: [validity], minimum: 1, maximum: 7, nouns: [number of days], ask: ["Valid for how many days?"], parts: ["the {days} day one", "lasting {days} days", "{days=2:48 hours}", "{days=7:the weekly one}"]}
      adults: {type: integer, minimum: 1, maximum: 8, nouns: [number of adults], ask: ["How many adults?"], parts: ["{adults} adults", "{adults} grown-ups", "adult x{adults}", "{adults=2:both parents}"]}
      children: {type: integer, aliases: [kids], minimum: 0, maximum: 6, nouns: [number of children], ask: ["And children?"], parts: ["{children} (kids|children)", "{children=0:no kids}", "{children=2:plus the twins}", "{children=1:and our 8 year old}"]}
      start: {type: date, aliases: [valid_from], nouns: [start date], ask: ["From which day?"], parts: ["valid from {start}", "activate {start}", "to begin {start}", "first use {start}"]}
      area: {type: enum, aliases: [kiosk], description: the kiosk for collection, values: [centre, old town, docks, north, west], nouns: [kiosk], ask: ["Which kiosk will you collect from?"], parts: ["collect at the {area} kiosk", "pickup {area}", "{area=sights.area:collect in the same area as the attraction}", "{area=ANY:any kiosk}"]}
    intents:
      buy: {aliases: [buy_pass], description: buy passes, action: record, requires: [days, adults, start], optional: [children, area], open: ["I want the city pass", "sell me the tourist card", "passes please"], say: ["{adults} ad {children} ch {days} day pass", "We land on {start} and want passes from then. {days} days should suffice.", "card for {days} days, we are {adults} adult and {children} child", "{children} kids {adults} adults from {start}", "paid 64 on entries already, time we got the {days} day card", "{adults=1:one for myself} {days=1:for a single day}", "passes, picking up {area=sights.area:in that same part of town}", "{start} start, {area} kiosk, {adults} adults {children=0:zero children}", "kids are 6 and 11 so {children=2:two child passes} and {adults} adult", "not {days~} days as I told my wife, get the {days} day pass"]}
    changes: ["{adults} adults and {children} kids, I had it muddled", "upgrade to {days} days", "{children=0:kids are staying with gran}", "don't start it till {start}", "{area} kiosk is handier", "{days^} days is too long, {days}", "grandad's coming so {adults} adults", "{start} not {start^}", "{area=NULL:leave the kiosk blank}", "children should read {children}"]
    asides: ["Rome's card was 52 euros", "our hotel room is 304", "it's my birthday on {day~}", "saw your poster on the tram", "the youngest naps at {time~}"]
faq: ["does the pass cover buses", "are museums shut on {day~}", "up to what age is a child", "I've read that the pass skips queues", "is a day 24 hours or a calendar day", "are unused passes refunded", "is the old town safe at night", "do kiosks open by {time~}", "student discounts?", "can a pass be shared", "is there an app", "what if I lose the card"]
unrelated: ["find me a hotel for 2 nights", "taxi at {time~}", "I've lost my passport", "football tickets for {day~}", "renew my bus pass", "where can I get a tooth pulled"]
