# The fever year, the fog and the caravan.

scenes:
  fever_year:
    title: The fever year
    text: |
      As you climb, we grow more recent. You have been passing us one at a time, and now
      you come over a swell of ice and there are seventy under your feet, close as a
      crowd at a wedding. This is the fever year, forty-four summers back. Most are
      small.

      The old Carrier was the first to die of it. A girl of sixteen brought up all of
      these, one after another, and set the short ones in front.

      Every head is turned as far as the shoulder. Over the foremost child, something
      has worn the ice smooth.
    actions:
      - {label: Look at the foremost child, goto: smallest}
      - {label: Walk on quickly, goto: fog}

  smallest:
    title: The foremost child
    text: |
      She is about six, with a gap in her teeth where the stone shows. The red stitches
      on her felt are big and wild, the work of somebody who could not see for crying.
      They say MIRREN.

      The smooth place is a seat. Somebody has sat here, ten times a year, and kept the
      ice above this one face rubbed clear with a sleeve.

      When the old Carrier died, the dead lay in the houses, and everyone waited for
      someone else to touch one. This child had fallen half out of bed. Her sister only
      meant to put her back.
    actions:
      - label: Leave the honey for the children
        cost: honey
        text: It spreads on the ice, with the sun in it. Seventy of us will speak for you now.
        effects: [gain: {favour: 4}]
        goto: fog
      - label: Rub the ice clear with your sleeve
        text: It has not been done since autumn.
        effects: [gain: favour]
        goto: fog

  fog:
    title: Fog
    text: |
      At noon a cloud comes down the glacier and shuts it like a lid. You walk from one
      of us to the next, stooping, as you might follow stepping stones.

      Then you hear a pick. It strikes, and strikes, and stops, and a man says, "Mind
      the ear."

      While we moved, the ice healed faster than anyone could dig. Word has got over the
      pass that it heals no longer, and that we are buried in our earrings.
    actions:
      - {label: Walk toward the voices, goto: diggings}
      - id: Steal past
        label: Steal past
        test: favour
        success:
          text: The fog keeps you. For a long way you can still hear the pick, and so can we.
          goto: crossing
        failure:
          text: You walk into a heap of chipped ice, and it goes down like a shelf of pots.
          goto: pickers

  diggings:
    title: The diggings
    text: |
      Two smears in the white, a tall and a short. They have sunk a pit to the shoulders
      of Dama the midwife, who pulled your mother into the world. Her hair is out in the
      air, and stirring.

      "We've only done three," says the short one. "They don't feel it."

      We do not. It is more like being read aloud by a stranger.

      The tall one says nothing. He has begun to move sideways, and the fog is rubbing
      him out.
    actions:
      - {label: Go for them, goto: pickers}
      - id: Set down the keg, and take out your flint (test your Hand)
        label: Set down the keg, and take out your flint
        when: {has: powder}
        text: You hold the flint over the bung, and ask how thick they think the ice is here.
        test: hand
        success:
          text: |
            They watch your hand, and it is steady. Then there is only fog, and two
            dropped picks.
          goto: midwife
        failure: {text: Your hand shakes. The flint skitters away into the pit., goto: pickers}
      - label: Pay them to let you by
        cost: {salt: 3}
        text: The pick starts again before you have gone ten steps.
        effects: [lose: favour]
        goto: crossing

  pickers:
    title: The pickers
    text: |
      Two grave robbers, a tall and a short. Whichever you face, the other is behind
      you. In this whiteness a fight is a sleeve, a grunt, a boot going away. You will
      know only roughly how it goes.

      Put either one down and both will run. They stand so close that a pick which missed
      you would be the worse for both. But be quick: one of them is shaking out a sack.
    combat:
      like: melee
      enemies: [tall_picker, short_picker]
      enemies_show: condition
      report: summary
      victory_when: {below: {enemies_left: 2}}
      victory:
        text: They go off toward the pass, one holding the other up, calling you a savage.
        goto: midwife
    actions:
      - label: Scatter your Salt and run
        when: {has: salt}
        text: You hear them down on their knees, feeling for white on white.
        effects: [set: {salt: 0}]
        goto: crossing
      - label: Run blindly (lose one die of Warmth)
        when: {lacks: salt}
        text: A pick comes after you out of the white, end over end.
        effects: [lose: {warmth: 1d6}]
        goto: crossing
      - label: Duck under his swing
        effects: [do: next_exchange]
        branch:
          - when: {has: picker_swings}
            test: answer
            # The pick goes on into the other one.
            success: {effects: [each_foe: [set: {foe.health: [foe.health, -2]}], set: {foe.open: 1}]}
            failure: wounded
          - {test: wrong_answer, failure: wounded}

  midwife:
    title: The midwife
    text: |
      They have left a pick, and a sock with the silver of three graves in its toe. In
      the pit stands Dama the midwife, bare to the shoulders, thirty-one years along.
      Her body faces home. Her face has gone round so far that you must walk behind her
      to see it.

      You are ready for terror there, and it is not terror. You have seen that look at
      the door of a house, on somebody who has their coat on and will not go until the
      last one is found.
    actions:
      - label: Give back the silver, and fill the pit with snow
        text: You use the pick, and never touch her. She always said that yours were careful people.
        effects: [gain: {favour: 3}]
        goto: crossing
      - label: Take the silver
        text: Well. You are alive, and it is expensive.
        effects: [gain: {silver: 3}, lose: favour]
        goto: crossing

  crossing:
    title: The Crossing
    text:
      if: {visited: crossing}
      then: The yaks chew. The salt road goes east to the pass, and the ice goes up.
      else: |
        You walk out of the top of the cloud into a red evening, and there are yaks
        standing on it.

        Here the salt road crosses the glacier, on its way east to the pass. The salt
        people lay down straw so as not to tread on our faces. They have pitched one
        black tent, and in the door of it sits a woman like a heap of saddles, who has
        already priced your boots.

        "Sleep by the animals," she says. "That's free."
    actions:
      - {label: Trade with her, goto: panniers}
      - {label: Ask whether the Carrier went over the pass, once: true, goto: salt_mother}
      - {label: Ask what lies beyond the pass, once: true, goto: offer}
      - label: Sleep, and go on up in the morning
        text: A yak is a good wall. You wake with one side of you warm.
        effects: [gain: {warmth: 2}]
        goto: icefall

  panniers:
    title: The panniers
    text:
      if: {visited: panniers}
      then: She has not troubled to do up the straps.
      else: |
        She has them opened without getting up. Everything costs more than it did in the
        village, because, she explains, it has had the advantage of travel.

        She will pay for horn, felt and powder. She will pay for silver too, and look at
        the sky while she weighs it.
    shop: panniers
    actions:
      - {label: Finish trading, goto: crossing}

  salt_mother:
    title: What the salt-mother knows
    enter_once: [remember: knows_garden]
    text: |
      "Who says so? There is one road, and I sit on it." She is really angry. "She went
      up last autumn with a beekeeper on her back, coughing, and she did not come down.

      "Forty years I traded with that woman. She would stand over there and throw the
      salt, so as not to dirty me. And do you know what she bought? Dung. Two sacks
      every summer, and once a pruning knife. I said, is it for burning? She said no.
      She took it up behind her hut, where the rock is yellow.

      "Now what does anyone prune, up there?"
    actions:
      - {label: Say that you do not know, goto: crossing}

  offer:
    title: Beyond the pass
    text: |
      "Flat," she says. "Salt, and then grass, and then a river so wide that they have
      never troubled to find out who makes it. They put their dead in the ground, and
      the dead stay there."

      She looks you over. "I am short of a driver. Your valley has one more summer in
      it, and then they will all be coming this way with their beds on their heads. You
      might as well be first."

      It is a fair offer. We would not blame you. Some of us would.
    actions:
      - {label: Say that you are expected further up, goto: crossing}
      - {label: Leave the valley for good, goto: salt_road}
