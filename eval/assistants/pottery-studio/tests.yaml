# These conversations are model-written and model-labelled, from the public interface alone.

- name: "happy: one answer at a time"
  now: "2027-03-03T11:00"
  turns:
    - user: "ive made some bowls at home, could you fire them for me?"
      asks: "kiln.firing"
    - user: "stoneware"
      state: {kiln.firing: "stoneware"}
      asks: "kiln.weight"
    - user: "about 3.5"
      state: {kiln.weight: 3.5}
      asks: "kiln.rush"
    - user: "nah"
      state: {kiln.rush: false}
      asks: "kiln.name"
    - user: "Dilys Pritchard"
      state: {kiln.name: "Dilys Pritchard"}
      confirming: "kiln.reserve"
    - user: "thats right"
      actions: [{name: "kiln.reserve", arguments: {firing: "stoneware", weight: 3.5, rush: false, name: "Dilys Pritchard"}}]

- name: "happy: all in one message"
  now: "2027-05-04T19:00"
  turns:
    - user: "2 places on Mug Club for May 15th please, email is ren.okada@example.com"
      state: {classes.course: "Mug Club", classes.people: 2, classes.day: "2027-05-15", classes.email: "ren.okada@example.com"}
      confirming: "classes.book"
    - user: "yes"
      state: {classes.course: null}
      actions: [{name: "classes.book", arguments: {course: "Mug Club", people: 2}}]
      says: "reference"

- name: "happy: search, pick it and book"
  now: "2027-06-16T13:00"
  turns:
    - user: "got any throwing classes for a total beginner?"
      state: {classes.technique: "wheel", classes.level: "beginner"}
      says: "First Spin"
    - user: "sounds fun, book it for saturday"
      state: {classes.course: "First Spin", classes.day: "2027-06-19"}
      asks: "classes.people"
    - user: "just me"
      state: {classes.people: 1}
      asks: "classes.email"
    - user: "bex_91@example.org"
      confirming: "classes.book"
    - user: "yes pls"
      actions: [{name: "classes.book", arguments: {course: "First Spin", people: 1, email: "bex_91@example.org"}}]

- name: "happy: typos"
  now: "2027-09-06T10:00"
  turns:
    - user: "wnat to book slab hapy for 3 ppl"
      state: {classes.course: "Slab Happy", classes.people: 3}
      asks: "classes.day"
    - user: "tomorow"
      state: {classes.day: "2027-09-07"}
      asks: "classes.email"
    - user: "emial is jt@example.net"
      state: {classes.email: "jt@example.net"}
      confirming: "classes.book"

- name: "happy: number words"
  now: "2027-03-03T11:00"
  turns:
    - user: "need a bisque firing for two and a half kilos of pots"
      state: {kiln.firing: "bisque", kiln.weight: 2.5}
      asks: "kiln.rush"
    - user: "yes please im in a hurry"
      state: {kiln.rush: true}
      asks: "kiln.name"
    - user: "put it under Kwame"
      state: {kiln.name: "Kwame"}
      confirming: "kiln.reserve"
    - user: "👍 go ahead"
      actions: [{name: "kiln.reserve", arguments: {weight: 2.5, rush: true}}]

- name: "happy: relative dates"
  now: "2027-12-22T15:00"
  turns:
    - user: "can four of us do Colour Lab two weeks from today"
      state: {classes.course: "Colour Lab", classes.people: 4, classes.day: "2028-01-05"}
      asks: "classes.email"

- name: "happy: distracting numbers"
  now: "2027-10-11T10:00"
  turns:
    - user: "Its my mums 60th and shes wanted to try this for 20 years! Please book Pinch and Coil for 5 people on 23 October"
      state: {classes.course: "Pinch and Coil", classes.people: 5, classes.day: "2027-10-23", classes.price: null}
      asks: "classes.email"
    - user: "use sam1987@example.com"
      state: {classes.email: "sam1987@example.com", classes.people: 5}
      confirming: "classes.book"

