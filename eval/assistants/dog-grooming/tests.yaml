# These conversations are model-written and model-labelled, from the public interface alone.

- name: "happy: one answer at a time"
  now: "2027-03-01T10:00"
  turns:
    - user: "hiya need to get my dog booked in for a groom"
      asks: "groom.groomer"
    - user: "marnie pls"
      state: {groom.groomer: "Marnie"}
      asks: "groom.dog"
    - user: "Biscuit"
      state: {groom.dog: "Biscuit"}
      asks: "groom.day"
    - user: "thursday"
      state: {groom.day: "2027-03-04"}
      asks: "groom.time"
    - user: "10am"
      state: {groom.time: "10:00"}
      asks: "groom.phone"
    - user: "07700 900412"
      state: {groom.phone: "07700900412"}
      confirming: "groom.book"
    - user: "yep"
      state: {groom.dog: null}
      actions: [{name: "groom.book", arguments: {groomer: "Marnie", dog: "Biscuit", day: "2027-03-04", time: "10:00"}}]
      says: "reference"

- name: "happy: all in one message"
  now: "2027-04-14T09:15"
  turns:
    - user: "Could you book Luna in with Tobias on 20 April at 2.30pm, my mobile is 07700 900118"
      state: {groom.groomer: "Tobias", groom.dog: "Luna", groom.day: "2027-04-20", groom.time: "14:30", groom.phone: "07700900118"}
      confirming: "groom.book"
    - user: "Yes thank you"
      actions: [{name: "groom.book", arguments: {dog: "Luna", phone: "07700900118"}}]

- name: "happy: search, pick the second one and book"
  now: "2027-05-11T12:00"
  turns:
    - user: "who've you got thats good with nervous dogs"
      state: {groom.speciality: "nervous dogs"}
      says: ["Priya", "Wren"]
    - user: "book the second one"
      state: {groom.groomer: "Wren"}
      asks: "groom.dog"
    - user: "shes called Pickle, tomorrow 9am if poss"
      state: {groom.dog: "Pickle", groom.day: "2027-05-12", groom.time: "09:00"}
      asks: "groom.phone"
    - user: "07700900731"
      confirming: "groom.book"
    - user: "go for it"
      actions: [{name: "groom.book", arguments: {groomer: "Wren", dog: "Pickle"}}]

- name: "happy: typos"
  now: "2027-06-07T18:20"
  turns:
    - user: "can i bok a grom with calum for wensday"
      state: {groom.groomer: "Callum", groom.day: "2027-06-09"}
      asks: "groom.dog"
    - user: "his nmae is Rolo"
      state: {groom.dog: "Rolo"}
      asks: "groom.time"
    - user: "11am plz"
      state: {groom.time: "11:00"}
      asks: "groom.phone"
    - user: "its 07700-900-265"
      state: {groom.phone: "07700900265"}
      confirming: "groom.book"
    - user: "yse"
      actions: [{name: "groom.book", arguments: {groomer: "Callum", day: "2027-06-09"}}]

- name: "happy: number words"
  now: "2027-07-02T11:00"
  turns:
    - user: "looking for someone who does curly coats, fifty quid at most"
      state: {groom.speciality: "curly coats", groom.price: {"<=": 50}}
      says: "Marnie"
    - user: "ok book Marnie for the twelfth of july, quarter past three in the afternoon"
      state: {groom.groomer: "Marnie", groom.day: "2027-07-12", groom.time: "15:15"}
      asks: "groom.dog"

- name: "happy: relative dates"
  now: "2027-08-30T08:30"
  turns:
    - user: "appointment with Odette the day after tomorrow please, dog's name is Bear"
      state: {groom.groomer: "Odette", groom.day: "2027-09-01", groom.dog: "Bear"}
      asks: "groom.time"
    - user: "midday"
      state: {groom.time: "12:00"}
      asks: "groom.phone"

- name: "happy: distracting numbers"
  now: "2027-09-15T14:00"
  turns:
    - user: "Ziggy is 7 years old and 23 kilos, hasnt had a cut in 4 months. can Hamish do him on the 21st at 4pm"
      state: {groom.dog: "Ziggy", groom.groomer: "Hamish", groom.day: "2027-09-21", groom.time: "16:00", groom.price: null}
      asks: "groom.phone"
    - user: "I'm at work til 3 so use 0113 496 0822"
      state: {groom.phone: "01134960822", groom.time: "16:00"}
      confirming: "groom.book"

