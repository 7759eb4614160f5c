# In the manner of Call of Cthulhu; model-written.
format: 1
id: coc-observatory
title: The Ninth Plate
description: A solo investigation at Harrow Fell Observatory, November 1926.
start: telegram
default_name: E. Marsh
sheet: [resources, clock]

values:
  str: {name: STR, start: 50, visible: true}
  con: {name: CON, start: 60, visible: true}
  siz: {name: SIZ, start: 50, visible: true}
  dex: {name: DEX, start: 50, visible: true}
  int: {name: INT, start: 70, visible: true}
  pow: {name: POW, start: [{times: [2d6, 5]}, 30], visible: true}
  spot: {name: Spot Hidden, start: 25, max: 99, visible: true}
  listen: {name: Listen, start: 20, max: 99, visible: true}
  library: {name: Library Use, start: 20, max: 99, visible: true}
  persuade: {name: Persuade, start: 10, max: 99, visible: true}
  psychology: {name: Psychology, start: 10, max: 99, visible: true}
  astronomy: {name: Astronomy, start: 1, max: 99, visible: true}
  repair: {name: Mechanical Repair, start: 10, max: 99, visible: true}
  stealth: {name: Stealth, start: 20, max: 99, visible: true}
  climb: {name: Climb, start: 20, max: 99, visible: true}
  first_aid: {name: First Aid, start: 30, max: 99, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, max: 99, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, max: 99, visible: true}
  dodge: {name: Dodge, start: {divide: dex, by: 2}, max: 99, visible: true}
  mythos: {name: Cthulhu Mythos, max: 99, visible: true}
  clock:
    name: Time
    scope: run
    visible: true
    min: 0
    max: 16
    shown_as:
      look_up: clock
      table: {0: 7 pm, 2: 8 pm, 4: 9 pm, 6: 10 pm, 8: 11 pm, 10: Midnight, 12: 1 am, 14: 2 am, 16: 3 am}
  last_target: {name: Last failed target, scope: run, visible: true}
  gap: {}
  shock: {}
  lost_tonight: {}
  blow: {}

resources:
  hp: {name: Hit Points, max: {divide: [con, siz], by: 10}}
  sanity: {name: Sanity, max: 99, start: pow}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
  mp: {name: Magic Points, max: {divide: pow, by: 5}}

kinds:
  clue: {name: Clues}
