# In the manner of Call of Cthulhu; model-written.
format: 1
id: coc-ferry
title: The Last Crossing of the Merrow Belle
description: In 1926 a night ferry lands one passenger fewer than it takes on.
start: office
default_name: Edith Varrow
sheet: [resources, statuses]

values:
  str: {name: STR, start: {times: [3d6, 5]}, visible: true}
  con: {name: CON, start: {times: [3d6, 5]}, visible: true}
  siz: {name: SIZ, start: {times: [[2d6, 6], 5]}, visible: true}
  dex: {name: DEX, start: {times: [3d6, 5]}, visible: true}
  int: {name: INT, start: {times: [[2d6, 6], 5]}, visible: true}
  pow: {name: POW, start: {times: [3d6, 5]}, min: 0, visible: true}
  edu: {name: EDU, start: {times: [[2d6, 6], 5]}, visible: true}
  spot: {name: Spot Hidden, start: 25, max: 99, visible: true}
  listen: {name: Listen, start: 20, max: 99, visible: true}
  library: {name: Library Use, start: 20, max: 99, visible: true}
  persuade: {name: Persuade, start: 10, max: 99, visible: true}
  psychology: {name: Psychology, start: 10, max: 99, visible: true}
  stealth: {name: Stealth, start: 20, max: 99, visible: true}
  locksmith: {name: Locksmith, start: 1, max: 99, visible: true}
  first_aid: {name: First Aid, start: 30, max: 99, visible: true}
  repair: {name: Mechanical Repair, start: 10, max: 99, visible: true}
  swim: {name: Swim, start: 20, max: 99, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, max: 99, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, max: 99, visible: true}
  dodge: {name: Dodge, start: {divide: dex, by: 2}, max: 99, visible: true}
  credit: {name: Credit Rating, max: 99, visible: true}
  mythos: {name: Cthulhu Mythos, max: 99, visible: true}
  hours: {name: Hours until sailing, start: 6, min: 0, scope: run, visible: true}
  bells: {name: Bells until the Deep, start: 7, min: 0, scope: run, visible: true}
  lead: {name: Lead in the chase, min: 0, max: 4, scope: run}
  dawn_san: {start: pow}
  lost_today: {min: 0}
  shock: {min: 0}
  blow: {min: 0}
  target: {name: Skill to push, scope: run, visible: true}
  shortfall: {}

resources:
  hp: {name: Hit Points, max: {divide: [con, siz], by: 10}}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic Points, max: {divide: pow, by: 5}}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}

items:
  dollar: {name: Dollar, plural: Dollars, currency: true}
  revolver: {name: .32 revolver, max: 1}
  round32: {name: Cartridge, plural: Cartridges, max: 12}
  torch: {name: Electric torch, max: 1}
  crowbar: {name: Crowbar, max: 1}
  dynamite: {name: Stick of dynamite, max: 1}
  tome: {name: The Soundings of Elder Quayle, max: 1}
  passkey: {name: Steward's passkey, max: 1}
  clapper: {name: Green bronze clapper, max: 1}
  lifebelt: {name: Cork lifebelt, max: 1}
  dressing:
    name: Field dressing
    max: 3
    use:
      label: Give yourself first aid
      when: {has: untreated}
      cost: dressing
      effects: [lose: untreated]
      test: {like: roll, name: First Aid, difficulty: first_aid}
      outcomes:
        failed: here
        fumble: here
        otherwise: {effects: [gain: hp]}

events: [passed, pushed, fumbled, tick_spot, tick_listen, tick_library, tick_persuade, tick_brawl,
  knows_toll, knows_captain, knows_hold, mate_ally, nell_free, engines_stopped, seen_drowned]

statuses:
  untreated: {name: Untreated wound, visible: true}
  major_wound: {name: Major wound, visible: true}
  out_cold: {}
  bout_due: {}
  temporary: {name: Temporary insanity, visible: true, lasts: {scenes: 1d10}}
  indefinite: {name: Indefinite insanity, visible: true}
  phobia: {name: Dread of deep water, visible: true}
  dodging: {lasts: fight}
  aiming: {name: Aiming, visible: true, lasts: fight}

abilities:
  slack_water: {name: Call the Slack Water, description: Costs 6 Magic Points and 1d6 Sanity., cost: {mp: 6}}

classes:
  reporter:
    name: Journalist
    effects:
      - set: {spot: 55, listen: 50, library: 60, persuade: 65, psychology: 50, stealth: 40, credit: 20}
      - gain: {dollar: 18}
  detective:
    name: Private investigator
    effects:
      - set: {spot: 65, library: 40, psychology: 45, locksmith: 50, brawl: 55, handgun: 55, credit: 15}
      - gain: {dollar: 10, revolver: 1, round32: 6}
  doctor:
    name: Doctor of medicine
    effects:
      - set: {first_aid: 75, library: 55, psychology: 60, persuade: 50, spot: 45, credit: 55}
      - gain: {dollar: 40, dressing: 2}
  sailor:
    name: Sailor
    effects:
      - set: {swim: 65, repair: 60, brawl: 60, spot: 50, listen: 50, first_aid: 45, credit: 10}
      - gain: {dollar: 6, crowbar: 1}

traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      boxing: {name: Boxing, effects: [gain: {brawl: 20, dodge: 10}]}
      bathing: {name: Sea bathing, effects: [gain: {swim: 30}]}
      books: {name: Old books, effects: [gain: {library: 20}]}
      motors: {name: Motor cars, effects: [gain: {repair: 30}]}
      hunting: {name: Hunting, effects: [gain: {stealth: 20, handgun: 15}]}

formulas:
  build: [str, siz]
  damage_bonus: {look_up: build, table: {0: -2, 65: -1, 85: 0, 125: 1d4, 165: 1d6}}
  best_bonus: {look_up: build, table: {0: -2, 65: -1, 85: 0, 125: 4, 165: 6}}
  insane: {highest: [temporary, indefinite]}
  # The units die reads 1 to 10, so that 00 and 0 come to 100.
  bonus_d100: [{times: [{dice: 2, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], keep_lowest: 1}, 10]}, 1d10]
  penalty_d100: [{times: [{dice: 2, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], keep_highest: 1}, 10]}, 1d10]
  torchlit: {if: {has: torch}, then: 1d100, else: penalty_d100}

