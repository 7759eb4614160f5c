# In the manner of Fabled Lands; model-written.
format: 1
id: fl-isles
title: The Tallow Isles
start: ashore
values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, min: 1, max: 12, start: 1, visible: true}
  combat: {name: Combat, min: 1, max: 12, start: 1, visible: true}
  magic: {name: Magic, min: 1, max: 12, start: 1, visible: true}
  sanctity: {name: Sanctity, min: 1, max: 12, start: 1, visible: true}
  scouting: {name: Scouting, min: 1, max: 12, start: 1, visible: true}
  thievery: {name: Thievery, min: 1, max: 12, start: 1, visible: true}
  defence: {name: Defence, formula: [combat, rank, {times: [mail, 3]}], visible: true}
  ship: {name: Ship, min: 0, max: 3, visible: true, shown_as: {look_up: ship, table: {0: none, 1: barque, 2: brigantine, 3: galleon}}}
  crew: {name: Crew, min: 0, max: 3, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}}
resources:
  stamina: {name: Stamina, max: 9}
kinds:
  cargo: {name: Cargo}
items:
  shards: {name: Shards, currency: true}
  timber: {name: Timber, kind: cargo}
  furs: {name: Furs, kind: cargo}
  spices: {name: Spices, kind: cargo}
  sword: {name: Sword (Combat +1), max: 1}
  mail: {name: Chain mail (Defence +3), max: 1}
  compass: {name: Compass (Scouting +1), max: 1}
  blessing: {name: Safety from Storms, max: 1}
  deal: {name: Resurrection deal, max: 1}
  bell: {name: Drowned bell, max: 1}
events: [Anchor, Ashen, Amber, Azure, Aloft, Auric]
classes:
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
  lose_cargo: [set: {timber: 0, furs: 0, spices: 0}]
tests:
  cha: {name: Charisma, roll: [2d6, charisma], difficulty: 10, succeeds: above}
  mag: {name: Magic, roll: [2d6, magic], difficulty: 10, succeeds: above}
  san: {name: Sanctity, roll: [2d6, sanctity], difficulty: 10, succeeds: above}
  sco: {name: Scouting, roll: [2d6, scouting, compass], difficulty: 10, succeeds: above}
  thi: {name: Thievery, roll: [2d6, thievery], difficulty: 10, succeeds: above}
  sea: {name: At sea, roll: 2d6, outcomes: {storm: {when: {at_most: {total: 4}}}, sail: {when: {at_most: {total: 6}}}, calm: {when: {at_most: {total: 10}}}, odd: {name: Something else}}}
