# In the manner of Dead of Winter and This War of Mine; model-written.
format: 1
id: zombie-winter
title: Twenty Nights at Harker Road School
description: Keep a handful of people warm and fed until there is a way out.
start: first_snow
inventory: {bulk: 30}

values:
  day: {name: Day, start: 1, min: 1, max: 21, scope: run, visible: true}
  cold: {name: Cold, start: 1, min: 1, max: 3, scope: run, visible: true, shown_as: {look_up: cold, table: {1: frost, 2: bitter, 3: blizzard}}}
  horde: {name: Dead at the fence, start: 1, min: 0, max: 12, scope: run, visible: true}
  noise: {name: Noise, min: 0, max: 6, visible: true}
  hunger: {name: Starvation, min: 0, max: 4, visible: true}
  helpless: {name: Children, min: 0, max: 3, scope: run, visible: true}
  people: {name: Mouths to feed, visible: true, scope: run, formula: [1, marit, dov, teague, lio, helpless]}
  fight: {name: Fighting, start: 1, visible: true}
  search: {name: Scavenging, start: 1, visible: true}
  stealth: {name: Stealth, start: 1, visible: true}
  food: {name: Stored food, start: 5, min: 0, scope: run, visible: true}
  fuel: {name: Stored fuel, start: 4, min: 0, scope: run, visible: true}
  market_left: {start: 8, min: 0}
  houses_left: {start: 8, min: 0}
  pharmacy_left: {start: 4, min: 0}
  garage_left: {start: 6, min: 0}
  armoury_left: {start: 3, min: 0}
  calls: {name: Radio contacts, min: 0, max: 3, scope: run, visible: true}
resources:
  health: {name: Health, max: 10}
  infection: {name: Infection, max: 6, start: 0}
  morale: {name: Morale, max: 10, start: 6}
  barricade: {name: Barricade, max: 8, start: 3}
  light: {name: Daylight, max: 5}
kinds:
  weapon: {name: Weapons, limit: 2}
items:
  tin: {name: Tin of food, plural: Tins of food, bulk: 2}
  can: {name: Can of fuel, plural: Cans of fuel, bulk: 3}
  scrap: {name: Scrap}
  ammo: {name: Cartridge, plural: Cartridges, currency: true}
  bandage: {name: Bandage, plural: Bandages, use: {label: Bind a wound, where: both, when: {below: {health: health.max}}, cost: bandage, effects: [gain: {health: [3, {times: [marit, 2]}]}]}}
  pills: {name: Antibiotics, use: {label: Take antibiotics, when: {has: infection}, cost: pills, effects: [lose: {infection: 3}]}}
  bottle: {name: Petrol bomb, plural: Petrol bombs, bulk: 2, use: {label: Throw a petrol bomb, where: fights, cost: bottle, effects: [each_foe: [lose: {foe.health: 1d4}], gain: noise]}}
  crowbar: {name: Crowbar, kind: weapon, max: 1, bulk: 2}
  axe: {name: Fire axe, kind: weapon, max: 1, bulk: 4}
  rifle: {name: Rifle, kind: weapon, max: 1, bulk: 4}
  parka: {name: Parka, max: 1, bulk: 0}
  battery: {name: Lorry battery, max: 1, bulk: 6, droppable: false}
  valve: {name: Transmitter board, max: 1, droppable: false}
  serum: {name: Trial serum, max: 1, use: {label: Inject the serum, when: {has: bitten}, cost: serum, effects: [lose: bitten, set: {infection: 0}]}}
statuses:
  bitten: {name: Bitten, visible: true}
  frostbite: {name: Frostbite, visible: true}
  dog: {name: A dog, visible: true}
  braced: {name: Braced, visible: true, lasts: {rounds: 1}}
events: [stove, snares, radio, bus_fixed, teague_bitten, lio_thief, lio_caught, paid_toll, spoke, called, raiders_gone]
classes:
  firefighter: {name: Firefighter, effects: [gain: [fight, axe]]}
  courier: {name: Courier, effects: [gain: [stealth, parka, crowbar]]}
  caretaker: {name: Caretaker, effects: [gain: {search: 1, scrap: 4, crowbar: 1}]}
