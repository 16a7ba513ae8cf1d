name: photo-studio
description: Sittings and reprints at Northlight Portraits
timezone: America/Chicago
domains:
  sitting:
    description: photo sessions in the studio
    slots:
      style:    {type: enum, values: [headshot, family, newborn, graduation, pet, passport], synonyms: {newborn: [baby], headshot: [LinkedIn photo]}, ask: "What kind of session is it?"}
      day:      {type: date}
      time:     {type: time, description: "start of the session, 9am to 7pm"}
      people:   {type: integer, minimum: 1, maximum: 15, description: how many will be in the picture}
      backdrop: {type: enum, values: [white, black, gray, floral]}
      makeup:   {type: boolean, description: whether our makeup artist is wanted}
      name:     {type: text, description: name for the booking}
      phone:    {type: phone}
    intents:
      book:
        description: book a photo session
        examples: ["I'd like to have some pictures taken"]
        requires: [style, day, time, name, phone]
        optional: [people, backdrop, makeup]
        action: record
  prints:
    description: prints of a photo from an earlier session
    slots:
      image:  {type: text, pattern: "^[A-Za-z]{3}[0-9]{4}$", description: "code under the photo in the gallery, like NLP1234", ask: "What is the code under the photo?"}
      size:   {type: enum, values: [wallet, desk, poster], ask: "Wallet, desk or poster size?"}
      copies: {type: integer, minimum: 1, maximum: 50}
      finish: {type: enum, values: [matte, glossy], synonyms: {glossy: [shiny]}}
      extras: {type: list, values: [frame, retouching, gift wrap, digital file]}
      email:  {type: email, ask: "Which email shall we write to when they are ready?"}
    intents:
      order:
        description: order prints
        examples: ["Can I order some reprints?"]
        requires: [image, size, copies, email]
        optional: [finish, extras]
        confirm: true
        action: record
        say: "Your prints have gone to the lab. Your reference is {{ reference }}."
faq:
  - questions: ["What should I wear?"]
    answer: Solid colors work best. Avoid stripes and logos.
  - questions: ["When will my photos be ready?"]
    answer: Your online gallery is ready ten days after the session.
  - questions: ["Do I need to pay a deposit?"]
    answer: We take a $40 deposit, which comes off the final bill.
  - questions: ["How long is a session?"]
    answer: Allow about 45 minutes.
  - questions: ["Do you shoot weddings?"]
    answer: No, we only work in the studio.
