# In the manner of Traveller; model-written.
format: 1
id: traveller-trader
title: Six Payments on the Patient Heron
description: An old free trader, seven worlds and the last half-year of a forty-year mortgage.
start: enlistment
default_name: Captain

values:
  str: {name: Strength, start: 2d6, min: 1, max: 15, visible: true}
  dex: {name: Dexterity, start: 2d6, min: 1, max: 15, visible: true}
  end: {name: Endurance, start: 2d6, min: 1, max: 15, visible: true}
  int: {name: Intelligence, start: 2d6, min: 1, max: 15, visible: true}
  edu: {name: Education, start: 2d6, min: 1, max: 15, visible: true}
  soc: {name: Social standing, start: 2d6, min: 1, max: 15, visible: true}
  terms: {name: Terms served, min: 0, max: 5, visible: true}
  benefits: {name: Benefit rolls, min: 0, visible: true}
  pilot: {name: Pilot, start: 1, max: 4, visible: true}
  engineering: {name: Engineering, max: 4, visible: true}
  gunnery: {name: Gunnery, max: 4, visible: true}
  broker: {name: Broker, max: 4, visible: true}
  streetwise: {name: Streetwise, max: 4, visible: true}
  admin: {name: Admin, max: 4, visible: true}
  guns: {name: Gun combat, max: 4, visible: true}
  week: {name: Week, start: 1, scope: run, visible: true}
  due: {name: Payment due in week, start: 5, scope: run, visible: true}
  owed: {name: Payments left, start: 6, min: 0, scope: run, visible: true}
  arrears: {name: Payments missed, min: 0, max: 3, scope: run, visible: true}
  wear: {name: Jumps since service, min: 0, max: 12, scope: run, visible: true}
  drive_hits: {name: Drive damage, min: 0, max: 3, scope: run, visible: true}
  world:
    name: System
    start: 1
    scope: run
    visible: true
    shown_as: {look_up: world, table: {1: Corvane, 2: Tillage, 3: Slagmoor, 4: Nine Rocks, 5: Halcyra, 6: Drywell, 7: Lastlamp}}
  bound_for: {scope: run}
  lot: {scope: run}
  lot_tons: {scope: run}
  quote: {scope: run}
  hold_free:
    name: Hold space in tons
    visible: true
    formula: [82, {minus: [grain, ore, polymers, tools, liquor, medicines, freight]}]

resources:
  body: {name: Hits, max: [str, dex, end]}
  fuel: {name: Fuel in tons, max: 30}
  hull: {name: Hull, max: 8}

kinds:
  cargo: {name: Speculative cargo}
  crew: {name: Crew}

items:
  cr: {name: Credit, plural: Credits, currency: true}
  grain: {name: Grain, kind: cargo}
  ore: {name: Copper ore, kind: cargo}
  polymers: {name: Polymers, kind: cargo}
  tools: {name: Machine tools, kind: cargo}
  liquor: {name: Liquor, kind: cargo}
  medicines: {name: Medicines, kind: cargo}
  freight: {name: Freight in tons}
  high_pax: {name: High passenger, plural: High passengers, max: 6}
  mid_pax: {name: Middle passenger, plural: Middle passengers, max: 6}
  low_pax: {name: Low passenger, plural: Low passengers, max: 20}
  steward: {name: Steward, kind: crew, max: 1}
  medic: {name: Medic, kind: crew, max: 1}
  gunner: {name: Gunner, kind: crew, max: 1}
  engineer: {name: Chief engineer, kind: crew, max: 1}
  missile: {name: Missile, plural: Missiles, max: 6}
  sand: {name: Sand canister, plural: Sand canisters, max: 6}
  evade: {name: Evasion program, max: 1}
  purifier: {name: Fuel purifier, max: 1}
  carbine: {name: Laser carbine, max: 1}
  cloth: {name: Ballistic jacket, max: 1}
  vacc: {name: Vacc suit, max: 1}
  medkit:
    name: Trauma kit
    max: 3
    use: {label: Open a trauma kit, where: both, when: {below: {body: body.max}}, cost: medkit, effects: [gain: {body: 2d6}]}
  crates: {name: Unlabelled crates, max: 1}
  vaccine: {name: Vaccine flask, max: 1}
  recorder: {name: Flight recorder, max: 1}

events: [dirty_fuel, sought, booked, loaded, sold_here, wanted, heir_aboard, heir_home, wreck_known, wreck_done, plague_over, guns_run, ace_dead]

statuses:
  sand_cloud: {name: Sand cloud, visible: true, lasts: {rounds: 2}}

classes:
  merchant: {name: Merchant, description: Survives a term on 5+., effects: [gain: broker]}
  navy: {name: Navy, description: Survives a term on 6+., effects: [gain: gunnery]}
  scout: {name: Scout, description: Survives a term on 7+ and learns fast., effects: [gain: [pilot, engineering]]}

