# In the manner of a Call of Cthulhu solo; model-written.
format: 1
id: coc-mill-town
title: The Third Shift at Corrow Falls
description: A bookkeeper has vanished from a woollen mill in October 1926.
start: train

values:
  str: {name: STR, start: 50, visible: true}
  con: {name: CON, start: 60, visible: true}
  siz: {name: SIZ, start: 50, visible: true}
  dex: {name: DEX, start: 60, visible: true}
  int: {name: INT, start: 70, visible: true}
  pow: {name: POW, start: 60, visible: true}
  spot: {name: Spot Hidden, start: 25, max: 99, visible: true}
  listen: {name: Listen, start: 20, max: 99, visible: true}
  library: {name: Library Use, start: 20, max: 99, visible: true}
  persuade: {name: Persuade, start: 10, max: 99, visible: true}
  fast_talk: {name: Fast Talk, start: 5, max: 99, visible: true}
  psychology: {name: Psychology, start: 10, max: 99, visible: true}
  stealth: {name: Stealth, start: 20, max: 99, visible: true}
  locksmith: {name: Locksmith, start: 1, max: 99, visible: true}
  repair: {name: Mechanical Repair, start: 10, max: 99, visible: true}
  first_aid: {name: First Aid, start: 30, max: 99, visible: true}
  occult: {name: Occult, start: 5, max: 99, visible: true}
  climb: {name: Climb, start: 20, max: 99, visible: true}
  swim: {name: Swim, start: 20, max: 99, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, max: 99, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, max: 99, visible: true}
  dodge: {name: Dodge, start: {divide: dex, by: 2}, max: 99, visible: true}
  mythos: {name: Cthulhu Mythos, start: 0, max: 99, visible: true}
  luck: {name: Luck, start: {times: [3d6, 5]}, min: 0, max: 99, visible: true}
  hours: {name: Hours until dusk, start: 0, min: 0, scope: run, visible: true}
  # Book-keeping for the last skill roll and the last Sanity roll.
  aim: {name: Skill rolled, visible: false}
  short: {}
  shock: {}
  blow: {}
  lost_today: {}
  san_at_dawn: {start: pow}

resources:
  hp: {name: Hit points, max: {divide: [con, siz], by: 10}}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic points, max: {divide: pow, by: 5}}

items:
  dollar: {name: Dollar, plural: Dollars, currency: true}
  torch: {name: Electric torch, max: 1}
  crowbar: {name: Crowbar, max: 1}
  rope: {name: Rope, max: 1}
  kerosene: {name: Can of kerosene, max: 1}
  revolver: {name: .32 revolver, max: 1}
  bullet: {name: Cartridge, plural: Cartridges, max: 12}
  whiskey: {name: Pint of rye, max: 1}
  dynamite: {name: Dynamite, max: 1}
  ledger: {name: The second ledger, max: 1}
  mill_key: {name: Mill key, max: 1}
  shuttle: {name: Bone shuttle, max: 1}
  book: {name: The Pattern Book, max: 1}
  dressing:
    name: Dressing
    plural: Dressings
    max: 3
    use:
      label: Dress your wounds
      when: {has: untreated, below: {hp: hp.max}}
      cost: dressing
      effects: [forget: untreated]
      test: {name: First Aid, roll: 1d100, difficulty: first_aid, succeeds: at_most}
      success: {effects: [gain: hp]}

events: [passed, pushed, untreated, knows_shift, knows_tunnel, knows_founder, knows_sluice, knows_name, watched, union_help, nora_found, nora_free, rested]

statuses:
  major_wound: {name: Major wound, visible: true}
  temporary: {name: Temporarily insane, visible: true, lasts: {scenes: 1d10}}
  indefinite: {name: Indefinitely insane, visible: true}
  phobia: {name: Fear of threads, visible: true}

abilities:
  unravel: {name: The Unpicking, description: A spell that costs 6 magic points., cost: {mp: 6}}

classes:
  reporter:
    name: Reporter
    effects:
      - set: {library: 60, fast_talk: 70, psychology: 50, spot: 60, persuade: 50, listen: 50, stealth: 40}
      - gain: {dollar: 12}
  detective:
    name: Private detective
    effects:
      - set: {spot: 70, locksmith: 50, handgun: 60, brawl: 60, stealth: 50, psychology: 40, fast_talk: 40}
      - gain: {dollar: 8, revolver: 1, bullet: 6}
  doctor:
    name: Doctor
    effects:
      - set: {first_aid: 70, psychology: 60, persuade: 60, library: 50, spot: 50, listen: 50, occult: 40}
      - gain: {dollar: 25, dressing: 2}
  engineer:
    name: Engineer
    effects:
      - set: {repair: 70, climb: 60, spot: 50, locksmith: 40, library: 50, brawl: 50, listen: 60}
      - gain: {dollar: 15, torch: 1}

traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      boxing: {name: Boxing, effects: [gain: {brawl: 20, dodge: 20}]}
      seances: {name: Seances, effects: [gain: {occult: 20, psychology: 20}]}
      outdoors: {name: The outdoors, effects: [gain: {climb: 20, swim: 20}]}
      debating: {name: Debating, effects: [gain: {persuade: 20, library: 20}]}
      hunting: {name: Hunting, effects: [gain: {stealth: 20, handgun: 20}]}