- name: "correction: the day changes while the time is asked"
  now: "2027-03-01T10:00"
  turns:
    - user: "book my dog Nala with Priya on wednesday"
      state: {groom.dog: "Nala", groom.day: "2027-03-03"}
      asks: "groom.time"
    - user: "ah hang on i meant friday"
      state: {groom.day: "2027-03-05", groom.groomer: "Priya"}
      asks: "groom.time"
    - user: "1pm"
      state: {groom.time: "13:00"}
      asks: "groom.phone"

- name: "negation: not that branch"
  now: "2027-03-09T10:00"
  turns:
    - user: "any groomers for double coats? not eastgate, riverside"
      state: {groom.speciality: "double coats", groom.branch: "Riverside"}
      says: "Tobias"

- name: "confirmation: yes with a change is confirmed again"
  now: "2027-10-05T10:00"
  turns:
    - user: "Book Monty with Wren, 8 October 9:30am, 07700 900550"
      state: {groom.dog: "Monty", groom.time: "09:30"}
      confirming: "groom.book"
    - user: "yeah but can we do 11am instead"
      state: {groom.time: "11:00", groom.day: "2027-10-08"}
      confirming: "groom.book"
    - user: "perfect"
      actions: [{name: "groom.book", arguments: {time: "11:00"}}]

- name: "invalid: a phone number that is too short"
  now: "2027-03-01T10:00"
  turns:
    - user: "book my dog Fig in with Marnie tomorrow at 3pm"
      asks: "groom.phone"
    - user: "my number is 0770"
      state: {groom.phone: null}
      asks: "groom.phone"
    - user: "sorry pressed send, 07700 900904"
      state: {groom.phone: "07700900904"}
      confirming: "groom.book"

- name: "cancel: halfway through"
  now: "2027-11-02T16:00"
  turns:
    - user: "want to book a groom with Tobias on saturday"
      state: {groom.groomer: "Tobias", groom.day: "2027-11-06"}
    - user: "actually forget it, my wife's already sorted it"
      state: {groom.groomer: null, groom.day: null}
      confirming: null
      events: ["cancel"]

- name: "question: an FAQ in the middle of a booking"
  now: "2027-03-01T10:00"
  turns:
    - user: "can I book with Priya please"
      asks: "groom.dog"
    - user: "oh does he need to have had his jabs"
      state: {groom.dog: null, groom.groomer: "Priya"}
      events: ["faq"]
      says: "vaccination card"
    - user: "ok good. he's called Otis"
      state: {groom.dog: "Otis"}
      asks: "groom.day"

- name: "list: extras are added and removed"
  now: "2027-04-06T10:00"
  turns:
    - user: "book Teddy with Callum friday 10am with a nail trim and teeth clean"
      state: {groom.dog: "Teddy", groom.day: "2027-04-09", groom.extras: ["nail trim", "teeth clean"]}
      asks: "groom.phone"
    - user: "chuck in a flea rinse too"
      state: {groom.extras: ["nail trim", "teeth clean", "flea rinse"]}
    - user: "leave the teeth actually"
      state: {groom.extras: ["nail trim", "flea rinse"]}
    - user: "07700 900377"
      confirming: "groom.book"
    - user: "ok"
      actions: [{name: "groom.book", arguments: {extras: ["nail trim", "flea rinse"]}}]

- name: "smalltalk: a greeting before the booking"
  now: "2027-03-01T10:00"
  turns:
    - user: "morning! hows your day going"
      state: {groom.day: null, groom.time: null}
      events: ["chitchat"]
    - user: "id like to book a groom with Odette"
      state: {groom.groomer: "Odette"}
      asks: "groom.dog"

- name: "scope: car insurance"
  now: "2027-03-01T10:00"
  turns:
    - user: "can you get me a quote for my car insurance, it runs out friday"
      state: {groom.day: null}
      events: ["out_of_scope"]
