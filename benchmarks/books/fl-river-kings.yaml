# In the manner of Fabled Lands; model-written.
format: 1
id: fl-river-kings
title: The River Kings
description: Buy a boat and trade between three jealous crowns. The river has no last page.
start: prologue
endless: true
inventory: {bulk: 12}

values:
  rank: {name: Rank, start: 3, min: 1, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  defence: {name: Defence, formula: [combat, rank, {highest: [{if: {has: quilt}, then: 1}, {if: {has: hide}, then: 3}, {if: {has: bronze}, then: 4}]}], visible: true}
  hull: {name: Ship, min: 0, max: 3, visible: true, shown_as: {look_up: hull, table: {0: none, 1: skiff, 2: barge, 3: galley}}}
  crew: {name: Crew, min: 0, max: 3, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}}
  berth: {name: Moored at, visible: true, shown_as: {look_up: berth, table: {0: nowhere, 1: Sevenmouths, 2: Ombry, 3: Tal Keresh, 4: Coldspring}}}
  invested: {name: Guild shares, min: 0, visible: true}
  favour: {name: Favour at Ombry, min: -3, max: 6, visible: true}
  held_score: {name: Ability, visible: true}
  held_need: {name: Difficulty, visible: true}
  saved: {}
  vigour: {}
resources:
  stamina: {name: Stamina, max: 16}
kinds:
  cargo: {name: Cargo}
  kit: {name: Possessions}
