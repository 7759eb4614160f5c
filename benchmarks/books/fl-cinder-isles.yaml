# In the manner of Fabled Lands; model-written.
format: 1
id: fl-cinder-isles
title: The Cinder Isles
start: adrift
inventory: {slots: 12}

values:
  rank: {name: Rank, start: 2, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  attack:
    name: Combat with weapon
    visible: true
    formula: [combat, {highest: [cutlass, {times: [sabre, 2]}, {times: [glass_sword, 3]}]}, {minus: palsy}]
  defence:
    name: Defence
    visible: true
    formula: [attack, rank, {highest: [jerkin, {times: [ring_mail, 2]}, {times: [shell_plate, 4]}]}]
  hull:
    name: Ship
    min: 0
    max: 3
    visible: true
    shown_as: {look_up: hull, table: {0: none, 1: barque, 2: brigantine, 3: galleon}}
  crew:
    name: Crew
    min: 0
    max: 3
    visible: true
    shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}
  rank_roll: {}
resources:
  stamina: {name: Stamina, max: 13}
kinds:
  cargo: {name: Cargo}
items:
  shards: {name: Shards, currency: true}
  cutlass: {name: Cutlass (Combat +1)}
  sabre: {name: Sabre (Combat +2)}
  glass_sword: {name: Obsidian sword (Combat +3)}
  jerkin: {name: Leather jerkin (Defence +1)}
  ring_mail: {name: Ring mail (Defence +2)}
  shell_plate: {name: Turtle plate (Defence +4)}
  mandolin: {name: Mandolin (Charisma +1)}
  wand: {name: Coral wand (Magic +1)}
  symbol: {name: Holy symbol (Sanctity +1)}
  compass: {name: Compass (Scouting +1)}
  picks: {name: Lockpicks (Thievery +1)}
  rope: {name: Rope}
  lantern: {name: Lantern}
  pearl: {name: Black pearl}
  chart: {name: Treasure chart}
  head: {name: Pirate captain's head}
  bell: {name: Drowned bell}
  ember: {name: Undying ember}
  potion:
    name: Potion of healing
    use: {label: Drink a potion, where: both, cost: potion, effects: [gain: {stamina: 5}]}
  grain: {name: Grain, kind: cargo, bulk: 0}
  timber: {name: Timber, kind: cargo, bulk: 0}
  metals: {name: Metals, kind: cargo, bulk: 0}
  spices: {name: Spices, kind: cargo, bulk: 0}
  textiles: {name: Textiles, kind: cargo, bulk: 0}
events: [cable, caulk, cinder, conch, coral, cormorant, crater, cutter]
statuses:
  bless_storm: {name: "Blessing: Safety from Storms", visible: true}
  bless_health: {name: "Blessing: Immunity to Disease", visible: true}
  bless_charisma: {name: "Blessing: Charisma", visible: true}
  bless_magic: {name: "Blessing: Magic", visible: true}
  bless_scouting: {name: "Blessing: Scouting", visible: true}
  palsy: {name: "Curse of the Drowned (Combat -1)", visible: true}
  jonah: {name: "Curse of the Petrel (storms are worse)", visible: true}
  ague: {name: "Ash ague (Charisma and Scouting -1)", visible: true}
  initiate: {name: Initiate of Ommerin, visible: true}
  deal_sea: {name: Resurrection at Gullhaven, visible: true}
  deal_fire: {name: Resurrection at Brandmouth, visible: true}
  warden: {name: "Title: Warden of the Straits", visible: true}
classes:
  mariner:
    name: Wayfarer
    effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]
  warrior:
    name: Warrior
    effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]
  mage:
    name: Mage
    effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]
  priest:
    name: Priest
    effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]
  rogue:
    name: Rogue
    effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]
  troubadour:
    name: Troubadour
    effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]

