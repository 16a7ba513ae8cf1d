- name: "happy: a loan, question by question"
  now: "2027-09-06T09:50"
  turns:
    - user: "hiya could we borrow one of the toys"
      asks: loan.toy
    - user: "the marble run"
      state: {loan.toy: "Marble Run"}
      asks: loan.day
    - user: "wednesday"
      state: {loan.day: "2027-09-08"}
      asks: loan.weeks
    - user: "three"
      state: {loan.weeks: 3}
      asks: loan.card
    - user: "P4082"
      state: {loan.card: "P4082"}
      confirming: loan.borrow
    - user: "yes lovely"
      actions: [{name: loan.borrow, arguments: {toy: "Marble Run", day: "2027-09-08", weeks: 3, card: "P4082"}}]
      says: reference

- name: "happy: a loan in one message"
  now: "2027-06-21T12:00"
  turns:
    - user: "Please could you reserve the Water Table for 4 weeks, collecting on 25 June? Our card is P1177."
      state: {loan.toy: "Water Table", loan.weeks: 4, loan.day: "2027-06-25", loan.card: "P1177"}
      confirming: loan.borrow
    - user: "That's all correct"
      actions: [{name: loan.borrow, arguments: {toy: "Water Table", day: "2027-06-25", weeks: 4, card: "P1177"}}]

- name: "happy: browse, then a fortnight's loan"
  now: "2027-04-13T14:25"
  turns:
    - user: "got any musical toys for a toddler?"
      state: {loan.category: "music", loan.stage: "toddler"}
      actions: [{name: loan.browse}]
      says: Xylophone
      never_says: Bongo
    - user: "ooh can we have that for a fortnight"
      state: {loan.toy: "Xylophone", loan.weeks: 2}
      asks: loan.day
    - user: "tomorrow"
      state: {loan.day: "2027-04-14"}
      asks: loan.card
    - user: "p2950"
      state: {loan.card: "P2950"}
      confirming: loan.borrow
    - user: "yes pls"
      actions: [{name: loan.borrow, arguments: {toy: "Xylophone", day: "2027-04-14", weeks: 2, card: "P2950"}}]

- name: "happy: a chatty grandparent with numbers that are not the weeks"
  now: "2027-10-11T10:40"
  turns:
    - user: "Good morning. My 2 grandsons are coming to stay, they're 5 and 7 and mad about pirates, so I should like to borrow the pirate ship"
      state: {loan.toy: "Pirate Ship", loan.weeks: null, loan.day: null}
      asks: loan.day
    - user: "They arrive on the 24th so I'll pop in on the 22nd to fetch it"
      state: {loan.day: "2027-10-22"}
      asks: loan.weeks
    - user: "Oh, a week will be plenty"
      state: {loan.weeks: 1, loan.day: "2027-10-22"}
      asks: loan.card
    - user: "Let me find my glasses. It says P0631"
      state: {loan.card: "P0631"}
      confirming: loan.borrow
    - user: "Yes, that's splendid"
      actions: [{name: loan.borrow, arguments: {toy: "Pirate Ship", day: "2027-10-22", weeks: 1, card: "P0631"}}]

- name: "happy: typed one-handed"
  now: "2027-04-28T05:40"
  turns:
    - user: "cn i reserve the balence bike"
      state: {loan.toy: "Balance Bike"}
      asks: loan.day
    - user: "satrday"
      state: {loan.day: "2027-05-01"}
      asks: loan.weeks
    - user: "6 wks card p7714"
      state: {loan.weeks: 6, loan.card: "P7714"}
      confirming: loan.borrow
    - user: "yess"
      actions: [{name: loan.borrow, arguments: {toy: "Balance Bike", day: "2027-05-01", weeks: 6, card: "P7714"}}]

- name: "happy: joining, question by question"
  now: "2027-09-06T09:50"
  turns:
    - user: "I'd like to become a member"
      asks: membership.plan
    - user: "family"
      state: {membership.plan: "family"}
      asks: membership.children
    - user: "2"
      state: {membership.children: 2}
      asks: membership.name
    - user: "Oksana Hrytsenko"
      state: {membership.name: "Oksana Hrytsenko"}
      asks: membership.email
    - user: "oksana.h@example.com"
      state: {membership.email: "oksana.h@example.com"}
      asks: membership.newsletter
    - user: "no thanks"
      state: {membership.newsletter: false}
      confirming: membership.join
    - user: "yes"
      actions: [{name: membership.join, arguments: {plan: "family", children: 2, name: "Oksana Hrytsenko", email: "oksana.h@example.com", newsletter: false}}]
      says: reference

