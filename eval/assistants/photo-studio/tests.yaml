- name: "happy: a session, one detail at a time"
  now: "2027-04-19T10:00"
  turns:
    - user: "Hey, I want to schedule a photo shoot"
      asks: sitting.style
    - user: "graduation"
      state: {sitting.style: "graduation"}
      asks: sitting.day
    - user: "May 8"
      state: {sitting.day: "2027-05-08"}
      asks: sitting.time
    - user: "2"
      state: {sitting.time: "14:00", sitting.people: null}
      asks: sitting.name
    - user: "Destiny Alvarado"
      state: {sitting.name: "Destiny Alvarado"}
      asks: sitting.phone
    - user: "(312) 555-0147"
      state: {sitting.phone: "3125550147"}
      confirming: sitting.book
    - user: "Looks good!"
      actions: [{name: "sitting.book", arguments: {style: "graduation", day: "2027-05-08", time: "14:00", name: "Destiny Alvarado", phone: "3125550147"}}]
      says: ["reference"]

- name: "happy: a family in one message"
  now: "2027-11-09T19:30"
  turns:
    - user: "Family portrait for 7 people this Saturday at 10:30am, white backdrop. Book it under Kowalczyk, 773-555-0182"
      state: {sitting.style: "family", sitting.people: 7, sitting.day: "2027-11-13", sitting.time: "10:30", sitting.backdrop: "white", sitting.name: "Kowalczyk", sitting.phone: "7735550182"}
      confirming: sitting.book
    - user: "yes ma'am"
      actions: [{name: "sitting.book", arguments: {style: "family", day: "2027-11-13", time: "10:30", name: "Kowalczyk", phone: "7735550182", people: 7, backdrop: "white"}}]

- name: "happy: reprints, step by step"
  now: "2027-12-01T12:00"
  turns:
    - user: "I'd like to get more prints made of one of our pictures"
      asks: prints.image
    - user: "NLP4471"
      state: {prints.image: "NLP4471"}
      asks: prints.size
    - user: "desk"
      state: {prints.size: "desk"}
      asks: prints.copies
    - user: "a dozen"
      state: {prints.copies: 12}
      asks: prints.email
    - user: "grandma.ruth@example.com"
      state: {prints.email: "grandma.ruth@example.com"}
      confirming: prints.order
    - user: "Yes, thank you."
      actions: [{name: "prints.order", arguments: {image: "NLP4471", size: "desk", copies: 12, email: "grandma.ruth@example.com"}}]
      says: ["gone to the lab"]

- name: "happy: a framed poster at once"
  now: "2027-03-04T15:00"
  turns:
    - user: "one poster print of NLP0923, matte, with a frame. email is tvu@example.org"
      state: {prints.copies: 1, prints.size: "poster", prints.image: "NLP0923", prints.finish: "matte", prints.extras: ["frame"], prints.email: "tvu@example.org"}
      confirming: prints.order
    - user: "yup place it"
      actions: [{name: "prints.order", arguments: {image: "NLP0923", size: "poster", copies: 1, email: "tvu@example.org", finish: "matte", extras: ["frame"]}}]

- name: "happy: rushed typing"
  now: "2027-08-16T08:50"
  turns:
    - user: "need a hedshot w makeup tmrw"
      state: {sitting.style: "headshot", sitting.makeup: true, sitting.day: "2027-08-17"}
      asks: sitting.time
    - user: "415pm"
      state: {sitting.time: "16:15"}
      asks: sitting.name
    - user: "marcus oyelowo 3125550119"
      state: {sitting.name: "Marcus Oyelowo", sitting.phone: "3125550119"}
      confirming: sitting.book
    - user: "yea"
      actions: [{name: "sitting.book", arguments: {style: "headshot", day: "2027-08-17", time: "16:15", name: "Marcus Oyelowo", phone: "3125550119", makeup: true}}]

- name: "happy: a baby's age and a color for a surname"
  now: "2027-02-17T14:00"
  turns:
    - user: "Our baby is 9 days old and we'd love to book a newborn session"
      state: {sitting.style: "newborn", sitting.day: null, sitting.people: null}
      asks: sitting.day
    - user: "Monday, at eleven in the morning"
      state: {sitting.day: "2027-02-22", sitting.time: "11:00"}
      asks: sitting.name
    - user: "Allison Gray"
      state: {sitting.name: "Allison Gray", sitting.backdrop: null}
      asks: sitting.phone
    - user: "my cell is 708 555 0163"
      state: {sitting.phone: "7085550163"}
      confirming: sitting.book
    - user: "perfect, book it"
      actions: [{name: "sitting.book", arguments: {style: "newborn", day: "2027-02-22", time: "11:00", name: "Allison Gray", phone: "7085550163"}}]

