# In the manner of a Call of Cthulhu solo; model-written.
format: 1
id: coc-museum
title: Alone in the East Wing
description: One night in a Massachusetts museum, in 1926.
start: letter
default_name: Investigator

values:
  str: {name: STR, start: {times: [3d6, 5]}, visible: true}
  con: {name: CON, start: {times: [3d6, 5]}, visible: true}
  siz: {name: SIZ, start: {times: [[2d6, 6], 5]}, visible: true}
  dex: {name: DEX, start: {times: [3d6, 5]}, visible: true}
  int: {name: INT, start: {times: [[2d6, 6], 5]}, visible: true}
  pow: {name: POW, start: {times: [3d6, 5]}, visible: true}
  spot: {name: Spot Hidden, start: 25, visible: true}
  listen: {name: Listen, start: 20, visible: true}
  library: {name: Library Use, start: 20, visible: true}
  archaeology: {name: Archaeology, start: 1, visible: true}
  persuade: {name: Persuade, start: 10, visible: true}
  stealth: {name: Stealth, start: 20, visible: true}
  locksmith: {name: Locksmith, start: 1, visible: true}
  first_aid: {name: First Aid, start: 30, visible: true}
  climb: {name: Climb, start: 20, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, visible: true}
  dodge: {name: Dodge, formula: {divide: dex, by: 2}, visible: true}
  mythos: {name: Cthulhu Mythos, min: 0, max: 99, visible: true}
  hours: {name: Hours until the eclipse, start: 7, min: 0, scope: run, visible: true}
  lost_today: {scope: run}
  shock: {scope: run}
  wound: {scope: run}
  shortfall: {scope: run}
  last_rating: {scope: run}
resources:
  hp: {name: Hit points, max: {divide: [con, siz], by: 10}}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic points, max: {divide: pow, by: 5}}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