- name: "happy: joining in one message"
  now: "2027-05-05T20:15"
  turns:
    - user: "Sign me up for childminder membership please, I look after five kids. Denise Achterberg, denise.a@example.org, and yes to the newsletter"
      state: {membership.plan: "childminder", membership.children: 5, membership.name: "Denise Achterberg", membership.email: "denise.a@example.org", membership.newsletter: true}
      confirming: membership.join
    - user: "yep all fine"
      actions: [{name: membership.join, arguments: {plan: "childminder", children: 5, name: "Denise Achterberg", email: "denise.a@example.org", newsletter: true}}]

- name: "happy: joining for twins, with their names as a distraction"
  now: "2027-05-05T11:00"
  turns:
    - user: "want to join on the grandparent plan, its for my twin granddaughters Isla and Posy"
      state: {membership.plan: "grandparent", membership.children: 2, membership.name: null}
      asks: membership.name
    - user: "Winston Greaves"
      state: {membership.name: "Winston Greaves"}
      asks: membership.email
    - user: "you can use wgreaves52@example.net"
      state: {membership.email: "wgreaves52@example.net"}
      asks: membership.newsletter
    - user: "go on then"
      state: {membership.newsletter: true}
      confirming: membership.join
    - user: "ok"
      actions: [{name: membership.join, arguments: {plan: "grandparent", children: 2, name: "Winston Greaves", email: "wgreaves52@example.net", newsletter: true}}]

- name: "correction: another toy, then a shorter loan"
  now: "2027-06-21T12:00"
  turns:
    - user: "reserve the play kitchen from thursday for 5 weeks"
      state: {loan.toy: "Play Kitchen", loan.day: "2027-06-24", loan.weeks: 5}
      asks: loan.card
    - user: "hmm that wont fit in the car. magnetic tiles instead"
      state: {loan.toy: "Magnetic Tiles", loan.weeks: 5, loan.card: null}
      asks: loan.card
    - user: "and 3 weeks not 5"
      state: {loan.weeks: 3, loan.day: "2027-06-24", loan.card: null}
      asks: loan.card
    - user: "P5526"
      state: {loan.card: "P5526"}
      confirming: loan.borrow
    - user: "yes thats it"
      actions: [{name: loan.borrow, arguments: {toy: "Magnetic Tiles", day: "2027-06-24", weeks: 3, card: "P5526"}}]

- name: "confirmation: the email and the newsletter are changed"
  now: "2027-09-14T13:30"
  turns:
    - user: "join please: concession, 1 child, Shona Mbeki, shona@example.com, happy to get the newsletter"
      state: {membership.plan: "concession", membership.children: 1, membership.name: "Shona Mbeki", membership.email: "shona@example.com", membership.newsletter: true}
      confirming: membership.join
    - user: "oops thats my old email, use smbeki@example.org"
      state: {membership.email: "smbeki@example.org", membership.name: "Shona Mbeki"}
      confirming: membership.join
    - user: "yes but on second thoughts skip the newsletter"
      state: {membership.newsletter: false}
      confirming: membership.join
    - user: "thats right"
      actions: [{name: membership.join, arguments: {plan: "concession", children: 1, name: "Shona Mbeki", email: "smbeki@example.org", newsletter: false}}]

- name: "question: worries in the middle of a loan"
  now: "2027-04-13T14:25"
  turns:
    - user: "can I borrow the stacking cups"
      state: {loan.toy: "Stacking Cups"}
      asks: loan.day
    - user: "she chews everything, do they get washed between families?"
      state: {loan.day: null}
      asks: loan.day
      events: [faq]
      says: steamed
    - user: "phew. friday then. what happens if we lose one of the pieces"
      state: {loan.day: "2027-04-16"}
      asks: loan.weeks
      events: [faq]
      says: 50p
    - user: "2"
      state: {loan.weeks: 2}
      asks: loan.card
    - user: "is there a fine if we're late returning it"
      state: {loan.card: null, loan.weeks: 2}
      asks: loan.card
      events: [faq]
      says: "1.25"

- name: "question: the pieces in a match"
  now: "2027-10-11T10:40"
  turns:
    - user: "what puzzles do you have for school age kids"
      state: {loan.category: "puzzles", loan.stage: "school age"}
      actions: [{name: loan.browse}]
      says: World Map
      never_says: Shape Sorter
    - user: "how many pieces is it?"
      state: {loan.weeks: null}
      says: "150"

- name: "dontcare: any age group"
  now: "2027-06-02T09:35"
  turns:
    - user: "show me outdoor toys for preschool"
      state: {loan.category: "outdoor", loan.stage: "preschool"}
      actions: [{name: loan.browse}]
      says: Balance Bike
      never_says: Pogo
    - user: "any age group is fine really, ive got one of each"
      state: {loan.stage: "dontcare", loan.category: "outdoor"}
      actions: [{name: loan.browse}]
      says: [Water Table, Pogo Stick]
    - user: "which are £2 a week or less"
      state: {loan.fee: {"<=": 2}, loan.weeks: null}
      actions: [{name: loan.browse}]
      says: Pogo Stick
      never_says: Balance Bike

