# One way of fighting, shared by six fights. Each scene says how much of it can be seen.
#
#   scene     enemies_show  report   because
#   sticks    exact         full     it is a lesson
#   leopard   exact         full     it is broad day, so the dice are shown
#   bear      condition     full     of the steam
#   pickers   condition     summary  of the fog
#   eldest    nothing       full     it does not bleed or tire
#   miller    nothing       nothing  there is no light at all
#
# Wounds are deep and fights are short. An enemy's turn tells the story of the round,
# and after four or five rounds it leads out of the fight.

statuses:
  reeling: {lasts: {rounds: 1}}

enemies:
  # `harm` is the Warmth that its blow takes. `open` marks the enemy whom the reader has just hit.
  fighter: {health: 4, stats: {harm: 2, open: 0}}
  warden: {like: fighter, name: Bako, health: 6, stats: {hand: 8}}
  picker:
    like: fighter
    turn:
      branch:
        - when: {at_least: {round: 4}}
          text: |
            A sack comes down over your head. Four hands go through your pockets, and a
            boot starts you up the glacier. Behind you the pick begins again.
          effects: [set: {salt: 0, silver: 0}]
          goto: crossing
        # The one whom you attacked has had his roll. The other can hurt you and cannot be hurt.
        - {when: {has: foe.targeted}, goto: here}
        - test: exchange
          outcomes: {lost: wounded}
  tall_picker: {like: picker, name: Tall picker, stats: {hand: 8}}
  short_picker: {like: picker, name: Short picker, stats: {hand: 7}}
  leopard:
    like: fighter
    name: Leopard
    stats: {hand: 8, harm: 3}
    turn:
      branch:
        - {when: {equals: {round: 1}}, text: She is on the rock above you. You did not see her go.}
        - {when: {equals: {round: 2}}, text: "She comes down it head first, as water would."}
        - {when: {equals: {round: 3}}, text: The crows have begun on the ibex. Her eye flicks to them.}
        - text: |
            She cannot fight you and the crows. She takes the ibex by the throat and
            walks it backward over the edge, horns and all, and the gap is empty.
          goto: shelter
  miller:
    like: fighter
    name: Miller
    stats: {hand: 9, harm: 4}
    turn:
      branch:
        - when: {at_least: {round: 4}}
          text: |
            He rolls you the length of the room, as he would a kettle. But you are not
            getting any rounder, and he loses heart. You are lying under the daylight.
          goto: shaft
        - goto: here
  bear:
    like: fighter
    name: Bear
    stats: {hand: 9, harm: 4}
    turn:
      branch:
        - {when: {equals: {round: 1}}, text: The steam closes. You can hear him breathing on both sides of you.}
        - {when: {equals: {round: 2}}, text: "He roars, and it smells, of all things, of jam."}
        - {when: {equals: {round: 3}}, text: He has trodden on some wasps. Stay on your feet a moment more.}
        - text: |
            The wasps find his nose. Between you and them it is no longer a restful
            place, and he leaves it, over the wall.
          goto: tree
  eldest:
    like: fighter
    name: Eldest
    health: 6
    stats: {hand: 11, harm: 4}
    turn:
      branch:
        - when: {equals: {round: 1}}
          text: It could have put you over the edge just then. Instead it goes round behind you.
        - when: {equals: {round: 2}}
          text: |
            It has no use for your throat. It is reaching over your shoulders, and
            lifting one knee.
        - when: {equals: {round: 3}}
          text: |
            You have seen children do that, at the end of a long day. Oh, child, we see
            it now. It wants to be carried.
        - when: {equals: {round: 4}}
          text: It has waited longer than the orchard. It is not going to ask again.
        - {text: "It gets behind you at last, and climbs on.", goto: two_loads}

tests:
  exchange:
    roll: [2d6, hand, {if: {has: axe}, then: axe}]
    difficulty: [2d6, foe.hand]
    outcomes:
      won: {name: Your blow lands, when: {above: {margin: 0}}}
      lost: {name: You have the worst of it, when: {below: {margin: 0}}}
      even: {name: Neither gives way}

paths:
  wounded:
    effects: [lose: {warmth: foe.harm}, gain: reeling]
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
          # With `lose`, every exchange that was not won would also be reported as a miss.
          won: {effects: [set: {foe.health: [foe.health, -2], foe.open: 1}]}
          lost: wounded
      # Luck after the blow: two free actions, each opened by the exchange before it.
      - id: Drive the blow home
        label: Drive the blow home (test your Favour of {favour}, and lose 1 of it)
        when: {has: foe.open}
        free: true
        effects: [set: {foe.open: 0}]
        test: favour
        success: {text: We put our weight behind it., effects: [lose: {foe.health: 2}]}
        failure: {text: It was less of a blow than it felt., effects: [gain: foe.health]}
      - id: Make light of the wound
        label: Make light of the wound (test your Favour of {favour}, and lose 1 of it)
        when: {has: reeling}
        free: true
        effects: [lose: reeling]
        test: favour
        success: {text: Your coat took some of it., effects: [gain: {warmth: 2}]}
        failure: {text: It is worse than you thought., effects: [lose: warmth]}
    enemy_turn: here
    defeat: one_of_us
