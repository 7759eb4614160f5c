# In the manner of Lone Wolf; model-written.
format: 1
id: lw-river-city
title: Knives on the Ammer
start: orders
inventory: {bulk: 8}
kinds:
  weapon: {name: Weapons, limit: 2}
  pack: {name: Backpack}
  special: {name: Special Items}
values:
  base_skill: {name: Basic Combat Skill, start: [1d10, 9], visible: true}
  favoured: {name: Weaponskill, visible: true, shown_as: {look_up: favoured, table: {0: none, 1: dagger, 2: staff, 3: warhammer, 4: sword, 5: axe}}}
  gifts: {name: Gifts left, start: 2, min: 0}
  combat_skill:
    name: Combat Skill
    visible: true
    formula:
      - base_skill
      - {if: {lacks: weapon}, then: -4}
      - {if: {has: shield}, then: 2}
      - {if: {has: river_blade}, then: 4}
      - if:
          any:
            - {equals: {favoured: 1}, has: dagger}
            - {equals: {favoured: 2}, has: staff}
            - {equals: {favoured: 3}, has: hammer}
            - {equals: {favoured: 4}, any: [has: sword, has: river_blade]}
            - {equals: {favoured: 5}, has: axe}
        then: 2
resources:
  endurance: {name: Endurance, max: [1d10, 19]}
items:
  crown: {name: Gold Crown, plural: Gold Crowns, currency: true, max: 50}
  dagger: {name: Dagger, kind: weapon, bulk: 0}
  staff: {name: Quarterstaff, kind: weapon, bulk: 0}
  hammer: {name: Warhammer, kind: weapon, bulk: 0}
  sword: {name: Sword, kind: weapon, bulk: 0}
  axe: {name: Axe, kind: weapon, bulk: 0}
  river_blade: {name: River Blade, kind: weapon, bulk: 0, max: 1}
  meal: {name: Meal, plural: Meals, kind: pack}
  rope: {name: Rope, kind: pack}
  lantern: {name: Lantern, kind: pack}
  robe: {name: Pilgrim Robe, kind: pack, bulk: 2}
  antidote:
    name: Antidote
    kind: pack
    use: {label: Take the antidote, when: {has: poisoned}, cost: antidote, effects: [lose: poisoned]}
  goblet: {name: Silver Goblet, kind: pack}
  salve:
    name: Healing Draught
    kind: pack
    use: {label: Drink a healing draught, when: {below: {endurance: endurance.max}}, cost: salve, effects: [gain: {endurance: 4}]}
  furyroot:
    name: Furyroot
    kind: pack
    use: {label: Chew the furyroot, where: fights, free: true, when: {equals: {round: 1}, lacks: fury}, cost: furyroot, effects: [gain: fury]}
  shield: {name: Shield, kind: special, bulk: 0, max: 1}
  mail: {name: Mail Waistcoat, kind: special, bulk: 0, max: 1}
  seal: {name: Seal of the Order, kind: special, bulk: 0, max: 1}
  pass: {name: Red Pass, kind: special, bulk: 0, max: 1}
  token: {name: Eel Token, kind: special, bulk: 0, max: 1}
  ledger: {name: Black Ledger, kind: special, bulk: 0, max: 1}
  iron_key: {name: Iron Key, kind: special, bulk: 0, max: 1}
  amulet: {name: Heron Amulet, kind: special, bulk: 0, max: 1}
events: [wanted, boatman_friend, knows_traitor, captain_friend]
statuses:
  fury: {name: Fury, visible: true, lasts: fight}
  poisoned: {name: Poisoned, visible: true, lasts: {scenes: 4}, each: [lose: {endurance: 2}]}
  mending:
    each:
      - if: {not: {at: [pirates, pirate_chief, bandits, leech, gate_fight, brawl, assassin, thief_fight, watch_fight, pit, dog, clerk_fight, rats, drowned_men, crypt_fight, roof_fight, guards, champion, chancellor, horror]}}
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
    - {if: {has: foe.psychic, lacks: [mindshield, amulet]}, then: -2}
    - {if: {has: fury}, then: 2}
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
      then: [do: eat_in_town]
  eat_in_town:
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
  smith:
    currency: crown
    sells: {dagger: 2, staff: 3, sword: 4, axe: 3, hammer: 6, shield: 10}
    buys: {dagger: 1, staff: 2, sword: 3, axe: 2, hammer: 5}
  herbalist:
    currency: crown
    sells: {salve: 5, furyroot: 4, antidote: 3}
  chandler:
    currency: crown
    sells: {meal: 1, rope: 2, lantern: 4}
    buys: {goblet: 9, robe: 2}
