description: The visitor desk of the Arden Valley wine region
domains:
  winery:
    aliases: [tastings, vineyards]
    description: wineries that offer tastings
    key: name
    slots:
      name: {type: enum, aliases: [estate], description: the winery's name, values: [Crooked Vine, Stonecrop Estate, Three Foxes, Bellamy Cellars, Long Shadow, Quail Run, Domaine Perrin, Old Press, Red Kite Ridge, Halfpenny Farm], nouns: [winery], ask: ["Which winery?"], parts: ["at {name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the valley, values: &z [north, south, east, west, centre], synonyms: {centre: [middle]}, unknown: [coast], nouns: [area, part of the valley], ask: ["Which part of the valley?"], parts: ["in the {zone}", "{zone=ANY:anywhere in the valley}", "{zone=lodging.zone:in the same area as where we're staying}"], questions: ["what area is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: &b [cheap, moderate, expensive], synonyms: &s {cheap: [budget, inexpensive], moderate: [mid-range], expensive: [upmarket]}, nouns: [price range], ask: ["What price range?"], parts: ["something {band}", "{band=ANY:at any price}"], questions: ["what price range is (it|{name})"]}
      wine: {type: enum, aliases: [speciality], description: the wine it is known for, values: [red, white, sparkling, dessert], synonyms: {sparkling: [fizz]}, unknown: [orange, fortified], nouns: [kind of wine], ask: ["What kind of wine do you like?"], parts: ["known for {wine} wine", "{wine=ANY:any sort of wine}"], questions: ["what wine does (it|{name}) make"]}
      step_free: {type: boolean, aliases: [accessible], description: wheelchair access, nouns: [step-free access], ask: ["Do you need step-free access?"], parts: ["{step_free=yes:with wheelchair access}", "{step_free=ANY:steps or not}"], questions: ["is (it|{name}) step free"]}
      day: {type: date, aliases: [date], description: the day of the tasting, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day=lodging.day:the day we check in}"]}
      people: {type: integer, aliases: [party_size], description: how many are tasting, minimum: 1, maximum: 12, nouns: [number of people], ask: ["For how many people?"], parts: ["for {people} people", "{people=lodging.people:for the same group as the stay}"]}
      time: {type: time, aliases: [tasting_time], description: when the tasting starts, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "the {time} tasting"]}
    info: {address: ["what's the address of (it|{name})"], phone: ["what's their phone number"], fee: ["what is the tasting fee"], hours: ["what are their opening hours"]}
    intents:
      find: {aliases: [find_winery], description: look for a winery, action: search, requires: [], optional: [zone, band, wine, step_free], open: ["I'm looking for a winery", "where can we taste wine", "suggest a vineyard"], say: ["a winery in the {zone} with {wine} wine", "any {band} wineries", "I'm looking for a winery called {name}"]}
      book: {aliases: [book_tasting], description: book a tasting, action: record, requires: [name, day, people, time], open: ["book a tasting", "I'd like to reserve a tasting", "can we get a tasting slot"], say: ["tasting at {name} for {people} on {day}", "book {name} at {time}", "a tasting on {day} at {time}"]}
    changes: ["try the {zone} instead", "we're {people} now", "{time} rather than {time^}"]
    asides: ["we have 40 bottles at home", "our flight is {day~}"]
  lodging:
    aliases: [stays, accommodation]
    description: places to stay
    key: name
    slots:
      name: {type: enum, aliases: [property], description: the name of the place, values: [Harvest House, Cork and Candle, Linden Lodge, The Coopers Rest, Villa Serena, Barrel Loft, Meadow View, Grand Arden, Pickers Row, Swallow Barn], nouns: [place to stay], ask: ["Where would you like to stay?"], parts: ["at {name}", "we'd stay at {name}"]}
      zone: {type: enum, aliases: [area], description: part of the valley, values: *z, unknown: [coast], nouns: [area], ask: ["In which part of the valley?"], parts: ["in the {zone}", "{zone=winery.zone:in the same area as the winery}"], questions: ["which area is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: *b, synonyms: *s, nouns: [price range], ask: ["What price range?"], parts: ["somewhere {band}", "{band=ANY:price is no matter}"], questions: ["how pricey is (it|{name})"]}
      kind: {type: enum, aliases: [type], description: the sort of place, values: [hotel, guesthouse, cottage, inn], synonyms: {guesthouse: [b&b]}, unknown: [campsite, hostel], nouns: [type of place], ask: ["A hotel, guesthouse, cottage or inn?"], parts: ["a {kind}", "{kind=ANY:any type of place}"], questions: ["what type of place is (it|{name})"]}
      parking: {type: boolean, aliases: [car_park], description: has a car park, nouns: [parking], ask: ["Do you need parking?"], parts: ["{parking=yes:with parking}", "{parking=no:without parking}", "{parking=ANY:parking doesn't matter}"], questions: ["does (it|{name}) have parking"]}
      internet: {type: boolean, aliases: [wifi], description: free wifi, nouns: [internet], ask: ["Do you need internet?"], parts: ["{internet=yes:with wifi}", "{internet=no:with no wifi}", "{internet=ANY:wifi or not}"], questions: ["is there wifi (there|at {name})"]}
      day: {type: date, aliases: [check_in], description: the day of arrival, nouns: [arrival day], ask: ["Which day do you arrive?"], parts: ["from {day}", "{day=winery.day:from the day of the tasting}"]}
      people: {type: integer, aliases: [guests], description: how many are staying, minimum: 1, maximum: 12, nouns: [number of guests], ask: ["How many guests?"], parts: ["for {people} people", "{people=winery.people:the same group as the tasting}"]}
      nights: {type: integer, aliases: [stay], description: length of the stay, minimum: 1, maximum: 14, nouns: [number of nights], ask: ["For how many nights?"], parts: ["for {nights} nights", "{nights=7:for a week}"]}
    info: {address: ["where exactly is (it|{name})"], phone: ["can I have their number"], postcode: ["what's the postcode"], stars: ["how many stars has (it|{name}) got"]}
    superlatives: {stars desc: ["which has the most stars"]}
    intents:
      find: {aliases: [find_lodging], description: look for a place to stay, action: search, requires: [], optional: [zone, band, kind, parking, internet], open: ["we need somewhere to stay", "I'm looking for accommodation", "where can we sleep"], say: ["a {band} {kind} in the {zone}", "somewhere to stay {parking=yes:with a car park}", "I'm looking for a place to stay called {name}"]}
      book: {aliases: [book_stay], description: book a stay, action: record, requires: [name, day, people, nights], open: ["book a room", "I'd like to reserve a stay", "can you book our accommodation"], say: ["book {name} for {nights} nights from {day}", "rooms for {people} at {name}", "reserve {nights} nights for {people} people"]}
    changes: ["how about a {kind} instead", "only {nights} nights", "we arrive {day}, not {day^}"]
    asides: ["we've driven 300 miles", "my wife's birthday is {day~}"]
  dining:
    aliases: [restaurants, tables]
    description: places to eat
    key: name
    slots:
      name: {type: enum, aliases: [restaurant], description: the restaurant's name, values: [Fig and Thistle, Chez Odile, The Tasting Spoon, Salt, Nonna Pia, Copper Pot, Blue Heron, Casa Lume, Ember Yard, Little Saigon], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "we fancy {name}"]}
      zone: {type: enum, aliases: [area], description: part of the valley, values: *z, unknown: [coast], nouns: [area], ask: ["Which area would you like to eat in?"], parts: ["in the {zone}", "{zone=lodging.zone:in the same area as our room}"], questions: ["whereabouts is (it|{name})"]}
      band: {type: enum, aliases: [price_range], description: price band, values: *b, synonyms: *s, nouns: [price range], ask: ["In what price range?"], parts: ["somewhere {band}", "{band=lodging.band:in the same price range as our room}"], questions: ["what's the price range (there|at {name})"]}
      cuisine: {type: enum, aliases: [food], description: the kind of food, values: [French, Italian, seafood, tapas, Vietnamese, steakhouse], unknown: [Korean, Mexican], nouns: [kind of food], ask: ["What kind of food?"], parts: ["serving {cuisine}", "{cuisine=ANY:any food}"], questions: ["what food does (it|{name}) serve"]}
      terrace: {type: boolean, aliases: [patio], description: outdoor seating, nouns: [terrace], ask: ["Would you like a terrace?"], parts: ["{terrace=yes:with tables outside}", "{terrace=ANY:inside or out}"], questions: ["can you sit outside (there|at {name})"]}
      day: {type: date, aliases: [date], description: the day of the meal, nouns: [day], ask: ["For which day?"], parts: ["on {day}", "{day=winery.day:on the same day as the tasting}"]}
      people: {type: integer, aliases: [covers], description: how many are eating, minimum: 1, maximum: 12, nouns: [number of people], ask: ["A table for how many?"], parts: ["for {people}", "{people=lodging.people:for everyone who is staying}"]}
      time: {type: time, aliases: [sitting], description: the time of the table, nouns: [time], ask: ["What time would you like to eat?"], parts: ["at {time}", "eating at {time}"]}
    info: {address: ["what is their address"], phone: ["what's the number for {name}"], postcode: ["and the postcode?"]}
    intents:
      find: {aliases: [find_restaurant], description: look for a restaurant, action: search, requires: [], optional: [zone, band, cuisine, terrace], open: ["I'm looking for a restaurant", "where can we eat", "we need somewhere for dinner"], say: ["a {band} {cuisine} restaurant", "somewhere to eat in the {zone}", "tell me about a restaurant called {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, people, time], open: ["book a table", "I'd like a dinner reservation", "can you reserve us a table"], say: ["table for {people} at {name}", "book {name} on {day} at {time}", "a table at {time} for {people}"]}
    changes: ["what about {cuisine} instead", "try {time}", "there will be {people} of us"]
    asides: ["we had lunch at {time~}", "it's our 20th anniversary"]
  train:
    aliases: [railway, valley_line]
    description: the valley's timetabled trains
    key: service
    slots:
      service: {type: enum, aliases: [train_id], description: the train's number, values: [VL102, VL218, VL347, VL455, VL530, VL671, VL709, VL884, VL926, VL990], nouns: [train], ask: ["Which train?"], parts: ["on {service}", "train {service}"]}
      origin: {type: enum, aliases: [departure], description: the station it leaves from, values: &t [Arden Town, Millbrook, St Clement, Port Ellis, Highfield, Vinehall, Castle Cross, Kingsbury Airport], unknown: [Paris], nouns: [departure station], ask: ["Where are you leaving from?"], parts: ["from {origin}", "leaving {origin}"], questions: ["where does it start"]}
      destination: {type: enum, aliases: [arrival_station], description: the station it goes to, values: *t, unknown: [London], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "going to {destination}"], questions: ["where does it go"]}
      day: {type: date, aliases: [travel_day], description: the day of travel, nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=lodging.day:on the day we check in}"]}
      leave_at: {type: time, aliases: [departs], description: the leaving time, nouns: [departure time], ask: ["When would you like to leave?"], parts: ["leaving after {leave_at}", "departing at {leave_at}"], questions: ["when does it leave"]}
      arrive_by: {type: time, aliases: [arrives], description: the arriving time, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrive_by}", "to get there before {arrive_by}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [tickets], description: how many tickets, minimum: 1, maximum: 12, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=lodging.people:for the same group as the stay}"]}
    info: {fare: ["what's the fare"], duration: ["how long is the journey"], platform: ["which platform is it"]}
    superlatives: {duration asc: ["which is the fastest"]}
    intents:
      find: {aliases: [find_train], description: look for a train, action: search, requires: [origin, destination, day], optional: [leave_at, arrive_by], open: ["I need a train", "can you check the trains", "we're looking to go by rail"], say: ["train from {origin} to {destination} on {day}", "a train to {destination} arriving by {arrive_by}", "trains leaving {origin} after {leave_at}"]}
      book: {aliases: [buy_tickets], description: book train tickets, action: record, requires: [service, people], open: ["book train tickets", "I'd like to buy rail tickets", "reserve seats on the train"], say: ["{people} tickets on {service}", "book {service}", "seats for {people} on train {service}"]}
    changes: ["we'd rather leave at {leave_at}", "I need to be there by {arrive_by}", "from {origin}, not {origin^}"]
    asides: ["we have 3 suitcases", "I was up at {time~}"]
  taxi:
    aliases: [driver, cab]
    description: a car between two places in the valley
    slots:
      pickup: {type: text, aliases: [departure], description: where the ride starts, fill: &p [Crooked Vine, Harvest House, Chez Odile, Millbrook station, Market Square, Linden Lodge, Quail Run, Copper Pot, Arden Museum, Villa Serena, 12 Cellar Lane, Old Press], nouns: [pickup point], ask: ["Where shall the driver collect you?"], parts: ["from {pickup}", "{pickup=lodging.name:from where we're staying}", "{pickup=winery.name:from the winery}"]}
      dropoff: {type: text, aliases: [destination], description: where the ride ends, fill: *p, nouns: [destination], ask: ["Where are you going?"], parts: ["to {dropoff}", "{dropoff=dining.name:to the restaurant}", "{dropoff=winery.name:to the winery}"]}
      leave_at: {type: time, aliases: [pickup_time], description: the leaving time, nouns: [pickup time], ask: ["When do you want to leave?"], parts: ["leaving at {leave_at}", "pick us up at {leave_at}"]}
      arrive_by: {type: time, aliases: [arrival_time], description: the arriving time, nouns: [arrival time], ask: ["When must you arrive?"], parts: ["arriving by {arrive_by}", "{arrive_by=dining.time:in time for our table}"]}
    intents:
      book: {aliases: [book_taxi], description: book a taxi, action: record, requires: [pickup, dropoff], optional: [leave_at, arrive_by], open: ["I need a taxi", "can you get us a cab", "we'll want a driver"], say: ["taxi from {pickup} to {dropoff}", "a cab to {dropoff} by {arrive_by}", "a car from {pickup} at {leave_at}"]}
    changes: ["collect us at {leave_at} instead", "we're going to {dropoff} now", "we must be there by {arrive_by}"]
    asides: ["none of us will be fit to drive", "we've bought 2 cases"]
faq: ["when is the harvest", "is the desk open {day~}", "are children allowed at tastings", "can wine be shipped abroad", "is tipping usual here", "do shops shut by {time~}"]
unrelated: ["book me a flight home {day~}", "sell my wine collection", "renew my driving licence"]
