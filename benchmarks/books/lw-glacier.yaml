# In the manner of Lone Wolf; model-written.
format: 1
id: lw-glacier
title: The Furnace Under the Ice
start: muster
inventory: {bulk: 8}
kinds:
  weapon: {name: Weapons, limit: 2}
  pack: {name: Backpack}
  special: {name: Special Items}
values:
  base_skill: {name: Basic Combat Skill, start: [1d10, 9], visible: true}
  favoured: {name: Weaponskill, visible: true, shown_as: {look_up: favoured, table: {0: none, 1: dagger, 2: spear, 3: mace, 4: sword, 5: axe}}}
  combat_skill:
    name: Combat Skill
    visible: true
    formula:
      - base_skill
      - {if: {lacks: weapon}, then: -4}
      - {if: {has: shield}, then: 2}
      - if:
          any:
            - {equals: {favoured: 1}, has: dagger}
            - {equals: {favoured: 2}, has: spear}
            - {equals: {favoured: 3}, has: mace}
            - {equals: {favoured: 4}, has: sword}
            - {equals: {favoured: 5}, has: axe}
        then: 2
resources:
  endurance: {name: Endurance, max: [1d10, 19]}
items:
  crown: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  dagger: {name: Dagger, kind: weapon, bulk: 0}
  spear: {name: Spear, kind: weapon, bulk: 0}
  mace: {name: Mace, kind: weapon, bulk: 0}
  sword: {name: Sword, kind: weapon, bulk: 0}
  axe: {name: Axe, kind: weapon, bulk: 0}
  meal: {name: Meal, plural: Meals, kind: pack}
  rope: {name: Rope, kind: pack}
  furs: {name: Sleeping Furs, kind: pack, bulk: 2}
  torch: {name: Torch, plural: Torches, kind: pack}
  grease: {name: Seal Grease, kind: pack}
  salve:
    name: Healing Draught
    kind: pack
    use: {label: Drink a healing draught, when: {below: {endurance: endurance.max}}, cost: salve, effects: [gain: {endurance: 4}]}
  furyroot:
    name: Furyroot
    kind: pack
    use: {label: Chew the furyroot, where: fights, free: true, when: {equals: {round: 1}, lacks: fury}, cost: furyroot, effects: [gain: fury]}
  shield: {name: Shield, kind: special, bulk: 0, max: 1}
  helmet: {name: Helmet, kind: special, bulk: 0, max: 1}
  mail: {name: Mail Waistcoat, kind: special, bulk: 0, max: 1}
  bone_disc: {name: Bone Disc, kind: special, bulk: 0, max: 1}
  blue_key: {name: Blue Stone Key, kind: special, bulk: 0, max: 1}
  ember: {name: Ember Globe, kind: special, bulk: 0, max: 1}
events: [has_guide, alarm, knows_word]
statuses:
  fury: {name: Fury, visible: true, lasts: fight}
  snowblind: {name: Snow-blind, visible: true, lasts: {scenes: 4}}
  mending:
    each:
      - if: {not: {at: [wolves, bear, raiders, serpent, sentry, crawler, jailer, statue, hounds, sorcerer]}}
        then: [gain: endurance]
traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, effects: [gain: mending]}
      weaponskill: {name: Weaponskill, effects: [set: {favoured: 1d5}]}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast}
      kinship: {name: Animal Kinship}
      mind_over_matter: {name: Mind Over Matter}
