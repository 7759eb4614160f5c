# In the manner of Fabled Lands; model-written.
format: 1
id: fl-ember-coast
title: The Ember Coast
description: An open country under a smoking mountain. Go where you like for as long as you live.
start: washed_up
endless: true
inventory: {slots: 12}

values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  attack: {name: Combat with weapon, visible: true, formula: [combat, {highest: [sword, {times: [fine_sword, 2]}, {times: [glass_blade, 3]}]}, {minus: ash_lung}]}
  defence: {name: Defence, visible: true, formula: [attack, rank, {highest: [jerkin, {times: [ring_mail, 2]}, {times: [scale, 4]}]}]}
  banked: {name: Shards with the guild, min: 0, visible: true}
  invested: {name: Shards invested, min: 0, visible: true}
  stashed: {name: Shards at home, min: 0, visible: true}
  ship: {name: Ship, min: 0, max: 3, visible: true, shown_as: {look_up: ship, table: {0: none, 1: barque, 2: brigantine, 3: galleon}}}
  crew: {name: Crew, min: 0, max: 3, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}}
  berth: {name: Ship lies at, visible: true, shown_as: {look_up: berth, table: {0: nowhere, 1: Cinderhaven, 2: Saltmarch, 3: Gannet Isle}}}
  shrine_ticks: {min: 0, max: 3}

resources:
  stamina: {name: Stamina, max: 9}

kinds:
  cargo: {name: Cargo units}
  gear: {name: Arms and armour}