- name: "cancel: giving up is not a name"
  now: "2027-09-14T13:30"
  turns:
    - user: "id like a family membership for 3 kids"
      state: {membership.plan: "family", membership.children: 3}
      asks: membership.name
    - user: "actually dont bother, my partner says we already joined"
      state: {membership.plan: null, membership.children: null, membership.name: null}
      events: [cancel]
    - user: "can i borrow the bongo drums then"
      state: {loan.toy: "Bongo Drums", membership.plan: null}
      asks: loan.day

- name: "invalid: too long a loan and a short card number"
  now: "2027-06-02T09:35"
  turns:
    - user: "borrow the pogo stick from 8 june"
      state: {loan.toy: "Pogo Stick", loan.day: "2027-06-08"}
      asks: loan.weeks
    - user: "10 weeks"
      state: {loan.weeks: null}
      asks: loan.weeks
      events: [invalid_value]
    - user: "oh. 6 then"
      state: {loan.weeks: 6}
      asks: loan.card
    - user: "P39 something, the rest has rubbed off"
      state: {loan.card: null, loan.weeks: 6}
      asks: loan.card
    - user: "its in my emails, P3948"
      state: {loan.card: "P3948"}
      confirming: loan.borrow
    - user: "yes"
      actions: [{name: loan.borrow, arguments: {toy: "Pogo Stick", day: "2027-06-08", weeks: 6, card: "P3948"}}]

- name: "ambiguous: two jigsaws"
  now: "2027-09-06T09:50"
  turns:
    - user: "can i reserve the jigsaw for 2 weeks"
      state: {loan.toy: null, loan.weeks: 2}
    - user: "the dino one"
      state: {loan.toy: "Dinosaur Jigsaw", loan.weeks: 2}
      asks: loan.day

- name: "repeat: a second toy after the first"
  now: "2027-05-17T15:10"
  turns:
    - user: "wooden railway please, pick up thursday, 3 weeks, card P6203"
      state: {loan.toy: "Wooden Railway", loan.day: "2027-05-20", loan.weeks: 3, loan.card: "P6203"}
      confirming: loan.borrow
    - user: "yes"
      actions: [{name: loan.borrow, arguments: {toy: "Wooden Railway", day: "2027-05-20", weeks: 3, card: "P6203"}}]
    - user: "thank you!"
      confirming: null
    - user: "could we also get the shape sorter, 1 week from the 27th, P6203 again"
      state: {loan.toy: "Shape Sorter", loan.day: "2027-05-27", loan.weeks: 1, loan.card: "P6203"}
      confirming: loan.borrow
    - user: "yes please"
      actions: [{name: loan.borrow, arguments: {toy: "Shape Sorter", day: "2027-05-27", weeks: 1, card: "P6203"}}]

- name: "switch: joining in the middle of a loan"
  now: "2027-10-04T11:20"
  turns:
    - user: "I'd like to borrow the wooden farm for two weeks from Friday"
      state: {loan.toy: "Wooden Farm", loan.weeks: 2, loan.day: "2027-10-08"}
      asks: loan.card
    - user: "I haven't got a card yet, can I join first? Family membership"
      state: {membership.plan: "family", loan.toy: "Wooden Farm", loan.card: null}
      asks: membership.children
    - user: "one. I'm Callum Voysey, cvoysey@example.com"
      state: {membership.children: 1, membership.name: "Callum Voysey", membership.email: "cvoysey@example.com", loan.weeks: 2}
      asks: membership.newsletter
    - user: "yes why not"
      state: {membership.newsletter: true}
      confirming: membership.join
    - user: "confirmed"
      actions: [{name: membership.join, arguments: {plan: "family", children: 1, name: "Callum Voysey", email: "cvoysey@example.com", newsletter: true}}]
      state: {loan.toy: "Wooden Farm", loan.weeks: 2, loan.day: "2027-10-08"}
    - user: "the lady at the desk has just handed me card P8810"
      state: {loan.card: "P8810"}
      confirming: loan.borrow
    - user: "yes"
      actions: [{name: loan.borrow, arguments: {toy: "Wooden Farm", day: "2027-10-08", weeks: 2, card: "P8810"}}]

- name: "several: joining and borrowing at once"
  now: "2027-05-17T15:10"
  turns:
    - user: "hi i want to join as a childminder with 4 children and reserve the rain maker for 2 weeks"
      state: {membership.plan: "childminder", membership.children: 4, loan.toy: "Rain Maker", loan.weeks: 2}
      confirming: null

- name: "scope: a donation, a babysitter, then a volunteer"
  now: "2027-04-13T14:25"
  turns:
    - user: "we're having a clear out, do you accept old toys?"
      state: {loan.toy: null}
      events: [faq]
      says: soft toys
    - user: "also can you find me a babysitter for saturday night"
      state: {loan.day: null}
      events: [out_of_scope]
    - user: "is there a human i can chat to instead"
      events: [handoff]
