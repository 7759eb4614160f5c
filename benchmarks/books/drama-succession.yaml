# In the manner of a stat-heavy drama; model-written.
format: 1
id: drama-succession
title: Forty Days of Mourning
description: The Queen of Averne is dead, five electors will choose her heir, and you hold the seal.
start: deathbed
default_name: Aurel

values:
  intrigue: {name: Intrigue, start: 30, min: 0, max: 100, visible: true}
  oratory: {name: Oratory, start: 30, min: 0, max: 100, visible: true}
  law: {name: Law, start: 30, min: 0, max: 100, visible: true}
  arms: {name: Arms, start: 30, min: 0, max: 100, visible: true}
  ruthless: {name: Ruthless, start: 50, min: 0, max: 100, visible: true}
  merciful: {name: Merciful, formula: [100, {minus: ruthless}], visible: true}
  candid: {name: Candid, start: 50, min: 0, max: 100, visible: true}
  guileful: {name: Guileful, formula: [100, {minus: candid}], visible: true}
  reforming: {name: Reforming, start: 50, min: 0, max: 100, visible: true}
  traditional: {name: Traditional, formula: [100, {minus: reforming}], visible: true}
  isaude: {name: Princess Isaude, start: 45, min: 0, max: 100, visible: true, shown_as: {look_up: isaude, table: &regard {0: hostile, 25: cold, 45: civil, 60: warm, 80: devoted}}}
  corvin: {name: Duke Corvin, start: 40, min: 0, max: 100, visible: true, shown_as: {look_up: corvin, table: *regard}}
  pell: {name: Young Pell, start: 50, min: 0, max: 100, visible: true, shown_as: {look_up: pell, table: *regard}}
  temple: {name: The Temple, start: 45, min: 0, max: 100, scope: run, visible: true}
  barons: {name: The Barons, start: 40, min: 0, max: 100, scope: run, visible: true}
  guilds: {name: The Guilds, start: 45, min: 0, max: 100, scope: run, visible: true}
  army: {name: The Army, start: 40, min: 0, max: 100, scope: run, visible: true}
  commons: {name: The Commons, start: 45, min: 0, max: 100, scope: run, visible: true}
  unrest: {name: Unrest, start: 25, min: 0, max: 100, scope: run, visible: true}
  suspicion: {start: 10, min: 0, max: 100}
  audiences: {name: Audiences left, min: 0, scope: run, visible: true}
  claimant: {}  # 1 Isaude, 2 Corvin, 3 Pell, 4 yourself
  poisoner: {start: 1d3}  # 1 the physician, 2 the marshal, 3 the prelate
  accused: {}
  evidence: {min: 0, max: 3}
  pct: {}
  ayes: {name: Votes cast for you, min: 0, scope: run, visible: true}