items:
  shilling: {name: Shilling, plural: Shillings, currency: true}
  torch: {name: Electric torch, max: 1}
  rope: {name: Rope, max: 1}
  crowbar: {name: Crowbar, max: 1}
  revolver: {name: Revolver, max: 1}
  bullet: {name: Cartridge, plural: Cartridges, max: 6}
  dynamite: {name: Quarry charge, max: 1}
  vault_key: {name: Vault key, max: 1}
  smoked_glass: {name: Smoked goggles, max: 1}
  plate: {name: The ninth plate, kind: clue, max: 1}
  hour_known: {name: The hour of transit, kind: clue, max: 1}
  founder: {name: How the founder died, kind: clue, max: 1}
  diary: {name: Dr Vane's diary, kind: clue, max: 1}
  flaw: {name: The flaw in the mirror, kind: clue, max: 1}
  true_name: {name: The director's first name, kind: clue, max: 1}
  dressing:
    name: Field dressing
    plural: Field dressings
    use:
      label: Dress your wounds (First Aid)
      when: {below: {hp: hp.max}}
      cost: dressing
      test: {like: skill, name: First Aid, parts: {rating: first_aid}}
      success: {effects: [gain: hp]}

abilities:
  closing: {name: The Closing of the Lid, description: A spell. It costs 8 Magic Points and 1d6 Sanity., cost: {mp: 8}}

events: [vane_freed, drive_stopped, alerted, porter_down, transit, tick_spot, tick_library, tick_persuade, dodging, spurned]

statuses:
  major_wound: {name: Major wound, visible: true}
  out_cold: {name: Unconscious, visible: true}
  shaking: {name: Temporary insanity, visible: true, lasts: {scenes: 1d10}}
  indefinite: {name: Indefinite insanity, visible: true}
  star_fear: {name: Fear of the open sky, visible: true}

classes:
  lecturer:
    name: Lecturer
    effects:
      - set: {library: 70, astronomy: 60, spot: 50, persuade: 50, psychology: 40, listen: 40}
      - gain: {shilling: 12}
  reporter:
    name: Reporter
    effects:
      - set: {persuade: 70, psychology: 60, library: 50, spot: 50, listen: 50, stealth: 40}
      - gain: {shilling: 8}
  inspector:
    name: Police inspector
    effects:
      - set: {spot: 70, brawl: 60, handgun: 50, psychology: 50, listen: 50, persuade: 40, str: 60}
      - gain: {shilling: 6, revolver: 1, bullet: 6}
  engineer:
    name: Engineer
    effects:
      - set: {repair: 70, climb: 50, spot: 50, astronomy: 40, library: 40, brawl: 40, str: 65}
      - gain: {shilling: 8, crowbar: 1}

traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      fell_walker: {name: Fell walking, effects: [gain: {climb: 20}]}
      stargazer: {name: Stargazing, effects: [gain: {astronomy: 20}]}
      boxer: {name: Boxing, effects: [gain: {brawl: 20, dodge: 20}]}
      orderly: {name: Ambulance work, effects: [gain: {first_aid: 20, dressing: 1}]}
      poacher: {name: Poaching, effects: [gain: {stealth: 20}]}

formulas:
  tens: {dice: 1, faces: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]}
  first_reading: {if: {lacks: [tens_a, units]}, then: 100, else: [tens_a, units]}
  second_reading: {if: {lacks: [tens_b, units]}, then: 100, else: [tens_b, units]}
  my_level:
    if: {at_most: {mine: {divide: rating, by: 5}}}
    then: 3
    else: {if: {at_most: {mine: {divide: rating, by: 2}}}, then: 2, else: {if: {at_most: {mine: rating}}, then: 1}}
  its_level:
    if: {at_most: {theirs: {divide: against, by: 5}}}
    then: 3
    else: {if: {at_most: {theirs: {divide: against, by: 2}}}, then: 2, else: {if: {at_most: {theirs: against}}, then: 1}}

tests:
  skill:
    parts: {rating: 0}
    roll: 1d100
    difficulty: rating
    succeeds: at_most
    failure: {effects: [set: {last_target: difficulty, gap: margin}]}
  hard: {like: skill, difficulty: {divide: rating, by: 2}}
  bonus:
    like: skill
    parts: {units: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}, tens_a: tens, tens_b: tens}
    roll: {lowest: [first_reading, second_reading]}
  penalty: {like: bonus, roll: {highest: [first_reading, second_reading]}}
  pushed: {name: Pushed roll, roll: 1d100, difficulty: last_target, succeeds: at_most}
  luck_roll: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
  san:
    name: Sanity
    parts: {small: 0, large: 1}
    roll: 1d100
    difficulty: sanity
    succeeds: at_most
    success: {effects: [set: {shock: small}, do: take_shock]}
    failure: {effects: [set: {shock: large}, do: take_shock]}
  opposed:
    parts: {rating: 0, against: 0, mine: 1d100, theirs: 1d100}
    roll: my_level
    difficulty: its_level
    succeeds: above

effects:
  take_shock:
    - lose: {sanity: shock}
    - gain: {lost_tonight: shock}
    - if: {at_least: {lost_tonight: {divide: pow, by: 5}}}
      then: [gain: indefinite]
  wound:
    - lose: {hp: blow}
    - if: {at_least: {blow: {divide: [hp.max, 1], by: 2}}}
      then: [gain: major_wound]

paths:
  stay_awake:
    branch:
      - when: {has: hp, at_least: {blow: {divide: [hp.max, 1], by: 2}}}
        test: {name: CON, roll: 1d100, difficulty: con, succeeds: at_most}
        success: here
        failure: {effects: [gain: out_cold], goto: here}
      - here

shops:
  stores:
    name: Tyson's stores
    currency: shilling
    sells:
      torch: 4
      rope: 3
      crowbar: 3
      dressing: {price: 2, stock: 2}

enemies:
  porter: {name: Gaunt the porter, health: 12, stats: {fighting: 45, evade: 25, armour: 0, die: 6}}
  glimmer: {name: The thing from the eyepiece, health: 15, stats: {fighting: 50, evade: 35, armour: 2, die: 8}}

