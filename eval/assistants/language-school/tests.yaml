- name: "happy: enrolling step by step"
  now: "2027-01-11T18:00"
  turns:
    - user: "Hello, I'd like to enrol on one of your courses"
      asks: classes.course
    - user: "Sobremesa"
      state: {classes.course: "Sobremesa"}
      asks: classes.student
    - user: "Aoife Gilsenan"
      state: {classes.student: "Aoife Gilsenan"}
      asks: classes.email
    - user: "aoife.gilsenan@example.com"
      state: {classes.email: "aoife.gilsenan@example.com"}
      asks: classes.textbook
    - user: "yes please"
      state: {classes.textbook: true}
      confirming: classes.enrol
    - user: "yes"
      actions: [{name: "classes.enrol", arguments: {course: "Sobremesa", student: "Aoife Gilsenan", email: "aoife.gilsenan@example.com", textbook: true}}]
      says: ["reference"]

- name: "happy: one message, own book"
  now: "2027-09-01T12:10"
  turns:
    - user: "Sign me up for Buongiorno. Declan Furey, dfurey82@example.org. No textbook, I have my sister's copy"
      state: {classes.course: "Buongiorno", classes.student: "Declan Furey", classes.email: "dfurey82@example.org", classes.textbook: false}
      confirming: classes.enrol
    - user: "All good"
      actions: [{name: "classes.enrol", arguments: {course: "Buongiorno", student: "Declan Furey", email: "dfurey82@example.org", textbook: false}}]

- name: "happy: search, then the second one"
  now: "2027-08-24T20:30"
  turns:
    - user: "what have you got in Spanish for beginners?"
      state: {classes.language: "Spanish", classes.level: "beginner"}
      actions: [{name: "classes.find"}]
      says: ["Primeros Pasos", "Hola en Casa"]
      never_says: ["Tertulia"]
    - user: "enrol me on the second one"
      state: {classes.course: "Hola en Casa"}
      asks: classes.student
    - user: "Wanjiru Maina, email wanjiru_m@example.net"
      state: {classes.student: "Wanjiru Maina", classes.email: "wanjiru_m@example.net"}
      asks: classes.textbook
    - user: "no"
      state: {classes.textbook: false}
      confirming: classes.enrol
    - user: "yep that's it"
      actions: [{name: "classes.enrol", arguments: {course: "Hola en Casa", student: "Wanjiru Maina", email: "wanjiru_m@example.net", textbook: false}}]

- name: "happy: a level assessment"
  now: "2027-02-08T09:30"
  turns:
    - user: "I've no idea what level I am, could I book an assessment?"
      asks: classes.language
    - user: "German"
      state: {classes.language: "German"}
      asks: classes.day
    - user: "this Thursday"
      state: {classes.day: "2027-02-11"}
      asks: classes.time
    - user: "ten to six in the evening"
      state: {classes.time: "17:50"}
      asks: classes.student
    - user: "Tobias Renneker"
      state: {classes.student: "Tobias Renneker"}
      confirming: classes.assess
    - user: "Confirmed"
      actions: [{name: "classes.assess", arguments: {language: "German", day: "2027-02-11", time: "17:50", student: "Tobias Renneker"}}]

- name: "happy: a budget leaves one course"
  now: "2027-04-22T13:00"
  turns:
    - user: "Looking for French classes, I can spend 180 euro at most"
      state: {classes.language: "French", classes.fee: {"<=": 180}}
      actions: [{name: "classes.find"}]
      says: ["Entre Amis"]
      never_says: ["Premiers Mots"]
    - user: "That'll do nicely, sign me up for it"
      state: {classes.course: "Entre Amis"}
      asks: classes.student
    - user: "I'm Marguerite O'Dea"
      state: {classes.student: "Marguerite O'Dea"}
      asks: classes.email
    - user: "you can use modea@example.com"
      state: {classes.email: "modea@example.com"}
      asks: classes.textbook
    - user: "go on so, order it"
      state: {classes.textbook: true}
      confirming: classes.enrol
    - user: "ok"
      actions: [{name: "classes.enrol", arguments: {course: "Entre Amis", student: "Marguerite O'Dea", email: "modea@example.com", textbook: true}}]