formulas:
  fifth: {divide: san_at_dawn, by: 5}
  half_hp: {divide: [hp.max, 1], by: 2}
  # Bonus and penalty dice: two tens dice, and one units die.
  bonus_die: [{times: [[{dice: 2, sides: 10, keep_lowest: 1}, -1], 10]}, 1d10]
  penalty_die: [{times: [[{dice: 2, sides: 10, keep_highest: 1}, -1], 10]}, 1d10]
  in_the_dark: {if: {has: torch}, then: 1d100, else: penalty_die}
  # Levels of success, for opposed rolls: 3 extreme, 2 hard, 1 regular, 0 failure.
  my_level:
    if: {at_most: {mine: {divide: rating, by: 5}}}
    then: 3
    else: {if: {at_most: {mine: {divide: rating, by: 2}}}, then: 2, else: {if: {at_most: {mine: rating}}, then: 1}}
  their_level:
    if: {at_most: {theirs: {divide: against, by: 5}}}
    then: 3
    else: {if: {at_most: {theirs: {divide: against, by: 2}}}, then: 2, else: {if: {at_most: {theirs: against}}, then: 1}}

effects:
  wound:
    - lose: {hp: blow}
    - remember: untreated
    - {if: {at_least: {blow: half_hp}}, then: [gain: major_wound]}
    - set: {blow: 0}
  shaken:
    - lose: {san: shock}
    - gain: {lost_today: shock}
    - {if: {at_least: {lost_today: fifth}}, then: [gain: indefinite]}
  dawn:
    - set: {lost_today: 0, san_at_dawn: san, mp: mp.max, hours: 8}
    - {if: {lacks: major_wound}, then: [gain: hp]}

tests:
  skill:
    roll: 1d100
    difficulty: rating
    effects: [set: {aim: rating, short: margin}, forget: [passed, pushed]]
    outcomes:
      critical: {name: Critical success, when: {equals: {total: 1}}}
      fumble: {name: Fumble, when: {any: [{equals: {total: 100}}, {at_least: {total: 96}, below: {rating: 50}}]}}
      extreme: {name: Extreme success, when: {at_most: {total: {divide: rating, by: 5}}}}
      hard: {name: Hard success, when: {at_most: {total: {divide: rating, by: 2}}}}
      regular: {name: Success, when: {at_most: {total: rating}}}
      failure: {name: Failure}
  plain: {roll: 1d100, succeeds: at_most}
  luck: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
  sanity:
    name: Sanity
    parts: {least: 0, most: 1d3}
    roll: 1d100
    difficulty: san
    succeeds: at_most
    success: {effects: [set: {shock: least}, do: shaken]}
    failure: {effects: [set: {shock: most}, do: shaken]}
  opposed:
    parts: {rating: brawl, against: 50, mine: 1d100, theirs: 1d100}
    roll: my_level
    difficulty: their_level
    succeeds: above

shops:
  hardware:
    name: Tibbet's Hardware
    currency: dollar
    sells:
      torch: 3
      crowbar: 2
      rope: 1
      kerosene: 1
      dressing: {price: 1, stock: 3}
      revolver: {price: 12, stock: 1}
      bullet: {price: 1, stock: 6, when: {has: revolver}}

enemies:
  watchman: {name: Watchman, health: 11, stats: {fight: 45, armour: 0, die: 6}}
  hand: {name: Third-shift hand, health: 8, stats: {fight: 35, armour: 0, die: 4}}
  overseer: {name: Overseer Crake, health: 13, stats: {fight: 55, armour: 1, die: 6}}
  carder: {name: The carder, health: 14, stats: {fight: 40, armour: 2, die: 8}}

combats:
  melee:
    health: hp
    actions:
      - label: Fight hand to hand
        test: {like: opposed, name: Fighting, parts: {against: foe.fight}}
        success:
          effects:
            - if: {equals: {total: 3}}
              then: [lose: {foe.health: [{if: {has: crowbar}, then: 8, else: 3}, {minus: foe.armour}]}]
              else: [lose: {foe.health: [{if: {has: crowbar}, then: 1d8, else: 1d3}, {minus: foe.armour}]}]
        failure:
          effects:
            - {if: {below: {margin: 0}}, then: [say: You are struck in return., set: {blow: 1d3}, do: wound]}
      - label: Fire the revolver
        when: {has: revolver}
        cost: bullet
        test: {like: plain, name: Handgun, difficulty: handgun}
        success:
          effects:
            - lose: {foe.health: [1d8, {if: {at_most: {total: {divide: handgun, by: 5}}}, then: 8}, {minus: foe.armour}]}
    enemy_turn:
      test: {like: opposed, name: Dodge, parts: {rating: dodge, against: foe.fight}, succeeds: at_least}
      failure: {text: "{foe} lands a blow.", effects: [set: {blow: {dice: 1, sides: foe.die}}, do: wound]}
    defeat: {branch: [{when: {has: major_wound}, goto: dead}, {effects: [set: {hp: 1}], goto: cocoon}]}

pages:
  rules:
    title: The rules
    text: Roll at or under a skill. After a failure, spend Luck to close the gap, or push the roll and risk worse.
  notebook:
    title: Notebook
    text:
      - {if: {has: knows_shift}, then: A third shift works unpaid after midnight.}
      - {if: {has: knows_tunnel}, then: The old tailrace leads under the mill.}
      - {if: {has: knows_founder}, then: Josiah Corrow made a bargain in 1841.}
      - {if: {has: knows_sluice}, then: The great sluice can flood the cellars.}
      - {if: {has: knows_name}, then: You know what the Weaver is called.}

