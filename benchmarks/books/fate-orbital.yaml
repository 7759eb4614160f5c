# In the manner of Fate Core; model-written.
format: 1
id: fate-orbital
title: The Fall of Tessaly Ring
description: Somebody is steering a station into the air below it.
start: dossier

values:
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  refresh: {name: Refresh, start: 3, visible: true}
  athletics: {name: Athletics, max: 5, visible: true, shown_as: {look_up: athletics, table: &ladder {0: Mediocre (+0), 1: Average (+1), 2: Fair (+2), 3: Good (+3), 4: Great (+4), 5: Superb (+5)}}}
  burglary: {name: Burglary, max: 5, visible: true, shown_as: {look_up: burglary, table: *ladder}}
  crafts: {name: Crafts, max: 5, visible: true, shown_as: {look_up: crafts, table: *ladder}}
  fight: {name: Fight, max: 5, visible: true, shown_as: {look_up: fight, table: *ladder}}
  investigate: {name: Investigate, max: 5, visible: true, shown_as: {look_up: investigate, table: *ladder}}
  notice: {name: Notice, max: 5, visible: true, shown_as: {look_up: notice, table: *ladder}}
  physique: {name: Physique, max: 5, visible: true, shown_as: {look_up: physique, table: *ladder}}
  rapport: {name: Rapport, max: 5, visible: true, shown_as: {look_up: rapport, table: *ladder}}
  shoot: {name: Shoot, max: 5, visible: true, shown_as: {look_up: shoot, table: *ladder}}
  will: {name: Will, max: 5, visible: true, shown_as: {look_up: will, table: *ladder}}
  free_invokes: {name: Free invocations, min: 0, max: 4, visible: true}
  shifts: {name: Shifts on the last roll, visible: true}
  hit: {name: Shifts to absorb, min: 0, visible: true}
  decay: {name: Orbital decay, min: 0, max: 6, scope: run, visible: true}
  wins: {name: Your victories, min: 0, max: 3, scope: run, visible: true}
  losses: {name: Their victories, min: 0, max: 3, scope: run, visible: true}
  base: {}
  taken: {min: 0, max: 3}

resources:
  standing: {name: In the conflict, max: 1}

statuses:
  p1: {name: Physical stress box 1, visible: true}
  p2: {name: Physical stress box 2, visible: true}
  p3: {name: Physical stress box 3, visible: true}
  p4: {name: Physical stress box 4, visible: true}
  m1: {name: Mental stress box 1, visible: true}
  m2: {name: Mental stress box 2, visible: true}
  m3: {name: Mental stress box 3, visible: true}
  m4: {name: Mental stress box 4, visible: true}
  mild: {name: "Mild consequence: Rattled", visible: true}
  moderate: {name: "Moderate consequence: Running on Fumes", visible: true}
  severe: {name: "Severe consequence: Something Broke Inside", visible: true}
  boost: {name: Boost, visible: true}
  exposed: {name: The enemy has a free invocation, visible: true, lasts: fight}
  guarding: {name: Full defence, visible: true, lasts: fight}
  mental: {}
  boxed: {}
  used_concept: {}
  used_aspect: {}
  opening: {lasts: {rounds: 1}}

events: [has_logs, has_witness, has_codes, dockers_help, owes_syndicate, sister_safe, marshal_ally, captured]

classes:
  rigger:
    name: Best Hull Rigger on the Ring
    effects: [set: {crafts: 4, athletics: 3, physique: 3, fight: 2, notice: 2, burglary: 2, will: 1, shoot: 1, rapport: 1, investigate: 1}]
  inspector:
    name: Disgraced Customs Inspector
    effects: [set: {investigate: 4, shoot: 3, notice: 3, will: 2, athletics: 2, rapport: 2, fight: 1, physique: 1, burglary: 1, crafts: 1}]
  fixer:
    name: Fixer with a Friend on Every Deck
    effects: [set: {rapport: 4, burglary: 3, will: 3, notice: 2, investigate: 2, athletics: 2, shoot: 1, fight: 1, crafts: 1, physique: 1}]

