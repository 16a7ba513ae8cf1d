# Invented businesses, written and labelled by a language model. Each entry is a question, its answer,
# and four messages that the answer settles. No entry settles the `unanswered` messages.
tune:
  kayak hire:
    faq:
      - ["Do I need experience?", "No. Every hire starts with a 15-minute briefing.", "ive never been in a kayak before | ok for beginners?? | 2 of us. will someone show us how to do it | is it alright if im a total novice"]
      - ["What is your cancellation policy?", "Full refund up to 24 hours before.", "friday then. do you do refunds | can i get my money back if i cant make it | how late can i cancle | what if we need to call it off"]
      - ["What should I wear?", "Quick-drying clothes and old trainers. We lend wetsuits and life jackets.", "do u provide life jackets | what clothes do i need | i dont own a wetsuit | are flip flops ok to wear"]
      - ["Is there parking?", "Yes, free, behind the boathouse.", "where do i leave the car | do i have to pay to park | 10am works, is there a car park | parkng nearby?"]
      - ["Is there an age limit?", "Children from 8, with an adult.", "can my 6 year old come | how old do kids have to be | my son is only seven | minimum age"]
      - ["What happens in bad weather?", "We go out in rain, but rebook you free if winds are high.", "what if it rains | forecast looks stormy | do you still run when its windy | is it off if its chucking it down"]
    unanswered: "do you sell kayaks | is there a cafe | can i bring my dog | are there showers | is there a weight limit | do you do gift vouchers | how deep is the lake | whats the nearest train station"
  dentist:
    faq:
      - ["Do you take insurance?", "We accept Bupa, Denplan and AXA.", "im with bupa | will my insurer cover it | do you accept denplan | tuesday is fine. is insurence ok"]
      - ["What are your opening hours?", "Monday to Friday, 8 to 6. Closed at weekends.", "when do u close | open saturdays? | what time do you start in the morning | how late are you there til"]
      - ["What do I do in an emergency?", "Ring 0161 555 0100 at any hour for the on-call dentist.", "my tooth broke and its the middle of the night | is there an out of hours number | who do i call if its urgent | emergancy contact"]
      - ["Is the surgery accessible?", "There is a ramp and a ground-floor room for wheelchair users.", "my mum uses a wheelchair | are there stairs to get in | disabled access? | do you have a ramp"]
      - ["Can you help nervous patients?", "Yes. We offer sedation and longer appointments.", "im terrified of dentists | can i be sedated | i get really anxious | its for Sam Reed, he is scared of needles can you help with that"]
      - ["How can I pay?", "By card or cash, or in monthly instalments over £300.", "do you take amex | is cash ok | can i spread the cost | payment plans?"]
    unanswered: "do you do teeth whitening | where can i park | how much is a filling | are you hiring nurses | can i eat before my appointment | do you see children | which toothpaste is best | do you have wifi"
  cake shop:
    faq:
      - ["Do you deliver?", "Within 10 miles, for £6.", "can you bring it to my house | how much is delivery | chocolate one please. do u drop off | i live 15 miles away"]
      - ["Do you cater for allergies?", "We bake gluten-free and dairy-free cakes, but our kitchen handles nuts.", "my daughter has a nut allergy | anything for coeliacs | gluten free? | im lactose intolerant"]
      - ["How much notice do you need?", "Three days, or a month for weddings.", "how far ahead do i have to order | can you do one at short notice | whats the lead time | how early should i order a wedding cake"]
      - ["How long does a cake keep?", "Four days in a cool place. Don't refrigerate it.", "should i put it in the fridge | will it still be fresh on sunday | how do i store it | shelf life"]
      - ["Can you print a photo on a cake?", "Yes, email us the picture. It costs £5.", "can i have my dogs picture on top | do you do edible images | 8 inch, and can u put a photo on it | could you add our company logo"]
      - ["Where are you?", "14 Mill Lane, opposite the library.", "whats your address | how do i find the shop | where r u based | location pls"]
    unanswered: "do you run baking classes | how many calories in a slice | do you sell candles | what time do you open | can i pay by card | can i get a refund | do you make bread | is there somewhere to sit"
  hostel:
    faq:
      - ["When is check-in?", "From 3pm. Check-out is by 11am.", "what time can we get into the room | when do we have to leave by | checkout time? | 3 nights. how early can i arrive"]
      - ["Are pets allowed?", "Only assistance dogs.", "can i bring my cat | ill have my dog with me | r u pet friendly | is a guide dog ok"]
      - ["Is breakfast included?", "Yes: toast, cereal and coffee from 7 to 10.", "do we get food in the morning | what time is brekkie | is breakfast extra | free coffee?"]
      - ["Can I leave my luggage?", "Lockers are free all day.", "somewhere to store bags? | do you have lockers | our flight is late can you hold our suitcases | where can i keep my backpack"]
      - ["Do you have wifi?", "Free throughout. The password is at reception.", "is there internet | whats the wi-fi password | i need to get online for work | the dorm is fine, btw is the wifi free"]
      - ["How do I get there from the airport?", "Take bus 41 to Canal Street, about 25 minutes.", "how far is the airport | which bus do i take | directions from the terminal | best way to reach you after i land"]
    unanswered: "is there a curfew | do you have a washing machine | are towels included | can i smoke | is there a pool | do you have parking | can you recommend a restaurant for dinner | is there air con"
  bike repair:
    faq:
      - ["Is the work guaranteed?", "Parts and labour are covered for six months.", "whats the warranty | what if it breaks again after | do u guarentee repairs | how long am i covered for"]
      - ["How long does a repair take?", "Most are ready the next day.", "when will i get it back | turnaround time? | can it be done same day | brakes please. how quick are you"]
      - ["Do you fix e-bikes?", "Yes, with Bosch or Shimano motors.", "mine is electric | do you work on ebikes | its got a bosch motor is that ok | can you service a battery powered bike"]
      - ["Can I borrow a bike meanwhile?", "Courtesy bikes are free with a £50 deposit.", "do you have loaners | i need something to ride while its in | is there a courtesy bike | can u lend me one"]
      - ["Do you collect?", "We pick up and return within the ring road for £10.", "can you come and get it | i cant bring it in myself | pickup service? | how much for collection"]
      - ["Do you offer discounts?", "Students and NHS staff get 10% off.", "im a student | any deals for nurses | got any promo codes or money off | thursday. is there a student rate"]
    unanswered: "do you buy second hand bikes | do you sell helmets | are you open sundays | can i pay with paypal | do you fix scooters | whats a good cycle route round here | do you take apprentices | where is the shop"
