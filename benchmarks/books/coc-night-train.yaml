# In the manner of Call of Cthulhu solo; model-written.
format: 1
id: coc-night-train
title: The 11.40 to Varnhollow
start: platform
values:
  pow: {name: POW, start: 60, visible: true}
  int: {name: INT, start: 70, visible: true}
  dex: {name: DEX, start: 55, visible: true}
  con: {name: CON, start: 60, visible: true}
  str: {name: STR, start: 50, visible: true}
  spot: {name: Spot Hidden, start: 25, visible: true}
  listen: {name: Listen, start: 20, visible: true}
  library: {name: Library Use, start: 20, visible: true}
  persuade: {name: Persuade, start: 10, visible: true}
  stealth: {name: Stealth, start: 20, visible: true}
  locksmith: {name: Locksmith, start: 1, visible: true}
  aid: {name: First Aid, start: 30, visible: true}
  brawl: {name: Fighting (Brawl), start: 25, visible: true}
  handgun: {name: Firearms (Handgun), start: 20, visible: true}
  dodge: {name: Dodge, start: 27, visible: true}
  mythos: {name: Cthulhu Mythos, visible: true}
  luck: {name: Luck, start: {times: [3d6, 5]}, min: 0, max: 99, visible: true}
  short: {name: Missed by, min: 0, visible: true}
  shock: {min: 0}
  lost_today: {name: Sanity lost tonight, min: 0, visible: true}
  wound: {min: 0}
resources:
  hp: {name: Hit points, max: 12}
  san: {name: Sanity, max: 99, start: pow}
  mp: {name: Magic points, max: 12}
items:
  dollars: {name: Dollar, plural: Dollars, currency: true}
  revolver: {name: .32 revolver, max: 1}
  bullets: {name: Bullet, plural: Bullets, max: 6}
  passkey: {name: Pass key, max: 1}
  crowbar: {name: Crowbar, max: 1}
  punch: {name: Bone ticket punch, max: 1}
  dressing: {name: Field dressing, use: {label: Dress your wounds, when: {below: {hp: hp.max}}, cost: dressing, test: {name: First Aid, roll: 1d100, difficulty: aid, succeeds: at_most}, success: {effects: [gain: hp]}}}
events: [knows_spur, knows_chant, knows_pin, ally, freed, alerted]
statuses:
  major: {name: Major wound, visible: true}
  shaken: {name: Temporary insanity (penalty die), visible: true, lasts: {scenes: 3}}
  indefinite: {name: Indefinite insanity, visible: true}
  dodging: {lasts: fight}
classes:
  antiquarian: {name: Antiquarian, effects: [set: {library: 70, spot: 60, persuade: 50, listen: 40, locksmith: 30, dodge: 40}, gain: {dollars: 20}]}
  detective: {name: Private investigator, effects: [set: {spot: 60, stealth: 50, locksmith: 50, brawl: 55, handgun: 55, persuade: 40}, gain: {dollars: 8, revolver: 1, bullets: 6}]}
  doctor: {name: Doctor, effects: [set: {aid: 70, persuade: 60, library: 50, listen: 60, spot: 45, brawl: 40}, gain: {dollars: 15, dressing: 2}]}
formulas:
  percentile: {if: {has: shaken}, then: [{times: [[{dice: 2, sides: 10, keep_highest: 1}, -1], 10]}, 1d10], else: 1d100}
effects:
  rattle: [lose: {san: shock}, gain: {lost_today: shock}, {if: {below: {shock: 5}}, then: [set: {shock: 0}]}]
  hurt: [lose: {hp: wound}, {if: {at_least: {wound: 6}}, then: [gain: major]}, set: {wound: 0}]
  luck_out: [set: {short: 0}]
tests:
  roll: {roll: percentile, succeeds: at_most, difficulty: 50}
  first: {like: roll, failure: {effects: [set: {short: margin}]}}
  sanity: {name: Sanity, parts: {small: 0, big: 1d3}, roll: 1d100, difficulty: san, succeeds: at_most, success: {effects: [set: {shock: small}, do: rattle]}, failure: {effects: [set: {shock: big}, do: rattle]}}
  lucky: {name: Luck, roll: 1d100, difficulty: luck, succeeds: at_most}
