# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-citadel
title: The Citadel of Wasps
start: study
values:
  skill0: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: skill0, min: 1, max: skill0, visible: true}
  magic: {name: Magic, start: [1d6, 5], min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}}
  fortune: {name: Potion of Fortune, use: {cost: fortune, effects: [gain: luck.max, set: {luck: luck.max}]}}
  fire: {name: Fire spell}
  float: {name: Float spell}
  glamour: {name: Glamour spell}
  ward: {name: Ward spell}
  wither: {name: Wither spell}
  mend: {name: Mend spell, use: {cost: mend, effects: [gain: {stamina: {divide: stamina.max, by: 2}}]}}
  wax_key: {name: Wax key (17)}
  amber_key: {name: Amber key (42)}
  tin_key: {name: Tin key (8)}
  bone_key: {name: Bone key (30)}
  smoker: {name: Bee smoker}
  blade: {name: Rune sword}
  honey: {name: Black honey}
  rope: {name: Rope}
events: [password, knows_light, weakened]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  venom: {name: Venom, visible: true, lasts: {scenes: 3}, each: [lose: stamina]}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  ff:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Attack
        effects: [lose: [struck, hurt]]
        test:
          roll: [2d6, skill, {times: [blade, 2]}]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            wounded: {when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: hurt]}
            parried: {text: The blows cancel.}
      - {label: Use Luck to wound, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
      - {label: Cast Wither, cost: wither, when: {above: {foe.skill: 5}}, effects: [lose: {foe.skill: 2}]}
shops:
  tinker: {currency: gold, sells: {rope: {price: 3, stock: 1}, provisions: {price: 2, stock: 2}, fortune: {price: 6, stock: 1}}}
scenes:
  study:
    text: Your mistress opens her book and bids you choose your spells.
    enter_once: [gain: {gold: 8, provisions: 4}]
    actions:
      - {label: Learn Fire, cost: magic, effects: [gain: fire], goto: here}
      - {label: Learn Float, cost: magic, effects: [gain: float], goto: here}
      - {label: Learn Glamour, cost: magic, effects: [gain: glamour], goto: here}
      - {label: Learn Ward, cost: magic, effects: [gain: ward], goto: here}
      - {label: Learn Wither, cost: magic, effects: [gain: wither], goto: here}
      - {label: Learn Mend, cost: magic, effects: [gain: mend], goto: here}
      - {label: Set out, when: {lacks: magic}, goto: road}
  road: {text: The paper towers hum above the orchards., actions: [{label: Hail a tinker, goto: tinker}, {label: Cut through the orchard, goto: orchard}]}
  tinker: {text: He is selling up., shop: tinker, actions: [{label: Buy gossip, once: true, cost: {gold: 2}, text: The word is Windfall., effects: [remember: password], goto: here}, {label: Go on, goto: gate}]}
  orchard: {text: A hut leans among rotten pears., actions: [{label: Enter, goto: hut}, {label: Pass by, goto: gate}]}
  hut: {text: A bear has the beekeeper up in the rafters., actions: [{label: Fight, goto: bear}, {label: Cast Fire, cost: fire, goto: keeper}, {label: Leave, effects: [lose: luck], goto: gate}]}
  bear: {text: It rears., combat: {like: ff, enemies: [{name: Bear, health: 8, stats: {skill: 7}}], victory: keeper}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: gate}]}
  keeper: {text: She gives you her smoker., enter: [gain: [smoker, luck]], actions: [{label: Go on, goto: gate}]}
  gate: {text: A drone in armour wants the word., actions: [{label: Say Windfall, when: {has: password}, goto: yard}, {label: Cast Glamour, cost: glamour, goto: yard}, {label: Bluff, test: luck, success: yard, failure: sentry}, {label: Try the moat, goto: moat}]}
  sentry: {text: He lowers his pike., combat: {like: ff, enemies: [{name: Drone, health: 6, stats: {skill: 6}}], victory: {effects: [gain: {gold: 1d6}], goto: yard}}}
  moat: {text: The moat is full of syrup., actions: [{label: Cast Float, cost: float, goto: yard}, {label: Wade, test: skill, success: drain, failure: {effects: [lose: {stamina: 3, provisions: 2}], goto: drain}}]}
  drain: {text: A tin key glints in the drain., enter: [gain: tin_key], actions: [{label: Climb up, goto: yard}]}
  yard: {text: Servants dice beside a well., actions: [{label: Join them, goto: dice}, {label: Look in the well, goto: well}, {label: Enter the hall, goto: hall}]}
  dice: {text: The stake is two pieces., actions: [{label: Throw, cost: {gold: 2}, when: {below: {gold: 20}}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 4}], goto: here}, failure: here}, {label: Enter the hall, goto: hall}]}
  well: {text: Something shines far down., actions: [{label: Use the rope, when: {has: rope}, goto: bottom}, {label: Cast Float, cost: float, goto: bottom}, {label: Climb, test: skill, success: bottom, failure: {effects: [lose: {stamina: 1d6}], goto: bottom}}, {label: Leave, goto: hall}]}
  bottom: {text: A dead knight offers his sword., enter: [gain: blade], actions: [{label: Take the tunnel, goto: cellar}]}
  hall: {text: Three ways lead on., actions: [{label: Kitchen, goto: kitchen}, {label: Cellar, goto: cellar}, {label: Great stair, goto: landing}]}
  kitchen: {text: The cook wears a wax key., actions: [{label: Bribe her, cost: {gold: 5}, goto: pantry}, {label: Cast Glamour, cost: glamour, goto: pantry}, {label: Attack, goto: cook}]}
  cook: {text: She has four cleavers., combat: {like: ff, enemies: [{name: Cook, health: 8, stats: {skill: 7}}], victory: pantry}}
  pantry: {text: You pocket the key and eye the jars., enter: [gain: wax_key], actions: [{label: Take the black jar, effects: [gain: honey], goto: landing}, {label: Taste the green jar, effects: [gain: venom], goto: landing}, {label: Take bread, effects: [gain: {provisions: 2}], goto: landing}]}
  cellar: {text: A grub blocks the passage., actions: [{label: Cast Fire, cost: fire, goto: cells}, {label: Creep past, test: luck, success: cells, failure: grub}]}
  grub: {text: It opens at one end., combat: {like: ff, enemies: [{name: Grub, health: 12, stats: {skill: 5}}], victory: cells}}
  cells: {text: Two cells are sealed with paper., actions: [{label: Cut the left, goto: glazier}, {label: Cut the right, goto: husk}, {label: Go up, goto: kitchen}]}
  glazier: {text: A glazier says the Margrave cannot bear the sun., enter: [remember: knows_light], actions: [{label: Go up, goto: kitchen}]}
  husk: {text: The prisoner is hollow and walking., combat: {like: ff, enemies: [{name: Husk, health: 6, stats: {skill: 7}}], victory: {effects: [gain: bone_key], goto: kitchen}}}
  landing: {text: The landing forks., actions: [{label: Library, goto: library}, {label: Gallery, goto: gallery}]}
  library: {text: There is time for one book., actions: [{label: The family history, goto: history}, {label: The grimoire, goto: grimoire}, {label: The red book, goto: biter}]}
  history: {text: He bricked up every window but one., enter: [remember: knows_light], actions: [{label: Go on, goto: nursery}]}
  grimoire: {text: Two spells crawl into your head., enter: [gain: [ward, fire]], actions: [{label: Go on, goto: nursery}]}
  biter: {text: The book bites your sword hand., enter: [lose: skill], actions: [{label: Go on, goto: nursery}]}
  gallery: {text: Darts fly from the portraits., actions: [{label: Cast Ward, cost: ward, goto: shrine}, {label: Run, test: luck, success: shrine, failure: {effects: [lose: {stamina: 2}, gain: venom], goto: shrine}}]}
  shrine: {text: A small god has been overlooked., actions: [{label: Offer gold, cost: gold, effects: [gain: {luck: 3, skill: 1}, lose: venom], goto: nursery}, {label: Rob it, effects: [gain: {gold: 6}, lose: {luck: 3}], goto: nursery}]}
  nursery: {text: An amber key hangs over sleeping combs., actions: [{label: Use the smoker, when: {has: smoker}, goto: amber}, {label: Cast Float, cost: float, goto: amber}, {label: Tiptoe, test: skill, success: amber, failure: nurse}]}
  nurse: {text: The nurse drops from the roof., combat: {like: ff, enemies: [{name: Nurse, health: 8, stats: {skill: 8}}], victory: amber}}
  amber: {text: The key is warm., enter: [gain: [amber_key, luck]], actions: [{label: Take the bridge, goto: bridge}, {label: Take the hoist, goto: hoist}]}
  bridge: {text: The paper bridge sags., actions: [{label: Cast Float, cost: float, goto: champion}, {label: Rope yourself, cost: rope, goto: champion}, {label: Dash, test: luck, success: champion, failure: ledge}]}
  ledge: {text: You hang by one hand., actions: [{label: Haul up, test: skill, success: champion, failure: fallen}]}
  hoist: {text: An ogre works the winch., actions: [{label: Pay, cost: {gold: 3}, goto: champion}, {label: Fight, goto: ogre}]}
  ogre: {text: He pulls off the handle., combat: {like: ff, enemies: [{name: Ogre, health: 10, stats: {skill: 8}}], victory: champion}}
  champion: {text: A hornet knight holds the last stair., actions: [{label: Offer black honey, cost: honey, goto: door}, {label: Duel, goto: duel}]}
  duel: {text: She salutes., combat: {like: ff, enemies: [{name: Hornet knight, health: 10, stats: {skill: 9}}], victory: door}}
  door: {text: The door has two keyholes., actions: [{label: Wax and amber, when: {has: [wax_key, amber_key]}, goto: throne}, {label: Tin and amber, when: {has: tin_key}, once: true, effects: [lose: {stamina: 3}], goto: here}, {label: Bone and amber, when: {has: bone_key}, once: true, effects: [gain: venom], goto: here}, {label: Burn it, cost: {fire: 2}, goto: throne}, {label: Hammer on it, goto: walled}]}
  throne: {text: The Margrave looses his swarm., actions: [{label: Cast Ward, cost: ward, goto: offer}, {label: Use the smoker, cost: smoker, goto: offer}, {label: Endure it, effects: [lose: {stamina: [1d6, 1]}], goto: offer}]}
  offer: {text: He offers you a place in the hive., actions: [{label: Kneel, goto: thrall}, {label: Run for the shutter, when: {has: knows_light}, goto: shutter}, {label: Draw, goto: boss}]}
  shutter: {text: The bolt has rusted., actions: [{label: Force it, test: skill, success: {effects: [remember: weakened], goto: boss}, failure: {effects: [lose: {stamina: 2}], goto: boss}}]}
  boss: {text: His cloak opens into wings., combat: {like: ff, enemies: [{name: The Margrave, health: 16, stats: {skill: {if: {has: weakened}, then: 8, else: 11}}}], victory: blaze}, actions: [{label: Cast Fire, cost: fire, effects: [lose: {foe.health: 3}], goto: here}]}
  blaze: {text: His lamp falls and the tower catches., actions: [{label: Cast Float, cost: float, goto: won}, {label: Run downstairs, test: luck, success: won, failure: {effects: [lose: {stamina: 3}], goto: gutter}}]}
  gutter: {text: You roll smoking into the yard., actions: [{label: Walk home, goto: won}]}
endings:
  won: {title: The orchards are quiet}
  dead: {title: Your quest is over, when: {lacks: stamina}, failure: true}
  fallen: {title: A long drop, failure: true}
  walled: {title: Papered in, failure: true}
  thrall: {title: One of the hive, failure: true}
