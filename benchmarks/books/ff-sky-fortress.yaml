# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-sky-fortress
title: Fortress of the Gale Tyrant
description: Two dice, three true keys and a long way down.
start: background

values:
  initial_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial_skill, min: 0, max: initial_skill, visible: true}
  attack_bonus: {name: Attack Strength bonus, visible: true, formula: [{times: [star_sword, 2]}, helm]}

resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}

kinds:
  keys: {name: Keys}
  trinket: {name: Trinkets}

items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  skill_potion:
    name: Potion of Skill
    use: {label: Drink the Potion of Skill, when: {below: {skill: initial_skill}}, cost: skill_potion, effects: [set: {skill: initial_skill}]}
  strength_potion:
    name: Potion of Strength
    use: {label: Drink the Potion of Strength, when: {below: {stamina: stamina.max}}, cost: strength_potion, effects: [set: {stamina: stamina.max}]}
  fortune_potion:
    name: Potion of Fortune
    use: {label: Drink the Potion of Fortune, cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}
  firepot:
    name: Firepot
    use: {label: Throw a firepot, where: fights, cost: firepot, effects: [do: settle, lose: {foe.health: 1d6}]}
  brass_key: {name: Brass key (17), kind: keys, max: 1}
  glass_key: {name: Glass key (58), kind: keys, max: 1}
  bone_key: {name: Bone key (104), kind: keys, max: 1}
  tin_key: {name: Tin key (33), kind: keys, max: 1}
  iron_key: {name: Iron key (71), kind: keys, max: 1}
  mirror: {name: Hand mirror, kind: trinket, max: 1}
  whistle: {name: Reed whistle, kind: trinket, max: 1}
  copper_rod: {name: Copper rod, kind: trinket, max: 1}
  wax: {name: Beeswax, kind: trinket, max: 1}
  grapnel: {name: Grapnel, max: 1}
  cloak: {name: Feather cloak, max: 1}
  star_sword: {name: Star-iron sword, description: Adds 2 to Attack Strength., max: 1}
  helm: {name: Hawk helm, description: Adds 1 to Attack Strength., max: 1}
  shield: {name: Shield, description: On a 6 a wound costs 1 less., max: 1}

statuses:
  dealt: {lasts: {rounds: 1}}
  wounded: {lasts: {rounds: 1}}
  dazzled: {name: Dazzled (Attack Strength -2), visible: true, lasts: fight}
  venom: {name: Venom, visible: true, lasts: {scenes: 3}, each: [lose: stamina]}

events: [password, true_name, roc_friend, alarm]

traits:
  potion:
    name: Your potion
    options:
      chose_skill: {name: Skill, effects: [gain: skill_potion]}
      chose_strength: {name: Strength, effects: [gain: strength_potion]}
      chose_fortune: {name: Fortune, effects: [gain: fortune_potion]}

formulas:
  strength: [skill, attack_bonus, {times: [dazzled, -2]}]

effects:
  settle: [lose: [dealt, wounded]]
  wound:
    - lose: {stamina: [foe.damage, {if: {has: shield}, then: {dice: 1, faces: [0, 0, 0, 0, 0, -1]}}]}
    - gain: wounded

tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck], success: {name: Lucky}, failure: {name: Unlucky}}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}

paths:
  # Enemies that you did not attack still roll, and you can only fend them off.
  flank:
    branch:
      - when: {lacks: foe.targeted}
        test: {name: Fend off, roll: [2d6, strength], difficulty: [2d6, foe.skill], succeeds: at_least}
        failure: {effects: [do: wound]}
      - here
  fall:
    branch:
      - {when: {has: cloak}, text: The cloak bears you up once and falls to pieces., effects: [lose: cloak], goto: courtyard}
      - long_fall

enemies:
  creature: {health: 6, stats: {skill: 6, damage: 2, struck: 0}}
  goblin: {like: creature, name: Kite goblin, health: 5, stats: {skill: 5}}
  guard: {like: creature, name: Gale guard, health: 7, stats: {skill: 7}}

combats:
  battle:
    health: stamina
    show_stats: {skill: Skill}
    enemy_turn: flank
    defeat: slain
    actions:
      - label: Attack
        effects: [do: settle, each_foe: [set: {foe.struck: foe.targeted}]]
        test:
          name: Attack Strength
          roll: [2d6, strength]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: dealt]}
            hurt: {name: It wounds you, when: {below: {margin: 0}}, effects: [do: wound]}
            parried: {name: Parried}
      - label: Test your Luck to deepen the wound
        free: true
        when: {has: [dealt, foe.struck, luck]}
        effects: [lose: dealt]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to soften the blow
        free: true
        when: {has: [wounded, luck]}
        effects: [lose: wounded]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}

