# In the manner of Steam Highwayman; model-written.
format: 1
id: steam-highway
title: Smoke on the Turnpike
start: prologue
inventory: {slots: 12}

values:
  ruthlessness: {name: Ruthlessness, start: 3, min: 1, max: 12, visible: true}
  engineering: {name: Engineering, start: 3, min: 1, max: 12, visible: true}
  motoring: {name: Motoring, start: 3, min: 1, max: 12, visible: true}
  ingenuity: {name: Ingenuity, start: 3, min: 1, max: 12, visible: true}
  nimbleness: {name: Nimbleness, start: 3, min: 1, max: 12, visible: true}
  gallantry: {name: Gallantry, start: 3, min: 1, max: 12, visible: true}
  wounds: {name: Wounds, min: 0, max: 5, visible: true}
  scars: {name: Scars, min: 0, visible: true}
  fearsome: {name: Intimidating scars, min: 0, max: 3, visible: true}
  damage: {name: Velosteam damage, min: 0, max: 3, visible: true}
  solidarity: {name: Solidarity, min: 0, visible: true}
  deeds: {name: Great deeds, min: 0, visible: true}
  banked: {name: Shillings at the bank, min: 0, visible: true}
resources:
  wind: {name: Wounds you can still take, max: 5, visible: false}
kinds:
  loot: {name: Valuables}
items:
  shillings: {name: Shilling, plural: Shillings, currency: true}
  sabre: {name: Sabre (Parry 3), max: 1}
  rapier: {name: Rapier (Parry 4), max: 1}
  pistol: {name: Pistol (Accuracy 6), max: 1}
  revolver: {name: Revolver (Accuracy 8), max: 1}
  mask: {name: Mask (Ruthlessness +1), max: 1}
  spanner: {name: Spanner (Engineering +1), max: 1}
  goggles: {name: Goggles (Motoring +1), max: 1}
  tailcoat: {name: Tailcoat (Gallantry +2), max: 1}
  picks: {name: Lockpicks (Ingenuity +1), max: 1}
  bandage: {name: Bandage, plural: Bandages}
  pipe: {name: Copper pipe}
  powder: {name: Blasting powder, max: 1}
  cards: {name: Guild punchcards, max: 1}
  invitation: {name: Invitation, max: 1}
  watch: {name: Gold watch, plural: Gold watches, kind: loot}
  necklace: {name: Necklace, plural: Necklaces, kind: loot}
  snuffbox: {name: Snuffbox, plural: Snuffboxes, kind: loot}
events: [abide, acorn, adder, amber, anvil, apron, ashen, avenge]
statuses:
  wanted_constables: {name: Wanted by the Constables, visible: true}
  wanted_haulage: {name: Wanted by the Hauliers, visible: true}
  wanted_telegraph: {name: Wanted by the Telegraph Company, visible: true}
  friend_nan: {name: Friend of Nan Tolliver, visible: true}
  friend_lady: {name: Friend of Lady Orrery, visible: true}
  friend_doctor: {name: Friend of Doctor Quill, visible: true}
  boiler: {name: High-pressure boiler (Motoring +2), visible: true}
  muffler: {name: Muffled exhaust, visible: true}
  cold: {name: A heavy cold, visible: true, lasts: {scenes: 10}}
classes:
  urchin: {name: Street urchin, effects: [gain: {nimbleness: 3, ingenuity: 2, ruthlessness: 1}]}
  apprentice: {name: Runaway apprentice, effects: [gain: {engineering: 3, motoring: 2, ingenuity: 1}]}
  gentry: {name: Ruined gentry, effects: [gain: {gallantry: 3, nimbleness: 2, motoring: 1}]}
  deserter: {name: Deserter, effects: [gain: {ruthlessness: 3, nimbleness: 2, engineering: 1, wanted_constables: 1}]}

formulas:
  parry: {highest: [{times: [sabre, 3]}, {times: [rapier, 4]}]}
  accuracy: {highest: [{times: [pistol, 6]}, {times: [revolver, 8]}]}
  wanted: [wanted_constables, wanted_haulage, wanted_telegraph]
  legend: [{times: [deeds, 10]}, {times: [solidarity, 3]}, {times: [[friend_nan, friend_lady, friend_doctor], 5]}, {divide: [shillings, banked], by: 40}, {minus: scars}]

