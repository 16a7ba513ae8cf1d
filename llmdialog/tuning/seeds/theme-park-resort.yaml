description: Guest services of Wondermere Resort, for hotels, restaurants, rides, the monorail and buggies
domains:
  hotels:
    aliases: [lodging, stays, accommodation]
    description: places to stay at the resort
    key: name
    slots:
      name: {type: enum, aliases: [hotel, property], description: name of the place to stay, values: [Grand Carousel, Treetops, The Galleon, Starlight Towers, Badger Burrows, Prospectors Rest, Lakeview, Dragon Keep, Sleepy Hollow Cabins, Orbit Inn], nouns: [place to stay], ask: ["Where would you like to stay?"], parts: ["at {name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area, land], description: part of the resort, values: [lakeside, frontier, woodland, spaceport, old harbour], unknown: [jungle, downtown], nouns: [zone, area], ask: ["Which zone would you like?"], parts: ["in the {zone} zone", "{zone=ANY:any zone}", "{zone=dining.zone:in the same zone as the restaurant}"], questions: ["which zone is (it|{name}) in"]}
      band: {type: enum, aliases: [price_range], description: how dear it is, values: [value, moderate, deluxe], synonyms: {value: [cheap, budget], moderate: [mid-range], deluxe: [expensive, luxury]}, nouns: [price range], ask: ["What price range?"], parts: ["something {band}", "{band=ANY:any price}", "{band=dining.band:same price range as the restaurant}"], questions: ["what price range is it"]}
      kind: {type: enum, aliases: [type], description: kind of accommodation, values: [hotel, cabin, treehouse, apartment], unknown: [tent, houseboat], nouns: [type of place], ask: ["Hotel, cabin, treehouse or apartment?"], parts: ["a {kind}", "{kind=ANY:any type of place}"], questions: ["what type of place is it"]}
      pool: {type: boolean, aliases: [swimming], description: has somewhere to swim, nouns: [pool], ask: ["Do you want a pool?"], parts: ["{pool=yes:with a pool}", "{pool=no:without a pool}", "{pool=ANY:pool or not}"], questions: ["does it have a pool"]}
      breakfast: {type: boolean, aliases: [morning_meal], description: morning meal included, nouns: [breakfast], ask: ["Should breakfast be included?"], parts: ["{breakfast=yes:breakfast included}", "{breakfast=no:room only}", "{breakfast=ANY:not bothered about breakfast}"], questions: ["is breakfast included"]}
      day: {type: date, aliases: [check_in], description: first night, nouns: [arrival day], ask: ["Which day do you arrive?"], parts: ["from {day}", "{day=dining.day:from the same day as the meal}"]}
      nights: {type: integer, aliases: [stay], description: length of the stay, minimum: 1, maximum: 14, nouns: [number of nights], ask: ["How many nights?"], parts: ["for {nights} nights", "{nights=7:for a week}"]}
      people: {type: integer, aliases: [guests], description: number of guests, minimum: 1, maximum: 10, nouns: [number of guests], ask: ["For how many people?"], parts: ["for {people} people", "{people=dining.people:for the same group as the table}"]}
    info:
      phone: ["what's their phone number"]
      rating: ["how is (it|{name}) rated"]
      address: ["what's the address"]
    superlatives: {rating desc: ["which is rated best"]}
    intents:
      find: {aliases: [find_hotel], description: look for a place to stay, action: search, requires: [], optional: [zone, band, kind, pool, breakfast], open: ["we need somewhere to stay", "I'm looking for accommodation", "where can we sleep at the resort"], say: ["a {band} {kind} in the {zone} zone", "somewhere to stay {pool=yes:with a pool} and {breakfast=yes:breakfast}", "tell me about {name}"]}
      book: {aliases: [book_stay], description: book a stay, action: record, requires: [name, day, nights, people], open: ["I'd like to book a room", "please reserve our stay", "can you book the accommodation"], say: ["{name} for {people} people, {nights} nights from {day}", "book {name} from {day}", "a room for {people} for {nights} nights"]}
    changes: ["{nights} nights instead", "try the {zone} zone", "we arrive {day}, not {day^}"]
    asides: ["we came 4 years ago", "school breaks up {day~}"]
  dining:
    aliases: [restaurants, eating]
    description: places to eat
    key: name
    slots:
      name: {type: enum, aliases: [restaurant], description: name of the restaurant, values: [The Hungry Giant, Chuck Wagon, Bella Luna, Golden Lantern, Captains Table, Zero Gravity, El Dorado Cantina, Acorn, Spice Caravan, The Boathouse], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "{name} please"]}
      food: {type: enum, aliases: [cuisine], description: what it serves, values: [burgers, Italian, Chinese, Mexican, seafood, Indian, steak], unknown: [Thai, Lebanese], nouns: [type of food], ask: ["What kind of food?"], parts: ["serving {food}", "{food=ANY:any food}"], questions: ["what do they serve"]}
      zone: {type: enum, aliases: [area], description: part of the resort, values: [lakeside, frontier, woodland, spaceport, old harbour], nouns: [zone], ask: ["In which zone?"], parts: ["in the {zone} zone", "{zone=hotels.zone:in the same zone as our hotel}", "{zone=rides.zone:in the same zone as the ride}"], questions: ["where is {name}"]}
      band: {type: enum, aliases: [price_range], description: how dear it is, values: [value, moderate, deluxe], synonyms: {value: [cheap, budget], moderate: [mid-range], deluxe: [expensive, luxury]}, nouns: [price range], ask: ["What price range?"], parts: ["something {band}", "{band=hotels.band:same price range as the hotel}"], questions: ["is it pricey"]}
      characters: {type: boolean, aliases: [mascots], description: costumed mascots visit the tables, nouns: [character dining], ask: ["Would you like the characters to visit?"], parts: ["{characters=yes:with the characters}", "{characters=no:no mascots}"], questions: ["do the characters come round"]}
      day: {type: date, aliases: [date], description: day of the meal, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day=hotels.day:the day we check in}"]}
      time: {type: time, aliases: [sitting], description: time of the table, nouns: [time], ask: ["What time?"], parts: ["at {time}", "around {time}"]}
      people: {type: integer, aliases: [party_size], description: number of diners, minimum: 1, maximum: 10, nouns: [party size], ask: ["For how many?"], parts: ["for {people}", "{people=hotels.people:for the same group}"]}
    info:
      phone: ["can I have their number"]
      hours: ["when is (it|{name}) open"]
    intents:
      find: {aliases: [find_restaurant], description: look for a restaurant, action: search, requires: [], optional: [food, zone, band, characters], open: ["where can we eat", "I'm looking for a restaurant", "we need somewhere for dinner"], say: ["{band} {food} in the {zone} zone", "anywhere serving {food} {characters=yes:with the mascots}", "do you know a restaurant called {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, time, people], open: ["I'd like to book a table", "can you reserve a table", "dinner reservation please"], say: ["table for {people} at {time} on {day}", "book {name} at {time}", "{name} {day} for {people}"]}
    changes: ["try {time} instead", "{food} rather than {food^}", "the table's for {people} now"]
    asides: ["we had lunch at {time~}", "my youngest is 5"]
  rides:
    aliases: [attractions, things_to_do]
    description: rides and shows
    key: name
    slots:
      name: {type: enum, aliases: [attraction], description: name of the ride, values: [Thunderhead, Runaway Mine, Splashdown, Comet Chaser, The Haunted Mill, Teacup Twirl, Kraken Falls, Owl Flight, Midnight Parade, Vertigo], nouns: [ride], ask: ["Which ride?"], parts: ["{name}", "the ride called {name}"]}
      kind: {type: enum, aliases: [type], description: kind of attraction, values: [roller coaster, water ride, dark ride, show, carousel], synonyms: {roller coaster: [coaster]}, unknown: [zip line, go-karts], nouns: [type of ride], ask: ["What sort of ride?"], parts: ["a {kind}", "{kind=ANY:any sort}"], questions: ["what sort of ride is it"]}
      zone: {type: enum, aliases: [area], description: part of the resort, values: [lakeside, frontier, woodland, spaceport, old harbour], nouns: [zone], ask: ["In which zone?"], parts: ["in the {zone} zone", "{zone=hotels.zone:in the same zone as the hotel}", "{zone=dining.zone:in the same zone as the restaurant}"], questions: ["which zone is {name} in"]}
      accessible: {type: boolean, aliases: [step_free], description: takes wheelchairs, nouns: [wheelchair access], ask: ["Do you need wheelchair access?"], parts: ["{accessible=yes:wheelchair friendly}", "{accessible=ANY:access doesn't matter}"], questions: ["is it accessible"]}
      day: {type: date, aliases: [date], description: day of the fast pass, nouns: [day], ask: ["Which day is the pass for?"], parts: ["on {day}", "{day=dining.day:the same day as the meal}"]}
      time: {type: time, aliases: [slot], description: time of the fast pass, nouns: [time], ask: ["What time would you like to ride?"], parts: ["at {time}", "the {time} slot"]}
      people: {type: integer, aliases: [riders], description: number of riders, minimum: 1, maximum: 10, nouns: [number of riders], ask: ["How many riders?"], parts: ["{people} riders", "{people=hotels.people:for everyone in our room}"]}
    info:
      min_height: ["how tall do you have to be for (it|{name})"]
      queue: ["how long is the queue"]
    superlatives: {queue asc: ["which has the shortest queue"]}
    intents:
      find: {aliases: [find_ride], description: look for a ride or show, action: search, requires: [], optional: [kind, zone, accessible], open: ["what rides are there", "suggest an attraction", "what is there to do"], say: ["a {kind} in the {zone} zone", "any {accessible=yes:step-free} rides", "information on {name} please"]}
      book: {aliases: [fast_pass], description: book a fast pass, action: record, requires: [name, day, time, people], open: ["I'd like fast passes", "can we book a ride slot", "fast pass please"], say: ["{people} fast passes for {name}", "book {name} on {day} at {time}", "fast pass at {time} for {people}"]}
    changes: ["a {kind} instead", "make the pass {time}", "only {people} riders now"]
    asides: ["we walked 9 miles yesterday", "rain is due {day~}"]
  monorail:
    aliases: [train, shuttle]
    description: the timetabled monorail
    key: service
    slots:
      service: {type: enum, aliases: [train_id], description: number of the service, values: [MR104, MR219, MR337, MR452, MR568, MR671, MR785, MR890, MR923, MR046], nouns: [service], ask: ["Which service?"], parts: ["service {service}", "the {service}"]}
      origin: {type: enum, aliases: [departure, from_stop], description: stop where the trip starts, values: &stops [Main Gate, North Car Park, Airport, Water Park, Castle Square, Marina, Conference Centre], unknown: [City Centre, Golf Club], nouns: [departure stop], ask: ["Where are you leaving from?"], parts: ["from {origin}", "getting on at {origin}"], questions: ["where does it start"]}
      destination: {type: enum, aliases: [to_stop], description: stop where the trip ends, values: *stops, unknown: [City Centre, Golf Club], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "getting off at {destination}"], questions: ["where does it go"]}
      day: {type: date, aliases: [date], description: day of travel, nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=hotels.day:the day we check in}"]}
      leave: {type: time, aliases: [leave_at], description: when it leaves, nouns: [departure time], ask: ["When do you want to leave?"], parts: ["leaving after {leave}", "departing at {leave}"], questions: ["when does it leave"]}
      arrive: {type: time, aliases: [arrive_by], description: when it gets there, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrive}", "to get there before {arrive}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [tickets], description: number of tickets, minimum: 1, maximum: 10, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=hotels.people:for the same group as the room}"]}
    info:
      fare: ["how much is a ticket"]
      minutes: ["how long does the trip take"]
    intents:
      find: {aliases: [find_train], description: look for a monorail service, action: search, requires: [origin, destination, day], optional: [leave, arrive], open: ["I need the monorail", "monorail times please", "can you find us a train"], say: ["monorail from {origin} to {destination} on {day}", "a train to {destination} arriving by {arrive}", "monorail from {origin} after {leave}"]}
      book: {aliases: [book_tickets], description: book monorail tickets, action: record, requires: [service, people], open: ["book the monorail", "I'd like monorail tickets", "reserve seats on the train"], say: ["{people} tickets on {service}", "book {service}", "monorail seats for {people}"]}
    changes: ["leave at {leave} instead", "we need to be there by {arrive}", "from {origin}, not {origin^}"]
    asides: ["the flight was 3 hours", "we've been up since {time~}"]
  buggy:
    aliases: [cart, transfers]
    description: a chauffeured buggy around the resort
    slots:
      origin: {type: text, aliases: [pickup], description: where the ride starts, fill: &places [Grand Carousel, Treetops, Bella Luna, Thunderhead, the first aid post, the ticket office, Chuck Wagon, car park C, the spa, Orbit Inn, the gift shop, Kraken Falls], nouns: [pickup point], ask: ["Where should the buggy collect you?"], parts: ["from {origin}", "{origin=hotels.name:from the hotel}", "{origin=rides.name:from the ride}"]}
      destination: {type: text, aliases: [dropoff], description: where the ride ends, fill: *places, nouns: [destination], ask: ["Where to?"], parts: ["to {destination}", "{destination=dining.name:to the restaurant}", "{destination=hotels.name:back to the hotel}"]}
      leave: {type: time, aliases: [pickup_time], description: when to set off, nouns: [pickup time], ask: ["When would you like to leave?"], parts: ["leaving at {leave}", "pick us up at {leave}"]}
      arrive: {type: time, aliases: [arrive_by], description: when to be there, nouns: [arrival time], ask: ["When must you be there?"], parts: ["there by {arrive}", "{arrive=dining.time:in time for our table}"]}
      phone: {type: phone, aliases: [mobile], nouns: [phone number], ask: ["A number for the driver?"], parts: ["my mobile is {phone}", "ring {phone}"]}
    intents:
      book: {aliases: [order_buggy], description: order a buggy, action: record, requires: [origin, destination], optional: [leave, arrive, phone], open: ["we need a buggy", "can you send a cart", "I'd like a lift across the resort"], say: ["buggy from {origin} to {destination} at {leave}", "a buggy {origin=hotels.name:from our hotel} {destination=dining.name:to the restaurant} {arrive=dining.time:in time for the booking}", "buggy to {destination} by {arrive}"]}
    changes: ["pick up at {leave}, not {leave^}", "take us to {destination} instead", "we're at {origin} now"]
    asides: ["grandma is 84", "the fireworks start at {time~}"]
faq: ["what time does the park open {day~}", "can we bring our own food", "are there lockers", "do rides close in the rain", "can I hire a pushchair", "is parking free for hotel guests"]
unrelated: ["book me a flight {day~}", "I need a hire car", "renew my passport"]