traits:
  survivors:
    name: Survivors
    pick: 0
    options:
      marit: {name: Marit the vet, description: Bandages heal more.}
      dov: {name: Dov the mechanic, description: Builds and mends.}
      teague: {name: Teague the guard, description: Holds the fence.}
      lio: {name: Lio the runner, description: Finds more.}

formulas:
  rations: {divide: [people, 1], by: 2}
  burn: {highest: [1, [cold, {minus: stove}]]}
  blow: {if: {has: axe}, then: [1d4, 2], else: {if: {has: crowbar}, then: [1d3, 1], else: 1d2}}
tests:
  rummage: {name: Scavenging, roll: [1d6, search, lio], difficulty: 5}
  sneak: {name: Stealth, roll: [2d6, stealth, {minus: noise}], difficulty: 6}
  exposure:
    name: Exposure
    roll: [1d12, parka, dog, {minus: cold}]
    outcomes:
      clear: {name: A clear road, when: {at_least: {total: 4}}}
      frozen: {name: The cold gets in, when: {at_least: {total: 2}}, effects: [gain: frostbite]}
      met: {name: Something stands up}
enemies:
  walker: {name: Shambler, health: 3, stats: {guard: 6, reach: 0}}
  frozen: {name: Half-frozen one, health: 2, stats: {guard: 5, reach: -1}}
  fresh: {name: Fresh one, health: 4, stats: {guard: 8, reach: 1}}
  riot: {name: Dead constable, health: 7, stats: {guard: 8, reach: 0}}
  raider:
    name: Raider
    health: 5
    stats: {guard: 7, reach: 0}
    turn: {test: {roll: 2d6, difficulty: 8}, success: {text: A shot finds you., effects: [lose: {health: 1d3}]}}
combats:
  melee:
    health: health
    show_stats: {guard: Guard}
    actions:
      - {label: Swing, test: {roll: [2d6, fight, {minus: frostbite}], difficulty: foe.guard}, success: {effects: [lose: {foe.health: blow}]}}
      - {label: Shoot, when: {has: rifle}, cost: ammo, effects: [gain: noise], test: {roll: [2d6, fight, 2], difficulty: foe.guard}, success: {effects: [lose: {foe.health: 6}]}}
      - {label: Shove it off balance, effects: [gain: braced, lose: {foe.guard: 2}]}
    enemy_turn:
      effects: []
      test:
        roll: [2d6, foe.reach, {times: [braced, -2]}]
        outcomes:
          bite: {name: Teeth, when: {at_least: {total: 12}}, effects: [lose: {health: 2}, gain: [bitten, infection]]}
          claw: {name: Nails, when: {at_least: {total: 8}}, effects: [lose: health]}
          miss: {name: It lurches past}
    defeat: torn
paths:
  stir:
    effects: [gain: noise]
    test: sneak
    success: here
    failure: {call: ambush}
  run_home: {text: You drop what you must and run., effects: [lose: [tin, can, health], set: {light: 0}], goto: gate}
  crisis:
    branch:
      - {when: {has: teague_bitten}, goto: turning}
      - {when: {equals: {day: 4}}, goto: knock}
      - {when: {equals: {day: 9}}, goto: toll}
      - {when: {equals: {day: 15}, lacks: [paid_toll, raiders_gone]}, goto: raid}
      - {when: {at_least: {day: 21}}, goto: last_morning}
      - test:
          roll: 1d10
          display: hidden
          outcomes:
            sick: {when: {equals: {total: 1}, at_least: {people: 3}}}
            pipes: {when: {equals: {total: 2}}}
            theft: {when: {at_most: {total: 5}, has: [lio, lio_thief], lacks: lio_caught}}
            row: {when: {equals: {total: 6}, at_least: {people: 3}}}
            stray: {when: {equals: {total: 7}, lacks: dog}}
            calm: {}
        outcomes: {sick: fever, pipes: roof, theft: thief, row: quarrel, stray: stray, calm: school}
shops:
  barter:
    name: The woman on the weir
    currency: ammo
    sells: {tin: {price: 2, stock: 6}, pills: {price: 5, stock: 2}, parka: {price: 4, stock: 1}, can: {price: 3, stock: 3}}
    buys: {bandage: 1, pills: 3, can: 2, axe: 3}

