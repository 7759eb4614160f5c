# In the manner of Fate Accelerated; model-written.
format: 1
id: fate-station
title: Last Orbit of Kestrel Deep
start: berth
values:
  careful: {name: Careful, start: 1, visible: true}
  clever: {name: Clever, start: 1, visible: true}
  flashy: {name: Flashy, start: 1, visible: true}
  forceful: {name: Forceful, start: 1, visible: true}
  quick: {name: Quick, start: 1, visible: true}
  sneaky: {name: Sneaky, start: 1, visible: true}
  fp: {name: Fate points, start: 3, min: 0, visible: true}
  edge: {name: Free invocations, min: 0, visible: true}
  shifts: {name: Shifts, visible: true}
  hit: {name: Hit to absorb, min: 0, visible: true}
  decay: {name: Orbit decay, min: 0, max: 6, visible: true}
  mine: {name: Your victories, min: 0, visible: true}
  theirs: {name: Their victories, min: 0, visible: true}
resources:
  standing: {name: Still in it, max: 1}
items:
  badge: {name: Command badge, max: 1}
  log: {name: Scuttling order, max: 1}
  coil: {name: Igniter coil, max: 1}
events: [used_concept, used_trouble, crew, kid, mind, fuel, boxed]
statuses:
  s1: {name: Stress box 1, visible: true}
  s2: {name: Stress box 2, visible: true}
  s3: {name: Stress box 3, visible: true}
  mild: {name: "Mild: Rattled", visible: true}
  moderate: {name: "Moderate: Cracked Ribs", visible: true}
  severe: {name: "Severe: Vacuum-Burnt Lungs", visible: true}
  boost: {name: Boost, visible: true}
classes:
  rigger: {name: Hull Rigger With Magnet Feet, effects: [set: {forceful: 3, careful: 2, quick: 2, flashy: 0}]}
  smuggler: {name: Smuggler Who Knows Every Duct, effects: [set: {sneaky: 3, quick: 2, flashy: 2, careful: 0}]}
  professor: {name: Disgraced Orbital Mechanic, effects: [set: {clever: 3, careful: 2, flashy: 2, forceful: 0}]}
traits:
  trouble: {name: Trouble, options: {debts: {name: In Debt to Everyone}, soft: {name: Cannot Leave Anyone Behind}, proud: {name: Never Backs Down}}}
  stunt: {name: Stunt, options: {brawler: {name: Dock Brawler, description: +2 to Forcefully attack.}, slippery: {name: Slippery, description: +2 to Quickly defend.}, fixer: {name: Fixer, description: +2 to Cleverly overcome machines.}}}
formulas:
  tech: [clever, {times: [fixer, 2]}]
effects:
  breather: [lose: [s1, s2, s3, boost], set: {edge: 0, hit: 0}, forget: boxed]
  concede: [gain: {fp: [1, mild, moderate, severe]}, do: breather]
  refresh: [set: {fp: {highest: [fp, 3]}}, lose: mild]
tests:
  overcome: {name: Overcome, parts: {a: 0}, roll: [4dF, a], difficulty: 2, effects: [set: {shifts: margin}, forget: [used_concept, used_trouble]], outcomes: {style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: boost]}, win: {name: Success, when: {at_least: {margin: 1}}}, short: {name: Tie or failure}}}
  advantage: {name: Create an advantage, parts: {a: 0}, roll: [4dF, a], difficulty: 2, outcomes: {style: {when: {at_least: {margin: 3}}, effects: [gain: {edge: 2}]}, win: {when: {at_least: {margin: 1}}, effects: [gain: edge]}, tie: {when: {equals: {margin: 0}}, effects: [gain: boost]}, fail: {name: Failure}}}
  attack: {name: Attack, parts: {a: 0}, roll: [4dF, a], difficulty: [4dF, foe.skill], effects: [set: {shifts: margin}, forget: [boxed, used_concept], lose: {foe.health: margin}], outcomes: {landed: {when: {above: {margin: 0}}}, tie: {when: {equals: {margin: 0}}, effects: [gain: boost]}, miss: {name: Miss}}}
  exchange: {name: Contest, parts: {a: 0}, roll: [4dF, a], difficulty: [4dF, 2], outcomes: {style: {when: {at_least: {margin: 3}}, effects: [gain: {mine: 2}]}, win: {when: {above: {margin: 0}}, effects: [gain: mine]}, tie: {when: {equals: {margin: 0}}}, rout: {when: {at_most: {margin: -3}}, effects: [gain: {theirs: 2}]}, loss: {effects: [gain: theirs]}}}
