description: The visitor desk of Granite Falls National Park
domains:
  lodging:
    aliases: [stays, accommodation]
    description: places to stay in the park
    key: name
    slots:
      name: {type: enum, aliases: [property], description: name of the place to stay, values: [Eagle Rest, Tamarack House, The Lookout, Beaver Creek, Stillwater, Old Ranger Station, Juniper Flats, Big Sky, Pinecone, Elk Meadow, Trails End], unknown: [Moose Manor], nouns: [place, name], ask: ["Where would you like to stay?"], parts: ["at {name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the park, values: &zones [north, south, east, west, valley], unknown: [coast], nouns: [area, part of the park], ask: ["Which part of the park?"], parts: ["in the {zone}", "{zone=ANY:anywhere in the park}", "{zone=dining.zone:in the same area as the restaurant}"], questions: ["what part of the park is it in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: &bands [cheap, moderate, expensive], synonyms: {cheap: [budget, inexpensive], moderate: [mid-range], expensive: [upscale]}, nouns: [price range], ask: ["Which price range?"], parts: ["something {band}", "in the {band} range", "{band=ANY:at any price}"], questions: ["what price range is {name}"]}
      kind: {type: enum, aliases: [type], description: type of lodging, values: [lodge, cabin, campground, hostel], synonyms: {campground: [campsite]}, unknown: [treehouse, yurt], nouns: [type of place], ask: ["A lodge, cabin, campground or hostel?"], parts: ["a {kind}", "{kind=ANY:any type of place}"], questions: ["what type of place is it"]}
      internet: {type: boolean, aliases: [online], description: has wifi, nouns: [internet, wifi], ask: ["Do you need internet?"], parts: ["{internet=yes:with wifi}", "{internet=no:without wifi}", "{internet=ANY:wifi doesn't matter}"], questions: ["does it have wifi"]}
      pets: {type: boolean, aliases: [animals], description: dogs are allowed, nouns: [pets], ask: ["Must it allow pets?"], parts: ["{pets=yes:dog friendly}", "{pets=no:where animals aren't allowed}", "{pets=ANY:pets don't matter}"], questions: ["does {name} take dogs"]}
      day: {type: date, aliases: [check_in], description: first night, nouns: [arrival day], ask: ["Which day do you arrive?"], parts: ["from {day}", "starting {day}", "{day=shuttle.day:the same day as the shuttle}"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 10, nouns: [number of people], ask: ["For how many people?"], parts: ["for {people} people", "{people=dining.people:for the same group as the meal}"]}
      nights: {type: integer, aliases: [stay], minimum: 1, maximum: 14, nouns: [number of nights], ask: ["How many nights?"], parts: ["for {nights} nights", "{nights=7:for a week}"]}
    info: {phone: ["what's their phone number"], address: ["what's the address of {name}"], rating: ["how is it rated"]}
    superlatives: {rating desc: ["which is rated best"]}
    intents:
      find: {aliases: [find_lodging], description: find a place to stay, action: search, requires: [], optional: [zone, band, kind, internet, pets], open: ["I need a place to stay", "where can we sleep in the park", "I'm looking for accommodation"], say: ["I need a {band} {kind} in the {zone}", "is there a {kind} {internet=yes:that has wifi}", "I'm looking for a place to stay called {name}"]}
      book: {aliases: [book_stay], description: book a stay, action: record, requires: [name, day, people, nights], open: ["I'd like to book a stay", "please reserve a room", "can you book us in overnight"], say: ["book {name} for {people} people and {nights} nights from {day}", "we'd like {nights} nights at {name}", "reserve {name} starting {day}"]}
    changes: ["how about {nights} nights", "try the {zone} instead", "a {kind} would do"]
    asides: ["we last came 10 years ago", "we fly home {day~}"]
  dining:
    aliases: [restaurants, eating]
    description: places to eat in the park
    key: name
    slots:
      name: {type: enum, aliases: [restaurant], description: name of the restaurant, values: [The Hungry Bear, Campfire, Blue Heron, Casa Roca, Timberline, Wild Onion, Golden Trout, Switchback, Mama Lucia, Lotus Pond], unknown: [Red Fox Diner], nouns: [restaurant], ask: ["Which restaurant?"], parts: ["at {name}", "the one called {name}"]}
      zone: {type: enum, aliases: [area], description: part of the park, values: *zones, nouns: [area], ask: ["Which part of the park would you like to eat in?"], parts: ["in the {zone}", "{zone=ANY:any area}", "{zone=lodging.zone:in the same area as our lodging}"], questions: ["what area is {name} in"]}
      band: {type: enum, aliases: [price_range], description: price band, values: *bands, nouns: [price range], ask: ["Do you have a price range in mind?"], parts: ["somewhere {band}", "{band=lodging.band:in the same price range as our lodging}"], questions: ["is it pricey"]}
      food: {type: enum, aliases: [cuisine], description: kind of food, values: [barbecue, mexican, italian, seafood, thai, vegetarian], synonyms: {barbecue: [BBQ]}, unknown: [french, korean], nouns: [kind of food], ask: ["What kind of food?"], parts: ["serving {food} food", "{food=ANY:any kind of food}"], questions: ["what food do they serve"]}
      terrace: {type: boolean, aliases: [patio], description: has outdoor seating, nouns: [outdoor seating], ask: ["Do you want a terrace?"], parts: ["{terrace=yes:with tables outside}", "{terrace=no:indoor only}", "{terrace=ANY:indoors or out}"], questions: ["can we sit outside there"]}
      day: {type: date, aliases: [date], nouns: [day], ask: ["Which day is the table for?"], parts: ["on {day}", "{day=lodging.day:on the day we check in}"]}
      people: {type: integer, aliases: [party_size], minimum: 1, maximum: 10, nouns: [number of people], ask: ["A table for how many?"], parts: ["for {people}", "{people=lodging.people:for the same group as the stay}"]}
      time: {type: time, aliases: [sitting], description: time of the table, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "for {time}"]}
    info: {phone: ["can I have their number"], address: ["where exactly is {name}"]}
    intents:
      find: {aliases: [find_restaurant], description: find a place to eat, action: search, requires: [], optional: [zone, band, food, terrace], open: ["I'm looking for a place to eat", "where can we get dinner", "can you suggest a restaurant"], say: ["I'd like a {band} {food} restaurant", "is there anywhere to eat in the {zone}", "I'm looking for a restaurant called {name}"]}
      book: {aliases: [book_table], description: book a table, action: record, requires: [name, day, people, time], open: ["I'd like to book a table", "please make a dinner reservation", "can you get us a table"], say: ["a table for {people} at {time} on {day}", "book {name} for {people}", "reserve {name} on {day} at {time}"]}
    changes: ["try {time} then", "how about {food} food", "we'll be {people}"]
    asides: ["we'll have walked 12 miles", "sunset is at {time~}"]
  sights:
    aliases: [attractions, places]
    description: things to see in the park
    key: name
    slots:
      name: {type: enum, aliases: [attraction], description: name of the sight, values: [Bridal Veil, Mirror Pool, Inspiration Point, Devils Kitchen, Pioneer Hall, Thunder Gorge, Lost Mine, Giants Walk, Echo Rock, Emerald Basin], unknown: [Crystal Arch], nouns: [sight], ask: ["Which sight?"], parts: ["called {name}", "{name}"]}
      zone: {type: enum, aliases: [area], description: part of the park, values: *zones, nouns: [area], ask: ["Which part of the park will you be in?"], parts: ["in the {zone}", "{zone=lodging.zone:in the same area as our lodging}", "{zone=ANY:anywhere}"], questions: ["what area is it in"]}
      kind: {type: enum, aliases: [type], description: type of sight, values: [waterfall, lake, viewpoint, cave, museum, trail], synonyms: {viewpoint: [overlook], trail: [hike]}, unknown: [geyser, zoo], nouns: [type of sight], ask: ["What sort of thing would you like to see?"], parts: ["a {kind}", "{kind=ANY:any sort of sight}"], questions: ["what kind of place is {name}"]}
      accessible: {type: boolean, aliases: [step_free], description: suits wheelchairs, nouns: [access], ask: ["Does it need to be accessible?"], parts: ["{accessible=yes:wheelchair friendly}", "{accessible=ANY:steps are no issue either way}"], questions: ["can a wheelchair get there"]}
    info: {fee: ["what's the entrance fee"], hours: ["when is {name} open"], address: ["what's the address"]}
    superlatives: {fee asc: ["which is cheapest to visit"]}
    intents:
      find: {aliases: [find_sight], description: find something to see, action: search, requires: [], optional: [zone, kind, accessible], open: ["what is there to see", "I'm looking for places to go", "can you suggest an attraction"], say: ["is there a {kind} in the {zone}", "I'd like to see a {kind} {accessible=yes:with step free access}", "tell me about {name}"]}
    changes: ["what about a {kind}", "try the {zone}", "{zone=ANY:anywhere will do}"]
    asides: ["I've just bought a new camera", "we have 3 days here"]
  shuttle:
    aliases: [bus, park_bus]
    description: the timetabled park shuttle bus
    slots:
      from_stop: {type: enum, aliases: [departure], description: where the shuttle is boarded, values: &stops [Visitor Center, Cedar Junction, Millbrook, Summit Pass, Fort Avery, Otter Landing, Redstone, Airport], unknown: [Denver], nouns: [departure stop], ask: ["Where are you leaving from?"], parts: ["from {from_stop}", "departing {from_stop}"]}
      to_stop: {type: enum, aliases: [destination], description: where the shuttle is left, values: *stops, unknown: [Boise], nouns: [destination], ask: ["Where are you going?"], parts: ["to {to_stop}", "going to {to_stop}"]}
      day: {type: date, aliases: [travel_date], nouns: [day], ask: ["Which day are you travelling?"], parts: ["on {day}", "{day=lodging.day:on the day we check in}"]}
      leaves: {type: time, aliases: [leave_at], description: leaving time, nouns: [departure time], ask: ["When would you like to leave?"], parts: ["leaving at {leaves}", "leaving after {leaves}"]}
      arrives: {type: time, aliases: [arrive_by], description: arriving time, nouns: [arrival time], ask: ["When do you need to arrive?"], parts: ["arriving by {arrives}", "to get there by {arrives}"]}
      people: {type: integer, aliases: [seats], minimum: 1, maximum: 10, nouns: [number of seats], ask: ["How many seats?"], parts: ["{people} seats", "{people=lodging.people:for the same group as the stay}"]}
    intents:
      book: {aliases: [book_shuttle], description: book seats on a shuttle, action: record, requires: [from_stop, to_stop, day, people], optional: [leaves, arrives], open: ["I need a shuttle", "I'm looking for a bus", "can you get me on the park shuttle"], say: ["a shuttle from {from_stop} to {to_stop} on {day}", "I need a bus to {to_stop} arriving by {arrives}", "shuttle leaving {from_stop} after {leaves} for {people}"]}
    changes: ["I'd rather leave at {leaves}", "I need to be there by {arrives}", "{day} instead"]
    asides: ["we have 4 backpacks", "I get sick on buses"]
  ride:
    aliases: [taxi, cab]
    description: a taxi between two places
    slots:
      pickup: {type: text, aliases: [departure], description: where the taxi collects, fill: [Eagle Rest, Blue Heron, Mirror Pool, Tamarack House, the north gate, Switchback, Echo Rock, the ranger post, Stillwater, Casa Roca, Hollow Road car park], nouns: [pickup point], ask: ["Where shall the taxi pick you up?"], parts: ["from {pickup}", "{pickup=lodging.name:from where we're staying}", "{pickup=sights.name:from the attraction}"]}
      dropoff: {type: text, aliases: [destination], description: where the taxi goes, fill: [The Hungry Bear, Inspiration Point, Big Sky, Lost Mine, the boat ramp, Timberline, Elk Meadow, Pioneer Hall, the general store, Golden Trout, Aspen Clinic], nouns: [destination], ask: ["Where is the taxi going?"], parts: ["to {dropoff}", "{dropoff=dining.name:to the restaurant}", "{dropoff=lodging.name:back to our lodging}"]}
      leaves: {type: time, aliases: [leave_at], description: leaving time, nouns: [pickup time], ask: ["When would you like to be picked up?"], parts: ["leaving at {leaves}", "pick us up at {leaves}"]}
      arrives: {type: time, aliases: [arrive_by], description: arriving time, nouns: [arrival time], ask: ["When do you need to be there?"], parts: ["arriving by {arrives}", "{arrives=dining.time:in time for our table}"]}
    intents:
      book: {aliases: [book_taxi], description: book a taxi, action: record, requires: [pickup, dropoff], optional: [leaves, arrives], open: ["I need a taxi", "can you book a cab", "we'll need a car to take us"], say: ["a taxi from {pickup} to {dropoff}", "I need a cab to {dropoff} by {arrives}", "taxi leaving {pickup} at {leaves}"]}
    changes: ["make the pickup {leaves}", "we're going to {dropoff} instead", "collect us from {pickup} rather"]
    asides: ["our car broke down {day~}", "we've been walking for 6 hours"]
faq: ["how much is a park pass", "are there bears", "is the park open on {day~}", "can I fly a drone", "do I need a permit to fish", "are campfires allowed"]
unrelated: ["book me a flight to Chicago", "renew my driving licence", "find me a dentist at home for {day~}"]