interrupts:
  bout: {when: {at_least: {shock: 5}, has: san}, effects: [set: {shock: 0}], test: {name: INT, roll: 1d100, difficulty: int, succeeds: at_most}, success: {text: "You understand what you saw, and scream.", effects: [gain: shaken], goto: here}, failure: {text: "Your mind closes over it.", goto: here}}
  broken: {when: {at_least: {lost_today: 12}, lacks: indefinite, has: san}, text: "Something in you gives way for good.", effects: [gain: [indefinite, shaken], gain: {mythos: 5}, lose: {san.max: 5}], goto: here}
combats:
  fight:
    health: hp
    show_stats: {skill: Fighting}
    actions:
      - label: Strike
        effects: [lose: dodging]
        test:
          name: Fighting
          parts: {mine: percentile, theirs: 1d100}
          roll: {if: {at_most: {mine: {divide: brawl, by: 5}}}, then: 3, else: {if: {at_most: {mine: {divide: brawl, by: 2}}}, then: 2, else: {if: {at_most: {mine: brawl}}, then: 1}}}
          difficulty: {if: {at_most: {theirs: {divide: foe.skill, by: 5}}}, then: 3, else: {if: {at_most: {theirs: {divide: foe.skill, by: 2}}}, then: 2, else: 1}}
          succeeds: at_least
        success: {effects: [lose: {foe.health: [{if: {equals: {total: 3}}, then: {if: {has: crowbar}, then: 8, else: 3}, else: {if: {has: crowbar}, then: 1d8, else: 1d3}}, {minus: foe.armour}]}]}
      - {label: Shoot, when: {has: revolver}, cost: bullets, effects: [lose: dodging], test: {like: roll, name: Handgun, difficulty: handgun}, success: {effects: [lose: {foe.health: [1d8, {if: {at_most: {total: {divide: handgun, by: 5}}}, then: 8}, {minus: foe.armour}]}]}}
      - {label: Give ground, effects: [gain: dodging]}
    enemy_turn:
      test: {name: Attack, roll: 1d100, difficulty: {if: {has: dodging}, then: {divide: foe.skill, by: 2}, else: foe.skill}, succeeds: at_most}
      success: {test: {like: roll, name: Dodge, difficulty: dodge}, failure: {effects: [set: {wound: {dice: 1, sides: foe.die}}, do: hurt]}}
    defeat: {branch: [{when: {has: major}, goto: dead}, freight]}