- name: "correction: within one sentence and afterwards"
  now: "2027-04-05T10:00"
  turns:
    - user: "book Big Pots on thursday for 3, no wait 4 people"
      state: {classes.course: "Big Pots", classes.day: "2027-04-08", classes.people: 4}
      asks: "classes.email"
    - user: "sorry wrong class, its Raku Day we want"
      state: {classes.course: "Raku Day", classes.people: 4}
      asks: "classes.email"

- name: "negation: no rush service"
  now: "2027-03-03T11:00"
  turns:
    - user: "I need 6kg fired, earthenware not stoneware, and I dont need the rush service"
      state: {kiln.firing: "earthenware", kiln.weight: 6, kiln.rush: false}
      asks: "kiln.name"

- name: "invalid: too many people"
  now: "2027-07-05T10:00"
  turns:
    - user: "I'd like to book First Spin on 17 July"
      asks: "classes.people"
    - user: "15 of us"
      state: {classes.people: null}
      asks: "classes.people"
      events: ["invalid_value"]
    - user: "ugh ok 8 then"
      state: {classes.people: 8}
      asks: "classes.email"

- name: "question: about a match sets no filter"
  now: "2027-03-03T11:00"
  turns:
    - user: "what glazing classes are there"
      state: {classes.technique: "glazing"}
      says: ["Colour Lab", "Raku Day"]
    - user: "how much is the second one"
      state: {classes.price: null, classes.level: null}
      says: "75"

- name: "dontcare: any technique"
  now: "2027-03-03T11:00"
  turns:
    - user: "help me find a class"
      asks: "classes.technique"
    - user: "dont mind really, anything"
      state: {classes.technique: "dontcare"}
      says: "First Spin"

- name: "switch: a firing interrupts a class booking"
  now: "2027-08-03T10:00"
  turns:
    - user: "book Mug Club for 2 people on 14 aug"
      asks: "classes.email"
    - user: "oh before i forget i also need kiln space, bisque, 4kg, no rush, name is Ines Duarte"
      state: {kiln.firing: "bisque", kiln.weight: 4, kiln.rush: false, classes.course: "Mug Club"}
      confirming: "kiln.reserve"
    - user: "yes"
      state: {kiln.firing: null, classes.course: "Mug Club", classes.people: 2}
      actions: [{name: "kiln.reserve", arguments: {name: "Ines Duarte"}}]
    - user: "email for the class is ines@example.com"
      state: {classes.email: "ines@example.com"}
      confirming: "classes.book"
    - user: "yes"
      actions: [{name: "classes.book", arguments: {course: "Mug Club", day: "2027-08-14"}}]

- name: "repeat: the question is asked again"
  now: "2027-03-03T11:00"
  turns:
    - user: "can i get a stoneware firing"
      asks: "kiln.weight"
    - user: "sorry say that again?"
      state: {kiln.firing: "stoneware", kiln.weight: null}
      asks: "kiln.weight"
    - user: "12kg"
      state: {kiln.weight: 12}
      asks: "kiln.rush"

- name: "confirmation: a no books nothing"
  now: "2027-11-08T10:00"
  turns:
    - user: "Book Colour Lab, 20 November, 2 people, mo@example.com"
      confirming: "classes.book"
    - user: "no, it should be the 27th of november"
      state: {classes.day: "2027-11-27", classes.people: 2}
      confirming: "classes.book"
    - user: "correct"
      actions: [{name: "classes.book", arguments: {day: "2027-11-27"}}]

- name: "cancel: at the confirmation"
  now: "2027-03-03T11:00"
  turns:
    - user: "reserve an earthenware firing, 2 kg, with rush, for Pat Lowe"
      state: {kiln.rush: true}
      confirming: "kiln.reserve"
    - user: "hmm no scrap the whole thing"
      state: {kiln.firing: null, kiln.weight: null, kiln.name: null}
      confirming: null
      events: ["cancel"]
