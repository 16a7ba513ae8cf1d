description: Wines and tasting evenings from Pellam and Daughters
domains:
  wine:
    aliases: [cellar, bottles]
    description: choosing and ordering wine
    key: label
    slots:
      label: {type: enum, aliases: [wine_name], values: [Clos du Renard, Two Gulls Reserve, Monte Alto Crianza, Red Dirt Road, Domaine Lisette, Villa Serena 2019, Black Slate Riesling, Quinta da Lua], nouns: [wine], ask: ["Which wine?"], parts: ["the {label}", "{label}", "that {label} stuff"]}
      style: {type: enum, values: [red, white, rose, sparkling, dessert], synonyms: {sparkling: [fizz, bubbly]}, unknown: [mead, sake], nouns: [style], ask: ["What style?"], parts: ["a {style}", "{style=sparkling:something with bubbles}", "{style!} gives me a headache", "{style=ANY:any colour}"], questions: ["is {label} red or white"]}
      country: {type: enum, aliases: [origin], values: [France, Italy, Spain, Portugal, Australia, Chile], unknown: [Japan], nouns: [country], ask: ["From any country in particular?"], parts: ["from {country}", "{country=France:something french}", "{country=Australia:an aussie one}", "{country=ANY:from wherever}"], questions: ["wheres it from"]}
      price: {type: number, minimum: 7, maximum: 90, nouns: [price], ask: ["How much per bottle?"], parts: ["under {price<=} a bottle", "£{price<=} or less", "north of £{price>=}"], questions: ["how much a bottle"]}
      bottles: {type: integer, minimum: 1, maximum: 36, nouns: [number of bottles], ask: ["How many bottles?"], parts: ["{bottles} bottles", "{bottles} btls", "{bottles=6:half a dozen}"]}
      email: {type: email, nouns: [email], ask: ["Email for the receipt?"], parts: ["receipt to {email}", "{email}", "my email's {email}"]}
    info: {abv: ["how strong is it"], pairing: ["what food goes with {label}"]}
    superlatives: {abv asc: ["lowest alcohol?"], price desc: ["your dearest bottle"]}
    intents:
      find: {description: look for wine, action: search, requires: [], optional: [style, country, price], open: ["recommend a wine", "need a bottle for tonight no idea what", "whats drinking well", "got any decent plonk", "wine suggestions"], say: ["{style} {country} under {price<=}", "nice {style} for no more than £{price<=}", "just back from 2 weeks away and want a {style} from {country}", "anything not from {country!}, {style}", "impress my boss {price>=} to {price<=} quid", "{country=Italy:italian} {style} pls", "{price<=} max {style}", "What have you from {country} above £{price>=}?"]}
      order: {description: order bottles, action: record, requires: [label, bottles, email], open: ["wine order", "need to restock", "id like to buy some bottles", "put an order through", "same again please"], say: ["{bottles} x {label}", "{label} {bottles} bottles {email}", "{bottles=12:a dozen} of the {label}", "40 guests coming so order {bottles} bottles of {label}", "buy {label} receipt {email}", "{bottles=1:single bottle} of {label} ta", "put me down for {bottles} {label}", "{email} wants {label}"]}
    changes: ["{bottles} rather than {bottles^}", "{style^} wont go with it, {style}", "{country=NULL:drop the country}", "not {country!}", "bring it down to {price<=} max", "swap to {label}", "typo {email}", "{price=ANY:sod it any price}"]
    asides: ["we honeymooned in {country~}", "i did 31 days dry", "guests arrive at {time~}", "got {style~} all over the carpet last time"]
  tasting:
    aliases: [events, tastings]
    description: tasting evenings
    slots:
      theme: {type: enum, values: [natural wines, port and cheese, champagne night, new world reds, blind tasting], unknown: [whisky night], nouns: [theme], ask: ["Which tasting?"], parts: ["{theme}", "the {theme} one", "{theme=blind tasting:the one where you hide the labels}"]}
      date: {type: date, nouns: [date], ask: ["Which evening?"], parts: ["{date}", "on {date}", "the one {date}"]}
      seats: {type: integer, minimum: 1, maximum: 12, nouns: [seats], ask: ["How many seats?"], parts: ["{seats} seats", "{seats} tix", "{seats=4:me and three mates}"]}
      nibbles: {type: boolean, nouns: [food platter], ask: ["Add a platter?"], parts: ["{nibbles=yes:with the platter}", "{nibbles=no:no food we'll have eaten}", "{nibbles=yes:nibbles too}"]}
      contact: {type: email, nouns: [email], ask: ["Where do the tickets go?"], parts: ["tickets to {contact}", "use {contact}", "{contact=wine.email:same email as my wine order}"]}
    intents:
      book_tasting: {description: book a tasting, action: record, requires: [theme, date, seats, contact], optional: [nibbles], open: ["book a tasting", "want to come to one of your evenings", "tasting tickets", "fancy a night of slurping", "May we attend a tasting?"], say: ["{theme} {date} {seats} seats", "{seats} for {theme} {nibbles=yes:with food}", "tasting {date} send tickets to {contact}", "dad is 70 and loves this stuff, {seats} tickets for {theme}", "{contact} {theme} {seats} ppl", "{seats=2:pair of tickets} {date}", "get us into {theme} on {date}", "{date} tasting for {seats} {nibbles=no:just the wine}"]}
    changes: ["someone dropped out so {seats}", "{theme} not {theme^}", "{date^} clashes, {date}", "{nibbles=no:cancel the platter bit}", "send them to {contact} instead", "{date=NULL:scratch the date ill check my diary}", "anything except {theme!}", "{seats} seats on {date} now"]
    asides: ["last train is {time~}", "came to {theme~} in 2022", "im driving on {day~}", "only 1 of us knows anything about wine"]
faq: ["case discount?", "what if its corked", "open {day~} are you", "i expect youll want id", "are tasting tickets refundable if i cancel", "do you lend glasses", "why is red served warm", "how long does an open bottle last"]
unrelated: ["taxi at {time~}", "book a vineyard hotel in france", "i need a bartender", "order 20 cigarettes"]
