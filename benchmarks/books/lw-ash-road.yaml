# In the manner of Lone Wolf; model-written.
format: 1
id: lw-ash-road
title: The Ash Road
description: The last Warden of a burnt house carries a warning to the city of Harrowmere.
start: ruins

values:
  combat_skill: {name: COMBAT SKILL, start: [pick, 10], visible: true}
  trained: {name: Trained weapon, min: 0, max: 5, visible: true, shown_as: {look_up: trained, table: {0: none, 1: axe, 2: sword, 3: spear, 4: mace, 5: dagger}}}
resources:
  endurance: {name: ENDURANCE, max: [pick, 20]}
events: [in_combat, helped_refugees, knows_traitor, wanted]
statuses:
  mending:
    each:
      - if: {lacks: in_combat, has: endurance}
        then: [gain: endurance]
  roused: {name: Fireroot, visible: true, lasts: fight}
traits:
  disciplines:
    name: Warden Disciplines
    pick: 5
    options:
      camouflage: {name: Camouflage}
      hunting: {name: Hunting, description: You need no Meal except in the ash waste.}
      sixth_sense: {name: Sixth Sense}
      tracking: {name: Tracking}
      healing: {name: Healing, description: Regain 1 ENDURANCE for each section without combat., effects: [gain: mending]}
      weaponskill: {name: Weaponskill, description: Adds 2 with one weapon chosen by chance., effects: [set: {trained: 1d5}]}
      mindshield: {name: Mindshield}
      mindblast: {name: Mindblast, description: Adds 2 unless the enemy is immune.}
      kinship: {name: Animal Kinship}
      matter: {name: Mind Over Matter}
kinds:
  weapon: {name: Weapons, limit: 2}
  backpack: {name: Backpack Items, limit: 8}
  special: {name: Special Items}