formulas:
  random: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  ratio:
    - combat_skill
    - foe.modifier
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: mindshield}, then: -2}
    - {if: {has: fury}, then: 2}
    - {if: {has: snowblind}, then: -2}
    - {minus: foe.skill}
  # The combat results table: by ratio, then by random number. 99 kills outright.
  enemy_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 6, 1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5}}
      -10: {look_up: total, table: {0: 7, 1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}}
      -8: {look_up: total, table: {0: 8, 1: 0, 3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6, 9: 7}}
      -6: {look_up: total, table: {0: 9, 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8}}
      -4: {look_up: total, table: {0: 10, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9}}
      -2: {look_up: total, table: {0: 11, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}}
      0: {look_up: total, table: {0: 12, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11}}
      1: {look_up: total, table: {0: 14, 1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12}}
      3: {look_up: total, table: {0: 16, 1: 5, 2: 6, 3: 7, 4: 8, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14}}
      5: {look_up: total, table: {0: 18, 1: 6, 2: 7, 3: 8, 4: 9, 5: 10, 6: 11, 7: 12, 8: 14, 9: 16}}
      7: {look_up: total, table: {0: 99, 1: 7, 2: 8, 3: 9, 4: 10, 5: 11, 6: 12, 7: 14, 8: 16, 9: 18}}
      9: {look_up: total, table: {0: 99, 1: 8, 2: 9, 3: 10, 4: 11, 5: 12, 6: 14, 7: 16, 8: 18, 9: 99}}
      11: {look_up: total, table: {0: 99, 1: 9, 2: 10, 3: 11, 4: 12, 5: 14, 6: 16, 7: 18, 8: 99}}
  own_loss:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 0, 1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3}}
      -10: {look_up: total, table: {0: 0, 1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3}}
      -8: {look_up: total, table: {0: 0, 1: 8, 2: 7, 3: 6, 5: 5, 7: 4, 8: 3, 9: 2}}
      -6: {look_up: total, table: {0: 0, 1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -4: {look_up: total, table: {0: 0, 1: 6, 2: 5, 4: 4, 6: 3, 7: 2, 8: 1, 9: 0}}
      -2: {look_up: total, table: {0: 0, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {0: 0, 1: 5, 2: 4, 4: 3, 5: 2, 7: 1, 8: 0}}
      1: {look_up: total, table: {0: 0, 1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      3: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 7: 1, 8: 0}}
      5: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 7: 0}}
      7: {look_up: total, table: {0: 0, 1: 4, 2: 3, 3: 2, 6: 1, 7: 0}}
      9: {look_up: total, table: {0: 0, 1: 3, 3: 2, 6: 1, 7: 0}}
      11: {look_up: total, table: {0: 0, 1: 3, 2: 2, 5: 1, 7: 0}}
effects:
  eat:
    - if: {lacks: hunting}
      then: [do: eat_barren]
  eat_barren:
    - if: {has: meal}
      then: [lose: meal]
      else: [say: You go hungry., lose: {endurance: 3}]
tests:
  round: {name: Combat results, roll: random, effects: [lose: {foe.health: enemy_loss}, lose: {endurance: own_loss}]}
  evade: {name: Evasion, roll: random, effects: [lose: {endurance: own_loss}]}
  pick: {name: Random number, parts: {bonus: 0}, roll: [random, bonus], difficulty: 5}
enemies:
  enemy: {stats: {skill: 10, modifier: 0, immune: 0, psychic: 0}}
combats:
  fight:
    health: endurance
    show_stats: {skill: Combat Skill}
    actions: [{label: Fight, test: round, then: here}]
    defeat: dead
shops:
  store:
    currency: crown
    sells:
      meal: {price: 2, stock: 5}
      rope: {price: 3, stock: 1}
      furs: {price: 5, stock: 1}
      torch: {price: 1, stock: 2}
      grease: {price: 2, stock: 1}
      dagger: {price: 2, stock: 1}
      mace: {price: 4, stock: 1}
    buys: {axe: 2, sword: 3, spear: 3}
scenes:
  muster:
    text: The Order sends you north to learn why the great glacier is melting.
    creation: {effects: [gain: {crown: [random, 10]}, gain: [axe, meal]], goto: armoury}
  armoury:
    text: The quartermaster allows you one gift.
    actions:
      - {label: Take the sword, effects: [gain: sword], goto: landing}
      - {label: Take the spear, effects: [gain: spear], goto: landing}
      - {label: Take the shield, effects: [gain: shield], goto: landing}
      - {label: Take the mail, effects: [gain: mail, gain: {endurance.max: 4}, gain: {endurance: 4}], goto: landing}
      - {label: Take the draught, effects: [gain: salve], goto: landing}
      - {label: Take two meals, effects: [gain: {meal: 2}], goto: landing}
  landing:
    text: A whaler puts you ashore at the last trading post.
    actions:
      - {label: Enter the store, goto: store}
      - {label: Set out at once, goto: fork}
  store:
    text: The trader knows that he has no rivals.
    shop: store
    actions:
      - {label: Visit the bunkhouse, goto: bunkhouse}
      - {label: Set out, goto: fork}
  bunkhouse:
    text: A guide named Ulla watches the sealers throw dice.
    actions:
      - {label: Hire Ulla, cost: {crown: 8}, effects: [remember: has_guide], goto: fork}
      - {label: Stake three crowns, once: true, cost: {crown: 3}, test: {like: pick, difficulty: 6}, success: {effects: [gain: {crown: 7}], goto: here}, failure: here}
      - {label: Set out alone, goto: fork}
  fork:
    text: One trail enters the pines and one crosses the frozen bay.
    actions:
      - {label: Study the ground, when: {has: tracking}, goto: spoor}
      - {label: Take the pines, goto: pines}
      - {label: Take the bay, goto: bay}
  spoor:
    text: Wolves went into the trees and armed men on to the ice.
    actions: [{label: Take the pines, goto: pines}, {label: Take the bay, goto: bay}]
  pines:
    text: Howling interrupts your supper.
    enter: [do: eat]
    actions:
      - {label: Speak to the pack, when: {has: kinship}, goto: pack_leader}
      - {label: Light a torch, cost: torch, goto: cabin}
      - {label: Stand your ground, goto: wolves}
  pack_leader:
    text: The old she-wolf leads you to a buried cache.
    actions:
      - {label: Take the food, effects: [gain: {meal: 2}], goto: cabin}
      - {label: Leave it for her, goto: cabin}
  wolves:
    text: The wolves come at you one after another.
    combat:
      like: fight
      enemies:
        - {like: enemy, name: Grey wolf, health: 16, stats: {skill: 12}}
        - {like: enemy, name: Black wolf, health: 19, stats: {skill: 14}}
      victory: cabin
    actions: [{label: Evade downhill, when: {above: {round: 2}}, test: evade, then: slide}]
  slide:
    text: You tumble down a gully and your pack bursts open.
    enter: [lose: {endurance: 2}]
    actions:
      - {id: spill, for_each: pack, label: "Give up the {this.item} as lost", effects: [lose: this.item], goto: moraine}
      - {label: Limp on, fallback: true, goto: moraine}
  cabin:
    text: A trapper's cabin stands with its door ajar.
    actions:
      - {label: Reach out with your senses, when: {has: sixth_sense}, text: Somebody inside is dying., goto: trapper}
      - {label: Go in, test: pick, success: trapper, failure: snare}
      - {label: Pass by, goto: moraine}
  snare:
    text: An iron trap closes on your boot.
    enter: [lose: {endurance: 4}]
    actions: [{label: Prise it open, goto: trapper}]
  trapper:
    text: The trapper lies burned on his cot.
    actions:
      - {label: Heal him, when: {has: healing}, goto: trapper_tale}
      - {label: Give him a draught, cost: salve, goto: trapper_tale}
      - {label: Search the shelves, goto: shelves}
  trapper_tale:
    text: He gives you a carved disc and the word that opens the fortress.
    enter: [gain: bone_disc, remember: knows_word]
    actions: [{label: Look at his shelves, goto: shelves}]
  shelves:
    text: A few things are worth carrying.
    actions:
      - {label: Take the rope, once: true, effects: [gain: rope], goto: here}
      - {label: Take the furyroot, once: true, effects: [gain: furyroot], goto: here}
      - {label: Take the meal, once: true, effects: [gain: meal], goto: here}
      - {label: Leave, goto: moraine}
  bay:
    text: The ice groans under you.
    actions:
      - {label: Follow Ulla, when: {has: has_guide}, goto: floes}
      - {label: Pick your way, test: {like: pick, parts: {bonus: {if: {has: sixth_sense}, then: 3}}, difficulty: 4}, success: floes, failure: plunge}
  plunge:
    text: You drop through into black water.
    enter: [{if: {has: grease}, then: [lose: {endurance: 2}], else: [lose: {endurance: 6}]}]
    actions:
      - {label: Claw at the edge, test: {like: pick, difficulty: 1}, success: floes, failure: drowned}
  floes:
    text: Smoke rises behind a ridge where a white bear is prowling.
    enter: [do: eat]
    actions:
      - {label: Head for the smoke, goto: camp}
      - {label: Calm the bear, when: {has: kinship}, goto: wreck}
      - {label: Face the bear, goto: bear}
  bear:
    text: The bear rears over you.
    combat: {like: fight, enemies: [{like: enemy, name: White bear, health: 30, stats: {skill: 17}}], victory: {effects: [gain: {meal: 2}], goto: wreck}}
    actions: [{label: Evade towards the smoke, test: evade, then: camp}]
  wreck:
    text: A ship lies crushed in the ice.
    actions:
      - {label: Take the helmet, once: true, effects: [gain: helmet, gain: {endurance.max: 2}, gain: {endurance: 2}], goto: here}
      - {label: Open the strongbox, once: true, when: {any: [has: axe, has: mace, has: mind_over_matter]}, effects: [gain: {crown: 14}, gain: salve], goto: here}
      - {label: Go on, goto: moraine}
  camp:
    text: Two raiders crouch by a blubber fire.
    actions:
      - {label: Creep close, when: {has: camouflage}, goto: overhear}
      - {label: Pay for passage, cost: {crown: 10}, goto: moraine}
      - {label: Attack, goto: raiders}
  overhear:
    text: One reminds the other of the gate word.
    enter: [remember: knows_word]
    actions: [{label: Slip away, goto: moraine}, {label: Attack, goto: raiders}]
  raiders:
    text: They fight side by side as one enemy.
    combat: {like: fight, enemies: [{like: enemy, name: Ice raiders, health: 27, stats: {skill: 16}}], victory: spoils}
  spoils:
    text: Their gear lies scattered round the fire.
    actions:
      - {label: Take the disc, once: true, effects: [gain: bone_disc], goto: here}
      - {label: Take the spear, once: true, effects: [gain: spear], goto: here}
      - {label: Take the purse, once: true, effects: [gain: {crown: 6}], goto: here}
      - {label: Go on, goto: moraine}
  moraine:
    text: Night falls at the glacier's foot where nothing lives to be hunted.
    enter: [do: eat_barren]
    actions:
      - {label: Sleep in your furs, when: {has: furs}, effects: [gain: {endurance: 2}], goto: snout}
      - {label: Dig a snow hole, effects: [{if: {lacks: [grease, has_guide]}, then: [lose: {endurance: 3}]}], goto: snout}
  snout:
    text: A warm river pours from a tunnel beneath the icefall.
    actions: [{label: Climb the icefall, goto: icefall}, {label: Enter the tunnel, goto: tunnel}]
  icefall:
    text: Blue towers lean above you.
    actions:
      - label: Climb
        test:
          name: Random number
          roll: [random, {if: {has: rope}, then: 3}, {if: {below: {endurance: 10}}, then: -2}]
          outcomes:
            clean: {when: {at_least: {total: 6}}}
            slip: {when: {at_least: {total: 0}}}
            fall: {}
        outcomes: {clean: plateau, slip: {effects: [lose: {endurance: 3}], goto: plateau}, fall: fallen}
  plateau:
    text: The sun glares off miles of snow.
    actions:
      - {label: Wait for dusk, effects: [do: eat_barren], goto: crevasse}
      - {label: March on, effects: [gain: snowblind], goto: crevasse}
  crevasse:
    text: A thin snow bridge spans a chasm.
    actions:
      - {label: Fix your rope, cost: rope, goto: blizzard}
      - {label: Find a sound crossing, when: {has: tracking}, goto: blizzard}
      - {label: Run across, test: pick, success: blizzard, failure: ledge}
  ledge:
    text: You land on a ledge far below and quite alone.
    enter: [lose: {endurance: 5}, forget: has_guide]
    actions: [{label: Follow the sound of water, goto: lake}]
  blizzard:
    text: A storm pins you down for a day.
    enter: [do: eat_barren, {if: {lacks: furs}, then: [lose: {endurance: 2}]}]
    actions: [{label: Dig yourself out, goto: gate}]
  tunnel:
    text: The daylight fails behind you.
    actions:
      - {label: Burn a torch, cost: torch, goto: carvings}
      - {label: Grope onward, test: {like: pick, parts: {bonus: {if: {has: tracking}, then: 2}}}, success: lake, failure: crawler}
  carvings:
    text: Old carvings show a globe of fire being laid in a basin of snow.
    actions: [{label: Take the globe from its niche, effects: [gain: ember], goto: lake}, {label: Leave it, goto: lake}]
  crawler:
    text: Something with many legs drops on you in the dark.
    combat: {like: fight, enemies: [{like: enemy, name: Frost crawler, health: 18, stats: {skill: 13, modifier: -3, immune: 1}}], victory: lake}
  lake:
    text: A skin boat is moored across a steaming lake.
    enter: [do: eat]
    actions:
      - {label: Will the boat to you, when: {has: mind_over_matter}, goto: drain}
      - {label: Wade the margin, goto: serpent}
  serpent:
    text: A blind serpent coils round your legs.
    combat:
      like: fight
      enemies: [{like: enemy, name: Lake serpent, health: 26, stats: {skill: 16, psychic: 1}}]
      victory: {branch: [{when: {at_most: {round: 4}}, goto: drain}, chilled]}
  chilled:
    text: The long struggle has numbed your sword arm for good.
    enter: [lose: base_skill]
    actions: [{label: Drag yourself out, goto: drain}]
  drain:
    text: A culvert leads up into the fortress.
    actions: [{label: Crawl through, goto: kitchen}, {label: Take the outer stair, goto: gate}]
  gate:
    text: A sentry guards a door of black stone.
    actions:
      - {label: Give the word, when: {has: knows_word}, goto: hall}
      - {label: Show the disc, when: {has: bone_disc}, goto: hall}
      - {label: Let Ulla draw him off, when: {has: has_guide}, effects: [forget: has_guide], goto: hall}
      - {label: Rush him, goto: sentry}
  sentry:
    text: He reaches for his horn.
    combat:
      like: fight
      enemies: [{like: enemy, name: Sentry, health: 22, stats: {skill: 15}}]
      victory: {effects: [{if: {above: {round: 3}}, then: [remember: alarm]}], goto: hall}
  kitchen:
    text: A thrall stirs a cauldron without looking up.
    actions:
      - {label: Eat from the pot, once: true, effects: [gain: {endurance: 3}], goto: here}
      - {label: Steal out, test: {like: pick, parts: {bonus: {if: {has: camouflage}, then: 4}}}, success: hall, failure: {effects: [remember: alarm], goto: hall}}
  hall:
    text: Passages lead off a hall of dripping pillars.
    actions:
      - {label: Go down to the cells, when: {not: {visited: cells}}, goto: cells}
      - {label: Try the laboratory, when: {not: {visited: laboratory}}, goto: laboratory}
      - {label: Try the shrine, when: {not: {visited: shrine}}, goto: shrine}
      - {label: Climb the great stair, branch: [{when: {has: alarm}, goto: hounds}, blue_door]}
  cells:
    text: A jailer dozes beside a barred door.
    actions:
      - {label: Float his keys away, when: {has: mind_over_matter}, goto: prisoner}
      - {label: Attack, goto: jailer}
      - {label: Go back, goto: hall}
  jailer:
    text: He wakes too late to raise his guard.
    combat: {like: fight, enemies: [{like: enemy, name: Jailer, health: 24, stats: {skill: 15, modifier: 2}}], victory: prisoner}
  prisoner:
    text: The freed mason presses a stone key into your hand.
    enter: [gain: blue_key]
    actions: [{label: Return, goto: hall}]
  laboratory:
    text: Three flasks stand on a bench.
    actions:
      - {label: Take the red flask, once: true, effects: [gain: salve], goto: here}
      - {label: Take the root in brine, once: true, effects: [gain: furyroot], goto: here}
      - {label: Unstop the black flask, once: true, branch: [{when: {has: sixth_sense}, text: Dread stays your hand., goto: here}, {effects: [lose: {endurance: 6}], goto: here}]}
      - {label: Leave, goto: hall}
  shrine:
    text: A crystal statue holds a shield.
    actions:
      - {label: Lay the disc at its feet, cost: bone_disc, goto: relic}
      - {label: Seize the shield, goto: statue}
      - {label: Leave, goto: hall}
  statue:
    text: The statue steps down.
    combat: {like: fight, enemies: [{like: enemy, name: Crystal warden, health: 28, stats: {skill: 18, immune: 1, modifier: {if: {has: mace}, then: 3}}}], victory: relic}
    actions: [{label: Evade, when: {above: {round: 1}}, test: evade, then: hall}]
  relic:
    text: The shield is yours and a globe of fire glows behind it.
    enter: [gain: [shield, ember]]
    actions: [{label: Return, goto: hall}]
  hounds:
    text: The alarm has loosed the hounds.
    combat: {like: fight, enemies: [{like: enemy, name: Cinder hounds, health: 25, stats: {skill: 17}}], victory: blue_door}
  blue_door:
    text: A door of blue stone closes the stair.
    actions:
      - {label: Use the key, when: {has: blue_key}, goto: gallery}
      - {id: lever, for_each: weapon, label: "Break your {this.item} levering it", cost: this.item, goto: gallery}
      - {label: Crawl along the flue, effects: [lose: {endurance: 5}], goto: gallery}
  gallery:
    text: The sorcerer's will strikes at your mind.
    enter: [{if: {lacks: mindshield}, then: [lose: {endurance: 3}]}]
    actions:
      - {label: Hurl the ember globe, cost: ember, test: {like: pick, parts: {bonus: {if: {has: weaponskill}, then: 2}}}, success: furnace, failure: sorcerer}
      - {label: Charge, goto: sorcerer}
  sorcerer:
    text: He meets you with a staff of white fire.
    combat: {like: fight, enemies: [{like: enemy, name: Orrek the Thawer, health: 30, stats: {skill: 20, immune: 1, psychic: 1}}], victory: furnace}
  furnace:
    text: The masterless furnace begins to roar.
    actions:
      - {label: Close the sluice by thought, when: {has: mind_over_matter}, goto: collapse}
      - {label: Haul on the scalding chain, effects: [{if: {has: furs}, then: [lose: furs], else: [lose: {endurance: 4}]}], goto: collapse}
  collapse:
    text: The fire dies and the roof starts to fall.
    actions:
      - {label: Run for the sledges, test: {like: pick, parts: {bonus: {if: {any: [has: tracking, has: sixth_sense]}, then: 2}}, difficulty: 2}, success: sledge, failure: buried}
      - {label: Leap into the meltwater, effects: [lose: {endurance: 6}], goto: shore}
  sledge:
    text: The dogs carry you south for two days.
    enter: [do: eat_barren]
    actions: [{label: Make for the coast, goto: shore}]
  shore:
    text: The whaler is still at anchor.
    actions: [{label: Hail her, goto: home}]
endings:
  home: {title: The ice holds, keeps: [base_skill, crown, shield, helmet, mail]}
  dead: {title: Your quest ends here, when: {lacks: endurance}, failure: true}
  drowned: {title: Under the bay, failure: true}
  fallen: {title: The long drop, failure: true}
  buried: {title: Sealed in ice, failure: true}
