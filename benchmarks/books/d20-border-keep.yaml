# In the manner of d20 fantasy (fifth edition) solo play; model-written.
format: 1
id: d20-border-keep
title: Under Harn's Watch
description: A border town, a three-level dungeon and five levels to earn.
start: muster

values:
  level: {name: Level, start: 1, min: 1, max: 5, visible: true}
  xp: {name: Experience, min: 0, visible: true}
  str: {name: Strength, visible: true}
  dex: {name: Dexterity, visible: true}
  con: {name: Constitution, visible: true}
  int: {name: Intelligence, visible: true}
  wis: {name: Wisdom, visible: true}
  cha: {name: Charisma, visible: true}
  prof: {name: Proficiency, visible: true, formula: {look_up: level, table: {1: 2, 5: 3}}}
  ac:
    name: Armour Class
    visible: true
    formula:
      - highest:
          - [10, dex, {times: [mage_armour, 3]}]
          - {if: {has: leather}, then: [11, dex]}
          - {if: {has: studded}, then: [12, dex]}
          - {times: [chain, 16]}
          - {times: [splint, 17]}
      - {times: [shield, 2]}
      - ring
  day: {name: Day, start: 1, max: 30, scope: run, visible: true}
  exhaustion: {name: Exhaustion, min: 0, max: 6, visible: true}
  saves: {name: Death saves made, min: 0, max: 3, visible: true}
  fails: {name: Death saves failed, min: 0, max: 3, visible: true}

resources:
  hp: {name: Hit points, max: 8}
  hit_dice: {name: Hit Dice, max: 1}
  slots: {name: Spell slots, max: 0}
  wind: {name: Second Wind, max: 0}
  surge: {name: Action Surge, max: 0}

items:
  gp: {name: Gold, currency: true}
  ration: {name: Ration, plural: Rations, max: 10}
  torch: {name: Torch, plural: Torches, max: 10}
  rope: {name: Rope, max: 1}
  tools: {name: Thieves' tools, max: 1}
  leather: {name: Leather armour, max: 1}
  studded: {name: Studded leather, max: 1}
  chain: {name: Chain mail, max: 1}
  splint: {name: Splint mail, max: 1}
  shield: {name: Shield, max: 1}
  ring: {name: Ring of protection, max: 1}
  magic_weapon: {name: Weapon +1, max: 1}
  garnet: {name: Garnet, plural: Garnets}
  crypt_key: {name: Crypt key, max: 1}
  banner: {name: Banner of the Watch, max: 1}
  potion:
    name: Potion of healing
    plural: Potions of healing
    max: 5
    use: {label: Drink a potion, where: both, when: {below: {hp: hp.max}}, cost: potion, effects: [gain: {hp: [2d4, 2]}]}
  antitoxin:
    name: Antitoxin
    max: 2
    use: {label: Drink antitoxin, where: both, when: {has: poisoned}, cost: antitoxin, effects: [lose: poisoned]}

statuses:
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}}
  lit: {name: Torchlight, visible: true, lasts: {scenes: 12}}
  mage_armour: {name: Mage armour, visible: true}
  inspired: {name: Inspiration, visible: true}
  unseen: {name: Unseen, visible: true, lasts: fight}
  blessed: {name: Bless, visible: true, lasts: fight}
  dodging: {lasts: fight}
  frightened: {name: Frightened, visible: true, lasts: {rounds: 2}}

events: [job, gate_clear, warren_clear, chief_down, smith_freed, ooze_down, dead_down, wight_down, cult_down, shortcut, knows_rite]

abilities:
  second_wind:
    name: Second Wind
    cost: wind
    use: {label: Second Wind, where: fights, free: true, effects: [gain: {hp: [1d10, level]}]}
  cure:
    name: Cure wounds
    cost: slots
    use: {label: Cast cure wounds, where: both, when: {below: {hp: hp.max}}, effects: [gain: {hp: [1d8, wis, 3]}]}
  ward:
    name: Mage armour
    cost: slots
    use: {label: Cast mage armour, when: {lacks: mage_armour}, effects: [gain: mage_armour]}

