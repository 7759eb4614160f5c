# In the manner of Fabled Lands; model-written.
format: 1
id: fl-steppe
title: The Grass Without End
start: arrival
inventory: {bulk: 12}
kinds:
  weapon: {name: Weapons}
  armour: {name: Armour}
  gear: {name: Other possessions}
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
    formula: [combat, {highest: [{if: {has: sabre}, then: 1}, {if: {has: lance}, then: 2}, {if: {has: sky_sword}, then: 3}]}]
  defence:
    name: Defence
    visible: true
    formula: [attack, rank, {highest: [{if: {has: leather}, then: 1}, {if: {has: ring_mail}, then: 2}, {if: {has: lamellar}, then: 4}]}]
  banked: {name: Shards on deposit, min: 0, visible: true}
  gained: {}
resources:
  stamina: {name: Stamina, max: 13}
items:
  shard: {name: Shard, plural: Shards, currency: true}
  spear: {name: Spear, kind: weapon}
  sabre: {name: Sabre (Combat +1), kind: weapon}
  lance: {name: Lance (Combat +2), kind: weapon}
  sky_sword: {name: Sky-iron sword (Combat +3), kind: weapon}
  leather: {name: Leather (Defence +1), kind: armour}
  ring_mail: {name: Ring mail (Defence +2), kind: armour}
  lamellar: {name: Lamellar (Defence +4), kind: armour}
  fiddle: {name: Horsehair fiddle (Charisma +1), kind: gear}
  wand: {name: Amber wand (Magic +1), kind: gear}
  compass: {name: Compass (Scouting +1), kind: gear}
  picks: {name: Lockpicks (Thievery +1), kind: gear}
  rope: {name: Rope, kind: gear}
  lantern: {name: Lantern, kind: gear}
  pelt: {name: Wolf pelt, kind: gear}
  salt: {name: Block of salt, kind: gear}
  tea: {name: Brick of tea, kind: gear}
  banner: {name: Nine-tailed banner, kind: gear}
  drum: {name: Shaman's drum, kind: gear}
  mask: {name: Gold mask, kind: gear}
  potion:
    name: Healing potion
    kind: gear
    use: {label: Drink a healing potion, when: {below: {stamina: stamina.max}}, cost: potion, effects: [gain: {stamina: 5}]}
# Codewords, then tick boxes.
events: [bridle, bison, bramble, beacon, bronze, burrow, breeze, barrow_box, eagle_box, star_box]
statuses:
  bless_combat: {name: Blessing of Combat, visible: true}
  bless_scouting: {name: Blessing of Scouting, visible: true}
  bless_storm: {name: Safety from Storms, visible: true}
  deal: {name: Resurrection arranged, visible: true}
  initiate: {name: Initiate of the Sky Father, visible: true}
  cursed: {name: Barrow curse (Charisma and Magic -1), visible: true}
  anda: {name: Sworn Kin of the Khan, visible: true}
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
    - set: {shard: 0, spear: 0, sabre: 0, lance: 0, sky_sword: 0, leather: 0, ring_mail: 0, lamellar: 0, fiddle: 0, wand: 0, compass: 0, picks: 0, rope: 0, lantern: 0, pelt: 0, salt: 0, tea: 0, banner: 0, drum: 0, mask: 0, potion: 0}
tests:
  charisma: {name: Charisma, roll: [2d6, charisma, {if: {has: fiddle}, then: 1}, {if: {has: cursed}, then: -1}], difficulty: 10, succeeds: above}
  magic: {name: Magic, roll: [2d6, magic, {if: {has: wand}, then: 1}, {if: {has: cursed}, then: -1}], difficulty: 10, succeeds: above}
  sanctity: {name: Sanctity, roll: [2d6, sanctity], difficulty: 10, succeeds: above}
  scouting: {name: Scouting, roll: [2d6, scouting, {if: {has: compass}, then: 1}], difficulty: 10, succeeds: above}
  thievery: {name: Thievery, roll: [2d6, thievery, {if: {has: picks}, then: 1}], difficulty: 10, succeeds: above}
  combat: {name: Combat, roll: [2d6, attack], difficulty: 10, succeeds: above}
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
  raised:
    when: {lacks: stamina, has: deal}
    effects: [lose: deal, do: lose_all, set: {stamina: stamina.max}]
    goto: reborn
shops:
  market:
    currency: shard
    sells: {spear: 50, sabre: 250, leather: 50, ring_mail: 100, compass: 500, picks: 300, rope: 50, lantern: 100, tea: 30, potion: 80}
    buys: {spear: 40, sabre: 200, lance: 400, leather: 45, ring_mail: 90, lamellar: 360, compass: 450, picks: 270, wand: 400, rope: 45, lantern: 90, pelt: 50, salt: 35, mask: 450}
  temple:
    currency: shard
    services:
      - {label: Become an initiate, when: {lacks: initiate}, price: 50, effects: [gain: initiate]}
      - {label: Buy safety from storms, when: {lacks: bless_storm}, price: {if: {has: initiate}, then: 5, else: 20}, effects: [gain: bless_storm]}
      - {label: Buy a Combat blessing, when: {lacks: bless_combat}, price: {if: {has: initiate}, then: 10, else: 25}, effects: [gain: bless_combat]}
      - {label: Arrange resurrection, when: {lacks: deal}, price: {if: {has: initiate}, then: 200, else: 600}, effects: [gain: deal]}
      - {label: Have the curse lifted, when: {has: cursed}, price: 75, effects: [lose: cursed]}
  pans: {currency: shard, sells: {salt: 20}, buys: {tea: 35}}
  bazaar:
    currency: shard
    sells: {pelt: 70, fiddle: 200, sabre: 220, lamellar: 400, rope: 40}
    buys: {salt: 45, tea: 55, fiddle: 180, sabre: 180, spear: 30, leather: 35}
scenes:
  arrival:
    text: The caravan leaves you at the edge of the grass.
    creation: {effects: [gain: {shard: 40}, gain: [spear, leather]], goto: town}
  death:
    text: The sky goes dark.
    actions: [{label: Let go, goto: dead}]
  reborn:
    text: You wake naked on the Sky Father's altar.
    actions: [{label: Rise, goto: temple}]
  town:
    text: Karsu is a mud wall round a market.
    actions:
      - {label: Market, goto: market}
      - {label: Caravanserai, goto: serai}
      - {label: Temple, goto: temple}
      - {label: Merchants' guild, goto: guild}
      - {label: Governor's house, goto: governor}
      - {label: North to the grass, goto: grass}
      - {label: East to the salt pans, goto: pans}
      - {label: West to the ford, goto: ford}
  market:
    text: Traders shout in six tongues.
    shop: market
    actions: [{label: Leave, goto: town}]
  serai:
    text: A bed costs a shard a night.
    actions:
      - {label: Rest a night, when: {below: {stamina: stamina.max}}, cost: shard, effects: [gain: stamina], goto: here}
      - {label: Stand a round, cost: {shard: 3}, text: They say that a star fell beyond the peaks., goto: here}
      - {label: Hire on as a caravan guard, goto: caravan}
      - {label: Leave, goto: town}
  temple:
    text: The Sky Father's temple has no roof.
    shop: temple
    actions: [{label: Leave, goto: town}]
  guild:
    text: The guild keeps money safe even from death.
    actions:
      - {label: Deposit 100, cost: {shard: 100}, effects: [gain: {banked: 100}], goto: here}
      - {label: Withdraw 100 less the fee, cost: {banked: 100}, effects: [gain: {shard: 90}], goto: here}
      - {label: Leave, goto: town}
  governor:
    text: The governor wants the raider Toghan dead.
    actions:
      - {label: Accept the task, when: {lacks: [bramble, beacon]}, effects: [remember: bramble], goto: town}
      - {label: Report his death, once: true, when: {has: beacon}, goto: bounty}
      - {label: Leave, goto: town}
  bounty:
    text: He counts out the bounty himself.
    enter: [forget: bramble, gain: {shard: 300}, do: rank_up]
    actions: [{label: Leave, goto: town}]
  caravan:
    text: The camels plod north.
    actions:
      - {label: Keep watch, test: die, outcomes: {low: riders, otherwise: {effects: [gain: {shard: 15}], goto: well}}}
  grass:
    text: The grass bends in long waves.
    actions:
      - {label: Travel on, test: die, outcomes: {low: wolves, middle: cairn, high: herdsman}}
  wolves:
    text: A wolf has been following you since noon.
    combat: {like: fight, enemies: [{name: Wolf, health: 7, stats: {combat: 3, defence: 5}}], victory: {effects: [gain: pelt], goto: cairn}}
  herdsman:
    text: A herdsman looks you over.
    actions:
      - {label: Greet him, test: {like: charisma, difficulty: 9}, success: {effects: [gain: {stamina: 1d6}], goto: cairn}, failure: cairn}
  cairn:
    text: Blue rags flutter on a cairn where trails cross.
    actions:
      - {label: Leave an offering, when: {lacks: bless_scouting}, cost: {shard: 10}, test: {like: sanctity, difficulty: 9}, success: {effects: [gain: bless_scouting], goto: here}, failure: here}
      - {label: South to Karsu, goto: town}
      - {label: North to the Khan's camp, goto: camp}
      - {label: East to the well, goto: well}
      - {label: West to the barrows, goto: barrows}
  pans:
    text: Salt cutters work in the glare.
    shop: pans
    actions:
      - {label: Cut salt for a week, effects: [gain: {shard: 10}, lose: {stamina: 2}], goto: here}
      - {label: West to Karsu, goto: town}
      - {label: North over the waste, goto: waste}
  waste:
    text: Mirages hide the trail.
    actions:
      - label: Find the way
        test: scouting
        success: well
        failure: {branch: [{when: {has: bless_scouting}, effects: [lose: bless_scouting], test: scouting, success: well, failure: thirst}, thirst]}
  thirst:
    text: You wander for days without water.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Stumble on, test: die, outcomes: {low: waste, middle: pans, high: ruin}}]
  well:
    text: A stone well stands alone on the plain.
    actions:
      - {label: Climb down, when: {has: rope, lacks: burrow}, goto: well_bottom}
      - {label: West to the cairn, goto: cairn}
      - {label: South over the waste, goto: waste}
      - {label: East to the ruin, goto: ruin}
      - {label: North to the ravine, goto: ravine}
  well_bottom:
    text: A dead courier's map shows a back way into the ravine.
    enter: [remember: burrow, gain: {shard: 60}]
    actions: [{label: Climb out, goto: well}]
  ruin:
    text: A ghost sits reading in a fallen tower.
    actions:
      - {label: Debate with it, when: {lacks: bronze}, test: {like: magic, difficulty: 11}, success: lesson, failure: {effects: [lose: {stamina: 1d6}], goto: well}}
      - {label: Lay it to rest, when: {lacks: bronze}, test: {like: sanctity, difficulty: 12}, success: lesson, failure: well}
      - {label: Go to the well, goto: well}
  lesson:
    text: The ghost fades and leaves you its wand.
    enter: [remember: bronze, gain: wand, {if: {any: [has: mage, has: priest]}, then: [do: rank_up]}]
    actions:
      - {label: Study its book, test: {name: Training, roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: well}, failure: well}
  ravine:
    text: The raiders' ravine is {beacon? empty now|full of smoke}.
    actions:
      - {label: Use the back way, when: {has: burrow, lacks: beacon}, goto: toghan}
      - {label: Creep in, when: {lacks: beacon}, test: {like: thievery, difficulty: 11}, success: toghan, failure: riders}
      - {label: South to the well, goto: well}
      - {label: West to the Khan's camp, goto: camp}
  riders:
    text: A raider rides you down.
    combat: {like: fight, enemies: [{name: Raider, health: 10, stats: {combat: 5, defence: 7}}], victory: {effects: [gain: {shard: {times: [2d6, 5]}}], goto: well}, defeat: {effects: [set: {stamina: 1}], goto: captive}}
    actions: [{label: Yield, goto: captive}]
  captive:
    text: The raiders strip you and set you to herding goats.
    enter: [do: lose_all]
    actions:
      - {label: Steal away, test: thievery, success: well, failure: {effects: [lose: stamina], goto: here}}
      - {label: Wait out the year, effects: [lose: combat, gain: {stamina: 5}], goto: town}
  toghan:
    text: Toghan rises from his supper with a lance.
    combat: {like: fight, enemies: [{name: Toghan, health: 16, stats: {combat: 6, defence: 9}}], victory: hoard}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: well}]
  hoard:
    text: His followers scatter and leave a stolen drum behind.
    enter: [remember: beacon, gain: [lance, drum], gain: {shard: 120}]
    actions: [{label: Leave, goto: ravine}]
  camp:
    text: A thousand felt tents ring the Khan's.
    actions:
      - {label: Bazaar, goto: bazaar}
      - {label: Shaman, goto: shaman}
      - {label: Games, goto: games}
      - {label: Seek audience, branch: [{when: {any: [has: bridle, has: bison, has: anda]}, goto: khan}, doorkeeper]}
      - {label: Rest, when: {below: {stamina: stamina.max}}, cost: {shard: 2}, effects: [gain: {stamina: 2}], goto: here}
      - {label: South, goto: grass}
      - {label: East to the ravine, goto: ravine}
      - {label: North to the tundra, goto: tundra}
      - {label: West to the lake, goto: lake}
  bazaar:
    text: Goods lie spread on carpets.
    shop: bazaar
    actions: [{label: Leave, goto: camp}]
  shaman:
    text: The shaman {breeze? beats her drum|mourns her stolen drum}.
    actions:
      - {label: Return the drum, cost: drum, effects: [remember: breeze], goto: trance}
      - {label: Ask for healing, when: {has: breeze}, effects: [set: {stamina: stamina.max}, lose: cursed], goto: camp}
      - {label: Leave, goto: camp}
  trance:
    text: She sends your soul flying over the steppe.
    enter: [gain: [sanctity, scouting]]
    actions: [{label: Wake, goto: camp}]
  games:
    text: The clans compete for prizes.
    actions:
      - {label: Wrestle, cost: {shard: 10}, test: {like: combat, difficulty: 13}, success: prize, failure: {effects: [lose: {stamina: 2}], goto: camp}}
      - {label: Sing, cost: {shard: 10}, test: {like: charisma, difficulty: 13}, success: prize, failure: camp}
      - {label: Leave, goto: camp}
  prize:
    text: The Khan himself notices your win.
    enter_once: [remember: bridle]
    enter: [gain: {shard: 25}]
    actions: [{label: Bow, goto: camp}]
  doorkeeper:
    text: The doorkeeper does not know you.
    actions:
      - {label: Offer tea, cost: tea, effects: [remember: bridle], goto: khan}
      - {label: Flatter him, test: {like: charisma, difficulty: 12}, success: khan, failure: {effects: [lose: stamina], goto: camp}}
      - {label: Leave, goto: camp}
  khan:
    text: The Khan {anda? calls you to his side|wants his grandfather's banner back from the barrows}.
    actions:
      - {label: Swear to fetch it, when: {lacks: [bison, anda]}, effects: [remember: bison], goto: camp}
      - {label: Present the banner, cost: banner, goto: oath}
      - {label: Settle as lord of a clan, when: {has: anda, at_least: {rank: 4}}, goto: lord}
      - {label: Withdraw, goto: camp}
  oath:
    text: You and the Khan drink from one bowl.
    enter: [forget: bison, gain: anda, gain: {shard: 250}, do: rank_up]
    actions: [{label: Go out, goto: camp}]
  ford:
    text: The river runs fast and brown.
    actions:
      - {label: Pay the ferryman, cost: {shard: 2}, goto: barrows}
      - {label: Swim, test: {like: scouting, difficulty: 9}, success: barrows, failure: washed}
      - {label: East to Karsu, goto: town}
  washed:
    text: The river takes its own toll.
    enter: [lose: {stamina: 3}]
    actions:
      - {id: toll, for_each: gear, label: "Lose the {this.item}", effects: [lose: this.item], goto: ford}
      - {label: Crawl out, fallback: true, goto: ford}
  barrows:
    text: Green mounds march to the horizon.
    actions:
      - {label: Enter the great barrow, when: {has: bison, lacks: barrow_box}, goto: passage}
      - {label: Dig in a small one, test: die, outcomes: {low: {effects: [gain: cursed], goto: here}, middle: {effects: [lose: stamina], goto: here}, high: {effects: [gain: {shard: 20}], goto: here}}}
      - {label: South to the ford, goto: ford}
      - {label: East to the cairn, goto: cairn}
      - {label: North to the lake, goto: lake}
  passage:
    text: The passage is black and pitted.
    actions:
      - {label: Light your lantern, when: {has: lantern}, goto: chamber}
      - {label: Conjure a light, test: magic, success: chamber, failure: pitfall}
      - {label: Feel for traps, test: thievery, success: chamber, failure: pitfall}
  pitfall:
    text: You drop on to old stakes.
    enter: [lose: {stamina: 2d6}]
    actions: [{label: Go on, goto: chamber}, {label: Go back, goto: barrows}]
  chamber:
    text: The dead king grips the banner.
    actions:
      - {label: Ask it in the Sky Father's name, test: {like: sanctity, difficulty: 11}, success: treasure, failure: king}
      - {label: Attack, goto: king}
  king:
    text: He stands with a noise of dry leather.
    combat: {like: fight, enemies: [{name: Barrow king, health: 18, stats: {combat: 7, defence: 9}}], victory: treasure}
    actions: [{label: Flee, effects: [gain: cursed], goto: barrows}]
  treasure:
    text: The banner is yours and a gold mask lies within reach.
    enter: [remember: barrow_box, gain: banner]
    actions: [{label: Take the mask too, effects: [gain: [mask, cursed]], goto: barrows}, {label: Leave, goto: barrows}]
  lake:
    text: Cranes wade in a reedy lake.
    actions:
      - {label: Fish, when: {below: {stamina: stamina.max}}, test: scouting, success: {effects: [gain: {stamina: 2}], goto: here}, failure: {effects: [lose: stamina], goto: here}}
      - {label: South to the barrows, goto: barrows}
      - {label: East to the camp, goto: camp}
      - {label: North, goto: tundra}
  tundra:
    text: The wind bites anyone without a pelt.
    enter: [{if: {lacks: pelt}, then: [lose: {stamina: 2}]}]
    actions:
      - {label: North to the peaks, test: die, outcomes: {low: storm, otherwise: peaks}}
      - {label: South, goto: camp}
  storm:
    text: A blizzard sweeps down.
    actions:
      - {label: Trust your blessing, cost: bless_storm, goto: peaks}
      - {label: Endure it, effects: [lose: {stamina: 1d6}], goto: tundra}
  peaks:
    text: An eyrie overlooks a smoking crater.
    actions:
      - label: Climb to the eyrie
        when: {has: rope, lacks: eagle_box}
        test: {like: scouting, difficulty: 12}
        success: eyrie
        failure: {branch: [{when: {has: bless_scouting}, effects: [lose: bless_scouting], test: {like: scouting, difficulty: 12}, success: eyrie, failure: tumble}, tumble]}
      - {label: Enter the crater, when: {lacks: star_box}, goto: crater}
      - {label: South, goto: tundra}
  tumble:
    text: The rock comes away in your hand.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Get up, goto: peaks}]
  eyrie:
    text: From here you learn the shape of the whole land.
    enter: [remember: eagle_box, gain: compass, {if: {has: wayfarer}, then: [do: rank_up]}]
    actions: [{label: Descend, goto: peaks}]
  crater:
    text: A thing of hot iron uncurls.
    combat: {like: fight, enemies: [{name: Star beast, health: 22, stats: {combat: 8, defence: 11}}], victory: star}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: peaks}]
  star:
    text: Its spine cools into a sword.
    enter: [remember: star_box, gain: sky_sword, do: rank_up]
    actions: [{label: Climb out, goto: peaks}]
endings:
  lord: {title: Lord of a hundred tents}
  dead: {title: Bones in the grass, when: {lacks: stamina}, failure: true}
