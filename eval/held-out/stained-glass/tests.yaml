- name: "happy: a class, question by question"
  now: "2027-04-06T11:00"
  turns:
    - user: "Hello, I'd like to put my name down for one of your classes"
      asks: classes.course
    - user: "the suncatcher taster"
      state: {classes.course: "Suncatcher Taster"}
      asks: classes.day
    - user: "April 17th"
      state: {classes.day: "2027-04-17"}
      asks: classes.places
    - user: "just me"
      state: {classes.places: 1}
      asks: classes.name
    - user: "Philippa Garside"
      state: {classes.name: "Philippa Garside"}
      asks: classes.email
    - user: "pgarside@example.com"
      state: {classes.email: "pgarside@example.com"}
      confirming: classes.enrol
    - user: "Yes, thank you"
      actions: [{name: classes.enrol, arguments: {course: "Suncatcher Taster", day: "2027-04-17", places: 1, name: "Philippa Garside", email: "pgarside@example.com"}}]
      says: reference

- name: "happy: a class in one tidy message"
  now: "2027-04-06T11:00"
  turns:
    - user: "Two places on Garden Mosaic this Saturday, please. I'm Rohan Mistry, rohan.mistry@example.org"
      state: {classes.course: "Garden Mosaic", classes.places: 2, classes.day: "2027-04-10", classes.name: "Rohan Mistry", classes.email: "rohan.mistry@example.org"}
      confirming: classes.enrol
    - user: "all good"
      actions: [{name: classes.enrol, arguments: {course: "Garden Mosaic", day: "2027-04-10", places: 2, name: "Rohan Mistry", email: "rohan.mistry@example.org"}}]

- name: "happy: search, then take the second class"
  now: "2027-05-04T19:30"
  turns:
    - user: "what do you run at advanced level"
      state: {classes.level: "advanced"}
      actions: [{name: classes.find}]
      says: [Dragonfly Lampshade, Heritage Repair]
      never_says: Suncatcher
    - user: "sign me up for the second one"
      state: {classes.course: "Heritage Repair"}
      asks: classes.day
    - user: "22 may, 1 place"
      state: {classes.day: "2027-05-22", classes.places: 1}
      asks: classes.name
    - user: "Ewan Strachan ewan88@example.net"
      state: {classes.name: "Ewan Strachan", classes.email: "ewan88@example.net"}
      confirming: classes.enrol
    - user: "aye go on"
      actions: [{name: classes.enrol, arguments: {course: "Heritage Repair", day: "2027-05-22", places: 1, name: "Ewan Strachan", email: "ewan88@example.net"}}]

- name: "happy: a novice on a budget"
  now: "2027-04-12T13:10"
  turns:
    - user: "total novice here, any classes for £40 or less?"
      state: {classes.level: "beginner", classes.price: {"<=": 40}}
      actions: [{name: classes.find}]
      says: Fused Coasters
      never_says: Garden Mosaic
    - user: "that'll do, book it for me and my sister on friday"
      state: {classes.course: "Fused Coasters", classes.places: 2, classes.day: "2027-04-16"}
      asks: classes.name
    - user: "Keeley Dunmore"
      state: {classes.name: "Keeley Dunmore"}
      asks: classes.email
    - user: "its keeleyd@example.com"
      state: {classes.email: "keeleyd@example.com"}
      confirming: classes.enrol
    - user: "yeah"
      actions: [{name: classes.enrol, arguments: {course: "Fused Coasters", day: "2027-04-16", places: 2, name: "Keeley Dunmore", email: "keeleyd@example.com"}}]

- name: "happy: sloppy typing and a number in the class name"
  now: "2027-09-28T21:00"
  turns:
    - user: "wanna book the six sided lanturn class"
      state: {classes.course: "Six Sided Lantern", classes.places: null}
      asks: classes.day
    - user: "the 3rd"
      state: {classes.day: "2027-10-03", classes.places: null}
      asks: classes.places
    - user: "3 of us"
      state: {classes.places: 3, classes.day: "2027-10-03"}
      asks: classes.name
    - user: "names tariq bellwood"
      state: {classes.name: "Tariq Bellwood"}
      asks: classes.email
    - user: "tbell@example.com"
      state: {classes.email: "tbell@example.com"}
      confirming: classes.enrol
    - user: "yh"
      actions: [{name: classes.enrol, arguments: {course: "Six Sided Lantern", day: "2027-10-03", places: 3, name: "Tariq Bellwood", email: "tbell@example.com"}}]