items:
  crown: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  axe: {name: Axe, kind: weapon}
  sword: {name: Sword, kind: weapon}
  spear: {name: Spear, kind: weapon}
  mace: {name: Mace, kind: weapon}
  dagger: {name: Dagger, kind: weapon}
  meal: {name: Meal, plural: Meals, kind: backpack}
  rope: {name: Rope, kind: backpack}
  torch: {name: Torch, plural: Torches, kind: backpack}
  blanket: {name: Blanket, kind: backpack}
  cup: {name: Silver cup, kind: backpack}
  veil: {name: Ash veil, kind: backpack}
  salve:
    name: Healing potion
    kind: backpack
    use: {label: Drink a healing potion, when: {below: {endurance: endurance.max}}, cost: salve, effects: [gain: {endurance: 4}]}
  fireroot:
    name: Fireroot
    description: Adds 2 to COMBAT SKILL for one fight.
    kind: backpack
    use: {label: Chew the fireroot, where: fights, free: true, when: {equals: {round: 1}, lacks: roused}, cost: fireroot, effects: [gain: roused]}
  helmet: {name: Helmet, kind: special, max: 1}
  mail: {name: Mail shirt, kind: special, max: 1}
  shield: {name: Shield, kind: special, max: 1}
  seal: {name: The Abbot's seal, kind: special, max: 1}
  pass: {name: Ferry token, kind: special, max: 1}
  ember: {name: The Dawn Ember, kind: special, max: 1}

formulas:
  pick: {dice: 1, faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  favoured: {look_up: trained, table: {0: 0, 1: axe, 2: sword, 3: spear, 4: mace, 5: dagger}}
  ratio:
    - combat_skill
    - {if: {has: favoured}, then: 2}
    - {if: {lacks: weapon}, then: -4}
    - {if: {has: mindblast, lacks: foe.immune}, then: 2}
    - {if: {has: shield}, then: 2}
    - {if: {has: roused}, then: 2}
    - {if: {has: [ember, foe.undead]}, then: 4}
    - {if: {at_most: {round: 2}}, then: foe.surprise}
    - {minus: foe.cs}
  # 99 is an automatic kill.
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
      then: [do: eat_rations]
  eat_rations:
    - if: {has: meal}
      then: [lose: meal]
      else: [say: You go hungry., lose: {endurance: 3}]
  wear_helmet:
    - if: {lacks: helmet}
      then: [gain: {helmet: 1, endurance.max: 2, endurance: 2}]
  wear_mail:
    - if: {lacks: mail}
      then: [gain: {mail: 1, endurance.max: 4, endurance: 4}]
tests:
  number: {name: Random Number, parts: {bonus: 0}, roll: [pick, bonus], difficulty: 5}
  evade: {name: Evading, roll: pick, effects: [lose: {endurance: own_loss}]}
enemies:
  base: {health: 1, stats: {cs: 10, immune: 0, undead: 0, psychic: 0, surprise: 0}}
combats:
  table:
    health: endurance
    show_stats: {cs: COMBAT SKILL}
    actions:
      - label: Fight
        test: {name: Combat Results Table, roll: pick, effects: [lose: {foe.health: enemy_loss, endurance: own_loss}]}
    enemy_turn:
      effects:
        - if: {has: foe.psychic, lacks: mindshield}
          then: [say: Its mind claws at yours., lose: {endurance: 2}]
    defeat: slain
shops:
  chandler:
    name: The chandler of Tollin
    currency: crown
    sells: {sword: 4, spear: 5, mace: 4, dagger: 2, meal: 1, rope: 2, torch: 1, blanket: 2, veil: 3, salve: {price: 5, stock: 2}, fireroot: {price: 4, stock: 1}}
    buys: {cup: 9, axe: 2, sword: 3, spear: 3, mace: 3, dagger: 1}

scenes:
  ruins:
    text: You were out cutting peat when the Cinder Host burnt the Wardens' house.
    enter_once: [gain: {axe: 1, meal: 1, crown: pick}]
    creation: armoury
  armoury:
    text: One thing in the armoury has survived.
    actions:
      - label: Pick a number
        test:
          roll: pick
          outcomes:
            sword: {when: {at_most: {total: 1}}, effects: [gain: sword]}
            helmet: {when: {equals: {total: 2}}, effects: [do: wear_helmet]}
            meals: {when: {equals: {total: 3}}, effects: [gain: {meal: 2}]}
            mail: {when: {equals: {total: 4}}, effects: [do: wear_mail]}
            mace: {when: {equals: {total: 5}}, effects: [gain: mace]}
            potion: {when: {equals: {total: 6}}, effects: [gain: salve]}
            spear: {when: {at_most: {total: 8}}, effects: [gain: spear]}
            gold: {effects: [gain: {crown: 12}]}
        then: abbot
  abbot:
    text: The dying Abbot gives you his seal and tells you to warn Harrowmere.
    enter: [gain: seal]
    actions:
      - {label: Ease his pain, when: {has: healing}, goto: last_words}
      - {label: Search the stores, goto: stores}
      - {label: Go at once, goto: fork}
  last_words:
    text: He lives long enough to say that the Chamberlain sold them.
    enter: [remember: knows_traitor]
    actions: [{label: Search the stores, goto: stores}]
  stores:
    text: Take what you can carry.
    actions:
      - {label: Take two Meals, once: true, effects: [gain: {meal: 2}], goto: here}
      - {label: Take the rope, once: true, effects: [gain: rope], goto: here}
      - {label: Take the torch, once: true, effects: [gain: torch], goto: here}
      - {label: Take the blanket, once: true, effects: [gain: blanket], goto: here}
      - {label: Take the silver cup, once: true, effects: [gain: cup], goto: here}
      - {label: Leave, goto: fork}
  fork:
    text: You may take the highway or the pinewood.
    actions:
      - {label: Use Sixth Sense, when: {has: sixth_sense}, once: true, text: The highway is watched from above., goto: here}
      - {label: The highway, goto: highway}
      - {label: The pinewood, goto: pines}
  highway:
    text: A winged rider is stooping on a line of carts.
    actions:
      - {label: Defend them, effects: [remember: in_combat], goto: rider}
      - {label: Hide in the ditch, test: {like: number, parts: {bonus: {times: [camouflage, 4]}}}, success: bridge, failure: {effects: [lose: {endurance: 3}, remember: in_combat], goto: rider}}
  rider:
    text: He drops from the saddle with a hooked lance.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Soot rider, health: 22, stats: {cs: 15}}], victory: carts}
    actions: [{label: Evade, when: {at_least: {round: 3}}, test: evade, then: pines}]
  carts:
    text: The carters press a ferry token and a shield on you.
    enter: [remember: helped_refugees, gain: [pass, shield]]
    actions:
      - {label: Take the rider's spear, once: true, effects: [gain: spear], goto: here}
      - {label: Go on, goto: bridge}
  bridge:
    text: Three scouts are holding the bridge.
    actions:
      - {label: Topple their brazier from afar, when: {has: matter}, goto: camp}
      - {label: Rush them, effects: [remember: in_combat], goto: scouts}
      - {label: Swim, test: number, success: camp, failure: swept}
  scouts:
    text: Fight them as one enemy, with surprise on your side.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Cinder scouts, health: 26, stats: {cs: 16, surprise: 2}}], victory: {effects: [gain: {crown: 6, meal: 1}], goto: camp}}
  swept:
    text: The river takes something from your pack.
    enter: [lose: {endurance: 2}]
    actions:
      - {id: lose, for_each: backpack, label: "Lose your {this.item}", cost: this.item, goto: camp}
      - {label: Your pack is empty, fallback: true, goto: camp}
  pines:
    text: The paths cross and recross.
    actions:
      - {label: Use Tracking, when: {has: tracking}, goto: hermit}
      - {label: Trust to chance, test: number, success: hermit, failure: den}
  den:
    text: A singed bear bars the way.
    actions:
      - {label: Calm her, when: {has: kinship}, goto: hermit}
      - {label: Throw her a Meal, cost: meal, goto: camp}
      - {label: Fight, effects: [remember: in_combat], goto: bear}
  bear:
    text: She rears.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Bear, health: 20, stats: {cs: 16}}], victory: camp}
    actions: [{label: Evade, test: evade, then: swept}]
  hermit:
    text: A charcoal burner says that an Ember lies in the barrow, which the dead cannot bear.
    actions:
      - {label: Accept his herbs, once: true, effects: [gain: [salve, fireroot]], goto: here}
      - {label: Go on, goto: camp}
  camp:
    text: Night falls, and you must eat.
    enter: [do: eat, {if: {lacks: blanket}, then: [lose: endurance]}]
    actions: [{label: Go down to Tollin, goto: tollin}]
  tollin:
    text: Tollin is packed with people waiting for the ferry.
    actions:
      - {label: The chandler, goto: chandler}
      - {label: The inn, when: {not: {visited: inn}}, goto: inn}
      - {label: The ferry, goto: ferry}
  chandler:
    text: He has doubled nothing yet, he says.
    shop: chandler
    actions: [{label: Pay and go to the inn, goto: inn}, {label: Pay and go to the ferry, goto: ferry}]
  inn:
    text: There is a wheel of chance, and a friar who offers to share his supper.
    actions:
      - {label: Stake 3 Crowns on the wheel, once: true, cost: {crown: 3}, test: {like: number, difficulty: 7, parts: {bonus: {times: [matter, 3]}}}, success: {effects: [gain: {crown: 12}], goto: here}, failure: here}
      - {label: Sup with the friar, branch: [{when: {has: sixth_sense}, text: You smell the poison in time., effects: [remember: in_combat], goto: friar}, poisoned]}
      - {label: Take a room, cost: {crown: 2}, effects: [gain: {endurance: 3}], goto: ferry}
      - {label: Leave, goto: ferry}
  poisoned:
    text: The stew is bitter, and the room tilts.
    actions:
      - {label: Purge it with Healing, when: {has: healing}, effects: [remember: in_combat], goto: friar}
      - {label: Drink a potion against it, cost: salve, effects: [remember: in_combat], goto: friar}
      - {label: Fight it down, test: {like: number, difficulty: 2}, success: {effects: [lose: {endurance: 6}, remember: in_combat], goto: friar}, failure: supper}
  friar:
    text: There is a blade in his prayer book.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: False friar, health: 21, stats: {cs: 16, immune: 1}}], victory: letter}
  letter:
    text: His orders are in the Chamberlain's hand, and the watch is at the door.
    enter: [remember: knows_traitor, gain: {crown: 8, dagger: 1}]
    actions:
      - {label: Melt into the crowd, when: {has: camouflage}, goto: ferry}
      - {label: Jump from the window, effects: [remember: wanted], goto: ferry}
  ferry:
    text: The fare is ten Crowns.
    actions:
      - {label: Show the token, cost: pass, goto: waste}
      - {label: Pay, cost: {crown: 10}, goto: waste}
      - {id: barter, for_each: weapon, label: "Offer your {this.item}", cost: this.item, goto: waste}
      - {label: Wade the marsh ford, effects: [do: eat, remember: in_combat], goto: eel}
  eel:
    text: You are waist deep when it strikes.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Ford eel, health: 18, stats: {cs: 15, surprise: -3}}], victory: waste}
  waste:
    text: Beyond the river is nothing but ash, and nothing to hunt.
    enter: [do: eat_rations]
    actions: [{label: March, goto: storm}]
  storm:
    text: The wind lifts the whole plain into the air.
    enter: [{if: {lacks: veil}, then: [lose: {endurance: 4}]}]
    actions:
      - {label: Shelter in the barrow, goto: barrow}
      - {label: Hold the road by Tracking, when: {has: tracking}, goto: post}
      - {label: Struggle on, test: number, success: post, failure: lost}
  lost:
    text: You lose a day walking in a ring.
    enter: [do: eat_rations]
    actions: [{label: Find the road, goto: post}]
  barrow:
    text: A shaft drops into the dark.
    actions:
      - {label: Go down by rope, when: {has: rope}, goto: crypt}
      - {label: Climb down, test: {like: number, parts: {bonus: {times: [hunting, 2]}}}, success: crypt, failure: {effects: [lose: {endurance: 5}], goto: crypt}}
      - {label: Wait out the storm, goto: post}
  crypt:
    text: Something is breathing that has no need to.
    actions:
      - {label: Light the torch, cost: torch, effects: [remember: in_combat], goto: wight}
      - {label: Feel your way, effects: [lose: {endurance: 3}, remember: in_combat], goto: wight}
  wight:
    text: It is immune to Mindblast, and attacks your mind.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Barrow king, health: 24, stats: {cs: 17, immune: 1, psychic: 1, undead: 1}}], victory: hoard}
  hoard:
    text: The Ember glows in a helmet full of coins.
    enter: [gain: {ember: 1, crown: 20}, do: wear_helmet]
    actions: [{label: Climb out, goto: post}]
  post:
    text: One horse is left at the posting house, mad with fright.
    actions:
      - {label: Take the dead courier's mail, once: true, when: {lacks: mail}, effects: [do: wear_mail], goto: here}
      - {label: Speak to the horse, when: {has: kinship}, goto: gallop}
      - {label: Try to mount, test: {like: number, difficulty: 6}, success: gallop, failure: {effects: [lose: {endurance: 2}], goto: afoot}}
      - {label: Walk, goto: afoot}
  gallop:
    text: You ride through the Host's pickets under a flight of arrows.
    actions:
      - label: Pick a number
        test: {roll: [pick, shield], outcomes: {killed: {when: {equals: {total: 0}}}, hit: {when: {at_most: {total: 4}}}, clear: {name: Clear}}}
        outcomes: {killed: arrow, hit: {effects: [lose: {endurance: 4}], goto: lines}, clear: lines}
  afoot:
    text: Hounds have your scent.
    enter: [do: eat_rations]
    actions:
      - {label: Roll in the ash and lie still, when: {has: camouflage}, goto: lines}
      - {label: Stand, effects: [remember: in_combat], goto: hound}
  hound:
    text: They come one at a time.
    combat: {like: table, enemies: [{like: base, name: Slag hound, health: 16, stats: {cs: 14}}], victory: houndmaster}
  houndmaster:
    text: Their master follows.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Houndmaster, health: 22, stats: {cs: 17}}], victory: {effects: [gain: [meal, sword]], goto: lines}}
    actions: [{label: Evade, when: {at_least: {round: 2}}, test: evade, then: lines}]
  lines:
    text: Harrowmere's gate is shut, and a drain runs under the wall.
    actions:
      - {label: Show the seal, when: {has: seal}, branch: [{when: {has: wanted}, goto: gaol}, streets]}
      - {label: Try the drain, goto: drain}
  drain:
    text: The grating is too narrow for a pack.
    actions:
      - {label: Slide the bolt with your mind, when: {has: matter}, goto: streets}
      - {label: Leave your backpack, effects: [set: {meal: 0, rope: 0, torch: 0, blanket: 0, cup: 0, veil: 0, salve: 0, fireroot: 0}], goto: streets}
  gaol:
    text: You are wanted for killing a friar, and they take your weapons.
    enter: [set: {axe: 0, sword: 0, spear: 0, mace: 0, dagger: 0}]
    actions:
      - {label: Send for the carters, when: {has: helped_refugees}, effects: [gain: sword], goto: streets}
      - {label: Bribe the turnkey, cost: {crown: 15}, effects: [gain: dagger], goto: streets}
      - {label: Lift the key with your mind, when: {has: matter}, goto: streets}
      - {label: Wait for the magistrate, test: number, success: streets, failure: too_late}
  streets:
    text: An infirmary stands at the foot of the citadel steps.
    actions:
      - {label: Have your wounds dressed, once: true, cost: {crown: 5}, effects: [gain: {endurance: 6}], goto: here}
      - {label: Climb, goto: antechamber}
  antechamber:
    text: The Chamberlain offers to carry the seal in for you.
    actions:
      - {label: Denounce him, when: {any: [has: knows_traitor, has: sixth_sense]}, effects: [remember: in_combat], goto: unmasked}
      - {label: Refuse and walk past, effects: [remember: in_combat], goto: ambushed}
      - {label: Hand it over, effects: [lose: seal], goto: too_late}
  unmasked:
    text: His face flakes away, and you strike first.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Ash lord, health: 32, stats: {cs: 21, undead: 1, psychic: 1, surprise: 2}}], victory: throne}
  ambushed:
    text: He is on your back before you reach the door.
    enter: [forget: in_combat]
    combat: {like: table, enemies: [{like: base, name: Ash lord, health: 32, stats: {cs: 21, undead: 1, psychic: 1, surprise: -4}}], victory: throne}
  throne:
    text: The Margravine looks at the ash on her carpet, and asks your errand.
    actions: [{label: Give her the seal, cost: seal, goto: beacons}]

endings:
  beacons: {title: The beacons are lit, keeps: [combat_skill, endurance, crown, ember, shield, mail, helmet]}
  slain: {title: The last Warden falls, when: {lacks: endurance}, failure: true}
  supper: {title: A last supper, failure: true}
  arrow: {title: One arrow, failure: true}
  too_late: {title: The warning is never given, failure: true}
