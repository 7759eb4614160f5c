# One way of fighting, shared by six fights. Each scene says how much of it can be seen.
#
#   scene     enemies_show  report   because
#   sticks    exact         full     it is a lesson
#   leopard   condition     full     fur hides a wound
#   pickers   condition     summary  of the fog
#   bear      condition     summary  of the steam
#   eldest    nothing       full     it does not bleed or tire
#   miller    nothing       nothing  there is no light at all

statuses:
  reeling: {lasts: {rounds: 1}}

enemies:
  # `open` marks the enemy whom the reader has just hit.
  fighter: {stats: {open: 0}}
  warden: {like: fighter, name: Bako, health: 6, stats: {hand: 8}}
  leopard: {like: fighter, name: Leopard, health: 8, stats: {hand: 9}}
  miller: {like: fighter, name: The Miller, health: 8, stats: {hand: 10}}
  tall_picker: {like: fighter, name: Tall picker, health: 6, stats: {hand: 9}}
  short_picker: {like: fighter, name: Short picker, health: 4, stats: {hand: 8}}
  bear: {like: fighter, name: Bear, health: 10, stats: {hand: 10}}
  eldest: {like: fighter, name: The Eldest, health: 8, stats: {hand: 11}}

tests:
  exchange:
    roll: [2d6, hand, axe]
    difficulty: [2d6, foe.hand]
    outcomes:
      won: {name: Your blow lands, when: {above: {margin: 0}}}
      lost: {name: You are hit, when: {below: {margin: 0}}}
      even: {name: Neither gives way}

paths:
  wounded:
    effects: [lose: {warmth: 2}, gain: reeling]
    goto: here

combats:
  melee:
    health: warmth
    actions:
      - label: Attack
        effects:
          - lose: reeling
          - each_foe: [set: {foe.open: 0}]
        test: exchange
        outcomes:
          won: {effects: [lose: {foe.health: 2}, set: {foe.open: 1}]}
          lost: wounded
      # Luck after the blow: two free actions, each opened by the exchange before it.
      - label: Test your Favour to drive the blow home
        when: {has: foe.open}
        free: true
        effects: [set: {foe.open: 0}]
        test: favour
        success: {text: We put our weight behind it., effects: [lose: {foe.health: 2}]}
        failure: {text: It was less of a blow than it felt., effects: [gain: foe.health]}
      - label: Test your Favour to make light of the wound
        when: {has: reeling}
        free: true
        effects: [lose: reeling]
        test: favour
        success: {text: Your coat took most of it., effects: [gain: warmth]}
        failure: {text: It is worse than you thought., effects: [lose: warmth]}
    # The enemy whom you attacked has had its roll. Any other can hurt you and cannot be hurt.
    enemy_turn:
      branch:
        - {when: {has: foe.targeted}, goto: here}
        - test: exchange
          outcomes: {lost: wounded}
    defeat: one_of_us
