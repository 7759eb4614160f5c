# In the manner of Fabled Lands; model-written.
format: 1
id: fabled-coast
title: The Amber Coast
start: beach
inventory: {bulk: 12}
values:
  rank: {name: Rank, start: 1, max: 10, visible: true}
  cha: {name: Charisma, start: 3, min: 1, max: 12, visible: true}
  com: {name: Combat, start: 4, min: 1, max: 12, visible: true}
  mag: {name: Magic, start: 2, min: 1, max: 12, visible: true}
  san: {name: Sanctity, start: 2, min: 1, max: 12, visible: true}
  sco: {name: Scouting, start: 3, min: 1, max: 12, visible: true}
  thi: {name: Thievery, start: 3, min: 1, max: 12, visible: true}
  def: {name: Defence, visible: true, formula: [com, rank, {highest: [{if: {has: leather}, then: 1}, {if: {has: chain}, then: 3}]}]}
  bank: {name: Banked, min: 0, visible: true}
resources:
  sta: {name: Stamina, max: 9}
items:
  sh: {name: Shards, currency: true}
  leather: {name: Leather jerkin}
  chain: {name: Chain mail}
  sword: {name: Fine sword}
  wand: {name: Amber wand}
  compass: {name: Compass}
  rope: {name: Rope}
  lantern: {name: Lantern}
  pearl: {name: Pearl}
  fur: {name: Furs}
  salt: {name: Salt}
  head: {name: Bandit's helm}
  bell: {name: Temple bell}
  ship: {name: Ship's deed, bulk: 0, max: 1}
  house: {name: House key, bulk: 0, max: 1}
events: [anvil, ashen, acorn, abyss, altar, amber, arrow]
statuses:
  deal: {name: Resurrection deal, visible: true}
  b_storm: {name: Safety from storms, visible: true}
  b_ill: {name: Safety from disease, visible: true}
  b_com: {name: Combat blessing, visible: true}
  ague: {name: Ague, visible: true}
classes:
  warrior: {name: Warrior, effects: [gain: {com: 2, sco: 1}]}
  mage: {name: Mage, effects: [gain: {mag: 4, sco: 2}, lose: com]}
  priest: {name: Priest, effects: [gain: {san: 4, cha: 1}, lose: com]}
  rogue: {name: Rogue, effects: [gain: {thi: 3, cha: 2}]}
  bard: {name: Troubadour, effects: [gain: {cha: 3, mag: 2}]}
  wayfarer: {name: Wayfarer, effects: [gain: {sco: 3, com: 1}]}
effects:
  rank_up: [gain: {rank: 1, sta.max: 1d6}, set: {sta: sta.max}]
tests:
  t: {difficulty: 10, succeeds: above}
  cha: {like: t, name: Charisma, roll: [2d6, cha, {minus: ague}]}
  mag: {like: t, name: Magic, roll: [2d6, mag, wand_bonus]}
  san: {like: t, name: Sanctity, roll: [2d6, san]}
  sco: {like: t, name: Scouting, roll: [2d6, sco, {if: {has: compass}, then: 1}]}
  thi: {like: t, name: Thievery, roll: [2d6, thi]}
  road: {roll: 1d6, outcomes: {low: {when: {at_most: {total: 2}}}, mid: {when: {at_most: {total: 4}}}, high: {}}}
formulas:
  wand_bonus: {if: {has: wand}, then: 1}
combats:
  fl:
    health: sta
    defeat: death
    show_stats: {com: Combat, def: Defence}
    actions:
      - {label: Strike, test: {roll: [2d6, com, {if: {has: sword}, then: 2}, {minus: ague}], difficulty: foe.def, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
      - {label: Call on your blessing, free: true, cost: b_com, test: {roll: [2d6, com], difficulty: foe.def, succeeds: above}, success: {effects: [lose: {foe.health: margin}]}}
    enemy_turn: {test: {roll: [2d6, foe.com], difficulty: def, succeeds: above}, success: {effects: [lose: {sta: margin}]}}
shops:
  port: {name: Port market, currency: sh, sells: {leather: 50, chain: 200, sword: 250, rope: 20, lantern: 30, salt: 30}, buys: {leather: 45, chain: 180, sword: 200, pearl: 100, fur: 60}}
  hill: {name: Hill market, currency: sh, sells: {fur: 40, compass: 150, rope: 15}, buys: {salt: 50, pearl: 120, wand: 200}}
  isle: {name: Island market, currency: sh, sells: {pearl: 80, wand: 250}, buys: {fur: 90, salt: 20}}
scenes:
  beach: {text: You wash ashore with almost nothing., enter_once: [gain: {sh: 16, leather: 1}], actions: [{label: To the town, goto: port}, {label: To the stones, goto: stones}, {label: Search the wreck, once: true, test: sco, success: {effects: [gain: pearl], goto: here}, failure: here}]}
  stones: {text: Three gates of stone., actions: [{label: Step through, test: mag, success: hill, failure: moor}, {label: Beach, goto: beach}]}
  port: {text: Gullhaven., actions: [{label: Market, goto: market}, {label: Tavern, goto: tavern}, {label: Sea temple, goto: sea_temple}, {label: Guild, goto: guild}, {label: Harbour, goto: harbour}, {label: Back streets, goto: slums}, {label: Home, when: {has: house}, goto: home}, {label: Buy a house, when: {lacks: house}, cost: {sh: 200}, effects: [gain: house], goto: home}, {label: North road, goto: north_road}, {label: Coast road, goto: coast}]}
  market: {text: Stalls along the quay., shop: port, actions: [{label: Leave, goto: port}]}
  tavern: {text: A shard a night., actions: [{label: Rest, when: {below: {sta: sta.max}}, cost: sh, effects: [gain: {sta: 1d6}], goto: here}, {label: Buy a round, cost: {sh: 3}, goto: rumour}, {label: Leave, goto: port}]}
  rumour: {text: They say the abbey's bell rings under the sea., enter: [remember: abyss], actions: [{label: Back, goto: tavern}]}
  sea_temple: {text: Wet flagstones., actions: [{label: Buy a blessing, when: {lacks: b_storm}, cost: {sh: 20}, effects: [gain: b_storm], goto: here}, {label: Leave, goto: port}]}
  guild: {text: Clerks look you over., actions: [{label: Deposit 100, cost: {sh: 100}, effects: [gain: {bank: 100}], goto: here}, {label: Withdraw 100, cost: {bank: 100}, effects: [gain: {sh: 95}], goto: here}, {label: Ask for work, when: {lacks: anvil}, goto: job}, {label: Show the helm, cost: head, goto: bounty}, {label: Leave, goto: port}]}
  job: {text: They want the moor bandit stopped., enter: [remember: anvil, gain: {sh: 30}], actions: [{label: Agree, goto: port}]}
  bounty: {text: The guild pays., enter: [gain: {sh: 300}, do: rank_up], actions: [{label: Out, goto: port}]}
  home: {text: Your own fire., enter: [set: {sta: sta.max}], actions: [{label: Retire, when: {at_least: {rank: 4}}, branch: [{when: {at_least: {rank: 5, sh: 500}}, goto: lord}, retired]}, {label: Out, goto: port}]}
  slums: {text: Narrow lanes., actions: [{label: Wander, test: road, outcomes: {low: thug, mid: port, high: burglary}}, {label: Leave, goto: port}]}
  thug: {text: A knife., combat: {like: fl, enemies: [{name: Cutpurse, health: 5, stats: {com: 2, def: 6}}], victory: {effects: [gain: {sh: 15}], goto: port}}}
  burglary: {text: An open window., actions: [{label: Climb in, once: true, test: thi, success: {effects: [gain: {sh: 150, thi: 1}], goto: port}, failure: gaol}, {label: Walk on, goto: port}]}
  gaol: {text: The magistrate yawns., actions: [{label: Plead, test: cha, success: port, failure: quarry}, {label: Pay, cost: {sh: 50}, goto: port}]}
  quarry: {text: You are sent to the salt pits., enter: [set: {sh: 0, sword: 0, chain: 0}], actions: [{label: Escape, test: thi, success: moor, failure: {effects: [lose: {sta: 2}], branch: [{when: {lacks: sta}, goto: death}, here]}}, {label: Serve your time, effects: [gain: salt], goto: village}]}
  harbour: {text: Masts., actions: [{label: Buy a ship, when: {lacks: ship}, cost: {sh: 250}, effects: [gain: ship], goto: here}, {label: Sail, when: {has: ship}, goto: sea}, {label: Passage to the isle, cost: {sh: 25}, goto: isle}, {label: Haul cargo, when: {below: {sh: 10}}, effects: [gain: {sh: 5}], goto: port}, {label: Town, goto: port}]}
  north_road: {text: The king's road., actions: [{label: North, test: road, outcomes: {low: wolf, mid: cross, high: pilgrim}}, {label: South, goto: port}]}
  wolf: {text: A thin wolf., combat: {like: fl, enemies: [{name: Wolf, health: 7, stats: {com: 2, def: 5}}], victory: {effects: [gain: fur], goto: cross}}}
  pilgrim: {text: A pilgrim begs., actions: [{label: Give, cost: {sh: 5}, test: {roll: 2d6, difficulty: san, succeeds: above}, success: {effects: [gain: san], goto: cross}, failure: cross}, {label: Pass, goto: cross}]}
  cross: {text: A gibbet at the crossroads., actions: [{label: Gullhaven, goto: north_road}, {label: Highfold, goto: hill}, {label: Moor, goto: moor}, {label: Forest, goto: forest}, {label: Abbey, goto: abbey}]}
  hill: {text: Highfold., actions: [{label: Market, goto: hill_market}, {label: War temple, goto: war_temple}, {label: Castle, goto: castle}, {label: Fencing school, goto: school}, {label: Inn, cost: {sh: 5}, effects: [set: {sta: sta.max}], goto: here}, {label: Mountains, goto: pass}, {label: South, goto: cross}]}
  hill_market: {text: Trappers haggle., shop: hill, actions: [{label: Leave, goto: hill}]}
  war_temple: {text: Shields line the nave., actions: [{label: Blessing, when: {lacks: b_com}, cost: {sh: 25}, effects: [gain: b_com], goto: here}, {label: Leave, goto: hill}]}
  school: {text: Lessons cost 80., actions: [{label: Train, when: {below: {com: 9}}, cost: {sh: 80}, test: {roll: 2d6, difficulty: com, succeeds: above}, success: {effects: [gain: com], goto: here}, failure: here}, {label: Leave, goto: hill}]}
  castle: {text: A steward with a list., actions: [{label: Seek audience, when: {lacks: arrow}, branch: [{when: {at_least: {rank: 2}}, goto: duchess}, {test: cha, success: duchess, failure: hill}]}, {label: Report the drake dead, once: true, when: {has: [arrow, ashen]}, goto: knighted}, {label: Leave, goto: hill}]}
  duchess: {text: A drake has closed her mines., enter: [remember: arrow, gain: lantern], actions: [{label: Bow, goto: hill}]}
  knighted: {text: A sword touches your shoulder., enter: [do: rank_up, gain: {sh: 400, cha: 1}], actions: [{label: Rise, goto: hill}]}
  pass: {text: Cliffs., actions: [{label: Rope up, when: {has: rope}, goto: peak}, {label: Climb, test: sco, success: peak, failure: {effects: [lose: {sta: 1d6}], branch: [{when: {lacks: sta}, goto: death}, here]}}, {label: Mine, when: {has: lantern}, goto: mine}, {label: Down, goto: hill}]}
  peak: {text: A sage sits in the wind., actions: [{label: Study, once: true, test: mag, success: {effects: [gain: [mag, wand], do: rank_up], goto: here}, failure: here}, {label: Down, goto: pass}]}
  mine: {text: Scorched props., actions: [{label: Deeper, when: {lacks: ashen}, goto: lair}, {label: Out, goto: pass}]}
  lair: {text: The drake sleeps., actions: [{label: Attack, goto: drake}, {label: Steal, once: true, test: {like: thi, difficulty: 12}, success: {effects: [gain: {sh: 250}], goto: pass}, failure: drake}, {label: Bind it, test: {like: mag, difficulty: 14}, success: hoard, failure: drake}, {label: Leave, goto: mine}]}
  drake: {text: It wakes., combat: {like: fl, enemies: [{name: Drake, health: 20, stats: {com: 6, def: 10}}], victory: hoard}, actions: [{label: Flee, goto: pass}]}
  hoard: {text: Coins fused in heaps., enter: [remember: ashen, gain: {sh: 300, com: 1}], actions: [{label: Out, goto: pass}]}
  moor: {text: Heather and fog., actions: [{label: Track the bandit, when: {has: anvil, not: {visited: loot}}, test: sco, success: camp, failure: bog}, {label: Crossroads, goto: cross}, {label: Village, test: road, outcomes: {low: bog, otherwise: village}}]}
  bog: {text: Foul water to the waist., enter: [{if: {has: b_ill}, then: [lose: b_ill], else: [gain: ague]}], actions: [{label: Wade out, goto: moor}]}
  camp: {text: One tent., actions: [{label: Challenge him, goto: bandit}, {label: Take him asleep, test: thi, success: loot, failure: bandit}, {label: Withdraw, goto: moor}]}
  bandit: {text: He laughs., combat: {like: fl, enemies: [{name: Red Odo, health: 11, stats: {com: 3, def: 8}}], victory: loot}}
  loot: {text: His helm will do as proof., enter: [gain: {head: 1, sh: 60}], actions: [{label: Go, goto: moor}]}
  forest: {text: Old oaks., actions: [{label: Go deep, test: sco, success: grove, failure: {test: road, outcomes: {low: wolf, mid: cross, high: fairies}}}, {label: Out, goto: cross}]}
  fairies: {text: Music under a hill., actions: [{label: Sing along, test: cha, success: {effects: [gain: {sh: 40}], goto: forest}, failure: {effects: [lose: {sh: 40}], goto: stones}}, {label: Stop your ears, goto: forest}]}
  grove: {text: A druid wants an acorn planted on the isle., actions: [{label: Accept, when: {lacks: acorn}, effects: [remember: acorn], goto: cross}, {label: Say it is done, once: true, when: {has: amber}, effects: [gain: sco, do: rank_up], goto: cross}, {label: Leave, goto: cross}]}
  abbey: {text: The belfry is empty., actions: [{label: Arrange resurrection, when: {lacks: deal}, cost: {sh: {if: {has: altar}, then: 50, else: 200}}, effects: [gain: deal], goto: here}, {label: Be cured, when: {has: ague}, cost: {sh: 30}, effects: [lose: ague], goto: here}, {label: Blessing, when: {lacks: b_ill}, cost: {sh: 15}, effects: [gain: b_ill], goto: here}, {label: Return the bell, cost: bell, goto: ringing}, {label: Leave, goto: cross}]}
  ringing: {text: You are made an initiate., enter: [remember: altar, do: rank_up, gain: [san, deal]], actions: [{label: On, goto: abbey}]}
  coast: {text: A cliff path., actions: [{label: To Saltby, test: road, outcomes: {low: tolls, otherwise: village}}, {label: Gullhaven, goto: port}, {label: Beach, goto: beach}]}
  tolls: {text: Soldiers invent a tax., actions: [{label: Pay, effects: [lose: {sh: 10}], goto: village}, {label: Argue, test: cha, success: village, failure: gaol}]}
  village: {text: Saltby., actions: [{label: Buy salt, cost: {sh: 20}, effects: [gain: salt], goto: here}, {label: Haunted churchyard, when: {not: {visited: laid}}, goto: ghost}, {label: Dive for the bell, when: {has: abyss, lacks: [bell, altar]}, goto: dive}, {label: Moor, goto: moor}, {label: Coast road, goto: coast}]}
  ghost: {text: A drowned bride walks., actions: [{label: Pray, test: san, success: laid, failure: {effects: [lose: {sta: 3}], branch: [{when: {lacks: sta}, goto: death}, village]}}, {label: Ring her with salt, cost: {salt: 3}, goto: laid}, {label: Run, goto: village}]}
  laid: {text: She leaves her dowry., enter: [gain: {pearl: 2}, do: rank_up], actions: [{label: Back, goto: village}]}
  dive: {text: Merfolk hold the bell., actions: [{label: Trade a pearl, cost: pearl, effects: [gain: bell], goto: village}, {label: Enchant them, test: mag, success: {effects: [gain: bell], goto: village}, failure: eel}, {label: Surface, goto: village}]}
  eel: {text: They loose their pet., combat: {like: fl, enemies: [{name: Conger, health: 10, stats: {com: 4, def: 7}}], victory: {effects: [gain: bell], goto: village}}}
  sea: {text: Open water., actions: [{label: For the isle, test: road, outcomes: {low: storm, mid: isle, high: pirates}}, {label: For Gullhaven, test: road, outcomes: {low: storm, otherwise: harbour}}]}
  storm: {text: The sky turns green., actions: [{label: Trust the blessing, cost: b_storm, goto: sea}, {label: Ride it out, test: {roll: [2d6, rank], difficulty: 8}, success: sea, failure: {effects: [lose: ship], test: {roll: 1d6, difficulty: 3}, success: beach, failure: death}}]}
  pirates: {text: Grapples bite., combat: {like: fl, enemies: [{name: Corsair, health: 12, stats: {com: 5, def: 9}}], victory: {effects: [gain: {sh: 120}], goto: isle}}, actions: [{label: Yield, effects: [set: {sh: 0, fur: 0, pearl: 0}], goto: isle}]}
  isle: {text: Pearl Isle., shop: isle, actions: [{label: Plant the acorn, when: {has: acorn, lacks: amber}, effects: [remember: amber], goto: here}, {label: Sail, when: {has: ship}, goto: sea}, {label: Work your passage, when: {lacks: ship}, goto: harbour}]}
  death: {text: You are dead., actions: [{label: Go on, branch: [{when: {has: deal}, goto: reborn}, dead]}]}
  reborn: {text: You wake on the abbey's slab., enter: [lose: [deal, ague], set: {sta: sta.max, sh: 0, leather: 0, chain: 0, sword: 0, wand: 0, compass: 0, rope: 0, lantern: 0, pearl: 0, fur: 0, salt: 0, head: 0, bell: 0}], actions: [{label: Rise, goto: abbey}]}
endings:
  retired: {title: A quiet old age}
  lord: {title: First citizen of the coast}
  dead: {title: An unmarked grave, failure: true}
