- name: "happy: a regular books a cabin step by step"
  now: "2027-11-12T09:30"
  turns:
    - user: "hiya can we get Kelo again"
      state: {sauna.cabin: Kelo}
      asks: sauna.day
    - user: "sunday"
      state: {sauna.day: "2027-11-14"}
      asks: sauna.time
    - user: "half six in the eve"
      state: {sauna.time: "18:30"}
      asks: sauna.guests
    - user: "four of us"
      state: {sauna.guests: 4}
      asks: sauna.name
    - user: "Brona Teague 07700900244"
      state: {sauna.name: Brona Teague, sauna.phone: "07700900244"}
      confirming: sauna.book
    - user: "spot on"
      actions: [{name: sauna.book, arguments: {cabin: Kelo, day: "2027-11-14", time: "18:30", guests: 4, name: Brona Teague, phone: "07700900244"}}]
      says: reference

- name: "happy: New Year's Eve in one message"
  now: "2027-12-29T13:00"
  turns:
    - user: "Hello, we'd like to reserve Aalto for 9 people on 31 Dec at 8pm, with robes. Booking name Matteo Lindgren, mob 07700 900871. Thanks!"
      state: {sauna.cabin: Aalto, sauna.guests: 9, sauna.day: "2027-12-31", sauna.time: "20:00", sauna.extras: [robes], sauna.name: Matteo Lindgren, sauna.phone: "07700900871"}
      confirming: sauna.book
    - user: "Looks right to me"
      actions: [{name: sauna.book, arguments: {cabin: Aalto, day: "2027-12-31", time: "20:00", guests: 9, extras: [robes], name: Matteo Lindgren}}]

- name: "happy: the second match is booked"
  now: "2027-11-12T18:10"
  turns:
    - user: "what cabins have you got"
      asks: sauna.heat
    - user: "proper wood burning ones"
      state: {sauna.heat: wood-fired}
      actions: [{name: sauna.find}]
      says: [Kelo, Otter]
    - user: "we'll take the second one, tomorrow 10am"
      state: {sauna.cabin: Otter, sauna.day: "2027-11-13", sauna.time: "10:00"}
      asks: sauna.guests
    - user: "just me and my husband"
      state: {sauna.guests: 2}
      asks: sauna.name
    - user: "Yasmin Cotterill, text it to 07700900063"
      state: {sauna.name: Yasmin Cotterill, sauna.phone: "07700900063"}
      confirming: sauna.book
    - user: "yes thank you"
      actions: [{name: sauna.book, arguments: {cabin: Otter, day: "2027-11-13", time: "10:00", guests: 2, name: Yasmin Cotterill}}]

- name: "happy: on a budget, alone, on leap day"
  now: "2028-02-25T12:20"
  turns:
    - user: "got any infrared for £35 or less?"
      state: {sauna.heat: infrared, sauna.price: {"<=": 35}}
      actions: [{name: sauna.find}]
      says: Lumi
      never_says: Pilvi
    - user: "nice, book it for tues 7.30am, only me"
      state: {sauna.cabin: Lumi, sauna.day: "2028-02-29", sauna.time: "07:30", sauna.guests: 1}
      asks: sauna.name
    - user: "dev malhotra"
      state: {sauna.name: Dev Malhotra}
      asks: sauna.phone
    - user: "07700-900-956"
      state: {sauna.phone: "07700900956"}
      confirming: sauna.book
    - user: "ya"
      actions: [{name: sauna.book, arguments: {cabin: Lumi, day: "2028-02-29", time: "07:30", guests: 1, name: Dev Malhotra}}]

- name: "happy: a plunge pool, early next year"
  now: "2027-12-29T21:40"
  turns:
    - user: "Looking for a smoke sauna that has its own cold plunge"
      state: {sauna.heat: smoke, sauna.plunge_pool: true}
      actions: [{name: sauna.find}]
      says: Ember
      never_says: Ruska
    - user: "Sold. Can we have it on the 2nd at 3 in the afternoon? There's 7 of us"
      state: {sauna.cabin: Ember, sauna.day: "2028-01-02", sauna.time: "15:00", sauna.guests: 7}
      asks: sauna.name
    - user: "Under Gareth Ipswell, and it's 07700900437"
      state: {sauna.name: Gareth Ipswell, sauna.phone: "07700900437"}
      confirming: sauna.book
    - user: "Lock it in"
      actions: [{name: sauna.book, arguments: {cabin: Ember, day: "2028-01-02", time: "15:00", guests: 7, name: Gareth Ipswell}}]

- name: "happy: a voucher step by step"
  now: "2027-11-12T15:45"
  turns:
    - user: "want to get my sister a gift card for her 40th"
      state: {voucher.amount: null}
      asks: voucher.amount
    - user: "seventy five quid"
      state: {voucher.amount: 75}
      asks: voucher.recipient
    - user: "shes called Freya Dunmore"
      state: {voucher.recipient: Freya Dunmore}
      asks: voucher.email
    - user: "send it to me, cal.dunmore@example.com"
      state: {voucher.email: cal.dunmore@example.com, voucher.recipient: Freya Dunmore}
      confirming: voucher.buy
    - user: "yes cheers"
      actions: [{name: voucher.buy, arguments: {amount: 75, recipient: Freya Dunmore, email: cal.dunmore@example.com}}]
      says: reference

