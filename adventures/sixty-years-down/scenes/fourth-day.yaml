# The head of the glacier. A reader who missed the tree has only one stone to give.

scenes:
  snowfield:
    title: The white field
    text: |
      There is no more rock, and no more colour but a sky so dark that you look for
      stars in it. You take four steps and breathe. You take four steps and breathe.

      We are barely under the surface here, last year's and the year before's. The wind
      has uncovered the tops of our hoods, a line of white molehills going up the middle
      of the field.

      About noon it begins to blow in earnest. The snow gets up off the ground, and the
      line goes out.
    actions:
      - label: Dig in, and wait under the felt
        when: {has: felt}
        text: |
          For three hours you lie as we do, in white, in the snow. Then you get up,
          which is the difference.
        goto: parting
      - id: Walk on blind
        label: Walk on blind
        test: favour
        success:
          text: |
            Whenever you stray, your foot meets a hood. We are sorry about your toes.
          goto: parting
        failure:
          text: |
            You come on a line of footprints, and follow them gladly for an hour. They
            are yours.
          effects: [lose: {warmth: 5}]
          goto: parting
      - label: Crawl from one hood to the next (lose 3 Warmth)
        text: It is sure, and it takes the feeling out of your hands and knees.
        effects: [do: cold]
        goto: parting

  parting:
    title: The Parting
    text:
      - if: {visited: parting}
        then: The slot, and the beekeeper with his arm out. The ice trembles underfoot.
        else: |
          The wind drops. The glacier ends against the mountain in a long clean slot,
          where the snow of each winter has come away from the rock. You walk the whole
          length of it, looking for the claw, the root, the frozen chain. Nothing has
          the ice by the tail.

          Pell the beekeeper stands in the slot, the last of us. He has turned round,
          and got one arm free, and he is holding it out toward a ledge on the mountain.
          He is not pointing. The palm is up.
      - if: {has: saw_heels, not: {visited: parting}}
        then: You think of those heels, dug in, all the way down.
    actions:
      - {label: Climb to the ledge, goto: ledge}
      - {label: Set the keg in the slot, when: {has: powder}, goto: fuse}

  fuse:
    title: The fuse
    text: |
      It fits as if the slot had been made for it. You unwind the fuse and walk backward
      up the rocks. The Judge is right, in his way: this would shift us. We are six
      hundred and twelve pairs of heels, holding back a year of ice, and one good jolt
      would take us all off our feet at once.

      Far down, at the end of that long white chute, you can see the village, and the
      smoke of suppers.

      Child, we have never asked you for anything.
    actions:
      - {label: Put away the flint, goto: parting}
      - {label: Light the fuse, goto: all_at_once}

  ledge:
    title: The ledge
    text: |
      You had never wondered where the Carriers go. Neither had we.

      There are twelve, sitting in a row with their backs to the mountain. Each came up
      on their own feet when it was time, and sat down next to the last. The wind has
      dried them to rawhide. The one at the far end is so old that lichen has joined it
      to the rock, and its hands are enormous.

      From here you can see the whole road, down to a speck of orchard. They have all
      been looking at it.

      The nearest still has her hair.
    actions:
      - {label: Kneel in front of her, goto: carrier}

  carrier:
    title: What we are ashamed of
    text: |
      A small woman of sixty, with a groove across her forehead.

      Here it is, then. While we lived we crossed the lane from her. We broke a cup if
      her shadow fell in it. And then we died, and she came and put our arms round her
      neck, and for four days she told us that we were doing well.

      When she had set Pell, she climbed up here and sat down. He heard the coughing
      stop. He told the one in front, and it went down the line; and nobody gave any
      order.

      We are not going without her.
    actions:
      - label: Lift her, though whoever touches the dead is outcast for life
        branch:
          - when: {has: felt}
            text: |
              Halka's felt goes round her exactly. Somebody has been measuring her by
              eye, across a wall, for years.
            effects: [lose: felt, gain: {favour: 2}]
            goto: lifting
          - text: You have no felt for her. You do up the top button of her coat.
            goto: lifting
      - {label: Leave her and go down to the salt road, goto: salt_road}

  lifting:
    title: Up you come
    enter_once: [gain: [strap, body]]
    text: |
      You pass her strap behind her and over your forehead, and crouch. Her arms come
      over your shoulders and fit there. So now you have touched the dead, which cannot
      be undone, and it felt like nothing but touching somebody.

      She leaves little room. You will not stop again for bread, and the way down is
      steep.
    actions:
      - {label: Stand up, goto: row}

  row:
    title: The far end of the row
    text: |
      The sun has gone. Behind you there is a noise like a root being pulled, and a
      patter of small stones.

      You do not hurry, because you cannot. Something passes along the ledge on the
      outside, where there is no ledge, and stands between you and the way down. Lichen
      hangs off it. It was the first to carry anyone, before there was an orchard, and
      it has watched every one of us go home.

      It is not one of us, and we do not know what it wants. It holds out its enormous
      hands.
    actions:
      - {label: Try to get past it, goto: eldest}

  eldest:
    title: The Eldest
    text: |
      It has no blood to lose and no breath to run short of. Your blows may land, but
      none will show on it until the last.

      It does not strike, exactly. It keeps trying to get behind you, and to put its
      arms round your neck, and each time that they touch, 4 Warmth goes out of you.
      With that load you will dodge at 2 less than your Hand. Last three rounds, and we
      may see what it is about.
    combat:
      like: melee
      enemies: [eldest]
      enemies_show: nothing
      victory: broken
    actions:
      - label: Crouch, and say what the boy overheard
        when: {has: knows_words, at_least: {round: 4}}
        goto: promise
      - label: Stand still, and let it do what it wants (lose one die of Warmth)
        when: {any: [at_least: {round: 2}, at_most: {warmth: 4}]}  # Nobody is forced into a last exchange.
        text: The arms come over your shoulders, as cold as well chains, and it climbs on.
        effects: [lose: {warmth: 1d6}]
        goto: two_loads
      - label: Duck under its arms
        effects: [do: next_exchange]
        branch:
          - when: {has: eldest_reaches}
            test: burdened_answer
            success: {text: "They close on the air above you, quite gently."}
            failure:
              text: With her on your back you cannot get low enough.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: You have bent your back to it. It takes that for an offer.
              effects: [do: take_wound]
      - label: Turn, and keep your face to it
        effects: [do: next_exchange]
        branch:
          - when: {has: eldest_circles}
            test: burdened_answer
            success: {text: "You go round together, like two people in a doorway."}
            failure:
              text: "The load swings you too far, and a hand comes down on your collar."
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: "You look it in the face, and its arms go round you from the front."
              effects: [do: take_wound]

  two_loads:
    title: Two loads
    text:
      - |
        You go down on your knees, and then on your hands. It does nothing more. It has
        laid its cheek against your hair, and is waiting to be taken home.

        Then it feels the other arms, under its own. It was in the trade, and knows what
        a back will bear. It gets down. It stands a while, as if there were something
        that you might say, and then goes back to its place in the row.
      - if: {has: knows_words}
        then: Too late, you remember what the boy overheard.
        else: There are words for it. A child might have overheard them, a child with a bowl.
    actions:
      - {label: Get up and start down, goto: descent}

  promise:
    title: Heavier
    enter_once: [remember: promised]
    text: |
      "Up you come, then," you say. "I've had heavier."

      It stops. Those were its own words, handed down the row, and it has never been on
      this side of them. It looks at your back, and sees, as one of the trade, that
      there is a load on it already.

      "Next time," you say. "All of you. One at a time."

      The great hands come down. They feel along the strap, and shift it a finger higher
      on your forehead, and the weight is halved. Then it goes and sits in its place,
      with its hands on its knees, to wait its turn.
    actions:
      - {label: Start down, goto: descent}

  broken:
    title: Sticks and leather
    text: |
      All at once it comes apart, like a basket. The pieces go skating away down the
      rock, and the wind takes the lighter ones.

      One hand has stayed on your shoulder. It is not gripping. It lies there the way
      that hers does, on the other side, and there is no mistaking it now. It only
      wanted to be carried.

      You put the hand back in its place in the row. Ten faces go on looking at the
      orchard.
    actions:
      - {label: Start down, goto: descent}

  descent:
    title: Three hundred paces
    text: |
      It is only three hundred paces to the Parting, down a slope of black ice, in the
      dark. She did four days of this, ten times a year.

      Her chin knocks on your shoulder. After a while you find that you are talking. You
      tell her to mind her knees. You tell her who has married, and who should not have.
      You tell her that it is not far now, and that you have had heavier. It is what she
      said to all of us.

      Then the slope steepens, and you cannot see where it ends.
    actions:
      - label: Go down on the rope, and leave it there
        cost: rope
        text: It is a yard too short, and the yard is soft snow.
        goto: setting
      - label: Light the lamp, and look for her old steps
        when: {has: lamp}
        text: There they are, each with its cup of shadow. She cut them going up.
        goto: setting
      - id: Trust your feet (test your Footing, at 2 less for the load)
        label: Trust your feet
        test: {like: footing, difficulty: [footing, -2]}
        success: {text: Your feet have been three days learning from hers., goto: setting}
        failure:
          text: You go down. There is time to choose which of you will be underneath, and it is you.
          effects: [lose: {warmth: [1d6, 2]}]
          goto: setting

  setting:
    title: The stone
    enter_once: [lose: body]
    text:
      - |
        You stand her in the slot behind the beekeeper, facing home, and pack the snow
        round her feet. His hand is just at the height of hers. The moon has come up,
        and all down the white field the hoods are casting shadows.

        Her mouth is a little open. Nobody can walk without a stone; there would be
        nothing to arrive for.
      - if: {has: her_stone}
        then: The one from her tree is in your pocket, still a little sticky.
        else: |
          There is one within four days of here. It was hung round your neck on the day
          you were born, and nobody is given a second.
    actions:
      - label: Give her the stone from her own tree
        when: {has: her_stone}
        text: It clicks against her teeth.
        effects: [lose: her_stone]
        goto: naming
      - label: Give her your own stone
        when: {lacks: her_stone}
        text: You bite through the string. The stone is warm from you, and stays so for a moment.
        effects: [lose: own_stone]
        goto: naming
      - label: Keep your stone, and go down to the salt road
        when: {lacks: her_stone}
        goto: salt_road

  # No flag marks the right name. The reader has to work it out from the shed, the child and the walls.
  naming:
    title: The name
    text:
      - |
        Now her name must be said, once. We cannot help. Those of us who knew it took
        such pains to forget.
      - if: {visited: marks}
        then: |
          Three girls holding hands, low down on a wall. They come when they are called,
          she wrote, so be sure.
        else: She may have left it somewhere, on some wall, but you did not look.
      - The whole glacier is listening. You have never heard so much quiet.
    actions:
      - label: Say Halka
        when: {visited: marks}
        text: |
          Her face does not change. Four days below, in a shed, somebody puts down her
          work and says, "Yes?"
        effects: [remember: named_halka]
        goto: the_step
      - label: Say Tavi
        when: {visited: marks}
        text: It may be the moon, or the snow settling. She looks about sixteen.
        effects: [remember: named_her]
        goto: the_step
      - label: Say Mirren
        when: {visited: marks}
        text: |
          Her face does not change. A long way down the ice, a very small voice says,
          "I'm here already."
        goto: the_step
      - label: Call her Carrier
        text: She has answered to it for a long time. It will do to walk by.
        goto: the_step

  the_step:
    title: The step
    text: |
      Pell turns round. Then the one in front of him, and the next, away down the field,
      with a sound like a long seam being sewn. Your mother turns. The seventy of the
      fever year turn, the short ones first. At the very bottom, Ushen the plasterer
      brings his eyes to the front.

      We lift six hundred and thirteen left feet.

      It is about the thickness of a barley grain, that step. It throws you flat. And as
      you lie there with your ear on the ice you hear, far inside it, one drop fall, and
      then another.
    actions:
      - label: Follow the water home
        branch:
          - {when: {lacks: own_stone}, goto: next_carrier}
          - {when: {has: named_her}, goto: met}
          - nobodys_tree
