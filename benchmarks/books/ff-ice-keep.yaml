# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-ice-keep
title: The Keep of the Rime Margrave
start: muster
pages:
  rules: {title: Rules, text: "The higher Attack Strength wounds for 2. Each test of Luck costs 1 Luck. A meal restores 4 Stamina. Your pack holds six things; keys, gold and food ride on your belt."}
values:
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
inventory: {slots: 6}
kinds:
  keys: {name: Keys}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions, bulk: 0, max: 10, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}}
  skill_potion: {name: Potion of Skill, use: {label: Drink the Potion of Skill, cost: skill_potion, effects: [set: {skill: initial_skill}]}}
  strength_potion: {name: Potion of Strength, use: {label: Drink the Potion of Strength, cost: strength_potion, effects: [set: {stamina: stamina.max}]}}
  fortune_potion: {name: Potion of Fortune, use: {label: Drink the Potion of Fortune, cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  furs: {name: Bearskin cloak, max: 1}
  spikes: {name: Boot spikes, max: 1}
  salt: {name: Bag of salt, max: 1}
  fire_oil: {name: Flask of fire oil, max: 2, use: {label: Hurl fire oil, where: fights, cost: fire_oil, effects: [lose: {foe.health: 1d6}]}}
  shield: {name: Copper shield, max: 1}
  flute: {name: Bone flute, max: 1}
  goblet: {name: Jewelled goblet, max: 1}
  pelt: {name: White pelt, max: 1}
  emberbrand: {name: Emberbrand, description: Adds 2 to Attack Strength., max: 1}
  iron_key: {name: Iron key marked 23, kind: keys, bulk: 0, max: 1}
  horn_key: {name: Horn key marked 61, kind: keys, bulk: 0, max: 1}
  glass_key: {name: Glass key marked 104, kind: keys, bulk: 0, max: 1}
events: [password, true_name, alarm, freed_smith]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  numb: {name: Numb fingers, visible: true, lasts: fight}
traits:
  potion:
    name: Potion
    options:
      chose_skill: {name: Skill, effects: [gain: skill_potion]}
      chose_strength: {name: Strength, effects: [gain: strength_potion]}
      chose_fortune: {name: Fortune, effects: [gain: fortune_potion]}
formulas:
  attack: [2d6, skill, {if: {has: emberbrand}, then: 2}, {if: {has: numb}, then: -2}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
shops:
  store:
    name: Gudda's store
    currency: gold
    sells: {rope: 3, lantern: 3, furs: 6, spikes: 4, salt: 2, fire_oil: {price: 4, stock: 2}, provisions: {price: 2, stock: 3}}
  gnome:
    name: Nib's barrow
    currency: gold
    sells: {salt: 4, lantern: 5, strength_potion: {price: 12, stock: 1}}
    buys: {goblet: 10, pelt: 6, flute: 3}
enemies:
  foe_base: {health: 6, stats: {skill: 6, marked: 0}}
combats:
  melee:
    health: stamina
    show_stats: {skill: SKILL}
    defeat: slain
    actions:
      - label: Attack
        effects: [lose: [struck, hurt], each_foe: [set: {foe.marked: foe.targeted}]]
        test:
          name: Attack Strength
          roll: attack
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            wounded: {name: You are wounded, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: hurt]}
            parried: {name: Parried}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [struck, luck, foe.marked]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    enemy_turn: {goto: here}
  mob:
    like: melee
    enemy_turn:
      branch:
        - {when: {has: foe.marked}, goto: here}
        - {test: {name: Fend off, roll: attack, difficulty: [2d6, foe.skill], succeeds: at_least}, failure: {effects: [lose: {stamina: 2}, gain: hurt]}}
scenes:
  muster: {text: "It has snowed in Harrowby for three years, and the lot has fallen on you.", enter_once: [gain: {gold: [2d6, 8], provisions: 6}], actions: [{label: Go down to the square, goto: square}]}
  square: {text: "The road north begins between the store and the inn.", actions: [{label: Visit the store, goto: store}, {label: Enter the inn, once: true, goto: inn}, {label: Set out, goto: waystone}]}
  store: {text: "Gudda gives no credit to heroes.", shop: store, actions: [{label: Leave, goto: square}]}
  inn: {text: "A noseless trapper sits apart from the dice players.", actions: [{label: Buy him a drink, once: true, cost: gold, goto: trapper}, {label: Stake 3 gold at dice, once: true, cost: {gold: 3}, goto: dice}, {label: Leave, goto: square}]}
  trapper: {text: "Three keys lock the Winter Heart, he says, and the porter opens to the word Hoarfrost.", enter: [remember: password], actions: [{label: Thank him, goto: inn}]}
  dice: {text: "The miller rattles the cup.", actions: [{label: Throw, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 6}], goto: inn}, failure: inn}]}
  waystone: {text: "The way divides at a stone bearded with ice.", actions: [{label: Take the forest, goto: pines}, {label: Cross the lake, goto: lake}]}
  pines: {text: "Something howls, and nearer by something whimpers.", actions: [{label: Follow the whimper, goto: snare}, {label: Press on, goto: wolves}]}
  snare: {text: "A white fox is caught in a wire.", actions: [{label: Free it, effects: [gain: {luck: 2}], goto: hut}, {label: Skin it, effects: [gain: pelt, lose: {luck: 2}], goto: wolves}]}
  wolves: {text: "Two wolves attack together.", combat: {like: mob, enemies: [{like: foe_base, name: Snow Wolf}, {like: foe_base, name: Lame Wolf, health: 4, stats: {skill: 5}}], victory: {effects: [gain: pelt], goto: hut}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: cliff}]}
  hut: {text: "An old woman asks if you can spare a meal.", actions: [{label: Share your food, cost: provisions, goto: crone}, {label: Rob her, goto: curse}, {label: Walk on, goto: cliff}]}
  crone: {text: "She nursed the Margrave when he was called Edrun, and she gives you his flute.", enter: [gain: flute, remember: true_name], actions: [{label: Go on, goto: cliff}]}
  curse: {text: "Her five coins burn your sword hand.", enter: [gain: {gold: 5}, lose: skill], actions: [{label: Flee, goto: cliff}]}
  lake: {text: "A barge lies frozen far out on the grey ice.", actions: [{label: Make for the barge, test: luck, success: barge, failure: plunge}, {label: Hug the shore, goto: reeds}]}
  plunge: {text: "The ice gives way and your food begins to float off.", enter: [lose: {stamina: 3, provisions: 2}], actions: [{label: Claw your way out, test: skill, success: barge, failure: pike}]}
  pike: {text: "A pike as long as a boat takes hold of your boot.", combat: {like: melee, enemies: [{like: foe_base, name: Great Pike, stats: {skill: 7}}], victory: reeds}}
  barge: {text: "The dead bargeman sits upon a locker.", actions: [{label: Shift him, goto: bargeman}, {label: Leave him be, goto: reeds}]}
  bargeman: {text: "He objects.", combat: {like: melee, enemies: [{like: foe_base, name: Frozen Bargeman, health: 8}], victory: locker}}
  locker: {text: "Inside are a copper shield and a few coins.", enter: [gain: {shield: 1, gold: 4}], actions: [{label: Go ashore, goto: reeds}]}
  reeds: {text: "Dusk brings a blizzard down upon the reeds.", actions: [{label: Sleep in your bearskin, when: {has: furs}, effects: [gain: {stamina: 2}], goto: cliff}, {label: Walk all night, effects: [lose: {stamina: 3}], goto: cliff}]}
  cliff: {text: "The keep stands above a frozen waterfall.", actions: [{label: Climb with spikes, when: {has: spikes}, goto: postern}, {label: Climb barehanded, test: skill, success: postern, failure: fall}, {label: Take the road, goto: bridge}]}
  fall: {text: "You land on the road the quick way.", enter: [lose: {stamina: 1d6}], actions: [{label: Limp on, goto: bridge}]}
  bridge: {text: "A troll wants five gold pieces.", actions: [{label: Pay, cost: {gold: 5}, goto: gate}, {label: Offer a pelt, cost: pelt, goto: gate}, {label: Fight, goto: troll}, {label: Go home, goto: home}]}
  troll: {text: "He breaks off an icicle for a club.", combat: {like: melee, enemies: [{like: foe_base, name: Ice Troll, health: 9, stats: {skill: 8}}], victory: {effects: [gain: {gold: 7}], goto: gate}}}
  gate: {text: "An eye appears at the wicket.", actions: [{label: Give the password, when: {has: password}, goto: court}, {label: Bluff, test: luck, success: court, failure: porters}]}
  porters: {text: "The porters ring their bell and rush you.", enter: [remember: alarm], combat: {like: mob, enemies: [{like: foe_base, name: Goblin Porter, health: 5, stats: {skill: 5}}, {like: foe_base, name: Goblin Bellman, health: 4, stats: {skill: 5}}], victory: court}}
  postern: {text: "A sentry dozes at the postern.", actions: [{label: Creep past, test: luck, success: court, failure: porters}]}
  court: {text: "Doors open on every side of the courtyard.", actions: [{label: Try the kennels, once: true, goto: kennels}, {label: Try the forge, once: true, goto: forge}, {label: Look down the well, once: true, goto: well}, {label: Enter the hall, goto: hall}]}
  kennels: {text: "A key of horn hangs from a huge hound's collar.", actions: [{label: Play the flute, when: {has: flute}, goto: collar}, {label: Throw it two meals, cost: {provisions: 2}, goto: collar}, {label: Fight it, goto: hound}, {label: Back away, goto: court}]}
  hound: {text: "The chain is longer than it looked.", combat: {like: melee, enemies: [{like: foe_base, name: Rime Hound, health: 8, stats: {skill: 8}}], victory: collar}}
  collar: {text: "The horn key bears the number 61.", enter: [gain: [horn_key, luck]], actions: [{label: Return, goto: court}]}
  forge: {text: "A chained dwarf works under an ogre's whip.", actions: [{label: Attack the ogre, goto: ogre}, {label: Slip away, goto: court}]}
  ogre: {text: "The ogre picks up the anvil.", combat: {like: melee, enemies: [{like: foe_base, name: Ogre, health: 10, stats: {skill: 8}}], victory: smith}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: court}]}
  smith: {text: "Borrin digs a glowing sword out of the coals and promises to wait with a sledge.", enter: [gain: emberbrand, remember: freed_smith], actions: [{label: Return, goto: court}]}
  well: {text: "Something gleams forty feet down.", actions: [{label: Use your rope, when: {has: rope}, goto: well_foot}, {label: Jump, test: luck, success: well_foot, failure: broken}, {label: Leave it, goto: court}]}
  well_foot: {text: "You find a goblet and a tunnel.", enter: [gain: goblet], actions: [{label: Climb back, when: {has: rope}, goto: court}, {label: Crawl along the tunnel, goto: cellar}]}
  hall: {text: "Forty guests sit frozen at a feast.", actions: [{label: Taste the wine, once: true, goto: wine}, {label: Go to the kitchen, once: true, goto: kitchen}, {label: Go down to the cellar, once: true, goto: cellar}, {label: Take the great stair, goto: stair}]}
  wine: {text: "It is the only thing here that has not frozen.", actions: [{label: Swallow, test: luck, success: {effects: [gain: {stamina: 4}], goto: hall}, failure: {effects: [lose: {skill: 1, stamina: 2}], goto: hall}}]}
  kitchen: {text: "The cook has her back to you and to a ham.", actions: [{label: Steal it, test: skill, success: larder, failure: cook}, {label: Withdraw, goto: hall}]}
  cook: {text: "She turns with a cleaver.", combat: {like: melee, enemies: [{like: foe_base, name: Hobgoblin Cook}], victory: larder}}
  larder: {text: "You take the ham and some salt.", enter: [gain: {provisions: 2, salt: 1}], actions: [{label: Return, goto: hall}]}
  cellar: {text: "A gnome has set up shop by the crypt door.", shop: gnome, actions: [{label: Enter the crypt, when: {not: {visited: crypt}}, goto: crypt}, {label: Go up to the hall, goto: hall}]}
  crypt: {text: "The steps go down into utter dark.", actions: [{label: Light your lantern, when: {has: lantern}, goto: tombs}, {label: Feel your way, test: luck, success: tombs, failure: pit}]}
  pit: {text: "You find the open grave by falling into it.", enter: [lose: {stamina: 4}], actions: [{label: Climb out, goto: tombs}]}
  tombs: {text: "Here lie a steward, a knight and a child.", actions: [{label: Open the steward's tomb, once: true, goto: steward}, {label: Open the knight's tomb, once: true, goto: worm}, {label: Read the child's stone, once: true, goto: epitaph}, {label: Leave, goto: cellar}]}
  steward: {text: "The steward rises, gripping his key.", actions: [{label: Throw salt, cost: salt, goto: iron}, {label: Fight, goto: wight}]}
  wight: {text: "His touch deadens your hands.", enter: [gain: numb], combat: {like: melee, enemies: [{like: foe_base, name: Wight, stats: {skill: 7}}], victory: iron}}
  iron: {text: "The iron key bears the number 23.", enter: [gain: iron_key], actions: [{label: Close the lid, goto: tombs}]}
  worm: {text: "Something has been living in the armour.", combat: {like: melee, enemies: [{like: foe_base, name: Grave Worm, health: 7}], victory: {effects: [gain: {gold: 8}], goto: tombs}}}
  epitaph: {text: "It says that she went through the ice while her brother Edrun watched.", enter: [remember: true_name], actions: [{label: Step back, goto: tombs}]}
  stair: {text: "A portcullis drops behind you.", actions: [{label: Climb, branch: [{when: {has: alarm}, goto: captain}, {goto: icicles}]}]}
  captain: {text: "The bell has brought out the captain.", combat: {like: melee, enemies: [{like: foe_base, name: Guard Captain, health: 8, stats: {skill: 9}}], victory: icicles}}
  icicles: {text: "The ceiling bristles with trembling icicles.", actions: [{label: Raise your shield, when: {has: shield}, goto: gallery}, {label: Run, test: skill, success: gallery, failure: {effects: [lose: {stamina: 1d6}], goto: gallery}}]}
  gallery: {text: "Three doors and a ladder lead from the gallery.", actions: [{label: Try the library, once: true, goto: library}, {label: Try the chapel, once: true, goto: chapel}, {label: Try the mirrored door, once: true, goto: mirrors}, {label: Climb the ladder, goto: roof}]}
  library: {text: "A blue book and a red one lie open.", actions: [{label: Read the blue, goto: blue_book}, {label: Read the red, goto: red_book}]}
  blue_book: {text: "The words crawl up your arm as frost.", enter: [lose: skill], actions: [{label: Slam it, goto: gallery}]}
  red_book: {text: "It warns that every third breath of the Margrave is a gale, which only copper turns.", enter: [gain: luck], actions: [{label: Leave, goto: gallery}]}
  chapel: {text: "One candle burns before the Lady of Thaws.", actions: [{label: Offer 3 gold, cost: {gold: 3}, goto: blessing}, {label: Rob the alms box, effects: [gain: {gold: 4}, lose: {luck: 3}], goto: gallery}, {label: Leave, goto: gallery}]}
  blessing: {text: "Warmth runs to your fingertips.", enter: [gain: {skill: 2, luck: 2, stamina: 4}], actions: [{label: Rise, goto: gallery}]}
  mirrors: {text: "Your reflection wears a key which you do not.", actions: [{label: Reach for it, goto: double}, {label: Smash the glass, test: luck, success: glass, failure: mirrored}, {label: Leave, goto: gallery}]}
  double: {text: "It steps out and draws your sword.", combat: {like: melee, enemies: [{like: foe_base, name: Reflection, stats: {skill: skill}}], victory: glass}}
  glass: {text: "Among the splinters lies a glass key numbered 104.", enter: [gain: [glass_key, luck]], actions: [{label: Leave, goto: gallery}]}
  roof: {text: "A thread of ice spans the gulf to the last tower.", actions: [{label: Cross on spikes, when: {has: spikes}, goto: gargoyle}, {label: Rope yourself on, cost: rope, goto: gargoyle}, {label: Trust your balance, test: skill, success: gargoyle, failure: dangling}]}
  dangling: {text: "You hang by four fingers.", actions: [{label: Heave, test: luck, success: gargoyle, failure: broken}]}
  gargoyle: {text: "The waterspout unfolds its wings.", combat: {like: melee, enemies: [{like: foe_base, name: Gargoyle, stats: {skill: 8}}], victory: throne}}
  throne: {text: "The Margrave offers you a place at his side.", actions: [{label: Kneel, goto: thrall}, {label: Call him Edrun, when: {has: true_name}, goto: falter}, {label: Attack, goto: margrave}]}
  falter: {text: "A crack runs down his face.", actions: [{label: Strike now, goto: margrave}]}
  margrave:
    text: "He draws a sword of black ice, and a long breath."
    combat:
      like: melee
      enemies:
        - name: The Rime Margrave
          health: {if: {visited: falter}, then: 12, else: 16}
          stats: {skill: {if: {visited: falter}, then: 9, else: 11}, marked: 0, breath: 0}
          intent: {if: {equals: {foe.breath: 2}}, then: His chest swells., else: He circles you.}
          turn:
            effects: [gain: foe.breath]
            branch:
              - when: {at_least: {foe.breath: 3}}
                text: He breathes a gale of ice.
                effects: [set: {foe.breath: 0}]
                test: {name: Dodge the gale, roll: 1d6, difficulty: {if: {has: shield}, then: 3, else: 5}}
                failure: {effects: [lose: {stamina: {if: {has: furs}, then: 2, else: 4}}]}
              - {goto: here}
      victory: vault
  vault: {text: "Behind the throne is a door with three keyholes.", actions: [{label: Turn all three keys, when: {has: [iron_key, horn_key, glass_key]}, goto: dial}, {label: Force the door, when: {below: {keys: 3}}, goto: statue}, {label: Sit down and weep, when: {below: {keys: 3}}, goto: locked}]}
  dial: {text: "A dial slides out and awaits the sum of the keys.", actions: [{label: Set the dial, ask: "What number?", answers: [{is: ["188"], goto: heart}, {text: A needle of ice stabs your hand., effects: [lose: {stamina: 4}], goto: here}]}]}
  heart: {text: "The Winter Heart beats on its plinth.", actions: [{label: Shatter it, goto: collapse}, {label: Take it for yourself, goto: heir}]}
  collapse: {text: "The whole keep begins to run with water.", actions: [{label: Leap for Borrin's sledge, when: {has: freed_smith}, goto: spring}, {label: Run for the gate, test: luck, success: alone, failure: martyr}]}
endings:
  slain: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  broken: {title: A long way down, failure: true}
  home: {title: A fourth year of snow, failure: true}
  mirrored: {title: The wrong side of the glass, failure: true}
  thrall: {title: The forty-first guest, failure: true}
  statue: {title: Frozen at the door, failure: true}
  locked: {title: A key short, failure: true}
  heir: {title: The new Margrave, failure: true}
  martyr: {title: A spring you will not see, failure: true}
  alone: {title: Home through the slush}
  spring: {title: Two ride into spring}