traits:
  trouble:
    name: Trouble
    options:
      debt: {name: In Hock to the Lantern Syndicate}
      temper: {name: Never Could Let It Go}
      sister: {name: My Sister Always Needs Saving}
  aspect:
    name: Aspect
    options:
      spacer: {name: Born in Free Fall}
      veteran: {name: I Walked Out of the Pallas Mutiny}
      honest: {name: A Face People Believe}
  stunts:
    name: Stunts (three are free, and a fourth costs a refresh)
    pick: {min: 3, max: 4}
    options:
      juryrig: {name: Jury-Rigger, description: +2 to overcome with Crafts.}
      ghost: {name: Ghost in the Locks, description: +2 to overcome with Burglary.}
      deadeye: {name: Deadeye, description: +2 to attack with Shoot in the first exchange.}
      brawler: {name: Corridor Brawler, description: +2 to attack with Fight when hurt.}
      paper: {name: Paper Trail, description: +2 to overcome with Investigate.}
      nails: {name: Hard as Rivets, description: Once a session shrug off a mild consequence.}

formulas:
  stunt_count: [juryrig, ghost, deadeye, brawler, paper, nails]
  evidence: [has_logs, has_witness, has_codes]
  dodge: {if: {has: mental}, then: will, else: athletics}

effects:
  end_scene:
    - lose: [p1, p2, p3, p4, m1, m2, m3, m4, mental, boxed, boost]
    - set: {hit: 0, taken: 0, standing: 1, free_invokes: 0, shifts: 0}
  new_roll:
    - lose: [used_concept, used_aspect]
  new_session:
    - set: {fate: {highest: [fate, refresh]}}
  concede:
    - gain: {fate: [1, taken]}
    - do: end_scene
  took_consequence:
    - gain: [taken, exposed]

tests:
  overcome:
    parts: {skill: 0, against: 2}
    roll: [4dF, skill]
    difficulty: against
    effects: [do: new_roll, set: {shifts: margin, base: [skill, {minus: against}]}]
  advantage:
    name: Create an advantage
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: 2
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: {free_invokes: 2}]}
      made: {name: Success, when: {at_least: {margin: 1}}, effects: [gain: free_invokes]}
      tie: {name: Tie, when: {equals: {margin: 0}}, effects: [gain: boost]}
      fail: {name: Failure}
  attack:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: [4dF, foe.defend]
    effects:
      - do: new_roll
      - set: {shifts: margin}
      - gain: opening
      - each_foe: [set: {foe.marked: foe.targeted}]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [lose: {foe.health: [margin, -1]}, gain: boost]}
      made: {name: Hit, when: {at_least: {margin: 1}}, effects: [lose: {foe.health: margin}]}
      tie: {name: Tie, when: {equals: {margin: 0}}, effects: [gain: boost]}
      fail: {name: Miss}
  exchange:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: [4dF, 3]
    effects: [do: new_roll, set: {shifts: margin, base: [skill, -3]}]
    succeeds: above

paths:
  # After any roll: invoke for +2 or a reroll, each aspect once, and then take the result.
  invoke:
    actions:
      - {label: Invoke your high concept for +2, when: {lacks: used_concept, below: {shifts: 3}}, cost: fate, effects: [gain: {shifts: 2, used_concept: 1}], goto: invoke}
      - {label: Invoke your other aspect for +2, when: {lacks: used_aspect, below: {shifts: 3}}, cost: fate, effects: [gain: {shifts: 2, used_aspect: 1}], goto: invoke}
      - {label: Invoke your high concept to reroll, when: {lacks: [used_concept, used_aspect], below: {shifts: 0}}, cost: fate, effects: [gain: used_concept, set: {shifts: [4dF, base]}], goto: invoke}
      - {label: Spend a free invocation, when: {below: {shifts: 3}}, cost: free_invokes, effects: [gain: {shifts: 2}], goto: invoke}
      - {label: Spend your boost, when: {below: {shifts: 3}}, cost: boost, effects: [gain: {shifts: 2}], goto: invoke}
      - {label: Let the roll stand, effects: [{if: {at_least: {shifts: 3}}, then: [gain: boost]}], return: true}
  attack_you:
    test: {name: Attack, roll: [4dF, foe.attack, {times: [exposed, 2]}], difficulty: [4dF, dodge, {times: [guarding, 2]}], succeeds: above, effects: [lose: [exposed, guarding, boxed], do: new_roll]}
    success: {effects: [gain: {hit: margin}]}
    failure: {effects: [{if: {at_most: {margin: -3}}, then: [gain: boost]}]}