- name: "happy: careless spelling"
  now: "2027-10-29T22:15"
  turns:
    - user: "need a levl test for italain tomorow 11am"
      state: {classes.language: "Italian", classes.day: "2027-10-30", classes.time: "11:00"}
      asks: classes.student
    - user: "sean mulqueen"
      state: {classes.student: "Sean Mulqueen"}
      confirming: classes.assess
    - user: "yess"
      actions: [{name: "classes.assess", arguments: {language: "Italian", day: "2027-10-30", time: "11:00", student: "Sean Mulqueen"}}]

- name: "happy: a parent enrols a daughter with a language for a surname"
  now: "2027-01-16T11:00"
  turns:
    - user: "My daughter is 17 and mad about anime. Please enrol her on Sakura"
      state: {classes.course: "Sakura", classes.weeks: null, classes.fee: null}
      asks: classes.student
    - user: "Her name is Niamh French"
      state: {classes.student: "Niamh French", classes.course: "Sakura"}
      asks: classes.email
    - user: "send it all to me, paula.french@example.com"
      state: {classes.email: "paula.french@example.com", classes.student: "Niamh French"}
      asks: classes.textbook
    - user: "she'll need one, yes"
      state: {classes.textbook: true}
      confirming: classes.enrol
    - user: "Lovely, please go ahead."
      actions: [{name: "classes.enrol", arguments: {course: "Sakura", student: "Niamh French", email: "paula.french@example.com", textbook: true}}]

- name: "search: questions about a match set no filter"
  now: "2027-05-10T19:00"
  turns:
    - user: "do you run Italian?"
      state: {classes.language: "Italian"}
      actions: [{name: "classes.find"}]
      says: ["Buongiorno", "Passeggiata"]
    - user: "what does the first one cost"
      state: {classes.fee: null}
      says: ["195"]
    - user: "is Passeggiata online?"
      state: {classes.format: null}
      says: ["online"]
    - user: "and who teaches it"
      says: ["Pellegrin"]

- name: "bounds: a range, then a floor on the weeks"
  now: "2027-06-01T10:00"
  turns:
    - user: "Spanish courses between 200 and 280 euros please"
      state: {classes.language: "Spanish", classes.fee: {">=": 200, "<=": 280}}
      actions: [{name: "classes.find"}]
      says: ["Primeros Pasos"]
      never_says: ["Hola en Casa"]
    - user: "it has to run for at least 12 weeks"
      state: {classes.weeks: {">=": 12}, classes.fee: {">=": 200, "<=": 280}}
      actions: [{name: "classes.find"}]
      says: ["Tertulia"]
      never_says: ["Sobremesa"]

- name: "dontcare: nothing matches until the format is dropped"
  now: "2027-03-10T21:00"
  turns:
    - user: "any Japanese over Zoom?"
      state: {classes.language: "Japanese", classes.format: "online"}
      actions: [{name: "classes.find"}]
    - user: "ah well, online or in person, it makes no odds to me"
      state: {classes.format: "dontcare", classes.language: "Japanese"}
      actions: [{name: "classes.find"}]
      says: ["Sakura"]

- name: "ambiguous: two courses begin alike"
  now: "2027-09-09T17:45"
  turns:
    - user: "I want to enrol in the Berlin course"
      state: {classes.course: null}
      confirming: null
    - user: "the business one"
      state: {classes.course: "Berlin Business", classes.student: null}
      asks: classes.student

- name: "correction: language, time and day of an assessment"
  now: "2027-11-08T10:00"
  turns:
    - user: "Book a French level assessment for Wednesday at 4pm"
      state: {classes.language: "French", classes.day: "2027-11-10", classes.time: "16:00"}
      asks: classes.student
    - user: "I typed French but I meant Spanish"
      state: {classes.language: "Spanish", classes.student: null}
      asks: classes.student
    - user: "6pm, not 4"
      state: {classes.time: "18:00", classes.day: "2027-11-10", classes.student: null}
    - user: "Ilse Vandeputte"
      state: {classes.student: "Ilse Vandeputte"}
      confirming: classes.assess
    - user: "yes, though could it be the 18th"
      state: {classes.day: "2027-11-18", classes.time: "18:00"}
      confirming: classes.assess
    - user: "that's it now"
      actions: [{name: "classes.assess", arguments: {language: "Spanish", day: "2027-11-18", time: "18:00", student: "Ilse Vandeputte"}}]