formulas:
  law: {look_up: world, table: {1: 6, 2: 4, 3: 9, 4: 1, 5: 8, 6: 3, 7: 0}}
  population: {look_up: world, table: {1: 8, 2: 6, 3: 9, 4: 4, 5: 7, 6: 5, 7: 2}}
  port: {look_up: world, table: {1: 5, 2: 3, 3: 4, 4: 3, 5: 4, 6: 2, 7: 1}}
  wages: [8000, {times: [steward, 3000]}, {times: [medic, 2000]}, {times: [gunner, 1000]}, {times: [engineer, 4000]}]
  base_price: {look_up: lot, table: {1: 300, 2: 2000, 3: 7000, 4: 10000, 5: 12000, 6: 40000}}
  asking: {divide: {times: [base_price, quote]}, by: 100}
  lot_cost: {times: [asking, lot_tons]}
  empty_tanks: [fuel.max, {minus: fuel}]
  fixer: {highest: [engineering, {times: [engineer, 2]}]}
  shot: {highest: [gunnery, {times: [gunner, 2]}]}
  actual_value:
    look_up: total
    table: {2: 40, 3: 50, 4: 70, 5: 80, 6: 90, 7: 100, 8: 110, 9: 120, 10: 130, 11: 150, 12: 170, 13: 200, 14: 300, 15: 400}
  demand:
    look_up: lot
    table:
      1: {look_up: world, table: {1: 0, 2: -2, 3: 2, 4: 2, 5: 0, 6: 2, 7: 1}}
      2: {look_up: world, table: {1: 0, 2: -1, 3: 3, 4: -3, 5: 1, 6: -1}}
      3: {look_up: world, table: {1: 0, 2: 1, 3: -2, 4: 1, 5: 2, 6: 1}}
      4: {look_up: world, table: {1: 1, 2: -3, 3: 1, 4: 2, 5: 2, 6: 0}}
      5: {look_up: world, table: {1: -1, 2: 2, 3: -3, 4: 2, 5: 0, 6: 1}}
      6: {look_up: world, table: {1: -2, 2: 0, 3: 1, 4: 0, 5: -1, 6: 3, 7: 1}}
  held: {look_up: lot, table: {1: grain, 2: ore, 3: polymers, 4: liquor, 5: tools, 6: medicines}}

phrases:
  goods: {look_up: lot, table: {1: grain, 2: copper ore, 3: polymers, 4: liquor, 5: machine tools, 6: medicines}}

effects:
  stow:
    - {if: {equals: {lot: 1}}, then: [gain: {grain: lot_tons}]}
    - {if: {equals: {lot: 2}}, then: [gain: {ore: lot_tons}]}
    - {if: {equals: {lot: 3}}, then: [gain: {polymers: lot_tons}]}
    - {if: {equals: {lot: 4}}, then: [gain: {liquor: lot_tons}]}
    - {if: {equals: {lot: 5}}, then: [gain: {tools: lot_tons}]}
    - {if: {equals: {lot: 6}}, then: [gain: {medicines: lot_tons}]}
  unstow:
    - {if: {equals: {lot: 1}}, then: [set: {grain: 0}]}
    - {if: {equals: {lot: 2}}, then: [set: {ore: 0}]}
    - {if: {equals: {lot: 3}}, then: [set: {polymers: 0}]}
    - {if: {equals: {lot: 4}}, then: [set: {liquor: 0}]}
    - {if: {equals: {lot: 5}}, then: [set: {tools: 0}]}
    - {if: {equals: {lot: 6}}, then: [set: {medicines: 0}]}
  stripped: [set: {grain: 0, ore: 0, polymers: 0, liquor: 0, tools: 0, medicines: 0, freight: 0, crates: 0}]
  new_week: [gain: week, forget: [sought, booked, loaded, sold_here], gain: {body: [3, {times: [medic, 4]}]}]
  unload:
    - gain: {cr: [{times: [freight, 1000]}, {times: [high_pax, 8000]}, {times: [mid_pax, 6000]}]}
    - gain: {cr: {times: [low_pax, {if: {has: medic}, then: 900, else: 700}]}}
    - set: {freight: 0, high_pax: 0, mid_pax: 0, low_pax: 0}
    - lose: {cr: 100}

tests:
  throw: {parts: {dm: 0}, roll: [2d6, dm], difficulty: 8}
  hit_location:
    name: Hit location
    roll: 2d6
    outcomes:
      drive: {name: Drives, when: {at_most: {total: 4}}, effects: [gain: drive_hits, lose: hull]}
      plating: {name: Hull, when: {at_most: {total: 8}}, effects: [lose: hull]}
      hold: {name: Hold, when: {at_most: {total: 10}}, effects: [lose: {freight: 10, hull: 1}]}
      tanks: {name: Tanks, when: {equals: {total: 11}}, effects: [lose: {fuel: 10}]}
      critical: {name: Critical, effects: [lose: {hull: 3}]}

enemies:
  corsair: {name: Corsair, health: 7, stats: {aim: 1, agility: 1, bounty: 60000}}
  thug: {name: Thug, health: 12, stats: {aim: 0, armour: 0, dice: 2}}

