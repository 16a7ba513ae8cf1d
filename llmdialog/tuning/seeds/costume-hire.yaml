description: Costumes and party face painting from Masquerade Attic
domains:
  costumes:
    aliases: [outfits, fancy_dress, wardrobe]
    description: costumes for hire
    key: costume
    slots:
      costume: {type: enum, aliases: [outfit], description: the costume's name, values: [Captain Blackwater, Disco Fever, Night Count, Lady Marigold, Moon Walker, Jolly Jester, Swamp Thingummy, Flapper, Big Bad Badger, Frost Queen, Highwayman], unknown: [Batman], nouns: [costume, outfit], ask: ["Which costume would you like?"], parts: ["the {costume}", "I'll go as {costume}"]}
      theme: {type: enum, aliases: [category], description: the costume's theme, values: [pirate, horror, historical, animal, space, retro, fairy tale], synonyms: {horror: [spooky]}, unknown: [superhero, cowboy], nouns: [theme], ask: ["Is there a theme?"], parts: ["{theme} theme", "something {theme}", "{theme=ANY:any theme}"], questions: ["what theme is (it|the {costume})"]}
      fit: {type: enum, aliases: [size_range], description: who it is cut for, values: [toddler, child, teen, adult], synonyms: {child: [kids]}, nouns: [size], ask: ["Toddler, child, teen or adult?"], parts: ["{fit} size", "{fit=adult:for a grown-up}"], questions: ["what size is (it|the {costume})"]}
      price: {type: number, aliases: [hire_fee], description: hire fee for one costume, minimum: 8, maximum: 95, nouns: [price, budget], ask: ["What is your budget?"], parts: ["under £{price<=}", "no more than {price<=}"], questions: ["what does (it|the {costume}) cost"]}
      quantity: {type: integer, aliases: [count], description: how many costumes, minimum: 1, maximum: 12, nouns: [number of costumes], ask: ["How many do you need?"], parts: ["{quantity} of them", "x{quantity}"]}
      day: {type: date, aliases: [pickup_day], description: collection day, nouns: [collection day], ask: ["When will you pick up?"], parts: ["for {day}", "picking up {day}"]}
      name: {type: text, fill: person, aliases: [hirer], description: who is hiring, nouns: [name], ask: ["Your name, please?"], parts: ["under {name}", "name's {name}"]}
      phone: {type: phone, nouns: [phone number], ask: ["And a phone number?"], parts: ["mobile {phone}", "text {phone}"]}
    info:
      deposit: ["what's the deposit on (it|the {costume})"]
      includes: ["what comes with (it|the {costume})"]
    superlatives: {price asc: ["which costs least"], deposit asc: ["which has the smallest deposit"]}
    intents:
      search: {aliases: [find_costume], description: look through the costumes, action: search, requires: [], optional: [theme, fit, price], open: ["what costumes have you got", "need fancy dress ideas", "show me the rail"], say: ["{theme} costumes in {fit} size", "anything {theme} under {price<=}", "what {fit} outfits are there"]}
      hire: {aliases: [reserve_costume], description: hire a costume, action: record, requires: [costume, quantity, day, name], optional: [phone], open: ["I'd like to hire a costume", "reserve an outfit for me", "can you hold a costume"], say: ["{quantity} {costume} for {day}", "hire the {costume}, {name}, {phone}", "{name} here, I need the {costume} on {day}"]}
    changes: ["make it {quantity}", "I'll fetch it {day} not {day^}", "swap to the {costume}"]
    asides: ["I won best dressed 2 years running", "the party goes on till {time~}"]
  painting:
    aliases: [face_painting, parties]
    description: a face painter at your party
    slots:
      children: {type: integer, aliases: [faces], description: how many faces to paint, minimum: 4, maximum: 60, nouns: [number of children], ask: ["How many children?"], parts: ["{children} kids", "{children} faces"]}
      day: {type: date, aliases: [party_date], description: day of the party, nouns: [date], ask: ["What day is the party?"], parts: ["on {day}", "party is {day}"]}
      time: {type: time, aliases: [start], description: when the painter starts, nouns: [start time], ask: ["What time should the painter start?"], parts: ["at {time}", "from {time}"]}
      address: {type: text, fill: address, aliases: [venue], description: where the party is, nouns: [address], ask: ["Where is the party?"], parts: ["at {address}", "we're at {address}"]}
      designs: {type: list, aliases: [patterns], description: designs to offer, values: [tigers, butterflies, skulls, unicorns, dragons, rainbows], unknown: [logos], nouns: [designs], ask: ["Any favourite designs?"], parts: ["with {designs}", "no {designs!}"]}
      glitter: {type: boolean, aliases: [sparkle], nouns: [glitter], ask: ["Would you like glitter?"], parts: ["{glitter=yes:with glitter}", "{glitter=no:no glitter}"]}
      name: {type: text, fill: person, aliases: [organiser], description: who is booking, nouns: [name], ask: ["Who shall I book it under?"], parts: ["I'm {name}", "{name=costumes.name:same name as the costume}"]}
      email: {type: email, description: where the confirmation goes, nouns: [email], ask: ["Your email address?"], parts: ["email {email}", "write to {email}"]}
    intents:
      book: {aliases: [book_painter], description: book a face painter, action: record, requires: [children, day, time, address, name], optional: [designs, glitter, email], open: ["I need a face painter", "book face painting", "can someone paint faces at our do"], say: ["face painter for {children} on {day}", "painter to {address} at {time}", "{name}, face painting {day}, {designs} please"]}
    changes: ["it's {children} children now", "{time} rather than {time^}", "{designs} in place of {designs!}"]
    asides: ["she's turning 6", "the cake arrives at {time~}"]
faq: ["do I have to wash it", "can I try things on {day~}", "how long is a hire", "are the paints hypoallergenic", "what if it gets torn", "do you sell wigs"]
unrelated: ["hire me a bouncy castle", "alter my wedding dress", "I need a DJ for {day~}"]
