description: Homes to rent and valuations at Pemberton and Lowe
domains:
  lettings:
    aliases: [rentals, homes, listings]
    description: homes to rent
    key: property
    slots:
      property: {type: enum, aliases: [listing], values: [Rose Cottage, 14 Canal Wharf, The Old Bakery, Flat 3 Albion House, Maple Court, 82 Station Road, Harbour View, The Coach House, Linden Mews], unknown: [Ivy Lodge, 9 Park Row], nouns: [property, place], ask: ["Which property?"], parts: ["{property}", "the one called {property}", "to see {property}"]}
      area: {type: enum, aliases: [neighbourhood], values: [Old Town, Riverside, Northfield, city centre, Westcliff], synonyms: {city centre: [downtown]}, unknown: [Soho, Brooklyn], nouns: [area], ask: ["Which area?"], parts: ["in {area}", "round {area} way", "{area=ANY:anywhere really}", "not {area!}"], questions: ["where is {property}", "what part of town"]}
      bedrooms: {type: integer, minimum: 1, maximum: 6, aliases: [beds], nouns: [bedrooms], ask: ["How many bedrooms?"], parts: ["{bedrooms} bed", "{bedrooms}br", "at least {bedrooms>=} bedrooms"], questions: ["how many beds has it got"]}
      rent: {type: number, minimum: 500, maximum: 3500, aliases: [monthly_rent, price], nouns: [rent, budget], ask: ["Monthly budget?"], parts: ["max {rent<=} pcm", "under ${rent<=} a month", "{rent<=} is my ceiling", "{rent=ANY:budget's open}"], questions: ["what's the rent on {property}", "how much a month"]}
      pets: {type: boolean, aliases: [pets_allowed], nouns: [pets], ask: ["Must it allow pets?"], parts: ["{pets=yes:pet friendly}", "{pets=yes:has to take our dog}", "{pets=no:a pet free building}", "{pets=ANY:not fussed about pets}"], questions: ["can I have a cat there"]}
      day: {type: date, aliases: [viewing_date], nouns: [viewing day], ask: ["Which day for the viewing?"], parts: ["on {day}", "free {day}", "{day=valuation.visit_day:same day as the valuation}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "say {time}", "{time}"]}
      viewer: {type: text, fill: person, aliases: [name], nouns: [name], ask: ["Who is viewing?"], parts: ["name {viewer}", "{viewer} will be viewing", "im {viewer}"]}
    info:
      deposit: ["what's the deposit", "how much up front for {property}"]
      floor_area: ["how big is it", "square footage?"]
    superlatives: {rent asc: ["cheapest?", "lowest rent you have"], floor_area desc: ["which is biggest"]}
    intents:
      search:
        aliases: [find_home]
        description: search homes to rent
        action: search
        requires: []
        optional: [area, bedrooms, rent, pets]
        open: ["looking for somewhere to rent", "any flats going", "apartment hunting", "what's on your books", "need a new place asap"]
        say: ["{bedrooms} bed {area} under {rent<=}", "anything {pets=yes:that allows dogs} in {area}", "paying 900 now could go to {rent<=} for {bedrooms} bedrooms", "{rent>=}-{rent<=} pcm {area}", "4 of us so {bedrooms>=}+ beds, anywhere except {area!}", "work in {area~} but wanna live in {area}", "{bedrooms}br {pets=yes:cats ok} ${rent<=} max", "We should like a {bedrooms} bedroom house in {area}."]
      view:
        aliases: [book_viewing, tour]
        description: book a viewing
        action: record
        requires: [property, day, time, viewer]
        open: ["can i book a viewing", "want to look round", "schedule a showing", "id like to see it in person", "any tours available"]
        say: ["{property} {day} {time} {viewer}", "can we see {property} on {day}", "my son {viewer} wants to view {property} at {time}", "spoke to Lucy Hart in your office about {property}, im {viewer}, {day} works", "{time} {day} viewing pls", "saw {property~} didnt like it, can i view {property}", "finish work {time~} so could view {property} at {time}", "viewing for {viewer} {property}"]
    changes: ["{bedrooms} beds not {bedrooms^}", "up it to {rent<=}", "forget {area^} try {area}", "{area=NULL:drop the area}", "rule out {area!}", "{time^} clashes, {time}?", "rather see {property}", "{viewer} is going instead of {viewer^}"]
    asides: ["lease ends {day~}", "moved 5 times in 6 years", "grew up in {area~}", "we have 2 kids"]
  valuation:
    aliases: [appraisal, selling]
    description: valuing a home for sale
    slots:
      address: {type: text, fill: address, nouns: [address], ask: ["Which address?"], parts: ["it's {address}", "at {address}", "house is {address}"]}
      home_type: {type: enum, values: [flat, terrace, semi, detached, bungalow], synonyms: {flat: [apartment, condo], terrace: [row house]}, unknown: [houseboat, farm], nouns: [type of home], ask: ["What type of home?"], parts: ["a {home_type}", "{home_type}", "{home_type=bungalow:a single storey house}"]}
      visit_day: {type: date, nouns: [day], ask: ["When can we visit?"], parts: ["come {visit_day}", "on {visit_day}", "{visit_day=lettings.day:the day I'm doing the viewing}"]}
      owner: {type: text, fill: person, aliases: [vendor], nouns: [owner's name], ask: ["Owner's name?"], parts: ["owner is {owner}", "owned by {owner}", "{owner=lettings.viewer:same name as the viewing}"]}
      phone: {type: phone, nouns: [number], ask: ["Contact number?"], parts: ["call {phone}", "tel {phone}", "on {phone}"]}
    intents:
      value:
        aliases: [book_valuation]
        description: book a valuation
        action: record
        requires: [address, visit_day, owner, phone]
        optional: [home_type]
        open: ["whats my house worth can someone come", "thinking of selling", "need a valuation", "want an appraisal", "come and price up my place"]
        say: ["value {address} {visit_day}", "{home_type} at {address} {owner} {phone}", "selling for my aunt {owner}, I'm Rob Lane, {address}", "paid 210k for our {home_type} can u value it {visit_day}", "{visit_day} valuation ring {phone}", "{owner} here want {address} valued", "next door at {address~} just sold so id like ours done, {address}", "appraisal on a {home_type} pls {phone}"]
    changes: ["{visit_day} not {visit_day^}", "its more of a {home_type}", "it isn't a {home_type!}", "dont ring {phone^} use {phone}", "deeds say {owner}", "{phone=NULL:delete my number}", "typo: {address}", "{visit_day^} fell through, {visit_day} ok?"]
    asides: ["bought in 2009", "kitchen cost us 12k", "hoping for a {home_type~} next", "decorators finish {day~}"]
faq: ["what's your commission", "do i need a guarantor", "are valuations free", "do you do viewings on {day~} generally", "can a viewing be cancelled", "not clear whether rent includes bills", "how long do references take", "where's your office"]
unrelated: ["get me a mortgage", "book a hotel for 3 nights", "need a removal van {day~}", "sell my car"]