- name: "happy: a commission, question by question"
  now: "2027-04-07T09:45"
  turns:
    - user: "Could I get a quote to have something made?"
      asks: commission.piece
    - user: "a fanlight"
      state: {commission.piece: "fanlight"}
      asks: commission.style
    - user: "victorian"
      state: {commission.style: "Victorian"}
      asks: commission.width
    - user: "86"
      state: {commission.width: 86, commission.height: null}
      asks: commission.height
    - user: "34cm"
      state: {commission.height: 34, commission.width: 86}
      asks: commission.phone
    - user: "01632 960412"
      state: {commission.phone: "01632960412"}
      confirming: commission.quote
    - user: "yes do"
      actions: [{name: commission.quote, arguments: {piece: "fanlight", style: "Victorian", width: 86, height: 34, phone: "01632960412"}}]
      says: reference

- name: "happy: a chatty commission with numbers that are not sizes"
  now: "2027-06-08T15:00"
  turns:
    - user: "We've just bought a 1932 semi and after 18 months of plastering I want to treat us to an Art Deco door panel, in green and amber. Could you quote?"
      state: {commission.piece: "door panel", commission.style: "Art Deco", commission.colours: ["green", "amber"], commission.width: null, commission.height: null}
      asks: commission.width
    - user: "My husband has just measured and it's 92 cm tall and 55 across"
      state: {commission.height: 92, commission.width: 55}
      asks: commission.phone
    - user: "Best to try the mobile, 07700 900862"
      state: {commission.phone: "07700900862"}
      confirming: commission.quote
    - user: "That's exactly it, thank you so much"
      actions: [{name: commission.quote, arguments: {piece: "door panel", style: "Art Deco", width: 55, height: 92, phone: "07700900862", colours: ["green", "amber"]}}]

- name: "happy: a terse commission with fitting"
  now: "2027-06-08T08:05"
  turns:
    - user: "quote pls. contemporary room divider, 120cm wide 180cm high, need you to install it too. 07700900318"
      state: {commission.piece: "room divider", commission.style: "modern", commission.width: 120, commission.height: 180, commission.fitting: true, commission.phone: "07700900318"}
      confirming: commission.quote
    - user: "confirm"
      actions: [{name: commission.quote, arguments: {piece: "room divider", style: "modern", width: 120, height: 180, phone: "07700900318", fitting: true}}]

- name: "correction: the measurements were the wrong way round"
  now: "2027-04-14T12:00"
  turns:
    - user: "I'm after a price for an art nouveau window, 110 wide by 60 high"
      state: {commission.piece: "window", commission.style: "Art Nouveau", commission.width: 110, commission.height: 60}
      asks: commission.phone
    - user: "sorry got those backwards, its 60 wide and 110 high"
      state: {commission.width: 60, commission.height: 110, commission.phone: null}
      asks: commission.phone
    - user: "07700900655"
      state: {commission.phone: "07700900655"}
      confirming: commission.quote
    - user: "right"
      actions: [{name: commission.quote, arguments: {piece: "window", style: "Art Nouveau", width: 60, height: 110, phone: "07700900655"}}]

- name: "confirmation: yes, with one more place"
  now: "2027-05-10T10:20"
  turns:
    - user: "Book Slumped Bowls on 29 May for 3 people, Noor Haddad, noor.h@example.com"
      state: {classes.course: "Slumped Bowls", classes.day: "2027-05-29", classes.places: 3, classes.name: "Noor Haddad", classes.email: "noor.h@example.com"}
      confirming: classes.enrol
    - user: "yes, oh hang on my aunt's coming too so that's 4"
      state: {classes.places: 4, classes.day: "2027-05-29"}
      confirming: classes.enrol
    - user: "now it's right"
      actions: [{name: classes.enrol, arguments: {course: "Slumped Bowls", day: "2027-05-29", places: 4, name: "Noor Haddad", email: "noor.h@example.com"}}]

- name: "list: colours come and go"
  now: "2027-04-20T17:30"
  turns:
    - user: "can you make me a mirror with a blue and purple border"
      state: {commission.piece: "mirror", commission.colours: ["blue", "purple"]}
      asks: commission.style
    - user: "modern. and put some white in as well"
      state: {commission.style: "modern", commission.colours: ["blue", "purple", "white"]}
      asks: commission.width
    - user: "lose the purple, i'd rather have pink"
      state: {commission.colours: ["blue", "white", "pink"], commission.width: null}
      asks: commission.width

- name: "question: clothes and age in the middle of enrolling"
  now: "2027-04-06T11:00"
  turns:
    - user: "id like to book first leaded panel on the 24th"
      state: {classes.course: "First Leaded Panel", classes.day: "2027-04-24"}
      asks: classes.places
    - user: "would my 15 year old be old enough to do it?"
      state: {classes.places: null}
      asks: classes.places
      events: [faq]
      says: "14"
    - user: "good, 2 places then. do we need to wear anything special"
      state: {classes.places: 2}
      asks: classes.name
      events: [faq]
      says: sleeves
    - user: "Gwil Prosser"
      state: {classes.name: "Gwil Prosser"}
      asks: classes.email