shops:
  pedlar:
    name: Mother Skeen's barrow
    currency: gold
    sells: {grapnel: 4, mirror: 3, wax: 1, whistle: 2, shield: 7, firepot: {price: 4, stock: 2}}
  quartermaster:
    name: The crooked quartermaster
    currency: gold
    sells: {provisions: {price: 2, stock: 3}, copper_rod: 8, iron_key: {price: 6, stock: 1}, firepot: {price: 5, stock: 1}}

scenes:
  background:
    text: The Gale Tyrant's fortress has hung over the valley since spring.
    creation: {effects: [gain: {provisions: 10, gold: [2d6, 3]}], goto: village}
  village:
    text: A pedlar has set up among the flattened barns.
    shop: pedlar
    actions:
      - {label: Climb the anchor chain, goto: chain}
      - {label: Hide in the tribute basket, goto: basket}
      - {label: Try the roc's crag, goto: crag}
  chain:
    text: Each icy link is as tall as you are.
    actions:
      - {label: Use the grapnel, when: {has: grapnel}, goto: chain_top}
      - {label: Climb bare-handed, test: skill, success: chain_top, failure: slip}
  slip:
    text: Your boot skids off the iron.
    actions: [{label: Test your Luck, test: luck, success: {effects: [lose: {stamina: 2}], goto: chain_top}, failure: long_fall}]
  chain_top:
    text: Two goblins swoop in on kites.
    combat: {like: battle, enemies: [goblin, goblin], victory: {effects: [gain: {gold: 3}], goto: hawse}}
  hawse:
    text: The chain vanishes into a hole beside a ladder.
    actions: [{label: The hole, goto: cellar}, {label: The ladder, goto: gate}]
  basket:
    text: A spear probes the turnips around you.
    actions: [{label: Test your Luck, test: luck, success: cellar, failure: winch}]
  winch:
    text: The winchman tips you out on the floor.
    enter: [lose: {stamina: 2}]
    combat: {like: battle, enemies: [{like: creature, name: Winch ogre, health: 10, stats: {skill: 8}}], victory: {effects: [gain: {gold: 5}], goto: cellar}}
    actions: [{label: Escape, effects: [lose: {stamina: 2}, remember: alarm], goto: gate}]
  crag:
    text: A young roc thrashes in a net.
    actions:
      - {label: Cut it free, test: skill, success: roc_ride, failure: {effects: [lose: {stamina: 3}], goto: roc_ride}}
      - {label: Rob the nest, effects: [gain: {gold: 8}, lose: {luck: 2}], goto: chain}
  roc_ride:
    text: The bird carries you up through the cloud.
    enter: [remember: roc_friend, gain: luck]
    actions: [{label: Drop off at the gate, goto: gate}]
  cellar:
    text: An old cook is chained to the stove.
    actions:
      - {label: Share a meal with her, cost: provisions, goto: cook}
      - {label: Try the wine, goto: wine}
      - {label: Go up, goto: gate}
  cook:
    text: She whispers the watchword and warns you against tin and iron.
    enter: [remember: password]
    actions: [{label: Go up, goto: gate}]
  wine:
    text: The black bottle fizzes with small lightning.
    actions:
      - {label: Drink, test: {name: The wine, roll: 1d6, difficulty: 4}, success: {effects: [gain: {stamina: 4, luck: 1}], goto: gate}, failure: {effects: [lose: skill], goto: gate}}
      - {label: Put it back, goto: gate}
  gate:
    text: Two guards cross their halberds.
    actions:
      - {label: Give the watchword, when: {has: password, lacks: alarm}, goto: courtyard}
      - {label: Bribe them, cost: {gold: 5}, goto: courtyard}
      - {id: gift, for_each: trinket, label: "Offer your {this.item}", cost: this.item, goto: courtyard}
      - {label: Attack, goto: gate_fight}
  gate_fight:
    text: They come at you together.
    combat: {like: battle, enemies: [guard, guard], victory: {effects: [gain: tin_key], goto: courtyard}}
    actions: [{label: Escape, when: {at_least: {round: 4}}, effects: [lose: {stamina: 2}, remember: alarm], goto: courtyard}]
  courtyard:
    title: The Court of Vanes
    text: Four towers stand round a spiral stair.
    actions:
      - {label: The Brass Tower, once: true, goto: brass_door}
      - {label: The Glass Tower, once: true, goto: glass_door}
      - {label: The Bone Tower, once: true, goto: bone_door}
      - {label: The barracks tower, once: true, goto: barracks}
      - {label: Climb the stair, goto: stair}

  # The Brass Tower
  brass_door:
    text: Pendulum blades sweep the hall.
    actions:
      - {label: Time your run, test: skill, success: gears, failure: {effects: [lose: {stamina: 1d6}], goto: gears}}
      - {label: Jam them with your shield, cost: shield, goto: gears}
  gears:
    text: A workshop opens to the left of a great gear.
    actions: [{label: The workshop, goto: workshop}, {label: Ride the gear, goto: gear_ride}]
  workshop:
    text: A gnome is hunting for his spectacles.
    actions:
      - {label: Help him look, test: luck, success: gnome_gift, failure: gear_ride}
      - {label: Rob him, goto: hound}
  gnome_gift:
    text: He says that copper drinks lightning.
    enter: [gain: copper_rod]
    actions: [{label: Take his lift, goto: clock_room}]
  hound:
    text: A clockwork hound springs from under the bench.
    combat: {like: battle, enemies: [{like: creature, name: Clockwork hound, stats: {skill: 8}}], victory: {effects: [gain: {gold: 6}, lose: luck], goto: gear_ride}}
  gear_ride:
    text: The teeth carry you towards their mates.
    actions: [{label: Jump, test: skill, success: clock_room, failure: {effects: [lose: {stamina: 2, skill: 1}], goto: clock_room}}]
  clock_room:
    text: A brass knight has a key turning in its back.
    actions:
      - {label: Snatch it, test: {like: skill, roll: [2d6, 3]}, success: brass_prize, failure: {effects: [lose: {stamina: 2}], goto: knight}}
      - {label: Fight, goto: knight}
      - {label: Leave, goto: courtyard}
  knight:
    text: Its spring runs down a little with every swing.
    combat:
      like: battle
      enemies: [{like: creature, name: Brass knight, health: 10, stats: {skill: 11}, turn: {effects: [{if: {above: {foe.skill: 7}}, then: [lose: foe.skill]}]}}]
      victory: brass_prize
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: courtyard}]
  brass_prize:
    text: The key is stamped 17.
    enter: [gain: [brass_key, luck]]
    actions: [{label: Go down, goto: courtyard}]

  # The Glass Tower
  glass_door:
    text: Sweet singing drifts down a clear stair.
    actions:
      - {label: Stop your ears, cost: wax, goto: gallery}
      - {label: Resist it, test: luck, success: gallery, failure: harpy}
  harpy:
    text: You wake on a ledge beside the singer.
    combat: {like: battle, enemies: [{like: creature, name: Harpy, health: 8, stats: {skill: 8}}], victory: nest}
  nest:
    text: A cloak of her feathers lines the nest.
    enter: [gain: cloak]
    actions: [{label: Climb in at the window, goto: gallery}]
  gallery:
    text: One of your reflections is smiling.
    actions:
      - {label: Show it your mirror, when: {has: mirror}, goto: panes}
      - {label: Smash the glass, effects: [lose: {luck: 2}], goto: panes}
      - {label: Draw your sword, goto: double}
  double:
    text: It steps out with your own guard.
    combat: {like: battle, enemies: [{like: creature, name: Reflection, health: 8, stats: {skill: skill}}], victory: {effects: [gain: {luck: 2}], goto: panes}}
  panes:
    text: Three panes bridge the open sky, and only one has footprints in its frost.
    actions:
      - {label: The frosted pane, goto: sphinx}
      - {label: The blue pane, test: luck, success: sphinx, failure: fall}
      - {label: The spotless pane, goto: fall}
  sphinx:
    text: A crystal cat has a riddle for you.
    actions:
      - label: Answer
        ask: What shakes every tree and has no hands?
        answers:
          - {is: [wind, the wind, a gale, gale], goto: glass_prize}
          - {goto: cat_fight}
      - {label: Attack, goto: cat_fight}
  cat_fight:
    text: Sunlight blazes through its body.
    enter: [gain: dazzled]
    combat: {like: battle, enemies: [{like: creature, name: Crystal cat, health: 8, stats: {skill: 8}}], victory: glass_prize}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: courtyard}]
  glass_prize:
    text: The key is etched 58.
    enter: [gain: [glass_key, luck]]
    actions: [{label: Go down, goto: courtyard}]

  # The Bone Tower
  bone_door:
    text: Steps lead both up and down from a door of ribs.
    actions: [{label: Down, goto: cells}, {label: Up, goto: roost}]
  cells:
    text: Somebody coughs in the last cell.
    actions:
      - {label: Try the iron key, when: {has: iron_key}, goto: prisoner}
      - {label: Charge the door, test: skill, success: prisoner, failure: {effects: [lose: stamina], goto: gaoler}}
      - {label: Go back up, goto: roost}
  gaoler:
    text: The noise brings the gaoler.
    combat: {like: battle, enemies: [{like: creature, name: Gaoler troll, health: 9, stats: {skill: 8, damage: 3}}], victory: prisoner}
  prisoner:
    text: The Tyrant's old tutor tells you that the boy was called Pell.
    enter: [remember: true_name]
    actions: [{label: Take his secret passage, goto: tomb}, {label: Go up, goto: roost}]
  tomb:
    text: A dead hero grips a black sword.
    actions:
      - {label: Take it, goto: wraith}
      - {label: Salute her, effects: [gain: {luck: 2, skill: 1}], goto: roost}
  wraith:
    text: Her ghost would like to see you earn it.
    combat:
      like: battle
      enemies: [{like: creature, name: Sword ghost, health: 8, stats: {skill: 9}}]
      victory_when: {at_least: {round: 7}}
      victory: {effects: [gain: star_sword], goto: roost}
  roost:
    text: Storm bats hang in their hundreds.
    actions:
      - {label: Blow the whistle, when: {has: whistle}, goto: web}
      - {label: Creep through, test: luck, success: web, failure: bats}
  bats:
    text: The ceiling takes wing.
    combat: {like: battle, enemies: [&bat {like: creature, name: Storm bat, health: 4, stats: {skill: 5, damage: 1}}, *bat, *bat], victory: web}
  web:
    text: Two bundles hang in a web.
    actions:
      - {label: Cut down the large one, once: true, effects: [gain: [helm, venom]], goto: here}
      - {label: Burn the web, cost: firepot, goto: bone_prize}
      - {label: Reach for the small one, goto: spider}
      - {label: Leave, goto: courtyard}
  spider:
    text: A white spider drops between you and the door.
    combat: {like: battle, enemies: [{like: creature, name: Cloud spider, health: 8, stats: {skill: 7}}], victory: {test: luck, success: bone_prize, failure: {effects: [gain: venom], goto: bone_prize}}}
  bone_prize:
    text: The key is carved 104.
    enter: [gain: [bone_key, luck]]
    actions: [{label: Go down, goto: courtyard}]

  # The barracks
  barracks:
    text: Off-duty guards look up from their dice.
    actions:
      - {label: Pass for a recruit, when: {lacks: alarm}, goto: mess}
      - {label: Fight, goto: brawl}
      - {label: Back out, goto: courtyard}
  mess:
    text: They make room on the bench.
    actions:
      - {label: Stake two gold, when: {below: {gold: 25}}, cost: {gold: 2}, test: {name: High dice, roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 4}], goto: here}, failure: here}
      - {label: Cheat, once: true, test: luck, success: {effects: [gain: {gold: 2d6}], goto: here}, failure: brawl}
      - {label: Find the stores, goto: stores}
  brawl:
    text: The sergeant kicks over the table.
    combat: {like: battle, enemies: [{like: guard, name: Sergeant, stats: {skill: 8}}, goblin], victory: {effects: [gain: {gold: 7, tin_key: 1}], goto: stores}}
    actions: [{label: Escape, effects: [lose: {stamina: 2}, remember: alarm], goto: courtyard}]
  stores:
    text: The quartermaster asks no questions.
    shop: quartermaster
    actions: [{label: Look into the chapel, goto: chapel}, {label: Leave, goto: courtyard}]
  chapel:
    text: Two fonts stand under a painted rainbow.
    actions:
      - {label: Drink the rainwater, effects: [lose: venom, gain: {stamina: 6, skill: 2}], goto: courtyard}
      - {label: Drink the meltwater, effects: [lose: {stamina: 3}, set: {luck: luck.max}], goto: courtyard}

  # The summit
  stair:
    text: The steps crumble behind you.
    actions: [{label: Keep climbing, branch: [{when: {has: alarm}, goto: ambush}, span]}]
  ambush:
    text: The captain has been expecting you.
    combat: {like: battle, enemies: [{like: guard, name: Captain Sleet, health: 10, stats: {skill: 9}}], victory: span}
  span:
    text: A crosswind howls over a bridge one foot wide.
    actions:
      - {label: Hook the far rail, when: {has: grapnel}, goto: antechamber}
      - {label: Crawl, test: {name: Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}, success: antechamber, failure: dangling}
      - {label: Run, test: skill, success: antechamber, failure: dangling}
  dangling:
    text: You are hanging by four fingers.
    actions: [{label: Test your Luck, test: luck, success: antechamber, failure: {branch: [{when: {has: roc_friend}, text: Talons catch your belt., effects: [forget: roc_friend], goto: antechamber}, long_fall]}}]
  antechamber:
    text: Thunder mutters behind a curtain.
    actions: [{label: Go through, goto: throne}]
  throne:
    text: The Tyrant points a crackling finger.
    actions:
      - {label: Raise the copper rod, when: {has: copper_rod}, goto: tyrant_armoured}
      - {label: Dodge, test: luck, success: tyrant_armoured, failure: {effects: [lose: {stamina: 4}], goto: tyrant_armoured}}
      - {label: Kneel, goto: servant}
  tyrant_armoured:
    title: The Tyrant in his armour
    text: He lifts a mace of hailstones.
    combat: {like: battle, enemies: [{like: creature, name: The Gale Tyrant, health: 10, stats: {skill: 9}}], victory: armour_falls}
  armour_falls:
    text: A whirlwind pours out of the empty plates.
    actions:
      - {label: Call him Pell, when: {has: true_name}, goto: tyrant_man}
      - {label: Stand your ground, goto: tyrant_storm}
  tyrant_storm:
    title: The Tyrant as storm
    text: The roof goes spinning away.
    combat:
      like: battle
      enemies:
        - like: creature
          name: The Living Storm
          health: 12
          stats: {skill: 10, charge: 0}
          intent: {if: {at_least: {foe.charge: 2}}, then: Lightning is about to fall., else: The clouds gather.}
          turn:
            branch:
              - when: {at_least: {foe.charge: 2}}
                effects: [set: {foe.charge: 0}, lose: {stamina: {if: {has: copper_rod}, then: 1, else: 3}}]
              - effects: [gain: foe.charge]
      victory: tyrant_man
  tyrant_man:
    title: The Tyrant himself
    text: A thin man draws a very quick knife.
    combat:
      like: battle
      enemies:
        - like: creature
          name: Pell
          health: 8
          stats: {skill: {if: {has: true_name}, then: 9, else: 11}}
          turn: {effects: [{if: {at_most: {foe.health: 4}}, then: [set: {foe.damage: 3}]}]}
      victory: heart
  heart:
    text: The engine that holds up the fortress has three locks and a dial.
    actions:
      - {label: Fit three keys, when: {at_least: {keys: 3}}, goto: dial}
      - {label: Hack at it, test: luck, success: collapse, failure: blasted}
      - {label: Sit on his throne, goto: heir}
  dial:
    text: The dial wants the sum of the keys you chose.
    actions:
      - label: Set the dial
        ask: What is the sum?
        answers:
          - {is: 179, branch: [{when: {has: [brass_key, glass_key, bone_key]}, goto: descent}, shock]}
          - {goto: shock}
      - {label: Step back, goto: heart}
  shock:
    text: A blue spark throws you across the room.
    enter: [lose: {stamina: 4}]
    actions: [{label: Get up, goto: heart}]
  collapse:
    text: The floor tilts towards the valley.
    actions:
      - {label: Spread the cloak, when: {has: cloak}, goto: survivor}
      - {label: Call the roc, when: {has: roc_friend}, goto: survivor}
      - {label: Leap for the chain, test: {like: skill, roll: 3d6}, success: survivor, failure: long_fall}
  descent:
    text: The fortress sinks as gently as thistledown.
    actions: [{label: Open the gates, goto: triumph}]

endings:
  triumph: {title: The valley is free, text: The treasure and the cheering are both yours.}
  survivor: {title: A rain of stones, text: You live but the harvest is buried.}
  heir: {title: The new Tyrant, text: The throne will not let you stand., failure: true}
  servant: {title: A pair of bellows, text: He finds a use for your lungs., failure: true}
  blasted: {title: A white flash, text: Only your boots remain., failure: true}
  long_fall: {title: The long fall, text: You have time to admire the view., failure: true}
  slain: {title: Slain, text: Your quest goes no further., when: {lacks: stamina}, failure: true}
