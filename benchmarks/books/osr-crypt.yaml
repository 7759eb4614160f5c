# In the manner of Basic D&D (B/X); model-written.
format: 1
id: osr-crypt
title: The Crypt of the Tithe-Lord
start: roll_up
values:
  str: {name: Strength, start: 3d6, visible: true}
  int: {name: Intelligence, start: 3d6, visible: true}
  wis: {name: Wisdom, start: 3d6, visible: true}
  dex: {name: Dexterity, start: 3d6, visible: true}
  con: {name: Constitution, start: 3d6, visible: true}
  cha: {name: Charisma, start: 3d6, visible: true}
  level: {name: Level, start: 1, max: 3, visible: true}
  xp: {name: Experience, visible: true}
  light: {name: Torch turns, min: 0, max: 6, visible: true}
  ac: {name: Armour class, visible: true, formula: [9, {minus: [{look_up: dex, table: &mod {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}}, shield, {highest: [{times: [leather, 2]}, {times: [chain, 4]}, {times: [plate, 6]}]}]}]}
resources:
  hp: {name: Hit points, max: 4}
  spells: {name: Spells today, max: 0}
items:
  gp: {name: Gold, currency: true}
  torch: {name: Torch, plural: Torches, max: 12}
  leather: {name: Leather armour, max: 1}
  chain: {name: Chain mail, max: 1}
  plate: {name: Plate mail, max: 1}
  shield: {name: Shield, max: 1}
  rope: {name: Rope, max: 1}
  holy: {name: Holy water, max: 3}
  key: {name: Bone key, max: 1}
  charm: {name: Weapon +1, max: 1}
  chalice: {name: Saint's chalice, max: 1}
  potion: {name: Healing potion, use: {where: both, cost: potion, effects: [gain: {hp: [1d6, 1]}]}}
abilities:
  cure: {name: Cure Light Wounds, cost: spells, use: {where: both, when: {below: {hp: hp.max}}, effects: [gain: {hp: [1d6, 1]}]}}
events: [goblins_gone, bones_gone, ghoul_gone, spider_gone, lord_gone, secret, saved]
formulas:
  str_mod: {look_up: str, table: *mod}
  con_mod: {look_up: con, table: *mod}
  wis_mod: {look_up: wis, table: *mod}
  hit_die: {highest: [1, [{dice: 1, sides: [4, {times: [fighter, 4]}, {times: [cleric, 2]}]}, con_mod]]}
  next_level: {times: [level, {if: {has: fighter}, then: 2000, else: {if: {has: cleric}, then: 1500, else: {if: {has: thief}, then: 1200, else: 2500}}}]}
classes:
  fighter: {name: Fighter, effects: [set: {hp.max: [8, con_mod]}]}
  cleric: {name: Cleric, effects: [set: {hp.max: [6, con_mod]}, gain: cure]}
  mage: {name: Magic-user, effects: [set: {hp.max: [4, con_mod], spells.max: 1}]}
  thief: {name: Thief, effects: [set: {hp.max: [4, con_mod]}]}
effects:
  rest: [set: {hp: hp.max, spells: spells.max}]
  turn: [{if: {lacks: light, has: torch}, then: [lose: torch, set: {light: 6}]}, lose: light]
tests:
  poison: {name: Save against poison, roll: 1d20, difficulty: [12, mage, thief, {minus: cleric}]}
  paralysis: {name: Save against paralysis, roll: 1d20, difficulty: [14, {minus: [mage, thief]}]}
  spell: {name: Save against spells, roll: [1d20, wis_mod], difficulty: [15, fighter]}
  force: {name: Open doors, roll: 1d6, difficulty: {highest: [1, [2, str_mod]]}, succeeds: at_most}
  locks: {name: Open locks, roll: 1d100, difficulty: [10, {times: [level, 5]}], succeeds: at_most}
  dex: {name: Dexterity, roll: 1d20, difficulty: dex, succeeds: at_most}
  react: {name: Reaction, roll: [2d6, {look_up: cha, table: {3: -2, 4: -1, 9: 0, 13: 1, 18: 2}}], difficulty: 9}
  turning: {name: Turn undead, roll: 2d6, difficulty: [9, {minus: {times: [level, 2]}}]}
paths:
  wander: {effects: [do: turn], test: {roll: 1d6, difficulty: 2, display: hidden}, success: here, failure: {call: wanderer}}
enemies:
  base: {health: 1d8, stats: {ac: 7, thac0: 19, die: 6, undead: 0}}
  goblin: {like: base, name: Goblin, health: [1d8, -1], stats: {ac: 6}}
  rat: {like: base, name: Giant rat, health: 1d4, stats: {die: 3}}
  skeleton: {like: base, name: Skeleton, stats: {undead: 1}}
combats:
  melee:
    health: hp
    defeat: dead
    show_stats: {ac: AC}
    actions:
      - {label: Attack, test: {roll: [1d20, str_mod, charm], difficulty: [19, {minus: foe.ac}]}, success: {effects: [lose: {foe.health: {highest: [1, [{dice: 1, sides: {if: {has: mage}, then: 4, else: {if: {has: cleric}, then: 6, else: 8}}}, str_mod, charm]]}}]}}
      - {label: Magic Missile, when: {has: mage}, cost: spells, effects: [lose: {foe.health: [1d6, 1]}]}
      - {label: Sleep, when: {has: mage}, cost: spells, effects: [each_foe: [{if: {lacks: foe.undead}, then: [set: {foe.health: 0}]}]]}
      - {label: Throw holy water, when: {has: foe.undead}, cost: holy, test: {roll: 1d20, difficulty: [19, {minus: foe.ac}]}, success: {effects: [lose: {foe.health: 1d8}]}}
    enemy_turn: {test: {roll: 1d20, difficulty: [foe.thac0, {minus: ac}]}, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}]}}
