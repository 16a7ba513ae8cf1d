name: shoe-repairer
description: Shoe and boot repairs at Last & Awl
timezone: Europe/London
domains:
  repair:
    description: having footwear mended
    slots:
      footwear: {type: enum, values: [boots, brogues, trainers, sandals, loafers], synonyms: {trainers: [sneakers]}, ask: "What sort of footwear is it?"}
      work:     {type: list, description: the jobs to be done, values: [heels, soles, stitching, zip, stretching, polish], synonyms: {soles: [resole], polish: [shine]}, ask: "What needs doing?"}
      pairs:    {type: integer, minimum: 1, maximum: 6, description: how many pairs}
      drop_off: {type: date, description: day the customer brings them in, ask: "When will you bring them in?"}
      express:  {type: boolean, description: same-day express service}
      name:     {type: text}
      phone:    {type: phone}
      ticket:   {type: text, pattern: "^[Tt][0-9]{4}$", description: "number on the repair ticket, like T1234", ask: "What is the number on your ticket?"}
      address:  {type: text, description: where to post the finished pair, ask: "What address shall we post them to?"}
    intents:
      book:
        description: book a repair
        examples: ["Can you mend my shoes?"]
        requires: [footwear, work, drop_off, name, phone]
        optional: [pairs, express]
        action: record
        say: "That's in the book for {{ drop_off }}. Your reference is {{ reference }}."
      post_back:
        description: have a finished repair posted home instead of collecting it
        examples: ["Could you send my shoes back by post?"]
        requires: [ticket, address]
        action: record
faq:
  - questions: ["What are your opening times?"]
    answer: We open 8.30 to 5.30, Monday to Saturday.
  - questions: ["How long does a repair take?"]
    answer: Most repairs take four working days.
  - questions: ["Is the work guaranteed?"]
    answer: All our work is guaranteed for six months.
  - questions: ["Where is the shop?"]
    answer: We are at 3 Corn Exchange Passage, next to the fishmonger.
  - questions: ["Do you cut keys?"]
    answer: Yes, we cut door keys while you wait. No need to book.
