# In the manner of Fabled Lands; model-written.
format: 1
id: fl-amber-reach
title: The Amber Reach
description: An open province with three towns, a sea and an empty throne.
start: adrift
inventory: {slots: 12}

values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  weapon: {name: Weapon bonus, visible: true, formula: {highest: [sword, {times: [fine_sword, 2]}, {times: [barrow_blade, 3]}]}}
  armour: {name: Armour bonus, visible: true, formula: {highest: [jerkin, {times: [ring_mail, 2]}, {times: [chain_mail, 3]}]}}
  defence: {name: Defence, visible: true, formula: [combat, rank, armour]}
  banked: {name: Shards with the guild, min: 0, visible: true}
  crew:
    name: Crew
    min: 0
    max: 3
    visible: true
    shown_as: {look_up: crew, table: {0: none, 1: average, 2: good, 3: excellent}}

resources:
  stamina: {name: Stamina, max: 9}

kinds:
  cargo: {name: Cargo}

items:
  shard: {name: Shard, plural: Shards, currency: true}
  sword: {name: Sword (Combat +1), max: 1}
  fine_sword: {name: Fine sword (Combat +2), max: 1}
  barrow_blade: {name: Barrow blade (Combat +3), max: 1}
  jerkin: {name: Leather jerkin (Defence +1), max: 1}
  ring_mail: {name: Ring mail (Defence +2), max: 1}
  chain_mail: {name: Chain mail (Defence +3), max: 1}
  lute: {name: Lute (Charisma +1), max: 1}
  wand: {name: Hazel wand (Magic +1), max: 1}
  icon: {name: Icon (Sanctity +1), max: 1}
  compass: {name: Compass (Scouting +1), max: 1}
  picks: {name: Lockpicks (Thievery +1), max: 1}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  pelt: {name: Wolf pelt, max: 3}
  amber: {name: Raw amber, max: 3}
  ledger: {name: Smugglers' ledger, max: 1}
  clapper: {name: Silver clapper, max: 1}
  star_chart: {name: Star chart, max: 1}
  crown: {name: Amber crown, max: 1, droppable: false}
  potion:
    name: Healing potion
    max: 3
    use: {label: Drink a healing potion, where: both, when: {below: {stamina: stamina.max}}, cost: potion, effects: [gain: {stamina: 5}]}
  barque: {name: Barque, max: 1, bulk: 0}
  timber: {name: Timber, kind: cargo, bulk: 0}
  spice: {name: Spice, kind: cargo, bulk: 0}
  house: {name: Town house in Velmouth, max: 1, bulk: 0}

statuses:
  b_charisma: {name: Blessing of Charisma, visible: true}
  b_combat: {name: Blessing of Combat, visible: true}
  b_magic: {name: Blessing of Magic, visible: true}
  b_sanctity: {name: Blessing of Sanctity, visible: true}
  b_scouting: {name: Blessing of Scouting, visible: true}
  b_thievery: {name: Blessing of Thievery, visible: true}
  b_storm: {name: Safety from Storms, visible: true}
  deal_ossa: {name: Resurrection at Ossa's temple, visible: true}
  deal_korrun: {name: Resurrection at Korrun's temple, visible: true}
  ague: {name: Fen ague (Combat and Charisma -1), visible: true}

# Codewords, and then tick boxes.
events: [Anchor, Acorn, Altar, Ashes, Antler, Arrow, Astral, Auburn, Avenge, Axle, Azure,
         box_barrow, box_vault, box_hermit, box_troll, box_wreck, box_arena, box_wyrm]

classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}

traits:
  honours:
    name: God and titles
    pick: 0
    options:
      of_ossa: {name: Initiate of Ossa}
      of_korrun: {name: Initiate of Korrun}
      champion: {name: Champion of Harrowgild}
      warden: {name: Warden of the Roads}

formulas:
  ossa_fee: {if: {has: of_ossa}, then: 10, else: 25}
  korrun_fee: {if: {has: of_korrun}, then: 10, else: 25}

effects:
  rank_up:
    - gain: rank
    - gain: {stamina.max: 1d6}
    - set: {stamina: stamina.max}
  stripped:
    - set: {shard: 0, sword: 0, fine_sword: 0, barrow_blade: 0, jerkin: 0, ring_mail: 0, chain_mail: 0}
    - set: {lute: 0, wand: 0, icon: 0, compass: 0, picks: 0, rope: 0, lantern: 0, pelt: 0, amber: 0, potion: 0}
    - set: {ledger: 0, clapper: 0, star_chart: 0, crown: 0}
  ship_lost:
    - set: {barque: 0, crew: 0, timber: 0, spice: 0}

tests:
  # Beat the Difficulty on two dice. A blessing rerolls one failure and is spent.
  ability:
    parts:
      score: 0
      blessed: 0
      need: 10
      first: 2d6
      first_total: [first, score]
      reroll: {if: {has: blessed, at_most: {first_total: need}}, then: 1}
    roll: [{if: {has: reroll}, then: 2d6, else: first}, score]
    difficulty: need
    succeeds: above
  cha: {like: ability, name: Charisma, parts: {score: [charisma, lute, {minus: ague}], blessed: b_charisma}, effects: [lose: {b_charisma: reroll}]}
  com: {like: ability, name: Combat, parts: {score: [combat, weapon, {minus: ague}], blessed: b_combat}, effects: [lose: {b_combat: reroll}]}
  mag: {like: ability, name: Magic, parts: {score: [magic, wand], blessed: b_magic}, effects: [lose: {b_magic: reroll}]}
  san: {like: ability, name: Sanctity, parts: {score: [sanctity, icon], blessed: b_sanctity}, effects: [lose: {b_sanctity: reroll}]}
  sco: {like: ability, name: Scouting, parts: {score: [scouting, compass], blessed: b_scouting}, effects: [lose: {b_scouting: reroll}]}
  thi: {like: ability, name: Thievery, parts: {score: [thievery, picks], blessed: b_thievery}, effects: [lose: {b_thievery: reroll}]}
  train: {name: Training, roll: 2d6, succeeds: above}
  encounter:
    name: On the road
    roll: 1d6
    outcomes:
      bad: {name: Trouble, when: {at_most: {total: 2}}}
      quiet: {name: Nothing, when: {at_most: {total: 4}}}
      good: {name: A meeting}

enemies:
  footpad: {name: Footpad, health: 6, stats: {combat: 2, defence: 5}}
  wolf: {name: Wolf, health: 7, stats: {combat: 3, defence: 5}}
  bandit: {name: Bandit, health: 8, stats: {combat: 3, defence: 6}}

combats:
  melee:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Strike
        test: {name: Combat, roll: [2d6, combat, weapon, {minus: ague}], difficulty: foe.defence, succeeds: above}
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: death

shops:
  velmouth:
    name: Velmouth market
    currency: shard
    sells: {jerkin: 50, ring_mail: 100, chain_mail: 200, sword: 250, rope: 50, lantern: 100, compass: 500, lute: 300, potion: 60}
    buys: {jerkin: 45, ring_mail: 90, chain_mail: 180, sword: 200, fine_sword: 400, rope: 45, lantern: 90, compass: 450, lute: 270, pelt: 30, amber: 120}
  harrowgild:
    name: Harrowgild market
    currency: shard
    sells: {ring_mail: 90, chain_mail: 190, sword: 220, fine_sword: 500, picks: 300, icon: 200, rope: 46}
    buys: {jerkin: 40, ring_mail: 80, sword: 190, barrow_blade: 700, picks: 270, icon: 180, pelt: 20, amber: 80}
  sedgewick:
    name: Sedgeholm stalls
    currency: shard
    sells: {wand: 400, potion: 45, lantern: 95}
    buys: {wand: 350, pelt: 40, amber: 60}
  velmouth_docks:
    name: Velmouth warehouses
    currency: shard
    sells:
      timber: {price: 120, when: {has: barque, lacks: cargo}}
    buys: {timber: 100, spice: 420}
    services:
      - {label: Buy a barque with an average crew, price: 250, when: {lacks: barque}, effects: [gain: barque, set: {crew: 1}]}
      - {label: Hire better hands, price: {times: [crew, 75]}, when: {has: barque, below: {crew: 3}}, effects: [gain: crew]}
      - {label: Sell your barque, when: {has: barque}, effects: [do: ship_lost, gain: {shard: 125}]}
  isle_docks:
    name: Quillay warehouses
    currency: shard
    sells:
      spice: {price: 300, when: {has: barque, lacks: cargo}}
    buys: {timber: 210, spice: 270}
  ossa:
    name: Temple of Ossa
    currency: shard
    services:
      - {label: Become an initiate, price: 40, when: {lacks: [of_ossa, of_korrun]}, effects: [gain: of_ossa]}
      - {label: Renounce Ossa, price: 30, when: {has: of_ossa}, effects: [lose: [of_ossa, deal_ossa]]}
      - {label: Safety from Storms, price: ossa_fee, when: {lacks: b_storm}, effects: [gain: b_storm]}
      - {label: Blessing of Charisma, price: ossa_fee, when: {lacks: b_charisma}, effects: [gain: b_charisma]}
      - {label: Blessing of Sanctity, price: ossa_fee, when: {lacks: b_sanctity}, effects: [gain: b_sanctity]}
      - {label: Be cured of the ague, price: 40, when: {has: ague}, effects: [lose: ague]}
      - {label: Arrange resurrection, price: {if: {has: of_ossa}, then: 200, else: 600}, when: {lacks: deal_ossa}, effects: [gain: deal_ossa, lose: deal_korrun]}
  korrun:
    name: Temple of Korrun
    currency: shard
    services:
      - {label: Become an initiate, price: 20, when: {lacks: [of_ossa, of_korrun], at_least: {combat: 5}}, effects: [gain: of_korrun]}
      - {label: Renounce Korrun, price: 50, when: {has: of_korrun}, effects: [lose: [of_korrun, deal_korrun]]}
      - {label: Blessing of Combat, price: korrun_fee, when: {lacks: b_combat}, effects: [gain: b_combat]}
      - {label: Arrange resurrection, price: {if: {has: of_korrun}, then: 150, else: 500}, when: {lacks: deal_korrun}, effects: [gain: deal_korrun, lose: deal_ossa]}
  inn:
    name: Bed and board
    currency: shard
    services:
      - {label: Rest a day, price: 1, when: {below: {stamina: stamina.max}}, effects: [gain: stamina]}

interrupts:
  raised_by_ossa: {when: {lacks: stamina, has: deal_ossa}, effects: [lose: [deal_ossa, ague], do: stripped, set: {stamina: stamina.max}], goto: risen_ossa}
  raised_by_korrun: {when: {lacks: stamina, has: deal_korrun}, effects: [lose: [deal_korrun, ague], do: stripped, set: {stamina: stamina.max}], goto: risen_korrun}

paths:
  death:
    effects: [set: {stamina: 0}]
    branch:
      - {when: {any: [has: deal_ossa, has: deal_korrun]}, goto: velmouth}
      - dead
  sail:
    test:
      name: At sea
      roll: 2d6
      outcomes:
        storm: {name: Storm, when: {at_most: {total: 4}}}
        pirates: {name: A black sail, when: {at_most: {total: 5}}}
        calm: {name: Fair wind}
    outcomes: {storm: storm, pirates: pirates, calm: open_sea}

pages:
  codewords:
    title: Codewords
    text:
      - {if: {has: Anchor}, then: Anchor}
      - {if: {has: Acorn}, then: Acorn}
      - {if: {has: Altar}, then: Altar}
      - {if: {has: Ashes}, then: Ashes}
      - {if: {has: Antler}, then: Antler}
      - {if: {has: Arrow}, then: Arrow}
      - {if: {has: Astral}, then: Astral}
      - {if: {has: Auburn}, then: Auburn}
      - {if: {has: Avenge}, then: Avenge}
      - {if: {has: Axle}, then: Axle}
      - {if: {has: Azure}, then: Azure}

scenes:
  adrift:
    text: Your open boat has drifted for nine days.
    creation: {effects: [gain: {shard: 16, jerkin: 1}], goto: beach}
  beach:
    text: Yellow pebbles glint along the tideline.
    actions:
      - {label: Comb the shingle, once: true, test: {like: sco, parts: {need: 9}}, success: {effects: [gain: amber], goto: here}, failure: here}
      - {label: Climb to the stones, goto: stones}
      - {label: Walk to Velmouth, goto: velmouth}
  stones:
    text: Three stone arches hum on the cliff.
    actions:
      - {label: Step through an arch, test: mag, success: sedgeholm, failure: {effects: [lose: {stamina: 2}], goto: moor}}
      - {label: Go down to the beach, goto: beach}

  # Velmouth
  velmouth:
    title: Velmouth
    text: The capital smells of tar and resin.
    actions:
      - {label: The market, goto: v_market}
      - {label: The harbour, goto: v_harbour}
      - {label: The temple of Ossa, goto: v_temple}
      - {label: The merchants' guild, goto: v_guild}
      - {label: The Drowned Cat, goto: v_inn}
      - {label: The regent's hall, goto: v_hall}
      - {label: The back streets, goto: v_alleys}
      - {label: Buy a town house, when: {lacks: house}, cost: {shard: 200}, effects: [gain: house], goto: here}
      - {label: Go home, when: {has: house}, goto: v_house}
      - {label: South to the beach, goto: beach}
      - {label: North by the high road, test: encounter, outcomes: {bad: road_bandit, quiet: crossroads, good: pilgrim}}
  v_market: {text: Awnings crack in the wind., shop: velmouth, actions: [{label: Leave, goto: velmouth}]}
  v_harbour:
    text: Hulls knock against the quay.
    shop: velmouth_docks
    actions:
      - {label: Put to sea, when: {has: barque}, goto: sail}
      - {label: Pay for passage to Quillay, cost: {shard: 30}, goto: quillay}
      - {label: Carry sacks for a day, when: {below: {shard: 10}}, effects: [gain: {shard: 1d6}], goto: here}
      - {label: Leave, goto: velmouth}
  v_temple:
    text: Salt water runs across the temple floor.
    shop: ossa
    actions:
      - {label: Speak to the tide-mother, when: {lacks: Altar}, goto: v_mother}
      - {label: Return the clapper, when: {has: Altar, lacks: Azure}, cost: clapper, goto: v_bell}
      - {label: Leave, goto: velmouth}
  v_mother:
    text: She wants her bell's clapper back from the drowned abbey.
    actions: [{label: Promise it, effects: [remember: Altar], goto: v_temple}, {label: Decline, goto: v_temple}]
  v_bell:
    text: The bell speaks for the first time in years.
    enter: [remember: Azure, do: rank_up, gain: deal_ossa, lose: deal_korrun, {if: {has: priest}, then: [gain: sanctity]}]
    actions: [{label: Go out, goto: velmouth}]
  v_guild:
    text: Clerks weigh coin behind brass bars.
    actions:
      - {label: Deposit 100 Shards, cost: {shard: 100}, effects: [gain: {banked: 100}], goto: here}
      - {label: Withdraw 100 Shards less a tenth, cost: {banked: 100}, effects: [gain: {shard: 90}], goto: here}
      - {label: Invest 100 Shards, cost: {shard: 100}, goto: v_invest}
      - {label: See the guildmaster, when: {lacks: Anchor}, test: {like: cha, parts: {need: 9}}, success: v_master, failure: velmouth}
      - {label: Hand over the ledger, when: {has: Anchor, lacks: Axle}, cost: ledger, goto: v_reward}
      - {label: Leave, goto: velmouth}
  v_invest:
    text: Your money goes north with a caravan.
    actions:
      - label: Await the return
        test: {name: Investment, roll: [2d6, {if: {has: Axle}, then: 1}]}
        then: {effects: [gain: {shard: {look_up: total, table: {2: 0, 4: 50, 6: 90, 8: 110, 10: 150, 12: 200}}}], goto: v_guild}
  v_master:
    text: The guildmaster will pay for the smugglers' accounts.
    enter: [remember: Anchor]
    actions: [{label: Take your leave, goto: velmouth}]
  v_reward:
    text: He reads the names and smiles thinly.
    enter: [remember: Axle, gain: {shard: 300}, do: rank_up]
    actions: [{label: Take your leave, goto: velmouth}]
  v_inn:
    text: The Drowned Cat is loud tonight.
    shop: inn
    actions:
      - {label: Stand a round, cost: {shard: 3}, goto: v_rumour}
      - {label: Play at dice, cost: {shard: 10}, test: {name: Dice, roll: 2d6, difficulty: 8}, success: {effects: [gain: {shard: 20}], goto: here}, failure: here}
      - {label: Sing for the room, once: true, when: {has: troubadour}, test: cha, success: {effects: [gain: [lute, charisma]], goto: here}, failure: here}
      - {label: Leave, goto: velmouth}
  v_rumour:
    text: A bargeman tells you the smugglers' knock.
    enter: [remember: Auburn]
    actions: [{label: Thank him, goto: v_inn}]
  v_house:
    text: Your own door sticks a little.
    actions:
      - {label: Sleep, test: {name: A night at home, roll: 2d6, difficulty: 4}, success: {effects: [set: {stamina: stamina.max}], goto: velmouth}, failure: v_fire}
      - {label: Go out, goto: velmouth}
  v_fire:
    text: You wake to a burning roof.
    enter: [lose: house]
    actions: [{label: Jump clear, goto: velmouth}]
  v_hall:
    text: The regent's ushers look you over.
    actions:
      - {label: Ask for an audience, when: {at_least: {rank: 3}}, goto: v_regent}
      - {label: Talk your way in, when: {below: {rank: 3}}, test: {like: cha, parts: {need: 13}}, success: v_regent, failure: v_gaol}
      - {label: Leave, goto: velmouth}
  v_regent:
    text: Regent Ismay says the crown lies under a wyrm on Cinder Holm.
    enter: [remember: Ashes]
    actions:
      - {label: Give her the crown, cost: crown, goto: kingmaker}
      - {label: Put it on yourself, when: {has: crown, at_least: {rank: 6}}, test: {like: cha, parts: {need: 12}}, success: crowned, failure: v_gaol}
      - {label: Withdraw, goto: velmouth}
  v_gaol:
    text: The turnkey names his price.
    actions:
      - {label: Pay, cost: {shard: 50}, goto: velmouth}
      - {label: Show your title, when: {any: [has: warden, has: champion]}, goto: velmouth}
      - {label: Work the lock, test: thi, success: v_alleys, failure: mine_slave}
  v_alleys:
    text: Washing hides the sky.
    actions:
      - {label: Wander, test: encounter, outcomes: {bad: v_footpad, quiet: velmouth, good: v_fence}}
      - {label: Lift the drain cover, when: {has: lantern}, goto: sewer}
      - {label: Knock at the red door, when: {has: Auburn}, goto: den}
      - {label: Leave, goto: velmouth}
  v_footpad:
    text: A cudgel swings out of a doorway.
    combat: {like: melee, enemies: [footpad], victory: {effects: [gain: {shard: 15}], goto: velmouth}, defeat: {effects: [set: {stamina: 1, shard: 0}], goto: velmouth}}
  v_fence:
    text: A one-eared woman opens her coat.
    actions:
      - {label: Buy lockpicks, when: {lacks: picks}, cost: {shard: 280}, effects: [gain: picks], goto: here}
      - {label: Learn from her, once: true, when: {has: rogue}, test: {like: train, difficulty: thievery}, success: {effects: [gain: thievery], goto: here}, failure: here}
      - {label: Move on, goto: velmouth}
  sewer:
    text: Chalk marks line the drain.
    actions:
      - {label: Follow them, test: sco, success: den, failure: sewer_rat}
      - {label: Climb out, goto: v_alleys}
  sewer_rat:
    text: A rat as big as a calf turns round.
    combat: {like: melee, enemies: [{name: Drain rat, health: 6, stats: {combat: 3, defence: 4}}], victory: den}
  den:
    text: Smugglers doze among the kegs.
    actions:
      - {label: Steal the ledger, when: {lacks: [ledger, Axle]}, test: {like: thi, parts: {need: 11}}, success: den_office, failure: den_fight}
      - {label: Draw steel, when: {lacks: [ledger, Axle]}, goto: den_fight}
      - {label: Slip away, goto: v_alleys}
  den_fight:
    text: Their chief reaches for a boathook.
    combat: {like: melee, enemies: [{name: Gaffer Noll, health: 11, stats: {combat: 4, defence: 7}}], victory: den_office}
  den_office:
    text: The ledger lies under a cash box.
    enter_once: [gain: {shard: 80}]
    enter: [gain: ledger]
    actions: [{label: Get out, goto: velmouth}]
  risen_ossa: {text: You wake naked in Ossa's tidal pool., actions: [{label: Rise, goto: velmouth}]}

  # The roads and the forest
  road_bandit:
    text: A masked rider bars the road.
    actions:
      - {label: Show your warden's badge, when: {has: warden}, goto: crossroads}
      - {label: Hand over your purse, effects: [set: {shard: 0}], goto: crossroads}
      - {label: Talk him round, test: cha, success: crossroads, failure: road_fight}
      - {label: Fight, goto: road_fight}
  road_fight:
    text: He swings down from the saddle.
    combat: {like: melee, enemies: [bandit], victory: {effects: [gain: {shard: {times: [1d6, 5]}}], goto: crossroads}}
  pilgrim:
    text: A pilgrim holds out her bowl.
    actions:
      - {label: Give alms, cost: {shard: 5}, effects: [gain: b_sanctity], goto: crossroads}
      - {label: Pass by, goto: crossroads}
  crossroads:
    title: Gibbet Cross
    text: Four roads meet under an empty cage.
    actions:
      - {label: South to Velmouth, goto: velmouth}
      - {label: North to the bridge, goto: bridge}
      - {label: West to the forest, goto: forest_edge}
      - {label: East to the fens, goto: causeway}
      - {label: Up on to the moor, goto: moor}
  forest_edge:
    text: Resin weeps from the first pines.
    actions:
      - {label: Go in, test: sco, success: glade, failure: forest_lost}
      - {label: Visit the hamlet, goto: hamlet}
      - {label: Back to the cross, goto: crossroads}
  hamlet:
    text: Charcoal burners share their fire.
    shop: inn
    actions:
      - {label: Hear their trouble, when: {lacks: Arrow}, goto: headwoman}
      - {label: Tell them the Red Widow is dead, once: true, when: {has: [Arrow, Avenge]}, goto: hamlet_feast}
      - {label: Leave, goto: forest_edge}
  headwoman:
    text: The Red Widow's gang has taken their mules.
    enter: [remember: Arrow]
    actions: [{label: Offer to help, goto: hamlet}]
  hamlet_feast:
    text: They hang a tin badge round your neck.
    enter: [gain: warden, do: rank_up]
    actions: [{label: Move on, goto: forest_edge}]
  forest_lost:
    text: Every trunk looks like the last.
    actions:
      - {label: Blunder on, test: encounter, outcomes: {bad: wolves, quiet: forest_edge, good: glade}}
  wolves:
    text: A grey shape keeps pace with you.
    combat: {like: melee, enemies: [wolf], victory: {effects: [gain: pelt], goto: glade}}
  glade:
    text: Deer paths fan out from a clearing.
    actions:
      - {label: The great oak, goto: oak}
      - {label: Follow the white hart, when: {lacks: Antler}, test: {like: sco, parts: {need: 12}}, success: hart, failure: forest_lost}
      - {label: Follow the mule tracks, when: {has: Arrow, lacks: Avenge}, goto: camp}
      - {label: Leave the forest, goto: forest_edge}
  oak:
    text: A face forms in the bark.
    actions:
      - {label: Greet it in the old speech, when: {lacks: Acorn}, test: {like: mag, parts: {need: 11}}, success: oak_gift, failure: {effects: [lose: {stamina: 1d6}], goto: glade}}
      - {label: Ask its blessing, when: {has: Acorn, lacks: b_scouting}, effects: [gain: b_scouting], goto: here}
      - {label: Go, goto: glade}
  oak_gift:
    text: The oak gives you a message for the hermit of the pass.
    enter: [remember: Acorn]
    actions: [{label: Bow, goto: glade}]
  hart:
    text: The hart lets you touch its brow.
    enter: [remember: Antler, gain: scouting, {if: {has: wayfarer}, then: [do: rank_up]}]
    actions: [{label: Let it go, goto: glade}]
  camp:
    text: Smoke rises behind a thorn fence.
    actions:
      - {label: Creep in, test: thi, success: widow, failure: camp_guard}
      - {label: Walk in, goto: camp_guard}
      - {label: Retreat, goto: glade}
  camp_guard: {text: A sentry shouts., combat: {like: melee, enemies: [bandit], victory: widow}}
  widow:
    text: The Red Widow draws two knives.
    combat: {like: melee, enemies: [{name: The Red Widow, health: 13, stats: {combat: 5, defence: 8}}], victory: camp_loot}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: forest_lost}]
  camp_loot:
    text: Her chest holds a winter's plunder.
    enter: [remember: Avenge, gain: {shard: 150, sword: 1}]
    actions: [{label: Drive the mules home, goto: hamlet}]
  moor:
    text: Heather runs to the horizon.
    actions:
      - {label: The long barrow, branch: [{when: {has: box_barrow}, goto: barrow_empty}, barrow]}
      - {label: Hunt, test: encounter, outcomes: {bad: wolves, quiet: here, good: {effects: [gain: {stamina: 2}], goto: here}}}
      - {label: The cliff stones, goto: stones}
      - {label: Down to the cross, goto: crossroads}
  barrow:
    text: Cold air breathes from the doorway.
    actions:
      - {label: Enter praying, when: {has: lantern}, test: {like: san, parts: {need: 12}}, success: barrow_hoard, failure: wight}
      - {label: Enter in the dark, goto: wight}
      - {label: Leave, goto: moor}
  wight:
    text: An old king sits up.
    combat: {like: melee, enemies: [{name: Barrow king, health: 15, stats: {combat: 6, defence: 9}}], victory: barrow_hoard}
    actions: [{label: Flee, effects: [lose: charisma], goto: moor}]
  barrow_hoard:
    text: His sword has not rusted.
    enter: [remember: box_barrow, gain: barrow_blade]
    actions: [{label: Climb out, goto: moor}]
  barrow_empty: {text: Sheep shelter in the tomb now., actions: [{label: Leave, goto: moor}]}

  # The north
  bridge:
    text: "{box_troll? The bridge stands unguarded.|A troll leans on the toll bar.}"
    actions:
      - {label: Cross to Harrowgild, cost: {shard: {if: {lacks: box_troll}, then: 5}}, goto: harrowgild}
      - {label: Fight the troll, when: {lacks: box_troll}, goto: troll}
      - {label: Swim, test: {like: sco, parts: {need: 9}}, success: harrowgild, failure: swept}
      - {label: South, goto: crossroads}
  troll:
    text: His cuts close as you watch.
    combat:
      like: melee
      enemies:
        - name: Bridge troll
          health: 12
          stats: {combat: 4, defence: 7}
          turn:
            effects: [gain: foe.health]
            test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
            success: {effects: [lose: {stamina: margin}]}
      victory: {effects: [remember: box_troll, gain: {shard: 90}], goto: bridge}
  swept:
    text: The river carries you miles east.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Crawl out, goto: causeway}]
  harrowgild:
    title: Harrowgild
    text: Forges light the mining town.
    actions:
      - {label: The market, goto: h_market}
      - {label: The temple of Korrun, goto: h_temple}
      - {label: The Pick and Pot, goto: h_inn}
      - {label: The arena, goto: arena}
      - {label: The assayer's house, when: {lacks: box_vault}, goto: assayer}
      - {label: The amber mine, goto: mine}
      - {label: The high pass, goto: pass}
      - {label: Take a barge to Velmouth, cost: {shard: 10}, goto: velmouth}
      - {label: Walk south, goto: crossroads}
  h_market: {text: Everything here is sold by weight., shop: harrowgild, actions: [{label: Leave, goto: harrowgild}]}
  h_temple: {text: An anvil serves as the altar., shop: korrun, actions: [{label: Leave, goto: harrowgild}]}
  h_inn: {text: Miners sleep here in shifts., shop: inn, actions: [{label: Leave, goto: harrowgild}]}
  risen_korrun: {text: You are hammered back together on Korrun's anvil., actions: [{label: Rise, goto: harrowgild}]}
  arena:
    text: The sand has been freshly raked.
    actions:
      - {label: Take lessons, cost: {shard: 150}, test: {like: train, difficulty: combat}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Challenge the champion, when: {lacks: box_arena, at_least: {rank: 2}}, cost: {shard: 20}, goto: bout}
      - {label: Leave, goto: harrowgild}
  bout:
    text: Dame Hulda salutes with a blunted axe.
    combat: {like: melee, enemies: [{name: Dame Hulda, health: 16, stats: {combat: 6, defence: 9}}], victory: laurels, defeat: {effects: [set: {stamina: 1}], goto: h_inn}}
  laurels:
    text: The benches roar your name.
    enter: [remember: box_arena, gain: {champion: 1, shard: 100}, do: rank_up, {if: {has: warrior}, then: [gain: combat]}]
    actions: [{label: Leave, goto: harrowgild}]
  assayer:
    text: An upper window stands ajar.
    actions:
      - {label: Climb in, test: {like: thi, parts: {need: {if: {has: rope}, then: 10, else: 13}}}, success: vault, failure: mine_slave}
      - {label: Think better of it, goto: harrowgild}
  vault:
    text: The strongbox is not even locked.
    enter: [remember: box_vault, gain: {amber: 3, b_thievery: 1}, {if: {has: rogue}, then: [do: rank_up]}]
    actions: [{label: Over the roofs, goto: harrowgild}]
  mine:
    text: Free diggers may buy a day below.
    actions:
      - {label: Dig, when: {has: lantern}, cost: {shard: 25}, test: encounter, outcomes: {bad: cave_in, quiet: here, good: {effects: [gain: amber], goto: here}}}
      - {label: Leave, goto: harrowgild}
  cave_in:
    text: A prop snaps.
    actions: [{label: Run, test: sco, success: mine, failure: {effects: [lose: {stamina: 2d6}], goto: mine}}]
  mine_slave:
    text: You are sentenced to the deep galleries.
    enter: [do: stripped]
    actions:
      - {label: Rush the overseer, test: com, success: pass, failure: {effects: [lose: {stamina: 3}], goto: here}}
      - {label: Slip your irons, test: thi, success: pass, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Serve out the year, effects: [{if: {above: {stamina.max: 5}}, then: [lose: {stamina.max: 2}]}], goto: harrowgild}
  pass:
    text: Snow blows through the notch.
    actions:
      - {label: Climb to the hermitage, test: {like: sco, parts: {need: {if: {has: rope}, then: 7, else: 11}}}, success: hermit, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Leave the Reach for good, when: {at_least: {rank: 4}}, goto: beyond}
      - {label: Descend, goto: harrowgild}
  hermit:
    text: The hermit goes on shelling peas.
    actions:
      - {label: Give the oak's message, when: {has: Acorn, lacks: box_hermit}, goto: hermit_lesson}
      - {label: Descend, goto: pass}
  hermit_lesson:
    text: He laughs until dawn, and then teaches you one thing.
    enter: [remember: box_hermit, do: rank_up]
    actions:
      - {label: Prayer, effects: [gain: sanctity], goto: pass}
      - {label: Sorcery, effects: [gain: magic], goto: pass}
      - {label: Courtesy, effects: [gain: charisma], goto: pass}

  # The fens
  causeway:
    text: Rotten planks lead over the mire.
    actions:
      - {label: On to Sedgeholm, test: encounter, outcomes: {bad: midges, quiet: sedgeholm, good: wisp}}
      - {label: West to the cross, goto: crossroads}
  midges:
    text: The bites begin to burn.
    enter: [gain: ague]
    actions: [{label: Stagger on, goto: sedgeholm}]
  wisp:
    text: A blue flame beckons.
    actions:
      - {label: Bind it, test: mag, success: {effects: [gain: b_magic], goto: sedgeholm}, failure: midges}
      - {label: Look away, goto: sedgeholm}
  sedgeholm:
    title: Sedgeholm
    text: The whole town stands on stilts.
    actions:
      - {label: The stalls, goto: s_market}
      - {label: The eel house, goto: s_inn}
      - {label: The leaning college, goto: college}
      - {label: Hire a punt to the abbey, cost: {shard: 2}, goto: abbey}
      - {label: The causeway, goto: causeway}
  s_market: {text: Traders sell from their boats., shop: sedgewick, actions: [{label: Leave, goto: sedgeholm}]}
  s_inn:
    text: There is eel for every meal.
    shop: inn
    actions:
      - {label: Buy willow bark, when: {has: ague}, cost: {shard: 20}, effects: [lose: ague], goto: here}
      - {label: Leave, goto: sedgeholm}
  college:
    text: The provost is missing a star chart lost at sea.
    actions:
      - {label: Study, cost: {shard: 150}, test: {like: train, difficulty: magic}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Give her the chart, when: {lacks: Astral}, cost: star_chart, goto: college_rite}
      - {label: Leave, goto: sedgeholm}
  college_rite:
    text: She reads the wyrm's true name in the stars.
    enter: [remember: Astral, do: rank_up, {if: {has: mage}, then: [gain: [wand, magic]]}]
    actions: [{label: Learn it by heart, goto: sedgeholm}]
  abbey:
    text: Only the belfry shows above the water.
    actions:
      - {label: Dive, when: {has: Altar, lacks: [clapper, Azure]}, test: {like: sco, parts: {need: 9}}, success: nave, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Pole back, goto: sedgeholm}
  nave:
    text: Drowned monks chant in a pocket of air.
    actions:
      - {label: Sing the last response, test: {like: san, parts: {need: 11}}, success: sacristy, failure: abbot}
      - {label: Swim up, goto: abbey}
  abbot: {text: The abbot raises a weedy crook., combat: {like: melee, enemies: [{name: Drowned abbot, health: 10, stats: {combat: 4, defence: 8}}], victory: sacristy}}
  sacristy:
    text: The clapper lies wrapped in a stole.
    enter: [gain: clapper]
    actions: [{label: Surface, goto: abbey}]

  # The sea
  open_sea:
    title: The Gulf of Vel
    text: The mate asks for a heading.
    actions:
      - {label: Velmouth, goto: v_harbour}
      - {label: Quillay, goto: q_harbour}
      - {label: The reef, goto: reef}
      - {label: Cinder Holm, when: {has: Ashes}, goto: holm}
  storm:
    text: The sky turns the colour of slate.
    actions:
      - {label: Call on Ossa, cost: b_storm, goto: open_sea}
      - label: Ride it out
        test:
          name: Storm
          roll: [1d6, crew]
          outcomes:
            safe: {name: Weathered, when: {at_least: {total: 6}}}
            mauled: {name: Dismasted, when: {at_least: {total: 4}}}
            sunk: {name: Sunk}
        outcomes:
          safe: open_sea
          mauled: {effects: [set: {timber: 0, spice: 0, crew: {highest: [1, [crew, -1]]}}], goto: open_sea}
          sunk: shipwreck
  shipwreck:
    text: The keel breaks beneath you.
    enter: [do: ship_lost]
    actions:
      - {label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: {effects: [lose: {stamina: 1d6}], goto: beach}, failure: death}
  pirates:
    text: A galley pulls out of the haze.
    actions:
      - {label: Run for it, test: {name: Chase, roll: [2d6, crew, rank], difficulty: 11}, success: open_sea, failure: boarded}
      - {label: Give up cargo and coin, effects: [set: {timber: 0, spice: 0, shard: 0}], goto: open_sea}
      - {label: Grapple, goto: boarded}
  boarded:
    text: Their captain drops on to your deck.
    combat:
      like: melee
      enemies: [{name: Corsair captain, health: [16, {minus: {times: [crew, 2]}}], stats: {combat: 6, defence: 9}}]
      victory: prize
      defeat: {effects: [set: {stamina: 2}, do: ship_lost], goto: mine_slave}
  prize:
    text: The galley strikes her colours.
    enter: [gain: {shard: {times: [1d6, 50]}}]
    actions: [{label: Share the spoils, test: {like: train, difficulty: [rank, 3]}, success: {effects: [do: rank_up], goto: open_sea}, failure: open_sea}]
  reef:
    text: A college ship lies broken on the rocks.
    actions:
      - {label: Row across, when: {lacks: box_wreck}, test: {like: sco, parts: {need: 11}}, success: wreck, failure: sirens}
      - {label: Sail on, goto: sail}
  sirens:
    text: Singing rises from the surf.
    actions: [{label: Outsing it, test: {like: cha, parts: {need: 11}}, success: wreck, failure: {effects: [lose: {stamina: 1d6}], goto: reef}}]
  wreck:
    text: A sealed tube floats in the cabin.
    enter: [remember: box_wreck, gain: star_chart]
    actions: [{label: Row back, goto: reef}]
  quillay:
    title: Quillay
    text: Pepper dries on every roof.
    shop: inn
    actions:
      - {label: The harbour, goto: q_harbour}
      - {label: The shrine of masks, goto: q_shrine}
  q_harbour:
    text: Brokers shout from the mole.
    shop: isle_docks
    actions:
      - {label: Put to sea, when: {has: barque}, goto: sail}
      - {label: Pay for passage to Velmouth, cost: {shard: 30}, goto: velmouth}
      - {label: Work your passage, when: {lacks: barque}, effects: [lose: {stamina: {lowest: [2, [stamina, -1]]}}], goto: velmouth}
      - {label: Hire a boat to Cinder Holm, when: {has: Ashes, lacks: barque}, cost: {shard: 100}, goto: holm}
      - {label: Into town, goto: quillay}
  q_shrine:
    text: A masked keeper sells luck.
    actions:
      - {label: Blessing of Thievery, when: {lacks: b_thievery}, cost: {shard: 30}, effects: [gain: b_thievery], goto: here}
      - {label: Blessing of Magic, when: {lacks: b_magic}, cost: {shard: 30}, effects: [gain: b_magic], goto: here}
      - {label: Leave, goto: quillay}
  holm:
    title: Cinder Holm
    text: The black sand is warm.
    actions:
      - {label: Climb to the crater, goto: crater}
      - {label: Put to sea, when: {has: barque}, goto: sail}
      - {label: Be rowed to Quillay, when: {lacks: barque}, goto: quillay}
  crater:
    text: "{box_wyrm? The crater is silent.|A wyrm sleeps coiled round the crown.}"
    actions:
      - {label: Speak its name, when: {has: Astral, lacks: box_wyrm}, test: {like: mag, parts: {need: 11}}, success: hoard, failure: wyrm}
      - {label: Steal the crown, when: {lacks: box_wyrm}, test: {like: thi, parts: {need: 16}}, success: hoard, failure: wyrm}
      - {label: Attack, when: {lacks: box_wyrm}, goto: wyrm}
      - {label: Go down, goto: holm}
  wyrm:
    text: One amber eye opens.
    combat: {like: melee, enemies: [{name: Cinder wyrm, health: 28, stats: {combat: 9, defence: 12}}], victory: hoard}
    actions: [{label: Flee, effects: [lose: {stamina: 2d6}], goto: holm}]
  hoard:
    text: The crown weighs almost nothing.
    enter: [remember: box_wyrm, gain: {crown: 1, shard: 600}, do: rank_up]
    actions: [{label: Go down, goto: holm}]

endings:
  kingmaker: {title: Kingmaker, text: The Reach has a queen who owes you everything.}
  crowned: {title: The Amber Throne, text: One by one the ushers kneel.}
  beyond: {title: Other lands, text: The road goes on without a map., keeps: [rank, shard]}
  dead: {title: Dead, text: No temple owes you a life., when: {lacks: stamina}, failure: true}
