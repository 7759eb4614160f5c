# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-wizard-maze
title: The Maze of Ulgrim Vane
start: 1
inventory: {slots: 6}
resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold, currency: true}
  food: {name: Provisions, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: food, effects: [gain: {stamina: 4}]}}
  p_skill: {name: Potion of Skill, use: {cost: p_skill, effects: [set: {skill: skill.max}]}}
  p_strength: {name: Potion of Strength, use: {cost: p_strength, effects: [set: {stamina: stamina.max}]}}
  p_fortune: {name: Potion of Fortune, use: {cost: p_fortune, effects: [gain: luck.max, set: {luck: luck.max}]}}
  rope: {name: Rope, max: 1}
  oil: {name: Flask of oil, max: 1}
  mirror: {name: Hand mirror, max: 1}
  garlic: {name: Garlic, max: 1}
  runesword: {name: Rune sword, description: Attack Strength +1., max: 1}
  sunkey: {name: Sun key, max: 1}
  moonkey: {name: Moon key, max: 1}
  twine: {name: Silver twine, max: 1}
events: [word, minotaur_dead]
statuses:
  hit: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  burning: {name: Burning blade, visible: true, lasts: fight}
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
        effects: [lose: [hit, hurt]]
        test:
          name: Attack Strength
          roll: [2d6, skill, runesword]
          difficulty: [2d6, foe.skill]
          outcomes:
            wound: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: hit]}
            parry: {when: {equals: {margin: 0}}}
            wounded: {effects: [lose: {stamina: 2}, gain: hurt]}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [hit, luck]}, effects: [lose: hit], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
shops:
  pedlar: {name: Pedlar, currency: gold, sells: {rope: 3, oil: 4, mirror: 6, garlic: 2}}
