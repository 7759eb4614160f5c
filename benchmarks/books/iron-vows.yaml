# In the manner of Ironsworn; model-written.
format: 1
id: iron-vows
title: The Winter Oath
start: longhouse
values:
  edge: {name: Edge, start: 2, visible: true}
  heart: {name: Heart, start: 2, visible: true}
  iron: {name: Iron, start: 2, visible: true}
  shadow: {name: Shadow, start: 1, visible: true}
  wits: {name: Wits, start: 2, visible: true}
  momentum: {name: Momentum, start: 2, min: -6, max: [10, {minus: wounded}], visible: true}
  vow: {name: Vow progress, min: 0, max: 10, visible: true}
  journey: {name: Journey progress, min: 0, max: 10, visible: true}
  delve: {name: Delve progress, min: 0, max: 10, visible: true}
  bonds: {name: Bonds, min: 0, max: 4, visible: true}
resources:
  health: {name: Health, max: 5}
  spirit: {name: Spirit, max: 5}
  supply: {name: Supply, max: 5}
classes:
  warden: {name: Warden, effects: [gain: iron]}
  ranger: {name: Ranger, effects: [gain: wits]}
  skald: {name: Skald, effects: [gain: heart]}
traits:
  assets: {name: Assets, pick: 2, options: {hound: {name: Hound}, herbalist: {name: Herbalist}, swordmaster: {name: Swordmaster}, sighted: {name: Sighted}}}
items:
  black_axe: {name: Black axe, max: 1}
  ember: {name: Ember, max: 1}
  herbs: {name: Herbs, use: {cost: herbs, effects: [gain: {health: 2}, lose: wounded]}}
statuses:
  wounded: {name: Wounded, visible: true}
  initiative: {name: Initiative, visible: true, lasts: fight}
  burning: {name: Burning momentum, visible: true}
abilities:
  burn: {name: Burn momentum, use: {label: Burn momentum on the next move, where: both, free: true, when: {at_least: {momentum: 6}, lacks: burning}, effects: [gain: burning]}}
  camp: {name: Make Camp, use: {label: Make Camp, when: {has: supply}, call: campfire}}
tests:
  move:
    parts: {stat: 0, a: 1d10, b: 1d10}
    roll: {lowest: [10, {highest: [[1d6, stat], {times: [burning, momentum]}]}]}
    effects: [{if: {has: burning}, then: [lose: burning, set: {momentum: [2, {minus: wounded}]}]}]
    outcomes:
      strong: {name: Strong hit, when: {above: {total: {highest: [a, b]}}}, effects: [gain: momentum]}
      weak: {name: Weak hit, when: {above: {total: {lowest: [a, b]}}}}
      miss: {name: Miss, effects: [lose: momentum]}
  arrive: {like: move, name: Reach Your Destination, parts: {stat: journey}, roll: stat, effects: []}
  locate: {like: arrive, name: Locate Your Objective, parts: {stat: delve}}
  fulfil: {like: arrive, name: Fulfill Your Vow, parts: {stat: vow}}
interrupts:
  dying: {when: {lacks: health}, effects: [set: {health: 1}], call: face_death}
  despair: {when: {lacks: spirit}, effects: [set: {spirit: 1}], call: face_desolation}
enemies:
  base: {health: 6, stats: {harm: 1}}
combats:
  fight:
    health: health
    show_stats: {harm: Harm}
    defeat: left_for_dead
    actions:
      - {label: Strike, when: {has: initiative}, test: {like: move, parts: {stat: [iron, swordmaster]}}, outcomes: {strong: {effects: [lose: {foe.health: 3}]}, weak: {effects: [lose: {foe.health: 2}, lose: initiative]}, miss: {effects: [lose: {health: foe.harm}, lose: initiative]}}}
      - {label: Clash, when: {lacks: initiative}, test: {like: move, parts: {stat: iron}}, outcomes: {strong: {effects: [lose: {foe.health: 2}, gain: initiative]}, weak: {effects: [lose: {foe.health: 2, health: 1}]}, miss: {effects: [lose: {health: foe.harm}]}}}
      - {label: Turn the Tide, once: true, free: true, effects: [gain: [initiative, momentum]]}
      - {label: End the Fight, when: {has: initiative}, test: {like: arrive, name: End the Fight, parts: {stat: [10, {minus: foe.health}]}}, outcomes: {miss: {effects: [lose: initiative, lose: {health: foe.harm}]}, otherwise: {effects: [set: {foe.health: 0}]}}}
