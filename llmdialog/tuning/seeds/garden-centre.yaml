description: Plants and garden visits from Foxglove Nurseries
domains:
  plants:
    aliases: [nursery, stock]
    description: finding and ordering plants
    key: plant
    slots:
      plant: {type: enum, aliases: [variety], values: [Hidcote Lavender, Japanese Maple, Bishop of Llandaff, Lady Fern, Star Jasmine, Blue Angel Hosta, Mexican Feather Grass, Iceberg Rose], nouns: [plant], ask: ["Which plant?"], parts: ["{plant}", "the {plant}", "some {plant}"]}
      light: {type: enum, aliases: [aspect], values: [full sun, part shade, deep shade], nouns: [light], ask: ["How sunny is the spot?"], parts: ["for {light}", "{light=full sun:it bakes all day}", "{light=deep shade:spot never sees the sun}", "{light=ANY:any light}"], questions: ["does it need sun"]}
      evergreen: {type: boolean, nouns: [evergreen], ask: ["Evergreen?"], parts: ["{evergreen=yes:keeps its leaves all year}", "{evergreen=no:deciduous}", "{evergreen=yes:evergreen}"], questions: ["does {plant} drop its leaves"]}
      price: {type: number, minimum: 3, maximum: 80, nouns: [price], ask: ["Budget per plant?"], parts: ["under £{price<=} each", "{price<=} a pot at most", "{price=ANY:whatever they cost}"], questions: ["how much are they"]}
      pots: {type: integer, minimum: 1, maximum: 30, nouns: [quantity], ask: ["How many?"], parts: ["{pots} pots", "{pots} of them", "{pots=3:a trio}"]}
      ship_to: {type: text, fill: address, nouns: [address], ask: ["Deliver where?"], parts: ["to {ship_to}", "drop at {ship_to}", "{ship_to=visit.address:to where the gardener is coming}"]}
    info: {height: ["how tall does (it|{plant}) get"], watering: ["is it thirsty"]}
    superlatives: {height desc: ["which grows tallest"]}
    intents:
      find: {description: look for plants, action: search, requires: [], optional: [light, evergreen, price], open: ["what should i plant", "border looks bare, ideas", "plant suggestions", "need something i cant kill", "show me your plants"], say: ["{evergreen=yes:evergreen} for {light}", "{light} plants under {price<=}", "got a 6ft fence so its {light} what would grow", "{price<=} max {light} {evergreen=ANY:evergreen or not}", "what likes {light}", "{evergreen=yes:green through winter} and below £{price<=}", "big specimen {price>=} plus for {light}", "my yard is {light} budget {price<=} per plant"]}
      order: {description: order plants, action: record, requires: [plant, pots, ship_to], open: ["order some plants", "id like plants delivered", "wanna buy a few", "plant order pls", "send me some greenery"], say: ["{pots} {plant} to {ship_to}", "{plant} x{pots}", "frost killed 5 so send {pots} new {plant}", "{ship_to} {plant} {pots} pots", "deliver {plant} to {ship_to}", "ill take {pots=6:half a dozen} {plant}", "buy {plant}", "Would you send {pots} of the {plant}?"]}
    changes: ["{pots} not {pots^}", "had a look and its {light} really", "{plant^} is poisonous to cats so {plant}", "{price=NULL:take the price cap off}", "{evergreen=no:id rather one that loses its leaves}", "send them to {ship_to} instead", "not {plant!}", "under {price<=} then"]
    asides: ["slugs ate 12 lettuces", "next door has {plant~}", "frost forecast {day~}", "was weeding at {time~}"]
  visit:
    aliases: [gardener, garden_help]
    description: a gardener's visit
    slots:
      jobs: {type: list, values: [mowing, weeding, hedge trimming, pruning, planting, leaf clearing], unknown: [tree felling, paving], nouns: [jobs], ask: ["What needs doing?"], parts: ["{jobs}", "needs {jobs}", "{jobs=mowing:cut the grass}", "dont bother with {jobs!}"]}
      date: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{date}", "come {date}", "on {date} weather permitting"]}
      hours: {type: integer, minimum: 1, maximum: 8, nouns: [hours], ask: ["For how long?"], parts: ["{hours} hours", "{hours}h should do", "{hours=2:couple of hours}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Where is the garden?"], parts: ["at {address}", "garden's at {address}", "{address=plants.ship_to:same address as the plants}"]}
      phone: {type: phone, nouns: [phone], ask: ["Your number?"], parts: ["tel {phone}", "buzz me on {phone}", "{phone}"]}
    intents:
      book_gardener: {description: book a gardener, action: record, requires: [jobs, date, address, phone], optional: [hours], open: ["need a gardener", "its a jungle out there send someone", "yard work booking", "my back's gone can someone do the garden", "book garden help"], say: ["{jobs} {date} {address}", "gardener for {hours} hrs on {date}", "mum is 88 and needs {jobs} at {address}", "{address} {jobs} call {phone}", "{hours} hours of {jobs} pls", "someone {date} for {jobs} no {jobs!}", "{phone} want a gardener {date}", "bbq is {day~} so need {jobs} done {date}"]}
    changes: ["add {jobs}", "did the {jobs!} myself so take it off", "{jobs} rather than {jobs!}", "rain due {date^} so {date}", "{hours} hours not {hours^}", "{hours=NULL:leave the hours open}", "new number {phone}", "sorry the garden is {address}"]
    asides: ["hedge is 30 years old", "i hate {jobs~}", "green bin goes {day~}", "kids get home {time~}"]
faq: ["do plants have a guarantee", "gardeners hourly rate?", "cafe open {day~}?", "when should roses be pruned", "your compost is peat free i trust", "do you cancel if it rains", "can i bring pots back", "minimum spend for delivery"]
unrelated: ["build me a conservatory", "wasp nest removal {day~}", "vet for my tortoise", "clean my gutters"]
