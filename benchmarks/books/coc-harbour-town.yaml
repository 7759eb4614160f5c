# In the manner of Call of Cthulhu (solo); model-written.
format: 1
id: coc-harbour-town
title: Low Water at Garrow Haven
start: arrival

values:
  day: {name: Day, start: 1, min: 1, max: 4, scope: run, visible: true}
  hours: {name: Watches of daylight, start: 4, min: 0, max: 4, scope: run, visible: true}
  str: {name: STR, start: 50, visible: true}
  con: {name: CON, start: 60, visible: true}
  dex: {name: DEX, start: 50, visible: true}
  int: {name: INT, start: 70, visible: true}
  pow: {name: POW, start: 60, visible: true}
  luck: {name: Luck, start: {times: [3d6, 5]}, min: 0, max: 99, visible: true}
  spot: {name: Spot Hidden, start: 35, max: 99, visible: true}
  listen: {name: Listen, start: 30, max: 99, visible: true}
  library: {name: Library Use, start: 30, max: 99, visible: true}
  persuade: {name: Persuade, start: 25, max: 99, visible: true}
  psychology: {name: Psychology, start: 20, max: 99, visible: true}
  stealth: {name: Stealth, start: 30, max: 99, visible: true}
  locksmith: {name: Locksmith, start: 10, max: 99, visible: true}
  first_aid: {name: First Aid, start: 30, max: 99, visible: true}
  swim: {name: Swim, start: 30, max: 99, visible: true}
  brawl: {name: Fighting (Brawl), start: 35, max: 99, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, max: 99, visible: true}
  dodge: {name: Dodge, start: 30, max: 99, visible: true}
  mythos: {name: Mythos, start: 0, max: 99, visible: true}
  san: {name: Sanity, start: pow, min: 0, max: [99, {minus: mythos}], visible: true}
  dawn_san: {start: pow}
  shock: {min: 0}
  blow: {min: 0}
  target: {name: Skill being rolled, visible: true}
  missed_by: {name: Missed by, min: 0, visible: true}
  suspicion: {name: Suspicion, min: 0, max: 5, scope: run, visible: true}
resources:
  hp: {name: Hit points, max: 12}
  mp: {name: Magic points, max: 12}
kinds:
  clue: {name: Clues}
