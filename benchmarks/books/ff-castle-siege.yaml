# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-castle-siege
title: The Siege of Harrowgate Keep
start: muster

values:
  initial_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial_skill, min: 0, max: initial_skill, visible: true}
  hours: {name: Hours to dusk, start: 4, min: 0, scope: run, visible: true}
  garrison: {name: Garrison, start: [1d6, 10], min: 0, scope: run, visible: true}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, cost: provisions, effects: [gain: {stamina: 4}]}
  cordial:
    name: Healing cordial
    use: {label: Drink the cordial, cost: cordial, effects: [gain: {stamina: [1d6, 4], skill: 1}]}
  arrow: {name: Arrow, plural: Arrows, max: 3}
  mail: {name: Mail shirt, max: 1}
  oil: {name: Flask of oil, max: 1}
  grapnel: {name: Grapnel, max: 1}
  holy_water: {name: Holy water}
  silver_sword: {name: Silver sword}
  surcoat: {name: Enemy surcoat}
  sun_key: {name: Sun key}
  moon_key: {name: Moon key}
  letter: {name: Steward's letter}
events: [gate_braced, traitor_caught, engine_burnt, beacon_lit, knows_urn]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
  holding: {name: Holding the breach, visible: true, lasts: {rounds: 6}}
  afraid: {name: Afraid, visible: true, lasts: fight}

tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  battle: {name: The garrison fights, roll: 3d6, difficulty: garrison, succeeds: at_most}
  attack:
    name: Attack Round
    roll: [2d6, skill, {if: {has: silver_sword}, then: 1}, {if: {has: afraid}, then: -1}]
    difficulty: [2d6, foe.skill]
    outcomes:
      win: {name: You have the better of it, when: {above: {margin: 0}}}
      draw: {name: Parried, when: {equals: {margin: 0}}}
      loss: {name: You are wounded}
effects:
  # Mail takes 1 off a wound on a roll of 5 or 6.
  wound:
    - lose: {stamina: [foe.damage, {if: {has: mail}, then: {minus: {dice: 1, sides: 6, count_at_least: 5}}}]}
    - gain: hurt
enemies:
  soldier: {name: Soldier, health: 6, stats: {skill: 7, damage: 2, engaged: 0}}
  skeleton: {like: soldier, name: Skeleton, health: 5, stats: {skill: 6}}
  duke: {like: soldier, name: The Hollow Duke, health: 16, stats: {skill: 11, damage: 3}}
combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    defeat: slain
    actions:
      - label: Attack
        effects: [lose: [struck, hurt], each_foe: [set: {foe.engaged: foe.targeted}]]
        test: attack
        outcomes:
          win: {effects: [lose: {foe.health: 2}, gain: struck]}
          draw: here
          loss: {effects: [do: wound]}
      - label: Loose an arrow as they close
        once: true
        free: true
        when: {equals: {round: 1}}
        cost: arrow
        test: skill
        success: {effects: [lose: {foe.health: 3}]}
      - label: Use Luck to deepen the wound
        when: {has: [struck, foe.engaged, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Use Luck to soften the blow
        when: {has: [hurt, luck]}
        free: true
        effects: [lose: hurt]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    enemy_turn:
      branch:
        - {when: {has: foe.engaged}, goto: here}
        - {test: attack, outcomes: {loss: {effects: [do: wound]}, otherwise: here}}
shops:
  armoury:
    name: The armoury
    currency: gold
    sells: {arrow: 1, mail: 9, oil: 3, grapnel: 3, cordial: {price: 5, stock: 1}}

scenes:
  muster:
    text: The Hollow Duke's army rings the keep and the Baroness makes you her captain.
    enter_once: [gain: {gold: [2d6, 6], provisions: 5}]
    actions: [{label: Draw your equipment, goto: armoury}]
  armoury:
    text: The quartermaster gives no credit.
    shop: armoury
    actions: [{label: Go out, goto: bailey}]
  bailey:
    text: From the bailey every errand takes an hour.
    actions:
      - {label: Inspect the gate, once: true, cost: hours, goto: gatehouse}
      - {label: Visit the chapel, once: true, cost: hours, goto: chapel}
      - {label: Search the cellars, once: true, cost: hours, goto: cellars}
      - {label: Visit the gaol, once: true, cost: hours, goto: gaol}
      - {label: Call on the steward, once: true, cost: hours, goto: steward}
      - {label: Climb the beacon tower, once: true, cost: hours, goto: tower}
      - {label: Take your post, goto: walls}
  gatehouse:
    text: The gate's great bar is cracked.
    actions:
      - {label: Hire the carpenters, cost: {gold: 4}, goto: braced}
      - {label: Lift a new beam yourself, test: skill, success: braced, failure: {effects: [lose: {stamina: 3}], goto: bailey}}
  braced:
    text: The new beam drops home.
    enter: [remember: gate_braced]
    actions: [{label: Return, goto: bailey}]
  chapel:
    text: The chaplain points to the crypt stair.
    actions:
      - {label: Give alms, once: true, cost: {gold: 2}, effects: [gain: [holy_water, luck]], goto: here}
      - {label: Go down, goto: crypt}
      - {label: Leave, goto: bailey}
  crypt:
    text: The founder's ghost challenges you.
    combat: {like: melee, enemies: [{like: soldier, name: Ghost Knight, health: 8, stats: {skill: 8}}], victory: tomb}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: bailey}]
  tomb:
    text: He yields his silver sword and a key shaped like the sun.
    enter: [gain: [silver_sword, sun_key]]
    actions: [{label: Return, goto: bailey}]
  cellars:
    text: Something scratches behind the casks.
    actions: [{label: Move the casks, goto: rats}, {label: Listen at the floor, test: luck, success: mine, failure: bailey}]
  rats:
    text: Huge rats pour out.
    combat:
      like: melee
      enemies: [&rat {like: soldier, name: Giant Rat, health: 3, stats: {skill: 5}}, *rat]
      victory: {effects: [gain: {provisions: 2}], goto: mine}
  mine:
    text: Enemy sappers are tunnelling below.
    actions: [{label: Burn their props, cost: oil, goto: mine_ruined}, {label: Drop among them, goto: sappers}]
  sappers:
    text: An orc swings his pick.
    combat: {like: melee, enemies: [{like: soldier, name: Orc Sapper, health: 7}], victory: mine_ruined}
  mine_ruined:
    text: The tunnel falls in and the guards are freed for the walls.
    enter: [gain: {garrison: 2}]
    actions: [{label: Return, goto: bailey}]
  gaol:
    text: Poachers and a witch call through the bars.
    actions: [{label: Arm the poachers, test: luck, success: poachers, failure: riot}, {label: Hear the witch, goto: witch}]
  poachers:
    text: They prove fine archers.
    enter: [gain: {garrison: 2, arrow: 2}]
    actions: [{label: Return, goto: bailey}]
  riot:
    text: Their leader turns on you.
    combat: {like: melee, enemies: [{like: soldier, name: Cut-throat}], victory: witch}
  witch:
    text: She says that the Duke keeps his heart in a clay urn behind two locks.
    enter: [remember: knows_urn]
    actions: [{label: Return, goto: bailey}]
  steward:
    text: The steward's room is empty and his desk is locked.
    actions: [{label: Pick the lock, test: skill, success: desk, failure: needle}, {label: Leave, goto: bailey}]
  needle:
    text: A needle pricks you as the lock gives.
    enter: [lose: {skill: 1, stamina: 2}]
    actions: [{label: Look inside, goto: desk}]
  desk:
    text: A letter promises to open the postern tonight.
    enter: [gain: letter]
    actions: [{label: Wait for him, goto: traitor}, {label: Leave, goto: bailey}]
  traitor:
    text: He comes in with a rapier drawn.
    combat:
      like: melee
      enemies: [{like: soldier, name: Steward, health: 7, stats: {skill: 8}}]
      victory: {effects: [remember: traitor_caught, gain: {gold: 6}], goto: bailey}
  tower:
    text: A gargoyle squats on the unlit beacon.
    combat: {like: melee, enemies: [{like: soldier, name: Gargoyle, health: 8, stats: {skill: 9}}], victory: beacon}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: bailey}]
  beacon:
    text: A far hill answers your fire.
    enter: [remember: beacon_lit, gain: luck]
    actions: [{label: Return, goto: bailey}]
  walls:
    text: The assault opens with a hail of stones.
    actions: [{label: Take cover, test: luck, success: alarm, failure: stoned}]
  stoned:
    text: A merlon bursts beside you.
    enter: [lose: {stamina: 1d6, garrison: 1}]
    actions: [{label: Get up, goto: alarm}]
  alarm:
    text: Ladders rise in the east and a siege tower rolls up in the west.
    actions: [{label: Go east, goto: ladders}, {label: Go west, goto: belfry}]
  ladders:
    text: A laden ladder strikes the parapet.
    actions: [{label: Push it off, test: skill, success: other_wall, failure: boarders}]
  boarders:
    text: Two soldiers leap over.
    combat: {like: melee, enemies: [soldier, {like: soldier, stats: {skill: 6}}], victory: other_wall}
  belfry:
    text: The tower's ramp begins to drop.
    actions:
      - {label: Hurl your oil, cost: oil, effects: [gain: garrison], goto: other_wall}
      - {label: Meet what comes, goto: ogre}
  ogre:
    text: An armoured ogre fills the ramp.
    combat: {like: melee, enemies: [{like: soldier, name: War Ogre, health: 10, stats: {skill: 8, damage: 3}}], victory: other_wall}
  other_wall:
    text: Your men must hold the other wall without you.
    actions: [{label: Watch, test: battle, success: ram, failure: {effects: [lose: {garrison: 1d3}], goto: ram}}]
  ram:
    text: A ram booms at the gate.
    actions: [{label: Run to it, branch: [{when: {has: gate_braced}, goto: nightfall}, {goto: breach}]}]
  breach:
    text: You must hold the broken gate for six rounds.
    enter: [gain: holding]
    combat:
      like: melee
      enemies: [{like: soldier, name: Hill Giant, health: 14, stats: {skill: 9}}]
      victory_when: {lacks: holding}
      victory: nightfall
    actions: [{label: Fall back, effects: [lose: {stamina: 2, garrison: 4}], goto: nightfall}]
  nightfall:
    text: The enemy draws off at dark.
    actions:
      - {label: Sleep, effects: [gain: {stamina: 4}], branch: [{when: {has: traitor_caught}, goto: council}, {goto: betrayed}]}
      - {label: Watch the postern, when: {has: letter, lacks: traitor_caught}, goto: postern}
  betrayed:
    text: You wake to find the postern open and an assassin by your bed.
    enter: [lose: {garrison: 3}]
    combat: {like: melee, enemies: [{like: soldier, name: Assassin, stats: {skill: 9}}], victory: council}
  postern:
    text: You seize the steward at the bolt.
    enter: [remember: traitor_caught, gain: surcoat]
    actions: [{label: Report, goto: council}]
  council:
    text: The Baroness asks you to go into the enemy camp.
    actions:
      - {label: Go down the wall, when: {has: grapnel}, goto: pickets}
      - {label: Swim the moat, goto: moat}
      - {label: Urge surrender, goto: surrendered}
  moat:
    text: An eel coils round you and your food is soaked.
    enter: [lose: {provisions: 1}]
    combat: {like: melee, enemies: [{like: soldier, name: Moat Eel, health: 8, stats: {skill: 6}}], victory: pickets}
  pickets:
    text: A sentry paces between the fires.
    actions:
      - {label: Stroll by in the surcoat, when: {has: surcoat}, goto: camp}
      - {label: Shoot him, cost: arrow, test: skill, success: {effects: [gain: surcoat], goto: camp}, failure: sentry}
      - {label: Crawl past, test: luck, success: camp, failure: sentry}
  sentry:
    text: He must fall within four rounds or the camp will wake.
    combat:
      like: melee
      enemies: [{like: soldier, name: Sentry, health: 4}]
      victory: {branch: [{when: {at_most: {round: 4}}, goto: camp}, {goto: hunted}]}
  hunted:
    text: Hounds are loosed on you.
    combat: {like: melee, enemies: [&hound {like: soldier, name: War Hound, health: 5}, *hound], victory: camp}
  camp:
    text: The camp sprawls round a black pavilion.
    actions:
      - {label: Go to the trebuchet, once: true, goto: trebuchet}
      - {label: Join the mercenaries, once: true, goto: mercenaries}
      - {label: Enter the green tent, once: true, goto: necromancer}
      - {label: Enter the pavilion, goto: pavilion}
  trebuchet:
    text: The great engine stands unguarded.
    actions:
      - {label: Fire it, cost: oil, goto: wrecked}
      - {label: Cut its ropes, test: luck, success: wrecked, failure: {effects: [lose: {stamina: 5}], goto: wrecked}}
      - {label: Leave it, goto: camp}
  wrecked:
    text: The arm crashes down.
    enter: [remember: engine_burnt]
    actions: [{label: Slip away, goto: camp}]
  mercenaries:
    text: Their captain has not been paid.
    actions:
      - {label: Buy his company, cost: {gold: 10}, effects: [gain: {garrison: 4}], goto: camp}
      - label: Dice with him for 2 Gold Pieces
        cost: {gold: 2}
        when: {below: {gold: 10}}
        test: {name: Dice, roll: 2d6, difficulty: 8}
        success: {effects: [gain: {gold: 4}], goto: here}
        failure: here
      - {label: Leave, goto: camp}
  necromancer:
    text: A necromancer calls up the bones at his feet.
    actions: [{label: Throw holy water, cost: holy_water, goto: duel}, {label: Fight them, goto: skeletons}]
  skeletons:
    text: Two skeletons rise.
    combat: {like: melee, enemies: [skeleton, skeleton], victory: duel}
  duel:
    text: The necromancer lifts his staff.
    combat: {like: melee, enemies: [{like: soldier, name: Necromancer, stats: {skill: 8}}], victory: green_chest}
  green_chest:
    text: His chest holds a cordial and a key shaped like the moon.
    enter: [gain: [moon_key, cordial]]
    actions: [{label: Leave, goto: camp}]
  pavilion:
    text: An iron coffer bears a sun and a moon.
    actions:
      - {label: Turn both keys, when: {has: [sun_key, moon_key]}, goto: urns}
      - {label: Force it, effects: [lose: {stamina: 4}], goto: dawn}
      - {label: Go back to the keep, goto: dawn}
  urns:
    text: Inside are three urns{knows_urn? and you recall the witch's word for clay}.
    actions:
      - {label: Smash the gold urn, goto: cursed}
      - {label: Smash the glass urn, goto: soul_taken}
      - {label: Smash the clay urn, goto: heart}
  cursed:
    text: A curse withers your arm.
    enter: [lose: {skill: 2, luck: 2}]
    actions: [{label: Smash the glass urn, goto: soul_taken}, {label: Smash the clay urn, goto: heart}]
  heart:
    text: A dry heart crumbles and the Duke is mortal again.
    enter: [gain: {luck: 2}]
    actions: [{label: Go back to the keep, goto: dawn}]
  dawn:
    text: The whole host advances at dawn.
    enter:
      - {if: {lacks: engine_burnt}, then: [lose: {garrison: 1d6}]}
      - {if: {has: beacon_lit}, then: [say: Riders come to your aid., gain: {garrison: 4}]}
    actions: [{label: Sound the horn, test: battle, success: challenge, failure: last_stair}]
  last_stair:
    text: The walls are lost and a black knight climbs the keep stair.
    enter: [lose: {garrison: 3}]
    combat: {like: melee, enemies: [{like: soldier, name: Black Knight, health: 10, stats: {skill: 10}}], victory: challenge}
  challenge:
    text: The Duke lifts his visor on an empty helm.
    actions:
      - label: Face him
        test: skill
        success: face_duke
        failure: {effects: [gain: afraid], goto: face_duke}
  face_duke:
    text: He salutes you with a black sword.
    actions:
      - {label: Throw holy water, cost: holy_water, effects: [lose: afraid, gain: luck], goto: here}
      - {label: Strike, branch: [{when: {visited: heart}, goto: duke_fight}, {goto: deathless}]}
  duke_fight:
    text: For the first time he bleeds.
    combat: {like: melee, enemies: [duke], victory: rout}
  rout:
    text: His army melts away.
    actions: [{label: Kneel to the Baroness, goto: victory}]

endings:
  victory: {title: The siege is lifted}
  slain: {title: Your adventure ends here, when: {lacks: stamina}, failure: true}
  overrun: {title: Nobody is left on the walls, when: {lacks: garrison}, failure: true}
  surrendered: {title: The Duke keeps no promises, failure: true}
  soul_taken: {title: A soul in a jar, failure: true}
  deathless: {title: No blade can kill him, failure: true}
