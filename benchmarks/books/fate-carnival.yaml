# In the manner of Fate; model-written.
format: 1
id: fate-carnival
title: Madam Zorelle's Carnival of Borrowed Shadows
description: Your brother lost his shadow at the hoopla, and the carnival leaves at dawn.
start: lane
default_name: Wren Tallis

values:
  athletics:
    name: Athletics
    visible: true
    shown_as:
      look_up: athletics
      table: &ladder {0: Mediocre (+0), 1: Average (+1), 2: Fair (+2), 3: Good (+3), 4: Great (+4), 5: Superb (+5)}
  burglary: {name: Burglary, visible: true, shown_as: {look_up: burglary, table: *ladder}}
  deceive: {name: Deceive, visible: true, shown_as: {look_up: deceive, table: *ladder}}
  empathy: {name: Empathy, visible: true, shown_as: {look_up: empathy, table: *ladder}}
  fight: {name: Fight, visible: true, shown_as: {look_up: fight, table: *ladder}}
  lore: {name: Lore, visible: true, shown_as: {look_up: lore, table: *ladder}}
  notice: {name: Notice, visible: true, shown_as: {look_up: notice, table: *ladder}}
  physique: {name: Physique, visible: true, shown_as: {look_up: physique, table: *ladder}}
  provoke: {name: Provoke, visible: true, shown_as: {look_up: provoke, table: *ladder}}
  rapport: {name: Rapport, visible: true, shown_as: {look_up: rapport, table: *ladder}}
  will: {name: Will, visible: true, shown_as: {look_up: will, table: *ladder}}
  refresh: {name: Refresh, start: 3, min: 1, visible: true}
  fate: {name: Fate points, start: 3, min: 0, visible: true}
  night: {name: Hours until dawn, start: 6, min: 0, scope: run, visible: true}
  mine: {name: Your victories, min: 0, scope: run, visible: true}
  theirs: {name: Their victories, min: 0, scope: run, visible: true}
  shifts: {}
  edge: {}
  hit: {min: 0}
  taken: {min: 0}

resources:
  standing: {name: Still in it, max: 1}

