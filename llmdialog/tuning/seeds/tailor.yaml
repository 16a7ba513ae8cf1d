description: Alterations and made-to-measure suits by Abara Tailoring
domains:
  alterations:
    aliases: [mending, repairs]
    description: altering a garment
    slots:
      garment: {type: enum, values: [trousers, jacket, dress, skirt, jeans, coat], synonyms: {trousers: [pants, slacks], jacket: [blazer]}, unknown: [wetsuit, hat], nouns: [garment], ask: ["What is the garment?"], parts: ["my {garment}", "{garment}", "on the {garment}"]}
      work: {type: list, values: [hemming, taking in, letting out, new zip, relining, patching], synonyms: {new zip: [new zipper]}, unknown: [dyeing], nouns: [work], ask: ["What needs doing?"], parts: ["needs {work}", "{work}", "{work=taking in:its way too baggy}", "no {work!}"]}
      drop_off: {type: date, nouns: [drop off day], ask: ["When will you bring it?"], parts: ["dropping off {drop_off}", "bring it in {drop_off}", "{drop_off=fitting.date:ill bring it the day of my fitting}"]}
      needed_by: {type: date, nouns: [deadline], ask: ["When do you need it?"], parts: ["ready by {needed_by}", "need it for {needed_by}", "back {needed_by} latest"]}
      express: {type: boolean, nouns: [express service], ask: ["Express service?"], parts: ["{express=yes:rush job}", "{express=no:no hurry}", "{express=yes:ill pay for express}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name for the ticket?"], parts: ["name {name}", "belongs to {name}", "{name=fitting.client:same name as the fitting}"]}
    intents:
      alter: {description: book an alteration, action: record, requires: [garment, work, drop_off, name], optional: [needed_by, express], open: ["need something altered", "got a mending job", "nothing fits any more can u help", "alterations pls", "wardrobe malfunction, need a seamstress"], say: ["{garment} {work} by {needed_by}", "{work} on my {garment} dropping off {drop_off}", "lost 2 stone so the {garment} needs {work}", "in {drop_off} out {needed_by} {garment} {work}", "{name} {garment} {express=yes:express}", "interview {needed_by} and i need my {garment} fixed by then", "{garment} {work=hemming:too long in the hem} can come {drop_off}", "This is {name}; my {garment} could do with {work}"]}
    changes: ["also {work}", "leave out the {work!}", "{work} not {work!}", "the {garment} not the {garment^}", "cant drop off {drop_off^} so {drop_off}", "{needed_by=NULL:theres no deadline now}", "need it back sooner, {needed_by}", "{express=no:standard speed is fine actually}"]
    asides: ["bought it for 15 quid", "it ripped on {day~}", "it goes with my {garment~}", "im 5 foot 2"]
  fitting:
    aliases: [bespoke, suits]
    description: a fitting for a new suit
    slots:
      cloth: {type: enum, aliases: [fabric], values: [wool, linen, tweed, velvet, cotton], unknown: [leather], nouns: [cloth], ask: ["Which cloth?"], parts: ["in {cloth}", "thinking {cloth}", "{cloth=ANY:open on fabric}", "definitely not {cloth!}"]}
      occasion: {type: text, fill: [my wedding, job interviews, a funeral, court appearance, prom, sisters graduation, awards dinner, everyday office wear, a day at the races, black tie gala], nouns: [occasion], ask: ["What is the occasion?"], parts: ["for {occasion}", "occasion is {occasion}", "its for {occasion}"]}
      budget: {type: number, minimum: 300, maximum: 3000, nouns: [budget], ask: ["Your budget?"], parts: ["up to £{budget<=}", "cant go past {budget<=}", "{budget=ANY:whatever it takes}"]}
      date: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {date}", "free {date}", "{date=alterations.drop_off:when i drop off the mending}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time}", "say {time}"]}
      client: {type: text, fill: person, nouns: [name], ask: ["Who is being measured?"], parts: ["for {client}", "im {client}", "{client=alterations.name:same name as the alteration}"]}
    intents:
      book_fitting: {description: book a suit fitting, action: record, requires: [date, time, client], optional: [cloth, occasion, budget], open: ["want a suit made", "measure me up", "book a fitting", "never owned a proper suit, lets do it", "bespoke appointment"], say: ["fitting {date} {time} {client}", "{cloth} suit for {occasion} under {budget<=}", "can {client} get measured {date}", "3 piece in {cloth} can i come at {time}", "need a suit for {occasion} free {date} at {time}", "{budget<=} max custom suit {cloth}", "{time} {date} measuring appt", "my son {client} needs a suit making for {occasion}"]}
    changes: ["{cloth^} will be too warm, {cloth}", "{time} not {time^}", "move the fitting to {date}", "{budget=NULL:scrub the budget}", "could push to {budget<=}", "its really for {client}", "not {date!}", "{occasion=NULL:leave the occasion off}"]
    asides: ["grandad wore {cloth~} daily", "i was a 38 chest at school", "haircut is {day~}", "i clock off at {time~} usually"]
faq: ["how much is hemming roughly", "how many fittings does a suit take", "walk ins on {day~}?", "should i bring shoes", "deposit is lost if i cancel i suppose", "does linen crease", "what is the express surcharge", "do you work on saris"]
unrelated: ["hire a limo {day~}", "reheel my shoes", "barber at {time~}", "service my sewing machine"]
