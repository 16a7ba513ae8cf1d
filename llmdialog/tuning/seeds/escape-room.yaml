description: Lock and Riddle escape rooms
domains:
  games:
    aliases: [rooms, escapes]
    description: escape games
    key: room
    slots:
      room: {type: enum, aliases: [game], values: [The Alchemist's Cellar, Cell Block 9, Murder at Midnight, Deep Space Mayday, Granny's Attic, The Great Vault Job, Curse of the Jade Monkey, Bunker 1962], nouns: [room, game], ask: ["Which room?"], parts: ["{room}", "we wanna do {room}", "for the {room} game"]}
      difficulty: {type: enum, aliases: [level], values: [easy, medium, hard, fiendish], nouns: [difficulty], ask: ["How hard?"], parts: ["something {difficulty}", "{difficulty=easy:gentle, we're noobs}", "{difficulty=fiendish:the most brutal level}", "{difficulty=ANY:any difficulty}"], questions: ["how tough is {room}"]}
      scary: {type: boolean, aliases: [horror], nouns: [scares], ask: ["Do you want scares?"], parts: ["{scary=yes:properly scary}", "{scary=no:no jump scares}", "{scary=no:nothing creepy}", "{scary=ANY:scary or not}"], questions: ["is it scary"]}
      day: {type: date, nouns: [day], ask: ["What day?"], parts: ["{day}", "on {day}", "everyone can do {day}"]}
      time: {type: time, aliases: [slot], nouns: [time], ask: ["Which slot?"], parts: ["at {time}", "@ {time}", "{time} slot"]}
      players: {type: integer, aliases: [team_size], minimum: 2, maximum: 10, nouns: [players], ask: ["How many players?"], parts: ["{players} players", "there's {players} of us", "{players=5:me and four mates}", "{players=6:half a dozen}"]}
      team: {type: text, aliases: [team_name], fill: [Sherlock Homies, The Lockpickers, Clueless, Keyed Up, No Way Out, Escape Goats, Team Dave, Panic Room Service, Accounts Payable, The Usual Suspects, Houdini's Nieces], nouns: [team name], ask: ["Team name?"], parts: ["team name {team}", "we're called {team}", "put {team} on the leaderboard"]}
      phone: {type: phone, nouns: [number], ask: ["Contact number?"], parts: ["my number's {phone}", "{phone}", "whatsapp me {phone}"]}
      voucher: {type: text, fill: code, aliases: [gift_code], nouns: [voucher code], ask: ["What's the voucher code?"], parts: ["voucher {voucher}", "got a gift code {voucher}", "card says {voucher}"]}
    info:
      escape_rate: ["how many teams get out", "success rate for {room}?"]
      record: ["what's the record time", "fastest anyone's done it?"]
    superlatives: {escape_rate desc: ["which do most people beat"], escape_rate asc: ["which one beats the most teams"]}
    intents:
      find: {aliases: [browse_rooms], description: choose a room, action: search, requires: [], optional: [difficulty, scary], open: ["what rooms have you got", "help us pick a game", "which escape would suit us", "list ur rooms", "I'd like a recommendation"], say: ["{difficulty} {scary=no:not scary}", "got a {difficulty} one thats {scary=yes:terrifying}", "Is there a {difficulty} room {scary=no:that won't frighten children}?", "whats the story in {room}", "done loads so not {difficulty!}", "{scary=yes:horror} rooms {difficulty=ANY:any level}", "anything {difficulty} other than {room!}", "{scary=ANY:dont mind spooky or not} just {difficulty}"]}
      book: {aliases: [book_game], description: book a game, action: record, requires: [room, day, time, players, phone], optional: [team, voucher], open: ["book a room", "lock us up lol", "we'd like to play", "any slots", "I want to reserve a game"], say: ["{room} {day} {time} {players}", "{players} players {day} team name {team}", "stag do of {players} want {room} at {time}", "I'd like to use voucher {voucher} for {room} on {day}.", "{time} {day} pls {phone}", "{team} are back for revenge on {room}, {players} of us", "can u do {day} for {players=2:a couple}", "book {room} {phone} code {voucher}"]}
      balance: {aliases: [check_voucher], description: request a voucher's balance, action: record, requires: [voucher], optional: [phone], open: ["what's left on my voucher", "check my gift card", "voucher balance", "is my voucher still good", "found an old gift code, can you look it up"], say: ["balance on {voucher}", "is {voucher} still valid", "{voucher} how much is on it", "Please check voucher {voucher} and text {phone}.", "nan gave me {voucher} whats it worth", "has {voucher} expired", "check {voucher} {phone}", "any credit left on {voucher}"]}
    changes: ["someone bailed, {players} now", "{time} instead of {time^}", "not {room^}, the others voted {room}", "rename us {team}", "{voucher=NULL:don't use the voucher}", "{scary=no:actually sam's a wimp so no scares}", "can't do {day!}", "was {day^} now {day}"]
    asides: ["we got out with 12 seconds left last time", "pub's booked for {time~} already", "work has been hard lately", "she turns 30 on {day~}"]
faq: ["are we really locked in", "how many hints do we get", "can you cancel on the day", "is it dearer on {day~}", "I'm a bit worried about claustrophobia", "what's the minimum age", "how long do vouchers generally last", "not sure how early teams should turn up"]
unrelated: ["I'm locked out of my flat", "laser tag for {day~}", "do you sell board games", "order pizza for {time~}"]
