# In the manner of a survival game; model-written.
format: 1
id: survival-island
title: Forty Days to the Monsoon
description: Four watches of daylight a day. Eat, drink, build, and be gone before the rains.
start: surf
inventory: {bulk: 24}

values:
  day: {name: Day, start: 1, visible: true, scope: run}
  hunger: {name: Hunger, start: 1, min: 0, max: 6, visible: true, shown_as: {look_up: hunger, table: {0: fed, 2: hungry, 4: famished, 6: starving}}}
  thirst: {name: Thirst, start: 1, min: 0, max: 4, visible: true, shown_as: {look_up: thirst, table: {0: slaked, 2: dry, 4: parched}}}
  weather: {name: Weather, start: 1, visible: true, scope: run, shown_as: {look_up: weather, table: {1: fair, 2: scorching, 3: rain, 4: gale}}}
  woodcraft: {name: Woodcraft, start: 35, max: 85, visible: true}
  handiwork: {name: Handiwork, start: 35, max: 85, visible: true}
  seacraft: {name: Seacraft, start: 35, max: 85, visible: true}
  physic: {name: Physic, start: 25, max: 85, visible: true}
  shelter: {name: Shelter, min: 0, max: 3, visible: true, shown_as: {look_up: shelter, table: {0: none, 1: lean-to, 2: hut, 3: stockaded hut}}}
  fire: {name: Nights of fire, min: 0, max: 3, visible: true}
  raft: {name: Raft (of 4), min: 0, max: 4, visible: true}
  boat: {name: Boat repairs (of 3), min: 0, max: 3, visible: true}
  woodpile: {name: Wood at camp, min: 0, max: 20, visible: true}
  butt: {name: Water in the butt, min: 0, max: 8, visible: true}
  trust: {min: -2, max: 4}
  fever_days: {min: 0, max: 5}
  wound_days: {min: 0, max: 3}
  planted_on: {}
  nuts_left: {start: 12, min: 0, max: 12}
  leagues: {name: Leagues to land, min: 0, visible: true, scope: run}
  craft_speed: {}
resources:
  health: {name: Health, max: 12}
  spirit: {name: Spirit, max: 10, start: 7}
  daylight: {name: Watches of daylight, max: 4}
  sharpness: {name: Axe edge, max: 6, start: 0}
  hull: {name: Hull, max: 8, start: 0}
kinds:
  food: {name: Food}
  material: {name: Materials}
  tool: {name: Tools}
items:
  coconut: {name: Coconut, plural: Coconuts, kind: food, use: {label: Open a coconut, cost: coconut, effects: [lose: [hunger, thirst]]}}
  raw_meat: {name: Raw flesh, kind: food, use: {label: Eat raw flesh, when: {has: hunger}, cost: raw_meat, effects: [lose: hunger], test: {roll: 1d6, difficulty: 3, display: hidden}, failure: {effects: [gain: flux]}}}
  meal: {name: Cooked meal, plural: Cooked meals, kind: food, use: {label: Eat a meal, when: {has: hunger}, cost: meal, effects: [lose: {hunger: 3}, gain: spirit]}}
  jerky: {name: Dry ration, plural: Dry rations, kind: food, use: {label: Eat a ration, when: {has: hunger}, cost: jerky, effects: [lose: {hunger: 2}]}}
  water: {name: Clean water, max: 8, use: {label: Drink clean water, when: {has: thirst}, cost: water, effects: [lose: {thirst: 2}]}}
  foul_water: {name: Pond water, max: 4, use: {label: Drink pond water, when: {has: thirst}, cost: foul_water, effects: [lose: {thirst: 2}], test: {roll: 1d6, difficulty: 4, display: hidden}, failure: {effects: [gain: flux]}}}
  wood: {name: Wood, kind: material, bulk: 2}
  fibre: {name: Fibre, kind: material}
  cord: {name: Cord, kind: material}
  flint: {name: Flint, kind: material}
  clay: {name: Clay, kind: material}
  resin: {name: Resin, kind: material}
  canvas: {name: Canvas, kind: material, bulk: 2}
  nails: {name: Nails, kind: material, bulk: 0}
  knife: {name: Knife, kind: tool, max: 1}
  axe: {name: Stone axe, kind: tool, max: 1, bulk: 2}
  spear: {name: Spear, kind: tool, max: 1, bulk: 2}
  line: {name: Fishing line, kind: tool, max: 1}
  pot: {name: Pot, kind: tool, max: 1}
  sail: {name: Sail, kind: tool, max: 1, bulk: 2}
  torch: {name: Torch, kind: tool, max: 2}
  sextant: {name: Sextant, kind: tool, max: 1}
  flare: {name: Flare, plural: Flares, kind: tool}
  pearl: {name: Pearl, plural: Pearls, bulk: 0}
  bark: {name: Bitter bark, use: {label: Chew bitter bark, when: {has: fever}, cost: bark, test: {like: skill, name: Physic, difficulty: [physic, 35]}, success: {effects: [lose: fever, set: {fever_days: 0}]}, failure: {effects: [lose: fever_days]}}}
  charcoal: {name: Charcoal, use: {label: Swallow charcoal, when: {has: flux}, cost: charcoal, effects: [lose: flux]}}
  dressing: {name: Dressing, plural: Dressings, use: {label: Dress your wound, when: {any: [has: wounded, has: festering]}, cost: dressing, effects: [lose: wounded, set: {wound_days: 0}], test: {like: skill, name: Physic, difficulty: [physic, 20]}, success: {effects: [lose: festering]}}}
