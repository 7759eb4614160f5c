# In the manner of Fighting Fantasy (Freeway Fighter); model-written.
format: 1
id: ff-highway
title: The Cinder Road
start: depot
values:
  bell: {}
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
  firepower: {name: FIREPOWER, start: [1d6, 6], min: 0, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 24]}
  luck: {name: LUCK, max: [1d6, 6]}
  armour: {name: ARMOUR, max: [2d6, 24]}
  fuel: {name: Fuel, max: 6}
items:
  credits: {name: Credits, currency: true}
  medkit: {name: Med-kit pack, max: 10, use: {label: Use a med-kit pack, when: {below: {stamina: stamina.max}}, cost: medkit, effects: [gain: {stamina: 4}]}}
  can: {name: Fuel can, max: 3, use: {label: Pour in a can of fuel, when: {at_most: {fuel: 3}}, cost: can, effects: [gain: {fuel: 3}]}}
  plate: {name: Armour plate, max: 2, use: {label: Bolt on a plate, when: {below: {armour: armour.max}}, cost: plate, effects: [gain: {armour: 5}]}}
  rocket: {name: Rocket, plural: Rockets, max: 4}
  spikes: {name: Canister of spikes}
  oil: {name: Canister of oil}
  wheel: {name: Spare wheel, max: 2}
  knuckles: {name: Knuckleduster, max: 1}
  vest: {name: Flak vest, max: 1}
  hose: {name: Siphon hose, max: 1}
  pass: {name: Dam pass}
  serum: {name: Crate of serum}
events: [juno, warned, bitten]
effects:
  drive: [{if: {lacks: fuel, has: can}, then: [lose: can, gain: {fuel: 3}]}, {if: {has: fuel}, then: [lose: fuel], else: [gain: dry]}]
statuses:
  dry: {}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  road:
    health: armour
    show_stats: {firepower: FIREPOWER}
    actions:
      - label: Fire the guns
        test:
          roll: [2d6, firepower]
          difficulty: [2d6, foe.firepower]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 1d6}]}
            holed: {when: {below: {margin: 0}}, effects: [lose: {armour: 1d6}]}
            wide: {}
      - {label: Launch a rocket, cost: rocket, effects: [set: {foe.health: 0}]}
    enemy_turn:
      branch:
        - {when: {lacks: foe.targeted}, test: {name: Flanking fire, roll: [2d6, foe.firepower], difficulty: [2d6, firepower], succeeds: above}, success: {effects: [lose: {armour: 1d6}]}}
        - here
    defeat: wrecked
  shooting:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Shoot
        test:
          roll: [2d6, skill]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: 1d6}]}
            shot: {when: {below: {margin: 0}}, effects: [lose: {stamina: [1d6, {minus: vest}]}]}
            wide: {}
    defeat: dead
  fists:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Punch
        test:
          roll: [2d6, skill]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: [1, knuckles]}]}
            punched: {when: {below: {margin: 0}}, effects: [lose: {stamina: foe.blow}]}
            blocked: {}
    defeat: dead
shops:
  garage:
    name: Mother Gasket's garage
    currency: credits
    sells: {can: {price: 50, stock: 2}, wheel: 30, hose: 20}
    services:
      - {label: Have the hull welded, price: 40, when: {below: {armour: armour.max}}, effects: [gain: {armour: 8}]}
      - {label: Have the guns trued, price: 100, once: true, effects: [gain: firepower]}
  bazaar:
    name: The stadium bazaar
    currency: credits
    sells: {rocket: {price: 120, stock: 1}, vest: 80, plate: 40, can: {price: 70, stock: 2}}
    buys: {medkit: 15}
