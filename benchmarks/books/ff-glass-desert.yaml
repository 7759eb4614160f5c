# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-glass-desert
title: The Glass Desert
description: Cross the fused sands, find three numbered lenses and put out the second sun.
start: background

values:
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
  water: {name: Water, max: 4}
events: [guide_friend, knows_name, robbed_tomb, sunblind]
statuses:
  dealt_blow: {lasts: {rounds: 1}}
  took_blow: {lasts: {rounds: 1}}
  venom: {name: Scorpion venom, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}
traits:
  potion:
    name: Your potion
    pick: 1
    options:
      chose_skill: {name: Potion of Skill, effects: [gain: skill_potion]}
      chose_strength: {name: Potion of Strength, effects: [gain: strength_potion]}
      chose_fortune: {name: Potion of Fortune, effects: [gain: fortune_potion]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  skill_potion:
    name: Potion of Skill
    use: {label: Drink the Potion of Skill, cost: skill_potion, effects: [set: {skill: initial_skill}]}
  strength_potion:
    name: Potion of Strength
    use: {label: Drink the Potion of Strength, cost: strength_potion, effects: [set: {stamina: stamina.max}]}
  fortune_potion:
    name: Potion of Fortune
    use: {label: Drink the Potion of Fortune, cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}
  antidote:
    name: Antidote
    use: {label: Swallow the antidote, when: {has: venom}, cost: antidote, effects: [lose: venom]}
  rope: {name: Rope, max: 1}
  goggles: {name: Smoked goggles, max: 1}
  overshoes: {name: Hide overshoes, max: 1}
  fork: {name: Tuning fork, max: 1}
  mirror: {name: Hand mirror, max: 1}
  pearl: {name: Desert pearl}
  scimitar: {name: Star-iron scimitar, description: Adds 1 to Attack Strength., max: 1}
  shield: {name: Carapace shield, description: On a 6 a wound costs only 1 STAMINA., max: 1}
  bronze_key: {name: Bronze key, max: 1}
  red_lens: {name: Red lens (14), max: 1}
  green_lens: {name: Green lens (52), max: 1}
  blue_lens: {name: Blue lens (87), max: 1}
  grey_lens: {name: Grey lens (31), max: 1}

formulas:
  lenses: [red_lens, green_lens, blue_lens, grey_lens]
  attack: [skill, scimitar, {if: {has: sunblind}, then: -1}]
effects:
  drink:
    - if: {has: water}
      then: [lose: water]
      else: [say: You have nothing to drink., lose: {stamina: 3}]
  barefoot:
    - if: {lacks: overshoes}
      then: [say: Splinters work through your soles., lose: {stamina: 2}]
  wounded:
    - lose: {stamina: foe.damage}
    - gain: took_blow
    - if: {has: shield}
      then: [gain: {stamina: {if: {has: stamina}, then: {dice: 1, faces: [0, 0, 0, 0, 0, 1]}}}]
    - if: {has: foe.venomous}
      then: [gain: venom]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, success: {name: Lucky}, failure: {name: Unlucky}, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
paths:
  flee:
    text: You take a blow in the back as you run.
    effects: [lose: {stamina: 2}]
    goto: crossroads

enemies:
  base: {health: 1, stats: {skill: 6, damage: 2, venomous: 0, engaged: 0}}
combats:
  melee:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Attack
        effects:
          - lose: [dealt_blow, took_blow]
          - each_foe: [set: {foe.engaged: foe.targeted}]
        test:
          name: Attack Strength
          roll: [2d6, attack]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: dealt_blow]}
            hurt: {name: It wounds you, when: {below: {margin: 0}}, effects: [do: wounded]}
            tie: {name: Blades cross}
      - label: Test your Luck to deepen the wound
        when: {has: [dealt_blow, foe.engaged, luck]}
        free: true
        effects: [lose: dealt_blow]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to soften the blow
        when: {has: [took_blow, luck]}
        free: true
        effects: [lose: took_blow]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    enemy_turn:
      branch:
        - when: {lacks: foe.engaged}
          test: {name: Parry, roll: [2d6, attack], difficulty: [2d6, foe.skill], succeeds: at_least}
          failure: {text: "{foe} gets past your guard.", effects: [do: wounded]}
        - here
    defeat: dead

