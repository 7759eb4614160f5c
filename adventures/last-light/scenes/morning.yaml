# The boats are in. What is left to decide is what becomes of the keeper.

formulas:
  # What the reader must roll to move Mr Lisle. Each black mark makes it 1 harder.
  the_form:
    - 10
    - {if: {has: took_fee}, then: 1}
    - {if: {has: hid_cords}, then: 1}
    - {if: {has: showed_steady}, then: 1}

effects:
  noted:
    - gain: heard
    - {if: {equals: {heard: 1}}, then: [say: '"That is one," he says, and fills in the date.']}
    - {if: {equals: {heard: 2}}, then: [say: '"Two." He fills in her name. There is only the signature left.']}
    - {if: {equals: {heard: 3}}, then: [say: '"And three." The nib is resting on the line.']}

tests:
  plea: {name: Stay his pen, roll: [2d6, doubt], difficulty: the_form}

paths:
  pensioned: {effects: [gain: cord], goto: last_keeper}
  spared:
    text: He looks at the form for some time. Then he folds it up again along its old creases.
    goto: light_kept
  signed:
    text: |
      "I am sorry," he says, and he is, and he signs it.
    goto: pensioned

scenes:
  boats:
    title: Eleven
    text:
      - if: {has: turning_by_hand}
        then: You see it in slices, once a circuit, and call it down to her as you pass.
        else: |
          She stands beside you at the rail with her face to the weather, and you tell
          her what you see.
      - |
        Far out, the masthead lamps stand off from the wink, as they have been told to
        since the cradle. They go south in a string, well outside the Harrows, until
        they raise the pier. Then one at a time they lift on the bar, and drop, and go
        in behind the wall.

        "Nine," you say. "Ten."

        It is a long time. She does not ask.

        "Eleven."

        "That'll be the *Provider*," says Miss Anstey. "He never could steer."
    actions:
      - label: Go down to the watch room
        branch:
          - {when: {has: knows_blind}, goto: the_book}
          - goto: she_tells

  she_tells:
    title: What she has not said
    enter_once: [remember: knows_blind]
    text: |
      She lifts the station log down from its shelf and opens it at the ribbon. She
      finds the pen, and the ink. Then she sits.

      "You'll have to do it," she says. "I thought you had noticed, but I believe you
      were only busy. I have been blind for fourteen months."

      You think of the cords, and the swept yard.

      "I keep it by ear, and by the heat on my face. Little Tib does the writing. It has
      been a perfectly good light. But I couldn't see that the oil had changed colour,
      and that is all anyone will ever need to know about me."
    actions:
      - {label: Take the pen, goto: the_book}

  the_book:
    title: The book
    text: |
      The gale comes at four, and finds nobody out. You sit with the log in front of you
      while the tower hums. Page after page, in a child's round hand: *Light exibited,
      sunset to sunrise.* Tonight's line is empty. The Board's inspector, Mr Lisle, will
      be over as soon as the causeway dries, and he needs only one fault to close the
      station and moor a gas buoy in its place.

      "I shan't tell you what to put," says Miss Anstey. "I shouldn't know if you had."
    actions:
      - label: Write all of it, her eyes included, and stand by her
        text: |
          It takes a page and a half. You read it over to her, and she corrects one of
          the times.
        goto: ebb
      - label: Write down the clockwork, and leave out her eyes
        text: You spend what is left of the night taking down two hundred fathoms of cord.
        goto: inspection
      - label: Write that the light needs a keeper who can see
        text: |
          You read it out to her. "Yes," she says. "That's clearly put."
        goto: pensioned

  inspection:
    title: The inspection
    text: |
      She does it beautifully. She meets Mr Lisle at the door, looks him in the voice,
      and takes him round the station half a step ahead, with one knuckle brushing the
      wall. He sees the varnish and tuts. He agrees that a stopped lens is better dark.
      He has actually shut his notebook when he notices the staples, a long row of them,
      at the height of his hip, holding up nothing.

      He looks at them, and at her. She is gazing with great attention at a window that
      has its shutter closed.

      "Is there anything else that I ought to know?" he asks you.
    actions:
      - id: Say that there is nothing (Courage)
        label: Say that there is nothing
        test: {like: face_down, difficulty: [1d6, 2]}
        success:
          text: |
            "For sweet peas," you add. He writes it down.
          effects: [remember: secret_kept]
          goto: light_kept
        failure:
          text: |
            He takes out his watch and holds it toward her. "What time do you make it,
            Miss Anstey?" he says, quite gently.
          goto: pensioned
      - label: Tell him after all
        text: He hears you out. It would have sounded better before you took down the cords.
        effects: [remember: hid_cords]
        goto: hearing

  ebb:
    title: The ebb
    text:
      - |
        At eight the causeway comes up out of the sea, with weed on it, and a small
        black figure starts across from the town, holding its hat on.
      - if: {has: tib}
        then: Tib, who has slept under the desk, is sent to put the kettle on.
        else: It stops at the refuge, and comes on with a smaller figure, wearing its overcoat.
      - Miss Anstey has washed, and you have done up her buttons. She asks if she looks like a fault.
      - if: {at_least: {regard: 2}}
        then: |
          "I won't beg," she says. "But if you should want me to do anything, you may
          ask. I find I don't mind it from you."
        else: |
          "I won't beg, and I won't do tricks," she says. "You had better know that
          now."
    actions:
      - {label: Go and let him in, goto: hearing}

  hearing:
    title: Mr Lisle
    text:
      - if: {visited: hearing}
        then: Mr Lisle has a smear of soot on his cuff, and is looking at it.
        else: |
          He sits at her desk with his hat on his knees.

          "Some hours dark," he says, "and a keeper who has concealed total blindness
          for fourteen months. I don't see that I have anything to decide." He takes out
          the form that closes a station, and uncaps his pen.

          "I will hear three things, if you have three. Choose them well."
      - if: {has: showed_steady}
        then: Two skippers report a fixed light, which counts against you.
      - if: {has: took_fee}
        then: It does not help that you are in his pay.
      - if: {has: hid_cords}
        then: He has not forgotten the cords.
    # A thorough reader has more than three to choose from. Some weigh 2, and some 1.
    actions:
      - <<: &plea {once: true, goto: here}
        label: Show him the tin of oil
        when: [&listening {below: {heard: 3}}, has: tin]
        text: He tries to lift it, and the blotter comes too. "The Board *paid* for this?"
        effects: [gain: doubt, remember: crake_named, do: noted]
      - <<: *plea
        label: Show him Crake's note
        when: [*listening, has: confession]
        text: |
          He reads it twice. "Then the fault originates with a contractor," he says.
          There is a different form for that.
        effects: [gain: {doubt: 2}, remember: crake_named, do: noted]
      - <<: *plea
        label: Ask how many ships have complained of this light
        when: [*listening, visited: returns]
        text: |
          "None," he says. "As you know." You ask him how many complain of the buoys. He
          blows his nose.
        effects: [gain: doubt, do: noted]
      - <<: *plea
        label: Tell him about the Board's letter to her father
        when: [*listening, any: [visited: sextons_tale, visited: drawer]]
        text: |
          "We *commended* him," says Mr Lisle. After a moment he says, "A buoy would not
          have known to go out."
        effects: [gain: doubt, do: noted]
      - <<: *plea
        label: Tell him which ship you came from
        when: [*listening, visited: twentieth]
        text: |
          You say that you have seen a keeper do the other thing. He looks up the
          number, and then at you.
        effects: [gain: doubt, do: noted]
      - <<: *plea
        label: Ask him to look at the causeway
        when: [*listening, has: harbour_child]
        text: |
          You have been watching it for some time. Your aunt is in front, in her funeral
          hat, and behind her is the whole net loft, and behind them are fifty-three men
          who have not been to bed. They are bringing breakfast.
        effects: [gain: doubt, do: noted]
      - label: Let Tib speak, though she might say anything
        once: true
        when: [*listening, has: tib]
        test: {roll: 1d6, difficulty: 3, display: hidden}
        success:
          text: |
            She tells him that it was her fault, that he has mud on the keeper's floor,
            and that if they are sent away she will come and find him.
          effects: [gain: {doubt: 2}, do: noted]
          goto: here
        failure:
          text: |
            She tells him proudly that Miss Anstey has only fallen downstairs twice. He
            asks for the dates.
          effects: [lose: doubt, do: noted]
          goto: here
      - <<: *plea
        label: Ask him by what a keeper is judged
        when: [*listening, visited: catechism]
        text: |
          His lips move before he can stop them. You ask him by what else. He does not
          answer, but you both hear it.
        effects: [gain: {doubt: 2}, do: noted]
      - label: Give him back his three coppers
        when: {has: took_fee}
        cost: {copper: 3}
        text: You would like it understood that you are speaking for nothing. He crosses out a note.
        effects: [forget: took_fee]
        goto: here
      - label: Ask her to show him how she keeps it
        once: true
        when: [*listening, at_least: {regard: 2}]
        goto: demonstration
      - id: Rest your case
        label: Rest your case
        test: plea
        success: spared
        failure:
          branch:
            - {when: {has: resolve}, goto: the_pen}
            - signed

  the_pen:
    title: The pen
    text: |
      "No," says Mr Lisle. "I have listened, and it is all very creditable, but no." He
      shakes a drop of ink on to the blotter.

      Miss Anstey has heard the cap come off the pen, and the paper being squared. She
      has begun, with her good hand, to work the station key off over her head.

      You have said what you had to say, and been answered. It would be very bad manners
      to say it again.
    actions:
      - {label: Say it twice (roll again), cost: resolve, test: plea, success: spared, failure: signed}
      - {label: Hold your tongue, goto: signed}

  demonstration:
    title: The burner
    text: |
      "Put something wrong with it," she says. "Don't tell me what."

      Mr Lisle, feeling a fool, climbs into the lens and does something. He lights the
      lamp. She stands at the foot of the ladder with her chin up.

      "You've lowered the second wick a sixteenth. You have also left a thumb mark on
      the chimney, which I can smell, and it will crack if you don't get it off. And
      there's a pane loose on the north side, but that wasn't you."

      He wipes the chimney. Then he goes round to the north side, and you hear him
      tapping, and then you hear him stop.
    actions:
      - label: Wait for him to come down
        text: He sits, and after some searching finds that the pen is in his hand.
        effects: [gain: {doubt: 2}, do: noted]
        goto: hearing
