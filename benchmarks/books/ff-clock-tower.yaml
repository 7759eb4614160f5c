# In the manner of Fighting Fantasy; model-written.
format: 1
id: ff-clock-tower
title: Midnight in the Clock Tower
description: Climb the Horologer's tower before it strikes thirteen, and keep your wits.
start: square

values:
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
  nerve: {name: Most FEAR you can bear, start: [1d6, 6], visible: true}
  fear: {name: FEAR, min: 0, visible: true}
  minutes: {name: Minutes to midnight, start: 120, min: 0, max: 120, visible: true, scope: run}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
events: [freed_apprentice, weights_cut, bell_muffled, knows_hour, lift_working, ghost_laid]
statuses:
  struck: {lasts: {rounds: 1}}
  stung: {lasts: {rounds: 1}}
  spring_left: {name: Its spring unwinds, visible: true, lasts: {rounds: 5}}
  quickened: {name: Quickened, visible: true, lasts: fight}
kinds:
  key: {name: Keys}
  valuable: {name: Valuables}
items:
  shilling: {name: Shilling, plural: Shillings, currency: true}
  provisions:
    name: Provisions
    use: {label: Stop and eat (5 minutes), when: {below: {stamina: stamina.max}}, cost: {provisions: 1, minutes: 5}, effects: [gain: {stamina: 4}]}
  brandy:
    name: Tot of brandy
    plural: Tots of brandy
    use: {label: Take a tot of brandy, when: {has: fear}, cost: brandy, effects: [lose: {fear: 2}]}
  quicksilver:
    name: Quicksilver draught
    use: {label: Drink the quicksilver, where: fights, free: true, cost: quicksilver, effects: [gain: quickened]}
  sabre: {name: Sabre, description: Without a weapon you fight at 3 less., max: 1}
  hammer: {name: Bell hammer, description: Does 3 damage to clockwork., max: 1}
  pistol: {name: Pistol, max: 1}
  shot: {name: Ball and powder}
  lantern: {name: Lantern, max: 1}
  oil: {name: Can of oil}
  cog: {name: Brass cog, max: 1}
  blanket: {name: Horse blanket, max: 1}
  iron_key: {name: Iron key, kind: key, max: 1}
  silver_key: {name: Silver key, kind: key, max: 1}
  winding_key: {name: Winding key, kind: key, max: 1}
  locket: {name: Locket, kind: valuable, max: 1}
  watch: {name: Gold watch, kind: valuable, max: 1}
  ruby: {name: Jewel bearing, kind: valuable, max: 1}

formulas:
  strength: [skill, {if: {lacks: [sabre, hammer]}, then: -3}, {times: [quickened, 2]}]
  blow: {if: {has: [hammer, foe.clockwork]}, then: 3, else: 2}
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  stamina: {name: Test your Stamina, roll: 4d6, difficulty: stamina, succeeds: at_most}
enemies:
  flesh: {health: 1, stats: {skill: 6, clockwork: 0}}
  machine: {health: 1, stats: {skill: 7, clockwork: 1}}
combats:
  duel:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Fight a round
        effects: [lose: [struck, stung]]
        test:
          name: Attack Strength
          roll: [2d6, strength]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: A hit, when: {above: {margin: 0}}, effects: [lose: {foe.health: blow}, gain: struck]}
            hurt: {name: You are hit, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: stung]}
            tie: {name: A stand-off}
      - label: Fire your pistol
        when: {has: pistol, equals: {round: 1}}
        cost: shot
        test: skill
        success: {effects: [lose: {foe.health: 1d6}]}
      - label: Use Luck on your blow
        when: {has: [struck, luck]}
        free: true
        effects: [lose: struck]
        test: luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {effects: [gain: foe.health]}
      - label: Use Luck on your wound
        when: {has: [stung, luck]}
        free: true
        effects: [lose: stung]
        test: luck
        success: {effects: [gain: stamina]}
        failure: {effects: [lose: stamina]}
    defeat: killed
