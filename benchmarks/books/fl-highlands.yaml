# In the manner of Fabled Lands; model-written.
format: 1
id: fl-highlands
title: The Cairns of Ardvorran
start: shore
inventory: {slots: 12}
values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 2, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 2, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 2, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 2, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 2, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 2, min: 1, max: 12, visible: true}
  attack: {name: Combat with weapon, visible: true, formula: [combat, {highest: [{if: {has: axe}, then: 1}, {if: {has: claymore}, then: 2}, {if: {has: kingsword}, then: 3}]}]}
  defence: {name: Defence, visible: true, formula: [combat, rank, {highest: [{if: {has: leather}, then: 1}, {if: {has: ringmail}, then: 2}, {if: {has: chain}, then: 3}]}]}
  banked: {name: Shards in the bank, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: 9}
items:
  shard: {name: Shard, plural: Shards, currency: true}
  axe: {name: Axe (Combat +1), max: 1}
  claymore: {name: Claymore (Combat +2), max: 1}
  kingsword: {name: Sword of Orm (Combat +3), max: 1}
  leather: {name: Leather (Defence +1), max: 1}
  ringmail: {name: Ring mail (Defence +2), max: 1}
  chain: {name: Chain mail (Defence +3), max: 1}
  harp: {name: Harp (Charisma +1), max: 1}
  wand: {name: Amber wand (Magic +1), max: 1}
  picks: {name: Lockpicks (Thievery +1), max: 1}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  pelt: {name: Wolf pelt}
  pearl: {name: River pearl}
  wool: {name: Bale of wool}
  bell: {name: Saint's bell, max: 1}
  crown: {name: Antler crown, max: 1}
  bridle: {name: Kelpie's bridle, max: 1}
  ledger: {name: Factor's ledger, max: 1}
  potion: {name: Healing potion, use: {label: Drink a potion, where: both, cost: potion, effects: [gain: {stamina: 5}]}}
events: [Heather, Hound, Hymn, Hallow, Harrow, Hoof, Hush, Hollow, Heir, Hazel, Hoard]
statuses:
  b_cha: {name: Blessing of Charisma, visible: true}
  b_com: {name: Blessing of Combat, visible: true}
  b_sco: {name: Blessing of Scouting, visible: true}
  b_storm: {name: Safety from Storms, visible: true}
  deal: {name: Resurrection deal, visible: true}
  initiate: {name: Initiate of Ishbel, visible: true}
  ague: {name: Bog ague (-1 to ability rolls), visible: true}
classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}
formulas:
  tithe: {if: {has: initiate}, then: 10, else: 25}
effects:
  promote: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
tests:
  ability:
    parts: {score: 0, blessed: 0, need: 9, first: [2d6, score, {minus: ague}]}
    roll: {if: {has: blessed, at_most: {first: need}}, then: [2d6, score, {minus: ague}], else: first}
    difficulty: need
    succeeds: above
  cha: {like: ability, name: Charisma, parts: {score: [charisma, harp], blessed: b_cha}, effects: [{if: {at_most: {first: need}}, then: [lose: b_cha]}]}
  com: {like: ability, name: Combat, parts: {score: attack, blessed: b_com}, effects: [{if: {at_most: {first: need}}, then: [lose: b_com]}]}
  sco: {like: ability, name: Scouting, parts: {score: scouting, blessed: b_sco}, effects: [{if: {at_most: {first: need}}, then: [lose: b_sco]}]}
  mag: {like: ability, name: Magic, parts: {score: [magic, wand]}}
  san: {like: ability, name: Sanctity, parts: {score: sanctity}}
  thi: {like: ability, name: Thievery, parts: {score: [thievery, picks]}}
  wander: {name: Encounter, roll: 1d6, outcomes: {bad: {when: {at_most: {total: 2}}}, quiet: {when: {at_most: {total: 4}}}, odd: {name: A meeting}}}
combats:
  melee:
    health: stamina
    show_stats: {com: Combat, def: Defence}
    actions:
      - {label: Strike, test: {roll: [2d6, attack], difficulty: foe.def, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
    enemy_turn: {test: {roll: [2d6, foe.com], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
    defeat: dying
shops:
  quay: {name: Inverlaith market, currency: shard, sells: {axe: 250, leather: 50, ringmail: 100, rope: 50, lantern: 100, harp: 300}, buys: {axe: 200, leather: 45, ringmail: 90, rope: 45, pelt: 40, wool: 70}}
  burgh: {name: Dun Carrach market, currency: shard, sells: {claymore: 500, chain: 200, wand: 500, picks: 300, potion: 60}, buys: {claymore: 400, chain: 180, pearl: 100, pelt: 30, bridle: 250}}
  tryst: {name: The wool tryst, currency: shard, sells: {wool: {price: 40, stock: 8}, rope: 40}, buys: {pelt: 20, lantern: 80}}
interrupts:
  raised: {when: {lacks: stamina, has: deal}, text: The sisters keep their bargain., effects: [lose: [deal, ague], set: {stamina: stamina.max, shard: 0, axe: 0, claymore: 0, kingsword: 0, leather: 0, ringmail: 0, chain: 0, harp: 0, wand: 0, picks: 0, rope: 0, lantern: 0, pelt: 0, pearl: 0, wool: 0, bell: 0, crown: 0, bridle: 0, ledger: 0, potion: 0}], goto: bier}
scenes:
  shore: {text: The wreck leaves you on a cold northern beach., creation: {effects: [gain: {shard: 16, leather: 1}]}, actions: [{label: Follow the smoke, goto: kelpers}, {label: Comb the wreck, goto: wreck}]}
  wreck: {text: The stern cabin is still above water., actions: [{label: Climb in, test: sco, success: {effects: [gain: {shard: 40}], goto: kelpers}, failure: {effects: [lose: {stamina: 2}], goto: kelpers}}]}
  kelpers: {text: Kelp burners tell you that Ardvorran has had no king for forty years., actions: [{label: Walk to Inverlaith, goto: inverlaith}, {label: Take the cliff path, goto: cliffs}]}
  inverlaith: {text: Inverlaith smells of herring and money., actions: [{label: Market, goto: market}, {label: Bank, goto: bank}, {label: Inn, goto: inn}, {label: Sea temple, goto: seatemple}, {label: Provost, goto: provost}, {label: Harbour, goto: harbour}, {label: Back wynds, goto: wynds}, {label: Drove road, goto: drove}, {label: Cliff path, goto: cliffs}]}
  market: {text: Stalls crowd the quay., shop: quay, actions: [{label: Leave, goto: inverlaith}]}
  bank: {text: The guild takes a tenth of each withdrawal., actions: [{label: Deposit 100, cost: {shard: 100}, effects: [gain: {banked: 100}], goto: here}, {label: Withdraw 100, cost: {banked: 100}, effects: [gain: {shard: 90}], goto: here}, {label: Invest 100, cost: {banked: 100}, goto: venture}, {label: Leave, goto: inverlaith}]}
  venture: {text: Your money goes to sea with the herring fleet., actions: [{label: Await news, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {banked: 200}], goto: bank}, failure: bank}]}
  inn: {text: The Drowned Ram charges a Shard a night., actions: [{label: Rest, cost: shard, effects: [gain: stamina], goto: here}, {label: Stand a round, cost: {shard: 3}, goto: gossip}, {label: Leave, goto: inverlaith}]}
  gossip: {text: A drover says that the barrow opens to the name Orm., enter: [remember: Hollow], actions: [{label: Drink up, goto: inn}]}
  seatemple: {text: The priests of Mannoch sell fair weather., actions: [{label: Buy Safety from Storms, when: {lacks: b_storm}, cost: {shard: 20}, effects: [gain: b_storm], goto: here}, {label: Leave, goto: inverlaith}]}
  provost: {text: Provost Dalgety has a price on Red Sorley the reiver., actions: [{label: Take the commission, when: {lacks: Heather}, effects: [remember: Heather], goto: here}, {label: Claim the bounty, once: true, when: {has: [Heather, Hound]}, goto: bounty}, {label: Leave, goto: inverlaith}]}
  bounty: {text: He counts it out twice., enter: [gain: {shard: 300}, do: promote], actions: [{label: Go, goto: inverlaith}]}
  harbour: {text: Boats leave on every tide., actions: [{label: Sail to Skerra, cost: {shard: 10}, goto: sound}, {label: Gut herring, effects: [gain: {shard: 3}], goto: here}, {label: Retire to the south, when: {at_least: {banked: 600}}, goto: rich}, {label: Town, goto: inverlaith}]}
  wynds: {text: The factor's shutter hangs loose over a dark lane., actions: [{label: Climb in, once: true, test: {like: thi, parts: {need: 10}}, success: counting, failure: tolbooth}, {label: Follow the lane, goto: footpad}, {label: Leave, goto: inverlaith}]}
  counting: {text: His ledger shows whom he has cheated., enter: [gain: {ledger: 1, shard: 80}], actions: [{label: Slip out, goto: inverlaith}]}
  tolbooth: {text: The watch locks you up., actions: [{label: Pay the fine, cost: {shard: 30}, goto: inverlaith}, {label: Have the guild ransom you, cost: {banked: 100}, goto: inverlaith}, {label: Plead, test: cha, success: inverlaith, failure: galley}]}
  galley: {text: You are chained to an oar., enter: [set: {shard: 0}], actions: [{label: Pick the shackle, test: {like: thi, parts: {need: 8}}, success: skerra, failure: slave}, {label: Raise the benches, test: com, success: harbour, failure: slave}]}
  footpad: {text: A footpad wants your purse., combat: {like: melee, enemies: [{name: Footpad, health: 6, stats: {com: 2, def: 5}}], victory: {effects: [gain: {shard: 15}], goto: inverlaith}}, actions: [{label: Hand it over, effects: [set: {shard: 0}], goto: inverlaith}]}
  sound: {text: Cloud gathers over the sound., actions: [{label: Sail on, test: wander, outcomes: {bad: storm, quiet: skerra, odd: selkie}}]}
  storm: {text: The mast goes by the board., actions: [{label: Call on Mannoch, cost: b_storm, goto: skerra}, {label: Swim, test: sco, success: kelpers, failure: {effects: [lose: {stamina: 2d6}], goto: kelpers}}]}
  selkie: {text: A seal woman asks for a song., actions: [{label: Sing, test: {like: cha, parts: {need: 11}}, success: {effects: [gain: pearl], goto: skerra}, failure: skerra}]}
  skerra: {text: Skerra has one hermit and one cave., actions: [{label: Hermit, goto: hermit}, {label: Cave, when: {any: [has: lantern, has: mage]}, goto: seacave}, {label: Beg a passage home, goto: harbour}]}
  hermit: {text: Brother Oran tests his visitors with silence., actions: [{label: Keep vigil, once: true, test: san, success: vision, failure: skerra}, {label: Leave, goto: skerra}]}
  vision: {text: You learn the words that lay the dead., enter: [remember: Hush, gain: sanctity], actions: [{label: Rise, goto: skerra}]}
  seacave: {text: A wreckers' chest lies past a ward of salt., actions: [{label: Break the ward, when: {lacks: Hoard}, test: {like: mag, parts: {need: 11}}, success: {effects: [remember: Hoard, gain: {shard: 350}], goto: skerra}, failure: {effects: [lose: {stamina: 1d6}], goto: skerra}}, {label: Leave, goto: skerra}]}
  cliffs: {text: The path runs above the gannets., actions: [{label: Inverlaith, goto: inverlaith}, {label: Abbey, goto: abbey}, {label: Rope down to a ledge, once: true, when: {has: rope}, goto: eyrie}]}
  eyrie: {text: An eagle has nested in a dead man's armour., enter: [gain: chain], actions: [{label: Climb up, goto: cliffs}]}
  abbey: {text: Ishbel's abbey has an empty belfry., actions: [{label: Chapel, goto: chapel}, {label: Abbess, goto: abbess}, {label: Infirmary, goto: infirmary}, {label: Crypt, goto: crypt}, {label: Cliffs, goto: cliffs}, {label: Moor, goto: moor}]}
  chapel: {text: Initiates pay less., actions: [{label: Become an initiate, when: {lacks: initiate}, cost: {shard: 50}, effects: [gain: initiate], goto: here}, {label: Charisma blessing, when: {lacks: b_cha}, cost: {shard: tithe}, effects: [gain: b_cha], goto: here}, {label: Scouting blessing, when: {lacks: b_sco}, cost: {shard: tithe}, effects: [gain: b_sco], goto: here}, {label: Leave, goto: abbey}]}
  abbess: {text: The bog hag has stolen the saint's bell., actions: [{label: Promise help, when: {lacks: Hymn}, effects: [remember: Hymn], goto: here}, {label: Return the bell, cost: bell, goto: rung}, {label: Take the veil, when: {has: [Hallow, initiate], at_least: {sanctity: 6}}, goto: cloister}, {label: Leave, goto: abbey}]}
  rung: {text: It is heard in three parishes., enter: [remember: Hallow, do: promote, gain: deal], actions: [{label: Go, goto: abbey}]}
  infirmary: {text: The sisters boil linen., actions: [{label: Be nursed, cost: {shard: 8}, effects: [set: {stamina: stamina.max}], goto: here}, {label: Be cured, when: {has: ague}, cost: {shard: tithe}, effects: [lose: ague], goto: here}, {label: Leave, goto: abbey}]}
  crypt: {text: Death can be negotiated here., actions: [{label: Arrange resurrection, when: {lacks: deal}, cost: {shard: {if: {has: initiate}, then: 200, else: 600}}, effects: [gain: deal], goto: here}, {label: Leave, goto: abbey}]}
  bier: {text: You wake on a slab and own nothing., actions: [{label: Get up, goto: abbey}]}
  dying: {text: The hills go dark., actions: [{label: Open your eyes, goto: bier}]}
  drove: {text: The drove road winds inland., actions: [{label: Go on, test: wander, outcomes: {bad: wolf, quiet: cross, odd: tinker}}]}
  wolf: {text: A lean wolf bars the way., combat: {like: melee, enemies: [{name: Wolf, health: 7, stats: {com: 3, def: 5}}], victory: {effects: [gain: pelt], goto: cross}}, actions: [{label: Run, effects: [lose: {stamina: 1d3}], goto: cross}]}
  tinker: {text: A tinker rattles dice in a cup., actions: [{label: Wager ten, cost: {shard: 10}, test: {like: thi, parts: {need: 11}}, success: {effects: [gain: {shard: 20}], goto: cross}, failure: cross}, {label: Walk on, goto: cross}]}
  cross: {text: Five roads meet at the gibbet., actions: [{label: Inverlaith, goto: inverlaith}, {label: Balnagour, goto: village}, {label: Dun Carrach, goto: dun}, {label: Moor, goto: moor}, {label: Forest, goto: forest}]}
  village: {text: Balnagour is all sheep., actions: [{label: Tryst, goto: fair}, {label: Widow's croft, goto: widow}, {label: Loch, goto: loch}, {label: Buy a farm and retire, when: {at_least: {rank: 2}}, cost: {shard: 400}, goto: farmer}, {label: Crossroads, goto: cross}]}
  fair: {text: Wool is cheap here., shop: tryst, actions: [{label: Throw the hammer, once: true, test: {like: com, parts: {need: 12}}, success: {effects: [gain: axe], goto: here}, failure: here}, {label: Leave, goto: village}]}
  widow: {text: The kelpie took Widow Gunn's son., actions: [{label: Give her its bridle, cost: bridle, goto: son}, {label: Sleep in the byre, effects: [gain: {stamina: 2}], goto: village}]}
  son: {text: She shakes the bridle and he walks dripping from the loch., enter: [do: promote], actions: [{label: Leave them, goto: village}]}
  loch: {text: Black water laps a bed of mussels., actions: [{label: Approach the horse, when: {lacks: Hoof}, goto: horse}, {label: Dive for pearls, test: {like: sco, parts: {need: 13}}, success: {effects: [gain: pearl], goto: village}, failure: {effects: [lose: {stamina: 3}], goto: village}}, {label: Leave, goto: village}]}
  horse: {text: Its mane is full of weed., actions: [{label: Bind it, test: {like: mag, parts: {need: 11}}, success: bridled, failure: under}, {label: Attack, goto: kelpie}, {label: Back away, goto: loch}]}
  under: {text: It drags you under., actions: [{label: Pray, test: san, success: loch, failure: {effects: [set: {stamina: 0}], goto: dying}}, {label: Cut yourself free, effects: [lose: {stamina: 1d6}], goto: kelpie}]}
  kelpie: {text: It has a dog's teeth., combat: {like: melee, enemies: [{name: Kelpie, health: 12, stats: {com: 5, def: 8}}], victory: bridled}}
  bridled: {text: Only foam and a bridle are left., enter: [gain: bridle, remember: Hoof], actions: [{label: Go, goto: village}]}
  moor: {text: The moor has no edges., actions: [{label: Strike across, test: wander, outcomes: {bad: mist, quiet: stones, odd: piper}}, {label: Abbey, goto: abbey}, {label: Crossroads, goto: cross}]}
  mist: {text: Mist comes down., actions: [{label: Find the way, test: sco, success: stones, failure: bog}]}
  piper: {text: A small piper beckons from a green door., actions: [{label: Go in, once: true, goto: knowe}, {label: Pass by, goto: stones}]}
  knowe: {text: The dance has lasted three centuries., actions: [{label: Outsing them, test: cha, success: {effects: [gain: [harp, charisma]], goto: stones}, failure: dancer}, {label: Say a prayer, test: {like: san, parts: {need: 7}}, success: stones, failure: dancer}]}
  bog: {text: You sink to the waist., enter: [gain: ague, lose: stamina], actions: [{label: Crawl out, goto: stones}]}
  stones: {text: Nine stones stand at the heart of the moor., actions: [{label: Seek the hag, when: {has: Hymn, lacks: Harrow}, goto: hut}, {label: Barrow, goto: barrow}, {label: Step between the stones, test: mag, success: dun, failure: bog}, {label: Go back, goto: moor}]}
  hut: {text: The hag makes porridge in the bell., actions: [{label: Steal it, test: {like: thi, parts: {need: 10}}, success: belled, failure: hag}, {label: Rebuke her, test: {like: san, parts: {need: 11}}, success: belled, failure: hag}, {label: Offer a pearl, cost: pearl, goto: belled}]}
  hag: {text: She lifts her iron ladle., combat: {like: melee, enemies: [{name: Hag, health: 10, stats: {com: 4, def: 7}}], victory: belled}, actions: [{label: Flee, goto: bog}]}
  belled: {text: The bell is yours to carry., enter: [gain: bell, remember: Harrow], actions: [{label: Go, goto: stones}]}
  barrow: {text: A slab seals the last king's grave., actions: [{label: Speak his name, when: {has: Hollow, lacks: Heir}, goto: passage}, {label: Leave, goto: stones}]}
  passage: {text: The floor is too smooth., actions: [{label: Use the lantern, when: {has: lantern}, goto: tomb}, {label: Feel for traps, test: {like: thi, parts: {need: 11}}, success: tomb, failure: {effects: [lose: {stamina: 1d6}], goto: tomb}}]}
  tomb: {text: King Orm sits up., actions: [{label: Lay him to rest, when: {has: Hush}, goto: regalia}, {label: Fight, goto: wight}, {label: Run, goto: stones}]}
  wight: {text: He has not forgotten how., combat: {like: melee, enemies: [{name: Orm, health: 20, stats: {com: 7, def: 10}}], victory: regalia}}
  regalia: {text: Crown and sword lie in the dust., enter: [gain: [crown, kingsword], remember: Heir, do: promote], actions: [{label: Climb out, goto: stones}]}
  forest: {text: Old pines close overhead., actions: [{label: Push on, test: wander, outcomes: {bad: boar, quiet: pass, odd: druid}}, {label: Crossroads, goto: cross}]}
  boar: {text: A boar breaks cover., combat: {like: melee, enemies: [{name: Boar, health: 8, stats: {com: 3, def: 6}}], victory: pass}, actions: [{label: Climb a tree, goto: forest}]}
  druid: {text: A hazel-wife offers a lesson., actions: [{label: Study, once: true, test: {roll: 2d6, difficulty: scouting, succeeds: above}, success: {effects: [gain: scouting], goto: pass}, failure: pass}, {label: Ask about Sorley, effects: [remember: Hazel], goto: pass}]}
  pass: {text: A tower watches the snowy pass., actions: [{label: Tower, when: {lacks: Hound}, goto: tower}, {label: Cross to Dun Carrach, test: sco, success: dun, failure: avalanche}, {label: Forest, goto: forest}]}
  avalanche: {text: The slope lets go., actions: [{label: Trust Mannoch, cost: b_storm, goto: dun}, {label: Dig, effects: [lose: {stamina: 1d6}], goto: dun}]}
  tower: {text: Sorley's men guard the gate., actions: [{label: Use the postern, when: {has: Hazel}, goto: sorley}, {label: Bluff, test: {like: cha, parts: {need: 10}}, success: sorley, failure: reivers}, {label: Withdraw, goto: pass}]}
  reivers: {text: Two of them draw., combat: {like: melee, enemies: [{name: Reiver, health: 5, stats: {com: 2, def: 6}}, {name: Reiver, health: 5, stats: {com: 2, def: 6}}], victory: sorley}, actions: [{label: Yield, goto: galley}]}
  sorley: {text: Red Sorley puts down his mutton., combat: {like: melee, enemies: [{name: Sorley, health: 13, stats: {com: 5, def: 8}}], victory: {effects: [remember: Hound, gain: {shard: 120}], goto: pass}}, actions: [{label: Join his band, goto: hanged}, {label: Leap from the window, effects: [lose: {stamina: 1d6}], goto: pass}]}
  dun: {text: Dun Carrach stands on its rock., actions: [{label: Market, goto: armoury}, {label: War shrine, goto: shrine}, {label: Steward, goto: steward}, {label: Moot hill, goto: moot}, {label: Pass, goto: pass}, {label: Crossroads, goto: cross}]}
  armoury: {text: Smiths shout their prices., shop: burgh, actions: [{label: Leave, goto: dun}]}
  shrine: {text: Spears hang from the rafters., actions: [{label: Combat blessing, when: {lacks: b_com}, cost: {shard: 25}, effects: [gain: b_com], goto: here}, {label: Train, once: true, cost: {shard: 50}, test: {roll: 2d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}, {label: Leave, goto: dun}]}
  steward: {text: The steward suspects his factor in Inverlaith., actions: [{label: Hand over the ledger, cost: ledger, effects: [gain: {shard: 200}, do: promote], goto: dun}, {label: Leave, goto: dun}]}
  moot: {text: The chiefs sit round an empty stone., actions: [{label: Claim it, when: {has: crown, at_least: {rank: 4}}, test: {like: cha, parts: {need: 11}}, success: monarch, failure: champion}, {label: Sell them the crown, cost: crown, effects: [gain: {shard: 700}], goto: dun}, {label: Leave, goto: dun}]}
  champion: {text: The clans name a champion., combat: {like: melee, enemies: [{name: Black Morag, health: 22, stats: {com: 8, def: 11}}], victory: monarch}, actions: [{label: Give up the crown, effects: [lose: crown], goto: dun}]}
endings:
  monarch: {title: The Antler Throne}
  rich: {title: A villa in the south}
  farmer: {title: Four hundred ewes}
  cloister: {title: Keeper of the bell}
  slave: {title: At the oar for life, failure: true}
  dancer: {title: One more reel, failure: true}
  hanged: {title: Hanged with the band, failure: true}
  dead: {title: A cairn by the road, when: {lacks: stamina}, failure: true}
