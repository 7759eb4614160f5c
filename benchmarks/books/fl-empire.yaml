# In the manner of Fabled Lands; model-written.
format: 1
id: fl-empire
title: The Empire of Two Seals
start: arrival
endless: true
inventory: {bulk: 12}
values:
  rank: {name: Rank, start: 2, min: 1, max: 12, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  defence:
    name: Defence
    visible: true
    formula: [combat, rank, {highest: [{if: {has: leather}, then: 1}, {if: {has: chain}, then: 3}, {if: {has: plate}, then: 5}]}]
  standing: {name: Status at court, min: 0, visible: true}
  banked: {name: Shards in the bank, min: 0, visible: true}
  invested: {name: Shards invested, min: 0, visible: true}
  crew: {name: Crew, min: 0, max: 2, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: good, 2: excellent}}}
  berth: {name: Ship, visible: true, shown_as: {look_up: berth, table: {0: none, 1: at Aurum, 2: at Saltgate, 3: at Gull Isle, 4: at sea}}}
resources:
  stamina: {name: Stamina, max: 13}
kinds:
  cargo: {name: Cargo, limit: 2}
items:
  shard: {name: Shard, plural: Shards, currency: true}
  sword: {name: Sword}
  sword1: {name: Sword (Combat +1)}
  sword2: {name: Sword (Combat +2)}
  sword4: {name: Founder's blade (Combat +4)}
  leather: {name: Leather (Defence +1)}
  chain: {name: Chain mail (Defence +3)}
  plate: {name: Plate (Defence +5)}
  lute: {name: Lute (Charisma +1)}
  wand: {name: Amber wand (Magic +1)}
  symbol: {name: Holy symbol (Sanctity +1)}
  compass: {name: Compass (Scouting +1)}
  picks: {name: Lockpicks (Thievery +1)}
  rope: {name: Rope}
  lantern: {name: Lantern}
  furs: {name: Fur cloak}
  permit: {name: Travel permit}
  letter: {name: Sealed letter}
  ledger: {name: Tax ledger}
  relic: {name: Saint's finger}
  head: {name: Bandit's head}
  star_iron: {name: Star iron}
  pearl: {name: Black pearl}
  gold_seal: {name: Gold seal}
  jade_seal: {name: Jade seal}
  potion:
    name: Potion of restoration
    use: {label: Drink the potion, cost: potion, effects: [set: {stamina: stamina.max}, lose: plague]}
  grain: {name: Cargo of grain, kind: cargo, bulk: 0}
  metals: {name: Cargo of metals, kind: cargo, bulk: 0}
  spices: {name: Cargo of spices, kind: cargo, bulk: 0}
events: [Eagle, Earl, Ebb, Echo, Edict, Elder, Elk, Ember, Empty, Envoy, Epic, Ermine, Errand, Evict, Exile, Eyrie]
statuses:
  plague: {name: Grey cough (Charisma and Combat -1), visible: true}
  outlaw: {name: Outlaw, visible: true}
  house: {name: Town house in Aurum, visible: true}
  champion: {name: "Title: Champion of the Ring", visible: true}
  sun: {name: Initiate of the Sun, visible: true}
  veil: {name: Initiate of the Veil, visible: true}
  deal: {name: Resurrection deal, visible: true}
  b_storm: {name: Safety from Storms, visible: true}
  b_cha: {name: Blessing of Charisma, visible: true}
  b_san: {name: Blessing of Sanctity, visible: true}
  b_thi: {name: Blessing of Thievery, visible: true}
  b_def: {name: Defence through Faith, visible: true}
  shielded: {name: Defence +3, visible: true, lasts: fight}
classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}
formulas:
  attack: [combat, {minus: plague}, {highest: [{if: {has: sword1}, then: 1}, {if: {has: sword2}, then: 2}, {if: {has: sword4}, then: 4}]}]
  charm: [charisma, {minus: plague}, {lowest: [lute, 1]}]
  faith: [sanctity, {lowest: [symbol, 1]}]
  stealth: [thievery, {lowest: [picks, 1]}]
effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
  lose_ship: [set: {berth: 0, crew: 0, grain: 0, metals: 0, spices: 0}]
  disarm: [set: {shard: 0, sword: 0, sword1: 0, sword2: 0, sword4: 0, leather: 0, chain: 0, plate: 0}]
  strip:
    - do: disarm
    - set: {lute: 0, wand: 0, symbol: 0, compass: 0, picks: 0, rope: 0, lantern: 0, furs: 0, permit: 0, letter: 0, ledger: 0, relic: 0, head: 0, star_iron: 0, pearl: 0, gold_seal: 0, jade_seal: 0, potion: 0}
tests:
  ability: {parts: {need: 10}, difficulty: need, succeeds: above}
  mag: {like: ability, name: Magic, roll: [2d6, magic, {lowest: [wand, 1]}]}
  sco: {like: ability, name: Scouting, roll: [2d6, scouting, {lowest: [compass, 1]}]}
  cha:
    like: ability
    name: Charisma
    parts: {first: [2d6, charm]}
    roll: {if: {has: b_cha, at_most: {first: need}}, then: [2d6, charm], else: first}
    effects: [{if: {at_most: {first: need}}, then: [lose: b_cha]}]
  san:
    like: ability
    name: Sanctity
    parts: {first: [2d6, faith]}
    roll: {if: {has: b_san, at_most: {first: need}}, then: [2d6, faith], else: first}
    effects: [{if: {at_most: {first: need}}, then: [lose: b_san]}]
  thi:
    like: ability
    name: Thievery
    parts: {first: [2d6, stealth]}
    roll: {if: {has: b_thi, at_most: {first: need}}, then: [2d6, stealth], else: first}
    effects: [{if: {at_most: {first: need}}, then: [lose: b_thi]}]
  encounter:
    name: Encounter
    roll: 2d6
    outcomes: {low: {when: {at_most: {total: 5}}}, middle: {when: {at_most: {total: 8}}}, high: {}}
combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - {label: Attack, test: {name: Combat, roll: [2d6, attack], difficulty: foe.defence, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
      - {label: Invoke Defence through Faith, free: true, cost: b_def, effects: [gain: shielded]}
    enemy_turn:
      test: {name: Enemy attack, roll: [2d6, foe.combat], difficulty: [defence, {times: [shielded, 3]}], succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: slain
interrupts:
  raised:
    when: {lacks: stamina, has: deal}
    effects: [lose: [deal, plague], do: strip, {if: {equals: {berth: 4}}, then: [do: lose_ship]}, set: {stamina: stamina.max}]
    goto: reborn
shops:
  aurum:
    name: Grand bazaar
    currency: shard
    sells: {sword: 50, sword1: 250, leather: 50, chain: 200, lute: 300, symbol: 200, compass: 500, rope: 50, lantern: 100, potion: 250}
    buys: {sword: 40, sword1: 200, sword2: 400, leather: 45, chain: 180, plate: 720, lute: 270, wand: 400, symbol: 150, compass: 450, furs: 90, pearl: 350, star_iron: 200}
  saltgate:
    name: Saltgate stalls
    currency: shard
    sells: {sword: 45, leather: 50, picks: 300, rope: 35, lantern: 80, wand: 500}
    buys: {sword: 35, sword1: 180, leather: 40, picks: 250, furs: 80, pearl: 280, relic: 150}
  forge:
    name: Ironhold forge
    currency: shard
    sells: {sword1: 220, sword2: 500, chain: 180, plate: 800, furs: 60}
    buys: {sword: 30, sword1: 170, chain: 150}
    services:
      - {label: Have star iron forged, price: 100, cost: star_iron, effects: [gain: sword2]}
  aurum_cargo:
    name: Aurum warehouses
    currency: shard
    sells: {grain: 180, metals: 600}
    buys: {grain: 160, metals: 550, spices: 900}
  salt_cargo:
    name: Saltgate warehouses
    currency: shard
    sells: {metals: 480, grain: 230}
    buys: {grain: 210, metals: 440, spices: 780}
  isle_cargo:
    name: Island factor
    currency: shard
    sells: {spices: 620}
    buys: {grain: 300, metals: 700}
paths:
  to_aurum:
    branch: [{when: {has: outlaw}, goto: gate}, aurum]
  wreck: {effects: [do: lose_ship], goto: shipwreck}
scenes:
  arrival:
    text: A fishing boat sets you down in a divided empire.
    enter_once: [gain: {shard: 40, sword: 1, leather: 1}]
    creation: saltgate
  slain: {text: Your strength runs out.}
  reborn: {text: Veiled priests draw you from a stone trough., actions: [{label: Rise, goto: veil_temple}]}

  # Saltgate
  saltgate:
    text: Saltgate smells of tar and herring.
    actions:
      - {label: Market, goto: salt_market}
      - {label: Tavern, goto: salt_tavern}
      - {label: Harbour, goto: salt_harbour}
      - {label: Sea temple, goto: sea_temple}
      - {label: Customs house, goto: customs}
      - {label: Thieves' cellar, goto: cellar}
      - {label: Take the coast road, goto: coast_road}
      - {label: Enter the fens, goto: fens}
  salt_market: {text: Stalls crowd the sea wall., shop: saltgate, actions: [{label: Leave, goto: saltgate}]}
  salt_tavern:
    text: The Drowned Bell has beds and gossip.
    actions:
      - {label: Rest a day, when: {below: {stamina: stamina.max}}, cost: shard, effects: [gain: stamina], goto: here}
      - {label: Sing for coins, when: {has: troubadour}, test: {like: cha, parts: {need: 11}}, success: {effects: [gain: {shard: 2d6}], goto: saltgate}, failure: {effects: [lose: stamina], goto: saltgate}}
      - {label: Treat an old pilot, cost: {shard: 5}, goto: pilot}
      - {label: Leave, goto: saltgate}
  pilot: {text: He draws the way through the reef., enter: [remember: Ebb], actions: [{label: Leave, goto: saltgate}]}
  sea_temple:
    text: Model ships hang from the rafters.
    actions:
      - {label: Buy Safety from Storms, when: {lacks: b_storm}, cost: {shard: 20}, effects: [gain: b_storm], goto: here}
      - {label: Offer a black pearl, once: true, cost: pearl, effects: [gain: [sanctity, scouting]], goto: here}
      - {label: Leave, goto: saltgate}
  customs:
    text: A clerk sells permits for the north.
    actions:
      - {label: Buy a permit, when: {lacks: [permit, outlaw]}, cost: {shard: 30}, effects: [gain: permit], goto: here}
      - {label: Carry a letter to Ironhold, when: {lacks: Errand}, effects: [remember: Errand, gain: letter], goto: here}
      - {label: Leave, goto: saltgate}
  cellar:
    text: The thieves will pay for the tax farmer's ledger.
    actions:
      - {label: Accept the job, when: {lacks: [Echo, Empty]}, effects: [remember: Echo], goto: here}
      - {label: Deliver the ledger, cost: ledger, effects: [forget: Echo, gain: {shard: 250}, {if: {has: rogue}, then: [do: rank_up], else: [gain: thievery]}], goto: here}
      - {label: Buy a Thievery blessing, when: {lacks: b_thi}, cost: {shard: 25}, effects: [gain: b_thi], goto: here}
      - {label: Buy a forged pardon, when: {has: outlaw}, cost: {shard: 150}, effects: [lose: outlaw], goto: here}
      - {label: Leave, goto: saltgate}
  salt_harbour:
    text: Hulls knock along the mole.
    actions:
      - {label: Buy a barque, when: {equals: {berth: 0}}, cost: {shard: 250}, effects: [set: {berth: 2}], goto: here}
      - {label: Hire better hands, when: {equals: {berth: 2}, below: {crew: 2}}, cost: {shard: 75}, effects: [gain: crew], goto: here}
      - {label: Trade cargo, when: {equals: {berth: 2}}, goto: salt_cargo}
      - {label: Set sail, when: {equals: {berth: 2}}, effects: [set: {berth: 4}], goto: gulf}
      - {label: Passage to Aurum, cost: {shard: 15}, goto: to_aurum}
      - {label: Passage to Gull Isle, cost: {shard: 30}, goto: isle}
      - {label: Back to town, goto: saltgate}
  salt_cargo: {text: Ingots lie stacked in the sheds., shop: salt_cargo, actions: [{label: Leave, goto: salt_harbour}]}

  # The sea
  gulf:
    text: Your ship stands out into the gulf.
    actions: [{label: Keep watch, test: encounter, outcomes: {low: storm, middle: open_sea, high: sail}}]
  open_sea:
    text: The wind sets fair.
    actions:
      - {label: Steer for Aurum, effects: [set: {berth: 1}], goto: docks}
      - {label: Steer for Saltgate, effects: [set: {berth: 2}], goto: salt_harbour}
      - {label: Steer for Gull Isle, effects: [set: {berth: 3}], goto: isle}
      - {label: Steer for the reef, goto: reef}
  storm:
    text: The sky turns the colour of slate.
    actions:
      - {label: Trust your blessing, cost: b_storm, goto: open_sea}
      - label: Ride it out
        test: {name: Storm, roll: [1d6, crew], outcomes: {sunk: {when: {at_most: {total: 2}}}, hurt: {when: {at_most: {total: 4}}}, safe: {}}}
        outcomes: {sunk: wreck, hurt: {effects: [lose: [crew, grain, metals, spices]], goto: open_sea}, safe: open_sea}
  shipwreck:
    text: You cling to a spar.
    actions: [{label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: coast_road, failure: {effects: [lose: {stamina: 2d6}], goto: coast_road}}]
  sail:
    text: A corsair galley closes on you.
    actions:
      - {label: Outrun her, test: {roll: [2d6, crew, rank], difficulty: 10}, success: open_sea, failure: corsair}
      - {label: Board her, goto: corsair}
      - {label: Give up your goods, effects: [set: {shard: 0, grain: 0, metals: 0, spices: 0}], goto: open_sea}
  corsair:
    text: Her captain meets you at the rail.
    combat: {like: fight, enemies: [{name: Corsair, health: 15, stats: {combat: 6, defence: 9}}], victory: {effects: [gain: {shard: 150, spices: 1}], goto: open_sea}, defeat: {effects: [set: {stamina: 3}, do: lose_ship, do: strip], goto: quarry}}
  reef:
    text: Breakers ring a sunken palace.
    actions:
      - {label: Follow the pilot's line, when: {has: Ebb}, goto: lagoon}
      - {label: Sound a channel, test: {like: sco, parts: {need: 13}}, success: lagoon, failure: wreck}
      - {label: Bear away, goto: gulf}
  lagoon:
    text: Something gleams under the keel.
    actions:
      - {label: Dive, when: {lacks: Epic}, test: {like: mag, parts: {need: 11}}, success: merfolk, failure: eel}
      - {label: Sail on, goto: gulf}
  eel:
    text: An eel pours from a window.
    combat: {like: fight, enemies: [{name: Giant eel, health: 14, stats: {combat: 6, defence: 7}}], victory: merfolk}
  merfolk: {text: The sea folk give you a pearl to be gone., enter: [remember: Epic, gain: pearl], actions: [{label: Surface, goto: lagoon}]}
  isle:
    text: Pepper dries on the roofs of Gull Isle.
    actions:
      - {label: Trade cargo, when: {equals: {berth: 3}}, goto: isle_cargo}
      - {label: Set sail, when: {equals: {berth: 3}}, effects: [set: {berth: 4}], goto: gulf}
      - {label: Climb to the villa, goto: villa}
      - {label: Visit the lazar house, goto: lazar}
      - {label: Passage to Saltgate, cost: {shard: 30}, goto: saltgate}
      - {label: Work your passage, effects: [lose: {stamina: 2}], goto: saltgate}
  isle_cargo: {text: The factor weighs every sack twice., shop: isle_cargo, actions: [{label: Leave, goto: isle}]}
  villa:
    text: The banished chancellor prunes his vines.
    actions:
      - {label: Win his trust, when: {lacks: Elder}, test: {like: cha, parts: {need: 11}}, success: chancellor, failure: isle}
      - {label: Give him a pearl, when: {lacks: Elder}, cost: pearl, goto: chancellor}
      - {label: Leave, goto: isle}
  chancellor: {text: He whispers the word that opens the Founder's tomb., enter: [remember: Elder], actions: [{label: Leave, goto: isle}]}
  lazar:
    text: The sick lie in rows.
    actions:
      - {label: Nurse them, once: true, test: {like: san, parts: {need: 11}}, success: {effects: [gain: [sanctity, potion]], goto: isle}, failure: {effects: [gain: plague], goto: isle}}
      - {label: Leave, goto: isle}

  # The midlands
  coast_road:
    text: The coast road runs between Saltgate and the crossroads.
    actions:
      - {label: Inland, test: encounter, outcomes: {low: footpad, middle: crossroads, high: carter}}
      - {label: To Saltgate, goto: saltgate}
  footpad:
    text: A deserter demands your purse.
    combat: {like: fight, enemies: [{name: Deserter, health: 7, stats: {combat: 3, defence: 6}}], victory: {effects: [gain: {shard: 12, sword: 1}], goto: crossroads}}
    actions: [{label: Throw it to him, effects: [set: {shard: 0}], goto: crossroads}]
  carter:
    text: A carter has lost his mule.
    actions:
      - {label: Track it, test: {like: sco, parts: {need: 9}}, success: {effects: [gain: {shard: 15}], goto: crossroads}, failure: crossroads}
      - {label: Walk on, goto: crossroads}
  crossroads:
    text: A gibbet marks the middle of the empire.
    actions:
      - {label: East to Aurum, goto: to_aurum}
      - {label: South to the coast, goto: coast_road}
      - {label: North to the bridge, goto: bridge}
      - {label: West to Barleywick, goto: barleywick}
      - {label: Enter the post inn, goto: post_inn}
  post_inn:
    text: Couriers doze by the fire.
    actions:
      - {label: Rest three days, cost: {shard: 3}, when: {below: {stamina: stamina.max}}, effects: [gain: {stamina: 3}], goto: here}
      - {label: Rifle a satchel, once: true, test: thi, success: {effects: [gain: {permit: 1, shard: 25}], goto: crossroads}, failure: {effects: [gain: outlaw], goto: crossroads}}
      - {label: Leave, goto: crossroads}
  barleywick:
    text: Barleywick's barns stand half empty.
    actions:
      - {label: See the reeve, goto: reeve}
      - {label: Visit the tax farmer's manor, when: {has: Echo, lacks: Empty}, goto: manor}
      - {label: Go to the abbey, goto: abbey}
      - {label: Enter the forest, goto: forest}
      - {label: South to the fens, goto: fens}
      - {label: East to the crossroads, goto: crossroads}
  reeve:
    text: The reeve has put a price on Red Maud.
    actions:
      - {label: Show him the head, cost: head, effects: [gain: {shard: 200, standing: 1}, do: rank_up], goto: barleywick}
      - {label: Help with the harvest, when: {below: {shard: 20}}, effects: [gain: {shard: 5, stamina: 1}], goto: barleywick}
      - {label: Leave, goto: barleywick}
  manor:
    text: One upper window is unbarred.
    actions:
      - {label: Climb in, test: {like: thi, parts: {need: {if: {has: rope}, then: 9, else: 12}}}, success: study, failure: mastiff}
      - {label: Leave, goto: barleywick}
  mastiff:
    text: A mastiff slips its chain.
    combat: {like: fight, enemies: [{name: Mastiff, health: 9, stats: {combat: 4, defence: 6}}], victory: {effects: [gain: outlaw], goto: study}}
  study: {text: The ledger lies on the desk., enter: [remember: Empty, gain: {ledger: 1, shard: 40}], actions: [{label: Slip away, goto: barleywick}]}
  abbey:
    text: The monks mourn a relic lost in the fens.
    actions:
      - {label: Return the relic, cost: relic, effects: [remember: Ember, {if: {has: priest}, then: [do: rank_up], else: [gain: sanctity]}, gain: symbol], goto: here}
      - {label: Buy a Sanctity blessing, when: {lacks: b_san}, cost: {shard: {if: {has: Ember}, then: 0, else: 20}}, effects: [gain: b_san], goto: here}
      - {label: Seek healing, cost: {shard: {if: {has: Ember}, then: 0, else: 35}}, effects: [lose: plague, set: {stamina: stamina.max}], goto: here}
      - {label: Leave, goto: barleywick}
  fens:
    text: Reeds hide every landmark.
    actions:
      - {label: Make for Barleywick, test: {like: sco, parts: {need: 9}}, success: barleywick, failure: bog}
      - {label: Seek the sunken chapel, test: {like: sco, parts: {need: 11}}, success: chapel, failure: bog}
      - {label: Follow the dyke to Saltgate, goto: saltgate}
  bog:
    text: You sink to the waist.
    actions: [{label: Wade on, test: encounter, outcomes: {low: {effects: [gain: plague], goto: fens}, middle: {effects: [lose: {stamina: 2}], goto: fens}, high: witch}}]
  witch:
    text: A fen witch offers a contest of charms.
    actions:
      - {label: Accept, once: true, test: {like: mag, parts: {need: 11}}, success: {effects: [gain: wand], goto: fens}, failure: {effects: [lose: charisma], goto: fens}}
      - {label: Ask the way, goto: barleywick}
  chapel:
    text: A chapel leans in black water.
    actions:
      - {label: Face what is inside, when: {lacks: Evict}, test: {like: san, parts: {need: 11}}, success: reliquary, failure: ghoul}
      - {label: Leave, goto: fens}
  ghoul:
    text: The old sexton is still hungry.
    combat: {like: fight, enemies: [{name: Ghoul, health: 13, stats: {combat: 4, defence: 7}}], victory: reliquary}
  reliquary: {text: The relic lies under the altar., enter: [remember: Evict, gain: relic], actions: [{label: Leave, goto: fens}]}
  forest:
    text: The imperial chase has run wild.
    actions:
      - {label: Hunt the bandits, when: {not: {visited: loot}}, test: sco, success: hideout, failure: wolves}
      - {label: Follow a white elk, when: {lacks: Elk}, test: {like: sco, parts: {need: 13}}, success: glade, failure: wolves}
      - {label: Go to the wizard's tower, goto: tower}
      - {label: Ford the river northward, test: {like: sco, parts: {need: 11}}, success: moor, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Back to Barleywick, goto: barleywick}
  wolves:
    text: A wolf has been tracking you.
    combat: {like: fight, enemies: [{name: Wolf, health: 8, stats: {combat: 4, defence: 6}}], victory: {effects: [gain: furs], goto: forest}}
  glade: {text: The elk bows its antlers to you., enter: [remember: Elk, {if: {has: wayfarer}, then: [do: rank_up], else: [gain: scouting]}], actions: [{label: Leave, goto: forest}]}
  hideout:
    text: Red Maud holds court in a hollow oak.
    actions:
      - {label: Challenge her, goto: maud}
      - {label: Ask to join, when: {lacks: Eyrie}, test: {like: cha, parts: {need: 11}}, success: {text: She shows you the rebels' signal., effects: [remember: Eyrie, gain: outlaw], goto: forest}, failure: maud}
      - {label: Creep off, goto: forest}
  maud:
    text: She fights with two hatchets.
    combat: {like: fight, enemies: [{name: Red Maud, health: 15, stats: {combat: 6, defence: 8}}], victory: loot}
  loot: {text: Her band scatters., enter: [gain: {head: 1, shard: 100}], actions: [{label: Leave, goto: forest}]}
  tower:
    text: The astrologer wants a piece of a fallen star.
    actions:
      - {label: Give him star iron, once: true, cost: star_iron, effects: [{if: {has: mage}, then: [do: rank_up]}, gain: {magic: 1, shard: 150}], goto: here}
      - {label: Step through his mirror, test: mag, success: palace_gate, failure: {effects: [lose: {stamina: 1d6}], goto: moor}}
      - {label: Leave, goto: forest}

  # Aurum
  gate:
    text: Your likeness is nailed to the gate.
    actions:
      - {label: Bribe the watch, cost: {shard: 25}, goto: aurum}
      - {label: Hide in a cart, test: thi, success: aurum, failure: trial}
      - {label: Turn back, goto: crossroads}
  trial:
    text: The magistrate does not look up.
    actions:
      - {label: Plead, effects: [lose: outlaw], test: {like: cha, parts: {need: 12}}, success: aurum, failure: {effects: [do: disarm, set: {standing: 0}], goto: quarry}}
      - {label: Pay the fine, cost: {shard: 100}, effects: [lose: outlaw], goto: aurum}
  aurum:
    text: Aurum's domes shine above its smoke.
    actions:
      - {label: Bazaar, goto: bazaar}
      - {label: Merchants' guild, goto: guild}
      - {label: Temple of the Sun, goto: sun_temple}
      - {label: Temple of the Veil, goto: veil_temple}
      - {label: Arena, goto: arena}
      - {label: Palace, goto: palace_gate}
      - {label: Docks, goto: docks}
      - {label: Slums, goto: slums}
      - {label: Buy a town house, when: {lacks: house}, cost: {shard: 200}, effects: [gain: [house, standing]], goto: here}
      - {label: Go home, when: {has: house}, goto: town_house}
      - {label: Leave by the west gate, goto: crossroads}
  bazaar: {text: The bazaar fills nine arcades., shop: aurum, actions: [{label: Leave, goto: aurum}]}
  guild:
    text: Clerks click their counting frames.
    actions:
      - {label: Deposit 100, cost: {shard: 100}, effects: [gain: {banked: 100}], goto: here}
      - {label: Withdraw 100 less the fee, cost: {banked: 100}, effects: [gain: {shard: 90}], goto: here}
      - {label: Invest 100, cost: {shard: 100}, effects: [gain: {invested: 100}], goto: here}
      - {label: Call in your investments, when: {has: invested}, goto: returns}
      - {label: Leave, goto: aurum}
  returns:
    text: A clerk finds your page.
    actions:
      - label: Hear the result
        test: encounter
        outcomes:
          low: {effects: [gain: {shard: {divide: invested, by: 2}}, set: {invested: 0}], goto: aurum}
          middle: {effects: [gain: {shard: invested}, set: {invested: 0}], goto: aurum}
          high: {effects: [gain: {shard: [invested, {divide: invested, by: 2}]}, set: {invested: 0}], goto: aurum}
  sun_temple:
    text: Mirrors keep the altar in daylight.
    actions:
      - {label: Become an initiate, when: {lacks: [sun, veil]}, cost: {shard: 60}, effects: [gain: sun], goto: here}
      - {label: Renounce the Sun, when: {has: sun}, cost: {shard: 40}, effects: [lose: sun], goto: here}
      - {label: Buy a Charisma blessing, when: {lacks: b_cha}, cost: {shard: {if: {has: sun}, then: 10, else: 30}}, effects: [gain: b_cha], goto: here}
      - {label: Buy Defence through Faith, when: {lacks: b_def}, cost: {shard: {if: {has: sun}, then: 10, else: 30}}, effects: [gain: b_def], goto: here}
      - {label: Leave, goto: aurum}
  veil_temple:
    text: The priests of the Veil deal in second lives.
    actions:
      - {label: Become an initiate, when: {lacks: [sun, veil]}, cost: {shard: 50}, effects: [gain: veil], goto: here}
      - {label: Renounce the Veil, when: {has: veil}, effects: [lose: [veil, deal]], goto: here}
      - {label: Arrange resurrection, when: {lacks: deal}, cost: {shard: {if: {has: veil}, then: 200, else: 800}}, effects: [gain: deal], goto: here}
      - {label: Leave, goto: aurum}
  town_house:
    text: You turn your key in the door.
    actions:
      - label: Rest
        test: {roll: 2d6, outcomes: {fire: {when: {equals: {total: 12}}}, thief: {when: {equals: {total: 11}}}, peace: {}}}
        outcomes:
          fire: {text: The house burns down., effects: [lose: house], goto: aurum}
          thief: {effects: [lose: {shard: {divide: shard, by: 2}}], goto: aurum}
          peace: {effects: [set: {stamina: stamina.max}], goto: aurum}
      - {label: Go out, goto: aurum}
  arena:
    text: The ring master sizes you up.
    actions:
      - {label: Fight a prize bout, goto: bout}
      - {label: Challenge the champion, when: {at_least: {rank: 4}, lacks: champion}, goto: title_bout}
      - {label: Train, cost: {shard: 150}, test: {name: Training, roll: 1d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Leave, goto: aurum}
  bout:
    text: The weapons are blunted.
    combat: {like: fight, enemies: [{name: Net fighter, health: 10, stats: {combat: 5, defence: 8}}], victory: {effects: [gain: {shard: 35}], goto: aurum}, defeat: {effects: [set: {stamina: 1}], goto: aurum}}
  title_bout:
    text: These weapons are not blunted.
    combat: {like: fight, enemies: [{name: The Bull, health: 24, stats: {combat: 8, defence: 12}}], victory: {effects: [gain: {champion: 1, standing: 2, shard: 300}, {if: {has: warrior}, then: [do: rank_up]}], goto: aurum}}
  docks:
    text: Cranes swing over the imperial basin.
    actions:
      - {label: Trade cargo, when: {equals: {berth: 1}}, goto: aurum_cargo}
      - {label: Set sail, when: {equals: {berth: 1}}, effects: [set: {berth: 4}], goto: gulf}
      - {label: Passage to Saltgate, cost: {shard: 15}, goto: saltgate}
      - {label: Into the city, goto: to_aurum}
  aurum_cargo: {text: The capital is greedy for pepper., shop: aurum_cargo, actions: [{label: Leave, goto: docks}]}
  slums:
    text: Washing hides the sky.
    actions:
      - {label: Explore, test: encounter, outcomes: {low: pickpocket, middle: aurum, high: poet}}
      - {label: Enter the catacombs, when: {has: lantern}, goto: catacombs}
      - {label: Leave, goto: aurum}
  pickpocket:
    text: A child brushes past you.
    actions: [{label: Grab her wrist, test: {like: thi, parts: {need: 9}}, success: aurum, failure: {effects: [lose: {shard: {times: [1d6, 10]}}], goto: aurum}}]
  poet:
    text: A court poet lies drunk in the gutter.
    actions:
      - {label: Finish his ode, once: true, test: {like: cha, parts: {need: 11}}, success: {effects: [gain: standing, {if: {has: troubadour}, then: [do: rank_up]}], goto: aurum}, failure: aurum}
      - {label: Step over him, goto: aurum}
  catacombs:
    text: Skulls line the way to a bronze door.
    actions:
      - {label: Speak the chancellor's word, when: {has: Elder, lacks: Ermine}, goto: founder}
      - {label: Break the ward, when: {lacks: Ermine}, test: {like: mag, parts: {need: 14}}, success: sentinel, failure: {effects: [lose: {stamina: 1d6}], goto: slums}}
      - {label: Go back, goto: slums}
  sentinel:
    text: A bronze soldier steps from its niche.
    combat: {like: fight, enemies: [{name: Bronze sentinel, health: 16, stats: {combat: 7, defence: 11}}], victory: founder}
    actions: [{label: Run, effects: [lose: {stamina: 1d6}], goto: slums}]
  founder:
    text: The Founder sits with a seal and a sword.
    enter: [remember: Ermine, gain: gold_seal]
    actions:
      - {label: Ask for the sword, test: {like: san, parts: {need: 12}}, success: {effects: [gain: sword4], goto: slums}, failure: {effects: [lose: {stamina.max: 2}], goto: slums}}
      - {label: Leave with the seal, goto: slums}
  palace_gate:
    text: An usher bars the way.
    actions:
      - {label: Seek an audience, when: {lacks: [outlaw, Exile]}, test: {name: Status, roll: [1d6, rank, standing], difficulty: 7}, success: regent, failure: aurum}
      - {label: Endow a fountain, cost: {shard: 150}, effects: [gain: standing], goto: here}
      - {label: Leave, goto: aurum}
  regent:
    text: The Regent wants both seals and the princess's army broken.
    actions:
      - {label: Swear to him, when: {lacks: [Eagle, Envoy]}, effects: [remember: Eagle, gain: {permit: 1, shard: 100}], goto: here}
      - {label: Hand over the ledger, cost: ledger, effects: [forget: Echo, gain: {standing: 2}], goto: here}
      - {label: Report the victory, when: {has: [Eagle, Edict], lacks: Earl}, goto: ennobled}
      - {label: Deliver both seals, cost: [gold_seal, jade_seal], when: {has: Earl}, goto: first_minister}
      - {label: Draw your blade, when: {has: Envoy}, goto: bodyguard}
      - {label: Withdraw, goto: aurum}
  ennobled: {text: You are made Earl of the Marches., enter: [remember: Earl, gain: {shard: 600, standing: 3}, do: rank_up], actions: [{label: Bow, goto: regent}]}
  bodyguard:
    text: His bodyguard is quicker than he looks.
    combat: {like: fight, enemies: [{name: Bodyguard, health: 22, stats: {combat: 8, defence: 11}}], victory: regicide}
  regicide:
    text: The Regent dies and the bells begin.
    enter: [remember: Exile, gain: outlaw]
    actions: [{label: Flee over the roofs, test: {like: thi, parts: {need: 11}}, success: crossroads, failure: {effects: [lose: {stamina: 2d6}], goto: docks}}]

  # The north
  bridge:
    text: Legionaries hold the only bridge.
    actions:
      - {label: Show your permit, when: {has: permit, lacks: outlaw}, goto: moor}
      - {label: Bluff, test: {like: cha, parts: {need: 11}}, success: moor, failure: centurion}
      - {label: Go south, goto: crossroads}
  centurion:
    text: The centurion calls you a spy.
    combat: {like: fight, enemies: [{name: Centurion, health: 14, stats: {combat: 6, defence: 10}}], victory: {effects: [gain: [outlaw, chain]], goto: moor}}
    actions: [{label: Surrender, goto: trial}]
  moor:
    text: Heather runs to the foot of the mountains.
    actions:
      - {label: To Ironhold, goto: ironhold}
      - {label: To the legion's fort, goto: fort}
      - {label: To the crater, goto: crater}
      - {label: To the standing stones, goto: stones}
      - {label: South over the bridge, goto: crossroads}
  stones:
    text: The stones hum at dusk.
    actions:
      - {label: Walk between them, test: encounter, outcomes: {low: fens, middle: forest, high: isle}}
      - {label: Leave, goto: moor}
  crater:
    text: A drake sleeps in the warm pit.
    actions:
      - {label: Steal a lump of iron, when: {not: {visited: hoard}}, test: {like: thi, parts: {need: 12}}, success: hoard, failure: drake}
      - {label: Deepen its sleep, when: {not: {visited: hoard}}, test: {like: mag, parts: {need: 12}}, success: hoard, failure: drake}
      - {label: Leave, goto: moor}
  drake:
    text: One eye opens.
    combat: {like: fight, enemies: [{name: Drake, health: 22, stats: {combat: 8, defence: 10}}], victory: hoard}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: moor}]
  hoard: {text: The star iron is still warm., enter: [gain: {star_iron: 1, shard: 80}], actions: [{label: Leave, goto: moor}]}
  ironhold:
    text: Hammers ring all night in Ironhold.
    actions:
      - {label: Forge, goto: forge}
      - {label: Deliver the letter, cost: letter, effects: [forget: Errand, gain: {shard: 45}], goto: here}
      - {label: Bathe in the hot springs, cost: {shard: 8}, effects: [gain: {stamina: 1d6}], goto: here}
      - {label: Climb to the pass, goto: pass}
      - {label: Down to the moor, goto: moor}
  forge: {text: The smith names her prices once., shop: forge, actions: [{label: Leave, goto: ironhold}]}
  quarry:
    text: You cut marble in chains.
    actions:
      - {label: Pick the shackle, test: {like: thi, parts: {need: 11}}, success: {effects: [gain: outlaw], goto: moor}, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Start a rising, test: {like: cha, parts: {need: 11}}, success: overseer, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Wait for an amnesty, effects: [lose: {rank: 1, stamina.max: 1d3}], goto: ironhold}
  overseer:
    text: The overseer swings a maul.
    combat: {like: fight, enemies: [{name: Overseer, health: 9, stats: {combat: 4, defence: 6}}], victory: {effects: [remember: Eyrie, gain: [outlaw, sword]], goto: moor}}
  fort:
    text: The legate waits for the Regent's officer.
    actions:
      - {label: Lead the legion, when: {has: Eagle, lacks: Edict}, goto: battle}
      - {label: See the surgeon, when: {has: Eagle}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Leave, goto: moor}
  battle:
    text: The armies meet below the pass.
    actions:
      - {label: Turn their flank, test: {like: sco, parts: {need: 12}}, success: marshal, failure: rout}
      - {label: Lead the charge, test: {name: Rank, roll: 2d6, difficulty: [rank, champion, 2], succeeds: at_most}, success: marshal, failure: rout}
  rout: {text: Your line breaks., enter: [lose: {stamina: 1d6, standing: 1}], actions: [{label: Fall back, goto: moor}]}
  marshal:
    text: The rebel marshal rides at you.
    combat: {like: fight, enemies: [{name: Marshal, health: 21, stats: {combat: 8, defence: 11}}], victory: {effects: [remember: Edict, gain: [jade_seal, plate]], goto: fort}}
  pass:
    text: Snow drives across the pass.
    enter: [{if: {lacks: furs}, then: [lose: {stamina: 3}]}]
    actions:
      - {label: Give the rebels' signal, when: {has: Eyrie}, goto: eyrie}
      - {label: Search for their camp, test: {like: sco, parts: {need: 12}}, success: eyrie, failure: avalanche}
      - {label: Descend, goto: ironhold}
  avalanche:
    text: The slope lets go.
    actions:
      - {label: Rope yourself to a pine, cost: rope, goto: ironhold}
      - {label: Run, effects: [lose: {stamina: 2d6}], goto: ironhold}
  eyrie:
    text: {if: {has: Edict}, then: The rebel camp is ashes., else: Rebel tents fill a hidden valley.}
    enter: [remember: Eyrie]
    actions:
      - {label: See the princess, when: {lacks: [Eagle, Edict]}, goto: princess}
      - {label: Rest, when: {has: Envoy}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Descend, goto: ironhold}
  princess:
    text: She needs the gold seal and the Regent's death.
    actions:
      - {label: Swear to her, when: {lacks: Envoy}, effects: [remember: Envoy, gain: {shard: 100}], goto: here}
      - {label: Report his death, once: true, when: {has: Exile}, effects: [lose: outlaw, gain: {shard: 500}, do: rank_up], goto: here}
      - {label: Give her the gold seal, when: {has: Exile}, cost: gold_seal, goto: restoration}
      - {label: Withdraw, goto: eyrie}
endings:
  first_minister: {title: First minister of the empire}
  restoration: {title: The empress restored}
  dead: {title: A grave by the road, when: {lacks: stamina}, failure: true}