scenes:
  1: {text: The village offers one potion to whoever will face Ulgrim Vane., enter_once: [gain: {food: 10, gold: 2d6}], actions: [{label: Skill, effects: [gain: p_skill], goto: 2}, {label: Strength, effects: [gain: p_strength], goto: 2}, {label: Fortune, effects: [gain: p_fortune], goto: 2}]}
  2: {text: A pedlar waits below the crag., shop: pedlar, actions: [{label: Take the gate, goto: 3}, {label: Try the old well, goto: 7}]}
  3: {text: A hobgoblin dozes at the gate., actions: [{label: Tiptoe, test: luck, success: 5, failure: 4}, {label: Bribe him, cost: {gold: 3}, goto: 5}, {label: Attack, goto: 4}]}
  4: {text: He snatches up his axe., combat: {like: ff, enemies: [{name: Hobgoblin, health: 6, stats: {skill: 6}}], victory: {effects: [gain: {gold: 3}], goto: 5}}}
  5: {text: The guardroom holds a small box., actions: [{label: Open it, goto: 6}, {label: Go on, goto: 10}]}
  6: {text: An adder lies on eight coins., actions: [{label: Snatch them, effects: [gain: {gold: 8}], test: skill, success: 10, failure: {effects: [lose: {stamina: 4}], goto: 10}}, {label: Shut the lid, goto: 10}]}
  7: {text: The shaft is slick., actions: [{label: Use the rope, when: {has: rope}, goto: 8}, {label: Climb, test: skill, success: 8, failure: {effects: [lose: {stamina: 1d6}], goto: 8}}]}
  8: {text: A giant eel uncoils., combat: {like: ff, enemies: [{name: Eel, health: 6, stats: {skill: 7}}], victory: 9}}
  9: {text: A drowned knight holds a rune sword., actions: [{label: Take it, effects: [gain: [runesword, luck]], goto: 10}, {label: Leave him, goto: 10}]}
  10: {text: The great hall has two doors., actions: [{label: West, goto: 11}, {label: East, goto: 17}]}
  11: {text: An ogre is stirring a cauldron., actions: [{label: Fight, goto: 12}, {label: Pose as the new scullion, test: luck, success: 13, failure: 12}]}
  12: {text: She swings her ladle., combat: {like: ff, enemies: [{name: Ogre, health: 10, stats: {skill: 8}}], victory: 13}}
  13: {text: The larder is well stocked., actions: [{label: Take oil, effects: [gain: oil], goto: 14}, {label: Take sausages, effects: [gain: {food: 2}], goto: 14}]}
  14: {text: Someone groans in a cell., actions: [{label: Force the door, test: skill, success: 15, failure: {effects: [lose: stamina], goto: here}}, {label: Pass, goto: 16}]}
  15: {text: The wizard's old apprentice is starving., actions: [{label: Feed him and learn the word, cost: food, effects: [remember: word, gain: luck], goto: 16}, {label: Leave him, effects: [lose: luck], goto: 16}]}
  16: {text: The flagstones click underfoot., actions: [{label: Run, test: luck, success: 23, failure: {effects: [lose: {stamina: 3}], goto: 23}}]}
  17: {text: Two books lie open in a library., actions: [{label: Read the red, goto: 18}, {label: Read the black, goto: 19}, {label: Go on, goto: 20}]}
  18: {text: It says that fire stops trolls and gives a word of unbinding., enter: [remember: word], actions: [{label: Go on, goto: 20}]}
  19: {text: The letters crawl up your arm., enter: [lose: skill], actions: [{label: Go on, goto: 20}]}
  20: {text: A gnome invites you to dice., actions: [{label: Stake two gold, when: {below: {gold: 20}}, cost: {gold: 2}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 4}], goto: here}, failure: here}, {label: Buy his twine, cost: {gold: 8}, effects: [gain: twine], goto: 23}, {label: Rob him, goto: 21}, {label: Go on, goto: 23}]}
  21: {text: His stool unfolds into a wood golem., combat: {like: ff, enemies: [{name: Golem, health: 8, stats: {skill: 8}}], victory: 22}}
  22: {text: The gnome has fled without his things., enter: [gain: {gold: 6, twine: 1}, lose: {luck: 2}], actions: [{label: Go on, goto: 23}]}
  23: {text: A fountain plays at the stairhead., actions: [{label: Drink, once: true, effects: [gain: {stamina: 4, skill: 1}], goto: here}, {label: Descend, goto: 24}, {label: Go home, goto: coward}]}
  24: {text: A portcullis drops behind you in the maze., actions: [{label: North, goto: 25}, {label: East, goto: 26}, {label: West, goto: 27}, {label: Follow the twine, when: {has: twine}, goto: 44}]}
  25: {text: You reach a crossroads., actions: [{label: North, goto: 31}, {label: East, goto: 28}, {label: West, goto: 29}, {label: South, goto: 24}]}
  26: {text: The passage bends., actions: [{label: North, goto: 28}, {label: West, goto: 24}]}
  27: {text: This is a dead end., actions: [{label: Search for secret doors, goto: 30}, {label: East, goto: 24}]}
  28: {text: Three ways meet under a carved sun., actions: [{label: East, goto: 35}, {label: West, goto: 25}, {label: South, goto: 26}]}
  29: {text: A cold draught comes from the west., actions: [{label: West, goto: 39}, {label: North, goto: 32}, {label: East, goto: 25}]}
  30: {text: Your knocking echoes., actions: [{label: Roll for wanderers, test: {roll: 1d6, outcomes: {rat: {when: {at_most: {total: 2}}}, orc: {when: {at_most: {total: 4}}}, door: {}}}, outcomes: {rat: 33, orc: 34, door: 32}}]}
  31: {text: A disc in the floor begins to spin., actions: [{label: Stagger off, test: {roll: 1d6, difficulty: 4}, success: 43, failure: 26}]}
  32: {text: Chalk arrows point every way., actions: [{label: South, goto: 29}, {label: East, goto: 43}, {label: North, goto: 42}]}
  33: {text: A giant rat finds you., combat: {like: ff, enemies: [{name: Rat, health: 4, stats: {skill: 5}}], victory: 24}}
  34: {text: A lost orc finds you., combat: {like: ff, enemies: [{name: Orc, health: 5, stats: {skill: 6}}], victory: 25}}
  35: {text: Straw lies before a bronze door., actions: [{label: Enter, branch: [{when: {has: minotaur_dead}, goto: 37}, 36]}, {label: North, goto: 38}, {label: West, goto: 28}]}
  36: {text: The minotaur lowers his horns., combat: {like: ff, enemies: [{name: Minotaur, health: 9, stats: {skill: 9}}], victory: {effects: [remember: minotaur_dead], goto: 37}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: 28}]}
  37: {text: The lair is full of broken pots., enter_once: [gain: {sunkey: 1, gold: 8, luck: 2}], actions: [{label: Leave, goto: 35}]}
  38: {text: A pit cuts the passage., actions: [{label: Swing across, when: {has: rope}, goto: 44}, {label: Jump, test: skill, success: 44, failure: {effects: [lose: {stamina: 4}], goto: 35}}, {label: Back, goto: 35}]}
  39: {text: A coffin bears a silver moon., actions: [{label: Lift the lid, when: {not: {visited: 41}}, goto: 40}, {label: East, goto: 29}]}
  40: {text: A vampire sits up., combat: {like: ff, enemies: [{name: Vampire, health: 8, stats: {skill: 9}}], victory: 41}, actions: [{label: Thrust garlic at him, cost: garlic, goto: 41}, {label: Escape, effects: [lose: {stamina: 2}], goto: 29}]}
  41: {text: A key lies in his dust., enter: [gain: {moonkey: 1, luck: 1}], actions: [{label: Leave, goto: 29}]}
  42: {text: A lever is marked EXIT., actions: [{label: Pull it, test: luck, success: 24, failure: crushed}, {label: South, goto: 32}]}
  43: {text: A long gallery runs east and west., actions: [{label: East, goto: 44}, {label: West, goto: 32}, {label: South, goto: 31}]}
  44: {text: A stone head asks what grows as you take from it., actions: [{label: Answer, ask: What is it?, answers: [{is: [hole, a hole, pit, a pit], goto: 45}, {effects: [lose: {stamina: 2}], goto: here}]}, {label: Pay it five gold, cost: {gold: 5}, goto: 45}, {label: Back into the maze, goto: 43}]}
  45: {text: A troll guards a bridge over black water., actions: [{label: Fight, goto: 46}, {label: Oil and light your blade, cost: oil, effects: [gain: burning], goto: 46}, {label: Pay fifteen gold, cost: {gold: 15}, goto: 50}, {label: Swim, goto: 49}]}
  46: {text: His wounds close as you watch., combat: {like: ff, enemies: [{name: Troll, health: 10, stats: {skill: 8}, turn: {effects: [{if: {lacks: burning}, then: [gain: foe.health]}]}}], victory: 47}, actions: [{label: Leap off the bridge, effects: [lose: {stamina: 2}], goto: 49}]}
  47: {text: The carcass twitches beside its sack., actions: [{label: Search the sack, test: luck, success: {effects: [gain: {gold: 12, mirror: 1}], goto: 50}, failure: 48}, {label: Hurry on, goto: 50}]}
  48: {text: The troll gets up again., combat: {like: ff, enemies: [{name: Troll, health: 4, stats: {skill: 7}, turn: {effects: [gain: foe.health]}}], victory: 50}}
  49: {text: The current seizes you., actions: [{label: Strike out, test: luck, success: {effects: [set: {food: 0}], goto: 50}, failure: drowned}]}
  50: {text: A stair and a basket both go up the tower., actions: [{label: Stair, goto: 51}, {label: Basket, goto: 54}]}
  51: {text: Something hisses among very lifelike statues., actions: [{label: Raise the mirror, when: {has: mirror}, goto: 53}, {label: Shut your eyes and charge, test: skill, success: 52, failure: stone}, {label: Go back, goto: 50}]}
  52: {text: You fight the gorgon blind., combat: {like: ff, enemies: [{name: Gorgon, health: 6, stats: {skill: 9}}], victory: 53}}
  53: {text: Beyond the dead gorgon stands a shrine., actions: [{label: Offer five gold, cost: {gold: 5}, effects: [set: {luck: luck.max}], goto: 56}, {label: Go on, goto: 56}]}
  54: {text: A harpy saws at the basket's cord., combat: {like: ff, enemies: [{name: Harpy, health: 6, stats: {skill: 8}}], victory: 55}}
  55: {text: The last strand parts., actions: [{label: Throw your rope, cost: rope, goto: 56}, {label: Jump, test: luck, success: 56, failure: {effects: [lose: {stamina: 6, skill: 1}], goto: 56}}]}
  56: {text: Ulgrim Vane looks up from a glowing model of the maze., actions: [{label: Speak the word, when: {has: word}, goto: 57}, {label: Smash the model, goto: 58}, {label: Charge, goto: 59}, {label: Hear him out, goto: 61}]}
  57: {text: His centuries fall on him., combat: {like: ff, enemies: [{name: Withered Vane, health: 8, stats: {skill: 7}}], victory: 62}}
  58: {text: Lightning leaps from the model., actions: [{label: Strike anyway, test: luck, success: 57, failure: {effects: [lose: {stamina: 4}], goto: 60}}]}
  59: {text: He hurls a fireball., actions: [{label: Dodge, test: skill, success: 60, failure: {effects: [lose: {stamina: 1d6}], goto: 60}}]}
  60: {text: He draws a blade of glass., combat: {like: ff, enemies: [{name: Ulgrim Vane, health: 14, stats: {skill: 11}}], victory: 62}}
  61: {text: He has a vacancy for a guardian., actions: [{label: Accept, goto: thrall}, {label: Refuse, goto: 59}]}
  62: {text: The wizard's chest has two locks., actions: [{label: Use both keys, cost: [sunkey, moonkey], goto: 64}, {label: Hack at it, goto: 63}, {label: Leave it, goto: hero}]}
  63: {text: Green gas pours out., actions: [{label: Hold your breath, test: luck, success: hero, failure: dead}]}
  64: {text: Inside are a fortune and his spellbook., actions: [{label: Take the gold, goto: rich}, {label: Take the book, goto: master}]}
endings:
  rich: {title: Rich beyond counting}
  master: {title: Master of the maze}
  hero: {title: A poor hero}
  coward: {title: Home in shame, failure: true}
  crushed: {title: The ceiling falls, failure: true}
  drowned: {title: Black water, failure: true}
  stone: {title: One more statue, failure: true}
  thrall: {title: The new minotaur, failure: true}
  dead: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
