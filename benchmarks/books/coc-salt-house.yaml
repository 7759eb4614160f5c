# In the manner of a Call of Cthulhu (7th edition) solo; model-written.
format: 1
id: coc-salt-house
title: The Salt House
start: train
values:
  pow: {name: POW, start: 60, visible: true}
  int: {name: INT, start: 65, visible: true}
  con: {name: CON, start: 55, visible: true}
  spot: {name: Spot Hidden, start: 45, visible: true}
  library: {name: Library Use, start: 40, visible: true}
  persuade: {name: Persuade, start: 40, visible: true}
  stealth: {name: Stealth, start: 40, visible: true}
  medicine: {name: Medicine, start: 20, visible: true}
  brawl: {name: Brawl, start: 40, visible: true}
  handgun: {name: Handgun, start: 30, visible: true}
  dodge: {name: Dodge, start: 35, visible: true}
  mythos: {name: Cthulhu Mythos, visible: true}
  luck: {name: Luck, start: {times: [3d6, 5]}, min: 0, max: 99, visible: true}
  day: {name: Day, start: 1, visible: true, scope: run}
  hours: {name: Visits left today, start: 3, min: 0, visible: true, scope: run}
  suspicion: {min: 0, max: 5}
  target: {}
  gap: {name: Missed by, visible: true}
  shock: {}
  lost_today: {}
resources:
  hp: {name: Hit points, max: 12}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic points, max: 12}
items:
  dollars: {name: Dollars, currency: true}
  revolver: {name: Revolver, max: 1}
  bullets: {name: Cartridges, max: 6}
  lantern: {name: Lantern, max: 1}
  dynamite: {name: Dynamite, max: 1}
  key: {name: Crusted key, max: 1}
  kit: {name: Dressing, use: {label: Apply first aid, when: {below: {hp: hp.max}}, cost: kit, effects: [gain: {hp: 1d3}]}}
events: [rolled, passed, pushed, tide, name, chant, sluice, tunnel, ally, nora]
statuses:
  bout: {name: Temporary insanity, visible: true, lasts: {scenes: 4}}
  insane: {name: Indefinite insanity, visible: true}
classes:
  professor: {name: Professor, effects: [set: {library: 75, int: 80, persuade: 50}, gain: {dollars: 25}]}
  detective: {name: Private eye, effects: [set: {spot: 65, brawl: 60, handgun: 55, stealth: 55}, gain: {revolver: 1, bullets: 6, dollars: 10}]}
  doctor: {name: Physician, effects: [set: {medicine: 75, persuade: 55, spot: 55}, gain: {kit: 2, dollars: 30}]}
  reporter: {name: Reporter, effects: [set: {persuade: 70, library: 60, dodge: 50}, gain: {dollars: 15}]}
abilities:
  fortune:
    name: Spending Luck
    use: {label: "Spend {gap} Luck", when: {has: rolled, lacks: [passed, pushed]}, cost: {luck: gap}, effects: [remember: passed]}
  push:
    name: Pushing
    use:
      label: Push the roll
      when: {has: rolled, lacks: [passed, pushed]}
      effects: [remember: pushed]
      test: {name: Pushed roll, roll: 1d100, difficulty: target, succeeds: at_most}
      success: {effects: [remember: passed]}
      failure: {text: That has made things much worse., effects: [gain: suspicion, lose: {hp: 1d3}]}
formulas:
  percentile: {if: {any: [has: bout, has: insane]}, then: {dice: 2, sides: 100, keep_highest: 1}, else: 1d100}
effects:
  clear: [forget: [rolled, passed, pushed], set: {gap: 0}]
  shaken:
    - lose: {san: shock}
    - gain: {lost_today: shock}
    - {if: {at_least: {shock: 5}}, then: [gain: bout]}
    - {if: {at_least: {lost_today: {divide: [san, lost_today], by: 5}}, lacks: insane}, then: [gain: insane, gain: {mythos: 5}]}
    - set: {shock: 0}
