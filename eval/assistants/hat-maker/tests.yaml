- name: "happy: a hat, question by question"
  now: "2027-04-13T11:05"
  turns:
    - user: "Morning, I'm after having a hat made"
      asks: hat.style
    - user: "a trilby I think"
      state: {hat.style: trilby}
      asks: hat.colour
    - user: "navy"
      state: {hat.colour: navy}
      asks: hat.head_size
    - user: "58"
      state: {hat.head_size: 58}
      asks: hat.name
    - user: "Desmond Achterberg, and the email is d.achterberg@example.com"
      state: {hat.name: Desmond Achterberg, hat.email: d.achterberg@example.com}
      confirming: hat.order
    - user: "Yes that's the one"
      actions: [{name: hat.order, arguments: {style: trilby, colour: navy, head_size: 58, name: Desmond Achterberg, email: d.achterberg@example.com}}]
      says: reference

- name: "happy: a whole order written like a letter"
  now: "2027-05-20T20:30"
  turns:
    - user: "Dear Thackray & Lowe, I would like to order a burgundy cloche, 55cm, with a ribbon, in a gift box please. Kind regards, Philippa Strand (pstrand@example.org)"
      state: {hat.style: cloche, hat.colour: burgundy, hat.head_size: 55, hat.trims: [ribbon], hat.gift_box: true, hat.name: Philippa Strand, hat.email: pstrand@example.org}
      confirming: hat.order
    - user: "Quite right, please proceed."
      actions: [{name: hat.order, arguments: {style: cloche, colour: burgundy, head_size: 55, trims: [ribbon], gift_box: true, name: Philippa Strand}}]

- name: "happy: other words for the style and colour"
  now: "2027-04-13T13:40"
  turns:
    - user: "could u make me a grey topper"
      state: {hat.style: top hat, hat.colour: charcoal}
      asks: hat.head_size
    - user: "big head lol, sixty one"
      state: {hat.head_size: 61}
      asks: hat.name
    - user: "kwame boateng"
      state: {hat.name: Kwame Boateng}
      asks: hat.email
    - user: "kwameb88@example.net"
      state: {hat.email: kwameb88@example.net}
      confirming: hat.order
    - user: "yeah go for it"
      actions: [{name: hat.order, arguments: {style: top hat, colour: charcoal, head_size: 61, name: Kwame Boateng}}]

- name: "happy: a birthday present, where the age is not the size"
  now: "2027-08-30T09:50"
  turns:
    - user: "My grandad turns 65 soon and I want to get him a flat cap made, in green"
      state: {hat.style: flat cap, hat.colour: moss, hat.head_size: null}
      asks: hat.head_size
    - user: "nan measured his old one and says 57. can it come gift boxed"
      state: {hat.head_size: 57, hat.gift_box: true}
      asks: hat.name
    - user: "put it under mine, Saskia Reddy"
      state: {hat.name: Saskia Reddy}
      asks: hat.email
    - user: "use saskia.reddy@example.com so he doesnt see"
      state: {hat.email: saskia.reddy@example.com}
      confirming: hat.order
    - user: "brill, yes"
      actions: [{name: hat.order, arguments: {style: flat cap, colour: moss, head_size: 57, gift_box: true, name: Saskia Reddy}}]

- name: "happy: a fitting, question by question"
  now: "2027-04-13T11:05"
  turns:
    - user: "can I pop in and get measured sometime"
      asks: fitting.day
    - user: "this friday if poss"
      state: {fitting.day: "2027-04-16"}
      asks: fitting.time
    - user: "quarter to three"
      state: {fitting.time: "14:45"}
      asks: fitting.name
    - user: "Just me, Aurelio Benn"
      state: {fitting.name: Aurelio Benn}
      asks: fitting.phone
    - user: "07700 900812"
      state: {fitting.phone: "07700900812"}
      confirming: fitting.book
    - user: "correct"
      actions: [{name: fitting.book, arguments: {day: "2027-04-16", time: "14:45", name: Aurelio Benn, phone: "07700900812"}}]
      says: reference

- name: "happy: a fitting in shorthand"
  now: "2027-05-20T08:10"
  turns:
    - user: "fitting tmrw 10.15 pls - Noor Haddad 07700900667"
      state: {fitting.day: "2027-05-21", fitting.time: "10:15", fitting.name: Noor Haddad, fitting.phone: "07700900667"}
      confirming: fitting.book
    - user: "yup ta"
      actions: [{name: fitting.book, arguments: {day: "2027-05-21", time: "10:15", name: Noor Haddad, phone: "07700900667"}}]

