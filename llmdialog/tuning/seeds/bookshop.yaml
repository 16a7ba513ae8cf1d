description: Dog Ear Books, an independent bookshop
domains:
  books:
    aliases: [shelf, catalog]
    description: finding and reserving books
    key: title
    slots:
      title: {type: enum, aliases: [book], values: [The Last Ferry Home, Nine Winters, A Map of Small Things, Murder on Tuesday, Salt and Empire, How to Boil Water, The Glass Orchard, Not Without Maggie, Orbit of Ash], nouns: [title, book], ask: ["Which title?"], parts: ["{title}", "its called {title}", "a copy of '{title}'"]}
      genre: {type: enum, aliases: [section], values: [crime, science fiction, history, romance, cookery, poetry, biography], synonyms: {science fiction: [sci fi], crime: [whodunnit]}, unknown: [manga, textbooks], nouns: [genre], ask: ["What do you like reading?"], parts: ["{genre}", "into {genre}", "{genre=romance:a good love story}", "{genre=ANY:ill read anything}", "no {genre!}"], questions: ["what kind of book is {title}"]}
      format: {type: enum, aliases: [binding], values: [paperback, hardback, large print, audio CD], synonyms: {hardback: [hardcover], paperback: [softcover]}, unknown: [ebook], nouns: [format], ask: ["Which format?"], parts: ["in {format}", "{format} only", "{format=ANY:any edition}"], questions: ["is that hardback or paperback"]}
      pages: {type: integer, minimum: 90, maximum: 900, nouns: [length], ask: ["How long a book?"], parts: ["under {pages<=} pages", "{pages>=}+ pages", "{pages=ANY:length is no issue}"], questions: ["how long is it"]}
      price: {type: number, minimum: 4, maximum: 40, nouns: [price], ask: ["Price limit?"], parts: ["less than £{price<=}", "ive a £{price<=} token and cant go over", "{price<=} bucks max"], questions: ["price on that?"]}
      name: {type: text, fill: person, nouns: [name], ask: ["Who shall I hold it for?"], parts: ["hold for {name}", "im {name}", "under {name}"]}
      collect: {type: date, nouns: [collection day], ask: ["When will you come in?"], parts: ["ill pop in {collect}", "picking up {collect}", "keep it til {collect}"]}
      gift_wrap: {type: boolean, nouns: [wrapping], ask: ["Gift wrapped?"], parts: ["{gift_wrap=yes:wrapped pls}", "{gift_wrap=no:no need to wrap}", "{gift_wrap=yes:do it up in nice paper}"]}
      hold_code: {type: text, fill: code, nouns: [hold number], ask: ["The hold number?"], parts: ["hold {hold_code}", "code {hold_code}", "{hold_code} i think"]}
    info: {author: ["who wrote (it|{title})"], year: ["when did it come out"]}
    superlatives: {pages asc: ["shortest one?"], year desc: ["whats the newest"]}
    intents:
      find: {description: look for a book, aliases: [recommend], action: search, requires: [], optional: [genre, format, pages, price], open: ["need something to read", "book recs?", "in a reading slump help", "what's good at the mo", "looking for a present for a bookworm"], say: ["{genre} {format}", "{genre} under {pages<=} pages", "got an 11 hour flight want {genre} over {pages>=} pages", "{format} {genre} less than {price<=}", "grandpa needs {format} and likes {genre}", "anything but {genre!} max £{price<=}", "short attention span so {pages<=} pages tops {format}", "Do you carry {genre} in {format}?"]}
      reserve: {description: put a book aside, aliases: [hold], action: record, requires: [title, name, collect], optional: [gift_wrap], open: ["can you put a book aside", "click and collect", "save me a copy", "reserve a book", "stick one behind the till for me"], say: ["hold {title} for {name}", "{title} {name} {collect}", "heard {title} on the radio {day~} pls reserve it ill be in {collect}", "{name} here save me {title} {gift_wrap=yes:gift wrapped}", "reserve {title} collecting {collect}", "dibs on {title}", "in town {collect} can u keep {title} back", "{title} {gift_wrap=no:unwrapped} name of {name}"]}
      release: {description: cancel a hold, aliases: [cancel_hold], action: record, requires: [hold_code], optional: [name], open: ["cancel my hold", "dont need the book any more", "put it back on the shelf", "unreserve pls", "got given it so drop my reservation"], say: ["cancel {hold_code}", "release hold {hold_code} for {name}", "{name} wont be collecting {hold_code}", "turns out i own 2 already, cancel {hold_code}", "{hold_code} not wanted now", "drop the hold under {name}", "Please withdraw reservation {hold_code}", "let someone else have {hold_code}"]}
    changes: ["{genre} instead, bored of {genre^}", "not {format^} i meant {format}", "{pages=NULL:forget the page count}", "already read {title^} do {title}", "cant get in til {collect}", "{gift_wrap=no:actually dont wrap it}", "no {format!} too awkward", "my husband {name} will fetch it so use his name"]
    asides: ["i read 52 books last year", "book club meets {day~}", "my ex wrote {genre~}", "was up til {time~} finishing the last one"]
faq: ["do you buy second hand", "is wrapping free", "how long do holds last before theyre cancelled", "any author events {day~}", "dogs allowed i hope", "why are hardbacks so dear", "do you take book tokens", "is there a cafe"]
unrelated: ["renew my library loan", "publish my novel", "write my essay by {day~}", "fix my kindle"]
