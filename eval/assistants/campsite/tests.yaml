- name: "happy: a stay with bare answers"
  now: "2027-05-03T10:00"
  turns:
    - user: "We'd like to reserve a pitch"
      asks: stay.pitch
    - user: "Bramble"
      state: {stay.pitch: "Bramble"}
      asks: stay.arrival
    - user: "28 May"
      state: {stay.arrival: "2027-05-28"}
      asks: stay.nights
    - user: "3"
      state: {stay.nights: 3, stay.guests: null}
      asks: stay.guests
    - user: "2"
      state: {stay.guests: 2, stay.nights: 3}
      asks: stay.name
    - user: "Ffion Meredith"
      state: {stay.name: "Ffion Meredith"}
      confirming: stay.book
    - user: "yes thanks"
      actions: [{name: "stay.book", arguments: {pitch: "Bramble", arrival: "2027-05-28", nights: 3, guests: 2, name: "Ffion Meredith"}}]
      says: ["reference"]

- name: "happy: all at once with a dog and logs"
  now: "2027-06-15T20:00"
  turns:
    - user: "Please book Otter from July 9th, four nights, 5 of us plus the dog. We'd like logs too. Name: Gareth Pilbeam"
      state: {stay.pitch: "Otter", stay.arrival: "2027-07-09", stay.nights: 4, stay.guests: 5, stay.dog: true, stay.extras: ["firewood"], stay.name: "Gareth Pilbeam"}
      confirming: stay.book
    - user: "Yes, book that"
      actions: [{name: "stay.book", arguments: {pitch: "Otter", arrival: "2027-07-09", nights: 4, guests: 5, name: "Gareth Pilbeam", extras: ["firewood"], dog: true}}]

- name: "happy: glamping found and picked"
  now: "2027-04-14T12:00"
  turns:
    - user: "got any glamping in the woods?"
      state: {stay.kind: "pod", stay.area: "woodland"}
      actions: [{name: "stay.find"}]
      says: ["Badger", "Tawny"]
      never_says: ["Osprey"]
    - user: "we'll book the first one, arriving Saturday"
      state: {stay.pitch: "Badger", stay.arrival: "2027-04-17"}
      asks: stay.nights
    - user: "just the one night"
      state: {stay.nights: 1}
      asks: stay.guests
    - user: "me and my boyfriend"
      state: {stay.guests: 2}
      asks: stay.name
    - user: "Saskia Thorne"
      state: {stay.name: "Saskia Thorne"}
      confirming: stay.book
    - user: "brilliant, yes"
      actions: [{name: "stay.book", arguments: {pitch: "Badger", arrival: "2027-04-17", nights: 1, guests: 2, name: "Saskia Thorne"}}]

- name: "happy: an activity step by step"
  now: "2027-08-02T09:00"
  turns:
    - user: "could I book one of your activities"
      asks: activity.sport
    - user: "archery pls"
      state: {activity.sport: "archery"}
      asks: activity.day
    - user: "tomorrow"
      state: {activity.day: "2027-08-03", stay.arrival: null}
      asks: activity.time
    - user: "half past 2"
      state: {activity.time: "14:30"}
      asks: activity.people
    - user: "six"
      state: {activity.people: 6, stay.guests: null}
      asks: activity.phone
    - user: "07700 900381"
      state: {activity.phone: "07700900381"}
      confirming: activity.book
    - user: "sure thing"
      actions: [{name: "activity.book", arguments: {sport: "archery", day: "2027-08-03", time: "14:30", people: 6, phone: "07700900381"}}]

- name: "happy: typed in a field"
  now: "2027-07-22T18:40"
  turns:
    - user: "kyaking for 4 ppl on sat 10am"
      state: {activity.sport: "kayaking", activity.people: 4, activity.day: "2027-07-24", activity.time: "10:00"}
      asks: activity.phone
    - user: "mob is 07700900622"
      state: {activity.phone: "07700900622"}
      confirming: activity.book
    - user: "yeas"
      actions: [{name: "activity.book", arguments: {sport: "kayaking", day: "2027-07-24", time: "10:00", people: 4, phone: "07700900622"}}]

- name: "happy: a week, and a family counted up"
  now: "2027-12-19T16:00"
  turns:
    - user: "Can I book Osprey for a week from the 2nd of January?"
      state: {stay.pitch: "Osprey", stay.nights: 7, stay.arrival: "2028-01-02"}
      asks: stay.guests
    - user: "two adults and two children"
      state: {stay.guests: 4, stay.nights: 7}
      asks: stay.name
    - user: "Under Ramaswamy please"
      state: {stay.name: "Ramaswamy"}
      confirming: stay.book
    - user: "That's correct"
      actions: [{name: "stay.book", arguments: {pitch: "Osprey", arrival: "2028-01-02", nights: 7, guests: 4, name: "Ramaswamy"}}]

