# In the manner of Call of Cthulhu; model-written.
format: 1
id: coc-dig
title: Six Days at Tell Harrun
start: railhead
values:
  day: {name: Day, start: 1, min: 1, max: 7, scope: run, visible: true}
  hours: {name: Watches left today, start: 2, min: 0, max: 2, scope: run, visible: true}
  pow: {name: POW, start: 60, visible: true}
  int: {name: INT, start: 70, visible: true}
  dex: {name: DEX, start: 50, visible: true}
  con: {name: CON, start: 50, visible: true}
  arch: {name: Archaeology, start: 20, visible: true}
  spot: {name: Spot Hidden, start: 45, visible: true}
  library: {name: Library Use, start: 40, visible: true}
  persuade: {name: Persuade, start: 30, visible: true}
  medicine: {name: Medicine, start: 10, visible: true}
  guns: {name: Handgun, start: 25, visible: true}
  brawl: {name: Brawl, start: 35, visible: true}
  mythos: {name: Cthulhu Mythos, visible: true}
  shock: {min: 0}
  today: {name: Sanity lost today, min: 0, visible: true}
  short: {name: Missed by, min: 0}
  san: {name: Sanity, start: pow, min: 0, max: [99, {minus: mythos}], visible: true}
resources:
  hp: {name: Hit points, max: 11}
  mp: {name: Magic points, max: 12}
  luck: {name: Luck, max: 99, start: {times: [3d6, 5]}}
items:
  revolver: {name: Revolver, max: 1}
  dynamite: {name: Dynamite, max: 1}
  tablet: {name: Black tablet, max: 1}
  disc: {name: Copper disc, max: 1}
  plates: {name: Photographs, max: 1}
  kit: {name: Dressings, use: {label: First Aid, when: {below: {hp: hp.max}}, cost: kit, effects: [gain: hp]}}
events: [stair, rite, ally, suspect, well_way, freed, ghoul_dead]
statuses:
  mad: {name: Temporary insanity, description: A penalty die on skills., visible: true, lasts: {scenes: 1d10}}
classes:
  scholar: {name: Archaeologist, effects: [set: {arch: 70, library: 65, spot: 55}]}
  doctor: {name: Doctor, effects: [set: {medicine: 70, persuade: 55, library: 55}, gain: {kit: 2}]}
  soldier: {name: Ex-officer, effects: [set: {guns: 65, brawl: 60, spot: 60}, gain: revolver]}
tests:
  pct:
    parts: {skill: 0}
    roll: [{times: [10, {if: {has: mad}, then: {dice: 2, sides: 10, keep_highest: 1}, else: 1d10}]}, 1d10, -10]
    difficulty: skill
    succeeds: at_most
  arch: {like: pct, name: Archaeology, parts: {skill: arch}}
  spot: {like: pct, name: Spot Hidden, parts: {skill: spot}}
  library: {like: pct, name: Library Use, parts: {skill: library}}
  persuade: {like: pct, name: Persuade, parts: {skill: persuade}}
  medicine: {like: pct, name: Medicine, parts: {skill: medicine}}
  dex: {like: pct, name: DEX, parts: {skill: dex}}
  luck: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
  san: {name: Sanity 0/1d4, roll: 1d100, difficulty: san, succeeds: at_most, failure: {effects: [set: {shock: 1d4}, do: shaken]}}
  san6: {like: san, name: Sanity 1/1d6, success: {effects: [set: {shock: 1}, do: shaken]}, failure: {effects: [set: {shock: 1d6}, do: shaken]}}
  san20: {like: san, name: Sanity 1d6/1d20, success: {effects: [set: {shock: 1d6}, do: shaken]}, failure: {effects: [set: {shock: 1d20}, do: shaken]}}
effects:
  shaken: [lose: {san: shock}, gain: {today: shock}]
paths:
  reel:
    branch:
      - {when: {at_least: {shock: 5}}, effects: [set: {shock: 0}], test: {name: INT, roll: 1d100, difficulty: int, succeeds: at_most}, success: bout, failure: {text: Your mind refuses to understand., return: true}}
      - {effects: [set: {shock: 0}], return: true}