effects:
  wound:
    - lose: {hp: blow}
    - if: {has: blow}
      then: [gain: untreated]
    - if: {at_least: {blow: {divide: [hp.max, 1], by: 2}}}
      then:
        - gain: major_wound
        - set: {blow: 1d100}
        - {if: {above: {blow: con}}, then: [gain: out_cold]}
    - set: {blow: 0}
  shaken:
    - lose: {san: shock}
    - gain: {lost_today: shock}
    - if: {has: [shock, insane]}
      then: [gain: bout_due]
    - if: {at_least: {lost_today: {divide: dawn_san, by: 5}}, lacks: indefinite}
      then: [gain: [indefinite, bout_due]]
    - if: {at_least: {shock: 5}, lacks: insane}
      then:
        - set: {shock: 1d100}
        - if: {at_most: {shock: int}}
          then: [say: You understand it all too well., gain: [temporary, bout_due]]
          else: [say: Your mind refuses the sight.]
    - set: {shock: 0}
  cap_sanity: [set: {san.max: [99, {minus: mythos}]}]

tests:
  roll:
    roll: 1d100
    difficulty: 50
    outcomes:
      critical: {name: Critical success, when: {equals: {total: 1}}}
      extreme: {name: Extreme success, when: {at_most: {total: {divide: difficulty, by: 5}}}}
      hard: {name: Hard success, when: {at_most: {total: {divide: difficulty, by: 2}}}}
      regular: {name: Success, when: {at_most: {total: difficulty}}}
      fumble:
        name: Fumble
        when: {any: [equals: {total: 100}, {at_least: {total: 96}, below: {difficulty: 50}}]}
      failed: {name: Failure}
  skill:
    roll: 1d100
    difficulty: 50
    succeeds: at_most
    failure:
      effects:
        - forget: [passed, pushed, fumbled]
        - set: {target: difficulty, shortfall: margin}
        - if: {any: [equals: {total: 100}, {at_least: {total: 96}, below: {difficulty: 50}}]}
          then: [remember: [fumbled, pushed]]
  flat: {roll: 1d100, difficulty: 50, succeeds: at_most}
  sanity: {like: flat, name: Sanity, difficulty: san}
  melee:
    name: Opposed roll (levels of success)
    parts:
      mine: brawl
      my_die: 1d100
      its_die: 1d100
    roll:
      - {if: {at_most: {my_die: mine}}, then: 1}
      - {if: {at_most: {my_die: {divide: mine, by: 2}}}, then: 1}
      - {if: {at_most: {my_die: {divide: mine, by: 5}}}, then: 1}
    difficulty:
      - {if: {at_most: {its_die: foe.fighting}}, then: 1}
      - {if: {at_most: {its_die: {divide: foe.fighting, by: 2}}}, then: 1}
      - {if: {at_most: {its_die: {divide: foe.fighting, by: 5}}}, then: 1}
    outcomes:
      crushing: {name: Extreme blow, when: {equals: {total: 3}}}
      hit: {name: You strike home, when: {at_least: {total: 1, margin: 0}}}
      countered: {name: It fights back, when: {below: {margin: 0}}}
      nothing: {name: Both miss}

