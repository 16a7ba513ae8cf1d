description: Muddy Boots farm box subscriptions
domains:
  boxes:
    aliases: [subscription, veg_box]
    description: regular grocery boxes
    slots:
      box: {type: enum, aliases: [plan], values: [veg only, fruit and veg, salad lover, family staples, meat and veg], unknown: [fish box, cheese box], nouns: [box], ask: ["Which box?"], parts: ["the {box} box", "{box}", "{box=meat and veg:the one for carnivores}"]}
      frequency: {type: enum, aliases: [how_often], values: [weekly, fortnightly, monthly], synonyms: {fortnightly: [every two weeks]}, unknown: [daily], nouns: [frequency], ask: ["How often?"], parts: ["{frequency}", "{frequency=fortnightly:every other week}", "{frequency=monthly:once a month}", "{frequency=weekly:each week}"]}
      extras: {type: list, values: [eggs, sourdough, milk, butter, honey, apple juice, yoghurt], unknown: [beer, nappies], nouns: [extras], ask: ["Any extras?"], parts: ["plus {extras}", "bung in {extras}", "dont need {extras!}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Delivery address?"], parts: ["to {address}", "we're {address}", "house is {address}"]}
      safe_place: {type: text, fill: [behind the bins, in the porch, with number 12, under the bench, by the side gate, in the greenhouse, at the front desk, on the back step, inside the shed, next to the garage], nouns: [drop spot], ask: ["Where can we leave it?"], parts: ["leave it {safe_place}", "if im out {safe_place}", "drop {safe_place}"]}
      organic: {type: boolean, nouns: [organic option], ask: ["Organic only?"], parts: ["{organic=yes:all organic}", "{organic=no:conventional is ok}", "{organic=no:not paying extra for organic}"]}
      account: {type: text, fill: code, nouns: [account number], ask: ["Your account number?"], parts: ["acct {account}", "customer no {account}", "my account is {account}"]}
      pause_from: {type: date, aliases: [start_date], nouns: [start of the pause], ask: ["Pause from when?"], parts: ["from {pause_from}", "we leave {pause_from}", "stopping {pause_from}"]}
      resume_on: {type: date, aliases: [end_date], nouns: [restart date], ask: ["When should we restart?"], parts: ["until {resume_on}", "back on {resume_on}", "restart {resume_on}"]}
    intents:
      subscribe: {description: start a subscription, aliases: [sign_up], action: record, requires: [box, frequency, address], optional: [extras, safe_place, organic], open: ["sign me up", "want to start getting boxes", "new customer here", "trying to eat better, set me up", "subscribe"], say: ["{box} {frequency} {address}", "{frequency} {box} box with {extras}", "we have 3 kids so {box} {frequency} i reckon", "{organic=yes:organic} {box} to {address} leave {safe_place}", "start me on {box} and add {extras} no {extras!}", "just moved to {address} and would love a {frequency} box", "{extras} and a {box} box pls", "Hello, one {box} box {frequency}, left {safe_place} please"]}
      pause: {description: pause deliveries, aliases: [holiday_hold], action: record, requires: [account, pause_from, resume_on], open: ["going on holiday need to pause", "hold my boxes", "drowning in carrots, give us a break for a bit", "suspend deliveries", "skip a few for me"], say: ["pause {pause_from} to {resume_on}", "{account} hold from {pause_from}", "back {resume_on} leaving {pause_from} pls pause", "no boxes til {resume_on} acct {account}", "away {pause_from} - {resume_on} {account}", "suspend account {account}", "off to spain for a bit so stop them {pause_from} and start again {resume_on}", "vacation hold {account} starting {pause_from}"]}
    changes: ["{frequency^} is wrong for us go {frequency}", "{box} over {box^} actually", "swap {extras!} for {extras}", "cut the {extras!}", "{extras} as well", "home {resume_on} not {resume_on^}", "{safe_place=NULL:forget the safe place}", "the pause should begin {pause_from}"]
    asides: ["next door keeps 6 hens", "bin day is {day~}", "i spent 140 at the supermarket last week", "my sister gets hers {frequency~}"]
faq: ["whats in season", "is there a fee to pause", "can i cancel whenever", "do vans run {day~}", "suppose you take the empty boxes back", "are the eggs free range", "when is payment taken", "how local is the veg"]
unrelated: ["find me an allotment", "house sitter from {day~}", "my fridge is leaking", "pause my netflix"]