items:
  gold: {name: Chest of gold, plural: Chests of gold, currency: true}
  testament: {name: The Queen's testament, max: 1}
  forgery: {name: A better testament, max: 1}
  letters: {name: Baron Hask's letters, max: 1}

events: [charter, tithe, land_pledge, rioted, solved, betrothed, turncoat, hostage, exposed, won_by_force]

classes:
  advocate: {name: Advocate, description: You rose through the courts., effects: [gain: {law: 25, oratory: 10, temple: 5, gold: 4}]}
  spymaster: {name: Spymaster, description: You rose through other people's post., effects: [gain: {intrigue: 25, law: 10, suspicion: 10, gold: 5}, lose: {candid: 10}]}
  captain: {name: Captain, description: You rose through a breach., effects: [gain: {arms: 25, oratory: 10, army: 10, gold: 3}]}
  tribune: {name: Tribune, description: You rose on a barrel., effects: [gain: {oratory: 25, intrigue: 10, commons: 10, gold: 2}]}

traits:
  birth:
    name: Birth
    options:
      old_blood: {name: Old blood, effects: [gain: {barons: 10}, lose: {reforming: 10}]}
      counting_house: {name: A counting house, effects: [gain: {guilds: 10, gold: 2}]}
      foundling: {name: The temple steps, effects: [gain: {temple: 5, commons: 5, reforming: 10}]}

formulas:
  favour: {look_up: claimant, table: {1: isaude, 2: corvin, 3: pell, 4: 100}}
  legitimacy:
    - look_up: claimant
      table: {1: 10, 2: 5, 3: 0, 4: -15}
    - {if: {has: testament, equals: {claimant: 3}}, then: 15}
    - {if: {has: forgery}, then: 10}
    - {if: {has: solved}, then: 5}
    - {if: {has: exposed}, then: -15}
    - {if: {has: turncoat}, then: -5}
  host: [{divide: army, by: 2}, {divide: barons, by: 4}, {divide: arms, by: 2}, {if: {equals: {claimant: 2}}, then: 10}]
  stability: [{divide: [temple, barons, guilds, army, commons], by: 5}, {minus: {divide: unrest, by: 2}}]

phrases:
  heir: {look_up: claimant, table: {0: nobody, 1: Isaude, 2: Corvin, 3: Pell, 4: yourself}}
  trace: {look_up: poisoner, table: {1: a smear of apothecary's wax, 2: a scrap of gun-wadding, 3: a grain of incense}}
  culprit: {look_up: poisoner, table: {1: the physician, 2: the marshal, 3: the prelate}}

# Personality moves by fairmath: set pct, then do the verb. Everything else moves by flat amounts.
effects:
  harden: [gain: {ruthless: {divide: {times: [merciful, pct]}, by: 100}}]
  soften: [lose: {ruthless: {divide: {times: [ruthless, pct]}, by: 100}}]
  truth: [gain: {candid: {divide: {times: [guileful, pct]}, by: 100}}]
  lie: [lose: {candid: {divide: {times: [candid, pct]}, by: 100}}, gain: {suspicion: {divide: pct, by: 2}}]
  reform: [gain: {reforming: {divide: {times: [traditional, pct]}, by: 100}}]
  conserve: [lose: {reforming: {divide: {times: [reforming, pct]}, by: 100}}]
  please:
    - {if: {equals: {claimant: 1}}, then: [gain: {isaude: 12}]}
    - {if: {equals: {claimant: 2}}, then: [gain: {corvin: 12}]}
    - {if: {equals: {claimant: 3}}, then: [gain: {pell: 12}]}
  offend:
    - {if: {equals: {claimant: 1}}, then: [lose: {isaude: 15}]}
    - {if: {equals: {claimant: 2}}, then: [lose: {corvin: 15}]}
    - {if: {equals: {claimant: 3}}, then: [lose: {pell: 15}]}

pages:
  tally:
    title: The clerk's tally
    when: {has: claimant}
    text: You stand for {heir}. Three of five estates must agree, and each wants about sixty.

endings:
  revolution: {title: No more kings, text: The crowd burns the throne and the ballot together., when: {at_least: {unrest: 100}}, failure: true}
  golden: {title: The long peace, text: "{Heir} reigns forty years, and listens to you for thirty."}
  constitution: {title: The crown under law, text: The charter outlives everyone who signed it.}
  puppeteer: {title: The hand in the glove, text: Pell signs whatever is on top.}
  consort: {title: The second chair, text: You quarrel about tariffs over breakfast.}
  iron: {title: The quiet realm, text: Nobody complains twice.}
  discarded: {title: With the thanks of the crown, text: Your successor already has your rooms.}
  uneasy: {title: Until the next funeral, text: "It holds{won_by_force? , under guard}."}
  dynasty: {title: First of your name, text: The heralds discover that you were royal all along.}
  nine_days: {title: A reign of nine days, failure: true}
  opposition: {title: The loyal opposition, text: "You lose, and are too useful to hang."}
  orchard: {title: Pears, text: News reaches you late and you do not mind.}
  exile: {title: A rented room abroad, failure: true}
  block: {title: A short speech, failure: true}

scenes:
  deathbed:
    title: "The first day: The bell"
    text: The Queen is dying, and has sent for her Chancellor.
    creation: last_words
  last_words:
    title: Last words
    text: She presses a testament into your hand and says that the wine was bitter.
    enter: [gain: testament]
    actions:
      - {label: Swear to see her will done, effects: [set: {pct: 20}, do: truth, gain: {law: 5}], goto: antechamber}
      - {label: Swear to avenge her, effects: [set: {pct: 20}, do: harden, gain: {arms: 5}], goto: antechamber}
      - {label: Pocket the cup, effects: [set: {pct: 10}, do: lie, gain: {evidence: 1, intrigue: 5}], goto: antechamber}
  antechamber:
    title: The antechamber
    text: Nobody else knows yet.
    actions:
      - {label: Ring the bell at once, effects: [set: {pct: 15}, do: truth, gain: {temple: 8, unrest: 10}], goto: the_will}
      - {label: Secure the treasury first, effects: [set: {pct: 20}, do: lie, gain: {gold: 3}], goto: the_will}
      - {label: Shut the city gates, effects: [set: {pct: 15}, do: harden, gain: {army: 8}, lose: {guilds: 8, unrest: 5}], goto: the_will}
  the_will:
    title: The testament
    text: It passes over her daughter and her brother for Pell, a stable boy of twelve.
    actions:
      - {label: Read it from the balcony, effects: [set: {pct: 25}, do: truth, gain: {pell: 15, commons: 10}, lose: {barons: 10, isaude: 5}], goto: funeral}
      - {label: Lock it away, effects: [gain: {intrigue: 5}], goto: funeral}
      - {label: Burn it, cost: testament, effects: [set: {pct: 25}, do: lie, gain: {isaude: 10, corvin: 10}], goto: funeral}
      - {label: Send for a penman, cost: {gold: 2}, goto: penman}
  penman:
    title: The penman
    text: He leaves the name blank and looks at you a little too long.
    enter: [gain: forgery, lose: testament, set: {pct: 30}, do: lie]
    actions:
      - {label: Pay his passage abroad, cost: gold, effects: [set: {pct: 15}, do: soften], goto: funeral}
      - {label: Have him met on the stairs, effects: [set: {pct: 35}, do: harden, lose: {suspicion: 10}], goto: funeral}
      - {label: Trust him, effects: [gain: {suspicion: 15}], goto: funeral}
  funeral:
    title: The funeral
    text: The oration falls to you.
    actions:
      - {label: Speak of what she left undone, effects: [set: {pct: 20}, do: reform], branch: [{when: {at_least: {oratory: 50}}, effects: [gain: {commons: 12, guilds: 6}], goto: meet_isaude}, {effects: [gain: {unrest: 10, oratory: 5}], goto: meet_isaude}]}
      - {label: Recite her forty ancestors, effects: [set: {pct: 20}, do: conserve], branch: [{when: {at_least: {law: 40}}, effects: [gain: {barons: 10, temple: 8}], goto: meet_isaude}, {effects: [lose: {barons: 5}, gain: {law: 5}], goto: meet_isaude}]}
      - {label: Be brief and watch the faces, effects: [{if: {at_least: {intrigue: 45}}, then: [gain: evidence], else: [gain: {intrigue: 5}]}], goto: meet_isaude}
  meet_isaude:
    title: "The tenth day: Three heirs"
    text: Isaude has a plan for the drains and no small talk.
    actions:
      - {label: Tell her frankly that nobody likes her, branch: [{when: {at_least: {candid: 58}}, effects: [gain: {isaude: 20}], goto: meet_corvin}, {effects: [lose: {isaude: 10}], goto: meet_corvin}]}
      - {label: Improve her plan, effects: [set: {pct: 15}, do: reform, gain: {isaude: 10, law: 5}], goto: meet_corvin}
      - {label: Advise her to court the barons, effects: [set: {pct: 15}, do: conserve, gain: {barons: 6}], goto: meet_corvin}
  meet_corvin:
    title: The tiltyard
    text: Corvin throws you a blunted sword.
    actions:
      - {label: Try to win, branch: [{when: {at_least: {arms: 50}}, effects: [gain: {corvin: 20, army: 8}], goto: meet_pell}, {effects: [gain: {corvin: 5, arms: 8}], goto: meet_pell}]}
      - {label: Lose artfully, effects: [set: {pct: 10}, do: lie, gain: {corvin: 12}], goto: meet_pell}
      - {label: Let it fall, effects: [lose: {corvin: 10}, gain: {temple: 5, isaude: 5}], goto: meet_pell}
  meet_pell:
    title: The hayloft
    text: Pell asks whether they are going to kill him.
    actions:
      - {label: Say that they may try, effects: [set: {pct: 15}, do: truth, gain: {pell: 12}], goto: declare}
      - {label: Take him into your house, cost: gold, effects: [set: {pct: 20}, do: soften, gain: {pell: 20}], goto: declare}
      - {label: Take him into your tower, effects: [set: {pct: 25}, do: harden, remember: hostage, lose: {pell: 20}], goto: declare}
  declare:
    title: Colours
    text: The court waits to see which ribbon you wear.
    actions:
      - {label: Isaude's grey, effects: [set: {claimant: 1}, do: please, gain: {guilds: 8}, lose: {corvin: 15}], goto: first_week}
      - {label: Corvin's red, effects: [set: {claimant: 2}, do: please, gain: {army: 8}, lose: {isaude: 15}], goto: first_week}
      - {label: A wisp of straw, effects: [set: {claimant: 3}, do: please, gain: {commons: 8}, lose: {isaude: 8, corvin: 8}], goto: first_week}
      - {label: Your own, when: {any: [has: forgery, has: old_blood]}, effects: [set: {claimant: 4}, gain: {suspicion: 20}, lose: {isaude: 20, corvin: 20}], goto: first_week}
  first_week:
    title: "The fifteenth day: Canvassing"
    text: There are five electors and time for three.
    actions:
      - {label: Open your doors, effects: [set: {audiences: 3}], call: chancery, then: bread}

  chancery:
    title: The chancery
    text: Your clerk holds the list of those waiting.
    actions:
      - {label: The Prelate, cost: audiences, goto: prelate}
      - {label: Baron Hask, cost: audiences, goto: baron}
      - {label: The Guildmistress, cost: audiences, goto: guildhall}
      - {label: The Marshal, cost: audiences, goto: barracks}
      - {label: The Speaker of the wards, cost: audiences, goto: wards}
      - {label: Your informers, cost: audiences, goto: informers}
      - {label: Close the doors, effects: [set: {audiences: 0}], return: true}
  prelate:
    title: The Prelate
    text: He wonders aloud about the cathedral roof.
    actions:
      - {label: Pay for the lead, cost: {gold: 2}, effects: [gain: {temple: 12}], goto: chancery}
      - {label: Promise the old tithe, when: {lacks: tithe}, effects: [remember: tithe, gain: {temple: 20}, lose: {commons: 10}, set: {pct: 20}, do: conserve], goto: chancery}
      - {label: Argue from the canons, effects: [{if: {at_least: {law: 55}}, then: [gain: {temple: 12}], else: [lose: {temple: 4}, gain: {law: 6}]}], goto: chancery}
  baron:
    title: Baron Hask
    text: He has always admired the common pasture.
    actions:
      - {label: Promise it to him, when: {lacks: land_pledge}, effects: [remember: land_pledge, gain: {barons: 22, unrest: 12}], goto: chancery}
      - {label: Quote from his letters, cost: letters, effects: [gain: {barons: 25}, set: {pct: 20}, do: harden], goto: chancery}
      - {label: Ride to hounds with him, effects: [{if: {at_least: {traditional: 55}}, then: [gain: {barons: 12}], else: [gain: {barons: 3, arms: 4}]}], goto: chancery}
  guildhall:
    title: The Guildmistress
    text: She has brought a charter and a pen.
    actions:
      - {label: Sign it, when: {lacks: charter}, effects: [remember: charter, gain: {guilds: 22}, lose: {barons: 10}, set: {pct: 25}, do: reform], goto: chancery}
      - {label: Borrow against the customs, once: true, effects: [gain: {gold: 4}, lose: {guilds: 8}], goto: chancery}
      - {label: Give her your bare word, effects: [{if: {at_least: {candid: 60}}, then: [gain: {guilds: 12}], else: [lose: {guilds: 4}]}], goto: chancery}
  barracks:
    title: The Marshal
    text: The men were last paid at harvest.
    actions:
      - {label: Pay them, cost: {gold: 3}, effects: [gain: {army: 20}], goto: chancery}
      - {label: Drill with them, effects: [{if: {at_least: {arms: 50}}, then: [gain: {army: 10}]}, gain: {arms: 5}], goto: chancery}
      - {label: Hint at a war, once: true, effects: [gain: {army: 15, corvin: 8}, lose: {guilds: 10, isaude: 8}], goto: chancery}
  wards:
    title: The Speaker
    text: She receives you in a wash-house and does not stop working.
    actions:
      - {label: Address the street, effects: [{if: {at_least: {oratory: 50}}, then: [gain: {commons: 12}, lose: {unrest: 5}], else: [gain: {oratory: 7}]}], goto: chancery}
      - {label: Empty the debtors' prison, once: true, effects: [gain: {commons: 18}, lose: {guilds: 8}, set: {pct: 20}, do: soften], goto: chancery}
  informers:
    title: The back stairs
    text: They charge by the secret.
    actions:
      - {label: Buy the Baron's letters, once: true, cost: gold, effects: [gain: {letters: 1, intrigue: 5}], goto: chancery}
      - {label: Ask who carried the wine, cost: gold, effects: [gain: evidence], goto: chancery}
      - {label: Bury a rumour about yourself, effects: [lose: {suspicion: {divide: intrigue, by: 3}}], goto: chancery}

  bread:
    title: "The twentieth day: Bread"
    text: The barges have stopped and a loaf costs a day's pay.
    enter: [gain: {unrest: 20}]
    actions:
      - {label: Buy grain abroad, cost: {gold: 3}, effects: [lose: {unrest: 25}, gain: {commons: 10}], goto: night_falls}
      - {label: Open the Temple's barns, effects: [lose: {unrest: 20, temple: 15}, gain: {commons: 10}, set: {pct: 15}, do: reform], goto: night_falls}
      - {label: Hang a hoarder, effects: [lose: {unrest: 10, guilds: 12}, set: {pct: 25}, do: harden], goto: night_falls}
      - {label: Let prices find their level, effects: [gain: {guilds: 10, unrest: 15}], goto: night_falls}
  night_falls:
    title: Curfew
    text: You listen at the window.
    actions:
      - {label: Wait for the watch to report, branch: [{when: {at_least: {unrest: 50}}, goto: riot}, inquest]}
  riot:
    title: Torches
    text: Six thousand people are in the palace square.
    enter: [remember: rioted]
    actions:
      - {label: Walk out alone, branch: [{when: {at_least: {oratory: 55, commons: 45}}, effects: [lose: {unrest: 30}, gain: {commons: 10}], goto: inquest}, stoned]}
      - {label: Send the cavalry, branch: [{when: {at_least: {army: 50}}, goto: red_square}, {text: The cavalry stays in bed., effects: [gain: {unrest: 25}], goto: inquest}]}
      - {label: "Send out {heir}", when: {below: {claimant: 4}}, effects: [do: offend, lose: {unrest: 15}], goto: inquest}
  stoned:
    title: A cobblestone
    text: You get as far as the word friends.
    enter: [lose: {arms: 10}, gain: {unrest: 15}]
    actions: [{label: Be carried in, goto: inquest}]
  red_square:
    title: The square at dawn
    text: They are sluicing the stones.
    enter: [lose: {unrest: 35, commons: 25, isaude: 10, pell: 10}, gain: {barons: 10}, set: {pct: 40}, do: harden]
    actions:
      - {label: Pension the widows, cost: {gold: 2}, effects: [gain: {commons: 10}, set: {pct: 10}, do: soften], goto: inquest}
      - {label: Deny that it happened, effects: [set: {pct: 20}, do: lie], goto: inquest}
  inquest:
    title: "The twenty-fifth day: The cup"
    text: The word poison has reached the market, with your name near it.
    actions:
      - {label: Open the tomb, effects: [lose: {temple: 8}], goto: tomb}
      - {label: Question the cupbearer, goto: cupbearer}
      - {label: Rule that she died of age, effects: [set: {pct: 20}, do: lie], goto: supper}
  tomb:
    title: The tomb
    text: Her fingernails are blue.
    actions:
      - {label: Compare the coroners' rolls, effects: [gain: {evidence: {if: {at_least: {law: 50}}, then: 2, else: 1}}], goto: accusation}
      - {label: Hide and see who comes to look, effects: [{if: {at_least: {intrigue: 50}}, then: [gain: {evidence: 2}], else: [gain: {suspicion: 10}]}], goto: accusation}
  cupbearer:
    title: The cupbearer
    text: He is fifteen and has been sick twice.
    actions:
      - {label: Promise him a pardon, effects: [{if: {at_least: {merciful: 55}}, then: [gain: {evidence: 2}]}, set: {pct: 15}, do: soften], goto: accusation}
      - {label: Show him the instruments, effects: [gain: {evidence: {if: {at_least: {ruthless: 60}}, then: 2, else: 1}}, set: {pct: 20}, do: harden], goto: accusation}
  accusation:
    title: Three names
    text: {if: {at_least: {evidence: 2}}, then: "It all comes down to {trace}.", else: You have little more than a feeling.}
    actions:
      - {label: The physician, effects: [set: {accused: 1}, lose: {guilds: 6}], goto: trial}
      - {label: The Marshal, effects: [set: {accused: 2}, lose: {army: 10}], goto: trial}
      - {label: The Prelate, effects: [set: {accused: 3}, lose: {temple: 10}], goto: trial}
      - {label: Accuse nobody, effects: [gain: {suspicion: 10}], goto: supper}
  trial:
    title: The trial
    text: The gallery has brought lunch.
    actions:
      - {label: Rest on the evidence, branch: [{when: {equals: {accused: poisoner}, any: [at_least: {evidence: 2}, at_least: {law: 60}]}, goto: confession}, acquittal]}
      - {label: Buy the bench, cost: {gold: 2}, effects: [set: {pct: 25}, do: lie], branch: [{when: {equals: {accused: poisoner}}, goto: confession}, {text: Somebody hangs., effects: [lose: {unrest: 10}, set: {pct: 30}, do: harden], goto: supper}]}
  confession:
    title: The confession
    text: It was {culprit}, who calls it patriotism.
    enter: [remember: solved, lose: {suspicion: 25, unrest: 10}, gain: {isaude: 12, commons: 8}]
    actions:
      - {label: The axe, effects: [set: {pct: 20}, do: harden, gain: {corvin: 8}], goto: supper}
      - {label: A cell, effects: [set: {pct: 20}, do: soften, gain: {temple: 8}], goto: supper}
      - {label: A pardon for a price, effects: [set: {pct: 20}, do: lie, gain: {gold: 4}, lose: {isaude: 20}], goto: supper}
  acquittal:
    title: Not proven
    text: People ask why you were so eager.
    enter: [gain: {suspicion: 20, unrest: 8}, do: offend]
    actions: [{label: Leave by the side door, goto: supper}]

  supper:
    title: "The thirtieth day: Bargains"
    text: Two invitations have come for the same night.
    actions:
      - {label: "Dine with {heir}", when: {below: {claimant: 4}}, goto: confidence}
      - {label: Meet the other side's envoy, goto: envoy}
      - {label: Work late, effects: [gain: {law: 8, gold: 1}], goto: second_week}
  confidence:
    title: After the servants leave
    text: "{Heir} asks what you want out of all this."
    actions:
      - {label: A realm that works, effects: [{if: {at_least: {candid: 50}}, then: [do: please, do: please], else: [do: offend]}], goto: second_week}
      - {label: Your hand, when: {below: {claimant: 3}}, branch: [{when: {at_least: {favour: 70}}, effects: [remember: betrothed, do: please, lose: {barons: 8}], goto: second_week}, {effects: [do: offend], goto: second_week}]}
      - {label: Money, effects: [gain: {gold: 4}, do: offend], goto: second_week}
  envoy:
    title: The boathouse
    text: It is not too late, he says, to have been on their side all along.
    actions:
      - {label: Go over to Isaude, when: {not: {equals: {claimant: 1}}}, effects: [do: offend, do: offend, set: {claimant: 1}, do: please, remember: turncoat, gain: {gold: 3, guilds: 8}], goto: second_week}
      - {label: Go over to Corvin, when: {not: {equals: {claimant: 2}}}, effects: [do: offend, do: offend, set: {claimant: 2}, do: please, remember: turncoat, gain: {gold: 3, army: 8}], goto: second_week}
      - {label: Take his gold and betray him, effects: [set: {pct: 20}, do: lie], branch: [{when: {at_least: {intrigue: 55}}, effects: [gain: {gold: 3}, do: please], goto: second_week}, {effects: [gain: {suspicion: 15}, do: offend], goto: second_week}]}
      - {label: Push him in the river, effects: [do: please], goto: second_week}
  second_week:
    title: The last audiences
    text: Prices have gone up.
    actions:
      - label: Open your doors again
        effects: [set: {audiences: 3}]
        call: chancery
        then: {branch: [{when: {at_least: {suspicion: 55}}, goto: impeached}, knife]}
  impeached:
    title: Articles of impeachment
    text: They have a list, and most of it is true.
    actions:
      - {label: Find the flaw in the writ, branch: [{when: {at_least: {law: 60}}, goto: knife}, cell]}
      - {label: Lie magnificently, branch: [{when: {at_least: {guileful: 70, oratory: 40}}, goto: knife}, cell]}
      - {label: Confess to the lesser half, effects: [remember: exposed, lose: forgery, set: {pct: 40}, do: truth], goto: knife}
  cell:
    title: The tower
    text: You approved the budget for this cell.
    actions:
      - {label: "Write to {heir}", when: {below: {claimant: 4}}, branch: [{when: {at_least: {favour: 65}}, effects: [remember: exposed], goto: conclave}, block]}
      - {label: Bribe the turnkey, cost: {gold: 2}, goto: exile}
      - {label: Call to the street, branch: [{when: {at_least: {commons: 65}}, effects: [gain: {unrest: 25}], goto: conclave}, block]}
  knife:
    title: The eve of the vote
    text: A man with a knife is looking for Pell.
    actions:
      - {label: Stand in the doorway, branch: [{when: {any: [at_least: {arms: 45}, has: hostage]}, effects: [gain: {pell: 20, commons: 6}], goto: conclave}, {effects: [gain: {pell: 25}, lose: {oratory: 15, arms: 10}], goto: conclave}]}
      - {label: Put a bolster in his bed, effects: [{if: {at_least: {intrigue: 45}}, then: [gain: {pell: 12}], else: [gain: {unrest: 15}, lose: {pell: 10}]}], goto: conclave}
      - {label: Give directions, when: {not: {equals: {claimant: 3}}, at_least: {ruthless: 60}}, effects: [set: {pell: 0, pct: 50}, do: harden, gain: {barons: 12, unrest: 20}], goto: conclave}

  conclave:
    title: "The fortieth day: The vote"
    text: You have one speech before the doors are locked.
    actions:
      - {label: Speak of precedent, effects: [gain: {temple: {divide: law, by: 8}, barons: {divide: traditional, by: 10}}], goto: upper_vote}
      - {label: Speak of tomorrow, effects: [gain: {commons: {divide: oratory, by: 8}, guilds: {divide: reforming, by: 10}}], goto: upper_vote}
      - {label: Speak of the soldiers outside, effects: [gain: {army: {divide: arms, by: 8}, barons: {divide: ruthless, by: 10}, unrest: 10}], goto: upper_vote}
  upper_vote:
    title: Mitre and coronet
    text: The old estates vote first.
    enter:
      - {if: {at_least: {temple: [65, {minus: legitimacy}]}}, then: [gain: ayes, say: The Temple says aye.]}
      - {if: {at_least: {barons: [65, {minus: legitimacy}]}}, then: [gain: ayes, say: The Barons say aye.]}
    actions:
      - {label: Pass a note to the Guildmistress, cost: {gold: 3}, effects: [gain: {guilds: 10}], goto: lower_vote}
      - {label: Pass a note to the Army's bench, cost: {gold: 3}, effects: [gain: {army: 10}], goto: lower_vote}
      - {label: Keep your hands on the table, goto: lower_vote}
  lower_vote:
    title: Purse, sword and broom
    text: The clerk makes it {ayes} of five.
    enter:
      - {if: {at_least: {guilds: [65, {minus: legitimacy}]}}, then: [gain: ayes, say: The Guilds say aye.]}
      - {if: {at_least: {army: [65, {minus: legitimacy}]}}, then: [gain: ayes, say: The Army says aye.]}
      - {if: {at_least: {commons: [65, {minus: legitimacy}, {if: {has: rioted}, then: 5}]}}, then: [gain: ayes, say: The Commons say aye.]}
    actions:
      - label: Rise
        branch:
          - {when: {at_least: {ayes: 3}, below: {corvin: 30}, not: {equals: {claimant: 2}}}, text: Corvin walks out and calls for his horse., goto: war}
          - {when: {at_least: {ayes: 3}}, goto: coronation}
          - outvoted
  outvoted:
    title: Outvoted
    text: The winners are looking at your chain of office.
    actions:
      - {label: Kneel, branch: [{when: {below: {suspicion: 35}, lacks: turncoat, at_least: {ayes: 2}}, goto: opposition}, {when: {at_least: {merciful: 50}}, goto: orchard}, exile]}
      - {label: Refuse the result, effects: [gain: {unrest: 20}], goto: war}
      - {label: Run for the harbour, goto: exile}
  war:
    title: The bridge at Sarn
    text: Two armies in the same uniform face each other.
    actions:
      - {label: Attack, branch: [{when: {at_least: {host: 68}}, goto: field_won}, field_lost]}
      - {label: Buy their captains, cost: {gold: 4}, branch: [{when: {at_least: {intrigue: 45}}, goto: field_won}, field_lost]}
      - {label: Arm the wards, effects: [gain: {unrest: 25}], branch: [{when: {at_least: {commons: 65}}, goto: field_won}, field_lost]}
  field_won:
    title: The field
    text: The prisoners are roped in hundreds.
    enter: [remember: won_by_force]
    actions:
      - {label: Send them home, effects: [set: {pct: 30}, do: soften, lose: {unrest: 15}], goto: coronation}
      - {label: Attaint their lords, effects: [set: {pct: 30}, do: harden, gain: {gold: 5}, lose: {barons: 20}], goto: coronation}
  field_lost:
    title: The rout
    text: There is one horse left.
    actions:
      - {label: Take it, goto: exile}
      - {label: Give it away, goto: block}
  coronation:
    title: The coronation
    text: Everyone you made a promise to has a seat at the front.
    actions:
      - label: Honour every pledge
        effects:
          - {if: {has: tithe}, then: [gain: {unrest: 10}]}
          - {if: {has: land_pledge}, then: [gain: {unrest: 12}]}
          - {if: {has: charter}, then: [do: offend]}
          - set: {pct: 20}
          - do: truth
        goto: reckoning
      - label: Mislay them all
        when: {any: [has: tithe, has: land_pledge, has: charter]}
        effects:
          - lose: {temple: {times: [tithe, 25]}, barons: {times: [land_pledge, 25]}, guilds: {times: [charter, 25]}}
          - forget: [tithe, land_pledge, charter]
          - do: please
        goto: reckoning
  reckoning:
    title: The seal
    text: On the forty-first morning it is still on your desk.
    actions:
      - label: Keep it
        branch:
          - {when: {equals: {claimant: 4}, at_least: {stability: 42}}, goto: dynasty}
          - {when: {equals: {claimant: 4}}, goto: nine_days}
          - {when: {has: betrothed, at_least: {favour: 65}}, goto: consort}
          - {when: {equals: {claimant: 3}, any: [has: hostage, at_least: {guileful: 65}]}, goto: puppeteer}
          - {when: {below: {favour: 45}}, goto: discarded}
          - {when: {has: charter, at_least: {reforming: 65, commons: 55}}, goto: constitution}
          - {when: {at_least: {ruthless: 70, army: 55}}, goto: iron}
          - {when: {at_least: {stability: 45, favour: 65}, lacks: won_by_force}, goto: golden}
          - uneasy
      - {label: Hand it back, when: {below: {claimant: 4}}, goto: orchard}
