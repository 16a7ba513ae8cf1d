description: The help desk of the Larkmoor Festival
domains:
  lodging:
    aliases: [camping, stays]
    description: places to sleep on the festival site
    key: name
    slots:
      name: {type: enum, aliases: [camp], description: the name of the camp, values: [Badger Hollow, Starlight Meadow, The Orchard, Quiet Corner, Kestrel Ridge, Dragonfly Camp, High Pasture, Moon Village, Bramble, Old Mill Field], unknown: [Sunny Acres], nouns: [camp], ask: ["Which camp would you like?"], parts: ["at {name}", "the camp called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the site, values: &z [north, south, east, west, centre], synonyms: {centre: [center, middle]}, unknown: [lakeside], nouns: [zone, area], ask: ["Which part of the site?"], parts: ["in the {zone}", "{zone=ANY:anywhere on site}"], questions: ["which zone is it in"]}
      band: {type: enum, aliases: [price_range], description: how costly it is, values: &b [cheap, moderate, expensive], synonyms: {cheap: [budget, inexpensive], moderate: [mid-range], expensive: [upmarket]}, nouns: [price range], ask: ["In what price range?"], parts: ["something {band}", "{band=ANY:at any price}"], questions: ["what price range is it"]}
      kind: {type: enum, aliases: [type], description: what you sleep in, values: [tent, yurt, cabin, tipi, caravan], unknown: [treehouse], nouns: [type of lodging], ask: ["What would you like to sleep in?"], parts: ["a {kind}", "not a {kind!}"], questions: ["what sort of lodging is it"]}
      power: {type: boolean, aliases: [hookup], description: has electricity, nouns: [power], ask: ["Do you need power?"], parts: ["{power=yes:with electricity}", "{power=no:without power}", "{power=ANY:power or not}"], questions: ["does it have power"]}
      wifi: {type: boolean, aliases: [online], description: has internet access, nouns: [wifi], ask: ["Do you need wifi?"], parts: ["{wifi=yes:with internet}", "{wifi=no:with no wifi}", "{wifi=ANY:wifi doesn't matter}"], questions: ["is there wifi"]}
      day: {type: date, aliases: [check_in], description: the first night, nouns: [arrival day], ask: ["From which day?"], parts: ["from {day}", "starting {day}"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 10, nouns: [number of people], ask: ["For how many people?"], parts: ["for {people} people", "{people} of us"]}
      nights: {type: integer, aliases: [stay], minimum: 1, maximum: 7, nouns: [number of nights], ask: ["For how many nights?"], parts: ["for {nights} nights", "staying {nights} nights"]}
    info:
      phone: ["what's their phone number"]
      gate: ["which gate is nearest to {name}"]
      rating: ["how is it rated"]
    intents:
      find: {aliases: [find_lodging], description: look for somewhere to sleep, action: search, requires: [], optional: [zone, band, kind, power, wifi], open: ["I need somewhere to stay", "where can we sleep", "looking for accommodation"], say: ["a {band} {kind} in the {zone}", "Is there a {kind} {power=yes:with power}?", "tell me about {name}"]}
      book: {aliases: [book_lodging], description: book a stay, action: record, requires: [name, day, people, nights], open: ["I'd like to book a stay", "reserve a camp for us", "book our accommodation"], say: ["book {name} for {nights} nights from {day}", "{people} people at {name}", "Please reserve {name} from {day}."]}
    changes: ["try the {zone} instead", "make it {nights} nights", "a {kind} would be better"]
    asides: ["it's our 3rd year here", "I break up from work {day~}"]
  food:
    aliases: [dining, kitchens]
    description: places to eat
    key: name
    slots:
      name: {type: enum, aliases: [venue], description: the name of the restaurant, values: [The Hungry Fox, Smoke Signal, Lotus Wagon, Mama Rosa, Tiffin Box, Green Fork, El Camino, The Long Table, Ember, Noodle Cloud], unknown: [Burger Barn], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "a place called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the site, values: *z, synonyms: {centre: [center, middle]}, nouns: [zone, area], ask: ["Where on the site?"], parts: ["in the {zone}", "{zone=lodging.zone:in the same zone as our camp}"], questions: ["where is it"]}
      band: {type: enum, aliases: [price_range], description: how costly it is, values: *b, synonyms: {cheap: [budget, inexpensive], moderate: [mid-range], expensive: [upmarket]}, nouns: [price range], ask: ["What price range?"], parts: ["somewhere {band}", "{band=lodging.band:in the same price range as the camp}"], questions: ["is it expensive"]}
      cuisine: {type: enum, aliases: [food_type], description: the kind of food, values: [Indian, Italian, Thai, Mexican, barbecue, British], synonyms: {barbecue: [bbq]}, unknown: [Polish, Moroccan], nouns: [cuisine], ask: ["What kind of food?"], parts: ["{cuisine} food", "{cuisine=ANY:any food}"], questions: ["what do they serve"]}
      licensed: {type: boolean, aliases: [bar], description: serves alcohol, nouns: [bar], ask: ["Should it serve alcohol?"], parts: ["{licensed=yes:with a bar}", "{licensed=no:alcohol free}"], questions: ["do they serve alcohol"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["On which day?"], parts: ["on {day}", "{day=lodging.day:on the day we check in}"]}
      people: {type: integer, aliases: [covers], minimum: 1, maximum: 10, nouns: [party size], ask: ["A table for how many?"], parts: ["for {people}", "{people=lodging.people:for the same group}"]}
      time: {type: time, aliases: [sitting], description: time of the table, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "around {time}"]}
    info:
      phone: ["what's the number for {name}"]
      hours: ["when is it open"]
    intents:
      find: {aliases: [find_food], description: look for somewhere to eat, action: search, requires: [], optional: [zone, band, cuisine, licensed], open: ["where can we eat", "I'm looking for food", "recommend a restaurant"], say: ["{band} {cuisine} food", "Is there anywhere to eat in the {zone}?", "I'm looking for {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, people, time], open: ["book a table", "I'd like a dinner reservation", "can you get us a table"], say: ["table for {people} at {name}", "book {name} on {day} at {time}", "A table on {day} for {people}, please."]}
    changes: ["how about {cuisine}", "try {time}", "we're {people} now"]
    asides: ["we've lived on crisps for 2 days", "breakfast was at {time~}"]
  shows:
    aliases: [events, programme]
    description: performances to see
    key: name
    slots:
      name: {type: enum, aliases: [act], description: the name of the show, values: [Paper Lanterns, The Tall Tales, Midnight Brass, Upside Down, Last Laugh, Velvet Engine, Small Wonders, Fire and Feather, Echo, The Glass King], unknown: [Riverdance], nouns: [show], ask: ["Which show?"], parts: ["for {name}", "the show called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the site, values: *z, synonyms: {centre: [center, middle]}, nouns: [zone, area], ask: ["In which zone?"], parts: ["in the {zone}", "{zone=food.zone:in the same area as the restaurant}"], questions: ["where is it on"]}
      kind: {type: enum, aliases: [genre], description: the kind of show, values: [music, comedy, circus, theatre, poetry, cinema], unknown: [opera, magic], nouns: [kind of show], ask: ["What kind of show?"], parts: ["some {kind}", "{kind=ANY:any kind of show}"], questions: ["what kind of show is {name}"]}
      covered: {type: boolean, aliases: [indoor], description: under a roof, nouns: [cover], ask: ["Should it be under cover?"], parts: ["{covered=yes:indoors}", "{covered=no:in the open air}"], questions: ["is it indoors"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["For which day?"], parts: ["on {day}", "{day=food.day:the same day as our meal}"]}
      people: {type: integer, aliases: [tickets], minimum: 1, maximum: 10, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people=food.people:for everyone at the meal}"]}
    info:
      fee: ["how much is entry"]
      stage: ["which stage is {name} on"]
      duration: ["how long does it last"]
    intents:
      find: {aliases: [find_show], description: look for a show, action: search, requires: [], optional: [zone, kind, covered], open: ["what's on", "I'd like to see a show", "suggest something to watch"], say: ["any {kind} in the {zone}?", "I'd like some {kind} {covered=yes:under cover}", "tell me about the show {name}"]}
      book: {aliases: [book_show], description: book show tickets, action: record, requires: [name, day, people], open: ["I'd like show tickets", "book us into a show", "can I reserve seats for a show"], say: ["{people} tickets for {name}", "book {name} on {day}", "Show tickets for {people} on {day}, please."]}
    changes: ["maybe {kind} instead", "{people} tickets, sorry", "{day} is better"]
    asides: ["we saw 6 acts last year", "my friend performs {day~}"]
  coach:
    aliases: [buses, timetable]
    description: timetabled coaches to and from the festival
    key: service
    slots:
      service: {type: enum, aliases: [coach_id], description: the coach's number, values: [LC101, LC118, LC204, LC237, LC340, LC362, LC415, LC479, LC520, LC586], nouns: [coach], ask: ["Which coach?"], parts: ["on {service}", "coach {service}"]}
      origin: {type: enum, aliases: [departure], description: where the coach leaves from, values: &t [Larkmoor, Bristol, Exeter, London Victoria, Cardiff, Birmingham, Taunton, Bristol Airport], unknown: [Glasgow], nouns: [departure point], ask: ["Where are you leaving from?"], parts: ["from {origin}", "out of {origin}"], questions: ["where does it start"]}
      destination: {type: enum, aliases: [going_to], description: where the coach goes, values: *t, unknown: [Norwich], nouns: [destination], ask: ["Where are you going?"], parts: ["to {destination}", "heading for {destination}"], questions: ["where does it end up"]}
      day: {type: date, aliases: [travel_day], nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=lodging.day:the day our stay starts}"]}
      leave: {type: time, aliases: [leave_at], description: earliest leaving time, nouns: [leaving time], ask: ["When would you like to leave?"], parts: ["leaving after {leave}", "departing at {leave}"], questions: ["when does it leave"]}
      arrive: {type: time, aliases: [arrive_by], description: latest arriving time, nouns: [arrival time], ask: ["When must you arrive?"], parts: ["arriving by {arrive}", "getting in before {arrive}"], questions: ["when does it get in"]}
      people: {type: integer, aliases: [seats], minimum: 1, maximum: 10, nouns: [number of seats], ask: ["How many seats?"], parts: ["{people} seats", "{people=lodging.people:for everyone in our camp booking}"]}
    info:
      fare: ["what's the fare"]
      duration: ["how long is the journey"]
    intents:
      find: {aliases: [find_coach], description: look for a coach, action: search, requires: [origin, destination, day], optional: [leave, arrive], open: ["I need a coach", "what coaches are there", "looking for a bus"], say: ["coach from {origin} to {destination} on {day}", "I need a coach that gets to {destination} by {arrive}.", "any coaches out of {origin} after {leave}?"]}
      book: {aliases: [book_coach], description: book coach seats, action: record, requires: [service, people], open: ["book the coach", "I'd like coach tickets", "reserve seats on a coach"], say: ["{people} seats on {service}", "book coach {service}", "Coach tickets for {people}, please."]}
    changes: ["to {destination}, not {destination^}", "I'd rather leave after {leave}", "make it {day}"]
    asides: ["it took 5 hours last year", "my alarm goes at {time~}"]
  buggy:
    aliases: [rides, site_taxi]
    description: a buggy ride across the site
    slots:
      pickup: {type: text, aliases: [departure], description: where the ride starts, fill: &p [Badger Hollow, The Hungry Fox, main gate, Moon Village, first aid tent, Lotus Wagon, blue car park, Kestrel Ridge, box office, Mama Rosa, Gate C, coach station], nouns: [pickup point], ask: ["Where shall we pick you up?"], parts: ["from {pickup}", "{pickup=lodging.name:from our camp}", "{pickup=shows.name:from the show}"]}
      dropoff: {type: text, aliases: [destination], description: where the ride ends, fill: *p, nouns: [destination], ask: ["Where are you going?"], parts: ["to {dropoff}", "{dropoff=food.name:to the restaurant}", "{dropoff=lodging.name:back to our camp}"]}
      leave: {type: time, aliases: [leave_at], description: pickup time, nouns: [pickup time], ask: ["When would you like to be picked up?"], parts: ["leaving at {leave}", "pick us up at {leave}"]}
      arrive: {type: time, aliases: [arrive_by], description: latest arriving time, nouns: [arrival time], ask: ["When do you need to be there?"], parts: ["to get there by {arrive}", "{arrive=food.time:in time for our table}"]}
    intents:
      book: {aliases: [book_buggy], description: book a buggy, action: record, requires: [pickup, dropoff], optional: [leave, arrive], open: ["I need a buggy", "can we get a ride across the site", "book a buggy please"], say: ["buggy from {pickup} to {dropoff}", "I need a buggy to reach {dropoff} by {arrive}.", "send a buggy to collect us from {pickup} at {leave}"]}
    changes: ["pick us up at {leave} instead", "we're going to {dropoff} now", "we need to be there by {arrive}"]
    asides: ["I've walked 9 miles today", "we were up until {time~}"]
faq: ["can I bring my own drink", "when do the gates open on {day~}", "are there cash machines", "are dogs allowed", "where is lost property", "can I leave and come back in"]
unrelated: ["book me a flight to Ibiza", "renew my car tax", "find me a dentist for {day~}"]
