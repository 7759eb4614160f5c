# In the manner of Fate Core; model-written.
format: 1
id: fate-frontier
title: The Water at Perdition Wells
start: stage
values:
  shoot: {name: Shoot, visible: true}
  fight: {name: Fight, visible: true}
  athletics: {name: Athletics, visible: true}
  rapport: {name: Rapport, visible: true}
  provoke: {name: Provoke, visible: true}
  investigate: {name: Investigate, visible: true}
  stealth: {name: Stealth, visible: true}
  will: {name: Will, visible: true}
  ride: {name: Ride, visible: true}
  crafts: {name: Crafts, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  invokes: {name: Free invocations, min: 0, visible: true}
  gap: {name: Shifts short, min: 0, visible: true}
  hit: {name: Shifts to absorb, min: 0, visible: true}
  taken: {min: 0}
  town: {name: The town's backing, min: 0, visible: true}
  mine: {name: Your victories, min: 0, visible: true}
  theirs: {name: Their victories, min: 0, visible: true}
resources:
  boxes: {name: Stress boxes, max: 2}
items:
  survey: {name: The true survey, max: 1}
  payroll: {name: Company pay book, max: 1}
  dynamite: {name: Dynamite, max: 1}
events: [witness, turned, wanted, dam_open]
statuses:
  box1: {name: 1-stress box checked, visible: true}
  box2: {name: 2-stress box checked, visible: true}
  mild: {name: "Mild consequence: Rattled", visible: true}
  moderate: {name: "Moderate consequence: Winged", visible: true}
  severe: {name: "Severe consequence: Broken Inside", visible: true}
  boost: {name: Boost, visible: true, lasts: fight}
  opening: {lasts: {rounds: 1}}
  braced: {name: Full defence, visible: true, lasts: fight}
classes:
  marshal: {name: Marshal Without a Star, effects: [set: {shoot: 4, provoke: 3, will: 3, ride: 2, fight: 2, investigate: 2, athletics: 1, rapport: 1, stealth: 1, crafts: 1}]}
  surveyor: {name: Last Honest Surveyor, effects: [set: {investigate: 4, crafts: 3, rapport: 3, will: 2, ride: 2, athletics: 2, shoot: 1, stealth: 1, fight: 1, provoke: 1}]}
  rustler: {name: Mostly Reformed Rustler, effects: [set: {ride: 4, stealth: 3, athletics: 3, fight: 2, shoot: 2, rapport: 2, provoke: 1, will: 1, crafts: 1, investigate: 1}]}
traits:
  trouble: {name: Trouble, options: {proud: {name: Never Walks Away}, poster: {name: My Face Is on a Poster}, soft: {name: Soft on Strays}}}
  stunts: {name: Stunts, pick: 2, options: {deadeye: {name: Dead Eye, description: +2 to Shoot in the first exchange.}, orator: {name: Stump Speaker, description: +2 to Rapport with a crowd.}, saddle: {name: Born in the Saddle, description: +2 to Ride in a chase.}, powder: {name: Powder Monkey, description: +2 to Crafts with explosives.}}}
formulas:
  price: {divide: [gap, 1], by: 2}
effects:
  clear: [lose: [box1, box2], set: {boxes: 2, hit: 0, taken: 0}]
  concede: [gain: {fate: [1, taken]}, do: clear]
  settle: [set: {gap: 0}]
  refresh: [set: {fate: {highest: [fate, 3]}, invokes: 0}, lose: mild]
tests:
  overcome:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: 2
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: invokes]}
      win: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {at_least: {margin: 0}}, text: "It costs you a little.", effects: [lose: invokes]}
      fail: {name: Failure}
  key:
    like: overcome
    effects: [set: {gap: {if: {below: {margin: 0}}, then: {minus: margin}}}]
  advantage:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: 2
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: {invokes: 2}]}
      win: {name: Success, when: {at_least: {margin: 1}}, effects: [gain: invokes]}
      tie: {name: Tie, when: {at_least: {margin: 0}}, effects: [gain: boost]}
      fail: {name: Failure}
  attack:
    parts: {skill: 0}
    roll: [4dF, skill, {times: [boost, 2]}]
    difficulty: [4dF, foe.guard]
    effects: [lose: [boost, opening], each_foe: [set: {foe.marked: foe.targeted}]]
    outcomes:
      hit: {name: Hit, when: {at_least: {margin: 1}}, effects: [lose: {foe.health: margin}, gain: opening]}
      tie: {name: Tie, when: {at_least: {margin: 0}}, effects: [gain: [boost, opening]]}
      miss: {name: Miss}