shops:
  magpie:
    name: The Magpie's shelf
    currency: shilling
    sells: {shot: {price: 2, stock: 2}, oil: {price: 3, stock: 1}, quicksilver: {price: 6, stock: 1}, brandy: {price: 3, stock: 1}}
    buys: {watch: 8, ruby: 6, locket: 4}
interrupts:
  second_chance:
    when: {lacks: minutes, has: watch}
    text: The gold watch runs backwards and flies to pieces.
    effects: [lose: watch, set: {minutes: 15}]
    goto: here

scenes:
  square:
    text: At midnight the clock will strike thirteen, and the town will stop for good.
    enter_once: [gain: {sabre: 1, provisions: 4, shilling: 1d6}]
    actions:
      - {label: Knock at the door, goto: porter}
      - {label: Go round by the stable, cost: {minutes: 5}, goto: stable}
  porter:
    text: The porter has a keyhole in his forehead.
    enter: [gain: fear]
    actions:
      - {label: Tip him, cost: {shilling: 3}, goto: hall}
      - {label: Say you have come about the bell, test: luck, success: hall, failure: porter_fight}
      - {label: Push past, goto: porter_fight}
  porter_fight:
    text: His arms lengthen with a click.
    combat: {like: duel, enemies: [{like: machine, name: Porter, health: 8}], victory: {effects: [gain: iron_key, lose: {minutes: 5}], goto: hall}}
  stable:
    text: A blanket hangs by the coal chute.
    actions:
      - {label: Take the blanket, once: true, effects: [gain: blanket], goto: here}
      - {label: Slide down, test: luck, success: cellar, failure: {text: Your sabre sticks in the chute., effects: [lose: sabre], goto: cellar}}
  hall:
    text: Doors open off the hall, and a stair goes up round the empty lift shaft.
    actions:
      - {label: The lodge, when: {not: {visited: lodge}}, cost: {minutes: 5}, goto: lodge}
      - {label: The kitchen, when: {not: {visited: kitchen}}, cost: {minutes: 5}, goto: kitchen}
      - {label: The cellar, cost: {minutes: 5}, goto: cellar}
      - {label: Climb the stair, effects: [lose: {minutes: 10}], goto: stair}
      - {label: Ride the lift, when: {has: lift_working}, goto: landing}
  lodge:
    text: There is a lantern on the hook and a locked drawer.
    enter: [gain: lantern]
    actions:
      - {label: Unlock the drawer, when: {has: iron_key}, goto: drawer}
      - {label: Prise it open, cost: {minutes: 5}, test: skill, success: drawer, failure: here}
      - {label: Leave, goto: hall}
  drawer:
    text: It holds a pistol and two charges.
    enter: [gain: {pistol: 1, shot: 2}]
    actions: [{label: Leave, goto: hall}]
  kitchen:
    text: The cook has been chopping the same onion for a year.
    enter: [gain: fear]
    actions:
      - {label: Raid the larder, test: luck, success: larder, failure: cook}
      - {label: Back out, goto: hall}
  cook:
    text: She turns, still chopping.
    combat: {like: duel, enemies: [{like: flesh, name: Cook, health: 6, stats: {skill: 7}}], victory: larder}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: hall}]
  larder:
    text: You find pies and a flask.
    enter: [gain: {provisions: 2, brandy: 2}]
    actions: [{label: Leave, goto: hall}]
  cellar:
    text: Great weights hang in the dark, and somebody is coughing.
    enter_once: [{if: {lacks: lantern}, then: [gain: fear]}]
    actions:
      - {label: Follow the cough, when: {lacks: freed_apprentice}, goto: cell}
      - {label: Go down among the weights, when: {lacks: weights_cut}, cost: {minutes: 5}, branch: [{when: {visited: rats}, goto: weights}, rats]}
      - {label: Look at the lift's winch, when: {lacks: lift_working}, goto: winch}
      - {label: Go up, goto: hall}
  cell:
    text: The Horologer's apprentice is chained to a bench.
    actions:
      - {label: Try the iron key, when: {has: iron_key}, goto: apprentice}
      - {label: Wrench out the staple, cost: {minutes: 5}, test: stamina, success: apprentice, failure: {effects: [lose: stamina], goto: here}}
      - {label: Leave her, goto: cellar}
  apprentice:
    text: She gives you a cog, and says that his heart is wound from the back.
    enter: [remember: freed_apprentice, gain: [cog, luck]]
    actions: [{label: Send her home, goto: cellar}]
  rats:
    text: The rats come one at a time, and this is the first.
    combat: {like: duel, enemies: [{like: flesh, name: Oil rat, health: 4, stats: {skill: 5}}], victory: rat_king}
  rat_king:
    text: The second is a good deal larger.
    combat: {like: duel, enemies: [{like: flesh, name: Mother of rats, health: 7}], victory: {effects: [gain: oil], goto: weights}}
  weights:
    text: One rope holds the striking weight.
    actions:
      - {label: Cut it, when: {has: sabre}, effects: [remember: weights_cut, gain: {minutes: 20}], test: luck, success: cellar, failure: {text: It lands on your foot., effects: [lose: {stamina: 4, skill: 1}], goto: cellar}}
      - {label: Leave it, goto: cellar}
  winch:
    text: The winch lacks one wheel.
    actions:
      - {label: Fit the cog, cost: cog, effects: [remember: lift_working], goto: cellar}
      - {label: Leave it, goto: cellar}
  stair:
    text: Things patrol the stair.
    actions:
      - label: Keep climbing
        test: {roll: 1d6, outcomes: {beetle: {when: {equals: {total: 1}}}, face: {when: {equals: {total: 2}}}, clear: {name: Nothing}}}
        outcomes: {beetle: beetle, face: {text: A face looks out of the wall., effects: [gain: fear], goto: landing}, clear: landing}
  beetle:
    text: It ticks as it runs.
    combat: {like: duel, enemies: [{like: machine, name: Deathwatch, health: 5, stats: {skill: 6}}], victory: landing}
  landing:
    text: The middle floor has four doors and a silver gate.
    actions:
      - {label: The library, when: {not: {visited: library}}, cost: {minutes: 5}, goto: library}
      - {label: The nursery, when: {lacks: ghost_laid}, cost: {minutes: 5}, goto: nursery}
      - {label: The workshop, when: {not: {visited: workshop}}, cost: {minutes: 5}, goto: workshop}
      - {label: The cupboard, goto: magpie}
      - {label: Unlock the silver gate, when: {has: silver_key}, goto: pendulum}
      - {label: Climb out of the window, goto: ledge}
      - {label: Go back down, effects: [lose: {minutes: {if: {has: lift_working}, then: 0, else: 5}}], goto: hall}
  library:
    text: There is time for a book or two.
    actions:
      - {label: Read the diary, once: true, cost: {minutes: 5}, goto: diary}
      - {label: Read the black almanac, once: true, cost: {minutes: 5}, goto: almanac}
      - {label: Leave, goto: landing}
  diary:
    text: His daughter died at twenty past four, and her locket marks the page.
    enter: [remember: knows_hour, gain: locket]
    actions: [{label: Close it, goto: library}]
  almanac:
    text: It gives the date of your funeral.
    enter: [gain: {fear: 2}, lose: luck]
    actions: [{label: Close it, goto: library}]
  nursery:
    text: A pale girl is looking under the bed for something.
    enter_once: [gain: {fear: 2}]
    actions:
      - {label: Give her the locket, cost: locket, goto: ghost}
      - {label: Open the toy chest, when: {not: {visited: soldier}}, goto: soldier}
      - {label: Leave, goto: landing}
  ghost:
    text: She drops a silver key and goes out like a candle.
    enter: [remember: ghost_laid, gain: {silver_key: 1, luck: 2}, lose: {fear: 3}]
    actions: [{label: Leave, goto: landing}]
  soldier:
    text: A tin grenadier unfolds, with five rounds in his spring.
    enter: [gain: spring_left]
    combat:
      like: duel
      enemies: [{like: machine, name: Tin grenadier, health: 12, stats: {skill: 9}}]
      victory_when: {lacks: spring_left}
      victory: {effects: [gain: ruby], goto: nursery}
  workshop:
    text: Half-made hands drum on the benches beside a safe.
    enter_once: [gain: fear]
    actions:
      - label: Set the clock face on the safe
        cost: {minutes: 5}
        ask: What time?
        answers:
          - {is: ["4:20", twenty past four], branch: [{when: {has: knows_hour}, goto: safe}, hands]}
          - {goto: hands}
      - {label: Take the hammer, once: true, effects: [gain: hammer], goto: here}
      - {label: Leave, goto: landing}
  hands:
    text: The hands drop to the floor and run at you.
    enter: [gain: fear]
    combat: {like: duel, enemies: [{like: machine, name: Swarm of hands, health: 9}], victory: workshop}
    actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: landing}]
  safe:
    text: Inside are a winding key and a gold watch.
    enter: [gain: [winding_key, watch, luck]]
    actions: [{label: Leave, goto: landing}]
  magpie:
    text: A mechanical magpie keeps shop, and likes a wager.
    shop: magpie
    actions:
      - {label: Bet 2 shillings on high dice, cost: {shilling: 2, minutes: 5}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shilling: 5}], goto: here}, failure: here}
      - {label: Shut the cupboard, goto: landing}
  ledge:
    text: The square is a very long way down.
    enter: [gain: fear, lose: {minutes: 10}]
    actions:
      - {label: Climb the drainpipe, test: skill, success: gargoyle, failure: dangling}
      - {label: Go back in, goto: landing}
  dangling:
    text: The pipe peels away from the wall.
    actions: [{label: Grab, test: luck, success: {effects: [lose: {stamina: 3}], goto: gargoyle}, failure: cobbles}]
  gargoyle:
    text: The waterspout objects to being stood on.
    combat: {like: duel, enemies: [{like: flesh, name: Gargoyle, health: 10, stats: {skill: 9}}], victory: gears_a}
  pendulum:
    text: The pendulum has been sharpened, and sweeps the whole walkway.
    actions:
      - {label: Count the beat first, cost: {minutes: 10}, goto: gears_a}
      - {label: Run, test: skill, success: gears_a, failure: {effects: [lose: {stamina: [1d6, 1]}], goto: gears_a}}
  gears_a:
    text: You are inside the movement, on a wheel as wide as a pond.
    enter: [lose: {minutes: 2}]
    actions:
      - {label: Go sunwise, goto: gears_b}
      - {label: Go widdershins, goto: gears_c}
  gears_b:
    text: An axle leads up and a chain leads down.
    enter: [lose: {minutes: 2}]
    actions:
      - {label: The axle, goto: gears_d}
      - {label: The chain, goto: gears_a}
  gears_c:
    text: Two wheels mesh just ahead.
    enter: [lose: {minutes: 2}]
    actions:
      - {label: Dive through, test: luck, success: escapement, failure: {effects: [lose: {stamina: 3}], goto: gears_b}}
      - {label: Look in the recess, when: {has: lantern, not: {visited: recess}}, goto: recess}
      - {label: Turn back, goto: gears_a}
  recess:
    text: The last hero got this far, and no longer needs his things.
    enter: [gain: [fear, sabre, shot, brandy]]
    actions: [{label: Go back, goto: gears_c}]
  gears_d:
    text: Three ladders look alike.
    enter: [lose: {minutes: 2}]
    actions:
      - {label: Left, goto: gears_c}
      - {label: Middle, goto: gears_a}
      - {label: Right, goto: escapement}
  escapement:
    text: A brass spider tends the escapement, and holds out a leg for its toll.
    actions:
      - {id: toll, for_each: valuable, label: "Give it your {this.item}", cost: this.item, goto: dial}
      - {label: Oil the rail under it, cost: oil, goto: dial}
      - {label: Fight, goto: spider}
  spider:
    text: Its wire will have you bound in eight rounds.
    combat:
      like: duel
      enemies:
        - like: machine
          name: Brass spider
          health: 10
          stats: {skill: 8}
          turn: {branch: [{when: {at_least: {round: 8}}, goto: cocooned}, here]}
      victory: {effects: [lose: {minutes: 5}], goto: dial}
  dial:
    text: You stand behind the lit face, and the minute hand's shaft turns beside you.
    actions:
      - {label: Haul the hand back, once: true, test: stamina, success: {effects: [gain: {minutes: 15}], goto: here}, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Climb to the belfry, effects: [lose: {minutes: 5}], goto: belfry}
  belfry:
    text: Two bronze strikers flank the thirteenth bell.
    actions:
      - {label: Wrap the clapper in the blanket, cost: {blanket: 1, minutes: 5}, effects: [remember: bell_muffled], goto: here}
      - {label: Jam their track with the cog, cost: cog, goto: loft}
      - {label: Go between them, goto: first_jack}
  first_jack:
    text: The left-hand one lifts his mallet.
    combat: {like: duel, enemies: [{like: machine, name: Jack o' the Quarters, health: 6, stats: {skill: 8}}], victory: second_jack}
  second_jack:
    text: The right-hand one waits his turn exactly.
    combat: {like: duel, enemies: [{like: machine, name: Jack o' the Hours, health: 9, stats: {skill: 9}}], victory: {effects: [lose: {minutes: 5}], goto: loft}}
  loft:
    text: The Horologer explains that if nothing moves, nobody else need die.
    enter: [gain: fear]
    actions:
      - {label: Tell him his daughter has gone, when: {has: ghost_laid}, text: His coat falls open on a chest of wheels., goto: engine}
      - {label: Agree with him, goto: stopped}
      - {label: Attack, goto: horologer}
  horologer:
    text: He fences with a minute hand.
    combat: {like: duel, enemies: [{like: flesh, name: The Horologer, health: 8, stats: {skill: 9}}], victory: {effects: [gain: {fear: 2}], goto: engine}}
  engine:
    text: What was inside him climbs out, and rings the bell every third round.
    combat:
      like: duel
      enemies:
        - like: machine
          name: The Thirteenth Hour
          health: 16
          stats: {skill: {if: {has: weights_cut}, then: 10, else: 12}, beat: 0}
          intent: {if: {equals: {foe.beat: 2}}, then: It reaches for the bell., else: It ticks.}
          turn:
            effects:
              - gain: foe.beat
              - if: {at_least: {foe.beat: 3}}
                then:
                  - set: {foe.beat: 0}
                  - {if: {has: bell_muffled}, then: [say: The bell only thuds.], else: [lose: {stamina: 2}, gain: fear]}
      defeat_when: {any: [lacks: stamina, at_least: {fear: nerve}]}
      victory: mainspring
    actions:
      - label: Get behind it with the winding key
        when: {has: [winding_key, freed_apprentice], at_most: {foe.health: 8}}
        test: skill
        success: mainspring
        failure: {effects: [lose: {stamina: 3}]}
  mainspring:
    text: The mainspring is still driving towards midnight.
    actions:
      - {label: Let it down with the winding key, when: {has: winding_key}, goto: morning}
      - {label: Smash it, when: {has: hammer}, test: luck, success: ruin, failure: buried}
      - {label: Throw yourself into the wheels, goto: buried}

endings:
  morning: {title: One minute past twelve}
  ruin: {title: A town without a clock}
  killed: {title: Your time is up, when: {lacks: stamina}, failure: true}
  terror: {title: Frightened to death, when: {at_least: {fear: nerve}}, failure: true}
  stopped: {title: Thirteen, when: {lacks: minutes}, failure: true}
  cobbles: {title: The cobbles, failure: true}
  cocooned: {title: Wound in wire, failure: true}
  buried: {title: The tower comes down on you, failure: true}
