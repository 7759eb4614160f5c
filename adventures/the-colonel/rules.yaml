# Fate, in the engine's terms.
#
# A tie or a failure is not final. It records how far `short` the reader fell, and leads
# to a scene whose id ends in `_doubt`. There aspects can be invoked to close the gap,
# and three exits wait: success (short 0), a tie with its price (1), and failure.
#
# Where these rules depart from Fate Core:
# - An attack with style does its full harm and also earns a boost. Fate Core gives up 1 of the harm for it.
# - A tied attack costs each side 1. In Fate Core it does no harm, and the attacker gains a boost.
# - A defence only holds or fails. In Fate Core, style earns the defender a boost, and a tie earns the attacker one.
#   The witnesses never have boosts or fate points.
# - One boost is held at most, and it lasts until it is spent.
# - An invocation adds 2 and never rerolls. It follows a roll that fell short, or a hit, and never a defence.
# - Composure is a count and not a row of boxes, and it does not clear between scenes.
# - There is room for one consequence. Taken at the inquest, it gives back 2 Composure however great the hit.
# - There are five skills, no stunts and no action to create an advantage. Conceding earns no fate point.

resources:
  fate:
    name: Fate
    plural: {one: Fate point, other: Fate points}
    description: Your fate points. Spend one after a roll to invoke an aspect, for 2 more. Earn one by giving in to your trouble.
    start: 2
    max: 4
  composure:
    name: Composure
    description: Your stress track, which does not mend before Sunday. Run out at the inquest and you take a consequence, or lose.
    max: 5

values:
  short: {min: 0, max: 9}

# Lets a `_doubt` scene say what has changed, in place of making its threat again.
events: [invoked]

items:
  boost:
    name: Boost
    description: Earned by a success with style. Worth 2 after a later roll, and costs no fate point.
    max: 1
    use:
      label: Spend your boost
      when: {has: short}
      cost: boost
      text: You are having a good day, and it shows.
      effects: [do: invoke]

statuses:
  # Runs out as the reader leaves a `_doubt` scene, so no exit has to tidy up.
  in_doubt: {lasts: {scenes: 1}, each: [set: {short: 0}, forget: invoked]}

  # There is room for one consequence: whoever has the cold cannot take the stammer.
  streaming_cold:
    name: Streaming with cold
    description: A consequence, and you have room for only one. Run out of Composure and you are taken out.
    visible: true
  stammer:
    name: Stammering
    description: A consequence. It saved you once. Run out of Composure again and you are taken out.
    visible: true

effects:
  fall_short:
    - set: {short: [1, {minus: margin}]}
    - gain: in_doubt
  invoke:
    - lose: {short: 2}
    - remember: invoked
    - do: tell_the_score
  tell_the_score:
    - {if: {lacks: short}, then: [say: That makes it a success.]}
    - {if: {equals: {short: 1}}, then: [say: "You can settle for the tie and pay for it, or find 1 more."]}
    - {if: {above: {short: 1}}, then: [say: "You need {short} more to succeed."]}
  take_a_consequence:
    - if: {lacks: [composure, streaming_cold, stammer]}
      then:
        - say: You open your mouth, and the first word sticks. So does the second. But you are still standing.
        - say: That is your one consequence. Next time you are taken out.
        - gain: {stammer: 1, composure: 2}

tests:
  # Whoever uses one of these gives the difficulty: [4dF, 2] for a person, who rolls
  # back, and a bare number for a thing.
  overcome:
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: boost]}
      success: {name: Success, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}, effects: [do: fall_short]}
      fail: {name: Failure, effects: [do: fall_short]}
  burglary: {like: overcome, name: Burglary, roll: [4dF, burglary]}
  deceive: {like: overcome, name: Deceive, roll: [4dF, deceive]}
  notice: {like: overcome, name: Notice, roll: [4dF, notice]}
  rapport: {like: overcome, name: Rapport, roll: [4dF, rapport]}

  # In a conflict the margin is the harm. Whoever was hit last is `reeling`, which lets
  # the reader invoke an aspect after the roll.
  attack:
    effects: [each_foe: [set: {foe.reeling: 0}]]
    outcomes:
      style:
        name: Success with style
        when: {at_least: {margin: 3}}
        effects: [lose: {foe.health: margin}, gain: [foe.reeling, boost]]
      success:
        name: Success
        when: {at_least: {margin: 1}}
        effects: [lose: {foe.health: margin}, gain: foe.reeling]
      tie:
        name: Tie
        when: {equals: {margin: 0}}
        text: This one is going to hurt you both.
        effects: [lose: [foe.health, composure], gain: foe.reeling, do: take_a_consequence]
      fail: {name: Failure}
  defend:
    name: Keep your countenance
    roll: [4dF, will]
    outcomes:
      held: {name: Success, when: {at_least: {margin: 0}}}
      hit:
        name: Failure
        effects: [lose: {composure: {minus: margin}}, do: take_a_consequence]
