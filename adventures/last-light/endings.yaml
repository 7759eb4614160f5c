endings:
  light_kept:
    title: Sunset to sunrise
    text:
      - if: {has: secret_kept}
        then: |
          The report says *defective lubricant*. You put the cords back up that
          afternoon. Mr Lisle comes every autumn, and always writes a week ahead, and
          one year he brings a packet of sweet peas.
        else: |
          The Board's letter takes until March. It finds that the regulations require a
          keeper to be sober, and say nothing about eyes. It allows the station one
          assistant, to read labels.
      - if: {has: crake_named}
        then: Crake loses the contract, and the shop. He mends nets now, and sleeps.
        else:
          - if: {has: confession}
            then: Crake knows that you still have his note. The Calf gets very good oil.
      - if: {has: dogs_follow}
        then: Two dogs appear in the accounts, under Sundries.
      - |
        Miss Anstey keeps the Calf twelve more years, and then Tib does. It is the last
        light on that coast with a person in it. You go out on Sundays. At night it
        crosses your ceiling, and you lie and count, and you have never once got to
        eleven.
    keeps: [lamp, watch, confession, board_key]

  last_keeper:
    title: The last keeper
    text:
      - |
        They give her a pension and a room behind the smokehouse. Somebody has to mind
        the Calf until the buoy comes, and so the last name in the book is {character}.
        You keep a good light. In May you turn off the tap and put on the brass cap.

        Fifty-three people are alive, and most of them bring her fish. Tib does not
        speak to you. But Miss Anstey does, and when you call she gives you a yard of
        cord that she had in her pocket the day she left.

        She has had the bed moved under the window. She asks you whether the buoy shows
        on the ceiling, and you tell her that it does.
    keeps: [cord, watch, board_key]

  ten_boats:
    title: Ten boats
    text:
      - |
        The gale comes at four. You ring through it, turn about, she with one arm. At
        noon the boats come over the bar with their nets gone and their bulwarks stove,
        and the town counts them, and counts again.
      - if: {has: boats_warned}
        then: |
          The *Provider* had turned at your blue light, and only touched. She sank
          slowly, in deep water, and the *Good Intent* took off all five.
        else: |
          The *Provider* comes in over the next week, a plank at a time. Crake the
          chandler, whose son was in her, goes down to the beach every morning and
          carries it home.
      - |
        The Board closes the station. At the inquiry you are asked whether a light of
        some kind would not have been better than none, and you say no. They ask again,
        and you say it twice.
    keeps: [watch]

  shutters:
    title: Somebody else
    text:
      - if: {has: on_the_calf}
        then: You sit by the keeper's range with the door shut.
        else: You lie on your bed in your wet coat, looking at the ceiling.
      - |
        Some time after midnight the fog bell on the Calf begins, slow and uneven, as if
        it were being rung with one arm. It goes on through the gale, and until well
        after dawn.

        Eight boats come home. Nobody ever says a word to you about it; it was a
        dreadful night, and no one could have been expected to do more. The Board puts a
        gas buoy off the Harrows. In the spring you take work inland, where it is dark
        all night and everyone seems to be able to sleep.

  false_light:
    title: A fixed white light
    failure: true
    text: |
      It is a splendid light, and they are so glad to see it. They shake out their
      reefs. They come in line, the *Good Intent* leading, as they would on any night
      for the pier head, and the wind brings you somebody singing.

      Miss Anstey gets to the tap in the end. By then four of them are in the Harrows,
      and the dark only means that you have to listen.

      The inquiry finds that you restored the light under circumstances of great
      difficulty. There is a letter. It is suitable for framing.

  # Written once here, this catches every path that takes the last Breath.
  spent:
    title: Out of breath
    when: {lacks: breath}
    failure: true
    text:
      - |
        You will just stop for a moment. It is curious how comfortable it is, and how
        little the cold has to do with you.
      - if: {has: turning_by_hand}
        then: |
          The lens sighs to a stand. The last thing you hear is a woman crawling across
          the floor toward the tap.
      - |
        You wake two days later in the room over the harbour office, with a hot brick at
        your feet. Mrs Oakes is at the window, with her back to you. The church bell is
        going, and every so often it stops, and then begins again for someone else.

        You ask how many.

        "Drink your broth," she says.
