description: Parcel collection and delivery by Swiftfoot Couriers
domains:
  parcel:
    aliases: [shipping, deliveries, consignment]
    description: sending and tracking parcels
    slots:
      pickup: {type: text, fill: address, aliases: [from_address, origin], nouns: [pickup address], ask: ["Collect from where?"], parts: ["from {pickup}", "collect at {pickup}", "its sitting at {pickup}"]}
      dropoff: {type: text, fill: address, aliases: [to_address, destination], nouns: [delivery address], ask: ["Deliver to where?"], parts: ["to {dropoff}", "going to {dropoff}", "drop at {dropoff}"]}
      sender: {type: text, fill: person, aliases: [shipper], nouns: [sender], ask: ["Who is sending it?"], parts: ["sender {sender}", "sent by {sender}", "I'm {sender}, the sender"]}
      recipient: {type: text, fill: person, aliases: [consignee], nouns: [recipient], ask: ["Who is it for?"], parts: ["for {recipient}", "attn {recipient}", "addressed to {recipient}"]}
      weight: {type: number, minimum: 1, maximum: 40, aliases: [kg], nouns: [weight], ask: ["Weight in kilos?"], parts: ["{weight}kg", "weighs about {weight} kilos", "{weight} kg give or take"]}
      speed: {type: enum, aliases: [service], values: [economy, standard, express, overnight], unknown: [drone, sea freight], nouns: [service], ask: ["Which service?"], parts: ["{speed}", "by {speed}", "{speed=economy:slow and cheap is fine}", "{speed=ANY:whichever service}"]}
      extras: {type: list, aliases: [add_ons], values: [signature, insurance, fragile handling, photo proof, text alerts], unknown: [gift wrap, refrigeration], nouns: [extras], ask: ["Any extras?"], parts: ["with {extras}", "plus {extras}", "{extras=fragile handling:it's glass so go gently}", "{extras=signature:must be signed for}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}", "{day} works"]}
      tracking: {type: text, fill: code, aliases: [tracking_number, waybill], nouns: [tracking number], ask: ["Tracking number?"], parts: ["tracking {tracking}", "card says {tracking}", "no. {tracking}"]}
    intents:
      send:
        aliases: [ship, book_collection]
        description: send a parcel
        action: record
        requires: [pickup, dropoff, recipient, weight, day]
        optional: [sender, speed, extras]
        open: ["need to send a parcel", "ship a box", "courier needed", "can yous pick something up", "got a package to go out"]
        say: ["{pickup} to {dropoff} {weight}kg {day}", "to {recipient} {dropoff} from {sender} {pickup}", "{sender} sending {weight} kg to {recipient} {speed}", "get this to {dropoff} pls im at {pickup}", "{speed} w {extras} pickup {day}", "{recipient} left her coat here, need it couriered to {dropoff}, collect {day}", "{pickup} -> {dropoff} {speed}", "my boss {sender} wants a box sent to {recipient}, I'm just the temp Abi Cole", "her bday is {day~} so collect {day}, {weight}kg, {extras}"]
      track:
        aliases: [where_is_it]
        description: track a parcel
        action: record
        requires: [tracking]
        open: ["wheres my parcel", "track a package", "its not turned up", "eta on my delivery?", "has my box been delivered"]
        say: ["track {tracking}", "{tracking} where is it", "was due {day~} still nothing {tracking}", "waited in 5 hours for {tracking} any sign", "any eta for {tracking} mate", "Could you locate consignment {tracking}?", "{tracking} hasnt moved in 3 days", "did {tracking} arrive"]
      redeliver:
        aliases: [redelivery]
        description: arrange another delivery attempt
        action: record
        requires: [tracking, day]
        optional: [dropoff]
        open: ["missed the driver", "need a redelivery", "got a sorry we missed you card", "can u try again", "was in the shower when he knocked, come back"]
        say: ["redeliver {tracking} {day}", "missed it {day~} try {day}", "{tracking} bring it to {dropoff} instead on {day}", "in all day {day} for another try, {tracking}", "second attempt for {tracking} pls", "{day} redelivery to my work {dropoff}", "card through door at {time~} number {tracking} can it come again {day}", "resend {tracking} to {dropoff}"]
    changes: ["deliver to {dropoff} not {dropoff^}", "collect from {pickup} instead", "weighed it, not {weight^} its {weight}", "add {extras}", "lose the {extras!}", "{extras} rather than {extras!}", "{speed} not {speed^}", "{extras=NULL:no extras at all}"]
    asides: ["sold it on ebay for 35", "took 2 rolls of tape", "post office shuts at {time~}", "last lot's {speed~} took ages"]
faq: ["max weight you take?", "how much is express", "do you deliver on {day~}", "can I send batteries", "do i need to print a label", "wondering about your cancellation policy", "what if it gets lost", "do you ship abroad"]
unrelated: ["deliver me a pizza", "taxi to the airport at {time~}", "move my whole house", "sell me 12 stamps"]
