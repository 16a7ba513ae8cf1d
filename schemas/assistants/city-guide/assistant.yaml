# yaml-language-server: $schema=../../assistant.schema.json
# Alderwick, and everything in it, is invented.
name: city-guide
description: The visitor desk of Alderwick
timezone: Europe/London
reword: true
handoff: {http: $VISITOR_DESK_URL, timeout: 5}  # off until that environment variable is set
replies:
  greet: "Hello, and welcome to Alderwick! I can help you {{ offers }}."
  no_handoff: I can't put you through from here, but you can reach a person at the desk on 01632 960100.

domains:
  restaurant:
    description: places to eat
    data: restaurants.csv
    key: restaurant
    show: [cuisine, price, area]
    slots:
      restaurant: {type: enum, description: its name, ask: "Which restaurant would you like?"}
      cuisine:
        type: enum
        synonyms: {Italian: [pizza, pasta], Indian: [curry], Japanese: [sushi, ramen], seafood: [fish], vegetarian: [veggie, vegan]}
        ask: What kind of food would you like?
        phrase: "{{ value }} food"
      area: &area
        type: enum
        values: [centre, harbour, old town, riverside]
        synonyms: {centre: [center, central, downtown], harbour: [harbor, quay, seafront], riverside: [river]}
        ask: "Which part of town: the centre, harbour, old town or riverside?"
        phrase: "in the {{ value }} area"
      price:
        type: enum
        label: price range
        values: [cheap, mid-priced, expensive]
        synonyms: {cheap: [budget, inexpensive], mid-priced: [moderate, mid-range], expensive: [fancy, posh, upmarket]}
      day: {type: date, dates: future, ask: "Which day would you like to go?"}
      time: {type: time, minimum: "12:00", maximum: "22:00", ask: "At what time?"}
      people: {type: integer, minimum: 1, maximum: 12, ask: "For how many people?"}
      name: &name
        type: text
        description: the customer's name
        shared: true
        ask: What name should I put it under?
        why: It's so that they know who to expect.
      phone: &phone
        type: phone
        shared: true
        ask: What's a good phone number for you?
        why: It's only used to reach you if something changes.
      reference: {type: text, description: of a booking, ask: "What's the booking reference?"}
    intents:
      find:
        description: find a restaurant
        requires: [cuisine]
        optional: [area, price]
        action: search
      book:
        description: book a table
        requires: [restaurant, day, time, people, name, phone]
        action: record
        capacity: {limit: 20, of: people, per: [restaurant, day, time]}
        say: "Your table at {{ restaurant }} is booked for {{ day }} at {{ time }}. Your reference is {{ reference }}."
      look_up:
        description: check a table booking
        requires: [reference]
        action: {lookup: book}
      change:
        description: change a table booking
        requires: [reference, day, time, people]
        action: {change: book}
        say: "Your table at {{ restaurant }} is now for {{ people }} on {{ day }} at {{ time }}."
      cancel:
        description: cancel a table booking
        requires: [reference]
        action: {cancel: book}
        say: "Your table at {{ restaurant }} on {{ day }} is cancelled."

  hotel:
    description: places to stay
    data: hotels.json
    key: hotel
    show: [stars, area, price]
    slots:
      hotel: {type: enum, description: its name, ask: "Which hotel would you like?"}
      area: *area
      stars: {type: integer, label: star rating, minimum: 2, maximum: 5, phrase: "{{ value }} stars"}
      price: {type: number, description: per night, phrase: "{{ value }} a night"}
      parking: {type: boolean}
      day: {type: date, description: of arrival, label: arrival day, dates: future, ask: "Which day do you arrive?", phrase: "from {{ value }}"}
      nights: {type: integer, minimum: 1, maximum: 21, ask: "For how many nights?"}
      people: {type: integer, minimum: 1, maximum: 6, ask: "For how many people?"}
      name: *name
      phone: *phone
    intents:
      find:
        description: find a hotel
        requires: [area]
        optional: [stars, price, parking]
        action: search
      book:
        description: book a room
        requires: [hotel, day, nights, people, name, phone]
        action: record
        say: "Your room at {{ hotel }} is booked from {{ day }}. Your reference is {{ reference }}."

  train:
    description: rail travel
    data: trains.csv
    key: train
    show: [departs, arrives, fare]
    slots:
      train: {type: enum, description: its code, ask: "Which train would you like?", phrase: "train {{ value }}"}
      origin: {type: enum, label: starting point, default: Alderwick, ask: "Where are you leaving from?"}
      destination: {type: enum, unlike: origin, ask: "Where are you travelling to?"}
      leave_after: {type: time, label: departure time, column: departs, match: ">=", phrase: "leaving {{ value }} or later"}
      arrive_by: {type: time, label: arrival time, column: arrives, match: "<=", after: leave_after, phrase: "arriving by {{ value }}"}
      day: {type: date, dates: future, ask: "Which day are you travelling?"}
      tickets: {type: integer, minimum: 1, maximum: 9, ask: "How many tickets?"}
      name: *name
    intents:
      find:
        description: find a train
        requires: [destination, origin]
        optional: [leave_after, arrive_by]
        action: search
        order: departs
        page_size: 4
      book:
        description: reserve train tickets
        requires: [origin, destination, train, day, tickets, name]
        action: record
        capacity: {limit: 120, of: tickets, per: [train, day]}
        say: "You're on the {{ departs }} to {{ destination }} on {{ day }}. Pay at the station, with reference {{ reference }}."

  taxi:
    description: rides in town
    slots:
      pickup: {type: text, description: where from, label: pick-up point, ask: "Where should the taxi pick you up?", phrase: "from {{ value }}"}
      destination: {type: text, description: where to, unlike: pickup, ask: "Where are you going?"}
      day: {type: date, dates: future, ask: "Which day is that for?"}
      time: {type: time, ask: "What time should it come?"}
      phone: *phone
    intents:
      book:
        description: order a taxi
        requires: [pickup, destination, day, time, phone]
        action: record
        capacity: {limit: 6, per: [day, time]}
        say: "Your taxi will be at {{ pickup }} on {{ day }} at {{ time }}. Your reference is {{ reference }}."

