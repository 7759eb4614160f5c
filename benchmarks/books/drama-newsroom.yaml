# In the manner of Choice of Games; model-written.
format: 1
id: drama-newsroom
title: Late Edition
description: A collapsed car park, a dying newspaper and six weeks to an election.
start: lobby
default_name: Reporter

values:
  digging: {name: Investigation, start: 25, min: 0, max: 100, visible: true}
  writing: {name: Writing, start: 25, min: 0, max: 100, visible: true}
  people: {name: Interviewing, start: 25, min: 0, max: 100, visible: true}
  politics: {name: Office politics, start: 25, min: 0, max: 100, visible: true}
  scruples: {name: Principled, start: 50, min: 0, max: 100, visible: true}
  ruthless: {name: Ruthless, formula: [100, {minus: scruples}], visible: true}
  bold: {name: Bold, start: 50, min: 0, max: 100, visible: true}
  careful: {name: Careful, formula: [100, {minus: bold}], visible: true}
  credibility: {name: Credibility, start: 50, min: 0, max: 100, visible: true}
  fame: {name: Fame, start: 10, min: 0, max: 100, visible: true}
  energy: {name: Energy, start: 70, min: 0, max: 100, visible: true}
  circulation: {name: Circulation (thousands), start: 42, min: 0, scope: run, visible: true}
  savings: {name: Savings, start: 1200, min: 0, visible: true}
  greta: {name: Greta (editor), start: 50, min: 0, max: 100, visible: true, shown_as: {look_up: greta, table: &warmth {0: hostile, 25: cool, 45: cordial, 65: close, 85: devoted}}}
  joss: {name: Joss (rival), start: 35, min: 0, max: 100, visible: true, shown_as: {look_up: joss, table: *warmth}}
  nadia: {name: Nadia (photographer), start: 50, min: 0, max: 100, visible: true, shown_as: {look_up: nadia, table: *warmth}}
  owner: {name: Mr Lyle (owner), start: 40, min: 0, max: 100, visible: true, shown_as: {look_up: owner, table: *warmth}}
  source: {name: Your source, start: 30, min: 0, max: 100, visible: true, shown_as: {look_up: source, table: *warmth}}
  partner: {name: Sam (at home), start: 65, min: 0, max: 100, visible: true, shown_as: {look_up: partner, table: *warmth}}
  proof: {name: The story, min: 0, max: 100, visible: true}
  legal: {min: 0}
  days: {name: Days to deadline, min: 0, scope: run, visible: true}
  # The size of the next Fairmath change, in percent.
  pct: {}

events: [promised, paid_source, hacked, shared, owner_link, named_source, burned_source, union, romance, single, published, independent, spiked, deputy, on_record, corrected]

classes:
  graduate: {name: Data-desk graduate, effects: [gain: {digging: 25, writing: 10}, lose: {savings: 600}]}
  local: {name: Local-weekly veteran, effects: [gain: {people: 25, digging: 10, credibility: 10}]}
  columnist: {name: Failed novelist, effects: [gain: {writing: 25, people: 10, fame: 10}]}
  spinner: {name: Former press officer, effects: [gain: {politics: 25, people: 10, savings: 1500}, lose: {credibility: 10}]}

traits:
  motive:
    name: Why you do it
    options:
      justice: {name: Somebody should pay, effects: [gain: {scruples: 10, bold: 10}]}
      byline: {name: Your name in print, effects: [lose: {scruples: 15}, gain: {writing: 10}]}
      curiosity: {name: You have to know, effects: [gain: {digging: 10}, lose: {bold: 10}]}

formulas:
  impact: [{divide: proof, by: 2}, {divide: writing, by: 4}, {divide: credibility, by: 4}, {if: {has: on_record}, then: 10}, {if: {below: {energy: 25}}, then: -10}]
  allies: [{if: {at_least: {greta: 65}}, then: 1}, {if: {at_least: {joss: 55}}, then: 1}, {if: {at_least: {nadia: 65}}, then: 1}, union]

