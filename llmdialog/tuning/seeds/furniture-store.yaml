description: Oak and Anvil furniture showroom and home delivery
domains:
  showroom:
    aliases: [furniture, catalogue]
    description: finding and buying furniture
    key: piece
    slots:
      piece: {type: enum, aliases: [product], values: [Malmo Low Line, Hartley Grand, Kyoto Slim, Bramble Farmhouse, Soho Loft 2, Alder Nook, Porto Curve, Winslow Heritage], nouns: [piece, model], ask: ["Which piece?"], parts: ["the {piece}", "{piece}", "that {piece} one"]}
      kind: {type: enum, aliases: [category], values: [sofa, dining table, wardrobe, desk, bed, bookcase], synonyms: {sofa: [couch, settee]}, unknown: [hammock, piano stool], nouns: [type of furniture], ask: ["What are you after?"], parts: ["a {kind}", "new {kind}", "{kind=wardrobe:somewhere to hang clothes}"], questions: ["what exactly is the {piece}"]}
      finish: {type: enum, values: [oak, walnut, pine, white, black], unknown: [marble], nouns: [finish], ask: ["Which finish?"], parts: ["in {finish}", "{finish} finish", "cant stand {finish!}", "{finish=ANY:finish doesnt bother me}"], questions: ["what finish is it"]}
      width: {type: integer, minimum: 60, maximum: 260, nouns: [width], ask: ["How wide, in cm?"], parts: ["no wider than {width<=}cm", "{width>=} cm wide minimum", "has to fit a {width<=}cm gap"], questions: ["how wide is (it|{piece})"]}
      price: {type: number, minimum: 90, maximum: 2500, nouns: [budget], ask: ["Budget?"], parts: ["under £{price<=}", "{price<=} is my ceiling", "{price=ANY:no set budget}"], questions: ["whats the damage"]}
      buyer: {type: text, fill: person, nouns: [name], ask: ["Your name?"], parts: ["name's {buyer}", "for {buyer}", "{buyer} speaking"]}
    info: {warranty: ["hows the guarantee on it"], lead_time: ["how long is the wait for {piece}"]}
    superlatives: {width asc: ["narrowest?"], price asc: ["which costs least"]}
    intents:
      search: {description: look for furniture, action: search, requires: [], optional: [kind, finish, width, price], open: ["furnishing a new flat", "whats in stock", "need furniture", "having a nosey at your range", "show me what you sell"], say: ["{finish} {kind} under {price<=}", "{kind} max {width<=}cm", "cat destroyed our {kind} need another for less than {price<=}", "any {kind} thats not {finish!}", "{price<=} to spend and {width<=} cm of wall", "{kind} {finish} at least {width>=} wide", "lookin for a {kind} {price>=}-{price<=}", "Have you a {kind} in {finish}?"]}
      purchase: {description: buy a piece, aliases: [buy], action: record, requires: [piece, buyer], open: ["i want to buy one", "ring it up", "place an order", "sold, how do i order", "ready to purchase"], say: ["{piece} for {buyer}", "ill have the {piece}", "{buyer} here buying the {piece}", "saw the {piece} on {day~} and cant stop thinking about it, order it", "put an order in under {buyer}", "buy {piece} name {buyer}", "we've decided to get the {piece}", "one {piece} please im {buyer}"]}
    changes: ["remeasured, {width<=}cm max", "{finish} not {finish^}", "never mind the {kind^} what about a {kind}", "{width=NULL:ignore the width}", "wife says no {finish!}", "can go to {price<=}", "{piece^} is out, {piece} is in", "{finish=ANY:any wood really}"]
    asides: ["our old one lasted 15 years", "the floor is {finish~}", "we got the keys {day~}", "its a 2 bed flat"]
  delivery:
    aliases: [shipping, van]
    description: arranging a delivery
    slots:
      customer: {type: text, fill: person, nouns: [name], ask: ["Who will sign for it?"], parts: ["{customer} will be in", "signing is {customer}", "{customer=showroom.buyer:same name as the purchase}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Where to?"], parts: ["to {address}", "going to {address}", "new place is {address}"]}
      date: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {date}", "{date} suits", "im off work {date} so then"]}
      earliest: {type: time, aliases: [window_start], nouns: [earliest time], ask: ["From what time?"], parts: ["not before {earliest}", "from {earliest}", "{earliest} onwards"]}
      latest: {type: time, aliases: [window_end], nouns: [latest time], ask: ["Until when?"], parts: ["by {latest}", "no later than {latest}", "done before {latest}"]}
      assembly: {type: boolean, nouns: [assembly], ask: ["Shall we assemble it?"], parts: ["{assembly=yes:put it together for me}", "{assembly=no:ill build it myself}", "{assembly=yes:with assembly}"]}
    intents:
      schedule: {description: book a delivery slot, aliases: [book_delivery], action: record, requires: [customer, address, date], optional: [earliest, latest, assembly], open: ["arrange delivery", "need it brought round", "book the van", "wont fit in my car so need a drop off", "delivery slot pls"], say: ["deliver {date} between {earliest} and {latest}", "{address} {date} {assembly=yes:assembled}", "bring it to {address} for {customer}", "by {latest} but not before {earliest} on {date} for the delivery", "{customer} {address} delivery {date}", "home {earliest} til {latest} can u deliver then", "drop off {date} {assembly=no:leave it boxed}", "school run is at {time~} so deliver after {earliest} to {address}"]}
    changes: ["{date} as {date^} fell through", "start the window at {earliest}", "{latest^} is too tight say {latest}", "{latest=NULL:drop the cut off time}", "saw the instructions, {assembly=yes:you build it}", "its {address} not {address^}", "{customer} will sign now", "not {date!}"]
    asides: ["there are 14 stairs", "painters finish {day~}", "i wake at {time~} anyway", "we have 2 dogs"]
faq: ["do you take the old sofa away", "0% finance?", "what does assembly cost", "showroom open {day~}?", "i believe i can cancel within 14 days", "is the oak solid", "can i get fabric swatches", "when is your next sale"]
unrelated: ["need a plasterer {day~}", "value my antique clock", "mortgage quote", "sell my house"]
