# In the manner of Fate; model-written.
format: 1
id: fate-heist-city
title: The Debt Book of Orsolo
description: Steal the book in which a canal city's debts are written.
start: rooftop

values:
  athletics: {name: Athletics, max: 5, visible: true}
  burglary: {name: Burglary, max: 5, visible: true}
  contacts: {name: Contacts, max: 5, visible: true}
  crafts: {name: Crafts, max: 5, visible: true}
  deceive: {name: Deceive, max: 5, visible: true}
  fight: {name: Fight, max: 5, visible: true}
  notice: {name: Notice, max: 5, visible: true}
  rapport: {name: Rapport, max: 5, visible: true}
  stealth: {name: Stealth, max: 5, visible: true}
  will: {name: Will, max: 5, visible: true}
  refresh: {name: Refresh, start: 3, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  alarm: {name: Alarm, min: 0, max: 6, scope: run, visible: true}
  days: {name: Days to the gala, start: 4, min: 0, scope: run, visible: true}
  # The roll in hand.
  shifts: {}
  skill_used: {}
  opposition: {}
  field: {}   # 1 physical, 2 social, 3 technical: decides which aspects are relevant
  hit: {min: 0}
  rival_stress: {min: 0}

resources:
  box1: {name: Physical stress box 1, max: 1}
  box2: {name: Physical stress box 2, max: 1}
  mind1: {name: Mental stress box 1, max: 1}
  mind2: {name: Mental stress box 2, max: 1}
  lead: {name: Your victories, max: 3, start: 0}
  pursuit: {name: Their victories, max: 3, start: 0}

items:
  boost: {name: Boost, plural: Boosts, max: 2}
  plans: {name: Free invoke on I Know the Floor Plan, max: 2}
  insider: {name: Free invoke on A Friend on the Staff, max: 2}
  tools: {name: Free invoke on The Right Tools, max: 2}
  rota: {name: Free invoke on Guards Like Clockwork, max: 2}
  invitation: {name: Invitation, max: 1}
  debt_book: {name: The Debt Book, max: 1}
  letters: {name: The Provost's letters, max: 1}
  pearls: {name: Pearls, max: 1}

events: [used_concept, used_past, used_scene, mental, taken_out, has_boat, has_tinker, owes_aunt, rival_ally, rival_beaten, knows_drain, knows_double, face_known, tinker_left, conceded]

statuses:
  mild: {name: "Mild consequence: Rattled and Bruised", visible: true}
  moderate: {name: "Moderate consequence: Barely Holding Together", visible: true}
  severe: {name: "Severe consequence: Never the Same Again", visible: true}
  mild_fresh: {}
  moderate_fresh: {}
  severe_fresh: {}

classes:
  cat:
    name: Cat of the Copper Roofs
    effects: [set: {athletics: 4, stealth: 3, burglary: 3, notice: 2, fight: 2, will: 2, deceive: 1, crafts: 1, contacts: 1, rapport: 1}]
  face:
    name: Countess of Nowhere
    effects: [set: {deceive: 4, rapport: 3, contacts: 3, notice: 2, will: 2, stealth: 2, athletics: 1, burglary: 1, fight: 1, crafts: 1}]
  smith:
    name: Locksmith Gone to the Bad
    effects: [set: {burglary: 4, crafts: 3, notice: 3, will: 2, stealth: 2, fight: 2, athletics: 1, contacts: 1, deceive: 1, rapport: 1}]

traits:
  trouble:
    name: Trouble
    options:
      magpie: {name: Anything That Glitters}
      soft: {name: Cannot Pass a Sad Story}
      vain: {name: They Must Know It Was Me}
  past:
    name: Another aspect
    options:
      barge: {name: Raised on the Barges, description: Invoke it for physical rolls.}
      servant: {name: Ten Years Below Stairs, description: Invoke it for social rolls.}
      apprentice: {name: The Clockmaker's Apprentice, description: Invoke it for technical rolls.}
  stunts:
    name: Stunts
    pick: 3
    options:
      roofer: {name: Gutter Runner, description: +2 to Athletics at a height.}
      ear: {name: An Ear for Tumblers, description: +2 to Burglary against safes.}
      uniform: {name: Born in Uniform, description: +2 to Deceive when disguised.}
      dirty: {name: Dirty Fighter, description: +2 to your first attack in a conflict.}
      shadow: {name: Part of the Furniture, description: +2 to Stealth indoors.}
      cousin: {name: Everybody's Cousin, description: +2 to Contacts on the waterfront.}

formulas:
  heights: [athletics, {if: {has: roofer}, then: 2}]
  safes: [burglary, {if: {has: ear}, then: 2}]
  disguise: [deceive, {if: {has: uniform}, then: 2}]
  indoors: [stealth, {if: {has: shadow}, then: 2}]
  waterfront: [contacts, {if: {has: cousin}, then: 2}]
  alertness: {divide: alarm, by: 2}

phrases:
  standing: {look_up: shifts, table: {-1: a failure, 0: a tie, 1: a success, 3: a success with style}}

effects:
  clear_stress: [set: {box1: 1, box2: 1, mind1: 1, mind2: 1, boost: 0, rival_stress: 0, hit: 0}, forget: taken_out]
  close_roll: [set: {skill_used: 0, opposition: 0, field: 0}, forget: [used_concept, used_past, used_scene]]
  # A simple overcome inside the bank: a tie or a failure succeeds at a cost.
  pay_in_alarm:
    - {if: {below: {shifts: 0}}, then: [gain: {alarm: 2}]}
    - {if: {equals: {shifts: 0}}, then: [gain: alarm]}
    - {if: {at_least: {shifts: 3}}, then: [gain: boost]}
  # The opposition spends the free invoke that each new consequence gives it.
  hostile_invokes:
    - {if: {has: mild_fresh}, then: [say: They use your mild consequence against you., lose: {shifts: 2, mild_fresh: 1}, gain: {opposition: 2}]}
    - {if: {has: moderate_fresh}, then: [say: They use your moderate consequence against you., lose: {shifts: 2, moderate_fresh: 1}, gain: {opposition: 2}]}
    - {if: {has: severe_fresh}, then: [say: They use your severe consequence against you., lose: {shifts: 2, severe_fresh: 1}, gain: {opposition: 2}]}

tests:
  act:
    parts: {skill: 0, sort: 1}
    roll: [4dF, skill]
    difficulty: 2
    effects: [set: {shifts: margin, skill_used: skill, opposition: difficulty, field: sort}]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}}
      fail: {name: Failure}
  clash:
    like: act
    effects: [set: {shifts: margin, skill_used: skill, opposition: difficulty, field: sort}, do: hostile_invokes]

pages:
  rules:
    title: The rules
    text: Roll four Fate dice and a skill, then invoke aspects for +2 or a reroll. Accept a compel to earn a fate point.

interrupts:
  lockdown:
    when: {at_least: {alarm: 6}}
    text: Every bell in the bank starts at once.
    effects: [set: {alarm: 4}, remember: face_known]
    goto: cornered

scenes:
  # ---- Rules scenes
  invoke:
    title: The dice are down
    text: At {shifts} shifts, this stands as {standing}.
    actions:
      - label: Invoke your high concept for +2
        when: {lacks: used_concept, below: {shifts: 3}}
        cost: fate
        effects: [remember: used_concept, gain: {shifts: 2}]
        goto: here
      - label: Invoke your high concept to reroll
        when: {lacks: [used_concept, used_past, used_scene], below: {shifts: 0}}
        cost: fate
        effects: [remember: used_concept]
        test: {name: Reroll, roll: [4dF, skill_used]}
        then: {effects: [set: {shifts: [total, {minus: opposition}]}], goto: here}
      - label: Invoke your past for +2
        when:
          lacks: used_past
          below: {shifts: 3}
          any: [{has: barge, equals: {field: 1}}, {has: servant, equals: {field: 2}}, {has: apprentice, equals: {field: 3}}]
        cost: fate
        effects: [remember: used_past, gain: {shifts: 2, skill_used: 2}]
        goto: here
      - {label: Invoke Festival Crowds for +2, when: {lacks: [used_scene, days], below: {shifts: 3, field: 3}}, cost: fate, effects: [remember: used_scene, gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Use a boost, when: {below: {shifts: 3}}, cost: boost, effects: [gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Invoke I Know the Floor Plan, when: {lacks: days, below: {shifts: 3}, equals: {field: 1}}, cost: plans, effects: [gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Invoke Guards Like Clockwork, when: {lacks: days, below: {shifts: 3, field: 3}}, cost: rota, effects: [gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Invoke A Friend on the Staff, when: {below: {shifts: 3}, equals: {field: 2}}, cost: insider, effects: [gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Invoke The Right Tools, when: {below: {shifts: 3}, equals: {field: 3}}, cost: tools, effects: [gain: {shifts: 2, skill_used: 2}], goto: here}
      - {label: Let it stand, effects: [do: close_roll], return: true}
  absorb:
    title: A hit
    text: You have {hit} shifts to absorb.
    actions:
      - {label: Check physical box 1, when: {lacks: mental, equals: {hit: 1}}, cost: box1, effects: [set: {hit: 0}], return: true}
      - {label: Check physical box 2, when: {lacks: mental, has: hit, at_most: {hit: 2}}, cost: box2, effects: [set: {hit: 0}], return: true}
      - {label: Check mental box 1, when: {has: mental, equals: {hit: 1}}, cost: mind1, effects: [set: {hit: 0}], return: true}
      - {label: Check mental box 2, when: {has: [mental, hit], at_most: {hit: 2}}, cost: mind2, effects: [set: {hit: 0}], return: true}
      - {label: Take a mild consequence, when: {has: hit, lacks: mild}, effects: [gain: [mild, mild_fresh], lose: {hit: 2}], goto: here}
      - {label: Take a moderate consequence, when: {has: hit, lacks: moderate}, effects: [gain: [moderate, moderate_fresh], lose: {hit: 4}], goto: here}
      - {label: Take a severe consequence, when: {has: hit, lacks: severe}, effects: [gain: [severe, severe_fresh], lose: {hit: 6}], goto: here}
      - {label: Carry on, when: {lacks: hit}, return: true}
      - {label: Be taken out, when: {has: hit}, effects: [remember: taken_out, set: {hit: 0}], return: true}

  # ---- The job
  rooftop:
    title: Orsolo
    text: Half the city owes the Lantern Bank, and the bank keeps one copy.
    creation: offer
  offer:
    title: The offer
    text: A notary named Pell wants the Debt Book by the night of the gala.
    actions:
      - label: Watch him as he talks
        test: {like: act, name: Notice, parts: {skill: notice, sort: 2}, difficulty: [4dF, 2]}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, goto: ring}, {when: {equals: {shifts: 0}}, effects: [gain: boost], goto: hideout}, hideout]}}
      - {label: Shake on it, goto: hideout}
  ring:
    title: A pale band
    text: He has just taken off a Provost's ring.
    enter: [remember: knows_double]
    actions: [{label: Shake on it anyway, goto: hideout}]
  hideout:
    title: The loft over the eel shop
    text: There are {days} days left to prepare.
    enter: [do: clear_stress]
    actions:
      - {label: Steal the plans, once: true, cost: days, goto: archive}
      - {label: Cultivate a clerk, once: true, cost: days, goto: wine_shop}
      - {label: Visit the tinker, once: true, cost: days, goto: workshop}
      - {label: Watch the guards, once: true, cost: days, goto: belfry}
      - {label: Find a boat, once: true, cost: days, goto: docks}
      - {label: Get an invitation, once: true, cost: days, goto: salon}
      - {label: See the barber-surgeon, when: {has: mild}, cost: days, goto: surgeon}
      - {label: Let the gala come, effects: [set: {days: 0}], goto: rival_calls}
  archive:
    title: The Office of Works
    text: The bank's drawings are behind a Fair lock.
    actions:
      - label: Pick it
        test: {like: act, name: Burglary, parts: {skill: burglary, sort: 3}}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 3}}, effects: [gain: {plans: 2}], goto: drawings}, {when: {at_least: {shifts: 0}}, effects: [gain: plans], goto: drawings}, {effects: [gain: [plans, alarm]], text: You leave scratches., goto: hideout}]}}
      - label: Pose as a surveyor
        test: {like: act, name: Deceive, parts: {skill: disguise, sort: 2}, difficulty: 3}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [gain: plans], goto: drawings}, {effects: [remember: face_known], goto: hideout}]}}
  drawings:
    title: The drawings
    text: A drain runs right under the strongroom.
    enter: [remember: knows_drain]
    actions: [{label: Go home, goto: hideout}]
  wine_shop:
    title: The wine shop
    text: A junior clerk called Dito is crying into his change.
    actions:
      - label: Befriend him
        test: {like: act, name: Rapport, parts: {skill: rapport, sort: 2}}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 3}}, effects: [gain: {insider: 2}], goto: dito}, {when: {at_least: {shifts: 0}}, effects: [gain: insider], goto: dito}, {effects: [gain: alarm], goto: hideout}]}}
  dito:
    title: Dito's mother
    text: The bailiffs are coming for her bed tonight.
    actions:
      - {label: Accept the compel and go round there, when: {has: soft}, effects: [gain: fate], goto: bailiffs}
      - {label: Refuse the compel, when: {has: soft}, cost: fate, goto: hideout}
      - {label: Say how sorry you are, when: {lacks: soft}, goto: hideout}
  bailiffs:
    title: The bailiffs
    text: Two large men have one end each.
    actions:
      - label: Throw them out
        test: {like: act, name: Fight, parts: {skill: fight}, difficulty: [4dF, 2]}
        then:
          call: invoke
          then:
            effects: [remember: face_known]
            branch:
              - {when: {at_least: {shifts: 0}}, effects: [gain: insider], goto: hideout}
              - {effects: [set: {hit: {minus: shifts}}, forget: mental], call: absorb, then: hideout}
  workshop:
    title: Mirri's workshop
    text: The tinker has sworn off crime again.
    actions:
      - label: Borrow her bench
        test: {like: act, name: Crafts, parts: {skill: crafts, sort: 3}}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 3}}, effects: [gain: {tools: 2}], goto: hideout}, {when: {at_least: {shifts: 0}}, effects: [gain: tools], goto: hideout}, hideout]}}
      - label: Talk her into coming
        test: {like: act, name: Rapport, parts: {skill: rapport, sort: 2}, difficulty: 3}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: tinker_joins}, hideout]}}
  tinker_joins:
    title: One last time
    text: Her bag was already packed.
    enter: [remember: has_tinker, gain: tools]
    actions: [{label: Go home, goto: hideout}]
  belfry:
    title: The belfry
    text: From here you can see all four of the bank's doors.
    actions:
      - label: Time the rounds
        test: {like: act, name: Notice, parts: {skill: notice, sort: 3}}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 3}}, effects: [gain: {rota: 2}], goto: hideout}, {when: {at_least: {shifts: 0}}, effects: [gain: rota], goto: hideout}, {text: Your spyglass catches the sun., effects: [gain: alarm], goto: hideout}]}}
  docks:
    title: The docks
    text: Every honest boat is hired for the festival.
    actions:
      - label: Ask around
        test: {like: act, name: Contacts, parts: {skill: waterfront, sort: 2}, difficulty: 3}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, effects: [remember: has_boat], goto: hideout}, aunt]}}
  aunt:
    title: Aunt Brine
    text: The smuggler queen will lend a skiff for one page of the book.
    actions:
      - {label: Succeed at that cost, effects: [remember: [has_boat, owes_aunt, knows_drain]], goto: hideout}
      - {label: Do without, goto: hideout}
  salon:
    title: The salon
    text: A baron is using his invitation as a fan.
    actions:
      - label: Be his long-lost cousin
        test: {like: act, name: Deceive, parts: {skill: deceive, sort: 2}, difficulty: [4dF, 1]}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [gain: invitation], goto: hideout}, snubbed]}}
      - label: Forge a copy
        test: {like: act, name: Crafts, parts: {skill: crafts, sort: 3}, difficulty: 3}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, effects: [gain: invitation], goto: hideout}, {when: {equals: {shifts: 0}}, effects: [gain: [invitation, alarm]], goto: hideout}, hideout]}}
  snubbed:
    title: Cut dead
    text: The whole room laughs behind its fans.
    enter: [set: {hit: {minus: shifts}}, remember: mental]
    actions: [{label: Bear it, call: absorb, then: hideout}]
  surgeon:
    title: The barber-surgeon
    text: He has one needle and no questions.
    actions:
      - label: Hold still
        test: {like: act, name: Will, parts: {skill: will}}
        then: {call: invoke, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: [mild, mild_fresh]]}], goto: hideout}}
  rival_calls:
    title: A visitor
    text: Your old partner Sabe is sitting on your bed and wants half.
    actions:
      - {label: Cut her in, effects: [remember: rival_ally, gain: rota], goto: milestone}
      - label: Tell her the job is off
        test: {like: act, name: Deceive, parts: {skill: deceive, sort: 2}, difficulty: [4dF, 3]}
        then: {call: invoke, then: {effects: [{if: {has: shifts}, then: [remember: rival_beaten]}], goto: milestone}}
      - {label: Show her the window, goto: milestone}
  milestone:
    title: A milestone
    text: You have learned something this week.
    enter: [set: {fate: {highest: [fate, refresh]}}, do: clear_stress]
    actions:
      - {label: Raise Athletics, when: {below: {athletics: 4}}, effects: [gain: athletics], goto: plaza}
      - {label: Raise Burglary, when: {below: {burglary: 4}}, effects: [gain: burglary], goto: plaza}
      - {label: Raise Fight, effects: [gain: fight], goto: plaza}
      - {label: Raise Will, effects: [gain: will], goto: plaza}

  # ---- The gala
  plaza:
    title: Lantern Plaza
    text: The bank is lit from the water to the dome.
    actions:
      - {label: The front door, when: {has: invitation}, goto: front_door}
      - {label: The roofs, goto: roofs}
      - {label: The kitchens, goto: kitchens}
      - {label: The drain, when: {has: knows_drain}, goto: drain}
      - {label: Call it off, goto: honest}
  front_door:
    title: The front door
    text: The steward reads every card twice.
    actions:
      - label: Sweep past
        test: {like: act, name: Deceive, parts: {skill: disguise, sort: 2}, difficulty: [1, {if: {has: face_known}, then: 2}]}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: ballroom}}
  ballroom:
    title: The ballroom
    text: The Provost of the bank asks you to dance.
    actions:
      - {label: Dance, effects: [remember: mental], goto: waltz}
      - label: Melt away
        test: {like: act, name: Stealth, parts: {skill: indoors}, difficulty: 3}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: gallery}}
  waltz:
    title: The waltz
    text: You each try to make the other miss a step.
    actions:
      - label: Needle him
        test: {like: clash, name: Deceive, parts: {skill: deceive, sort: 2}, difficulty: [4dF, 2]}
        then:
          call: invoke
          then:
            effects: [gain: {rival_stress: shifts}, {if: {equals: {shifts: 0}}, then: [gain: boost]}]
            branch: [{when: {at_least: {rival_stress: 4}}, goto: provost_slips}, waltz_reply]
      - {label: Concede, effects: [gain: [fate, alarm], remember: face_known], goto: gallery}
  waltz_reply:
    title: His reply
    text: He asks after your family, by name.
    actions:
      - label: Keep smiling
        test: {like: clash, name: Will, parts: {skill: will, sort: 2}, difficulty: [4dF, 3]}
        then:
          call: invoke
          then:
            branch:
              - {when: {at_least: {shifts: 3}}, effects: [gain: boost], goto: waltz}
              - {when: {at_least: {shifts: 0}}, goto: waltz}
              - {effects: [set: {hit: {minus: shifts}}], call: absorb, then: {branch: [{when: {has: taken_out}, goto: cells}, waltz]}}
  provost_slips:
    title: A missed step
    text: He boasts about the lock, and about his tame notary.
    enter: [gain: {tools: 2}, remember: knows_double]
    actions: [{label: Curtsey and go, goto: gallery}]
  roofs:
    title: The roofs
    text: A line of bunting crosses the canal to the dome.
    actions:
      - label: Walk it
        test: {like: act, name: Athletics, parts: {skill: heights}, difficulty: 3}
        then:
          call: invoke
          then:
            branch:
              - {when: {at_least: {shifts: 0}}, effects: [do: pay_in_alarm], goto: skylight}
              - {text: You land on a balcony., effects: [set: {hit: {minus: shifts}}, forget: mental], call: absorb, then: {branch: [{when: {has: taken_out}, goto: cells}, gallery]}}
  skylight:
    title: The skylight
    text: Each pane is wired to a bell.
    actions:
      - label: Muffle the wires
        test: {like: act, name: Crafts, parts: {skill: [crafts, has_tinker], sort: 3}}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: study}}
  kitchens:
    title: The kitchens
    text: Nobody looks at a person carrying a swan.
    actions:
      - label: Carry a swan
        test: {like: act, name: Deceive, parts: {skill: disguise, sort: 2}}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: gallery}}
      - label: Ride the dumb waiter
        test: {like: act, name: Stealth, parts: {skill: indoors}, difficulty: 3}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: study}}
  drain:
    title: The drain
    text: The tide leaves a hand's breadth of air.
    actions:
      - label: Swim it
        test: {like: act, name: Athletics, parts: {skill: athletics}, difficulty: 3}
        then:
          call: invoke
          then:
            branch:
              - {when: {at_least: {shifts: 0}}, goto: grating}
              - {effects: [set: {hit: {minus: shifts}}, forget: mental], call: absorb, then: {branch: [{when: {has: taken_out}, goto: washed_up}, grating]}}
  grating:
    title: The grating
    text: The bolts are on the far side.
    actions:
      - label: Work them loose
        test: {like: act, name: Burglary, parts: {skill: burglary, sort: 3}, difficulty: 3}
        then: {call: invoke, then: {effects: [do: pay_in_alarm], goto: counting_hall}}
  gallery:
    title: The pledge gallery
    text: A duchess's pearls lie under very thin glass.
    enter: [do: clear_stress]
    actions:
      - {label: Accept the compel and take them, when: {has: magpie}, effects: [gain: {fate: 1, pearls: 1, alarm: 2}], goto: landing}
      - {label: Refuse the compel, when: {has: magpie}, cost: fate, goto: landing}
      - {label: Walk on, when: {lacks: magpie}, goto: landing}
  landing:
    title: The landing
    text: The study is up and the money is down.
    actions:
      - {label: Go up, goto: study}
      - {label: Go down, goto: counting_hall}
  study:
    title: The Provost's study
    text: The desk is too tidy.
    actions:
      - label: Search it
        test: {like: act, name: Notice, parts: {skill: notice, sort: 3}, difficulty: 3}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, goto: drawer}, {when: {equals: {shifts: 0}}, effects: [gain: alarm], goto: drawer}, counting_hall]}}
      - {label: Take the private stair, goto: counting_hall}
  drawer:
    title: The false drawer
    text: His letters show that he ordered the theft to hide his own.
    enter: [gain: letters, remember: knows_double]
    actions: [{label: Take the private stair, goto: counting_hall}]
  counting_hall:
    title: The counting hall
    text: A patrol walks between sixty empty desks.
    enter: [do: clear_stress]
    actions:
      - label: Go from desk to desk
        test: {like: act, name: Stealth, parts: {skill: indoors}, difficulty: [4dF, 1, alertness]}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [do: pay_in_alarm], goto: debtors_cage}, patrol]}}
      - {label: Let Sabe draw them off, when: {has: rival_ally}, effects: [gain: alarm], goto: debtors_cage}
  patrol:
    title: The patrol
    text: Three Average guards level their staves.
    actions:
      - label: Go through them
        test: {like: clash, name: Fight, parts: {skill: [fight, {if: {has: dirty}, then: 2}]}, difficulty: [4dF, 3]}
        then:
          call: invoke
          then:
            branch:
              - {when: {at_least: {shifts: 0}}, effects: [gain: alarm], goto: debtors_cage}
              - {effects: [set: {hit: {minus: shifts}}, forget: mental], call: absorb, then: {branch: [{when: {has: taken_out}, goto: cells}, {effects: [gain: {alarm: 2}], goto: debtors_cage}]}}
      - {label: Concede, effects: [gain: fate], goto: cells}
  debtors_cage:
    title: The copyists' cage
    text: An old man is working off his grandfather's loan.
    actions:
      - {label: Accept the compel and free him, when: {has: soft}, effects: [gain: [fate, alarm]], goto: vault_door}
      - {label: Refuse the compel, when: {has: soft}, cost: fate, goto: vault_door}
      - label: Ask him about the door
        when: {lacks: soft}
        test: {like: act, name: Rapport, parts: {skill: rapport, sort: 2}}
        then: {call: invoke, then: {effects: [{if: {at_least: {shifts: 0}}, then: [gain: tools]}], goto: vault_door}}
  vault_door:
    title: The strongroom door
    text: The lock is Superb and knows it.
    actions:
      - label: Crack it
        test: {like: act, name: Burglary, parts: {skill: [safes, has_tinker], sort: 3}, difficulty: 5}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [do: pay_in_alarm], goto: strongroom}, jammed]}}
      - label: Take out the hinge pins
        test: {like: act, name: Crafts, parts: {skill: [crafts, has_tinker], sort: 3}, difficulty: 4}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [gain: alarm], goto: strongroom}, jammed]}}
  jammed:
    title: A serious cost
    text: The door will open only while something is in the gears.
    actions:
      - {label: Leave Mirri holding the lever, when: {has: has_tinker}, effects: [forget: has_tinker, remember: tinker_left], goto: strongroom}
      - {label: Use your arm, effects: [set: {hit: 4}, forget: mental], call: absorb, then: {branch: [{when: {has: taken_out}, goto: cells}, strongroom]}}
      - {label: Use the bell chain, effects: [gain: {alarm: 3}], goto: strongroom}
      - {label: Give up and get out, goto: quay}
  strongroom:
    title: The strongroom
    text: The book is smaller than you expected.
    enter: [gain: debt_book, do: clear_stress]
    actions:
      - {label: Accept the compel and sign the wall, when: {has: vain}, effects: [gain: [fate, alarm], remember: face_known], goto: way_out}
      - {label: Refuse the compel, when: {has: vain}, cost: fate, goto: way_out}
      - {label: Go, when: {lacks: vain}, goto: way_out}
  way_out:
    title: The water stair
    text: There are footsteps on the stair below.
    actions:
      - label: See who it is
        branch:
          - {when: {lacks: [rival_ally, rival_beaten]}, goto: sabe_waits}
          - {when: {at_least: {alarm: 3}}, goto: cornered}
          - {text: It is only a waiter., goto: quay}
  sabe_waits:
    title: Sabe
    text: She has let you do the work and holds out her hand.
    actions:
      - {label: Hand it over, effects: [lose: debt_book, gain: fate], goto: quay}
      - label: Remind her of old times
        test: {like: act, name: Rapport, parts: {skill: rapport, sort: 2}, difficulty: [4dF, 3]}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [remember: rival_ally], goto: quay}, {text: She screams for the guard., goto: cornered}]}}
  cornered:
    title: Captain Orm
    text: The captain of the bank guard takes off her gloves.
    enter: [do: clear_stress, forget: mental]
    actions:
      - {label: Draw, effects: [{if: {has: dirty}, then: [gain: boost]}], goto: duel}
      - {label: Show her the Provost's letters, cost: letters, text: She reads them and looks the other way., goto: quay}
  duel:
    title: Your exchange
    text: She has taken {rival_stress} of the 5 shifts that she can bear.
    actions:
      - label: Attack
        test: {like: clash, name: Fight, parts: {skill: fight}, difficulty: [4dF, 2]}
        then:
          call: invoke
          then:
            effects: [gain: {rival_stress: shifts}, {if: {equals: {shifts: 0}}, then: [gain: boost]}]
            branch: [{when: {at_least: {rival_stress: 5}}, goto: captain_down}, parry]
      - label: Create an advantage with a feint
        test: {like: clash, name: Deceive, parts: {skill: deceive, sort: 2}, difficulty: [4dF, 1]}
        then: {call: invoke, then: {effects: [gain: {boost: {look_up: shifts, table: {-1: 0, 0: 1, 3: 2}}}], goto: parry}}
      - label: Get past her to the window
        test: {like: clash, name: Athletics, parts: {skill: athletics}, difficulty: [4dF, 4]}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, goto: chase}, parry]}}
      - {label: Concede, effects: [gain: {fate: [1, mild, moderate, severe]}, lose: debt_book, remember: conceded], goto: quay}
  parry:
    title: Her exchange
    text: The sabre comes in low.
    actions:
      - label: Defend
        test: {like: clash, name: Defence, parts: {skill: {highest: [fight, athletics]}}, difficulty: [4dF, 4]}
        then:
          call: invoke
          then:
            branch:
              - {when: {at_least: {shifts: 3}}, effects: [gain: boost], goto: duel}
              - {when: {at_least: {shifts: 0}}, goto: duel}
              - {effects: [set: {hit: {minus: shifts}}], call: absorb, then: {branch: [{when: {has: taken_out}, goto: cells}, duel]}}
  captain_down:
    title: Taken out
    text: You leave her tied with her own sash.
    actions: [{label: Run, goto: quay}]
  cells:
    title: The bank's own cells
    text: You are entered as an asset.
    enter: [do: clear_stress, lose: [debt_book, letters, pearls], remember: face_known]
    actions:
      - {label: Wait for Dito, cost: insider, goto: quay}
      - {label: Declare that you hid a pick here years ago, once: true, cost: fate, effects: [set: {alarm: 3}], goto: counting_hall}
      - label: Try the lock with a spoon
        test: {like: act, name: Burglary, parts: {skill: burglary, sort: 3}, difficulty: 4}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: quay}, indentured]}}

  # ---- The getaway
  quay:
    title: The quay
    text: The fireworks have begun.
    enter: [do: clear_stress]
    actions:
      - {label: Take the skiff, when: {has: has_boat}, effects: [gain: lead], goto: chase}
      - {label: Stroll into the crowd, when: {lacks: face_known, at_most: {alarm: 2}}, goto: dawn}
      - {label: Run, goto: chase}
  chase:
    title: The contest
    text: The first side to three victories wins.
    actions:
      - label: Take to the roofs
        test: {like: clash, name: Athletics, parts: {skill: heights}, difficulty: [4dF, 2, alertness]}
        then: {call: invoke, then: tally}
      - label: Double back through the alleys
        test: {like: clash, name: Stealth, parts: {skill: stealth}, difficulty: [4dF, 1, alertness]}
        then: {call: invoke, then: tally}
      - label: Knock at a friendly door
        once: true
        test: {like: clash, name: Contacts, parts: {skill: waterfront, sort: 2}, difficulty: [4dF, 2]}
        then: {call: invoke, then: tally}
      - {label: Scatter the pearls, cost: pearls, effects: [set: {shifts: 3}], goto: tally}
  twist:
    title: A twist
    text: A carnival float jams the bridge.
    actions:
      - {label: Join the dancers, effects: [gain: boost], goto: chase}
      - {label: Cut its ropes, effects: [lose: alarm], goto: chase}
  dawn:
    title: Dawn
    text: You sit on a bollard and count what you have.
    enter: [set: {alarm: 0}, do: clear_stress]
    actions:
      - {label: Meet Pell, when: {has: debt_book}, goto: handover}
      - {label: Go to the fish market, when: {has: debt_book}, goto: market}
      - {label: Trade the book for Mirri, when: {has: [debt_book, tinker_left]}, goto: ransom}
      - {label: Take the letters to the magistrate, when: {has: letters}, goto: scandal}
      - {label: Go home, when: {lacks: debt_book}, branch: [{when: {has: conceded}, goto: another_day}, empty_handed]}
  handover:
    title: The handover
    text: Pell has brought four friends and no bag.
    actions:
      - {label: Reveal that you planned for this, when: {has: knows_double}, cost: fate, goto: paid}
      - {label: Whistle for Sabe, when: {has: rival_ally}, goto: halves}
      - label: Say that the real book is elsewhere
        test: {like: act, name: Deceive, parts: {skill: deceive, sort: 2}, difficulty: [4dF, 3]}
        then: {call: invoke, then: {branch: [{when: {has: shifts}, goto: paid}, {when: {equals: {shifts: 0}}, goto: empty_handed}, framed]}}
  market:
    title: The fish market
    text: There is a brazier, and a crowd that is all in the book.
    actions:
      - {label: Burn it, branch: [{when: {has: owes_aunt}, goto: aunt_collects}, jubilee]}
      - {label: Keep it, goto: new_bank}
  aunt_collects:
    title: One page
    text: Aunt Brine has decided that a page means all of them.
    actions:
      - {label: Give it to her, goto: brine_reigns}
      - label: Stare her down
        test: {like: act, name: Will, parts: {skill: will, sort: 2}, difficulty: [4dF, 3]}
        then: {call: invoke, then: {branch: [{when: {at_least: {shifts: 0}}, goto: jubilee}, brine_reigns]}}

