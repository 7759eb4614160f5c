# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-sewer-maze
title: Drains of the Rat Margrave
start: briefing
resources:
  skill: {name: Skill, max: [1d6, 6]}
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
values:
  wounds: {}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  skill_potion:
    name: Potion of Skill
    use: {label: Drink the Potion of Skill, cost: skill_potion, effects: [set: {skill: skill.max}]}
  strength_potion:
    name: Potion of Strength
    use: {label: Drink the Potion of Strength, cost: strength_potion, effects: [set: {stamina: stamina.max}]}
  fortune_potion:
    name: Potion of Fortune
    use: {label: Drink the Potion of Fortune, cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}
  antidote:
    name: Antidote
    use: {label: Drink the antidote, when: {has: sick}, cost: antidote, effects: [lose: sick]}
  lantern: {name: Lantern}
  rope: {name: Rope}
  salt: {name: Bag of salt}
  cheese: {name: Ripe cheese}
  mask: {name: Charcoal mask}
  mirror: {name: Hand mirror}
  pipe: {name: Tin pipe}
  crank: {name: Iron crank}
  shield: {name: Drain-cover shield}
  silver_sword: {name: Silver sword}
  ring: {name: Wedding ring}
  copper_key: {name: Copper key marked 14}
  lead_key: {name: Lead key marked 52}
  bone_key: {name: Bone key marked 107}
  brass_key: {name: Brass key marked 33}
events: [drained, password, ally]
statuses:
  sick: {name: Sewer sickness, visible: true, lasts: {scenes: 5}, each: [lose: stamina]}
  hit: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
traits:
  potion:
    name: Potion
    pick: 1
    options:
      of_skill: {name: Skill, effects: [gain: skill_potion]}
      of_strength: {name: Strength, effects: [gain: strength_potion]}
      of_fortune: {name: Fortune, effects: [gain: fortune_potion]}