shops:
  chandler:
    name: Orrin Tull's chandlery
    currency: dollar
    sells:
      torch: 2
      crowbar: 1
      dressing: 1
      revolver: {price: 14, stock: 1}
      round32: {price: 1, stock: 6, when: {has: revolver}}
      dynamite: {price: 5, stock: 1, when: {has: knows_hold}}

enemies:
  deckhand: {name: Wet-eyed deckhand, health: 10, stats: {fighting: 40, die: 4, armour: 0}}
  drowned: {name: Drowned passenger, health: 9, stats: {fighting: 35, die: 6, armour: 1}}
  captain: {name: Captain Skerrit, health: 14, stats: {fighting: 55, die: 8, armour: 1}}

combats:
  fray:
    health: hp
    enemies_show: condition
    defeat_when: {any: [lacks: hp, has: out_cold]}
    defeat: struck_down
    actions:
      - label: Attack hand to hand
        effects: [lose: aiming]
        test: melee
        outcomes:
          crushing:
            effects:
              - lose: {foe.health: [{if: {has: crowbar}, then: 8, else: 3}, best_bonus, {minus: foe.armour}]}
              - remember: tick_brawl
          hit:
            effects:
              - lose: {foe.health: [{if: {has: crowbar}, then: 1d8, else: 1d3}, damage_bonus, {minus: foe.armour}]}
              - remember: tick_brawl
          countered: {effects: [set: {blow: {dice: 1, sides: foe.die}}, do: wound]}
      - label: Fire the revolver
        when: {has: revolver}
        cost: round32
        test:
          like: roll
          name: Handgun
          roll: {if: {has: aiming}, then: bonus_d100, else: 1d100}
          difficulty: handgun
          effects: [lose: aiming]
        outcomes:
          critical: &impale {text: The shot impales., effects: [lose: {foe.health: [8, 1d8, {minus: foe.armour}]}]}
          extreme: *impale
          fumble: {text: The revolver bursts., effects: [lose: revolver]}
          failed: here
          otherwise: {effects: [lose: {foe.health: [1d8, {minus: foe.armour}]}]}
      - {label: Take aim, when: {has: [revolver, round32], lacks: aiming}, effects: [gain: aiming]}
      - {label: Dodge from now on, free: true, when: {lacks: dodging}, effects: [gain: dodging]}
      - {label: Fight back from now on, free: true, when: {has: dodging}, effects: [lose: dodging]}
    enemy_turn:
      test:
        like: melee
        parts: {mine: {if: {has: dodging}, then: dodge, else: brawl}}
        outcomes:
          riposte: {name: You fight back, when: {above: {margin: 0}, lacks: dodging}}
          struck: {name: You are struck, when: {any: [below: {margin: 0}, {equals: {margin: 0}, at_least: {difficulty: 1}, lacks: dodging}]}}
          clear: {name: No harm}
      outcomes:
        riposte: {effects: [lose: {foe.health: [1d3, damage_bonus, {minus: foe.armour}]}]}
        struck: {effects: [lose: aiming, set: {blow: {dice: 1, sides: foe.die}}, do: wound]}

paths:
  struck_down:
    branch:
      - {when: {lacks: hp, has: major_wound}, goto: dead}
      - {effects: [lose: [out_cold, revolver], set: {hp: {highest: [hp, 1]}}], goto: chain_locker}
  chase_on:
    branch:
      - {when: {lacks: lead}, goto: caught}
      - {when: {at: chase_alley}, goto: chase_ladder}
      - {when: {at: chase_ladder}, goto: chase_door}
      - deck

interrupts:
  bout:
    when: {has: [bout_due, san, hp]}
    effects:
      - lose: bout_due
      - gain: {mythos: {if: {visited: madness}, then: 1, else: 5}}
      - do: cap_sanity
    call: madness
  faint:
    when: {any: [{has: out_cold, at_least: {hp: 1}}, {lacks: [hp, major_wound]}]}
    text: You come round some time later.
    effects: [lose: out_cold, set: {hp: {highest: [hp, 1]}}]
    goto: here

