description: Bouquets delivered by Thistle and Twine
domains:
  flowers:
    aliases: [bouquets, floral_delivery]
    description: sending flowers
    key: bouquet
    slots:
      bouquet: {type: enum, aliases: [arrangement, design], values: [Morning Meadow, Velvet Dusk, Cottage Window, First Frost, Amalfi Sun, Wild Hedgerow, Quiet Grace, Paris in May, Copper Harvest], nouns: [bouquet, arrangement], ask: ["Which bouquet?"], parts: ["the {bouquet}", "{bouquet} (please|looks lovely)", "go with {bouquet}"]}
      colour: {type: enum, aliases: [palette, color], values: [pink, white, red, yellow, purple, orange], synonyms: {purple: [lilac], white: [ivory]}, unknown: [black, turquoise], nouns: [colour], ask: ["Any colour in mind?"], parts: ["in {colour}", "mostly {colour}", "nothing {colour!}", "{colour=ANY:any colour is fine}", "{colour=yellow:the colour of sunshine}"], questions: ["what colour is (it|the {bouquet})"]}
      price: {type: number, aliases: [cost, budget], minimum: 18, maximum: 120, nouns: [price, budget], ask: ["What would you like to spend?"], parts: ["under £{price<=}", "{price<=} quid tops", "at least £{price>=} so i dont look cheap", "{price=ANY:money no object}"], questions: ["how much is (that|{bouquet})"]}
      date: {type: date, aliases: [delivery_date], nouns: [delivery day], ask: ["When should they arrive?"], parts: ["to arrive {date}", "on {date}", "has to be {date}"]}
      recipient: {type: text, fill: person, aliases: [send_to], nouns: [recipient], ask: ["Who are they for?"], parts: ["for {recipient}", "going to {recipient}", "addressed to {recipient}"]}
      sender: {type: text, fill: person, aliases: [from_name], nouns: [sender], ask: ["Who are they from?"], parts: ["from {sender}", "im {sender}", "my own name is {sender}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Where are they going?"], parts: ["to {address}", "she lives at {address}", "addy is {address}"]}
      message: {type: text, aliases: [card_text], fill: [Get well soon, Sorry about Tuesday, Happy 50th you old thing, Thinking of you all, love you to the moon, Congrats on the new job, With deepest sympathy, thanks for having us, Welcome home, 10 years and counting, no reason just because], nouns: [card message, card], ask: ["What should the card say?"], parts: ["card to say {message}", "write '{message}'", "msg: {message}", "put {message} on the card"]}
      vase: {type: boolean, nouns: [vase], ask: ["Add a vase?"], parts: ["{vase=yes:in a vase}", "{vase=no:no vase}", "{vase=yes:he wont own a vase so add one}", "{vase=no:she has vases coming out of her ears}"]}
    info: {stems: ["how many stems in (it|{bouquet})"], scent: ["does it smell nice", "is {bouquet} fragrant"]}
    superlatives: {price asc: ["whats your cheapest"], price desc: ["the most expensive one?"]}
    intents:
      browse:
        aliases: [find_bouquet]
        description: look for a bouquet
        action: search
        requires: []
        optional: [colour, price]
        open: ["what bouquets have you got", "show me some flowers", "in the doghouse, need ideas", "just browsing bunches", "help me pick something pretty"]
        say: ["{colour} flowers under {price<=}", "anything {colour} for less than £{price<=}?", "she hates {colour!} what else is there", "bouquets between {price>=} and {price<=}", "ive only got {price<=} quid, {colour} ideally", "show me {colour} ones {price=ANY:at any price}", "something posh over £{price>=} in {colour}", "{colour=ANY:not fussed on colour} just below {price<=}"]
      send:
        aliases: [order_flowers, deliver]
        description: order a bouquet for delivery
        action: record
        requires: [bouquet, date, recipient, address]
        optional: [sender, message, vase]
        open: ["i want to send flowers", "flower delivery pls", "need a bunch sent to my nan", "Could you deliver a bouquet for me?", "forgot our anniversary, need to order flowers"]
        say: ["{bouquet} to {recipient} {address} {date}", "send {recipient} the {bouquet} from {sender}", "hi this is {sender} id like flowers sent to {recipient} on {date}", "{date} delivery {bouquet} card saying {message}", "my aunt {recipient} just got out of hospital, can you get {bouquet} to {address}", "{bouquet} {vase=yes:plus vase} for {date} pls", "flowers to {address} with the note {message}", "from {sender} to {recipient} {bouquet} {vase=no:without the vase}"]
    changes: ["shes away {date^} so do {date}", "{bouquet} rather than {bouquet^}", "change the card to {message}", "{message=NULL:leave the card blank actually}", "not {address^} she moved, {address}", "no {colour!} please", "{sender=NULL:take my name off it}", "i could stretch to {price<=}"]
    asides: ["she turns 84 this year", "her front door is {colour~}", "we had a row on {day~}", "my sister is called Rose funnily enough"]
faq: ["do you deliver on {day~}", "are lilies bad for cats", "how much is delivery", "what if nobody's in", "i take it the card is free", "whats the cut off for cancelling", "how do i keep them fresh", "are your flowers british grown"]
unrelated: ["can someone mow my lawn {day~}", "book a table for two", "i need an engagement ring", "write my best man speech"]