- name: "happy: a price cap for the motorhome"
  now: "2027-03-22T11:00"
  turns:
    - user: "Which pitches take a motorhome for no more than £30 a night?"
      state: {stay.kind: "campervan", stay.price: {"<=": 30}}
      actions: [{name: "stay.find"}]
      says: ["Lower Fold"]
      never_says: ["Otter"]
    - user: "Book it for 2 nights from Thursday, 3 people"
      state: {stay.pitch: "Lower Fold", stay.nights: 2, stay.arrival: "2027-03-25", stay.guests: 3}
      asks: stay.name
    - user: "Len Hutchings"
      state: {stay.name: "Len Hutchings"}
      confirming: stay.book
    - user: "aye, go ahead"
      actions: [{name: "stay.book", arguments: {pitch: "Lower Fold", arrival: "2027-03-25", nights: 2, guests: 3, name: "Len Hutchings"}}]

- name: "search: a question, then anywhere will do"
  now: "2027-05-18T13:00"
  turns:
    - user: "show me tent pitches by the lake"
      state: {stay.kind: "tent", stay.area: "lakeside"}
      actions: [{name: "stay.find"}]
      says: ["Kingfisher", "Dipper"]
      never_says: ["Bramble"]
    - user: "how much a night is the second?"
      state: {stay.price: null}
      says: ["22.5"]
    - user: "I'm not fussed what part of the site really, but 17 pounds tops"
      state: {stay.area: "dontcare", stay.price: {"<=": 17}, stay.kind: "tent"}
      actions: [{name: "stay.find"}]
      says: ["Foxglove"]
      never_says: ["Kingfisher"]

- name: "ambiguous: two folds"
  now: "2027-06-02T10:00"
  turns:
    - user: "book us the Fold pitch from 12 June"
      state: {stay.pitch: null, stay.arrival: "2027-06-12"}
    - user: "upper"
      state: {stay.pitch: "Upper Fold", stay.arrival: "2027-06-12"}
      asks: stay.nights

- name: "list: extras come and go until there are none"
  now: "2027-09-06T19:00"
  turns:
    - user: "I want to book Tawny with bedding and a breakfast hamper but no firewood"
      state: {stay.pitch: "Tawny", stay.extras: ["bedding", "breakfast hamper"]}
      asks: stay.arrival
    - user: "stick late checkout on as well"
      state: {stay.extras: ["bedding", "breakfast hamper", "late checkout"]}
    - user: "and a hot tub?"
      state: {stay.extras: ["bedding", "breakfast hamper", "late checkout"]}
    - user: "we'll bring our own bedding so take that off"
      state: {stay.extras: ["breakfast hamper", "late checkout"]}
    - user: "in fact remove all the extras"
      state: {stay.extras: null, stay.pitch: "Tawny"}
      asks: stay.arrival

- name: "correction: nights and guests are kept apart"
  now: "2027-07-05T10:00"
  turns:
    - user: "Book Kingfisher, Friday, 2 nights, 3 people"
      state: {stay.pitch: "Kingfisher", stay.arrival: "2027-07-09", stay.nights: 2, stay.guests: 3}
      asks: stay.name
    - user: "not 2 nights, 4"
      state: {stay.nights: 4, stay.guests: 3, stay.name: null}
      asks: stay.name
    - user: "Isobel Crake"
      state: {stay.name: "Isobel Crake"}
      confirming: stay.book
    - user: "Yes but we'll have Dipper instead of Kingfisher"
      state: {stay.pitch: "Dipper", stay.nights: 4}
      confirming: stay.book
    - user: "no, there's five of us now"
      state: {stay.guests: 5, stay.nights: 4}
      confirming: stay.book
    - user: "right, that's it, confirm"
      actions: [{name: "stay.book", arguments: {pitch: "Dipper", arrival: "2027-07-09", nights: 4, guests: 5, name: "Isobel Crake"}}]

- name: "invalid: too long a stay, and no guests"
  now: "2027-04-01T10:00"
  turns:
    - user: "I'd like to book Rowan from 1 May"
      state: {stay.pitch: "Rowan", stay.arrival: "2027-05-01"}
      asks: stay.nights
    - user: "45 nights"
      state: {stay.nights: null}
      asks: stay.nights
      events: ["invalid_value"]
    - user: "a fortnight then"
      state: {stay.nights: 14}
      asks: stay.guests
    - user: "0"
      state: {stay.guests: null, stay.nights: 14}
      asks: stay.guests
      events: ["invalid_value"]
    - user: "oops, 1"
      state: {stay.guests: 1}
      asks: stay.name

