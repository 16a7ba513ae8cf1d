name: stained-glass
description: Classes and commissions at Kingfisher Leadlights, a stained-glass workshop
timezone: Europe/London
domains:
  classes:
    description: learning stained glass in our studio
    data: classes.csv
    slots:
      course:    {type: enum, description: the name of the class, ask: "Which class would you like to join?"}
      level:     {type: enum, synonyms: {beginner: [novice], advanced: [expert]}, ask: "Beginner, intermediate or advanced?"}
      technique: {type: enum, synonyms: {copper foil: [Tiffany]}}
      price:     {type: number, description: price per person in pounds}
      day:       {type: date, dates: future, description: day of the class, ask: "What date would you like to come?"}
      places:    {type: integer, minimum: 1, maximum: 6, description: how many people are coming, ask: "How many places?"}
      name:      {type: text, description: who is booking, ask: "Whose name shall I put down?"}
      email:     {type: email, ask: "Which email should the joining notes go to?"}
    intents:
      find:
        description: find a class
        examples: ["What classes do you run?"]
        requires: [level]
        optional: [technique, price]
        action: search
      enrol:
        description: book places on a class
        examples: ["I'd like to sign up for a class"]
        requires: [course, day, places, name, email]
        action: record
        say: "You're on {{ course }} on {{ day }}. Your reference is {{ reference }}."
  commission:
    description: glass made to order
    slots:
      piece:   {type: enum, values: [door panel, fanlight, window, mirror, room divider], synonyms: {fanlight: [transom]}, ask: "What would you like us to make?"}
      style:   {type: enum, values: [Victorian, Art Nouveau, Art Deco, modern], synonyms: {modern: [contemporary]}, ask: "In what style?"}
      width:   {type: integer, minimum: 10, maximum: 200, description: width in cm, ask: "How wide, in cm?"}
      height:  {type: integer, minimum: 10, maximum: 250, description: height in cm, ask: "And how tall, in cm?"}
      colours: {type: list, values: [red, amber, green, blue, purple, pink, white]}
      fitting: {type: boolean, description: whether we install it}
      phone:   {type: phone, ask: "What number should Morwenna ring with the quote?"}
    intents:
      quote:
        description: get a quote for a commission
        examples: ["Can you make something for my house?"]
        requires: [piece, style, width, height, phone]
        optional: [colours, fitting]
        action: record
        say: "Morwenna will ring with a price this week. Your reference is {{ reference }}."
faq:
  - questions: ["What should I wear to a class?"]
    answer: Closed shoes and long sleeves. We lend you goggles and an apron.
  - questions: ["Are materials included?"]
    answer: All glass, solder and tools are included in the class price.
  - questions: ["Can children take part?", "Is there a minimum age?"]
    answer: Students must be 14 or over.
  - questions: ["How long does a commission take?"]
    answer: Usually eight to ten weeks from when you approve the drawing.
  - questions: ["Do you take a deposit?"]
    answer: Quotes are free. We take a 30% deposit when you order a commission.
  - questions: ["Where is the studio?"]
    answer: Unit 4, the Old Maltings, behind the bus station.
