name: toy-library
description: Toy loans and membership at Pass the Parcel Toy Library
timezone: Europe/London
domains:
  loan:
    description: borrowing toys
    data: toys.csv
    slots:
      toy:      {type: enum, description: the toy's name, ask: "Which toy would you like to borrow?"}
      category: {type: enum, synonyms: {construction: [building], pretend play: [role play], music: [musical]}, ask: "Outdoor, construction, pretend play, music or puzzles?"}
      stage:    {type: enum, description: the age group it suits}
      fee:      {type: number, description: pounds per week}
      day:      {type: date, dates: future, description: the day you pick it up, ask: "When will you pick it up?"}
      weeks:    {type: integer, minimum: 1, maximum: 6, description: length of the loan in weeks, ask: "For how many weeks?"}
      card:     {type: text, pattern: "^[Pp][0-9]{4}$", description: "library card number, like P1234", ask: "What's your card number?"}
    intents:
      browse:
        description: look for a toy
        examples: ["What outdoor toys are there?"]
        requires: [category]
        optional: [stage, fee]
        action: search
      borrow:
        description: reserve a toy
        examples: ["I'd like to borrow a toy"]
        requires: [toy, day, weeks, card]
        action: record
        say: "The {{ toy }} will be on the pick-up shelf on {{ day }}. Your reference is {{ reference }}."
  membership:
    description: becoming a member
    slots:
      plan:       {type: enum, values: [family, grandparent, childminder, concession], ask: "Family, grandparent, childminder or concession membership?"}
      children:   {type: integer, minimum: 1, maximum: 8, description: how many children will use the toys, ask: "For how many children?"}
      name:       {type: text, description: the adult member's name, ask: "What's your full name?"}
      email:      {type: email, ask: "And your email address?"}
      newsletter: {type: boolean, description: wants our monthly newsletter, ask: "Would you like our monthly newsletter?"}
    intents:
      join:
        description: join the library
        examples: ["How do I sign up?"]
        requires: [plan, children, name, email, newsletter]
        action: record
        say: "Welcome, {{ name }}! Your card will be at the desk. Your reference is {{ reference }}."
faq:
  - questions: ["Are the toys cleaned?"]
    answer: Every toy is washed or steamed between loans.
  - questions: ["What if a toy gets broken or a piece is lost?"]
    answer: Just tell us. Wear and tear is free, and lost pieces are 50p each.
  - questions: ["What if I bring it back late?"]
    answer: Late returns cost £1.25 a week.
  - questions: ["How much is membership?"]
    answer: Membership is £24 a year, or £6 for concessions.
  - questions: ["Can I donate toys?"]
    answer: Yes please, anything complete and clean except soft toys.
  - questions: ["When are you open?"]
    answer: Monday to Saturday, 9.30 to 4.
