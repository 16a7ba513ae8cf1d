# yaml-language-server: $schema=../../assistant.schema.json
# The shop and its bikes are invented.
name: bike-shop
description: Bike hire and repairs at Freewheel Cycles
timezone: Europe/London
documents: guides
handoff: {python: "actions:call_a_mechanic"}

domains:
  hire:
    description: hiring a bike
    label: bike
    data: bikes.csv
    key: model
    show: [kind, price]
    hide: [cost to us]
    slots:
      model: {type: enum, description: the bike's name, label: bike, ask: "Which bike would you like?", phrase: "the {{ value }}"}
      kind:
        type: enum
        values: [city, road, mountain, electric, cargo]
        synonyms: {electric: [e-bike, ebike], mountain: [MTB, off-road], road: [racer], city: [hybrid, town]}
        ask: "What kind of bike: city, road, mountain, electric or cargo?"
        phrase: "{{ value }} bike"
      price: {type: number, description: price per day, phrase: "{{ value }} a day"}
      day:
        type: date
        description: first day of the hire
        dates: future
        weekdays: [monday, tuesday, wednesday, thursday, friday, saturday]
        ask: From which day?
        phrase: "from {{ value }}"
      days: {type: integer, description: length of the hire, unit: days, minimum: 1, maximum: 14, ask: "For how many days?"}
      extras: {type: list, values: [helmet, lock, lights, panniers, child seat], synonyms: {panniers: [bags]}}
      handover:
        type: enum
        description: how the customer gets the bike
        values: [collection, delivery]
        synonyms: {collection: [collect, pick up], delivery: [deliver, delivered]}
        default: collection
        phrase: "for {{ value }}"
      address:
        type: text
        description: where to deliver it
        when: {handover: delivery}
        ask: Where should we deliver it?
        phrase: "to {{ value }}"
      name: &name
        type: text
        description: the customer's name
        shared: true
        ask: What name should I put it under?
    intents:
      find:
        description: find a bike
        requires: [kind]
        optional: [price]
        action: search
        order: price
      book:
        description: hire a bike
        examples: ["I'd like to rent a bike"]
        requires: [model, day, days, handover, address, name]
        optional: [extras]
        action: record
        capacity: {limit: 4, per: [model, day]}
        say: "The {{ model }} is yours from {{ day }}, at {{ price }} a day. Your reference is {{ reference }}."

  repair:
    description: the workshop
    slots:
      job:
        type: enum
        description: the work to be done
        values: [puncture, brakes, gears, wheel truing, full service]
        synonyms: {puncture: [flat tyre, flat tire, flat], wheel truing: [buckled wheel, wobbly wheel], full service: [service, tune-up]}
        dontcare: false
        ask: "What needs doing: a puncture, brakes, gears, wheel truing or a full service?"
      day:
        type: date
        description: when the bike comes in
        dates: future
        weekdays: [monday, tuesday, wednesday, thursday, friday, saturday]
        ask: Which day can you bring it in?
      name: *name
      phone:
        type: phone
        ask: Which number should we text when it's ready?
        why: We text you when the bike is ready, and ring first if it needs any parts.
      ticket: {type: text, description: "repair ticket number, like R104", pattern: 'R\d{3,5}', ask: "What's your ticket number?"}
    intents:
      book:
        description: book a repair
        examples: ["my bike needs fixing"]
        requires: [job, day, name, phone]
        action: {python: "actions:book_repair", timeout: 5}
        say: "You're booked in for {{ day }}; please bring the bike by 10 am. Your ticket is {{ ticket }}."
      quote:
        description: get a price for a repair
        requires: [job]
        action: {python: "actions:quote"}
        confirm: false
        say: >-
          {% for row in result %}With {{ row.parts }} parts that's £{{ row.price }}.{{ " " }}{% endfor %}
      track:
        description: check on a repair
        examples: ["is my bike ready?"]
        requires: [ticket]
        action: {python: "actions:track_repair"}
        confirm: false

faq:
  - questions: ["When are you open?", "What are your opening hours?", "Are you open on Sundays?"]
    answer: We're open from 8 am to 6 pm, Monday to Saturday, and closed on Sundays.
  - questions: ["Where are you?", "What's the shop's address?"]
    answer: We're at 4 Towpath Yard, behind the station.
  - questions: ["Do I need to leave a deposit?", "What do I need to bring?"]
    answer: Bring photo ID and a card. We hold a deposit of £50, or £150 for an electric or cargo bike.
  - questions: ["How much is delivery?", "How far do you deliver?"]
    answer: Delivery is free within five miles of the shop.
  - questions: ["Do you sell bikes?", "Can I buy a second-hand bike?"]
    answer: We sell off our hire bikes every October, and don't sell new ones.
