# In the manner of Choice of Games; model-written.
format: 1
id: drama-regency
title: A Season at Saltcombe
start: will
default_name: Miss Averil
values:
  wit: {name: Wit, start: 30, min: 0, max: 100, visible: true}
  grace: {name: Grace, start: 30, min: 0, max: 100, visible: true}
  sense: {name: Business sense, start: 30, min: 0, max: 100, visible: true}
  guile: {name: Guile, start: 30, min: 0, max: 100, visible: true}
  bold: {name: Bold, start: 50, min: 0, max: 100, visible: true}
  demure: {name: Demure, formula: [100, {minus: bold}], visible: true}
  duty: {name: Dutiful, start: 50, min: 0, max: 100, visible: true}
  wilful: {name: Wilful, formula: [100, {minus: duty}], visible: true}
  name: {name: Reputation, start: 50, min: 0, max: 100, visible: true}
  estate: {name: Estate, start: 30, min: 0, max: 100, visible: true}
  fame: {name: Literary fame, start: 5, min: 0, max: 100, visible: true}
  talk: {name: Scandal, start: 10, min: 0, max: 100, visible: true}
  lord: {name: Lord Ferrars-Vane, start: 30, min: 0, max: 100, visible: true}
  captain: {name: Captain Okell, start: 30, min: 0, max: 100, visible: true}
  clara: {name: Miss Clara Wyvill, start: 30, min: 0, max: 100, visible: true}
  aunt: {name: Aunt Drusilla, start: 50, min: 0, max: 100, visible: true}
  kitty: {name: Your sister Kitty, start: 55, min: 0, max: 100, visible: true}
