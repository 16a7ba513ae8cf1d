- name: "happy: a pickup, question by question"
  now: "2027-04-15T16:00"
  turns:
    - user: "hey can I put in a bagel order for pickup"
      asks: bagels.bagel
    - user: "sesame"
      state: {bagels.bagel: "Sesame"}
      asks: bagels.quantity
    - user: "a dozen"
      state: {bagels.quantity: 12}
      asks: bagels.day
    - user: "sunday"
      state: {bagels.day: "2027-04-18"}
      asks: bagels.time
    - user: "9"
      state: {bagels.time: "09:00", bagels.quantity: 12}
      asks: bagels.name
    - user: "Marty Feldstein"
      state: {bagels.name: "Marty Feldstein"}
      confirming: bagels.order
    - user: "you got it"
      actions: [{name: bagels.order, arguments: {bagel: "Sesame", quantity: 12, day: "2027-04-18", time: "09:00", name: "Marty Feldstein"}}]
      says: reference

- name: "happy: a pickup in one message"
  now: "2027-05-06T19:10"
  turns:
    - user: "Half a dozen everything bagels, sliced, with a tub of cream cheese. I'll pick up tomorrow at 7:45am. Name is Yolanda Reyes."
      state: {bagels.bagel: "Everything", bagels.quantity: 6, bagels.sliced: true, bagels.spreads: ["cream cheese"], bagels.day: "2027-05-07", bagels.time: "07:45", bagels.name: "Yolanda Reyes"}
      confirming: bagels.order
    - user: "Looks good"
      actions: [{name: bagels.order, arguments: {bagel: "Everything", quantity: 6, day: "2027-05-07", time: "07:45", name: "Yolanda Reyes", spreads: ["cream cheese"], sliced: true}}]

- name: "happy: browse, then order the first"
  now: "2027-06-09T08:20"
  turns:
    - user: "which of your sweet bagels are vegan"
      state: {bagels.kind: "sweet", bagels.vegan: true}
      actions: [{name: bagels.browse}]
      says: [Cinnamon Raisin, Blueberry]
      never_says: French Toast
    - user: "gimme 4 of the first one"
      state: {bagels.bagel: "Cinnamon Raisin", bagels.quantity: 4}
      asks: bagels.day
    - user: "today around noon"
      state: {bagels.day: "2027-06-09", bagels.time: "12:00"}
      asks: bagels.name
    - user: "Dev"
      state: {bagels.name: "Dev"}
      confirming: bagels.order
    - user: "yessir"
      actions: [{name: bagels.order, arguments: {bagel: "Cinnamon Raisin", quantity: 4, day: "2027-06-09", time: "12:00", name: "Dev"}}]

- name: "happy: typos and a number in the bagel's name"
  now: "2027-09-29T22:15"
  turns:
    - user: "need sum seven grain bagles w schmear n jelly"
      state: {bagels.bagel: "Seven Grain", bagels.spreads: ["cream cheese", "jam"], bagels.quantity: null}
      asks: bagels.quantity
    - user: "10"
      state: {bagels.quantity: 10}
      asks: bagels.day
    - user: "fri 630am"
      state: {bagels.day: "2027-10-01", bagels.time: "06:30"}
      asks: bagels.name
    - user: "its for tasha wojcik"
      state: {bagels.name: "Tasha Wojcik"}
      confirming: bagels.order
    - user: "yea"
      actions: [{name: bagels.order, arguments: {bagel: "Seven Grain", quantity: 10, day: "2027-10-01", time: "06:30", name: "Tasha Wojcik", spreads: ["cream cheese", "jam"]}}]