combats:
  fl:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    defeat: fallen
    actions: [{label: Strike, test: {roll: [2d6, combat, sword], difficulty: foe.defence, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}]
    enemy_turn: {test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
interrupts:
  raised: {when: {lacks: stamina, has: deal}, effects: [lose: deal, set: {stamina: stamina.max, shards: 0, ship: 0, crew: 0, sword: 0, mail: 0, compass: 0}, do: lose_cargo], goto: reborn}
shops:
  arms: {currency: shards, sells: {sword: 250, mail: 200, compass: 500}, buys: {sword: 200, mail: 180, compass: 450}}
  wick: {currency: shards, sells: {timber: {price: 180, when: &hold {below: {cargo: ship}}}, furs: {price: 220, when: *hold}}, buys: {timber: 160, furs: 200, spices: 820}}
  skerry: {currency: shards, sells: {furs: {price: 130, when: *hold}}, buys: {furs: 110, timber: 270, spices: 900}}
  zamar: {currency: shards, sells: {spices: {price: 600, when: *hold}}, buys: {spices: 540, furs: 310, timber: 300}}
scenes:
  ashore: {text: You wash up below Wickhaven with a purse and no past., enter_once: [gain: {shards: 16}], actions: [{label: Walk to town, goto: wickhaven}]}
  wickhaven: {text: Wickhaven smells of tallow and tar., actions: [{label: Market, goto: market}, {label: Harbour, goto: harbour}, {label: Temple, goto: temple}, {label: Guildhall, goto: guild}, {label: Tavern, goto: tavern}, {label: The cliff road, goto: cliffs}]}
  market: {text: Armourers cry their wares., shop: arms, actions: [{label: Leave, goto: wickhaven}]}
  harbour: {text: Masts crowd the basin., actions: [{label: Shipwright, goto: yard}, {label: Warehouses, goto: wick_trade}, {label: Put to sea, when: {has: ship}, goto: sound}, {label: Work as a docker, goto: docker}, {label: Town, goto: wickhaven}]}
  docker: {text: A month of barrels lies ahead., actions: [{label: Heave, effects: [gain: {shards: 20}, lose: {stamina: 1}], goto: harbour}, {label: Think better of it, goto: harbour}]}
  yard:
    text: A barque carries one cargo and a galleon three.
    actions:
      - {label: Buy a barque, when: {lacks: ship}, cost: {shards: 250}, effects: [set: {ship: 1}], goto: here}
      - {label: Trade up to a brigantine, when: {equals: {ship: 1}}, cost: {shards: 325}, effects: [gain: ship], goto: here}
      - {label: Trade up to a galleon, when: {equals: {ship: 2}}, cost: {shards: 675}, effects: [gain: ship], goto: here}
      - {label: Hire better hands, when: {has: ship, below: {crew: 3}}, cost: {shards: {times: [50, [crew, 1]]}}, effects: [gain: crew], goto: here}
      - {label: Leave, goto: harbour}
  wick_trade: {text: Timber is cheap here., shop: wick, actions: [{label: Leave, goto: harbour}]}
  temple: {text: The Tide Twins sell calm seas and second lives., actions: [{label: Buy a blessing, when: {lacks: blessing}, cost: {shards: 20}, effects: [gain: blessing], goto: here}, {label: Arrange resurrection, when: {lacks: deal}, cost: {shards: 200}, effects: [gain: deal], goto: here}, {label: Return the bell, cost: bell, goto: rung}, {label: Leave, goto: wickhaven}]}
  rung: {text: The bell rings for the first time in a century., enter: [do: rank_up, gain: sanctity, remember: Azure], actions: [{label: Go out, goto: wickhaven}]}
  reborn: {text: You wake naked in the temple font., actions: [{label: Begin again, goto: wickhaven}]}
  guild: {text: The guildmistress wants wreckers and pirates dealt with., actions: [{label: Report the wreckers dead, once: true, when: {has: Anchor}, goto: reward}, {label: Report Red Issa dead, once: true, when: {has: Ashen}, effects: [gain: {shards: 800}, do: rank_up], goto: here}, {label: Speak of retiring, goto: retire}, {label: Leave, goto: wickhaven}]}
  reward: {text: She gives you the price of a barque and something to fill it., enter: [gain: {shards: 450}, do: rank_up], actions: [{label: Thank her, goto: wickhaven}]}
  retire: {text: There are several ways to stop., actions: [{label: Buy a manor, cost: {shards: 2500}, goto: manor}, {label: Become Admiral, when: {has: Ashen, at_least: {rank: 5}}, goto: admiral}, {label: Keep the bell tower, when: {has: [Azure, Aloft]}, goto: keeper}, {label: Enter the almshouse, goto: alms}, {label: Not yet, goto: guild}]}
  tavern: {text: The Guttering Wick has beds and dice., actions: [{label: Rest a week, cost: {shards: 6}, effects: [gain: {stamina: 6}], goto: here}, {label: Listen for rumours, when: {lacks: Amber}, cost: {shards: 3}, test: cha, success: rumour, failure: here}, {label: Leave, goto: wickhaven}]}
  rumour: {text: A drunk pilot draws the way to Red Issa's cove., enter: [remember: Amber], actions: [{label: Leave him, goto: tavern}]}
  cliffs: {text: A false light has been burned on this headland., actions: [{label: Track the wreckers, when: {lacks: Anchor}, test: sco, success: cave, failure: {effects: [lose: stamina], goto: here}}, {label: Town, goto: wickhaven}]}
  cave: {text: Their chief sleeps among stolen casks., actions: [{label: Creep up, test: thi, success: loot, failure: wrecker}, {label: Preach damnation, test: san, success: loot, failure: wrecker}, {label: Challenge him, goto: wrecker}]}
  wrecker: {text: He swings a lantern pole., combat: {like: fl, enemies: [{name: Wrecker, health: 7, stats: {combat: 2, defence: 7}}], victory: loot}, actions: [{label: Flee, effects: [lose: {stamina: 1d3}], goto: cliffs}]}
  loot: {text: The false light will not burn again., enter: [remember: Anchor, gain: {shards: 60}], actions: [{label: Climb out, goto: cliffs}]}
  sound: {text: You are in Wickhaven Sound., actions: [{label: Dock, goto: harbour}, {label: North, test: sea, outcomes: {storm: {call: storm, then: north}, odd: {call: flotsam, then: north}, otherwise: north}}, {label: South, test: sea, outcomes: {storm: {call: storm, then: deep}, sail: {call: pirates, then: deep}, otherwise: deep}}]}
  north: {text: Ice drifts on the Grey Reach., actions: [{label: Dock at Skerry, goto: skerry}, {label: Make for the sunken church, when: {lacks: [bell, Azure]}, goto: church}, {label: South to the Sound, test: sea, outcomes: {storm: {call: storm, then: sound}, otherwise: sound}}, {label: Out to the deep, test: sea, outcomes: {storm: {call: storm, then: deep}, odd: {call: serpent, then: deep}, otherwise: deep}}]}
  deep: {text: No land shows from the Middle Deep., actions: [{label: To the Sound, test: sea, outcomes: {storm: {call: storm, then: sound}, sail: {call: pirates, then: sound}, otherwise: sound}}, {label: To the Grey Reach, test: sea, outcomes: {storm: {call: storm, then: north}, otherwise: north}}, {label: South, test: sea, outcomes: {sail: {call: pirates, then: south}, odd: {call: mermaids, then: south}, otherwise: south}}, {label: West off the chart, goto: brink}]}
  south: {text: The Saffron Gulf is warm as blood., actions: [{label: Dock at Zamar, goto: zamar}, {label: Land on the smoking isle, goto: isle}, {label: Find the pirate cove, when: {has: Amber, lacks: Ashen}, goto: reef}, {label: North, test: sea, outcomes: {storm: {call: storm, then: deep}, sail: {call: pirates, then: deep}, otherwise: deep}}]}
  storm:
    text: The sky turns the colour of slate.
    actions:
      - {label: Call on the blessing, cost: blessing, return: true}
      - label: Ride it out
        test: {name: Storm, roll: [{dice: ship, sides: 6}, {look_up: crew, table: {0: 0, 2: 1, 3: 2}}], outcomes: {sinks: {when: {at_most: {total: 3}}}, mast: {when: {at_most: {total: 5}}}, safe: {name: Weathered}}}
        outcomes: {sinks: wreck, mast: dismasted, safe: {return: true}}
  dismasted: {text: The mast takes men and cargo over the side., enter: [lose: crew, do: lose_cargo], actions: [{label: Rig a spar, return: true}]}
  wreck: {text: The ship breaks up under you., enter: [set: {ship: 0, crew: 0}, do: lose_cargo], actions: [{label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 3], succeeds: at_most}, success: beach, failure: fallen}]}
  beach: {text: Fishermen land you near Wickhaven., actions: [{label: Walk, goto: wickhaven}]}
  fallen: {text: Everything goes dark., enter: [set: {stamina: 0}]}
  pirates: {text: A red sail bears down., actions: [{label: Run, test: {name: Flight, roll: [2d6, crew, rank], difficulty: 9}, success: {return: true}, failure: boarded}, {label: Fight, goto: boarded}, {label: Strike your colours, goto: robbed}]}
  boarded:
    text: Grapnels bite the rail.
    actions:
      - label: Lead the crew
        test: {name: Sea fight, roll: [{dice: {if: {has: warrior}, then: 3, else: 2}, sides: 6}, rank, crew], outcomes: {calamity: {when: {at_most: {total: 4}}}, beaten: {when: {at_most: {total: 9}}}, off: {when: {at_most: {total: 13}}}, won: {name: Victory}}}
        outcomes: {calamity: fallen, beaten: {effects: [lose: {stamina: 1d6}], goto: robbed}, off: {return: true}, won: prize}
  robbed: {text: They empty the hold and take half your purse., enter: [do: lose_cargo, set: {shards: {divide: shards, by: 2}}], actions: [{label: Sail on, return: true}]}
  prize: {text: Their strongbox is yours., enter: [gain: {shards: 300}], actions: [{label: Learn from the fight, test: {roll: 2d6, difficulty: [rank, 5], succeeds: above}, success: {effects: [do: rank_up], return: true}, failure: {return: true}}]}
  flotsam: {text: Spars float past from some other ship., actions: [{label: Haul them in, when: *hold, effects: [gain: timber], return: true}, {label: Sail on, return: true}]}
  serpent: {text: A head rises level with the yard., combat: {like: fl, enemies: [{name: Sea serpent, health: 14, stats: {combat: 6, defence: 9}}], victory: {effects: [gain: {shards: 150}], return: true}}, actions: [{label: Let it have the watch, effects: [lose: crew], return: true}]}
  mermaids: {text: There is singing under the keel., actions: [{label: Pray aloud, test: san, success: {return: true}, failure: {effects: [lose: crew], return: true}}, {label: Sing back, test: cha, success: {effects: [gain: blessing], return: true}, failure: {effects: [lose: crew], return: true}}]}
  brink: {text: The sea begins to slope., actions: [{label: Hold your course, test: {like: sco, difficulty: 15}, success: beyond, failure: over}, {label: Put about, goto: deep}]}
  skerry: {text: Skerry is turf roofs and drying pelts., actions: [{label: Trade, goto: sk_trade}, {label: Visit the wind-wife, goto: witch}, {label: Rest, cost: {shards: 5}, effects: [set: {stamina: stamina.max}], goto: here}, {label: Sail, goto: north}]}
  sk_trade: {text: They have furs and no trees., shop: skerry, actions: [{label: Leave, goto: skerry}]}
  witch: {text: She ties winds into a cord., actions: [{label: Buy a knot, when: {lacks: blessing}, cost: {shards: 35}, effects: [gain: blessing], goto: here}, {label: Study with her, once: true, cost: {shards: 100}, test: {roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: here}, failure: here}, {label: Leave, goto: skerry}]}
  church: {text: A steeple stands out of the water., actions: [{label: Dive, test: sco, success: nave, failure: {effects: [lose: {stamina: 1d6}], goto: here}}, {label: Charm a breath, test: mag, success: nave, failure: north}, {label: Leave, goto: north}]}
  nave: {text: A drowned sexton holds the bell rope., actions: [{label: Absolve him, test: san, success: {effects: [gain: bell], goto: north}, failure: sexton}, {label: Fight, goto: sexton}]}
  sexton: {text: He is slow but does not need air., combat: {like: fl, enemies: [{name: Sexton, health: 10, stats: {combat: 4, defence: 8}}], victory: {effects: [gain: bell], goto: north}}}
  zamar: {text: Zamar's domes are yellow with spice dust., actions: [{label: Trade, goto: za_trade}, {label: The palace, when: {lacks: Auric}, goto: palace}, {label: The baths, cost: {shards: 10}, effects: [set: {stamina: stamina.max}], goto: here}, {label: Sail, goto: south}]}
  za_trade: {text: Furs are the fashion despite the heat., shop: zamar, actions: [{label: Leave, goto: zamar}]}
  palace: {text: The Despot is bored and his treasury is ill guarded., enter: [remember: Auric], actions: [{label: Tell your voyages, test: cha, success: {effects: [do: rank_up], goto: zamar}, failure: zamar}, {label: Rob him, test: {like: thi, difficulty: 12}, success: {effects: [gain: {shards: 700}], goto: zamar}, failure: gaol}]}
  gaol: {text: The galley-master feels your arms., actions: [{label: Bribe him, cost: {shards: 200}, goto: zamar}, {label: Pick the shackle, test: thi, success: zamar, failure: oar}]}
  isle: {text: A stair winds up the volcano., actions: [{label: Climb, when: {lacks: Aloft}, test: sco, success: hermit, failure: {effects: [lose: {stamina: 3}], goto: here}}, {label: Sail, goto: south}]}
  hermit: {text: The hermit teaches you the names of the tides., enter: [remember: Aloft, do: rank_up], actions: [{label: Descend, goto: isle}]}
  reef: {text: Coral guards the cove., actions: [{label: Con her through, test: sco, success: cove, failure: {call: storm, then: south}}, {label: Stand off, goto: south}]}
  cove: {text: Red Issa offers a share or a duel., actions: [{label: Join her, when: {at_least: {rank: 4}}, goto: corsair}, {label: Duel, goto: issa}, {label: Withdraw, goto: south}]}
  issa: {text: Her crew make a ring on the sand., combat: {like: fl, enemies: [{name: Red Issa, health: 18, stats: {combat: 7, defence: 10}}], victory: {effects: [remember: Ashen, gain: {shards: 600}], goto: south}}}
endings:
  manor: {title: A house above the harbour}
  admiral: {title: Admiral of the Isles}
  keeper: {title: Keeper of the bell}
  corsair: {title: Under the red sail}
  beyond: {title: Another book's shore}
  alms: {title: The almshouse, failure: true}
  oar: {title: Chained to an oar, failure: true}
  over: {title: Over the edge, failure: true}
  dead: {title: Dead, when: {lacks: stamina}, failure: true}
