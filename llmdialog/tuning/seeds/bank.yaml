description: Payments and cards at Northgate Mutual Bank
domains:
  transfer:
    aliases: [payments, money]
    description: moving money
    slots:
      from_account: {type: enum, aliases: [source], description: the account that pays, values: [current, savings, joint, business, holiday pot], synonyms: {current: [checking]}, unknown: [crypto wallet, pension], nouns: [account to pay from], ask: ["From which account?"], parts: ["from {from_account}", "out of my {from_account} account", "use the {from_account}", "{from_account=joint:from the one I share with my wife}"]}
      to_account: {type: enum, aliases: [destination], description: the customer's own account that receives, values: [current, savings, joint, business, holiday pot], nouns: [account to pay into], ask: ["Into which account?"], parts: ["into {to_account}", "to my {to_account} account", "over to the {to_account}"]}
      payee: {type: text, fill: person, aliases: [recipient], nouns: [payee, recipient], ask: ["Who are you paying?"], parts: ["to {payee}", "it's going to {payee}", "payee {payee}"]}
      amount: {type: number, minimum: 5, maximum: 5000, aliases: [sum], nouns: [amount], ask: ["How much?"], parts: ["£{amount}", "{amount} (quid|bucks)", "${amount}", "{amount=1000:a grand}", "{amount=10:a tenner}"]}
      send_on: {type: date, aliases: [payment_date], nouns: [date], ask: ["When should it go?"], parts: ["on {send_on}", "to go out {send_on}", "dated {send_on}"]}
      memo: {type: text, aliases: [reference], fill: [rent, birthday money, invoice 204, flat deposit, pizza night, half the gas bill, car loan, school trip, hen do, thanks again], nouns: [reference, memo], ask: ["Any reference?"], parts: ["ref {memo}", "label it {memo}", "put {memo} in the memo"]}
      monthly: {type: boolean, aliases: [recurring], nouns: [repeat], ask: ["Repeat it monthly?"], parts: ["{monthly=yes:every month}", "{monthly=yes:as a standing order}", "{monthly=no:one off}", "{monthly=no:just this once}"]}
    intents:
      pay:
        aliases: [send_money]
        description: pay another person
        action: record
        requires: [payee, amount, from_account]
        optional: [send_on, memo, monthly]
        open: ["need to pay someone", "send some money", "i owe a mate", "I'd like to make a payment please", "wire cash to a friend"]
        say: ["{amount} to {payee} from {from_account}", "pay {payee} £{amount} {send_on} ref {memo}", "Ian Ross asked me to send {payee} {amount}", "{payee} {amount} {monthly=yes:monthly} starting {send_on}", "bill came to 640 but my share is {amount} send that to {payee}", "from {from_account} pls ping {payee} ${amount}", "Kindly remit {amount} to {payee} marked {memo}", "get paid {day~} so send {payee} the {amount} on {send_on}"]
      move:
        aliases: [internal_transfer]
        description: move money between own accounts
        action: record
        requires: [from_account, to_account, amount]
        optional: [send_on, monthly]
        open: ["move money between my accounts", "internal transfer", "need to shuffle my own money about", "top up one account from my other", "shift some funds across"]
        say: ["{from_account} to {to_account} {amount}", "put {amount} in {to_account} from {from_account}", "{to_account} is overdrawn bung {amount} in from {from_account}", "{amount} {from_account} > {to_account} {send_on}", "take £{amount} out of {from_account} and stick it in {to_account}", "top up my {to_account} by {amount} {monthly=yes:each month}", "on {send_on} move {amount} into {to_account}", "into {to_account} out of {from_account} ${amount} thx"]
    changes: ["{amount} not {amount^}", "whoops I said {amount^} should be {amount}", "take it from {from_account} instead", "dont use {from_account!}", "not {payee^}, its {payee}", "{memo=NULL:leave the reference blank}", "hold it till {send_on}", "{monthly=no:don't repeat it actually}"]
    asides: ["been with you 15 years", "my {from_account~} is looking sad lol", "payday is {day~}", "he's lent me 50 before"]
  card:
    aliases: [cards, card_services]
    description: bank cards
    slots:
      card_type: {type: enum, values: [debit, credit, prepaid], unknown: [store card, fuel card], nouns: [card], ask: ["Which card?"], parts: ["my {card_type} card", "the {card_type} one", "{card_type}"]}
      account: {type: enum, aliases: [linked_account], values: [current, savings, joint, business, holiday pot], nouns: [account], ask: ["Which account is it on?"], parts: ["on the {account} account", "linked to {account}", "{account=transfer.from_account:on the account I'm paying from}"]}
      reason: {type: enum, values: [lost, stolen, damaged, expired], synonyms: {stolen: [nicked, pinched]}, nouns: [reason], ask: ["What happened to it?"], parts: ["it's {reason}", "{reason=damaged:snapped in half}", "{reason=lost:can't find it anywhere}", "{reason=stolen:got pickpocketed}"]}
      holder: {type: text, fill: person, aliases: [cardholder], nouns: [name on the card], ask: ["What name is on the card?"], parts: ["name on it is {holder}", "cardholder {holder}", "I'm {holder}"]}
      address: {type: text, fill: address, aliases: [send_to], nouns: [address], ask: ["Where shall we send it?"], parts: ["post it to {address}", "mail to {address}", "im at {address}"]}
      express: {type: boolean, nouns: [express delivery], ask: ["Express delivery?"], parts: ["{express=yes:fastest delivery you have}", "{express=yes:express}", "{express=no:normal post is fine}"]}
    intents:
      replace:
        aliases: [new_card, reissue]
        description: order a replacement card
        action: record
        requires: [card_type, reason, holder, address]
        optional: [account, express]
        open: ["need a new card", "replacement card pls", "can you reissue my card", "send me another card", "problem with my card, want it replaced"]
        say: ["{card_type} card {reason} {holder}", "{reason=damaged:dog chewed} my {card_type} card send one to {address}", "{reason=lost:left it on the bus} {day~}, {card_type}, {account} account", "I'm Helen Ward writing for my father {holder} whose card is {reason}", "new {card_type} to {address} {express=yes:overnight it}", "{holder} {address} card {reason}", "omg {reason=stolen:someone ran off with} my {card_type} card", "my {card_type~} is fine its the {card_type} that needs replacing"]
    changes: ["send it to {address} instead", "{card_type} sorry not {card_type^}", "said {reason^} but its actually {reason}", "{express=no:don't bother with express}", "name should read {holder}", "not the {account!} account", "{address=NULL:remove that address}", "ive left {address^}, now at {address}"]
    asides: ["had 30 quid in the wallet too", "I fly out {day~}", "third time this year", "noticed about {time~}"]
faq: ["whats the daily transfer limit", "do payments clear on {day~}", "is there a fee for a new card", "can a payment be cancelled once sent", "curious about your savings rate", "where's my nearest branch", "does my pin stay the same", "do you charge abroad"]
unrelated: ["buy me 10 tesla shares", "file my tax return", "I want car insurance", "top up my oyster"]