- name: "happy: tomorrow, typed late at night"
  now: "2027-12-30T23:20"
  turns:
    - user: "passport photo tomorrow at 9:30 am please, Yuna Baek, 847-555-0105"
      state: {sitting.style: "passport", sitting.day: "2027-12-31", sitting.time: "09:30", sitting.name: "Yuna Baek", sitting.phone: "8475550105"}
      confirming: sitting.book
    - user: "okay"
      actions: [{name: "sitting.book", arguments: {style: "passport", day: "2027-12-31", time: "09:30", name: "Yuna Baek", phone: "8475550105"}}]

- name: "correction: day, backdrop, then taking it back"
  now: "2027-06-07T11:00"
  turns:
    - user: "Book a pet session Thursday 3pm on the black backdrop"
      state: {sitting.style: "pet", sitting.day: "2027-06-10", sitting.time: "15:00", sitting.backdrop: "black"}
      asks: sitting.name
    - user: "scratch Thursday, do Friday"
      state: {sitting.day: "2027-06-11", sitting.time: "15:00", sitting.name: null}
      asks: sitting.name
    - user: "floral instead of black, he's a black lab lol"
      state: {sitting.backdrop: "floral", sitting.name: null}
    - user: "could do 5pm too, switch it to that"
      state: {sitting.time: "17:00"}
    - user: "wait undo that last one"
      state: {sitting.time: "15:00", sitting.backdrop: "floral", sitting.day: "2027-06-11"}
      asks: sitting.name

- name: "confirmation: a yes with a change, then a wrong digit"
  now: "2027-09-14T10:00"
  turns:
    - user: "headshot on September 23 at noon for Priscilla Nwosu, 312-555-0171"
      state: {sitting.style: "headshot", sitting.day: "2027-09-23", sitting.time: "12:00", sitting.name: "Priscilla Nwosu", sitting.phone: "3125550171"}
      confirming: sitting.book
    - user: "Yes, and add the makeup artist"
      state: {sitting.makeup: true}
      confirming: sitting.book
    - user: "oops the number's wrong, it's 312-555-0177"
      state: {sitting.phone: "3125550177", sitting.makeup: true}
      confirming: sitting.book
    - user: "now it's right, confirm"
      actions: [{name: "sitting.book", arguments: {style: "headshot", day: "2027-09-23", time: "12:00", name: "Priscilla Nwosu", phone: "3125550177", makeup: true}}]

- name: "list: print extras"
  now: "2027-12-10T17:00"
  turns:
    - user: "I want to order NLP3310 in desk size with retouching and gift wrap"
      state: {prints.image: "NLP3310", prints.size: "desk", prints.extras: ["retouching", "gift wrap"]}
      asks: prints.copies
    - user: "throw in the digital file also"
      state: {prints.extras: ["retouching", "gift wrap", "digital file"], prints.copies: null}
    - user: "trade the gift wrap for a frame"
      state: {prints.extras: ["retouching", "frame", "digital file"]}
    - user: "and skip the retouching, I earned those wrinkles"
      state: {prints.extras: ["frame", "digital file"]}
      asks: prints.copies

- name: "invalid: a bad code and too many copies"
  now: "2027-05-17T13:00"
  turns:
    - user: "need to order wallet prints"
      state: {prints.size: "wallet"}
      asks: prints.image
    - user: "it's the one where she's laughing"
      state: {prints.image: null}
      asks: prints.image
    - user: "oh I see it, NLP7708"
      state: {prints.image: "NLP7708"}
      asks: prints.copies
    - user: "200"
      state: {prints.copies: null}
      asks: prints.copies
      events: ["invalid_value"]
    - user: "fine, 50"
      state: {prints.copies: 50}
      asks: prints.email
    - user: "bhargrove@example.com"
      state: {prints.email: "bhargrove@example.com"}
      confirming: prints.order
    - user: "yes"
      actions: [{name: "prints.order", arguments: {image: "NLP7708", size: "wallet", copies: 50, email: "bhargrove@example.com"}}]

- name: "invalid: a backdrop we lack and a day February lacks"
  now: "2027-02-02T09:00"
  turns:
    - user: "family session on Feb 20 with the gray backdrop please"
      state: {sitting.style: "family", sitting.day: "2027-02-20", sitting.backdrop: "gray"}
      asks: sitting.time
    - user: "can we switch the backdrop to neon green"
      state: {sitting.backdrop: "gray", sitting.time: null}
    - user: "ok. move it to February 30"
      state: {sitting.day: "2027-02-20", sitting.backdrop: "gray"}

