# In the manner of Fabled Lands; model-written.
format: 1
id: fl-salt-marches
title: The Salt Marches
description: An open country of dykes and brine pans. Go where you like, and take a side in its feud if you care to.
start: arrival
inventory: {bulk: 12}

values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  defence: {name: Defence, formula: [combat, rank, armour_bonus], visible: true}
  banked: {name: Marks in the bank, min: 0, visible: true}
  hidden_cash: {name: Marks at home, min: 0, visible: true}
  growth: {}
resources:
  stamina: {name: Stamina, max: 9}
kinds:
  weapon: {name: Weapons}
  armour: {name: Armour}
  gear: {name: Gear}
items:
  marks: {name: Mark, plural: Marks, currency: true}
  sword: {name: Sword, kind: weapon}
  fine_sword: {name: Fine sword (Combat +1), kind: weapon}
  halberd: {name: Halberd (Combat +2), kind: weapon}
  barrow_blade: {name: Barrow blade (Combat +3), kind: weapon}
  jerkin: {name: Jerkin (Defence +1), kind: armour}
  ringmail: {name: Ring mail (Defence +2), kind: armour}
  scale: {name: Scale coat (Defence +3), kind: armour}
  plate: {name: Plate (Defence +5), kind: armour}
  fiddle: {name: Fiddle (Charisma +1), kind: gear}
  wand: {name: Alder wand (Magic +1), kind: gear}
  beads: {name: Prayer beads (Sanctity +1), kind: gear}
  compass: {name: Compass (Scouting +1), kind: gear}
  picks: {name: Lockpicks (Thievery +1), kind: gear}
  rope: {name: Rope, kind: gear}
  lantern: {name: Lantern, kind: gear}
  salt: {name: Sack of salt, plural: Sacks of salt}
  pearl: {name: Fen pearl, plural: Fen pearls}
  wyrm_tooth: {name: Wyrm's tooth}
  clapper: {name: Silver clapper}
  ledger: {name: The tax ledger}
  cordial:
    name: Healing cordial
    use: {label: Drink a cordial, where: both, free: true, when: {below: {stamina: stamina.max}}, cost: cordial, effects: [gain: {stamina: 5}]}
events: [adder, alder, amber, anvil, apron, arrow, ashes, aspen, auger, axle, azure, abbey_box, barrow_box, tower_box, wreck_box]
statuses:
  bless_charisma: {name: Blessing of Charisma, visible: true}
  bless_combat: {name: Blessing of Combat, visible: true}
  bless_magic: {name: Blessing of Magic, visible: true}
  bless_sanctity: {name: Blessing of Sanctity, visible: true}
  bless_scouting: {name: Blessing of Scouting, visible: true}
  bless_thievery: {name: Blessing of Thievery, visible: true}
  bless_health: {name: Immunity to disease, visible: true}
  ague: {name: Marsh ague (Combat and Charisma -1), visible: true}
  curse: {name: Barrow curse (Sanctity and Magic -2), visible: true}
  deal_heron: {name: Resurrection at the Heron's temple, visible: true}
  deal_ember: {name: Resurrection at the Ember shrine, visible: true}
traits:
  standing:
    name: Titles and faith
    pick: 0
    options:
      heron_initiate: {name: Initiate of the Heron}
      ember_initiate: {name: Initiate of the Ember}
      householder: {name: Householder in Brinegate}
      dyke_reeve: {name: Reeve of the Dykes}
      fen_friend: {name: Friend of the Fen}
classes:
  soldier: {name: Soldier, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  conjuror: {name: Conjuror, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  friar: {name: Friar, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  cutpurse: {name: Cutpurse, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  minstrel: {name: Minstrel, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  fowler: {name: Fowler, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}

formulas:
  weapon_bonus: {highest: [{if: {has: fine_sword}, then: 1}, {if: {has: halberd}, then: 2}, {if: {has: barrow_blade}, then: 3}]}
  armour_bonus: {highest: [{if: {has: jerkin}, then: 1}, {if: {has: ringmail}, then: 2}, {if: {has: scale}, then: 3}, {if: {has: plate}, then: 5}]}
  heron_fee: {if: {has: heron_initiate}, then: 10, else: 25}
  ember_fee: {if: {has: ember_initiate}, then: 10, else: 25}

effects:
  rank_up:
    - gain: rank
    - set: {growth: 1d6}
    - gain: {stamina.max: growth}
    - gain: {stamina: growth}
    - set: {growth: 0}
  stripped:
    - set: {marks: 0, sword: 0, fine_sword: 0, halberd: 0, barrow_blade: 0, jerkin: 0, ringmail: 0, scale: 0, plate: 0}
    - set: {fiddle: 0, wand: 0, beads: 0, compass: 0, picks: 0, rope: 0, lantern: 0}
    - set: {salt: 0, pearl: 0, wyrm_tooth: 0, clapper: 0, ledger: 0, cordial: 0}
  catch_ague:
    - if: {has: bless_health}
      then: [lose: bless_health, say: The sickness passes you by.]
      else: [gain: ague]

# Two dice plus the ability must beat the Difficulty. A blessing is spent to roll a failure again.
tests:
  ability:
    parts:
      score: 0
      blessed: 0
      need: 10
      first: [2d6, score]
      again: {if: {has: blessed, at_most: {first: need}}, then: 1}
    roll: {if: {has: again}, then: [2d6, score], else: first}
    difficulty: need
    succeeds: above
  charisma: {like: ability, name: Charisma, parts: {score: [charisma, {lowest: [fiddle, 1]}, {minus: ague}], blessed: bless_charisma}, effects: [lose: {bless_charisma: again}]}
  magic: {like: ability, name: Magic, parts: {score: [magic, {lowest: [wand, 1]}, {times: [curse, -2]}], blessed: bless_magic}, effects: [lose: {bless_magic: again}]}
  sanctity: {like: ability, name: Sanctity, parts: {score: [sanctity, {lowest: [beads, 1]}, {times: [curse, -2]}], blessed: bless_sanctity}, effects: [lose: {bless_sanctity: again}]}
  scouting: {like: ability, name: Scouting, parts: {score: [scouting, {lowest: [compass, 1]}], blessed: bless_scouting}, effects: [lose: {bless_scouting: again}]}
  thievery: {like: ability, name: Thievery, parts: {score: [thievery, {lowest: [picks, 1]}], blessed: bless_thievery}, effects: [lose: {bless_thievery: again}]}
  travel:
    name: The road
    roll: 1d6
    outcomes:
      low: {when: {at_most: {total: 2}}}
      middle: {when: {at_most: {total: 4}}}
      high: {}

combats:
  melee:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Strike
        test: {like: ability, name: Combat, parts: {score: [combat, weapon_bonus, {minus: ague}], blessed: bless_combat, need: foe.defence}, effects: [lose: {bless_combat: again}]}
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: last_breath

interrupts:
  raised_heron:
    when: {lacks: stamina, has: deal_heron}
    effects: [lose: [deal_heron, ague], do: stripped, set: {stamina: stamina.max}]
    text: You wake on a reed mat with nothing to your name.
    goto: heron_temple
  raised_ember:
    when: {lacks: stamina, has: deal_ember}
    effects: [lose: [deal_ember, ague], do: stripped, set: {stamina: stamina.max}]
    text: They rake you out of the warm ash, naked and whole.
    goto: ember_shrine

shops:
  brinegate:
    name: Brinegate market
    currency: marks
    sells: {sword: 50, fine_sword: 250, jerkin: 50, ringmail: 100, scale: 200, fiddle: 300, compass: 500, beads: 200, rope: 50, lantern: 100, salt: 30}
    buys: {sword: 40, fine_sword: 200, halberd: 400, jerkin: 45, ringmail: 90, scale: 180, plate: 720, fiddle: 270, compass: 450, rope: 45, lantern: 90, salt: 22, pearl: 100}
  highkiln:
    name: Highkiln armourers
    currency: marks
    sells: {sword: 50, fine_sword: 240, halberd: 500, ringmail: 100, scale: 190, plate: 800, wand: 500}
    buys: {sword: 40, fine_sword: 200, halberd: 400, barrow_blade: 700, ringmail: 90, scale: 170, plate: 700, wand: 400, salt: 40, pearl: 130}
  stilts:
    name: The punt market
    currency: marks
    sells: {picks: 300, cordial: 60, rope: 35, jerkin: 45}
    buys: {picks: 250, beads: 120, wyrm_tooth: 150, clapper: 200, salt: 28}
  pans:
    name: The panners' shed
    currency: marks
    sells: {salt: 15}

paths:
  lost_in_fen: {text: You go round in circles and drink bad water., effects: [do: catch_ague, lose: {stamina: 2}], goto: fen}
  robbed: {text: They leave you your shirt., effects: [do: stripped, set: {stamina: 1}], goto: crossroads}

pages:
  codewords:
    title: Codewords
    text: "Ticked so far: {adder? Adder }{alder? Alder }{amber? Amber }{anvil? Anvil }{apron? Apron }{arrow? Arrow }{ashes? Ashes }{aspen? Aspen }{auger? Auger }{axle? Axle }{azure? Azure}"

scenes:
  arrival:
    title: The tideline
    text: The boat that brought you is firewood now.
    creation: {effects: [gain: {marks: 16, sword: 1, jerkin: 1}], goto: strand}
  strand:
    title: The grey strand
    text: Smoke rises to the north, and ribs of a ship stand out on the sands.
    actions:
      - {label: North to Brinegate, goto: brinegate}
      - {label: East to the salt pans, goto: pans}
      - {label: Walk out to the wreck, test: {like: scouting, parts: {need: 9}}, success: wreck, failure: quicksand}
  quicksand:
    title: Soft ground
    text: The sand has you by the knees.
    actions:
      - {label: Throw your rope round a post, when: {has: rope}, goto: strand}
      - {label: Thrash free, effects: [lose: {stamina: 1d6}], goto: strand}
  wreck:
    title: The wreck
    text: "{wreck_box? Nothing is left but weed.|A crab sits on the master's chest.}"
    actions:
      - {label: Shift the crab, when: {lacks: wreck_box}, goto: crab}
      - {label: Beat the tide back, goto: strand}
  crab:
    title: The crab
    text: It is as wide as a cart.
    combat:
      like: melee
      enemies: [{name: Hulk crab, health: 7, stats: {combat: 3, defence: 8}}]
      victory: {effects: [remember: wreck_box, gain: {marks: 90, lantern: 1}], goto: wreck}
    actions: [{label: Jump overboard, goto: quicksand}]
  brinegate:
    title: Brinegate
    text: The Margrave's town is white with salt dust.
    actions:
      - {label: The market, goto: market}
      - {label: The counting house, goto: bank}
      - {label: The Pickled Eel, goto: tavern}
      - {label: The Heron's temple, goto: heron_temple}
      - {label: The Margrave's hall, when: {lacks: ashes}, branch: [{when: {has: adder}, goto: arrest}, {when: {at_least: {rank: 2}}, goto: hall}, hall_gate]}
      - {label: Buy a house for 200 marks, when: {lacks: householder}, cost: {marks: 200}, effects: [gain: householder], goto: here}
      - {label: Go home, when: {has: householder}, test: {roll: 2d6, difficulty: 10}, success: burgled, failure: house}
      - {label: Prowl the lanes after dark, test: travel, outcomes: {low: footpad, middle: dice_den, high: warehouse}}
      - {label: Leave by the land gate, goto: causeway}
      - {label: Go down to the strand, goto: strand}
  market:
    title: Brinegate market
    text: Everything is weighed twice.
    shop: brinegate
    actions: [{label: Leave, goto: brinegate}]
  bank:
    title: The counting house
    text: The clerks keep a tenth of whatever you take out.
    actions: &banking
      - {label: Deposit 50 marks, cost: {marks: 50}, effects: [gain: {banked: 50}], goto: here}
      - {label: Deposit everything, when: {has: marks}, effects: [gain: {banked: marks}, set: {marks: 0}], goto: here}
      - {label: Withdraw 50 marks, cost: {banked: 50}, effects: [gain: {marks: 45}], goto: here}
      - {label: Close the account, when: {has: banked}, effects: [gain: {marks: {divide: {times: [banked, 9]}, by: 10}}, set: {banked: 0}], goto: here}
      - {label: Leave, branch: [{when: {at: bank}, goto: brinegate}, highkiln]}
  tavern:
    title: The Pickled Eel
    text: A mark a night, and each night mends one Stamina.
    actions:
      - {label: Stay a night, when: {below: {stamina: stamina.max}}, cost: marks, effects: [gain: stamina], goto: here}
      - {label: Stand a round, cost: {marks: 3}, test: charisma, success: {text: A carter tells you the rebels' password., effects: [remember: alder], goto: here}, failure: here}
      - {label: Leave, goto: brinegate}
  house:
    title: Your house
    text: It is damp, but it is yours.
    actions:
      - {label: Rest until you are well, when: {below: {stamina: stamina.max}}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Hide your purse under the hearth, when: {has: marks}, effects: [gain: {hidden_cash: marks}, set: {marks: 0}], goto: here}
      - {label: Lift the hearthstone, when: {has: hidden_cash}, effects: [gain: {marks: hidden_cash}, set: {hidden_cash: 0}], goto: here}
      - {label: Retire here for good, when: {at_least: {rank: 5, banked: 1000}}, goto: retired}
      - {label: Go out, goto: brinegate}
  burgled:
    title: An open door
    text: Somebody has been here before you.
    enter: [set: {hidden_cash: 0}]
    actions:
      - {label: Look over the damage, test: {roll: 1d6, difficulty: 6}, success: {text: They fired the roof as they went., effects: [lose: householder], goto: brinegate}, failure: house}
  heron_temple:
    title: The Heron's temple
    text: The priests stand on one leg and name their prices.
    actions:
      - {label: Become an initiate, when: {lacks: [heron_initiate, ember_initiate]}, cost: {marks: 40}, effects: [gain: heron_initiate], goto: here}
      - {label: Renounce the Heron, when: {has: heron_initiate}, cost: {marks: 50}, effects: [lose: heron_initiate], goto: here}
      - {label: Buy a blessing of Scouting, when: {lacks: bless_scouting}, cost: {marks: heron_fee}, effects: [gain: bless_scouting], goto: here}
      - {label: Buy a blessing of Charisma, when: {lacks: bless_charisma}, cost: {marks: heron_fee}, effects: [gain: bless_charisma], goto: here}
      - {label: Buy immunity to disease, when: {lacks: bless_health}, cost: {marks: heron_fee}, effects: [gain: bless_health], goto: here}
      - {label: Be cured of the ague, when: {has: ague}, cost: {marks: {times: [heron_fee, 3]}}, effects: [lose: ague], goto: here}
      - {label: Arrange a resurrection, when: {lacks: deal_heron}, cost: {marks: {if: {has: heron_initiate}, then: 200, else: 600}}, effects: [lose: deal_ember, gain: deal_heron], goto: here}
      - {label: Leave, goto: brinegate}
  footpad:
    title: Herring Lane
    text: A man with a cleaver admires your boots.
    combat:
      like: melee
      enemies: [{name: Footpad, health: 6, stats: {combat: 3, defence: 6}}]
      victory: {effects: [gain: {marks: 3d6}], goto: brinegate}
    actions: [{label: Throw him your purse, effects: [set: {marks: 0}], goto: brinegate}]
  dice_den:
    title: The cellar game
    text: Eight or better doubles your stake.
    actions:
      - {label: Stake 10 marks, cost: {marks: 10}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {marks: 20}], goto: here}, failure: here}
      - {label: Leave, goto: brinegate}
  warehouse:
    title: The tax office
    text: A skylight has been left ajar.
    actions:
      - {label: Steal the ledger, when: {has: arrow, lacks: [ledger, adder]}, test: {like: thievery, parts: {need: 11}}, success: {effects: [gain: ledger], goto: brinegate}, failure: arrest}
      - {label: Try the cash box, when: {lacks: apron}, test: {like: thievery, parts: {need: 12}}, success: {effects: [remember: apron, gain: {marks: 150, thievery: 1}], goto: brinegate}, failure: arrest}
      - {label: Walk on, goto: brinegate}
  arrest:
    title: The assize
    text: The magistrate wants his dinner.
    actions:
      - {label: Pay the fine, cost: {marks: 100}, goto: brinegate}
      - {label: Have your banker pay, cost: {banked: 120}, goto: brinegate}
      - {label: Plead, test: {like: charisma, parts: {need: 12}}, success: brinegate, failure: {effects: [do: stripped], goto: mine}}
  mine:
    title: The salt mine
    text: Nobody here has been told how long their sentence is.
    actions:
      - {label: Work on your shackle, test: thievery, success: gallery, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Serve out the year, effects: [lose: [charisma, stamina.max]], goto: crossroads}
  gallery:
    title: The old gallery
    text: A draught is coming from somewhere.
    actions:
      - {label: Follow it, test: {like: scouting, parts: {need: 9}}, success: hills, failure: {effects: [lose: {stamina: 1d3}], goto: mine}}
  hall_gate:
    title: The porter
    text: He has not heard of you.
    actions:
      - {label: Talk your way in, test: charisma, success: hall, failure: brinegate}
      - {label: Tip him, cost: {marks: 10}, goto: hall}
      - {label: Leave, goto: brinegate}
  hall:
    title: The Margrave
    text: He is troubled by a wyrm, and more so by a rebel.
    actions:
      - {label: Undertake to kill the rebel, when: {lacks: [amber, arrow]}, effects: [remember: amber], goto: here}
      - {label: Report her death, when: {has: anvil, lacks: dyke_reeve}, effects: [gain: {dyke_reeve: 1, marks: 500}, do: rank_up], goto: here}
      - {label: Present the wyrm's tooth, cost: wyrm_tooth, effects: [gain: {marks: 300}, do: rank_up], goto: here}
      - {label: Ask to be named his heir, when: {has: [dyke_reeve, axle], at_least: {rank: 6}}, goto: heir}
      - {label: Withdraw, goto: brinegate}
  pans:
    title: The salt pans
    text: Salt is cheap here and dear in the hills.
    shop: pans
    actions:
      - {label: Rake for a week, when: {above: {stamina: 2}}, effects: [lose: {stamina: 2}, gain: {marks: 2d6}], goto: here}
      - {label: West to the strand, goto: strand}
      - {label: Along the sea dyke, goto: dyke}
  dyke:
    title: The sea dyke
    text: "{axle? The sluice turns sweetly.|The great sluice is jammed, and something sings behind it.}"
    actions:
      - {label: Climb down to the sluice, when: {has: rope, lacks: axle}, goto: sluice}
      - {label: To the pans, goto: pans}
      - {label: To the leaning tower, goto: tower}
      - {label: Down into the fen, goto: fen}
  sluice:
    title: The sluice
    text: A brine hag has plaited her hair through the gears.
    actions:
      - {label: Unspell the knots, test: {like: magic, parts: {need: 13}}, success: sluice_freed, failure: hag}
      - {label: Draw steel, goto: hag}
      - {label: Climb out, goto: dyke}
  hag:
    title: The brine hag
    text: Her nails are mussel shells.
    combat:
      like: melee
      enemies: [{name: Brine hag, health: 14, stats: {combat: 6, defence: 10}}]
      victory: sluice_freed
  sluice_freed:
    title: The water falls
    text: Three parishes come up for air.
    enter: [remember: axle, do: rank_up, gain: pearl]
    actions: [{label: Climb out, goto: dyke}]
  tower:
    title: The leaning tower
    text: The door has a riddle where its handle should be.
    actions:
      - {label: Read the door, test: {like: magic, parts: {need: 11}}, success: study, failure: {effects: [lose: {stamina: 1d6}], goto: dyke}}
      - {label: Scale the wall, when: {has: rope}, test: {like: thievery, parts: {need: 11}}, success: study, failure: {effects: [lose: {stamina: 1d6}], goto: dyke}}
      - {label: Leave, goto: dyke}
  study:
    title: The tide-reckoner
    text: She has not had a caller in years.
    actions:
      - {label: Study with her, when: {lacks: tower_box}, effects: [remember: tower_box], test: {roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Give her a pearl, when: {lacks: azure}, cost: pearl, effects: [remember: azure, gain: wand], text: She tells you the barrow king's name., goto: here}
      - {label: Buy a charm, when: {lacks: bless_magic}, cost: {marks: 30}, effects: [gain: bless_magic], goto: here}
      - {label: Step through her mirror, test: travel, outcomes: {low: deep_fen, middle: highkiln, high: brinegate}}
      - {label: Take the stairs, goto: dyke}
  causeway:
    title: The causeway
    text: Nine miles of planks run over the mud.
    actions:
      - {label: Go inland, test: travel, outcomes: {low: toll, middle: crossroads, high: pilgrim}}
      - {label: Go to Brinegate, goto: brinegate}
  toll:
    title: The toll bar
    text: The excisemen prod your baggage.
    actions:
      - {label: Show your chain of office, when: {has: dyke_reeve}, goto: crossroads}
      - {label: Pay the duty, cost: {marks: [2, {times: [salt, 5]}]}, goto: crossroads}
      - {label: Wade round, test: {like: thievery, parts: {need: 9}}, success: crossroads, failure: arrest}
      - {label: Turn back, goto: brinegate}
  pilgrim:
    title: A pilgrim
    text: He holds out a cracked bowl.
    actions:
      - {label: Give alms, cost: {marks: 5}, test: sanctity, success: {effects: [gain: bless_sanctity], goto: crossroads}, failure: crossroads}
      - {label: Rob him, effects: [gain: {marks: 2d6}, lose: sanctity], goto: crossroads}
      - {label: Pass by, goto: crossroads}
  crossroads:
    title: Gibbet Cross
    text: The hanged man points a different way each day.
    actions:
      - {label: South to the causeway, goto: causeway}
      - {label: East to the fen, goto: fen}
      - {label: West to the abbey, goto: abbey}
      - {label: North to the hills, test: travel, outcomes: {low: bandits, otherwise: hills}}
  bandits:
    title: The sunken lane
    text: Two deserters want your luggage.
    combat:
      like: melee
      enemies: [{name: Deserter, health: 7, stats: {combat: 4, defence: 7}}, {name: Drummer, health: 4, stats: {combat: 2, defence: 5}}]
      victory: {effects: [gain: {marks: 25, sword: 1}], goto: hills}
      defeat: robbed
    actions: [{label: Run, effects: [lose: {stamina: 1d6}], goto: crossroads}]
  abbey:
    title: The dumb abbey
    text: "{aspen? The bell rings for you.|The bell has had no tongue since the barrow king took it.}"
    actions:
      - {label: Return the clapper, cost: clapper, effects: [remember: aspen, do: rank_up, gain: beads], goto: here}
      - {label: Keep a vigil, when: {lacks: abbey_box}, effects: [remember: abbey_box], test: {roll: 2d6, difficulty: sanctity, succeeds: above}, success: {effects: [gain: sanctity], goto: here}, failure: here}
      - {label: Have your curse lifted, when: {has: curse}, cost: {marks: {if: {has: aspen}, then: 0, else: 80}}, effects: [lose: curse], goto: here}
      - {label: Lie in the infirmary, when: {has: aspen}, effects: [set: {stamina: stamina.max}, lose: ague], goto: here}
      - {label: Leave, goto: crossroads}
  hills:
    title: The chalk hills
    text: Sheep graze between the graves of kings.
    actions:
      - {label: To Highkiln, goto: highkiln}
      - {label: To the long barrow, goto: barrow}
      - {label: Hunt for supper, test: {like: scouting, parts: {need: 11}}, success: {effects: [gain: {stamina: 2}], goto: here}, failure: wolf}
      - {label: To Gibbet Cross, goto: crossroads}
  wolf:
    title: Another hunter
    text: It was after the same hare.
    combat:
      like: melee
      enemies: [{name: Chalk wolf, health: 7, stats: {combat: 3, defence: 5}}]
      victory: hills
  barrow:
    title: The long barrow
    text: The passage is quite dark.
    actions:
      - {label: Go in, when: {any: [has: lantern, has: conjuror]}, branch: [{when: {has: barrow_box}, text: The tomb is empty., goto: here}, tomb]}
      - {label: Leave, goto: hills}
  tomb:
    title: The king sits up
    text: He asks who sent you.
    actions:
      - {label: Call him by his name, when: {has: azure}, goto: hoard}
      - {label: Pray him back to sleep, test: {like: sanctity, parts: {need: 12}}, success: hoard, failure: {effects: [gain: curse], goto: wight}}
      - {label: Attack, goto: wight}
  wight:
    title: The barrow king
    text: His sword has kept better than he has.
    combat:
      like: melee
      enemies: [{name: Barrow king, health: 16, stats: {combat: 7, defence: 11}}]
      victory: hoard
    actions: [{label: Flee, effects: [gain: curse], goto: hills}]
  hoard:
    title: Grave goods
    text: He will not need these.
    enter: [remember: barrow_box, gain: {barrow_blade: 1, clapper: 1, marks: 200}]
    actions: [{label: Go out, goto: hills}]
  highkiln:
    title: Highkiln
    text: The furnaces never go out.
    actions:
      - {label: The armourers, goto: armourers}
      - {label: The bank's agent, goto: branch_bank}
      - {label: The Ember shrine, goto: ember_shrine}
      - {label: The fencing yard, goto: yard}
      - {label: Lodge for a night, when: {below: {stamina: stamina.max}}, cost: marks, effects: [gain: stamina], goto: here}
      - {label: Take the coach to Brinegate, cost: {marks: 15}, goto: brinegate}
      - {label: Walk out to the hills, goto: hills}
  armourers:
    title: Hammer Street
    text: Prices are shouted.
    shop: highkiln
    actions: [{label: Leave, goto: highkiln}]
  branch_bank:
    title: The bank's agent
    text: Your account is as good here as in Brinegate.
    actions: *banking
  ember_shrine:
    title: The Ember shrine
    text: One coal has been kept alight for six hundred years.
    actions:
      - {label: Become an initiate, when: {lacks: [heron_initiate, ember_initiate], at_least: {combat: 5}}, cost: {marks: 50}, effects: [gain: ember_initiate], goto: here}
      - {label: Renounce the Ember, when: {has: ember_initiate}, effects: [lose: {ember_initiate: 1, stamina: 1d6}], goto: here}
      - {label: Buy a blessing of Combat, when: {lacks: bless_combat}, cost: {marks: ember_fee}, effects: [gain: bless_combat], goto: here}
      - {label: Arrange a resurrection, when: {lacks: deal_ember}, cost: {marks: {if: {has: ember_initiate}, then: 150, else: 500}}, effects: [lose: deal_heron, gain: deal_ember], goto: here}
      - {label: Leave, goto: highkiln}
  yard:
    title: The fencing yard
    text: The master teaches for a fee and fights for a wager.
    actions:
      - {label: Take lessons, cost: {marks: 150}, test: {roll: 2d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Challenge her, when: {lacks: auger}, cost: {marks: 40}, goto: bout}
      - {label: Leave, goto: highkiln}
  bout:
    title: The bout
    text: The blades are blunted.
    combat:
      like: melee
      enemies: [{name: Fencing master, health: 15, stats: {combat: 7, defence: 12}}]
      victory: {effects: [remember: auger, gain: {marks: 160}, do: rank_up], goto: yard}
      defeat: {effects: [set: {stamina: 1}], goto: yard}
  fen:
    title: The edge of the fen
    text: The reeds are taller than you are.
    actions:
      - {label: Find the stilt village, test: {like: scouting, parts: {need: 9}}, success: stilts, failure: lost_in_fen}
      - {label: Hire a punt, cost: {marks: 8}, goto: stilts}
      - {label: Up to the dyke, goto: dyke}
      - {label: To Gibbet Cross, goto: crossroads}
  stilts:
    title: Eelstilts
    text: Nobody here has ever paid a tax.
    shop: stilts
    actions:
      - {label: Touch the smugglers' stone, when: {lacks: bless_thievery}, cost: {marks: 20}, effects: [gain: bless_thievery], goto: here}
      - {label: Pole into the deep fen, test: travel, outcomes: {low: wisps, middle: deep_fen, high: mussels}}
      - {label: Go back to dry land, goto: fen}
  wisps:
    title: Lights
    text: They look just like the windows of home.
    actions:
      - {label: Shut your eyes and pray, test: sanctity, success: deep_fen, failure: lost_in_fen}
      - {label: Order them to guide you, test: magic, success: deep_fen, failure: lost_in_fen}
  mussels:
    title: The mussel beds
    text: The water is black and very cold.
    actions:
      - {label: Dive, test: {like: scouting, parts: {need: 13}}, success: {effects: [gain: pearl], goto: deep_fen}, failure: {effects: [lose: {stamina: 1d6}, do: catch_ague], goto: deep_fen}}
      - {label: Pole on, goto: deep_fen}
  deep_fen:
    title: The deep fen
    text: One channel smells of cooking and one of carrion.
    actions:
      - {label: Follow the cooking, when: {lacks: anvil}, branch: [{when: {any: [has: alder, has: arrow]}, goto: camp}, sentries]}
      - {label: Follow the carrion, once: true, goto: wyrm}
      - {label: Back to Eelstilts, goto: stilts}
  wyrm:
    title: The wyrm
    text: What you took for a bank opens its eye.
    combat:
      like: melee
      enemies: [{name: Fen wyrm, health: 22, stats: {combat: 8, defence: 10}}]
      victory: {effects: [gain: {wyrm_tooth: 1, pearl: 2}], goto: deep_fen}
  sentries:
    title: Bows in the reeds
    text: Somebody asks for the password.
    actions:
      - {label: Bluff, test: {like: charisma, parts: {need: 11}}, success: camp, failure: robbed}
      - {label: Back away, goto: deep_fen}
  camp:
    title: The rebel camp
    text: Marrit Sedge is mending a net.
    actions:
      - {label: Swear to her cause, when: {lacks: arrow}, effects: [remember: arrow, forget: amber], text: She wants the tax ledger., goto: here}
      - {label: Hand over the ledger, cost: ledger, effects: [remember: adder, gain: {fen_friend: 1, marks: 250}, do: rank_up], goto: here}
      - {label: Rest among friends, when: {has: fen_friend}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: March on Brinegate, when: {has: fen_friend, lacks: ashes, at_least: {rank: 4}}, goto: rising}
      - {label: Take your seat in the free moot, when: {has: [ashes, axle]}, goto: moot}
      - {label: Do the Margrave's errand, when: {has: amber}, goto: marrit}
      - {label: Leave, goto: deep_fen}
  marrit:
    title: Marrit Sedge
    text: She reaches for an eel spear.
    combat:
      like: melee
      enemies: [{name: Marrit, health: 17, stats: {combat: 7, defence: 11}}]
      victory: {effects: [remember: anvil, gain: halberd], goto: deep_fen}
  rising:
    title: Under the walls
    text: Somebody has to get the gate open.
    actions:
      - {label: Creep up the drain, test: {like: thievery, parts: {need: 13}}, success: margrave, failure: {effects: [lose: {stamina: 2d6}], goto: margrave}}
      - {label: Win over the watch, test: {like: charisma, parts: {need: 13}}, success: margrave, failure: {effects: [do: stripped], goto: mine}}
  margrave:
    title: The Margrave's stair
    text: He has put on his father's armour.
    combat:
      like: melee
      enemies: [{name: The Margrave, health: 24, stats: {combat: 9, defence: 14}}]
      victory: {effects: [remember: ashes, gain: {plate: 1, marks: 600}, do: rank_up], goto: brinegate}
  last_breath:
    title: Darkness
    text: Now it matters whether you made arrangements.
    actions: [{label: Let go, goto: dead}]

endings:
  dead: {title: Salted away, when: {lacks: stamina}, failure: true}
  retired: {title: A person of substance}
  heir: {title: Heir to the Marches}
  moot: {title: Speaker of the Free Fen}