enemies:
  mob: {name: Dock toughs, health: 4, stats: {attack: 2, defend: 1, marked: 0}}
  drone: {name: Warden drones, health: 5, stats: {attack: 3, defend: 2, marked: 0}}

combats:
  conflict:
    health: standing
    show_stats: {attack: Attack, defend: Defend}
    labels: {down: Taken out, health: stress, lost: You are taken out.}
    enemy_turn: attack_you
    actions:
      - {label: Attack with Fight, when: {lacks: [hit, mental]}, test: {like: attack, name: Fight, parts: {skill: [fight, {if: {has: brawler, any: [has: mild, has: moderate, has: severe]}, then: 2}]}}}
      - {label: Attack with Shoot, when: {lacks: [hit, mental]}, test: {like: attack, name: Shoot, parts: {skill: [shoot, {if: {has: deadeye, equals: {round: 1}}, then: 2}]}}}
      - {label: Attack with the facts, when: {lacks: hit, has: mental}, test: {like: attack, name: Investigate, parts: {skill: investigate}}}
      - {label: Attack with an appeal, when: {lacks: hit, has: mental}, test: {like: attack, name: Rapport, parts: {skill: rapport}}}
      - {label: Create an advantage with Notice, when: {lacks: hit}, test: {like: advantage, parts: {skill: notice}}}
      - {label: Full defence, when: {lacks: hit}, effects: [gain: guarding]}
      - {label: Invoke your high concept on your attack, free: true, when: {has: [opening, foe.marked], lacks: [hit, used_concept], at_least: {shifts: -1}}, cost: fate, effects: [gain: used_concept, lose: {foe.health: {lowest: [2, [shifts, 2]]}}, gain: {shifts: 2}]}
      - {label: Spend a free invocation on your attack, free: true, when: {has: [opening, foe.marked], lacks: hit, at_least: {shifts: -1}}, cost: free_invokes, effects: [lose: {foe.health: {lowest: [2, [shifts, 2]]}}, gain: {shifts: 2}]}
      - {label: Spend your boost on your attack, free: true, when: {has: [opening, foe.marked], lacks: hit, at_least: {shifts: -1}}, cost: boost, effects: [lose: {foe.health: {lowest: [2, [shifts, 2]]}}, gain: {shifts: 2}]}
      - {label: Invoke your other aspect to defend, free: true, when: {has: hit, lacks: used_aspect}, cost: fate, effects: [gain: used_aspect, lose: {hit: 2}]}
      - {label: Spend a free invocation to defend, free: true, when: {has: hit}, cost: free_invokes, effects: [lose: {hit: 2}]}
      - {label: Check physical box 1, free: true, when: {has: hit, lacks: [mental, boxed, p1]}, effects: [gain: [p1, boxed], lose: {hit: 1}]}
      - {label: Check physical box 2, free: true, when: {has: hit, lacks: [mental, boxed, p2]}, effects: [gain: [p2, boxed], lose: {hit: 2}]}
      - {label: Check physical box 3, free: true, when: {has: [hit, physique], lacks: [mental, boxed, p3]}, effects: [gain: [p3, boxed], lose: {hit: 3}]}
      - {label: Check physical box 4, free: true, when: {has: hit, at_least: {physique: 3}, lacks: [mental, boxed, p4]}, effects: [gain: [p4, boxed], lose: {hit: 4}]}
      - {label: Check mental box 1, free: true, when: {has: [hit, mental], lacks: [boxed, m1]}, effects: [gain: [m1, boxed], lose: {hit: 1}]}
      - {label: Check mental box 2, free: true, when: {has: [hit, mental], lacks: [boxed, m2]}, effects: [gain: [m2, boxed], lose: {hit: 2}]}
      - {label: Check mental box 3, free: true, when: {has: [hit, mental, will], lacks: [boxed, m3]}, effects: [gain: [m3, boxed], lose: {hit: 3}]}
      - {label: Check mental box 4, free: true, when: {has: [hit, mental], at_least: {will: 3}, lacks: [boxed, m4]}, effects: [gain: [m4, boxed], lose: {hit: 4}]}
      - {label: Take a mild consequence, free: true, when: {has: hit, lacks: mild}, effects: [gain: mild, lose: {hit: 2}, do: took_consequence]}
      - {label: Take a moderate consequence, free: true, when: {has: hit, lacks: moderate}, effects: [gain: moderate, lose: {hit: 4}, do: took_consequence]}
      - {label: Take a severe consequence, free: true, when: {has: hit, lacks: severe}, effects: [gain: severe, lose: {hit: 6}, do: took_consequence]}
      - {label: Be taken out, free: true, when: {has: hit}, effects: [lose: standing]}

