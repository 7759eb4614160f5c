# The village. Every call is optional, and each gives something that tells on the mountain.

scenes:
  dry_river:
    title: We who are in the ice
    text: |
      We are six hundred and twelve. When one of the valley dies, that one is carried
      four days up the glacier and stood in the ice, facing home, with an apricot stone
      in the mouth. Then we walk. It takes sixty years. The ice sweats with the work,
      and that is your river.

      Last autumn we stopped.

      Now it is August, and somebody is standing in the riverbed, looking up at us.
      Seventeen years old, and so warm that we can feel it from here. Whose child are
      you?
    creation:
      text: |
        Yes. {character}. We thought so, from the ears. And there is your own stone,
        round your neck, for when it is your turn.
      effects: [gain: own_stone]
      goto: judge

  judge:
    title: The Water Judge
    text: |
      The Water Judge shares out the river, and the apricot stones, one to each child.
      With no river he has had time to think.

      "Something has the ice by the tail," he says. "Go up to the Parting, where the
      dead are put in, and break its hold." He rolls a keg toward you with his foot. "I
      would send the Carrier, who takes them up there and is not fit to touch. But she
      has run off over the pass."

      He has picked you because you clear ditches, and have nobody to object.

      We could tell him what is wrong. But our mouths are full, and we are ashamed.
    actions:
      - label: Shoulder the keg
        text: He adds a loaf and a bag of salt from the common store, and writes them down.
        effects: [gain: {powder: 1, bread: 1, salt: 8}]
        goto: square

  square:
    title: The threshing floor
    text:
      if: {visited: square}
      then: The threshing floor again. People look at your pack, and then at the mountain.
      else: |
        There is nothing to thresh, so the village sits round the edge of the floor in
        what shade there is. The salt-man has spread his goods on a blanket. Bako the
        ditch-warden is peeling two willow sticks and looking your way. From the shed of
        Halka the felt-maker comes a thump, and a thump, though nobody has ordered felt.

        A small boy is taking the Carrier's bowl to the hole in the wall where she is
        fed.
    actions:
      - {label: Go to the salt-man's stall, goto: stall}
      - {label: See what Bako wants, once: true, goto: warden}
      - {label: Look into Halka's shed, once: true, goto: felt_shed}
      - {label: Follow the boy with the bowl, once: true, goto: wall}
      - {label: Walk through the orchard, once: true, goto: orchard}
      - {label: Leave the village for the ice, goto: meeting}

  stall:
    title: The salt-man
    text:
      if: {visited: stall}
      then: '"Back again," says the salt-man. "And still only the one back."'
      else: |
        He comes over the pass every summer to trade for dried apricots, and this year
        he will go home light. He lifts your pack by one strap, and listens to it.

        "Nine loaves, that would hold, and the keg is as big as three. An axe or a rope
        is two. Irons for the steep ice, a lamp if you mean to go underneath. Honey is
        for making friends." He sets it down. "My mother is camped at the Crossing, two
        days up. She will buy anything, and she will rob you."
    shop: stall
    actions:
      - {label: Go back to the threshing floor, goto: square}

  warden:
    title: Two sticks
    text: |
      Bako has settled thirty years of quarrels over water, and has four teeth. He
      throws you one of the sticks.

      "Three touches, and three Salt if you win." He spits, dry. "Look well at how it
      goes. Up there you won't see so clearly."

      *In a fight, each side rolls two dice and adds its Hand, and the lower is hurt.
      But look at what he is about to do. With the right answer to it you need only test
      your Hand, and with a wrong one you cannot touch him. If he lies open, attack.*

      *After a blow you may test your Favour, to make it tell more or hurt less. Every
      test wears your Favour down.*
    actions:
      - {label: Put up your stick, goto: sticks}
      - {label: Hand it back, goto: square}

  sticks:
    title: A lesson
    text: |
      Noon, a swept floor, and the whole village calling the score. He holds the stick
      low, like a man about to poke a fire.
    combat:
      like: melee
      enemies: [warden]
      show_stats: {hand: Hand}
      defeat_when: {at_most: {warmth: [warmth.max, -6]}}
      victory:
        text: Bako sits down in the chaff, delighted, and pays.
        effects:
          - gain: {salt: 3}
          - if: {at_most: {warmth: [warmth.max, -2]}}
            then: [say: Somebody brings a rag for your bruises., set: {warmth: warmth.max}]
        goto: square
      defeat:
        text: |
          "Dead," says Bako, and helps you up. "There is no shame in running, if it lets
          you." The smart soon wears off.
        effects: [set: {warmth: warmth.max}]
        goto: square
    actions:
      - label: Step aside
        effects: [do: next_exchange]
        branch:
          - when: {has: bako_lunges}
            test: answer
            success:
              text: "He goes by, and you help him along. The village counts it aloud."
              effects: [do: land_blow]
            failure:
              text: '"Right idea," says Bako. "Wrong foot."'
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: 'You step neatly into it. "Who was coming?" says Bako. "Look first."'
              effects: [do: take_wound]
      - label: Stand your ground
        effects: [do: next_exchange]
        branch:
          - when: {has: bako_feints}
            test: answer
            success:
              text: "You do not jump. He hits the place where you would have landed, and you hit him."
              effects: [do: land_blow]
            failure:
              text: You hold out until the second shout.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: "You stand like a post, and he knocks on you like one."
              effects: [do: take_wound]

  felt_shed:
    title: Halka's shed
    text: |
      Halka is rolling a white felt, the kind that we wear. Every one has a name sewn
      across the breast in red. On this one the band is blank.

      "It's for nobody," she says. "I had wool over." She goes on thumping it. "Take it,
      it's cold up there. And where there are cairns, go by the ones with a black stone
      on top. A white top means rotten ice."

      You ask how she knows, who has never been above the goat sheds.

      "I had one sister," says Halka, "and she died in the fever year. *One*." You had
      not asked her that.
    actions:
      - label: Take the felt
        effects: [gain: felt]
        goto: square
      - {label: Say that you have no room for it, goto: square}

  wall:
    title: The hole in the wall
    enter_once: [remember: knows_words]
    text: |
      Nobody may touch the newly dead. Whoever once does is the Carrier, for life. Her
      stone is taken from her and her name is not said again. She is fed through a hole
      in the village wall, from a bowl that is used for nothing else.

      The boy tips out yesterday's porridge and puts in today's. Nobody has told him to
      stop.

      "I listened once," he whispers. "When she came for Grandfather. She turned her
      back and crouched down, and she said, *Up you come, then. I've had heavier.*" He
      wipes the rim with his sleeve. "She said it nicely."
    actions:
      - {label: Go back to the threshing floor, goto: square}

  orchard:
    title: The orchard
    text: |
      When one of us arrives at the foot of the ice, the grandchildren are there. They
      take the stone out of the mouth and plant it. So every tree here is somebody, and
      is called by name, and has its ways: Old Jessen drops his fruit green, and the two
      Anyas lean together over the path.

      The leaves have rolled up tight as quills. At the end of the row are nine holes,
      dug for the nine who were expected this year.

      You have a mouthful of water left from this morning's share.
    actions:
      - label: Pour it out for the youngest tree (lose 1 Warmth)
        text: |
          It is gone before it can darken the dust. Her brother is still with us, and
          takes note.
        effects: [gain: favour, lose: warmth]
        goto: square
      - {label: Keep it for the climb, goto: square}