combats:
  space:
    health: hull
    show_stats: {aim: Gunnery, agility: Agility}
    actions:
      - label: Fire the laser
        test: {like: throw, name: Gunnery, parts: {dm: [shot, {minus: foe.agility}]}}
        success: {effects: [lose: {foe.health: 2}, {if: {lacks: foe.health}, then: [gain: {cr: foe.bounty}]}]}
      - label: Launch a missile
        cost: missile
        test: {like: throw, name: Missile, parts: {dm: shot}, difficulty: 6}
        success: {effects: [lose: {foe.health: 1d6}, {if: {lacks: foe.health}, then: [gain: {cr: foe.bounty}]}]}
      - {label: Throw sand, free: true, when: {lacks: sand_cloud}, cost: sand, effects: [gain: sand_cloud]}
      - label: Damage control
        when: {has: drive_hits}
        test: {like: throw, name: Engineering, parts: {dm: fixer}, difficulty: 9}
        success: {effects: [lose: drive_hits]}
      - label: Run for the port
        when: {below: {drive_hits: 3}}
        test: {like: throw, name: Pilot, parts: {dm: [pilot, {minus: drive_hits}]}, difficulty: 10}
        success: landing
      - {label: Cut the drives and yield, goto: plundered}
    enemy_turn:
      test: {like: throw, name: Incoming fire, parts: {dm: [foe.aim, {minus: evade}, {times: [sand_cloud, -3]}]}}
      success: {test: hit_location}
    defeat: broken_up
  firefight:
    health: body
    show_stats: {armour: Armour}
    actions:
      - label: Shoot
        test: {like: throw, name: Gun combat, parts: {dm: [guns, {if: {at_least: {dex: 9}}, then: 1}, {minus: foe.armour}]}}
        success: {effects: [lose: {foe.health: {dice: [3, carbine], sides: 6}}]}
      - label: Close and club
        test: {like: throw, name: Brawling, parts: {dm: {look_up: str, table: {1: -1, 6: 1, 9: 2}}}}
        success: {effects: [lose: {foe.health: 2d6}]}
    enemy_turn:
      test: {like: throw, name: Return fire, parts: {dm: [foe.aim, {times: [cloth, -2]}]}}
      success: {effects: [lose: {body: {dice: foe.dice, sides: 6}}]}
    defeat: killed

shops:
  chandlery:
    name: Outfitter
    currency: cr
    sells:
      carbine: {price: 2500, when: {below: {law: 5}}}
      cloth: 250
      vacc: 10000
      medkit: 1000
    buys: {carbine: 1200, vacc: 5000}
  yard:
    name: Shipyard
    currency: cr
    sells:
      missile: 5000
      sand: 400
      evade: {price: 50000, when: {at_least: {port: 4}}}
      purifier: {price: 40000, when: {at_least: {port: 5}}}
    services:
      - {label: Replace a hull plate, price: 6000, when: {below: {hull: hull.max}}, effects: [gain: hull]}
      - {label: Rebuild a drive section, price: 15000, when: {has: drive_hits}, effects: [lose: drive_hits]}
      - {label: Service the ship for a week, price: 18000, when: {has: wear, at_least: {port: 4}}, effects: [set: {wear: 0}, do: new_week]}

paths:
  to_port:
    branch:
      - {when: {equals: {world: 1}}, goto: corvane}
      - {when: {equals: {world: 2}}, goto: tillage}
      - {when: {equals: {world: 3}}, goto: slagmoor}
      - {when: {equals: {world: 4}}, goto: nine_rocks}
      - {when: {equals: {world: 5}}, goto: halcyra}
      - {when: {equals: {world: 6}}, goto: drywell}
      - lastlamp
  term:
    test:
      name: Survival
      roll: [2d6, {if: {at_least: {int: 7}}, then: 2}]
      difficulty: [5, navy, {times: [scout, 2]}]
    success: {effects: [gain: [terms, benefits]], goto: training}
    failure: {text: A bad accident ends your service., effects: [lose: end, lose: {body.max: 1}], goto: mustering}
  ageing:
    branch:
      - when: {at_least: {terms: 4}}
        test: {name: Ageing, roll: 2d6, difficulty: 8}
        success: service
        failure: {effects: [lose: [str, dex], lose: {body.max: 2}], goto: service}
      - service
  get_bid:
    test: {name: Resale, roll: [2d6, demand, broker]}
    then: {effects: [set: {quote: actual_value, lot_tons: held}], goto: bid}
  system_traffic:
    test:
      name: Ship encounter
      roll: [2d6, {if: {at_most: {port: 2}}, then: 1}]
      outcomes:
        clear: {when: {at_most: {total: 7}}}
        trader: {when: {equals: {total: 8}}}
        patrol: {when: {at_most: {total: 10}, at_least: {port: 3}}}
        signal: {when: {equals: {total: 9}}}
        pirate: {}
    outcomes:
      clear: {branch: [{when: {at_least: {arrears: 2}}, goto: tracer}, landing]}
      trader: passing_trader
      patrol: patrol
      signal: mayday
      pirate: pirate_hail
  night_out:
    effects: [do: new_week]
    test:
      name: Startown
      roll: [1d6, streetwise]
      outcomes:
        mugged: {when: {at_most: {total: 1}}}
        police: {when: {equals: {total: 2}, at_least: {law: 4}}}
        cards: {when: {at_most: {total: 4}}}
        rumour: {}
    outcomes: {mugged: alley, police: magistrate, cards: card_room, rumour: rumour}

interrupts:
  month_end:
    when: {at_least: {week: due}, at: [corvane, tillage, slagmoor, nine_rocks, halcyra, drywell, lastlamp]}
    effects: [gain: {due: 4}]
    goto: payroll

pages:
  chart:
    title: Subsector chart
    text: One parsec links Corvane to Tillage and Slagmoor; Tillage to Slagmoor and Halcyra; Slagmoor to Nine Rocks; Nine Rocks to Drywell and Lastlamp; Drywell to Halcyra and Lastlamp.

