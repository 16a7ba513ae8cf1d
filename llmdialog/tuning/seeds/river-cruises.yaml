description: Silver Teal river cruises
domains:
  sailings:
    aliases: [cruises, boat_trips]
    description: scheduled cruises
    key: cruise
    slots:
      cruise: {type: enum, aliases: [trip], values: [Sunset Drifter, Five Locks Explorer, Jazz Afloat, Cream Tea Special, Heron Run, Abbey Hopper, Moonlight Belle], nouns: [cruise], ask: ["Which cruise?"], parts: ["the {cruise}", "aboard {cruise}", "{cruise} sounds lovely", "go with {cruise}"]}
      board: {type: enum, aliases: [origin, from_pier], description: where you get on, values: &q [Abbot's Quay, Millbrook, Eel Island, Town Bridge, Fenny Lock, Castle Steps, Wick Ferry], unknown: [Greenwich], nouns: [boarding pier], ask: ["Where will you board?"], parts: ["from {board}", "boarding {board}", "we'd hop on at {board}", "casting off at {board}"], questions: ["where does it set off"]}
      land: {type: enum, aliases: [destination, to_pier], description: where you get off, values: *q, nouns: [destination], ask: ["Where will you get off?"], parts: ["to {land}", "(up|down)river as far as {land}", "off at {land}", "{land=ANY:don't care where it ends}"], questions: ["where does {cruise} finish"]}
      day: {type: date, nouns: [day], ask: ["Which day?"], parts: ["on {day}", "sailing {day}", "{day} ideally", "any day bar {day!}"]}
      after: {type: time, aliases: [leave_after], description: earliest departure, nouns: [departure time], ask: ["Leaving after what time?"], parts: ["departing after {after}", "nothing that leaves before {after}", "can't set off until {after}", "{after=ANY:any departure}"]}
      by: {type: time, aliases: [arrive_by], description: latest arrival, nouns: [arrival time], ask: ["Ashore by when?"], parts: ["ashore by {by}", "docking no later than {by}", "has to arrive by {by}", "in before {by}"]}
      people: {type: integer, aliases: [tickets], minimum: 1, maximum: 12, nouns: [number of tickets], ask: ["How many tickets?"], parts: ["{people} tickets", "{people} heads", "{people=3:mum, dad and me}", "group of {people}"]}
    info:
      price: ["what do tickets cost on that", "price of {cruise}?"]
      duration: ["how long are we on the water"]
    superlatives: {duration desc: ["longest trip?"], price asc: ["which costs least"]}
    intents:
      find: {aliases: [search_sailings], description: look up sailings, action: search, requires: [board, day], optional: [land, after, by], open: ["what boats are going", "fancy a trip on the river", "sailing times pls"], say: ["{board} - {land}, {day}", "into {land} by {by}, out of {board}", "Is there a sailing from {board} on {day}? We cannot leave before {after}.", "lunch at {time~} drags on so say leaving after {after}, {day}", "which ship go {land} {day}", "{after=ANY:leave any time} so long as we dock by {by}", "boats 2 {land} frm {board}", "we're parked at {board} and the in-laws want to see {land} by water", "{day}, after {after}, before {by} at the other end", "not from {board!}, too many steps. what leaves {board}"]}
      book: {aliases: [buy_tickets], description: buy cruise tickets, action: record, requires: [cruise, day, people], open: ["get us on board", "I'll buy cruise tickets"], say: ["{cruise} {people} tix", "Dad's turning 70, so {people} places on {cruise} please", "I wish to reserve the {cruise}. The date is {day}.", "{day} x{people} book", "we buy {people} ticket for {day}", "{people=2:date night, two seats}, {cruise}", "loved {cruise~} so now book {cruise}", "save {people} spots {day} b4 it sells out", "put {people=1:me alone} down for {cruise} {day}", "{cruise}, {day}, take my money"]}
    changes: ["board at {board} and get off at {land}", "anything docking by {by}", "rain's due {day^}, so {day}", "{people} tickets, Sue's out", "{by=NULL:no deadline now}", "carry on to {land} rather than {land^}", "skip {cruise!}", "later, after {after}", "switch us to {cruise}", "start from {board}, {board^} has no parking"]
    asides: ["I was in the navy 22 years", "we saw an otter on {day~}", "Pat gets seasick in the bath", "the swans were out at {time~}", "used to row for my college"]
  catering:
    aliases: [galley, picnic]
    description: food ordered ahead for a cruise
    slots:
      dishes: {type: list, aliases: [food], values: [ploughman's, scones, smoked salmon, quiche, strawberries, sausage rolls], unknown: [curry], nouns: [food], ask: ["What would you like to eat?"], parts: ["{dishes}", "some {dishes}", "hold the {dishes!}", "we fancy {dishes}"]}
      people: {type: integer, aliases: [portions], minimum: 1, maximum: 12, nouns: [portions], ask: ["For how many?"], parts: ["{people} portions", "to feed {people}", "{people=sailings.people:one per ticket}", "{people=sailings.people:for the same lot}"]}
      day: {type: date, nouns: [day], ask: ["For which day?"], parts: ["for {day}", "needed {day}", "{day=sailings.day:the day we sail}", "{day=sailings.day:same date as the boat}"]}
    intents:
      order: {aliases: [preorder_food], description: order food, action: record, requires: [dishes, people, day], open: ["can we pre-order food", "add a picnic"], say: ["{dishes} x{people}", "we'll get peckish, have {dishes} waiting", "Please lay on lunch for {people}. It is for {day}.", "food {people=sailings.people:for everyone sailing} {day=sailings.day:that day}", "picnic {day} w/o {dishes!}", "for eat on boat I take {dishes}", "{day}: {dishes}, {people} portions", "only {people} of us want grub", "galley order, {dishes} {day=sailings.day:on the cruise day}", "{people=1:a single portion} of {dishes}"]}
    changes: ["throw in {dishes}", "nobody likes {dishes!}", "{people} portions is plenty", "food's for {day}, sorry", "{dishes} in place of {dishes!}", "{people^} won't stretch, {people}", "{dishes=NULL:clear the food list}", "{people=sailings.people:match the tickets}", "{day^} was wrong, {day}", "minus the {dishes!}"]
    asides: ["breakfast was at {time~}", "my sister runs a cafe", "weigh-in is {day~}", "gulls stole our chips last time", "I've lost 2 stone"]
faq: ["do you sail in floods", "is Town Bridge pier step free", "can we bring our own food", "are tickets transferable", "I imagine there's a bar", "is the office staffed {day~}", "toilets aboard?", "how old are the boats", "are the scones homemade", "is it chilly on deck after {time~}", "do bikes go free", "is there commentary"]
unrelated: ["Caribbean cruise for 14 nights", "moor my narrowboat", "fishing licence pls", "teach me to sail", "train home at {time~}", "buy a kayak"]