enemies:
  hand: {name: Company hand, health: 2, stats: {skill: 1, guard: 1, marked: 0}}
combats:
  conflict:
    health: boxes
    show_stats: {skill: Attack, guard: Defend}
    defeat_when: {above: {hit: [{if: {lacks: box2}, then: 2, else: {if: {lacks: box1}, then: 1}}, {if: {lacks: mild}, then: 2}, {if: {lacks: moderate}, then: 4}, {if: {lacks: severe}, then: 6}]}}
  gunplay:
    like: conflict
    actions:
      - {label: Attack with Shoot, when: {lacks: hit}, effects: [lose: braced], test: {like: attack, name: Shoot, parts: {skill: [shoot, {if: {has: deadeye, equals: {round: 1}}, then: 2}]}}}
      - {label: Attack with Fight, when: {lacks: hit}, effects: [lose: braced], test: {like: attack, name: Fight, parts: {skill: fight}}}
      - &edge {label: Create an advantage, when: {lacks: hit, below: {invokes: 3}}, effects: [lose: braced], test: {like: advantage, parts: {skill: {highest: [investigate, stealth, provoke]}}}}
      - &full {label: Full defence, when: {lacks: hit}, effects: [gain: braced]}
      - &inv {label: Invoke your high concept for +2, free: true, when: {has: [opening, foe.marked], lacks: hit}, cost: fate, effects: [lose: opening, lose: {foe.health: 2}]}
      - &fre {label: Use a free invocation for +2, free: true, when: {has: [opening, foe.marked], lacks: hit}, cost: invokes, effects: [lose: {foe.health: 2}]}
      - &def {label: Invoke an aspect to defend, free: true, when: {has: hit}, cost: fate, effects: [lose: {hit: 2}]}
      - &b1 {label: Check the 1-stress box, free: true, when: {equals: {hit: 1}, lacks: box1}, effects: [gain: box1, lose: [boxes, hit]]}
      - &b2 {label: Check the 2-stress box, free: true, when: {has: hit, at_most: {hit: 2}, lacks: box2}, effects: [gain: box2, lose: {boxes: 1, hit: 2}]}
      - &c1 {label: Take a mild consequence, free: true, when: {has: hit, lacks: mild}, effects: [gain: [mild, taken], lose: {hit: 2}]}
      - &c2 {label: Take a moderate consequence, free: true, when: {has: hit, lacks: moderate}, effects: [gain: [moderate, taken], lose: {hit: 4}]}
      - &c3 {label: Take a severe consequence, free: true, when: {has: hit, lacks: severe}, effects: [gain: [severe, taken], lose: {hit: 6}]}
    enemy_turn: {test: {name: Their attack, roll: [4dF, foe.skill], difficulty: [4dF, athletics, {times: [braced, 2]}], succeeds: above}, success: {effects: [gain: {hit: margin}]}}
  words:
    like: conflict
    labels: {health: composure, down: Silenced, won: You carry the argument., lost: You are shouted down.}
    actions:
      - {label: Attack with Provoke, when: {lacks: hit}, effects: [lose: braced], test: {like: attack, name: Provoke, parts: {skill: provoke}}}
      - {label: Attack with the evidence, when: {lacks: hit, any: [has: survey, has: payroll]}, effects: [lose: braced], test: {like: attack, name: Investigate, parts: {skill: investigate}}}
      - *edge
      - *full
      - *inv
      - *fre
      - *def
      - *b1
      - *b2
      - *c1
      - *c2
      - *c3
    enemy_turn: {test: {name: Their attack, roll: [4dF, foe.skill], difficulty: [4dF, will, {times: [braced, 2]}], succeeds: above}, success: {effects: [gain: {hit: margin}]}}
