description: Gripwell Tyres, supply and fitting
domains:
  tyres:
    aliases: [stock, tires]
    description: tyres in stock and their fitting
    key: tyre
    slots:
      tyre: {type: enum, aliases: [model], values: [Roadhawk Touring, Norvik Ice, Everyday Eco, Apex Sport, Trailmaster, Quietline Comfort, Fourwinds], nouns: [tyre], ask: ["Which tyre?"], parts: ["the {tyre}", "{tyre} will do me", "put {tyre} on", "going for {tyre}"]}
      width: {type: integer, minimum: 155, maximum: 295, description: width in millimetres, nouns: [width], ask: ["What width?"], parts: ["{width} wide", "width {width}", "{width} mm", "{width} across the tread"]}
      profile: {type: integer, aliases: [aspect_ratio], minimum: 30, maximum: 75, nouns: [profile], ask: ["What profile?"], parts: ["{profile} profile", "aspect {profile}", "sidewall ratio {profile}", "profile's {profile}"]}
      rim: {type: integer, aliases: [wheel_size], minimum: 13, maximum: 22, nouns: [rim size], ask: ["What rim size?"], parts: ["{rim} inch", "on {rim} inch alloys", "rim {rim}", "wheel size {rim}"]}
      season: {type: enum, values: [summer, winter, all season], unknown: [racing slick], nouns: [season], ask: ["Summer, winter or all season?"], parts: ["{season} ones", "{season=winter:for snow and ice}", "{season=all season:to leave on year round}", "{season=ANY:any compound}"], questions: ["what season is {tyre} for"]}
      price: {type: number, minimum: 40, maximum: 280, nouns: [price per tyre], ask: ["Budget per tyre?"], parts: ["£{price<=} a corner max", "less than {price<=} each", "{price=ANY:hang the expense}", "nothing below £{price>=}"], questions: ["how much fitted", "cost of {tyre} each?"]}
      quantity: {type: integer, minimum: 1, maximum: 5, nouns: [number of tyres], ask: ["How many tyres?"], parts: ["{quantity} tyres", "{quantity=2:both fronts}", "{quantity=4:a full set}", "{quantity=1:only the rear left}"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["{day}", "fitted {day}", "I can bring it in {day}", "{day=ANY:whatever day you have}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "{time} slot", "dropping it off {time}", "by {time<=} at the latest"]}
      plate: {type: text, fill: [AB12 CDE, YK68 WXP, LM19 TTO, R44 JON, SN07 KLA, BD71 HGF, 7ABC123, WP22 ZRU, KX15 MVE, 191-D-4412], aliases: [registration], nouns: [registration], ask: ["What's the registration?"], parts: ["reg {plate}", "plate is {plate}", "the car's {plate}", "it's a Golf, {plate}"], answers: ["{plate}, silver hatchback", "had to go and look, {plate}"]}
    info:
      noise: ["are they loud", "decibels on {tyre}?"]
      wet_grip: ["how are those in the wet"]
    superlatives: {noise asc: ["quietest?"], price asc: ["which is least money"]}
    intents:
      find: {aliases: [search_tyres], description: find tyres by size, action: search, requires: [width, profile, rim], optional: [season, price], open: ["what tyres do you stock", "need new rubber", "tyre options pls"], say: ["tyres {width}/{profile} R {rim}", "side of it reads {width} {profile} {rim}", "I require {season} tyres for {rim} inch wheels. My limit is £{price<=} apiece.", "failed the MOT at 1.4mm, what've you got {width} wide", "have you tire {season}, rim {rim}, width {width}", "{season=ANY:any type} under {price<=} quid", "driving to the Alps {day~}, show me {season=winter:snow tyres}", "profile {profile}, {rim} inch, {width} mm", "no {season!} ones, {rim} inch", "u got {tyre} in?"]}
      fit: {aliases: [book_fitting], description: book a fitting, action: record, requires: [tyre, quantity, day, time, plate], open: ["book a fitting", "can you put some tyres on for me"], say: ["{quantity} x {tyre} {day}", "hit a pothole on the A38, {quantity=1:one tyre} needs swapping {day}", "Please fit {quantity} of the {tyre}. The vehicle is {plate}.", "{plate} {day} {time} fitting", "I come {time} for change {quantity} wheel", "{quantity=2:the back pair} are bald, fit {tyre}", "{day=ANY:any day} provided the fitting's at {time}", "{quantity=4:all round} in {tyre} cheers", "had {tyre~} before, fit {tyre} this time", "slot me in {day}, reg {plate}"]}
    changes: ["rim's {rim}, I looked again", "width {width} not {width^}", "may as well do {quantity=4:all four}", "{season} instead", "could run to {price<=} each", "{time} is easier", "bringing the other car, {plate}", "profile is {profile} sorry", "{tyre^} is too dear, {tyre}", "can't get there {day^}, {day}?"]
    asides: ["she's done 94000 miles", "the spare's been on since {day~}", "I commute at {time~}", "Terry did my brakes", "these roads are shocking"]
faq: ["is balancing included", "what's the legal tread depth", "are winter tyres compulsory", "how long does fitting take", "what do the sidewall numbers mean", "open {day~}?", "I'm told you recycle the old ones", "is there a waiting room", "can brands be mixed", "do you close at {time~}", "any warranty", "do you offer finance"]
unrelated: ["my clutch has gone", "bicycle inner tube", "insure my van", "respray the bonnet {day~}", "sell my Fiesta", "windscreen's chipped"]
