name: sauna-house
description: Mirror Tarn Sauna House, private sauna cabins hired by the session
timezone: Europe/London
domains:
  sauna:
    description: finding and booking a sauna cabin
    data: cabins.csv
    slots:
      cabin:       {type: enum, description: the cabin's name, ask: "Which cabin would you like?"}
      heat:        {type: enum, synonyms: {wood-fired: [wood burning, log fired], infrared: [IR], smoke: [savusauna]}, description: how the cabin is heated, ask: "Wood-fired, smoke, electric or infrared?"}
      setting:     {type: enum, synonyms: {lakeside: [by the water, on the lake], forest: [woods, woodland]}, description: where the cabin stands}
      price:       {type: number, description: price of a session in pounds}
      plunge_pool: {type: boolean, description: whether the cabin has its own cold plunge pool}
      day:         {type: date, dates: future, description: day of the session, ask: "Which day are you coming?"}
      time:        {type: time, minimum: "07:00", maximum: "21:00", description: start of the session, ask: "What time shall we have it hot for?"}
      guests:      {type: integer, minimum: 1, maximum: 10, description: how many people are coming, ask: "How many of you will there be?"}
      extras:      {type: list, values: [towels, robes, birch whisk, salt scrub, herbal tea], synonyms: {robes: [dressing gowns], birch whisk: [vihta]}, description: things added to the session}
      name:        {type: text, description: name on the booking, ask: "What name is the booking under?"}
      phone:       {type: phone, ask: "Which mobile shall we text the door code to?"}
    intents:
      find:
        description: find a cabin
        examples: ["What saunas do you have?"]
        requires: [heat]
        optional: [setting, price, plunge_pool]
        action: search
      book:
        description: book a cabin
        examples: ["I'd like to book a sauna"]
        requires: [cabin, day, time, guests, name, phone]
        optional: [extras]
        confirm: true
        action: record
        say: "{{ cabin }} is yours on {{ day }} at {{ time }}. Your reference is {{ reference }}."
  voucher:
    description: gift vouchers
    slots:
      amount:    {type: integer, minimum: 20, maximum: 300, unit: "£", description: value of the voucher in pounds, ask: "How much should the voucher be for?"}
      recipient: {type: text, description: name of the person receiving the voucher, ask: "Whose name goes on the voucher?"}
      email:     {type: email, description: where the voucher is sent, ask: "Which email address shall we send it to?"}
    intents:
      buy:
        description: buy a gift voucher
        examples: ["I'd like a gift card"]
        requires: [amount, recipient, email]
        confirm: true
        action: record
        say: "The voucher for {{ recipient }} is ordered. Your reference is {{ reference }}."
faq:
  - questions: ["How long is a session?"]
    answer: A session lasts 90 minutes, including time to change.
  - questions: ["What should I bring?", "What do I wear?"]
    answer: Bring swimwear, sandals and a bottle of water.
  - questions: ["Can children come?"]
    answer: Children aged eight and over are welcome with an adult.
  - questions: ["How long are vouchers valid?"]
    answer: Vouchers last eighteen months from the day they are bought.
  - questions: ["Can we bring alcohol?"]
    answer: Alcohol and glass are not allowed anywhere on the site.
