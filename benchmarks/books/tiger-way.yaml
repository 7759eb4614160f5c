# In the manner of Way of the Tiger; model-written.
format: 1
id: tiger-way
title: The Stolen Sutra
start: temple
values:
  punch: {name: Punch Modifier, min: -2, max: 3, visible: true}
  kick: {name: Kick Modifier, min: -2, max: 3, visible: true}
  throw: {name: Throw Modifier, min: -2, max: 3, visible: true}
  fate: {name: Fate Modifier, min: -2, max: 3, visible: true}
  alarm: {max: 3, scope: run}
resources:
  end: {name: Endurance, max: 20}
  force: {name: Inner Force, max: 5}
traits:
  skills:
    name: Skills
    pick: 3
    options:
      arrows: {name: Arrow Cutting}
      acro: {name: Acrobatics}
      immune: {name: Immunity to Poisons}
      feign: {name: Feigning Death}
      escape: {name: Escapology}
      needles: {name: Poison Needles}
      locks: {name: Locks and Traps}
      climb: {name: Climbing}
items:
  star: {name: Shuriken, max: 5}
  flash: {name: Flash powder}
  gold: {name: Gold, currency: true}
  herb: {name: Healing herb, use: {cost: herb, effects: [gain: {end: 8}]}}
  robe: {name: Guard's robe}
  sutra: {name: The Sutra}
events: [secret_kick, tunnel, spared]
statuses:
  focus: {name: Inner Force gathered, visible: true, lasts: fight}
  floored: {name: Foe thrown, visible: true, lasts: {rounds: 1}}
  poison: {name: Poisoned, visible: true, lasts: {scenes: 3}, each: [lose: {end: 2}]}
tests:
  fate: {name: Fate Roll, roll: [2d6, fate], difficulty: 7}
  blow: {roll: 2d6, difficulty: 6, succeeds: above}
enemies:
  base: {health: 12, stats: {vp: 5, vk: 6, vt: 6, guard: 7, harm: 0, down: 0}}
effects:
  spent: [lose: [focus, floored]]
combats:
  bout:
    health: end
    show_stats: {vp: Against punches, vk: Against kicks, vt: Against throws}
    defeat: dead
    actions:
      - {label: Gather Inner Force, free: true, cost: force, when: {lacks: focus}, effects: [gain: focus]}
      - {label: Heron punch, test: {like: blow, roll: [2d6, punch, {times: [floored, 2]}], difficulty: foe.vp}, success: {effects: [lose: {foe.health: {times: [[1d6, {times: [floored, 2]}], [1, focus]]}}, do: spent]}, failure: {effects: [do: spent]}}
      - {label: Scythe kick, test: {like: blow, roll: [2d6, kick, {times: [floored, 2]}], difficulty: foe.vk}, success: {effects: [lose: {foe.health: {times: [[1d6, 2, {times: [floored, 2]}], [1, focus]]}}, do: spent]}, failure: {effects: [do: spent]}}
      - {label: Millwheel throw, when: {lacks: floored, below: {foe.vt: 12}}, test: {like: blow, roll: [2d6, throw], difficulty: foe.vt}, success: {effects: [gain: floored, set: {foe.down: 1}]}}
      - {label: Falling Moon kick, once: true, when: {has: secret_kick}, test: {like: blow, roll: [2d6, kick], difficulty: 4}, success: {effects: [lose: {foe.health: {times: [[1d6, 3], [1, focus]]}}, do: spent]}, failure: {effects: [do: spent]}}
      - {label: Throw a shuriken, cost: star, when: {equals: {round: 1}}, test: blow, success: {effects: [lose: {foe.health: 1d6}]}}
    enemy_turn:
      branch:
        - {when: {has: foe.down}, text: Your foe is on the ground., effects: [set: {foe.down: 0}]}
        - {test: {name: Block, roll: 2d6, difficulty: [foe.guard, acro], succeeds: below}, success: {text: You block.}, failure: {effects: [lose: {end: [1d6, foe.harm]}]}}
scenes:
  temple: {text: The Sutra is gone and the abbot is dying., enter_once: [gain: {star: 5, flash: 1, herb: 1, gold: 6}], actions: [{label: Claim the task, goto: trial}]}
  trial: {text: Your brother claims it too., combat: {like: bout, enemies: [{like: base, name: Brother Oru, health: 10}], defeat_when: {at_most: {end: 8}}, victory: chosen, defeat: humbled}}
  chosen: {text: The masters bow., enter: [set: {end: 20, force: 5}, gain: fate], actions: [{label: Train, goto: dojo}]}
  humbled: {text: He wins and yields the task to you., enter: [set: {end: 20, force: 5}], actions: [{label: Train, goto: dojo}]}
  dojo: {text: One night remains., actions: [{label: Fists, effects: [gain: punch], goto: ship}, {label: Feet, effects: [gain: kick], goto: ship}, {label: Throws, effects: [gain: throw], goto: ship}]}
  ship: {text: Pirates loose a volley at your ship., actions: [{label: Cut the arrows, when: {has: arrows}, goto: boarders}, {label: Dive, test: fate, success: boarders, failure: {effects: [lose: {end: 4}], goto: boarders}}]}
  boarders: {text: Their captain leaps aboard., actions: [{label: Meet him, goto: captain}, {label: Play dead, when: {has: feign}, goto: beach}, {label: Surrender, goto: hold}]}
  captain: {text: He whirls a chain., combat: {like: bout, enemies: [{like: base, name: Captain, health: 14}], victory: {effects: [gain: {gold: 5, punch: 1}], goto: port}}}
  hold: {text: You are chained to an oar., actions: [{label: Slip the irons, when: {has: escape}, goto: beach}, {label: Snap them, cost: force, goto: beach}, {label: Wait for a storm, test: fate, success: beach, failure: galley}]}
  beach: {text: You crawl ashore by a shrine., actions: [{label: Pray, effects: [gain: force], goto: port}, {label: Sleep, effects: [gain: {end: 4}], goto: port}]}
  port: {text: Soldiers are kicking a beggar., actions: [{label: Step in, goto: soldiers}, {label: Use flash powder, cost: flash, goto: beggar}, {label: Walk on, effects: [lose: fate], goto: tavern}]}
  soldiers: {text: Two spears turn to you., combat: {like: bout, enemies: [{like: base, name: Soldier, health: 7, stats: {vp: 4, vk: 5, guard: 8}}, {like: base, name: Soldier, health: 7, stats: {vp: 4, vk: 5, guard: 8}}], victory: {effects: [gain: robe], goto: beggar}}}
  beggar: {text: He was once a master of the Falling Moon., enter: [remember: secret_kick, gain: {end: 6}], actions: [{label: Bow and go, goto: tavern}, {label: Share his fire, goto: lesson}]}
  lesson: {text: He offers one more lesson., actions: [{label: Learn to fall, effects: [gain: throw], goto: tavern}, {label: Learn to breathe, effects: [gain: force], goto: tavern}]}
  tavern: {text: A stranger pours you wine., actions: [{label: Drink, branch: [{when: {has: immune}, goto: spy}, {effects: [gain: poison], goto: hills}]}, {label: Follow him out, test: fate, success: spy, failure: {effects: [gain: alarm], goto: hills}}, {label: Pay the potboy, cost: {gold: 4}, goto: spy}]}
  spy: {text: You learn of a tunnel behind the falls., enter: [remember: tunnel], actions: [{label: Leave town, goto: hills}]}
  hills: {text: The road divides., actions: [{label: The pass, goto: pass}, {label: The bamboo, goto: bamboo}]}
  pass: {text: A troll keeps the bridge., actions: [{label: Vault him, when: {has: acro}, goto: hermit}, {label: Spit a needle, when: {has: needles}, goto: hermit}, {label: Fight, goto: troll}]}
  troll: {text: He is too heavy to throw., combat: {like: bout, enemies: [{like: base, name: Troll, health: 18, stats: {vp: 4, vk: 4, vt: 12, harm: 2, guard: 8}}], victory: {effects: [gain: kick], goto: hermit}}}
  bamboo: {text: A wire crosses the path., actions: [{label: Disarm it, when: {has: locks}, goto: hunter}, {label: Step over, test: fate, success: hunter, failure: {effects: [lose: {end: 3}], goto: hunter}}]}
  hunter: {text: A masked woman drops from above., combat: {like: bout, enemies: [{like: base, name: Mantis, stats: {vp: 7, vk: 7, vt: 5}}], victory: mercy}}
  mercy: {text: She waits for the blow., actions: [{label: Spare her, effects: [remember: spared], goto: hermit}, {label: Strike, effects: [gain: {star: 2}, lose: fate], goto: hermit}]}
  hermit: {text: A hermit asks what a fist holds., actions: [{label: Nothing, effects: [gain: {force: 2, end: 8}], goto: castle}, {label: Justice, effects: [gain: {end: 8}], goto: castle}, {label: Give alms, cost: {gold: 5}, effects: [gain: [herb, fate]], goto: castle}]}
  castle: {text: The castle hangs over the falls., actions: [{label: The wall, goto: wall}, {label: The moat, goto: moat}, {label: The tunnel, when: {has: tunnel}, goto: cave}, {label: The gate, when: {has: robe}, goto: gate}]}
  wall: {text: The stone is wet., actions: [{label: Use claws, when: {has: climb}, goto: roof}, {label: Throw a hook, test: fate, success: roof, failure: {effects: [gain: alarm], goto: sentry}}]}
  moat: {text: A tentacle finds your ankle., combat: {like: bout, enemies: [{like: base, name: Moat thing, stats: {vp: 4, vk: 8, vt: 12}}], victory: grate}}
  grate: {text: A grate bars the culvert., actions: [{label: Squeeze, when: {has: escape}, goto: cellar}, {label: Bend it, cost: force, goto: cellar}, {label: Surface, effects: [gain: alarm], goto: sentry}]}
  cave: {text: Spiders line the tunnel., enter: [{if: {lacks: immune}, then: [gain: poison]}], actions: [{label: Press on, goto: cellar}]}
  gate: {text: The sergeant squints., actions: [{label: Salute, test: fate, success: court, failure: {effects: [gain: alarm], goto: sentry}}]}
  sentry: {text: A sentry runs for the gong., actions: [{label: Shuriken, cost: star, test: blow, success: court, failure: {effects: [gain: alarm], goto: court}}, {label: Needle, when: {has: needles}, goto: court}, {label: Hide, effects: [gain: alarm], goto: court}]}
  roof: {text: An archer paces the ridge., actions: [{label: Catch his arrow, when: {has: arrows}, goto: floor}, {label: Stalk him, test: fate, success: floor, failure: {effects: [lose: {end: 4}, gain: alarm], goto: floor}}]}
  cellar: {text: A prisoner whispers., actions: [{label: Free him, when: {any: [has: locks, has: escape]}, effects: [gain: herb], goto: court}, {label: Go up, goto: court}]}
  court: {text: Lanterns cross the court., actions: [{label: Slip across, branch: [{when: {at_least: {alarm: 2}}, goto: champion}, floor]}]}
  champion: {text: The garrison's wrestler is waiting., combat: {like: bout, enemies: [{like: base, name: Wrestler, health: 16, stats: {vt: 9, vk: 5, harm: 1}}], victory: floor, defeat_when: {at_most: {end: 3}}, defeat: cell}}
  cell: {text: You wake in a cage., enter: [set: {end: 8, star: 0}], actions: [{label: Feign death, when: {has: feign}, goto: floor}, {label: Pick the lock, when: {has: locks}, goto: floor}, {label: Whistle for Mantis, when: {has: spared}, goto: floor}, {label: Trust to fate, test: fate, success: floor, failure: executed}]}
  floor: {text: The floorboards are built to sing., actions: [{label: Take the rafters, when: {any: [has: climb, has: acro]}, goto: bedroom}, {label: Tread softly, test: fate, success: bedroom, failure: lord}]}
  bedroom: {text: The warlord sleeps., actions: [{label: Drip poison down a thread, test: {like: fate, roll: [2d6, fate, {times: [needles, 3]}]}, success: vault, failure: lord}, {label: Wake him, effects: [gain: fate], goto: lord}]}
  lord: {text: He draws two swords., combat: {like: bout, enemies: [{like: base, name: Warlord, health: 16, stats: {vp: 6, vk: 6, vt: 7, harm: 1}}], victory: vault}}
  vault: {text: The Sutra lies in a lacquer box., actions: [{label: Find the trap, when: {has: locks}, goto: prize}, {label: Open it, effects: [{if: {lacks: immune}, then: [lose: {end: 4}]}], goto: prize}]}
  prize: {text: The pages shine., enter: [gain: {sutra: 1, force: 2, end: 6}], actions: [{label: Read the sealed verse, goto: burned}, {label: Leave, goto: shadow}]}
  shadow: {text: The thief himself steps from the wall., actions: [{label: Blind him, cost: flash, goto: blinded}, {label: Let Mantis strike, when: {has: spared}, goto: blinded}, {label: Bow, goto: master}]}
  blinded: {text: He fights by ear., combat: {like: bout, enemies: [{like: base, name: Grey Master, health: 16, stats: {guard: 8, harm: 1}}], victory: falls}}
  master: {text: He knows every form., combat: {like: bout, enemies: [{like: base, name: Grey Master, health: 22, stats: {vp: 7, vk: 7, vt: 7, harm: 2}}], victory: falls}}
  falls: {text: Only the falls lead out., actions: [{label: Dive cleanly, when: {has: acro}, goto: home}, {label: Harden your body, cost: force, goto: home}, {label: Jump, test: fate, success: home, failure: {effects: [lose: {end: 6}], goto: home}}]}
  home: {text: The temple bell is ringing., actions: [{label: Return the Sutra, cost: sutra, goto: won}]}
endings:
  won: {title: The Sutra comes home}
  dead: {title: The wheel turns, when: {lacks: end}, failure: true}
  galley: {title: Years at the oar, failure: true}
  executed: {title: At dawn, failure: true}
  burned: {title: Not for your eyes, failure: true}
