# In the manner of a roguelike; model-written.
format: 1
id: rogue-delve
title: The Undercroft of Harrow Well
description: Nine floors, restocked whenever you leave. Bring the Cinder Crown up alive.
start: gate
undo: false
inventory: {slots: 10}

values:
  level: {name: Level, start: 1, min: 1, max: 10, visible: true}
  xp: {name: Experience, min: 0, visible: true}
  might: {name: Might, start: 1d3, min: -2, max: 6, visible: true}
  agility: {name: Agility, start: 1d3, min: -2, max: 6, visible: true}
  wits: {name: Wits, start: 1d3, min: -2, max: 6, visible: true}
  edge: {name: Weapon enchantment, min: -2, max: 3, visible: true}
  rust: {name: Rust on armour, min: 0, max: 3, visible: true}
  ac: {name: Armour class, formula: [10, agility, {highest: [0, [{highest: [{times: [leather, 2]}, {times: [mail, 4]}]}, {minus: rust}]]}, buckler], visible: true}
  depth: {name: Floor, min: 0, max: 9, visible: true, scope: run}
  deepest: {name: Deepest floor, visible: true, scope: run}
  rooms: {min: 0, max: 6, scope: run}
  vault: {name: Gold in the strongbox, min: 0, visible: true}
  murky_is: {start: 1d3, scope: run}
  hit_die: {}
resources:
  hp: {name: Hit points, max: 12}
  mana: {name: Mana, max: 0}
  light: {name: Torchlight, max: 12, start: 0}
items:
  gold: {name: Gold, currency: true}
  dagger: {name: Dagger (d4), max: 1}
  mace: {name: Mace (d6), max: 1}
  longsword: {name: Longsword (d8), max: 1}
  runeaxe: {name: Rune axe (d12), max: 1}
  leather: {name: Leather armour, max: 1}
  mail: {name: Mail, max: 1}
  buckler: {name: Buckler, max: 1}
  key: {name: Iron key, plural: Iron keys}
  gem: {name: Gem, plural: Gems}
  crown: {name: The Cinder Crown, max: 1, droppable: false}
  torch: {name: Torch, plural: Torches, use: {label: Light a torch, when: {has: depth, below: {light: 4}}, cost: torch, effects: [set: {light: 12}]}}
  potion: {name: Healing potion, plural: Healing potions, max: 5, use: {label: Drink a healing potion, where: both, when: {below: {hp: hp.max}}, cost: potion, effects: [gain: {hp: [2d6, level]}]}}
  antidote: {name: Antidote, plural: Antidotes, use: {label: Take an antidote, where: both, when: {has: poisoned}, cost: antidote, effects: [lose: poisoned]}}
  firepot: {name: Firepot, plural: Firepots, use: {label: Throw a firepot, where: fights, cost: firepot, effects: [each_foe: [lose: {foe.health: 2d6}, set: {foe.regen: 0}]]}}
  recall: {name: Scroll of recall, use: {label: Read the scroll of recall, when: {has: depth, lacks: crown}, cost: recall, goto: town}}
  murky:
    name: Murky flask
    use:
      label: "Drink the {murky_name}"
      cost: murky
      effects: [remember: murky_known]
      branch:
        - {when: {equals: {murky_is: 1}}, effects: [gain: {hp.max: 1}, set: {hp: hp.max}]}
        - {when: {equals: {murky_is: 2}}, effects: [gain: poisoned]}
        - {effects: [gain: giant]}
