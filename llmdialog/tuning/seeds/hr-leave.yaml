description: Leave and expenses for staff at Tolland Foods
domains:
  leave:
    aliases: [time_off, absence, pto]
    description: time off work
    slots:
      employee: {type: text, fill: person, aliases: [staff_name], description: who is taking leave, nouns: [name], ask: ["Who is the leave for?"], parts: ["for {employee}", "this is {employee}", "{employee=expenses.claimant:same person as the expenses}"]}
      kind: {type: enum, aliases: [leave_type], values: [annual, sick, parental, unpaid, compassionate, study], synonyms: {annual: [vacation, holiday], compassionate: [bereavement]}, unknown: [sabbatical, duvet], nouns: [type of leave], ask: ["What type of leave?"], parts: ["{kind} leave", "as {kind}", "{kind=sick:I've got the flu}", "{kind=study:to revise for exams}"]}
      first_day: {type: date, aliases: [start_date, from], nouns: [first day, start], ask: ["First day off?"], parts: ["from {first_day}", "starting {first_day}", "first day off {first_day}"]}
      last_day: {type: date, aliases: [end_date, until], nouns: [last day, end], ask: ["Last day off?"], parts: ["until {last_day}", "thru {last_day}", "up to and including {last_day}"]}
      manager: {type: text, fill: person, aliases: [approver], nouns: [manager], ask: ["Who approves it?"], parts: ["manager is {manager}", "I report to {manager}", "{manager} signs it off"]}
      reachable: {type: boolean, aliases: [contactable], nouns: [contactable], ask: ["Can we contact you while away?"], parts: ["{reachable=yes:I'll have my phone on}", "{reachable=yes:can be contacted}", "{reachable=no:totally off grid}", "{reachable=no:dont call me}"]}
      request_id: {type: text, fill: code, nouns: [request number], ask: ["Request number?"], parts: ["request {request_id}", "id {request_id}", "portal shows {request_id}"]}
    intents:
      request:
        aliases: [book_leave]
        description: request leave
        action: record
        requires: [employee, kind, first_day, last_day]
        optional: [manager, reachable]
        open: ["need some time off", "book leave", "wanna put in for a few days", "submit a leave request", "can i get days off"]
        say: ["{kind} {first_day} to {last_day} {employee}", "off {first_day}-{last_day} mgr {manager}", "{manager} here, {employee} on my team needs {kind} leave from {first_day}", "till {last_day} starting {first_day} pls {kind}", "{employee} requesting {kind}, Dev Shah is covering, {manager} approves", "got 9 days left so id like {first_day} through {last_day} {reachable=no:and I won't be checking email}", "flight lands {day~} but put me off until {last_day}, from {first_day}", "{kind=sick:been throwing up} so off from {first_day}, {employee}"]
      withdraw:
        aliases: [cancel_leave]
        description: withdraw a leave request
        action: record
        requires: [request_id]
        optional: [employee]
        open: ["cancel my leave", "dont need the days off now", "trip's off, give me my days back", "withdraw a request", "undo my pto"]
        say: ["withdraw {request_id}", "{employee} cancel leave {request_id}", "ill be in after all, {request_id}", "pull {request_id} pls", "{request_id} entered by mistake", "cancel the time off for {employee}", "boss needs me {day~} so bin {request_id}", "delete request {request_id} name {employee}"]
    changes: ["extend to {last_day}", "start {first_day} not {first_day^}", "not till {last_day^}, till {last_day}", "put it as {kind} instead", "dont count it as {kind!}", "{manager^} left, its {manager} now", "{manager=NULL:leave the approver blank}", "{reachable=yes:fine you can ring me}"]
    asides: ["not had a break in 8 months", "stocktake is {day~}", "there's 6 on my team", "Priya's on {kind~} leave too"]
  expenses:
    aliases: [reimbursement, claims]
    description: claiming work expenses
    slots:
      claimant: {type: text, fill: person, nouns: [name], ask: ["Who is claiming?"], parts: ["claimant {claimant}", "pay it to {claimant}", "{claimant=leave.employee:same name as the leave}"]}
      categories: {type: list, values: [mileage, meals, hotel, train fare, parking, stationery], synonyms: {hotel: [lodging], meals: [food]}, unknown: [alcohol, speeding fine], nouns: [categories], ask: ["What was it for?"], parts: ["for {categories}", "{categories}", "covers {categories}"]}
      total: {type: number, minimum: 3, maximum: 900, aliases: [amount], nouns: [total], ask: ["How much in total?"], parts: ["£{total}", "comes to {total}", "{total} dollars"]}
      spent_on: {type: date, nouns: [date], ask: ["On what date?"], parts: ["on {spent_on}", "dated {spent_on}", "spent {spent_on}"]}
      purpose: {type: text, fill: [supplier visit, the Leeds trade show, client lunch, forklift training, site audit, team away day, sales conference, careers fair, depot opening, board meeting], nouns: [purpose], ask: ["Business purpose?"], parts: ["it was for {purpose}", "purpose {purpose}", "re {purpose}"]}
      receipt: {type: boolean, nouns: [receipt], ask: ["Have you a receipt?"], parts: ["{receipt=yes:got the receipt}", "{receipt=yes:receipts attached}", "{receipt=no:lost the receipt}"]}
    intents:
      submit:
        aliases: [claim_expense]
        description: submit an expense claim
        action: record
        requires: [claimant, categories, total, spent_on]
        optional: [purpose, receipt]
        open: ["need to claim expenses", "work owes me money", "expense report", "get reimbursed", "paid for something myself want it back"]
        say: ["{total} {categories} {spent_on}", "{claimant} £{total} {purpose} {receipt=no:no receipt}", "claiming {categories} for {purpose}", "3 of us went but i paid, {total} total, {categories}", "submitting for {claimant}: ${total} on {spent_on}", "went with Carl Boyd to {purpose} spent {total} im {claimant}", "{categories} {total} {receipt=yes:have proof of purchase}", "pls reimburse {total} from {spent_on} thanks"]
    changes: ["{total} not {total^} cant add up", "also {categories}", "take off {categories!}", "it was {categories} not {categories!}", "{spent_on^} is wrong it was {spent_on}", "{receipt=yes:found the receipt}", "{purpose=NULL:clear the purpose}", "should go to {claimant}"]
    asides: ["took 4 hours to get there", "rent's due {day~}", "last claim was 62 quid", "the {categories~} last year never got paid but whatever"]
faq: ["how many days can I carry over", "whats the mileage rate", "when do I need a sick note", "can approved leave be cancelled", "is payroll run on {day~}", "confused about bank holidays for part timers", "how much notice for holiday", "is there a cap on meals"]
unrelated: ["reset my password", "book me a flight {day~}", "I want a pay rise", "order lunch for 12"]
