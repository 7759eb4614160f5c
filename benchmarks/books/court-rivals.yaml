# In the manner of Choice of Games; model-written.
format: 1
id: court-rivals
title: The Regent's Shadow
start: summons
values:
  charm: {name: Charm, start: 30, min: 0, max: 100, visible: true}
  guile: {name: Guile, start: 30, min: 0, max: 100, visible: true}
  sword: {name: Swordplay, start: 30, min: 0, max: 100, visible: true}
  law: {name: Learning, start: 30, min: 0, max: 100, visible: true}
  ruth: {name: Ruthless, start: 50, min: 0, max: 100, visible: true}
  kind: {name: Merciful, formula: [100, {minus: ruth}], visible: true}
  queen: {name: The Queen, start: 40, min: 0, max: 100, visible: true}
  nobles: {name: The Nobles, start: 40, min: 0, max: 100, visible: true}
  people: {name: The People, start: 40, min: 0, max: 100, visible: true}
  ysolde: {name: Ysolde, start: 35, min: 0, max: 100, visible: true}
  corin: {name: Corin, start: 35, min: 0, max: 100, visible: true}
  scandal: {name: Scandal, start: 10, min: 0, max: 100, visible: true}
  days: {name: Free days, min: 0, scope: run, visible: true}
classes:
  heir: {name: Ruined heir, effects: [gain: {charm: 15, nobles: 10}]}
  clerk: {name: Chancery clerk, effects: [gain: {law: 15, queen: 10}]}
  soldier: {name: Soldier, effects: [gain: {sword: 15, people: 10}]}
  foundling: {name: Foundling, effects: [gain: {guile: 20}]}
traits:
  aim: {name: Ambition, options: {power: {name: Power}, justice: {name: Justice}, love: {name: Love}}}
items:
  wealth: {name: Wealth, currency: true}
interrupts:
  summoned: {when: {at_least: {scandal: 55}, lacks: rebuked}, effects: [remember: rebuked], call: rebuke}
effects: # fairmath
  charm-up: [gain: {charm: {divide: [100, {minus: charm}], by: 5}}]
  guile-up: [gain: {guile: {divide: [100, {minus: guile}], by: 5}}]
  sword-up: [gain: {sword: {divide: [100, {minus: sword}], by: 5}}]
  law-up: [gain: {law: {divide: [100, {minus: law}], by: 5}}]
  ruth-up: [gain: {ruth: {divide: [100, {minus: ruth}], by: 5}}]
  ruth-down: [lose: {ruth: {divide: ruth, by: 5}}]
  queen-up: [gain: {queen: {divide: [100, {minus: queen}], by: 5}}]
  queen-down: [lose: {queen: {divide: queen, by: 5}}]
  nobles-up: [gain: {nobles: {divide: [100, {minus: nobles}], by: 5}}]
  nobles-down: [lose: {nobles: {divide: nobles, by: 5}}]
  people-up: [gain: {people: {divide: [100, {minus: people}], by: 5}}]
  people-down: [lose: {people: {divide: people, by: 5}}]
  ysolde-up: [gain: {ysolde: {divide: [100, {minus: ysolde}], by: 5}}]
  ysolde-down: [lose: {ysolde: {divide: ysolde, by: 5}}]
  corin-up: [gain: {corin: {divide: [100, {minus: corin}], by: 5}}]
  corin-down: [lose: {corin: {divide: corin, by: 5}}]
  scandal-up: [gain: {scandal: {divide: [100, {minus: scandal}], by: 5}}]
  scandal-down: [lose: {scandal: {divide: scandal, by: 5}}]