held_out:
  yoga studio:
    faq:
      - ["Do I need my own mat?", "No, mats and blocks are provided.", "should i bring a mat | do u supply equipment | i havent got a yoga mat | the 6pm one. are mats provided"]
      - ["Can I come if I'm pregnant?", "Yes, after 14 weeks, to the gentle classes.", "im expecting a baby | is it safe in pregnancy | any prenatal options | im 20 weeks along is that ok"]
      - ["Are there showers?", "Two, with towels for £1.", "can i wash after class | do you have towels | is there somewhere to freshen up | showrs?"]
      - ["What if I'm late?", "Doors lock five minutes after the start.", "i might be running 10 mins behind | can i still get in after it starts | do you let latecomers in | monday please, what happens if i turn up late"]
      - ["Can I freeze my membership?", "For up to three months a year, at no charge.", "can i pause my plan | im away for 2 months can i put it on hold | suspend membership | do i keep paying my membership while on holiday"]
      - ["Do you sell gift cards?", "Yes, from £20, at the desk or online.", "do you do vouchers | id like to get it as a present for my sister | gift certificate? | how much are the giftcards"]
    unanswered: "is there parking | do you do teacher training | how hot is the room | is there a creche | do you do massages | can i pay cash | who owns the studio | do you have a student discount"
  self storage:
    faq:
      - ["When can I get to my unit?", "Every day from 6am to 10pm, with your PIN.", "is it 24 hour access | can i come on sundays | what are the opening times | how late can i get in"]
      - ["Is it secure?", "There is CCTV, and every unit has its own alarm.", "will my stuff be safe | do you have cameras | im worried about break ins | medium unit. hows the security"]
      - ["What can't I store?", "Food, fuel, plants, animals and firearms.", "can i keep petrol in there | any banned items | is food allowed | whats prohibited"]
      - ["Is there a minimum stay?", "Two weeks. After that, give seven days' notice.", "can i rent for just a few days | shortest contract? | how much notice to move out | am i tied in for long"]
      - ["Do I need insurance?", "Yes. Use your own, or ours from £4 a week.", "are my things insured | does my home policy count | how much is your cover | from the 3rd, also is insurance compulsory"]
      - ["Do you sell boxes?", "Boxes, tape and bubble wrap are sold at reception.", "can i buy packing materials | i need some bubble wrap | got any cardboard boxes | do u have tape"]
    unanswered: "do you hire vans | is there a lift | are the units heated | can i pay by direct debit | do you have other branches | is there a power socket in the unit | do you auction old units | can you take in parcels for me"
  trampoline park:
    faq:
      - ["Do I need special socks?", "Yes, grip socks are £2 and you can reuse them.", "can we jump barefoot | we have grip socks from last time | what do we wear on our feet | 4 jumpers. how much r the socks"]
      - ["Do I have to sign a waiver?", "Everyone does. A parent signs for under-18s.", "any forms to fill in | is there a consent form | who signs for my kid | disclaimer needed?"]
      - ["Can parents watch?", "Spectators go free in the upstairs cafe.", "do i pay if im not jumping | is there a viewing area | i just want to sit and watch | is there a cafe"]
      - ["Do you host birthday parties?", "Yes, for 10 to 30 children, with pizza.", "my son turns 9 and wants to celebrate there | party packages? | can we have a bday do | do the parties include food"]
      - ["Is there a weight limit?", "120 kg.", "im quite heavy is that a problem | max weight | i weigh 20 stone can i jump | saturday at 2, and is there a limit on how much u weigh"]
      - ["Can I move my booking?", "Yes, free, until the day before. We don't refund.", "can i reschedule | do you give refunds | what if we need a different day later | is there a fee to change the date"]
    unanswered: "do you have lockers | where do we park | do you sell trampolines | is there a bus stop nearby | do you have any jobs going | is it busy in half term | can i wear glasses | do you do fitness classes"
  translation agency:
    faq:
      - ["How much does it cost?", "12p a word, with a £40 minimum.", "what are your rates | price per word? | is it expensive | its 3 pages. what do u charge"]
      - ["Are your translations certified?", "Yes, stamped and accepted by the Home Office and courts.", "will the home office accept it | i need an official stamp | do you do sworn translations | is it valid for court"]
      - ["Which languages do you cover?", "All EU languages, Arabic and Mandarin.", "do you do chinese | can u translate polish | what langauges | mine is in arabic"]
      - ["How fast can you do it?", "Three working days, or 24 hours for 50% more.", "i need it urgently | whats the turnaround | is there an express service | how long will it take"]
      - ["Is my document kept private?", "All translators sign an NDA, and files are deleted after 30 days.", "is it confidential | who will see my papers | will you sign an nda | a contract, btw do you delete files after"]
      - ["What file types do you accept?", "Word, PDF or a clear photo.", "can i send a pdf | is a picture from my phone ok | what format should it be in | ive only got a scan"]
    unanswered: "do you offer spanish lessons | where is your office | can i pay by bank transfer | are you recruiting freelancers | do you do subtitles | how do i apply for a visa | are you open on saturday | do you use ai"
  window cleaner:
    faq:
      - ["Do I need to be home?", "No, just leave the side gate unlocked.", "ill be at work that day | does someone have to be in | can you do it while im out | wednesday. should i leave the gate open"]
      - ["Do you work in the rain?", "Yes. Rain doesn't mark clean glass.", "what if the weather is bad | its meant to pour tomorrow | do u still come when its wet | will rain ruin it"]
      - ["How do I pay?", "By bank transfer or direct debit afterwards. No cash.", "do you take cash | payment methods | do i pay upfront | can i set up a direct debit"]
      - ["Do you clear gutters?", "Yes, from £60.", "my guttering is blocked | how much for gutters | can you get the leaves out of the drainpipes | front and back, also do u do guters"]
      - ["How high can you reach?", "Up to four storeys, with poles.", "i live on the third floor | can you do loft windows | its a tall building | do u do upstairs flats"]
      - ["Are you insured?", "We have £2m of public liability cover.", "what if you break something | do you have liability insurance | who pays for damage | r u covered for accidents"]
    unanswered: "do you clean carpets | can you replace a cracked pane | what chemicals do you use | do you work weekends | do you jet wash patios | is there a discount for pensioners | how long have you been trading | do you wash cars"
