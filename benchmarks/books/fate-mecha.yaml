# In the manner of Fate; model-written.
format: 1
id: fate-mecha
title: Iron Heron
description: One old mech, one sea wall, three sessions.
start: roster
default_name: Pilot

values:
  pilot: {name: Pilot, start: 1, visible: true, shown_as: {look_up: pilot, table: &ladder {0: Mediocre (+0), 1: Average (+1), 2: Fair (+2), 3: Good (+3), 4: Great (+4), 5: Superb (+5)}}}
  shoot: {name: Shoot, start: 1, visible: true, shown_as: {look_up: shoot, table: *ladder}}
  fight: {name: Fight, start: 1, visible: true, shown_as: {look_up: fight, table: *ladder}}
  crafts: {name: Crafts, start: 1, visible: true, shown_as: {look_up: crafts, table: *ladder}}
  notice: {name: Notice, start: 1, visible: true, shown_as: {look_up: notice, table: *ladder}}
  rapport: {name: Rapport, start: 1, visible: true, shown_as: {look_up: rapport, table: *ladder}}
  will: {name: Will, start: 1, visible: true, shown_as: {look_up: will, table: *ladder}}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  invokes: {name: Free invocations, min: 0, visible: true}
  shifts: {name: Shifts on the last roll, scope: run, visible: true}
  rating: {scope: run}
  hit: {name: Shifts to absorb, min: 0, scope: run, visible: true}
  wall: {name: Sea wall, start: 3, min: 0, max: 5, scope: run, visible: true}
  ours: {name: Your victories, scope: run, visible: true}
  theirs: {name: Their victories, scope: run, visible: true}
resources:
  stress: {name: Stress boxes, max: 4}
events: [used_concept, used_trouble, wren_ally, militia, proof, core_weakness, grounded]
statuses:
  mild: {name: "Mild: Cracked Canopy", visible: true}
  moderate: {name: "Moderate: Dragging Leg", visible: true}
  severe: {name: "Severe: Neural Burn", visible: true}
  boost: {name: Boost, visible: true, lasts: fight}
  guarded: {name: Full defence, visible: true, lasts: {rounds: 1}}
classes:
  ace: {name: Washed-Out Academy Ace, effects: [set: {pilot: 4, shoot: 3, notice: 3, fight: 2, will: 2}]}
  docker: {name: Dockyard Prizefighter, effects: [set: {fight: 4, will: 3, pilot: 3, crafts: 2, rapport: 2}]}
  mechanic: {name: I Built This Thing, effects: [set: {crafts: 4, shoot: 3, rapport: 3, pilot: 2, notice: 2}]}
traits:
  trouble:
    name: Trouble
    options:
      hothead: {name: Never Refuses a Dare}
      softheart: {name: Nobody Gets Left Behind}
  stunts:
    name: Stunts
    pick: 2
    options:
      railgun: {name: Shoulder Railgun, description: "Once in each conflict, +2 shifts on a hit for a fate point."}
      plating: {name: Ablative Plating, description: Armour 1.}
      wader: {name: Tide Legs, description: +2 to overcome with Pilot in water.}
      hero: {name: Face on the Posters, description: +2 to Rapport with crowds.}
      jury: {name: Jury Rig, description: +2 to Crafts for repairs.}
effects:
  breather: [set: {stress: stress.max, invokes: 0, hit: 0}]
  refresh: [do: breather, lose: mild, set: {fate: {highest: [fate, 3]}}]
  absorb:
    - {if: {above: {hit: stress}, at_most: {hit: [stress, 2]}, lacks: mild}, then: [gain: mild, lose: {hit: 2}]}
    - {if: {above: {hit: stress}, lacks: moderate}, then: [gain: moderate, lose: {hit: 4}]}
    - {if: {above: {hit: stress}, lacks: severe}, then: [gain: severe, lose: {hit: 6}]}
    - {if: {above: {hit: stress}, lacks: mild}, then: [gain: mild, lose: {hit: 2}]}
    - {if: {at_most: {hit: stress}}, then: [lose: {stress: hit}, set: {hit: 0}]}
tests:
  action:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: 2
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}}
      fail: {name: Failure}
  overcome:
    like: action
    effects: [set: {shifts: margin, rating: [skill, {minus: difficulty}]}, forget: [used_concept, used_trouble]]
paths:
  strike:
    branch:
      - {when: {at_least: {margin: 3}}, effects: [lose: {foe.health: [margin, -1]}, gain: boost]}
      - {when: {at_least: {margin: 1}}, effects: [lose: {foe.health: margin}]}
      - {when: {equals: {margin: 0}}, effects: [gain: boost]}
      - {text: It goes wide.}
  exchange:
    effects:
      - {if: {at_least: {shifts: 3}}, then: [gain: ours]}
      - {if: {above: {shifts: 0}}, then: [gain: ours]}
      - {if: {at_most: {shifts: -3}}, then: [gain: theirs]}
      - {if: {below: {shifts: 0}}, then: [gain: theirs]}
    branch:
      - {when: {at_least: {ours: 3}}, goto: courier_caught}
      - {when: {at_least: {theirs: 3}}, goto: courier_lost}
      - chase
