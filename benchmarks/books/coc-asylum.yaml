# In the manner of Call of Cthulhu; model-written.
format: 1
id: coc-asylum
title: The Quiet Ward at Harrowmere
start: letter
values:
  str: {name: STR, start: 50, visible: true}
  con: {name: CON, start: 60, visible: true}
  dex: {name: DEX, start: 50, visible: true}
  int: {name: INT, start: 70, visible: true}
  pow: {name: POW, start: 60, visible: true}
  spot: {name: Spot Hidden, start: 45, visible: true}
  listen: {name: Listen, start: 40, visible: true}
  library: {name: Library Use, start: 40, visible: true}
  persuade: {name: Persuade, start: 30, visible: true}
  psychology: {name: Psychology, start: 30, visible: true}
  stealth: {name: Stealth, start: 40, visible: true}
  locksmith: {name: Locksmith, start: 11, visible: true}
  medicine: {name: Medicine, start: 1, visible: true}
  firstaid: {name: First Aid, start: 30, visible: true}
  brawl: {name: Brawl, start: 35, visible: true}
  handgun: {name: Handgun, start: 20, visible: true}
  dodge: {name: Dodge, start: 35, visible: true}
  mythos: {name: Cthulhu Mythos, max: 99, visible: true}
  lost: {name: Sanity lost today, min: 0, max: 12, visible: true}
  gap: {name: Missed by, min: 0, visible: true}
  target: {name: Last skill tried, visible: true}
  blow: {min: 0}
resources:
  hp: {name: Hit points, max: 12}
  san: {name: Sanity, max: 99, start: 60}
  mp: {name: Magic points, max: 12}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
items:
  dollar: {name: Dollar, plural: Dollars, currency: true}
  revolver: {name: Revolver, max: 1}
  bullet: {name: Bullet, plural: Bullets, max: 6}
  torch: {name: Flashlight, max: 1}
  crowbar: {name: Crowbar, max: 1}
  keys: {name: Ward keys, max: 1}
  coat: {name: White coat, max: 1}
  files: {name: Case files, max: 1}
  fork: {name: Black tuning fork, max: 1}
  dynamite: {name: Dynamite, max: 1}
  dressing: {name: Dressing, max: 2, use: {label: Give yourself first aid, cost: dressing, test: {name: First Aid, roll: 1d100, difficulty: firstaid, succeeds: at_most}, success: {effects: [gain: hp]}}}
events: [passed, pushed, tunnel, nurse, chant, nora, alarm, warned]
statuses:
  bout: {name: Bout of madness, visible: true}
  insane: {name: Temporary insanity, visible: true, lasts: {scenes: 1d10}}
  indefinite: {name: Indefinite insanity, visible: true}
  phobia: {name: Fear of the dark, visible: true}
  wound: {name: Major wound, visible: true}
  out: {name: Unconscious, visible: true}
  dodging: {lasts: {rounds: 1}}
classes:
  alienist: {name: Alienist, effects: [set: {medicine: 60, psychology: 70, firstaid: 60, persuade: 50}, gain: {dollar: 30}]}
  reporter: {name: Reporter, effects: [set: {library: 70, persuade: 65, listen: 60, stealth: 50}, gain: {dollar: 15}]}
  detective: {name: Detective, effects: [set: {spot: 65, locksmith: 55, brawl: 60, handgun: 55}, gain: {dollar: 10, revolver: 1, bullet: 6}]}
formulas:
  d_plain: {if: {has: phobia, lacks: torch}, then: [{times: [{dice: 2, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], keep_highest: 1}, 10]}, 1d10], else: 1d100}
  d_bonus: [{times: [{dice: 2, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], keep_lowest: 1}, 10]}, 1d10]
effects:
  shaken:
    - lose: {san: blow}
    - gain: {lost: blow}
    - {if: {any: [has: insane, has: indefinite], has: blow}, then: [gain: bout]}
    - {if: {at_least: {lost: 12}, lacks: indefinite}, then: [gain: [indefinite, bout]]}
    - {if: {at_least: {blow: 5}}, then: [set: {blow: [int, 1, {minus: 1d100}]}, {if: {has: blow}, then: [say: You understand what you saw., gain: [insane, bout]]}]}
    - set: {blow: 0}
  hurt:
    - lose: {hp: blow}
    - {if: {at_least: {blow: 6}}, then: [gain: wound, set: {blow: [1d100, {minus: con}]}, {if: {has: blow}, then: [gain: out]}]}
    - {if: {lacks: [hp, wound]}, then: [gain: out]}
    - set: {blow: 0}