- name: "happy: a price limit and an American date"
  now: "2027-05-03T11:30"
  turns:
    - user: "Any savory bagels for $2 or less?"
      state: {bagels.kind: "savory", bagels.price: {"<=": 2}}
      actions: [{name: bagels.browse}]
      says: Onion
      never_says: Asiago
    - user: "OK, I'll order two dozen of those for 5/8"
      state: {bagels.bagel: "Onion", bagels.quantity: 24, bagels.day: "2027-05-08"}
      asks: bagels.time
    - user: "ten thirty"
      state: {bagels.time: "10:30"}
      asks: bagels.name
    - user: "Coach Delgado"
      state: {bagels.name: "Coach Delgado"}
      confirming: bagels.order
    - user: "Yes"
      actions: [{name: bagels.order, arguments: {bagel: "Onion", quantity: 24, day: "2027-05-08", time: "10:30", name: "Coach Delgado"}}]

- name: "happy: a platter, question by question"
  now: "2027-04-19T09:15"
  turns:
    - user: "Hi, I need to get a platter delivered to our office"
      asks: catering.platter
    - user: "the deli one"
      state: {catering.platter: "deli"}
      asks: catering.people
    - user: "about 20"
      state: {catering.people: 20}
      asks: catering.day
    - user: "Thursday"
      state: {catering.day: "2027-04-22"}
      asks: catering.time
    - user: "12:15"
      state: {catering.time: "12:15"}
      asks: catering.address
    - user: "410 Canal Street"
      state: {catering.address: "410 Canal Street"}
      confirming: catering.book
    - user: "Confirmed, thanks"
      actions: [{name: catering.book, arguments: {platter: "deli", people: 20, day: "2027-04-22", time: "12:15", address: "410 Canal Street"}}]
      says: reference

- name: "happy: a platter in one message"
  now: "2027-10-12T14:00"
  turns:
    - user: "Smoked salmon platter for 35 on October 20 at 8:30am, plus coffee and OJ, delivered to 88 Hudson Avenue"
      state: {catering.platter: "lox", catering.people: 35, catering.day: "2027-10-20", catering.time: "08:30", catering.drinks: ["coffee", "orange juice"], catering.address: "88 Hudson Avenue"}
      confirming: catering.book
    - user: "sounds great"
      actions: [{name: catering.book, arguments: {platter: "lox", people: 35, day: "2027-10-20", time: "08:30", address: "88 Hudson Avenue", drinks: ["coffee", "orange juice"]}}]

- name: "happy: a chatty office manager with other numbers"
  now: "2027-06-14T10:05"
  turns:
    - user: "So our CFO is retiring after 31 years (!!) and I got put in charge of food. I'm thinking your breakfast platter, there'll be 16 of us"
      state: {catering.platter: "breakfast", catering.people: 16}
      asks: catering.day
    - user: "It's this Friday. Speeches start at 10 so please have it here by 9:30 sharp"
      state: {catering.day: "2027-06-18", catering.time: "09:30"}
      asks: catering.address
    - user: "We're at 25 Garden Place"
      state: {catering.address: "25 Garden Place", catering.platter: "breakfast", catering.people: 16}
      confirming: catering.book
    - user: "Awesome, let's do it"
      actions: [{name: catering.book, arguments: {platter: "breakfast", people: 16, day: "2027-06-18", time: "09:30", address: "25 Garden Place"}}]

- name: "correction: the flavor, then the count at the confirmation"
  now: "2027-04-15T16:00"
  turns:
    - user: "8 poppy seed for saturday 8am"
      state: {bagels.bagel: "Poppy Seed", bagels.quantity: 8, bagels.day: "2027-04-17", bagels.time: "08:00"}
      asks: bagels.name
    - user: "wait my kid hates poppy, switch to pumpernickel"
      state: {bagels.bagel: "Pumpernickel", bagels.quantity: 8, bagels.name: null}
      asks: bagels.name
    - user: "Hollis Nakamura"
      state: {bagels.name: "Hollis Nakamura"}
      confirming: bagels.order
    - user: "yes except I need 14 bagels"
      state: {bagels.quantity: 14, bagels.time: "08:00"}
      confirming: bagels.order
    - user: "thats the one"
      actions: [{name: bagels.order, arguments: {bagel: "Pumpernickel", quantity: 14, day: "2027-04-17", time: "08:00", name: "Hollis Nakamura"}}]

