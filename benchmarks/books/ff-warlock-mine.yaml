# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-warlock-mine
title: The Warlock of Cinderdelve
start: 1
inventory: {slots: 8}
resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold, currency: true}
  food: {name: Provisions, max: 10, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: food, effects: [gain: {stamina: 4}]}}
  p_skill: {name: Potion of Skill, use: {cost: p_skill, effects: [set: {skill: skill.max}]}}
  p_str: {name: Potion of Strength, use: {cost: p_str, effects: [set: {stamina: stamina.max}]}}
  p_luck: {name: Potion of Fortune, use: {cost: p_luck, effects: [gain: luck.max, set: {luck: luck.max}]}}
  tin_key: {name: Tin key, max: 1}
  jet_key: {name: Jet key, max: 1}
  bone_key: {name: Bone key, max: 1}
  rope: {name: Rope, max: 1}
  oil: {name: Flask of oil}
  shield: {name: Shield, max: 1}
  blade: {name: Rune blade, max: 1}
  mirror: {name: Mirror, max: 1}
  canary: {name: Canary, max: 1}
  ruby: {name: Ruby}
events: [password, freed, true_name]
statuses:
  dealt: {lasts: {rounds: 1}}
  taken: {lasts: {rounds: 1}}
  burning: {lasts: fight}
traits:
  potion:
    name: Potion
    options:
      t_skill: {name: Skill, effects: [gain: p_skill]}
      t_str: {name: Strength, effects: [gain: p_str]}
      t_luck: {name: Fortune, effects: [gain: p_luck]}
formulas:
  attack: [skill, {if: {has: blade}, then: 2}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
enemies:
  e: {health: 5, stats: {skill: 5, mark: 0}}
combats:
  ff:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Attack
        effects: [lose: [dealt, taken], each_foe: [set: {foe.mark: foe.targeted}]]
        test:
          roll: [2d6, attack]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: dealt]}
            hurt: {when: {below: {margin: 0}}, effects: [lose: {stamina: [2, {if: {has: shield}, then: {look_up: 1d6, table: {1: 0, 6: -1}}}]}, gain: taken]}
            parry: {}
      - {label: Use Luck to wound deeper, free: true, when: {has: [dealt, foe.mark, luck]}, effects: [lose: dealt], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [taken, luck]}, effects: [lose: taken], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    enemy_turn:
      branch:
        - {when: {has: foe.mark}}
        - {test: {roll: [2d6, foe.skill], difficulty: [2d6, attack], succeeds: above}, success: {effects: [lose: {stamina: 2}, gain: taken]}}
shops:
  tinker: {name: Tinker, currency: gold, sells: {rope: 3, oil: {price: 3, stock: 2}, canary: 4, shield: 7}}
  gnome: {name: Gnome, currency: gold, sells: {food: {price: 2, stock: 3}, mirror: 9, p_str: {price: 12, stock: 1}}, buys: {ruby: 10}}
