# In the manner of Call of Cthulhu solo adventures; model-written.
format: 1
id: coc-sanatorium
title: The Rest Cure at Vell Heights
description: In 1926 your friend Ansel Thrupp stops writing from a mountain sanatorium.
start: letter

values:
  str: {name: STR, start: {times: [3d6, 5]}, visible: true}
  con: {name: CON, start: {times: [3d6, 5]}, visible: true}
  dex: {name: DEX, start: {times: [3d6, 5]}, visible: true}
  pow: {name: POW, start: {times: [3d6, 5]}, visible: true}
  siz: {name: SIZ, start: {times: [[2d6, 6], 5]}, visible: true}
  int: {name: INT, start: {times: [[2d6, 6], 5]}, visible: true}
  luck: {name: Luck, start: {times: [3d6, 5]}, min: 0, max: 99, visible: true}
  spot: {name: Spot Hidden, start: 25, max: 99, visible: true}
  listen: {name: Listen, start: 20, max: 99, visible: true}
  library: {name: Library Use, start: 20, max: 99, visible: true}
  persuade: {name: Persuade, start: 10, max: 99, visible: true}
  psychology: {name: Psychology, start: 10, max: 99, visible: true}
  medicine: {name: Medicine, start: 1, max: 99, visible: true}
  first_aid: {name: First Aid, start: 30, max: 99, visible: true}
  stealth: {name: Stealth, start: 20, max: 99, visible: true}
  locksmith: {name: Locksmith, start: 1, max: 99, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, max: 99, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, max: 99, visible: true}
  dodge: {name: Dodge, start: {divide: dex, by: 2}, visible: true}
  mythos: {name: Mythos, min: 0, max: 99, visible: true}
  hours: {name: Hours until dusk, start: 5, min: 0, scope: run, visible: true}
  suspicion: {min: 0, scope: run}
  shortfall: {}
  shock: {}
  wound: {}
  lost_today: {}
  daily_limit: {start: {divide: pow, by: 5}}

resources:
  hp: {name: Hit Points, max: {divide: [con, siz], by: 10}}
  sanity: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic Points, max: {divide: pow, by: 5}}

kinds:
  clue: {name: Clues}