events: [gossip, veteran, scribe, rota, forgery, flirted, debt, pension, witness, proof, feud, treason, letters, trusted, freed, lover, her, him, lame, spared, blood, will, church, militia, army, allied, disgraced, rebuked]
scenes:
  summons: {title: Summons, text: The Queen is dying and her son is nine., enter_once: [{gain: {wealth: 4}}], creation: childhood}
  childhood: {title: Childhood, text: You recall what got you through school., actions: [{label: Friends, effects: [{do: charm-up}], goto: coach}, {label: Lies, effects: [{do: guile-up}], goto: coach}, {label: Fists, effects: [{do: sword-up}], goto: coach}, {label: Books, effects: [{do: law-up}], goto: coach}]}
  coach: {title: Coach, text: A beggar falls under your coach., actions: [{label: Stop and help, effects: [{do: ruth-down}, {do: people-up}], goto: gates}, {label: Toss a coin, cost: {wealth: 1}, effects: [{do: people-up}], goto: gates}, {label: Drive on, effects: [{do: ruth-up}], goto: gates}]}
  gates: {title: Gates, text: Lady Ysolde's carriage blocks yours., actions: [{label: Yield, effects: [{do: ysolde-up}], goto: lodgings}, {label: Trade barbs, effects: [{do: charm-up}, {do: ysolde-down}], goto: lodgings}, {label: Bribe the porter, cost: {wealth: 1}, effects: [{do: guile-up}], goto: lodgings}]}
  lodgings: {title: Lodgings, text: You need a servant., actions: [{label: A gossip, effects: [{remember: gossip}], goto: audience}, {label: A veteran, effects: [{remember: veteran}], goto: audience}, {label: A scribe, effects: [{remember: scribe}], goto: audience}]}
  audience: {title: Audience, text: The Queen asks what a crown is for., actions: [{label: Order, effects: [{do: ruth-up}, {do: nobles-up}], goto: captain}, {label: The poor, effects: [{do: people-up}, {do: nobles-down}], goto: captain}, {label: Flatter her, branch: [{when: {at_least: {charm: 44}}, goto: smile}, frown]}]}
  smile: {title: Smile, text: She laughs until she coughs., actions: [{label: Bow, effects: [{do: queen-up}], goto: captain}]}
  frown: {title: Frown, text: She has heard better., actions: [{label: Bow, effects: [{do: queen-down}], goto: captain}]}
  captain: {title: Captain, text: Captain Corin shows you the walls., actions: [{label: Chat, once: true, text: He is shy., actions: [{label: Ask about his home, effects: [{do: corin-up}], goto: here}, {label: Ask about the guard, effects: [{remember: rota}], goto: here}]}, {label: Go on, goto: spring}]}
  spring: {title: Spring, text: You have time before the masque., enter_once: [{gain: {days: 3}}], actions: [{label: Salle, cost: {days: 1}, goto: salle}, {label: Archive, cost: {days: 1}, goto: archive}, {label: Salon, cost: {days: 1}, goto: salon}, {label: Taverns, cost: {days: 1}, goto: taverns}, {label: Cards, cost: {days: 1}, goto: cards}, {label: To the masque, fallback: true, goto: dress}]}
  salle: {title: Salle, text: The master corrects your wrist., actions: [{label: Drill, effects: [{do: sword-up}], goto: spring}, {label: Spar with Corin, effects: [{do: corin-up}], goto: spring}]}
  archive: {title: Archive, text: Dust rises from the rolls., actions: [{label: Study, effects: [{do: law-up}], goto: spring}, {label: Trace the Duke's line, branch: [{when: {at_least: {law: 44}}, goto: pedigree}, {effects: [{do: law-up}], goto: spring}]}]}
  pedigree: {title: Pedigree, text: The Duke's charter is forged., enter_once: [{remember: forgery}], actions: [{label: Go, goto: spring}]}
  salon: {title: Salon, text: Ysolde holds forth., actions: [{label: Sparkle, effects: [{do: charm-up}], goto: spring}, {label: Take her side, effects: [{do: ysolde-up}], goto: spring}]}
  taverns: {title: Taverns, text: The printers are angry., actions: [{label: Listen, effects: [{do: people-up}], goto: spring}, {label: Hire ears, effects: [{do: guile-up}], goto: spring}]}
  cards: {title: Cards, text: The stakes are high., actions: [{label: Cheat, branch: [{when: {at_least: {guile: 44}}, effects: [{gain: {wealth: 3}}], goto: spring}, {effects: [{do: scandal-up}], goto: spring}]}, {label: Lose gracefully, cost: {wealth: 1}, effects: [{do: nobles-up}], goto: spring}]}
  dress: {title: Dress, text: You must choose a costume., actions: [{label: Gold, cost: {wealth: 2}, effects: [{do: nobles-up}], goto: masque}, {label: A fox, effects: [{do: guile-up}], goto: masque}, {label: A shepherd, effects: [{do: people-up}], goto: masque}]}
  masque: {title: Masque, text: Three masks beckon., actions: [{label: The swan, goto: swan}, {label: The bear, goto: bear}, {label: The wolf, goto: wolf}]}
  swan: {title: Swan, text: Ysolde dances like a duellist., actions: [{label: Flirt, effects: [{do: ysolde-up}, {remember: flirted}], goto: toast}, {label: Pick her sleeve, branch: [{when: {at_least: {guile: 50}}, goto: note}, {effects: [{do: ysolde-down}, {do: scandal-up}], goto: toast}]}]}
  note: {title: Note, text: She is in debt to the Duke., enter_once: [{remember: debt}], actions: [{label: Go on, goto: toast}]}
  bear: {title: Bear, text: Corin treads on your foot., actions: [{label: Laugh, effects: [{do: corin-up}], goto: toast}, {label: Teach him, effects: [{do: charm-up}, {do: corin-up}], goto: toast}]}
  wolf: {title: Wolf, text: The Duke offers you a pension., actions: [{label: Accept, effects: [{gain: {wealth: 4}}, {remember: pension}, {do: scandal-up}], goto: toast}, {label: Refuse, effects: [{do: queen-up}], goto: toast}]}
  toast: {title: Toast, text: A page hovers over the Prince's cup., actions: [{label: Knock it away, goto: spilled}, {label: Seize the page, branch: [{when: {at_least: {sword: 44}}, goto: page}, spilled]}, {label: Watch, effects: [{do: ruth-up}], goto: sickbed}]}
  spilled: {title: Spilled, text: The wine scorches the floor., actions: [{label: Explain, effects: [{do: queen-up}, {do: scandal-up}], goto: inquiry}]}
  page: {title: Page, text: The boy is terrified., actions: [{label: Be kind, effects: [{do: ruth-down}, {remember: witness}], goto: inquiry}, {label: Threaten, effects: [{do: ruth-up}, {remember: witness}, {do: people-down}], goto: inquiry}]}
  sickbed: {title: Sickbed, text: The Prince barely lives., actions: [{label: Name the antidote, when: {at_least: {law: 44}}, effects: [{do: queen-up}], goto: inquiry}, {label: Keep quiet, effects: [{do: queen-down}], goto: inquiry}]}
  inquiry: {title: Inquiry, text: The Queen wants a culprit., actions: [{label: Kitchens, goto: kitchens}, {label: Apothecary, goto: apothecary}, {label: Ask your servant, when: {has: gossip}, goto: laundry}]}
  kitchens: {title: Kitchens, text: The cooks close ranks., actions: [{label: Win them, branch: [{when: {at_least: {people: 50}}, goto: vial}, accusation]}, {label: Flog them, effects: [{do: ruth-up}, {do: people-down}], goto: vial}]}
  apothecary: {title: Apothecary, text: His book is in cipher., actions: [{label: Break it, branch: [{when: {at_least: {law: 50}}, goto: vial}, {when: {has: scribe}, goto: vial}, accusation]}, {label: Pay him, cost: {wealth: 2}, goto: vial}]}
  laundry: {title: Laundry, text: A livery came back stained., actions: [{label: Follow it, goto: vial}]}
  vial: {title: Vial, text: The trail leads to the Duke's steward., enter_once: [{remember: proof}], actions: [{label: Go on, goto: accusation}]}
  accusation: {title: Accusation, text: The court waits for a name., actions: [{label: The steward, when: {has: proof}, goto: steward}, {label: Ysolde, goto: framed}, {label: The cook, goto: hanging}, {label: Nobody, effects: [{do: queen-down}], goto: council}]}
  steward: {title: Steward, text: The Duke gives him up with a smile., actions: [{label: Go on, effects: [{do: queen-up}, {do: nobles-down}], goto: council}]}
  framed: {title: Framed, text: She is confined to her rooms., enter_once: [{remember: feud}], actions: [{label: Go on, effects: [{do: ysolde-down}, {do: ysolde-down}, {do: ruth-up}], goto: council}]}
  hanging: {title: Hanging, text: The crowd is silent., actions: [{label: Go on, effects: [{do: people-down}, {do: nobles-up}, {do: ruth-up}], goto: council}]}
  council: {title: Council, text: The harvest has failed., actions: [{label: Tax the lords, goto: tax}, {label: Buy grain yourself, cost: {wealth: 3}, goto: grain}, {label: Do nothing, effects: [{do: nobles-up}], goto: riot}]}
  tax: {title: Tax, text: The lords cite privilege., actions: [{label: Cite precedent, branch: [{when: {at_least: {law: 50}}, effects: [{do: nobles-down}], goto: grain}, {effects: [{do: nobles-down}], goto: riot}]}, {label: Coax them, branch: [{when: {at_least: {charm: 55}}, goto: grain}, riot]}]}
  grain: {title: Grain, text: Barges come upriver., actions: [{label: Give it away, effects: [{do: people-up}, {do: people-up}], goto: envoy}, {label: Skim a tenth, effects: [{gain: {wealth: 4}}, {do: scandal-up}], goto: envoy}]}
  riot: {title: Riot, text: A mob fills the square., actions: [{label: Speak, branch: [{when: {at_least: {charm: 50}}, goto: calmed}, stoned]}, {label: Send the guard, goto: massacre}, {label: Open the stores, effects: [{do: queen-down}], goto: calmed}]}
  calmed: {title: Calmed, text: They go home singing., actions: [{label: Go on, effects: [{do: people-up}, {do: corin-up}], goto: envoy}]}
  stoned: {title: Stoned, text: A cobble finds your head., actions: [{label: Go on, effects: [{do: people-down}, {do: scandal-up}], goto: envoy}]}
  massacre: {title: Massacre, text: Corin will not look at you., actions: [{label: Go on, effects: [{do: ruth-up}, {do: people-down}, {do: corin-down}, {do: nobles-up}], goto: envoy}]}
  envoy: {title: Envoy, text: A foreign envoy wants the border forts., actions: [{label: Bargain, branch: [{when: {at_least: {law: 55}}, goto: treaty}, insult]}, {label: Spy on him, branch: [{when: {at_least: {guile: 55}}, goto: dispatch}, insult]}, {label: Take his gift, effects: [{gain: {wealth: 4}}, {remember: treason}], goto: summer}]}
  treaty: {title: Treaty, text: You keep the forts and the peace., actions: [{label: Go on, effects: [{do: queen-up}, {do: nobles-up}], goto: summer}]}
  dispatch: {title: Dispatch, text: He is writing to the Duke., enter_once: [{remember: letters}], actions: [{label: Go on, goto: summer}]}
  insult: {title: Insult, text: He leaves in a fury., actions: [{label: Go on, effects: [{do: queen-down}], goto: summer}]}
  summer: {title: Summer, text: The court moves to the lake., enter_once: [{gain: {days: 3}}], actions: [{label: Tutor the Prince, cost: {days: 1}, goto: prince}, {label: Walk with Ysolde, cost: {days: 1}, goto: garden}, {label: Ride with Corin, cost: {days: 1}, goto: ride}, {label: Tend your estate, cost: {days: 1}, goto: estate}, {label: Confess, cost: {days: 1}, goto: chapel}, {label: To the hunt, fallback: true, goto: hunt}]}
  prince: {title: Prince, text: He asks if he must be king., actions: [{label: Teach law, effects: [{do: law-up}, {remember: trusted}], goto: summer}, {label: Teach fencing, effects: [{do: sword-up}, {remember: trusted}], goto: summer}, {label: Teach suspicion, effects: [{do: guile-up}], goto: summer}]}
  garden: {title: Garden, text: She is tired of fighting you., actions: [{label: Pay her debt, when: {has: debt}, cost: {wealth: 3}, effects: [{do: ysolde-up}, {do: ysolde-up}, {remember: freed}], goto: summer}, {label: Kiss her, when: [{at_least: {ysolde: 55}}, {lacks: lover}], goto: kiss}, {label: Talk, effects: [{do: ysolde-up}, {do: charm-up}], goto: summer}]}
  kiss: {title: Kiss, text: She does not pull away., enter_once: [{remember: lover}, {remember: her}], actions: [{label: Go on, effects: [{do: ysolde-up}], goto: summer}]}
  ride: {title: Ride, text: You shelter in a barn., actions: [{label: Take his hand, when: [{at_least: {corin: 55}}, {lacks: lover}], goto: barn}, {label: Talk, effects: [{do: corin-up}], goto: summer}]}
  barn: {title: Barn, text: The rain lasts all night., enter_once: [{remember: lover}, {remember: him}], actions: [{label: Go on, effects: [{do: corin-up}], goto: summer}]}
  estate: {title: Estate, text: The rents are late., actions: [{label: Squeeze, effects: [{gain: {wealth: 3}}, {do: people-down}], goto: summer}, {label: Forgive, effects: [{do: people-up}, {do: ruth-down}], goto: summer}]}
  chapel: {title: Chapel, text: The bishop is understanding., actions: [{label: Repent, effects: [{do: scandal-down}], goto: summer}, {label: Endow a window, cost: {wealth: 2}, effects: [{do: scandal-down}, {do: nobles-up}], goto: summer}]}
  hunt: {title: Hunt, text: A boar breaks toward the Prince., actions: [{label: Spear it, branch: [{when: {at_least: {sword: 50}}, goto: hero}, gored]}, {label: Shout for Corin, effects: [{do: corin-up}], goto: challenge}]}
  hero: {title: Hero, text: The Prince clings to you., enter_once: [{remember: trusted}], actions: [{label: Go on, effects: [{do: queen-up}], goto: challenge}]}
  gored: {title: Gored, text: You save him and lose much blood., enter_once: [{remember: lame}], actions: [{label: Go on, effects: [{do: queen-up}], goto: challenge}]}
  challenge: {title: Challenge, text: The Duke's son calls you a liar., actions: [{label: Duel, goto: duel}, {label: Mock him, branch: [{when: {at_least: {charm: 58}}, effects: [{do: nobles-up}], goto: pamphlet}, {effects: [{do: scandal-up}], goto: pamphlet}]}, {label: Send your veteran, when: {has: veteran}, effects: [{do: nobles-down}], goto: pamphlet}, {label: Apologise, effects: [{do: nobles-down}], goto: pamphlet}]}
  duel: {title: Duel, text: Mist lies on the meadow., actions: [{label: Fence, branch: [{when: [{at_least: {sword: 58}}, {lacks: lame}], goto: at_mercy}, beaten]}, {label: Cheat, branch: [{when: {at_least: {guile: 58}}, goto: at_mercy}, {effects: [{do: scandal-up}], goto: beaten}]}]}
  at_mercy: {title: At mercy, text: Your point is at his throat., actions: [{label: Spare him, effects: [{do: ruth-down}, {remember: spared}], goto: pamphlet}, {label: Kill him, effects: [{do: ruth-up}, {do: scandal-up}, {remember: blood}], goto: pamphlet}]}
  beaten: {title: Beaten, text: He cuts your cheek., actions: [{label: Go on, effects: [{do: nobles-down}], goto: pamphlet}]}
  pamphlet: {title: Pamphlet, text: A pamphlet lists your sins., actions: [{label: Answer it, branch: [{when: {at_least: {law: 55}}, effects: [{do: people-up}], goto: blackmail}, {effects: [{do: scandal-up}], goto: blackmail}]}, {label: Smash the press, effects: [{do: ruth-up}, {do: people-down}], goto: blackmail}, {label: Ignore it, effects: [{do: scandal-up}], goto: blackmail}]}
  blackmail: {title: Blackmail, text: A stranger asks for a word., actions: [{label: Hear him, branch: [{when: {has: treason}, goto: extortion}, {when: {has: pension}, goto: extortion}, informer]}]}
  extortion: {title: Extortion, text: He has your receipts., actions: [{label: Pay, cost: {wealth: 3}, goto: deathbed}, {label: Have him drowned, when: {at_least: {ruth: 60}}, effects: [{do: ruth-up}], goto: deathbed}, {label: Defy him, effects: [{do: scandal-up}, {do: scandal-up}], goto: deathbed}]}
  informer: {title: Informer, text: He has the Duke's letters., actions: [{label: Buy, cost: {wealth: 2}, effects: [{remember: letters}], goto: deathbed}, {label: Decline, goto: deathbed}]}
  deathbed: {title: Deathbed, text: The Queen sends for you., actions: [{label: Kneel, branch: [{when: {at_least: {queen: 60}}, goto: named}, unnamed]}]}
  named: {title: Named, text: She writes your name in the will., enter_once: [{remember: will}], actions: [{label: Go on, goto: funeral}]}
  unnamed: {title: Unnamed, text: She dies with the line blank., actions: [{label: Forge it, branch: [{when: {at_least: {guile: 60}}, effects: [{remember: will}], goto: funeral}, {effects: [{do: scandal-up}, {do: scandal-up}], goto: funeral}]}, {label: Leave it, goto: funeral}]}
  funeral: {title: Funeral, text: All eyes are on you., actions: [{label: Praise her, effects: [{do: people-up}], goto: autumn}, {label: Praise the old houses, effects: [{do: nobles-up}], goto: autumn}, {label: Hold the boy's hand, effects: [{remember: trusted}], goto: autumn}]}
  autumn: {title: Autumn, text: The council votes in three days., enter_once: [{gain: {days: 3}}], actions: [{label: Bishop, once: true, cost: {days: 1}, goto: bishop}, {label: Guilds, once: true, cost: {days: 1}, goto: guilds}, {label: Marshal, once: true, cost: {days: 1}, goto: marshal}, {label: Ysolde, once: true, cost: {days: 1}, goto: pact}, {label: Duke, once: true, cost: {days: 1}, goto: parley}, {label: Wait, cost: {days: 1}, goto: here}, {label: The eve, fallback: true, goto: eve}]}
  bishop: {title: Bishop, text: He wants a spotless regent., actions: [{label: Show your record, branch: [{when: {below: {scandal: 30}}, effects: [{remember: church}], goto: autumn}, autumn]}, {label: Buy him, cost: {wealth: 3}, effects: [{remember: church}], goto: autumn}]}
  guilds: {title: Guilds, text: They want a charter., actions: [{label: Grant it, effects: [{remember: militia}, {do: people-up}, {do: nobles-down}], goto: autumn}, {label: Refuse, effects: [{do: nobles-up}], goto: autumn}]}
  marshal: {title: Marshal, text: She respects only steel., actions: [{label: Impress her, branch: [{when: {at_least: {sword: 55}}, effects: [{remember: army}], goto: autumn}, {when: {at_least: {ruth: 65}}, effects: [{remember: army}], goto: autumn}, autumn]}]}
  pact: {title: Pact, text: Ysolde holds four votes., actions: [{label: Ask for them, branch: [{when: {has: freed}, effects: [{remember: allied}], goto: autumn}, {when: [{at_least: {ysolde: 60}}, {lacks: feud}], effects: [{remember: allied}], goto: autumn}, autumn]}, {label: Back her instead, goto: second_fiddle}]}
  parley: {title: Parley, text: The Duke offers a province., actions: [{label: Take it, goto: gilded_exile}, {label: Refuse, goto: autumn}]}
  eve: {title: Eve, text: You hear a step on the balcony., actions: [{label: Draw, branch: [{when: {at_least: {sword: 55}}, goto: assassin}, {when: {has: veteran}, goto: assassin}, {when: {has: him}, goto: assassin}, stabbed]}, {label: Use the bolster trick, when: {at_least: {guile: 55}}, goto: assassin}]}
  stabbed: {title: Stabbed, text: The blade goes deep., actions: [{label: Call out, branch: [{when: {has: lame}, goto: murdered}, {effects: [{remember: lame}], goto: vote}]}]}
  assassin: {title: Assassin, text: He names his master., enter_once: [{remember: witness}], actions: [{label: Go on, goto: vote}]}
  vote: {title: Vote, text: The council sits., actions: [{label: Read the will, when: {has: will}, goto: will_read}, {label: Denounce the Duke, goto: denounce}, {label: Call the roll, goto: tally}]}
  will_read: {title: Will read, text: The Duke calls it a fake., actions: [{label: Go on, effects: [{do: nobles-up}], goto: tally}, {label: Denounce him, effects: [{do: nobles-up}], goto: denounce}]}
  denounce: {title: Denounce, text: They ask for evidence., actions: [{label: The charter, when: {has: forgery}, goto: exposed}, {label: The letters, when: {has: letters}, goto: exposed}, {label: The witness, when: [{has: witness}, {has: proof}], goto: exposed}, {label: Bluster, effects: [{do: nobles-down}], goto: tally}]}
  exposed: {title: Exposed, text: The Duke walks out., actions: [{label: Call the roll, effects: [{do: nobles-up}, {remember: disgraced}], goto: tally}]}
  tally: {title: Tally, text: The hands go up., actions: [{label: Count, branch: [{when: {at_least: {nobles: 60}}, goto: elected}, {when: [{has: allied}, {at_least: {nobles: 40}}], goto: elected}, {when: [{has: church}, {has: will}], goto: elected}, outvoted]}]}
  outvoted: {title: Outvoted, text: The Duke is Regent., actions: [{label: Submit, goto: gilded_exile}, {label: Rouse the city, when: {at_least: {people: 55}}, goto: coup}, {label: Steal the Prince, goto: nursery}]}
  elected: {title: Elected, text: You win as drums sound outside., actions: [{label: To the walls, goto: coup}]}
  coup: {title: Coup, text: The Duke's men hold the bridge., actions: [{label: Send the army, when: {has: army}, goto: palace}, {label: Raise the guilds, when: {has: militia}, goto: palace}, {label: Trust Corin, branch: [{when: {at_least: {corin: 55}}, goto: palace}, betrayed]}, {label: Charge, branch: [{when: {at_least: {sword: 65}}, goto: palace}, betrayed]}]}
  betrayed: {title: Betrayed, text: The gate is opened from within., actions: [{label: Appeal to his son, when: {has: spared}, goto: palace}, {label: Run to the Prince, goto: nursery}, {label: Surrender, goto: the_block}]}
  nursery: {title: Nursery, text: The boy is under the bed., actions: [{label: Coax him, branch: [{when: {has: trusted}, goto: postern}, the_block]}]}
  postern: {title: Postern, text: The postern is guarded., actions: [{label: Use the rota, when: {has: rota}, goto: guardian}, {label: Bribe, cost: {wealth: 2}, goto: guardian}, {label: Bluff, branch: [{when: {at_least: {guile: 55}}, goto: guardian}, the_block]}]}
  palace: {title: Palace, text: The Duke waits on the throne steps., actions: [{label: Talk him down, branch: [{when: {has: disgraced}, goto: judgment}, {when: [{at_least: {charm: 60}}, {lacks: blood}], goto: judgment}, last_duel]}, {label: Draw, goto: last_duel}]}
  last_duel: {title: Last duel, text: He was a fine blade once., actions: [{label: Fence, branch: [{when: {at_least: {sword: 50}}, goto: judgment}, {when: {has: her}, goto: judgment}, murdered]}, {label: Call the archers, effects: [{do: ruth-up}], goto: judgment}]}
  judgment: {title: Judgment, text: He kneels in chains., actions: [{label: Behead him, effects: [{do: ruth-up}], goto: regency}, {label: Exile him, effects: [{do: ruth-down}], goto: regency}, {label: Try him, when: {at_least: {law: 55}}, effects: [{do: people-up}], goto: regency}]}
  regency: {title: Regency, text: Nine years pass and the Prince is grown., actions: [{label: Hand over the seal, goto: farewell}, {label: Keep it, branch: [{when: [{at_least: {ruth: 65}}, {has: power}], goto: usurper}, the_block]}, {label: Call a parliament, when: [{at_least: {people: 60}}, {has: justice}], goto: commonwealth}]}
  farewell: {title: Farewell, text: The corridor is quiet., actions: [{label: Go to your love, when: {has: lover}, goto: two_chairs}, {label: Go home, goto: good_regent}]}
  rebuke: {title: Rebuke, text: The Lord Chamberlain has heard things., enter_once: [{remember: rebuked}], actions: [{label: Grovel, effects: [{do: scandal-down}, {do: nobles-down}], return: true}, {label: Pay, cost: {wealth: 2}, effects: [{do: scandal-down}], return: true}, {label: Shrug, effects: [{do: queen-down}], return: true}]}
endings:
  good_regent: {title: Good regent, text: History is kind.}
  two_chairs: {title: Two chairs, text: You grow old together.}
  commonwealth: {title: Commonwealth, text: The crown learns to ask.}
  usurper: {title: Usurper, text: The crown fits.}
  guardian: {title: Guardian, text: You raise a king abroad.}
  second_fiddle: {title: Second fiddle, text: You serve her well.}
  gilded_exile: {title: Gilded exile, text: The province is damp., failure: true}
  the_block: {title: The block, text: The axe is sharp., failure: true}
  murdered: {title: Murdered, text: The court wears black for a week., failure: true}
  ruined: {title: Ruined, text: No door opens to you., failure: true, when: {at_least: {scandal: 70}}}
