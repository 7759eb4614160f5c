# In the manner of a stat-heavy ChoiceScript drama; model-written.
format: 1
id: drama-embassy
title: The Winter Embassy
description: You have one winter in Velmark to keep Lissant and Karven from war.
start: train
default_name: Ines Dorrel

values:
  charm: {name: Charm, start: 30, min: 0, max: 100, visible: true}
  guile: {name: Guile, start: 30, min: 0, max: 100, visible: true}
  law: {name: Law, start: 30, min: 0, max: 100, visible: true}
  nerve: {name: Nerve, start: 30, min: 0, max: 100, visible: true}
  tongue: {name: Karvenish, start: 20, min: 0, max: 100, visible: true}
  candid: {name: Candid, start: 50, min: 0, max: 100, visible: true}
  guarded: {name: Guarded, formula: [100, {minus: candid}], visible: true}
  dutiful: {name: Dutiful, start: 50, min: 0, max: 100, visible: true}
  wilful: {name: Wilful, formula: [100, {minus: dutiful}], visible: true}
  kind: {name: Merciful, start: 50, min: 0, max: 100, visible: true}
  ruthless: {name: Ruthless, formula: [100, {minus: kind}], visible: true}
  home: {name: The Ministry, start: 50, min: 0, max: 100, visible: true}
  court: {name: The Court, start: 35, min: 0, max: 100, visible: true}
  street: {name: The Street, start: 35, min: 0, max: 100, visible: true}
  staff: {name: Staff morale, start: 50, min: 0, max: 100, visible: true}
  orlo:
    name: Ambassador Orlo
    start: 45
    min: 0
    max: 100
    visible: true
    shown_as: {look_up: orlo, table: &regard {0: hostile, 25: cool, 45: civil, 60: warm, 75: devoted}}
  sabet: {name: Countess Sabet, start: 40, min: 0, max: 100, visible: true, shown_as: {look_up: sabet, table: *regard}}
  teodor: {name: Teodor the cipher clerk, start: 45, min: 0, max: 100, visible: true, shown_as: {look_up: teodor, table: *regard}}
  rusk: {name: Colonel Rusk, start: 30, min: 0, max: 100, visible: true, shown_as: {look_up: rusk, table: *regard}}
  tension: {name: War fever, start: 40, min: 0, max: 100, scope: run, visible: true}
  strain: {name: Strain, start: 10, min: 0, max: 100, visible: true}
  suspicion: {start: 10, min: 0, max: 100}
  evenings: {name: Free evenings, min: 0, scope: run, visible: true}
  evidence: {name: Evidence, min: 0, max: 5, scope: run, visible: true}
  terms: {name: Points won for Lissant, scope: run, visible: true}
  accord: {name: Articles agreed, min: 0, scope: run, visible: true}

