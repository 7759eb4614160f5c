# In the manner of Fabled Lands; model-written.
format: 1
id: fl-delta
title: The Nine Mouths of the Ossary
start: ashore
values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  attack: {name: Combat with weapon, visible: true, formula: [combat, {highest: [{if: {has: sabre}, then: 1}, {if: {has: tideblade}, then: 3}]}]}
  defence: {name: Defence, visible: true, formula: [combat, rank, {highest: [{if: {has: jerkin}, then: 1}, {if: {has: ringmail}, then: 2}, {if: {has: chainmail}, then: 3}]}]}
  banked: {name: Shards with the guild, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: 9}
inventory: {slots: 12}
items:
  shards: {name: Shard, plural: Shards, currency: true}
  jerkin: {name: Leather jerkin (Defence +1), max: 1}
  ringmail: {name: Ring mail (Defence +2), max: 1}
  chainmail: {name: Chain mail (Defence +3), max: 1}
  sabre: {name: Sabre (Combat +1), max: 1}
  tideblade: {name: Tideblade (Combat +3), max: 1}
  compass: {name: Compass (Scouting +1), max: 1}
  picks: {name: Lockpicks (Thievery +1), max: 1}
  wand: {name: Amber wand (Magic +1), max: 1}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  pearl: {name: Black pearl, plural: Black pearls}
  hide: {name: Crocodile hide, plural: Crocodile hides}
  salt: {name: Cargo of salt, max: 2, bulk: 0}
  indigo: {name: Cargo of indigo, max: 2, bulk: 0}
  barge: {name: Barge, max: 1, bulk: 0}
  house: {name: Town house, max: 1, bulk: 0}
  clapper: {name: Silver clapper, max: 1, droppable: false}
  ledger: {name: Smuggler's ledger, max: 1, droppable: false}
  potion: {name: Healing draught, max: 3, use: {label: Drink a healing draught, where: both, when: {below: {stamina: stamina.max}}, cost: potion, effects: [gain: {stamina: 5}]}}
events: [Dagger, Dirge, Dove, Drake, Dregs, Dusk, Dynasty, Dowse]
statuses:
  bless_combat: {name: Blessing (Combat), visible: true}
  bless_scouting: {name: Blessing (Scouting), visible: true}
  bless_storm: {name: Safety from Storms, visible: true}
  deal: {name: Resurrection deal, visible: true}
  initiate: {name: Initiate of the Heron, visible: true}
  ague: {name: Marsh ague (-1 to ability rolls), visible: true}
classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}
effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
tests:
  cha: {name: Charisma, roll: [2d6, charisma, {minus: ague}], succeeds: above, difficulty: 10}
  mag: {name: Magic, roll: [2d6, magic, wand, {minus: ague}], succeeds: above, difficulty: 10}
  san: {name: Sanctity, roll: [2d6, sanctity, {minus: ague}], succeeds: above, difficulty: 10}
  thi: {name: Thievery, roll: [2d6, thievery, picks, {minus: ague}], succeeds: above, difficulty: 10}
  sco:
    name: Scouting
    parts: {target: 10, first: [2d6, scouting, compass, {minus: ague}]}
    roll: {if: {has: bless_scouting, at_most: {first: target}}, then: [2d6, scouting, compass, {minus: ague}], else: first}
    difficulty: target
    succeeds: above
    effects: [{if: {at_most: {first: target}}, then: [lose: bless_scouting]}]
