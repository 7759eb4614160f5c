# Four o'clock: a conflict fought with testimony, and two ways round it.

statuses:
  holding_tongue: {lasts: {rounds: 1}}

# In these rounds a witness who is left to talk does the harm for you.
formulas:
  widow_overdoes_it: {look_up: round, table: {1: 0, 3: 1, 4: 0}}
  zink_overdoes_it: {look_up: round, table: {1: 0, 2: 1, 3: 0, 5: 1, 6: 0}}

enemies:
  # These three count the hits of each kind, so that no joke is told twice.
  witness: {stats: {reeling: 0, lies: 0, pounces: 0, charms: 0}}

  # Her lines and his go by the round. Each then tests the reader's Will.
  widow:
    like: witness
    name: Mrs Lode
    health: 6
    stats: {notice: 3, deceive: 2, rapport: 2, is_widow: 1}
    intent:
      - {if: {equals: {round: 1}}, then: She is getting her finger ready.}
      - {if: {equals: {round: 2}}, then: "She has a recollection coming, and has it by heart."}
      - {if: {has: widow_overdoes_it}, then: "She has her eye on the hat, and is about to go too far."}
      - {if: {equals: {round: 4}}, then: She is working up to something noble. She has done it before.}
      - {if: {above: {round: 4}}, then: She has sent out for a dry handkerchief.}
    turn:
      branch:
        - when: {has: [widow_overdoes_it, holding_tongue]}
          text: |
            Nobody stops Mrs Lode, so she has to go on. She clasps the hat, and says that she
            would know it anywhere. It is the coroner's.
          effects: [lose: {foe.health: 3}, do: break_down]
        - text:
            - if: {equals: {round: 1}}
              then: Mrs Lode points at you, and has to be given water.
            - if: {equals: {round: 2}}
              then: Mrs Lode recalls that Max was always afraid of boats, and of you.
            - if: {equals: {round: 3}}
              then: Mrs Lode asks if she may hold the hat.
            - if: {equals: {round: 4}}
              then: Mrs Lode forgives you. It goes down terribly well.
            - if: {above: {round: 4}}
              then: Mrs Lode weeps on.
          test: {like: defend, difficulty: [4dF, 2]}
  zink:
    like: witness
    name: Mr Zink
    health: [12, suspicion]
    stats: {notice: 2, deceive: 1, rapport: 3, is_widow: 0}
    intent:
      - {if: {equals: {round: 1}}, then: He has his first question written down.}
      - {if: {equals: {round: 2}}, then: He is losing his temper about the dinners. He may say too much.}
      - {if: {equals: {round: 3}}, then: "He is smiling, and has something small and sharp to ask."}
      - {if: {equals: {round: 4}}, then: He has found the place in his notes.}
      - {if: {equals: {round: 5}}, then: "He has forgotten himself, and is rounding on the jury."}
      - {if: {above: {round: 5}}, then: He has himself in hand again.}
    turn:
      branch:
        - when: {has: [zink_overdoes_it, holding_tongue]}
          text:
            if: {equals: {round: 2}}
            then: |
              Mr Zink asks who ate the six thousand dinners. You wait. He adds that he himself
              had only the Thursdays.
            else: |
              Mr Zink asks after the foreman's mortgage. Nobody interrupts, so he goes along the
              row. It is a mistake to do all twelve.
          effects: [lose: {foe.health: 3}, do: break_down]
        - text:
            - if: {equals: {round: 1}}
              then:
                - {if: {has: told_of_leg}, then: Mr Zink asks why a man with one leg sent down two boots.}
                - {if: {has: cigar_case}, then: Mr Zink asks what that is in your pocket.}
                - {if: {has: told_pauli}, then: Mr Zink asks why the page boy keeps winking at you.}
                - {if: {lacks: [told_of_leg, cigar_case, told_pauli]}, then: Mr Zink asks where you were last night.}
            - if: {equals: {round: 2}}
              then: Mr Zink asks who ate the six thousand dinners.
            - if: {equals: {round: 3}}
              then: Mr Zink asks you, as a formality, the colour of the Colonel's eyes.
            - if: {equals: {round: 4}}
              then: Mr Zink reads out what you said earlier. It was a different colour.
            - if: {equals: {round: 5}}
              then: Mr Zink asks after the foreman's mortgage.
            - if: {above: {round: 5}}
              then: Mr Zink has just one more question.
          test: {like: defend, difficulty: [4dF, 2]}

