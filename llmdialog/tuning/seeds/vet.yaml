description: Appointments and repeat prescriptions at Brookside Veterinary Surgery
domains:
  visit:
    aliases: [consultation, appointments]
    description: seeing a vet
    slots:
      pet_name: {type: text, aliases: [patient, animal_name], description: the pet's name, fill: [Biscuit, Luna, Mr Tibbs, Max, Pickle, Bella, Charlie, Nala, Sir Waffles, Poppy, Ziggy, George, Mochi, Daisy May], nouns: [pet's name], ask: ["What's your pet called?"], parts: ["(he's|she's) called {pet_name}", "for {pet_name}", "pet is {pet_name}", "answers to {pet_name}"]}
      owner: {type: text, fill: person, aliases: [owner_name, client], description: the owner's name, nouns: [owner's name, my name], ask: ["And the owner's name?"], parts: ["I'm {owner}", "owner {owner}", "belongs to {owner}", "registered under {owner}"]}
      species: {type: enum, aliases: [animal], values: [dog, cat, rabbit, guinea pig, parrot, tortoise], synonyms: {dog: [puppy, pup], cat: [kitten, moggy], rabbit: [bunny]}, unknown: [horse, snake], nouns: [animal, species], ask: ["What kind of animal?"], parts: ["it's a {species}", "{species}", "{species=dog:she's a cockapoo}", "{species=cat:he's a ginger tom}"]}
      problem: {type: text, aliases: [reason, complaint], description: what is wrong, fill: [limping on a back leg, off his food, being sick all night, a lump on her side, scratching non stop, a weepy eye, annual booster, a torn claw, drinking loads of water, bad breath, sneezing a lot, losing weight], nouns: [problem, reason], ask: ["What seems to be the trouble?"], parts: ["{problem}", "reason is {problem}", "it's about {problem}", "main thing is {problem}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day} if u can", "can bring him {day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "round {time}", "{time} slot"]}
      insured: {type: boolean, nouns: [insurance], ask: ["Is your pet insured?"], parts: ["{insured=yes:we have insurance}", "{insured=yes:covered by petplan}", "{insured=no:not insured}", "{insured=no:paying out of pocket}"]}
    intents:
      book:
        aliases: [see_vet, make_appointment]
        description: book a consultation
        action: record
        requires: [pet_name, owner, problem, day, time]
        optional: [species, insured]
        open: ["need to see the vet", "my pet's poorly", "any appointments going", "can someone take a look at him", "hi i need to bring her in"]
        say: ["{pet_name} {species} {problem}", "its {owner} can i bring {pet_name} in {day} at {time}", "my {species} {pet_name} needs seeing, {problem}, {insured=no:no insurance sadly}", "I'm Kev Doyle the pet sitter, owner is {owner}, {pet_name} needs an appt {day}", "{day} {time} for {pet_name} surname and that is {owner}", "{problem} since {day~} getting worried can we come {day}", "appt for {owner}'s {species} at {time} please", "we have two but Rolo is fine its {pet_name} who needs the vet, {problem}", "{owner} and {pet_name} for {day} pls"]
    changes: ["wrong pet sorry {pet_name} not {pet_name^}", "{time^} is school run, make it {time}", "can we do {day} instead", "put my partner down as owner, {owner}", "its a {species} not a {species^} lol", "actually {insured=no:the policy lapsed}", "{time=NULL:scrub the time, I'll check my shifts}", "really the bigger worry is {problem}"]
    asides: ["he's 11 now bless him", "we lost our old {species~} last year", "she hates the 20 minute drive", "Dr Patel saw us in March"]
  prescription:
    aliases: [repeats, pharmacy]
    description: repeat medication
    slots:
      pet: {type: text, aliases: [animal_name], fill: [Buster, Willow, Alfie, Smudge, Coco, Lady Jane, Rex, Tilly, Oscar, Peanut, Milo], nouns: [pet's name], ask: ["Which pet is it for?"], parts: ["for {pet}", "they're {pet}'s", "{pet=visit.pet_name:for the same pet that's coming in}"]}
      medicines: {type: list, aliases: [items, meds], values: [flea drops, wormer, Metacam, insulin, ear cleaner, thyroid tablets, Apoquel], synonyms: {wormer: [worming tablets, dewormer]}, unknown: [CBD oil, ketamine], nouns: [medicines, meds], ask: ["What do you need?"], parts: ["{medicines}", "more {medicines}", "running low on {medicines}"]}
      months: {type: integer, minimum: 1, maximum: 12, aliases: [supply], nouns: [supply, number of months], ask: ["How many months' supply?"], parts: ["{months} months worth", "{months}mth supply", "{months=6:enough for half a year}"]}
      collect_on: {type: date, aliases: [pickup_date], nouns: [collection day], ask: ["When will you collect?"], parts: ["collecting {collect_on}", "I'll grab it {collect_on}", "{collect_on=visit.day:I'll get it the day of the appointment}"]}
      phone: {type: phone, nouns: [number], ask: ["Which number shall we text?"], parts: ["text {phone} when ready", "mob {phone}", "my cell is {phone}"]}
    intents:
      reorder:
        aliases: [refill, order_repeat]
        description: order a repeat prescription
        action: record
        requires: [pet, medicines, collect_on]
        optional: [months, phone]
        open: ["repeat prescription please", "need a refill", "nearly out of his meds", "can i reorder her usual", "more tablets needed"]
        say: ["{medicines} for {pet} {months} months", "{pet} needs {medicines} again pick up {collect_on}", "refill {medicines} {phone}", "only 3 left so can I get {medicines} for {collect_on}", "my son Liam will fetch {pet}'s {medicines} on {collect_on}", "{months} months of {medicines} pls ring {phone}", "repeat for {pet}, {medicines} but not {medicines!} this time", "hello could you get {pet}'s prescription ready for {collect_on} thanks"]
    changes: ["chuck in {medicines} as well", "dont need the {medicines!} found some", "{medicines} in place of {medicines!}", "{months} months not {months^}", "{collect_on^} is no good, {collect_on}", "use {phone} instead", "{phone=NULL:take my number off}", "oops thats for {pet}"]
    asides: ["he weighs 24 kg", "she has 2 a day hidden in cheese", "we go away {day~}", "next door uses {medicines~}"]
faq: ["who covers out of hours", "how much is a consult", "do you charge for missed appointments", "do you claim direct from insurance", "I'd like to know how long prescriptions take", "open {day~}?", "is there a separate cat waiting room", "what age do you neuter"]
unrelated: ["I want to adopt a kitten", "book kennels for 5 nights", "need a dog walker {day~}", "can I see a GP about my knee"]