scenes:
  # ---- Rules scenes
  failed_roll:
    title: A failed roll
    text: You missed by {short}.
    actions:
      - {label: Spend Luck to make it a success, cost: {luck: short}, effects: [remember: passed, set: {aim: 0, short: 0}], return: true}
      - label: Push the roll
        test: {like: plain, name: Pushed roll, difficulty: aim, effects: [set: {aim: 0, short: 0}]}
        success: {effects: [remember: passed], return: true}
        failure: {effects: [remember: pushed], return: true}
      - {label: Accept the failure, effects: [set: {aim: 0, short: 0}], return: true}
  reeling:
    title: Reeling
    text: Your mind tries not to understand.
    actions:
      - label: Roll INT
        test: {like: plain, name: INT, difficulty: int}
        success: {effects: [gain: temporary], goto: bout}
        failure: {text: You manage to forget the worst of it., return: true}
  bout:
    title: A bout of madness
    text: For a while somebody else is in charge of you.
    actions:
      - label: Come to yourself
        test:
          name: Bout of madness
          roll: 1d10
          outcomes:
            violence: {when: {at_most: {total: 3}}, text: Your knuckles are split., effects: [set: {blow: 1d2}, do: wound]}
            flight: {when: {at_most: {total: 5}}, text: You have dropped things as you ran., effects: [lose: [torch, rope]]}
            fear: {when: {at_most: {total: 8}}, text: Every loose thread is moving., effects: [gain: phobia]}
            faint: {text: You have been lying on the ground., effects: [lose: hours]}
        then: {return: true}

  # ---- The first day
  train:
    title: The branch line
    text: Nora Quill's brother has paid you to learn why her letters stopped.
    creation: platform
  platform:
    title: Corrow Falls
    text: Grey lint lies on the platform like frost.
    actions:
      - {label: Speak to the porter, goto: porter}
      - {label: Walk to Nora's lodgings, goto: lodging}
  porter:
    title: The porter
    text: He says that he never heard of her.
    actions:
      - label: Watch his face
        test: {like: skill, name: Psychology, parts: {rating: psychology}}
        outcomes:
          fumble: reported
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: left_luggage}, {when: {has: pushed}, goto: reported}, lodging]}}
          otherwise: left_luggage
      - {label: Tip him a dollar, cost: dollar, goto: left_luggage}
      - {label: Leave him be, goto: lodging}
  left_luggage:
    title: Left luggage
    text: Her trunk is still here, with a note that says to count the night shift.
    enter: [remember: knows_shift]
    actions: [{label: Go to her lodgings, goto: lodging}]
  reported:
    title: A telephone call
    text: The porter asks the exchange for the mill office.
    enter: [remember: watched]
    actions: [{label: Go to her lodgings, goto: lodging}]
  lodging:
    title: Mrs Dunn's
    text: The landlady lets you Nora's own room.
    actions:
      - label: Search the room
        test: {like: skill, name: Spot Hidden, parts: {rating: spot}}
        outcomes:
          fumble: broken_board
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: hidden_key}, {when: {has: pushed}, goto: broken_board}, supper]}}
          otherwise: hidden_key
      - {label: Go down to supper, goto: supper}
  hidden_key:
    title: Behind the washstand
    text: A tagged key hangs from a nail.
    enter: [gain: mill_key]
    actions: [{label: Go down to supper, goto: supper}]
  broken_board:
    title: A broken board
    text: Mrs Dunn charges you for the floor and tells the whole street.
    enter: [lose: {dollar: 2}, remember: watched]
    actions: [{label: Go down to supper, goto: supper}]
  supper:
    title: Supper
    text: Six lodgers lift their spoons in perfect time.
    actions:
      - label: Listen to the kitchen
        test: {like: skill, name: Listen, parts: {rating: listen}}
        outcomes:
          fumble: first_night
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: kitchen}, {when: {has: pushed}, text: The door opens on you., effects: [remember: watched], goto: first_night}, first_night]}}
          otherwise: kitchen
      - {label: Retire, goto: first_night}
  kitchen:
    title: The kitchen door
    text: The cook says that the bookkeeper will be finished by tomorrow midnight.
    enter: [remember: knows_shift]
    actions: [{label: Retire, goto: first_night}]
  first_night:
    title: Midnight
    text: A bell rings at the mill, and doors open all down the street.
    actions:
      - {label: Look out, test: sanity, then: sleepwalkers}
      - {label: Pull up the blanket, goto: dream}
  sleepwalkers:
    title: The sleepwalkers
    text: Forty people walk uphill with their eyes shut.
    enter: [remember: knows_shift]
    actions:
      - label: Follow them
        test: {like: skill, name: Stealth, parts: {rating: stealth}}
        outcomes:
          fumble: beaten
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: river_door}, {when: {has: pushed}, goto: beaten}, dream]}}
          otherwise: river_door
      - {label: Go back to bed, goto: dream}
  river_door:
    title: Under the bank
    text: They file into an arch beside the river.
    enter: [remember: knows_tunnel]
    actions: [{label: Creep home, goto: dream}]
  beaten:
    title: A lantern in your face
    text: A watchman explains the curfew with his stick.
    enter: [set: {blow: 1d4}, do: wound, remember: watched]
    actions: [{label: Limp home, goto: dream}]
  dream:
    title: A dream of looms
    text: Something is drawing a thread out of your wrist.
    actions:
      - label: Pull back
        test: {like: plain, name: POW, difficulty: pow}
        success: morning
        failure: {test: {like: sanity, parts: {least: 1, most: 1d4}}, then: morning}
  morning:
    title: Morning
    text: You have one day.
    enter: [do: dawn]
    actions: [{label: Go out, goto: square}]

  # ---- The town
  square:
    title: Corrow Square
    text: The mill clock gives you {hours} more hours of light.
    actions:
      - {label: The hardware store, when: {has: hours}, goto: store}
      - {label: The library, once: true, cost: {hours: 2}, goto: reading_room}
      - {label: The mill office, once: true, cost: {hours: 2}, goto: office}
      - {label: The doctor's house, once: true, cost: hours, goto: surgery}
      - {label: The union hall, once: true, cost: hours, goto: union}
      - {label: The burying ground, once: true, cost: {hours: 2}, goto: graveyard}
      - {label: The Corrow house, once: true, cost: {hours: 2}, goto: mansion}
      - {label: The dam, once: true, cost: {hours: 2}, goto: dam}
      - {label: The back room of the barber's, once: true, cost: hours, goto: speakeasy}
      - {label: The constable, once: true, cost: hours, goto: constable}
      - {label: Study the Pattern Book, once: true, when: {has: book}, cost: {hours: 2}, goto: study}
      - {label: Wait for dusk, effects: [set: {hours: 0}], goto: dusk}
  store:
    title: Tibbet's Hardware
    text: Everything is for sale but scissors.
    shop: hardware
    actions: [{label: Leave, goto: square}]
  reading_room:
    title: The library
    text: The town's papers are in forty unlabelled boxes.
    actions:
      - label: Search the newspapers
        once: true
        test: {like: skill, name: Library Use, parts: {rating: library}}
        outcomes:
          fumble: shelf_falls
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: clipping}, {when: {has: pushed}, goto: shelf_falls}, here]}}
          otherwise: clipping
      - label: Ask to see the surveys
        once: true
        test: {like: skill, name: Persuade, parts: {rating: persuade}}
        outcomes:
          fumble: shelf_falls
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: survey}, {when: {has: pushed}, goto: shelf_falls}, here]}}
          otherwise: survey
      - {label: Leave, goto: square}
  clipping:
    title: The flood of 1841
    text: Josiah Corrow went into a cave bankrupt and came out with a pattern.
    enter: [remember: knows_founder]
    actions: [{label: Put it back, goto: reading_room}]
  survey:
    title: The survey
    text: A disused tailrace runs to a cellar that is on no later plan.
    enter: [remember: knows_tunnel]
    actions: [{label: Roll it up, goto: reading_room}]
  shelf_falls:
    title: Shown out
    text: The librarian keeps you an hour while she writes to the trustees.
    enter: [lose: hours, remember: watched]
    actions: [{label: Leave, goto: square}]
  office:
    title: The mill office
    text: A clerk guards Nora's desk{watched? , and he knows your name}.
    actions:
      - label: Claim to be from the insurers
        test: {like: skill, name: Fast Talk, parts: {rating: {if: {has: watched}, then: {divide: fast_talk, by: 2}, else: fast_talk}}}
        outcomes:
          fumble: thrown_out
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: desk}, {when: {has: pushed}, goto: thrown_out}, tour]}}
          otherwise: desk
      - {label: Slip him five dollars, cost: {dollar: 5}, goto: desk}
      - {label: Ask for a tour, goto: tour}
  desk:
    title: Nora's desk
    text: The bottom drawer is locked.
    actions:
      - {label: Use the crowbar, when: {has: crowbar}, effects: [remember: watched], goto: accounts}
      - {label: Try Nora's keyring, when: {has: mill_key}, goto: accounts}
      - label: Pick it
        test: {like: skill, name: Locksmith, parts: {rating: locksmith}}
        outcomes:
          fumble: thrown_out
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: accounts}, {when: {has: pushed}, goto: thrown_out}, tour]}}
          otherwise: accounts
  accounts:
    title: The second ledger
    text: The mill ships ten tons of cloth a week and has bought no wool since spring.
    enter: [gain: ledger, remember: knows_shift]
    actions: [{label: Leave quietly, goto: square}, {label: Take the tour too, goto: tour}]
  tour:
    title: The weaving floor
    text: Overseer Crake shows you two hundred looms.
    actions:
      - {label: Touch the cloth, test: sanity, then: warm_cloth}
      - label: Study the drive shafts
        test: {like: skill, name: Mechanical Repair, parts: {rating: repair}}
        outcomes:
          fumble: belt
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: shafts}, {when: {has: pushed}, goto: belt}, square]}}
          otherwise: shafts
  warm_cloth:
    title: The cloth
    text: It has a pulse.
    enter: [gain: mythos, lose: san.max]
    actions: [{label: Get outside, goto: square}]
  shafts:
    title: The shafts
    text: The power comes from a pit that one sluice could drown.
    enter: [remember: knows_sluice]
    actions: [{label: Thank your guide, goto: square}]
  belt:
    title: The belt
    text: A belt takes your sleeve and some of your arm.
    enter: [set: {blow: 1d6}, do: wound]
    actions: [{label: Stagger out, goto: square}]
  thrown_out:
    title: The office steps
    text: You go down them without touching many.
    enter: [set: {blow: 1d3}, do: wound, remember: watched]
    actions: [{label: Get up, goto: square}]
  surgery:
    title: Dr Amory
    text: The doctor has been drinking since breakfast.
    actions:
      - {label: Pay for treatment, once: true, when: {below: {hp: hp.max}}, cost: {dollar: 2}, effects: [gain: {hp: 1d3}], goto: here}
      - label: Ask what ails the town
        test: {like: skill, name: Persuade, parts: {rating: persuade}, roll: {if: {has: doctor}, then: bonus_die, else: 1d100}}
        outcomes:
          fumble: square
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: ice_room}, {when: {has: pushed}, text: He rings the mill., effects: [remember: watched], goto: square}, square]}}
          otherwise: ice_room
      - {label: Leave, goto: square}
  ice_room:
    title: The ice room
    text: He offers to lift a sheet.
    actions:
      - label: Look
        test: {like: sanity, parts: {least: 1, most: 1d6}}
        then: {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: hollow_man}, hollow_man]}
      - {label: Decline, goto: square}
  hollow_man:
    title: The hollow man
    text: The body has been unwound from inside, and its hand grips a shuttle.
    enter: [gain: shuttle]
    actions: [{label: Take the air, goto: square}]
  union:
    title: The union hall
    text: Big Ilse Varga has nine members left awake.
    actions:
      - {label: Show her the ledger, when: {has: ledger}, goto: alliance}
      - label: Ask for her help
        test: {like: skill, name: Persuade, parts: {rating: persuade}, roll: {if: {has: knows_shift}, then: bonus_die, else: 1d100}}
        outcomes:
          fumble: company_spy
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: alliance}, {when: {has: pushed}, goto: company_spy}, square]}}
          otherwise: alliance
  alliance:
    title: A handshake
    text: She promises a riot at the gate tonight.
    enter: [remember: union_help]
    actions: [{label: Leave by the back, goto: square}]
  company_spy:
    title: Taken for a spy
    text: They lock you in the coal hole to think.
    enter: [lose: {hours: 2}]
    actions: [{label: Squeeze out, goto: square}]
  graveyard:
    title: The burying ground
    text: The Corrow vault has a new padlock.
    actions:
      - label: Read the carvings
        once: true
        test: {like: skill, name: Occult, parts: {rating: occult}}
        outcomes:
          fumble: here
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: carvings}, {when: {has: pushed}, text: The pattern looks back., effects: [set: {shock: 1d3}, do: shaken]}, here]}}
          otherwise: carvings
      - label: Force the door
        test: {like: skill, name: STR, parts: {rating: {if: {has: crowbar}, then: str, else: {divide: str, by: 2}}}}
        outcomes:
          fumble: lintel
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: vault}, {when: {has: pushed}, goto: lintel}, square]}}
          otherwise: vault
      - {label: Leave, goto: square}
  carvings:
    title: The carvings
    text: The border is a weaver's draft, and it spells a name.
    enter: [remember: knows_name]
    actions: [{label: Step back, goto: graveyard}]
  lintel:
    title: The lintel
    text: A stone urn comes down on your shoulder.
    enter: [set: {blow: 1d6}, do: wound]
    actions: [{label: Give it up, goto: square}]
  vault:
    title: The vault
    text: Josiah's coffin lid is not nailed.
    actions:
      - {label: Lift it, test: {like: sanity, parts: {most: 1d4}}, then: coffin}
      - {label: Leave, goto: square}
  coffin:
    title: The coffin
    text: It holds a shuttle and a shaft going down.
    enter: [gain: shuttle, remember: knows_founder]
    actions: [{label: Close it, goto: square}]
  mansion:
    title: The Corrow house
    text: One upper window is open.
    actions:
      - {label: Send in a note about Josiah, when: {has: knows_founder}, goto: widow}
      - label: Climb the ivy
        test: {like: skill, name: Climb, parts: {rating: climb}, roll: {if: {has: rope}, then: bonus_die, else: 1d100}}
        outcomes:
          fumble: rose_bed
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: private_library}, {when: {has: pushed}, goto: rose_bed}, square]}}
          otherwise: private_library
      - {label: Leave, goto: square}
  rose_bed:
    title: The rose bed
    text: The ivy comes with you.
    enter: [set: {blow: 1d6}, do: wound, remember: watched]
    actions: [{label: Crawl off, goto: square}]
  widow:
    title: Miss Corrow
    text: The last of the family receives you in gloves.
    actions:
      - label: Judge what she wants
        test: {like: skill, name: Psychology, parts: {rating: psychology}}
        outcomes:
          fumble: drugged
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: confession}, {when: {has: pushed}, goto: drugged}, square]}}
          otherwise: confession
      - {label: Accept some tea, goto: drugged}
  confession:
    title: She wants it ended
    text: She whispers a name and points upstairs.
    enter: [remember: knows_name]
    actions: [{label: Go up, goto: private_library}]
  drugged:
    title: Bitter tea
    text: The carpet begins to tilt.
    actions:
      - label: Fight the drug
        test: {like: plain, name: CON, difficulty: con}
        success: {effects: [lose: hours], goto: square}
        failure: cocoon
  private_library:
    title: Josiah's study
    text: One book is bound in grey cloth.
    actions:
      - {label: Take it, effects: [gain: book], goto: square}
      - {label: Leave it, goto: square}
  study:
    title: The Pattern Book
    text: The diagrams go on behind the page.
    enter: [gain: {mythos: 4}, lose: {san.max: 4}, set: {shock: 1d6}, do: shaken]
    actions:
      - label: Learn the last pattern
        test: {like: skill, name: Hard INT, parts: {rating: {divide: int, by: 2}}}
        outcomes:
          fumble: {call: bout, then: square}
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: spell}, {when: {has: pushed}, call: bout, then: square}, square]}}
          otherwise: spell
      - {label: Shut it, goto: square}
  spell:
    title: The Unpicking
    text: Your fingers know how it goes.
    enter: [gain: unravel]
    actions: [{label: Go out, goto: square}]
  dam:
    title: The dam
    text: A powder shed stands beside the sluice house.
    actions:
      - {label: Try the shed door, once: true, test: luck, success: powder_shed, failure: {text: It is bolted., goto: here}}
      - label: Walk out along the sill
        test: {like: skill, name: DEX, parts: {rating: dex}}
        outcomes:
          fumble: millpond
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: sluice_house}, {when: {has: pushed}, goto: millpond}, square]}}
          otherwise: sluice_house
      - {label: Leave, goto: square}
  powder_shed:
    title: The powder shed
    text: Three sticks are still dry.
    enter: [gain: dynamite]
    actions: [{label: Step out gently, goto: dam}]
  sluice_house:
    title: The sluice house
    text: A chain runs from the gate to a wheel in the mill cellar.
    enter: [remember: knows_sluice]
    actions: [{label: Go back, goto: square}]
  millpond:
    title: The millpond
    text: The water is full of long soft hair.
    actions:
      - label: Swim
        test: {like: plain, name: Swim, difficulty: swim}
        success: {effects: [lose: hours], goto: square}
        failure: {effects: [set: {blow: 1d6}, do: wound, lose: [hours, dynamite], remember: knows_tunnel], text: You wash up at a brick arch., goto: square}
  speakeasy:
    title: The barber's back room
    text: An old dyer sits alone with blue hands.
    actions:
      - {label: Buy a pint of rye, once: true, cost: {dollar: 2}, effects: [gain: whiskey], goto: here}
      - {label: Play a hand of cards, once: true, cost: {dollar: 2}, test: luck, success: {effects: [gain: {dollar: 6}], goto: here}, failure: here}
      - {label: Give the dyer your rye, cost: whiskey, goto: dyer}
      - {label: Leave, goto: square}
  dyer:
    title: The dyer's story
    text: He tells you how he got out by the tailrace in 1889.
    enter: [remember: [knows_tunnel, knows_founder]]
    actions: [{label: Leave him to it, goto: square}]
  constable:
    title: The constable
    text: His uniform is very good cloth.
    actions:
      - {label: Show him the ledger, cost: ledger, goto: cell}
      - {label: Report Nora missing, branch: [{when: {has: watched}, goto: cell}, {effects: [remember: watched], goto: square}]}
      - {label: Think better of it, goto: square}
  cell:
    title: The cell
    text: He says that you will be called for at midnight.
    enter: [lose: revolver]
    actions:
      - {label: Shout for the union, when: {has: union_help}, effects: [set: {hours: 0}], goto: dusk}
      - label: Work at the hinges
        test: {like: skill, name: Mechanical Repair, parts: {rating: repair}}
        outcomes:
          fumble: cocoon
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: square}, {when: {has: pushed}, effects: [set: {blow: 1d3}, do: wound], goto: cocoon}, cocoon]}}
          otherwise: square

  # ---- The mill by night
  dusk:
    title: Dusk
    text: The last train is taking on water.
    actions:
      - {label: Catch it, branch: [{when: {has: ledger}, goto: inquiry}, walked_away]}
      - {label: Rest until the bell, once: true, effects: [remember: rested, gain: {luck: 1d10}], goto: here}
      - {label: Go to the mill gate, goto: gate}
      - {label: Go to the tailrace, when: {has: knows_tunnel}, goto: tailrace}
      - {label: Walk in with the sleepers, when: {has: knows_shift}, goto: procession}
  gate:
    title: The gate
    text: A watchman stands under the lamp.
    actions:
      - {label: Signal to Ilse, when: {has: union_help}, goto: riot}
      - label: Slip along the wall
        test: {like: skill, name: Stealth, parts: {rating: stealth}, roll: {if: {has: watched}, then: penalty_die, else: 1d100}}
        outcomes:
          fumble: gate_fight
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: yard}, {when: {has: pushed}, effects: [set: {blow: 1d6}, do: wound], goto: gate_fight}, gate_fight]}}
          otherwise: yard
      - {label: Rush him, goto: gate_fight}
  riot:
    title: The riot
    text: Nine people make the noise of ninety.
    actions: [{label: Run through, goto: yard}]
  gate_fight:
    title: The watchman
    text: He swings without a word.
    combat: {like: melee, enemies: [watchman], victory: {effects: [gain: mill_key], goto: yard}}
    actions:
      - {label: Run for the river, test: {like: plain, name: DEX, difficulty: dex}, success: tailrace}
  yard:
    title: The yard
    text: There is a locked door and an open loading hatch.
    actions:
      - {label: Unlock the door, when: {has: mill_key}, goto: weaving_floor}
      - label: Climb to the hatch
        test: {like: skill, name: Climb, parts: {rating: climb}, roll: {if: {has: rope}, then: bonus_die, else: 1d100}}
        outcomes:
          fumble: {effects: [set: {blow: 1d6}, do: wound], goto: dye_house}
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: loft}, {when: {has: pushed}, effects: [set: {blow: 1d6}, do: wound], goto: dye_house}, dye_house]}}
          otherwise: loft
      - {label: Go round by the dye house, goto: dye_house}
  procession:
    title: The procession
    text: You shut your eyes, and the bell begins to make sense.
    actions:
      - label: Keep your own mind
        test: {like: plain, name: POW, difficulty: pow, roll: {if: {has: rested}, then: bonus_die, else: 1d100}}
        success: weaving_floor
        failure: {effects: [set: {shock: 1d4}, do: shaken], goto: cocoon}
  loft:
    title: The loft
    text: Every bale is labelled with a person's name.
    actions:
      - {label: Cut one open, once: true, test: {like: sanity, parts: {least: 1, most: 1d4}}, then: {effects: [gain: shuttle], goto: here}}
      - {label: Go down, goto: weaving_floor}
  dye_house:
    title: The dye house
    text: The fumes make the lamps burn green.
    actions:
      - label: Hold your breath and cross
        test: {like: plain, name: CON, difficulty: con}
        success: weaving_floor
        failure: {text: Your coughing brings company., goto: vat_fight}
  vat_fight:
    title: Among the vats
    text: Two sleepers turn with their hooks raised.
    combat: {like: melee, enemies: [hand, hand], victory: weaving_floor}
    actions:
      - {label: Dodge between the vats, test: {like: plain, name: Dodge, difficulty: dodge}, success: weaving_floor}
  weaving_floor:
    title: The third shift
    text: The looms are threaded from the workers' wrists.
    actions:
      - label: Walk between them
        test: {like: sanity, parts: {least: 1, most: 1d6}}
        then: {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: stair_head}, stair_head]}
  stair_head:
    title: The head of the stair
    text: Crake stands before the cellar door.
    actions:
      - {label: Hold up the bone shuttle, when: {has: shuttle}, goto: crake_bows}
      - label: Say that Miss Corrow sent you
        test: {like: skill, name: Hard Fast Talk, parts: {rating: {divide: fast_talk, by: 2}}}
        outcomes:
          fumble: crake_fight
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: crake_bows}, {when: {has: pushed}, goto: cocoon}, crake_fight]}}
          otherwise: crake_bows
      - {label: Attack, goto: crake_fight}
      - {label: Set the floor alight, cost: kerosene, goto: fire}
  crake_bows:
    title: Crake steps aside
    text: He bows, and a seam shows at his neck.
    actions: [{label: Go down, goto: cellar}]
  crake_fight:
    title: The overseer
    text: He bleeds lint.
    combat: {like: melee, enemies: [overseer], victory: cellar}
    actions:
      - {label: Dive past him, test: {like: plain, name: Dodge, difficulty: dodge}, success: cellar}
  fire:
    title: Fire
    text: The lint in the air goes up all at once.
    actions:
      - {label: Run for the door, test: luck, success: burned, failure: {effects: [set: {blow: 2d6}, do: wound], branch: [{when: {has: hp}, goto: burned}, dead]}}
  tailrace:
    title: The tailrace
    text: Black water runs waist deep under the arch.
    actions:
      - label: Look for a ledge
        test: {like: skill, name: Spot Hidden, parts: {rating: spot}, roll: in_the_dark}
        outcomes:
          fumble: undertow
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: fork}, {when: {has: pushed}, effects: [lose: torch], goto: undertow}, undertow]}}
          otherwise: fork
  undertow:
    title: The undertow
    text: The floor is suddenly not there.
    actions:
      - label: Swim
        test: {like: plain, name: Swim, difficulty: swim}
        success: fork
        failure:
          test: {like: plain, name: CON, difficulty: con}
          success: {effects: [lose: dynamite], goto: fork}
          failure: {effects: [set: {blow: 1d6}, do: wound], goto: here}
  fork:
    title: The fork
    text: Something is combing in one of two tunnels.
    actions:
      - label: Listen
        test: {like: skill, name: Listen, parts: {rating: listen}}
        outcomes:
          fumble: nest
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: cellar}, {when: {has: pushed}, goto: nest}, {test: luck, success: cellar, failure: nest}]}}
          otherwise: cellar
  nest:
    title: The nest
    text: A thing with wire teeth unfolds from the roof.
    actions:
      - label: Face it
        test: {like: sanity, parts: {least: 1, most: 1d8}}
        then: {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: carder_fight}, carder_fight]}
  carder_fight:
    title: The carder
    text: It wants you straightened out.
    combat: {like: melee, enemies: [carder], victory: {effects: [gain: {san: 1d4}], goto: cellar}}
    actions:
      - {label: Throw burning kerosene, cost: kerosene, effects: [lose: {foe.health: 2d6}]}
      - {label: Flee up the tunnel, test: {like: plain, name: DEX, difficulty: dex}, success: cellar}
  cocoon:
    title: Wound up
    text: You wake hanging in a hank of grey yarn.
    enter: [lose: [revolver, crowbar], set: {hours: 0}]
    actions:
      - {label: Saw at it with the shuttle, when: {has: shuttle}, goto: cellar}
      - label: Tear free
        test: {like: skill, name: STR, parts: {rating: str}}
        outcomes:
          fumble: woven
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: cellar}, {when: {has: pushed}, goto: woven}, drawn_thin]}}
          otherwise: cellar
  drawn_thin:
    title: Drawn thin
    text: It takes what it wants for now and lets you drop.
    enter: [lose: {mp: 1d6}, set: {shock: 1d4}, do: shaken]
    actions: [{label: Stand, goto: cellar}]
  cellar:
    title: The undercroft
    text: Three passages lead from the foot of the stair.
    actions:
      - {label: The spindle room, when: {lacks: nora_found}, goto: spindles}
      - {label: The wheel room, once: true, goto: wheel_room}
      - {label: The cave, goto: threshold}
      - {label: The way out, goto: escape}
  spindles:
    title: The spindle room
    text: Nora Quill is turning slowly on a frame, and she is alive.
    enter: [remember: nora_found]
    actions:
      - {label: Unhook her with the shuttle, when: {has: shuttle}, goto: nora_wakes}
      - label: Tie off the threads
        test: {like: skill, name: First Aid, parts: {rating: first_aid}, roll: {if: {has: phobia}, then: penalty_die, else: 1d100}}
        outcomes:
          fumble: nora_dies
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: nora_wakes}, {when: {has: pushed}, goto: nora_dies}, cellar]}}
          otherwise: nora_wakes
  nora_wakes:
    title: Nora
    text: She asks what day it is and tells you about the sluice.
    enter: [remember: [nora_free, knows_sluice], gain: {san: 1d6}]
    actions: [{label: Help her walk, goto: cellar}]
  nora_dies:
    title: The wrong thread
    text: She comes undone in your arms.
    actions:
      - label: Let go
        test: {like: sanity, parts: {least: 1, most: 1d6}}
        then: {branch: [{when: {at_least: {shock: 5}}, call: reeling, then: cellar}, cellar]}
  wheel_room:
    title: The wheel room
    text: An iron wheel has rusted to its chain.
    actions:
      - label: Free the sluice wheel
        when: {has: knows_sluice}
        test: {like: skill, name: Mechanical Repair, parts: {rating: repair}, roll: {if: {has: crowbar}, then: bonus_die, else: 1d100}}
        outcomes:
          fumble: chain_snaps
          failure: {call: failed_roll, then: {branch: [{when: {has: passed}, goto: flood}, {when: {has: pushed}, goto: chain_snaps}, cellar]}}
          otherwise: flood
      - {label: Blow the wall, cost: dynamite, goto: flood}
      - {label: Go back, goto: cellar}
  chain_snaps:
    title: The chain
    text: It parts and whips across the room.
    enter: [set: {blow: 1d8}, do: wound]
    actions: [{label: Crawl back, goto: cellar}]
  flood:
    title: The river comes in
    text: The water reaches the stair as you do.
    actions:
      - label: Outrun it
        test: {like: plain, name: DEX, difficulty: dex}
        success: river_bank
        failure: {test: {like: plain, name: Swim, difficulty: swim}, success: river_bank, failure: drowned}
  river_bank:
    title: The bank
    text: The mill kneels into the river.
    actions: [{label: Wait for daylight, branch: [{when: {has: nora_free}, goto: flood_together}, flood_alone]}]
  threshold:
    title: The cave mouth
    text: Every thread in the town runs through this gap.
    actions:
      - label: Go in and look
        test: {like: sanity, parts: {least: 1d4, most: 1d20}}
        then: {effects: [gain: {mythos: 3}, lose: {san.max: 3}], branch: [{when: {at_least: {shock: 5}}, call: reeling, then: weaver}, weaver]}
      - {label: Turn back, goto: cellar}
  weaver:
    title: The Weaver
    text: It pauses with several hundred of its hands.
    actions:
      - {label: Begin the Unpicking, ability: unravel, effects: [set: {shock: 1d4}, do: shaken], goto: contest}
      - {label: Call it by name, when: {has: knows_name}, goto: bargain}
      - {label: Throw the dynamite, cost: dynamite, test: luck, success: flood, failure: buried}
      - {label: Trust an insane insight, once: true, when: {any: [has: temporary, has: indefinite]}, test: {like: plain, name: Cthulhu Mythos, difficulty: mythos}, success: contest, failure: here}
      - {label: Run, goto: chase}
  contest:
    title: Thread against thread
    text: You find the end and pull.
    actions:
      - label: Set your will against it
        test: {like: opposed, name: POW, parts: {rating: pow, against: {if: {has: knows_name}, then: 45, else: 90}}}
        success: unravelling
        failure: {effects: [set: {blow: 1d4}, do: wound], goto: weaver}
  unravelling:
    title: The unravelling
    text: Eighty-five years of cloth run backwards.
    enter: [gain: {san: 2d6}]
    actions: [{label: Climb to the air, branch: [{when: {has: indefinite}, goto: sanatorium}, unpicked]}]
  bargain:
    title: Terms
    text: It offers you Josiah's contract.
    actions:
      - {label: Sign, goto: new_owner}
      - {label: Offer yourself for the town, goto: sacrifice}
      - {label: Run, goto: chase}
  chase:
    title: The chase
    text: The hands come after you along the walls.
    actions:
      - label: Keep running
        test: {like: plain, name: CON, difficulty: con, roll: {if: {has: major_wound}, then: penalty_die, else: 1d100}}
        success: escape
        failure: {test: {like: plain, name: Dodge, difficulty: dodge}, success: escape, failure: woven}
  escape:
    title: The railway cutting
    text: A milk train slows for the bend.
    actions:
      - label: Climb aboard
        branch:
          - {when: {has: indefinite}, goto: sanatorium}
          - {when: {has: nora_free}, goto: rescued}
          - {when: {has: ledger}, goto: inquiry}
          - walked_away

endings:
  dead: {title: An industrial accident, text: The coroner is a shareholder., when: {lacks: hp}, failure: true}
  mad: {title: The pattern is plain, text: You report for the third shift., when: {lacks: san}, failure: true}
  woven: {title: Eleven yards, text: You are made into an overcoat., failure: true}
  drowned: {title: With the river, text: You are found at the next weir., failure: true}
  buried: {title: Short fuse, text: The hill closes on you both., failure: true}
  sanatorium: {title: A quiet room, text: They let you wear paper., failure: true}
  walked_away: {title: No trace found, text: You return the fee.}
  inquiry: {title: An inquiry, text: The state closes the mill for fraud.}
  burned: {title: Ashes, text: "The mill burns, but not its cellar."}
  rescued: {title: Two tickets, text: Nora sleeps all the way to the city.}
  flood_together: {title: High water, text: Nora writes the mill off.}
  flood_alone: {title: Low water, text: You have a hard letter to write.}
  unpicked: {title: The town wakes, text: Nobody rings the bell.}
  new_owner: {title: Under new management, text: Orders are up., failure: true}
  sacrifice: {title: One long thread, text: You will last it a century.}
