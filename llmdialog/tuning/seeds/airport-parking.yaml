description: SkyPark airport parking and car valeting
domains:
  parking:
    aliases: [car_parks, lots]
    description: leaving a car at the airport
    key: lot
    slots:
      lot: {type: enum, aliases: [car_park], values: [Long Stay Blue, Purple Zone, Multi Storey 2, Jet Park East, Economy Lot C, Meet and Greet Plus, Orchard Farm Park and Ride, Short Stay West], nouns: [car park, lot], ask: ["Which car park?"], parts: ["(in|at) {lot}", "{lot} like last time", "go for {lot}"]}
      terminal: {type: enum, values: [North, South, International, Domestic], unknown: [Cargo], nouns: [terminal], ask: ["Which terminal?"], parts: ["{terminal} terminal", "flying from {terminal}", "handy for {terminal}", "{terminal=ANY:any terminal}"], questions: ["which terminal does {lot} serve"]}
      covered: {type: boolean, aliases: [indoor], nouns: [covered parking], ask: ["Under cover?"], parts: ["{covered=yes:under cover}", "{covered=yes:with a roof over it}", "{covered=no:open air}", "{covered=ANY:indoors or out}"], questions: ["is it covered"]}
      rate: {type: number, aliases: [daily_price], minimum: 4, maximum: 60, nouns: [price per day], ask: ["Top price per day?"], parts: ["below £{rate<=} a day", "{rate<=} per day at the outside", "{rate=ANY:work's paying so any price}"], questions: ["how much per day"]}
      entry: {type: date, aliases: [drop_date], nouns: [drop-off date], ask: ["When do you drop the car?"], parts: ["from {entry}", "in {entry}", "we fly out {entry}"]}
      entry_time: {type: time, aliases: [drop_time], nouns: [drop-off time], ask: ["What time will you get here?"], parts: ["dropping it at {entry_time}", "with you about {entry_time}", "eta {entry_time}"]}
      exit: {type: date, aliases: [collect_date], nouns: [collection date], ask: ["When are you back?"], parts: ["until {exit}", "we land back {exit}", "collecting {exit}"]}
      plate: {type: text, aliases: [registration], fill: [KD19 XRT, 7ABC123, LM68 OPV, YT21 HHB, GHT-4492, BV07 ZZK, R55 TOM, WN73 CUE, 8KLM902, SF15 NDA, AJ64 PQE], nouns: [reg, license plate], ask: ["What's the registration?"], parts: ["reg {plate}", "plate (is|) {plate}", "car's {plate}"]}
    info:
      transfer: ["how long's the transfer", "how many minutes to check in from {lot}"]
      height: ["is there a height barrier", "will a roof box clear it"]
    superlatives: {rate asc: ["cheapest?"], transfer asc: ["which is closest"]}
    intents:
      find: {aliases: [compare_lots], description: compare car parks, action: search, requires: [terminal], optional: [covered, rate], open: ["where can I park", "parking options", "which lots do you have", "comparing car parks", "what's available for leaving a car"], say: ["{terminal} terminal {covered=yes:covered}", "parking near {terminal} under £{rate<=}", "What have you {covered=yes:indoors} for under {rate<=} pounds a day?", "{covered=no:outdoor} lots {terminal}", "details on {lot}", "its a new car so {covered=yes:not out in the hail} flying {terminal}", "{rate<=} a day max {terminal=ANY:dont care which terminal}", "options for {terminal} but not {lot!}"]}
      book: {aliases: [reserve_space], description: reserve a space, action: record, requires: [lot, entry, exit, plate], optional: [entry_time], open: ["book parking", "I need to reserve a space", "prebook a spot", "can I leave my car with you", "space pls"], say: ["{lot} {entry} - {exit} {plate}", "space for {plate} from {entry} {entry_time}", "Please reserve {lot} from {entry}, returning {exit}.", "off on hols {entry} back {exit} book us in", "{plate} {lot} arriving {entry_time}", "back {exit} out {entry} need a space in {lot}", "book {entry} at {entry_time} til {exit}", "park {plate} until {exit}"]}
    changes: ["flight moved, back {exit} not {exit^}", "taking the other car, {plate}", "{entry_time^} is cutting it fine make it {entry_time}", "it's {terminal} not {terminal^}", "never {lot!} again", "{covered=NULL:forget about the roof}", "{lot} instead", "{rate=NULL:remove the price filter}"]
    asides: ["it's an 11 hour flight", "passport only came {day~}", "we're going to the south of France", "got a 60 quid fine here once"]
  valet:
    aliases: [car_wash, detailing]
    description: cleaning the car while you are away
    slots:
      jobs: {type: list, aliases: [services], values: [hand wash, wax, interior vacuum, tyre check, seat shampoo, EV charge], unknown: [respray, MOT], nouns: [services], ask: ["What would you like done?"], parts: ["{jobs}", "give it {jobs}", "{jobs=interior vacuum:hoover the inside}", "without {jobs!}"]}
      ready: {type: date, aliases: [ready_by], nouns: [ready date], ask: ["Ready for which day?"], parts: ["ready for {ready}", "done by {ready}", "{ready=parking.exit:for the day I collect it}"]}
      where: {type: text, aliases: [location], description: car park that the car is in, fill: [Long Stay Blue, Purple Zone, Multi Storey 2, Jet Park East, Economy Lot C, Short Stay West, the staff lot, Green Zone, the hotel garage, Overflow 3], nouns: [car park], ask: ["Where will the car be?"], parts: ["it's in {where}", "parked at {where}", "{where=parking.lot:in the lot I just booked}"]}
      note: {type: text, aliases: [instructions], fill: [mind the cracked mirror, no air freshener, dog hair in the boot, leave the child seat in, sunroof leaks, coffee stain on passenger seat, alarm is touchy, don't move the seat, fold the mirrors in, sand everywhere], nouns: [note], ask: ["Anything the team should know?"], parts: ["note: {note}", "tell them {note}", "fyi {note}"]}
      phone: {type: phone, nouns: [mobile], ask: ["A mobile number?"], parts: ["text me on {phone}", "mob {phone}", "{phone} if any problems"]}
    intents:
      order: {aliases: [book_valet], description: order a valet, action: record, requires: [jobs, ready, phone], optional: [where, note], open: ["can you clean it while I'm gone", "add a valet", "car's filthy", "I'd like it detailed", "valeting pls"], say: ["{jobs} ready {ready}", "do {jobs} {ready=parking.exit:for when we get back} {phone}", "valet at {where}, {jobs}, note {note}", "Could it have {jobs} by {ready}? Ring {phone}.", "clean it {where=parking.lot:in that same car park} {ready=parking.exit:by my return date}", "{jobs} and tell the lads {note}", "valet {ready} {phone} {where}", "kids wrecked the car so {jobs} pls"]}
    changes: ["skip {jobs!}", "{jobs} as well", "{jobs} in place of {jobs!}", "{note=NULL:delete that note}", "ready {ready} not {ready^}", "{phone^} is my old number use {phone}", "change the note to {note}", "it'll be in {where} actually"]
    asides: ["hasn't been washed in 9 months", "it's done 80000 miles", "selling it {day~} maybe", "my neighbour waxes his weekly"]
faq: ["do you keep my keys", "what if my flight's cancelled", "how often is the bus", "I expect prices go up on {day~}", "is there cctv", "does the bus run at {time~}", "what's the overstay charge", "just checking whether valeting is insured"]
unrelated: ["is my flight on time", "book the airport lounge", "I need euros for {day~}", "can I rent a car"]
