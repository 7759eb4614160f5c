# In the manner of Fighting Fantasy (Scorpion Swamp); model-written.
format: 1
id: ff-marsh-map
title: The Mire of Ulm Varrow
start: tavern
ask_name: true
sheet: [values, resources]

values:
  best_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: best_skill, min: 0, max: best_skill, visible: true}
  hexed: {name: Attack penalty laid on the foe, min: 0, max: 3, visible: true}
  gator_left: {start: 12, min: 0, max: 12}
  giant_left: {start: 14, min: 0, max: 14}
resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}
kinds:
  gem: {name: Spell gems}
  torc: {name: Wardens' torcs}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  pick: {name: Gem to choose, plural: Gems to choose, currency: true}
  provisions:
    name: Provisions
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  gem_skill:
    name: Skill gem
    kind: gem
    use:
      label: Cast Skill
      when: {below: {skill: best_skill}}
      cost: gem_skill
      effects: [gain: {skill: {divide: [best_skill, 1], by: 2}}]
  gem_stamina:
    name: Stamina gem
    kind: gem
    use:
      label: Cast Stamina
      when: {below: {stamina: stamina.max}}
      cost: gem_stamina
      effects: [gain: {stamina: {divide: [stamina.max, 1], by: 2}}]
  gem_luck:
    name: Luck gem
    kind: gem
    use:
      label: Cast Luck
      when: {below: {luck: luck.max}}
      cost: gem_luck
      effects: [gain: {luck: {divide: [luck.max, 1], by: 2}}]
  gem_fire: {name: Flame gem, kind: gem}
  gem_ice: {name: Frost gem, kind: gem}
  gem_mirage: {name: Mirage gem, kind: gem}
  gem_amity: {name: Amity gem, kind: gem}
  gem_growth: {name: Sprouting gem, kind: gem}
  gem_bless: {name: Blessing gem, kind: gem}
  gem_dread: {name: Dread gem, kind: gem}
  gem_blight: {name: Blight gem, kind: gem}
  gem_hex: {name: Hex gem, kind: gem}
  torc_hound: {name: Hound torc, kind: torc, max: 1}
  torc_moth: {name: Moth torc, kind: torc, max: 1}
  torc_eel: {name: Eel torc, kind: torc, max: 1}
  torc_heron: {name: Heron torc, kind: torc, max: 1}
  torc_briar: {name: Briar torc, kind: torc, max: 1}
  berry: {name: Dawnberry, max: 1}
  sword: {name: Barrow sword, description: Adds 2 to your Attack Strength., max: 1}
  tusk: {name: Boar's tusk, max: 1}
  pearl: {name: Black pearl, max: 1}
  cloak: {name: Eelskin cloak, description: Keeps off fever and leeches., max: 1}
  potion:
    name: Potion of Fortune
    max: 1
    use: {label: Drink the Potion of Fortune, cost: potion, effects: [gain: luck.max, set: {luck: luck.max}]}
events: [good, neutral, evil, hound_gone, hound_friend, moth_gone, eel_gone, heron_gone, briar_gone, gator_dead,
  giant_gone, boar_gone, outlaws_gone, wight_dead, hag_dead, berry_picked, reached_town, trees_dead, stag_gone, kelpie_gone]
statuses:
  struck: {lasts: {rounds: 1}}
  wounded: {lasts: {rounds: 1}}
  fever: {name: Marsh fever, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}
formulas:
  attack: [2d6, skill, {times: [sword, 2]}]
  foe_attack: [2d6, foe.skill, {minus: hexed}]
effects:
  hex: [lose: {stamina: 1d6}, set: {hexed: 3}]
  clear: [set: {hexed: 0}]
  run: [lose: {stamina: 2}, set: {hexed: 0}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck], success: {name: Lucky}, failure: {name: Unlucky}}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  stamina: {name: Test your Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}

enemies:
  beast: {health: 6, stats: {skill: 6, blow: 2, marked: 0}}
  hound: {like: beast, name: Fen hound, health: 5, stats: {skill: 6}}
  outlaw: {like: beast, name: Outlaw, health: 7, stats: {skill: 7}}
  tree: {like: beast, name: Flail willow, health: 6, stats: {skill: 7}}
combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    actions:
      - label: Attack
        effects:
          - lose: [struck, wounded]
          - each_foe: [set: {foe.marked: foe.targeted}]
        test:
          name: Attack round
          roll: attack
          difficulty: foe_attack
          outcomes:
            hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            hurt: {name: It wounds you, when: {below: {margin: 0}}, effects: [lose: {stamina: foe.blow}, gain: wounded]}
            parry: {name: Parried}
      - label: Test your Luck to deepen the wound
        free: true
        when: {has: [struck, foe.marked, luck]}
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to soften the blow
        free: true
        when: {has: [wounded, luck]}
        effects: [lose: wounded]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    enemy_turn:
      branch:
        - {when: {has: foe.marked}, goto: here}
        - test: {name: Fend off, roll: attack, difficulty: foe_attack, succeeds: at_least}
          failure: {effects: [lose: {stamina: foe.blow}, gain: wounded]}
    defeat: dead

shops:
  good_gems:
    name: Mother Issel's casket
    currency: pick
    sells: {gem_skill: 1, gem_stamina: 1, gem_luck: 1, gem_fire: 1, gem_ice: 1, gem_mirage: 1, gem_amity: 1, gem_growth: 1, gem_bless: 1}
  neutral_gems:
    name: Dob Tallyman's tray
    currency: pick
    sells: {gem_skill: 1, gem_stamina: 1, gem_luck: 1, gem_fire: 1, gem_ice: 1, gem_mirage: 1}
  evil_gems:
    name: Vorrach's bowl
    currency: pick
    sells: {gem_skill: 1, gem_stamina: 1, gem_luck: 1, gem_fire: 1, gem_ice: 1, gem_mirage: 1, gem_dread: 1, gem_blight: 1, gem_hex: 1}
  gemcutter:
    name: The gem-cutter
    currency: gold
    sells:
      gem_stamina: {price: 5, stock: 2}
      gem_fire: {price: 5, stock: 1}
      gem_ice: {price: 5, stock: 1}
      gem_amity: {price: 6, stock: 1}
      potion: {price: 10, stock: 1}
    buys: {tusk: 5, pearl: 12}
  grocer:
    name: The market
    currency: gold
    sells:
      provisions: {price: 2, stock: 4}
      cloak: {price: 6, stock: 1}

pages:
  rules: {title: Rules, text: "Roll two dice and add Skill to fight; each test of Luck costs a point of it; escaping costs 2 Stamina."}
  map:
    title: Your map
    text:
      - {if: {visited: c1}, then: "Clearing 1 leads west, north and east."}
      - {if: {visited: c5}, then: Clearing 5 is the great crossing.}
      - {if: {visited: c10}, then: Clearing 10 has the only bridge.}
      - {if: {visited: c14}, then: The dawnberry grows in clearing 14.}
      - {if: {has: reached_town}, then: Sallowby lies north of clearing 20.}

scenes:
  tavern:
    title: The Drowned Ox
    text: Three people in Reedham will pay someone to enter the mire.
    enter_once: [gain: {gold: 6, provisions: 3}]
    actions:
      - {label: Visit Mother Issel, goto: issel}
      - {label: Visit Dob Tallyman, goto: dob}
      - {label: Visit Vorrach, goto: vorrach}
  issel:
    title: The herb garden
    text: She wants the last dawnberry in the world.
    actions:
      - {label: Serve her, effects: [remember: good, gain: {pick: 6}], goto: issel_gems}
      - {label: Think again, goto: tavern}
  dob:
    title: The counting house
    text: He wants a mapped road to Sallowby.
    actions:
      - {label: Serve him, effects: [remember: neutral, gain: {pick: 5}], goto: dob_gems}
      - {label: Think again, goto: tavern}
  vorrach:
    title: The leaning tower
    text: He wants three of the Wardens' torcs.
    actions:
      - {label: Serve him, effects: [remember: evil, gain: {pick: 6}], goto: vorrach_gems}
      - {label: Think again, goto: tavern}
  issel_gems:
    title: Six gems
    text: She opens a casket.
    shop: good_gems
    actions: [{label: Set out, when: {lacks: pick}, goto: edge}]
  dob_gems:
    title: Five gems
    text: He counts them twice.
    shop: neutral_gems
    actions: [{label: Set out, when: {lacks: pick}, goto: edge}]
  vorrach_gems:
    title: Six gems
    text: The bowl was once a skull.
    shop: evil_gems
    actions: [{label: Set out, when: {lacks: pick}, goto: edge}]
  edge:
    title: The mire's edge
    text: A plank road runs north into the fog.
    actions:
      - {label: Enter the mire, goto: c1}
      - {label: Return to Mother Issel, when: {has: good, visited: c1}, goto: issel_home}
      - {label: Return to Dob, when: {has: neutral, visited: c1}, goto: dob_home}
      - {label: Return to Vorrach, when: {has: evil, visited: c1}, goto: vorrach_home}

  c1:
    title: Clearing 1
    text: Three paths leave a ring of alders.
    actions:
      - {label: West, goto: to2}
      - {label: North, goto: c3}
      - {label: East, goto: to4}
      - {label: South, goto: edge}
  hound_meet:
    title: The Warden of Hounds
    text: A grey man waits between two dogs.
    actions:
      - {label: Greet him, when: {lacks: evil}, effects: [remember: [hound_gone, hound_friend]], goto: hound_talk}
      - {label: Cast Dread, cost: gem_dread, effects: [remember: hound_gone, gain: torc_hound], goto: c2}
      - {label: Attack, goto: hound_pack}
      - {label: Go back east, goto: c1}
  hound_talk:
    title: A word for dogs
    text: He teaches you a whistle that every hound obeys.
    actions: [{label: Thank him, effects: [gain: luck], goto: c2}]
  hound_pack:
    title: The dogs
    text: They come at you together.
    combat: {like: melee, enemies: [hound, hound], victory: hound_duel}
    actions: [{label: Escape, effects: [do: run], goto: c1}]
  hound_duel:
    title: Their master
    text: He draws a notched blade.
    combat:
      like: melee
      enemies: [{like: beast, name: Warden of Hounds, health: 10, stats: {skill: 9}}]
      victory: {effects: [remember: hound_gone, gain: {torc_hound: 1, gold: 3}], goto: c2}
    actions: [{label: Escape, effects: [do: run], goto: c1}]
  c2:
    title: Clearing 2
    text: A turf kennel stands by the path.
    actions:
      - {label: North, goto: c6}
      - {label: East, goto: c1}
  c3:
    title: Clearing 3
    text: A hollow oak leans over soft ground.
    actions:
      - {label: Reach into the oak, once: true, goto: oak}
      - {label: North, goto: quag_north}
      - {label: South, goto: c1}
  oak:
    title: The hollow oak
    text: Something glints beside something that moves.
    actions:
      - label: Snatch it
        test: luck
        success: {effects: [gain: gem_luck], goto: c3}
        failure: {effects: [lose: {stamina: 2, skill: 1}], goto: c3}
      - {label: Leave it, goto: c3}
  quag_north:
    title: Quicksand
    text: The path north quivers.
    actions:
      - {label: Cast Frost, cost: gem_ice, goto: to5}
      - {label: Cast Sprouting, cost: gem_growth, goto: to5}
      - {label: Leap, test: stamina, success: to5, failure: sinking}
      - {label: Turn back, goto: c3}
  quag_south:
    title: Quicksand
    text: The path south quivers.
    actions:
      - {label: Cast Frost, cost: gem_ice, goto: c3}
      - {label: Leap, test: stamina, success: c3, failure: sinking}
      - {label: Turn back, goto: c5}
  sinking:
    title: Sinking
    text: The mud has you by the waist.
    actions:
      - {label: Grab for a root, test: luck, success: {effects: [lose: {stamina: 2}], goto: c3}, failure: swallowed}
      - {label: Shed your pack, effects: [set: {provisions: 0, gold: 0}, lose: skill], goto: c3}
  boar_meet:
    title: The boar
    text: A boar as big as a cart lifts its head.
    actions:
      - {label: Cast Amity, cost: gem_amity, effects: [remember: boar_gone], goto: c4}
      - {label: Cast Dread, cost: gem_dread, effects: [remember: boar_gone], goto: c4}
      - {label: Fight, goto: boar_fight}
      - {label: Go back west, goto: c1}
  boar_fight:
    title: Tusks
    text: It charges.
    combat:
      like: melee
      enemies: [{like: beast, name: Mire boar, health: 8, stats: {skill: 7}}]
      victory: {effects: [remember: boar_gone, gain: [tusk, provisions]], goto: c4}
    actions: [{label: Escape, effects: [do: run], goto: c1}]
  c4:
    title: Clearing 4
    text: The turf is torn to ribbons.
    actions:
      - {label: North, goto: c7}
      - {label: West, goto: c1}
  wanderer_ghoul:
    title: A bog ghoul
    text: Something has followed your tracks.
    combat:
      like: melee
      enemies: [{like: beast, name: Bog ghoul, health: 6, stats: {skill: 7}}]
      victory: c5
    actions: [{label: Escape, effects: [do: run], goto: c5}]
  wanderer_flies:
    title: Needle flies
    text: A whining cloud settles on the crossing.
    actions:
      - {label: Cast Flame, cost: gem_fire, goto: c5}
      - {label: Pull up your cloak, when: {has: cloak}, goto: c5}
      - {label: Run through, test: luck, success: c5, failure: {effects: [gain: fever], goto: c5}}
  c5:
    title: Clearing 5
    text: Four paths meet at a mossy post.
    actions:
      - {label: North, goto: to9}
      - {label: West, goto: c6}
      - {label: East, goto: c7}
      - {label: South, goto: quag_south}
  c6:
    title: Clearing 6
    text: A clear spring wells up between stones.
    actions:
      - {label: Drink, once: true, effects: [gain: {stamina: 3}, lose: fever], goto: here}
      - {label: North, goto: to8}
      - {label: East, goto: to5}
      - {label: South, goto: to2}
  c7:
    title: Clearing 7
    text: A barrow gapes beside the path.
    actions:
      - {label: Enter the barrow, when: {lacks: wight_dead}, goto: barrow}
      - {label: North, goto: to11}
      - {label: West, goto: to5}
      - {label: South, goto: to4}
  barrow:
    title: The barrow
    text: A dead king sits with a bright sword on his knees.
    actions:
      - {label: Cast Blessing, cost: gem_bless, effects: [remember: wight_dead], goto: hoard}
      - {label: Cast Flame, cost: gem_fire, goto: wight_burnt}
      - {label: Take the sword, goto: wight_fight}
      - {label: Creep out, goto: c7}
  wight_fight:
    title: The barrow king
    text: He stands up.
    combat:
      like: melee
      enemies: [{like: beast, name: Barrow king, health: 10, stats: {skill: 9}}]
      victory: {effects: [remember: wight_dead], goto: hoard}
    actions: [{label: Escape, effects: [do: run, lose: skill], goto: c7}]
  wight_burnt:
    title: The burning king
    text: He stands up in flames.
    combat:
      like: melee
      enemies: [{like: beast, name: Burning king, health: 4, stats: {skill: 8}}]
      victory: {effects: [remember: wight_dead], goto: hoard}
  hoard:
    title: The hoard
    text: The sword is warm to the touch.
    actions: [{label: Take it and go, effects: [gain: {sword: 1, gold: 1d6, luck: 1}], goto: c7}]
  moth_meet:
    title: The Warden of Moths
    text: A veiled woman smiles from a house of silk.
    actions:
      - {label: Accept her wine, test: luck, success: {effects: [lose: {stamina: 3}], goto: moth_fight}, failure: cocooned}
      - {label: Cast Flame, cost: gem_fire, effects: [remember: moth_gone, lose: {stamina: 3}], goto: c8}
      - {label: Cast Hex, cost: gem_hex, effects: [do: hex], goto: moth_fight}
      - {label: Attack, goto: moth_fight}
      - {label: Go back south, goto: c6}
  moth_fight:
    title: The poisoned pin
    text: Her every scratch burns.
    combat:
      like: melee
      enemies: [{like: beast, name: Warden of Moths, health: 8, stats: {skill: 9, blow: 3}}]
      victory: {effects: [do: clear, remember: moth_gone, gain: torc_moth], goto: c8}
    actions: [{label: Escape, effects: [do: run], goto: c6}]
  c8:
    title: Clearing 8
    text: Rags of silk hang from the trees.
    actions:
      - {label: North, goto: c12}
      - {label: South, goto: c6}
  trees_meet:
    title: Flail willows
    text: The willows here grow back however often they are cut.
    actions:
      - {label: Cast Blight, cost: gem_blight, effects: [remember: trees_dead], goto: c9}
      - {label: Cast Flame, cost: gem_fire, goto: c9}
      - {label: Hack through, goto: trees_fight}
      - {label: Fall back south, goto: c5}
  trees_fight:
    title: Among the boughs
    text: Branches whistle.
    combat: {like: melee, enemies: [tree, tree], victory: c9}
    actions: [{label: Escape, effects: [do: run], goto: c5}]
  c9:
    title: Clearing 9
    text: Sap drips from the stumps.
    actions:
      - {label: North, goto: c10}
      - {label: South, goto: to5}
  c10:
    title: Clearing 10
    text: A stone bridge spans the Slowwater.
    actions:
      - {label: Cross north, branch: [{when: {has: giant_gone}, goto: c15}, giant_meet]}
      - {label: West, goto: c12}
      - {label: East, goto: to11}
      - {label: South, goto: to9}
  giant_meet:
    title: The bridge giant
    text: A giant holds out a palm for the toll.
    actions:
      - {label: Pay five gold, cost: {gold: 5}, goto: c15}
      - {label: Cast Amity, cost: gem_amity, effects: [remember: giant_gone], goto: c15}
      - {label: Cast Mirage, cost: gem_mirage, goto: c15}
      - {label: Cast Hex, cost: gem_hex, effects: [do: hex], goto: giant_fight}
      - {label: Fight, goto: giant_fight}
      - {label: Back away, goto: c10}
  giant_fight:
    title: On the bridge
    text: He still bears any wounds you gave him.
    combat:
      like: melee
      enemies: [{like: beast, name: Bridge giant, health: giant_left, stats: {skill: 9, blow: 4}}]
      victory: {effects: [do: clear, remember: giant_gone, gain: {gold: 8}], goto: c15}
    actions: [{label: Escape, effects: [each_foe: [set: {giant_left: foe.health}], do: run], goto: c10}]
  gator_meet:
    title: The log with eyes
    text: Old Snapjaw lies across the path.
    actions:
      - {label: Cast Frost, cost: gem_ice, goto: c11}
      - {label: Throw it a meal, cost: provisions, goto: c11}
      - {label: Fight, goto: gator_fight}
      - {label: Retreat south, goto: c7}
  gator_fight:
    title: Old Snapjaw
    text: It heals a little whenever you leave it.
    combat:
      like: melee
      enemies: [{like: beast, name: Old Snapjaw, health: gator_left, stats: {skill: 8}}]
      victory: {effects: [remember: gator_dead, gain: pearl], goto: c11}
    actions: [{label: Escape, effects: [each_foe: [set: {gator_left: [foe.health, 2]}], do: run], goto: c7}]
  c11:
    title: Clearing 11
    text: A mudslide runs down to the river.
    actions:
      - {label: East, goto: to13}
      - {label: West, goto: c10}
      - {label: South, goto: c7}
  c12:
    title: Clearing 12
    text: The river runs shallow and full of leeches.
    actions:
      - {label: Freeze a way north, cost: gem_ice, goto: to16}
      - {label: Wade north, branch: [{when: {has: cloak}, goto: to16}, leeches]}
      - {label: East, goto: c10}
      - {label: South, goto: to8}
  leeches:
    title: Leeches
    text: Your legs are black with them.
    actions:
      - {label: Pick them off, effects: [lose: {stamina: {dice: 2, sides: 6, keep_lowest: 1}}], goto: to16}
      - {label: Burn them off, cost: gem_fire, goto: to16}
  eel_meet:
    title: The Warden of Eels
    text: A fat man floats on his back in a pool.
    actions:
      - {label: Try his riddle, once: true, goto: eel_riddle}
      - {label: Cast Mirage and steal the torc, cost: gem_mirage, effects: [remember: eel_gone, gain: torc_eel], goto: c13}
      - {label: Attack, goto: eel_fight}
      - {label: Go back west, goto: c11}
  eel_riddle:
    title: The riddle
    text: He asks what has a bed and never sleeps.
    actions:
      - label: Answer
        ask: What is it?
        answers:
          - {is: [river, a river, the river], effects: [remember: eel_gone, gain: [cloak, gem_ice]], goto: c13}
          - {effects: [lose: luck], goto: eel_meet}
  eel_fight:
    title: In the pool
    text: An eel rises at his side.
    combat:
      like: melee
      enemies: [{like: beast, name: Warden of Eels, health: 8, stats: {skill: 8}}, {like: beast, name: Great eel, health: 4}]
      victory: {effects: [remember: eel_gone, gain: torc_eel], goto: c13}
    actions: [{label: Escape, effects: [do: run], goto: c11}]
  c13:
    title: Clearing 13
    text: The pool lies still.
    actions:
      - {label: Dive, once: true, test: skill, success: {effects: [gain: {gold: 2d6}], goto: here}, failure: {effects: [gain: fever], goto: here}}
      - {label: West, goto: c11}
  c15:
    title: Clearing 15
    text: The north bank is firm underfoot.
    actions:
      - {label: North, goto: to18}
      - {label: West, goto: to16}
      - {label: East, goto: to17}
      - {label: Cross south, goto: c10}
  heron_meet:
    title: The Warden of Herons
    text: A tall woman stands on one leg.
    actions:
      - {label: Ask her help, when: {lacks: evil}, effects: [remember: heron_gone, gain: gem_growth], goto: c16}
      - {label: Cast Mirage and beg a false torc, when: {has: evil}, cost: gem_mirage, effects: [remember: heron_gone, gain: torc_heron], goto: c16}
      - {label: Attack, goto: heron_fight}
      - {label: Go east, goto: c15}
  heron_fight:
    title: Beak and spear
    text: She is very quick.
    combat:
      like: melee
      enemies: [{like: beast, name: Warden of Herons, health: 6, stats: {skill: 11}}]
      victory: {effects: [remember: heron_gone, gain: torc_heron, lose: {luck: 2}], goto: c16}
    actions: [{label: Escape, effects: [do: run], goto: c15}]
  c16:
    title: Clearing 16
    text: Nests crowd the dead elms.
    actions:
      - {label: Ride a heron to the mire's edge, once: true, when: {lacks: torc_heron}, goto: edge}
      - {label: North, goto: to19}
      - {label: East, goto: c15}
      - {label: Wade south, effects: [{if: {lacks: cloak}, then: [lose: {stamina: 2}]}], goto: c12}
  briar_meet:
    title: The Warden of Briars
    text: A gardener looks up from his thorns.
    actions:
      - {label: Speak of Mother Issel, when: {has: good}, effects: [remember: briar_gone, gain: gem_amity], goto: c17}
      - {label: Ask leave to pass, when: {lacks: evil}, goto: c17}
      - {label: Cast Blight, cost: gem_blight, effects: [remember: briar_gone, gain: torc_briar, lose: {luck: 3}], goto: c17}
      - {label: Attack, goto: briar_fight}
      - {label: Go back west, goto: c15}
  briar_fight:
    title: The pruning hook
    text: The hedge fights for him.
    combat:
      like: melee
      enemies: [{like: beast, name: Warden of Briars, health: 10, stats: {skill: 7}}, tree]
      victory: {effects: [remember: briar_gone, gain: torc_briar, lose: {luck: 3}], goto: c17}
    actions: [{label: Escape, effects: [do: run], goto: c15}]
  c17:
    title: Clearing 17
    text: Roses grow here in rows.
    actions:
      - {label: North, branch: [{when: {has: stag_gone}, goto: c14}, stag_meet]}
      - {label: West, goto: c15}
  stag_meet:
    title: The white stag
    text: A lame stag lowers its antlers.
    actions:
      - {label: Cast Blessing, cost: gem_bless, effects: [remember: stag_gone, set: {luck: luck.max}], goto: c14}
      - {label: Cast Amity, cost: gem_amity, effects: [remember: stag_gone], goto: c14}
      - {label: Fight, goto: stag_fight}
      - {label: Go back, goto: c17}
  stag_fight:
    title: Antlers
    text: It will not yield the path.
    combat:
      like: melee
      enemies: [{like: beast, name: White stag, health: 8, stats: {skill: 10}}]
      victory: {effects: [remember: stag_gone, lose: luck], goto: c14}
    actions: [{label: Escape, effects: [do: run], goto: c17}]
  c14:
    title: Clearing 14
    text: One small bush grows in a shaft of sun.
    actions:
      - {label: Pick the berry, when: {lacks: berry_picked}, effects: [remember: berry_picked], goto: berry_choice}
      - {label: Cast Sprouting on the bush, when: {has: berry_picked, lacks: berry}, cost: gem_growth, goto: berry_choice}
      - {label: South, goto: c17}
  berry_choice:
    title: The dawnberry
    text: It smells like every good breakfast.
    actions:
      - {label: Pocket it, effects: [gain: berry], goto: c14}
      - {label: Eat it, effects: [set: {stamina: stamina.max, skill: best_skill}], goto: c14}
  outlaw_meet:
    title: Outlaws
    text: Three ragged men keep a dog and a toll.
    actions:
      - {label: Whistle to their dog, when: {has: hound_friend}, effects: [remember: outlaws_gone], goto: c18}
      - {id: toll, for_each: gem, label: "Hand over a {this.item}", cost: this.item, goto: c18}
      - {label: Challenge the chief to first blood, goto: outlaw_duel}
      - {label: Attack them all, goto: outlaw_fight}
      - {label: Withdraw south, goto: c15}
  outlaw_duel:
    title: First blood
    text: The chief salutes you.
    actions:
      - label: Fence
        test: {name: Duel, roll: attack, difficulty: [2d6, 9], succeeds: above}
        success: {effects: [remember: outlaws_gone, gain: luck], goto: c18}
        failure: {effects: [lose: {stamina: 2, gold: 3}], goto: c18}
  outlaw_fight:
    title: Three to one
    text: They spread out.
    combat:
      like: melee
      enemies: [{like: outlaw, name: Outlaw chief, stats: {skill: 9}}, outlaw, outlaw]
      victory: {effects: [remember: outlaws_gone, gain: {gold: 10, provisions: 2}], goto: c18}
    actions: [{label: Escape, effects: [do: run], goto: c15}]
  c18:
    title: Clearing 18
    text: A campfire smoulders.
    actions:
      - {label: North, goto: c20}
      - {label: West, goto: to19}
      - {label: South, goto: c15}
  hag_meet:
    title: The stilt house
    text: Granny Sedge is sharpening her teeth.
    actions:
      - {label: Give her the pearl, cost: pearl, effects: [gain: [gem_stamina, gem_mirage]], goto: c19}
      - {label: Sneak under the house, test: luck, success: c19, failure: hag_fight}
      - {label: Cast Hex, cost: gem_hex, effects: [do: hex], goto: hag_fight}
      - {label: Attack, goto: hag_fight}
  hag_fight:
    title: Granny Sedge
    text: Her wounds close on a roll of six.
    combat:
      like: melee
      enemies:
        - like: beast
          name: Granny Sedge
          health: 12
          stats: {skill: 10}
          turn:
            test: {name: Witchcraft, roll: 1d6, difficulty: 6}
            success: {effects: [gain: {foe.health: 2}]}
      victory: {effects: [do: clear, remember: hag_dead, gain: [potion, gem_skill]], goto: c19}
    actions: [{label: Escape, effects: [do: run], goto: c16}]
  c19:
    title: Clearing 19
    text: Bones clink on strings.
    actions:
      - {label: East, goto: to18}
      - {label: South, goto: to16}
  c20:
    title: Clearing 20
    text: Chimney smoke rises beyond a last mere.
    actions:
      - {label: North, branch: [{when: {has: kelpie_gone}, goto: town}, kelpie_meet]}
      - {label: South, goto: to18}
  kelpie_meet:
    title: The wet horse
    text: A handsome horse offers you its back.
    actions:
      - {label: Ride it, test: luck, success: town, failure: swallowed}
      - {label: Cast Frost, cost: gem_ice, effects: [remember: kelpie_gone], goto: town}
      - {label: Draw your sword, goto: kelpie_fight}
      - {label: Go back, goto: c20}
  kelpie_fight:
    title: The kelpie
    text: Its teeth are not a horse's.
    combat:
      like: melee
      enemies: [{like: beast, name: Kelpie, health: 10, stats: {skill: 8}}]
      victory: {effects: [remember: kelpie_gone], goto: town}
    actions: [{label: Escape, effects: [do: run], goto: c20}]
  town:
    title: Sallowby
    text: Nobody here has ever seen a traveller come from the south.
    enter_once: [remember: reached_town, gain: {luck: 2}]
    actions:
      - {label: The inn, goto: inn}
      - {label: The gem-cutter, goto: cutter}
      - {label: The market, goto: market}
      - {label: Back into the mire, goto: c20}
  inn:
    title: The Dry Boot
    text: A bed costs two gold.
    actions:
      - {label: Sleep, cost: {gold: 2}, effects: [gain: {stamina: 6, skill: 1}, lose: fever], goto: town}
      - label: Stake a gold piece at dice
        cost: gold
        test: {name: Dice, roll: 2d6, difficulty: 2d6, succeeds: above}
        success: {effects: [gain: {gold: 2}], goto: here}
        failure: here
      - {label: Leave, goto: town}
  cutter: {title: The gem-cutter, text: She peers through a lens., shop: gemcutter, actions: [{label: Leave, goto: town}]}
  market: {title: The market, text: Everything smells of eel., shop: grocer, actions: [{label: Leave, goto: town}]}

  issel_home:
    title: The garden again
    text: She has a pot of earth ready.
    actions:
      - {label: Give her the berry, cost: berry, goto: good_end}
      - {label: Ask for healing, once: true, effects: [gain: {stamina: 8}], goto: edge}
      - {label: Try again, goto: edge}
      - {label: Give up, goto: gave_up}
  dob_home:
    title: The counting house again
    text: He clears a table for your map.
    actions:
      - {label: Show the road to Sallowby, when: {has: reached_town}, goto: neutral_end}
      - {label: Try again, goto: edge}
      - {label: Give up, goto: gave_up}
  vorrach_home:
    title: The tower again
    text: He counts the torcs with his eyes.
    actions:
      - {label: Hand them over, when: {at_least: {torc: 3}}, goto: evil_end}
      - {label: Turn his Hex on him, cost: gem_hex, effects: [do: hex], goto: vorrach_fight}
      - {label: Attack him, goto: vorrach_fight}
      - {label: Try again, goto: edge}
  vorrach_fight:
    title: Vorrach
    text: His staff becomes a scythe.
    combat:
      like: melee
      enemies: [{like: beast, name: Vorrach, health: 16, stats: {skill: 12}}]
      victory: tower_falls
    actions: [{label: Escape, effects: [do: run], goto: gave_up}]
  tower_falls:
    title: The tower shakes
    text: His strongbox is one floor up.
    actions:
      - {label: Run, goto: redeemed}
      - {label: Go for the box, test: luck, success: {effects: [gain: {gold: 50}], goto: redeemed}, failure: dead}

paths:
  to2: {branch: [{when: {has: hound_gone}, goto: c2}, hound_meet]}
  to4: {branch: [{when: {has: boar_gone}, goto: c4}, boar_meet]}
  to5:
    test:
      roll: 1d6
      display: hidden
      outcomes:
        ghoul: {when: {equals: {total: 1}}}
        flies: {when: {equals: {total: 2}}}
        quiet: {}
    outcomes: {ghoul: wanderer_ghoul, flies: wanderer_flies, quiet: c5}
  to8: {branch: [{when: {has: moth_gone}, goto: c8}, moth_meet]}
  to9: {branch: [{when: {has: trees_dead}, goto: c9}, trees_meet]}
  to11: {branch: [{when: {has: gator_dead}, goto: c11}, gator_meet]}
  to13: {branch: [{when: {has: eel_gone}, goto: c13}, eel_meet]}
  to16: {branch: [{when: {has: heron_gone}, goto: c16}, heron_meet]}
  to17: {branch: [{when: {has: briar_gone}, goto: c17}, briar_meet]}
  to18: {branch: [{when: {has: outlaws_gone}, goto: c18}, outlaw_meet]}
  to19: {branch: [{when: {has: hag_dead}, goto: c19}, hag_meet]}

endings:
  dead: {title: Your adventure ends here, text: The mire keeps you., when: {lacks: stamina}, failure: true}
  swallowed: {title: Under the mire, text: A few bubbles rise., failure: true}
  cocooned: {title: Silk, text: You sleep until spring., failure: true}
  gave_up: {title: Dry feet, text: You take the long road home., failure: true}
  good_end: {title: The seedling, text: By summer there is a hedge of it.}
  neutral_end: {title: The toll road, text: You get a tenth of every cart.}
  evil_end: {title: Blood money, text: He pays in full.}
  redeemed: {title: The tower falls, text: Reedham rings its bell.}