items:
  dollars: {name: Dollar, plural: Dollars, currency: true}
  revolver: {name: .32 revolver, max: 1}
  bullets: {name: Bullet, plural: Bullets, max: 6}
  flashlight: {name: Flashlight, max: 1}
  crowbar: {name: Crowbar, max: 1}
  passkey: {name: Matron's passkey, max: 1}
  dynamite: {name: Dynamite, max: 1}
  bandage:
    name: Dressing
    plural: Dressings
    use:
      label: Give yourself First Aid
      when: {below: {hp: hp.max}}
      cost: bandage
      test: {like: check, name: First Aid, difficulty: first_aid}
      success: {effects: [gain: hp]}
  c_deaths: {name: Deaths at each new moon, kind: clue, max: 1}
  c_mine: {name: Plan of the old mine, kind: clue, max: 1}
  c_tonic: {name: The tonic is alive, kind: clue, max: 1}
  c_diary: {name: Ansel's diary, kind: clue, max: 1}
  c_ledger: {name: The director's ledger, kind: clue, max: 1}
  c_rhythm: {name: The rhythm in the pipes, kind: clue, max: 1}
  c_photo: {name: A photograph from 1851, kind: clue, max: 1}

abilities:
  closing: {name: The Closing of the Throat, cost: {mp: 6}}

events: [ally, ansel_free, dosed, tick_spot, tick_library, tick_persuade]

statuses:
  temporary: {name: Temporary insanity, visible: true, lasts: {scenes: 1d4}}
  indefinite: {name: Indefinite insanity, visible: true}
  major_wound: {name: Major wound, visible: true}
  dodging: {lasts: fight}

classes:
  doctor:
    name: Physician
    effects: [set: {medicine: 70, first_aid: 60, psychology: 60, library: 50, persuade: 50, spot: 40}, gain: {dollars: 30, bandage: 2}]
  reporter:
    name: Journalist
    effects: [set: {persuade: 70, library: 60, listen: 60, psychology: 50, spot: 50, stealth: 40}, gain: {dollars: 15}]
  detective:
    name: Private investigator
    effects: [set: {spot: 70, locksmith: 60, handgun: 60, brawl: 50, stealth: 50, psychology: 40}, gain: {dollars: 10, revolver: 1, bullets: 6}]
  antiquary:
    name: Antiquarian
    effects: [set: {library: 75, spot: 60, listen: 50, persuade: 40, locksmith: 40}, gain: {dollars: 40}]

traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      boxing: {name: Boxing, effects: [gain: {brawl: 20}]}
      birding: {name: Birdwatching, effects: [gain: {listen: 20}]}
      stalking: {name: Deerstalking, effects: [gain: {stealth: 20}]}
      debating: {name: Debating, effects: [gain: {persuade: 20}]}
      clocks: {name: Clock repair, effects: [gain: {locksmith: 20}]}

formulas:
  damage_bonus: {look_up: [str, siz], table: {0: -2, 65: -1, 85: 0, 125: 1d4, 165: 1d6}}
  penalty: {if: {any: [has: temporary, has: indefinite]}, then: 1}
  # 3 is an Extreme success, 2 Hard, 1 Regular and 0 a failure.
  my_level: {if: {at_most: {mine: {divide: rating, by: 5}}}, then: 3, else: {if: {at_most: {mine: {divide: rating, by: 2}}}, then: 2, else: {if: {at_most: {mine: rating}}, then: 1}}}
  foe_level: {if: {at_most: {theirs: {divide: foe.fight, by: 5}}}, then: 3, else: {if: {at_most: {theirs: {divide: foe.fight, by: 2}}}, then: 2, else: {if: {at_most: {theirs: foe.fight}}, then: 1}}}

effects:
  shaken:
    - lose: {sanity: shock}
    - gain: {lost_today: shock}
    - if: {at_least: {lost_today: daily_limit}, lacks: indefinite}
      then: [gain: indefinite]
    - if: {below: {shock: 5}}
      then: [set: {shock: 0}]
  hurt:
    - lose: {hp: wound}
    - if: {at_least: {wound: {divide: [hp.max, 1], by: 2}}}
      then: [gain: major_wound]
    - set: {wound: 0}
  new_day: [set: {lost_today: 0, daily_limit: {highest: [1, {divide: sanity, by: 5}]}, mp: mp.max}]
  foe_hits: [set: {wound: {dice: 1, sides: foe.die}}, do: hurt]

tests:
  check:
    roll: {dice: [1, penalty], sides: 100, keep_highest: 1}
    difficulty: 50
    succeeds: at_most
  skill:
    like: check
    failure: {effects: [set: {shortfall: margin}]}
  luck: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
  san:
    name: Sanity
    parts: {least: 0, most: 1d4}
    roll: 1d100
    difficulty: sanity
    succeeds: at_most
    success: {effects: [set: {shock: least}, do: shaken]}
    failure: {effects: [set: {shock: most}, do: shaken]}
  opposed:
    parts: {rating: brawl, mine: 1d100, theirs: 1d100}
    roll: my_level
    difficulty: foe_level
    outcomes:
      won: {name: You have the better of it, when: {above: {margin: 0}}}
      tied: {name: Evenly matched, when: {equals: {margin: 0}, above: {total: 0}}}
      lost: {name: You have the worse of it, when: {below: {margin: 0}}}
      neither: {name: Both miss}
  improve: {name: Improvement, roll: 1d100, succeeds: above}

paths:
  # Losing five Sanity at a stroke calls for an INT roll, which you hope to fail.
  reel:
    branch:
      - when: {at_least: {shock: 5}}
        effects: [set: {shock: 0}]
        test: {name: INT, roll: 1d100, difficulty: int, succeeds: at_most}
        success: {text: You understand what you saw., effects: [gain: temporary], goto: madness}
        failure: {text: Your mind refuses it., return: true}
      - return: true
  madness:
    test:
      name: Bout of madness
      roll: 1d10
      outcomes:
        violence: {name: Violence, when: {at_most: {total: 3}}, effects: [lose: hp]}
        screaming: {name: Hysterics, when: {at_most: {total: 6}}, effects: [gain: suspicion]}
        flight: {name: Blind flight, when: {at_most: {total: 8}}, effects: [lose: flashlight]}
        insight: {name: Insight, effects: [gain: mythos, lose: sanity.max]}
    then: {return: true}

interrupts:
  committed:
    when: {at_least: {suspicion: 4}, at: [hall, corridor]}
    text: Two attendants take you gently by the elbows.
    effects: [set: {suspicion: 0}]
    goto: padded

enemies:
  attendant: {name: Attendant, health: 11, stats: {fight: 45, die: 4, armour: 0}}
  cured: {name: One of the Cured, health: 12, stats: {fight: 40, die: 6, armour: 1}}

combats:
  melee:
    health: hp
    show_stats: {fight: Fighting}
    actions:
      - label: Strike, and fight back
        effects: [lose: dodging]
        test: {like: opposed, name: Fighting}
        outcomes:
          lost: {effects: [do: foe_hits]}
          neither: here
          otherwise:
            effects:
              - lose: {foe.health: [{if: {has: crowbar}, then: 1d8, else: 1d3}, damage_bonus, {minus: foe.armour}]}
      - label: Fire the revolver
        when: {has: revolver}
        cost: bullets
        effects: [gain: dodging]
        test:
          name: Handgun
          roll: 1d100
          difficulty: handgun
          outcomes:
            impale: {name: Impale, when: {at_most: {total: {divide: difficulty, by: 5}}}, effects: [lose: {foe.health: [8, 1d8, {minus: foe.armour}]}]}
            hit: {name: Hit, when: {at_most: {total: difficulty}}, effects: [lose: {foe.health: [1d8, {minus: foe.armour}]}]}
            jam: {name: Malfunction, when: {equals: {total: 100}}, effects: [lose: revolver]}
            miss: {name: Miss}
    enemy_turn:
      branch:
        - when: {has: dodging}
          test: {like: opposed, name: Dodge, parts: {rating: dodge}}
          outcomes: {lost: {effects: [do: foe_hits]}}
        - test: {like: opposed, name: Fight back}
          outcomes:
            won: {effects: [lose: {foe.health: [1d3, damage_bonus, {minus: foe.armour}]}]}
            neither: here
            otherwise: {effects: [do: foe_hits]}
    defeat:
      branch:
        - {when: {has: major_wound}, goto: dead}
        - {effects: [set: {hp: 1}], goto: slab}

shops:
  store:
    name: Pruitt's general store
    currency: dollars
    sells:
      flashlight: 3
      crowbar: 2
      bandage: {price: 1, stock: 3}
      revolver: 15
    services:
      - {label: Buy cartridges, when: {has: revolver, below: {bullets: 6}}, price: 1, effects: [set: {bullets: 6}]}

pages:
  keeper:
    title: Rules
    text: Roll d100 under your skill; after a failure you may spend Luck or push the roll, and madness adds a penalty die.

scenes:
  letter:
    text: Ansel's last postcard says only that the mountain is breathing.
    creation: town
  town:
    text: The sanatorium car leaves Corder's Mill at dusk.
    actions:
      - {label: Visit the newspaper, once: true, cost: {hours: 2}, goto: newspaper}
      - {label: Visit the old miner, once: true, cost: {hours: 2}, goto: miner}
      - {label: Visit the graveyard, once: true, cost: {hours: 2}, goto: graveyard}
      - {label: Visit the store, once: true, cost: hours, goto: store}
      - {label: Wait for the car, goto: drive}
  store:
    text: Pruitt does not give credit to people going up the hill.
    shop: store
    actions: [{label: Leave, goto: town}]
  newspaper:
    text: Forty years of obituaries lie unsorted.
    actions:
      - {label: Search them, test: {like: skill, name: Library Use, difficulty: library}, success: {effects: [remember: tick_library], goto: obituaries}, failure: newspaper_fail}
  newspaper_fail:
    text: You have missed by {shortfall}.
    actions:
      - {label: "Spend {shortfall} Luck", cost: {luck: shortfall}, goto: obituaries}
      - {label: Push the roll by staying all day, effects: [set: {hours: 0}], test: {like: check, name: Library Use, difficulty: library}, success: obituaries, failure: {text: The editor telephones the sanatorium., effects: [gain: suspicion], goto: town}}
      - {label: Give up, goto: town}
  obituaries:
    text: One patient dies at every new moon.
    enter: [gain: c_deaths]
    actions: [{label: Leave, goto: town}]
  miner:
    text: Eben Quarle will not speak of the lower gallery.
    actions:
      - {label: Persuade him, test: {like: skill, name: Persuade, difficulty: persuade}, success: {effects: [remember: tick_persuade], goto: miner_talks}, failure: miner_fail}
      - {label: Pay him, cost: {dollars: 10}, goto: miner_talks}
  miner_fail:
    text: He starts to close the door.
    actions:
      - {label: "Spend {shortfall} Luck", cost: {luck: shortfall}, goto: miner_talks}
      - {label: Push the roll with your foot in it, test: {like: check, name: Persuade, difficulty: persuade}, success: miner_talks, failure: {effects: [set: {wound: 1d3}, do: hurt], goto: town}}
      - {label: Give up, goto: town}
  miner_talks:
    text: He marks where he left the powder.
    enter: [gain: c_mine]
    actions: [{label: Leave, goto: town}]
  graveyard:
    text: The patients' graves have not sunk at all.
    actions:
      - {label: Probe one, test: {like: san, parts: {most: 1d3}}, then: {text: It is empty., effects: [gain: c_deaths], goto: town}}
      - {label: Leave, goto: town}
  drive:
    text: The driver inhales only twice in six miles.
    actions:
      - {label: Study him, test: {like: check, name: Psychology, difficulty: psychology}, success: {text: He is listening to something underground., effects: [gain: c_rhythm], goto: director}, failure: director}
      - {label: Admire the view, goto: director}
  director:
    text: Doctor Ilvane regrets that Ansel cannot have visitors.
    actions:
      - {label: Pose as a patient, goto: supper}
      - {label: Pose as a colleague, test: {like: check, name: Medicine, difficulty: medicine}, success: {effects: [gain: passkey], goto: supper}, failure: {effects: [gain: {suspicion: 2}], goto: supper}}
      - {label: Demand to see him, effects: [gain: {suspicion: 2}], goto: supper}
  supper:
    text: A glass of grey tonic stands at every place.
    actions:
      - {label: Drink, effects: [remember: dosed], goto: dream}
      - {label: Tip it away, test: {like: check, name: DEX, difficulty: dex}, success: pipes, failure: {effects: [gain: suspicion], goto: pipes}}
  dream:
    text: You dream of being one cell in a vast lung.
    actions:
      - {label: Try to wake, test: {like: san, parts: {least: 1, most: 1d6}}, then: {effects: [gain: c_rhythm], call: aftershock, then: morning}}
  aftershock:
    text: The world takes a moment to settle.
    actions: [{label: Collect yourself, goto: reel}]
  pipes:
    text: The radiator sighs all night.
    actions:
      - {label: Listen, test: {like: check, name: Listen, difficulty: listen}, success: {effects: [gain: c_rhythm], goto: morning}, failure: morning}
  morning:
    text: Tonight is the new moon.
    enter: [do: new_day, set: {hours: 4}, {if: {lacks: major_wound}, then: [gain: hp]}]
    actions: [{label: Go downstairs, goto: hall}]
  hall:
    text: "{suspicion? The staff watch you cross|Nobody looks up in} the hall."
    actions:
      - {label: Visit the sun terrace, once: true, cost: hours, goto: terrace}
      - {label: Visit Ansel's room, once: true, cost: hours, goto: room}
      - {label: Visit the dispensary, once: true, cost: hours, goto: dispensary}
      - {label: Visit the library, once: true, cost: hours, goto: reading_room}
      - {label: Find the night nurse, once: true, cost: hours, goto: nurse}
      - {label: Visit the baths, once: true, cost: hours, goto: baths}
      - {label: Wait for dark, goto: corridor}
      - {label: Leave the mountain, goto: road}
  terrace:
    text: Thirty patients breathe in perfect time.
    actions:
      - {label: Count the breaths, test: san, then: {effects: [gain: c_rhythm], goto: hall}}
      - {label: Look away, goto: hall}
  room:
    text: The bed has been stripped.
    actions:
      - {label: Search, test: {like: skill, name: Spot Hidden, difficulty: spot}, success: {effects: [remember: tick_spot], goto: diary}, failure: room_fail}
  room_fail:
    text: You find only dust.
    actions:
      - {label: "Spend {shortfall} Luck", cost: {luck: shortfall}, goto: diary}
      - {label: Push the roll by lifting the boards, test: {like: check, name: Spot Hidden, difficulty: spot}, success: diary, failure: {effects: [gain: {suspicion: 2}], goto: hall}}
      - {label: Give up, goto: hall}
  diary:
    text: The diary gives the director's safe as 9, 4, 1.
    enter: [gain: c_diary]
    actions: [{label: Pocket it, goto: hall}]
  dispensary:
    text: The dispenser has stepped out.
    actions:
      - {label: Examine the tonic, test: {like: check, name: Medicine or INT, difficulty: {highest: [medicine, {divide: int, by: 2}]}}, success: microscope, failure: hall}
      - {label: Steal dressings, test: luck, success: {effects: [gain: {bandage: 2}], goto: hall}, failure: {effects: [gain: suspicion], goto: hall}}
  microscope:
    text: The drop on the slide turns to face you.
    enter: [gain: c_tonic]
    actions: [{label: Step back, test: {like: san, parts: {least: 1}}, then: hall}]
  reading_room:
    text: The founder's albums fill a shelf.
    actions:
      - {label: Go through them, test: {like: check, name: Library Use, difficulty: library}, success: {effects: [remember: tick_library], goto: photograph}, failure: hall}
  photograph:
    text: Ilvane has not aged in seventy-five years.
    enter: [gain: c_photo]
    actions: [{label: Take it, test: {like: san, parts: {most: 1d2}}, then: hall}]
  nurse:
    text: Nurse Oakshott has been crying.
    actions:
      - {label: Lay out your evidence, when: {at_least: {clue: 3}}, goto: nurse_helps}
      - {label: Appeal to her (Hard), test: {like: check, name: Persuade, difficulty: {divide: persuade, by: 2}}, success: {effects: [remember: tick_persuade], goto: nurse_helps}, failure: {effects: [gain: suspicion], goto: hall}}
  nurse_helps:
    text: She slips you a key and promises to bring the ambulance round.
    enter: [gain: passkey, remember: ally]
    actions: [{label: Thank her, goto: hall}]
  baths:
    text: A man has been lying under the water for an hour, smiling.
    actions:
      - {label: Take his pulse, test: {like: san, parts: {least: 1, most: 1d6}}, then: {effects: [gain: c_tonic], call: aftershock, then: hall}}
      - {label: Back out, goto: hall}
  road:
    text: The sheriff listens with his hat on.
    actions:
      - {label: Show him the ledger, when: {has: c_ledger, at_least: {clue: 4}}, goto: raid}
      - {label: Take the train home, goto: fled}
  corridor:
    text: After midnight the corridors are warm and damp.
    actions:
      - {label: Try the director's office, once: true, goto: office_door}
      - {label: Try the closed ward, once: true, test: {like: check, name: Stealth, difficulty: stealth}, success: ward, failure: orderly}
      - {label: Go down to the boiler room, goto: boiler}
      - {label: Slip away to town, goto: road}
  office_door:
    text: The office is locked.
    actions:
      - {label: Use the passkey, when: {has: passkey}, goto: office}
      - {label: Pick the lock, once: true, test: {like: check, name: Locksmith, difficulty: locksmith}, success: office, failure: here}
      - {label: Force it, effects: [gain: suspicion], test: {like: check, name: STR, roll: {dice: [1, crowbar], sides: 100, keep_lowest: 1}, difficulty: str}, success: office, failure: orderly}
      - {label: Leave it, goto: corridor}
  office:
    text: A damp book lies on top of the safe.
    actions:
      - label: Dial the safe
        once: true
        ask: Which three numbers?
        answers:
          - {is: 941, effects: [gain: c_ledger], goto: here}
          - {text: A bell rings somewhere., effects: [gain: {suspicion: 2}], goto: here}
      - {label: Read the book, once: true, goto: tome}
      - {label: Leave, goto: corridor}
  tome:
    text: The Spiracle Homilies read themselves aloud in your head.
    enter: [gain: {mythos: 5}, lose: {sanity.max: 5}, set: {shock: 1d8}, do: shaken]
    actions:
      - {label: Learn the spell, test: {like: check, name: INT, difficulty: int}, success: {effects: [gain: closing], call: aftershock, then: office}, failure: {call: aftershock, then: office}}
  orderly:
    text: An attendant unrolls a canvas jacket.
    combat: {like: melee, enemies: [attendant], victory: {effects: [gain: [passkey, suspicion]], goto: ward}}
    actions:
      - {label: Surrender, goto: padded}
  padded:
    text: You wake in a quilted room with grey on your lips.
    enter: [remember: dosed, lose: [revolver, crowbar], set: {shock: 1d3}, do: shaken]
    actions:
      - {label: Tap for Nurse Oakshott, when: {has: ally}, goto: boiler}
      - {label: Work free of the straps, test: {like: check, name: DEX, difficulty: dex}, success: boiler, failure: slab}
  ward:
    text: The things in the beds have grown into the wall.
    actions:
      - {label: Look for Ansel, test: {like: san, parts: {least: 1, most: 1d8}}, then: {text: His chart says he has gone below., effects: [gain: c_deaths], call: aftershock, then: corridor}}
  boiler:
    text: Behind the cold boiler a mine shaft exhales.
    actions:
      - {label: Descend by flashlight, when: {has: flashlight}, goto: galleries}
      - {label: Descend in the dark, test: {like: check, name: DEX, difficulty: dex}, success: galleries, failure: {effects: [set: {wound: 1d6}, do: hurt], goto: galleries}}
  galleries:
    text: The tunnels branch like bronchi.
    actions:
      - {label: Follow the miner's plan, when: {has: c_mine}, goto: magazine}
      - {label: Move between breaths, when: {has: c_rhythm}, goto: alcove}
      - {label: Guess, test: luck, success: alcove, failure: lurker}
  magazine:
    text: One stick is still dry.
    enter: [gain: dynamite]
    actions: [{label: Go on, test: {like: check, name: Stealth, difficulty: stealth}, success: alcove, failure: lurker}]
  lurker:
    text: Something in a dressing gown unfolds from the roof.
    actions: [{label: Face it, test: {like: san, parts: {most: 1d6}}, then: {call: aftershock, then: lurker_fight}}]
  lurker_fight:
    text: Its ribs open like fingers.
    combat: {like: melee, enemies: [cured], victory: alcove}
    actions:
      - {label: Run, effects: [gain: dodging], test: {like: check, name: DEX, difficulty: dex}, success: alcove}
  alcove:
    text: Ansel hangs in a web of grey tubes.
    actions:
      - {label: Cut him free with care, test: {like: check, name: First Aid, difficulty: {highest: [first_aid, medicine]}, roll: {dice: [1, c_tonic], sides: 100, keep_lowest: 1}}, success: {effects: [remember: ansel_free], goto: threshold}, failure: ansel_fail}
      - {label: Leave him, effects: [set: {shock: 1d3}, do: shaken], goto: threshold}
  ansel_fail:
    text: The tubes tighten.
    actions:
      - {label: Push the roll by tearing them out, test: {like: check, name: STR, difficulty: str}, success: {effects: [remember: ansel_free], goto: threshold}, failure: {text: He comes apart., effects: [set: {shock: 1d4}, do: shaken], goto: threshold}}
      - {label: Leave him, goto: threshold}
  slab:
    text: You come round on a trolley, rolling downhill.
    actions:
      - {label: Throw yourself off, test: {like: check, name: CON, difficulty: con}, success: threshold, failure: absorbed}
  threshold:
    text: The last cavern is not made of stone.
    actions:
      - {label: Look, test: {like: san, parts: {least: 1d4, most: 1d20}}, then: {call: aftershock, then: throat}}
      - {label: Turn and run, goto: climb}
  throat:
    text: Ilvane conducts the breathing of Oum-Sethrul.
    actions:
      - label: Speak the Closing
        ability: closing
        effects: [lose: {sanity: 1d6}]
        test: {like: check, name: POW, roll: {dice: [1, c_rhythm], sides: 100, keep_lowest: 1}, difficulty: pow}
        success: sealed
        failure: here
      - {label: Throw the dynamite, cost: dynamite, test: {like: check, name: DEX, difficulty: dex}, success: sealed, failure: {effects: [set: {wound: 2d6}, do: hurt], goto: sealed}}
      - {label: Show him his photograph, once: true, when: {has: c_photo}, test: {like: check, name: Psychology, difficulty: {highest: [psychology, persuade]}}, success: {text: He walks into the throat and chokes it., goto: sealed}, failure: here}
      - {label: Attack him, goto: ilvane}
      - {label: Run, goto: climb}
  ilvane:
    text: He takes off his spectacles and then his jaw.
    combat: {like: melee, enemies: [{like: cured, name: Doctor Ilvane, health: 15, stats: {fight: 55}}], victory: sealed, defeat: absorbed}
  sealed:
    text: The mountain coughs and the roof begins to fall.
    actions:
      - {label: Make for the ambulance, when: {has: ally}, goto: development}
      - {label: Run, test: {like: skill, name: CON, difficulty: con}, success: development, failure: rockfall}
  rockfall:
    text: Daylight is {shortfall} steps too far.
    actions:
      - {label: "Spend {shortfall} Luck", cost: {luck: shortfall}, goto: development}
      - {label: Cover your head, effects: [set: {wound: 2d6}, do: hurt], goto: development}
  climb:
    text: The whole shaft inhales.
    actions:
      - {label: Hold on, test: {like: check, name: STR, difficulty: str}, success: fled, failure: absorbed}
  development:
    text: Weeks later you take stock of what you have learned.
    enter: [gain: {sanity: 1d10}, {if: {has: ansel_free}, then: [gain: {sanity: 1d6}]}]
    actions:
      - {label: Improve Spot Hidden, when: {has: tick_spot}, effects: [forget: tick_spot], test: {like: improve, difficulty: spot}, success: {effects: [gain: {spot: 1d10}], goto: here}, failure: here}
      - {label: Improve Library Use, when: {has: tick_library}, effects: [forget: tick_library], test: {like: improve, difficulty: library}, success: {effects: [gain: {library: 1d10}], goto: here}, failure: here}
      - {label: Improve Persuade, when: {has: tick_persuade}, effects: [forget: tick_persuade], test: {like: improve, difficulty: persuade}, success: {effects: [gain: {persuade: 1d10}], goto: here}, failure: here}
      - label: Close the case
        branch:
          - {when: {has: [dosed, indefinite]}, goto: carrier}
          - {when: {has: ansel_free}, goto: rescued}
          - alone

endings:
  rescued: {title: Two tickets home, keeps: [sanity, mythos, luck, spot, library, persuade]}
  alone: {title: One ticket home, keeps: [sanity, mythos, luck, spot, library, persuade]}
  raid: {title: The police find only empty beds}
  carrier: {title: Your neighbours begin to breathe in time, failure: true}
  fled: {title: You never open another postcard, failure: true}
  absorbed: {title: Cured, failure: true}
  mad: {title: A permanent resident, when: {lacks: sanity}, failure: true}
  dead: {title: Of natural causes, when: {lacks: hp}, failure: true}