- name: "correction: the meeting moves and grows"
  now: "2027-09-13T15:45"
  turns:
    - user: "veggie platter for 12, wednesday 11am, 300 Fulton Street"
      state: {catering.platter: "garden", catering.people: 12, catering.day: "2027-09-15", catering.time: "11:00", catering.address: "300 Fulton Street"}
      confirming: catering.book
    - user: "ugh they just moved the meeting to thursday at 1"
      state: {catering.day: "2027-09-16", catering.time: "13:00", catering.people: 12}
      confirming: catering.book
    - user: "and 3 more people are coming"
      state: {catering.people: 15, catering.time: "13:00"}
      confirming: catering.book
    - user: "ok final answer, yes"
      actions: [{name: catering.book, arguments: {platter: "garden", people: 15, day: "2027-09-16", time: "13:00", address: "300 Fulton Street"}}]

- name: "list: spreads refused, added and swapped"
  now: "2027-05-06T19:10"
  turns:
    - user: "6 plain with butter and whitefish on the side, no cream cheese"
      state: {bagels.bagel: "Plain", bagels.quantity: 6, bagels.spreads: ["butter", "whitefish"]}
      asks: bagels.day
    - user: "throw in a honey too"
      state: {bagels.spreads: ["butter", "whitefish", "honey"], bagels.day: null}
      asks: bagels.day
    - user: "hummus instead of the whitefish. and don't slice them"
      state: {bagels.spreads: ["butter", "honey", "hummus"], bagels.sliced: false}
      asks: bagels.day

- name: "question: plates and billing while ordering a platter"
  now: "2027-10-12T14:00"
  turns:
    - user: "I'd like a lox platter for 25 people on Monday"
      state: {catering.platter: "lox", catering.people: 25, catering.day: "2027-10-18"}
      asks: catering.time
    - user: "do we have to supply our own plates?"
      state: {catering.time: null}
      asks: catering.time
      events: [faq]
      says: compostable
    - user: "8am works. Is your stuff kosher btw"
      state: {catering.time: "08:00"}
      asks: catering.address
      events: [faq]
      says: not certified
    - user: "17 Beekman Street"
      state: {catering.address: "17 Beekman Street"}
      confirming: catering.book
    - user: "can you bill the company instead of my card?"
      confirming: catering.book
      events: [faq]
      says: 30 days
    - user: "then yes, place it"
      actions: [{name: catering.book, arguments: {platter: "lox", people: 25, day: "2027-10-18", time: "08:00", address: "17 Beekman Street"}}]

- name: "question: calories and price set no filter"
  now: "2027-06-09T08:20"
  turns:
    - user: "what classic bagels you got"
      state: {bagels.kind: "classic"}
      actions: [{name: bagels.browse}]
      says: [Plain, Pumpernickel]
    - user: "how many calories in the pumpernickel"
      state: {bagels.quantity: null}
      says: "260"
    - user: "how much is the egg one"
      state: {bagels.price: null}
      says: "1.85"

- name: "dontcare: any platter"
  now: "2027-04-19T09:15"
  turns:
    - user: "need catering for 30 people on the 27th"
      state: {catering.people: 30, catering.day: "2027-04-27"}
      asks: catering.platter
    - user: "any of them is fine, they'll eat whatever"
      state: {catering.platter: "dontcare"}
      asks: catering.time
    - user: "11:45"
      state: {catering.time: "11:45", catering.people: 30}
      asks: catering.address

- name: "cancel: a dropped order, then a fresh one"
  now: "2027-05-03T11:30"
  turns:
    - user: "18 asiago with butter for wednesday"
      state: {bagels.bagel: "Asiago", bagels.quantity: 18, bagels.spreads: ["butter"], bagels.day: "2027-05-05"}
      asks: bagels.time
    - user: "you know what, scratch the whole order, brunch is off"
      state: {bagels.bagel: null, bagels.quantity: null, bagels.day: null}
      events: [cancel]
    - user: "eh I still want a couple for myself. 2 blueberry"
      state: {bagels.bagel: "Blueberry", bagels.quantity: 2, bagels.spreads: null, bagels.day: null}
      asks: bagels.day

