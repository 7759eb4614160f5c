# In the manner of later Fighting Fantasy (science fiction); model-written.
format: 1
id: ff-space-hulk
title: Wreck of the Pale Meridian
start: dock
values:
  hours: {name: Hours used, visible: true, scope: run}
  fear: {name: Fear, min: 0, visible: true}
  nerve: {name: Fear limit, start: [1d6, 6], visible: true}
  guns: {name: Weapons, start: [1d3, 6], max: 11, visible: true}
resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
  shields: {name: Shields, max: [1d6, 12]}
items:
  cr: {name: Credits, currency: true}
  med: {name: Medkit, max: 5, use: {cost: med, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 5}]}}
  calm: {name: Sedative, use: {cost: calm, when: {has: fear}, effects: [lose: {fear: 2}]}}
  grenade: {name: Grenade, use: {where: fights, when: {not: {at: [pirates, drones, maw]}}, cost: grenade, effects: [each_foe: [lose: {foe.health: 1d6}]]}}
  missile: {name: Missile, max: 3}
  cutter: {name: Cutter, max: 1}
  card: {name: Captain's card}
  alloy: {name: Rare alloy}
events: [chart, power, survivor, armed]
tests:
  luck: {name: Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
enemies:
  husk: {name: Husk, health: 4, stats: {skill: 6}}
combats:
  hand:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - {label: Attack, test: {roll: [2d6, skill], difficulty: [2d6, foe.skill], outcomes: {hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}]}, hurt: {when: {below: {margin: 0}}, effects: [lose: {stamina: 2}]}, tie: {}}}}
    enemy_turn: {branch: [{when: {has: foe.targeted}}, {test: {roll: [2d6, foe.skill], difficulty: [2d6, skill], succeeds: above}, success: {effects: [lose: {stamina: 2}]}}]}
  ship:
    health: shields
    defeat: vapour
    actions:
      - {label: Fire lasers, test: {roll: 2d6, difficulty: guns, succeeds: at_most}, success: {effects: [lose: {foe.health: 2}]}}
      - {label: Fire a missile, cost: missile, effects: [lose: {foe.health: 2d6}]}
    enemy_turn: {test: {roll: 2d6, difficulty: foe.guns, succeeds: below}, success: {effects: [lose: {shields: 2}]}}
shops:
  arms: {name: Chandler, currency: cr, sells: {med: 20, calm: 15, grenade: {price: 30, stock: 3}, cutter: 40}}
  yard:
    name: Shipyard
    currency: cr
    sells: {missile: 40}
    services: [{label: Tune the lasers, once: true, price: 70, effects: [gain: guns]}]
  robot:
    name: Vending robot
    currency: cr
    sells: {med: {price: 30, stock: 2}, calm: {price: 20, stock: 2}}
    buys: {alloy: 50}
    services: [{label: Recharge your ship, price: 20, when: {below: {shields: shields.max}}, effects: [gain: {shields: 4}]}]
