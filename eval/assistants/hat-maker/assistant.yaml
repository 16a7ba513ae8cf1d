name: hat-maker
description: Thackray & Lowe, makers of hats to order, with a fitting room in Ludlow
timezone: Europe/London
domains:
  hat:
    description: having a hat made to order
    slots:
      style:     {type: enum, values: [fedora, trilby, bowler, cloche, top hat, flat cap], synonyms: {bowler: [derby], top hat: [topper], flat cap: [cloth cap]}, description: shape of the hat, ask: "Which style shall we make?"}
      colour:    {type: enum, values: [black, charcoal, navy, camel, burgundy, moss], synonyms: {charcoal: [grey], camel: [tan, beige], burgundy: [wine, maroon], moss: [green]}, description: colour of the hat, ask: "In which colour?"}
      head_size: {type: integer, minimum: 50, maximum: 66, description: distance round the head in centimetres, ask: "What is the head size, in centimetres?"}
      trims:     {type: list, values: [feather, ribbon, veil, hat pin, chin cord], synonyms: {feather: [plume], veil: [netting]}, description: decorations added to the hat}
      gift_box:  {type: boolean, description: whether the hat is packed in a gift box}
      name:      {type: text, description: name of the customer ordering, ask: "Whose name goes on the order?"}
      email:     {type: email, ask: "Which email address should the invoice go to?"}
    intents:
      order:
        description: order a hat
        examples: ["I'd like a hat made"]
        requires: [style, colour, head_size, name, email]
        optional: [trims, gift_box]
        confirm: true
        action: record
        say: "Your {{ colour }} {{ style }} is in the order book. Your reference is {{ reference }}."
  fitting:
    description: fitting appointments at the workshop
    slots:
      day:   {type: date, dates: future, description: day of the fitting, ask: "Which day would you like to come in?"}
      time:  {type: time, minimum: "09:30", maximum: "17:00", description: start of the fitting, ask: "At what time?"}
      name:  {type: text, description: name of the person being fitted, ask: "Who is the fitting for?"}
      phone: {type: phone, ask: "What is a good phone number for you?"}
    intents:
      book:
        description: book a fitting
        examples: ["Can I come in to be measured?"]
        requires: [day, time, name, phone]
        confirm: true
        action: record
        say: "We will see you on {{ day }} at {{ time }}. Your reference is {{ reference }}."
faq:
  - questions: ["How long does a hat take to make?", "When will my hat be ready?"]
    answer: Every hat is made by hand and takes about six weeks.
  - questions: ["How much does a hat cost?"]
    answer: Caps start at £85 and felt hats at £210. Trims are included.
  - questions: ["How do I measure my head?"]
    answer: Run a soft tape round your head, just above the ears and eyebrows.
  - questions: ["Where is the workshop?"]
    answer: We are at 4 Glovers Yard, Ludlow, above the bookbinder.
  - questions: ["What if the hat doesn't fit?"]
    answer: Send it back within three months and we will reshape it at no charge.
