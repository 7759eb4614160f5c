# The top of the tower. The seized clockwork is played as a fight: its parts are
# the enemies, and their health is the varnish still to be scraped off.

statuses:
  steeping:
    name: Reeking of turpentine
    description: For two rounds, every part loosens a little by itself.
    visible: true
    lasts: {rounds: 2}
    each:
      - say: The turpentine creeps in.
      - each_foe: [lose: foe.health]

formulas:
  tries: [9, {minus: tide}]
  # The weight comes on each part in turn. Parts are told apart by how much varnish they began with.
  jumps_at: {look_up: foe.health.max, table: {4: 2, 5: 4, 6: 6}}

effects:
  comes_free:
    - if: {lacks: foe.health, equals: {enemies_left: 2}}
      then: [say: 'It spins under your finger. "That''s one," says Miss Anstey, who heard.']
    - if: {lacks: foe.health, equals: {enemies_left: 1}}
      then: [say: '"Two," she says. The whole machine creaks, and leans on the last.']

tests:
  scrape:
    name: Scrape
    roll: [2d6, craft]
    difficulty: foe.stiffness
    outcomes:
      clean:
        name: Clean brass
        when: {at_least: {margin: 3}}
        text: It comes away in one long curl.
        effects: [lose: {foe.health: 4}, do: comes_free]
      some:
        name: It gives a little
        when: {at_least: {margin: 0}}
        effects: [lose: {foe.health: 2}, do: comes_free]
      none:
        name: The blade skids
  push:
    name: Walk the lens round
    roll: [2d6, strength, {if: {has: tib}, then: tib}]
    difficulty: 9
    success:
      effects: [lose: {breath: 2}]
    failure:
      effects: [lose: {breath: 4}]
  # A watch and a good ear each add a die, and the best two count.
  keep_time:
    name: Keep time
    parts:
      beat: {dice: [2, watch, good_ear], sides: 6}
    roll: {of: beat, keep_highest: 2}
    difficulty: 8

enemies:
  part:
    intent:
      - {if: {equals: {jumps_at: [round, 1]}}, then: "It has begun to creak. Not yet, but soon."}
      - {if: {equals: {jumps_at: round}}, then: "It is shivering under the whole weight, and about to jump."}

combats:
  clockwork:
    enemies:
      - {like: part, name: Governor, health: 4, stats: {stiffness: 9}}
      - {like: part, name: Worm gear, health: 5, stats: {stiffness: 8}}
      - {like: part, name: Roller ring, health: 6, stats: {stiffness: 7}}
    health: breath
    show_stats: {stiffness: Stiffness}
    labels:
      opponents: Seized parts
      down: Free
      missed: Still stuck
      won: All three are down to the brass.
      lost: You can do no more with it.
    actions:
      # The scene's text is not repeated each round, so the label keeps the count.
      - {id: Scrape, label: "Scrape (try {round} of {tries})", test: scrape}
      - label: Douse everything in turpentine (one try; loosens all three)
        cost: turpentine
        text: Your eyes stream. All through the machine, the brown skin starts to wrinkle.
        effects:
          - each_foe: [lose: foe.stiffness]
          - gain: steeping
      - label: Strip it down by the drill (one try; clears 4)
        ability: board_drill
        text: Pin, collar, washer, wipe. You can hear the instructor breathing.
        effects: [lose: {foe.health: 4}, do: comes_free]
      - label: Let her listen to it (2 less Stiffness)
        free: true
        once: true
        when: {below: {round: tries}}  # In the last round, any action ends the fight.
        text: |
          She puts a screwdriver to the brass and the handle to her ear. "There. Behind
          the collar."
        effects: [lose: {foe.stiffness: 2}]
      - {label: Give up on the clockwork, goto: beaten}
      - label: Hold the blade still, and let it jump
        branch:
          - when: {equals: {jumps_at: round}}
            text: It jumps one tooth, and skins itself on the blade.
            effects: [lose: {foe.health: 2}, do: comes_free]
          - text: You hold the blade against it, and it does nothing whatever. "Listen first," she says.
    # Only the part that was touched hits back, and only a slip is worth telling.
    enemy_turn:
      branch:
        - when: {has: foe.targeted}
          test: {roll: 1d6, difficulty: 5, display: hidden}
          success:
            text:
              - {if: {at_most: {round: 2}}, then: "The wheels jump one tooth, with your knuckle in them."}
              - {if: {above: {round: 2}, at_most: {round: 4}}, then: The blade kicks back.}
              - {if: {above: {round: 4}}, then: "You are hurrying now, and it has your thumb."}
            effects: [lose: breath]
        - goto: here
    defeat_when:
      any:
        - lacks: breath
        - {at_least: {round: tries}, has: enemies_left}
    victory: running
    defeat: beaten

