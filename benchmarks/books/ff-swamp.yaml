# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-swamp
title: The Leechwater
start: inn
values:
  skill0: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: skill0, min: 0, max: skill0, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
kinds:
  gem: {name: Spell gems}
  torc: {name: Wardens' torcs}
items:
  gold: {name: Gold, currency: true}
  meal: {name: Provisions, use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: meal, effects: [gain: {stamina: 4}]}}
  g_stamina: {name: Stamina gem, kind: gem, use: {cost: g_stamina, effects: [gain: {stamina: {divide: [stamina.max, 1], by: 2}}]}}
  g_luck: {name: Luck gem, kind: gem, use: {cost: g_luck, effects: [gain: {luck: {divide: [luck.max, 1], by: 2}}]}}
  g_skill: {name: Skill gem, kind: gem, use: {when: {below: {skill: skill0}}, cost: g_skill, effects: [gain: {skill: {divide: [skill0, 1], by: 2}}]}}
  g_fire: {name: Fire gem, kind: gem}
  g_ice: {name: Ice gem, kind: gem}
  g_friend: {name: Friendship gem, kind: gem}
  g_fear: {name: Fear gem, kind: gem}
  heron_torc: {name: Heron torc, kind: torc, max: 1}
  eel_torc: {name: Eel torc, kind: torc, max: 1}
  moth_torc: {name: Moth torc, kind: torc, max: 1}
  lily: {name: Feverlily, max: 1}
  seal: {name: Seal of Saltby, max: 1}
  blade: {name: Bog-iron sword, description: Adds 1 to Attack Strength., max: 1}
events: [good, evil, neutral, croc_dead, eels_dead, thieves_gone, boss_dead, moth_done, seared]
statuses:
  struck: {lasts: {rounds: 1}}
  stung: {lasts: {rounds: 1}}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  ff:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Attack
        effects: [lose: [struck, stung]]
        test:
          name: Attack Strength
          roll: [2d6, skill, blade]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            hurt: {when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: stung]}
            parried: {text: The blows turn each other.}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to soften the blow, free: true, when: {has: [stung, luck]}, effects: [lose: stung], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
