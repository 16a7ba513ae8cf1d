description: Inkwell Corner printing and copying
domains:
  printing:
    aliases: [print_job, copies]
    description: print jobs
    slots:
      product: {type: enum, values: [flyers, business cards, posters, booklets, stickers, postcards], synonyms: {flyers: [leaflets]}, unknown: [mugs, t-shirts], nouns: [product], ask: ["What are we printing?"], parts: ["{product}", "some {product}", "a run of {product}"]}
      copies: {type: integer, aliases: [quantity], minimum: 10, maximum: 2000, nouns: [quantity], ask: ["How many copies?"], parts: ["{copies} copies", "qty {copies}", "{copies=1000:1k of them}", "{copies=200:a couple hundred}"]}
      paper: {type: enum, aliases: [stock], values: [matte, gloss, silk, recycled, kraft], unknown: [vellum], nouns: [paper], ask: ["Which paper?"], parts: ["on {paper}", "{paper} stock", "{paper=gloss:the shiny paper}", "{paper=ANY:any paper you have}"]}
      double_sided: {type: boolean, aliases: [duplex], nouns: [sides], ask: ["Double sided?"], parts: ["{double_sided=yes:front and back}", "{double_sided=no:single sided}", "{double_sided=no:back left blank}", "{double_sided=yes:duplex}"]}
      finishing: {type: list, values: [lamination, folding, stapling, rounded corners, hole punch, foil], unknown: [embossing], nouns: [finishing], ask: ["Any finishing?"], parts: ["with {finishing}", "needs {finishing}", "without {finishing!}"]}
      due: {type: date, aliases: [deadline], nouns: [deadline], ask: ["When do you need them?"], parts: ["by {due}", "deadline {due}", "in my hands {due}"]}
      company: {type: text, fill: company, aliases: [bill_to], nouns: [company], ask: ["Which company do we invoice?"], parts: ["bill {company}", "im with {company}", "invoice to {company}"]}
      email: {type: email, nouns: [email], ask: ["Where do we send the proof?"], parts: ["proof to {email}", "reach me at {email}", "{email}"]}
      job: {type: text, fill: code, nouns: [job number], ask: ["Job number?"], parts: ["job {job}", "docket says {job}", "no. {job}"]}
    intents:
      print: {description: order printing, aliases: [new_job], action: record, requires: [product, copies, due, email], optional: [paper, double_sided, finishing, company], open: ["need some stuff printed", "got a print job for ya", "our printer died can you run something off", "new print order", "I wish to have something printed"], say: ["{copies} {product} {paper} by {due}", "{product} x {copies} {double_sided=yes:both sides} {finishing}", "{company} needs {product} for {due}", "trade show is {day~} so need {copies} {product} by {due}", "{paper} {product} proof to {email}", "can yall do {copies} {product} with {finishing} and bill {company}", "URGENT {product} {due} {copies} off", "{double_sided=no:one side only} {product} on {paper} no {finishing!}"]}
      status: {description: check on a job, aliases: [track_job], action: record, requires: [job], optional: [email], open: ["is my printing done", "chasing an order", "any news on my job", "status check", "hows my print run coming along"], say: ["{job} ready yet?", "status {job}", "dropped off {job} on {day~} heard nothing", "update on {job} to {email} pls", "wheres {job} at", "Could you look up job {job}?", "{email} job {job} eta", "its been 4 days is {job} finished"]}
    changes: ["up it from {copies^} to {copies}", "{paper} rather than {paper^}", "nix the {finishing!}", "tack on {finishing}", "{finishing} in place of {finishing!}", "{company=NULL:dont put a company on it}", "boss now wants them {due}", "oops {double_sided=yes:theres a back too}"]
    asides: ["the pdf is 48 mb", "took me 3 weeks to design", "last place did {paper~} and it smudged", "im in meetings til {time~}"]
faq: ["what file types do you take", "how much bleed", "is lamination expensive", "open {day~}?", "can a job be cancelled after proofing", "bulk is cheaper i imagine", "matte vs silk whats the difference", "do you keep artwork on file"]
unrelated: ["build me a website", "fix my laptop", "hand out my flyers on {day~}", "notarize a document"]
