# In the manner of Lone Wolf; model-written.
format: 1
id: lw-jungle-temple
title: The Temple of the Green Flame
start: orders
values:
  cs: {name: Combat Skill, start: [1d10, 9], min: 0, visible: true}
resources:
  endurance: {name: Endurance, max: [1d10, 19]}
kinds:
  weapon: {name: Weapons, limit: 2}
  pack: {name: Backpack, limit: 8}
  special: {name: Special Items}
items:
  crown: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  sword: {name: Sword, kind: weapon}
  axe: {name: Axe, kind: weapon}
  spear: {name: Spear, kind: weapon}
  mace: {name: Mace, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: pack}
  rope: {name: Rope, kind: pack}
  torch: {name: Torch, kind: pack}
  feverleaf:
    name: Feverleaf
    kind: pack
    use: {label: Chew the feverleaf, when: {has: fever}, cost: feverleaf, effects: [lose: fever]}
  draught:
    name: Healing draught
    kind: pack
    use: {label: Drink the draught, when: {below: {endurance: endurance.max}}, cost: draught, effects: [gain: {endurance: 4}]}
  fury:
    name: Fury berries
    kind: pack
    use: {label: Eat the fury berries, where: fights, free: true, when: {equals: {round: 1}, lacks: furious}, cost: fury, effects: [gain: furious]}
  shield: {name: Shield, kind: special, max: 1}
  mail: {name: Mail shirt, kind: special, max: 1}
  seal: {name: Seal of the Order, kind: special}
  amulet: {name: Jade amulet, kind: special}
  key: {name: Serpent key, kind: special}
  sunblade: {name: Dawn blade, kind: special}
  ember: {name: The First Ember, kind: special}
events: [guide, alarm, prisoner]
statuses:
  mending:
    each: [{if: {has: endurance, lacks: [fought, fever]}, then: [gain: endurance]}, lose: fought]
  fought: {}
  fever: {name: Jungle fever, visible: true, lasts: {scenes: 6}, each: [lose: endurance]}
  furious: {name: Fury, visible: true, lasts: fight}
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting}
      sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, effects: [gain: mending]}
      weaponskill: {name: Weaponskill}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast}
      kinship: {name: Animal Kinship}
      matter: {name: Mind over Matter}
  kit:
    name: Equipment
    pick: 2
    options:
      k_sword: {name: Sword, effects: [gain: sword]}
      k_spear: {name: Spear, effects: [gain: spear]}
      k_shield: {name: Shield, effects: [gain: shield]}
      k_mail: {name: Mail shirt, effects: [gain: mail, gain: {endurance.max: 4}, gain: {endurance: 4}]}
      k_draught: {name: Healing draught, effects: [gain: draught]}
      k_meals: {name: Two meals, effects: [gain: {meal: 2}]}
formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  ratio:
    - cs
    - {if: {has: sunblade}, then: 5, else: {if: {lacks: weapon}, then: -4}}
    - {if: {has: weaponskill, any: [has: sword, has: sunblade]}, then: 2}
    - {if: {has: shield}, then: 2}
    - {if: {has: furious}, then: 2}
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: [mindshield, amulet]}, then: -2}
    - {if: {equals: {round: 1}, has: foe.ambush, lacks: sense}, then: -2}
    - {minus: foe.cs}
  # The results table: a column for the Combat Ratio, a row for the number picked (0 is best). 99 kills.
  dealt:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 6, 1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5}}
      -10: {look_up: total, table: {0: 7, 1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}}
      -6: {look_up: total, table: {0: 9, 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8}}
      -2: {look_up: total, table: {0: 11, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}}
      0: {look_up: total, table: {0: 12, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11}}
      1: {look_up: total, table: {0: 14, 1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12}}
      5: {look_up: total, table: {0: 18, 1: 6, 2: 7, 3: 8, 4: 9, 5: 10, 6: 11, 7: 12, 8: 14, 9: 16}}
      9: {look_up: total, table: {0: 99, 1: 8, 2: 9, 3: 10, 4: 11, 5: 12, 6: 14, 7: 16, 8: 18, 9: 99}}
  taken:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 0, 1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3}}
      -10: {look_up: total, table: {0: 0, 1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3}}
      -6: {look_up: total, table: {0: 0, 1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -2: {look_up: total, table: {0: 0, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {0: 0, 1: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}
      1: {look_up: total, table: {0: 0, 1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      5: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 7: 0}}
      9: {look_up: total, table: {0: 0, 1: 3, 3: 2, 6: 1, 7: 0}}
effects:
  eat:
    - if: {lacks: hunting}
      then: [do: eat_from_pack]
  eat_from_pack:
    - {if: {has: meal}, then: [lose: meal], else: [lose: {endurance: 3}]}
tests:
  number: {name: Random number, parts: {bonus: 0}, roll: [pick, bonus], difficulty: 5}
enemies:
  base: {health: 20, stats: {cs: 14, immune: 0, psychic: 0, ambush: 0, undead: 0}}
combats:
  duel:
    health: endurance
    show_stats: {cs: Combat Skill}
    actions:
      - label: Fight
        test: {name: Combat, roll: pick}
        then:
          effects:
            - gain: fought
            - lose: {endurance: taken}
            - lose: {foe.health: {times: [dealt, {if: {has: [sunblade, foe.undead]}, then: 2, else: 1}]}}
    enemy_turn: here
    defeat: dead
shops:
  post:
    name: The trading post
    currency: crown
    sells: {sword: 4, mace: 3, meal: 1, rope: 2, torch: 1, feverleaf: 3, draught: {price: 5, stock: 2}, fury: {price: 6, stock: 1}}
    buys: {sword: 2, axe: 1, spear: 2, mace: 1}
scenes:
  orders:
    text: Your Order sends you to recover the First Ember.
    enter_once: [gain: {axe: 1, meal: 1, seal: 1, crown: [pick, 10]}]
    creation: wharf
  wharf:
    text: Your contact is not at the wharf.
    actions:
      - {label: Use Sixth Sense, when: {has: sense}, goto: warned}
      - {label: Ask in the tavern, goto: tavern}
      - {label: Go to the trading post, goto: post}
  warned: {text: You feel a watcher on the tavern roof., actions: [{label: Stalk him, goto: assassin}, {label: Slip away, goto: post}]}
  tavern:
    text: A wheel of chance spins beside the bar.
    actions:
      - {label: Stake three Crowns, cost: {crown: 3}, test: {like: number, difficulty: 7}, success: {effects: [gain: {crown: 9}], goto: here}, failure: here}
      - {label: Show your Seal, when: {has: seal}, goto: assassin}
      - {label: Leave, goto: post}
  assassin:
    text: A man in green drops on you.
    combat: {like: duel, enemies: [{like: base, name: Cult assassin, health: 21, stats: {cs: 15, ambush: 1}}], victory: body}
    actions: [{label: Evade, when: {at_least: {round: 3}}, test: {roll: pick}, then: {effects: [lose: {endurance: {look_up: total, table: {0: 0, 1: 4, 5: 2}}}], goto: post}}]
  body:
    text: He carries a key and a purse.
    enter: [gain: {key: 1, crown: 6}]
    actions: [{label: Take his sword, once: true, effects: [gain: sword], goto: here}, {label: Go, goto: post}]
  post: {text: The last shop before the jungle is open., shop: post, actions: [{label: Set out, goto: fork}]}
  fork:
    text: You can go by river or by the old road.
    actions:
      - {label: Hire a boatwoman, cost: {crown: 8}, effects: [remember: guide], goto: river}
      - {label: Ride a log raft, goto: river}
      - {label: Take the road, goto: road}
  river:
    text: You eat as the banks close in.
    enter: [do: eat]
    actions: [{label: Pick a number, test: {like: number, parts: {bonus: {times: [guide, 3]}}}, success: sandbar, failure: serpent_rises}]
  serpent_rises:
    text: A river serpent lifts its head.
    actions:
      - {label: Use Animal Kinship, when: {has: kinship}, goto: sandbar}
      - {label: Fight, goto: serpent}
      - {label: Swim for it, goto: swim}
  serpent: {text: Its coils crack the timbers., combat: {like: duel, enemies: [{like: base, name: River serpent, health: 26, stats: {cs: 16}}], victory: sandbar}}
  swim:
    text: The current drags at your pack.
    enter: [forget: guide]
    actions:
      - label: Pick a number
        test: {roll: pick, outcomes: {under: {when: {equals: {total: 0}}}, stripped: {when: {at_most: {total: 5}}}, safe: {}}}
        outcomes: {under: drowned, stripped: {effects: [set: {meal: 0, rope: 0, torch: 0, feverleaf: 0, draught: 0, fury: 0}], goto: swamp}, safe: swamp}
  sandbar:
    text: Smoke rises beyond a sandbar.
    actions: [{label: Make for the smoke, goto: village}, {label: Cut across the swamp, goto: swamp}]
  road:
    text: You eat on the march and find fresh tracks.
    enter: [do: eat]
    actions:
      - {label: Use Tracking, when: {has: tracking}, goto: bypass}
      - {label: Follow the road, goto: patrol}
      - {label: Take to the swamp, goto: swamp}
  bypass: {text: A game trail leads past a bush of fury berries., actions: [{label: Pick some, once: true, effects: [gain: fury], goto: here}, {label: Go on, goto: village}]}
  patrol:
    text: Cult spearmen come round the bend.
    actions:
      - {label: Hide, test: {like: number, difficulty: 6, parts: {bonus: {times: [camouflage, 5]}}}, success: village, failure: spearmen}
      - {label: Attack, goto: spearmen}
  spearmen:
    text: You fight them as one enemy.
    combat: {like: duel, enemies: [{like: base, name: Spearmen, health: 28, stats: {cs: 16}}], victory: spoils}
    actions: [{label: Evade, when: {at_least: {round: 2}}, effects: [lose: {endurance: 2}, remember: alarm], goto: swamp}]
  spoils:
    text: Their gear lies in the road.
    enter: [gain: {crown: 5}]
    actions:
      - {label: Take a spear, once: true, effects: [gain: spear], goto: here}
      - {label: Take their food, once: true, effects: [gain: {meal: 2}], goto: here}
      - {label: Go on, goto: village}
  swamp:
    text: Biting flies follow you through the swamp.
    actions: [{label: Pick a number, test: {like: number, parts: {bonus: {times: [healing, 2]}}}, success: quicksand, failure: {effects: [gain: fever], goto: quicksand}}]
  quicksand:
    text: The ground swallows your legs.
    actions:
      - {label: Throw your rope, cost: rope, goto: camp}
      - {label: Draw a vine to you, when: {has: matter}, goto: camp}
      - {id: lever, for_each: weapon, label: "Push off from your {this.item}", cost: this.item, goto: camp}
      - {label: Struggle, test: {like: number, difficulty: 3}, success: {effects: [lose: {endurance: 3}], goto: camp}, failure: drowned}
  village:
    text: Villagers stand round a sick child.
    actions:
      - {label: Use Healing, when: {has: healing}, goto: elder}
      - {label: Give feverleaf, cost: feverleaf, goto: elder}
      - {label: Let the boatwoman speak, when: {has: guide}, goto: hut}
      - {label: Pass on, goto: camp}
  elder: {text: The elder hangs a jade amulet on your neck., enter: [gain: amulet], actions: [{label: Rest, goto: hut}]}
  hut: {text: Your hosts say that the temple door opens to the number of moons in a year., enter: [gain: {endurance: 3}], actions: [{label: Leave at dawn, goto: gorge}]}
  camp:
    text: You must eat and sleep.
    enter: [do: eat]
    actions:
      - {label: Sleep in a tree, test: {like: number, difficulty: 3}, success: gorge, failure: {effects: [lose: {endurance: 2}], goto: gorge}}
      - {label: Sleep by a burning torch, cost: torch, effects: [gain: {endurance: 2}], goto: gorge}
      - {label: Sleep on the ground, branch: [{when: {has: kinship}, goto: gorge}, panther]}
  panther: {text: You wake under a panther., combat: {like: duel, enemies: [{like: base, name: Panther, health: 22, stats: {cs: 17, ambush: 1}}], victory: gorge}}
  gorge:
    text: A guarded bridge spans the gorge.
    actions:
      - {label: Cross in a pilgrims' file, when: {has: camouflage, lacks: alarm}, goto: terraces}
      - {label: Climb down by rope, when: {has: rope}, goto: ravine}
      - {label: Rush the guard, goto: bridge}
  bridge:
    text: Finish him in three rounds or he will reach the gong.
    combat:
      like: duel
      enemies: [{like: base, name: Bridge warden, health: 24, stats: {cs: 17}}]
      victory: {branch: [{when: {at_most: {round: 3}}, goto: terraces}, {effects: [remember: alarm], goto: arrows}]}
  arrows:
    text: Arrows rain on the bridge.
    actions:
      - label: Run
        test: {roll: [pick, {times: [shield, 2]}, hunting], outcomes: {killed: {when: {equals: {total: 0}}}, grazed: {when: {at_most: {total: 5}}}, clear: {}}}
        outcomes: {killed: dead, grazed: {effects: [lose: {endurance: 4}], goto: terraces}, clear: terraces}
  ravine:
    text: A knight of your Order is buried under a cairn.
    actions:
      - {label: Lay your Seal on it, cost: seal, goto: blade}
      - {label: Pull it apart, goto: shade}
      - {label: Climb on, goto: terraces}
  shade: {text: His shade attacks your mind., combat: {like: duel, enemies: [{like: base, name: Shade, health: 20, stats: {cs: 18, immune: 1, psychic: 1, undead: 1}}], victory: blade}}
  blade: {text: The stones give up a shining blade., enter: [gain: sunblade], actions: [{label: Climb on, goto: terraces}]}
  terraces:
    text: Nothing lives on the temple terraces so you must eat from your pack.
    enter: [do: eat_from_pack]
    actions:
      - {label: Try the great door, goto: door}
      - {label: Use Tracking, when: {has: tracking}, goto: postern}
      - {label: Enter the culvert, goto: culvert}
  door:
    text: The door has a keyhole and a numbered wheel.
    actions:
      - {label: Use the serpent key, when: {has: key}, goto: hall}
      - {label: Use Mind over Matter, when: {has: matter}, effects: [lose: endurance], goto: hall}
      - {label: Turn the wheel, ask: Which number?, answers: [{is: ["13", thirteen], goto: hall}, {effects: [lose: {endurance: 3}, remember: alarm], goto: culvert}]}
  postern: {text: Worn grass leads to a servants' hatch., actions: [{label: Go in, goto: stores}]}
  culvert:
    text: The culvert is utterly dark.
    actions:
      - {label: Light a torch, cost: torch, goto: cells}
      - {label: Grope forward, test: {like: number, parts: {bonus: {times: [sense, 3]}}}, success: cells, failure: crawler}
  crawler: {text: Many legs close round you., combat: {like: duel, enemies: [{like: base, name: Culvert crawler, health: 18, stats: {cs: 18, immune: 1}}], victory: {effects: [gain: fever], goto: cells}}}
  hall:
    text: Pillars march into green gloom.
    actions:
      - {label: Go on, branch: [{when: {has: alarm}, goto: templars}, crossing]}
      - {label: Take the side stair, goto: stores}
  templars: {text: The temple guard is waiting., combat: {like: duel, enemies: [{like: base, name: Temple guard, health: 30, stats: {cs: 19}}], victory: crossing}}
  stores:
    text: The storeroom is unattended.
    actions:
      - {label: Take a draught, once: true, effects: [gain: draught], goto: here}
      - {label: Take a rope, once: true, effects: [gain: rope], goto: here}
      - {label: Take a mace, once: true, effects: [gain: mace], goto: here}
      - {label: Take a shield, when: {lacks: shield}, effects: [gain: shield], goto: here}
      - {label: Go down, goto: cells}
      - {label: Go up, goto: crossing}
  cells:
    text: Your missing contact is chained in a cell.
    actions:
      - {label: Unlock him, when: {any: [has: key, has: matter]}, goto: freed}
      - {label: Break the chain, when: {any: [has: axe, has: mace, has: sunblade]}, effects: [remember: alarm], goto: freed}
      - {label: Leave him, goto: crossing}
  freed: {text: He binds your wounds and goes to find a boat., enter: [remember: prisoner, lose: fever, gain: {endurance: 4}], actions: [{label: Go on, goto: crossing}]}
  crossing:
    text: One passage whispers and the other is tiled.
    actions: [{label: Take the whispering way, goto: whispers}, {label: Take the tiled way, goto: tiles}]
  whispers:
    text: Voices claw at your thoughts.
    enter: [{if: {lacks: [mindshield, amulet]}, then: [lose: {endurance: 5}]}]
    actions: [{label: Press on, goto: mummy}]
  tiles:
    text: Some tiles stand a little proud.
    actions:
      - {label: Use Sixth Sense, when: {has: sense}, goto: balcony}
      - {label: Step with care, test: {like: number, parts: {bonus: {times: [{highest: [hunting, tracking]}, 2]}}}, success: balcony, failure: {effects: [lose: {endurance: 4}], goto: mummy}}
  mummy: {text: A dead abbot bars the stair., combat: {like: duel, enemies: [{like: base, name: Dead abbot, health: 28, stats: {cs: 19, immune: 1, undead: 1}}], victory: balcony}}
  balcony:
    text: Below you the high priest feeds the Ember to a green fire.
    actions:
      - {label: Throw your spear, cost: spear, test: {like: number, parts: {bonus: {times: [weaponskill, 2]}}}, success: priest_hurt, failure: priest}
      - {label: Swing down by rope, when: {has: rope, lacks: alarm}, goto: priest_hurt}
      - {label: Take the stair, goto: priest}
  priest: {text: He turns with burning eyes., combat: {like: duel, enemies: [{like: base, name: High priest, health: 34, stats: {cs: 22, psychic: 1, immune: 1}}], victory: altar}}
  priest_hurt: {text: He staggers up bleeding., combat: {like: duel, enemies: [{like: base, name: High priest, health: 24, stats: {cs: 20, psychic: 1, immune: 1}}], victory: altar}}
  altar:
    text: The Ember lies in the heart of the fire.
    actions:
      - {label: Use Mind over Matter, when: {has: matter}, effects: [gain: ember], goto: collapse}
      - {label: Throw in the amulet, cost: amulet, effects: [gain: ember], goto: collapse}
      - {label: Reach in, effects: [lose: {endurance: 5, cs: 1}, gain: ember], goto: flame}
  flame:
    text: The fire stands up in the shape of a man.
    combat: {like: duel, enemies: [{like: base, name: Green Flame, health: 20, stats: {cs: 20, immune: 1, undead: 1}}], victory: collapse}
    actions: [{label: Evade, when: {at_least: {round: 3}}, effects: [lose: {endurance: 3}], goto: collapse}]
  collapse:
    text: The temple begins to sink.
    actions:
      - {label: Run for the water gate, branch: [{when: {has: prisoner}, goto: boat}, leap]}
      - {label: Run for the great door, test: {like: number, difficulty: 3, parts: {bonus: {if: {at_least: {endurance: 15}}, then: 2}}}, success: march, failure: buried}
  leap:
    text: There is no boat and you must jump.
    actions: [{label: Jump, test: {like: number, difficulty: 4, parts: {bonus: {if: {has: mail}, then: -2}}}, success: march, failure: drowned}]
  boat: {text: Your contact holds a boat against the current., actions: [{label: Cast off, goto: victory}]}
  march: {text: It is a long and hungry walk to the coast., enter: [do: eat], actions: [{label: Walk on, goto: victory}]}
endings:
  victory: {title: The Ember comes home, keeps: [cs, crown, sunblade, ember]}
  dead: {title: Your life and your mission end here, when: {lacks: endurance}, failure: true}
  drowned: {title: The water closes over you, failure: true}
  buried: {title: Buried with the temple, failure: true}