effects:
  rank_up:
    - gain: rank
    - set: {rank_roll: 1d6}
    - gain: {stamina.max: rank_roll}
    - gain: {stamina: rank_roll}
    - set: {rank_roll: 0}
  lose_cargo:
    - set: {grain: 0, timber: 0, metals: 0, spices: 0, textiles: 0}
  lose_ship:
    - do: lose_cargo
    - set: {hull: 0, crew: 0}
  lose_goods:
    - set: {shards: 0, cutlass: 0, sabre: 0, glass_sword: 0, jerkin: 0, ring_mail: 0, shell_plate: 0}
    - set: {mandolin: 0, wand: 0, symbol: 0, compass: 0, picks: 0, rope: 0, lantern: 0}
    - set: {pearl: 0, chart: 0, head: 0, bell: 0, ember: 0, potion: 0}
  raise:
    - do: lose_goods
    - do: lose_ship
    - lose: [deal_sea, deal_fire, ague]
    - set: {stamina: stamina.max}
  catch_ague:
    - {if: {has: bless_health}, then: [lose: bless_health], else: [gain: ague]}

tests:
  ability:
    parts:
      score: 0
      blessed: 0
      need: 10
      first: [2d6, score]
      reroll: {if: {has: blessed, at_most: {first: need}}, then: 1}
    roll: {if: {has: reroll}, then: [2d6, score], else: first}
    difficulty: need
    succeeds: above
  charisma:
    like: ability
    name: Charisma
    parts: {score: [charisma, {lowest: [mandolin, 1]}, {minus: ague}], blessed: bless_charisma}
    effects: [{if: {has: reroll}, then: [lose: bless_charisma]}]
  magic:
    like: ability
    name: Magic
    parts: {score: [magic, {lowest: [wand, 1]}], blessed: bless_magic}
    effects: [{if: {has: reroll}, then: [lose: bless_magic]}]
  scouting:
    like: ability
    name: Scouting
    parts: {score: [scouting, {lowest: [compass, 1]}, {minus: ague}], blessed: bless_scouting}
    effects: [{if: {has: reroll}, then: [lose: bless_scouting]}]
  sanctity: {like: ability, name: Sanctity, parts: {score: [sanctity, {lowest: [symbol, 1]}]}}
  thievery: {like: ability, name: Thievery, parts: {score: [thievery, {lowest: [picks, 1]}]}}
  voyage:
    name: At sea
    roll: 2d6
    outcomes:
      low: {name: Foul weather, when: {at_most: {total: 4}}}
      calm: {name: A quiet passage, when: {at_most: {total: 8}}}
      odd: {name: A sighting, when: {at_most: {total: 10}}}
      high: {name: Trouble}

combats:
  melee:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Strike
        test: {roll: [2d6, attack], difficulty: foe.defence, succeeds: above}
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: death

shops:
  gull_market:
    name: Gullhaven market
    currency: shards
    sells:
      cutlass: {price: 250, when: {lacks: cutlass}}
      jerkin: 50
      ring_mail: 100
      compass: 500
      mandolin: 300
      rope: 50
      lantern: 100
    buys: {cutlass: 200, jerkin: 45, ring_mail: 90, compass: 450, mandolin: 270, rope: 45, lantern: 90, pearl: 150}
  brand_market:
    name: Brandmouth forges
    currency: shards
    sells:
      sabre: {price: 500, when: {lacks: sabre}}
      ring_mail: 90
      symbol: 200
      potion: 60
    buys: {sabre: 400, cutlass: 190, glass_sword: 700, shell_plate: 360, symbol: 100}
  saff_market:
    name: Saffrel bazaar
    currency: shards
    sells: {wand: 500, picks: 300, potion: 50, chart: 200}
    buys: {wand: 400, picks: 270, pearl: 240, chart: 100}
  gull_cargo:
    name: Gullhaven warehouses
    currency: shards
    sells:
      grain: {price: 200, when: &room {below: {cargo: hull}}}
      timber: {price: 180, when: *room}
    buys: {grain: 180, timber: 160, metals: 640, spices: 850, textiles: 330}
  brand_cargo:
    name: Brandmouth warehouses
    currency: shards
    sells:
      metals: {price: 500, when: *room}
    buys: {grain: 310, timber: 300, metals: 450, spices: 780, textiles: 260}
  saff_cargo:
    name: Saffrel warehouses
    currency: shards
    sells:
      spices: {price: 620, when: *room}
      textiles: {price: 220, when: *room}
    buys: {grain: 240, timber: 220, metals: 700, spices: 560, textiles: 200}
  shipwright:
    name: The shipwright
    currency: shards
    services:
      - {label: Buy a barque, price: 250, when: {lacks: hull}, effects: [set: {hull: 1}]}
      - {label: Buy a brigantine, price: 450, when: {lacks: hull}, effects: [set: {hull: 2}]}
      - {label: Buy a galleon, price: 900, when: {lacks: hull}, effects: [set: {hull: 3}]}
      - label: Sell your ship
        when: {has: hull, lacks: cargo}
        effects: [gain: {shards: {look_up: hull, table: {1: 125, 2: 225, 3: 450}}}, do: lose_ship]
      - {label: Hire an average crew, price: 50, when: {has: hull, equals: {crew: 0}}, effects: [gain: crew]}
      - {label: Hire a good crew, price: 100, when: {equals: {crew: 1}}, effects: [gain: crew]}
      - {label: Hire an excellent crew, price: 150, when: {equals: {crew: 2}}, effects: [gain: crew]}
  tavern:
    name: The taproom
    currency: shards
    services:
      - {label: Rest for a day, price: 1, when: {below: {stamina: stamina.max}}, effects: [gain: stamina]}