- name: "happy: the wedding date is not the fitting date"
  now: "2027-08-30T15:20"
  turns:
    - user: "My daughter gets married on 20 November so I need to book a fitting, could you do the 3rd of September?"
      state: {fitting.day: "2027-09-03"}
      asks: fitting.time
    - user: "my train gets in at 11 so lets say midday"
      state: {fitting.time: "12:00"}
      asks: fitting.name
    - user: "Maureen Tibbs. Landline is 01632 960 745"
      state: {fitting.name: Maureen Tibbs, fitting.phone: "01632960745"}
      confirming: fitting.book
    - user: "Yes, see you then"
      actions: [{name: fitting.book, arguments: {day: "2027-09-03", time: "12:00", name: Maureen Tibbs, phone: "01632960745"}}]

- name: "happy: an order typed with thumbs"
  now: "2027-05-20T22:45"
  turns:
    - user: "wana order a fedorra in burgandy"
      state: {hat.style: fedora, hat.colour: burgundy}
      asks: hat.head_size
    - user: "56cm i thnk"
      state: {hat.head_size: 56}
      asks: hat.name
    - user: "names Lottie Vance emial lottiev@example.com"
      state: {hat.name: Lottie Vance, hat.email: lottiev@example.com}
      confirming: hat.order
    - user: "yess"
      actions: [{name: hat.order, arguments: {style: fedora, colour: burgundy, head_size: 56, name: Lottie Vance}}]

- name: "correction: measured again, then a new colour at the read-back"
  now: "2027-04-13T16:00"
  turns:
    - user: "One black bowler please, size 59"
      state: {hat.style: bowler, hat.colour: black, hat.head_size: 59}
      asks: hat.name
    - user: "hold on, just measured again and it's 60 not 59"
      state: {hat.head_size: 60, hat.name: null}
      asks: hat.name
    - user: "Ivor Pennington / ivor.p@example.org"
      state: {hat.name: Ivor Pennington, hat.email: ivor.p@example.org}
      confirming: hat.order
    - user: "All fine except my wife says black is too funereal. Tan instead"
      state: {hat.colour: camel, hat.style: bowler, hat.head_size: 60}
      confirming: hat.order
    - user: "That'll do nicely"
      actions: [{name: hat.order, arguments: {style: bowler, colour: camel, head_size: 60, name: Ivor Pennington}}]

- name: "correction: a fitting moves and the number had a slip"
  now: "2027-05-20T12:00"
  turns:
    - user: "book a fitting for Zofia Marsh on tuesday at 2, 07700900319"
      state: {fitting.day: "2027-05-25", fitting.time: "14:00", fitting.name: Zofia Marsh, fitting.phone: "07700900319"}
      confirming: fitting.book
    - user: "ugh ive got the dentist tuesday. same time weds?"
      state: {fitting.day: "2027-05-26", fitting.time: "14:00"}
      confirming: fitting.book
    - user: "number's wrong too my bad, 07700900391"
      state: {fitting.phone: "07700900391", fitting.day: "2027-05-26"}
      confirming: fitting.book
    - user: "now its right"
      actions: [{name: fitting.book, arguments: {day: "2027-05-26", time: "14:00", name: Zofia Marsh, phone: "07700900391"}}]

- name: "question: measuring and waiting, in the middle of an order"
  now: "2027-04-13T19:15"
  turns:
    - user: "I'd love a camel fedora"
      state: {hat.style: fedora, hat.colour: camel}
      asks: hat.head_size
    - user: "no clue. where does the tape measure go exactly?"
      state: {hat.head_size: null}
      events: [faq]
      says: eyebrows
      asks: hat.head_size
    - user: "ok got 54. whats the wait like for one of these"
      state: {hat.head_size: 54}
      events: [faq]
      says: six weeks
      asks: hat.name
    - user: "and if it turns up too tight?"
      state: {hat.name: null, hat.head_size: 54}
      events: [faq]
      says: reshape

- name: "switch: a fitting is booked in the middle of an order"
  now: "2027-04-13T10:20"
  turns:
    - user: "I want to order a navy cloche"
      state: {hat.style: cloche, hat.colour: navy}
      asks: hat.head_size
    - user: "oh before I forget, my brother needs a fitting. Saturday at 11?"
      state: {fitting.day: "2027-04-17", fitting.time: "11:00", hat.style: cloche, hat.head_size: null}
      asks: fitting.name
    - user: "Rufus Oyelowo, he's on 07700900755"
      state: {fitting.name: Rufus Oyelowo, fitting.phone: "07700900755"}
      confirming: fitting.book
    - user: "yes do that"
      actions: [{name: fitting.book, arguments: {day: "2027-04-17", time: "11:00", name: Rufus Oyelowo}}]
      state: {hat.style: cloche, hat.colour: navy}
    - user: "right, my cloche. I'm a 53"
      state: {hat.head_size: 53, hat.style: cloche, hat.colour: navy}

