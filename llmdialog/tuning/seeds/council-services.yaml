description: Bulky waste and parking permits from Eastmere Borough Council
domains:
  bulky_waste:
    aliases: [collections, large_items, sanitation]
    description: collecting large rubbish
    slots:
      items: {type: list, values: [sofa, mattress, fridge, wardrobe, washing machine, carpet, television, bed frame], synonyms: {sofa: [couch, settee], television: [telly, TV], fridge: [refrigerator]}, unknown: [asbestos, rubble, piano], nouns: [items], ask: ["What needs collecting?"], parts: ["{items}", "an old {items}", "getting shot of a {items}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Collect from where?"], parts: ["from {address}", "at {address}", "I live at {address}", "{address=permit.home:same address as the permit}"]}
      day: {type: date, aliases: [collection_date], nouns: [collection day], ask: ["Which day?"], parts: ["on {day}", "{day} if the lorry's about", "pickup {day}"]}
      left_at: {type: text, aliases: [location_note], description: where the items will be, fill: [by the front gate, on the driveway, in the back alley, next to the bins, on the curb, under the carport, behind the hedge, outside the garage, in the front yard, bottom of the steps], nouns: [spot], ask: ["Where will you leave it?"], parts: ["it'll be {left_at}", "ill leave it {left_at}", "{left_at}"]}
      assisted: {type: boolean, description: help carrying items out, nouns: [help], ask: ["Need help carrying it out?"], parts: ["{assisted=yes:I can't lift it myself}", "{assisted=yes:need a hand getting it out}", "{assisted=no:we can carry it out ourselves}"]}
      resident: {type: text, fill: person, aliases: [name], nouns: [name], ask: ["Resident's name?"], parts: ["name {resident}", "resident is {resident}", "{resident=permit.holder:same name as on the permit}"]}
    intents:
      collect:
        aliases: [book_collection]
        description: book a bulky collection
        action: record
        requires: [items, address, day, resident]
        optional: [left_at, assisted]
        open: ["need some big stuff taking away", "bulk trash pickup", "got junk that wont fit in the bin", "book a large item collection", "can the council take old furniture off me"]
        say: ["{items} {address} {day}", "new one comes {day~} so take the old {items} on {day}", "for my neighbour {resident} at {address}, {items}, {assisted=yes:she'll need help lifting}", "{resident} {address} {items} {left_at}", "Dear Sir or Madam, please collect a {items} from {address}.", "{day} pickup {items} will be {left_at}", "keeping the {items~} but the {items} can go", "Cllr Jean Moss said u could take a {items}, im {resident}"]
    changes: ["plus a {items}", "sold the {items!} so not that", "{items} instead of the {items!}", "{day} not {day^}", "itll be {left_at} now", "{left_at=NULL:remove the note about where}", "{address^} is wrong its {address}", "{assisted=no:grandson will carry it so no help needed}"]
    asides: ["I pay 180 a month council tax", "bin day is {day~}", "had it 20 years", "someone dumped a {items~} in the park too"]
  permit:
    aliases: [parking, parking_permits]
    description: street parking permits
    slots:
      kind: {type: enum, aliases: [permit_type], values: [resident, visitor, trade, carer], synonyms: {visitor: [guest], trade: [contractor]}, unknown: [taxi, coach], nouns: [permit type], ask: ["Which kind of permit?"], parts: ["{kind} permit", "the {kind} one", "{kind=trade:for my builder's van}"]}
      holder: {type: text, fill: person, aliases: [applicant], nouns: [name], ask: ["In whose name?"], parts: ["in the name of {holder}", "for {holder}", "{holder=bulky_waste.resident:same person as the collection}"]}
      home: {type: text, fill: address, aliases: [address], nouns: [address], ask: ["For which address?"], parts: ["for {home}", "outside {home}", "{home=bulky_waste.address:where you're collecting from}"]}
      plate: {type: text, fill: [KD15 UYT, RV22 ABX, 6TRJ244, EO64 MMP, WN18 HGF, CU09 LLE, JPX 9910, FY73 SDK, NA11 TOP, DE66 RWB], nouns: [reg], ask: ["Vehicle registration?"], parts: ["reg {plate}", "car is {plate}", "tag number {plate}"]}
      starts: {type: date, aliases: [valid_from], nouns: [start date], ask: ["From when?"], parts: ["from {starts}", "starting {starts}", "{starts=bulky_waste.day:starting on collection day}"]}
      months: {type: integer, minimum: 1, maximum: 24, aliases: [duration], nouns: [length], ask: ["For how many months?"], parts: ["{months} months", "{months=12:for a year}", "{months=3:one quarter}"]}
    intents:
      apply:
        aliases: [get_permit]
        description: apply for a parking permit
        action: record
        requires: [kind, holder, home, plate]
        optional: [starts, months]
        open: ["need a parking permit", "keep getting tickets outside my own house need a pass", "apply for street parking", "permit pls", "just moved in and need to park"]
        say: ["{kind} permit {plate} {months} months", "{holder} {home} {plate}", "moved from {home~} to {home} need a {kind} permit", "permit for {holder} who looks after my mum Edna Price, from {starts}", "{plate} from {starts} for {months} mths", "old one runs out {day~} want a new {kind} one from {starts}", "hi can i get a {kind} pass at {home} name {holder}", "{months} month {kind} thanks reg is {plate}"]
    changes: ["{months} months rather than {months^}", "not {kind^}, {kind}", "changed cars its {plate}", "put it in {holder}'s name", "{starts^} too soon, {starts}", "{starts=NULL:leave the start date off}", "its not a {kind!} one", "address should be {home}"]
    asides: ["3 fines already", "next door has 4 cars", "warden comes round at {time~}", "my sister has a {kind~} one"]
faq: ["how much is a bulky collection", "when's the tip open", "do permits apply on {day~}", "can I get a refund if I cancel a permit", "what goes in the blue bin", "unsure how many permits a house can have", "who is my councillor", "any discount for pensioners"]
unrelated: ["renew my passport", "book a doctors appointment", "my gas bill is wrong", "train times for {day~}"]