items:
  boost: {name: Boost, plural: Boosts, max: 2}
  free_invoke: {name: Free invocation, plural: Free invocations, max: 4}
  brass_ticket: {name: Brass ticket, plural: Brass tickets}
  shears: {name: Shadow shears, max: 1}
  contract: {name: Zorelle's own contract, max: 1}

events: [used_concept, used_bond, mental, true_name, strongman_friend, twins_friend, has_shadow, freed_all, pledged]

statuses:
  p1: {name: Physical stress 1, visible: true}
  p2: {name: Physical stress 2, visible: true}
  p3: {name: Physical stress 3, visible: true}
  p4: {name: Physical stress 4, visible: true}
  m1: {name: Mental stress 1, visible: true}
  m2: {name: Mental stress 2, visible: true}
  m3: {name: Mental stress 3, visible: true}
  m4: {name: Mental stress 4, visible: true}
  mild: {name: "Mild consequence: Rattled", visible: true}
  moderate: {name: "Moderate consequence: Frayed at the Edges", visible: true}
  severe: {name: "Severe consequence: Half a Shadow", visible: true}
  exposed: {name: The foe has a free invocation, visible: true, lasts: fight}
  boxed: {lasts: fight}
  defending: {name: Full defence, visible: true, lasts: fight}
  swung: {lasts: fight}
  marked: {name: "Aspect: Every Barker Knows Your Face", visible: true}

classes:
  acrobat:
    name: Runaway Wire-Walker
    effects: [set: {athletics: 4, burglary: 3, notice: 3, fight: 2, deceive: 2, rapport: 2, will: 1, physique: 1, empathy: 1, provoke: 1}]
  sharper:
    name: Nearly Reformed Cardsharp
    effects: [set: {deceive: 4, rapport: 3, empathy: 3, burglary: 2, provoke: 2, notice: 2, will: 1, athletics: 1, fight: 1, lore: 1}]
  smith:
    name: Blacksmith Who Reads at Night
    effects: [set: {physique: 4, fight: 3, will: 3, lore: 2, provoke: 2, athletics: 2, notice: 1, rapport: 1, empathy: 1, burglary: 1}]
  witch:
    name: Hedge Witch's Worst Pupil
    effects: [set: {lore: 4, will: 3, provoke: 3, empathy: 2, notice: 2, rapport: 2, athletics: 1, deceive: 1, fight: 1, physique: 1}]

traits:
  trouble:
    name: Trouble
    options:
      gambler: {name: Never Refused a Wager}
      soft: {name: A Fool for Strays}
      temper: {name: Mouth Runs Ahead of Me}
  stunts:
    name: Stunts (three are free, and each further one costs a refresh)
    pick: {min: 3, max: 5}
    options:
      heights: {name: Head for Heights, description: +2 to overcome with Athletics off the ground.}
      haymaker: {name: Haymaker, description: +2 shifts on a Fight attack with style.}
      patter: {name: Patter, description: Use Deceive in place of Provoke to attack.}
      tumblers: {name: Ear for Tumblers, description: +2 to overcome locks with Burglary.}
      fine_print: {name: Fine Print, description: +2 to Lore about bargains.}
      stubborn: {name: Mule-Headed, description: +2 to defend with Will.}

formulas:
  stunt_count: [heights, haymaker, patter, tumblers, fine_print, stubborn]
  climbing: [athletics, {times: [heights, 2]}]
  locks: [burglary, {times: [tumblers, 2]}]
  bargains: [lore, {times: [fine_print, 2]}]
  resolve: [will, {times: [stubborn, 2]}]
  watchful: {times: [marked, 2]}

effects:
  end_scene:
    - lose: [p1, p2, p3, p4, m1, m2, m3, m4]
    - set: {boost: 0, free_invoke: 0, hit: 0, taken: 0, standing: 1}
  new_roll: [forget: [used_concept, used_bond]]
  advantage:
    - if: {at_least: {margin: 3}}
      then: [gain: {free_invoke: 2}]
      else:
        - {if: {at_least: {margin: 1}}, then: [gain: free_invoke]}
        - {if: {equals: {margin: 0}}, then: [gain: boost]}
        - {if: {below: {margin: 0}}, then: [gain: exposed]}
  press:
    - each_foe: [{if: {has: foe.aimed}, then: [lose: {foe.health: {lowest: [2, shifts]}}]}]
  score:
    - {if: {at_least: {shifts: 1}}, then: [gain: mine]}
    - {if: {at_least: {shifts: 3}}, then: [gain: mine]}
    - {if: {at_most: {shifts: -1}}, then: [gain: theirs]}
    - {if: {at_most: {shifts: -3}}, then: [gain: theirs]}

tests:
  act:
    parts: {skill: 0, dice_shown: 4dF}
    roll: [dice_shown, skill]
    difficulty: 2
    effects: [set: {shifts: margin, edge: [margin, {minus: dice_shown}]}, do: new_roll]
    outcomes: &four
      style: {name: Success with style, when: {at_least: {margin: 3}}}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}}
      fail: {name: Failure}
  opposed:
    parts: {skill: 0}
    roll: [4dF, skill]
    difficulty: [4dF, foe.defend]
    outcomes: *four

