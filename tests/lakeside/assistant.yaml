# One of everything, for tests of logic.
name: lakeside
description: Boats and cabins at Otter Reach
timezone: Europe/London
domains:
  hire:
    description: hiring a boat
    data: boats.csv
    slots:
      boat: {type: enum}
      kind: {type: enum, synonyms: {rowing boat: [rower]}, ask: "What kind of boat?"}
      price: {type: number, description: price an hour in pounds}
      day: {type: date, dates: future}
      time: {type: time, minimum: "08:00", maximum: "18:00"}
      extras: {type: list, values: [map, dry bag, picnic]}
      days: {type: integer}
      guide: {type: boolean}
      name: {type: text, shared: true, ask: "Under what name?", why: It goes on the ticket.}
      reference: {type: text}
    intents:
      find: {description: find a boat, requires: [kind], optional: [price], action: search}
      book:
        description: hire a boat
        requires: [boat, day, time, name]
        optional: [extras, guide]
        action: record
        capacity: {limit: 1, per: [boat, day, time]}
      look_up: {description: check a hire, requires: [reference], action: {lookup: book}}
      change: {description: move a hire, requires: [reference, day, time], action: {change: book}}
      cancel: {description: cancel a hire, requires: [reference], action: {cancel: book}}
  cabin:
    description: staying the night
    slots:
      arrival: {type: date, dates: future}
      departure: {type: date, after: arrival}
      adults: {type: integer, minimum: 1, maximum: 6}
      children: {type: integer, minimum: 0, maximum: 6}
      transfer: {type: enum, values: [own way, minibus], default: own way}
      station: {type: text, when: {transfer: minibus}}
      name: {type: text, shared: true}
      phone: {type: phone}
      email: {type: email}
      voucher: {type: text, pattern: "[A-Z]{2}-[0-9]{4}"}
    intents:
      book:
        description: book a cabin
        requires: [arrival, departure, adults, transfer, station, name]
        optional: [children, phone, email, voucher]
        action: record
