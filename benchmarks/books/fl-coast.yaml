# In the manner of Fabled Lands; model-written.
format: 1
id: fl-coast
title: The Shore of Broken Bells
start: adrift
inventory: {bulk: 12}
kinds:
  weapon: {name: Weapons}
  armour: {name: Armour}
  gear: {name: Other possessions}
  cargo: {name: Cargo}
values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  attack:
    name: Combat with weapon
    visible: true
    formula: [combat, {highest: [{if: {has: cutlass}, then: 1}, {if: {has: trident}, then: 2}]}, {if: {has: ague}, then: -1}]
  defence:
    name: Defence
    visible: true
    formula: [attack, rank, {highest: [{if: {has: leather}, then: 1}, {if: {has: ring_mail}, then: 2}, {if: {has: chain_mail}, then: 3}]}]
  ship: {name: Ship, min: 0, max: 3, visible: true, shown_as: {look_up: ship, table: {0: none, 1: barque, 2: brigantine, 3: galleon}}}
  crew: {name: Crew, min: 0, max: 3, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}}
  berth: {name: Ship docked at, visible: true, shown_as: {look_up: berth, table: {0: no port, 1: Marlhaven, 2: Sele, 3: Gannet Isle}}}
  invested: {name: Shards invested, min: 0, visible: true}
  stored: {name: Shards at home, min: 0, visible: true}
  gained: {}
resources:
  stamina: {name: Stamina, max: 9}
items:
  shard: {name: Shard, plural: Shards, currency: true}
  sword: {name: Sword, kind: weapon}
  cutlass: {name: Cutlass (Combat +1), kind: weapon}
  trident: {name: Trident (Combat +2), kind: weapon}
  leather: {name: Leather (Defence +1), kind: armour}
  ring_mail: {name: Ring mail (Defence +2), kind: armour}
  chain_mail: {name: Chain mail (Defence +3), kind: armour}
  lute: {name: Lute (Charisma +1), kind: gear}
  wand: {name: Coral wand (Magic +1), kind: gear}
  symbol: {name: Holy symbol (Sanctity +1), kind: gear}
  picks: {name: Lockpicks (Thievery +1), kind: gear}
  rope: {name: Rope, kind: gear}
  lantern: {name: Lantern, kind: gear}
  pearl: {name: Pearl, plural: Pearls, kind: gear}
  letter: {name: Sealed letter, kind: gear}
  chart: {name: Treasure chart, kind: gear}
  head: {name: Pirate's head, kind: gear}
  clapper: {name: Silver clapper, kind: gear}
  gillweed: {name: Gillweed, kind: gear}
  potion:
    name: Healing potion
    kind: gear
    use: {label: Drink a healing potion, when: {below: {stamina: stamina.max}}, cost: potion, effects: [gain: {stamina: 5}]}
  timber: {name: Timber, kind: cargo, bulk: 0}
  cloth: {name: Cloth, kind: cargo, bulk: 0}
  spice: {name: Spice, kind: cargo, bulk: 0}
# Codewords, then tick boxes.
events: [cable, candle, cinder, cockle, conch, corsair, courier, crag, current, cipher, vault_box, troll_box, wreck_box]
statuses:
  bless_storm: {name: Safety from Storms, visible: true}
  bless_combat: {name: Blessing of Combat, visible: true}
  bless_charisma: {name: Blessing of Charisma, visible: true}
  bless_disease: {name: Immunity to Disease, visible: true}
  deal_sea: {name: Resurrection at Marlhaven, visible: true}
  deal_abbey: {name: Resurrection at the abbey, visible: true}
  god_sea: {name: Initiate of the Tide Mother, visible: true}
  god_lamp: {name: Initiate of the Lamp, visible: true}
  ague: {name: Ague (Combat -1), visible: true}
  house: {name: Town house in Marlhaven, visible: true}
  warden: {name: Warden of the Coast, visible: true}
classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}
effects:
  rank_up:
    - gain: rank
    - set: {gained: 1d6}
    - gain: {stamina.max: gained}
    - gain: {stamina: gained}
    - set: {gained: 0}
  lose_all:
    - set: {shard: 0, sword: 0, cutlass: 0, trident: 0, leather: 0, ring_mail: 0, chain_mail: 0, lute: 0, wand: 0, symbol: 0, picks: 0, rope: 0, lantern: 0, pearl: 0, letter: 0, chart: 0, head: 0, clapper: 0, gillweed: 0, potion: 0}
  lose_cargo: [set: {timber: 0, cloth: 0, spice: 0}]
  lose_ship: [do: lose_cargo, set: {ship: 0, crew: 0, berth: 0}]
