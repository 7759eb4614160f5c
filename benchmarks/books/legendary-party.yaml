# In the manner of Legendary Kingdoms; model-written.
format: 1
id: legendary-party
title: The Valley of Glass
start: wagon
inventory: {slots: 20}

values:
  orla_fight: {name: Orla's Fighting, start: 5, max: 7, visible: true}
  orla_stealth: {name: Orla's Stealth, start: 1, visible: true}
  orla_lore: {name: Orla's Lore, start: 2, visible: true}
  orla_survival: {name: Orla's Survival, start: 2, visible: true}
  orla_charisma: {name: Orla's Charisma, start: 4, visible: true}
  pim_fight: {name: Pim's Fighting, start: 3, visible: true}
  pim_stealth: {name: Pim's Stealth, start: 5, visible: true}
  pim_lore: {name: Pim's Lore, start: 2, visible: true}
  pim_survival: {name: Pim's Survival, start: 2, visible: true}
  pim_charisma: {name: Pim's Charisma, start: 3, visible: true}
  teshe_fight: {name: Teshe's Fighting, start: 1, visible: true}
  teshe_stealth: {name: Teshe's Stealth, start: 2, visible: true}
  teshe_lore: {name: Teshe's Lore, start: 5, visible: true}
  teshe_survival: {name: Teshe's Survival, start: 1, visible: true}
  teshe_charisma: {name: Teshe's Charisma, start: 3, visible: true}
  bruk_fight: {name: Bruk's Fighting, start: 4, visible: true}
  bruk_stealth: {name: Bruk's Stealth, start: 3, visible: true}
  bruk_lore: {name: Bruk's Lore, start: 1, visible: true}
  bruk_survival: {name: Bruk's Survival, start: 5, visible: true}
  bruk_charisma: {name: Bruk's Charisma, start: 1, visible: true}
  front:
    name: Taking the blows
    start: 1
    visible: true
    shown_as: {look_up: front, table: {1: Orla, 2: Bruk, 3: Pim, 4: Teshe}}
  hearts: {name: Orla and Teshe, min: 0, max: 3, visible: true}
  troops: {name: Army strength, min: 0, visible: true}
  morale: {name: Army morale, start: 3, min: 0, max: 5, visible: true}
  harm: {min: 0}
resources:
  orla: {name: Orla's Health, max: 8}
  pim: {name: Pim's Health, max: 7}
  teshe: {name: Teshe's Health, max: 6}
  bruk: {name: Bruk's Health, max: 9}
  standing: {name: Heroes standing, max: 4}
  frost: {name: "Spell: Frost Lance", max: 1}
  mend: {name: "Spell: Knit Flesh", max: 1}
  veil: {name: "Spell: Veil", max: 1, start: 0}
items:
  silver: {name: Silver, currency: true}
  sword: {name: Orla's steel sword (Fighting +1), max: 1}
  sunblade: {name: The Sunblade (Fighting +3), max: 1}
  knives: {name: Pim's knives (Fighting +1), max: 1}
  maul: {name: Bruk's maul (Fighting +2), max: 1}
  shield: {name: Orla's shield (Armour +2), max: 1}
  hide: {name: Bruk's hide coat (Armour +1), max: 1}
  slippers: {name: Soft boots (Stealth +1), max: 1}
  tome: {name: Tome (Lore +1), max: 1}
  water: {name: Waterskin, plural: Waterskins}
  lens: {name: Crystal lens, max: 1}
  venom: {name: Venom sac, plural: Venom sacs}
events: [a1_freed, a3_well, a4_tribe, a5_scroll, a6_tomb, a7_postern, a8_queen]
statuses:
  a2_champion: {name: Champions of Sarn, visible: true}
  orla_acted: {lasts: {rounds: 1}}
  pim_acted: {lasts: {rounds: 1}}
  teshe_acted: {lasts: {rounds: 1}}
  bruk_acted: {lasts: {rounds: 1}}

formulas:
  orla_dice: [orla_fight, {highest: [sword, {times: [sunblade, 3]}]}]
  pim_dice: [pim_fight, knives]
  bruk_dice: [bruk_fight, {times: [maul, 2]}]
  armour: {look_up: front, table: {1: {times: [shield, 2]}, 2: hide, 3: 0}}
  # A team check pools the two best living heroes: the largest sum of any pair.
  st1: {if: {has: orla}, then: orla_stealth}
  st2: {if: {has: pim}, then: pim_stealth}
  st3: {if: {has: teshe}, then: teshe_stealth}
  st4: {if: {has: bruk}, then: bruk_stealth}
  team_stealth: [slippers, {highest: [[st1, st2], [st1, st3], [st1, st4], [st2, st3], [st2, st4], [st3, st4]]}]
  su1: {if: {has: orla}, then: orla_survival}
  su2: {if: {has: pim}, then: pim_survival}
  su3: {if: {has: teshe}, then: teshe_survival}
  su4: {if: {has: bruk}, then: bruk_survival}
  team_survival: {highest: [[su1, su2], [su1, su3], [su1, su4], [su2, su3], [su2, su4], [su3, su4]]}
  best_lore:
    - tome
    - highest: [{if: {has: orla}, then: orla_lore}, {if: {has: pim}, then: pim_lore}, {if: {has: teshe}, then: teshe_lore}, {if: {has: bruk}, then: bruk_lore}]
  best_charisma:
    highest: [{if: {has: orla}, then: orla_charisma}, {if: {has: pim}, then: pim_charisma}, {if: {has: teshe}, then: teshe_charisma}, {if: {has: bruk}, then: bruk_charisma}]

effects:
  regroup:
    - set: {standing: [{lowest: [orla, 1]}, {lowest: [pim, 1]}, {lowest: [teshe, 1]}, {lowest: [bruk, 1]}]}
    - if: {any: [{equals: {front: 1}, lacks: orla}, {equals: {front: 2}, lacks: bruk}, {equals: {front: 3}, lacks: pim}, {equals: {front: 4}, lacks: teshe}]}
      then: [set: {front: {if: {has: orla}, then: 1, else: {if: {has: bruk}, then: 2, else: {if: {has: pim}, then: 3, else: 4}}}}]
  take_harm:
    - {if: {equals: {front: 1}}, then: [lose: {orla: harm}]}
    - {if: {equals: {front: 2}}, then: [lose: {bruk: harm}]}
    - {if: {equals: {front: 3}}, then: [lose: {pim: harm}]}
    - {if: {equals: {front: 4}}, then: [lose: {teshe: harm}]}
    - set: {harm: 0}
    - do: regroup
  hurt_all: [lose: [orla, pim, teshe, bruk], do: regroup]
  heal_all:
    - {if: {has: orla}, then: [gain: {orla: 3}]}
    - {if: {has: pim}, then: [gain: {pim: 3}]}
    - {if: {has: teshe}, then: [gain: {teshe: 3}]}
    - {if: {has: bruk}, then: [gain: {bruk: 3}]}

tests:
  stealth: {name: Team Stealth (4+), roll: {dice: team_stealth, sides: 6, count_at_least: 4}, difficulty: 4}
  survival: {name: Team Survival (4+), roll: {dice: team_survival, sides: 6, count_at_least: 4}, difficulty: 3}
  lore: {name: Lore (4+), roll: {dice: best_lore, sides: 6, count_at_least: 4}, difficulty: 3}
  charisma: {name: Charisma (4+), roll: {dice: best_charisma, sides: 6, count_at_least: 4}, difficulty: 2}
  attack:
    name: Attack
    parts: {count: 1, pool: {dice: count, sides: 6}}
    roll:
      look_up: foe.defence
      table: {3: {of: pool, count_at_least: 3}, 4: {of: pool, count_at_least: 4}, 5: {of: pool, count_at_least: 5}}
    effects: [lose: {foe.health: total}]
  clash:
    name: Clash
    roll: [1d6, troops]
    difficulty: [1d6, 6]
    succeeds: above

enemies:
  guard: {name: Guard, health: 6, stats: {attack: 3, hits_on: 4, defence: 4}}
  beetle: {name: Glass beetle, health: 5, stats: {attack: 3, hits_on: 5, defence: 5}}
  husk: {name: Husk, health: 6, stats: {attack: 3, hits_on: 5, defence: 3}}
combats:
  battle:
    health: standing
    show_stats: {attack: Attack dice, hits_on: Hits on, defence: Defence}
    actions:
      - {label: Orla attacks, free: true, when: {has: orla, lacks: orla_acted}, effects: [gain: orla_acted], test: {like: attack, parts: {count: orla_dice}}}
      - {label: Bruk attacks, free: true, when: {has: bruk, lacks: bruk_acted}, effects: [gain: bruk_acted], test: {like: attack, parts: {count: bruk_dice}}}
      - {label: Pim attacks, free: true, when: {has: pim, lacks: pim_acted}, effects: [gain: pim_acted], test: {like: attack, parts: {count: pim_dice}}}
      - {label: Teshe attacks, free: true, when: {has: teshe, lacks: teshe_acted}, effects: [gain: teshe_acted], test: {like: attack, parts: {count: teshe_fight}}}
      - {label: Teshe casts Frost Lance, free: true, when: {has: teshe, lacks: teshe_acted}, cost: frost, effects: [gain: teshe_acted], test: {like: attack, parts: {count: 8}}}
      - {label: End the round with Orla in front, when: {has: orla}, effects: [set: {front: 1}]}
      - {label: End the round with Bruk in front, when: {has: bruk}, effects: [set: {front: 2}]}
      - {label: End the round with Pim in front, when: {has: pim}, effects: [set: {front: 3}]}
      - {label: End the round with Teshe in front, when: {has: teshe}, effects: [set: {front: 4}]}
    enemy_turn:
      test:
        name: Enemy attack
        parts:
          pool: {dice: foe.attack, sides: 6}
          hits: {look_up: foe.hits_on, table: {3: {of: pool, count_at_least: 3}, 4: {of: pool, count_at_least: 4}, 5: {of: pool, count_at_least: 5}}}
          saves: {dice: {lowest: [armour, hits]}, sides: 6, count_at_least: 4}
        roll: [hits, {minus: saves}]
        effects: [set: {harm: total}, do: take_harm]
    defeat: all_dead

abilities:
  knit:
    name: Knit Flesh
    use:
      label: Teshe casts Knit Flesh
      when: {has: [teshe, mend]}
      actions:
        - {label: On Orla, when: {has: orla}, cost: mend, effects: [gain: {orla: 5}]}
        - {label: On Bruk, when: {has: bruk}, cost: mend, effects: [gain: {bruk: 5}]}
        - {label: On Pim, when: {has: pim}, cost: mend, effects: [gain: {pim: 5}]}
        - {label: On herself, when: {has: teshe}, cost: mend, effects: [gain: {teshe: 5}]}
        - {label: Not now}

shops:
  souk:
    name: The souk
    currency: silver
    sells: {sword: 150, knives: 120, maul: 350, shield: 150, hide: 80, slippers: 200, tome: 250, water: 10}
    buys: {sword: 70, knives: 60, maul: 170, shield: 70, venom: 45, lens: 300}

paths:
  trek:
    branch:
      - {when: {has: water}, effects: [lose: water], goto: wander}
      - {test: survival, success: wander, failure: {text: Thirst takes its toll., effects: [do: hurt_all], goto: wander}}
  wander:
    test:
      roll: 1d6
      display: hidden
      outcomes:
        beasts: {when: {equals: {total: 1}}}
        wind: {when: {equals: {total: 2}}}
        night: {when: {equals: {total: 3}}}
        clear: {}
    outcomes: {beasts: beetles, wind: glass_storm, night: campfire, clear: dunes}

scenes:
  wagon:
    title: The slave wagon
    text: Four strangers share one chain.
    enter_once: [gain: knit]
    actions:
      - {label: Slip the pin, test: stealth, success: {effects: [gain: {silver: 100}], goto: dunes}, failure: slavers}
      - {label: Rush the guards, goto: slavers}
  slavers:
    title: The slavers
    text: Two whips uncoil.
    combat: {like: battle, enemies: [guard, guard], victory: {effects: [gain: {silver: 150, sword: 1, water: 2}], goto: dunes}}
  dunes:
    title: The dunes
    text: The sand is ground glass.
    actions:
      - {label: The town of Sarn, goto: sarn}
      - {label: The nomad tents, goto: tents}
      - {label: The tomb, goto: tomb_door}
      - {label: The quarry, goto: quarry}
      - {label: The leaning tower, goto: tower}
      - {label: The citadel, goto: citadel}
  beetles:
    title: Beetles
    text: The dune grows legs.
    combat: {like: battle, enemies: [beetle, beetle], victory: {effects: [gain: venom], goto: dunes}}
  glass_storm:
    title: A glass storm
    text: The wind begins to glitter.
    actions:
      - {label: Find shelter, test: {like: survival, difficulty: 4}, success: dunes, failure: {effects: [do: hurt_all], goto: dunes}}
  campfire:
    title: The campfire
    text: Two must keep the watch.
    actions:
      - {label: Orla and Teshe, when: {has: [orla, teshe], below: {hearts: 3}}, effects: [gain: hearts], branch: [{when: {equals: {hearts: 3}}, goto: vows}, dunes]}
      - {label: Draw lots, goto: dunes}
  vows:
    title: Under the stars
    text: The knight and the witch stop pretending.
    enter: [gain: [orla.max, teshe.max]]
    actions: [{label: Break camp, goto: dunes}]

  sarn:
    title: Sarn
    text: The town huddles round a cistern.
    actions:
      - {label: The souk, goto: souk}
      - {label: The inn, goto: inn}
      - {label: The shrine, goto: shrine}
      - {label: The arena, goto: arena}
      - {label: The council, goto: council}
      - {label: The desert, goto: trek}
  souk: {title: The souk, text: Steel costs more than people., shop: souk, actions: [{label: Leave, goto: sarn}]}
  inn:
    title: The Last Drop
    text: The roof is the best room.
    actions:
      - {label: Rest, cost: {silver: {times: [standing, 5]}}, effects: [do: heal_all], goto: here}
      - {label: Haul water for pay, when: {below: {silver: 30}}, effects: [gain: {silver: 15}], goto: sarn}
      - {label: Leave, goto: sarn}
  shrine:
    title: The shrine
    text: Silver burns here with a green flame.
    actions:
      - {label: Recharge Frost Lance, when: {has: teshe, lacks: frost}, cost: {silver: 50}, effects: [gain: frost], goto: here}
      - {label: Recharge Knit Flesh, when: {has: teshe, lacks: mend}, cost: {silver: 50}, effects: [gain: mend], goto: here}
      - {label: Recharge Veil, when: {has: [teshe, a5_scroll], lacks: veil}, cost: {silver: 75}, effects: [gain: veil], goto: here}
      - {label: Go down to the crypt, when: {below: {standing: 4}}, goto: crypt}
      - {label: Leave, goto: sarn}
  crypt:
    title: The crypt
    text: The dead can be argued with.
    actions:
      - {label: Raise Orla, when: {lacks: orla}, cost: {silver: 400}, effects: [gain: orla, do: regroup], goto: here}
      - {label: Raise Bruk, when: {lacks: bruk}, cost: {silver: 400}, effects: [gain: bruk, do: regroup], goto: here}
      - {label: Raise Pim, when: {lacks: pim}, cost: {silver: 400}, effects: [gain: pim, do: regroup], goto: here}
      - {label: Raise Teshe, when: {lacks: teshe}, cost: {silver: 400}, effects: [gain: teshe, do: regroup], goto: here}
      - {label: Leave, goto: shrine}
  arena:
    title: The arena
    text: The crowd bets in cups of water.
    actions:
      - {label: Fight for a purse, goto: bout}
      - {label: Challenge the champion, when: {lacks: a2_champion, visited: bout}, goto: champion}
      - {label: Leave, goto: sarn}
  bout:
    title: A bout
    text: The gate rattles up.
    combat: {like: battle, enemies: [{like: guard, name: Pit fighter, health: 8}, beetle], victory: {effects: [gain: {silver: 70}], goto: arena}}
  champion:
    title: The champion
    text: She has four arms and no hurry.
    combat:
      like: battle
      enemies: [{name: Ixa the Many, health: 20, stats: {attack: 7, hits_on: 4, defence: 4}}]
      victory: {effects: [gain: {a2_champion: 1, silver: 400, orla_fight: 1, troops: 1}], goto: arena}
    actions: [{label: Yield, goto: arena}]
  council:
    title: The council
    text: They fear the Glass King more than thirst.
    actions:
      - {label: Ask for the militia, once: true, test: {like: charisma, difficulty: [3, {minus: a2_champion}]}, success: {effects: [gain: {troops: 2}], goto: here}, failure: here}
      - {label: Hire spearmen, when: {below: {troops: 7}}, cost: {silver: 250}, effects: [gain: troops], goto: here}
      - {label: Feast the army, when: {has: troops, below: {morale: 5}}, cost: {silver: 80}, effects: [gain: morale], goto: here}
      - {label: Buy places on a caravan home, cost: {silver: 1000}, goto: home}
      - {label: Leave, goto: sarn}

  tents:
    title: The tents
    text: The nomads' well is {a3_well? sweet again|foul}.
    actions:
      - {label: Go down the well, when: {lacks: a3_well}, goto: well}
      - {label: Rest as guests, when: {has: a3_well}, effects: [do: heal_all, set: {water: {highest: [water, 2]}}], goto: here}
      - {label: See the elder, when: {has: a3_well, lacks: a4_tribe}, goto: elder}
      - {label: Leave, goto: trek}
  well:
    title: The well
    text: A tunnel opens above the water.
    actions:
      - {label: Creep in, test: stealth, success: {text: You catch her before she can call her brood., goto: queen_alone}, failure: queen}
      - {label: Climb out, goto: tents}
  queen_alone:
    title: The sleeping queen
    text: She wakes too late.
    combat:
      like: battle
      enemies: [&queen {name: Beetle queen, health: 12, stats: {attack: 5, hits_on: 4, defence: 5}}]
      victory: nest
  queen:
    title: The queen
    text: Her brood pours after her.
    combat: {like: battle, enemies: [*queen, beetle], victory: nest}
  nest:
    title: The nest
    text: The water starts to clear.
    enter: [remember: [a3_well, a8_queen], gain: {venom: 3}]
    actions: [{label: Climb out, goto: tents}]
  elder:
    title: The elder
    text: His riders follow only the worthy.
    actions:
      - {label: Bruk runs the sand race, when: {has: bruk}, test: {name: Survival (5+), roll: {dice: bruk_survival, sides: 6, count_at_least: 5}, difficulty: 2}, success: riders, failure: {effects: [lose: {bruk: 2}, do: regroup], goto: trek}}
      - {label: Make a speech, test: {like: charisma, difficulty: 3}, success: riders, failure: trek}
  riders:
    title: The riders
    text: Two hundred lances dip.
    enter: [remember: a4_tribe, gain: {troops: 3}]
    actions: [{label: Thank them, goto: tents}]

  quarry:
    title: The quarry
    text: "{a1_freed? The pits are silent.|Slaves cut glass barehanded.}"
    actions:
      - {label: Steal the keys, when: {lacks: a1_freed}, test: {like: stealth, difficulty: 5}, success: freed, failure: overseer}
      - {label: Poison the guards' wine, when: {lacks: a1_freed}, cost: {venom: 2}, goto: freed}
      - {label: Attack, when: {lacks: a1_freed}, goto: overseer}
      - {label: Leave, goto: trek}
  overseer:
    title: The overseer
    text: He whistles up his men.
    combat: {like: battle, enemies: [{like: guard, name: Overseer, health: 10, stats: {attack: 5}}, guard, guard], victory: freed}
    actions: [{label: Retreat, effects: [do: hurt_all], goto: quarry}]
  freed:
    title: Broken chains
    text: One old mason remembers a postern.
    enter: [remember: [a1_freed, a7_postern], gain: {troops: 2, silver: 200}]
    actions: [{label: Lead them out, goto: quarry}]

  tower:
    title: The leaning tower
    text: The door is a puzzle of mirrors.
    actions:
      - {label: Solve it, test: lore, success: study, failure: {effects: [set: {harm: 2}, do: take_harm], goto: here}}
      - {label: Pim climbs the wall, when: {has: pim}, test: {name: Stealth (4+), roll: {dice: [pim_stealth, slippers], sides: 6, count_at_least: 4}, difficulty: 3}, success: study, failure: {effects: [lose: {pim: 3}, do: regroup], goto: here}}
      - {label: Leave, goto: trek}
  study:
    title: The study
    text: The furniture has slid to one wall.
    actions:
      - {label: Teshe copies the scroll, when: {has: teshe, lacks: a5_scroll}, effects: [remember: a5_scroll, gain: [veil, teshe_lore]], goto: here}
      - {label: Go up to the roof, goto: roof}
      - {label: Leave, goto: tower}
  roof:
    title: The roof
    text: A brass owl guards a lens.
    actions:
      - {label: Take the lens, when: {not: {visited: owl}}, goto: owl}
      - {label: Go down, goto: study}
  owl:
    title: The owl
    text: Its feathers are razors.
    combat:
      like: battle
      enemies: [{name: Brass owl, health: 9, stats: {attack: 4, hits_on: 3, defence: 5}}]
      victory: {effects: [gain: lens], goto: roof}

  tomb_door:
    title: The tomb
    text: A sun is carved over the door.
    actions:
      - {label: Focus the light, when: {has: lens}, goto: gallery}
      - {label: Read the carving, test: {like: lore, difficulty: 4}, success: gallery, failure: husks}
      - {label: Leave, goto: trek}
  husks:
    title: Husks
    text: Earlier visitors rise from the sand.
    combat: {like: battle, enemies: [husk, husk, husk], victory: gallery}
  gallery:
    title: The gallery
    text: Blades swing in the dark.
    actions:
      - {label: Time the blades, test: stealth, success: sepulchre, failure: {effects: [set: {harm: 1d3}, do: take_harm], goto: sepulchre}}
      - {label: Go out, goto: tomb_door}
  sepulchre:
    title: The sepulchre
    text: The first queen lies {a6_tomb? at peace|on a shining sword}.
    actions:
      - {label: Orla kneels and asks, when: {has: [orla, a1_freed], lacks: a6_tomb}, goto: treasury}
      - {label: Take the sword, when: {lacks: a6_tomb}, goto: mummy}
      - {label: Go out, goto: tomb_door}
  mummy:
    title: The first queen
    text: She was not finished with it.
    combat: {like: battle, enemies: [{name: First queen, health: 16, stats: {attack: 6, hits_on: 4, defence: 4}}, husk], victory: treasury}
  treasury:
    title: The Sunblade
    text: Dawn breaks underground.
    enter: [remember: a6_tomb, gain: {sunblade: 1, silver: 500, morale: 1}]
    actions: [{label: Go out, goto: tomb_door}]

  citadel:
    title: The citadel
    text: You can see the guards through the walls.
    actions:
      - {label: Give battle, when: {at_least: {troops: 3}, has: morale}, goto: field}
      - {label: Try the postern, when: {has: a7_postern}, test: {like: stealth, difficulty: 5}, success: throne_stair, failure: gate_guards}
      - {label: Walk in under Veil, when: {has: teshe}, cost: veil, goto: throne_stair}
      - {label: Leave, goto: trek}
  field:
    title: The field
    text: The glass legion advances chiming.
    actions:
      - {label: Charge, test: clash, success: breach, failure: wavering}
      - {label: Flank through the beetle tunnels, once: true, when: {has: a8_queen}, test: {like: clash, roll: [1d6, troops, 2]}, success: breach, failure: wavering}
      - {label: Withdraw, goto: citadel}
  wavering:
    title: The line wavers
    text: Men look over their shoulders.
    actions:
      - {label: Rally them, test: {name: Morale, roll: 1d6, difficulty: morale, succeeds: at_most}, success: {effects: [lose: morale], goto: field}, failure: {effects: [lose: {troops: 3}, do: hurt_all], goto: trek}}
  breach:
    title: The breach
    text: The wall comes down in splinters.
    actions: [{label: Go in, effects: [do: heal_all], goto: throne_stair}]
  gate_guards:
    title: The postern guard
    text: A gong sounds.
    combat: {like: battle, enemies: [guard, guard, guard], victory: throne_stair}
    actions: [{label: Retreat, effects: [forget: a7_postern], goto: citadel}]
  throne_stair:
    title: The stair
    text: A thousand reflections climb with you.
    actions:
      - {label: Face the king, goto: king}
      - {label: Slip out, goto: citadel}
  king:
    title: The Glass King
    text: His heart is visible and still.
    combat:
      like: battle
      enemies: [{name: Glass King, health: 24, stats: {attack: 8, hits_on: 4, defence: {if: {has: lens}, then: 4, else: 5}}}]
      victory: {branch: [{when: {has: [orla, teshe], equals: {hearts: 3}}, goto: two_queens}, liberated]}

endings:
  liberated: {title: The valley is free, text: The survivors sweep up.}
  two_queens: {title: Two queens, text: Orla and Teshe order a wooden throne.}
  home: {title: The road home, text: The valley glitters behind you.}
  all_dead: {title: Four graves, text: The sand does the digging., when: {lacks: standing}, failure: true}
