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
#
# An enemy's `intent` shows what it is about to do. Each scene adds the answers: the right one is a test
# of Hand, and a wrong one an exchange that cannot be won. When the enemy lies open, the answer is Attack.
# The plans go by the round or by health, since a new stat would restart a saved fight.

statuses:
  reeling: {lasts: {rounds: 1}}

formulas:
  bako_lunges: {if: {at_least: {foe.health: 5}}, then: 1}
  bako_feints: {if: {at_most: {foe.health: 2}}, then: 1}
  # The tall one, whose Hand is 8, swings in the first round, and the short one in the third.
  picker_swings:
    if: {equals: {foe.hand: {look_up: round, table: {1: 8, 2: 0, 3: 7, 4: 0}}}}
    then: 1
  leopard_springs: {look_up: round, table: {1: 0, 2: 1, 3: 0}}
  leopard_creeps: {look_up: round, table: {1: 0, 3: 1, 4: 0}}
  miller_rolls: {look_up: round, table: {1: 1, 2: 0}}
  miller_listens: {look_up: round, table: {1: 0, 2: 1, 3: 0, 4: 1}}
  bear_charges: {look_up: round, table: {1: 1, 2: 0, 4: 1}}
  bear_stalks: {look_up: round, table: {1: 0, 2: 1, 3: 0}}
  eldest_reaches: {look_up: round, table: {1: 1, 2: 0, 4: 1, 5: 0}}
  eldest_circles: {look_up: round, table: {1: 0, 2: 1, 3: 0, 5: 1}}

enemies:
  # `harm` is the Warmth that its blow takes. `open` marks the enemy whom the reader has just hit.
  fighter: {health: 4, stats: {harm: 2, open: 0}}
  warden:
    like: fighter
    name: Bako
    health: 6
    stats: {hand: 8}
    intent:
      - {if: {has: bako_lunges}, then: 'He draws back to lunge. "Here it comes. Don''t be there."'}
      - {if: {lacks: [bako_lunges, bako_feints]}, then: 'He leans on the stick, wheezing. "Well? I''m wide open."'}
      - {if: {has: bako_feints}, then: "He stamps and shouts, to make you jump. His stick is waiting."}
  picker:
    like: fighter
    intent:
      if: {has: picker_swings}
      then: Iron scrapes on ice. He is winding up to swing.
      else:
        if: {below: {round: 4}}
        then: He keeps low, with his hands in front of him.
        else: He has both hands on the sack.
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
    intent:
      - {if: {equals: {round: 1}}, then: "She stands over her meat, spitting. She will not stir from it yet."}
      - {if: {has: leopard_springs}, then: Her hind feet are treading the rock. She is going to spring.}
      - {if: {has: leopard_creeps}, then: "She pours herself sideways, belly down, looking for your back."}
      - {if: {at_least: {round: 4}}, then: She has turned her shoulder to you.}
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
    intent:
      - {if: {has: miller_rolls}, then: "A rumble, in a straight line, and getting louder."}
      - {if: {has: miller_listens}, then: No sound at all. He has lost you and is listening.}
      - {if: {equals: {round: 3}}, then: "A grinding at your knee, going nowhere. He is stuck in a pit."}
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
    intent:
      - {if: {equals: {round: 1}}, then: "He is leaning, like a felled tree. All of that is coming down here."}
      - {if: {has: bear_stalks}, then: He cannot see you either. He is waiting for you to splash.}
      - {if: {equals: {round: 3}}, then: "His head is back and his eyes are shut, and there is his throat."}
      - {if: {at_least: {round: 4}}, then: "He puts his head down and comes straight on, wasps and all."}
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
    intent:
      - {if: {has: eldest_reaches}, then: "Its arms are coming, at the height of your neck."}
      - {if: {has: eldest_circles}, then: "It is sidling, out over the drop, to get behind you."}
      - {if: {equals: {round: 3}}, then: "It stands on one leg, too close to dodge. A push might tell."}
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
  # Odds beside the answers would read the enemy for the player.
  answer: {like: hand, forecast: false}
  burdened_answer: {like: answer, difficulty: [hand, -2]}
  wrong_answer:
    roll: [2d6, hand, {if: {has: axe}, then: axe}]
    difficulty: [2d6, foe.hand]
    succeeds: at_least
    forecast: false
    success: {name: "Wrong, but you get away with it"}
    failure: {name: "Wrong, and you pay for it"}

effects:
  # The chance to use Favour on the last blow goes by.
  next_exchange:
    - lose: reeling
    - each_foe: [set: {foe.open: 0}]
  # With `lose`, every exchange that was not won would also be reported as a miss.
  land_blow:
    - set: {foe.health: [foe.health, -2], foe.open: 1}
  take_wound:
    - lose: {warmth: foe.harm}
    - gain: reeling

paths:
  wounded:
    effects: [do: take_wound]
    goto: here

combats:
  melee:
    health: warmth
    actions:
      - label: Attack
        effects: [do: next_exchange]
        test: exchange
        outcomes:
          won: {effects: [do: land_blow]}
          lost: wounded
      # Luck after the blow: two free actions, each opened by the exchange before it.
      - id: Drive the blow home
        label: Drive the blow home
        when: {has: foe.open}
        free: true
        effects: [set: {foe.open: 0}]
        test: favour
        success: {text: We put our weight behind it., effects: [lose: {foe.health: 2}]}
        failure: {text: It was less of a blow than it felt., effects: [gain: foe.health]}
      - id: Make light of the wound
        label: Make light of the wound
        when: {has: reeling}
        free: true
        effects: [lose: reeling]
        test: favour
        success: {text: Your coat took some of it., effects: [gain: {warmth: 2}]}
        failure: {text: It is worse than you thought., effects: [lose: warmth]}
    enemy_turn: here
    defeat: one_of_us