scenes:
  first_snow:
    title: First snow
    text: You chain the school gate behind you.
    actions: [{label: Take stock, effects: [gain: {bandage: 1, ammo: 2}], goto: school}]
  school:
    title: The assembly hall
    text: Day {day}. Tonight needs {rations} food and {burn} fuel.
    enter: [gain: {food: {times: [tin, 2]}, fuel: {times: [can, 2]}}, set: {tin: 0, can: 0}]
    actions:
      - {label: Go out, when: {has: light}, goto: map}
      - {label: The woodwork room, goto: workshop}
      - {label: The fence, goto: fence}
      - {label: The sick bay, goto: sickbay}
      - {label: The bus shed, goto: shed}
      - {label: The radio, when: {has: radio}, goto: wireless}
      - {label: Get them talking, when: {lacks: spoke, at_least: {people: 2}}, cost: light, effects: [remember: spoke], test: {roll: [1d6, {minus: hunger}], difficulty: 4}, success: {effects: [gain: morale], goto: here}, failure: here}
      - {label: Shut up for the night, goto: supper}
  workshop:
    title: The woodwork room
    text: The vices are child height.
    actions:
      - {label: Build a drum stove, when: {lacks: stove}, cost: {scrap: [5, {minus: dov}], light: 2}, effects: [remember: stove], goto: here}
      - {label: Make snares, when: {lacks: snares}, cost: {scrap: 3, light: 1}, effects: [remember: snares], goto: here}
      - {label: Mend the radio, when: {lacks: radio}, cost: {valve: 1, scrap: 2, light: 2}, effects: [remember: radio], goto: here}
      - {label: Fill a bottle, cost: [fuel, scrap], effects: [gain: bottle], goto: here}
      - {label: Burn the desks, once: true, cost: light, effects: [gain: {fuel: 4}, lose: morale], goto: here}
      - &hall {label: Back to the hall, goto: school}
  fence:
    title: The fence
    text: They lean on it like cattle.
    actions:
      - {label: Shore it up, when: {below: {barricade: 8}}, cost: [scrap, light], effects: [gain: {barricade: [2, dov]}], goto: here}
      - {label: Thin them through the bars, when: {has: [horde, weapon]}, cost: light, test: {roll: [2d6, fight, teague], difficulty: 7}, success: {effects: [lose: {horde: 2}], goto: here}, failure: {effects: [lose: [horde, health]], goto: here}}
      - {label: Lead them off, when: {at_least: {horde: 3}}, cost: {light: 2}, test: sneak, success: {effects: [lose: {horde: 1d6}], goto: here}, failure: {call: ambush}}
      - *hall
  sickbay:
    title: The sick bay
    text: The poster says to wash your hands.
    actions:
      - {label: Rest, when: {below: {health: health.max}}, cost: {light: 2}, effects: [gain: {health: [2, marit]}], goto: here}
      - {label: Thaw your feet, when: {has: frostbite}, cost: [fuel, light], effects: [lose: frostbite], goto: here}
      - {label: Have Marit take the arm, once: true, when: {has: [bitten, marit], at_most: {infection: 3}}, goto: surgery}
      - {label: Walk out before you turn, when: {has: bitten, at_least: {infection: 4, people: 2}}, goto: walked}
      - *hall
  surgery:
    title: The hacksaw
    text: She has only ever done it to a collie.
    actions:
      - {label: Nod, effects: [lose: {bitten: 1, fight: 1, health.max: 2}, set: {infection: 0, light: 0}], test: {roll: [1d6, {lowest: [bandage, 2]}], difficulty: 4}, success: {effects: [lose: {health: 2, bandage: 1}], goto: school}, failure: {effects: [lose: {health: 5, bandage: 1}], goto: school}}
  shed:
    title: The school bus
    text: It wants a battery and a mechanic and ten fuel.
    actions:
      - {label: Fit the battery, when: {has: dov, lacks: bus_fixed}, cost: {battery: 1, scrap: 3, light: 3}, effects: [remember: bus_fixed, gain: {morale: 2}], goto: here}
      - {label: Load everybody, when: {has: bus_fixed}, cost: {fuel: 10, food: rations}, goto: bridge}
      - *hall
  wireless:
    title: The radio
    text: Somebody is reading out map squares.
    actions:
      - {label: Run the generator and call, when: {lacks: called, below: {calls: 3}}, cost: [fuel, light], effects: [remember: called, gain: {horde: 1}], test: {roll: [1d6, dov], difficulty: [2, cold]}, success: {effects: [gain: [calls, morale]], goto: here}, failure: here}
      - {label: Light the playing field, when: {at_least: {calls: 3, day: 14}}, cost: {fuel: 3}, goto: landing}
      - *hall

  map:
    title: Harker Road
    text: The snow shows who has been about.
    actions:
      - {label: The terraces, cost: light, test: exposure, outcomes: {met: {call: road_fight, then: houses}, otherwise: houses}}
      - {label: The supermarket, cost: light, test: exposure, outcomes: {met: {call: road_fight, then: market}, otherwise: market}}
      - {label: The filling station, cost: light, test: exposure, outcomes: {met: {call: road_fight, then: garage}, otherwise: garage}}
      - {label: The park, cost: light, goto: park}
      - {label: The police station, cost: {light: 2}, test: exposure, outcomes: {met: {call: road_fight, then: station}, otherwise: station}}
      - {label: The hospital, when: {below: {cold: 3}}, cost: {light: 2}, test: exposure, outcomes: {met: {call: road_fight, then: hospital}, otherwise: hospital}}
      - &back {label: Head home, goto: gate}
  gate:
    title: The gate
    text: Whatever heard you has followed.
    enter: [gain: {horde: {divide: noise, by: 2}}, set: {noise: 0}]
    actions: [{label: Slip inside, goto: school}]
  road_fight:
    title: In the drift
    text: It was lying under the snow.
    combat: {like: melee, enemies: [frozen], victory: {return: true}}
    actions: [&flee {label: Run for home, goto: run_home}]
  ambush:
    title: Heard
    text: Two of them come round the corner.
    combat: {like: melee, enemies: [walker, walker], victory: {return: true}}
    actions: [*flee]
  houses:
    title: The terraces
    text: "{houses_left? Some doors are still shut.|Every door stands open.}"
    actions:
      - label: Search a house
        cost: [light, houses_left]
        test:
          name: Scavenging
          roll: [1d6, search, lio]
          outcomes:
            cabinet: {name: A medicine cabinet, when: {at_least: {total: 7}}, effects: [gain: [bandage, tin, scrap]]}
            larder: {name: A larder, when: {at_least: {total: 5}}, effects: [gain: [tin, scrap]]}
            junk: {name: Junk, effects: [gain: {scrap: 2}]}
        then: stir
      - {label: The house with smoke, once: true, goto: vet}
      - {label: The house with the aerial, when: {lacks: [valve, radio]}, cost: light, goto: attic}
      - *back
  vet:
    title: A woman with a bolt gun
    text: She has run out of furniture to burn.
    actions:
      - {label: Bring her in, effects: [gain: [marit, bandage, morale]], goto: houses}
      - {label: Rob her, effects: [gain: {pills: 1, tin: 2}, lose: {morale: 2}], goto: houses}
  attic:
    title: The radio ham
    text: He is still wearing the headphones.
    combat: {like: melee, enemies: [fresh], victory: {effects: [gain: valve], goto: houses}}
    actions: [*flee]
  market:
    title: The supermarket
    text: "{market_left? There are tins under the fallen shelves.|It has been picked clean.}"
    actions:
      - {label: Search quietly, cost: [light, market_left], test: rummage, success: {effects: [gain: {tin: 2}], goto: stir}, failure: {effects: [gain: tin], goto: stir}}
      - {label: Pull the shelves down, cost: {light: 1, market_left: 2}, effects: [gain: {tin: 4, noise: 2}], goto: stir}
      - {label: Force the stockroom, once: true, when: {has: crowbar}, cost: light, goto: stockroom}
      - {label: Follow the small footprints, once: true, goto: runner}
      - *back
  stockroom:
    title: The stockroom
    text: The night shift is all here.
    combat: {like: melee, enemies: [walker, walker, frozen], victory: {effects: [gain: {tin: 6}], goto: market}}
    actions: [*flee]
  runner:
    title: A lad in the ceiling
    text: He says his last group left him.
    actions:
      - {label: Take him in, effects: [gain: lio], test: {roll: 1d3, difficulty: 3, display: hidden}, success: {effects: [remember: lio_thief], goto: market}, failure: market}
      - {label: Leave him, effects: [lose: morale], goto: market}
  garage:
    title: The filling station
    text: "{garage_left? The cars are still queueing.|The tanks ring hollow.}"
    actions:
      - {label: Siphon, cost: [light, garage_left], test: rummage, success: {effects: [gain: {can: 2}], goto: stir}, failure: {effects: [gain: can], goto: stir}}
      - {label: Strip a car, cost: light, effects: [gain: {scrap: 3}], goto: stir}
      - {label: Answer the banging, when: {not: {visited: mechanic}}, goto: pit}
      - {label: Get at the lorry, when: {lacks: [battery, bus_fixed]}, cost: light, goto: lorry}
      - *back
  pit:
    title: The inspection pit
    text: A man is holding two of them off with a jack.
    combat: {like: melee, enemies: [walker, frozen], victory: mechanic}
    actions: [*flee]
  mechanic:
    title: Dov
    text: He asks whether you have tea.
    actions:
      - {label: Say yes, effects: [gain: [dov, morale]], goto: garage}
      - {label: Say there is no room, effects: [gain: can, lose: morale], goto: garage}
  lorry:
    title: The lorry
    text: The alarm may still work.
    actions:
      - {label: Unbolt the battery, test: {roll: [1d6, search, {times: [dov, 2]}], difficulty: 6}, success: {effects: [gain: battery], goto: garage}, failure: {effects: [gain: {noise: 3}], call: ambush, then: garage}}
      - {label: Leave it, goto: garage}
  park:
    title: The park
    text: The bandstand is half firewood already.
    actions:
      - {label: Cut wood, cost: light, effects: [gain: {fuel: [1, axe]}], goto: stir}
      - {label: Walk the snares, when: {has: snares}, cost: light, test: {roll: [1d6, dog], difficulty: 4}, success: {effects: [gain: {food: 2}], goto: here}, failure: here}
      - {label: Go down to the weir, goto: weir}
      - {label: Cross the ice to the dropped crate, once: true, when: {at_least: {day: 8}}, cost: light, goto: ice}
      - *back
  weir:
    title: The weir
    text: She deals in cartridges and keeps one for you.
    shop: barter
    actions: [{label: Back to the park, goto: park}]
  ice:
    title: The boating lake
    text: There are faces under your boots.
    actions:
      - {label: Crawl out, test: {roll: [1d6, cold], difficulty: 5}, success: {effects: [gain: {tin: 3, pills: 1, ammo: 3}], goto: park}, failure: {effects: [lose: {health: 3}, gain: frostbite], goto: park}}
      - {label: Turn back, goto: park}
  station:
    title: The police station
    text: The blue lamp has a hat of snow.
    actions:
      - {label: Go through the lockers, cost: [light, armoury_left], test: rummage, success: {effects: [gain: {ammo: 1d4}], goto: stir}, failure: stir}
      - {label: Try the gun cage, when: {lacks: rifle}, goto: cage}
      - {label: Look in the cells, once: true, goto: cells}
      - *back
  cage:
    title: The gun cage
    text: Its keeper died in full armour.
    combat: {like: melee, enemies: [riot], victory: {effects: [gain: {rifle: 1, ammo: 3}], goto: station}}
    actions: [*flee]
  cells:
    title: Cell three
    text: The guard locked himself in and keeps his sleeve down.
    actions:
      - {label: Let him out, effects: [gain: teague], test: {roll: 1d3, difficulty: 3, display: hidden}, success: {effects: [remember: teague_bitten], goto: station}, failure: station}
      - {label: Have Marit look first, when: {has: marit}, cost: light, test: {roll: 1d3, difficulty: 3, display: hidden}, success: {text: She shakes her head., goto: station}, failure: {effects: [gain: teague], goto: station}}
      - {label: Walk on, effects: [lose: morale], goto: station}
  hospital:
    title: The hospital
    text: This is where it started.
    enter: [gain: noise]
    actions:
      - {label: Search the dispensary, cost: [light, pharmacy_left], test: rummage, success: {effects: [gain: [pills, bandage]], goto: stir}, failure: {effects: [gain: bandage], goto: stir}}
      - {label: Climb to the research floor, when: {not: {visited: lab}}, cost: light, test: {like: sneak, difficulty: 8}, success: lab, failure: ward}
      - *back
  ward:
    title: The isolation ward
    text: The straps did not hold.
    combat: {like: melee, enemies: [fresh, walker, walker], victory: lab}
    actions: [*flee]
  lab:
    title: The cold room
    text: One vial is left in a rack for sixty.
    actions: [{label: Take it, effects: [gain: serum], goto: hospital}]

  supper:
    title: Supper
    text: Everybody watches the ladle.
    actions:
      - {label: Full rations, cost: {food: rations}, effects: [lose: hunger, gain: health], goto: hearth}
      - {label: Half rations, cost: {food: {divide: [rations, 1], by: 2}}, effects: [lose: morale], goto: hearth}
      - {label: Nothing, effects: [gain: hunger, lose: {morale: 1, health: hunger}], goto: hearth}
  hearth:
    title: The fire
    text: Frost is growing on the inside of the glass.
    actions:
      - {label: Keep it in all night, cost: {fuel: burn}, goto: watch}
      - {label: Huddle in the dark, effects: [lose: {health: [cold, {minus: parka}], morale: {lowest: [helpless, 1]}, horde: 1}, gain: frostbite], goto: watch}
  watch:
    title: The night watch
    text: The fence creaks.
    enter: [gain: {horde: [1, {divide: people, by: 4}, {divide: day, by: 12}]}]
    actions:
      - label: Wait for light
        test: {name: The fence, roll: [1d6, barricade, teague], difficulty: [horde, 2]}
        success: {effects: [lose: {barricade: {divide: horde, by: 4}}], goto: dawn}
        failure: {effects: [lose: {barricade: 2}], goto: breach}
  breach:
    title: Breach
    text: They are in the cloakroom.
    combat: {like: melee, enemies: [walker, walker, frozen], victory: {effects: [lose: {horde: 4}], goto: dawn}}
    actions: [{label: Fall back and bar the door, when: {at_least: {people: 2}}, goto: loss}]
  loss:
    title: The wrong side of the door
    text: Somebody did not get through.
    enter: [lose: {morale: 2, horde: 3}]
    actions:
      - {label: Teague, cost: teague, effects: [forget: teague_bitten], goto: dawn}
      - {label: Lio, cost: lio, goto: dawn}
      - {label: Dov, cost: dov, goto: dawn}
      - {label: Marit, cost: marit, goto: dawn}
      - {label: One of the children, fallback: true, effects: [lose: {helpless: 1, morale: 2}], goto: dawn}
  dawn:
    title: Dawn
    text: You scratch another line on the blackboard.
    enter:
      - gain: {day: 1, infection: bitten}
      - lose: {health: frostbite}
      - set: {cold: {look_up: [1d6, {divide: day, by: 5}], table: {1: 1, 5: 2, 8: 3}}, noise: 0}
      - set: {light: {if: {equals: {cold: 3}}, then: 3, else: 5}}
      - forget: [spoke, called]
    actions: [{label: Get up, goto: crisis}]

  knock:
    title: Two children at the gate
    text: They say that this is their school.
    actions:
      - {label: Let them in, effects: [gain: {helpless: 2, morale: 3}], goto: school}
      - {label: Stay away from the window, effects: [lose: {morale: 2}, gain: {horde: 2}], goto: school}
  toll:
    title: Men with a snowplough
    text: They want six food to forget your address.
    actions:
      - {label: Pay, cost: {food: 6}, effects: [remember: paid_toll, lose: morale], goto: school}
      - {label: Put a round through the windscreen, when: {has: rifle}, cost: ammo, test: {roll: [2d6, fight, teague], difficulty: 9}, success: {effects: [remember: raiders_gone, gain: morale], goto: school}, failure: {effects: [gain: {horde: 2}], goto: school}}
      - {label: Refuse, goto: school}
  raid:
    title: The plough comes back
    text: It does not stop for the gate.
    enter: [lose: {barricade: 3}]
    combat: {like: melee, enemies: [raider, raider], victory: {effects: [remember: raiders_gone, gain: {ammo: 4, can: 2, morale: 2}], goto: school}, defeat: shot}
    actions: [{label: Give them the stores, effects: [set: {food: 0}, lose: {fuel: 4, morale: 2}], goto: school}]
  turning:
    title: Teague's sleeve
    text: He has stopped shivering.
    enter: [forget: teague_bitten]
    actions:
      - {label: Give him the serum, cost: serum, effects: [gain: {morale: 2}], goto: school}
      - {label: Do it quickly, effects: [lose: {teague: 1, morale: 2}], goto: school}
      - {label: Sit with him, effects: [lose: teague], goto: turned_guard}
  turned_guard:
    title: What was Teague
    text: He gets up much faster than he lay down.
    combat: {like: melee, enemies: [{like: fresh, name: Teague}], victory: school}
  fever:
    title: Coughing
    text: It is only flu and that is bad enough.
    actions:
      - {label: Share out antibiotics, cost: pills, effects: [gain: morale], goto: school}
      - {label: Nurse them, cost: {light: [3, {minus: marit}]}, goto: school}
      - {label: Let it run, effects: [lose: {morale: 2}], goto: school}
  roof:
    title: The roof sags
    text: Snow is coming into the store.
    actions:
      - {label: Prop it, cost: {scrap: 2}, goto: school}
      - {label: Shovel it, cost: {light: 2}, goto: school}
      - {label: Leave it, effects: [lose: {fuel: 2}], goto: school}
  thief:
    title: The count is short
    text: There are empty tins in Lio's bedding.
    enter: [lose: {food: 3}]
    actions:
      - {label: Vote him out, effects: [lose: [lio, morale]], goto: school}
      - {label: Talk to him, test: {roll: [1d6, morale], difficulty: 9}, success: {effects: [remember: lio_caught], goto: school}, failure: school}
  quarrel:
    title: A row about a blanket
    text: It is not about the blanket.
    actions:
      - {label: Open something sweet, cost: {food: 2}, effects: [gain: morale], goto: school}
      - {label: Let them shout, effects: [lose: morale, gain: horde], goto: school}
  stray:
    title: A dog at the bins
    text: It has learned not to bark.
    actions:
      - {label: Feed it, cost: food, effects: [gain: {dog: 1, morale: 2}], goto: school}
      - {label: Eat it, effects: [gain: {food: 3}, lose: {morale: 2}], goto: school}
      - {label: Shoo it, goto: school}

  bridge:
    title: The ring road bridge
    text: One lane is open and it is full of them.
    actions:
      - {label: Put your foot down, test: {roll: [2d6, dov, {lowest: [scrap, 2]}], difficulty: [6, cold]}, success: escaped, failure: stalled}
      - {label: Get out and clear it, goto: stalled}
  stalled:
    title: On the bridge
    text: The others push while you stand behind.
    combat: {like: melee, enemies: [riot, walker, fresh], victory: escaped}
  landing:
    title: The playing field
    text: Hold the centre circle until the wheels touch.
    combat: {like: melee, enemies: [fresh, walker, walker, walker], victory_when: {at_least: {round: 5}}, victory: winch}
  winch:
    title: The winchman
    text: He shines a torch on everyone's arms.
    actions:
      - {label: Climb aboard, when: {lacks: bitten}, branch: [{when: {has: serum}, goto: cure}, airlifted]}
      - {label: Hand the others up, when: {has: bitten}, goto: walked}
      - {label: Keep your sleeve down, when: {has: bitten}, goto: carrier}
  last_morning:
    title: Dripping
    text: The thaw will wake every one that froze.
    actions:
      - {label: Hold the school, test: {roll: [2d6, barricade, people], difficulty: [horde, 8]}, success: {branch: [{when: {has: bitten}, goto: walked}, held]}, failure: last_stand}
  last_stand:
    title: The stairs
    text: They can only come up three abreast.
    combat: {like: melee, enemies: [fresh, fresh, riot], victory: {branch: [{when: {has: bitten}, goto: walked}, held]}}
endings:
  escaped: {title: The coast road, text: Somebody at the back starts singing.}
  airlifted: {title: Lifted out, text: The school looks very small.}
  cure: {title: One vial, text: The doctors run to meet you.}
  held: {title: Spring term, text: You dig up the football pitch for potatoes.}
  walked: {title: A short walk, text: The others will live.}
  carrier: {title: The last clean camp, text: It lasts four more days., failure: true}
  torn: {title: Pulled down, failure: true}
  shot: {title: Killed by the living, failure: true}
  turned: {title: On the other side of the fence, when: {at_least: {infection: 6}}, failure: true}
  perished: {title: You do not wake, when: {lacks: health}, failure: true}
  starved: {title: The empty shelf, when: {at_least: {hunger: 4}}, failure: true}
  despair: {title: Somebody opens the gate, when: {lacks: morale}, failure: true}