interrupts:
  raised_by_sea:
    when: {lacks: stamina, has: deal_sea}
    effects: [do: raise]
    goto: reborn_sea
  raised_by_fire:
    when: {lacks: stamina, has: deal_fire}
    effects: [do: raise]
    goto: reborn_fire

paths:
  sail_home:
    test: voyage
    outcomes:
      low: {call: storm, then: home_waters}
      odd: {call: flotsam, then: home_waters}
      otherwise: home_waters
  sail_strait:
    test: voyage
    outcomes:
      low: {call: storm, then: strait}
      odd: {call: merchantman, then: strait}
      high: {call: pirates, then: strait}
      calm: strait
  sail_ash:
    test: voyage
    outcomes:
      low: {call: storm, then: ash_sea}
      odd: {call: ashfall, then: ash_sea}
      high: {call: serpent, then: ash_sea}
      calm: ash_sea
  sail_south:
    test: voyage
    outcomes:
      low: {call: storm, then: warm_gulf}
      odd: {call: petrel, then: warm_gulf}
      high: {call: pirates, then: warm_gulf}
      calm: warm_gulf
  sail_deep:
    test: voyage
    outcomes:
      low: {call: storm, then: deeps}
      odd: {call: mutiny, then: deeps}
      high: {call: ghost_ship, then: deeps}
      calm: deeps

