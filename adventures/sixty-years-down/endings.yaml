endings:
  met:
    title: Sixty years down
    text:
      - |
        The river gets home before you. You stop at the wall, and tell them whom you
        have touched, and say the name. Nobody moves. Then Halka walks across the
        threshing floor and takes your face in both hands, so that is two to be fed
        through the wall. A small boy takes hold of your coat, and his mother snatches
        him back, and that is four. By night there is nobody left clean to fill the
        bowl. Since then, people have carried their own.
      - if: {has: promised}
        then: You go up eleven more times. The Judge finds that he has miscounted by eleven stones.
      - |
        You are seventy-seven on the morning that you take a stool to the Meeting. She
        comes out about noon, younger than you, and you are the only one there who is
        not some kind of niece. The hole is dug. You turn your back, and get down by
        stages.

        "Up you come, Tavi," you say. "I've had heavier."
    keeps: [own_stone, strap]

  nobodys_tree:
    title: Nobody's tree
    text:
      - |
        The river gets home before you, and they carry you round the threshing floor.
        You have no name to give them, and without it the thing cannot be told. So you
        say that it was the powder. Nobody asks what you have touched.
      - if: {has: named_halka}
        then: |
          Halka was found in her shed, on the fourth night, with her head on one side as
          if listening. A girl of twelve forgot, and shook her by the arm.
        else: That winter an old man dies, and a girl of twelve forgets, and closes his eyes.
      - |
        You see to it that her bowl is always full. The right name was on the wall of
        the hut, all the time.

        Sixty years on, a small woman comes out of the ice, and no family steps forward.
        You plant the stone yourself, at the end of a row. It bears early, small and
        freckled. The children call it Nobody, and like it best.
    keeps: [own_stone, strap]

  next_carrier:
    title: The thirteenth
    text:
      - |
        The river gets home before you. They come running up the bank with their arms
        out, and see the bitten string at your neck, and the mark of the strap; and the
        ones in front stop so suddenly that the others pile into them.
      - if: {has: named_her}
        then: |
          You say her name through the hole in the wall. From then on there is often a
          new pair of socks under the bowl.
      - if: {has: named_halka}
        then: There is work waiting. Halka died on the fourth night, between one thump and the next.
      - if: {has: promised}
        then: |
          In slack seasons you bring the others down from the ledge, with pebbles in
          their mouths. We make room.
      - |
        You are good at it. You tell us the stars. One August you follow a wasp behind
        the hut, and find that she had a stone of her own all along. In forty years or
        so you will get a cough, and climb to the ledge with no stone and no name,
        thinking that is the end of the matter.

        Sit down, {character}, and do not worry. We have stopped once. We know how.
    keeps: [strap]

  salt_road:
    title: The salt road
    text:
      - if: {visited: carrier}
        then: |
          The caravan is loading when you get down to it. The woman from the black tent
          looks at your face, and for once asks nothing.
      - |
        You turn out to have a way with yaks. The next autumn the valley comes over the
        pass behind you, with its beds on its heads, and scatters among the river towns.
        You live long, beside more water than you can believe in. Your children think
        that the thing round your neck is a charm against toothache.

        Some nights you wake with your heels dug into the mattress.

        The orchard is firewood now, and there is nobody at the Meeting. We do not hold
        it against you. We are just where you left us.
    keeps: [own_stone, salt, silver]

  all_at_once:
    title: All at once
    failure: true
    text: |
      It is quite a small noise. Then our heels go from under us.

      We do the sixty years in a quarter of an hour. We come down the Stairs without
      touching them, and through the Meeting, the old and the recent all together, and
      we are in every house before they have put down their spoons.

      You walk down over bare wet rock. Where the village was there is a plain of grey
      mud, with the river wandering about on it. In spring, six hundred and twelve
      seedlings come up, in no order, and there is only you to wonder who they are.
    keeps: [own_stone]

  one_of_us:
    title: One of us
    failure: true
    when: {lacks: warmth}
    text:
      - There. That was the last of it. It is not so bad, is it, once the shivering stops?
      - if: {has: body}
        then: |
          You go down on your face, with her arms still round your neck. Nobody had ever
          carried her a step before. We saw, and we will not forget it.
        else: |
          You have come out of your turn, lying down, and facing the wrong way, but the
          snow will bring you in to us. Try to get the stone into your mouth. No? Never
          mind.
      - if: {at: eldest}
        then:
          - The Eldest stands over you with its hands hanging. It only wanted to be carried too.
          - if: {lacks: knows_words}
            then: The boy with the bowl could have told you what to say to it.
      - |
        In a week or two the Judge will pick somebody else with nobody to object, and
        you will feel them from a long way off, like a stove being carried up the
        valley. You will want so much to tell them things.

        Now, {character}. Dig in your heels.
    keeps: [own_stone]