tests:
  skill:
    parts: {s: spot}
    roll: percentile
    difficulty: s
    effects: [remember: rolled, set: {target: s, gap: {highest: [0, margin]}}]
    outcomes:
      extreme: {name: Extreme success, when: {at_most: {total: {divide: s, by: 5}}}, effects: [remember: passed]}
      hard: {name: Hard success, when: {at_most: {total: {divide: s, by: 2}}}, effects: [remember: passed]}
      regular: {name: Regular success, when: {at_most: {total: s}}, effects: [remember: passed]}
      fumble: {name: Fumble, when: {at_least: {total: {if: {below: {s: 50}}, then: 96, else: 100}}}, effects: [remember: pushed]}
      fail: {name: Failure}
  sanity:
    name: Sanity
    parts: {least: 0, most: 1d4}
    roll: 1d100
    difficulty: san
    succeeds: at_most
    success: {effects: [set: {shock: least}, do: shaken]}
    failure: {effects: [set: {shock: most}, do: shaken]}
  horror: {like: sanity, parts: {least: 1, most: 1d8}}
  luck: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
  graded:
    parts: {s: brawl}
    roll: 1d100
    outcomes:
      extreme: {name: Extreme, when: {at_most: {total: {divide: s, by: 5}}}}
      hard: {name: Hard, when: {at_most: {total: {divide: s, by: 2}}}}
      regular: {name: Regular, when: {at_most: {total: s}}}
      fail: {name: Failure}
paths:
  back: {effects: [do: clear, lose: hours], branch: [{when: {has: bout}, goto: madness}, {when: {has: hours}, goto: square}, inn]}
  dawn: {effects: [do: clear, gain: [day, hp], set: {hours: 3, lost_today: 0, mp: mp.max}], branch: [{when: {at_least: {day: 5}}, goto: last_day}, square]}
combats:
  melee:
    health: hp
    defeat: dead
    enemies_show: exact
    actions:
      - {label: Brawl, test: graded, outcomes: {extreme: {effects: [lose: {foe.health: [7, minus: foe.armour]}]}, fail: here, otherwise: {effects: [lose: {foe.health: [1d6, 1, minus: foe.armour]}]}}}
      - {label: Fire, when: {has: revolver}, cost: bullets, test: {like: graded, parts: {s: handgun}}, outcomes: {extreme: {effects: [lose: {foe.health: [10, 1d10]}]}, fail: here, otherwise: {effects: [lose: {foe.health: [1d10, minus: foe.armour]}]}}}
    enemy_turn:
      test: {name: Attack, roll: 1d100, difficulty: foe.skill, succeeds: at_most}
      success:
        test: {name: Dodge, roll: 1d100, difficulty: dodge, succeeds: at_most}
        failure: {effects: [lose: {hp: {dice: 1, sides: foe.damage}}]}
shops:
  chandler: {name: Tibbets Chandlery, currency: dollars, sells: {lantern: 3, kit: {price: 2, stock: 2}, revolver: 15, bullets: {price: 1, when: {has: revolver}}}}
