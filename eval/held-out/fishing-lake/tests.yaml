- name: "happy: a ticket, question by question"
  now: "2027-05-11T18:40"
  turns:
    - user: "alright, after a day ticket please"
      asks: ticket.swim
    - user: "dam wall"
      state: {ticket.swim: "Dam Wall"}
      asks: ticket.day
    - user: "sat"
      state: {ticket.day: "2027-05-15"}
      asks: ticket.anglers
    - user: "2"
      state: {ticket.anglers: 2}
      asks: ticket.name
    - user: "Clive Rudkin"
      state: {ticket.name: "Clive Rudkin"}
      confirming: ticket.book
    - user: "spot on"
      actions: [{name: ticket.book, arguments: {swim: "Dam Wall", day: "2027-05-15", anglers: 2, name: "Clive Rudkin"}}]
      says: reference

- name: "happy: a ticket in one go with an arrival time"
  now: "2027-06-14T20:00"
  turns:
    - user: "Please reserve Reed Bay for one angler on Wednesday. I'll be at the gate at 5.30am. The name is Janusz Kolbe."
      state: {ticket.swim: "Reed Bay", ticket.anglers: 1, ticket.day: "2027-06-16", ticket.arrival: "05:30", ticket.name: "Janusz Kolbe"}
      confirming: ticket.book
    - user: "Correct, cheers"
      actions: [{name: ticket.book, arguments: {swim: "Reed Bay", day: "2027-06-16", anglers: 1, name: "Janusz Kolbe", arrival: "05:30"}}]

- name: "happy: search by fish and bank, then book it"
  now: "2027-10-05T12:30"
  turns:
    - user: "any pike swims on the west bank"
      state: {ticket.species: "pike", ticket.bank: "west"}
      actions: [{name: ticket.find}]
      says: Otter Hole
      never_says: Sluice End
    - user: "ill take it for thursday, fishing on my own"
      state: {ticket.swim: "Otter Hole", ticket.day: "2027-10-07", ticket.anglers: 1}
      asks: ticket.name
    - user: "Daz Pickering"
      state: {ticket.name: "Daz Pickering"}
      confirming: ticket.book
    - user: "ye"
      actions: [{name: ticket.book, arguments: {swim: "Otter Hole", day: "2027-10-07", anglers: 1, name: "Daz Pickering"}}]

- name: "happy: a chatty search for a wheelchair platform"
  now: "2027-06-01T10:15"
  turns:
    - user: "My dad's 81 and hasn't fished for 10 years, and I'd love to get him out after bream again. Have you a swim with a wheelchair platform?"
      state: {ticket.species: "bream", ticket.accessible: true, ticket.anglers: null}
      actions: [{name: ticket.find}]
      says: Pump House
      never_says: Three Oaks
    - user: "That sounds ideal. Can we book that one for 20 June? We'll both be fishing"
      state: {ticket.swim: "Pump House", ticket.day: "2027-06-20", ticket.anglers: 2}
      asks: ticket.name
    - user: "Put it in his name, Leonard Oakshott"
      state: {ticket.name: "Leonard Oakshott"}
      confirming: ticket.book
    - user: "Wonderful, yes please"
      actions: [{name: ticket.book, arguments: {swim: "Pump House", day: "2027-06-20", anglers: 2, name: "Leonard Oakshott"}}]

- name: "happy: a number in the swim's name, on the last day of the month"
  now: "2027-04-30T22:50"
  turns:
    - user: "book three oaks tmrw"
      state: {ticket.swim: "Three Oaks", ticket.day: "2027-05-01", ticket.anglers: null}
      asks: ticket.anglers
    - user: "me n 2 mates"
      state: {ticket.anglers: 3}
      asks: ticket.name
    - user: "kyle brandreth"
      state: {ticket.name: "Kyle Brandreth"}
      confirming: ticket.book
    - user: "sound, book it"
      actions: [{name: ticket.book, arguments: {swim: "Three Oaks", day: "2027-05-01", anglers: 3, name: "Kyle Brandreth"}}]

- name: "happy: tackle, question by question"
  now: "2027-05-11T09:00"
  turns:
    - user: "I haven't got any gear, could I rent some from you?"
      asks: tackle.rod
    - user: "feeder I think"
      state: {tackle.rod: "feeder"}
      asks: tackle.day
    - user: "the 19th"
      state: {tackle.day: "2027-05-19"}
      asks: tackle.pickup
    - user: "quarter past seven"
      state: {tackle.pickup: "07:15"}
      asks: tackle.phone
    - user: "07700900276"
      state: {tackle.phone: "07700900276"}
      confirming: tackle.hire
    - user: "yes thanks"
      actions: [{name: tackle.hire, arguments: {rod: "feeder", day: "2027-05-19", pickup: "07:15", phone: "07700900276"}}]
      says: reference

