# In the manner of Fabled Lands; model-written.
format: 1
id: fl-river-marches
title: The River Marches
description: Wander, trade, worship and take sides along the river Ombre.
start: adrift

pages:
  rules:
    title: Rules
    text:
      - To pass a test, two dice plus the ability must beat the Difficulty. Only your best item bonus counts.
      - In a fight, two dice plus Combat take off Stamina by as much as they beat Defence.
      - Defence is Combat plus Rank plus armour. You may carry twelve possessions.
      - A blessing is spent on one second try. A resurrection deal saves your life, but not what you carry.
  journal:
    title: Quests
    text:
      - {if: {has: reed, lacks: rudder}, then: The guild wants Redmaw the pirate sunk.}
      - {if: {has: regent, lacks: realm}, then: The Castellan wants the pretender's banner.}
      - {if: {has: rebel, lacks: realm}, then: Lady Senna wants the water gate of Stennick opened.}
      - {if: {has: relic, lacks: requiem}, then: The abbess wants her drowned bell.}
      - {if: {has: root, lacks: rowan}, then: The forester wants the iron boar killed.}

values:
  rank: {name: Rank, start: 1, min: 1, max: 10, visible: true}
  charisma: {name: Charisma, start: 1, min: 1, max: 12, visible: true}
  combat: {name: Combat, start: 1, min: 1, max: 12, visible: true}
  magic: {name: Magic, start: 1, min: 1, max: 12, visible: true}
  sanctity: {name: Sanctity, start: 1, min: 1, max: 12, visible: true}
  scouting: {name: Scouting, start: 1, min: 1, max: 12, visible: true}
  thievery: {name: Thievery, start: 1, min: 1, max: 12, visible: true}
  attack: {name: Combat with weapon, visible: true, formula: [combat, {highest: [fine_sword, {times: [rune_axe, 2]}, {times: [kings_blade, 3]}]}, {minus: ague}]}
  defence: {name: Defence, visible: true, formula: [attack, rank, {highest: [leather, {times: [chain, 3]}, {times: [plate, 5]}]}]}
  banked: {name: Shards with the guild, min: 0, visible: true}
  stashed: {name: Shards at home, min: 0, visible: true}
  hold: {name: Ship, min: 0, max: 3, visible: true, shown_as: {look_up: hold, table: {0: none, 1: barque, 2: brigantine, 3: galleon}}}
  crew: {name: Crew, min: 0, max: 3, visible: true, shown_as: {look_up: crew, table: {0: poor, 1: average, 2: good, 3: excellent}}}
  berth: {name: Ship docked at, visible: true, shown_as: {look_up: berth, table: {0: nowhere, 1: Quillhaven, 2: Stennick, 3: Saltmere}}}

resources:
  stamina: {name: Stamina, max: 9}

classes:
  priest: {name: Priest, effects: [set: {charisma: 4, combat: 2, magic: 3, sanctity: 6, scouting: 4, thievery: 2}]}
  mage: {name: Mage, effects: [set: {charisma: 2, combat: 2, magic: 6, sanctity: 1, scouting: 5, thievery: 3}]}
  rogue: {name: Rogue, effects: [set: {charisma: 5, combat: 4, magic: 4, sanctity: 1, scouting: 2, thievery: 6}]}
  troubadour: {name: Troubadour, effects: [set: {charisma: 6, combat: 3, magic: 4, sanctity: 3, scouting: 2, thievery: 4}]}
  warrior: {name: Warrior, effects: [set: {charisma: 3, combat: 6, magic: 2, sanctity: 4, scouting: 3, thievery: 2}]}
  wayfarer: {name: Wayfarer, effects: [set: {charisma: 2, combat: 5, magic: 2, sanctity: 3, scouting: 6, thievery: 4}]}

traits:
  titles:
    name: Titles and honours
    pick: 0
    options:
      of_ombra: {name: Initiate of Ombra}
      of_hadrun: {name: Initiate of Hadrun}
      householder: {name: Householder of Quillhaven}
      guildfriend: {name: Friend of the Guild}
      marchwarden: {name: Warden of the Marches}
      champion: {name: Queen's Champion}

kinds:
  gear: {name: Possessions, limit: 12}
  cargo: {name: Cargo}
  blessing: {name: Blessings}

items:
  shards: {name: Shard, plural: Shards, currency: true}
  fine_sword: {name: Fine sword (Combat +1), kind: gear, max: 1}
  rune_axe: {name: Rune axe (Combat +2), kind: gear, max: 1}
  kings_blade: {name: King's blade (Combat +3), kind: gear, max: 1}
  leather: {name: Leather (Defence +1), kind: gear, max: 1}
  chain: {name: Chain mail (Defence +3), kind: gear, max: 1}
  plate: {name: Plate (Defence +5), kind: gear, max: 1}
  lute: {name: Lute (Charisma +1), kind: gear, max: 1}
  wand: {name: Alder wand (Magic +1), kind: gear, max: 1}
  icon: {name: Icon (Sanctity +1), kind: gear, max: 1}
  compass: {name: Compass (Scouting +1), kind: gear, max: 1}
  picks: {name: Lockpicks (Thievery +1), kind: gear, max: 1}
  rope: {name: Rope, kind: gear}
  lantern: {name: Lantern, kind: gear, max: 1}
  pelt: {name: Wolf pelt, kind: gear}
  pearl: {name: River pearl, kind: gear}
  nugget: {name: Silver nugget, kind: gear}
  tusk: {name: Iron tusk, kind: gear, max: 1}
  bell: {name: Drowned bell, kind: gear, max: 1}
  banner: {name: Heron banner, kind: gear, max: 1}
  chart: {name: Treasure chart, kind: gear, max: 1}
  letter: {name: Sealed letter, kind: gear, max: 1}
  salve:
    name: Healing draught
    kind: gear
    use: {where: both, when: {below: {stamina: stamina.max}}, cost: salve, effects: [gain: {stamina: 5}]}
  grain: {name: Grain, kind: cargo}
  timber: {name: Timber, kind: cargo}
  spice: {name: Spices, kind: cargo}
  storm_ward: {name: Safety from Storms, kind: blessing, max: 1}
  ill_ward: {name: Immunity to Disease, kind: blessing, max: 1}
  war_ward: {name: Combat blessing, kind: blessing, max: 1}
  trail_ward: {name: Scouting blessing, kind: blessing, max: 1}
  deal: {name: Resurrection deal, max: 1}

# Codewords.
events: [reed, rudder, regent, rebel, realm, relic, requiem, root, rowan, riddle, rogue_mark, rubble, runnel]

statuses:
  ague: {name: Fen ague, description: Takes 1 from Combat and Scouting until cured., visible: true}
  hexed: {name: Hag's curse, description: Takes 2 from Charisma until lifted., visible: true}
  missed: {lasts: {rounds: 1}}

formulas:
  barrow_ticks: {visits: barrow}

effects:
  rank_up:
    - gain: {rank: 1, stamina.max: 1d6}
    - set: {stamina: stamina.max}
  lose_gear:
    - set: {fine_sword: 0, rune_axe: 0, kings_blade: 0, leather: 0, chain: 0, plate: 0, lute: 0, wand: 0, icon: 0, compass: 0, picks: 0}
    - set: {rope: 0, lantern: 0, pelt: 0, pearl: 0, nugget: 0, tusk: 0, bell: 0, banner: 0, chart: 0, letter: 0, salve: 0, shards: 0}
  lose_cargo: [set: {grain: 0, timber: 0, spice: 0}]
  lose_ship: [do: lose_cargo, set: {hold: 0, crew: 0, berth: 0}]
  catch_ague: [{if: {has: ill_ward}, then: [lose: ill_ward], else: [gain: ague]}]

tests:
  charisma: {name: Charisma, roll: [2d6, charisma, lute, {times: [hexed, -2]}], difficulty: 10, succeeds: above}
  magic: {name: Magic, roll: [2d6, magic, wand], difficulty: 10, succeeds: above}
  sanctity: {name: Sanctity, roll: [2d6, sanctity, icon], difficulty: 10, succeeds: above}
  scouting: {name: Scouting, roll: [2d6, scouting, compass, {minus: ague}], difficulty: 10, succeeds: above}
  thievery: {name: Thievery, roll: [2d6, thievery, picks], difficulty: 10, succeeds: above}
  strike: {name: Combat, roll: [2d6, attack], difficulty: foe.defence, succeeds: above, success: {effects: [lose: {foe.health: margin}]}}
  training: {name: Training, roll: 2d6, succeeds: above}
  encounter:
    name: Encounter
    roll: 1d6
    outcomes:
      low: {name: Trouble, when: {at_most: {total: 2}}}
      middle: {name: Nothing, when: {at_most: {total: 4}}}
      high: {name: A meeting}

combats:
  fight:
    health: stamina
    show_stats: {combat: Combat, defence: Defence}
    actions:
      - {label: Attack, effects: [lose: missed], test: strike, failure: {effects: [gain: missed]}}
      - {label: Spend your blessing to strike again, when: {has: missed}, cost: war_ward, free: true, effects: [lose: missed], test: strike}
    enemy_turn:
      test: {name: Enemy attack, roll: [2d6, foe.combat], difficulty: defence, succeeds: above}
      success: {effects: [lose: {stamina: margin}]}
    defeat: death

interrupts:
  dying:
    when: {lacks: stamina, not: {at: death}}
    goto: death

paths:
  river_run:
    test: encounter
    outcomes: {low: shoals, middle: midriver, high: naiad}
  sea_run:
    test:
      name: The open sea
      roll: 2d6
      outcomes:
        storm: {name: Black clouds, when: {at_most: {total: 4}}}
        sail: {name: A red sail, when: {at_most: {total: 6}}}
        calm: {name: Fair winds, when: {at_most: {total: 10}}}
        drift: {name: Wreckage}
    outcomes: {storm: storm, sail: pirates, calm: bay, drift: flotsam}

shops:
  quill_market:
    name: Quillhaven market
    currency: shards
    sells: {leather: 50, chain: 200, fine_sword: 250, lute: 300, compass: 500, rope: 50, lantern: 100}
    buys: {leather: 45, chain: 180, fine_sword: 200, lute: 270, compass: 450, rope: 45, lantern: 90, pelt: 60, pearl: 100, nugget: 150}
  stennick_market:
    name: Stennick armourers
    currency: shards
    sells: {leather: 50, chain: 180, plate: 800, rune_axe: 500, icon: 200, salve: 60}
    buys: {chain: 150, plate: 700, rune_axe: 400, kings_blade: 750, icon: 150, pearl: 130, pelt: 40}
  night_market:
    name: The night market
    currency: shards
    sells: {picks: 300, wand: 400, salve: 50, chart: {price: 150, stock: 1}}
    buys: {picks: 250, wand: 350, nugget: 190, tusk: 120, bell: 300}
  quill_wharf:
    name: Quillhaven wharf
    currency: shards
    sells:
      grain: {price: 150, when: &room {below: {cargo: hold}}}
      timber: {price: 200, when: *room}
    buys: {grain: 130, timber: 180, spice: 520}
  stennick_wharf:
    name: Stennick wharf
    currency: shards
    sells:
      timber: {price: 120, when: *room}
    buys: {grain: 210, timber: 100, spice: 640}
  salt_wharf:
    name: Saltmere wharf
    currency: shards
    sells:
      spice: {price: 400, when: *room}
    buys: {grain: 240, timber: 280, spice: 350}

scenes:
  adrift:
    title: Adrift
    text: An oarless boat carries you into a strange estuary.
    enter_once: [gain: {shards: 16, leather: 1}]
    actions: [{label: Wade ashore, goto: strand}]
  strand:
    text: An old eel-catcher points out the roads.
    actions:
      - {label: Ask about the standing stones, goto: stones}
      - {label: Walk to the city, goto: quillhaven}
  stones:
    text: Two stones hum, each with a different note.
    actions:
      - {label: Step through the grey one, test: magic, success: stennick, failure: {effects: [lose: stamina], goto: strand}}
      - {label: Step through the green one, test: magic, success: forest, failure: {effects: [lose: stamina], goto: strand}}
      - {label: Go back, goto: strand}

  # Quillhaven
  quillhaven:
    title: Quillhaven
    text: The merchants' city straddles the river mouth.
    actions:
      - {label: The market, goto: market}
      - {label: The guildhall, goto: guild}
      - {label: The temple of Ombra, goto: ombra}
      - {label: The Wet Dog tavern, call: inn}
      - {label: The harbour, goto: harbour}
      - {label: The alleys, test: encounter, outcomes: {low: cutpurse, middle: night_market, high: dice_den}}
      - {label: Buy a town house for 200, when: {lacks: householder}, cost: {shards: 200}, effects: [gain: householder], goto: here}
      - {label: Go home, when: {has: householder}, test: {name: Your house, roll: 2d6, difficulty: 10, succeeds: at_most}, success: house, failure: burgled}
      - {label: Take the north road, test: encounter, outcomes: {low: bandit, middle: crossroads, high: pilgrim}}
      - {label: Take the fen causeway, goto: fen}
      - {label: Walk down to the strand, goto: strand}
  market:
    text: Everything here has a price.
    shop: quill_market
    actions: [{label: Leave, goto: quillhaven}]
  inn:
    text: A bed costs a Shard a night.
    actions:
      - {label: Rest a night, when: {below: {stamina: stamina.max}}, cost: shards, effects: [gain: stamina], goto: here}
      - {label: Stand a round, cost: {shards: 3}, goto: rumours}
      - {label: Leave, return: true}
  rumours:
    text: They say the true queen hides above the falls.
    actions: [{label: Drink up, goto: inn}]
  guild:
    text: Clerks weigh coin under a painted ceiling.
    actions:
      - {label: Use the bank, call: bank}
      - {label: Invest 100 Shards, cost: {shards: 100}, goto: venture}
      - {label: See the guildmaster, when: {lacks: reed}, test: {like: charisma, difficulty: 9}, success: guildmaster, failure: quillhaven}
      - {label: Claim the bounty, when: {has: [reed, rudder], lacks: guildfriend}, goto: bounty}
      - {label: Carry a letter to Stennick, when: {lacks: letter}, effects: [gain: letter], goto: here}
      - {label: Leave, goto: quillhaven}
  bank:
    text: The guild takes a tenth of each withdrawal.
    actions:
      - {label: Deposit 100, cost: {shards: 100}, effects: [gain: {banked: 100}], goto: here}
      - {label: Withdraw 100, cost: {banked: 100}, effects: [gain: {shards: 90}], goto: here}
      - {label: Leave, return: true}
  venture:
    text: A season passes before the books are opened.
    actions:
      - label: Read the ledger
        test:
          name: Investment
          roll: [2d6, guildfriend]
          effects: [gain: {shards: {look_up: total, table: {2: 0, 4: 50, 6: 90, 7: 100, 9: 130, 11: 200}}}]
        then: guild
  guildmaster:
    text: Master Pellam wants Redmaw the pirate sunk.
    enter: [remember: reed]
    actions: [{label: Accept, goto: guild}]
  bounty:
    text: Pellam pays without haggling.
    enter: [gain: {shards: 500, guildfriend: 1}, do: rank_up]
    actions: [{label: Bow, goto: guild}]
  ombra:
    title: Temple of Ombra
    text: The river goddess keeps an open door.
    actions:
      - {label: Become an initiate for 40, when: {lacks: [of_ombra, of_hadrun]}, cost: {shards: 40}, effects: [gain: of_ombra], goto: here}
      - {label: Renounce her, when: {has: of_ombra}, cost: {shards: 30}, effects: [lose: [of_ombra, storm_ward]], goto: here}
      - {label: Buy Safety from Storms, when: {lacks: storm_ward}, cost: {shards: {if: {has: of_ombra}, then: 5, else: 20}}, effects: [gain: storm_ward], goto: here}
      - {label: Arrange resurrection, when: {lacks: deal}, cost: {shards: {if: {has: of_ombra}, then: 200, else: 600}}, effects: [gain: deal], goto: here}
      - {label: Leave, goto: quillhaven}
  house:
    text: Your own roof keeps out most of the rain.
    enter: [set: {stamina: stamina.max}]
    actions:
      - {label: Hide 100 Shards, cost: {shards: 100}, effects: [gain: {stashed: 100}], goto: here}
      - {label: Take your savings, when: {has: stashed}, effects: [gain: {shards: stashed}, set: {stashed: 0}], goto: here}
      - {label: Retire from the road, when: {at_least: {rank: 4, shards: 1000}}, goto: retired}
      - {label: Go out, goto: quillhaven}
  burgled:
    text: Thieves have had the floor up.
    enter: [set: {stashed: 0}]
    actions: [{label: Go in, goto: house}]
  cutpurse:
    text: A knife comes out of a doorway.
    combat:
      like: fight
      enemies: [{name: Cutpurse, health: 6, stats: {combat: 2, defence: 6}}]
      victory: {effects: [gain: {shards: 15}], goto: quillhaven}
    actions:
      - {label: Throw down your purse, effects: [set: {shards: 0}], goto: quillhaven}
  night_market:
    text: Nobody asks where anything came from.
    shop: night_market
    actions:
      - {label: Ask for work, when: {lacks: rogue_mark}, goto: mansion}
      - {label: Leave, goto: quillhaven}
  dice_den:
    text: The table pays treble on nine or better.
    actions:
      - {label: Stake 10, cost: {shards: 10}, test: {name: Dice, roll: 2d6, difficulty: 9}, success: {effects: [gain: {shards: 30}], goto: here}, failure: here}
      - {label: Leave, goto: quillhaven}
  mansion:
    text: The salt-factor's window is three floors up.
    actions:
      - {label: Use a rope, when: {has: rope}, goto: strongroom}
      - {label: Climb, test: thievery, success: strongroom, failure: gaol}
      - {label: Think again, goto: quillhaven}
  strongroom:
    text: The chest has both a lock and a ward.
    actions:
      - {label: Pick the lock, test: {like: thievery, difficulty: 12}, success: haul, failure: gaol}
      - {label: Unpick the ward, test: {like: magic, difficulty: 12}, success: haul, failure: gaol}
  haul:
    text: You leave the chest much lighter.
    enter: [remember: rogue_mark, gain: {shards: 300, thievery: 1}, {if: {has: rogue}, then: [do: rank_up]}]
    actions: [{label: Slip away, goto: quillhaven}]
  gaol:
    text: The magistrate is in a hurry.
    actions:
      - {label: Pay 100, cost: {shards: 100}, goto: quillhaven}
      - {label: Mention the guild, when: {has: guildfriend}, goto: quillhaven}
      - {label: Plead, test: {like: charisma, difficulty: 11}, success: quillhaven, failure: slave}

  # Ships
  harbour:
    text: Masts crowd the quay.
    actions:
      - {label: Visit the shipwright, goto: shipwright}
      - {label: Board your ship, when: {equals: {berth: 1}}, goto: quill_dock}
      - {label: Take passage to Stennick, cost: {shards: 15}, goto: stennick}
      - {label: Take passage to Saltmere, cost: {shards: 30}, goto: saltmere}
      - {label: Back to the city, goto: quillhaven}
  shipwright:
    text: Bigger hulls hold more and ride storms better.
    actions:
      - {label: Buy a barque for 250, when: {lacks: hold}, cost: {shards: 250}, effects: [set: {hold: 1, berth: 1}], goto: here}
      - {label: Trade up to a brigantine for 300, when: {equals: {hold: 1, berth: 1}}, cost: {shards: 300}, effects: [gain: hold], goto: here}
      - {label: Trade up to a galleon for 500, when: {equals: {hold: 2, berth: 1}}, cost: {shards: 500}, effects: [gain: hold], goto: here}
      - {label: Hire a better crew, when: {equals: {berth: 1}, below: {crew: 3}}, cost: {shards: {times: [50, [crew, 1]]}}, effects: [gain: crew], goto: here}
      - {label: Leave, goto: harbour}
  quill_dock:
    text: Your mate awaits orders at Quillhaven.
    enter: [set: {berth: 1}]
    shop: quill_wharf
    actions:
      - {label: Sail upriver, goto: river_run}
      - {label: Put to sea, goto: sea_run}
      - {label: Go ashore, goto: harbour}
  midriver:
    text: The Ombre runs wide and brown.
    actions:
      - {label: Make for Stennick, goto: stennick_dock}
      - {label: Make for Quillhaven, goto: quill_dock}
  shoals:
    text: The leadsman shouts a warning.
    actions:
      - {label: Find the channel, test: {like: scouting, difficulty: [11, {minus: crew}]}, success: midriver, failure: aground}
  aground:
    text: She is stuck fast on a bar.
    actions:
      - {id: dump, for_each: cargo, label: "Dump the {this.item}", cost: this.item, goto: midriver}
      - {label: Hire oxen, cost: {shards: 30}, goto: midriver}
      - {label: Drive the crew all night, effects: [lose: [crew, stamina]], goto: midriver}
  naiad:
    text: A river spirit asks for a song.
    actions:
      - {label: Sing, test: {like: charisma, difficulty: 11}, success: {effects: [gain: pearl], goto: midriver}, failure: {effects: [lose: crew], goto: midriver}}
      - {label: Greet her as an initiate, when: {has: of_ombra}, effects: [gain: storm_ward], goto: midriver}
      - {label: Sail on, goto: midriver}
  stennick_dock:
    text: Log rafts jostle your hull at Stennick.
    enter: [set: {berth: 2}]
    shop: stennick_wharf
    actions:
      - {label: Sail downriver, goto: river_run}
      - {label: Go ashore, goto: stennick}
  bay:
    text: The Bay of Gulls lies open before you.
    actions:
      - {label: Make for Quillhaven, goto: quill_dock}
      - {label: Make for Saltmere, goto: salt_dock}
      - {label: Follow the treasure chart, when: {has: chart}, goto: isle}
      - {label: Hunt Redmaw, when: {has: reed, lacks: rudder}, goto: cove}
      - {label: Sail beyond the map, when: {at_least: {rank: 5, hold: 2}}, goto: beyond}
  storm:
    text: The sea stands up.
    actions:
      - {label: Call on your blessing, cost: storm_ward, goto: bay}
      - label: Ride it out
        test:
          name: Storm
          roll: [{dice: hold, sides: 6}, crew]
          outcomes:
            safe: {name: She rides it, when: {at_least: {total: 6}}}
            swept: {name: The decks are swept, when: {at_least: {total: 4}}, effects: [do: lose_cargo, lose: crew]}
            sunk: {name: She founders}
        outcomes: {sunk: wreck, otherwise: bay}
  wreck:
    text: Your ship goes down under you.
    enter: [do: lose_ship]
    actions:
      - {label: Swim, test: {name: Rank, roll: 2d6, difficulty: [rank, 4], succeeds: at_most}, success: strand, failure: {effects: [lose: {stamina: 2d6}], goto: strand}}
  pirates:
    text: A corsair is closing fast.
    actions:
      - {label: Run, test: {name: The chase, roll: [2d6, crew], difficulty: 8}, success: bay, failure: boarding}
      - {label: Give up your cargo, when: {has: cargo}, effects: [do: lose_cargo], goto: bay}
      - {label: Fight, goto: boarding}
  boarding:
    text: Grapnels bite the rail.
    actions:
      - label: Lead the crew
        test:
          name: Sea fight
          roll: [{dice: [2, warrior], sides: 6}, rank, crew]
          outcomes:
            won: {name: Victory, when: {at_least: {total: 12}}, effects: [gain: {shards: 150}]}
            held: {name: Driven off, when: {at_least: {total: 7}}, effects: [lose: {stamina: 1d6}]}
            lost: {name: Taken, effects: [do: lose_ship]}
        outcomes: {lost: slave, otherwise: bay}
  flotsam:
    text: Bales bob in the swell.
    actions:
      - {label: Haul them in, when: {below: {cargo: hold}}, effects: [gain: timber], goto: bay}
      - {label: Sail on, goto: bay}
  cove:
    text: Redmaw's ship lies behind a reef.
    actions:
      - {label: Thread the reef, test: {like: scouting, difficulty: 11}, success: redmaw, failure: storm}
      - {label: Raise a fog, test: {like: magic, difficulty: 11}, success: redmaw, failure: boarding}
      - {label: Sheer off, goto: bay}
  redmaw:
    text: The pirate meets you at the mast.
    combat:
      like: fight
      enemies: [{name: Redmaw, health: 16, stats: {combat: 7, defence: 11}}]
      victory: {effects: [remember: rudder, gain: {shards: 200, chart: 1}], goto: bay}
    actions:
      - {label: Leap back aboard, effects: [lose: {stamina: 1d6}], goto: bay}
  isle:
    text: The cross marks a cave full of claws.
    actions:
      - {label: Sneak in, test: {like: thievery, difficulty: 12}, success: trove, failure: crab}
      - {label: March in, goto: crab}
  crab:
    text: The crab is as big as a hay cart.
    combat:
      like: fight
      enemies: [{name: Hoard crab, health: 10, stats: {combat: 5, defence: 12}}]
      victory: trove
    actions: [{label: Run for the boat, goto: bay}]
  trove:
    text: The chest takes four to lift.
    enter: [lose: chart, gain: {shards: 400, pearl: 2}]
    actions: [{label: Set sail, goto: bay}]
  salt_dock:
    text: The Saltmere quay smells of pepper.
    enter: [set: {berth: 3}]
    shop: salt_wharf
    actions:
      - {label: Put to sea, goto: sea_run}
      - {label: Go ashore, goto: saltmere}

  # Saltmere and the fen
  saltmere:
    title: Saltmere
    text: The town stands on stilts between fen and sea.
    actions:
      - {label: The inn, call: inn}
      - {label: The guild's counter, call: bank}
      - {label: The college, goto: college}
      - {label: The abbey, goto: abbey}
      - {label: Board your ship, when: {equals: {berth: 3}}, goto: salt_dock}
      - {label: Take passage to Quillhaven, cost: {shards: 30}, goto: quillhaven}
      - {label: Enter the fen, goto: fen}
  college:
    text: The wizards teach anyone who pays.
    actions:
      - {label: Study for 150, cost: {shards: 150}, test: {like: training, difficulty: magic}, success: {effects: [gain: magic], goto: here}, failure: here}
      - {label: Have a curse lifted for 75, when: {has: hexed}, cost: {shards: 75}, effects: [lose: hexed], goto: here}
      - {label: Sit the examination, when: {lacks: riddle}, cost: {shards: 25}, test: {like: magic, difficulty: 13}, success: degree, failure: saltmere}
      - {label: Leave, goto: saltmere}
  degree:
    text: They teach you the word that parts water.
    enter: [remember: riddle, gain: wand, {if: {has: mage}, then: [do: rank_up]}]
    actions: [{label: Leave, goto: saltmere}]
  abbey:
    text: The sisters nurse the sick under an empty belfry.
    actions:
      - {label: Be cured, when: {has: ague}, cost: {shards: {if: {has: priest}, then: 0, else: 40}}, effects: [lose: ague], goto: here}
      - {label: Buy Immunity to Disease, when: {lacks: ill_ward}, cost: {shards: 20}, effects: [gain: ill_ward], goto: here}
      - {label: Ask about the belfry, when: {lacks: relic}, text: The bell lies in the sunken chapel., effects: [remember: relic], goto: here}
      - {label: Return the bell, when: {lacks: requiem}, cost: bell, goto: belfry}
      - {label: Leave, goto: saltmere}
  belfry:
    text: The bell rings, and the abbess promises you a second life.
    enter: [remember: requiem, gain: [sanctity, deal], do: rank_up]
    actions: [{label: Leave, goto: saltmere}]
  fen:
    title: The Sallow Fen
    text: The causeway sinks into the reeds.
    actions:
      - {label: Find a way, test: {like: scouting, difficulty: 9}, success: fen_heart, failure: lost}
      - {label: Hire a punt, cost: {shards: 10}, goto: fen_heart}
  lost:
    text: Every pool looks like the last.
    actions:
      - {label: Spend your blessing to try again, cost: trail_ward, goto: fen}
      - {label: Blunder on, test: encounter, outcomes: {low: leeches, middle: mire, high: wisps}}
  leeches:
    text: The water ripples towards you.
    combat:
      like: fight
      enemies: [{name: Great leech, health: 7, stats: {combat: 3, defence: 5}}]
      victory: fen_heart
  mire:
    text: You sleep in a cloud of midges.
    enter: [do: catch_ague]
    actions: [{label: Struggle on, goto: fen}]
  wisps:
    text: Pale lights invite you off the path.
    actions:
      - {label: Pray, test: {like: sanctity, difficulty: 9}, success: {effects: [gain: pearl], goto: fen_heart}, failure: {effects: [lose: {stamina: 1d6}], goto: fen}}
  fen_heart:
    text: Marker poles meet on a dry hummock.
    actions:
      - {label: To Saltmere, goto: saltmere}
      - {label: To Quillhaven, goto: quillhaven}
      - {label: To the hag's hut, goto: hag}
      - {label: To the sunken chapel, when: {has: relic, lacks: [bell, requiem]}, goto: chapel}
  hag:
    text: Mother Sedge likes pearls and good manners.
    actions:
      - {label: Trade a pearl for draughts, cost: pearl, effects: [gain: {salve: 3}], goto: here}
      - {label: Flatter her for a secret, when: {lacks: runnel}, test: charisma, success: {text: She tells you of a drain under Stennick., effects: [remember: runnel], goto: here}, failure: {effects: [gain: hexed], goto: fen_heart}}
      - {label: Leave, goto: fen_heart}
  chapel:
    text: Only the roof shows above the mere.
    actions:
      - {label: Part the water, when: {has: riddle}, goto: nave}
      - {label: Dive, test: {like: scouting, difficulty: 11}, success: nave, failure: {effects: [lose: {stamina: 2}, do: catch_ague], goto: here}}
      - {label: Leave, goto: fen_heart}
  nave:
    text: The drowned sexton still holds the rope.
    actions:
      - {label: Lay him to rest, test: {like: sanctity, difficulty: 11}, success: {effects: [gain: bell], goto: fen_heart}, failure: sexton}
      - {label: Attack, goto: sexton}
  sexton:
    text: He swings the clapper.
    combat:
      like: fight
      enemies: [{name: Drowned sexton, health: 12, stats: {combat: 5, defence: 8}}]
      victory: {effects: [gain: bell], goto: fen_heart}
    actions: [{label: Flee, effects: [lose: {stamina: 2}], goto: fen_heart}]

  # The roads
  bandit:
    text: A masked woman wants a toll.
    actions:
      - {label: Pay 20, cost: {shards: 20}, goto: crossroads}
      - {label: Talk her round, test: charisma, success: crossroads, failure: bandit_fight}
      - {label: Fight, goto: bandit_fight}
  bandit_fight:
    text: She sighs and draws.
    combat:
      like: fight
      enemies: [{name: Bandit, health: 8, stats: {combat: 4, defence: 7}}]
      victory: {effects: [gain: {shards: 35}], goto: crossroads}
      defeat: {effects: [do: lose_gear, set: {stamina: 1}], goto: robbed}
  robbed:
    text: You wake in a ditch with nothing.
    actions: [{label: Get up, goto: crossroads}]
  pilgrim:
    text: A pilgrim holds out her bowl.
    actions:
      - {label: Give 5 Shards, cost: {shards: 5}, effects: [gain: trail_ward], goto: crossroads}
      - {label: Walk on, goto: crossroads}
  crossroads:
    title: Gallows Cross
    text: Four roads meet at a leaning post.
    actions:
      - {label: South to Quillhaven, goto: quillhaven}
      - {label: North to Stennick, goto: toll}
      - {label: West to Oxlode, goto: oxlode}
      - {label: East to the downs, goto: downs}
  oxlode:
    title: Oxlode
    text: The village is getting ready for its fair.
    actions:
      - {label: The inn, call: inn}
      - {label: Help with the harvest, once: true, effects: [gain: {shards: 20}], goto: here}
      - {label: Enter the ballad contest, when: {not: {visited: laurel}}, cost: {shards: 5}, test: {like: charisma, difficulty: 12}, success: laurel, failure: here}
      - {label: Call on the forester, goto: forester}
      - {label: Into the forest, goto: forest}
      - {label: To the crossroads, goto: crossroads}
  laurel:
    text: They carry you twice round the green.
    enter: [gain: {shards: 60, charisma: 1}, {if: {has: troubadour}, then: [do: rank_up]}]
    actions: [{label: Climb down, goto: oxlode}]
  forester:
    text: Old Tamsy has lost three dogs to the iron boar.
    enter: [remember: root]
    actions:
      - {label: Show the tusk, when: {lacks: rowan}, cost: tusk, effects: [remember: rowan, gain: {scouting: 1, shards: 100}, do: rank_up], goto: here}
      - {label: Leave, goto: oxlode}
  forest:
    title: Harl Wood
    text: The oaks shut out the sky.
    actions:
      - {label: Track the boar, when: {has: root, lacks: [rowan, tusk]}, test: scouting, success: boar, failure: wolf}
      - {label: Wander, test: encounter, outcomes: {low: wolf, middle: falls, high: glade}}
      - {label: To Oxlode, goto: oxlode}
  wolf:
    text: A lean wolf bars the track.
    combat:
      like: fight
      enemies: [{name: Wolf, health: 7, stats: {combat: 3, defence: 6}}]
      victory: {effects: [gain: pelt], goto: forest}
    actions: [{label: Flee, effects: [lose: stamina], goto: oxlode}]
  boar:
    text: Its bristles ring like nails.
    combat:
      like: fight
      enemies: [{name: Iron boar, health: 12, stats: {combat: 5, defence: 9}}]
      victory: {effects: [gain: tusk], goto: forest}
    actions: [{label: Flee, effects: [lose: {stamina: 1d6}], goto: oxlode}]
  glade:
    text: Small people are dancing in a ring.
    actions:
      - {label: Join them, test: magic, success: {effects: [set: {stamina: stamina.max}, lose: hexed], goto: forest}, failure: {effects: [lose: {shards: {divide: shards, by: 2}}], goto: stones}}
      - {label: Back away, goto: forest}
  downs:
    title: The Grey Downs
    text: Sheep graze between a barrow and a mine.
    actions:
      - {label: Enter the barrow, when: {has: lantern}, goto: barrow}
      - {label: Enter by witchlight, when: {has: mage}, goto: barrow}
      - {label: Visit the mine, goto: mine}
      - {label: To the crossroads, goto: crossroads}
  barrow:
    text: "{barrow_ticks? Your old footprints lead|Unmarked dust leads} to a stone throne."
    actions:
      - {label: Approach the king, when: {lacks: rubble}, test: {like: sanctity, difficulty: 13}, success: kings_gift, failure: barrow_king}
      - {label: Leave, goto: downs}
  barrow_king:
    text: The king stands up in a rain of dust.
    combat:
      like: fight
      enemies: [{name: Barrow king, health: 18, stats: {combat: 8, defence: 12}}]
      victory: kings_gift
    actions: [{label: Flee, effects: [lose: sanctity], goto: downs}]
  kings_gift:
    text: He crumbles and leaves you his blade.
    enter: [remember: rubble, gain: kings_blade, do: rank_up]
    actions: [{label: Leave, goto: downs}]
  mine:
    text: The overseer sells a day's digging.
    actions:
      - label: Dig for 25 Shards
        cost: {shards: 25}
        test:
          name: Digging
          roll: 2d6
          outcomes:
            silver: {name: Silver, when: {at_least: {total: 10}}, effects: [gain: nugget]}
            dirt: {name: Dirt, when: {at_least: {total: 5}}}
            fall: {name: A rockfall, effects: [lose: {stamina: 1d6}]}
        then: here
      - {label: Leave, goto: downs}
  slave:
    text: You are stripped and sold to the silver mine.
    enter: [do: lose_gear]
    actions:
      - {label: Work your chain loose, test: thievery, success: downs, failure: toil}
      - {label: Stir up a revolt, test: {like: charisma, difficulty: 11}, success: downs, failure: toil}
      - {label: Send to the guild for ransom, cost: {banked: 100}, goto: downs}
  toil:
    text: A year goes by in the dark.
    actions:
      - {label: Endure, effects: [lose: {stamina: 2}], test: {name: Amnesty, roll: 1d6, difficulty: 5}, success: downs, failure: slave}

  # Stennick and the war
  toll:
    text: The Castellan's men search everyone at the bridge.
    actions:
      - {label: Pass with a salute, when: {any: [has: regent, has: champion]}, goto: stennick}
      - {label: Pay 5, cost: {shards: 5}, goto: stennick}
      - {label: Hide in a hay cart, test: {like: thievery, difficulty: 9}, success: stennick, failure: {effects: [lose: {stamina: 2}], goto: crossroads}}
      - {label: Turn back, goto: crossroads}
  stennick:
    title: Stennick
    text: A grey keep frowns over the upper river.
    actions:
      - {label: Deliver the letter, cost: letter, effects: [gain: {shards: 25}], goto: here}
      - {label: The armourers, goto: armourers}
      - {label: The temple of Hadrun, goto: hadrun}
      - {label: The inn, call: inn}
      - {label: The lists, goto: lists}
      - {label: The keep, when: {lacks: realm, at_least: {rank: 2}}, goto: keep}
      - {label: The water gate, when: {has: rebel, lacks: realm}, goto: water_gate}
      - {label: The council hall, when: {has: realm}, goto: council}
      - {label: Board your ship, when: {equals: {berth: 2}}, goto: stennick_dock}
      - {label: Take a barge to Quillhaven, cost: {shards: 10}, goto: quillhaven}
      - {label: Climb to the falls, goto: falls}
      - {label: Take the south road, test: encounter, outcomes: {low: bandit, middle: crossroads, high: pilgrim}}
  armourers:
    text: Hammers ring all down the street.
    shop: stennick_market
    actions: [{label: Leave, goto: stennick}]
  hadrun:
    title: Temple of Hadrun
    text: The war god takes only proven fighters.
    actions:
      - {label: Become an initiate, when: {lacks: [of_ombra, of_hadrun], at_least: {combat: 6}}, effects: [gain: of_hadrun], goto: here}
      - {label: Renounce him, when: {has: of_hadrun}, effects: [lose: [of_hadrun, combat]], goto: here}
      - {label: Buy a Combat blessing, when: {lacks: war_ward}, cost: {shards: {if: {has: of_hadrun}, then: 10, else: 25}}, effects: [gain: war_ward], goto: here}
      - {label: Leave, goto: stennick}
  lists:
    text: The knights fight for armour.
    actions:
      - {label: Train for 100, cost: {shards: 100}, test: {like: training, difficulty: combat}, success: {effects: [gain: combat], goto: here}, failure: here}
      - {label: Wager your chain mail, when: {has: chain, lacks: plate}, goto: joust}
      - {label: Leave, goto: stennick}
  joust:
    text: Sir Odrane lowers his visor.
    combat:
      like: fight
      enemies: [{name: Sir Odrane, health: 12, stats: {combat: 7, defence: 13}}]
      victory: {effects: [gain: plate], goto: lists}
      defeat: {effects: [lose: chain, set: {stamina: 1}], goto: lists}
  keep:
    text: Castellan Vorst wants the pretender's banner.
    actions:
      - {label: Swear to fetch it, when: {lacks: [regent, rebel]}, effects: [remember: regent], goto: here}
      - {label: Lay it before him, cost: banner, goto: warden}
      - {label: Withdraw, goto: stennick}
  warden:
    text: Vorst makes you Warden of the Marches.
    enter: [remember: realm, gain: {marchwarden: 1, shards: 600}, do: rank_up]
    actions: [{label: Go out, goto: stennick}]
  falls:
    title: The Ombre Falls
    text: Smoke rises from the top of the cliff.
    actions:
      - {label: Climb with a rope, when: {has: rope}, goto: rebel_camp}
      - {label: Climb without one, test: {like: scouting, difficulty: 11}, success: rebel_camp, failure: slip}
      - {label: To Stennick, goto: stennick}
      - {label: Into the forest, goto: forest}
  slip:
    text: The wet rock lets you go.
    actions:
      - {label: Spend your blessing to try again, cost: trail_ward, test: {like: scouting, difficulty: 11}, success: rebel_camp, failure: here}
      - {label: Fall, effects: [lose: {stamina: 1d6}], goto: falls}
  rebel_camp:
    text: "{realm? The camp is cold and empty|Lady Senna holds court under a heron banner}."
    actions:
      - {label: Swear to her cause, when: {lacks: [rebel, realm]}, effects: [remember: rebel, forget: regent], goto: here}
      - {label: Steal the banner, when: {has: regent, lacks: [banner, realm]}, test: {like: thievery, difficulty: 13}, success: {effects: [gain: banner], goto: falls}, failure: bannerman}
      - {label: Challenge for the banner, when: {has: regent, lacks: [banner, realm]}, goto: bannerman}
      - {label: Climb down, goto: falls}
  bannerman:
    text: Her standard-bearer will not give it up.
    combat:
      like: fight
      enemies: [{name: Hewel the bannerman, health: 15, stats: {combat: 7, defence: 11}}]
      victory: {effects: [gain: banner], goto: falls}
    actions: [{label: Jump the falls, effects: [lose: {stamina: 1d6}], goto: falls}]
  water_gate:
    text: The winch stands behind a guardroom.
    actions:
      - {label: Use the hag's drain, when: {has: runnel}, goto: vorst}
      - {label: Charm the guards asleep, test: {like: magic, difficulty: 12}, success: vorst, failure: guards}
      - {label: Storm it, goto: guards}
      - {label: Wait for another night, goto: stennick}
  guards:
    text: The sergeant fills the doorway.
    combat:
      like: fight
      enemies: [{name: Gate sergeant, health: 10, stats: {combat: 5, defence: 9}}]
      victory: vorst
    actions: [{label: Surrender, goto: slave}]
  vorst:
    text: The Castellan himself waits at the winch.
    combat:
      like: fight
      enemies: [{name: Castellan Vorst, health: 20, stats: {combat: 8, defence: 12}}]
      victory: crowned
    actions: [{label: Dive into the river, effects: [lose: {stamina: 1d6}], goto: strand}]
  crowned:
    text: Queen Senna names you her champion.
    enter: [remember: realm, gain: {champion: 1, shards: 500}, do: rank_up]
    actions: [{label: Join the feast, goto: stennick}]
  council:
    text: A chair at the high table is kept for you.
    actions:
      - {label: Govern as Warden, when: {has: marchwarden}, goto: governor}
      - {label: Serve the queen, when: {has: champion}, goto: queens_hand}
      - {label: Go back to the road, goto: stennick}

  # Death
  death:
    title: The dark river
    text: You are dead.
    actions:
      - {label: Call in your deal, cost: deal, effects: [do: lose_gear, lose: [ague, hexed], set: {stamina: stamina.max}], goto: reborn}
      - {label: Drift away, fallback: true, goto: dead}
  reborn:
    text: You surface naked in Ombra's pool.
    actions: [{label: Climb out, goto: ombra}]

endings:
  retired: {title: A house by the river, text: You grow stout and content.}
  governor: {title: Warden of the Marches, text: The tolls are yours.}
  queens_hand: {title: The queen's right hand, text: The heron flies over Stennick.}
  beyond: {title: Into another book, text: New coasts rise ahead., keeps: [rank, stamina, shards, charisma, combat, magic, sanctity, scouting, thievery]}
  dead: {title: The river takes you, text: No god owes you anything., failure: true}
