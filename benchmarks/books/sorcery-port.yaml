# In the manner of Sorcery!; model-written.
format: 1
id: sorcery-port
title: Vessarine, Harbour of Liars
start: ferry
values:
  initial_skill: {name: Initial SKILL, start: [1d6, 4], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
  day: {name: Day, start: 1, visible: true, scope: run}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
events: [eaten, line1, line2, line3, line4, prayed, wanted]
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  provisions: {name: Provisions}
  wax: {name: Beeswax}
  tooth: {name: Shark tooth, plural: Shark teeth}
  flute: {name: Reed flute, max: 1}
  cap: {name: Felt skullcap, max: 1}
  sand: {name: Pinch of sand}
  sabre: {name: Fine sabre, description: Adds 1 to Attack Strength., max: 1}
  locket: {name: Drowned locket}
abilities:
  zak: {name: ZAK, description: Lightning; 4 STAMINA., cost: {stamina: 4}}
  wal: {name: WAL, description: A wall of force; 4 STAMINA., cost: {stamina: 4}}
  lok: {name: LOK, description: Opens locks; 2 STAMINA., cost: {stamina: 2}}
  flo: {name: FLO, description: Floating; 2 STAMINA., cost: {stamina: 2}}
  edj: {name: EDJ, description: Doubles a blade's damage; 1 STAMINA and beeswax., cost: {stamina: 1, wax: 1}}
  fin: {name: FIN, description: Raises a shark-man; 1 STAMINA and a tooth., cost: {stamina: 1, tooth: 1}}
  hop: {name: HOP, description: Compels dancing; 1 STAMINA; needs a flute., cost: stamina}
  pry: {name: PRY, description: Reads minds; 1 STAMINA; needs a skullcap., cost: stamina}
  bog: {name: BOG, description: Quicksand; 1 STAMINA and sand., cost: {stamina: 1, sand: 1}}
  prayer:
    name: The favour of Ilune
    use: {label: Call on Ilune to restore you, when: {lacks: prayed}, effects: [remember: prayed, set: {skill: initial_skill, stamina: stamina.max, luck: luck.max}]}
statuses:
  keen: {name: Keen blade, visible: true, lasts: fight}
  struck: {lasts: {rounds: 1}}
effects:
  meal: [{if: {has: eaten}, then: [gain: stamina], else: [gain: {stamina: 2}]}, remember: eaten]
  dawn: [{if: {lacks: eaten}, then: [say: You ate nothing yesterday., lose: {stamina: 3}]}, forget: eaten, gain: day]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
combats:
  sword:
    health: stamina
    show_stats: {skill: SKILL}
    actions:
      - label: Attack
        effects: [lose: struck]
        test:
          roll: [2d6, skill, sabre]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {when: {above: {margin: 0}}, effects: [lose: {foe.health: {if: {has: keen}, then: 4, else: 2}}, gain: struck]}
            wounded: {when: {below: {margin: 0}}, effects: [lose: {stamina: 2}]}
            parried: {}
      - {label: Test your Luck on the blow, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Cast EDJ, ability: edj, free: true, when: {lacks: keen, equals: {round: 1}}, effects: [gain: keen]}
    defeat: dead
shops:
  charms: {name: The charm stall, currency: gold, sells: {wax: {price: 2, stock: 2}, tooth: {price: 3, stock: 2}, flute: 5, cap: 4, provisions: {price: 2, stock: 3}}}
  smith: {name: The cutler, currency: gold, sells: {sabre: 9, wax: {price: 3, stock: 1}}, buys: {locket: 7, flute: 3}}
pages:
  lines:
    title: The spell of the gate
    text:
      - {if: {has: line1}, then: "First: By *three* bells under the tide."}
      - {if: {has: line2}, then: "Second: By *one* lamp left for the drowned."}
      - {if: {has: line3}, then: "Third: By *seven* ships that never came home."}
      - {if: {has: line4}, then: "Fourth: I bid *two* leaves of iron part."}
scenes:
  ferry: {text: Only a spell of four lines opens the Landward Gate of Vessarine., enter_once: [gain: {gold: 20, provisions: 2}, gain: [zak, wal, lok, flo, edj, fin, hop, pry, bog, prayer]], actions: [{label: Go ashore, goto: customs}, {label: Cast FLO and cross the wall, ability: flo, goto: quay}]}
  customs: {text: A customs man wants three gold., actions: [{label: Pay, cost: {gold: 3}, goto: quay}, {label: Slip by, test: luck, success: quay, failure: gaol}, {label: Cast NIX, text: There is no such spell., effects: [lose: {stamina: 5}], goto: gaol}]}
  gaol: {text: Your cellmate is a hungry old man., actions: [{label: Share your food, once: true, cost: provisions, goto: cellmate}, {label: Cast LOK, ability: lok, effects: [remember: wanted], goto: quay}, {label: Wait for morning, effects: [do: dawn], goto: quay}]}
  cellmate: {text: He says that the bellringer and the widow and the dead admiral and the judge each hold a line., enter: [gain: {luck: 1, sand: 1}], actions: [{label: Back, goto: gaol}]}
  quay: {text: The quay stinks of tar and eels., actions: [{label: The market, goto: market}, {label: The net lofts, goto: lofts}]}
  market: {text: A six-fingered woman sells charms., shop: charms, actions: [{label: Watch the wrestling, goto: booth}, {label: Go to the belfry, goto: belfry}]}
  booth: {text: An ogre will fight anyone for ten gold., actions: [{label: Step up, goto: ogre}, {label: Cast HOP, ability: hop, when: {has: flute}, effects: [gain: {gold: 10}], goto: belfry}, {label: Move on, goto: belfry}]}
  ogre: {text: The crowd bets against you., combat: {like: sword, enemies: [{name: Dock ogre, health: 8, stats: {skill: 7}}], victory: {effects: [gain: {gold: 10}], goto: belfry}}}
  lofts: {text: A child is tangled high in the nets., actions: [{label: Climb, test: skill, success: netmaker, failure: {effects: [lose: {stamina: 3}], goto: market}}, {label: Cast FLO, ability: flo, goto: netmaker}, {label: Walk on, goto: market}]}
  netmaker: {text: Her father feeds you and gives you a shark tooth., enter: [do: meal, gain: tooth], actions: [{label: Go to the market, goto: market}]}
  belfry: {text: The door of the sunken belfry is locked., actions: [{label: Cast LOK, ability: lok, goto: bell_stair}, {label: Force it, effects: [lose: stamina], test: skill, success: bell_stair, failure: here}, {label: Find an inn, goto: inn}]}
  bell_stair: {text: A harpy nests on the stair., actions: [{label: Cast ZAK, ability: zak, goto: ringer}, {label: Cast FIN, ability: fin, goto: ringer}, {label: Draw your sword, goto: harpy}]}
  harpy: {text: She comes down claws first., combat: {like: sword, enemies: [{name: Harpy, health: 6, stats: {skill: 6}}], victory: ringer}}
  ringer: {text: The deaf ringer asks how many strokes he rings from one to four o'clock., actions: [{label: Answer, ask: How many strokes?, answers: [{is: [10, ten], goto: first_line}, {text: He shows you the door., goto: inn}]}, {label: Cast PRY, ability: pry, when: {has: cap}, goto: first_line}]}
  first_line: {text: He chalks the first line on a bell., enter: [remember: line1, gain: {luck: 2}], actions: [{label: Find an inn, goto: inn}]}
  inn: {text: Dusk falls at the Gutted Cod., actions: [{label: Buy supper, once: true, cost: {gold: 3}, effects: [do: meal], goto: here}, {label: Eat your own food, once: true, cost: provisions, effects: [do: meal], goto: here}, {label: Drink with a sailor, once: true, goto: sailor}, {label: Take a bed, cost: {gold: 4}, effects: [gain: {stamina: 3}], goto: second_day}, {label: Sleep outside, goto: alley}]}
  sailor: {text: He says the widow lost a locket down the drains and pushes a cloudy mug at you., actions: [{label: Drink, test: luck, success: {effects: [gain: sand], goto: inn}, failure: hold}, {label: Decline, goto: inn}]}
  hold: {text: You wake in chains as a galley casts off., actions: [{label: Cast LOK, ability: lok, goto: second_day}, {label: Call on Ilune, when: {lacks: prayed}, effects: [remember: prayed], goto: second_day}, {label: Wrench the ringbolt, test: skill, success: second_day, failure: galley}]}
  alley: {text: Something sniffs along the doorways., actions: [{label: Lie still, test: luck, success: {effects: [gain: stamina], goto: second_day}, failure: hound}, {label: Cast WAL, ability: wal, effects: [gain: {stamina: 2}], goto: second_day}]}
  hound: {text: It has found you., combat: {like: sword, enemies: [{name: Tide hound, health: 6, stats: {skill: 7}}], victory: second_day}}
  second_day: {text: Morning comes grey over the middle town., enter: [do: dawn], actions: [{label: Go to the square, goto: square}]}
  square: {text: Five lanes leave the Square of Oaths., actions: [{label: The cutler, goto: cutler}, {label: The drains, once: true, goto: drains}, {label: The lamplit house, when: {lacks: line2}, goto: widow}, {label: The dice den, once: true, goto: den}, {label: The shrine, once: true, goto: shrine}, {label: Climb to the cemetery, goto: cemetery}]}
  cutler: {text: The cutler tests a blade on his beard., shop: smith, actions: [{label: Back, goto: square}]}
  den: {text: Three gold buys one throw against the house., actions: [{label: Throw, cost: {gold: 3}, test: {roll: 2d6, difficulty: 2d6, succeeds: above}, success: {effects: [gain: {gold: 8}], goto: square}, failure: square}, {label: Leave, goto: square}]}
  shrine: {text: The eel god offers a feast to any who forsake their own., actions: [{label: Forsake Ilune, when: {lacks: prayed}, effects: [remember: prayed, do: meal, gain: {gold: 12}], goto: square}, {label: Rob the bowl, effects: [gain: {gold: 5}, lose: {luck: 2}, remember: wanted], goto: square}, {label: Leave, goto: square}]}
  drains: {text: A roar of water is coming down the tunnel., actions: [{label: Cast WAL, ability: wal, goto: sump}, {label: Cast FLO, ability: flo, goto: sump}, {label: Hold on, test: luck, success: sump, failure: {effects: [lose: {stamina: 3}, set: {provisions: 0}], goto: sump}}]}
  sump: {text: A mound of slime is wearing a locket., actions: [{label: Cast BOG, ability: bog, goto: hoard}, {label: Cast FIN, ability: fin, goto: hoard}, {label: Attack, goto: slime}, {label: Climb out, goto: square}]}
  slime: {text: It opens several mouths., combat: {like: sword, enemies: [{name: Sump crawler, health: 9, stats: {skill: 6}}], victory: hoard}}
  hoard: {text: You pick the locket and some coins from the muck., enter: [gain: {locket: 1, gold: 4}], actions: [{label: Climb out, goto: square}]}
  widow: {text: Widow Ansel trims a lamp and will not speak., actions: [{label: Give her the locket, cost: locket, effects: [do: meal], goto: second_line}, {label: Cast PRY, ability: pry, when: {has: cap}, once: true, test: luck, success: second_line, failure: square}, {label: Leave, goto: square}]}
  second_line: {text: The second line comes with tears., enter: [remember: line2, gain: luck], actions: [{label: Back, goto: square}]}
  cemetery: {text: The sun sets behind tombs shaped like ships., actions: [{label: Eat, once: true, cost: provisions, effects: [do: meal], goto: here}, {label: Enter the largest, goto: crypt}, {label: Enter the gilded one, goto: gilded}, {label: Sleep in the porch, effects: [gain: {stamina: 2}], goto: third_day}]}
  gilded: {text: The floor tilts towards a pit of spikes., actions: [{label: Cast FLO, ability: flo, effects: [gain: {gold: 6}], goto: crypt}, {label: Leap, test: luck, success: crypt, failure: spiked}]}
  crypt: {text: A dead bosun guards the coffin., actions: [{label: Cast HOP, ability: hop, when: {has: flute}, goto: admiral}, {label: Cast ZAK, ability: zak, goto: bosun_burnt}, {label: Fight, goto: bosun}, {label: Run, goto: third_day}]}
  bosun: {text: He swings a boathook., combat: {like: sword, enemies: [{name: Dead bosun, health: 10, stats: {skill: 8}}], victory: admiral}}
  bosun_burnt: {text: Half of him keeps coming., combat: {like: sword, enemies: [{name: Scorched bosun, health: 4, stats: {skill: 6}}], victory: admiral}}
  admiral: {text: The admiral sits up and recites the third line., enter: [remember: line3, gain: luck], actions: [{label: Wait for day, goto: third_day}]}
  third_day: {text: A baker is opening up below the courthouse., enter: [do: dawn], actions: [{label: Buy a loaf, once: true, cost: {gold: 2}, effects: [do: meal], goto: here}, {label: Go up, branch: [{when: {has: wanted}, goto: watch}, court]}]}
  watch: {text: A sergeant knows your face., actions: [{label: Bribe him, cost: {gold: 5}, goto: court}, {label: Cast BOG, ability: bog, goto: court}, {label: Fight, goto: sergeant}, {label: Surrender, goto: galley}]}
  sergeant: {text: He is good at his job., combat: {like: sword, enemies: [{name: Sergeant, health: 8, stats: {skill: 8}}], victory: court}}
  court: {text: The usher says that the judge was deposed and now begs on the steps., actions: [{label: Find the beggar, goto: judge}, {label: Go to the gate, goto: last_night}]}
  judge: {text: An assassin is creeping up on the blind judge., actions: [{label: Cast WAL, ability: wal, goto: fourth_line}, {label: Cast FIN, ability: fin, goto: fourth_line}, {label: Step between them, goto: assassin}, {label: Look away, effects: [lose: {luck: 2}], goto: last_night}]}
  assassin: {text: Her knife is green at the tip., combat: {like: sword, enemies: [{name: Assassin, health: 6, stats: {skill: 8}}], victory: fourth_line}}
  fourth_line: {text: The judge pronounces the last line like a sentence., enter: [remember: line4, gain: luck], actions: [{label: Go to the gate, goto: last_night}]}
  last_night: {text: The gate listens only at dawn., actions: [{label: Eat, once: true, cost: provisions, effects: [do: meal], goto: here}, {label: Sleep, effects: [gain: {stamina: 2}, do: dawn], goto: gate}]}
  gate: {text: Sulphur spirits coil about the Landward Gate., actions: [{label: Recite the spell, when: {has: [line1, line2, line3, line4]}, ask: Give the four numbers in the lines in order., answers: [{is: [3172, three one seven two], goto: open_gate}, {goto: sulphur}]}, {label: Cast LOK, ability: lok, goto: sulphur}, {label: Turn back, goto: citizen}]}
  open_gate: {text: The gate opens on a marsh army waiting to sack the city., actions: [{label: Cast WAL and shut it behind you, ability: wal, goto: saviour}, {label: Slip away, goto: onward}]}
endings:
  dead: {title: Another body in the harbour, when: {lacks: stamina}, failure: true}
  galley: {title: Chained to an oar, failure: true}
  spiked: {title: Buried in style, failure: true}
  sulphur: {title: The gate answers, failure: true}
  citizen: {title: One more liar in Vessarine, failure: true}
  onward: {title: Smoke at your back}
  saviour: {title: The city owes you and will deny it}