combats:
  melee:
    health: hp
    enemies_show: exact
    defeat_when: {any: [lacks: hp, has: out_cold]}
    actions:
      - label: Strike (Brawl)
        test: {like: opposed, name: Brawl against Dodge, parts: {rating: brawl, against: foe.evade}}
        success:
          effects:
            - if: {equals: {total: 3}}
              then: [lose: {foe.health: [{if: {has: crowbar}, then: 8, else: 3}, {minus: foe.armour}]}]
              else: [lose: {foe.health: [{if: {has: crowbar}, then: 1d8, else: 1d3}, {minus: foe.armour}]}]
      - label: Fire point-blank (Handgun with a bonus die)
        when: {has: revolver}
        cost: bullet
        test: {like: bonus, name: Handgun, parts: {rating: handgun}, failure: {name: Wide}}
        success:
          effects:
            - lose: {foe.health: [1d10, {if: {at_most: {total: {divide: handgun, by: 5}}}, then: 10}, {minus: foe.armour}]}
      - {label: Dodge when attacked, free: true, when: {lacks: dodging}, effects: [remember: dodging]}
      - {label: Fight back when attacked, free: true, when: {has: dodging}, effects: [forget: dodging]}
    enemy_turn:
      branch:
        - when: {has: dodging}
          test: {like: opposed, name: Dodge, parts: {rating: dodge, against: foe.fighting}, succeeds: at_least}
          failure: &struck {effects: [set: {blow: {dice: 1, sides: foe.die}}, do: wound], goto: stay_awake}
        - test:
            like: opposed
            name: Fight back
            parts: {rating: brawl, against: foe.fighting}
            outcomes:
              counter: {name: You land one, when: {above: {margin: 0}}}
              hit: {name: You are hit, when: {has: difficulty}}
              neither: {name: Both miss}
          outcomes:
            counter: {effects: [lose: {foe.health: [1d3, {minus: foe.armour}]}]}
            hit: *struck

interrupts:
  three_o_clock:
    when: {at_least: {clock: 16}, lacks: transit, has: [hp, sanity]}
    text: Every clock on the fell strikes three.
    effects: [remember: transit]
    goto: too_late

pages:
  rules:
    title: Rolling the dice
    text: Roll d100 at or under the skill. After a failure you may spend Luck point for point, or push the roll and risk worse.
  notebook:
    title: Notebook
    text:
      - {if: {has: hour_known}, then: It crosses the meridian at three.}
      - {if: {has: founder}, then: The founder was buried without his eyes.}
      - {if: {has: flaw}, then: The mirror would split at a blow on its north edge.}
      - {if: {has: true_name}, then: Professor Orde was Matthias to his wife.}

