# In the manner of a Tunnels & Trolls solo; model-written.
format: 1
id: tt-troll-arena
title: The Pit at Grubmarket
start: gate
values:
  st: {name: Strength, start: 3d6, min: 1, visible: true}
  iq: {name: Intelligence, start: 3d6, min: 1, visible: true}
  lk: {name: Luck, start: 3d6, min: 1, visible: true}
  dex: {name: Dexterity, start: 3d6, min: 1, visible: true}
  chr: {name: Charisma, start: 3d6, min: 1, visible: true}
  level: {name: Level, start: 1, visible: true}
  ap: {name: Adventure points, visible: true}
  wins: {name: Bouts won, visible: true}
  adds:
    name: Personal adds
    visible: true
    formula:
      - {highest: [0, [st, -12]]}
      - {lowest: [0, [st, -9]]}
      - {highest: [0, [lk, -12]]}
      - {lowest: [0, [lk, -9]]}
      - {highest: [0, [dex, -12]]}
      - {lowest: [0, [dex, -9]]}
  armour:
    name: Hits taken by armour
    visible: true
    formula: {times: [2, [{if: {has: mail}, then: 7, else: {if: {has: leather}, then: 3}}, {if: {has: shield}, then: 2}]]}
resources:
  con: {name: Constitution, max: 3d6}
items:
  gold: {name: Gold, currency: true}
  dagger: {name: Dagger, description: 2 dice + 1, max: 1}
  sword: {name: Broadsword, description: 3 dice + 4. Needs ST 10., max: 1}
  axe: {name: Broad axe, description: 5 dice + 3. Needs ST 15., max: 1}
  sunblade: {name: Noonblade, description: 6 dice + 6, max: 1}
  leather: {name: Leather armour, max: 1}
  mail: {name: Ring mail, max: 1}
  shield: {name: Buckler, max: 1}
  lamp: {name: Lamp, max: 1}
  rope: {name: Rope, max: 1}
  ruby: {name: Ruby}
  ledger: {name: Crooked ledger, max: 1}
  salve:
    name: Healing salve
    use: {label: Rub in a salve, when: {below: {con: con.max}}, cost: salve, effects: [gain: {con: 2d6}]}
events: [knows_knee, freed_goblin, spider_dead, wight_dead]
formulas:
  weapon: {if: {has: sunblade}, then: [6d6, 6], else: {if: {has: axe}, then: [5d6, 3], else: {if: {has: sword}, then: [3d6, 4], else: {if: {has: dagger}, then: [2d6, 1], else: 1d6}}}}
  monster: [{dice: [{divide: foe.health, by: 10}, 1], sides: 6}, {divide: [foe.health, 1], by: 2}]
  next_level: {look_up: level, table: {1: 1000, 2: 3000, 3: 7000, 4: 15000}}
tests:
  sr:
    # Doubles add and roll over (twice here). The target is never under 5.
    parts: {lvl: 1, attr: lk, a: 1d6, b: 1d6, c: {if: {equals: {a: b}}, then: 1d6}, e: {if: {has: c}, then: 1d6}}
    name: Level 1 saving roll on Luck
    roll: [a, b, c, e, {if: {has: c, equals: {c: e}}, then: 2d6}]
    difficulty: {highest: [5, [15, {times: [5, lvl]}, {minus: attr}]]}
    effects: [gain: {ap: {times: [total, lvl]}}]
  sr_dex: {like: sr, name: Level 1 saving roll on Dexterity, parts: {attr: dex}}
  sr_iq: {like: sr, name: Level 1 saving roll on Intelligence, parts: {attr: iq}}
  sr_chr: {like: sr, name: Level 1 saving roll on Charisma, parts: {attr: chr}}
  sr_st2: {like: sr, name: Level 2 saving roll on Strength, parts: {attr: st, lvl: 2}}
combats:
  melee:
    health: con
    actions:
      - label: Fight a combat turn
        test:
          name: Hit point totals
          roll: [weapon, adds]
          difficulty: monster
          outcomes:
            won: {name: You win the turn, when: {above: {margin: 0}}, effects: [lose: {foe.health: margin}]}
            lost: {name: You lose the turn, when: {below: {margin: 0}}, effects: [lose: {con: [{minus: margin}, {minus: armour}]}]}
            tied: {name: A stand-off}
        then: here
    enemy_turn: here
    defeat: dead
paths:
  yield: {text: You beg the crowd., test: sr_chr, success: infirmary, failure: {text: They pelt you first., effects: [lose: {con: 1d6}], goto: infirmary}}