- name: "invalid: a broken email, then a fix at the read-back"
  now: "2027-01-05T14:00"
  turns:
    - user: "enrol Ronan Teague on Red Lantern"
      state: {classes.course: "Red Lantern", classes.student: "Ronan Teague"}
      asks: classes.email
    - user: "ronan.teague@"
      state: {classes.email: null}
      asks: classes.email
    - user: "hit send too soon. ronan.teague@example.com"
      state: {classes.email: "ronan.teague@example.com"}
      asks: classes.textbook
    - user: "nope"
      state: {classes.textbook: false}
      confirming: classes.enrol
    - user: "actually I will take the textbook"
      state: {classes.textbook: true}
      confirming: classes.enrol
    - user: "yes"
      actions: [{name: "classes.enrol", arguments: {course: "Red Lantern", student: "Ronan Teague", email: "ronan.teague@example.com", textbook: true}}]

- name: "invalid: a language we do not teach keeps the old one"
  now: "2027-07-12T12:00"
  turns:
    - user: "I'd like my Chinese level assessed on Friday"
      state: {classes.language: "Mandarin", classes.day: "2027-07-16"}
      asks: classes.time
    - user: "could you change the language to Swahili"
      state: {classes.language: "Mandarin", classes.time: null}
    - user: "no bother, leave it. midday"
      state: {classes.language: "Mandarin", classes.time: "12:00"}
      asks: classes.student

- name: "question: FAQs are not names or answers"
  now: "2027-08-18T16:20"
  turns:
    - user: "put me on Premiers Mots please"
      state: {classes.course: "Premiers Mots"}
      asks: classes.student
    - user: "how many people would be in the class with me"
      state: {classes.student: null}
      asks: classes.student
      events: ["faq"]
      says: ["nine"]
    - user: "Chidi Anozie. Could I spread the payments?"
      state: {classes.student: "Chidi Anozie"}
      asks: classes.email
      events: ["faq"]
      says: ["three monthly"]
    - user: "chidi.a@example.org"
      state: {classes.email: "chidi.a@example.org"}
      asks: classes.textbook
    - user: "what happens if I can't make it one week and miss a class"
      state: {classes.textbook: null}
      asks: classes.textbook
      events: ["faq"]
      says: ["recorded"]
    - user: "yes to the book"
      state: {classes.textbook: true}
      confirming: classes.enrol
    - user: "do it"
      actions: [{name: "classes.enrol", arguments: {course: "Premiers Mots", student: "Chidi Anozie", email: "chidi.a@example.org", textbook: true}}]

- name: "repair: starting over"
  now: "2027-02-25T19:30"
  turns:
    - user: "I'd like to join Tertulia, name is Bronagh Keaveney"
      state: {classes.course: "Tertulia", classes.student: "Bronagh Keaveney"}
      asks: classes.email
    - user: "pardon?"
      state: {classes.email: null}
      asks: classes.email
    - user: "I've made a mess of this, can we start again from scratch"
      state: {classes.course: null, classes.student: null, classes.email: null}
    - user: "sign up for Passeggiata"
      state: {classes.course: "Passeggiata"}
      asks: classes.student

- name: "repeat: one yes too many, then a friend"
  now: "2027-09-06T10:00"
  turns:
    - user: "Enrol Lena Brodzka on Buongiorno with the textbook, lena.b@example.com"
      state: {classes.course: "Buongiorno", classes.student: "Lena Brodzka", classes.textbook: true, classes.email: "lena.b@example.com"}
      confirming: classes.enrol
    - user: "confirm"
      actions: [{name: "classes.enrol", arguments: {course: "Buongiorno", student: "Lena Brodzka", email: "lena.b@example.com", textbook: true}}]
    - user: "confirm"
      confirming: null
    - user: "Now my flatmate Omar Sefrioui wants to enrol on Sakura"
      state: {classes.course: "Sakura", classes.student: "Omar Sefrioui", classes.email: null, classes.textbook: null}
      asks: classes.email
    - user: "omar.s@example.com and he doesn't want the book"
      state: {classes.email: "omar.s@example.com", classes.textbook: false}
      confirming: classes.enrol
    - user: "yes"
      actions: [{name: "classes.enrol", arguments: {course: "Sakura", student: "Omar Sefrioui", email: "omar.s@example.com", textbook: false}}]

- name: "scope: a flat, gibberish, then the office"
  now: "2027-05-21T15:00"
  turns:
    - user: "Can you find me a flat to rent in Galway?"
      events: ["out_of_scope"]
      confirming: null
    - user: "fjfjfj kkk"
      state: {classes.student: null, classes.course: null, classes.language: null}
    - user: "is there a real person in the office I could talk to"
      events: ["handoff"]
