# In the manner of Lone Wolf; model-written.
format: 1
id: lw-winter-siege
title: The Winter Siege
description: The last Warden of Ilvane carries the beacon-stone to a starving city.
start: lodge
default_name: Grey Heron

pages:
  rules:
    title: Rules
    text:
      - Random numbers run from 0 to 9. Your Combat Skill less the enemy's is the Combat Ratio.
      - Each round, one number and the Ratio give both sides' losses. If you evade, only yours count.
      - You may carry two Weapons, eight Backpack Items and fifty Crowns. Unarmed, you lose 4 Combat Skill.
      - A missed Meal costs 3 Endurance. Hunting feeds you, except on the ice and in the city.

values:
  base_skill: {name: Basic Combat Skill, start: [pick, 10], visible: true}
  favoured:
    name: Favoured weapon
    visible: true
    shown_as: {look_up: favoured, table: {0: none, 1: sword, 2: axe, 3: spear, 4: mace, 5: dagger}}
  combat_skill:
    name: Combat Skill
    visible: true
    formula:
      - base_skill
      - {if: {lacks: [weapon, dawnblade]}, then: -4}
      - {times: [shield, 2]}
      - {times: [dawnblade, 5]}
      - {times: [fury, 2]}
      - {times: [frostbite, -2]}
      - {times: [surprise, 2]}
      - if:
          any:
            - {equals: {favoured: 1}, any: [has: sword, has: dawnblade]}
            - {equals: {favoured: 2}, has: axe}
            - {equals: {favoured: 3}, has: spear}
            - {equals: {favoured: 4}, has: mace}
            - {equals: {favoured: 5}, has: dagger}
        then: 2

resources:
  endurance: {name: Endurance, max: [pick, 20]}

traits:
  disciplines:
    name: Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting, description: You need no Meal where there is game.}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, description: Regain 1 Endurance for each new section without combat.}
      weaponskill: {name: Weaponskill, description: Adds 2 with one random weapon., effects: [set: {favoured: 1d5}]}
      mindshield: {name: Mindshield, description: Stops psychic attacks.}
      mindblast: {name: Mindblast, description: Adds 2 unless the enemy is immune.}
      kinship: {name: Animal Kinship}
      matter: {name: Mind over Matter}

kinds:
  weapon: {name: Weapons, limit: 2}
  backpack: {name: Backpack Items, limit: 8}
  special: {name: Special Items}

items:
  crowns: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  sword: {name: Sword, kind: weapon}
  axe: {name: Axe, kind: weapon}
  spear: {name: Spear, kind: weapon}
  mace: {name: Mace, kind: weapon}
  dagger: {name: Dagger, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: backpack}
  rope: {name: Rope, kind: backpack}
  torch: {name: Torch, plural: Torches, kind: backpack}
  furs: {name: Fur blanket, kind: backpack, max: 1}
  redroot:
    name: Redroot potion
    description: Restores 4 Endurance after combat.
    kind: backpack
    use: {when: {below: {endurance: endurance.max}}, cost: redroot, effects: [gain: {endurance: 4}]}
  furyleaf:
    name: Furyleaf
    description: Adds 2 to Combat Skill for one fight.
    kind: backpack
    use: {where: fights, free: true, when: {lacks: fury, equals: {round: 1}}, cost: furyleaf, effects: [gain: fury]}
  stone: {name: Beacon-stone, kind: special, max: 1}
  helmet: {name: Helmet, description: Adds 2 Endurance., kind: special, max: 1}
  mail: {name: Mail coat, description: Adds 4 Endurance., kind: special, max: 1}
  shield: {name: Shield, description: Adds 2 Combat Skill., kind: special, max: 1}
  token: {name: Captain's token, kind: special, max: 1}
  dawnblade: {name: The Dawnblade, description: Adds 5 Combat Skill and doubles harm to the undead., kind: special, max: 1}

events: [warned, ram_burnt]

statuses:
  fury: {name: Furyleaf, visible: true, lasts: fight}
  surprise: {name: Surprise, visible: true, lasts: {rounds: 2}}
  frostbite: {name: Frostbite, description: Costs 2 Combat Skill., visible: true}

formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  ratio:
    - combat_skill
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: foe.psychic, lacks: mindshield}, then: -2}
    - {minus: foe.skill}
  # The results table. 0 is the best number, and 99 kills outright.
  dealt:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 6, 1: 0, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5}}
      -10: {look_up: total, table: {0: 7, 1: 0, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}}
      -6: {look_up: total, table: {0: 9, 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8}}
      -3: {look_up: total, table: {0: 11, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10}}
      0: {look_up: total, table: {0: 12, 1: 3, 2: 4, 3: 5, 4: 6, 5: 7, 6: 8, 7: 9, 8: 10, 9: 11}}
      3: {look_up: total, table: {0: 16, 1: 5, 2: 6, 3: 7, 4: 8, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14}}
      7: {look_up: total, table: {0: 99, 1: 7, 2: 8, 3: 9, 4: 10, 5: 11, 6: 12, 7: 14, 8: 16, 9: 18}}
      11: {look_up: total, table: {0: 99, 1: 9, 2: 10, 3: 11, 4: 12, 5: 14, 6: 16, 7: 18, 8: 99}}
  taken:
    look_up: ratio
    table:
      -11: {look_up: total, table: {0: 0, 1: 99, 3: 8, 5: 7, 6: 6, 7: 5, 8: 4, 9: 3}}
      -10: {look_up: total, table: {0: 0, 1: 99, 2: 8, 3: 7, 5: 6, 7: 5, 8: 4, 9: 3}}
      -6: {look_up: total, table: {0: 0, 1: 6, 3: 5, 5: 4, 7: 3, 8: 2, 9: 0}}
      -3: {look_up: total, table: {0: 0, 1: 5, 3: 4, 5: 3, 6: 2, 8: 1, 9: 0}}
      0: {look_up: total, table: {0: 0, 1: 5, 2: 4, 3: 3, 5: 2, 7: 1, 8: 0}}
      3: {look_up: total, table: {0: 0, 1: 4, 2: 3, 4: 2, 6: 1, 8: 0}}
      7: {look_up: total, table: {0: 0, 1: 4, 2: 3, 3: 2, 6: 1, 7: 0}}
      11: {look_up: total, table: {0: 0, 1: 3, 2: 2, 5: 1, 7: 0}}