items:
  shards: {name: Shard, plural: Shards, currency: true}
  sword: {name: Sword (Combat +1), kind: gear, max: 1}
  fine_sword: {name: Fine sword (Combat +2), kind: gear, max: 1}
  glass_blade: {name: Obsidian blade (Combat +3), kind: gear, max: 1}
  jerkin: {name: Leather jerkin (Defence +1), kind: gear, max: 1}
  ring_mail: {name: Ring mail (Defence +2), kind: gear, max: 1}
  scale: {name: Salamander scale (Defence +4), kind: gear, max: 1}
  lute: {name: Lute (Charisma +1), max: 1}
  wand: {name: Rowan wand (Magic +1), max: 1}
  icon: {name: Icon (Sanctity +1), max: 1}
  compass: {name: Compass (Scouting +1), max: 1}
  picks: {name: Lockpicks (Thievery +1), max: 1}
  rope: {name: Rope, max: 1}
  lantern: {name: Lantern, max: 1}
  pearl: {name: Black pearl, plural: Black pearls}
  fire_opal: {name: Fire opal, plural: Fire opals}
  ledger: {name: The assessor's ledger, max: 1}
  hag_comb: {name: The hag's comb, max: 1}
  bell: {name: The drowned bell, max: 1}
  draught: {name: Healing draught, use: {label: Drink a draught, where: both, when: {below: {stamina: stamina.max}}, cost: draught, effects: [gain: {stamina: 5}]}}
  sulphur: {name: Sulphur, kind: cargo, bulk: 0}
  salt: {name: Salt, kind: cargo, bulk: 0}
  timber: {name: Timber, kind: cargo, bulk: 0}

# Codewords
events: [eagle, earnest, ebb, echo, eclipse, edict, effigy, elder, embargo, ensign, house]

statuses:
  hearth_initiate: {name: Initiate of the Hearth Mother, visible: true}
  tide_initiate: {name: Initiate of Old Undertow, visible: true}
  storm_safe: {name: "Blessing: safety from storms", visible: true}
  luck: {name: "Blessing: luck", visible: true}
  deal: {name: Resurrection arranged, visible: true}
  ash_lung: {name: Ash lung, description: Combat and Scouting are 1 lower., visible: true}
  hag_curse: {name: Hag's curse, description: Charisma is 2 lower., visible: true}
  warden: {name: "Title: Warden of the Coast", visible: true}
  free_captain: {name: "Title: Friend of the Free Kilns", visible: true}

classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}

formulas:
  seamanship: [{dice: ship, sides: 6}, crew]

effects:
  rank_up: [gain: rank, gain: {stamina.max: 1d6}, set: {stamina: stamina.max}]
  robbed: [set: {shards: 0, sword: 0, fine_sword: 0, glass_blade: 0, jerkin: 0, ring_mail: 0, scale: 0, lute: 0, wand: 0, icon: 0, compass: 0, picks: 0, rope: 0, lantern: 0, pearl: 0, fire_opal: 0, draught: 0}]
  ship_lost: [set: {ship: 0, crew: 0, berth: 0, sulphur: 0, salt: 0, timber: 0}]

tests:
  cha: {name: Charisma, roll: [2d6, charisma, lute, {times: [hag_curse, -2]}], difficulty: 10, succeeds: above}
  mag: {name: Magic, roll: [2d6, magic, wand], difficulty: 10, succeeds: above}
  san: {name: Sanctity, roll: [2d6, sanctity, icon], difficulty: 10, succeeds: above}
  sco: {name: Scouting, roll: [2d6, scouting, compass, {minus: ash_lung}], difficulty: 10, succeeds: above}
  thi: {name: Thievery, roll: [2d6, thievery, picks], difficulty: 10, succeeds: above}

combats:
  duel:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Attack
        test: {roll: [2d6, attack], difficulty: foe.defence, succeeds: above}
        success: {effects: [lose: {foe.health: margin}]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: darkness

shops:
  cinder_market:
    name: Cinderhaven market
    currency: shards
    sells: {jerkin: 50, ring_mail: 100, sword: 250, fine_sword: 500, lute: 300, icon: 200, compass: 500, rope: 50, lantern: 100}
    buys: {jerkin: 45, ring_mail: 90, scale: 360, sword: 200, fine_sword: 400, lute: 270, icon: 100, compass: 450, rope: 45, lantern: 90, pearl: 120, fire_opal: 150}
  salt_market:
    name: Saltmarch market
    currency: shards
    sells: {jerkin: 50, sword: 250, picks: 300, wand: 500, rope: 40, draught: 60}
    buys: {jerkin: 40, sword: 200, glass_blade: 700, picks: 270, wand: 400, pearl: 80, fire_opal: 220}
  cinder_quay:
    name: Cinderhaven warehouses
    currency: shards
    sells:
      sulphur: {price: 300, when: {equals: {berth: 1}, below: {cargo: ship}}}
    buys:
      salt: {price: 270, when: {equals: {berth: 1}}}
      timber: {price: 240, when: {equals: {berth: 1}}}
    services:
      - {label: Buy a barque, price: 250, when: {lacks: ship}, effects: [set: {ship: 1, berth: 1}]}
      - {label: Trade up to a brigantine, price: 250, when: {equals: {ship: 1, berth: 1}}, effects: [gain: ship]}
      - {label: Trade up to a galleon, price: 500, when: {equals: {ship: 2, berth: 1}}, effects: [gain: ship]}
      - {label: Sign better hands, price: {times: [[crew, 1], 50]}, when: {equals: {berth: 1}, below: {crew: 3}}, effects: [gain: crew]}
  salt_quay:
    name: Saltmarch staithe
    currency: shards
    sells:
      salt: {price: 180, when: {equals: {berth: 2}, below: {cargo: ship}}}
    buys:
      sulphur: {price: 400, when: {equals: {berth: 2}, lacks: embargo}}
      timber: {price: 200, when: {equals: {berth: 2}}}
  isle_quay:
    name: The island jetty
    currency: shards
    sells:
      timber: {price: 120, when: {equals: {berth: 3}, below: {cargo: ship}}}
    buys:
      salt: {price: 320, when: {equals: {berth: 3}}}
      sulphur: {price: 360, when: {equals: {berth: 3}}}

paths:
  at_sea:
    test:
      name: The voyage
      roll: 2d6
      outcomes:
        storm: {when: {at_most: {total: 4}}}
        pirates: {when: {equals: {total: 5}}}
        quiet: {when: {at_most: {total: 10}}}
        singers: {}
    outcomes: {storm: storm, pirates: reavers, quiet: open_sea, singers: seal_folk}
  on_the_road:
    test:
      name: The road
      roll: 1d6
      outcomes:
        thief: {when: {equals: {total: 1}}}
        ash: {when: {equals: {total: 2}}}
        tinker: {when: {equals: {total: 6}}}
        quiet: {}
    outcomes: {thief: footpad, ash: ashfall, tinker: tinker, quiet: {return: true}}

interrupts:
  raised:
    when: {lacks: stamina, has: deal}
    effects: [lose: [deal, ash_lung], do: robbed, set: {stamina: stamina.max}]
    goto: rekindled

pages:
  quests:
    title: Errands
    text:
      - {if: {has: edict, lacks: eclipse}, then: The governor wants the rebel at Kiln Camp dead.}
      - {if: {has: earnest, lacks: eclipse}, then: The rebels want the ledger from the citadel.}
      - {if: {has: ebb, lacks: echo}, then: The sea priests want their bell back from the reef.}
      - {if: {has: elder, lacks: effigy}, then: Thornwick wants the marsh hag's comb.}

scenes:
  washed_up:
    title: Black sand
    text: You wake on a warm beach with sixteen shards.
    enter_once: [gain: {shards: 16, jerkin: 1}]
    creation: {goto: beach}
    actions: [{label: Stand up, goto: beach}]
  beach:
    title: The strand
    text: Smoke rises inland and masts show to the east.
    actions:
      - {label: Walk to Cinderhaven, goto: cinderhaven}
      - {label: Climb to the standing stones, goto: stones}
      - {label: Explore the sea cave, when: {any: [has: lantern, has: mage]}, goto: sea_cave}
  sea_cave:
    title: The sea cave
    text: "{ensign? Only shell fragments remain.|A crab the size of a cart guards a wreck.}"
    actions:
      - {label: Fight it, when: {lacks: ensign}, goto: crab}
      - {label: Go back, goto: beach}
  crab: {title: The crab, text: It sidles between you and the light., combat: {like: duel, enemies: [{name: Crab, health: 9, stats: {combat: 4, defence: 8}}], victory: {effects: [remember: ensign, gain: {pearl: 2, shards: 60}], goto: beach}}}
  stones:
    title: The standing stones
    text: Each gap shows a different sky.
    actions:
      - {label: Step towards the salt flats, test: mag, success: saltmarch, failure: {effects: [lose: {stamina: 1d3}], goto: here}}
      - {label: Step towards the mountain, test: {like: mag, difficulty: 12}, success: slopes, failure: {effects: [lose: {stamina: 1d3}], goto: marsh}}
      - {label: Go down to the beach, goto: beach}
      - {label: Follow the sheep track, goto: crossroads}

  cinderhaven:
    title: Cinderhaven
    text: The capital sweeps its roofs every morning.
    actions:
      - {label: The market, goto: market}
      - {label: The harbour, goto: harbour}
      - {label: The merchants' guild, goto: guild}
      - {label: The temple of the Hearth Mother, goto: hearth_temple}
      - {label: The citadel, goto: citadel}
      - {label: The Warm Brick tavern, call: tavern}
      - {label: The lanes by night, goto: lanes}
      - {label: Buy a town house, when: {lacks: house}, cost: {shards: 200}, effects: [remember: house], goto: here}
      - {label: Go home, when: {has: house}, goto: town_house}
      - {label: Take the north road, call: road, then: crossroads}
      - {label: Walk to the strand, goto: beach}
  market: {title: The covered market, text: Everything is faintly grey., shop: cinder_market, actions: [{label: Leave, goto: cinderhaven}]}
  harbour:
    title: Cinderhaven harbour
    text: The harbourmaster has hulls for sale.
    shop: cinder_quay
    actions:
      - {label: Put to sea, when: {equals: {berth: 1}}, goto: at_sea}
      - {label: Buy passage to Saltmarch, cost: {shards: 15}, goto: saltmarch}
      - {label: Buy passage to Gannet Isle, cost: {shards: 30}, goto: isle}
      - {label: Load ships for a day, effects: [gain: {shards: 1d3}], test: {name: The dust, roll: 2d6, difficulty: 4}, success: here, failure: {effects: [gain: ash_lung], goto: here}}
      - {label: Go into town, goto: cinderhaven}
  guild:
    title: The merchants' guild
    text: Withdrawals cost a tenth.
    actions:
      - {label: Deposit a hundred, cost: {shards: 100}, effects: [gain: {banked: 100}], goto: here}
      - {label: Withdraw a hundred, cost: {banked: 100}, effects: [gain: {shards: 90}], goto: here}
      - {label: Invest a hundred and leave, cost: {shards: 100}, effects: [gain: {invested: 100}], goto: cinderhaven}
      - label: Cash in your investments
        when: {has: invested}
        test: {name: The market, roll: [2d6, hearth_initiate]}
        then: {effects: [gain: {shards: {divide: {times: [invested, {look_up: total, table: {2: 0, 4: 5, 6: 9, 7: 10, 9: 11, 11: 15, 13: 20}}]}, by: 10}}, set: {invested: 0}], goto: here}
      - {label: Leave, goto: cinderhaven}
  town_house:
    title: Your house
    text: You look to see whether the lock has held.
    actions:
      - label: Go in
        test:
          roll: 2d6
          outcomes:
            safe: {name: All is well, when: {at_most: {total: 9}}}
            thieves: {name: Burgled, when: {at_most: {total: 11}}, effects: [set: {stashed: 0}]}
            fire: {name: Burnt out, effects: [set: {stashed: 0}, forget: house]}
        outcomes: {fire: cinderhaven, otherwise: parlour}
  parlour:
    title: The parlour
    text: You sleep in your own bed.
    enter: [set: {stamina: stamina.max}]
    actions:
      - {label: Hide your money, when: {has: shards}, effects: [gain: {stashed: shards}, set: {shards: 0}], goto: here}
      - {label: Take your money, when: {has: stashed}, effects: [gain: {shards: stashed}, set: {stashed: 0}], goto: here}
      - {label: Go out, goto: cinderhaven}
  hearth_temple:
    title: The Hearth Mother's temple
    text: Initiates pay less for everything.
    actions:
      - {label: Become an initiate, when: {lacks: [hearth_initiate, tide_initiate]}, cost: {shards: 50}, effects: [gain: hearth_initiate], goto: here}
      - {label: Renounce her, when: {has: hearth_initiate}, cost: {shards: 40}, effects: [lose: [hearth_initiate, deal]], goto: here}
      - {label: Buy a blessing of luck, when: {lacks: luck}, cost: {shards: {if: {has: hearth_initiate}, then: 10, else: 30}}, effects: [gain: luck], goto: here}
      - {label: Arrange a resurrection, when: {lacks: deal}, cost: {shards: {if: {has: hearth_initiate}, then: 200, else: 600}}, effects: [gain: deal], goto: here}
      - {label: Be cured, when: {any: [has: ash_lung, has: hag_curse]}, cost: {shards: {if: {has: hearth_initiate}, then: 25, else: 75}}, effects: [lose: [ash_lung, hag_curse]], goto: here}
      - {label: Leave, goto: cinderhaven}
  rekindled: {title: Rekindled, text: Priests rake you out of the embers with nothing., actions: [{label: Borrow a robe, goto: cinderhaven}]}
  darkness: {title: Darkness, text: The ground is very close., actions: [{label: Crawl, goto: beach}]}
  tavern:
    title: A tavern
    text: A shard a night mends a point of Stamina.
    actions:
      - {label: Stay a night, when: {below: {stamina: stamina.max}}, cost: shards, effects: [gain: stamina], goto: here}
      - {label: Stand a round, cost: {shards: 3}, test: cha, success: {text: A drover tells you the way up the mountain., effects: [remember: eagle], goto: here}, failure: here}
      - {label: Play for the room, once: true, when: {has: troubadour}, test: {like: cha, difficulty: 12}, success: {effects: [gain: {shards: 60, charisma: 1}], goto: here}, failure: here}
      - {label: Dice for twenty, cost: {shards: 20}, test: {roll: 2d6, difficulty: 8}, success: {effects: [gain: {shards: 40}], goto: here}, failure: here}
      - {label: Leave, return: true}
  lanes:
    title: The lanes
    text: A jeweller has left a shutter open.
    actions:
      - {label: Climb in, test: {like: thi, difficulty: 12}, success: jeweller, failure: arrested}
      - {label: Follow a cry for help, once: true, goto: cultists}
      - {label: Go back to the lights, goto: cinderhaven}
  jeweller:
    title: The workshop
    text: "{embargo? He keeps little here now.|A strongbox sits under the bench.}"
    actions:
      - {label: Empty the strongbox, once: true, effects: [gain: {fire_opal: 2}, remember: embargo], test: {name: Learning, roll: 2d6, difficulty: thievery, succeeds: above}, success: {effects: [gain: thievery], goto: cinderhaven}, failure: cinderhaven}
      - {label: Sweep up the filings, effects: [gain: {shards: 2d6}], goto: cinderhaven}
  cultists: {title: The soot cult, text: A masked man is dragging off a child., combat: {like: duel, enemies: [{name: Cultist, health: 7, stats: {combat: 3, defence: 6}}], victory: {effects: [gain: {shards: 80, sword: 1}], goto: cinderhaven}}}
  arrested:
    title: The watch
    text: The sentence is the sulphur pits.
    actions:
      - {label: Mention your title, when: {has: warden}, goto: cinderhaven}
      - {label: Pay, cost: {shards: 100}, goto: cinderhaven}
      - {label: Trust to luck, cost: luck, goto: cinderhaven}
      - {label: Go quietly, effects: [do: robbed], goto: pits}
  pits:
    title: The sulphur pits
    text: Nobody lasts a year.
    actions:
      - {label: Slip your chain, test: thi, success: slopes, failure: {effects: [lose: stamina, gain: ash_lung], goto: here}}
      - {label: Start a rising, test: {like: cha, difficulty: 11}, success: kiln_camp, failure: {effects: [lose: {stamina: 2}], goto: here}}
      - {label: Challenge the overseer, goto: overseer}
  overseer: {title: The overseer, text: You have a shovel., combat: {like: duel, enemies: [{name: Overseer, health: 8, stats: {combat: 3, defence: 7}}], victory: {effects: [gain: {shards: 20}], goto: slopes}}}
  citadel:
    title: The citadel
    text: Petitioners queue under the wall.
    actions:
      - {label: Ask for the governor, when: {lacks: free_captain}, branch: [{when: {any: [at_least: {rank: 3}, has: edict]}, goto: governor}, {test: cha, success: governor, failure: cinderhaven}]}
      - {label: Break into the counting room, when: {has: earnest, lacks: [ledger, eclipse]}, test: {like: thi, difficulty: 11}, success: {effects: [gain: ledger], goto: cinderhaven}, failure: sentinel}
      - {label: Leave, goto: cinderhaven}
  sentinel: {title: The counting room, text: A clerk of brass stands up., combat: {like: duel, enemies: [{name: Brass clerk, health: 12, stats: {combat: 5, defence: 9}}], victory: {effects: [gain: ledger], goto: cinderhaven}}, actions: [{label: Surrender, goto: arrested}]}
  governor:
    title: Governor Maund
    text: She has one problem and it lives at Kiln Camp.
    actions:
      - {label: Take the commission, when: {lacks: [edict, eclipse]}, effects: [remember: edict], goto: cinderhaven}
      - {label: Report the rebel dead, when: {has: [edict, eclipse], lacks: warden}, effects: [gain: {warden: 1, shards: 500}, do: rank_up, forget: embargo], goto: cinderhaven}
      - {label: Withdraw, goto: cinderhaven}

  road: {title: On the road, text: The milestones are warm to the touch., actions: [{label: Walk on, goto: on_the_road}]}
  footpad: {title: A footpad, text: He asks for your purse., combat: {like: duel, enemies: [{name: Footpad, health: 6, stats: {combat: 3, defence: 6}}], victory: {effects: [gain: {shards: 3d6}], return: true}}, actions: [{label: Give it to him, effects: [set: {shards: 0}], return: true}]}
  ashfall:
    title: Ashfall
    text: Noon goes dark.
    actions:
      - {label: Find shelter, test: {like: sco, difficulty: 9}, success: {return: true}, failure: {effects: [gain: ash_lung], return: true}}
      - {label: Trust to luck, cost: luck, return: true}
  tinker:
    title: A tinker
    text: His cart clinks.
    actions:
      - {label: Buy a draught, cost: {shards: 40}, effects: [gain: draught], goto: here}
      - {id: swap, for_each: gear, label: "Swap your {this.item} for a lantern and rope", cost: this.item, effects: [gain: [lantern, rope]], return: true}
      - {label: Walk on, return: true}
  crossroads:
    title: Four Ways
    text: A shrine leans against the signpost.
    actions:
      - {label: South to Cinderhaven, call: road, then: cinderhaven}
      - {label: East to Saltmarch, call: road, then: saltmarch}
      - {label: West to Thornwick, call: road, then: thornwick}
      - {label: North to the mountain, goto: slopes}
      - {label: To the standing stones, goto: stones}
      - {label: Stop at the shrine, goto: shrine}
  shrine:
    title: The wayside shrine
    text: There are three empty lamps and you have lit {shrine_ticks}.
    actions:
      - label: Light a lamp
        when: {below: {shrine_ticks: 3}}
        cost: {shards: 10}
        test: san
        success: {effects: [gain: shrine_ticks, {if: {equals: {shrine_ticks: 3}}, then: [gain: [sanctity, icon], {if: {has: priest}, then: [do: rank_up]}]}], goto: crossroads}
        failure: crossroads
      - {label: Rob the box, once: true, effects: [gain: {shards: 35}, lose: sanctity], goto: crossroads}
      - {label: Go on, goto: crossroads}
  thornwick:
    title: Thornwick
    text: Every door has a rowan twig on it.
    actions:
      - {label: See the headman, goto: headman}
      - {label: The inn, call: tavern}
      - {label: Into the marsh, goto: marsh}
      - {label: Into the burnt forest, goto: forest}
      - {label: East to Four Ways, call: road, then: crossroads}
  headman:
    title: The headman
    text: The hag combs her hair and the fields flood.
    actions:
      - {label: Offer to help, when: {lacks: elder}, effects: [remember: elder], goto: thornwick}
      - {label: Hand over the comb, cost: hag_comb, effects: [remember: effigy, gain: {shards: 150}, do: rank_up], goto: thornwick}
      - {label: Leave, goto: thornwick}
  marsh:
    title: The steaming marsh
    text: Paths come and go.
    actions:
      - {label: Look for the hag, when: {lacks: [effigy, hag_comb]}, test: sco, success: hag, failure: hot_spring}
      - {label: Make for Thornwick, test: {like: sco, difficulty: 8}, success: thornwick, failure: hot_spring}
  hot_spring:
    title: A boiling pool
    text: The crust gives way.
    actions:
      - {label: Use your rope, when: {has: rope}, goto: marsh}
      - {label: Scramble out, effects: [lose: {stamina: 1d3}], goto: marsh}
  hag:
    title: The hag's tussock
    text: She has her back to you.
    actions:
      - {label: Rebuke her, test: {like: san, difficulty: 11}, success: &comb {effects: [gain: hag_comb], goto: thornwick}, failure: &cursed {effects: [gain: hag_curse], goto: hag_fight}}
      - {label: Lift the comb, test: {like: thi, difficulty: 12}, success: *comb, failure: *cursed}
      - {label: Attack, goto: hag_fight}
  hag_fight: {title: The hag, text: Her nails are flint., combat: {like: duel, enemies: [{name: Hag, health: 11, stats: {combat: 5, defence: 8}}], victory: {effects: [lose: hag_curse, gain: hag_comb], goto: thornwick}}, actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: marsh}]}
  forest:
    title: The burnt forest
    text: Green shoots ring a scorched tower.
    actions:
      - {label: Knock at the tower, goto: tower}
      - {label: Track the white hart, once: true, test: {like: sco, difficulty: 12}, success: {effects: [gain: scouting, {if: {has: wayfarer}, then: [do: rank_up]}], goto: here}, failure: here}
      - {label: Follow the smoke, test: sco, success: kiln_camp, failure: marsh}
      - {label: Back to Thornwick, goto: thornwick}
  tower:
    title: The glassblower's tower
    text: She teaches magic and is paid in opals.
    actions:
      - {label: Study, cost: fire_opal, test: {name: Learning, roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Sit her examination, once: true, when: {has: mage}, test: {like: mag, difficulty: 13}, success: {effects: [gain: wand, do: rank_up], goto: here}, failure: here}
      - {label: Leave, goto: forest}
  kiln_camp:
    title: Kiln Camp
    text: "{warden? The huts are cold.|Runaway miners watch you from the huts.}"
    actions:
      - {label: Speak with their leader, when: {lacks: eclipse}, goto: rebel}
      - {label: Rest among friends, when: {has: free_captain}, effects: [set: {stamina: stamina.max}], goto: here}
      - {label: Down to the forest, goto: forest}
      - {label: Up to the slopes, goto: slopes}
  rebel:
    title: Jory Blackthumb
    text: The governor's ledger would prove that she cheats the crown.
    actions:
      - {label: Promise to steal it, when: {lacks: earnest}, effects: [remember: earnest], goto: kiln_camp}
      - {label: Give him the ledger, cost: ledger, effects: [remember: eclipse, forget: edict, gain: [free_captain, fine_sword], do: rank_up], goto: kiln_camp}
      - {label: Draw on him, when: {has: edict}, goto: rebel_fight}
      - {label: Leave, goto: kiln_camp}
  rebel_fight: {title: Blackthumb's hammer, text: He waves the others back., combat: {like: duel, enemies: [{name: Blackthumb, health: 15, stats: {combat: 6, defence: 9}}], victory: {effects: [remember: eclipse], goto: slopes}}}
  slopes:
    title: The slopes of Old Smoulder
    text: Cinders slide back under every step.
    actions:
      - {label: Climb to the crater, branch: [{when: {has: [eagle, rope]}, goto: crater}, {test: {like: sco, difficulty: 13}, success: crater, failure: {effects: [lose: {stamina: 1d6}], goto: here}}]}
      - {label: Enter the lava tube, when: {has: lantern}, goto: tube}
      - {label: Cross to Kiln Camp, goto: kiln_camp}
      - {label: Down to Four Ways, goto: crossroads}
  tube:
    title: The lava tube
    text: Something sparkles beyond a nest of eggs.
    actions:
      - {label: Creep past, test: {like: thi, difficulty: 11}, success: {effects: [gain: fire_opal], goto: slopes}, failure: salamander}
      - {label: Go out, goto: slopes}
  salamander: {title: The salamander, text: The walls glow as it comes., combat: {like: duel, enemies: [{name: Salamander, health: 16, stats: {combat: 7, defence: 10}}], victory: {effects: [gain: scale], goto: slopes}}, actions: [{label: Drop the lantern and run, cost: lantern, goto: slopes}]}
  crater:
    title: The crater
    text: A crowned figure sits waist-deep in the fire.
    actions:
      - {label: Offer three opals, once: true, cost: {fire_opal: 3}, effects: [gain: glass_blade], goto: here}
      - {label: Ring the drowned bell, when: {has: bell, not: {visited: throne}}, test: {like: mag, difficulty: 11}, success: throne, failure: cinder_king}
      - {label: Challenge him, when: {not: {visited: throne}}, goto: cinder_king}
      - {label: Descend, goto: slopes}
  cinder_king: {title: The Cinder King, text: He wades ashore., combat: {like: duel, enemies: [{name: Cinder King, health: 28, stats: {combat: 10, defence: 14}}], victory: throne}, actions: [{label: Leap down the scree, effects: [lose: {stamina: 2d6}], goto: slopes}]}
  throne: {title: The cooling throne, text: For the first time the sky is blue., enter_once: [gain: {shards: 1500, combat: 1}, do: rank_up], actions: [{label: Go down, goto: slopes}]}

  saltmarch:
    title: Saltmarch
    text: The town is white to the eaves.
    actions:
      - {label: The market, goto: salt_stalls}
      - {label: The staithe, goto: staithe}
      - {label: The temple of Old Undertow, goto: tide_temple}
      - {label: The fencing yard, goto: fencing}
      - {label: The inn, call: tavern}
      - {label: West to Four Ways, call: road, then: crossroads}
  salt_stalls: {title: The stalls, text: Nobody asks where things came from., shop: salt_market, actions: [{label: Leave, goto: saltmarch}]}
  staithe:
    title: The staithe
    text: Barges wait for the tide.
    shop: salt_quay
    actions:
      - {label: Put to sea, when: {equals: {berth: 2}}, goto: at_sea}
      - {label: Square the customs man, when: {has: embargo}, cost: {shards: 80}, effects: [forget: embargo], goto: here}
      - {label: Buy passage to Cinderhaven, cost: {shards: 15}, goto: harbour}
      - {label: Go into town, goto: saltmarch}
  tide_temple:
    title: Old Undertow's temple
    text: "{echo? The bell rings the tides again.|The belfry is empty.}"
    actions:
      - {label: Become an initiate, when: {lacks: [hearth_initiate, tide_initiate]}, cost: {shards: 30}, effects: [gain: tide_initiate], goto: here}
      - {label: Buy safety from storms, when: {lacks: storm_safe}, cost: {shards: {if: {has: tide_initiate}, then: 5, else: 20}}, effects: [gain: storm_safe], goto: here}
      - {label: Ask about the bell, when: {lacks: ebb}, effects: [remember: ebb], goto: here}
      - {label: Return the bell, cost: bell, effects: [remember: echo, gain: {deal: 1, shards: 200}, do: rank_up], goto: here}
      - {label: Leave, goto: saltmarch}
  fencing:
    title: The fencing yard
    text: The master takes pupils and challengers.
    actions:
      - {label: Take a lesson, cost: {shards: 150}, test: {name: Learning, roll: 2d6, difficulty: combat, succeeds: above}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Challenge him, once: true, goto: bout}
      - {label: Leave, goto: saltmarch}
  bout: {title: Blunted steel, text: Nobody dies in his yard., combat: {like: duel, enemies: [{name: Master, health: 12, stats: {combat: 6, defence: 10}}], victory: {effects: [gain: {shards: 100}, {if: {has: warrior}, then: [do: rank_up]}], goto: saltmarch}, defeat: {effects: [set: {stamina: 1}], goto: saltmarch}}}
  open_sea:
    title: The Ember Gulf
    text: Pumice knocks along the hull.
    enter: [gain: stamina]
    actions:
      - {label: Steer for Cinderhaven, effects: [set: {berth: 1}], goto: harbour}
      - {label: Steer for Saltmarch, effects: [set: {berth: 2}], goto: staithe}
      - {label: Steer for Gannet Isle, effects: [set: {berth: 3}], goto: isle}
      - {label: Sound the reef, when: {has: ebb, lacks: [echo, bell]}, goto: reef}
      - {label: Cruise, goto: at_sea}
  storm:
    title: Storm
    text: The bigger the ship the more dice you roll.
    actions:
      - {label: Call on your blessing, cost: storm_safe, goto: open_sea}
      - label: Ride it out
        test:
          name: The storm
          roll: seamanship
          outcomes:
            sunk: {name: She founders, when: {at_most: {total: 3}}}
            mauled: {name: The mast goes, when: {at_most: {total: 5}}, effects: [lose: [crew, sulphur, salt, timber]]}
            safe: {name: She holds}
        outcomes: {sunk: wreck, otherwise: open_sea}
  wreck:
    title: In the water
    text: Ship and crew and cargo are gone.
    enter: [do: ship_lost]
    actions:
      - {label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: beach, failure: {effects: [lose: {stamina: 2d6}], goto: beach}}
      - {label: Trust to luck, cost: luck, goto: beach}
  reavers:
    title: Reavers
    text: A red sail is gaining.
    actions:
      - {label: Run, test: {name: The chase, roll: [2d6, crew, rank], difficulty: 9, succeeds: above}, success: open_sea, failure: reaver_fight}
      - {label: Board her, goto: reaver_fight}
      - {label: Strike your flag, effects: [set: {shards: 0, sulphur: 0, salt: 0, timber: 0}], goto: open_sea}
  reaver_fight: {title: Deck to deck, text: Their captain singles you out., combat: {like: duel, enemies: [{name: Reaver captain, health: 14, stats: {combat: [7, {minus: crew}], defence: 9}}], victory: {effects: [gain: {shards: {times: [1d6, 50]}}], test: {name: Renown, roll: 2d6, difficulty: [rank, 6], succeeds: above}, success: {effects: [do: rank_up], goto: open_sea}, failure: open_sea}}}
  seal_folk: {title: The seal folk, text: They will trade a pearl for a song., actions: [{label: Sing, test: {like: cha, difficulty: 11}, success: {effects: [gain: pearl], goto: open_sea}, failure: {effects: [lose: crew], goto: open_sea}}, {label: Sail on, goto: open_sea}]}
  reef:
    title: The reef
    text: Something tolls five fathoms down.
    actions:
      - {label: Dive with a charm of breath, test: mag, success: drowned_chapel, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Dive on a line, when: {has: rope}, test: {like: sco, difficulty: 9}, success: drowned_chapel, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Stand off, goto: at_sea}
  drowned_chapel:
    title: The drowned chapel
    text: The sexton is still at his rope.
    combat: {like: duel, enemies: [{name: Drowned sexton, health: 13, stats: {combat: 5, defence: 9}}], victory: {effects: [gain: bell], goto: open_sea}}
    actions: [{label: Lay him to rest, when: {equals: {round: 1}}, test: {like: san, difficulty: 12}, success: {effects: [gain: bell], goto: open_sea}}]
  isle:
    title: Gannet Isle
    text: The only green forest in the gulf comes down to the jetty.
    shop: isle_quay
    actions:
      - {label: Put to sea, when: {equals: {berth: 3}}, goto: at_sea}
      - {label: Work a passage to Cinderhaven, goto: harbour}
      - {label: Climb to the hermitage, goto: hermitage}
  hermitage:
    title: The hermitage
    text: The hermit is looking for a successor.
    actions:
      - {label: Breathe the clean air, when: {has: ash_lung}, effects: [lose: ash_lung], goto: here}
      - {label: Take his place for good, when: {at_least: {rank: 5}}, goto: retired}
      - {label: Go down, goto: isle}

endings:
  dead: {title: Ash to ash, when: {lacks: stamina}, failure: true}
  retired: {title: A long view of the sea, keeps: [shards, rank]}