effects:
  # Follows every blow, and speaks only if it was the last.
  break_down:
    - if: {lacks: foe.health, has: foe.is_widow}
      then:
        - say: |
            Mrs Lode opens her mouth, and nothing comes. "Line?" she says. She says it
            again, to Mr Zink. Then she unpins the veil, and asks if anybody knows the times
            of the trains.
    - if: {lacks: [foe.health, foe.is_widow]}
      then:
        - say: |
            "It was all properly entered!" screams Mr Zink. "Every crown I took!" He listens
            to this go round the ballroom. Then he sits down, a little to one side of his
            chair.

paths:
  falls_flat:
    text:
      - {if: {equals: {round: 1}}, then: The coroner asks you to speak up. It is no better louder.}
      - {if: {equals: {round: 2}}, then: "There is an answer to that, and you get all of it."}
      - {if: {equals: {round: 3}}, then: The jury looks into its hats.}
      - {if: {equals: {round: 4}}, then: You can hear that it is one detail too many.}
      - {if: {equals: {round: 5}}, then: "At the back, Mrs Grabow shuts her eyes."}
      - {if: {equals: {round: 6}}, then: The coroner has got out his timetable.}
    goto: here

combats:
  inquest:
    enemies: [widow, zink]
    health: composure
    show_stats: {notice: Notice, deceive: Deceive, rapport: Rapport}
    actions:
      - id: Lie (Deceive against Notice)
        label: Lie
        test: {like: attack, name: Deceive, roll: [4dF, deceive], difficulty: [4dF, foe.notice]}
        outcomes:
          fail: falls_flat
          otherwise:
            text:
              if: {has: foe.is_widow}
              then:
                - if: {equals: {foe.lies: 0}}
                  then: You recall the Colonel's views on marriage, which were unprintable.
                - if: {equals: {foe.lies: 1}}
                  then: |
                    You mention his tattoo. She says that she kissed it nightly. You say
                    that you were thinking of someone else.
                - if: {equals: {foe.lies: 2}}
                  then: |
                    You ask after the twins. She says that they are bearing up. You say that
                    they were spaniels.
              else:
                - if: {equals: {foe.lies: 0}}
                  then: |
                    You recall a remark of the Colonel's about his banker, and invite Mr
                    Zink to prove that he never made it.
                - if: {equals: {foe.lies: 1}}
                  then: |
                    You say that the Colonel kept a diary. Mr Zink, who knows that he cannot
                    have, goes grey anyway.
                - if: {equals: {foe.lies: 2}}
                  then: You give the Colonel's last words, which were "Count it again, Zink."
                - if: {equals: {foe.lies: 3}}
                  then: You remember some more last words.
            effects: [gain: foe.lies, do: break_down]
      - id: Pounce (Notice against Deceive)
        label: Pounce
        test: {like: attack, name: Notice, roll: [4dF, notice], difficulty: [4dF, foe.deceive]}
        outcomes:
          fail: falls_flat
          otherwise:
            text:
              if: {has: foe.is_widow}
              then:
                - if: {equals: {foe.pounces: 0}}
                  then: You ask for the date of the wedding, and she gives you two.
                - if: {equals: {foe.pounces: 1}}
                  then: You ask the coroner to try the marriage certificate with a wet thumb.
                - if: {equals: {foe.pounces: 2}}
                  then: You ask why her veil is marked *Property of the Linz Playhouse*.
              else:
                - if: {equals: {foe.pounces: 0}}
                  then: You ask how he comes to know so much, and he has to think.
                - if: {equals: {foe.pounces: 1}}
                  then: |
                    You ask who brought the Colonel's deposits to the bank. Mr Zink asks for
                    a window to be opened.
                - if: {equals: {foe.pounces: 2}}
                  then: You ask how he had the inquest booked on Thursday.
                - if: {equals: {foe.pounces: 3}}
                  then: You ask why he is sitting so near the door.
            effects: [gain: foe.pounces, do: break_down]
      - id: Charm (Rapport against Rapport)
        label: Charm
        test: {like: attack, name: Rapport, roll: [4dF, rapport], difficulty: [4dF, foe.rapport]}
        outcomes:
          fail: falls_flat
          otherwise:
            text:
              if: {has: foe.is_widow}
              then:
                - if: {equals: {foe.charms: 0}}
                  then: You speak of the Colonel's lonely Christmases, and the jury wonders where she was.
                - if: {equals: {foe.charms: 1}}
                  then: You shed one tear, and try to hide it. It makes hers look wholesale.
                - if: {equals: {foe.charms: 2}}
                  then: You fetch her a cushion, and she says "Ta, ducks."
              else:
                - if: {equals: {foe.charms: 0}}
                  then: You catch the eye of a juryman who was once refused a loan.
                - if: {equals: {foe.charms: 1}}
                  then: |
                    You say that you are only a servant, and do not understand how a
                    treasurer affords a yacht.
                - if: {equals: {foe.charms: 2}}
                  then: You beg the jury not to think of their overdrafts. They think of them.
                - if: {equals: {foe.charms: 3}}
                  then: |
                    You say that you are sure he was a nice little boy. His old teacher asks
                    to be sworn.
            effects: [gain: foe.charms, do: break_down]

      # After a hit: free, so the opposition gets no turn for it.
      - <<: &press
          free: true
          when: {has: foe.reeling}
          effects: [lose: {foe.health: 2, foe.reeling: 1}, do: break_down]
        label: Invoke Forty of us, for 2 more
        cost: fate
        text: '"That''s right," say thirty-nine voices. "I was there."'
      - <<: *press
        label: Spend your boost, for 2 more
        cost: boost
        text: You let the silence run, and it runs your way.
    victory: verdict
    defeat: taken_out

