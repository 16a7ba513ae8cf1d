description: Customer desk of Tern Air
domains:
  flights:
    aliases: [air_travel, reservations]
    description: flights and bookings
    key: flight
    slots:
      flight: {type: enum, aliases: [flight_number], values: [TN 104, TN 2210, TN 87, Tern Express 15, TN 560, Tern Shuttle 3, TN 931, TN 4402], nouns: [flight], ask: ["Which flight?"], parts: ["on {flight}", "flight {flight}", "{flight} works"]}
      origin: {type: enum, aliases: [departure_city], values: &c [Boston, San Diego, New Orleans, Toronto, Manchester, Lisbon, Salt Lake City, Mexico City, Chicago], synonyms: {New Orleans: [NOLA], Salt Lake City: [SLC]}, unknown: [Tokyo, Perth], nouns: [departure city], ask: ["Flying from?"], parts: ["(from|out of) {origin}", "I'm based in {origin}", "leaving {origin}"], questions: ["where does it leave from"]}
      destination: {type: enum, aliases: [arrival_city], values: *c, unknown: [Nairobi], nouns: [destination], ask: ["Flying to?"], parts: ["(to|into) {destination}", "headed for {destination}", "{destination=Chicago:to the windy city}"], questions: ["where does {flight} go"]}
      date: {type: date, aliases: [travel_date], nouns: [date], ask: ["On what date?"], parts: ["on {date}", "departing {date}", "{date}"]}
      nonstop: {type: boolean, aliases: [direct], nouns: [nonstop], ask: ["Nonstop only?"], parts: ["{nonstop=yes:direct}", "{nonstop=yes:no layovers}", "{nonstop=no:with a stopover}", "{nonstop=ANY:stops don't bother me}"], questions: ["is it direct"]}
      fare: {type: number, aliases: [price], minimum: 60, maximum: 1500, nouns: [fare], ask: ["Top fare?"], parts: ["under ${fare<=}", "can't go over {fare<=}", "{fare=ANY:at any price}"], questions: ["what's the fare"]}
      cabin: {type: enum, aliases: [class], values: [economy, premium economy, business], synonyms: {economy: [coach]}, unknown: [first class suite], nouns: [cabin], ask: ["Which cabin?"], parts: ["in {cabin}", "{cabin}", "{cabin=economy:the cheap seats}"]}
      passenger: {type: text, fill: person, aliases: [traveler], nouns: [passenger name], ask: ["Name as on the passport?"], parts: ["for {passenger}", "passenger {passenger}", "passport says {passenger}"]}
      locator: {type: text, fill: code, aliases: [pnr, confirmation], nouns: [confirmation code], ask: ["Confirmation code?"], parts: ["conf {locator}", "PNR {locator}", "my record locator is {locator}"]}
    info:
      departs: ["what time does it take off", "when does {flight} leave"]
      aircraft: ["what plane is it", "is it a prop plane"]
    superlatives: {fare asc: ["lowest fare?"]}
    intents:
      find: {aliases: [search_flights], description: search flights, action: search, requires: [origin, destination, date], optional: [nonstop, fare], open: ["I need a flight", "flights", "looking to fly", "could you check what flights there are", "gotta get outta town"], say: ["{origin} > {destination} {date}", "{nonstop=yes:nonstop} to {destination} under ${fare<=}", "I need to reach {destination} on {date}, starting from {origin}.", "{date} out of {origin} {nonstop=ANY:connections ok or not}", "sisters having a baby in {destination}, im in {origin}, {fare<=} bucks tops", "flights {destination} from {origin}", "anything {date} to {destination} {nonstop=yes:without changing planes}", "used to fly from {origin~} but now {origin}, going to {destination}"]}
      book: {aliases: [buy_ticket], description: buy a ticket, action: record, requires: [flight, date, cabin, passenger], optional: [], open: ["book the flight", "I'm ready to buy a ticket", "ticket me", "get me a seat", "I'd like to purchase a fare"], say: ["{flight} {date} {cabin} {passenger}", "book {passenger} on {flight}", "One {cabin} seat on {flight} for {date}, please.", "ticket for my boss {passenger} {cabin}", "{cabin} {flight} buy it", "{passenger} needs a seat on {flight} {date}", "grab {flight} for {date}", "purchase {date} {cabin} name {passenger}"]}
      cancel: {aliases: [cancel_booking], description: cancel a booking, action: record, requires: [locator, passenger], optional: [], open: ["cancel my flight", "I won't be flying", "need to call off a booking", "refund my ticket", "trip got canned"], say: ["cancel {locator} {passenger}", "{passenger} here please cancel {locator}", "refund {locator}", "I regret I must cancel booking {locator}.", "{passenger} cant travel, cancel it", "kill reservation {locator}", "meeting went virtual so drop {locator}", "cancel ticket name {passenger} conf {locator}"]}
    changes: ["{destination} not {destination^}", "{date^} doesn't work anymore, {date}", "bump me to {cabin}", "not {flight!}, too early", "{fare=NULL:lose the price cap}", "spelled wrong, it's {passenger}", "{nonstop=ANY:fine I'll take a layover if needed}", "leave from {origin} instead of {origin^}"]
    asides: ["I flew 40 times last year", "my wife's from Lisbon", "got my visa {day~}", "business has been slow"]
  baggage:
    aliases: [lost_luggage, bag_claims]
    description: reporting a missing bag
    slots:
      tag: {type: text, fill: code, aliases: [tag_number], nouns: [bag tag], ask: ["What's on the bag tag?"], parts: ["tag {tag}", "sticker says {tag}", "claim stub {tag}"]}
      look: {type: text, aliases: [description], fill: [red hard shell, black duffel, navy Samsonite, green backpack, silver trunk with stickers, tartan holdall, pink wheelie case, guitar case, brown leather garment bag, grey case with yellow strap], nouns: [description], ask: ["What does it look like?"], parts: ["it's a {look}", "{look}", "you're looking for a {look}"]}
      owner: {type: text, fill: person, nouns: [name], ask: ["Whose bag is it?"], parts: ["belongs to {owner}", "label reads {owner}", "{owner=flights.passenger:same name as on the ticket}"]}
      address: {type: text, fill: address, aliases: [deliver_to], nouns: [delivery address], ask: ["Where should we deliver it?"], parts: ["send it to {address}", "staying at {address}", "deliver {address}"]}
      phone: {type: phone, nouns: [phone], ask: ["Best number?"], parts: ["call {phone}", "cell {phone}", "reach me at {phone}"]}
    intents:
      report: {aliases: [report_missing], description: report a missing bag, action: record, requires: [tag, look, address, phone], optional: [owner], open: ["you lost my bag", "suitcase never showed", "missing luggage", "I wish to report a delayed bag", "carousel's empty and no bag"], say: ["lost {look} tag {tag}", "bag {tag} missing send to {address}", "WHERE is my {look}. call me {phone}", "My name is {owner} and my {look} did not arrive.", "{tag} {phone} bag gone", "missing bag {owner=flights.passenger:for that same passenger} {look}", "when u find {tag} bring it to {address} ring {phone}", "no sign of a {look} belonging to {owner}"]}
    changes: ["deliver to {address} not {address^}", "tag's {tag} sorry", "not the {look^}, the {look}", "{phone} instead of {phone^}", "{address=NULL:scrap that address}", "it's under {owner} actually", "moving hotels, now {address}", "I read out {tag^} but it's {tag}"]
    asides: ["stood there 90 minutes", "third time this has happened", "my suit's for a thing on {day~}", "been awake since {time~}"]
faq: ["what's the carry-on limit", "can fares be cancelled within 24 hours", "are flights cheaper on {day~}", "do you get a meal in economy", "I'd like to understand the lost bag compensation rules", "can cats fly in the cabin", "when does online check in open", "I guess there's no wifi on board"]
unrelated: ["renew my passport", "hotel near the airport {day~}", "I want flying lessons", "reserve airport parking"]
