name: firewood-yard
description: Cold Harbour Log Yard, delivering firewood around Hexham
timezone: Europe/London
domains:
  logs:
    description: browsing and ordering log deliveries
    data: loads.csv
    slots:
      load:     {type: enum, description: the product's name, ask: "Which of our loads would you like?"}
      wood:     {type: enum, synonyms: {larch: [softwood]}, description: kind of tree, ask: "Ash, oak, birch or larch?"}
      drying:   {type: enum, synonyms: {kiln-dried: [kiln], seasoned: [air dried], unseasoned: [green, fresh cut]}, description: how the wood was dried}
      price:    {type: number, description: price of one load in pounds}
      quantity: {type: integer, minimum: 1, maximum: 8, description: how many of the load, ask: "How many would you like?"}
      day:      {type: date, dates: future, description: day of the delivery, ask: "Which day shall we deliver?"}
      time:     {type: time, minimum: "08:00", maximum: "17:00", description: preferred time of the delivery}
      address:  {type: text, description: street address for the delivery, ask: "What is the delivery address?"}
      phone:    {type: phone, ask: "What number should the driver ring?"}
      add_ons:  {type: list, values: [kindling, firelighters, matches, tarpaulin], synonyms: {tarpaulin: [tarp], kindling: [sticks]}, description: small goods sent with the logs}
      stacking: {type: boolean, description: whether the driver stacks the logs}
    intents:
      browse:
        description: browse our logs
        examples: ["What firewood do you sell?"]
        requires: [wood]
        optional: [drying, price]
        action: search
      order:
        description: order a delivery of logs
        examples: ["I'd like some logs delivered"]
        requires: [load, quantity, day, address, phone]
        optional: [time, add_ons, stacking]
        confirm: true
        action: record
        say: "Your logs will come on {{ day }}. Your reference is {{ reference }}."
  orders:
    description: orders that were placed earlier
    slots:
      code: {type: text, pattern: "^[Ll][Gg][0-9]{4}$", description: "order code on the receipt, like LG1234", ask: "What is the order code on your receipt?"}
    intents:
      cancel:
        description: cancel an order that was already placed
        examples: ["Please cancel my log order"]
        requires: [code]
        confirm: true
        action: record
        say: "Order {{ code }} has been cancelled."
faq:
  - questions: ["How far do you deliver?", "Is there a delivery charge?"]
    answer: Delivery is free within 15 miles of Hexham. We do not go further.
  - questions: ["How do I pay?"]
    answer: Pay the driver by card or cash, or by bank transfer within a week.
  - questions: ["Do I need to be home for the delivery?"]
    answer: No. If you are out, we leave the logs on your driveway.
  - questions: ["How should I store my logs?"]
    answer: Keep them off the ground on a pallet, under a roof, with the sides open to the air.
  - questions: ["Do I get a refund if I cancel?"]
    answer: Anything you have paid is refunded in full within five working days.
