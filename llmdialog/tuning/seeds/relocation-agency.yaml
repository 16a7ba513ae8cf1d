description: The newcomers' desk at Soft Landing Relocation in Wexbury
domains:
  flats:
    aliases: [housing, short_lets, apartments]
    description: temporary homes
    key: building
    slots:
      building: {type: enum, aliases: [name, property], description: the building's name, values: [Maple Court, The Granary, Weavers Yard, Kingfisher House, Number Nine, Canal Wharf, Linden Place, The Old Dairy, Beacon Point, Juniper Mews, Foundry Lofts], unknown: [Seaview Towers], nouns: [building], ask: ["Which building?"], parts: ["at {building}", "the place called {building}"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: &z [centre, north, south, riverside, old town], synonyms: {centre: [downtown]}, unknown: [docklands], nouns: [area], ask: ["Which part of town?"], parts: ["in the {zone}", "{zone=ANY:any area}", "{zone=schools.zone:in the same area as the school}"], questions: ["what area is (it|{building}) in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: &b [cheap, moderate, expensive], synonyms: {cheap: [inexpensive], moderate: [mid-range], expensive: [upscale]}, nouns: [price range], ask: ["What price range?"], parts: ["something {band}", "{band=ANY:at any price}"], questions: ["what price range is it"]}
      kind: {type: enum, aliases: [type], description: sort of home, values: [studio, apartment, townhouse, cottage], unknown: [houseboat], nouns: [type of home], ask: ["What sort of home?"], parts: ["a {kind}", "{kind=ANY:any sort of home}"], questions: ["what sort of place is it"]}
      parking: {type: boolean, aliases: [car_space], description: has a garage, nouns: [parking], ask: ["Do you need parking?"], parts: ["{parking=yes:with parking}", "{parking=no:without a garage}", "{parking=ANY:parking doesn't matter}"], questions: ["is there parking"]}
      pets: {type: boolean, aliases: [pet_friendly], description: animals are allowed, nouns: [pets], ask: ["Should it allow pets?"], parts: ["{pets=yes:that takes dogs}", "{pets=no:a pet-free building}"], questions: ["does it allow pets"]}
      day: {type: date, aliases: [move_in], description: first night, nouns: [move-in day], ask: ["From which day?"], parts: ["from {day}", "moving in {day}"]}
      weeks: {type: integer, aliases: [stay], description: length of the let, minimum: 1, maximum: 12, nouns: [number of weeks], ask: ["For how many weeks?"], parts: ["for {weeks} weeks", "{weeks=2:a fortnight}"]}
      people: {type: integer, aliases: [occupants], description: how many will stay, minimum: 1, maximum: 8, nouns: [number of people], ask: ["For how many people?"], parts: ["{people} people", "{people=coaches.people:the same group as on the coach}"]}
    info:
      address: ["what's the address of (it|{building})"]
      postcode: ["what's the postcode"]
      phone: ["can I have their phone number"]
      rent: ["what's the weekly rent"]
    superlatives: {rent asc: ["which has the lowest rent"]}
    intents:
      find: {aliases: [find_home], description: find a temporary home, action: search, requires: [], optional: [zone, band, kind, parking, pets], open: ["I need somewhere to live for a while", "looking for a short let", "help me find housing"], say: ["a {band} {kind} in the {zone}", "I'm looking for a place to stay called {building}.", "somewhere to live in the {zone} {parking=yes:with parking}"]}
      book: {aliases: [reserve_home], description: reserve a temporary home, action: record, requires: [building, day, weeks, people], open: ["I'd like to reserve a short let", "book our accommodation", "please hold a flat for us"], say: ["book {building} for {weeks} weeks from {day}", "Please reserve {building} for {people} people.", "{people} of us, {weeks} weeks, moving in {day}"]}
    changes: ["try {weeks} weeks instead", "how about the {zone}", "a {kind} would do too"]
    asides: ["my new job starts {day~}", "we have 40 boxes in storage"]
  schools:
    aliases: [education, school_visits]
    description: schools and visits to them
    key: school
    slots:
      school: {type: enum, aliases: [name], description: the school's name, values: [Acorn House, Highfield Academy, St Brendan, Little Owls, Wexbury Grammar, Meadowbank, The Lyceum, Brook Street School, Newton College, Stepping Stones], unknown: [Hill Top Prep], nouns: [school], ask: ["Which school?"], parts: ["at {school}", "the one called {school}"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: *z, nouns: [area], ask: ["In which part of town?"], parts: ["in the {zone}", "{zone=flats.zone:in the same area as our flat}"], questions: ["where in town is (it|{school})"]}
      kind: {type: enum, aliases: [stage], description: sort of school, values: [nursery, primary, secondary, sixth form], synonyms: {primary: [elementary]}, unknown: [boarding], nouns: [type of school], ask: ["What type of school?"], parts: ["a {kind}", "{kind} level"], questions: ["what type of school is it"]}
      meals: {type: boolean, aliases: [lunches], description: has a canteen, nouns: [school meals], ask: ["Should it serve meals?"], parts: ["{meals=yes:with hot lunches}", "{meals=ANY:meals don't matter}"], questions: ["does it serve lunch"]}
      day: {type: date, aliases: [visit_date], description: day of the visit, nouns: [day], ask: ["Which day would you like to visit?"], parts: ["on {day}", "{day=flats.day:the day we move in}"]}
      time: {type: time, aliases: [visit_time], description: time of the visit, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "for {time}"]}
      people: {type: integer, aliases: [visitors], description: how many will visit, minimum: 1, maximum: 8, nouns: [number of visitors], ask: ["How many will visit?"], parts: ["{people} of us", "{people=flats.people:the same people as the flat}"]}
    info:
      address: ["what's the school's address"]
      phone: ["what's the number for (it|{school})"]
      fees: ["what are the fees"]
      head: ["who is the head teacher"]
    superlatives: {fees asc: ["which has the lowest fees"]}
    intents:
      find: {aliases: [find_school], description: find a school, action: search, requires: [], optional: [zone, kind, meals], open: ["we need a school", "what schools are there", "help me find a school"], say: ["a {kind} school in the {zone}", "Do you know a school called {school}?", "schools in the {zone} {meals=yes:with a canteen}"]}
      visit: {aliases: [book_visit], description: book a school visit, action: record, requires: [school, day, time, people], open: ["I'd like to look round a school", "book a school visit", "arrange a school tour"], say: ["visit {school} on {day} at {time}", "Could {people} of us tour {school}?", "school visit {day} {time}"]}
    changes: ["{time} would be easier", "try the {zone} then", "{school} rather than {school^}"]
    asides: ["the twins are 9", "term ends {day~}"]
  dining:
    aliases: [restaurants, eating_out]
    description: places to eat
    key: restaurant
    slots:
      restaurant: {type: enum, aliases: [name, venue], description: the restaurant's name, values: [Saffron Door, Il Ponte, The Copper Pot, Lucky Crane, Olive and Ash, Chez Odile, Mango Tree, Salt, Casa Lupe, Blue Elephant, The Ferryman], unknown: [Burger Barn], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {restaurant}", "a place named {restaurant}"]}
      food: {type: enum, aliases: [cuisine], description: style of cooking, values: [Indian, Italian, British, Chinese, Greek, French, Thai, Mexican], unknown: [Peruvian, Korean], nouns: [cuisine], ask: ["What kind of food?"], parts: ["serving {food} food", "{food=ANY:any cuisine}"], questions: ["what food does (it|{restaurant}) serve"]}
      zone: {type: enum, aliases: [area, district], description: part of town, values: *z, nouns: [area], ask: ["Which area?"], parts: ["in the {zone}", "{zone=flats.zone:in the same part of town as the flat}"], questions: ["which area is it in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: *b, synonyms: {cheap: [inexpensive], moderate: [mid-range], expensive: [upscale]}, nouns: [price range], ask: ["In what price range?"], parts: ["somewhere {band}", "{band=flats.band:in the same price range as the flat}"], questions: ["how pricey is it"]}
      terrace: {type: boolean, aliases: [outdoor], description: has outside seating, nouns: [terrace], ask: ["Would you like a terrace?"], parts: ["{terrace=yes:with tables outside}", "{terrace=no:without a terrace}"], questions: ["can you sit outside"]}
      day: {type: date, aliases: [booking_day], nouns: [day], ask: ["For which day?"], parts: ["on {day}", "{day=flats.day:on the day we move in}"]}
      time: {type: time, aliases: [booking_time], description: time of the table, nouns: [time], ask: ["For what time?"], parts: ["at {time}", "for {time}"]}
      people: {type: integer, aliases: [diners], description: size of the party, minimum: 1, maximum: 10, nouns: [party size], ask: ["For how many?"], parts: ["for {people} people", "{people=flats.people:for the same group}"]}
    info:
      address: ["what's the address"]
      postcode: ["postcode of {restaurant}?"]
      phone: ["what's their number"]
    intents:
      find: {aliases: [find_restaurant], description: find a restaurant, action: search, requires: [], optional: [food, zone, band, terrace], open: ["where can we eat", "I need a restaurant", "suggest somewhere for dinner"], say: ["{band} {food} food in the {zone}", "I'm looking for a restaurant called {restaurant}.", "somewhere {food} {terrace=yes:with a terrace}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [restaurant, day, time, people], open: ["book a table", "I'd like a dinner reservation", "reserve us a table"], say: ["table for {people} at {restaurant} on {day}", "Please book {restaurant} at {time}.", "a table {day} {time} for {people}"]}
    changes: ["try {time} instead", "how about {food} food", "we'll be {people}"]
    asides: ["our pans are still in a crate", "we had lunch at {time~}"]
  coaches:
    aliases: [intercity, coach_travel]
    description: timetabled coaches between towns
    key: service
    slots:
      service: {type: enum, aliases: [coach_id], description: the coach's number, values: [WX104, WX219, WX330, WX457, WX512, WX668, WX741, WX803, WX926, WX985], nouns: [coach], ask: ["Which coach?"], parts: ["on {service}", "coach {service}"]}
      origin: {type: enum, aliases: [departure], description: where it leaves from, values: &t [Wexbury, Leeds, Bristol, Oxford, Cardiff, Derby, Heathrow, Nottingham, York, Reading], unknown: [Inverness], nouns: [departure town], ask: ["Where from?"], parts: ["from {origin}", "leaving {origin}"], questions: ["where does it start"]}
      destination: {type: enum, aliases: [going_to], description: where it goes, values: *t, unknown: [Penzance], nouns: [destination], ask: ["Where to?"], parts: ["to {destination}", "going into {destination}"], questions: ["where does it finish"]}
      day: {type: date, aliases: [travel_day], nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=flats.day:the same day as the flat booking}"]}
      leave: {type: time, aliases: [leave_at], description: earliest departure, nouns: [departure time], ask: ["When would you like to leave?"], parts: ["leaving after {leave}", "departing at {leave}"], questions: ["when does it leave"]}
      arrive: {type: time, aliases: [arrive_by], description: latest arrival, nouns: [arrival time], ask: ["When must you arrive?"], parts: ["arriving by {arrive}", "getting there before {arrive}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [tickets], description: how many seats, minimum: 1, maximum: 8, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=flats.people:for the same group}"]}
    info:
      fare: ["what's the fare"]
      duration: ["how long is the journey"]
    superlatives: {fare asc: ["cheapest fare?"], duration asc: ["which is quickest"]}
    intents:
      find: {aliases: [find_coach], description: find a coach, action: search, requires: [origin, destination, day], optional: [leave, arrive], open: ["I need a coach", "what coaches are running", "check the coach timetable"], say: ["coach from {origin} to {destination} on {day}", "I need a coach to {destination} arriving by {arrive}.", "coaches out of {origin} after {leave}"]}
      book: {aliases: [book_coach], description: book coach seats, action: record, requires: [service, people], optional: [day], open: ["book coach tickets", "I'd like seats on a coach", "reserve the coach"], say: ["{people} seats on {service}", "Please book {service} for {day}.", "coach tickets for {people} on {service}"]}
    changes: ["make it {day}", "I'd rather leave after {leave}", "I'm really starting from {origin}"]
    asides: ["we sold the car 2 weeks ago", "the van follows {day~}"]
  car:
    aliases: [taxi, driver]
    description: a car and driver around town
    slots:
      pickup: {type: text, fill: &p [Maple Court, The Granary, Highfield Academy, Saffron Door, the coach station, the town hall, 12 Mercer Street, Il Ponte, Little Owls, the science park, Canal Wharf, the health centre], aliases: [departure], description: where the car collects, nouns: [pickup point], ask: ["Where should the car collect you?"], parts: ["from {pickup}", "{pickup=flats.building:from our flat}", "{pickup=schools.school:from the school}"]}
      dropoff: {type: text, fill: *p, aliases: [destination], description: where the car goes, nouns: [destination], ask: ["Where are you going?"], parts: ["to {dropoff}", "{dropoff=dining.restaurant:to the restaurant}", "{dropoff=schools.school:to the school}"]}
      leave: {type: time, aliases: [leave_at], description: when to set off, nouns: [pickup time], ask: ["When do you want to leave?"], parts: ["leaving at {leave}", "pick up after {leave}"]}
      arrive: {type: time, aliases: [arrive_by], description: latest arrival, nouns: [arrival time], ask: ["When must you be there?"], parts: ["there by {arrive}", "{arrive=dining.time:in time for our table}"]}
    intents:
      book: {aliases: [order_car], description: order a car, action: record, requires: [pickup, dropoff], optional: [leave, arrive], open: ["I need a taxi", "can you send a car", "book me a driver"], say: ["taxi from {pickup} to {dropoff} at {leave}", "I need a car to {dropoff} by {arrive}.", "a car {pickup=flats.building:from the flat} {dropoff=dining.restaurant:to the restaurant}"]}
    changes: ["come at {leave} instead", "I need to be there by {arrive}", "we're going to {dropoff} now"]
    asides: ["I don't know the roads yet", "I've been unpacking since {time~}"]
faq: ["does my employer pay for your service", "is the desk open {day~}", "how do I register with a doctor", "are bills included in short lets", "how do school catchments work", "how much luggage do coaches allow"]
unrelated: ["sell my old house", "find my husband a job", "book a flight to Toronto on {day~}"]