scenes:
  adrift:
    title: Adrift
    text: Your raft bumps against a stone quay.
    creation: {effects: [gain: {shards: 320, jerkin: 1}]}
    actions: [{label: Climb the steps, goto: gullhaven}]

  # Gullhaven
  gullhaven:
    title: Gullhaven
    text: The town climbs a white cliff.
    actions:
      - {label: The market, goto: gull_stalls}
      - {label: The harbour, goto: gull_harbour}
      - {label: The temple of Ommerin, goto: sea_temple}
      - {label: The Wet Cat, goto: wet_cat}
      - {label: The admiralty, goto: admiralty}
      - {label: The cliff path, goto: cliffs}
  gull_stalls: {title: The market, text: Awnings snap in the wind., shop: gull_market, actions: [{label: Leave, goto: gullhaven}]}
  gull_harbour:
    title: Gullhaven harbour
    text: Masts crowd the basin.
    actions:
      - {label: The warehouses, goto: gull_sheds}
      - {label: The shipyard, goto: gull_yard}
      - {label: Put to sea, when: {has: hull}, goto: sail_home}
      - {label: Take passage to Brandmouth, when: {lacks: hull}, cost: {shards: 20}, goto: brandmouth}
      - {label: Take passage to Saffrel, when: {lacks: hull}, cost: {shards: 35}, goto: saffrel}
      - {label: Work as a docker, when: {below: {shards: 50}}, effects: [gain: {shards: 2d6}], goto: here}
      - {label: Go into town, goto: gullhaven}
  gull_sheds: {title: The warehouses, text: Clerks chalk up the prices., shop: gull_cargo, actions: [{label: Leave, goto: gull_harbour}]}
  gull_yard: {title: The shipyard, text: Pitch bubbles in a cauldron., shop: shipwright, actions: [{label: Leave, goto: gull_harbour}]}
  sea_temple:
    title: The temple of Ommerin
    text: The tide runs through the nave.
    actions:
      - {label: Become an initiate, when: {lacks: initiate}, cost: {shards: 40}, effects: [gain: initiate], goto: here}
      - label: Buy Safety from Storms
        when: {lacks: bless_storm}
        cost: {shards: {if: {has: initiate}, then: 5, else: 20}}
        effects: [gain: bless_storm]
        goto: here
      - label: Arrange resurrection
        when: {lacks: deal_sea}
        cost: {shards: {if: {has: initiate}, then: 200, else: 600}}
        effects: [gain: deal_sea, lose: deal_fire]
        goto: here
      - {label: Have the Petrel's curse lifted, when: {has: jonah}, cost: {shards: 75}, effects: [lose: jonah], goto: here}
      - {label: Speak to the abbess, when: {lacks: conch}, goto: abbess}
      - {label: Leave, goto: gullhaven}
  abbess:
    title: The abbess
    text: She wants back the bell that sank with Old Marrow.
    actions:
      - {label: Give her the bell, cost: bell, effects: [remember: conch, do: rank_up, gain: sanctity, lose: palsy], goto: sea_temple}
      - {label: Promise to look, goto: sea_temple}
  wet_cat:
    title: The Wet Cat
    text: Every table has a liar at it.
    shop: tavern
    actions:
      - {label: Stand a round, cost: {shards: 3}, test: charisma, success: old_pilot, failure: here}
      - {label: Leave, goto: gullhaven}
  old_pilot:
    title: The old pilot
    text: He draws the Teeth in spilt beer.
    enter: [remember: cable]
    actions: [{label: Thank him, goto: wet_cat}]
  admiralty:
    title: The admiralty
    text: A bounty is posted for Red Issabet.
    actions:
      - {label: Present her head, cost: head, effects: [gain: {shards: 600, warden: 1}, do: rank_up], goto: here}
      - {label: Ask for a ship, once: true, when: {has: warden, lacks: hull}, effects: [set: {hull: 2, crew: 2}], goto: here}
      - {label: Claim the admiral's chair, when: {has: warden, at_least: {rank: 6}}, goto: admiral}
      - {label: Buy a villa and retire, cost: {shards: 4000}, goto: merchant_prince}
      - {label: Leave, goto: gullhaven}
  cliffs:
    title: The cliffs
    text: A light winks in a cave below.
    actions:
      - {label: Lower a rope, when: {has: rope, lacks: caulk}, goto: wreckers}
      - label: Climb down
        when: {lacks: caulk}
        test: scouting
        success: wreckers
        failure: {effects: [lose: {stamina: 1d6}], goto: here}
      - {label: Walk to the shrine, goto: wind_shrine}
      - {label: Back to town, goto: gullhaven}
  wreckers:
    title: The wrecker
    text: He drops his false lamp and draws.
    combat:
      like: melee
      enemies: [{name: Wrecker, health: 9, stats: {combat: 3, defence: 7}}]
      victory: wreck_hoard
    actions: [{label: Flee, effects: [lose: {stamina: 1d3}], goto: cliffs}]
  wreck_hoard:
    title: The hoard
    text: Salvage is stacked to the roof.
    enter_once: [remember: caulk, gain: {shards: 220, lantern: 1}]
    actions: [{label: Climb out, goto: cliffs}]
  wind_shrine:
    title: The shrine of winds
    text: Ribbons stream from a whale's rib.
    actions:
      - {label: Buy a Scouting blessing, when: {lacks: bless_scouting}, cost: {shards: 25}, effects: [gain: bless_scouting], goto: here}
      - {label: Leave, goto: cliffs}

  # The sea
  home_waters:
    title: The home waters
    text: Herring boats dip their flags.
    actions:
      - {label: Dock at Gullhaven, goto: gull_harbour}
      - {label: East to the strait, goto: sail_strait}
      - {label: South to the gulf, goto: sail_south}
      - {label: Land on Turtle Key, goto: turtle_key}
  strait:
    title: The Narrow Strait
    text: The current pulls hard between the isles.
    actions:
      - {label: West, goto: sail_home}
      - {label: North, goto: sail_ash}
      - {label: South, goto: sail_south}
      - {label: Approach the Teeth, goto: teeth}
  ash_sea:
    title: The Ash Sea
    text: Pumice rattles along the hull.
    actions:
      - {label: Dock at Brandmouth, goto: brand_harbour}
      - {label: South, goto: sail_strait}
      - {label: East into the deeps, goto: sail_deep}
      - {label: Land under the volcano, goto: black_beach}
  warm_gulf:
    title: The Warm Gulf
    text: Flying fish land on the deck.
    actions:
      - {label: Dock at Saffrel, goto: saff_harbour}
      - {label: North-west, goto: sail_home}
      - {label: North, goto: sail_strait}
      - {label: East into the deeps, goto: sail_deep}
      - {label: Anchor at the lagoon, goto: lagoon}
  deeps:
    title: The Deeps
    text: The lead finds no bottom.
    actions:
      - {label: North-west, goto: sail_ash}
      - {label: South-west, goto: sail_south}
      - {label: Make for the drowned spire, goto: marrow}
      - {label: Follow your chart, cost: chart, test: {like: scouting, parts: {need: 11}}, success: treasure_isle, failure: sail_deep}
      - {label: Sail on east, goto: edge}
  storm:
    title: Storm
    text: The sky turns the colour of slate.
    actions:
      - {label: Call on your blessing, cost: bless_storm, return: true}
      - label: Ride it out
        test:
          name: Storm
          roll: [{dice: hull, sides: 6}, {look_up: crew, table: {0: 0, 2: 1, 3: 2}}, {minus: jonah}]
          outcomes:
            safe: {name: She holds, when: {at_least: {total: 6}}}
            mast: {name: Dismasted, when: {at_least: {total: 4}}}
            sunk: {name: She founders}
        outcomes: {safe: {return: true}, mast: dismasted, sunk: shipwreck}
  dismasted:
    title: Dismasted
    text: She must be lightened.
    enter: [lose: crew]
    actions:
      - {id: jettison, for_each: cargo, label: "Jettison {this.item}", cost: this.item, return: true}
      - {label: Rig a jury mast, fallback: true, return: true}
  shipwreck:
    title: Shipwreck
    text: Ship and crew go down together.
    enter: [do: lose_ship]
    actions:
      - label: Swim
        test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}
        success: washed_up
        failure: {effects: [lose: {stamina: 3d6}], goto: washed_up}
  washed_up:
    title: Washed up
    text: A fisherman hauls you over his gunwale.
    actions:
      - label: Ask where he is bound
        test:
          roll: 1d6
          outcomes:
            west: {when: {at_most: {total: 3}}}
            north: {when: {at_most: {total: 5}}}
            south: {}
        outcomes: {west: gullhaven, north: brandmouth, south: saffrel}
  flotsam:
    title: Flotsam
    text: Logs roll in the swell.
    actions:
      - {label: Haul them in, when: *room, test: scouting, success: {effects: [gain: timber], return: true}, failure: {return: true}}
      - {label: Sail on, return: true}
  merchantman:
    title: A merchantman
    text: Her master is short of bread.
    actions:
      - {label: Sell him grain, cost: grain, effects: [gain: {shards: 340}], goto: here}
      - {label: Sail on, return: true}
  pirates:
    title: Pirates
    text: A red sail bears down on you.
    actions:
      - label: Run for it
        test: {name: Flight, roll: [2d6, crew], difficulty: 7}
        success: {return: true}
        failure: boarding
      - {label: Stand and fight, goto: boarding}
      - {label: Strike your colours, goto: plundered}
  boarding:
    title: Boarded
    text: Grapnels bite the rail.
    actions:
      - label: Lead the crew
        test:
          name: Sea battle
          roll: [{dice: {if: {has: warrior}, then: 3, else: 2}, sides: 6}, rank, crew]
          outcomes:
            won: {name: Victory, when: {at_least: {total: 13}}}
            held: {name: They draw off, when: {at_least: {total: 10}}}
            beaten: {name: Defeat, when: {at_least: {total: 6}}}
            ruin: {name: Calamity}
        outcomes:
          won: prize
          held: {effects: [lose: {stamina: 1d6}], return: true}
          beaten: {effects: [lose: {stamina: 1d6, crew: 1}], goto: plundered}
          ruin: {effects: [do: lose_ship, do: lose_goods], goto: galley}
  prize:
    title: The prize
    text: Their strongbox is yours.
    enter: [gain: {shards: {times: [1d6, 50]}}, {if: *room, then: [gain: textiles]}]
    actions:
      - label: Learn from the day
        test: {name: Rank, roll: 2d6, difficulty: [rank, 5], succeeds: above}
        success: {effects: [do: rank_up], return: true}
        failure: {return: true}
  plundered:
    title: Plundered
    text: They leave you the bare planks.
    enter: [do: lose_cargo, set: {shards: 0}]
    actions: [{label: Limp on, return: true}]
  galley:
    title: At the oar
    text: You are chained to a bench.
    actions:
      - {label: Pick the lock, test: thievery, success: washed_up, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Rouse the rowers, test: {like: charisma, parts: {need: 12}}, success: {effects: [set: {hull: 1}], goto: strait}, failure: {effects: [lose: {stamina: 3}], goto: here}}
      - {label: Serve out a year, effects: [lose: stamina.max], goto: saffrel}
  ashfall:
    title: Ashfall
    text: Grey flakes set the crew coughing.
    actions:
      - {label: Find clean air, test: scouting, success: {return: true}, failure: {effects: [do: catch_ague], return: true}}
  serpent:
    title: The serpent
    text: A coil slides over the bow.
    combat:
      like: melee
      enemies: [{name: Sea serpent, health: 16, stats: {combat: 6, defence: 9}}]
      victory: {effects: [gain: pearl], return: true}
    actions:
      - {label: Feed it a sailor, effects: [lose: crew], return: true}
  petrel:
    title: The white petrel
    text: The cook has shot a sacred bird.
    actions:
      - {label: Pray for pardon, test: sanctity, success: {return: true}, failure: {effects: [gain: jonah], return: true}}
      - {label: Throw gold in the sea, cost: {shards: 40}, return: true}
  mutiny:
    title: Mutiny
    text: The hands gather aft.
    actions:
      - {label: Pay a bonus, cost: {shards: {times: [hull, 30]}}, return: true}
      - {label: Face them down, test: {like: charisma, parts: {need: [12, {minus: rank}]}}, success: {return: true}, failure: {effects: [do: lose_ship], goto: washed_up}}
  ghost_ship:
    title: The ghost ship
    text: She sails against the wind.
    actions:
      - {label: Say the burial service, test: {like: sanctity, parts: {need: 11}}, success: {return: true}, failure: {effects: [gain: palsy], return: true}}
      - {label: Raise a ward, test: {like: magic, parts: {need: 11}}, success: {return: true}, failure: {effects: [gain: palsy], return: true}}
  edge:
    title: The edge of the chart
    text: A wall of cold fog stands ahead.
    actions:
      - {label: Light the way with the ember, when: {has: ember, at_least: {hull: 2, crew: 2}}, goto: new_world}
      - {label: Turn back, goto: sail_deep}

  # Brandmouth
  brandmouth:
    title: Brandmouth
    text: Forges glow all along the shore.
    actions:
      - {label: The forges, goto: forges}
      - {label: The harbour, goto: brand_harbour}
      - {label: The temple of Skaurn, goto: fire_temple}
      - {label: The Clinker, goto: clinker}
      - {label: The mines, goto: mines}
  forges: {title: The forges, text: Hammers ring., shop: brand_market, actions: [{label: Leave, goto: brandmouth}]}
  brand_harbour:
    title: Brandmouth harbour
    text: The water is warm and red.
    actions:
      - {label: The warehouses, goto: brand_sheds}
      - {label: Put to sea, when: {has: hull}, goto: sail_ash}
      - {label: Work your passage to Gullhaven, when: {lacks: hull}, goto: gull_harbour}
      - {label: Go into town, goto: brandmouth}
  brand_sheds: {title: The ore sheds, text: Ingots stand in rows., shop: brand_cargo, actions: [{label: Leave, goto: brand_harbour}]}
  fire_temple:
    title: The temple of Skaurn
    text: The priests have no eyebrows.
    actions:
      - {label: Arrange resurrection, when: {lacks: deal_fire}, cost: {shards: {if: {has: crater}, then: 100, else: 450}}, effects: [gain: deal_fire, lose: deal_sea], goto: here}
      - {label: Buy Immunity to Disease, when: {lacks: bless_health}, cost: {shards: 25}, effects: [gain: bless_health], goto: here}
      - {label: Sweat out the ague, when: {has: ague}, cost: {shards: 50}, effects: [lose: ague], goto: here}
      - {label: Rekindle the altar, when: {has: ember, lacks: crater}, effects: [remember: crater, do: rank_up], goto: here}
      - {label: Leave, goto: brandmouth}
  clinker: {title: The Clinker, text: The ale tastes of smoke., shop: tavern, actions: [{label: Leave, goto: brandmouth}]}
  mines:
    title: The mines
    text: Something has {cinder? left|taken} the lowest gallery.
    actions:
      - {label: Go down, when: {has: lantern, lacks: cinder}, goto: slag_golem}
      - {label: Leave, goto: brandmouth}
  slag_golem:
    title: The lowest gallery
    text: The slag heap stands up.
    combat:
      like: melee
      enemies: [{name: Slag golem, health: 14, stats: {combat: 5, defence: 10}}]
      victory: {effects: [remember: cinder, gain: {shards: 400, glass_sword: 1}], goto: mines}
    actions: [{label: Flee, goto: mines}]

  # Saffrel
  saffrel:
    title: Saffrel
    text: The streets smell of cloves.
    actions:
      - {label: The bazaar, goto: bazaar}
      - {label: The harbour, goto: saff_harbour}
      - {label: The college, goto: college}
      - {label: The dice house, goto: dice_house}
  bazaar: {title: The bazaar, text: Everything is the last of its kind., shop: saff_market, actions: [{label: Leave, goto: saffrel}]}
  saff_harbour:
    title: Saffrel harbour
    text: Painted boats lie three deep.
    shop: shipwright
    actions:
      - {label: The warehouses, goto: saff_sheds}
      - {label: Put to sea, when: {has: hull}, goto: sail_south}
      - {label: Work your passage to Gullhaven, when: {lacks: hull}, goto: gull_harbour}
      - {label: Go into town, goto: saffrel}
  saff_sheds: {title: The spice sheds, text: The porters sneeze., shop: saff_cargo, actions: [{label: Leave, goto: saff_harbour}]}
  college:
    title: The college of tides
    text: Scholars float asleep in tanks.
    actions:
      - {label: Buy a Magic blessing, when: {lacks: bless_magic}, cost: {shards: 30}, effects: [gain: bless_magic], goto: here}
      - {label: Have every curse lifted, when: {any: [has: palsy, has: jonah]}, cost: pearl, effects: [lose: [palsy, jonah]], goto: here}
      - {label: Study for a term, cost: {shards: 200}, test: {roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Leave, goto: saffrel}
  dice_house:
    title: The dice house
    text: Beds are upstairs and ruin is down.
    shop: tavern
    actions:
      - {label: Stake twenty, cost: {shards: 20}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shards: 40}], goto: here}, failure: here}
      - {label: Leave, goto: saffrel}

  # The lesser isles
  turtle_key:
    title: Turtle Key
    text: A hermit waves from a giant shell.
    actions:
      - {label: Bring him timber for a roof, when: {lacks: cormorant}, cost: timber, effects: [remember: cormorant, gain: [shell_plate, scouting]], goto: here}
      - {label: Rest under his roof, when: {has: cormorant}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Weigh anchor, goto: sail_home}
  teeth:
    title: The Teeth
    text: Reefs ring a pirate anchorage.
    actions:
      - {label: Take the pilot's channel, when: {has: cable}, goto: pirate_fort}
      - {label: Feel your way in, test: {like: scouting, parts: {need: 13}}, success: pirate_fort, failure: shipwreck}
      - {label: Stand off, goto: strait}
  pirate_fort:
    title: The fort
    text: The stockade is built of stolen keels.
    actions:
      - {label: Challenge Red Issabet, when: {lacks: cutter}, goto: issabet}
      - {label: Rob the strongroom, once: true, test: {like: thievery, parts: {need: 12}}, success: strongroom, failure: {effects: [do: lose_ship, do: lose_goods], goto: galley}}
      - {label: Slip away, goto: sail_strait}
  issabet:
    title: Red Issabet
    text: She salutes you with your own flag.
    combat:
      like: melee
      enemies: [{name: Red Issabet, health: 20, stats: {combat: 8, defence: 11}}]
      victory: {effects: [remember: cutter, gain: head], goto: pirate_fort}
  strongroom:
    title: The strongroom
    text: You fill both boots.
    enter: [gain: {shards: 500, chart: 1, thievery: 1}]
    actions: [{label: Creep out, goto: pirate_fort}]
  black_beach:
    title: The black beach
    text: The sand burns through your soles.
    actions:
      - {label: Climb the cone, test: {like: scouting, parts: {need: 11}}, success: caldera, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Weigh anchor, goto: sail_ash}
  caldera:
    title: The caldera
    text: A salamander lies on a nest of embers.
    actions:
      - {label: Charm it, when: {lacks: ember}, test: {like: magic, parts: {need: 12}}, success: {effects: [gain: ember], goto: here}, failure: salamander}
      - {label: Attack it, when: {lacks: ember}, goto: salamander}
      - {label: Descend, goto: black_beach}
  salamander:
    title: The salamander
    text: It uncurls white hot.
    combat:
      like: melee
      enemies: [{name: Salamander, health: 18, stats: {combat: 7, defence: 10}}]
      victory: {effects: [gain: ember], goto: caldera}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: black_beach}]
  lagoon:
    title: The lagoon
    text: Merfolk watch from the coral.
    actions:
      - {label: Sing to them, when: {lacks: coral}, test: {like: charisma, parts: {need: 11}}, success: mer_court, failure: {effects: [lose: crew], goto: sail_south}}
      - {label: Call on your friends, when: {has: coral}, goto: mer_court}
      - {label: Dive for pearls, test: {like: scouting, parts: {need: 14}}, success: {effects: [gain: pearl], goto: sail_south}, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Weigh anchor, goto: sail_south}
  mer_court:
    title: The coral court
    text: Their queen teaches you to breathe water.
    enter: [remember: coral, gain: bless_charisma]
    actions: [{label: Surface, goto: lagoon}]
  marrow:
    title: Old Marrow
    text: A weathercock turns at the waterline.
    actions:
      - {label: Walk down breathing water, when: {has: coral}, goto: belfry}
      - {label: Hold your breath, effects: [lose: {stamina: 2d6}], goto: belfry}
      - {label: Sail away, goto: sail_deep}
  belfry:
    title: The belfry
    text: A drowned sexton keeps the stair.
    actions:
      - {label: Lay him to rest, when: {lacks: [bell, conch]}, test: {like: sanctity, parts: {need: 12}}, success: {effects: [gain: bell], goto: here}, failure: sexton}
      - {label: Swim up, goto: marrow}
  sexton:
    title: The sexton
    text: He curses you in bubbles.
    enter: [gain: palsy]
    combat:
      like: melee
      enemies: [{name: Drowned sexton, health: 12, stats: {combat: 5, defence: 8}}]
      victory: {effects: [gain: bell], goto: belfry}
  treasure_isle:
    title: The isle on the chart
    text: The spade strikes a lid.
    enter: [gain: {shards: {times: [2d6, 60]}}]
    enter_once: [do: rank_up]
    actions: [{label: Weigh anchor, goto: sail_deep}]

  # Death
  death:
    title: Darkness
    text: The noise of the world stops.
    actions: [{label: Let go, effects: [set: {stamina: 0}], goto: here}]
  reborn_sea: {title: Cast up, text: A wave lays you on Ommerin's altar., actions: [{label: Rise, goto: sea_temple}]}
  reborn_fire: {title: Rekindled, text: The priests rake you from the ashes., actions: [{label: Rise, goto: fire_temple}]}

endings:
  admiral: {title: Admiral of the Isles, text: The fleet is yours.}
  merchant_prince: {title: A villa on the cliff, text: Others sail for you now.}
  new_world: {title: Beyond the fog, text: A green coast rises.}
  dead: {title: Dead, text: No god has promised you anything., when: {lacks: stamina}, failure: true}