combats:
  coc:
    health: hp
    defeat: dead
    show_stats: {fight: Fighting}
    actions:
      - {label: Shoot, when: {has: revolver}, test: {like: pct, name: Handgun, parts: {skill: guns}}, success: {effects: [lose: {foe.health: [1d10, {if: {at_most: {total: {divide: guns, by: 5}}}, then: 10}, {minus: foe.armour}]}]}}
      - {label: Swing a spade, test: {like: pct, name: Brawl, parts: {skill: brawl}}, success: {effects: [lose: {foe.health: [1d6, {minus: foe.armour}]}]}}
    enemy_turn: {test: {roll: 1d100, difficulty: foe.fight, succeeds: at_most}, success: {test: {like: pct, name: Dodge, parts: {skill: {divide: dex, by: 2}}}, failure: {effects: [lose: {hp: {dice: 1, sides: foe.die}}]}}}
scenes:
  railhead: {text: In 1926 a telegram tells you that Professor Aldous has vanished from his own dig., actions: [{label: Take the lorry, goto: arrival}]}
  arrival: {text: Dr Quill says that the dig closes at the new moon in six days., actions: [{label: Unpack, goto: camp}]}
  camp:
    text: It is day {day} in the camp below the mound.
    actions:
      - {label: The trenches, cost: hours, goto: trench}
      - {label: The finds hut, cost: hours, goto: finds}
      - {label: The professor's tent, cost: hours, goto: tent}
      - {label: The village, cost: hours, goto: village}
      - {label: The sick tent, cost: hours, goto: sick}
      - {label: The stores, cost: hours, goto: stores}
      - {label: Go under the mound, when: {has: stair}, cost: hours, goto: steps}
      - {label: Turn in, goto: night}
      - {label: Take the lorry home, goto: leaving}
  night:
    text: The generator coughs and stops.
    actions:
      - label: Sleep
        branch: [{when: {equals: {day: 1}}, goto: piping}, {when: {equals: {day: 2}}, goto: dream}, {when: {equals: {day: 3}}, goto: prowler}, {when: {equals: {day: 4}}, goto: sandstorm}, {when: {equals: {day: 5}}, goto: exodus}, newmoon]
  dawn: {text: The sun comes up like a furnace door., enter: [gain: [day, hp], set: {hours: 2, today: 0, mp: mp.max}, lose: mad], actions: [{label: Rise, goto: camp}]}
  piping: {text: Something is whistling under the ground., actions: [{label: Listen, call: unease, then: dawn}, {label: Look outside, test: spot, success: {text: Quill is kneeling on the mound., effects: [remember: suspect], goto: dawn}, failure: dawn}]}
  dream: {text: You dream of a city built downward., actions: [{label: Go down into it, effects: [gain: {mythos: 2}], call: horror, then: dawn}, {label: Fight to wake, call: unease, then: dawn}]}
  prowler: {text: A knife is slitting your canvas., actions: [{label: Lie still, test: luck, success: dawn, failure: {effects: [lose: [tablet, plates]], goto: dawn}}, {label: Leap up, goto: knife}]}
  knife: {text: It is Quill's driver., combat: {like: coc, enemies: [{name: Driver, health: 9, stats: {fight: 35, die: 4, armour: 0}}], victory: {effects: [remember: suspect], goto: dawn}}, actions: [{label: Run for the lamps, effects: [lose: tablet], goto: dawn}]}
  sandstorm: {text: The wind strips a yard of sand from the mound., enter: [remember: stair], actions: [{label: Hold the tent down, test: {like: pct, name: CON, parts: {skill: con}}, success: dawn, failure: {effects: [lose: {hp: 1d3}], goto: dawn}}]}
  exodus: {text: The diggers leave in the dark with one more shadow than there are men., actions: [{label: Count again, call: horror, then: dawn}, {label: Go with them, goto: leaving}]}
  newmoon: {text: There is no moon and the mound is opening., actions: [{label: Run in, call: horror, then: vault}, {label: Run away, test: luck, success: fled, failure: risen}]}
  unease: {text: That should not be so., actions: [{label: Steady yourself, test: san, then: reel}]}
  horror: {text: Your skin understands before you do., actions: [{label: Steady yourself, test: san6, then: reel}]}
  abyss: {text: You see all of it., actions: [{label: Endure, test: san20, then: reel}]}
  bout:
    text: A bout of madness takes you.
    enter: [gain: mad]
    actions:
      - label: Come to yourself
        test: {roll: 1d10, outcomes: {amnesia: {when: {at_most: {total: 3}}}, violence: {when: {at_most: {total: 6}}}, flight: {name: Panic}}}
        outcomes: {amnesia: amnesia, violence: violence, flight: panic}
  amnesia: {text: Hours are missing., enter: [set: {hours: 0}], actions: [{label: Go on, return: true}]}
  violence: {text: Your knuckles are broken and the wall is not., enter: [lose: {hp: 1d3}], actions: [{label: Go on, return: true}]}
  panic: {text: You have run in a circle and thrown away what you held., enter: [lose: [revolver, plates]], actions: [{label: Go on, return: true}]}
  trench: {text: The lowest courses are older than brick., actions: [{label: Read the strata, when: {lacks: stair}, test: arch, success: found, failure: {effects: [set: {short: margin}], goto: baffled}}, {label: Sieve the spoil, when: {lacks: disc}, test: spot, success: sieve, failure: camp}, {label: Open the jar burial, once: true, goto: jar}, {label: Back, goto: camp}]}
  baffled: {text: The layers make no sense., actions: [{label: Spend Luck, cost: {luck: short}, effects: [set: {short: 0}], goto: found}, {label: Push the roll by undercutting, effects: [set: {short: 0}], test: arch, success: found, failure: collapse}, {label: Give up, effects: [set: {short: 0}], goto: camp}]}
  collapse: {text: The trench wall comes down on you., enter: [lose: {hp: 1d6}, set: {hours: 0}], actions: [{label: Be dug out, goto: camp}]}
  found: {text: Under a slab is a stair., enter: [remember: stair], actions: [{label: Mark it, goto: camp}]}
  sieve: {text: A copper disc with five notches rings on the mesh., enter: [gain: disc], actions: [{label: Pocket it, goto: camp}]}
  jar: {text: The skeleton wears a wristwatch., actions: [{label: Photograph it, effects: [gain: plates], call: unease, then: camp}, {label: Cover it, goto: camp}]}
  finds: {text: Potsherds lie in numbered trays., actions: [{label: Search the locked crate, when: {lacks: [tablet, rite]}, test: spot, success: crate, failure: camp}, {label: Translate the tablet, when: {has: tablet, lacks: rite}, test: library, success: reading, failure: {effects: [set: {short: margin}], goto: stuck}}, {label: Back, goto: camp}]}
  crate: {text: One tablet was left out of the register., enter: [gain: tablet], actions: [{label: Take it, goto: camp}]}
  stuck: {text: The signs crawl., actions: [{label: Spend Luck, cost: {luck: short}, effects: [set: {short: 0}], goto: reading}, {label: Push the roll by reading aloud, effects: [set: {short: 0}], test: library, success: reading, failure: {call: horror, then: camp}}, {label: Stop, effects: [set: {short: 0}], goto: camp}]}
  reading: {text: It is the rite that shuts the door., enter: [remember: rite, gain: {mythos: 5}], actions: [{label: Learn it, call: horror, then: camp}]}
  tent: {text: Aldous left his boots behind., actions: [{label: Go through his papers, when: {not: {visited: diary}}, test: library, success: diary, failure: camp}, {label: Look under the cot, once: true, test: luck, success: {effects: [gain: revolver], goto: camp}, failure: scorpion}, {label: Back, goto: camp}]}
  diary: {text: His diary gives the place of the stair and warns of Quill., enter: [remember: [stair, suspect]], actions: [{label: Close it, goto: camp}]}
  scorpion: {text: It stings your wrist., actions: [{label: Treat it, test: medicine, success: camp, failure: {effects: [lose: {hp: 1d4}], goto: camp}}]}
  village: {text: The doors all face away from the mound., actions: [{label: Call on the schoolmistress, when: {lacks: rite}, test: persuade, success: teacher, failure: camp}, {label: Examine the dry well, when: {lacks: well_way}, test: spot, success: well, failure: camp}, {label: Take tea in the shade, once: true, effects: [gain: {san: 1d3}], goto: camp}, {label: Back, goto: camp}]}
  teacher: {text: Her grandmother's lullaby is a closing spell., enter: [remember: rite, gain: {mythos: 2}], actions: [{label: Learn it, call: unease, then: camp}]}
  well: {text: A passage runs from the shaft toward the mound., enter: [remember: well_way], actions: [{label: Leave a rope, goto: camp}]}
  sick: {text: The foreman's son is coughing up sand., actions: [{label: Treat him, when: {lacks: ally}, test: medicine, success: foreman, failure: {call: unease, then: camp}}, {label: Have your wounds dressed, effects: [gain: {hp: 1d3}], goto: camp}]}
  foreman: {text: Yusuf swears to go wherever you go., enter: [remember: ally, gain: {san: 1d4}], actions: [{label: Shake his hand, goto: camp}]}
  stores: {text: The quartermaster sits on the dynamite., actions: [{label: Ask for some, when: {lacks: dynamite}, branch: [{when: {has: ally}, effects: [gain: dynamite], goto: camp}, {test: persuade, success: {effects: [gain: dynamite], goto: camp}, failure: camp}]}, {label: Steal some, when: {lacks: dynamite}, test: dex, success: {effects: [gain: dynamite], goto: camp}, failure: caught}, {label: Back, goto: camp}]}
  caught: {text: Quill sends for the gendarmes., actions: [{label: Say what you know of him, when: {has: suspect}, goto: camp}, {label: Explain, test: persuade, success: camp, failure: gaol}]}
  leaving: {text: The driver cranks the engine., actions: [{label: Go with the professor, when: {has: freed}, goto: rescued}, {label: Go with your evidence, when: {has: plates}, goto: exposed}, {label: Just go, goto: fled}]}
  steps: {text: The steps were not cut for feet., actions: [{label: Descend, test: dex, success: gallery, failure: {effects: [lose: {hp: 1d3}], goto: gallery}}, {label: Climb out, goto: camp}]}
  gallery: {text: A painted gallery forks., actions: [{label: Study the murals, once: true, effects: [gain: {mythos: 3, plates: 1}], call: horror}, {label: Toward the gnawing, when: {lacks: freed}, branch: [{when: {has: ghoul_dead}, goto: cell}, {call: horror, then: ghoul}]}, {label: Toward the chanting, goto: door}, {label: Up, goto: camp}]}
  ghoul: {text: It looks up from a donkey., combat: {like: coc, enemies: [{name: Ghoul, health: 13, stats: {fight: 40, die: 6, armour: 1}}], victory: {effects: [remember: ghoul_dead], goto: cell}}, actions: [{label: Show the disc, when: {has: disc}, effects: [remember: ghoul_dead], goto: cell}, {label: Flee, test: dex, success: gallery}]}
  cell: {text: Aldous is alive and walled in to the neck., actions: [{label: Dig him out, effects: [remember: freed, gain: {san: 1d6}], goto: gallery}]}
  door: {text: Quill stands before a round door in a mask of clay., actions: [{label: Talk him down, when: {has: suspect}, once: true, test: persuade, success: vault, failure: quill}, {label: Let Yusuf take him, when: {has: ally}, goto: vault}, {label: Rush him, goto: quill}, {label: Kneel beside him, goto: servant}, {label: Creep back, goto: gallery}]}
  quill: {text: The mask does not come off., combat: {like: coc, enemies: [{name: Dr Quill, health: 11, stats: {fight: 45, die: 6, armour: 0}}], victory: vault}}
  vault: {text: The door has begun to turn., actions: [{label: Look, call: abyss, then: brink}, {label: Keep your eyes down, test: {name: POW, roll: 1d100, difficulty: pow, succeeds: at_most}, success: brink, failure: {call: abyss, then: brink}}]}
  brink: {text: You have perhaps a minute., actions: [{label: Speak the rite, when: {has: rite}, cost: {mp: 6}, test: {like: pct, name: POW, parts: {skill: [{divide: pow, by: 2}, mythos, {times: [disc, 30]}]}}, success: sealed, failure: {effects: [set: {short: margin}], goto: falter}}, {label: Light the dynamite, cost: dynamite, goto: fuse}, {label: Run, test: dex, success: fled, failure: risen}]}
  falter: {text: The last word sticks., actions: [{label: Spend Luck, cost: {luck: short}, goto: sealed}, {label: Draw breath, effects: [set: {short: 0}, lose: {hp: 1d4}], goto: brink}]}
  fuse: {text: The fuse is shorter than you thought., actions: [{label: Make for the well, when: {has: well_way}, goto: buried}, {label: Make for the stair, test: luck, success: buried, failure: martyr}]}
endings:
  sealed: {title: The door is shut}
  buried: {title: The mound falls in}
  rescued: {title: Two tickets home}
  exposed: {title: The Museum sends soldiers}
  martyr: {title: Buried with it, failure: true}
  fled: {title: You never read the newspapers again, failure: true}
  risen: {title: It rises, failure: true}
  servant: {title: A mask of your own, failure: true}
  gaol: {title: A cell with a view of the mound, failure: true}
  dead: {title: Dead, when: {lacks: hp}, failure: true}
  insane: {title: Permanently insane, when: {lacks: san}, failure: true}
  asylum: {title: Indefinitely insane, when: {at_least: {today: {divide: [san, today], by: 5}}, has: today, not: {at: [abyss, bout, amnesia, violence, panic, vault, brink, falter, fuse]}}, failure: true}