classes:
  fighter:
    name: Fighter
    effects:
      - set: {str: 3, dex: 1, con: 2, int: -1, wis: 1, cha: 0, hp.max: 12, wind.max: 1}
      - gain: [chain, shield, second_wind]
  rogue:
    name: Rogue
    effects:
      - set: {str: -1, dex: 3, con: 2, int: 1, wis: 0, cha: 1, hp.max: 10}
      - gain: [leather, tools]
  cleric:
    name: Cleric
    effects:
      - set: {str: 2, dex: -1, con: 2, int: 0, wis: 3, cha: 1, hp.max: 10, slots.max: 2}
      - gain: [chain, shield, cure]
  wizard:
    name: Wizard
    effects:
      - set: {str: -1, dex: 2, con: 2, int: 3, wis: 1, cha: 0, hp.max: 8, slots.max: 2}
      - gain: ward

traits:
  ancestry:
    name: Ancestry
    options:
      human: {name: Human, effects: [gain: inspired]}
      dwarf: {name: Dwarf, description: Darkvision and advantage against poison.}
      elf: {name: Elf, description: Darkvision and a keen eye.}
  skills:
    name: Skills
    pick: 2
    options:
      athletics: {name: Athletics}
      stealth: {name: Stealth}
      perception: {name: Perception}
      persuasion: {name: Persuasion}
      lore: {name: Lore}

formulas:
  hit_die: {if: {has: fighter}, then: 10, else: {if: {has: wizard}, then: 6, else: 8}}
  next_level: {look_up: level, table: {1: 300, 2: 900, 3: 2700, 4: 6500}}
  weapon_mod: [{highest: [str, dex]}, magic_weapon]
  spell_dc: [8, prof, {highest: [int, wis]}]
  hindered: {if: {any: [has: poisoned, has: frightened, at_least: {exhaustion: 3}]}, then: 1}
  dark: {if: {lacks: [lit, dwarf, elf]}, then: 1}
  sneak_dice: {if: {has: [rogue, unseen]}, then: {divide: [level, 1], by: 2}}
  tier: {look_up: level, table: {1: 1, 5: 2}}
  d20_with:
    look_up: edge
    table: {-1: {dice: 2, sides: 20, keep_lowest: 1}, 0: 1d20, 1: {dice: 2, sides: 20, keep_highest: 1}}

effects:
  recharge: [set: {wind: wind.max, surge: surge.max}]
  long_rest:
    - set: {hp: hp.max, slots: slots.max}
    - gain: {hit_dice: {highest: [1, {divide: level, by: 2}]}, day: 1}
    - lose: [poisoned, mage_armour, lit]
    - do: recharge
  level_up:
    - gain: [level, hit_dice.max, hit_dice]
    - gain: {hp.max: [{dice: 1, sides: hit_die}, con]}
    - {if: {any: [has: cleric, has: wizard]}, then: [set: {slots.max: {look_up: level, table: {2: 3, 3: 6, 4: 7, 5: 9}}}]}
    - {if: {has: fighter}, then: [set: {surge.max: 1}]}
    - set: {hp: hp.max, slots: slots.max}
    - do: recharge

