name: dog-grooming
description: Grooming appointments at Mucky Pups
timezone: Europe/London
domains:
  groom:
    description: dog grooming appointments
    data: groomers.csv
    slots:
      groomer: {type: enum, description: who does the groom, ask: "Which groomer would you like?"}
      speciality: {type: enum, description: what the groomer is best with, ask: "Curly coats, double coats or nervous dogs?"}
      branch: {type: enum}
      price: {type: number, description: price of a groom in pounds}
      dog: {type: text, description: the dog's name, ask: "What's your dog called?"}
      day: {type: date, ask: "What day suits you?"}
      time: {type: time, description: drop-off time, ask: "What time will you drop off?"}
      phone: {type: phone, ask: "Best number to ring when they're ready?"}
      extras: {type: list, values: [nail trim, teeth clean, flea rinse, paw balm], synonyms: {nail trim: [claws]}}
    intents:
      find:
        description: find a groomer
        requires: [speciality]
        action: search
      book:
        description: book a groom
        examples: ["My dog needs a haircut"]
        requires: [groomer, dog, day, time, phone]
        optional: [extras]
        confirm: true
        action: record
        say: "{{ dog }} is in with {{ groomer }} on {{ day }}. Your reference is {{ reference }}."
faq:
  - questions: ["When are you open?", "Opening hours"]
    answer: Both branches open 8 to 6, every day except bank holidays.
  - questions: ["Does my dog need to be vaccinated?"]
    answer: Yes, please bring the vaccination card on your first visit.
  - questions: ["How long does a groom take?"]
    answer: Allow about two hours, a bit more if the coat is matted.
  - questions: ["Is there parking?"]
    answer: There are free bays behind both branches.
  - questions: ["Do you groom cats?"]
    answer: Sorry, we are dogs only.
