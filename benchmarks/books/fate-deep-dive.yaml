# In the manner of Fate; model-written.
format: 1
id: fate-deep-dive
title: Nine Souls at Tern Deep
description: A rescue four thousand metres down, played by the rules of Fate.
start: muster
default_name: Ines Calder

values:
  athletics: {name: Athletics, visible: true, shown_as: {look_up: athletics, table: &ladder {0: Mediocre (+0), 1: Average (+1), 2: Fair (+2), 3: Good (+3), 4: Great (+4), 5: Superb (+5)}}}
  crafts: {name: Crafts, visible: true, shown_as: {look_up: crafts, table: *ladder}}
  pilot: {name: Pilot, visible: true, shown_as: {look_up: pilot, table: *ladder}}
  empathy: {name: Empathy, visible: true, shown_as: {look_up: empathy, table: *ladder}}
  fight: {name: Fight, visible: true, shown_as: {look_up: fight, table: *ladder}}
  lore: {name: Lore, visible: true, shown_as: {look_up: lore, table: *ladder}}
  notice: {name: Notice, visible: true, shown_as: {look_up: notice, table: *ladder}}
  physique: {name: Physique, visible: true, shown_as: {look_up: physique, table: *ladder}}
  provoke: {name: Provoke, visible: true, shown_as: {look_up: provoke, table: *ladder}}
  will: {name: Will, visible: true, shown_as: {look_up: will, table: *ladder}}
  refresh: {name: Refresh, start: 3, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  gm_fate: {name: The opposition's fate points, min: 0, scope: run, visible: true}
  saved: {name: Crew found, min: 0, max: 9, scope: run, visible: true}
  shifts: {}
  on_dice: {}
  incoming: {min: 0}
  taken_here: {min: 0}
  my_wins: {min: 0}
  its_wins: {min: 0}
  repairs: {min: 0}

resources:
  composure: {name: Still in it, max: 1, visible: false}
  air: {name: Station air, max: 6}

items:
  boost: {name: Boost, plural: Boosts, max: 1}
  free_invoke: {name: Free invocation, plural: Free invocations, max: 4}
  log: {name: The drilling log, max: 1}
  cutter: {name: Thermal lance, max: 1}

events: [used_concept, used_trouble, used_bond, attacking, mental, box_used, treated, drill_off]

statuses:
  p1: {name: Physical stress 1, visible: true}
  p2: {name: Physical stress 2, visible: true}
  p3: {name: Physical stress 3, visible: true}
  m1: {name: Mental stress 1, visible: true}
  m2: {name: Mental stress 2, visible: true}
  m3: {name: Mental stress 3, visible: true}
  mild: {name: "Mild consequence: Rattled and Ringing", visible: true}
  moderate: {name: "Moderate consequence: Hands That Will Not Close", visible: true}
  severe: {name: "Severe consequence: Something Broke Down There", visible: true}
  mapped: {name: "Aspect: I Know This Station", visible: true}
  dark: {name: "Aspect: Lights Out", visible: true}
  pulse_spent: {}
  evacuating: {}
  promised: {name: "Aspect: Bought and Paid For", visible: true}
  bell_bent: {name: "Aspect: A Dented Bell", visible: true}
  roake_ahead: {name: "Aspect: No Lift Cable", visible: true}
  roake_won: {name: "Aspect: Roake Will Testify", visible: true}

classes:
  diver:
    name: Last of the Hard-Hat Divers
    effects: [set: {physique: 4, athletics: 3, fight: 3, crafts: 2, will: 2, notice: 2, pilot: 1, provoke: 1, empathy: 1, lore: 1}]
  sub_pilot:
    name: Cashiered Submarine Pilot
    effects: [set: {pilot: 4, notice: 3, provoke: 3, crafts: 2, athletics: 2, fight: 2, will: 1, physique: 1, lore: 1, empathy: 1}]
  medic:
    name: Doctor of Deep Pressure
    effects: [set: {lore: 4, empathy: 3, will: 3, notice: 2, crafts: 2, provoke: 2, pilot: 1, athletics: 1, physique: 1, fight: 1}]

traits:
  trouble:
    name: Trouble
    options:
      nobody_left: {name: Nobody Gets Left}
      in_debt: {name: The Company Owns My Debts}
      must_know: {name: I Have to See for Myself}
  stunts:
    name: Stunts (a third costs one refresh)
    pick: {min: 2, max: 3}
    options:
      thruster: {name: Feather Touch, description: +2 to Pilot in a contest.}
      bodger: {name: Tape and Prayer, description: +2 to overcome with Crafts against flooding.}
      wrench: {name: Heavy Spanner, description: +2 to attack machines with Fight.}
      breath: {name: Slow Pulse, description: Once a scenario clear your second stress boxes.}

formulas:
  stunt_count: [thruster, bodger, wrench, breath]
  attack_skill: {if: {has: mental}, then: provoke, else: [fight, {times: [2, wrench, foe.machine]}]}
  defence_skill: {if: {has: mental}, then: will, else: athletics}
  patching: [crafts, {times: [2, bodger]}]
  racing: [pilot, {times: [2, thruster]}]

phrases:
  standing: {look_up: shifts, table: {-1: a failure, 0: a tie, 1: a success, 3: a success with style}}

effects:
  new_roll: [forget: [used_concept, used_trouble, used_bond]]
  open_conflict: [set: {gm_fate: 1, taken_here: 0, incoming: 0, composure: 1}, forget: attacking]
  end_scene: [lose: [p1, p2, p3, m1, m2, m3, boost], set: {incoming: 0, composure: 1, gm_fate: 0}, forget: attacking]
  concede: [gain: {fate: [1, taken_here]}, do: end_scene]
  style: [{if: {at_least: {shifts: 3}}, then: [gain: boost]}]
  advantage:
    - {if: {equals: {shifts: 0}}, then: [gain: boost]}
    - {if: {at_least: {shifts: 1}}, then: [gain: free_invoke]}
    - {if: {at_least: {shifts: 3}}, then: [gain: free_invoke]}
  plus_two: [{if: {has: attacking}, then: [gain: {shifts: 2}], else: [lose: {incoming: 2}]}]
  score:
    - {if: {at_least: {shifts: 1}}, then: [gain: my_wins]}
    - {if: {at_least: {shifts: 3}}, then: [gain: my_wins]}
    - {if: {at_most: {shifts: -1}}, then: [gain: its_wins]}
    - {if: {at_most: {shifts: -3}}, then: [gain: its_wins]}
  milestone:
    - set: {fate: {highest: [fate, refresh]}}
    - {if: {has: treated}, then: [lose: mild, forget: treated]}

tests:
  act:
    parts: {skill: 0, rolled: 4dF}
    roll: [rolled, skill]
    difficulty: 2
    effects: [set: {shifts: margin, on_dice: rolled}, do: new_roll]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}}
      fail: {name: Failure}
  reroll:
    name: Reroll
    roll: 4dF
    effects: [set: {shifts: [shifts, total, {minus: on_dice}]}, set: {on_dice: total}]

