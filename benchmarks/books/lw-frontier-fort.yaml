# In the manner of Lone Wolf; model-written.
format: 1
id: lw-frontier-fort
title: The Fort at Harrow Gap
description: The last Warden of Ashkell rides to warn a frontier fort of a traitor.
start: story
sheet: [values, resources, weapon, pack, special]

values:
  combat_skill: {name: Combat Skill, start: [pick, 10], min: 0, visible: true}
  weapon_roll: {start: 1d5}
resources:
  endurance: {name: Endurance, max: [pick, 20]}

kinds:
  weapon: {name: Weapons, limit: 2}
  pack: {name: Backpack, limit: 8}
  special: {name: Special Items}

items:
  crowns: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  axe: {name: Axe, kind: weapon}
  sword: {name: Sword, kind: weapon}
  spear: {name: Spear, kind: weapon}
  mace: {name: Mace, kind: weapon}
  dagger: {name: Dagger, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: pack}
  rope: {name: Rope, kind: pack}
  torch: {name: Torch, plural: Torches, kind: pack}
  blanket: {name: Fur blanket, kind: pack}
  goblet: {name: Silver goblet, kind: pack}
  firepot: {name: Firepot, kind: pack}
  redleaf:
    name: Redleaf potion
    kind: pack
    use:
      label: Drink redleaf (4 Endurance)
      when: {below: {endurance: endurance.max}}
      cost: redleaf
      effects: [gain: {endurance: 4}]
  furyroot:
    name: Furyroot
    kind: pack
    use: {label: Chew furyroot (+2 for this fight), where: fights, free: true, when: {lacks: fury}, cost: furyroot, effects: [gain: fury]}
  signet: {name: Warden's signet, kind: special, max: 1}
  helmet: {name: Helmet, description: Adds 2 Endurance., kind: special, max: 1}
  mail: {name: Mail waistcoat, description: Adds 4 Endurance., kind: special, max: 1}
  shield: {name: Shield, description: Adds 2 Combat Skill., kind: special, max: 1}
  letter: {name: Ciphered letter, kind: special, max: 1}
  amulet: {name: Jet amulet, kind: special, max: 1}
  starbrand: {name: Starbrand, description: Adds 5 Combat Skill and doubles harm to the undead., kind: special, max: 1}

events: [clans, beacon_lit, traitor_caught]

statuses:
  mending: {each: [{if: {lacks: fought}, then: [gain: endurance]}, lose: fought]}
  fought: {}
  horse: {name: Mounted, visible: true}
  fury: {name: Furyroot, visible: true, lasts: fight}
  surprised: {name: Surprised, visible: true, lasts: {rounds: 2}}
  advantage: {name: Advantage, visible: true, lasts: fight}
  holding: {name: Relief is coming, visible: true, lasts: {rounds: 4}}

traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting, description: No Meal is needed except in wasteland.}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, description: Regain 1 Endurance for each section without combat., effects: [gain: mending]}
      weaponskill: {name: Weaponskill, description: Adds 2 Combat Skill with one random weapon.}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast, description: Adds 2 Combat Skill unless the enemy is immune.}
      kinship: {name: Animal Kinship}
      mind_over_matter: {name: Mind Over Matter}

phrases:
  favoured: {look_up: weapon_roll, table: {1: axe, 2: sword, 3: spear, 4: mace, 5: dagger}}

formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  favoured_held: {look_up: weapon_roll, table: {1: axe, 2: sword, 3: spear, 4: mace, 5: dagger}}
  ratio:
    - combat_skill
    - {if: {has: [weaponskill, favoured_held]}, then: 2}
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: [mindshield, amulet]}, then: -2}
    - {if: {lacks: [weapon, starbrand]}, then: -4}
    - {if: {has: shield}, then: 2}
    - {if: {has: starbrand}, then: 5}
    - {if: {has: fury}, then: 2}
    - {if: {has: advantage}, then: 2}
    - {if: {has: surprised}, then: -3}
    - {minus: foe.cs}
  # The Combat Results Table. A pick of 0 is the best, and 99 is an outright kill.
  dealt:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 6, 1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5}}
      -10: {look_up: total, table: {0: 7, 1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}}
      -8: {look_up: total, table: {0: 8, 1: 0, 3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6, 9: 7}}
      -6: {look_up: total, table: {0: 9, 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8}}
      -4: {if: {equals: {total: 0}}, then: 10, else: total}
      -2: {if: {equals: {total: 0}}, then: 11, else: [total, 1]}
      0: {if: {equals: {total: 0}}, then: 12, else: [total, 2]}
      1: {if: {equals: {total: 0}}, then: 14, else: [total, 3]}
      3: {look_up: total, table: {0: 16, 1: [total, 4], 9: 14}}
      5: {look_up: total, table: {0: 18, 1: [total, 5], 8: 14, 9: 16}}
      7: {look_up: total, table: {0: 99, 1: [total, 6], 7: 14, 8: 16, 9: 18}}
      9: {look_up: total, table: {0: 99, 1: [total, 7], 6: 14, 7: 16, 8: 18, 9: 99}}
      11: {look_up: total, table: {0: 99, 1: [total, 8], 5: 14, 6: 16, 7: 18, 8: 99}}
  taken:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 0, 1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3}}
      -10: {look_up: total, table: {0: 0, 1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3}}
      -8: {look_up: total, table: {0: 0, 1: 8, 2: 7, 3: 6, 5: 5, 7: 4, 8: 3, 9: 2}}
      -6: {look_up: total, table: {0: 0, 1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -4: {look_up: total, table: {0: 0, 1: 6, 2: 5, 4: 4, 6: 3, 7: 2, 8: 1, 9: 0}}
      -2: {look_up: total, table: {0: 0, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {0: 0, 1: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}
      1: {look_up: total, table: {0: 0, 1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      3: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 8: 0}}
      7: {look_up: total, table: {0: 0, 1: 4, 2: 3, 3: 2, 6: 1, 7: 0}}
      11: {look_up: total, table: {0: 0, 1: 3, 2: 2, 5: 1, 7: 0}}

effects:
  eat_waste:
    - if: {has: meal}
      then: [lose: meal]
      else: [say: You go hungry., lose: {endurance: 3}]
  eat:
    - if: {has: hunting}
      then: [say: You snare your supper.]
      else: [do: eat_waste]
  wear_helmet: [{if: {lacks: helmet}, then: [gain: {helmet: 1, endurance.max: 2, endurance: 2}]}]
  wear_mail: [{if: {lacks: mail}, then: [gain: {mail: 1, endurance.max: 4, endurance: 4}]}]
  lose_backpack: [set: {meal: 0, rope: 0, torch: 0, blanket: 0, goblet: 0, firepot: 0, redleaf: 0, furyroot: 0}]

tests:
  random: {name: Random Number Table, parts: {bonus: 0}, roll: [pick, bonus], difficulty: 5}
  evade: {name: Evasion, roll: pick, effects: [lose: {endurance: taken}]}

enemies:
  base: {health: 10, stats: {cs: 12, immune: 0, psychic: 0, undead: 0, place: 1}}
  raider: {like: base, name: Skarn Raider, health: 14, stats: {cs: 13}}
  wolf: {like: base, name: Ash Wolf, health: 16, stats: {cs: 14}}

combats:
  battle:
    health: endurance
    show_stats: {cs: Combat Skill}
    defeat: dead
    actions:
      # Enemies are fought one at a time: the first has the highest place.
      - label: Fight a round
        when: {equals: {foe.place: enemies_left}}
        effects: [gain: fought, say: "Combat Ratio {ratio}."]
        test:
          name: Combat Results Table
          roll: pick
          effects:
            - lose: {foe.health: {times: [dealt, {if: {has: [starbrand, foe.undead]}, then: 2, else: 1}]}}
            - lose: {endurance: taken}

shops:
  trader:
    name: Obrin's trading post
    currency: crowns
    sells: {meal: 2, rope: 3, torch: 1, blanket: 3, redleaf: {price: 5, stock: 2}, furyroot: {price: 6, stock: 1}, sword: 4, spear: 5, mace: 4, dagger: 2}
    buys: {goblet: 12, axe: 2, sword: 3, spear: 3, mace: 3, dagger: 1}

pages:
  chart:
    title: Action Chart
    text:
      - You may carry two Weapons, eight Backpack Items and fifty Crowns, and a missed Meal costs 3 Endurance.
      - {if: {has: weaponskill}, then: "Your Weaponskill is with the {favoured}."}

scenes:
  story:
    title: The story so far
    text: Your dying master whispers that Harrow Gap will be opened from within.
    enter_once: [gain: {axe: 1, meal: 2, signet: 1, crowns: [pick, 5]}]
    creation: armoury
  armoury:
    text: One thing has survived the burning of the armoury.
    actions:
      - label: Sift the ashes
        test:
          name: Random Number Table
          roll: pick
          outcomes:
            a: {name: A sword, when: {at_most: {total: 1}}, effects: [gain: sword]}
            b: {name: A helmet, when: {at_most: {total: 3}}, effects: [do: wear_helmet]}
            c: {name: A mail waistcoat, when: {equals: {total: 4}}, effects: [do: wear_mail]}
            d: {name: Food, when: {at_most: {total: 6}}, effects: [gain: {meal: 2}]}
            e: {name: Redleaf, when: {at_most: {total: 8}}, effects: [gain: redleaf]}
            f: {name: A purse, effects: [gain: {crowns: 12}]}
        then: fork
  fork:
    text: The highway runs east and a deer path north.
    actions:
      - {label: Use Sixth Sense, when: {has: sixth_sense}, once: true, text: Hatred waits along the highway., goto: here}
      - {label: Take the highway, goto: highway}
      - {label: Take the deer path, goto: forest}
  highway:
    text: Raiders are stripping an overturned wagon.
    actions:
      - {label: Use Camouflage, when: {has: camouflage}, goto: bridge}
      - {label: Charge them, effects: [gain: advantage], goto: raiders}
      - {label: Crawl along the ditch, test: random, success: bridge, failure: {effects: [gain: surprised], goto: raiders}}
  raiders:
    text: You must fight them one at a time.
    combat: {like: battle, enemies: [{like: raider, stats: {place: 2}}, raider], victory: wagon}
    actions:
      - {label: Evade into the trees, when: {at_least: {round: 3}, equals: {foe.place: enemies_left}}, test: evade, then: forest}
  wagon:
    text: You may take what you can carry.
    actions:
      - {label: Take three Meals, once: true, effects: [gain: {meal: 3}], goto: here}
      - {label: Take the goblet, once: true, effects: [gain: goblet], goto: here}
      - {label: Take the rope, once: true, effects: [gain: rope], goto: here}
      - {label: Take the spear, once: true, effects: [gain: spear], goto: here}
      - {label: Go on, goto: bridge}
  bridge:
    text: The bridge has burned to a single beam.
    actions:
      - {label: Rope yourself across, when: {has: rope}, goto: post}
      - {label: Walk the beam, test: {like: random, parts: {bonus: {times: [hunting, 2]}}}, success: post, failure: river}
  river:
    text: Your Backpack drags you under.
    actions:
      - {label: Cut it loose, effects: [do: lose_backpack], goto: bank}
      - {label: Swim with it, test: {like: random, difficulty: 2}, success: {effects: [lose: {endurance: 4}], goto: bank}, failure: drowned}
  bank:
    text: You crawl ashore beside a dead soldier.
    actions:
      - {label: Take his shield, once: true, effects: [gain: shield], goto: here}
      - {label: Follow the smoke, goto: post}
  forest:
    text: Night falls under the pines, and you must eat.
    enter: [do: eat]
    actions:
      - {label: Use Tracking, when: {has: tracking}, goto: hermit}
      - {label: Sleep in a cave, goto: bear}
      - {label: Push on, goto: wolves}
  bear:
    text: The cave has a tenant.
    actions:
      - {label: Use Animal Kinship, when: {has: kinship}, effects: [gain: {endurance: 2}], goto: hermit}
      - {label: Stand your ground, goto: bear_fight}
      - {label: Run, goto: wolves}
  bear_fight:
    text: It fills the cave mouth.
    combat: {like: battle, enemies: [{like: base, name: Cave Bear, health: 22, stats: {cs: 15}}], victory: {effects: [gain: [blanket, meal]], goto: hermit}}
  wolves:
    text: Grey shapes close in.
    combat: {like: battle, enemies: [{like: wolf, stats: {place: 2}}, wolf], victory: scout}
    actions:
      - {label: Drive them off with a torch, cost: torch, goto: scout}
      - {label: Evade down the bluff, when: {equals: {foe.place: enemies_left}}, test: evade, then: river}
  hermit:
    text: Old Yevrin offers one gift to a Warden.
    actions:
      - {label: Take the amulet, effects: [gain: amulet], goto: scout}
      - {label: Take the herbs, effects: [gain: [redleaf, furyroot]], goto: scout}
  scout:
    text: A wounded clanswoman lies across the path.
    actions:
      - {label: Use Healing, when: {has: healing}, goto: scout_saved}
      - {label: Give her redleaf, cost: redleaf, goto: scout_saved}
      - {label: Walk on, goto: post}
  scout_saved:
    text: Nessary swears that the hill clans will answer your beacon.
    enter: [remember: clans]
    actions: [{label: Go on, goto: post}]
  post:
    text: Obrin keeps the last shop before the waste.
    shop: trader
    actions:
      - {label: Go to the taproom, goto: taproom}
  taproom:
    text: A courier in the corner hides his hands.
    actions:
      - label: Stake three Crowns on the wheel
        cost: {crowns: 3}
        test: {like: random, difficulty: 7}
        success: {effects: [gain: {crowns: 9}], goto: here}
        failure: here
      - {label: Use Sixth Sense, when: {has: sixth_sense}, effects: [gain: advantage], goto: assassin}
      - {label: Take a room, cost: {crowns: 2}, goto: room}
      - {label: Sleep in the straw, goto: stable}
  room:
    text: You wake to the lifting of the latch.
    enter: [gain: {endurance: 3}]
    actions:
      - {label: Roll aside, test: random, success: assassin, failure: {effects: [gain: surprised], goto: assassin}}
  assassin:
    text: The courier's knife is already out.
    combat: {like: battle, enemies: [{like: base, name: False Courier, health: 20, stats: {cs: 16}}], victory: body}
  body:
    text: His letter is addressed to the quartermaster of the fort.
    enter: [gain: {letter: 1, crowns: 8}]
    actions:
      - {label: Take his dagger, once: true, effects: [gain: dagger], goto: here}
      - {label: Go to the stable, goto: stable}
  stable:
    text: One evil-tempered mare is for sale.
    actions:
      - {label: Buy her, cost: {crowns: 12}, effects: [gain: horse], goto: waste}
      - {label: Use Animal Kinship, when: {has: kinship}, effects: [gain: horse], goto: waste}
      - {label: Walk, goto: waste}
  waste:
    text: Nothing lives on the Cinder Flats, so Hunting cannot feed you.
    enter: [do: eat_waste]
    actions:
      - {label: Ride straight across, when: {has: horse}, goto: wings}
      - {label: Use Tracking, when: {has: tracking}, goto: spring}
      - {label: Trudge east, goto: storm}
  storm:
    text: An ash storm pins you down for a freezing day.
    enter: [do: eat_waste, {if: {lacks: blanket}, then: [lose: {endurance: 2}]}]
    actions:
      - {label: Make for a mound, goto: barrow}
      - {label: Keep east, goto: wings}
  spring:
    text: Old hoofprints lead to clean water.
    enter: [gain: {endurance: 3}]
    actions:
      - {label: Visit the mound nearby, goto: barrow}
      - {label: Keep east, goto: wings}
  wings:
    text: A winged rider circles overhead.
    actions:
      - {label: Use Camouflage, when: {has: camouflage}, goto: foothills}
      - {label: Shelter in the mound, effects: [lose: horse], goto: barrow}
      - {label: Run for the hills, test: {like: random, parts: {bonus: {times: [horse, 3]}}}, success: foothills, failure: rider}
  rider:
    text: It stoops out of the sun.
    enter: [gain: surprised]
    combat: {like: battle, enemies: [{like: base, name: Gaunt-rider, health: 24, stats: {cs: 17}}], victory: foothills}
  barrow:
    text: The first Warden's tomb is barred from inside.
    actions:
      - {label: Use Mind Over Matter, when: {has: mind_over_matter}, goto: passage}
      - {id: lever, for_each: weapon, label: "Break your {this.item} levering it open", cost: this.item, goto: passage}
      - {label: Leave it, goto: foothills}
  passage:
    text: The passage is utterly black.
    actions:
      - {label: Light a torch, cost: torch, goto: vault}
      - {label: Feel your way, test: {like: random, parts: {bonus: {times: [sixth_sense, 3]}}}, success: vault, failure: spikes}
  spikes:
    text: The floor gives way.
    enter: [lose: {endurance: 5}]
    actions:
      - {id: spill, for_each: pack, label: "Climb out without your {this.item}", cost: this.item, goto: vault}
      - {label: Climb out, fallback: true, goto: vault}
  vault:
    text: A cold mind presses on yours.
    enter: [{if: {lacks: [mindshield, amulet]}, then: [lose: {endurance: 2}]}]
    actions:
      - {label: Approach the bier, goto: wight}
      - {label: Retreat, goto: foothills}
  wight:
    text: The guardian is immune to Mindblast.
    combat: {like: battle, enemies: [{like: base, name: Barrow Sentinel, health: 26, stats: {cs: 17, immune: 1, psychic: 1, undead: 1}}], victory: bier}
    actions:
      - {label: Evade, when: {at_least: {round: 2}}, test: evade, then: foothills}
  bier:
    text: Starbrand wakes in your hand.
    enter: [gain: starbrand]
    actions: [{label: Return to daylight, goto: foothills}]
  foothills:
    text: You eat within sight of the besieged fort.
    enter: [do: eat]
    actions:
      - {label: Climb to the beacon, goto: beacon}
      - {label: Go down to the siege lines, goto: lines}
  beacon:
    text: A Skarn captain guards the unlit pile.
    combat: {like: battle, enemies: [{like: raider, name: Skarn Captain, health: 22, stats: {cs: 16}}], victory: pyre}
  pyre:
    text: The wood is damp.
    actions:
      - {label: Use a torch, cost: torch, effects: [remember: beacon_lit], goto: lines}
      - {label: Strike sparks, test: {like: random, parts: {bonus: {times: [mind_over_matter, 4]}}}, success: {effects: [remember: beacon_lit], goto: lines}, failure: lines}
  lines:
    text: A thousand campfires lie between you and the wall.
    actions:
      - {label: Use Camouflage, when: {has: camouflage}, goto: engines}
      - {label: Gallop through, when: {has: horse}, goto: arrows}
      - {label: Wade up the drain, goto: drain}
      - {label: Sneak through, test: random, success: engines, failure: picket}
  picket:
    text: A sentry trips over you.
    combat:
      like: battle
      enemies: [raider]
      victory:
        branch:
          - {when: {at_most: {round: 2}}, goto: engines}
          - arrows
  engines:
    text: Firepots are stacked beside a catapult.
    actions:
      - {label: Take one, once: true, effects: [gain: firepot], goto: here}
      - {label: Run for the gate, goto: gate}
  arrows:
    text: Every bow in the camp turns your way.
    actions:
      - label: Keep your head down
        test:
          name: Random Number Table
          roll: [pick, shield]
          outcomes:
            clear: {name: Untouched, when: {at_least: {total: 6}}}
            grazed: {name: Hit, when: {at_least: {total: 1}}, effects: [lose: {endurance: 4}]}
            killed: {name: Pierced}
        outcomes: {killed: dead, otherwise: gate}
  drain:
    text: Something boneless lives in the drain.
    enter: [set: {meal: 0}]
    combat: {like: battle, enemies: [{like: base, name: Sump Lurker, health: 18, stats: {cs: 15, immune: 1}}], victory: cells}
  gate:
    text: The sergeant wants to know who you are.
    actions:
      - {label: Show the signet, when: {has: signet}, goto: marshal}
      - {label: Push past him, goto: cells}
  cells:
    text: You are disarmed and locked up as a spy.
    enter: [set: {axe: 0, sword: 0, spear: 0, mace: 0, dagger: 0}]
    actions:
      - {label: Use Mind Over Matter, when: {has: mind_over_matter}, goto: marshal}
      - {label: Bribe the gaoler, cost: {crowns: 10}, goto: marshal}
      - {label: Wait for morning, effects: [do: eat_waste], goto: sabotage}
  marshal:
    text: Marshal Deveraine asks you to name the traitor.
    actions:
      - {label: Produce the letter, when: {has: letter}, goto: traitor}
      - {label: Use Sixth Sense, when: {has: sixth_sense}, goto: traitor}
      - {label: Accuse the surgeon, goto: sabotage}
      - {label: Accuse the quartermaster, test: random, success: traitor, failure: sabotage}
  traitor:
    text: The quartermaster's face slides off.
    combat: {like: battle, enemies: [{like: base, name: Skinthief, health: 28, stats: {cs: 19, immune: 1, psychic: 1, undead: 1}}], victory: {effects: [remember: traitor_caught], goto: stores}}
  stores:
    text: The Marshal throws open her stores.
    enter: [gain: {endurance: 6}]
    actions:
      - {label: Take the mail, when: {lacks: mail}, effects: [do: wear_mail], goto: here}
      - {label: Take a helmet, when: {lacks: helmet}, effects: [do: wear_helmet], goto: here}
      - {label: Take a sword, once: true, effects: [gain: sword], goto: here}
      - {label: Take two potions, once: true, effects: [gain: {redleaf: 2}], goto: here}
      - {label: Go to the wall, goto: wall}
  sabotage:
    text: At dawn the postern is found wide open.
    actions:
      - {label: Snatch up a mace, once: true, effects: [gain: mace], goto: here}
      - {label: Hold the postern, goto: postern}
      - {label: Ride out for the capital, goto: fort_lost}
  postern:
    text: You must last four rounds.
    enter: [gain: holding]
    combat: {like: battle, enemies: [{like: raider, name: Skarn Vanguard, health: 50, stats: {cs: 18}}], victory_when: {lacks: holding}, victory: wall}
  wall:
    text: A siege tower grinds towards the parapet.
    actions:
      - {label: Throw the firepot, cost: firepot, goto: lull}
      - {label: Swing across and cut its ramp, when: {has: rope}, test: random, success: lull, failure: {effects: [lose: {endurance: 3}], goto: ramp}}
      - {label: Meet the ramp, goto: ramp}
  ramp:
    text: A berserker is first across.
    combat: {like: battle, enemies: [{like: raider, name: Berserker, health: 20, stats: {cs: 17, place: 2}}, raider], victory: lull}
  lull:
    text: There is just time to eat before the drums begin.
    enter: [do: eat_waste]
    actions:
      - {label: Watch the hills, when: {has: [clans, beacon_lit]}, goto: relief}
      - {label: Answer the warlord's challenge, goto: warlord}
  relief:
    text: The clans pour down upon the enemy's rear.
    enter: [gain: advantage]
    actions: [{label: Sally out, goto: warlord}]
  warlord:
    text: Ulgrath the Unburied burns at your mind as he strikes.
    combat:
      like: battle
      enemies:
        - like: base
          name: Ulgrath the Unburied
          health: 36
          stats: {cs: 22, immune: 1, undead: 1}
          turn: {effects: [{if: {lacks: [mindshield, amulet]}, then: [lose: {endurance: 2}]}]}
      victory: dawn
  dawn:
    text: The horde breaks.
    actions:
      - label: Report to the Marshal
        branch:
          - {when: {has: traitor_caught}, goto: held}
          - held_dearly

endings:
  held: {title: Harrow Gap stands, keeps: [combat_skill, endurance, crowns, starbrand, shield]}
  held_dearly: {title: The fort stands and the traitor is loose, keeps: [combat_skill, endurance, crowns, starbrand, shield]}
  dead: {title: Your life and your mission end here, when: {lacks: endurance}, failure: true}
  drowned: {title: The river takes you, failure: true}
  fort_lost: {title: Smoke behind you, failure: true}
