description: The travel desk for supporters going to away matches
domains:
  lodging:
    aliases: [stays, accommodation]
    description: places to stay near the match
    key: name
    slots:
      name: {type: enum, aliases: [property], description: the name of the place, values: [Station View, Halfway House, Ropewalk Lodge, Kingsgate, Alder Court, Harbour Lights, Number Nine, Weavers Rest, Grand Central, Bunk Up, Linden House], unknown: [Premier Palace], nouns: [place to stay], ask: ["Where would you like to stay?"], parts: ["at {name}", "{name} please"]}
      zone: {type: enum, aliases: [area], description: the part of town, values: [centre, riverside, old town, docks, stadium quarter], synonyms: {centre: [center, downtown]}, unknown: [airport], nouns: [area, part of town], ask: ["Which part of town?"], parts: ["in the {zone}", "{zone=ANY:anywhere in town}", "{zone=pubs.zone:in the same area as the pub}"], questions: ["what area is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: the price band, values: [budget, mid-range, upmarket], synonyms: {budget: [cheap], mid-range: [moderate], upmarket: [expensive]}, nouns: [price range], ask: ["What price range?"], parts: ["something {band}", "{band=ANY:any price}"], questions: ["what price range is it"]}
      kind: {type: enum, aliases: [property_type], description: the sort of place, values: [hotel, guest house, hostel, apartment], unknown: [campsite], nouns: [type of place], ask: ["What sort of place?"], parts: ["a {kind}", "{kind=ANY:any sort of place}"], questions: ["what sort of place is {name}"]}
      parking: {type: boolean, description: has a car park, nouns: [parking], ask: ["Do you need parking?"], parts: ["{parking=yes:with parking}", "{parking=no:without a car park}", "{parking=ANY:parking doesn't matter}"], questions: ["does it have parking"]}
      internet: {type: boolean, description: has free wifi, nouns: [wifi], ask: ["Do you need internet?"], parts: ["{internet=yes:with wifi}", "{internet=no:without internet}", "{internet=ANY:wifi or not}"], questions: ["is there wifi there"]}
      day: {type: date, aliases: [check_in], description: the first night, nouns: [arrival day], ask: ["Which day do you arrive?"], parts: ["from {day}", "{day=coach.day:the same day as the coach}"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 12, nouns: [number of people], ask: ["For how many people?"], parts: ["for {people} people", "{people=coach.people:the same group as the coach}"]}
      nights: {type: integer, aliases: [stay], minimum: 1, maximum: 7, nouns: [number of nights], ask: ["How many nights?"], parts: ["for {nights} nights", "{nights=1:just overnight}"]}
    info: {phone: ["what's their phone number"], address: ["what's the address of {name}"], postcode: ["what's the postcode"], rating: ["how is it rated"]}
    superlatives: {rating desc: ["which is the best rated"]}
    intents:
      find: {aliases: [find_lodging], description: find somewhere to stay, action: search, requires: [], optional: [zone, band, kind, parking, internet], open: ["I need somewhere to stay", "looking for accommodation", "where can we sleep after the match"], say: ["a {band} {kind} in the {zone}", "somewhere to stay {parking=yes:with parking}", "I'm looking for a place to stay called {name}"]}
      book: {aliases: [book_room], description: book rooms, action: record, requires: [name, day, people, nights], open: ["I'd like to book a room", "reserve us some beds", "can you book our stay"], say: ["book {name} for {people} people from {day}", "{nights} nights at {name}", "rooms for {people}, {nights} nights from {day}"]}
    changes: ["try the {zone} instead", "make it {nights} nights", "how about a {kind}"]
    asides: ["we lost 3-0 there last year", "kick-off is at {time~}"]
  pubs:
    aliases: [eating, pub_tables]
    description: pubs that serve food to away fans
    key: name
    slots:
      name: {type: enum, aliases: [pub], description: the pub's name, values: [Corner Flag, Jolly Sailor, Three Tuns, Extra Time, Copper Kettle, Navigation, Black Swan, Turnstile, Printers Arms, Spice Wharf, Woolpack], unknown: [Red Dragon], nouns: [pub], ask: ["Which pub?"], parts: ["at the {name}", "the {name}"]}
      zone: {type: enum, aliases: [area], description: the part of town, values: [centre, riverside, old town, docks, stadium quarter], synonyms: {centre: [center, downtown]}, unknown: [airport], nouns: [area], ask: ["Which part of town?"], parts: ["in the {zone}", "{zone=lodging.zone:in the same area as our rooms}", "{zone=ANY:any area}"], questions: ["where in town is it"]}
      band: {type: enum, aliases: [price_range], description: the price band, values: [budget, mid-range, upmarket], synonyms: {budget: [cheap], mid-range: [moderate], upmarket: [expensive]}, nouns: [price range], ask: ["What price range?"], parts: ["somewhere {band}", "{band=lodging.band:in the same price range as our rooms}"], questions: ["how pricey is it"]}
      food: {type: enum, aliases: [cuisine], description: what the kitchen serves, values: [pies, curry, pizza, burgers, seafood, carvery, tapas], unknown: [sushi, Korean], nouns: [kind of food], ask: ["What kind of food?"], parts: ["serving {food}", "{food=ANY:any food}"], questions: ["what food does the {name} do"]}
      screens: {type: boolean, description: shows live sport on TV, nouns: [screens], ask: ["Do you want one with screens?"], parts: ["{screens=yes:showing the football}", "{screens=no:with no tellies}", "{screens=ANY:screens or not}"], questions: ["do they have screens"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day=lodging.day:the day we check in}"]}
      people: {type: integer, aliases: [party_size], minimum: 1, maximum: 12, nouns: [number of people], ask: ["For how many?"], parts: ["for {people}", "{people=lodging.people:for the same group}"]}
      time: {type: time, description: the time of the table, nouns: [time], ask: ["What time?"], parts: ["at {time}", "for {time}"]}
    info: {phone: ["what's the pub's number"], address: ["what's the address"], postcode: ["postcode for the {name}?"]}
    intents:
      find: {aliases: [find_pub], description: find a pub, action: search, requires: [], optional: [zone, band, food, screens], open: ["I'm looking for a pub", "where can we eat", "find us a pub for before the game"], say: ["a {band} pub in the {zone}", "any pubs doing {food}", "tell me about a pub called the {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, people, time], open: ["I'd like to book a table", "reserve a pub table", "can you get us a table"], say: ["table for {people} at the {name}", "book the {name} on {day} at {time}", "a table {day}, {people} people, {time}"]}
    changes: ["how about {food} instead", "try {time}", "we're {people} now"]
    asides: ["I've had a season ticket for 20 years", "the draw is on {day~}"]
  sights:
    aliases: [attractions, things_to_do]
    description: things to see around the match
    key: name
    slots:
      name: {type: enum, aliases: [attraction], description: the name of the sight, values: [Hall of Fame, Corn Exchange, Victoria Gardens, Boot Room, Maritime House, Castle Keep, Glassworks, Butter Cross, Signal Hill, Tram Shed], unknown: [Sea World], nouns: [attraction], ask: ["Which attraction?"], parts: ["{name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area], description: the part of town, values: [centre, riverside, old town, docks, stadium quarter], synonyms: {centre: [center, downtown]}, unknown: [airport], nouns: [area], ask: ["Which part of town?"], parts: ["in the {zone}", "{zone=pubs.zone:in the same area as the pub}", "{zone=lodging.zone:in the area where we're staying}"], questions: ["what area is it in"]}
      kind: {type: enum, aliases: [category], description: the sort of attraction, values: [museum, park, gallery, market, ground tour, castle], unknown: [zoo, casino], nouns: [type of attraction], ask: ["What sort of attraction?"], parts: ["a {kind}", "{kind=ANY:any sort of thing}"], questions: ["what kind of place is {name}"]}
      accessible: {type: boolean, aliases: [step_free], description: suits wheelchairs, nouns: [wheelchair access], ask: ["Do you need step-free access?"], parts: ["{accessible=yes:with wheelchair access}", "{accessible=ANY:steps or no steps}"], questions: ["is it step free"]}
    info: {entry_fee: ["how much is it to get in"], hours: ["when is {name} open"], address: ["what's the address"], phone: ["do you have their number"]}
    intents:
      find: {aliases: [find_sight], description: find something to see, action: search, requires: [], optional: [zone, kind, accessible], open: ["what is there to see", "we've time to kill before the game", "any attractions"], say: ["a {kind} in the {zone}", "things to do in the {zone}", "I'd like information on {name}"]}
    changes: ["a {kind} instead", "what about the {zone}", "{zone=ANY:anywhere will do}"]
    asides: ["this is ground number 61 for me", "gates open at {time~}"]
  coach:
    aliases: [coaches, buses]
    description: timetabled supporters' coaches
    key: service
    slots:
      service: {type: enum, aliases: [coach_number], description: the service number, values: [AW101, AW114, AW230, AW247, AW305, AW362, AW418, AW473, AW550, AW596], nouns: [service], ask: ["Which service?"], parts: ["the {service}", "on {service}"]}
      origin: {type: enum, aliases: [departure], description: the town it leaves from, values: [Leeds, Derby, Bristol, Norwich, Preston, Hull, Luton, Stoke, Swansea, Sunderland], unknown: [Dublin], nouns: [starting town], ask: ["Where are you leaving from?"], parts: ["from {origin}", "out of {origin}"]}
      destination: {type: enum, aliases: [going_to], description: the town it goes to, values: [Leeds, Derby, Bristol, Norwich, Preston, Hull, Luton, Stoke, Swansea, Sunderland], unknown: [Paris], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "into {destination}"]}
      day: {type: date, aliases: [travel_date], nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=lodging.day:the day we check in}"]}
      leaves: {type: time, aliases: [leave_at], description: the time to leave after, nouns: [leaving time], ask: ["When do you want to leave?"], parts: ["leaving after {leaves}", "setting off at {leaves}"], questions: ["when does it leave"]}
      arrives: {type: time, aliases: [arrive_by], description: the time to arrive by, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrives}", "to get there before {arrives}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [seats], minimum: 1, maximum: 12, nouns: [number of seats], ask: ["How many seats?"], parts: ["{people} seats", "{people=lodging.people:for everyone who's staying}"]}
    info: {fare: ["how much is a ticket"], duration: ["how long is the journey"]}
    superlatives: {fare asc: ["which is the cheapest"], duration asc: ["which is quickest"]}
    intents:
      find: {aliases: [find_coach], description: find a coach, action: search, requires: [origin, destination, day], optional: [leaves, arrives], open: ["I need a coach", "what coaches are running", "looking for a bus to the away game"], say: ["coach from {origin} to {destination} on {day}", "a coach to {destination} arriving by {arrives}", "coaches leaving {origin} after {leaves}"]}
      book: {aliases: [book_seats], description: book coach seats, action: record, requires: [service, people], open: ["book me on the coach", "I'd like coach tickets", "reserve coach seats"], say: ["{people} seats on {service}", "book the {service}", "coach tickets for {people}"]}
    changes: ["we're going {day} now", "leave after {leaves} instead", "from {origin}, not {origin^}"]
    asides: ["we're 4th in the table", "the replay would be {day~}"]
  cab:
    aliases: [taxi, rides]
    description: a taxi across town
    slots:
      pickup: {type: text, aliases: [departure], description: where the ride starts, fill: [coach station, Brunswick Park, Station View, Market Square, north stand, Jolly Sailor, Mill Road, railway station, Castle Keep, Alder Court, Quay Street], nouns: [pickup point], ask: ["Where shall we pick you up?"], parts: ["from {pickup}", "{pickup=lodging.name:from where we're staying}", "{pickup=pubs.name:from the pub}"]}
      dropoff: {type: text, aliases: [destination], description: where the ride ends, fill: [coach station, Brunswick Park, Kingsgate, Market Square, away end, Three Tuns, Canal Street, railway station, Tram Shed, Linden House, Valley Road], nouns: [destination], ask: ["Where are you going?"], parts: ["to {dropoff}", "{dropoff=pubs.name:to the pub}", "{dropoff=sights.name:to the attraction}"]}
      leaves: {type: time, aliases: [leave_at], description: the pickup time, nouns: [pickup time], ask: ["When do you want to leave?"], parts: ["leaving at {leaves}", "pick us up at {leaves}"]}
      arrives: {type: time, aliases: [arrive_by], description: the time to arrive by, nouns: [arrival time], ask: ["When must you be there?"], parts: ["to arrive by {arrives}", "{arrives=pubs.time:in time for our table}"]}
      people: {type: integer, aliases: [passengers], minimum: 1, maximum: 8, nouns: [number of passengers], ask: ["How many passengers?"], parts: ["{people} passengers", "for {people} of us"]}
    intents:
      book: {aliases: [book_taxi], description: book a taxi, action: record, requires: [pickup, dropoff], optional: [leaves, arrives, people], open: ["I need a taxi", "can you get us a cab", "book a car please"], say: ["taxi from {pickup} to {dropoff}", "a cab to {dropoff} by {arrives}", "cab {pickup=lodging.name:from our rooms} {dropoff=pubs.name:to the pub} at {leaves}"]}
    changes: ["pick us up at {leaves} instead", "we're going to {dropoff} now", "we must be there by {arrives}"]
    asides: ["it's a 40 minute walk", "full time is about {time~}"]
faq: ["can we drink on the coach", "do I need to be a club member", "what if the match is postponed", "is the desk open {day~}", "can we wear our colours in the pubs", "is there a booking fee"]
unrelated: ["put a tenner on us to win", "sell me a replica shirt", "renew my passport before {day~}"]