enemies:
  crawler: {name: Maintenance crawler, health: 4, stats: {attack: 2, defend: 1, machine: 1, edge: 0}}
  riggers: {name: Three frightened riggers, health: 5, stats: {attack: 3, defend: 1, machine: 0, edge: 0}}
  roake: {name: Director Roake, health: 7, stats: {attack: 4, defend: 3, machine: 0, edge: 0}}
  mother: {name: The thing on the wellhead, health: 9, stats: {attack: 4, defend: 2, machine: 0, edge: 0}}

combats:
  conflict:
    health: composure
    show_stats: {attack: Attack, defend: Defence}
    labels: {down: Taken out, health: stress, lost: You are taken out.}
    actions:
      - label: Attack
        when: &my_turn {lacks: [attacking, incoming]}
        free: true
        effects: [remember: attacking]
        test: {like: act, name: Attack, parts: {skill: attack_skill}, difficulty: [4dF, foe.defend]}
      - label: "Let the attack stand ({standing})"
        when: {has: attacking}
        effects:
          - forget: attacking
          - lose: {foe.health: shifts}
          - {if: {equals: {shifts: 0}}, then: [gain: boost]}
      - label: Trade one shift for a boost
        when: {has: attacking, at_least: {shifts: 3}}
        effects: [forget: attacking, lose: {foe.health: [shifts, -1]}, gain: boost]
      - label: Create an advantage
        when: *my_turn
        test: {like: act, name: Create an advantage, parts: {skill: {if: {has: mental}, then: empathy, else: notice}}}
        then: {effects: [do: advantage]}
      - {label: Invoke your high concept, free: true, when: {any: &pending [has: attacking, has: incoming], lacks: used_concept}, cost: fate, effects: [remember: used_concept, do: plus_two]}
      - {label: Invoke Juno Has My Line, free: true, when: {any: *pending, lacks: used_bond}, cost: fate, effects: [remember: used_bond, do: plus_two]}
      - {label: Invoke your trouble to reroll, free: true, when: {has: attacking, lacks: used_trouble}, cost: fate, effects: [remember: used_trouble], test: reroll}
      - {label: Use a free invocation, free: true, when: {any: *pending}, cost: free_invoke, effects: [do: plus_two]}
      - {label: Use your boost, free: true, when: {any: *pending}, cost: boost, effects: [do: plus_two]}
      - {label: Check physical box 1, free: true, when: {has: incoming, lacks: [p1, mental, box_used]}, effects: [gain: p1, lose: incoming, remember: box_used]}
      - {label: Check physical box 2, free: true, when: {has: incoming, lacks: [p2, mental, box_used]}, effects: [gain: p2, lose: {incoming: 2}, remember: box_used]}
      - {label: Check physical box 3, free: true, when: {has: [incoming, physique], lacks: [p3, mental, box_used]}, effects: [gain: p3, lose: {incoming: 3}, remember: box_used]}
      - {label: Check mental box 1, free: true, when: {has: [incoming, mental], lacks: [m1, box_used]}, effects: [gain: m1, lose: incoming, remember: box_used]}
      - {label: Check mental box 2, free: true, when: {has: [incoming, mental], lacks: [m2, box_used]}, effects: [gain: m2, lose: {incoming: 2}, remember: box_used]}
      - {label: Check mental box 3, free: true, when: {has: [incoming, mental, will], lacks: [m3, box_used]}, effects: [gain: m3, lose: {incoming: 3}, remember: box_used]}
      - {label: Take a mild consequence (2), free: true, when: {has: incoming, lacks: mild}, effects: [gain: [mild, taken_here], lose: {incoming: 2}, each_foe: [gain: foe.edge]]}
      - {label: Take a moderate consequence (4), free: true, when: {has: incoming, lacks: moderate}, effects: [gain: [moderate, taken_here], lose: {incoming: 4}, each_foe: [gain: foe.edge]]}
      - {label: Take a severe consequence (6), free: true, when: {has: incoming, lacks: severe}, effects: [gain: [severe, taken_here], lose: {incoming: 6}, each_foe: [gain: foe.edge]]}
      - {label: "Be taken out by the {incoming}-shift hit", free: true, when: {has: incoming}, effects: [lose: composure]}
      - {label: Slow Pulse, free: true, when: {has: breath, lacks: [attacking, incoming, pulse_spent], any: [has: p2, has: m2]}, effects: [lose: [p2, m2], gain: pulse_spent]}
    enemy_turn:
      test: {like: act, name: Defend, parts: {skill: defence_skill}, difficulty: [4dF, foe.attack]}
      then:
        effects:
          - forget: box_used
          - if: {has: foe.edge, at_most: {shifts: 1}}
            then: [say: Your consequence is invoked against you., lose: {foe.edge: 1, shifts: 2}]
            else:
              - if: {has: gm_fate, at_most: {shifts: 0}}
                then: [say: The deep itself is invoked against you., lose: {gm_fate: 1, shifts: 2}]
          - set: {incoming: {minus: shifts}}
          - do: style