pages:
  notebook:
    title: Notebook
    text:
      - Nell Ashgrove boarded a week ago and never landed.
      - {if: {has: knows_toll}, then: The ferry pays a toll when her bell is rung.}
      - {if: {has: knows_captain}, then: Captain Skerrit was buried in 1889.}
      - {if: {has: knows_hold}, then: There is a shrine below the hold.}

scenes:
  missed:
    title: A failed roll
    text: You missed by {shortfall}.
    actions:
      - {label: "Spend {shortfall} Luck", id: spend, when: {lacks: fumbled}, cost: {luck: shortfall}, effects: [remember: passed, set: {shortfall: 0, target: 0}], return: true}
      - label: Push the roll
        when: {lacks: fumbled}
        test: {like: flat, name: Pushed roll, difficulty: target, effects: [set: {shortfall: 0, target: 0}]}
        success: {effects: [remember: passed], return: true}
        failure: {effects: [remember: pushed], return: true}
      - {label: Let it stand, effects: [set: {shortfall: 0, target: 0}], return: true}
  madness:
    title: A bout of madness
    text: For a while you are somebody else.
    actions:
      - label: Come to yourself
        test:
          roll: 1d10
          outcomes:
            amnesia: {name: Amnesia, when: {at_most: {total: 2}}, effects: [lose: bells]}
            violence: {name: Violence, when: {at_most: {total: 4}}, effects: [set: {blow: 1d3}, do: wound]}
            flight: {name: Panic, when: {at_most: {total: 6}}, effects: [lose: torch]}
            swoon: {name: Faint, when: {at_most: {total: 8}}}
            dread: {name: Phobia, effects: [gain: phobia]}
        then: {return: true}

  office:
    title: A client
    text: Mrs Ashgrove wants her daughter found.
    actions:
      - {label: Take the case, effects: [gain: {dollar: 5}], goto: town}
      - label: Watch her face
        once: true
        test: {like: flat, name: Psychology, difficulty: psychology, display: hidden}
        success: confession
        failure: {text: She seems merely tired., goto: here}
  confession:
    title: A family debt
    text: She admits that her own father was spared by the ferry.
    actions: [{label: Take the case, effects: [remember: knows_toll, gain: {dollar: 10}], goto: town}]
  town:
    title: Port Hallam
    text: The ferry sails in {hours} hours.
    actions:
      - {label: Visit the newspaper, once: true, cost: {hours: 2}, goto: gazette}
      - {label: Visit the churchyard, once: true, cost: hours, goto: churchyard}
      - {label: Visit the speakeasy, once: true, cost: hours, goto: speakeasy}
      - {label: Visit Nell's lodgings, once: true, cost: {hours: 2}, goto: lodgings}
      - {label: Visit the coroner, once: true, cost: hours, goto: coroner}
      - {label: Study the book, once: true, when: {has: tome}, cost: {hours: 2}, goto: reading}
      - {label: Visit the chandler, goto: chandlery}
      - {label: Go down to the quay, goto: quay}
  chandlery:
    title: The chandlery
    text: Tull asks no questions.
    shop: chandler
    actions: [{label: Leave, goto: town}]
  gazette:
    title: The Hallam Courier
    text: Forty years of back numbers rot in the cellar.
    actions:
      - label: Search the files
        test: {like: skill, name: Library Use, difficulty: library}
        success: {effects: [remember: tick_library], goto: clippings}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: clippings}, {when: {has: pushed}, goto: shelves}, town]}}
  clippings:
    title: Clippings
    text: Somebody vanishes at every spring tide.
    enter: [remember: knows_toll]
    actions: [{label: Leave, goto: town}]
  shelves:
    title: The shelves give way
    text: The year 1903 lands on your head.
    enter: [set: {blow: 1d3}, do: wound, lose: hours]
    actions: [{label: Limp out, goto: town}]
  churchyard:
    title: The churchyard
    text: The seamen's graves lean towards the water.
    actions:
      - label: Read the stones
        test: {like: skill, name: Spot Hidden, difficulty: spot}
        success: {effects: [remember: tick_spot], goto: grave}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: grave}, {when: {has: pushed}, effects: [lose: hours], goto: town}, town]}}
  grave:
    title: Skerrit's grave
    text: The captain's grave was opened from below.
    enter: [remember: knows_captain]
    actions:
      - label: Look in
        test: sanity
        success: town
        failure: {effects: [set: {shock: 1d2}, do: shaken], goto: town}
  speakeasy:
    title: The Blind Gull
    text: A sacked stoker drinks alone.
    actions:
      - {label: Buy him a bottle, cost: {dollar: 4}, goto: stoker}
      - label: Talk him round
        test: {like: skill, name: Persuade, difficulty: persuade}
        success: {effects: [remember: tick_persuade], goto: stoker}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: stoker}, {when: {has: pushed}, goto: gutter}, town]}}
  stoker:
    title: The stoker's tale
    text: He has heard hymns under the hold.
    enter: [remember: knows_hold]
    actions: [{label: Leave, goto: town}]
  gutter:
    title: The gutter
    text: His friends show you out.
    enter: [set: {blow: 1d4}, do: wound, lose: {dollar: 1d6}]
    actions: [{label: Get up, goto: town}]
  lodgings:
    title: Nell's lodgings
    text: Her door is locked.
    actions:
      - {label: Impress the landlady, once: true, test: {like: flat, name: Credit Rating, difficulty: credit}, success: nells_room, failure: here}
      - label: Pick the lock
        test: {like: skill, name: Locksmith, difficulty: locksmith}
        success: nells_room
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: nells_room}, {when: {has: pushed}, goto: police}, town]}}
      - label: Force the door
        test: {like: skill, name: STR, roll: {if: {has: crowbar}, then: bonus_d100, else: 1d100}, difficulty: str}
        success: nells_room
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: nells_room}, {when: {has: pushed}, goto: police}, town]}}
  police:
    title: The police station
    text: The sergeant takes his time and your gun.
    enter: [lose: {hours: 2, revolver: 1}]
    actions: [{label: Sign for your hat, goto: town}]
  nells_room:
    title: Nell's room
    text: A damp book lies under the pillow.
    actions:
      - {label: Take it, effects: [gain: tome], goto: town}
      - {label: Leave it, goto: town}
  reading:
    title: The Soundings
    text: The depths it records are not of water.
    actions:
      - label: Read on
        effects: [gain: {mythos: 4}, do: cap_sanity, set: {shock: 1d6}, do: shaken, remember: knows_toll]
        test: {like: flat, name: Hard INT, difficulty: {divide: int, by: 2}}
        success: {effects: [gain: slack_water], goto: town}
        failure: town
      - {label: Shut it, goto: town}
  coroner:
    title: The mortuary
    text: Something came up in a net on Tuesday.
    actions:
      - label: Lift the sheet
        test: sanity
        success: autopsy
        failure: {effects: [set: {shock: 1d4}, do: shaken], goto: autopsy}
      - {label: Decline, goto: town}
  autopsy:
    title: The body
    text: Its ticket is thirty years old.
    actions:
      - {label: Recall the ferry's history, test: {like: flat, name: Know, difficulty: edu}, success: {effects: [remember: knows_captain], goto: town}, failure: town}
  quay:
    title: The quay
    text: The Merrow Belle has steam up.
    actions:
      - {label: Buy a ticket, cost: {dollar: 2}, goto: deck}
      - label: Stow away
        test: {like: skill, name: Stealth, difficulty: stealth}
        success: deck
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: deck}, {when: {has: pushed}, goto: chain_locker}, {effects: [lose: {bells: 2}], goto: deck}]}}
      - {label: Give up the case, goto: ashore}

  deck:
    title: The promenade deck
    text: Fog closes over the stern.
    actions:
      - {label: Enter the saloon, once: true, cost: bells, goto: saloon}
      - {label: Try the cabins, once: true, cost: bells, goto: cabins}
      - {label: Find the mate, once: true, cost: bells, goto: mate}
      - {label: Inspect the boats, once: true, cost: bells, goto: boats}
      - {label: Go to the engine room, once: true, cost: bells, goto: engine_room}
      - {label: Climb to the bell, once: true, when: {has: knows_toll}, cost: bells, goto: belfry}
      - {label: Go down to the hold, when: {lacks: nell_free}, cost: bells, goto: hold}
      - {label: Rack your brains, once: true, when: {lacks: knows_hold}, test: {like: flat, name: Idea, difficulty: int, effects: [remember: knows_hold]}, success: here, failure: {effects: [lose: {bells: 2}], goto: here}}
      - {label: Wait for the Deep, effects: [set: {bells: 0}], goto: the_deep}
  saloon:
    title: The saloon
    text: Two stewards whisper by the urn.
    actions:
      - label: Eavesdrop
        test: {like: skill, name: Listen, difficulty: listen}
        success: {effects: [remember: tick_listen], goto: whispers}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: whispers}, {when: {has: pushed}, goto: pantry_fight}, deck]}}
      - {label: Take a cup of tea, goto: tea}
  whispers:
    title: Whispers
    text: The girl is below, and the key is on its hook.
    enter: [remember: knows_hold, gain: passkey]
    actions: [{label: Slip out, goto: deck}]
  tea:
    title: Salt tea
    text: There is something bitter under the sugar.
    actions:
      - {label: Fight the drug, test: {like: flat, name: Hard CON, difficulty: {divide: con, by: 2}}, success: deck, failure: chain_locker}
  pantry_fight:
    title: The pantry
    text: A deckhand shuts the door behind you.
    combat: {like: fray, enemies: [deckhand], victory: {effects: [gain: passkey], goto: deck}}
  cabins:
    title: The cabins
    text: Water runs from under number nine.
    actions:
      - {label: Use the passkey, when: {has: passkey}, goto: cabin_nine}
      - {label: Knock, test: {like: flat, name: Luck, difficulty: luck}, success: widow, failure: cabin_nine}
  widow:
    title: The widow Crale
    text: She crosses every night to wave to her husband.
    actions: [{label: Accept her lifebelt, effects: [gain: lifebelt, remember: knows_toll], goto: deck}]
  cabin_nine:
    title: Number nine
    text: The occupant drowned long ago and now sits up.
    enter: [remember: seen_drowned]
    actions:
      - label: Meet its eyes
        test: sanity
        success: {effects: [set: {shock: 1}, do: shaken], goto: cabin_choice}
        failure: {effects: [set: {shock: 1d8}, do: shaken], goto: cabin_choice}
  cabin_choice:
    title: It rises
    text: A logbook lies on the bunk behind it.
    actions:
      - {label: Stand your ground, goto: cabin_fight}
      - {label: Run, test: {like: flat, name: CON, difficulty: con}, success: {effects: [set: {lead: 2}], goto: chase_alley}, failure: {effects: [set: {lead: 1}], goto: chase_alley}}
  cabin_fight:
    title: Close quarters
    text: Its hands are very soft.
    combat: {like: fray, enemies: [drowned], victory: logbook}
    actions: [{label: Flee, effects: [set: {lead: 1}], goto: chase_alley}]
  logbook:
    title: The old log
    text: The captain has entered his own death.
    enter: [remember: [knows_captain, knows_hold]]
    actions: [{label: Go on deck, goto: deck}]
  chase_alley:
    title: The alleyway
    text: Trunks block the way.
    actions:
      - {label: Vault them, test: {like: flat, name: DEX, difficulty: dex}, success: {effects: [gain: lead], goto: chase_on}, failure: {effects: [lose: lead], goto: chase_on}}
      - {label: Barge through, test: {like: flat, name: STR, difficulty: str}, success: chase_on, failure: {effects: [lose: lead], goto: chase_on}}
  chase_ladder:
    title: The ladder
    text: The rungs are hung with weed.
    actions:
      - {label: Climb fast, test: {like: flat, name: DEX, difficulty: dex}, success: chase_on, failure: {effects: [lose: lead, set: {blow: 1d3}, do: wound], goto: chase_on}}
      - {label: Climb with care, effects: [lose: lead], goto: chase_on}
  chase_door:
    title: The storm door
    text: The wheel is stiff.
    actions:
      - {label: Haul on it, test: {like: flat, name: STR, difficulty: str}, success: chase_on, failure: {effects: [lose: lead], goto: chase_on}}
  caught:
    title: Caught
    text: It has you by the coat.
    combat: {like: fray, enemies: [drowned], victory: deck}
  mate:
    title: The mate
    text: Mr Odlin will not look at the water.
    actions:
      - label: Ask for his help
        test: {like: skill, name: Persuade, difficulty: {if: {has: knows_captain}, then: persuade, else: {divide: persuade, by: 2}}}
        success: {effects: [remember: tick_persuade], goto: mate_won}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: mate_won}, {when: {has: pushed}, goto: chain_locker}, deck]}}
  mate_won:
    title: An ally
    text: He will have a boat swung out.
    enter: [remember: [mate_ally, knows_toll]]
    actions: [{label: Shake his hand, goto: deck}]
  boats:
    title: The boat deck
    text: All but one of the boats are holed.
    actions:
      - label: Search the lockers
        test: {like: skill, name: Spot Hidden, roll: torchlit, difficulty: spot}
        success: {effects: [remember: tick_spot], goto: boat_locker}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: boat_locker}, {when: {has: pushed}, goto: overside}, deck]}}
  boat_locker:
    title: The locker
    text: Somebody once meant to escape.
    enter: [gain: [lifebelt, dressing]]
    actions: [{label: Go back, goto: deck}]
  overside:
    title: Over the side
    text: You lean too far, and see faces keeping pace.
    actions:
      - {label: Pull yourself back, test: sanity, success: deck, failure: {effects: [set: {shock: 1d6}, do: shaken], goto: deck}}
  engine_room:
    title: The engine room
    text: The engines run with cold fires.
    actions:
      - label: Jam the governor
        test: {like: skill, name: Mechanical Repair, difficulty: repair}
        success: stopped
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: stopped}, {when: {has: pushed}, goto: scalded}, deck]}}
      - {label: Leave them be, goto: deck}
  stopped:
    title: Dead slow
    text: The ferry loses way.
    enter: [remember: engines_stopped, gain: {bells: 3}]
    actions: [{label: Go up, goto: deck}]
  scalded:
    title: The crank
    text: The engine takes your sleeve and some of your arm.
    enter: [set: {blow: 1d6}, do: wound]
    actions: [{label: Crawl up, goto: deck}]
  belfry:
    title: The bell
    text: A deckhand dozes under the green bell.
    actions:
      - label: Unhook the clapper
        test: {like: skill, name: Stealth, difficulty: stealth}
        success: muted
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: muted}, {when: {has: pushed}, goto: bell_fight}, deck]}}
      - {label: Rush him, goto: bell_fight}
  bell_fight:
    title: Under the bell
    text: He draws a spike.
    combat: {like: fray, enemies: [{like: deckhand, stats: {die: 6}}], victory: muted}
    actions: [{label: Slide down the ladder, goto: deck}]
  muted:
    title: The clapper
    text: It is warm, and has a pulse.
    enter: [gain: clapper]
    actions: [{label: Go down, goto: deck}]
  chain_locker:
    title: The chain locker
    text: You wake bound among the cables.
    enter: [lose: bells]
    actions:
      - {label: Work loose, cost: bells, test: {like: flat, name: DEX, difficulty: dex}, success: deck, failure: here}
      - {label: Wait for them, goto: the_deep}
  hold:
    title: The hold
    text: Unclaimed luggage is stacked to the beams.
    actions:
      - {label: Go straight to the hatch, when: {has: knows_hold}, goto: bilge}
      - label: Search for a way down
        test: {like: skill, name: Spot Hidden, roll: torchlit, difficulty: spot}
        success: {effects: [remember: [tick_spot, knows_hold]], goto: bilge}
        failure: {call: missed, then: {branch: [{when: {has: passed}, goto: bilge}, {when: {has: pushed}, goto: caught}, deck]}}
  bilge:
    title: The bilge
    text: The passage is flooded to the roof.
    actions:
      - label: Dive
        test: {like: skill, name: Swim, roll: {if: {has: phobia}, then: penalty_d100, else: 1d100}, difficulty: swim}
        success: shrine
        failure:
          call: missed
          then:
            branch:
              - {when: {has: passed}, goto: shrine}
              - {when: {has: pushed}, effects: [set: {blow: 1d6}, do: wound], goto: shrine}
              - {effects: [lose: bells, set: {blow: 1}, do: wound], goto: shrine}
      - {label: Turn back, goto: deck}
  shrine:
    title: The shrine
    text: Nell sits in a pew among the drowned.
    actions:
      - label: Walk up the aisle
        test: sanity
        success: {effects: [set: {shock: 1}, do: shaken], goto: pew}
        failure: {effects: [set: {shock: {if: {has: seen_drowned}, then: 1d4, else: 1d8}}, do: shaken], goto: pew}
  pew:
    title: The pew
    text: Her ankle is padlocked to the keel.
    actions:
      - {label: Use the passkey, when: {has: passkey}, goto: freed}
      - {label: Pick the padlock, once: true, test: {like: flat, name: Locksmith, difficulty: locksmith}, success: freed, failure: here}
      - {label: Break the chain, goto: shrine_fight}
  shrine_fight:
    title: The congregation
    text: Two of them turn round.
    combat: {like: fray, enemies: [drowned, {like: drowned, name: Drowned purser, health: 6}], victory: freed}
    actions: [{label: Abandon her, goto: deck}]
  freed:
    title: Nell
    text: She asks what year it is.
    enter: [remember: nell_free]
    actions: [{label: Lead her up, goto: deck}]
  the_deep:
    title: Hallam Deep
    text: The sea opens an eye.
    actions:
      - label: Look
        test: sanity
        success: {effects: [set: {shock: 1d6}, do: shaken], goto: toll}
        failure: {effects: [set: {shock: 1d20}, do: shaken], goto: toll}
      - label: Keep your eyes shut
        test: {like: flat, name: Hard POW, difficulty: {divide: pow, by: 2}}
        success: {effects: [set: {shock: 1d3}, do: shaken], goto: toll}
        failure: {effects: [set: {shock: 1d20}, do: shaken], goto: toll}
  toll:
    title: The toll
    text: Captain Skerrit calls for the fare.
    actions:
      - label: Call the Slack Water
        ability: slack_water
        once: true
        effects: [set: {shock: 1d6}, do: shaken]
        test: {like: flat, name: Hard POW, roll: {if: {has: clapper}, then: bonus_d100, else: 1d100}, difficulty: {divide: pow, by: 2}}
        success: slack
        failure: here
      - {label: Throw it the clapper, cost: clapper, goto: bell_silent}
      - {label: Light the dynamite, cost: dynamite, test: {like: flat, name: Luck, difficulty: luck}, success: sinking, failure: {effects: [set: {blow: 2d6}, do: wound], goto: sinking}}
      - {label: Go for the captain, goto: captain_fight}
      - {label: Run for Odlin's boat, when: {has: mate_ally}, goto: lifeboat}
      - {label: Offer yourself, goto: fare_paid}
  bell_silent:
    title: No bell
    text: It takes the captain's debt out of the ship.
    actions: [{label: Hold on, branch: [{when: {has: engines_stopped}, goto: slack}, sinking]}]
  captain_fight:
    title: The bridge
    text: Brine pours from his sleeves.
    combat: {like: fray, enemies: [captain], victory: slack, defeat: dead}
    actions: [{label: Jump overboard, goto: water}]
  slack:
    title: Slack water
    text: The eye closes.
    actions: [{label: Steer for shore, effects: [gain: {san: 1d10}], goto: landfall}]
  sinking:
    title: She goes down
    text: The deck stands on end.
    actions:
      - {label: Find Odlin, when: {has: mate_ally}, goto: lifeboat}
      - {label: Jump, goto: water}
  lifeboat:
    title: The boat
    text: Odlin rows without looking back.
    actions: [{label: Take an oar, goto: landfall}]
  water:
    title: In the water
    text: The shore lights are a mile off.
    actions:
      - label: Swim
        test: {like: flat, name: Swim, roll: {if: {has: lifebelt}, then: bonus_d100, else: 1d100}, difficulty: {highest: [swim, {divide: con, by: 2}]}}
        success: landfall
        failure: {effects: [set: {blow: 1d6}, do: wound], branch: [{when: {lacks: hp}, goto: dead}, here]}
  landfall:
    title: Landfall
    text: Morning finds you on the shingle.
    enter_once: [{if: {has: nell_free}, then: [gain: {san: 1d6}]}]
    actions: [{label: Go home, goto: development}]
  development:
    title: Development phase
    text: You consider what you have learned.
    actions:
      - {label: Improve Spot Hidden, once: true, when: {has: tick_spot}, test: {roll: 1d100, difficulty: spot, succeeds: above}, success: {effects: [gain: {spot: 1d10}], goto: here}, failure: here}
      - {label: Improve Listen, once: true, when: {has: tick_listen}, test: {roll: 1d100, difficulty: listen, succeeds: above}, success: {effects: [gain: {listen: 1d10}], goto: here}, failure: here}
      - {label: Improve Library Use, once: true, when: {has: tick_library}, test: {roll: 1d100, difficulty: library, succeeds: above}, success: {effects: [gain: {library: 1d10}], goto: here}, failure: here}
      - {label: Improve Persuade, once: true, when: {has: tick_persuade}, test: {roll: 1d100, difficulty: persuade, succeeds: above}, success: {effects: [gain: {persuade: 1d10}], goto: here}, failure: here}
      - {label: Improve Brawl, once: true, when: {has: tick_brawl}, test: {roll: 1d100, difficulty: brawl, succeeds: above}, success: {effects: [gain: {brawl: 1d10}], goto: here}, failure: here}
      - label: Close the file
        branch:
          - {when: {has: indefinite}, goto: sanatorium}
          - {when: {has: nell_free}, goto: rescued}
          - survived

endings:
  dead: {title: Lost at sea, text: Your name joins the passenger list., when: {lacks: hp, has: major_wound}, failure: true}
  mad: {title: Permanently insane, text: You hear the bell for ever., when: {lacks: san}, failure: true}
  ashore: {title: Left ashore, text: The ferry sails without you., failure: true}
  fare_paid: {title: The fare is paid, text: Everyone else lands safely.}
  sanatorium: {title: A room inland, text: The doctors are hopeful.}
  survived: {title: One passenger short, text: You return the fee., keeps: [san, mythos, luck]}
  rescued: {title: Nell comes home, text: Neither of you crosses water again., keeps: [san, mythos, luck]}
