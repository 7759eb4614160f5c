# In the manner of a stat-heavy drama; model-written.
format: 1
id: drama-kitchen
title: Yes, Chef
description: One year at the pass of a failing restaurant. No dice; who you have become decides what works.
start: back_door
ask_name: true
default_name: Robin
undo: false

values:
  chapter: {name: Chapter, start: 1, scope: run, visible: true}
  palate: {name: Palate, start: 25, min: 0, max: 100, visible: true, shown_as: "{palate}%"}
  technique: {name: Technique, start: 25, min: 0, max: 100, visible: true, shown_as: "{technique}%"}
  command: {name: Command, start: 25, min: 0, max: 100, visible: true, shown_as: "{command}%"}
  charm: {name: Charm, start: 25, min: 0, max: 100, visible: true, shown_as: "{charm}%"}
  fiery: {name: Fiery / Calm, start: 50, min: 0, max: 100, visible: true, shown_as: "{fiery}% / {calm}%"}
  daring: {name: Daring / Classical, start: 50, min: 0, max: 100, visible: true, shown_as: "{daring}% / {classical}%"}
  driven: {name: Driven / Loyal, start: 50, min: 0, max: 100, visible: true, shown_as: "{driven}% / {loyal}%"}
  odile: {name: Chef Odile, start: 45, min: 0, max: 100, visible: true}
  tomas: {name: Tomas, start: 35, min: 0, max: 100, visible: true}
  priya: {name: Priya, start: 50, min: 0, max: 100, visible: true}
  brigade: {name: The brigade, start: 50, min: 0, max: 100, visible: true}
  buzz: {name: Reputation, start: 30, min: 0, max: 100, visible: true}
  strain: {name: Strain, start: 20, min: 0, max: 100, visible: true}
  till: {name: Thousands in the bank, start: 12, scope: run, visible: true}
  dish: {}
  service: {}
  evenings: {min: 0}

events: [knows_secret, covered, told_owner, with_tomas, with_priya, tomas_gone, cheap_fish, lied, collapsed, star, kept_wen, took_money]

formulas:
  calm: [100, {minus: fiery}]
  classical: [100, {minus: daring}]
  loyal: [100, {minus: driven}]
  cooking: {divide: [palate, technique], by: 2}
  verdict: [{times: [service, 10]}, {divide: buzz, by: 2}, {divide: cooking, by: 2}, {if: {has: cheap_fish}, then: -10}, {if: {above: {strain: 65}}, then: -10}]

