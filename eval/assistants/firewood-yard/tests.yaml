- name: "happy: an order, one detail at a time"
  now: "2027-10-06T09:40"
  turns:
    - user: "shed's nearly empty, need some logs dropping off"
      asks: logs.load
    - user: "the cottage bag, just the one"
      state: {logs.load: Cottage Bag, logs.quantity: 1}
      asks: logs.day
    - user: "monday would be grand"
      state: {logs.day: "2027-10-11"}
      asks: logs.address
    - user: "14 Dipton Mill Road"
      state: {logs.address: 14 Dipton Mill Road, logs.quantity: 1}
      asks: logs.phone
    - user: "01632 960482"
      state: {logs.phone: "01632960482"}
      confirming: logs.order
    - user: "aye thats right"
      actions: [{name: logs.order, arguments: {load: Cottage Bag, quantity: 1, day: "2027-10-11", address: 14 Dipton Mill Road, phone: "01632960482"}}]
      says: reference

- name: "happy: a whole order with a time and stacking"
  now: "2027-10-06T19:20"
  turns:
    - user: "Evening. Two Yeoman Crates to 7 Priory Gardens on 15 October at 9am please, and we'd like them stacked. Driver can ring 07700 900336."
      state: {logs.load: Yeoman Crate, logs.quantity: 2, logs.address: 7 Priory Gardens, logs.day: "2027-10-15", logs.time: "09:00", logs.stacking: true, logs.phone: "07700900336"}
      confirming: logs.order
    - user: "Yes, put that through."
      actions: [{name: logs.order, arguments: {load: Yeoman Crate, quantity: 2, day: "2027-10-15", time: "09:00", stacking: true, address: 7 Priory Gardens}}]

- name: "happy: browse, then order the only match"
  now: "2027-10-28T12:15"
  turns:
    - user: "do you do kiln dried ash"
      state: {logs.wood: ash, logs.drying: kiln-dried}
      actions: [{name: logs.browse}]
      says: Hearth Crate
      never_says: Cottage Bag
    - user: "ill have 3 of those"
      state: {logs.load: Hearth Crate, logs.quantity: 3}
      asks: logs.day
    - user: "the 2nd"
      state: {logs.day: "2027-11-02", logs.quantity: 3}
      asks: logs.address
    - user: "were at 22 Fellside Terrace, phone 07700900914"
      state: {logs.address: 22 Fellside Terrace, logs.phone: "07700900914"}
      confirming: logs.order
    - user: "champion"
      actions: [{name: logs.order, arguments: {load: Hearth Crate, quantity: 3, day: "2027-11-02", address: 22 Fellside Terrace}}]

- name: "happy: browsing with a price ceiling"
  now: "2028-01-17T10:30"
  turns:
    - user: "What sorts of firewood have you got in at the moment?"
      asks: logs.wood
    - user: "Oak, but I can't go over £200"
      state: {logs.wood: oak, logs.price: {"<=": 200}}
      actions: [{name: logs.browse}]
      says: [Yeoman Crate, Patience Pile]
      never_says: Long Winter
    - user: "I'll order one of the first one for Thursday"
      state: {logs.load: Yeoman Crate, logs.quantity: 1, logs.day: "2028-01-20"}
      asks: logs.address

- name: "happy: an address with a tree in its name"
  now: "2028-01-17T07:50"
  turns:
    - user: "cud i get a cuple of silver saks deliverd tomoz"
      state: {logs.load: Silver Sack, logs.quantity: 2, logs.day: "2028-01-18"}
      asks: logs.address
    - user: "5 oak tree close"
      state: {logs.address: 5 Oak Tree Close, logs.load: Silver Sack, logs.quantity: 2}
      asks: logs.phone
    - user: "ring me on 07700900573"
      state: {logs.phone: "07700900573"}
      confirming: logs.order
    - user: "yeh thats fine"
      actions: [{name: logs.order, arguments: {load: Silver Sack, quantity: 2, day: "2028-01-18", address: 5 Oak Tree Close, phone: "07700900573"}}]

- name: "happy: last year's order is not this year's"
  now: "2027-10-06T14:00"
  turns:
    - user: "We had 4 Baker's Boxes off you last year for the pizza oven and ran out, so please send 6 this time"
      state: {logs.load: "Baker's Box", logs.quantity: 6}
      asks: logs.day
    - user: "two weeks from today"
      state: {logs.day: "2027-10-20", logs.quantity: 6}
      asks: logs.address
    - user: "31 Market Street. Kitchen phone is 01632 960077"
      state: {logs.address: 31 Market Street, logs.phone: "01632960077"}
      confirming: logs.order
    - user: "Confirmed"
      actions: [{name: logs.order, arguments: {load: "Baker's Box", quantity: 6, day: "2027-10-20", address: 31 Market Street}}]