scenes:
  1: {text: The warlock has taken the mine., enter_once: [gain: {food: 10, gold: 2d6}], actions: [{label: Visit the tinker, goto: 2}, {label: Climb to the pithead, goto: 3}]}
  2: {text: He wants payment in advance., shop: tinker, actions: [{label: Go on, goto: 3}]}
  3: {text: A gate and an air shaft., actions: [{label: Gate, goto: 4}, {label: Rope down the shaft, when: {has: rope}, goto: 9}, {label: Climb down, test: skill, success: 9, failure: 8}]}
  4: {text: A goblin dozes., actions: [{label: Creep by, test: luck, success: 6, failure: 5}, {label: Bribe him, cost: {gold: 3}, effects: [remember: password], goto: 6}]}
  5: {text: He wakes., combat: {like: ff, enemies: [{like: e, name: Goblin}], victory: {effects: [gain: {gold: 2}], goto: 6}}}
  6: {text: The rails fork by a hut., actions: [{label: Hut, once: true, goto: 7}, {label: West, goto: 10}, {label: East, goto: 18}]}
  7: {text: The lamp store still has oil., enter: [gain: oil], actions: [{label: Out, goto: 6}]}
  8: {text: You fall., enter: [lose: {stamina: 1d6}], actions: [{label: Get up, goto: 9}]}
  9: {text: You land behind a kitchen., actions: [{label: Enter, goto: 13}, {label: Follow the drain, goto: 21}]}
  10: {text: Snoring behind a door., actions: [{label: Open it, goto: 11}, {label: Pass, goto: 13}]}
  11: {text: Two orcs roll out of bed., combat: {like: ff, enemies: [{like: e, name: Orc}, {like: e, name: Fat orc, health: 4, stats: {skill: 6}}], victory: 12}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: 13}]}
  12: {text: Their locker holds loot., enter: [gain: {gold: 6, shield: 1}], actions: [{label: On, goto: 13}]}
  13: {text: A cook stirs a pot., actions: [{label: Give the password, when: {has: password}, goto: 15}, {label: Attack, goto: 14}]}
  14: {text: He swings a ladle., combat: {like: ff, enemies: [{like: e, name: Cook, health: 6, stats: {skill: 6}}], victory: 15}}
  15: {text: The kitchen is yours., actions: [{label: Taste the stew, once: true, goto: 16}, {label: Pantry, once: true, goto: 17}, {label: Back stairs, goto: 24}]}
  16: {text: Something in it moves., actions: [{label: Swallow, test: luck, success: {effects: [gain: {stamina: 4}], goto: 15}, failure: {effects: [lose: {stamina: 3}], goto: 15}}]}
  17: {text: Cheese and a cage., enter: [gain: {food: 2, canary: 1}], actions: [{label: Back, goto: 15}]}
  18: {text: A cart waits on a slope., actions: [{label: Ride, goto: 19}, {label: Walk, goto: 21}]}
  19: {text: The brake snaps., actions: [{label: Jump, test: skill, success: 22, failure: 20}, {label: Hold on, test: luck, success: 24, failure: 20}]}
  20: {text: You hit the buffers., enter: [lose: {stamina: 4, skill: 1}], actions: [{label: Limp on, goto: 22}]}
  21: {text: Rats fill the drain., combat: {like: ff, enemies: [{like: e, name: Rat, health: 2, stats: {skill: 4}}, {like: e, name: Rat, health: 3, stats: {skill: 4}}, {like: e, name: Rat king, health: 4}], victory: 22}}
  22: {text: A dwarf hangs in chains., actions: [{label: Free him, goto: 23}, {label: Leave him, effects: [lose: luck], goto: 24}]}
  23: {text: He says trolls hate fire., enter: [remember: freed, gain: {luck: 2}], actions: [{label: On, goto: 24}]}
  24: {text: The winding hall., actions: [{label: Office, when: {not: {visited: 25}}, goto: 25}, {label: Shrine, once: true, goto: 31}, {label: Old seam, once: true, goto: 34}, {label: Ride the cage down, goto: 39}]}
  25: {text: The overseer looks up., actions: [{label: Fight, goto: 26}, {label: Pose as an inspector, test: luck, success: 27, failure: 26}]}
  26: {text: His whip cracks., enter: [lose: stamina], combat: {like: ff, enemies: [{like: e, name: Overseer, health: 8, stats: {skill: 7}}], victory: 27}}
  27: {text: You are alone with his desk., actions: [{label: Ledger, once: true, goto: 28}, {label: Strongbox, once: true, test: skill, success: 30, failure: 29}, {label: Leave, goto: 24}]}
  28: {text: The vault needs three keys., enter: [gain: luck], actions: [{label: Close it, goto: 27}]}
  29: {text: A needle pricks you., enter: [lose: {stamina: 3}], actions: [{label: Lift the lid, goto: 30}]}
  30: {text: A tin key lies on coins., enter: [gain: {tin_key: 1, gold: 8}], actions: [{label: Back, goto: 27}]}
  31: {text: An idol with one red eye., actions: [{label: Offer gold, cost: {gold: 2}, goto: 32}, {label: Take the eye, goto: 33}, {label: Leave, goto: 24}]}
  32: {text: You feel forgiven., enter: [set: {skill: skill.max}, gain: {luck: 2}], actions: [{label: Rise, goto: 24}]}
  33: {text: The idol objects., combat: {like: ff, enemies: [{like: e, name: Idol, health: 8, stats: {skill: 8}}], victory: {effects: [gain: ruby], goto: 24}}}
  34: {text: The air is sweetish., actions: [{label: Go in, branch: [{when: {has: canary}, goto: 35}, 36]}, {label: Retreat, goto: 24}]}
  35: {text: The bird faints and you hold your breath., enter: [lose: canary], actions: [{label: Hurry, goto: 37}]}
  36: {text: Your lantern lights the gas., actions: [{label: Dive, test: luck, success: {effects: [lose: {stamina: 2}], goto: 37}, failure: {effects: [lose: {stamina: 2d6}], goto: 37}}]}
  37: {text: A dead knight grips a sword., actions: [{label: Pull it free, goto: 38}, {label: Leave, goto: 24}]}
  38: {text: Runes wake on the steel., enter: [gain: blade], actions: [{label: Back, goto: 24}]}
  39: {text: Bats attack the cage., combat: {like: ff, enemies: [{like: e, name: Bats, health: 8}], victory_when: {at_least: {round: 5}}, victory: 40}}
  40: {text: A black lake., actions: [{label: Ring the bell, goto: 41}, {label: Swim, goto: 44}, {label: Take the ledge, goto: 46}]}
  41: {text: The ferryman wants three gold., actions: [{label: Pay, cost: {gold: 3}, goto: 43}, {label: Threaten, goto: 42}, {label: Decline, goto: 40}]}
  42: {text: He grows scales., combat: {like: ff, enemies: [{like: e, name: Were-eel, health: 7, stats: {skill: 8}}], victory: 43}}
  43: {text: The boat passes an island., actions: [{label: Land, goto: 48}, {label: Cross, goto: 52}]}
  44: {text: Your food is soaked., enter: [lose: {food: 2}], actions: [{label: Swim on, test: luck, success: 48, failure: 45}]}
  45: {text: Teeth below., combat: {like: ff, enemies: [{like: e, name: Blind pike, health: 6, stats: {skill: 7}}], victory: 48}}
  46: {text: The ledge breaks off., actions: [{label: Swing over, when: {has: rope}, goto: 47}, {label: Leap, test: skill, success: 47, failure: 44}]}
  47: {text: A nest hides a gem., enter: [gain: ruby], actions: [{label: Descend, goto: 52}]}
  48: {text: A hermit sets a riddle about what grows as you take from it., actions: [{label: A hole, goto: 49}, {label: A debt, goto: 50}, {label: A beard, goto: 51}]}
  49: {text: He whispers the warlock's name., enter: [remember: true_name], actions: [{label: Wade ashore, goto: 52}]}
  50: {text: He laughs and shares his fish., enter: [gain: {stamina: 2}], actions: [{label: Wade ashore, goto: 52}]}
  51: {text: He curses you., enter: [lose: {luck: 2}], actions: [{label: Wade ashore, goto: 52}]}
  52: {text: The far shore., actions: [{label: Lit doorway, goto: 53}, {label: Forge, when: {not: {visited: 54}}, goto: 54}, {label: Crypt stairs, goto: 58}]}
  53: {text: A gnome trades here., shop: gnome, actions: [{label: Leave, goto: 52}]}
  54:
    text: The troll's cuts close as you watch.
    combat:
      like: ff
      enemies: [{like: e, name: Slag troll, health: 10, stats: {skill: 8}, turn: {effects: [{if: {lacks: burning}, then: [gain: foe.health]}]}}]
      victory: 55
    actions: [{label: Throw oil, cost: oil, effects: [gain: burning, lose: {foe.health: 1d6}]}, {label: Escape, effects: [lose: {stamina: 2}], goto: 58}]
  55: {text: A jet key hangs by the anvil., enter_once: [gain: jet_key], actions: [{label: Drink from the trough, once: true, goto: 56}, {label: Try on the gauntlet, once: true, goto: 57}, {label: Leave, goto: 52}]}
  56: {text: Iron water., enter: [gain: {stamina: 5}], actions: [{label: Back, goto: 55}]}
  57: {text: It crushes your fingers., enter: [lose: skill], actions: [{label: Tear it off, goto: 55}]}
  58: {text: Dead miners rise., combat: {like: ff, enemies: [{like: e, name: Skeleton, health: 4, stats: {skill: 6}}, {like: e, name: Zombie, health: 6}], victory: 59}}
  59: {text: Two tombs and an arch., actions: [{label: Plain tomb, once: true, goto: 60}, {label: Gilded tomb, once: true, goto: 61}, {label: Arch, goto: 63}]}
  60: {text: A map shows the beast north of a well., enter: [gain: luck], actions: [{label: Back, goto: 59}]}
  61: {text: A wight drains you every third round., combat: {like: ff, enemies: [{like: e, name: Wight, health: 6, stats: {skill: 8, n: 0}, turn: {effects: [gain: foe.n, {if: {at_least: {foe.n: 3}}, then: [lose: skill, set: {foe.n: 0}]}]}}], victory: 62}}
  62: {text: It slept on a mirror., enter: [gain: [mirror, p_skill]], actions: [{label: Back, goto: 59}]}
  63: {text: A grille drops behind you., actions: [{label: North, goto: 64}, {label: East, goto: 65}]}
  64: {text: A crossroads., actions: [{label: North, goto: 68}, {label: West, goto: 66}, {label: East, goto: 67}, {label: South, goto: 63}]}
  65: {text: A bend., actions: [{label: North, goto: 67}, {label: West, goto: 63}, {label: Crawl south, goto: 69}]}
  66: {text: A dead end., actions: [{label: Search for doors, goto: 70}, {label: Back, goto: 64}]}
  67: {text: Another crossroads., actions: [{label: West, goto: 64}, {label: South, goto: 65}, {label: East, goto: 72}, {label: North, goto: 73}]}
  68: {text: Chalk marks everywhere., actions: [{label: South, goto: 64}, {label: East, goto: 73}, {label: Follow the chalk, goto: 69}]}
  69: {text: The floor spins., actions: [{label: Stagger off, test: {roll: 1d6, outcomes: {a: {when: {at_most: {total: 2}}}, b: {when: {at_most: {total: 4}}}, c: {}}}, outcomes: {a: 63, b: 72, c: 71}}]}
  70: {text: Your tapping carries., actions: [{label: Persist, test: luck, success: 74, failure: 71}, {label: Stop, goto: 64}]}
  71: {text: Something wanders up., combat: {like: ff, enemies: [{like: e, name: Tunnel ghoul, health: [1d3, 3], stats: {skill: [1d3, 4]}}], victory: 64}}
  72: {text: A dry well., actions: [{label: North, branch: [{when: {visited: 76}, goto: 77}, 75]}, {label: West, goto: 67}, {label: Climb down, when: {has: rope}, once: true, goto: 78}]}
  73: {text: A draught blows., actions: [{label: West, goto: 68}, {label: South, goto: 67}, {label: Into the draught, goto: 79}]}
  74: {text: A hidden camp., enter_once: [gain: {food: 2, gold: 5}], actions: [{label: Slide down the chute, goto: 72}]}
  75: {text: A horned thing charges., combat: {like: ff, enemies: [{like: e, name: Pit bull-man, health: 9, stats: {skill: 9}}], victory: 76}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: 72}]}
  76: {text: The bone key was its nose ring., enter: [gain: {bone_key: 1, luck: 2}], actions: [{label: On, goto: 77}]}
  77: {text: An empty lair., actions: [{label: South, goto: 72}, {label: West, goto: 73}]}
  78: {text: A flask in the silt., enter: [gain: p_str], actions: [{label: Up, goto: 72}]}
  79: {text: Stairs lead out of the maze., actions: [{label: Climb, branch: [{when: {has: freed}, goto: 80}, 81]}, {label: Go back, goto: 73}]}
  80: {text: The dwarf waits with ale and a short cut., enter: [gain: {stamina: 6}], actions: [{label: Follow, goto: 86}, {label: Keep to the stairs, goto: 81}]}
  81: {text: A chequered floor., actions: [{label: Black tiles, goto: 83}, {label: White tiles, goto: 82}, {label: Run, test: luck, success: 83, failure: 82}]}
  82: {text: Darts., enter: [lose: {stamina: 1d6}], actions: [{label: On, goto: 83}]}
  83: {text: Statues surround a lizard., actions: [{label: Raise the mirror, when: {has: mirror}, goto: 85}, {label: Fight blind, goto: 84}, {label: Stare it down, goto: stone}]}
  84: {text: You strike by ear., combat: {like: ff, enemies: [{like: e, name: Basilisk, health: 6, stats: {skill: 9}}], victory: 86}}
  85: {text: One more statue., enter: [gain: {luck: 2}], actions: [{label: On, goto: 86}]}
  86: {text: The warlock's door., actions: [{label: Knock, goto: 87}, {label: Sneak in, test: skill, success: 89, failure: 90}]}
  87: {text: He offers wine and a job., actions: [{label: Accept, goto: thrall}, {label: Speak his name, when: {has: true_name}, goto: 88}, {label: Draw, goto: 90}]}
  88: {text: His hound turns to smoke., actions: [{label: Charge, goto: 92}]}
  89: {text: A crystal feeds his spells., actions: [{label: Smash it, test: luck, success: 92, failure: 90}, {label: Rush him, goto: 91}]}
  90: {text: Fire washes over you., enter: [lose: {stamina: 3}], actions: [{label: Charge, goto: 91}]}
  91: {text: Master and hound attack together., combat: {like: ff, enemies: [{like: e, name: Warlock, health: 6, stats: {skill: 9}}, {like: e, name: Ash hound, health: 4, stats: {skill: 6}}], victory: 93}}
  92: {text: He fights alone., combat: {like: ff, enemies: [{like: e, name: Warlock, health: 6, stats: {skill: 8}}], victory: 93}}
  93: {text: His body starts to glow., actions: [{label: Stand ready, goto: 94}]}
  94:
    text: A thing of embers climbs out.
    combat:
      like: ff
      enemies:
        - like: e
          name: Ember lord
          health: 12
          stats: {skill: 8}
          turn:
            branch:
              - {when: {at_most: {foe.health: 4}, below: {foe.skill: 10}}, text: It burns white., effects: [set: {foe.skill: 10}]}
              - {test: {roll: 1d6, difficulty: 6}, success: {effects: [lose: stamina]}}
      victory: 95
  95: {text: Only ash is left., actions: [{label: Study, once: true, goto: 96}, {label: Vault, goto: 97}]}
  96: {text: A cordial on the shelf., enter: [gain: {stamina: 4}], actions: [{label: Back, goto: 95}]}
  97: {text: Three keyholes., actions: [{label: Use the keys, cost: [tin_key, jet_key, bone_key], goto: 99}, {label: Force it, goto: 98}, {label: Go home, goto: poor}]}
  98: {text: Lightning answers., enter: [lose: {stamina: 5}], actions: [{label: Get up, goto: 97}]}
  99: {text: The vault opens as the roof groans., actions: [{label: Take the chest and go, goto: won}, {label: Take the spellbook too, goto: 100}]}
  100: {text: Rocks fall., actions: [{label: Run, test: luck, success: won, failure: dead}]}
endings:
  won: {title: Master of Cinderdelve}
  poor: {title: Empty-handed, failure: true}
  stone: {title: Stone, failure: true}
  thrall: {title: Thrall, failure: true}
  dead: {title: You die in the dark, when: {lacks: stamina}, failure: true}