items:
  dollar: {name: Dollar, plural: Dollars, currency: true}
  revolver: {name: .32 revolver, max: 1}
  bullet: {name: Bullet, plural: Bullets, max: 6}
  gaff: {name: Boat gaff, max: 1}
  lamp: {name: Electric torch, max: 1}
  whisky: {name: Bottle of rye, max: 1}
  dynamite: {name: Dynamite, max: 1}
  key: {name: Crypt key, max: 1}
  tome: {name: The Salt Psalter, max: 1}
  diary: {name: Edwin's diary, kind: clue, max: 1}
  clipping: {name: Clipping on the drownings, kind: clue, max: 1}
  ledger: {name: Cannery ledger, kind: clue, max: 1}
  chart: {name: Chart of the sea cave, kind: clue, max: 1}
  autopsy: {name: Autopsy notes, kind: clue, max: 1}
  bandage:
    name: Dressing
    plural: Dressings
    use:
      label: Give yourself first aid
      when: {below: {hp: hp.max}}
      cost: bandage
      test: {like: roll, name: First Aid, difficulty: first_aid}
      outcomes: {fumble: here, failed: here, otherwise: {effects: [gain: hp]}}
abilities:
  ebb: {name: Chant of the Ebb, cost: {mp: 6}}
events: [passed, botched, tick_spot, tick_library, tick_persuade, tick_stealth, thugs_beaten, edwin_free, crypt_clear, bell_cut, priest_dead]
statuses:
  major: {name: Major wound, visible: true}
  temporary: {name: Temporary insanity, visible: true, lasts: {scenes: 1d4}}
  indefinite: {name: Indefinite insanity, visible: true}
  dodging: {name: Dodging, visible: true, lasts: fight}
  out_cold: {}
  police_help: {name: The sergeant is with you, visible: true}
classes:
  reporter:
    name: Reporter
    effects: [set: {persuade: 65, library: 55, psychology: 55, spot: 50, stealth: 45}, gain: {dollar: 15}]
  professor:
    name: Professor
    effects: [set: {library: 75, int: 85, persuade: 50, listen: 50, str: 40}, gain: {dollar: 25}]
  detective:
    name: Private detective
    effects: [set: {spot: 65, handgun: 55, brawl: 55, locksmith: 45, str: 65}, gain: {dollar: 8, revolver: 1, bullet: 6}]
  surgeon:
    name: Ship's surgeon
    effects: [set: {first_aid: 75, psychology: 50, swim: 55, spot: 50, dex: 65}, gain: {dollar: 20, bandage: 3}]
traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      boxer: {name: Boxing, effects: [gain: {brawl: 20, dodge: 10}]}
      birder: {name: Birdwatching, effects: [gain: {listen: 20, stealth: 10}]}
      bather: {name: Sea bathing, effects: [gain: {swim: 20}]}
      tinker: {name: Clock repair, effects: [gain: {locksmith: 20}]}

formulas:
  bonus_damage: {if: {at_least: {str: 65}}, then: 1d4}
  melee_damage: [{if: {has: gaff}, then: 1d8, else: 1d3}, bonus_damage]
  melee_best: [{if: {has: gaff}, then: [8, 1d8], else: 3}, {if: {at_least: {str: 65}}, then: 4}]
  my_level:
    if: {at_most: {mine: {divide: rating, by: 5}}}
    then: 3
    else: {if: {at_most: {mine: {divide: rating, by: 2}}}, then: 2, else: {if: {at_most: {mine: rating}}, then: 1}}
  foe_level:
    if: {at_most: {theirs: {divide: foe.fight, by: 5}}}
    then: 3
    else: {if: {at_most: {theirs: {divide: foe.fight, by: 2}}}, then: 2, else: {if: {at_most: {theirs: foe.fight}}, then: 1}}
tests:
  roll:
    roll: 1d100
    difficulty: target
    outcomes:
      extreme: {name: Extreme success, when: {at_most: {total: {divide: difficulty, by: 5}}}}
      hard: {name: Hard success, when: {at_most: {total: {divide: difficulty, by: 2}}}}
      regular: {name: Success, when: {at_most: {total: difficulty}}}
      fumble: {name: Fumble, when: {at_least: {total: {if: {below: {difficulty: 50}}, then: 96, else: 100}}}}
      failed: {name: Failure}
  plain: {roll: 1d100, difficulty: 50, succeeds: at_most}
  sanity: {like: plain, name: Sanity, difficulty: san}
  lucky: {like: plain, name: Luck, difficulty: luck}
  opposed:
    name: Opposed levels of success
    parts: {rating: brawl, mine: 1d100, theirs: 1d100}
    roll: my_level
    difficulty: foe_level
    outcomes:
      crushing: {name: Extreme success, when: {above: {margin: 0}, equals: {total: 3}}}
      won: {name: You have the better of it, when: {above: {margin: 0}}}
      nothing: {name: Both miss, when: {equals: {total: 0, difficulty: 0}}}
      tied: {name: Level, when: {equals: {margin: 0}}}
      lost: {name: It has the better of it}
effects:
  wound:
    - lose: {hp: blow}
    - if: {at_least: {blow: 6}}
      then: [gain: major]
    - set: {blow: 0}
  madness:
    - lose: {san: shock}
    - if: {at_most: {san: [dawn_san, {minus: {divide: dawn_san, by: 5}}]}, lacks: indefinite}
      then: [gain: indefinite, gain: {mythos: 5}]
    - if: {below: {shock: 5}}
      then: [set: {shock: 0}]
  new_day:
    - gain: day
    - set: {hours: 4, dawn_san: san, mp: mp.max}
    - {if: {lacks: major}, then: [gain: hp]}
  tidy: [set: {target: 0, missed_by: 0}]
paths:
  # Every skill roll goes through here, and may be pushed or bought with Luck.
  skill_roll:
    effects: [forget: [passed, botched], {if: {any: [has: temporary, has: indefinite]}, then: [lose: {target: 10}]}]
    test: roll
    outcomes:
      fumble: {effects: [remember: botched, do: tidy], return: true}
      failed: {effects: [set: {missed_by: margin}], goto: failed_roll}
      otherwise: {effects: [remember: passed, do: tidy], return: true}
  foe_hits:
    effects: [set: {blow: {dice: 1, sides: foe.die}}]
    branch:
      - when: {at_least: {blow: 6}}
        effects: [do: wound]
        test: {like: plain, name: CON, difficulty: con}
        success: here
        failure: {effects: [gain: out_cold], goto: here}
      - {effects: [do: wound], goto: here}
  to_town: {branch: [{when: {at_least: {suspicion: 3}, lacks: thugs_beaten}, goto: ambush}, square]}
interrupts:
  bout:
    when: {at_least: {shock: 5}, has: [san, hp]}
    effects: [set: {shock: 0}]
    test: {like: plain, name: INT, difficulty: int}
    success: {text: You understand what you saw., effects: [gain: temporary], goto: bout_of_madness}
    failure: {text: Your mind refuses it and you stumble away., goto: square}

enemies:
  docker: {name: Cannery hand, health: 10, stats: {fight: 35, die: 4, armour: 0}}
  drowned: {name: Drowned man, health: 12, stats: {fight: 40, die: 6, armour: 1}}
combats:
  fight:
    health: hp
    show_stats: {fight: Fighting, armour: Armour}
    defeat_when: {any: [lacks: hp, has: out_cold]}
    actions:
      - label: Strike
        test: opposed
        outcomes:
          crushing: {effects: [lose: {foe.health: [melee_best, {minus: foe.armour}]}]}
          won: {effects: [lose: {foe.health: [melee_damage, {minus: foe.armour}]}]}
          tied: {effects: [lose: {foe.health: [melee_damage, {minus: foe.armour}]}]}
          lost: foe_hits
          nothing: here
      - label: Fire the revolver
        when: {has: revolver}
        cost: bullet
        test: {like: roll, name: Handgun, difficulty: handgun}
        outcomes:
          extreme: {effects: [lose: {foe.health: [8, 1d8, {minus: foe.armour}]}]}
          fumble: {text: It bursts in your hand., effects: [lose: revolver]}
          failed: here
          otherwise: {effects: [lose: {foe.health: [1d8, {minus: foe.armour}]}]}
      - {label: Answer blows by dodging, free: true, when: {lacks: dodging}, effects: [gain: dodging]}
      - {label: Answer blows by fighting back, free: true, when: {has: dodging}, effects: [lose: dodging]}
    enemy_turn:
      branch:
        - when: {has: dodging}
          test: {like: opposed, name: Dodge, parts: {rating: dodge}}
          outcomes: {lost: foe_hits, otherwise: here}
        - test: {like: opposed, name: Fight back}
          outcomes:
            lost: foe_hits
            tied: foe_hits
            nothing: here
            otherwise: {effects: [lose: {foe.health: [melee_damage, {minus: foe.armour}]}]}
    defeat:
      branch:
        - {when: {has: major, lacks: hp}, goto: dying}
        - senseless
shops:
  chandler:
    name: Orrin's chandlery
    currency: dollar
    sells:
      lamp: 2
      gaff: 3
      whisky: 2
      bandage: {price: 1, stock: 3}
      revolver: {price: 12, stock: 1}
      bullet: {price: 1, stock: 6}

scenes:
  arrival:
    title: The afternoon bus
    text: Your cousin Edwin has not written from Garrow Haven in a month.
    actions: [{label: Step down, goto: square}]
  rolling:
    title: A skill roll
    text: You need {target} or less.
    actions: [{label: Roll, goto: skill_roll}]
  failed_roll:
    title: A failed roll
    text: You missed by {missed_by}.
    actions:
      - {label: "Spend {missed_by} Luck", cost: {luck: missed_by}, effects: [remember: passed, do: tidy], return: true}
      - label: Push the roll
        test: {like: plain, name: Pushed roll, difficulty: target, effects: [do: tidy]}
        success: {effects: [remember: passed], return: true}
        failure: {effects: [remember: botched], return: true}
      - {label: Accept it, effects: [do: tidy], return: true}

  square:
    title: Market Square
    text: It is day {day}, and the spring tide falls on the fourth night.
    actions:
      - {label: Go down to the harbour, goto: harbour}
      - {label: Climb the hill, goto: hill}
      - {label: The library, cost: hours, goto: library_hall}
      - {label: The police station, cost: hours, goto: police}
      - {label: The chandlery, when: {has: hours}, goto: chandlery}
      - {label: Your boarding house, goto: lodging}
      - {label: Take the bus out of town, when: {has: hours}, goto: fled}
  harbour:
    title: The harbour
    text: No gull will land on the water.
    actions:
      - {label: The Capstan, cost: hours, goto: pub}
      - {label: The cannery, cost: hours, goto: cannery}
      - {label: The lighthouse, cost: hours, goto: lighthouse}
      - {label: The strand, cost: hours, goto: strand}
      - {label: Back to the square, goto: to_town}
  hill:
    title: Chapel Hill
    text: Every house has its back to the sea.
    actions:
      - {label: The chapel, cost: hours, goto: chapel}
      - {label: Doctor Aune, cost: hours, goto: doctor}
      - {label: The Marrable house, cost: hours, goto: mansion}
      - {label: The quarry, cost: hours, goto: quarry}
      - {label: Back to the square, goto: to_town}
  chandlery: {title: The chandlery, text: Orrin does not ask what it is for., shop: chandler, actions: [{label: Leave, goto: square}]}

  lodging:
    title: Mrs Tull's
    text: Edwin's room is across from yours.
    actions:
      - label: Search his room (Spot Hidden)
        when: {lacks: diary}
        cost: hours
        effects: [set: {target: spot}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: tick_spot], goto: found_diary}
            - {when: {has: botched}, text: Mrs Tull catches you., effects: [gain: suspicion], goto: here}
            - here
      - {label: Study the Psalter, when: {has: tome, lacks: ebb}, cost: {hours: 2}, goto: reading}
      - {label: Wait for night, effects: [set: {hours: 0}], goto: night}
      - {label: Go out, goto: square}
  found_diary:
    title: Under the boards
    text: His last entry is about a bell.
    actions: [{label: Keep it, effects: [gain: diary], goto: lodging}]
  reading:
    title: The Salt Psalter
    text: The pages are damp and never dry.
    actions:
      - label: Learn the chant (INT)
        effects: [gain: {mythos: 3}, set: {shock: 1d4}, do: madness, set: {target: int}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: ebb], goto: lodging}
            - {when: {has: botched}, effects: [set: {shock: 1d6}, do: madness], goto: lodging}
            - lodging
      - {label: Shut the book, goto: lodging}
  night:
    title: Night
    text: A bell tolls somewhere under the bay.
    actions:
      - label: Sleep
        branch:
          - {when: {equals: {day: 4}}, goto: drowned_town}
          - {when: {equals: {day: 2}}, goto: dream}
          - {when: {at_least: {suspicion: 4}}, goto: intruder}
          - morning
      - {label: Watch the quay, once: true, when: {below: {day: 4}}, goto: procession}
      - {label: Go to the sea cave, when: {has: chart}, goto: cave_mouth}
      - {label: Follow the townsfolk, when: {equals: {day: 4}}, goto: cave_mouth}
  dream:
    title: A dream
    text: You walk a street with fish at the windows.
    actions:
      - {label: Look up, test: sanity, success: morning, failure: {effects: [set: {shock: 1d3}, do: madness], goto: morning}}
  intruder:
    title: The door handle
    text: Someone has a key to your room.
    actions:
      - {label: Wake in time (Listen), test: {like: plain, name: Listen, difficulty: listen}, success: bedroom_fight, failure: {effects: [set: {blow: 1d4}, do: wound], goto: bedroom_fight}}
  bedroom_fight:
    title: In the dark
    text: He smells of brine.
    combat: {like: fight, enemies: [docker], victory: {effects: [lose: {suspicion: 2}, gain: key], goto: morning}}
    actions: [{label: Jump from the window, effects: [set: {blow: 1d3}, do: wound], goto: morning}]
  procession:
    title: The quay at midnight
    text: Wet figures climb the steps in single file.
    actions:
      - label: Count them
        test: sanity
        success: {effects: [set: {shock: 1}, do: madness], goto: tailing}
        failure: {effects: [set: {shock: 1d6}, do: madness], goto: tailing}
  tailing:
    title: After them
    text: They turn along the cliff foot.
    actions:
      - label: Follow (Stealth)
        effects: [set: {target: stealth}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: chart, remember: tick_stealth], goto: morning}
            - {when: {has: botched}, goto: quay_fight}
            - morning
      - {label: Go to bed, goto: morning}
  quay_fight:
    title: The last in line
    text: It turns round.
    combat: {like: fight, enemies: [drowned], victory: {effects: [gain: {san: 1d4}], goto: morning}}
    actions: [{label: Run (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: morning}]
  morning:
    title: Morning
    text: The tide is lower than yesterday.
    enter:
      - do: new_day
      - {if: {has: tick_spot}, then: [gain: {spot: {if: {below: {spot: 70}}, then: 1d10}}, forget: tick_spot]}
      - {if: {has: tick_library}, then: [gain: {library: {if: {below: {library: 70}}, then: 1d10}}, forget: tick_library]}
      - {if: {has: tick_persuade}, then: [gain: {persuade: {if: {below: {persuade: 70}}, then: 1d10}}, forget: tick_persuade]}
      - {if: {has: tick_stealth}, then: [gain: {stealth: {if: {below: {stealth: 70}}, then: 1d10}}, forget: tick_stealth]}
    actions: [{label: Go out, goto: square}]

  library_hall:
    title: The library
    text: The newspapers are bound by year.
    actions:
      - label: Search the files (Library Use)
        when: {lacks: clipping}
        effects: [set: {target: library}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: tick_library], goto: found_clipping}
            - {when: {has: botched}, text: The librarian telephones someone., effects: [gain: suspicion, lose: hours], goto: square}
            - square
      - label: Find the old survey (hard Library Use)
        when: {has: diary, lacks: chart}
        effects: [set: {target: {divide: library, by: 2}}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: chart, remember: tick_library], goto: square}
            - {when: {has: botched}, effects: [gain: suspicion], goto: square}
            - square
      - {label: Leave, goto: square}
  found_clipping:
    title: Every nineteen years
    text: A stranger drowns at each lowest tide.
    actions: [{label: Tear it out, effects: [gain: clipping], goto: square}]
  police:
    title: The police station
    text: Sergeant Bole is from inland and sleeps badly.
    actions:
      - label: Lay out your evidence (Persuade)
        when: {at_least: {clue: 2}, lacks: police_help}
        effects: [set: {target: {if: {at_least: {clue: 4}}, then: persuade, else: {divide: persuade, by: 2}}}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: police_help, remember: tick_persuade], goto: sergeant}
            - {when: {has: botched}, goto: cell}
            - square
      - {label: Leave, goto: square}
  sergeant:
    title: An ally
    text: He will wait at the cave with a boat.
    actions: [{label: Shake his hand, effects: [gain: {san: 1d3}], goto: square}]
  cell:
    title: The cell
    text: You are held for your own good.
    actions:
      - {label: Pay the fine, cost: {dollar: 5}, goto: square}
      - {label: Sit it out, effects: [set: {hours: 0}], goto: night}

  pub:
    title: The Capstan
    text: The talk drops as you enter.
    actions:
      - label: Eavesdrop (Listen)
        once: true
        effects: [set: {target: listen}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: overheard}
            - {when: {has: botched}, goto: bar_fight}
            - here
      - {label: Give old Nahum the rye, cost: whisky, goto: nahum}
      - {label: Leave, goto: harbour}
  overheard:
    title: Overheard
    text: The sexton keeps his key in the coat by the door.
    actions:
      - {label: Lift it (Luck), test: lucky, success: {effects: [gain: key], goto: harbour}, failure: bar_fight}
      - {label: Leave it, goto: pub}
  nahum:
    title: Old Nahum
    text: He draws the cave in spilt liquor.
    actions:
      - label: Hear the rest
        effects: [gain: [chart, suspicion]]
        test: sanity
        success: harbour
        failure: {effects: [set: {shock: 1d2}, do: madness], goto: harbour}
  bar_fight:
    title: A brawl
    text: A stool goes over.
    combat: {like: fight, enemies: [docker], victory: {effects: [gain: suspicion], goto: harbour}}
    actions: [{label: Bolt, effects: [gain: suspicion], goto: harbour}]
  cannery:
    title: The cannery
    text: The line runs although no boats go out.
    actions:
      - label: Slip inside (Stealth)
        effects: [set: {target: stealth}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: tick_stealth], goto: cannery_floor}
            - {when: {has: botched}, goto: foreman_fight}
            - {effects: [gain: suspicion], goto: harbour}
      - label: Pose as an inspector (Persuade)
        once: true
        effects: [set: {target: persuade}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: tick_persuade], goto: cannery_floor}
            - {when: {has: botched}, goto: foreman_fight}
            - here
      - {label: Leave, goto: harbour}
  foreman_fight:
    title: The foreman
    text: He picks up a gutting knife.
    combat:
      like: fight
      enemies: [{like: docker, name: Foreman, health: 13, stats: {fight: 45, die: 6}}]
      victory: {effects: [gain: {suspicion: 2}], goto: cannery_floor}
    actions: [{label: Run (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: harbour}]
  cannery_floor:
    title: The packing floor
    text: An office overlooks a chained ice room.
    actions:
      - {label: The office, when: {lacks: ledger}, goto: office}
      - {label: The ice room, once: true, goto: ice_room}
      - {label: Leave, goto: harbour}
  office:
    title: The office
    text: The ledger pays in gold for one guest a generation.
    actions: [{label: Take it, effects: [gain: ledger], goto: cannery_floor}]
  ice_room:
    title: The ice room
    text: The catch has hands.
    actions:
      - label: Look closer
        test: sanity
        success: {effects: [set: {shock: 1}, do: madness, gain: mythos], goto: cannery_floor}
        failure: {effects: [set: {shock: 1d8}, do: madness, gain: mythos], goto: cannery_floor}
  lighthouse:
    title: The lighthouse
    text: The keeper says that he has seen nothing.
    actions:
      - label: Read his face (Psychology)
        effects: [set: {target: psychology}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: lantern}
            - {when: {has: botched}, effects: [gain: {suspicion: 2}], goto: harbour}
            - harbour
      - {label: Leave, goto: harbour}
  lantern:
    title: The lantern room
    text: He shows you where the lights go into the cliff.
    actions: [{label: Mark the place, effects: [gain: [chart, lamp]], goto: harbour}]
  strand:
    title: The strand
    text: A wreck lies just beyond the ebb.
    actions:
      - label: Swim out (Swim)
        when: {not: {visited: wreck}}
        effects: [set: {target: swim}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: wreck}
            - {when: {has: botched}, effects: [set: {blow: 1d6}, do: wound], branch: [{when: {lacks: hp}, goto: senseless}, harbour]}
            - harbour
      - {label: Walk and think, once: true, effects: [gain: san], goto: harbour}
      - {label: Leave, goto: harbour}
  wreck:
    title: The wreck
    text: The mate's locker is still dry.
    actions: [{label: Empty it, effects: [gain: {dollar: 10, gaff: 1}], goto: harbour}]

  chapel:
    title: The chapel
    text: The belfry is empty and the crypt is locked.
    actions:
      - {label: Use the key, when: {has: key}, goto: crypt}
      - label: Pick the lock (Locksmith)
        effects: [set: {target: locksmith}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: crypt}
            - {when: {has: botched}, effects: [gain: {suspicion: 2}], goto: hill}
            - hill
      - {label: Leave, goto: hill}
  crypt:
    title: The crypt
    text: Seawater stands in the coffins.
    actions:
      - label: Go to the lectern
        when: {lacks: crypt_clear}
        test: sanity
        success: crypt_fight
        failure: {effects: [set: {shock: 1d6}, do: madness], goto: crypt_fight}
      - {label: Take the book, when: {has: crypt_clear, lacks: tome}, effects: [gain: tome], goto: here}
      - {label: Climb out, goto: hill}
  crypt_fight:
    title: The old minister
    text: He sits up streaming.
    combat: {like: fight, enemies: [{like: drowned, name: Drowned minister}], victory: {effects: [remember: crypt_clear], goto: crypt}}
    actions: [{label: Run (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: hill}]
  doctor:
    title: The surgery
    text: Doctor Aune keeps her blinds down.
    actions:
      - {label: Have your wounds treated, when: {below: {hp: hp.max}}, cost: {dollar: 3}, effects: [gain: {hp: 1d3}, lose: major], goto: hill}
      - label: Ask about the drowned (Persuade)
        when: {lacks: autopsy}
        effects: [set: {target: [persuade, {times: [clipping, 20]}]}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: tick_persuade], goto: morgue}
            - {when: {has: botched}, effects: [gain: suspicion], goto: hill}
            - hill
      - {label: Leave, goto: hill}
  morgue:
    title: The back room
    text: The lungs on the tray are still breathing.
    actions:
      - {label: Take her notes, effects: [gain: autopsy], test: sanity, success: hill, failure: {effects: [set: {shock: 1d4}, do: madness], goto: hill}}
  mansion:
    title: The Marrable house
    text: Captain Marrable receives you in a wet armchair.
    actions:
      - label: Glance over the room (Spot Hidden)
        when: {lacks: key}
        effects: [set: {target: spot}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: key, remember: tick_spot], goto: hill}
            - {when: {has: botched}, effects: [gain: {suspicion: 2}], goto: hill}
            - hill
      - {label: Show him the ledger, when: {has: ledger}, goto: offer}
      - {label: Leave, goto: hill}
  offer:
    title: An offer
    text: He asks whether you would like to live for ever.
    actions:
      - {label: Accept, goto: joined}
      - {label: Refuse, effects: [gain: {suspicion: 2}], goto: hill}
  quarry:
    title: The quarry
    text: The powder shed has a rotten door.
    actions:
      - label: Force it (STR)
        when: {lacks: dynamite}
        effects: [set: {target: str}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [gain: dynamite], goto: hill}
            - {when: {has: botched}, effects: [set: {blow: 1d6}, do: wound], branch: [{when: {lacks: hp}, goto: senseless}, hill]}
            - hill
      - {label: Leave, goto: hill}

  ambush:
    title: Net Lane
    text: Two men block the lane.
    combat: {like: fight, enemies: [docker, docker], victory: {effects: [remember: thugs_beaten], goto: square}}
    actions: [{label: Run (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: {effects: [lose: suspicion], goto: square}}]
  dying:
    title: Dying
    text: The cold climbs your legs.
    actions: [{label: Hold on (CON), test: {like: plain, name: CON, difficulty: con}, success: senseless, failure: dead}]
  senseless:
    title: Senseless
    text: Someone is dragging you by the heels.
    enter: [lose: out_cold, set: {hp: {highest: [hp, 2]}}]
    actions:
      - label: Come round
        branch:
          - {when: {equals: {day: 4}}, goto: offered}
          - {test: lucky, success: morning, failure: {effects: [set: {dollar: 0}, lose: revolver], goto: morning}}
  bout_of_madness:
    title: A bout of madness
    text: Some hours go missing.
    actions:
      - label: Come to yourself
        test:
          name: Bout
          roll: 1d10
          outcomes:
            robbed: {name: Robbed, when: {at_most: {total: 3}}, effects: [set: {dollar: 0}]}
            battered: {name: Battered, when: {at_most: {total: 6}}, effects: [set: {hp: {divide: [hp, 1], by: 2}}]}
            raving: {name: Raving in the street, effects: [gain: suspicion]}
        then: {effects: [lose: hours], goto: square}

  cave_mouth:
    title: The sea cave
    text: The ebb has uncovered a stair.
    actions:
      - {label: Go down by torchlight, when: {has: lamp}, goto: gallery}
      - {label: Feel your way (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: gallery, failure: {effects: [lose: {hp: {lowest: [1d4, [hp, -1]]}}], goto: gallery}}
      - {label: Go home, goto: night}
  gallery:
    title: The gallery
    text: Three tunnels drip in the dark.
    actions:
      - {label: Towards the sobbing, when: {lacks: edwin_free}, goto: pens}
      - {label: Towards the bell, when: {lacks: bell_cut}, goto: bell_room}
      - label: Towards the singing
        test: sanity
        success: {effects: [set: {shock: 1d3}, do: madness], goto: altar}
        failure: {effects: [set: {shock: 1d10}, do: madness], goto: altar}
      - {label: Get Edwin out, when: {has: edwin_free}, goto: escape}
      - {label: Back to the stair, goto: cave_mouth}
  pens:
    title: The pens
    text: A drowned man guards Edwin's cage.
    combat: {like: fight, enemies: [drowned], victory: {effects: [remember: edwin_free, gain: {san: 1d6}], goto: gallery}}
    actions: [{label: Back off, goto: gallery}]
  bell_room:
    title: The bell
    text: The chapel's bell hangs over a black well.
    actions:
      - label: Break the chain (hard STR)
        once: true
        effects: [set: {target: {if: {has: gaff}, then: str, else: {divide: str, by: 2}}}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, effects: [remember: bell_cut], goto: gallery}
            - {when: {has: botched}, effects: [set: {shock: 1d6}, do: madness], goto: gallery}
            - gallery
      - {label: Go back, goto: gallery}
  altar:
    title: The altar
    text: Something the size of the town is listening.
    actions:
      - label: Sing the Chant of the Ebb (POW)
        ability: ebb
        effects: [lose: {san: 1d4}, set: {target: {if: {any: [has: bell_cut, has: priest_dead]}, then: pow, else: {divide: pow, by: 2}}}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: banished}
            - {when: {has: botched}, goto: the_eye}
            - here
      - {label: Light the dynamite, cost: dynamite, goto: collapse}
      - {label: Rush Captain Marrable, when: {lacks: priest_dead}, goto: priest_fight}
      - {label: Run, goto: escape}
  priest_fight:
    title: Captain Marrable
    text: He shrugs off his coat and his skin.
    combat:
      like: fight
      enemies: [{name: Captain Marrable, health: 16, stats: {fight: 55, die: 8, armour: 2}}]
      victory: {effects: [remember: priest_dead], goto: altar}
    actions: [{label: Run (DEX), test: {like: plain, name: DEX, difficulty: dex}, success: escape}]
  the_eye:
    title: The eye
    text: It looks at you.
    actions:
      - {label: Look back, test: sanity, success: {effects: [lose: {san: 1d10}], goto: escape}, failure: {effects: [lose: {san: 1d100}], goto: escape}}
  collapse:
    title: The roof comes down
    text: The fuse was shorter than you thought.
    actions: [{label: Dive (Dodge), test: {like: plain, name: Dodge, difficulty: [dodge, {times: [police_help, 30]}]}, success: sealed, failure: buried}]
  escape:
    title: The flood
    text: The tide has turned.
    actions:
      - {label: Hail the sergeant's boat, when: {has: police_help}, goto: ashore}
      - label: Swim for it (Swim)
        effects: [set: {target: swim}]
        call: rolling
        then:
          branch:
            - {when: {has: passed}, goto: ashore}
            - {when: {has: botched}, goto: dead}
            - {effects: [lose: {hp: 1d6}], branch: [{when: {lacks: hp}, goto: dead}, here]}
  ashore:
    title: The shingle
    text: The first bus leaves at six.
    actions: [{label: Catch it, branch: [{when: {has: edwin_free}, goto: rescued}, fled]}]

endings:
  insane: {title: A quiet ward, text: They let you have a basin of water., when: {lacks: san}, failure: true}
  dead: {title: Lost at sea, text: The inquest is short., failure: true}
  offered: {title: The guest, text: You wake in the cage., failure: true}
  drowned_town: {title: High water, text: The sea comes up the stairs., failure: true}
  joined: {title: One of the family, text: Your neck begins to itch., failure: true}
  fled: {title: The road inland, text: You never learn what became of him., failure: true}
  buried: {title: Under the cliff, text: The town is saved and does not thank you.}
  sealed: {title: Sealed, text: It will take them a century to dig.}
  rescued: {title: Two tickets, text: Edwin sleeps all the way.}
  banished: {title: The long ebb, text: The gulls come back.}