scenes:
  orders:
    text: You must warn the Duchess of Ammerlin before the Feast of Lamps.
    creation: {effects: [gain: {crown: [random, 10]}, gain: seal], goto: armoury}
  armoury:
    text: You may choose two things from the stores.
    actions:
      - {label: Sword, once: true, cost: gifts, effects: [gain: sword], goto: here}
      - {label: Axe, once: true, cost: gifts, effects: [gain: axe], goto: here}
      - {label: Quarterstaff, once: true, cost: gifts, effects: [gain: staff], goto: here}
      - {label: Shield, once: true, cost: gifts, effects: [gain: shield], goto: here}
      - {label: Mail waistcoat, once: true, cost: gifts, effects: [gain: mail, gain: {endurance.max: 4}, gain: {endurance: 4}], goto: here}
      - {label: Two meals, once: true, cost: gifts, effects: [gain: {meal: 2}], goto: here}
      - {label: Healing draught, once: true, cost: gifts, effects: [gain: salve], goto: here}
      - {label: Depart, when: {lacks: gifts}, goto: wharf}
  wharf:
    text: A grain barge is casting off beside the towpath.
    actions:
      - {label: Pay for a berth, cost: {crown: 6}, goto: barge}
      - {label: Stow away, test: {like: pick, parts: {bonus: {if: {has: camouflage}, then: 4}}}, success: barge, failure: thrown_off}
      - {label: Walk, goto: towpath}
  thrown_off:
    text: The mate pitches you on to the cobbles.
    enter: [lose: {endurance: 2}]
    actions: [{label: Take the towpath, goto: towpath}]
  barge:
    text: The cook sells stew at dusk.
    actions:
      - {label: Buy stew, cost: crown, goto: deck}
      - {label: Shift for yourself, effects: [do: eat], goto: deck}
  deck:
    text: A pedlar offers a game of cups.
    actions:
      - {label: Sense the pea, when: {any: [has: sixth_sense, has: mind_over_matter]}, effects: [gain: {crown: 5}], goto: chain}
      - {label: Stake four crowns, cost: {crown: 4}, test: {like: pick, difficulty: 7}, success: {effects: [gain: {crown: 12}], goto: chain}, failure: chain}
      - {label: Sleep, effects: [gain: endurance], goto: chain}
  chain:
    text: A chain rises across the river and arrows fly.
    actions:
      - {label: Defend the deck, test: {like: pick, parts: {bonus: {if: {has: shield}, then: 3}}}, success: pirates, failure: {effects: [lose: {endurance: 3}], goto: pirates}}
      - {label: Dive overboard, goto: swim}
  pirates:
    text: River pirates swarm over the rail.
    combat: {like: fight, enemies: [{like: enemy, name: Pirates, health: 22, stats: {skill: 13}}], victory: boatman}
    actions: [{label: Evade overboard, test: evade, then: swim}]
  boatman:
    text: Their chief has the old boatman by the throat.
    actions: [{label: Go to his aid, goto: pirate_chief}, {label: Take the skiff, goto: marsh}]
  pirate_chief:
    text: The chief turns on you with a boathook.
    combat: {like: fight, enemies: [{like: enemy, name: Pirate chief, health: 24, stats: {skill: 16}}], victory: thanks}
  thanks:
    text: The boatman gives you his guild's token.
    enter: [gain: token, remember: boatman_friend]
    actions:
      - {label: Take the chief's purse, once: true, effects: [gain: {crown: 9}], goto: here}
      - {label: Take his warhammer, once: true, effects: [gain: hammer], goto: here}
      - {label: Sail on, goto: water_gate}
  swim:
    text: The current drags at your pack.
    actions:
      - {label: Let it empty, effects: [set: {meal: 0, salve: 0}], goto: marsh}
      - {label: Hold on, test: {like: pick, parts: {bonus: {if: {has: mail}, then: -2}}, difficulty: 2}, success: marsh, failure: drowned}
  towpath:
    text: You walk until the light goes.
    enter: [do: eat]
    actions: [{label: Stop at the mill, goto: mill}, {label: Press on into the wood, goto: wood}]
  mill:
    text: The miller's daughter is burning with fever.
    actions:
      - {label: Heal her, when: {has: healing}, goto: miller}
      - {label: Give a draught, cost: salve, goto: miller}
      - {label: Sleep in the loft, cost: crown, effects: [gain: {endurance: 2}], goto: pilgrims}
      - {label: Move on, goto: wood}
  miller:
    text: The miller gives you bread and his market pass.
    enter: [gain: pass, gain: {meal: 2}]
    actions: [{label: Go on, goto: pilgrims}]
  wood:
    text: A felled oak blocks the road.
    actions:
      - {label: Find a deer path, when: {has: tracking}, goto: hermit}
      - {label: Turn off into the marsh, goto: marsh}
      - {label: Climb over, goto: bandits}
  bandits:
    text: Two footpads step out in turn.
    combat:
      like: fight
      enemies:
        - {like: enemy, name: Footpad, health: 18, stats: {skill: 12}}
        - {like: enemy, name: Deserter, health: 21, stats: {skill: 14}}
      victory: bandit_loot
    actions: [{label: Evade, when: {above: {round: 2}}, test: evade, then: marsh}]
  bandit_loot:
    text: Their sack holds other people's things.
    actions:
      - {label: Take the goblet, once: true, effects: [gain: goblet], goto: here}
      - {label: Take the dagger, once: true, effects: [gain: dagger], goto: here}
      - {label: Take the crowns, once: true, effects: [gain: {crown: 7}], goto: here}
      - {label: Go on, goto: pilgrims}
  marsh:
    text: Reeds close over your head.
    enter: [do: eat]
    actions:
      - {label: Follow the heron, when: {has: kinship}, goto: hermit}
      - {label: Wade east, test: {like: pick, parts: {bonus: {if: {has: tracking}, then: 3}}}, success: hermit, failure: leech}
  leech:
    text: A leech as long as a punt rises from the mud.
    combat: {like: fight, enemies: [{like: enemy, name: Marsh leech, health: 20, stats: {skill: 14, immune: 1}}], victory: {effects: [gain: poisoned], goto: hermit}}
  hermit:
    text: A hermit sits before a hut on stilts.
    actions:
      - {label: Share a meal, cost: meal, goto: hermit_gift}
      - {label: Buy an antidote, once: true, cost: {crown: 3}, effects: [gain: antidote], goto: here}
      - {label: Ask the way, goto: pilgrims}
  hermit_gift:
    text: He hangs a carved heron round your neck to guard your thoughts.
    enter: [gain: amulet]
    actions: [{label: Thank him, goto: pilgrims}]
  pilgrims:
    text: Pilgrims crowd the last mile.
    actions:
      - {label: Buy a robe, cost: {crown: 4}, effects: [gain: robe], goto: land_gate}
      - {label: Walk on, goto: land_gate}
      - {label: Take the ferry, cost: crown, goto: water_gate}
  land_gate:
    text: The guards are looking for somebody like you.
    actions:
      - {label: Show the pass, when: {has: pass}, goto: square}
      - {label: Mingle with the pilgrims, when: {any: [has: robe, has: camouflage]}, goto: square}
      - {label: Bribe them, cost: {crown: 5}, goto: square}
      - {label: Show the seal, when: {has: seal}, goto: arrest}
      - {label: Force a way, goto: gate_fight}
  gate_fight:
    text: A halberd swings at you.
    enter: [remember: wanted]
    combat: {like: fight, enemies: [{like: enemy, name: Gate guard, health: 22, stats: {skill: 15}}], victory: square}
    actions: [{label: Surrender, goto: arrest}]
  water_gate:
    text: A customs clerk holds out his palm.
    actions:
      - {label: Show the token, when: {has: token}, goto: quays}
      - {label: Pay the duty, cost: {crown: 3}, goto: quays}
      - {label: Jump for the steps, test: pick, success: {effects: [remember: wanted], goto: quays}, failure: arrest}
  quays:
    text: A child brushes past you among the fish stalls.
    actions:
      - {label: Catch her wrist, when: {has: sixth_sense}, goto: urchin}
      - {label: Push on, effects: [lose: seal], goto: robbed}
  urchin:
    text: She offers a secret for a coin.
    actions: [{label: Pay her, cost: crown, text: The chancellor meets masked men at the dye works., goto: square}, {label: Let her go, goto: square}]
  robbed:
    text: The seal is gone from your belt.
    actions:
      - {label: Give chase, test: {like: pick, parts: {bonus: {if: {any: [has: tracking, has: hunting]}, then: 3}}}, success: den, failure: square}
      - {label: Do without it, goto: square}
  den:
    text: Her master is already weighing your seal.
    actions:
      - {label: Buy it back, cost: {crown: 10}, effects: [gain: seal], goto: square}
      - {label: Take it, goto: thief_fight}
      - {label: Leave, goto: square}
  thief_fight:
    text: He draws two knives.
    combat: {like: fight, enemies: [{like: enemy, name: Thief master, health: 20, stats: {skill: 16}}], victory: {effects: [gain: seal, gain: {crown: 8}], goto: square}}
  square:
    text: Five streets meet at the fountain.
    actions:
      - {label: Visit the smith, once: true, goto: smith}
      - {label: Visit the herbalist, once: true, goto: herbalist}
      - {label: Visit the chandler, once: true, goto: chandler}
      - {label: Visit the gaming house, once: true, goto: gaming}
      - {label: Try the palace, once: true, goto: turned_away}
      - {label: Find lodging, goto: inn}
  smith:
    text: Blades hang from every beam.
    shop: smith
    actions: [{label: Leave, goto: square}]
  herbalist:
    text: The shop smells of camphor.
    shop: herbalist
    actions: [{label: Leave, goto: square}]
  chandler:
    text: The chandler deals in a little of everything.
    shop: chandler
    actions: [{label: Leave, goto: square}]
  gaming:
    text: The wheel pays out until you hold forty crowns.
    actions:
      - {label: Stake two crowns, when: {below: {crown: 40}}, cost: {crown: 2}, test: {like: pick, difficulty: 8}, success: {effects: [gain: {crown: 8}], goto: here}, failure: here}
      - {label: Leave, goto: square}
  turned_away:
    text: The chancellor's porter says that the Duchess sees nobody.
    actions: [{label: Insist, goto: arrest}, {label: Withdraw, goto: square}]
  inn:
    text: The taproom of the Three Oars is loud.
    actions:
      - {label: Take a room with supper, cost: {crown: 3}, goto: supper}
      - {label: Wrestle for a purse, once: true, goto: wrestle}
      - {label: Sleep in the stable, effects: [do: eat_in_town], goto: stable}
  wrestle:
    text: A stevedore plants his elbow on the table.
    actions:
      - {label: Take his hand, test: {like: pick, parts: {bonus: [base_skill, {if: {has: mindblast}, then: 2}]}, difficulty: 19}, success: {effects: [gain: {crown: 5}], goto: brawl}, failure: {effects: [lose: endurance], goto: inn}}
  brawl:
    text: He is a poor loser.
    combat: {like: fight, enemies: [{like: enemy, name: Stevedore, health: 19, stats: {skill: 12}}], victory: inn}
    actions: [{label: Evade to the stable, test: evade, then: stable}]
  supper:
    text: A stranger brings up your tray.
    actions:
      - {label: Heed your unease, when: {any: [has: sixth_sense, has: hunting]}, effects: [do: eat_in_town], goto: bedroom}
      - {label: Eat, effects: [gain: poisoned], goto: cramps}
  cramps:
    text: Your stomach knots.
    actions:
      - {label: Purge the poison, when: {has: healing}, effects: [lose: poisoned], goto: bedroom}
      - {label: Lie down, goto: bedroom}
  bedroom:
    text: The shutter creaks at midnight.
    actions: [{label: Meet the intruder, goto: assassin}, {label: Flee downstairs, goto: alley}]
  stable:
    text: The horses stir in the night.
    actions:
      - {label: Heed their warning, when: {has: kinship}, goto: alley}
      - {label: Turn over, effects: [lose: {endurance: 3}], goto: assassin}
  assassin:
    text: A masked man lunges.
    combat: {like: fight, enemies: [{like: enemy, name: Assassin, health: 23, stats: {skill: 17}}], victory: body}
    actions: [{label: Evade, when: {above: {round: 3}}, test: evade, then: alley}]
  body:
    text: His hands are stained with blue dye.
    actions:
      - {label: Take his key, once: true, effects: [gain: iron_key], goto: here}
      - {label: Take his antidote, once: true, effects: [gain: antidote], goto: here}
      - {label: Go out, goto: alley}
  alley:
    text: The watch turns the corner.
    actions:
      - {label: Hide, when: {has: camouflage}, goto: dawn}
      - {label: Walk past, branch: [{when: {has: wanted}, goto: watch_fight}, captain]}
      - {label: Run, test: pick, success: dawn, failure: watch_fight}
  watch_fight:
    text: Cudgels rise all round you.
    combat: {like: fight, enemies: [{like: enemy, name: Watchmen, health: 28, stats: {skill: 15}}], victory: {effects: [remember: wanted], goto: dawn}}
    actions: [{label: Surrender, goto: arrest}]
  captain:
    text: Their captain asks your business.
    actions:
      - {label: Show the seal, when: {has: seal}, goto: captain_word}
      - {label: Lie, test: {like: pick, difficulty: 3}, success: dawn, failure: arrest}
  captain_word:
    text: She will help if you bring her proof.
    enter: [remember: captain_friend]
    actions: [{label: Agree, goto: dawn}]
  arrest:
    text: They take your weapons and your gold.
    enter: [set: {dagger: 0, staff: 0, hammer: 0, sword: 0, axe: 0, crown: 0}]
    actions: [{label: Go quietly, goto: cell}]
  cell:
    text: Nobody brings food to the cell.
    enter: [do: eat_in_town]
    actions:
      - {label: Work the lock by thought, when: {has: mind_over_matter}, goto: guardroom}
      - {label: Call the rats to gnaw the latch cord, when: {has: kinship}, goto: guardroom}
      - {label: Talk to your cellmate, goto: cellmate}
      - {label: Wait, goto: sentence}
  cellmate:
    text: The old scribe was jailed for reading the chancellor's letters.
    enter: [remember: knows_traitor]
    actions:
      - {label: Lift the drain with him, test: pick, success: sewer, failure: sentence}
  sentence:
    text: The turnkeys throw you a staff and bet on their champion.
    enter: [gain: staff]
    actions: [{label: Enter the pit, goto: pit}]
  pit:
    text: The champion spits on his hands.
    combat: {like: fight, enemies: [{like: enemy, name: Pit fighter, health: 24, stats: {skill: 14}}], victory: guardroom}
  guardroom:
    text: For a moment nobody is watching the guardroom.
    enter: [remember: wanted]
    actions:
      - {label: Take a sword, once: true, effects: [gain: sword], goto: here}
      - {label: Take the cashbox, once: true, effects: [gain: {crown: 12}], goto: here}
      - {label: Slip out, goto: dawn}
  dawn:
    text: The feast is tonight and you have no proof.
    enter: [do: eat_in_town]
    actions:
      - {label: Go to the dye works, goto: dyeworks}
      - {label: Go to the temple, goto: temple}
      - {label: Go to the boatmen, when: {has: token}, goto: guild}
  guild:
    text: The boatmen dress your wounds.
    enter: [gain: {endurance: 6}, lose: poisoned]
    actions:
      - {label: Accept a lantern, once: true, effects: [gain: lantern], goto: here}
      - {label: Be rowed to the dye works, goto: vats}
      - {label: Be rowed to the temple, goto: temple}
  temple:
    text: A priestess asks an offering for the river.
    actions:
      - {label: Give five crowns, cost: {crown: 5}, goto: blessing}
      - {label: Give the goblet, cost: goblet, goto: blessing}
      - {label: Sneak into the crypt, goto: crypt}
      - {label: Leave, goto: dyeworks}
  blessing:
    text: She tells you that the founder's tomb opens to the number of the city's bridges, which is seventeen.
    enter: [gain: {endurance: 4}]
    actions: [{label: Go down, goto: crypt}, {label: Leave, goto: dyeworks}]
  crypt:
    text: The founder's tomb has a numbered dial.
    actions:
      - label: Turn the dial
        ask: To what number?
        answers: [{is: [17, seventeen], goto: tomb}, {goto: crypt_fight}]
      - {label: Take the wet stair, goto: sewer}
      - {label: Leave, goto: dyeworks}
  crypt_fight:
    text: A cold shape rises through the lid.
    combat: {like: fight, enemies: [{like: enemy, name: Tomb shade, health: 22, stats: {skill: 18, immune: 1, psychic: 1}}], victory: tomb}
    actions: [{label: Evade down the stair, test: evade, then: sewer}]
  tomb:
    text: A green blade lies on the founder's breast.
    actions: [{label: Take it, effects: [gain: river_blade], goto: dyeworks}, {label: Leave it, goto: dyeworks}]
  dyeworks:
    text: A high wall surrounds the dye works.
    actions:
      - {label: Unlock the wicket, when: {has: iron_key}, goto: vats}
      - {label: Rope the wall, when: {has: rope}, goto: loft}
      - {label: Cross the yard, goto: yard}
      - {label: Try the outfall, goto: sewer}
  yard:
    text: A mastiff lifts its head.
    actions:
      - {label: Soothe it, when: {has: kinship}, goto: vats}
      - {label: Throw it a meal, cost: meal, goto: vats}
      - {label: Draw, goto: dog}
  dog:
    text: The chain is longer than it looked.
    combat: {like: fight, enemies: [{like: enemy, name: Mastiff, health: 20, stats: {skill: 14}}], victory: vats}
  vats:
    text: Planks run over the boiling vats.
    actions:
      - {label: Cross, test: {like: pick, parts: {bonus: {if: {has: hunting}, then: 2}}, difficulty: 3}, success: office, failure: scalded}
      - {label: Climb to the loft, goto: loft}
  scalded:
    text: One leg goes in to the knee.
    enter: [lose: {endurance: 5}]
    actions: [{label: Stagger on, goto: clerk_fight}]
  loft:
    text: Voices rise between the boards.
    actions:
      - {label: Listen, test: {like: pick, parts: {bonus: {if: {has: camouflage}, then: 4}}}, success: plot, failure: clerk_fight}
      - {label: Drop on them, goto: clerk_fight}
  plot:
    text: The chancellor means to wake what sleeps under the palace.
    enter: [remember: knows_traitor]
    actions: [{label: Wait until they leave, goto: office}]
  clerk_fight:
    text: The overseer seizes a dye paddle.
    combat: {like: fight, enemies: [{like: enemy, name: Overseer, health: 25, stats: {skill: 16}}], victory: {effects: [gain: iron_key], goto: office}}
  office:
    text: An iron chest stands under the desk.
    actions:
      - {label: Unlock it, when: {any: [has: iron_key, has: mind_over_matter]}, goto: proof}
      - {label: Force it, when: {has: weapon}, test: pick, success: proof, failure: needle}
      - {label: Leave it, goto: dusk}
  needle:
    text: A needle pricks you as the lid gives.
    enter: [gain: poisoned]
    actions: [{label: Look inside, goto: proof}]
  proof:
    text: The ledger lists every bribe in the chancellor's own hand.
    enter: [gain: ledger, gain: {crown: 10}, remember: knows_traitor]
    actions: [{label: Hurry out, goto: dusk}]
  sewer:
    text: The sewer forks in the dark.
    actions:
      - {label: Read the masons' marks, when: {any: [has: lantern, has: tracking]}, goto: cistern}
      - {label: Go left, goto: rats}
      - {label: Go right, goto: sluice}
  rats:
    text: The floor is moving.
    combat: {like: fight, enemies: [{like: enemy, name: Rat swarm, health: 26, stats: {skill: 11, modifier: {if: {lacks: lantern}, then: -3}}}], victory: cistern}
    actions: [{label: Evade, test: evade, then: sluice}]
  sluice:
    text: A sluice opens somewhere upstream.
    actions:
      - {label: Lash yourself to a ring, cost: rope, goto: cistern}
      - {label: Run, test: {like: pick, difficulty: 2}, success: swept, failure: drowned}
  swept:
    text: The flood tears something from your pack.
    enter: [lose: {endurance: 3}]
    actions:
      - {id: lost, for_each: pack, label: "Let go of the {this.item}", effects: [lose: this.item], goto: cistern}
      - {label: Crawl out, fallback: true, goto: cistern}
  cistern:
    text: Pale figures stand waist deep before a stair.
    actions:
      - {label: Raise the River Blade, when: {has: river_blade}, goto: cellar}
      - {label: Fight through, goto: drowned_men}
      - {label: Climb to the street, goto: dusk}
  drowned_men:
    text: The drowned reach for you.
    combat: {like: fight, enemies: [{like: enemy, name: Drowned men, health: 27, stats: {skill: 15, immune: 1}}], victory: cellar}
  dusk:
    text: Lamps are kindling along the river.
    enter: [do: eat_in_town]
    actions:
      - {label: Bring the ledger to the captain, when: {has: [captain_friend, ledger]}, goto: escort}
      - {label: Ask the boatman for passage, when: {has: boatman_friend}, goto: cellar}
      - {label: Join the procession, goto: procession}
      - {label: Take to the roofs, goto: roofs}
  escort:
    text: The captain clears your name and marches you in.
    enter: [forget: wanted]
    actions: [{label: Follow her, goto: feast}]
  procession:
    text: Guards scan each face on the palace bridge.
    actions:
      - {label: Pull up your hood, when: {has: robe}, goto: courtyard}
      - {label: Show the pass, when: {has: pass, lacks: wanted}, goto: courtyard}
      - {label: Trust to luck, test: {like: pick, parts: {bonus: [{if: {has: camouflage}, then: 3}, {if: {has: wanted}, then: -3}]}}, success: courtyard, failure: guards}
  roofs:
    text: A gap yawns between two gables.
    actions:
      - {label: Swing over, when: {has: rope}, goto: archer}
      - label: Jump
        test:
          name: Random number
          roll: random
          outcomes: {over: {when: {at_least: {total: 5}}}, short: {when: {at_least: {total: 1}}}, down: {}}
        outcomes: {over: archer, short: {effects: [lose: {endurance: 4}], goto: archer}, down: fallen}
  archer:
    text: A crossbowman is aiming through the palace skylight.
    actions:
      - {label: Throw a dagger, cost: dagger, test: {like: pick, parts: {bonus: {if: {has: weaponskill}, then: 2}}}, success: skylight, failure: roof_fight}
      - {label: Close with him, goto: roof_fight}
  roof_fight:
    text: You fight on wet slates.
    combat: {like: fight, enemies: [{like: enemy, name: Crossbowman, health: 21, stats: {skill: 16, modifier: -1}}], victory: skylight}
  skylight:
    text: His written orders bear the chancellor's mark.
    enter: [remember: knows_traitor]
    actions: [{label: Climb down, goto: gallery}]
  cellar:
    text: You come up among the palace wine casks.
    actions:
      - {label: Pocket a ham, once: true, effects: [gain: meal], goto: here}
      - {label: Go through the kitchen, goto: kitchen}
      - {label: Take the yard steps, goto: courtyard}
  kitchen:
    text: A cook mistakes you for a server.
    actions:
      - {label: Carry the tray, test: {like: pick, parts: {bonus: {if: {has: camouflage}, then: 4}}, difficulty: 4}, success: feast, failure: guards}
      - {label: Duck up the back stair, goto: gallery}
  courtyard:
    text: A herald keeps the hall door.
    actions:
      - {label: Present the seal, when: {has: seal}, goto: feast}
      - {label: Slip him ten crowns, cost: {crown: 10}, goto: gallery}
      - {label: Push past, goto: guards}
  guards:
    text: The chancellor's men bar the way.
    combat: {like: fight, enemies: [{like: enemy, name: Household guards, health: 28, stats: {skill: 17}}], victory: gallery}
  gallery:
    text: A physician has left his bag in the minstrels' gallery.
    actions:
      - {label: Take a draught, once: true, effects: [gain: salve], goto: here}
      - {label: Go down, goto: feast}
  feast:
    text: The Duchess is raising her cup.
    actions:
      - {label: Produce the ledger, when: {has: ledger}, goto: unmasked}
      - {label: Accuse the chancellor, when: {has: knows_traitor}, goto: trial}
      - {label: Topple the cup by thought, when: {has: mind_over_matter}, goto: spilt}
      - {label: Shout a warning, test: {like: pick, parts: {bonus: {if: {has: seal}, then: 3}}}, success: spilt, failure: too_late}
  spilt:
    text: The wine smokes on the floor and the chancellor blames you.
    actions: [{label: Demand trial by combat, goto: trial}]
  trial:
    text: The chancellor names his champion.
    actions:
      - {label: Borrow a sword, once: true, when: {lacks: weapon}, effects: [gain: sword], goto: here}
      - {label: Step forward, goto: champion}
  champion:
    text: The tables are dragged back.
    combat: {like: fight, enemies: [{like: enemy, name: Champion, health: 26, stats: {skill: 18}}], victory: unmasked}
  unmasked:
    text: The chancellor bolts down a hidden stair.
    actions:
      - {label: Follow at once, goto: stair}
      - {label: Let the physician tend you, effects: [gain: {endurance: 8}, lose: poisoned], goto: well}
  stair:
    text: He turns and hurls a thought like a spike.
    enter: [{if: {lacks: [mindshield, amulet]}, then: [lose: {endurance: 4}]}]
    actions: [{label: Close in, goto: chancellor}]
  chancellor:
    text: He chants as he fights.
    combat:
      like: fight
      enemies: [{like: enemy, name: Chancellor Veyl, health: 22, stats: {skill: 17, psychic: 1, immune: 1}}]
      victory: {branch: [{when: {at_most: {round: 4}}, goto: audience}, well]}
  well:
    text: The summoning is complete and the well boils over.
    actions:
      - {label: Cast in the amulet, cost: amulet, test: pick, success: audience, failure: horror}
      - {label: Stand firm, goto: horror}
  horror:
    text: The thing from the riverbed fills the vault.
    combat: {like: fight, enemies: [{like: enemy, name: Silt horror, health: 34, stats: {skill: 20, immune: 1, modifier: {if: {has: river_blade}, then: 2}}}], victory: audience}
  audience:
    text: The Duchess waits at the head of the stair.
    actions: [{label: Kneel, goto: saved}]
endings:
  saved: {title: The lamps burn on, keeps: [base_skill, crown, river_blade, shield, mail, amulet]}
  dead: {title: Your quest ends here, when: {lacks: endurance}, failure: true}
  drowned: {title: The Ammer keeps you, failure: true}
  fallen: {title: Four storeys, failure: true}
  too_late: {title: The Duchess drinks, failure: true}
