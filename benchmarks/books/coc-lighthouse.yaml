# In the manner of Call of Cthulhu solo adventures; model-written.
format: 1
id: coc-lighthouse
title: Alone on Gannet Rock
start: office
values:
  day: {name: Day, start: 1, max: 5, scope: run, visible: true}
  hours: {name: Watches left today, start: 3, min: 0, scope: run, visible: true}
  pow: {name: POW, start: 60, visible: true}
  dex: {name: DEX, start: 55, visible: true}
  con: {name: CON, start: 55, visible: true}
  int: {name: INT, start: 70, visible: true}
  spot: {name: Spot Hidden, start: 45, visible: true}
  library: {name: Library Use, start: 40, visible: true}
  persuade: {name: Persuade, start: 35, visible: true}
  repair: {name: Mechanical Repair, start: 30, visible: true}
  brawl: {name: Fighting, start: 40, visible: true}
  aid: {name: First Aid, start: 40, visible: true}
  mythos: {name: Mythos, max: 20, visible: true}
  shock: {name: Sanity lost today, min: 0, visible: true}
resources:
  hp: {name: Hit Points, max: 11}
  san: {name: Sanity, max: 99, start: pow}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
  mp: {name: Magic Points, max: 12}
classes:
  professor: {name: Professor, effects: [gain: {library: 35, persuade: 15}]}
  engineer: {name: Engineer, effects: [gain: {repair: 40, brawl: 10}]}
  detective: {name: Detective, effects: [gain: {spot: 25, brawl: 20, bullet: 4}]}
  doctor: {name: Doctor, effects: [gain: {aid: 35, persuade: 25, bandage: 2}]}
items:
  bullet: {name: Bullet, plural: Bullets}
  bandage: {name: Dressing, use: {cost: bandage, when: {below: {hp: 11}}, test: {like: check, difficulty: aid}, success: {effects: [gain: {hp: 1d3}]}}}
  key: {name: Cellar key}
  prism: {name: Green prism}
  tome: {name: Wet book}
  oil: {name: Paraffin}
  dynamite: {name: Dynamite}
  whisky: {name: Whisky}
events: [chant, lamp_fixed, boat_fixed, wired, cave_known, keeper_saved]
statuses:
  shaken: {name: Shaken, visible: true, lasts: {scenes: 4}}
tests:
  check:
    roll: {if: {has: shaken}, then: {dice: 2, sides: 100, keep_highest: 1}, else: 1d100}
    difficulty: 50
    succeeds: at_most
  small: {name: Sanity 0/1d4, roll: 1d100, difficulty: san, succeeds: at_most, parts: {loss: 1d4}, failure: {effects: [lose: {san: loss}, gain: {shock: loss}]}}
  great: {name: Sanity 1/1d8, roll: 1d100, difficulty: san, succeeds: at_most, parts: {loss: 1d8}, success: {effects: [lose: san, gain: shock]}, failure: {effects: [lose: {san: loss}, gain: {shock: loss}, {if: {at_least: {loss: 5}}, then: [gain: shaken]}]}}
interrupts:
  madness: {when: {at_least: {shock: 12}, has: san}, effects: [set: {shock: 0, hours: 0}], goto: bout}
combats:
  struggle:
    health: hp
    defeat: dead
    actions:
      - {label: Strike, test: {like: check, difficulty: brawl}, success: {effects: [lose: {foe.health: {if: {at_most: {total: {divide: brawl, by: 5}}}, then: 8, else: 1d6}}]}}
      - {label: Shoot, cost: bullet, test: check, success: {effects: [lose: {foe.health: 1d10}]}}
    enemy_turn: {test: {roll: 1d100, difficulty: 40, succeeds: at_most}, success: {test: {like: check, name: Dodge, difficulty: {divide: dex, by: 2}}, failure: {effects: [lose: {hp: 1d4}]}}}