combats:
  conflict:
    health: standing
    show_stats: {skill: Skill}
    labels: {down: Taken out, health: stress}
    actions:
      - {label: Attack Forcefully, when: {lacks: hit}, test: {like: attack, parts: {a: [forceful, {times: [brawler, 2]}]}}}
      - {label: Attack Sneakily, when: {lacks: hit}, test: {like: attack, parts: {a: sneaky}}}
      - {label: Attack Cleverly, when: {lacks: hit}, test: {like: attack, parts: {a: clever}}}
      - {label: Create an advantage Flashily, when: {lacks: [hit, edge]}, effects: [forget: [boxed, used_concept], set: {shifts: -2}], test: {like: advantage, parts: {a: flashy}}}
      - {label: Invoke your concept on the attack, free: true, when: {at_least: {shifts: 0}, lacks: used_concept, above: {round: 1}}, cost: fp, effects: [remember: used_concept, lose: {foe.health: 2}]}
      - {label: Invoke an advantage on the attack, free: true, when: {at_least: {shifts: 0}, above: {round: 1}}, cost: edge, effects: [lose: {foe.health: 2}]}
      - {label: Invoke an aspect to defend, free: true, when: {has: hit}, cost: fp, effects: [lose: {hit: 2}]}
      - {label: Use your boost to defend, free: true, when: {has: hit}, cost: boost, effects: [lose: {hit: 2}]}
      - {label: Check box 1, free: true, when: {has: hit, lacks: [s1, boxed]}, effects: [gain: s1, lose: hit, remember: boxed]}
      - {label: Check box 2, free: true, when: {has: hit, lacks: [s2, boxed]}, effects: [gain: s2, lose: {hit: 2}, remember: boxed]}
      - {label: Check box 3, free: true, when: {has: hit, lacks: [s3, boxed]}, effects: [gain: s3, lose: {hit: 3}, remember: boxed]}
      - {label: Take a mild consequence, free: true, when: {has: hit, lacks: mild}, effects: [gain: mild, lose: {hit: 2}]}
      - {label: Take a moderate consequence, free: true, when: {has: hit, lacks: moderate}, effects: [gain: moderate, lose: {hit: 4}]}
      - {label: Take a severe consequence, free: true, when: {has: hit, lacks: severe}, effects: [gain: severe, lose: {hit: 6}]}
      - {label: Be taken out, when: {has: hit}, effects: [lose: standing]}
    enemy_turn: {test: {name: Defend, roll: [4dF, {highest: [careful, [quick, {times: [slippery, 2]}]]}], difficulty: [4dF, foe.skill], succeeds: at_least}, success: {effects: [{if: {at_least: {margin: 3}}, then: [gain: boost]}]}, failure: {effects: [gain: {hit: {minus: margin}}]}}
    defeat: {effects: [gain: standing, do: breather], goto: brig}
paths:
  race: {branch: [{when: {at_least: {mine: 3}}, goto: caught_tug}, {when: {at_least: {theirs: 3}}, goto: lost_tug}, here]}
