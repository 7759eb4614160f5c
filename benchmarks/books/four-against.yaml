# In the manner of Four Against Darkness; model-written.
format: 1
id: four-against
title: The Cellars of Gaunt Abbey
description: Four heroes, rooms rolled as you go, and a final boss somewhere below.
start: tavern

values:
  war_lv: {name: Brann the warrior's level, start: 1, min: 1, max: 5, visible: true}
  cle_lv: {name: Odile the cleric's level, start: 1, min: 1, max: 5, visible: true}
  rog_lv: {name: Pim the rogue's level, start: 1, min: 1, max: 5, visible: true}
  wiz_lv: {name: Sarn the wizard's level, start: 1, min: 1, max: 5, visible: true}
  rooms: {name: Rooms mapped, min: 0, max: 20, scope: run, visible: true}
  way_out: {name: Rooms to the stair, min: 0, scope: run, visible: true}
  bosses: {name: Bosses met, min: 0, max: 6, scope: run, visible: true}
  packs: {name: Minion bands beaten, min: 0, max: 10, scope: run, visible: true}
  xp: {name: Experience rolls, min: 0, visible: true}
  clues: {name: Clues, min: 0, max: 3, visible: true}
  last_raised: {}
  loot_mod: {}
  blows: {min: 0}
  victim: {}
  die: {}

resources:
  standing: {name: Heroes standing, max: 4}
  war: {name: Brann's life, max: 7}
  cle: {name: Odile's life, max: 5}
  rog: {name: Pim's life, max: 4}
  wiz: {name: Sarn's life, max: 3}
  spells: {name: Spells, max: 3}
  heals: {name: Healings, max: 3}
  blessings: {name: Blessings, max: 3}

items:
  gold: {name: Gold, currency: true}
  plate: {name: Heavy armour for Brann, max: 1}
  mail: {name: Heavy armour for Odile, max: 1}
  greatsword: {name: Two-handed sword, description: +1 to Brann's attacks but no shield., max: 1}
  rune_blade: {name: Rune blade, description: +1 to Brann's attacks., max: 1}
  bow: {name: Bow, description: Pim shoots before the first round., max: 1}
  ring: {name: Ring of warding, description: +1 to Sarn's defence., max: 1}
  scroll: {name: Fire scroll, plural: Fire scrolls}
  holy_water: {name: Holy water, max: 2}
  rope: {name: Rope, max: 1}
  bandage: {name: Bandage, plural: Bandages, max: 4}
  potion: {name: Healing potion, plural: Healing potions, max: 4}
  gem: {name: Gem, plural: Gems}
  relic: {name: The abbot's crozier, max: 1}

events: [corridor, searched, final_met, final_dead, leaving, quest, quest_done, secret_known, fountain_used]

statuses:
  war_done: {lasts: {rounds: 1}}
  cle_done: {lasts: {rounds: 1}}
  rog_done: {lasts: {rounds: 1}}
  wiz_done: {lasts: {rounds: 1}}
  shot_done: {lasts: fight}
  parleyed: {lasts: fight}
  warded: {name: Protected, visible: true, lasts: fight}
  surprised: {name: Surprised, visible: true, lasts: {rounds: 1}}
  cursed: {name: Cursed, description: -1 to every defence roll., visible: true}
  altar_gift: {name: Hallowed, description: +1 to attacks on the undead., visible: true}

formulas:
  x6: {dice: 1, sides: 6, explode: 3}
  alive: [{lowest: [war, 1]}, {lowest: [cle, 1]}, {lowest: [rog, 1]}, {lowest: [wiz, 1]}]
  holy: {times: [altar_gift, foe.undead]}
  wounds_dealt: {look_up: foe.level, table: {1: total, 2: {divide: total, by: 2}, 3: {divide: total, by: 3}, 4: {divide: total, by: 4}, 5: {divide: total, by: 5}, 6: {divide: total, by: 6}, 7: {divide: total, by: 7}}}
  armour:
    look_up: victim
    table:
      1: [2, plate, {minus: greatsword}]
      2: [2, mail]
      3: [1, rog_lv]
      4: [ring, warded]

phrases:
  target: {look_up: victim, table: {1: Brann, 2: Odile, 3: Pim, 4: Sarn}}

effects:
  count: [set: {standing: alive}]
  next_victim:
    - set: {victim: {if: {at_least: {victim: 4}}, then: 1, else: [victim, 1]}}
    - do: skip_fallen
  any_victim: [set: {victim: 1d4}, do: skip_fallen]
  skip_fallen:
    - {if: {equals: {victim: 1}, lacks: war}, then: [set: {victim: 2}]}
    - {if: {equals: {victim: 2}, lacks: cle}, then: [set: {victim: 3}]}
    - {if: {equals: {victim: 3}, lacks: rog}, then: [set: {victim: 4}]}
    - {if: {equals: {victim: 4}, lacks: wiz}, then: [set: {victim: {if: {has: war}, then: 1, else: {if: {has: cle}, then: 2, else: 3}}}]}
  wound:
    - {if: {equals: {victim: 1}}, then: [lose: war]}
    - {if: {equals: {victim: 2}}, then: [lose: cle]}
    - {if: {equals: {victim: 3}}, then: [lose: rog]}
    - {if: {equals: {victim: 4}}, then: [lose: wiz]}
    - do: count
  wound_all: [lose: [war, cle, rog, wiz], do: count]
  mend_all:
    - {if: {has: war}, then: [gain: war]}
    - {if: {has: cle}, then: [gain: cle]}
    - {if: {has: rog}, then: [gain: rog]}
    - {if: {has: wiz}, then: [gain: wiz]}
  one_blow:
    - if: {has: [blows, standing]}
      then: [lose: blows, do: next_victim, set: {die: 1d6}, do: judge]
  judge:
    - if: {any: [equals: {die: 1}, {below: {die: 6}, at_most: {die: [foe.level, cursed, {minus: armour}]}}]}
      then: [say: "{target} is hit.", do: wound]
    - set: {die: 0}
  morale:
    - if: {has: [foe.health, foe.nerve], at_most: {foe.health: {divide: [foe.health.max, -1], by: 2}}}
      then:
        - set: {foe.nerve: 0, die: 1d6}
        - {if: {has: foe.boss}, then: [lose: foe.level]}
        - {if: {at_most: {die: 3}}, then: [say: The enemy breaks and runs., set: {foe.health: 0}]}
        - set: {die: 0}

tests:
  attack:
    parts: {bonus: 0}
    roll: [x6, bonus, holy]
    difficulty: foe.level
    success: {effects: [lose: {foe.health: wounds_dealt}, do: morale]}
  save: {name: Save, parts: {bonus: 0}, roll: [1d6, bonus], difficulty: 4}
  disarm: {name: Pim's fingers, roll: [1d6, rog_lv], difficulty: 4, succeeds: above}

enemies:
  band: {health: 1d6, stats: {level: 3, boss: 0, attacks: 0, undead: 0, nerve: 1, bribe: 0}}
  boss: {health: 4, stats: {level: 5, boss: 1, attacks: 2, undead: 0, nerve: 1, bribe: 0}}

combats:
  melee:
    health: standing
    show_stats: {level: Level}
    actions:
      - label: Wait to see what they do
        free: true
        when: {equals: {round: 1}, lacks: [parleyed, surprised, war_done, cle_done, rog_done, wiz_done, shot_done, foe.undead], has: foe.nerve}
        effects: [gain: parleyed]
        test:
          name: Reaction
          roll: 1d6
          outcomes:
            flee: {name: They flee, when: {equals: {total: 1}}}
            bribe: {name: They want gold, when: {at_most: {total: 3}, has: foe.bribe}}
            fight: {name: They charge, effects: [gain: surprised, set: {foe.bribe: 0}]}
        outcomes: {flee: cleared, otherwise: here}
      - {label: Pay them off, when: {has: [parleyed, foe.bribe], equals: {round: 1}}, cost: {gold: {times: [foe.bribe, foe.health]}}, goto: cleared}
      - label: Pim looses an arrow
        free: true
        when: {has: [rog, bow], equals: {round: 1}, lacks: [shot_done, surprised]}
        effects: [gain: shot_done]
        test: {like: attack, name: Bow}
      - label: Brann attacks
        free: true
        when: {has: war, lacks: [war_done, surprised]}
        effects: [gain: war_done]
        test: {like: attack, name: Brann, parts: {bonus: [war_lv, greatsword, rune_blade]}}
      - label: Odile attacks
        free: true
        when: {has: cle, lacks: [cle_done, surprised]}
        effects: [gain: cle_done]
        test: {like: attack, name: Odile, parts: {bonus: {if: {has: foe.undead}, then: cle_lv, else: {divide: cle_lv, by: 2}}}}
      - label: Pim attacks
        free: true
        when: {has: rog, lacks: [rog_done, surprised], any: [lacks: corridor, lacks: war, lacks: cle]}
        effects: [gain: rog_done]
        test: {like: attack, name: Pim, parts: {bonus: {if: {lacks: foe.boss, below: {foe.health: standing}}, then: rog_lv, else: -1}}}
      - label: Sarn swings his staff
        free: true
        when: {has: wiz, lacks: [wiz_done, surprised], any: [lacks: corridor, at_most: {standing: 2}]}
        effects: [gain: wiz_done]
        test: {like: attack, name: Sarn, parts: {bonus: -1}}
      - label: Sarn casts fire
        free: true
        when: {has: wiz, lacks: [wiz_done, surprised]}
        cost: spells
        effects: [gain: wiz_done]
        goto: fireball
      - label: Sarn reads a scroll
        free: true
        when: {has: wiz, lacks: [wiz_done, surprised]}
        cost: scroll
        effects: [gain: wiz_done]
        goto: fireball
      - label: Sarn casts sleep
        free: true
        when: {has: [wiz, foe.nerve], lacks: [wiz_done, surprised, foe.undead]}
        cost: spells
        effects: [gain: wiz_done]
        test: {name: Sleep, roll: [x6, wiz_lv], difficulty: foe.level}
        success: {effects: [lose: {foe.health: {if: {has: foe.boss}, then: foe.health, else: [1d6, wiz_lv]}}, do: morale]}
      - {label: Sarn wards himself, free: true, when: {has: wiz, lacks: [wiz_done, surprised, warded]}, cost: spells, effects: [gain: [wiz_done, warded]]}
      - {label: Odile heals Brann, free: true, when: {has: [cle, war], lacks: [cle_done, surprised], below: {war: war.max}}, cost: heals, effects: [gain: cle_done, gain: {war: [1d6, cle_lv]}]}
      - {label: Odile heals Sarn, free: true, when: {has: [cle, wiz], lacks: [cle_done, surprised], below: {wiz: wiz.max}}, cost: heals, effects: [gain: cle_done, gain: {wiz: [1d6, cle_lv]}]}
      - {label: Throw holy water, free: true, when: {has: foe.undead, lacks: surprised}, cost: holy_water, effects: [lose: {foe.health: 2}]}
      - {label: Brace for their turn}
      - {label: Flee, when: {above: {round: 1}}, effects: [do: any_victim, do: wound, do: next_victim, do: wound], goto: fled}
    enemy_turn: monsters_strike
    defeat: wiped_out

shops:
  village:
    name: The village store
    currency: gold
    sells: {plate: 30, mail: 30, greatsword: 15, bow: 15, rope: 4, bandage: 5, holy_water: 30, potion: 100}
    buys: {gem: 40, greatsword: 7, bow: 7, scroll: 25}
  pedlar:
    name: The alchemist's tray
    currency: gold
    sells: {potion: {price: 50, stock: 2}, scroll: {price: 60, stock: 2}}

paths:
  fireball:
    test: {name: Fire, roll: [x6, wiz_lv], difficulty: foe.level}
    success: {effects: [lose: {foe.health: {if: {has: foe.boss}, then: 2, else: {highest: [1, margin]}}}, do: morale]}
    failure: {effects: [{if: {lacks: foe.boss}, then: [lose: foe.health]}]}
  monsters_strike:
    effects:
      - set: {blows: {if: {has: foe.boss}, then: foe.attacks, else: {lowest: [foe.health, {if: {has: corridor}, then: 2, else: 6}]}}, victim: 0}
      - do: one_blow
      - do: one_blow
      - do: one_blow
      - do: one_blow
      - do: one_blow
      - do: one_blow
      - lose: [war_done, cle_done, rog_done, wiz_done, surprised]
    goto: here
  new_room:
    effects: [gain: [rooms, way_out], forget: [searched, corridor], set: {loot_mod: 0}]
    test:
      name: Room shape
      roll: [{times: [1d6, 10]}, 1d6]
      outcomes:
        passage: {when: {at_most: {total: 23}}}
        hall: {when: {at_most: {total: 44}}}
        cell: {when: {at_most: {total: 62}}}
        locked: {}
    outcomes: {passage: passage, hall: hall, cell: cell, locked: locked_door}
  contents:
    branch:
      - {when: {at_least: {rooms: 20}, lacks: final_met}, goto: final_door}
      - test:
          name: Contents
          roll: 2d6
          outcomes:
            treasure: {when: {equals: {total: 2}}}
            trapped: {when: {equals: {total: 3}}}
            event: {when: {equals: {total: 4}, lacks: corridor}}
            feature: {when: {equals: {total: 5}}}
            vermin: {when: {equals: {total: 6}}}
            minions: {when: {any: [equals: {total: 7}, {equals: {total: 8}, lacks: corridor}]}}
            weird: {when: {equals: {total: 10}, lacks: corridor}}
            boss: {when: {equals: {total: 11}}}
            lair: {when: {equals: {total: 12}, lacks: corridor}}
            empty: {}
        outcomes: {treasure: hoard, trapped: trap_table, event: event_table, feature: feature_table, vermin: vermin_table, minions: minion_table, weird: weird_table, boss: boss_check, lair: drake, empty: empty_room}
  vermin_table:
    test: {roll: 1d4, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: rats}, {when: {equals: {total: 2}}, goto: bats}, {when: {equals: {total: 3}}, goto: centipedes}, bone_mice]}
  minion_table:
    test: {roll: 1d6, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: skeletons}, {when: {equals: {total: 2}}, goto: goblins}, {when: {equals: {total: 3}}, goto: hobgoblins}, {when: {equals: {total: 4}}, goto: orcs}, {when: {equals: {total: 5}}, goto: trolls}, mould_men]}
  weird_table:
    test: {roll: 1d3, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: bull_man}, {when: {equals: {total: 2}}, goto: rust_grub}, spider]}
  boss_check:
    effects: [gain: bosses]
    test: {name: Is this the final boss, roll: [1d6, bosses], difficulty: 7}
    success: {branch: [{when: {lacks: final_met}, goto: final_door}, boss_table]}
    failure: boss_table
  boss_table:
    test: {roll: 1d4, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: mummy}, {when: {equals: {total: 2}}, goto: ogre}, {when: {equals: {total: 3}}, goto: gorgon}, warlock]}
  trap_table:
    test: {roll: 1d4, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: darts}, {when: {equals: {total: 2}}, goto: gas}, {when: {equals: {total: 3}}, goto: pit}, falling_block]}
  feature_table:
    test: {roll: 1d6, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: fountain}, {when: {equals: {total: 2}}, goto: shrine}, {when: {equals: {total: 3}}, goto: armoury}, {when: {equals: {total: 4}}, goto: black_altar}, {when: {equals: {total: 5}}, goto: statue}, puzzle]}
  event_table:
    test: {roll: 1d6, display: hidden}
    then: {branch: [{when: {equals: {total: 1}}, goto: ghost}, {when: {equals: {total: 2}}, goto: wanderers}, {when: {equals: {total: 3}}, goto: prioress}, {when: {equals: {total: 4}}, goto: trap_table}, {when: {equals: {total: 5}}, goto: leech}, alchemist]}
  minions_beaten:
    effects:
      - gain: packs
      - {if: {at_least: {packs: 10}}, then: [set: {packs: 0}, gain: xp]}
    goto: hoard
  boss_beaten:
    effects: [gain: xp, set: {loot_mod: 1}, {if: {has: quest}, then: [forget: quest, remember: quest_done, gain: rune_blade, say: The prioress's gift appears on the flagstones.]}]
    goto: hoard

scenes:
  tavern:
    title: The Cowl and Candle
    text: Four strangers pool their purses.
    enter_once: [gain: {gold: [2d6, 1d6, 3d6, 4d6]}]
    actions:
      - {label: Buy equipment, goto: store}
      - {label: Visit the chapel, when: {below: {standing: 4}}, goto: chapel}
      - {label: Go down, when: {lacks: final_dead}, goto: entrance}
      - {label: Divide the spoils, when: {has: final_dead}, branch: [{when: {equals: {standing: 4}}, goto: all_home}, some_home]}
      - {label: Disband, when: {visited: entrance, lacks: final_dead}, goto: disbanded}
  store:
    title: The store
    text: Most of the stock is second-hand.
    shop: village
    actions: [{label: Leave, goto: tavern}]
  chapel:
    title: The chapel
    text: The dead can be called back for a price.
    actions:
      - {label: Raise Brann, when: {lacks: war}, cost: {gold: 200}, test: {roll: 1d6, difficulty: [war_lv, 2], succeeds: at_most}, success: {effects: [set: {war: war.max}, do: count], goto: here}, failure: here}
      - {label: Raise Odile, when: {lacks: cle}, cost: {gold: 200}, test: {roll: 1d6, difficulty: [cle_lv, 2], succeeds: at_most}, success: {effects: [set: {cle: cle.max}, do: count], goto: here}, failure: here}
      - {label: Raise Pim, when: {lacks: rog}, cost: {gold: 200}, test: {roll: 1d6, difficulty: [rog_lv, 2], succeeds: at_most}, success: {effects: [set: {rog: rog.max}, do: count], goto: here}, failure: here}
      - {label: Raise Sarn, when: {lacks: wiz}, cost: {gold: 200}, test: {roll: 1d6, difficulty: [wiz_lv, 2], succeeds: at_most}, success: {effects: [set: {wiz: wiz.max}, do: count], goto: here}, failure: here}
      - {label: Leave, goto: tavern}
  entrance:
    title: The cellar stair
    text: Brann and Odile take the front rank.
    enter: [forget: [leaving, final_met, fountain_used], set: {rooms: 0, way_out: 0, bosses: 0}]
    actions: [{label: Open the first door, goto: new_room}]
  passage:
    title: A corridor
    text: Only two can fight abreast here.
    enter: [remember: corridor]
    actions: [{label: Raise the lantern, goto: contents}]
  hall:
    title: A vaulted room
    text: Pillars march off into the dark.
    actions: [{label: Raise the lantern, goto: contents}]
  cell:
    title: A small chamber
    text: You could listen before going in.
    actions:
      - {label: Go in, goto: contents}
      - {label: Send Pim to the keyhole, when: {has: rog}, test: {like: disarm, difficulty: 5}, success: {effects: [set: {loot_mod: 1}], goto: contents}, failure: wanderers}
  locked_door:
    title: A locked door
    text: It is oak with iron bands.
    actions:
      - {label: Pim picks it, when: {has: rog}, test: disarm, success: hall, failure: {effects: [lose: way_out], goto: cleared}}
      - {label: Brann breaks it, when: {has: war}, test: {like: save, name: Shoulder, parts: {bonus: war_lv}}, success: hall, failure: wanderers}
      - {label: Try elsewhere, effects: [lose: way_out], goto: cleared}
  empty_room:
    title: Nothing stirs
    text: Dust lies on everything.
    actions:
      - label: Search
        when: {lacks: searched}
        effects: [remember: searched]
        test:
          name: Search
          roll: [1d6, {minus: corridor}]
          outcomes:
            noise: {when: {at_most: {total: 1}}}
            nothing: {when: {at_most: {total: 4}}}
            found: {}
        outcomes: {noise: wanderers, nothing: cleared, found: discovery}
      - {label: Move on, goto: cleared}
  discovery:
    title: A loose stone
    text: Choose what you have found.
    actions:
      - {label: A clue, when: {lacks: secret_known}, effects: [gain: clues], branch: [{when: {at_least: {clues: 3}}, goto: secret}, cleared]}
      - {label: A secret door, test: {name: Where it leads, roll: 1d6, difficulty: 6}, success: {effects: [set: {way_out: 0}], goto: cleared}, failure: {effects: [set: {loot_mod: 2}], goto: hoard}}
      - {label: A hidden cache, effects: [gain: {gold: {times: [2d6, 1d6]}}], test: {name: Complication, roll: 1d6, difficulty: 4}, success: cleared, failure: ghost}
  secret:
    title: Three clues fit
    text: You know where the abbot's armour is weak.
    actions: [{label: Commit it to memory, cost: {clues: 3}, effects: [remember: secret_known, gain: xp], goto: cleared}]
  cleared:
    title: A breathing space
    text: The party checks its straps.
    actions:
      - {label: Open the next door, when: {below: {rooms: 20}, lacks: leaving}, goto: new_room}
      - {label: Go to the last door, when: {at_least: {rooms: 20}, lacks: [final_met, leaving]}, goto: final_door}
      - {label: Tend wounds, goto: first_aid}
      - {label: Roll for a level, when: {has: xp}, goto: levelling}
      - {label: Head for the stair, effects: [remember: leaving], goto: retreat}
  first_aid:
    title: Wounds
    text: Life stands at {war} and {cle} and {rog} and {wiz}.
    actions:
      - {label: Heal Brann, when: {has: [cle, war], below: {war: war.max}}, cost: heals, effects: [gain: {war: [1d6, cle_lv]}], goto: here}
      - {label: Heal Odile, when: {has: cle, below: {cle: cle.max}}, cost: heals, effects: [gain: {cle: [1d6, cle_lv]}], goto: here}
      - {label: Heal Pim, when: {has: [cle, rog], below: {rog: rog.max}}, cost: heals, effects: [gain: {rog: [1d6, cle_lv]}], goto: here}
      - {label: Heal Sarn, when: {has: [cle, wiz], below: {wiz: wiz.max}}, cost: heals, effects: [gain: {wiz: [1d6, cle_lv]}], goto: here}
      - {label: Share out a bandage, cost: bandage, effects: [do: mend_all], goto: here}
      - {label: Pass a potion round, cost: potion, effects: [do: mend_all, do: mend_all, do: mend_all], goto: here}
      - {label: Lift the curse, when: {has: [cle, cursed]}, cost: blessings, effects: [lose: cursed], goto: here}
      - {label: Done, goto: cleared}
  levelling:
    title: Experience
    text: Roll above a hero's level; the same hero cannot rise twice running.
    actions:
      - {label: Brann, when: {has: war, below: {war_lv: 5}, not: {equals: {last_raised: 1}}}, cost: xp, test: {roll: 1d6, difficulty: war_lv, succeeds: above}, success: {effects: [gain: [war_lv, war.max, war], set: {last_raised: 1}], goto: here}, failure: here}
      - {label: Odile, when: {has: cle, below: {cle_lv: 5}, not: {equals: {last_raised: 2}}}, cost: xp, test: {roll: 1d6, difficulty: cle_lv, succeeds: above}, success: {effects: [gain: [cle_lv, cle.max, cle], set: {last_raised: 2}], goto: here}, failure: here}
      - {label: Pim, when: {has: rog, below: {rog_lv: 5}, not: {equals: {last_raised: 3}}}, cost: xp, test: {roll: 1d6, difficulty: rog_lv, succeeds: above}, success: {effects: [gain: [rog_lv, rog.max, rog], set: {last_raised: 3}], goto: here}, failure: here}
      - {label: Sarn, when: {has: wiz, below: {wiz_lv: 5}, not: {equals: {last_raised: 4}}}, cost: xp, test: {roll: 1d6, difficulty: wiz_lv, succeeds: above}, success: {effects: [gain: [wiz_lv, wiz.max, wiz, spells.max, spells], set: {last_raised: 4}], goto: here}, failure: here}
      - {label: Done, goto: cleared}
  hoard:
    title: Treasure
    text: Something glints in the corner.
    actions:
      - label: Roll for treasure
        test:
          name: Treasure
          roll: [1d6, loot_mod]
          outcomes:
            none: {name: Nothing, when: {at_most: {total: 0}}}
            coins: {name: A few coins, when: {at_most: {total: 1}}, effects: [gain: {gold: 1d6}]}
            purse: {name: A purse, when: {equals: {total: 2}}, effects: [gain: {gold: 2d6}]}
            paper: {name: A scroll, when: {equals: {total: 3}}, effects: [gain: scroll]}
            stone: {name: A gem, when: {equals: {total: 4}}, effects: [gain: gem]}
            silver: {name: Altar silver, when: {equals: {total: 5}}, effects: [gain: {gold: {times: [3d6, 10]}}]}
            magic: {name: Magic}
        outcomes: {magic: magic_item, otherwise: cleared}
  magic_item:
    title: A humming box
    text: Sarn's hair stands up.
    actions:
      - label: Open it
        test:
          roll: 1d6
          outcomes:
            blade: {name: A blade, when: {equals: {total: 1}}, effects: [gain: rune_blade]}
            band: {name: A ring, when: {equals: {total: 2}}, effects: [gain: ring]}
            papers: {name: Scrolls, when: {at_most: {total: 4}}, effects: [gain: {scroll: 2}]}
            flask: {name: A flask, effects: [gain: potion]}
        then: cleared
  fled:
    title: Headlong
    text: You slam a door behind you.
    actions: [{label: Count heads, effects: [lose: way_out], goto: cleared}]
  retreat:
    title: The way back
    text: There are {way_out} rooms between you and daylight.
    actions:
      - {label: Retrace a room, cost: way_out, test: {name: Wandering monsters, roll: 1d6, difficulty: 2}, success: here, failure: wanderers}
      - {label: Climb the stair, when: {lacks: way_out}, goto: daylight}
  daylight:
    title: Daylight
    text: A week in bed restores the living.
    actions:
      - label: Rest
        effects:
          - {if: {has: war}, then: [set: {war: war.max}]}
          - {if: {has: cle}, then: [set: {cle: cle.max}]}
          - {if: {has: rog}, then: [set: {rog: rog.max}]}
          - {if: {has: wiz}, then: [set: {wiz: wiz.max}]}
          - set: {spells: spells.max, heals: 3, blessings: 3}
          - lose: [cursed, altar_gift]
        goto: tavern
  wanderers:
    title: Footsteps behind
    text: They strike first and carry nothing.
    enter: [gain: surprised, set: {loot_mod: -6}]
    actions:
      - {label: Turn round, test: {roll: 1d6, display: hidden}, then: {branch: [{when: {at_most: {total: 3}}, goto: vermin_table}, {when: {at_most: {total: 5}}, goto: goblins}, skeletons]}}

  rats: {title: Rats, text: The floor is moving., combat: {like: melee, enemies: [{like: band, name: Rats, health: 3d6, stats: {level: 1}}], victory: cleared}}
  bats: {title: Bats, text: The ceiling comes down in pieces., combat: {like: melee, enemies: [{like: band, name: Bats, health: 2d6, stats: {level: 2}}], victory: cleared}}
  centipedes: {title: Centipedes, text: Each is as long as an arm., combat: {like: melee, enemies: [{like: band, name: Centipedes}], victory: {effects: [lose: loot_mod], goto: hoard}}}
  bone_mice: {title: Bone mice, text: They click as they run., combat: {like: melee, enemies: [{like: band, name: Bone mice, health: 2d6, stats: {level: 2, undead: 1, nerve: 0}}], victory: cleared}}
  skeletons: {title: Skeletons, text: The brothers still keep their hours., combat: {like: melee, enemies: [{like: band, name: Skeletons, health: [1d6, 2], stats: {undead: 1, nerve: 0}}], victory: minions_beaten}}
  goblins: {title: Goblins, text: They have found the communion wine., enter: [lose: loot_mod], combat: {like: melee, enemies: [{like: band, name: Goblins, health: [1d6, 3], stats: {bribe: 5}}], victory: minions_beaten}}
  hobgoblins: {title: Hobgoblins, text: These ones drill., enter: [gain: loot_mod], combat: {like: melee, enemies: [{like: band, name: Hobgoblins, stats: {level: 4, bribe: 10}}], victory: minions_beaten}}
  orcs: {title: Orcs, text: They are burning the pews., combat: {like: melee, enemies: [{like: band, name: Orcs, health: [1d6, 1], stats: {level: 4, bribe: 10}}], victory: minions_beaten}}
  trolls:
    title: Trolls
    text: The fallen ones keep getting up.
    combat:
      like: melee
      enemies: [{like: band, name: Trolls, health: 1d3, stats: {level: 5}, turn: {test: {name: Regrowth, roll: 1d6, difficulty: 5}, success: {effects: [gain: foe.health], goto: monsters_strike}, failure: monsters_strike}}]
      victory: minions_beaten
  mould_men: {title: Mould men, text: Spores hang in the lamplight., combat: {like: melee, enemies: [{like: band, name: Mould men, health: 2d6, stats: {bribe: 3}}], victory: {test: {like: save, name: Spores, difficulty: 3}, success: minions_beaten, failure: {effects: [do: any_victim, do: wound], goto: minions_beaten}}}}
  bull_man: {title: The bull-headed man, text: He lowers his horns., combat: {like: melee, enemies: [{like: boss, name: Bull-headed man, stats: {bribe: 15}}], victory: boss_beaten}}
  rust_grub:
    title: The rust grub
    text: It wants your armour more than you.
    combat:
      like: melee
      enemies:
        - like: boss
          name: Rust grub
          stats: {level: 3}
          turn:
            test: {name: Dodge, roll: 1d6, difficulty: foe.level, succeeds: above}
            failure: {branch: [{when: {has: plate}, effects: [lose: plate]}, {when: {has: mail}, effects: [lose: mail]}, {effects: [lose: {gold: 3d6}]}]}
      victory: {effects: [gain: xp], goto: cleared}
  spider: {title: The spider, text: Webs close the doorway., combat: {like: melee, enemies: [{like: boss, name: Spider, health: 3, stats: {attacks: 3}}], victory: boss_beaten}}
  mummy: {title: The embalmed prior, text: He smells of cloves., combat: {like: melee, enemies: [{like: boss, name: Prior, stats: {undead: 1, nerve: 0}}], victory: boss_beaten}}
  ogre: {title: The ogre, text: He has a bell clapper for a club., combat: {like: melee, enemies: [{like: boss, name: Ogre, health: 6, stats: {bribe: 5}}], victory: boss_beaten}}
  gorgon:
    title: The veiled sister
    text: Something hisses under her wimple.
    actions:
      - {label: Odile prays aloud, when: {has: cle}, cost: blessings, goto: gorgon_fight}
      - {label: Look at the floor, test: {like: save, name: Her gaze, difficulty: 3}, success: gorgon_fight, failure: {effects: [do: any_victim, do: wound, do: wound, do: wound], goto: gorgon_fight}}
  gorgon_fight: {title: Unveiled, text: You fight by her shadow., combat: {like: melee, enemies: [{like: boss, name: Gorgon, stats: {level: 4, attacks: 1}}], victory: boss_beaten}}
  warlock: {title: The warlock, text: He curses you before you are through the door., enter: [gain: cursed], combat: {like: melee, enemies: [{like: boss, name: Warlock, stats: {level: 6, attacks: 3}}], victory: boss_beaten}}
  drake:
    title: The drake's lair
    text: It lies on the abbey's melted plate.
    combat:
      like: melee
      enemies: [{like: boss, name: Drake, health: 5, stats: {level: 6, bribe: 20}, turn: {test: {name: Breath, roll: 1d6, difficulty: 5}, success: {text: Fire fills the room., effects: [do: wound_all]}, failure: monsters_strike}}]
      victory: {effects: [gain: {gold: 100, xp: 1}], goto: boss_beaten}
  final_door:
    title: The chapter house
    text: Somebody inside is calling the roll.
    enter: [remember: final_met, forget: corridor]
    actions:
      - {label: Answer, goto: abbot}
      - {label: Lose your nerve, effects: [remember: leaving], goto: retreat}
  abbot:
    title: The Gaunt Abbot
    text: He will not run and cannot be bought.
    combat:
      like: melee
      enemies: [{like: boss, name: Gaunt Abbot, health: 7, stats: {level: [6, {minus: secret_known}], attacks: 3, undead: 1, nerve: 0}}]
      victory: {effects: [remember: final_dead, gain: {relic: 1, xp: 1, gold: {times: [3d6, 30]}}], goto: cleared}

  darts:
    title: Holes in the wall
    text: A chest stands beyond them.
    actions:
      - &disarm {label: Pim disarms it, when: {has: rog}, test: disarm, success: hoard, failure: {effects: [lose: rog, do: count], goto: hoard}}
      - {label: Dash through, effects: [do: any_victim], test: {like: save, difficulty: 3}, success: hoard, failure: {effects: [do: wound], goto: hoard}}
  gas:
    title: Green vapour
    text: It seeps from the lock of a coffer.
    actions:
      - *disarm
      - {label: Hold your breath, test: save, success: hoard, failure: {effects: [do: wound_all], goto: hoard}}
      - {label: Leave it, goto: cleared}
  pit:
    title: A hinged flagstone
    text: The leader's foot is already on it.
    actions:
      - {label: Haul on the rope, when: {has: rope}, goto: hoard}
      - {label: Jump, effects: [set: {victim: 1}, do: skip_fallen], test: {like: save, parts: {bonus: {minus: plate}}}, success: hoard, failure: {effects: [do: wound, do: wound], goto: hoard}}
  falling_block:
    title: A groan overhead
    text: The last in line looks up.
    actions:
      - *disarm
      - {label: Scatter, effects: [set: {victim: 4}, do: skip_fallen], test: save, success: hoard, failure: {effects: [do: wound, do: wound], goto: hoard}}
  fountain:
    title: The lavabo
    text: The water is still sweet.
    actions:
      - {label: Drink, when: {lacks: fountain_used}, effects: [remember: fountain_used, do: mend_all], goto: cleared}
      - {label: Go on, goto: cleared}
  shrine: {title: A clean shrine, text: One candle has never gone out., actions: [{label: Kneel, effects: [gain: altar_gift, lose: cursed], goto: cleared}]}
  armoury:
    title: The armoury
    text: Two things have not rusted.
    actions:
      - {label: Take the great sword, effects: [gain: greatsword], goto: cleared}
      - {label: Take the bow, effects: [gain: bow], goto: cleared}
  black_altar: {title: The black altar, text: The cold gets into your joints., actions: [{label: Back out, effects: [gain: cursed], goto: cleared}]}
  statue:
    title: A stone saint
    text: It rings hollow.
    actions:
      - {label: Topple it, test: {roll: 1d6, difficulty: 4}, success: {effects: [gain: {gold: {times: [3d6, 10]}}], goto: cleared}, failure: statue_fight}
      - {label: Leave it, goto: cleared}
  statue_fight: {title: The saint steps down, text: Chips fly from your blades., combat: {like: melee, enemies: [{like: boss, name: Statue, health: 6, stats: {level: 4, nerve: 0}}], victory: boss_beaten}}
  puzzle:
    title: The puzzle box
    text: Each wrong move draws blood.
    actions:
      - {label: Sarn tries, when: {has: wiz}, test: {like: save, name: Puzzle, parts: {bonus: wiz_lv}, difficulty: 5}, success: magic_item, failure: {effects: [lose: wiz, do: count], goto: here}}
      - {label: Pim tries, when: {has: rog}, test: {like: save, name: Puzzle, parts: {bonus: rog_lv}, difficulty: 5}, success: magic_item, failure: {effects: [lose: rog, do: count], goto: here}}
      - {label: Put it down, goto: cleared}
  ghost: {title: A ghost, text: It walks through the whole party., actions: [{label: Stand firm, test: {like: save, name: Fear, parts: {bonus: {if: {has: cle}, then: cle_lv}}}, success: cleared, failure: {effects: [do: wound_all], goto: cleared}}]}
  prioress:
    title: The pale prioress
    text: She asks for the death of one great monster.
    actions:
      - {label: Swear it, when: {lacks: [quest, quest_done]}, effects: [remember: quest], goto: cleared}
      - {label: Bow and pass, goto: cleared}
  leech:
    title: A wandering leech
    text: He charges by the stitch.
    actions:
      - {label: Pay for a round, cost: {gold: 20}, effects: [do: mend_all], goto: here}
      - {label: Go on, goto: cleared}
  alchemist: {title: An alchemist, text: She is down here for the mushrooms., shop: pedlar, actions: [{label: Go on, goto: cleared}]}

endings:
  wiped_out: {title: Four more for the roll, when: {lacks: standing}, failure: true}
  all_home: {title: Four shares, keeps: [gold, relic, war_lv, cle_lv, rog_lv, wiz_lv]}
  some_home: {title: An empty chair, keeps: [gold, relic]}
  disbanded: {title: Safer trades, failure: true}
