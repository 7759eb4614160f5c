# In the manner of a d20 solo dungeon; model-written.
format: 1
id: d20-barrow
title: The Barrow of the Antler King
start: village
values:
  level: {name: Level, start: 1, visible: true}
  xp: {name: XP, visible: true}
  str: {name: Strength, visible: true}
  dex: {name: Dexterity, start: 1, visible: true}
  wis: {name: Wisdom, visible: true}
  int: {name: Intelligence, visible: true}
  armour: {start: 12}
  ac: {name: AC, visible: true, formula: [armour, {if: {has: ring}, then: 1}, {if: {has: warded}, then: 3}]}
  days: {name: Nights to the solstice, start: 4, min: 0, scope: run, visible: true}
resources:
  hp: {name: Hit points, max: 12}
  slots: {name: Spell slots, max: 0}
  hd: {name: Hit dice, max: 2}
  wind: {name: Second wind, max: 0}
items:
  gp: {name: Gold, currency: true}
  potion: {name: Healing potion, use: {where: both, when: {below: {hp: hp.max}}, cost: potion, effects: [gain: {hp: [2d4, 2]}]}}
  anti: {name: Antitoxin, use: {where: both, when: {has: poisoned}, cost: anti, effects: [lose: poisoned]}}
  holy: {name: Holy water, use: {where: fights, when: {has: foe.undead}, cost: holy, effects: [lose: {foe.health: 2d6}]}}
  ration: {name: Ration}
  rope: {name: Rope, max: 1}
  ring: {name: Ring of protection}
  blade: {name: Moon blade}
  key: {name: Bronze key}
  horn: {name: Hunting horn}
  gem: {name: Garnet}
events: [drained, truce, queen, boy]
statuses:
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: hp]}
  afraid: {name: Frightened, visible: true, lasts: {rounds: 2}}
  warded: {name: Warded, visible: true, lasts: fight}
  blessed: {name: Blessed, visible: true, lasts: {scenes: 8}}
  cursed: {name: Cursed, visible: true}
abilities:
  missile: {name: Magic missile, cost: slots, use: {where: fights, effects: [lose: {foe.health: [3d4, 3]}]}}
  flames: {name: Burning hands, cost: slots, use: {where: fights, effects: [each_foe: [lose: {foe.health: 3d6}]]}}
  ward: {name: Ward, cost: slots, use: {where: fights, free: true, when: {lacks: warded}, effects: [gain: warded]}}
  cure: {name: Cure wounds, cost: slots, use: {where: both, when: {below: {hp: hp.max}}, effects: [gain: {hp: [2d8, wis]}]}}
  second: {name: Second wind, cost: wind, use: {where: fights, free: true, effects: [gain: {hp: [1d10, level]}]}}
classes:
  fighter: {name: Fighter, effects: [set: {str: 3, armour: 17, hp.max: 18, hp: 18, wind.max: 1, wind: 1}, gain: second]}
  rogue: {name: Rogue, effects: [set: {dex: 4, int: 1, armour: 15, hp.max: 15, hp: 15}]}
  cleric: {name: Cleric, effects: [set: {str: 2, wis: 3, armour: 16, hp.max: 15, hp: 15, slots.max: 2, slots: 2}, gain: cure]}
  wizard: {name: Wizard, effects: [set: {int: 4, wis: 1, armour: 13, slots.max: 3, slots: 3}, gain: [missile, ward]]}
formulas:
  die: [{if: {any: [has: poisoned, has: afraid]}, then: {dice: 2, sides: 20, keep_lowest: 1}, else: 1d20}]
  luck: [{if: {has: blessed}, then: 1d4}, {if: {has: cursed}, then: -2}]
  main: {highest: [str, dex, int]}
  dmg: [1d8, {if: {has: rogue, equals: {round: 1}}, then: {dice: level, sides: 6}}]
