description: The Packhorse youth hostel
domains:
  beds:
    aliases: [bunks, stays]
    description: beds for the night
    slots:
      room: {type: enum, aliases: [dorm_type], values: [mixed dorm, female dorm, private twin, family room, pod], unknown: [penthouse, yurt], nouns: [room type], ask: ["Dorm or private?"], parts: ["in the {room}", "{room=female dorm:women only}", "{room=ANY:wherever there's a bed}", "anything but the {room!}"]}
      arrive: {type: date, aliases: [check_in], nouns: [arrival day], ask: ["When do you arrive?"], parts: ["starting {arrive}", "in on {arrive}", "rocking up {arrive}", "first night {arrive}"]}
      nights: {type: integer, aliases: [stay], minimum: 1, maximum: 14, nouns: [number of nights], ask: ["How many nights?"], parts: ["{nights} (nights|nites)", "{nights=1:just overnight}", "{nights=7:a full week}", "staying {nights} nights"]}
      people: {type: integer, aliases: [guests], minimum: 1, maximum: 12, nouns: [group size], ask: ["How many are you?"], parts: ["{people} (people|beds)", "we are {people}", "{people=1:travelling solo}", "{people=2:my girlfriend and me}"]}
      member: {type: boolean, nouns: [membership], ask: ["Are you a member?"], parts: ["{member=yes:I've got a membership card}", "{member=no:not a member}", "{member=no:never joined}", "{member=yes:member rate applies}"]}
      name: {type: text, fill: person, aliases: [lead_guest], nouns: [name], ask: ["Who's the lead guest?"], parts: ["I am {name}", "put {name} on it", "lead guest {name}", "- {name}"], answers: ["passport says {name}", "me, {name}"]}
    intents:
      book: {aliases: [reserve_beds], description: reserve beds, action: record, requires: [arrive, nights, people, name], optional: [room, member], open: ["got any beds", "need somewhere to crash", "I wish to stay with you"], say: ["{people} ppl {nights} nights from {arrive}", "Hello I am {name} from Brazil, I search bed for {nights} nights", "tent's ripped after 60 miles, can you take {people} of us {arrive}", "{room} {arrive} {member=yes:member}", "Our school party of {people} arrives on {arrive}. We would stay {nights} nights.", "{nights} nights, {people} people, beginning {arrive}", "{room=ANY:not picky on the room} but must be {arrive}", "I'm 19, {people=1:coming alone}, would feel safer {room=female dorm:with only girls}", "no {room!} pls, had a snorer last time. {nights} nights", "{name} + friends, {people} total, {member=no:no cards}"]}
    changes: ["one dropped out so {people} of us", "stretch it to {nights} nights", "we're a day behind, arriving {arrive}", "{room} over the {room^}", "{member=no:turns out my card expired}", "put it under {name}, {name^} isn't coming", "{people} people but only {nights} nights", "{room=NULL:scrub the room choice}", "not {arrive^}!! {arrive}", "{nights^} nights is beyond our budget, {nights}"]
    asides: ["this is country number 12 for me", "my visa ends {day~}", "we set off at {time~}, feet are killing", "met a guy called Sven who loved it", "my pack weighs 18 kilos"]
  supper:
    aliases: [canteen, meals]
    description: the communal evening meal
    slots:
      day: {type: date, nouns: [day], ask: ["Which evening?"], parts: ["on {day}", "{day}", "{day=beds.arrive:the night we check in}", "{day=beds.arrive:same day as the beds}"]}
      time: {type: time, aliases: [sitting], nouns: [time], ask: ["What time will you eat?"], parts: ["at {time}", "the {time} sitting", "{time=ANY:whenever it's ready}", "eating about {time}"]}
      people: {type: integer, aliases: [diners], minimum: 1, maximum: 12, nouns: [number eating], ask: ["How many eating?"], parts: ["{people} eating", "{people} plates", "{people=beds.people:for the same group}", "{people=beds.people:everyone who's staying}"]}
      diets: {type: list, aliases: [dietary_needs], description: special diets to cater for, values: [vegan, vegetarian, halal, kosher, gluten free, dairy free], unknown: [keto], nouns: [diets], ask: ["Any special diets?"], parts: ["we need {diets}", "{diets} meals", "{diets=gluten free:one's a coeliac}", "{diets=dairy free:I'm lactose intolerant}"]}
    intents:
      book: {aliases: [join_supper], description: sign up for supper, action: record, requires: [day, people], optional: [time, diets], open: ["sign us up for supper", "we'd like feeding", "dinner too"], say: ["supper x{people} {day}", "we'll be starving {day=beds.arrive:the day we get in}, save us some grub", "May {people} of us join the evening meal? We could sit down at {time}.", "dinner {people=beds.people:same number of people} {time}", "is possible eat with you {day}? I am {diets}", "cba cooking {day}, count {people} in", "{time} {day} {people} mouths to feed", "{people=1:only I} want dinner, the other 3 are off to the pub", "meal {day=beds.arrive:that same day} {people=beds.people:for all of us}", "{time=ANY:any sitting}, but it must be {diets}"]}
    changes: ["{people} eating in the end", "we won't be down till {time}", "someone's {diets} too", "nobody needs {diets!} after all", "shift supper to {day}", "{time^} clashes, {time}?", "{diets=NULL:wipe the diets, wrong group}", "{people=beds.people:make it the whole party}", "pub on {day^} so feed us {day}", "was {people^}, now {people}"]
    asides: ["lived on noodles for 5 days", "lunch was at {time~}", "Ana's a chef back home", "I ran out of gas on the hill", "market's on {day~} apparently"]
faq: ["is there a curfew", "do the dorms have lockers", "what does membership cost", "is there an age limit", "I gather sheets are included", "is reception open at {time~}", "how many bunks in a mixed dorm", "is supper usually vegetarian", "is there a drying room", "do bookings need ID", "how busy does {day~} get", "guest kitchen?"]
unrelated: ["can I work for my keep", "get me a bus ticket for {day~}", "I need a visa letter", "sell me a sleeping bag", "change 50 euros", "find me a flatshare"]