items:
  crown: {name: Crown, plural: Crowns, currency: true}
  favour: {name: Favour owed you, plural: Favours owed you}
  letters: {name: The Regent's letters, max: 1}

events: [sheltered, gave_up_poet, poet_safe, in_debt, compromised, knows_mole, mole_turned, wrong_man,
  loves_sabet, loves_teodor, acting_chief, covered_orlo, knows_plot, promised_port, collapsed, questioned]

classes:
  heir: {name: Heir of an old house, effects: [gain: {charm: 25, court: 15, crown: 60}]}
  advocate: {name: Advocate, effects: [gain: {law: 25, home: 10, crown: 35}]}
  officer: {name: Half-pay officer, effects: [gain: {nerve: 25, rusk: 15, crown: 25}]}
  exile: {name: Exile's child, effects: [gain: {tongue: 35, guile: 10, street: 15, crown: 15}]}

traits:
  talent:
    name: Talent
    options:
      dancer: {name: A fine dancer, effects: [gain: {charm: 12}]}
      liar: {name: A straight face, effects: [gain: {guile: 15}]}
      memory: {name: A long memory, effects: [gain: {law: 10, tongue: 5}]}
      steady: {name: Steady hands, effects: [gain: {nerve: 12}]}
  weakness:
    name: Weakness
    options:
      cards: {name: Cards}
      pride: {name: Pride}
      sleepless: {name: Sleeplessness}

formulas:
  tired: {look_up: strain, table: {0: 0, 50: 5, 70: 10}}
  charm_now: [charm, {minus: tired}]
  guile_now: [guile, {minus: tired}]
  law_now: [law, {minus: tired}]
  nerve_now: [nerve, {minus: tired}]
  oratory: {divide: [charm_now, tongue, street], by: 3}
  leverage: {divide: [court, sabet, rusk], by: 3}
  standing: {divide: [home, home, orlo, staff], by: 4}

# Fairmath: a gain is a share of what is left to 100, and a loss is a share of what is there.
effects:
  charm_up: [gain: {charm: {divide: [100, {minus: charm}], by: 6}}]
  guile_up: [gain: {guile: {divide: [100, {minus: guile}], by: 6}}]
  law_up: [gain: {law: {divide: [100, {minus: law}], by: 6}}]
  nerve_up: [gain: {nerve: {divide: [100, {minus: nerve}], by: 6}}]
  tongue_up: [gain: {tongue: {divide: [100, {minus: tongue}], by: 4}}]
  frank: [gain: {candid: {divide: guarded, by: 5}}]
  close: [lose: {candid: {divide: candid, by: 5}}]
  obey: [gain: {dutiful: {divide: wilful, by: 5}}]
  defy: [lose: {dutiful: {divide: dutiful, by: 5}}]
  mercy: [gain: {kind: {divide: ruthless, by: 5}}]
  harsh: [lose: {kind: {divide: kind, by: 5}}]
  home_up: [gain: {home: {divide: [100, {minus: home}], by: 5}}]
  home_down: [lose: {home: {divide: home, by: 4}}]
  court_up: [gain: {court: {divide: [100, {minus: court}], by: 5}}]
  court_down: [lose: {court: {divide: court, by: 5}}]
  street_up: [gain: {street: {divide: [100, {minus: street}], by: 5}}]
  street_down: [lose: {street: {divide: street, by: 5}}]
  staff_up: [gain: {staff: {divide: [100, {minus: staff}], by: 5}}]
  staff_down: [lose: {staff: {divide: staff, by: 5}}]
  orlo_up: [gain: {orlo: {divide: [100, {minus: orlo}], by: 5}}]
  orlo_down: [lose: {orlo: {divide: orlo, by: 5}}]
  sabet_up: [gain: {sabet: {divide: [100, {minus: sabet}], by: 4}}]
  sabet_down: [lose: {sabet: {divide: sabet, by: 4}}]
  teodor_up: [gain: {teodor: {divide: [100, {minus: teodor}], by: 4}}]
  teodor_down: [lose: {teodor: {divide: teodor, by: 4}}]
  rusk_up: [gain: {rusk: {divide: [100, {minus: rusk}], by: 4}}]
  rusk_down: [lose: {rusk: {divide: rusk, by: 4}}]
  hotter: [gain: {tension: {divide: [100, {minus: tension}], by: 5}}]
  cooler: [lose: {tension: {divide: tension, by: 5}}]
  noticed: [gain: {suspicion: {divide: [100, {minus: suspicion}], by: 4}}]
  new_month:
    - set: {evenings: 2}
    - gain: {crown: {look_up: home, table: {0: 10, 40: 20, 70: 30}}}
    - gain: {strain: {if: {has: sleepless}, then: 15, else: 8}}
    - {if: {has: in_debt}, then: [lose: {crown: 15}, do: noticed]}

pages:
  brief:
    title: Your instructions
    text:
      - Settle the river, the port and the prisoners before the thaw.
      - {if: {has: promised_port}, then: You have privately promised Karven the port.}
      - {if: {has: knows_plot}, then: Marshal Greve means to start the war himself.}
      - {if: {has: compromised}, then: Colonel Rusk has a hold on you.}

interrupts:
  breakdown:
    when: {at_least: {strain: 90}, lacks: collapsed}
    effects: [remember: collapsed]
    call: sickbed
  summons:
    when: {at_least: {suspicion: 65}, lacks: questioned}
    effects: [remember: questioned]
    call: interview

scenes:
  # Between chapters
  leisure:
    title: Your own time
    text: Evenings left this month number {evenings}.
    actions:
      - {label: Take lessons, cost: {evenings: 1, crown: 10}, goto: tutor}
      - {label: Attend the Countess's salon, cost: evenings, goto: salon}
      - {label: Sit up in the cipher room, cost: evenings, goto: cipher_room}
      - {label: Go to the officers' club, cost: evenings, goto: club}
      - {label: Walk the lower town, cost: evenings, goto: lower_town}
      - {label: Sleep, cost: evenings, effects: [lose: {strain: 25}], goto: here}
      - {label: Clear your debt, when: {has: in_debt}, cost: {crown: 45}, effects: [forget: in_debt], goto: here}
      - {label: Return to duty, effects: [set: {evenings: 0}], return: true}
  tutor:
    title: The tutor
    text: Dr Ambrel teaches anything by the hour.
    enter: [gain: {strain: 5}]
    actions:
      - {label: Karvenish, effects: [do: tongue_up], goto: leisure}
      - {label: Treaty law, effects: [do: law_up], goto: leisure}
      - {label: Deportment, effects: [do: charm_up], goto: leisure}
      - {label: Fencing, effects: [do: nerve_up], goto: leisure}
  salon:
    title: The salon
    text: The Countess saves you a chair.
    actions:
      - {label: Talk only to her, effects: [do: sabet_up], goto: leisure}
      - {label: Work the room, effects: [do: court_up, gain: {strain: 5}], goto: leisure}
      - {label: Stay after the rest, when: {at_least: {sabet: 70}, lacks: [loves_sabet, loves_teodor]}, goto: conservatory}
  conservatory:
    title: The conservatory
    text: She says that this is very unwise.
    actions:
      - {label: Be unwise, effects: [remember: loves_sabet, do: defy, do: noticed, lose: {strain: 20}], goto: leisure}
      - {label: Agree with her, effects: [do: obey], goto: leisure}
  cipher_room:
    title: The cipher room
    text: Teodor has made cocoa on the lamp.
    actions:
      - {label: Keep him company, effects: [do: teodor_up, lose: {strain: 5}], goto: leisure}
      - {label: Learn the codes, effects: [do: guile_up, gain: {strain: 5}], goto: leisure}
      - {label: Follow him to the roof, when: {at_least: {teodor: 70}, lacks: [loves_sabet, loves_teodor]}, goto: roof}
  roof:
    title: The roof
    text: He has something to say in plain language.
    actions:
      - {label: Say it first, effects: [remember: loves_teodor, do: frank, lose: {strain: 20}], goto: leisure}
      - {label: Talk of the weather, effects: [do: close], goto: leisure}
  club:
    title: The club
    text: Colonel Rusk is shuffling.
    actions:
      - {label: Lose politely, cost: {crown: 10}, effects: [do: rusk_up], goto: leisure}
      - label: Play to win
        test: {name: Cards, roll: [1d100, guile_now], difficulty: 90}
        success: {effects: [gain: {crown: 25}], goto: leisure}
        failure: {branch: [{when: {at_least: {crown: 25}}, effects: [lose: {crown: 25}], goto: leisure}, note_of_hand]}
      - {label: Only watch, when: {lacks: cards}, effects: [do: guile_up], goto: leisure}
  note_of_hand:
    title: A note of hand
    text: The Colonel is happy to take your signature.
    actions: [{label: Sign, effects: [remember: in_debt, gain: {strain: 10}], goto: leisure}]
  lower_town:
    title: The lower town
    text: The bread queue goes round the church.
    actions:
      - {label: Fund the soup kitchen, cost: {crown: 15}, effects: [do: street_up, do: mercy], goto: leisure}
      - {label: Listen in the taverns, effects: [do: tongue_up, do: noticed], goto: leisure}
  sickbed:
    title: The sickbed
    text: You wake four days later.
    actions:
      - {label: Obey the doctor, effects: [set: {strain: 30}, do: home_down, do: hotter], return: true}
      - {label: Work from bed, effects: [set: {strain: 65}, do: obey], return: true}
  interview:
    title: The Third Bureau
    text: Colonel Rusk has a file with your name on it.
    actions:
      - {label: Stand on your immunity, when: {at_least: {law_now: 55}}, effects: [lose: {suspicion: 25}], return: true}
      - {label: Call in a favour, cost: favour, effects: [lose: {suspicion: 40}], return: true}
      - {label: Agree to be useful, effects: [remember: compromised, set: {suspicion: 20}, do: rusk_up], return: true}
      - {label: Say nothing, effects: [do: nerve_up, do: rusk_down, gain: {strain: 15}], return: true}

  # November
  train:
    title: The night train
    text: The Minister's last words go round in your head.
    actions:
      - {label: You came to serve, effects: [do: obey, do: home_up], goto: frontier}
      - {label: You came to stop a war, effects: [do: mercy, do: defy], goto: frontier}
      - {label: You came to rise, effects: [do: harsh, do: guile_up], goto: frontier}
  frontier:
    title: The frontier
    text: A guard wants to open the diplomatic bag.
    actions:
      - {label: Cite the convention, branch: [{when: {at_least: {law_now: 40}}, effects: [do: law_up], goto: waved_on}, bag_opened]}
      - {label: Joke in Karvenish, branch: [{when: {at_least: {tongue: 40}}, effects: [do: street_up], goto: waved_on}, bag_opened]}
      - {label: Sit on it, branch: [{when: {at_least: {nerve_now: 40}}, effects: [do: nerve_up], goto: waved_on}, bag_opened]}
      - {label: Bribe him, cost: {crown: 10}, effects: [do: guile_up, do: noticed], goto: waved_on}
  waved_on:
    title: Waved on
    text: The seals arrive unbroken.
    actions: [{label: Go on, effects: [do: orlo_up], goto: chancery}]
  bag_opened:
    title: The bag is opened
    text: He reads the Ambassador's laundry list aloud.
    actions:
      - {label: Report it, effects: [do: frank, do: home_down, do: orlo_up], goto: chancery}
      - {label: Reseal it, effects: [do: close, do: guile_up], goto: chancery}
  chancery:
    title: The chancery
    text: The staff have not been paid since August.
    actions:
      - {label: Pay them yourself, cost: {crown: 25}, effects: [do: staff_up, do: teodor_up, do: mercy], goto: ambassador}
      - {label: Wire a protest, effects: [do: staff_up, do: home_down, do: defy], goto: ambassador}
      - {label: Dismiss two of them, effects: [do: staff_down, do: home_up, do: harsh], goto: ambassador}
  ambassador:
    title: The Ambassador
    text: Old Orlo calls you by your predecessor's name.
    actions:
      - {label: Correct him, effects: [do: frank, do: orlo_down], goto: credentials}
      - {label: Answer to it, when: {lacks: pride}, effects: [do: close, do: orlo_up], goto: credentials}
      - {label: Make a note of it, effects: [do: harsh, do: guile_up], goto: credentials}
  credentials:
    title: The throne room
    text: The Regent keeps you standing for an hour.
    actions:
      - {label: Address her in Karvenish, branch: [{when: {at_least: {tongue: 50}}, goto: regent_smiles}, gaffe]}
      - {label: Pay a compliment, branch: [{when: {at_least: {charm_now: 45}}, goto: regent_smiles}, gaffe]}
      - {label: Keep to the formula, effects: [do: obey, do: law_up], goto: ball}
  regent_smiles:
    title: A smile
    text: The whole court takes note.
    actions: [{label: Bow, effects: [do: court_up, do: cooler], goto: ball}]
  gaffe:
    title: A gaffe
    text: You appear to have praised her late husband's murderer.
    actions:
      - {label: Apologise, when: {lacks: pride}, effects: [do: frank, gain: {strain: 10}], goto: ball}
      - {label: Brazen it out, effects: [do: court_down, do: street_up, do: nerve_up], goto: ball}
  ball:
    title: The first ball
    text: There is time for one conversation.
    actions:
      - {label: The Countess, goto: waltz}
      - {label: The Colonel, goto: terrace}
      - {label: The Ambassador, goto: cloakroom}
  waltz:
    title: A waltz
    text: She asks what Lissant really wants.
    actions:
      - {label: Tell her, effects: [do: frank, do: sabet_up, do: home_down], goto: november_report}
      - {label: Dance instead, branch: [{when: {any: [has: dancer, at_least: {charm_now: 55}]}, effects: [do: sabet_up, do: court_up], goto: november_report}, {effects: [do: sabet_down], goto: november_report}]}
  terrace:
    title: The terrace
    text: Rusk knows what you had for breakfast.
    actions:
      - {label: Tell him what he had, branch: [{when: {at_least: {guile_now: 45}}, effects: [do: rusk_up, gain: favour], goto: november_report}, {effects: [do: noticed], goto: november_report}]}
      - {label: Ask him to stop, effects: [do: frank, do: rusk_up], goto: november_report}
  cloakroom:
    title: The cloakroom
    text: Orlo cannot remember which country this is.
    actions:
      - {label: Take him home quietly, effects: [do: mercy, do: orlo_up, remember: covered_orlo], goto: november_report}
      - {label: Let him be found, effects: [do: harsh, do: orlo_down, do: home_up], goto: november_report}
  november_report:
    title: The November dispatch
    text: The Ministry wants good news.
    enter: [do: new_month]
    actions:
      - {label: Give it some, effects: [do: close, do: home_up, do: hotter], call: leisure, then: knock}
      - {label: Tell the truth, effects: [do: frank, do: cooler], call: leisure, then: knock}

  # December
  knock:
    title: A knock at midnight
    text: The poet Mirel Vasko begs for asylum.
    actions:
      - {label: Let her in, effects: [remember: sheltered, do: mercy, do: street_up, do: hotter], goto: attic}
      - {label: Wake the Ambassador, effects: [do: obey], goto: orlo_rules}
      - {label: Telephone the Colonel, effects: [do: harsh], goto: arrest}
  orlo_rules:
    title: In his nightcap
    text: He asks what you would do.
    actions:
      - {label: Urge shelter, branch: [{when: {at_least: {orlo: 50}}, effects: [remember: sheltered, do: street_up], goto: attic}, arrest]}
      - {label: Urge caution, goto: arrest}
  arrest:
    title: The black van
    text: She leaves one glove on the step.
    enter: [remember: gave_up_poet, do: rusk_up, do: street_down, do: teodor_down, gain: favour]
    actions:
      - {label: Plead for her life, cost: favour, effects: [do: mercy], goto: prison}
      - {label: Go back to bed, effects: [gain: {strain: 15}], goto: pamphlets}
  prison:
    title: The fortress
    text: She whispers that your telegrams are read at the barracks.
    actions: [{label: Thank her, effects: [gain: evidence], goto: pamphlets}]
  pamphlets:
    title: Pamphlets
    text: Your face is on every wall, with horns.
    actions:
      - {label: Answer in print, branch: [{when: {at_least: {oratory: 38}}, effects: [do: street_up], goto: riot}, {effects: [do: street_down], goto: riot}]}
      - {label: Have the press seized, effects: [do: harsh, do: court_up, do: street_down], goto: riot}
  attic:
    title: The attic
    text: She has the Regent's love letters sewn in her coat.
    actions:
      - {label: Take them as rent, effects: [gain: letters, do: harsh, do: noticed], goto: demand}
      - {label: Burn them, effects: [do: mercy, do: staff_up], goto: demand}
      - {label: Return them by the Countess, effects: [do: sabet_up, do: court_up, gain: favour], goto: demand}
  demand:
    title: A note verbale
    text: Karven demands the poet by Friday.
    actions:
      - {label: Contest it in law, branch: [{when: {at_least: {law_now: 55}}, goto: safe_conduct}, cordon]}
      - {label: Smuggle her out, effects: [do: defy], goto: laundry_cart}
      - {label: Hand her over, effects: [forget: sheltered, do: staff_down], goto: arrest}
  safe_conduct:
    title: A safe conduct
    text: A treaty of 1711 turns out to be in force.
    actions: [{label: See her to the train, effects: [remember: poet_safe, do: home_up, do: law_up], goto: riot}]
  cordon:
    title: The cordon
    text: Soldiers stop the coal at the gate.
    actions:
      - {label: Share your own fire, effects: [do: staff_up, gain: {strain: 20}], goto: riot}
      - {label: Ration by rank, effects: [do: staff_down, do: orlo_up], goto: riot}
  laundry_cart:
    title: The laundry cart
    text: A sentry lifts the top sheet.
    actions:
      - {label: Mention typhus, branch: [{when: {at_least: {guile_now: 50}}, goto: over_border}, found_out]}
      - {label: Whip up the horse, branch: [{when: {at_least: {nerve_now: 55}}, effects: [do: noticed], goto: over_border}, found_out]}
      - {label: Pay him, cost: {crown: 30}, goto: over_border}
  over_border:
    title: Over the border
    text: Her postcard says to watch your second secretary.
    actions: [{label: Burn it, effects: [remember: poet_safe, gain: evidence, do: teodor_up], goto: riot}]
  found_out:
    title: Found out
    text: The sheet sneezes.
    actions: [{label: Stand aside, effects: [forget: sheltered, remember: gave_up_poet, do: noticed, do: court_down, do: hotter], goto: riot}]
  riot:
    title: The bread riot
    text: A crowd has decided that Lissant has the flour.
    actions:
      - {label: Speak from the balcony, branch: [{when: {at_least: {oratory: 42}}, goto: cheered}, stoned]}
      - {label: Walk out among them, branch: [{when: {at_least: {nerve_now: 50, street: 40}}, goto: cheered}, stoned]}
      - {label: Open the cellars, effects: [do: mercy, do: staff_down, do: home_down], goto: cheered}
      - {label: Send for the cavalry, effects: [do: harsh], goto: sabres}
  cheered:
    title: Cheers
    text: They go home singing your anthem wrongly.
    actions: [{label: Sit down, effects: [do: street_up, do: cooler], goto: december_report}]
  stoned:
    title: Cobblestones
    text: Every window on the front is broken.
    actions:
      - {label: Demand damages, effects: [do: hotter, do: home_up, gain: {strain: 15}], goto: december_report}
      - {label: Sweep up, effects: [do: staff_up, gain: {strain: 20}], goto: december_report}
  sabres:
    title: Sabres
    text: The square is cleared in four minutes.
    actions: [{label: Thank the captain, effects: [do: street_down, do: court_up, do: rusk_up, do: teodor_down], goto: december_report}]
  december_report:
    title: The December dispatch
    text: Somebody must answer for the month.
    enter: [do: new_month]
    actions:
      - {label: Yourself, effects: [do: frank, do: home_down, do: staff_up, do: orlo_up], call: leisure, then: leak}
      - {label: The Ambassador, effects: [do: harsh, do: home_up, do: orlo_down], call: leisure, then: leak}
      - {label: Karven, effects: [do: home_up, do: hotter], call: leisure, then: leak}

  # January
  leak:
    title: The leak
    text: The morning paper prints your secret instructions.
    enter: [do: hotter]
    actions: [{label: Lock the doors, effects: [set: {evenings: 3}], goto: inquiry}]
  inquiry:
    title: The inquiry
    text: The Ministry wants a name in three days.
    actions:
      - {label: Audit the accounts, once: true, cost: evenings, goto: ledgers}
      - {label: Question the servants, once: true, cost: evenings, goto: kitchen}
      - {label: Plant a false telegram, once: true, cost: evenings, goto: bait}
      - {label: Search the bedrooms, once: true, cost: evenings, goto: bedrooms}
      - {label: Ask the Colonel, once: true, cost: evenings, goto: rusk_price}
      - {label: Name the traitor, effects: [set: {evenings: 0}], goto: accusation}
  ledgers:
    title: The ledgers
    text: Somebody has stopped asking for advances.
    actions:
      - {label: Read all night, effects: [gain: {strain: 15, evidence: 1}], goto: inquiry}
      - {label: Go straight to the annexes, branch: [{when: {at_least: {law_now: 50}}, effects: [gain: evidence], goto: inquiry}, inquiry]}
  kitchen:
    title: The kitchen
    text: The cook folds her arms.
    actions:
      - {label: Ask as a friend, branch: [{when: {at_least: {staff: 58}}, effects: [gain: evidence], goto: inquiry}, inquiry]}
      - {label: Threaten, effects: [do: staff_down], branch: [{when: {at_least: {ruthless: 60}}, effects: [gain: evidence], goto: inquiry}, inquiry]}
  bait:
    title: The bait
    text: Each desk gets a different lie.
    actions:
      - {label: Let Teodor in on it, branch: [{when: {at_least: {teodor: 58}}, effects: [gain: {evidence: 2}], goto: inquiry}, inquiry]}
      - {label: Do it alone, effects: [do: close], branch: [{when: {at_least: {guile_now: 55}}, effects: [gain: {evidence: 2}], goto: inquiry}, {effects: [do: teodor_down], goto: inquiry}]}
  bedrooms:
    title: The bedrooms
    text: Teodor hides poems, and Secretary Lisle hides new boots.
    actions:
      - {label: Trace the boots, effects: [gain: evidence, do: staff_down], goto: inquiry}
      - {label: Read the poems, effects: [do: teodor_up, do: close], goto: inquiry}
  rusk_price:
    title: The Colonel's price
    text: The spy is the army's, so he might sell.
    actions:
      - {label: Call in a favour, cost: favour, effects: [gain: {evidence: 2}], goto: inquiry}
      - {label: Trade a secret, effects: [remember: compromised, gain: {evidence: 3}, do: defy], goto: inquiry}
      - {label: Decline, effects: [do: obey], goto: inquiry}
  accusation:
    title: The accusation
    text: The staff stand along the wall.
    actions:
      - {label: Secretary Lisle, branch: [{when: {at_least: {evidence: 3}}, goto: lisle_breaks}, lisle_laughs]}
      - {label: Teodor, goto: teodor_goes}
      - {label: Nobody, effects: [do: home_down, do: staff_up, do: mercy], goto: stroke}
  lisle_breaks:
    title: Lisle breaks
    text: Marshal Greve has been paying him since summer.
    enter: [remember: knows_mole]
    actions:
      - {label: Send him home in irons, effects: [do: home_up, do: obey], goto: stroke}
      - {label: Turn him, when: {at_least: {guile_now: 45}}, effects: [remember: [mole_turned, knows_plot], do: close], goto: stroke}
      - {label: Let him run, when: {at_least: {kind: 60}}, effects: [remember: knows_plot, do: home_down], goto: stroke}
  lisle_laughs:
    title: Lisle laughs
    text: His uncle sits in the Cabinet.
    actions: [{label: Withdraw the charge, effects: [do: home_down, do: staff_down], goto: stroke}]
  teodor_goes:
    title: Teodor packs
    text: He leaves you the cocoa.
    actions: [{label: Sign the order, effects: [remember: wrong_man, forget: loves_teodor, set: {teodor: 0}, do: home_up, do: harsh, do: staff_down], goto: stroke}]
  stroke:
    title: The Ambassador falls
    text: Orlo collapses over the soup.
    actions:
      - {label: Inform the Ministry, effects: [do: obey], branch: [{when: {at_least: {standing: 52}}, goto: promoted}, overseer]}
      - {label: Sign his name for him, effects: [remember: covered_orlo, do: defy, do: orlo_up, gain: {strain: 15}], goto: bedside}
  promoted:
    title: Head of mission
    text: The telegram is nine words long.
    actions: [{label: Move your desk, effects: [remember: acting_chief, gain: {crown: 20, strain: 10}], goto: january_report}]
  overseer:
    title: An overseer
    text: Commissioner Hask arrives wanting a war.
    actions:
      - {label: Flatter him, effects: [do: home_up, do: hotter, do: close], goto: january_report}
      - {label: Lose his papers, effects: [do: home_down, do: staff_up, do: defy], goto: january_report}
  bedside:
    title: The bedside
    text: For one clear hour he remembers everything.
    actions:
      - {label: Ask about the Regent, effects: [do: court_up, gain: favour], goto: january_report}
      - {label: Ask about the Marshal, when: {at_least: {orlo: 60}}, effects: [remember: knows_plot], goto: january_report}
      - {label: Ask about his garden, effects: [do: mercy, lose: {strain: 20}], goto: january_report}
  january_report:
    title: The January dispatch
    text: Both armies are buying horses.
    enter: [do: new_month]
    actions:
      - {label: Advise patience, effects: [do: cooler, do: home_down], call: leisure, then: hunt}
      - {label: Advise firmness, effects: [do: hotter, do: home_up, gain: terms], call: leisure, then: hunt}

  # February
  hunt:
    title: The wolf hunt
    text: There is a place in each of three sledges.
    actions:
      - {label: The Regent's, when: {at_least: {court: 50}}, goto: regent_sledge}
      - {label: The Marshal's, goto: marshal_sledge}
      - {label: The Countess's, goto: sabet_sledge}
  regent_sledge:
    title: The Regent's sledge
    text: She needs the port to keep her throne.
    actions:
      - {label: Promise it, effects: [remember: promised_port, do: court_up, do: cooler, do: defy], goto: incident}
      - {label: Mention her letters, cost: letters, effects: [gain: {terms: 2}, do: court_down, do: harsh, do: noticed], goto: incident}
      - {label: Promise nothing, effects: [do: obey], goto: incident}
  marshal_sledge:
    title: The Marshal's sledge
    text: Greve calls your country a shop with a flag.
    actions:
      - {label: Challenge him, effects: [do: defy], goto: duel}
      - {label: Keep his flask full, when: {lacks: pride}, branch: [{when: {at_least: {guile_now: 55}}, effects: [remember: knows_plot], goto: incident}, {effects: [do: noticed], goto: incident}]}
      - {label: Swallow it, effects: [gain: {strain: {if: {has: pride}, then: 25, else: 10}}], goto: incident}
  duel:
    title: Twenty paces
    text: The snow is very bright.
    actions:
      - {label: Fire in the air, branch: [{when: {at_least: {nerve_now: 60}}, effects: [do: court_up, do: rusk_up, do: cooler], goto: incident}, wounded]}
      - {label: Aim, test: {name: Pistols, roll: 1d100, difficulty: nerve_now, succeeds: at_most}, success: {effects: [do: hotter, do: street_up, do: harsh], goto: incident}, failure: wounded}
  wounded:
    title: Wounded
    text: The ball is in your shoulder.
    actions: [{label: Bite the strap, effects: [gain: {strain: 30}, do: sabet_up, do: home_down], goto: incident}]
  sabet_sledge:
    title: The Countess's sledge
    text: Her brother is a prisoner in Lissant.
    actions:
      - {label: Arrange his release, effects: [do: sabet_up, do: home_down, gain: favour], goto: incident}
      - {label: Ask what she has heard, branch: [{when: {at_least: {sabet: 62}}, effects: [remember: knows_plot], goto: incident}, {effects: [do: sabet_down], goto: incident}]}
  incident:
    title: The customs house
    text: Men in Lissant uniforms have burnt a border post.
    enter: [do: hotter]
    actions:
      - {label: Take what you know to Rusk, when: {has: knows_plot}, branch: [{when: {any: [at_least: {rusk: 50}, has: mole_turned]}, goto: marshal_falls}, disbelieved]}
      - {label: Go and see, effects: [gain: {strain: 10}], goto: ashes}
      - {label: Apologise, effects: [do: cooler, do: home_down, lose: terms], goto: february_report}
      - {label: Deny everything, effects: [do: hotter, do: home_up], goto: february_report}
  ashes:
    title: The ashes
    text: One witness is left, and she is eight.
    actions:
      - {label: Talk with her, branch: [{when: {at_least: {tongue: 55, kind: 50}}, goto: marshal_falls}, disbelieved]}
      - {label: Examine the buttons, branch: [{when: {has: knows_mole, at_least: {law_now: 55}}, goto: marshal_falls}, disbelieved]}
  marshal_falls:
    title: The Marshal retires
    text: His health is said to require it.
    actions: [{label: Send grapes, effects: [do: cooler, do: cooler, do: court_up, do: home_up], goto: february_report}]
  disbelieved:
    title: Disbelieved
    text: Nobody wants your theory.
    actions: [{label: Put it away, effects: [do: court_down, do: noticed], goto: february_report}]
  february_report:
    title: The February dispatch
    text: The conference is fixed for the thaw.
    enter: [do: new_month]
    actions:
      - {label: Prepare, call: leisure, then: {branch: [{when: {any: [has: compromised, has: in_debt]}, goto: blackmail}, conference]}}

  # March
  blackmail:
    title: The bill
    text: Rusk would like to see your final instructions.
    actions:
      - {label: Show him, effects: [lose: {terms: 2}, do: rusk_up, remember: compromised], goto: conference}
      - {label: Forge a set, branch: [{when: {at_least: {guile_now: 62}}, effects: [gain: terms, forget: compromised], goto: conference}, {effects: [do: noticed, do: rusk_down, do: hotter], goto: conference}]}
      - {label: Confess to the Ministry, effects: [forget: [compromised, in_debt], do: frank, do: home_down], goto: conference}
  conference:
    title: The conference
    text: The first day goes on the shape of the table.
    actions:
      - {label: Give way, effects: [do: cooler], goto: river}
      - {label: Hold out, branch: [{when: {any: [has: acting_chief, at_least: {staff: 62}]}, effects: [gain: terms], goto: river}, {effects: [do: hotter], goto: river}]}
  river:
    title: The river
    text: The border has moved with the current.
    actions:
      - {label: Argue from the old maps, branch: [{when: {at_least: {law_now: 60}}, effects: [gain: [accord, terms]], goto: port}, {effects: [do: hotter], goto: port}]}
      - {label: Let the villages vote, branch: [{when: {at_least: {street: 55}}, effects: [gain: [accord, terms]], goto: port}, {effects: [gain: accord, lose: terms], goto: port}]}
      - {label: Concede it, effects: [gain: accord, lose: terms], goto: port}
  port:
    title: The port
    text: Both nations claim the only harbour that does not freeze.
    actions:
      - {label: Cede it, effects: [gain: accord, lose: {terms: {if: {has: promised_port}, then: 1, else: 2}}, do: cooler], goto: prisoners}
      - {label: Propose a free city, branch: [{when: {at_least: {leverage: 52}}, effects: [gain: [accord, terms]], goto: prisoners}, walkout]}
      - {label: Bluff about the fleet, branch: [{when: {at_least: {guarded: 60, nerve_now: 50}, lacks: promised_port}, effects: [gain: {accord: 1, terms: 2}, do: hotter], goto: prisoners}, walkout]}
  walkout:
    title: A walkout
    text: The Karvenish gather their pens.
    actions:
      - {label: Call in a favour, cost: favour, effects: [gain: accord], goto: prisoners}
      - {label: Follow them into the snow, branch: [{when: {at_least: {charm_now: 60}}, effects: [gain: accord], goto: prisoners}, {effects: [do: hotter, gain: {strain: 10}], goto: prisoners}]}
      - {label: Let them go, effects: [do: hotter, do: home_up], goto: prisoners}
  prisoners:
    title: The prisoners
    text: Four hundred names lie on the table.
    actions:
      - {label: Give your word, branch: [{when: {at_least: {candid: 62}}, effects: [gain: [accord, terms]], goto: last_night}, last_night]}
      - {label: Trade head for head, branch: [{when: {at_least: {ruthless: 55}}, effects: [gain: [accord, terms]], goto: last_night}, {effects: [gain: accord, lose: terms], goto: last_night}]}
      - {label: Add the poet's name, when: {any: [has: gave_up_poet, has: sheltered], lacks: poet_safe}, effects: [remember: poet_safe, gain: accord, lose: terms, do: street_up], goto: last_night}
  last_night:
    title: The last night
    text: A telegram orders you to break off the talks.
    actions:
      - {label: Obey, effects: [do: obey, do: home_up], goto: platform}
      - {label: Have Teodor garble it, when: {at_least: {teodor: 60}, lacks: wrong_man}, goto: signing}
      - {label: Have Orlo overrule it, when: {has: covered_orlo, at_least: {orlo: 60}}, goto: signing}
      - {label: Argue by wire, effects: [gain: {strain: 10}], branch: [{when: {at_least: {standing: 58}}, goto: signing}, platform]}
      - {label: Sign regardless, effects: [do: home_down, {if: {below: {wilful: 55}}, then: [gain: {strain: 25}]}], goto: signing}
  signing:
    title: The signing
    text: The Regent reads every line.
    actions:
      - label: Offer the pen
        branch:
          - {when: {at_least: {accord: 3}, below: {tension: 70}}, goto: bells}
          - {when: {at_least: {accord: 2}, below: {tension: 50}}, goto: bells}
          - {when: {at_least: {accord: 1}, below: {tension: 62}}, goto: truce}
          - platform
  bells:
    title: Bells
    text: The ice goes out the same afternoon.
    actions:
      - {label: Stay with the Countess, when: {has: loves_sabet}, goto: end_sabet}
      - {label: Go south with Teodor, when: {has: loves_teodor}, goto: end_teodor}
      - {label: Report home, goto: hearing}
  truce:
    title: A truce
    text: You have bought one year.
    actions:
      - {label: Stay and buy another, when: {at_least: {court: 45}}, goto: end_envoy}
      - {label: Resign, goto: end_private}
  platform:
    title: The platform
    text: The last train for Lissant is taking on water.
    actions:
      - {label: Get the staff aboard, goto: end_war}
      - {label: Stay behind, when: {any: [has: loves_sabet, has: compromised]}, goto: end_defector}
  hearing:
    title: The committee
    text: Nine men who were not there review your conduct.
    actions:
      - label: Stand on your record
        branch:
          - {when: {has: compromised}, goto: end_disgrace}
          - {when: {at_least: {terms: 3, home: 50}}, goto: end_minister}
          - {when: {at_least: {terms: 0}}, goto: end_envoy}
          - end_private
      - {label: Let the poet speak for you, when: {has: poet_safe}, goto: end_envoy}

endings:
  end_minister: {title: Foreign Minister, text: Now you send the telegrams.}
  end_envoy: {title: Ambassador, text: The windows are mended by June.}
  end_sabet: {title: A house in Karven, text: It remains very unwise.}
  end_teodor: {title: In clear, text: Neither of you keeps a secret again.}
  end_private: {title: Private life, text: You grow pears.}
  end_defector: {title: The wrong side, text: You read of home in the papers.}
  end_disgrace: {title: The file, text: Peace holds and your name does not., failure: true}
  end_war: {title: War, text: It is expected to be short., when: {at_least: {tension: 85}}, failure: true}
  end_recalled: {title: Recalled, text: Your successor brings the letter., when: {at_most: {home: 14}}, failure: true}
  end_expelled: {title: Expelled, text: You have a day to leave., when: {at_least: {suspicion: 82}}, failure: true}