tests:
  str: {name: Strength, roll: [die, str, luck], difficulty: 12}
  dex: {like: str, name: Dexterity, roll: [die, dex, luck]}
  wis: {like: str, name: Wisdom, roll: [die, wis, luck]}
  int: {like: str, name: Intelligence, roll: [die, int, luck]}
  wander: {name: Wandering monsters, roll: 1d6, difficulty: 2}
enemies:
  m: {health: 7, stats: {ac: 12, hit: 3, die: 6, undead: 0, venom: 0}}
  skel: {like: m, name: Skeleton, health: 8, stats: {undead: 1}}
  rat: {like: m, name: Giant rat, health: 4, stats: {ac: 11, die: 3}}
  gob: {like: m, name: Goblin, health: 6}
paths:
  swing:
    test: {parts: {nat: 1d20}, roll: [nat, foe.hit], difficulty: ac}
    success:
      effects: [lose: {hp: {dice: {if: {equals: {nat: 20}}, then: 2, else: 1}, sides: foe.die}}]
      branch: [{when: {has: foe.venom}, test: {name: Poison save, roll: [1d20, 2], difficulty: 11}, failure: {effects: [gain: poisoned]}}, here]
combats:
  d:
    health: hp
    defeat: dead
    show_stats: {ac: AC}
    enemy_turn: swing
    actions:
      - label: Attack
        test:
          parts: {nat: die}
          roll: [nat, main, 2, blade, luck]
          difficulty: foe.ac
          outcomes:
            crit: {when: {equals: {nat: 20}}, effects: [lose: {foe.health: [dmg, dmg, main, blade]}]}
            hit: {when: {at_least: {margin: 0}, above: {nat: 1}}, effects: [lose: {foe.health: [dmg, main, blade]}]}
            miss: {}
shops:
  post: {name: Trading post, currency: gp, sells: {potion: {price: 25, stock: 4}, anti: 10, holy: 15, ration: 1, rope: 2}, buys: {gem: 40}}
  gob: {name: Goblin fence, currency: gp, sells: {potion: {price: 35, stock: 2}, key: {price: 60, stock: 1}, ration: 3}, buys: {gem: 30}}