- name: "happy: an order is cancelled once the code is found"
  now: "2027-10-28T16:05"
  turns:
    - user: "I put an order in last week and I don't need it any more, can you cancel it"
      asks: orders.code
    - user: "receipt says LG5082"
      state: {orders.code: LG5082}
      confirming: orders.cancel
    - user: "yes, sorry for the bother"
      actions: [{name: orders.cancel, arguments: {code: LG5082}}]
      says: LG5082

- name: "happy: the code and the excuse come together"
  now: "2028-01-17T08:25"
  turns:
    - user: "chimney sweep has condemned our stove!! so lg7731 needs cancelling"
      state: {orders.code: LG7731}
      confirming: orders.cancel
    - user: "afraid so yes"
      actions: [{name: orders.cancel, arguments: {code: LG7731}}]

- name: "correction: the quantity, then the house number"
  now: "2027-10-06T11:10"
  turns:
    - user: "3 hearth crates for saturday please"
      state: {logs.load: Hearth Crate, logs.quantity: 3, logs.day: "2027-10-09"}
      asks: logs.address
    - user: "thinking about it 3 wont fit in the garage, 2"
      state: {logs.quantity: 2, logs.address: null}
      asks: logs.address
    - user: "68 Causey Lane, 07700900649"
      state: {logs.address: 68 Causey Lane, logs.phone: "07700900649"}
      confirming: logs.order
    - user: "typo sorry, should be 86 Causey Lane"
      state: {logs.address: 86 Causey Lane, logs.quantity: 2}
      confirming: logs.order
    - user: "thats the one"
      actions: [{name: logs.order, arguments: {load: Hearth Crate, quantity: 2, day: "2027-10-09", address: 86 Causey Lane}}]

- name: "correction: the wrong order was nearly cancelled"
  now: "2027-10-28T10:00"
  turns:
    - user: "Cancel order LG2264 please"
      state: {orders.code: LG2264}
      confirming: orders.cancel
    - user: "No no, that's my mother's, leave hers alone. Mine is LG2291"
      state: {orders.code: LG2291}
      confirming: orders.cancel
    - user: "Yes, that one"
      actions: [{name: orders.cancel, arguments: {code: LG2291}}]

- name: "question: being out, and paying, during an order"
  now: "2027-10-28T18:40"
  turns:
    - user: "id like to order one long winter load"
      state: {logs.load: Long Winter Load, logs.quantity: 1}
      asks: logs.day
    - user: "does someone have to be in when it comes?"
      state: {logs.day: null}
      events: [faq]
      says: driveway
      asks: logs.day
    - user: "wednesday then. do you take cash"
      state: {logs.day: "2027-11-03"}
      events: [faq]
      says: cash
      asks: logs.address
    - user: "best way to keep them dry over winter?"
      state: {logs.address: null}
      events: [faq]
      says: pallet

- name: "switch: an earlier order is cancelled during a new one"
  now: "2028-01-17T13:30"
  turns:
    - user: "Can I get 2 Cottage Bags on Friday"
      state: {logs.load: Cottage Bag, logs.quantity: 2, logs.day: "2028-01-21"}
      asks: logs.address
    - user: "Oh and this replaces the order my partner made, so cancel that one first - LG9046"
      state: {orders.code: LG9046, logs.load: Cottage Bag}
      confirming: orders.cancel
    - user: "Yes get rid of it"
      actions: [{name: orders.cancel, arguments: {code: LG9046}}]
      state: {logs.load: Cottage Bag, logs.quantity: 2}
    - user: "The new lot goes to 9 Shaws Park, number's 07700900725"
      state: {logs.address: 9 Shaws Park, logs.phone: "07700900725", logs.day: "2028-01-21"}
      confirming: logs.order
    - user: "Yep, all good"
      actions: [{name: logs.order, arguments: {load: Cottage Bag, quantity: 2, day: "2028-01-21", address: 9 Shaws Park}}]

- name: "list: add-ons grow, shrink and are cleared"
  now: "2027-10-06T15:50"
  turns:
    - user: "send us 4 campfire nets with kindling + matches"
      state: {logs.load: Campfire Net, logs.quantity: 4, logs.add_ons: [kindling, matches]}
      asks: logs.day
    - user: "friday. better add a tarp too"
      state: {logs.day: "2027-10-08", logs.add_ons: [kindling, matches, tarpaulin]}
      asks: logs.address
    - user: "swap the matches for firelighters"
      state: {logs.add_ons: [kindling, firelighters, tarpaulin], logs.address: null}
    - user: "turns out the scouts have all that already. no add ons, just the logs"
      state: {logs.add_ons: null, logs.load: Campfire Net, logs.quantity: 4, logs.address: null}
      asks: logs.address

