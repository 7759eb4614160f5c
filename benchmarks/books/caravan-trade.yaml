# In the manner of Fabled Lands; model-written.
format: 1
id: caravan-trade
title: The Five Wells
start: yard
values:
  combat: {name: Combat, start: 4, min: 1, max: 12, visible: true}
  charisma: {name: Charisma, start: 4, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 4, min: 1, max: 12, visible: true}
  rank: {name: Rank, start: 1, visible: true}
  defence: {name: Defence, formula: [combat, rank, {times: [mail, 3]}], visible: true}
  camels: {name: Cargo limit, start: 3, min: 1, max: 6, visible: true}
  debt: {name: Debt, min: 0, visible: true}
  term: {name: Journeys until the debt is due, min: 0, visible: true}
  banked: {name: Guild account, min: 0, visible: true}
resources:
  stamina: {name: Stamina, max: 12}
kinds:
  cargo: {name: Cargo}
items:
  shards: {name: Shards, currency: true}
  salt: {name: Salt, kind: cargo}
  grain: {name: Grain, kind: cargo}
  copper: {name: Copper, kind: cargo}
  silk: {name: Silk, kind: cargo}
  spice: {name: Spice, kind: cargo}
  sabre: {name: Sabre, description: Combat +2., max: 1}
  mail: {name: Mail, description: Defence +3., max: 1}
  letter: {name: Sealed letter, max: 1}
  idol: {name: Jade idol, max: 1}
  blessing: {name: Blessing against storms, max: 1}
  pact: {name: Resurrection deal, max: 1}
events: [chief_dead, delivered]
classes:
  guard: {name: Warrior, effects: [gain: {combat: 2}]}
  singer: {name: Troubadour, effects: [gain: {charisma: 2}]}
  guide: {name: Wayfarer, effects: [gain: {scouting: 2}]}
effects:
  journey: [lose: term]
  robbed: [set: {salt: 0, grain: 0, copper: 0, silk: 0, spice: 0}]
  promote: [gain: rank, gain: {stamina.max: 1d6}]
tests:
  talk: {name: Charisma, roll: [2d6, charisma], difficulty: 11, succeeds: above}
  scout: {name: Scouting, roll: [2d6, scouting], difficulty: 10, succeeds: above}
  road: {name: The road, roll: 2d6, outcomes: {bad: {when: {at_most: {total: 5}}}, quiet: {when: {at_most: {total: 8}}}, odd: {}}}
combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions: [{label: Strike, test: {roll: [2d6, combat, {times: [sabre, 2]}], difficulty: foe.defence, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}]
    enemy_turn: {test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}, success: {effects: [lose: {stamina: margin}]}}
    defeat: fallen
shops:
  hesh: {name: Hesh market, currency: shards, sells: {grain: {price: 30, when: &room {below: {cargo: camels}}}, salt: {price: 70, when: *room}}, buys: {grain: 25, salt: 60, silk: 190, spice: 230}}
  orl: {name: Orl pans, currency: shards, sells: {salt: {price: 35, when: *room}}, buys: {salt: 30, grain: 60, copper: 110}}
  kazim: {name: Kazim exchange, currency: shards, sells: {copper: {price: 70, when: *room}}, buys: {copper: 60, salt: 75, grain: 70, spice: 200}}
  tuva: {name: Tuva bazaar, currency: shards, sells: {silk: {price: 120, when: *room}}, buys: {silk: 105, copper: 125, salt: 85}}
  nerai: {name: Nerai wharf, currency: shards, sells: {spice: {price: 150, when: *room}, grain: {price: 45, when: *room}}, buys: {spice: 135, silk: 175, copper: 140}}
  smith: {name: Armoury, currency: shards, sells: {sabre: 200, mail: 250}, buys: {sabre: 150, mail: 190}}
interrupts:
  raised: {when: {lacks: stamina, has: pact}, text: The priests call you back., effects: [lose: pact, do: robbed, set: {shards: 0, sabre: 0, mail: 0, stamina: stamina.max}], goto: temple}