enemies:
  drone: {name: Skimmer mob, health: 3, stats: {attack: 2, defence: 1}}
  crab: {name: Siege crab, health: 6, stats: {attack: 3, defence: 2}}
  shrike: {name: Wren's Shrike, health: 8, stats: {attack: 4, defence: 3}}
  leviathan: {name: The Dredger King, health: 14, stats: {attack: 5, defence: {if: {has: core_weakness}, then: 2, else: 4}}}
combats:
  conflict:
    health: stress
    show_stats: {attack: Attack, defence: Defence}
    defeat_when: {has: hit}
    actions:
      - {label: Attack with Shoot, test: {like: action, name: Shoot, parts: {skill: [shoot, {times: [boost, 2]}]}, difficulty: [4dF, foe.defence], effects: [lose: boost]}, then: strike}
      - {label: Attack with Fight, test: {like: action, name: Fight, parts: {skill: [fight, {times: [boost, 2]}]}, difficulty: [4dF, foe.defence], effects: [lose: boost]}, then: strike}
      - label: Create an advantage
        test: {like: action, name: Create an advantage, parts: {skill: {highest: [notice, crafts]}}}
        outcomes: {style: {effects: [gain: {invokes: 2}]}, success: {effects: [gain: invokes]}, tie: {effects: [gain: boost]}}
      - {label: Use a free invocation, free: true, when: {lacks: boost}, cost: invokes, effects: [gain: boost]}
      - {label: Invoke your high concept, free: true, when: {lacks: boost}, cost: fate, effects: [gain: boost]}
      - {label: Fire the railgun, once: true, when: {has: railgun}, cost: fate, test: {like: action, name: Railgun, parts: {skill: shoot}, difficulty: [4dF, foe.defence]}, outcomes: {fail: here, otherwise: {effects: [lose: {foe.health: [margin, 2]}]}}}
      - {label: Full defence, effects: [gain: guarded]}
    enemy_turn:
      test: {like: action, name: Defend, parts: {skill: [pilot, {times: [guarded, 2]}]}, difficulty: [4dF, foe.attack], effects: []}
      outcomes:
        style: {effects: [gain: boost]}
        fail: {effects: [set: {hit: [{minus: margin}, {minus: plating}]}, do: absorb]}

scenes:
  roster: {text: Port Ansel has one mech left and needs a name for its cockpit., creation: hangar}
  invoke:
    title: Invoke an aspect?
    text: The dice are on the table.
    actions:
      - {label: "Invoke {class} for +2", when: {lacks: used_concept}, cost: fate, effects: [remember: used_concept, gain: {shifts: 2}], goto: here}
      - {label: Invoke your trouble to reroll, when: {lacks: used_trouble}, cost: fate, effects: [remember: used_trouble, set: {shifts: [4dF, rating, {times: [used_concept, 2]}]}], goto: here}
      - {label: Use a free invocation, cost: invokes, effects: [gain: {shifts: 2, rating: 2}], goto: here}
      - {label: Let it stand, return: true}
  hangar:
    text: The siren catches the Heron with her panels off.
    actions:
      - {label: Tune her first, once: true, test: {like: action, name: Crafts, parts: {skill: crafts}}, outcomes: {style: {effects: [gain: {invokes: 2}], goto: here}, fail: {effects: [lose: wall], goto: here}, otherwise: {effects: [gain: invokes], goto: here}}}
      - {label: Launch, goto: slipway}
  slipway:
    text: The surf is waist high on a sixty-foot machine.
    actions:
      - {label: Wade straight out, test: {like: overcome, name: Pilot, parts: {skill: [pilot, {times: [wader, 2]}]}, difficulty: 3}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: ferry}, late]}}}
      - {label: Take the long causeway, goto: late}
  late: {text: The first shells beat you to the wall., enter: [lose: wall], actions: [{label: Hurry, goto: ferry}]}
  ferry:
    text: A ferry is sinking well off your course.
    actions:
      - {label: Accept the compel and turn aside, when: {has: softheart}, effects: [gain: fate, lose: wall], goto: rescue}
      - {label: Refuse the compel, when: {has: softheart}, cost: fate, goto: skimmers}
      - {label: Help, when: {lacks: softheart}, effects: [lose: wall], goto: rescue}
      - {label: Hold your course, when: {lacks: softheart}, goto: skimmers}
  rescue:
    text: The hull bends in your fingers.
    actions: [{label: Lift gently, test: {like: overcome, name: Pilot, parts: {skill: pilot}, difficulty: 3}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: cheers}, skimmers]}}}]
  cheers: {text: Two hundred dockers will remember this., enter: [remember: militia], actions: [{label: Turn to the enemy, goto: skimmers}]}
  skimmers:
    text: Skimmers come in low out of the spray.
    combat: {like: conflict, enemies: [drone, drone], victory: wreckage, defeat: towed}
    actions: [{label: Concede, effects: [gain: {fate: [1, mild, moderate, severe]}], goto: towed}]
  towed: {text: Tugs drag you home past a fresh breach., enter: [do: breather, lose: wall], actions: [{label: Report, goto: debrief}]}
  wreckage:
    text: One skimmer is still afloat.
    enter: [do: breather]
    actions: [{label: Look it over, test: {like: overcome, name: Notice, parts: {skill: notice}}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: serial}, debrief]}}}]
  serial: {text: Its parts came from your own quartermaster., actions: [{label: Take the plate along, effects: [gain: invokes], goto: debrief}]}
  debrief:
    text: Commodore Hale wants somebody to blame.
    actions:
      - {label: Stand firm, test: {like: overcome, name: Will, parts: {skill: will}, difficulty: [4dF, 2]}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: milestone}, brig]}}}
      - {label: Accept a compel and dare him to do better, when: {has: hothead}, effects: [gain: fate], goto: brig}
  brig: {text: You spend the night behind a steel door., enter: [remember: grounded], actions: [{label: Sleep, goto: milestone}]}
  milestone: {text: The first session ends., enter: [do: refresh], actions: [{label: Begin the second, goto: port}]}
  port:
    text: The town is sweeping up glass.
    actions:
      - {label: Visit the workshop, once: true, when: {lacks: grounded}, goto: workshop}
      - {label: Address the dockers, once: true, goto: union}
      - {label: Help at the wall, once: true, goto: masons}
      - {label: Watch the quartermaster, goto: stakeout}
  workshop:
    text: Old Bao hands you a wrench.
    actions:
      - {label: Mend the leg, once: true, when: {has: moderate}, test: {like: overcome, name: Crafts, parts: {skill: [crafts, {times: [jury, 2]}]}, difficulty: 4}, then: {call: invoke, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: moderate]}], goto: here}}}
      - {label: Bolt on more frame, once: true, cost: fate, effects: [gain: stress.max, gain: stress], goto: here}
      - {label: Leave, goto: port}
  union:
    text: The hall smells of wet wool.
    actions: [{label: Ask for volunteers, test: {like: overcome, name: Rapport, parts: {skill: [rapport, {times: [hero, 2]}, {times: [militia, 2]}]}, difficulty: 4}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: volunteers}, port]}}}]
  volunteers: {text: They bring their own cranes., enter: [remember: militia, gain: wall], actions: [{label: Thank them, goto: port}]}
  masons:
    text: The breach needs one very large stone.
    actions: [{label: Set it, test: {like: overcome, name: Crafts, parts: {skill: crafts}, difficulty: 3}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [gain: wall], goto: port}, slipped]}}}]
  slipped:
    text: The sling starts to part.
    actions:
      - {label: Succeed at a serious cost, when: {lacks: moderate}, effects: [gain: [wall, moderate]], goto: port}
      - {label: Let it fall, goto: port}
  stakeout: {text: At midnight a courier rides off with his ledger., actions: [{label: Give chase, goto: chase}, {label: Let her go, goto: courier_lost}]}
  chase:
    text: She threads the canals ahead of you.
    actions:
      - {label: Outrun her, test: {like: overcome, name: Pilot, parts: {skill: pilot}, difficulty: [4dF, 3]}, then: {call: invoke, then: exchange}}
      - {label: Guess her route, test: {like: overcome, name: Notice, parts: {skill: notice}, difficulty: [4dF, 2]}, then: {call: invoke, then: exchange}}
  courier_caught: {text: The ledger is signed by Hale., enter: [remember: proof], actions: [{label: Follow the deliveries, goto: rig}]}
  courier_lost: {text: Her wake points to the old rig., actions: [{label: Follow it, goto: minefield}]}
  minefield:
    text: Something clinks against your shin.
    actions: [{label: Pick your way out, test: {like: overcome, name: Notice, parts: {skill: notice}, difficulty: 3}, then: {call: invoke, then: {effects: [set: {hit: {minus: shifts}}, do: absorb], branch: [{when: {has: hit}, goto: prisoner}, rig]}}}]
  rig:
    text: Your old wingmate Wren guards the rig in enemy colours.
    actions:
      - {label: Open a channel, goto: parley}
      - {label: Accept a compel and take her dare, when: {has: hothead}, effects: [gain: fate], goto: duel}
      - {label: Attack, goto: duel}
  parley:
    text: She gives you one minute.
    actions: [{label: Tell her who profits, test: {like: overcome, name: Rapport, parts: {skill: [rapport, {times: [proof, 2]}]}, difficulty: [4dF, 4]}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 1}}, goto: turned}, duel]}}}]
  duel:
    text: She still leads with the left.
    combat: {like: conflict, enemies: [shrike], victory: mercy, defeat: prisoner}
    actions: [{label: Concede, effects: [gain: {fate: [1, mild, moderate, severe]}], goto: limp_home}]
  mercy: {text: The Shrike hangs over the edge by a cable., enter: [do: breather], actions: [{label: Haul her up, cost: fate, goto: turned}, {label: Go inside, goto: blueprints}]}
  turned: {text: Wren scrapes off her badge., enter: [remember: wren_ally], actions: [{label: Follow her in, goto: blueprints}]}
  blueprints:
    text: The plans cover a whole wall.
    actions: [{label: Find the flaw, test: {like: overcome, name: Crafts, parts: {skill: [crafts, wren_ally]}, difficulty: 4}, then: {call: invoke, then: {effects: [{if: {at_least: {shifts: 0}}, then: [remember: core_weakness]}], goto: big_milestone}}}]
  prisoner:
    text: You are taken out and chained in the bilge.
    enter: [do: breather]
    actions: [{label: Break loose, test: {like: overcome, name: Fight, parts: {skill: fight}, difficulty: 3}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: limp_home}, {effects: [lose: wall], goto: limp_home}]}}}]
  limp_home: {text: The shelling has gone on without you., enter: [lose: wall], actions: [{label: Dock, goto: big_milestone}]}
  big_milestone:
    text: A significant milestone gives you one skill point.
    enter: [do: refresh]
    actions:
      - {label: Pilot, when: {below: {pilot: 4}}, effects: [gain: pilot], goto: council}
      - {label: Shoot, when: {below: {shoot: 4}}, effects: [gain: shoot], goto: council}
      - {label: Fight, when: {below: {fight: 4}}, effects: [gain: fight], goto: council}
      - {label: Will, when: {below: {will: 4}}, effects: [gain: will], goto: council}
  council:
    text: Hale moves that the town surrender.
    actions:
      - {label: Read out the ledger, when: {has: proof}, goto: arrest}
      - {label: Speak against him, test: {like: overcome, name: Rapport, parts: {skill: [rapport, {times: [hero, 2]}]}, difficulty: [4dF, 3]}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: storm}, mutiny]}}}
      - {label: Cover an evacuation, goto: exodus}
  arrest: {text: His own marines walk him out., enter: [gain: [wall, invokes]], actions: [{label: Suit up, goto: storm}]}
  mutiny: {text: You steal your own machine., enter: [lose: wall, gain: fate], actions: [{label: Kick out the doors, goto: storm}]}
  storm:
    text: The fleet arrives with the spring tide.
    actions:
      - {label: Leave the escorts to the dockers, when: {has: militia}, goto: king_rises}
      - {label: Meet the escorts, goto: escorts}
  escorts:
    text: A siege crab hooks its claws over the parapet.
    combat: {like: conflict, enemies: [crab, drone], victory: {effects: [set: {stress: stress.max}], goto: king_rises}, defeat: drowned}
    actions: [{label: Concede, effects: [gain: {fate: [1, mild, moderate, severe]}, lose: {wall: 2}, do: breather], goto: king_rises}]
  king_rises:
    text: What you took for an island stands up.
    enter: [{if: {has: wren_ally}, then: [gain: {invokes: 2}]}]
    actions: [{label: Hold your nerve, test: {like: overcome, name: Will, parts: {skill: will}, difficulty: 3}, then: {call: invoke, then: {effects: [{if: {below: {shifts: 0}}, then: [lose: stress]}], goto: king}}}]
  king:
    text: The Dredger King swings a bucket the size of a church.
    combat: {like: conflict, enemies: [leviathan], victory: dawn, defeat: reactor}
    actions: [{label: Concede, goto: exodus}]
  reactor:
    text: Only the reactor key still answers.
    actions:
      - {label: Turn it, test: {like: overcome, name: Will, parts: {skill: will}, difficulty: 3}, then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: statue}, drowned]}}}
      - {label: Eject, goto: drowned}
  dawn: {text: The tide goes out over the wreck., actions: [{label: Look back at the town, branch: [{when: {at_least: {wall: 3}}, goto: saved}, {when: {has: wall}, goto: wet_feet}, exodus]}]}
endings:
  saved: {title: The wall holds, text: The fish market opens on time.}
  wet_feet: {title: Wet feet, text: The low town learns to row.}
  exodus: {title: The long convoy, text: Port Ansel is now forty boats.}
  statue: {title: A statue on the mole, text: It is a fair likeness.}
  drowned: {title: Taken out, text: The sea has the town by noon., failure: true}