events: [wreck_gone, beacon_built, snare_set, snare_full, catcher, bitten, sail_sighted, boar_dead, log_read]
statuses:
  flux: {name: The flux, visible: true}
  fever: {name: Swamp fever, visible: true}
  wounded: {name: Open wound, visible: true}
  festering: {name: Festering wound, visible: true}
classes:
  carpenter: {name: Carpenter's mate, effects: [gain: {handiwork: 25, nails: 1}]}
  surgeon: {name: Surgeon, effects: [gain: {physic: 35, dressing: 2}]}
  deckhand: {name: Deckhand, effects: [gain: {seacraft: 25, knife: 1}]}
  botanist: {name: Botanist, effects: [gain: {woodcraft: 25, physic: 10}]}
traits:
  nature:
    name: Nature
    pick: 1
    options:
      iron_gut: {name: Iron gut, description: The flux leaves you sooner.}
      hermit: {name: Solitary, description: Being alone costs you nothing.}
      swimmer: {name: Strong swimmer, description: The lagoon is easier.}

formulas:
  weakness: {times: [10, [fever, festering, {if: {at_least: {hunger: 4}}, then: 1}, {if: {at_most: {spirit: 2}}, then: 1}]]}
  garden_age: [day, {minus: planted_on}]

# Percentile skills. A failure teaches you a little.
tests:
  skill: {roll: [1d100, weakness], difficulty: 50, succeeds: at_most}
  woodcraft: {like: skill, name: Woodcraft, difficulty: woodcraft, failure: {effects: [gain: {woodcraft: 3}]}}
  handiwork: {like: skill, name: Handiwork, difficulty: [handiwork, {times: [knife, 10]}], failure: {effects: [gain: {handiwork: 3}]}}
  seacraft: {like: skill, name: Seacraft, difficulty: seacraft, failure: {effects: [gain: {seacraft: 3}]}}
  swim: {like: seacraft, name: Swimming, difficulty: [seacraft, 15, {times: [swimmer, 25]}]}

effects:
  body:
    - gain: {hunger: 1, thirst: [1, {if: {equals: {weather: 2}}, then: 1}, flux]}
    - {if: {at_least: {hunger: 6}}, then: [lose: {health: 2}]}
    - {if: {at_least: {thirst: 4}}, then: [lose: {health: 3}]}
    - if: {has: flux}
      then: [gain: hunger, lose: {flux: {if: {has: iron_gut}, then: 1, else: {dice: 1, faces: [0, 0, 1]}}}]
    - if: {has: fever}
      then:
        - gain: fever_days
        - lose: {health: {look_up: fever_days, table: {1: 1, 3: 2}}}
        - {if: {at_least: {fever_days: 5}}, then: [say: The fever breaks., lose: fever, set: {fever_days: 0}]}
    - {if: {has: bitten}, then: [forget: bitten, gain: {fever: {dice: 1, faces: [0, 1]}}]}
    - {if: {has: festering}, then: [lose: health]}
    - if: {has: wounded}
      then:
        - gain: wound_days
        - {if: {at_least: {wound_days: 3}}, then: [lose: wounded, gain: festering, set: {wound_days: 0}]}
    - lose: {raw_meat: {divide: [raw_meat, 1], by: 2}}
  new_day:
    - gain: day
    - set: {weather: {look_up: [1d10, {divide: day, by: 10}], table: {1: 1, 6: 2, 8: 3, 11: 4}}}
    - set: {daylight: [4, {minus: fever}]}
  island_night:
    - do: body
    - lose: fire
    - {if: {lacks: hermit, below: {trust: 2}}, then: [lose: {spirit: {dice: 1, faces: [0, 1]}}]}
    - {if: {has: snare_set}, then: [forget: snare_set, remember: snare_full]}
    - forget: sail_sighted
    - do: new_day
    - {if: {has: catcher, at_least: {weather: 3}}, then: [gain: {butt: 3}]}
    - gain: {nuts_left: {dice: 1, faces: [0, 1]}}
    - {if: {at_least: {day: 9}, lacks: wreck_gone}, then: [remember: wreck_gone, say: The wreck slid off the reef in the night.]}
  chop: [lose: sharpness, {if: {lacks: sharpness}, then: [lose: axe, say: The axe head splits.]}]

paths:
  morning:
    branch:
      - {when: {equals: {weather: 4}}, goto: gale}
      - test:
          roll: 1d12
          display: hidden
          outcomes:
            pests: {when: {equals: {total: 1}, has: food, below: {shelter: 3}}}
            gift: {when: {equals: {total: 2}}}
            dream: {when: {equals: {total: 3}}}
            ship: {when: {at_least: {total: 11, day: 12}}}
            quiet: {}
        outcomes: {pests: rats, gift: flotsam, dream: dream, ship: topsails, quiet: camp}
  next_sea_day:
    effects: [do: body, do: new_day]
    test:
      roll: 1d8
      display: hidden
      outcomes:
        rough: {when: {any: [{equals: {weather: 4}}, {equals: {total: 1}}]}}
        fin: {when: {equals: {total: 2}}}
        flat: {when: {equals: {total: 3}}}
        usual: {}
    outcomes: {rough: big_seas, fin: shark, flat: becalmed, usual: open_sea}

interrupts:
  benighted:
    when: {lacks: daylight, has: health, at: [jungle, swamp, ridge, summit, cove]}
    goto: night_out
  landfall:
    when: {lacks: leagues, has: [health, hull], at: [open_sea]}
    goto: breakers

pages:
  notes:
    title: What can be made
    text: |
      Cord is two fibre. A knife is flint. An axe is flint, wood and cord. A spear is wood and flint.

      A raft takes four stages of three wood and a cord. A sail is canvas and cord.

scenes:
  surf:
    title: The surf
    text: The Marigold struck at four in the morning.
    creation: {effects: [gain: {jerky: 2, water: 2}], goto: beach}
  beach:
    title: The beach
    text: Palms lean over a line of wreckage.
    actions:
      - {label: Comb the tideline, cost: daylight, test: {roll: 1d6}, then: {effects: [gain: wood, {if: {at_least: {total: 5}}, then: [gain: cord]}], goto: here}}
      - {label: The palms, goto: palms}
      - {label: The rock pools, goto: pools}
      - {label: The lagoon, when: {below: {weather: 4}}, goto: lagoon}
      - {label: The slipway, goto: slipway}
      - {label: Into the jungle, cost: daylight, goto: jungle}
      - {label: Up to camp, goto: camp}
  camp:
    title: "Camp, day {day}"
    text: "{fire? Smoke rises from the hearth.|The hearth is cold.}"
    actions:
      - {label: Make tools, when: {has: daylight}, goto: workbench}
      - {label: Build, when: {has: daylight}, goto: building}
      - {label: The hearth, goto: hearth}
      - {label: The garden, when: {has: planted_on}, goto: garden}
      - {label: Stack your wood, when: {has: wood, at_most: {woodpile: [20, {minus: wood}]}}, effects: [gain: {woodpile: wood}, set: {wood: 0}], goto: here}
      - {label: Take wood from the stack, cost: woodpile, effects: [gain: wood], goto: here}
      - {label: Draw from the butt, when: {below: {water: 8}}, cost: butt, effects: [gain: water], goto: here}
      - {label: Lie in the shade, cost: {daylight: 2}, effects: [gain: [health, spirit]], goto: here}
      - {label: Down to the beach, goto: beach}
      - {label: Turn in, goto: night}
  night:
    title: Night
    text: This is the last chance to eat and drink today.
    actions:
      - label: Sleep
        effects:
          - {if: {at_most: {hunger: 2, thirst: 1}, lacks: [fever, festering]}, then: [gain: {health: shelter}]}
          - {if: {has: fire}, then: [gain: spirit]}
          - {if: {at_least: {weather: 3}, lacks: shelter}, then: [lose: [health, spirit], set: {fire: 0}]}
          - do: island_night
        goto: morning
  night_out:
    title: Benighted
    text: The dark comes down long before you can reach camp.
    actions:
      - {label: Find your way home by torch, cost: torch, goto: camp}
      - {label: Sleep in a tree, test: woodcraft, success: {effects: [do: island_night], goto: jungle}, failure: {effects: [lose: [health, spirit], remember: bitten, do: island_night], goto: jungle}}
  workbench:
    title: The flat rock
    text: Each job takes a watch.
    actions:
      - {label: Twist cord, cost: {daylight: 1, fibre: 2}, effects: [gain: {cord: [1, knife]}], goto: here}
      - {label: Knap a knife, when: {lacks: knife}, cost: [daylight, flint], test: handiwork, success: {effects: [gain: knife], goto: here}, failure: here}
      - {label: Haft an axe, when: {lacks: axe, has: [wood, cord]}, cost: [daylight, flint], test: handiwork, success: {effects: [lose: [wood, cord], gain: axe, set: {sharpness: 6}], goto: here}, failure: here}
      - {label: Make a spear, when: {lacks: spear}, cost: [daylight, wood, flint], effects: [gain: spear], goto: here}
      - {label: Make a fishing line, when: {lacks: line, has: knife}, cost: [daylight, cord], effects: [gain: line], goto: here}
      - {label: Sew a sail, when: {lacks: sail}, cost: [daylight, canvas, cord], effects: [gain: sail], goto: here}
      - {label: Cut dressings, cost: [daylight, canvas], effects: [gain: {dressing: 3}], goto: here}
      - {label: Dip torches, when: {lacks: torch}, cost: [daylight, wood, resin], effects: [gain: {torch: 2}], goto: here}
      - {label: Stop, goto: camp}
  building:
    title: Building
    text: Timber comes from the stack.
    actions:
      - {label: A lean-to, when: {equals: {shelter: 0}}, cost: {daylight: 1, woodpile: 2}, effects: [gain: [shelter, spirit]], goto: here}
      - {label: A hut, when: {equals: {shelter: 1}}, cost: {daylight: 2, woodpile: 4, cord: 1}, effects: [gain: {shelter: 1, spirit: 2}], goto: here}
      - {label: A stockade, when: {equals: {shelter: 2}, has: axe}, cost: {daylight: 3, woodpile: 6, cord: 2}, effects: [gain: {shelter: 1, spirit: 2}, do: chop], goto: here}
      - {label: A rain catcher, when: {lacks: catcher}, cost: [daylight, canvas, woodpile], effects: [remember: catcher], goto: here}
      - {label: Stop, goto: camp}
  hearth:
    title: The hearth
    text: Three stones and a hollow.
    actions:
      - {label: Rub sticks, when: {lacks: fire, has: woodpile}, cost: daylight, test: woodcraft, success: {effects: [lose: woodpile, gain: {fire: 2}], goto: here}, failure: here}
      - {label: Strike a spark, when: {lacks: fire, has: [flint, knife]}, cost: [woodpile, fibre], effects: [gain: {fire: 2}], goto: here}
      - {label: Feed the fire, when: {has: fire, below: {fire: 3}}, cost: woodpile, effects: [gain: {fire: 2}], goto: here}
      - {label: Cook, when: {has: fire}, cost: raw_meat, effects: [gain: meal], goto: here}
      - {label: Smoke all your meat, when: {has: [fire, raw_meat]}, cost: [daylight, woodpile], effects: [gain: {jerky: raw_meat}, set: {raw_meat: 0}], goto: here}
      - {label: Boil water, when: {has: [fire, pot, foul_water]}, effects: [gain: {water: foul_water}, set: {foul_water: 0}], goto: here}
      - {label: Fire a pot, when: {has: fire, lacks: pot}, cost: [daylight, clay], test: handiwork, success: {effects: [gain: pot], goto: here}, failure: here}
      - {label: Rake out charcoal, when: {has: fire}, cost: woodpile, effects: [gain: charcoal], goto: here}
      - {label: Stop, goto: camp}
  garden:
    title: The garden
    text: Yams take eight days.
    actions:
      - {label: Dig and replant, when: {at_least: {garden_age: 8}}, cost: daylight, effects: [gain: {jerky: [1d3, 2], spirit: 1}, set: {planted_on: day}], goto: here}
      - {label: Leave them, goto: camp}
  gale:
    title: A gale
    text: There is time to save only one thing.
    enter: [set: {fire: 0}, lose: {daylight: 2}]
    actions:
      - {label: Hold down the roof, effects: [lose: raft], goto: camp}
      - {label: Drag the raft up the beach, when: {has: raft}, effects: [{if: {below: {shelter: 3}}, then: [lose: shelter]}], goto: camp}
  rats:
    title: Rats
    text: They are in the stores.
    actions:
      - {id: share, for_each: food, label: "Let them have some {this.item}", effects: [lose: {this.item: 2}], goto: camp}
      - {label: Go at them with a stick, test: woodcraft, success: {effects: [gain: raw_meat], goto: camp}, failure: {effects: [gain: wounded], goto: camp}}
  flotsam:
    title: Flotsam
    text: A crate is turning in the backwash.
    actions:
      - {label: Wade for it, cost: daylight, test: swim, success: {effects: [gain: [canvas, nails]], goto: beach}, failure: {effects: [lose: health], goto: beach}}
      - {label: Let it go, goto: camp}
  dream:
    title: A dream of home
    text: You wake with the smell of toast in your nose.
    actions:
      - {label: Get to work, effects: [lose: spirit], goto: camp}
      - {label: Lie there and remember, cost: daylight, effects: [gain: spirit], goto: camp}
  topsails:
    title: Topsails
    text: A ship is passing, and will be gone by dusk.
    enter: [remember: sail_sighted]
    actions:
      - {label: Fire a flare, cost: flare, test: {roll: 1d6, difficulty: {if: {equals: {weather: 3}}, then: 6, else: 4}}, success: longboat, failure: here}
      - {label: Run for the summit, when: {has: beacon_built}, cost: {daylight: 2}, goto: summit}
      - {label: Shout yourself hoarse, effects: [lose: {spirit: 2}], goto: camp}
  longboat:
    title: A boat puts off
    text: The mate looks you over from a safe distance.
    actions:
      - {label: Wade out, branch: [{when: {lacks: fever}, goto: rescued}, {text: He sees the fever and backs his oars., effects: [lose: {spirit: 3}, gain: {jerky: 3, bark: 2}], goto: beach}]}
      - {label: Hold up a pearl, cost: pearl, goto: rescued}
  palms:
    title: The palms
    text: "{nuts_left? There are still nuts up there.|You have stripped them bare.}"
    actions:
      - {label: Climb, when: {at_least: {nuts_left: 3}}, cost: daylight, test: {like: woodcraft, difficulty: [woodcraft, 25]}, success: {effects: [lose: {nuts_left: 3}, gain: {coconut: 3}], goto: here}, failure: {effects: [lose: {health: 1d3}], goto: here}}
      - {label: Gather husks, cost: daylight, effects: [gain: {fibre: 3}], goto: here}
      - {label: Back, goto: beach}
  pools:
    title: The rock pools
    text: Everything here has a shell or a spine.
    actions:
      - {label: Gather limpets, cost: daylight, effects: [gain: raw_meat], goto: here}
      - {label: Fish, when: {has: line}, cost: daylight, test: seacraft, success: {effects: [gain: {raw_meat: [1d3, 1]}], goto: here}, failure: {effects: [lose: {line: {dice: 1, faces: [0, 0, 0, 1]}}], goto: here}}
      - {label: Look for flint, cost: daylight, effects: [gain: {flint: 1d2}], goto: here}
      - {label: Back, goto: beach}
  lagoon:
    title: The lagoon
    text: "{wreck_gone? The reef is bare.|The Marigold hangs on the reef.}"
    actions:
      - {label: Swim to the wreck, when: {lacks: wreck_gone}, cost: daylight, test: swim, success: deck, failure: coral}
      - {label: Dive for oysters, cost: daylight, test: swim, success: {effects: [gain: {raw_meat: 1, pearl: {dice: 1, faces: [0, 0, 1]}}], goto: here}, failure: coral}
      - {label: Back, goto: beach}
  coral:
    title: Coral
    text: A swell drags you over it.
    enter: [lose: {health: 1d2}, gain: wounded]
    actions: [{label: Crawl ashore, goto: beach}]
  deck:
    title: The deck
    text: She groans with every wave.
    actions:
      - {label: Cut down canvas, once: true, cost: daylight, effects: [gain: {canvas: 2, cord: 2}], goto: here}
      - {label: The galley, goto: galley}
      - {label: The master's cabin, goto: cabin}
      - {label: The flooded hold, goto: hold}
      - {label: Swim back, goto: beach}
  galley:
    title: The galley
    text: The stove has gone through the wall.
    actions:
      - {label: Search it, once: true, cost: daylight, effects: [gain: {pot: 1, knife: 1, jerky: 3}], goto: here}
      - {label: Back, goto: deck}
  cabin:
    title: The master's cabin
    text: His locker is still shut.
    actions:
      - {label: Force the locker, when: {lacks: log_read}, cost: daylight, test: handiwork, success: {text: The log shows land to the west., effects: [remember: log_read, gain: [sextant, flare]], goto: here}, failure: here}
      - {label: Back, goto: deck}
  hold:
    title: The hold
    text: Casks knock together in the dark.
    actions:
      - {label: Duck under, cost: daylight, test: swim, success: {effects: [gain: {nails: 1, water: 3}], goto: deck}, failure: {effects: [lose: {health: 1d4}], goto: deck}}
      - {label: Back, goto: deck}
  jungle:
    title: The jungle
    text: Pig runs lead off under the leaves.
    actions:
      - {label: The tall trees, goto: grove}
      - {label: The pond, goto: pond}
      - {label: The pig run, goto: pig_run}
      - {label: To the swamp, cost: daylight, goto: swamp}
      - {label: To the ridge, cost: daylight, goto: ridge}
      - {label: Downhill to the beach, goto: beach}
  grove:
    title: The tall trees
    text: The trunks weep gum.
    actions:
      - {label: Fell timber, when: {has: axe}, cost: daylight, effects: [gain: {wood: 5}, do: chop], goto: here}
      - {label: Gather deadfall, cost: daylight, effects: [gain: [wood, wood, fibre]], goto: here}
      - {label: Tap resin, when: {has: knife}, cost: daylight, effects: [gain: {resin: 2}], goto: here}
      - {label: Haul your load to the beach, goto: beach}
      - {label: Back, goto: jungle}
  pond:
    title: The pond
    text: The pigs use it too.
    actions:
      - {label: Fill your gourds, when: {below: {foul_water: 4}}, effects: [set: {foul_water: 4}], goto: here}
      - {label: Dig clay, cost: daylight, effects: [gain: {clay: 2}], goto: here}
      - {label: Follow the stream to the beach, goto: beach}
      - {label: Back, goto: jungle}
  pig_run:
    title: The pig run
    text: The droppings are fresh.
    actions:
      - {label: Set a snare, when: {lacks: [snare_set, snare_full]}, cost: cord, effects: [remember: snare_set], goto: here}
      - {label: Check the snare, when: {has: snare_full}, effects: [forget: snare_full], test: woodcraft, success: {effects: [gain: {raw_meat: 3, cord: 1}], goto: here}, failure: {effects: [gain: cord], goto: here}}
      - {label: Track the old boar, when: {has: spear, lacks: boar_dead}, cost: daylight, goto: boar}
      - {label: Back, goto: jungle}
  boar:
    title: The old boar
    text: He has been waiting for you.
    combat:
      health: health
      enemies_show: condition
      enemies: [{name: Boar, health: 8}]
      actions:
        - {label: Thrust, test: {like: woodcraft, difficulty: [woodcraft, 15]}, success: {effects: [lose: {foe.health: [1d4, 1]}]}}
        - {label: Drop the spear and climb, effects: [lose: spear], goto: jungle}
      enemy_turn: {test: {roll: 1d6, difficulty: 5}, success: {effects: [lose: {health: 1d4}, gain: wounded]}}
      victory: {effects: [remember: boar_dead, gain: {raw_meat: 8, spirit: 3}], goto: jungle}
      defeat: died
  swamp:
    title: The swamp
    text: The air whines.
    enter: [{if: {lacks: torch}, then: [remember: bitten]}]
    actions:
      - {label: Strip bitter bark, cost: daylight, test: {like: skill, name: Physic, difficulty: [physic, 30]}, success: {effects: [gain: {bark: 2}], goto: here}, failure: here}
      - {label: Wade through to the cove, goto: cove}
      - {label: Back, goto: jungle}
  cove:
    title: The far cove
    text: There is an upturned boat here, and old fireplaces.
    actions:
      - {label: Look at the boat, goto: boatyard}
      - {label: Meet the turtle hunters, when: {at_least: {day: 15, trust: -1}, at_most: {day: 30}}, goto: hunters}
      - {label: Dig for turtle eggs, cost: daylight, effects: [gain: {raw_meat: 3}, lose: trust], goto: here}
      - {label: Walk round by the shore, cost: daylight, goto: beach}
  boatyard:
    title: The whaleboat
    text: She needs planks, then fastenings, then caulk.
    actions:
      - {label: Fit planks, when: {equals: {boat: 0}, has: axe}, cost: {daylight: 1, wood: 3}, effects: [gain: boat, do: chop], goto: here}
      - {label: Fasten them, when: {equals: {boat: 1}, has: nails}, cost: daylight, test: handiwork, success: {effects: [lose: nails, gain: boat], goto: here}, failure: here}
      - {label: Caulk her, when: {equals: {boat: 2}}, cost: {daylight: 1, resin: 2, fibre: 2}, effects: [gain: boat], goto: here}
      - {label: Launch, when: {equals: {boat: 3}, has: sail}, effects: [set: {hull: 8, craft_speed: 3, boat: 0}], goto: reef}
      - {label: Back, goto: cove}
  hunters:
    title: The turtle hunters
    text: They come from over the horizon, and go home on the thirtieth day.
    actions:
      - {id: gift, for_each: tool, once: true, label: "Give them your {this.item}", cost: this.item, effects: [gain: trust], goto: here}
      - {label: Work beside them, cost: {daylight: 2}, test: seacraft, success: {effects: [gain: [trust, meal, spirit]], goto: here}, failure: here}
      - {label: Trade a pearl for provisions, cost: pearl, effects: [gain: {jerky: 3, water: 3}], goto: here}
      - {label: Ask for their healer, when: {at_least: {trust: 2}, any: [has: fever, has: festering, has: flux]}, effects: [lose: [fever, festering, flux], set: {fever_days: 0}], goto: here}
      - {label: Ask for a place in the canoe, when: {at_least: {trust: 4}}, goto: adopted}
      - {label: Steal a canoe, test: woodcraft, success: {effects: [set: {hull: 5, craft_speed: 3, trust: -2}], goto: reef}, failure: {effects: [set: {trust: -2}, lose: {health: 1d6}, gain: wounded], goto: swamp}}
      - {label: Back, goto: cove}
  ridge:
    title: The ridge
    text: There are terraces under the ferns.
    actions:
      - {label: The spring, goto: spring}
      - {label: The cave, when: {has: torch}, goto: cave}
      - {label: Lift yams to plant at camp, when: {lacks: planted_on}, cost: daylight, effects: [set: {planted_on: day}, gain: jerky], goto: camp}
      - {label: To the summit, cost: daylight, goto: summit}
      - {label: Down, goto: jungle}
  spring:
    title: The spring
    text: It is the only sweet water on the island.
    actions:
      - {label: Drink and fill up, effects: [set: {thirst: 0, water: {highest: [water, {if: {has: pot}, then: 8, else: 4}]}}], goto: ridge}
  cave:
    title: The cave
    text: Somebody scratched eleven years on this wall.
    actions:
      - {label: Search his bed, once: true, cost: torch, effects: [gain: {flare: 1, nails: 1, pearl: 1}, lose: {spirit: 2}], goto: here}
      - {label: Bury him, once: true, cost: daylight, effects: [gain: {spirit: 4}], goto: here}
      - {label: Out, goto: ridge}
  summit:
    title: The summit
    text: "{sail_sighted? The ship is still in sight.|There is sea on every side.}"
    actions:
      - {label: Build a beacon, when: {lacks: beacon_built}, cost: {wood: 4, resin: 1}, effects: [remember: beacon_built, gain: {spirit: 2}], goto: here}
      - label: Light the beacon
        when: {has: [beacon_built, sail_sighted], any: [has: torch, has: [flint, knife]]}
        effects: [forget: beacon_built]
        test: {roll: 1d6, difficulty: {if: {equals: {weather: 3}}, then: 5, else: 2}}
        success: longboat
        failure: {effects: [lose: {spirit: 3}], goto: here}
      - {label: Study the currents, once: true, effects: [gain: {seacraft: 10}], goto: here}
      - {label: Down, goto: ridge}
  slipway:
    title: The slipway
    text: Two palm trunks run down to the water.
    actions:
      - {label: Lash a stage of the raft, when: {below: {raft: 4}, at_least: {wood: 3}}, cost: {daylight: 2, cord: 1}, test: {like: handiwork, difficulty: [handiwork, 25]}, success: {effects: [lose: {wood: 3}, gain: [raft, spirit]], goto: here}, failure: here}
      - {label: Launch, when: {at_least: {raft: 3}}, effects: [set: {hull: [{times: [raft, 2]}, -2], craft_speed: [1, sail], raft: 0}], goto: reef}
      - {label: Back, goto: beach}
  reef:
    title: The gap in the reef
    text: You must go on the back of the seventh wave.
    enter: [set: {leagues: {if: {has: log_read}, then: 18, else: 24}}]
    actions:
      - {label: Go, test: seacraft, success: open_sea, failure: {effects: [lose: {hull: 1d4}], branch: [{when: {has: hull}, goto: open_sea}, {effects: [set: {leagues: 0}], goto: coral}]}}
  open_sea:
    title: "At sea, day {day}"
    text: There is nothing to look at but the water level.
    actions:
      - {label: Hold your course, test: {like: seacraft, difficulty: [seacraft, {times: [sextant, 20]}]}, success: {effects: [lose: {leagues: [craft_speed, 1d3]}], goto: next_sea_day}, failure: {effects: [lose: {leagues: craft_speed}], goto: next_sea_day}}
      - {label: Drift and fish, when: {has: line}, effects: [gain: {raw_meat: 1d3}, lose: leagues], goto: next_sea_day}
      - {label: Drift and repair, cost: cord, effects: [gain: {hull: 2}, lose: leagues], goto: next_sea_day}
      - {label: Catch rain, when: {equals: {weather: 3}, has: thirst}, effects: [set: {thirst: 0}], goto: here}
  big_seas:
    title: Big seas
    text: Each one is taller than the last.
    actions:
      - {label: Run before them, test: seacraft, success: {effects: [lose: {leagues: 2}], goto: open_sea}, failure: {effects: [lose: {hull: 1d4}], goto: open_sea}}
      - {label: Stream the sail as an anchor, cost: sail, effects: [set: {craft_speed: 1}], goto: open_sea}
  shark:
    title: A fin
    text: It rubs itself along your hull.
    actions:
      - {label: Spear it, when: {has: spear}, test: seacraft, success: {effects: [gain: {raw_meat: 4}], goto: open_sea}, failure: {effects: [lose: [spear, hull]], goto: open_sea}}
      - {label: Keep still, effects: [lose: {hull: [1, wounded], spirit: 1}], goto: open_sea}
  becalmed:
    title: Becalmed
    text: A smudge on the horizon might be smoke.
    actions:
      - {label: Fire a flare, cost: flare, test: {roll: 1d6, difficulty: 4}, success: rescued, failure: here}
      - {label: Paddle, effects: [gain: thirst, lose: leagues], goto: open_sea}
      - {label: Wait for wind, effects: [lose: spirit], goto: next_sea_day}
  breakers:
    title: Land
    text: There are roofs behind the breakers.
    actions:
      - {label: Ride in, test: {like: seacraft, difficulty: [seacraft, {times: [hull, 5]}]}, success: ashore, failure: {effects: [lose: {health: 1d6}], branch: [{when: {has: health}, goto: ashore}, drowned]}}

endings:
  died: {title: Bones above the tideline, when: {lacks: health}, failure: true}
  despair: {title: You stop counting the days, when: {lacks: spirit}, failure: true}
  drowned: {title: The sea keeps you, when: {lacks: hull, at: [open_sea, big_seas, shark, becalmed]}, failure: true}
  settler: {title: The island is home, when: {above: {day: 40}, equals: {shelter: 3}, has: [planted_on, catcher], lacks: hull}}
  monsoon: {title: The monsoon, when: {above: {day: 40}}, failure: true}
  rescued: {title: Taken aboard, keeps: [pearl]}
  adopted: {title: A place in the canoe}
  ashore: {title: Under your own sail, keeps: [pearl]}