- name: "negation: no oak, no stacking and not tomorrow"
  now: "2027-10-28T09:15"
  turns:
    - user: "never again with oak, couldnt get it lit. what birch is there"
      state: {logs.wood: birch}
      actions: [{name: logs.browse}]
      says: Silver Sack
      never_says: Yeoman
    - user: "order me 1 silver sack. no need to stack it, my lad will"
      state: {logs.load: Silver Sack, logs.quantity: 1, logs.stacking: false}
      asks: logs.day
    - user: "not tomorrow, theyre digging the road up"
      state: {logs.day: null}
    - user: "should be clear by monday so do then"
      state: {logs.day: "2027-11-01"}
      asks: logs.address

- name: "invalid: more than the lorry holds, and a day that does not exist"
  now: "2027-10-28T11:45"
  turns:
    - user: "I want to order the Woodman Trailer"
      state: {logs.load: Woodman Trailer}
      asks: logs.quantity
    - user: "a dozen"
      state: {logs.quantity: null}
      events: [invalid_value]
      asks: logs.quantity
    - user: "8 will have to do then"
      state: {logs.quantity: 8}
      asks: logs.day
    - user: "November 31st"
      state: {logs.day: null, logs.quantity: 8}
      asks: logs.day
    - user: "Oops. 30th November"
      state: {logs.day: "2027-11-30"}
      asks: logs.address

- name: "invalid: a code with a digit missing"
  now: "2028-01-17T17:00"
  turns:
    - user: "how do i cancel a delivery ive already booked with you"
      asks: orders.code
    - user: "LG318"
      state: {orders.code: null}
      asks: orders.code
    - user: "my thumb was over the end, LG3187"
      state: {orders.code: LG3187}
      confirming: orders.cancel
    - user: "will i get my money back"
      events: [faq]
      says: working days
      confirming: orders.cancel
    - user: "good, yes go on then"
      actions: [{name: orders.cancel, arguments: {code: LG3187}}]

- name: "repeat: an anxious customer gets one delivery"
  now: "2027-10-06T20:55"
  turns:
    - user: "One Patience Pile on the 19th to 3 Quarry Cottages please"
      state: {logs.load: Patience Pile, logs.quantity: 1, logs.day: "2027-10-19", logs.address: 3 Quarry Cottages}
      asks: logs.phone
    - user: "Sorry, what did you ask me?"
      state: {logs.phone: null, logs.address: 3 Quarry Cottages}
      asks: logs.phone
    - user: "01632 960903"
      confirming: logs.order
    - user: "YES"
      actions: [{name: logs.order, arguments: {load: Patience Pile, quantity: 1, day: "2027-10-19", phone: "01632960903"}}]
    - user: "I said yes, did it go through?"
      confirming: null

- name: "dontcare: any wood, and then any drying"
  now: "2028-01-17T12:00"
  turns:
    - user: "what air dried logs do you sell"
      state: {logs.drying: seasoned}
      asks: logs.wood
    - user: "makes no odds to me as long as it burns"
      state: {logs.wood: dontcare, logs.drying: seasoned}
      actions: [{name: logs.browse}]
      says: Cottage Bag
      never_says: Hearth Crate
    - user: "show me just the softwood, doesnt matter how its dried"
      state: {logs.wood: larch, logs.drying: dontcare}
      actions: [{name: logs.browse}]
      says: Woodman Trailer

- name: "cancel: dropping an unfinished order needs no code"
  now: "2027-10-06T13:05"
  turns:
    - user: "2 yeoman crates for tuesday"
      state: {logs.load: Yeoman Crate, logs.quantity: 2, logs.day: "2027-10-12"}
      asks: logs.address
    - user: "actually dont bother, next door just offered me a whole tree for nothing"
      events: [cancel]
      state: {logs.load: null, logs.quantity: null, logs.address: null}
      asks: null
      confirming: null
    - user: "cheers anyway"
      state: {logs.address: null}
      confirming: null

- name: "scope: a boiler repair, then a complaint for a person"
  now: "2028-01-17T09:10"
  turns:
    - user: "can you send someone to fix my gas boiler on wednesday"
      events: [out_of_scope]
      state: {logs.day: null}
      confirming: null
    - user: "no worries. do you charge for delivery out to Corbridge"
      events: [faq]
      says: 15 miles
      state: {logs.address: null}
    - user: "also your lorry clipped my gatepost last time and i want a word with a real person about it"
      events: [handoff]
