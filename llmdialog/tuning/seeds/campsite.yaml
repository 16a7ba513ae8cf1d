description: Bracken Hollow campsite, pitches and pods
domains:
  pitch:
    aliases: [camping, sites]
    description: camping pitches
    key: field
    slots:
      field: {type: enum, aliases: [site, loop], description: name of the camping field, values: [Badger's Rest, Top Meadow, Riverside Loop, The Old Orchard, Pine Ridge B, Hare Field, Mill Pond Corner, Stargazer Hill], nouns: [field, spot], ask: ["Which field would you like?"], parts: ["(in|on) {field}", "{field} if it's free", "stick us in {field}"]}
      unit: {type: enum, aliases: [equipment], values: [tent, caravan, campervan, pod], synonyms: {caravan: [travel trailer], campervan: [RV]}, unknown: [treehouse, static home], nouns: [kind of pitch], ask: ["What are you camping in?"], parts: ["for a {unit}", "{unit} pitch", "{unit=tent:under canvas}", "{unit=campervan:in our old VW bus}"], questions: ["what can go on {field}"]}
      electric: {type: boolean, aliases: [hookup], nouns: [electric hook-up], ask: ["Need electric?"], parts: ["{electric=yes:with ehu}", "{electric=yes:with a hookup}", "{electric=yes:need to plug in}", "{electric=no:non electric}", "{electric=ANY:power or no power}"], questions: ["has it got power"]}
      dogs: {type: boolean, aliases: [dog_friendly], nouns: [dogs], ask: ["Bringing a dog?"], parts: ["{dogs=yes:dog friendly}", "{dogs=yes:the spaniel's coming}", "{dogs=no:dog free}"], questions: ["are dogs ok on that one"]}
      rate: {type: number, aliases: [nightly_price], minimum: 10, maximum: 90, nouns: [budget], ask: ["Budget per night?"], parts: ["under ${rate<=} a night", "{rate<=} bucks max", "{rate=ANY:cost no object}"], questions: ["how much a night"]}
      arrive: {type: date, aliases: [start_date], nouns: [arrival date], ask: ["Arriving when?"], parts: ["from {arrive}", "rolling in {arrive}", "arr {arrive}"]}
      depart: {type: date, aliases: [end_date], nouns: [leaving date], ask: ["And leaving?"], parts: ["(till|until|thru) {depart}", "packing up {depart}", "leaving on {depart}"]}
      kit: {type: list, aliases: [rentals], values: [fire pit, firewood, picnic table, cool box, camp chairs, lantern], unknown: [hot tub, generator], nouns: [hire kit], ask: ["Any kit to hire?"], parts: ["plus {kit}", "we'd like {kit} waiting", "{kit=firewood:a bag of logs}", "don't need {kit!}"]}
      name: {type: text, fill: person, aliases: [lead_camper], nouns: [name], ask: ["Name for the pitch?"], parts: ["name {name}", "this is {name}", "put it down to {name}"]}
    info:
      distance: ["how far is it from the showers", "is {field} a trek to the loos"]
      ground: ["grass or hardstanding?", "is it flat"]
    superlatives: {rate asc: ["cheapest pitch?"], distance asc: ["which is nearest the toilets"]}
    intents:
      find: {aliases: [search_pitches], description: find a pitch, action: search, requires: [unit], optional: [electric, dogs, rate], open: ["what pitches have you got", "looking to camp", "show me your sites", "which field would suit us", "campsite options pls"], say: ["{unit} {electric=yes:electric} {dogs=yes:dog}", "any {unit} spots below ${rate<=}", "we've a {unit} and {dogs=yes:two labradors} what have you got", "Which fields take a {unit} {electric=no:without a hook-up}?", "{dogs=no:away from dogs} {unit} up to {rate<=} a night", "somewhere {electric=yes:i can run a fridge} for our {unit}", "whats {field} like", "{unit=pod:one of the little wooden huts} {rate<=} or less"]}
      book: {aliases: [reserve_pitch], description: reserve a pitch, action: record, requires: [field, arrive, depart, name], optional: [kit], open: ["book a pitch", "wanna reserve a site", "can you hold us a spot", "I'd like to make a camping reservation", "pitch booking"], say: ["{field} {arrive} to {depart} {name}", "{name} here, {field} from {arrive} pls", "reserve {field} with {kit} until {depart}", "in {arrive} out {depart} book under {name}", "We loved {field} and would like it again from {arrive} to {depart}.", "hold a pitch {arrive} {kit} name of {name}", "leaving {depart} arriving {arrive} {field}", "book {field} for {name} plus {kit}"]}
    changes: ["staying till {depart} now not {depart^}", "ditched the {unit^}, it's a {unit}", "{kit} instead of {kit!}", "take {kit!} off", "also {kit}", "not {field!} it floods", "{rate=NULL:forget the budget}", "{electric=yes:on second thoughts we do want power}"]
    asides: ["our first go at camping in 12 years", "schools break up {day~}", "the neighbours have a caravan, never use it", "it's a 4 hour drive for us"]
faq: ["when are quiet hours", "are showers free", "do I lose the deposit if I cancel", "I gather the shop shuts on {day~}", "are campfires allowed", "is electric metered", "can we get in after {time~}", "curious about your rules on dogs off lead"]
unrelated: ["do you sell tents", "can you service my caravan", "book a pub lunch {day~}", "I need a hiking guide for 3 days"]
