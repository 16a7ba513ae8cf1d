description: Plans and faults at Kestrel Broadband
domains:
  plans:
    aliases: [packages, deals, sales]
    description: broadband plans
    key: plan
    slots:
      plan: {type: enum, aliases: [package, tariff], values: [Fibre Lite, Home Plus, Gig Max, Student Flex, Rural Connect, Streamer 300, Work From Home, Basic Saver], unknown: [Ultra Gold, Sky Q], nouns: [plan, package], ask: ["Which plan?"], parts: ["{plan}", "the {plan} deal", "go with {plan}"]}
      speed: {type: integer, minimum: 20, maximum: 1000, aliases: [mbps], nouns: [speed], ask: ["What speed do you need?"], parts: ["at least {speed>=} meg", "{speed>=}mbps or better", "{speed=ANY:speed doesn't matter}"], questions: ["how fast is {plan}", "what speed do i get"]}
      monthly: {type: number, minimum: 15, maximum: 85, aliases: [price], nouns: [price, budget], ask: ["Monthly budget?"], parts: ["under £{monthly<=} a month", "{monthly<=}/mo max", "not paying over {monthly<=}"], questions: ["whats it cost", "how much is {plan} monthly"]}
      rolling: {type: boolean, aliases: [no_contract], nouns: [rolling contract], ask: ["Rolling monthly?"], parts: ["{rolling=yes:month to month}", "{rolling=yes:dont want tying in}", "{rolling=no:fixed term}", "{rolling=ANY:contract or not, either}"], questions: ["am i locked in on that"]}
      addons: {type: list, values: [landline, TV box, mesh wifi, static IP, antivirus], synonyms: {landline: [home phone]}, unknown: [games console, mobile sim], nouns: [add-ons], ask: ["Any add-ons?"], parts: ["with {addons}", "throw in {addons}", "+ {addons}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Install where?"], parts: ["at {address}", "for {address}", "moving into {address}"]}
      install_day: {type: date, nouns: [install date], ask: ["Install on which day?"], parts: ["install {install_day}", "live from {install_day}", "{install_day=fault.visit_day:when the engineer's here anyway}"]}
      email: {type: email, nouns: [email], ask: ["Your email?"], parts: ["email {email}", "bills to {email}", "{email=fault.contact_email:same email as on the fault}"]}
    info:
      setup_fee: ["any setup fee on {plan}", "upfront cost?"]
      router: ["which router comes with it"]
    superlatives: {monthly asc: ["cheapest deal?"], speed desc: ["whats the fastest", "quickest one u do"]}
    intents:
      compare:
        aliases: [find_plan]
        description: look for a plan
        action: search
        requires: []
        optional: [speed, monthly, rolling]
        open: ["what deals have you got", "shopping for internet", "thinking of switching to you", "show me plans", "wifi packages?"]
        say: ["{speed>=} meg plus under {monthly<=}", "paying 58 now want something below {monthly<=}", "{rolling=yes:no contract} and min {speed>=}mb", "3 gamers in the house need {speed>=} minimum", "anything for ${monthly<=} or less {rolling=no:happy to sign a contract}", "only get 11mb atm, what do u have over {speed>=}", "{monthly>=} to {monthly<=} a month", "plans up to {monthly<=} {speed=ANY:any speed}"]
      order:
        aliases: [sign_up]
        description: order a plan
        action: record
        requires: [plan, address, install_day, email]
        optional: [addons]
        open: ["sign me up", "want to place an order", "get me connected", "ready to switch", "new line please"]
        say: ["{plan} {address} {install_day}", "ill have {plan} with {addons} {email}", "get the keys {day~} so install {plan} on {install_day}", "order for my dad at {address}, {plan}, use my email {email}", "upgrade from {plan~} to {plan}", "{email} {plan} {addons} no {addons!}", "hook up {address} on {install_day}", "Please supply {plan} to {address}."]
    changes: ["{plan} not {plan^}", "add {addons}", "ditch the {addons!}", "change {addons!} to {addons}", "ok up to {monthly<=}", "{speed=NULL:forget the speed}", "{install_day^} wont work, {install_day}", "not {plan!}"]
    asides: ["we've got 14 devices", "old contract ends {day~}", "my brother's on {plan~}", "walls are 2 feet thick"]
  fault:
    aliases: [repairs, tech_support]
    description: connection faults
    slots:
      account_no: {type: text, fill: code, nouns: [account number], ask: ["Account number?"], parts: ["acct {account_no}", "account is {account_no}", "customer no {account_no}"]}
      symptom: {type: text, aliases: [problem], fill: [no internet at all, drops every evening, constant buffering, crackle on the line, router keeps rebooting, no signal upstairs, cable cut in the garden, really high ping, uploads crawling, pages time out], nouns: [problem], ask: ["What's wrong?"], parts: ["{symptom}", "its just {symptom}", "problem being {symptom}"]}
      light: {type: enum, aliases: [router_light], values: [red, amber, green, blue], synonyms: {amber: [orange]}, unknown: [purple], nouns: [light], ask: ["What colour is the router light?"], parts: ["light is {light}", "flashing {light}", "{light} light on the box"]}
      visit_day: {type: date, nouns: [visit day], ask: ["When can an engineer come?"], parts: ["engineer {visit_day}", "home on {visit_day}", "send a tech {visit_day}"]}
      contact_email: {type: email, nouns: [email], ask: ["Email for updates?"], parts: ["updates to {contact_email}", "{contact_email}", "{contact_email=plans.email:the email from my order}"]}
    intents:
      report:
        aliases: [report_outage]
        description: report a fault
        action: record
        requires: [account_no, symptom, visit_day]
        optional: [light, contact_email]
        open: ["internet's playing up", "report a fault", "wifi borked AGAIN", "need an engineer", "somethings wrong with my connection"]
        say: ["{symptom} {light} light acct {account_no}", "{account_no} {symptom}", "since {day~} {symptom} send someone {visit_day}", "i pay 45 a month for this?? {symptom}", "box was {light~} now its {light} and {symptom}", "engineer for {visit_day} pls {account_no} {contact_email}", "reporting for my gran, account {account_no}, {symptom}", "fault: {symptom}. mail me {contact_email}"]
    changes: ["its gone {light} now", "not {light^} more like {light}", "{visit_day} instead of {visit_day^}", "misread it, {account_no}", "now its {symptom}", "{contact_email=NULL:remove my email}", "{contact_email^} is old use {contact_email}", "def not {light!}"]
    asides: ["got a call at {time~} too", "been a customer 9 years", "storm came through {day~}", "next door's light is {light~}"]
faq: ["is there an exit fee", "do prices go up mid contract", "do engineers work {day~}", "is data unlimited", "can I use my own router", "I heard you pay compensation for outages", "how long does install take", "can i keep my number"]
unrelated: ["fix my cracked phone", "switch my electricity", "cancel netflix", "sell me a laptop under 400"]
