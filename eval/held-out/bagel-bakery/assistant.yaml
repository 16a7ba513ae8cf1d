name: bagel-bakery
description: Bagels to collect and office platters from Zelda's Boil & Bake
timezone: America/New_York
domains:
  bagels:
    description: bagels to pick up at the counter
    data: bagels.csv
    slots:
      bagel:    {type: enum, description: the flavor, ask: "Which bagel would you like?"}
      kind:     {type: enum, ask: "Classic, seeded, savory or sweet?"}
      vegan:    {type: boolean}
      price:    {type: number, description: dollars per bagel}
      quantity: {type: integer, minimum: 1, maximum: 48, description: how many bagels, ask: "How many?"}
      spreads:  {type: list, description: tubs on the side, values: [cream cheese, butter, hummus, whitefish, jam, honey], synonyms: {cream cheese: [schmear], jam: [jelly]}}
      sliced:   {type: boolean, description: whether we slice them}
      day:      {type: date, dates: future, description: pickup day, ask: "What day are you picking up?"}
      time:     {type: time, minimum: "06:00", maximum: "15:00", description: "pickup time, 6am to 3pm", ask: "At what time?"}
      name:     {type: text, description: name on the bag, ask: "What name goes on the bag?"}
    intents:
      browse:
        description: see our bagels
        examples: ["What flavors do you have?"]
        requires: [kind]
        optional: [vegan, price]
        action: search
      order:
        description: order bagels for pickup
        examples: ["I want to order some bagels"]
        requires: [bagel, quantity, day, time, name]
        optional: [spreads, sliced]
        action: record
        say: "We'll have them bagged for {{ time }} on {{ day }}. Your reference is {{ reference }}."
  catering:
    description: platters delivered to offices
    slots:
      platter: {type: enum, values: [breakfast, lox, deli, garden], synonyms: {lox: [smoked salmon], garden: [veggie]}, ask: "Breakfast, lox, deli or garden platter?"}
      people:  {type: integer, minimum: 8, maximum: 80, description: how many it should feed, ask: "How many people are you feeding?"}
      day:     {type: date, dates: future, description: delivery day, ask: "Which day should we deliver?"}
      time:    {type: time, minimum: "07:00", maximum: "14:00", description: "delivery time, 7am to 2pm", ask: "What time should it arrive?"}
      drinks:  {type: list, values: [coffee, tea, orange juice, seltzer], synonyms: {orange juice: [OJ]}}
      address: {type: text, description: the office's street address, ask: "What's the office address?"}
    intents:
      book:
        description: order an office platter
        examples: ["Can you cater our meeting?"]
        requires: [platter, people, day, time, address]
        optional: [drinks]
        action: record
        say: "Your platter is on the van for {{ day }}. Your reference is {{ reference }}."
faq:
  - questions: ["Are you kosher?"]
    answer: We are kosher style, but not certified.
  - questions: ["Do you use nuts?"]
    answer: There are no nuts in our bakery, but sesame gets on everything.
  - questions: ["Can I freeze the bagels?", "How long do they keep?"]
    answer: They keep two days in the bag, or three months in the freezer.
  - questions: ["Do platters come with plates and napkins?"]
    answer: Every platter comes with compostable plates, knives and napkins.
  - questions: ["Can you invoice my company?"]
    answer: Yes, we invoice for platters, payable in 30 days.
  - questions: ["What are your hours?"]
    answer: The counter is open 6am to 3pm, seven days a week.
