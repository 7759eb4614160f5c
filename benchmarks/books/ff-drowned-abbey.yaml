# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-drowned-abbey
title: The Drowned Abbey
description: Silence the Abbot of Saint Orrow before his bell calls the sea inland.
start: background
sheet: [resources, gold, provisions]

resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}

kinds:
  seal: {name: Abbey seals}

items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    max: 10
    use:
      label: Eat a meal (4 Stamina)
      when: {below: {stamina: stamina.max}}
      cost: provisions
      effects: [gain: {stamina: 4}]
  potion_skill:
    name: Potion of Skill
    use:
      label: Drink a measure of the Potion of Skill
      when: {below: {skill: skill.max}}
      cost: potion_skill
      effects: [set: {skill: skill.max}]
  potion_strength:
    name: Potion of Strength
    use:
      label: Drink a measure of the Potion of Strength
      when: {below: {stamina: stamina.max}}
      cost: potion_strength
      effects: [set: {stamina: stamina.max}]
  potion_fortune:
    name: Potion of Fortune
    use:
      label: Drink a measure of the Potion of Fortune
      cost: potion_fortune
      effects: [gain: luck.max, set: {luck: luck.max}]
  antidote:
    name: Samphire cordial
    use: {label: Drink the cordial, when: {has: poisoned}, cost: antidote, effects: [lose: poisoned]}
  holy_water:
    name: Holy water
    use:
      label: Throw holy water
      where: fights
      when: {has: foe.undead}
      cost: holy_water
      effects: [lose: {foe.health: [1d6, 1]}]
  sword: {name: Sword, max: 1}
  lantern: {name: Lantern, max: 1}
  rope: {name: Rope and grapnel, max: 1}
  wax: {name: Beeswax, max: 1}
  salt: {name: Bag of salt, max: 1}
  mirror: {name: Tin mirror, max: 1}
  shield: {name: Turtle shield, description: Turns 1 point of a wound on a roll of 6., max: 1}
  blade: {name: Dawnedge, description: Adds 2 to Attack Strength., max: 1}
  ring: {name: Leaden ring, description: Cursed. Takes 1 from Attack Strength., max: 1}
  gillweed: {name: Gillweed, max: 1}
  iron_key: {name: Iron key, max: 1}
  pearl: {name: Black pearl, max: 1}
  honey: {name: Honeycomb, max: 1}
  clapper: {name: Silver clapper, max: 1}
  seal_heron: {name: Heron seal (14), kind: seal, max: 1}
  seal_eel: {name: Eel seal (37), kind: seal, max: 1}
  seal_crab: {name: Crab seal (62), kind: seal, max: 1}

events: [password, true_name, freed_novice, knows_stair]

statuses:
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}
  hampered: {name: Hampered (-2 Attack Strength), visible: true, lasts: fight}
  blessed: {name: Blessed (+1 Attack Strength), visible: true, lasts: fight}
  struck: {lasts: {rounds: 1}}
  wounded: {lasts: {rounds: 1}}

traits:
  potion:
    name: Your potion (two measures)
    options:
      chose_skill: {name: Skill, effects: [gain: {potion_skill: 2}]}
      chose_strength: {name: Strength, effects: [gain: {potion_strength: 2}]}
      chose_fortune: {name: Fortune, effects: [gain: {potion_fortune: 2}]}

formulas:
  attack:
    - skill
    - {if: {has: blade}, then: 2}
    - {if: {lacks: [sword, blade]}, then: -3}
    - {if: {has: ring}, then: -1}
    - {if: {has: hampered}, then: -2}
    - blessed
  shield_block: {if: {has: shield}, then: {dice: 1, sides: 6, count_at_least: 6}}

effects:
  take_wound:
    - lose: {stamina: [foe.damage, {minus: shield_block}]}
    - gain: wounded
    - if: {has: foe.venom}
      then: [gain: poisoned]

tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck], success: {name: Lucky}, failure: {name: Unlucky}}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  stamina: {name: Test your Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}

