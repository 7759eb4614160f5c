# In the manner of Fabled Lands; model-written.
format: 1
id: guild-road
title: The Guild Road
start: shore
inventory: {bulk: 12}
values:
  rank: {name: Rank, start: 1, max: 6, visible: true}
  charisma: {name: Charisma, start: 3, min: 1, max: 12, visible: true}
  fight: {name: Combat, start: 4, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 2, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 3, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 3, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 3, min: 1, max: 12, visible: true}
  defence: {name: Defence, formula: [fight, rank, {highest: [jerkin, {times: [mail, 3]}]}], visible: true}
  banked: {name: Guild account, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: 9}
classes:
  warrior: {name: Warrior, effects: [set: {fight: 6}]}
  mage: {name: Mage, effects: [set: {magic: 6, scouting: 5, fight: 3}]}
  priest: {name: Priest, effects: [set: {sanctity: 6, charisma: 4}]}
  rogue: {name: Rogue, effects: [set: {thievery: 6, charisma: 5}]}
  wayfarer: {name: Wayfarer, effects: [set: {scouting: 6, fight: 5}]}
  minstrel: {name: Minstrel, effects: [set: {charisma: 6, magic: 4}]}
items:
  mark: {name: Mark, plural: Marks, currency: true}
  sword: {name: Fine sword, max: 1}
  jerkin: {name: Jerkin, max: 1}
  mail: {name: Mail, max: 1}
  lantern: {name: Lantern, max: 1}
  rope: {name: Rope, max: 1}
  salt: {name: Salt}
  fur: {name: Fur}
  potion: {name: Potion, use: {cost: potion, effects: [gain: {stamina: 5}]}}
  head: {name: Bandit's helm, bulk: 0}
  scales: {name: Golden scales, bulk: 0}
  charter: {name: Lost charter, bulk: 0}
  deal: {name: Resurrection deal, max: 1, bulk: 0}
  blessing: {name: Safety from Storms, max: 1, bulk: 0}
  house: {name: Town house, max: 1, bulk: 0}
events: [anvil, acorn, amber, arrow, attic]
statuses:
  ague: {name: Ague, visible: true}
tests:
  roll: {parts: {ability: 0}, roll: [2d6, ability, {minus: ague}], difficulty: 10, succeeds: above}
effects:
  promote: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
interrupts:
  raised: {when: {lacks: stamina, has: deal}, effects: [set: {deal: 0, mark: 0, sword: 0, mail: 0, jerkin: 0, salt: 0, fur: 0, potion: 0, stamina: stamina.max}], goto: bier}
combats:
  fl:
    health: stamina
    show_stats: {com: Combat, def: Defence}
    defeat: fallen
    actions:
      - {label: Attack, test: {roll: [2d6, fight, {times: [sword, 2]}], difficulty: foe.def, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
    enemy_turn: {test: {roll: [2d6, foe.com], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
shops:
  city: {currency: mark, sells: {sword: 150, jerkin: 40, mail: 180, lantern: 25, rope: 20, potion: 40}, buys: {sword: 110, jerkin: 30, mail: 140, fur: 35, salt: 16}}
  port: {currency: mark, sells: {salt: 10, rope: 15}, buys: {fur: 45}}
  hill: {currency: mark, sells: {fur: 25, lantern: 20}, buys: {salt: 28}}
scenes:
  shore: {text: You wash up with thirty marks., enter_once: [gain: {mark: 30, jerkin: 1}], actions: [{label: Walk to the port, goto: port}]}
  port: {text: Saltby smells of its trade., actions: [{label: Market, goto: portmarket}, {label: Inn, goto: portinn}, {label: Sea shrine, goto: seashrine}, {label: Quay, goto: quay}, {label: Coast road, goto: coast}]}
  portmarket: {text: Salt is cheap., shop: port, actions: [{label: Leave, goto: port}]}
  portinn: {text: A bed is two marks., actions: [{label: Rest, cost: {mark: 2}, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 2}], goto: here}, {label: Sing, once: true, test: {like: roll, parts: {ability: charisma}}, success: {effects: [gain: {mark: 25}], goto: here}, failure: here}, {label: Leave, goto: port}]}
  seashrine: {text: The priest sells fair weather., actions: [{label: Buy a blessing, when: {lacks: blessing}, cost: {mark: 15}, effects: [gain: blessing], goto: port}, {label: Leave, goto: port}]}
  quay: {text: A ferry runs to Candle Isle., actions: [{label: Sail, cost: {mark: 10}, test: {roll: 1d6, difficulty: 3}, success: isle, failure: storm}, {label: Haul cargo, when: {below: {mark: 20}, above: {stamina: 1}}, effects: [gain: {mark: 6}, lose: stamina], goto: here}, {label: Leave, goto: port}]}
  storm: {text: The sky blackens., actions: [{label: Trust the blessing, cost: blessing, goto: isle}, {label: Hold on, test: {like: roll, parts: {ability: scouting}, difficulty: 9}, success: isle, failure: {effects: [lose: {stamina: 1d6}, set: {salt: 0}], goto: shore}}]}
  isle: {text: A college and a ruin share the isle., actions: [{label: College, goto: college}, {label: Ruin, when: {lacks: [charter, amber]}, goto: ruin}, {label: Sail back, goto: port}]}
  college: {text: Lessons are fifty marks., actions: [{label: Study, cost: {mark: 50}, test: {roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: isle}, failure: isle}, {label: Leave, goto: isle}]}
  ruin: {text: A glyph seals the archive., actions: [{label: Unweave it, test: {like: roll, parts: {ability: magic}}, success: archive, failure: golem}, {label: Rope down the flue, cost: rope, goto: archive}, {label: Leave, goto: isle}]}
  golem: {text: A wax golem wakes., combat: {like: fl, enemies: [{name: Golem, health: 10, stats: {com: 3, def: 8}}], victory: archive}, actions: [{label: Flee, goto: isle}]}
  archive: {text: The charter is dry., enter: [gain: charter], actions: [{label: Leave, goto: isle}]}
  coast: {text: The road follows the cliffs., actions: [{label: Inland, test: {roll: 1d6, outcomes: {bad: {when: {at_most: {total: 1}}}, odd: {when: {at_least: {total: 6}}}, quiet: {name: Quiet}}}, outcomes: {bad: footpad, odd: pilgrim, quiet: cross}}, {label: Saltby, goto: port}, {label: Fen, goto: fen}]}
  footpad: {text: A footpad steps out., combat: {like: fl, enemies: [{name: Footpad, health: 6, stats: {com: 1, def: 6}}], victory: {effects: [gain: {mark: 15}], goto: cross}}, actions: [{label: Drop your purse, effects: [set: {mark: 0}], goto: cross}]}
  pilgrim: {text: A pilgrim begs., actions: [{label: Give, cost: {mark: 5}, test: {roll: 2d6, difficulty: sanctity, succeeds: above}, success: {effects: [gain: sanctity], goto: cross}, failure: cross}, {label: Pass, goto: cross}]}
  cross: {text: Four roads meet at a gibbet., actions: [{label: City, goto: city}, {label: Coast, goto: coast}, {label: Forest, goto: forest}, {label: Hills, goto: toll}]}
  city: {text: Tallygate is all chimneys., actions: [{label: Guildhall, goto: guild}, {label: Market, goto: market}, {label: Temple, goto: temple}, {label: Bank, goto: bank}, {label: Buy a house, when: {lacks: house}, cost: {mark: 200}, effects: [gain: house], goto: home}, {label: Go home, when: {has: house}, goto: home}, {label: Slums, goto: slums}, {label: Leave, goto: cross}]}
  market: {text: Armourers shout., shop: city, actions: [{label: Leave, goto: city}]}
  temple: {text: The Grey Lady takes deposits., actions: [{label: Arrange resurrection, when: {lacks: deal}, cost: {mark: 120}, effects: [gain: deal], goto: here}, {label: Be healed, cost: {mark: 10}, effects: [lose: ague, set: {stamina: stamina.max}], goto: here}, {label: Leave, goto: city}]}
  bier: {text: You wake on a slab with nothing., actions: [{label: Rise, goto: city}]}
  fallen: {text: The road goes dark., actions: [{label: Wake, goto: city}]}
  bank: {text: The clerk dips his pen., actions: [{label: Deposit fifty, cost: {mark: 50}, effects: [gain: {banked: 50}], goto: here}, {label: Withdraw fifty, cost: {banked: 50}, effects: [gain: {mark: 50}], goto: here}, {label: Leave, goto: city}]}
  home: {text: Your own fire burns., enter: [set: {stamina: stamina.max}], actions: [{label: Retire, when: {at_least: {rank: 3}}, goto: retired}, {label: Go out, goto: city}]}
  slums: {text: A merchant has left a window open., actions: [{label: Burgle, when: {lacks: attic}, test: {like: roll, parts: {ability: thievery}}, success: loot, failure: court}, {label: Leave, goto: city}]}
  loot: {text: The attic pays well., enter: [remember: attic, gain: {mark: 120, thievery: 1}], actions: [{label: Slip off, goto: city}]}
  court: {text: The magistrate yawns., actions: [{label: Pay, cost: {mark: 40}, goto: city}, {label: Plead, test: {like: roll, parts: {ability: charisma}, difficulty: 8}, success: city, failure: hulks}]}
  guild: {text: The guild wants a bandit's helm and its scales and its charter., actions: [{label: Give the helm, cost: head, effects: [remember: anvil], goto: reward}, {label: Give the scales, cost: scales, effects: [remember: acorn], goto: reward}, {label: Give the charter, cost: charter, effects: [remember: amber], goto: reward}, {label: Stand for Master, when: {has: [anvil, acorn, amber]}, goto: election}, {label: Leave, goto: city}]}
  reward: {text: Your name goes up on the board., enter: [do: promote, gain: {mark: 100}], actions: [{label: Bow, goto: guild}]}
  election: {text: The liverymen are divided., actions: [{label: Speak, test: {like: roll, parts: {ability: [charisma, rank]}, difficulty: 13}, success: master, failure: challenge}, {label: Feast them, cost: {mark: 300}, goto: master}]}
  challenge: {text: The old Master names a champion., combat: {like: fl, enemies: [{name: Champion, health: 16, stats: {com: 6, def: 11}}], victory: master}, actions: [{label: Yield, effects: [lose: charisma], goto: city}]}
  forest: {text: The paths shift., actions: [{label: Find a way, test: {like: roll, parts: {ability: scouting}, difficulty: 9}, success: glade, failure: wolf}, {label: Leave, goto: cross}]}
  wolf: {text: A wolf finds you first., combat: {like: fl, enemies: [{name: Wolf, health: 7, stats: {com: 2, def: 6}}], victory: {effects: [gain: fur], goto: glade}}}
  glade: {text: Smoke rises beyond a great oak., actions: [{label: The oak, when: {lacks: arrow}, goto: oak}, {label: The smoke, when: {lacks: [head, anvil]}, goto: camp}, {label: The fen, goto: fen}, {label: The road, goto: cross}]}
  oak: {text: The tree is thirsty for salt., actions: [{label: Give some, cost: salt, effects: [remember: arrow, gain: {scouting: 1, potion: 1}], goto: glade}, {label: Leave, goto: glade}]}
  camp: {text: The bandit queen is at supper., actions: [{label: Steal her helm, test: {like: roll, parts: {ability: thievery}, difficulty: 12}, success: helm, failure: queen}, {label: Challenge her, goto: queen}, {label: Leave, goto: glade}]}
  queen: {text: She wipes her knife., combat: {like: fl, enemies: [{name: Bandit queen, health: 12, stats: {com: 4, def: 9}}], victory: helm}, actions: [{label: Flee, effects: [lose: {mark: 30}], goto: cross}]}
  helm: {text: Her band scatters., enter: [gain: {head: 1, mark: 60}], actions: [{label: Leave, goto: glade}]}
  fen: {text: Midges rise., actions: [{label: Cross to the hut, test: {roll: 1d6, difficulty: 3}, success: witch, failure: {effects: [gain: ague], goto: witch}}, {label: Coast, goto: coast}]}
  witch: {text: The witch barters., actions: [{label: A fur for a cure, cost: fur, effects: [lose: ague, gain: potion], goto: here}, {label: Forest, goto: forest}, {label: Coast, goto: coast}]}
  toll: {text: The bridge costs three marks., actions: [{label: Pay, cost: {mark: 3}, goto: village}, {label: Ford, test: {like: roll, parts: {ability: scouting}, difficulty: 8}, success: village, failure: {effects: [lose: {stamina: 2}], goto: cross}}, {label: Back, goto: cross}]}
  village: {text: Highfold clings to its hill., actions: [{label: Market, goto: hillmarket}, {label: Veteran's yard, goto: veteran}, {label: Mine, when: {has: lantern, lacks: [scales, acorn]}, goto: mine}, {label: Rest, cost: {mark: 2}, effects: [gain: {stamina: 2}], goto: here}, {label: Descend, goto: cross}]}
  hillmarket: {text: They crave salt., shop: hill, actions: [{label: Leave, goto: village}]}
  veteran: {text: She teaches for a fee., actions: [{label: Train, cost: {mark: 50}, test: {roll: 2d6, difficulty: fight, succeeds: above}, success: {effects: [gain: fight], goto: village}, failure: village}, {label: Leave, goto: village}]}
  mine: {text: A dead assayer weighs pebbles., actions: [{label: Lay him to rest, test: {like: roll, parts: {ability: sanctity}, difficulty: 11}, success: vein, failure: assayer}, {label: Leave, goto: village}]}
  assayer: {text: He finds you wanting., combat: {like: fl, enemies: [{name: Assayer, health: 12, stats: {com: 4, def: 8}}], victory: vein}, actions: [{label: Flee, goto: village}]}
  vein: {text: The scales are yours., enter: [gain: scales], actions: [{label: Climb out, goto: village}]}
endings:
  master: {title: Master of the Guild}
  retired: {title: A door of your own}
  dead: {title: A roadside grave, when: {lacks: stamina}, failure: true}
  hulks: {title: The prison hulks, failure: true}