- name: "happy: tackle in one go"
  now: "2027-06-03T16:20"
  turns:
    - user: "hire 2 float rods, a landing net and a brolly for sunday, collecting 8am. mob 07700 900 539"
      state: {tackle.rod: "float", tackle.rods: 2, tackle.extras: ["landing net", "umbrella"], tackle.day: "2027-06-06", tackle.pickup: "08:00", tackle.phone: "07700900539"}
      confirming: tackle.hire
    - user: "thats the lot yes"
      actions: [{name: tackle.hire, arguments: {rod: "float", day: "2027-06-06", pickup: "08:00", phone: "07700900539", rods: 2, extras: ["landing net", "umbrella"]}}]

- name: "happy: tackle with typos"
  now: "2027-09-13T07:30"
  turns:
    - user: "need to hier a spining rod and unhookin mat"
      state: {tackle.rod: "spinning", tackle.extras: ["unhooking mat"]}
      asks: tackle.day
    - user: "2day"
      state: {tackle.day: "2027-09-13"}
      asks: tackle.pickup
    - user: "half 1"
      state: {tackle.pickup: "13:30"}
      asks: tackle.phone
    - user: "07700900983 ta"
      state: {tackle.phone: "07700900983"}
      confirming: tackle.hire
    - user: "yup"
      actions: [{name: tackle.hire, arguments: {rod: "spinning", day: "2027-09-13", pickup: "13:30", phone: "07700900983", extras: ["unhooking mat"]}}]

- name: "correction: the swim, then the day"
  now: "2027-06-07T19:00"
  turns:
    - user: "ticket for the snags on friday, 2 fishing"
      state: {ticket.swim: "The Snags", ticket.day: "2027-06-11", ticket.anglers: 2}
      asks: ticket.name
    - user: "actually put us on lily corner, i lose too many rigs in the snags"
      state: {ticket.swim: "Lily Corner", ticket.anglers: 2, ticket.name: null}
      asks: ticket.name
    - user: "and it's thursday we're off work, not friday"
      state: {ticket.day: "2027-06-10", ticket.swim: "Lily Corner", ticket.name: null}
      asks: ticket.name
    - user: "Stu Hebblethwaite"
      state: {ticket.name: "Stu Hebblethwaite"}
      confirming: ticket.book
    - user: "yes mate"
      actions: [{name: ticket.book, arguments: {swim: "Lily Corner", day: "2027-06-10", anglers: 2, name: "Stu Hebblethwaite"}}]

- name: "confirmation: a wrong digit, then a chair"
  now: "2027-05-18T13:00"
  turns:
    - user: "Pole hire for 25 May please, picking up at 9am, 07700900147"
      state: {tackle.rod: "pole", tackle.day: "2027-05-25", tackle.pickup: "09:00", tackle.phone: "07700900147"}
      confirming: tackle.hire
    - user: "no the number's wrong, should be 07700900174"
      state: {tackle.phone: "07700900174", tackle.pickup: "09:00"}
      confirming: tackle.hire
    - user: "yes, and chuck in a chair"
      state: {tackle.extras: ["chair"]}
      confirming: tackle.hire
    - user: "go for it"
      actions: [{name: tackle.hire, arguments: {rod: "pole", day: "2027-05-25", pickup: "09:00", phone: "07700900174", extras: ["chair"]}}]

- name: "negation: gear he already owns is not hired"
  now: "2027-06-03T16:20"
  turns:
    - user: "want to hire a feeder rod with a bite alarm and barrow, dont need a landing net ive got my own"
      state: {tackle.rod: "feeder", tackle.extras: ["bite alarm", "barrow"]}
      asks: tackle.day
    - user: "cant make saturday so itll have to be monday"
      state: {tackle.day: "2027-06-07"}
      asks: tackle.pickup
    - user: "take the barrow off actually"
      state: {tackle.extras: ["bite alarm"], tackle.pickup: null}
      asks: tackle.pickup

- name: "question: lake rules while booking"
  now: "2027-06-07T19:00"
  turns:
    - user: "Can I book Willow Point for the 26th"
      state: {ticket.swim: "Willow Point", ticket.day: "2027-06-26"}
      asks: ticket.anglers
    - user: "am i ok to bring my bait boat"
      state: {ticket.anglers: null}
      asks: ticket.anglers
      events: [faq]
      says: No boats
    - user: "shame. just the one angler. can i buy maggots there?"
      state: {ticket.anglers: 1}
      asks: ticket.name
      events: [faq]
      says: pellets
    - user: "Marlon Teague"
      state: {ticket.name: "Marlon Teague"}
      confirming: ticket.book
    - user: "does a day ticket mean i can skip the rod licence?"
      confirming: ticket.book
      events: [faq]
      says: Environment Agency
    - user: "fair enough, book it"
      actions: [{name: ticket.book, arguments: {swim: "Willow Point", day: "2027-06-26", anglers: 1, name: "Marlon Teague"}}]