scenes:
  dossier:
    text: Nine thousand people live on Tessaly Ring.
    creation: {effects: [{if: {above: {stunt_count: 3}}, then: [lose: [refresh, fate]]}], goto: tremor}
  roll:
    title: The dice are down
    text: The roll stands at {shifts} shifts.
    actions:
      - {label: Reach for an aspect, when: {below: {shifts: 3}, any: [has: fate, has: free_invokes, has: boost]}, goto: invoke}
      - {label: Take the result, effects: [{if: {at_least: {shifts: 3}}, then: [gain: boost]}], return: true}

  # Session one
  tremor:
    text: A thruster fires unbidden and a bulkhead starts to close on a child.
    actions:
      - {label: Dive under it (Athletics), test: {like: overcome, name: Athletics, parts: {skill: athletics}}, then: &door {call: roll, then: {branch: [{when: {at_least: {shifts: 1}}, goto: rescued}, {when: {equals: {shifts: 0}}, effects: [gain: decay], goto: rescued}, pinned]}}}
      - {label: Hold it open (Physique), test: {like: overcome, name: Physique, parts: {skill: physique}}, then: *door}
  pinned:
    text: The door will have either your shoulder or your time.
    actions:
      - {label: Succeed at a serious cost, effects: [gain: mild], goto: rescued}
      - {label: Wait for the cutters, effects: [gain: decay], goto: concourse}
  rescued:
    text: Her father leads the dockers' union.
    enter: [remember: dockers_help]
    actions: [{label: Shake his hand, goto: concourse}]
  concourse:
    title: The concourse
    text: The planet looks larger than it did yesterday.
    enter: [do: end_scene]
    actions:
      - {label: Traffic control, once: true, goto: control}
      - {label: The Apogee bar, once: true, goto: bar}
      - {label: The bonded docks, once: true, goto: docks}
      - {label: The clinic, when: {any: [has: mild, has: moderate]}, goto: clinic}
      - {label: Take what you have to the marshal, branch: [{when: {has: debt}, goto: compel_debt}, {when: {has: temper}, goto: compel_temper}, compel_sister]}
  control:
    text: The burn logs are behind a sealed console.
    actions:
      - {label: Watch the clerks first (Notice), once: true, test: {like: advantage, parts: {skill: notice}}, then: here}
      - {label: Crack it (Burglary), test: {like: overcome, name: Burglary, parts: {skill: [burglary, {times: [ghost, 2]}], against: 3}}, then: &logs {call: roll, then: {branch: [{when: {at_least: {shifts: 1}}, goto: logs}, {when: {equals: {shifts: 0}}, effects: [gain: decay], goto: logs}, alarm]}}}
      - {label: Rebuild them from fuel bills (Investigate), test: {like: overcome, name: Investigate, parts: {skill: [investigate, {times: [paper, 2]}], against: 4}}, then: *logs}
  logs:
    text: Every burn was ordered from the director's office.
    enter: [remember: has_logs]
    actions: [{label: Copy them, goto: concourse}]
  alarm:
    text: Drones unfold from the ceiling.
    combat: {like: conflict, enemies: [drone], victory: logs, defeat: brig}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede, gain: decay], goto: concourse}]
  brig:
    text: You wake in a cell with no up.
    enter: [do: end_scene, gain: decay]
    actions:
      - {label: Call the dockers, when: {has: dockers_help}, effects: [forget: dockers_help], goto: concourse}
      - {label: Work the hatch (Burglary), test: {like: overcome, name: Burglary, parts: {skill: [burglary, {times: [ghost, 2]}]}}, then: {call: roll, then: {effects: [{if: {below: {shifts: 0}}, then: [gain: decay]}], goto: concourse}}}
  bar:
    text: A thruster technician is drinking alone.
    actions:
      - {label: Read her mood (Notice), once: true, test: {like: advantage, parts: {skill: notice}}, then: here}
      - {label: Declare that she served with you, when: {has: veteran}, cost: fate, goto: witness}
      - {label: Win her over (Rapport), test: {like: overcome, name: Rapport, parts: {skill: rapport, against: {if: {has: honest}, then: 2, else: 3}}}, then: {call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: witness}, bolts]}}}
  bolts:
    text: She bolts for the spoke ladders.
    enter: [set: {wins: 0, losses: 0}]
    actions: [{label: Give chase, goto: chase}, {label: Let her go, goto: concourse}]
  chase:
    title: A contest
    text: The first to three victories wins the ladder.
    actions:
      - label: Climb (Athletics)
        test: {like: exchange, name: Athletics, parts: {skill: athletics}}
        then: &lap
          call: roll
          then:
            effects:
              - gain: {wins: {look_up: shifts, table: {0: 0, 1: 1, 3: 2}}}
              - gain: {losses: {look_up: shifts, table: {-3: 2, -2: 1, 0: 0}}}
            branch:
              - {when: {at_least: {wins: 3}}, goto: witness}
              - {when: {at_least: {losses: 3}}, goto: lost_her}
              - here
      - {label: Guess her route (Notice), test: {like: exchange, name: Notice, parts: {skill: notice}}, then: *lap}
  lost_her:
    text: A lift door closes on her frightened face.
    enter: [gain: decay]
    actions: [{label: Climb back down, goto: concourse}]
  witness:
    text: Oyelle says she was paid to cut the safeties.
    enter: [remember: has_witness]
    actions: [{label: Hide her somewhere, goto: concourse}]
  docks:
    text: Toughs guard a yacht that is packed to leave.
    actions:
      - {label: Have the dockers call a stoppage, when: {has: dockers_help}, goto: yacht}
      - {label: Declare a crawlway you knew as a child, when: {has: spacer}, cost: fate, goto: yacht}
      - {label: Rig a cargo crane (Crafts), once: true, test: {like: advantage, parts: {skill: crafts}}, then: here}
      - {label: Go through them, goto: dock_fight}
  dock_fight:
    text: Wrenches come off belts.
    combat: {like: conflict, enemies: [mob], victory: yacht, defeat: brig}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: concourse}]
  yacht:
    text: The helm codes lie on top of an insurance policy.
    enter: [remember: has_codes]
    actions: [{label: Pocket both, goto: concourse}]
  clinic:
    text: The medic has a queue out of the door.
    actions:
      - {label: Treat the mild consequence (Will), when: {has: mild}, once: true, test: {like: overcome, name: Recovery, parts: {skill: will}}, then: {call: roll, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: mild]}]}}}
      - {label: Treat the moderate consequence (Physique), when: {has: moderate}, once: true, effects: [gain: decay], test: {like: overcome, name: Recovery, parts: {skill: physique, against: 4}}, then: {call: roll, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: moderate]}]}}}
      - {label: Shrug it off, once: true, when: {has: [nails, mild]}, effects: [lose: mild], goto: here}
      - {label: Leave, goto: concourse}
  compel_debt:
    text: A syndicate collector picks this moment to call.
    actions:
      - {label: Accept the compel, effects: [gain: fate, remember: owes_syndicate], goto: errand}
      - {label: Refuse it, cost: fate, goto: marshal}
  errand:
    text: He will take your evidence or your afternoon.
    actions:
      - {label: Give up the logs, when: {has: has_logs}, effects: [forget: [has_logs, owes_syndicate]], goto: marshal}
      - {label: Run his parcel, effects: [gain: decay], goto: marshal}
  compel_temper:
    text: The guard who ruined you laughs as you pass.
    actions:
      - {label: Accept the compel, effects: [gain: fate], goto: grudge}
      - {label: Refuse it, cost: fate, goto: marshal}
  grudge:
    text: Sergeant Brask takes off his cap.
    combat: {like: conflict, enemies: [{name: Sergeant Brask, health: 6, stats: {attack: 3, defend: 2, marked: 0}}], victory: marshal, defeat: {effects: [gain: {decay: 2}], goto: marshal}}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede, gain: decay], goto: marshal}]
  compel_sister:
    text: Your sister calls from a deck that is losing air.
    actions:
      - {label: Accept the compel, effects: [gain: [fate, decay]], goto: breach}
      - {label: Refuse it, cost: fate, goto: marshal}
  breach:
    text: Frost rims a crack as long as your arm.
    actions:
      - {label: Patch it (Crafts), test: {like: overcome, name: Crafts, parts: {skill: [crafts, {times: [juryrig, 2]}], against: 3}}, then: {call: roll, then: {effects: [remember: sister_safe, {if: {below: {shifts: 0}}, then: [gain: moderate]}], goto: marshal}}}
  marshal:
    text: Marshal Quenby gives you five minutes.
    enter: [do: end_scene, gain: {free_invokes: evidence}]
    actions: [{label: Make your case, effects: [gain: mental], goto: hearing}]
  hearing:
    text: The director's counsel starts on your character.
    combat: {like: conflict, enemies: [{name: Counsel Verrin, health: 7, stats: {attack: 3, defend: 3, marked: 0}}], victory: warrant, defeat: discredited}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: milestone}]
  warrant:
    text: The marshal signs and reaches for her helmet.
    enter: [remember: marshal_ally]
    actions: [{label: Get some sleep, goto: milestone}]
  discredited:
    text: They fit you with a tracking cuff.
    enter: [remember: captured, gain: decay]
    actions: [{label: Get some sleep, goto: milestone}]
  milestone:
    title: A significant milestone
    text: The night shift gives you time to think.
    enter: [do: end_scene, do: new_session, lose: mild]
    actions:
      - {label: Raise Athletics, when: {below: {athletics: 4}}, effects: [gain: athletics], goto: plan}
      - {label: Raise Crafts, when: {below: {crafts: 4}}, effects: [gain: crafts], goto: plan}
      - {label: Raise Shoot, when: {below: {shoot: 4}}, effects: [gain: shoot], goto: plan}
      - {label: Raise Will, when: {below: {will: 4}}, effects: [gain: will], goto: plan}

  # Session two
  plan:
    text: The director has sealed herself in the hub.
    actions:
      - {label: Cross the hull, goto: hull}
      - {label: Ride the spoke lift, goto: lift}
      - {label: Make for the lifeboats, goto: boats}
  hull:
    text: The first thin air glows along the masts.
    actions:
      - {label: Rig a safety line (Crafts), once: true, test: {like: advantage, parts: {skill: crafts}}, then: here}
      - {label: Jump the gap (Athletics), test: {like: overcome, name: Athletics, parts: {skill: athletics, against: 4}}, then: {call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: airlock}, tumbling]}}}
  tumbling:
    text: The stars wheel as the rail slides past.
    actions:
      - {label: Catch it with a moderate consequence, when: {lacks: moderate}, effects: [gain: moderate], goto: airlock}
      - {label: Catch it with a severe consequence, when: {lacks: severe}, effects: [gain: severe], goto: airlock}
      - {label: Drift until a tug comes, effects: [gain: {decay: 2}], goto: lift}
  airlock:
    text: The hub lock wants a code.
    actions:
      - {label: Use the yacht's codes, when: {has: has_codes}, goto: hub}
      - {label: Bypass it (Burglary), test: {like: overcome, name: Burglary, parts: {skill: [burglary, {times: [ghost, 2]}], against: 3}}, then: {call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: hub}, lift_fight]}}}
  lift:
    text: A checkpoint waits at the top of the shaft.
    actions:
      - {label: Let the marshal do the talking, when: {has: marshal_ally}, goto: hub}
      - {label: Bluff (Rapport), test: {like: overcome, name: Rapport, parts: {skill: rapport, against: {if: {has: captured}, then: 5, else: 3}}}, then: {call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: hub}, lift_fight]}}}
  lift_fight:
    text: Heavy drones fill the corridor.
    combat: {like: conflict, enemies: [{like: drone, health: 7}], victory: hub, defeat: {effects: [do: end_scene, gain: {decay: 2}], goto: boats}}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede, gain: decay], goto: plan}]
  hub:
    text: Director Maune floats beside the helm with a pistol.
    enter: [do: end_scene, gain: {free_invokes: [marshal_ally, dockers_help]}]
    actions:
      - {label: Talk her down, effects: [gain: mental, gain: {free_invokes: evidence}], goto: maune_words}
      - {label: Rush her, goto: maune_guns}
  maune_words:
    text: She explains that the Ring is worth more as ash.
    combat: {like: conflict, enemies: [{name: Director Maune, health: 10, stats: {attack: 4, defend: 3, marked: 0}}], victory: helm, defeat: bought}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: boats}]
  maune_guns:
    text: The recoil sends her spinning behind a console.
    combat: {like: conflict, enemies: [{name: Director Maune, health: 10, stats: {attack: 4, defend: 2, marked: 0}}], victory: helm, defeat: spaced}
    actions: [{label: Concede, when: {lacks: hit}, effects: [do: concede], goto: boats}]
  helm:
    title: A challenge
    text: The dead thrusters must be relit first.
    enter: [do: end_scene, set: {wins: 0, losses: 0}]
    actions:
      - {label: Relight them (Crafts), test: {like: overcome, name: Crafts, parts: {skill: [crafts, {times: [juryrig, 2]}], against: [1, decay]}}, then: {call: roll, then: {effects: [&tally {if: {at_least: {shifts: 0}}, then: [gain: wins]}], goto: brace}}}
  brace:
    text: Nine thousand people need telling to hold on.
    actions:
      - {label: Take the microphone (Rapport), test: {like: overcome, name: Rapport, parts: {skill: rapport, against: 3}}, then: {call: roll, then: {effects: [*tally], goto: burn}}}
  burn:
    text: The lever must be held while the hull screams.
    actions:
      - {label: Hold it (Will), test: {like: overcome, name: Will, parts: {skill: will, against: 3}}, then: {call: roll, then: {effects: [*tally], branch: [{when: {at_least: {wins: 3}}, goto: saved}, {when: {at_least: {wins: 2}}, goto: scarred}, last_chance]}}}
  last_chance:
    text: One valve is left, and it is inside the reactor.
    actions: [{label: Go in, goto: martyr}, {label: Sound the evacuation, goto: boats}]
  boats:
    text: The boat deck is one great crowd.
    actions:
      - {label: Keep order (Will), test: {like: overcome, name: Will, parts: {skill: [will, {if: {has: dockers_help}, then: 1}], against: 4}}, then: {call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: evacuated}, burned]}}}
      - {label: Take a seat, goto: fled}

endings:
  saved: {title: A higher orbit, text: "The Ring climbs{sister_safe? , and your sister cheers}{owes_syndicate? , though you still owe the syndicate}."}
  scarred: {title: Most of a ring, text: Two decks burn but the rest holds.}
  martyr: {title: The last valve, text: They name the hub after you.}
  evacuated: {title: Every boat full, text: The Ring falls empty.}
  fled: {title: A window seat, text: You watch it fall., failure: true}
  bought: {title: A share of the payout, text: She makes it sound so reasonable., failure: true}
  spaced: {title: Out of the lock, text: She does not watch you go., failure: true}
  burned: {title: A second sunrise, text: The Ring meets the air., when: {at_least: {decay: 6}}, failure: true}