effects:
  mend: [{if: {has: [healing, endurance]}, then: [gain: endurance]}]
  eat: [{if: {has: meal}, then: [lose: meal], else: [say: You go hungry., lose: {endurance: 3}]}]
  eat_or_hunt: [{if: {has: hunting}, then: [say: You snare your supper.], else: [do: eat]}]
  wear_helmet: [{if: {lacks: helmet}, then: [gain: {helmet: 1, endurance.max: 2, endurance: 2}]}]
  wear_mail: [{if: {lacks: mail}, then: [gain: {mail: 1, endurance.max: 4, endurance: 4}]}]

tests:
  number: {name: Random number, parts: {bonus: 0}, roll: [pick, bonus], difficulty: 5}
  exchange:
    name: Combat
    roll: pick
    effects:
      - lose:
          foe.health: {times: [dealt, {if: {has: [dawnblade, foe.undead]}, then: 2, else: 1}]}
          endurance: taken
  evade: {name: Evade, roll: pick, effects: [lose: {endurance: taken}]}

enemies:
  base: {health: 20, stats: {skill: 14, immune: 0, psychic: 0, undead: 0}}
  raider: {like: base, name: Skarn raider, health: 18}

combats:
  fight:
    health: endurance
    show_stats: {skill: Combat Skill}
    actions:
      - {label: Fight, test: exchange}
    defeat: dead

shops:
  post:
    name: Ostry trading post
    currency: crowns
    sells:
      meal: 2
      rope: 2
      torch: 1
      furs: 5
      redroot: {price: 6, stock: 2}
      furyleaf: {price: 5, stock: 1}
      sword: 4
      mace: 4
      dagger: 2
    buys: {sword: 3, axe: 2, spear: 3, mace: 3, dagger: 1}
    services:
      - {label: Take a bed, once: true, price: 2, effects: [gain: {endurance: 3}]}