events: [murky_known, stairs_seen, gaoler_dead, matron_dead, smith_freed, rat_job, rat_paid]
statuses:
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: [1d4, 2]}, each: [lose: {hp: 1d2}]}
  burning: {name: Burning, visible: true, lasts: {rounds: 2}, each: [lose: {hp: 1d4}]}
  webbed: {name: Webbed, visible: true, lasts: {rounds: 2}}
  giant: {name: Giant's strength, visible: true, lasts: {scenes: 10}}
  blessed: {name: Blessed, visible: true, lasts: {scenes: 15}}
  cursed: {name: Cursed, visible: true}
  guarding: {name: On guard, visible: true, lasts: fight}
abilities:
  bolt: {name: Spark bolt, cost: {mana: 2}, use: {label: Cast spark bolt, where: fights, effects: [lose: {foe.health: [{dice: [1, {divide: level, by: 2}], sides: 6}, wits]}]}}
  mend: {name: Mend, cost: {mana: 3}, use: {label: Cast mend, where: both, when: {below: {hp: hp.max}}, effects: [gain: {hp: [1d8, wits]}]}}
  cleave: {name: Cleave, use: {label: Cleave, where: fights, when: {at_least: {enemies_left: 2}}, effects: [each_foe: [lose: {foe.health: [1d4, might]}]]}}
classes:
  fighter: {name: Fighter, effects: [gain: {might: 1, hp.max: 6}, set: {hp: hp.max}, gain: [mace, leather]]}
  burglar: {name: Burglar, effects: [gain: {agility: 2, hp.max: 2}, set: {hp: hp.max}, gain: [dagger, leather, key]]}
  adept: {name: Adept, effects: [gain: {wits: 2, mana.max: 8}, set: {mana: mana.max}, gain: [dagger, bolt]]}
phrases:
  murky_name: {if: {has: murky_known}, then: {look_up: murky_is, table: {1: flask of vigour, 2: flask of venom, 3: flask of strength}}, else: murky flask}

formulas:
  next_level: {look_up: level, table: {1: 20, 2: 50, 3: 100, 4: 180, 5: 300, 6: 460, 7: 680, 8: 950, 9: 1300}}
  fortune: [blessed, {times: [cursed, -2]}, {if: {lacks: light}, then: -2}]
  weapon_die: {highest: [2, {times: [dagger, 4]}, {times: [mace, 6]}, {times: [longsword, 8]}, {times: [runeaxe, 12]}]}
  damage: {highest: [1, [{dice: 1, sides: weapon_die}, might, edge, {times: [giant, 3]}, {if: {has: burglar, equals: {round: 1}}, then: {dice: [1, {divide: level, by: 3}], sides: 6}}]]}
  guard: [ac, {times: [guarding, 4]}]

effects:
  new_floor: [set: {rooms: 0, deepest: {highest: [deepest, depth]}}, forget: stairs_seen]

tests:
  save: {parts: {bonus: 0}, roll: [1d20, bonus, fortune], difficulty: [10, depth]}
  force: {like: save, name: Might, parts: {bonus: might}}
  dodge: {like: save, name: Agility, parts: {bonus: [agility, {times: [burglar, level]}]}}
  puzzle: {like: save, name: Wits, parts: {bonus: wits}}
  monster_hit: {roll: [1d20, foe.hit], difficulty: guard}

enemies:
  rat: {name: Well rat, health: 1d4, stats: {ac: 10, hit: 0, die: 3, regen: 0}}
  goblin: {like: rat, name: Goblin, health: [1d6, depth], stats: {ac: 12, hit: 2, die: 4}}
  bones: {like: rat, name: Skeleton, health: [2d6, depth], stats: {ac: 13, hit: 4, die: 6}}
  spider:
    like: rat
    name: Pale spider
    health: [2d4, depth]
    stats: {ac: 12, hit: 3, die: 4}
    turn:
      test: monster_hit
      success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}], test: {like: force, name: Resist poison}, failure: {effects: [gain: poisoned]}}
  ooze:
    like: rat
    name: Rust ooze
    health: 4d6
    stats: {ac: 8, hit: 4, die: 6}
    turn: {test: monster_hit, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}, {if: {has: mail}, then: [gain: rust]}]}}
  troll:
    like: rat
    name: Troll
    health: [4d8, 8]
    stats: {ac: 14, hit: 6, die: 10, regen: 2}
    turn: {effects: [gain: {foe.health: foe.regen}], goto: strike}
  wraith:
    like: rat
    name: Wraith
    health: 5d8
    stats: {ac: 15, hit: 7, die: 6}
    turn: {test: monster_hit, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}, xp: 10}]}}
  hound:
    like: rat
    name: Cinder hound
    health: 3d8
    stats: {ac: 14, hit: 6, die: 6}
    turn: {test: monster_hit, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}, gain: burning]}}

