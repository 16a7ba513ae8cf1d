description: Servicing and repairs at Hartley's Motor Garage
domains:
  workshop:
    aliases: [repairs, auto_shop, servicing]
    description: work on a car
    slots:
      jobs: {type: list, aliases: [work, services], values: [MOT, full service, oil change, brake pads, new tyres, aircon regas, wheel alignment, diagnostics], synonyms: {new tyres: [new tires], wheel alignment: [tracking], aircon regas: [AC recharge]}, unknown: [respray, window tint], nouns: [work, jobs], ask: ["What needs doing?"], parts: ["{jobs}", "needs {jobs}", "due for {jobs}", "{jobs=aircon regas:the cold air needs topping up}"]}
      vehicle: {type: text, aliases: [car, make_model], description: make and model, fill: [Ford Fiesta, Honda Civic, VW Golf, Nissan Qashqai, Toyota Corolla, Mini Cooper, Transit van, Audi A3, Kia Sportage, Chevy Malibu, Fiat 500, Peugeot 208], nouns: [car, make and model], ask: ["What car is it?"], parts: ["it's a {vehicle}", "on my {vehicle}", "{vehicle}", "I drive a {vehicle}"]}
      plate: {type: text, aliases: [registration, reg], fill: [AB12 CDE, YT68 KLM, 7XYZ123, MK19 ZPD, LD07 FRX, GJ21 OOB, HKT 4821, SN65 WWA, P472 TRE, BV70 NNH], nouns: [reg, plate], ask: ["What's the registration?"], parts: ["reg {plate}", "plate is {plate}", "license plate {plate}"]}
      fault: {type: text, aliases: [symptom, notes], description: what the driver has noticed, fill: [grinding when I brake, engine light is on, pulls to the left, won't start when cold, rattle from the exhaust, smell of burning, clutch slipping, leaking coolant, judders over 60, squeal on startup], nouns: [fault, note], ask: ["Noticed anything wrong?"], parts: ["{fault}", "tell the mechanic {fault}", "symptom: {fault}"]}
      drop_day: {type: date, aliases: [date], nouns: [day], ask: ["Which day can you bring it?"], parts: ["on {drop_day}", "bringing it {drop_day}", "{drop_day} any good"]}
      drop_time: {type: time, aliases: [drop_off], description: when the car is left, nouns: [drop-off time], ask: ["What time will you drop it off?"], parts: ["drop off {drop_time}", "I'll leave it at {drop_time}", "in at {drop_time}"]}
      collect_time: {type: time, aliases: [pick_up], description: when the car is collected, nouns: [pick-up time], ask: ["When do you want it back?"], parts: ["pick up {collect_time}", "back for it at {collect_time}", "collect {collect_time}"]}
      courtesy_car: {type: boolean, aliases: [loaner], nouns: [courtesy car], ask: ["Need a courtesy car?"], parts: ["{courtesy_car=yes:need a loaner}", "{courtesy_car=yes:I'll want something to drive meanwhile}", "{courtesy_car=no:no courtesy car}", "{courtesy_car=no:got a lift so no need for a spare car}"]}
      job_no: {type: text, fill: code, aliases: [work_order], nouns: [job number], ask: ["What's the job number?"], parts: ["job {job_no}", "slip says {job_no}", "#{job_no}"]}
    intents:
      book:
        aliases: [book_in, schedule_service]
        description: book a car in
        action: record
        requires: [jobs, plate, drop_day, drop_time]
        optional: [vehicle, fault, collect_time, courtesy_car]
        open: ["need to book the car in", "alright mate got any slots", "my truck needs some work", "can you look at my motor", "I'd like to schedule a repair"]
        say: ["{jobs} {vehicle} {plate} {drop_day}", "{vehicle} {fault} can i bring it {drop_day}", "in at {drop_time} out at {collect_time} on {drop_day} for {jobs}", "wifes {vehicle} needs {jobs} and {courtesy_car=yes:she'll need a courtesy car}", "need it back at {collect_time} so ill drop it {drop_time}, reg {plate}", "had {jobs~} done elsewhere last month now it needs {jobs}", "{plate} {jobs} {drop_time}-{collect_time}", "Hello, could you fit in a {vehicle} on {drop_day}? Trouble is: {fault}", "{drop_day} {drop_time} {jobs} cheers"]
      status:
        aliases: [check_progress]
        description: ask how a job is going
        action: record
        requires: [job_no]
        optional: [plate]
        open: ["is my car ready", "any news on the van", "did it pass", "just chasing my repair", "you done with it yet"]
        say: ["update on {job_no}?", "{plate} ready yet job {job_no}", "left it with Dave on {day~}, job {job_no}, hows it going", "{job_no} status", "is {plate} finished", "been 3 days now whats happening with {job_no}", "checking on my dads car {plate} ticket {job_no}", "hi work order {job_no} any progress"]
    changes: ["do {jobs} while its there", "leave the {jobs!} for now", "not {jobs!} I meant {jobs}", "collect at {collect_time} not {collect_time^}", "{drop_time^} is too tight ill drop it {drop_time}", "typo, reg is {plate}", "{courtesy_car=no:scrap the loan car}", "{fault=NULL:ignore the fault, it's stopped}"]
    asides: ["she's done 94000 miles", "my brother has a {vehicle~} and it never breaks", "insurance renews {day~}", "last place charged me 400"]
faq: ["whats your hourly labour rate", "is the MOT retest free", "do u work on electrics", "can I wait while it's done", "wondering if parts are guaranteed", "what if I have to cancel", "what time do you shut {day~}", "do courtesy cars cost extra"]
unrelated: ["want to buy a used van", "renew my road tax", "fix my lawnmower", "rent a car for 2 weeks"]