scenes:
  invoke:
    text: You stand at {shifts} shifts.
    actions:
      - {label: Invoke your high concept, when: {lacks: used_concept, at_most: {shifts: 0}}, cost: fp, effects: [remember: used_concept, gain: {shifts: 2}], goto: here}
      - {label: Invoke The Station Is Falling Apart, when: {lacks: used_trouble, at_most: {shifts: 0}}, cost: fp, effects: [remember: used_trouble, gain: {shifts: 2}], goto: here}
      - {label: Use a free invocation, when: {at_most: {shifts: 0}}, cost: edge, effects: [gain: {shifts: 2}], goto: here}
      - {label: Use your boost, when: {at_most: {shifts: 0}}, cost: boost, effects: [gain: {shifts: 2}], goto: here}
      - {label: Succeed, when: {has: shifts}, return: true}
      - {label: Succeed at a minor cost, when: {equals: {shifts: 0}}, effects: [gain: decay, set: {shifts: 1}], return: true}
      - {label: Succeed at a serious cost, when: {below: {shifts: 0}, lacks: moderate}, effects: [gain: moderate, set: {shifts: 1}], return: true}
      - {label: Fail, when: {below: {shifts: 0}}, return: true}
  berth: {text: You wake because Kestrel Deep's engines have stopped., actions: [{label: Check the screen, goto: notice}, {label: Go out, goto: hatch}]}
  notice: {text: The company calls it a drill., actions: [{label: Read between the lines, test: {like: advantage, parts: {a: clever}}, then: hatch}]}
  hatch: {text: Your hatch is sealed from outside., actions: [{label: Force it, test: {like: overcome, parts: {a: forceful}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: corridor}, duct]}}, otherwise: corridor}}, {label: Take the duct, goto: duct}]}
  duct: {text: A fan turns slowly across the duct., actions: [{label: Dart through, test: {like: overcome, parts: {a: quick}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: corridor}, clipped]}}, otherwise: corridor}}]}
  clipped: {text: The blade throws you through a grille., enter: [gain: mild], actions: [{label: Get up, goto: corridor}]}
  corridor: {text: Nine hundred people are all heading one way., actions: [{label: Follow, branch: [{when: {has: debts}, goto: creditor}, {when: {has: soft}, goto: oldman}, heckler]}]}
  creditor: {text: Auntie Voss picks this moment to collect., actions: [{label: Accept the compel, effects: [gain: fp], goto: errand}, {label: Refuse it, cost: fp, goto: checkpoint}]}
  errand: {text: You haul her safe up four decks., enter: [gain: decay], actions: [{label: Drop it, goto: checkpoint}]}
  oldman: {text: An old man will not go without his bees., actions: [{label: Accept the compel, effects: [gain: fp], goto: bees}, {label: Refuse it, cost: fp, goto: checkpoint}]}
  bees: {text: There are eleven hives., enter: [gain: decay], actions: [{label: Carry the last, goto: checkpoint}]}
  heckler: {text: A guard tells you to know your place., actions: [{label: Accept the compel, effects: [gain: fp], goto: guards}, {label: Refuse it, cost: fp, goto: checkpoint}]}
  checkpoint: {text: Security is turning everyone back., actions: [{label: Play the inspector, test: {like: overcome, parts: {a: flashy}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: hub}, guards]}}, otherwise: hub}}, {label: Slip round, test: {like: overcome, parts: {a: sneaky}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: hub}, guards]}}, otherwise: hub}}]}
  guards: {text: The batons come out., combat: {like: conflict, enemies: [{name: Guards, health: 3, stats: {skill: 1}}], victory: {effects: [do: breather], goto: locker}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: shoved}]}
  locker: {text: The sergeant has dropped his badge., enter: [gain: badge], actions: [{label: Go on, goto: hub}]}
  shoved: {text: You have to go the long way round., enter: [gain: decay], actions: [{label: Trudge, goto: hub}]}
  brig: {text: You come to behind a locked door., enter: [gain: decay, lose: [badge, log]], actions: [{label: Work the lock, test: {like: overcome, parts: {a: tech}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: hub}, cellmate]}}, otherwise: hub}}]}
  cellmate: {text: A drunk pilot eventually remembers the code., enter: [gain: decay], actions: [{label: Leave, goto: hub}]}
  hub: {text: The planet fills the concourse window., actions: [{label: Union hall, once: true, goto: union}, {label: Gardens, once: true, goto: gardens}, {label: Computer core, once: true, goto: core}, {label: Docks, once: true, goto: docks}, {label: Foundry, once: true, goto: foundry}, {label: Executive deck, once: true, goto: exec}, {label: Clinic, once: true, goto: clinic}, {label: Ride the spine, goto: lift}]}
  union: {text: The riggers are arguing about a riot., actions: [{label: Sound them out, test: {like: advantage, parts: {a: careful}}, then: floor}, {label: Speak at once, goto: floor}]}
  floor: {text: Steward Okonjo gives you one minute., actions: [{label: Show the order, when: {has: log}, goto: rallied}, {label: Make a speech, test: {like: overcome, parts: {a: flashy}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: rallied}, debate]}}, otherwise: rallied}}]}
  debate: {text: Big Tamm calls you a company stooge., combat: {like: conflict, enemies: [{name: Big Tamm, health: 5, stats: {skill: 2}}], victory: {effects: [do: breather], goto: rallied}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: riot}]}
  rallied: {text: Forty riggers pick up their tools., enter: [remember: crew], actions: [{label: Go, goto: hub}]}
  riot: {text: They smash the wrong machinery., enter: [gain: decay], actions: [{label: Go, goto: hub}]}
  gardens: {text: The irrigation tank has burst., actions: [{label: Follow a cry, goto: orchard}, {label: Find the pumps, goto: pumps}]}
  pumps: {text: The pump room is flooding., actions: [{label: Dump the water as thrust, test: {like: overcome, parts: {a: tech}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: vented}, orchard]}}, otherwise: vented}}]}
  vented: {text: A plume of ice buys you an orbit., enter: [lose: decay], actions: [{label: Go to the trees, goto: orchard}]}
  orchard: {text: A girl clings to a pear tree beside a cracked pane., actions: [{label: Edge out, test: {like: overcome, parts: {a: careful}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: saved}, blowout]}}, otherwise: saved}}, {label: Leave her to the medics, goto: hub}]}
  saved: {text: Her name is Pim and she knows the way to the bridge., enter: [remember: kid], actions: [{label: Take her along, goto: hub}]}
  blowout: {text: The pane gives way., actions: [{label: Shield her, when: {lacks: severe}, effects: [gain: severe], goto: saved}, {label: Dive for the door, effects: [gain: decay], goto: hub}]}
  core: {text: Frost covers the door of the core., actions: [{label: Show the badge, when: {has: badge}, goto: stacks}, {label: Cut in, goto: sentry}]}
  sentry: {text: A sentry drone unfolds., combat: {like: conflict, enemies: [{name: Sentry, health: 4, stats: {skill: 2}}], victory: {effects: [do: breather], goto: stacks}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: hub}]}
  stacks: {text: The station mind has been ordered not to notice., actions: [{label: Argue, goto: paradox}, {label: Pull the governor, goto: governor}]}
  paradox: {text: It asks why it should care., actions: [{label: Quote its charter, test: {like: overcome, parts: {a: clever}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: awake}, purge]}}, otherwise: awake}}]}
  governor: {text: The governor is welded in., actions: [{label: Heave, test: {like: overcome, parts: {a: forceful}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: awake}, purge]}}, otherwise: awake}}]}
  awake: {text: HALCYON looks out of the window and swears., enter: [remember: mind], actions: [{label: Go, goto: hub}]}
  purge: {text: It shuts itself down along with the gyros., enter: [gain: decay], actions: [{label: Go, goto: hub}]}
  docks: {text: A deserter is taking the last fuel tug., actions: [{label: Grab a sled, goto: sled}, {label: Hail her, goto: hail}]}
  hail: {text: She offers you the spare seat., actions: [{label: Take it, goto: deserter}, {label: Go after her, goto: sled}]}
  sled: {text: The sled has not been serviced., actions: [{label: Tune it, test: {like: advantage, parts: {a: clever}}, then: chase}]}
  chase: {text: The first to three victories has the fuel., actions: [{label: Burn hard, test: {like: exchange, parts: {a: quick}}, then: race}, {label: Cut through the girders, test: {like: exchange, parts: {a: sneaky}}, then: race}, {label: Invoke your concept, cost: fp, test: {like: exchange, parts: {a: [quick, 2]}}, then: race}]}
  caught_tug: {text: You bring home sixty tonnes of fuel., enter: [remember: fuel, set: {mine: 0, theirs: 0}], actions: [{label: Dock, goto: hub}]}
  lost_tug: {text: The tug dwindles and your sled coughs., enter: [set: {mine: 0, theirs: 0}], actions: [{label: Jump for the hull, test: {like: overcome, parts: {a: careful}, difficulty: 1}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: hub}, adrift]}}, otherwise: hub}}]}
  foundry: {text: The spare igniter lies beyond a spill of slag., actions: [{label: Take the crane, goto: crane}, {label: Take the floor, goto: loader}]}
  crane: {text: The hook swings in long arcs., actions: [{label: Leap, test: {like: overcome, parts: {a: quick}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: stores}, loader]}}, otherwise: stores}}]}
  loader: {text: A loader takes you for scrap., combat: {like: conflict, enemies: [{name: Loader, health: 6, stats: {skill: 2}}], victory: {effects: [do: breather], goto: stores}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: hub}]}
  stores: {text: The coil is still in its wrapper., enter: [gain: coil], actions: [{label: Go, goto: hub}]}
  exec: {text: A farewell party is under way., actions: [{label: Mingle, goto: party}, {label: Find the study, goto: study}]}
  party: {text: The insurer has had too much to drink., actions: [{label: Charm him, test: {like: advantage, parts: {a: flashy}}, outcomes: {fail: bouncer, otherwise: study}}]}
  study: {text: The director's safe is behind her portrait., actions: [{label: Crack it, test: {like: overcome, parts: {a: sneaky}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: proof}, bouncer]}}, otherwise: proof}}]}
  bouncer: {text: A bodyguard asks for your invitation., combat: {like: conflict, enemies: [{name: Bodyguard, health: 4, stats: {skill: 3}}], victory: {effects: [do: breather], goto: proof}}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: hub}]}
  proof: {text: The station is worth more burnt., enter: [gain: log], actions: [{label: Go, goto: hub}]}
  clinic: {text: Doctor Aune is down to tape., actions: [{label: Be treated, when: {has: moderate}, test: {like: overcome, parts: {a: 3}, difficulty: 4}, outcomes: {short: hub, otherwise: patched}}, {label: Help out, goto: triage}]}
  patched: {text: You can breathe again., enter: [lose: moderate], actions: [{label: Go, goto: hub}]}
  triage: {text: The queue runs out of the door., actions: [{label: Accept the compel and stay, effects: [gain: [fp, decay]], goto: hub}, {label: Refuse it, cost: fp, goto: hub}]}
  lift: {text: The long ride is a minor milestone., enter_once: [do: refresh, do: breather], actions: [{label: Step out, goto: spine}]}
  spine: {text: The spine is broken ahead., actions: [{label: Follow Pim, when: {has: kid}, goto: crawl}, {label: Go outside, goto: hull}, {label: Make for the lifeboats, goto: boats}]}
  crawl: {text: Her short cut comes out above the bridge., enter: [gain: edge], actions: [{label: Drop, goto: bridge}]}
  hull: {text: The hull has begun to glow., actions: [{label: Cross, test: {like: overcome, parts: {a: careful}, difficulty: [2, severe]}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: bridge}, tether]}}, otherwise: bridge}}]}
  tether: {text: You swing on one fraying line., actions: [{label: Haul, test: {like: overcome, parts: {a: forceful}}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: bridge}, adrift]}}, otherwise: bridge}}]}
  boats: {text: There are seats for one in three., actions: [{label: Have the riggers strip them, when: {has: crew}, goto: loading}, {label: Take a seat, goto: deserter}, {label: Turn back, effects: [gain: decay], goto: hull}]}
  loading: {text: With the seats out everyone might fit., actions: [{label: Keep order, test: {like: overcome, parts: {a: flashy}, difficulty: 3}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: exodus}, burnt]}}, otherwise: exodus}}]}
  bridge: {text: Director Sarn offers you a share., actions: [{label: Take it, goto: bought}, {label: Broadcast the order, when: {has: log}, goto: mutiny}, {label: Refuse, goto: marshal}]}
  mutiny: {text: Her marshal reads it and lowers his gun., actions: [{label: Take the helm, goto: helm}]}
  marshal: {text: Marshal Crake closes his visor., combat: {like: conflict, enemies: [{name: Crake, health: 8, stats: {skill: 3}}], victory: {effects: [do: breather], goto: helm}, defeat: spaced}, actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: banished}]}
  banished: {text: He throws you down the engine shaft stairs., enter: [gain: decay], actions: [{label: Go down, goto: engine}]}
  helm: {text: The helm answers but the engine is cold., actions: [{label: Let HALCYON plot the burn, when: {has: mind}, effects: [gain: {edge: 2}], goto: engine}, {label: Plot it yourself, test: {like: advantage, parts: {a: clever}}, then: engine}]}
  engine: {text: The igniter has been cut out., actions: [{label: Fit the coil, cost: coil, goto: burn}, {label: Improvise, test: {like: overcome, parts: {a: [tech, {if: {has: crew}, then: 1}]}, difficulty: 4}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: burn}, chamber]}}, otherwise: burn}}]}
  chamber: {text: It could be lit by hand from inside., actions: [{label: Go in, goto: spark}, {label: Sit down, goto: burnt}]}
  burn: {text: Kestrel Deep shakes from end to end., actions: [{label: Hold the throttle, test: {like: overcome, parts: {a: [{highest: [careful, forceful]}, {if: {has: fuel}, then: 2}]}, difficulty: [2, {divide: decay, by: 2}]}, outcomes: {short: {call: invoke, then: {branch: [{when: {has: shifts}, goto: orbit}, jettison]}}, otherwise: orbit}}]}
  jettison: {text: She is too heavy., actions: [{label: Drop the ring, when: {any: [has: crew, has: mind]}, goto: half}, {label: Hold on, goto: burnt}]}
  orbit: {text: The sky turns black again., actions: [{label: Call the courts, when: {has: log}, goto: freeport}, {label: Sleep, goto: aloft}]}
endings:
  freeport: {title: The Free Port of Kestrel}
  aloft: {title: Still up}
  half: {title: Half a station}
  exodus: {title: Standing room only}
  spark: {title: The spark}
  deserter: {title: One seat, failure: true}
  bought: {title: A shareholder, failure: true}
  adrift: {title: A small moon, failure: true}
  spaced: {title: Out of the lock, failure: true}
  burnt: {title: A long bright line, when: {at_least: {decay: 6}}, failure: true}