effects:
  wound: [gain: wounds, lose: wind]
  heal:
    - lose: wounds
    - gain: [wind, scars]
    - if: {below: {fearsome: 3}}
      then: [gain: {fearsome: {look_up: 2d6, table: {2: 0, 11: 1}}}]
  confiscate:
    - set: {shillings: 0, sabre: 0, rapier: 0, pistol: 0, revolver: 0, mask: 0, picks: 0, powder: 0, watch: 0, necklace: 0, snuffbox: 0}

tests:
  ruthlessness: {name: Ruthlessness, roll: [2d6, ruthlessness, mask, fearsome], difficulty: 11}
  engineering: {name: Engineering, roll: [2d6, engineering, spanner], difficulty: 11}
  motoring: {name: Motoring, roll: [2d6, motoring, goggles, {times: [boiler, 2]}, {minus: damage}], difficulty: 11}
  ingenuity: {name: Ingenuity, roll: [2d6, ingenuity, picks, {minus: cold}], difficulty: 11}
  nimbleness: {name: Nimbleness, roll: [2d6, nimbleness, {minus: wounds}], difficulty: 10}
  gallantry: {name: Gallantry, roll: [2d6, gallantry, {times: [tailcoat, 2]}, {minus: cold}], difficulty: 11}
  shot: {name: Accuracy, roll: [2d6, accuracy], difficulty: 14}

combats:
  duel:
    health: wind
    show_stats: {parry: Parry, nimble: Nimbleness}
    labels: {health: toughness}
    actions:
      - label: Lunge
        test: {roll: [2d6, nimbleness, {minus: wounds}], difficulty: [foe.parry, foe.nimble], succeeds: above}
        success: {effects: [lose: foe.health]}
      - label: Fire your one shot
        when: {has: accuracy, equals: {round: 1}}
        test: shot
        success: {effects: [lose: {foe.health: 2}]}
    enemy_turn:
      test: {roll: [2d6, foe.nimble], difficulty: [parry, nimbleness, 3], succeeds: above}
      success: {effects: [do: wound]}
    defeat: ditch

shops:
  outfitter:
    name: Pell and Daughter
    currency: shillings
    sells: {sabre: 40, rapier: 110, pistol: 50, goggles: 25, tailcoat: 80, mask: 6, bandage: 2}
    buys: {sabre: 20, rapier: 60, pistol: 25, tailcoat: 40}
  fence:
    name: The back room
    currency: shillings
    sells: {picks: 30, revolver: 160, powder: 45}
    buys: {watch: 30, necklace: 75, snuffbox: 18, cards: 120}
  workshop:
    name: The forge
    currency: shillings
    sells: {spanner: 20, pipe: 8}
    services:
      - {label: Have a point of damage repaired, price: {if: {has: anvil}, then: 4, else: 15}, when: {has: damage}, effects: [lose: damage]}
      - {label: Fit a high-pressure boiler, price: 120, cost: pipe, when: {lacks: boiler}, effects: [gain: boiler]}
      - {label: Fit a muffler, price: 50, when: {lacks: muffler}, effects: [gain: muffler]}

interrupts:
  wrecked:
    when: {at_least: {damage: 3}}
    effects: [set: {damage: 2}, do: wound]
    goto: wreck
  collapsed:
    when: {at_least: {wounds: 5}, not: {at: ditch}}
    goto: ditch

paths:
  ride_turnpike:
    branch:
      - when: {has: wanted}
        test: {name: Patrols, roll: [1d6, muffler], difficulty: [wanted, 2]}
        success: turnpike
        failure: patrol
      - turnpike
  ride_heath:
    test:
      roll: 1d6
      display: hidden
      outcomes:
        rain: {when: {equals: {total: 1}}, text: Rain soaks you through., effects: [gain: cold]}
        rut: {when: {equals: {total: 2}}}
        fine: {}
    outcomes:
      rut: {test: {like: motoring, difficulty: 9}, success: heath, failure: {effects: [gain: damage], goto: heath}}
      otherwise: heath

