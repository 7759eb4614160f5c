# In the manner of Stardew Valley and Harvest Moon; model-written.
format: 1
id: farm-seasons
title: Thistledown Acre
description: Two years of four seven-day seasons to pay off your great-aunt's farm.
start: bus_stop
ask_name: true
default_name: Farmer

values:
  year: {name: Year, start: 1, min: 1, max: 3, scope: run, visible: true}
  season: {name: Season, start: 1, min: 1, max: 4, scope: run, visible: true, shown_as: season_name}
  day: {name: Day, start: 1, min: 1, max: 8, scope: run, visible: true}
  weather: {name: Weather, min: 0, max: 2, scope: run, visible: true, shown_as: {look_up: weather, table: {0: fair, 1: wet, 2: stormy}}}
  debt: {name: Debt, start: 3000, min: 0, visible: true}
  paid: {name: Paid this season, min: 0, visible: true}
  strikes: {name: Missed payments, min: 0, max: 3, visible: true}
  shipped: {name: In the shipping bin, min: 0, visible: true}
  farm_xp: {min: 0, max: 30}
  farming: {name: Farming, visible: true, formula: {look_up: farm_xp, table: {0: 0, 5: 1, 15: 2, 30: 3}}}
  fish_xp: {min: 0, max: 24}
  fishing: {name: Fishing, visible: true, formula: {look_up: fish_xp, table: {0: 0, 4: 1, 12: 2, 24: 3}}}
  # A plot holds a crop (1 radish, 2 tomato, 3 pumpkin) and the watered nights that it still needs.
  top_crop: {name: Top field, min: 0, max: 3, visible: true, shown_as: {look_up: top_crop, table: &crops {0: bare, 1: radishes, 2: tomatoes, 3: pumpkins}}}
  top_wait: {min: 0, max: 5}
  low_crop: {name: Low field, min: 0, max: 3, visible: true, shown_as: {look_up: low_crop, table: *crops}}
  low_wait: {min: 0, max: 5}
  glass_wait: {min: 0, max: 4}
  jar_wait: {min: 0, max: 3}
  weeds: {name: Brambles in the low field, start: 4, min: 0, visible: true}
  hens: {name: Hens, min: 0, max: 4, visible: true}
  nest: {min: 0, max: 8}
  depth: {name: Deepest gallery, min: 0, max: 6, visible: true}
  bundles: {name: Grange baskets filled, min: 0, max: 3, visible: true}
