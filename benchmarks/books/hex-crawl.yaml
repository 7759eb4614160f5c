# In the manner of Barbarian Prince; model-written.
format: 1
id: hex-crawl
title: Seventy Days to the Thaw
description: Raise five hundred gold and be north of the river before ten weeks are out.
start: exile
default_name: Hrolda

values:
  skill: {name: Combat skill, start: 8, visible: true}
  wiles: {name: Wit and wiles, start: {highest: [2, 1d6]}, min: 1, max: 7, visible: true}
  day: {name: Day, start: 1, scope: run, visible: true}
  starving: {name: Days starved, min: 0, max: 6, visible: true}
  hex: {start: 11, scope: run}
  heading: {scope: run}
  wealth: {scope: run}

resources:
  endurance: {name: Endurance, max: 9}
  lancer: {name: Lancer's endurance, max: 5, start: 0}
  dwarf: {name: Dwarf's endurance, max: 7, start: 0}

items:
  gold: {name: Gold, currency: true}
  food: {name: Food, max: 60}
  spears: {name: Hired spear, plural: Hired spears, max: 5}
  porters: {name: Porter, plural: Porters, max: 3}
  guide: {name: Guide, max: 1}
  healer: {name: Herb-wife, max: 1}
  horses: {name: Horse, plural: Horses, max: 12}
  salve: {name: Salve, max: 3, use: {label: Rub in the salve, when: {below: {endurance: endurance.max}}, cost: salve, effects: [gain: {endurance: 2}, lose: venom]}}
  letter: {name: Letter of introduction, max: 1}
  charm: {name: Amber charm, max: 1}
  star_sword: {name: Star-iron sword, max: 1}
  crown: {name: Crown of the old kings, max: 1}
  drake_eye: {name: Drake's eye, max: 1}

events: [rested, hunted, outlaw, barred, cache_known, baron_secret, tower_looted, drake_slain]

statuses:
  venom: {name: Poisoned, visible: true}

formulas:
  # Hexes are numbered column then row. 1 farm, 2 open, 3 forest, 4 hills, 5 mountain, 6 swamp, 7 desert.
  terrain: {look_up: hex, table: &land {11: 1, 12: 2, 13: 3, 14: 6, 15: 1, 21: 2, 22: 1, 23: 1, 24: 3, 25: 6, 31: 3, 32: 2, 33: 4, 34: 2, 35: 7, 41: 4, 42: 3, 43: 4, 44: 1, 45: 7, 51: 5, 52: 4, 53: 5, 54: 5, 55: 7}}
  ahead: {look_up: heading, table: *land}
  in_town: {if: {any: [equals: {hex: 11}, equals: {hex: 23}, equals: {hex: 44}, equals: {hex: 52}, equals: {hex: 15}]}, then: 1}
  row: [hex, {times: [{divide: hex, by: 10}, -10]}]
  followers: [spears, porters, guide, healer, {lowest: [lancer, 1]}, {lowest: [dwarf, 1]}]
  party: [1, followers]
  pay: [{times: [spears, 2]}, {divide: [porters, 1], by: 2}, {times: [guide, 2]}, {if: {has: lancer}, then: 3}]
  appetite: {times: [[party, {if: {at_least: {terrain: 5}}, then: {times: [horses, 2]}}], {if: {equals: {terrain: 7}}, then: 2, else: 1}]}
  carry: [10, {times: [followers, 10]}, {times: [horses, 20]}]
  prowess: [skill, star_sword, {minus: starving}, {if: {below: {endurance: endurance.max}}, then: -1}, {if: {at_most: {endurance: 4}}, then: -1}]
  wounds: {look_up: total, table: &crt {-2: 0, -1: 1, 0: 0, 3: 1, 4: 0, 5: 1, 6: 0, 8: 1, 9: 0, 10: 2, 11: 1, 12: 2, 14: 3, 15: 0, 16: 5, 17: 2, 18: 5, 20: 6}}
  weakened: {if: {at_most: {foe.health: {divide: foe.health.max, by: 2}}}, then: 2}
  purse:
    look_up: wealth
    table:
      0: 0
      4: {look_up: 1d6, table: {1: 2, 2: 3, 3: 4, 5: 5, 6: 6}}
      10: {look_up: 1d6, table: {1: 6, 2: 8, 3: 9, 4: 11, 5: 12, 6: 14}}
      25: {look_up: 1d6, table: {1: 18, 3: 24, 5: 28, 6: 32}}
      60: {look_up: 1d6, table: {1: 45, 3: 55, 5: 70, 6: 80}}
      110: {look_up: 1d6, table: {1: 80, 3: 105, 5: 130, 6: 150}}

effects:
  scatter: [set: {spears: 0, porters: 0, guide: 0, healer: 0, lancer: 0, dwarf: 0, horses: 0}]
  desertion:
    - if: {has: spears}
      then: [lose: spears]
      else: [{if: {has: porters}, then: [lose: porters], else: [{if: {has: guide}, then: [lose: guide], else: [set: {lancer: 0}]}]}]
  night:
    - gain: day
    - {if: {has: venom}, then: [lose: endurance]}
    - {if: {has: rested, lacks: [venom, starving]}, then: [gain: {endurance: [1, healer]}, {if: {has: lancer}, then: [gain: lancer]}, {if: {has: dwarf}, then: [gain: dwarf]}]}
    - set: {food: {lowest: [food, carry]}}
    - forget: [rested, hunted]

tests:
  wits: {name: Wit and wiles, roll: 1d6, difficulty: wiles, succeeds: at_most}
  hard_wits: {like: wits, succeeds: below}

enemies:
  man: {name: Man, health: 4, stats: {skill: 4}}

combats:
  battle:
    health: endurance
    show_stats: {skill: Combat skill}
    actions:
      - label: Strike
        test: {name: Your blow, roll: [2d6, prowess, weakened, {minus: foe.skill}], effects: [lose: {foe.health: wounds}]}
        then:
          effects:
            - {if: {has: lancer}, then: [lose: {foe.health: {look_up: [2d6, 5, {minus: foe.skill}], table: *crt}}]}
            - {if: {has: dwarf}, then: [lose: {foe.health: {look_up: [2d6, 6, {minus: foe.skill}], table: *crt}}]}
            - lose: {foe.health: {dice: spears, sides: 6, count_at_least: 5}}
      - label: Roar to rout them
        when: {at_least: {round: 2}, equals: {enemies_left: 1}, below: {foe.skill: 7, foe.health: foe.health.max}}
        test: {name: Rout, roll: 1d6, difficulty: 6}
        success: evening
      - {label: Break off, test: {name: Escape, roll: 1d6, difficulty: 4}, success: escape}
    enemy_turn:
      test: {name: Whom it attacks, roll: 1d6, display: hidden}
      then:
        branch:
          - {when: {at_most: {total: 2}, has: spears}, test: {name: On a spearman, roll: [2d6, foe.skill, -4], difficulty: 10}, success: {effects: [lose: spears]}}
          - {when: {equals: {total: 3}, has: lancer}, test: {name: On the lancer, roll: [2d6, foe.skill, -5], effects: [lose: {lancer: wounds}]}}
          - {when: {equals: {total: 4}, has: dwarf}, test: {name: On the dwarf, roll: [2d6, foe.skill, -6], effects: [lose: {dwarf: wounds}]}}
          - {test: {name: On you, roll: [2d6, foe.skill, {minus: skill}, {if: {at_most: {endurance: 4}}, then: 2}], effects: [lose: {endurance: wounds}]}}
    victory: spoils
    defeat: slain

shops:
  market:
    name: Market
    currency: gold
    sells: {food: 1, horses: 10, salve: 8}
    buys: {horses: 6, charm: 40, drake_eye: 120}

paths:
  dawn:
    branch:
      - {when: {equals: {hex: 11}}, goto: h11}
      - {when: {equals: {hex: 12}}, goto: h12}
      - {when: {equals: {hex: 13}}, goto: h13}
      - {when: {equals: {hex: 14}}, goto: h14}
      - {when: {equals: {hex: 15}}, goto: h15}
      - {when: {equals: {hex: 21}}, goto: h21}
      - {when: {equals: {hex: 22}}, goto: h22}
      - {when: {equals: {hex: 23}}, goto: h23}
      - {when: {equals: {hex: 24}}, goto: h24}
      - {when: {equals: {hex: 25}}, goto: h25}
      - {when: {equals: {hex: 31}}, goto: h31}
      - {when: {equals: {hex: 32}}, goto: h32}
      - {when: {equals: {hex: 33}}, goto: h33}
      - {when: {equals: {hex: 34}}, goto: h34}
      - {when: {equals: {hex: 35}}, goto: h35}
      - {when: {equals: {hex: 41}}, goto: h41}
      - {when: {equals: {hex: 42}}, goto: h42}
      - {when: {equals: {hex: 43}}, goto: h43}
      - {when: {equals: {hex: 44}}, goto: h44}
      - {when: {equals: {hex: 45}}, goto: h45}
      - {when: {equals: {hex: 51}}, goto: h51}
      - {when: {equals: {hex: 52}}, goto: h52}
      - {when: {equals: {hex: 53}}, goto: h53}
      - {when: {equals: {hex: 54}}, goto: h54}
      - h55
  march:
    test:
      name: Keeping the way
      roll: [2d6, {minus: guide}]
      difficulty: {look_up: terrain, table: {1: 10, 2: 9, 3: 8, 4: 8, 5: 7, 6: 5, 7: 6}}
      succeeds: below
    success: arrive
    failure: lost
  ford:
    test: {name: Finding a ford, roll: [2d6, {minus: guide}], difficulty: 8, succeeds: below}
    success: river
    failure: lost
  arrive:
    effects: [set: {hex: heading}]
    test: {name: Event, roll: 2d6, difficulty: {look_up: ahead, table: {1: 8, 2: 9, 4: 10, 5: 9, 6: 10}}}
    success: event
    failure:
      branch:
        - {when: {at_least: {horses: party}, at_most: {terrain: 2}, lacks: hunted}, goto: ride_on}
        - evening
  rest:
    effects: [remember: rested]
    test: {name: Event, roll: 2d6, difficulty: 11}
    success: {effects: [forget: rested], goto: event}
    failure: evening
  event:
    test: {name: Travel table, roll: 1d6}
    then:
      branch:
        - {when: {equals: {row: 1}, at_least: {total: 5}}, goto: guardsmen}
        - when: {equals: {terrain: 1}}
          branch: [{when: {at_most: {total: 2}}, goto: farm}, {when: {equals: {total: 3}}, goto: caravan}, {when: {equals: {total: 4}}, goto: constables}, {when: {equals: {total: 5}}, goto: lancer_met}, pilgrim]
        - when: {equals: {terrain: 2}}
          branch: [{when: {equals: {total: 1}}, goto: caravan}, {when: {equals: {total: 2}}, goto: lancer_met}, {when: {at_most: {total: 4}}, goto: bandits}, {when: {equals: {total: 5}}, goto: storm}, wild_horses]
        - when: {equals: {terrain: 3}}
          branch: [{when: {at_most: {total: 2}}, goto: wolves}, {when: {equals: {total: 3}}, goto: bandits}, {when: {equals: {total: 4}}, goto: witch}, {when: {equals: {total: 5}}, goto: boar}, goblins]
        - when: {equals: {terrain: 4}}
          branch: [{when: {at_most: {total: 2}}, goto: dwarf_met}, {when: {at_most: {total: 4}}, goto: goblins}, {when: {equals: {total: 5}}, goto: barrow}, storm]
        - when: {equals: {terrain: 5}}
          branch: [{when: {at_most: {total: 2}}, goto: rockfall}, {when: {equals: {total: 3}}, goto: dwarf_met}, {when: {at_most: {total: 5}}, goto: troll}, storm]
        - when: {equals: {terrain: 6}}
          branch: [{when: {at_most: {total: 3}}, goto: mire}, {when: {at_most: {total: 5}}, goto: adder}, witch]
        - branch: [{when: {at_most: {total: 3}}, goto: storm}, {when: {equals: {total: 4}}, goto: adder}, {when: {equals: {total: 5}}, goto: caravan}, barrow]
  settle:
    branch:
      - {when: {has: pay}, goto: pay_day}
      - {effects: [do: night], goto: dawn}
  search_ruins:
    test: {name: Ruins, roll: 2d6}
    then:
      branch:
        - {when: {at_most: {total: 3}}, goto: rockfall}
        - {when: {at_most: {total: 5}}, goto: goblins}
        - {when: {at_most: {total: 7}}, text: You turn over stones until dusk., goto: evening}
        - {when: {equals: {total: 8}}, goto: barrow}
        - {when: {at_most: {total: 10}}, goto: chest}
        - {when: {lacks: tower_looted}, goto: throne_vault}
        - troll

pages:
  map:
    title: The map
    text: Five columns of five hexes; the river runs below the top row, and only that row is home.

scenes:
  exile:
    title: The postern gate
    text: Your cousin has the throne, and an army costs five hundred gold.
    enter_once: [gain: {gold: 1d3, food: 3}]
    actions:
      - {label: Hide in a wool cart, effects: [set: {hex: {look_up: 1d6, table: {1: 11, 3: 21, 4: 31, 5: 41, 6: 51}}}], goto: dawn}
  h11:
    title: Woolgate (farmland)
    text: The last town of your own country.
    actions:
      - {label: South-east to Hare Downs, effects: [set: {heading: 21}], goto: march}
      - {label: South over the river to South Bank, effects: [set: {heading: 12}], goto: ford}
      - {label: Go to market, goto: market}
      - {label: Seek news, goto: news}
      - {label: Rest for the day, goto: rest}
  h12:
    title: South Bank (open)
    text: Reeds give way to grass.
    actions:
      - {label: North over the river to Woolgate, effects: [set: {heading: 11}], goto: ford}
      - {label: North-east over the river to Hare Downs, effects: [set: {heading: 21}], goto: ford}
      - {label: South-east by road to Tithe Fields, effects: [set: {heading: 22}], goto: arrive}
      - {label: South to Owl Wood, effects: [set: {heading: 13}], goto: march}
      - {label: Rest for the day, goto: rest}
  h13:
    title: Owl Wood (forest)
    text: The trees lean together.
    actions:
      - {label: North to South Bank, effects: [set: {heading: 12}], goto: march}
      - {label: North-east to Tithe Fields, effects: [set: {heading: 22}], goto: march}
      - {label: South-east to Crossing Stow, effects: [set: {heading: 23}], goto: march}
      - {label: South to The Sops, effects: [set: {heading: 14}], goto: march}
      - {label: Rest for the day, goto: rest}
  h14:
    title: The Sops (swamp)
    text: Every path ends in water.
    actions:
      - {label: North to Owl Wood, effects: [set: {heading: 13}], goto: march}
      - {label: North-east to Crossing Stow, effects: [set: {heading: 23}], goto: march}
      - {label: South-east to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: South to Eelmarket, effects: [set: {heading: 15}], goto: march}
      - {label: Rest for the day, goto: rest}
  h15:
    title: Eelmarket (farmland)
    text: A town on piles smells of smoke.
    actions:
      - {label: North to The Sops, effects: [set: {heading: 14}], goto: march}
      - {label: North-east to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: South-east to Drowned Minster, effects: [set: {heading: 25}], goto: march}
      - {label: Go to market, goto: market}
      - {label: Seek followers, goto: hiring}
      - {label: Seek news, goto: news}
      - {label: Rest for the day, goto: rest}
  h21:
    title: Hare Downs (open)
    text: Larks hang over the turf.
    actions:
      - {label: North-east to Kingswood, effects: [set: {heading: 31}], goto: march}
      - {label: South-east over the river to The Long Acre, effects: [set: {heading: 32}], goto: ford}
      - {label: South over the river to Tithe Fields, effects: [set: {heading: 22}], goto: ford}
      - {label: South-west over the river to South Bank, effects: [set: {heading: 12}], goto: ford}
      - {label: North-west to Woolgate, effects: [set: {heading: 11}], goto: march}
      - {label: Rest for the day, goto: rest}
  h22:
    title: Tithe Fields (farmland)
    text: Barns stand along a good road.
    actions:
      - {label: North over the river to Hare Downs, effects: [set: {heading: 21}], goto: ford}
      - {label: North-east to The Long Acre, effects: [set: {heading: 32}], goto: march}
      - {label: South-east to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: South by road to Crossing Stow, effects: [set: {heading: 23}], goto: arrive}
      - {label: South-west to Owl Wood, effects: [set: {heading: 13}], goto: march}
      - {label: North-west by road to South Bank, effects: [set: {heading: 12}], goto: arrive}
      - {label: Rest for the day, goto: rest}
  h23:
    title: Crossing Stow (farmland)
    text: Four roads meet at an alehouse.
    actions:
      - {label: North by road to Tithe Fields, effects: [set: {heading: 22}], goto: arrive}
      - {label: North-east to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: South-east by road to Baron's Chase, effects: [set: {heading: 34}], goto: arrive}
      - {label: South to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: South-west to The Sops, effects: [set: {heading: 14}], goto: march}
      - {label: North-west to Owl Wood, effects: [set: {heading: 13}], goto: march}
      - {label: Go to market, goto: market}
      - {label: Seek followers, goto: hiring}
      - {label: Seek news, goto: news}
      - {label: Rest for the day, goto: rest}
  h24:
    title: Charcoal Forest (forest)
    text: The burners have all left.
    actions:
      - {label: North to Crossing Stow, effects: [set: {heading: 23}], goto: march}
      - {label: North-east to Baron's Chase, effects: [set: {heading: 34}], goto: march}
      - {label: South-east to The Pans, effects: [set: {heading: 35}], goto: march}
      - {label: South to Drowned Minster, effects: [set: {heading: 25}], goto: march}
      - {label: South-west to Eelmarket, effects: [set: {heading: 15}], goto: march}
      - {label: North-west to The Sops, effects: [set: {heading: 14}], goto: march}
      - {label: Rest for the day, goto: rest}
  h25:
    title: Drowned Minster (swamp)
    text: Broken arches stand in the fen.
    actions:
      - {label: North to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: North-east to The Pans, effects: [set: {heading: 35}], goto: march}
      - {label: North-west to Eelmarket, effects: [set: {heading: 15}], goto: march}
      - {label: Search the ruins, goto: search_ruins}
      - {label: Rest for the day, goto: rest}
  h31:
    title: Kingswood (forest)
    text: You learned to hunt here.
    actions:
      - {label: South-east to Shepherds' Edge, effects: [set: {heading: 41}], goto: march}
      - {label: South over the river to The Long Acre, effects: [set: {heading: 32}], goto: ford}
      - {label: South-west to Hare Downs, effects: [set: {heading: 21}], goto: march}
      - {label: Rest for the day, goto: rest}
  h32:
    title: The Long Acre (open)
    text: Nothing breaks the wind.
    actions:
      - {label: North over the river to Kingswood, effects: [set: {heading: 31}], goto: ford}
      - {label: North-east over the river to Shepherds' Edge, effects: [set: {heading: 41}], goto: ford}
      - {label: South-east to Pine Stair, effects: [set: {heading: 42}], goto: march}
      - {label: South to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: South-west to Tithe Fields, effects: [set: {heading: 22}], goto: march}
      - {label: North-west over the river to Hare Downs, effects: [set: {heading: 21}], goto: ford}
      - {label: Rest for the day, goto: rest}
  h33:
    title: Gibbet Hill (hills)
    text: The chains are empty.
    actions:
      - {label: North to The Long Acre, effects: [set: {heading: 32}], goto: march}
      - {label: North-east to Pine Stair, effects: [set: {heading: 42}], goto: march}
      - {label: South-east to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: South to Baron's Chase, effects: [set: {heading: 34}], goto: march}
      - {label: South-west to Crossing Stow, effects: [set: {heading: 23}], goto: march}
      - {label: North-west to Tithe Fields, effects: [set: {heading: 22}], goto: march}
      - {label: Dig for the silver, once: true, when: {has: cache_known}, goto: cache}
      - {label: Rest for the day, goto: rest}
  h34:
    title: Baron's Chase (open)
    text: Boundary stones bear a pear.
    actions:
      - {label: North to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: North-east to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: South-east by road to Castle Oskeld, effects: [set: {heading: 44}], goto: arrive}
      - {label: South to The Pans, effects: [set: {heading: 35}], goto: march}
      - {label: South-west to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: North-west by road to Crossing Stow, effects: [set: {heading: 23}], goto: arrive}
      - {label: Rest for the day, goto: rest}
  h35:
    title: The Pans (desert)
    text: Salt cracks underfoot.
    actions:
      - {label: North to Baron's Chase, effects: [set: {heading: 34}], goto: march}
      - {label: North-east to Castle Oskeld, effects: [set: {heading: 44}], goto: march}
      - {label: South-east to Glass Waste, effects: [set: {heading: 45}], goto: march}
      - {label: South-west to Drowned Minster, effects: [set: {heading: 25}], goto: march}
      - {label: North-west to Charcoal Forest, effects: [set: {heading: 24}], goto: march}
      - {label: Rest for the day, goto: rest}
  h41:
    title: Shepherds' Edge (hills)
    text: Walls climb out of sight.
    actions:
      - {label: North-east to North Horn, effects: [set: {heading: 51}], goto: march}
      - {label: South-east over the river to Temple of the Ram, effects: [set: {heading: 52}], goto: ford}
      - {label: South over the river to Pine Stair, effects: [set: {heading: 42}], goto: ford}
      - {label: South-west over the river to The Long Acre, effects: [set: {heading: 32}], goto: ford}
      - {label: North-west to Kingswood, effects: [set: {heading: 31}], goto: march}
      - {label: Rest for the day, goto: rest}
  h42:
    title: Pine Stair (forest)
    text: The forest rises in steps.
    actions:
      - {label: North over the river to Shepherds' Edge, effects: [set: {heading: 41}], goto: ford}
      - {label: North-east to Temple of the Ram, effects: [set: {heading: 52}], goto: march}
      - {label: South-east to Scorched Peak, effects: [set: {heading: 53}], goto: march}
      - {label: South to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: South-west to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: North-west to The Long Acre, effects: [set: {heading: 32}], goto: march}
      - {label: Rest for the day, goto: rest}
  h43:
    title: Tin Hills (hills)
    text: Old shafts pock the slopes.
    actions:
      - {label: North to Pine Stair, effects: [set: {heading: 42}], goto: march}
      - {label: North-east to Scorched Peak, effects: [set: {heading: 53}], goto: march}
      - {label: South-east to Knife Pass, effects: [set: {heading: 54}], goto: march}
      - {label: South to Castle Oskeld, effects: [set: {heading: 44}], goto: march}
      - {label: South-west to Baron's Chase, effects: [set: {heading: 34}], goto: march}
      - {label: North-west to Gibbet Hill, effects: [set: {heading: 33}], goto: march}
      - {label: Rest for the day, goto: rest}
  h44:
    title: Castle Oskeld (farmland)
    text: Orchards surround a fat keep.
    actions:
      - {label: North to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: North-east to Knife Pass, effects: [set: {heading: 54}], goto: march}
      - {label: South-east to City of the Old Kings, effects: [set: {heading: 55}], goto: march}
      - {label: South to Glass Waste, effects: [set: {heading: 45}], goto: march}
      - {label: South-west to The Pans, effects: [set: {heading: 35}], goto: march}
      - {label: North-west by road to Baron's Chase, effects: [set: {heading: 34}], goto: arrive}
      - {label: Go to market, goto: market}
      - {label: Seek followers, goto: hiring}
      - {label: Seek an audience, when: {lacks: barred}, goto: audience}
      - {label: Rest for the day, goto: rest}
  h45:
    title: Glass Waste (desert)
    text: The sand has been melted once.
    actions:
      - {label: North to Castle Oskeld, effects: [set: {heading: 44}], goto: march}
      - {label: North-east to City of the Old Kings, effects: [set: {heading: 55}], goto: march}
      - {label: North-west to The Pans, effects: [set: {heading: 35}], goto: march}
      - {label: Rest for the day, goto: rest}
  h51:
    title: North Horn (mountains)
    text: Snow lies in the gullies.
    actions:
      - {label: South over the river to Temple of the Ram, effects: [set: {heading: 52}], goto: ford}
      - {label: South-west to Shepherds' Edge, effects: [set: {heading: 41}], goto: march}
      - {label: Rest for the day, goto: rest}
  h52:
    title: Temple of the Ram (hills)
    text: Bells carry a long way here.
    actions:
      - {label: North over the river to North Horn, effects: [set: {heading: 51}], goto: ford}
      - {label: South to Scorched Peak, effects: [set: {heading: 53}], goto: march}
      - {label: South-west to Pine Stair, effects: [set: {heading: 42}], goto: march}
      - {label: North-west over the river to Shepherds' Edge, effects: [set: {heading: 41}], goto: ford}
      - {label: Go to market, goto: market}
      - {label: Make an offering, goto: temple}
      - {label: Rest for the day, goto: rest}
  h53:
    title: Scorched Peak (mountains)
    text: No bird flies over it.
    actions:
      - {label: North to Temple of the Ram, effects: [set: {heading: 52}], goto: march}
      - {label: South to Knife Pass, effects: [set: {heading: 54}], goto: march}
      - {label: South-west to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: North-west to Pine Stair, effects: [set: {heading: 42}], goto: march}
      - {label: Climb to the cave, when: {lacks: drake_slain}, goto: drake_cave}
      - {label: Rest for the day, goto: rest}
  h54:
    title: Knife Pass (mountains)
    text: The track is one mule wide.
    actions:
      - {label: North to Scorched Peak, effects: [set: {heading: 53}], goto: march}
      - {label: South to City of the Old Kings, effects: [set: {heading: 55}], goto: march}
      - {label: South-west to Castle Oskeld, effects: [set: {heading: 44}], goto: march}
      - {label: North-west to Tin Hills, effects: [set: {heading: 43}], goto: march}
      - {label: Rest for the day, goto: rest}
  h55:
    title: City of the Old Kings (desert)
    text: Dunes fill the streets.
    actions:
      - {label: North to Knife Pass, effects: [set: {heading: 54}], goto: march}
      - {label: South-west to Glass Waste, effects: [set: {heading: 45}], goto: march}
      - {label: North-west to Castle Oskeld, effects: [set: {heading: 44}], goto: march}
      - {label: Search the ruins, goto: search_ruins}
      - {label: Rest for the day, goto: rest}
  lost:
    title: Lost
    text: By dusk you are back at your own ashes.
    actions:
      - {label: Make camp, goto: evening}
      - {label: Blame the guide, when: {has: guide}, test: {roll: 1d6, difficulty: 4}, success: {effects: [lose: guide], goto: evening}, failure: evening}
  river:
    title: The Harrow Water
    text: It is running high.
    actions:
      - {label: Pay a ferryman, cost: {gold: party}, goto: arrive}
      - {label: Wade, test: {name: The current, roll: 2d6, difficulty: 10, succeeds: below}, success: arrive, failure: {effects: [lose: {food: 1d6, endurance: 1, horses: 1}], goto: arrive}}
  ride_on:
    title: Daylight to spare
    text: With everyone mounted you could make another hex.
    actions:
      - {label: Ride on, effects: [remember: hunted], goto: dawn}
      - {label: Halt, goto: evening}
  escape:
    title: Flight
    text: You drop what slows you.
    actions: [{label: Go to ground, effects: [lose: {food: {divide: food, by: 2}, porters: 1}, remember: hunted], goto: evening}]
  spoils:
    title: The field is yours
    text: You go through what they left.
    actions: [{label: Take it, effects: [gain: {gold: purse}, set: {wealth: 0}], goto: evening}]
  evening:
    title: Evening of day {day}
    text: The party needs {appetite} food.
    actions:
      - label: Hunt
        when: {lacks: [hunted, in_town], at_most: {terrain: 4}}
        effects: [remember: hunted]
        test:
          name: Hunting
          parts: {throw: 2d6}
          roll: [skill, {divide: endurance, by: 2}, guide, {minus: throw}]
          outcomes:
            hurt: {name: Gored, when: {equals: {throw: 12}}, effects: [lose: {endurance: 1d6}]}
            seen: {name: Seen poaching, when: {equals: {terrain: 1}, at_least: {throw: 10}}, effects: [remember: outlaw, gain: {food: total}]}
            bag: {name: The bag, effects: [gain: {food: total}]}
        then: here
      - {label: Eat from the packs, cost: {food: appetite}, effects: [lose: starving], goto: settle}
      - {label: Take bed and board, when: {has: in_town}, cost: {gold: [party, {divide: [party, 1], by: 2}, horses]}, effects: [lose: {starving: 2}], goto: settle}
      - {label: Butcher a horse, cost: horses, effects: [gain: {food: 8}], goto: here}
      - label: Go hungry
        effects: [gain: starving, {if: {at_least: {terrain: 5}}, then: [lose: horses]}]
        branch:
          - {when: {has: followers}, test: {name: Loyalty, roll: [2d6, {minus: wiles}], difficulty: 4, succeeds: below}, success: settle, failure: {effects: [do: desertion], goto: settle}}
          - settle
  pay_day:
    title: Wages
    text: Your hirelings are owed {pay} gold.
    actions:
      - {label: Pay, cost: {gold: pay}, effects: [do: night], goto: dawn}
      - {label: Promise them land, test: hard_wits, success: {effects: [do: night], goto: dawn}, failure: {effects: [do: desertion, do: desertion, do: night], goto: dawn}}
      - {label: Dismiss them, effects: [set: {spears: 0, porters: 0, guide: 0, lancer: 0}, do: night], goto: dawn}

  market:
    title: Market
    text: Buying takes no time out of the day.
    shop: market
    actions: [{label: Done, goto: dawn}]
  hiring:
    title: The hiring stone
    text: It takes all day to see who turns up.
    actions:
      - label: Cry for followers
        test:
          name: Hiring
          roll: 2d6
          outcomes:
            rider: {name: A lancer, when: {at_most: {total: 3}, lacks: lancer}, effects: [set: {lancer: 5}, gain: horses]}
            soldiers: {name: Spearmen, when: {at_most: {total: 6}}, effects: [gain: {spears: 1d2}]}
            nobody: {name: Nobody, when: {at_most: {total: 8}}}
            local: {name: A guide, when: {at_most: {total: 10}}, effects: [gain: guide]}
            bearers: {name: Porters, effects: [gain: {porters: 1d3}]}
        then: evening
  news:
    title: The alehouse
    text: Talk comes easier if you stand the drinks.
    actions:
      - label: Listen
        test: &news
          name: News
          parts: {treat: 0}
          roll: [2d6, treat, {if: {at_least: {wiles: 5}}, then: 1}]
          outcomes:
            robbed: {name: A cutpurse, when: {at_most: {total: 3}}, effects: [lose: {gold: {divide: gold, by: 2}}]}
            nothing: {name: Only weather, when: {at_most: {total: 7}}}
            cache: {name: Silver under Gibbet Hill, when: {at_most: {total: 9}}, effects: [remember: cache_known]}
            scandal: {name: The baron's secret, when: {at_most: {total: 11}}, effects: [remember: baron_secret]}
            thieves: {name: A proposal}
        outcomes: {thieves: burglary, otherwise: evening}
      - label: Buy the house a round
        cost: {gold: 5}
        test: {<<: *news, parts: {treat: 2}}
        outcomes: {thieves: burglary, otherwise: evening}
  burglary:
    title: The tax house
    text: The thieves need somebody large.
    actions:
      - {label: Join them, test: hard_wits, success: {effects: [set: {wealth: 110}, remember: outlaw], goto: spoils}, failure: gaol}
      - {label: Refuse, goto: evening}
  audience:
    title: The baron's antechamber
    text: A chamberlain looks at your boots.
    actions:
      - label: Ask to be heard
        test: {name: Audience, roll: [2d6, {times: [letter, 2]}, {times: [outlaw, -2]}]}
        then:
          branch:
            - {when: {at_most: {total: 3}}, goto: gaol}
            - {when: {at_most: {total: 5}}, text: You are told never to return., effects: [remember: barred], goto: evening}
            - {when: {at_most: {total: 8}}, text: Perhaps tomorrow., goto: evening}
            - baron
      - {label: Bribe him, cost: {gold: 15}, goto: baron}
  baron:
    title: Baron Oskeld
    text: He gives you as long as it takes to peel a pear.
    actions:
      - {label: Plead your cause, test: {name: His humour, roll: [1d6, wiles], difficulty: 8}, success: {effects: [gain: {gold: {times: [1d6, 30]}, spears: 2}, remember: barred], goto: evening}, failure: evening}
      - {label: Mention his secret, when: {has: baron_secret}, effects: [remember: barred], test: wits, success: {effects: [gain: {gold: 200}], goto: evening}, failure: gaol}
      - {label: Lay the drake's eye before him, cost: drake_eye, test: {name: His humour, roll: [1d6, wiles], difficulty: 7}, success: alliance, failure: {effects: [gain: {gold: 150}], goto: evening}}
  temple:
    title: The altar of the Ram
    text: An offering takes the whole day.
    actions:
      - label: Burn ten gold in incense
        cost: {gold: 10}
        test:
          name: Omens
          roll: [2d6, charm]
          outcomes:
            ill: {name: Ill, when: {at_most: {total: 3}}, effects: [do: desertion]}
            mute: {name: Silent, when: {at_most: {total: 6}}}
            healed: {name: Kind, when: {at_most: {total: 8}}, effects: [lose: venom, set: {endurance: endurance.max}]}
            favour: {name: Favourable, when: {at_most: {total: 11}}, effects: [gain: letter, forget: outlaw]}
            marvel: {name: Marvellous, effects: [gain: [star_sword, wiles]]}
        then: evening
      - {label: Pray for nothing, effects: [lose: venom], goto: evening}
  gaol:
    title: The pit
    text: They have your gold and your friends have gone.
    enter: [do: scatter, set: {gold: 0, food: 0}, forget: outlaw]
    actions:
      - label: Work at the grating for a day
        effects: [gain: day]
        test: {name: Escape, roll: 1d6, difficulty: 5}
        success: dawn
        failure: here
      - {label: Give the turnkey your charm, cost: charm, goto: dawn}

  guardsmen:
    title: Your cousin's riders
    text: They carry a drawing of you.
    actions:
      - {label: Play the drover, test: wits, success: evening, failure: guard_fight}
      - {label: Outride them, when: {at_least: {horses: party}}, goto: escape}
      - {label: Draw, goto: guard_fight}
  guard_fight: {title: Royal steel, text: They want only your head., enter: [set: {wealth: 25}], combat: {like: battle, enemies: [{like: man, name: Rider, stats: {skill: 5}}, {like: man, name: Captain, health: 6, stats: {skill: 6}}]}}
  farm:
    title: A steading
    text: Smoke and a barking dog.
    actions:
      - {label: Buy a sack of meal, cost: {gold: 2}, effects: [gain: {food: 8}], goto: evening}
      - {label: Raid it, effects: [remember: outlaw, gain: {food: 2d6}], goto: farm_fight}
      - {label: Pass by, goto: evening}
  farm_fight: {title: Pitchforks, text: The family comes out together., enter: [set: {wealth: 4}], combat: {like: battle, enemies: [{like: man, name: Farmer, health: 7}]}}
  caravan:
    title: A caravan
    text: Twelve mules and two bored guards.
    actions:
      - {label: Guard it for three days, effects: [gain: {day: 2, gold: [6, {times: [spears, 6]}], food: 3}], goto: evening}
      - {label: Rob it, effects: [remember: outlaw], goto: caravan_fight}
      - {label: Let it pass, goto: evening}
  caravan_fight: {title: Among the mules, text: The guards wake up., enter: [set: {wealth: 60}], combat: {like: battle, enemies: [{like: man, name: Guard, health: 5, stats: {skill: 5}}, {like: man, name: Guard, health: 5, stats: {skill: 5}}, {like: man, name: Merchant, health: 3}]}}
  constables:
    title: Constables
    text: They are stopping everyone.
    actions:
      - {label: Give a name, branch: [{when: {lacks: outlaw}, goto: evening}, {test: hard_wits, success: evening, failure: gaol}]}
      - {label: Bribe them, cost: {gold: 10}, goto: evening}
      - {label: Run, goto: escape}
  lancer_met:
    title: A masterless lancer
    text: She asks three gold a day.
    actions:
      - {label: Hire her, when: {lacks: lancer}, cost: {gold: 3}, effects: [set: {lancer: 5}, gain: horses], goto: evening}
      - {label: Ride on, goto: evening}
  dwarf_met:
    title: A dwarf on a stone
    text: He will follow a good story for nothing.
    actions:
      - {label: Tell yours, when: {lacks: dwarf}, test: wits, success: {effects: [set: {dwarf: 7}], goto: evening}, failure: evening}
      - {label: Ask about the hills, effects: [remember: cache_known], goto: evening}
  pilgrim:
    title: A lame pilgrim
    text: He has not eaten today.
    actions:
      - {label: Feed him, cost: {food: 2}, test: {roll: 1d6, difficulty: 4}, success: {effects: [gain: letter], goto: evening}, failure: evening}
      - {label: Pass by, goto: evening}
  wild_horses: {title: Wild horses, text: They graze downwind., actions: [{label: Try a rope, test: {roll: 1d6, difficulty: 4}, success: {effects: [gain: {horses: 1d2}], goto: evening}, failure: {effects: [lose: endurance], goto: evening}}, {label: Leave them, goto: evening}]}
  bandits:
    title: Bandits
    text: The chief names a toll.
    actions:
      - {label: Pay a quarter of your gold, effects: [lose: {gold: {divide: gold, by: 4}}], goto: evening}
      - {label: Recruit them, test: hard_wits, success: {effects: [gain: {spears: 2}], goto: evening}, failure: bandit_fight}
      - {label: Fight, goto: bandit_fight}
  bandit_fight: {title: The toll refused, text: They spread out., enter: [set: {wealth: 25}], combat: {like: battle, enemies: [{like: man, name: Bandit}, {like: man, name: Bandit}, {like: man, name: Chief, health: 6, stats: {skill: 6}}]}}
  wolves: {title: Wolves, text: They come for the horses first., enter: [set: {wealth: 0}, lose: horses], combat: {like: battle, enemies: [&wolf {name: Wolf, health: 3, stats: {skill: 3}}, *wolf, *wolf]}}
  boar: {title: A boar, text: Supper charges., combat: {like: battle, enemies: [{name: Boar, health: 5, stats: {skill: 7}}], victory: {effects: [gain: {food: 10}], goto: evening}}}
  goblins: {title: Goblins, text: They jingle with stolen coin., enter: [set: {wealth: 10}], combat: {like: battle, enemies: [&gob {name: Goblin, health: 3, stats: {skill: 3}}, *gob, {like: man, name: Goblin chief, health: 5, stats: {skill: 6}}]}}
  troll:
    title: A troll
    text: Its cuts close as you watch.
    enter: [set: {wealth: 60}]
    combat:
      like: battle
      enemies: [{name: Troll, health: 8, stats: {skill: 8}, turn: {effects: [gain: foe.health], test: {name: On you, roll: [2d6, foe.skill, {minus: skill}], effects: [lose: {endurance: wounds}]}}}]
  witch:
    title: A hut on stilts
    text: The herb-wife is tired of living alone.
    actions:
      - {label: Ask her along, when: {lacks: healer}, test: wits, success: {effects: [gain: healer], goto: evening}, failure: {text: You wake two days later., effects: [gain: {day: 2}], goto: evening}}
      - {label: Buy a salve, cost: {gold: 4}, effects: [gain: salve], goto: evening}
      - {label: Keep walking, goto: evening}
  storm:
    title: Foul weather
    text: You cannot see your own hand.
    actions:
      - {label: Sit out a day, effects: [gain: day, lose: {food: party}], goto: evening}
      - {label: Push through, test: {roll: 1d6, difficulty: 4}, success: evening, failure: {effects: [lose: [endurance, horses]], goto: evening}}
  rockfall: {title: Falling stones, text: The slope lets go., actions: [{label: Dive, test: {roll: 1d6, difficulty: 3}, success: evening, failure: {effects: [lose: {endurance: 1d3, porters: 1}], goto: evening}}]}
  mire: {title: Sucking mud, text: The ground is not ground., actions: [{label: Cut the packs loose, effects: [set: {food: 0}], goto: evening}, {label: Haul everything out, test: {roll: [1d6, followers], difficulty: 5}, success: evening, failure: {effects: [set: {horses: 0}, lose: {endurance: 2}], goto: evening}}]}
  adder: {title: A snake, text: It was in your blanket., actions: [{label: Snatch it, test: wits, success: evening, failure: {effects: [{if: {has: healer}, then: [lose: endurance], else: [gain: venom]}], goto: evening}}]}
  barrow:
    title: A barrow
    text: The door stone has slipped.
    actions:
      - {label: Crawl in, test: {roll: [1d6, charm], difficulty: 5}, success: chest, failure: wight}
      - {label: Leave the dead be, goto: evening}
  wight: {title: The tenant, text: It wears a great deal of gold., enter: [set: {wealth: 110}], combat: {like: battle, enemies: [{name: Wight, health: 8, stats: {skill: [7, {minus: charm}]}}]}}
  chest:
    title: An old chest
    text: There is a pinhole beside the lock.
    actions:
      - {label: Open it, effects: [set: {wealth: 60}], test: wits, success: {effects: [gain: charm], goto: spoils}, failure: {effects: [gain: venom], goto: spoils}}
      - {label: Leave it, goto: evening}
  cache: {title: Under the gibbet, text: The earth has been turned before., actions: [{label: Dig, test: {roll: 1d6, difficulty: 3}, success: {effects: [set: {wealth: 110}], goto: spoils}, failure: evening}]}
  throne_vault:
    title: The throne vault
    text: Any clan would follow the crown that this bronze guard wears.
    combat: {like: battle, enemies: [{name: Bronze guard, health: 9, stats: {skill: 9}}], victory: {effects: [gain: crown, remember: tower_looted], goto: evening}}
  drake_cave:
    title: The drake's cave
    text: It is asleep on a heap of tribute.
    actions:
      - {label: Steal a sackful, test: hard_wits, success: {effects: [set: {wealth: 110}], goto: spoils}, failure: drake}
      - {label: Attack, goto: drake}
      - {label: Back away, goto: evening}
  drake: {title: The drake, text: One eye opens., combat: {like: battle, enemies: [{name: Drake, health: 11, stats: {skill: 10}}], victory: {effects: [gain: {gold: 250, drake_eye: 1}, remember: drake_slain], goto: evening}}}

endings:
  slain: {title: A cairn in the south, when: {lacks: endurance}, failure: true}
  starved: {title: Too weak to rise, when: {at_least: {starving: 6}}, failure: true}
  army: {title: An army bought, when: {at_least: {gold: 500}, equals: {row: 1}}, keeps: [gold]}
  crowned: {title: The old crown comes home, when: {has: crown, equals: {row: 1}}}
  too_late: {title: The thaw comes without you, when: {above: {day: 70}}, failure: true}
  alliance: {title: The baron marches}