combats:
  fight:
    health: hp
    show_stats: {ac: AC}
    actions:
      - label: Attack
        effects: [lose: guarding]
        test:
          parts: {die: 1d20}
          roll: [die, might, edge, fortune, {if: {has: fighter}, then: level, else: {divide: level, by: 2}}, {times: [webbed, -4]}]
          difficulty: foe.ac
          outcomes:
            critical: {name: Critical, when: {equals: {die: 20}}, effects: [lose: {foe.health: [damage, damage]}]}
            hit: {name: Hit, when: {at_least: {margin: 0}, above: {die: 1}}, effects: [lose: {foe.health: damage}]}
            miss: {name: Miss}
      - {label: Defend, effects: [gain: [guarding, mana]]}
      - {label: Flee, when: {lacks: webbed}, test: dodge, success: {effects: [forget: stairs_seen], goto: corridor}}
    enemy_turn: strike
    defeat: slain

interrupts:
  level_up:
    when: {at: [corridor, town], at_least: {xp: next_level}, below: {level: 10}, has: hp}
    call: training

shops:
  store:
    name: Pim's stores
    currency: gold
    sells: {torch: 2, key: 15, firepot: 25, dagger: 5}
    buys: {gem: 40, key: 5, dagger: 2}
  smith:
    name: The forge
    currency: gold
    sells: {mace: 15, longsword: 60, leather: 20, buckler: 35, mail: {price: 150, when: {lacks: adept}}, runeaxe: {price: 500, stock: 1, when: {has: smith_freed}}}
    buys: {mace: 7, longsword: 30, leather: 10, buckler: 17, mail: 70}
    services:
      - {label: Scour off the rust, when: {has: rust}, price: {times: [rust, 10]}, effects: [set: {rust: 0}]}
      - {label: Enchant your weapon, when: {has: smith_freed, below: {edge: 3}}, price: {look_up: edge, table: {0: 100, 1: 250, 2: 500}}, effects: [gain: edge]}
  apothecary:
    name: The apothecary
    currency: gold
    sells: {potion: [15, {times: [level, 3]}], antidote: 10, recall: 45}
    buys: {murky: 12, potion: 8}
    services:
      - {label: Have the murky flask identified, when: {has: murky, lacks: murky_known}, price: 20, effects: [remember: murky_known]}
  pedlar:
    name: The lost pedlar
    currency: gold
    sells: {torch: [4, depth], potion: [30, {times: [depth, 4]}], antidote: 25, recall: {price: 90, stock: 3}}
    buys: {gem: 25}

paths:
  strike: {test: monster_hit, success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}]}}
  explore:
    effects: [gain: rooms, lose: light]
    test: {roll: 1d20, display: hidden}
    then:
      branch:
        - {when: {lacks: stairs_seen, any: [{at_least: {rooms: 5}}, {at_least: {total: 18}}]}, goto: stairs}
        - {when: {at_most: {total: 7}}, goto: wandering}
        - {when: {equals: {total: 8}}, goto: darts}
        - {when: {equals: {total: 9}}, goto: pit}
        - {when: {at_most: {total: 11}}, goto: chest}
        - {when: {equals: {total: 12}}, goto: fountain}
        - {when: {equals: {total: 13}}, goto: altar}
        - {when: {equals: {total: 14}}, goto: pedlar}
        - {when: {equals: {total: 15}}, goto: library}
        - {when: {equals: {total: 16}}, goto: iron_door}
        - {when: {equals: {total: 17}}, goto: mushrooms}
        - empty_room
  wandering:
    test: {roll: [1d4, depth, {times: [crown, 3]}], display: hidden}
    then:
      branch:
        - {when: {at_most: {total: 3}}, goto: rats}
        - {when: {at_most: {total: 5}}, goto: goblins}
        - {when: {equals: {total: 6}}, goto: spiders}
        - {when: {equals: {total: 7}}, goto: skeletons}
        - {when: {equals: {total: 8}}, goto: ooze}
        - {when: {equals: {total: 9}}, goto: troll}
        - {when: {at_most: {total: 11}}, goto: hounds}
        - wraith
  loot:
    test:
      roll: [1d12, {divide: depth, by: 2}]
      display: hidden
      outcomes:
        nothing: {when: {at_most: {total: 3}}, text: Nothing worth bending for.}
        coins: {when: {at_most: {total: 8}}, effects: [gain: {gold: {dice: [depth, 1], sides: 8}}]}
        brand: {when: {equals: {total: 9}}, effects: [gain: torch]}
        flask: {when: {equals: {total: 10}}, effects: [gain: murky]}
        heal: {when: {equals: {total: 11}}, effects: [gain: potion]}
        opener: {when: {equals: {total: 12}}, effects: [gain: key]}
        jewel: {effects: [gain: gem]}
    then: corridor
  go_down:
    branch:
      - {when: {equals: {depth: 3}, lacks: gaoler_dead}, goto: gaol}
      - {when: {equals: {depth: 6}, lacks: matron_dead}, goto: nest}
      - {when: {equals: {depth: 9}}, goto: throne_door}
      - {effects: [gain: depth, do: new_floor], goto: corridor}