combats:
  melee:
    health: stamina
    show_stats: {skill: Combat, guard: Defence}
    actions:
      - label: Attack
        test:
          name: Combat
          parts: {first: [2d6, attack]}
          roll: {if: {has: bless_combat, at_most: {first: foe.guard}}, then: [2d6, attack], else: first}
          difficulty: foe.guard
          succeeds: above
          effects: [{if: {at_most: {first: foe.guard}}, then: [lose: bless_combat]}]
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn: {test: {roll: [2d6, foe.skill], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
    defeat: {branch: [{when: {has: deal}, goto: slain}, dead]}
shops:
  quay_market:
    name: Tollmouth market
    currency: shards
    sells: {jerkin: 50, ringmail: 100, chainmail: 200, sabre: 250, compass: 500, rope: 50, lantern: 100}
    buys: {jerkin: 45, ringmail: 90, chainmail: 180, sabre: 200, compass: 450, rope: 45, lantern: 90, pearl: 100, hide: 40}
  stilt_market:
    name: Stilts market
    currency: shards
    sells: {rope: 30, lantern: 60, picks: 300, wand: 400, potion: 40}
    buys: {picks: 270, wand: 350, pearl: 80, hide: 55}
  quay_wharf: {name: Tollmouth wharf, currency: shards, sells: {barge: 250, salt: {price: 60, when: {has: barge}}}, buys: {indigo: 160}}
  hill_wharf: {name: Highkiln wharf, currency: shards, sells: {indigo: {price: 100, when: {has: barge}}}, buys: {salt: 110}}
interrupts:
  raised:
    when: {lacks: stamina, has: deal}
    effects: [lose: [deal, ague], set: {stamina: stamina.max, shards: 0, jerkin: 0, ringmail: 0, chainmail: 0, sabre: 0, tideblade: 0, compass: 0, picks: 0, wand: 0, rope: 0, lantern: 0, pearl: 0, hide: 0, potion: 0}]
    goto: reborn
scenes:
  ashore: {title: Washed up, text: "The tide leaves you on a mudbank at the mouth of a great river.", creation: {effects: [gain: {shards: 16, jerkin: 1}]}, actions: [{label: Walk towards the smoke, goto: tollmouth}, {label: Search the wreckage, goto: wreckage}]}
  wreckage: {text: "Your ship's strongbox lies half sunk.", actions: [{label: Pick the lock, test: {like: thi, difficulty: 9}, success: {effects: [gain: {shards: 40}], goto: strand}, failure: strand}, {label: Take a rope instead, effects: [gain: rope], goto: strand}]}
  tollmouth: {title: Tollmouth, text: "Every boat in the delta pays its penny here.", actions: [{label: The market, goto: market}, {label: The wharf, goto: wharf}, {label: The Wet Dog, goto: tavern}, {label: The Heron temple, goto: heron}, {label: The merchants' guild, goto: guild}, {label: The Margravine's hall, goto: hall}, {label: Buy a town house, when: {lacks: house}, cost: {shards: 200}, effects: [gain: house], goto: here}, {label: Go home, when: {has: house}, goto: home}, {label: North on the causeway, goto: causeway}, {label: South to the strand, goto: strand}]}
  market: {text: "Armourers shout over the fishwives.", shop: quay_market, actions: [{label: Leave, goto: tollmouth}]}
  wharf: {text: "Salt goes upriver and indigo comes down.", shop: quay_wharf, actions: [{label: Sail upriver, when: {has: barge}, call: river, then: highkiln}, {label: Load salt for a day's wage, effects: [gain: {shards: 2}], goto: tollmouth}, {label: Leave, goto: tollmouth}]}
  tavern: {title: The Wet Dog, text: "A bed is a Shard a night.", actions: [{label: Rest a day, when: {below: {stamina: stamina.max}}, cost: shards, effects: [gain: stamina], goto: here}, {label: Stand a round, cost: {shards: 3}, goto: rumour}, {label: Sing for the room, once: true, when: {has: troubadour}, effects: [gain: {shards: 50}], goto: here}, {label: Leave, goto: tollmouth}]}
  rumour: {text: "A pilot says the old kings lie under the third willow.", enter: [remember: Dowse], actions: [{label: Drink up, goto: tavern}]}
  heron: {title: Temple of the Heron, text: "Grey priests stand on one leg in the shallows.", actions: [{label: Become an initiate, when: {lacks: initiate}, cost: {shards: 40}, effects: [gain: initiate], goto: here}, {label: Buy Safety from Storms, when: {lacks: bless_storm}, cost: {shards: {if: {has: initiate}, then: 5, else: 20}}, effects: [gain: bless_storm], goto: here}, {label: Buy a Scouting blessing, when: {lacks: bless_scouting}, cost: {shards: {if: {has: initiate}, then: 10, else: 25}}, effects: [gain: bless_scouting], goto: here}, {label: Arrange resurrection, when: {lacks: deal}, cost: {shards: {if: {has: initiate}, then: 200, else: 600}}, effects: [gain: deal], goto: here}, {label: See the abbess, when: {lacks: Dove}, goto: abbess}, {label: Leave, goto: tollmouth}]}
  abbess: {text: "Her bell has been dumb since the drowned monks took its clapper.", actions: [{label: Promise to fetch it, when: {lacks: Dirge}, effects: [remember: Dirge], goto: heron}, {label: Give her the clapper, cost: clapper, effects: [remember: Dove, do: rank_up, gain: [sanctity, deal]], goto: heron}, {label: Withdraw, goto: heron}]}
  guild: {text: "The clerks keep money safe even from death.", actions: [{label: Deposit 100 Shards, cost: {shards: 100}, effects: [gain: {banked: 100}], goto: here}, {label: Withdraw 100 less the fee, cost: {banked: 100}, effects: [gain: {shards: 90}], goto: here}, {label: Invest 100 Shards, cost: {shards: 100}, goto: venture}, {label: Leave, goto: tollmouth}]}
  venture: {text: "Your share in the eel fleet falls due.", actions: [{label: Hear the account, effects: [gain: {shards: {look_up: 2d6, table: {2: 0, 4: 50, 6: 100, 9: 130, 11: 200}}}], goto: guild}]}
  hall: {text: "The Margravine wants the smuggler Corrow ruined.", actions: [{label: Offer your service, when: {lacks: Dagger}, effects: [remember: Dagger, gain: {shards: 30}], goto: here}, {label: Present the ledger, cost: ledger, effects: [remember: Dregs, do: rank_up, gain: {shards: 300}], goto: here}, {label: Report the wyrm dead, when: {has: [Drake, Dregs], at_least: {rank: 4}}, goto: investiture}, {label: Leave, goto: tollmouth}]}
  investiture: {text: "She holds out the chain of the Warden of the Nine Mouths.", actions: [{label: Kneel, goto: warden}, {label: Ask for time, goto: tollmouth}]}
  home: {text: "Your own roof hardly leaks.", enter: [set: {stamina: stamina.max}], actions: [{label: Retire on your fortune, cost: {shards: 600}, goto: magnate}, {label: Retire on your stories, when: {at_least: {rank: 2}}, goto: fireside}, {label: Go out, goto: tollmouth}]}
  strand: {title: The strand, text: "Grey sand runs out to a drowned abbey.", actions: [{label: To Tollmouth, goto: tollmouth}, {label: Dive for pearls, goto: oysters}, {label: Wade to the abbey, when: {has: Dirge, lacks: [clapper, Dove]}, goto: abbey}, {label: East into the mangroves, goto: mangroves}]}
  oysters: {text: "The beds lie deep, and a fin circles.", actions: [{label: Dive, test: {like: sco, parts: {target: 13}}, success: {effects: [gain: pearl], goto: strand}, failure: {effects: [lose: {stamina: 1d6}], goto: strand}}, {label: Think again, goto: strand}]}
  abbey: {text: "Drowned monks file through the nave.", actions: [{label: Say their last office, test: san, success: belfry, failure: monk}, {label: Climb the tower outside, cost: rope, goto: belfry}, {label: Go back, goto: strand}]}
  monk: {text: "The prior swings a barnacled censer.", combat: {like: melee, enemies: [{name: Drowned prior, health: 8, stats: {skill: 3, guard: 7}}], victory: belfry}, actions: [{label: Flee, effects: [lose: {stamina: 2}], goto: strand}]}
  belfry: {text: "The clapper lies in a gull's nest.", actions: [{label: Take it, effects: [gain: [clapper, pearl]], goto: strand}]}
  causeway: {title: The causeway, text: "The road runs on piles over the fen.", actions: [{label: North to the crossroads, test: {roll: 1d6, display: hidden, outcomes: {thug: {when: {at_most: {total: 2}}}, quiet: {when: {at_most: {total: 5}}}, pilgrim: {}}}, outcomes: {thug: ambush, quiet: crossroads, pilgrim: pilgrim}}, {label: South to Tollmouth, goto: tollmouth}]}
  ambush: {text: "A footpad rises out of the ditch.", actions: [{label: Fight, goto: footpad}, {label: Talk him round, test: {like: cha, difficulty: 9}, success: crossroads, failure: footpad}, {label: Hand over your purse, effects: [set: {shards: 0}], goto: crossroads}]}
  footpad: {text: "He has a boathook.", combat: {like: melee, enemies: [{name: Footpad, health: 6, stats: {skill: 2, guard: 6}}], victory: {effects: [gain: {shards: 15}], goto: crossroads}}}
  pilgrim: {text: "A pilgrim holds out her bowl.", actions: [{label: Give alms, cost: {shards: 5}, effects: [gain: bless_scouting], goto: crossroads}, {label: Pass by, goto: crossroads}]}
  crossroads: {title: Gibbet Cross, text: "The gibbet points four ways.", actions: [{label: South, goto: causeway}, {label: North to Highkiln, goto: highkiln}, {label: East to the Stilts, goto: stilts}, {label: West into the reeds, goto: reeds}]}
  reeds: {title: The reed sea, text: "The reeds close over your head.", actions: [{label: Find a way through, test: sco, success: willows, failure: lost}, {label: Hunt crocodile, goto: crocodile}, {label: Back to the road, goto: crossroads}]}
  lost: {text: "You wander for days in a cloud of gnats.", actions: [{label: Struggle on, test: {roll: 1d6, difficulty: 4}, success: crossroads, failure: {effects: [gain: ague, lose: stamina], goto: hermit}}]}
  crocodile: {text: "A log opens its eyes.", combat: {like: melee, enemies: [{name: Crocodile, health: 9, stats: {skill: 4, guard: 7}}], victory: {effects: [gain: hide], goto: reeds}}, actions: [{label: Flee, effects: [lose: stamina], goto: crossroads}]}
  hermit: {text: "A hermit brews bark in a beached hull.", actions: [{label: Buy a cure, when: {has: ague}, cost: {shards: 15}, effects: [lose: ague], goto: here}, {label: Learn fen lore, once: true, test: {roll: 2d6, difficulty: scouting, succeeds: above}, success: {effects: [gain: scouting], goto: here}, failure: here}, {label: Follow his path, goto: willows}, {label: Make for the road, goto: crossroads}]}
  willows: {title: Three Willows, text: "Three willows stand on the only dry ground for miles.", actions: [{label: Dig under the third, when: {has: [Dowse, lantern], lacks: Dynasty}, goto: barrow}, {label: Follow the dancing lights, goto: wisps}, {label: Visit the hermit, goto: hermit}, {label: Go to the black mere, when: {lacks: Drake}, goto: mere}, {label: Back to the road, goto: crossroads}]}
  wisps: {text: "The lights invite you to a feast under the water.", actions: [{label: Bind one, once: true, test: {like: mag, difficulty: 11}, success: {effects: [gain: [magic, pearl]], goto: willows}, failure: {effects: [lose: {stamina: 1d6}], goto: willows}}, {label: Accept, test: {like: san, difficulty: 9}, success: stilts, failure: guest}, {label: Decline, goto: willows}]}
  barrow: {text: "A rune guards the door of the river kings.", actions: [{label: Unspell it, test: mag, success: tomb, failure: wight}, {label: Lift the hinges, test: {like: thi, difficulty: 12}, success: tomb, failure: wight}, {label: Leave, goto: willows}]}
  wight: {text: "The last king gets up.", combat: {like: melee, enemies: [{name: River king, health: 12, stats: {skill: 5, guard: 8}}], victory: tomb}, actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: willows}]}
  tomb: {text: "A green sword lies on a heap of coin.", actions: [{label: Take both, effects: [remember: Dynasty, gain: {tideblade: 1, shards: 150}, do: rank_up], goto: willows}]}
  mere: {text: "Broken barges ring the wyrm's pool.", actions: [{label: Call it out, goto: wyrm}, {label: Creep away, goto: willows}]}
  wyrm: {text: "It keeps on coming out of the water.", combat: {like: melee, enemies: [{name: Mere wyrm, health: 20, stats: {skill: 7, guard: 11}}], victory: hoard}, actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: willows}]}
  hoard: {text: "Its gizzard holds a century of tolls.", actions: [{label: Fill your pack, effects: [remember: Drake, gain: {shards: 400}, do: rank_up], goto: willows}]}
  stilts: {title: The Stilts, text: "The town stands on legs, and asks no questions.", actions: [{label: The market, goto: bazaar}, {label: The dice boat, goto: dicing}, {label: Hire a hammock, when: {below: {stamina: stamina.max}}, cost: {shards: 3}, effects: [gain: {stamina: 3}], goto: here}, {label: West to the crossroads, goto: crossroads}, {label: South into the mangroves, goto: mangroves}]}
  bazaar: {text: "Most of it fell off a barge.", shop: stilt_market, actions: [{label: Leave, goto: stilts}]}
  dicing: {text: "Eight or better doubles your stake.", actions: [{label: Stake 10 Shards, cost: {shards: 10}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shards: 20}], goto: here}, failure: here}, {label: Learn the password, when: {lacks: Dusk}, cost: {shards: 5}, test: cha, success: {effects: [remember: Dusk], goto: here}, failure: stilts}, {label: Leave, goto: stilts}]}
  mangroves: {title: The mangroves, text: "Notches on the roots mark a hidden channel.", actions: [{label: Follow the notches, when: {has: Dagger, lacks: [ledger, Dregs]}, test: {like: sco, parts: {target: 9}}, success: hulk, failure: {effects: [gain: ague], goto: stilts}}, {label: To the Stilts, goto: stilts}, {label: To the strand, goto: strand}]}
  hulk: {text: "Corrow keeps house in a dismasted galleon.", actions: [{label: Give the password, when: {has: Dusk}, goto: cabin}, {label: Climb in at the stern, test: thi, success: cabin, failure: corrow}, {label: Challenge him, goto: corrow}, {label: Leave, goto: mangroves}]}
  corrow: {text: "He finishes his wine first.", combat: {like: melee, enemies: [{name: Corrow, health: 11, stats: {skill: 5, guard: 8}}], victory: {effects: [gain: sabre], goto: cabin}}, actions: [{label: Surrender, goto: pens}]}
  pens: {text: "You are chained up for the next slaver.", actions: [{label: Pay a ransom, cost: {shards: 50}, goto: stilts}, {label: Slip the chain, test: {like: thi, difficulty: 8}, success: mangroves, failure: galley}]}
  cabin: {text: "The ledger names half the delta.", actions: [{label: Take it, effects: [gain: {ledger: 1, shards: 60}], goto: mangroves}, {label: Take over the business, when: {has: rogue, at_least: {rank: 2}}, goto: smuggler}]}
  highkiln: {title: Highkiln, text: "The dyers' town is blue to the elbows.", actions: [{label: The wharf, goto: dyewharf}, {label: The Bull shrine, goto: bull}, {label: The fencing school, goto: school}, {label: South by road, goto: crossroads}]}
  dyewharf: {text: "Bales of indigo wait on the steps.", shop: hill_wharf, actions: [{label: Sail downriver, when: {has: barge}, call: river, then: tollmouth}, {label: Leave, goto: highkiln}]}
  bull: {text: "The war god's priests are also surgeons.", actions: [{label: Buy a Combat blessing, when: {lacks: bless_combat}, cost: {shards: 25}, effects: [gain: bless_combat], goto: here}, {label: Be healed, cost: {shards: 20}, effects: [lose: ague, set: {stamina: stamina.max}], goto: here}, {label: Leave, goto: highkiln}]}
  school: {text: "The mistress takes each pupil once.", actions: [{label: Train, once: true, cost: {shards: 50}, test: {roll: 2d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}, {label: Leave, goto: highkiln}]}
  river: {title: On the Ossary, text: "Clouds pile up over the river.", actions: [{label: Sail on, test: {roll: 2d6, difficulty: 5}, success: {return: true}, failure: storm}]}
  storm: {text: "The bore comes roaring round the bend.", actions: [{label: Call on the Heron, cost: bless_storm, return: true}, {label: Ride it out, test: {roll: [1d6, rank], difficulty: 5}, success: {return: true}, failure: {effects: [set: {barge: 0, salt: 0, indigo: 0}, lose: {stamina: 1d6}], goto: strand}}]}
  slain: {text: "The mud is surprisingly warm.", actions: [{label: Let go, goto: dead}]}
  reborn: {text: "You hatch, naked, in the Heron's pool.", actions: [{label: Get up, goto: heron}]}
endings:
  warden: {title: Warden of the Nine Mouths, text: "The tolls are yours."}
  magnate: {title: A merchant prince, text: "Other people get wet for you."}
  fireside: {title: Dry feet, text: "The crocodile grows with each telling."}
  smuggler: {title: The new Corrow, text: "You keep the ledger up to date."}
  guest: {title: A guest for ever, text: "The feast never ends.", failure: true}
  galley: {title: Sold down the coast, text: "You learn to row.", failure: true}
  dead: {title: The delta keeps you, when: {lacks: stamina}, failure: true}