scenes:
  yard: {text: Your aunt has left you three camels and a hundred shards., enter_once: [gain: {shards: 100}], actions: [{label: Lead them into town, goto: hesh}]}
  hesh: {title: Hesh, text: Wheat barges crowd the river gate., actions: [{label: Market, goto: hesh-market}, {label: Moneylender, goto: lender}, {label: Guild, goto: guild}, {label: Inn, call: inn}, {label: Land agent, goto: agent}, {label: Road to Orl, goto: flats}, {label: Road to Nerai, goto: delta}]}
  hesh-market: {text: Grain is cheap here., shop: hesh, actions: [{label: Leave, goto: hesh}]}
  lender: {text: Mother Ukko lends two hundred against two hundred and sixty in eight journeys., actions: [{label: Borrow, when: {lacks: debt}, effects: [gain: {shards: 200}, set: {debt: 260, term: 8}], goto: here}, {label: Repay, when: {has: debt}, cost: {shards: debt}, effects: [set: {debt: 0, term: 0}], goto: here}, {label: Leave, goto: hesh}]}
  guild: {text: No bandit can reach the guild's vault., actions: [{label: Deposit 100, cost: {shards: 100}, effects: [gain: {banked: 100}], goto: here}, {label: Withdraw 100 less a tenth, cost: {banked: 100}, effects: [gain: {shards: 90}], goto: here}, {label: Ask for work, once: true, goto: master}, {label: Leave, goto: hesh}]}
  master: {text: The master has a letter for the Begum of Tuva., actions: [{label: Carry it, effects: [gain: letter], goto: hesh}, {label: Decline, goto: hesh}]}
  inn: {text: A bed costs a shard a night., actions: [{label: Rest, when: {below: {stamina: stamina.max}}, cost: shards, effects: [gain: stamina], goto: here}, {label: Leave, return: true}]}
  agent: {text: The agent sells only to those free of debt., actions: [{label: Retire to a villa, when: {lacks: debt}, cost: {shards: 1500}, goto: villa}, {label: Retire to a teahouse, when: {lacks: debt}, cost: {shards: 600}, goto: teahouse}, {label: Leave, goto: hesh}]}
  bailiffs: {text: Ukko's bailiffs take your bridle., actions: [{label: Pay, cost: {shards: debt}, effects: [set: {debt: 0}], return: true}, {label: Beg for time, test: talk, success: {effects: [gain: {debt: 60}, set: {term: 4}], return: true}, failure: distraint}]}
  distraint: {text: They count your animals., actions: [{label: Give up two camels and the load, cost: {camels: 2}, effects: [do: robbed, set: {debt: 0}], goto: hesh}, {label: Go in chains, goto: mines}]}
  flats: {text: The white flats lie between Hesh and Orl., enter: [do: journey], actions: [{label: Cross, test: road, outcomes: {bad: storm, quiet: cairn, odd: pilgrim}}]}
  storm: {text: A wall of salt dust rises., actions: [{label: Trust your blessing, cost: blessing, goto: cairn}, {label: Seek shelter, test: scout, success: cairn, failure: lost}]}
  lost: {text: You wander for three days., enter: [lose: {stamina: 1d6}, do: journey], actions: [{label: Dump a load, for_each: cargo, cost: this.item, goto: cairn}, {label: Stagger on, effects: [lose: {stamina: 2}], goto: cairn}]}
  pilgrim: {text: A pilgrim begs for alms., actions: [{label: Give five shards, cost: {shards: 5}, effects: [gain: blessing], goto: cairn}, {label: Pass, goto: cairn}]}
  cairn: {text: A cairn marks the half way., actions: [&due {label: Face the riders behind you, when: {has: debt, lacks: term}, call: bailiffs}, {label: To Orl, when: &clear {any: [lacks: debt, has: term]}, goto: orl}, {label: To Hesh, when: *clear, goto: hesh}]}
  orl: {title: Orl, text: Even the houses are salt., actions: [{label: Market, goto: orl-market}, {label: Temple, goto: temple}, {label: Camel fair, goto: fair}, {label: Inn, call: inn}, {label: Road to Hesh, goto: flats}, {label: Road to Kazim, goto: gorge}]}
  orl-market: {text: The panners are hungry., shop: orl, actions: [{label: Leave, goto: orl}]}
  temple: {text: The Well Mother's priests name their fees., actions: [{label: Buy a blessing, when: {lacks: blessing}, cost: {shards: 20}, effects: [gain: blessing], goto: here}, {label: Arrange resurrection, when: {lacks: pact}, cost: {shards: 200}, effects: [gain: pact], goto: here}, {label: Return the idol, cost: idol, effects: [do: promote], goto: here}, {label: Leave, goto: orl}]}
  fair: {text: Each camel carries one load., actions: [{label: Buy a camel, when: {below: {camels: 6}}, cost: {shards: 120}, effects: [gain: camels], goto: here}, {label: Sell a camel, when: *room, cost: camels, effects: [gain: {shards: 70}], goto: here}, {label: Leave, goto: orl}]}
  gorge: {text: Red cliffs close in between Orl and Kazim., enter: [do: journey], actions: [{label: Go through, test: road, outcomes: {bad: {branch: [{when: {has: chief_dead}, goto: bridge}, ambush]}, quiet: bridge, odd: tracks}}]}
  ambush: {text: Bandits rise from the rocks., actions: [{label: Fight, goto: bandit}, {label: Pay forty, cost: {shards: 40}, goto: bridge}, {label: Talk, test: talk, success: bridge, failure: stripped}]}
  bandit: {text: Their champion steps up., combat: {like: fight, enemies: [{name: Bandit, health: 9, stats: {combat: 3, defence: 7}}], victory: {effects: [gain: {shards: 30}], goto: tracks}, defeat: {effects: [set: {stamina: 1}], goto: stripped}}}
  stripped: {text: They take your cargo and your purse., enter: [do: robbed, set: {shards: 0}], actions: [{label: Limp on, goto: bridge}]}
  tracks: {text: Hoofprints climb a side canyon., actions: [{label: Follow, when: {lacks: chief_dead}, test: scout, success: lair, failure: bridge}, {label: Keep to the road, goto: bridge}]}
  lair: {text: Jackal Benn sits by his fire., actions: [{label: Challenge him, goto: chief}, {label: Join him, goto: outlaw}, {label: Creep off, goto: bridge}]}
  chief: {text: He draws two knives., combat: {like: fight, enemies: [{name: Jackal Benn, health: 16, stats: {combat: 6, defence: 10}}], victory: hoard}}
  hoard: {text: His chest holds three hundred shards., enter: [remember: chief_dead, gain: {shards: 300}], actions: [{label: Descend, goto: bridge}]}
  bridge: {text: A rope bridge spans the gorge., actions: [*due, {label: To Kazim, when: *clear, goto: kazim}, {label: To Orl, when: *clear, goto: orl}]}
  kazim: {title: Kazim, text: Smelters stain the sky green., actions: [{label: Market, goto: kazim-market}, {label: Armoury, goto: armoury}, {label: Foreman, goto: foreman}, {label: Marshal, once: true, when: {has: chief_dead}, goto: marshal}, {label: Inn, call: inn}, {label: Road to Orl, goto: gorge}, {label: Road to Tuva, goto: pass}]}
  kazim-market: {text: Ingots stand in stacks., shop: kazim, actions: [{label: Leave, goto: kazim}]}
  armoury: {text: The smith does not haggle., shop: smith, actions: [{label: Leave, goto: kazim}]}
  foreman: {text: The pit pays fifteen shards a shift., actions: [{label: Work, when: {below: {shards: 70}}, cost: {stamina: 2}, effects: [gain: {shards: 15}], goto: here}, {label: Leave, goto: kazim}]}
  marshal: {text: The marshal knights you for the Jackal's head., enter: [do: promote, gain: combat], actions: [{label: Bow, goto: kazim}]}
  pass: {text: Snow lies between Kazim and Tuva., enter: [do: journey], actions: [{label: Climb, test: road, outcomes: {bad: leopard, quiet: summit, odd: hermit}}]}
  leopard: {text: A leopard drops on the lead camel., combat: {like: fight, enemies: [{name: Leopard, health: 7, stats: {combat: 4, defence: 7}}], victory: {effects: [gain: {shards: 25}], goto: summit}}, actions: [{label: Abandon camel and cargo, cost: camels, effects: [do: robbed], goto: summit}]}
  hermit: {text: A hermit would teach you the stars for bread., actions: [{label: Give a load of grain, once: true, cost: grain, effects: [gain: scouting], goto: summit}, {label: Share his fire, effects: [gain: {stamina: 2}], goto: summit}]}
  summit: {text: Prayer flags crack in the wind., actions: [*due, {label: To Tuva, when: *clear, goto: tuva}, {label: To Kazim, when: *clear, goto: kazim}]}
  tuva: {title: Tuva, text: Mulberries shade every street., actions: [{label: Market, goto: tuva-market}, {label: Palace, goto: palace}, {label: Dice house, goto: dice}, {label: Inn, call: inn}, {label: Road to Kazim, goto: pass}, {label: Road to Nerai, goto: dunes}]}
  tuva-market: {text: Silk is sold by the bale., shop: tuva, actions: [{label: Leave, goto: tuva}]}
  palace: {text: A chamberlain asks your business., actions: [{label: Deliver the letter, cost: letter, goto: begum}, {label: Buy the post of vizier, when: {has: delivered, lacks: debt, at_least: {rank: 3}}, cost: {shards: 1000}, goto: vizier}, {label: Leave, goto: tuva}]}
  begum: {text: The Begum reads and smiles., enter: [remember: delivered], actions: [{label: Ask for money, effects: [gain: {shards: 150}], goto: tuva}, {label: Ask for a title, effects: [do: promote, gain: charisma], goto: tuva}]}
  dice: {text: Eight or better doubles your stake., actions: [{label: Stake twenty, cost: {shards: 20}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shards: 40}], goto: here}, failure: here}, {label: Leave, goto: tuva}]}
  dunes: {text: Dunes roll between Tuva and Nerai., enter: [do: journey], actions: [{label: Ride, test: road, outcomes: {bad: raiders, quiet: oasis, odd: ruin}}]}
  raiders: {text: A veiled raider levels his lance., combat: {like: fight, enemies: [{name: Raider, health: 10, stats: {combat: 4, defence: 8}}], victory: {effects: [gain: {shards: 50}], goto: oasis}}, actions: [{label: Surrender, effects: [do: robbed, lose: {shards: {divide: shards, by: 2}}], goto: oasis}]}
  ruin: {text: The wind has bared a doorway., actions: [{label: Enter, once: true, goto: tomb}, {label: Pass, goto: oasis}]}
  tomb: {text: A ghoul crouches over a jade idol., combat: {like: fight, enemies: [{name: Ghoul, health: 12, stats: {combat: 4, defence: 8}}], victory: {effects: [gain: idol], goto: oasis}}, actions: [{label: Flee, goto: oasis}]}
  oasis: {text: Six palms stand round a pool., enter: [gain: stamina], actions: [*due, {label: To Nerai, when: *clear, goto: nerai}, {label: To Tuva, when: *clear, goto: tuva}]}
  nerai: {title: Nerai, text: The harbour smells of cloves., actions: [{label: Market, goto: nerai-market}, {label: Shipyard, goto: shipyard}, {label: Collector, when: {has: idol}, goto: collector}, {label: Inn, call: inn}, {label: Road to Tuva, goto: dunes}, {label: Road to Hesh, goto: delta}]}
  nerai-market: {text: Spice comes straight off the dhows., shop: nerai, actions: [{label: Leave, goto: nerai}]}
  shipyard: {text: A barque is for sale., actions: [{label: Buy her and sail, cost: {shards: 1000}, branch: [{when: {has: debt}, goto: fugitive}, captain]}, {label: Leave, goto: nerai}]}
  collector: {text: A collector offers 250 for the idol., actions: [{label: Sell, cost: idol, effects: [gain: {shards: 250}], goto: nerai}, {label: Keep it, goto: nerai}]}
  delta: {text: A causeway joins Nerai to Hesh., enter: [do: journey], actions: [{label: Follow it, test: road, outcomes: {bad: customs, quiet: ferry, odd: wreck}}]}
  customs: {text: Excisemen want ten shards a load., actions: [{label: Pay, cost: {shards: {times: [cargo, 10]}}, goto: ferry}, {label: Slip through the reeds, test: scout, success: ferry, failure: {effects: [do: robbed], goto: ferry}}]}
  wreck: {text: A grain barge lies aground., actions: [{label: Salvage a load, when: *room, test: scout, success: {effects: [gain: grain], goto: ferry}, failure: {effects: [lose: {stamina: 1d6}], goto: ferry}}, {label: Pass, goto: ferry}]}
  ferry: {text: The ferryman asks which bank., actions: [*due, {label: To Hesh, when: *clear, goto: hesh}, {label: To Nerai, when: *clear, goto: nerai}]}
  fallen: {text: The sand is warm against your cheek., actions: [{label: Let go, goto: bones}]}
endings:
  villa: {title: A villa on the river}
  teahouse: {title: A small teahouse}
  vizier: {title: Vizier of Tuva}
  captain: {title: Master of a barque}
  fugitive: {title: Hunted in every port, failure: true}
  outlaw: {title: Hanged with the Jackal, failure: true}
  mines: {title: The debtors' mine, failure: true}
  bones: {title: Bones by the road, when: {lacks: stamina}, failure: true}
