# In the manner of Lone Wolf; model-written.
format: 1
id: lw-desert
title: The Glass Waste
start: cloister
values:
  cs: {name: COMBAT SKILL, start: [pick, 10], visible: true}
resources:
  endurance: {name: ENDURANCE, max: [pick, 20]}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting, description: No Meal is needed except in the deep waste.}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, description: Regain 1 ENDURANCE in each section without combat.}
      weaponskill: {name: Weaponskill, description: Add 2 with a sword.}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast, description: Add 2 unless the enemy is immune.}
      kinship: {name: Animal Kinship}
      matter: {name: Mind Over Matter}
kinds:
  weapon: {name: Weapons, limit: 2}
  backpack: {name: Backpack, limit: 8}
items:
  crowns: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  axe: {name: Axe, kind: weapon, max: 1}
  sword: {name: Sword, kind: weapon, max: 1}
  spear: {name: Spear, kind: weapon, max: 1}
  mace: {name: Mace, kind: weapon, max: 1}
  meal: {name: Meal, plural: Meals, kind: backpack}
  waterskin: {name: Waterskin, kind: backpack}
  rope: {name: Rope, kind: backpack, max: 1}
  torch: {name: Torch, kind: backpack, max: 1}
  blanket: {name: Blanket, kind: backpack, max: 1}
  balm: {name: Redleaf potion, kind: backpack, use: {cost: balm, when: {below: {endurance: endurance.max}}, effects: [gain: {endurance: 4}]}}
  shield: {name: Shield, description: Special Item; adds 2 to COMBAT SKILL., max: 1}
  helmet: {name: Helmet, description: Special Item; adds 2 to ENDURANCE.}
  token: {name: Nomad token}
  prism: {name: Dawn Prism}
statuses:
  mending: {each: [{if: {has: healing, not: {at: [raider, lion, cutthroat, scorpion, champion, wraith, sentinel, acolytes, vizier]}}, then: [gain: endurance]}]}
formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  fighting: [cs, {times: [shield, 2]}, {if: {lacks: weapon}, then: -4}, {if: {has: [weaponskill, sword]}, then: 2}, {if: {has: mindblast, lacks: foe.immune}, then: 2}, {if: {has: foe.psychic, lacks: mindshield}, then: -2}]
  ratio: [fighting, {minus: foe.cs}]
  # The Combat Results Table: a column by ratio, a row by the number picked (10 is the 0). 99 kills outright.
  enemy_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5, 10: 6}}
      -10: {look_up: total, table: {1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7}}
      -8: {highest: [0, [total, -2]]}
      -6: [total, -1]
      -4: total
      -2: [total, 1]
      0: [total, 2]
      1: {look_up: total, table: {1: [total, 3], 10: 14}}
      3: {look_up: total, table: {1: [total, 4], 9: 14, 10: 16}}
      5: {look_up: total, table: {1: [total, 5], 8: 14, 9: 16, 10: 18}}
      7: {look_up: total, table: {1: [total, 6], 7: 14, 8: 16, 9: 18, 10: 99}}
      9: {look_up: total, table: {1: [total, 7], 6: 14, 7: 16, 8: 18, 9: 99}}
      11: {look_up: total, table: {1: [total, 8], 5: 14, 6: 16, 7: 18, 8: 99}}
  own_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3, 10: 0}}
      -10: {look_up: total, table: {1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3, 10: 0}}
      -8: {look_up: total, table: {1: 8, 2: 7, 3: 6, 5: 5, 7: 4, 8: 3, 9: 2, 10: 0}}
      -6: {look_up: total, table: {1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -4: {look_up: total, table: {1: 6, 2: 5, 4: 4, 6: 3, 7: 2, 8: 1, 9: 0}}
      -2: {look_up: total, table: {1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {1: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}
      1: {look_up: total, table: {1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      3: {look_up: total, table: {1: 4, 2: 3, 4: 2, 7: 1, 8: 0}}
      5: {look_up: total, table: {1: 4, 2: 3, 4: 2, 6: 1, 7: 0}}
      7: {look_up: total, table: {1: 4, 2: 3, 3: 2, 6: 1, 7: 0}}
      9: {look_up: total, table: {1: 3, 3: 2, 6: 1, 7: 0}}
      11: {look_up: total, table: {1: 3, 2: 2, 5: 1, 7: 0}}
effects:
  eat: [{if: {lacks: hunting}, then: [do: eat_waste]}]
  eat_waste: [{if: {has: meal}, then: [lose: meal], else: [say: You have no Meal., lose: {endurance: 3}]}]
  drink: [{if: {has: waterskin}, then: [lose: waterskin], else: [say: You have no water., lose: {endurance: 4}]}]
tests:
  random: {name: Random Number Table, roll: pick, difficulty: 5}
enemies:
  base: {stats: {immune: 0, psychic: 0}}
combats:
  kai:
    health: endurance
    show_stats: {cs: COMBAT SKILL}
    actions:
      - {label: Fight, test: {name: Combat Results Table, roll: 1d10}, then: {effects: [lose: {endurance: own_loss}, lose: {foe.health: enemy_loss}]}}
    defeat: dead
shops:
  souk: {name: The souk, currency: crowns, sells: {meal: 2, waterskin: 2, rope: 3, torch: 1, blanket: 2, balm: {price: 5, stock: 2}, sword: 4, spear: 4}, buys: {axe: 2, mace: 3, spear: 3}}
scenes:
  cloister: {text: The last warden of Hawk Cloister must stop the Ash Vizier from waking the buried sun., enter_once: [gain: {axe: 1, meal: 1, crowns: [pick, 5]}, gain: mending], actions: [{label: Visit the armoury, goto: armoury}]}
  armoury: {text: You may take one thing., actions: [{label: The sword, effects: [gain: sword], goto: road}, {label: The shield, effects: [gain: shield], goto: road}, {label: The helmet, effects: [gain: helmet, gain: {endurance.max: 2}, gain: {endurance: 2}], goto: road}, {label: Two potions, effects: [gain: {balm: 2}], goto: road}]}
  road: {text: Smoke rises from a wagon on the south road., actions: [{label: Investigate, goto: wagon}, {label: Read the tracks, when: {has: tracking}, goto: gully}, {label: Take to the hills, goto: hills}]}
  wagon: {text: A raider is looting the load., actions: [{label: Stalk him, when: {has: camouflage}, goto: merchant}, {label: Charge, goto: raider}]}
  raider: {text: He turns with a mace., combat: {like: kai, enemies: [{like: base, name: Dune raider, health: 20, stats: {cs: 13}}], victory: merchant}, actions: [{label: Evade, when: {above: {round: 2}}, effects: [lose: {endurance: 2}], goto: hills}]}
  merchant: {text: The wounded merchant begs for help., actions: [{label: Take the mace, once: true, effects: [gain: mace], goto: here}, {label: Heal him, when: {has: healing}, effects: [gain: token], goto: town_gate}, {label: Give him a potion, cost: balm, effects: [gain: token], goto: town_gate}, {label: Take his purse, effects: [gain: {crowns: 8}], goto: town_gate}]}
  gully: {text: The tracks lead to the raiders' cache., enter: [gain: {meal: 2, spear: 1, crowns: 4}], actions: [{label: Go on, goto: town_gate}]}
  hills: {text: You stop to eat and find a lion watching., enter: [do: eat], actions: [{label: Calm it, when: {has: kinship}, goto: town_gate}, {label: Back away, test: random, success: town_gate, failure: lion}]}
  lion: {text: It springs., combat: {like: kai, enemies: [{like: base, name: Rock lion, health: 22, stats: {cs: 15}}], victory: town_gate}}
  town_gate: {text: The guards of Qessim are looking for a warden., actions: [{label: Mingle with pilgrims, when: {has: camouflage}, goto: souk}, {label: Bribe them, cost: {crowns: 4}, goto: souk}, {label: Walk in, test: random, success: souk, failure: cell}]}
  cell: {text: They take your weapons and lock you up., enter: [set: {axe: 0, sword: 0, spear: 0, mace: 0}], actions: [{label: Move the bolt with your mind, when: {has: matter}, effects: [gain: sword], goto: souk}, {label: Rush the gaoler, test: {like: random, difficulty: 2}, success: {effects: [lose: {endurance: 3}], goto: souk}, failure: mines}]}
  souk: {text: This is the last market before the waste., shop: souk, actions: [{label: Find lodgings, goto: serai}]}
  serai: {text: A smiling guide offers you a bowl of stew., actions: [{label: Trust your unease, when: {has: sixth_sense}, goto: cutthroat}, {label: Eat it, goto: poisoned}, {label: Eat alone, effects: [do: eat], goto: departure}]}
  poisoned: {text: The room begins to swim., enter: [lose: {endurance: 5}], actions: [{label: Draw, goto: cutthroat}]}
  cutthroat: {text: The guide has the Vizier's brand on his wrist., combat: {like: kai, enemies: [{like: base, name: Cutthroat, health: 18, stats: {cs: 14}}], victory: {effects: [gain: {crowns: 9}], goto: departure}}}
  departure: {text: A caravan is leaving at dawn., actions: [{label: Buy a place, cost: {crowns: 8}, goto: caravan}, {label: Tend the camels, when: {has: kinship}, goto: caravan}, {label: Go on foot, goto: dunes}]}
  caravan: {text: The drovers feed you until the sky turns brown., enter: [gain: {endurance: 2}], actions: [{label: Face the storm, goto: storm}]}
  dunes: {text: You walk through a day of fire., enter: [do: eat_waste, do: drink], actions: [{label: Follow the ridge, goto: storm}, {label: Cross the hollow, goto: quicksand}]}
  quicksand: {text: The sand gives way., actions: [{label: Throw the rope, cost: rope, goto: bones}, {label: Lie flat, test: {like: random, difficulty: 2}, success: bones, failure: swallowed}]}
  bones: {text: An earlier traveller has no more use for his gear., actions: [{label: Take his shield, once: true, effects: [gain: shield], goto: here}, {label: Take his pack, once: true, effects: [gain: [torch, waterskin, meal]], goto: here}, {label: Go on, goto: storm}]}
  storm: {text: The wind is full of powdered glass., actions: [{label: Shelter under the blanket, when: {has: blanket}, goto: lost}, {label: Crawl into a cave, goto: cave}, {label: Endure it, effects: [lose: {endurance: 4}], goto: lost}]}
  cave: {text: Something clicks in the dark., actions: [{label: Light the torch, cost: torch, goto: spring}, {label: Stand ready, goto: scorpion}]}
  scorpion: {text: It has no mind to blast., combat: {like: kai, enemies: [{like: base, name: Glass scorpion, health: 24, stats: {cs: 16, immune: 1}}], victory: spring}}
  spring: {text: A spring drips at the back of the cave., enter: [gain: {waterskin: 1, endurance: 2}], actions: [{label: Go out, goto: lost}]}
  lost: {text: You are alone under a clear sky., enter: [do: eat_waste], actions: [{label: Follow camel tracks, when: {has: tracking}, goto: oasis}, {label: Head for the palms, test: random, success: oasis, failure: mirage}, {label: Head for the towers, goto: dead_city}]}
  mirage: {text: The palms dissolve., enter: [do: drink], actions: [{label: Follow the birds, goto: oasis}, {label: Head for the towers, goto: dead_city}]}
  oasis: {text: Veiled riders surround you at the pool., actions: [{label: Show the token, when: {has: token}, goto: tent}, {label: "Give up your {this.item}", id: tribute, for_each: weapon, cost: this.item, goto: tent}, {label: Accept a challenge, goto: champion}, {label: Withdraw, goto: dead_city}]}
  champion: {text: Their champion salutes you., combat: {like: kai, enemies: [{like: base, name: Nomad champion, health: 24, stats: {cs: 17}}], victory: tent}}
  tent: {text: The matriarch says that only the Dawn Prism in the observatory can turn the Vizier's fire., enter: [gain: {endurance: 6, meal: 2, waterskin: 1}], actions: [{label: Ride to the dead city, goto: dead_city}, {label: Stay for good, goto: nomad}]}
  dead_city: {text: The streets of Ulm-Azar are fused to glass., enter_once: [do: drink], actions: [{label: The observatory, once: true, goto: observatory}, {label: The library, once: true, goto: library}, {label: The ziggurat, goto: causeway}]}
  library: {text: A grey shape claws at your thoughts., actions: [{label: Fight, goto: wraith}, {label: Flee, branch: [{when: {has: mindshield}, goto: dead_city}, {effects: [lose: {endurance: 3}], goto: dead_city}]}]}
  wraith: {text: Without Mindshield you fight at a loss of 2., combat: {like: kai, enemies: [{like: base, name: Ink wraith, health: 16, stats: {cs: 16, psychic: 1}}], victory: scrolls}}
  scrolls: {text: You find a lost sword drill and a phial., enter: [gain: [cs, balm]], actions: [{label: Back, goto: dead_city}]}
  observatory: {text: The stair has fallen., actions: [{label: Use the rope, when: {has: rope}, goto: dome}, {label: Climb, test: random, success: dome, failure: {effects: [lose: {endurance: 4}], goto: here}}, {label: Give up, goto: dead_city}]}
  dome: {text: A brass sentinel holds the Prism., actions: [{label: Float it free, when: {has: matter}, goto: prism}, {label: Jam its gears with the spear, cost: spear, goto: prism}, {label: Attack, goto: sentinel}]}
  sentinel: {text: It grinds into motion., combat: {like: kai, enemies: [{like: base, name: Brass sentinel, health: 26, stats: {cs: 17, immune: 1}}], victory: prism}}
  prism: {text: The Prism is warm in your hand., enter: [gain: prism], actions: [{label: Descend, goto: dead_city}]}
  causeway: {text: You eat at dusk and study the archers on the causeway., enter: [do: eat_waste], actions: [{label: Cross unseen, when: {has: camouflage}, goto: doors}, {label: Run, test: {like: random, roll: [pick, {times: [hunting, 2]}]}, success: doors, failure: {effects: [lose: {endurance: 5}], goto: doors}}, {label: Use the aqueduct, goto: aqueduct}]}
  aqueduct: {text: The channel narrows to a crawl., actions: [{label: "Leave your {this.item} behind", id: shed, for_each: backpack, cost: this.item, goto: doors}, {label: Squeeze through, effects: [lose: {endurance: 2}], goto: doors}]}
  doors: {text: One door bears a sun and one a moon., actions: [{label: Sense the safe way, when: {has: sixth_sense}, goto: balcony}, {label: The sun, goto: furnace}, {label: The moon, goto: acolytes}]}
  furnace: {text: Mirrors swing round to face you., actions: [{label: Dive, test: {like: random, difficulty: 3}, success: balcony, failure: cinders}, {label: Raise the shield, cost: shield, goto: balcony}]}
  acolytes: {text: Three acolytes fight you as one enemy., combat: {like: kai, enemies: [{like: base, name: Acolytes, health: 25, stats: {cs: 15}}], victory: balcony}}
  balcony: {text: The Vizier looks up and hurls white fire., actions: [{label: Raise the Prism, when: {has: prism}, goto: vizier}, {label: Leap aside, test: {like: random, difficulty: 7}, success: {effects: [lose: {endurance: 6}], goto: vizier}, failure: cinders}]}
  vizier: {text: He attacks with both staff and mind., combat: {like: kai, enemies: [{like: base, name: The Ash Vizier, health: 30, stats: {cs: {if: {has: prism}, then: 19, else: 23}, immune: 1, psychic: 1}}], victory: shaft}}
  shaft: {text: The buried sun is already stirring in its shaft., actions: [{label: Cast in the Prism, cost: prism, goto: triumph}, {label: Pull down the roof, test: random, success: scarred, failure: entombed}]}
endings:
  dead: {title: Your life and your mission end here, when: {lacks: endurance}, failure: true}
  mines: {title: The natron mines, failure: true}
  swallowed: {title: Under the sand, failure: true}
  nomad: {title: Two suns rise, failure: true}
  cinders: {title: A shadow on the wall, failure: true}
  entombed: {title: Sealed in with the sun, failure: true}
  scarred: {title: Buried for another age}
  triumph: {title: Rain on the Glass Waste}
