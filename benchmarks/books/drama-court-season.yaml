# In the manner of Choice of Games (ChoiceScript stats and fairmath); model-written.
format: 1
id: drama-court-season
title: A Season at Averne
start: arrival
values:
  wit: {name: Wit, start: 30, min: 0, max: 100, visible: true}
  grace: {name: Grace, start: 30, min: 0, max: 100, visible: true}
  blade: {name: Blade, start: 25, min: 0, max: 100, visible: true}
  guile: {name: Guile, start: 25, min: 0, max: 100, visible: true}
  renown: {name: Renown, start: 20, min: 0, max: 100, visible: true}
  scandal: {name: Scandal, start: 5, min: 0, max: 100, visible: true}
  strain: {name: Strain, start: 10, min: 0, max: 100, visible: true}
  candid: {name: Candid, start: 50, min: 0, max: 100, visible: true}
  veiled: {name: Veiled, formula: [100, minus: candid], visible: true}
  reform: {name: Reform, start: 50, min: 0, max: 100, visible: true}
  custom: {name: Tradition, formula: [100, minus: reform], visible: true}
  queen: {name: The Queen, start: 30, min: 0, max: 100, visible: true}
  duke: {name: Duke Harl, start: 30, min: 0, max: 100, visible: true}
  isaure: {name: Isaure, start: 25, min: 0, max: 100, visible: true}
  tomas: {name: Tomas, start: 25, min: 0, max: 100, visible: true}
  week: {name: Week, start: 1, visible: true, scope: run}
  slots: {start: 2, min: 0}