tests:
  skill: {parts: {s: 0}, roll: d_plain, difficulty: s, succeeds: at_most, effects: [forget: [passed, pushed], set: {gap: margin, target: s}]}
  sanity: {name: Sanity, parts: {low: 0, high: 1d4}, roll: 1d100, difficulty: san, succeeds: at_most, success: {effects: [set: {blow: low}, do: shaken]}, failure: {effects: [set: {blow: high}, do: shaken]}}
  opposed:
    name: Fighting
    parts: {s: brawl, mine: 1d100, theirs: 1d100}
    roll: {if: {at_most: {mine: {divide: s, by: 5}}}, then: 3, else: {if: {at_most: {mine: {divide: s, by: 2}}}, then: 2, else: {if: {at_most: {mine: s}}, then: 1}}}
    difficulty: {if: {at_most: {theirs: {divide: foe.fight, by: 5}}}, then: 3, else: {if: {at_most: {theirs: {divide: foe.fight, by: 2}}}, then: 2, else: {if: {at_most: {theirs: foe.fight}}, then: 1}}}
    outcomes: {won: {when: {at_least: {margin: 0}, has: total}}, beaten: {when: {below: {margin: 0}}}, neither: {name: Both miss}}
paths:
  madness: {branch: [{when: {has: bout}, effects: [lose: bout], test: {name: Bout of madness, roll: 1d10, outcomes: {a: {when: {at_most: {total: 2}}}, b: {when: {at_most: {total: 4}}}, c: {when: {at_most: {total: 6}}}, d: {when: {at_most: {total: 8}}}, e: {name: Phobia}}}, outcomes: {a: amnesia, b: violence, c: flight, d: faint, e: dread}}, {return: true}]}
combats:
  fight:
    health: hp
    show_stats: {fight: Fighting, armour: Armour}
    defeat_when: {any: [lacks: hp, has: out]}
    actions:
      - {label: Strike, test: opposed, outcomes: {won: {effects: [lose: {foe.health: [{if: {equals: {total: 3}}, then: {if: {has: crowbar}, then: 8, else: 3}, else: {if: {has: crowbar}, then: 1d8, else: 1d3}}, {minus: foe.armour}]}]}, beaten: {effects: [set: {blow: {dice: 1, sides: foe.die}}, do: hurt]}}}
      - {label: Shoot, when: {has: revolver}, cost: bullet, test: {name: Handgun at point blank, roll: d_bonus, difficulty: handgun, succeeds: at_most}, success: {effects: [lose: {foe.health: [1d10, {if: {at_most: {total: {divide: handgun, by: 5}}}, then: 10}, {minus: foe.armour}]}]}}
      - {label: Dodge this round, free: true, when: {lacks: dodging}, effects: [gain: dodging]}
    enemy_turn:
      test: {like: opposed, name: Defence, parts: {s: {if: {has: dodging}, then: dodge, else: brawl}}}
      then: {effects: [{if: {has: difficulty, any: [below: {margin: 0}, {equals: {margin: 0}, lacks: dodging}]}, then: [set: {blow: {dice: 1, sides: foe.die}}, do: hurt]}, {if: {above: {margin: 0}, lacks: dodging}, then: [lose: {foe.health: [1d3, {minus: foe.armour}]}]}]}
    defeat: {effects: [{if: {lacks: [wound, hp]}, then: [gain: hp]}, lose: out], goto: strapped}