faq:
  - questions: ["When is the visitor desk open?", "What are your opening hours?", "Where is the tourist office?"]
    answer: The visitor desk is in the Corn Exchange on Market Square, and is open every day from 9 am to 5 pm.
  - questions: ["What is there to see?", "What are the main sights?", "Any recommendations for things to do?"]
    answer: Most visitors start with the castle walls, the Lantern Museum and a boat trip from the harbour.
  - questions: ["When is market day?", "Is there a market?"]
    answer: There is a market in Market Square every Wednesday and Saturday, from 8 am to 2 pm.
  - questions: ["Where can I park in town?", "Is there a car park?"]
    answer: The Mill Lane car park is five minutes' walk from the centre and costs £6 a day.
  - questions: ["Is there a booking fee?", "Do I pay now?", "How do I pay?"]
    answer: Booking through us is free. You pay at the restaurant, hotel or station, or in the taxi, by card or cash.
  - questions: ["What is the cancellation policy?", "Does it cost anything to cancel?"]
    answer: Cancelling is free. I can cancel a table for you; for a room, train or taxi, ring the desk on 01632 960100.
  - questions: ["What time is hotel check-in?", "When is check-out?"]
    answer: Hotels in Alderwick let you check in from 3 pm, and ask you to check out by 11 am.
  - questions: ["How much does a taxi cost?", "What are the taxi fares?"]
    answer: A taxi anywhere within Alderwick costs a flat £8, or £11 after midnight.
  - questions: ["Can I take a bike on the train?", "Are dogs allowed on trains?"]
    answer: Bikes and dogs travel free on all trains, with no need to reserve.
  - questions: ["Where can I leave my luggage?", "Are there lockers?"]
    answer: There are luggage lockers at the station, for £4 a day.
  - questions: ["Is the town wheelchair accessible?", "Is there step-free access?"]
    answer: The station, the centre and the harbour are step-free, and every taxi takes a wheelchair. The old town is cobbled.

smalltalk:
  - questions: ["Are you a robot?", "Am I talking to a real person?"]
    answer: I'm a virtual assistant, though I do know Alderwick well.