scenes:
  inn: {text: Three people in Withy End will pay a fool to enter the Leechwater., enter_once: [gain: {gold: 6, meal: 3}], actions: [{label: Visit Mother Anise, goto: anise}, {label: Visit Corvane the Pale, goto: corvane}, {label: Visit Factor Dobb, goto: dobb}]}
  anise: {text: The healer needs the last feverlily., actions: [{label: Serve her, effects: [remember: good], goto: gems}, {label: Decline, goto: inn}]}
  corvane: {text: The sorcerer wants the torcs of two Wardens., actions: [{label: Serve him, effects: [remember: evil], goto: gems}, {label: Draw on him, goto: statue}, {label: Decline, goto: inn}]}
  statue: {text: His doorpost steps down to meet you., combat: {like: ff, enemies: [{name: Doorpost, health: 10, stats: {skill: 9}}], victory: tyrant}}
  dobb: {text: The merchant wants a road found to Saltby and its seal as proof., actions: [{label: Serve him, effects: [remember: neutral], goto: gems}, {label: Decline, goto: inn}]}
  gems:
    text: Your patron opens a casket and lets you take six gems.
    actions:
      - {label: Stamina, when: &room {below: {gem: 6}}, effects: [gain: g_stamina], goto: here}
      - {label: Skill, when: *room, effects: [gain: g_skill], goto: here}
      - {label: Luck, when: *room, effects: [gain: g_luck], goto: here}
      - {label: Fire, when: *room, effects: [gain: g_fire], goto: here}
      - {label: Ice, when: *room, effects: [gain: g_ice], goto: here}
      - {label: Friendship, when: [*room, has: good], effects: [gain: g_friend], goto: here}
      - {label: Fear, when: [*room, has: evil], effects: [gain: g_fear], goto: here}
      - {label: Set out, goto: edge}
  edge: {text: The causeway sinks into the reeds., actions: [{label: North, goto: fork}, {label: Leave the swamp for good, goto: report}]}
  fork: {text: Three paths leave a drowned milestone., actions: [{label: West, goto: midges}, {label: North, branch: [{when: {has: croc_dead}, goto: ford}, croc]}, {label: East, goto: hut}, {label: South, goto: edge}]}
  midges: {text: The midges take their toll each time., enter: [lose: stamina], actions: [{label: North, goto: heronry}, {label: West, goto: sand}, {label: East, goto: fork}]}
  sand: {text: A hilt shines beyond the quicksand., actions: [{label: Freeze it, when: {lacks: blade}, cost: g_ice, goto: barrow}, {label: Run across, when: {lacks: blade}, test: luck, success: barrow, failure: sinking}, {label: East, goto: midges}]}
  sinking: {text: You are in to the waist., enter: [lose: {stamina: 2}], actions: [{label: Snatch at a root, test: skill, success: sand, failure: sunk}, {label: Freeze the mire, cost: g_ice, goto: sand}]}
  barrow: {text: A tanned king lies on his sword., actions: [{label: Take it, goto: king}, {label: Leave by the stones, goto: sand}]}
  king: {text: He was only resting., combat: {like: ff, enemies: [{name: Bog king, health: 8, stats: {skill: 8}}], victory: {effects: [gain: [blade, luck]], goto: sand}}, actions: [{label: Burn him, cost: g_fire, effects: [gain: blade], goto: sand}]}
  heronry: {text: Nests crowd the dead alders., actions: [{label: Call on the Heron Warden, when: {lacks: heron_torc}, goto: heron}, {label: North, goto: thorns}, {label: East, branch: [{when: {has: croc_dead}, goto: ford}, croc]}, {label: South, goto: midges}]}
  heron: {text: She looks down from her stilts., actions: [{label: Ask about the lily, when: {has: good}, once: true, goto: counsel}, {label: Cast Fear, cost: g_fear, effects: [gain: heron_torc], goto: heronry}, {label: Attack, goto: heron_fight}, {label: Bow and go, goto: heronry}]}
  counsel: {text: She says that what guards the lily heals from all but fire., enter: [gain: g_fire], actions: [{label: Thank her, goto: heronry}]}
  heron_fight: {text: Her spear is as quick as a beak., combat: {like: ff, enemies: [{name: Heron Warden, health: 10, stats: {skill: 9}}], victory: {effects: [gain: heron_torc, lose: {luck: 2}], goto: heronry}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: midges}]}
  croc: {text: A log in the ford opens its eyes., actions: [{label: Fight, goto: croc_fight}, {label: Cast Friendship, cost: g_friend, effects: [remember: croc_dead], goto: ford}, {label: Back off south, goto: fork}]}
  croc_fight: {text: The water boils., combat: {like: ff, enemies: [{name: Crocodile, health: 8, stats: {skill: 7}}], victory: {effects: [remember: croc_dead], goto: ford}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: fork}]}
  ford: {text: The ford runs quiet., actions: [{label: North, goto: stones}, {label: West, goto: heronry}, {label: East, goto: weir}, {label: South, goto: fork}]}
  hut: {text: A peat-cutter has things to sell., actions: [{label: Buy a meal, cost: {gold: 3}, effects: [gain: meal], goto: here}, {label: Buy his red gem, once: true, cost: {gold: 6}, effects: [gain: g_fire], goto: here}, {label: North, goto: weir}, {label: East, goto: wisp}, {label: West, goto: fork}]}
  wisp: {text: A light beckons off the path., actions: [{label: Follow it, once: true, test: luck, success: cache, failure: leeches}, {label: West, goto: hut}]}
  cache: {text: An earlier hireling has no more use for his purse., enter: [gain: {gold: 2d6, g_luck: 1}], actions: [{label: Return, goto: wisp}]}
  leeches: {text: You climb out of the pool black with leeches., enter: [lose: {stamina: 1d6, skill: 1}], actions: [{label: Return, goto: wisp}]}
  weir: {text: Eel traps line a wicker dam., actions: [{label: Knock at the weir house, when: {lacks: eel_torc}, goto: eel}, {label: North, goto: bridge}, {label: West, branch: [{when: {has: croc_dead}, goto: ford}, croc]}, {label: South, goto: hut}]}
  eel: {text: The Eel Warden would part with anything for money., actions: [{label: Buy his torc, cost: {gold: 15}, effects: [gain: eel_torc], goto: weir}, {label: Attack, branch: [{when: {has: eels_dead}, goto: eel_fight}, eels]}, {label: Go, goto: weir}]}
  eels: {text: His pet comes up through the floor., combat: {like: ff, enemies: [{name: Great eel, health: 6, stats: {skill: 6}}], victory: {effects: [remember: eels_dead], goto: eel_fight}}, actions: [{label: Freeze the water, cost: g_ice, effects: [remember: eels_dead], goto: eel_fight}]}
  eel_fight: {text: He takes down a trident., combat: {like: ff, enemies: [{name: Eel Warden, health: 10, stats: {skill: 8}}], victory: {effects: [gain: eel_torc], goto: weir}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: weir}]}
  stones: {text: Seven stones stand at the middle of the swamp., actions: [{label: Drink at the spring, once: true, goto: spring}, {label: North, goto: mere}, {label: West, goto: thorns}, {label: East, goto: bridge}, {label: South, branch: [{when: {has: croc_dead}, goto: ford}, croc]}]}
  spring: {text: It is the only sweet water for miles., enter: [gain: {stamina: 4, luck: 1}], actions: [{label: Rise, goto: stones}]}
  thorns: {text: Sword-sedge closes over the north path., actions: [{label: Cut north, test: skill, success: grove, failure: {effects: [lose: {stamina: 3}], goto: grove}}, {label: East, goto: stones}, {label: South, goto: heronry}]}
  grove: {text: Every trunk here is furred with wings., actions: [{label: Approach the lantern, when: {lacks: moth_done}, goto: moth}, {label: East, goto: mere}, {label: South, goto: thorns}]}
  moth: {text: The Moth Warden begs for a brighter flame., actions: [{label: Give a Fire gem, cost: g_fire, effects: [gain: moth_torc, remember: moth_done], goto: grove}, {label: Attack, goto: moth_fight}, {label: Sleep by her lamp, test: luck, success: {effects: [gain: {stamina: 6}, remember: moth_done], goto: grove}, failure: cocoon}, {label: Go, goto: grove}]}
  moth_fight: {text: Dust fills your eyes., enter_once: [lose: skill], combat: {like: ff, enemies: [{name: Moth Warden, health: 6, stats: {skill: 8}}], victory: {effects: [gain: moth_torc, remember: moth_done], goto: grove}}}
  bridge: {text: A rope bridge runs north over the river., actions: [{label: Cross, branch: [{when: {has: thieves_gone}, goto: bank}, toll]}, {label: West, goto: stones}, {label: South, goto: weir}]}
  toll: {text: Two brothers want five gold., actions: [{label: Pay, cost: {gold: 5}, goto: bank}, {label: Cast Fear, cost: g_fear, effects: [remember: thieves_gone], goto: bank}, {label: Fight, goto: brother1}, {label: Swim, goto: river}, {label: Turn back, goto: bridge}]}
  brother1: {text: The bridge admits one at a time., combat: {like: ff, enemies: [{name: Young Gaff, health: 6, stats: {skill: 6}}], victory: brother2}}
  brother2: {text: The elder has a boathook., combat: {like: ff, enemies: [{name: Old Gaff, health: 8, stats: {skill: 8}}], victory: {effects: [remember: thieves_gone, gain: {gold: 10}], goto: bank}}}
  river: {text: The current has you., actions: [{label: Strike out, test: {name: Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}, success: bank, failure: {effects: [lose: {stamina: 4}], goto: weir}}]}
  bank: {text: The far bank smells of the sea., actions: [{label: North, goto: gas}, {label: South, goto: bridge}]}
  gas: {text: Yellow vapour lies across the way., actions: [{label: Hold your breath and run, test: luck, success: saltby, failure: {effects: [lose: {stamina: 3, skill: 1}], goto: saltby}}, {label: Burn it off, cost: g_fire, goto: saltby}, {label: South, goto: bank}]}
  saltby: {text: The reeve of Saltby stamps your map., enter_once: [gain: {seal: 1, luck: 2}], actions: [{label: Take a bed, cost: {gold: 2}, effects: [gain: {stamina: 6}], goto: here}, {label: Back into the swamp, goto: bank}]}
  mere: {text: A white flower grows on an islet in the black mere., actions: [{label: Wade out, branch: [{when: {has: boss_dead}, goto: islet}, rising]}, {label: West, goto: grove}, {label: South, goto: stones}]}
  rising: {text: The Peat Mother stands up and her old wounds close., actions: [{label: Cast Fire, cost: g_fire, effects: [remember: seared], goto: boss}, {label: Fight, goto: boss}, {label: Retreat, goto: mere}]}
  boss:
    text: Unless she is seared she regains a point every round.
    combat: {like: ff, enemies: [{name: Peat Mother, health: 14, stats: {skill: 9}, turn: {effects: [{if: {lacks: seared}, then: [gain: foe.health]}]}}], victory: {effects: [remember: boss_dead], goto: islet}}
    actions: [{label: Cast Fire, when: {lacks: seared}, cost: g_fire, effects: [remember: seared]}, {label: Escape, effects: [lose: {stamina: 2}], goto: mere}]
  islet: {text: Offerings lie heaped about the roots., enter_once: [gain: {lily: 1, gold: 12}], actions: [{label: Wade back, goto: mere}]}
  report: {text: Withy End is surprised to see you., actions: [{label: Bring Anise the lily, when: {has: [good, lily]}, goto: healed}, {label: Bring Dobb the seal, when: {has: [neutral, seal]}, goto: road}, {label: Face Corvane, when: {has: evil}, goto: reckoning}, {label: Slip away, goto: empty}]}
  reckoning: {text: Corvane holds out a long hand., actions: [{label: Give him the torcs, when: {at_least: {torc: 2}}, goto: paid}, {label: Draw your sword, goto: duel}]}
  duel: {text: The candles all lean toward him., combat: {like: ff, enemies: [{name: Corvane, health: 12, stats: {skill: 11}}], victory: tyrant}}
endings:
  healed: {title: The fever breaks}
  road: {title: The Saltby road}
  paid: {title: Black wages}
  tyrant: {title: The pale house falls}
  empty: {title: Empty-handed, failure: true}
  sunk: {title: Under the sand, failure: true}
  cocoon: {title: A long sleep, failure: true}
  dead: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
