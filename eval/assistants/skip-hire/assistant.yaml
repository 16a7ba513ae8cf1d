name: skip-hire
description: Skip delivery and collection from Barlow Skips
timezone: Europe/London
domains:
  hire:
    description: hiring a skip
    data: skips.csv
    slots:
      skip: {type: enum, description: which skip, ask: "Which skip do you want?"}
      waste: {type: enum, description: type of waste, synonyms: {rubble: [bricks, concrete]}, ask: "Household, rubble or garden waste?"}
      yards: {type: integer, description: size in cubic yards}
      price: {type: number, description: price in pounds}
      day: {type: date, description: delivery day, ask: "When do you want it dropped off?"}
      days: {type: integer, minimum: 1, maximum: 28, description: how many days they keep it, ask: "For how many days?"}
      on_road: {type: boolean, description: skip goes on the public road rather than a drive, ask: "Will it be on the road?"}
      address: {type: text, description: delivery address, ask: "What's the address?"}
    intents:
      find:
        description: see which skips suit the job
        requires: [waste]
        action: search
      order:
        description: order a skip
        requires: [skip, day, days, on_road, address]
        confirm: true
        action: record
        say: "{{ skip }} skip coming on {{ day }}. Your reference is {{ reference }}."
  collection:
    description: picking up a full skip
    slots:
      ticket: {type: text, pattern: "^SK[0-9]{4}$", description: "ticket number, like SK1234", ask: "What's the ticket number on the skip?"}
      day: {type: date, description: pick-up day, ask: "Which day shall we fetch it?"}
      phone: {type: phone, ask: "A number for the driver?"}
    intents:
      request:
        description: get a skip taken away
        examples: ["My skip is full"]
        requires: [ticket, day, phone]
        confirm: true
        action: record
faq:
  - questions: ["What can't go in a skip?", "Can I put a fridge in?"]
    answer: No asbestos, fridges, tyres, paint, batteries or gas bottles.
  - questions: ["Do I need a permit?"]
    answer: Only on a public road. We get it from the council for £45.
  - questions: ["How do I pay?"]
    answer: Card or cash to the driver on delivery.
  - questions: ["How high can I fill it?"]
    answer: Level loads only, nothing above the sides.
  - questions: ["What area do you cover?"]
    answer: Anywhere within 20 miles of Stockport.
