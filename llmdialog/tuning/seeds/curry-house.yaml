description: Deliveries and tables at the Saffron Door curry house
domains:
  delivery:
    aliases: [home_orders, takeaway]
    description: curry brought to the door
    slots:
      dishes: {type: list, aliases: [mains], values: [korma, jalfrezi, garlic chilli chicken, lamb bhuna, tarka dal, saag paneer], unknown: [phaal, chow mein], nouns: [dishes], ask: ["Which dishes?"], parts: ["{dishes}", "we'll have {dishes}", "send {dishes}", "not the {dishes!}"]}
      naan: {type: enum, aliases: [bread], values: [plain, garlic, chilli, peshwari, paneer], unknown: [chocolate], nouns: [naan], ask: ["Which naan?"], parts: ["{naan} naan", "naan {naan}", "{naan} for the bread", "{naan=peshwari:that sweet coconut naan}"]}
      day: {type: date, nouns: [delivery day], ask: ["Which day is the delivery for?"], parts: ["{day}", "deliver {day}", "for {day}", "{day=table.day:same day as our table}"]}
      time: {type: time, aliases: [deliver_at], nouns: [delivery time], ask: ["What time at your door?"], parts: ["here for {time}", "knock at {time}", "{time} drop", "arriving {time}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Where to?"], parts: ["to {address}", "we're {address}", "addy {address}", "house is {address}"], answers: ["{address}, green door", "still at {address}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Who is it for?"], parts: ["name {name}", "buzzer says {name}", "from {name}", "{name=table.name:same name as the table}"], answers: ["driver should ask for {name}"]}
    intents:
      order: {aliases: [deliver], description: order a delivery, action: record, requires: [dishes, time, address], optional: [naan, day, name], open: ["delivery please", "not leaving the sofa, bring curry", "can you send food round"], say: ["{dishes} {naan} naan {address}", "kick off is {time~} so get it here {time}, {dishes}", "Kindly deliver {dishes} on {day} at {time}.", "bhai send {dishes} to {address}", "dont want a table, want it brought to {address}", "{day} {time} delivery {name}", "4 of us eating at home, {dishes} and a {naan} naan", "pls bring in my house {dishes}, time {time}", "{address} - {time} - {dishes}", "{naan} naan w/ {dishes} 2 my door"]}
    changes: ["stick {dishes} on too", "nobody wants {dishes!} now", "naan should be {naan}", "baby's not down yet, bring it {time}", "we're at my sister's, {address}", "{dishes} in, {dishes!} out", "deliver {day} not {day^}", "{naan=NULL:drop the naan}", "doorbell name is {name} sorry", "{time^} too late for the kids, {time}?"]
    asides: ["we've ordered from you for 12 years", "Raj can't handle {dishes~}", "film starts {time~}", "the dog barks but he's soft", "only moved in {day~}"]
  table:
    aliases: [reservations, dine_in]
    description: eating in the restaurant
    slots:
      covers: {type: integer, aliases: [party_size], minimum: 1, maximum: 16, nouns: [number of people], ask: ["For how many?"], parts: ["{covers} of us", "party of {covers}", "{covers=2:me and the wife}", "{covers=4:two couples}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "coming in {day}", "{day} ideally", "{day=delivery.day:same day as the delivery}"]}
      time: {type: time, aliases: [sitting], nouns: [time], ask: ["What time would you like to sit?"], parts: ["sit down {time}", "@ {time}", "{time} sitting", "about {time}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name for the table?"], parts: ["under {name}", "host is {name}", "put {name} in the book", "{name=delivery.name:name as on my delivery}"], answers: ["better use my partner's, {name}"]}
      byob: {type: boolean, aliases: [own_drinks], nouns: [own drinks], ask: ["Bringing your own drinks?"], parts: ["{byob=yes:bringing our own wine}", "{byob=yes:byob}", "{byob=no:not bringing booze}", "{byob=no:we'll buy drinks there}"]}
    intents:
      reserve: {aliases: [book_table], description: reserve a table, action: record, requires: [covers, day, time, name], optional: [byob], open: ["got a table free?", "we'd like to eat in", "save us some seats"], say: ["table {covers} {day} {time}", "room for {covers} at {time}?", "we usually get delivery but {day} we're coming in", "I wish to reserve for {covers} under {name}.", "we are {covers} person, come restaurant {day}", "5 a side team's night out, {covers} of us {time}, {byob=yes:we'll bring beers}", "{name} tbl {day}", "Imran's 30th is {day~} but we'll dine with you {day}", "{time} {day} {covers=3:myself and two colleagues}", "squeeze {covers} in after the cinema, say {time}"]}
    changes: ["down to {covers}, flu", "sitter can only do {day}", "seat us {time} rather", "table under {name} instead", "{byob=no:we won't bring our own after all}", "said {covers^}, meant {covers}", "{day} and {time}, sorry to mess about", "{day!} is out", "{time=NULL:unsure of the time now, wipe it}", "keep the day but {covers} chairs"]
    asides: ["Meena's just passed her exams", "our last visit was in 2022", "show ends at {time~}", "I fly home {day~}", "the 42 bus stops outside"]
faq: ["is korma nut free", "what's the delivery charge", "how long do you hold a table", "is the naan vegan", "corkage?", "I hear the jalfrezi is very hot", "is the meat halal", "kitchen still going at {time~}?", "minimum spend for delivery", "do you close {day~}", "ghee or oil", "any steps at the entrance"]
unrelated: ["taxi home at {time~}", "deliver a parcel for me", "I want to buy a dining table", "hotel room for {day~}", "visa for India", "2 cinema tickets"]