paths:
  tally:
    effects:
      - gain: {lead: {look_up: shifts, table: {0: 0, 1: 1, 3: 2}}}
      - gain: {pursuit: {look_up: {minus: shifts}, table: {0: 0, 1: 1, 3: 2}}}
    branch:
      - {when: {at_least: {lead: 3}}, goto: dawn}
      - {when: {at_least: {pursuit: 3}}, goto: indentured}
      - {when: {equals: {shifts: 0}}, goto: twist}
      - chase

endings:
  jubilee: {title: Jubilee, text: Nobody in Orsolo owes anything.}
  paid: {title: Paid in full, text: You buy an island with no canals.}
  halves: {title: Halves, text: Sabe counts it twice.}
  ransom: {title: A fair exchange, text: Mirri swears off crime again.}
  scandal: {title: The Provost falls, text: The reward is nearly legal.}
  new_bank: {title: The new creditor, text: People begin to bow.}
  brine_reigns: {title: Salt interest, text: The city has a wetter landlord.}
  another_day: {title: Another day, text: The captain keeps your hat.}
  honest: {title: An early night, text: You watch the fireworks from the loft.}
  empty_handed: {title: Empty-handed, text: The rent is due., failure: true}
  framed: {title: Framed, text: The Provost's thefts are all yours now., failure: true}
  washed_up: {title: Washed up, text: The tide returns you a day late., failure: true}
  indentured: {title: A new entry, text: Your page runs to ninety years., failure: true}