scenes:
  enlistment:
    title: Eighteen
    text: Three recruiting desks share one hall.
    creation: {goto: term}
    actions: [{label: Report for duty, goto: term}]
  training:
    title: Four years on
    text: Choose a table and roll for what the term taught you.
    actions:
      - label: Shipboard skills
        test:
          roll: 1d6
          outcomes:
            a: {name: Pilot, when: {at_most: {total: 2}}, effects: [gain: pilot]}
            b: {name: Engineering, when: {at_most: {total: 4}}, effects: [gain: engineering]}
            c: {name: Gunnery, effects: [gain: gunnery]}
        then: ageing
      - label: Portside skills
        test:
          roll: 1d6
          outcomes:
            a: {name: Streetwise, when: {at_most: {total: 2}}, effects: [gain: streetwise]}
            b: {name: Gun combat, when: {at_most: {total: 5}}, effects: [gain: guns]}
            c: {name: Broker, effects: [gain: broker]}
        then: ageing
      - label: Advanced education
        when: {at_least: {edu: 8}}
        test:
          roll: 1d6
          outcomes:
            a: {name: Admin, when: {at_most: {total: 3}}, effects: [gain: admin]}
            b: {name: Broker, effects: [gain: broker]}
        then: ageing
  service:
    title: Re-enlistment
    text: You have served {terms} of at most five terms.
    actions:
      - {label: Sign again, when: {below: {terms: 5}}, test: {name: Re-enlist, roll: 2d6, difficulty: 5}, success: term, failure: mustering}
      - {label: Muster out, goto: mustering}
  mustering:
    title: Mustering out
    text: The paymaster has your file open.
    actions:
      - label: Roll for cash
        cost: benefits
        effects: [gain: {cr: {look_up: 1d6, table: {1: 1000, 2: 5000, 3: 10000, 4: 20000, 6: 40000}}}]
        goto: here
      - label: Roll for a benefit
        cost: benefits
        test:
          roll: 1d6
          outcomes:
            a: {name: Schooling, when: {at_most: {total: 2}}, effects: [gain: edu]}
            b: {name: Weapon, when: {at_most: {total: 4}}, effects: [gain: carbine]}
            c: {name: Suit, when: {equals: {total: 5}}, effects: [gain: vacc]}
            d: {name: Honours, effects: [gain: {soc: 2}]}
        then: here
      - {label: Read your aunt's will, fallback: true, goto: inheritance}
  inheritance:
    title: The Patient Heron
    text: She leaves you a ship with six monthly payments of 150,000 still to make.
    enter_once: [gain: {cr: 90000, missile: 2, sand: 2}]
    actions: [{label: Go aboard, goto: corvane}]

  corvane:
    title: Corvane Highport (A)
    text: The subsector capital charges for everything.
    actions:
      - &concourse {label: Do business in the port, goto: concourse}
      - {label: Go down to the city, goto: corvane_city}
      - {label: Lift for Tillage, effects: [set: {bound_for: 2}], goto: outbound}
      - {label: Lift for Slagmoor, effects: [set: {bound_for: 3}], goto: outbound}
  tillage:
    title: Tillage Field (C)
    text: Barley runs up to the edge of the pad.
    actions:
      - *concourse
      - {label: Walk to the grange, goto: grange}
      - {label: Lift for Corvane, effects: [set: {bound_for: 1}], goto: outbound}
      - {label: Lift for Slagmoor, effects: [set: {bound_for: 3}], goto: outbound}
      - {label: Lift for Halcyra, effects: [set: {bound_for: 5}], goto: outbound}
  slagmoor:
    title: Slagmoor Down (B)
    text: Two billion people work under one brown cloud.
    actions:
      - *concourse
      - {label: Take the tram to the foundries, goto: foundries}
      - {label: Lift for Corvane, effects: [set: {bound_for: 1}], goto: outbound}
      - {label: Lift for Tillage, effects: [set: {bound_for: 2}], goto: outbound}
      - {label: Lift for Nine Rocks, effects: [set: {bound_for: 4}], goto: outbound}
  nine_rocks:
    title: Nine Rocks Dock (C)
    text: The belt's only port is a hollow stone.
    actions:
      - *concourse
      - {label: Search the belt for the lost liner, when: {has: wreck_known, lacks: wreck_done}, cost: {fuel: 5}, goto: belt}
      - {label: Lift for Slagmoor, effects: [set: {bound_for: 3}], goto: outbound}
      - {label: Lift for Drywell, effects: [set: {bound_for: 6}], goto: outbound}
      - {label: Lift for Lastlamp, effects: [set: {bound_for: 7}], goto: outbound}
  halcyra:
    title: Halcyra Marina (B)
    text: Yacht owners look away from your paintwork.
    actions:
      - *concourse
      - {label: Call on the Margravine, when: {lacks: heir_home}, goto: palace}
      - {label: Lift for Tillage, effects: [set: {bound_for: 2}], goto: outbound}
      - {label: Lift for Drywell, effects: [set: {bound_for: 6}], goto: outbound}
  drywell:
    title: Drywell Strip (D)
    text: Sand has buried half the beacon.
    actions:
      - *concourse
      - {label: Visit the clinic, goto: clinic}
      - {label: Drive the crates into the dunes, when: {has: crates}, goto: dunes}
      - {label: Lift for Halcyra, effects: [set: {bound_for: 5}], goto: outbound}
      - {label: Lift for Nine Rocks, effects: [set: {bound_for: 4}], goto: outbound}
      - {label: Lift for Lastlamp, effects: [set: {bound_for: 7}], goto: outbound}
  lastlamp:
    title: Lastlamp Pad (E)
    text: The port is a painted circle on the ice.
    actions:
      - *concourse
      - {label: Scout the raiders' dome, when: {lacks: [heir_aboard, heir_home]}, goto: dome}
      - {label: Lift for Nine Rocks, effects: [set: {bound_for: 4}], goto: outbound}
      - {label: Lift for Drywell, effects: [set: {bound_for: 6}], goto: outbound}

  concourse:
    title: Port business
    text: It is week {week} and the hold has {hold_free} tons free.
    actions:
      - {label: Cargo exchange, goto: exchange}
      - {label: Freight and passenger office, goto: bookings}
      - {label: Fuel dock, goto: fuel_dock}
      - {label: Shipyard, when: {at_least: {port: 3}}, goto: shipyard}
      - {label: Outfitter, when: {at_least: {port: 2}}, goto: outfitter}
      - {label: Hiring hall, when: {at_least: {population: 5}}, goto: hiring}
      - {label: Spend a week in startown, goto: night_out}
      - {label: Make a payment early, cost: {cr: 150000}, effects: [lose: [owed, arrears]], goto: here}
      - {label: Back to the ship, goto: to_port}
  exchange:
    title: The exchange
    text: You may seek one lot and one buyer each week.
    actions:
      - label: Look for a lot to buy
        when: {lacks: sought, has: hold_free}
        effects:
          - remember: sought
          - set: {lot: 1d6}
          - set: {lot_tons: {lowest: [hold_free, {times: [1d6, {look_up: lot, table: {1: 10, 3: 5, 4: 3, 6: 1}}]}]}}
        test: {name: Purchase price, roll: [2d6, demand]}
        then: {effects: [set: {quote: actual_value}], goto: offer}
      - {label: Offer grain, when: {has: grain, lacks: sold_here}, effects: [set: {lot: 1}], goto: get_bid}
      - {label: Offer ore, when: {has: ore, lacks: sold_here}, effects: [set: {lot: 2}], goto: get_bid}
      - {label: Offer polymers, when: {has: polymers, lacks: sold_here}, effects: [set: {lot: 3}], goto: get_bid}
      - {label: Offer liquor, when: {has: liquor, lacks: sold_here}, effects: [set: {lot: 4}], goto: get_bid}
      - {label: Offer machine tools, when: {has: tools, lacks: sold_here}, effects: [set: {lot: 5}], goto: get_bid}
      - {label: Offer medicines, when: {has: medicines, lacks: sold_here}, effects: [set: {lot: 6}], goto: get_bid}
      - {label: Leave the floor, goto: concourse}
  offer:
    title: A lot for sale
    text: A factor has {lot_tons} tons of {goods} at {asking} a ton.
    actions:
      - {label: Buy the lot, cost: {cr: lot_cost}, effects: [do: stow], goto: exchange}
      - {label: Ask for half as much, when: {above: {lot_tons: 1}}, effects: [set: {lot_tons: {divide: lot_tons, by: 2}}, gain: quote], goto: here}
      - {label: Pass, goto: exchange}
  bid:
    title: A buyer
    text: The bid for your {goods} is {lot_cost} in all.
    enter: [remember: sold_here]
    actions:
      - {label: Sell, effects: [gain: {cr: lot_cost}, do: unstow], goto: exchange}
      - {label: Hold for a better market, goto: exchange}
  bookings:
    title: Bookings
    text: Freight and fares are paid at the next port.
    actions:
      - label: Load freight
        when: {lacks: loaded, has: hold_free}
        effects: [remember: loaded, gain: {freight: {lowest: [hold_free, {times: [{dice: {divide: population, by: 2}, sides: 6}, 5]}]}}]
        goto: here
      - label: Post a sailing notice
        when: {lacks: booked}
        effects:
          - remember: booked
          - {if: {has: steward}, then: [gain: {high_pax: {lowest: [[1d6, population, -7], [6, {minus: [high_pax, mid_pax]}]]}}]}
          - gain: {mid_pax: {lowest: [[1d6, population, -6], [6, {minus: [high_pax, mid_pax]}]]}}
          - gain: {low_pax: [2d6, population, -6]}
        goto: here
      - {label: Done, goto: concourse}
  fuel_dock:
    title: Fuel
    text: A jump burns twenty tons and the power plant five more.
    actions:
      - {label: Fill with refined fuel, when: {has: empty_tanks, at_least: {port: 4}}, cost: {cr: {times: [empty_tanks, 500]}}, effects: [set: {fuel: fuel.max}, forget: dirty_fuel], goto: here}
      - {label: Fill with unrefined fuel, when: {has: empty_tanks, at_least: {port: 2}}, cost: {cr: {times: [empty_tanks, 100]}}, effects: [set: {fuel: fuel.max}, remember: dirty_fuel], goto: here}
      - {label: Spend a week skimming the gas giant, when: {has: empty_tanks}, effects: [do: new_week], goto: gas_giant}
      - {label: Done, goto: concourse}
  shipyard:
    title: The yard
    text: The foreman sucks his teeth.
    shop: yard
    actions: [{label: Done, goto: concourse}]
  outfitter:
    title: The outfitter
    text: What is on the wall depends on the local law.
    shop: chandlery
    actions: [{label: Done, goto: concourse}]
  hiring:
    title: The hiring hall
    text: Your wage bill stands at {wages} a month.
    actions:
      - {label: Sign a steward, when: {lacks: steward}, cost: {cr: 3000}, effects: [gain: steward], goto: here}
      - {label: Sign a medic, when: {lacks: medic}, cost: {cr: 2000}, effects: [gain: medic], goto: here}
      - {label: Sign a gunner, when: {lacks: gunner}, cost: {cr: 1000}, effects: [gain: gunner], goto: here}
      - {label: Sign a chief engineer, when: {lacks: engineer}, cost: {cr: 4000}, effects: [gain: engineer], goto: here}
      - {id: dismiss, for_each: crew, label: "Pay off your {this.item}", effects: [lose: this.item], goto: here}
      - {label: Done, goto: concourse}
  payroll:
    title: Month's end
    text: The crew line up for {wages} credits.
    actions:
      - {label: Pay them, cost: {cr: wages}, goto: mortgage}
      - {label: Let the specialists walk, effects: [set: {steward: 0, medic: 0, gunner: 0, engineer: 0}, gain: {wear: 2}], goto: mortgage}
  mortgage:
    title: The bank's agent
    text: Three missed payments forfeit the ship.
    actions:
      - {label: Pay the instalment, cost: {cr: 150000}, effects: [lose: owed], goto: to_port}
      - label: Plead for a month's grace
        once: true
        test: {like: throw, name: Admin, parts: {dm: [admin, {if: {at_least: {soc: 9}}, then: 2}]}}
        success: to_port
        failure: here
      - {label: Miss it, effects: [gain: arrears], goto: to_port}

  outbound:
    title: A hundred diameters out
    text: The course is plotted and the lights dim.
    actions:
      - label: Jump
        when: {below: {drive_hits: 3}}
        cost: {fuel: 25}
        effects: [gain: wear, do: new_week]
        test:
          name: Jump
          roll: [2d6, {if: {has: dirty_fuel, lacks: purifier}, then: 1}, drive_hits, {divide: wear, by: 6}]
          outcomes:
            clean: {name: Clean, when: {at_most: {total: 10}}}
            rough: {name: Rough, when: {at_most: {total: 12}}}
            wild: {name: Misjump}
        outcomes: {clean: jump_space, rough: drive_room, wild: misjump}
      - {label: Turn back to port, goto: to_port}
  jump_space:
    title: In the hole
    text: Seven days pass behind shuttered ports.
    enter: [set: {world: bound_for}]
    actions:
      - label: Stand your watches
        branch:
          - when: {at_least: {mid_pax: 3}}
            test: {name: Hijack, roll: 3d6, difficulty: 17}
            success: hijack
            failure: system_traffic
          - system_traffic
  drive_room:
    title: A noise aft
    text: A coupling is glowing that should not.
    actions:
      - {label: Strip it down, test: {like: throw, name: Engineering, parts: {dm: fixer}}, success: jump_space, failure: {effects: [gain: drive_hits, lose: {body: 1d6}], goto: jump_space}}
      - {label: Let it burn, effects: [gain: drive_hits], goto: jump_space}
  misjump:
    title: Wrong stars
    text: You come out weeks late and nowhere you meant.
    enter: [gain: {week: 1d3}, set: {world: {dice: 1, sides: 8}}]
    actions:
      - {label: Take a fix, branch: [{when: {equals: {world: 8}}, effects: [set: {world: 7}], goto: deep_space}, system_traffic]}
  deep_space:
    title: An empty parsec
    text: There may be a comet out here to melt.
    actions:
      - {label: Hunt for ice, cost: fuel, effects: [gain: week], test: {like: throw, name: Sensors, parts: {dm: pilot}, difficulty: 9}, success: {effects: [remember: dirty_fuel], goto: landing}, failure: here}
      - {label: Climb into a low berth, goto: cold_sleep}
  hijack:
    title: Guns in the lounge
    text: Two passengers want the bridge.
    combat: {like: firefight, enemies: [{like: thug, name: Hijacker}, {like: thug, name: Hijacker}], victory: {effects: [lose: {mid_pax: 2}], goto: system_traffic}}
  gas_giant:
    title: Cloud tops
    text: The scoops howl.
    actions:
      - label: Dive
        effects: [set: {fuel: fuel.max}, remember: dirty_fuel]
        test: {like: throw, name: Pilot, parts: {dm: pilot}, difficulty: 6}
        success: system_traffic
        failure: {effects: [lose: hull], goto: system_traffic}
  landing:
    title: Down and cooling
    text: The purser settles up with shippers and passengers.
    enter: [do: unload, do: new_week]
    actions:
      - label: Clear customs
        branch:
          - when: {any: [has: crates, has: wanted]}
            test: {name: Law level, roll: [2d6, streetwise], difficulty: law}
            success: to_port
            failure: magistrate
          - to_port
  passing_trader:
    title: Another tramp
    text: Her master wants gossip and has spare tools.
    actions:
      - {label: Buy two tons of tools cheap, when: {at_least: {hold_free: 2}}, cost: {cr: 16000}, effects: [gain: {tools: 2}], goto: landing}
      - {label: Swap news, effects: [remember: wreck_known], goto: landing}
  patrol:
    title: Revenue cutter
    text: You are told to heave to.
    actions:
      - label: Show your papers
        test: {like: throw, name: Admin, parts: {dm: [admin, {times: [crates, -3]}, {times: [wanted, -2]}]}, difficulty: 5}
        success: landing
        failure: {effects: [do: unload], goto: magistrate}
      - {label: Leave an envelope in the log, cost: {cr: 3000}, test: {like: throw, name: Bribery, parts: {dm: streetwise}, difficulty: 6}, success: landing, failure: {effects: [remember: wanted], goto: landing}}
      - {label: Open fire, effects: [remember: wanted], goto: cutter_fight}
  cutter_fight:
    title: Against the Revenue
    text: She has better gunners than you.
    combat: {like: space, enemies: [{like: corsair, name: Cutter, health: 9, stats: {aim: 2, bounty: 0}}], victory: landing}
  tracer:
    title: Skip tracer
    text: The bank has sent a ship.
    actions:
      - {label: Pay one instalment now, cost: {cr: 150000}, effects: [lose: [owed, arrears]], goto: landing}
      - {label: Lose him in the traffic, test: {like: throw, name: Pilot, parts: {dm: pilot}, difficulty: 7}, success: landing, failure: {effects: [do: stripped], goto: landing}}
  mayday:
    title: A weak signal
    text: A prospector says that his air is going.
    actions:
      - {label: Match orbits, test: {name: Is it bait, roll: 1d6, difficulty: 3}, success: {effects: [gain: {cr: {times: [2d6, 2000]}}], goto: landing}, failure: boarders}
      - {label: Switch off the radio, goto: landing}
  pirate_hail:
    title: No transponder
    text: A voice asks what you are carrying.
    actions:
      - {label: Clear for action, branch: [{when: {at_least: {world: 6}, lacks: ace_dead}, goto: ace_fight}, pirate_fight]}
      - {label: Offer a toll, cost: {cr: 25000}, goto: landing}
      - {label: Claim to be a decoy warship, test: {like: throw, name: Bluff, parts: {dm: [streetwise, navy]}, difficulty: 10}, success: landing, failure: pirate_fight}
      - {label: Heave to, goto: plundered}
  pirate_fight:
    title: Turrets out
    text: The corsair closes from sunward.
    combat: {like: space, enemies: [corsair], victory: prize}
  ace_fight:
    title: The Widow's Invoice
    text: The worst ship in the subsector has brought her boat.
    combat:
      like: space
      enemies: [{like: corsair, name: Widow's Invoice, health: 10, stats: {aim: 2, bounty: 250000}}, {like: corsair, name: Armed boat, health: 2, stats: {aim: 0, agility: 2, bounty: 10000}}]
      victory: {effects: [remember: ace_dead, forget: wanted], goto: prize}
  prize:
    title: A drifting hulk
    text: Her hold is open to space.
    actions:
      - {label: Cross in a suit, when: {has: vacc}, effects: [gain: {liquor: {lowest: [1d6, hold_free]}, missile: 1}], goto: landing}
      - {label: Leave her, goto: landing}
  plundered:
    title: Grappled
    text: They are cycling your airlock.
    actions:
      - {label: Hand over the cargo and half the safe, effects: [do: stripped, lose: {cr: {divide: cr, by: 2}}], goto: landing}
      - {label: Meet them in the corridor, goto: boarders}
  boarders:
    title: The spinal corridor
    text: Smoke fills the passage.
    combat: {like: firefight, enemies: [{like: thug, name: Boarder, stats: {armour: 1}}, {like: thug, name: Mate, health: 16, stats: {aim: 1, dice: 3}}], victory: prize}

  alley:
    title: Behind the bars
    text: Somebody likes your boots.
    combat: {like: firefight, enemies: [thug], victory: {effects: [gain: {cr: {times: [1d6, 100]}}], goto: to_port}}
    actions: [{label: Throw down your wallet, effects: [lose: {cr: 2000}], goto: to_port}]
  card_room:
    title: A back room
    text: One seat is free.
    actions:
      - {label: Stake five thousand, cost: {cr: 5000}, test: {like: throw, name: Gambling, parts: {dm: {if: {at_least: {int: 9}}, then: 1}}}, success: {effects: [gain: {cr: 10000}], goto: to_port}, failure: to_port}
      - {label: Go to bed, goto: to_port}
  rumour:
    title: A talkative belter
    text: She saw a dead liner tumbling beyond Nine Rocks.
    actions: [{label: Copy her figures, effects: [remember: wreck_known], goto: to_port}]
  magistrate:
    title: Port court
    text: Anything irregular has been impounded.
    enter: [lose: crates, {if: {at_least: {law: 5}}, then: [lose: carbine]}]
    actions:
      - {label: Pay the fine, cost: {cr: {times: [[law, 1], 2000]}}, effects: [forget: wanted], goto: to_port}
      - {label: Argue the case, test: {like: throw, name: Admin, parts: {dm: admin}, difficulty: 9}, success: {effects: [forget: wanted], goto: to_port}, failure: gaol}
  gaol:
    title: Remand
    text: The berthing meter keeps running.
    actions: [{label: Serve your time, effects: [gain: {week: 1d3}, forget: wanted], goto: to_port}]
  corvane_city:
    title: Corvane
    text: The underwriters and the medical school face each other across a square.
    actions:
      - {label: Accept a flask for Drywell, once: true, effects: [gain: vaccine], goto: here}
      - {label: Sell the flight recorder, cost: recorder, effects: [gain: {cr: 180000}], goto: here}
      - {label: Sell the ship and retire, when: {at_most: {owed: 3}}, goto: sold_up}
      - {label: Return, goto: corvane}
  grange:
    title: The grange
    text: The harvesters have all broken down at once.
    actions:
      - {label: Spend a week mending them, once: true, effects: [do: new_week], test: {like: throw, name: Engineering, parts: {dm: fixer}}, success: {effects: [gain: {liquor: {lowest: [5, hold_free]}}], goto: tillage}, failure: tillage}
      - {label: Return, goto: tillage}
  foundries:
    title: The foundries
    text: A quiet man needs some crates taken to Drywell.
    actions:
      - {label: Ask no questions, when: {lacks: [crates, guns_run]}, effects: [gain: crates], goto: slagmoor}
      - {label: Return, goto: slagmoor}
  dunes:
    title: The rendezvous
    text: The buyers have brought more rifles than money.
    actions:
      - {label: Take the low price, cost: crates, effects: [gain: {cr: 50000}, remember: guns_run], goto: drywell}
      - {label: Insist on the full sum, cost: crates, effects: [remember: guns_run], test: {like: throw, name: Streetwise, parts: {dm: streetwise}}, success: {effects: [gain: {cr: 140000}], goto: drywell}, failure: dune_fight}
  dune_fight:
    title: Among the crawlers
    text: The bargaining is over.
    combat: {like: firefight, enemies: [{like: thug, name: Rebel}, {like: thug, name: Rebel}], victory: {effects: [gain: {cr: 140000}, remember: wanted], goto: drywell}}
  clinic:
    title: The clinic
    text: "{plague_over? The cots are empty now.|Every cot is taken.}"
    actions:
      - {label: Deliver the flask, cost: vaccine, effects: [remember: plague_over, gain: {cr: {if: {at_most: {week: 10}}, then: 120000, else: 30000}}], goto: here}
      - {label: Have your wounds seen to, when: {below: {body: body.max}}, cost: {cr: {if: {has: plague_over}, then: 0, else: 2000}}, effects: [set: {body: body.max}], goto: here}
      - {label: Return, goto: drywell}
  belt:
    title: The outer belt
    text: Every echo looks like a ship.
    actions:
      - {label: Search for a week, effects: [do: new_week], test: {like: throw, name: Sensors, parts: {dm: [pilot, scout]}}, success: liner, failure: nine_rocks}
  liner:
    title: The dead liner
    text: The bridge lies behind a torn bulkhead.
    actions:
      - {label: Squeeze through in a suit, when: {has: vacc}, test: {name: Dexterity, roll: 2d6, difficulty: dex, succeeds: at_most}, success: liner_bridge, failure: {effects: [lose: {body: 2d6}], goto: liner_bridge}}
      - {label: Come back better equipped, goto: nine_rocks}
  liner_bridge:
    title: One light still on
    text: A security robot unfolds.
    combat: {like: firefight, enemies: [{like: thug, name: Robot, health: 20, stats: {armour: 2}}], victory: {effects: [gain: recorder, remember: wreck_done], goto: nine_rocks}}
    actions: [{label: Kick off for the hole, goto: nine_rocks}]
  palace:
    title: The water palace
    text: Raiders hold the Margravine's son on Lastlamp.
    actions:
      - {label: Present the young man, when: {has: heir_aboard}, effects: [forget: heir_aboard, remember: heir_home, gain: {cr: 220000, soc: 1}], goto: halcyra}
      - {label: Ask for expenses, once: true, test: {name: Standing, roll: 2d6, difficulty: soc, succeeds: at_most}, success: {effects: [gain: {cr: 30000}], goto: here}, failure: here}
      - {label: Withdraw, goto: halcyra}
  dome:
    title: The raiders' dome
    text: One window has bars.
    actions:
      - {label: Pay the ransom, cost: {cr: 100000}, effects: [remember: heir_aboard], goto: lastlamp}
      - {label: Cut in from outside, when: {has: vacc}, test: {like: throw, name: Engineering, parts: {dm: fixer}, difficulty: 9}, success: {effects: [remember: heir_aboard], goto: lastlamp}, failure: dome_fight}
      - {label: Rush the lock, goto: dome_fight}
      - {label: Creep away, goto: lastlamp}
  dome_fight:
    title: Under the dome
    text: Three guards drop their cards.
    combat: {like: firefight, enemies: [thug, thug, {like: thug, name: Gaoler, stats: {aim: 1, armour: 1}}], victory: {effects: [remember: heir_aboard], goto: lastlamp}}
    actions: [{label: Fall back, effects: [lose: {body: 1d6}], goto: lastlamp}]

endings:
  killed: {title: Buried in space, when: {lacks: body}, failure: true}
  broken_up: {title: An expanding cloud, when: {lacks: hull}, failure: true}
  free_and_clear: {title: Free and clear, when: {lacks: owed}, keeps: [cr]}
  repossessed: {title: Repossessed, when: {at_least: {arrears: 3}}, failure: true}
  cold_sleep: {title: Waiting to be found, failure: true}
  sold_up: {title: A flat with a view of the port, keeps: [cr]}
