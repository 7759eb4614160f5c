# Friday: the Colonel has to die. There are three errands, and time for two at most.

scenes:
  number_nine:
    title: The gentleman in Number Nine
    text: |
      We should like it understood that nobody set out to invent the Colonel. A tureen got
      broken, and Number Nine was empty, and somebody wrote it on the bill.

      That was fourteen years ago. Since then Colonel Lode has had six thousand dinners
      sent up, and coal for forty households. He has had his appendix out twice. He has
      put the pastry cook's daughter through the conservatory. He owes the Hotel Regina
      three hundred thousand crowns, and he is the best guest we ever had.

      This afternoon there was a telegram. We met in the linen room and voted on who
      should deal with it, while you were fetching a chair.
    creation: linen_room

  linen_room:
    title: The linen room
    enter_once: [gain: forty]
    text:
      - |
        Mrs Grabow, the housekeeper, reads it out. *Arriving Friday to audit. Shall see
        Colonel Lode in person. Dorn, Consolidated Hotels.*

        "If he's nobody, that's fraud," she says. "If he's dead, it's a bad debt. So he
        drowns tonight. A hat, a boat, no body. Any objections?"

        Emil, the night porter, half lifts his hand, and then smooths his hair with it.
      - if: {has: waiter}
        then: '"It''s you, {character}, because you once sold a bishop Tuesday''s fish."'
      - if: {has: maid}
        then: '"It''s you, {character}, because you''ve rumpled his bed every morning. You''re the nearest he has to family."'
      - if: {has: dancer}
        then: '"It''s you, {character}, because you tell eleven ladies a night that they''re as light as a feather."'
      - Downstairs somebody rings the desk bell, once, accurately.
    actions:
      - {label: Go down and meet the auditor, goto: front_desk}
      - {label: Ask Mrs Grabow for the rules first, goto: house_rules}

  house_rules:
    title: The rules of the house
    text: |
      "Everything's graded, like the rooms: Average, Fair, Good, Great. You throw four dice,
      each a plus, a minus or a blank, and add your skill. People throw back.

      "Beat them and you get your way. Beat them by three and that's style, and you've a
      boost to spend later. Tie, and you get your way and wish you hadn't.

      "Come up short, and you can spend a fate point on an aspect, for two more. You earn
      them by giving in to your trouble.

      "Lose all your composure and you take a consequence. Lose it twice and you're taken
      out, and I shan't send flowers."
    actions:
      - {label: Go down and meet the auditor, goto: front_desk}

  front_desk:
    title: Miss Dorn
    enter_once: [set: {hours: 2}]
    text: |
      She is fifty or so, in a grey coat, and has already found a mistake in the tariff
      on the wall. Miss Dorn has sent the Colonel a final demand every month for six
      years. Every month he has replied, and every month, to our astonishment, she has
      given him thirty more days.

      "I'll go straight up," she says.

      She has brought one small suitcase and one large hatbox. It is an odd thing to bring
      to an audit. You need her to wait until breakfast.
    actions:
      - id: Say that he is packed in mud until morning (Deceive against Good Notice)
        label: Say that he is packed in mud until morning
        test: {like: deceive, difficulty: [4dF, 3]}
        outcomes: &at_the_desk {style: lift, success: lift, otherwise: desk_doubt}
      - id: Suggest that the hat would like a night's rest (Rapport against Fair Will)
        label: Suggest that the hat would like a night's rest
        test: {like: rapport, difficulty: [4dF, 2]}
        outcomes: *at_the_desk

  desk_doubt:
    title: One foot on the stairs
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          Miss Dorn hears you out, as she might a column of figures that she already knows
          to be wrong. She has one glove on the banister. Her eye has strayed to the cellar
          book, which somebody has left open on the desk.
      - if: {has: [invoked, short]}
        then: The glove stays on the banister, and her eye on the cellar book.
      - if: {has: invoked, lacks: short}
        then: She takes her glove off the banister.
    actions:
      - <<: &invoke {once: true, when: {has: short}, cost: fate, effects: [do: invoke], goto: here}
        label: Invoke Forty of us
        text: Six housemaids come round the landing with buckets, and wax the stairs at her.
      - <<: *invoke
        label: Invoke Two terms of law school
        when: {has: [short, lawyer]}
        text: You mention that no debt may be presented after sunset. It is true of Denmark, or was.
      - {label: Show her to the lift, when: {lacks: short}, goto: lift}
      - label: "Settle: let her have the cellar book to read in bed (1 more Suspicion)"
        when: {equals: {short: 1}}
        text: She will leave it on the hall table afterwards, with slips in it, where anyone may look.
        effects: [gain: suspicion]
        goto: lift
      - label: "Give way: she will call on him tonight (lose an hour)"
        when: {above: {short: 1}}
        text: '"Eleven o''clock," she says. "I shall knock twice." We had planned to drown him at midnight.'
        effects: [lose: hours]
        goto: lift

  lift:
    title: Going up
    text: |
      She will unpack first, at any rate. You take her up yourself. The lift is slow, and
      she spends the first two floors reading the brass plate over the buttons. Something
      happens at the corner of her mouth.

      "Does he still sit up all night?" she says. "He wrote that at four the boilers
      tick, and the whole house sounds like a watch in somebody's pocket."

      None of us has ever read the Colonel's letters. We just give Emil the stamp.

      Her bag has come open. There are seventy-two envelopes in it, and auditors do not
      as a rule use ribbon.
    actions:
      - {label: See her to her door and run, goto: lobby}

  lobby:
    title: The lobby
    text:
      - if: {not: {visited: lobby}}
        then: |
          The trio is playing, the guests are going in to dinner, and four of us are
          carrying a rowing boat through the palm court.

          A death goes better with paperwork. Dr Lumm might sign a certificate. Commissioner
          Plasch ought to be warned, as he hates surprises. And Emil has been an hour over a
          farewell note that needs only to say farewell. There is not time for all three.
      - if: {lacks: hours}
        then: The trio is packing up. Mrs Grabow goes by with the Colonel's hat on a cushion, and jerks her head at the lake.
      - if: {visited: lobby, has: hours}
        then: The guests have reached the cheese. There is time for one more call.
    actions:
      - {label: Call on Dr Lumm, once: true, cost: hours, goto: surgery}
      - {label: Call on Commissioner Plasch, once: true, cost: hours, goto: police}
      - {label: Look in on Emil, once: true, cost: hours, goto: lodge}
      - {label: Go and drown the Colonel, goto: lake}

  lodge:
    title: The porter's lodge
    text: |
      Emil is sixty-one and has been awake every night since he was thirty. Guests who have
      come here all their lives could not pick him out from the umbrella stand.

      "It began as excuses," he says. "Then she queried a semicolon, and I defended it."

      He blots the farewell note. It is two lines long and might have been written by a
      colonel. "She thinks he was at the siege of somewhere. It's better that he drowns."

      When he turns away for an envelope, you see the top page in the wastebasket. It
      begins *Dear Ida*, and it is signed *Emil*.
    actions:
      - {label: Pocket the page, effects: [gain: last_page], goto: lobby}
      - label: Leave the man his wastebasket
        text: He sees you not take it. You go out feeling, for once, like somebody who deserves some luck.
        effects: [gain: fate]
        goto: lobby

  surgery:
    title: Dr Lumm
    text: |
      "Dead?" says Dr Lumm. "Tonight? But he's doing so well."

      The doctor has never been let into Number Nine, but he has sent up a bottle of the
      spa water daily, and has never had a complaint. No other patient can say as much.
      He has published on it. *The Case of Colonel L.* is in its third edition, and is the
      only evidence that the waters of Bad Lauben do anything but smell.

      He sits down on the pad of certificates. "I won't have it. Think of the town."
    actions:
      - id: Say that only a cured man would go rowing (Rapport against Fair Will)
        label: Say that only a cured man would go rowing
        test: {like: rapport, difficulty: [4dF, 2]}
        outcomes: {style: doctor_signs, success: doctor_signs, otherwise: surgery_doubt}
      - id: Lift a signed blank from the desk (Burglary against Fair Notice)
        label: Lift a signed blank from the desk
        test: {like: burglary, difficulty: [4dF, 2]}
        outcomes: {style: blank_lifted, success: blank_lifted, otherwise: surgery_doubt}
      - label: Recite the penalty for publishing on a patient one has never seen
        when: {has: lawyer}
        text: You get as far as the second subsection.
        goto: doctor_signs

  surgery_doubt:
    title: A second opinion
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          The doctor moves his papers out of your reach and looks at you over his glasses.
          "If I lost the Colonel I should need a new case," he says. "You're a bad colour.
          Has anybody ever given you the full course?" He has begun to fill a jug.
      - if: {has: [invoked, short]}
        then: He wavers, but he goes on filling the jug.
      - if: {has: invoked, lacks: short}
        then: He puts down the jug, and looks about for a certificate.
    actions:
      - <<: *invoke
        label: Invoke Forty of us
        text: The boot boy puts his head in to say that a Berlin publisher has been asking about a memorial edition.
      - <<: *invoke
        label: Invoke Everybody's cousin
        when: {has: [short, cousin]}
        text: '"Sign it, Otto," says your aunt, through the wall.'
      - {label: Hand him the pen, when: {lacks: short}, goto: doctor_signs}
      - label: "Settle: drink the jug (lose 1 Composure)"
        when: {equals: {short: 1}}
        text: It is warm, and tastes like a struck match. You will not be yourself until Sunday.
        effects: [lose: composure]
        goto: doctor_signs
      - label: "Give way: leave without a certificate"
        when: {above: {short: 1}}
        text: He calls after you that the Colonel is to wrap up.
        goto: lobby

  police:
    title: Commissioner Plasch
    text: |
      The Commissioner takes it badly. He unlocks a cupboard and shows you why: two hundred
      and twelve files, each marked *Lode*. Every bicycle, every hen. He has not had an
      unsolved crime in nine years, only a suspect too well connected to arrest.

      "I thought he was just ours," you say.

      "My dear child. The postmistress is engaged to him." He blows his nose. "If he dies
      without a word, they'll send somebody to go through all this. Now, if he'd left a
      confession."

      It would take one line, in a fair copy of the Colonel's hand.
    actions:
      - label: Confess to everything on the Colonel's behalf
        text: |
          He reads it with wet eyes. "Even the hens," he says. "If you are ever in a
          tight place, look at me and cough."
        effects: [gain: plasch_owes_you]
        goto: lobby
      - label: Refuse to blacken a good man's name
        text: |
          It is absurd, and you find that you mean it. The story is round the kitchens
          before you are, and people stand up straighter as you pass.
        effects: [gain: fate]
        goto: lobby

  lake:
    title: The lake
    text: |
      We have all come, in our indoor shoes. The boat is loaded with the Colonel's hat, his
      cigar case, his farewell note and a half bottle of the good brandy, which we have
      charged to him. Somebody has only to take it out and tip it over.

      Unfortunately it is the night of the Angling Club's eel match. Twelve lanterns are
      spaced along the far bank, and behind each sits a man with nothing to do but look at
      the water.
    actions:
      - id: Slip out under the willows (Burglary against Fair Notice)
        label: Slip out under the willows
        test: {like: burglary, difficulty: [4dF, 2]}
        outcomes: &on_the_lake {style: drowned, success: drowned, otherwise: lake_doubt}
      - id: Wear the hat and row out singing (Deceive against Fair Notice)
        label: Wear the hat and row out singing
        test: {like: deceive, difficulty: [4dF, 2]}
        outcomes: *on_the_lake
      - id: Watch for the moment when they all have a bite (Notice against a Good difficulty)
        label: Watch for the moment when they all have a bite
        test: {like: notice, difficulty: 3}
        outcomes: *on_the_lake

  lake_doubt:
    title: Who's that out there?
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          You have one foot in the Colonel's boat and one in your own when a lantern swings
          round. "Who's that?" says somebody. "Is that somebody from the Regina?"

          The two boats begin, gently, to part.
      - if: {has: [invoked, short]}
        then: One lantern is still looking. The boats are now a long stride apart.
      - if: {has: invoked, lacks: short}
        then: The lake is dark again, and you have both feet in one boat.
    actions:
      - <<: *invoke
        label: Invoke Forty of us
        text: The fish cook, in the reeds, screams "Eel!" as if it had him by the leg. Twelve lanterns turn.
      - <<: *invoke
        label: Invoke Everybody's cousin
        when: {has: [short, cousin]}
        text: '"That''s a swan," says your uncle Ferdi, loudly. "I know that swan."'
      - {label: Tip the boat, when: {lacks: short}, goto: drowned}
      - label: "Settle: tip the boat and be seen doing it (1 more Suspicion)"
        when: {equals: {short: 1}}
        effects: [gain: suspicion]
        goto: drowned
      - label: "Give way: go over with it (take a consequence)"
        when: {above: {short: 1}}
        text: The lake is fed by a glacier. You come ashore some time later, under a jetty.
        effects: [gain: streaming_cold]
        goto: drowned

  drowned:
    title: The late Colonel
    text: |
      The boat turns over with a sound like a cow sitting down. The hat sails on alone
      for some way, upright, with a good deal of dignity.

      We had meant to go straight in. But the pastry cook starts, and then the laundry,
      and soon there are forty people standing in wet grass, crying over a man who never
      rang his bell. Whenever one of us was in trouble, he paid. It is more than we can say
      of anyone who existed.

      On the third floor one window is lit, with somebody standing at it.
    actions:
      - label: Start back to the hotel
        branch:
          - {when: {has: embroiderer}, goto: reporter}
          - {when: {has: magpie}, goto: shallows}
          - goto: pauli

paths:
  doctor_signs:
    text: He writes *Accidental drowning*, and under it, *Otherwise in perfect health*.
    effects: [gain: certificate]
    goto: lobby
  blank_lifted:
    text: He signs them in batches, on Sundays. You fill it in on the way home, under a street lamp.
    effects: [gain: certificate]
    goto: lobby
