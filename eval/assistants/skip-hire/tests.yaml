# These conversations are model-written and model-labelled, from the public interface alone.

- name: "happy: one answer at a time"
  now: "2027-03-08T08:00"
  turns:
    - user: "i want to order a skip"
      asks: "hire.skip"
    - user: "the midi"
      state: {hire.skip: "Midi"}
      asks: "hire.day"
    - user: "friday"
      state: {hire.day: "2027-03-12"}
      asks: "hire.days"
    - user: "5"
      state: {hire.days: 5}
      asks: "hire.on_road"
    - user: "no on the drive"
      state: {hire.on_road: false}
      asks: "hire.address"
    - user: "14 Alder Close"
      state: {hire.address: "14 Alder Close"}
      confirming: "hire.order"
    - user: "yes mate"
      actions: [{name: "hire.order", arguments: {skip: "Midi", day: "2027-03-12", days: 5, on_road: false}}]
      says: "reference"

- name: "happy: all in one message"
  now: "2027-04-20T07:45"
  turns:
    - user: "skip SK4471 is full can you collect tomorrow, ring 07700 900623"
      state: {collection.ticket: "SK4471", collection.day: "2027-04-21", collection.phone: "07700900623", hire.day: null}
      confirming: "collection.request"
    - user: "ye"
      state: {collection.ticket: null}
      actions: [{name: "collection.request", arguments: {ticket: "SK4471", day: "2027-04-21"}}]

- name: "happy: search, pick the second one and order"
  now: "2027-05-17T12:00"
  turns:
    - user: "what skips do you do for garden waste"
      state: {hire.waste: "garden"}
      says: ["Greenie", "Landscaper"]
    - user: "ill take the second one"
      state: {hire.skip: "Landscaper"}
      asks: "hire.day"
    - user: "22nd may for 3 days"
      state: {hire.day: "2027-05-22", hire.days: 3}
      asks: "hire.on_road"
    - user: "yeah it will"
      state: {hire.on_road: true}
      asks: "hire.address"
    - user: "9 Moss Lane"
      confirming: "hire.order"
    - user: "confirm"
      actions: [{name: "hire.order", arguments: {skip: "Landscaper", on_road: true, address: "9 Moss Lane"}}]

- name: "happy: typos"
  now: "2027-06-01T09:00"
  turns:
    - user: "ned to ordr a bulider skip for thrusday"
      state: {hire.skip: "Builder", hire.day: "2027-06-03"}
      asks: "hire.days"
    - user: "4 dyas"
      state: {hire.days: 4}
      asks: "hire.on_road"

- name: "happy: number words"
  now: "2027-07-06T09:00"
  turns:
    - user: "MAXI SKIP PLEASE DELIVERED ON THE NINETEENTH OF JULY FOR TWENTY ONE DAYS"
      state: {hire.skip: "Maxi", hire.day: "2027-07-19", hire.days: 21}
      asks: "hire.on_road"

- name: "happy: relative dates"
  now: "2027-09-28T10:00"
  turns:
    - user: "can you deliver a Mini in 3 days time"
      state: {hire.skip: "Mini", hire.day: "2027-10-01", hire.days: null}
      asks: "hire.days"
    - user: "a fortnight"
      state: {hire.days: 14, hire.day: "2027-10-01"}
      asks: "hire.on_road"

- name: "happy: distracting numbers"
  now: "2027-10-04T10:00"
  turns:
    - user: "clearing out a 3 bed house, 2 sofas and about 40 bin bags. send a Maxi on 13 October for 6 days"
      state: {hire.skip: "Maxi", hire.day: "2027-10-13", hire.days: 6}
      asks: "hire.on_road"
    - user: "no, driveway fits 2 cars"
      state: {hire.on_road: false, hire.days: 6}
      asks: "hire.address"
    - user: "27 Heaton Road"
      state: {hire.address: "27 Heaton Road", hire.days: 6}
      confirming: "hire.order"

