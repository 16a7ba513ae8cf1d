name: campsite
description: Pitches and outdoor activities at Curlew Water Campsite
timezone: Europe/London
domains:
  stay:
    description: camping pitches and overnight stays
    data: pitches.csv
    slots:
      pitch:    {type: enum, description: the pitch's name, ask: "Which pitch would you like?"}
      kind:     {type: enum, synonyms: {campervan: [motorhome, camper], pod: [glamping]}, ask: "Tent, campervan or pod?"}
      area:     {type: enum, description: part of the site, synonyms: {lakeside: [by the lake], woodland: [in the woods]}}
      price:    {type: number, description: price per night in pounds}
      arrival:  {type: date, ask: "What day do you arrive?"}
      nights:   {type: integer, minimum: 1, maximum: 21, ask: "For how many nights?"}
      guests:   {type: integer, minimum: 1, maximum: 8, description: number of people staying}
      extras:   {type: list, values: [firewood, fire pit, bedding, breakfast hamper, late checkout], synonyms: {firewood: [logs]}}
      dog:      {type: boolean, description: whether a dog is coming}
      name:     {type: text}
    intents:
      find:
        description: look for a pitch
        examples: ["What tent pitches are there?"]
        requires: [kind]
        optional: [area, price]
        action: search
      book:
        description: book a pitch
        examples: ["I'd like to book a stay"]
        requires: [pitch, arrival, nights, guests, name]
        optional: [extras, dog]
        action: record
        say: "{{ pitch }} is yours from {{ arrival }}. Your reference is {{ reference }}."
  activity:
    description: guided activity sessions
    slots:
      sport:  {type: enum, values: [kayaking, archery, climbing, bushcraft], ask: "Kayaking, archery, climbing or bushcraft?"}
      day:    {type: date}
      time:   {type: time, description: "start of the session, 9am to 6pm"}
      people: {type: integer, minimum: 1, maximum: 10, description: number taking part}
      phone:  {type: phone, ask: "What mobile can the instructor ring?"}
    intents:
      book:
        description: book an activity session
        examples: ["Can we book an activity?"]
        requires: [sport, day, time, people, phone]
        action: record
faq:
  - questions: ["What time is check-in?"]
    answer: Check-in is from 2pm, and the gate is locked at dusk.
  - questions: ["Are there showers?"]
    answer: Hot showers are free, in the block behind the barn.
  - questions: ["Is there wifi?"]
    answer: There is wifi in the barn only.
  - questions: ["Is there a shop on site?"]
    answer: The farm shop sells milk, bread and gas every morning.
  - questions: ["Do you have quiet hours?"]
    answer: Please keep the noise down from 10.30pm.