items:
  dollar: {name: Dollar, plural: Dollars, currency: true}
  torch: {name: Electric torch, max: 1}
  crowbar: {name: Crowbar, max: 1}
  revolver: {name: .32 revolver, max: 1}
  bullet: {name: Cartridge, plural: Cartridges, max: 12}
  kerosene: {name: Can of kerosene, max: 1}
  keys: {name: Watchman's keys, max: 1}
  seal: {name: Clay seal, max: 1}
  mirror: {name: Bronze mirror, max: 1}
  bandage: {name: Bandage, plural: Bandages, use: {label: Dress your wounds, when: {has: untreated}, cost: bandage, effects: [lose: untreated], test: {like: skill, name: First Aid, parts: {rating: first_aid}}, success: {effects: [gain: hp]}}}
events: [made_it, pushed_badly, knows_stair, knows_name, knows_director, watchman_friend, ames_freed, alerted, guardian_gone, rite_begun]
statuses:
  untreated: {name: Untreated injury, visible: true}
  major_wound: {name: Major wound, visible: true}
  shaken: {name: Temporary insanity, visible: true, lasts: {scenes: 1d10}}
  dodging: {lasts: fight}
abilities:
  dismissal: {name: Dismiss the Tenant, cost: {mp: 6}}
classes:
  professor: {name: Professor, effects: [set: {library: 70, archaeology: 60, persuade: 50, spot: 45, listen: 40}, gain: {dollar: 30}]}
  detective: {name: Private eye, effects: [set: {spot: 65, locksmith: 50, handgun: 55, brawl: 50, library: 40, stealth: 40}, gain: {dollar: 10, revolver: 1, bullet: 6}]}
  journalist: {name: Journalist, effects: [set: {persuade: 70, listen: 60, library: 55, stealth: 50, spot: 50}, gain: {dollar: 15}]}
  doctor: {name: Doctor, effects: [set: {first_aid: 75, spot: 55, persuade: 55, library: 50, listen: 50}, gain: {dollar: 30, bandage: 2}]}
traits:
  interests:
    name: Personal interests
    pick: 2
    options:
      boxing: {name: Boxing, effects: [gain: {brawl: 20}]}
      alpinism: {name: Mountaineering, effects: [gain: {climb: 30}]}
      birding: {name: Birdwatching, effects: [gain: {spot: 10, stealth: 10}]}
      antiques: {name: Antiques, effects: [gain: {archaeology: 20}]}
formulas:
  damage_bonus: {if: {at_least: {str: [125, {minus: siz}]}}, then: 1d4, else: {if: {at_most: {str: [84, {minus: siz}]}}, then: -1}}
  percentile: {if: {has: shaken}, then: [{times: [[{dice: 2, sides: 10, keep_highest: 1}, -1], 10]}, 1d10], else: 1d100}
  weapon_damage: [{if: {has: crowbar}, then: 1d8, else: 1d3}, damage_bonus]
effects:
  lose_sanity:
    - lose: {san: shock}
    - gain: {lost_today: shock}
  take_wound:
    - lose: {hp: wound}
    - {if: {has: wound}, then: [gain: untreated]}
    - {if: {at_least: {wound: {divide: [hp.max, 1], by: 2}}}, then: [gain: major_wound]}
    - set: {wound: 0}
tests:
  skill:
    parts: {rating: 0}
    roll: percentile
    difficulty: rating
    succeeds: at_most
  pushable:
    like: skill
    failure: {effects: [set: {shortfall: margin, last_rating: rating}]}
  sanity:
    name: Sanity
    parts: {slight: 0, grave: 1d4}
    roll: 1d100
    difficulty: san
    succeeds: at_most
    success: {effects: [set: {shock: slight}, do: lose_sanity]}
    failure: {effects: [set: {shock: grave}, do: lose_sanity]}
  melee:
    name: Opposed Fighting
    parts:
      rating: brawl
      mine: percentile
      theirs: 1d100
    roll: {if: {at_most: {mine: {divide: rating, by: 5}}}, then: 3, else: {if: {at_most: {mine: {divide: rating, by: 2}}}, then: 2, else: {if: {at_most: {mine: rating}}, then: 1}}}
    difficulty: {if: {at_most: {theirs: {divide: foe.fighting, by: 5}}}, then: 3, else: {if: {at_most: {theirs: {divide: foe.fighting, by: 2}}}, then: 2, else: {if: {at_most: {theirs: foe.fighting}}, then: 1}}}
    outcomes:
      neither: {name: Both miss, when: {equals: {total: 0, difficulty: 0}}}
      won: {name: You have the better of it, when: {above: {margin: 0}}}
      tied: {name: Level, when: {equals: {margin: 0}}}
      lost: {name: You have the worse of it}
paths:
  hit_foe: {effects: [lose: {foe.health: [weapon_damage, {minus: foe.armour}]}]}
  foe_hits: {text: "{foe} lands a blow.", effects: [set: {wound: {dice: 1, sides: foe.damage}}, do: take_wound]}
shops:
  hardware:
    name: Pruitt's Hardware
    currency: dollar
    sells: {torch: 2, crowbar: 2, kerosene: 1, bandage: {price: 1, stock: 3}, revolver: 15, bullet: {price: 1, when: {has: revolver}}}
enemies:
  porter: {name: Robed porter, health: 10, stats: {fighting: 35, damage: 4, armour: 0}}
  mummy: {name: The Lady of Case Nine, health: 12, stats: {fighting: 45, damage: 6, armour: 2}}
  crawler: {name: Jar-thing, health: 4, stats: {fighting: 30, damage: 3, armour: 0}}
  director: {name: Director Voss, health: 12, stats: {fighting: 45, damage: 6, armour: 1}}
combats:
  fight:
    health: hp
    enemies_show: exact
    actions:
      - label: Attack, and fight back
        effects: [lose: dodging]
        test: melee
        outcomes: {won: hit_foe, tied: hit_foe, lost: foe_hits, neither: here}
      - label: Fire the revolver, and dodge
        when: {has: revolver}
        cost: bullet
        effects: [gain: dodging]
        test: {like: skill, name: Handgun, parts: {rating: handgun}}
        success: {effects: [lose: {foe.health: [1d8, {if: {at_most: {total: {divide: handgun, by: 5}}}, then: 8}, {minus: foe.armour}]}]}
    enemy_turn:
      branch:
        - when: {has: dodging}
          test: {like: melee, name: Dodge, parts: {rating: dodge}}
          outcomes: {lost: foe_hits, otherwise: here}
        - test: melee
          outcomes: {won: hit_foe, tied: foe_hits, lost: foe_hits, neither: here}
    defeat: {branch: [{when: {has: major_wound}, goto: dead}, {effects: [set: {hp: 1}], goto: captured}]}
interrupts:
  bout:
    when: {at_least: {shock: 5}, has: san}
    effects: [set: {shock: 0}]
    test: {name: INT, roll: 1d100, difficulty: int, succeeds: at_most}
    success: {text: You understand exactly what you saw., effects: [gain: shaken], goto: here}
    failure: {text: Your mind closes over it., goto: here}
  eclipse:
    when: {lacks: [hours, rite_begun]}
    effects: [remember: rite_begun]
    goto: totality

scenes:
  letter:
    text: Your friend Dr Ames has not come home from the Harwick Museum in three days.
    creation: street
  near_miss:
    title: A failed roll
    text: It has not worked yet.
    enter: [forget: [made_it, pushed_badly]]
    actions:
      - {label: "Spend {shortfall} Luck", cost: {luck: shortfall}, effects: [remember: made_it], return: true}
      - label: Push the roll
        test: {like: skill, name: Pushed roll, parts: {rating: last_rating}}
        success: {effects: [remember: made_it], return: true}
        failure: {effects: [remember: pushed_badly, lose: hours], return: true}
      - {label: Accept the failure, return: true}
  street:
    text: The lamps are coming on along Custom House Street.
    actions:
      - {label: Visit the hardware store, goto: store}
      - {label: Try the newspaper morgue, once: true, cost: hours, goto: morgue}
      - {label: Call at Ames's lodgings, once: true, cost: hours, goto: lodgings}
      - {label: Go to the museum, goto: steps}
  store:
    text: Pruitt is about to close.
    shop: hardware
    actions: [{label: Leave, goto: street}]
  morgue:
    text: Forty years of clippings sag on the shelves.
    actions:
      - {label: Search the files, test: {like: pushable, name: Library Use, parts: {rating: library}}, success: clipping, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: clipping}, street]}}}
  clipping:
    text: Director Voss came back alone from a dig of twelve.
    enter: [remember: knows_director]
    actions: [{label: Go out, goto: street}]
  lodgings:
    text: The landlady fills the doorway.
    actions:
      - {label: Talk her round, test: {like: pushable, name: Persuade, parts: {rating: persuade}}, success: ames_room, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: ames_room}, street]}}}
      - {label: Pay his back rent, cost: {dollar: 8}, goto: ames_room}
  ames_room:
    text: Every mirror has been turned to the wall.
    actions:
      - {label: Search the room, test: {like: skill, name: Spot Hidden, parts: {rating: spot}}, success: diary, failure: street}
  diary:
    text: His diary puts a stair behind the whale.
    enter: [remember: knows_stair]
    actions: [{label: Read to the last page, test: {like: sanity, parts: {grave: 1d2}}, then: street}]
  steps:
    text: One window is lit behind the columns.
    actions:
      - {label: Ring the night bell, once: true, goto: watchman}
      - {label: Go round the back, goto: alley}
      - {label: Go home, goto: walked_away}
  watchman:
    text: An old man peers over the chain.
    actions:
      - {label: Speak of Ames, test: {like: pushable, name: Persuade, parts: {rating: persuade}}, success: lodge, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: lodge}, {when: {has: pushed_badly}, effects: [remember: alerted], goto: alley}, alley]}}}
      - {label: Offer five dollars, cost: {dollar: 5}, goto: rotunda}
  lodge:
    text: He gives you his keys, as he will not walk the rounds any more.
    enter: [gain: keys, remember: watchman_friend]
    actions: [{label: Go in, goto: rotunda}]
  alley:
    text: There is a padlocked dock, a drainpipe and a coal chute.
    actions:
      - {label: Pick the padlock, once: true, test: {like: skill, name: Locksmith, parts: {rating: locksmith}}, success: dock, failure: here}
      - {label: Lever it off, when: {has: crowbar}, effects: [remember: alerted], goto: dock}
      - {label: Climb the pipe, test: {like: skill, name: Climb, parts: {rating: climb}}, success: skylight, failure: fall}
      - {label: Dig out the chute, cost: hours, goto: boiler}
  fall:
    text: The bracket leaves the wall with you.
    enter: [set: {wound: 1d6}, do: take_wound]
    actions: [{label: Get up, goto: alley}]
  skylight:
    text: Below you, something in a sheet crosses the landing.
    actions: [{label: Watch and then drop in, test: {like: sanity, parts: {grave: 1d3}}, then: landing}]
  dock:
    text: A crate has been opened from the inside.
    actions:
      - {label: Sift the straw, once: true, test: {like: skill, name: Spot Hidden, parts: {rating: spot}}, success: manifest, failure: here}
      - {label: Go through, goto: rotunda}
  manifest:
    text: A clay seal lies where a packer broke it off.
    enter: [gain: seal]
    actions: [{label: Pocket it, goto: dock}]
  boiler:
    text: The furnace is cold, and yet the pipes knock.
    actions:
      - {label: Listen at the pipe, once: true, test: {like: skill, name: Listen, parts: {rating: listen}}, success: knocking, failure: here}
      - {label: Take the kerosene, once: true, effects: [gain: kerosene], goto: here}
      - {label: Go up, goto: rotunda}
  knocking:
    text: Ames is tapping W-H-A-L-E in Morse.
    enter: [remember: knows_stair]
    actions: [{label: Tap back, goto: boiler}]
  rotunda:
    text: Galleries open on every side of the dome.
    actions:
      - {label: The Egyptian room, when: {lacks: guardian_gone}, cost: hours, goto: egypt}
      - {label: The Assyrian room, once: true, cost: hours, goto: assyria}
      - {label: The wet collection, once: true, cost: hours, goto: jars}
      - {label: The whale hall, goto: whale}
      - {label: Upstairs, goto: landing}
      - {label: The boiler room, goto: boiler}
      - {label: Leave while you can, goto: walked_away}
  egypt:
    text: Case Nine stands open, with a bronze mirror inside.
    actions:
      - {label: Creep up to it, test: {like: skill, name: Stealth, parts: {rating: stealth}}, success: case_nine, failure: lady}
      - {label: Back out, goto: rotunda}
  lady:
    text: Its owner turns her wrapped face to you.
    actions: [{label: Meet her gaze, test: {like: sanity, parts: {slight: 1, grave: 1d8}}, then: lady_fight}]
  lady_fight:
    text: She is very light and very strong.
    combat: {like: fight, enemies: [mummy], victory: case_nine}
    actions:
      - {label: Burn her, cost: kerosene, test: {name: DEX, roll: 1d100, difficulty: dex, succeeds: at_most}, success: {effects: [lose: {foe.health: [2d6, 4]}]}}
      - {label: Run, test: {name: DEX, roll: 1d100, difficulty: dex, succeeds: at_most}, success: rotunda}
  case_nine:
    text: The mirror shows the room without you in it.
    enter: [gain: mirror, remember: guardian_gone]
    actions: [{label: Wrap it up, test: {like: sanity, parts: {grave: 1}}, then: rotunda}]
  assyria:
    text: One tablet has been handled until it shines.
    actions:
      - {label: Read it, test: {like: pushable, name: Archaeology, parts: {rating: archaeology}}, success: tablet, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: tablet}, relief]}}}
      - {label: Study the wall, goto: relief}
  tablet:
    text: It names the Tenant, who lodges in men.
    enter: [remember: knows_name, gain: {mythos: 2}, lose: {san.max: 2}]
    actions: [{label: Mouth the name, test: sanity, then: relief}]
  relief:
    text: Carved priests hold a disc up to a hole in the ground.
    actions: [{label: Return, goto: rotunda}]
  jars:
    text: Every specimen is facing the door.
    actions:
      - {label: Go between the shelves, test: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}, success: workbench, failure: breakage}
      - {label: Retreat, goto: rotunda}
  breakage:
    text: Two jars walk themselves off the shelf.
    actions: [{label: Look down, test: sanity, then: jar_fight}]
  jar_fight:
    text: They come across the tiles on too many elbows.
    combat: {like: fight, enemies: [crawler, crawler], victory: workbench}
    actions: [{label: Run, goto: rotunda}]
  workbench:
    text: The preparator left his kit and a spare set of keys.
    enter: [gain: {bandage: 2, keys: 1}]
    actions: [{label: Return, goto: rotunda}]
  landing:
    text: A library faces the director's door.
    actions:
      - {label: Enter the library, goto: stacks}
      - {label: Try the director's door, when: {not: {visited: office}}, goto: office_door}
      - {label: Go down, goto: rotunda}
  stacks:
    text: The catalogue has been shuffled on purpose.
    actions:
      - {label: Hunt for what Ames read, when: {lacks: dismissal}, cost: hours, test: {like: pushable, name: Library Use, parts: {rating: library}}, success: tome, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: tome}, here]}}}
      - {label: Leave, goto: landing}
  tome:
    text: The Book of Lodgers is warm.
    actions:
      - {label: Skim it, effects: [gain: {mythos: 5}, lose: {san.max: 5}, set: {shock: 1d6}, do: lose_sanity], goto: formula}
      - {label: Put it back, goto: landing}
  formula:
    text: Ames has underlined a rite of eviction.
    actions:
      - {label: Learn it, test: {name: Hard INT, roll: 1d100, difficulty: {divide: int, by: 2}, succeeds: at_most}, success: {effects: [gain: dismissal], goto: landing}, failure: {effects: [lose: hours, gain: dismissal], goto: landing}}
  office_door:
    text: It is oak, and locked.
    actions:
      - {label: Use the keys, when: {has: keys}, goto: office}
      - {label: Pick it, once: true, test: {like: skill, name: Locksmith, parts: {rating: locksmith}}, success: office, failure: here}
      - {label: Force it, once: true, effects: [remember: alerted], test: {like: skill, name: STR, parts: {rating: {if: {has: crowbar}, then: str, else: {divide: str, by: 2}}}}, success: office, failure: here}
      - {label: Leave it, goto: landing}
  office:
    text: A photograph of the dig is dated 1908.
    actions:
      - {label: Try the safe, once: true, ask: Which four figures?, answers: [{is: "1908", goto: safe}, {text: It stays shut., goto: here}]}
      - {label: Open the wardrobe, once: true, goto: wardrobe}
      - {label: Use the telephone, once: true, goto: telephone}
      - {label: Leave, goto: landing}
  safe:
    text: Inside are a confession and a plan of the cellars.
    enter: [remember: [knows_director, knows_stair]]
    actions: [{label: Shut it, goto: office}]
  wardrobe:
    text: Eleven skins hang on eleven hangers.
    actions: [{label: Close the door, test: {like: sanity, parts: {slight: 1, grave: 1d6}}, then: office}]
  telephone:
    text: The desk sergeant yawns.
    actions:
      - {label: Demand a raid, test: {like: skill, name: Persuade, parts: {rating: {if: {has: knows_director}, then: {divide: persuade, by: 2}, else: {divide: persuade, by: 5}}}}, success: raid, failure: {effects: [remember: alerted], goto: office}}
  raid:
    text: Six constables wait for you to lead or to leave.
    actions:
      - {label: Leave it to them, goto: hushed_up}
      - {label: Lead them to the whale, effects: [remember: knows_stair, forget: alerted], goto: whale}
  whale:
    text: The skeleton sways in no wind.
    actions:
      - {label: Open the panel, when: {has: knows_stair}, goto: stair}
      - {label: Sound the walls, when: {lacks: knows_stair}, cost: hours, test: {like: pushable, name: Spot Hidden, parts: {rating: spot}}, success: stair, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: stair}, here]}}}
      - {label: Return, goto: rotunda}
  stair:
    text: The steps are older than the town.
    enter: [remember: rite_begun]
    actions:
      - {label: Descend by torchlight, when: {has: torch}, goto: cellar}
      - {label: Feel your way, test: {name: DEX, roll: 1d100, difficulty: dex, succeeds: at_most}, success: cellar, failure: {effects: [set: {wound: 1d4}, do: take_wound], goto: cellar}}
  cellar:
    text: A porter in a robe sits by the passage.
    actions:
      - {label: Slip by, test: {like: skill, name: Stealth, parts: {rating: {if: {has: alerted}, then: {divide: stealth, by: 2}, else: stealth}}}, success: cages, failure: porter_fight}
      - {label: Say that the watchman wants him, when: {has: watchman_friend}, goto: cages}
      - {label: Rush him, goto: porter_fight}
  porter_fight:
    text: He picks up a crate hook.
    combat: {like: fight, enemies: [porter], victory: cages}
  cages:
    text: Ames lies in a cage with a catalogue number on his wrist.
    actions:
      - {label: Unlock it, when: {any: [has: keys, has: crowbar]}, goto: ames}
      - {label: Pick it, once: true, test: {like: skill, name: Locksmith, parts: {rating: locksmith}}, success: ames, failure: here}
      - {label: Go on alone, goto: cistern}
  ames:
    text: He whispers the name that it answers to.
    enter: [remember: [ames_freed, knows_name], gain: {san: 1d4}]
    actions:
      - {label: Get him out, goto: half_measure}
      - {label: Finish this, goto: cistern}
  cistern:
    text: Black water stands between you and the chanting.
    actions:
      - {label: Wade, test: {name: CON, roll: 1d100, difficulty: con, succeeds: at_most}, success: sanctum, failure: {effects: [set: {wound: 1d3}, do: take_wound], goto: sanctum}}
      - {label: Take the ledge, test: {like: skill, name: Climb, parts: {rating: climb}}, success: sanctum, failure: drowned_faces}
  drowned_faces:
    text: You fall in among the rest of the expedition.
    actions: [{label: Thrash ashore, test: {like: sanity, parts: {slight: 1, grave: 1d6}}, then: sanctum}]
  totality:
    text: The moon goes red, and the ground opens under your feet.
    actions: [{label: Fall, effects: [set: {wound: 1d4}, do: take_wound], test: sanity, then: sanctum}]
  captured:
    text: You wake roped to a slab.
    enter: [remember: rite_begun, lose: [revolver, crowbar]]
    actions:
      - {label: Strain at the rope, once: true, test: {like: pushable, name: STR, parts: {rating: str}}, success: manifestation, failure: {call: near_miss, then: {branch: [{when: {has: made_it}, goto: manifestation}, vessel]}}}
      - {label: Lie still, goto: vessel}
  sanctum:
    text: Voss stands over a well with his arms out.
    actions:
      - {label: Recite his eleven colleagues' names, when: {has: knows_director}, test: {like: skill, name: Persuade, parts: {rating: persuade}}, success: remorse, failure: voss_fight}
      - {label: Attack, goto: voss_fight}
      - {label: Hide and wait, test: {like: skill, name: Stealth, parts: {rating: stealth}}, success: manifestation, failure: voss_fight}
  remorse:
    text: He hands you a clay seal and steps into the well.
    enter: [gain: seal]
    actions: [{label: Look after him, goto: manifestation}]
  voss_fight:
    text: His knife still has its museum label.
    combat: {like: fight, enemies: [director], victory: manifestation}
    actions: [{label: Run, goto: flight}]
  manifestation:
    text: The Tenant comes up the well like smoke with teeth.
    actions:
      - {label: Look, effects: [gain: {mythos: 3}, lose: {san.max: 3}], test: {like: sanity, parts: {slight: 1d4, grave: 2d10}}, then: brink}
      - {label: Watch it in the mirror, when: {has: mirror}, test: {like: sanity, parts: {slight: 1, grave: 1d6}}, then: brink}
  brink:
    text: It is choosing where to live.
    actions:
      - {label: Cast the dismissal, ability: dismissal, effects: [set: {shock: 1d4}, do: lose_sanity], test: {like: skill, name: POW, parts: {rating: {if: {has: knows_name}, then: pow, else: {divide: pow, by: 2}}}}, success: evicted, failure: recoil}
      - {label: Set the seal on the well, when: {has: knows_name}, cost: seal, test: {like: skill, name: DEX, parts: {rating: dex}}, success: evicted, failure: recoil}
      - {label: Recall a weakness, once: true, when: {has: [mythos, mirror]}, test: {like: skill, name: Cthulhu Mythos, parts: {rating: mythos}}, success: evicted, failure: here}
      - {label: Fire the cellar, cost: kerosene, goto: blaze}
      - {label: Run, goto: flight}
  recoil:
    text: It tries you on for a moment.
    enter: [set: {wound: 1d6}, do: take_wound, lose: {mp: 1d4}]
    actions: [{label: Throw it off, test: {like: skill, name: POW, parts: {rating: pow}}, success: brink, failure: vessel}]
  blaze:
    text: A century of packing straw goes up.
    actions: [{label: Run through the smoke, test: {like: skill, name: CON, parts: {rating: con}}, success: ashes, failure: dead}]
  flight:
    text: The passage breathes in behind you.
    actions: [{label: Keep running, test: {like: skill, name: DEX, parts: {rating: dex}}, success: survivor, failure: vessel}]
  evicted:
    text: The well is only a well.
    enter: [gain: {san: 1d10}]
    actions: [{label: Climb to the dawn, branch: [{when: {at_least: {lost_today: {divide: pow, by: 5}}}, goto: rest_cure}, {when: {has: ames_freed}, goto: triumph}, lonely]}]
endings:
  triumph: {title: Two for breakfast, text: Ames pays., keeps: [san, mythos]}
  lonely: {title: The door is shut, text: Nobody finds Ames., keeps: [san, mythos]}
  rest_cure: {title: Indefinite insanity, text: The town is safe and you spend a year by the sea.}
  ashes: {title: A total loss, text: The insurers never ask about the cellar.}
  half_measure: {title: The night train, text: You both avoid the Harwick papers.}
  hushed_up: {title: A gas leak, text: Four constables come out again.}
  survivor: {title: It has your scent, text: You move house every month., failure: true}
  walked_away: {title: None of your business, text: Ames returns and never blinks., failure: true}
  vessel: {title: Let, text: Something walks home in your shoes., failure: true}
  dead: {title: A new acquisition, text: You are given a case of your own., when: {lacks: hp}, failure: true}
  insane: {title: Permanent insanity, text: You explain it to the walls., when: {lacks: san}, failure: true}
