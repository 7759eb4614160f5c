# In the manner of Lone Wolf; model-written (the results table is an own approximation).
format: 1
id: lone-wolf-ride
title: The Ride to Harrowgate
start: 1
inventory: {bulk: 8}
values:
  cs: {name: Combat Skill, start: [pick, 10], visible: true}
resources:
  end: {name: Endurance, max: [pick, 20]}
items:
  crown: {name: Gold Crowns, currency: true, max: 50}
  meal: {name: Meal}
  potion: {name: Healing draught, use: {cost: potion, when: {below: {end: end.max}}, effects: [gain: {end: 4}]}}
  rage: {name: Battle root, use: {where: fights, free: true, cost: rage, effects: [gain: raging]}}
  rope: {name: Rope}
  torch: {name: Torch}
  blanket: {name: Blanket, bulk: 2}
  plate: {name: Silver plate}
  sword: {name: Sword, bulk: 0, max: 1}
  spear: {name: Dawn spear, bulk: 0, max: 1}
  shield: {name: Shield, bulk: 0, max: 1}
  mail: {name: Mail shirt, bulk: 0, max: 1}
  seal: {name: Abbot's seal, bulk: 0, max: 1}
  pass: {name: Toll pass, bulk: 0, max: 1}
  charm: {name: Star charm, bulk: 0, max: 1}
  horse: {name: Horse, bulk: 0, max: 1}
events: [warned, ally, fought]
statuses:
  mending: {each: [{if: {lacks: fought, has: end}, then: [gain: end]}, forget: fought]}
  raging: {name: Battle root, visible: true, lasts: fight}
  fever: {name: Marsh fever, visible: true, lasts: {scenes: 5}, each: [lose: {end: 2}]}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      hide: {name: Concealment}
      hunt: {name: Hunting}
      sense: {name: Foresight}
      track: {name: Tracking}
      heal: {name: Healing, effects: [gain: mending]}
      weapon: {name: Swordcraft}
      ward: {name: Mindward}
      blast: {name: Mindstrike}
      beast: {name: Beast speech}
      move: {name: Far hand}
formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  ratio:
    - cs
    - {if: {lacks: [sword, spear]}, then: -4}
    - {if: {has: [weapon, sword]}, then: 2}
    - {if: {has: blast, lacks: foe.immune}, then: 2}
    - {if: {has: shield}, then: 2}
    - {if: {has: raging}, then: 2}
    - {if: {has: foe.psychic, lacks: ward}, then: -2}
    - {minus: foe.cs}
effects:
  eat: [{if: {lacks: hunt}, then: [do: eat_waste]}]
  eat_waste: [{if: {has: meal}, then: [lose: meal], else: [lose: {end: 3}]}]
tests:
  even: {name: Pick a number, roll: pick, difficulty: 5}
  easy: {like: even, difficulty: 3}
enemies:
  e: {health: 12, stats: {cs: 12, immune: 0, psychic: 0, undead: 0}}
  grell: {like: e, name: Grell}
  wolf: {like: e, name: Ash wolf, health: 18, stats: {cs: 14}}
combats:
  lw:
    health: end
    show_stats: {cs: Combat Skill}
    defeat: dead
    enemy_turn: here
    actions:
      - label: Fight
        effects: [remember: fought]
        test:
          name: Combat results
          parts:
            n: pick
            row: {if: {equals: {n: 0}}, then: 10, else: n}
            col: {look_up: ratio, table: {-11: -6, -10: -5, -8: -4, -6: -3, -4: -2, -2: -1, 0: 0, 1: 1, 3: 2, 5: 3, 7: 4, 9: 5, 11: 6}}
          roll: [row, col]
          effects:
            - lose: {foe.health: {times: [{look_up: total, table: {-5: 0, -1: 1, 0: 2, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11, 10: 12, 11: 14, 12: 16, 13: 18, 14: 99}}, {if: {has: [spear, foe.undead]}, then: 2, else: 1}]}}
            - lose: {end: {if: {equals: {n: 0}}, then: 0, else: {look_up: total, table: {-5: 99, -3: 8, -2: 7, -1: 6, 1: 5, 2: 4, 4: 3, 5: 2, 8: 1, 9: 0}}}}
paths:
  parting: {test: {name: Evade, roll: pick, effects: [lose: {end: {look_up: total, table: {0: 0, 1: 5, 2: 4, 4: 3, 5: 2, 8: 0}}}]}, then: {branch: [{when: {at: 17}, goto: 20}, {when: {at: 40}, goto: 44}, {when: {at: 76}, goto: 79}, 104]}}
shops:
  store: {name: Store, currency: crown, sells: {meal: 2, rope: 3, torch: 1, blanket: 3, sword: 4, shield: 10}, buys: {plate: 12}}
  herbs: {name: Herbalist, currency: crown, sells: {potion: {price: 5, stock: 3}, rage: {price: 6, stock: 2}}}
scenes:
  1: {text: The abbey burns and only you can warn the queen., enter_once: [gain: {crown: pick, meal: 1, sword: 1}], actions: [{label: Armoury, goto: 2}, {label: Chapel, goto: 5}, {label: Stables, goto: 9}]}
  2: {text: There is time to take one thing., actions: [{label: Shield, effects: [gain: shield], goto: 3}, {label: Mail, effects: [gain: {mail: 1, end.max: 4, end: 4}], goto: 3}]}
  3: {text: A beam gives way., actions: [{label: Dive, test: easy, success: 5, failure: 4}]}
  4: {text: It catches your shoulder., enter: [lose: {end: 3}], actions: [{label: Crawl out, goto: 9}]}
  5: {text: The abbot is dying., actions: [{label: Ease his pain, when: {has: heal}, goto: 6}, {label: Take his seal, goto: 7}]}
  6: {text: He warns you of the chancellor., enter: [remember: warned], actions: [{label: Take his seal, goto: 7}]}
  7: {text: A looter enters., enter: [gain: seal], actions: [{label: Hide, when: {has: hide}, goto: 9}, {label: Fight, goto: 8}]}
  8: {text: It drops its sack., combat: {like: lw, enemies: [grell], victory: {effects: [gain: plate], goto: 9}}}
  9: {text: One mare screams in her stall., actions: [{label: Calm her, when: {has: beast}, goto: 10}, {label: Seize the halter, test: easy, success: 10, failure: 11}]}
  10: {text: You ride out through the smoke., enter: [gain: horse], actions: [{label: On, goto: 12}]}
  11: {text: She kicks and bolts., enter: [lose: {end: 2}], actions: [{label: Walk, goto: 12}]}
  12: {text: Road or forest., actions: [{label: Use Foresight, when: {has: sense}, goto: 13}, {label: Road, goto: 14}, {label: Forest, goto: 22}]}
  13: {text: Wings watch the road., actions: [{label: Road anyway, goto: 14}, {label: Forest, goto: 22}]}
  14: {text: Refugees crowd the way., actions: [{label: Help with a cart, goto: 15}, {label: Push past, goto: 16}]}
  15: {text: They give you bread., enter: [gain: {meal: 2}], actions: [{label: On, goto: 16}]}
  16: {text: A shadow dives at a child., actions: [{label: Stand over her, goto: 17}, {label: Take cover, goto: 20}]}
  17: {text: Talons., combat: {like: lw, enemies: [{like: e, name: Carrion wing, health: 20, stats: {cs: 15}}], victory: 18}, actions: [{label: Evade, when: {at_least: {round: 2}}, goto: parting}]}
  18: {text: Her uncle is a court mage., actions: [{label: Talk, goto: 19}, {label: Hurry on, goto: 21}]}
  19: {text: He gives you a charm., enter: [gain: charm], actions: [{label: On, goto: 21}]}
  20: {text: You lie in a ditch until dusk., enter: [do: eat], actions: [{label: Road, goto: 21}, {label: Trees, goto: 27}]}
  21: {text: A burnt milestone., actions: [{label: Farm, goto: 32}, {label: Bridge, goto: 37}]}
  22: {text: The trail splits., actions: [{label: Read it, when: {has: track}, goto: 23}, {label: Left, goto: 24}, {label: Right, goto: 27}]}
  23: {text: Bear to the left and a man to the right., actions: [{label: Left, goto: 24}, {label: Right, goto: 27}]}
  24: {text: A bear stands over a corpse., actions: [{label: Speak, when: {has: beast}, goto: 26}, {label: Throw food, cost: meal, goto: 26}, {label: Fight, goto: 25}]}
  25: {text: It rears., combat: {like: lw, enemies: [{like: wolf, name: Bear}], victory: 26}}
  26: {text: The dead courier had a pass., enter: [gain: {pass: 1, crown: 12}], actions: [{label: On, goto: 30}]}
  27: {text: A charcoal burner's hut., actions: [{label: Knock, goto: 28}, {label: Pass, goto: 30}]}
  28: {text: He reaches for an axe., actions: [{label: Show the seal, when: {has: seal}, goto: 29}, {label: Offer coin, cost: {crown: 2}, goto: 29}, {label: Back off, goto: 30}]}
  29: {text: He shares what he has., enter: [gain: [torch, rope, meal]], actions: [{label: On, goto: 30}]}
  30: {text: Night falls and you must eat., enter: [do: eat], actions: [{label: Sleep in a tree, goto: 37}, {label: Light a fire, test: even, success: {effects: [gain: {end: 3}], goto: 37}, failure: 31}]}
  31: {text: The fire drew a wolf., combat: {like: lw, enemies: [wolf], victory: 32}}
  32: {text: A silent farm., actions: [{label: Cellar, goto: 33}, {label: Barn, goto: 35}, {label: Leave, goto: 37}]}
  33: {text: Barred from within., actions: [{label: Lift the bar by thought, when: {has: move}, goto: 34}, {label: Kick, test: even, success: 34, failure: 35}]}
  34: {text: The family's savings., enter: [gain: {crown: 20, potion: 1}], actions: [{label: Leave, goto: 37}]}
  35: {text: Two scouts come out of the hay., combat: {like: lw, enemies: [grell, {like: grell, health: 9}], victory: 36}}
  36: {text: Their orders bear a court stamp., enter: [remember: warned, gain: {crown: 6}], actions: [{label: On, goto: 37}]}
  37: {text: The enemy holds the bridge., actions: [{label: Gallop, when: {has: horse}, goto: 38}, {label: Slip under, when: {has: hide}, goto: 42}, {label: Challenge them, goto: 40}, {label: Swim, goto: 44}]}
  38: {text: Arrows fly., actions: [{label: Duck, test: easy, success: 47, failure: 39}]}
  39: {text: The mare falls., enter: [lose: {horse: 1, end: 2}], actions: [{label: Stand, goto: 40}, {label: Jump, goto: 44}]}
  40: {text: Their captain grins., combat: {like: lw, enemies: [{like: e, name: Captain, health: 22, stats: {cs: 16}}], victory: 41}, actions: [{label: Evade, goto: parting}]}
  41: {text: The rest run., enter: [gain: {crown: 15, rage: 1}], actions: [{label: Free their prisoner, goto: 43}, {label: Cross, goto: 47}]}
  42: {text: A prisoner is tied to the pier., enter: [lose: horse], actions: [{label: Cut her loose, goto: 43}, {label: Go by, goto: 47}]}
  43: {text: She is a queen's ranger., enter: [remember: ally], actions: [{label: Part ways, goto: 47}]}
  44: {text: The river takes you., enter: [lose: horse], actions: [{label: Rope a stump, when: {has: rope}, goto: 47}, {label: Swim, test: even, success: 46, failure: 45}]}
  45: {text: The weir strips you., enter: [lose: {sword: 1, meal: 8, end: 2}], actions: [{label: Drift, goto: 46}]}
  46: {text: An eel catcher hauls you out., actions: [{label: To town, goto: 47}, {label: Go with him to the marsh, goto: 66}]}
  47: {text: The gate of Tollen., actions: [{label: Show papers, when: {any: [has: seal, has: pass]}, goto: 50}, {label: Pay, cost: {crown: 3}, goto: 50}, {label: Climb, test: even, success: 50, failure: 48}]}
  48: {text: A night in the cells., actions: [{label: Float the keys over, when: {has: move}, goto: 50}, {label: Wait, goto: 49}]}
  49: {text: The fine is half your purse., enter: [lose: {crown: {divide: crown, by: 2}}], actions: [{label: Out, goto: 50}]}
  50: {text: The market square., actions: [{label: Store, goto: 51}, {label: Herbalist, goto: 52}, {label: Inn, goto: 53}]}
  51: {text: The shelves are thinning., shop: store, actions: [{label: Leave, goto: 50}]}
  52: {text: It smells of mint., shop: herbs, actions: [{label: Leave, goto: 50}]}
  53: {text: A loud taproom., actions: [{label: Gamble, once: true, when: {at_least: {crown: 5}}, goto: 54}, {label: Wrestle, once: true, goto: 55}, {label: Take a room, cost: {crown: 2}, goto: 56}, {label: Sleep in the yard, goto: 61}]}
  54: {text: Three cups and a pea., actions: [{label: Guess, test: {roll: [pick, {if: {has: sense}, then: 3}], difficulty: 6}, success: {effects: [gain: {crown: 10}], goto: 53}, failure: {effects: [lose: {crown: 5}], goto: 53}}]}
  55: {text: The smith offers his arm., actions: [{label: Heave, test: {roll: [pick, cs], difficulty: 20}, success: {effects: [gain: {crown: 8}], goto: 53}, failure: {effects: [lose: {end: 2}], goto: 53}}]}
  56: {text: Supper arrives unordered., actions: [{label: Sniff it, when: {any: [has: sense, has: hunt]}, goto: 58}, {label: Eat, goto: 57}, {label: Eat your own, effects: [do: eat], goto: 59}]}
  57: {text: Poison., actions: [{label: Purge it, when: {has: heal}, goto: 59}, {label: Endure, effects: [lose: {end: 6}], goto: 59}]}
  58: {text: You wait behind the door., actions: [{label: Strike first, effects: [gain: raging], goto: 59}, {label: Use the window, goto: 62}]}
  59: {text: The cook brings a knife., combat: {like: lw, enemies: [{like: e, name: Assassin, health: 18, stats: {cs: 15}}], victory: 60}}
  60: {text: He was paid in palace gold., enter: [remember: warned, gain: {crown: 18, pass: 1}], actions: [{label: Leave town, goto: 62}]}
  61: {text: A cold night., enter: [do: eat, {if: {lacks: blanket}, then: [lose: {end: 2}]}], actions: [{label: Rise, goto: 62}]}
  62: {text: Three ways north., actions: [{label: Coach, cost: {crown: 10}, goto: 63}, {label: Marsh, goto: 66}, {label: Pass, goto: 84}]}
  63: {text: You doze among strangers., enter: [gain: {end: 4}, lose: horse], actions: [{label: On, test: even, success: 65, failure: 64}]}
  64: {text: A highwayman., combat: {like: lw, enemies: [{like: wolf, name: Highwayman}], victory: 65}, actions: [{label: Surrender your purse, effects: [set: {crown: 0}], goto: 65}]}
  65: {text: The axle breaks below the hills., actions: [{label: Old barrows, goto: 79}, {label: Mine road, goto: 91}]}
  66: {text: Reeds and no footing for a horse., enter: [lose: horse], actions: [{label: Find the causeway, when: {has: track}, goto: 72}, {label: Follow a light, goto: 67}, {label: Wade, goto: 69}]}
  67: {text: The ground swallows you., actions: [{label: Rope, cost: rope, goto: 69}, {label: Struggle, test: easy, success: 69, failure: 68}]}
  68: {text: Mud reaches your chin., actions: [{label: Shed your pack, effects: [set: {meal: 0, potion: 0, torch: 0, blanket: 0, plate: 0, rage: 0}], goto: 69}, {label: One more heave, test: even, success: 69, failure: dead}]}
  69: {text: Flies in clouds., actions: [{label: Smoke them off, cost: torch, goto: 71}, {label: Press on, test: even, success: 71, failure: 70}]}
  70: {text: You start to shiver., enter: [gain: fever], actions: [{label: On, goto: 71}]}
  71: {text: A log opens its eyes., combat: {like: lw, enemies: [{like: e, name: Fen serpent, health: 16, stats: {cs: 14, immune: 1}}], victory: 72}}
  72: {text: A house on stilts., actions: [{label: Climb up, goto: 73}, {label: Go on, goto: 75}]}
  73: {text: The widow sells cures., actions: [{label: Pay, cost: {crown: 4}, effects: [lose: fever, gain: {end: 6}], goto: 74}, {label: Just listen, goto: 74}]}
  74: {text: She says a spear lies in the king's tomb., actions: [{label: Borrow her punt, goto: 79}, {label: Walk, goto: 75}]}
  75: {text: Nothing lives here to hunt., enter: [do: eat_waste], actions: [{label: Cross the drowned village, goto: 76}, {label: Skirt it, goto: 78}]}
  76: {text: The sexton still keeps it., combat: {like: lw, enemies: [{like: e, name: Drowned man, health: 18, stats: {cs: 13, undead: 1, immune: 1}}], victory: 77}, actions: [{label: Evade, goto: parting}]}
  77: {text: A charm on the altar., enter: [gain: charm], actions: [{label: On, goto: 79}]}
  78: {text: A long weary detour., enter: [lose: {end: 2}], actions: [{label: On, goto: 79}]}
  79: {text: A king's tomb stands open., actions: [{label: Enter with a torch, when: {has: torch}, goto: 81}, {label: Grope inside, goto: 80}, {label: Pass, goto: 100}]}
  80: {text: A missing step., enter: [lose: {end: 3}], actions: [{label: On, goto: 81}]}
  81: {text: A voice presses on your mind., actions: [{label: Answer it, when: {any: [has: ward, has: seal]}, goto: 83}, {label: Defy it, goto: 82}, {label: Flee, goto: 100}]}
  82: {text: The guardian forms., combat: {like: lw, enemies: [{like: e, name: Shade, health: 16, stats: {cs: 15, psychic: 1, undead: 1}}], victory: 83}}
  83: {text: The spear shines like morning., enter: [gain: spear], actions: [{label: Out, goto: 100}]}
  84: {text: A toll fort., actions: [{label: Show a pass, when: {has: pass}, goto: 85}, {label: Pay, cost: {crown: 5}, goto: 85}, {label: Goat track, goto: 86}]}
  85: {text: The sergeant feeds you., enter: [gain: {meal: 1, end: 2}], actions: [{label: Summit, goto: 88}, {label: Mine, goto: 91}]}
  86: {text: Scree., enter: [lose: horse], actions: [{label: Climb, test: {roll: [pick, {if: {has: rope}, then: 3}], difficulty: 4}, success: 88, failure: 87}]}
  87: {text: You slide to a mine mouth., enter: [lose: {end: 4}], actions: [{label: Enter, goto: 91}]}
  88: {text: A blizzard., enter: [do: eat_waste, {if: {lacks: blanket}, then: [lose: {end: 3}]}], actions: [{label: Cave, goto: 89}, {label: Keep moving, test: even, success: 99, failure: 87}]}
  89: {text: A snow cat lives here., actions: [{label: Ask for shelter, when: {has: beast}, effects: [gain: {end: 4}], goto: 99}, {label: Fight, goto: 90}]}
  90: {text: It springs., combat: {like: lw, enemies: [{like: wolf, name: Snow cat}], victory: 99}}
  91: {text: Two galleries., enter: [lose: horse], actions: [{label: Follow fresh air, when: {has: track}, goto: 96}, {label: Upper, goto: 92}, {label: Lower, goto: 94}]}
  92: {text: A rotten walkway., actions: [{label: Cross, test: easy, success: 93, failure: {effects: [lose: {end: 3}], goto: 94}}]}
  93: {text: A forgotten pay chest., enter: [gain: {crown: 30}], actions: [{label: On, goto: 96}]}
  94: {text: Something wet blocks the way., actions: [{label: Thrust a torch, cost: torch, goto: 96}, {label: Fight, goto: 95}]}
  95: {text: It has no mind to strike., combat: {like: lw, enemies: [{like: e, name: Rock worm, health: 26, stats: {cs: 13, immune: 1}}], victory: 96}}
  96: {text: Miners are trapped behind a fall., actions: [{label: Dig, effects: [lose: {end: 2}], goto: 97}, {label: Leave, goto: 98}]}
  97: {text: They press gifts on you., enter: [gain: [potion, rope, torch]], actions: [{label: Take their tunnel, goto: 79}, {label: Main exit, goto: 98}]}
  98: {text: Daylight., actions: [{label: Descend, goto: 100}]}
  99: {text: From the top you see the whole host., actions: [{label: To the barrows, goto: 79}, {label: To the plain, goto: 100}]}
  100: {text: The plain before the city., enter: [do: eat], actions: [{label: Ride hard, when: {has: horse}, goto: 104}, {label: Hail a patrol, goto: 101}, {label: Keep to the hedges, goto: 103}]}
  101: {text: Their horses cast no shadow., actions: [{label: Vanish, when: {any: [has: hide, has: sense]}, goto: 104}, {label: Draw, goto: 102}]}
  102: {text: The leader's face slides off., combat: {like: lw, enemies: [{like: e, name: Hollow rider, health: 22, stats: {cs: 16, undead: 1, psychic: 1, immune: 1}}], victory: 104}, actions: [{label: Evade, when: {at_least: {round: 3}}, goto: parting}]}
  103: {text: Wolves find your scent., combat: {like: lw, enemies: [wolf, {like: wolf, health: 10}], victory: 104}, actions: [{label: Evade, goto: parting}]}
  104: {text: Siege lines ring Harrowgate., actions: [{label: Whistle for the ranger, when: {has: ally}, goto: 105}, {label: Through the camp, goto: 106}, {label: By the river, goto: 112}]}
  105: {text: She tends you and shows you a postern., enter: [gain: {end: 6}], actions: [{label: In, goto: 118}]}
  106: {text: A sentry calls out., actions: [{label: Pass as one of them, when: {has: hide}, goto: 108}, {label: Bluff, test: even, success: 108, failure: 107}]}
  107: {text: He must not shout again., combat: {like: lw, enemies: [{like: grell, health: 16}], victory: {branch: [{when: {at_most: {round: 3}}, goto: 108}, 111]}}}
  108: {text: An unguarded catapult., actions: [{label: Burn it, cost: torch, goto: 109}, {label: Search the tent, goto: 110}, {label: Run for the wall, goto: 111}]}
  109: {text: The defenders cheer and open up., actions: [{label: In, goto: 118}]}
  110: {text: A letter from the chancellor., enter: [remember: warned, gain: potion], actions: [{label: Run, goto: 111}]}
  111: {text: Arrows from both sides., actions: [{label: Sprint, test: {roll: pick, outcomes: {a: {when: {equals: {total: 0}}}, b: {when: {at_most: {total: 4}}}, c: {}}}, outcomes: {a: dead, b: {effects: [lose: {end: 4}], goto: 116}, c: 116}}]}
  112: {text: A smuggler names his price., actions: [{label: Pay, cost: {crown: 15}, goto: 118}, {label: Try the sewer, goto: 113}]}
  113: {text: A rusted grate., actions: [{label: Turn the lock, when: {has: move}, goto: 115}, {label: Dive under, effects: [lose: {end: 2}], goto: 114}]}
  114: {text: Rats., combat: {like: lw, enemies: [{like: e, name: Rat swarm, health: 20, stats: {cs: 10}}], victory: 115}}
  115: {text: Two ladders., actions: [{label: Iron, goto: 118}, {label: Marble, goto: 127}]}
  116: {text: The gate guard wants proof., actions: [{label: Seal, when: {has: seal}, goto: 118}, {label: Give up your sword, goto: 117}]}
  117: {text: They question you for hours., enter: [lose: sword], actions: [{label: Go, goto: 118}]}
  118: {text: Hungry streets., actions: [{label: Hospital, once: true, goto: 119}, {label: Mages' hall, once: true, when: {has: charm}, goto: 120}, {label: Follow a beggar, once: true, goto: 121}, {label: Palace, goto: 123}]}
  119: {text: The sisters bind your wounds., enter: [gain: {end: 8}], actions: [{label: Out, goto: 118}]}
  120: {text: They know the charm and arm you., enter: [gain: [rage, sword], remember: warned], actions: [{label: Out, goto: 118}]}
  121: {text: An alley and a cudgel., combat: {like: lw, enemies: [{like: e, name: Footpad}], victory: 122}}
  122: {text: He leaves his takings., enter: [gain: {crown: 9, sword: 1}], actions: [{label: Back, goto: 118}]}
  123: {text: The chancellor will take your message., actions: [{label: Refuse, when: {any: [has: warned, has: sense]}, goto: 127}, {label: Follow him, goto: 124}]}
  124: {text: The floor drops., enter: [lose: {end: 3}], actions: [{label: Rope out, when: {has: rope}, goto: 127}, {label: Feel along the wall, goto: 125}]}
  125: {text: Earlier messengers stir., combat: {like: lw, enemies: [{like: e, name: Dead herald, health: 16, stats: {cs: 13, undead: 1, immune: 1}}], victory: 126}}
  126: {text: A stair behind the bones., enter: [gain: sword], actions: [{label: Up, goto: 127}]}
  127: {text: The queen's champion bars the door., actions: [{label: Seal, when: {has: seal}, goto: 130}, {label: Name the ranger, when: {has: ally}, goto: 130}, {label: Bribe a page, cost: {crown: 20}, goto: 130}, {label: Duel, goto: 128}]}
  128: {text: Last three rounds., combat: {like: lw, enemies: [{like: e, name: Champion, health: 34, stats: {cs: 18}}], victory_when: {at_least: {round: 4}}, victory: 129}}
  129: {text: He knows abbey swordplay when he sees it., enter: [gain: potion], actions: [{label: Enter, goto: 130}]}
  130: {text: The queen lifts a cup., actions: [{label: Accuse the chancellor, when: {has: warned}, goto: 133}, {label: Spill it by thought, when: {has: move}, goto: 133}, {label: Kneel and report, goto: 131}]}
  131: {text: She chokes., actions: [{label: Heal her, when: {has: heal}, goto: 133}, {label: Give a draught, cost: potion, goto: 133}, {label: Shout for help, goto: 132}]}
  132: {text: The physician runs., actions: [{label: Wait, test: even, success: 133, failure: late}]}
  133: {text: The traitor throws black fire., actions: [{label: Raise the charm, cost: charm, goto: 135}, {label: Dodge, test: even, success: 135, failure: 134}]}
  134: {text: It burns cold., enter: [lose: {end: 5}], actions: [{label: Give chase, goto: 135}]}
  135: {text: He makes for the beacon tower., actions: [{label: Throw the spear, cost: spear, test: easy, success: 138, failure: 136}, {label: Climb after him, goto: 136}]}
  136: {text: He has been dead for years., combat: {like: lw, enemies: [{like: e, name: Chancellor, health: 30, stats: {cs: 18, psychic: 1, undead: 1}}], victory: 137}}
  137: {text: He clutches at you as he falls., actions: [{label: Hold fast, test: easy, success: 138, failure: {effects: [lose: {end: 3}], goto: 138}}]}
  138: {text: The beacon is unlit., actions: [{label: Torch, when: {has: torch}, goto: 140}, {label: Carry coals, goto: 139}]}
  139: {text: Your hands blister., enter: [lose: {end: 2}], actions: [{label: Light it, goto: 140}]}
  140: {text: Hill after hill answers., actions: [{label: Watch the dawn, goto: won}]}
endings:
  won: {title: The realm is roused}
  late: {title: The queen is dead, failure: true}
  dead: {title: Your ride ends here, when: {lacks: end}, failure: true}
