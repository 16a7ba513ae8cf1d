description: The internal IT helpdesk of Calder Group
domains:
  ticket:
    aliases: [support, incidents, helpdesk]
    description: IT faults
    slots:
      device: {type: enum, aliases: [equipment, asset_type], values: [laptop, desktop, printer, mobile, docking station, projector], synonyms: {laptop: [notebook], desktop: [PC, tower], docking station: [dock]}, unknown: [smartwatch, coffee machine], nouns: [device], ask: ["Which device?"], parts: ["on my {device}", "it's the {device}", "{device}", "{device=printer:the big thing that does our copies}"]}
      issue: {type: text, aliases: [summary, description], description: what is wrong, fill: [won't turn on, keeps dropping the wifi, blue screen on startup, stuck on an update, no sound in calls, says access denied, running really slow, screen flickers, password not accepted, freezes every ten minutes, fan screaming, error 0x800], nouns: [issue, description], ask: ["What's happening?"], parts: ["{issue}", "problem: {issue}", "basically {issue}"]}
      priority: {type: enum, aliases: [severity, urgency], values: [low, medium, high, critical], nouns: [priority], ask: ["How urgent is it?"], parts: ["{priority} priority", "mark it {priority}", "{priority=low:no rush at all}", "{priority=critical:the whole team is at a standstill}"]}
      apps: {type: list, aliases: [software, affected_apps], values: [Outlook, Teams, Excel, VPN, Salesforce, Chrome, SharePoint, Zoom], unknown: [Steam, Netflix], nouns: [apps], ask: ["Which apps are affected?"], parts: ["affects {apps}", "happens in {apps}", "{apps} playing up"]}
      user: {type: text, fill: person, aliases: [employee, affected_user], description: who has the fault, nouns: [name, user], ask: ["Who is affected?"], parts: ["user is {user}", "{user} here", "logging this for {user}"]}
      email: {type: email, nouns: [email], ask: ["Which email for updates?"], parts: ["updates to {email}", "{email}", "reach me on {email}"]}
      restarted: {type: boolean, aliases: [rebooted], nouns: [restart], ask: ["Have you restarted it?"], parts: ["{restarted=yes:yes ive turned it off and on}", "{restarted=yes:already rebooted}", "{restarted=no:haven't restarted}", "{restarted=no:didnt dare reboot}"]}
      ticket_id: {type: text, fill: code, aliases: [case_number], nouns: [ticket number], ask: ["Ticket number?"], parts: ["ticket {ticket_id}", "re {ticket_id}", "case no. {ticket_id}"]}
    intents:
      report:
        aliases: [raise_ticket, log_fault]
        description: report a fault
        action: record
        requires: [device, issue, user]
        optional: [priority, apps, email, restarted]
        open: ["need to raise a ticket", "tech is broken again", "help pls IT problem", "can someone from IT look at something", "logging a fault"]
        say: ["{device} {issue} {user}", "hi team my {device} {issue} and {restarted=yes:ive rebooted twice}", "I'm Nina Cole, PA to {user}, his {device} is the problem: {issue}", "{priority} - {apps} - {issue} - {email}", "ugh {issue} and ive got a presentation at {time~}, {device}", "my manager Paul Grant told me to log this, {device} {issue}, im {user}", "{apps} broken on {device} {priority} pri", "typing this from my {device~} because the {device} is dead, contact {email}"]
      escalate:
        aliases: [change_priority]
        description: change a ticket's priority
        action: record
        requires: [ticket_id, priority]
        open: ["can you bump my ticket", "want to escalate", "change the priority on my case", "my ticket needs moving up the queue", "nobody's touched my ticket, escalate it"]
        say: ["{ticket_id} to {priority}", "bump {ticket_id} up to {priority} pls", "4 days and nothing, escalate {ticket_id}", "should be {priority} not {priority~}, ticket {ticket_id}", "found a workaround so {ticket_id} can drop to {priority=low:lowest}", "make my open ticket {priority}", "re {ticket_id} its now {priority}", "Sam on the desk said to ask for {priority} on {ticket_id}"]
      close:
        aliases: [withdraw_ticket]
        description: close a ticket
        action: record
        requires: [ticket_id]
        open: ["you can close my ticket", "it fixed itself, close the case", "cancel my request", "sorted now dont send anyone", "withdraw a ticket"]
        say: ["close {ticket_id}", "{ticket_id} resolved ta", "lol cable was out, kill {ticket_id}", "{ticket_id} is a dupe pls cancel", "working since {day~} so shut {ticket_id}", "no longer need help on {ticket_id}", "pls mark {ticket_id} done", "all good now thx {ticket_id} can go"]
    changes: ["{apps} as well now", "{apps!} is ok actually", "its {apps} not {apps!}", "{priority^} is wrong go {priority}", "{device} i mean, not {device^}", "use {email}", "{email=NULL:drop the email}", "ok {restarted=yes:just restarted it} no change"]
    asides: ["I'm on floor 3", "this thing is 6 years old", "my colleague's {device~} is fine", "deadline is {day~}"]
faq: ["what are helpdesk hours", "how long do high priority tickets take", "am I allowed to install my own software", "how often do passwords expire", "anyone in on {day~}", "I'd like to know the laptop refresh policy", "do tickets auto close", "whats the guest wifi"]
unrelated: ["where's my payslip", "book meeting room 4 at {time~}", "the toilets are blocked", "order me a new chair"]
