# Rules in the manner of Fate Core, which is published by Evil Hat Productions, LLC.
# Fate is their trademark. This file is our own wording, and is not endorsed by them.
#
# Overcoming, attacking and defending have Fate Core's four outcomes. To stay short, these rules depart from it:
# - There are no aspects to name, stunts, consequences or advantages to create. Stress is counted a shift to a box.
# - A fate point adds 2 before a roll, or after an attack that missed by 1. It never rerolls, and enemies have none.
# - Each side holds one boost at most, which waits for its next attack, or for your next roll to overcome.
# - An enemy who hits with style always takes the full hit, and not the boost.

# Skills. Each is a rung of the ladder below.
values:
  agility: {name: Agility, visible: true}
  charm: {name: Charm, visible: true}
  grit: {name: Grit, visible: true}

resources:
  stress: {name: Stress boxes, description: What you can still take. With none left you are taken out., max: 4}
  fate_points: {name: Fate points, description: Spend one to add 2 to a roll., max: 3, start: 1}

statuses:
  boost: {name: Boost, description: Adds 2 to your next roll to overcome or attack., visible: true}
  # Hidden. Each keeps an offer open for one choice after a roll.
  nearly_hit: {lasts: {rounds: 1}}
  hit_with_style: {lasts: {rounds: 1}}

formulas:
  boosted: {if: {has: boost}, then: 2}
  foe_boosted: {if: {has: foe.boost}, then: 2}

abilities:
  invoke:
    name: Draw on who you are
    description: Spend a fate point before a roll, for a Boost.
    cost: fate_points
    # A "use" is offered in every scene and fight where its "when" holds.
    use:
      label: Spend a fate point on your next roll
      where: both
      free: true
      when: {lacks: boost}
      effects: [gain: boost]

effects:
  # The ladder puts a word to the total.
  ladder:
    - say:
        - {if: {at_least: {total: 8}}, then: A **Legendary** effort.}
        - {if: {equals: {total: 7}}, then: An **Epic** effort.}
        - {if: {equals: {total: 6}}, then: A **Fantastic** effort.}
        - {if: {equals: {total: 5}}, then: A **Superb** effort.}
        - {if: {equals: {total: 4}}, then: A **Great** effort.}
        - {if: {equals: {total: 3}}, then: A **Good** effort.}
        - {if: {equals: {total: 2}}, then: A **Fair** effort.}
        - {if: {equals: {total: 1}}, then: An **Average** effort.}
        - {if: {equals: {total: 0}}, then: A **Mediocre** effort.}
        - {if: {equals: {total: -1}}, then: A **Poor** effort.}
        - {if: {at_most: {total: -2}}, then: A **Terrible** effort.}
  boost_the_foe:
    - set: {foe.boost: 1}
    - say: "{foe} gains a Boost, for 2 more on the next attack."

enemies:
  # Start each enemy with "like: opponent". The first stat marks the one that was attacked last.
  opponent: {stats: {just_attacked: 0, boost: 0}}

tests:
  # Four dice that each show plus, minus or blank, and a skill. The margin is the total less the difficulty.
  overcome:
    name: Overcome
    parts: {skill: 0}
    roll: [4dF, skill, boosted]
    effects: [do: ladder, lose: boost]
    outcomes:
      style: {name: Success with style, when: {at_least: {margin: 3}}, effects: [gain: boost]}
      success: {name: Success, when: {at_least: {margin: 1}}}
      # The minor cost is a stress box, but never the last.
      tie:
        name: Success at a minor cost
        when: {equals: {margin: 0}}
        effects: [{if: {above: {stress: 1}}, then: [lose: stress]}]
      fail: {name: Failure}

  # Both sides roll, and whoever is hit loses the difference.
  attack:
    name: Attack
    roll: [4dF, grit, boosted]
    difficulty: [4dF, foe.skill]
    effects:
      - lose: boost
      - each_foe: [set: {foe.just_attacked: foe.targeted}]
    outcomes:
      # You may give up 1 of the hit for a Boost. If the enemy goes down even so, there is nothing to ask.
      style:
        name: Hit with style
        when: {at_least: {margin: 3}}
        effects:
          - {if: {above: {margin: foe.health}}, then: [gain: boost], else: [gain: hit_with_style]}
          - lose: {foe.health: margin}
      success: {name: Hit, when: {at_least: {margin: 1}}, effects: [lose: {foe.health: margin}]}
      tie: {name: Tie, when: {equals: {margin: 0}}, effects: [gain: boost]}
      # The enemy has defended with style.
      outclassed: {name: Miss, when: {at_most: {margin: -3}}, effects: [do: boost_the_foe]}
      fail: {name: Miss, effects: [{if: {equals: {margin: -1}}, then: [gain: nearly_hit]}]}
  defend:
    name: Defend
    roll: [4dF, agility]
    difficulty: [4dF, foe.skill, foe_boosted]
    effects: [set: {foe.boost: 0}]
    outcomes:
      style: {name: Clear with style, when: {at_least: {margin: 3}}, effects: [gain: boost]}
      success: {name: Clear, when: {at_least: {margin: 1}}}
      tie: {name: Tie, when: {equals: {margin: 0}}, effects: [do: boost_the_foe]}
      fail: {name: Caught, effects: [lose: {stress: {minus: margin}}]}

combats:
  # A scene adds its own "enemies", "victory" and "defeat". An enemy needs "like: opponent" and the stat "skill".
  conflict:
    health: stress
    show_stats: {skill: Skill}
    actions:
      - {label: Attack, test: attack}
      # A fate point after the roll: 2 more turns a miss by 1 into a hit for 1.
      - label: Spend a fate point to make that miss a hit
        when: {has: [nearly_hit, foe.just_attacked]}
        cost: fate_points
        free: true
        effects: [lose: nearly_hit, lose: foe.health]
      - label: Give up 1 of that hit for a Boost
        when: {has: [hit_with_style, foe.just_attacked], lacks: boost}
        free: true
        effects: [lose: hit_with_style, gain: [foe.health, boost]]
    enemy_turn: {test: defend}
