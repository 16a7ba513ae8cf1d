description: Pebble Mobile, a phone network
domains:
  plans:
    aliases: [sim_deals, contracts]
    description: SIM plans
    key: plan
    slots:
      plan: {type: enum, aliases: [bundle], values: [Pebble Lite, Big Talker, Stream Max, Family Share, Globetrotter, Student Flex], nouns: [plan], ask: ["Which plan?"], parts: ["{plan}", "the {plan} one", "I'm sold on {plan}", "gimme {plan}"]}
      data: {type: integer, aliases: [gigabytes], minimum: 1, maximum: 150, nouns: [data allowance], ask: ["How much data?"], parts: ["{data} (GB|gigs)", "{data>=} GB or more", "at least {data>=} gig", "{data=ANY:data's unimportant}"], questions: ["how many gigs on {plan}"]}
      price: {type: number, aliases: [monthly_cost], minimum: 5, maximum: 55, nouns: [monthly price], ask: ["Monthly budget?"], parts: ["below £{price<=}", "{price<=} a month tops", "{price=ANY:work pays so any price}", "{price<=} pounds is my ceiling"], questions: ["what's that per month"]}
      months: {type: integer, aliases: [term], minimum: 1, maximum: 24, nouns: [contract length], ask: ["How long a contract?"], parts: ["{months} months", "{months=1:rolling monthly}", "{months=12:a year's contract}", "{months<=} months or shorter"], questions: ["minimum term?"]}
      esim: {type: boolean, nouns: [eSIM], ask: ["Would you like an eSIM?"], parts: ["{esim=yes:as an eSIM}", "{esim=no:physical SIM}", "{esim=no:my phone can't do esim}", "{esim=yes:the downloadable kind}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["contract to {email}", "mail {email}", "I'm at {email}", "use {email}"]}
    info:
      minutes: ["how many minutes come with it", "are calls unlimited on {plan}"]
    superlatives: {data desc: ["most data?"], price asc: ["what's the cheapest of them"]}
    intents:
      find: {aliases: [browse_plans], description: find a plan, action: search, requires: [data], optional: [price, months], open: ["what sim deals have you got", "shopping for a plan"], say: ["{data} gb under £{price<=}", "my 14 year old burns through data, {data>=} gigs minimum", "I seldom use the telephone. Have you anything for less than £{price<=}?", "{months} months {data} GB max {price<=}", "I stay in UK short, need contract {months} month", "{price=ANY:cost whatever}, I need {data>=}+ GB", "on {data~} gigs now, want {data}", "sim only {months=1:month to month}", "paying 38 elsewhere, beat it with {data} GB", "between £{price>=} and £{price<=}, what plans"]}
      join: {aliases: [order_sim], description: take out a plan, action: record, requires: [plan, email], optional: [esim], open: ["I want to join", "order a SIM"], say: ["{plan} {esim=yes:esim} {email}", "sign me up to {plan}", "I should like to subscribe to {plan}. You may write to {email}.", "send {esim=no:a plastic sim}, {plan}", "i buy {plan} please", "{email} new customer", "leaving my old lot on {day~}, start me on {plan}", "not {plan!}, order {plan}", "lets do {plan}, {esim=no:no esim tho}", "Priya's on {plan} and I'll have it too"]}
    changes: ["stretch to £{price<=}", "{data} gigs would do", "{months=ANY:any term then}", "{esim=no:post me a real SIM instead}", "email should be {email}", "{plan}, not {plan^}", "{price=NULL:remove the budget}", "more like {data>=} GB and up", "{months} months over {months^}", "other than {plan!}?"]
    asides: ["my phone's 6 years old", "I mostly watch cat videos", "upgrade was due {day~}", "mum rings at {time~} without fail", "I cracked the screen again"]
  line:
    aliases: [my_number, support]
    description: help with an existing number
    slots:
      mobile: {type: phone, aliases: [affected_number], description: the Pebble number concerned, nouns: [mobile number], ask: ["Which number is this about?"], parts: ["it's for {mobile}", "my pebble number is {mobile}", "on line {mobile}", "the SIM is {mobile}"]}
      callback: {type: phone, aliases: [contact_number], description: another number to reach you, nouns: [contact number], ask: ["Another number we can reach you on?"], parts: ["reach me on {callback}", "ring my partner on {callback}", "call back {callback}", "meanwhile try {callback}"]}
      fault: {type: text, fill: [no signal at home, calls keep dropping, texts won't send, data is really slow, voicemail is locked, SIM not recognised, can't receive calls, stuck on emergency calls only, echo on every call, no 5G], aliases: [problem], nouns: [problem], ask: ["What's going wrong?"], parts: ["problem is {fault}", "{fault}", "issue: {fault}", "basically {fault}"], answers: ["{fault} and I've rebooted twice", "same as before, {fault}"]}
      country: {type: enum, values: [Spain, Turkey, USA, India, Japan, Morocco], synonyms: {USA: [the States, America]}, unknown: [Cuba], nouns: [country], ask: ["Which country?"], parts: ["in {country}", "off to {country}", "{country=Japan:visiting Tokyo}", "{country=Spain:for Barcelona}"]}
      start: {type: date, nouns: [first day], ask: ["From which day?"], parts: ["from {start}", "I fly {start}", "switch on {start}", "landing there {start}"]}
      end: {type: date, nouns: [last day], ask: ["Until which day?"], parts: ["until {end}", "home {end}", "ending {end}", "last day {end}"]}
    intents:
      report: {aliases: [report_fault], description: report a fault, action: record, requires: [mobile, fault], optional: [callback], open: ["my service is playing up", "report a fault"], say: ["{mobile} {fault}", "3 days now, {fault}, sort it out", "I regret to report a fault: {fault}. Please contact me on {callback}.", "{mobile} is broken so call {callback}", "hello my sim have problem, {fault}", "{fault} wtf", "ring {callback}, the faulty one is {mobile}", "ever since {time~}, {fault}", "bill's paid, yet {fault}", "somethings up with {mobile}"]}
      roam: {aliases: [add_roaming], description: add a roaming pass, action: record, requires: [mobile, country, start, end], open: ["add roaming", "I want my phone to work abroad"], say: ["roaming {country} {start} to {end}", "cousin's wedding in {country}, I'll need data there", "Please enable {mobile} for use in {country}. I return on {end}.", "back {end}, away from {start}, travel pass pls", "I go {country} {start}, make phone work", "{mobile} abroad til {end}", "changing planes in {country~} but only need it in {country}", "got stung 200 last time, want a pass from {start}", "{country=USA:New York} trip, cover {mobile}", "{start} - {end} {country} {mobile}"]}
    changes: ["staying on until {end}", "it's {country} now", "start it {start}, not {start^}", "wrong line, it's {mobile}", "call me back on {callback} instead", "more accurately, {fault}", "{callback=NULL:don't ring that other number}", "new dates {start} to {end}", "{country^} fell through, {country}", "not so much {fault^} as {fault}"]
    asides: ["had this number since 2004", "I'm on the cafe's wifi", "shift starts {time~}", "my sister's with another network", "rent's due {day~}"]
faq: ["does unused data roll over", "is Spain counted as Europe", "what's an eSIM", "do you credit check", "I expect prices rise in April", "are lines open at {time~}", "is tethering allowed", "how long do faults take to fix", "whose masts do you use", "is maintenance planned {day~}", "what do 0800 calls cost", "can numbers be kept when joining"]
unrelated: ["fix my cracked screen", "travel insurance from {day~}", "reset my Instagram", "install a satellite dish", "buy my old tablet", "who called me at {time~}"]
