# The icefall, the hut and the tree.

paths:
  fall_in:
    text: The snow opens like a mouth, and you go down with it.
    effects: [lose: {warmth: 1d6}]
    goto: crevasse

scenes:
  icefall:
    title: The Stairs
    text: |
      Here the glacier comes over a cliff, and breaks into towers. It takes us four
      years to get down, tilted every way, and we call it the Stairs. You see a man high
      up in a pinnacle, with the sunrise coming through his beard. You see a pair of
      boots.

      Two lines of cairns lead in among the towers. Those on the left are topped with
      white quartz, and go up a broad, smooth ramp. Those on the right are topped with
      black slate, and go into a crack.
    actions:
      - {label: Follow the white-topped cairns, goto: ramp}
      - {label: Follow the black-topped cairns, goto: ladders}

  ramp:
    title: The ramp
    text: |
      It is the best walking that you have had since the village. The snow is level, and
      very slightly dished. The white cairns stand along the edge of it, and it comes to
      you that they are set very close, for waymarks. They are more like a fence.

      Your last step sounded different. A line draws itself in the snow, from between
      your feet, away ahead.
    actions:
      - id: Throw yourself sideways
        label: Throw yourself sideways
        test: favour
        success:
          text: |
            The ramp goes down with a sigh. You are lying on the edge, with your arms
            round a black-topped cairn.
          goto: ladders
        failure: fall_in
      - id: Run for the far end (test your Footing)
        label: Run for the far end
        test: footing
        success:
          text: |
            It falls away behind each heel. You do not stop until you are above the
            towers.
          goto: mother
        failure: fall_in

  crevasse:
    title: Among us
    text: |
      You are wedged at the hips, in a blue slot, with snow still hissing down on you.

      The crack has opened beside Tolm the miser, so near that your breath furs his
      eyebrows. His neck has gone round like a wrung cloth. He is looking past you, up
      the mountain, and he has worked one hand out of his felt. Tolm, who never lent a
      spoon, has it pressed flat against the ice in front of him, and is pushing back.

      The warmth of your body is melting you slowly deeper.
    actions:
      - label: Noose a spike of ice with your rope
        cost: rope
        text: It gets you out. It will not come loose afterwards, and you leave it hanging.
        goto: mother
      - label: Cut steps with your axe (lose 3 Warmth)
        when: {has: axe}
        text: It takes two hundred, and most of the morning.
        effects: [do: cold]
        goto: mother
      - id: Climb (test your Footing)
        label: Climb
        test: footing
        success: {text: You leave some skin on the lip., goto: mother}
        failure:
          text: Twice you slide back to Tolm. The third time you do it with your nails.
          effects: [lose: {warmth: 4}]
          goto: mother

  ladders:
    title: The ladders
    text:
      - if: {visited: ramp}
        then: You crawl from one black cairn to the next, into a crack, and come to a ladder.
        else: The crack is a passage, and at the end of it is a ladder.
      - |
        It is made of juniper poles, tied with strips of the Carrier's skirt. There are
        fourteen. She moved them every spring as the towers moved. She climbed them with
        us on her back and the strap across her forehead, saying, "Mind your knees."

        The thirteenth has fallen. Where it stood there is a wall of bare ice, three
        times your height, with a horn of ice at the top.
    actions:
      - label: Throw your rope over the horn
        when: {has: rope}
        text: You walk up the wall, and coil the rope again at the top.
        goto: mother
      - id: Climb the wall (test your Footing)
        label: Climb the wall
        test: footing
        success:
          text: |
            You find her old steps under the frost. They are closer together than yours.
          goto: mother
        failure:
          text: You come off near the top, and lie a while before you try again.
          effects: [lose: {warmth: 4}]
          goto: mother

  mother:
    title: Six years along
    text: |
      Above the Stairs you begin to know us. The man who mended pots. Your first
      teacher. You have been counting without meaning to, and you slow down.

      For three days you have been getting ready for your mother's face. But up here we
      have turned right round, feet and all, and what you come to is her back: the
      plait, and the one shoulder higher than the other. You were eleven. They held your
      wrists so that you should not touch her, and the Carrier came and took her up the
      mountain.

      The rest of us will look elsewhere for a little.
    actions:
      - {label: Go round and see her face, goto: her_face}
      - {label: You cannot. Go on, goto: hut}

  her_face:
    title: Your mother
    text: |
      She is younger than you remembered. She is looking up the mountain, and if you
      stand in the right place she is looking at you.

      Her hair was a mat when she died; it had been a long illness, and at the end
      nobody dared. It has been combed. It has been parted on the wrong side and plaited
      with great care, by someone with cold hands, whom she never once wished good
      morning.

      You tell her some things. She says that you are too thin, and to go on up.
    actions:
      - label: Go on up
        text: By the time you reach the top of the slope she has had a word with everybody.
        effects: [gain: {favour: 2}]
        goto: hut

  hut:
    title: The Carrier's hut
    text:
      if: {visited: hut}
      then: The hut, and the light going. Above it there is only snow.
      else: |
        It is built against the valley wall, under a stain of yellow rock, and it is the
        size of a bread oven. The door is tied shut from outside, and you pick the knot
        and crawl in. She knew that she would not be back: the ashes are swept, and the
        blanket is folded for whoever comes next.

        There are marks all over the inside walls. On the sill, a day's climb above the
        last blade of grass, a wasp is cleaning its face.
    actions:
      - {label: Look at the marks on the walls, once: true, goto: marks}
      - label: Go behind the hut, where the rock is yellow
        when: {has: knows_garden, not: {visited: tree}}
        text: Behind the woodpile is a cleft, and a trail of spilt dung going into it.
        goto: gully
      - id: Follow the wasp
        label: Follow the wasp
        when: {lacks: knows_garden}
        once: true
        test: favour
        success:
          text: It goes round the woodpile and into a cleft that you took for a shadow.
          effects: [remember: knows_garden]
          goto: gully
        failure: {text: You lose it against the snow. It was going somewhere., goto: here}
      - label: Sleep under her blanket, and go on at dawn (lose 3 Warmth)
        text: |
          It is too short for you, and nobody is warm at this height. All night the ice
          groans, on a rising note.
        effects: [do: cold]
        goto: snowfield

  marks:
    title: The walls
    text: |
      They are our names, in soot, four hundred and fifty of them. Beside each she has
      put something that she found out on the way. *Bad feet. Had been crying. Sweet in
      his pocket.*

      Over the door is the order of the work, for the next one. *Face them home. Stone
      in the mouth. Say the name, ONCE, and be sure. They come when they are called.*

      Low down by the bed, where she would see it lying on her side, are three girls
      holding hands. They are drawn all of a size. Under them it says HALKA, TAVI,
      MIRREN.
    actions:
      - {label: Turn away from the wall, goto: hut}

  gully:
    title: The warm cleft
    text:
      if: {visited: gully}
      then: |
        The moss, the fern, the wasps. Whatever is in the steam is still there, and
        still eating.
      else: |
        The rock is warm. You put your cheek on it to be sure. A thread of water runs
        along the bottom of the cleft, smelling of eggs, and there is moss, and then a
        fern. Ahead the walls open on a hollow full of steam. Wasps go in and out.

        In the mud is a print like that of a barefoot man, if he were as wide as a door.
        Something in the steam is sucking its fingers.
    actions:
      - {label: Go into the steam, goto: bear}
      - label: Unseal the honey and roll it down the cleft
        cost: honey
        text: |
          A bear goes past you like a haystack in a flood, and away down the mountain
          after the pot.
        goto: tree
      - id: Fire a handful of the powder (test your Hand)
        label: Fire a handful of the powder
        when: {has: powder}
        once: true
        test: hand
        success: {text: A flash and a stink. A bear leaves over the wall of the hollow., goto: tree}
        failure:
          text: It is damp, until you bend over it. The thing in the steam comes to see.
          effects: [lose: {warmth: 2}]
          goto: bear
      - {label: Go back to the hut, goto: hut}

  bear:
    title: The bear
    text: |
      He is a piece of the steam that is darker, and then he is a smell, and then he
      goes on standing up for some time. He found this place in spring, with nobody to
      throw stones at him, and he regards it as his.

      You will get glimpses: a wet flank, a yellow tooth. The rest you must guess. Each
      swipe of his will take 4 Warmth.
    combat:
      like: melee
      enemies: [bear]
      enemies_show: condition
      victory:
        text: He drops on all fours, sneezes blood, and decides that it was nearly finished anyway.
        goto: tree
    actions:
      - label: Give up the hollow, and back out of the cleft
        text: He follows as far as the fern, and goes back to lick himself better.
        goto: hut
      - label: Step aside
        effects: [do: next_exchange]
        branch:
          - when: {has: bear_charges}
            test: answer
            success:
              text: He goes past you into the place where the spring comes up boiling.
              effects: [do: land_blow]
            failure:
              text: There is more of him than you had allowed for.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: The stones are wet and loud. Now he knows just where you are.
              effects: [do: take_wound]
      - label: Keep still, and listen
        effects: [do: next_exchange]
        branch:
          - when: {has: bear_stalks}
            test: answer
            success:
              text: One of the two breathings is an echo. You hit the other.
              effects: [do: land_blow]
            failure:
              text: You choose the echo.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: "You hear it very clearly, all the way in."
              effects: [do: take_wound]

  tree:
    title: The tree
    text: |
      It is an apricot. It is forty-four years old and comes up to your chest. It has
      been pruned, dunged, and walled from the wind, and its trunk is bound in strips of
      skirt.

      When they came to take the stone from her neck, she told them that she had lost
      it. Nobody was ever going to plant it for her. So she has been the only one of the
      valley to sit in her own shade.

      The bear has had all the fruit but one. It is small and freckled, and just ripe.
    actions:
      - label: Eat it, and keep the stone
        text: |
          You eat it lying in the hot spring. You had forgotten that you went all the
          way down to your feet.
        effects: [gain: {her_stone: 1, warmth: 4}]
        goto: hut