effects:
  # Fairmath
  principled: [gain: {scruples: {divide: {times: [ruthless, 20]}, by: 100}}]
  unscrupulous: [lose: {scruples: {divide: {times: [scruples, 20]}, by: 100}}]
  bolder: [gain: {bold: {divide: {times: [careful, 20]}, by: 100}}]
  warier: [lose: {bold: {divide: {times: [bold, 20]}, by: 100}}]
  trusted: [gain: {credibility: {divide: {times: [[100, {minus: credibility}], pct]}, by: 100}}]
  doubted: [lose: {credibility: {divide: {times: [credibility, pct]}, by: 100}}]
  noticed: [gain: {fame: {divide: {times: [[100, {minus: fame}], pct]}, by: 100}}]
  week_passes: [lose: {circulation: 2, savings: 150, partner: 3}, gain: {energy: 10}]

pages:
  notes:
    title: Notes
    text:
      - {if: {has: promised}, then: You promised never to name the inspector.}
      - {if: {has: owner_link}, then: Mr Lyle owns a fifth of the builder.}
      - {if: {at_least: {legal: 3}}, then: The lawyer has stopped smiling at you.}

scenes:
  # ---- One: the collapse
  lobby:
    title: The Calder Courier
    text: Two letters have fallen off the sign.
    creation: first_call
  first_call:
    title: The police radio
    text: A new car park has fallen down, and Joss is already reaching for his coat.
    actions:
      - {label: Beat him to the lift, effects: [do: bolder, lose: {joss: 10}, gain: {greta: 5}], goto: rubble}
      - {label: Offer to share the cab, effects: [gain: {joss: 15, politics: 5}], goto: rubble}
      - {label: Stay and pull the permits, effects: [do: warier, gain: {digging: 10, proof: 10}], goto: first_copy}
  rubble:
    title: The cordon
    text: Nadia points out a gap in the fence.
    actions:
      - {label: Go through with her, effects: [do: bolder, gain: {nadia: 15, proof: 10, legal: 1}], goto: widower}
      - {label: Work the firefighters, branch: [{when: {at_least: {people: 35}}, effects: [gain: {proof: 10, people: 5}], goto: widower}, {effects: [gain: {people: 5}], goto: widower}]}
      - {label: Help carry water, effects: [do: principled, gain: {nadia: 5}, lose: {energy: 10}], goto: widower}
  widower:
    title: A man with two coffees
    text: His wife went back for her gloves.
    actions:
      - {label: Get the quote now, effects: [do: unscrupulous, gain: {circulation: 2, owner: 10}, lose: {nadia: 10}], goto: first_copy}
      - {label: Sit with him, effects: [do: principled, gain: {people: 10, nadia: 5}], goto: first_copy}
  first_copy:
    title: Twenty minutes
    text: One unconfirmed voice says that eleven are dead.
    actions:
      - {label: Print eleven, effects: [do: bolder, gain: {circulation: 3}, set: {pct: 20}, do: noticed], goto: wrong_number}
      - {label: Print what you know, effects: [do: warier, set: {pct: 20}, do: trusted, gain: {greta: 10}, lose: {owner: 5}], goto: home_late}
      - label: Write it as an elegy
        branch:
          - {when: {at_least: {writing: 45}}, effects: [gain: {circulation: 2, writing: 10}, set: {pct: 20}, do: noticed], goto: home_late}
          - {text: Greta cuts every adjective., effects: [gain: {writing: 10}, lose: {greta: 5}], goto: home_late}
  wrong_number:
    title: Four
    text: It was four.
    actions:
      - {label: Run a signed correction, effects: [remember: corrected, do: principled, set: {pct: 10}, do: doubted, gain: {greta: 5}], goto: home_late}
      - {label: Blame Joss, branch: [{when: {at_least: {politics: 40}}, effects: [do: unscrupulous, lose: {joss: 25}], goto: home_late}, {effects: [lose: {joss: 25, greta: 15}, set: {pct: 25}, do: doubted], goto: home_late}]}
      - {label: Change it quietly online, effects: [set: {pct: 20}, do: doubted, gain: {politics: 5}], goto: home_late}
  home_late:
    title: One in the morning
    text: Sam has left a plate in the oven.
    actions:
      - {label: Wake Sam and talk, effects: [gain: {partner: 10}, lose: {energy: 5}], goto: envelope}
      - {label: Read building codes, effects: [gain: {digging: 10}, lose: {partner: 10, energy: 10}], goto: envelope}
      - {label: Sleep, effects: [gain: {energy: 15}], goto: envelope}

  # ---- Two: the source
  envelope:
    title: An envelope
    text: It holds half of a concrete test and the name of a launderette.
    enter: [do: week_passes]
    actions:
      - {label: Show Greta, effects: [gain: {greta: 10}, do: warier], goto: launderette}
      - {label: Show Joss, effects: [remember: shared, gain: {joss: 20, proof: 5}], goto: launderette}
      - {label: Show nobody, effects: [do: bolder, gain: {source: 10}], goto: launderette}
  launderette:
    title: The launderette
    text: A city inspector says that her signature was forged.
    actions:
      - {label: Promise never to name her, effects: [remember: promised, gain: {source: 25, proof: 10}], goto: cuts}
      - {label: Offer money, cost: {savings: 800}, effects: [remember: paid_source, gain: {source: 10, proof: 20, legal: 1}, do: unscrupulous], goto: cuts}
      - label: Lean on her
        effects: [do: unscrupulous]
        branch:
          - {when: {at_least: {ruthless: 60}}, effects: [gain: {proof: 20}, lose: {source: 10}], goto: cuts}
          - {effects: [lose: {source: 15}], goto: cuts}
      - {label: Let her talk, branch: [{when: {at_least: {people: 50}}, effects: [gain: {source: 20, proof: 15}], goto: cuts}, {effects: [gain: {source: 10, people: 5}], goto: cuts}]}
  cuts:
    title: An all-staff meeting
    text: Mr Lyle announces twelve redundancies from a slide.
    actions:
      - {label: Sign the union letter, effects: [remember: union, gain: {nadia: 10, joss: 10}, lose: {owner: 15}], goto: quota}
      - {label: Pitch him a rescue plan, branch: [{when: {at_least: {politics: 45}}, effects: [gain: {owner: 20, circulation: 2, politics: 10}], goto: quota}, {effects: [gain: {politics: 10}, lose: {greta: 10}], goto: quota}]}
      - {label: Keep your head down, effects: [do: warier, gain: {energy: 5}], goto: quota}
  quota:
    title: The traffic target
    text: A footballer's divorce would meet your target for the month.
    actions:
      - {label: Write it with relish, effects: [gain: {circulation: 5, owner: 10, writing: 5}, set: {pct: 15}, do: doubted, do: noticed], goto: greenlight}
      - {label: Profile the four dead instead, effects: [gain: {writing: 10, source: 10}, lose: {energy: 10}, set: {pct: 15}, do: trusted], goto: greenlight}
      - {label: Do both, when: {at_least: {energy: 60}}, effects: [gain: {circulation: 4, writing: 10}, lose: {energy: 30, partner: 10}], goto: greenlight}
  greenlight:
    title: Greta's office
    text: She can hide you from the rota for a few days.
    enter: [do: week_passes]
    actions:
      - {label: Take what she offers, effects: [set: {days: {if: {at_least: {greta: 60}}, then: 5, else: 4}}], goto: board}
      - {label: Add your own holiday, effects: [set: {days: {if: {at_least: {greta: 60}}, then: 6, else: 5}}, lose: {partner: 15}], goto: board}

  # ---- Three: the digging
  board:
    title: The corkboard
    text: You have {days} days and a ball of red wool.
    actions:
      - {label: The company register, once: true, cost: {days: 1, energy: 10}, goto: register}
      - {label: The concrete plant, once: true, cost: {days: 1, energy: 15}, goto: plant}
      - {label: The mayor's fundraiser, once: true, cost: {days: 1, energy: 10}, goto: fundraiser}
      - {label: The laboratory, once: true, cost: {days: 1, savings: 500}, goto: laboratory}
      - {label: A man who sells passwords, once: true, cost: days, goto: hacker}
      - {label: The inspector again, once: true, cost: {days: 1, energy: 5}, goto: inspector}
      - {label: A day at the coast with Sam, cost: days, goto: coast}
      - {label: Start writing, effects: [gain: {energy: {times: [days, 5]}}, set: {days: 0}], goto: scooped}
  register:
    title: The register
    text: The builder is owned by a company that is owned by a company.
    actions:
      - {label: Follow every link, branch: [{when: {at_least: {digging: 55}}, goto: lyle_found}, {effects: [gain: {proof: 5, digging: 10}], goto: board}]}
      - {label: Split the pile with Joss, when: {at_least: {joss: 50}}, effects: [remember: shared, gain: {joss: 10}], goto: lyle_found}
  lyle_found:
    title: The last link
    text: A fifth of the builder belongs to Mr Lyle.
    enter: [remember: owner_link, gain: {proof: 15}]
    actions:
      - {label: Tell Greta, effects: [gain: {greta: 10}, do: principled], goto: board}
      - {label: Save it, effects: [gain: {politics: 10}, do: unscrupulous], goto: board}
  plant:
    title: The concrete plant
    text: The night lorries are loading sea sand.
    actions:
      - {label: Go in as a driver, branch: [{when: {at_least: {bold: 60}}, effects: [gain: {proof: 20, legal: 1}], goto: stakeout}, {text: You are recognised., effects: [gain: {legal: 2}], goto: stakeout}]}
      - {label: Log the lorries from the road, branch: [{when: {at_least: {careful: 55}}, effects: [gain: {proof: 15}], goto: stakeout}, {effects: [gain: {proof: 5}], goto: stakeout}]}
  stakeout:
    title: Nadia's car
    text: The windows have steamed up by four.
    actions:
      - {label: Kiss her, when: {at_least: {nadia: 65}}, effects: [remember: romance, gain: {nadia: 15}, lose: {partner: 15}], goto: board}
      - {label: Ask about her pictures, effects: [gain: {nadia: 10}], goto: board}
      - {label: Text Sam, effects: [gain: {partner: 5}], goto: board}
  fundraiser:
    title: The fundraiser
    text: The mayor's aide has left her tablet on the piano.
    actions:
      - {label: Read it, effects: [do: unscrupulous, gain: {proof: 15, legal: 1}], goto: board}
      - {label: Return it and chat, branch: [{when: {at_least: {people: 50}}, effects: [gain: {proof: 15}, do: principled], goto: board}, {effects: [gain: {people: 10}], goto: board}]}
      - {label: Question the mayor on camera, effects: [do: bolder, set: {pct: 25}, do: noticed, gain: {circulation: 2}, lose: {owner: 10}], goto: board}
  laboratory:
    title: The laboratory
    text: Your sample crumbles at half the rated load.
    enter: [gain: {proof: 15}]
    actions:
      - {label: Pay for a second opinion, cost: {savings: 300}, effects: [gain: {proof: 5}, lose: legal, set: {pct: 15}, do: trusted], goto: board}
      - {label: That will do, goto: board}
  hacker:
    title: A bus shelter
    text: He can have the mayor's mail by teatime.
    actions:
      - {label: Pay him, cost: {savings: 400}, effects: [remember: hacked, gain: {proof: 30, legal: 3}, do: unscrupulous], goto: board}
      - {label: Write about him instead, effects: [gain: {circulation: 3}, set: {pct: 10}, do: trusted], goto: board}
      - {label: Walk away, effects: [do: principled], goto: board}
  inspector:
    title: Her kitchen
    text: She has been suspended, and there is a van outside.
    actions:
      - {label: Ask her to go on the record, branch: [{when: {at_least: {source: 65}}, effects: [remember: on_record, gain: {proof: 15}], goto: board}, {effects: [lose: {source: 10}], goto: board}]}
      - {label: Find her a lawyer, cost: {savings: 300}, effects: [gain: {source: 25, proof: 5}, do: principled], goto: board}
      - {label: Copy her files while she makes tea, effects: [gain: {proof: 15}, lose: {source: 25}, do: unscrupulous], goto: board}
  coast:
    title: The coast
    text: Your phone rings on the pier.
    enter: [gain: {energy: 20}]
    actions:
      - {label: Let it ring, effects: [gain: {partner: 15}], goto: board}
      - {label: Answer, effects: [gain: {proof: 5}, lose: {partner: 5}], goto: board}

  # ---- Four: publication
  scooped:
    title: The printer tray
    text: Joss has {shared? drafted the story under both your names|been reading your notes}.
    enter: [do: week_passes]
    actions:
      - {label: Share the byline, effects: [remember: shared, gain: {joss: 20, proof: 5}], goto: ultimatum}
      - {label: Have him moved to sport, branch: [{when: {at_least: {politics: 50}}, effects: [forget: shared, lose: {joss: 30}, gain: {fame: 5}], goto: ultimatum}, {effects: [lose: {joss: 20, greta: 10}], goto: ultimatum}]}
      - {label: Outwrite him overnight, cost: {energy: 20}, effects: [forget: shared, gain: {writing: 10}], goto: ultimatum}
  ultimatum:
    title: The kitchen table
    text: Sam has been offered a job three hundred miles away.
    actions:
      - {label: Ask for one more month, branch: [{when: {at_least: {partner: 50}}, effects: [gain: {partner: 5}], goto: lawyer}, breakup]}
      - {label: Confess about Nadia, when: {has: romance}, effects: [do: principled], goto: breakup}
      - {label: Say that the story comes first, goto: breakup}
      - {label: Resign and go too, when: {at_least: {partner: 60}}, goto: quiet_life}
  breakup:
    title: Half the books
    text: The flat echoes.
    enter: [remember: single, set: {partner: 10}, lose: {energy: 15, savings: 300}]
    actions: [{label: Go to work, goto: lawyer}]
  lawyer:
    title: The lawyer
    text: She has underlined most of it.
    actions:
      - {label: Cut what you cannot prove, effects: [lose: {legal: 2, proof: 10}, do: warier], goto: penthouse}
      - {label: Defend every line, branch: [{when: {at_least: {digging: 60}}, effects: [lose: legal, gain: {greta: 5}], goto: penthouse}, {effects: [gain: legal], goto: penthouse}]}
      - {label: Name the inspector to shore it up, when: {lacks: on_record}, effects: [remember: named_source, gain: {proof: 15}, set: {source: 0}, {if: {has: promised}, then: [remember: burned_source, lose: {nadia: 20, greta: 15}]}], goto: penthouse}
  penthouse:
    title: The top floor
    text: Mr Lyle would like to drop the story and make you deputy editor.
    actions:
      - {label: Accept, effects: [remember: [spiked, deputy], gain: {owner: 30, savings: 3000}, lose: {greta: 20, nadia: 20}, do: unscrupulous], goto: deputy_desk}
      - {label: Mention his shares, when: {has: owner_link}, branch: [{when: {any: [{at_least: {politics: 50}}, {at_least: {ruthless: 65}}]}, effects: [lose: {owner: 20}], goto: headline}, sacked]}
      - {label: Show him what it would sell, branch: [{when: {at_least: {owner: 55}}, goto: headline}, newsroom_vote]}
      - {label: Refuse, effects: [do: principled, lose: {owner: 15}], goto: newsroom_vote}
  newsroom_vote:
    title: The back bench
    text: The presses could run before he hears of it.
    actions:
      - {label: Ask them all to risk it, branch: [{when: {at_least: {allies: 2}}, effects: [lose: {owner: 25}], goto: headline}, sacked]}
      - {label: Ask Greta alone, when: {at_least: {greta: 75}}, effects: [lose: {owner: 15}], goto: headline}
      - {label: Let it go, effects: [remember: spiked], goto: election}
  deputy_desk:
    title: A door that shuts
    text: Your first task is to choose the twelve.
    actions:
      - {label: Cut the veterans, effects: [gain: {circulation: 4, owner: 10}, lose: {greta: 30}], goto: election}
      - {label: Save them with your rise, cost: {savings: 3000}, effects: [gain: {greta: 15, joss: 15, nadia: 15}, do: principled], goto: election}
      - {label: Slip the file to Joss, when: {at_least: {joss: 50}}, effects: [forget: spiked, remember: [published, shared]], goto: fallout}
  sacked:
    title: A cardboard box
    text: Security lets you keep the wool.
    enter: [set: {owner: 0}]
    actions:
      - {label: Publish it yourself, cost: {savings: 300}, effects: [remember: independent, gain: legal], goto: headline}
      - {label: Take it to a national, when: {any: [{at_least: {fame: 35}}, {at_least: {credibility: 65}}]}, effects: [remember: independent, lose: legal], goto: headline}
      - {label: Give up, goto: press_office}
  headline:
    title: The headline
    text: There is room for five words.
    enter: [remember: published]
    actions:
      - {label: Accuse the mayor, effects: [gain: {legal: 2, circulation: 8}, set: {pct: 40}, do: noticed], goto: fallout}
      - {label: State the facts, effects: [gain: {circulation: 4}, set: {pct: 20}, do: trusted, do: noticed], goto: fallout}
      - {label: Name your own proprietor, when: {has: owner_link}, effects: [gain: {circulation: 6, legal: 1}, set: {owner: 0, pct: 30}, do: trusted, do: noticed], goto: fallout}

  # ---- Five: the consequences
  fallout:
    title: Morning
    text: Every phone in the city is ringing.
    actions:
      - {label: Go on television, branch: [{when: {at_least: {people: 55}}, effects: [set: {pct: 30}, do: noticed, gain: {proof: 5}], goto: backlash}, {effects: [set: {pct: 15}, do: noticed, do: doubted], goto: backlash}]}
      - {label: Chase the follow-up, cost: {energy: 20}, effects: [gain: {proof: 10, circulation: 2}], goto: backlash}
      - {label: Check on the inspector, when: {lacks: burned_source}, effects: [gain: {source: 15}, do: principled], goto: backlash}
      - {label: Sleep, effects: [gain: {energy: 25}], goto: backlash}
  backlash:
    title: The counter-attack
    text: The mayor's people have been looking into you.
    enter:
      - do: week_passes
      - {if: {has: paid_source}, then: [say: They have the bank transfer., set: {pct: 20}, do: doubted]}
      - {if: {has: hacked}, then: [say: They have the man from the bus shelter., set: {pct: 30}, do: doubted]}
      - {if: {has: corrected}, then: [say: Your old correction speaks for you., set: {pct: 10}, do: trusted]}
    actions:
      - {label: Publish your methods, effects: [set: {pct: 20}, {if: {at_least: {scruples: 60}}, then: [do: trusted], else: [do: doubted]}], goto: writ}
      - {label: Hit back, effects: [do: bolder, gain: {fame: 10, legal: 1}], goto: writ}
      - {label: Say nothing, effects: [do: warier], goto: writ}
  writ:
    title: A courier
    text: The builder's solicitors have written.
    actions:
      - {label: Open it, branch: [{when: {at_least: {legal: 3}}, goto: court}, {text: It is only bluster., goto: election}]}
  court:
    title: The High Court
    text: The judge asks where the documents came from.
    actions:
      - {label: Call the inspector, when: {any: [has: on_record, {at_least: {source: 75}}]}, effects: [set: {pct: 20}, do: trusted], goto: election}
      - {label: Stand on the evidence, branch: [{when: {at_least: {proof: 75}, lacks: hacked}, goto: election}, ruined]}
      - {label: Refuse to answer, when: {lacks: named_source}, goto: contempt}
      - {label: Give her up, when: {lacks: [named_source, on_record]}, effects: [remember: burned_source, set: {source: 0, pct: 30}, do: doubted], goto: election}
      - {label: Settle and apologise, cost: {savings: 500}, effects: [lose: {proof: 30}, set: {pct: 40}, do: doubted], goto: election}
  contempt:
    title: Twenty-eight days
    text: The cell is quieter than the newsroom.
    enter: [set: {pct: 35}, do: noticed, do: trusted, lose: {energy: 20, partner: 10}]
    actions:
      - {label: Keep a diary, effects: [gain: {writing: 15}], goto: election}
      - {label: Write to Sam, when: {lacks: single}, effects: [gain: {partner: 20}], goto: election}
  election:
    title: Election night
    text: The pizza arrives before the first result.
    actions:
      - {label: Watch the count, branch: [{when: {has: published, at_least: {impact: 65}}, goto: mayor_out}, mayor_in]}
  mayor_out:
    title: A concession
    text: The police are waiting politely behind the stage.
    enter: [gain: {circulation: 6, greta: 10}, set: {pct: 30}, do: noticed]
    actions: [{label: File, goto: boardroom}]
  mayor_in:
    title: Four more years
    text: He promises a new car park.
    enter: [lose: {circulation: 3, energy: 10}]
    actions: [{label: File, goto: boardroom}]
  boardroom:
    title: The accounts
    text: The Courier needs forty-five thousand readers and has {circulation}.
    actions:
      - {label: Lead a staff buyout, when: {at_least: {allies: 3, circulation: 40}}, goto: cooperative}
      - {label: Ask for the editor's chair, when: {lacks: independent, at_least: {circulation: 45}, any: [has: deputy, {at_least: {greta: 75}}]}, branch: [{when: {has: spiked}, goto: company_editor}, editor]}
      - {label: Think about yourself, goto: crossroads}
  crossroads:
    title: The roof
    text: You can see the gap in the skyline from here.
    actions:
      - {label: Go to the awards dinner, when: {visited: mayor_out, at_least: {credibility: 65}}, branch: [{when: {has: burned_source}, goto: tarnished}, laureate]}
      - {label: Take the television job, when: {at_least: {fame: 60}}, goto: anchor}
      - {label: Go freelance with Nadia, when: {has: romance, at_least: {nadia: 70}}, goto: on_the_road}
      - {label: Join Sam, when: {lacks: single, at_least: {partner: 55}}, goto: quiet_life}
      - {label: Write the book, when: {has: published, at_least: {writing: 65}}, goto: author}
      - {label: Carry on, branch: [{when: {has: independent}, goto: newsletter}, {when: {at_least: {circulation: 45}}, goto: still_here}, folded]}

endings:
  discredited: {title: Unreliable, text: Nobody returns your calls., when: {below: {credibility: 15}}, failure: true}
  burnt_out: {title: Burnt out, text: One morning you cannot open the laptop., when: {lacks: energy}, failure: true}
  ruined: {title: Damages, text: The builder now owns your flat., failure: true}
  folded: {title: Final edition, text: You take home a letter from the sign., failure: true}
  press_office: {title: The other side, text: You now decline to comment., failure: true}
  quiet_life: {title: Weekends, text: You hear a siren and stay in your chair.}
  cooperative: {title: Ours, text: The meetings are endless and the paper comes out.}
  editor: {title: The chair, text: Greta leaves you her antacids.}
  company_editor: {title: A safe pair of hands, text: You never park indoors.}
  laureate: {title: Reporter of the year, text: You read out four names.}
  tarnished: {title: A heavy prize, text: The inspector returns your letter unopened.}
  anchor: {title: Good evening, text: Other people do the digging now.}
  on_the_road: {title: Words and pictures, text: Nadia drives.}
  author: {title: Hardback, text: It sells modestly and for ever.}
  newsletter: {title: Nine hundred subscribers, text: You know most of them by name.}
  still_here: {title: Tomorrow's paper, text: The police radio crackles.}