scenes:
  depot: {text: Fever has come to Lanternfield and the only serum is at Port Mercy., enter_once: [gain: {credits: 200, medkit: 10, rocket: 4, spikes: 3, oil: 2, wheel: 2}], actions: [{label: Drive out, goto: outskirts}]}
  outskirts: {text: A shot rings out from a dead petrol station., enter: [do: drive], actions: [{label: Stop, goto: station}, {label: Drive on, goto: flyover}]}
  station: {text: A woman on the roof is holding off a wild dog., actions: [{label: Shoot the dog, test: skill, success: mechanic, failure: dog}, {label: Leave her, effects: [lose: luck], goto: flyover}]}
  dog: {text: It goes for you instead., combat: {like: fists, enemies: [{name: Wild dog, health: 4, stats: {skill: 7, blow: 2}}], victory: mechanic}}
  mechanic: {text: Juno is a mechanic and wants a lift., actions: [{label: Take her along, effects: [remember: juno], goto: flyover}, {label: Ask for fuel instead, effects: [gain: can], goto: flyover}]}
  flyover: {text: A red pickup drops in behind you., enter: [do: drive], actions: [{label: Scatter spikes, cost: spikes, test: luck, success: junction, failure: pickup}, {label: Turn and fight, goto: pickup}]}
  pickup: {text: Its gunner pulls off a tarpaulin., combat: {like: road, enemies: [{name: Red pickup, health: 12, stats: {firepower: 7}}], victory: pickup_wreck}}
  pickup_wreck: {text: The wreck is starting to burn., actions: [{label: Search it, test: luck, success: {effects: [gain: {credits: 100, knuckles: 1}], goto: junction}, failure: {effects: [lose: {stamina: 1d6}], goto: junction}}, {label: Drive on, goto: junction}]}
  junction: {text: The highway runs south and a farm road east., actions: [{label: South, goto: jam}, {label: East, goto: garage}]}
  garage: {text: Sparks fly in a fortified barn., enter: [do: drive], shop: garage, actions: [{label: Drive on, goto: ford}]}
  ford: {text: The river is over the road., enter: [do: drive], actions: [{label: Charge through, test: skill, success: motel, failure: stalled}, {label: Go round, effects: [do: drive], goto: motel}]}
  stalled: {text: The engine drowns and a rifleman rises from the reeds., combat: {like: shooting, enemies: [{name: Reed sniper, health: 10, stats: {skill: 7}}], victory: {effects: [gain: can], goto: motel}}}
  jam: {text: Ten miles of abandoned cars block the lanes., enter: [do: drive], actions: [{label: Search the ambulance, once: true, goto: ambulance}, {label: Search the lorry, once: true, goto: lorry}, {label: Take the verge, goto: verge}]}
  ambulance: {text: There are rats among the supplies., actions: [{label: Reach in, effects: [gain: [medkit, hose]], test: luck, success: jam, failure: {effects: [remember: bitten, lose: skill], goto: jam}}, {label: Shut the door, goto: jam}]}
  lorry: {text: A scavenger with a wrench lives in the cab., combat: {like: fists, enemies: [{name: Scavenger, health: 6, stats: {skill: 7, blow: 2}}], victory: {effects: [gain: [can, plate]], goto: jam}}}
  verge: {text: A hidden nail strip takes a tyre., actions: [{label: Change the wheel, cost: wheel, goto: motel}, {label: Run on the rim, effects: [lose: {armour: 4}, do: drive], goto: motel}]}
  motel: {text: Night finds you at a motel., enter: [do: drive], actions: [{label: Sleep in a room, goto: room}, {label: Sleep in the car, goto: car_night}, {label: Drive all night, test: skill, success: stadium, failure: ditch}]}
  room: {text: You wake to see a thief at your fuel cap., enter: [gain: {stamina: 3}], actions: [{label: Draw, goto: thief}, {label: Let him go, effects: [lose: fuel], goto: stadium}]}
  thief: {text: He has a revolver too., combat: {like: shooting, enemies: [{name: Fuel thief, health: 9, stats: {skill: 8}}], victory: {effects: [gain: can], goto: stadium}}}
  car_night: {text: The radio whispers about mines in the tunnel., enter: [remember: warned], actions: [{label: Let Juno work on the car, once: true, when: {has: juno}, effects: [gain: {armour: 1d6}], goto: here}, {label: Set off at dawn, goto: stadium}]}
  ditch: {text: You wake with the car in a ditch., enter: [lose: {armour: 2d6, stamina: 2}], actions: [{label: Reverse out, goto: stadium}]}
  stadium: {text: A whole town lives in the old stadium., enter_once: [do: drive], actions: [{label: Trade, goto: bazaar}, {label: Enter the race, once: true, cost: {credits: 50}, goto: race}, {label: Enter the ring, once: true, goto: ring}, {label: See the doctor, when: {has: bitten}, cost: {credits: 40}, effects: [forget: bitten, gain: skill], goto: here}, {label: Leave, goto: foothills}]}
  bazaar: {text: Everything here has had three owners., shop: bazaar, actions: [{label: Back, goto: stadium}]}
  race: {text: A yellow hearse is on your tail at the first bend., actions: [{label: Drop oil, cost: oil, goto: last_lap}, {label: Outdrive it, test: skill, success: last_lap, failure: {effects: [lose: {armour: 1d6}], goto: stadium}}]}
  last_lap: {text: Only the champion is ahead., actions: [{label: Ram him, effects: [lose: {armour: 3}], test: {roll: 1d6, difficulty: 3}, success: podium, failure: stadium}, {label: Take the inside, test: luck, success: podium, failure: stadium}]}
  podium: {text: The prize is a full tank and a pass for the dam., enter: [set: {fuel: fuel.max}, gain: pass], actions: [{label: Back, goto: stadium}]}
  ring: {text: The first to lose six STAMINA is the loser of a prize fight., enter: [set: {bell: stamina}], combat: {like: fists, health: stamina, enemies: [{name: Big Dolores, health: 6, stats: {skill: 9, blow: 1}}], defeat_when: {any: [lacks: stamina, at_most: {stamina: [bell, -6]}]}, victory: {effects: [gain: {credits: 150}], goto: stadium}, defeat: stadium}}
  foothills: {text: You can cross the range by the tunnel or the dam., enter: [do: drive], actions: [{label: The tunnel, goto: tunnel}, {label: The dam, goto: dam}]}
  tunnel: {text: The tunnel floor is strewn with hubcaps., actions: [{label: Steer between them, when: {has: warned}, goto: bus}, {label: Drive straight, test: luck, success: bus, failure: mine}]}
  mine: {text: One hubcap is a mine., enter: [lose: {armour: 2d6}], actions: [{label: Change the wheel, cost: wheel, goto: bus}, {label: Walk home, fallback: true, goto: on_foot}]}
  bus: {text: A bus stands at the far mouth with its tank intact., actions: [{label: Siphon it, once: true, when: {has: hose}, effects: [gain: {fuel: 4}], goto: here}, {label: Drive on, goto: salt_pan}]}
  dam: {text: The keepers of the dam lower a barrier., actions: [{label: Show the pass, cost: pass, goto: turbine}, {label: Pay, cost: {credits: 100}, goto: turbine}, {label: Accept a duel, goto: duel}, {label: Crash through, effects: [lose: {armour: 4}], goto: armoured_car}]}
  duel: {text: You walk ten paces and turn., combat: {like: shooting, enemies: [{name: Sluice captain, health: 12, stats: {skill: 9}}], victory: turbine}}
  armoured_car: {text: They own an armoured car., combat: {like: road, enemies: [{name: Armoured car, health: 19, stats: {firepower: 10}}], victory: salt_pan}}
  turbine: {text: The keepers give their guests fuel and the use of a workshop., enter: [gain: {fuel: 3, armour: 4}], actions: [{label: Drive on, goto: salt_pan}]}
  salt_pan: {text: Two motorcycles close in across the pan., enter: [do: drive], actions: [{label: Drop oil, cost: oil, test: luck, success: convoy, failure: bikes}, {label: Outrun them, cost: {fuel: 2}, goto: convoy}, {label: Fight, goto: bikes}]}
  bikes: {text: They attack from both sides., combat: {like: road, enemies: [{name: Outrider, health: 6, stats: {firepower: 6}}, {name: Sidecar, health: 8, stats: {firepower: 8}}], victory: {effects: [gain: can], goto: convoy}}}
  convoy: {text: A family waves from a dry camper., actions: [{label: Give them a can, cost: can, effects: [gain: {luck: 2, plate: 1}], goto: port}, {label: Pass by, goto: port}]}
  port: {text: Port Mercy loads the serum and fills your tank., enter: [do: drive], actions: [{label: Take the crate, effects: [gain: serum, set: {fuel: fuel.max}], goto: dockyard}, {label: Take a berth on a ship, goto: deserter}]}
  dockyard: {text: There is an hour before the gates open., actions: [{label: Patch the car, effects: [gain: {armour: [1d6, {times: [juno, 4]}]}], goto: coast}, {label: Rest, effects: [gain: {stamina: 6}], goto: coast}]}
  coast: {text: A rockfall blocks the coast road home., enter: [do: drive], actions: [{label: Blast it, cost: rocket, goto: ambush}, {label: Dig, effects: [lose: {stamina: 4}], goto: ambush}, {label: Detour, cost: {fuel: 3}, goto: ambush}]}
  ambush: {text: The Toll King offers a thousand credits for the crate., enter: [do: drive], actions: [{label: Sell, cost: serum, goto: traitor}, {label: Floor it, goto: juggernaut}]}
  juggernaut: {text: His escort truck takes the first shot., combat: {like: road, enemies: [{name: Escort truck, health: 16, stats: {firepower: 9}}], victory: boarding}}
  boarding: {text: The King himself leaps on to your roof., actions: [{label: Brake hard, test: skill, success: king_gun, failure: king_fists}, {label: Climb out, goto: king_fists}]}
  king_gun: {text: He rolls to his feet with a pistol., combat: {like: shooting, enemies: [{name: The winded King, health: 10, stats: {skill: 9}}], victory: last_mile}}
  king_fists: {text: He wears a chain round each fist., combat: {like: fists, enemies: [{name: The Toll King, health: 8, stats: {skill: 10, blow: 3}}], victory: last_mile}}
  last_mile: {text: The lamps of Lanternfield come into view., enter: [do: drive], actions: [{label: Sound the horn, branch: [{when: {has: bitten}, goto: quarantine}, home]}]}
endings:
  dead: {title: Buried by the road, when: {lacks: stamina}, failure: true}
  wrecked: {title: Burnt out, when: {lacks: armour}, failure: true}
  stranded: {title: Out of fuel, when: {has: dry}, failure: true}
  on_foot: {title: The long walk, failure: true}
  deserter: {title: Gone to sea, failure: true}
  traitor: {title: A thousand credits, failure: true}
  quarantine: {title: A hero behind glass}
  home: {title: Lanternfield lives}
