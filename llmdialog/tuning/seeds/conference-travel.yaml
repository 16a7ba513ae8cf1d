description: The delegates' travel desk of the Aldermouth Convention Bureau
domains:
  hotel:
    aliases: [lodging, stays, accommodation]
    description: places to stay
    key: name
    slots:
      name: {type: enum, aliases: [property], description: the hotel's name, values: [Regent Court, The Ropewalk, Linden House, Meridian Tower, Harbour Lights, Copper Beech Lodge, The Exchange, Wren Suites, Parkside, Old Customs House], unknown: [Grand Imperial], nouns: [hotel], ask: ["Which hotel?"], parts: ["at {name}", "{name} please"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: &z [old town, riverside, expo park, midtown, airport], unknown: [suburbs], nouns: [area], ask: ["Which part of town?"], parts: ["in the {zone} area", "{zone=ANY:anywhere in town}", "{zone=dining.zone:in the same area as the restaurant}"], questions: ["what area is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: &b [budget, mid-range, upscale], synonyms: {budget: [cheap], mid-range: [moderate], upscale: [expensive]}, nouns: [price range], ask: ["Which price range?"], parts: ["something {band}", "{band=ANY:any price}"], questions: ["what price range is (it|{name})"]}
      kind: {type: enum, aliases: [type], description: type of lodging, values: [business hotel, guesthouse, apartment, hostel], unknown: [houseboat], nouns: [type of place], ask: ["What type of place?"], parts: ["a {kind}", "{kind=ANY:any type of place}"], questions: ["what type of place is it"]}
      gym: {type: boolean, description: has a fitness room, nouns: [gym], ask: ["Do you need a gym?"], parts: ["{gym=yes:with a gym}", "{gym=no:without a gym}", "{gym=ANY:gym or no gym}"], questions: ["does it have a gym"]}
      parking: {type: boolean, description: has a garage for guests, nouns: [parking], ask: ["Do you need parking?"], parts: ["{parking=yes:with parking}", "{parking=no:without parking}", "{parking=ANY:parking doesn't matter}"], questions: ["is there parking there"]}
      day: {type: date, aliases: [check_in], description: day of arrival, nouns: [check-in day], ask: ["Which day do you check in?"], parts: ["from {day}", "{day=train.day:from the day of my train}"]}
      people: {type: integer, aliases: [guests], description: number of guests, minimum: 1, maximum: 8, nouns: [number of guests], ask: ["For how many people?"], parts: ["for {people} people", "{people=1:just me}"]}
      nights: {type: integer, aliases: [stay], description: length of stay, minimum: 1, maximum: 8, nouns: [number of nights], ask: ["How many nights?"], parts: ["for {nights} nights", "{nights=1:one night}"]}
    info:
      address: ["what's the address (there|of {name})"]
      phone: ["what's their phone number"]
      stars: ["how many stars has (it|{name}) got"]
    superlatives: {stars desc: ["which has the most stars"]}
    intents:
      find: {aliases: [find_hotel], description: find a place to stay, action: search, requires: [], optional: [zone, band, kind, gym, parking], open: ["I need somewhere to stay", "looking for a hotel", "what accommodation is there"], say: ["a {band} {kind} in the {zone} area", "somewhere to stay {parking=yes:with parking}, {band}", "tell me about the hotel called {name}"]}
      book: {aliases: [book_hotel], description: book rooms, action: record, requires: [name, day, people, nights], open: ["I'd like to book a room", "reserve a hotel for me", "hotel booking please"], say: ["book {name} for {people} people from {day}", "{nights} nights at {name}", "rooms for {people}, {nights} nights from {day}"]}
    changes: ["try {zone} instead", "{nights} nights rather than {nights^}", "we arrive {day} now"]
    asides: ["my talk is on {day~}", "it's my 4th conference this year"]
  dining:
    aliases: [restaurants, meals]
    description: places to eat
    key: name
    slots:
      name: {type: enum, aliases: [restaurant], description: the restaurant's name, values: [Saffron Door, Trattoria Bruno, The Tin Whale, Golden Crane, Ember, Little Athens, Maison Claire, Salt and Vine, Bamboo Steps, The Boardroom], unknown: [Burger Barn], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "let's try {name}"]}
      zone: {type: enum, aliases: [area], description: part of town, values: *z, nouns: [area], ask: ["In which area?"], parts: ["in the {zone} area", "{zone=hotel.zone:in the same area as the hotel}"], questions: ["where in town is (it|{name})"]}
      band: {type: enum, aliases: [price_range], description: price band, values: *b, synonyms: {budget: [cheap], mid-range: [moderate], upscale: [expensive]}, nouns: [price range], ask: ["What price range?"], parts: ["somewhere {band}", "{band=hotel.band:in the same price range as the hotel}"], questions: ["how pricey is (it|{name})"]}
      cuisine: {type: enum, aliases: [food], description: kind of food, values: [Indian, Italian, seafood, Chinese, Greek, French, steakhouse], unknown: [Peruvian, Ethiopian], nouns: [cuisine], ask: ["What kind of food?"], parts: ["{cuisine} food", "{cuisine=ANY:any cuisine}"], questions: ["what food does (it|{name}) serve"]}
      terrace: {type: boolean, description: has outdoor seating, nouns: [terrace], ask: ["Would you like a terrace?"], parts: ["{terrace=yes:with a terrace}", "{terrace=no:without a terrace}"], questions: ["can we sit outside there"]}
      day: {type: date, description: day of the meal, nouns: [day], ask: ["For which day?"], parts: ["on {day}", "{day=hotel.day:on the day we check in}"]}
      people: {type: integer, aliases: [covers], description: number of diners, minimum: 1, maximum: 12, nouns: [number of diners], ask: ["A table for how many?"], parts: ["for {people} people", "{people=hotel.people:for the same group as the hotel}"]}
      time: {type: time, description: time of the table, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "table at {time}"]}
    info:
      address: ["what street is (it|{name}) on"]
      phone: ["can I have their number"]
      postcode: ["what's the postcode"]
    intents:
      find: {aliases: [find_restaurant], description: find a restaurant, action: search, requires: [], optional: [zone, band, cuisine, terrace], open: ["I need somewhere to eat", "looking for a restaurant", "where can we have dinner"], say: ["{band} {cuisine} restaurant", "any {cuisine} food in the {zone} area", "do you know a restaurant called {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, people, time], open: ["book me a table", "I'd like a dinner reservation", "reserve a restaurant"], say: ["table for {people} at {name}", "{name} on {day} at {time}", "dinner for {people} at {time} {day}"]}
    changes: ["how about {cuisine} instead", "{time} rather than {time^}", "we'll be {people} now"]
    asides: ["the keynote ends at {time~}", "I've had sandwiches for 3 days"]
  sights:
    aliases: [attractions, outings]
    description: places to visit between sessions
    key: name
    slots:
      name: {type: enum, aliases: [attraction], description: the attraction's name, values: [Clockmakers Hall, Alder Gardens, The Glassworks, Lyric Playhouse, Beacon Point, Maritime Collection, Foundry Gallery, Saint Brannock, Corn Market, Whitlow Common], nouns: [attraction], ask: ["Which attraction?"], parts: ["{name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area], description: part of town, values: *z, nouns: [area], ask: ["Which area would you like to visit?"], parts: ["around {zone}", "{zone=hotel.zone:in the same area as my hotel}"], questions: ["which area is (it|{name}) in"]}
      kind: {type: enum, aliases: [type], description: type of attraction, values: [museum, park, gallery, theatre, church, market], unknown: [zoo, casino], nouns: [type of attraction], ask: ["What sort of attraction?"], parts: ["a {kind}", "{kind=ANY:any sort of attraction}"], questions: ["what sort of place is (it|{name})"]}
      step_free: {type: boolean, aliases: [accessible], description: wheelchair access, nouns: [step-free access], ask: ["Do you need step-free access?"], parts: ["{step_free=yes:step free}", "{step_free=ANY:steps or no steps}"], questions: ["is it step free"]}
    info:
      fee: ["what's the entrance fee"]
      hours: ["when is (it|{name}) open"]
      address: ["what's the address"]
    intents:
      find: {aliases: [find_attraction], description: find something to see, action: search, requires: [], optional: [zone, kind, step_free], open: ["what is there to see", "I have a free afternoon", "suggest an attraction"], say: ["a {kind} in the {zone} area", "any {step_free=yes:step free} {kind}", "I'd like information on {name}"]}
    changes: ["a {kind} instead", "look in {zone} then", "not {name!}"]
    asides: ["I was last here 10 years ago", "I'm due back at {time~}"]
  train:
    aliases: [rail, railway]
    description: trains to and from the conference
    key: service
    slots:
      service: {type: enum, aliases: [train_id], description: the train's number, values: [AR104, AR227, AR350, AR418, AR563, AR671, AR789, AR802, AR935, AR996], nouns: [train], ask: ["Which train?"], parts: ["on {service}", "train {service}"]}
      origin: {type: enum, aliases: [departure], description: where the train leaves from, values: &s [Aldermouth, Kingsbury, Norwood Cross, Eastleigh, Marlow Junction, Dunmore, Port Ellis, Thornfield], unknown: [Paris], nouns: [departure station], ask: ["Where are you leaving from?"], parts: ["from {origin}", "departing {origin}"], questions: ["where does it start"]}
      destination: {type: enum, aliases: [to_station], description: where the train goes, values: *s, unknown: [Brussels], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "going to {destination}"], questions: ["where does it end up"]}
      day: {type: date, aliases: [travel_day], description: day of travel, nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=hotel.day:on the day I check in}"]}
      leave: {type: time, aliases: [leave_at, depart_after], description: leaving time, nouns: [departure time], ask: ["When do you want to leave?"], parts: ["leaving after {leave}", "departing at {leave}"], questions: ["when does it leave"]}
      arrive: {type: time, aliases: [arrive_by], description: arriving time, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrive}", "to get there before {arrive}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [tickets], description: number of travellers, minimum: 1, maximum: 8, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=hotel.people:for everyone on the hotel booking}"]}
    info:
      fare: ["what's the fare"]
      duration: ["how long is the journey"]
    superlatives: {fare asc: ["which is the cheapest train"], duration asc: ["which is fastest"]}
    intents:
      find: {aliases: [find_train], description: look up trains, action: search, requires: [origin, destination, day], optional: [leave, arrive], open: ["I need a train", "train times please", "help me find a train"], say: ["train from {origin} to {destination} on {day}", "a train to {destination} arriving by {arrive}", "{day} train out of {origin} after {leave}"]}
      book: {aliases: [book_train], description: buy train tickets, action: record, requires: [service, people], open: ["I'd like train tickets", "book the train", "reserve seats on a train"], say: ["{people} tickets on {service}", "book {service}", "seats for {people} on train {service}"]}
    changes: ["{day} instead of {day^}", "I'd rather leave after {leave}", "from {origin}, not {origin^}"]
    asides: ["registration opens at {time~}", "the flight was 300 pounds"]
  taxi:
    aliases: [cab, transfer]
    description: a car across town
    slots:
      pickup: {type: text, aliases: [departure], description: where the ride starts, fill: [Hall B, Central Station, Regent Court, Terminal 2, Saffron Door, Alder Gardens, Congress Centre, Linden House, Foundry Gallery, 14 Quay Street, Ember], nouns: [pickup point], ask: ["Where shall the taxi collect you?"], parts: ["from {pickup}", "{pickup=hotel.name:from my hotel}", "{pickup=sights.name:from the attraction}"]}
      dropoff: {type: text, aliases: [destination], description: where the ride ends, fill: [Hall C, Central Station, Meridian Tower, Terminal 1, Golden Crane, Beacon Point, Congress Centre, Wren Suites, Corn Market, 60 Mill Road, Little Athens], nouns: [destination], ask: ["Where is the taxi going?"], parts: ["to {dropoff}", "{dropoff=dining.name:to the restaurant}", "{dropoff=hotel.name:to my hotel}"]}
      leave: {type: time, aliases: [leave_at], description: leaving time, nouns: [pickup time], ask: ["When would you like to leave?"], parts: ["leaving at {leave}", "pick me up at {leave}"]}
      arrive: {type: time, aliases: [arrive_by], description: arriving time, nouns: [arrival time], ask: ["When must you be there?"], parts: ["arriving by {arrive}", "{arrive=dining.time:in time for my table}"]}
    intents:
      book: {aliases: [book_taxi], description: book a taxi, action: record, requires: [pickup, dropoff], optional: [leave, arrive], open: ["I need a taxi", "book me a cab", "can you send a car"], say: ["taxi from {pickup} to {dropoff}", "a cab to {dropoff} by {arrive}", "car from {pickup} at {leave}"]}
    changes: ["collect me at {leave} instead", "go to {dropoff}, not {dropoff^}", "I'll be at {pickup} now"]
    asides: ["I have 2 poster tubes", "my session starts {day~}"]
faq: ["do you charge a booking fee", "can I get a VAT receipt", "is the desk staffed {day~}", "is there a delegate discount", "can bookings be changed later", "can my company be invoiced"]
unrelated: ["write my keynote", "renew my passport", "print 200 flyers by {day~}"]