paths:
  flank:
    branch:
      - when: {lacks: foe.engaged}
        test: {name: Fend off, roll: [2d6, attack], difficulty: [2d6, foe.skill], succeeds: at_least}
        failure: {effects: [do: take_wound]}
      - goto: here

enemies:
  creature: {health: 6, stats: {skill: 6, damage: 2, undead: 0, venom: 0, engaged: 0}}
  smuggler: {like: creature, name: Smuggler, health: 6, stats: {skill: 6}}
  monk: {like: creature, name: Drowned Monk, health: 6, stats: {skill: 6, undead: 1}}
  skeleton: {like: creature, name: Barnacled Skeleton, health: 5, stats: {skill: 7, undead: 1}}
  rat: {like: creature, name: Wharf Rat, health: 3, stats: {skill: 5}}
  abbot:
    like: creature
    name: Abbot Vorrench
    health: 18
    stats: {skill: 11, undead: 1}
    intent: {if: {equals: {round: 3}}, then: He reaches for the bell rope., else: He swings his crozier.}
    turn:
      branch:
        - {when: {equals: {round: 3}, lacks: wax}, text: The great bell shakes your bones., effects: [lose: {stamina: 3}]}
        - {when: {at_most: {foe.health: 6}, below: {foe.damage: 3}}, text: His hands split into claws., effects: [set: {foe.damage: 3}]}
        - goto: here

combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    defeat: slain
    actions:
      - label: Attack
        effects:
          - lose: [struck, wounded]
          - each_foe: [set: {foe.engaged: foe.targeted}]
        test:
          name: Attack Round
          roll: [2d6, attack]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            hurt: {name: It wounds you, when: {below: {margin: 0}}, effects: [do: take_wound]}
            parried: {name: Parried}
      - label: Test your Luck to deepen the wound
        when: {has: [struck, foe.engaged, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to lessen your wound
        when: {has: [wounded, luck]}
        free: true
        effects: [lose: wounded]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
  mob: {like: melee, enemy_turn: flank}

shops:
  chandler:
    name: Gudge's chandlery
    currency: gold
    sells:
      rope: 3
      wax: 2
      salt: 2
      mirror: 4
      antidote: {price: 3, stock: 2}
      holy_water: {price: 5, stock: 1}
  wraith:
    name: The almoner's hatch
    currency: gold
    sells:
      gillweed: {price: 6, stock: 1}
      holy_water: {price: 6, stock: 2}
      sword: 4
    buys: {pearl: 10}
    services:
      - {label: Have the ring lifted, when: {has: ring}, price: 5, effects: [lose: ring]}

pages:
  rules:
    title: How to fight
    text: Each side adds two dice to Skill, the loser takes 2 Stamina, every Luck test costs 1 Luck, and escaping costs 2 Stamina.

scenes:
  background:
    title: Background
    text: Each night the sunken bell tolls, and each morning the sea stands a field further inland.
    enter_once: [gain: {sword: 1, lantern: 1, provisions: 10, gold: [1d6, 6]}]
    creation: village
  village:
    text: Marrowick huddles behind its sandbags.
    actions:
      - {label: Visit the chandler, when: {not: {visited: chandlery}}, goto: chandlery}
      - {label: Enter the tavern, when: {not: {visited: tavern}}, goto: tavern}
      - {label: Go down to the shore, goto: shore}
  chandlery:
    text: Gudge sells his stock from the top of a ladder.
    shop: chandler
    actions: [{label: Leave, goto: village}]
  tavern:
    text: Dice rattle beside a sleeping sexton.
    actions:
      - {label: Join the game, goto: dice}
      - {label: Wake the sexton with ale, cost: gold, goto: sexton}
      - {label: Leave, goto: village}
  dice:
    text: The stake is two Gold Pieces and the house wins ties.
    actions:
      - label: Throw
        cost: {gold: 2}
        test: {name: Gullbones, roll: 2d6, difficulty: 2d6, succeeds: above}
        success: {effects: [gain: {gold: 4}], goto: here}
        failure: here
      - {label: Call the banker a cheat, goto: brawl}
      - {label: Leave, goto: village}
  brawl:
    text: The banker snatches up a boathook.
    combat:
      like: melee
      enemies: [{like: smuggler, name: Banker Skeat, stats: {skill: 7}}]
      victory: {effects: [gain: {gold: 1d6}, lose: luck], goto: shore}
  sexton:
    text: He mumbles the porter's watchword and falls asleep again.
    enter: [remember: password]
    actions: [{label: Leave, goto: village}]
  shore:
    text: The abbey stands a mile out across the ebb.
    actions:
      - {label: Take the causeway, goto: causeway}
      - {label: Cross the marsh, goto: marsh}
      - {label: Hire a boat, cost: {gold: 3}, goto: boat}
  causeway:
    text: A slab tilts under your boot.
    actions: [{label: Leap, test: skill, success: tollhouse, failure: gully}]
  gully:
    text: You land among pincers.
    enter: [lose: {stamina: 2}]
    combat:
      like: melee
      enemies: [{like: creature, name: Giant Crab, health: 9, stats: {skill: 7}}]
      victory: crab_nest
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: tollhouse}]
  crab_nest:
    text: An old shield roofs the nest.
    enter: [gain: shield]
    actions: [{label: Climb out, goto: tollhouse}]
  tollhouse:
    text: Two smugglers demand four Gold Pieces.
    actions:
      - {label: Pay, cost: {gold: 4}, goto: wayshrine}
      - {label: Draw your sword, goto: smugglers}
      - {label: Claim to be expected, test: luck, success: wayshrine, failure: smugglers}
  smugglers:
    text: They come at you together.
    combat: {like: mob, enemies: [smuggler, smuggler], victory: cache}
  cache:
    text: Their chest holds coins and a dull ring.
    enter: [gain: {gold: 6}]
    actions:
      - {label: Put on the ring, text: It tightens and will not come off., effects: [gain: ring], goto: wayshrine}
      - {label: Leave the ring, goto: wayshrine}
  wayshrine:
    text: A stone saint holds out a bowl of coins.
    actions:
      - {label: Add one, cost: gold, effects: [gain: {luck: 2}], goto: gate}
      - {label: Empty it, effects: [gain: {gold: 5}, lose: {luck: 3}], goto: gate}
      - {label: Walk on, goto: gate}
  marsh:
    text: A green light bobs among the reeds.
    actions:
      - {label: Follow it, goto: quicksand}
      - {label: Make for a hut on stilts, goto: hut}
  quicksand:
    text: The mud has you by the waist.
    actions:
      - {label: Throw your grapnel, when: {has: rope}, goto: leeches}
      - {label: Shed your food, when: {has: provisions}, effects: [lose: {provisions: 5}], goto: leeches}
      - {label: Struggle, test: luck, success: leeches, failure: sunk}
  leeches:
    text: You crawl out hung with leeches.
    actions:
      - {label: Salt them, cost: salt, goto: gate}
      - {label: Tear them off, effects: [lose: {stamina: 1d6}], goto: gate}
  hut:
    text: Mother Issick eyes your pack hungrily.
    actions:
      - {label: Share two meals, cost: {provisions: 2}, goto: hag_gift}
      - {label: Attack her, goto: hag}
      - {label: Back away, goto: quicksand}
  hag_gift:
    text: She pays you in grey weed.
    enter: [gain: [gillweed, luck]]
    actions: [{label: Follow her directions, goto: gate}]
  hag:
    text: Her nails drip.
    combat:
      like: melee
      enemies: [{like: creature, name: Marsh Hag, health: 8, stats: {skill: 8, venom: 1}}]
      victory: {effects: [gain: [antidote, mirror]], goto: gate}
  boat:
    text: Singing drifts from the rocks.
    actions:
      - {label: Stop your ears, when: {has: wax}, goto: wreck}
      - {label: Row hard, test: stamina, success: wreck, failure: siren}
  siren:
    text: You wake in the shallows with teeth at your throat.
    enter: [gain: hampered]
    combat:
      like: melee
      enemies: [{like: creature, name: Reef Siren, health: 7, stats: {skill: 7}}]
      victory: {effects: [gain: pearl], goto: wreck}
  wreck:
    text: A pilgrim ship lies on her side.
    actions:
      - {label: Board her, test: luck, success: cabin, failure: {effects: [lose: {stamina: 3, provisions: 2}], goto: gate}}
      - {label: Row past, goto: gate}
  cabin:
    text: One flask has survived in the chaplain's locker.
    enter: [gain: holy_water]
    actions: [{label: Row on, goto: gate}]
  gate:
    text: Something behind the grille asks for the word.
    actions:
      - {label: Give the watchword, when: {has: password}, effects: [gain: luck], goto: lodge}
      - {label: Scale the wall, when: {has: rope}, goto: wall}
      - {label: Charge the gate, test: skill, success: porter, failure: {effects: [lose: stamina], goto: here}}
  wall:
    text: A waterspout turns its head.
    combat:
      like: melee
      enemies: [{like: creature, name: Gargoyle, health: 8, stats: {skill: 9}}]
      victory: garth
    actions: [{label: Escape over the parapet, effects: [lose: {stamina: 2}], goto: garth}]
  porter:
    text: The porter wades forward with his staff.
    combat: {like: melee, enemies: [{like: monk, name: Dead Porter, health: 8, stats: {skill: 8}}], victory: lodge}
  lodge:
    text: One key hangs on a row of hooks.
    enter: [gain: iron_key]
    actions: [{label: Go in, goto: garth}]
  garth:
    text: Kelp hangs from the cloister arches.
    actions:
      - {label: Take the west walk, goto: refectory}
      - {label: Take the east walk, goto: dormitory}
      - {label: Look down the well, when: {not: {visited: well}}, goto: well}
  well:
    text: Something gleams far below.
    actions:
      - {label: Climb down your rope, when: {has: rope}, goto: well_bottom}
      - {label: Climb down the stones, test: {like: skill, roll: [2d6, 2]}, success: well_bottom, failure: {effects: [lose: {stamina: 4, skill: 1}], goto: well_bottom}}
      - {label: Leave it, goto: garth}
  well_bottom:
    text: You prise a silver clapper from the silt.
    enter: [gain: [clapper, luck]]
    actions: [{label: Climb up, goto: garth}]
  refectory:
    text: Dead brothers sit before bowls of brine.
    actions:
      - {label: Creep past, test: luck, success: kitchen, failure: diners}
      - {label: Sit and sup, effects: [gain: poisoned], goto: kitchen}
      - {label: Attack, goto: diners}
  diners:
    text: Two of them rise.
    combat: {like: mob, enemies: [monk, monk], victory: kitchen}
    actions: [{label: Escape, when: {at_least: {round: 3}}, effects: [lose: {stamina: 2}], goto: kitchen}]
  kitchen:
    text: A vast slug in an apron stirs the cauldron.
    actions:
      - {label: Fling your salt, cost: salt, goto: pantry}
      - {label: Fight it, goto: cook}
      - {label: Run for the garden, goto: apiary}
  cook:
    text: It raises a cleaver.
    combat: {like: melee, enemies: [{like: creature, name: Slug Cook, health: 12, stats: {skill: 6, damage: 3}}], victory: pantry}
  pantry:
    text: The cheeses are sealed in wax.
    enter: [gain: {provisions: 2, wax: 1}]
    actions: [{label: Go out to the garden, goto: apiary}]
  apiary:
    text: One hive still hums.
    actions:
      - {label: Rob it, test: luck, success: {effects: [gain: honey], goto: scriptorium}, failure: {effects: [gain: honey, lose: {stamina: 1d6}], goto: scriptorium}}
      - {label: Pass by, goto: scriptorium}
  dormitory:
    text: Someone is sobbing beyond the rotten cots.
    actions:
      - {label: Search the cots, once: true, goto: rats}
      - {label: Follow the sound, goto: cell}
      - {label: Go on, goto: infirmary}
  rats:
    text: The mattress boils over.
    combat: {like: mob, enemies: [rat, rat, rat], victory: {effects: [gain: {gold: 4}], goto: dormitory}}
  cell:
    text: A living novice grips the bars.
    actions:
      - {label: Unlock the door, when: {has: iron_key}, goto: novice}
      - {label: Force it, test: skill, success: novice, failure: {effects: [lose: {stamina: 2}], goto: infirmary}}
      - {label: Leave him, effects: [lose: luck], goto: infirmary}
  novice:
    text: Young Tavish warns you off the ninth stair and runs for the boats.
    enter: [remember: [freed_novice, knows_stair], gain: {luck: 2}]
    actions: [{label: Go on, goto: infirmary}]
  infirmary:
    text: Three bottles have lost their labels.
    actions:
      - {label: Drink the red, effects: [gain: {stamina: 6}], goto: scriptorium}
      - {label: Drink the clear, effects: [lose: skill, gain: poisoned], goto: scriptorium}
      - {label: Pocket the green, effects: [gain: antidote], goto: scriptorium}
  scriptorium:
    text: Ink runs uphill across the desks.
    actions:
      - {label: Read the register, once: true, test: luck, success: register, failure: ink}
      - {label: Go through to the chapter house, goto: chapter}
  ink:
    text: The page flies into your eyes.
    enter: [gain: hampered]
    combat: {like: melee, enemies: [{like: creature, name: Ink Devil, health: 4, stats: {skill: 7}}], victory: register}
  register:
    text: The Abbot was christened Wendle Pask.
    enter: [remember: true_name]
    actions: [{label: Close the book, goto: chapter}]
  chapter:
    text: The Prior waits on his throne, wearing the Heron seal.
    actions:
      - {label: Ask for his riddle, goto: riddle}
      - {label: Attack, goto: prior}
      - {label: Bow and withdraw, goto: almonry}
  riddle:
    text: He asks what comes twice a day and never knocks.
    actions:
      - label: Answer
        ask: What is it?
        answers:
          - {is: [tide, the tide], effects: [gain: luck], goto: heron}
          - {goto: prior}
  prior:
    text: His touch is colder than the sea.
    combat:
      like: melee
      enemies:
        - like: monk
          name: Prior Halseth
          health: 12
          stats: {skill: 9}
          turn:
            test: {name: Withering gaze, roll: 1d6, difficulty: 6}
            success: {effects: [lose: skill]}
      victory: heron
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: almonry}]
  heron:
    text: The Heron seal is stamped 14.
    enter: [gain: seal_heron]
    actions: [{label: Go on, goto: almonry}]
  almonry:
    text: A polite ghost trades through a hatch.
    shop: wraith
    actions: [{label: Enter the church, goto: nave}]
  nave:
    text: Water stands knee deep between the pews.
    actions:
      - {label: Visit the font, once: true, goto: font}
      - {label: Visit the knight's tomb, once: true, goto: tomb}
      - {label: Play the organ, once: true, goto: organ}
      - {label: Descend to the crypt, goto: stair}
  font:
    text: This water alone is sweet.
    actions:
      - {label: Drink, effects: [gain: {skill: 2, stamina: 4}, lose: poisoned], goto: nave}
      - {label: Fill a flask, effects: [gain: holy_water], goto: nave}
      - {label: Wash off the ring, when: {has: ring}, effects: [lose: ring], goto: nave}
  tomb:
    text: A marble knight clasps a real sword.
    actions:
      - {label: Lay your own in its place, cost: sword, goto: dawnedge}
      - {label: Snatch it, goto: knight}
      - {label: Leave it, goto: nave}
  knight:
    text: The marble sits up.
    combat: {like: melee, enemies: [{like: creature, name: Dame Orsolet, health: 10, stats: {skill: 10}}], victory: dawnedge}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: nave}]
  dawnedge:
    text: The blade glows like early morning.
    enter: [gain: [blade, luck]]
    actions: [{label: Return, goto: nave}]
  organ:
    text: The pipes gurgle.
    actions:
      - label: Pull a stop
        test:
          roll: 1d6
          outcomes:
            coins: {name: Coins pour out, when: {at_least: {total: 5}}, effects: [gain: {gold: 2d6}]}
            hymn: {name: A hymn, when: {at_least: {total: 3}}, effects: [gain: {luck: 2}]}
            blast: {name: A blast of bilge, effects: [lose: {stamina: 3, provisions: 1}]}
        then: nave
  stair:
    text: Twelve green steps lead down.
    actions:
      - {label: Skip the ninth, when: {has: knows_stair}, goto: crypt}
      - {label: Descend, test: luck, success: crypt, failure: pit}
  pit:
    text: You drop through the ninth and your lantern smashes.
    enter: [lose: {stamina: 3, lantern: 1}]
    actions: [{label: Grope forward, goto: ossuary}]
  crypt:
    text: The passage forks.
    actions:
      - {label: Go left, goto: ossuary}
      - {label: Go right, goto: cellar}
  ossuary:
    text: The shelves put themselves together.
    enter: [{if: {lacks: [lantern, blade]}, then: [gain: hampered]}]
    combat: {like: mob, enemies: [skeleton, skeleton], victory: niche}
  niche:
    text: A skull holds a pearl in its teeth.
    actions:
      - {label: Snatch it, test: skill, success: {effects: [gain: pearl], goto: sluice}, failure: {effects: [lose: {skill: 1, stamina: 1}], goto: sluice}}
      - {label: Leave it, goto: sluice}
  cellar:
    text: A troll lolls among the casks.
    actions:
      - {label: Offer honeycomb, cost: honey, goto: casks}
      - {label: Outdrink him, test: stamina, success: casks, failure: {effects: [gain: hampered], goto: troll}}
      - {label: Attack, goto: troll}
  troll:
    text: His cuts close whenever they get wet.
    combat:
      like: melee
      enemies:
        - like: creature
          name: Brine Troll
          health: 10
          stats: {skill: 8}
          turn:
            test: {name: Regeneration, roll: 1d6, difficulty: 5}
            success: {effects: [gain: foe.health]}
      victory: casks
  casks:
    text: Behind the casks lie weed and a stoppered phial.
    enter: [gain: [gillweed, potion_strength]]
    actions: [{label: Go on, goto: sluice}]
  sluice:
    text: A flooded tunnel opens beside a dry ledge.
    actions:
      - {label: Chew gillweed and dive, cost: gillweed, goto: cistern}
      - {label: Hold your breath and dive, test: stamina, success: {effects: [gain: hampered], goto: cistern}, failure: airless}
      - {label: Take the ledge, goto: grotto}
  airless:
    text: Your lungs give out halfway.
    enter: [lose: {stamina: 4}]
    actions: [{label: Claw for an air pocket, test: luck, success: cistern, failure: drowned}]
  cistern:
    text: The Mother of Eels uncoils.
    combat:
      like: melee
      enemies:
        - like: creature
          name: Mother of Eels
          health: 14
          stats: {skill: 9}
          turn:
            test: {name: Shock, roll: 1d6, difficulty: 5}
            success: {effects: [lose: stamina]}
      victory: eel
    actions: [{label: Escape, when: {at_least: {round: 4}}, effects: [lose: {stamina: 2}], goto: grotto}]
  eel:
    text: The Eel seal is stamped 37.
    enter: [gain: [seal_eel, luck]]
    actions: [{label: Surface, goto: grotto}]
  grotto:
    text: Stone pilgrims surround an anchoress with anemones for hair.
    actions:
      - {label: Raise your mirror, cost: mirror, goto: crab}
      - {label: Offer the pearl, cost: pearl, goto: crab}
      - {label: Fight with your eyes shut, effects: [gain: hampered], goto: anchoress}
      - {label: Meet her gaze, test: luck, success: anchoress, failure: petrified}
      - {label: Slip past, goto: tower_door}
  anchoress:
    text: Her hair stings.
    combat: {like: melee, enemies: [{like: creature, name: Coral Anchoress, health: 8, stats: {skill: 8, venom: 1}}], victory: crab}
  crab:
    text: The Crab seal is stamped 62.
    enter: [gain: seal_crab]
    actions: [{label: Go on, goto: tower_door}]
  tower_door:
    text: The tower door has three sockets and a dial.
    actions:
      - label: Set the seals and dial their sum
        when: {at_least: {seal: 3}}
        ask: What number?
        answers:
          - {is: 113, effects: [gain: {luck: 2}], goto: chapel}
          - {text: A dart answers., effects: [lose: {stamina: 3}], goto: here}
      - {label: Climb the outside, when: {has: rope}, goto: buttress}
      - {label: Strike the door, goto: golem}
  buttress:
    text: The gale plucks at your rope.
    actions:
      - {label: Climb, test: {like: skill, roll: [2d6, 2]}, success: ringers, failure: slip}
  slip:
    text: The grapnel tears loose.
    enter: [lose: rope]
    actions: [{label: Snatch at a sill, test: luck, success: {effects: [lose: {stamina: 4}], goto: ringers}, failure: fell}]
  golem:
    text: The door steps out of its frame.
    combat: {like: melee, enemies: [{like: creature, name: Bronze Warden, health: 14, stats: {skill: 10, damage: 3}}], victory: ringers}
  chapel:
    text: A mute handbell rests on a dry altar.
    enter: [gain: {stamina: 6, skill: 1}]
    actions:
      - {label: Fit the clapper and ring it, cost: clapper, effects: [gain: blessed], goto: belfry}
      - {label: Climb on, goto: ringers}
  ringers:
    text: Two ringers let go of their ropes.
    combat: {like: mob, enemies: [monk, {like: monk, name: Ringing Master, stats: {skill: 7}}], victory: belfry}
  belfry:
    text: The Abbot offers you a place in his choir.
    actions:
      - {label: Speak his christened name, when: {has: true_name}, goto: abbot_named}
      - {label: Attack, goto: abbot_fight}
      - {label: Accept, goto: choir}
  abbot_named:
    text: He shrinks inside his cope.
    combat: {like: melee, enemies: [{like: abbot, health: 14, stats: {skill: 9}}], victory: bell}
  abbot_fight:
    text: The sea rises with his arms.
    combat: {like: melee, enemies: [abbot], victory: bell}
  bell:
    text: The bell goes on swinging by itself.
    actions:
      - {label: Split it with Dawnedge, cost: blade, goto: collapse}
      - {label: Hack through the headstock, test: skill, success: collapse, failure: {effects: [lose: {stamina: 2}], goto: here}}
  collapse:
    text: The tower leans towards the water.
    actions:
      - {label: Jump for Tavish's boat, when: {has: freed_novice}, goto: victory}
      - {label: Slide down your rope, when: {has: rope}, goto: victory}
      - {label: Dive, test: luck, success: victory, failure: martyr}

endings:
  victory: {title: The sea goes home, text: Marrowick ploughs its lost fields in spring.}
  martyr: {title: A name on the sea wall, text: The village lives and you do not.}
  slain: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  sunk: {title: The marsh keeps you, failure: true}
  drowned: {title: One breath short, failure: true}
  petrified: {title: Another stone pilgrim, failure: true}
  fell: {title: The rocks below, failure: true}
  choir: {title: A new voice in the choir, failure: true}