phrases:
  signature: {look_up: dish, table: {0: house terrine, 1: hare in its own sauce, 2: burnt-honey turbot, 3: grandmother's dumplings}}

# Fairmath: a gain is a share of what is left to 100, a loss is a share of what is there.
effects:
  palate_up: [gain: {palate: {divide: {times: [[100, {minus: palate}], 20]}, by: 100}}]
  technique_up: [gain: {technique: {divide: {times: [[100, {minus: technique}], 20]}, by: 100}}]
  command_up: [gain: {command: {divide: {times: [[100, {minus: command}], 20]}, by: 100}}]
  charm_up: [gain: {charm: {divide: {times: [[100, {minus: charm}], 20]}, by: 100}}]
  hotter: [gain: {fiery: {divide: {times: [calm, 15]}, by: 100}}]
  cooler: [lose: {fiery: {divide: {times: [fiery, 15]}, by: 100}}]
  bolder: [gain: {daring: {divide: {times: [classical, 15]}, by: 100}}]
  safer: [lose: {daring: {divide: {times: [daring, 15]}, by: 100}}]
  for_me: [gain: {driven: {divide: {times: [loyal, 15]}, by: 100}}]
  for_them: [lose: {driven: {divide: {times: [driven, 15]}, by: 100}}]
  odile_up: [gain: {odile: {divide: [100, {minus: odile}], by: 5}}]
  odile_down: [lose: {odile: {divide: odile, by: 4}}]
  tomas_up: [gain: {tomas: {divide: [100, {minus: tomas}], by: 5}}]
  tomas_down: [lose: {tomas: {divide: tomas, by: 4}}]
  priya_up: [gain: {priya: {divide: [100, {minus: priya}], by: 5}}]
  priya_down: [lose: {priya: {divide: priya, by: 4}}]
  brigade_up: [gain: {brigade: {divide: {times: [[100, {minus: brigade}], 15]}, by: 100}}]
  brigade_down: [lose: {brigade: {divide: brigade, by: 5}}]
  buzz_up: [gain: {buzz: {divide: [100, {minus: buzz}], by: 5}}]
  buzz_down: [lose: {buzz: {divide: buzz, by: 5}}]
  tire: [gain: {strain: {divide: [100, {minus: strain}], by: 4}}]
  rest: [lose: {strain: {divide: {times: [strain, 30]}, by: 100}}]
  close_books: [gain: chapter, gain: {till: {divide: buzz, by: 8}}, lose: {till: {if: {has: cheap_fish}, then: 5, else: 8}}]

pages:
  achievements:
    title: Achievements
    text:
      - {if: {has: covered}, then: "**Her Tongue.** You tasted for Odile."}
      - {if: {has: kept_wen}, then: "**Nobody Is Only a Porter.**"}
      - {if: {has: collapsed}, then: "**Cold Tiles.**"}
      - {if: {has: star}, then: "**Twinkle.**"}

scenes:
  back_door:
    title: "One: Trial shift"
    text: The back door of the Heron is propped open with a leek crate.
    creation: origin
  origin:
    title: Where you learned
    text: Chef Odile asks who taught you.
    actions:
      - {label: A school with tall hats, effects: [gain: {technique: 20}, do: safer], goto: weakness}
      - {label: My grandmother, effects: [gain: {palate: 20}, do: for_them], goto: weakness}
      - {label: The navy, effects: [gain: {command: 20}, do: hotter], goto: weakness}
      - {label: A van and a queue, effects: [gain: {charm: 20}, do: bolder], goto: weakness}
  weakness:
    title: The reference
    text: She reads out your last employer's one complaint.
    actions:
      - {label: I threw a pan, effects: [gain: {fiery: 15, command: 10}, lose: {charm: 5}], goto: omelette}
      - {label: I changed the recipes, effects: [gain: {daring: 15, palate: 10}, lose: {technique: 5}], goto: omelette}
      - {label: I never went home, effects: [gain: {driven: 15, technique: 10, strain: 10}], goto: omelette}
      - {label: Everybody liked me too much, effects: [lose: {fiery: 15, command: 5}, gain: {charm: 10}], goto: omelette}
  omelette:
    title: Three eggs
    text: The interview is an omelette.
    actions:
      - label: Make it by the book
        effects: [do: safer]
        branch:
          - {when: {at_least: {technique: 35}}, text: Not a freckle on it., effects: [do: odile_up], goto: sous}
          - {text: It catches., effects: [do: technique_up, do: odile_down], goto: sous}
      - label: Add something of your own
        effects: [do: bolder]
        branch:
          - {when: {at_least: {palate: 35}}, text: The sous-chef steals a forkful., effects: [do: tomas_up], goto: sous}
          - {text: Too much lovage., effects: [do: palate_up, do: odile_down], goto: sous}
      - {label: Talk while you cook, effects: [do: charm_up, do: priya_up], goto: sous}
  sous:
    title: Tomas
    text: The sous-chef has waited nine years for her job, and gives you the worst stove.
    actions:
      - {label: Take it and say nothing, effects: [do: cooler, do: tomas_up], goto: first_rush}
      - {label: Move his pans off the good one, effects: [do: hotter, do: command_up, do: tomas_down], goto: first_rush}
      - {label: Ask him to show you its tricks, effects: [do: technique_up, do: for_them], goto: first_rush}
  first_rush:
    title: Eight o'clock
    text: Eleven tickets arrive and the fish cook freezes.
    actions:
      - {label: Work both stations, effects: [do: tire], branch: [{when: {at_least: {technique: 40}}, goto: rush_won}, rush_lost]}
      - {label: Call him through it, branch: [{when: {at_least: {command: 40}}, goto: rush_won}, rush_lost]}
      - {label: Get Priya to stall the room, branch: [{when: {any: [at_least: {charm: 40}, at_least: {priya: 60}]}, goto: rush_won}, rush_lost]}
      - {label: Keep your own plates perfect, effects: [do: for_me, do: palate_up, do: brigade_down], goto: staff_meal}
  rush_won:
    title: A clear rail
    text: Somebody puts a beer by your board.
    enter: [do: brigade_up, do: buzz_up]
    actions: [{label: Drink it, goto: staff_meal}]
  rush_lost:
    title: Table six walks out
    text: Odile asks whose fault it was.
    enter: [lose: till]
    actions:
      - {label: Mine, effects: [do: for_them, do: brigade_up, do: odile_down], goto: staff_meal}
      - {label: His, effects: [do: for_me, do: brigade_down], goto: staff_meal}
  staff_meal:
    title: Family meal
    text: The new cook feeds the staff.
    actions:
      - {label: Spend your own wages on it, effects: [do: brigade_up, do: for_them], goto: spring_end}
      - {label: Try out an idea on them, effects: [do: palate_up, do: bolder], goto: spring_end}
      - {label: Cook the dish that made Odile's name, effects: [do: odile_up, do: safer], goto: spring_end}
  spring_end:
    title: Hired
    text: Your name goes on the rota, misspelt.
    actions:
      - {label: Next chapter, effects: [do: close_books], call: days_off, then: salt}

  days_off:
    title: Closed on Mondays
    text: "Free evenings left this season: {evenings}."
    enter: [set: {evenings: 2}]
    actions:
      - {label: Sleep, cost: evenings, effects: [do: rest], goto: here}
      - {label: Bone quail until dawn, cost: evenings, effects: [do: technique_up, do: tire], goto: here}
      - {label: Eat your way across town, cost: evenings, effects: [do: palate_up, lose: till], goto: here}
      - {label: Go to market with Tomas, when: {lacks: tomas_gone}, cost: evenings, effects: [do: tomas_up], goto: here}
      - {label: Taste wine with Priya, cost: evenings, effects: [do: priya_up], goto: here}
      - {label: Back to work, fallback: true, return: true}

  salt:
    title: "Two: Salt"
    text: Odile passes a sauce that is pure brine.
    actions:
      - {label: Watch her taste the next one, branch: [{when: {any: [at_least: {palate: 45}, at_least: {odile: 55}]}, goto: walk_in}, {text: You learn nothing., goto: supplier}]}
      - {label: Remake it quietly, effects: [do: cooler, do: odile_up], goto: walk_in}
      - {label: Say so across the kitchen, effects: [do: hotter, do: command_up, do: odile_down], goto: supplier}
  walk_in:
    title: In the walk-in
    text: She has tasted nothing since the winter.
    enter: [remember: knows_secret]
    actions:
      - {label: Offer to be her tongue, effects: [remember: covered, do: odile_up, do: palate_up, do: for_them, do: tire], goto: supplier}
      - {label: Urge her to tell Tomas, effects: [do: tomas_up, do: cooler], goto: supplier}
      - {label: Take it to the owner, effects: [do: for_me], goto: owner}
  owner:
    title: Mr Lisle
    text: The owner thanks you and writes something down.
    enter: [remember: told_owner, do: odile_down, do: odile_down, gain: {till: 4}]
    actions:
      - {label: Ask for her job, effects: [do: for_me, do: command_up, do: tomas_down], goto: supplier}
      - {label: Ask him to be kind, effects: [do: charm_up], goto: supplier}
  supplier:
    title: The fish man
    text: He can do farmed at half the price, labelled as you please.
    actions:
      - {label: Take it and leave the menu as it is, effects: [remember: cheap_fish, do: priya_down], goto: porter}
      - {label: Haggle over the wild, branch: [{when: {at_least: {charm: 45}}, effects: [gain: {till: 3}], goto: porter}, {effects: [lose: {till: 2}, do: charm_up], goto: porter}]}
      - {label: Put the ugly fish on the menu, effects: [do: bolder], branch: [{when: {at_least: {cooking: 45}}, effects: [do: buzz_up, gain: {till: 2}], goto: porter}, {effects: [do: buzz_down], goto: porter}]}
  porter:
    title: Wen
    text: One wage has to go, and the porter's is the easiest.
    actions:
      - {label: Let him go, effects: [gain: {till: 4}, do: brigade_down, do: for_me], goto: invention}
      - {label: Train him on the larder, effects: [remember: kept_wen, do: brigade_up, do: command_up, do: tire], goto: invention}
      - {label: Halve your own pay, when: {at_least: {loyal: 55}}, effects: [remember: kept_wen, gain: {till: 2}, do: brigade_up, do: priya_up], goto: invention}
  invention:
    title: A line on the menu
    text: Odile allows you one dish.
    actions:
      - {label: Hare done the old way, effects: [set: {dish: 1}, do: safer, do: technique_up], goto: tasting}
      - {label: Turbot with burnt honey, effects: [set: {dish: 2}, do: bolder, do: palate_up], goto: tasting}
      - {label: The dumplings you grew up on, effects: [set: {dish: 3}, do: for_them, do: charm_up], goto: tasting}
  tasting:
    title: Seven spoons
    text: The whole kitchen tries the {signature}.
    actions:
      - label: Wait for the verdict
        branch:
          - when:
              any:
                - {equals: {dish: 1}, at_least: {technique: 50, classical: 55}}
                - {equals: {dish: 2}, at_least: {palate: 50, daring: 55}}
                - {equals: {dish: 3}, at_least: {brigade: 55, loyal: 55}}
            text: The plate comes back wiped clean.
            effects: [do: buzz_up, do: buzz_up]
            goto: summer_end
          - {text: They call it promising., effects: [do: palate_up], goto: summer_end}
  summer_end:
    title: August
    text: The bank holds {till} thousand and the kitchen is at forty degrees.
    actions:
      - {label: Next chapter, effects: [do: close_books], call: days_off, then: wedding}

  wedding:
    title: "Three: Heat"
    text: A wedding for two hundred would pay the gas for a year.
    actions:
      - {label: Take it on, effects: [do: tire], goto: marquee}
      - {label: Go on television instead, effects: [do: for_me], goto: studio}
      - {label: Refuse both and spare the crew, effects: [do: brigade_up, do: rest], goto: roof}
  marquee:
    title: The marquee
    text: The generator dies with the lamb still raw.
    actions:
      - {label: Dig a fire pit, branch: [{when: {at_least: {daring: 60, command: 35}}, goto: toast}, refund]}
      - {label: Rewrite the menu cold, branch: [{when: {at_least: {calm: 55, palate: 45}}, goto: toast}, refund]}
      - {label: Roar them through it, effects: [do: hotter, do: brigade_down], branch: [{when: {at_least: {command: 50}}, goto: toast}, refund]}
  toast:
    title: A toast to the cooks
    text: The bride's mother pays on the spot.
    enter: [gain: {till: 9}, do: command_up, do: buzz_up]
    actions: [{label: Load the van, goto: roof}]
  refund:
    title: Bread and apologies
    text: The guests send out for chips.
    enter: [lose: {till: 3}, do: buzz_down, do: tire]
    actions: [{label: Load the van, goto: roof}]
  studio:
    title: Live at ten past nine
    text: The presenter asks who really runs the Heron.
    actions:
      - {label: Praise Odile, effects: [do: odile_up, do: for_them], goto: roof}
      - {label: Smile and say that you do, effects: [do: tomas_down, do: odile_down], branch: [{when: {at_least: {charm: 50}}, effects: [do: buzz_up, do: buzz_up, gain: {till: 5}], goto: roof}, {effects: [do: buzz_down], goto: roof}]}
      - {label: Let her secret slip, when: {has: knows_secret}, effects: [set: {odile: 5}, forget: covered, do: buzz_up, do: brigade_down, do: for_me], goto: roof}
  roof:
    title: The roof
    text: After service there is room for two by the extractor.
    actions:
      - {label: Ask Tomas up, when: {at_least: {tomas: 55}}, goto: roof_tomas}
      - {label: Ask Priya up, when: {at_least: {priya: 60}}, goto: roof_priya}
      - {label: Have it to yourself, effects: [do: rest], goto: poached}
  roof_tomas:
    title: Burns
    text: He names each scar on his arm, and runs out of arm.
    actions:
      - {label: Kiss him, effects: [remember: with_tomas, do: tomas_up], goto: poached}
      - {label: Show him yours as a friend, effects: [do: tomas_up, do: technique_up], goto: poached}
  roof_priya:
    title: The good bottle
    text: She has had her eye on a little place by the harbour.
    actions:
      - {label: Kiss her, effects: [remember: with_priya, do: priya_up], goto: poached}
      - {label: Go through her figures, effects: [do: priya_up, do: charm_up], goto: poached}
  poached:
    title: An offer for Tomas
    text: The hotel across the river wants him by Friday.
    actions:
      - {label: Ask him to stay for you, branch: [{when: {any: [has: with_tomas, at_least: {tomas: 60}]}, goto: autumn_end}, he_leaves]}
      - {label: Match the money, cost: {till: 6}, effects: [do: tomas_up], goto: autumn_end}
      - {label: Tell him he has earned it, effects: [do: tomas_up, do: for_them], goto: he_leaves}
      - {label: Hold the door, effects: [do: tomas_down, do: for_me], goto: he_leaves}
  he_leaves:
    title: An empty hook
    text: He takes his knives and the good sieve.
    enter: [remember: tomas_gone, do: tire, do: command_up]
    actions: [{label: Redraw the rota, goto: autumn_end}]
  autumn_end:
    title: First frost
    text: Your hands are not quite steady.
    actions:
      - label: Next chapter
        effects: [do: close_books]
        branch:
          - {when: {at_least: {strain: 65}}, goto: floor}
          - {call: days_off, then: handover}
  floor:
    title: The floor
    text: You come round looking at the underside of the pass.
    enter: [remember: collapsed]
    actions:
      - {label: Take the fortnight, effects: [do: rest, do: rest, do: buzz_down, do: cooler], goto: handover}
      - {label: Finish the service, effects: [do: tire, do: for_me, do: priya_down], goto: handover}

  handover:
    title: "Four: The pass"
    text: Odile {told_owner? has been told to retire|is retiring}, and hands you the cloth.
    actions:
      - {label: Keep her menu, effects: [do: safer, do: odile_up], goto: reporter}
      - {label: Tear it up, effects: [do: bolder, do: buzz_up, do: odile_down], goto: reporter}
      - {label: Let every cook write a dish, effects: [do: brigade_up, do: for_them], goto: reporter}
  reporter:
    title: A question of fish
    text: A reporter has sent your bass to a laboratory.
    actions:
      - {label: Show her the invoices, when: {lacks: cheap_fish}, effects: [do: buzz_up], goto: investor}
      - {label: Own up, when: {has: cheap_fish}, effects: [forget: cheap_fish, do: buzz_down, do: priya_up], goto: investor}
      - {label: Blame the supplier, when: {has: cheap_fish}, effects: [remember: lied], branch: [{when: {at_least: {charm: 55}}, goto: investor}, headline]}
  headline:
    title: Page five
    text: The headline is a pun.
    enter: [do: buzz_down, do: buzz_down, lose: {till: 4}, do: priya_down]
    actions: [{label: Use it to wrap peelings, goto: investor}]
  investor:
    title: The investor
    text: She offers fifteen thousand for the right to put your name on airports.
    actions:
      - {label: Sign, effects: [gain: {till: 15}, remember: took_money, do: for_me, do: brigade_down], goto: unrest}
      - {label: Ask Odile for a loan instead, when: {at_least: {odile: 65}}, effects: [gain: {till: 8}], goto: unrest}
      - {label: Manage without, effects: [do: tire], goto: unrest}
  unrest:
    title: Aprons on the table
    text: The brigade wants a four-day week.
    actions:
      - {label: Grant it, effects: [lose: {till: 4}, do: brigade_up, do: rest], goto: spotted}
      - {label: Ask for one more month, branch: [{when: {at_least: {brigade: 60}}, goto: spotted}, walkout]}
      - {label: Stare them down, effects: [do: hotter], branch: [{when: {at_least: {command: 55, fiery: 55}}, effects: [do: brigade_down], goto: spotted}, walkout]}
  walkout:
    title: Three empty stations
    text: They leave their clogs in a row.
    enter: [do: brigade_down, lose: service]
    actions:
      - {label: Hire from the agency, effects: [lose: {till: 5}, gain: service], goto: spotted}
      - {label: Move Wen up, when: {has: kept_wen}, effects: [gain: service, do: brigade_up], goto: spotted}
      - {label: Do it all yourself, effects: [do: tire, do: tire], goto: spotted}

  spotted:
    title: "Five: Table four"
    text: Priya says the man dining alone has dropped his fork on purpose.
    enter: [do: close_books]
    actions:
      - {label: Tell the whole kitchen, effects: [{if: {at_least: {brigade: 60}}, then: [gain: service], else: [lose: service]}], goto: starter}
      - {label: Keep it to yourself, effects: [do: tire, {if: {at_least: {calm: 55}}, then: [gain: service]}], goto: starter}
      - {label: Leave him to Priya, effects: [{if: {at_least: {priya: 65}}, then: [gain: service]}], goto: starter}
  starter:
    title: The first course
    text: He orders the soup, where nothing can hide.
    actions:
      - {label: Trust your tongue, effects: [{if: {at_least: {palate: 60}}, then: [gain: service]}], goto: split_sauce}
      - {label: Trust your hands, effects: [{if: {at_least: {technique: 60}}, then: [gain: service]}], goto: split_sauce}
  split_sauce:
    title: Disaster
    text: The sauce splits with a minute to go.
    actions:
      - {label: Look at Tomas, when: {lacks: tomas_gone}, effects: [{if: {at_least: {tomas: 55}}, then: [gain: service], else: [lose: service]}], goto: main_course}
      - {label: Remember what Odile did, effects: [{if: {any: [has: covered, at_least: {odile: 60}]}, then: [gain: service]}], goto: main_course}
      - {label: Serve it split and call it modern, effects: [{if: {at_least: {daring: 65}}, then: [gain: service], else: [lose: service]}], goto: main_course}
  main_course:
    title: The main course
    text: The {signature} waits under the lamp.
    actions:
      - {label: Send it as it has always been, effects: [{if: {at_least: {classical: 60}}, then: [gain: service]}], goto: guide}
      - {label: Change one thing, effects: [{if: {at_least: {daring: 55, palate: 55}}, then: [gain: service], else: [lose: service]}], goto: guide}
      - {label: Carry it out yourself, effects: [{if: {at_least: {charm: 55}}, then: [gain: service]}], goto: guide}
  guide:
    title: The guide comes out
    text: Everybody crowds round one telephone.
    actions:
      - label: Look
        branch:
          - {when: {at_least: {verdict: 85}}, effects: [remember: star, gain: {till: 10}], goto: starred}
          - {when: {below: {till: 0}}, goto: bailiffs}
          - unlisted
  starred:
    title: A star
    text: It is smaller than you imagined.
    actions:
      - {label: Thank the brigade by name, effects: [do: brigade_up, do: for_them], goto: future}
      - {label: Start planning the second, effects: [do: for_me, do: tire], goto: future}
  unlisted:
    title: No star
    text: There are still forty booked for lunch.
    actions:
      - {label: Put the stock on, effects: [do: cooler], goto: future}
      - {label: Break every plate in reach, effects: [do: hotter, do: brigade_down], goto: future}
  bailiffs:
    title: The inventory
    text: A man is counting the copper pans.
    actions:
      - {label: Ask the regulars for help, branch: [{when: {at_least: {buzz: 55, charm: 45}}, effects: [set: {till: 1}], goto: future}, {effects: [do: tire], goto: future}]}
      - {label: Hand him the keys, goto: closed}
  future:
    title: The lease
    text: It runs out on Friday, and the pen is in your hand.
    actions:
      - label: Stay at the Heron
        branch:
          - {when: {below: {till: 0}}, goto: closed}
          - {when: {at_least: {strain: 75}}, goto: burnt_out}
          - {when: {has: star, at_least: {brigade: 65, odile: 55}}, goto: heir}
          - {when: {has: star, below: {brigade: 45}}, goto: tyrant}
          - {when: {has: star}, goto: one_star}
          - {when: {at_least: {brigade: 60, loyal: 55}}, goto: local}
          - getting_by
      - {label: Go with the investor, when: {has: took_money}, branch: [{when: {at_least: {buzz: 55, driven: 55}, lacks: lied}, goto: empire}, mascot]}
      - {label: Open by the harbour with Priya, when: {at_least: {priya: 70}}, goto: harbour}
      - {label: Go halves with Tomas, when: {at_least: {tomas: 70}}, goto: two_names}
      - {label: Hang up the apron, goto: civilian}

endings:
  heir:
    title: The Heron's heir
    text:
      - Odile comes on Sundays and complains about the salt.
      - &love {if: {has: with_tomas}, then: Tomas warms your side of the bed., else: "{with_priya? Priya waits up.|You walk home alone.}"}
      - &wen {if: {has: kept_wen}, then: Wen runs the sauces now.}
  tyrant: {title: A star and no friends, text: [Nobody lasts a year with you., *love]}
  one_star: {title: Worth a stop, text: [Now you have to keep it., *love, *wen]}
  local: {title: Full every night, text: [No guide has heard of you., *love, *wen]}
  getting_by: {title: Open as usual, text: [Another year then., *love]}
  empire: {title: Fourteen branches, text: [You have not held a knife since May., *love]}
  mascot: {title: A face on a jar, failure: true}
  harbour: {title: Twelve seats by the water, text: [The menu is whatever landed., *love]}
  two_names: {title: Two names over the door, text: [You still argue about the order., *love]}
  civilian: {title: Dinner at seven, text: [So this is what evenings look like., *love]}
  burnt_out: {title: Reduced to nothing, failure: true}
  closed: {title: To let, failure: true}
