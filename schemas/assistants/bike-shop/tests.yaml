# yaml-language-server: $schema=../../tests.schema.json
# Model-labelled. 1 March 2027 is a Monday.
- name: find a bike and hire it
  now: 2027-03-01T10:00
  turns:
    - user: What e-bikes do you have?
      state: {hire.kind: electric}
      actions: [{name: hire.find, rows: [{model: Firecrest}, {model: Osprey}]}]
    - user: I'd like to hire the Osprey
      asks: hire.day
    - user: from Thursday, for three days
      state: {hire.day: "2027-03-04", hire.days: 3}
      asks: hire.name
    - user: Marta Kowalczyk
      state: {hire.handover: collection}
      confirming: hire.book
    - user: yes
      actions: [{name: hire.book, arguments: {model: Osprey, days: 3, address: null}}]
      says: reference

- name: an address is only needed for delivery
  now: 2027-03-01T10:00
  turns:
    - user: Can I hire the Wren tomorrow for 2 days, delivered?
      state: {hire.model: Wren, hire.handover: delivery}
      asks: hire.address
    - user: 17 Larch Avenue
      asks: hire.name
    - user: Sam Odhiambo
      confirming: hire.book
      says: 17 Larch Avenue

- name: extras are added and taken off
  now: 2027-03-01T10:00
  turns:
    - user: I want to rent the Linnet with a helmet and a lock
      state: {hire.extras: [helmet, lock]}
    - user: add lights too
      state: {hire.extras: [helmet, lock, lights]}
    - user: actually I don't need the lock
      state: {hire.extras: [helmet, lights]}
      asks: hire.day

- name: the shop is shut on Sundays
  now: 2027-03-01T10:00
  turns:
    - user: I'd like to hire the Swift on Sunday
      events: [invalid_value]
      state: {hire.model: Swift, hire.day: null}
    - user: Saturday then
      state: {hire.day: "2027-03-06"}
      asks: hire.days

- name: a hidden column is never shown
  turns:
    - user: Do you have a cargo bike?
      says: Pelican
    - user: how heavy is it?
      says: 38 kg
      never_says: ["3400", "3,400"]

- name: a quote needs no confirmation
  turns:
    - user: How much would it cost to fix my brakes?
      actions: [{name: repair.quote, rows: [{parts: standard, price: 25}]}]
      says: £25

- name: book a repair
  now: 2027-03-01T10:00
  turns:
    - user: I've got a flat tyre, can I book it in for Wednesday?
      state: {repair.job: puncture, repair.day: "2027-03-03"}
      asks: repair.name
    - user: Leila Haddad
      asks: repair.phone
    - user: why do you need that?
      says: text you
      asks: repair.phone
    - user: 07700 900654
      confirming: repair.book
    - user: that's right
      actions: [{name: repair.book, arguments: {job: puncture}}]
      says: ticket

- name: the workshop refuses a day and offers others
  now: 2027-03-01T10:00
  turns:
    - user: Book a full service for Friday please. I'm Ewan Pryce, 07700 900987
      confirming: repair.book
    - user: yes
      says: [Tuesday 9 March, Thursday 11 March]
      asks: repair.day
    - user: 9 March
      confirming: repair.book
    - user: yes
      actions: [{name: repair.book, arguments: {day: "2027-03-09"}}]

- name: an unknown ticket is asked for again
  turns:
    - user: Is my bike ready? The ticket is R999
      says: no ticket R999
      asks: repair.ticket

- name: a no at the read-back books nothing
  now: 2027-03-01T10:00
  turns:
    - user: Hire the Merlin on Friday for one day, under Noor Aziz
      confirming: hire.book
    - user: "no"
      confirming: null
    - user: make it Saturday
      state: {hire.day: "2027-03-06"}
      confirming: hire.book

- name: answers come from the FAQ and the guides
  turns:
    - user: what time do you open?
      events: [faq]
      says: 8 am
    - user: What happens if I return the bike late?
      events: [faq]
      says: Hire terms

- name: a person can take over
  turns:
    - user: Can I talk to a real person?
      events: [handoff]
      says: passed