tests:
  check:
    parts: {mod: 0, edge: {if: {any: [has: hindered, has: exhaustion]}, then: -1}, die: d20_with}
    roll: [die, mod]
    difficulty: 12
  athletics: {like: check, name: Athletics, parts: {mod: [str, {times: [athletics, prof]}]}}
  stealth: {like: check, name: Stealth, parts: {mod: [dex, {times: [stealth, prof]}], edge: {if: {any: [has: chain, has: splint, has: hindered, has: exhaustion]}, then: -1}}}
  perception: {like: check, name: Perception, parts: {mod: [wis, {times: [{highest: [perception, elf]}, prof]}], edge: {if: {any: [has: dark, has: hindered, has: exhaustion]}, then: -1}}}
  persuasion: {like: check, name: Persuasion, parts: {mod: [cha, {times: [persuasion, prof]}]}}
  lore: {like: check, name: Lore, parts: {mod: [int, {times: [lore, prof]}]}}
  pick: {like: check, name: Thieves' tools, parts: {mod: [dex, {times: [rogue, prof, 2]}]}, difficulty: 15}
  dex_save: {like: check, name: Dexterity save, parts: {mod: [dex, ring, {times: [rogue, prof]}], edge: 0}}
  poison_save: {like: check, name: Constitution save, parts: {mod: [con, ring, {times: [fighter, prof]}], edge: dwarf}}
  wis_save: {like: check, name: Wisdom save, parts: {mod: [wis, ring, {times: [[cleric, wizard], prof]}], edge: 0}}
  attack:
    name: Attack
    parts:
      mod: weapon_mod
      edge: [unseen, {minus: hindered}]
      die: d20_with
      count: 1
      size: {if: {has: wizard}, then: 6, else: 8}
      flat: weapon_mod
    roll: [die, mod, prof, {if: {has: blessed}, then: 1d4}]
    difficulty: foe.ac
    outcomes:
      crit: {name: Critical hit, when: {at_least: {die: {if: {has: fighter, at_least: {level: 3}}, then: 19, else: 20}}}, effects: [lose: {foe.health: [{dice: {times: [count, 2]}, sides: size}, {dice: {times: [sneak_dice, 2]}, sides: 6}, flat]}, lose: unseen]}
      hit: {name: Hit, when: {above: {die: 1}, at_least: {margin: 0}}, effects: [lose: {foe.health: [{dice: count, sides: size}, {dice: sneak_dice, sides: 6}, flat]}, lose: unseen]}
      miss: {name: Miss, effects: [lose: unseen]}
  monster:
    name: Attack
    parts: {edge: {if: {any: [has: dodging, has: unseen]}, then: -1}, die: d20_with}
    roll: [die, foe.hit]
    difficulty: ac
    outcomes:
      crit: {name: Critical hit, when: {equals: {die: 20}}, effects: [lose: {hp: [{dice: 2, sides: foe.die}, foe.plus]}]}
      hit: {name: Hit, when: {above: {die: 1}, at_least: {margin: 0}}, effects: [lose: {hp: [{dice: 1, sides: foe.die}, foe.plus]}]}
      miss: {name: Miss}
  wandering: {name: Wandering monsters, roll: 1d6, difficulty: 3, success: {name: All quiet}, failure: {name: Footsteps}}

enemies:
  goblin: {name: Goblin, health: 2d6, stats: {ac: 13, hit: 4, die: 6, plus: 1, undead: 0}}
  rat: {name: Giant rat, health: 5, stats: {ac: 12, hit: 4, die: 4, plus: 0, undead: 0}}
  wolf: {name: Wolf, health: 11, stats: {ac: 13, hit: 4, die: 6, plus: 2, undead: 0}}
  skeleton: {name: Skeleton, health: 13, stats: {ac: 13, hit: 4, die: 6, plus: 2, undead: 1}}
  cultist: {name: Cultist, health: 9, stats: {ac: 12, hit: 3, die: 6, plus: 1, undead: 0}}

combats:
  fight:
    health: hp
    show_stats: {ac: AC}
    enemy_turn: {test: monster}
    defeat: dying
    actions:
      - label: Attack
        effects: [lose: dodging]
        test: attack
        then: {branch: [{when: {has: [fighter, foe.health], at_least: {level: 5}}, test: attack}, here]}
      - {label: Action Surge, free: true, cost: surge, test: attack}
      - {label: Attack with Inspiration, cost: inspired, effects: [lose: dodging], test: {like: attack, parts: {edge: [1, {minus: hindered}]}}}
      - {label: Hide, when: {has: rogue, lacks: unseen}, effects: [lose: dodging], test: stealth, success: {effects: [gain: unseen]}}
      - {label: Steady aim and strike, when: {has: rogue, at_least: {level: 3}}, effects: [lose: dodging, gain: unseen], test: attack}
      - {label: Fire bolt, when: {has: wizard}, effects: [lose: dodging], test: {like: attack, name: Fire bolt, parts: {mod: int, count: tier, size: 10, flat: 0}}}
      - {label: Magic missile, when: {has: wizard}, cost: slots, effects: [lose: dodging, lose: {foe.health: [3d4, 3]}]}
      - label: Burning hands
        when: {has: wizard}
        cost: slots
        effects: [lose: dodging]
        test: {name: Their save, parts: {burn: 3d6}, roll: [1d20, 1], difficulty: spell_dc, succeeds: below}
        success: {effects: [each_foe: [lose: {foe.health: burn}]]}
        failure: {effects: [each_foe: [lose: {foe.health: {divide: burn, by: 2}}]]}
      - {label: Fireball, when: {has: wizard, at_least: {level: 5}}, cost: {slots: 3}, effects: [lose: dodging, each_foe: [lose: {foe.health: 8d6}]]}
      - {label: Bless, when: {has: cleric, lacks: blessed}, cost: slots, effects: [lose: dodging, gain: blessed]}
      - {label: Guiding bolt, when: {has: cleric}, cost: slots, effects: [lose: dodging], test: {like: attack, name: Guiding bolt, parts: {mod: wis, count: 4, size: 6, flat: 0}}}
      - {label: Rebuke the dead, once: true, when: {has: [cleric, foe.undead], at_least: {level: 2}}, effects: [lose: dodging, lose: {foe.health: [2d10, level]}]}
      - {label: Dodge, effects: [gain: dodging]}

shops:
  store:
    name: Obb's provisions
    currency: gp
    sells: {ration: 1, torch: 1, rope: 2, tools: 25, antitoxin: 20}
    buys: {garnet: 50}
  smithy:
    name: The smithy
    currency: gp
    sells:
      studded: {price: 45, when: {has: rogue}}
      splint: {price: {if: {has: smith_freed}, then: 120, else: 200}, when: {any: [has: fighter, has: cleric]}}
      magic_weapon: {price: 250, when: {has: smith_freed}}
    buys:
      leather: {price: 5, when: {has: studded}}
      chain: {price: 35, when: {has: splint}}
  chapel:
    name: The chapel
    currency: gp
    sells: {potion: 50}
    services:
      - {label: Be restored, price: 40, when: {any: [has: exhaustion, has: poisoned]}, effects: [set: {exhaustion: 0}, lose: poisoned]}

paths:
  retreat: {text: They strike at your back as you run., effects: [lose: {hp: {lowest: [1d4, [hp, -1]]}}], goto: ruin}

scenes:
  muster:
    text: Harn's Watch needs anyone who can hold a torch.
    creation: {effects: [set: {hp: hp.max, slots: slots.max}, do: recharge, gain: {gp: {times: [2d4, 5]}, ration: 3, torch: 3, potion: 1}], goto: town}

  # Town
  town:
    title: Harn's Watch
    text: It is day {day}, and the red moon rises on day thirty.
    actions:
      - {label: The castellan, goto: castellan}
      - {label: The inn, goto: inn}
      - {label: The store, goto: store}
      - {label: The smithy, goto: smithy}
      - {label: The chapel, goto: chapel}
      - {label: The training yard, goto: yard}
      - {label: The border road, goto: road}
  castellan:
    text: Castellan Derrow wants the old keep emptied.
    actions:
      - {label: Take the job, when: {lacks: job}, effects: [remember: job, gain: {gp: 10}], test: persuasion, success: {effects: [gain: {gp: 25}], goto: here}, failure: here}
      - {label: Claim the goblin bounty, once: true, when: {has: [job, chief_down]}, effects: [gain: {gp: 100, xp: 300}], goto: here}
      - {label: Return the banner, cost: banner, effects: [gain: {gp: 150, xp: 900, inspired: 1}], goto: here}
      - {label: Resign your commission, when: {has: chief_down}, goto: retired}
      - {label: Leave, goto: town}
  inn:
    text: The Lame Griffin has one bed free.
    actions:
      - {label: Take a long rest, cost: {gp: 2}, effects: [do: long_rest, lose: exhaustion], goto: here}
      - {label: Sleep in the stable, effects: [do: long_rest], goto: here}
      - {label: Ask for rumours, once: true, test: persuasion, success: rumour, failure: here}
      - {label: Leave, goto: town}
  rumour:
    text: A shepherd knows a drain that runs under the keep.
    enter: [remember: shortcut]
    actions: [{label: Buy him a pint, goto: inn}]
  store: {text: Obb counts everything twice., shop: store, actions: [{label: Leave, goto: town}]}
  smithy: {text: "{smith_freed? The smith is back at her anvil.|A worried apprentice minds the forge.}", shop: smithy, actions: [{label: Leave, goto: town}]}
  chapel:
    text: Brother Ansel keeps the old records.
    shop: chapel
    actions:
      - {label: Spend a day in the archive, when: {lacks: knows_rite}, effects: [gain: day], test: {like: lore, difficulty: 14}, success: {effects: [remember: knows_rite, gain: {xp: 100}], goto: here}, failure: here}
      - {label: Leave, goto: town}
  yard:
    text: The drillmaster looks at your scars.
    actions:
      - {label: Train for a level, when: {below: {level: 5}, at_least: {xp: next_level}}, effects: [do: level_up, gain: day], branch: [{when: {equals: {level: 4}}, goto: improvement}, here]}
      - {label: Leave, goto: town}
  improvement:
    text: Fourth level brings an ability increase.
    actions:
      - {label: Strength, effects: [gain: str], goto: yard}
      - {label: Dexterity, effects: [gain: dex], goto: yard}
      - {label: Constitution, effects: [gain: {con: 1, hp.max: 4, hp: 4}], goto: yard}
      - {label: Intelligence, effects: [gain: int], goto: yard}
      - {label: Wisdom, effects: [gain: wis], goto: yard}

  # Resting and dying
  camp:
    title: A halt
    text: You wedge the door and sit down.
    actions:
      - {label: Spend a Hit Die, when: {below: {hp: hp.max}}, cost: hit_dice, effects: [gain: {hp: [{dice: 1, sides: hit_die}, con]}], goto: here}
      - {label: Light a torch, when: {lacks: lit}, cost: torch, effects: [gain: lit], goto: here}
      - {label: Finish a short rest, effects: [do: recharge], test: wandering, success: {return: true}, failure: camp_raid}
      - {label: Eat and take a long rest, cost: ration, test: {like: wandering, difficulty: 4}, success: {effects: [do: long_rest], return: true}, failure: camp_raid}
      - {label: Move on at once, return: true}
  camp_raid:
    text: Something has smelled your supper.
    combat: {like: fight, enemies: [rat, rat], victory: {effects: [gain: {xp: 50}], return: true}, defeat: dying}
  dying:
    title: Dying
    text: The floor is cold against your cheek.
    enter: [set: {saves: 0, fails: 0}]
    actions:
      - label: Make a death save
        test:
          name: Death save
          roll: 1d20
          outcomes:
            up: {name: Natural 20, when: {equals: {total: 20}}, effects: [set: {saves: 3}]}
            made: {name: Success, when: {at_least: {total: 10}}, effects: [gain: saves]}
            failed: {name: Failure, when: {at_least: {total: 2}}, effects: [gain: fails]}
            botched: {name: Natural 1, effects: [gain: {fails: 2}]}
        then: {branch: [{when: {at_least: {fails: 3}}, goto: dead}, {when: {at_least: {saves: 3}}, goto: found}, here]}
  found:
    text: A patrol carts you home and charges for it.
    enter: [set: {hp: 1, saves: 0, fails: 0, gp: {divide: gp, by: 2}}, gain: {exhaustion: 1, day: 2}, lose: poisoned]
    actions: [{label: Limp out, goto: town}]

  # The wilds
  road:
    text: The road climbs into gorse.
    actions:
      - {label: On to the keep, test: wandering, success: ruin, failure: road_wolf}
      - {label: Turn aside to the mill, once: true, goto: mill}
      - {label: Back to town, goto: town}
  road_wolf:
    text: A lean wolf blocks the track.
    combat: {like: fight, enemies: [wolf], victory: {effects: [gain: {xp: 50}], goto: ruin}}
    actions: [{label: Throw it a ration, cost: ration, goto: ruin}]
  mill:
    text: A deserter is robbing the miller.
    actions:
      - {label: Shame him, test: persuasion, success: mill_saved, failure: mill_fight}
      - {label: Fight him, goto: mill_fight}
  mill_fight: {text: He still has his army sword., combat: {like: fight, enemies: [{like: cultist, name: Deserter, health: 11}], victory: mill_saved}}
  mill_saved:
    text: The miller fills your pack.
    enter: [gain: {xp: 150, ration: 3, inspired: 1}]
    actions: [{label: Go on, goto: road}]
  ruin:
    title: The old keep
    text: Crows line the broken wall.
    actions:
      - {label: The gatehouse, branch: [{when: {has: gate_clear}, goto: hall}, gatehouse]}
      - {label: The drain, when: {has: shortcut}, goto: drain}
      - {label: Rest, call: camp}
      - {label: March back to town, effects: [gain: day], goto: town}
  gatehouse:
    text: Two goblin sentries are arguing.
    actions:
      - {label: Ambush them, test: stealth, success: {effects: [gain: unseen], goto: gate_fight}, failure: gate_fight}
      - {label: Climb the wall, test: {like: athletics, difficulty: {if: {has: rope}, then: 8, else: 15}}, success: hall, failure: {effects: [lose: {hp: 1d6}], goto: here}}
      - {label: Withdraw, goto: ruin}
  gate_fight:
    text: They snatch up their spears.
    combat: {like: fight, enemies: [goblin, goblin], victory: {effects: [remember: gate_clear, gain: {xp: 150, gp: 2d6}], goto: hall}}
    actions: [&flee {label: Retreat, goto: retreat}]
  drain:
    text: The air in the drain is foul.
    actions:
      - {label: Crawl through, test: poison_save, success: cistern, failure: {effects: [gain: poisoned], goto: cistern}}
      - {label: Back out, goto: ruin}

  # Level one: the warren
  hall:
    title: The great hall
    text: Goblin tracks run every way through the soot.
    actions:
      - {label: The kitchen, once: true, goto: kitchen}
      - {label: The armoury, goto: armoury}
      - {label: The barracks, branch: [{when: {has: warren_clear}, goto: cells}, barracks]}
      - {label: The lord's chamber, when: {lacks: chief_down}, goto: chief_door}
      - {label: The stair down, goto: stair}
      - {label: Rest, call: camp}
      - {label: Go outside, goto: ruin}
  kitchen:
    text: Rats boil out of the oven.
    combat: {like: fight, enemies: [rat, rat, rat], victory: larder}
    actions: [*flee]
  larder:
    text: One crock has kept its seal.
    enter: [gain: {xp: 100, ration: 2}]
    actions: [{label: Search further, test: perception, success: {effects: [gain: potion], goto: hall}, failure: hall}]
  armoury:
    text: An iron chest is bolted to the floor.
    actions:
      - {label: Pick the lock, once: true, when: {has: tools, not: {visited: chest}}, test: pick, success: chest, failure: needle}
      - {label: Force it, once: true, when: {not: {visited: chest}}, test: {like: athletics, difficulty: 16}, success: chest, failure: needle}
      - {label: Leave, goto: hall}
  needle:
    text: A needle flicks out of the hasp.
    actions: [{label: Save against poison, test: poison_save, success: armoury, failure: {effects: [lose: {hp: 1d6}, gain: poisoned], goto: armoury}}]
  chest:
    text: The garrison's last pay is still inside.
    enter: [gain: {gp: 60, garnet: 1, xp: 100}]
    actions: [{label: Leave, goto: hall}]
  barracks:
    text: A goblin slips the leash of a wolf.
    combat: {like: fight, enemies: [goblin, wolf], victory: {effects: [remember: warren_clear, gain: {xp: 200, gp: 3d6}], goto: cells}}
    actions: [*flee]
  cells:
    text: "{smith_freed? The cells stand empty.|The town smith glares through the bars.}"
    actions:
      - {label: Let her out, when: {lacks: smith_freed}, effects: [remember: smith_freed, gain: {xp: 200}], goto: here}
      - {label: Leave, goto: hall}
  chief_door:
    text: Chief Grubnag is shouting at his dinner.
    actions:
      - {label: Persuade him to move out, once: true, test: {like: persuasion, difficulty: 17}, success: chief_hoard, failure: chief}
      - {label: Sneak up, test: stealth, success: {effects: [gain: unseen], goto: chief}, failure: chief}
      - {label: Leave, goto: hall}
  chief:
    text: He hefts a gate bar.
    combat: {like: fight, enemies: [{like: goblin, name: Chief Grubnag, health: 24, stats: {ac: 15, die: 8, plus: 2}}], victory: chief_hoard}
    actions: [*flee]
  chief_hoard:
    text: A black key hangs from his chair.
    enter: [remember: chief_down, gain: {crypt_key: 1, xp: 450, gp: 80}]
    actions: [{label: Leave, goto: hall}]

  # Level two: the crypts
  stair:
    text: One step is cleaner than the rest.
    actions:
      - {label: Go down with care, branch: [{when: {visited: pit}, goto: cistern}, {test: perception, success: cistern, failure: pit}]}
      - {label: Go up, goto: hall}
  pit:
    text: The step swings away.
    actions: [{label: Grab the edge, test: dex_save, success: cistern, failure: {effects: [lose: {hp: 2d6}], goto: cistern}}]
  cistern:
    title: The cistern
    text: Arches lead off from the black water.
    actions:
      - {label: Wade to the glint, when: {lacks: ooze_down}, goto: ooze}
      - {label: The ossuary, branch: [{when: {has: dead_down}, goto: tomb_door}, ossuary]}
      - {label: The library, once: true, goto: library}
      - {label: The black door, goto: black_door}
      - {label: Rest, call: camp}
      - {label: Up the stair, goto: hall}
      - {label: Out by the drain, effects: [remember: shortcut], goto: ruin}
  ooze:
    text: The water stands up.
    combat: {like: fight, enemies: [{name: Cistern ooze, health: 30, stats: {ac: 8, hit: 3, die: 10, plus: 2, undead: 0}}], victory: {effects: [remember: ooze_down, gain: {xp: 500, ring: 1}], goto: cistern}}
    actions: [{label: Outwalk it, goto: cistern}]
  library:
    text: A rune glows on the only dry book.
    actions:
      - {label: Unpick the rune, test: {like: lore, difficulty: 13}, success: book, failure: glyph}
      - {label: Leave it, goto: cistern}
  glyph:
    text: Fire fills the room.
    actions: [{label: Dive, test: {like: dex_save, difficulty: 13}, success: {effects: [lose: {hp: {divide: 3d6, by: 2}}], goto: cistern}, failure: {effects: [lose: {hp: 3d6}], goto: cistern}}]
  book:
    text: The book tells how the moon rite can be spoiled.
    enter: [remember: knows_rite, gain: {xp: 400}]
    actions: [{label: Close it, goto: cistern}]
  ossuary:
    text: The old garrison falls in for duty.
    combat: {like: fight, enemies: [skeleton, skeleton], victory: {effects: [remember: dead_down, gain: {xp: 500, garnet: 1}], goto: tomb_door}}
    actions: [*flee]
  tomb_door:
    text: Frost furs the door of Harn's tomb.
    actions:
      - {label: Open it, when: {lacks: wight_down}, test: wis_save, success: wight, failure: {effects: [gain: frightened], goto: wight}}
      - {label: Go back, goto: cistern}
  wight:
    text: Old Harn does not know friend from foe.
    combat:
      like: fight
      enemies:
        - like: skeleton
          name: Harn the wight
          health: 34
          stats: {ac: 14, die: 8}
          turn:
            test: monster
            outcomes:
              miss: here
              otherwise: {test: {like: poison_save, name: Life drain, parts: {edge: 0}}, failure: {effects: [{if: {above: {hp.max: 8}}, then: [lose: hp.max]}]}}
      victory: tomb
    actions: [*flee]
  tomb:
    text: He offers you his banner as he crumbles.
    enter: [remember: wight_down, gain: {banner: 1, magic_weapon: 1, xp: 1100}]
    actions: [{label: Salute, goto: cistern}]
  black_door:
    text: Chanting comes through the keyhole.
    actions:
      - {label: Use the key, when: {has: crypt_key}, goto: undercroft}
      - {label: Pick it, once: true, when: {has: tools, lacks: crypt_key}, test: {like: pick, difficulty: 20}, success: undercroft, failure: here}
      - {label: Go back, goto: cistern}

  # Level three: the moon shrine
  undercroft:
    title: The undercroft
    text: Red light leaks under three doors.
    actions:
      - {label: The dormitory, when: {lacks: cult_down}, goto: dormitory}
      - {label: The treasury, once: true, goto: treasury}
      - {label: The chasm, goto: chasm}
      - {label: Rest, call: camp}
      - {label: Go up, goto: cistern}
  dormitory:
    text: Three robed figures reach for their sickles.
    combat: {like: fight, enemies: [cultist, cultist, cultist], victory: {effects: [remember: cult_down, gain: {xp: 900, potion: 1, gp: 4d10}], goto: undercroft}}
    actions: [*flee]
  treasury:
    text: The largest coffer is breathing.
    actions:
      - {label: Take only the loose stones, test: {like: stealth, difficulty: 14}, success: {effects: [gain: {garnet: 2, xp: 400}], goto: undercroft}, failure: mimic}
      - {label: Strike first, effects: [gain: unseen], goto: mimic}
  mimic:
    text: The lid has teeth.
    combat: {like: fight, enemies: [{name: Hungry coffer, health: 40, stats: {ac: 12, hit: 5, die: 8, plus: 3, undead: 0}}], victory: {effects: [gain: {garnet: 4, xp: 1000}], goto: undercroft}}
    actions: [*flee]
  chasm:
    text: The bridge to the shrine has been cut.
    actions:
      - {label: Rope across, when: {has: rope}, goto: shrine}
      - {label: Leap, test: {like: athletics, difficulty: 14}, success: shrine, failure: {effects: [lose: {hp: 3d6}], goto: undercroft}}
      - {label: Go back, goto: undercroft}
  shrine:
    text: Mother Vesk stands in a ring of red candles.
    actions:
      - {label: Spoil the rite, once: true, when: {has: knows_rite}, effects: [gain: [blessed, unseen]], goto: priestess}
      - {label: Charge, goto: priestess}
      - {label: Creep away, goto: undercroft}
  priestess:
    text: She turns with a handful of moonlight.
    combat:
      like: fight
      enemies:
        - name: Mother Vesk
          health: {if: {has: cult_down}, then: 42, else: 54}
          stats: {ac: 14, hit: 6, die: 8, plus: 3, undead: 0, ready: 1}
          intent: {if: {has: foe.ready}, then: Red fire gathers in her hand., else: She lifts her sickle.}
          turn:
            branch:
              - when: {has: foe.ready}
                effects: [set: {foe.ready: 0}]
                test: {like: dex_save, difficulty: 14, parts: {edge: dodging}}
                success: {effects: [lose: {hp: {divide: 4d6, by: 2}}]}
                failure: {effects: [lose: {hp: 4d6}]}
              - {effects: [set: {foe.ready: {dice: 1, sides: 6, count_at_least: 5}}], test: monster}
        - skeleton
      victory: altar
    actions: [*flee]
  altar:
    text: The moonstone still pulses on the altar.
    actions:
      - {label: Smash it, goto: hero}
      - {label: Master it, test: {like: wis_save, difficulty: 16}, success: moon_lord, failure: thrall}

interrupts:
  downed: {when: {lacks: hp, not: {at: [dying, found]}, below: {saves: 3}}, goto: dying}

endings:
  hero: {title: Warden of the border, text: The moon rises white.}
  moon_lord: {title: Lord of the red moon, text: The keep has a master again.}
  retired: {title: Paid off, text: Someone else can see to the crypts.}
  thrall: {title: A new voice in the chant, text: The stone was stronger., failure: true}
  dead: {title: Dead, text: The castellan posts the job again., when: {at_least: {exhaustion: 6}}, failure: true}
  too_late: {title: The red moon, text: The dead march on the town., when: {at_least: {day: 30}}, failure: true}
