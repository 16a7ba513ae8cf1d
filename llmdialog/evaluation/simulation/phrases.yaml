# What simulated users say. Model-written, without sight of the phrases that models are trained on.
# Keep the two apart, or simulated task success measures memory.

begin:
  - I'm hoping to {task}
  - Would it be possible to {task}
  - I'm getting in touch to {task}
  - Any chance you could help me {task}
  - Right, I've got to {task}
  - The plan is to {task}
  - I was told I could {task} here
  - Time to {task}, I think
  - Give me a hand to {task}
next:
  - While I've got you, I also have to {task}
  - Next on my list is to {task}
  - One more job, I'm hoping to {task}
  - And now I'd better {task}
insist:
  - What I want is to {task}
  - I'm trying to {task}
  - All I'm after is to {task}

answer:
  - "{value}"
  - "{value}"
  - "{value}, please"
  - That'll be {value}
  - Put down {value}
  - Let's go for {value}
  - "{value} would suit me"
  - I reckon {value}
answer_fact:  # of things that are given rather than chosen
  - "{value}"
  - "{value}"
  - That'll be {value}
  - Put down {value}
  - Sure, it's {value}
  - You can use {value}
labelled:
  - the {label} is {value}
  - "{value} for the {label}"
  - "{label} {value}"
  - with {value} as the {label}
detail:  # where the domain has one slot of the type
  date: ["for {value}", "{value}"]
  time: ["at {value}", "for {value}"]
  phone: ["you can reach me on {value}", "my number is {value}"]
  email: ["you can write to {value}", "my email is {value}"]
  list: ["with {value}", "plus {value}"]
with: ["with {label}", "{label} needed"]
without: ["without {label}", "no {label}"]
at_most: ["no more than {value}", "{value} at most", "up to {value}"]
not_before: ["from {value} onwards", "after {value}"]
not_after: ["by {value}", "no later than {value}"]
add: ["Also, {details}", "Oh, and {details}", "I should mention, {details}"]
no_preference: ["I'm not fussed", "Whichever, really", "I've no strong feelings on that"]

change:
  - Change of plan, {details}
  - On second thoughts, {details}
  - Sorry, I got that wrong, {details}
  - Could we switch to {new} rather than {old}
  - Scratch {old}, I'd prefer {new}
  - I said {old}, but it should be {new}
correct:
  - That's not quite it, {details}
  - No, {details}
  - You've misheard me, {details}
  - Nearly, but {details}
remove:
  - I never asked for that {label}, please take it off
  - Leave out the {label}
agree:
  - Yes, that's all correct
  - Yep, go ahead
  - That's right, thank you
  - Yes please
  - Looks good to me
  - Spot on
  - Sure, do that
"yes": ["Yes", "Yes, please", "Yeah"]
"no": ["No", "No, thanks", "Nope"]

fillers: ["um,", "er,", "ok so", "hmm,", "well,", "right,"]
first_names: [Amara, Bartek, Caoimhe, Dmitri, Esther, Farid, Greta, Hiroshi, Isla, Joaquin, Kwame, Lucia,
  Mehmet, Nadia, Owen, Parveen, Rosalind, Stefan, Thandi, Victor, Wendy, Yusuf]
last_names: [Abernathy, Bianchi, Chaudhry, Dubois, Eriksen, Fairclough, Gallagher, Horvath, Ibrahim, Jansen,
  Kimura, Lockwood, Mbeki, Novak, O'Rourke, Pemberton, Quintero, Rasmussen, Sandhu, Tremblay, Underhill]
streets: [Alder Grove, Brewery Lane, Cobden Street, Dunmore Road, Ferry Approach, Garnet Terrace,
  Holloway Crescent, Juniper Close, Kiln Walk, Maltings Way]
towns: [Ashbourne, Carlisle, Dunmore, Exeter, Falkirk, Kendal, Lincoln, Newbury, Penrith, Salisbury]
notes: [it makes a rattling noise, the side gate is open, a surprise for my sister, the corner is cracked,
  please ring the bell twice, it keeps switching off]
things: [Bramble, Juniper, Marlowe, Nimbus, Saffron, Tamarind, Vesper, Zephyr]