shops:
  store:
    currency: gp
    sells: {torch: 1, rope: 1, leather: {price: 20, when: {lacks: mage}}, chain: {price: 40, when: &heavy {lacks: [mage, thief]}}, plate: {price: 60, when: *heavy}, shield: {price: 10, when: *heavy}}
  shrine: {currency: gp, sells: {holy: 25, potion: {price: 100, stock: 3}}}
scenes:
  roll_up: {text: Three dice in order and no complaints., creation: {effects: [do: rest, gain: {gp: {times: [3d6, 10]}}]}, actions: [{label: Go to Marlstoke, goto: town}]}
  town: {text: Marlstoke still pays tithes to a dead man., actions: [{label: Inn, goto: inn}, {label: Store, goto: store}, {label: Chapel, goto: chapel}, {label: Guild, goto: guild}, {label: Reeve, goto: reeve}, {label: The crypt, goto: gate}]}
  inn: {text: The Tenth Sheaf has one dry bed., actions: [{label: Rest and prepare spells, cost: {gp: 5}, effects: [do: rest], goto: here}, {label: Sleep in the stable, effects: [gain: {hp: 1d3}], goto: here}, {label: Stand a round, once: true, cost: {gp: 2}, goto: rumour}, {label: Leave, goto: town}]}
  rumour: {text: The mason says that the third bishop in the library swings out., enter: [remember: secret], actions: [{label: Drink up, goto: inn}]}
  store: {text: Nothing is sold on credit to adventurers., shop: store, actions: [{label: Leave, goto: town}]}
  chapel: {text: The altar has a ring where a chalice stood., shop: shrine, actions: [{label: Restore the chalice, cost: chalice, goto: blessed}, {label: Leave, goto: town}]}
  blessed: {text: The curate weeps and pays., enter: [gain: {gp: 500, xp: 1000}], actions: [{label: Stay on as warden, goto: warden}, {label: Leave, goto: town}]}
  guild: {text: "The next level takes {next_level} experience.", actions: [{label: Train, when: {at_least: {xp: next_level}, below: {level: 3}}, effects: [gain: level, gain: {hp.max: hit_die}, gain: {spells.max: [mage, cleric]}, do: rest], goto: here}, {label: Leave, goto: town}]}
  reeve: {text: The reeve looks up from his ledger., actions: [{label: Report the Tithe-Lord destroyed, when: {has: lord_gone}, goto: hero}, {label: Claim the reward for his son, when: {has: saved}, once: true, effects: [gain: {gp: 300, xp: 300}], goto: here}, {label: Buy the mill, cost: {gp: 2000}, goto: miller}, {label: Ask for work in the fields, goto: serf}, {label: Leave, goto: town}]}
  gate: {text: Steps go down under a yew., enter: [set: {light: 0}], actions: [{label: Descend, when: {has: torch}, goto: hall}, {label: Town, goto: town}]}
  hall: {text: Stone tax-gatherers line the entrance hall., enter: [do: turn], actions: [{label: West, branch: [{when: {has: goblins_gone}, goto: den}, goblins]}, {label: East, goto: stuck}, {label: North, goto: passage}, {label: Out, goto: gate}]}
  wanderer:
    text: Something is coming along the corridor.
    actions:
      - {label: Stand ready, test: {roll: 1d6, display: hidden, outcomes: {rats: {when: {at_most: {total: 3}}}, bones: {when: {at_most: {total: 5}}}, man: {name: Robber}}}, outcomes: {rats: w_rats, bones: w_bones, man: w_robber}}
      - {label: Hide in shadows, when: {has: thief}, test: {roll: 1d100, difficulty: [5, {times: [level, 5]}], succeeds: at_most}, success: {return: true}, failure: w_rats}
  w_rats: {text: Rats pour from a niche., combat: {like: melee, enemies: [rat, rat], victory: {effects: [gain: {xp: 10}], return: true}}, actions: [{label: Throw a torch at them, cost: torch, return: true}]}
  w_bones: {text: A skeleton is making its rounds., combat: {like: melee, enemies: [skeleton], victory: {effects: [gain: {xp: 10}], return: true}}, actions: [{label: Turn it, when: {has: cleric, equals: {round: 1}}, test: turning, success: {return: true}}]}
  w_robber: {text: A rival tomb-robber likes your boots., combat: {like: melee, enemies: [{like: base, name: Robber}], victory: {effects: [gain: {xp: 10, gp: 2d6}], return: true}}, actions: [{label: Pay him off, cost: {gp: 10}, return: true}]}
  goblins: {text: Two goblins are dicing on a tomb., actions: [{label: Parley, once: true, test: react, success: {effects: [remember: goblins_gone], goto: den}, failure: goblin_fight}, {label: Attack, goto: goblin_fight}, {label: Back away, goto: hall}]}
  goblin_fight: {text: They snatch up spears., combat: {like: melee, enemies: [goblin, goblin], victory: {effects: [remember: goblins_gone, gain: {xp: 10}], goto: den}}, actions: [{label: Flee, goto: hall}]}
  den: {text: The goblins' den has a cage and a chest., enter: [do: turn], actions: [{label: Open the cage, when: {lacks: saved}, goto: cage}, {label: The chest, when: {not: {visited: coins}}, goto: chest}, {label: Back, goto: hall}]}
  cage: {text: The reeve's son bolts for daylight., enter: [remember: saved], actions: [{label: Let him go, goto: den}]}
  chest: {text: There is a tiny hole beside the lock., actions: [{label: Pick it, when: {has: thief}, once: true, test: locks, success: coins, failure: here}, {label: Smash it, effects: [do: turn], test: force, success: coins, failure: {call: wanderer}}, {label: Just lift the lid, test: poison, success: coins, failure: poisoned}, {label: Leave it, goto: den}]}
  coins: {text: It is full of tithe silver., enter: [gain: {gp: 400, xp: 400}], actions: [{label: Bag it, goto: den}]}
  stuck: {text: The east door is swollen with damp., actions: [{label: Force it, effects: [do: turn], test: force, success: vestry, failure: wander}, {label: Back, goto: hall}]}
  vestry: {text: Mouldy copes hang about a font., enter: [do: turn], actions: [{label: Drink from the font, once: true, goto: font}, {label: Search the copes, once: true, goto: mould}, {label: North, goto: library}, {label: West, goto: hall}]}
  font: {text: The water tingles., actions: [{label: Swallow, test: spell, success: {effects: [do: rest], goto: vestry}, failure: {effects: [lose: str], goto: vestry}}, {label: Bottle it, effects: [gain: holy], goto: vestry}]}
  mould: {text: Yellow dust lies over a jewelled clasp., actions: [{label: Burn it off, cost: torch, effects: [gain: {gp: 300, xp: 300}], goto: vestry}, {label: Grab it, test: poison, success: {effects: [gain: {gp: 300, xp: 300}], goto: vestry}, failure: poisoned}, {label: Leave it, goto: vestry}]}
  library: {text: Carved bishops hold up shelves of ledgers., enter: [do: turn], actions: [{label: Search for secret doors, when: {lacks: secret}, test: {roll: 1d6, difficulty: 6}, success: {effects: [remember: secret], goto: here}, failure: wander}, {label: Swing the bishop, when: {has: secret}, goto: armoury}, {label: Read the black ledger, once: true, test: {name: Intelligence, roll: 1d20, difficulty: int, succeeds: at_most}, success: ledger, failure: wander}, {label: West, goto: crossing}, {label: South, goto: vestry}]}
  ledger: {text: A flask is hidden in the hollowed pages., enter: [gain: potion], actions: [{label: Take it, goto: library}]}
  armoury: {text: One weapon here has not rusted., enter_once: [gain: charm], actions: [{label: Back, goto: library}]}
  passage: {text: The flagstones ring hollow., enter: [do: turn], actions: [{label: Probe your way north, effects: [do: turn], test: {roll: 1d6, difficulty: 2, display: hidden}, success: crossing, failure: {call: wanderer, then: crossing}}, {label: Hurry north, test: {roll: 1d6, difficulty: 3}, success: crossing, failure: pit}, {label: South, goto: hall}]}
  pit: {text: You fall ten feet., enter: [lose: {hp: 1d6}], actions: [{label: Use the rope, when: {has: rope}, goto: crossing}, {label: Climb, effects: [do: turn], test: dex, success: crossing, failure: here}]}
  crossing: {text: Four vaults meet over a stair., enter: [do: turn], actions: [{label: West, branch: [{when: {has: bones_gone}, goto: ossuary}, bones]}, {label: East, goto: library}, {label: South, goto: passage}, {label: Down, test: {roll: 1d6, difficulty: 2, display: hidden}, success: landing, failure: {call: wanderer, then: landing}}]}
  bones: {text: Three bailiffs assemble themselves., combat: {like: melee, enemies: [skeleton, skeleton, skeleton], victory: {effects: [remember: bones_gone, gain: {xp: 30}], goto: ossuary}}, actions: [{label: Turn them, when: {has: cleric, equals: {round: 1}}, test: turning, success: {effects: [remember: bones_gone], goto: ossuary}}, {label: Flee, goto: crossing}]}
  ossuary: {text: A key and a gold chain hang among the ribs., enter_once: [gain: {key: 1, gp: 600, xp: 600}], actions: [{label: Back, goto: crossing}]}
  landing: {text: The lower level is ankle deep in water., enter: [do: turn], actions: [{label: The webbed arch, branch: [{when: {has: spider_gone}, goto: larder}, webs]}, {label: The reeking arch, branch: [{when: {has: ghoul_gone}, goto: sanctum}, ghoul]}, {label: The channel, goto: channel}, {label: Up, goto: crossing}]}
  webs: {text: Something pale waits on the ceiling., actions: [{label: Fire the webs, cost: {torch: 2}, effects: [remember: spider_gone], goto: larder}, {label: Go in, goto: spider}, {label: Back, goto: landing}]}
  spider:
    text: It drops.
    combat: {like: melee, enemies: [{like: base, name: Crab spider, health: 2d8, stats: {thac0: 18, die: 8}, turn: {test: {roll: 1d20, difficulty: [foe.thac0, {minus: ac}]}, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}], test: {like: poison, roll: [1d20, 2]}, failure: poisoned}}}], victory: {effects: [remember: spider_gone, gain: {xp: 25}], goto: larder}}
    actions: [{label: Flee, goto: landing}]
  larder: {text: The wrapped dead still have their purses., enter_once: [gain: {gp: 700, xp: 700, torch: 3}], actions: [{label: Back, goto: landing}]}
  ghoul:
    text: The old chaplain has changed his diet.
    combat: {like: melee, enemies: [{like: base, name: Ghoul, health: 2d8, stats: {ac: 6, thac0: 18, die: 3, undead: 1}, turn: {test: {roll: 1d20, difficulty: [foe.thac0, {minus: ac}]}, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}], test: paralysis, failure: eaten}}}], victory: {effects: [remember: ghoul_gone, gain: {xp: 25}], goto: sanctum}}
    actions: [{label: Turn him, when: {has: cleric, equals: {round: 1}}, test: {like: turning, roll: [2d6, -4]}, success: {effects: [remember: ghoul_gone], goto: sanctum}}, {label: Flee, goto: landing}]
  sanctum: {text: The stolen chalice has been used for gravy., enter_once: [gain: chalice], actions: [{label: Back, goto: landing}]}
  channel: {text: A black stream cuts off a bronze door., enter: [do: turn], actions: [{label: Rope across, when: {has: rope}, goto: bronze}, {label: Jump, test: dex, success: bronze, failure: swept}, {label: Back, goto: landing}]}
  swept: {text: The stream drags you under the hill., actions: [{label: Shed your mail and swim, effects: [set: {chain: 0, plate: 0, torch: 0}], goto: gate}, {label: Swim as you are, test: {name: Strength, roll: [1d20, {times: [[chain, plate], 5]}], difficulty: str, succeeds: at_most}, success: gate, failure: drowned}]}
  bronze: {text: The keyhole is shaped like a finger., actions: [{label: Use the key, when: {has: key}, goto: counting}, {label: Pick it, when: {has: thief}, once: true, test: locks, success: counting, failure: here}, {label: Back, goto: landing}]}
  counting: {text: Coin is stacked in tens before a curtain., enter: [do: turn], actions: [{label: Fill your sack, once: true, effects: [gain: {gp: 1200, xp: 1200}], call: wanderer}, {label: Part the curtain, when: {lacks: lord_gone}, goto: throne}, {label: Back, goto: landing}]}
  throne: {text: The Tithe-Lord tells you to kneel., actions: [{label: Raise the chalice, when: {has: chalice}, goto: lord}, {label: Defy him, test: spell, success: lord, failure: thrall}, {label: Pay a tithe and go, cost: {gp: {divide: gp, by: 10}}, goto: landing}]}
  lord: {text: He rises with an iron rod., combat: {like: melee, enemies: [{like: base, name: Tithe-Lord, health: 3d8, stats: {ac: 5, thac0: 17, die: 8, undead: 1}}], victory: hoard}, actions: [{label: Flee, goto: landing}]}
  hoard: {text: He crumbles and leaves his crown., enter: [remember: lord_gone, gain: {gp: 1000, xp: 1050}], actions: [{label: Put it on, goto: thrall}, {label: Start for home, goto: counting}]}
  dark: {text: Your last torch is out., actions: [{label: Grope for the surface, test: {name: Wisdom, roll: 1d20, difficulty: wis, succeeds: at_most}, success: gate, failure: {effects: [lose: {hp: 1d6}], goto: here}}]}
interrupts:
  darkness: {when: {lacks: [light, torch], at: [hall, den, stuck, vestry, library, passage, pit, crossing, landing, channel, counting]}, goto: dark}
endings:
  hero: {title: No more tithes}
  miller: {title: A mill of your own}
  warden: {title: Warden of the chalice}
  serf: {title: Back to the turnips, failure: true}
  poisoned: {title: Save or die, failure: true}
  eaten: {title: Awake for all of it, failure: true}
  drowned: {title: Drowned, failure: true}
  thrall: {title: The new collector, failure: true}
  dead: {title: Roll another character, when: {lacks: hp}, failure: true}