tests:
  charisma: {name: Charisma, roll: [2d6, charisma, {if: {has: lute}, then: 1}], difficulty: 10, succeeds: above}
  magic: {name: Magic, roll: [2d6, magic, {if: {has: wand}, then: 1}], difficulty: 10, succeeds: above}
  sanctity: {name: Sanctity, roll: [2d6, sanctity, {if: {has: symbol}, then: 1}], difficulty: 10, succeeds: above}
  scouting: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}
  thievery: {name: Thievery, roll: [2d6, thievery, {if: {has: picks}, then: 1}], difficulty: 10, succeeds: above}
  strike: {name: Combat, roll: [2d6, attack], difficulty: foe.defence, succeeds: above, success: {effects: [lose: {foe.health: margin}]}}
  die:
    name: One die
    roll: 1d6
    outcomes: {low: {when: {at_most: {total: 2}}}, middle: {when: {at_most: {total: 4}}}, high: {}}
combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - {label: Attack, test: strike}
      - label: Attack and spend your blessing if you miss
        when: {has: bless_combat}
        test: strike
        failure: {effects: [lose: bless_combat], test: strike}
    enemy_turn:
      test: {name: Enemy attack, roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: death
interrupts:
  raised_sea:
    when: {lacks: stamina, has: deal_sea}
    effects: [lose: deal_sea, do: lose_all, {if: {lacks: berth}, then: [do: lose_ship]}, set: {stamina: stamina.max}]
    goto: reborn_sea
  raised_abbey:
    when: {lacks: stamina, has: deal_abbey}
    effects: [lose: deal_abbey, do: lose_all, {if: {lacks: berth}, then: [do: lose_ship]}, set: {stamina: stamina.max}]
    goto: reborn_abbey
shops:
  market:
    currency: shard
    sells: {sword: 50, cutlass: 250, leather: 50, ring_mail: 100, chain_mail: 200, lute: 300, rope: 50, lantern: 100}
    buys: {sword: 40, cutlass: 200, trident: 400, leather: 45, ring_mail: 90, chain_mail: 180, lute: 270, rope: 45, lantern: 90, pearl: 100}
  sea_temple:
    currency: shard
    services:
      - {label: Become an initiate, when: {lacks: [god_sea, god_lamp]}, price: 40, effects: [gain: god_sea]}
      - {label: Renounce her, when: {has: god_sea}, price: 30, effects: [lose: [god_sea, deal_sea]]}
      - {label: Buy safety from storms, when: {lacks: bless_storm}, price: {if: {has: god_sea}, then: 5, else: 20}, effects: [gain: bless_storm]}
      - {label: Buy a Combat blessing, when: {lacks: bless_combat}, price: {if: {has: god_sea}, then: 10, else: 25}, effects: [gain: bless_combat]}
      - {label: Arrange resurrection, when: {lacks: deal_sea}, price: {if: {has: god_sea}, then: 200, else: 600}, effects: [gain: deal_sea, lose: deal_abbey]}
  fence: {currency: shard, sells: {picks: 250, chart: {price: 120, stock: 1}}, buys: {pearl: 110, symbol: 120, picks: 200, letter: 30}}
  harbour:
    currency: shard
    sells:
      timber: {price: 180, when: {equals: {berth: 1}, below: {cargo: ship}}}
      cloth: {price: 200, when: {equals: {berth: 1}, below: {cargo: ship}}}
    buys:
      timber: {price: 160, when: {equals: {berth: 1}}}
      cloth: {price: 180, when: {equals: {berth: 1}}}
      spice: {price: 550, when: {equals: {berth: 1}}}
  abbey:
    currency: shard
    sells: {symbol: 200, potion: 60}
    services:
      - {label: Become an initiate, when: {lacks: [god_sea, god_lamp]}, price: 30, effects: [gain: god_lamp]}
      - {label: Buy immunity to disease, when: {lacks: bless_disease}, price: {if: {has: god_lamp}, then: 5, else: 20}, effects: [gain: bless_disease]}
      - {label: Be cured, when: {has: ague}, price: {if: {has: god_lamp}, then: 15, else: 50}, effects: [lose: ague]}
      - {label: Arrange resurrection, when: {has: god_lamp, lacks: deal_abbey}, price: 150, effects: [gain: deal_abbey, lose: deal_sea]}
  witch: {currency: shard, sells: {gillweed: 40, potion: 50, wand: 400}, buys: {pearl: 90}}
  sele_market:
    currency: shard
    sells: {sword: 45, leather: 45, rope: 35, lantern: 80, potion: 70}
    buys: {sword: 35, cutlass: 190, leather: 35, ring_mail: 80, pearl: 120, wand: 350}
  quay:
    currency: shard
    sells: {timber: {price: 100, when: {equals: {berth: 2}, below: {cargo: ship}}}}
    buys:
      cloth: {price: 270, when: {equals: {berth: 2}}}
      spice: {price: 500, when: {equals: {berth: 2}}}
  isle:
    currency: shard
    sells: {spice: {price: 400, when: {equals: {berth: 3}, below: {cargo: ship}}}}
    buys:
      timber: {price: 260, when: {equals: {berth: 3}}}
      cloth: {price: 240, when: {equals: {berth: 3}}}
scenes:
  adrift:
    text: Your open boat grounds on a strange shore.
    creation: {effects: [gain: {shard: 16}, gain: [sword, leather]], goto: beach}
  death:
    text: The sound of the sea fades.
    actions: [{label: Let go, goto: dead}]
  reborn_sea:
    text: The tide leaves you alive in the temple pool.
    actions: [{label: Climb out, goto: sea_temple}]
  reborn_abbey:
    text: You open your eyes among candles.
    actions: [{label: Rise, goto: abbey}]
  beach:
    text: Bells toll somewhere under the waves.
    actions:
      - {label: Comb the tideline, test: die, outcomes: {low: crab, middle: here, high: {effects: [gain: {shard: 1d6}], goto: here}}}
      - {label: North to Marlhaven, goto: marlhaven}
      - {label: South to the village, goto: village}
      - {label: Inland, goto: crossroads}
  crab:
    text: A rock turns out to have claws.
    combat: {like: fight, enemies: [{name: Giant crab, health: 6, stats: {combat: 2, defence: 6}}], victory: {test: die, outcomes: {high: {effects: [gain: pearl], goto: beach}, otherwise: beach}}}
    actions: [{label: Run, effects: [lose: stamina], goto: village}]
  marlhaven:
    text: Marlhaven climbs steeply from its harbour.
    actions:
      - {label: Market, goto: market}
      - {label: Harbour, goto: harbour}
      - {label: Tavern, goto: tavern}
      - {label: Temple, goto: sea_temple}
      - {label: Exchange, goto: exchange}
      - {label: Admiralty, goto: admiralty}
      - {label: Buy a town house, when: {lacks: house}, cost: {shard: 200}, effects: [gain: house], goto: here}
      - {label: Go home, when: {has: house}, test: {name: Burglars, roll: 2d6, difficulty: 10, succeeds: below}, success: home, failure: burgled}
      - {label: Walk the alleys, goto: alleys}
      - {label: South to the beach, goto: beach}
      - {label: North along the cliffs, goto: cliffs}
      - {label: Inland, goto: crossroads}
  market:
    text: Awnings crack in the wind.
    shop: market
    actions: [{label: Leave, goto: marlhaven}]
  tavern:
    text: The Wet Dog lets beds by the night.
    actions:
      - &rest {label: Rest a night, when: {below: {stamina: stamina.max}}, cost: shard, effects: [gain: stamina], goto: here}
      - {label: Buy drinks, cost: {shard: 3}, test: charisma, success: rumour, failure: here}
      - {label: Leave, goto: marlhaven}
  rumour:
    text: A pilot tells you the channel through the Teeth.
    enter: [remember: current]
    actions: [{label: Drink up, goto: tavern}]
  sea_temple:
    text: Salt water flows through the Tide Mother's house.
    shop: sea_temple
    actions: [{label: Leave, goto: marlhaven}]
  exchange:
    text: Brokers take money in lots of a hundred.
    actions:
      - {label: Invest 100, cost: {shard: 100}, effects: [gain: {invested: 100}], goto: here}
      - {label: Cash in, when: {has: invested}, goto: returns}
      - {label: Ask for work, when: {lacks: [courier, cable]}, goto: errand}
      - {label: Claim your fee, when: {has: cable}, once: true, effects: [gain: {shard: 80}, gain: charisma], goto: here}
      - {label: Leave, goto: marlhaven}
  returns:
    text: A clerk runs his finger down the column.
    actions:
      - label: Hear the result
        test: {name: Investments, roll: [2d6, {if: {has: cable}, then: 1}]}
        then:
          effects:
            - gain: {shard: {divide: {times: [invested, {look_up: total, table: {2: 0, 3: 5, 5: 9, 7: 10, 9: 11, 11: 15, 13: 20}}]}, by: 10}}
            - set: {invested: 0}
          goto: exchange
  errand:
    text: The guildmaster hands you a letter for the reeve of Sele.
    enter: [remember: courier, gain: letter]
    actions: [{label: Leave, goto: marlhaven}]
  admiralty:
    text: The admiral {warden? salutes you|has a price on the pirate Red Maud}.
    actions:
      - {label: Take the commission, when: {lacks: [corsair, warden], at_least: {rank: 2}}, effects: [remember: corsair], goto: marlhaven}
      - {label: Deliver her head, cost: head, goto: honours}
      - {label: Inform on the smugglers, when: {has: cockle}, once: true, effects: [forget: cockle, gain: {shard: 150}], goto: marlhaven}
      - {label: Retire as governor, when: {has: [warden, conch]}, goto: governor}
      - {label: Leave, goto: marlhaven}
  honours:
    text: You are named Warden of the Coast.
    enter: [forget: corsair, gain: warden, gain: {shard: 500}, do: rank_up]
    actions: [{label: Leave, goto: marlhaven}]
  home:
    text: You sleep well in your own bed.
    enter: [set: {stamina: stamina.max}]
    actions:
      - {label: Leave all your money here, when: {has: shard}, effects: [gain: {stored: shard}, set: {shard: 0}], goto: here}
      - {label: Take your money, when: {has: stored}, effects: [gain: {shard: stored}, set: {stored: 0}], goto: here}
      - {label: Go out, goto: marlhaven}
  burgled:
    text: Thieves have been at your strongbox.
    enter: [set: {stored: 0}]
    actions: [{label: Go in, goto: home}]
  alleys:
    text: The lanes are unlit.
    actions:
      - {label: Wander, test: die, outcomes: {low: thug, middle: press_gang, high: fence}}
      - {label: Go back, goto: marlhaven}
  thug:
    text: A man asks for your purse.
    combat: {like: fight, enemies: [{name: Thug, health: 7, stats: {combat: 3, defence: 6}}], victory: {effects: [gain: {shard: 15}], goto: marlhaven}}
    actions: [{label: Hand it over, effects: [set: {shard: 0}], goto: marlhaven}]
  press_gang:
    text: A press gang closes in.
    actions:
      - label: Talk your way out
        test: charisma
        success: marlhaven
        failure: {branch: [{when: {has: bless_charisma}, effects: [lose: bless_charisma], test: charisma, success: marlhaven, failure: galley}, galley]}
      - {label: Slip away, test: {like: thievery, difficulty: 9}, success: marlhaven, failure: galley}
  galley:
    text: You are stripped and chained to an oar.
    enter: [do: lose_all]
    actions:
      - {label: Pick the shackle, test: thievery, success: village, failure: {effects: [lose: stamina], goto: here}}
      - {label: Serve your time, effects: [lose: charisma, gain: {shard: 10}], goto: sele}
  fence:
    text: A fence mentions the customs vault.
    shop: fence
    actions:
      - {label: Rob the vault, when: {lacks: vault_box}, test: {like: thievery, difficulty: 12}, success: vault, failure: gaol}
      - {label: Leave, goto: marlhaven}
  vault:
    text: You leave by the roof with a heavy bag.
    enter: [remember: vault_box, gain: {shard: 300}, {if: {has: rogue}, then: [do: rank_up]}]
    actions: [{label: Lie low, goto: marlhaven}]
  gaol:
    text: The magistrate is in a hurry.
    actions:
      - {label: Pay the fine, cost: {shard: 100}, goto: marlhaven}
      - {label: Plead your title, when: {has: warden}, goto: marlhaven}
      - {label: Take the sentence, goto: galley}
  harbour:
    text: Masts crowd the basin.
    shop: harbour
    actions:
      - {label: Visit the shipwright, goto: shipwright}
      - {label: Put to sea, when: {equals: {berth: 1}}, effects: [set: {berth: 0}], goto: north_sea}
      - {label: Take passage to Sele, cost: {shard: 15}, goto: sele}
      - {label: Take passage to Gannet Isle, cost: {shard: 30}, goto: isle}
      - {label: Go into town, goto: marlhaven}
  shipwright:
    text: Three hulls stand on the slips.
    actions:
      - {label: Buy a barque, when: {lacks: ship}, cost: {shard: 250}, effects: [set: {ship: 1, berth: 1}], goto: here}
      - {label: Buy a brigantine, when: {lacks: ship}, cost: {shard: 450}, effects: [set: {ship: 2, berth: 1}], goto: here}
      - {label: Buy a galleon, when: {lacks: ship}, cost: {shard: 900}, effects: [set: {ship: 3, berth: 1}], goto: here}
      - {label: Sell your ship, when: {equals: {berth: 1}}, effects: [gain: {shard: {look_up: ship, table: {1: 125, 2: 225, 3: 450}}}, do: lose_ship], goto: here}
      - {label: Hire a better crew, when: {equals: {berth: 1}, below: {crew: 3}}, cost: {shard: {look_up: crew, table: {0: 50, 1: 100, 2: 150}}}, effects: [gain: crew], goto: here}
      - {label: Leave, goto: harbour}
  cliffs:
    text: The path runs high above the surf.
    actions:
      - {label: Go to the lighthouse, goto: lighthouse}
      - {label: Rope down to the cave, when: {has: rope}, goto: cave}
      - {label: Scramble down, test: scouting, success: cave, failure: {effects: [lose: {stamina: 1d6}], goto: cave}}
      - {label: South to Marlhaven, goto: marlhaven}
      - {label: Inland to the abbey, goto: abbey}
  lighthouse:
    text: The lamp {cinder? burns steadily|has been dark since the ghost came}.
    actions:
      - {label: Exorcise the ghost, when: {lacks: cinder}, test: {like: sanctity, difficulty: 11}, success: relit, failure: ghost}
      - {label: Bind the ghost, when: {lacks: cinder}, test: {like: magic, difficulty: 12}, success: relit, failure: ghost}
      - {label: Leave, goto: cliffs}
  ghost:
    text: The drowned keeper comes down the stair.
    combat: {like: fight, enemies: [{name: Drowned keeper, health: 10, stats: {combat: 4, defence: 8}}], victory: relit}
    actions: [{label: Flee, effects: [lose: sanctity], goto: cliffs}]
  relit:
    text: The light sweeps the sea again.
    enter: [remember: cinder, gain: {shard: 60}, do: rank_up]
    actions: [{label: Go down, goto: cliffs}]
  cave:
    text: Kegs are stacked above the tide mark.
    actions:
      - {label: Greet your friends, when: {has: cockle}, goto: smugglers}
      - {label: Offer your services, when: {lacks: cockle}, test: {like: charisma, difficulty: 11}, success: {effects: [remember: cockle], goto: smugglers}, failure: lookout}
      - {label: Climb back, goto: cliffs}
  lookout:
    text: The lookout takes you for an exciseman.
    combat: {like: fight, enemies: [{name: Smuggler, health: 9, stats: {combat: 4, defence: 7}}], victory: {effects: [gain: {shard: 30}], goto: cliffs}}
  smugglers:
    text: The smugglers have work for a quiet person.
    actions:
      - {label: Run brandy into town, test: thievery, success: {effects: [gain: {shard: 50}], goto: marlhaven}, failure: gaol}
      - {label: Cross to Gannet Isle, goto: isle}
      - {label: Leave, goto: cliffs}
  crossroads:
    text: An empty gibbet marks the crossroads.
    actions:
      - {label: To Marlhaven, goto: marlhaven}
      - {label: To the beach, goto: beach}
      - {label: To the abbey, goto: abbey}
      - {label: To the forest, goto: forest}
      - {label: To Sele, test: die, outcomes: {low: highwayman, middle: bridge, high: pilgrim}}
  highwayman:
    text: A masked rider blocks the road.
    combat: {like: fight, enemies: [{name: Highwayman, health: 9, stats: {combat: 4, defence: 7}}], victory: {effects: [gain: {shard: 35}], goto: bridge}}
    actions: [{label: Pay half your purse, effects: [lose: {shard: {divide: shard, by: 2}}], goto: bridge}]
  pilgrim:
    text: A lame pilgrim begs for alms.
    actions:
      - {label: Give five shards, cost: {shard: 5}, effects: [gain: bless_charisma], goto: bridge}
      - {label: Pass by, goto: bridge}
  bridge:
    text: The bridge {troll_box? is free to all|has a troll}.
    actions:
      - {label: Cross to Sele, when: {has: troll_box}, goto: sele}
      - {label: Pay the toll, when: {lacks: troll_box}, cost: {shard: 10}, goto: sele}
      - {label: Fight, when: {lacks: troll_box}, goto: troll}
      - {label: Go by the marsh, goto: marsh}
      - {label: Go to the crossroads, goto: crossroads}
  troll:
    text: The troll pulls up a milestone.
    combat:
      like: fight
      enemies: [{name: Troll, health: 14, stats: {combat: 5, defence: 8}}]
      victory: {effects: [remember: troll_box, gain: {shard: 140}, {if: {has: warrior}, then: [do: rank_up]}], goto: bridge}
  abbey:
    text: The monks of the Lamp keep a silent belfry.
    shop: abbey
    actions:
      - {label: See the abbot, goto: abbot}
      - {label: Visit the library, when: {has: candle, lacks: cipher}, goto: library}
      - {label: To the cliffs, goto: cliffs}
      - {label: To the crossroads, goto: crossroads}
  abbot:
    text: The abbot {conch? blesses you|says that the bell's clapper lies in the drowned town}.
    actions:
      - {label: Promise to find it, when: {lacks: [candle, conch]}, effects: [remember: candle], goto: abbey}
      - {label: Give him the clapper, cost: clapper, goto: bell}
      - {label: Leave, goto: abbey}
  library:
    text: The old town's records are in cipher.
    actions:
      - {label: Decipher them, cost: {shard: 5}, test: magic, success: {text: You learn the sea queen's name., effects: [remember: cipher], goto: abbey}, failure: abbey}
      - {label: Give up, goto: abbey}
  bell:
    text: The bell rings for the first time in a century.
    enter: [forget: candle, remember: conch, gain: sanctity, gain: {shard: 200}, do: rank_up]
    actions: [{label: Go down, goto: abbey}]
  forest:
    text: The oaks all lean away from the sea.
    actions:
      - {label: Go deeper, test: scouting, success: stones, failure: boar}
      - {label: Turn back, goto: crossroads}
  boar:
    text: You blunder into a boar's thicket.
    combat: {like: fight, enemies: [{name: Boar, health: 8, stats: {combat: 3, defence: 5}}], victory: {effects: [gain: {stamina: 2}], goto: forest}}
  stones:
    text: Three stone doorways stand in a glade.
    enter_once: [{if: {has: wayfarer}, then: [do: rank_up]}]
    actions:
      - {label: Step through one, test: magic, success: {test: die, outcomes: {low: marlhaven, middle: sele, high: isle}}, failure: {effects: [lose: {stamina: 2}], goto: forest}}
      - {label: Visit the woodward, once: true, goto: woodward}
      - {label: Leave, goto: crossroads}
  woodward:
    text: The woodward spends a week teaching you.
    actions:
      - {label: Learn, test: {name: Training, roll: 2d6, difficulty: scouting, succeeds: above}, success: {effects: [gain: scouting], goto: stones}, failure: stones}
  village:
    text: Nets dry between the huts of Cobble End.
    actions:
      - *rest
      - {label: Work on the boats, test: {like: scouting, difficulty: 9}, success: {effects: [gain: {shard: 8}], goto: here}, failure: {effects: [lose: stamina], goto: here}}
      - {label: Be rowed over the drowned town, cost: {shard: 5}, goto: buoy}
      - {label: North to the beach, goto: beach}
      - {label: South to the marsh, goto: marsh}
  marsh:
    text: Mist lies on the salt marsh.
    actions:
      - {label: Cross to Sele, test: {like: scouting, difficulty: 9}, success: sele, failure: mire}
      - {label: Seek the witch, test: scouting, success: witch, failure: mire}
      - {label: North to the village, goto: village}
  mire:
    text: You spend a night among the gnats.
    enter: [{if: {has: bless_disease}, then: [lose: bless_disease], else: [gain: ague]}]
    actions: [{label: Struggle on, goto: marsh}]
  witch:
    text: The witch sells weed that lets you breathe water.
    shop: witch
    actions:
      - {label: Take her test, once: true, when: {has: mage}, test: {like: magic, difficulty: 12}, success: {effects: [do: rank_up], goto: here}, failure: here}
      - {label: Leave, goto: marsh}
  sele:
    text: Sele smells of sawdust and tar.
    actions:
      - {label: Market, goto: sele_market}
      - {label: Quay, goto: quay}
      - {label: Playhouse, goto: playhouse}
      - {label: Deliver the letter, cost: letter, goto: reeve}
      - *rest
      - {label: To the bridge, goto: bridge}
      - {label: To the marsh, goto: marsh}
  sele_market:
    text: The stalls are few but cheap.
    shop: sele_market
    actions: [{label: Leave, goto: sele}]
  reeve:
    text: The reeve reads it twice and tips you.
    enter: [forget: courier, remember: cable, gain: {shard: 25}]
    actions: [{label: Leave, goto: sele}]
  playhouse:
    text: The company is one player short.
    actions:
      - label: Go on stage
        test: {like: charisma, difficulty: 12}
        success: ovation
        failure: {branch: [{when: {has: bless_charisma}, effects: [lose: bless_charisma], test: {like: charisma, difficulty: 12}, success: ovation, failure: sele}, {effects: [lose: stamina], goto: sele}]}
      - {label: Leave, goto: sele}
  ovation:
    text: Coins rain on the boards.
    enter_once: [{if: {has: troubadour}, then: [do: rank_up]}]
    enter: [gain: {shard: 3d6}]
    actions: [{label: Bow, goto: sele}]
  quay:
    text: Logs are piled along the quay.
    shop: quay
    actions:
      - {label: Put to sea, when: {equals: {berth: 2}}, effects: [set: {berth: 0}], goto: south_sea}
      - {label: Take passage to Marlhaven, cost: {shard: 15}, goto: harbour}
      - {label: Go into town, goto: sele}
  north_sea:
    text: You are off Marlhaven light.
    actions:
      - {label: Dock, effects: [set: {berth: 1}], goto: harbour}
      - {label: Sail south, test: die, outcomes: {low: storm, otherwise: south_sea}}
      - {label: Stand out to sea, goto: voyage}
  south_sea:
    text: The marshes lie low to landward.
    actions:
      - {label: Dock at Sele, effects: [set: {berth: 2}], goto: quay}
      - {label: Sail north, test: die, outcomes: {low: storm, otherwise: north_sea}}
      - {label: Stand out to sea, goto: voyage}
  voyage:
    text: The land sinks astern.
    actions:
      - label: Sail on
        test:
          name: Encounter
          roll: 2d6
          outcomes:
            gale: {when: {at_most: {total: 4}}}
            sail: {when: {at_most: {total: 6}}}
            calm: {when: {at_most: {total: 9}}}
            song: {when: {at_most: {total: 10}}}
            hulk: {}
        outcomes: {gale: storm, sail: pirates, calm: open_sea, song: sirens, hulk: derelict}
  open_sea:
    text: There is water on every side.
    actions:
      - {label: Make for Marlhaven, goto: north_sea}
      - {label: Make for Sele, goto: south_sea}
      - {label: Make for Gannet Isle, effects: [set: {berth: 3}], goto: isle}
      - {label: Make for the Teeth, goto: teeth}
      - {label: Follow the chart, cost: chart, goto: cay}
  storm:
    text: The sky turns black.
    actions:
      - {label: Call on your blessing, cost: bless_storm, goto: open_sea}
      - label: Ride it out
        test:
          name: Storm
          roll: [{dice: ship, sides: 6}, crew]
          outcomes: {safe: {when: {at_least: {total: 6}}}, hurt: {when: {at_least: {total: 4}}}, sunk: {}}
        outcomes: {safe: open_sea, hurt: dismasted, sunk: shipwreck}
  dismasted:
    text: Men and cargo go over the side.
    enter: [do: lose_cargo, lose: crew]
    actions: [{label: Rig a jury mast, goto: south_sea}]
  shipwreck:
    text: The ship breaks up under you.
    enter: [do: lose_ship]
    actions:
      - {label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: {effects: [lose: {stamina: 1d6}], goto: beach}, failure: {effects: [set: {stamina: 0}], goto: death}}
  pirates:
    text: A black sail bears down.
    actions:
      - {label: Outrun her, test: {name: Chase, roll: [2d6, crew, rank], difficulty: 9, succeeds: above}, success: open_sea, failure: boarders}
      - {label: Fight, goto: boarders}
      - {label: Strike your colours, effects: [do: lose_cargo, set: {shard: 0}], goto: open_sea}
  boarders:
    text: Grapnels bite the rail.
    actions:
      - label: Lead your crew
        test:
          name: Sea fight
          roll: [{dice: {if: {has: warrior}, then: 3, else: 2}, sides: 6}, rank, crew]
          outcomes: {won: {when: {at_least: {total: 13}}}, held: {when: {at_least: {total: 9}}}, taken: {when: {at_least: {total: 5}}}, slain: {}}
        outcomes:
          won: prize
          held: {effects: [lose: {stamina: 1d6}], goto: open_sea}
          taken: {effects: [do: lose_ship], goto: galley}
          slain: {effects: [set: {stamina: 0}], goto: death}
  prize:
    text: The pirates' hold is yours.
    enter: [gain: {shard: {times: [1d6, 50]}}, {if: {below: {cargo: ship}}, then: [gain: spice]}]
    actions: [{label: Sail on, goto: open_sea}]
  sirens:
    text: Singing drifts over the water.
    actions:
      - {label: Lead a hymn, test: sanctity, success: open_sea, failure: {effects: [lose: crew], goto: open_sea}}
      - {label: Sing back, test: {like: charisma, difficulty: 12}, success: {effects: [gain: pearl], goto: open_sea}, failure: {effects: [lose: crew], goto: open_sea}}
  derelict:
    text: A hulk drifts by with nobody at the helm.
    actions:
      - {label: Board her, when: {lacks: wreck_box}, effects: [remember: wreck_box, gain: [chart, cutlass], {if: {has: bless_disease}, then: [lose: bless_disease], else: [gain: ague]}], goto: open_sea}
      - {label: Keep clear, goto: open_sea}
  cay:
    text: The chest is just where the cross says.
    enter: [gain: {shard: 400, pearl: 2}]
    actions: [{label: Share it with the crew, cost: {shard: 150}, effects: [gain: crew], goto: open_sea}, {label: Keep it all, effects: [lose: crew], goto: open_sea}]
  isle:
    text: Gannet Isle is white with birds.
    shop: isle
    actions:
      - {label: Dive for pearls, goto: oyster_beds}
      - *rest
      - {label: Put to sea, when: {equals: {berth: 3}}, effects: [set: {berth: 0}], goto: voyage}
      - {label: Take passage to Marlhaven, cost: {shard: 30}, goto: harbour}
      - {label: Work your passage, effects: [lose: {stamina: 2}], goto: harbour}
  oyster_beds:
    text: A fin circles the oyster beds.
    actions:
      - {label: Dive, test: {like: scouting, difficulty: 13}, success: {effects: [gain: pearl], goto: isle}, failure: shark}
      - {label: Think again, goto: isle}
  shark:
    text: The shark turns in.
    combat: {like: fight, enemies: [{name: Shark, health: 10, stats: {combat: 6, defence: 7}}], victory: isle}
    actions: [{label: Swim for shore, effects: [lose: {stamina: 1d6}], goto: isle}]
  teeth:
    text: Reefs guard the pirates' crag.
    actions:
      - {label: Take the pilot's channel, when: {has: current}, goto: fort}
      - {label: Feel your way in, test: {like: scouting, difficulty: 12}, success: fort, failure: shipwreck}
      - {label: Sheer off, goto: open_sea}
  fort:
    text: The fort {crag? stands deserted|flies a red flag}.
    actions:
      - {label: Creep in, when: {has: corsair, lacks: crag}, test: {like: thievery, difficulty: 11}, success: maud, failure: bosun}
      - {label: Storm the gate, when: {lacks: crag}, goto: bosun}
      - {label: Sail away, goto: open_sea}
  bosun:
    text: Her bosun fills the gateway.
    combat: {like: fight, enemies: [{name: Bosun, health: 12, stats: {combat: 5, defence: 8}}], victory: maud}
  maud:
    text: Red Maud kicks over the table.
    combat: {like: fight, enemies: [{name: Red Maud, health: 18, stats: {combat: 7, defence: 10}}], victory: plunder}
    actions: [{label: Flee to your ship, effects: [lose: {stamina: 1d6}, lose: crew], goto: open_sea}]
  plunder:
    text: The pirates throw down their arms.
    enter: [remember: crag, gain: [head, chain_mail], gain: {shard: 350}]
    actions: [{label: Return to the ship, goto: open_sea}]
  buoy:
    text: Rooftops waver far below the boat.
    actions:
      - {label: Chew gillweed and dive, cost: gillweed, goto: drowned_town}
      - {label: Cast a breathing charm, test: {like: magic, difficulty: 12}, success: drowned_town, failure: {effects: [lose: {stamina: 1d6}], goto: village}}
      - {label: Row back, goto: village}
  drowned_town:
    text: Fish swim down the high street.
    actions:
      - {label: Search the mint, once: true, when: {has: lantern}, goto: eel}
      - {label: Enter the church, goto: queen}
      - {label: Surface, goto: village}
  eel:
    text: An eel guards the coin chests.
    combat: {like: fight, enemies: [{name: Great eel, health: 11, stats: {combat: 5, defence: 7}}], victory: {effects: [gain: {shard: 220}], goto: drowned_town}}
  queen:
    text: The sea queen holds court in the nave.
    actions:
      - {label: Call her by name, when: {has: cipher, lacks: [clapper, conch]}, goto: granted}
      - {label: Offer two pearls, when: {lacks: [clapper, conch]}, cost: {pearl: 2}, goto: granted}
      - {label: Plead for the clapper, when: {has: candle, lacks: clapper}, test: {like: charisma, difficulty: 13}, success: granted, failure: merman}
      - {label: Withdraw, goto: drowned_town}
  merman:
    text: Her champion answers for her.
    combat: {like: fight, enemies: [{name: Sea knight, health: 15, stats: {combat: 6, defence: 9}}], victory: {effects: [gain: trident], goto: granted}}
    actions: [{label: Kick for the surface, effects: [lose: {stamina: 1d6}], goto: village}]
  granted:
    text: She lets the silver clapper sink into your hands.
    enter: [gain: clapper]
    actions: [{label: Surface, goto: village}]
endings:
  governor: {title: Governor of the coast}
  dead: {title: Gone with the tide, when: {lacks: stamina}, failure: true}
