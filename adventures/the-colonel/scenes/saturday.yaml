# Saturday: three hours in which to find something to say at the inquest.

scenes:
  breakfast:
    title: The morning after
    text: |
      It goes beautifully. The flags are at half mast. Miss Dorn reads the farewell note
      twice, says "I see," and asks for the key of Number Nine. Mrs Grabow has ruled a line
      under the account, and we are just beginning to think about lunch when the revolving
      door goes round, and lets out six feet of black crape.

      It crosses the lobby. It lays a marriage certificate on the desk. It puts back its
      veil, and has enormous eyes.

      "I am Mrs Lode," it says. "What have you done with my Max?"
    actions:
      - label: Offer your condolences
        text: She accepts them, and keeps your wrist.
        goto: accusation

  accusation:
    title: The deceased's affairs
    enter_once: [set: {hours: 3}]
    text: |
      "This is the one," she says, to the man behind her.

      It is Mr Zink, of the Savings Bank, who is also town treasurer. He regrets to say that
      the Colonel had nine hundred thousand crowns on deposit, all now the widow's. As for
      the hotel bill, the Colonel always told his wife that he paid it weekly, in cash, to
      you. And then an auditor comes, and he drowns.

      "The inquest is at four," says Mr Zink. "I expect they'll call it murder. Unless you
      know of some reason why the Colonel *can't* have been murdered?"

      He waits, smiling. He knows.
    actions:
      - label: Get some air
        text:
          - if: {has: waiter}
            then: Behind you the widow orders her lunch, anchovies, with a cup of cocoa. It rings a bell.
          - if: {has: maid}
            then: On the stairs you pass the widow's trunk, going up to one of your rooms.
          - if: {has: dancer}
            then: Behind you Mr Zink books the steam room, where he will be alone with his conscience.
        goto: terrace

  terrace:
    title: The terrace
    text:
      - if: {not: {visited: terrace}}
        then: |
          If the Colonel was real, you killed him. If not, we all go to prison. So he stays
          real, and you must break those two in front of a jury.

          "She's no widow," says Mrs Grabow. "And where did he get all that money? And see
          to that auditor. It's she who closes the account."
      - if: {equals: {hours: 2}}
        then: Two o'clock. Out on the lake the police are dragging for the body, and have so far found a pram.
      - if: {equals: {hours: 1}}
        then: Three o'clock. Gilt chairs are going into the ballroom, and a man is selling postcards of the hat.
      - if: {lacks: hours}
        then: Five to four. Mrs Grabow brushes your collar, hard, without saying anything.
    actions:
      - {label: Take the widow her tea, once: true, cost: hours, goto: tea}
      - {label: Look into the Savings Bank, once: true, cost: hours, goto: bank}
      - {label: Go up to Miss Dorn in Number Nine, once: true, cost: hours, goto: dorn}
      - {label: Think who else ordered anchovies with cocoa, when: {has: waiter}, once: true, cost: hours, goto: chits}
      - {label: Turn down the widow's bed, when: {has: maid}, once: true, cost: hours, goto: trunk}
      - {label: Haunt Mr Zink at the steam baths, when: {has: dancer}, once: true, cost: hours, goto: steam}
      - {label: Go to the inquest, goto: ballroom_door}

  chits:
    title: Anchovies and cocoa
    text: |
      Faces are nothing to you, but only one person has ever asked you for anchovies with a
      cup of cocoa. It was five weeks ago, in the private dining room. She was a blonde then.
      The gentleman sat behind the fern, and heard her say something over and over until she
      had it right.

      You go through five weeks of chits on the spike, and there it is. He could have paid.
      It was eleven crowns. But Mr Zink has never in his life paid for what could be
      charged, and there in his own neat, mean handwriting he has signed it *Lode*.
    actions:
      - {label: Tuck it in your cuff, effects: [gain: chit], goto: errand_done}

  trunk:
    title: The widow's trunk
    text: |
      Nobody has ever seen a chambermaid. You walk past the constable with an armful of
      towels and have the trunk open before the door has swung shut.

      She travels with three wedding rings, a nun's habit and a jar of onions. Under the
      onions are eight typed pages headed *WIDOW*, on the notepaper of the Savings Bank. The
      sobs are marked in red. Beside "He was all the world to me" she has pencilled, *Who
      talks like this?*

      You turn down the bed as well, since you are there.
    actions:
      - {label: Take it out among the towels, effects: [gain: script], goto: errand_done}

  steam:
    title: The steam room
    text: |
      Mr Zink takes the vapour every Saturday, alone, with a flannel over his eyes. You go
      in wearing the doorman's old greatcoat and four pounds of pondweed, and stand where
      the steam is thickest, dripping. After a time you begin to hum a slow waltz.

      "There's no such person," says Mr Zink, lifting the flannel.

      "Then whose money is it, Zink?"

      He knows perfectly well that you cannot be the ghost of a man who never lived. He
      explains this, in a rising voice, all the way across the Pump Room, without his towel.
    actions:
      - label: Wring out the greatcoat
        text: |
          His nerve is cracked right across. Four bars of that waltz at the inquest, and it
          will come apart.
        effects: [gain: zink_haunted]
        goto: errand_done

  tea:
    title: Tea with the widow
    text: |
      She has taken the best sofa in the palm court, and is giving her marriage to a circle
      of ladies. They met in a thunderstorm at a ruined abbey. He cut her out of a runaway
      sleigh. She is very good; you catch yourself thinking that it is just like him.

      The ladies go off to repair their faces. Mrs Lode eats three sandwiches in the time it
      takes the door to close, and sees you seeing it.

      "Grief," she says. "Have you come to beg?"
    actions:
      - id: Ask which side he parted his hair (Notice against Good Deceive)
        label: Ask which side he parted his hair
        test: {like: notice, difficulty: [4dF, 3]}
        outcomes: &over_tea {style: mitzi, success: mitzi, otherwise: tea_doubt}
      - id: Admire her work, as one servant to another (Rapport against Good Will)
        label: Admire her work, as one servant to another
        test: {like: rapport, difficulty: [4dF, 3]}
        outcomes: *over_tea
      - label: Tell her what happens after the sleigh, in chapter twelve
        when: {has: novels}
        text: '"*The Hussar''s Bride*," she says. "I told him somebody would have read it."'
        goto: mitzi

  tea_doubt:
    title: The last sandwich
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          For a moment somebody else looks out of the enormous eyes, somebody tired, whose
          shoes hurt. Then she feels for her handkerchief and fills her lungs.

          "I might talk to a person I had something on," she says. "Otherwise I generally
          scream."
      - if: {has: [invoked, short]}
        then: She holds the scream, but keeps it handy.
      - if: {has: invoked, lacks: short}
        then: She lets the breath out again, unused.
    actions:
      - <<: &invoke {once: true, when: {has: short}, cost: fate, effects: [do: invoke], goto: here}
        label: Invoke Forty of us
        text: A footstool arrives, then slippers, then a hot veal chop. Nobody has been kind to her since Linz.
      - <<: *invoke
        label: Invoke Two terms of law school
        when: {has: [short, lawyer]}
        text: You wonder aloud who will do the five years for perjury, she or Mr Zink.
      - {label: Pour her another cup, when: {lacks: short}, goto: mitzi}
      - label: "Settle: write down for her what you did last night (1 more Suspicion)"
        when: {equals: {short: 1}}
        text: She puts it in her handbag, which Mr Zink goes through hourly.
        effects: [gain: suspicion]
        goto: mitzi
      - label: "Give way: let her scream (lose 1 Composure)"
        when: {above: {short: 1}}
        text: It is a top C, with the word *murderer* on it. You leave through a corridor of ladies.
        effects: [lose: composure]
        goto: errand_done

  mitzi:
    title: Mitzi Kropp
    text: |
      "Mitzi Kropp. Widows, nuns and long-lost daughters. He's been putting the town's money
      in your Colonel for years, and then he couldn't get it out, not without a Colonel to
      come to the counter. So he wrote to the auditors, and waited for you to do the obvious.
      I get two hundred and my fare."

      You tell her what is in the account. He had told her nine thousand.

      She is quiet for a bit. "I could forget my lines," she says. "Or, I've got the
      passbook, for waving. Any branch would pay a widow with a witness. There's an express
      in twenty minutes."
    actions:
      - label: Ask her to forget her lines
        text: '"Drop a glove when you want it," she says. "I''ve always wanted to do a collapse."'
        effects: [gain: mitzi_turned]
        goto: errand_done
      - {label: Walk her to the station, goto: platform}

  platform:
    title: The express
    text: |
      She has changed in the cab and is now a redhead. The express stands ticking in the
      sun, with a lamp on every table in the dining car. Half of nine hundred thousand is
      your wages until the year 2400.

      From the end of the platform you can see the back of the Regina. Somebody is shaking a
      cloth out of a window. If you are not at the inquest, Mr Zink will need another
      murderer, and there are thirty-nine to choose from.

      "Well?" says Mitzi, from the step.
    actions:
      - {label: Get on the train, effects: [gain: passbook], goto: first_class}
      - label: Hand her down again
        text: |
          "No," she sighs. "You haven't the face for it. Drop a glove, then, and I'll forget
          my lines." She is a widow again by the second corner.
        effects: [gain: mitzi_turned]
        goto: errand_done

  bank:
    title: The Savings Bank
    text: |
      The bank shuts at noon on Saturdays. Through the side window you can see the door of
      Mr Zink's private office, and in front of it a junior clerk, who has been told to sit
      there and not to move for anybody. He has brought an egg.

      There is a coal hole in the yard. There is also a bell marked *Inspectors and
      Deliveries*.
    actions:
      - id: Go in with the coal (Burglary against Fair Notice)
        label: Go in with the coal
        test: {like: burglary, difficulty: [4dF, 2]}
        outcomes: &at_the_bank {style: office, success: office, otherwise: bank_doubt}
      - id: Ring, and be an inspector (Deceive against Fair Notice)
        label: Ring, and be an inspector
        test: {like: deceive, difficulty: [4dF, 2]}
        outcomes: *at_the_bank
      - label: Tap on the glass and ask little Rudi how his mother is
        when: {has: cousin}
        text: He was told not to move for anybody. Nothing was said about family.
        goto: office

  bank_doubt:
    title: The junior clerk
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          You have your hand on the office door when the clerk puts down his egg. "Don't I
          know you from the Regina?" he says. "Only everybody has to sign the visitors'
          book." His foot is feeling about under the desk for the alarm.
      - if: {has: [invoked, short]}
        then: The clerk is in two minds. One of them is still holding out the visitors' book.
      - if: {has: invoked, lacks: short}
        then: There is nobody guarding the office but an egg.
    actions:
      - <<: *invoke
        label: Invoke Forty of us
        text: Our prettiest laundress faints against the front door, and goes on doing it until he comes.
      - <<: *invoke
        label: Invoke Raised on novels
        when: {has: [short, novels]}
        text: You turn back your lapel, very fast, and tell him that his country will not forget this.
      - {label: Go in, when: {lacks: short}, goto: office}
      - label: "Settle: sign the visitors' book (1 more Suspicion)"
        when: {equals: {short: 1}}
        effects: [gain: suspicion]
        goto: office
      - label: "Give way: run (lose 1 Composure)"
        when: {above: {short: 1}}
        text: The alarm is a very fine one. You can still hear it from inside the bandstand.
        effects: [lose: composure]
        goto: errand_done

  office:
    title: The green ledger
    text: |
      It is not even locked up. Mr Zink could no more keep a false account untidily than go
      out without his trousers, and it is all here in two columns. On the left, the new
      school roof, the fever ward, the fire engine: everything that the town has voted for
      and somehow never got. On the right, to the penny, deposits by Colonel Lode.

      We took coal and dinners. It is a shock to learn that all this time, behind our backs,
      the Colonel has been mixed up with a criminal.
    actions:
      - {label: Put it up your back and leave, effects: [gain: ledger], goto: errand_done}

  dorn:
    title: Number Nine
    text: |
      Miss Dorn is sitting on the Colonel's bed with the hatbox beside her, unopened. She has
      been through the wardrobe. His boots are set out on the carpet in a row, and you notice
      for the first time that they are five different sizes.

      "This note is two lines long," she says. "He once gave me four pages on a moth. I should
      like to know what I did, that he would sooner drown than meet me."

      She has her pencil out, and nothing to write on.
    actions:
      - {label: Tell her that there never was a Colonel, goto: dorn_knows}
      - label: Hold out Emil's spoiled page
        when: {has: last_page}
        text: |
          You say that there never was a Colonel, but that there is this. She sits on her
          hands. "It hasn't been posted," she says. "Give it back to him."
        goto: dorn_knows
      - label: Tell her that he spoke of her at the end
        text: |
          "Did he," says Miss Dorn. She looks at you for some time, and then puts the hatbox
          under the bed. It was a kind lie, well told, and it leaves you feeling equal to
          others.
        effects: [gain: fate]
        goto: errand_done

  dorn_knows:
    title: Thirty more days
    text: |
      "Of course there was no Colonel. He had his appendix out twice. And if I'd had any
      doubt, you got his name off the plate in the lift. *Max Load, six persons.*

      "I have known since the second letter. I have falsified seventy reports, and I am
      thought to be losing my grip. I did not buy a hat for a colonel. Somebody in this
      house is awake at four in the morning, and I came to see who."

      You draw breath.

      "No. I've had six years of him at second hand. He can come up and say it, or I shall
      take the evening train."
    actions:
      - {label: Go and find Emil, goto: boilers}

  boilers:
    title: Among the boilers
    text: |
      He is in the cellar, on an upturned bucket, about to feed six years of her letters
      into the furnace. He has been about to for some time.

      You tell him that she knows, and that she is waiting.

      "For someone who can talk like that," says Emil. "It takes me a month, you know, each
      one. I look things up. We had a whole winter on a semicolon. In person I say 'Mind the
      step.'" He squares the bundle on his knee. "She's had the best of me. I don't see why
      she should have to meet the rest."
    actions:
      - id: Tell him what the rest of him is worth to us (Rapport against Good Will)
        label: Tell him what the rest of him is worth to us
        test: {like: rapport, difficulty: [4dF, 3]}
        outcomes: &in_the_cellar {style: landing, success: landing, otherwise: boilers_doubt}
      - id: Point out that he has put on a clean collar (Notice against Good Will)
        label: Point out that he has put on a clean collar
        test: {like: notice, difficulty: [4dF, 3]}
        outcomes: *in_the_cellar
      - &hand_it_in
        id: Give him back his spoiled page (no roll)
        label: Give him back his spoiled page
        when: {has: last_page}
        text: |
          "You needn't talk," you say. "You can just hand it in." He reads it through,
          alters a comma, and makes for the stairs.
        effects: [lose: last_page]
        goto: landing

  boilers_doubt:
    title: The furnace door
    enter: [do: tell_the_score]
    text:
      - if: {lacks: invoked}
        then: |
          Emil stands up, which is something. But he has opened the furnace door, and he
          stands between that and the stairs, pink down one side.

          "It's four flights," he says. "I'd only turn round. Somebody would have to push."
      - if: {has: [invoked, short]}
        then: He has shut the furnace door, but he is no nearer the stairs.
      - if: {has: invoked, lacks: short}
        then: He puts the letters in his pocket, and a foot on the bottom stair.
    actions:
      - <<: *invoke
        label: Invoke Forty of us
        text: We have lined the back stairs, one to a step. The chef has brought a carnation.
      - <<: *invoke
        label: Invoke Raised on novels
        when: {has: [short, novels]}
        text: You tell him how it comes out when the man says nothing. You have read it thirty times, and it is always a convent.
      - *hand_it_in
      - {label: Follow him up, when: {lacks: short}, goto: landing}
      - label: "Settle: push him up all four flights (lose 1 Composure)"
        when: {equals: {short: 1}}
        text: He turns round on every landing. You arrive with no knees.
        effects: [lose: composure]
        goto: landing
      - label: "Give way: leave him be"
        when: {above: {short: 1}}
        text: He does not burn them. He sits down on the bucket again, and asks you to shut the door.
        goto: errand_done

  landing:
    title: Outside Number Nine
    enter_once: [remember: emil_went_up]
    text: |
      He knocks like a man testing a melon. There is a wait, and a noise of tissue paper,
      and the door is opened by Miss Dorn in a yellow hat with cherries on it.

      Emil looks at her. We watch six years of prose go out of his head.

      "Mind the step," he says.

      "I was right about the semicolon," says Miss Dorn.

      "You were *not*," says Emil, astonished, and goes in, and is still talking when the
      door shuts. We find that we have all been polishing the same yard of corridor.
    actions:
      - {label: Leave them to it, goto: errand_done}

paths:
  # The reader's trouble is waiting on the way back from the first errand.
  errand_done:
    branch:
      - {when: {equals: {hours: 2}}, goto: waylaid}
      - goto: terrace