items:
  pounds: {name: Pound, plural: Pounds, currency: true}
  letters: {name: Mr Sayle's letters, max: 1}
events: [author, canal, forgery, kitty_safe, debt_paid, unmasked]
traits:
  schooling: {name: Upbringing, options: {library: {name: Papa's library, effects: [gain: {wit: 25, guile: 5}]}, academy: {name: A Bath academy, effects: [gain: {grace: 25, wit: 5}]}, counting: {name: The steward's office, effects: [gain: {sense: 25, grace: 5}]}, stairs: {name: The back stairs, effects: [gain: {guile: 25, sense: 5}]}}}
# Fairmath: %+20 closes a fifth of the gap to 100, and %-20 takes off a fifth.
effects:
  wit_up: [gain: {wit: {divide: [100, {minus: wit}], by: 5}}]
  grace_up: [gain: {grace: {divide: [100, {minus: grace}], by: 5}}]
  sense_up: [gain: {sense: {divide: [100, {minus: sense}], by: 5}}]
  guile_up: [gain: {guile: {divide: [100, {minus: guile}], by: 5}}]
  bold_up: [gain: {bold: {divide: [100, {minus: bold}], by: 5}}]
  bold_down: [lose: {bold: {divide: bold, by: 5}}]
  duty_up: [gain: {duty: {divide: [100, {minus: duty}], by: 5}}]
  duty_down: [lose: {duty: {divide: duty, by: 5}}]
  name_up: [gain: {name: {divide: [100, {minus: name}], by: 5}}]
  name_down: [lose: {name: {divide: name, by: 5}}]
  estate_up: [gain: {estate: {divide: [100, {minus: estate}], by: 4}}]
  estate_down: [lose: {estate: {divide: estate, by: 4}}]
  fame_up: [gain: {fame: {divide: [100, {minus: fame}], by: 4}}]
  talk_up: [gain: {talk: {divide: [100, {minus: talk}], by: 4}}]
  talk_down: [lose: {talk: {divide: talk, by: 4}}]
  lord_up: [gain: {lord: {divide: [100, {minus: lord}], by: 4}}]
  lord_down: [lose: {lord: {divide: lord, by: 5}}]
  captain_up: [gain: {captain: {divide: [100, {minus: captain}], by: 4}}]
  captain_down: [lose: {captain: {divide: captain, by: 5}}]
  clara_up: [gain: {clara: {divide: [100, {minus: clara}], by: 4}}]
  clara_down: [lose: {clara: {divide: clara, by: 5}}]
  aunt_up: [gain: {aunt: {divide: [100, {minus: aunt}], by: 5}}]
  aunt_down: [lose: {aunt: {divide: aunt, by: 5}}]
  kitty_up: [gain: {kitty: {divide: [100, {minus: kitty}], by: 5}}]
  kitty_down: [lose: {kitty: {divide: kitty, by: 5}}]
scenes:
  will: {title: "Chapter One: The Will", text: "Papa has left you Larkrise, and a mortgage of five hundred pounds due at Michaelmas.", enter_once: [gain: {pounds: 120}], actions: [{label: Ask to see the figures, effects: [do: sense_up], goto: sayle}, {label: Comfort Kitty, effects: [do: kitty_up, do: duty_up], goto: sayle}, {label: Make a joke of it, effects: [do: wit_up, do: aunt_down], goto: sayle}]}
  sayle: {text: "Mr Sayle, who holds the note, is measuring the windows.", actions: [{label: Show him the door, effects: [do: bold_up], goto: economies}, {label: Give him tea, effects: [do: bold_down, do: grace_up], goto: economies}, {label: Read his papers upside down, effects: [do: guile_up], goto: economies}]}
  economies: {text: "Something must be sold.", actions: [{label: The oak wood, effects: [gain: {pounds: 150}, do: estate_down], goto: tenants}, {label: Kitty's pianoforte, effects: [gain: {pounds: 60}, do: kitty_down], goto: tenants}, {label: The carriage, effects: [gain: {pounds: 90}, do: name_down], goto: tenants}]}
  tenants: {text: "The tenants' roofs are falling in.", actions: [{label: Mend them, cost: {pounds: 60}, effects: [do: estate_up, do: duty_up], goto: desk}, {label: Raise the rents, effects: [gain: {pounds: 50}, do: estate_down], goto: desk}, {label: Bargain for their labour, branch: [{when: {at_least: {sense: 50}}, effects: [do: estate_up], goto: desk}, {text: "They out-bargain you.", effects: [lose: {pounds: 20}, do: sense_up], goto: desk}]}]}
  desk: {text: "Your unfinished novel lies in the drawer.", actions: [{label: Pack it, effects: [remember: author, do: duty_down, do: wit_up], goto: arrival}, {label: Pack the account books, effects: [do: sense_up, do: duty_up], goto: arrival}, {label: Pack your dancing shoes, effects: [do: grace_up], goto: arrival}]}
  arrival: {title: "Chapter Two: Saltcombe", text: "Aunt Drusilla looks you over like a horse.", actions: [{label: Submit, effects: [do: aunt_up, do: bold_down], goto: modiste}, {label: Offer to show your teeth, effects: [do: aunt_down, do: bold_up, do: kitty_up], goto: modiste}]}
  modiste: {text: "You have nothing to wear.", actions: [{label: Order silk, cost: {pounds: 50}, effects: [do: name_up, do: grace_up], goto: morning}, {label: Dress Kitty instead, cost: {pounds: 30}, effects: [do: kitty_up], goto: morning}, {label: Turn last year's muslin, effects: [do: guile_up], goto: morning}]}
  morning: {text: "You have one free morning.", actions: [{label: The Pump Room, goto: pump}, {label: The harbour, goto: harbour}, {label: The circulating library, goto: books}]}
  pump: {text: "Lord Ferrars-Vane is being bored beside the urn.", actions: [{label: Amuse him, branch: [{when: {at_least: {wit: 50}}, effects: [do: lord_up, do: name_up], goto: assembly}, {effects: [do: lord_down, do: wit_up], goto: assembly}]}, {label: Wait to be presented, effects: [do: lord_up, do: bold_down], goto: assembly}]}
  harbour: {text: "A half-pay captain is drawing a canal on a barrel.", actions: [{label: Correct his sums, branch: [{when: {at_least: {sense: 50}}, effects: [do: captain_up, do: sense_up], goto: assembly}, {effects: [do: sense_up], goto: assembly}]}, {label: Ask to be rowed out, effects: [do: captain_up, do: bold_up, do: talk_up], goto: assembly}]}
  books: {text: "The printer's daughter, Miss Wyvill, wants the same volume.", actions: [{label: Dispute its merits, effects: [do: clara_up, do: wit_up], goto: assembly}, {label: Yield it prettily, effects: [do: clara_up, do: grace_up], goto: assembly}]}
  assembly: {title: "Chapter Three: The Assembly", text: "The first set is forming.", actions: [{label: Dance with his lordship, goto: quadrille}, {label: Dance with the captain, goto: reel}, {label: Sit out with Miss Wyvill, goto: alcove}, {label: Go to the card room, goto: cards}]}
  quadrille: {text: "The whole room is watching your feet.", actions: [{label: Dazzle, branch: [{when: {at_least: {grace: 55}}, effects: [do: lord_up, do: name_up, do: aunt_up], goto: snub}, {effects: [do: name_down], goto: snub}]}, {label: Make him laugh, effects: [do: lord_up, do: aunt_down], goto: snub}]}
  reel: {text: "He dances as if repelling boarders.", actions: [{label: Stand up with him thrice, effects: [do: captain_up, do: talk_up, do: duty_down], goto: snub}, {label: Steer him, branch: [{when: {at_least: {grace: 45}}, effects: [do: captain_up, do: name_up], goto: snub}, {effects: [do: grace_up], goto: snub}]}]}
  alcove: {text: "She has a name for every dowager.", actions: [{label: Cap them, effects: [do: clara_up, do: wit_up, do: aunt_down], goto: snub}, {label: Confess to the novel, when: {has: author}, effects: [do: clara_up, do: fame_up], goto: snub}]}
  cards: {text: "The stakes are higher than you thought.", actions: [{label: Count the cards, branch: [{when: {at_least: {sense: 60}}, effects: [gain: {pounds: 100}], goto: snub}, {effects: [lose: {pounds: 50}], goto: snub}]}, {label: Mark them, branch: [{when: {at_least: {guile: 60}}, effects: [gain: {pounds: 160}], goto: snub}, {effects: [do: talk_up, do: name_down], goto: snub}]}]}
  snub: {text: "Lady Marchbanks cuts Kitty dead.", actions: [{label: Annihilate her, branch: [{when: {at_least: {wit: 55, bold: 50}}, effects: [do: kitty_up, do: name_up], goto: terrace}, {effects: [do: kitty_up, do: talk_up], goto: terrace}]}, {label: Smooth it over, branch: [{when: {at_least: {grace: 50}}, effects: [do: name_up, do: aunt_up], goto: terrace}, {effects: [do: kitty_down], goto: terrace}]}, {label: Look away, effects: [do: kitty_down, do: aunt_up], goto: terrace}]}
  terrace: {text: "You find Kitty on the terrace with Mr Sayle's nephew.", actions: [{label: Forbid it, effects: [do: kitty_down, do: duty_up, do: talk_down], goto: june}, {label: Keep her secret, effects: [do: kitty_up, do: talk_up], goto: june}, {label: Bribe her maid, cost: {pounds: 10}, effects: [do: guile_up], goto: june}]}
  june: {title: "Chapter Four: Ways and Means", text: "There is time in June for two undertakings.", actions: [{label: See the printer, once: true, when: {has: author}, goto: printer}, {label: Hear the canal scheme, once: true, goto: scheme}, {label: Nurse your aunt, once: true, goto: sickroom}, {label: Go down to Larkrise, once: true, goto: hay}, {label: Look into the mortgage, once: true, goto: attorney}]}
  printer: {text: "Mr Wyvill would like more scandal in volume two.", actions: [{label: Put in his lordship, effects: [do: fame_up, do: fame_up, do: lord_down, do: talk_up, gain: {pounds: 150}], goto: diary}, {label: Revise it with Clara, effects: [do: fame_up, do: clara_up, gain: {pounds: 70}], goto: diary}]}
  scheme: {text: "The canal would run past Larkrise.", actions: [{label: Subscribe, cost: {pounds: 100}, effects: [remember: canal, do: captain_up], goto: diary}, {label: Grant a right of way, effects: [remember: canal, do: estate_down, do: captain_up], goto: diary}, {label: Decline, effects: [do: captain_down, do: sense_up], goto: diary}]}
  sickroom: {text: "She is enjoying very poor health.", actions: [{label: Read her sermons, effects: [do: aunt_up, do: duty_up], goto: diary}, {label: Mention the will, branch: [{when: {at_least: {guile: 55}}, effects: [gain: {pounds: 100}], goto: diary}, {effects: [do: aunt_down], goto: diary}]}]}
  hay: {text: "The low meadow is under water again.", actions: [{label: Drain it, cost: {pounds: 40}, effects: [do: estate_up, do: sense_up], goto: diary}, {label: Take up a rake, effects: [do: estate_up, do: name_down, do: bold_up], goto: diary}]}
  attorney: {text: "Papa's signature looks remarkably sober.", actions: [{label: Compare the ledgers, branch: [{when: {at_least: {sense: 55}}, effects: [remember: forgery], goto: diary}, {effects: [do: sense_up], goto: diary}]}, {label: Charm the clerk, branch: [{when: {at_least: {guile: 50}}, effects: [remember: forgery], goto: diary}, {effects: [do: talk_up], goto: diary}]}]}
  diary: {text: "A fortnight goes by.", actions: [{label: Turn the page, branch: [{when: {visited: diary}, goto: vane}, june]}]}
  vane: {title: "Chapter Five: Vane Court", text: "Everyone you know is asked to stay, and so is Mr Sayle.", actions: [{label: Ride to hounds, goto: hunt}, {label: Join the theatricals, goto: play}, {label: Plead a headache, goto: bedroom}]}
  hunt: {text: "His lordship takes the wall, and the captain takes a fall.", actions: [{label: Jump, branch: [{when: {at_least: {bold: 60}}, effects: [do: lord_up, do: name_up], goto: dinner}, {effects: [do: name_down], goto: dinner}]}, {label: Stop for the captain, effects: [do: captain_up, do: lord_down], goto: dinner}]}
  play: {text: "The piece wants a lover and a last act.", actions: [{label: Play opposite Clara, effects: [do: clara_up, do: talk_up], goto: dinner}, {label: Write the last act, branch: [{when: {at_least: {wit: 60}}, effects: [do: fame_up, do: lord_up], goto: dinner}, {effects: [do: clara_down, do: wit_up], goto: dinner}]}]}
  bedroom: {text: "Mr Sayle has left his writing case unlocked.", actions: [{label: Rifle it, branch: [{when: {at_least: {guile: 55}}, effects: [gain: letters], goto: dinner}, {effects: [do: talk_up, do: name_down], goto: dinner}]}, {label: Resist, effects: [do: duty_up], goto: dinner}]}
  dinner: {text: "The talk turns to ladies who earn money.", actions: [{label: Own to your book, when: {has: author, at_least: {fame: 25}}, effects: [remember: unmasked, do: fame_up, do: clara_up, do: aunt_down, do: talk_up], goto: gallery}, {label: Defend trade, effects: [do: captain_up, do: lord_down, do: bold_up], goto: gallery}, {label: Agree with the bishop, effects: [do: aunt_up, do: name_up, do: clara_down], goto: gallery}]}
  gallery: {text: "At midnight there is a step in the long gallery.", actions: [{label: Hope it is his lordship, effects: [do: lord_up, do: talk_up], goto: flight}, {label: Hope it is the captain, effects: [do: captain_up, do: talk_up], goto: flight}, {label: Hope it is Clara, effects: [do: clara_up, do: duty_down], goto: flight}, {label: Go to bed, effects: [do: talk_down], goto: flight}]}
  flight: {title: "Chapter Six: The North Road", text: "Kitty's bed has not been slept in.", actions: [{label: Think where she would go, branch: [{when: {at_least: {kitty: 70}}, goto: confided}, pursuit]}, {label: Wash your hands of her, effects: [do: kitty_down, do: kitty_down, do: aunt_up, do: talk_up], goto: gossip}]}
  confided: {text: "She is sitting on her trunk in your room, wanting to be talked out of it.", actions: [{label: Oblige her, effects: [remember: kitty_safe, do: kitty_up], goto: gossip}]}
  pursuit: {text: "They have four hours' start.", actions: [{label: Borrow his lordship's greys, when: {at_least: {lord: 50}}, effects: [do: lord_up], goto: inn}, {label: Wake the captain, when: {at_least: {captain: 50}}, effects: [do: captain_up], goto: inn}, {label: Hire a chaise, cost: {pounds: 40}, goto: inn}, {label: Ride alone, effects: [do: talk_up, do: bold_up], goto: inn}]}
  inn: {text: "You run them to earth at the Three Tuns.", actions: [{label: Buy him off, cost: {pounds: 100}, effects: [remember: kitty_safe], goto: nephew}, {label: Frighten him, branch: [{when: {at_least: {bold: 65}}, effects: [remember: kitty_safe], goto: nephew}, gretna]}, {label: Tell him she has no dowry, branch: [{when: {any: [at_least: {guile: 50}, at_least: {sense: 60}]}, effects: [remember: kitty_safe, do: kitty_down], goto: nephew}, gretna]}]}
  nephew: {text: "He blubbers that his uncle put him up to it.", actions: [{label: Have that in writing, effects: [gain: letters], goto: gossip}, {label: See to Kitty, effects: [do: kitty_up], goto: gossip}]}
  gretna: {text: "They leave by the window.", actions: [{label: Go back alone, effects: [do: talk_up, do: name_down], goto: gossip}]}
  gossip: {text: "Saltcombe has heard six versions.", actions: [{label: Shelter behind your aunt, when: {at_least: {aunt: 60}}, effects: [do: talk_down, do: talk_down], goto: patroness}, {label: Start a seventh, branch: [{when: {at_least: {guile: 60}}, effects: [do: talk_down], goto: patroness}, {effects: [do: talk_up], goto: patroness}]}, {label: Hold up your head, effects: [do: grace_up], goto: patroness}]}
  patroness: {text: "The patronesses meet to consider your subscription.", actions: [{label: Await the verdict, branch: [{when: {at_least: {talk: 70}, below: {name: 50}}, goto: ruined}, {when: {above: {talk: name}}, goto: cut}, {effects: [do: name_up], goto: harvest}]}]}
  cut: {text: "Nobody is at home to you.", enter: [do: lord_down, do: aunt_down], actions: [{label: Write it all down, when: {has: author}, effects: [do: fame_up], goto: harvest}, {label: Go home to the farm, effects: [do: estate_up], goto: harvest}]}
  harvest: {title: "Chapter Seven: Michaelmas", text: "The year's accounts come in.", enter: [gain: {pounds: [{times: [estate, 3]}, {times: [fame, 2]}]}], actions: [{label: Open the post, branch: [{when: {has: canal}, goto: bill}, reckoning]}]}
  bill: {text: "The Canal Bill is one vote short.", actions: [{label: Ask his lordship for it, when: {at_least: {lord: 55}}, effects: [gain: {pounds: 250}, do: lord_down, do: captain_up], goto: reckoning}, {label: Brief the committee, branch: [{when: {at_least: {sense: 65}}, effects: [gain: {pounds: 250}, do: captain_up, do: estate_up], goto: reckoning}, {effects: [do: captain_down], goto: reckoning}]}]}
  reckoning: {text: "Mr Sayle arrives on the stroke of noon.", actions: [{label: Pay him, cost: {pounds: 500}, effects: [remember: debt_paid], goto: kept}, {label: Apply to your aunt, when: {at_least: {aunt: 70, duty: 55}}, effects: [remember: debt_paid], goto: kept}, {label: Call in the magistrate, when: {any: [has: forgery, has: letters]}, goto: bench}, {label: Accept his hand, goto: mrs_sayle}, {label: Give him the keys, goto: evicted}]}
  bench: {text: "It is a lady's word against a banker's.", actions: [{label: Rely on the proofs, branch: [{when: {any: [has: [forgery, letters], at_least: {sense: 70}]}, effects: [remember: debt_paid], goto: kept}, evicted]}, {label: Rely on your name, branch: [{when: {at_least: {name: [talk, 25]}}, effects: [remember: debt_paid], goto: kept}, evicted]}]}
  kept: {text: "The mortgage burns very well.", actions: [{label: Ring the bells, effects: [do: estate_up, do: name_up], goto: future}]}
  evicted: {text: "The carter takes what is left.", actions: [{label: Do not look back, effects: [set: {estate: 0}, do: name_down], goto: future}]}
  future: {title: "Chapter Eight: An Understanding", text: "There remains the rest of your life.", actions: [{label: Receive his lordship, once: true, when: {at_least: {lord: 50}}, goto: ask_lord}, {label: Walk to the harbour, once: true, when: {at_least: {captain: 50}}, goto: ask_captain}, {label: Call on Clara, once: true, when: {at_least: {clara: 50}}, goto: ask_clara}, {label: Rely on yourself, goto: single}]}
  ask_lord: {text: "He has been talking to his mother.", actions: [{label: Let him speak, branch: [{when: {at_least: {lord: 70, name: 55}, below: {talk: 55}}, goto: viscountess}, {when: {at_least: {lord: 80}}, goto: abroad}, {text: "He speaks of the weather.", goto: future}]}, {label: Stop him, goto: future}]}
  ask_captain: {text: "He has been offered a ship.", actions: [{label: Ask him to stay, branch: [{when: {has: debt_paid, at_least: {captain: 65}}, goto: partners}, {text: "He cannot afford to.", goto: future}]}, {label: Ask to go too, branch: [{when: {at_least: {captain: 65, bold: 60}}, goto: at_sea}, {text: "He thinks you would regret it.", goto: future}]}]}
  ask_clara: {text: "She has seen a cottage with room for a press.", actions: [{label: Take it with her, branch: [{when: {at_least: {clara: 65, wilful: 50}}, goto: cottage}, {text: "She does not believe that you mean it.", goto: future}]}, {label: Wish her joy of it, goto: future}]}
  single: {text: "You mend a pen and consider your means.", actions: [{label: Live by writing, when: {has: author}, branch: [{when: {any: [at_least: {fame: 60}, {has: unmasked, at_least: {wit: 70}}]}, goto: authoress}, garret]}, {label: Farm Larkrise, when: {has: debt_paid}, branch: [{when: {at_least: {estate: 55}}, goto: squire}, shabby]}, {label: Keep house with Kitty, when: {has: kitty_safe, at_least: {kitty: 65}}, goto: sisters}, {label: Go to your aunt, branch: [{when: {at_least: {aunt: 70, demure: 55}}, goto: heiress}, governess]}]}
endings:
  viscountess: {title: Lady Ferrars-Vane, text: "You cut Lady Marchbanks{kitty_safe? , with Kitty on your arm}."}
  abroad: {title: Married in Naples}
  partners: {title: Okell and Wife}
  at_sea: {title: The captain's lady}
  cottage: {title: The ladies of Cliff Cottage}
  authoress: {title: By a Lady}
  squire: {title: Mistress of Larkrise}
  shabby: {title: Buckets in the drawing room}
  sisters: {title: The Misses Averil}
  heiress: {title: The residuary legatee}
  garret: {title: Declined with thanks, failure: true}
  governess: {title: A situation in Yorkshire, failure: true}
  mrs_sayle: {title: Mrs Sayle, failure: true}
  ruined: {title: Not received, failure: true}