- name: "invalid: too few for a platter, and too late in the day"
  now: "2027-09-13T15:45"
  turns:
    - user: "deli platter on friday please"
      state: {catering.platter: "deli", catering.day: "2027-09-17"}
      asks: catering.people
    - user: "4"
      state: {catering.people: null}
      asks: catering.people
      events: [invalid_value]
    - user: "ok we'll have leftovers, 8 people"
      state: {catering.people: 8}
      asks: catering.time
    - user: "5pm"
      state: {catering.time: null, catering.people: 8}
      asks: catering.time
      events: [invalid_value]
    - user: "1:30pm then"
      state: {catering.time: "13:30"}
      asks: catering.address
    - user: "62 Varick Street"
      state: {catering.address: "62 Varick Street"}
      confirming: catering.book
    - user: "yup"
      actions: [{name: catering.book, arguments: {platter: "deli", people: 8, day: "2027-09-17", time: "13:30", address: "62 Varick Street"}}]

- name: "smalltalk: an interruption is not the name on the bag"
  now: "2027-06-14T06:50"
  turns:
    - user: "3 french toast bagels today at 8:15"
      state: {bagels.bagel: "French Toast", bagels.quantity: 3, bagels.day: "2027-06-14", bagels.time: "08:15"}
      asks: bagels.name
    - user: "hold on, getting on the subway"
      state: {bagels.name: null, bagels.quantity: 3}
    - user: "kjjjjjjj"
      state: {bagels.name: null, bagels.time: "08:15"}
    - user: "lol pocket text. Simone Baptiste"
      state: {bagels.name: "Simone Baptiste"}
      confirming: bagels.order
    - user: "k"
      actions: [{name: bagels.order, arguments: {bagel: "French Toast", quantity: 3, day: "2027-06-14", time: "08:15", name: "Simone Baptiste"}}]

- name: "switch: bagels for home in the middle of a platter"
  now: "2027-10-04T13:00"
  turns:
    - user: "Breakfast platter for 40 on Thursday"
      state: {catering.platter: "breakfast", catering.people: 40, catering.day: "2027-10-07"}
      asks: catering.time
    - user: "Oh, separately, can I get 6 rosemary salt bagels for myself to pick up Saturday?"
      state: {bagels.bagel: "Rosemary Salt", bagels.quantity: 6, bagels.day: "2027-10-09", catering.day: "2027-10-07", catering.people: 40}
      asks: bagels.time
    - user: "I'll grab them at 10am, under Priscilla Yoon"
      state: {bagels.time: "10:00", bagels.name: "Priscilla Yoon", catering.time: null}
      confirming: bagels.order
    - user: "Yes"
      actions: [{name: bagels.order, arguments: {bagel: "Rosemary Salt", quantity: 6, day: "2027-10-09", time: "10:00", name: "Priscilla Yoon"}}]
    - user: "As for the platter, 7:30am to 150 Water Street"
      state: {catering.time: "07:30", catering.address: "150 Water Street", catering.day: "2027-10-07", catering.people: 40}
      confirming: catering.book
    - user: "Yes, thanks"
      actions: [{name: catering.book, arguments: {platter: "breakfast", people: 40, day: "2027-10-07", time: "07:30", address: "150 Water Street"}}]

- name: "several: a pickup and a platter on different days"
  now: "2027-05-10T09:00"
  turns:
    - user: "5 jalapeno cheddar to pick up tomorrow and also a deli platter for 22 delivered friday"
      state: {bagels.bagel: "Jalapeno Cheddar", bagels.quantity: 5, bagels.day: "2027-05-11", catering.platter: "deli", catering.people: 22, catering.day: "2027-05-14"}
      confirming: null

- name: "scope: baseball, freezing, then a complaint"
  now: "2027-06-09T08:20"
  turns:
    - user: "who won the mets game last night"
      events: [out_of_scope]
    - user: "lol ok. do your bagels freeze alright"
      state: {bagels.quantity: null}
      events: [faq]
      says: three months
    - user: "also you double charged me last week and I need to talk to somebody who works there"
      events: [handoff]