resources:
  energy: {name: Energy, max: 10}
  hours: {name: Hours of daylight, max: 8}
  nell: {name: Nell's friendship, max: 20, start: 0}
  osk: {name: Osk's friendship, max: 20, start: 0}
  pim: {name: Granny Pim's friendship, max: 20, start: 0}
kinds:
  produce: {name: Produce}
items:
  gold: {name: Gold, currency: true}
  radish_seed: {name: Radish seed}
  tomato_seed: {name: Tomato seed}
  pumpkin_seed: {name: Pumpkin seed}
  radish: {name: Radish, plural: Radishes, kind: produce}
  tomato: {name: Tomato, plural: Tomatoes, kind: produce}
  pumpkin: {name: Pumpkin, plural: Pumpkins, kind: produce}
  berry: {name: Berry, plural: Berries, kind: produce, use: {label: Eat a berry, when: {below: {energy: 3}}, cost: berry, effects: [gain: energy]}}
  egg: {name: Egg, plural: Eggs, kind: produce}
  milk: {name: Milk, kind: produce}
  trout: {name: Trout, kind: produce}
  pickle: {name: Pickle, plural: Pickles, kind: produce}
  wood: {name: Wood}
  ore: {name: Copper ore}
  garnet: {name: Garnet, plural: Garnets}
  hay: {name: Hay}
  pie: {name: Pie, plural: Pies, max: 3, use: {label: Eat a pie, when: {below: {energy: 6}}, cost: pie, effects: [gain: {energy: 5}]}}
  rod: {name: Fishing rod, max: 1}
  can: {name: Copper can, max: 1}
  sprinkler: {name: Sprinklers, max: 1}
  scarecrow: {name: Scarecrow, max: 1}
  cow: {name: Cow, max: 1}
  ribbon: {name: Courting ribbon, max: 1}
events: [watered, fed, milked, foraged, bathed, feasted, nell_talk, osk_talk, pim_talk, nell_gift, osk_gift, pim_gift, has_coop, has_barn, has_jar, jar_full, glass_sown, wed_nell, wed_osk]
phrases:
  season_name: {look_up: season, table: {1: Spring, 2: Summer, 3: Autumn, 4: Winter}}
formulas:
  crop_size: [4, farming, 1d3]
  water_cost: {times: [[{lowest: [top_crop, 1]}, {lowest: [low_crop, 1]}], [2, {minus: can}]]}
  bin_worth: [{times: [radish, 18]}, {times: [tomato, 16]}, {times: [pumpkin, 70]}, {times: [berry, 6]}, {times: [egg, 12]}, {times: [milk, 35]}, {times: [trout, 20]}, {times: [pickle, 55]}]
effects:
  overnight:
    - if: {any: [has: watered, has: weather, has: sprinkler]}
      then: [lose: [top_wait, low_wait]]
    - lose: [glass_wait, jar_wait]
    - {if: {has: fed}, then: [gain: {nest: hens}]}
    - gain: {gold: shipped}
    - set: {shipped: 0, hours: 8}
    - forget: [watered, fed, milked, foraged, bathed, feasted, nell_talk, osk_talk, pim_talk, nell_gift, osk_gift, pim_gift]
    - gain: day
    - set: {weather: {dice: 1, faces: [0, 0, 0, 0, 0, 1, 1, 2]}}
    - {if: {any: [has: wed_nell, has: wed_osk]}, then: [remember: watered]}
paths:
  night:
    effects: [do: overnight]
    branch:
      - {when: {at_least: {day: 8}}, goto: quarter_day}
      - {when: {equals: {weather: 2, season: 2}, has: top_crop}, goto: hail}
      - {when: {equals: {day: 4}, has: low_crop, lacks: scarecrow}, goto: crows}
      - {when: {equals: {weather: 2, season: 4}, has: hens}, goto: fox}
      - farmhouse
  next_season:
    effects:
      - {if: {any: [has: top_crop, has: low_crop]}, then: [say: What was left in the fields has withered.]}
      - set: {day: 1, paid: 0, top_crop: 0, top_wait: 0, low_crop: 0, low_wait: 0}
      - gain: {debt: {divide: debt, by: 20}}
      - lose: [nell, osk, pim]
    branch:
      - {when: {equals: {season: 4, year: 2}}, goto: reckoning}
      - {when: {equals: {season: 4}}, effects: [set: {season: 1}, gain: year], goto: new_year}
      - {effects: [gain: season], goto: farmhouse}
interrupts:
  collapse: {when: {lacks: energy}, text: The ground comes up to meet you., effects: [set: {energy: 5}, lose: {gold: {divide: gold, by: 10}}], goto: clinic}
shops:
  store:
    name: Hobb's Stores
    currency: gold
    sells:
      radish_seed: {price: 25, when: {equals: {season: 1}}}
      tomato_seed: {price: 50, when: {equals: {season: 2}}}
      pumpkin_seed: {price: 90, when: {equals: {season: 3}}}
      hay: 5
      rod: 80
      ribbon: {price: 150, when: {any: [at_least: {nell: 14}, at_least: {osk: 14}], lacks: [wed_nell, wed_osk]}}
    buys: {garnet: 70, ore: 8, wood: 3}
  pedlar:
    name: The Friday cart
    currency: gold
    sells: {pumpkin: {price: 160, stock: 1}, tomato: {price: 45, stock: 3}, sprinkler: 600, pie: 25}

scenes:
  bus_stop:
    title: The end of the line
    text: The solicitor hands you a key and a bill.
    actions: [{label: Walk up the lane, effects: [gain: {gold: 120, radish_seed: 2}], goto: farmhouse}]
  farmhouse:
    title: The farmhouse
    text: "{season_name} {day} of year {year}."
    actions:
      - &yard {label: Go to the yard, goto: yard}
      - {label: The kitchen, goto: kitchen}
      - &bed {label: Go to bed, effects: [set: {energy: energy.max}], goto: night}
  kitchen:
    title: The kitchen
    text: The range draws well in an east wind.
    actions:
      - {label: Bake an egg pie, when: {below: {pie: 3}}, cost: {egg: 2, hours: 1}, effects: [gain: pie], goto: here}
      - {label: Pickle radishes, when: {has: has_jar, lacks: jar_full}, cost: {radish: 3}, effects: &jar [remember: jar_full, set: {jar_wait: 3}], goto: here}
      - {label: Pickle tomatoes, when: {has: has_jar, lacks: jar_full}, cost: {tomato: 3}, effects: *jar, goto: here}
      - {label: Open the crock, when: {has: jar_full, lacks: jar_wait}, effects: [forget: jar_full, gain: {pickle: 3}], goto: here}
      - *yard
  yard:
    title: The yard
    text: Everything needs doing.
    actions:
      - {label: Water the crops, when: {has: water_cost, lacks: [watered, weather, sprinkler]}, cost: {energy: water_cost, hours: 1}, effects: [remember: watered], goto: here}
      - {label: Top field, goto: top_field}
      - {label: Low field, branch: [{when: {has: weeds}, goto: brambles}, low_field]}
      - {label: Glasshouse, when: {at_least: {bundles: 3}}, goto: glasshouse}
      - {label: Animals, when: {has: has_coop}, goto: byre}
      - {label: Workbench, goto: workbench}
      - {label: Shipping bin, when: {has: produce}, goto: bin}
      - {label: Walk to the village, cost: hours, goto: village}
      - {label: Walk to the woods, cost: hours, goto: woods}
      - *bed
  top_field:
    title: The top field
    text: "{top_crop? Watered nights to go: {top_wait}.|Bare earth.}"
    actions:
      - {label: Sow radishes, when: {lacks: top_crop, equals: {season: 1}}, cost: {radish_seed: 1, energy: 2, hours: 1}, effects: [set: {top_crop: 1, top_wait: 2}], goto: here}
      - {label: Sow tomatoes, when: {lacks: top_crop, equals: {season: 2}}, cost: {tomato_seed: 1, energy: 2, hours: 1}, effects: [set: {top_crop: 2, top_wait: 3}], goto: here}
      - {label: Sow pumpkins, when: {lacks: top_crop, equals: {season: 3}}, cost: {pumpkin_seed: 1, energy: 2, hours: 1}, effects: [set: {top_crop: 3, top_wait: 5}], goto: here}
      - label: Harvest
        when: {has: top_crop, lacks: top_wait}
        cost: [energy, hours]
        effects: [gain: {farm_xp: top_crop}]
        branch:
          - {when: {equals: {top_crop: 1}}, effects: [gain: {radish: crop_size}, set: {top_crop: 0}], goto: here}
          - {when: {equals: {top_crop: 2}}, effects: [gain: {tomato: crop_size}, set: {top_wait: 1}], goto: here}
          - {effects: [gain: {pumpkin: crop_size}, set: {top_crop: 0}], goto: here}
      - *yard
  brambles:
    title: Brambles
    text: There is a field under here.
    actions:
      - {label: Hack, when: {has: weeds}, cost: {energy: 3, hours: 1}, effects: [lose: weeds, gain: wood], goto: here}
      - *yard
  low_field:
    title: The low field
    text: "{low_crop? Watered nights to go: {low_wait}.|Black wet soil.}"
    actions:
      - {label: Sow radishes, when: {lacks: low_crop, equals: {season: 1}}, cost: {radish_seed: 1, energy: 2, hours: 1}, effects: [set: {low_crop: 1, low_wait: 2}], goto: here}
      - {label: Sow tomatoes, when: {lacks: low_crop, equals: {season: 2}}, cost: {tomato_seed: 1, energy: 2, hours: 1}, effects: [set: {low_crop: 2, low_wait: 3}], goto: here}
      - {label: Sow pumpkins, when: {lacks: low_crop, equals: {season: 3}}, cost: {pumpkin_seed: 1, energy: 2, hours: 1}, effects: [set: {low_crop: 3, low_wait: 5}], goto: here}
      - label: Harvest
        when: {has: low_crop, lacks: low_wait}
        cost: [energy, hours]
        effects: [gain: {farm_xp: low_crop}]
        branch:
          - {when: {equals: {low_crop: 1}}, effects: [gain: {radish: [crop_size, 1]}, set: {low_crop: 0}], goto: here}
          - {when: {equals: {low_crop: 2}}, effects: [gain: {tomato: [crop_size, 1]}, set: {low_wait: 1}], goto: here}
          - {effects: [gain: {pumpkin: [crop_size, 1]}, set: {low_crop: 0}], goto: here}
      - *yard
  glasshouse:
    title: The glasshouse
    text: It is always June in here.
    actions:
      - {label: Set tomatoes, when: {lacks: glass_sown}, cost: {tomato_seed: 1, energy: 2}, effects: [remember: glass_sown, set: {glass_wait: 4}], goto: here}
      - {label: Pick, when: {has: glass_sown, lacks: glass_wait}, cost: [energy, hours], effects: [gain: {tomato: crop_size}, set: {glass_wait: 2}], goto: here}
      - *yard
  byre:
    title: The animals
    text: They have been expecting you for some time.
    actions:
      - {label: Put out hay, when: {lacks: fed, any: [has: hens, has: cow]}, cost: {hay: [1, cow]}, effects: [remember: fed], goto: here}
      - {label: Turn them out to grass, when: {lacks: [fed, weather], below: {season: 4}}, cost: hours, effects: [remember: fed], goto: here}
      - {label: Collect eggs, when: {has: nest}, effects: [gain: {egg: nest}, set: {nest: 0}], goto: here}
      - {label: Milk the cow, when: {has: [cow, fed], lacks: milked}, cost: [energy, hours], effects: [remember: milked, gain: {milk: 2}], goto: here}
      - *yard
  workbench:
    title: The workbench
    text: Your great-aunt labelled every nail.
    actions:
      - {label: Make a scarecrow, when: {lacks: scarecrow}, cost: {wood: 4, hours: 1}, effects: [gain: scarecrow], goto: here}
      - {label: Make a pickling crock, when: {lacks: has_jar, has: farming}, cost: {wood: 6, ore: 2, hours: 1}, effects: [remember: has_jar], goto: here}
      - {label: Make sprinklers, when: {lacks: sprinkler, at_least: {farming: 2}}, cost: {ore: 10, hours: 2}, effects: [gain: sprinkler], goto: here}
      - *yard
  bin:
    title: The shipping bin
    text: The carrier pays overnight and would give {bin_worth} for the lot.
    actions:
      - {label: Ship everything, when: {has: produce}, effects: [gain: {shipped: bin_worth}, set: {radish: 0, tomato: 0, pumpkin: 0, berry: 0, egg: 0, milk: 0, trout: 0, pickle: 0}], goto: yard}
      - {label: Ship a radish, cost: radish, effects: [gain: {shipped: 18}], goto: here}
      - {label: Ship a tomato, cost: tomato, effects: [gain: {shipped: 16}], goto: here}
      - {label: Ship a pumpkin, cost: pumpkin, effects: [gain: {shipped: 70}], goto: here}
      - *yard

  woods:
    title: The woods
    text: Paths go to the water and the old mine.
    actions:
      - {label: Forage, when: {lacks: foraged, below: {season: 4}}, cost: hours, effects: [remember: foraged, gain: {berry: 1d4}], goto: here}
      - {label: Chop wood, cost: {energy: 2, hours: 1}, effects: [gain: {wood: 3}], goto: here}
      - {label: The river, when: {has: rod}, goto: river}
      - {label: The mine, cost: hours, goto: mine}
      - {label: The warm spring, when: {at_least: {bundles: 1}}, goto: spring}
      - {label: Granny Pim's hut, goto: pim_hut}
      - *yard
  river:
    title: The river
    text: They bite best in rain.
    actions:
      - label: Cast
        cost: [energy, hours]
        test:
          name: Fishing
          roll: [2d6, fishing, {lowest: [weather, 1]}]
          outcomes:
            monster: {name: Something huge, when: {at_least: {total: 14}}}
            fish: {name: A trout, when: {at_least: {total: 7}}, effects: [gain: [trout, fish_xp]]}
            weed: {name: Weed}
        outcomes: {monster: old_pike, otherwise: here}
      - &woods {label: Back to the woods, goto: woods}
  old_pike:
    title: The Alderman
    text: The old pike has taken your hook.
    actions:
      - {label: Play him, cost: {energy: 2}, test: {roll: [1d6, fishing], difficulty: 6}, success: {effects: [gain: {gold: 150, fish_xp: 3}], goto: river}, failure: river}
      - {label: Cut the line, goto: river}
  mine:
    title: The mine
    text: Each gallery is richer and darker.
    actions:
      - label: Break rock
        cost: {energy: 2, hours: 1}
        test:
          name: Mining
          roll: [1d10, depth]
          outcomes:
            gem: {name: A garnet, when: {at_least: {total: 13}}, effects: [gain: garnet]}
            vein: {name: Copper, when: {at_least: {total: 5}}, effects: [gain: {ore: 1d3}]}
            fall: {name: Loose roof, effects: [lose: energy]}
        then: here
      - {label: Dig down, when: {below: {depth: 6}}, cost: {energy: 3, hours: 2, wood: 1}, effects: [gain: depth], goto: here}
      - {label: Follow the draught, once: true, when: {at_least: {depth: 6}}, goto: grotto}
      - *woods
  grotto:
    title: The grotto
    text: One pear tree grows in the dark.
    actions: [{label: Eat the pear, effects: [gain: {energy.max: 3}, set: {energy: energy.max}], goto: mine}]
  spring:
    title: The warm spring
    text: The Grange has mended the steps.
    actions:
      - {label: Soak, when: {lacks: bathed}, cost: {hours: 2}, effects: [remember: bathed, gain: {energy: 6}], goto: here}
      - *woods
  pim_hut:
    title: Granny Pim
    text: She knew your great-aunt and has not forgiven her.
    actions:
      - {label: Chat, when: {lacks: pim_talk}, cost: hours, effects: [remember: pim_talk, gain: pim], goto: here}
      - {id: give, for_each: produce, label: "Give her: {this.item}", when: {lacks: pim_gift}, cost: this.item, effects: [remember: pim_gift, gain: pim], goto: here}
      - {label: Stay for tea, once: true, when: {at_least: {pim: 6}}, goto: pim_tea}
      - {label: Ask about the quarrel, once: true, when: {at_least: {pim: 14}}, goto: pim_story}
      - *woods
  pim_tea:
    title: Nettle tea
    text: She tells you what you are doing wrong.
    actions: [{label: Take notes, effects: [gain: {farm_xp: 6, pumpkin_seed: 1}], goto: pim_hut}]
  pim_story:
    title: A tin under the bed
    text: She borrowed it forty years ago.
    actions:
      - {label: Accept it, effects: [gain: {gold: 500}], goto: pim_hut}
      - {label: Tell her to keep it, effects: [gain: {pim: 6, nell: 2, osk: 2}], goto: pim_hut}

  village:
    title: Little Sallow
    text: Nine houses and a pump.
    actions:
      - {label: Hobb's Stores, when: {not: {equals: {day: 3}}}, goto: store}
      - {label: The Friday cart, when: {equals: {day: 5}}, goto: cart}
      - {label: The bank, when: {has: debt}, goto: bank}
      - {label: The forge, goto: forge}
      - {label: The inn, goto: inn}
      - {label: The joiner, goto: joiner}
      - {label: The stock dealer, when: {has: has_coop}, goto: dealer}
      - {label: The Grange hall, goto: grange}
      - label: Join the festival
        when: {equals: {day: 6}, lacks: feasted}
        cost: {hours: 3}
        effects: [remember: feasted]
        branch:
          - {when: {equals: {season: 1}}, goto: maypole}
          - {when: {equals: {season: 2}}, goto: regatta}
          - {when: {equals: {season: 3}}, goto: show}
          - lanterns
      - *yard
  store:
    title: Hobb's Stores
    text: Closed on the third of the season.
    shop: store
    actions: [&village {label: Back to the village, goto: village}]
  cart:
    title: The Friday cart
    text: Out of season and overpriced.
    shop: pedlar
    actions: [*village]
  bank:
    title: The bank
    text: It wants 200 a season and adds five in the hundred.
    actions:
      - {label: Pay 100, when: {above: {debt: 100}}, cost: {gold: 100}, effects: [lose: {debt: 100}, gain: {paid: 100}], goto: here}
      - {label: Pay it all, cost: {gold: debt}, effects: [set: {debt: 0}], goto: deed}
      - {label: Borrow 300 more, once: true, effects: [gain: {gold: 300, debt: 360}], goto: here}
      - {label: Sell the farm to the cannery, goto: sold}
      - *village
  deed:
    title: The deed
    text: It is smaller than you expected.
    actions: [{label: Carry it home, goto: village}]
  joiner:
    title: The joiner
    text: Bring your own timber.
    actions:
      - {label: Order a coop, when: {lacks: has_coop}, cost: {gold: 150, wood: 9}, effects: [remember: has_coop], goto: here}
      - {label: Order a barn, when: {has: has_coop, lacks: has_barn}, cost: {gold: 300, wood: 15}, effects: [remember: has_barn], goto: here}
      - *village
  dealer:
    title: The stock dealer
    text: Every one is his favourite.
    actions:
      - {label: Buy a hen, when: {below: {hens: 4}}, cost: {gold: 60}, effects: [gain: hens], goto: here}
      - {label: Buy a cow, when: {has: has_barn, lacks: cow}, cost: {gold: 350}, effects: [gain: cow], goto: here}
      - {label: Sell the cow, cost: cow, effects: [gain: {gold: 250}], goto: here}
      - *village
  grange:
    title: The Grange hall
    text: Three empty baskets stand under the leak.
    actions:
      - {label: Fill the wild basket, once: true, cost: {berry: 5, trout: 2, wood: 5}, effects: [gain: bundles], goto: here}
      - {label: Fill the field basket, once: true, cost: {radish: 3, tomato: 3, pumpkin: 1}, effects: [gain: bundles], goto: here}
      - {label: Fill the larder basket, once: true, cost: {egg: 4, pickle: 1}, effects: [gain: bundles], goto: here}
      - {label: Ring the bell, once: true, when: {at_least: {bundles: 3}}, goto: reopening}
      - *village
  reopening:
    title: The Grange reopens
    text: They have reglazed your glasshouse by way of thanks.
    actions: [{label: Make a short speech, effects: [gain: {nell: 2, osk: 2, pim: 2, tomato_seed: 1}], goto: village}]
  forge:
    title: Nell's forge
    text: She nods without stopping.
    actions:
      - {label: Chat, when: {lacks: nell_talk}, cost: hours, effects: [remember: nell_talk, gain: nell], goto: here}
      - {label: Give her a garnet, when: {lacks: nell_gift}, cost: garnet, effects: [remember: nell_gift, gain: {nell: 4}], goto: here}
      - {label: Give her a pickle, when: {lacks: nell_gift}, cost: pickle, effects: [remember: nell_gift, gain: {nell: 2}], goto: here}
      - {label: Give her a trout, when: {lacks: nell_gift}, cost: trout, text: She cannot abide fish., effects: [remember: nell_gift, lose: nell], goto: here}
      - {label: Order a copper can, when: {lacks: can}, cost: {gold: 100, ore: 4}, effects: [gain: can], goto: here}
      - {label: Ask what is under the sheet, once: true, when: {at_least: {nell: 8}}, goto: nell_heart}
      - {label: Offer the ribbon, when: {at_least: {nell: 18}}, cost: ribbon, effects: [remember: wed_nell], goto: wedding}
      - *village
  nell_heart:
    title: An iron heron
    text: She has never shown anybody.
    actions:
      - {label: Say it looks about to fly, effects: [gain: {nell: 3}], goto: forge}
      - {label: Ask what it is for, effects: [lose: {nell: 2}], goto: forge}
  inn:
    title: The Wet Dog
    text: Osk is burning something on purpose.
    actions:
      - {label: Chat, when: {lacks: osk_talk}, cost: hours, effects: [remember: osk_talk, gain: osk], goto: here}
      - {label: Give him a trout, when: {lacks: osk_gift}, cost: trout, effects: [remember: osk_gift, gain: {osk: 2}], goto: here}
      - {label: Give him a pumpkin, when: {lacks: osk_gift}, cost: pumpkin, effects: [remember: osk_gift, gain: {osk: 4}], goto: here}
      - {label: Wash up for wages, cost: {energy: 3, hours: 3}, effects: [gain: {gold: 30}], goto: here}
      - {label: Buy a pie, when: {below: {pie: 3}}, cost: {gold: 30}, effects: [gain: pie], goto: here}
      - {label: Ask about the letter, once: true, when: {at_least: {osk: 8}}, goto: osk_heart}
      - {label: Offer the ribbon, when: {at_least: {osk: 18}}, cost: ribbon, effects: [remember: wed_osk], goto: wedding}
      - *village
  osk_heart:
    title: An offer from the city
    text: A hotel wants him for its sauces.
    actions:
      - {label: Ask what he wants, effects: [gain: {osk: 3}], goto: inn}
      - {label: Tell him to go, effects: [lose: {osk: 2}, gain: pie], goto: inn}
  wedding:
    title: A wedding at the pump
    text: From now on somebody else does the watering.
    actions: [{label: Dance until dark, effects: [set: {energy: energy.max}], goto: night}]
  maypole:
    title: The maypole
    text: Everyone needs a partner.
    actions:
      - {label: Ask Nell, when: {at_least: {nell: 4}}, effects: [gain: {nell: 2}], goto: village}
      - {label: Ask Osk, when: {at_least: {osk: 4}}, effects: [gain: {osk: 2}], goto: village}
      - {label: Sit with Granny Pim, effects: [gain: {pim: 2}], goto: village}
  regatta:
    title: The angling match
    text: The prize is a purse and a hat.
    actions:
      - {label: Enter, when: {has: rod}, test: {roll: [2d6, fishing], difficulty: 9}, success: {effects: [gain: {gold: 200}], goto: village}, failure: village}
      - {label: Help with the frying, effects: [gain: {osk: 2}], goto: village}
  show:
    title: The produce show
    text: The judge has brought callipers.
    actions:
      - {label: Show your table, when: {has: produce}, test: {roll: [1d6, farming, {lowest: [pumpkin, 2]}, {lowest: [pickle, 1]}, {lowest: [milk, 1]}], difficulty: 7}, success: {effects: [gain: {gold: 300}], goto: village}, failure: village}
      - {label: Pitch horseshoes, effects: [gain: {nell: 2}], goto: village}
  lanterns:
    title: Lantern night
    text: Each house brings a dish.
    actions:
      - {label: Bring a pie, cost: pie, effects: [gain: {nell: 2, osk: 2, pim: 2}], goto: village}
      - {label: Bring an appetite, effects: [gain: {energy: 4}], goto: village}

  clinic:
    title: The doctor's couch
    text: She has taken her fee from your pocket.
    actions: [{label: Be driven home, effects: [set: {energy: 5}], goto: night}]
  hail:
    title: Hail
    text: It is coming for the top field.
    actions:
      - {label: Run out with sacks, cost: {energy: 4}, goto: farmhouse}
      - {label: Hope, test: {roll: 1d6, difficulty: 4}, success: farmhouse, failure: {effects: [set: {top_crop: 0, top_wait: 0}], goto: farmhouse}}
  crows:
    title: Crows
    text: The low field is black with them.
    actions:
      - {label: Chase them all morning, cost: {hours: 3}, goto: farmhouse}
      - {label: Let them feed, effects: [gain: {low_wait: 2}], goto: farmhouse}
  fox:
    title: Tracks in the snow
    text: The gale has loosened a board on the coop.
    actions:
      - {label: Patch it, cost: {wood: 2}, goto: farmhouse}
      - {label: Count the hens, effects: [lose: hens], goto: farmhouse}
  quarter_day:
    title: Quarter day
    text: The bank's young man leans his bicycle on your gate.
    actions:
      - {label: Show your receipts, when: {any: [lacks: debt, at_least: {paid: 200}]}, goto: next_season}
      - {label: Make up the payment, when: {has: debt, below: {paid: 200}}, cost: {gold: {lowest: [debt, [200, {minus: paid}]]}}, effects: [lose: {debt: [200, {minus: paid}]}], goto: next_season}
      - {label: Ask for time, when: {has: debt, below: {paid: 200}}, effects: [gain: {strikes: 1, debt: 50}], goto: next_season}
  new_year:
    title: A year gone
    text: The thaw shows what you left lying about.
    actions: [{label: Begin again, effects: [gain: {weeds: 1, radish_seed: 1}], goto: farmhouse}]
  reckoning:
    title: The second spring
    text: The note falls due.
    actions:
      - {label: Pay what is left, when: {has: debt}, cost: {gold: debt}, effects: [set: {debt: 0}], goto: here}
      - {label: Let the village pass the hat, when: {has: debt, at_most: {debt: 600}, at_least: {nell: 10, osk: 10, pim: 10}}, goto: neighbours}
      - label: Walk the bounds
        branch:
          - {when: {has: debt}, goto: foreclosed}
          - {when: {at_least: {bundles: 3}, any: [has: wed_nell, has: wed_osk]}, goto: golden}
          - owned
endings:
  golden: {title: Deep roots, text: Nobody calls it your great-aunt's now.}
  owned: {title: Free and clear, text: Every thistle is yours.}
  neighbours: {title: A debt of another kind, text: You will be lending your ladder for life.}
  sold: {title: The bus back, text: You see the name on a tin sometimes., failure: true}
  foreclosed: {title: Sold by order of the bank, when: {at_least: {strikes: 3}}, failure: true}
