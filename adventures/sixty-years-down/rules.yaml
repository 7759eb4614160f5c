# The three rolled numbers, and the rolls that are made against them.

values:
  hand:
    name: Hand
    description: Your skill. Roll it or under on two dice to do a hard thing, and add it to two dice to fight.
    start: [1d3, 6]
    visible: true
  footing:
    name: Footing
    description: Your Hand, with 2 more for foot irons. It stops at 11, so a double six is always a fall.
    formula: {lowest: [[hand, {times: [irons, 2]}], 11]}
    visible: true
  favour:
    name: Favour
    description: Your luck, lent by the dead. Roll it or under on two dice. Each test wears it down by 1.
    start: [1d6, 5]
    # Two dice can make 2 and 12, so no test of it is hopeless and none is certain.
    min: 2
    max: 11
    visible: true

resources:
  warmth:
    name: Warmth
    description: The difference between you and the dead. Wounds and weather take it, and Bread gives it back.
    max: [2d6, 7]

# The dice are on show above the form, so the reader can mend the worst of them.
traits:
  inheritance:
    name: What your mother left you
    pick: 1
    options:
      her_grip:
        name: Her grip
        description: She could crack a walnut in her fist. You have 1 more Hand.
        effects: [gain: hand]
      her_blood:
        name: Her hot blood
        description: She slept with her feet out of the quilt. You have 4 more Warmth.
        effects:
          - gain: {warmth.max: 4}
          - gain: {warmth: 4}
      her_friends:
        name: Her friends
        description: Many of them are dead. You have 3 more Favour, up to 11.
        effects: [gain: {favour: 3}]

events:
  - knows_words
  - knows_garden
  - saw_heels
  - promised
  - named_her
  - named_halka

effects:
  # Weather cannot be dodged, so it never takes the last Warmth. Only dice can do that.
  cold:
    - if: {above: {warmth: 3}}
      then: [lose: {warmth: 3}]
      else: [set: {warmth: 1}]

tests:
  favour:
    name: Test of Favour
    roll: 2d6
    difficulty: favour
    succeeds: at_most
    effects: [lose: favour]
    success: {name: Granted}
    failure: {name: Refused}
  hand:
    name: Test of Hand
    roll: 2d6
    difficulty: hand
    succeeds: at_most
  footing:
    like: hand
    name: Test of Footing
    difficulty: footing