shops:
  smith:
    name: Orla's ironmongery
    currency: gold
    sells:
      sword: {price: 60, when: {at_least: {st: 10}}}
      axe: {price: 110, when: {at_least: {st: 15}}}
      leather: 40
      mail: {price: 250, when: {at_least: {st: 10}}}
      shield: 15
      lamp: 10
      rope: 5
    buys: {dagger: 5, sword: 30, leather: 20, ruby: 150}
  leech:
    name: The leech's table
    currency: gold
    sells: {salve: {price: 25, stock: 5}}
    services:
      - {label: Be stitched up, price: 15, when: {below: {con: con.max}}, effects: [set: {con: con.max}]}
scenes:
  gate:
    text: The troll Ulgra owns this town, and your brother's debt with it.
    enter_once: [gain: {gold: {times: [3d6, 10]}, dagger: 1}]
    actions:
      - {label: Enter as a warrior, goto: square}
      - {label: Haggle for a signing fee, test: sr_chr, success: {effects: [gain: {gold: 30}], goto: square}, failure: square}
  square:
    text: Every street in Grubmarket slopes toward the Pit.
    actions:
      - {label: Visit the smith, goto: smithy}
      - {label: Visit the leech, goto: infirmary}
      - {label: Go to the tavern, goto: tavern}
      - {label: Go to the Pit, goto: desk}
      - {label: Train for your next level, when: {at_least: {ap: next_level}}, effects: [gain: level], goto: guild}
      - {label: See the magistrate, when: {has: ledger}, goto: court}
      - {label: Go to the town gate, when: {has: wins}, goto: road}
  smithy: {text: Orla does not give credit., shop: smith, actions: [{label: Leave, goto: square}]}
  infirmary: {text: The leech wipes his needle on his sleeve., shop: leech, actions: [{label: Leave, goto: square}]}
  guild:
    text: An old pit fighter asks what you have learned.
    actions:
      - {label: Strength, effects: [gain: {st: level}], goto: square}
      - {label: Constitution, effects: [gain: {con.max: level, con: level}], goto: square}
      - {label: Luck, effects: [gain: {lk: {times: [2, level]}}], goto: square}
      - {label: Dexterity, effects: [gain: {dex: {divide: level, by: 2}}], goto: square}
  tavern:
    text: The Split Lip is full of people who bet on you dying.
    actions:
      - {label: Stand the veteran a drink, once: true, cost: {gold: 5}, goto: veteran}
      - {label: Play knucklebones, cost: {gold: 10}, goto: bones}
      - {label: Wrestle the dwarf, once: true, goto: wrestle}
      - {label: Slip down to the cellar, goto: cellar}
      - {label: Leave, goto: square}
  veteran: {text: He says a sword that trolls fear lies buried under the town., actions: [{label: Thank him, effects: [gain: {ap: 25}], goto: tavern}]}
  bones:
    text: The bones rattle.
    actions: [{label: Throw, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {gold: 20}], goto: tavern}, failure: tavern}]
  wrestle:
    text: Her arm is as thick as your waist.
    actions: [{label: Heave, test: sr_st2, success: {effects: [gain: {gold: 60}], goto: tavern}, failure: {effects: [lose: con], goto: tavern}}]
  desk:
    text: "The clerk has you down for {wins} wins, and five earn a challenge."
    actions:
      - {label: Take a novice bout, goto: novice}
      - {label: Take a blood bout, when: {at_least: {wins: 2}}, goto: blood}
      - {label: Challenge Ulgra, when: {at_least: {wins: 5}}, goto: tunnel}
      - {label: Back to town, goto: square}
  novice:
    text: Three small gates face you.
    actions:
      - label: See which opens
        test: {roll: 1d6, outcomes: {low: {when: {at_most: {total: 2}}}, mid: {when: {at_most: {total: 4}}}, high: {name: high}}}
        outcomes: {low: rat, mid: goblin, high: boar}
  blood:
    text: Three large gates face you.
    actions:
      - label: See which opens
        test: {roll: 1d6, outcomes: {low: {when: {at_most: {total: 3}}}, mid: {when: {at_most: {total: 5}}}, high: {name: high}}}
        outcomes: {low: orc, mid: ogre, high: basilisk_gaze}
  rat:
    text: It is a rat, but a great deal of one.
    combat: {like: melee, enemies: [{name: Pit rat, health: 8}], victory: {effects: [gain: {ap: 8, gold: 25}], goto: laurels}}
    actions: [{label: Yield, goto: yield}]
  goblin:
    text: A goblin is shoved out with a fork.
    combat: {like: melee, enemies: [{name: Goblin, health: 12}], victory: {effects: [gain: {ap: 12, gold: 35}], branch: [{when: {lacks: freed_goblin}, goto: mercy}, laurels]}}
    actions: [{label: Yield, goto: yield}]
  mercy:
    text: The goblin is still breathing.
    actions:
      - {label: Spare him, text: He whispers that Ulgra's left knee is bad., effects: [remember: [freed_goblin, knows_knee]], goto: laurels}
      - {label: Please the crowd, effects: [gain: {gold: 10}], goto: laurels}
  boar:
    text: The boar has done this before.
    combat: {like: melee, enemies: [{name: Boar, health: 16}], victory: {effects: [gain: {ap: 16, gold: 50}], goto: laurels}}
    actions: [{label: Yield, goto: yield}]
  orc:
    text: The orc salutes you properly.
    combat: {like: melee, enemies: [{name: Orc, health: 22}], victory: {effects: [gain: {ap: 22, gold: 90}], goto: laurels}}
    actions: [{label: Yield, goto: yield}]
  ogre:
    text: The ogre brings the gate with him.
    combat: {like: melee, enemies: [{name: Ogre, health: 30}], victory: {effects: [gain: {ap: 30, gold: 140}], goto: laurels}}
    actions: [{label: Yield, goto: yield}]
  basilisk_gaze:
    text: The front row puts on blindfolds.
    actions:
      - {label: Watch it in your buckler, when: {has: shield}, goto: basilisk}
      - {label: Look away, test: sr, success: basilisk, failure: statue}
  basilisk:
    text: You aim at the hissing.
    combat: {like: melee, enemies: [{name: Basilisk, health: 26}], victory: {effects: [gain: {ap: 52, ruby: 1}], goto: laurels}}
  laurels:
    text: The crowd roars, some of it for you.
    enter: [gain: {wins: 1, ap: 100}]
    actions:
      - {label: Meet an admirer, once: true, when: {at_least: {wins: 3}}, goto: patron}
      - {label: Sign up again, goto: desk}
      - {label: Back to town, goto: square}
  patron:
    text: A veiled wizard offers you a smoking cup.
    actions:
      - {label: Drink, test: sr, success: {effects: [gain: {st: 2d6}], goto: square}, failure: {effects: [gain: {st: 1d6}, lose: {chr: 1d6}], goto: square}}
      - {label: Ask for money instead, effects: [gain: {gold: 50}], goto: square}
  cellar:
    text: A shaft drops away behind the barrels.
    actions:
      - {label: Go down by rope, when: {has: rope}, goto: drains}
      - {label: Climb down, test: sr_dex, success: drains, failure: {effects: [lose: {con: 1d6}], goto: drains}}
      - {label: Go back, goto: tavern}
  drains:
    text: The Pit's drains meet here.
    actions:
      - {label: Follow the cobwebs, branch: [{when: {has: spider_dead}, goto: bridge}, {when: {has: lamp}, goto: spider}, web]}
      - {label: Follow the growls, goto: pens}
      - {label: Wade to the fountain, once: true, goto: fountain}
      - {label: Take the grating to the street, goto: square}
  fountain:
    text: Clean water is suspicious down here.
    actions:
      - {label: Drink, test: sr_iq, success: {effects: [gain: {con.max: 1d6}, set: {con: con.max}], goto: drains}, failure: {effects: [lose: {iq: 2}], goto: drains}}
      - {label: Throw in a coin, cost: gold, effects: [gain: {lk: 3}], goto: drains}
      - {label: Leave it, goto: drains}
  web: {text: In the dark you walk into something sticky., actions: [{label: Tear free, test: sr, success: spider, failure: {effects: [lose: {con: 3}], goto: spider}}]}
  spider:
    text: The ceiling unfolds its legs.
    combat: {like: melee, enemies: [{name: Drain spider, health: 16}], victory: {effects: [remember: spider_dead, gain: {ap: 16, gold: 3d6}], goto: bridge}}
    actions: [{label: Run, test: sr, success: drains, failure: {effects: [lose: {con: 2}], goto: here}}]
  bridge:
    text: One plank crosses the sump.
    actions:
      - {label: Cross roped, when: {has: rope}, goto: riddle}
      - {label: Balance, test: sr_dex, success: riddle, failure: sump}
      - {label: Turn back, goto: drains}
  sump:
    text: You sink in what the Pit throws away.
    actions:
      - {label: Shed your armour, effects: [lose: [mail, leather]], goto: drains}
      - {label: Swim, test: sr_st2, success: drains, failure: {effects: [lose: {con: 1d6}], goto: drains}}
  riddle:
    text: A stone face asks what kills more trolls than steel.
    actions:
      - {label: Say morning, goto: tomb}
      - {label: Say hunger, effects: [lose: {con: 1d6}], goto: sump}
      - {label: Think, test: sr_iq, success: tomb, failure: bridge}
  tomb:
    text: The first champion lies here in state.
    actions:
      - {label: Reach for the sword, when: {lacks: wight_dead}, goto: wight}
      - {label: Prise out the ruby, once: true, test: {like: sr, name: Level 2 saving roll on Luck, parts: {lvl: 2}}, success: {effects: [gain: ruby], goto: here}, failure: {effects: [lose: {con: 1d6}], goto: here}}
      - {label: Take the chute out, goto: drains}
  wight:
    text: She sits up to defend her title.
    combat: {like: melee, enemies: [{name: Dead champion, health: 22}], victory: relic}
    actions: [{label: Back away, goto: drains}]
  relic: {text: The blade is as warm as a wall in summer., enter_once: [remember: wight_dead, gain: {sunblade: 1, ap: 222}], actions: [{label: Go on, goto: tomb}]}
  pens:
    text: A stair rises beyond the beast pens.
    actions:
      - {label: Hail the goblin you spared, when: {has: freed_goblin}, goto: office}
      - {label: Sneak past, test: sr, success: office, failure: keeper}
      - {label: Go back, goto: drains}
  keeper:
    text: A keeper uncoils his whip.
    combat: {like: melee, enemies: [{name: Keeper, health: 20}], victory: {effects: [gain: {ap: 20}], goto: office}}
    actions: [{label: Surrender, goto: cell}]
  office:
    text: Ulgra's office holds a strongbox and a heap of papers.
    actions:
      - {label: Read the papers, once: true, test: sr_iq, success: {effects: [gain: ledger], goto: here}, failure: here}
      - {label: Force the box, once: true, test: sr_st2, success: {effects: [gain: {gold: {times: [3d6, 10]}}], goto: here}, failure: cell}
      - {label: Leave by the window, goto: square}
  cell:
    text: You are locked in with tomorrow's entertainment.
    actions:
      - {label: Bribe the guard, cost: {gold: 40}, goto: square}
      - {label: Pick the lock, once: true, test: sr_dex, success: drains, failure: here}
      - {label: Wait for morning, goto: blood}
  court:
    text: The magistrate weighs the ledger against his neck.
    actions:
      - {label: Plead, cost: ledger, test: {like: sr, name: Level 2 saving roll on Charisma, parts: {lvl: 2, attr: [chr, wins]}}, success: lawful, failure: cell}
      - {label: Think again, goto: square}
  road:
    text: Ulgra's collector sits by the open road.
    actions:
      - {label: Pay the debt of 1000, cost: {gold: 1000}, goto: paid}
      - {label: Leave alone, when: {at_most: {con: 4}}, goto: quit}
      - {label: Turn back, goto: square}
  tunnel:
    text: Sand shakes from the roof as she walks out.
    actions:
      - {label: Meet her, goto: ulgra}
      - {label: Withdraw, goto: desk}
  ulgra:
    text: Ulgra takes off her rings.
    combat: {like: melee, enemies: [{name: Ulgra, health: 44}], victory: {effects: [gain: {ap: 544}], goto: crown}}
    actions:
      - {label: Kick her knee, once: true, when: {has: knows_knee}, test: sr_dex, success: {effects: [lose: {foe.health: 12}]}, failure: {effects: [lose: {con: 2}]}}
      - {label: Yield, effects: [set: {wins: 0}], goto: yield}
  crown:
    text: The keys of the Pit lie in the sand.
    actions:
      - {label: Unlock every cell, goto: freed}
      - {label: Keep them, goto: master}
endings:
  dead: {title: Raked out of the sand, when: {lacks: con}, failure: true}
  statue: {title: A new ornament, failure: true}
  quit: {title: An only child, failure: true}
  paid: {title: Paid in full, keeps: [ap]}
  lawful: {title: Closed by order, keeps: [ap, gold]}
  freed: {title: The empty Pit, keeps: [ap, gold, sunblade]}
  master: {title: Under new management, keeps: [ap, gold]}