formulas:
  strength: [2d6, skill, silver_sword, {if: {lacks: lantern}, then: -2}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  clash:
    name: Attack Strength
    roll: strength
    difficulty: [2d6, foe.skill]
    outcomes: {win: {when: {above: {margin: 0}}}, lose: {when: {below: {margin: 0}}}, draw: {}}
effects:
  wounded:
    - lose: {stamina: foe.damage}
    - gain: hurt
    - {if: {has: foe.filthy}, then: [gain: sick]}
    - {if: {has: foe.drains}, then: [gain: wounds, {if: {at_least: {wounds: 3}}, then: [lose: skill, set: {wounds: 0}]}]}
enemies:
  base: {health: 6, stats: {skill: 6, damage: 2, filthy: 0, drains: 0, engaged: 0}}
  rat: {like: base, name: Giant rat, health: 4, stats: {skill: 5}}
  ratman: {like: base, name: Ratman, health: 6, stats: {skill: 7}}
combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    actions:
      - label: Attack
        effects: [lose: [hit, hurt], each_foe: [set: {foe.engaged: foe.targeted}]]
        test: clash
        outcomes:
          win: {effects: [lose: {foe.health: 2}, gain: hit]}
          lose: {effects: [do: wounded]}
      - {label: Use Luck to deepen the wound, free: true, when: {has: [hit, foe.engaged, luck]}, effects: [lose: hit], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck to lessen your wound, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
    enemy_turn:
      branch:
        - {when: {has: foe.engaged}, goto: here}
        - {test: clash, outcomes: {lose: {effects: [do: wounded]}}}
    defeat: dead
shops:
  tosher:
    name: The tosher's barrow
    currency: gold
    sells: {rope: {price: 3, stock: 1}, salt: {price: 2, stock: 1}, cheese: {price: 2, stock: 1}, mask: {price: 5, stock: 1}, mirror: {price: 4, stock: 1}, antidote: {price: 3, stock: 2}}
  goblin:
    name: The goblin's raft
    currency: gold
    sells: {provisions: {price: 2, stock: 3}, antidote: {price: 4, stock: 1}, lantern: {price: 6, when: {lacks: lantern}}}
    buys: {ring: 8, mirror: 2}
paths:
  wander:
    test: {name: Wandering monster, roll: 1d6, outcomes: {rats: {when: {at_most: {total: 2}}}, leech: {when: {equals: {total: 3}}}, patrol: {when: {equals: {total: 4}}}, none: {}}}
    outcomes: {rats: {call: w_rats}, leech: {call: w_leech}, patrol: {call: w_patrol}, none: {text: You find nothing., goto: here}}
scenes:
  briefing:
    text: The Rat Margrave will poison the city's wells tonight.
    enter_once: [gain: {provisions: 10, gold: 10, lantern: 1}]
    creation: barrow
  barrow: {text: A tosher sells oddments by the manhole., shop: tosher, actions: [{label: Climb down, goto: ladder}]}
  ladder:
    text: A rung snaps under you.
    actions: [{label: Test your Luck, test: luck, success: outfall, failure: {effects: [lose: {stamina: 2}], goto: outfall}}]
  outfall:
    text: The drain runs west and east.
    actions: [{label: West, goto: west_drain}, {label: East, goto: east_drain}]
  west_drain:
    text: Someone groans behind a door.
    actions: [{label: Open it, goto: catcher}, {label: Walk on, goto: nest}]
  catcher:
    text: A starving ratcatcher lies on sacks.
    actions:
      - {label: Feed him, cost: provisions, effects: [gain: [pipe, luck]], goto: advice}
      - {label: Rob him, effects: [gain: {gold: 4}, lose: {luck: 2}], goto: nest}
      - {label: Leave, goto: nest}
  advice: {text: He warns you that the brass key is a lie., actions: [{label: Go on, goto: nest}]}
  nest:
    text: Rats boil out of a nest of rags.
    actions:
      - {label: Throw the cheese, cost: cheese, goto: rags}
      - {label: Fight, goto: nest_fight}
  nest_fight: {text: Three come at you together., combat: {like: melee, enemies: [rat, rat, {like: rat, stats: {skill: 6, filthy: 1}}], victory: rags}}
  rags:
    text: Something glints in the rags.
    actions:
      - {label: Reach in, test: luck, success: {effects: [gain: ring], goto: weir}, failure: {effects: [gain: ring, lose: skill], goto: weir}}
      - {label: Leave it, goto: weir}
  east_drain:
    text: Yellow gas hangs in the tunnel.
    actions:
      - {label: Wear the mask, when: {has: mask}, goto: guardroom}
      - {label: Hold your breath, test: {roll: 4d6, difficulty: stamina, succeeds: at_most}, success: guardroom, failure: {effects: [lose: {stamina: 3, skill: 1}], goto: guardroom}}
      - {label: Go west instead, goto: west_drain}
  guardroom:
    text: A ratman dozes over a cask.
    actions:
      - {label: Creep past, test: luck, success: storeroom, failure: sentry}
      - {label: Attack, goto: sentry}
  sentry: {text: He snatches up a hook., combat: {like: melee, enemies: [ratman], victory: {effects: [gain: {gold: 3, brass_key: 1}], goto: storeroom}}}
  storeroom:
    text: The store holds a chest and two bottles.
    actions:
      - {label: Open the chest, once: true, test: skill, success: {effects: [gain: shield], goto: here}, failure: {effects: [gain: shield, lose: {stamina: 1d6}], goto: here}}
      - {label: Drink the green bottle, once: true, effects: [gain: {stamina: 4, luck: 1}], goto: here}
      - {label: Drink the brown bottle, once: true, effects: [gain: sick], goto: here}
      - {label: Leave, goto: weir}
  weir:
    text: Both drains end at a roaring weir.
    actions:
      - {label: Rope across, when: {has: rope}, goto: landing}
      - {label: Walk the sill, test: skill, success: landing, failure: swept}
  swept:
    text: The flood rolls you over and over.
    enter: [lose: {provisions: 3, stamina: 2}, set: {salt: 0}]
    actions: [{label: Test your Luck, test: luck, success: landing, failure: {effects: [lose: lantern], goto: landing}}]
  landing:
    text: A goblin keeps shop on a raft.
    shop: goblin
    actions:
      - {label: Dice with him, once: true, cost: {gold: 3}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 6}], goto: here}, failure: here}
      - {label: Go north, goto: pool}
      - {label: Take the dry stair, goto: stair}
  stair:
    text: A wire crosses the ninth step.
    actions: [{label: Test your Luck, test: luck, success: m1, failure: {effects: [lose: {stamina: {if: {has: shield}, then: 1, else: 4}}], goto: m1}}]
  pool:
    text: A key hangs over a white crocodile's pool.
    actions: [{label: Wade in, goto: crocodile}, {label: Edge round, goto: m1}]
  crocodile:
    text: The water explodes.
    combat: {like: melee, enemies: [{like: base, name: White crocodile, health: 12, stats: {skill: 8}}], victory: croc_key}
    actions: [{label: Escape, when: {at_least: {round: 3}}, effects: [lose: {stamina: 2}], goto: m1}]
  croc_key: {text: You unhook the copper key., enter: [gain: [copper_key, luck]], actions: [{label: Go on, goto: m1}]}

  # The maze
  m1:
    text: A grating drops behind you at a three-way junction.
    actions: [{label: North, goto: m4}, {label: East, goto: m2}, {label: West, goto: m3}]
  m2:
    text: The tunnel bends under a dripping arch.
    actions: [{label: West, goto: m1}, {label: North, goto: m5}, {label: Search for secret doors, goto: wander}]
  m3:
    text: A side pipe opens at knee height.
    actions: [{label: East, goto: m1}, {label: North, goto: m6}, {label: Crawl in, when: {not: {visited: slug}}, goto: slug}]
  m4:
    text: Four channels meet.
    actions: [{label: North, goto: m8}, {label: South, goto: m1}, {label: East, goto: m5}, {label: West, goto: m6}]
  m5:
    text: Chalk arrows point every way.
    actions: [{label: North, goto: m7}, {label: South, goto: m2}, {label: West, goto: m4}, {label: East, goto: m14}]
  m6:
    text: A shrine is cut in the wall.
    actions: [{label: North, goto: m9}, {label: South, goto: m3}, {label: East, goto: m4}, {label: Look at the shrine, goto: shrine}]
  m7:
    text: A barred cell faces the channel.
    actions: [{label: South, goto: m5}, {label: North, goto: m11}, {label: Look in, when: {not: {visited: cell}}, goto: cell}]
  m8:
    text: The floor here is a sluice plate.
    actions: [{label: South, goto: m4}, {label: North, test: {roll: 1d6, difficulty: 3}, success: m10, failure: flush}]
  m9:
    text: Cold air comes from a broken wall.
    actions: [{label: South, goto: m6}, {label: North, goto: m12}, {label: Climb through, when: {not: {visited: bier}}, goto: crypt}]
  m10:
    text: Four more channels meet.
    actions: [{label: South, goto: m8}, {label: East, goto: m11}, {label: West, goto: m12}, {label: North, goto: m13}]
  m11:
    text: Machinery thumps behind a door.
    actions: [{label: South, goto: m7}, {label: West, goto: m10}, {label: North, goto: m16}, {label: Open the door, goto: pumps}]
  m12:
    text: Steps lead down to a cistern.
    actions: [{label: South, goto: m9}, {label: East, goto: m10}, {label: West, goto: m15}, {label: Go down, goto: cistern}]
  m13:
    text: A stone face guards a north door.
    actions: [{label: South, goto: m10}, {label: East, goto: m16}, {label: Address the face, goto: face}]
  m14:
    text: The tunnel ends in brick.
    actions:
      - {label: West, goto: m5}
      - {label: Search for secret doors, once: true, test: luck, success: cache, failure: wander}
  m15:
    text: Toadstools glow in a dead end.
    actions:
      - {label: East, goto: m12}
      - {label: Eat one, once: true, test: {roll: 1d6, difficulty: 4}, success: {effects: [gain: {stamina: 6, skill: 1}], goto: here}, failure: {effects: [lose: {stamina: 2}], goto: m2}}
      - {label: Search for secret doors, goto: wander}
  m16:
    text: A chute slopes into the dark.
    actions: [{label: South, goto: m11}, {label: West, goto: m13}, {label: Slide down, test: luck, success: m3, failure: grinder}]
  w_rats: {text: The noise draws a rat., combat: {like: melee, enemies: [rat], victory: {return: true}}}
  w_leech: {text: A leech drops on you., combat: {like: melee, enemies: [{like: base, name: Giant leech, health: 5, stats: {skill: 6, filthy: 1}}], victory: {return: true}}}
  w_patrol: {text: A ratman turns the corner., combat: {like: melee, enemies: [ratman], victory: {effects: [gain: gold], return: true}}}
  flush:
    text: The plate tips and the water takes you.
    enter: [lose: stamina]
    actions:
      - label: Surface
        test: {roll: 1d6, outcomes: {a: {when: {at_most: {total: 2}}}, b: {when: {at_most: {total: 4}}}, c: {}}}
        outcomes: {a: m2, b: m9, c: m14}
  cache: {text: A loose brick hides a smuggler's purse., enter: [gain: {gold: 2d6, antidote: 1, luck: 2}], actions: [{label: Back, goto: m14}]}
  shrine:
    text: The goddess of drains holds out a dish.
    actions:
      - {label: Leave two coins, once: true, cost: {gold: 2}, effects: [gain: {luck: 3}, lose: sick], goto: m6}
      - {label: Empty the dish, once: true, effects: [gain: {gold: 5}, lose: {luck: 3}], goto: m6}
      - {label: Back, goto: m6}
  slug:
    text: A vast slug lies across a dead engineer.
    actions: [{label: Throw salt, cost: salt, goto: engineer}, {label: Fight, goto: slug_fight}]
  slug_fight: {text: Its slime burns., combat: {like: melee, enemies: [{like: base, name: Acid slug, health: 10, stats: {skill: 7, damage: 3}}], victory: engineer}}
  engineer: {text: He still holds an iron crank., enter: [gain: crank], actions: [{label: Crawl out, goto: m3}]}
  cell:
    text: A dwarf rattles the bars.
    actions:
      - {label: Force them, test: {like: skill, roll: [2d6, 1]}, success: dwarf, failure: jailer}
      - {label: Try the brass key, when: {has: brass_key}, goto: dwarf}
      - {label: Leave her, effects: [lose: luck], goto: m7}
  jailer: {text: The jailer and his pet come running., combat: {like: melee, enemies: [{like: ratman, name: Jailer, health: 8}, rat], victory: dwarf}}
  dwarf: {text: She gives you the password and promises help., enter: [remember: [password, ally]], actions: [{label: Go on, goto: m7}]}
  pumps:
    text: The great valve has lost its handle.
    actions:
      - {label: Fit the crank, cost: crank, effects: [remember: drained, gain: luck], goto: m11}
      - {label: Pull the red lever, once: true, text: Steam scalds you., effects: [lose: {stamina: 3}], goto: here}
      - {label: Leave, goto: m11}
  cistern:
    text: {if: {has: drained}, then: The cistern is empty to its mud., else: A box lies under deep water.}
    actions:
      - {label: Walk out to the box, when: {has: drained, lacks: lead_key}, goto: box}
      - {label: Dive, when: {lacks: [drained, lead_key]}, goto: tentacles}
      - {label: Go back, goto: m12}
  tentacles:
    text: You must cut free before your breath fails.
    combat:
      like: melee
      enemies: [{like: base, name: Cistern squid, health: 8, stats: {skill: 8}}]
      defeat_when: {any: [lacks: stamina, above: {round: 9}]}
      victory: box
      defeat: drowned
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: m12}]
  box: {text: The box holds a lead key., enter: [gain: lead_key], actions: [{label: Go back, goto: m12}]}
  crypt:
    text: A dead bride searches the floor of a crypt.
    actions:
      - {label: Give her the ring, cost: ring, effects: [gain: {luck: 2}], goto: bier}
      - {label: Attack, goto: bride}
      - {label: Back out, goto: m9}
  bride:
    text: Every third touch of hers saps your skill.
    combat: {like: melee, enemies: [{like: base, name: Wight bride, health: 8, stats: {skill: 9, drains: 1}}], victory: bier}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: m9}]
  bier: {text: A silver sword lies on her bier., enter: [gain: silver_sword], actions: [{label: Leave, goto: m9}]}
  face:
    text: The face wants a password or the answer to its riddle.
    actions:
      - {label: Give the password, when: {has: password}, goto: kitchen}
      - label: Try the riddle
        ask: What has a mouth and a bed but never eats or sleeps?
        answers:
          - {is: [river, a river, the river], goto: kitchen}
          - {text: It spits a dart., effects: [lose: {stamina: 3}], goto: m13}
      - {label: Back, goto: m13}

  # The Margrave's halls
  kitchen:
    text: The door seals behind you in a troll's kitchen.
    actions:
      - {label: Pay him to look away, cost: {gold: 8}, goto: larder}
      - {label: Sneak under the table, test: luck, success: gallery, failure: troll}
      - {label: Attack, goto: troll}
  troll: {text: The cook raises his cleaver., combat: {like: melee, enemies: [{like: base, name: Troll cook, health: 11, stats: {skill: 9}}], victory: larder}}
  larder: {text: Some of the food is fit to eat., enter: [gain: {provisions: 2}], actions: [{label: Go on, goto: gallery}]}
  gallery:
    text: The gallery has a green door and a black door.
    actions: [{label: Green, goto: laboratory}, {label: Black, goto: swarm}]
  laboratory:
    text: The plague doctor begins to lift his goggles.
    actions:
      - {label: Hold up the mirror, when: {has: mirror}, goto: bench}
      - {label: Shut your eyes, test: skill, success: doctor, failure: {effects: [lose: {skill: 2}], goto: doctor}}
      - {label: Meet his gaze, goto: thrall}
  doctor: {text: He draws a dirty lancet., combat: {like: melee, enemies: [{like: base, name: Plague doctor, health: 10, stats: {skill: 9, filthy: 1}}], victory: bench}}
  bench:
    text: A bone key lies among his flasks.
    enter: [gain: bone_key]
    actions:
      - {label: Drink the clear flask, once: true, effects: [lose: sick, gain: {skill: 2, stamina: 4}], goto: here}
      - {label: Drink the red flask, once: true, test: luck, success: {effects: [lose: {stamina: 2}], goto: here}, failure: thrall}
      - {label: Go on, goto: swarm}
  swarm:
    text: The floor of the next hall is all rats.
    actions:
      - {label: Play the pipe, when: {has: pipe}, goto: span}
      - {label: Smash your lantern among them, cost: lantern, goto: span}
      - {label: Run, effects: [lose: {stamina: [1d6, 2]}], goto: span}
  span:
    text: Two guards hold a narrow bridge.
    actions:
      - {label: Whistle for the dwarf, when: {has: ally}, goto: guard2}
      - {label: Fight them in turn, goto: guard1}
  guard1: {text: The first levels his halberd., combat: {like: melee, enemies: [{like: ratman, name: Black guard, stats: {skill: 8}}], victory: guard2}}
  guard2: {text: The last guard stands his ground., combat: {like: melee, enemies: [{like: ratman, name: Guard captain, health: 8, stats: {skill: 9}}], victory: throne}}
  throne:
    text: The Margrave uncurls from a throne of spoons.
    actions:
      - {label: Throw the cheese and strike, cost: cheese, goto: margrave_hurt}
      - {label: Attack, goto: margrave}
      - {label: Hear his offer, goto: thrall}
  margrave: {text: He bites harder if you carry no silver., combat: {like: melee, enemies: [{like: base, name: Rat Margrave, health: 16, stats: {skill: 11, damage: {if: {has: silver_sword}, then: 2, else: 3}}}], victory: vault}}
  margrave_hurt: {text: You cut him as he turns to sniff., combat: {like: melee, enemies: [{like: base, name: Rat Margrave, health: 12, stats: {skill: 10, damage: {if: {has: silver_sword}, then: 2, else: 3}}}], victory: vault}}
  vault:
    text: The poison engine has three keyholes.
    actions:
      - {label: Use copper and lead and bone, when: {has: [copper_key, lead_key, bone_key]}, goto: dial}
      - {label: Use copper and lead and brass, when: {has: [copper_key, lead_key, brass_key]}, goto: needle}
      - {label: Use copper and bone and brass, when: {has: [copper_key, bone_key, brass_key]}, goto: needle}
      - {label: Use lead and bone and brass, when: {has: [lead_key, bone_key, brass_key]}, goto: needle}
      - {label: Hack at it, goto: too_late}
  needle:
    text: A needle springs from the lock.
    actions: [{label: Test your Luck, test: luck, success: {effects: [lose: {stamina: 2}], goto: vault}, failure: dead}]
  dial:
    text: A numbered dial slides out.
    actions:
      - label: Set the dial
        ask: What do your three keys add up to?
        answers: [{is: ["173"], goto: escape}, {goto: needle}]
  escape:
    text: The engine stops and the roof starts to fall.
    actions:
      - {label: Rope up the shaft, when: {has: rope}, goto: daylight}
      - {label: Climb, test: skill, success: daylight, failure: {effects: [lose: {stamina: 3}], goto: here}}
endings:
  daylight: {title: The wells run clean}
  dead: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  drowned: {title: Drowned in the cistern, failure: true}
  grinder: {title: Into the grinder, failure: true}
  thrall: {title: You grow whiskers, failure: true}
  too_late: {title: The wells are poisoned, failure: true}
