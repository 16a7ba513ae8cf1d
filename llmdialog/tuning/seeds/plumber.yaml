description: Call-outs from Dripstop Plumbing and Heating
domains:
  callout:
    aliases: [jobs, visits, plumbing]
    description: a plumber's visit
    slots:
      problem: {type: text, aliases: [job_description, fault], fill: [dripping tap, no hot water, toilet won't flush, leak under the sink, radiators stone cold, blocked drain, water coming through the ceiling, low pressure, garbage disposal jammed, banging pipes, burst pipe, pilot light keeps going out], nouns: [problem], ask: ["What's the problem?"], parts: ["{problem}", "issue is {problem}", "its about this: {problem}"]}
      rooms: {type: list, aliases: [areas], values: [kitchen, bathroom, en suite, loft, utility room, basement], synonyms: {loft: [attic], basement: [cellar], utility room: [laundry room]}, unknown: [swimming pool, stable], nouns: [rooms], ask: ["Which rooms?"], parts: ["in the {rooms}", "{rooms}", "affects the {rooms}"]}
      address: {type: text, fill: address, aliases: [property, site], nouns: [address], ask: ["What's the address?"], parts: ["at {address}", "we're {address}", "addy is {address}", "come to {address}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "on {day}", "someone's home {day}"]}
      earliest: {type: time, aliases: [window_start], description: earliest arrival, nouns: [earliest time], ask: ["What's the earliest we can come?"], parts: ["from {earliest}", "not before {earliest}", "any time after {earliest}"]}
      latest: {type: time, aliases: [window_end], description: latest arrival, nouns: [latest time], ask: ["And the latest?"], parts: ["no later than {latest}", "til {latest}", "has to be by {latest}"]}
      emergency: {type: boolean, aliases: [urgent], nouns: [urgency], ask: ["Is it an emergency?"], parts: ["{emergency=yes:URGENT}", "{emergency=yes:this is an emergency}", "{emergency=no:it can wait}", "{emergency=no:nothing urgent}"]}
      phone: {type: phone, aliases: [contact_number], nouns: [phone number], ask: ["Best number?"], parts: ["ring {phone}", "{phone}", "give us a bell on {phone}", "tenant's number is {phone}"]}
      job_ref: {type: text, fill: code, nouns: [job reference], ask: ["Job reference?"], parts: ["ref {job_ref}", "job {job_ref}", "confirmation was {job_ref}"]}
    intents:
      request:
        aliases: [book_visit, send_plumber]
        description: book a plumber
        action: record
        requires: [problem, address, day, phone]
        optional: [rooms, earliest, latest, emergency]
        open: ["need a plumber", "can u send someone round", "got a job for you", "hey do you have a guy who can come out", "plumber wanted"]
        say: ["{problem} {address} {phone}", "{emergency=yes:HELP EMERGENCY} {problem} in {rooms}", "im in {day} between {earliest} and {latest}, {problem}", "landlord here, flat at {address} has a problem, {problem}, call tenant on {phone}", "{day} {earliest}-{latest} {address}", "so husband had a go on {day~} and made it worse now its {problem} can you come {day}", "leaving at {latest} and not back from the gym till {earliest} so a plumber in between please", "I live at {address~} but the job's at my mums, {address}", "{rooms} {problem} {emergency=no:no panic} {phone}"]
      rearrange:
        aliases: [reschedule]
        description: move a booked visit
        action: record
        requires: [job_ref, day]
        optional: [earliest, latest]
        open: ["need to move my appointment", "can the plumber come a different day", "wont be in, can we rearrange", "reschedule pls", "gotta push the visit back"]
        say: ["move {job_ref} to {day}", "{job_ref} was {day~} now need {day}", "can we do {day} instead of {day~} ref {job_ref}", "{job_ref} {day} after {earliest}", "work called me in so shift my visit to {day} before {latest}", "rebook {job_ref} for {earliest} to {latest}", "push job {job_ref} back a bit", "{day} better for us now, {job_ref}"]
    changes: ["{rooms} too", "{rooms!} is fine now", "wrong number its {phone}", "{day^} is out, {day}", "from {earliest} not {earliest^}", "{latest=NULL:no cut off time any more}", "{emergency=yes:ok its an emergency now}", "{address} sorry, {address^} is my old place"]
    asides: ["house was built in 1932", "we've emptied 4 buckets", "started {day~}", "just had the {rooms~} painted too typical"]
faq: ["whats the call out charge", "are you gas safe registered", "is it dearer on {day~}", "do I pay if I cancel", "how do i turn the water off", "wondering how far you travel", "is the work guaranteed", "do u take cash"]
unrelated: ["need an electrician", "can you fix my roof", "pay my water bill", "locked out of my house"]
