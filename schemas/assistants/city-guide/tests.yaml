# yaml-language-server: $schema=../../tests.schema.json
# Model-labelled. 1 March 2027 is a Monday.
- name: find a restaurant, pick one and book it
  now: 2027-03-01T10:00
  turns:
    - user: I'm after some Italian food
      state: {restaurant.cuisine: Italian}
      says: Trattoria Nonna Pia
    - user: the second one sounds good
      state: {restaurant.restaurant: Forno Rosso}
    - user: Can you book it for four of us on Friday at 7:30?
      state: {restaurant.people: 4, restaurant.day: "2027-03-05", restaurant.time: "19:30"}
      asks: restaurant.name
    - user: Priya Raman
      asks: restaurant.phone
    - user: 07700 900123
      confirming: restaurant.book
      says: [Forno Rosso, Friday 5 March, 7:30 pm]
    - user: yes please
      actions: [{name: restaurant.book, arguments: {restaurant: Forno Rosso, people: 4, name: Priya Raman}}]
      says: reference

- name: a change at the read-back is read back again
  now: 2027-03-01T10:00
  turns:
    - user: Book a table at Kitsune tomorrow at 7pm for 2, name is Tom Achterberg, 07700 900456
      confirming: restaurant.book
    - user: yes but make it 8pm
      state: {restaurant.time: "20:00", restaurant.people: 2}
      confirming: restaurant.book
    - user: perfect
      actions: [{name: restaurant.book, arguments: {time: "20:00"}}]

- name: a question about a match sets no filter
  turns:
    - user: any cheap seafood places?
      state: {restaurant.cuisine: seafood, restaurant.price: cheap}
      says: The Crab Pot
    - user: what's the address?
      says: 22 Ropewalk
      state: {restaurant.area: null}

- name: nothing matches, and there is a way forward
  turns:
    - user: I'd like Thai food by the harbour
      says: no restaurants
    - user: ok, anywhere in town is fine
      says: Lemongrass House

- name: a time outside opening hours is explained
  now: 2027-03-01T10:00
  turns:
    - user: I'd like to book Saffron Court for Saturday
      asks: restaurant.time
    - user: 11:30pm
      events: [invalid_value]
      state: {restaurant.time: null}
      says: 10 pm
    - user: 9 then
      state: {restaurant.time: "21:00"}
      asks: restaurant.people

- name: change a booking, then cancel it
  now: 2027-03-01T10:00
  turns:
    - user: Table for 3 at Casa Luz on Thursday at 6pm please. I'm Bea Sandoval, 07700 900789
      confirming: restaurant.book
    - user: yes
      actions: [{name: restaurant.book}]
    - user: Can I change my booking to 5 people?
      confirming: restaurant.change
    - user: yes
      actions: [{name: restaurant.change, arguments: {people: 5, reference: {is_set: true}}}]
    - user: Sorry, I need to cancel that booking
      confirming: restaurant.cancel
    - user: yes, cancel it
      actions: [{name: restaurant.cancel}]

- name: a hotel within a budget
  turns:
    - user: I need a hotel with parking for under £130 a night
      state: {hotel.parking: true, hotel.price: {"<=": 130}}
      asks: hotel.area
    - user: near the river
      actions: [{name: hotel.find, rows: [{hotel: Heron House}, {hotel: Millrace Guesthouse}]}]
    - user: which is the cheapest?
      says: Millrace Guesthouse
      never_says: Heron House

- name: a room, then a taxi to the hotel
  now: 2027-03-01T10:00
  turns:
    - user: Book me a room at The Mariner from 12 March for two nights, 2 people
      state: {hotel.hotel: The Mariner, hotel.day: "2027-03-12", hotel.nights: 2, hotel.people: 2}
      asks: hotel.name
    - user: It's Ines Carvalho, and my number is 07700 900321
      confirming: hotel.book
    - user: go ahead
      actions: [{name: hotel.book}]
    - user: I also need a taxi from the station to the hotel
      state: {taxi.pickup: {any_of: [the station, station]}, taxi.destination: The Mariner}
      asks: taxi.day
    - user: 12 March at 4pm
      state: {taxi.phone: "07700900321"}
      confirming: taxi.book

- name: find a train and reserve tickets
  now: 2027-03-01T10:00
  turns:
    - user: Is there a train to Kingsholt after 2pm?
      state: {train.destination: Kingsholt, train.leave_after: "14:00"}
      says: AK1540
    - user: I'll take the first one
      state: {train.train: AK1540}
    - user: reserve two tickets for Wednesday
      state: {train.tickets: 2, train.day: "2027-03-03"}
      asks: train.name
    - user: Emil Hartog
      confirming: train.book
    - user: yep
      actions: [{name: train.book, arguments: {train: AK1540, tickets: 2}}]

- name: a question in mid-form is answered, and the form resumes
  now: 2027-03-01T10:00
  turns:
    - user: I need a taxi
      asks: taxi.pickup
    - user: how much does a taxi cost?
      events: [faq]
      says: £8
      asks: taxi.pickup
    - user: never mind, forget it
      events: [cancel]

- name: an honest no
  turns:
    - user: Can you transfer £50 to my brother?
      events: [out_of_scope]
