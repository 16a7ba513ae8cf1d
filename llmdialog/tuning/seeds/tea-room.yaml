description: Afternoon teas and gift vouchers at the Willow Pattern tea room
domains:
  sitting:
    aliases: [afternoon_tea, bookings]
    description: a table for tea
    slots:
      spread: {type: enum, aliases: [menu], values: [cream tea, high tea, champagne tea, savoury tea], unknown: [full English], nouns: [menu], ask: ["Which of our teas?"], parts: ["the {spread}", "having {spread}", "{spread=champagne tea:the one with bubbly}", "{spread=cream tea:only scones and a pot}"]}
      guests: {type: integer, minimum: 1, maximum: 12, nouns: [number of guests], ask: ["How many guests?"], parts: ["{guests} ladies", "we'll be {guests}", "{guests=2:Mother and I}", "{guests} places"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} would be lovely", "perhaps {day}", "visiting {day}"]}
      time: {type: time, nouns: [time], ask: ["At what time?"], parts: ["at {time}", "shall we say {time}", "{time} or thereabouts", "starting {time}"]}
      garden: {type: boolean, aliases: [outdoors], nouns: [garden seating], ask: ["Would you like to sit in the garden?"], parts: ["{garden=yes:out on the lawn}", "{garden=yes:in the garden}", "{garden=no:not outside, wasps}", "{garden=no:by the fire indoors}", "{garden=ANY:in or out, either}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["In what name?"], parts: ["the name is {name}", "booked to {name}", "regards, {name}", "{name=voucher.buyer:my name's as I gave for the voucher}"], answers: ["It is {name}, dear."]}
    intents:
      book: {aliases: [reserve_tea], description: book a sitting, action: record, requires: [guests, day, time, name], optional: [spread, garden], open: ["may we come for tea", "I'd like a table", "craving your scones, fit us in?"], say: ["{spread} {guests} {day}", "Dear Madam, {guests} of us hope to call on {day} at {time}. Yours, {name}", "our coach leaves {time~} so a table at {time} pls", "we are tourist, {guests} persons, want try {spread}", "gran is 90 on {day~}, taking her to you {day}", "{garden=yes:garden table} {time} x{guests}", "book club has 11 members but {guests} are coming for {spread}", "any space {day}? its {name}", "{spread} w my bestie {guests=2:so two} at {time}", "not {spread!}, but do save us a table {day}"]}
    changes: ["Maureen can't come so {guests}", "{garden=no:rain's forecast, put us inside}", "let's have the {spread} instead", "{time^} clashes with my nap; {time}", "I muddled my diary, it's {day}", "do put it as {name}", "{spread=NULL:rub out the menu choice}", "{guests} guests and at {time} now", "anything but {day!}", "{garden=yes:sun's out, garden after all}"]
    asides: ["I first came in 1974", "Edith had her hip done {day~}", "we walked 6 miles", "my niece raves about the {spread~}", "church finishes {time~}"]
  voucher:
    aliases: [gift_cards, gifts]
    description: gift vouchers
    slots:
      amount: {type: number, aliases: [value], minimum: 10, maximum: 150, nouns: [amount], ask: ["For how much?"], parts: ["£{amount}", "worth {amount}", "{amount} pounds on it", "{amount=20:a twenty}"]}
      recipient: {type: text, fill: person, aliases: [gift_for], nouns: [recipient], ask: ["Who is it for?"], parts: ["made out to {recipient}", "a treat for {recipient}", "to {recipient}", "{recipient} is getting it"], answers: ["my neighbour {recipient}", "it's {recipient}, who fed our cat"]}
      buyer: {type: text, fill: person, aliases: [sender], nouns: [sender], ask: ["And who is it from?"], parts: ["from {buyer}", "I'm {buyer}", "signed {buyer}", "{buyer=sitting.name:from whoever the table's under}"], answers: ["me, {buyer}"]}
      greeting: {type: text, aliases: [card_message], fill: [Put your feet up, Thanks a million, Happy retirement, Tea for two on us, Get well soon, Jam first, Many happy returns, Here's to 50 more, You deserve it, No dieting allowed], nouns: [greeting, message], ask: ["A greeting for the card?"], parts: ["card to read {greeting}", "with the words {greeting}", "message: {greeting}", "inside put '{greeting}'"], answers: ["oh, something like {greeting}"]}
    intents:
      buy: {aliases: [buy_voucher], description: buy a gift voucher, action: record, requires: [amount, recipient, buyer], optional: [greeting], open: ["gift voucher please", "I want to give someone tea as a present", "one of your gift cards"], say: ["voucher £{amount} to {recipient} from {buyer}", "{buyer} here, wanting to treat {recipient} to a gift card", "14 of us chipped in, £{amount} voucher pls", "gift card saying {greeting}", "I like make present of {amount} pound for {recipient}", "from {buyer} for {recipient}, a token", "{recipient} retires {day~} and a voucher would be perfect", "Might I purchase a certificate to the value of £{amount}?", "giftcard {amount} msg {greeting}", "no table thanks, just a voucher for {recipient}"]}
    changes: ["feeling generous, £{amount}", "it's for {recipient}, not {recipient^}", "sign it from {buyer}", "reword the card: {greeting}", "{greeting=NULL:no message after all}", "{amount^} seems wrong, go {amount}", "wrong friend! {recipient}", "sender {buyer}, recipient {recipient}", "have it say {greeting} instead", "only collected {amount} in the end so that much"]
    asides: ["she taught for 35 years", "his birthday's {day~}", "I gave socks last year", "Pam suggested it", "they live 2 doors down"]
faq: ["do vouchers expire", "what comes with the high tea", "are dogs let in the garden", "gluten free scones?", "is there a dress code", "how long is a sitting", "I believe the champagne tea is over 18s", "are you shut {day~}", "can a voucher be refunded", "do you do decaf", "pot refills free?", "is it quiet about {time~}"]
unrelated: ["value my antique teapot", "tickets for the abbey", "a room for the night {day~}", "I need a gardener", "post this parcel", "top up my Amazon gift card"]