- name: "list: trims are added, dropped and swapped"
  now: "2027-08-30T14:00"
  turns:
    - user: "can you make a black cloche with a feather and a veil, head is 55"
      state: {hat.style: cloche, hat.colour: black, hat.head_size: 55, hat.trims: [feather, veil]}
      asks: hat.name
    - user: "ooh and a hat pin"
      state: {hat.trims: [feather, veil, hat pin], hat.name: null}
    - user: "lose the netting, bit much"
      state: {hat.trims: [feather, hat pin], hat.name: null}
    - user: "Odile Ferris, odile@example.net"
      state: {hat.name: Odile Ferris, hat.email: odile@example.net}
      confirming: hat.order
    - user: "last thing, ribbon in place of the feather"
      state: {hat.trims: [ribbon, hat pin]}
      confirming: hat.order
    - user: "gorgeous, order it"
      actions: [{name: hat.order, arguments: {style: cloche, trims: [ribbon, hat pin], name: Odile Ferris}}]

- name: "negation: a colour, a trim and a box that are not wanted"
  now: "2027-05-20T17:35"
  turns:
    - user: "need a trilby making"
      state: {hat.style: trilby}
      asks: hat.colour
    - user: "well I've already got a black one so not that. maroon"
      state: {hat.colour: burgundy}
      asks: hat.head_size
    - user: "59. ribbon yes but definitely no feather"
      state: {hat.head_size: 59, hat.trims: [ribbon]}
      asks: hat.name
    - user: "dont bother with a gift box its only for me"
      state: {hat.gift_box: false, hat.name: null}
      asks: hat.name

- name: "invalid: a size out of range and half an email address"
  now: "2027-04-13T12:30"
  turns:
    - user: "order for a charcoal flat cap please, name of Hamish Crowe"
      state: {hat.style: flat cap, hat.colour: charcoal, hat.name: Hamish Crowe}
      asks: hat.head_size
    - user: "85"
      state: {hat.head_size: null}
      events: [invalid_value]
      asks: hat.head_size
    - user: "haha fat fingers, 58"
      state: {hat.head_size: 58}
      asks: hat.email
    - user: "hamishcrowe@"
      state: {hat.email: null}
      asks: hat.email
    - user: "hamishcrowe@example.com"
      state: {hat.email: hamishcrowe@example.com}
      confirming: hat.order

- name: "invalid: a fitting after closing time"
  now: "2027-08-30T12:10"
  turns:
    - user: "any chance of a fitting thurs after work, 7pm?"
      state: {fitting.day: "2027-09-02", fitting.time: null}
      events: [invalid_value]
      asks: fitting.time
    - user: "I'll sneak out early then. half four"
      state: {fitting.day: "2027-09-02", fitting.time: "16:30"}
      asks: fitting.name

- name: "repeat: a message sent twice and a second yes"
  now: "2027-04-13T09:00"
  turns:
    - user: "Fitting on 22 April at 3pm for Celeste Umber please"
      state: {fitting.day: "2027-04-22", fitting.time: "15:00", fitting.name: Celeste Umber}
      asks: fitting.phone
    - user: "Fitting on 22 April at 3pm for Celeste Umber please"
      state: {fitting.day: "2027-04-22", fitting.time: "15:00", fitting.name: Celeste Umber}
      asks: fitting.phone
    - user: "sorry bad signal. 07700900528"
      state: {fitting.phone: "07700900528"}
      confirming: fitting.book
    - user: "confirm"
      actions: [{name: fitting.book, arguments: {day: "2027-04-22", time: "15:00", name: Celeste Umber}}]
    - user: "confirm"
      confirming: null

- name: "dontcare: the maker may choose the colour"
  now: "2027-05-20T10:45"
  turns:
    - user: "I need a derby made for a play I'm in"
      state: {hat.style: bowler}
      asks: hat.colour
    - user: "honestly not fussed, whatever felt you have in"
      state: {hat.colour: dontcare}
      asks: hat.head_size
    - user: "57 cm"
      state: {hat.head_size: 57, hat.colour: dontcare}
      asks: hat.name

- name: "cancel: the price puts the customer off"
  now: "2027-08-30T18:25"
  turns:
    - user: "navy top hat, 60cm, for Anton Greaves, agreaves@example.org"
      state: {hat.style: top hat, hat.colour: navy, hat.head_size: 60, hat.name: Anton Greaves}
      confirming: hat.order
    - user: "wait whats this going to set me back"
      events: [faq]
      says: "210"
      confirming: hat.order
    - user: "yikes. no, scrap the order, cant stretch to that"
      events: [cancel]
      state: {hat.style: null, hat.head_size: null}
      confirming: null

- name: "scope: a racing tip, then the milliner herself"
  now: "2027-05-20T14:10"
  turns:
    - user: "Could I have a fitting on June 1st"
      state: {fitting.day: "2027-06-01"}
      asks: fitting.time
    - user: "also which horse should I back in the Gold Cup?"
      events: [out_of_scope]
      state: {fitting.day: "2027-06-01", fitting.time: null}
    - user: "worth a try! 10am"
      state: {fitting.time: "10:00"}
      asks: fitting.name
    - user: "actually I'd sooner speak to a member of staff, is anyone there"
      events: [handoff]
      state: {fitting.name: null}