interrupts:
  air_gone:
    when: {lacks: [air, evacuating]}
    text: The scrubbers wind down and stop.
    effects: [gain: evacuating, do: end_scene]
    goto: abandon

scenes:
  muster:
    title: The support ship
    text: Tern Deep stopped answering six hours ago, with nine aboard.
    creation:
      effects: [{if: {at_least: {stunt_count: 3}}, then: [lose: [refresh, fate]]}]
      goto: briefing
  table:
    title: The dice are down
    text: "As it stands this is {standing}, at {shifts} shifts."
    actions:
      - {label: Invoke your high concept for +2, when: {lacks: used_concept}, cost: fate, effects: [remember: used_concept, gain: {shifts: 2}], goto: here}
      - {label: Invoke Juno Has My Line for +2, when: {lacks: used_bond}, cost: fate, effects: [remember: used_bond, gain: {shifts: 2}], goto: here}
      - {label: Invoke your trouble to reroll, when: {lacks: used_trouble}, cost: fate, effects: [remember: used_trouble], test: reroll, then: here}
      - {label: Use a free invocation, cost: free_invoke, effects: [gain: {shifts: 2}], goto: here}
      - {label: Use your boost, cost: boost, effects: [gain: {shifts: 2}], goto: here}
      - {label: Let it stand, return: true}
  briefing:
    title: The briefing
    text: Juno, your tender, gives you time for one preparation.
    actions:
      - label: Learn the deck plans (Lore)
        test: {like: act, name: Lore, parts: {skill: lore}}
        then: {call: table, then: {effects: [do: advantage, {if: {has: shifts}, then: [gain: mapped]}], goto: company_man}}
      - label: Rebuild the lance (Crafts)
        test: {like: act, name: Crafts, parts: {skill: crafts}}
        then: {call: table, then: {effects: [do: style, {if: {at_least: {shifts: 0}}, then: [gain: cutter]}], goto: company_man}}
  company_man:
    title: A word on the stern
    text: The company's agent would like the drilling log to be lost.
    actions:
      - {label: Accept the compel and promise, when: {has: in_debt}, effects: [gain: fate, gain: promised], goto: descent}
      - {label: Pay to refuse the compel, when: {has: in_debt}, cost: fate, goto: descent}
      - {label: Walk past him, when: {lacks: in_debt}, goto: descent}
  descent:
    title: The descent
    text: A cross-current takes hold of the bell.
    actions:
      - label: Ride it (Pilot)
        test: {like: act, name: Pilot, parts: {skill: pilot}, difficulty: 3}
        then: {call: table, then: {branch: [{when: {has: shifts}, effects: [do: style], goto: lights}, {when: {equals: {shifts: 0}}, effects: [lose: air], goto: lights}, scraped]}}
  scraped:
    title: The canyon wall
    text: You can get through, at a serious cost.
    actions:
      - {label: Let the bell take the blow, effects: [gain: bell_bent], goto: lights}
      - {label: Go the long way, effects: [lose: {air: 2}], goto: lights}
  lights:
    title: Lights below
    text: Something is blinking in the trench, well away from the station.
    actions:
      - {label: Accept the compel and go to look, when: {has: must_know}, effects: [gain: fate, lose: air], goto: trench}
      - {label: Pay to refuse the compel, when: {has: must_know}, cost: fate, goto: collar}
      - {label: Hold your course, when: {lacks: must_know}, goto: collar}
  trench:
    title: The trench
    text: A mile of living ribbon is copying the station's beacon.
    actions:
      - label: Study the pattern (Lore)
        test: {like: act, name: Lore, parts: {skill: lore}, difficulty: 3}
        then: {call: table, then: {effects: [do: advantage], goto: collar}}
  collar:
    title: The docking collar
    text: The hatch has been welded from inside.
    actions:
      - {label: Cut it, when: {has: cutter}, goto: wet_porch}
      - label: Break the weld (Physique)
        test: {like: act, name: Physique, parts: {skill: physique}, difficulty: 3}
        then: {call: table, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [do: style], goto: wet_porch}, moon_pool]}}
      - {label: Declare that you know another way in, when: {has: mapped}, cost: fate, goto: junction}
  moon_pool:
    title: The moon pool
    text: The other way in is sixty metres of black water.
    actions:
      - label: Cross it (Athletics)
        test: {like: act, name: Athletics, parts: {skill: athletics}}
        then: {call: table, then: {effects: [{if: {below: {shifts: 0}}, then: [lose: air, gain: dark]}], goto: wet_porch}}
  wet_porch:
    title: The wet porch
    text: A maintenance crawler has classed you as a leak.
    enter: [forget: mental, do: open_conflict]
    combat:
      like: conflict
      enemies: [crawler]
      victory: {effects: [do: end_scene], goto: junction}
      defeat: {effects: [do: end_scene], goto: bilge}
    actions:
      - {label: Concede and leave it your gear, when: *my_turn, effects: [do: concede, lose: cutter, gain: dark], goto: junction}
  bilge:
    title: The bilge
    text: You wake where the crawler puts rubbish.
    enter: [lose: {air: 2, cutter: 1}]
    actions: [{label: Climb out, goto: junction}]
  junction:
    title: The junction
    text: Four corridors, {dark? all unlit|all leaning}, and {saved} of nine found.
    actions:
      - {label: The galley, when: {not: {visited: galley}}, goto: galley}
      - {label: The laboratory, when: {not: {visited: lab}}, goto: lab}
      - {label: The pump room, when: {not: {visited: pumps}}, goto: pumps}
      - {label: The sick bay, when: {not: {visited: sick_bay}}, goto: sick_bay}
      - {label: Go up to Control, goto: breather}
  galley:
    title: The galley
    text: Three riggers behind a table think you have come to silence them.
    actions:
      - label: Talk them down (Empathy)
        test: {like: act, name: Empathy, parts: {skill: empathy}, difficulty: [4dF, 2, promised]}
        then: {call: table, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [do: style], goto: riggers_join}, galley_fight]}}
      - {label: Go over the table, goto: galley_fight}
  galley_fight:
    title: Pans and spanners
    text: They fight like people who have not slept.
    enter: [forget: mental, do: open_conflict]
    combat:
      like: conflict
      enemies: [riggers]
      victory: {effects: [do: end_scene], goto: riggers_join}
      defeat: {effects: [do: end_scene], goto: freezer}
    actions:
      - {label: Concede and back out, when: *my_turn, effects: [do: concede], goto: junction}
  freezer:
    title: The freezer
    text: They have shut you in with the peas.
    actions:
      - label: Strip the latch (Crafts)
        test: {like: act, name: Crafts, parts: {skill: crafts}}
        then: {call: table, then: {effects: [lose: {air: {if: {has: shifts}, then: 1, else: 2}}], goto: junction}}
  riggers_join:
    title: Three more
    text: They say that Roake kept drilling after it began to scream.
    enter_once: [gain: {saved: 3, free_invoke: 1}]
    actions: [{label: Send them to the bell, goto: junction}]
  lab:
    title: The laboratory
    text: Two biologists are behind a window, and the water is at their chins.
    actions:
      - {label: Accept the compel and go in without a line, when: {has: nobody_left}, effects: [gain: [fate, dark]], goto: flooded}
      - {label: Pay to refuse the compel, when: {has: nobody_left}, cost: fate, goto: valves}
      - {label: Swim for them, when: {lacks: nobody_left}, goto: flooded}
      - {label: Try to drain the room, when: {lacks: nobody_left}, goto: valves}
  flooded:
    title: Under the bulkhead
    text: Cables drift across the only gap.
    actions:
      - label: Go through (Athletics)
        test: {like: act, name: Athletics, parts: {skill: athletics}, difficulty: [2, {times: [2, dark]}]}
        then: &lab_result {call: table, then: {branch: [{when: {at_least: {shifts: 0}}, effects: [do: style], goto: biologists}, lab_cost]}}
  valves:
    title: The valve board
    text: Half the labels have floated off.
    actions:
      - label: Reverse the pumps (Crafts)
        test: {like: act, name: Crafts, parts: {skill: patching}, difficulty: 4}
        then: *lab_result
  lab_cost:
    title: The price
    text: It can still be done, but not for nothing.
    actions:
      - {label: Jam the door with your hands, when: {lacks: moderate}, effects: [gain: moderate], goto: biologists}
      - {label: Blow the room dry with station air, cost: {air: 2}, goto: biologists}
      - {label: Save the one you can reach, effects: [gain: saved], goto: junction}
  biologists:
    title: Two more
    text: They have kept the drilling log dry.
    enter_once: [gain: {saved: 2, log: 1}]
    actions: [{label: Send them to the bell, goto: junction}]
  pumps:
    title: The pump room
    text: "A challenge: find the breach, shift the beam, and patch the main."
    actions:
      - label: Find the breach (Notice)
        test: {like: act, name: Notice, parts: {skill: notice}, difficulty: [2, dark]}
        then: {call: table, then: {effects: &tally [{if: {at_least: {shifts: 0}}, then: [gain: repairs]}, do: style], goto: beam}}
  beam:
    title: The beam
    text: The chief engineer is under it, giving advice.
    actions:
      - label: Lift (Physique)
        test: {like: act, name: Physique, parts: {skill: physique}, difficulty: 3}
        then: {call: table, then: {effects: *tally, goto: main}}
      - {label: Burn out the lance on it, cost: cutter, effects: [gain: repairs], goto: main}
  main:
    title: The main
    text: The jet would take a finger off.
    actions:
      - label: Patch it (Crafts)
        test: {like: act, name: Crafts, parts: {skill: patching}, difficulty: 3}
        then: {call: table, then: {effects: *tally, branch: [{when: {at_least: {repairs: 2}}, goto: pumps_hold}, pumps_lost]}}
  pumps_hold:
    title: It holds
    text: The chief limps out, criticising the patch.
    enter_once: [gain: saved, {if: {at_least: {repairs: 3}}, then: [gain: {air: 2}, lose: dark]}]
    actions: [{label: Go back, goto: junction}]
  pumps_lost:
    title: It does not hold
    text: The chief shuts the door from the wrong side.
    enter_once: [lose: air]
    actions: [{label: Go back, goto: junction}]
  sick_bay:
    title: The sick bay
    text: The cadet is in a locker and means to stay there.
    actions:
      - label: Sit down outside it (Empathy)
        once: true
        test: {like: act, name: Empathy, parts: {skill: empathy}}
        then: {call: table, then: {effects: [{if: {at_least: {shifts: 0}}, then: [gain: saved]}, {if: {equals: {shifts: 0}}, then: [lose: air]}]}}
      - label: Treat your mild consequence (Lore)
        once: true
        when: {has: mild}
        test: {like: act, name: Recovery, parts: {skill: lore}, difficulty: 4}
        then: {call: table, then: {effects: [{if: {at_least: {shifts: 0}}, then: [remember: treated]}]}}
      - {label: Leave, goto: junction}
  breather:
    title: A minor milestone
    text: On the ladder Juno makes you stop and breathe.
    enter_once: [do: milestone, lose: air]
    actions:
      - {label: Swap Fight and Provoke, when: {equals: {fight: [provoke, 1]}}, effects: [lose: fight, gain: provoke], goto: control}
      - {label: Swap Pilot and Crafts, when: {equals: {crafts: [pilot, 1]}}, effects: [lose: crafts, gain: pilot], goto: control}
      - {label: Stay as you are, goto: control}
  control:
    title: Control
    text: Director Roake has shaved, and the drill is still turning.
    actions:
      - {label: Put the log on his desk, when: {has: log}, effects: [gain: {free_invoke: 2}], goto: argument}
      - label: Read him first (Empathy)
        test: {like: act, name: Empathy, parts: {skill: empathy}, difficulty: [4dF, 2]}
        then: {call: table, then: {effects: [do: advantage], goto: argument}}
  argument:
    title: The argument
    text: He knows the name of everyone you ever failed to bring up.
    enter: [remember: mental, do: open_conflict]
    combat:
      like: conflict
      enemies: [roake]
      victory: {effects: [do: end_scene], goto: roake_breaks}
      defeat: {effects: [do: end_scene], goto: obedient}
    actions:
      - {label: Concede and let him keep the drill, when: *my_turn, effects: [do: concede], goto: roake_runs}
  roake_breaks:
    title: The key
    text: He hands over the drill key and asks what day it is.
    enter_once: [remember: drill_off, gain: [saved, roake_won]]
    actions: [{label: Ask about the ninth, goto: ninth_soul}]
  obedient:
    title: Yes, Director
    text: You find that you have handed him the log and apologised.
    enter_once: [lose: [log, air]]
    actions: [{label: Watch him go, goto: roake_runs}]
  roake_runs:
    title: The director's launch
    text: He is making for the only lift cable.
    actions:
      - {label: Race him in the work sled, effects: [set: {my_wins: 0, its_wins: 0}], goto: race}
      - {label: Let him have it, effects: [gain: roake_ahead], goto: ninth_soul}
  race:
    title: Through the chimneys
    text: "A contest to three: you have {my_wins} and he has {its_wins}."
    actions:
      - label: Open the throttle (Pilot)
        test: {like: act, name: Pilot, parts: {skill: racing}, difficulty: [4dF, 3]}
        then:
          call: table
          then:
            effects: [do: score]
            branch:
              - {when: {at_least: {my_wins: 3}}, goto: caught}
              - {when: {at_least: {its_wins: 3}}, effects: [gain: roake_ahead], goto: ninth_soul}
              - {when: {equals: {shifts: 0}}, goto: twist}
              - here
  twist:
    title: A twist
    text: A chimney topples and the silt comes up like night.
    enter: [gain: dark]
    actions: [{label: Steer by sonar, goto: race}]
  caught:
    title: Alongside
    text: You take his launch in tow.
    enter_once: [gain: saved, remember: drill_off]
    actions: [{label: Turn back for the ninth, goto: ninth_soul}]
  ninth_soul:
    title: The ninth
    text: A suit radio is still humming at the wellhead.
    actions:
      - {label: Go out to it, effects: [lose: air], goto: wellhead}
      - {label: Go to the bell, when: {lacks: nobody_left}, goto: loading}
      - {label: Pay to refuse the compel and go to the bell, when: {has: nobody_left}, cost: fate, goto: loading}
      - {label: Accept the compel and go out with half a tank, when: {has: nobody_left}, effects: [gain: fate, lose: {air: 2}], goto: wellhead}
  wellhead:
    title: The wellhead
    text: The driller is wrapped in something vast, with the bit in its side.
    actions:
      - label: Signal to it with your lamp (Lore)
        when: {has: drill_off}
        test: {like: act, name: Lore, parts: {skill: lore}, difficulty: {if: {visited: trench}, then: 3, else: 5}}
        then: {call: table, then: {branch: [{when: {has: shifts}, goto: released}, deep_fight]}}
      - label: Master your fear and close in (Will)
        test: {like: act, name: Will, parts: {skill: will}, difficulty: 3}
        then: {call: table, then: {effects: [do: advantage], goto: deep_fight}}
  deep_fight:
    title: In the coils
    text: Every yard of it lights up at once.
    enter: [forget: mental, do: open_conflict, gain: gm_fate]
    combat:
      like: conflict
      enemies: [mother]
      victory: {effects: [do: end_scene], goto: released}
      defeat: kept
    actions:
      - {label: Concede and let Juno reel you in, when: *my_turn, effects: [do: concede], goto: loading}
  released:
    title: Let go
    text: The driller drifts into your arms, still humming.
    enter_once: [gain: saved]
    actions: [{label: Carry her to the bell, goto: loading}]
  abandon:
    title: Bad air
    text: Whoever is not at the bell by now is not coming.
    actions:
      - label: Stay awake as far as the hatch (Physique)
        test: {like: act, name: Physique, parts: {skill: physique}}
        then: {call: table, then: {effects: [{if: {below: {shifts: 0}}, then: [lose: saved]}], goto: loading}}
  loading:
    title: The bell
    text: It was built for six, and {roake_ahead? the cable is gone|the cable is humming}.
    enter_once: [gain: evacuating]
    actions:
      - {label: Cast off, goto: ascent}
      - {label: Give up your seat, when: {at_least: {saved: 6}}, goto: stayed}
  ascent:
    title: The ascent
    text: Every fault in the bell speaks up together.
    actions:
      - label: Bring her up (Pilot)
        test: {like: act, name: Pilot, parts: {skill: pilot}, difficulty: [1, {times: [2, bell_bent]}, {times: [2, roake_ahead]}, {if: {at_least: {saved: 6}}, then: 1}]}
        then: {call: table, then: {branch: [{when: {at_least: {shifts: 0}}, goto: deck}, ballast]}}
  ballast:
    title: Stuck ballast
    text: The release can only be worked from outside.
    actions:
      - {label: Go out and take a severe consequence, when: {lacks: severe}, effects: [gain: severe], goto: deck}
      - {label: Let a volunteer go, cost: saved, goto: deck}
      - {label: Wait for a miracle, goto: sunk}
  deck:
    title: Daylight
    text: The agent is at the rail with his hand out.
    actions:
      - {label: Give the log to the press, when: {has: log, lacks: promised}, goto: inquiry}
      - {label: Pay to break your promise, when: {has: [log, promised]}, cost: fate, goto: inquiry}
      - {label: Give him the log, cost: log, goto: paid_off}
      - label: Count heads
        branch:
          - {when: {at_least: {saved: 9}}, goto: all_nine}
          - {when: {at_least: {saved: 4}}, goto: some}
          - few
  inquiry:
    title: The inquiry
    text: Counsel for the company asks whether you were quite yourself.
    actions:
      - label: Hold to your story (Will)
        test: {like: act, name: Will, parts: {skill: [will, {times: [2, roake_won]}]}, difficulty: [3, {times: [2, severe]}]}
        then: {call: table, then: {branch: [{when: {has: shifts}, goto: sanctuary}, blacklisted]}}

endings:
  all_nine: {title: Nine for breakfast}
  some: {title: More than they expected}
  few: {title: A roomy bell, failure: true}
  sanctuary: {title: The trench is left in peace}
  blacklisted: {title: Right and unemployable}
  paid_off: {title: Debts cleared}
  stayed: {title: The last light at Tern Deep}
  kept: {title: Kept, failure: true}
  sunk: {title: Neutral buoyancy, failure: true}