- name: "happy: a voucher where the buyer is not the recipient"
  now: "2028-02-25T10:00"
  turns:
    - user: "Hi, Joyce Amadi here. Please could I buy a £120 voucher for my colleague Stefan Roke, emailed to s.roke@example.org"
      state: {voucher.amount: 120, voucher.recipient: Stefan Roke, voucher.email: s.roke@example.org}
      confirming: voucher.buy
    - user: "Please do"
      actions: [{name: voucher.buy, arguments: {amount: 120, recipient: Stefan Roke, email: s.roke@example.org}}]

- name: "happy: tonight, in a hurry"
  now: "2027-11-12T16:55"
  turns:
    - user: "bok tuli tonite at 8 for 3 ppl"
      state: {sauna.cabin: Tuuli, sauna.day: "2027-11-12", sauna.time: "20:00", sauna.guests: 3}
      asks: sauna.name
    - user: "mina szabo"
      state: {sauna.name: Mina Szabo}
      asks: sauna.phone
    - user: "07700900782 thx"
      state: {sauna.phone: "07700900782"}
      confirming: sauna.book
    - user: "yeh"
      actions: [{name: sauna.book, arguments: {cabin: Tuuli, day: "2027-11-12", time: "20:00", guests: 3, name: Mina Szabo}}]

- name: "correction: a bigger party, another cabin and a later start"
  now: "2027-11-12T11:15"
  turns:
    - user: "Otter on 20 Nov at 4pm for 4 please"
      state: {sauna.cabin: Otter, sauna.day: "2027-11-20", sauna.time: "16:00", sauna.guests: 4}
      asks: sauna.name
    - user: "oh two more just said theyre coming so 6, better make it Juniper"
      state: {sauna.cabin: Juniper, sauna.guests: 6, sauna.time: "16:00", sauna.name: null}
      asks: sauna.name
    - user: "Elsbeth Narang 07700900605"
      state: {sauna.name: Elsbeth Narang, sauna.phone: "07700900605"}
      confirming: sauna.book
    - user: "yep, though can we push it back an hour, to 5"
      state: {sauna.time: "17:00", sauna.guests: 6}
      confirming: sauna.book
    - user: "great, book that"
      actions: [{name: sauna.book, arguments: {cabin: Juniper, day: "2027-11-20", time: "17:00", guests: 6, name: Elsbeth Narang}}]

- name: "question: about the matches, without changing the search"
  now: "2028-02-25T19:00"
  turns:
    - user: "show me the electric cabins"
      state: {sauna.heat: electric}
      actions: [{name: sauna.find}]
      says: [Tuuli, Aalto]
    - user: "whats Aalto cost"
      state: {sauna.price: null}
      says: "95"
    - user: "does it have a plunge pool?"
      state: {sauna.plunge_pool: null, sauna.heat: electric}
    - user: "and how long do you get in there"
      events: [faq]
      says: 90 minutes

- name: "question: a child's age is not the size of the party"
  now: "2027-12-29T10:10"
  turns:
    - user: "I'd like to book Ruska for tomorrow at 11am"
      state: {sauna.cabin: Ruska, sauna.day: "2027-12-30", sauna.time: "11:00"}
      asks: sauna.guests
    - user: "depends, is my 9 year old allowed in?"
      state: {sauna.guests: null}
      events: [faq]
      says: adult
      asks: sauna.guests
    - user: "3 then. anything we need to pack?"
      state: {sauna.guests: 3}
      events: [faq]
      says: swimwear
      asks: sauna.name

- name: "switch: a voucher in the middle of a booking"
  now: "2027-11-12T13:25"
  turns:
    - user: "can i book pilvi for wednesday"
      state: {sauna.cabin: Pilvi, sauna.day: "2027-11-17"}
      asks: sauna.time
    - user: "while im checking my shifts can you do me a 50 pound voucher for Agnes Holloway"
      state: {voucher.amount: 50, voucher.recipient: Agnes Holloway, sauna.cabin: Pilvi, sauna.price: null}
      asks: voucher.email
    - user: "aggie.h@example.net"
      confirming: voucher.buy
    - user: "yep send it"
      actions: [{name: voucher.buy, arguments: {amount: 50, recipient: Agnes Holloway, email: aggie.h@example.net}}]
      state: {sauna.cabin: Pilvi, sauna.day: "2027-11-17"}
    - user: "ok for the sauna 7pm works, 2 people"
      state: {sauna.time: "19:00", sauna.guests: 2, sauna.day: "2027-11-17"}
      asks: sauna.name