- name: "dontcare: any finish"
  now: "2027-10-14T18:00"
  turns:
    - user: "order 4 shiny desk prints of NLP5150"
      state: {prints.copies: 4, prints.finish: "glossy", prints.size: "desk", prints.image: "NLP5150"}
      asks: prints.email
    - user: "honestly either finish is fine, whatever you have"
      state: {prints.finish: "dontcare", prints.email: null}
      asks: prints.email
    - user: "kip.l@example.net"
      state: {prints.email: "kip.l@example.net"}
      confirming: prints.order

- name: "question: clothes, deposit and length"
  now: "2027-04-07T20:00"
  turns:
    - user: "I need to book a LinkedIn photo"
      state: {sitting.style: "headshot"}
      asks: sitting.day
    - user: "any tips on what outfit to wear?"
      state: {sitting.day: null}
      asks: sitting.day
      events: ["faq"]
      says: ["Solid colors"]
    - user: "Friday at 9am. how long will I be there?"
      state: {sitting.day: "2027-04-09", sitting.time: "09:00"}
      asks: sitting.name
      events: ["faq"]
      says: ["45 minutes"]
    - user: "Grant Eberly, 630-555-0134"
      state: {sitting.name: "Grant Eberly", sitting.phone: "6305550134"}
      confirming: sitting.book
    - user: "do you take a deposit up front?"
      confirming: sitting.book
      events: ["faq"]
      says: ["40"]
    - user: "alright, yes"
      actions: [{name: "sitting.book", arguments: {style: "headshot", day: "2027-04-09", time: "09:00", name: "Grant Eberly", phone: "6305550134"}}]

- name: "switch: prints in the middle of a booking"
  now: "2027-10-18T10:00"
  turns:
    - user: "Let's book a family session for October 30"
      state: {sitting.style: "family", sitting.day: "2027-10-30"}
      asks: sitting.time
    - user: "Real quick before that, I need to order 3 desk prints of NLP2264"
      state: {prints.copies: 3, prints.size: "desk", prints.image: "NLP2264", sitting.people: null, sitting.day: "2027-10-30"}
      asks: prints.email
    - user: "the.delgados@example.com"
      state: {prints.email: "the.delgados@example.com"}
      confirming: prints.order
    - user: "yes"
      actions: [{name: "prints.order", arguments: {image: "NLP2264", size: "desk", copies: 3, email: "the.delgados@example.com"}}]
      state: {sitting.style: "family"}
    - user: "for the session let's say 1:30pm"
      state: {sitting.time: "13:30", sitting.day: "2027-10-30"}
      asks: sitting.name
    - user: "Rosa Delgado, 773 555 0198"
      state: {sitting.name: "Rosa Delgado", sitting.phone: "7735550198"}
      confirming: sitting.book
    - user: "yes"
      actions: [{name: "sitting.book", arguments: {style: "family", day: "2027-10-30", time: "13:30", name: "Rosa Delgado", phone: "7735550198"}}]

- name: "repeat: a second order inherits nothing"
  now: "2027-06-26T11:00"
  turns:
    - user: "2 glossy poster prints of NLP8841 with gift wrap, wes@example.org"
      state: {prints.copies: 2, prints.finish: "glossy", prints.size: "poster", prints.image: "NLP8841", prints.extras: ["gift wrap"], prints.email: "wes@example.org"}
      confirming: prints.order
    - user: "submit it"
      actions: [{name: "prints.order", arguments: {image: "NLP8841", size: "poster", copies: 2, email: "wes@example.org", finish: "glossy", extras: ["gift wrap"]}}]
    - user: "yes"
      confirming: null
    - user: "I also want to order prints of NLP8846"
      state: {prints.image: "NLP8846", prints.size: null, prints.copies: null, prints.extras: null, prints.finish: null}
      asks: prints.size

- name: "cancel: a pause and a change of heart are not a name"
  now: "2027-05-06T16:00"
  turns:
    - user: "book graduation pics for Tuesday at 5pm"
      state: {sitting.style: "graduation", sitting.day: "2027-05-11", sitting.time: "17:00"}
      asks: sitting.name
    - user: "gimme a minute"
      state: {sitting.name: null, sitting.time: "17:00"}
    - user: "my mom already booked somewhere else, so never mind all this"
      state: {sitting.name: null, sitting.style: null, sitting.day: null}
      events: ["cancel"]
      confirming: null

- name: "scope: what it does, weddings, taxes, the owner"
  now: "2027-03-15T12:00"
  turns:
    - user: "so what kinds of things can you help me with"
      state: {sitting.style: null, sitting.name: null}
      confirming: null
    - user: "would you photograph our wedding?"
      events: ["faq"]
      says: ["only work in the studio"]
    - user: "Can you help me file my state taxes"
      events: ["out_of_scope"]
    - user: "just connect me with a live person"
      events: ["handoff"]
