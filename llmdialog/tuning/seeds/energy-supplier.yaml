description: Brightwick Energy, household gas and electricity
domains:
  account:
    aliases: [billing, supply]
    description: meter readings and payments
    slots:
      number: {type: text, fill: code, aliases: [account_number], nouns: [account number], ask: ["Your account number?"], parts: ["acct {number}", "account is {number}", "customer ref {number}", "{number} is on the bill"], answers: ["top right corner? {number}", "got it here, {number}"]}
      gas: {type: integer, aliases: [gas_reading], minimum: 2000, maximum: 9999, nouns: [gas reading], ask: ["What does the gas meter say?"], parts: ["gas {gas}", "{gas} for gas", "gas dial shows {gas}", "{gas} on the gas one"]}
      electric: {type: integer, aliases: [electricity_reading], minimum: 10000, maximum: 89999, nouns: [electricity reading], ask: ["And the electricity meter?"], parts: ["(elec|leccy) {electric}", "{electric} electricity", "power meter reads {electric}", "electric's on {electric}"]}
      taken: {type: date, aliases: [read_on], nouns: [reading date], ask: ["When were they taken?"], parts: ["read on {taken}", "as of {taken}", "dated {taken}", "log it for {taken}"]}
      amount: {type: number, aliases: [monthly_payment], minimum: 30, maximum: 400, nouns: [monthly amount], ask: ["How much each month?"], parts: ["£{amount} a month", "{amount} pcm", "I can manage {amount} quid", "set at £{amount}"]}
      first: {type: date, aliases: [effective_from], nouns: [start date], ask: ["From when?"], parts: ["effective {first}", "starting {first}", "first one on {first}", "with effect from {first}"]}
    intents:
      reading: {aliases: [submit_reading], description: submit meter readings, action: record, requires: [number, electric], optional: [gas, taken], open: ["got my readings", "I want to give a meter reading"], say: ["gas {gas} elec {electric}", "crawled under the stairs and it says {electric} for electric", "Please record {electric} for electricity and {gas} for gas. Account {number}.", "you estimated {electric~} but the electric is really {electric}", "my counter of gas show {gas}", "{number} readings {taken}", "E {electric} G {gas}", "{gas} gas, {electric} the other one", "bill of 312 is nonsense, here's the true gas figure {gas}", "meter read as at {taken}: electricity {electric}"]}
      debit: {aliases: [change_direct_debit], description: change the monthly payment, action: record, requires: [number, amount], optional: [first], open: ["change my direct debit", "my monthly payment needs adjusting"], say: ["dd to £{amount}", "I'm 480 in credit so take {amount} a month", "I wish to pay £{amount} monthly. Please apply this from {first}.", "can't afford {amount~}, could do {amount}", "want pay each month {amount} pound", "{number} new payment {amount}", "from {first} alter what I pay", "winter's coming, bump me to {amount}", "payments: {amount} not {amount~}, acct {number}", "lost my job, need the debit lowering on {number}"]}
    changes: ["gas is {gas}, misread a digit", "electric should be {electric}", "{gas=NULL:leave the gas out}", "£{amount} is more realistic", "begin {first} instead", "that's my old account, use {number}", "date the reading {taken}", "gas {gas} and electric {electric}, I had them wrong", "not {amount^}, {amount}", "{electric^} was last month's, now {electric}"]
    asides: ["been with you 11 years", "heating comes on at {time~}", "we keep it at 19 degrees", "pension arrives {day~}", "spiders everywhere in that cupboard"]
  tariffs:
    aliases: [plans, deals]
    description: energy tariffs
    key: tariff
    slots:
      tariff: {type: enum, aliases: [plan], values: [Steady Fix, Flexi Saver, Night Charge, Evergreen Plus, Simple Tracker, Warm Home], nouns: [tariff], ask: ["Which tariff?"], parts: ["{tariff}", "onto {tariff}", "the {tariff} deal", "{tariff} looks right"]}
      fuel: {type: enum, values: [gas, electricity, dual fuel], unknown: [heating oil], nouns: [fuel], ask: ["Gas, electricity or both?"], parts: ["for {fuel}", "{fuel=dual fuel:both gas and electric}", "{fuel} customer", "{fuel=electricity:the flat's all electric}"], questions: ["which fuels does it cover"]}
      green: {type: boolean, aliases: [renewable], nouns: [renewable option], ask: ["Must it be renewable?"], parts: ["{green=yes:renewable only}", "{green=ANY:green or not}", "{green=no:not an eco one}", "{green=yes:wind and solar sourced}"], questions: ["is {tariff} renewable"]}
      months: {type: integer, aliases: [term], minimum: 6, maximum: 36, nouns: [contract length], ask: ["Over how many months?"], parts: ["{months} month term", "{months=24:two years}", "no longer than {months<=} months", "{months>=} months plus"], questions: ["how long am I tied in"]}
      number: {type: text, fill: code, aliases: [account_number], nouns: [account number], ask: ["Which account?"], parts: ["account {number}", "a/c {number}", "{number=account.number:on the same account}", "my ref is {number}"], answers: ["that'd be {number}", "{number=account.number:the one I gave for billing}"]}
    info:
      unit_rate: ["pence per kWh?", "unit rate on {tariff}"]
      exit_fee: ["what's it cost to leave that one"]
    superlatives: {unit_rate asc: ["best rate of the lot?"]}
    intents:
      find: {aliases: [compare_tariffs], description: compare tariffs, action: search, requires: [fuel], optional: [green, months], open: ["show me your tariffs", "could I be on something better"], say: ["{fuel} deals {months} months", "fix runs out {day~}, what is there for {fuel}", "Which plans are {green=yes:fully renewable}? I would commit for {months<=} months at most.", "{months=ANY:any length} as long as it's {green=yes:clean energy}", "what offer you have {fuel}", "neighbour pays 95, options for {fuel=dual fuel:gas and power together}?", "{months=12:one year} tariffs", "{green=ANY:not bothered about eco}, {fuel}", "lock prices {months>=} months minimum, what've you got", "details on {tariff}"]}
      switch: {aliases: [switch_tariff], description: switch tariff, action: record, requires: [tariff, number], open: ["switch my tariff", "move me to a new plan"], say: ["{tariff} {number}", "get me off {tariff~} and onto {tariff}", "I have decided upon {tariff}. Please make the change.", "sign me up {tariff}", "put {number=account.number:that same account} on {tariff}", "I want pass to {tariff}", "new plan for {number}", "did the sums, {tariff} saves 140, do it", "{number} wants {tariff}", "Gary says go {tariff} so ok"]}
    changes: ["try {months} months", "{fuel} actually", "{green=ANY:include the non-green ones too}", "{tariff}, on reflection", "rule out {tariff!}", "{months=NULL:forget the term}", "account's {number} sorry", "{months^} is too long, {months<=} tops", "{green=yes:only green ones}", "{tariff} in place of {tariff^}"]
    asides: ["our house was built in 1932", "the loft got insulated {day~}", "prices are criminal", "dishwasher runs at {time~}", "we have 3 teenagers"]
faq: ["how often should I send readings", "what is a standing charge", "why is gas dearer in winter", "are smart meters compulsory", "is direct debit cheaper", "I heard the cap changes on {day~}", "does off-peak start at {time~}", "is there a cooling-off period after switching", "what does kWh mean", "do I include the red digits", "any help for pensioners", "how are estimates worked out"]
unrelated: ["pay my water bill", "sell me a kettle", "rewire my kitchen {day~}", "broadband deals", "deliver 2 bags of coal", "insure my house"]
