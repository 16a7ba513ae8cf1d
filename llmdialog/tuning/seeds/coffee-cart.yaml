description: Order ahead from the Platform Nine coffee cart
domains:
  coffee:
    aliases: [drinks, preorder]
    description: ordering a drink ahead
    slots:
      drink: {type: enum, aliases: [beverage], values: [latte, flat white, americano, cappuccino, mocha, chai, hot chocolate, cortado], synonyms: {cappuccino: [capp], hot chocolate: [cocoa]}, unknown: [bubble tea, smoothie], nouns: [drink], ask: ["What are you drinking?"], parts: ["a {drink}", "{drink}", "{drink=americano:espresso topped up with water}"]}
      size: {type: enum, aliases: [cup], values: [small, regular, large], synonyms: {large: [big, lg]}, nouns: [size], ask: ["What size?"], parts: ["{size}", "a {size} one", "{size=large:biggest you do}", "{size=small:the tiny cup}"]}
      milk: {type: enum, values: [whole, skimmed, oat, soy, almond], synonyms: {whole: [full fat], skimmed: [nonfat]}, unknown: [goat, hemp], nouns: [milk], ask: ["Which milk?"], parts: ["{milk} milk", "w {milk}", "{milk=ANY:whatever milk is open}", "just not {milk!}"]}
      shots: {type: integer, minimum: 1, maximum: 4, nouns: [shots], ask: ["How many shots?"], parts: ["{shots} shots", "{shots=2:double shot}", "{shots=3:make it a triple}"]}
      syrups: {type: list, aliases: [flavours], values: [caramel, vanilla, hazelnut, cinnamon, peppermint, pumpkin spice], unknown: [lavender], nouns: [syrup], ask: ["Any syrup?"], parts: ["pump of {syrups}", "with {syrups}", "skip the {syrups!}"]}
      iced: {type: boolean, nouns: [ice], ask: ["Would you like it iced?"], parts: ["{iced=yes:over ice}", "{iced=no:not iced}", "{iced=yes:cold pls}", "{iced=no:piping hot}"]}
      time: {type: time, aliases: [collect_at], nouns: [time], ask: ["When will you be here?"], parts: ["for {time}", "there at {time}", "@ {time}"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Name for the cup?"], parts: ["for {name}", "{name} on the cup", "its {name}"]}
      ticket: {type: text, fill: code, aliases: [order_no], nouns: [ticket number], ask: ["What is the ticket number?"], parts: ["ticket {ticket}", "#{ticket}", "the text said {ticket}"]}
    intents:
      order:
        aliases: [order_drink]
        description: order a drink
        action: record
        requires: [drink, size, time, name]
        optional: [milk, shots, syrups, iced]
        open: ["need caffeine", "morning! can i order", "coffee pls", "have one waiting for me would ya", "preorder a drink"]
        say: ["{size} {milk} {drink} {time}", "{iced=yes:iced} {drink} {syrups} {name}", "my train leaves at {time~} so {drink} for {time} please", "can i get a {size} {drink} with {shots} shots and {milk}", "{name} {time} {drink} {size}", "{drink} no {syrups!} {milk} milk cheers", "baby was up 4 times. {drink}. {size}. {shots} shots", "Good morning, a {drink} with {syrups} for {name}, if you would"]
      cancel:
        aliases: [void_order]
        description: cancel a drink order
        action: record
        requires: [ticket]
        optional: [name]
        open: ["cancel my coffee", "dont make it im not coming", "scrap the order i placed earlier", "need to cancel", "wfh after all, bin my order"]
        say: ["cancel {ticket}", "{ticket} {name} not coming sorry", "missed the {time~} train pls void {ticket}", "its {name} kill order {ticket}", "dont bother with {ticket}", "Please cancel the drink for {name}", "ordered twice by accident, cancel {ticket}", "{ticket} no longer needed"]
    changes: ["{milk} not {milk^}", "bump it from {size^} to {size}", "ditch the {syrups!} do {syrups}", "oh and {syrups}", "{syrups=NULL:no syrup at all actually}", "running late {time}", "ooh {iced=yes:ice it}", "i said {drink^} but i meant {drink}"]
    asides: ["this is my 3rd today", "got a meeting at {time~} ugh", "my boss lives on {drink~}", "large crowd on platform 2"]
faq: ["is oat milk extra", "u there {day~}?", "where are the beans from", "heard theres a discount for own cups", "cash ok?", "do i get charged if i cancel", "how much caffeine in a chai", "what time do you pack up"]
unrelated: ["is the {time~} to leeds on time", "buy me a train ticket", "i lost my umbrella on the bus", "descale my espresso machine"]