items:
  rings: {name: Ring, plural: Rings, currency: true}
  grain: {name: Grain, kind: cargo, bulk: 0}
  timber: {name: Timber, kind: cargo, bulk: 0}
  dye: {name: Dye, kind: cargo, bulk: 0}
  copper: {name: Copper, kind: cargo, bulk: 0}
  cutlass: {name: Cutlass (Combat +1), kind: kit}
  harpoon: {name: Harpoon (Combat +2), kind: kit}
  sickle: {name: Royal sickle (Combat +4), kind: kit}
  quilt: {name: Quilted coat (Defence +1), kind: kit}
  hide: {name: Crocodile coat (Defence +3), kind: kit}
  bronze: {name: Bronze cuirass (Defence +4), kind: kit}
  rutter: {name: Pilot's rutter (Scouting +2), kind: kit}
  mask: {name: Jade mask (Charisma +2), kind: kit}
  ivory: {name: Ivory tusk, kind: kit}
  letter: {name: Sealed letter, kind: kit}
  lotus: {name: Black lotus, kind: kit}
  brew: {name: Brew of fury, kind: kit, use: {label: Drink the brew, where: fights, free: true, when: {lacks: fury}, cost: brew, effects: [gain: fury]}}
events: [ballast, beacon, bittern, bramble, bridle, brine, buckle, burrow, sailed]
statuses:
  calm: {name: Safety from storms, visible: true}
  luck: {name: Blessing of luck, visible: true}
  ward: {name: Defence through faith, visible: true}
  shielded: {name: Shielded (Defence +3), visible: true, lasts: fight}
  fury: {name: Fury (Combat +2), visible: true, lasts: fight}
  venom: {name: Venom (all abilities -1), visible: true}
  deal: {name: Resurrection with the Ferrywoman, visible: true}
traits:
  titles:
    name: Titles
    pick: 0
    options:
      devotee: {name: Devotee of the Ferrywoman}
      admiral: {name: Admiral of Ombry}
      cupbearer: {name: Cupbearer of Tal Keresh}
      sworn: {name: Sworn of Coldspring}
      paramount: {name: Lord of the Whole River}
classes:
  marine: {name: Marine, effects: [set: {charisma: 4, combat: 7, magic: 2, sanctity: 5, scouting: 4, thievery: 3}]}
  rainmaker: {name: Rainmaker, effects: [set: {charisma: 3, combat: 3, magic: 7, sanctity: 1, scouting: 6, thievery: 4}]}
  almoner: {name: Almoner, effects: [set: {charisma: 5, combat: 3, magic: 4, sanctity: 7, scouting: 5, thievery: 2}]}
  smuggler: {name: Smuggler, effects: [set: {charisma: 6, combat: 5, magic: 4, sanctity: 2, scouting: 3, thievery: 7}]}
  herald: {name: Herald, effects: [set: {charisma: 7, combat: 4, magic: 5, sanctity: 4, scouting: 3, thievery: 5}]}
  pilot: {name: Pilot, effects: [set: {charisma: 3, combat: 6, magic: 3, sanctity: 4, scouting: 7, thievery: 5}]}

formulas:
  room: [hull, {minus: cargo}]
  ship_here:
    if:
      any:
        - {at: [sevenmouths, quay1], equals: {berth: 1}}
        - {at: quay2, equals: {berth: 2}}
        - {at: quay3, equals: {berth: 3}}
        - {at: quay4, equals: {berth: 4}}
    then: 1
  blade: {highest: [{if: {has: cutlass}, then: 1}, {if: {has: harpoon}, then: 2}, {if: {has: sickle}, then: 4}]}
  offering: {if: {has: devotee}, then: 8, else: 30}

effects:
  promote: [gain: rank, set: {vigour: 1d6}, gain: {stamina.max: vigour}, gain: {stamina: vigour}]
  empty_hold: [set: {grain: 0, timber: 0, dye: 0, copper: 0}]
  lose_ship: [do: empty_hold, set: {hull: 0, crew: 0, berth: 0}]
  lose_kit: [set: {rings: 0, cutlass: 0, harpoon: 0, sickle: 0, quilt: 0, hide: 0, bronze: 0, rutter: 0, mask: 0, ivory: 0, letter: 0, lotus: 0, brew: 0}]

tests:
  roll:
    parts: {score: 0}
    roll: [2d6, score, {minus: venom}]
    difficulty: 12
    succeeds: above
    failure: {effects: [set: {held_score: [score, {minus: venom}], held_need: difficulty}]}
  charisma: {like: roll, name: Charisma, parts: {score: [charisma, {if: {has: mask}, then: 2}]}}
  magic: {like: roll, name: Magic, parts: {score: magic}}
  sanctity: {like: roll, name: Sanctity, parts: {score: sanctity}}
  scouting: {like: roll, name: Scouting, parts: {score: [scouting, {if: {has: rutter}, then: 2}]}}
  thievery: {like: roll, name: Thievery, parts: {score: thievery}}
  river:
    name: The river
    roll: 2d6
    outcomes:
      dire: {when: {at_most: {total: 4}}}
      bad: {when: {at_most: {total: 6}}}
      quiet: {when: {at_most: {total: 9}}}
      strange: {}
  seamanship:
    name: Ship and crew
    roll: [{dice: hull, sides: 6}, crew]
    outcomes:
      sunk: {name: She founders, when: {at_most: {total: 3}}}
      mauled: {name: She is mauled, when: {at_most: {total: 6}}}
      through: {name: She rides it out}

combats:
  duel:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - label: Attack
        test: {roll: [2d6, combat, blade, {times: [fury, 2]}, {minus: venom}], difficulty: foe.defence, succeeds: above}
        success: {effects: [lose: {foe.health: margin}]}
      - {label: Call on your faith, free: true, cost: ward, effects: [gain: shielded]}
    enemy_turn:
      test: {roll: [2d6, foe.combat], difficulty: [defence, {times: [shielded, 3]}], succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: far_bank

interrupts:
  death: {when: {lacks: stamina, not: {at: far_bank}}, goto: far_bank}

shops:
  exchange1:
    name: Sevenmouths exchange
    currency: rings
    sells: {dye: {price: 300, when: &load {has: [ship_here, room]}}, grain: {price: 190, when: *load}}
    buys: {timber: {price: 260, when: &unload {has: ship_here}}, copper: {price: 620, when: *unload}, grain: {price: 170, when: *unload}, dye: {price: 270, when: *unload}}
  exchange2:
    name: Ombry granaries
    currency: rings
    sells: {grain: {price: {if: {has: admiral}, then: 80, else: 100}, when: *load}}
    buys: {dye: {price: 380, when: *unload}, timber: {price: 200, when: *unload}, copper: {price: 540, when: *unload}}
  exchange3:
    name: Keresh ingot yard
    currency: rings
    sells: {copper: {price: 420, when: *load}}
    buys: {grain: {price: {if: {has: bridle}, then: 180, else: 260}, when: *unload}, dye: {price: 450, when: *unload}, timber: {price: 220, when: *unload}}
  exchange4:
    name: Coldspring log boom
    currency: rings
    sells: {timber: {price: 90, when: *load}}
    buys: {grain: {price: 280, when: *unload}, dye: {price: 560, when: *unload}}
  bazaar:
    name: The floating bazaar
    currency: rings
    sells: {cutlass: 220, quilt: 50, rutter: 700, brew: 70}
    buys: {cutlass: 180, harpoon: 380, quilt: 40, hide: 250, ivory: 160, lotus: 200, mask: 500, rutter: 560}
  founders:
    name: The bronze founders
    currency: rings
    sells: {harpoon: 480, bronze: 450, mask: {price: 750, stock: 1}}
    buys: {cutlass: 170, harpoon: 400, bronze: 380, ivory: 210}

paths:
  wrecked: {effects: [do: lose_ship], goto: swimming}
  onward:
    branch:
      - {when: {equals: {berth: 1}}, goto: lower_reach}
      - {when: {equals: {berth: 2}}, goto: middle_reach}
      - upper_reach

scenes:
  prologue:
    title: An inheritance
    text: Your aunt has left you a purse and the advice to buy a boat.
    creation: {effects: [gain: {rings: 380, quilt: 1}], goto: sevenmouths}
  second_chance:
    title: A blessing in hand
    text: You have failed, unless you care to spend your luck.
    enter: [set: {saved: 0}]
    actions:
      - {label: Roll again, cost: luck, test: {roll: [2d6, held_score], difficulty: held_need, succeeds: above}, success: {effects: [set: {saved: 1}], return: true}, failure: {return: true}}
      - {label: Let it stand, return: true}
  sevenmouths:
    title: Sevenmouths
    text: The free port has no king and charges for everything.
    actions:
      - {label: The quay, goto: quay1}
      - {label: The shipwrights, goto: shipyard}
      - {label: The bazaar, goto: bazaar}
      - {label: The guildhall, branch: [{when: {has: [invested, sailed]}, goto: dividends}, guild]}
      - {label: The Ferrywoman's house, goto: temple}
      - {label: The inn, call: inn}
  inn:
    title: A river inn
    text: They are all the same inn, people say.
    actions:
      - {label: Rest for a day, when: {below: {stamina: stamina.max}}, cost: {rings: 2}, effects: [gain: {stamina: 2}], goto: here}
      - {label: Wash pots for a day, when: {below: {rings: 30}}, effects: [gain: {rings: 1d6}], goto: here}
      - {label: Leave, return: true}
  bazaar:
    title: The floating bazaar
    text: The stalls drift while you haggle.
    shop: bazaar
    actions: [{label: Go ashore, goto: sevenmouths}]
  shipyard:
    title: The shipwrights
    text: A skiff holds one cargo, a barge two and a galley three.
    actions:
      - {label: Buy a skiff, when: {lacks: hull}, cost: {rings: 220}, effects: [set: {hull: 1, berth: 1}], goto: here}
      - {label: Buy a barge, when: {lacks: hull}, cost: {rings: 480}, effects: [set: {hull: 2, berth: 1}], goto: here}
      - {label: Buy a galley, when: {lacks: hull}, cost: {rings: 950}, effects: [set: {hull: 3, berth: 1}], goto: here}
      - {label: Sell your ship, when: {equals: {berth: 1}, lacks: cargo}, effects: [gain: {rings: {look_up: hull, table: {1: 110, 2: 240, 3: 475}}}, do: lose_ship], goto: here}
      - {label: Write off a ship left upriver, when: {above: {berth: 1}}, effects: [do: lose_ship], goto: here}
      - {label: Sign better hands, when: {equals: {berth: 1}, below: {crew: 3}}, cost: {rings: {look_up: crew, table: {0: 40, 1: 100, 2: 200}}}, effects: [gain: crew], goto: here}
      - {label: Leave, goto: sevenmouths}
  guild:
    title: The guildhall
    text: Shares go by the hundred and are reckoned after each voyage.
    actions:
      - {label: Invest 100 rings, cost: {rings: 100}, effects: [gain: {invested: 100}, forget: sailed], goto: here}
      - {label: Sell your shares, when: {has: invested}, effects: [gain: {rings: invested}, set: {invested: 0}], goto: here}
      - {label: Claim the bounty on Red Osk, once: true, when: {has: brine}, effects: [gain: {rings: 600}, do: promote], goto: here}
      - {label: Leave, goto: sevenmouths}
  dividends:
    title: The reckoning
    text: A clerk runs his finger down the page.
    actions:
      - label: Hear how you stand
        test: {name: The market, roll: [2d6, bridle], display: result}
        then:
          effects:
            - set: {invested: {divide: {times: [invested, {look_up: total, table: {2: 0, 3: 50, 5: 90, 7: 100, 9: 110, 11: 150, 13: 200}}]}, by: 100}}
            - forget: sailed
          goto: guild
  temple:
    title: The Ferrywoman's house
    text: She carries everyone over, and a few back.
    actions:
      - {label: Become a devotee, when: {lacks: devotee}, cost: {rings: 75}, effects: [gain: devotee], goto: here}
      - {label: Safety from storms, when: {lacks: calm}, cost: {rings: offering}, effects: [gain: calm], goto: here}
      - {label: A blessing of luck, when: {lacks: luck}, cost: {rings: offering}, effects: [gain: luck], goto: here}
      - {label: A cure for venom, when: {has: venom}, cost: {rings: 60}, effects: [lose: venom], goto: here}
      - {label: Pay your return fare from death, when: {lacks: deal}, cost: {rings: {if: {has: devotee}, then: 250, else: 700}}, effects: [gain: deal], goto: here}
      - {label: Leave, goto: sevenmouths}
  quay1:
    title: Sevenmouths quay
    text: Dye goes up the river and copper comes down.
    shop: exchange1
    actions:
      - {label: Cast off, when: {has: ship_here}, goto: lower_reach}
      - {label: Take passage to Ombry, cost: {rings: 15}, goto: quay2}
      - {label: Into town, goto: sevenmouths}
  lower_reach:
    title: The lower reach
    text: The water is brown and a mile wide.
    enter: [remember: sailed, set: {berth: 1}]
    actions:
      - {label: Put in at Sevenmouths, goto: quay1}
      - {label: Sail up to Ombry, test: river, outcomes: {dire: storm, bad: sandbar, quiet: {effects: [set: {berth: 2}], goto: quay2}, strange: derelict}}
      - {label: Explore the mangroves, goto: mangroves}
  storm:
    title: A black squall
    text: The far bank disappears.
    actions:
      - {label: Trust your blessing, cost: calm, goto: onward}
      - {id: jettison, for_each: cargo, label: "Jettison {this.item} and run for shelter", cost: this.item, goto: onward}
      - {label: Ride it out, test: seamanship, outcomes: {sunk: wrecked, mauled: {effects: [lose: crew, do: empty_hold], goto: onward}, through: onward}}
  swimming:
    title: In the water
    text: Your ship is gone, and the bank is a long way off.
    actions:
      - {label: Swim, test: {roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: towpath, failure: {effects: [lose: {stamina: 3d6}], goto: towpath}}
  sandbar:
    title: Aground
    text: The channel has moved since last year.
    actions:
      - {label: Sound a way off, test: {like: scouting, difficulty: 11}, success: onward, failure: {effects: [lose: crew], goto: onward}}
      - {label: Pay the villagers to haul, cost: {rings: {times: [hull, 15]}}, goto: onward}
  derelict:
    title: A drifting barge
    text: Supper is on the table and nobody is aboard.
    actions:
      - {label: Lay its ghosts, test: sanctity, success: salvage, failure: {branch: [{when: {has: luck}, call: second_chance, then: {branch: [{when: {has: saved}, goto: salvage}, drowned_mate]}}, drowned_mate]}}
      - {label: Sheer off, goto: onward}
  drowned_mate:
    title: The mate comes up
    text: He is dripping, and wants his supper.
    combat: {like: duel, enemies: [{name: Drowned mate, health: 13, stats: {combat: 6, defence: 10}}], victory: salvage}
  salvage:
    title: Salvage
    text: The hold is still dry.
    enter: [gain: {rings: {times: [1d6, 10]}}, {if: {has: room}, then: [gain: dye]}]
    actions: [{label: Sail on, goto: onward}]
  mangroves:
    title: The mangroves
    text: Every creek looks like the last.
    actions:
      - {label: Look for black lotus, test: {like: scouting, difficulty: 13}, success: {effects: [gain: lotus], goto: lower_reach}, failure: serpent}
      - {label: Make for the pirates' creek, when: {has: beacon, lacks: brine}, goto: stockade}
      - {label: Back to the river, goto: lower_reach}
  serpent:
    title: A root that moves
    text: One bite will do.
    combat:
      like: duel
      enemies:
        - name: Creek serpent
          health: 10
          stats: {combat: 6, defence: 9}
          turn:
            test: {roll: [2d6, foe.combat], difficulty: [defence, {times: [shielded, 3]}], succeeds: above}
            success: {effects: [lose: {stamina: margin}, gain: venom]}
      victory: mangroves
  stockade:
    title: The stockade
    text: Red Osk keeps a poor watch.
    actions:
      - {label: Go over the wall alone, test: {like: thievery, difficulty: 14}, success: {effects: [gain: fury], goto: osk}, failure: {branch: [{when: {has: luck}, call: second_chance, then: {branch: [{when: {has: saved}, effects: [gain: fury], goto: osk}, captive]}}, captive]}}
      - {label: Storm it with your crew, when: {at_least: {crew: 2}}, effects: [lose: crew], goto: osk}
      - {label: Withdraw, goto: mangroves}
  osk:
    title: Red Osk
    text: He fights with a boathook in each hand.
    combat:
      like: duel
      enemies: [{name: Red Osk, health: 22, stats: {combat: 8, defence: 13}}]
      victory: {effects: [remember: brine, gain: {rings: 400, harpoon: 1}], goto: mangroves}
  captive:
    title: In irons
    text: The pirates ask who would pay for you.
    enter: [do: lose_kit, do: lose_ship]
    actions:
      - {label: Name the guild, cost: {invested: 200}, goto: sevenmouths}
      - {label: Name the Queen of Ombry, when: {at_least: {favour: 2}}, effects: [lose: {favour: 2}], goto: ombry}
      - {label: Row until you can slip away, effects: [lose: {stamina.max: 2}, remember: beacon], goto: towpath}
  towpath:
    title: The towpath
    text: Ox teams plod by in both directions.
    actions:
      - {label: Walk to Sevenmouths, goto: sevenmouths}
      - {label: Walk to Ombry, goto: ombry}
      - {label: Walk to Tal Keresh, test: {roll: 1d6, difficulty: 3}, success: keresh, failure: crocodile}
  crocodile:
    title: The ford
    text: One of the stepping stones has teeth.
    combat: {like: duel, enemies: [{name: Crocodile, health: 15, stats: {combat: 6, defence: 11}}], victory: {effects: [gain: hide], goto: keresh}}
    actions: [{label: Run back, effects: [lose: {stamina: 1d6}], goto: towpath}]
  quay2:
    title: Ombry wharf
    text: Chaff lies on the water.
    shop: exchange2
    actions:
      - {label: Cast off, when: {has: ship_here}, goto: middle_reach}
      - {label: Take passage to Sevenmouths, cost: {rings: 10}, goto: quay1}
      - {label: Take passage to Tal Keresh, cost: {rings: 25}, goto: quay3}
      - {label: Into town, goto: ombry}
  ombry:
    title: Ombry
    text: The Barley Queen's city is built of mud and precedence.
    actions:
      - {label: The wharf, goto: quay2}
      - {label: The palace, branch: [{when: {below: {favour: 0}}, goto: disgrace}, court]}
      - {label: The regatta, goto: regatta}
      - {label: The college of rains, goto: college}
      - {label: The inn, call: inn}
      - {label: The towpath, goto: towpath}
  court:
    title: The Barley Queen
    text: She remembers every gift and every slight.
    actions:
      - {label: Offer ivory, cost: ivory, effects: [gain: favour], goto: here}
      - {label: Recite her praises, test: {like: charisma, difficulty: [12, favour]}, success: {effects: [gain: favour], goto: ombry}, failure: {effects: [lose: favour], goto: ombry}}
      - {label: Offer to carry her terms to Keresh, when: {at_least: {favour: 2}, lacks: [letter, bridle]}, effects: [gain: letter], goto: here}
      - {label: Ask for her fleet, when: {at_least: {favour: 4}, has: [bridle, hull], lacks: admiral}, effects: [gain: admiral, do: promote, set: {crew: 3}], goto: here}
      - {label: Bow out, goto: ombry}
  disgrace:
    title: The outer court
    text: The chamberlain looks through you.
    actions:
      - {label: Make amends, cost: {rings: 120}, effects: [gain: favour], goto: ombry}
      - {label: Demand trial by combat, goto: champion}
      - {label: Leave, goto: ombry}
  champion:
    title: The threshing floor
    text: The Queen's champion carries a flail.
    combat:
      like: duel
      enemies: [{name: The Thresher, health: 20, stats: {combat: 8, defence: 13}}]
      victory: {effects: [set: {favour: 1}], goto: court}
    actions: [{label: Yield, effects: [set: {favour: -3}], goto: ombry}]
  regatta:
    title: The regatta
    text: Fifty rings to enter, and the whole city watches.
    actions:
      - label: Race
        when: {equals: {berth: 2}}
        cost: {rings: 50}
        test: {roll: [2d6, crew, {minus: cargo}], difficulty: [2d6, 3], succeeds: above}
        success: {effects: [gain: {rings: 130}, {if: {lacks: ballast}, then: [remember: ballast, gain: {favour: 2}]}], goto: ombry}
        failure: ombry
      - {label: Pick pockets, test: thievery, success: {effects: [gain: {rings: 4d6}], goto: ombry}, failure: {effects: [lose: {favour: 2, rings: 50}], goto: ombry}}
      - {label: Leave, goto: ombry}
  college:
    title: The college of rains
    text: It is drizzling in the library.
    actions:
      - {label: Pay for tuition in lotus, cost: lotus, test: {roll: 2d6, difficulty: magic, succeeds: above}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Read about the drowned king, when: {lacks: burrow}, cost: {rings: 40}, test: magic, success: {effects: [remember: burrow], goto: here}, failure: here}
      - {label: Leave, goto: ombry}
  middle_reach:
    title: The middle reach
    text: Islands hide whatever is coming.
    enter: [remember: sailed, set: {berth: 2}]
    actions:
      - {label: Put in at Ombry, goto: quay2}
      - {label: Run down to the lower reach, test: river, outcomes: {dire: storm, otherwise: lower_reach}}
      - {label: Sail up to Tal Keresh, test: river, outcomes: {dire: storm, bad: {branch: [{when: {has: brine}, goto: chain}, pirates]}, quiet: chain, strange: island}}
  pirates:
    title: Red sails
    text: Two long boats put out from the willows.
    actions:
      - {label: Outrun them, test: {roll: [2d6, crew, {minus: cargo}], difficulty: 8}, success: chain, failure: boarding}
      - {label: Raise a fog, test: {like: magic, difficulty: 13}, success: chain, failure: boarding}
      - {label: Give up your cargo, when: {has: cargo}, effects: [do: empty_hold], goto: middle_reach}
      - {label: Turn and fight, goto: boarding}
  boarding:
    title: Grapnels
    text: It comes down to the crew and who leads them.
    actions:
      - label: Lead the charge
        test:
          roll: [{dice: {if: {has: marine}, then: 3, else: 2}, sides: 6}, rank, crew]
          outcomes:
            rout: {when: {at_most: {total: 7}}}
            costly: {when: {at_most: {total: 11}}}
            won: {}
        outcomes:
          rout: captive
          costly: {effects: [lose: {crew: 1, stamina: 2d6}], goto: middle_reach}
          won: {text: A prisoner tells you where they lair., effects: [remember: beacon, gain: {rings: {times: [2d6, 10]}}], goto: chain}
  island:
    title: Elephant island
    text: The old bulls swim here to die.
    actions:
      - {label: Take a tusk, effects: [gain: ivory], test: {like: sanctity, difficulty: 11}, success: onward, failure: {effects: [lose: [calm, luck, ward, crew]], goto: onward}}
      - {label: Rest the crew, effects: [gain: {stamina: 1d6}], goto: onward}
  chain:
    title: The chain
    text: The Copper King taxes every hull that passes.
    actions:
      - {label: Pay the toll, cost: {rings: {if: {has: cupbearer}, then: 0, else: [10, {times: [cargo, 20]}]}}, effects: [set: {berth: 3}], goto: quay3}
      - {label: Slip over by night, test: {like: thievery, difficulty: [11, hull]}, success: {effects: [set: {berth: 3}], goto: quay3}, failure: {effects: [do: empty_hold, set: {berth: 3}], goto: dungeon}}
      - {label: Turn back, goto: middle_reach}
  quay3:
    title: The Keresh steps
    text: Ingots are stacked like loaves, and loaves are scarce.
    shop: exchange3
    actions:
      - {label: Cast off, when: {has: ship_here}, goto: upper_reach}
      - {label: Take passage to Ombry, cost: {rings: 15}, goto: quay2}
      - {label: Into town, goto: keresh}
  keresh:
    title: Tal Keresh
    text: The roofs are green and the people cough.
    actions:
      - {label: The steps, goto: quay3}
      - {label: The founders, goto: founders}
      - {label: The citadel, goto: citadel}
      - {label: The bull shrine, goto: shrine}
      - {label: The inn, call: inn}
      - {label: The mule track to Coldspring, goto: track}
      - {label: The towpath, goto: towpath}
  founders:
    title: The founders
    text: Everything is still warm.
    shop: founders
    actions: [{label: Leave, goto: keresh}]
  shrine:
    title: The bull shrine
    text: The god takes cash.
    actions:
      - {label: Defence through faith, when: {lacks: ward}, cost: {rings: 35}, effects: [gain: ward], goto: here}
      - {label: Leap the bull, once: true, test: {like: thievery, difficulty: 13}, success: {effects: [gain: [combat, charisma]], goto: here}, failure: {effects: [lose: {stamina: 2d6}], goto: here}}
      - {label: Leave, goto: keresh}
  citadel:
    title: The Copper King
    text: He eats nothing that has not been tasted twice.
    actions:
      - {label: Deliver the Queen's terms, cost: letter, test: {like: charisma, difficulty: 13}, success: treaty, failure: {branch: [{when: {has: luck}, call: second_chance, then: {branch: [{when: {has: saved}, goto: treaty}, dungeon]}}, dungeon]}}
      - {label: Sell him the Queen's secrets, cost: letter, effects: [gain: {rings: 350}, set: {favour: -3}], goto: here}
      - {label: Offer to find his poisoner, when: {lacks: bramble}, goto: kitchens}
      - {label: Withdraw, goto: keresh}
  treaty:
    title: The treaty
    text: Grain will flow again, and its price will fall.
    enter: [remember: bridle, gain: {favour: 2, rings: 200}, do: promote]
    actions: [{label: Leave, goto: keresh}]
  kitchens:
    title: The royal kitchens
    text: Forty cooks avoid your eye.
    actions:
      - {label: Scry in the soup, test: {like: magic, difficulty: 14}, success: poisoner, failure: {effects: [gain: venom], goto: keresh}}
      - {label: Hide in the larder, test: {like: thievery, difficulty: 14}, success: poisoner, failure: dungeon}
      - {label: Think better of it, goto: keresh}
  poisoner:
    title: The second taster
    text: She has a skewer up her sleeve.
    combat:
      like: duel
      enemies: [{name: The taster, health: 14, stats: {combat: 8, defence: 12}}]
      victory: {effects: [remember: bramble, gain: cupbearer, do: promote], goto: citadel}
  dungeon:
    title: The green cells
    text: The gaoler accepts most things.
    actions:
      - {id: bribe, for_each: kit, label: "Bribe him with your {this.item}", cost: this.item, goto: keresh}
      - {label: Pay him, cost: {rings: 150}, goto: keresh}
      - {label: Work the bellows for a season, effects: [lose: {stamina: 2d6}], goto: keresh}
  track:
    title: The mule track
    text: The ledge is narrower than the mule.
    actions:
      - {label: Climb to Coldspring, test: scouting, success: coldspring, failure: {effects: [lose: {stamina: 1d6}], goto: here}}
      - {label: Go down to Tal Keresh, goto: keresh}
  upper_reach:
    title: The upper reach
    text: You can hear the cataract from here.
    enter: [remember: sailed, set: {berth: 3}]
    actions:
      - {label: Put in at Tal Keresh, goto: quay3}
      - {label: Run down to the middle reach, test: river, outcomes: {dire: storm, bad: sandbar, otherwise: middle_reach}}
      - {label: Try the cataract, when: {below: {hull: 3}}, goto: cataract}
      - {label: Anchor over the sunken palace, when: {has: burrow, lacks: buckle}, goto: dive}
  cataract:
    title: The cataract
    text: No galley could pass, and few boats should.
    actions:
      - {label: Hire porters, cost: {rings: {times: [hull, 40]}}, effects: [set: {berth: 4}], goto: quay4}
      - {label: Warp her up, test: seamanship, outcomes: {sunk: wrecked, mauled: {effects: [lose: crew], goto: upper_reach}, through: {effects: [set: {berth: 4}], goto: quay4}}}
      - {label: Drop back, goto: upper_reach}
  quay4:
    title: The log boom
    text: The lake is paved with cedar.
    shop: exchange4
    actions:
      - {label: Shoot the cataract, when: {has: ship_here}, test: {like: scouting, difficulty: 10}, success: upper_reach, failure: {effects: [lose: {crew: 1, timber: 1}], goto: upper_reach}}
      - {label: Into the village, goto: coldspring}
  coldspring:
    title: Coldspring
    text: The Cedar King is nine years old and holds court in a tree.
    actions:
      - {label: The boom, goto: quay4}
      - {label: Ask what he wants, when: {lacks: sworn}, branch: [{when: {has: bittern}, effects: [gain: sworn, do: promote], goto: here}, {text: He wants the thing at the spring gone., goto: here}]}
      - {label: Climb to the spring, goto: spring}
      - {label: The inn, call: inn}
      - {label: The mule track, goto: track}
  spring:
    title: The source
    text: "{bittern? The whole river would fit in a cup.|A stone ape sits with its thumb in the river.}"
    actions:
      - {label: Command it in the Ferrywoman's name, when: {lacks: bittern}, test: {like: sanctity, difficulty: 15}, success: {effects: [remember: bittern, gain: sanctity], goto: here}, failure: ape}
      - {label: Attack it, when: {lacks: bittern}, goto: ape}
      - {label: Drink, when: {has: bittern}, effects: [set: {stamina: stamina.max}, lose: venom], goto: here}
      - {label: Summon the three crowns, when: {has: [admiral, cupbearer, sworn, buckle], lacks: paramount}, goto: crowning}
      - {label: Go down, goto: coldspring}
  ape:
    title: The stone ape
    text: It takes its thumb out.
    combat: {like: duel, enemies: [{name: Stone ape, health: 26, stats: {combat: 9, defence: 14}}], victory: {effects: [remember: bittern], goto: spring}}
    actions: [{label: Slide down the scree, effects: [lose: {stamina: 1d6}], goto: coldspring}]
  dive:
    title: The sunken palace
    text: There are lamps burning under the water.
    actions:
      - {label: Chew lotus and sink, cost: lotus, goto: first_king}
      - {label: Hold your breath, test: {like: scouting, difficulty: [14, {if: {has: bronze}, then: 3}]}, success: first_king, failure: {effects: [lose: {stamina: 2d6}], goto: upper_reach}}
      - {label: Weigh anchor, goto: upper_reach}
  first_king:
    title: The first king
    text: He will give up his sickle only to someone who takes it.
    combat:
      like: duel
      enemies: [{name: The first king, health: 30, stats: {combat: 11, defence: 15}}]
      victory: {effects: [remember: buckle, gain: {sickle: 1, rings: 900}, do: promote], goto: upper_reach}
    actions: [{label: Kick for the surface, effects: [lose: {stamina: 1d6}], goto: upper_reach}]
  crowning:
    title: Three crowns and a sickle
    text: They would each sooner kneel to you than to one another.
    enter: [gain: {paramount: 1, rings: 2000}, do: promote]
    actions: [{label: Go back to your boat, goto: coldspring}]
  far_bank:
    title: The far bank
    text: The Ferrywoman looks for your name in her book.
    actions:
      - {label: Claim your return fare, cost: deal, effects: [do: lose_kit, do: lose_ship, lose: venom, set: {stamina: stamina.max}], goto: temple}
      - {label: Step ashore, fallback: true, goto: dead}

endings:
  dead: {title: One way only, failure: true}
