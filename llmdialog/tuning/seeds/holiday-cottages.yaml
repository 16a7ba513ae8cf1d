description: Hearth and Hedgerow holiday cottages
domains:
  cottages:
    aliases: [lets, properties, vacation_rentals]
    description: self-catering cottages
    key: cottage
    slots:
      cottage: {type: enum, aliases: [property], values: [Wren's Nest, The Old Forge, Ty Bach Glas, Number 3 Coastguards, Apple Loft, Shepherd's Bothy, Honeysuckle Barn, Little Trevean, Beck Foot Farmhouse], nouns: [cottage], ask: ["Which cottage?"], parts: ["{cottage}", "we've fallen for {cottage}", "at {cottage}"]}
      region: {type: enum, aliases: [area], values: [Cornwall, Lake District, Norfolk, Snowdonia, Cotswolds, Highlands, Yorkshire Dales], synonyms: {Lake District: [Lakes]}, unknown: [Tuscany, Kent], nouns: [region], ask: ["Which part of the country?"], parts: ["in {region}", "{region} way", "{region=Highlands:up in Scotland}", "{region=ANY:don't mind where}", "not {region!}"], questions: ["where is {cottage}"]}
      bedrooms: {type: integer, minimum: 1, maximum: 6, nouns: [bedrooms], ask: ["How many bedrooms?"], parts: ["{bedrooms} (bed|bedrooms)", "at least {bedrooms>=} bedrooms", "{bedrooms>=}+ beds"], questions: ["how many bedrooms has it"]}
      pets: {type: boolean, aliases: [pet_friendly], nouns: [pets], ask: ["Any pets coming?"], parts: ["{pets=yes:takes dogs}", "{pets=yes:can't leave the whippet behind}", "{pets=no:pet free, I'm allergic}"], questions: ["are pets allowed there"]}
      hot_tub: {type: boolean, aliases: [jacuzzi], nouns: [hot tub], ask: ["Want a hot tub?"], parts: ["{hot_tub=yes:with a hot tub}", "{hot_tub=no:no hot tub}", "{hot_tub=ANY:hot tub neither here nor there}"], questions: ["is there a hot tub"]}
      weekly: {type: number, aliases: [price], minimum: 300, maximum: 2500, nouns: [budget], ask: ["Budget for the week?"], parts: ["under £{weekly<=} a week", "we've {weekly<=} to spend", "upwards of £{weekly>=}", "{weekly=ANY:no budget as such}"], questions: ["how much for the week"]}
      start: {type: date, aliases: [arrival], nouns: [arrival date], ask: ["From when?"], parts: ["from {start}", "week beginning {start}", "driving down {start}"]}
      nights: {type: integer, minimum: 2, maximum: 21, nouns: [nights], ask: ["For how many nights?"], parts: ["{nights} nights", "{nights=7:the week}", "{nights=14:two weeks}"]}
      email: {type: email, nouns: [email], ask: ["Your email address?"], parts: ["details to {email}", "email's {email}", "write to {email}"]}
    info:
      pub_distance: ["how far's the pub", "can you walk to a pub from {cottage}"]
      heating: ["how is it heated", "has it a log burner"]
    superlatives: {weekly asc: ["which is cheapest"], bedrooms desc: ["what's the biggest"]}
    intents:
      find: {aliases: [search_cottages], description: find a cottage, action: search, requires: [region], optional: [bedrooms, pets, hot_tub, weekly], open: ["after a cottage", "we fancy a getaway", "looking for a vacation rental", "what holiday lets have you", "cottage ideas please"], say: ["{bedrooms} bed {region} {pets=yes:dog ok} {hot_tub=yes:hot tub}", "{region} under {weekly<=}", "We are hoping for at least {bedrooms>=} bedrooms in {region}, {pets=no:with no pets allowed}.", "hen do so {hot_tub=yes:jacuzzi essential} {region=ANY:anywhere}", "did {region~} last year so {region} this time", "{weekly<=} quid max {bedrooms} bedrooms", "is {cottage} nice", "somewhere in {region} {pets=yes:the dog can come} {hot_tub=ANY:not fussed re hot tub}"]}
      book: {aliases: [reserve_cottage], description: reserve a cottage, action: record, requires: [cottage, start, nights, email], optional: [], open: ["we'd like to book", "reserve the cottage", "can you pencil us in", "book a stay", "let's go ahead with a booking"], say: ["{cottage} {start} {nights} nights", "book {cottage} {email}", "Would you kindly reserve {cottage} for {nights} nights from {start}?", "{nights=7:a week} from {start} book it {email}", "bagsy {cottage} for {start}", "{email} {nights} nights {cottage}", "hubby says yes so {cottage} from {start}", "reserve {start} for {nights} nts"]}
    changes: ["{region} instead of {region^}", "not {nights^} nights, {nights}", "{hot_tub=NULL:forget the hot tub}", "{pets=yes:dogsitter's fallen through so it must take pets}", "rule out {cottage!}", "could go to £{weekly<=}", "{start^} is term time, {start} then", "use {email} rather than {email^}"]
    asides: ["first holiday in 3 years", "our own house has 2 bedrooms and builders in both", "I was born in Norfolk", "payday's {day~}"]
  hampers:
    aliases: [welcome_packs, groceries]
    description: a food hamper waiting on arrival
    slots:
      items: {type: list, aliases: [contents], values: [scones, farm eggs, local cheese, sourdough, prosecco, bacon, oat milk, fudge], unknown: [caviar, lobster], nouns: [contents], ask: ["What shall we put in?"], parts: ["with {items}", "pop in {items}", "{items=prosecco:some bubbly}", "no {items!}"]}
      place: {type: text, aliases: [deliver_to], fill: [Wren's Nest, The Old Forge, Apple Loft, Honeysuckle Barn, Little Trevean, Rose Cottage, Mill House, The Granary, 2 Harbour View, Fell End], nouns: [cottage], ask: ["To which cottage?"], parts: ["to {place}", "leave it at {place}", "{place=cottages.cottage:to the cottage we're booking}"]}
      day: {type: date, aliases: [delivery_date], nouns: [delivery day], ask: ["For which day?"], parts: ["for {day}", "delivered {day}", "{day=cottages.start:for the day we arrive}"]}
      card: {type: text, aliases: [message], fill: [Happy anniversary, Put your feet up, Love from all of us, Welcome Mum and Dad, Happy 60th Jean, You earned this, Congratulations both, Enjoy the peace, Sorry about the weather, Just married], nouns: [card message], ask: ["A message for the card?"], parts: ["card saying {card}", "write {card} on it", "message: {card}"]}
      spend: {type: number, aliases: [budget], minimum: 15, maximum: 120, nouns: [spend], ask: ["How much would you like to spend?"], parts: ["£{spend} worth", "the {spend} pound size", "keep it under £{spend<=}"]}
    intents:
      order: {aliases: [order_hamper], description: order a hamper, action: record, requires: [items, place, day], optional: [card, spend], open: ["can we have a hamper", "welcome pack pls", "I'd like some food waiting", "order a hamper", "stock the fridge for us"], say: ["hamper {items} {place} {day}", "{items} {place=cottages.cottage:at our cottage} {day=cottages.start:when we get there}", "Please send a £{spend} hamper to {place} with a card reading {card}.", "hamper for {day} no {items!}", "surprise for my folks at {place}, {items}", "£{spend} hamper {day=cottages.start:on our first day}", "{items} and a card that says {card}", "{day} {place} hamper under {spend<=}"]}
    changes: ["take out {items!}", "{items} too", "swap the {items!} for {items}", "{card=NULL:no card}", "card should say {card} not {card^}", "£{spend} rather than £{spend^}", "deliver {day} instead", "wrong cottage, not {place^} but {place}"]
    asides: ["nearest shop is 7 miles I'm told", "my gran made the best scones", "diet starts {day~}", "we won't have eaten since {time~}"]
faq: ["is bedding provided", "is changeover always {day~}", "what are your cancellation terms", "is there a fee per dog", "I presume there's a damage deposit", "how do key safes work", "do prices rise at half term", "I'd like to know how hot tubs are cleaned"]
unrelated: ["I want to let out my own cottage", "train to Penzance {day~}", "any cottages for sale", "book a surf lesson"]
