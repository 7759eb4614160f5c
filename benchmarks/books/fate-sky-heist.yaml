# In the manner of Fate Core; model-written.
format: 1
id: fate-sky-heist
title: The Halcyon Job
start: loft
values:
  burglary: {name: Burglary, start: 1, visible: true}
  deceive: {name: Deceive, start: 2, visible: true}
  athletics: {name: Athletics, start: 2, visible: true}
  fight: {name: Fight, start: 2, visible: true}
  notice: {name: Notice, start: 1, visible: true}
  drive: {name: Drive, start: 1, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  edge: {name: Free invokes, min: 0, visible: true}
  shifts: {}
  hit: {}
  ours: {min: 0}
  theirs: {min: 0}
  alarm: {name: Alarm, min: 0, max: 4, visible: true}
resources:
  stress: {name: Stress boxes, max: 3}
  standing: {name: Still standing, max: 1, visible: false}
items:
  deed: {name: The deed to Lowmarket, max: 1}
  pearls: {name: Cloud pearls, max: 1}
  chute: {name: Parachute, max: 1}
events: [rolled, used_concept, used_trouble, livery, plans, ally, owed]
statuses:
  mild: {name: Bruised Ribs (mild), visible: true}
  moderate: {name: Torn Shoulder (moderate), visible: true}
  opening: {lasts: {rounds: 1}}
classes:
  cracker: {name: Last Honest Safecracker, effects: [set: {burglary: 4, notice: 3}]}
  countess: {name: Counterfeit Countess, effects: [set: {deceive: 4, drive: 3}]}
  rigger: {name: Cashiered Sky Marine, effects: [set: {fight: 4, athletics: 3, stress.max: 4}, gain: stress]}
abilities:
  concept:
    name: High concept
    use: {label: Invoke your high concept for +2, when: {has: rolled, lacks: used_concept, below: {shifts: 3}}, cost: fate, effects: [gain: {shifts: 2}, remember: used_concept]}
  roots:
    name: Lowmarket Looks After Its Own
    use: {label: Invoke Lowmarket for +2, when: {has: rolled, lacks: used_trouble, below: {shifts: 1}}, cost: fate, effects: [gain: {shifts: 2}, remember: used_trouble]}
  advantage:
    name: Advantages
    use: {label: Spend a free invoke, when: {has: rolled, below: {shifts: 3}}, cost: edge, effects: [gain: {shifts: 2}]}
effects:
  done: [forget: [rolled, used_concept, used_trouble], {if: {at_least: {shifts: 3}}, then: [gain: edge]}, set: {shifts: 0}]
  absorb:
    - if: {above: {hit: stress}, lacks: mild}
      then: [gain: mild, lose: {hit: 2}]
    - if: {above: {hit: stress}, lacks: moderate}
      then: [gain: moderate, lose: {hit: 4}]
    - {if: {above: {hit: stress}}, then: [lose: standing], else: [lose: {stress: hit}]}
    - set: {hit: 0}
  breather: [set: {stress: stress.max}, gain: standing]
  concede: [gain: {fate: [1, mild, moderate]}, do: breather]
  exchange:
    - {if: {at_least: {shifts: 3}}, then: [gain: ours]}
    - {if: {above: {shifts: 0}}, then: [gain: ours]}
    - {if: {below: {shifts: 0}}, then: [gain: theirs]}
    - {if: {at_most: {shifts: -3}}, then: [gain: theirs]}
    - forget: [rolled, used_concept, used_trouble]
tests:
  o: {parts: {s: 0, vs: 2}, roll: [4dF, s], difficulty: vs, effects: [set: {shifts: margin}, remember: rolled]}
  create:
    name: Create an advantage
    parts: {s: notice}
    roll: [4dF, s]
    difficulty: 2
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: {edge: 2}]}
      made: {name: Success, when: {at_least: {margin: 0}}, effects: [gain: edge]}
      failed: {name: Failure}
