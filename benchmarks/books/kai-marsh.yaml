# In the manner of Lone Wolf; model-written.
format: 1
id: kai-marsh
title: Bells under the Marsh
start: lodge
values:
  cs: {name: Combat Skill, start: [1d10, 9], visible: true}
resources:
  ep: {name: Endurance, max: [1d10, 19]}
kinds:
  weapon: {name: Weapons, limit: 2}
  pack: {name: Backpack, limit: 8}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      hide: {name: Concealment}
      hunt: {name: Hunting}
      sense: {name: Foresense}
      track: {name: Tracking}
      heal: {name: Healing, effects: [gain: mending]}
      swordskill: {name: Weaponskill (sword)}
      shield: {name: Mindwall}
      blast: {name: Mindlash}
      kin: {name: Beast Speech}
      matter: {name: Far Touch}
items:
  crown: {name: Crown, plural: Crowns, currency: true, max: 50}
  axe: {name: Axe, kind: weapon}
  sword: {name: Sword, kind: weapon}
  spear: {name: Spear, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: pack}
  rope: {name: Rope, kind: pack}
  torch: {name: Torch, kind: pack}
  blanket: {name: Blanket, kind: pack}
  pearl: {name: Marsh pearl, kind: pack}
  bark: {name: Fever bark, kind: pack, use: {when: {has: fever}, cost: bark, effects: [lose: fever]}}
  salve: {name: Redwort, kind: pack, use: {cost: salve, when: {below: {ep: ep.max}}, effects: [gain: {ep: 4}]}}
  brew: {name: Battle brew, kind: pack, use: {where: fights, free: true, cost: brew, effects: [gain: fury]}}
  seal: {name: Warden's seal}
  clapper: {name: Silver clapper}
  mail: {name: Mail vest}
statuses:
  mending: {each: [gain: ep]}
  fever: {name: Marsh fever, visible: true, lasts: {scenes: 5}, each: [lose: {ep: 2}]}
  fury: {name: Fury, visible: true, lasts: fight}
events: [traitor_known]
formulas:
  pick: [1d10, -1]
  power:
    - cs
    - {if: {has: [swordskill, sword]}, then: 2}
    - {if: {has: blast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: shield}, then: -2}
    - {if: {lacks: weapon}, then: -4}
    - {times: [fury, 2]}
effects:
  eat:
    - if: {lacks: hunt}
      then: [do: eat_waste]
  eat_waste:
    - {if: {has: meal}, then: [lose: meal], else: [lose: {ep: 3}]}
enemies:
  base: {health: 10, stats: {cs: 12, immune: 0, psychic: 0}}
combats:
  crt:
    health: ep
    show_stats: {cs: Combat Skill}
    defeat: dead
    actions:
      - label: Fight a round
        test:
          name: Combat results
          parts: {ratio: {highest: [-6, {lowest: [6, {divide: [power, {minus: foe.cs}, 1], by: 2}]}]}}
          roll: [1d10, ratio]
          effects:
            - lose: {foe.health: {look_up: total, table: {-5: 0, -1: 1, 0: 2, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11, 10: 12, 12: 16, 14: 99}}}
            - lose: {ep: {look_up: total, table: {-5: 99, -3: 8, -2: 6, 0: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}}
shops:
  post:
    currency: crown
    sells: {meal: 2, rope: {price: 3, stock: 1}, torch: {price: 1, stock: 2}, blanket: {price: 2, stock: 1}, bark: {price: 4, stock: 1}, salve: {price: 5, stock: 2}, sword: {price: 6, stock: 1}}
    buys: {axe: 2, spear: 3, pearl: 10}
scenes:
  lodge: {text: You alone of the Heron Order woke this morning., enter_once: [gain: {axe: 1, meal: 2, seal: 1, crown: [pick, 6]}], actions: [{label: Search the armoury, goto: armoury}]}
  armoury: {text: One thing has escaped the flood., actions: [{label: Sword, effects: [gain: sword], goto: dyke}, {label: Mail, effects: [gain: {mail: 1, ep.max: 4, ep: 4}], goto: dyke}, {label: Redwort, effects: [gain: salve], goto: dyke}, {label: Food, effects: [gain: {meal: 3}], goto: dyke}]}
  dyke: {text: The dyke road forks., actions: [{label: Read the tracks, when: {has: track}, goto: prints}, {label: High road, goto: patrol}, {label: Reed path, goto: reeds}]}
  prints: {text: An otter run skirts the enemy., actions: [{label: Follow it, goto: courier}]}
  patrol: {text: Mirelings march toward you., actions: [{label: Hide, when: {has: hide}, goto: courier}, {label: Lie flat, test: {roll: pick, difficulty: 5}, success: courier, failure: mireling}]}
  mireling: {text: The last one turns., combat: {like: crt, enemies: [{like: base, name: Mireling, health: 14}], victory: spoils}, actions: [{label: Evade, when: {above: {round: 2}}, effects: [lose: {ep: 2}], goto: reeds}]}
  spoils: {text: It carried a spear and four crowns., enter: [gain: {spear: 1, crown: 4}], actions: [{label: Go on, goto: courier}]}
  reeds: {text: A boar stands in the reeds., actions: [{label: Speak to it, when: {has: kin}, goto: pool}, {label: Attack, goto: boar}]}
  boar: {text: It charges., combat: {like: crt, enemies: [{like: base, name: Boar, health: 18, stats: {cs: 14}}], victory: {effects: [gain: {meal: 2}], goto: pool}}}
  pool: {text: Mussels line a black pool., actions: [{label: Dive, test: {roll: pick, difficulty: 4}, success: {effects: [gain: pearl], goto: camp}, failure: {effects: [gain: fever], goto: camp}}, {label: Go on, goto: camp}]}
  courier: {text: A courier lies bleeding., actions: [{label: Heal him, when: {has: heal}, goto: warning}, {label: Give Redwort, cost: salve, goto: warning}, {label: Take his flask, effects: [gain: brew], goto: camp}]}
  warning: {text: He warns of a guide with a green hat., enter: [remember: traitor_known], actions: [{label: Go on, goto: camp}]}
  camp: {text: You must eat before you sleep., enter: [do: eat], actions: [{label: Break camp, goto: stilts}]}
  stilts: {text: The stilt town has drawn up its ladders., actions: [{label: Show the seal, when: {has: seal}, goto: reeve}, {label: Pay the toll, cost: {crown: 2}, goto: post}]}
  reeve: {text: The reeve says the drowned bell must ring again., enter: [gain: {crown: 8, meal: 1}], actions: [{label: Visit the post, goto: post}]}
  post: {text: The trading post smells of eels., shop: post, actions: [{label: Go to the inn, goto: inn}]}
  inn: {text: Beds are three crowns., actions: [{label: Take one, cost: {crown: 3}, effects: [gain: {ep: 4}], goto: quay}, {label: Play cups, once: true, cost: {crown: 2}, test: {roll: [pick, {times: [sense, 2]}], difficulty: 6}, success: {effects: [gain: {crown: 8}], goto: here}, failure: here}, {label: Sleep in the net loft, goto: loft}]}
  loft: {text: A thief visits in the night., actions: [{label: Wake first, when: {has: sense}, goto: quay}, {id: robbed, for_each: pack, label: "Lose your {this.item}", effects: [lose: this.item], goto: quay}, {label: He finds nothing, fallback: true, goto: quay}]}
  quay: {text: A guide in a green hat offers his punt., actions: [{label: Hire him, cost: {crown: 4}, goto: punt}, {label: Denounce him, when: {any: [has: traitor_known, has: sense]}, effects: [gain: [brew, rope]], goto: channel}, {label: Walk, goto: causeway}]}
  punt: {text: Far from land he draws a knife., combat: {like: crt, enemies: [{like: base, name: False guide, health: 20, stats: {cs: 15}}], victory: {effects: [gain: {crown: 9}], goto: channel}}}
  channel: {text: A long ripple follows the punt., actions: [{label: Calm it, when: {has: kin}, goto: hermit}, {label: Throw it food, cost: meal, goto: hermit}, {label: Pole hard, test: {roll: pick, difficulty: 6}, success: hermit, failure: eel}]}
  eel: {text: The eel comes aboard., combat: {like: crt, enemies: [{like: base, name: Great eel, health: 24, stats: {cs: 15, immune: 1}}], victory: hermit}}
  causeway: {text: The causeway sinks into fog., actions: [{label: Find the markers, when: {has: track}, goto: hermit}, {label: Follow the lights, goto: wisps}, {label: Go straight, goto: bog}]}
  wisps: {text: The lights pry at your mind., enter: [{if: {lacks: shield}, then: [lose: {ep: 4}]}], actions: [{label: Stumble on, goto: hermit}]}
  bog: {text: You are in to the waist., actions: [{label: Throw the rope, when: {has: rope}, goto: hermit}, {label: Struggle, test: {roll: [pick, {times: [hunt, 2]}], difficulty: 2}, success: {effects: [gain: fever], goto: hermit}, failure: sunk}]}
  hermit: {text: A hermit stirs her pot with a silver clapper., actions: [{label: Trade the seal, cost: seal, goto: gift}, {label: Trade a pearl, cost: pearl, goto: gift}, {label: Pay, cost: {crown: 12}, goto: gift}, {label: Leave, goto: salt}]}
  gift: {text: She wipes it and adds some bark., enter: [gain: [clapper, bark]], actions: [{label: Go on, goto: salt}]}
  salt: {text: Nothing can be hunted on the salt flats., enter: [do: eat_waste], actions: [{label: Camp, goto: frost}, {label: March by night, goto: rider}]}
  frost: {text: The night is bitter., enter: [{if: {lacks: blanket}, then: [lose: {ep: 3}]}], actions: [{label: Rise, goto: abbey}]}
  rider: {text: A winged rider crosses the moon., actions: [{label: Freeze, test: {roll: [pick, {times: [hide, 4]}], difficulty: 5}, success: abbey, failure: stoop}]}
  stoop: {text: It stoops., combat: {like: crt, enemies: [{like: base, name: Night rider, health: 22, stats: {cs: 17}}], victory: abbey}}
  abbey: {text: The abbey stands knee deep in water., enter: [do: eat], actions: [{label: West door, goto: door}, {label: Crypt, goto: crypt}, {label: Scale the wall, when: {has: rope}, goto: roof}]}
  door: {text: It is barred within., actions: [{label: Lift the bar by will, when: {has: matter}, goto: nave}, {id: lever, for_each: weapon, label: "Break it with your {this.item}", cost: this.item, goto: nave}, {label: Try the crypt, goto: crypt}]}
  crypt: {text: It is perfectly dark., actions: [{label: Light a torch, cost: torch, goto: tomb}, {label: Grope on, effects: [lose: {ep: 2}], goto: leeches}]}
  leeches: {text: Two things fasten on you., combat: {like: crt, enemies: [{like: base, name: Leech pair, health: 16, stats: {cs: 13, immune: 1}}], victory: nave}}
  tomb: {text: The founder lies with sword and salve., enter: [gain: [sword, salve]], actions: [{label: Go up, goto: nave}]}
  roof: {text: The slates are slick., actions: [{label: Cross, test: {roll: pick, difficulty: 3}, success: stair, failure: {effects: [lose: {ep: 5}], goto: nave}}]}
  nave: {text: Drowned monks are at their prayers., actions: [{label: Pass as one, when: {has: hide}, goto: vestry}, {label: Cut through, goto: monks}]}
  monks: {text: They rise together., combat: {like: crt, enemies: [{like: base, name: Monk, health: 12}, {like: base, name: Prior, health: 16, stats: {cs: 15}}], victory: vestry}}
  vestry: {text: Two flasks stand in the vestry., actions: [{label: Take the red, effects: [gain: {salve: 2}], goto: stair}, {label: Drink the grey, effects: [gain: fever], goto: stair}]}
  stair: {text: The Fen King waits below the belfry., actions: [{label: Raise the clapper, when: {has: clapper}, goto: cowed}, {label: Attack, goto: king}]}
  cowed: {text: He shrinks from the silver., combat: {like: crt, enemies: [{like: base, name: Fen King, health: 26, stats: {cs: 17, psychic: 1}}], victory: belfry}}
  king: {text: He fills the stair., combat: {like: crt, enemies: [{like: base, name: Fen King, health: 32, stats: {cs: 21, psychic: 1, immune: 1}}], victory: belfry}}
  belfry: {text: The bell has no tongue., actions: [{label: Hang the clapper, cost: clapper, goto: peal}, {label: Swing it by will, when: {has: matter}, effects: [lose: {ep: 6}], goto: peal}, {label: Strike it with steel, when: {has: weapon}, test: {roll: pick, difficulty: 5}, success: peal, failure: cracked}, {label: Beat it with your fists, fallback: true, goto: cracked}]}
  peal: {text: The water starts to fall., actions: [{label: Watch the dawn, goto: won}]}
endings:
  won: {title: The marsh gives back, keeps: [crown, mail]}
  dead: {title: The last Heron falls, when: {lacks: ep}, failure: true}
  sunk: {title: The bog closes, failure: true}
  cracked: {title: No bell rings, failure: true}