scenes:
  telegram:
    title: The telegram
    text: COME TONIGHT STOP IT IS NEARER ON EVERY PLATE STOP VANE.
    creation: halt
  halt:
    title: Harrow Halt
    text: The train leaves you under a sky with too little cloud.
    actions:
      - {label: Walk into the village, goto: village}
  village:
    title: The village
    text: Every window that faces the fell is shuttered.
    actions:
      - {label: Call at the stores, when: {below: {clock: 4}}, goto: stores}
      - {label: Try the inn, when: {not: {visited: inn}}, effects: [gain: clock], goto: inn}
      - {label: Knock at the vestry, when: {not: {visited: vestry}}, effects: [gain: clock], goto: vestry}
      - {label: Visit the quarry, when: {not: {visited: quarry}}, effects: [gain: clock], goto: quarry}
      - {label: Start up the fell, goto: fell_foot}
      - {label: Take the last train home, when: {below: {clock: 6}}, goto: went_home}
  stores:
    title: Tyson's stores
    text: Mrs Tyson has sold out of blackout cloth.
    shop: stores
    actions:
      - {label: Leave, goto: village}
  inn:
    title: The Plough
    text: The observatory's cook is drinking her last wages.
    actions:
      - label: Coax her to talk (Persuade)
        test: {like: skill, name: Persuade, parts: {rating: persuade}}
        success: {effects: [remember: tick_persuade], goto: cook}
        failure:
          actions:
            - &spend {label: "Spend {gap} Luck", cost: {luck: gap}, goto: cook}
            - {label: Push it by naming the dead, test: pushed, success: cook, failure: thrown_out}
            - {label: Leave her be, goto: village}
      - label: Stand her a gin first (bonus die)
        cost: {shilling: 2}
        test: {like: bonus, name: Persuade, parts: {rating: persuade}}
        success: cook
        failure:
          actions:
            - *spend
            - {label: Finish your own glass, goto: village}
  cook:
    title: The cook's story
    text: She says that only the name Matthias ever brought the director down to dinner.
    enter_once: [gain: true_name]
    actions: [{label: Thank her, goto: village}]
  thrown_out:
    title: In the gutter
    text: As you pick yourself up, somebody inside is telephoning the hill.
    enter: [lose: hp, remember: alerted]
    actions: [{label: Brush yourself down, goto: village}]
  vestry:
    title: The vestry
    text: Eighty years of burials stand in no order.
    actions:
      - label: Search the registers (Library Use)
        effects: [gain: clock]
        test: {like: skill, name: Library Use, parts: {rating: library}}
        success: {effects: [remember: tick_library], goto: register}
        failure:
          actions:
            - {<<: *spend, goto: register}
            - label: Push it by emptying every chest
              effects: [gain: clock]
              test: pushed
              success: register
              failure: {text: The sexton locks you in for an hour., effects: [gain: {clock: 2}], goto: village}
            - {label: Give up, goto: village}
      - {label: Leave the dust alone, goto: village}
  register:
    title: The entry for 1851
    text: Folded in at the founder's burial are his goggles and a note on his missing eyes.
    enter_once: [gain: [founder, smoked_glass]]
    actions:
      - {label: Read to the end (Sanity 0/1d2), test: {like: san, parts: {large: 1d2}}, then: village}
  quarry:
    title: The quarry
    text: The powder hut has a new padlock and an old door.
    actions:
      - label: Draw the hinge pins (Mechanical Repair)
        test: {like: skill, name: Mechanical Repair, parts: {rating: repair}}
        success: powder_hut
        failure:
          actions:
            - {<<: *spend, goto: powder_hut}
            - label: Push it with a rock
              test: pushed
              success: powder_hut
              failure: {text: A detonator goes off behind the door., effects: [set: {blow: 1d6}, do: wound], goto: village}
            - {label: Walk away, goto: village}
      - {label: Use the crowbar, when: {has: crowbar}, goto: powder_hut}
  powder_hut:
    title: The powder hut
    text: The damp has been at most of it.
    actions:
      - {label: Feel for a dry stick (Luck), test: luck_roll, success: {effects: [gain: dynamite], goto: village}, failure: village}
  fell_foot:
    title: The foot of the fell
    text: The road winds and the gully does not.
    actions:
      - {label: Take the road, effects: [gain: {clock: 2}], goto: sheepfold}
      - {label: Take the gully, effects: [gain: clock], goto: gully}
  sheepfold:
    title: The sheepfold
    text: Forty ewes stand dead on their feet, all looking up.
    actions:
      - {label: Pass among them (Sanity 0/1d4), test: {like: san, parts: {large: 1d4}}, then: gate}
  gully:
    title: The gully
    text: The last twenty feet are glazed with ice.
    actions:
      - label: Climb (Climb)
        test: {like: skill, name: Climb, parts: {rating: climb}}
        success: yard
        failure: &stuck
          actions:
            - {<<: *spend, goto: yard}
            - {label: Push it and jump for the lip, test: pushed, success: yard, failure: fall}
            - {label: Go round by the road, effects: [gain: {clock: 2}], goto: sheepfold}
      - label: Rope up (bonus die)
        when: {has: rope}
        test: {like: bonus, name: Climb, parts: {rating: climb}}
        success: yard
        failure: *stuck
  fall:
    title: The fall
    text: The scree stops you in the end.
    enter: [set: {blow: 2d6}, do: wound]
    actions: [{label: Limp to the road, effects: [gain: {clock: 2}], goto: sheepfold}]
  gate:
    title: The lodge gate
    text: The porter {alerted? is waiting for you|sits with his back to the road}.
    actions:
      - label: Creep past (Stealth)
        when: {lacks: alerted}
        test: {like: skill, name: Stealth, parts: {rating: stealth}}
        success: yard
        failure:
          actions:
            - {<<: *spend, goto: yard}
            - {label: Stand and face him, goto: porter_fight}
      - label: Claim an appointment (Hard Persuade)
        test: {like: hard, name: Persuade, parts: {rating: persuade}}
        success: {effects: [remember: tick_persuade], goto: yard}
        failure:
          actions:
            - {<<: *spend, goto: yard}
            - {label: Push it and step inside his reach, test: pushed, success: yard, failure: {effects: [set: {blow: 1d6}, do: wound], goto: porter_fight}}
            - {label: Raise your fists, goto: porter_fight}
  porter_fight:
    title: Gaunt
    text: He swings a pick handle without opening his eyes.
    combat:
      like: melee
      enemies: [porter]
      victory: lodge
      defeat: {branch: [{when: {has: hp}, goto: coal_hole}, {when: {lacks: major_wound}, effects: [set: {hp: 1}], goto: coal_hole}, dead]}
    actions:
      - {label: Run for the yard (DEX), test: {name: DEX, roll: 1d100, difficulty: dex, succeeds: at_most}, success: {effects: [remember: alerted], goto: yard}}
  lodge:
    title: The lodge
    text: A key hangs above his untouched supper.
    enter_once: [gain: vault_key, remember: porter_down]
    actions: [{label: Cross to the house, goto: yard}]
  coal_hole:
    title: The coal hole
    text: You wake on slack, with your pockets lighter.
    enter: [lose: [out_cold, revolver, dynamite], gain: {clock: 1d3}]
    actions:
      - {label: Force the hatch (STR), test: {name: STR, roll: 1d100, difficulty: str, succeeds: at_most}, success: yard, failure: {effects: [gain: clock], goto: here}}
  yard:
    title: The yard
    text: The dome turns by itself, a tooth at a time.
    actions:
      - {label: Enter the house, goto: hall}
      - {label: Look into the engine shed, when: {not: {visited: shed}}, effects: [gain: clock], goto: shed}
      - {label: Flee down the fell, goto: fled}
  shed:
    title: The engine shed
    text: This dynamo drives the telescope's clockwork.
    actions:
      - label: Cripple the governor (Mechanical Repair)
        test: {like: skill, name: Mechanical Repair, parts: {rating: repair}}
        success: silence
        failure:
          actions:
            - {<<: *spend, goto: silence}
            - {label: Push it and reach past the belt, test: pushed, success: silence, failure: {effects: [set: {blow: 1d8}, do: wound, remember: alerted], goto: yard}}
            - {label: Step back, goto: yard}
      - {label: Leave it running, goto: yard}
  silence:
    title: Silence
    text: Overhead somebody begins to crank by hand.
    enter_once: [remember: drive_stopped]
    actions: [{label: Go out, goto: yard}]
  hall:
    title: The hall
    text: The sidereal clock is {shaking? whispering your name|very loud}.
    actions:
      - {label: Dr Vane's room, when: {not: {visited: bedroom}}, effects: [gain: clock], goto: bedroom}
      - {label: The computing room, when: {not: {visited: computing}}, effects: [gain: clock], goto: computing}
      - {label: The library, when: {not: {visited: books}}, effects: [gain: clock], goto: books}
      - {label: The darkroom, when: {not: {visited: darkroom}}, effects: [gain: clock], goto: darkroom}
      - {label: The cellar, when: {lacks: vane_freed}, effects: [gain: clock], goto: cellar}
      - {label: The dome stair, goto: stair}
      - {label: The yard, effects: [gain: clock], goto: yard}
  bedroom:
    title: Dr Vane's room
    text: Somebody has searched here already, and badly.
    actions:
      - label: Search again (Spot Hidden)
        test: {like: skill, name: Spot Hidden, parts: {rating: spot}}
        success: {effects: [remember: tick_spot], goto: diary_found}
        failure:
          actions:
            - {<<: *spend, goto: diary_found}
            - {label: Push it and take up the boards, effects: [gain: clock], test: pushed, success: diary_found, failure: under_boards}
            - {label: Close the door, goto: hall}
  diary_found:
    title: The diary
    text: Her last entry is wrapped round a key.
    enter_once: [gain: [diary, vault_key]]
    actions: [{label: Pocket both, goto: hall}]
  under_boards:
    title: Under the boards
    text: The second assistant has been folded very small.
    actions:
      - label: Sanity roll (1/1d6)
        test: {like: san, parts: {small: 1, large: 1d6}}
        then: &to_hall {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: hall}, hall]}
  computing:
    title: The computing room
    text: One calculation runs off the blackboard and along the wall.
    actions:
      - label: Follow it (Astronomy)
        test: {like: skill, name: Astronomy, parts: {rating: astronomy}}
        success: solution
        failure:
          actions:
            - {<<: *spend, goto: solution}
            - {label: Push it and finish the sum yourself, test: pushed, success: solution, failure: {test: {like: san, parts: {small: 1, large: 1d6}}, then: *to_hall}}
            - {label: Look away, goto: hall}
      - {label: Use Vane's own figures, when: {has: diary}, effects: [gain: clock], goto: solution}
  solution:
    title: The solution
    text: At three o'clock the distance comes to nought.
    enter_once: [gain: hour_known]
    actions: [{label: Check your watch, goto: hall}]
  books:
    title: The library
    text: Maker's drawings lie beside a volume bound in lead.
    actions:
      - label: Study the drawings (Library Use)
        once: true
        effects: [gain: clock]
        test: {like: skill, name: Library Use, parts: {rating: library}}
        success: {text: The mirror was cast with a flaw., effects: [gain: flaw, remember: tick_library], goto: here}
        failure:
          actions:
            - {<<: *spend, effects: [gain: flaw], goto: here}
            - {label: Push it and climb to the top shelves, test: pushed, success: {effects: [gain: flaw]}, failure: {effects: [set: {blow: 1d4}, do: wound, remember: alerted]}}
            - {label: Roll them up}
      - {label: Read the lead book, effects: [gain: {clock: 2}], goto: tome}
      - {label: Go back, goto: hall}
  tome:
    title: Of Lights That Look
    text: The author explains that seeing is a road with two ends.
    enter_once: [gain: {mythos: 4}, lose: {sanity.max: 4}, set: {shock: 1d6}, do: take_shock]
    actions:
      - label: Learn the last rite (Hard INT)
        effects: [gain: clock]
        test: {like: hard, name: INT, parts: {rating: int}}
        success: rite
        failure:
          actions:
            - {<<: *spend, goto: rite}
            - {label: Push it and read aloud, test: pushed, success: rite, failure: {effects: [gain: closing, lose: {mp: 1d6}, set: {shock: 1d6}, do: take_shock], call: bout, then: hall}}
            - {label: Shut the book, goto: hall}
      - {label: Put it down, goto: hall}
  rite:
    title: The Closing of the Lid
    text: Eleven syllables lodge behind your teeth.
    enter_once: [gain: closing]
    actions: [{label: Keep your mouth shut, goto: hall}]
  darkroom:
    title: The darkroom
    text: Eight plates show a growing speck, and the ninth is undeveloped.
    actions:
      - {label: Develop it, effects: [gain: clock], goto: ninth}
      - {label: Leave it in the dark, goto: hall}
  ninth:
    title: The ninth plate
    text: The speck has lashes.
    enter_once: [gain: plate]
    actions:
      - {label: Sanity roll (1/1d8), test: {like: san, parts: {small: 1, large: 1d8}}, then: *to_hall}
  cellar:
    title: The cellar
    text: Water drips among three iron doors.
    actions:
      - label: Hold your breath (Listen)
        test: {like: skill, name: Listen, parts: {rating: listen}}
        success: vault
        failure:
          actions:
            - {<<: *spend, goto: vault}
            - {label: Push it and shout her name, test: pushed, success: vault, failure: cistern}
            - {label: Go back up, goto: hall}
      - {label: Follow the footprints by torchlight, when: {has: torch}, goto: vault}
  cistern:
    title: The cistern
    text: The water reflects stars, although you are underground.
    actions:
      - {label: Tear yourself away (Sanity 1/1d6), test: {like: san, parts: {small: 1, large: 1d6}}, then: *to_hall}
  vault:
    title: The plate vault
    text: Someone inside is tapping out prime numbers.
    actions:
      - {label: Unlock it, when: {has: vault_key}, goto: vane}
      - {label: Lever it open, when: {has: crowbar}, effects: [gain: clock], goto: vane}
      - label: Shoulder it (Hard STR)
        test: {like: hard, name: STR, parts: {rating: str}}
        success: vane
        failure:
          actions:
            - {<<: *spend, goto: vane}
            - {label: Push it and take a run, test: pushed, success: vane, failure: {effects: [set: {blow: 1d4}, do: wound], goto: hall}}
            - {label: Promise to return, goto: hall}
  vane:
    title: Dr Vane
    text: She has bandaged her own eyes, as a precaution.
    enter_once: [remember: vane_freed, gain: hour_known]
    actions:
      - label: Calm her (Psychology)
        test: {like: skill, name: Psychology, parts: {rating: psychology}}
        success: {text: She tells you where to hit the mirror., effects: [gain: flaw], goto: hall}
        failure: hall
      - {label: Get her off the fell now, goto: two_fled}
  reeling:
    title: Reeling
    text: It would be a mercy not to understand.
    actions:
      - {label: Roll INT, test: {name: INT, roll: 1d100, difficulty: int, succeeds: at_most}, success: bout, failure: {text: Your mind looks the other way., return: true}}
  bout:
    title: A bout of madness
    text: For a while somebody else has the use of you.
    enter: [gain: shaking]
    actions:
      - label: Come to
        test:
          name: Bout
          roll: 1d10
          outcomes:
            amnesia: {name: Amnesia, when: {at_most: {total: 3}}, effects: [gain: {clock: 2}]}
            violence: {name: Violence, when: {at_most: {total: 5}}, effects: [lose: {hp: 1d3}]}
            screaming: {name: Screaming, when: {at_most: {total: 7}}, effects: [remember: alerted]}
            phobia: {name: Phobia, effects: [gain: star_fear]}
        then: {return: true}
  stair:
    title: The dome stair
    text: Frost thickens on each step.
    actions:
      - {label: Go up, when: {lacks: alerted}, effects: [gain: clock], goto: dome}
      - {label: Go up towards the rustling, when: {has: alerted}, effects: [gain: clock], goto: apparition}
      - {label: Not yet, goto: hall}
  apparition:
    title: On the landing
    text: A smear of starlight stands up on several legs.
    actions:
      - label: Sanity roll (1/1d8)
        test: {like: san, parts: {small: 1, large: 1d8}}
        then: {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: glimmer_fight}, glimmer_fight]}
  glimmer_fight:
    title: The thing from the eyepiece
    text: It is always a little to the side of where you look.
    combat: {like: melee, enemies: [glimmer], victory: dome, defeat: dead}
    actions:
      - {label: Hold up the ninth plate, cost: plate, text: It pours itself into the glass., goto: dome}
      - {label: Dive past it (Dodge), test: {like: skill, name: Dodge, parts: {rating: dodge}}, success: dome}
  too_late:
    title: Transit
    text: Daylight of the wrong colour stands on the dome.
    actions:
      - {label: Run towards it (CON), test: {name: CON, roll: 1d100, difficulty: con, succeeds: at_most}, success: the_eye, failure: seen}
      - {label: Run away (Luck), test: luck_roll, success: fled, failure: seen}
  dome:
    title: The dome
    text: Professor Orde {drive_stopped? hauls on the crank|lies at the eyepiece}, weeping with joy.
    actions:
      - {label: Speak to him, when: {lacks: spurned}, goto: orde}
      - {label: Climb to the shutter chain, goto: gantry}
      - {label: Go for the mirror, goto: mirror}
      - {label: Wait for the hour with the rite ready, when: {has: [closing, hour_known]}, effects: [remember: transit], goto: the_eye}
      - {label: Ask for a turn at the eyepiece, goto: convert}
  orde:
    title: Professor Orde
    text: He says that it has come all this way to meet us.
    enter: [remember: spurned]
    actions:
      - label: Call him Matthias and lay out the evidence (Persuade)
        when: {has: true_name, at_least: {clue: 4}}
        test: {like: bonus, name: Persuade, parts: {rating: persuade}}
        success: relents
        failure: &unmoved
          actions:
            - {<<: *spend, goto: relents}
            - {label: Push it and seize his arm, test: pushed, success: relents, failure: {effects: [remember: transit], goto: the_eye}}
            - {label: Back away, effects: [gain: clock], goto: dome}
      - label: Plead (Hard Persuade)
        test: {like: hard, name: Persuade, parts: {rating: persuade}}
        success: relents
        failure: *unmoved
  relents:
    title: The cap
    text: He fits the brass cap himself and sits down on the floor.
    actions: [{label: Wait for morning, goto: dawn}]
  gantry:
    title: The gantry
    text: The chain hangs out over the drop, under the bare sky.
    actions:
      - label: Climb out (Climb)
        when: {lacks: [star_fear, major_wound]}
        test: {like: skill, name: Climb, parts: {rating: climb}}
        success: dawn
        failure: &slipping
          actions:
            - {<<: *spend, goto: dawn}
            - {label: Push it and leap, test: pushed, success: dawn, failure: {effects: [set: {blow: 2d6}, do: wound, gain: clock], goto: dome}}
            - {label: Climb down, effects: [gain: clock], goto: dome}
      - label: Crawl out (penalty die)
        when: {any: [has: star_fear, has: major_wound]}
        test: {like: penalty, name: Climb, parts: {rating: climb}}
        success: dawn
        failure: *slipping
  mirror:
    title: The mirror
    text: Something in the silver is getting bigger.
    actions:
      - {label: Light the charge and run (Luck), cost: dynamite, test: luck_roll, success: dawn, failure: martyr}
      - label: Strike the flaw (STR)
        when: {has: flaw}
        test: {like: skill, name: STR, parts: {rating: str}}
        success: dawn
        failure: &unbroken
          actions:
            - {<<: *spend, goto: dawn}
            - {label: Push it and look as you swing, test: pushed, success: dawn, failure: {effects: [remember: transit], goto: the_eye}}
            - {label: Retreat, effects: [gain: clock], goto: dome}
      - label: Batter it blindly (Extreme STR)
        test: {like: skill, name: STR, parts: {rating: {divide: str, by: 5}}}
        success: dawn
        failure: *unbroken
  the_eye:
    title: The Eye
    text: The sky opens its lid.
    actions:
      - {label: Look through the goggles (Sanity 1d3/1d10), when: {has: smoked_glass}, test: {like: san, parts: {small: 1d3, large: 1d10}}, then: regard}
      - {label: Look (Sanity 1d10/1d100), test: {like: san, parts: {small: 1d10, large: 1d100}}, then: regard}
  regard:
    title: Under its regard
    text: You have about as long as a blink.
    actions:
      - label: Speak the Closing (POW against POW)
        ability: closing
        effects: [set: {shock: 1d6}, do: take_shock]
        test: {like: opposed, name: POW, parts: {rating: [pow, {if: {has: founder}, then: 10}], against: {if: {has: drive_stopped}, then: 50, else: 90}}}
        success: {effects: [gain: {mythos: 5}, lose: {sanity.max: 5}], goto: dawn}
        failure: seen
      - {label: Throw the charge down the tube, cost: dynamite, goto: martyr}
      - {label: Jump from the balcony (Luck), test: luck_roll, success: {effects: [set: {blow: 2d6}, do: wound], goto: heather}, failure: seen}
  heather:
    title: In the heather
    text: Behind you the hill is being lifted away.
    actions: [{label: Crawl, goto: fled}]
  dawn:
    title: Dawn
    text: Blessed, ordinary cloud comes in from the west.
    enter_once:
      - remember: transit
      - gain: {sanity: 1d10}
      - {if: {has: vane_freed}, then: [gain: {sanity: 1d6}]}
      - {if: {has: porter_down}, then: [lose: sanity]}
    actions:
      - {label: Improve Spot Hidden, once: true, when: {has: tick_spot}, test: {roll: 1d100, difficulty: spot, succeeds: above}, success: {effects: [gain: {spot: 1d10}], goto: here}, failure: here}
      - {label: Improve Library Use, once: true, when: {has: tick_library}, test: {roll: 1d100, difficulty: library, succeeds: above}, success: {effects: [gain: {library: 1d10}], goto: here}, failure: here}
      - {label: Improve Persuade, once: true, when: {has: tick_persuade}, test: {roll: 1d100, difficulty: persuade, succeeds: above}, success: {effects: [gain: {persuade: 1d10}], goto: here}, failure: here}
      - label: Walk down
        fallback: true
        branch:
          - {when: {has: indefinite}, goto: rest_cure}
          - {when: {has: [vane_freed, plate], at_least: {clue: 5}}, goto: believed}
          - {when: {has: vane_freed}, goto: together}
          - alone

endings:
  dead: {title: Death by misadventure, when: {lacks: hp}, failure: true}
  mad: {title: A room with no window, when: {lacks: sanity}, failure: true}
  seen: {title: Seen, failure: true}
  convert: {title: The new assistant, failure: true}
  went_home: {title: A paragraph in the morning paper, failure: true}
  fled: {title: The map is redrawn, failure: true}
  two_fled: {title: Two who never look up}
  martyr: {title: A flash on the fell}
  rest_cure: {title: Victory and a long rest}
  believed: {title: The telescopes are capped, keeps: [sanity, luck, mythos, spot, library, persuade]}
  together: {title: Two tickets south, keeps: [sanity, luck, mythos]}
  alone: {title: They find her in April, keeps: [sanity, luck, mythos]}
