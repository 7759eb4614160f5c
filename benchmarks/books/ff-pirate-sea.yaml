# In the manner of Fighting Fantasy (Seas of Blood); model-written.
format: 1
id: ff-pirate-sea
title: The Wager of Gallows Cay
start: wager
pages:
  rules: {title: The wager, text: "Reach Gallows Cay within 50 days with more gold than Oressa Vane. Crews fight as men do, with STRIKE for SKILL and STRENGTH for STAMINA. Each day in the log restores 1 STAMINA."}
values:
  initial_skill: {name: Initial SKILL, start: [1d6, 6], visible: true}
  skill: {name: SKILL, start: initial_skill, min: 0, max: initial_skill, visible: true}
  initial_strike: {name: Initial CREW STRIKE, start: [1d6, 6], visible: true}
  strike: {name: CREW STRIKE, start: initial_strike, min: 0, max: initial_strike, visible: true}
  log: {name: LOG, start: 0, min: 0, scope: run, visible: true}
resources:
  stamina: {name: STAMINA, max: [2d6, 12]}
  luck: {name: LUCK, max: [1d6, 6]}
  crew: {name: CREW STRENGTH, max: [2d6, 6]}
items:
  gold: {name: Gold Piece, plural: Gold Pieces, currency: true}
  captives: {name: Captive, plural: Captives}
  silk: {name: Bale of silk, plural: Bales of silk}
  chart: {name: Reef chart, max: 1}
  wind: {name: Knotted wind, max: 1}
  wax: {name: Beeswax, max: 1}
  pearl: {name: Black pearl, max: 1}
  pennant: {name: Navy pennant, max: 1}
events: [hunted, convoy_news, pilot]
statuses:
  struck: {lasts: {rounds: 1}}
  hurt: {lasts: {rounds: 1}}
effects:
  day: [gain: {log: 1, stamina: 1}]
  days2: [gain: {log: 2, stamina: 2}]
  days3: [gain: {log: 3, stamina: 3}]
  days4: [gain: {log: 4, stamina: 4}]
  days6: [gain: {log: 6, stamina: 6}]
tests:
  luck: {name: Test your Luck, roll: 2d6, difficulty: luck, succeeds: at_most, effects: [lose: luck]}
  skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  sail: {name: Three dice against Crew Strength, roll: 3d6, difficulty: crew, succeeds: below}
shops:
  quay:
    name: The quay at Marrowport
    currency: gold
    sells: {chart: 40, wax: 5}
    buys: {captives: 15, silk: 30}
    services:
      - {label: Sign on two hands, price: 20, when: {below: {crew: crew.max}}, effects: [gain: {crew: 2}]}
  fence:
    name: Mother Quill's counting house
    currency: gold
    buys: {captives: 20, silk: 25, pearl: 140}
    services:
      - {label: Hire cutthroats, price: 40, once: true, effects: [gain: {crew: 1d6}]}
      - {label: Buy new cutlasses, price: 30, once: true, effects: [gain: {strike: 2}]}
combats:
  duel:
    health: stamina
    show_stats: {skill: SKILL}
    defeat: dead
    enemy_turn: {goto: here}
    actions:
      - label: Attack
        effects: [lose: [struck, hurt]]
        test:
          name: Attack Strength
          roll: [2d6, skill]
          difficulty: [2d6, foe.skill]
          outcomes:
            hit: {name: You draw blood, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: struck]}
            wounded: {name: You are wounded, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: hurt]}
            parried: {name: Parried}
      - {label: Use Luck on your blow, free: true, when: {has: [struck, luck]}, effects: [lose: struck], test: luck, success: {effects: [lose: {foe.health: 2}]}, failure: {effects: [gain: foe.health]}}
      - {label: Use Luck on your wound, free: true, when: {has: [hurt, luck]}, effects: [lose: hurt], test: luck, success: {effects: [gain: stamina]}, failure: {effects: [lose: stamina]}}
  battle:
    health: crew
    show_stats: {strike: STRIKE}
    defeat: sunk
    enemy_turn: {goto: here}
    actions:
      - label: Press the attack
        test:
          name: Crew battle
          roll: [2d6, strike]
          difficulty: [2d6, foe.strike]
          outcomes:
            gain_ground: {name: They fall back, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}]}
            lose_ground: {name: Your men fall, when: {below: {margin: 0}}, effects: [lose: {crew: 2}]}
            even: {name: Deadlock}
