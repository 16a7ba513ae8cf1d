description: Home contents claims at Harbourlight Insurance
domains:
  claim:
    aliases: [claims, losses]
    description: insurance claims
    slots:
      policy_no: {type: text, fill: code, aliases: [policy], nouns: [policy number], ask: ["Policy number?"], parts: ["policy {policy_no}", "pol no {policy_no}", "insured under {policy_no}"]}
      cause: {type: enum, aliases: [peril, incident_type], values: [theft, fire, flood, storm, accidental damage, vandalism], synonyms: {theft: [burglary, break-in]}, unknown: [wear and tear, moths], nouns: [cause], ask: ["What caused it?"], parts: ["it was {cause}", "{cause}", "{cause=theft:we got robbed}", "{cause=storm:the gales did it}"]}
      happened_on: {type: date, aliases: [incident_date], nouns: [date it happened], ask: ["When did it happen?"], parts: ["happened {happened_on}", "it was on {happened_on}", "date of loss {happened_on}"]}
      items: {type: list, values: [laptop, jewellery, bike, TV, carpets, furniture, camera, tools], synonyms: {jewellery: [jewelry], bike: [bicycle]}, unknown: [car, livestock], nouns: [items], ask: ["What are you claiming for?"], parts: ["claiming for {items}", "lost the {items}", "{items}"]}
      value: {type: number, minimum: 50, maximum: 9000, aliases: [amount, estimate], nouns: [value, amount], ask: ["Estimated value?"], parts: ["worth about £{value}", "${value} all told", "{value} to replace", "{value=2000:two grand's worth}"]}
      account: {type: text, aliases: [details, what_happened], description: what happened, fill: [back door was forced, toddler knocked it over, shed lock was cut, tree came through the window, candle caught the curtains, upstairs bath overflowed, spilled red wine, river came in overnight, dropped on the stairs, taken while we slept], nouns: [details], ask: ["Briefly, what happened?"], parts: ["{account}", "what happened is {account}", "long story short {account}"]}
      police_told: {type: boolean, aliases: [reported], nouns: [police report], ask: ["Have you told the police?"], parts: ["{police_told=yes:police have been}", "{police_told=yes:filed a report with the cops}", "{police_told=no:not told the police}"]}
      policyholder: {type: text, fill: person, aliases: [name], nouns: [name], ask: ["Policyholder's name?"], parts: ["policyholder {policyholder}", "its in my wifes name {policyholder}", "I am {policyholder}"]}
      claim_no: {type: text, fill: code, aliases: [claim_ref], nouns: [claim number], ask: ["Claim number?"], parts: ["claim {claim_no}", "claim ref is {claim_no}", "your letter quotes claim {claim_no}"]}
    intents:
      file:
        aliases: [new_claim]
        description: make a claim
        action: record
        requires: [policy_no, cause, happened_on, items]
        optional: [value, account, police_told, policyholder]
        open: ["need to make a claim", "file a claim", "something awful's happened and I need to claim", "new claim pls", "want to claim on my contents"]
        say: ["{cause} {happened_on} {items} policy {policy_no}", "{account} and now i need to claim for {items} about {value}", "{policyholder} {policy_no} new claim {cause}", "This is Jo Marsh on behalf of {policyholder}, there was {cause} on {happened_on}", "{cause=theft:burgled} {happened_on} they took {items} {police_told=yes:police informed}", "paid 1200 new but worth {value} now, {items}, {cause}", "only noticed {day~} but it happened {happened_on}, claiming on {policy_no}", "claim £{value} {items} {account}"]
      track:
        aliases: [claim_status]
        description: check on a claim
        action: record
        requires: [claim_no]
        optional: [policyholder, policy_no]
        open: ["where's my claim at", "any update on my payout", "chasing a claim", "still waiting to hear", "has it been approved yet"]
        say: ["status {claim_no}", "claim {claim_no} policy {policy_no} any news", "6 weeks!! whats going on with {claim_no}", "{policyholder} chasing {claim_no}", "assessor Tim Cho came {day~}, claim is {claim_no}, heard nothing", "policy is {policy_no} and the claim is {claim_no} has it paid", "update for {policyholder} please", "{claim_no} approved or not"]
    changes: ["{items} gone too", "found the {items!} take it off", "{items} not {items!}", "more like {value} than {value^}", "said {happened_on^} but it was {happened_on}", "policy is actually {policy_no}", "{value=NULL:leave the value blank for now}", "{police_told=yes:rang the police just now}"]
    asides: ["never claimed in 18 years", "premium went up 60 quid", "thank god the {items~} survived", "neighbours had {cause~} last year"]
faq: ["what's the excess", "will claiming put my price up", "do I need receipts", "is flood covered as standard", "can I withdraw a claim later", "I'd like to understand new for old", "lines open {day~}?", "how long do payouts take"]
unrelated: ["quote for pet insurance", "send a glazier", "report a crime", "apply for a loan of 3000"]
