description: Desks and visitor passes at Hive Mind co-working
domains:
  desk:
    aliases: [workspace, hot_desks]
    description: a desk to work at
    key: site
    slots:
      site: {type: enum, aliases: [building], values: [Canal Works, Printhouse Yard, Station Loft, Corn Exchange, Maple Studios], nouns: [building, site], ask: ["Which building?"], parts: ["at {site}", "{site} branch", "over in {site}", "{site}"]}
      area: {type: enum, aliases: [district], values: [centre, docks, north side, university quarter], synonyms: {centre: [downtown]}, unknown: [airport], nouns: [area], ask: ["Which part of town?"], parts: ["near the {area}", "{area} way", "away from the {area!}", "{area=ANY:anywhere in town}"], questions: ["whereabouts is (it|{site})"]}
      price: {type: number, aliases: [day_rate], minimum: 10, maximum: 55, nouns: [day rate], ask: ["Most per day?"], parts: ["{price<=} a day max", "day rate below {price<=}", "expenses cover up to £{price<=}", "under £{price<=}pd"], questions: ["day rate (there|at {site})?"]}
      desks: {type: integer, aliases: [seats], minimum: 1, maximum: 12, nouns: [number of desks], ask: ["How many desks?"], parts: ["{desks} desks", "team of {desks}", "{desks=1:only me}", "{desks=2:me plus my cofounder}"]}
      first_day: {type: date, aliases: [from_date], nouns: [first day], ask: ["From which day?"], parts: ["from {first_day}", "starting {first_day}", "in as of {first_day}", "day one is {first_day}"]}
      last_day: {type: date, aliases: [to_date], nouns: [last day], ask: ["Until which day?"], parts: ["thru {last_day}", "until {last_day}", "wrapping up {last_day}", "last day {last_day}"]}
      gear: {type: list, aliases: [equipment], values: [monitor, docking station, locker, keyboard, standing riser], synonyms: {monitor: [second screen]}, unknown: [3D printer], nouns: [equipment], ask: ["Any equipment?"], parts: ["w/ {gear}", "{gear} needed", "no {gear!}", "set up with {gear}"]}
    info: {wifi_mbps: ["how fast is the wifi (there|at {site})"], hours: ["when does (it|{site}) close"]}
    superlatives: {wifi_mbps desc: ["fastest internet?"], price asc: ["lowest day rate"]}
    intents:
      find: {aliases: [find_site], description: find a building, action: search, requires: [], optional: [area, price], open: ["where are your spaces", "list your locations"], say: ["sites {area}", "anything by the {area} under {price<=}", "I live in the {area~} but want options in the {area}", "Please advise which locations cost under £{price<=} daily.", "where you have office near {area}", "bootstrapped, {price<=}/day cap, where", "locations excl {area!}", "client's in the {area}, whats close", "2 toddlers at home, which of your places is in the {area}", "{area} {price<=} max?"]}
      book: {aliases: [book_desk], description: book desks, action: record, requires: [site, first_day, last_day], optional: [desks, gear], open: ["need a desk", "builders in, can't work at home"], say: ["{site} {first_day} to {last_day}", "{desks} desks {site} {gear}", "land {day~}, desk from {first_day} until {last_day}", "We require {desks} workstations commencing {first_day}.", "till {last_day} I need table for work, begin {first_day}", "wifi's been down since {time~}, get me into {site}", "hotdesk {first_day}-{last_day} w {gear}", "15 staff, {desks} need seats, {site}", "{site} again pls, no {gear!} this time", "ending {last_day}, {desks=1:one desk}, {site}"]}
    changes: ["project slipped, until {last_day}", "begin {first_day}, end unchanged", "hired someone, {desks} desks", "{site} is an easier commute", "also need {gear}", "bringing my own {gear!}", "new dates {first_day} to {last_day}", "finance approved up to {price<=}", "look round the {area} instead", "end {last_day} vs {last_day^}"]
    asides: ["standup's at {time~}", "we raised 200k", "deadline {day~}", "Sanjay uses {site~}", "been remote 5 years"]
  visitor:
    aliases: [guests, front_desk]
    description: a pass for a member's visitor
    slots:
      guest: {type: text, fill: person, aliases: [visitor_name], nouns: [visitor's name], ask: ["Who is visiting?"], parts: ["guest is {guest}", "{guest} is coming", "badge for {guest}", "let {guest} in"], answers: ["a candidate, {guest}"]}
      firm: {type: text, fill: company, aliases: [company], nouns: [company], ask: ["From which company?"], parts: ["from {firm}", "works at {firm}", "org {firm}", "representing {firm}"], answers: ["lanyard will say {firm}"]}
      host: {type: text, fill: person, aliases: [member], nouns: [host], ask: ["Who are they seeing?"], parts: ["to see {host}", "host {host}", "meeting {host}", "buzz {host} on arrival"], answers: ["me, {host}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "due {day}", "dropping by {day}", "{day=desk.first_day:on my first day there}", "{day=desk.last_day:on my last desk day}"]}
      time: {type: time, aliases: [eta], nouns: [arrival time], ask: ["Arriving when?"], parts: ["eta {time}", "arrives {time}", "at {time}", "expect them {time}"]}
    intents:
      register: {aliases: [add_visitor], description: register a visitor, action: record, requires: [guest, host, day, time], optional: [firm], open: ["I've someone coming in", "visitor pass pls"], say: ["visitor {guest} {day} {time}", "{guest} of {firm} is seeing {host}", "{host} here, expecting {guest} at {time}", "Please notify reception that {guest} will call on {day}.", "to me comes guest from {firm}, I am {host}", "pitch is {time~} but {guest} arrives {time}", "host {host} guest {guest}", "fyi auditor from {firm} {day}", "no desk for them, just a badge: {guest}", "{day} interview, pls let {guest} up"]}
    changes: ["they're sending {guest} instead", "I'm out, {host} will host", "their train's late, {time}", "visit moved to {day}", "company is {firm} now", "{firm=NULL:leave the company blank}", "other way round: {guest} visits {host}", "{time} rather than {time^}", "badge should say {guest}", "now {day} at {time}"]
    asides: ["biggest client we have", "it's round 2 of interviews", "contract's due {day~}", "she's driving 3 hours", "I have a call at {time~}"]
faq: ["is coffee included", "can I take calls at a desk", "do visitors need ID", "are monitors 4k", "how big are the lockers", "VAT invoices, I presume", "is access possible at {time~}", "staffed {day~}?", "dog friendly?", "how long may guests stay", "bike storage", "can unused desk days roll over"]
unrelated: ["buy a standing desk for home", "file my tax return", "find me a developer", "visitor visa application", "fix my laptop", "flat to rent from {day~}"]
