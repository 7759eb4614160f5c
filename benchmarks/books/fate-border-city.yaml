# In the manner of Fate Accelerated; model-written.
format: 1
id: fate-border-city
title: The Treaty of Twain Gate
start: papers

values:
  careful: {name: Careful, max: 4, visible: true}
  clever: {name: Clever, max: 4, visible: true}
  flashy: {name: Flashy, max: 4, visible: true}
  forceful: {name: Forceful, max: 4, visible: true}
  quick: {name: Quick, max: 4, visible: true}
  sneaky: {name: Sneaky, max: 4, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  rank: {name: Approach in use, visible: true}
  against: {name: Opposition, visible: true}
  shifts: {name: Shifts, visible: true}
  hit: {name: Shifts to absorb, min: 0, visible: true}
  taken: {min: 0, max: 3}
  mine: {name: Your victories, min: 0, max: 3, scope: run, visible: true}
  theirs: {name: Their victories, min: 0, max: 3, scope: run, visible: true}
  tension: {name: Drums of war, min: 0, max: 8, scope: run, visible: true}
kinds:
  proof: {name: Proof}
items:
  boost: {name: Boost, plural: Boosts, max: 1}
  edge: {name: Free invocation, plural: Free invocations, max: 2}
  manifest: {name: The false manifest, kind: proof, max: 1}
  letter: {name: The Margrave's letter, kind: proof, max: 1}
  witness: {name: The clerk's oath, kind: proof, max: 1}
  pass: {name: Bridge pass, max: 1}
  treaty: {name: The treaty, max: 1}
events: [used_concept, used_bond, guild_friend, duel_done, mild_treated, moderate_treated]
statuses:
  box1: {name: Stress box 1 checked, visible: true}
  box2: {name: Stress box 2 checked, visible: true}
  box3: {name: Stress box 3 checked, visible: true}
  mild: {name: "Mild consequence: Rattled", visible: true}
  moderate: {name: "Moderate consequence: Cracked ribs", visible: true}
  severe: {name: "Severe consequence: A broken name", visible: true}
  exposed: {name: An enemy can invoke your consequence, visible: true, lasts: fight}
  boxed: {lasts: fight}
  swung: {lasts: fight}
  out: {lasts: fight}
resources:
  standing: {name: Still in the conflict, max: 1}
classes:
  courier:
    name: Fastest Courier on Either Bank
    effects: [set: {quick: 3, sneaky: 2, clever: 2, careful: 1, flashy: 1}]
  captain:
    name: Cashiered Captain of the Gate
    effects: [set: {forceful: 3, flashy: 2, careful: 2, quick: 1, clever: 1}]
  advocate:
    name: Advocate in Two Languages
    effects: [set: {clever: 3, careful: 2, flashy: 2, sneaky: 1, quick: 1}]
traits:
  trouble:
    name: Trouble
    options:
      debts: {name: I Owe Everyone}
      pride: {name: Never Could Let It Lie}
  stunts:
    name: Stunt
    options:
      roofs: {name: Roof-runner, description: +2 to Quickly overcome in a chase.}
      hammer: {name: Gatebreaker, description: +2 to Forcefully attack.}
      reader: {name: Reads the Small Print, description: +2 to Carefully overcome with papers.}
      cousin: {name: A Cousin Everywhere, description: Once a session you simply know someone.}

tests:
  action:
    roll: [4dF, rank]
    difficulty: against
    effects: [set: {shifts: margin}]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}}
      fail: {name: Failure}
  attack:
    name: Attack
    parts: {approach: 0}
    roll: [4dF, approach]
    difficulty: [4dF, foe.rating]
    effects: [set: {shifts: margin}, gain: swung, each_foe: [set: {foe.aimed: foe.targeted}]]
    outcomes:
      ahead: {name: A hit so far, when: {at_least: {margin: 1}}}
      level: {name: A tie so far, when: {equals: {margin: 0}}}
      behind: {name: A miss so far}
effects:
  end_scene: [lose: [box1, box2, box3, boost], set: {edge: 0, hit: 0, shifts: 0, taken: 0, standing: 1}, forget: [used_concept, used_bond]]
  concede: [gain: {fate: [1, taken]}, gain: tension, do: end_scene]
  beaten: [gain: {tension: 2}, do: end_scene]
  new_roll: [forget: [used_concept, used_bond]]
  contest_over: [set: {mine: 0, theirs: 0}]
paths:
  overcome:
    effects: [do: new_roll]
    test: action
    then: invoke
  exchange:
    effects:
      - {if: {at_least: {shifts: 1}}, then: [gain: mine]}
      - {if: {at_least: {shifts: 3}}, then: [gain: mine]}
      - {if: {at_most: {shifts: -1}}, then: [gain: theirs]}
      - {if: {at_most: {shifts: -3}}, then: [gain: theirs]}
    branch:
      - {when: {equals: {mine: 3}}, effects: [do: contest_over], goto: caught_clerk}
      - {when: {equals: {theirs: 3}}, effects: [do: contest_over], goto: lost_clerk}
      - here

enemies:
  mook: {name: Toughs, health: 2, stats: {rating: 1, aimed: 0}}
combats:
  conflict:
    health: standing
    show_stats: {rating: Approach}
    labels: {down: Taken out, health: stress, lost: You are taken out.}
    defeat_when: {any: [has: out, lacks: standing]}
    actions:
      - {label: Attack Forcefully, free: true, when: &ready {lacks: [hit, swung]}, effects: [do: new_roll], test: {like: attack, parts: {approach: [forceful, {times: [hammer, 2]}]}}}
      - {label: Attack Quickly, free: true, when: *ready, effects: [do: new_roll], test: {like: attack, parts: {approach: quick}}}
      - {label: Attack Cleverly, free: true, when: *ready, effects: [do: new_roll], test: {like: attack, parts: {approach: clever}}}
      - label: Sneakily create an advantage
        when: *ready
        effects: [do: new_roll]
        test: {name: Create an advantage, roll: [4dF, sneaky], difficulty: 1, outcomes: &four {style: {name: With style, when: {at_least: {margin: 3}}, effects: [gain: {edge: 2}]}, success: {name: Success, when: {at_least: {margin: 1}}, effects: [gain: edge]}, tie: {name: Tie, when: {equals: {margin: 0}}, effects: [gain: boost]}, fail: {name: Failure}}}
      - label: Flashily create an advantage
        when: *ready
        effects: [do: new_roll]
        test: {name: Create an advantage, roll: [4dF, flashy], difficulty: 1, outcomes: *four}
      - {label: Invoke your high concept, free: true, when: {has: swung, lacks: used_concept}, cost: fate, effects: [gain: {shifts: 2}, remember: used_concept]}
      - {label: Use a free invocation, free: true, when: {has: swung}, cost: edge, effects: [gain: {shifts: 2}]}
      - {label: Use your boost, free: true, when: {has: swung}, cost: boost, effects: [gain: {shifts: 2}]}
      - label: Let the attack stand
        when: {has: swung}
        effects:
          - each_foe: [{if: {has: foe.aimed}, then: [lose: {foe.health: shifts}]}]
          - {if: {equals: {shifts: 0}}, then: [gain: boost]}
          - set: {shifts: 0}
          - lose: swung
          - do: new_roll
      - {label: Invoke Born on the Bridge to defend, free: true, when: {has: hit, lacks: used_bond}, cost: fate, effects: [lose: {hit: 2}, remember: used_bond]}
      - {label: Check stress box 1, free: true, when: {has: hit, lacks: [box1, boxed]}, effects: [gain: [box1, boxed], lose: hit]}
      - {label: Check stress box 2, free: true, when: {has: hit, lacks: [box2, boxed]}, effects: [gain: [box2, boxed], lose: {hit: 2}]}
      - {label: Check stress box 3, free: true, when: {has: hit, lacks: [box3, boxed]}, effects: [gain: [box3, boxed], lose: {hit: 3}]}
      - {label: Take a mild consequence, free: true, when: {has: hit, lacks: mild}, effects: [gain: [mild, exposed, taken], lose: {hit: 2}]}
      - {label: Take a moderate consequence, free: true, when: {has: hit, lacks: moderate}, effects: [gain: [moderate, exposed, taken], lose: {hit: 4}]}
      - {label: Take a severe consequence, free: true, when: {has: hit, lacks: severe}, effects: [gain: [severe, exposed, taken], lose: {hit: 6}]}
      - {label: Be taken out, free: true, when: {has: hit}, effects: [gain: out, lose: standing]}
    enemy_turn:
      effects: [lose: boxed]
      test:
        name: Defend
        roll: [4dF, {highest: [careful, quick]}]
        difficulty: [4dF, foe.rating, {times: [exposed, 2]}]
        effects: [lose: exposed]
        outcomes:
          style: {name: Defended with style, when: {at_least: {margin: 3}}, effects: [gain: boost]}
          held: {name: Defended, when: {at_least: {margin: 0}}}
          struck: {name: Hit, effects: [gain: {hit: {minus: margin}}]}
    defeat: {effects: [do: beaten], goto: gaol}

scenes:
  papers:
    title: Your papers
    text: The peace treaty has been stolen three days before its signing.
    actions: [{label: Take the case, goto: plaza}]
  roll:
    title: Overcome
    text: You have {rank} against {against}.
    actions: [{label: Roll the dice, goto: overcome}]
  invoke:
    title: Aspects
    text: You stand at {shifts} shifts.
    actions:
      - {label: Invoke your high concept for +2, when: {lacks: used_concept}, cost: fate, effects: [gain: {shifts: 2}, remember: used_concept], goto: here}
      - {label: Invoke Born on the Bridge to reroll, when: {lacks: used_bond}, cost: fate, effects: [remember: used_bond], test: action, then: here}
      - {label: Use a free invocation, cost: edge, effects: [gain: {shifts: 2}], goto: here}
      - {label: Use your boost, cost: boost, effects: [gain: {shifts: 2}], goto: here}
      - {label: Let it stand, effects: [{if: {at_least: {shifts: 3}}, then: [gain: boost]}, set: {rank: 0, against: 0}, do: new_roll], return: true}

  plaza:
    title: Halfway Plaza
    text: A white line divides the fountain between two nations.
    enter: [set: {shifts: 0}]
    actions:
      - {label: The wharves, goto: wharves}
      - {label: The night bazaar, goto: bazaar}
      - {label: The hall of records, goto: records}
      - {label: The bridge to the east bank, goto: checkpoint}
      - {label: The hospice, goto: hospice}
      - {label: Your garret, goto: garret}
      - {label: The signing hall, when: {any: [has: treaty, at_least: {proof: 2}]}, goto: hall}
  garret:
    title: Your garret
    text: A night's sleep ends the session, and the armies march closer.
    actions:
      - label: Sleep
        effects:
          - set: {fate: {highest: [fate, 3]}}
          - gain: tension
          - {if: {has: moderate_treated}, then: [lose: moderate, forget: moderate_treated]}
          - lose: mild
          - forget: mild_treated
        goto: plaza
      - {label: Reflect on a milestone, once: true, when: {at_least: {proof: 2}}, goto: milestone}
      - {label: Go out, goto: plaza}
  milestone:
    title: A significant milestone
    text: The city has taught you something.
    actions:
      - {label: Raise Careful, effects: [gain: careful], goto: garret}
      - {label: Raise Clever, effects: [gain: clever], goto: garret}
      - {label: Raise Flashy, effects: [gain: flashy], goto: garret}
      - {label: Raise Forceful, effects: [gain: forceful], goto: garret}
      - {label: Raise Quick, effects: [gain: quick], goto: garret}
      - {label: Raise Sneaky, effects: [gain: sneaky], goto: garret}
  hospice:
    title: The hospice
    text: The sisters treat both sides.
    actions:
      - label: Carefully steady your nerves
        when: {has: mild, lacks: mild_treated}
        effects: [set: {rank: careful, against: 2}, remember: mild_treated]
        call: roll
        then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: mild, forget: mild_treated]}]}
      - label: Have your ribs bound
        when: {has: moderate, lacks: moderate_treated}
        effects: [set: {rank: 3, against: 4}]
        call: roll
        then: {effects: [remember: moderate_treated, {if: {below: {shifts: 0}}, then: [gain: tension]}]}
      - {label: Leave, goto: plaza}

  wharves:
    title: The wharves
    text: One warehouse has new locks.
    actions:
      - {label: The warehouse, when: {lacks: manifest}, goto: warehouse}
      - {label: The ferrymen's guild, goto: guild}
      - {label: Back to the plaza, goto: plaza}
  warehouse:
    title: The warehouse
    text: Toughs lounge by the door.
    actions:
      - {label: Sneakily try the skylight, effects: [set: {rank: sneaky, against: 2}], call: roll, then: &ware {branch: [{when: {at_least: {shifts: 1}}, goto: crates}, {when: {equals: {shifts: 0}}, effects: [gain: tension], goto: crates}, dock_fight]}}
      - {label: Flashily play the owner, effects: [set: {rank: flashy, against: 3}], call: roll, then: *ware}
      - {label: Start a fight, goto: dock_fight}
      - {label: Leave, goto: wharves}
  dock_fight:
    title: Hooks and staves
    text: They have been paid to enjoy this.
    combat: {like: conflict, enemies: [{like: mook, health: 4, stats: {rating: 2}}], victory: {effects: [do: end_scene], goto: crates}}
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: river}]
  river:
    title: In the river
    text: They throw you in, but you choose the spot.
    actions: [{label: Climb out, goto: wharves}]
  crates:
    title: The crates
    text: The turnips are muskets.
    actions: [{label: Take the manifest, effects: [gain: manifest], goto: wharves}]
  guild:
    title: The ferrymen's guild
    text: Mother Oska decides who crosses by night.
    actions:
      - {label: Forcefully win at arm-wrestling, once: true, when: {lacks: guild_friend}, effects: [set: {rank: forceful, against: 2}], call: roll, then: &guild {branch: [{when: {at_least: {shifts: 0}}, goto: oska}, here]}}
      - {label: Cleverly settle a dispute, once: true, when: {lacks: guild_friend}, effects: [set: {rank: clever, against: 3}], call: roll, then: *guild}
      - {label: Find a cousin here, once: true, when: {has: cousin, lacks: guild_friend}, goto: oska}
      - {label: Take a boat east, when: {has: guild_friend}, goto: east}
      - {label: Leave, goto: wharves}
  oska:
    title: Mother Oska
    text: She spits on her palm.
    actions: [{label: Shake on it, effects: [remember: guild_friend], goto: guild}]

  bazaar:
    title: The night bazaar
    text: Two currencies and no questions.
    actions:
      - label: Go among the stalls
        once: true
        branch: [{when: {has: debts}, goto: compel_debt}, compel_pride]
      - {label: The tea house, goto: teahouse}
      - {label: The forger, when: {lacks: pass}, goto: forger}
      - {label: Back to the plaza, goto: plaza}
  compel_debt:
    title: A compel
    text: Because you owe everyone, a collector is waiting.
    actions:
      - {label: Accept the compel, effects: [gain: fate], goto: collector}
      - {label: Refuse it, cost: fate, goto: bazaar}
  compel_pride:
    title: A compel
    text: Because you never let it lie, you answer an officer's sneer.
    actions:
      - {label: Accept the compel, effects: [gain: [fate, tension]], goto: collector}
      - {label: Refuse it, cost: fate, goto: bazaar}
  collector:
    title: Between the stalls
    text: A large man rolls up his sleeves.
    combat: {like: conflict, enemies: [{like: mook, name: Big Tavish, health: 3, stats: {rating: 2}}], victory: {effects: [do: end_scene], goto: bazaar}}
    actions: [{label: Concede, when: *ready, effects: [do: concede, lose: pass], goto: bazaar}]
  teahouse:
    title: The tea house
    text: Gossip comes with the second pot.
    actions:
      - label: Carefully listen, to create an advantage
        once: true
        effects: [set: {rank: careful, against: 1}]
        call: roll
        then: &adv {effects: [gain: {edge: {look_up: shifts, table: {0: 0, 1: 1, 3: 2}}}, {if: {equals: {shifts: 0}}, then: [gain: boost]}]}
      - {label: "Flashily buy a round, to create an advantage", once: true, effects: [set: {rank: flashy, against: 1}], call: roll, then: *adv}
      - {label: Leave, goto: bazaar}
  forger:
    title: The forger
    text: She wants a reason to take the risk.
    actions:
      - {label: Cleverly give her one, effects: [set: {rank: clever, against: 2}], call: roll, then: &forge {branch: [{when: {at_least: {shifts: 0}}, effects: [gain: pass], goto: bazaar}, forger_cost]}}
      - {label: Quickly palm a blank, effects: [set: {rank: quick, against: 3}], call: roll, then: *forge}
      - {label: Leave, goto: bazaar}
  forger_cost:
    title: At a serious cost
    text: She will do it for the names of the gate's sentries.
    actions:
      - {label: Pay that price, effects: [gain: [pass, tension]], goto: bazaar}
      - {label: Fail instead, goto: bazaar}

  records:
    title: The hall of records
    text: Somebody signed the treaty out.
    actions:
      - {label: Carefully read the register, when: {lacks: witness}, effects: [set: {rank: [careful, {times: [reader, 2]}], against: 2}], call: roll, then: &reg {effects: [{if: {below: {shifts: 0}}, then: [gain: tension]}], goto: clerk}}
      - {label: Forcefully question the porter, when: {lacks: witness}, effects: [set: {rank: forceful, against: 3}], call: roll, then: *reg}
      - {label: Back to the plaza, goto: plaza}
  clerk:
    title: Under-clerk Pim
    text: He sees your face and takes the window.
    actions:
      - {label: Give chase, goto: chase}
      - {label: Let him go, goto: records}
  chase:
    title: A contest on the roofs
    text: The first to three victories wins.
    actions:
      - {label: Quickly leap the alleys, effects: [set: {rank: [quick, {times: [roofs, 2]}], against: [4dF, 2]}], call: roll, then: exchange}
      - {label: Cleverly cut him off, effects: [set: {rank: clever, against: [4dF, 2]}], call: roll, then: exchange}
      - {label: Forcefully go through the attics, effects: [set: {rank: forceful, against: [4dF, 2]}], call: roll, then: exchange}
  caught_clerk:
    title: Caught
    text: He swears that the Margrave made him do it.
    actions: [{label: Write it down, effects: [gain: witness], goto: plaza}]
  lost_clerk:
    title: Gone
    text: He will be back at his desk, and warier.
    actions: [{label: Climb down, effects: [gain: tension], goto: plaza}]

  checkpoint:
    title: The bridge
    text: Both armies want to see your papers.
    actions:
      - {label: Show your pass, when: {has: pass}, goto: east}
      - {label: Sneakily ride under a cart, effects: [set: {rank: sneaky, against: 3}], call: roll, then: &gate {branch: [{when: {at_least: {shifts: 0}}, goto: east}, gate_fight]}}
      - {label: Flashily pull rank, effects: [set: {rank: flashy, against: 3}], call: roll, then: *gate}
      - {label: Turn back, goto: plaza}
  gate_fight:
    title: The sentries
    text: A whistle blows.
    combat: {like: conflict, enemies: [{like: mook, name: Sentries, health: 4}], victory: {effects: [do: end_scene, gain: tension], goto: east}}
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: plaza}]
  gaol:
    title: The lock-up
    text: Those who take you out decide where you wake.
    actions:
      - {label: Cleverly quote the law, effects: [set: {rank: clever, against: 2}], call: roll, then: &gaol {effects: [{if: {below: {shifts: 0}}, then: [gain: tension]}], goto: plaza}}
      - {label: Forcefully bend the bars, effects: [set: {rank: forceful, against: 2}], call: roll, then: *gaol}
  east:
    title: The east bank
    text: The same streets run here under other names.
    actions:
      - {label: The embassy ball, when: {lacks: letter}, goto: ball}
      - {label: The fencing school, when: {lacks: duel_done}, goto: school}
      - {label: The Margrave's tower, when: {has: proof, lacks: treaty}, goto: tower}
      - {label: Cross back west, goto: plaza}
  ball:
    title: The embassy ball
    text: The Countess Ilvane keeps the Margrave's letters.
    actions:
      - {label: Match wits with her, goto: wits}
      - {label: Sneakily find her study, effects: [set: {rank: sneaky, against: 4}], call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: study}, wits]}}
      - {label: Leave, goto: east}
  wits:
    title: A war of words
    text: The room falls quiet to listen.
    combat: {like: conflict, enemies: [{like: mook, name: Countess Ilvane, health: 6, stats: {rating: 2}}], victory: {effects: [do: end_scene], goto: study}}
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: east}]
  study:
    title: The study
    text: The letter promises a war by harvest.
    actions: [{label: Take it, effects: [gain: letter], goto: east}]
  school:
    title: The fencing school
    text: The Margrave's champion dislikes her employer.
    actions:
      - {label: Challenge her, goto: duel}
      - {label: Leave, goto: east}
  duel:
    title: The duel
    text: She salutes.
    combat: {like: conflict, enemies: [{like: mook, name: Sabeth Orl, health: 6, stats: {rating: 3}}], victory: {effects: [do: end_scene], goto: champion}}
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: east}]
  champion:
    title: She concedes
    text: She tells you which stair is unguarded.
    actions: [{label: Bow, effects: [remember: duel_done, gain: {edge: 2}], goto: east}]
  tower:
    title: The tower
    text: One window is lit.
    actions:
      - {label: Take the unguarded stair, when: {has: duel_done}, goto: vault}
      - {label: Quickly scale the wall, effects: [set: {rank: quick, against: 4}], call: roll, then: {branch: [{when: {at_least: {shifts: 0}}, goto: vault}, tower_fight]}}
      - {label: Leave, goto: east}
  tower_fight:
    title: The household guard
    text: They hold the landing.
    combat: {like: conflict, enemies: [{like: mook, name: Household guard, health: 5, stats: {rating: 2}}], victory: {effects: [do: end_scene], goto: vault}}
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: east}]
  vault:
    title: The strongroom
    text: The lock has seven dials.
    actions:
      - {label: Carefully feel them out, effects: [set: {rank: careful, against: 3}], call: roll, then: &vault {effects: [{if: {below: {shifts: 0}}, then: [gain: tension]}, gain: treaty], goto: margrave_offer}}
      - {label: Forcefully use the poker, effects: [set: {rank: forceful, against: 4}], call: roll, then: *vault}
  margrave_offer:
    title: The Margrave
    text: He offers you a province for the paper.
    actions:
      - {label: Sell it, goto: bought}
      - {label: Take the window, effects: [gain: fate], goto: east}
  hall:
    title: The signing hall
    text: Two delegations are reaching for their hats.
    actions:
      - {label: Lay the treaty on the table, when: {has: treaty}, goto: truce}
      - {label: Accuse the Margrave, effects: [gain: {edge: proof}], goto: showdown}
      - {label: Not yet, goto: plaza}
  showdown:
    title: Before both crowns
    text: He rises to answer you.
    combat:
      like: conflict
      enemies: [{like: mook, name: The Margrave, health: 9, stats: {rating: 3}}]
      victory: {branch: [{when: {has: treaty}, goto: peace}, truce]}
      defeat: exile
    actions: [{label: Concede, when: *ready, effects: [do: concede], goto: plaza}]

endings:
  war: {title: The drums, text: The bridge burns first., when: {at_least: {tension: 8}}, failure: true}
  exile: {title: Stateless, text: Neither bank will have you., failure: true}
  bought: {title: A province, text: It has a fine view of the fighting., failure: true}
  truce: {title: A year's truce, text: It will do for now.}
  peace: {title: One city, text: They scrub the line off the fountain.}
