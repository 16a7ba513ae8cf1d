description: The Regal Lantern, an independent movie theater
domains:
  movies:
    aliases: [films, screenings, showtimes]
    description: films and tickets
    key: title
    slots:
      title: {type: enum, aliases: [film, movie], values: [The Last Cartographer, Midnight in Tulsa, Goose Patrol 2, A Quiet Sort of Ruin, Orbit Nine, Dad's Big Weekend, What the River Kept, Three Days in June, Iron Harvest], unknown: [Jaws, Casablanca], nouns: [film, movie], ask: ["Which film?"], parts: ["for {title}", "to see {title}", "that {title} one", "{title}"]}
      genre: {type: enum, aliases: [category], values: [comedy, horror, drama, sci-fi, animation, thriller, documentary], synonyms: {sci-fi: [science fiction], animation: [cartoon]}, unknown: [western, musical], nouns: [genre], ask: ["What kind of film?"], parts: ["(a|maybe a) {genre}", "{genre=comedy:something funny}", "{genre=horror:something to scare us silly}", "anything except {genre!}", "{genre=ANY:I'll watch anything}"], questions: ["what kind of movie is {title}"]}
      format: {type: enum, aliases: [screen_type], values: [standard, 3D, IMAX, 35mm], unknown: [4DX], nouns: [format], ask: ["Which format?"], parts: ["in {format}", "{format} showing", "{format=ANY:any screen}", "not {format!} it gives me a headache"], questions: ["what format is it in"]}
      captions: {type: boolean, aliases: [subtitles], nouns: [captions], ask: ["Do you want captions?"], parts: ["{captions=yes:with subs}", "{captions=yes:I'm deaf so need the words on screen}", "{captions=no:no subtitles}", "{captions=ANY:subs or no subs}"], questions: ["is it subtitled"]}
      day: {type: date, aliases: [show_date], nouns: [day], ask: ["Which day?"], parts: ["on {day}", "{day}", "we're free {day}"]}
      time: {type: time, aliases: [showtime], nouns: [showtime], ask: ["Which showing?"], parts: ["at {time}", "the {time} (show|screening|one)", "starts {time}"]}
      tickets: {type: integer, aliases: [seats], minimum: 1, maximum: 12, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{tickets} (tickets|tix|seats)", "x{tickets}", "{tickets=2:me and my date}", "{tickets=4:me plus three}"]}
      snacks: {type: list, aliases: [concessions], values: [salted popcorn, sweet popcorn, nachos, hot dog, cola, slushie, pick and mix], unknown: [sushi, burger], nouns: [snacks], ask: ["Any snacks?"], parts: ["with {snacks}", "throw in {snacks}", "and {snacks} to munch", "skip the {snacks!}"]}
      email: {type: email, nouns: [email], ask: ["Where do I send the tickets?"], parts: ["send to {email}", "{email}", "e-tickets to {email} thx"]}
    info:
      runtime: ["how long is it", "is {title} a long one"]
      director: ["who directed it", "who made {title}"]
      score: ["is it any good", "what did critics give it"]
    superlatives: {runtime asc: ["whats the shortest"], score desc: ["best reviewed?"]}
    intents:
      browse: {aliases: [find_movies, whats_on], description: see what is playing, action: search, requires: [], optional: [genre, format, captions], open: ["what's playing", "whats on", "fancy a film", "I'm in the mood for a movie", "anything good showing"], say: ["any {genre} in {format}", "{genre} {captions=yes:captioned}", "what's on in {format} {genre=ANY:genre doesnt matter}", "Are you showing a {genre} {captions=yes:with subtitles}?", "long week, just want {genre=comedy:a good laugh} {captions=no:without having to read subtitles}", "is {title} still on", "got anything thats not {genre!}", "{format} {genre} flicks"]}
      buy: {aliases: [buy_tickets], description: buy tickets, action: record, requires: [title, day, time, tickets], optional: [snacks, email], open: ["tickets please", "I wanna buy movie tickets", "book seats", "can I prebook", "I'd like to reserve for a screening"], say: ["{tickets} for {title} {day} {time}", "{title} {time} {tickets} tix", "yo get me {tickets} seats {day} plus {snacks}", "I would like {tickets} tickets for the {time} showing of {title}, sent to {email}.", "{day} {title} {tickets=1:going by myself}", "my gf wont shut up about {title} so {tickets=2:two} for {day} i guess", "{time} {day} book {tickets}", "tickets to {title} and {snacks} {email}"]}
    changes: ["the {time} instead of the {time^}", "seen {title^} already lol do {title}", "one dropped out so {tickets} tickets", "no {snacks!} get {snacks}", "add {snacks}", "{snacks=NULL:cancel all the snacks}", "not feeling {genre^} now, {genre}?", "typo, it's {email}"]
    asides: ["I read the book 3 times", "sitter goes home at {time~}", "my brother only watches horror", "the trailer dropped {day~}"]
faq: ["how long do the trailers run", "are tickets cheaper on {day~}", "can I bring my own snacks", "what's the policy on cancelling tickets", "I don't get how IMAX differs", "do you validate parking", "wondering if under 12s need an adult", "is there a membership"]
unrelated: ["can I stream it at home", "I want you to screen my short film", "2 tickets for the ball game {day~}", "order me an uber for {time~}"]