items:
  crowns: {name: Crowns, currency: true}
  letter: {name: The Duke's letter, max: 1}
events: [indebted, plotter, pledged_i, pledged_t, warned]
classes:
  heir: {name: Ruined heir, effects: [gain: {grace: 15, crowns: 20}, lose: {reform: 10}]}
  clerk: {name: Clerk's child, effects: [gain: {wit: 15, reform: 10, crowns: 30}]}
  soldier: {name: Half-pay officer, effects: [gain: {blade: 20, crowns: 25}]}
formulas:
  votes: [renown, queen, {divide: [isaure, tomas], by: 2}, minus: scandal]
effects:
  wit_up: [gain: {wit: {divide: [100, minus: wit], by: 5}}]
  grace_up: [gain: {grace: {divide: [100, minus: grace], by: 5}}]
  blade_up: [gain: {blade: {divide: [100, minus: blade], by: 5}}]
  guile_up: [gain: {guile: {divide: [100, minus: guile], by: 5}}]
  fame: [gain: {renown: {divide: [100, minus: renown], by: 5}}]
  shame: [lose: {renown: {divide: renown, by: 5}}, gain: {scandal: 10}]
  frank: [gain: {candid: {divide: veiled, by: 4}}]
  sly: [lose: {candid: {divide: candid, by: 4}}]
  left: [gain: {reform: {divide: custom, by: 4}}]
  right: [lose: {reform: {divide: reform, by: 4}}]
paths:
  spent: {effects: [lose: slots, gain: {strain: 7}], branch: [{when: {at_least: {strain: 85}}, goto: collapse}, {when: {has: slots}, goto: diary}, sunday]}
  next: {effects: [gain: week, set: {slots: 2}, gain: {crowns: 5}], goto: diary}
scenes:
  arrival: {title: Averne, text: You have eight weeks to become somebody., actions: [{label: Be presented, goto: presented}]}
  presented:
    text: The Queen asks what they say of her in the provinces.
    actions:
      - {label: That bread is dear, effects: [do: frank, do: left, gain: {queen: 5}], goto: diary}
      - {label: That she is adored, effects: [do: sly, gain: {duke: 10}], goto: diary}
  diary:
    title: Week {week}
    text: Your engagement book lies open.
    actions:
      - {label: The library, goto: library}
      - {label: The dancing master, cost: {crowns: 5}, goto: dancing}
      - {label: The fencing hall, goto: salle}
      - {label: The card rooms, goto: tables}
      - {label: Attend the Queen, when: {at_least: {renown: 30}}, goto: levee}
      - {label: Call on Isaure, goto: observatory}
      - {label: Call on Tomas, goto: press}
      - {label: Stay in bed, effects: [lose: {strain: 35, scandal: 3}], goto: spent}
  library: {text: Dust and precedent., actions: [{label: Read law, effects: [do: wit_up], goto: spent}, {label: Read other people's wills, effects: [do: guile_up], goto: spent}]}
  dancing: {text: He counts in a wounded voice., actions: [{label: Again, effects: [do: grace_up], goto: spent}]}
  salle: {text: The Duke's friends line the wall., actions: [{label: Drill, effects: [do: blade_up], goto: spent}, {label: Give an exhibition, when: {at_least: {blade: 50}}, effects: [do: fame, gain: {duke: 5}], goto: spent}]}
  tables: {text: The candles are never allowed to go out., actions: [{label: Play fair, cost: {crowns: 10}, test: {roll: 1d100, difficulty: wit, succeeds: at_most}, success: {effects: [gain: {crowns: 30}], goto: spent}, failure: spent}, {label: Cheat, effects: [do: guile_up, do: sly, gain: {crowns: 15, scandal: 8}], goto: spent}]}
  levee: {text: She is bored before breakfast., actions: [{label: Amuse her, effects: [gain: {queen: {divide: [wit, grace], by: 10}}], goto: spent}]}
  observatory: {text: Isaure does not look up from the lens., actions: [{label: Check her sums, effects: [gain: {isaure: {divide: wit, by: 3}}], goto: spent}, {label: Speak your heart, when: {at_least: {isaure: 60}, lacks: pledged_i}, goto: stars}]}
  stars: {text: She asks whether you can bear to come second to a comet., actions: [{label: Gladly, effects: [remember: pledged_i, gain: {isaure: 10}], branch: [{when: {has: pledged_t}, goto: found_out}, spent]}, {label: No, effects: [do: frank], goto: spent}]}
  press: {text: Tomas is ink to the elbows., actions: [{label: Set type, effects: [gain: {tomas: 14}, do: left], goto: spent}, {label: Stay late, when: {at_least: {tomas: 60}, lacks: pledged_t}, goto: attic}]}
  attic: {text: He has run out of words for once., actions: [{label: Kiss him, effects: [remember: pledged_t, gain: {tomas: 10}], branch: [{when: {has: pledged_i}, goto: found_out}, spent]}, {label: Go home, goto: spent}]}
  found_out: {text: They have compared your letters., actions: [{label: Choose Isaure, effects: [forget: pledged_t, lose: {tomas: 40}], goto: spent}, {label: Choose Tomas, effects: [forget: pledged_i, lose: {isaure: 40}], goto: spent}]}
  collapse: {text: You faint on the great stair., actions: [{label: Be carried home, effects: [set: {strain: 40}, do: shame], goto: sunday}]}
  sunday:
    text: A card arrives on a tray.
    actions:
      - label: Open it
        branch:
          - {when: {equals: {week: 1}}, goto: tailor}
          - {when: {equals: {week: 2}}, goto: hunt}
          - {when: {equals: {week: 3}}, goto: salon}
          - {when: {equals: {week: 4}}, goto: masque}
          - {when: {equals: {week: 5}}, goto: riot}
          - {when: {equals: {week: 6}}, goto: insult}
          - {when: {equals: {week: 7}, has: indebted}, goto: bill}
          - {when: {equals: {week: 7}}, goto: supper}
          - eve
  tailor: {text: Your coat is three years old., actions: [{label: Buy silk, cost: {crowns: 20}, effects: [do: fame], goto: next}, {label: Let the Duke pay, effects: [do: fame, remember: indebted, gain: {duke: 10}], goto: next}, {label: Wear it proudly, effects: [do: frank], goto: next}]}
  hunt: {text: The boar breaks toward the Queen., actions: [{label: Stand in its way, branch: [{when: {at_least: {blade: 45}}, goto: boar}, gored]}, {label: Follow the Duke into the trees, goto: glade}]}
  boar: {text: She asks who deserves the tusks., actions: [{label: You do, effects: [do: fame, gain: {queen: 10}], goto: next}, {label: The beaters, effects: [do: left, gain: {queen: 15, tomas: 10}], goto: next}]}
  gored: {text: It was at least a visible failure., actions: [{label: Bleed politely, effects: [gain: {strain: 25, queen: 10}], goto: next}]}
  glade: {text: He is paying a foreign colonel., actions: [{label: Listen, effects: [do: guile_up, remember: warned], goto: next}, {label: Cough and swear silence, effects: [gain: {duke: 15}, do: right], goto: next}]}
  salon: {text: Tonight's question is the grain tax., actions: [{label: Attack it, effects: [do: left], goto: debate}, {label: Defend it, effects: [do: right, gain: {duke: 10}], goto: debate}, {label: Hide on the terrace, goto: terrace}]}
  debate: {text: The Bishop rises to answer., actions: [{label: Use figures, branch: [{when: {at_least: {wit: 50}}, goto: toast}, laughed]}, {label: Use charm, branch: [{when: {at_least: {grace: 50}}, goto: toast}, laughed]}]}
  toast: {text: By morning everyone has said it first., actions: [{label: Bow, effects: [do: fame, gain: {isaure: 10}], goto: next}]}
  laughed: {text: Somebody draws you as a goose., actions: [{label: Frame it, effects: [do: frank, gain: {scandal: 5}], goto: next}, {label: Buy every copy, cost: {crowns: 15}, goto: next}]}
  terrace: {text: Isaure is hiding too., actions: [{label: Name the stars wrongly, effects: [gain: {isaure: 12}, lose: {strain: 10}], goto: next}]}
  masque: {text: The Duke's house is full of animals in diamonds., actions: [{label: Dance with the heron, goto: heron}, {label: Go upstairs, goto: study}]}
  heron: {text: The heron is plainly the Queen., actions: [{label: Pretend not to know, effects: [do: sly, gain: {queen: {divide: grace, by: 3}}], goto: next}, {label: Mention the colonel, when: {has: warned}, effects: [gain: {queen: 20}, lose: {duke: 15}], goto: next}]}
  study: {text: His desk has a false back., actions: [{label: Open it, branch: [{when: {at_least: {guile: 40}}, effects: [gain: letter], goto: treason}, caught]}, {label: Think better of it, goto: heron}]}
  treason: {text: The letter names a day and a regent., actions: [{label: Keep it, goto: next}, {label: Sell it back, cost: letter, effects: [gain: {crowns: 60}, lose: {duke: 10}, do: sly], goto: next}]}
  caught: {text: A footman lifts his lamp., actions: [{label: Claim an assignation, branch: [{when: {at_least: {veiled: 60}}, effects: [gain: {scandal: 10}], goto: next}, {effects: [do: shame, lose: {duke: 20}], goto: next}]}]}
  riot: {text: The bakers' quarter is at the gates., actions: [{label: Go out to them, goto: crowd}, {label: Join the guard, goto: gates}, {label: Buy them flour, cost: {crowns: 40}, effects: [do: fame, gain: {tomas: 20}], goto: arrest}]}
  crowd: {text: They give you a barrel to stand on., actions: [{label: Speak, branch: [{when: {at_least: {candid: [115, minus: reform]}}, effects: [do: fame, gain: {queen: 10}], goto: arrest}, {effects: [gain: {strain: 20}], goto: arrest}]}]}
  gates: {text: The sergeant awaits an order., actions: [{label: Fire, effects: [do: right, gain: {duke: 20}, lose: {tomas: 40}], goto: next}, {label: Hold, effects: [gain: {queen: {divide: blade, by: 4}}], goto: arrest}]}
  arrest: {text: They have taken Tomas for printing the price of bread., actions: [{label: Ask the Queen, when: {at_least: {queen: 45}}, effects: [lose: {queen: 10}, gain: {tomas: 20}], goto: next}, {label: Visit the gaol, goto: gaol}, {label: Keep clear, effects: [lose: {tomas: 20}], goto: next}]}
  gaol: {text: The turnkey has expensive children., actions: [{label: Pay, cost: {crowns: 20}, effects: [gain: {tomas: 20}], goto: next}, {label: Forge a release, effects: [gain: {tomas: 15, scandal: {if: {at_least: {guile: 50}}, then: 0, else: 20}}], goto: next}]}
  insult: {text: The Duke's nephew mentions your mother., actions: [{label: Challenge him, goto: duel}, {label: Mention his, branch: [{when: {at_least: {wit: 60}}, goto: toast}, duel]}, {label: Swallow it, effects: [do: shame], goto: next}]}
  duel: {text: The grass is very wet., actions: [{label: Engage, test: {roll: [1d20, blade, minus: {divide: strain, by: 5}], difficulty: 50}, success: mercy, failure: sickbed}]}
  mercy: {text: His sword is in the hedge., actions: [{label: Spare him, effects: [do: fame, gain: {duke: 10}], goto: next}, {label: Mark him, effects: [do: fame, gain: {scandal: 20}, lose: {duke: 25}], goto: next}]}
  sickbed: {text: You learn who visits., actions: [{label: Mend, effects: [gain: {strain: 20}, {if: {above: {isaure: tomas}}, then: [gain: {isaure: 10}], else: [gain: {tomas: 10}]}], goto: next}]}
  bill: {text: The Duke remembers the coat., actions: [{label: Repay him, cost: {crowns: 35}, goto: supper}, {label: Owe him a service, effects: [remember: plotter], goto: errand}, {label: Default, effects: [do: shame, lose: {duke: 20}], goto: next}]}
  supper: {text: Over pears he asks if the Queen looks tired., actions: [{label: Very tired, when: {at_least: {duke: 45}}, effects: [remember: plotter], goto: errand}, {label: Never better, effects: [gain: {queen: 8}, remember: warned], goto: next}]}
  errand: {text: He wants a wax copy of the garden key., actions: [{label: Get it, effects: [gain: {duke: 15}], goto: next}, {label: Tell the Queen, effects: [forget: plotter, remember: warned, gain: {queen: 15}], goto: next}]}
  eve: {text: The Estates sit tomorrow., actions: [{label: Attend, goto: estates}, {label: Pack instead, goto: quay}]}
  estates:
    text: The Duke moves for a regency.
    actions:
      - {label: Read out his letter, when: {has: letter}, branch: [{when: {above: {candid: scandal}}, goto: reward}, swords]}
      - {label: Rally the benches, branch: [{when: {at_least: {votes: 135}}, goto: reward}, swords]}
      - {label: Second him, when: {has: plotter}, goto: regency}
      - {label: Move for a republic, when: {at_least: {reform: 75}}, goto: republic}
  swords: {text: Foreign soldiers fill the doorway., actions: [{label: Hold the dais, branch: [{when: {at_least: {blade: [65, {if: {has: warned}, then: -15}]}}, goto: reward}, tower]}, {label: Lead her out by the kitchens, when: {at_least: {guile: 45}}, goto: exile}, {label: Slip away, goto: quay}]}
  regency: {text: He is counting who cheered., actions: [{label: Claim your price, branch: [{when: {at_least: {duke: [120, minus: custom]}}, goto: creature}, tower]}]}
  republic: {text: The gallery holds its breath., actions: [{label: Call the vote, branch: [{when: {at_least: {renown: [125, minus: tomas]}}, goto: tribune}, quay]}]}
  reward: {text: The Queen asks what you would like., actions: [{label: The seals, when: {at_least: {queen: 60, wit: 55}}, goto: chancellor}, {label: The guard, when: {at_least: {blade: 60}}, goto: marshal}, {label: Secrets, when: {at_least: {guile: 55, veiled: 55}}, goto: spymaster}, {label: Land, goto: landed}, {label: Leave to go, goto: quay}]}
  quay: {text: The packet sails at six., actions: [{label: Wait for Isaure, when: {has: pledged_i}, goto: comet}, {label: Wait for Tomas, when: {has: pledged_t}, goto: ink}, {label: Board alone, goto: nobody}]}
endings:
  chancellor: {title: Chancellor}
  marshal: {title: Marshal}
  spymaster: {title: The Queen's ear}
  landed: {title: Nine hundred acres}
  tribune: {title: First citizen}
  creature: {title: The Regent's friend}
  exile: {title: A court of two}
  comet: {title: Southern stars}
  ink: {title: A press abroad}
  nobody: {title: Nobody after all, failure: true}
  tower: {title: The Tower, failure: true}
  ruined: {title: Not at home, when: {at_least: {scandal: 70}}, failure: true}