scenes:
  village: {text: A shepherd boy is lost and the dead king rides at solstice., enter_once: [gain: {gp: [4d6, 20], ration: 2, potion: 1}], actions: [{label: Trading post, goto: post}, {label: Chapel, goto: chapel}, {label: Inn, goto: inn}, {label: To the barrow, goto: heath}]}
  post: {text: Dusty stock., shop: post, actions: [{label: Leave, goto: village}]}
  chapel: {text: The priest is packing., actions: [{label: Lift a curse, when: {has: cursed}, cost: {gp: 20}, effects: [lose: cursed], goto: here}, {label: Be blessed, once: true, effects: [gain: blessed], goto: here}, {label: Leave, goto: village}]}
  inn: {text: Nobody sings., actions: [{label: Long rest, cost: {gp: 2}, effects: [lose: [days, poisoned], set: {hp: hp.max, slots: slots.max, hd: hd.max, wind: wind.max}], goto: village}, {label: Hear the tale, once: true, goto: tale}, {label: Flee the district, when: {visited: hall}, branch: [{when: {has: boy}, goto: half}, fled]}, {label: Leave, goto: village}]}
  tale: {text: The king's hounds still obey his horn., actions: [{label: Back, goto: inn}]}
  heath: {text: Wind in the gorse., actions: [{label: On, branch: [{when: {visited: mound}, goto: mound}, {test: wis, success: mound, failure: wolf}]}, {label: Village, goto: village}]}
  wolf: {text: You were followed., combat: {like: d, enemies: [{like: m, name: Wolf, health: 9}], victory: {effects: [gain: {xp: 50}], goto: mound}}}
  mound: {text: A slab and a robbers' hole., actions: [{label: Heave the slab, when: {not: {visited: porch}}, test: str, success: porch, failure: {effects: [lose: hp], goto: here}}, {label: Doorway, when: {visited: porch}, goto: porch}, {label: Hole, goto: hole}, {label: Heath, goto: heath}]}
  hole: {text: A drop into the dark., actions: [{label: Rope, when: {has: rope}, goto: dig}, {label: Climb, test: dex, success: dig, failure: {effects: [lose: {hp: 1d6}], goto: dig}}, {label: Back, goto: mound}]}
  porch: {text: Carved stags., actions: [{label: Inward, branch: [{when: {visited: porch}, goto: hall}, {test: wis, success: {effects: [gain: {xp: 25}], goto: hall}, failure: pit}]}, {label: Out, goto: mound}]}
  pit: {text: The floor tips., actions: [{label: Grab the edge, test: dex, success: hall, failure: {effects: [lose: {hp: 1d6}], goto: bones}}]}
  bones: {text: An earlier hero lies here., enter_once: [gain: {gp: 12, anti: 1}], actions: [{label: Crawl on, goto: dig}]}
  hall: {text: The pillared hall., actions: [{label: West, test: wander, success: dig, failure: wanderer}, {label: East, test: wander, success: gallery, failure: wanderer}, {label: North, branch: [{when: {visited: arms}, goto: arms}, guards]}, {label: Alcove, goto: camp}, {label: Porch, goto: porch}]}
  wanderer: {text: Something comes., actions: [{label: Face it, test: {roll: 1d6, outcomes: {a: {when: {at_most: {total: 3}}}, b: {when: {at_most: {total: 5}}}, c: {}}}, outcomes: {a: w_rats, b: w_skel, c: w_bug}}, {label: Hide, test: dex, success: hall, failure: w_skel}]}
  w_rats: {text: Squeaking., combat: {like: d, enemies: [rat, rat], victory: {effects: [gain: {xp: 25}], goto: hall}}}
  w_skel: {text: A patrol of one., combat: {like: d, enemies: [skel], victory: {effects: [gain: {xp: 50}], goto: hall}}}
  w_bug: {text: Many legs., combat: {like: d, enemies: [{like: m, name: Centipede, stats: {die: 4, venom: 1}}], victory: {effects: [gain: {xp: 50}], goto: hall}}}
  camp: {text: A corner you can defend., actions: [{label: Short rest, cost: [hd, ration], effects: [gain: {hp: [1d8, 2], slots: wizard}, set: {wind: wind.max}], test: wander, success: here, failure: wanderer}, {label: Reach level 2, when: {at_least: {xp: 300}, equals: {level: 1}}, goto: level2}, {label: Reach level 3, when: {at_least: {xp: 900}, equals: {level: 2}}, goto: level3}, {label: Hall, goto: hall}]}
  level2: {text: You have learnt something., enter: [gain: {level: 1, hp.max: [1d8, 3], hd.max: 1, hd: 1}, set: {hp: hp.max}, {if: {has: slots.max}, then: [gain: [slots.max, slots]]}, {if: {has: wizard}, then: [gain: flames]}], actions: [{label: On, goto: camp}]}
  level3: {text: Choose your gift., enter: [gain: {level: 1, hp.max: [1d8, 3]}, set: {hp: hp.max}], actions: [{label: Might, effects: [gain: str], goto: camp}, {label: Grace, effects: [gain: [dex, armour]], goto: camp}, {label: Magic, when: {has: slots.max}, effects: [gain: {slots.max: 2, slots: 2}], goto: camp}]}
  dig: {text: Robbers' tunnels., actions: [{label: Firelight, branch: [{when: {any: [has: truce, visited: gob_loot]}, goto: gob_camp}, sentry]}, {label: Stinking hole, once: true, goto: nest}, {label: Webbed passage, goto: webs}, {label: Hall, goto: hall}]}
  nest: {text: Rats on a heap., combat: {like: d, enemies: [rat, rat, rat], victory: heap}, actions: [{label: Flee, goto: dig}]}
  heap: {text: Something glints., enter: [gain: {xp: 75}], actions: [{label: Dig in, effects: [gain: gem], test: dex, success: dig, failure: {effects: [gain: poisoned], goto: dig}}, {label: Leave, goto: dig}]}
  sentry: {text: Goblins level their spears., actions: [{label: Parley, test: wis, success: chief, failure: gob_fight}, {label: Offer food, cost: ration, goto: chief}, {label: Attack, goto: gob_fight}, {label: Back, goto: dig}]}
  gob_fight: {text: They shriek., combat: {like: d, enemies: [gob, gob], victory: gob_boss}, actions: [{label: Flee, goto: dig}]}
  gob_boss: {text: Their chief arrives late., combat: {like: d, enemies: [{like: gob, name: Chief Nettle, health: 16, stats: {ac: 14, hit: 4}}], victory: gob_loot}}
  gob_loot: {text: She wore a key., enter: [gain: {xp: 200, key: 1, gp: 30}, forget: truce], actions: [{label: On, goto: gob_camp}]}
  chief: {text: The chief wants the spider dead., enter: [remember: truce, gain: {xp: 75}], actions: [{label: Agree, goto: gob_camp}]}
  gob_camp: {text: A smoky cave., actions: [{label: Trade, when: {has: truce}, goto: fence}, {label: Claim your reward, once: true, when: {has: truce, visited: larder}, effects: [gain: {key: 1, xp: 125}], goto: here}, {label: Tunnels, goto: dig}]}
  fence: {text: All of it stolen., shop: gob, actions: [{label: Done, goto: gob_camp}]}
  webs: {text: Strands as thick as cord., actions: [{label: Through, branch: [{when: {visited: larder}, goto: larder}, {test: dex, success: spider, failure: stuck}]}, {label: Back, goto: dig}]}
  stuck: {text: Held fast., actions: [{label: Tear free, test: str, success: spider, failure: {effects: [lose: {hp: 1d4}, gain: poisoned], goto: spider}}]}
  spider: {text: It descends., combat: {like: d, enemies: [{like: m, name: Barrow spider, health: 18, stats: {ac: 13, hit: 4, venom: 1}}], victory: larder}, actions: [{label: Flee, goto: dig}]}
  larder: {text: Hanging bundles., enter_once: [gain: {xp: 200}], actions: [{label: Cut the big one, once: true, goto: pedlar}, {label: Squeeze through a crack, goto: cistern}, {label: Back, goto: webs}]}
  pedlar: {text: A dead pedlar with full pockets., enter: [gain: [anti, potion, ration]], actions: [{label: Back, goto: larder}]}
  gallery: {text: A painted gallery., actions: [{label: Study it, once: true, test: int, success: mural, failure: here}, {label: Shrine, goto: shrine}, {label: Urn room, goto: urns}, {label: Wet steps, goto: cistern}, {label: Hall, goto: hall}]}
  mural: {text: The hunt runs from hare to stag to wolf., enter: [gain: {xp: 50}], actions: [{label: Back, goto: gallery}]}
  shrine: {text: A moon altar., actions: [{label: Pray, once: true, test: wis, success: vision, failure: here}, {label: Take the offering, once: true, goto: theft}, {label: Back, goto: gallery}]}
  vision: {text: Silver light., enter: [gain: {blessed: 1, holy: 1, slots: 1}], actions: [{label: Rise, goto: shrine}]}
  theft: {text: Your shadow lags behind you., enter: [gain: {gem: 2, cursed: 1}], actions: [{label: Go, goto: gallery}]}
  urns: {text: Three sealed urns., actions: [{label: Red, once: true, goto: spores}, {label: Black, once: true, goto: shadow}, {label: White, once: true, effects: [gain: {gp: 3d6}], goto: here}, {label: Back, goto: gallery}]}
  spores: {text: Yellow dust., actions: [{label: Hold your breath, test: str, success: urns, failure: {effects: [gain: poisoned], goto: urns}}]}
  shadow: {text: The ashes stand up., combat: {like: d, enemies: [{like: skel, name: Ash shade, health: 13}], victory: {effects: [gain: {xp: 100, ring: 1}], goto: urns}}}
  cistern: {text: A cistern with a sluice., actions: [{label: Turn the wheel, when: {lacks: drained}, test: str, success: ooze, failure: {effects: [lose: hp], goto: here}}, {label: Descend, when: {has: drained}, goto: silt}, {label: Gallery, goto: gallery}]}
  ooze: {text: Not all the water leaves., enter: [remember: drained], combat: {like: d, enemies: [{like: m, name: Ooze, health: 20, stats: {ac: 8}}], victory: {effects: [gain: {xp: 100}], goto: silt}}}
  silt: {text: A culvert leads under the wall., actions: [{label: Sift the mud, once: true, test: int, success: {effects: [gain: [gem, potion]], goto: here}, failure: here}, {label: Culvert, goto: river}, {label: Up, goto: cistern}]}
  guards: {text: Two housecarls step from the wall., combat: {like: d, enemies: [skel, skel], victory: {effects: [gain: {xp: 100}], goto: arms}}, actions: [{label: Turn undead, once: true, when: {has: cleric}, test: wis, success: {effects: [each_foe: [lose: {foe.health: 8}]]}}, {label: Flee, goto: hall}]}
  arms: {text: Racks of green bronze., actions: [{label: Chest, once: true, goto: chest}, {label: Bronze door, goto: door}, {label: Hall, goto: hall}]}
  chest: {text: It is oddly clean., actions: [{label: Open, goto: mimic}, {label: Leave, goto: arms}]}
  mimic: {text: It has a tongue., combat: {like: d, enemies: [{like: m, name: Hungry chest, health: 17, stats: {die: 8}}], victory: {effects: [gain: {xp: 150, gp: 40}], goto: arms}}}
  door: {text: The way down., actions: [{label: Open, when: {any: [has: key, visited: stair]}, goto: stair}, {label: Pick it, when: {has: rogue}, test: dex, success: stair, failure: {effects: [lose: {hp: 1d4}], goto: here}}, {label: Back, goto: arms}]}
  stair: {text: Frost on the steps., actions: [{label: Down, goto: crypt}, {label: Up, goto: arms}]}
  crypt: {text: The lower crossing., actions: [{label: Kennels, test: wander, success: kennel, failure: ghoul}, {label: Queen's tomb, goto: tomb}, {label: River, goto: river}, {label: Feast hall, test: wander, success: feast, failure: ghoul}, {label: Stair, goto: stair}]}
  ghoul: {text: A ghoul on its rounds., combat: {like: d, enemies: [{like: skel, name: Ghoul, health: 14, stats: {venom: 1}}], victory: {effects: [gain: {xp: 100}], goto: crypt}}, actions: [{label: Flee, effects: [lose: {hp: 1d4}], goto: stair}]}
  river: {text: A buried river., actions: [{label: Cross to the ledge, once: true, test: {like: str, difficulty: {if: {has: rope}, then: 7, else: 13}}, success: ledge, failure: swept}, {label: Culvert, when: {has: drained}, goto: silt}, {label: Crossing, goto: crypt}]}
  swept: {text: It spits you out on the heath., enter: [lose: {hp: 1d6, ration: 2}], actions: [{label: Get up, goto: heath}]}
  ledge: {text: The huntsman still holds his horn., enter: [gain: {horn: 1, xp: 50}], actions: [{label: Back, goto: river}]}
  kennel: {text: Bone hounds ring a cage., actions: [{label: Blow the horn, when: {has: horn, lacks: boy}, goto: cage}, {label: Fight, when: {lacks: boy}, goto: hounds}, {label: Back, goto: crypt}]}
  hounds: {text: They make no sound., combat: {like: d, enemies: [{like: skel, name: Hound, health: 11}, {like: skel, name: Hound, health: 11}], victory: cage}}
  cage: {text: The boy runs for daylight., enter: [remember: boy, gain: {xp: 200}], actions: [{label: Back, goto: crypt}]}
  tomb: {text: Three beasts on a dial., actions: [{label: Hare first, goto: bower}, {label: Stag first, goto: glyph}, {label: Wolf first, goto: glyph}, {label: Back, goto: crypt}]}
  glyph: {text: A rune flares., actions: [{label: Dodge, test: dex, success: {effects: [lose: {hp: 1d4}], goto: tomb}, failure: {effects: [lose: {hp: 2d4}], goto: tomb}}]}
  bower: {text: The queen lies uncorrupted., actions: [{label: Speak to her, once: true, test: wis, success: gift, failure: here}, {label: Take her sword, when: {lacks: blade}, goto: wraith}, {label: Back, goto: crypt}]}
  gift: {text: She asks you to end it., enter: [remember: queen, set: {blade: 1}, gain: {xp: 150}, lose: cursed], actions: [{label: Promise, goto: crypt}]}
  wraith: {text: She screams., enter: [gain: afraid], combat: {like: d, enemies: [{like: skel, name: Queen, health: 20, stats: {hit: 4}}], victory: {effects: [gain: {blade: 1, xp: 200}], goto: crypt}}}
  feast: {text: The dead sit at table., actions: [{label: Drink, once: true, goto: mead}, {label: Approach the dais, branch: [{when: {visited: ante}, goto: ante}, champion]}, {label: Creep behind them, once: true, test: dex, success: ante, failure: champion}, {label: Back, goto: crypt}]}
  mead: {text: It is very old mead., actions: [{label: Swallow, test: str, success: {effects: [set: {hp: hp.max}], goto: feast}, failure: {effects: [gain: poisoned], goto: feast}}]}
  champion: {text: One guest stands., combat: {like: d, enemies: [{like: skel, name: Champion, health: 22, stats: {ac: 14, hit: 4, die: 8}}], victory: {effects: [gain: {xp: 250}], goto: ante}}, actions: [{label: Flee, goto: crypt}]}
  ante: {text: The last door., actions: [{label: Bind your wounds, cost: hd, effects: [gain: {hp: [1d8, 2]}], goto: here}, {label: Enter, goto: throne}, {label: Back, goto: feast}]}
  throne: {text: The antlers turn towards you., actions: [{label: Give the queen's word, when: {has: queen}, effects: [gain: blessed], goto: king}, {label: Hold his gaze, test: wis, success: king, failure: {effects: [gain: afraid], goto: king}}, {label: Kneel, goto: hound}]}
  king:
    text: Wounded he drains your life.
    combat:
      like: d
      enemies:
        - {like: skel, name: Antler King, health: 38, stats: {ac: 14, hit: 5, die: 8}, turn: {branch: [{when: {at_most: {foe.health: 15}}, test: wis, failure: {effects: [lose: {hp: 1d6, hp.max: 1}, gain: {foe.health: 2}]}}, swing]}}
        - skel
      victory: crown
    actions: [{label: Flee, effects: [lose: {hp: 1d6}], goto: ante}]
  crown: {text: His crown rolls to your feet., actions: [{label: Break it, goto: collapse}, {label: Wear it, goto: hound}]}
  collapse: {text: The barrow settles., actions: [{label: Run, test: dex, success: dawn, failure: {effects: [lose: {hp: 1d6}], goto: dawn}}]}
  dawn: {text: Larks., actions: [{label: Walk home, branch: [{when: {has: boy}, goto: won}, bitter]}]}
endings:
  won: {title: The hunt is ended}
  bitter: {title: One bed stays empty}
  half: {title: One life saved}
  fled: {title: Elsewhere, failure: true}
  hound: {title: You join the hunt, failure: true}
  dead: {title: Grave goods, when: {lacks: hp}, failure: true}
  solstice: {title: The king rides, when: {lacks: days}, failure: true}