scenes:
  office: {text: The Board wants to know why Gannet Rock shines green., actions: [{label: Read the file, test: {like: check, difficulty: library}, success: file, failure: quay}]}
  file: {text: The builders bricked up a sea cave., enter: [remember: cave_known], actions: [{label: Go north, goto: quay}]}
  quay: {text: You have time for one purchase., actions: [{label: Whisky, effects: [gain: whisky], goto: crossing}, {label: Dressings, effects: [gain: {bandage: 2}], goto: crossing}]}
  crossing: {text: Something keeps pace beneath the boat., actions: [{label: Look, test: small, then: landing}, {label: Look away, goto: landing}]}
  landing: {text: The boatman will return after the fourth night., actions: [{label: Climb the steps, goto: yard}]}
  yard:
    text: It is day {day} on the rock.
    actions:
      - {label: Keepers' quarters, cost: hours, goto: quarters}
      - {label: Lamp room, cost: hours, goto: lamp}
      - {label: Shore, cost: hours, goto: shore}
      - {label: Store, cost: hours, goto: store}
      - {label: Wireless hut, cost: hours, when: {lacks: wired}, goto: wireless}
      - {label: Cellar, cost: hours, when: {has: key}, goto: cellar}
      - {label: Study the book, cost: hours, when: {has: tome, lacks: chant}, goto: study}
      - {label: Wait for night, goto: dusk}
  quarters: {text: Three plates are laid., actions: [{label: Read the log, once: true, goto: log}, {label: Search, when: {lacks: key}, test: {like: check, difficulty: spot}, success: found, failure: missed}, {label: Rest, effects: [gain: hp], goto: yard}]}
  log: {text: The last entries are dated next week., actions: [{label: Close it, test: small, then: yard}]}
  found: {text: A key is hidden in a boot., enter: [gain: key], actions: [{label: Leave, goto: yard}]}
  missed: {text: You find nothing., actions: [{label: Spend 15 Luck, cost: {luck: 15}, goto: found}, {label: Push the roll, test: {like: check, difficulty: spot}, success: found, failure: bunk}, {label: Leave, goto: yard}]}
  bunk: {text: The mattress is full of teeth., enter: [lose: hp], actions: [{label: Recoil, test: small, then: yard}]}
  lamp: {text: The clockwork is choked with weed., actions: [{label: Mend it, when: {lacks: lamp_fixed}, test: {like: check, difficulty: repair}, success: mended, failure: jammed}, {label: Examine the lens, when: {lacks: prism}, goto: lens}, {label: Go out on the gallery, goto: gallery}]}
  mended: {text: The great lens turns., enter: [remember: lamp_fixed], actions: [{label: Descend, goto: yard}]}
  jammed: {text: One gear will not seat., actions: [{label: Spend 20 Luck, cost: {luck: 20}, goto: mended}, {label: Push the roll, test: {like: check, difficulty: repair}, success: mended, failure: {effects: [lose: {hp: 1d4}], goto: yard}}, {label: Leave, goto: yard}]}
  lens: {text: One prism shows another sea., actions: [{label: Prise it out, effects: [gain: prism], test: great, then: yard}, {label: Leave, goto: yard}]}
  gallery: {text: The gannets all face one way., actions: [{label: Follow their gaze, test: {like: check, difficulty: int}, success: {effects: [remember: cave_known], goto: yard}, failure: yard}]}
  shore: {text: The tide is too far out., actions: [{label: Boathouse, when: {lacks: boat_fixed}, goto: boathouse}, {label: Rock pools, once: true, goto: pools}, {label: Sea cave, when: {has: cave_known, lacks: tome}, goto: cave}, {label: Back, goto: yard}]}
  boathouse: {text: The dinghy is stove in., actions: [{label: Patch it, test: {like: check, difficulty: [repair, 20]}, success: {effects: [remember: boat_fixed], goto: yard}, failure: yard}]}
  pools: {text: The second keeper lies breathing under the water., actions: [{label: Take his key, effects: [set: {key: 1}], test: great, then: yard}, {label: Run, test: small, then: yard}]}
  cave: {text: The ledge is slimy., actions: [{label: Edge in, test: {like: check, difficulty: dex}, success: shrine, failure: swept}]}
  swept: {text: A wave takes you., actions: [{label: Hold your breath, test: {like: check, difficulty: con}, success: shrine, failure: {effects: [lose: {hp: 1d6}], goto: yard}}]}
  shrine: {text: A book lies on a barnacled altar., enter: [gain: tome], actions: [{label: Take it away, test: small, then: yard}]}
  study: {text: The ink is still moving., actions: [{label: Read, test: {like: check, difficulty: library}, success: learned, failure: {test: small, then: yard}}, {label: Spend 25 Luck, cost: {luck: 25}, goto: learned}]}
  learned: {text: You know the Ebbing Chant., enter: [remember: chant, gain: {mythos: 6}, lose: {san.max: 6}], actions: [{label: Shut the book, test: great, then: yard}]}
  store: {text: The shelves are overturned., actions: [{label: Take paraffin, once: true, effects: [gain: oil], goto: yard}, {label: Try the red crate, once: true, test: {like: check, name: Luck, difficulty: luck}, success: {effects: [gain: dynamite], goto: yard}, failure: yard}, {label: Leave, goto: yard}]}
  wireless: {text: The set hisses., actions: [{label: Call the Navy, test: {like: check, difficulty: {divide: persuade, by: 2}}, success: navy, failure: voice}]}
  navy: {text: A destroyer is promised., enter: [remember: wired], actions: [{label: Sign off, goto: yard}]}
  voice: {text: Your own voice answers., actions: [{label: Switch off, test: small, then: yard}]}
  cellar: {text: A well has been dug through the floor., actions: [{label: Approach the huddled shape, once: true, goto: keeper}, {label: Light the dynamite, cost: dynamite, goto: fuse}, {label: Leave, goto: yard}]}
  keeper: {text: The head keeper raises a gaff., actions: [{label: Offer whisky, cost: whisky, goto: calmed}, {label: Talk, test: {like: check, difficulty: persuade}, success: calmed, failure: gaff}]}
  gaff: {text: He does not know you., combat: {like: struggle, enemies: [{name: Keeper, health: 8}], victory: {test: small, then: yard}}, actions: [{label: Flee, goto: yard}]}
  calmed: {text: He says white light will turn it back., enter: [remember: [keeper_saved, cave_known], gain: {san: 1d4}], actions: [{label: Help him up, goto: yard}]}
  fuse: {text: The fuse is short., actions: [{label: Run, test: {like: check, difficulty: dex}, success: sealed, failure: buried}]}
  bout: {text: You come to yourself chest deep in the sea., enter: [lose: {hp: 1d3}, gain: shaken], actions: [{label: Wade back, goto: dusk}]}
  dusk: {text: The light goes., actions: [{label: Bar the door, branch: [{when: {equals: {day: 1}}, goto: night1}, {when: {equals: {day: 2}}, goto: night2}, {when: {equals: {day: 3}}, goto: night3}, night4]}, {label: Row away, when: {has: boat_fixed}, goto: rowing}]}
  night1: {text: You dream of stairs going down., enter: [gain: day], actions: [{label: Descend, effects: [remember: cave_known], test: great, then: dawn}, {label: Wake, test: small, then: dawn}]}
  night2: {text: Someone knocks low on the door., enter: [gain: day], actions: [{label: Open it, test: great, then: visitor}, {label: Sit it out, test: small, then: dawn}]}
  visitor: {text: The third keeper has come home., combat: {like: struggle, enemies: [{name: Drowned man, health: 10}], victory: {effects: [set: {key: 1}], goto: dawn}}, actions: [{label: Flee upstairs, test: {like: check, difficulty: dex}, success: dawn, failure: here}]}
  night3: {text: The sea sings your name., enter: [gain: day], actions: [{label: Resist, test: {like: check, difficulty: [pow, {times: [keeper_saved, 20]}]}, success: dawn, failure: sleepwalk}]}
  sleepwalk: {text: You wake on the gallery rail., enter: [lose: {mp: 1d4}], actions: [{label: Climb down, test: great, then: dawn}]}
  dawn: {text: Grey morning comes., enter: [set: {hours: 3, shock: 0}, gain: hp], actions: [{label: Go out, goto: yard}]}
  rowing: {text: The swell is rising., actions: [{label: Pull, test: {like: check, difficulty: luck}, success: fled, failure: taken}]}
  night4: {text: What you took for the reef stands up., actions: [{label: Behold it, test: {roll: 1d100, difficulty: san, succeeds: at_most}, success: {effects: [lose: {san: 1d6}], goto: last}, failure: {effects: [lose: {san: 2d20}], goto: last}}]}
  last: {text: It leans over the tower., actions: [{label: Light the lamp, when: {has: [lamp_fixed, prism]}, cost: oil, goto: white}, {label: Chant, when: {has: chant}, cost: {mp: 5}, test: {like: check, difficulty: [pow, mythos]}, success: banished, failure: {effects: [lose: {san: 1d6}], goto: here}}, {label: Signal the destroyer, when: {has: wired}, goto: shelling}, {label: Hide, test: {like: check, difficulty: {divide: luck, by: 5}}, success: fled, failure: taken}]}
  shelling: {text: The guns open on the rock., actions: [{label: Take cover, test: {like: check, difficulty: luck}, success: sealed, failure: buried}]}
endings:
  white: {title: A clean light}
  banished: {title: The long ebb}
  sealed: {title: Rubble and silence}
  fled: {title: You live inland now}
  dead: {title: Lost on duty, when: {lacks: hp}, failure: true}
  mad: {title: The new keeper, when: {lacks: san}, failure: true}
  taken: {title: Taken under, failure: true}
  buried: {title: Under the tower, failure: true}
