# In the manner of science-fiction Fighting Fantasy (Starship Traveller, Space Assassin); model-written.
format: 1
id: ff-starship
title: The Long Way Home of the Kestrel
start: adrift

values:
  initial_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial_skill, min: 0, max: initial_skill, visible: true}
  science: {name: Science Officer's Skill, start: [1d6, 6], min: 0, visible: true}
  engineer: {name: Engineer's Skill, start: [1d6, 6], min: 0, visible: true}
  weapons: {name: Weapons Strength, start: [1d6, 6], min: 0, max: 12, visible: true}
  armour: {name: Armour, start: [1d6, 3], min: 0, max: 10, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
  shields: {name: Shields, max: [1d6, 12]}
  fuel: {name: Fuel, max: 8, start: 5}
  oxygen: {name: Suit oxygen, max: 6}
items:
  credit: {name: Credit, plural: Credits, currency: true}
  ration:
    name: Ration pack
    plural: Ration packs
    use: {label: Eat a ration, when: {below: {stamina: stamina.max}}, cost: ration, effects: [gain: {stamina: 4}]}
  missile: {name: Missile, plural: Missiles, max: 3}
  grenade: {name: Grenade, plural: Grenades, max: 2}
  translator: {name: Translator, max: 1}
  antiviral:
    name: Antiviral
    max: 1
    use: {label: Inject the antiviral, when: {has: infected}, cost: antiviral, effects: [lose: infected]}
  crystal: {name: Drive crystal}
  red_card: {name: Red keycard}
  blue_card: {name: Blue keycard}
events: [knows_sector, knows_date, lost_scientist]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  suited: {name: In vacuum, visible: true, each: [lose: oxygen]}
  infected: {name: Spore fever, visible: true, lasts: {scenes: 6}, each: [lose: stamina]}

tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  science: {like: skill, name: Science, difficulty: science}
  engineering: {like: skill, name: Engineering, difficulty: engineer}
  armour: {name: Test your Armour, roll: 2d6, difficulty: armour, succeeds: at_most, effects: [lose: armour]}
enemies:
  brawler: {health: 8, stats: {skill: 7}}
  gunman: {health: 6, stats: {skill: 7}}
  ship: {health: 10, stats: {weapons: 8}}
combats:
  hand_to_hand:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Attack
        effects: [lose: [struck, hurt]]
        test:
          name: Attack Round
          roll: [2d6, skill]
          difficulty: [2d6, foe.skill]
          outcomes:
            win: {name: You land a blow, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            draw: {name: Blocked, when: {equals: {margin: 0}}}
            loss: {name: You are hit, effects: [lose: {stamina: 2}, gain: hurt]}
      - label: Use Luck to hit harder
        when: {has: [struck, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Use Luck to ride the blow
        when: {has: [hurt, luck]}
        free: true
        effects: [lose: hurt]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
  gunfight:
    health: stamina
    show_stats: {skill: Skill}
    defeat: dead
    actions:
      - label: Fire your blaster
        test: {name: Aim, roll: 2d6, difficulty: skill, succeeds: below}
        success: {effects: [lose: {foe.health: 1d6}]}
      - {label: Throw a grenade, cost: grenade, effects: [each_foe: [lose: {foe.health: 1d6}]]}
    enemy_turn:
      test: {name: Enemy fire, roll: 2d6, difficulty: foe.skill, succeeds: below}
      success: {test: armour, failure: {effects: [lose: {stamina: 3}]}}
  ship_to_ship:
    health: shields
    show_stats: {weapons: Weapons}
    labels: {opponents: Hostile ships, down: Destroyed, health: shields}
    defeat: destroyed
    actions:
      - label: Fire the lasers
        test: {name: Gunnery, roll: 2d6, difficulty: weapons, succeeds: below}
        success: {effects: [lose: {foe.health: {look_up: 2d6, table: {2: 2, 9: 4, 12: 6}}}]}
      - {label: Launch a missile, cost: missile, effects: [lose: {foe.health: [1d6, 2]}]}
    enemy_turn:
      test: {name: Incoming fire, roll: 2d6, difficulty: foe.weapons, succeeds: below}
      success:
        test:
          name: Damage
          roll: 2d6
          outcomes:
            critical: {name: Direct hit, when: {equals: {total: 12}}, effects: [lose: {shields: 6, weapons: 1}]}
            heavy: {name: Heavy damage, when: {above: {total: shields}}, effects: [lose: {shields: 4}]}
            light: {name: The shields hold, effects: [lose: {shields: 2}]}
shops:
  chandler:
    name: Orbital chandlery
    currency: credit
    sells: {missile: 4, grenade: 2, translator: 5, antiviral: 3, ration: {price: 1, stock: 3}}
    buys: {crystal: 10}
    services:
      - {label: Buy a unit of fuel, price: 2, when: {below: {fuel: fuel.max}}, effects: [gain: fuel]}
      - {label: Repair 4 Shields, price: 3, when: {below: {shields: shields.max}}, effects: [gain: {shields: 4}]}
      - {label: Patch your armour, price: 2, once: true, effects: [gain: {armour: 3}]}

scenes:
  adrift:
    text: A wormhole has flung your ship among unknown stars.
    enter_once: [gain: {credit: [2d6, 8], ration: 4, missile: 1}]
    actions:
      - {label: Head for the beacon, cost: fuel, goto: patrol}
      - {label: Head for the asteroid belt, cost: fuel, goto: belt}
  patrol:
    text: A customs cutter demands four credits.
    actions: [{label: Pay, cost: {credit: 4}, goto: station}, {label: Open fire, goto: cutter}]
  cutter:
    text: The cutter rolls to bring its guns to bear.
    combat: {like: ship_to_ship, enemies: [{like: ship, name: Cutter, health: 8}], victory: station}
  belt:
    text: Rocks tumble across the screen.
    actions: [{label: Take the helm, test: skill, success: ore, failure: {effects: [lose: {shields: 1d6}], goto: ore}}]
  ore:
    text: One asteroid glitters on the scanner.
    actions:
      - {label: Mine it, test: engineering, success: {effects: [gain: crystal], goto: station}, failure: {effects: [lose: fuel], goto: station}}
      - {label: Fly on, goto: station}
  station:
    text: You dock at a crowded trading wheel.
    shop: chandler
    actions: [{label: Visit the bar, once: true, goto: bar}, {label: Undock, goto: chart}]
  bar:
    text: An old pilot sits beside the prize ring.
    actions: [{label: Buy her a drink, cost: credit, goto: pilot}, {label: Enter the ring, goto: ring}, {label: Leave, goto: station}]
  pilot:
    text: She says that the Gate needs two keycards and a sector and a date.
    enter: [gain: luck]
    actions: [{label: Leave, goto: station}]
  ring:
    text: The champion has four arms.
    combat:
      like: hand_to_hand
      enemies: [{like: brawler, name: Champion, health: 10, stats: {skill: 8}}]
      victory: {effects: [gain: {credit: 10}], goto: station}
    actions: [{label: Yield, effects: [lose: {stamina: 2}], goto: station}]
  chart:
    text: Each jump burns one unit of fuel.
    actions:
      - {label: Jump to the jungle world, once: true, cost: fuel, goto: jungle}
      - {label: Jump to the derelict, once: true, cost: fuel, goto: derelict}
      - {label: Jump to the machine world, once: true, cost: fuel, goto: machines}
      - {label: Jump to the gas giant, once: true, cost: fuel, goto: giant}
      - {label: Jump back to the station, once: true, cost: fuel, goto: station}
      - {label: Jump to the Gate, cost: fuel, goto: blockade}
      - {label: Send a distress call, fallback: true, goto: stranded}
  jungle:
    text: Drums sound beyond a field of puffballs.
    actions: [{label: Scan the puffballs, test: science, success: village, failure: spores}, {label: Go round by the river, goto: river}]
  spores:
    text: A puffball bursts in your face.
    enter: [gain: infected]
    actions: [{label: Press on, goto: village}]
  river:
    text: A plated cat springs from the reeds.
    combat: {like: hand_to_hand, enemies: [{like: brawler, name: Razorcat, stats: {skill: 9}}], victory: village}
  village:
    text: Feathered people ring you with spears.
    actions:
      - {label: Use the translator, when: {has: translator}, goto: elder}
      - {label: Offer food, cost: ration, test: luck, success: elder, failure: ordeal}
      - {label: Stand firm, goto: ordeal}
  ordeal:
    text: You must wrestle their chief.
    combat: {like: hand_to_hand, enemies: [{like: brawler, name: Chief}], victory: elder}
  elder:
    text: An elder cures your ills and shows you an observatory.
    enter: [lose: infected, gain: {stamina: 2}]
    actions: [{label: Study the carvings, goto: carvings}, {label: Beam up, goto: chart}]
  carvings:
    text: The carvings put your sun in sector 83.
    enter: [remember: knows_sector]
    actions: [{label: Beam up, goto: chart}]
  derelict:
    text: A dead liner turns end over end.
    actions: [{label: Suit up and cross, effects: [gain: suited], goto: airlock}, {label: Leave, goto: chart}]
  airlock:
    text: Airless corridors lead from the lock.
    actions:
      - {label: Go to the bridge, once: true, goto: bridge}
      - {label: Go to the hold, once: true, goto: hold}
      - {label: Go to the engine room, once: true, goto: engines}
      - {label: Return to your ship, effects: [lose: suited, set: {oxygen: oxygen.max}], goto: chart}
  bridge:
    text: A sentry gun swivels.
    combat: {like: gunfight, enemies: [{like: gunman, name: Sentry Gun, stats: {skill: 8}}], victory: captain}
  captain:
    text: The dead captain grips a red keycard.
    enter: [gain: red_card]
    actions: [{label: Go back, goto: airlock}]
  hold:
    text: Spare air tanks float behind a jammed hatch.
    actions:
      - {label: Squeeze through, test: luck, success: {effects: [gain: {oxygen: 4, grenade: 1}], goto: airlock}, failure: torn}
      - {label: Go back, goto: airlock}
  torn:
    text: Your suit tears on the metal.
    enter: [lose: {oxygen: 1, armour: 1}]
    actions: [{label: Patch it, goto: airlock}]
  engines:
    text: A drive crystal still glows in the reactor.
    actions:
      - label: Have the engineer free it
        test: engineering
        success: {effects: [gain: crystal], goto: airlock}
        failure: {text: The flash kills him and his mate takes over., effects: [lose: {engineer: 2, stamina: 3}], goto: airlock}
      - {label: Go back, goto: airlock}
  machines:
    text: A flat voice orders you to land for indexing.
    actions: [{label: Land, goto: tribunal}, {label: Run the defences, goto: drones}]
  drones:
    text: Two drones rise to meet you.
    combat: {like: ship_to_ship, enemies: [&drone {like: ship, name: Drone, health: 4, stats: {weapons: 7}}, *drone], victory: archive}
    actions: [{label: Flee, effects: [lose: {shields: 2}], goto: chart}]
  tribunal:
    text: The tribunal asks what follows 2 and 6 and 12 and 20.
    actions:
      - {label: Answer, ask: Which number?, answers: [{is: [30, thirty], goto: archive}, {goto: cell}]}
      - {label: Let your science officer answer, test: science, success: archive, failure: cell}
  cell:
    text: You are locked up to await recycling.
    actions:
      - {label: Short the lock, test: engineering, success: archive, failure: wardens}
      - {label: Rush the wardens, goto: wardens}
  wardens:
    text: Two robots raise their guns.
    combat: {like: gunfight, enemies: [&warden {like: gunman, name: Warden, health: 5}, *warden], victory: archive}
  archive:
    text: The Archive sells the Gate's date for a crystal or a mind.
    actions:
      - {label: Give a crystal, cost: crystal, goto: date}
      - {label: Leave your science officer, effects: [remember: lost_scientist, lose: {science: 2, luck: 2}], goto: date}
      - {label: Link your own mind, test: luck, success: date, failure: {effects: [lose: {skill: 2}], goto: date}}
      - {label: Leave, goto: chart}
  date:
    text: The Gate opens on day 19.
    enter: [remember: knows_date]
    actions: [{label: Lift off, goto: chart}]
  giant:
    text: A pirate ship lurks above the fuel-rich clouds.
    actions: [{label: Skim for fuel, once: true, goto: skim}, {label: Engage the pirate, goto: pirate}, {label: Leave, goto: chart}]
  skim:
    text: Lightning crawls over the hull.
    actions:
      - label: Hold her steady
        test: skill
        success: {effects: [gain: {fuel: 3}], goto: giant}
        failure: {effects: [gain: fuel, lose: {shields: 3}], goto: giant}
  pirate:
    text: The pirate runs out her guns.
    combat: {like: ship_to_ship, enemies: [{like: ship, name: Corsair, stats: {weapons: 9}}], victory: boarding}
  boarding:
    text: You board the wreck under fire.
    combat:
      like: gunfight
      enemies: [{like: gunman, name: Pirate Queen, health: 8, stats: {skill: 9}}, {like: gunman, name: Mate, health: 4, stats: {skill: 6}}]
      victory: loot
  loot:
    text: Her locker holds money and a blue keycard.
    enter: [gain: {blue_card: 1, credit: 2d6, missile: 1}]
    actions: [{label: Cast off, goto: chart}]
  blockade:
    text: A dreadnought guards the Gate.
    actions:
      - {label: Make repairs first, once: true, test: engineering, success: {effects: [gain: {shields: 1d6}], goto: here}, failure: here}
      - {label: Overcharge the lasers, once: true, cost: crystal, effects: [gain: {weapons: 2}], goto: here}
      - {label: Creep through the minefield, goto: mines}
      - {label: Attack, goto: dreadnought}
  mines:
    text: The mines drift closer.
    actions:
      - label: Plot a way through
        test: {like: science, roll: [2d6, 2]}
        success: gate_door
        failure: {effects: [lose: {shields: 1d6}], goto: dreadnought}
  dreadnought:
    text: Its turrets turn as one.
    combat: {like: ship_to_ship, enemies: [{like: ship, name: Dreadnought, health: 16, stats: {weapons: 10}}], victory: gate_door}
  gate_door:
    text: The control room's door has a red slot and a blue one.
    actions:
      - {label: Insert both cards, when: {has: [red_card, blue_card]}, goto: keeper}
      - {label: Blast the door, goto: vaporised}
      - {label: Give up and settle here, goto: exiled}
  keeper:
    text: The Gate's cyborg keeper knocks your blaster away.
    combat: {like: hand_to_hand, enemies: [{like: brawler, name: Gatekeeper, health: 14, stats: {skill: 10}}], victory: console}
  console:
    text: The console wants the sector less the date.
    actions:
      - label: Enter the figure
        when: {has: [knows_sector, knows_date]}
        ask: What is the figure?
        answers: [{is: 64, goto: transit}, {goto: void}]
      - {label: Guess, goto: void}
  transit:
    text: The Gate's tides wrench at the hull{lost_scientist? and one seat on the bridge is empty}.
    enter: [lose: {shields: 2}]
    actions: [{label: Ride it out, goto: home}]

endings:
  home: {title: A familiar sun}
  dead: {title: Killed in action, when: {lacks: stamina}, failure: true}
  destroyed: {title: Lost with all hands, when: {lacks: shields}, failure: true}
  suffocated: {title: Out of air, when: {lacks: oxygen}, failure: true}
  stranded: {title: Out of fuel, failure: true}
  vaporised: {title: The door fires back, failure: true}
  exiled: {title: Under strange stars, failure: true}
  void: {title: The wrong universe, failure: true}
