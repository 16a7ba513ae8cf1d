name: marina
description: Berths, the boatyard and the fuel dock at Saltings Reach Marina
timezone: Europe/London
domains:
  mooring:
    description: visitor berths
    data: berths.csv
    slots:
      berth:   {type: enum, description: the berth's name, ask: "Which berth would you like?"}
      basin:   {type: enum, description: where in the marina, ask: "Inner harbour, outer harbour or river?"}
      depth:   {type: number, description: depth at low water in metres}
      rate:    {type: number, description: charge per night in pounds}
      arrival: {type: date, ask: "When do you expect to arrive?"}
      nights:  {type: integer, minimum: 1, maximum: 28}
      boat:    {type: text, description: the boat's name, ask: "What is the boat called?"}
      power:   {type: boolean, description: whether shore power is wanted}
    intents:
      find:
        description: look for a berth
        examples: ["What berths are there on the river?"]
        requires: [basin]
        optional: [depth, rate]
        action: search
      reserve:
        description: reserve a visitor berth
        examples: ["I need a berth"]
        requires: [berth, arrival, nights, boat]
        optional: [power]
        action: record
        say: "{{ berth }} is held for {{ boat }}. Your reference is {{ reference }}."
  yard:
    description: lifting a boat out of the water for work
    slots:
      day:    {type: date, description: day of the lift, ask: "Which day for the lift?"}
      length: {type: number, minimum: 4, maximum: 18, description: length of the boat in metres, ask: "How long is she, in metres?"}
      jobs:   {type: list, values: [pressure wash, antifouling, anodes, hull survey, propeller polish], synonyms: {pressure wash: [jet wash]}}
      email:  {type: email}
    intents:
      lift:
        description: book a lift-out
        examples: ["Can you haul my boat out?"]
        requires: [day, length, email]
        optional: [jobs]
        action: record
  fuel:
    description: a slot at the fuel dock
    slots:
      grade:  {type: enum, values: [diesel, petrol], synonyms: {petrol: [unleaded]}, ask: "Diesel or petrol?"}
      litres: {type: integer, minimum: 10, maximum: 900, ask: "How many litres?"}
      time:   {type: time, description: "when the boat comes alongside, 7am to 6pm"}
    intents:
      order:
        description: order fuel
        examples: ["I need to refuel"]
        requires: [grade, litres, time]
        action: record
faq:
  - questions: ["Which VHF channel do you use?"]
    answer: Call Saltings Reach on channel 80.
  - questions: ["Is there a laundry?"]
    answer: The laundry is beside the office and takes tokens.
  - questions: ["Can I get fresh water?"]
    answer: There is a drinking water tap on every pontoon.
  - questions: ["Is the marina secure at night?"]
    answer: The gates have keypads and a watchman is on duty all night.
  - questions: ["Where do I get rid of waste oil?"]
    answer: Waste oil goes in the green tank behind the workshop.