scenes:
  platform: {title: "Ashby Junction, 1926", text: "Your friend Edwin Thrale took this train a week ago and never got off.", actions: [{label: Visit the news stand, goto: kiosk}, {label: Study the timetable, goto: timetable}, {label: Board, goto: berth}]}
  kiosk: {text: "The boy sells a little of everything.", actions: [{label: Buy a field dressing, once: true, cost: {dollars: 2}, effects: [gain: dressing], goto: here}, {label: Read the back numbers, test: {like: roll, name: Library Use, difficulty: library}, success: clipping, failure: berth}, {label: Board, goto: berth}]}
  clipping: {text: "Varnhollow was flooded for a reservoir in 1911.", enter: [remember: knows_spur], actions: [{label: Board anyway, goto: berth}, {label: Go home, goto: stayed}]}
  timetable: {text: "One line has been pasted over.", actions: [{label: Look closely, test: {like: roll, name: Spot Hidden, difficulty: spot}, success: clipping, failure: berth}]}
  berth: {title: Berth nine, text: "It was Edwin's berth too.", actions: [{label: Search it, test: {like: first, name: Spot Hidden, difficulty: spot}, success: diary, failure: berth_miss}, {label: Wait for the conductor, goto: tickets}]}
  berth_miss: {text: "You find only lint.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: diary}, {label: Push by slitting the mattress, effects: [do: luck_out], test: {like: roll, name: Spot Hidden, difficulty: spot}, success: diary, failure: mattress}, {label: Give up, effects: [do: luck_out], goto: tickets}]}
  mattress: {text: "It is stuffed with wet hair, still growing.", actions: [{label: Recoil, effects: [remember: alerted], test: {like: sanity, parts: {small: 1, big: 1d4}}, then: tickets}]}
  diary: {text: "Edwin's note says that the last car hangs by one pin.", enter: [remember: knows_pin], actions: [{label: Pocket it, goto: tickets}]}
  tickets: {text: "The conductor punches your ticket, and you feel it in your chest.", actions: [{label: Resist, test: {like: roll, name: POW, difficulty: pow}, success: corridor, failure: {effects: [lose: {mp: 1d4}], goto: corridor}}]}
  corridor: {title: The corridor, text: "The lamps burn green.", actions: [{label: The dining car, once: true, goto: diner}, {label: The door of berth four, once: true, goto: door}, {label: The professor's compartment, once: true, goto: professor}, {label: The porter's pantry, once: true, goto: porter}, {label: Try to sleep, once: true, goto: dream}, {label: Wait for the water stop, goto: halt}]}
  diner: {text: "A widow dines alone among passengers who do not chew.", actions: [{label: Win her confidence, test: {like: first, name: Persuade, difficulty: persuade}, success: widow, failure: diner_miss}, {label: Order the soup, cost: dollars, goto: soup}]}
  diner_miss: {text: "She looks at her plate.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: widow}, {label: Push by saying Edwin's name aloud, effects: [do: luck_out], test: {like: roll, name: Persuade, difficulty: persuade}, success: widow, failure: stares}, {label: Excuse yourself, effects: [do: luck_out], goto: corridor}]}
  stares: {text: "Every head turns, some of them all the way round.", actions: [{label: Back out, effects: [remember: alerted], test: {like: sanity, parts: {small: 1, big: 1d6}}, then: corridor}]}
  widow: {text: "Mrs Oake has come for her son, and has a spare pistol.", actions: [{label: Join forces, effects: [remember: ally, gain: {revolver: 1, bullets: 3}], goto: corridor}]}
  soup: {text: "It tastes of lake.", actions: [{label: Keep it down, test: {like: roll, name: CON, difficulty: con}, success: corridor, failure: {effects: [lose: {hp: 1d3}], goto: corridor}}]}
  door: {text: "Water seeps under the door.", actions: [{label: Listen, test: {like: first, name: Listen, difficulty: listen}, success: voices, failure: door_miss}, {label: Open it, goto: four}]}
  door_miss: {text: "The wheels drown it out.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: voices}, {label: Push with your ear at the keyhole, effects: [do: luck_out], test: {like: roll, name: Listen, difficulty: listen}, success: voices, failure: {effects: [lose: {hp: 2}], goto: four}}, {label: Move on, effects: [do: luck_out], goto: corridor}]}
  voices: {text: "They say that the points will be thrown at Mile Ninety, and fear the pin.", enter: [remember: [knows_spur, knows_pin]], actions: [{label: Tiptoe off, goto: corridor}]}
  four: {text: "A family sits reading in a compartment full of water.", actions: [{label: Shut the door, test: {like: sanity, parts: {small: 1, big: 1d6}}, then: corridor}]}
  professor: {text: "Professor Anstruck is dead, with a book open on his knee.", actions: [{label: Face the corpse, test: sanity, then: book}, {label: Leave, goto: corridor}]}
  book: {text: "It is called The Ferryman's Tariff.", actions: [{label: Skim it, test: {like: first, name: Library Use, difficulty: library}, success: chant, failure: book_miss}, {label: Leave it shut, goto: corridor}]}
  book_miss: {text: "The script swims.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: chant}, {label: Push by reading aloud, effects: [do: luck_out], test: {like: roll, name: Library Use, difficulty: library}, success: chant, failure: {text: "The professor corrects your accent.", effects: [set: {shock: 1d6}, do: rattle], goto: corridor}}, {label: Stop, effects: [do: luck_out], goto: corridor}]}
  chant: {text: "There is a formula for refusing the fare.", actions: [{label: Learn it, effects: [remember: knows_chant, gain: {mythos: 4}, lose: {san.max: 4}, set: {shock: 1d4}, do: rattle], goto: corridor}, {label: Forget it, goto: corridor}]}
  porter: {text: "The porter is alive, and would like to stay so.", actions: [{label: Buy his key, cost: {dollars: 10}, effects: [gain: passkey], goto: corridor}, {label: Plead for it, test: {like: roll, name: Hard Persuade, difficulty: {divide: persuade, by: 2}}, success: {effects: [gain: passkey], goto: corridor}, failure: corridor}, {label: Lift it from the hook, test: {like: roll, name: Stealth, difficulty: stealth}, success: {effects: [gain: passkey], goto: corridor}, failure: {effects: [remember: alerted], goto: corridor}}]}
  dream: {text: "You dream of a station with fish in its rafters.", actions: [{label: Wake, effects: [gain: {mp: 2}, lose: shaken], test: {like: sanity, parts: {big: 1d2}}, then: corridor}]}
  halt: {title: The water stop, text: "This is the last place where the train stands still.", actions: [{label: Get off and stay off, goto: stayed}, {label: Try the tool shed, test: lucky, success: {effects: [gain: crowbar], goto: rear}, failure: rear}, {label: Run to the signal box, when: {has: knows_spur}, goto: signal}]}
  signal: {text: "The lever for Mile Ninety is rusted over to the spur.", actions: [{label: Heave, test: {like: first, name: Hard STR, difficulty: {divide: str, by: 2}}, success: diverted, failure: signal_miss}, {label: Run back, goto: rear}]}
  signal_miss: {text: "The whistle blows.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, goto: diverted}, {label: Push until something tears, effects: [do: luck_out], test: {like: roll, name: Hard STR, difficulty: {divide: str, by: 2}}, success: diverted, failure: {effects: [set: {wound: 1d6}, do: hurt], goto: rear}}, {label: Run for the train, effects: [do: luck_out], goto: rear}]}
  rear: {text: "A brakeman guards the way to the baggage car.", actions: [{label: Slip past, when: {lacks: alerted}, test: {like: roll, name: Stealth, difficulty: stealth}, success: lock, failure: brakeman}, {label: Let Mrs Oake faint at him, when: {has: ally}, goto: lock}, {label: Go over the roof, goto: roof}, {label: Rush him, goto: brakeman}]}
  brakeman: {text: "His sleeves drip as he lifts the club.", combat: {like: fight, enemies: [{name: Brakeman, health: 9, stats: {skill: 40, die: 6, armour: 0}}], victory: {effects: [gain: [passkey, crowbar]], goto: lock}}, actions: [{label: Escape up the ladder, when: {has: dodging}, effects: [lose: dodging], goto: roof}]}
  roof: {text: "The stars are wrong, and a tunnel is coming.", actions: [{label: Crawl, test: {like: first, name: DEX, difficulty: dex}, success: baggage, failure: roof_miss}]}
  roof_miss: {text: "You slide to the gutter.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: baggage}, {label: Push with a leap for the hatch, effects: [do: luck_out], test: {like: roll, name: DEX, difficulty: dex}, success: baggage, failure: wheels}, {label: Drop between the cars, effects: [do: luck_out, set: {wound: 1d6}, do: hurt], goto: lock}]}
  lock: {text: "The baggage car is locked.", actions: [{label: Use the key, when: {has: passkey}, goto: baggage}, {label: Use the crowbar, when: {has: crowbar}, effects: [remember: alerted], goto: baggage}, {label: Pick the lock, once: true, test: {like: roll, name: Locksmith, difficulty: locksmith}, success: baggage, failure: here}, {label: Break the glass, effects: [lose: {hp: 1d3}, remember: alerted], goto: baggage}]}
  baggage: {text: "Forty trunks are breathing.", actions: [{label: Walk among them, test: {like: sanity, parts: {small: 1, big: 1d4}}, then: trunks}]}
  trunks: {text: "The labels have run.", actions: [{label: Look for Edwin's, test: {like: roll, name: Spot Hidden, difficulty: spot}, success: edwin, failure: wrong}, {label: Press on, goto: office}]}
  wrong: {text: "This one has been travelling for years.", actions: [{label: Try the next, test: {like: sanity, parts: {small: 1, big: 1d6}}, then: edwin}, {label: No more, goto: office}]}
  edwin: {text: "Edwin lies folded up, with water in his lungs.", actions: [{label: Revive him, test: {like: first, name: First Aid, difficulty: aid}, success: revived, failure: edwin_miss}]}
  edwin_miss: {text: "He does not stir.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: revived}, {label: Push by pounding his chest, effects: [do: luck_out], test: {like: roll, name: First Aid, difficulty: aid}, success: revived, failure: {effects: [set: {shock: 1d6}, do: rattle], goto: office}}, {label: Close the lid, effects: [do: luck_out], goto: office}]}
  revived: {text: "He coughs up a pint of lake, and knows you.", enter_once: [remember: [freed, knows_pin], gain: {san: 1d4}], actions: [{label: Go on together, goto: office}, {label: Jump with him now, goto: leap}]}
  office: {text: "The conductor is counting tickets.", actions: [{label: Steal his punch, when: {lacks: alerted}, test: {like: roll, name: Stealth, difficulty: stealth}, success: {effects: [gain: punch], goto: vestibule}, failure: unmasked}, {label: Confront him, goto: unmasked}, {label: Ask about a position, when: {has: indefinite}, goto: staff}]}
  unmasked: {text: "He takes off his cap, and his face with it.", actions: [{label: Look, test: {like: sanity, parts: {small: 1, big: 1d8}}, then: conductor}]}
  conductor: {text: "Tickets, it says.", combat: {like: fight, enemies: [{name: The conductor, health: 13, stats: {skill: 50, die: 8, armour: 1}}], victory: {effects: [gain: punch], goto: vestibule}}, actions: [{label: Let Mrs Oake hold it off, when: {has: ally}, effects: [forget: ally], goto: vestibule}, {label: Duck past, test: {like: roll, name: Dodge, difficulty: dodge}, success: vestibule}]}
  vestibule: {title: Mile Ninety, text: "The train swings on to the spur, and the lake is ahead.", actions: [{label: Go for the pin, when: {has: knows_pin}, goto: coupling}, {label: Enter the last car, goto: lastcar}, {label: Jump, goto: leap}]}
  coupling: {text: "The pin is as thick as your wrist.", actions: [{label: Lever it out, when: {has: crowbar}, goto: adrift}, {label: Pull, test: {like: first, name: STR, difficulty: str}, success: adrift, failure: pin_miss}]}
  pin_miss: {text: "It moves an inch.", actions: [{label: "Spend {short} Luck", cost: {luck: short}, effects: [do: luck_out], goto: adrift}, {label: Push by hanging under the car, effects: [do: luck_out], test: {like: roll, name: STR, difficulty: str}, success: adrift, failure: wheels}, {label: Jump instead, effects: [do: luck_out], goto: leap}]}
  adrift: {text: "The last car drops away, howling.", actions: [{label: Pull the brake, branch: [{when: {has: freed}, goto: rescued}, alone]}]}
  lastcar: {text: "The owner of the line fills the car from floor to roof.", actions: [{label: Behold it, test: {like: sanity, parts: {small: 1d6, big: 1d20}}, then: fare}]}
  fare: {text: "It holds out something like a hand.", actions: [{label: Refuse the fare, when: {has: knows_chant}, cost: {mp: 8}, test: {like: roll, name: POW, difficulty: {if: {has: punch}, then: pow, else: {divide: pow, by: 2}}}, success: banished, failure: terminus}, {label: Punch its ticket, cost: punch, test: {like: roll, name: Cthulhu Mythos, difficulty: [mythos, 20]}, success: banished, failure: terminus}, {label: Run, goto: leap}]}
  leap: {text: "The embankment goes by very fast.", actions: [{label: Jump, test: lucky, success: {effects: [set: {wound: 1d4}, do: hurt], goto: bank}, failure: {effects: [set: {wound: 2d6}, do: hurt], goto: bank}}]}
  bank: {text: "You watch the lit windows go under, one by one.", actions: [{label: Walk back along the line, branch: [{when: {has: freed}, goto: rescued}, alone]}]}
  terminus: {text: "Water climbs the windows.", actions: [{label: Swim for it, test: {like: roll, name: Extreme CON, difficulty: {divide: con, by: 5}}, success: alone, failure: freight}]}
endings:
  banished: {title: The line is closed, text: "Forty trunks open at dawn."}
  rescued: {title: Two returns, text: "Edwin never takes a bath again."}
  diverted: {title: The main line, text: "The train pulls into daylight and the police."}
  alone: {title: One return, text: "You live, and move inland."}
  stayed: {title: Missed connection, text: "Edwin is never found.", failure: true}
  wheels: {title: Under the wheels, failure: true}
  staff: {title: The cap fits, failure: true}
  mad: {title: No change of trains, when: {lacks: san}, failure: true}
  dead: {title: Dead on arrival, when: {lacks: hp, has: major}, failure: true}
  freight: {title: The forty-first trunk, when: {lacks: hp}, failure: true}