enemies:
  roustabout: {name: Roustabout, health: 2, stats: {attack: 1, defend: 1, aimed: 0}}
  lion: {name: The Lion's Shadow, health: 6, stats: {attack: 3, defend: 2, aimed: 0}}
  double: {name: Your Reflection, health: 5, stats: {attack: 2, defend: 2, aimed: 0}}
  zorelle: {name: Madam Zorelle, health: 10, stats: {attack: 4, defend: 3, aimed: 0}}

combats:
  conflict:
    health: standing
    show_stats: {attack: Attack, defend: Defence}
    labels: {down: Taken out, health: stress, won: You win the conflict., lost: You are taken out.}
    actions:
      - label: Attack
        when: {lacks: [hit, swung]}
        effects: [lose: [boxed, defending], do: new_roll, each_foe: [set: {foe.aimed: foe.targeted}]]
        free: true
        id: attack
        test:
          like: opposed
          name: Attack
          parts:
            skill: {if: {has: mental}, then: {highest: [provoke, {times: [patter, deceive]}]}, else: fight}
          effects: [set: {shifts: margin}, gain: swung, lose: {foe.health: margin}]
        outcomes:
          style: {effects: [{if: {has: haymaker, lacks: mental}, then: [lose: {foe.health: 2}], else: [gain: boost]}]}
          tie: {effects: [gain: boost]}
      - {label: Invoke your high concept for +2, free: true, when: {has: swung, lacks: used_concept}, cost: fate, effects: [remember: used_concept, gain: {shifts: 2}, do: press]}
      - {label: Spend a free invocation for +2, free: true, when: {has: swung}, cost: free_invoke, effects: [gain: {shifts: 2}, do: press]}
      - {label: Spend a boost for +2, free: true, when: {has: swung}, cost: boost, effects: [gain: {shifts: 2}, do: press]}
      - {label: End your turn, when: {has: swung}, effects: [lose: swung, do: new_roll]}
      - label: Create an advantage
        when: {lacks: [hit, swung]}
        effects: [lose: [boxed, defending], do: new_roll]
        test: {like: opposed, name: Create an advantage, parts: {skill: {if: {has: mental}, then: empathy, else: notice}}, difficulty: 2, effects: [do: advantage]}
      - {label: Full defence, when: {lacks: [hit, swung]}, effects: [lose: boxed, gain: defending, do: new_roll]}
      - {label: "Invoke My Brother's Keeper against the {hit}-shift hit", id: bond, free: true, when: {has: hit, lacks: used_bond}, cost: fate, effects: [remember: used_bond, lose: {hit: 2}]}
      - {label: Check physical box 1, free: true, when: {has: hit, lacks: [mental, p1, boxed]}, effects: [gain: [p1, boxed], lose: hit]}
      - {label: Check physical box 2, free: true, when: {has: hit, lacks: [mental, p2, boxed]}, effects: [gain: [p2, boxed], lose: {hit: 2}]}
      - {label: Check physical box 3, free: true, when: {has: [hit, physique], lacks: [mental, p3, boxed]}, effects: [gain: [p3, boxed], lose: {hit: 3}]}
      - {label: Check physical box 4, free: true, when: {has: hit, at_least: {physique: 3}, lacks: [mental, p4, boxed]}, effects: [gain: [p4, boxed], lose: {hit: 4}]}
      - {label: Check mental box 1, free: true, when: {has: [hit, mental], lacks: [m1, boxed]}, effects: [gain: [m1, boxed], lose: hit]}
      - {label: Check mental box 2, free: true, when: {has: [hit, mental], lacks: [m2, boxed]}, effects: [gain: [m2, boxed], lose: {hit: 2}]}
      - {label: Check mental box 3, free: true, when: {has: [hit, mental, will], lacks: [m3, boxed]}, effects: [gain: [m3, boxed], lose: {hit: 3}]}
      - {label: Check mental box 4, free: true, when: {has: [hit, mental], at_least: {will: 3}, lacks: [m4, boxed]}, effects: [gain: [m4, boxed], lose: {hit: 4}]}
      - {label: Take a mild consequence, free: true, when: {has: hit, lacks: mild}, effects: [gain: [mild, exposed, taken], lose: {hit: 2}]}
      - {label: Take a moderate consequence, free: true, when: {has: hit, lacks: moderate}, effects: [gain: [moderate, exposed, taken], lose: {hit: 4}]}
      - {label: Take a severe consequence, free: true, when: {has: hit, lacks: severe}, effects: [gain: [severe, exposed, taken], lose: {hit: 6}]}
      - {label: Be taken out, free: true, when: {has: hit}, effects: [lose: standing]}
    enemy_turn:
      test:
        name: Defend
        roll: [4dF, {if: {has: mental}, then: resolve, else: athletics}, {times: [defending, 2]}]
        difficulty: [4dF, foe.attack, {times: [exposed, 2]}]
        effects: [lose: exposed]
        outcomes: *four
      outcomes:
        style: {effects: [gain: boost]}
        tie: {effects: [gain: exposed]}
        fail: {effects: [gain: {hit: {minus: margin}}, say: "You must absorb {hit} shifts."]}

paths:
  concede:
    text: You concede on your own terms.
    effects: [gain: {fate: [1, taken]}, do: end_scene]
    branch:
      - {when: {at: showdown}, goto: terms}
      - midway

scenes:
  dice:
    title: The dice have fallen
    text: You stand at {shifts} shifts.
    actions:
      - {label: Invoke your high concept for +2, when: {lacks: used_concept, below: {shifts: 3}}, cost: fate, effects: [remember: used_concept, gain: {shifts: 2}], goto: here}
      - {label: Invoke My Brother's Keeper for +2, when: {lacks: used_bond, below: {shifts: 3}}, cost: fate, effects: [remember: used_bond, gain: {shifts: 2}], goto: here}
      - label: Invoke My Brother's Keeper to reroll
        when: {lacks: [used_bond, used_concept], below: {shifts: 0}}
        cost: fate
        effects: [remember: used_bond]
        test: {name: Reroll, roll: 4dF, effects: [set: {shifts: [total, edge]}]}
        then: here
      - {label: Spend a free invocation, when: {below: {shifts: 3}}, cost: free_invoke, effects: [gain: {shifts: 2}], goto: here}
      - {label: Spend a boost, when: {below: {shifts: 3}}, cost: boost, effects: [gain: {shifts: 2}], goto: here}
      - {label: Keep the result, effects: [{if: {at_least: {shifts: 3}}, then: [gain: boost]}, set: {edge: 0}, do: new_roll], return: true}
  lane:
    title: Tanner's Lane
    text: Pip came home tonight without his shadow.
    creation: {effects: [lose: {refresh: [stunt_count, -3]}, set: {fate: refresh}]}
    actions:
      - label: Study his heels (create an advantage)
        once: true
        test: {like: act, name: Lore, parts: {skill: lore}, difficulty: 1}
        then: {call: dice, then: {effects: [gain: {free_invoke: {look_up: shifts, table: {-1: 0, 0: 1, 3: 2}}}]}}
      - {label: Follow the music, goto: gate}
  gate:
    title: The gate
    text: Admission is one happy memory.
    actions:
      - label: Pose as an inspector
        test: {like: act, name: Deceive, parts: {skill: deceive}}
        then: {call: dice, then: {branch: [{when: {has: shifts}, goto: midway}, {when: {equals: {shifts: 0}}, effects: [lose: night], goto: midway}, turnstile]}}
      - label: Climb the fence
        test: {like: act, name: Athletics, parts: {skill: climbing}}
        then: {call: dice, then: {branch: [{when: {has: shifts}, goto: midway}, {when: {equals: {shifts: 0}}, effects: [lose: night], goto: midway}, gate_fight]}}
  turnstile:
    title: The turnstile
    text: The barker has seen through you.
    actions:
      - {label: Get in at a serious cost, effects: [gain: marked], goto: midway}
      - {label: Shove past, goto: gate_fight}
  gate_fight:
    title: Roustabouts
    text: Two men put down their mallets.
    enter: [forget: mental]
    combat:
      like: conflict
      enemies: [roustabout, roustabout]
      victory: {effects: [do: end_scene], goto: midway}
      defeat: {effects: [do: end_scene], goto: cage}
    actions: [&concede {label: Concede, when: {lacks: [hit, swung]}, goto: concede}]
  cage:
    title: The empty cage
    text: They lock you in with the straw.
    enter: [lose: night]
    actions:
      - label: Pick the lock
        test: {like: act, name: Burglary, parts: {skill: locks}}
        then: &uncaged {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: midway}, {effects: [lose: night, gain: marked], goto: midway}]}}
      - {label: Bend the bars, test: {like: act, name: Physique, parts: {skill: physique}, difficulty: 3}, then: *uncaged}
  midway:
    title: The midway
    text: Three brass tickets buy an audience with Madam Zorelle.
    actions:
      - {label: Try the hoopla, once: true, cost: night, goto: hoopla}
      - {label: Visit the strongman, once: true, cost: night, goto: strongman}
      - {label: Enter the mirror maze, once: true, cost: night, goto: maze}
      - {label: Visit the menagerie, once: true, cost: night, goto: menagerie}
      - {label: Ride the carousel, once: true, cost: night, goto: carousel}
      - {label: Have your fortune told, once: true, cost: night, goto: fortune}
      - {label: Creep among the wagons, once: true, cost: night, goto: wagons}
      - {label: Rest in the cook tent, when: {any: [has: mild, has: moderate]}, cost: night, goto: cook_tent}
      - {label: Go to the big top, goto: flap}
  hoopla:
    title: The hoopla
    text: This is where Pip lost.
    actions:
      - {label: "Accept a compel: stake your own shadow", when: {has: gambler}, effects: [gain: fate], goto: wager}
      - {label: Refuse the compel and play for pennies, when: {has: gambler}, cost: fate, goto: rings}
      - {label: Play for pennies, when: {lacks: gambler}, goto: rings}
  wager:
    title: The wager
    text: The stallholder pins your shadow to the counter.
    actions: [{label: Pick up the rings, effects: [remember: pledged], goto: rings}]
  rings:
    title: Three rings
    text: The pegs flinch.
    actions:
      - label: Spot the trick (create an advantage)
        once: true
        test: {like: act, name: Notice, parts: {skill: notice}}
        then: &discover {call: dice, then: {effects: [gain: {free_invoke: {look_up: shifts, table: {-1: 0, 0: 1, 3: 2}}}]}}
      - label: Throw
        test: {like: act, name: Athletics, parts: {skill: athletics}, difficulty: [3, watchful]}
        then: &thrown {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: prize}, midway]}}
      - {label: Cheat, test: {like: act, name: Deceive, parts: {skill: deceive}, difficulty: [4dF, 3]}, then: *thrown}
  prize:
    title: A winner
    text: He pays as though it hurt.
    enter: [gain: brass_ticket, forget: pledged]
    actions: [{label: Move on, goto: midway}]
  strongman:
    title: Bolko the Immovable
    text: He looks miserable under the moustache.
    actions:
      - {label: Arm-wrestle him (a contest), effects: [set: {mine: 0, theirs: 0}], goto: wrestle}
      - label: Ask what is wrong
        test: {like: act, name: Empathy, parts: {skill: empathy}, difficulty: 3}
        then: {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: bolko_tale}, midway]}}
  wrestle:
    title: Elbows down
    text: The first to three victories wins.
    actions:
      - label: Heave
        test: {like: act, name: Physique, parts: {skill: physique}, difficulty: [4dF, 3]}
        then: &heaved
          call: dice
          then:
            effects: [do: score]
            branch: [{when: {at_least: {mine: 3}}, goto: bolko_beaten}, {when: {at_least: {theirs: 3}}, goto: midway}, here]
      - {label: Needle him, once: true, test: {like: act, name: Provoke, parts: {skill: provoke}, difficulty: [4dF, 1]}, then: *heaved}
  bolko_beaten:
    title: The table cracks
    text: He has waited years to lose.
    enter: [gain: brass_ticket]
    actions: [{label: Hear him out, goto: bolko_tale}]
  bolko_tale:
    title: Bolko's tale
    text: His shadow does the lifting, and Zorelle owns it.
    actions:
      - {label: Promise to free it, effects: [remember: strongman_friend], goto: midway}
      - {label: Promise nothing, goto: midway}
  maze:
    title: The mirror maze
    text: One reflection is a step behind.
    actions:
      - label: Find the true path
        test: {like: act, name: Notice, parts: {skill: notice}, difficulty: 4}
        then: {call: dice, then: {branch: [{when: {has: shifts}, goto: maze_heart}, {when: {equals: {shifts: 0}}, effects: [lose: night], goto: maze_heart}, mirror_fight]}}
      - {label: Face it, goto: mirror_fight}
  mirror_fight:
    title: Yourself
    text: It knows who let Pip go alone.
    enter: [remember: mental]
    combat:
      like: conflict
      enemies: [double]
      victory: {effects: [do: end_scene], goto: maze_heart}
      defeat: {effects: [do: end_scene, lose: night, gain: marked], goto: midway}
    actions: [*concede]
  maze_heart:
    title: The last mirror
    text: It shows a girl named Annis Pell signing a paper.
    enter: [remember: true_name, gain: brass_ticket]
    actions: [{label: Leave, goto: midway}]
  menagerie:
    title: The menagerie
    text: A lion's shadow paces round a pair of shears.
    actions:
      - {label: "Accept a compel: open the cage for the poor thing", when: {has: soft}, effects: [gain: fate], goto: lion_fight}
      - {label: Refuse the compel, when: {has: soft}, cost: fate, goto: bars}
      - {label: Go closer, when: {lacks: soft}, goto: bars}
  bars:
    title: At the bars
    text: The shears lie an arm's length in.
    actions:
      - label: Snatch them
        test: {like: act, name: Burglary, parts: {skill: burglary}, difficulty: 3}
        then: &snatched {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: shears_won}, lion_fight]}}
      - {label: Say a binding, test: {like: act, name: Lore, parts: {skill: lore}, difficulty: 4}, then: *snatched}
      - {label: Leave them, goto: midway}
  lion_fight:
    title: The lion's shadow
    text: It springs without a sound.
    enter: [forget: mental]
    combat:
      like: conflict
      enemies: [lion]
      victory: {effects: [do: end_scene], goto: shears_won}
      defeat: {effects: [do: end_scene], goto: cage}
    actions: [*concede]
  shears_won:
    title: The shears
    text: They cut the lamplight in two.
    enter: [gain: [shears, brass_ticket]]
    actions: [{label: Pocket them, goto: midway}]
  carousel:
    title: The carousel
    text: The Quillon twins ride off with a ticket between them.
    actions:
      - {label: Give chase (a contest), effects: [set: {mine: 0, theirs: 0}], goto: gallop}
      - label: Call out kindly
        test: {like: act, name: Rapport, parts: {skill: rapport}, difficulty: [3, watchful]}
        then: {call: dice, then: {branch: [{when: {has: shifts}, goto: twins}, {effects: [set: {mine: 0, theirs: 1}], goto: gallop}]}}
  gallop:
    title: Horse to horse
    text: The painted horses leave their poles.
    actions:
      - label: Leap ahead
        test: {like: act, name: Athletics, parts: {skill: climbing}, difficulty: [4dF, 2]}
        then:
          call: dice
          then:
            effects: [do: score]
            branch:
              - {when: {at_least: {mine: 3}}, goto: twins}
              - {when: {at_least: {theirs: 3}}, goto: thrown_off}
              - {when: {equals: {shifts: 0}}, goto: twist}
              - here
  twist:
    title: An unexpected twist
    text: The carousel starts to run backwards.
    actions: [{label: Hang on, goto: gallop}]
  thrown_off:
    title: Thrown
    text: You land in the coconuts.
    actions:
      - {label: Take a mild consequence and grab the ticket, when: {lacks: mild}, effects: [gain: [mild, brass_ticket]], goto: midway}
      - {label: Let them go, goto: midway}
  twins:
    title: The twins
    text: They have had one shadow between them since spring.
    enter: [gain: brass_ticket, remember: twins_friend]
    actions: [{label: Step down, goto: midway}]
  fortune:
    title: The fortune teller
    text: Mother Ilve deals the cards face down.
    actions:
      - {label: Declare that she knew your grandmother, cost: fate, goto: reading}
      - label: Win her over
        test: {like: act, name: Rapport, parts: {skill: rapport}}
        then: {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: reading}, midway]}}
  reading:
    title: The reading
    text: Zorelle is Bound by Her Own Paper.
    enter: [gain: {free_invoke: 2}]
    actions: [{label: Thank her, goto: midway}]
  wagons:
    title: The black wagon
    text: Getting in is a challenge of lock, ward and nerve.
    enter: [set: {mine: 0, theirs: 0}]
    actions:
      - label: Open the lock
        test: {like: act, name: Burglary, parts: {skill: locks}, difficulty: 3}
        then: {call: dice, then: {effects: [{if: {at_least: {shifts: 0}}, then: [gain: mine]}], goto: ward}}
  ward:
    title: The ward
    text: Small print crawls across the threshold.
    actions:
      - label: Find the loophole
        test: {like: act, name: Lore, parts: {skill: bargains}, difficulty: 3}
        then: {call: dice, then: {effects: [{if: {at_least: {shifts: 0}}, then: [gain: mine]}], goto: wardrobe}}
  wardrobe:
    title: The wardrobe
    text: A hundred shadows plead from their hangers.
    actions:
      - label: Keep your head
        test: {like: act, name: Will, parts: {skill: will}}
        then:
          call: dice
          then:
            effects: [{if: {at_least: {shifts: 0}}, then: [gain: mine]}]
            branch:
              - {when: {at_least: {mine: 3}}, goto: strongbox}
              - {when: {at_least: {mine: 2}}, effects: [gain: marked], goto: strongbox}
              - cage
  strongbox:
    title: The strongbox
    text: The oldest contract is her own.
    enter: [gain: contract]
    actions: [{label: Slip away, goto: midway}]
  cook_tent:
    title: The cook tent
    text: The cook has soup and a darning needle.
    actions:
      - label: Treat the mild consequence
        when: {has: mild}
        test: {like: act, name: Empathy, parts: {skill: empathy}, difficulty: 2}
        then: {call: dice, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: mild]}], goto: midway}}
      - label: Treat the moderate consequence
        when: {has: moderate}
        test: {like: act, name: Lore, parts: {skill: lore}, difficulty: 4}
        then: {call: dice, then: {effects: [{if: {at_least: {shifts: 0}}, then: [lose: moderate]}], goto: midway}}
      - {label: Leave, goto: midway}
  flap:
    title: The big top
    text: The usher holds out a glove.
    actions:
      - {label: Hand over three tickets, cost: {brass_ticket: 3}, goto: milestone}
      - {label: Let Bolko lift the canvas, when: {has: strongman_friend}, goto: milestone}
      - {label: Climb to the high wire, goto: wire}
  wire:
    title: The high wire
    text: There is only the shadow of a net.
    actions:
      - label: Cross
        test: {like: act, name: Athletics, parts: {skill: climbing}, difficulty: 4}
        then: {call: dice, then: {branch: [{when: {at_least: {shifts: 0}}, goto: milestone}, fall]}}
  fall:
    title: The fall
    text: You can still get there, at a price.
    actions:
      - {label: Take a moderate consequence, when: {lacks: moderate}, effects: [gain: moderate], goto: milestone}
      - {label: Take a severe consequence, when: {lacks: severe}, effects: [gain: severe], goto: milestone}
      - {label: Be carried out, goto: dawn}
  milestone:
    title: A significant milestone
    text: You catch your breath behind the band.
    enter: [set: {fate: {highest: [fate, refresh]}}]
    actions:
      - {label: Raise Will, effects: [gain: will], goto: ring}
      - {label: Raise Provoke, effects: [gain: provoke], goto: ring}
      - {label: Raise Lore, effects: [gain: lore], goto: ring}
      - {label: Raise Fight, effects: [gain: fight], goto: ring}
  ring:
    title: The ring
    text: Madam Zorelle wears Pip's shadow as a stole.
    actions:
      - {label: "Accept a compel: insult her before the house", once: true, when: {has: temper}, effects: [gain: [fate, exposed]], goto: showdown}
      - {label: Call her Annis, once: true, when: {has: true_name}, effects: [gain: {free_invoke: 2}], goto: here}
      - {label: Signal the twins, once: true, when: {has: twins_friend}, effects: [gain: boost], goto: here}
      - label: Read her contract aloud
        when: {has: contract}
        test: {like: act, name: Lore, parts: {skill: bargains}, difficulty: [4dF, 5]}
        then: {call: dice, then: {branch: [{when: {has: shifts}, goto: undone}, showdown]}}
      - {label: Cut the stole free, when: {has: shears}, goto: brawl}
      - {label: Face her down, goto: showdown}
  brawl:
    title: Sawdust
    text: Her ringmaster uncoils his whip.
    enter: [forget: mental]
    combat:
      like: conflict
      enemies: [{name: Ringmaster Voy, health: 7, stats: {attack: 3, defend: 3, aimed: 0}}, roustabout]
      victory: {effects: [do: end_scene, remember: has_shadow], goto: sunrise}
      defeat: exhibit
    actions: [{label: Concede, when: {lacks: [hit, swung]}, effects: [gain: {fate: [1, taken]}, do: end_scene], goto: terms}]
  showdown:
    title: Madam Zorelle
    text: She offers you everything you ever wanted.
    enter: [remember: mental]
    combat:
      like: conflict
      enemies: [zorelle]
      victory: {effects: [do: end_scene], goto: undone}
      defeat: exhibit
    actions: [*concede]
  terms:
    title: Her terms
    text: She will trade his shadow for a year of your life.
    actions:
      - {label: Sign, goto: indentured}
      - {label: Walk away, goto: dawn}
  undone:
    title: Undone
    text: Her hold on the shadows slackens.
    enter: [remember: has_shadow]
    actions:
      - {label: Cut them all loose, when: {any: [has: shears, has: contract]}, effects: [remember: freed_all], goto: sunrise}
      - {label: Take up her hat, goto: new_madam}
      - {label: Take Pip's and go, goto: sunrise}
  sunrise:
    title: Sunrise
    text: The field is empty but for a ring of pale grass.
    actions:
      - label: Go home
        branch:
          - {when: {has: freed_all}, goto: jubilee}
          - {when: {has: has_shadow, lacks: pledged}, goto: stitched}
          - swapped

endings:
  jubilee: {title: A hundred shadows, text: They stream home across the fields.}
  stitched: {title: Stitched back on, text: Pip complains that it itches.}
  swapped: {title: One for one, text: Pip has his and you have none.}
  new_madam: {title: Under new management, text: The hat fits.}
  indentured: {title: A year on the road, text: You learn to call the hoopla.}
  exhibit: {title: The new exhibit, text: People pay to see you., failure: true}
  dawn: {title: The wagons roll, text: Pip keeps to the shade., failure: true}
