name: pottery-studio
description: Classes and kiln firing at Clay Lane Studio
timezone: Europe/London
domains:
  classes:
    description: pottery classes
    data: classes.csv
    slots:
      course: {type: enum, description: name of the class, ask: "Which class?"}
      technique: {type: enum, synonyms: {wheel: [throwing]}, ask: "Wheel, hand building or glazing?"}
      level: {type: enum}
      price: {type: number, description: pounds per person}
      day: {type: date, ask: "Which date?"}
      people: {type: integer, minimum: 1, maximum: 8, description: number of places, ask: "How many of you?"}
      email: {type: email, ask: "What email shall we send the details to?"}
    intents:
      find:
        description: browse classes
        requires: [technique]
        action: search
      book:
        description: book places on a class
        requires: [course, day, people, email]
        confirm: true
        action: record
        say: "You're on {{ course }} on {{ day }}. Your reference is {{ reference }}."
  kiln:
    description: firing pots that people made at home
    slots:
      firing: {type: enum, values: [bisque, earthenware, stoneware], synonyms: {bisque: [biscuit]}, ask: "Bisque, earthenware or stoneware?"}
      weight: {type: number, minimum: 0.5, maximum: 30, description: total weight in kg, ask: "Roughly how many kilos?"}
      rush: {type: boolean, description: 48 hour rush service, ask: "Do you want the rush service?"}
      name: {type: text, description: customer name, ask: "What name goes on the shelf?"}
    intents:
      reserve:
        description: reserve kiln space
        examples: ["Can you fire my pots?"]
        requires: [firing, weight, rush, name]
        confirm: true
        action: record
faq:
  - questions: ["What should I wear?"]
    answer: Old clothes and short nails. We lend you an apron.
  - questions: ["When can I collect what I made in class?"]
    answer: Class pieces are ready after three weeks.
  - questions: ["Can children come?", "Is there an age limit?"]
    answer: Children aged 10 and up are welcome with an adult.
  - questions: ["Where are you?"]
    answer: Unit 4, Clay Lane, behind the old brewery.
  - questions: ["Do you sell gift vouchers?"]
    answer: Yes, at the front desk, valid for a year.
  - questions: ["Is the studio wheelchair accessible?"]
    answer: Yes, it is step-free and one wheel is height adjustable.