events: [name_known, seen_a, seen_b, seen_c, seen_d, mercy, seen_e, seen_f, seen_g, spared]
scenes:
  longhouse: {title: Longhouse, text: Spring has not come to Ashwick., enter_once: [{gain: burn}, {gain: camp}], creation: oath}
  oath: {title: Oath, text: You lay your hand on iron., actions: [{label: Swear, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {effects: [{gain: momentum}], goto: steading}, weak: steading, miss: doubters}}]}
  doubters: {title: Doubters, text: The elders call you a fool., actions: [{label: Prove them wrong, effects: [{lose: spirit}], goto: steading}]}
  steading: {title: Steading, text: Thin smoke rises from the roofs., actions: [{label: Gather Information, once: true, goto: seer}, {label: Sojourn, once: true, goto: sojourn}, {label: Forge a Bond, once: true, goto: sister}, {label: Set out, goto: trail}, {label: Forsake your vow, goto: forsaken}]}
  seer: {title: Seer, text: The seer casts her bones., actions: [{label: Read them, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: {effects: [{gain: {vow: 2}}], goto: omen}, weak: {effects: [{gain: vow}], goto: omen}, miss: {effects: [{lose: spirit}], goto: steading}}}]}
  omen: {title: Omen, text: Someone has chained the thaw in the north., actions: [{label: Ask more, once: true, text: She hesitates., actions: [{label: "Who?", effects: [{remember: name_known}], goto: here}, {label: "At what price?", effects: [{gain: momentum}], goto: here}]}, {label: Go, goto: steading}]}
  sojourn: {title: Sojourn, text: Neighbours share what they have., actions: [{label: Accept, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {effects: [{gain: {supply: 2}}, {gain: herbs}], goto: steading}, weak: {effects: [{gain: supply}], goto: steading}, miss: steading}}]}
  sister: {title: Sister, text: Your sister will not say goodbye., actions: [{label: Speak, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {effects: [{gain: bonds}], goto: steading}, weak: {effects: [{gain: bonds}, {lose: supply}], goto: steading}, miss: {effects: [{lose: spirit}], goto: steading}}}]}
  trail: {title: Trail, text: The trail runs north., actions: [{label: Undertake a Journey, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: {effects: [{gain: {journey: 2}}], goto: waypoint}, weak: {effects: [{gain: {journey: 2}}, {lose: supply}], goto: waypoint}, miss: peril}}, {label: Resupply, goto: forage}, {label: Reach Your Destination, when: {at_least: {journey: 4}}, test: arrive, outcomes: {strong: hold, weak: {effects: [{lose: supply}], goto: hold}, miss: astray}}, {label: Turn home, goto: steading}]}
  forage: {title: Forage, text: Tracks cross the snow., actions: [{label: Loose the hound, once: true, when: {has: hound}, effects: [{gain: {supply: 2}}], goto: trail}, {label: Hunt, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: {effects: [{gain: {supply: 2}}], goto: trail}, weak: {effects: [{gain: supply}, {lose: momentum}], goto: trail}, miss: peril}}]}
  waypoint: {title: Waypoint, text: A landmark rises ahead., actions: [{label: Approach, branch: [{when: {lacks: seen_a}, effects: [{remember: seen_a}], goto: cairn}, {when: {lacks: seen_b}, effects: [{remember: seen_b}], goto: farm}, {when: {lacks: seen_c}, effects: [{remember: seen_c}], goto: grove}, {when: {lacks: seen_d}, effects: [{remember: seen_d}], goto: lake}, trail]}]}
  peril: {title: Peril, text: You must Pay the Price., actions: [{label: Ask the Oracle, test: {like: move, name: Shadow, parts: {stat: shadow}}, outcomes: {strong: storm, weak: wolves, miss: hunger}}]}
  storm: {title: Storm, text: Snow blots out the world., actions: [{label: Endure, test: {like: move, name: Iron, parts: {stat: iron}}, outcomes: {strong: trail, weak: {effects: [{lose: supply}], goto: trail}, miss: {effects: [{lose: {health: 2}}], goto: trail}}}]}
  wolves: {title: Wolves, text: A gaunt wolf blocks the way., combat: {like: fight, enemies: [{like: base, name: Wolf, health: 4, stats: {harm: 1}}], victory: trail}, actions: [{label: Flee, effects: [{lose: supply}], goto: trail}]}
  hunger: {title: Hunger, text: Damp has got into the meal., actions: [{label: Go on, branch: [{when: {has: supply}, effects: [{lose: supply}], goto: trail}, {effects: [{lose: spirit}, {lose: health}], goto: trail}]}]}
  astray: {title: Astray, text: This is the wrong valley., enter: [{set: {journey: 2}}, {lose: spirit}], actions: [{label: Go back, goto: trail}]}
  cairn: {title: Cairn, text: A dead oathkeeper sits by a cairn., actions: [{label: Speak with him, when: {has: sighted}, goto: ghost}, {label: Bury him, effects: [{gain: spirit}], goto: trail}, {label: Take his axe, effects: [{gain: black_axe}, {lose: spirit}], goto: trail}]}
  ghost: {title: Ghost, text: He tells you how he failed., enter_once: [{gain: {vow: 2}}, {remember: name_known}], actions: [{label: Go on, goto: trail}]}
  farm: {title: Farm, text: Raiders are at a farm., actions: [{label: Compel them, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: farm_saved, weak: {effects: [{lose: supply}], goto: farm_saved}, miss: raider}}, {label: Attack, goto: raider}, {label: Pass, effects: [{lose: spirit}], goto: trail}]}
  raider: {title: Raider, text: Their leader spits., combat: {like: fight, enemies: [{like: base, name: Raider, health: 6, stats: {harm: 1}}], victory: farm_saved}}
  farm_saved: {title: Farm saved, text: The widow marks your map., enter_once: [{gain: vow}, {gain: bonds}, {gain: supply}], actions: [{label: Go on, goto: trail}]}
  grove: {title: Grove, text: Masked elves watch from the firs., actions: [{label: Offer a gift, cost: {supply: 1}, goto: elves}, {label: Sneak past, test: {like: move, name: Shadow, parts: {stat: shadow}}, outcomes: {strong: trail, weak: {effects: [{lose: momentum}], goto: trail}, miss: {effects: [{lose: {health: 2}}], goto: trail}}}, {label: Gather, when: {has: herbalist}, effects: [{gain: {herbs: 2}}], goto: trail}]}
  elves: {title: Elves, text: They give you a live ember., enter_once: [{gain: ember}, {gain: {vow: 2}}], actions: [{label: Go on, goto: trail}]}
  lake: {title: Lake, text: The ice groans., actions: [{label: Cross, test: {like: move, name: Edge, parts: {stat: edge}}, outcomes: {strong: {effects: [{gain: {journey: 2}}], goto: trail}, weak: {effects: [{gain: journey}], goto: trail}, miss: under_ice}}, {label: Go round, effects: [{lose: supply}], goto: trail}]}
  under_ice: {title: Under ice, text: The cold stops your breath., actions: [{label: Claw out, test: {like: move, name: Iron, parts: {stat: iron}}, outcomes: {strong: trail, weak: {effects: [{lose: health}], goto: trail}, miss: {effects: [{lose: {health: 2}}, {gain: wounded}], goto: trail}}}]}
  hold: {title: Hold, text: Rimehold's gate is shut., enter_once: [{gain: {vow: 2}}], actions: [{label: Ask entry, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: hall, weak: {effects: [{lose: supply}], goto: hall}, miss: circle}}, {label: Climb in, test: {like: move, name: Shadow, parts: {stat: shadow}}, outcomes: {strong: hall, weak: {effects: [{lose: spirit}], goto: hall}, miss: circle}}]}
  circle: {title: Circle, text: Their champion draws the circle., combat: {like: fight, enemies: [{like: base, name: Champion, health: 6, stats: {harm: 2}}], victory: {effects: [{gain: {momentum: 2}}], goto: hall}}}
  hall: {title: Hall, text: The jarl sits among empty benches., actions: [{label: Speak with her, once: true, goto: jarl}, {label: Sojourn, once: true, effects: [{gain: {health: 3}}, {gain: {supply: 2}}, {lose: wounded}], goto: here}, {label: The smith, once: true, goto: forge}, {label: The glacier, goto: mouth}, {label: Side quest, once: true, goto: mother}]}
  jarl: {title: Jarl, text: Her son chained the thaw to keep his dying bride., enter_once: [{gain: vow}], actions: [{label: Swear to spare him, effects: [{remember: mercy}, {gain: bonds}], goto: hall}, {label: Promise nothing, goto: hall}]}
  forge: {title: Forge, text: The smith needs a striker., actions: [{label: Help, test: {like: move, name: Iron, parts: {stat: iron}}, outcomes: {strong: {effects: [{gain: black_axe}, {gain: bonds}], goto: hall}, weak: {effects: [{gain: black_axe}], goto: hall}, miss: {effects: [{lose: health}], goto: hall}}}]}
  mouth: {title: Mouth, text: A blue cave opens., actions: [{label: Enter, goto: depths}, {label: Back, goto: hall}]}
  depths: {title: Depths, text: The ice sings around you., actions: [{label: Delve, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: {effects: [{gain: {delve: 3}}], goto: chamber}, weak: {effects: [{gain: {delve: 2}}], goto: danger}, miss: danger}}, {label: Locate Your Objective, when: {at_least: {delve: 4}}, test: locate, outcomes: {strong: sanctum, weak: guardian, miss: false_way}}, {label: Escape, goto: mouth}]}
  chamber: {title: Chamber, text: The passage widens., actions: [{label: Look, branch: [{when: {lacks: seen_e}, effects: [{remember: seen_e}], goto: frozen_host}, {when: {lacks: seen_f}, effects: [{remember: seen_f}], goto: runes}, {when: {lacks: seen_g}, effects: [{remember: seen_g}], goto: hot_spring}, depths]}]}
  danger: {title: Danger, text: Something shifts., actions: [{label: Face it, test: {like: move, name: Edge, parts: {stat: edge}}, outcomes: {strong: crevasse, weak: whispers, miss: bonewalker}}]}
  crevasse: {title: Crevasse, text: A crack splits the floor., actions: [{label: Leap, test: {like: move, name: Edge, parts: {stat: edge}}, outcomes: {strong: depths, weak: {effects: [{lose: supply}], goto: depths}, miss: {effects: [{lose: {health: 2}}], goto: depths}}}]}
  whispers: {title: Whispers, text: The dead of Ashwick call you., actions: [{label: Endure Stress, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: depths, weak: {effects: [{lose: spirit}], goto: depths}, miss: {effects: [{lose: {spirit: 2}}], goto: depths}}}]}
  bonewalker: {title: Bonewalker, text: Bones pull free of the wall., combat: {like: fight, enemies: [{like: base, name: Bonewalker, health: 4, stats: {harm: 1}}], victory: depths}, actions: [{label: Flee, effects: [{lose: {delve: 2}}], goto: depths}]}
  frozen_host: {title: Frozen host, text: An army stands in the ice., actions: [{label: Take their stores, effects: [{gain: {supply: 2}}, {lose: spirit}], goto: depths}, {label: Salute, effects: [{gain: {momentum: 2}}], goto: depths}]}
  runes: {title: Runes, text: The binding is carved here., actions: [{label: Study, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: {effects: [{gain: {vow: 2}}], goto: depths}, weak: {effects: [{gain: vow}], goto: depths}, miss: {effects: [{lose: spirit}], goto: depths}}}]}
  hot_spring: {title: Hot spring, text: One pool still steams., enter_once: [{gain: {health: 2}}, {gain: {spirit: 2}}], actions: [{label: Go on, goto: depths}]}
  false_way: {title: False way, text: The tunnel ends., enter: [{set: {delve: 2}}], actions: [{label: Go back, goto: depths}]}
  guardian: {title: Guardian, text: A white bear wakes., actions: [{label: Show the ember, when: {has: ember}, goto: sanctum}, {label: Fight, goto: bear}]}
  bear: {title: Bear, text: It fills the passage., combat: {like: fight, enemies: [{like: base, name: Elder bear, health: 8, stats: {harm: 2}}], victory: sanctum}}
  sanctum: {title: Sanctum, text: A young man kneels by a frozen bier., enter_once: [{gain: vow}], actions: [{label: Say her name, when: {has: name_known}, goto: grief}, {label: Compel, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: grief, weak: {effects: [{lose: spirit}], goto: grief}, miss: duel}}, {label: Attack, goto: duel}]}
  grief: {title: Grief, text: He lets go of the chain., enter_once: [{remember: spared}, {gain: {vow: 2}}], actions: [{label: Go to it, goto: chain}]}
  duel: {title: Duel, text: Frost runs down his sword., combat: {like: fight, enemies: [{like: base, name: The mourner, health: 8, stats: {harm: 2}}], victory: slain}}
  slain: {title: Slain, text: He dies looking at her., actions: [{label: Go on, branch: [{when: {has: mercy}, effects: [{lose: {spirit: 2}}, {lose: bonds}], goto: chain}, {effects: [{gain: vow}], goto: chain}]}]}
  chain: {title: Chain, text: The chain is thick as a tree., actions: [{label: Hew it, when: {has: black_axe}, effects: [{gain: vow}], goto: thaw}, {label: Melt it, cost: {ember: 1}, effects: [{gain: vow}], goto: thaw}, {label: Pull, test: {like: move, name: Iron, parts: {stat: iron}}, outcomes: {strong: {effects: [{gain: vow}], goto: thaw}, weak: {effects: [{lose: health}], goto: thaw}, miss: {effects: [{lose: {health: 2}}], goto: here}}}]}
  thaw: {title: Thaw, text: Water roars behind you., actions: [{label: Run, test: {like: move, name: Edge, parts: {stat: edge}}, outcomes: {strong: homeward, weak: {effects: [{lose: {supply: 2}}], goto: homeward}, miss: {effects: [{lose: {health: 2}}], goto: homeward}}}]}
  homeward: {title: Homeward, text: You watch the sky for geese., actions: [{label: Fulfill Your Vow, test: fulfil, outcomes: {strong: epilogue, weak: late_spring, miss: unfinished}}]}
  unfinished: {title: Unfinished, text: A link of the chain still holds., actions: [{label: Recommit, effects: [{set: {vow: 4}}, {set: {delve: 0}}, {lose: spirit}], goto: mouth}, {label: Forsake it, goto: forsaken}]}
  epilogue: {title: Epilogue, text: The fields are green., actions: [{label: Write Your Epilogue, branch: [{when: [{at_least: {bonds: 2}}, {has: spared}], goto: hearth}, wanderer]}]}
  campfire: {title: Campfire, text: You scrape a hollow in the snow., actions: [{label: Rest, test: {like: move, name: Supply, parts: {stat: supply}}, outcomes: {strong: {effects: [{gain: health}, {gain: spirit}], return: true}, weak: {effects: [{gain: health}, {lose: supply}], return: true}, miss: {effects: [{lose: supply}], return: true}}}]}
  face_death: {title: Face death, text: A grey woman holds a door., actions: [{label: Face Death, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {return: true}, weak: {effects: [{gain: wounded}], return: true}, miss: dead}}]}
  face_desolation: {title: Face desolation, text: You cannot think why you came., actions: [{label: Face Desolation, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {effects: [{gain: spirit}], return: true}, weak: {return: true}, miss: forsaken}}]}
  left_for_dead: {title: Left for dead, text: You wake in the snow far to the south., enter: [{set: {journey: 4}}, {lose: supply}], actions: [{label: Rise, goto: trail}]}
  mother: {title: Mother, text: A herder's boy has not come home., actions: [{label: Swear an Iron Vow, test: {like: move, name: Heart, parts: {stat: heart}}, outcomes: {strong: {effects: [{gain: momentum}], goto: high_pasture}, weak: high_pasture, miss: {effects: [{lose: spirit}], goto: high_pasture}}}, {label: Refuse, goto: hall}]}
  high_pasture: {title: High pasture, text: The tracks are half filled., actions: [{label: Use the hound, when: {has: hound}, goto: troll_den}, {label: Gather Information, test: {like: move, name: Wits, parts: {stat: wits}}, outcomes: {strong: troll_den, weak: {effects: [{lose: supply}], goto: troll_den}, miss: avalanche}}]}
  avalanche: {title: Avalanche, text: The slope lets go., actions: [{label: Face Danger, test: {like: move, name: Edge, parts: {stat: edge}}, outcomes: {strong: troll_den, weak: {effects: [{lose: health}], goto: troll_den}, miss: {effects: [{lose: {health: 2}}, {lose: spirit}], goto: hall}}}]}
  troll_den: {title: Troll den, text: A troll is keeping the boy warm., actions: [{label: Trade, cost: {supply: 1}, goto: boy_home}, {label: Sneak, test: {like: move, name: Shadow, parts: {stat: shadow}}, outcomes: {strong: boy_home, weak: {effects: [{lose: supply}], goto: boy_home}, miss: troll}}, {label: Attack, goto: troll}]}
  troll: {title: Troll, text: It will not give him up., combat: {like: fight, enemies: [{like: base, name: Troll, health: 6, stats: {harm: 2}}], victory: {effects: [{lose: spirit}], goto: boy_home}}}
  boy_home: {title: Boy home, text: His mother calls you kin., enter_once: [{gain: bonds}, {gain: {spirit: 2}}], actions: [{label: Back, goto: hall}]}
endings:
  hearth: {title: Hearth, text: You grow old among friends.}
  wanderer: {title: Wanderer, text: Another vow calls.}
  late_spring: {title: Late spring, text: Spring comes too late for some.}
  forsaken: {title: Forsaken, text: The iron rusts., failure: true}
  dead: {title: Dead, text: You go through the door., failure: true}
