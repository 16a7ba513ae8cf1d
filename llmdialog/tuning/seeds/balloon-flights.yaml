description: Hot-air balloon trips with Skylark Balloons
domains:
  flights:
    aliases: [trips, ascents]
    description: balloon flights
    key: flight
    slots:
      flight: {type: enum, aliases: [package], description: the flight's name, values: [Early Bird, Golden Hour, Drifter, High Society, Cloud Nine, Patchwork, Sea Breeze, Long Shadow, Castle Hopper, Featherlight, The Grand Tour, Daydream], unknown: [Moonwalk], nouns: [flight, package], ask: ["Which flight would you like?"], parts: ["the {flight}", "on {flight}"]}
      launch: {type: enum, aliases: [slot], description: when in the day it takes off, values: [sunrise, afternoon, sunset], synonyms: {sunrise: [dawn], sunset: [dusk]}, unknown: [midnight], nouns: [launch slot], ask: ["Sunrise, afternoon or sunset?"], parts: ["at {launch}", "a {launch} one", "{launch=ANY:any part of the day}"], questions: ["when does (it|{flight}) take off"]}
      scenery: {type: enum, aliases: [route], description: what it flies over, values: [coast, lakes, city, vineyards, hills], unknown: [desert], nouns: [scenery], ask: ["What would you like to fly over?"], parts: ["over the {scenery}", "{scenery=ANY:any view}"], questions: ["what does (it|{flight}) fly over"]}
      champagne: {type: boolean, aliases: [toast], description: a glass of fizz on landing, nouns: [champagne], ask: ["Would you like champagne included?"], parts: ["{champagne=yes:with champagne}", "{champagne=no:no alcohol}"], questions: ["is champagne included"]}
      price: {type: number, aliases: [fare], description: price per person, minimum: 90, maximum: 450, nouns: [price, budget], ask: ["What's your budget per person?"], parts: ["under £{price<=} each", "no more than {price<=}"], questions: ["how much is (it|{flight})"]}
      passengers: {type: integer, aliases: [places], description: how many are flying, minimum: 1, maximum: 16, nouns: [number of passengers], ask: ["How many are flying?"], parts: ["{passengers} passengers", "{passengers} places", "{passengers=2:me and my partner}"]}
      day: {type: date, aliases: [flight_date], nouns: [date], ask: ["Which date?"], parts: ["on {day}", "flying {day}"]}
      name: {type: text, fill: person, aliases: [lead_passenger], description: who is booking, nouns: [name], ask: ["Name of the lead passenger?"], parts: ["under {name}", "I'm {name}"]}
    info:
      duration: ["how long is (it|{flight}) in the air"]
      altitude: ["how high does (it|{flight}) go"]
      pilot: ["who flies (that one|{flight})"]
    superlatives: {price asc: ["which is cheapest"], duration desc: ["which stays up longest"]}
    intents:
      find: {aliases: [search_flights], description: find a flight, action: search, requires: [launch], optional: [scenery, champagne, price], open: ["what flights do you offer", "tell me the balloon options", "help me choose a trip"], say: ["{launch} flights over the {scenery}", "Anything under £{price<=} {champagne=yes:with champagne}?", "which trips go over the {scenery}"]}
      book: {aliases: [book_flight], description: book places on a flight, action: record, requires: [flight, passengers, day, name], open: ["I'd like to book a flight", "get us up in a balloon", "reserve places please"], say: ["{passengers} on {flight} {day}", "Please book {flight} for {name}.", "{name}, {passengers} places, {day}"]}
    changes: ["{passengers} of us now", "{day} looks less windy", "{flight} rather than {flight^}"]
    asides: ["I've wanted to do this for 20 years", "our anniversary is {day~}"]
  shuttle:
    aliases: [transfers, pickups]
    description: a lift to the launch field
    slots:
      address: {type: text, fill: address, aliases: [pickup_point], description: where to collect you, nouns: [address], ask: ["Where shall we collect you?"], parts: ["from {address}", "we're at {address}"]}
      seats: {type: integer, aliases: [riders], description: seats on the minibus, minimum: 1, maximum: 12, nouns: [number of seats], ask: ["How many seats?"], parts: ["{seats} seats", "{seats} of us"]}
      day: {type: date, aliases: [pickup_date], nouns: [day], ask: ["On which day?"], parts: ["on {day}", "{day=flights.day:the day of the flight}"]}
      time: {type: time, aliases: [pickup_time], description: when to collect you, nouns: [pickup time], ask: ["What time?"], parts: ["at {time}", "collect {time}"]}
      name: {type: text, fill: person, aliases: [contact], nouns: [name], ask: ["Who should the driver ask for?"], parts: ["ask for {name}", "{name=flights.name:same name as the flight}"]}
      phone: {type: phone, aliases: [mobile], description: number for the driver, nouns: [phone number], ask: ["A number for the driver?"], parts: ["ring {phone}", "mobile {phone}"]}
    intents:
      book: {aliases: [book_shuttle], description: book the shuttle, action: record, requires: [address, day, seats, phone], optional: [time, name], open: ["we need a lift to the field", "book the shuttle", "can you pick us up"], say: ["shuttle from {address} on {day}", "{seats} seats on the minibus at {time}", "Please collect {name} from {address}. Phone {phone}."]}
    changes: ["come at {time} instead", "we'll be at {address}", "only {seats} seats now"]
    asides: ["our car is 19 years old", "breakfast is at {time~}"]
  vouchers:
    aliases: [gifts, gift_cards]
    description: gift vouchers
    slots:
      amount: {type: number, aliases: [value], description: value in pounds, minimum: 25, maximum: 900, nouns: [amount], ask: ["For how much?"], parts: ["worth £{amount}", "{amount} pounds"]}
      recipient: {type: text, fill: person, aliases: [gift_for], description: who receives it, nouns: [recipient], ask: ["Who is it for?"], parts: ["for {recipient}", "made out to {recipient}"]}
      name: {type: text, fill: person, aliases: [sender], description: who gives it, nouns: [your name], ask: ["And who is it from?"], parts: ["from {name}", "my name is {name}"]}
      email: {type: email, aliases: [send_to], description: where to send it, nouns: [email], ask: ["Which email shall I send it to?"], parts: ["send to {email}", "email {email}"]}
      code: {type: text, fill: code, aliases: [voucher_number], description: number of an earlier voucher, nouns: [voucher code], ask: ["What's the voucher code?"], parts: ["code {code}", "it says {code}"]}
    intents:
      buy: {aliases: [order_voucher], description: buy a voucher, action: record, requires: [amount, recipient, name, email], open: ["I'd like a gift voucher", "can I buy a gift card", "voucher please"], say: ["£{amount} voucher for {recipient}", "A gift card from {name} to {recipient}, please.", "voucher worth {amount}, send to {email}"]}
      check: {aliases: [voucher_status], description: look up a voucher, action: record, requires: [code], optional: [email], open: ["is my voucher still valid", "check a gift card for me", "what's left on my voucher"], say: ["check voucher {code}", "Has {code} expired?", "balance on {code}, reply to {email}"]}
    changes: ["make it £{amount}", "it should go to {email}", "the code is really {code}"]
    asides: ["she retires {day~}", "he's turning 70"]
faq: ["what happens if it's windy", "is there a weight limit", "do you fly on {day~}", "what should we wear", "can children fly", "how long do vouchers last"]
unrelated: ["50 party balloons for {day~}", "book a plane to Dublin", "I want to go skydiving"]