scenes:
  lodge:
    title: The burnt lodge
    text: You alone are left to carry the beacon-stone to Carrow Vey.
    enter_once: [gain: {stone: 1, axe: 1, meal: 2, crowns: pick}]
    actions:
      - label: Search the armoury
        test:
          name: Random number
          roll: pick
          outcomes:
            purse: {name: A purse, when: {equals: {total: 0}}, effects: [gain: {crowns: 12}]}
            blade: {name: A sword, when: {at_most: {total: 2}}, effects: [gain: sword]}
            helm: {name: A helmet, when: {equals: {total: 3}}, effects: [do: wear_helmet]}
            coat: {name: A mail coat, when: {equals: {total: 4}}, effects: [do: wear_mail]}
            food: {name: Two Meals, when: {at_most: {total: 6}}, effects: [gain: {meal: 2}]}
            cure: {name: A potion, when: {equals: {total: 7}}, effects: [gain: redroot]}
            pole: {name: A spear, effects: [gain: spear]}
        then: treeline
  treeline:
    text: The highway is quick and the forest is dark.
    actions:
      - {label: Read the snow, once: true, when: {has: tracking}, text: Raiders took the highway and wolves the forest., goto: here}
      - {label: Take the highway, goto: highway}
      - {label: Take the forest, goto: forest}
  highway:
    text: A raider is looting an overturned sledge.
    enter: [do: mend]
    actions:
      - {label: Creep past in your white cloak, when: {has: camouflage}, goto: post}
      - {label: Rush him, effects: [gain: surprise], goto: looter}
      - {label: Hide in the ditch, test: number, success: post, failure: looter}
  looter:
    text: He drops his sack and lifts a spear.
    combat: {like: fight, enemies: [raider], victory: sledge}
    actions:
      - {label: Evade into the trees, when: {at_least: {round: 3}}, test: evade, then: forest}
  sledge:
    text: A wounded officer lies under the sledge.
    enter: [do: mend, gain: {crowns: 6}]
    actions:
      - {label: Take the spear, once: true, effects: [gain: spear], goto: here}
      - {label: Lay hands on her, when: {has: healing}, goto: officer}
      - {label: Give her redroot, cost: redroot, goto: officer}
      - {label: Leave her a Meal, cost: meal, goto: officer}
      - {label: Walk on, goto: post}
  officer:
    text: Captain Ysmay gives you her token and warns of a traitor.
    enter: [do: mend, gain: token, remember: warned]
    actions: [{label: Go on, goto: post}]
  forest:
    text: Yellow eyes keep pace with you.
    enter: [do: mend]
    actions:
      - {label: Speak to the pack, when: {has: kinship}, goto: cabin}
      - {label: Run, test: {like: number, parts: {bonus: {times: [hunting, 2]}}, difficulty: 6}, success: cabin, failure: wolves}
      - {label: Stand, goto: wolves}
  wolves:
    text: Fight the pack as one enemy.
    combat:
      like: fight
      enemies: [{like: base, name: Rime wolves, health: 24, stats: {skill: 15}}]
      victory: cabin
    actions:
      - {label: Evade down the slope, when: {at_least: {round: 2}}, test: evade, then: post}
  cabin:
    text: You eat and sleep in a dead trapper's cabin.
    enter: [do: eat_or_hunt, do: mend]
    actions:
      - {label: Take the furs, once: true, effects: [gain: furs], goto: here}
      - {label: Take the rope, once: true, effects: [gain: rope], goto: here}
      - {label: Take the dagger, once: true, effects: [gain: dagger], goto: here}
      - {label: Slide back the strongbox bolt, once: true, when: {has: matter}, effects: [gain: {crowns: 10, furyleaf: 1}], goto: here}
      - {label: Go on, goto: post}
  post:
    title: Ostry
    text: The last trader on the lake is packing up.
    enter_once: [do: mend]
    shop: post
    actions:
      - label: Stake 3 Crowns on the wheel
        once: true
        cost: {crowns: 3}
        test: {like: number, parts: {bonus: {times: [sixth_sense, 2]}}, difficulty: 7}
        success: {effects: [gain: {crowns: 12}], goto: here}
        failure: here
      - {label: Go down to the shore, goto: shore}
  shore:
    text: A smiling guide offers a sleigh across the lake.
    enter: [do: mend]
    actions:
      - {label: Heed your unease and challenge him, when: {has: sixth_sense}, effects: [gain: surprise], goto: assassin}
      - {label: Pay 5 Crowns, cost: {crowns: 5}, goto: sleigh}
      - {label: Cross on foot, goto: ice}
      - {label: Go round by the tombs, goto: tombs}
  sleigh:
    text: Halfway over, his flask leaves you retching.
    enter: [lose: {endurance: 4}]
    actions: [{label: Defend yourself, goto: assassin}]
  assassin:
    text: His face slides off, and his mind claws at yours.
    combat:
      like: fight
      enemies: [{like: base, name: Hollowkin, health: 22, stats: {skill: 17, psychic: 1, immune: 1}}]
      victory: {text: His orders name the city's steward., effects: [remember: warned, gain: {crowns: 8}], goto: island}
  ice:
    text: The ice groans under you.
    enter: [do: mend]
    actions:
      - {label: Follow the elk trail, when: {has: tracking}, goto: island}
      - {label: Pick your way, test: {like: number, difficulty: 4}, success: island, failure: plunge}
  plunge:
    text: Your pack drags you under.
    enter: [lose: {endurance: 3}]
    actions:
      - {label: Cast your rope, cost: rope, goto: island}
      - {label: Cut the pack loose, effects: [set: {meal: 0, rope: 0, torch: 0, furs: 0, redroot: 0, furyleaf: 0}], goto: island}
      - {label: Swim with it, test: {like: number, difficulty: 3}, success: island, failure: drowned}
  island:
    text: You spend a bitter night on a bare rock.
    enter:
      - do: eat
      - {if: {lacks: furs}, then: [gain: frostbite, lose: {endurance: 2}], else: [do: mend]}
    actions:
      - {label: Burn a torch for warmth, when: {has: frostbite}, cost: torch, effects: [lose: frostbite], goto: here}
      - {label: Make for the tombs, goto: tombs}
      - {label: Make for the siege fires, goto: ridge}
  tombs:
    title: The Wardens' tombs
    text: A slab seals the founder's grave.
    enter: [do: mend]
    actions:
      - {label: Will the catch to lift, when: {has: matter}, goto: gallery}
      - {id: lever, for_each: weapon, label: "Break your {this.item} levering it", cost: this.item, goto: gallery}
      - {label: Leave the dead alone, goto: ridge}
  gallery:
    text: The gallery is lightless and full of holes.
    actions:
      - {label: Light a torch, cost: torch, goto: vault}
      - {label: Feel your way, test: {like: number, parts: {bonus: {times: [sixth_sense, 3]}}}, success: vault, failure: {effects: [lose: {endurance: 4}], goto: vault}}
  vault:
    text: A shape of frost rises from the bier.
    combat:
      like: fight
      enemies:
        - like: base
          name: Grave rime
          stats: {skill: 16, immune: 1, undead: 1}
          turn: {effects: [{if: {lacks: mindshield}, then: [say: Its wail splits your skull., lose: {endurance: 2}]}]}
      victory: blade
    actions:
      - {label: Evade, test: evade, then: ridge}
  blade:
    text: The Dawnblade warms in your hand.
    enter: [do: mend, gain: dawnblade, lose: frostbite]
    actions: [{label: Climb out, goto: ridge}]
  ridge:
    title: The siege lines
    text: You eat in sight of ten thousand tents.
    enter: [do: eat_or_hunt, do: mend]
    actions:
      - {label: Walk through the camp, goto: camp}
      - {label: Try the old drain, goto: drain}
      - {label: Coax a horse from the lines, when: {has: kinship}, goto: gallop}
  camp:
    text: A picket calls you over.
    actions:
      - {label: Answer like a raider, when: {has: camouflage}, goto: engines}
      - {label: Pay him 8 Crowns, cost: {crowns: 8}, goto: engines}
      - {label: Silence him, goto: picket}
  picket:
    text: You have three rounds before help comes.
    combat:
      like: fight
      enemies: [{like: raider, name: Picket}]
      victory:
        branch:
          - {when: {at_most: {round: 3}}, goto: engines}
          - gallop
  engines:
    text: The great ram stands unguarded.
    enter: [do: mend]
    actions:
      - {label: Fire it, cost: torch, effects: [remember: ram_burnt], goto: gallop}
      - {label: Topple a brazier with your mind, when: {has: matter}, effects: [remember: ram_burnt], goto: gate}
      - {label: Slip on to the walls, goto: gate}
  gallop:
    text: Arrows chase you over the open ground.
    actions:
      - label: Keep your head down
        test:
          name: Random number
          roll: [pick, {times: [hunting, 2]}, shield]
          outcomes:
            clear: {name: Untouched, when: {at_least: {total: 6}}}
            grazed: {name: Hit, when: {at_least: {total: 1}}, effects: [lose: {endurance: 3}]}
            killed: {name: Shot through}
        outcomes: {killed: dead, otherwise: gate}
  drain:
    text: Something long uncoils in the sludge.
    combat:
      like: fight
      enemies: [{like: base, name: Sump eel, health: 28, stats: {skill: 15}}]
      victory: market
    actions:
      - {label: Evade to the moat, when: {at_least: {round: 3}}, test: evade, then: gate}
  gate:
    title: Carrow Vey
    text: Crossbows cover you from the gatehouse.
    enter: [do: mend]
    actions:
      - {label: Show the token, when: {has: token}, goto: barracks}
      - {label: Scale the wall, when: {has: rope}, goto: market}
      - {label: Give yourself up, goto: gaol}
  gaol:
    text: You are freed at dawn without your arms or purse.
    enter: [set: {sword: 0, axe: 0, spear: 0, mace: 0, dagger: 0, crowns: 0}, do: mend]
    actions: [{label: Go out, goto: market}]
  barracks:
    text: Ysmay's men offer you one gift.
    enter: [do: mend]
    actions:
      - {label: A shield, effects: [gain: shield], goto: market}
      - {label: A mail coat, when: {lacks: mail}, effects: [do: wear_mail], goto: market}
      - {label: A helmet, when: {lacks: helmet}, effects: [do: wear_helmet], goto: market}
  market:
    text: There is no food here but what you brought.
    enter_once: [do: eat, do: mend]
    actions:
      - {label: Feed a begging child, once: true, cost: meal, text: She gives you a leaf., effects: [gain: furyleaf], goto: here}
      - {label: Visit the infirmary, once: true, goto: infirmary}
      - {label: Go to the citadel, goto: steward}
  infirmary:
    text: The surgeon has more patients than hands.
    enter: [do: mend]
    actions:
      - {label: Work beside her, when: {has: healing}, effects: [gain: {redroot: 2}, lose: frostbite], goto: market}
      - {label: Pay for care, cost: {crowns: 5}, effects: [gain: {endurance: 6}, lose: frostbite], goto: market}
      - {label: Leave, goto: market}
  steward:
    text: Steward Malk offers to mind the stone for you.
    actions:
      - {label: Denounce him, when: {any: [has: warned, has: sixth_sense]}, effects: [gain: surprise], goto: traitor}
      - {label: Hand it over, effects: [lose: stone], goto: council}
      - {label: Refuse and turn away, text: His knife finds your back., effects: [lose: {endurance: 4}], goto: traitor}
  traitor:
    text: He fights like a younger man.
    combat:
      like: fight
      enemies: [{like: base, name: Steward Malk, stats: {skill: 16}}]
      victory: council
  council:
    text: The Margravine arms you as the horns sound.
    enter: [gain: {endurance: 5}]
    actions:
      - {label: Accept a sword, once: true, effects: [gain: sword], goto: here}
      - {label: Accept a mace, once: true, effects: [gain: mace], goto: here}
      - label: Run to the walls
        branch:
          - {when: {has: ram_burnt}, goto: ladders}
          - breach
  breach:
    text: A giant follows the ram through the gate.
    combat:
      like: fight
      enemies: [{like: base, name: Floe giant, health: 32, stats: {skill: 19}}]
      victory: lull
    actions:
      - {label: Evade up the wall stair, when: {at_least: {round: 4}}, test: evade, then: ladders}
  ladders:
    text: Hold the parapet for four rounds.
    combat:
      like: fight
      enemies:
        - like: base
          name: Frozen dead
          health: 40
          stats: {skill: 15, undead: 1, immune: 1}
          turn:
            branch:
              - {when: {at_least: {round: 4}}, text: Spearmen relieve you., goto: lull}
              - goto: here
      victory: lull
  lull:
    text: A winged shadow settles on the beacon tower.
    enter: [do: mend]
    actions:
      - {label: Climb the tower, goto: stair}
      - {label: Lead the people out over the ice, goto: exodus}
  stair:
    text: Despair pours down the steps.
    enter: [{if: {lacks: mindshield}, then: [lose: {endurance: 3}], else: [do: mend]}]
    actions:
      - {label: Turn his mount against him, when: {has: kinship}, effects: [gain: surprise], goto: warlord}
      - {label: Step on to the roof, goto: warlord}
  warlord:
    title: The Pale Regent
    text: Vaskarel has been dead for nine winters.
    combat:
      like: fight
      enemies: [{like: base, name: Vaskarel, health: 36, stats: {skill: 22, immune: 1, psychic: 1, undead: 1}}]
      victory: beacon
  beacon:
    text: The cold cradle waits for its stone.
    actions:
      - {label: Set the stone, cost: stone, goto: relieved}
      - {label: Give it the Dawnblade's fire, when: {lacks: stone}, cost: dawnblade, goto: relieved}
      - {label: Stand empty-handed, fallback: true, goto: dark}

endings:
  relieved:
    title: The beacon burns
    text: The king's host marches to its light.
    keeps: [base_skill, endurance, crowns, dawnblade, shield, helmet, mail]
  exodus: {title: The long retreat, text: The city falls but its people live.}
  dark: {title: No light, text: Help never comes., failure: true}
  drowned: {title: Under the ice, text: The lake closes over you., failure: true}
  dead: {title: The last Warden falls, text: Snow fills your tracks., when: {lacks: endurance}, failure: true}