- name: "question: the depth of a match"
  now: "2027-05-11T18:40"
  turns:
    - user: "wheres best for tench"
      state: {ticket.species: "tench"}
      actions: [{name: ticket.find}]
      says: [Lily Corner, Reed Bay]
    - user: "how deep is the first one"
      says: 4 ft

- name: "dontcare: any bank, but a price limit"
  now: "2027-05-20T08:10"
  turns:
    - user: "looking for a carp swim on the south side"
      state: {ticket.species: "carp", ticket.bank: "south"}
      actions: [{name: ticket.find}]
      says: Dam Wall
      never_says: Snags
    - user: "not fussed which bank tbh"
      state: {ticket.bank: "dontcare", ticket.species: "carp"}
      actions: [{name: ticket.find}]
      says: [Willow Point, Snags]
    - user: "no more than 15 quid though"
      state: {ticket.price: {"<=": 15}, ticket.species: "carp"}
      actions: [{name: ticket.find}]
      says: Snags
      never_says: Dam Wall

- name: "cancel: rained off at the confirmation"
  now: "2027-10-05T12:30"
  turns:
    - user: "sluice end saturday 1 angler, name Ivor Maddock"
      state: {ticket.swim: "Sluice End", ticket.day: "2027-10-09", ticket.anglers: 1, ticket.name: "Ivor Maddock"}
      confirming: ticket.book
    - user: "just seen the forecast, gales all weekend. forget the whole thing"
      state: {ticket.swim: null, ticket.day: null, ticket.name: null}
      confirming: null
      events: [cancel]
    - user: "cheers anyway"
      confirming: null
      never_says: Show the bailiff

- name: "invalid: a rod we lack and a pickup before the lodge opens"
  now: "2027-06-14T20:00"
  turns:
    - user: "can i hire a rod for friday"
      state: {tackle.day: "2027-06-18"}
      asks: tackle.rod
    - user: "a fly rod"
      state: {tackle.rod: null}
      asks: tackle.rod
    - user: "float then"
      state: {tackle.rod: "float"}
      asks: tackle.pickup
    - user: "4.30am"
      state: {tackle.pickup: null}
      asks: tackle.pickup
      events: [invalid_value]
    - user: "fine 6.30am"
      state: {tackle.pickup: "06:30", tackle.day: "2027-06-18"}
      asks: tackle.phone

- name: "ambiguous: two willow swims"
  now: "2027-09-13T07:30"
  turns:
    - user: "book us the willow swim on wednesday, two anglers"
      state: {ticket.swim: null, ticket.day: "2027-09-15", ticket.anglers: 2}
    - user: "the gap"
      state: {ticket.swim: "Willow Gap", ticket.anglers: 2, ticket.name: null}
      asks: ticket.name

- name: "switch: tackle in the middle of a ticket"
  now: "2027-05-24T17:00"
  turns:
    - user: "Day ticket for Footbridge on Saturday please"
      state: {ticket.swim: "Footbridge", ticket.day: "2027-05-29"}
      asks: ticket.anglers
    - user: "oh before I forget, I need to hire a lure rod for Saturday as well, collect at 7am"
      state: {tackle.rod: "spinning", tackle.day: "2027-05-29", tackle.pickup: "07:00", ticket.swim: "Footbridge", ticket.anglers: null}
      asks: tackle.phone
    - user: "07700900691"
      state: {tackle.phone: "07700900691"}
      confirming: tackle.hire
    - user: "yes"
      actions: [{name: tackle.hire, arguments: {rod: "spinning", day: "2027-05-29", pickup: "07:00", phone: "07700900691"}}]
    - user: "and for the ticket it's 2 anglers, under Anjali Rao"
      state: {ticket.swim: "Footbridge", ticket.day: "2027-05-29", ticket.anglers: 2, ticket.name: "Anjali Rao"}
      confirming: ticket.book
    - user: "yes"
      actions: [{name: ticket.book, arguments: {swim: "Footbridge", day: "2027-05-29", anglers: 2, name: "Anjali Rao"}}]

- name: "several: a swim and rods with different counts"
  now: "2027-06-01T10:15"
  turns:
    - user: "can we have lodge lawn on the 12th for 3 anglers and also hire 2 float rods"
      state: {ticket.swim: "Lodge Lawn", ticket.day: "2027-06-12", ticket.anglers: 3, tackle.rod: "float", tackle.rods: 2}
      confirming: null

- name: "scope: a greeting, a hotel, then a person"
  now: "2027-05-20T08:10"
  turns:
    - user: "morning, how are you today?"
      events: [chitchat]
    - user: "could you sort me a hotel room in town for 2 on friday"
      state: {ticket.anglers: null, ticket.day: null}
      events: [out_of_scope]
    - user: "right, put me through to a member of staff then"
      events: [handoff]