shops:
  store: {name: Tibbet's store, currency: dollar, sells: {torch: 3, crowbar: 2, dressing: 1, revolver: 20, bullet: 1}}
scenes:
  missed:
    text: The roll missed by {gap}.
    actions:
      - {label: Spend Luck, when: {at_most: {gap: [95, {minus: target}]}}, cost: {luck: gap}, effects: [remember: passed, set: {gap: 0, target: 0}], return: true}
      - {label: Push the roll, test: {name: Pushed roll, roll: d_plain, difficulty: target, succeeds: at_most, effects: [set: {gap: 0, target: 0}]}, success: {effects: [remember: passed], return: true}, failure: {effects: [remember: pushed], return: true}}
      - {label: Accept it, effects: [set: {gap: 0, target: 0}], return: true}
  shock: {text: You try to collect yourself., actions: [{label: Breathe, goto: madness}]}
  amnesia: {text: You come round with empty hands., actions: [{label: Go on, effects: [lose: [torch, files]], return: true}]}
  violence: {text: You beat the wall until your knuckles split., actions: [{label: Stop, effects: [lose: {hp: {lowest: [1d3, [hp, -1]]}}], return: true}]}
  flight: {text: You run screaming in a circle., actions: [{label: Fall silent, effects: [remember: alarm], return: true}]}
  faint: {text: The floor comes up to meet you., actions: [{label: Wake, effects: [lose: {mp: 1d4}], return: true}]}
  dread: {text: You will never trust the dark again., actions: [{label: Go on, effects: [gain: phobia], return: true}]}
  letter: {text: Your sister Nora writes from the asylum that the lake is learning her voice., actions: [{label: Take the train, goto: train}]}
  train: {text: A salesman says that no one is ever discharged from Harrowmere., actions: [{label: Get down, goto: town}]}
  town: {text: Pellam Falls in 1926 has one street., actions: [{label: Store, goto: shop}, {label: Newspaper, once: true, goto: gazette}, {label: Sheriff, once: true, goto: sheriff}, {label: Churchyard, once: true, goto: graves}, {label: Boarding house, once: true, goto: boarding}, {label: Go up the hill, goto: road}]}
  shop: {text: Tibbet asks no questions., shop: store, actions: [{label: Leave, goto: town}]}
  gazette: {text: Forty years of issues are stacked in the cellar., actions: [{label: Search, test: {like: skill, name: Library Use, parts: {s: library}}, success: clipping, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: clipping}, {when: {has: pushed}, goto: reported}, town]}}}]}
  clipping: {text: A quarry drain runs under the east wing., enter: [remember: tunnel], actions: [{label: Leave, goto: town}]}
  reported: {text: Somebody telephones the asylum about you., enter: [remember: alarm], actions: [{label: Leave, goto: town}]}
  sheriff: {text: Sheriff Boone goes on peeling an apple., actions: [{label: Persuade him, test: {like: skill, name: Persuade, parts: {s: persuade}}, success: promise, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: promise}, {when: {has: pushed}, goto: reported}, town]}}}]}
  promise: {text: He will act if you bring him paper., enter: [remember: warned], actions: [{label: Thank him, goto: town}]}
  graves: {text: The asylum plot has many new markers., actions: [{label: Look closely, test: {like: skill, name: Spot Hidden, parts: {s: spot}}, success: coffin, failure: town}, {label: Leave, goto: town}]}
  coffin: {text: A washed-out coffin holds only a folded skin., actions: [{label: Cover it, test: {like: sanity, parts: {high: 1d3}}, then: town}]}
  boarding: {text: Nurse Ostrow is packing a trunk., actions: [{label: Read her mood, test: {like: skill, name: Psychology, parts: {s: psychology}}, success: confession, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: confession}, {when: {has: pushed}, goto: reported}, town]}}}]}
  confession: {text: She will leave the laundry door open., enter: [remember: nurse], actions: [{label: Go, goto: town}]}
  road: {text: The road forks at dusk., actions: [{label: Gate, goto: gate}, {label: Quarry, when: {has: tunnel}, goto: quarry}, {label: Lake shore, goto: lake}, {label: Go home, goto: coward}]}
  quarry: {text: The powder shed is padlocked., actions: [{label: Pry it, once: true, when: {has: crowbar}, effects: [gain: dynamite], goto: here}, {label: Enter the drain, goto: drain}]}
  drain: {text: Warm water runs the wrong way., actions: [{label: Wade, test: {like: skill, name: CON, parts: {s: con}}, success: boiler, failure: {effects: [set: {blow: 1d4}, do: hurt], goto: boiler}}]}
  lake: {text: The water says your name in Nora's voice., actions: [{label: Walk on, test: sanity, then: wall}, {label: Answer it, test: {name: POW, roll: 1d100, difficulty: pow, succeeds: at_most}, success: {effects: [gain: mythos, lose: san.max], goto: wall}, failure: drowned}]}
  wall: {text: The wall is topped with glass., actions: [{label: Climb, test: {like: skill, name: DEX, parts: {s: dex}}, success: grounds, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: grounds}, {when: {has: pushed}, effects: [set: {blow: 1d6}, do: hurt], goto: grounds}, gate]}}}]}
  grounds: {text: A mastiff sleeps on the lawn., actions: [{label: Laundry door, when: {has: nurse}, goto: laundry}, {label: Creep past, test: {like: skill, name: Stealth, parts: {s: stealth}}, success: kitchen, failure: dog}]}
  dog: {text: It was not asleep., combat: {like: fight, enemies: [{name: Mastiff, health: 8, stats: {fight: 50, die: 6, armour: 0}}], victory: kitchen}, actions: [{label: Run for the door, effects: [remember: alarm], goto: kitchen}]}
  gate: {text: The porter says that visiting hours are over., actions: [{label: Tip him, cost: {dollar: 5}, goto: lobby}, {label: Present your credentials, when: {has: alienist}, goto: lobby}, {label: Ask to be admitted, goto: intake}]}
  intake: {text: They take your belt and your gun., enter: [lose: [revolver, crowbar]], actions: [{label: Follow, goto: cell}]}
  lobby: {text: Nobody in the whole house is making a sound., actions: [{label: Meet the director, goto: interview}]}
  interview: {text: Doctor Vantreight says that Nora is nearly cured., actions: [{label: Watch him, test: {like: skill, name: Hard Psychology, parts: {s: {divide: psychology, by: 2}}}, success: lips, failure: supper}]}
  lips: {text: His words come a moment before his lips move., actions: [{label: Ask for a bed, test: {like: sanity, parts: {high: 1d2}}, then: guest}]}
  supper: {text: He pours you a cloudy sherry., actions: [{label: Drink, test: {like: skill, name: CON, parts: {s: con}}, success: guest, failure: cell}, {label: Decline, effects: [remember: alarm], goto: guest}]}
  guest: {text: At midnight the pipes begin to hum., actions: [{label: Go out, goto: hall}, {label: Sleep, goto: dream}]}
  dream: {text: You dream of a throat the size of a valley., actions: [{label: Wake, test: {like: sanity, parts: {low: 1, high: 1d6}}, then: {call: shock, then: hall}}]}
  cell: {text: The padding is damp., actions: [{label: Pick the lock, test: {like: skill, name: Locksmith, parts: {s: locksmith}}, success: hall, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: hall}, {when: {has: pushed}, goto: strapped}, vigil]}}}, {label: Wait, goto: vigil}]}
  vigil: {text: Steps stop at your door., actions: [{label: Look up, branch: [{when: {has: nurse}, goto: laundry}, orderly]}]}
  laundry: {text: A white coat hangs by the mangle., enter: [gain: coat], actions: [{label: Go up, goto: hall}]}
  kitchen: {text: Nothing has been cooked here in months., actions: [{label: Go through, goto: hall}]}
  hall: {text: Corridors leave the main stair., actions: [{label: Records, once: true, goto: records}, {label: Office, once: true, goto: office}, {label: Day room, once: true, goto: dayroom}, {label: Dispensary, once: true, goto: dispensary}, {label: Morgue, once: true, goto: morgue}, {label: Quiet ward, once: true, goto: warddoor}, {label: Cellar, goto: boiler}, {label: Front door, goto: porch}]}
  records: {text: The cabinets are filed by musical pitch., actions: [{label: Search, test: {like: skill, name: Library Use, parts: {s: library}}, success: dossier, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: dossier}, {when: {has: pushed}, goto: orderly}, hall]}}}]}
  dossier: {text: Sixty death certificates are signed in advance., enter: [gain: files], actions: [{label: Go, goto: hall}]}
  office: {text: The director's desk is very tidy., actions: [{label: Search, test: {like: skill, name: Spot Hidden, parts: {s: spot}}, success: drawer, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: drawer}, {when: {has: pushed}, goto: orderly}, hall]}}}]}
  drawer: {text: A false bottom hides a tuning fork and a psalter., enter: [gain: fork], actions: [{label: Read, goto: psalter}, {label: Leave it shut, goto: hall}]}
  psalter: {text: The Drowned Psalter gives a verse for closing the mouth., actions: [{label: Learn it, effects: [remember: chant, gain: {mythos: 5}, lose: {san.max: 5}, set: {blow: 1d8}, do: shaken], call: shock, then: hall}]}
  dayroom: {text: An old organist whispers at a dead piano., actions: [{label: Listen, test: {like: skill, name: Listen, parts: {s: listen}}, success: organist, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: organist}, {when: {has: pushed}, goto: chorus}, hall]}}}]}
  organist: {text: He teaches you the hymn backwards., enter: [remember: chant], actions: [{label: Go, goto: hall}]}
  chorus: {text: Every patient turns and speaks your thoughts., actions: [{label: Back out, test: {like: sanity, parts: {low: 1, high: 1d6}}, then: {call: shock, then: hall}}]}
  dispensary: {text: Brown bottles line the shelves., actions: [{label: Treat yourself, test: {like: skill, name: Medicine, parts: {s: medicine}}, success: {effects: [gain: {hp: 1d3}], goto: hall}, failure: hall}, {label: Take dressings, effects: [gain: {dressing: 2}], goto: hall}]}
  morgue: {text: A sheet rises and falls., actions: [{label: Lift it, goto: corpse}, {label: Leave, goto: hall}]}
  corpse: {text: The matron is hollow and still singing., actions: [{label: Take her keys, effects: [gain: keys], test: {like: sanity, parts: {low: 1, high: 1d8}}, then: {call: shock, then: hall}}]}
  orderly: {text: An orderly unrolls a canvas jacket., combat: {like: fight, enemies: [{name: Orderly, health: 11, stats: {fight: 40, die: 4, armour: 0}}], victory: {effects: [gain: [keys, coat]], goto: hall}}, actions: [{label: Submit, goto: strapped}]}
  strapped: {text: You wake strapped to a table under a brass horn., actions: [{label: Strain, test: {like: skill, name: STR, parts: {s: str}}, success: theatre, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: theatre}, {when: {has: pushed}, goto: cured}, treatment]}}}]}
  treatment: {text: The horn is lowered to your ear., actions: [{label: Endure, test: {like: sanity, parts: {low: 1d4, high: 2d10}}, then: {call: shock, then: theatre}}]}
  theatre: {text: The strap is loose and the theatre empty., actions: [{label: Stagger out, goto: hall}]}
  warddoor: {text: The quiet ward has a felted door., actions: [{label: Unlock it, when: {has: keys}, goto: ward}, {label: Walk in as staff, when: {has: coat, lacks: alarm}, goto: ward}, {label: Force it, test: {like: skill, name: STR, parts: {s: str}}, success: ward, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: ward}, {when: {has: pushed}, goto: orderly}, hall]}}}]}
  ward: {text: Twenty sleepers lie with tubes in their mouths., actions: [{label: Find Nora, test: {like: sanity, parts: {high: 1d6}}, then: {call: shock, then: bedside}}]}
  bedside: {text: Nora does not know you., actions: [{label: Sound the fork, when: {has: fork}, cost: {mp: 3}, goto: woken}, {label: Talk of home, test: {like: skill, name: Persuade, parts: {s: persuade}}, success: woken, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: woken}, {when: {has: pushed}, goto: chorus}, hall]}}}]}
  woken: {text: She pulls the tube out herself., enter: [remember: nora], actions: [{label: Lead her out, goto: hall}]}
  boiler: {text: All the pipes run down past the boiler., actions: [{label: Follow them, goto: steps}, {label: Go upstairs, goto: hall}, {label: Jam the valve, goto: fire}]}
  fire: {text: The needle passes the red line., actions: [{label: Run, test: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}, success: ashes, failure: buried}]}
  steps: {text: The steps are older than the house., actions: [{label: Use the flashlight, when: {has: torch}, goto: gallery}, {label: Grope down, test: {like: skill, name: DEX, parts: {s: dex}}, success: gallery, failure: {effects: [set: {blow: 1d6}, do: hurt], goto: gallery}}]}
  gallery: {text: Something in a nightshirt clings to the ceiling., actions: [{label: Creep under it, test: {like: skill, name: Stealth, parts: {s: stealth}}, success: carvings, failure: {test: {like: sanity, parts: {low: 1, high: 1d6}}, then: {call: shock, then: husk}}}]}
  husk: {text: It drops., combat: {like: fight, enemies: [{name: Chorister, health: 10, stats: {fight: 40, die: 8, armour: 1}}], victory: carvings}, actions: [{label: Flee, goto: boiler}]}
  carvings: {text: The carvings show a bell of rock over a pool., actions: [{label: Think, test: {like: skill, name: INT, parts: {s: int}}, success: pillar, failure: cistern}]}
  pillar: {text: One cracked pillar carries the roof., actions: [{label: Set the dynamite, cost: dynamite, goto: fuse}, {label: Go on, goto: cistern}]}
  fuse: {text: The fuse is shorter than you thought., actions: [{label: Run, test: {like: skill, name: DEX, parts: {s: dex}}, success: dawn, failure: {call: missed, then: {branch: [{when: {has: passed}, goto: dawn}, buried]}}}]}
  cistern: {text: The pool opens and has a tongue., actions: [{label: Look, test: {like: sanity, parts: {low: 1d6, high: 1d20}}, then: {call: shock, then: rite}}]}
  rite: {text: Vantreight offers you a place in the choir., actions: [{label: Chant, when: {has: chant}, goto: verse}, {label: Attack, goto: doctor}, {label: Accept, goto: cured}, {label: Flee, goto: porch}]}
  doctor: {text: He opens a long knife., combat: {like: fight, enemies: [{name: Vantreight, health: 12, stats: {fight: 45, die: 6, armour: 1}}], victory: brink}}
  brink: {text: The mouth goes on singing without him., actions: [{label: Chant, when: {has: chant}, goto: verse}, {label: Throw in the fork, cost: fork, goto: dawn}, {label: Run, goto: porch}]}
  verse: {text: The verse wants your breath., actions: [{label: Give it magic, cost: {mp: 8}, test: {name: POW, roll: d_bonus, difficulty: [pow, mythos], succeeds: at_most}, success: dawn, failure: backlash}, {label: Give it your life, goto: martyr}]}
  backlash: {text: It sings the verse back., actions: [{label: Run, test: {like: sanity, parts: {low: 1d3, high: 1d10}}, then: {call: shock, then: porch}}]}
  porch: {text: The drive is white in the moonlight., actions: [{label: Go to the sheriff, when: {has: [files, warned]}, goto: raid}, {label: Take Nora home, when: {has: nora}, goto: rescued}, {label: Leave alone, when: {lacks: nora}, goto: coward}]}
  dawn: {text: The lake is silent at sunrise., actions: [{label: Walk down, branch: [{when: {has: indefinite}, goto: convalescent}, {when: {has: nora}, goto: triumph}, mourning]}]}
endings:
  triumph: {title: Two tickets home}
  mourning: {title: Silence at a price}
  convalescent: {title: A kinder hospital}
  rescued: {title: She still hums in her sleep}
  raid: {title: Closed by order}
  martyr: {title: The last verse}
  ashes: {title: Sixty in the fire, failure: true}
  coward: {title: The letters stop, failure: true}
  drowned: {title: Into the lake, failure: true}
  buried: {title: Under Harrowmere, failure: true}
  cured: {title: Cured, failure: true}
  dead: {title: Certificate enclosed, when: {lacks: hp}, failure: true}
  mad: {title: A permanent resident, when: {lacks: san}, failure: true}
interrupts:
  blackout: {when: {has: out, any: [has: hp, lacks: wound]}, text: You black out., effects: [lose: out, set: {hp: {highest: [hp, 1]}}], goto: strapped}