scenes:
  wager: {text: "Oressa Vane stakes the pirate crown that she can out-plunder you in fifty days.", enter_once: [gain: {gold: 20}], actions: [{label: Board the Cormorant, goto: roads}]}
  roads: {text: "The mate asks for a heading.", actions: [{label: Raid the Salt Coast, effects: [do: days3], goto: coast}, {label: Hunt the shipping lane, effects: [do: days2], goto: lane}, {label: Try the Monks' Isle, effects: [do: days4], goto: isle}]}
  coast: {text: "A caravan road runs behind the dunes toward a walled town.", actions: [{label: Lay an ambush, goto: dunes}, {label: Attack the town, goto: town}]}
  dunes: {text: "The men lie sweating in the sand.", actions: [{label: Wait, test: luck, success: {effects: [do: day], goto: caravan}, failure: thirst}]}
  thirst: {text: "Four days pass and the water runs out.", enter: [do: days4, lose: crew], actions: [{label: Wait on, effects: [do: days2], goto: caravan}, {label: Return to the ship, goto: headland}]}
  caravan: {text: "Lancers wheel to shield the camels.", combat: {like: battle, enemies: [{name: Caravan Guards, health: 6, stats: {strike: 7}}], victory: panniers}, actions: [{label: Escape to the boats, effects: [lose: {crew: 2}], goto: headland}]}
  panniers: {text: "The panniers hold silk and coin.", enter: [gain: {gold: 70, silk: 2, captives: 1}], actions: [{label: Put to sea, goto: headland}, {label: Try the town too, effects: [do: day], goto: town}]}
  town: {text: "Tessaly has a low wall and a wide drain.", actions: [{label: Storm the wall, goto: militia}, {label: Go up the drain alone, goto: drain}]}
  militia: {text: "The militia are better than they look.", combat: {like: battle, enemies: [{name: Militia, health: 8, stats: {strike: 8}}], victory: {effects: [gain: {captives: 2}], goto: customs}}, actions: [{label: Escape, effects: [lose: {crew: 2}], goto: headland}]}
  drain: {text: "A log in the drain opens its eyes.", combat: {like: duel, enemies: [{name: Crocodile, health: 8, stats: {skill: 7}}], victory: customs}}
  customs: {text: "You empty the customs house as a rider gallops off to warn the navy.", enter: [gain: {gold: 110}, remember: hunted], actions: [{label: Sail, effects: [do: day], goto: headland}]}
  lane: {text: "The lookout sees a fat sail and a lean one.", actions: [{label: Chase the fat one, test: sail, success: merchant, failure: {effects: [do: days2], goto: derelict}}, {label: Close with the lean one, goto: cutter}]}
  merchant: {text: "The merchantman's crew take up pikes.", combat: {like: battle, enemies: [{name: Merchantman, health: 6, stats: {strike: 6}}], victory: hold}}
  hold: {text: "Her master offers a secret for his freedom.", enter: [gain: {gold: 60, silk: 2}], actions: [{label: Hear him, text: The tribute convoy waters at Candle Rock until day 30., effects: [remember: convoy_news], goto: derelict}, {label: Hold him for ransom, effects: [gain: {captives: 2}], goto: derelict}]}
  cutter: {text: "She is a navy cutter.", combat: {like: battle, enemies: [{name: Cutter, health: 6, stats: {strike: 9}}], victory: dispatches}, actions: [{label: Escape, effects: [lose: {crew: 2}, remember: hunted], goto: headland}]}
  dispatches: {text: "You take her pay chest, her pennant and the convoy's orders for Candle Rock.", enter: [gain: {gold: 80, pennant: 1}, remember: convoy_news], actions: [{label: Sail on, effects: [do: day], goto: derelict}]}
  derelict: {text: "A carrack drifts by with nobody at the wheel.", actions: [{label: Board her, goto: cabin}, {label: Steer clear, goto: headland}]}
  cabin: {text: "Her spotted captain lies dead across his strongbox.", actions: [{label: Take the box, effects: [gain: {gold: 90}], test: luck, success: headland, failure: plague}, {label: Burn her, effects: [gain: luck], goto: headland}]}
  plague: {text: "The spots appear on the second day.", actions: [{label: Lie up and nurse the sick, effects: [do: days6, lose: crew], goto: headland}, {label: Set them adrift, effects: [lose: {crew: 1d6, strike: 1}], goto: headland}]}
  isle: {text: "The monastery roof is said to be gold.", actions: [{label: Attack, goto: monks}, {label: Go up as a pilgrim, goto: abbot}]}
  monks: {text: "The brothers carry iron staves.", combat: {like: battle, enemies: [{name: Warrior Monks, health: 8, stats: {strike: 8}}], victory: shrine}, actions: [{label: Escape, effects: [lose: {crew: 2}], goto: headland}]}
  shrine: {text: "The roof is brass, but the idol's eye is a black pearl.", enter: [gain: {gold: 80}], actions: [{label: Prise it out, effects: [gain: pearl, lose: {luck: 2}], goto: idol}, {label: Leave it, goto: headland}]}
  idol: {text: "The other eye opens.", combat: {like: duel, enemies: [{name: Brass Idol, health: 10, stats: {skill: 9}}], victory: headland}}
  abbot: {text: "The abbot has winds for those who give or serve.", actions: [{label: Give 20 gold, cost: {gold: 20}, goto: knot}, {label: Keep a vigil, effects: [do: days3], goto: knot}, {label: Leave, goto: headland}]}
  knot: {text: "He ties a north wind into a cord.", enter: [gain: [wind, luck]], actions: [{label: Sail, goto: headland}]}
  headland: {text: "Off Cape Sorrow the sky turns green.", enter: [do: days3], actions: [{label: Run through the storm, test: sail, success: {effects: [do: days2], goto: port}, failure: dismasted}, {label: Shelter in a cove, effects: [do: days4], goto: cove}]}
  dismasted: {text: "The mainmast goes by the board.", enter: [lose: {crew: 2}], actions: [{label: Rig a jury mast, effects: [do: days6], goto: port}, {label: Row for the cove, effects: [do: days3], goto: cove}]}
  cove: {text: "A marooned woman says that she knows every reef in the south.", actions: [{label: Take her aboard, effects: [remember: pilot, gain: crew, do: days2], goto: port}, {label: Seize her for the bounty, effects: [gain: captives, lose: luck, do: days2], goto: port}]}
  port: {text: "Marrowport asks no questions.", actions: [{label: Trade on the quay, goto: quay}, {label: Visit the gaming house, once: true, goto: gaming}, {label: Visit the fighting pit, once: true, goto: pit}, {label: Give shore leave, once: true, effects: [do: days3, gain: {strike: 1, crew: 1}], goto: here}, {label: Weigh anchor, goto: offing}]}
  quay: {text: "Ransom brokers and silk dealers crowd the gangplank.", shop: quay, actions: [{label: Finish, goto: port}]}
  gaming: {text: "The house pays double on eight or more.", actions: [{label: Stake 50, cost: {gold: 50}, test: {roll: 2d6, difficulty: 8}, success: winnings, failure: port}, {label: Keep your money, goto: port}]}
  winnings: {text: "A man follows you and your winnings out.", enter: [gain: {gold: 100}], actions: [{label: Lose him, test: skill, success: port, failure: alley}]}
  alley: {text: "Vane sends her regards, he says.", combat: {like: duel, enemies: [{name: Assassin, health: 6, stats: {skill: 8}}], victory: port}}
  pit: {text: "Eighty gold pieces go to whoever fells Big Anselm.", actions: [{label: Climb in, goto: anselm}, {label: Decline, goto: port}]}
  anselm: {text: "He swings an anchor.", combat: {like: duel, enemies: [{name: Big Anselm, health: 12, stats: {skill: 8}}], victory: {effects: [gain: {gold: 80}, do: day], goto: port}}, actions: [{label: Escape, effects: [lose: {stamina: 2}], goto: port}]}
  offing: {text: "The harbour light sinks astern.", enter: [do: day], actions: [{label: Stand south, branch: [{when: {has: hunted}, goto: blockade}, {goto: midsea}]}]}
  blockade: {text: "A war galley has been waiting for you.", actions: [{label: Fly the pennant, when: {has: pennant}, goto: midsea}, {label: Outrun her, test: sail, success: {effects: [do: days2], goto: midsea}, failure: galley}, {label: Strike your colours, goto: hanged}]}
  galley: {text: "Her ram bites and the marines pour over.", combat: {like: battle, enemies: [{name: War Galley, health: 10, stats: {strike: 9}}], victory: oarsmen}}
  oarsmen: {text: "The freed rowers beg to join you.", enter: [gain: {crew: 5, gold: 50}], actions: [{label: Sail on, goto: midsea}]}
  midsea: {text: "It is day {log}, and the open sea lies ahead.", actions: [{label: Make for Candle Rock, when: {has: convoy_news}, effects: [do: days4], goto: rock}, {label: Make for Fever Island, effects: [do: days4], goto: beach}, {label: Cross the Weed Sea, effects: [do: days3], goto: weed}]}
  rock: {text: "You creep round Candle Rock at dawn.", actions: [{label: Look into the bay, branch: [{when: {at_most: {log: 30}}, goto: convoy}, {goto: missed}]}]}
  missed: {text: "Only cold cooking fires remain.", actions: [{label: Try Fever Island, effects: [do: days2], goto: beach}, {label: Go south, goto: narrows}]}
  convoy: {text: "The tribute ship lies behind her escort.", actions: [{label: Slip in under the pennant, when: {has: pennant}, goto: tribute}, {label: Swim over and cut the escort's cable, test: luck, success: tribute, failure: shark}, {label: Attack, goto: escort}]}
  shark: {text: "You are not the only swimmer.", combat: {like: duel, enemies: [{name: Shark, health: 6, stats: {skill: 7}}], victory: escort}}
  escort: {text: "The escort beats to quarters.", combat: {like: battle, enemies: [{name: Escort, health: 8, stats: {strike: 9}}], victory: tribute}, actions: [{label: Escape, effects: [lose: {crew: 2}], goto: narrows}]}
  tribute: {text: "The Treasurer guards the hatch himself.", combat: {like: duel, enemies: [{name: Lord Treasurer, health: 8, stats: {skill: 9}}], victory: bullion}}
  bullion: {text: "It takes a whole day to shift the bullion.", enter: [gain: {gold: 280, captives: 2}, do: day], actions: [{label: Go south, goto: narrows}, {label: Call at Fever Island, effects: [do: days3], goto: beach}]}
  beach: {text: "A stepped tomb rises from the jungle.", actions: [{label: Cut a path, effects: [do: days3], goto: jungle}, {label: Row up the creek, effects: [do: day], goto: creek}, {label: Water and leave, goto: narrows}]}
  jungle: {text: "The insects are thick as smoke.", actions: [{label: Push on, test: luck, success: tomb, failure: {effects: [lose: {crew: 2, skill: 1}], goto: tomb}}]}
  creek: {text: "Lizard men rise from both banks.", combat: {like: battle, enemies: [{name: Lizard Men, health: 6, stats: {strike: 7}}], victory: tomb}}
  tomb: {text: "One door bears a sun and the other a wave.", actions: [{label: Open the sun, goto: blades}, {label: Open the wave, goto: flood}]}
  blades: {text: "Bronze scythes swing across the passage.", actions: [{label: Time your run, test: skill, success: king, failure: {effects: [lose: {stamina: 5}], goto: king}}]}
  flood: {text: "The door shuts and the water rises.", actions: [{label: Dive for the outlet, test: luck, success: king, failure: drowned}]}
  king: {text: "The old sea king gets up from his hoard.", combat: {like: duel, enemies: [{name: Barnacled King, health: 10, stats: {skill: 9}}], victory: hoard}, actions: [{label: Escape, effects: [lose: {stamina: 2}, do: days2], goto: narrows}]}
  hoard: {text: "There is more than one trip's worth.", actions: [{label: Take one load, effects: [gain: {gold: 150}, do: day], goto: narrows}, {label: Take it all, effects: [gain: {gold: 260}, do: days4], goto: narrows}]}
  weed: {text: "The wind dies among rotting hulks.", actions: [{label: Loose the knotted wind, cost: wind, goto: narrows}, {label: Search the hulks, effects: [do: days2], goto: hulks}, {label: Tow the ship, test: sail, success: {effects: [do: days3], goto: narrows}, failure: kraken}]}
  hulks: {text: "You find plate and pearls, and the weed begins to heave.", enter: [gain: {gold: 170}], actions: [{label: Row for the ship, test: luck, success: narrows, failure: kraken}]}
  kraken: {text: "Arms come over both rails.", combat: {like: battle, enemies: [{name: Kraken, health: 10, stats: {strike: 8}}], victory: {effects: [gain: {gold: 60}, do: days2], goto: narrows}}}
  narrows: {text: "Singing drifts from the short passage.", enter: [do: days3], actions: [{label: Stop the crew's ears, cost: wax, goto: grumbling}, {label: Risk it, goto: sirens}, {label: Go round, effects: [do: days6], goto: grumbling}]}
  sirens: {text: "The men start for the rail.", actions: [{label: Outsing the sirens, test: skill, success: {effects: [lose: crew], goto: grumbling}, failure: {effects: [lose: {crew: 1d6}], goto: grumbling}}]}
  grumbling: {text: "The bosun wants to see what is in the chest.", actions: [{label: Show him, branch: [{when: {at_least: {gold: 300}}, effects: [gain: strike], goto: haven}, {goto: mutiny}]}, {label: Hand out 50 gold, cost: {gold: 50}, goto: haven}]}
  mutiny: {text: "He thinks that he could do better.", actions: [{label: Draw, goto: bosun}, {label: Step down, goto: marooned}]}
  bosun: {text: "The crew make a ring.", combat: {like: duel, enemies: [{name: Bosun Krake, health: 8, stats: {skill: 8}}], victory: {effects: [lose: crew], goto: haven}}}
  haven: {text: "Quill's Landing is the last place to turn cargo into coin.", enter: [do: days2], shop: fence, actions: [{label: Sail for the Cay, goto: reef}, {label: Waylay Vane's tender, effects: [do: days3], goto: tender}, {label: Buy the tavern and retire, cost: {gold: 500}, goto: retired}]}
  tender: {text: "Her tender rides low in the water.", combat: {like: battle, enemies: [{name: Vane's Tender, health: 8, stats: {strike: 8}}], victory: {effects: [gain: {gold: 120}], goto: reef}}, actions: [{label: Escape, effects: [lose: {crew: 2}], goto: reef}]}
  reef: {text: "On day {log} you raise the reef called the Teeth.", actions: [{label: Take the secret channel, when: {any: [has: chart, has: pilot]}, effects: [do: day], goto: cay}, {label: Fly round on the knotted wind, cost: wind, effects: [do: day], goto: cay}, {label: Feel your way through, test: sail, success: {effects: [do: days2], goto: cay}, failure: aground}, {label: Sail round, effects: [do: days6], goto: cay}]}
  aground: {text: "The keel grinds on coral.", actions: [{label: Jettison 100 gold, cost: {gold: 100}, effects: [do: day], goto: cay}, {label: Wait for the spring tide, effects: [do: days4], test: luck, success: cay, failure: drowned}]}
  cay: {text: "Vane waits under the gibbet with a pair of scales.", actions: [{label: Count the booty, goto: count}]}
  count: {text: "Your chests hold {gold} gold pieces, and hers {rival}.", actions: [{label: Hear the verdict, branch: [{when: {above: {gold: rival}}, goto: treachery}, {when: {at_least: {gold: 450}}, goto: close_call}, {goto: laughed}]}]}
  close_call: {text: "She offers you second place in her fleet.", actions: [{label: Accept, goto: consort}, {label: Attack her crew, goto: last_battle}]}
  last_battle: {text: "Both crews meet in the surf.", combat: {like: battle, enemies: [{name: Vane's Reavers, health: 12, stats: {strike: 10}}], victory: usurper}}
  treachery: {text: "Vane kicks over the scales and draws.", combat: {like: duel, enemies: [{name: Oressa Vane, health: 12, stats: {skill: 10}}], victory: crowned}}
formulas:
  rival: {if: {visited: tender}, then: 600, else: 650}
endings:
  dead: {title: Sewn into your hammock, when: {lacks: stamina}, failure: true}
  sunk: {title: No hands left, when: {lacks: crew}, failure: true}
  late: {title: The fifty days are up, when: {above: {log: 50}}, failure: true}
  hanged: {title: The yardarm, failure: true}
  drowned: {title: Full fathom five, failure: true}
  marooned: {title: One bottle of water, failure: true}
  laughed: {title: Laughed off the sea, failure: true}
  consort: {title: Second in the fleet, failure: true}
  retired: {title: Mine host}
  usurper: {title: The crown by force}
  crowned: {title: Sovereign of the pirates}