paths:
  douse:
    text: |
      You turn off the tap. It is the hardest thing you have done tonight, and it takes
      two fingers.
    goto: bell

scenes:
  watch_room:
    title: The watch room
    text:
      - |
        She is sitting on the floor by the lantern ladder, in her stockings, with her
        left arm in her lap like something she has been asked to hold. A long, grey
        woman of sixty. Her shirt is black with sweat. She has been sitting here without
        any light at all.
      - if: {has: tib}
        then: |
          "That's Tib," she says, before either of you has spoken. She lets her head go
          back against the ladder. "And who else?"
        else: |
          "That isn't Tib," she says. "I sent my girl for help at five. She'll have had
          the sense to get into the refuge, then. Who is it?"
      - if: {visited: refuge, lacks: tib}
        then: You tell her, and that Tib is safe. You ask what put the light out.
        else: You tell her, and ask what put the light out.
      - |
        "I did," says Miss Anstey.
    enter_once:
      - if: {has: tib}
        then: [gain: regard]
    actions:
      - label: Say that you think you know why
        when: {any: [has: knows_rhyme, visited: sextons_tale, visited: drawer]}
        text: |
          "It stopped turning," you say. "Thank God," she says. "Somebody with a head."
        effects: [gain: regard]
        goto: why
      - {label: Ask her why, goto: why}
      - label: Step over her and light the lamp
        text: She grabs for your ankle, and misses it by a yard.
        goto: steady

  steady:
    title: A lovely big light
    enter_once:
      - remember: showed_steady
      - lose: {regard: 2}
    text: |
      The flame runs round the wicks and stands up, and the lens takes it. Eight white
      beams go out over the sea like the spokes of a stopped wheel. You had forgotten
      how beautiful it is. You have done what you were sent to do.

      Far out along one of the beams are the lamps of the boats. As you watch, they stop
      wandering. They draw together, and begin to get brighter.

      Somebody is climbing the ladder with one arm.

      "Put it out," says Miss Anstey. "It isn't *turning*. Oh, put it out, they'll think
      we're the pier."
    actions:
      - label: Put it out
        text: You turn the tap, and help her down the ladder. For a while neither of you can speak.
        goto: why
      - {label: Stand between her and the tap, goto: false_light}

  why:
    title: Why
    text: |
      "Run for the steady, stand off from the wink. So the pilots say. The pier is a
      fixed light. Stop my lens, and so am I, with the Harrows in front of me. My
      father's clockwork stopped, and he kept his lamp in, and nineteen people steered
      for it. I was holding the oil can.

      "It seized at six. I pushed the lens round until I fell and broke my wrist. Then I
      put it out, and stayed, because somebody would come and light it."

      She says it all to a point just left of your head.
    actions:
      - label: Tell her quietly where you are standing
        when: {at_least: {hints: 2}}
        text: |
          "By the door," you say, "and I've moved nothing." Her face comes round to you
          exactly. "Ah," she says. "That was civil."
        effects: [gain: regard]
        goto: her_eyes
      - label: Move the lamp slowly across her face
        text: |
          "I can feel that, you know," she says. "It's warm."
        goto: her_eyes
      - {label: Ask what can be done, goto: council}

  her_eyes:
    title: Fourteen months
    enter_once: [remember: knows_blind]
    text: |
      "Since a year last September. It went from the edges.

      "I can hear a wick that wants trimming before you could see it smoke. I know the
      height of the flame by my cheek, and the speed by the tick. I have never kept a
      better light than I have this year, and I've had nobody to tell. Little Tib does
      the book, and reads me labels.

      "Now it has gone out, and they'll say, well, of course. Blind." She moves the arm
      an inch, and waits until she can go on. "It's that I mind. I did the one right
      thing, and it will look exactly like that."
    actions:
      - label: Say that it was the right thing
        text: |
          "I know it was," she says. A little later she says, "Thank you."
        effects: [gain: regard]
        goto: council
      - label: Say that she had no business risking the boats on a secret
        text: |
          "No," she says at last. "It's bad oil has done this, and with eyes I'd have
          sent it back. I have been sitting here with that." She does not like you for
          it, but it has been said, and you can both get on.
        effects: [gain: resolve]
        goto: council

  council:
    title: What can be done
    text:
      - if: {visited: council}
        then: |
          "Well?" says Miss Anstey. "The clockwork, your own legs, or the bell."
        else: |
          She counts them off against her knee.

          "Free the clockwork. It's gummed from end to end, and there's time for one
          attempt. Or draw the pin, light the lamp and push two tons of glass round
          until midnight, ten seconds to the flash. It will take all the breath you
          have; I lasted an hour. Or leave it dark and ring the bell. That will keep
          them off the Harrows, but they'll have to stay out in what's coming, and they
          won't all be there in the morning.

          "What you may not do is light it and let it stand."
    actions:
      - {label: Open the clockwork, goto: works}
      - {label: Light the lamp and turn the lens by hand, goto: first_hour}
      - {label: See to her wrist first, once: true, goto: wrist}
      - label: Tell her which ship you came from
        once: true
        when: {has: wreck_born}
        goto: twentieth
      - label: Own up about the eggs last June
        once: true
        when: {visited: ledges, has: knows_blind}
        text: |
          "Forty-one," she says. "I heard them go into the basket. But I couldn't tell
          which of you it was, and I wasn't going to ask." It is very nearly a smile.
        effects: [gain: regard]
        goto: here
      - {label: Leave it dark and go down to the bell, goto: bell}

  wrist:
    title: Her wrist
    text: |
      It has an extra bend in it, two inches above the hand. There is a boxwood rule on
      the desk, and no shortage of cord.

      "There isn't time for this," she says, and holds it out.

      Her palm is ridged right across with one long callus, the width of a cod line.
      While you get things ready she tells you where the brandy would be if the Board
      allowed it, and you look, and it is.
    actions:
      - label: Draw it straight and splint it (Craft)
        # Tumbling dice would spoil this moment, so only the verdict is shown.
        test: {like: handiwork, name: Set the bone, difficulty: 7, display: result}
        success:
          text: |
            There is a small, deep click. "Neat," she says, when she can, and passes you
            the bottle.
          effects: [gain: regard, gain: breath]
          goto: council
        failure:
          text: |
            It takes three tries, and she thanks you in a way that makes you wish she
            had screamed.
          goto: council
      - label: Only tie it up in a sling
        text: It will do until there is a doctor. You each have a swallow of the brandy.
        effects: [gain: breath]
        goto: council

  twentieth:
    title: The twentieth
    enter_once: [gain: {regard: 2}]
    text: |
      She is silent so long that you think she has fainted.

      "You were in a hen coop," she says. "I went in off the landing on a line, and I
      thought I was too late." Her good hand comes up, finds your collar, and goes over
      your face, quickly and thoroughly, as it would over a burner. It stops at the scar
      in your eyebrow. "I did that. On the steps.

      "I knew, that night. I said, Father, oughtn't we to put it out? And he said, a
      keeper never puts it out. And I didn't say it twice."

      She straightens your collar. "You've got tall," she says.
    actions:
      - label: Turn back to the work
        text: She went into the sea for you. You can manage a lamp.
        effects: [gain: resolve]
        goto: council

  works:
    title: The seized mechanism
    text: |
      The machine stands under the lens in a glass case. Every wheel is coated in hard
      brown varnish. The first frost has set it.

      "Three places," says Miss Anstey. "The governor, the worm and the rollers. Scrape
      all three down to the brass, or it's no use. And the weight's still on, so mind
      your fingers. When one's about to jump, hold your blade still and it'll scrape itself."

      She feels the hands of the station clock. With the tide where it is, the boats can
      wait for {tries} tries in all.
    combat: clockwork

  running:
    title: The tick
    text: |
      Nothing happens. Then the governor lifts its two brass arms, as if someone had
      asked it a question, and begins to go round.

      You feel it in the floor before you hear it. Miss Anstey has her head on one side.
      She lets it run for a full minute, reaches into the moving wheels without the
      least hesitation, and gives a screw an eighth of a turn.

      "Ten seconds," she says. "Now you may light it."

      You climb into the lens and touch your small flame to the wicks. All round you the
      glass fills up with fire, and slowly walks.
    actions:
      - {label: Go out on the gallery, goto: boats}

  beaten:
    title: Out of time
    text: |
      "Leave it," says Miss Anstey. "That's a day's work, and I knew it was. I wanted to
      be wrong."

      You wipe your hands. Through the wall you can hear that the wind has gone round a
      point, and dropped, the way it does before it means business. The boats will be as
      near as they dare by now, with every man aboard staring at the place where you
      are.

      She has found the pin that frees the lens from the clockwork, and sits with her
      finger through the ring.

      "How are your legs?" she says. "Tell the truth."
    actions:
      - {label: Light the lamp and turn the lens by hand, goto: first_hour}
      - {label: Leave it dark and go down to the bell, goto: bell}
      - {label: Light the lamp and let it stand, goto: false_light}

  first_hour:
    title: By hand
    enter_once: [remember: turning_by_hand]
    text:
      - |
        She draws the pin. You set your shoulder to the brass frame and get the thing
        moving, and only then does she let the lamp be lit.

        The track is nine paces round. Eight panels, so eighty seconds to the circuit:
        the pace of a man behind a coffin. With clean rollers a child could do it. As it
        is, the whole circle seems to be uphill. She sits in the hatchway and counts
        aloud.
      - if: {has: tib}
        then: Tib gets in under your arm and pushes too.
    actions:
      - id: Push (Strength; it takes 2 or 4 Breath)
        label: Push (it takes 2 or 4 Breath)
        test: push
        success:
          text: You find a way of leaning that lets your weight do some of it.
          goto: second_hour
        failure:
          text: |
            There is a place in every circuit where it sticks, and each time you have to
            break it out with your spine.
          goto: second_hour
      - id: Settle into the long pull (no roll)
        label: Settle into the long pull
        ability: long_pull
        text: It is only rowing, with the boat on top.
        goto: second_hour
      - {label: Put out the lamp and go down to the bell, goto: douse}

  second_hour:
    title: The count
    text:
      - |
        Some time after ten her voice wears through.

        It has to be ten seconds. At fifteen you are the Stack, thirty miles north. Out
        there a man with a wet thumb on a chart is counting, and he will believe
        whatever you tell him.
      - if: {has: watch}
        then: You hang your watch on the frame, where you can see the seconds hand.
        else: Your watch had a seconds hand. It is in Crake's window.
    actions:
      - label: Keep the count yourself
        text:
          if: {any: [has: watch, has: good_ear]}
          then: |
            {watch? {good_ear? Watch and ear each give you an extra|The watch gives you a third}|Your
            good ear gives you a third} die. The best two count.
        test: keep_time
        success:
          text: After a while it keeps you. You could not go at another pace if you tried.
          goto: last_hour
        failure:
          text: She hammers on the hatch. You have dropped behind, and have to make it up at a run.
          effects: [lose: {breath: 2}]
          goto: last_hour
      - {label: Put out the lamp and go down to the bell, goto: douse}

  last_hour:
    title: Nine paces
    text: |
      Once in each circuit you see the boats' lamps, feeling their way south toward the
      bar. They need one more hour. If you fall, the lens stops with the lamp alight.

      It comes to you, very reasonably, that it could hardly matter now if you sat down.
    actions:
      - id: Push (Strength; it takes 2 or 4 Breath)
        label: Push (it takes 2 or 4 Breath)
        test: push
        success:
          text: Nine paces. Nine paces. Nine paces.
          goto: boats
        failure:
          text: You do some of it on your knees.
          goto: boats
      - id: Settle into the long pull (no roll)
        label: Settle into the long pull
        ability: long_pull
        text: You have always had one more hour in you. It is why they take you.
        goto: boats
      - {label: Put out the lamp and go down to the bell, goto: douse}
      - {label: Sit down and let it burn, goto: false_light}

  bell:
    title: One stroke in thirty
    text: |
      She comes down with you, all ninety-six steps, faster than you can. At the bell
      she shows you how to stand so that it will not deafen both ears.

      One stroke every thirty seconds. You feel it in your back teeth. Toward one
      o'clock a masthead lamp comes out of the sleet, horribly close, and you hear a
      man's voice, quite conversational, say "Christ, that's the Calf," and the rattle
      of a boat going about.

      Behind her there is another, farther down the wind, where the sound does not
      carry. That one is still coming on.
    actions:
      - label: Strike the blue light
        cost: blue_light
        text: The reef stands up, blue, with every tooth showing. The lamp checks, and swings.
        effects: [remember: boats_warned]
        goto: ten_boats
      - {label: Ring harder, goto: ten_boats}