pages:
  codewords:
    title: Codewords
    text:
      - {if: {has: abide}, then: Abide.}
      - {if: {has: acorn}, then: Acorn.}
      - {if: {has: adder}, then: Adder.}
      - {if: {has: amber}, then: Amber.}
      - {if: {has: anvil}, then: Anvil.}
      - {if: {has: apron}, then: Apron.}
      - {if: {has: ashen}, then: Ashen.}
      - {if: {has: avenge}, then: Avenge.}

scenes:
  prologue:
    title: A stolen machine
    text: The velosteam is warm and nobody is looking.
    creation: {effects: [gain: {shillings: 20, sabre: 1, pistol: 1}]}
    actions: [{label: Open the regulator, goto: turnpike}]

  turnpike:
    title: The turnpike
    text: Soot blackens the hedges.
    actions:
      - {label: Lie in wait, goto: ambush}
      - {label: Ride to Marlbury, goto: town_bar}
      - {label: Ride up to the heath, goto: ride_heath}
      - {label: Ride to Cotter's Lock, goto: lock}
      - {label: Stop at the Boiler and Bell, goto: bell_inn}
  ambush:
    title: Under the beeches
    text: You turn down your lamp.
    actions:
      - label: Wait for traffic
        test:
          name: Traffic
          roll: 1d6
          outcomes:
            cart: {name: A cart, when: {equals: {total: 1}}}
            carriage: {name: A carriage, when: {at_most: {total: 3}}}
            freight: {name: A road train, when: {equals: {total: 4}}}
            wire: {name: A Company van, when: {equals: {total: 5}}}
            law: {name: Blue lamps}
        outcomes: {cart: cart, carriage: carriage, freight: road_train, wire: van, law: patrol}
      - {label: Ride on, goto: turnpike}
  cart:
    title: A carter
    text: He has four shillings and six children.
    actions:
      - {label: Rob him, effects: [gain: {shillings: 4}, lose: solidarity], goto: ambush}
      - {label: Give him a pound, cost: {shillings: 20}, effects: [gain: solidarity], goto: ambush}
      - {label: Let him by, goto: ambush}
  carriage:
    title: A steam carriage
    text: There is a crest on the door.
    actions:
      - {label: Bid them stand, test: ruthlessness, success: passengers, failure: chase}
      - {label: Shoot out the lamp, when: {has: accuracy}, test: shot, success: passengers, failure: chase}
      - {label: Let it by, goto: ambush}
  chase:
    title: The chase
    text: The driver piles on coal.
    actions:
      - {label: Cut the corner, test: motoring, success: footman, failure: {effects: [gain: damage], goto: turnpike}}
      - {label: Give up, goto: turnpike}
  footman:
    title: The footman
    text: He is braver than his wages.
    combat:
      like: duel
      enemies: [{name: Footman, health: 2, stats: {parry: 5, nimble: 3}}]
      victory: passengers
    actions: [{label: Break off, goto: ride_turnpike}]
  passengers:
    title: The passengers
    text: Gloved hands go up.
    actions:
      - {label: Take everything, effects: [gain: {shillings: 4d6, watch: 1, snuffbox: 1, wanted_constables: 1}], goto: ride_turnpike}
      - label: Beg one keepsake
        test: gallantry
        success: {effects: [gain: necklace], goto: turnpike}
        failure: {effects: [gain: [snuffbox, wanted_constables]], goto: ride_turnpike}
      - {label: Take the card from the seat, when: {lacks: invitation}, effects: [gain: invitation], goto: turnpike}
  road_train:
    title: A road train
    text: Five wagons grind up the hill.
    actions:
      - {label: Uncouple the last, test: {like: engineering, difficulty: 12}, success: wagon, failure: haulier}
      - {label: Leap aboard, test: nimbleness, success: haulier, failure: {effects: [do: wound], goto: turnpike}}
      - {label: Let it by, goto: ambush}
  haulier:
    title: The brakesman
    text: He swings a coal shovel.
    combat:
      like: duel
      enemies: [{name: Brakesman, health: 3, stats: {parry: 4, nimble: 4}}]
      victory: wagon
    actions: [{label: Jump, goto: ride_turnpike}]
  wagon:
    title: The wagon
    text: It holds flour and a strongbox.
    enter: [gain: wanted_haulage]
    actions:
      - {label: Blow the box, cost: powder, effects: [gain: {shillings: 180}], goto: ride_turnpike}
      - {label: Pick the box, test: {like: ingenuity, difficulty: 13}, success: {effects: [gain: {shillings: 120}], goto: ride_turnpike}, failure: {effects: [gain: pipe], goto: ride_turnpike}}
      - {label: Leave the flour at cottage doors, effects: [gain: solidarity, remember: apron], goto: ride_turnpike}
  van:
    title: A Company van
    text: Its clerk hugs a satchel.
    actions:
      - {label: Demand it, test: {like: ruthlessness, difficulty: 13}, success: {effects: [gain: {shillings: 30, wanted_telegraph: 1}, remember: amber], goto: ride_turnpike}, failure: {effects: [do: wound, gain: wanted_telegraph], goto: ride_turnpike}}
      - {label: Let it by, goto: ambush}
  patrol:
    title: A patrol
    text: Blue lamps swing across the road.
    actions:
      - {label: Touch your hat, when: {lacks: wanted}, goto: turnpike}
      - {label: Outrun them, test: motoring, success: heath, failure: {effects: [gain: damage], goto: sergeant}}
      - {label: "Bribe them with your {this.item}", for_each: loot, id: bribe, cost: this.item, text: "The sergeant pockets your {this.item}.", goto: turnpike}
      - {label: Surrender, when: {has: wanted}, goto: cells}
  sergeant:
    title: The sergeant
    text: He draws a regulation cutlass.
    combat:
      like: duel
      enemies: [{name: Sergeant, health: 3, stats: {parry: 6, nimble: 4}}]
      victory: {effects: [gain: wanted_constables, remember: ashen], goto: heath}
    actions: [{label: Surrender, goto: cells}]
  wreck:
    title: Wrecked
    text: The front wheel rolls on alone.
    actions:
      - {label: Patch her by the road, cost: pipe, test: engineering, success: {effects: [lose: damage], goto: turnpike}, failure: forge}
      - {label: Push her to the forge, effects: [gain: cold], goto: forge}
  ditch:
    title: In the ditch
    text: Your coat is heavy and wet.
    actions:
      - {label: Hope the poor remember you, cost: {solidarity: 3}, effects: [do: heal, do: heal, set: {shillings: 0}], goto: cottages}
      - {label: Send for the doctor, when: {has: friend_doctor}, effects: [do: heal, do: heal, lose: friend_doctor], goto: surgery}
      - {label: Lie still, fallback: true, goto: bled}

  # The law
  cells:
    title: The cells
    text: The assizes sit on Monday.
    enter: [do: confiscate]
    actions:
      - {label: Work at the lock, test: {like: ingenuity, difficulty: 13}, success: {effects: [gain: wanted_constables], goto: rookery}, failure: assizes}
      - {label: Wait for the mob, cost: {solidarity: 5}, goto: rookery}
      - {label: Stand trial, goto: assizes}
  assizes:
    title: The assizes
    text: The judge has his black cap ready.
    actions:
      - {label: Call Lady Orrery, when: {has: friend_lady}, effects: [lose: [friend_lady, wanted_constables, wanted_haulage, wanted_telegraph]], goto: marlbury}
      - {label: Retain counsel, cost: {banked: 150}, effects: [lose: [wanted_constables, wanted_haulage, wanted_telegraph]], goto: marlbury}
      - label: Plead
        test: gallantry
        success: treadmill
        failure: {branch: [{when: {has: ashen}, goto: scaffold}, treadmill]}
  treadmill:
    title: Hard labour
    text: You climb the same stair for a year.
    enter: [lose: [nimbleness, wanted_constables, wanted_haulage, wanted_telegraph], gain: [ruthlessness, scars]]
    actions: [{label: Walk out, goto: marlbury}]
  scaffold:
    title: The scaffold
    text: A good crowd has turned out.
    actions:
      - {label: Look for Nan's wagon, when: {has: friend_nan}, test: nimbleness, success: {effects: [gain: deeds, lose: friend_nan], goto: heath}, failure: hanged}
      - {label: Make a fine speech, goto: hanged}

  # Inns
  bell_inn:
    title: The Boiler and Bell
    text: Nan Tolliver keeps a dark mild and a shut mouth.
    actions:
      - {label: Drink a pint, cost: shillings, goto: taproom}
      - {label: Take a room, cost: {shillings: {if: {has: friend_nan}, then: 0, else: 4}}, call: bedroom}
      - {label: Talk to Nan, goto: nan}
      - {label: Ride on, goto: ride_turnpike}
  taproom:
    title: The taproom
    text: The mild tastes of treacle and gossip.
    actions:
      - label: Listen
        test:
          roll: 1d6
          display: hidden
          outcomes:
            cave: {when: {at_most: {total: 2}}, text: There is a dry cave behind the hollow oak., effects: [remember: acorn]}
            strike: {when: {at_most: {total: 4}}, text: The mill hands meet in the chapel., effects: [remember: abide]}
            weather: {text: It is all about turnips.}
        then: bell_inn
  nan:
    title: Nan Tolliver
    text: Captain Sloe shot her boy on the heath.
    actions:
      - {label: Swear to find him, when: {lacks: [avenge, adder]}, effects: [remember: avenge], goto: bell_inn}
      - {label: Tell her it is done, once: true, when: {has: adder}, effects: [gain: [friend_nan, deeds]], goto: bell_inn}
      - {label: Say goodnight, goto: bell_inn}
  bedroom:
    title: An upstairs room
    text: The sheets are nearly dry.
    enter: [lose: cold]
    actions:
      - {label: Dress a wound, when: {has: wounds}, cost: bandage, effects: [do: heal], goto: here}
      - {label: Go down, return: true}
  barge_inn:
    title: The Drowned Rat
    text: Bargees play cribbage for blood.
    actions:
      - {label: Take a room, cost: {shillings: 2}, call: bedroom}
      - {label: Play a hand, cost: {shillings: 10}, test: {like: ingenuity, difficulty: 13}, success: {effects: [gain: {shillings: 20}], goto: here}, failure: here}
      - {label: Leave, goto: lock}
  hotel:
    title: The Imperial
    text: The porter looks at your boots.
    actions:
      - {label: Take a suite, when: {lacks: wanted_constables}, cost: {shillings: 12}, call: bedroom}
      - {label: Take dancing lessons, once: true, cost: {shillings: 60}, effects: [gain: gallantry], goto: here}
      - {label: Leave, goto: marlbury}

  # Marlbury
  town_bar:
    title: The toll bar
    text: Posters paper the toll house.
    actions:
      - {label: Ride in, when: {lacks: wanted_constables}, goto: marlbury}
      - {label: Bluff, when: {has: wanted_constables}, test: {like: ingenuity, difficulty: [9, fearsome]}, success: marlbury, failure: sergeant}
      - {label: Turn back, goto: ride_turnpike}
  marlbury:
    title: Marlbury
    text: Chimneys outnumber steeples.
    actions:
      - {label: The outfitter, goto: outfitter}
      - {label: The bank, goto: bank}
      - {label: The Imperial, goto: hotel}
      - {label: The surgery, goto: surgery}
      - {label: The rookery, goto: rookery}
      - {label: The mill, goto: mill}
      - {label: The airfield, goto: airfield}
      - {label: Leave town, goto: ride_turnpike}
  outfitter: {title: The outfitter, text: No questions are asked., shop: outfitter, actions: [{label: Leave, goto: marlbury}]}
  bank:
    title: The County Bank
    text: The mahogany is spotless.
    actions:
      - {label: Deposit fifty, cost: {shillings: 50}, effects: [gain: {banked: 50}], goto: here}
      - {label: Withdraw fifty, cost: {banked: 50}, effects: [gain: {shillings: 50}], goto: here}
      - {label: Compensate the Hauliers, when: {has: wanted_haulage}, cost: {shillings: 100}, effects: [lose: wanted_haulage], goto: here}
      - {label: Leave, goto: marlbury}
  surgery:
    title: Doctor Quill
    text: She needs money for a fever ward.
    actions:
      - {label: Have a wound stitched neatly, when: {has: wounds}, cost: {shillings: 15}, effects: [lose: wounds, gain: wind], goto: here}
      - {label: Endow a bed, when: {lacks: friend_doctor}, cost: {shillings: 100}, effects: [gain: [friend_doctor, solidarity]], goto: here}
      - {label: Leave, goto: marlbury}
  rookery:
    title: The rookery
    text: Washing hides the sky.
    shop: fence
    actions:
      - {label: To the high street, goto: marlbury}
      - {label: Out by the towpath, goto: lock}
  mill:
    title: Grice's mill
    text: The looms never stop.
    actions:
      - {label: Mend looms for a day, when: {lacks: wanted}, test: {like: engineering, difficulty: 9}, success: {effects: [gain: {shillings: 5}], goto: marlbury}, failure: marlbury}
      - {label: Find the chapel meeting, when: {has: abide}, goto: chapel}
      - {label: Leave, goto: marlbury}
  chapel:
    title: The chapel
    text: The hands are voting on a strike.
    actions:
      - {label: Fill the strike fund, once: true, cost: {shillings: 120}, effects: [gain: {solidarity: 4, deeds: 1}], goto: here}
      - {label: Wreck the mill engine, once: true, cost: powder, goto: engine_house}
      - {label: Lead the rising, when: {at_least: {solidarity: 10, deeds: 3}}, goto: rising}
      - {label: Slip out, goto: mill}
  engine_house:
    title: The engine house
    text: The beam nods overhead.
    actions:
      - {label: Set the charge, test: {like: engineering, difficulty: 12}, success: {effects: [gain: {deeds: 1, solidarity: 2, wanted_constables: 1}], goto: rookery}, failure: {effects: [do: wound, do: wound], goto: cells}}
  airfield:
    title: The airfield
    text: The southern packet tugs at her mast.
    actions:
      - {label: Retire abroad, cost: {shillings: 200}, branch: [{when: {at_least: {legend: 50}}, goto: ballad}, obscurity]}
      - {label: Leave, goto: marlbury}

  # The lock
  lock:
    title: Cotter's Lock
    text: Coal barges queue in the rain.
    actions:
      - {label: The Drowned Rat, goto: barge_inn}
      - {label: The forge, goto: forge}
      - {label: The cottages, goto: cottages}
      - {label: The towpath to town, goto: rookery}
      - {label: The lane to Orrery Park, goto: park}
      - {label: The turnpike, goto: ride_turnpike}
  forge:
    title: The forge
    text: The smith's trip hammer has {anvil? never run better|seized}.
    shop: workshop
    actions:
      - {label: Mend the hammer, when: {lacks: anvil}, cost: pipe, test: engineering, success: {effects: [remember: anvil, gain: engineering], goto: here}, failure: here}
      - {label: Leave, goto: lock}
  cottages:
    title: The cottages
    text: The thatch is more moss than straw.
    actions:
      - {label: Accept a bed, when: {has: apron}, call: bedroom}
      - {label: Beg clean linen, when: {has: solidarity, lacks: bandage}, effects: [gain: bandage], goto: here}
      - {label: See off the bailiff, once: true, goto: bailiff}
      - {label: Leave, goto: lock}
  bailiff:
    title: The bailiff
    text: He is carrying out a cradle.
    actions:
      - {label: Frighten him, test: ruthlessness, success: {effects: [gain: {solidarity: 2}], goto: cottages}, failure: {effects: [gain: wanted_constables], goto: lock}}
      - {label: Pay the arrears, cost: {shillings: 30}, effects: [gain: {solidarity: 2}], goto: cottages}
  park:
    title: Orrery Park
    text: Every window is lit.
    actions:
      - {label: Present your invitation, when: {has: tailcoat}, cost: invitation, goto: ball}
      - {label: Climb the ivy, test: {like: nimbleness, difficulty: 12}, success: boudoir, failure: {effects: [do: wound], goto: lock}}
      - {label: Leave, goto: lock}
  ball:
    title: The ball
    text: Lady Orrery has one waltz free.
    actions:
      - {label: Claim it, test: {like: gallantry, difficulty: 13}, success: terrace, failure: major}
      - {label: Work the cloakroom, test: nimbleness, success: {effects: [gain: [watch, snuffbox]], goto: park}, failure: cells}
  major:
    title: The major
    text: He demands satisfaction on the lawn.
    combat:
      like: duel
      enemies: [{name: Major Thrupp, health: 3, stats: {parry: 7, nimble: 5}}]
      victory: {effects: [gain: rapier], goto: terrace}
    actions: [{label: Apologise, effects: [lose: gallantry], goto: park}]
  terrace:
    title: The terrace
    text: She knows just what you are.
    enter: [gain: friend_lady]
    actions:
      - {label: Give her the Company's secrets, when: {at_least: {deeds: 2}}, cost: cards, goto: pardoned}
      - {label: Kiss her hand, goto: park}
  boudoir:
    title: The dressing room
    text: A jewel case lies under the mirror.
    actions:
      - {label: Open it, once: true, test: ingenuity, success: {effects: [gain: {necklace: 3, wanted_constables: 1}, lose: friend_lady], goto: lock}, failure: cells}
      - {label: Climb down, goto: park}

  # The heath
  heath:
    title: Gibbet Heath
    text: Gorse runs to the sky.
    actions:
      - {label: The hollow oak, when: {has: acorn}, goto: cave}
      - {label: The telegraph tower, goto: tower}
      - {label: The chalk track, goto: races}
      - {label: Hunt Captain Sloe, when: {has: avenge}, test: ingenuity, success: sloe, failure: ride_heath}
      - {label: The turnpike, goto: ride_turnpike}
  cave:
    title: The cave
    text: It is dry and nobody's.
    actions:
      - {label: Dress a wound, when: {has: wounds}, cost: bandage, effects: [do: heal], goto: here}
      - {label: Tinker, when: {has: damage}, cost: pipe, test: engineering, success: {effects: [lose: damage], goto: here}, failure: here}
      - {label: Leave, goto: heath}
  races:
    title: The chalk track
    text: Young bloods race for money.
    actions:
      - {label: Enter, cost: {shillings: 20}, test: {like: motoring, difficulty: 14}, success: laurels, failure: {effects: [gain: damage], goto: heath}}
      - {label: Leave, goto: heath}
  laurels:
    title: First past the post
    text: Hats go up.
    enter_once: [gain: [motoring, deeds]]
    enter: [gain: {shillings: 60}]
    actions: [{label: Ride off, goto: heath}]
  tower:
    title: The telegraph tower
    text: Its shutters clack all night.
    actions:
      - {label: Give the clerk's password, when: {has: amber}, effects: [forget: amber], goto: engine_room}
      - {label: Scale it, test: {like: nimbleness, difficulty: 13}, success: engine_room, failure: {effects: [do: wound, gain: wanted_telegraph], goto: heath}}
      - {label: Leave, goto: heath}
  engine_room:
    title: The calculating room
    text: Every warrant in the county passes through here.
    actions:
      - {label: Erase your record, when: {has: wanted}, test: {like: engineering, difficulty: 13}, success: {effects: [lose: [wanted_constables, wanted_haulage, wanted_telegraph], forget: ashen], goto: heath}, failure: patrol}
      - {label: Steal the punchcards, when: {lacks: cards}, effects: [gain: [cards, wanted_telegraph]], goto: ride_heath}
      - {label: Leave, goto: heath}
  sloe:
    title: Captain Sloe
    text: He has been expecting someone.
    combat:
      like: duel
      enemies: [{name: Captain Sloe, health: 4, stats: {parry: 6, nimble: 6}}]
      victory: {effects: [forget: avenge, remember: adder, gain: {revolver: 1, shillings: 90}], goto: heath}
    actions: [{label: Run for your machine, goto: ride_heath}]

endings:
  ballad: {title: A ballad, text: "They sing of you still, with a score of {legend}."}
  obscurity: {title: A quiet boarding house, text: "Nobody recalls you, with a score of {legend}."}
  rising: {title: The rising, text: Every whistle in the county blows.}
  pardoned: {title: A royal pardon, text: The Crown has work for you.}
  hanged: {title: Hanged, text: The broadsheets misspell your name., failure: true}
  bled: {title: Five wounds, text: The boiler cools beside you., failure: true}