- name: "correction: a mistyped ticket"
  now: "2027-03-08T08:00"
  turns:
    - user: "need my skip picking up, ticket SK2093"
      state: {collection.ticket: "SK2093"}
      asks: "collection.day"
    - user: "sorry misread it its SK2098"
      state: {collection.ticket: "SK2098"}
      asks: "collection.day"
    - user: "weds"
      state: {collection.day: "2027-03-10"}
      asks: "collection.phone"

- name: "negation: not on the road"
  now: "2027-03-08T08:00"
  turns:
    - user: "order me a Greenie for tomorrow, 2 days, it wont be going on the road"
      state: {hire.skip: "Greenie", hire.day: "2027-03-09", hire.days: 2, hire.on_road: false}
      asks: "hire.address"

- name: "confirmation: a question is not a go-ahead"
  now: "2027-11-01T10:00"
  turns:
    - user: "Order a Hardcore skip for 4 November, 7 days, on the road, 3 Canal Street"
      state: {hire.skip: "Hardcore", hire.on_road: true}
      confirming: "hire.order"
    - user: "ok wait how do i pay"
      state: {hire.skip: "Hardcore"}
      events: ["faq"]
      says: "Card or cash"
    - user: "fine but make it 10 days"
      state: {hire.days: 10}
      confirming: "hire.order"
    - user: "do it"
      actions: [{name: "hire.order", arguments: {days: 10, day: "2027-11-04"}}]

- name: "invalid: a hire that is too long"
  now: "2027-03-08T08:00"
  turns:
    - user: "get me a Builder skip on 15 march"
      asks: "hire.days"
    - user: "45 days"
      state: {hire.days: null}
      asks: "hire.days"
      events: ["invalid_value"]
    - user: "28 then"
      state: {hire.days: 28}
      asks: "hire.on_road"

- name: "question: banned items"
  now: "2027-03-08T08:00"
  turns:
    - user: "am i alright chucking an old fridge freezer in"
      state: {hire.skip: null}
      events: ["faq"]
      says: "asbestos"

- name: "dontcare: the price limit is dropped"
  now: "2027-03-08T08:00"
  turns:
    - user: "show me rubble skips, 250 max"
      state: {hire.waste: "rubble", hire.price: {"<=": 250}}
      says: "Builder"
    - user: "actually price doesnt matter"
      state: {hire.price: "dontcare", hire.waste: "rubble"}
      says: "Hardcore"

- name: "switch: a collection interrupts an order"
  now: "2027-08-09T09:00"
  turns:
    - user: "order a Midi for 16 august please"
      state: {hire.skip: "Midi", hire.day: "2027-08-16"}
      asks: "hire.days"
    - user: "oh and the one at my other job needs collecting tomorrow, SK7710, 0161 496 0345"
      state: {collection.ticket: "SK7710", collection.day: "2027-08-10", hire.day: "2027-08-16"}
      confirming: "collection.request"
    - user: "yep"
      state: {hire.skip: "Midi", hire.day: "2027-08-16"}
      actions: [{name: "collection.request", arguments: {phone: "01614960345"}}]
    - user: "keep the midi for 7 days"
      state: {hire.days: 7}
      asks: "hire.on_road"

- name: "repeat: the confirmation is read again"
  now: "2027-03-08T08:00"
  turns:
    - user: "collect skip SK5002 on thursday, my number's 07700 900081"
      state: {collection.day: "2027-03-11"}
      confirming: "collection.request"
    - user: "eh? can you repeat that"
      state: {collection.ticket: "SK5002"}
      confirming: "collection.request"
    - user: "yes thats it"
      actions: [{name: "collection.request", arguments: {ticket: "SK5002"}}]

- name: "scope: football in the middle of an order"
  now: "2027-03-08T08:00"
  turns:
    - user: "id like to order the Mini"
      asks: "hire.day"
    - user: "whats the score in the city game"
      state: {hire.skip: "Mini", hire.day: null}
      events: ["out_of_scope"]
    - user: "anyway deliver it saturday"
      state: {hire.day: "2027-03-13"}
      asks: "hire.days"