scenes:
  ballroom_door:
    title: The ballroom door
    text:
      - |
        The whole town is in there, on our gilt chairs. You can hear the coroner asking
        whether the chandelier is safe.
      - |
        Mrs Grabow draws you behind a pillar. She has the doorman's dress coat over her arm,
        and in her palm something cut from a sofa.
      - |
        "There's one other way," she says. "They can't have an inquest if he walks in. Only
        think first. You'd have to go on being him."
    actions:
      - {label: Go in as yourself and fight, goto: inquest}
      - {label: Put on the moustache, effects: [gain: moustache], goto: risen}

  risen:
    title: The deceased
    text: |
      You have both doors thrown open, and stand there until the screaming has died down.
      Nobody has ever seen the Colonel, and so everybody knows him at once.

      "Went for a swim," you say. "What's all this?"

      The widow, who is a professional, cries "Max!" and waits to see which way it goes.
      But Mr Zink has got to his feet. He cannot say that there is no such man. He can ask,
      and does, whether the gentleman would mind coming closer to the window.
    actions:
      - id: Advance on him, roaring (Deceive against Great Notice)
        label: Advance on him, roaring
        test: {like: deceive, difficulty: [4dF, 4]}
        outcomes: {style: long_live, success: long_live, otherwise: risen_doubt}

  risen_doubt:
    title: A warm room
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          It is very warm by the window, and the left half of the moustache has begun to
          lift. Mr Zink watches it like a man at a roulette table. The Commissioner of
          Police murmurs that he could identify you officially, but only by arresting you.
          He has some stolen hens outstanding.
      - if: {has: [invoked, short]}
        then: The moustache hangs by a corner. The Commissioner has his handcuffs ready.
      - if: {has: invoked, lacks: short}
        then: Under cover of this you press the moustache home. Mr Zink sits down.
    actions:
      - <<: &invoke {once: true, when: {has: short}, cost: fate, effects: [do: invoke], goto: here}
        label: Invoke Forty of us
        text: The entire staff comes to attention. "Your usual, Colonel?" says the barman, in tears.
      - <<: *invoke
        label: Invoke Everybody's cousin
        when: {has: [short, cousin]}
        text: Seven of the jury have known you from the cradle. They swear to the Colonel without a blink.
      - {label: Kiss your wife, when: {lacks: short}, goto: long_live}
      - label: "Settle: be arrested for stealing hens"
        when: {equals: {short: 1}}
        effects: [remember: did_time]
        goto: long_live
      - label: "Give way: face the inquest as yourself (1 more Suspicion)"
        when: {above: {short: 1}}
        text: It drops into the coroner's water glass. You say that this was a reconstruction.
        effects: [gain: suspicion, lose: moustache]
        goto: inquest

  inquest:
    title: The inquest
    text: |
      The hat lies on a table by itself. The coroner, who has a train to catch, swears you in
      on the wine list and says that anybody may ask anybody anything.

      Across the dance floor sit the widow and Mr Zink. Everything they are about to say is a
      lie, and so is everything you are; the jury will go with whoever is left standing. You
      must break them both. Never interrupt one who is about to go too far. You can give up
      and confess at any time, and that will go better for you than being beaten.
    combat: inquest
    # What the reader has gathered, each good for one blow that needs no roll.
    actions:
      - label: Produce the death certificate
        once: true
        when: {has: certificate}
        text: '"It says *accidental*," says the coroner. "It''s got a stamp on it." He looks reproachfully across the floor.'
        effects: [each_foe: [lose: {foe.health: 2}, do: break_down]]
      - label: Read from the green ledger
        once: true
        when: [&at_zink {lacks: foe.is_widow}, has: ledger]
        text: You read only the left-hand column. At "fire engine" the foreman, who used to have a barn, puts down his pipe.
        effects: [lose: {foe.health: 6}, do: break_down]
      - label: Pass round the supper chit
        once: true
        when: [*at_zink, has: chit]
        text: Everybody on the jury has had a letter in that handwriting. They know it like a toothache.
        effects: [lose: {foe.health: 6}, do: break_down]
      - label: Hum the ghost's waltz
        once: true
        when: [*at_zink, has: zink_haunted]
        text: '"He can''t be a ghost!" shouts Mr Zink. "I opened the account myself!" The clerk asks him to go slower.'
        effects: [lose: {foe.health: 6}, do: break_down]
      - label: Prompt her from the script
        once: true
        when: [&at_widow {has: foe.is_widow}, has: script]
        text: |
          You say her next line along with her, and the one after that by yourself, with the
          sob. She looks at Mr Zink, shrugs, and takes off her shoes.
        effects: [lose: {foe.health: 6}]
      - label: Drop a glove for Mitzi
        once: true
        when: [*at_widow, has: mitzi_turned]
        text: |
          "I cannot go on!" cries Mitzi. "That man hired me, and for *two hundred crowns*!" She
          collapses over three chairs. There is some applause.
        effects: [set: {foe.health: 0}, each_foe: [lose: {foe.health: 2}, do: break_down]]
      - label: Look at Commissioner Plasch and cough (2 more Composure)
        once: true
        free: true
        when: {has: plasch_owes_you, at_most: {composure: 3}}
        text: The Commissioner rises and gives evidence about hens for twenty minutes. You get your breath back.
        effects: [gain: {composure: 2}]
      - {label: "Concede: tell them the truth", goto: clean_breast}
      - label: Hold your tongue
        text: You fold your hands, as one does when a guest is about to make a scene.
        effects: [each_foe: [set: {foe.reeling: 0}], gain: holding_tongue]

  verdict:
    title: Misadventure
    text: |
      The jury does not trouble to go out. It finds that Colonel Lode drowned by accident,
      that he was a bachelor, and that it would like a word with Mr Zink.

      Mr Zink gets as far as the revolving door, which the doorman has been wanting to stop
      halfway for years. From inside it he explains, at length, that it was the town's
      money. The widow leaves by the kitchens, with a ham.

      "That leaves nine hundred thousand crowns and no heir," says the coroner, looking at
      his watch. "I don't suppose there's a will?"

      You say that you are nearly sure there is, and ask for five minutes.
    actions:
      - {label: Find a pen, goto: testament}

  testament:
    title: Being of sound mind
    text:
      - |
        Emil {emil_went_up? has to be fetched from Number Nine. He} sits down in the linen
        room{emil_went_up?  with a cherry caught in his hair|, shoots his cuffs}, and becomes
        the Colonel for the last time.
      - |
        First, the hotel bill, in full. That leaves six hundred thousand. It is the town's
        money, strictly: Mr Zink had it out of the school roof, the fever ward and the fire
        engine. On the other hand, the town has got used to doing without, and it would just
        about buy the Regina.

        Thirty-nine people are careful not to look at you. The pen drips.
    actions:
      - label: Leave it to the town
        text: There is a sigh. "Well, it's what he would have wanted," says Mrs Grabow, and the worst of it is that she's right.
        goto: the_bill
      - label: Leave it to the staff
        text: '"To my only friends," writes Emil, and we dry it over the iron.'
        effects: [remember: left_to_staff]
        goto: the_bill

  the_bill:
    title: The bill
    text:
      - |
        It runs to four volumes. Miss Dorn goes through them at the front desk that evening,
        while we stand about dusting things. One word from her about the appendix, and it has
        all been for nothing.
      - if: {has: emil_went_up}
        then: |
          She has kept the hat on. "I find one irregularity," she says, and we stop breathing.
          "He has been undercharged for postage." She takes seven crowns twenty out of her own
          purse, and holds out her hand for the rubber stamp.
        else: |
          "It is all quite impossible," she says, "and it adds up." She looks round the lobby,
          at each of us in turn, as if one might have something to say to her. Emil is
          holding the door, and looking at the door.

          She holds out her hand for the rubber stamp.
    actions:
      - label: Give it to her
        effects: [gain: key]
        branch:
          - {when: {has: left_to_staff}, goto: new_management}
          - {when: {has: emil_went_up}, goto: paid_in_full}
          - goto: account_closed
