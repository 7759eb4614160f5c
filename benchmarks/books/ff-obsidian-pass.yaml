# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-obsidian-pass
title: The Obsidian Pass
description: Find three numbered seals and break the Glass Tyrant.
start: muster
sheet: [values, resources]

pages:
  rules:
    title: Rules
    text:
      - Each round, both sides add two dice to Skill, and the lower loses 2 Stamina.
      - To Test your Luck, roll your Luck or less on two dice. Every test costs 1 Luck.
      - Luck turns a wound you deal into 4 (unlucky, 1), and one you take into 1 (unlucky, 3).
      - Escaping costs a wound. A meal restores 4 Stamina. No score passes its Initial level.

values:
  initial_skill: {name: Initial Skill, start: [1d6, 6], visible: true}
  skill: {name: Skill, start: initial_skill, min: 0, max: initial_skill, visible: true}
  attack:
    name: Attack Strength bonus
    visible: true
    formula: [skill, {times: [star_sword, 2]}, {minus: cursed}, {times: [dazzled, -2]}, {times: [hampered, -2]}]

resources:
  stamina: {name: Stamina, max: [2d6, 12]}
  luck: {name: Luck, max: [1d6, 6]}

traits:
  potion:
    name: Your one potion
    options:
      chose_skill: {name: Skill, effects: [gain: skill_potion]}
      chose_strength: {name: Strength, effects: [gain: strength_potion]}
      chose_fortune: {name: Fortune, effects: [gain: fortune_potion]}

kinds:
  treasure: {name: Equipment}
  seal: {name: Seals}

items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions:
    name: Provisions
    max: 10
    use: {label: Eat a meal, when: {below: {stamina: stamina.max}}, cost: provisions, effects: [gain: {stamina: 4}]}
  skill_potion:
    name: Potion of Skill
    use: {when: {below: {skill: initial_skill}}, cost: skill_potion, effects: [set: {skill: initial_skill}]}
  strength_potion:
    name: Potion of Strength
    use: {when: {below: {stamina: stamina.max}}, cost: strength_potion, effects: [set: {stamina: stamina.max}]}
  fortune_potion:
    name: Potion of Fortune
    use: {cost: fortune_potion, effects: [gain: luck.max, set: {luck: luck.max}]}
  antidote:
    name: Antidote
    kind: treasure
    max: 1
    use: {when: {has: poisoned}, cost: antidote, effects: [lose: poisoned]}
  firepot:
    name: Firepot
    kind: treasure
    max: 2
    use: {label: Hurl a firepot, where: fights, cost: firepot, effects: [do: new_round, lose: {foe.health: 1d6}]}
  rope: {name: Rope and hook, kind: treasure, max: 1}
  lantern: {name: Lantern, kind: treasure, max: 1}
  mirror: {name: Steel mirror, kind: treasure, max: 1}
  goggles: {name: Smoked goggles, kind: treasure, max: 1}
  shield: {name: Horn shield, description: "On a 5 or 6, a wound costs 1 less.", kind: treasure, max: 1}
  fork: {name: Silver tuning fork, kind: treasure, max: 1}
  brass_key: {name: Brass key, max: 1}
  star_sword: {name: Star-iron sword, description: Adds 2 to Attack Strength., max: 1}
  ash_seal: {name: Ash seal (17), kind: seal, max: 1}
  salt_seal: {name: Salt seal (46), kind: seal, max: 1}
  ember_seal: {name: Ember seal (88), kind: seal, max: 1}

events: [knows_password, freed_smith, knows_name]

statuses:
  struck: {lasts: fight}
  wounded: {lasts: fight}
  dazzled: {name: Dazzled, visible: true, lasts: {rounds: 2}}
  hampered: {name: Hampered, visible: true, lasts: fight}
  cursed: {name: Cursed, description: Takes 1 from Attack Strength., visible: true}
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: stamina]}

effects:
  new_round:
    - lose: [struck, wounded]
    - each_foe: [set: {foe.engaged: foe.targeted}]
  take_wound:
    - lose: {stamina: [foe.damage, {if: {has: shield}, then: {minus: {dice: 1, sides: 6, count_at_least: 5}}}]}
    - gain: wounded

tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, success: {name: Lucky}, failure: {name: Unlucky}, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  stamina: {name: Test your Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}
  clash:
    name: Attack round
    roll: [2d6, attack]
    difficulty: [2d6, foe.skill]
    outcomes:
      hit: {name: You wound it, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
      hurt: {name: It wounds you, when: {below: {margin: 0}}, effects: [do: take_wound]}
      parried: {name: Blades lock}

enemies:
  monster: {health: 6, stats: {skill: 6, damage: 2, engaged: 0}}
  jackal: {like: monster, name: Cinder jackal, health: 4, stats: {skill: 5}}
  goblin: {like: monster, name: Slag goblin, health: 5, stats: {skill: 5}}
  guard: {like: monster, name: Vitrine guard, health: 7, stats: {skill: 7}}
  matriarch:
    like: monster
    name: The Shard Matriarch
    health: 12
    stats: {skill: 8}
    intent: {if: {at_most: {foe.health: 6}}, then: Her sting is out., else: She keeps her sting curled.}
    turn:
      effects:
        - if: {has: wounded, lacks: poisoned, at_most: {foe.health: 6}}
          then: [say: The sting goes in., gain: poisoned]
  drake:
    like: monster
    name: Orrumax the Kiln Drake
    health: 14
    stats: {skill: 9, breath: 0}
    intent: {if: {at_least: {foe.breath: 2}}, then: Its throat glows white., else: It draws in air.}
    turn:
      branch:
        - when: {at_least: {foe.breath: 2}}
          effects: [set: {foe.breath: 0}]
          test: {name: Fiery breath, roll: 1d6, difficulty: {if: {has: shield}, then: 3, else: 5}}
          failure: {text: Flame rolls over you., effects: [lose: {stamina: 3}]}
        - effects: [gain: foe.breath]
  tyrant:
    like: monster
    name: The Glass Tyrant
    health: 16
    stats: {skill: 11, cracked: 0}
    intent: {if: {has: foe.cracked}, then: He is all edges now., else: Light gathers in his crown.}
    turn:
      branch:
        - when: {at_most: {foe.health: 8}, lacks: foe.cracked}
          text: His armour bursts into blades.
          effects: [set: {foe.cracked: 1, foe.damage: 3}, lose: foe.skill]
        - when: {lacks: [foe.cracked, goggles]}
          test: {name: The crown, roll: 1d6, difficulty: 3}
          failure: {text: The glare blinds you., effects: [gain: dazzled]}
        - goto: here

combats:
  melee:
    health: stamina
    show_stats: {skill: Skill}
    actions:
      - {label: Attack, effects: [do: new_round], test: clash}
      - label: Test your Luck to deepen the wound
        when: {has: [struck, foe.engaged, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Test your Luck to soften the wound
        when: {has: [wounded, luck]}
        free: true
        effects: [lose: wounded]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    defeat: slain
  together:
    like: melee
    enemy_turn:
      branch:
        - when: {lacks: foe.engaged}
          test: {name: Fend off, roll: [2d6, attack], difficulty: [2d6, foe.skill], succeeds: at_least}
          failure: {effects: [do: take_wound]}
        - goto: here

shops:
  chandler:
    name: Yeva's chandlery
    currency: gold
    sells:
      provisions: {price: 1, stock: 3}
      rope: 3
      lantern: 3
      mirror: 4
      antidote: 3
      firepot: {price: 4, stock: 2}
  fence:
    name: Nib's blanket
    currency: gold
    sells:
      goggles: 9
      antidote: {price: 4, stock: 1}
      firepot: {price: 5, stock: 1}
    buys: {rope: 1, lantern: 2, mirror: 2}

scenes:
  muster:
    title: Harrowfoot
    text: The elders ask you to reopen the pass.
    enter_once: [gain: {gold: 12, provisions: 6}]
    actions:
      - {label: Walk into the square, goto: square}
  square:
    text: Black grit drifts across the square.
    actions:
      - {label: Visit the chandler, goto: chandlery}
      - {label: Visit the tavern, goto: tavern}
      - {label: Take the mountain road, goto: fork_road}
  chandlery:
    text: Yeva gives no credit.
    shop: chandler
    actions: [{label: Leave, goto: square}]
  tavern:
    text: Idle carters fill the Lame Mule.
    actions:
      - {label: Buy the old carter a drink, once: true, cost: gold, goto: carter}
      - {label: Join the dice game, goto: dice}
      - {label: Arm-wrestle the drover, once: true, test: stamina, success: {effects: [gain: {gold: 3}], goto: here}, failure: {effects: [lose: stamina], goto: here}}
      - {label: Leave, goto: square}
  carter:
    text: He says the fortress sentries answer to the word clinker.
    enter: [remember: knows_password]
    actions: [{label: Thank him, goto: tavern}]
  dice:
    text: The house wins ties, and closes when you are rich.
    actions:
      - label: Stake 2 gold
        when: {below: {gold: 20}}
        cost: {gold: 2}
        test: {name: High dice, roll: 2d6, difficulty: 2d6, succeeds: above}
        success: {effects: [gain: {gold: 4}], goto: here}
        failure: here
      - {label: Get up, goto: tavern}
  fork_road:
    title: The foothills
    text: The road divides at a gibbet.
    actions:
      - {label: Go west through the burnt wood, goto: wood}
      - {label: Go east along the gorge, goto: gorge}
  wood:
    text: Two jackals circle you together.
    combat: {like: together, enemies: [jackal, jackal], victory: hut}
    actions:
      - {label: Escape, effects: [lose: {stamina: 2}], goto: bog}
  hut:
    text: A hermit watches from his doorway.
    actions:
      - {label: Share a meal, cost: provisions, goto: hermit}
      - {label: Rob him, goto: hermit_curse}
      - {label: Walk on, goto: bog}
  hermit:
    text: He gives you a fork whose note cracks glass.
    enter: [gain: {fork: 1, luck: 1}]
    actions: [{label: Go on, goto: bog}]
  hermit_curse:
    text: His curse follows you and his purse out of the door.
    enter: [gain: {gold: 6, cursed: 1}, lose: {luck: 2}]
    actions: [{label: Go on, goto: bog}]
  bog:
    text: A tar pool blocks the track.
    actions:
      - {label: Swing across, when: {has: rope}, goto: cairn}
      - {label: Trust the tussocks, test: luck, success: cairn, failure: sinking}
  sinking:
    text: The tar has you by the waist.
    actions:
      - {label: Heave yourself out, test: stamina, success: cairn, failure: {effects: [lose: {stamina: 3}], goto: here}}
      - {id: jettison, for_each: treasure, label: "Let your {this.item} sink", cost: this.item, goto: cairn}
  gorge:
    text: An ogre keeps the only bridge.
    actions:
      - {label: Pay 4 gold, cost: {gold: 4}, goto: ledge}
      - {label: Draw your sword, goto: ogre}
      - {label: Climb under the span, test: skill, success: ledge, failure: river}
  ogre:
    text: His club deals 3 Stamina a blow.
    combat:
      like: melee
      enemies: [{like: monster, name: Toll ogre, health: 10, stats: {skill: 7, damage: 3}}]
      victory: ogre_den
    actions:
      - {label: Escape over the rail, when: {at_least: {round: 3}}, effects: [lose: {stamina: 2}], goto: river}
  ogre_den:
    text: His takings lie under a horn shield.
    enter: [gain: {gold: 7, shield: 1}]
    actions: [{label: Cross, goto: ledge}]
  river:
    text: The torrent batters you and soaks your food.
    enter: [lose: {stamina: 1d6, provisions: 2}]
    actions: [{label: Crawl out, goto: cairn}]
  ledge:
    text: Something glints in a nest overhead.
    actions:
      - {label: Climb to it, goto: harpy}
      - {label: Keep walking, goto: cairn}
  harpy:
    text: You must fight with one hand on the rock.
    enter: [gain: hampered]
    combat:
      like: melee
      enemies: [{like: monster, name: Soot harpy}]
      victory: {text: You take a tuning fork from the nest., effects: [gain: fork], goto: cairn}
  cairn:
    title: The barrow
    text: The tracks meet at an open tomb.
    actions:
      - {label: Go in by lantern light, when: {has: lantern}, goto: crypt}
      - {label: Grope your way in, test: luck, success: crypt, failure: pit}
      - {label: Pass by, goto: shrine}
  pit:
    text: You find the spikes with your foot.
    enter: [lose: {stamina: 2, skill: 1}]
    actions: [{label: Limp on, goto: crypt}]
  crypt:
    text: A dead captain grips a seal and a sword.
    actions:
      - {label: Ease the seal free, test: skill, success: {effects: [gain: ash_seal], goto: shrine}, failure: wight}
      - {label: Seize the sword, goto: wight}
  wight:
    text: Every third wound he deals drains your Skill.
    combat:
      like: melee
      enemies:
        - like: monster
          name: Barrow captain
          health: 8
          stats: {skill: 8, touches: 0}
          turn:
            effects:
              - {if: {has: wounded}, then: [gain: foe.touches]}
              - {if: {at_least: {foe.touches: 3}}, then: [lose: skill, set: {foe.touches: 0}]}
      victory: hoard
    actions:
      - {label: Escape, effects: [lose: {stamina: 2}], goto: shrine}
  hoard:
    text: The sword is yours, and a seal marked 17.
    enter: [gain: [star_sword, ash_seal, luck]]
    actions: [{label: Leave the tomb, goto: shrine}]
  shrine:
    text: A spring rises beneath a faceless saint.
    actions:
      - {label: Offer 3 gold, once: true, cost: {gold: 3}, effects: [lose: cursed, gain: {luck: 2}], goto: here}
      - label: Drink
        once: true
        test:
          roll: 1d6
          outcomes:
            sweet: {name: Sweet, when: {at_least: {total: 5}}, effects: [gain: {skill: 1, stamina: 4}]}
            plain: {name: Cold, when: {at_least: {total: 2}}, effects: [gain: {stamina: 2}]}
            foul: {name: Foul, effects: [gain: poisoned]}
        then: here
      - {label: Climb to the pass, goto: mouth}
  mouth:
    title: The pass
    text: A mine opens beside the glittering road.
    actions:
      - {label: Enter the mine, goto: mine}
      - {label: Keep to the road, goto: storm}
  storm:
    text: The wind is full of splinters.
    actions:
      - {label: Crouch behind your shield, when: {has: shield}, goto: statues}
      - {label: Run for cover, test: luck, success: statues, failure: {effects: [lose: {stamina: 1d6}], goto: statues}}
  statues:
    text: Something hisses among travellers turned to glass.
    actions:
      - {label: Hold up your mirror, when: {has: mirror}, goto: lair}
      - {label: Fight with your eyes shut, goto: basilisk}
      - {label: Peep at it, test: luck, success: basilisk, failure: glazed}
  basilisk:
    text: You swing at the sound of scales.
    enter: [gain: hampered]
    combat:
      like: melee
      enemies: [{like: monster, name: Glaze lizard, health: 8, stats: {skill: 7}}]
      victory: lair
  lair:
    text: Behind the dead lizard are goggles and a shaft.
    enter: [gain: {goggles: 1, gold: 4}]
    actions:
      - {label: Descend the shaft, goto: junction}
      - {label: Follow the road, goto: camp}
  mine:
    text: Two goblins doze on an ore cart.
    actions:
      - {label: Tiptoe past, test: luck, success: junction, failure: goblins}
      - {label: Attack, goto: goblins}
  goblins:
    text: They come at you from both sides.
    combat:
      like: together
      enemies: [goblin, {like: goblin, name: Goblin ganger, stats: {skill: 6}}]
      victory: {effects: [gain: {brass_key: 1, gold: 3}], goto: junction}
  junction:
    text: Four galleries meet here.
    actions:
      - {label: Follow the groaning, when: {lacks: freed_smith}, goto: cell}
      - {label: Follow the candlelight, goto: fence}
      - {label: Follow the glass threads, when: {lacks: salt_seal}, goto: web}
      - {label: Follow the rails, goto: cart}
  cell:
    text: A dwarf lies behind a brass grille.
    actions:
      - {label: Unlock it, cost: brass_key, goto: smith}
      - {label: Charge it, test: skill, success: smith, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Leave him, goto: junction}
  smith:
    text: Dorrick tells you of a postern, and that the seals must be summed.
    enter: [remember: freed_smith, gain: {luck: 2}]
    actions: [{label: Go back, goto: junction}]
  fence:
    text: Nib the kobold spreads out his wares.
    shop: fence
    actions: [{label: Go back, goto: junction}]
  web:
    text: Sharp threads cross the tunnel.
    actions:
      - {label: Burn them, cost: firepot, goto: matriarch}
      - {label: Weave through, test: skill, success: matriarch, failure: {effects: [gain: hampered], goto: matriarch}}
      - {label: Go back, goto: junction}
  matriarch:
    title: The Shard Matriarch
    text: She drops from the roof.
    combat: {like: melee, enemies: [matriarch], victory: larder}
    actions:
      - {label: Escape, effects: [lose: {stamina: 2}], goto: junction}
  larder:
    text: One cocoon holds a seal marked 46.
    enter: [gain: {salt_seal: 1, gold: 5, luck: 1}]
    actions: [{label: Go back, goto: junction}]
  cart:
    text: Your cart hurtles towards a broken trestle.
    actions:
      - {label: Haul on the brake, test: skill, success: camp, failure: wreck}
      - {label: Jump, test: luck, success: camp, failure: wreck}
  wreck:
    text: You wake in daylight under the wheels.
    enter: [lose: {stamina: 4, lantern: 1, mirror: 1}]
    actions: [{label: Get up, goto: camp}]
  camp:
    text: Night falls below the fortress.
    actions:
      - label: Sleep
        test:
          name: Wandering monsters
          roll: 1d6
          outcomes:
            bats: {name: Wings, when: {at_most: {total: 1}}}
            troll: {name: Footsteps, when: {at_most: {total: 2}}}
            quiet: {name: A quiet night, effects: [gain: {stamina: 4}]}
        outcomes: {bats: bats, troll: troll, quiet: gate}
      - {label: March through the night, effects: [lose: {stamina: 2}], goto: gate}
  bats:
    text: Fight the swarm as one creature.
    combat:
      like: melee
      enemies: [{like: monster, name: Razor bats, health: 8, stats: {skill: 5, damage: 1}}]
      victory: gate
  troll:
    text: Its wounds close as you watch.
    combat:
      like: melee
      enemies:
        - like: monster
          name: Pumice troll
          health: 8
          stats: {skill: 7}
          turn: {effects: [{if: {lacks: struck}, then: [gain: foe.health]}]}
      victory: gate
    actions:
      - {label: Escape, effects: [lose: {stamina: 2}], goto: gate}
  gate:
    title: The fortress
    text: Two sentries demand the word.
    actions:
      - {label: Give the password, when: {has: knows_password}, goto: court}
      - {label: Find Dorrick's postern, when: {has: freed_smith}, goto: kitchen}
      - {label: Bribe them, cost: {gold: 6}, goto: court}
      - {label: Fight, goto: sentries}
  sentries:
    text: Both halberds come down together.
    combat: {like: together, enemies: [guard, guard], victory: court}
    actions:
      - {label: Surrender, goto: dungeon}
  dungeon:
    text: They take your gold and food and lock you up.
    enter: [set: {gold: 0, provisions: 0}]
    actions:
      - {id: bribe, for_each: treasure, label: "Offer the gaoler your {this.item}", cost: this.item, goto: court}
      - {label: Feign a fever, test: luck, success: court, failure: enslaved}
  court:
    text: Doors ring a courtyard of black glass.
    actions:
      - {label: The kitchen, goto: kitchen}
      - {label: The library, when: {not: {visited: library}}, goto: library}
      - {label: The kiln, when: {lacks: ember_seal}, goto: kiln}
      - {label: The tower, goto: stair}
  kitchen:
    text: The cook has fled.
    actions:
      - {label: Fill your pack, once: true, effects: [gain: {provisions: 2}], goto: here}
      - {label: Taste the green stew, once: true, test: luck, success: {effects: [gain: {stamina: 5}], goto: here}, failure: {effects: [gain: poisoned], goto: here}}
      - {label: Go to the courtyard, goto: court}
  library:
    text: There is time for one book.
    actions:
      - {label: The parish register, goto: register}
      - {label: The book that whispers, goto: grimoire}
  register:
    text: The Tyrant was born plain Edrec Tull.
    enter: [remember: knows_name, gain: luck]
    actions: [{label: Leave, goto: court}]
  grimoire:
    text: The book reads you.
    enter: [gain: cursed, lose: luck]
    actions: [{label: Slam it, goto: court}]
  kiln:
    text: A drake sleeps round the last seal.
    actions:
      - label: Steal it, with two Tests of Luck
        test: luck
        success: {test: luck, success: ember, failure: drake}
        failure: drake
      - {label: Wake it with steel, goto: drake}
      - {label: Back away, goto: court}
  drake:
    title: The Kiln Drake
    text: It breathes fire every third round.
    combat: {like: melee, enemies: [drake], victory: {effects: [gain: {luck: 2}], goto: ember}}
    actions:
      - {label: Escape, effects: [lose: {stamina: 2}], goto: court}
  ember:
    text: The hot seal is marked 88.
    enter: [gain: ember_seal]
    actions: [{label: Leave, goto: court}]
  stair:
    text: Blades swing across the stair.
    actions:
      - {label: Jam them with your shield, cost: shield, goto: mirrors}
      - {label: Time your run, test: {like: skill, roll: [2d6, 2]}, success: mirrors, failure: {effects: [lose: {stamina: 4}], goto: mirrors}}
  mirrors:
    text: Your reflection steps out of the wall.
    actions:
      - {label: Show it your own mirror, cost: mirror, goto: door}
      - {label: Fight yourself, goto: double}
  double:
    text: It knows every stroke you know.
    combat:
      like: melee
      enemies: [{like: monster, name: Your double, stats: {skill: skill}}]
      victory: door
  door:
    text: The last door has three sockets and a dial.
    actions:
      - label: Set the seals and turn the dial
        when: {at_least: {seal: 3}}
        ask: To what number?
        answers:
          - {is: [151], effects: [gain: {luck: 2}], goto: throne}
          - {text: Lightning leaps from the dial., effects: [lose: {stamina: 3}], goto: here}
      - {label: Force the door, goto: golem}
  golem:
    text: The door stands up and makes a fist.
    combat:
      like: melee
      enemies: [{like: monster, name: Door golem, health: 14, stats: {skill: 10, damage: 3}}]
      victory: throne
  throne:
    text: The Tyrant offers you a place at his side.
    actions:
      - {label: Kneel, goto: glazed}
      - {label: Refuse, goto: tyrant}
  tyrant:
    title: The Glass Tyrant
    text: There is no escape from this fight.
    combat: {like: melee, enemies: [tyrant], victory: heart}
    actions:
      - {label: Strike the tuning fork, cost: fork, free: true, effects: [lose: {foe.health: 4}]}
      - {label: Call him by his name, once: true, when: {has: knows_name}, free: true, effects: [lose: {foe.skill: 2}]}
  heart:
    text: His heart rises from the shards, and has five rounds to rebuild him.
    combat:
      like: melee
      enemies:
        - like: monster
          name: The Obsidian Heart
          stats: {skill: 7, damage: 1}
          turn:
            branch:
              - {when: {at_least: {round: 5}}, goto: reborn}
              - goto: here
      victory: collapse
  collapse:
    text: The tower begins to splinter.
    actions:
      - {label: Go down your rope, when: {has: rope}, goto: triumph}
      - {label: Run for the stair, test: luck, success: triumph, failure: buried}
  buried:
    text: The roof comes down on you.
    enter: [lose: {stamina: 1d6}]
    actions: [{label: Dig towards the light, goto: triumph}]

endings:
  triumph: {title: The pass is open, text: Carts roll north again., keeps: [gold, star_sword]}
  slain: {title: Your adventure is over, text: Grit covers you by morning., when: {lacks: stamina}, failure: true}
  glazed: {title: Turned to glass, text: You make a handsome statue., failure: true}
  enslaved: {title: The furnace gang, text: You shovel sand for life., failure: true}
  reborn: {title: The Tyrant remade, text: The shards fly back together., failure: true}
