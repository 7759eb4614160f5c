# Ketterby. There are four errands, and the tide allows three at most.

paths:
  amends:
    branch:
      - when: {has: turpentine}
        text: |
          He sees the turpentine under your arm. "That'll shift it," he says. "I can't
          charge for that," and he gives you back the price.
        effects: [gain: {copper: 4}]
        goto: chandlery
      - text: Then he reaches down a quart of turpentine. "That'll shift it," he says. "No charge."
        effects: [gain: turpentine]
        goto: chandlery

scenes:
  quay:
    title: Ketterby quay
    enter_once:
      - gain: [lamp, watch, second_wind, soaked]
      - gain: {copper: [1d3, 4]}
    text: |
      Every ten seconds, all night, the light on the Calf crosses the bedroom ceilings
      of Ketterby. People born here cannot sleep anywhere else. At seven this evening it
      stopped, and by ten past the whole town was on the quay in the sleet, looking at
      the place where it had been.

      The harbourmaster goes along the crowd with a hand lamp, passing over the old and
      the very young. Everyone else is at sea. She gets to you, and hooks the lamp over
      your fingers.

      "Remind me who you are," she says.
    creation: orders

  orders:
    title: Eleven boats
    text:
      - |
        "{character}. Yes." Mrs Oakes walks you out of earshot. "Eleven boats,
        fifty-three hands. They can cross the bar at midnight, if they can find it. If
        they can't, there's a gale coming at four.
      - |
        "Ruth Anstey has kept that light twenty-four years and never dropped a minute.
        So she's dead, or it's something I haven't thought of."
      - if: {has: keeper}
        then: She looks at your Board buttons. "You'll know what to do with it, at least."
      - if: {has: boathand}
        then: She looks at your hands. "Take my skiff. Bring back the oars."
      - if: {has: fowler}
        then: |
          She looks up at the headland. "I'm told you people have a wire. I've never
          been told officially."
      - |
        "Crake's shop is on your way. Any other call is another foot of water."
    actions:
      - {label: Look about you, goto: harbour}

  harbour:
    title: The harbour
    text:
      - if: {visited: harbour}
        then: The crowd has not moved. Crake's, the inn, the net loft, the church; and the slip.
        else: |
          Four windows are lit. Crake the chandler has opened up again, in case anybody
          should want anything. At the Three Tuns an inspector from the Lights Board has
          the upstairs room. The wives have gone up to the net loft, where they can wait
          without being looked at, and there is a lantern moving in the churchyard.

          On the pier head the little harbour light burns white and steady. In this
          weather it carries about as far as a shout.
      - if: {equals: {tide: 3}}
        then: The moored dinghies have begun to lift off the mud.
      - if: {equals: {tide: 4}}
        then: |
          Water is slapping the quay steps, and the sands are covered. There is no time
          for more talk.
    actions:
      - {label: Go into Crake's chandlery, goto: chandlery}
      - label: Call on the inspector (the Tide rises)
        once: true
        when: &time_to_spare {below: {tide: 4}}
        effects: [gain: tide]
        goto: inn
      - label: Climb to the net loft (the Tide rises)
        once: true
        when: *time_to_spare
        effects: [gain: tide]
        goto: net_loft
      - label: Follow the lantern in the churchyard (the Tide rises)
        once: true
        when: *time_to_spare
        effects: [gain: tide]
        goto: churchyard
      - {label: Go down to the slip, goto: slip}

  chandlery:
    title: Crake's
    text:
      - if: {has: crake_confessed}
        then: Crake serves you without looking higher than your hands.
        else:
          - if: {visited: chandlery}
            then: Crake has gone back to his twine.
            else: |
              Everything in the shop hangs from the ceiling, so that Crake has grown up
              stooped. He supplies the fleet and the lighthouse. His son Wilf is out
              tonight in the *Provider*.

              He is winding twine off one ball and on to another. "Terrible thing," he
              says. "It'll be her age. It won't be anything to do with the stores." You
              had not asked.
    shop: chandler
    actions:
      - label: Go through the lighthouse account (the Tide rises)
        once: true
        when: *time_to_spare
        effects: [gain: tide]
        goto: order_book
      - {label: Go back outside, goto: harbour}

  order_book:
    title: The lighthouse account
    enter_once: [gain: hints]
    text:
      - |
        He turns the book round for you, keeping a thumb on it. Flour, tea, wicks, soap,
        the same every month for years. Then, a year last September, Miss Anstey stopped
        her newspaper. The same week she ordered two hundred fathoms of cod line and a
        gross of brass staples. She has bought no candles since.
      - |
        "She doesn't come ashore now. There's a child fetches it all."
      - |
        The thumb is on the last entry. You move it. *Best clock oil, one tin.* Behind
        him, the door of the back store is ajar.
    actions:
      - label: Follow your nose into the back store
        when: {has: sharp_nose}
        text: You have been smelling linseed since you came in, and nobody here is painting.
        goto: back_store
      - id: Ask him what is wrong with the oil (Courage)
        label: Ask him what is wrong with the oil
        test: face_down
        success:
          text: He lasts about as long as a match. Then he lifts the flap of the counter.
          goto: back_store
        failure: crake_denies
      - {label: Shut the book, goto: chandlery}

  crake_denies:
    title: Thirty years in the trade
    text: |
      "Thirty years I've served that light," says Crake, "and my own boy out there." He
      reaches behind him and pulls the door to. He is shaking, and it might be anger.

      He puts the book away under the counter, and straightens some things that were
      straight. When you have almost turned away he speaks again, to the shelf.

      "If a person was going out there. If there was anything sticking. Turpentine's the
      thing to have by you, that's all. I'd not be parted from it."
    actions:
      - {label: Look over his stock, goto: chandlery}

  back_store:
    title: The back store
    enter_once:
      - remember: [knows_oil, crake_confessed]
    text: |
      A funnel, some tins labelled *Best Clock Oil*, and a drum of cheap linseed, which
      turns to varnish.

      "I owed for Wilf's share in the boat," says Crake. "It's a different colour.
      Anyone would see that, and send it back. But I knew she wouldn't."

      You ask how he knew. He shakes his head; there is one thing he has not sold.
    actions:
      - label: Make him put it in writing
        text: He writes a good clear hand. "That's the shop gone," he says, and blots it.
        effects: [gain: confession]
        goto: amends
      - label: Tell him to think about Wilf
        text: |
          "I do nothing else," he says. He opens the till and pushes the difference on
          four tins across the counter.
        effects: [gain: {copper: 4}]
        goto: amends

  inn:
    title: The upstairs room
    text: |
      Mr Lisle of the Lights Board has a cold, and a model of a gas buoy. The buoy burns
      for a year untended. He has put one in the place of every lighthouse on this coast
      but the Calf, which he cannot touch until it has a fault against it, and he has
      been coming here for six years.

      "I take no pleasure in it," he says, and seems not to. "Keepers drink, or they
      fall downstairs. I have had to write to the families." He sets three coppers on
      the table. "Get it lit, whatever she says. Any light is better than none. And tell
      me what you find."
    actions:
      - label: Take his money
        once: true
        text: He makes a note of it.
        effects: [gain: {copper: 3}, remember: took_fee]
        goto: here
      - {label: Ask to see her monthly returns, once: true, goto: returns}
      - label: Stand as you were taught to stand at the Board school
        once: true
        when: {has: board_ward}
        goto: catechism
      - {label: Leave him to his cold, goto: harbour}

  returns:
    title: The returns
    enter_once: [gain: hints]
    text: |
      He has them by him, in tape. One line for each night: *Light exhibited, sunset to
      sunrise.* Passing ships report on every light they see, and no master has ever had
      a word to say against this one.

      You turn back through the sheets. In the summer of last year her small upright
      writing begins to grow. It wanders off the rule, and one line runs straight across
      another. Then in September it is suddenly neat again, and round, and *exhibited*
      has lost its h.

      "I took it for drink," says Mr Lisle, "followed by a cure."
    actions:
      - {label: Ask to be excused, goto: harbour}
      - label: Stand as you were taught to stand at the Board school
        when: {has: board_ward}
        goto: catechism

  catechism:
    title: The catechism
    enter_once: [gain: board_key]
    text: |
      Heels together, thumbs to the seams. He is halfway out of his chair before he
      knows it.

      "Which house?"

      "Fresnel, sir."

      "I was Argand. Is there still that pudding?" He blows his nose. Then, in the
      sing-song of six in the morning: "By what is a keeper judged?"

      "By the light, sir."

      "And by what else?"

      "By nothing else, sir."

      "No," he says. "Well. It was a simpler service." At the door he makes sure that
      you have a Board key, for the oil store and the weight shaft, and tells you that
      he has done nothing of the kind.
    actions:
      - {label: Go back down to the harbour, goto: harbour}

  net_loft:
    title: The net loft
    enter_once:
      - remember: knows_rhyme
      - lose: soaked
    text: |
      Twenty women are mending nets that do not need it. They put you by the stove until
      you steam. A small boy is being kept awake with the pilots' rhyme:

      *Run for the steady, stand off from the wink.*\
      *Take one for the other, and drink, boys, drink.*

      The steady is the pier head. The wink is the Calf, with the Harrows reef at its
      foot.

      "It never failed all at once," says Nan Pardoe, who has the window. "It went slow.
      Then it went round in jerks, for an hour. Then it stood and looked at me. *Then*
      it went out."
    actions:
      - label: Let your aunt get a look at you
        when: {has: harbour_child}
        goto: aunt
      - {label: Ask who else has been out there today, goto: the_child}
      - {label: Go back down, goto: harbour}

  aunt:
    title: Aunt Nan
    enter_once: [gain: biscuit]
    text: |
      She does up your top button, hard, and puts a biscuit in your pocket.

      "You'll not go by the causeway. There's two dogs on it, left behind by the gutting
      crews, and they've had nothing since the season ended. Go by the Wade, as your
      mother did for cockles. Keep the church behind you and the stakes on your left
      hand. But when the water's at the quay steps, the Wade's gone."

      Both her sons are in the *Good Intent*. She has not mentioned them, and you
      understand that you are not to.
    actions:
      - {label: Ask who else has been out there today, goto: the_child}
      - {label: Go back down, goto: harbour}

  the_child:
    title: Nobody's Tib
    text: |
      They look at each other. There is only Tib, who is nobody's, and used to sleep in
      the barrel store until Miss Anstey took her on to run errands. She has had shoes
      since then. She has got very close, too. Ask her how the keeper does and she says
      "Very well thank you" and nothing else.

      "She'd have been sent for help," Nan says slowly. "First thing, she'd have been
      sent. She'd come by the causeway."

      The needles have stopped. Nobody has seen her. There is a refuge box on legs,
      halfway over, for people caught by the tide.
    actions:
      - {label: Go back down, goto: harbour}

  churchyard:
    title: The churchyard
    enter_once: [gain: hints]
    text: |
      Gedney the sexton is pacing out the spare ground along the north wall. He stops
      when he sees you, and pretends to have dropped something.

      "Only so as to know," he says. "Last time I had to put them in sideways."

      His lantern is standing on last time. It is a long, low stone, with the name of
      the barque *Maren*, a date twenty-four years ago, and the number nineteen. A
      little apart, where the nettles start, is a small one. *Josiah Anstey, Keeper*,
      and the same year. Somebody has put in a stake beside it, and run a cord from the
      stake to the gate.
    actions:
      - {label: Ask how the Maren was lost, goto: sextons_tale}
      - {label: Leave him to his sums, goto: harbour}

  sextons_tale:
    title: How the Maren was lost
    text: |
      "That's what nobody could make out. The light was burning. We couldn't see it from
      here, for the snow, but the oil was gone to prove it. And she came in with all
      plain sail set, straight at the Calf, like a cow coming in to be milked.

      "The inquiry cleared him. He'd had some trouble with the clockwork that night, but
      he'd kept his lamp in, and they commended him for it. He had the letter framed.
      Then at Easter he went off the gallery."

      Gedney picks up the lantern. "Ruth was his assistant. She's never said a word. But
      she took that letter down."
    actions:
      - label: Put your hand on the long stone
        when: {has: wreck_born}
        goto: long_stone
      - {label: Go back to the harbour, goto: harbour}

  long_stone:
    title: Nineteen
    text: |
      Two of the nineteen are yours. You have always said that you remember nothing, and
      people have been glad to hear it.

      You remember being carried up on deck in a blanket, as a treat. You remember a
      beard against your ear, and an arm pointing, and everyone cheerful. *Look, there's
      the harbour. There's where we'll have our breakfast.* And you did look. You looked
      at it for a long time, a lovely big white light, and it never once blinked.

      Gedney has taken off his hat. "You're never that one," he says. "Why, I fetched
      you over the causeway myself. You wait for me at the slip."
    actions:
      - label: Go back to the harbour
        text: It is not going to happen twice. You find that you have decided that.
        effects: [gain: [resolve.max, resolve]]
        goto: harbour

  slip:
    title: The slip
    text:
      - if: {visited: slip}
        then: The slip again, with less of it showing.
        else: |
          The street ends in weed. From here the causeway runs out half a mile to the
          Calf, a cart's width of stone with the sands on one side and the channel on
          the other. Beyond the Calf is the reef called the Harrows. To the north the
          headland called the Cow leans out almost far enough to touch the rock.

          You have never seen any of this at night except ten seconds at a time. It is
          surprising how much dark there is, when it is all joined up.
    # The causeway is open to all. Class and origin open the other crossings.
    actions:
      - {label: Take the causeway, goto: causeway_head}
      - label: Launch the harbourmaster's skiff
        when: {has: boathand}
        goto: skiff
      - label: Go up over the Cow to the fowlers' wire
        when: {has: fowler}
        goto: the_cow
      - label: Cross the sands by the Wade
        when: {has: harbour_child, below: {tide: 4}}
        goto: wade
      - label: Climb up beside Gedney
        when: {visited: long_stone}
        goto: hearse
      - {label: Go back into town, goto: harbour}
      - {label: Think about going home, goto: second_thoughts}

  second_thoughts:
    title: Second thoughts
    text: |
      Nobody can see you from the quay. There is an alley behind the smokehouse that
      comes out by your own door, and you could leave the lamp on the harbour office
      step.

      They are good seamen, after all. They may have run for somewhere else. It was
      never your light, and you were asked only because you happened to be standing
      there.

      All of this is true. You go through it twice.
    actions:
      - {label: Turn back to the water, goto: slip}
      - {label: Go home and leave the boats to their luck, goto: shutters}