- name: "question: about a listed class, which sets no filter"
  now: "2027-05-04T19:30"
  turns:
    - user: "any intermediate classes in fusing?"
      state: {classes.level: "intermediate", classes.technique: "fusing"}
      actions: [{name: classes.find}]
      says: Slumped Bowls
    - user: "who's the tutor for that"
      says: Ilse
    - user: "and what does it cost?"
      state: {classes.price: null}
      says: "70"

- name: "dontcare: no view on the style"
  now: "2027-06-15T14:00"
  turns:
    - user: "I need a quote for a transom over the back door"
      state: {commission.piece: "fanlight"}
      asks: commission.style
    - user: "honestly no preference, whatever you think"
      state: {commission.style: "dontcare"}
      asks: commission.width
    - user: "75 wide, 30 tall"
      state: {commission.width: 75, commission.height: 30}
      asks: commission.phone

- name: "cancel: a class is dropped and another starts clean"
  now: "2027-04-12T13:10"
  turns:
    - user: "book terrarium making for 2 on thursday"
      state: {classes.course: "Terrarium Making", classes.places: 2, classes.day: "2027-04-15"}
      asks: classes.name
    - user: "ah never mind, she's just told me she's working. scrap the booking"
      state: {classes.course: null, classes.day: null, classes.places: null, classes.name: null}
      events: [cancel]
    - user: "could I book painted birds though"
      state: {classes.course: "Painted Birds", classes.day: null, classes.places: null}
      asks: classes.day

- name: "invalid: too many places, then half an email"
  now: "2027-05-10T10:20"
  turns:
    - user: "Want to book Fused Coasters for a hen do on 12 June"
      state: {classes.course: "Fused Coasters", classes.day: "2027-06-12"}
      asks: classes.places
    - user: "11"
      state: {classes.places: null}
      asks: classes.places
      events: [invalid_value]
    - user: "ok 6 of us will do it. Name's Bex Thornhill"
      state: {classes.places: 6, classes.name: "Bex Thornhill"}
      asks: classes.email
    - user: "bex.thornhill@"
      state: {classes.email: null}
      asks: classes.email
    - user: "bex.thornhill@example.com"
      state: {classes.email: "bex.thornhill@example.com"}
      confirming: classes.enrol
    - user: "yes"
      actions: [{name: classes.enrol, arguments: {course: "Fused Coasters", day: "2027-06-12", places: 6, name: "Bex Thornhill", email: "bex.thornhill@example.com"}}]

- name: "ambiguous: two painted classes"
  now: "2027-04-06T11:00"
  turns:
    - user: "can i book the painted one for 20 april"
      state: {classes.course: null, classes.day: "2027-04-20"}
    - user: "faces"
      state: {classes.course: "Painted Faces", classes.day: "2027-04-20"}
      asks: classes.places

- name: "switch: a class in the middle of a commission"
  now: "2027-09-07T10:30"
  turns:
    - user: "Quote for a Victorian door panel please"
      state: {commission.piece: "door panel", commission.style: "Victorian"}
      asks: commission.width
    - user: "While I look for the tape measure, can I book one place on Suncatcher Taster for 18 September?"
      state: {classes.course: "Suncatcher Taster", classes.places: 1, classes.day: "2027-09-18", commission.piece: "door panel", commission.width: null}
      asks: classes.name
    - user: "Maud Ferriby, maud@example.org"
      state: {classes.name: "Maud Ferriby", classes.email: "maud@example.org"}
      confirming: classes.enrol
    - user: "Yes"
      actions: [{name: classes.enrol, arguments: {course: "Suncatcher Taster", day: "2027-09-18", places: 1, name: "Maud Ferriby", email: "maud@example.org"}}]
    - user: "Found it. The panel is 48 wide and 105 high"
      state: {commission.piece: "door panel", commission.style: "Victorian", commission.width: 48, commission.height: 105}
      asks: commission.phone
    - user: "01632960774"
      state: {commission.phone: "01632960774"}
      confirming: commission.quote
    - user: "Yes please"
      actions: [{name: commission.quote, arguments: {piece: "door panel", style: "Victorian", width: 48, height: 105, phone: "01632960774"}}]

- name: "several: a class and a quote together"
  now: "2027-04-06T11:00"
  turns:
    - user: "two things - 3 places on garden mosaic for sunday, and a quote for an art deco mirror"
      state: {classes.course: "Garden Mosaic", classes.places: 3, classes.day: "2027-04-11", commission.piece: "mirror", commission.style: "Art Deco"}
      confirming: null

- name: "scope: a windscreen, a real question, then a person"
  now: "2027-04-07T09:45"
  turns:
    - user: "can you recommend a garage to sort out my car windscreen"
      state: {commission.piece: null}
      events: [out_of_scope]
    - user: "ok. how long is the wait on commissions at the moment"
      events: [faq]
      says: ten weeks
    - user: "I'd prefer to discuss it with a real person if there's one about"
      events: [handoff]
