description: Koi Express sushi delivery
domains:
  sushi:
    aliases: [delivery, food_order]
    description: sushi delivered to the door
    key: platter
    slots:
      platter: {type: enum, aliases: [set], values: [Tokyo Nights, Salmon Lover, Green Dragon Box, Osaka Feast, Little Bento, Rainbow Deluxe, Firecracker Set, Harbour 24], nouns: [platter, set], ask: ["Which set?"], parts: ["the {platter}", "{platter}", "go for {platter}"]}
      diet: {type: enum, values: [raw fish, cooked, vegan], synonyms: {vegan: [plant based]}, unknown: [kosher], nouns: [kind of set], ask: ["Raw fish, cooked or vegan?"], parts: ["{diet}", "{diet=cooked:everything cooked through}", "{diet=vegan:no animal stuff}", "{diet=ANY:not picky}"], questions: ["is {platter} raw"]}
      price: {type: number, minimum: 10, maximum: 85, nouns: [budget], ask: ["Budget?"], parts: ["under ${price<=}", "{price<=} tops", "over {price>=} for the free delivery"], questions: ["how much is it"]}
      sides: {type: list, values: [miso soup, edamame, gyoza, seaweed salad, mochi, extra ginger, wasabi], synonyms: {gyoza: [dumplings]}, unknown: [fries, ramen], nouns: [sides], ask: ["Any sides?"], parts: ["+ {sides}", "side of {sides}", "minus the {sides!}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Deliver to?"], parts: ["to {address}", "we're at {address}", "addr {address}"]}
      time: {type: time, nouns: [delivery time], ask: ["For what time?"], parts: ["for {time}", "here by {time}", "{time}ish"]}
      driver_note: {type: text, fill: [dont ring the bell, gate code 4417, top buzzer, call when outside, leave with the doorman, round the back, baby sleeping knock softly, red door, lift is broken, beware of the dog], nouns: [driver note], ask: ["Anything the driver should know?"], parts: ["tell the driver {driver_note}", "btw {driver_note}", "driver: {driver_note}"]}
      payment: {type: enum, values: [card, cash, PayPal], unknown: [bitcoin], nouns: [payment], ask: ["How will you pay?"], parts: ["paying {payment}", "by {payment}", "{payment=cash:ive got notes for the driver}"]}
      order_no: {type: text, fill: code, nouns: [order number], ask: ["Order number?"], parts: ["order {order_no}", "#{order_no}", "app shows {order_no}"]}
    info: {pieces: ["how many pieces in (it|{platter})"], calories: ["how many cals"]}
    superlatives: {pieces desc: ["which has the most pieces"], calories asc: ["lightest option"]}
    intents:
      menu: {description: browse the sets, action: search, requires: [], optional: [diet, price], open: ["menu?", "what sets do u have", "show me platters", "cant decide what to get", "whats good"], say: ["{diet} sets under {price<=}", "anything {diet}", "5 months pregnant so {diet} only, max {price<=}", "platters {price>=} to {price<=}", "what can i get for ${price<=} thats {diet}", "no {diet!} what else", "broke til {day~} so below {price<=}", "{diet} options {price=ANY:any price}"]}
      order: {description: order a delivery, action: record, requires: [platter, address, time], optional: [sides, driver_note, payment], open: ["sushi pls", "delivery order", "cba cooking send food", "Good evening, may I order?", "need sushi in my life"], say: ["{platter} {sides} {address}", "{platter} to {address} for {time} {payment}", "game starts {time~} so get a {platter} here by {time}", "{address} {platter} {driver_note}", "can we get {sides} and the {platter} paying {payment}", "{time} {platter} no {sides!}", "send {platter} w/ {sides} at {time} thanku", "deliver to {address} at {time}, tell the driver {driver_note}"]}
      track: {description: track an order, action: record, requires: [order_no], open: ["wheres my food", "still waiting", "eta?", "has the driver left", "track my order"], say: ["track {order_no}", "{order_no} its been 70 mins", "ordered at {time~} no sign, {order_no}", "eta on {order_no}", "is {order_no} on its way", "hello?? {order_no} still not here", "Any word on order {order_no}?", "where {order_no}"]}
    changes: ["{platter} instead of {platter^}", "and {sides} lol", "drop {sides!}", "trade the {sides!} for {sides}", "not {time^}, {time}", "{driver_note=NULL:remove the driver note}", "no {payment^} on me so {payment}", "{sides=NULL:clear the sides}"]
    asides: ["spent 3 weeks in japan once", "my flatmate hates {sides~}", "had pizza {day~}", "finally using chopsticks at 35"]
faq: ["how far do you deliver", "is the tuna sustainable", "delivering {day~}?", "soy sauce comes free right", "can orders be cancelled once made", "is there a card surcharge", "will it keep overnight", "whats the minimum order"]
unrelated: ["japanese lessons on {day~}", "book karaoke for 6", "pick up my prescription", "i want a fish tank"]
