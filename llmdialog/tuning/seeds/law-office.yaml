description: Consultations at Abbott Finch Solicitors
domains:
  consultation:
    aliases: [legal, lawyers, meetings]
    description: seeing a solicitor
    key: solicitor
    slots:
      solicitor: {type: enum, aliases: [lawyer, attorney], values: [Margaret Abbott, Daniel Finch, Farah Qureshi, Owen Pritchard, Grace Adeyemi, Simon de Vere, Elena Petrova, James Tanaka, Niamh O'Rourke], unknown: [Harold Crane, Judy Bloom], nouns: [solicitor, lawyer], ask: ["Which solicitor?"], parts: ["with {solicitor}", "to see {solicitor}", "{solicitor} was recommended so them"]}
      practice: {type: enum, aliases: [specialism, area_of_law], values: [family, employment, conveyancing, wills, immigration, personal injury], synonyms: {conveyancing: [real estate], wills: [probate]}, unknown: [maritime, patents], nouns: [area of law], ask: ["Which area of law?"], parts: ["for {practice}", "{practice} stuff", "{practice=family:I'm getting divorced}", "{practice=employment:got sacked unfairly}"], questions: ["what does {solicitor} specialise in", "whats their field"]}
      fee: {type: number, minimum: 90, maximum: 450, aliases: [hourly_rate], nouns: [fee, budget], ask: ["Hourly budget?"], parts: ["no more than £{fee<=} an hour", "sub {fee<=}", "{fee=ANY:cost isn't a concern}"], questions: ["what does {solicitor} bill", "hourly rate?"]}
      legal_aid: {type: boolean, nouns: [legal aid], ask: ["Do you need legal aid?"], parts: ["{legal_aid=yes:must take legal aid}", "{legal_aid=yes:on legal aid}", "{legal_aid=no:paying privately}"], questions: ["do they take legal aid"]}
      client: {type: text, fill: person, aliases: [client_name], nouns: [client's name], ask: ["Client's name?"], parts: ["client is {client}", "my name is {client}", "on behalf of {client}"]}
      matter: {type: text, aliases: [subject, regarding], fill: [a boundary dispute, unpaid wages, custody of my kids, my late father's estate, a visa refusal, a fall at work, buying our first flat, a settlement agreement, power of attorney, a prenup, a dodgy landlord], nouns: [matter], ask: ["What is it regarding?"], parts: ["about {matter}", "re {matter}", "to go over {matter}"]}
      day: {type: date, nouns: [date], ask: ["Which day?"], parts: ["on {day}", "{day} preferably", "{day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} sharp", "for {time}"]}
      file_ref: {type: text, fill: code, nouns: [reference], ask: ["Our reference?"], parts: ["ref {file_ref}", "your ref {file_ref}", "file {file_ref}"]}
    info:
      years_qualified: ["how long has {solicitor} practised", "much experience?"]
      languages: ["what languages do they speak", "does {solicitor} speak anything besides english"]
    superlatives: {fee asc: ["who charges least"], years_qualified desc: ["who's most senior"]}
    intents:
      find:
        aliases: [find_lawyer]
        description: find a solicitor
        action: search
        requires: [practice]
        optional: [fee, legal_aid]
        open: ["I need a lawyer", "who could advise me", "looking for an attorney", "which solicitors do you have", "in a bit of legal bother who's best"]
        say: ["{practice} solicitor under {fee<=}", "anyone do {practice} {legal_aid=yes:with legal aid}", "{practice=conveyancing:buying a house} who handles that", "you did our {practice~} now need someone for {practice}", "{practice} attorney ${fee<=}/hr tops", "{practice=wills:want to write my will} and {legal_aid=no:I'll pay myself}", "other firm wanted 500 i can do {fee<=}, {practice}", "who covers {practice} apart from {solicitor!}"]
      book:
        aliases: [book_meeting]
        description: book a consultation
        action: record
        requires: [solicitor, client, day, time]
        optional: [matter]
        open: ["book a consultation", "I should like an appointment", "can i come in and talk to someone", "set up a meeting", "need half an hour with a solicitor"]
        say: ["{solicitor} {day} {time} re {matter}", "{client} to see {solicitor} {day}", "im {client} the other side is Greg Hollis its about {matter} need an appt", "Writing for my mother {client}, who wishes to meet {solicitor} at {time}.", "hearing is {day~} so must see {solicitor} on {day}", "{time} {day} {client} {matter}", "can {solicitor} see {client} about {matter}", "{solicitor~} is away i hear so book {solicitor} for {day}"]
      cancel:
        description: cancel a consultation
        action: record
        requires: [file_ref, client]
        open: ["cancel my meeting", "we settled so no need to come in", "I must withdraw from my appointment", "call off the consult", "cant attend"]
        say: ["cancel {file_ref} {client}", "{client} wont be attending ref {file_ref}", "pls cancel {file_ref}", "we made up! scrap {file_ref}", "Ann Teal here, cancelling for {client}", "ref {file_ref} no longer required", "{file_ref} cancel, name on file {client}", "going elsewhere so drop my appointment {file_ref}"]
    changes: ["{solicitor} rather than {solicitor^}", "I'd prefer not {solicitor!}", "not {day^} but {day}", "push it to {time}", "its really {practice} not {practice^}", "{matter=NULL:don't put down what it's about}", "could go to {fee<=}", "use my maiden name {client}"]
    asides: ["married 12 years", "letter came {day~}", "they're asking for 4000", "my cousin studied {practice~} law"]
faq: ["is the first half hour free", "do you do no win no fee", "what ID do I bring", "am I billed if I cancel", "I assume everything is confidential", "office open {day~}?", "is there wheelchair access", "how long does conveyancing usually take"]
unrelated: ["do my accounts", "pay a speeding fine", "book a registry office for {day~}", "find me a private detective"]
