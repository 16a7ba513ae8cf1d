name: fishing-lake
description: Day tickets and tackle hire at Cobbold's Mere, bank fishing only
timezone: Europe/London
domains:
  ticket:
    description: day tickets for a swim (a fishing spot on the bank)
    data: swims.csv
    slots:
      swim:       {type: enum, description: the swim's name, ask: "Which swim do you want?"}
      species:    {type: enum, description: the fish that the swim is best for, ask: "What are you hoping to catch?"}
      bank:       {type: enum, description: which side of the lake}
      accessible: {type: boolean, description: has a wheelchair platform}
      price:      {type: number, description: day ticket per angler in pounds}
      day:        {type: date, dates: future, description: the day you are fishing, ask: "What day are you fishing?"}
      anglers:    {type: integer, minimum: 1, maximum: 4, description: how many people are fishing, ask: "How many anglers?"}
      arrival:    {type: time, minimum: "05:00", maximum: "16:00", description: when you will get to the gate}
      name:       {type: text, description: name on the ticket, ask: "Name for the ticket?"}
    intents:
      find:
        description: find a swim
        examples: ["Which swims are good for carp?"]
        requires: [species]
        optional: [bank, accessible, price]
        action: search
      book:
        description: book a day ticket
        examples: ["Can I get a day ticket?"]
        requires: [swim, day, anglers, name]
        optional: [arrival]
        action: record
        say: "{{ swim }} is yours on {{ day }}. Show the bailiff reference {{ reference }}."
  tackle:
    description: hiring rods and gear from the lodge
    slots:
      rod:    {type: enum, values: [float, feeder, pole, spinning], synonyms: {spinning: [lure], feeder: [quiver tip]}, description: type of rod, ask: "Float, feeder, pole or spinning?"}
      rods:   {type: integer, minimum: 1, maximum: 6, description: how many rods}
      extras: {type: list, values: [landing net, chair, umbrella, unhooking mat, bite alarm, barrow], synonyms: {umbrella: [brolly]}}
      day:    {type: date, dates: future, description: day of the hire, ask: "Which day do you need the gear?"}
      pickup: {type: time, minimum: "06:00", maximum: "15:00", description: when you collect from the lodge, ask: "What time will you collect it?"}
      phone:  {type: phone, ask: "And a mobile number?"}
    intents:
      hire:
        description: hire tackle
        examples: ["Can I hire a rod?"]
        requires: [rod, day, pickup, phone]
        optional: [rods, extras]
        action: record
        say: "The gear will be waiting at the lodge. Your reference is {{ reference }}."
faq:
  - questions: ["Can I use a boat?", "Are bait boats allowed?"]
    answer: No boats of any kind, bait boats included. It's bank fishing only.
  - questions: ["Do I need a rod licence?"]
    answer: Yes, anyone 13 or over needs an Environment Agency rod licence.
  - questions: ["What time do the gates open and close?"]
    answer: Gates open at 5am and are locked at dusk. There is no night fishing.
  - questions: ["Do you sell bait?"]
    answer: The lodge sells maggots, worms and pellets.
  - questions: ["What hooks can I use?"]
    answer: Barbless hooks only, please.
  - questions: ["Are there toilets?"]
    answer: There are toilets beside the lodge.
