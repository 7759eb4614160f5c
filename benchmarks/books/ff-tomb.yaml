# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-tomb
title: The Tomb of the Salt Queen
start: village
inventory: {slots: 6}
values:
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
classes:
  deft: {name: Potion of Skill, effects: [gain: skill_potion]}
  hardy: {name: Potion of Strength, effects: [gain: strength_potion]}
  fortunate: {name: Potion of Fortune, effects: [gain: fortune_potion]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions, max: 10, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}}
  skill_potion: {name: Potion of Skill, use: {cost: skill_potion, effects: [set: {skill: initial_skill}]}}
  strength_potion: {name: Potion of Strength, use: {cost: strength_potion, effects: [set: {stamina: stamina.max}]}}
  fortune_potion: {name: Potion of Fortune, use: {cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  crowbar: {name: Crowbar, max: 1}
  mirror: {name: Copper mirror, max: 1}
  water: {name: Flask of rainwater, max: 1}
  shield: {name: Turtle shield, description: Adds 1 to Attack Strength., max: 1}
  key: {name: Coral key, bulk: 0}
  idol: {name: Ivory idol}
  garnet: {name: Garnet marked 17, bulk: 0}
  beryl: {name: Beryl marked 42, bulk: 0}
  opal: {name: Opal marked 96, bulk: 0}
  topaz: {name: Topaz marked 60, bulk: 0}
events: [knows_name]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  dazzled: {name: Dazzled, visible: true, lasts: fight}
formulas:
  attack: [skill, shield, {if: {has: dazzled}, then: -2}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  clash:
    name: Attack Strength
    roll: [2d6, attack]
    difficulty: [2d6, foe.skill]
    outcomes:
      hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
      wounded: {name: You are wounded, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: hurt]}
      parried: {name: Parried}
paths:
  escape: {text: It cuts you as you turn to run., effects: [lose: {stamina: 2}], goto: crossing}
combats:
  melee:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - {label: Attack, effects: [lose: [struck, hurt]], test: clash}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    defeat: dead
shops:
  tinker: {name: Obb the tinker, currency: gold, sells: {rope: 3, lantern: 4, crowbar: 4, mirror: 5}}
  ghost: {name: The dead quartermaster, currency: gold, sells: {provisions: {price: 2, stock: 3}, water: {price: 6, stock: 1}, shield: {price: 10, stock: 1}}, buys: {idol: 9}}
scenes:
  village: {text: The wells of Harn have turned to brine and the elders offer you one potion for the road., enter_once: [gain: {provisions: 10, gold: 10}], actions: [{label: Visit the tinker, goto: tinker}, {label: Cross the flats, goto: flats}]}
  tinker: {text: Obb spreads his wares on a door., shop: tinker, actions: [{label: Cross the flats, goto: flats}]}
  flats: {text: A beggar sits in the white glare., actions: [{label: Give him a meal, cost: provisions, goto: beggar}, {label: Walk on, goto: portal}]}
  beggar: {text: He says that the Queen fears sweet water and that the yellow stone lies., enter: [gain: [water, luck]], actions: [{label: Go on, goto: portal}]}
  portal: {text: A slab seals the tomb below an open air shaft., actions: [{label: Lever the slab, when: {has: crowbar}, goto: hall}, {label: Rope down the shaft, when: {has: rope}, goto: hall}, {label: Jump down, test: luck, success: hall, failure: fall}]}
  fall: {text: You land on your sword arm., enter: [lose: {stamina: 3, skill: 1}], actions: [{label: Get up, goto: hall}]}
  hall: {text: Passages lead west and east past a snoring goblin., actions: [{label: Creep west, test: luck, success: kitchen, failure: goblin}, {label: Go east, goto: gallery}, {label: Wake him, goto: goblin}]}
  goblin: {text: The goblin snatches up a pick., combat: {like: melee, enemies: [{name: Goblin miner, health: 5, stats: {skill: 5}}], victory: {effects: [gain: {gold: 4}], goto: kitchen}}}
  gallery: {text: The floor of this gallery is drilled with little holes., actions: [{label: Run across, test: skill, success: armoury, failure: {effects: [lose: {stamina: 1d6}], goto: armoury}}]}
  armoury: {text: One shield still hangs above a rusty chest., actions: [{label: Take the shield, once: true, effects: [gain: shield], goto: here}, {label: Open the chest, goto: chest}, {label: Take the stairs, goto: cistern}]}
  chest: {text: The chest has teeth., combat: {like: melee, enemies: [{name: Biting chest, health: 6, stats: {skill: 7}}], victory: {effects: [gain: topaz], goto: cistern}}}
  kitchen: {text: A funeral feast has lain here for nine centuries., actions: [{label: Taste the honey, once: true, test: luck, success: {effects: [gain: {stamina: 4}], goto: here}, failure: {effects: [lose: {stamina: 3}], goto: here}}, {label: Open the larder, goto: larder}, {label: Take the stairs, goto: cistern}]}
  larder: {text: A pickled cook climbs out of a barrel., combat: {like: melee, enemies: [{name: Brine zombie, health: 8, stats: {skill: 6}}], victory: pantry}}
  pantry: {text: There is a coral key in his apron., enter: [gain: key], actions: [{label: Take the stairs, goto: cistern}]}
  cistern: {text: Something red glints under the water., actions: [{label: Dive, goto: eel}, {label: Edge round, goto: crossing}]}
  eel: {text: A blind eel uncoils., combat: {like: melee, enemies: [{name: Cistern eel, health: 8, stats: {skill: 7}}], victory: garnet}, actions: [{label: Escape, goto: escape}]}
  garnet: {text: You surface with a garnet marked 17., enter: [gain: [garnet, luck]], actions: [{label: Go on, goto: crossing}]}
  crossing: {text: Four ways meet under a weeping vault., actions: [{label: The chapel, once: true, goto: chapel}, {label: The stores, goto: stores}, {label: The cells, once: true, goto: cells}, {label: The bridge, goto: bridge}]}
  chapel: {text: An ivory idol stands beside a font., actions: [{label: Drink, goto: font}, {label: Take the idol, effects: [gain: idol, lose: {luck: 2}], goto: gargoyle}, {label: Leave, goto: crossing}]}
  font: {text: The water steadies your hand., enter: [gain: {skill: 2, stamina: 2}], actions: [{label: Leave, goto: crossing}]}
  gargoyle: {text: The roof drops a gargoyle on you., combat: {like: melee, enemies: [{name: Gargoyle, health: 10, stats: {skill: 9}}], victory: crossing}, actions: [{label: Escape, goto: escape}]}
  stores: {text: A ghost still keeps the ledger., shop: ghost, actions: [{label: Leave, goto: crossing}]}
  cells: {text: Someone is humming behind a coral lock., actions: [{label: Unlock it, cost: key, goto: scribe}, {label: Lever it, cost: crowbar, goto: scribe}, {label: Charge it, effects: [lose: {stamina: 2}], test: skill, success: scribe, failure: crossing}, {label: Leave, goto: crossing}]}
  scribe: {text: A withered scribe gives you a beryl marked 42 and the name of the Queen., enter: [gain: beryl, remember: knows_name], actions: [{label: Leave, goto: crossing}]}
  bridge: {text: A troll wants five gold for the bridge., actions: [{label: Pay, cost: {gold: 5}, goto: maze_gate}, {label: Fight, goto: troll}, {label: Swing across, cost: rope, test: skill, success: maze_gate, failure: chasm}]}
  troll: {text: He cracks the crust on his knuckles., combat: {like: melee, enemies: [{name: Salt troll, health: 10, stats: {skill: 8}}], victory: {effects: [gain: {gold: 2d6}], goto: maze_gate}}}
  maze_gate: {text: The bridge has fallen and the crystal maze lies ahead., actions: [{label: North, goto: maze_fork}, {label: East, goto: maze_bend}]}
  maze_fork: {text: Your own face watches from three passages., actions: [{label: West, goto: maze_end}, {label: East, goto: maze_pillar}, {label: South, goto: maze_gate}]}
  maze_bend: {text: The passage bends past a heap of bones., actions: [{label: North, goto: maze_pillar}, {label: West, goto: maze_gate}, {label: Search the bones, once: true, goto: skeleton}]}
  maze_end: {text: The passage ends at a hollow-sounding wall., actions: [{label: Knock, test: {roll: 1d6, difficulty: 4}, success: maze_well, failure: wanderer}, {label: Back, goto: maze_fork}]}
  maze_pillar: {text: A pillar stands at a crossroads., actions: [{label: North, goto: maze_well}, {label: West, goto: maze_fork}, {label: South, goto: maze_bend}, {label: East, once: true, goto: lair}]}
  maze_well: {text: A draught rises from a spiral stair., actions: [{label: Descend, goto: stair}, {label: South, goto: maze_pillar}]}
  wanderer: {text: The noise brings a beetle., combat: {like: melee, enemies: [{name: Glass beetle, health: 4, stats: {skill: 6}}], victory: maze_fork}}
  skeleton: {text: The bones object., combat: {like: melee, enemies: [{name: Skeleton, health: 6, stats: {skill: 6}}], victory: {effects: [gain: mirror], goto: maze_bend}}}
  lair: {text: A basilisk begins to lift its head., actions: [{label: Raise the mirror, when: {has: mirror}, goto: nest}, {label: Fight with eyes half shut, test: luck, success: basilisk, failure: statue}, {label: Back away, goto: maze_pillar}]}
  basilisk: {text: You strike at a blur., enter: [gain: dazzled], combat: {like: melee, enemies: [{name: Basilisk, health: 8, stats: {skill: 7}}], victory: nest}}
  nest: {text: Among the eggs lies an opal marked 96., enter: [gain: {opal: 1, luck: 2}], actions: [{label: Return, goto: maze_pillar}]}
  stair: {text: The stair is utterly dark., actions: [{label: Light the lantern, when: {has: lantern}, goto: mural}, {label: Feel your way, test: luck, success: antechamber, failure: {effects: [lose: {stamina: 4}], goto: antechamber}}]}
  mural: {text: A painting shows stones of red and green and white being added together., enter: [gain: luck], actions: [{label: Go on, goto: antechamber}]}
  antechamber: {text: Two guards come at you one at a time., actions: [{label: Speak her name, when: {has: knows_name}, goto: throne}, {label: Fight, goto: guard_one}, {label: Climb out by a drain, goto: empty_handed}]}
  guard_one: {text: The first has a spear., combat: {like: melee, enemies: [{name: Spear guard, health: 6, stats: {skill: 7}}], victory: guard_two}}
  guard_two: {text: The second has an axe., combat: {like: melee, enemies: [{name: Axe guard, health: 7, stats: {skill: 8}}], victory: throne}}
  throne: {text: Queen Ysmerai offers you a place at her side., actions: [{label: Kneel, goto: consort}, {label: Throw the rainwater, cost: water, goto: queen_wet}, {label: Attack, goto: queen}]}
  queen:
    text: After each round she breathes salt on a roll of 1 or 2, which costs you 1 STAMINA and gives it to her.
    combat:
      like: melee
      enemies: [{name: The Salt Queen, health: 16, stats: {skill: 11}, turn: {test: {name: Salt breath, roll: 1d6, difficulty: 2, succeeds: at_most}, success: {effects: [lose: stamina, gain: foe.health]}}}]
      victory: sluice
  queen_wet:
    text: She is half melted, but her breath still burns on a 1.
    combat:
      like: melee
      enemies: [{name: The melting Queen, health: 12, stats: {skill: 9}, turn: {test: {name: Salt breath, roll: 1d6, difficulty: 1, succeeds: at_most}, success: {effects: [lose: stamina, gain: foe.health]}}}]
      victory: sluice
  sluice: {text: The sluice that will sweeten the wells has three sockets and a dial., actions: [{label: Set the red and green and white gems, when: {has: [garnet, beryl, opal]}, goto: dial}, {label: Try the topaz, when: {has: topaz}, goto: flood}, {label: Give up, goto: empty_handed}]}
  dial: {text: The dial waits for a number., actions: [{label: Turn the dial, ask: What is the sum of the three gems?, answers: [{is: [155], goto: sweet_water}, {text: A spark throws you down., effects: [lose: {stamina: 5}], goto: here}]}]}
endings:
  dead: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  chasm: {title: The long drop, failure: true}
  statue: {title: A pillar of salt, failure: true}
  consort: {title: Preserved for ever, failure: true}
  flood: {title: The false stone, failure: true}
  empty_handed: {title: Harn is abandoned, failure: true}
  sweet_water: {title: The wells run sweet}