scenes:
  train: {title: October 1926, text: Nora Quill went to survey the salt works and stopped writing., enter_once: [gain: [fortune, push]], actions: [{label: Get down at Marrow Sound, goto: platform}]}
  platform: {text: The porter's lips are cracked white., actions: [{label: Ask after Nora, effects: [gain: suspicion], goto: porter}, {label: Say you are here for the birds, goto: square}]}
  porter: {text: He says she took room six and never left it., actions: [{label: Walk into town, goto: square}]}
  square:
    title: Marrow Sound, day {day}
    text: The tide is further in than it should be.
    actions:
      - {label: Room six, when: {not: {visited: notebook}}, goto: room}
      - {label: The reading room, goto: reading}
      - {label: The surgery, goto: surgery}
      - {label: The church, goto: church}
      - {label: The wharf, goto: wharf}
      - {label: The chandlery, goto: store}
      - {label: The constable, once: true, goto: constable}
      - {label: The county asylum, once: true, when: {visited: clipping, at_least: {hours: 2}}, cost: {dollars: 2, hours: 1}, goto: asylum}
      - {label: The quarry, once: true, when: {has: sluice}, goto: quarry}
      - {label: Go out to the Salt House, when: {at_least: {day: 2}}, goto: shore}
  room:
    text: Her bed is made and full of salt.
    actions:
      - {label: Spot Hidden, when: {lacks: rolled}, test: skill, then: here}
      - {label: Lift the loose board, when: {has: passed}, goto: notebook}
      - {label: Leave, when: {lacks: passed}, goto: back}
  notebook: {text: Her tide tables all end on the fifth night., enter: [do: clear, remember: tide], actions: [{label: Unfold the sketch, goto: sketch}, {label: Close it, goto: back}]}
  sketch: {text: She drew what stands in the cellar pool., actions: [{label: Look closely, effects: [gain: key], test: sanity, then: back}]}
  reading: {text: Miss Aldous guards two rooms of damp paper., actions: [{label: The newspapers, when: {not: {visited: clipping}}, goto: papers}, {label: The survey maps, when: {lacks: sluice}, goto: maps}, {label: The locked case, when: {not: {visited: tome}}, goto: case}, {label: Leave, goto: back}]}
  papers:
    text: Sixty years of the Beacon lie unindexed.
    actions:
      - {label: Library Use, when: {lacks: rolled}, test: {like: skill, parts: {s: library}}, then: here}
      - {label: Finish, when: {has: rolled}, branch: [{when: {has: passed}, goto: clipping}, back]}
  clipping: {text: In 1907 one Abel Roake came back alive and was committed., actions: [{label: Copy it, goto: back}]}
  maps:
    text: The works were drawn by a careful man.
    actions:
      - {label: Library Use, when: {lacks: rolled}, test: {like: skill, parts: {s: library}}, then: here}
      - {label: Finish, when: {has: rolled}, branch: [{when: {has: passed}, goto: plan}, back]}
  plan: {text: A freshwater reservoir sits right above the cellar., actions: [{label: Trace it, effects: [remember: sluice], goto: back}]}
  case:
    text: The Corvane bequest is not for visitors.
    actions:
      - {label: Persuade, when: {lacks: rolled}, test: {like: skill, parts: {s: persuade}}, then: here}
      - {label: Show your credentials, when: {has: professor, lacks: rolled}, goto: tome}
      - {label: Await her answer, when: {has: rolled}, branch: [{when: {has: passed}, goto: tome}, back]}
  tome: {text: The Brine Psalter is wet to the touch., enter: [do: clear], actions: [{label: Read until closing, effects: [set: {hours: 0}, gain: {mythos: 6}, lose: {san.max: 6}], test: horror, then: psalm}, {label: Skim it, effects: [remember: tide], goto: back}]}
  psalm: {text: One psalm is meant to be sung backward., actions: [{label: Learn it, effects: [remember: chant], goto: back}]}
  surgery: {text: Dr Penhale has not been sleeping., actions: [{label: Be treated, when: {below: {hp: 10}}, cost: {dollars: 3}, effects: [gain: {hp: 1d3}], goto: back}, {label: Ask about the icehouse, once: true, goto: morgue}, {label: Leave, goto: back}]}
  morgue: {text: The drowned man weighs forty pounds., actions: [{label: Draw back the sheet, test: sanity, then: autopsy}, {label: Decline, goto: back}]}
  autopsy:
    text: Penhale hands you the knife.
    actions:
      - {label: Medicine, when: {lacks: rolled}, test: {like: skill, parts: {s: medicine}}, then: here}
      - {label: Wash your hands, when: {has: rolled}, branch: [{when: {has: passed}, goto: dissolves}, twitch]}
  dissolves: {text: Fresh water melts the flesh like sugar., actions: [{label: Think of the reservoir, effects: [remember: sluice], goto: back}]}
  twitch: {text: It licks its lips., actions: [{label: Back away, test: horror, then: back}]}
  church: {text: The font has been scrubbed hollow., actions: [{label: Find the rector, when: {lacks: name}, goto: rector}, {label: Walk among the graves, once: true, goto: graves}, {label: Sit quietly, once: true, effects: [gain: {san: 1d3}], goto: back}, {label: Leave, goto: back}]}
  rector:
    text: He is drinking rainwater from a jar.
    actions:
      - {label: Persuade, when: {lacks: rolled}, test: {like: skill, parts: {s: [persuade, {if: {has: tide}, then: 20}]}}, then: here}
      - {label: Let him speak, when: {has: rolled}, branch: [{when: {has: passed}, goto: register}, {effects: [gain: suspicion], goto: back}]}
  register: {text: The thing was christened Lydia Corvane., actions: [{label: Remember it, effects: [remember: name], goto: back}]}
  graves: {text: Nothing grows near the Corvane vault., actions: [{label: Go down, when: {has: lantern}, goto: vault}, {label: Read the stones, test: {like: graded, parts: {s: spot}}, outcomes: {extreme: register, hard: register, otherwise: back}}]}
  vault: {text: The coffins are empty and a stair goes seaward., actions: [{label: Mark the way, effects: [remember: tunnel], test: sanity, then: back}]}
  wharf: {text: No boat here has a net., actions: [{label: Buy the old woman a drink, once: true, cost: dollars, goto: hester}, {label: Look into the warehouse, once: true, goto: warehouse}, {label: Leave, goto: back}]}
  hester:
    text: Hester Gale lost two sons to the works.
    actions:
      - {label: Persuade, when: {lacks: rolled}, test: {like: skill, parts: {s: persuade}}, then: here}
      - {label: Finish your glass, when: {has: rolled}, branch: [{when: {has: passed}, goto: pact}, {effects: [remember: tide], goto: back}]}
  pact: {text: She will have a dory waiting., actions: [{label: Shake on it, effects: [remember: [ally, tide]], goto: back}]}
  warehouse:
    text: A watchman paces between long sacks.
    actions:
      - {label: Stealth, when: {lacks: rolled}, test: {like: skill, parts: {s: stealth}}, then: here}
      - {label: Move, when: {has: rolled}, branch: [{when: {has: passed}, effects: [do: clear], goto: sacks}, {effects: [do: clear], goto: watchman}]}
  watchman: {text: He lifts a cargo hook., combat: {like: melee, enemies: [{name: Watchman, health: 9, stats: {skill: 35, damage: 4, armour: 0}}], victory: {effects: [gain: suspicion], goto: sacks}}, actions: [{label: Run, effects: [gain: {suspicion: 2}], goto: back}]}
  sacks: {text: Each sack has a name and a key hangs by the last., actions: [{label: Take it, effects: [gain: key], test: sanity, then: back}]}
  store: {text: Tibbets writes down what you buy., shop: chandler, actions: [{label: Leave, goto: square}]}
  constable: {text: He has Nora's hat on his peg., actions: [{label: Mention it, effects: [gain: {suspicion: 2}], goto: cell}, {label: Say nothing and follow him later, test: {like: graded, parts: {s: stealth}}, outcomes: {fail: cell, otherwise: vault}}]}
  cell: {text: Earlier guests have scratched the wall., actions: [{label: Pay the fine, cost: {dollars: 5}, goto: back}, {label: Read the wall all night, effects: [remember: tunnel], goto: dawn}]}
  asylum: {text: Roake lives in a bathtub., actions: [{label: Let him sing, goto: song}, {label: Ask who she was, goto: register}]}
  song: {text: The tap water runs upward., actions: [{label: Sing with him, effects: [remember: chant], test: horror, then: back}]}
  quarry: {text: The powder hut has a cheap padlock., actions: [{label: Try it, test: luck, success: powder, failure: dog}]}
  dog: {text: The dog has no eyes and finds you anyway., combat: {like: melee, enemies: [{name: Quarry dog, health: 6, stats: {skill: 40, damage: 3, armour: 0}}], victory: powder}, actions: [{label: Run, goto: back}]}
  powder: {text: One stick is still dry., actions: [{label: Take it, effects: [gain: dynamite], goto: back}]}
  madness: {text: The street tilts., enter: [lose: bout], actions: [{label: Give way, test: {roll: 1d10, display: hidden, outcomes: {a: {when: {at_most: {total: 4}}}, b: {when: {at_most: {total: 7}}}, c: {name: Thirst}}}, outcomes: {a: amnesia, b: raving, c: thirst}}]}
  amnesia: {text: You wake on the flats with turned pockets., actions: [{label: Walk back, effects: [lose: {dollars: 1d10}], goto: dawn}]}
  raving: {text: You tell the whole street what you know., actions: [{label: Be led indoors, effects: [gain: {suspicion: 2}], goto: inn}]}
  thirst: {text: You are on your knees drinking the harbour., actions: [{label: Retch, effects: [lose: {hp: 1d3}], goto: inn}]}
  inn: {text: The landlady has salted your supper twice., actions: [{label: Sleep, branch: [{when: {at_least: {suspicion: 3}}, goto: knock}, {when: {equals: {day: 2}}, goto: dream}, dawn]}, {label: Watch the street, once: true, goto: procession}, {label: Take the night train, goto: fled}]}
  dream: {text: Nora calls from inside a white pillar., actions: [{label: Answer, test: sanity, then: dawn}]}
  procession: {text: They walk into the churchyard and do not come out., actions: [{label: Follow, goto: vault}, {label: Draw the curtain, goto: dawn}]}
  knock: {text: Someone has a key to your door., enter: [set: {suspicion: 1}], actions: [{label: Stand behind it, goto: intruder}, {label: Try the window, goto: roof}]}
  intruder: {text: It is the porter., combat: {like: melee, enemies: [{name: Porter, health: 9, stats: {skill: 40, damage: 4, armour: 0}}], victory: {effects: [gain: key], goto: dawn}, defeat: {effects: [set: {hp: 3}], goto: bound}}}
  roof: {text: The slates are slick., actions: [{label: Jump for the shed, test: {like: graded, parts: {s: [dodge, dodge]}}, outcomes: {fail: {effects: [lose: {hp: 1d6}], goto: dawn}, otherwise: dawn}}]}
  last_day: {text: Every door in town stands open and every house is empty., actions: [{label: Go after them, goto: shore}, {label: Walk inland, goto: fled}]}
  shore: {text: The Salt House squats a mile out., actions: [{label: The causeway, goto: causeway}, {label: The dory, when: {has: ally}, goto: dory}, {label: The vault stair, when: {has: [tunnel, lantern]}, goto: passage}, {label: Not yet, when: {below: {day: 5}}, goto: back}]}
  causeway: {text: Water slides across the stones., actions: [{label: Time your crossing, branch: [{when: {has: tide}, goto: pans}, {test: luck, success: pans, failure: swept}]}]}
  swept: {text: The sea has hands., actions: [{label: Hold your breath, effects: [lose: [lantern, dynamite]], test: {like: graded, parts: {s: con}}, outcomes: {fail: {effects: [lose: {hp: 1d6}], goto: pans}, otherwise: pans}}]}
  dory: {text: Hester says not to look over the side., actions: [{label: Look, effects: [gain: {mythos: 2}], test: sanity, then: kitchen}, {label: Row, goto: kitchen}]}
  passage: {text: The walls are ribbed., actions: [{label: Go on, test: sanity, then: stores}]}
  pans: {text: Rakers work the pans in the dark., actions: [{label: Creep past, test: {like: graded, parts: {s: stealth}}, outcomes: {fail: raker, otherwise: door}}, {label: Take a rake and shuffle, test: luck, success: door, failure: raker}]}
  raker: {text: Its face comes off in flakes., combat: {like: melee, enemies: [{name: Raker, health: 8, stats: {skill: 35, damage: 4, armour: 1}}], victory: {test: sanity, then: door}}, actions: [{label: Go limp, goto: bound}]}
  door: {text: The lock is a white knot., actions: [{label: Use the key, when: {has: key}, goto: hall}, {label: Break a window, effects: [lose: {hp: 1d2}], goto: kitchen}, {label: Knock, goto: host}]}
  kitchen: {text: There is no food here and never has been., actions: [{label: Take the lamp, once: true, effects: [gain: lantern], goto: here}, {label: Go through, goto: hall}]}
  hall: {text: The stairs glitter., actions: [{label: The study, once: true, goto: study}, {label: The nursery, once: true, goto: nursery}, {label: The lit dining room, once: true, goto: host}, {label: The reservoir tower, when: {has: sluice}, once: true, goto: tower}, {label: The cellar, goto: stores}]}
  study:
    text: The ledgers are in cipher. This will be a Hard roll.
    actions:
      - {label: Intelligence, when: {lacks: rolled}, test: {like: skill, parts: {s: {divide: int, by: 2}}}, then: here}
      - {label: Close the book, when: {has: rolled}, branch: [{when: {has: passed}, effects: [do: clear], goto: ledger}, {effects: [do: clear], goto: hall}]}
  ledger: {text: Corvane kept two safeguards and you have time for one., actions: [{label: The psalm, effects: [remember: chant, lose: {san: 1d4}], goto: hall}, {label: The sluice, effects: [remember: sluice], goto: hall}]}
  nursery: {text: The rocking horse is still moving., actions: [{label: Read the sampler, effects: [remember: name], test: horror, then: hall}, {label: Shut the door, goto: hall}]}
  host: {text: Josiah Corvane is a hundred and thirty and offers you a glass., actions: [{label: Drink, goto: brine}, {label: Ask about Lydia, when: {has: name}, goto: confession}, {label: Attack, goto: corvane}]}
  brine: {text: It tastes like coming home., actions: [{label: Resist, test: {like: graded, parts: {s: pow}}, outcomes: {fail: preserved, regular: bound, otherwise: corvane}}]}
  confession: {text: He weeps dry grains and tells you how to end it., actions: [{label: Leave him, effects: [remember: chant, gain: key], goto: hall}]}
  corvane: {text: He creaks as he stands., combat: {like: melee, enemies: [{name: Corvane, health: 11, stats: {skill: 45, damage: 4, armour: 1}}], victory: {effects: [gain: key], goto: hall}, defeat: {effects: [set: {hp: 2}], goto: bound}}, actions: [{label: Bolt, goto: stores}]}
  tower: {text: The sluice wheel is rusted solid., actions: [{label: Heave, test: {like: graded, parts: {s: con}}, outcomes: {fail: {effects: [lose: hp], goto: hall}, otherwise: primed}}, {label: Lay a long fuse, cost: dynamite, goto: primed}]}
  primed: {text: One pull on the cellar chain will do it now., actions: [{label: Go down, goto: stores}]}
  bound:
    text: You wake sewn into a sack.
    enter: [lose: [revolver, dynamite]]
    actions:
      - {label: Pick at the seam, when: {lacks: rolled}, test: skill, then: here}
      - {label: Kick, when: {has: rolled}, branch: [{when: {has: passed}, effects: [do: clear], goto: stores}, preserved]}
  stores: {text: Pillars stand in rows and some are breathing., actions: [{label: Search by lamplight, when: {has: lantern}, goto: pillar}, {label: Search by touch, test: sanity, then: pillar}, {label: Follow the singing, goto: gallery}, {label: Go upstairs, when: {not: {visited: hall}}, goto: hall}]}
  pillar: {text: Nora is caged and crusted to the waist., actions: [{label: Unlock her, when: {has: key}, goto: freed}, {label: Break the bars, test: graded, outcomes: {fail: {effects: [lose: {hp: 1d3}], goto: here}, otherwise: freed}}, {label: Leave her, effects: [lose: {san: 1d4}], goto: gallery}]}
  freed: {text: She asks what day it is., enter: [remember: nora, gain: {san: 1d4}], actions: [{label: Get her out now, goto: flight}, {label: Finish it, goto: gallery}]}
  gallery: {text: The Bride rises from the pool., actions: [{label: See her, test: {like: sanity, parts: {least: 1d4, most: 2d8}}, then: {branch: [{when: {has: bout}, goto: frozen}, pool]}}]}
  frozen: {text: You find you are walking toward the water., actions: [{label: Hear Nora shout, when: {has: nora}, goto: pool}, {label: Bite your tongue, effects: [lose: {hp: 1d3}], test: {like: graded, parts: {s: pow}}, outcomes: {fail: preserved, otherwise: pool}}]}
  pool:
    text: The whole town turns to look.
    actions:
      - {label: Sing the psalm backward, when: {has: chant}, cost: {mp: 6}, goto: rite}
      - {label: Pull the chain, when: {visited: primed}, goto: flood}
      - {label: Throw the dynamite, cost: dynamite, test: luck, success: flood, failure: bride}
      - {label: Fight, goto: bride}
      - {label: Run, goto: flight}
  rite: {text: She sings against you., actions: [{label: Match wills, test: {like: graded, parts: {s: [pow, mythos, {if: {has: name}, then: 25}]}}, outcomes: {fail: {effects: [lose: {san: 1d6, hp: 1d3}], goto: pool}, otherwise: unmade}}]}
  bride: {text: She is mostly edges., combat: {like: melee, enemies: [{name: The Bride, health: 24, stats: {skill: 55, damage: 6, armour: 2}}], victory: unmade}, actions: [{label: Run, goto: flight}]}
  flood: {text: Sweet water comes through the ceiling., actions: [{label: Swim, test: {like: graded, parts: {s: con}}, outcomes: {fail: {effects: [lose: {hp: 1d6}], goto: unmade}, otherwise: unmade}}]}
  unmade: {text: For a moment there is a small girl and then there is not., actions: [{label: Climb to the air, effects: [gain: {san: 1d10}], goto: morning}]}
  flight: {text: The causeway is going under., actions: [{label: Hail Hester, when: {has: ally}, goto: mainland}, {label: Wade, test: luck, success: mainland, failure: dead}]}
  mainland: {text: The singing carries a long way., actions: [{label: Keep going, branch: [{when: {has: nora}, goto: reprieve}, fled]}]}
  morning: {text: It has begun to rain., actions: [{label: Go home, branch: [{when: {has: insane}, goto: ward}, {when: {has: nora}, goto: both}, alone]}]}
endings:
  both: {title: Two tickets to Boston}
  alone: {title: One ticket to Boston}
  ward: {title: A long rest}
  reprieve: {title: Far from any coast}
  fled: {title: You read of it later, failure: true}
  preserved: {title: Preserved, failure: true}
  dead: {title: Lost at Marrow Sound, when: {lacks: hp}, failure: true}
  mad: {title: Permanently insane, when: {lacks: san}, failure: true}
