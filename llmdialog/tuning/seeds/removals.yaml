description: House moves and storage by Two Strong Arms Removals
domains:
  move:
    aliases: [removal, relocation, moving]
    description: moving house
    slots:
      from_city: {type: text, fill: city, aliases: [origin], nouns: [town you're leaving], ask: ["Moving from where?"], parts: ["from {from_city}", "leaving {from_city}", "currently in {from_city}"]}
      to_city: {type: text, fill: city, aliases: [destination], nouns: [destination], ask: ["Moving to where?"], parts: ["to {to_city}", "new place is in {to_city}", "heading for {to_city}"]}
      day: {type: date, aliases: [move_date], nouns: [moving day], ask: ["Moving day?"], parts: ["on {day}", "{day}", "big day is {day}"]}
      bedrooms: {type: integer, minimum: 1, maximum: 6, nouns: [bedrooms], ask: ["How many bedrooms?"], parts: ["{bedrooms} bed house", "{bedrooms} bedrooms", "{bedrooms}br apt"]}
      boxes: {type: integer, minimum: 5, maximum: 120, nouns: [boxes], ask: ["Roughly how many boxes?"], parts: ["{boxes} boxes", "bout {boxes} cartons", "{boxes=24:two dozen boxes}"]}
      awkward: {type: list, aliases: [special_items], values: [piano, safe, fish tank, pool table, hot tub, treadmill, grandfather clock], synonyms: {fish tank: [aquarium]}, unknown: [motorbike, greenhouse], nouns: [awkward items], ask: ["Anything awkward?"], parts: ["there's a {awkward}", "incl {awkward}", "oh and the {awkward}"]}
      packing: {type: boolean, nouns: [packing], ask: ["Shall we pack for you?"], parts: ["{packing=yes:you do the packing}", "{packing=yes:full pack}", "{packing=no:we'll box it all ourselves}", "{packing=no:already packed}"]}
      name: {type: text, fill: person, aliases: [customer], nouns: [name], ask: ["Name?"], parts: ["name {name}", "its {name}", "{name=storage.renter:same name as the storage}"]}
    intents:
      book:
        aliases: [book_move]
        description: book a move
        action: record
        requires: [from_city, to_city, day, bedrooms, name]
        optional: [boxes, awkward, packing]
        open: ["we're moving house", "need movers", "man and van needed", "can you shift my stuff", "book a removal"]
        say: ["{from_city} {to_city} {day} {bedrooms} bed", "moving to {to_city} from {from_city} with {boxes} boxes and a {awkward}", "{name} {day} {bedrooms}br {packing=yes:need packers}", "job's in {to_city~} but we're moving to {to_city} on {day}", "Arranging this for my father {name}, he's leaving {from_city} for {to_city}", "exchange {day~} move {day}, {bedrooms} beds", "{boxes} boxes {bedrooms} bedrooms {packing=no:no packing} {from_city}-{to_city}", "Tina Brooks recommended u, im {name}, off to {to_city} {day}"]
    changes: ["chain slipped, {day} not {day^}", "{to_city^} fell through its {to_city} now", "more like {boxes} boxes", "forgot the {awkward}", "{awkward!} is staying behind", "no {awkward!} but there is a {awkward}", "{packing=yes:I give up, pack it for us}", "{boxes=NULL:scratch the box count}"]
    asides: ["lived here 23 years", "kids start school {day~}", "I was born in {to_city~}", "4th move since uni"]
  storage:
    aliases: [self_storage, units]
    description: storing belongings
    slots:
      size: {type: enum, aliases: [unit], values: [locker, small, medium, large], synonyms: {large: [big]}, unknown: [warehouse], nouns: [size], ask: ["What size of unit?"], parts: ["{size} unit", "a {size} one", "{size=large:biggest you have}"]}
      town: {type: text, fill: city, aliases: [location], nouns: [location], ask: ["In which town?"], parts: ["in {town}", "{town=move.to_city:where we're moving to}", "{town=move.from_city:in the town we're leaving}"]}
      start: {type: date, nouns: [start date], ask: ["From when?"], parts: ["from {start}", "starting {start}", "{start=move.day:from moving day}"]}
      weeks: {type: integer, minimum: 1, maximum: 52, nouns: [weeks], ask: ["How many weeks?"], parts: ["{weeks} weeks", "{weeks}wks", "{weeks=2:a fortnight}"]}
      renter: {type: text, fill: person, nouns: [name], ask: ["In what name?"], parts: ["under {renter}", "for {renter}", "{renter=move.name:same name as the move}"]}
    intents:
      reserve:
        aliases: [rent_unit]
        description: reserve a storage unit
        action: record
        requires: [size, town, start, weeks, renter]
        open: ["need storage", "somewhere to stash my stuff", "rent a unit", "can you store some furniture", "got a lock up free?"]
        say: ["{size} {town} {weeks} weeks", "storage from {start} for {weeks}wks {renter}", "{size} unit in {town} starting {start}", "away 6 months but only need storage for {weeks} weeks", "my ex {renter} needs a {size} unit put it in their name", "{renter} {start} {size} storage", "think {size~} is wrong for us so reserve a {size} in {town}", "store it {weeks} weeks from {start} ta"]
    changes: ["{size} not {size^}", "{weeks^} wont do, {weeks} weeks", "{town} is handier", "start {start} instead", "anything but {size!}", "{start=NULL:take the date off for now}", "put it under {renter}", "not {town^} i meant {town}"]
    asides: ["its mostly 300 records", "builders reckon {day~} ha", "had a {size~} one years ago", "garage is full of 3 bikes"]
faq: ["are my things insured", "do you sell boxes", "is {day~} more expensive", "what if completion is delayed and we cancel", "should i tip the crew", "I'm curious about storage access hours", "do you take beds apart", "how big's the deposit"]
unrelated: ["find me a flat", "redirect my post", "train ticket for {day~}", "need a painter"]