scenes:
  gate:
    title: Harrow Well
    text: The gatekeeper writes your name in pencil.
    creation: {effects: [gain: {gold: [3d6, 15], torch: 3, potion: 1}], goto: town}
  town:
    title: The square
    text: Every shop faces the well.
    enter: [set: {depth: 0, light: 0}, do: new_floor]
    actions:
      - {label: Carry the crown to the mayor, when: {has: crown}, goto: crowned}
      - {label: The stores, goto: store}
      - {label: The forge, goto: forge}
      - {label: The apothecary, goto: apothecary}
      - {label: The inn, goto: inn}
      - {label: The chapel, goto: chapel}
      - {label: The delvers' guild, goto: guild}
      - {label: The well, when: {lacks: crown}, goto: well}
  store: {title: Pim's stores, text: Pim gives no credit to delvers., shop: store, actions: [{label: Leave, goto: town}]}
  forge: {title: The forge, text: "{smith_freed? The smith is back at her anvil.|The apprentice is doing his best.}", shop: smith, actions: [{label: Leave, goto: town}]}
  apothecary: {title: The apothecary, text: Her prices rise with your reputation., shop: apothecary, actions: [{label: Leave, goto: town}]}
  inn:
    title: The Bucket
    text: Rooms are paid for in advance.
    actions:
      - {label: Take a room, cost: {gold: {times: [level, 4]}}, effects: [set: {hp: hp.max, mana: mana.max}, lose: poisoned], goto: here}
      - {label: Sleep in the stable, when: {below: {hp: {divide: hp.max, by: 2}}}, effects: [set: {hp: {divide: hp.max, by: 2}}], goto: here}
      - {label: Offer to clear the cellar, when: {lacks: rat_job}, goto: cellar}
      - {label: Collect your pay, when: {has: rat_job, lacks: rat_paid}, effects: [remember: rat_paid, gain: {gold: 25}], goto: here}
      - {label: Buy the inn and stop delving, cost: {vault: 1500}, goto: innkeeper}
      - {label: Leave, goto: town}
  cellar:
    title: The cellar
    text: Something is eating the barrels.
    combat:
      health: hp
      enemy_turn: strike
      defeat: slain
      enemies: [rat, rat]
      actions:
        - {label: Stamp, test: {roll: [1d20, agility], difficulty: foe.ac}, success: {effects: [lose: {foe.health: damage}]}}
        - {label: Go back up, goto: inn}
      victory: {effects: [remember: rat_job, gain: {xp: 8}], goto: inn}
  chapel:
    title: The chapel
    text: The wall of names has been extended twice.
    actions:
      - {label: Be purged of poison, when: {has: poisoned}, cost: {gold: 6}, effects: [lose: poisoned], goto: here}
      - {label: Be uncursed, when: {has: cursed}, cost: {gold: {times: [level, 20]}}, effects: [lose: cursed, set: {edge: {highest: [edge, 0]}}], goto: here}
      - {label: Be blessed, when: {lacks: blessed}, cost: {gold: 20}, effects: [gain: blessed], goto: here}
      - {label: Learn to mend, when: {lacks: mend, at_least: {wits: 3}}, cost: {gold: 120}, effects: [gain: {mend: 1, mana.max: 3}], goto: here}
      - {label: Leave, goto: town}
  guild:
    title: The delvers' guild
    text: Gold left here is safe from pickpockets.
    actions:
      - {label: Lock up 50 gold, cost: {gold: 50}, effects: [gain: {vault: 50}], goto: here}
      - {label: Take out 50 gold, cost: {vault: 50}, effects: [gain: {gold: 50}], goto: here}
      - {label: Learn to cleave, when: {has: fighter, lacks: cleave, at_least: {level: 3}}, cost: {gold: 100}, effects: [gain: cleave], goto: here}
      - {label: Sell your map of the fifth floor, once: true, when: {at_least: {deepest: 5}}, effects: [gain: {gold: 120, xp: 30}], goto: here}
      - {label: Leave, goto: town}
  training:
    title: A new level
    text: You have learned something from all this.
    enter:
      - gain: level
      - set: {hit_die: {dice: 1, sides: [6, {times: [fighter, 4]}, {times: [burglar, 2]}]}}
      - gain: {hp.max: hit_die}
      - gain: {hp: hit_die, mana.max: {times: [adept, 2]}}
    actions:
      - {label: Grow stronger, when: {below: {might: 6}}, effects: [gain: might], return: true}
      - {label: Grow quicker, when: {below: {agility: 6}}, effects: [gain: agility], return: true}
      - {label: Grow wiser, when: {below: {wits: 6}}, effects: [gain: wits], return: true}
      - {label: Grow tougher, effects: [gain: {hp.max: 3}], return: true}
  well:
    title: The well
    text: The winchman lowers you as far as has been made safe.
    actions:
      - {label: Climb to the first floor, effects: [set: {depth: 1}, do: new_floor], goto: corridor}
      - {label: Ride to the fourth, when: {has: gaoler_dead}, cost: {gold: 10}, effects: [set: {depth: 4}, do: new_floor], goto: corridor}
      - {label: Ride to the seventh, when: {has: matron_dead}, cost: {gold: 30}, effects: [set: {depth: 7}, do: new_floor], goto: corridor}
      - {label: Not today, goto: town}
  corridor:
    title: "Floor {depth}"
    text: "{light? Passages lead off past the torchlight.|You feel your way in the dark.}"
    actions:
      - {label: Explore, goto: explore}
      - {label: Take the stairs down, when: {has: stairs_seen, lacks: crown}, goto: go_down}
      - {label: Make camp, goto: camp}
      - label: Climb a floor
        effects: [lose: {depth: 1, light: 1}, do: new_floor]
        branch:
          - {when: {lacks: depth}, goto: town}
          - {test: {roll: 1d6, difficulty: [3, {times: [crown, 2]}], display: hidden}, success: corridor, failure: wandering}
  stairs:
    title: Stairs
    text: Warm air comes up them.
    enter: [remember: stairs_seen]
    actions:
      - {label: Go down, when: {lacks: crown}, goto: go_down}
      - {label: Chalk the place and go on, goto: corridor}
  camp:
    title: A dead end
    text: It has only one way in, and only one way out.
    actions:
      - {label: Sleep, effects: [lose: {light: 4}], test: {roll: 1d6, difficulty: 3}, success: {effects: [gain: {hp: [1d6, level], mana: 4}], goto: corridor}, failure: wandering}
      - {label: Move on, goto: corridor}
  empty_room:
    title: An empty room
    text: Somebody has got here first.
    actions:
      - {label: Tap the walls, effects: [lose: light], test: puzzle, success: loot, failure: corridor}
      - {label: Sit on the odd flagstone, test: {roll: 1d2, difficulty: 2}, success: imp, failure: teleporter}
      - {label: Go on, goto: corridor}
  teleporter:
    title: A blue flash
    text: You are somewhere else on the same floor.
    enter: [do: new_floor]
    actions: [{label: Get your bearings, goto: corridor}]
  imp:
    title: An imp
    text: It already has one hand in your purse.
    actions:
      - {label: Grab it, test: dodge, success: {effects: [gain: {gem: 1, xp: 5}], goto: corridor}, failure: {effects: [lose: {gold: {divide: gold, by: 2}}], goto: corridor}}
  darts:
    title: A click
    text: The wall is full of little holes.
    actions:
      - {label: Duck, test: dodge, success: {effects: [gain: {xp: depth}], goto: corridor}, failure: {effects: [lose: {hp: 1d4}, gain: poisoned], goto: corridor}}
      - {label: Raise your buckler, when: {has: buckler}, goto: corridor}
  pit:
    title: A trapdoor
    text: The floor tips.
    actions:
      - {label: Catch the edge, test: force, success: corridor, failure: {effects: [lose: {hp: 2d4}, {if: {not: {any: [equals: {depth: 3}, equals: {depth: 6}]}}, then: [gain: depth]}, do: new_floor], goto: corridor}}
  chest:
    title: A chest
    text: It is locked, and perhaps breathing.
    actions:
      - {label: Use a key, cost: key, goto: treasure}
      - {label: Pick the lock, test: dodge, success: treasure, failure: {effects: [gain: poisoned], goto: corridor}}
      - {label: Smash it, test: force, success: loot, failure: mimic}
      - {label: Leave it, goto: corridor}
  treasure:
    title: Treasure
    text: This is what you came for.
    enter: [gain: {gold: {dice: depth, sides: 20}}]
    actions: [{label: Dig to the bottom, goto: loot}]
  iron_door:
    title: An iron door
    text: An armoury, by the sign.
    actions:
      - {label: Unlock it, cost: key, goto: armoury}
      - {label: Force it, test: {like: force, difficulty: [15, depth]}, success: armoury, failure: wandering}
      - {label: Go on, goto: corridor}
  armoury:
    title: The armoury
    text: There is time to take one thing.
    actions:
      - {label: The longsword, when: {lacks: longsword}, effects: [gain: longsword], goto: corridor}
      - {label: The rusty mail, when: {lacks: [mail, adept]}, effects: [gain: mail, set: {rust: 2}], goto: corridor}
      - {label: The firepots, effects: [gain: {firepot: 2}], goto: corridor}
      - {label: The whispering whetstone, test: {roll: 1d6, difficulty: 4}, success: {effects: [gain: edge], goto: corridor}, failure: {effects: [lose: edge, gain: cursed], goto: corridor}}
  fountain:
    title: A fountain
    text: The water is faintly green.
    actions:
      - label: Drink
        test:
          roll: 1d8
          outcomes:
            foul: {when: {at_most: {total: 2}}, effects: [gain: poisoned]}
            wasting: {when: {equals: {total: 3}}, effects: [lose: might]}
            sweet: {when: {at_most: {total: 7}}, effects: [gain: {hp: 2d8, mana: 4}]}
            quickening: {effects: [gain: agility]}
        then: corridor
      - {label: Go on, goto: corridor}
  altar:
    title: An altar
    text: The god's face has been chiselled off.
    actions:
      - {label: Offer a gem, cost: gem, effects: [lose: [cursed, poisoned], gain: blessed, set: {hp: hp.max}], goto: corridor}
      - {label: Prise out the garnets, effects: [gain: {gem: 2, cursed: 1}], goto: wandering}
      - {label: Go on, goto: corridor}
  pedlar: {title: The lost pedlar, text: He has been looking for the way out since spring., shop: pedlar, actions: [{label: Go on, goto: corridor}]}
  library:
    title: A rotten library
    text: One book is still dry.
    actions:
      - {label: Read it, when: {has: light}, test: puzzle, success: {effects: [gain: {xp: {times: [depth, 4]}, recall: 1}, remember: murky_known], goto: corridor}, failure: {effects: [gain: cursed], goto: corridor}}
      - {label: Burn it for light, effects: [gain: {light: 5}], goto: corridor}
  mushrooms:
    title: A mushroom bed
    text: Some glow and some do not.
    actions:
      - {label: Gather the right ones, test: puzzle, success: {effects: [gain: antidote], goto: corridor}, failure: {effects: [gain: poisoned], goto: corridor}}
      - {label: Go on, goto: corridor}
  rats: {title: Rats, text: They come in threes., combat: {like: fight, enemies: [rat, rat, rat], victory: {effects: [gain: {xp: 5}], goto: loot}}}
  goblins:
    title: Goblins
    text: They are open to offers.
    combat: {like: fight, enemies: [goblin, goblin], victory: {effects: [gain: {xp: 10, gold: 2d6}], goto: loot}}
    actions: [{label: Buy them off, cost: {gold: {times: [depth, 5]}}, goto: corridor}]
  spiders: {title: Webs, text: The ceiling lets itself down., combat: {like: fight, enemies: [spider], victory: {effects: [gain: {xp: 14}], goto: loot}}}
  skeletons: {title: The old garrison, text: They still keep step., combat: {like: fight, enemies: [bones, bones], victory: {effects: [gain: {xp: 24}], goto: loot}}}
  ooze: {title: An orange puddle, text: It can smell iron., combat: {like: fight, enemies: [ooze], victory: {effects: [gain: {xp: 26}], goto: loot}}}
  troll: {title: A troll, text: Only fire stops it healing., combat: {like: fight, enemies: [troll], victory: {effects: [gain: {xp: 50}], goto: treasure}}}
  hounds: {title: Hounds, text: Their paw prints smoke., combat: {like: fight, enemies: [hound, hound], victory: {effects: [gain: {xp: 60}], goto: loot}}}
  wraith: {title: A wraith, text: Its touch makes you forget., combat: {like: fight, enemies: [wraith], victory: {effects: [gain: {xp: 80}], goto: treasure}}}
  mimic: {title: A mimic, text: It was breathing., combat: {like: fight, enemies: [{like: bones, name: Mimic, health: {times: [[depth, 2], 3]}, stats: {hit: depth, die: 8}}], victory: {effects: [gain: {xp: {times: [depth, 7]}}], goto: treasure}}}
  gaol:
    title: The Gaoler
    text: He stands between you and the fourth floor.
    combat:
      like: fight
      enemies:
        - like: bones
          name: The Gaoler
          health: 32
          stats: {die: 8, raised: 0}
          intent: {if: {has: foe.raised}, then: The chain is whirling over his head., else: He gathers up his chain.}
          turn:
            branch:
              - {when: {has: foe.raised}, effects: [set: {foe.raised: 0}, lose: {hp: {if: {has: guarding}, then: 1d2, else: 2d6}}]}
              - {effects: [set: {foe.raised: 1}], goto: strike}
      victory: {effects: [remember: gaoler_dead, gain: {xp: 60, key: 2}], goto: cells}
  cells:
    title: The cells
    text: The town's smith is in the last one.
    actions:
      - {label: Unlock her door, cost: key, effects: [remember: smith_freed, gain: {xp: 20}], goto: go_down}
      - {label: Keep your keys, goto: go_down}
  nest:
    title: The Matron
    text: The stairwell is one great web.
    combat:
      like: fight
      enemies:
        - like: spider
          name: The Matron
          health: 55
          stats: {ac: 15, hit: 7, die: 10}
          turn:
            test: monster_hit
            success: {effects: [lose: {hp: {dice: 1, sides: foe.die}}, {if: {has: webbed}, then: [gain: poisoned], else: [gain: webbed]}]}
        - spider
      victory: {effects: [remember: matron_dead, gain: {xp: 180, gem: 3}], goto: go_down}
  throne_door:
    title: The last door
    text: It is too hot to touch.
    actions:
      - {label: Kick it open, goto: throne}
      - {label: Not yet, goto: corridor}
  throne:
    title: The Cinder King
    text: He has been burning for three hundred years.
    combat:
      like: fight
      enemies:
        - like: hound
          name: The Cinder King
          health: 90
          stats: {ac: 17, hit: 9, die: 12}
          turn:
            branch:
              - {when: {below: {foe.health: 30}}, test: dodge, success: {effects: [lose: {hp: 1d6}]}, failure: {effects: [lose: {hp: 3d6}, gain: burning]}}
              - strike
        - hound
      victory: {effects: [gain: {xp: 400}], goto: dais}
  dais:
    title: The crown
    text: No scroll will carry it, so it must be walked up nine floors.
    actions:
      - {label: Put it in your pack, effects: [gain: crown], goto: corridor}
      - {label: Put it on, goto: successor}

endings:
  slain: {title: A name on the chapel wall, when: {lacks: hp}, failure: true}
  successor: {title: The next Cinder King, failure: true}
  crowned: {title: The well runs cool, keeps: [level, gold]}
  innkeeper: {title: Landlord of the Bucket}
