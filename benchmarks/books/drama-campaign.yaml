# In the manner of Choice of Games and Suzerain; model-written.
format: 1
id: drama-campaign
title: The Harbour Seat
start: summons
values:
  people: {name: Popularity, start: 45, min: 0, max: 100, visible: true}
  honour: {name: Integrity, start: 50, min: 0, max: 100, visible: true}
  order: {name: Order, start: 50, min: 0, max: 100, visible: true}
  purse: {name: Treasury, start: 45, min: 0, max: 100, visible: true}
  guile: {name: Guile, start: 35, min: 0, max: 100, visible: true}
  mirel: {name: Mirel of the unions, start: 45, min: 0, max: 100, visible: true}
  dorn: {name: General Dorn, start: 45, min: 0, max: 100, visible: true}
  sabe: {name: Sabe the banker, start: 45, min: 0, max: 100, visible: true}
events: [pledged, bribed, ledger, blood, treaty, warned, brother_free]
scenes:
  summons: {title: "Chapter 1: The Vacancy", text: The Premier of Ostrava Sound is dead and the party wants you., actions: [{label: Recall your years on the docks, effects: [gain: {mirel: 15, people: 5}], goto: caucus}, {label: Recall the regiment, effects: [gain: {dorn: 15, order: 5}], goto: caucus}, {label: Recall the counting house, effects: [gain: {sabe: 15, guile: 5}], goto: caucus}]}
  caucus: {text: You are eleven votes short., actions: [{label: Court the unions, goto: hall}, {label: Dine with the banker, goto: dinner}, {label: Visit the barracks, goto: barracks}]}
  hall: {text: Mirel wants the eight-hour day., actions: [{label: Pledge it, effects: [remember: pledged, gain: {mirel: 15}, lose: {sabe: 10}], goto: rival}, {label: Promise only a hearing, effects: [gain: {honour: 5}, lose: {mirel: 5}], goto: rival}]}
  dinner: {text: Sabe leaves an envelope under your napkin., actions: [{label: Pocket it, effects: [remember: bribed, gain: {sabe: 15, purse: 10}, lose: {honour: 15}], goto: rival}, {label: Leave it, effects: [gain: {honour: 10}, lose: {sabe: 5}], goto: rival}]}
  barracks: {text: Dorn asks for two cruisers., actions: [{label: Agree, effects: [gain: {dorn: 15}, lose: {purse: 12}], goto: rival}, {label: Offer him a medal, effects: [gain: {guile: 8}, lose: {dorn: 5}], goto: rival}]}
  rival: {text: Your rival Quill has a secret household., actions: [{label: Leak it, effects: [gain: {guile: 12}, lose: {honour: 10}], goto: oath}, {label: Debate him instead, goto: debate}]}
  debate: {text: Quill calls you a novice., actions: [{label: Speak of bread, effects: [gain: {people: 8}, lose: {sabe: 4}], goto: oath}, {label: Speak of law, effects: [gain: {order: 8}, lose: {mirel: 4}], goto: oath}]}
  oath: {text: You are sworn in by three votes., actions: [{label: Hold a feast, effects: [gain: {people: 7}, lose: {purse: 7}], goto: cabinet}, {label: Go straight to work, effects: [gain: {honour: 4}], goto: cabinet}]}
  cabinet: {text: The Interior Ministry needs a head., actions: [{label: Name Mirel, effects: [gain: {mirel: 10}, lose: {dorn: 10}], goto: budget}, {label: Name Dorn, effects: [gain: {dorn: 10, order: 5}, lose: {mirel: 10}], goto: budget}, {label: Keep it yourself, effects: [gain: {guile: 8}, lose: {people: 4}], goto: budget}]}
  budget: {title: "Chapter 2: The Budget", text: The books are worse than you were told., actions: [{label: Tax the shipowners, effects: [gain: {purse: 15}, lose: {sabe: 15}], goto: flight}, {label: Tax salt, effects: [gain: {purse: 15}, lose: {people: 12}], goto: queues}, {label: Borrow, when: {at_least: {sabe: 55}}, goto: loan}]}
  flight: {text: Gold is leaving by the night packet., actions: [{label: Search the boats, effects: [gain: {purse: 5}, lose: {sabe: 8, order: 4}], goto: schools}, {label: Let it go, effects: [lose: {purse: 8}], goto: schools}]}
  queues: {text: Fishwives block the customs house., actions: [{label: Go out to them, effects: [gain: {people: 6}, lose: {order: 5}], goto: schools}, {label: Clear the steps, effects: [gain: {order: 7}, lose: {mirel: 8}], goto: schools}]}
  loan: {text: Sabe wants the harbour dues as surety., actions: [{label: Sign, effects: [gain: {purse: 20, sabe: 5}, lose: {honour: 6}], goto: schools}, {label: Haggle, when: {at_least: {guile: 45}}, effects: [gain: {purse: 16}], goto: schools}]}
  schools: {text: There is room for one great work., actions: [{label: Build schools, effects: [gain: {people: 10}, lose: {purse: 14}], goto: brother}, {label: Build forts, effects: [gain: {dorn: 12}, lose: {purse: 14}], goto: brother}, {label: Build nothing, effects: [lose: {people: 6}], goto: brother}]}
  brother: {text: Your brother is caught smuggling., actions: [{label: Lose the file, effects: [remember: brother_free, lose: {honour: 12}, gain: {guile: 6}], goto: auditor}, {label: Let him be tried, goto: trial}]}
  trial: {text: He looks at you from the dock., actions: [{label: Testify, effects: [gain: {honour: 12, order: 4}], goto: auditor}, {label: Stay silent, effects: [gain: {honour: 4, people: 3}], goto: auditor}]}
  auditor: {text: An auditor has found something in the navy accounts., actions: [{label: Follow her, goto: archive}, {label: Pension her off, effects: [gain: {dorn: 6, sabe: 6}, lose: {honour: 6}], goto: hours}]}
  archive: {text: The ledger ties Sabe to the General., actions: [{label: Keep it, effects: [remember: ledger, gain: {guile: 10}], goto: hours}, {label: Publish it, effects: [gain: {people: 10, honour: 8}, lose: {sabe: 18, dorn: 15}], goto: hours}]}
  hours: {title: "Chapter 3: The Strike", text: The eight-hour bill comes before the house., actions: [{label: Pass it, effects: [gain: {mirel: 12, people: 5}, lose: {sabe: 12, purse: 8}], goto: lockout}, {label: Bury it, effects: [gain: {sabe: 10}, lose: {mirel: 10}, {if: {has: pledged}, then: [lose: {mirel: 15, honour: 10}]}], goto: strike}]}
  lockout: {text: The owners chain the dock gates., actions: [{label: Seize the docks, effects: [lose: {sabe: 15, order: 8}, gain: {mirel: 8}], goto: seized}, {label: Mediate, goto: table}]}
  seized: {text: Nobody knows how to run the cranes., actions: [{label: Hand them to the union, effects: [gain: {mirel: 7}, lose: {purse: 6}], goto: fire}, {label: Send army engineers, effects: [gain: {dorn: 6, order: 6}, lose: {mirel: 6}], goto: fire}]}
  strike: {text: Nine thousand dockers walk out., enter: [lose: {order: 10}], actions: [{label: Negotiate, goto: table}, {label: Call the troops, goto: square}, {label: Buy the stewards, when: {at_least: {guile: 50}}, effects: [lose: {purse: 7, honour: 6}, gain: {order: 12}], goto: fire}]}
  table: {text: Both sides wait for you to speak., actions: [{label: Ask for trust, branch: [{when: {at_least: {honour: 55, mirel: 45}}, goto: accord}, walkout]}, {label: Pay the difference, cost: {purse: 15}, goto: accord}]}
  accord: {text: The cranes move again., actions: [{label: Take the credit, effects: [gain: {people: 10, order: 6}], goto: fire}, {label: Share it, effects: [gain: {mirel: 6, sabe: 6, order: 6}], goto: fire}]}
  walkout: {text: The talks end with a thrown inkwell., actions: [{label: Wait them out, effects: [lose: {purse: 10, order: 10}], goto: fire}, {label: Call the troops, goto: square}]}
  square: {text: Dorn asks for leave to shoot., actions: [{label: Give it, effects: [remember: blood, gain: {order: 20, dorn: 10}, lose: {people: 20, mirel: 30}], goto: funerals}, {label: Refuse, effects: [lose: {dorn: 12, order: 5}, gain: {honour: 6}], goto: fire}]}
  funerals: {text: Forty coffins go up the hill., actions: [{label: Walk behind them, effects: [gain: {people: 6}, lose: {dorn: 8}], goto: fire}, {label: Ban the procession, effects: [gain: {order: 5}, lose: {people: 10}], goto: fire}]}
  fire: {text: The grain store burns in the night., actions: [{label: Import grain, effects: [lose: {purse: 12}, gain: {people: 5}], goto: editor}, {label: Ration, effects: [lose: {people: 8}, gain: {order: 4}], goto: editor}, {label: Blame foreigners, effects: [gain: {people: 6, dorn: 5}, lose: {honour: 10, order: 6}], goto: editor}]}
  editor: {text: The editor of the Lantern asks if you have anything to hide., actions: [{label: Open your papers, branch: [{when: {any: [has: bribed, has: brother_free]}, goto: scandal}, {effects: [gain: {people: 8, honour: 5}], goto: border}]}, {label: Close the paper, effects: [lose: {honour: 12, people: 8}, gain: {order: 6}], goto: border}]}
  scandal: {text: Your name is on every hoarding., actions: [{label: Confess, effects: [lose: {people: 14}, gain: {honour: 12}], goto: border}, {label: Frame a clerk, when: {at_least: {guile: 50}}, effects: [lose: {honour: 15}], goto: border}, {label: Resign, goto: orchard}]}
  border: {title: "Chapter 4: The Straits", text: Varrow has seized a trawler., actions: [{label: Send an envoy, goto: envoy}, {label: Mobilise, effects: [gain: {dorn: 10}, lose: {purse: 10}], goto: fleet}]}
  envoy: {text: Varrow wants the Gull Islands., actions: [{label: Sell them, effects: [gain: {purse: 18}, lose: {people: 10, dorn: 18}], goto: signing}, {label: Bluff, branch: [{when: {at_least: {guile: 55}}, effects: [gain: {people: 8}], goto: signing}, {effects: [lose: {people: 5}], goto: fleet}]}]}
  signing: {text: The treaty lacks only its trade clause., enter: [remember: treaty], actions: [{label: Open the ports, effects: [gain: {sabe: 12, purse: 6}, lose: {mirel: 8}], goto: whisper}, {label: Keep the tariff, effects: [gain: {mirel: 7}, lose: {sabe: 5}], goto: whisper}]}
  fleet: {text: The fleets face each other in fog., actions: [{label: Attack, branch: [{when: {at_least: {dorn: 60, purse: 20}}, goto: triumph}, rout]}, {label: Blockade, effects: [lose: {purse: 12, sabe: 8}], goto: whisper}]}
  triumph: {text: Varrow strikes its colours., actions: [{label: Lead the parade, effects: [gain: {people: 15}, lose: {dorn: 12}], goto: whisper}, {label: Let Dorn lead it, effects: [gain: {dorn: 10, people: 5}], goto: whisper}]}
  rout: {text: Three ships come home., actions: [{label: Blame Dorn, effects: [lose: {dorn: 25, people: 5}], goto: whisper}, {label: Take the blame, effects: [lose: {people: 16}, gain: {honour: 8}], goto: whisper}]}
  whisper: {text: A chambermaid says that officers meet at night., actions: [{label: Pay for names, cost: {purse: 5}, effects: [remember: warned], goto: gala}, {label: Send her away, effects: [gain: {honour: 3}], goto: gala}]}
  gala: {text: At the winter ball you have time for one friend., actions: [{label: Mirel, goto: balcony}, {label: Dorn, goto: billiards}, {label: Sabe, goto: cards}]}
  balcony: {text: Mirel asks you to free the jailed stewards., actions: [{label: Free them, effects: [gain: {mirel: 14}, lose: {order: 8, dorn: 5}], goto: midnight}, {label: Decline, effects: [gain: {order: 3}], goto: midnight}]}
  billiards: {text: Dorn speaks of his unpaid men., actions: [{label: Pay them, cost: {purse: 12}, effects: [gain: {dorn: 16}], goto: midnight}, {label: Mention the ledger, when: {has: ledger}, effects: [set: {dorn: 50}, lose: {honour: 5}], goto: midnight}, {label: Pot the red, goto: midnight}]}
  cards: {text: Sabe would like the tobacco monopoly., actions: [{label: Grant it, effects: [gain: {sabe: 15, purse: 8}, lose: {honour: 10}], goto: midnight}, {label: Fold, effects: [gain: {honour: 4}], goto: midnight}]}
  midnight: {text: The telephone goes dead., actions: [{label: Look outside, branch: [{when: {below: {dorn: 35}}, goto: coup}, {when: {below: {order: 35}}, goto: riot}, campaign]}]}
  coup: {text: There are field guns on the lawn., actions: [{label: Call a general strike, branch: [{when: {at_least: {mirel: 60}}, goto: aftermath}, wall]}, {label: Arrest the ringleaders, when: {has: warned}, goto: aftermath}, {label: Run for the packet, goto: exile}]}
  aftermath: {text: The plotters await your word., actions: [{label: Hang them, effects: [gain: {order: 12}, lose: {honour: 8, dorn: 15}], goto: campaign}, {label: Pardon them, effects: [gain: {honour: 8, dorn: 15}], goto: campaign}]}
  riot: {text: A crowd has cut the wires., actions: [{label: Address them, branch: [{when: {at_least: {people: 50}}, effects: [gain: {order: 12}], goto: campaign}, revolution]}, {label: Declare a curfew, effects: [gain: {order: 15}, lose: {people: 12}], goto: campaign}]}
  campaign: {title: "Chapter 5: The Count", text: The election is six weeks off., actions: [{label: Tour the mill towns, goto: mills}, {label: Tour the farms, goto: farms}, {label: Postpone it, goto: decree}]}
  mills: {text: A widow climbs onto your platform., actions: [{label: Let her speak, effects: [{if: {has: blood}, then: [lose: {people: 12}], else: [gain: {people: 8}]}], goto: wireless}, {label: Promise pensions, effects: [gain: {people: 6, mirel: 5}, lose: {purse: 10}], goto: wireless}]}
  farms: {text: The farmers ask about their sons., actions: [{label: Point to the peace, when: {has: treaty}, effects: [gain: {people: 9}], goto: wireless}, {label: Promise a subsidy, effects: [gain: {people: 5}, lose: {purse: 8}], goto: wireless}]}
  decree: {text: The decree needs the army behind it., actions: [{label: Sign, branch: [{when: {at_least: {dorn: 65, order: 60}}, goto: autocrat}, wall]}, {label: Tear it up, effects: [lose: {people: 4}], goto: wireless}]}
  wireless: {text: You have ten minutes on the wireless., actions: [{label: Tell the truth, effects: [{if: {at_least: {honour: 60}}, then: [gain: {people: 8}], else: [lose: {people: 5}]}], goto: eve}, {label: Savage Quill, effects: [{if: {at_least: {guile: 55}}, then: [gain: {people: 8}], else: [lose: {people: 5}]}], goto: eve}]}
  eve: {text: Your agent has a key to the ballot store., actions: [{label: Use it, effects: [lose: {honour: 25}], branch: [{when: {at_least: {guile: 65}}, effects: [gain: {people: 20}], goto: count}, prison]}, {label: Go to bed, goto: count}]}
  count: {text: The returns come in., actions: [{label: Hear them, branch: [{when: {at_least: {people: 70, honour: 70, purse: 20}}, goto: statue}, {when: {at_least: {people: 58}}, goto: second-term}, {when: {at_least: {people: 40}}, goto: hung}, defeated]}]}
  hung: {text: Nobody has a majority., actions: [{label: Go to Mirel, when: {at_least: {mirel: 65}}, goto: commonwealth}, {label: Go to Sabe, when: {at_least: {sabe: 65}}, goto: puppet}, {label: Concede, branch: [{when: {at_least: {honour: 55}}, goto: orchard}, defeated]}]}
endings:
  statue: {title: A statue on the quay}
  second-term: {title: Four more years}
  commonwealth: {title: The dockers' commonwealth}
  autocrat: {title: Premier for life}
  orchard: {title: A quiet orchard}
  puppet: {title: The bank's Premier, failure: true}
  defeated: {title: Swept out, failure: true}
  prison: {title: Twelve years for fraud, failure: true}
  exile: {title: A rented room abroad, failure: true}
  wall: {title: The barracks wall, failure: true}
  revolution: {title: The palace burns, when: {any: [lacks: order, lacks: people]}, failure: true}
  default: {title: The state defaults, when: {lacks: purse}, failure: true}