- name: "list: extras come and go"
  now: "2028-02-25T09:05"
  turns:
    - user: "Kelo this sunday at 2pm, 5 people, and we'll want towels and dressing gowns"
      state: {sauna.cabin: Kelo, sauna.day: "2028-02-27", sauna.time: "14:00", sauna.guests: 5, sauna.extras: [towels, robes]}
      asks: sauna.name
    - user: "chuck in a vihta and the salt scrub as well"
      state: {sauna.extras: [towels, robes, birch whisk, salt scrub], sauna.name: null}
    - user: "Tobias Wren, 07700900198"
      state: {sauna.name: Tobias Wren}
      confirming: sauna.book
    - user: "take the towels off, we'll bring our own"
      state: {sauna.extras: [robes, birch whisk, salt scrub]}
      confirming: sauna.book
    - user: "all good now"
      actions: [{name: sauna.book, arguments: {cabin: Kelo, guests: 5, extras: [robes, birch whisk, salt scrub]}}]

- name: "negation: a kind of heat and a day are ruled out"
  now: "2027-11-12T20:00"
  turns:
    - user: "im not a fan of infrared, what have you got thats wood fired in the woods"
      state: {sauna.heat: wood-fired, sauna.setting: forest}
      actions: [{name: sauna.find}]
      says: Otter
      never_says: Pilvi
    - user: "lets book that one"
      state: {sauna.cabin: Otter}
      asks: sauna.day
    - user: "monday's no good for us"
      state: {sauna.day: null}
    - user: "nor is tuesday come to think of it. thursday"
      state: {sauna.day: "2027-11-18"}
      asks: sauna.time

- name: "invalid: too late at night, and too many people"
  now: "2027-12-29T17:30"
  turns:
    - user: "want to book Aalto on 8th jan"
      state: {sauna.cabin: Aalto, sauna.day: "2028-01-08"}
      asks: sauna.time
    - user: "11pm"
      state: {sauna.time: null}
      events: [invalid_value]
      asks: sauna.time
    - user: "fine 8:30pm"
      state: {sauna.time: "20:30"}
      asks: sauna.guests
    - user: "its a hen do so 16"
      state: {sauna.guests: null}
      events: [invalid_value]
      asks: sauna.guests
    - user: "ok only 10 will go in"
      state: {sauna.guests: 10, sauna.time: "20:30"}
      asks: sauna.name

- name: "repeat: one voucher, an extra yes, then another voucher"
  now: "2027-11-12T12:00"
  turns:
    - user: "£40 gift voucher for Leon Baptiste to leonb@example.com"
      state: {voucher.amount: 40, voucher.recipient: Leon Baptiste, voucher.email: leonb@example.com}
      confirming: voucher.buy
    - user: "yes pls"
      actions: [{name: voucher.buy, arguments: {amount: 40, recipient: Leon Baptiste}}]
    - user: "yes pls"
      confirming: null
    - user: "and another one, £60 this time, for Rosa Baptiste, rosab@example.com"
      state: {voucher.amount: 60, voucher.recipient: Rosa Baptiste, voucher.email: rosab@example.com}
      confirming: voucher.buy
    - user: "thats it"
      actions: [{name: voucher.buy, arguments: {amount: 60, recipient: Rosa Baptiste, email: rosab@example.com}}]

- name: "dontcare: any heat, as long as it is by the lake"
  now: "2028-02-25T14:35"
  turns:
    - user: "which of your saunas are by the water?"
      state: {sauna.setting: lakeside}
      asks: sauna.heat
    - user: "wouldn't know the difference tbh, any"
      state: {sauna.heat: dontcare, sauna.setting: lakeside}
      actions: [{name: sauna.find}]
      says: [Kelo, Ruska]
      never_says: Tuuli

- name: "cancel: a booking is dropped for a voucher"
  now: "2027-12-29T08:45"
  turns:
    - user: "Please book Juniper for Saturday at noon for 6"
      state: {sauna.cabin: Juniper, sauna.day: "2028-01-01", sauna.time: "12:00", sauna.guests: 6}
      asks: sauna.name
    - user: "Ah, half of them have just pulled out. Never mind the booking"
      events: [cancel]
      state: {sauna.cabin: null, sauna.day: null, sauna.name: null}
      confirming: null
    - user: "I'll buy a voucher instead"
      state: {sauna.cabin: null}
      asks: voucher.amount

- name: "cancel: a voucher is called off at the read-back"
  now: "2028-02-25T23:10"
  turns:
    - user: "voucher for Inga Thorsen, 100, inga.t@example.org"
      state: {voucher.amount: 100, voucher.recipient: Inga Thorsen, voucher.email: inga.t@example.org}
      confirming: voucher.buy
    - user: "does it run out?"
      events: [faq]
      says: eighteen months
      confirming: voucher.buy
    - user: "oh wait mum already got her one. call it off"
      events: [cancel]
      state: {voucher.amount: null, voucher.recipient: null}
      confirming: null

- name: "scope: a taxi is not a booking"
  now: "2027-11-12T17:20"
  turns:
    - user: "can you order us a taxi from Penrith station for 6pm"
      events: [out_of_scope]
      state: {sauna.time: null}
      confirming: null
    - user: "ok. are we alright to bring a bottle of prosecco"
      events: [faq]
      says: not allowed
    - user: "hmm put me through to the manager please"
      events: [handoff]
