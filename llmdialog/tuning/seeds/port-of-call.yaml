description: The visitor desk on the quay at Port Averil
domains:
  lodging:
    aliases: [hotels, stays, accommodation]
    description: places to stay in the port
    key: name
    slots:
      name: {type: enum, aliases: [property, hotel], description: the name of the place, values: [Anchor House, The Mariner, Gull Cottage, Grand Pacific, Bellweather Lodge, Captain's Rest, Seven Stars, Tamarisk, Customs House Rooms, Driftwood], nouns: [place to stay], ask: ["Which place would you like?"], parts: ["at {name}", "the one called {name}"]}
      kind: {type: enum, aliases: [type], description: the sort of lodging, values: [hotel, guesthouse, hostel, apartment], synonyms: {guesthouse: [guest house]}, unknown: [campsite, houseboat], nouns: [type of lodging], ask: ["What type of place?"], parts: ["{kind} ideally", "{kind=ANY:any type of place}"], questions: ["what type of place is (it|{name})"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: &z [harbour, centre, north, south, east, west], synonyms: {centre: [center]}, unknown: [suburbs], nouns: [area, part of town], ask: ["Which part of town?"], parts: ["in the {zone}", "{zone=dining.zone:in the same area as the restaurant}", "{zone=ANY:anywhere in town}"], questions: ["what area is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: price range, values: &b [cheap, moderate, expensive], synonyms: {cheap: [inexpensive], moderate: [mid-range], expensive: [upscale]}, nouns: [price range], ask: ["What price range?"], parts: ["in the {band} price range", "{band=dining.band:priced like the restaurant}", "{band=ANY:at any price}"], questions: ["what price range is (it|{name})"]}
      internet: {type: boolean, aliases: [online], description: free wifi, nouns: [internet, wifi], ask: ["Do you need internet?"], parts: ["{internet=yes:with free wifi}", "{internet=no:without internet}", "{internet=ANY:wifi doesn't matter}"], questions: ["does (it|{name}) have wifi"]}
      parking: {type: boolean, aliases: [car_park], description: a space for a car, nouns: [parking], ask: ["Do you need parking?"], parts: ["{parking=yes:with somewhere to leave the car}", "{parking=no:with no parking}", "{parking=ANY:parking or not}"], questions: ["is there parking at {name}"]}
      day: {type: date, aliases: [check_in], description: the first night, nouns: [arrival day], ask: ["From which day?"], parts: ["starting {day}", "{day=ferry.day:from the day of the ferry}"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 8, nouns: [number of guests], ask: ["For how many people?"], parts: ["for {people} people", "{people=dining.people:for the same group as the table}"]}
      nights: {type: integer, aliases: [stay], description: length of the stay, minimum: 1, maximum: 10, nouns: [number of nights], ask: ["How many nights?"], parts: ["for {nights} nights", "{nights=7:for a week}"]}
    info:
      phone: ["what's their phone number"]
      address: ["what's the address of {name}"]
      postcode: ["can I have the postcode"]
      stars: ["how many stars does (it|{name}) have"]
    superlatives: {stars desc: ["which has the most stars"]}
    intents:
      find: {aliases: [find_lodging], description: find a place to stay, action: search, requires: [], optional: [kind, zone, band, internet, parking], open: ["I need a place to stay", "can you help me find accommodation", "we're looking for somewhere to sleep"], say: ["I'm looking for a {band} {kind} in the {zone}", "somewhere to stay {internet=yes:with wifi} and {parking=yes:free parking}", "Can you tell me about a place to stay called {name}?"]}
      book: {aliases: [book_room], description: book rooms, action: record, requires: [name, day, people, nights], open: ["I'd like to book a room", "please reserve the accommodation", "can you book our stay"], say: ["book {name} for {people} people and {nights} nights from {day}", "rooms at {name} starting {day}", "Please reserve a room for {nights} nights {people=ferry.people:for everyone on the ferry}."]}
    changes: ["try {nights} nights instead", "how about the {zone} then", "{kind} would do as well"]
    asides: ["we've been at sea for 9 days", "our ship sails again on {day~}"]
  dining:
    aliases: [restaurants, eating]
    description: places to eat
    key: name
    slots:
      name: {type: enum, aliases: [restaurant], description: the restaurant's name, values: [The Lobster Pot, Casa Marea, Jade Lantern, Blue Door, Bombay Wharf, Le Phare, Salt, Trattoria Nino, The Galley, Olive and Oar], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "we'll try {name}"]}
      food: {type: enum, aliases: [cuisine], description: the kind of food, values: [seafood, Spanish, Chinese, Indian, French, Italian, Greek, British], unknown: [Korean, Peruvian, Lebanese], nouns: [type of food], ask: ["What type of food?"], parts: ["serving {food} food", "{food=ANY:any cuisine}"], questions: ["what food does (it|{name}) serve"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: *z, nouns: [area], ask: ["In which part of town?"], parts: ["in the {zone}", "{zone=lodging.zone:in the same area as the hotel}", "{zone=sights.zone:near the attraction}"], questions: ["which part of town is it in"]}
      band: {type: enum, aliases: [price_range], description: price range, values: *b, nouns: [price range], ask: ["Any price range?"], parts: ["something {band}", "{band=lodging.band:in the same price range as the hotel}"], questions: ["how pricey is {name}"]}
      terrace: {type: boolean, aliases: [patio], description: outdoor seating, nouns: [terrace], ask: ["Would you like a terrace?"], parts: ["{terrace=yes:with tables outside}", "{terrace=no:without a terrace}", "{terrace=ANY:terrace or not}"], questions: ["can you sit outside there"]}
      day: {type: date, nouns: [day], ask: ["For which day?"], parts: ["on {day}", "{day=lodging.day:on the day we check in}"]}
      people: {type: integer, aliases: [covers], minimum: 1, maximum: 10, nouns: [party size], ask: ["How many are dining?"], parts: ["for {people} people", "{people=lodging.people:for the same group as the hotel}"]}
      time: {type: time, description: time of the table, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "for {time}"]}
    info:
      phone: ["can I get their number"]
      address: ["where exactly is {name}"]
      postcode: ["what's their postcode"]
    intents:
      find: {aliases: [find_restaurant], description: find a restaurant, action: search, requires: [], optional: [food, zone, band, terrace], open: ["I'm looking for a place to eat", "can you suggest a restaurant", "we need somewhere for dinner"], say: ["is there a {band} {food} restaurant in the {zone}", "I'd like {food} food {terrace=yes:with outdoor seating}", "I'm looking for a restaurant called {name}"]}
      book: {aliases: [book_table], description: reserve a table, action: record, requires: [name, day, people, time], open: ["I'd like to book a table", "please make a dinner reservation", "can you get us a table"], say: ["table for {people} at {name} on {day} at {time}", "Please book {name} for {time}.", "a table {people=lodging.people:for the same people} {day=lodging.day:on the same day}"]}
    changes: ["how about {food} food instead", "try {time} then", "we'll be {people}, not {people^}"]
    asides: ["we had breakfast at {time~}", "I've eaten ship food for 2 weeks"]
  sights:
    aliases: [attractions, places]
    description: things to see
    key: name
    slots:
      name: {type: enum, aliases: [attraction], description: the attraction's name, values: [Fort Regent, Whalers Museum, St Elmo's Church, Signal Hill, The Ropewalk, Ocean World, Pavilion Theatre, Admiralty Gardens, Shingle Cove, Old Light], nouns: [attraction], ask: ["Which attraction?"], parts: ["called {name}", "about {name}"]}
      kind: {type: enum, aliases: [type], description: the sort of attraction, values: [museum, park, church, beach, theatre, aquarium, landmark], unknown: [casino, zoo], nouns: [type of attraction], ask: ["What type of attraction?"], parts: ["maybe a {kind}", "{kind=ANY:any sort of attraction}"], questions: ["what type of attraction is (it|{name})"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: *z, nouns: [area], ask: ["Which area?"], parts: ["in the {zone}", "{zone=dining.zone:in the same area as the restaurant}", "{zone=lodging.zone:near where we're staying}"], questions: ["what area is {name} in"]}
      accessible: {type: boolean, aliases: [step_free], description: suits a wheelchair, nouns: [wheelchair access], ask: ["Do you need step-free access?"], parts: ["{accessible=yes:with wheelchair access}", "{accessible=ANY:step-free or not}"], questions: ["is (it|{name}) wheelchair friendly"]}
    info:
      entrance_fee: ["what's the entrance fee"]
      phone: ["do you have their phone number"]
      address: ["what's the address"]
      postcode: ["postcode for {name} please"]
    superlatives: {entrance_fee asc: ["which is cheapest to get into"]}
    intents:
      find: {aliases: [find_attraction], description: find something to see, action: search, requires: [], optional: [kind, zone, accessible], open: ["what is there to see", "I'm looking for places to go", "can you recommend an attraction"], say: ["is there a {kind} in the {zone}", "I'd like information on {name}", "something to visit {accessible=yes:with no steps} in the {zone}"]}
    changes: ["a {kind} then", "try the {zone} instead", "{zone=ANY:any area will do}"]
    asides: ["we only have 6 hours ashore", "my aunt visited on {day~}"]
  ferry:
    aliases: [sailings, crossings, boats]
    description: timetabled ferries
    key: sailing
    slots:
      sailing: {type: enum, aliases: [ferry_id, service], description: the sailing's number, values: [FR102, FR218, FR347, FR455, FR509, FR663, FR781, FR824, FR930, FR976], nouns: [sailing], ask: ["Which sailing?"], parts: ["on {sailing}", "sailing {sailing}"]}
      origin: {type: enum, aliases: [departure, from_port], description: where it sails from, values: &p [Port Averil, Skerry Island, Dunmouth, St Brides, Kelp Bay, Northhaven, Marlin Point, Inchmore], unknown: [Calais, Oban], nouns: [departure port], ask: ["Where are you sailing from?"], parts: ["from {origin}", "leaving {origin}"], questions: ["where does it sail from"]}
      destination: {type: enum, aliases: [to_port], description: where it sails to, values: *p, unknown: [Dublin, Bergen], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "going over to {destination}"], questions: ["where does it end up"]}
      day: {type: date, description: day of travel, nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=lodging.day:the same day as the hotel booking}"]}
      leave: {type: time, aliases: [leave_at, departs], description: leaving time, nouns: [departure time], ask: ["When do you want to leave?"], parts: ["leaving after {leave}", "departing at {leave}"], questions: ["when does it leave"]}
      arrive: {type: time, aliases: [arrive_by, arrives], description: arriving time, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrive}", "to get there before {arrive}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [tickets, passengers], minimum: 1, maximum: 10, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=lodging.people:for the same group as the hotel}"]}
    info:
      fare: ["how much is a ticket"]
      duration: ["how long is the crossing"]
    superlatives: {duration asc: ["which is the fastest"], fare asc: ["which has the lowest fare"]}
    intents:
      find: {aliases: [find_ferry], description: find a ferry, action: search, requires: [origin, destination, day], optional: [leave, arrive], open: ["I need a ferry", "can you check the ferry times", "I'm looking for a crossing"], say: ["ferry from {origin} to {destination} on {day}", "I need a boat to {destination} that arrives by {arrive}", "Is there a ferry leaving {origin} after {leave}?"]}
      book: {aliases: [book_ferry], description: buy ferry tickets, action: record, requires: [sailing, people], open: ["I'd like to buy ferry tickets", "book the crossing please", "reserve seats on the ferry"], say: ["{people} tickets on {sailing}", "Please book {sailing}.", "book the ferry for {people} people"]}
    changes: ["I'd rather leave after {leave}", "{day}, not {day^}", "I need to be there by {arrive} actually"]
    asides: ["the last crossing took 4 hours", "it was rough on {day~}"]
  taxi:
    aliases: [cabs, rides]
    description: a taxi within the port
    slots:
      origin: {type: text, aliases: [departure, pickup], description: where to pick up, fill: &t [Anchor House, The Mariner, Casa Marea, Jade Lantern, Fort Regent, Whalers Museum, the cruise terminal, the ferry pier, the fish market, Grand Pacific, Signal Hill, the bus station], nouns: [pickup place], ask: ["Where should the taxi pick you up?"], parts: ["from {origin}", "{origin=lodging.name:from the hotel}", "{origin=sights.name:from the attraction}"]}
      destination: {type: text, aliases: [dropoff], description: where to drop off, fill: *t, nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "{destination=dining.name:to the restaurant}", "{destination=lodging.name:to the hotel}"]}
      leave: {type: time, aliases: [leave_at], description: leaving time, nouns: [pickup time], ask: ["When do you want to leave?"], parts: ["leaving at {leave}", "pick me up after {leave}"]}
      arrive: {type: time, aliases: [arrive_by], description: arriving time, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrive}", "{arrive=dining.time:in time for the reservation}"]}
    intents:
      book: {aliases: [book_taxi], description: book a taxi, action: record, requires: [origin, destination], optional: [leave, arrive], open: ["I need a taxi", "can you call me a cab", "please arrange a car"], say: ["taxi from {origin} to {destination} at {leave}", "I need a cab to {destination} by {arrive}", "a taxi {origin=lodging.name:from the hotel} {destination=dining.name:to the restaurant}"]}
    changes: ["pick us up at {origin} instead", "leave at {leave}, not {leave^}", "we should arrive by {arrive}"]
    asides: ["we have 3 suitcases", "I've been walking since {time~}"]
faq: ["is the desk open on {day~}", "do taxis take cards", "can I leave luggage here", "do ferries run in bad weather", "is the harbour safe after {time~}", "is tipping expected"]
unrelated: ["book me a flight for {day~}", "upgrade my cabin on the ship", "I need a dentist"]