scenes:
  stage: {title: Perdition Wells, text: "The Basin Company has dammed the creek, and the judge comes on Friday.", actions: [{label: Step down, goto: trough}]}
  trough: {text: "Two company hands are kicking over a girl's water pail.", actions: [{label: "Accept a compel: wade in", when: {any: [has: proud, has: soft]}, effects: [gain: fate], goto: scuffle}, {label: Stare them down, cost: {fate: [proud, soft]}, test: {like: overcome, name: Provoke, parts: {skill: provoke}}, outcomes: {fail: scuffle, otherwise: thanks}}, {label: Walk by, cost: {fate: [proud, soft]}, goto: street}]}
  scuffle: {text: "The street clears.", combat: {like: gunplay, enemies: [hand, hand], victory: {effects: [do: clear], goto: thanks}, defeat: {effects: [do: clear], goto: jail}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: mud}]}
  mud: {text: "They leave you face down in what used to be the trough.", actions: [{label: Get up, goto: street}]}
  thanks: {text: "The girl is Pilar Quist, whose father surveyed the creek and vanished.", enter: [gain: town], actions: [{label: Promise to look, goto: street}]}
  street: {title: Main Street, text: "There is a day's light left.", actions: [{label: The land office, once: true, goto: office}, {label: The Dry Measure saloon, once: true, goto: saloon}, {label: The chapel meeting, once: true, goto: chapel}, {label: The forge, once: true, goto: forge}, {label: The sheriff, once: true, goto: sheriff}, {label: Ride for Quist's claim, goto: trail}]}
  office: {text: "The clerk's files are A Little Too Tidy.", actions: [{label: Go through them, test: {like: key, name: Investigate, parts: {skill: investigate}, difficulty: 3}, outcomes: {fail: office_short, otherwise: paybook}}]}
  office_short: {text: "The clerk is coming back.", actions: [{label: Invoke your aspects, when: {at_most: {gap: 4}}, cost: {fate: price}, effects: [do: settle], goto: paybook}, {label: Succeed at a serious cost, effects: [do: settle, remember: wanted], goto: paybook}, {label: Fail, effects: [do: settle], goto: street}]}
  paybook: {text: "The company has been paying the county recorder.", actions: [{label: Take the book, effects: [gain: payroll], goto: street}]}
  saloon: {text: "The company's gun, Lacey Dunmore, drinks alone.", actions: [{label: Sit down with her, test: {like: key, name: Rapport, parts: {skill: rapport}, difficulty: 3}, outcomes: {fail: saloon_short, otherwise: lacey}}, {label: Watch her hands, test: {like: advantage, name: Investigate, parts: {skill: investigate}}, then: street}]}
  saloon_short: {text: "She reaches for her hat.", actions: [{label: Invoke your aspects, when: {at_most: {gap: 4}}, cost: {fate: price}, effects: [do: settle], goto: lacey}, {label: Let her go, effects: [do: settle], goto: street}]}
  lacey: {text: "She was Raised on a Dry Farm herself.", actions: [{label: Remember that, effects: [remember: turned], goto: street}]}
  chapel: {text: "The homesteaders are Ready to Sell.", actions: [{label: Speak, test: {like: key, name: Rapport, parts: {skill: [rapport, {times: [orator, 2]}]}, difficulty: 3}, outcomes: {fail: chapel_short, otherwise: amen}}]}
  chapel_short: {text: "People are looking for their coats.", actions: [{label: Invoke your aspects, when: {at_most: {gap: 4}}, cost: {fate: price}, effects: [do: settle], goto: amen}, {label: Sit down, effects: [do: settle, lose: town], goto: street}]}
  amen: {text: "They will hold on until Friday.", actions: [{label: Shake hands, effects: [gain: {town: 2}], goto: street}]}
  forge: {text: "The smith will trade for a mended pump.", actions: [{label: Mend it, test: {like: overcome, name: Crafts, parts: {skill: crafts}}, outcomes: {fail: street, otherwise: {effects: [gain: [dynamite, town]], goto: street}}}]}
  sheriff: {text: "Sheriff Odom is sorting his posters.", actions: [{label: "Accept a compel: he knows your face", when: {has: poster}, effects: [gain: fate, remember: wanted], goto: jail}, {label: Ask after Quist, cost: {fate: poster}, test: {like: advantage, name: Rapport, parts: {skill: rapport}}, then: street}]}
  jail: {text: "The cell has Crumbling Adobe Walls.", actions: [{label: Dig out, test: {like: overcome, name: Crafts, parts: {skill: crafts}}, outcomes: {fail: {effects: [lose: town, set: {payroll: 0}], goto: trail}, otherwise: {effects: [remember: wanted], goto: trail}}}, {label: Let the town post bail, cost: town, goto: trail}]}
  trail: {title: The salt flat, text: "A Wall of Dust is coming up from the south.", actions: [{label: Outride it, test: {like: overcome, name: Ride, parts: {skill: ride}}, outcomes: {fail: duststorm, otherwise: claim}}, {label: Take the arroyo, goto: arroyo}]}
  duststorm: {text: "You cannot see your horse's ears.", actions: [{label: Endure, test: {like: overcome, name: Will, parts: {skill: will}}, outcomes: {fail: {effects: [gain: mild], goto: claim}, otherwise: claim}}]}
  arroyo: {text: "A mule stands bawling in a sinkhole.", actions: [{label: "Accept a compel: lose hours saving it", when: {has: soft}, effects: [gain: fate], goto: duststorm}, {label: Ride on, cost: {fate: soft}, goto: claim}]}
  claim: {text: "Quist's cabin has been burnt.", actions: [{label: Sift the ashes, test: {like: key, name: Investigate, parts: {skill: investigate}}, outcomes: {fail: claim_short, otherwise: tin}}]}
  claim_short: {text: "The light is going.", actions: [{label: Invoke your aspects, when: {at_most: {gap: 4}}, cost: {fate: price}, effects: [do: settle], goto: tin}, {label: Use free invocations, cost: {invokes: price}, effects: [do: settle], goto: tin}, {label: Follow the hoofprints, effects: [do: settle], goto: diggings}]}
  tin: {text: "A tin under the hearth holds the true survey.", actions: [{label: Follow the hoofprints, effects: [gain: survey], goto: diggings}, {label: Take it straight back, effects: [gain: survey], goto: camp}]}
  diggings: {text: "They are holding Quist in the old silver drift.", actions: [{label: Creep in, test: {like: overcome, name: Stealth, parts: {skill: stealth}, difficulty: 3}, outcomes: {fail: foreman, otherwise: quist}}, {label: Scout first, once: true, test: {like: advantage, name: Stealth, parts: {skill: stealth}}, then: here}, {label: Walk in shooting, goto: foreman}]}
  foreman: {text: "Foreman Gault blocks the tunnel.", combat: {like: gunplay, enemies: [{like: hand, name: Gault, health: 5, stats: {skill: 3, guard: 2}}, hand], victory: {effects: [do: clear], goto: quist}, defeat: {effects: [do: clear], goto: shaft}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: camp}]}
  shaft: {text: "They take your papers and drop you down a shaft.", enter: [lose: [survey, payroll]], actions: [{label: Climb, test: {like: key, name: Athletics, parts: {skill: athletics}}, outcomes: {fail: shaft_short, otherwise: camp}}]}
  shaft_short: {text: "The timber is coming away.", actions: [{label: Invoke your aspects, cost: {fate: price}, effects: [do: settle], goto: camp}, {label: Succeed at a serious cost, when: {lacks: severe}, effects: [do: settle, gain: severe], goto: camp}, {label: Fall, goto: buried}]}
  quist: {text: "Quist can just about sit a horse.", actions: [{label: Ride, effects: [remember: witness], goto: chase}]}
  chase: {title: The chase, text: "It is a contest, and three victories win it.", actions: [{label: Ride hard, test: {name: Ride, roll: [4dF, ride, {times: [saddle, 2]}], difficulty: [4dF, 2], outcomes: {style: {when: {at_least: {margin: 3}}, effects: [gain: {mine: 2}]}, win: {when: {at_least: {margin: 1}}, effects: [gain: mine]}, tie: {when: {at_least: {margin: 0}}}, loss: {when: {at_least: {margin: -2}}, effects: [gain: theirs]}, rout: {effects: [gain: {theirs: 2}]}}}, then: {branch: [{when: {at_least: {mine: 3}}, goto: clean}, {when: {at_least: {theirs: 3}}, goto: caught}, here]}}, {label: Blow the pass behind you, cost: dynamite, goto: clean}]}
  clean: {text: "Their dust drops behind.", enter: [set: {mine: 0, theirs: 0}, gain: town], actions: [{label: Make camp, goto: camp}]}
  caught: {text: "A rope takes Quist out of the saddle.", enter: [set: {mine: 0, theirs: 0}], actions: [{label: Turn and fight, goto: riders}, {label: Leave him, effects: [forget: witness], goto: camp}]}
  riders: {text: "There are three of them.", combat: {like: gunplay, enemies: [hand, hand, hand], victory: {effects: [do: clear], goto: camp}, defeat: {effects: [do: clear, forget: witness], goto: shaft}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede, forget: witness], goto: camp}]}
  camp: {title: A milestone, text: "You have a night to think.", enter: [do: refresh], actions: [{label: Practise shooting, when: {below: {shoot: 4}}, effects: [gain: shoot], goto: offer}, {label: Steel yourself, effects: [gain: will], goto: offer}, {label: Treat your wound, when: {has: moderate}, test: {like: overcome, name: Crafts, parts: {skill: crafts}, difficulty: 4}, outcomes: {fail: offer, otherwise: {effects: [lose: moderate], goto: offer}}}]}
  offer: {text: "Colonel Thayer Brandt drives out at dawn with a carpet bag of money.", actions: [{label: Take it, goto: bought}, {label: "Accept a compel: tell him your whole plan", when: {has: proud}, effects: [gain: fate, remember: wanted], goto: fork}, {label: Send him off, cost: {fate: proud}, goto: fork}]}
  fork: {text: "One road goes to the courthouse and one to the dam.", actions: [{label: The courthouse, branch: [{when: {has: wanted}, goto: roadblock}, steps]}, {label: The dam, goto: dam}, {label: Neither, goto: drifted}]}
  roadblock: {text: "Deputies are stopping every wagon.", actions: [{label: Let the town walk you in, when: {at_least: {town: 3}}, goto: steps}, {label: Hide in the hay, test: {like: overcome, name: Stealth, parts: {skill: stealth}}, outcomes: {fail: {effects: [lose: [payroll, town]], goto: steps}, otherwise: steps}}]}
  steps: {text: "Lacey Dunmore is waiting on the courthouse steps.", actions: [{label: Ask about the dry farm, when: {has: turned}, cost: fate, goto: aside}, {label: Face her, goto: duel}]}
  duel: {text: "The clock strikes.", combat: {like: gunplay, enemies: [{like: hand, name: Lacey Dunmore, health: 7, stats: {skill: 4, guard: 3}}], victory: {effects: [do: clear], goto: court}, defeat: boothill}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede, forget: witness, lose: survey], goto: court}]}
  aside: {text: "She finds something to do with her cinch.", actions: [{label: Go in, effects: [gain: invokes], goto: court}]}
  court: {text: "Judge Amory has a train at four.", enter: [gain: {invokes: [survey, payroll, witness]}], actions: [{label: Make your case, goto: hearing}]}
  hearing: {text: "The company's lawyer rises.", combat: {like: words, enemies: [{like: hand, name: Lawyer Finch, health: 8, stats: {skill: 3, guard: 2}}], victory: {effects: [do: clear], goto: verdict}, defeat: {effects: [do: clear], goto: ruled}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: terms}]}
  verdict: {text: "The judge orders the gates opened.", actions: [{label: Stay on, when: {at_least: {town: 3}}, goto: mayor}, {label: Watch the creek come back, goto: lawful}]}
  terms: {text: "Brandt offers one day's water in three.", actions: [{label: Sign, when: {has: town}, goto: shares}, {label: Ride for the dam, goto: dam}]}
  ruled: {text: "The judge finds for the company.", actions: [{label: Ride for the dam, effects: [remember: wanted], goto: dam}, {label: Give up, goto: drifted}]}
  dam: {text: "The dam is Green Timber and Haste.", actions: [{label: Set the charge, cost: dynamite, test: {like: key, name: Crafts, parts: {skill: [crafts, {times: [powder, 2]}]}, difficulty: 3}, outcomes: {fail: fuse_short, otherwise: flood}}, {label: March the town up to it, when: {at_least: {town: 4}}, effects: [remember: dam_open], goto: flood}, {label: Storm the gatehouse, goto: brandt}]}
  fuse_short: {text: "The fuse is burning much too fast.", actions: [{label: Invoke your aspects, cost: {fate: price}, effects: [do: settle], goto: flood}, {label: Pinch it out, effects: [do: settle], goto: brandt}, {label: Hold it in place, goto: martyr}]}
  brandt: {text: "The Colonel has kept his cavalry pistol.", combat: {like: gunplay, enemies: [{like: hand, name: Colonel Brandt, health: 6, stats: {skill: 3, guard: 2}}, hand], victory: {effects: [do: clear, remember: dam_open], goto: flood}, defeat: boothill}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: drifted}]}
  flood: {text: "The creek goes home.", actions: [{label: Follow it down, branch: [{when: {has: dam_open, lacks: wanted}, goto: mayor}, outlaw]}]}
endings:
  mayor: {title: They name the creek for you}
  lawful: {title: By order of the court}
  shares: {title: One day in three}
  outlaw: {title: A ballad and a bounty}
  martyr: {title: Gone with the water}
  bought: {title: Company property, failure: true}
  drifted: {title: Another ghost town, failure: true}
  buried: {title: The bottom of the drift, failure: true}
  boothill: {title: Taken out, failure: true}
