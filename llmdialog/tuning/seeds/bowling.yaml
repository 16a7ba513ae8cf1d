description: Kingpin Lanes bowling alley
domains:
  lanes:
    aliases: [bowling, reservations]
    description: lane reservations
    slots:
      day: {type: date, nouns: [day], ask: ["What day?"], parts: ["{day}", "on {day}", "thinking {day}"]}
      time: {type: time, nouns: [time], ask: ["What time?"], parts: ["at {time}", "like {time}", "{time} or thereabouts"]}
      adults: {type: integer, minimum: 1, maximum: 16, nouns: [adults], ask: ["How many adults?"], parts: ["{adults} adults", "{adults} big people", "{adults=2:both parents}"]}
      kids: {type: integer, aliases: [juniors], minimum: 0, maximum: 14, nouns: [kids], ask: ["How many kids?"], parts: ["{kids} (kids|kiddos|juniors)", "{kids=0:no children}", "{kids=1:and my little boy}"]}
      games: {type: integer, aliases: [rounds], minimum: 1, maximum: 5, nouns: [number of games], ask: ["How many games?"], parts: ["{games} games (each|)", "{games=1:a single game}", "{games=2:a couple of games}"]}
      bumpers: {type: boolean, aliases: [rails], nouns: [bumpers], ask: ["Bumpers up?"], parts: ["{bumpers=yes:bumpers up}", "{bumpers=yes:with the gutter guard things}", "{bumpers=no:no bumpers}", "{bumpers=ANY:bumpers either way}"]}
      food: {type: list, aliases: [lane_order], values: [wings, curly fries, cheese pizza, sliders, onion rings, pitcher of beer, milkshakes], unknown: [steak, tacos], nouns: [food], ask: ["Any food to the lane?"], parts: ["with {food}", "have {food} ready", "hold the {food!}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name?"], parts: ["under {name}", "its {name}", "{name} is the name"]}
      code: {type: text, fill: code, aliases: [reservation_id], nouns: [reservation code], ask: ["Reservation code?"], parts: ["res {code}", "code {code}", "the text said {code}"]}
    intents:
      book: {aliases: [reserve_lane], description: reserve a lane, action: record, requires: [day, time, adults, games, name], optional: [kids, bumpers, food], open: ["can we get a lane", "wanna bowl", "lane reservation", "I'd like to book tenpin please", "y'all got lanes open"], say: ["{day} {time} {adults} adults {kids} kids", "{games} games for {adults} adults at {time}", "lane {day} {bumpers=yes:with bumpers} {name}", "Hello, this is {name}. We'd like {games} games on {day} with {food}.", "{kids} kids {adults} grownups {games} games {bumpers=yes:rails up}", "rained off so bowling it is, {time}, {adults} adults {kids=0:kid free}", "{name} {time} {day}", "lane and {food} for {time} {bumpers=no:we dont need bumpers}"]}
      move: {aliases: [reschedule], description: move a reservation, action: record, requires: [code, time], optional: [day], open: ["need to move our lane", "running late can we push our booking", "reschedule", "change the time of my reservation", "can I shift an existing booking"], say: ["move {code} to {time}", "{code} {day} {time} instead", "stuck in traffic push our lane to {time}", "Could reservation {code} be changed to {day}?", "we had {time~} but need {time}, code {code}", "reschedule to {day} at {time}", "bump {code} later", "{time} ok for {code}? cant make the original"]}
    changes: ["{games} games not {games^}", "{kids^} kids has become {kids}", "nix the {food!}", "get {food} too", "sub {food} for the {food!}", "{food=NULL:no food after all}", "{bumpers=no:take the bumpers down}", "{time^}? no wait {time}"]
    asides: ["my high score is 187", "had pizza for lunch", "I'm a size 11, huge feet", "report cards came {day~}"]
faq: ["is shoe rental included", "is {day~} league night", "how much is a game", "do you charge for cancelling", "I hear there's glow bowling after {time~}", "can we bring our own cake", "how many fit on a lane", "wondering what the lightest ball is"]
unrelated: ["can you drill my ball", "book mini golf {day~}", "deliver wings to my house", "where's the lawn bowls club"]