combats:
  conflict:
    health: stress
    defeat_when: {lacks: standing}
    actions:
      - label: Attack with Fight
        test: {roll: [4dF, fight], difficulty: [4dF, foe.skill], succeeds: at_least}
        success: {effects: [lose: {foe.health: margin}, {if: {equals: {margin: 0}}, then: [gain: edge]}, gain: opening]}
      - {label: Press with a free invoke, free: true, when: {has: opening}, cost: edge, effects: [lose: {foe.health: 2}]}
      - {label: Press with a fate point, free: true, when: {has: opening}, cost: fate, effects: [lose: {foe.health: 2}, lose: opening]}
      - {label: Create an advantage, test: {like: create, parts: {s: athletics}}}
    enemy_turn:
      test: {name: Defend, roll: [4dF, foe.skill], difficulty: [4dF, athletics], succeeds: above}
      success: {effects: [set: {hit: margin}, do: absorb]}
    defeat: {effects: [do: breather, lose: [deed, pearls]], goto: brig}
scenes:
  loft: {title: The pigeon loft, text: Baron Oske sails tonight with the deed to your street., enter_once: [gain: [concept, roots, advantage]], actions: [{label: Plan the job, goto: prep}]}
  prep:
    text: There is time for some groundwork.
    actions:
      - {label: Visit the shipwright, once: true, goto: yard}
      - {label: Visit the laundry, once: true, goto: laundry}
      - {label: Visit your brother, once: true, goto: brother}
      - {label: Go to the mooring mast, goto: mast}
  yard: {text: The drawings hang in plain sight., actions: [{label: Study them, test: create, outcomes: {failed: {effects: [gain: alarm], goto: prep}, otherwise: {effects: [remember: plans], goto: prep}}}]}
  laundry: {text: Steward jackets steam on the line., actions: [{label: Claim one is yours, test: {like: create, parts: {s: deceive}}, outcomes: {failed: prep, otherwise: {effects: [remember: livery], goto: prep}}}]}
  brother: {text: Compel. Your brother begs you to take on his debt., actions: [{label: Accept, effects: [gain: fate, remember: owed], goto: prep}, {label: Refuse, cost: fate, goto: prep}]}
  mast: {text: The Halcyon tugs at her lines., actions: [{label: Take the gangway, goto: gangway}, {label: Climb the cable, goto: cable}, {label: Ship yourself as cargo, when: {has: plans}, goto: hold}]}
  gangway:
    text: The purser has a list.
    actions:
      - {label: Bluff, when: {lacks: rolled}, test: {like: o, parts: {s: [deceive, livery], vs: 3}}, then: here}
      - {label: Sweep past, when: {has: rolled, at_least: {shifts: 0}}, effects: [do: done], goto: salon}
      - {label: Succeed at a cost, when: {has: rolled, below: {shifts: 0}}, effects: [do: done, gain: alarm], goto: galley}
  cable:
    text: The wind wants you off.
    actions:
      - {label: Climb, when: {lacks: rolled}, test: {like: o, parts: {s: athletics}}, then: here}
      - {label: Take the result, when: {has: rolled}, branch: [{when: {at_least: {shifts: 0}}, effects: [do: done], goto: catwalk}, {effects: [do: done, gain: mild], goto: hold}]}
  hold: {text: Something breathes among the crates., actions: [{label: Look, once: true, goto: stowaway}, {label: Take the ladder, goto: galley}, {label: Unhook a parachute, once: true, effects: [gain: [chute, alarm]], goto: here}]}
  stowaway: {text: Compel. A Lowmarket child has followed you., actions: [{label: Take her along, effects: [gain: [fate, alarm], remember: ally], goto: galley}, {label: Leave her hidden, cost: fate, goto: hold}]}
  galley: {text: The cook thrusts a tray at you., actions: [{label: Serve it, goto: salon}, {label: Ride the dumbwaiter, when: {has: plans}, goto: corridor}]}
  catwalk: {text: A rigger is whistling up ahead., actions: [{label: Jump him, goto: riggers}, {label: Crawl through the gas cells, goto: cells}]}
  riggers: {text: He has a friend., combat: {like: conflict, enemies: [{name: Rigger, health: 2, stats: {skill: 1}}, {name: Bosun, health: 3, stats: {skill: 2}}], victory: {effects: [do: breather, gain: chute], goto: corridor}}, actions: [{label: Concede, effects: [do: concede, gain: alarm], goto: hold}]}
  cells: {text: The silk walls sigh., actions: [{label: Rig a slow leak, test: {like: create, parts: {s: burglary}}, outcomes: {failed: {effects: [gain: alarm], goto: corridor}, otherwise: corridor}}]}
  salon:
    text: The Baron holds court beneath a swaying lamp.
    actions:
      - {label: Sit down to cards, once: true, goto: cards}
      - {label: Seek out the doctor, when: {has: mild}, once: true, goto: doctor}
      - {label: Answer a familiar stare, when: {has: owed}, once: true, goto: creditor}
      - {label: Slip aft, goto: corridor}
  cards:
    text: A contest. You have {ours} victories to his {theirs}.
    actions:
      - {label: Bluff the hand, when: {lacks: rolled}, test: {like: o, parts: {s: deceive, vs: [4dF, 2]}, succeeds: at_least}, then: here}
      - {label: Show your cards, when: {has: rolled}, effects: [do: exchange], branch: [{when: {at_least: {ours: 3}}, goto: won_key}, {when: {at_least: {theirs: 3}}, goto: cleaned}, here]}
  won_key: {text: He staked his watch and the combination is engraved inside., actions: [{label: Excuse yourself, effects: [gain: {edge: 2}], goto: salon}]}
  cleaned: {text: He wonders aloud who invited you., actions: [{label: Withdraw, effects: [gain: alarm], goto: corridor}]}
  doctor: {text: She tapes your ribs and asks nothing., actions: [{label: Thank her, effects: [lose: mild], goto: salon}]}
  creditor: {text: The moneylender wants the pearls as well., actions: [{label: Promise, effects: [gain: fate], goto: salon}, {label: Lock him in the lavatory, effects: [forget: owed, gain: alarm], goto: corridor}]}
  corridor: {text: The strongroom lies beyond the Baron's cabin., actions: [{label: Search the cabin, once: true, goto: cabin}, {label: Go on, branch: [{when: {at_least: {alarm: 3}}, goto: marines}, vault]}]}
  cabin: {text: His diary is mostly about himself., actions: [{label: Skim it, test: create, then: corridor}, {label: Take his parachute, effects: [gain: chute], goto: corridor}]}
  marines: {text: The watch has been doubled., combat: {like: conflict, enemies: [{name: Marines, health: 5, stats: {skill: 2}}], victory: {effects: [do: breather], goto: vault}}, actions: [{label: Concede, effects: [do: concede], goto: brig}]}
  vault:
    text: Five tumblers stand between you and home.
    actions:
      - {label: Crack it, when: {lacks: rolled}, test: {like: o, parts: {s: burglary, vs: 4}}, then: here}
      - {label: Turn the wheel, when: {has: rolled, at_least: {shifts: 0}}, effects: [do: done], goto: inside}
      - {label: Blow the hinges, when: {has: rolled, below: {shifts: 0}}, effects: [do: done, gain: {alarm: 2}], goto: blast}
  blast: {text: That was too much powder., actions: [{label: Get up, effects: [set: {hit: 4}, do: absorb], branch: [{when: {lacks: standing}, effects: [do: breather], goto: brig}, inside]}]}
  inside: {text: Compel. Beside the deed lie pearls on a tripwire., enter: [gain: deed], actions: [{label: Take them, effects: [gain: [pearls, fate], gain: {alarm: 2}], goto: stair}, {label: Resist, cost: fate, goto: stair}]}
  stair: {text: Boots ring somewhere below., actions: [{label: Climb, branch: [{when: {at_least: {alarm: 2}}, goto: captain}, deck]}]}
  captain: {text: Captain Verrow salutes with her sabre., actions: [{label: Draw, goto: duel}, {label: Show her what the deed is, goto: parley}]}
  parley:
    text: She was born two streets from you.
    actions:
      - {label: Work on her, when: {lacks: rolled}, test: {like: o, parts: {s: [deceive, ally], vs: 5}}, then: here}
      - {label: Hear her answer, when: {has: rolled}, branch: [{when: {above: {shifts: 0}}, effects: [do: done], goto: mutiny}, {effects: [do: done], goto: duel}]}
  duel: {text: She fights like a closing door., combat: {like: conflict, enemies: [{name: Verrow, health: 7, stats: {skill: 3}}], victory: {effects: [do: breather], goto: deck}}, actions: [{label: Concede the deed, effects: [do: concede, lose: deed], goto: deck}]}
  mutiny: {text: She turns her blade toward the salon., actions: [{label: Take the ship, when: {lacks: moderate}, goto: pirate}, {label: Ask only for a skiff, effects: [gain: edge], goto: hangar}]}
  brig:
    text: The brig has a fine view straight down.
    actions:
      - {label: Whistle for the child, when: {has: ally, lacks: rolled}, effects: [forget: ally], goto: loose}
      - {label: Pick the lock, when: {lacks: rolled}, test: {like: o, parts: {s: burglary, vs: 3}}, then: here}
      - {label: Try the door, when: {has: rolled}, branch: [{when: {at_least: {shifts: 0}}, effects: [do: done], goto: loose}, jailed]}
  loose: {text: Nobody expects you to try twice., actions: [{label: Try twice, once: true, effects: [set: {alarm: 1}], goto: vault}, {label: Get out, goto: deck}]}
  deck: {text: The city is a spill of embers below., actions: [{label: Jump, cost: chute, goto: fall}, {label: Run for the skiffs, goto: hangar}]}
  fall: {text: The silk opens late., actions: [{label: Steer for the canal, test: {roll: [4dF, athletics], difficulty: 2}, success: rooftops, failure: {effects: [lose: pearls], goto: rooftops}}]}
  hangar: {text: Two skiffs hang in the davits., enter: [set: {ours: 0, theirs: 0}], actions: [{label: Foul the other one, once: true, test: {like: create, parts: {s: burglary}}, then: here}, {label: Launch, goto: chase}]}
  chase:
    text: A contest. You have {ours} victories and the cutter has {theirs}.
    actions:
      - {label: Fly, when: {lacks: rolled}, test: {like: o, parts: {s: drive, vs: [4dF, 1]}, succeeds: at_least}, then: here}
      - {label: Look back, when: {has: rolled}, effects: [do: exchange], branch: [{when: {at_least: {ours: 3}}, goto: rooftops}, {when: {at_least: {theirs: 3}}, goto: grappled}, {when: {equals: {shifts: 0}}, goto: squall}, here]}
  squall: {text: A twist. Thunder walks in from the sea., actions: [{label: Dive into it, effects: [gain: [ours, theirs]], goto: chase}, {label: Go round, goto: chase}]}
  grappled: {text: A hook bites your stern., actions: [{label: Throw them the pearls, cost: pearls, goto: rooftops}, {label: Fight, goto: boarders}]}
  boarders: {text: The skiff is too small for this., combat: {like: conflict, enemies: [{name: Lieutenant, health: 4, stats: {skill: 2}}], victory: rooftops, defeat: jailed}, actions: [{label: Concede, effects: [lose: deed], goto: rooftops}]}
  rooftops: {text: You come down among your own chimneys., actions: [{label: Go home, branch: [{when: {lacks: deed}, goto: empty}, {when: {has: owed}, goto: reckoning}, free]}]}
  reckoning: {text: The moneylender is sitting on your step., actions: [{label: Pay in pearls, cost: pearls, goto: free}, {label: Declare that the neighbours turn out, cost: fate, goto: free}, {label: Hand over the deed, goto: landlord}]}
endings:
  free: {title: Lowmarket owns itself}
  pirate: {title: Mistress of the Halcyon}
  landlord: {title: A different landlord}
  empty: {title: Empty pockets, failure: true}
  jailed: {title: Ten years, failure: true}
