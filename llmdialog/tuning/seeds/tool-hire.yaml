description: Big Yellow Shed tool and plant hire
domains:
  hire:
    aliases: [rental, equipment]
    description: hiring tools
    key: tool
    slots:
      tool: {type: enum, aliases: [machine], values: [Brute 110 Breaker, Floor Pro Sander, Mini Digger K8, Jet Force 3000, Turf Master, Belle Mixer, Wacker Plate 40, Timber Wolf Chipper, Tile Saw XL], nouns: [tool, machine], ask: ["Which tool?"], parts: ["the {tool}", "a {tool}", "{tool}"]}
      job: {type: enum, aliases: [category], values: [demolition, flooring, landscaping, cleaning, concreting], unknown: [welding, roofing], nouns: [kind of job], ask: ["What is the job?"], parts: ["for {job}", "doing some {job}", "{job=demolition:knocking a wall down}"], questions: ["whats the {tool} for"]}
      power: {type: enum, values: [petrol, mains, battery, diesel], synonyms: {petrol: [gas], battery: [cordless], mains: [corded]}, nouns: [power source], ask: ["Which power source?"], parts: ["{power}", "runs on {power}", "{power=ANY:any power}", "no {power!}"], questions: ["what does it run on"]}
      rate: {type: number, aliases: [day_rate], minimum: 12, maximum: 180, nouns: [day rate], ask: ["Budget per day?"], parts: ["under {rate<=} a day", "£{rate<=}/day max", "{rate=ANY:client pays so any rate}"], questions: ["whats it per day"]}
      start: {type: date, aliases: [hire_from], nouns: [start date], ask: ["From when?"], parts: ["from {start}", "starting {start}", "pick up {start}"]}
      end: {type: date, aliases: [hire_until], nouns: [return date], ask: ["Until when?"], parts: ["til {end}", "back {end}", "off hire {end}"]}
      safety_kit: {type: list, aliases: [ppe], values: [goggles, gloves, ear defenders, dust mask, hard hat, knee pads], unknown: [harness], nouns: [safety gear], ask: ["Any safety gear?"], parts: ["plus {safety_kit}", "sling in {safety_kit}", "got my own {safety_kit!} so none of that"]}
      waiver: {type: boolean, nouns: [damage waiver], ask: ["Add the damage waiver?"], parts: ["{waiver=yes:with damage cover}", "{waiver=no:no waiver}", "{waiver=no:ill risk it uninsured}"]}
      contract: {type: text, fill: code, nouns: [contract number], ask: ["Contract number?"], parts: ["contract {contract}", "hire no {contract}", "paperwork says {contract}"]}
    info: {weight: ["how heavy is (it|the {tool})"], deposit: ["whats the deposit on that"]}
    superlatives: {rate asc: ["cheapest per day"], weight asc: ["which is lightest"]}
    intents:
      find: {description: look for a tool, action: search, requires: [], optional: [job, power, rate], open: ["what kit have you got", "dunno what tool i need", "looking for gear", "diy weekend, what can i rent", "show us your machines"], say: ["{power} tools for {job}", "{job} gear under {rate<=} a day", "got 40 sq m of {job} to do what dyou have", "{job} {power} {rate<=} max", "no sockets on site so nothing {power!}, its {job}", "anything {power} below £{rate<=}", "what do i need for {job}", "{job} kit {power=ANY:dont care how its powered}"]}
      hire: {description: hire a tool, aliases: [rent], action: record, requires: [tool, start, end], optional: [safety_kit, waiver], open: ["need to hire something", "book out a machine", "rental pls", "alright mate can i get a tool on hire", "I'd like to rent equipment"], say: ["{tool} {start} to {end}", "need the {tool} from {start} with {safety_kit}", "returning {end} collecting {start} {tool}", "{tool} {waiver=yes:insured} til {end}", "skip comes {day~} so book {tool} from {start}", "rent me a {tool} and {safety_kit}", "{start} thru {end} {tool} {waiver=no:without cover}", "hire {tool} {start} cheers pal"]}
      extend: {description: extend a hire, action: record, requires: [contract, end], open: ["need to keep it longer", "extend my hire", "jobs overrunning", "can i hang on to it a bit", "not done yet need more days"], say: ["extend {contract} to {end}", "{contract} keeping til {end}", "was due back {day~} can i have it until {end}", "lost 2 days to rain extend {contract}", "new return date {end} for {contract}", "{end} for {contract} instead pls", "more time on {contract}", "hanging onto it til {end} hire no {contract}"]}
    changes: ["start {start} not {start^}", "{end^} is optimistic say {end}", "{tool} rather than the {tool^}", "found my {safety_kit!} so take that off", "{safety_kit} instead of {safety_kit!}", "{rate=NULL:never mind the rate}", "{waiver=yes:better add the waiver}", "better have {safety_kit} an all"]
    asides: ["house was built in 1932", "builder quoted 4000 lol", "my own {power~} one packed up", "neighbours moan if i start before {time~}"]
faq: ["what id do i need", "is {day~} charged as a full day", "what does the waiver cover", "fuel's included i take it", "late return fees?", "can i cancel on the day", "do i need a licence for a digger", "trade discount?"]
unrelated: ["find me an electrician {day~}", "need planning permission", "order 2 tons of sand", "rent a flat"]