scenes:
  dock: {text: The hulk hits the colony in 24 hours., enter_once: [gain: {cr: [100, {times: [1d6, 10]}], med: 2}], actions: [{label: Chandler, goto: chandler}, {label: Yard, goto: yard}, {label: Gambling den, when: {not: {visited: bouncers}}, effects: [gain: hours], goto: den}, {label: Launch, goto: launch}]}
  chandler: {text: Everything is second-hand., shop: arms, actions: [{label: Leave, goto: dock}]}
  yard: {text: Sparks fall., shop: yard, actions: [{label: Leave, goto: dock}]}
  den: {text: Smoke and dice., actions: [{label: Dice table, goto: dice}, {label: Airlock roulette, once: true, goto: roulette}, {label: Old pilot, once: true, goto: pilot}, {label: Leave, goto: dock}]}
  dice:
    text: Beat the house on two dice.
    actions:
      - {label: Stake 10, cost: {cr: 10}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {cr: 20}], goto: here}, failure: here}
      - {label: Stake 50, cost: {cr: 50}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {cr: 100}], goto: here}, failure: here}
      - {label: Cheat, once: true, test: luck, success: {effects: [gain: {cr: 60}], goto: den}, failure: bouncers}
      - {label: Stand up, goto: den}
  roulette: {text: Six doors and one opens on nothing., actions: [{label: Play, test: {roll: 1d6, difficulty: 2}, success: {effects: [gain: {cr: 120, fear: 1}], goto: den}, failure: dead}, {label: Refuse, goto: den}]}
  pilot: {text: She knows a way through the rocks., actions: [{label: Buy it, cost: {cr: 25}, effects: [remember: chart], goto: den}, {label: Decline, goto: den}]}
  bouncers: {text: Two big men., combat: {like: hand, enemies: [{like: husk, name: Bouncer}, {like: husk, name: Bouncer}], victory: dock}}
  launch: {text: Two routes., actions: [{label: The lane, effects: [gain: {hours: 4}], goto: hail}, {label: The belt, effects: [gain: {hours: 2}], branch: [{when: {has: chart}, goto: approach}, belt]}]}
  hail: {text: Pirates want a toll., actions: [{label: Pay, cost: {cr: 50}, goto: approach}, {label: Fight, goto: pirates}]}
  pirates: {text: They open fire., combat: {like: ship, enemies: [{name: Raider, health: 8, stats: {guns: 7}}], victory: salvage}, actions: [{label: Run for the belt, effects: [lose: {shields: 2}], goto: belt}]}
  salvage: {text: Their hold spills open., actions: [{label: Loot it, effects: [gain: [hours, alloy, missile]], goto: approach}, {label: Fly on, goto: approach}]}
  belt: {text: Rocks everywhere., actions: [{label: Weave, test: skill, success: approach, failure: {effects: [lose: {shields: 1d6}], goto: approach}}]}
  approach: {text: The hulk blots out the stars., actions: [{label: Hangar, goto: drones}, {label: Spacewalk, goto: hull}]}
  drones: {text: Its defences wake., combat: {like: ship, enemies: [{name: Drone, health: 4, stats: {guns: 6}}, {name: Drone, health: 4, stats: {guns: 6}}], victory: hangar}}
  hull: {text: Faces are frozen to the portholes., enter: [gain: {fear: 2, hours: 1}], actions: [{label: Cut in, when: {has: cutter}, goto: spine}, {label: Crawl to a vent, test: luck, success: ducts, failure: {effects: [lose: {stamina: 4}], goto: ducts}}]}
  hangar: {text: No lifeboat was launched., actions: [{label: Robot, goto: robot}, {label: Inward, goto: spine}, {label: Take off, goto: takeoff}]}
  robot: {text: It is glad of custom., shop: robot, actions: [{label: Leave, goto: hangar}]}
  spine: {text: "The long corridor, at hour {hours}.", enter: [gain: hours], actions: [{label: Hangar, goto: hangar}, {label: Crew deck, goto: crew}, {label: Engineering, goto: engineering}, {label: Lift, when: {has: power}, goto: bridge}, {label: Ducts, goto: ducts}]}
  ducts: {text: Something else is crawling too., enter: [gain: hours], actions: [{label: Up, test: luck, success: bridge, failure: crawler}, {label: Down, goto: garden}]}
  crawler: {text: It has too many elbows., enter: [gain: fear], combat: {like: hand, enemies: [{like: husk, name: Crawler, health: 6, stats: {skill: 8}}], victory: spine}}
  crew: {text: Doors hang open., actions: [{label: Mess, once: true, goto: mess}, {label: Sickbay, once: true, goto: sickbay}, {label: Cabin, once: true, goto: cabin}, {label: Garden, goto: garden}, {label: Back, goto: spine}]}
  mess: {text: Three diners turn round., enter: [gain: fear], combat: {like: hand, enemies: [husk, husk, {like: husk, stats: {skill: 5}}], victory: galley}, actions: [{label: Flee, effects: [lose: {stamina: 2}, gain: fear], goto: crew}]}
  galley: {text: An engineer hides in the freezer., enter: [remember: survivor, lose: {fear: 2}], actions: [{label: Bring her along, goto: crew}]}
  sickbay: {text: An autodoc hums., actions: [{label: Lie down, effects: [gain: hours], test: luck, success: {effects: [set: {stamina: stamina.max}], goto: crew}, failure: surgery}, {label: Raid the shelf, effects: [gain: [med, calm]], goto: crew}]}
  surgery: {text: It starts without anaesthetic., enter: [lose: {stamina: 3, skill: 1}, gain: {fear: 2}], actions: [{label: Break free, goto: crew}]}
  cabin: {text: The log says the captain never left the bridge., enter: [gain: {fear: 1, cr: 40}], actions: [{label: Back, goto: crew}]}
  garden: {text: Pale vines fill the dome., actions: [{label: Rest, effects: [gain: {hours: 2, stamina: 4}, lose: fear], goto: here}, {label: Push through, once: true, goto: vine}, {label: Crew deck, goto: crew}]}
  vine: {text: It tightens every round., combat: {like: hand, enemies: [{like: husk, name: Vine, health: 8, turn: {effects: [{if: {above: {round: 3}}, then: [lose: stamina]}]}}], victory: cargo}}
  cargo: {text: Unopened crates., enter: [gain: [alloy, grenade]], actions: [{label: Ladder, goto: engineering}]}
  engineering: {text: The deck is warm., actions: [{label: Breakers, when: {lacks: power}, goto: breakers}, {label: Reactor, when: {lacks: armed}, goto: door}, {label: Back, goto: spine}]}
  breakers: {text: A tangle of cables., actions: [{label: Let her do it, when: {has: survivor}, goto: lights}, {label: Try, test: skill, success: lights, failure: {effects: [lose: {stamina: 2}, gain: hours], goto: here}}, {label: Give up, goto: engineering}]}
  lights: {text: Now you can see the walls., enter: [remember: power, gain: fear], actions: [{label: Back, goto: engineering}]}
  bridge: {text: Stars wheel past., actions: [{label: Turn the chair, when: {lacks: card}, goto: captain}, {label: Helm, once: true, goto: helm}, {label: Down, goto: spine}]}
  captain: {text: He is still giving orders., enter: [gain: {fear: 2}], combat: {like: hand, enemies: [{like: husk, name: Captain, health: 8, stats: {skill: 8}}, husk], victory: {effects: [gain: {card: 1, luck: 2}], goto: bridge}}}
  helm: {text: One thruster answers., actions: [{label: Brake, test: skill, success: {effects: [lose: {hours: 3}], goto: bridge}, failure: {effects: [gain: hours], goto: bridge}}]}
  door: {text: A blast door., actions: [{label: Card, when: {has: card}, goto: core}, {label: Cut, when: {has: cutter}, effects: [gain: {hours: 4}], goto: core}, {label: Back, goto: engineering}]}
  core: {text: The thing nests on the reactor., enter: [gain: {fear: 1d3}], actions: [{label: Attack, goto: mother}, {label: Listen to it, goto: voice}]}
  voice: {text: It offers company., actions: [{label: Resist, test: {roll: [2d6, fear], difficulty: [nerve, 4], succeeds: at_most}, success: {effects: [lose: {fear: 2}], goto: mother}, failure: mad}]}
  mother: {text: Its limbs guard it., combat: {like: hand, enemies: [{like: husk, name: Broodmind, health: 10, stats: {skill: 8}}, {like: husk, name: Limb, health: 2}, {like: husk, name: Limb, health: 2}], victory: overload}}
  overload: {text: You pull the rods., enter: [remember: armed], actions: [{label: Run, goto: collapse}]}
  collapse: {text: The spine buckles., actions: [{label: Jump the gap, test: skill, success: hangar, failure: {effects: [lose: {stamina: 1d6}], goto: hangar}}, {label: Go round, effects: [gain: {hours: 2}], goto: hangar}]}
  takeoff: {text: Your engines catch., actions: [{label: Go, branch: [{when: {has: armed}, goto: maw}, coward]}, {label: Not yet, goto: hangar}]}
  maw: {text: A seed pod races you out., combat: {like: ship, enemies: [{name: Seed pod, health: 10, stats: {guns: 7}}], victory: flash}}
  flash: {text: A new star behind you., actions: [{label: Home, branch: [{when: {has: survivor}, goto: hero}, won]}]}
endings:
  hero: {title: Two come home}
  won: {title: The colony lives}
  coward: {title: You look away, failure: true}
  dead: {title: Dead, when: {lacks: stamina}, failure: true}
  vapour: {title: Vapour, when: {lacks: shields}, failure: true}
  mad: {title: Mind gone, when: {above: {fear: nerve}}, failure: true}
  late: {title: Impact, when: {at_least: {hours: 24}}, failure: true}
