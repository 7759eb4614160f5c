# The rules of a paperback gamebook: three statistics, two dice and a pencil.

# A "start" or a "max" with dice in it is rolled as the run begins.
values:
  skill: {name: Skill, description: How well you fight and climb., start: [1d6, 6], visible: true}

resources:
  stamina: {name: Stamina, description: At 0 your adventure is over., max: [2d6, 12]}
  luck: {name: Luck, description: It runs down each time that you lean on it., max: [1d6, 6]}

items:
  provisions:
    name: Provisions
    description: A meal restores 4 Stamina.
    # A "use" is offered in every scene where the item is held and its "when" holds.
    use:
      label: Eat a meal
      when: {below: {stamina: stamina.max}}
      cost: provisions
      effects: [gain: {stamina: 4}]

# Hidden. Each keeps an offer of luck open for one choice after a blow.
statuses:
  dealt_a_wound: {lasts: {rounds: 1}}
  took_a_wound: {lasts: {rounds: 1}}

enemies:
  # Start each enemy with "like: opponent". The stat marks the one that was attacked last.
  opponent: {stats: {just_attacked: 0}}

tests:
  # Two dice must come to no more than the statistic.
  test_your_skill: {name: Test your Skill, roll: 2d6, difficulty: skill, succeeds: at_most}
  test_your_luck:
    name: Test your Luck
    roll: 2d6
    difficulty: luck
    succeeds: at_most
    success: {name: Lucky}
    failure: {name: Unlucky}
    effects: [lose: luck]

  # Both sides roll two dice and add their Skill. The lower loses 2 Stamina.
  clash:
    name: Attack
    roll: [2d6, skill]
    difficulty: [2d6, foe.skill]
    effects:
      - lose: [dealt_a_wound, took_a_wound]
      - each_foe: [set: {foe.just_attacked: foe.targeted}]
    outcomes:
      won: {name: You strike home, when: {above: {margin: 0}}, effects: [lose: {foe.health: 2}, gain: dealt_a_wound]}
      lost: {name: You are wounded, when: {below: {margin: 0}}, effects: [lose: {stamina: 2}, gain: took_a_wound]}
      tied: {name: Parried}

combats:
  # A scene adds its own "enemies", "victory" and "defeat". An enemy needs "like: opponent" and the stat "skill".
  # One roll settles both sides' blows, so enemies have no turn of their own.
  battle:
    health: stamina
    show_stats: {skill: Skill}
    actions:
      - {label: Attack, test: clash}
      # A "free" action does not use up the round.
      - label: Test your Luck to deepen the wound
        when: {has: [dealt_a_wound, foe.just_attacked, luck]}
        free: true
        effects: [lose: dealt_a_wound]
        test: test_your_luck
        success: {effects: [lose: {foe.health: 2}]}
        failure: {text: It was only a graze., effects: [gain: foe.health]}
      - label: Test your Luck to ride the blow
        when: {has: [took_a_wound, luck]}
        free: true
        effects: [lose: took_a_wound]
        test: test_your_luck
        success: {effects: [gain: stamina]}
        failure: {text: It is worse than it looked., effects: [lose: stamina]}