- name: "switch: climbing in the middle of a pitch booking"
  now: "2027-08-09T14:00"
  turns:
    - user: "book Foxglove from Friday for 3 nights"
      state: {stay.pitch: "Foxglove", stay.arrival: "2027-08-13", stay.nights: 3}
      asks: stay.guests
    - user: "wait, let me get a climbing session booked first, Sunday at 11am"
      state: {activity.sport: "climbing", activity.day: "2027-08-15", activity.time: "11:00", stay.arrival: "2027-08-13"}
      asks: activity.people
    - user: "2 climbing, ring 07700900804"
      state: {activity.people: 2, activity.phone: "07700900804", stay.guests: null}
      confirming: activity.book
    - user: "yes"
      actions: [{name: "activity.book", arguments: {sport: "climbing", day: "2027-08-15", time: "11:00", people: 2, phone: "07700900804"}}]
      state: {stay.pitch: "Foxglove", activity.sport: null}
    - user: "for the pitch it's 4 guests, name Tariq Lomax"
      state: {stay.guests: 4, stay.name: "Tariq Lomax", stay.nights: 3}
      confirming: stay.book
    - user: "yes"
      actions: [{name: "stay.book", arguments: {pitch: "Foxglove", arrival: "2027-08-13", nights: 3, guests: 4, name: "Tariq Lomax"}}]

- name: "several: a pod and bushcraft together"
  now: "2027-10-05T09:00"
  turns:
    - user: "I'd like to book Badger from 22 October for two nights, and also a bushcraft session on 23 October"
      state: {stay.pitch: "Badger", stay.arrival: "2027-10-22", stay.nights: 2, activity.sport: "bushcraft", activity.day: "2027-10-23"}
      confirming: null

- name: "question: facilities asked about while booking"
  now: "2027-05-05T21:00"
  turns:
    - user: "can i reserve dipper"
      state: {stay.pitch: "Dipper"}
      asks: stay.arrival
    - user: "how early can we check in"
      state: {stay.arrival: null, activity.time: null}
      asks: stay.arrival
      events: ["faq"]
      says: ["2pm"]
    - user: "the 15th. will the kids be able to get wifi"
      state: {stay.arrival: "2027-05-15"}
      asks: stay.nights
      events: ["faq"]
      says: ["barn only"]
    - user: "hang on, just asking my other half"
      state: {stay.nights: null, stay.arrival: "2027-05-15"}
    - user: "2 nights, 4 people, Bev Oduya"
      state: {stay.nights: 2, stay.guests: 4, stay.name: "Bev Oduya"}
      confirming: stay.book
    - user: "anywhere to have a shower?"
      confirming: stay.book
      events: ["faq"]
      says: ["Hot showers"]
    - user: "ok confirm"
      actions: [{name: "stay.book", arguments: {pitch: "Dipper", arrival: "2027-05-15", nights: 2, guests: 4, name: "Bev Oduya"}}]

- name: "negation: the day and the sport ruled out"
  now: "2027-06-21T10:00"
  turns:
    - user: "We want to book an activity, not kayaking though, I can't swim. Archery maybe"
      state: {activity.sport: "archery"}
      asks: activity.day
    - user: "Wednesday's no good for us"
      state: {activity.day: null}
    - user: "make it Thursday"
      state: {activity.day: "2027-06-24"}
      asks: activity.time

- name: "cancel: rained off at the read-back"
  now: "2027-09-10T08:30"
  turns:
    - user: "climbing today 3pm for three, 07700900459"
      state: {activity.sport: "climbing", activity.day: "2027-09-10", activity.time: "15:00", activity.people: 3, activity.phone: "07700900459"}
      confirming: activity.book
    - user: "it's started chucking it down. cancel the whole thing"
      state: {activity.sport: null, activity.day: null, activity.people: null}
      events: ["cancel"]
      confirming: null
    - user: "ok"
      confirming: null

- name: "scope: a greeting, a share price, then the warden"
  now: "2027-07-31T22:45"
  turns:
    - user: "hey there, how are you doing"
      events: ["chitchat"]
    - user: "what are Tesco shares trading at"
      events: ["out_of_scope"]
      state: {stay.price: null}
    - user: "I need to speak to a member of staff right now please"
      events: ["handoff"]
