description: Roadrunner Rent-a-Car
domains:
  rental:
    aliases: [cars, hire, fleet]
    description: renting a car
    key: model
    slots:
      model: {type: enum, aliases: [vehicle, car], values: [Toyota Corolla, Fiat 500, Ford Transit Custom, Kia Sportage, Tesla Model 3, VW Golf, Jeep Grand Cherokee, Mazda MX-5, Honda Odyssey], unknown: [Ferrari Roma], nouns: [car, model], ask: ["Which car?"], parts: ["the {model}", "I'll go with the {model}", "a {model} if there's one on the lot"]}
      class: {type: enum, aliases: [size, body], values: [compact, sedan, SUV, minivan, convertible, cargo van], synonyms: {sedan: [saloon], minivan: [people carrier], SUV: [4x4]}, unknown: [limo, pickup truck], nouns: [class, size of car], ask: ["What size of car?"], parts: ["a {class}", "{class=compact:something tiny and easy to park}", "{class=convertible:one where the roof comes down}", "{class=ANY:anything with four wheels}"], questions: ["what class is the {model}"]}
      gearbox: {type: enum, aliases: [transmission], values: [automatic, manual], synonyms: {automatic: [auto], manual: [stick shift]}, nouns: [transmission], ask: ["Automatic or manual?"], parts: ["{gearbox}", "has to be {gearbox}", "{gearbox=automatic:I never learned to use a clutch}", "{gearbox=ANY:either gearbox}"], questions: ["is that an auto"]}
      daily: {type: number, aliases: [day_rate], minimum: 25, maximum: 220, nouns: [daily rate], ask: ["Budget per day?"], parts: ["under ${daily<=} a day", "{daily<=}/day max", "nothing below ${daily>=} a day"], questions: ["what's the day rate"]}
      pickup: {type: text, aliases: [pickup_branch], description: where the car is collected, fill: city, nouns: [pickup location], ask: ["Where will you pick it up?"], parts: ["picking up in {pickup}", "from {pickup}", "collect {pickup}"]}
      dropoff: {type: text, aliases: [return_branch], description: where the car is returned, fill: city, nouns: [drop-off location], ask: ["Where will you return it?"], parts: ["dropping (it|off) in {dropoff}", "one way to {dropoff}", "leave it at your {dropoff} branch"]}
      start: {type: date, aliases: [pickup_date], nouns: [start date], ask: ["From what date?"], parts: ["starting {start}", "need it from {start}", "grabbing the keys {start}"]}
      end: {type: date, aliases: [return_date], nouns: [return date], ask: ["Until when?"], parts: ["(until|through|til) {end}", "back on {end}", "returning {end}"]}
      addons: {type: list, aliases: [extras], values: [child seat, GPS, second driver, roof rack, snow chains, full insurance, toll pass], synonyms: {GPS: [sat nav]}, unknown: [chauffeur, trailer], nouns: [add-ons], ask: ["Any add-ons?"], parts: ["with {addons}", "w/ {addons}", "{addons=second driver:my partner will drive too}", "I'll pass on {addons!}"]}
    info:
      mpg: ["what mileage does it get", "is the {model} thirsty"]
      seats: ["how many does it seat", "will five fit"]
    superlatives: {daily asc: ["cheapest you got"], mpg desc: ["which is best on gas"]}
    intents:
      find: {aliases: [search_cars], description: see available cars, action: search, requires: [], optional: [class, gearbox, daily], open: ["what cars do you have", "shopping around for a rental", "need wheels, what's there", "show me the fleet", "I'm looking at hire cars"], say: ["{gearbox} {class} under {daily<=}", "got a {class} thats {gearbox}", "What do you have for no more than ${daily<=} daily in a {class}?", "{class=minivan:something that fits seven} {gearbox}", "not a {class!} and {gearbox} only", "do you carry the {model}", "my car died so any {gearbox} at {daily<=} bucks or less", "{class} {gearbox=ANY:stick or auto whatever}"]}
      reserve: {aliases: [rent_car], description: reserve a car, action: record, requires: [model, pickup, start, end], optional: [dropoff, addons], open: ["I'd like to reserve a car", "book a rental", "hold a car for me", "ready to hire", "set up a reservation"], say: ["{model} {pickup} {start} to {end}", "rent from {pickup} drop in {dropoff} {start}", "reserve the {model} with {addons} until {end}", "I fly into {pickup} on {start} and out of {dropoff} on {end}, please book a car.", "book {start} thru {end} {addons}", "road trip!! ending in {dropoff} starting in {pickup}, want the {model}", "can i have the {model} {start}", "hire {model} collect {pickup} return {end} no {addons!}"]}
    changes: ["keep it till {end} not {end^}", "pickup's {pickup} now instead of {pickup^}", "{model^} is too small gimme the {model}", "drop the {addons!}", "tack on {addons}", "trade the {addons!} for {addons}", "{dropoff=NULL:scratch the different drop-off}", "can't do {gearbox^}, needs to be {gearbox}"]
    asides: ["been driving 22 years no tickets", "my own car's a Subaru", "the shop says mine's ready {day~} but I doubt it", "gas is like 5 dollars here"]
faq: ["is there a surcharge under 25", "do I have to refill the tank", "any fee if I cancel", "are branches open {day~}", "I'm unclear what the insurance covers", "can I pay with debit", "is mileage unlimited", "my license is foreign, I hope that's accepted"]
unrelated: ["I want to sell my car", "oil change {day~} at {time~}", "do you rent motorbikes", "need a driving lesson"]
