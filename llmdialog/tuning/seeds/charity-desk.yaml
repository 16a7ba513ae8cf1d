description: Open Hands, a charity taking donations and volunteers
domains:
  giving:
    aliases: [donations, gifts]
    description: giving money
    slots:
      amount: {type: number, aliases: [sum], minimum: 3, maximum: 500, nouns: [amount], ask: ["How much would you like to give?"], parts: ["£{amount}", "{amount} pounds", "{amount=10:a tenner}", "I can spare {amount} quid"]}
      frequency: {type: enum, values: [one-off, monthly, yearly], synonyms: {yearly: [annual]}, unknown: [daily], nouns: [frequency], ask: ["Once or regularly?"], parts: ["{frequency}", "{frequency=one-off:just this once}", "{frequency=monthly:every month}", "not {frequency!}"]}
      appeal: {type: enum, aliases: [fund, cause], values: [food bank, winter shelter, youth clubs, flood relief, elderly care], unknown: [donkey rescue], nouns: [appeal], ask: ["For which appeal?"], parts: ["towards {appeal}", "{appeal=ANY:wherever it's needed}", "earmarked for {appeal}", "{appeal=winter shelter:to get people out of the cold}"]}
      gift_aid: {type: boolean, nouns: [Gift Aid], ask: ["Can we claim Gift Aid?"], parts: ["{gift_aid=yes:add gift aid}", "{gift_aid=no:no gift aid, I don't pay tax}", "{gift_aid=yes:do claim the tax back}", "{gift_aid=no:I'm not eligible for Gift Aid}"]}
      name: {type: text, fill: person, aliases: [donor], nouns: [name], ask: ["Your name?"], parts: ["from {name}", "donor is {name}", "this is {name}", "{name=volunteering.name:same name as on the volunteer form}"], answers: ["{name}, but keep it quiet", "it's {name}"]}
      memory: {type: text, fill: person, aliases: [in_memory_of], description: the person remembered, nouns: [dedication], ask: ["Is it in memory of someone?"], parts: ["in memory of {memory}", "remembering {memory}", "for the late {memory}", "dedicate it to {memory}"], answers: ["my old teacher, {memory}", "{memory}, who died in May"]}
    intents:
      donate: {aliases: [give], description: make a donation, action: record, requires: [amount, frequency, name], optional: [appeal, gift_aid, memory], open: ["I'd like to donate", "want to give some money"], say: ["£{amount} {frequency} {appeal}", "our 3 bake sales raised {amount} and it's all yours", "Please accept £{amount} in memory of {memory}. Yours, {name}", "I like give {amount} for {appeal}", "saw the news, take {amount=20:twenty quid} for {appeal=flood relief:the flooded families}", "{appeal=ANY:use it for anything}, but {frequency=one-off:one time only}", "{name} donating {gift_aid=yes:w gift aid}", "{memory} wanted donations instead of flowers, so here's £{amount}", "can't do {amount~} like before, but have {amount}", "{frequency} gift, {gift_aid=no:no gift aid}"]}
    changes: ["round it to £{amount}", "make that {frequency}", "send it to {appeal} instead", "{gift_aid=no:untick gift aid}", "{memory=NULL:no dedication}", "the dedication should read {memory}", "{amount}, not {amount^}!", "put it as from {name}", "{appeal=ANY:you choose the cause}", "{frequency^} is too much of a commitment, {frequency=one-off:just once}"]
    asides: ["you helped my brother in 2016", "I get paid {day~}", "heard you on the radio at {time~}", "I'm 82", "wish it could be more"]
  volunteering:
    aliases: [helpers, shifts]
    description: giving time
    slots:
      roles: {type: list, aliases: [tasks], values: [driving, cooking, sorting, befriending, shop till, gardening, admin], unknown: [surgery], nouns: [roles], ask: ["What would you like to do?"], parts: ["happy with {roles}", "I can do {roles}", "no {roles!}", "{roles=befriending:chatting to lonely people}"]}
      day: {type: date, aliases: [first_shift], nouns: [first day], ask: ["When can you start?"], parts: ["free {day}", "can start {day}", "{day=ANY:start whenever}", "beginning {day}"]}
      hours: {type: integer, aliases: [weekly_hours], minimum: 1, maximum: 20, nouns: [hours a week], ask: ["How many hours a week?"], parts: ["{hours} hours a week", "{hours} hrs", "up to {hours<=} hours", "{hours=2:a couple of hours}"]}
      age: {type: integer, minimum: 16, maximum: 85, nouns: [age], ask: ["How old are you?"], parts: ["I'm {age} years old", "aged {age}", "just turned {age}", "{age} y/o"]}
      name: {type: text, fill: person, aliases: [volunteer], nouns: [name], ask: ["What's your name?"], parts: ["name's {name}", "I'm called {name}", "{name=giving.name:same name as the donation}", "signed {name}"], answers: ["everyone knows me as {name}", "{name}, nice to meet you"]}
    intents:
      sign_up: {aliases: [volunteer], description: sign up to volunteer, action: record, requires: [roles, day, name], optional: [hours, age], open: ["I want to volunteer", "need an extra pair of hands?"], say: ["volunteer {roles} {hours} hrs", "retired after 35 years and bored stiff, could do {roles}", "My name is {name}. I can offer {hours} hours weekly from {day}.", "I have {age} years and want help with {roles}", "no money to give but I'm free {day}", "{roles=driving:got a licence and could do deliveries}, {hours} hours", "anything except {roles!}, starting {day}", "im {age}, need {hours} hrs a wk for my award", "{day=ANY:can begin any day}, prefer {roles}", "Sheila roped me in, I'm {name}"]}
    changes: ["could also do {roles}", "take me off {roles!}", "only {hours} hours realistically", "start {day} instead", "typo, I'm {age} years old", "{roles} rather than {roles!}", "full name is {name}", "{hours=ANY:as many or few hours as you like}", "busy {day^}, try {day}", "{hours^} hours was ambitious, say {hours}"]
    asides: ["I was a teacher", "dentist on {day~}", "I walk the dog at {time~}", "moved here 6 weeks ago", "my knees aren't great"]
faq: ["how much of a donation goes on admin", "what is Gift Aid", "do volunteers get expenses", "is the food bank open {day~}", "I trust you're a registered charity", "is there an upper age limit", "do you sell donor details", "is training given for driving", "can monthly gifts be stopped easily", "is the shop open at {time~}", "who founded you", "are background checks needed"]
unrelated: ["I want to adopt a dog", "do my tax return", "book a blood donation {day~}", "lottery ticket please", "write my will", "invest 500 for me"]
