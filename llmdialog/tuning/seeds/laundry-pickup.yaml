description: Spin Doctor laundry collection and return
domains:
  laundry:
    aliases: [washing, collection]
    description: having laundry collected
    slots:
      service: {type: enum, values: [wash and fold, dry cleaning, ironing only, duvet clean], unknown: [rug cleaning, dyeing], nouns: [service], ask: ["Which service?"], parts: ["{service}", "for {service}", "{service=ironing only:its clean just needs pressing}"]}
      bags: {type: integer, aliases: [loads], minimum: 1, maximum: 10, nouns: [bags], ask: ["How many bags?"], parts: ["{bags} bags", "{bags} loads", "{bags=1:just the one sack}"]}
      pickup: {type: date, aliases: [collect_on], nouns: [pickup day], ask: ["When shall we collect?"], parts: ["collect {pickup}", "grab it {pickup}", "pickup on {pickup}"]}
      dropoff: {type: date, aliases: [return_on], nouns: [return day], ask: ["When do you want it back?"], parts: ["back by {dropoff}", "return {dropoff}", "need to wear it {dropoff}"]}
      address: {type: text, fill: address, nouns: [address], ask: ["Collect from where?"], parts: ["from {address}", "i live at {address}", "{address}"]}
      temperature: {type: enum, values: [cold, warm, hot], nouns: [wash temperature], ask: ["What temperature?"], parts: ["{temperature} wash", "never on {temperature!}", "{temperature=ANY:whatever temp you think}"]}
      softener: {type: boolean, nouns: [softener], ask: ["Fabric softener?"], parts: ["{softener=yes:with softener}", "{softener=no:conditioner makes me itch so none}", "{softener=no:no softener}"]}
      care_note: {type: text, fill: [wine stain on the blue shirt, dont tumble the jumpers, shirts on hangers, keep whites separate, check the pockets, light starch, baby clothes in the small bag, loose button on the coat, turn jeans inside out, lots of dog hair], nouns: [care note], ask: ["Any instructions?"], parts: ["fyi {care_note}", "heads up {care_note}", "note {care_note}"]}
      booking: {type: text, fill: code, nouns: [booking code], ask: ["Booking code?"], parts: ["booking {booking}", "tag {booking}", "conf # {booking}"]}
    intents:
      schedule: {description: book a collection, aliases: [book_pickup], action: record, requires: [service, bags, pickup, address], optional: [dropoff, temperature, softener, care_note], open: ["out of clean socks help", "laundry pickup", "machine broke need washing done", "come get my clothes", "I'd like a collection arranged"], say: ["{bags} bags {service} {pickup}", "collect {pickup} return {dropoff}", "need it back {dropoff} so can u fetch it {pickup} from {address}", "{service} {address} {care_note}", "3 teenagers home from uni, {bags} loads, {temperature} wash", "{address} {pickup} {bags} bags {softener=no:skip softener}", "got some {service} for you, wanted back {dropoff}", "{temperature} {service} x{bags} bags pls"]}
      cancel: {description: cancel a collection, action: record, requires: [booking], open: ["call off the pickup", "cancel my collection", "dont send the driver", "did it at my mums so cancel", "no longer need you to come"], say: ["cancel {booking}", "{booking} off pls", "machine got fixed {day~} so scrap {booking}", "dont come for {booking}", "pls cancel booking {booking} sorry for the faff", "nix {booking}", "I must cancel collection {booking}", "{booking} was a mistake remove it"]}
    changes: ["found more, {bags} bags", "collect {pickup} not {pickup^}", "{dropoff^} is too late bring it back {dropoff}", "{care_note=NULL:delete that note}", "{temperature} rather than {temperature^}", "ill be at {address} instead", "{softener=yes:go on add softener}", "{service} not {service!}"]
    asides: ["last lot lost 4 socks", "its so cold out", "the repair guy stood me up {day~}", "i leave for work at {time~} normally"]
faq: ["how big is a bag", "price per kilo?", "do drivers work {day~}", "what if something shrinks", "cancelling is free yeah", "which detergent do you use", "is dry cleaning bad for silk", "i assume you dont mix peoples clothes"]
unrelated: ["clean my flat {day~}", "sell me a tumble dryer", "collect my old mattress", "wash my car at {time~}"]