shops:
  bazaar:
    name: The bazaar of Ket Amun
    currency: gold
    sells:
      rope: 3
      goggles: 5
      overshoes: 4
      fork: 6
      mirror: 3
      antidote: {price: 3, stock: 2}
      provisions: {price: 2, stock: 3}
  nomads:
    name: The salt traders
    currency: gold
    sells: {goggles: 8, antidote: {price: 4, stock: 1}, provisions: {price: 3, stock: 2}}
    buys: {pearl: 7, mirror: 2}
    services:
      - {label: Buy a measure of water, price: 1, when: {below: {water: water.max}}, effects: [gain: water]}

scenes:
  background:
    text: A second sun has risen over the waste, and the wells of Ket Amun are failing.
    enter_once: [gain: {provisions: 10, gold: [2d6, 8]}]
    creation: town
  town:
    text: You have one morning before the gate is shut.
    actions:
      - {label: Visit the bazaar, when: {not: {visited: bazaar}}, goto: bazaar}
      - {label: Visit the teahouse, when: {not: {visited: teahouse}}, goto: teahouse}
      - {label: Leave by the south gate, goto: gate}
  bazaar:
    text: Every stall has the one thing that will save your life.
    shop: bazaar
    actions: [{label: Go back, goto: town}]
  teahouse:
    text: A blind glazier sits alone, and two drovers throw knucklebones.
    actions:
      - {label: Buy the glazier tea, cost: gold, goto: glazier}
      - {label: Stake 3 gold on the bones, cost: {gold: 3}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: winnings, failure: town}
      - {label: Leave, goto: town}
  glazier:
    text: She says that three lenses of true colour open the Furnace, and that grey is no colour.
    enter: [gain: luck]
    actions: [{label: Thank her, goto: town}]
  winnings:
    text: The bigger drover calls you a cheat.
    enter: [gain: {gold: 6}]
    actions:
      - {label: Give it back, cost: {gold: 6}, goto: town}
      - {label: Draw, goto: drover}
  drover:
    text: He has a goad as long as you are.
    combat: {like: melee, enemies: [{like: base, name: Drover, health: 7}], victory: {effects: [gain: {gold: 2}], goto: gate}}
  gate:
    text: The caravan road runs east, and a dry river west.
    actions:
      - {label: Take the road, goto: road}
      - {label: Take the riverbed, goto: wadi}
  road:
    text: Vultures turn above an upset wagon.
    enter: [do: drink]
    actions:
      - {label: Go and look, goto: wagon}
      - {label: Walk on, goto: dunes}
  wagon:
    text: Two raiders leave off looting and come at you together.
    combat:
      like: melee
      enemies: [{like: base, name: Tall raider, health: 6, stats: {skill: 7}}, {like: base, name: Masked raider, health: 5}]
      victory: guide
    actions:
      - {label: Escape, when: {at_least: {round: 3}}, effects: [lose: {stamina: 2}], goto: dunes}
  guide:
    text: Under the wagon a boy is begging for water.
    enter: [gain: {gold: 5}]
    actions:
      - {label: Give him a measure, cost: water, effects: [remember: guide_friend, gain: {luck: 2}], goto: dunes}
      - {label: Leave him, effects: [lose: luck], goto: dunes}
  dunes:
    text: A glittering wall of wind is coming.
    actions:
      - {label: Put on your goggles and march, when: {has: goggles}, goto: crossroads}
      - {label: Dig in, test: luck, success: crossroads, failure: scoured}
  scoured:
    text: The dust gets under your eyelids; fight at 1 less until they are bathed.
    enter: [remember: sunblind, lose: {stamina: 2}]
    actions: [{label: Stumble on, goto: crossroads}]
  wadi:
    text: There is a damp patch beneath an overhang, and a burrow beside it.
    enter: [do: drink]
    actions:
      - {label: Dig for water, goto: scorpion}
      - {label: Keep to the middle, goto: sinkhole}
  scorpion:
    text: The owner of the burrow comes out.
    combat:
      like: melee
      enemies: [{like: base, name: Giant scorpion, health: 10, stats: {skill: 8, venomous: 1}}]
      victory: seep
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: sinkhole}]
  seep:
    text: You fill your skin, and prise off a plate of its back.
    enter: [gain: {water: 2, shield: 1}]
    actions: [{label: Go on, goto: sinkhole}]
  sinkhole:
    text: The sand begins to pour away beneath you.
    actions:
      - {label: Rope a boulder, cost: rope, goto: crossroads}
      - {label: Leap, test: skill, success: crossroads, failure: pit}
  pit:
    text: A pair of jaws is waiting at the bottom.
    enter: [lose: {stamina: 1d3}]
    combat: {like: melee, enemies: [{like: base, name: Pit lurker, health: 8, stats: {skill: 7}}], victory: {effects: [gain: pearl], goto: crossroads}}
  crossroads:
    text: From a leaning obelisk you can see a wreck, a tomb, some palms and the shining edge of the Glass.
    actions:
      - {label: Make for the wreck, when: {not: {visited: wreck}}, effects: [do: drink], goto: wreck}
      - {label: Make for the tomb, when: {not: {visited: tomb}}, effects: [do: drink], goto: tomb}
      - {label: Make for the palms, when: {not: {visited: palms}}, effects: [do: drink], goto: palms}
      - {label: Set out across the Glass, goto: glass_edge}
  wreck:
    text: A sand-galley lies on her side.
    actions:
      - {label: Climb to the cabin, goto: cabin}
      - {label: Go down into the hold, goto: hold}
  hold:
    text: The rowers are still chained, and two of them get up.
    combat:
      like: melee
      enemies: [{like: base, name: Dry rower, health: 4}, {like: base, name: Dry rower, health: 6, stats: {skill: 5}}]
      victory: cargo
    actions: [{label: Escape, goto: flee}]
  cargo:
    text: The overseer's belt has a bronze key on it, and his jar is unbroken.
    enter: [gain: [bronze_key, water]]
    actions:
      - {label: Try the cabin, goto: cabin}
      - {label: Leave, goto: crossroads}
  cabin:
    text: The captain's chest has a lock shaped like a wasp.
    actions:
      - {label: Use the bronze key, when: {has: bronze_key}, goto: chest}
      - {label: Force it, test: luck, success: chest, failure: needle}
      - {label: Leave, goto: crossroads}
  needle:
    text: The wasp stings, and the lid comes up.
    enter: [lose: skill, gain: venom]
    actions: [{label: Look inside, goto: chest}]
  chest:
    text: Among the coins is a red lens, cut with the number 14.
    enter: [gain: {red_lens: 1, gold: 1d6, luck: 1}]
    actions: [{label: Leave, goto: crossroads}]
  tomb:
    text: A stone jackal asks what goes all day at your heel and is gone at dark.
    actions:
      - label: Answer
        ask: What is it?
        answers:
          - {is: [shadow, a shadow, my shadow], goto: gallery}
          - {goto: jackal}
      - {label: Attack, goto: jackal}
      - {label: Leave, goto: crossroads}
  jackal:
    text: It steps off its plinth.
    combat: {like: melee, enemies: [{like: base, name: Stone jackal, health: 10, stats: {skill: 9}}], victory: gallery}
    actions: [{label: Escape, goto: flee}]
  gallery:
    text: One passage is painted and the other paved with gold.
    actions:
      - {label: The painted way, goto: murals}
      - {label: The golden way, test: luck, success: treasury, failure: darts}
  murals:
    text: The paintings show a vizier stealing the sun, and give his name.
    enter: [remember: knows_name]
    actions: [{label: Go on, goto: burial}]
  darts:
    text: The walls spit reeds.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Crawl on, goto: treasury}]
  treasury:
    text: A grey lens numbered 31 lies on a heap of offerings.
    actions:
      - {label: Take only the lens, effects: [gain: grey_lens], goto: burial}
      - {label: Take the gold as well, effects: [gain: {grey_lens: 1, gold: 12}, remember: robbed_tomb], goto: burial}
  burial:
    text: A dead queen sits with a sword across her knees.
    actions:
      - {label: Kneel, branch: [{when: {has: robbed_tomb}, goto: queen}, gift]}
      - {label: Snatch the sword, goto: queen}
  queen:
    text: Her touch is as dry as a kiln.
    combat:
      like: melee
      enemies: [{like: base, name: The Salt Queen, health: 12, stats: {skill: 9, damage: 3}}]
      victory: {effects: [lose: {luck: 2}], goto: gift}
    actions: [{label: Escape, goto: flee}]
  gift:
    text: The sword is yours, and so is a green lens numbered 52.
    enter: [gain: [scimitar, green_lens]]
    actions: [{label: Climb out, goto: crossroads}]
  palms:
    text: There are two groves, and only one casts a shadow.
    actions:
      - {label: The nearer grove, goto: mirage}
      - {label: The farther grove, branch: [{when: {has: guide_friend}, goto: feast}, camp]}
  mirage:
    text: The pool stands up and reaches for you.
    combat: {like: melee, enemies: [{like: base, name: Mirage, health: 6, stats: {skill: 10, damage: 1}}], victory: {effects: [gain: pearl, do: drink], goto: camp}}
    actions: [{label: Escape, goto: flee}]
  feast:
    text: The boy's family kill a goat for you, and give you their best overshoes.
    enter: [gain: {stamina: 6, overshoes: 1}, set: {water: water.max}]
    actions: [{label: Walk round the camp, goto: camp}]
  camp:
    text: Salt traders are camped round a deep well.
    shop: nomads
    actions:
      - {label: Bathe your eyes, when: {has: sunblind}, cost: water, effects: [forget: sunblind], goto: here}
      - {label: Wrestle their champion, once: true, goto: wrestle}
      - {label: Leave, goto: crossroads}
  wrestle:
    text: The bout ends when you are down to 5 STAMINA or he has had enough.
    combat:
      like: melee
      enemies: [{like: base, name: Champion, health: 6, stats: {skill: 8}}]
      defeat_when: {at_most: {stamina: 5}}
      victory: {effects: [gain: {gold: 8, skill: 1}], goto: camp}
      defeat: camp
  glass_edge:
    text: The sand ends, and the ground rings underfoot.
    actions:
      - {label: Cross by day, goto: noon}
      - {label: Wait for night, goto: night}
  noon:
    text: Two suns shine down and two shine up.
    enter: [do: drink, do: barefoot, {if: {lacks: goggles}, then: [remember: sunblind]}]
    actions: [{label: Press on, goto: forest}]
  night:
    text: Something is skating along behind you.
    enter: [do: barefoot]
    actions:
      - test: {roll: 1d6, outcomes: {cat: {when: {at_most: {total: 2}}}, moths: {when: {at_most: {total: 4}}}, none: {name: Only the wind}}}
        label: Turn and look
        outcomes: {cat: cat, moths: moths, none: forest}
  cat:
    text: You can see the stars through it.
    combat: {like: melee, enemies: [{like: base, name: Shard cat, health: 8, stats: {skill: 9}}], victory: forest}
  moths:
    text: Razor moths slit your pack.
    enter: [lose: {provisions: 1d3, stamina: 1}]
    actions: [{label: Go on, goto: forest}]
  forest:
    text: Old lightning stands here like trees, and there is a nest in the tallest.
    enter: [do: drink]
    actions:
      - {label: Climb with the rope, when: {has: rope}, goto: nest}
      - {label: Climb by hand, test: {like: skill, roll: [2d6, 2]}, success: nest, failure: {effects: [lose: {stamina: 3}], goto: here}}
      - {label: Pass by, goto: chasm}
  nest:
    text: The hen is at home.
    actions:
      - {label: Throw her the mirror, cost: mirror, goto: eggs}
      - {label: Fight, goto: roc}
  roc:
    text: Her feathers chime as she strikes.
    combat: {like: melee, enemies: [{like: base, name: Prism vulture, health: 11, stats: {skill: 9}}], victory: eggs}
  eggs:
    text: Between the eggs is a blue lens numbered 87.
    enter: [gain: [blue_lens, luck]]
    actions: [{label: Climb down, goto: chasm}]
  chasm:
    text: A bridge as thin as a wineglass spans a crack.
    actions:
      - {label: Walk over, test: luck, success: citadel, failure: slipping}
      - {label: Go the long way, effects: [do: drink, do: drink, do: barefoot], goto: citadel}
  slipping:
    text: It breaks, three strides from the end.
    actions: [{label: Jump, test: skill, success: {effects: [lose: {stamina: 2}], goto: citadel}, failure: fallen}]
  citadel:
    text: A glass giant stands in the citadel's door.
    actions:
      - {label: Strike the tuning fork, cost: fork, text: It bursts., goto: court}
      - {label: Run between its legs, test: {like: skill, roll: 3d6}, success: court, failure: {effects: [lose: {stamina: 3}], goto: golem}}
      - {label: Fight, goto: golem}
  golem:
    text: Every blow you land sends cracks through it.
    combat: {like: melee, enemies: [{like: base, name: Glass golem, health: 12, stats: {skill: 10}}], victory: court}
  court:
    text: Two fountains play, one clear and one silver.
    actions:
      - {label: Drink the clear, effects: [gain: {stamina: 4, skill: 1}, forget: sunblind, lose: venom], goto: furnace_door}
      - {label: Drink the silver, effects: [lose: {stamina: 4, skill: 1}], goto: furnace_door}
      - {label: Drink neither, goto: furnace_door}
  furnace_door:
    text: The door has three sockets and a dial.
    actions:
      - label: Fit three lenses and dial their sum
        when: {at_least: {lenses: 3}}
        ask: What number?
        answers:
          - {is: 153, branch: [{when: {has: [red_lens, green_lens, blue_lens]}, goto: furnace}, beam]}
          - {goto: beam}
      - {label: Give up, goto: shut_out}
  beam:
    text: A thread of light goes through your shoulder.
    enter: [lose: {stamina: 5}]
    actions: [{label: Get up, goto: furnace_door}]
  furnace:
    text: The Vizier turns from his captive sun with a burning glass in his hand.
    actions:
      - {label: Call him by name, when: {has: knows_name}, text: He drops it., goto: vizier}
      - {label: Hold up the mirror, cost: mirror, goto: vizier}
      - {label: Charge, test: luck, success: {effects: [lose: {stamina: 2}], goto: vizier}, failure: {effects: [lose: {stamina: 6}], goto: vizier}}
  vizier:
    text: When he is badly hurt he will draw on the sun.
    combat:
      like: melee
      enemies:
        - like: base
          name: The Vizier
          health: 18
          stats: {skill: {if: {has: knows_name}, then: 10, else: 11}}
          turn:
            branch:
              - {when: {at_most: {foe.health: 6}, below: {foe.damage: 3}}, text: His blade turns white., effects: [set: {foe.damage: 3}]}
              - here
      victory: sun
  sun:
    text: The little sun strains at its chains.
    actions:
      - {label: Cut the chains with star-iron, when: {has: scimitar}, goto: rain}
      - {label: Quench it, cost: water, test: luck, success: rain, failure: scalded}
      - {label: Take the Vizier's seat, goto: usurper}

endings:
  rain: {title: Rain on Ket Amun, text: You walk home wet to the skin.}
  dead: {title: Your bones whiten, when: {lacks: stamina}, failure: true}
  fallen: {title: A long bright fall, failure: true}
  shut_out: {title: The door stays shut, failure: true}
  scalded: {title: Steam, failure: true}
  usurper: {title: The new Vizier, failure: true}
