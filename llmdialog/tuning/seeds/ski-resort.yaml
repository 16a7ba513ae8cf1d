description: Val Corbeau ski resort, with lodges, ski school and transfers
domains:
  lodge:
    aliases: [chalets, accommodation]
    description: places to stay on the mountain
    key: chalet
    slots:
      chalet: {type: enum, aliases: [property], values: [Chalet Marmotte, The Ibex Lodge, Haus Edelweiss, Timberline Lofts, Les Trois Sapins, Powder House, Snowcat Cabins, Hotel du Glacier], nouns: [lodge, chalet], ask: ["Which lodge?"], parts: ["at {chalet}", "{chalet} looks great", "we want {chalet}"]}
      board: {type: enum, aliases: [meal_plan], values: [self catered, half board, full board, breakfast only], unknown: [all inclusive], nouns: [meal plan], ask: ["Which meal plan?"], parts: ["{board}", "{board=self catered:we'll cook for ourselves}", "{board=ANY:meals or not}"], questions: ["are meals included"]}
      sauna: {type: boolean, nouns: [sauna], ask: ["Would you like a sauna?"], parts: ["{sauna=yes:with a sauna}", "{sauna=no:no sauna}", "{sauna=ANY:can take or leave a sauna}"], questions: ["has {chalet} got a sauna"]}
      price: {type: number, aliases: [nightly_rate], minimum: 70, maximum: 900, nouns: [budget], ask: ["Nightly budget?"], parts: ["up to €{price<=} a night", "sub {price<=}", "at least {price>=} euros a night, we want nice"], questions: ["what's it cost a night"]}
      checkin: {type: date, aliases: [arrival], nouns: [check-in], ask: ["Arriving when?"], parts: ["from {checkin}", "getting there {checkin}", "{checkin=transfer.day:from the day of the transfer}"]}
      nights: {type: integer, minimum: 2, maximum: 14, nouns: [nights], ask: ["How many nights?"], parts: ["{nights} nights", "{nights=14:a fortnight}", "staying {nights} nights"]}
      guests: {type: integer, aliases: [party], minimum: 1, maximum: 12, nouns: [group size], ask: ["How many guests?"], parts: ["{guests} of us", "crew of {guests}", "{guests=4:two couples}", "{guests=lessons.pupils:same lot as the lessons}"]}
    info:
      lift_distance: ["how far to the lifts", "is {chalet} ski in ski out"]
    superlatives: {lift_distance asc: ["closest to the gondola?"], price asc: ["least expensive one"]}
    intents:
      find: {aliases: [search_lodges], description: find a lodge, action: search, requires: [], optional: [board, sauna, price], open: ["looking for a chalet", "where can we stay", "lodging options", "need digs for a ski trip", "what accommodation is there"], say: ["{board} {sauna=yes:sauna} under {price<=}", "any {board} chalets", "We'd love a lodge {sauna=yes:that has a sauna} for at most €{price<=}.", "whats {chalet} like", "{board=full board:all three meals} {sauna=ANY:sauna optional}", "somewhere {price<=} or less not {board!}", "dude we need a place {board} like {price<=} max", "chalet {sauna=yes:with sauna} {board=ANY:any board}"]}
      book: {aliases: [book_lodge], description: book a lodge, action: record, requires: [chalet, checkin, nights, guests], optional: [], open: ["book the chalet", "reserve lodging", "we're ready to book a stay", "can you hold a lodge", "lock in our accommodation"], say: ["{chalet} {checkin} {nights} nights {guests} ppl", "book {guests} into {chalet}", "{nights} nights for {guests} from {checkin}", "Please reserve {chalet} from {checkin} for {nights=7:one week}.", "{chalet} {guests=transfer.seats:for everyone on the transfer} {nights} nights", "hold {chalet} {checkin}", "{guests} guests {nights} nights book it", "were coming {checkin} and want {chalet} again"]}
    changes: ["{nights} nights not {nights^}", "down from {guests^} to {guests}", "{chalet} over {chalet^}", "not {chalet!}", "{price=NULL:forget the budget}", "{board} would be better", "arrive {checkin} instead", "{sauna=ANY:sauna's not essential}"]
    asides: ["heard you got 40cm overnight", "did my knee in 2 seasons ago", "new boots arrive {day~}", "we had a sauna in Finland once"]
  lessons:
    aliases: [ski_school, tuition]
    description: ski school
    slots:
      sport: {type: enum, aliases: [discipline], values: [skiing, snowboarding, cross-country, telemark], unknown: [ski jumping, luge], nouns: [sport], ask: ["Which discipline?"], parts: ["{sport}", "in {sport}", "{sport=snowboarding:on a board}"]}
      level: {type: enum, aliases: [ability], values: [beginner, intermediate, advanced], nouns: [level], ask: ["What level?"], parts: ["{level} level", "{level=beginner:never done it before}", "{level=advanced:happy on black runs}"]}
      day: {type: date, nouns: [lesson day], ask: ["Which day?"], parts: ["on {day}", "{day}", "{day=lodge.checkin:the day we check in}"]}
      time: {type: time, aliases: [start], nouns: [start time], ask: ["Starting when?"], parts: ["at {time}", "{time} start", "kicking off {time}"]}
      pupils: {type: integer, aliases: [students], minimum: 1, maximum: 12, nouns: [number of pupils], ask: ["How many learning?"], parts: ["for {pupils}", "{pupils=1:only my daughter}", "{pupils=lodge.guests:for the whole chalet party}"]}
      private: {type: boolean, nouns: [private tuition], ask: ["A private lesson?"], parts: ["{private=yes:private}", "{private=yes:our own instructor}", "{private=no:in with a group class}"]}
    intents:
      book: {aliases: [book_lesson], description: book a lesson, action: record, requires: [sport, level, day, pupils], optional: [time, private], open: ["we need lessons", "ski school booking", "can I get an instructor", "sign us up for a class", "I'd like some tuition"], say: ["{level} {sport} {day} {pupils} people", "{private=yes:private} {sport} lesson at {time}", "lessons {pupils=lodge.guests:for all of us staying} {day=lodge.checkin:on arrival day}", "My son would like to try {sport} on {day}; {level=beginner:he is a total novice}.", "{time} {day} class for {pupils}", "{sport} {private=no:group lesson} {level}", "{pupils} {level} folks wanna do {sport}", "instructor {day} {time} {private=yes:one to one}"]}
    changes: ["more {level} than {level^} tbh", "not {sport^}, {sport}", "{time} is better", "{private=no:private's too dear, group then}", "{pupils} pupils now", "{time=NULL:unset the time}", "lesson {day} rather than {day^}", "no {sport!} for me"]
    asides: ["I fell over 20 times last trip", "my ex was an advanced skier", "we won't be in bed before {time~}", "he's 6 foot 4"]
  transfer:
    aliases: [shuttle, transport]
    description: road transfers
    slots:
      origin: {type: text, aliases: [pickup], fill: &p [Geneva airport, Lyon airport, Moutiers station, Chalet Marmotte, Powder House, the gondola base, Annecy bus station, Hotel du Glacier, the village square, Grenoble], nouns: [pickup], ask: ["From where?"], parts: ["from {origin}", "meet us at {origin}", "{origin=lodge.chalet:from our chalet}"]}
      destination: {type: text, aliases: [dropoff], fill: *p, nouns: [destination], ask: ["To where?"], parts: ["to {destination}", "ending up at {destination}", "{destination=lodge.chalet:up to the lodge}"]}
      day: {type: date, nouns: [day], ask: ["Which day is the transfer?"], parts: ["on {day}", "{day=lodge.checkin:same day our stay starts}", "{day=lessons.day:the day of the lesson}"]}
      time: {type: time, nouns: [pickup time], ask: ["What time?"], parts: ["at {time}", "leaving {time}", "we'll be outside at {time}"]}
      seats: {type: integer, aliases: [passengers], minimum: 1, maximum: 12, nouns: [seats], ask: ["How many seats?"], parts: ["{seats} (seats|pax)", "{seats=lodge.guests:same group}", "{seats=lessons.pupils:for the ones taking lessons}"]}
    intents:
      book: {aliases: [book_transfer], description: book a transfer, action: record, requires: [origin, destination, day, time, seats], optional: [], open: ["we need a transfer", "minibus pls", "can you drive us", "I'd like to arrange transport", "need a ride too"], say: ["{origin} to {destination} {day} {time}", "transfer from {origin} {destination=lodge.chalet:to where we're staying} {seats=lodge.guests:for all of us}", "{seats} seats to {destination} at {time}", "Could you meet {seats} of us at {origin} on {day}?", "ride {origin=lodge.chalet:from the lodge} to {destination} {day}", "shuttle {day=lodge.checkin:on check in day} {time} from {origin}", "to {destination} from {origin} {seats} pax", "van {day} {time} {seats=2:two of us}"]}
    changes: ["{time} not {time^}", "diverted, so from {origin}", "{destination^} was wrong go to {destination}", "{seats} seats actually", "transfer on {day} instead", "{time=NULL:clear the time till I know}", "take us {destination=lodge.chalet:straight to the chalet} instead", "{origin} rather than {origin^}"]
    asides: ["that road has 21 hairpins", "I get carsick", "we booked flights {day~}", "last year it took 5 hours"]
faq: ["when does the season end", "how much is a lift pass", "do you cancel lessons in a whiteout", "are lifts busy on {day~}", "I suppose helmets are compulsory", "do transfers carry skis free", "what age does ski school start", "tell me about the tourist tax"]
unrelated: ["book a heli tour", "sell me a ski jacket", "flights to Geneva {day~}", "I need travel insurance"]
