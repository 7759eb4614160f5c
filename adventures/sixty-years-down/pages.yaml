# What the player can open at any time. The journal keeps the clues to her name, and draws no conclusion.

pages:
  rules:
    title: How to play
    text: |
      We did this without instructions, but we were carried.

      **Hand** is your skill. To do a hard thing, roll it or under on two dice. On steep ice
      you roll your **Footing** instead, which is your Hand, with 2 more {irons? for those
      irons|if you get some irons}.

      **Favour** is your luck, and we lend it. Roll it or under on two dice. Granted or
      refused, each test wears it down by 1. It comes back when you are kind to us.

      **Warmth** is the difference between you and us. Wounds and weather take it, and
      bread gives it back, at a halt. Weather never takes the last of it. Dice will.

      **In a fight**, each side rolls two dice and adds its Hand, and the lower is hurt. But
      everything shows what it is about to do. Give the right answer to that, and you need
      only test your Hand. Give a wrong one, and the best that you can hope for is not to be
      hurt. When it lies open, attack.

      After a blow you may test your Favour, to make it tell more or hurt less. Nothing up
      here cares to fight for long, and there is no shame in running.

      **Your pack** holds nine loaves, or their room in other things. Salt and silver take
      none.

      And listen to people. We did not, and look at us.

  journal:
    title: Journal
    when:
      any: [visited: felt_shed, visited: wall, visited: fever_year]
    text:
      - You will forget things, at that height. We have nothing to do but remember them for you.
      - if: {visited: felt_shed}
        then: |
          **In the shed.** Halka had made a white felt with no name on it, for nobody. Go by
          the cairns with black tops, she said, who has never been above the goat sheds.
          And: "I had one sister, and she died in the fever year. *One*."
      - if: {visited: wall}
        then: |
          **At the wall.** Whoever touches the dead is the Carrier, and her name is not said
          again. The boy heard what she says to us: *Up you come, then. I've had heavier.*
      - if: {visited: fever_year}
        then: |
          **The fever year** was forty-four summers back. The old Carrier died of it first,
          and a girl of sixteen brought up all seventy.
      - if: {visited: smallest}
        then: |
          **The foremost child** is MIRREN. She had fallen half out of bed, and her sister
          only meant to put her back. Somebody has kept the ice clear over her face.
      - if: {visited: salt_mother}
        then: |
          **At the Crossing.** The Carrier never went over the pass. She used to buy dung,
          and once a pruning knife, and take them behind her hut, where the rock is yellow.
      - if: {visited: marks}
        then: |
          **In the hut.** *Say the name, ONCE, and be sure. They come when they are called.*
          And by the bed, three girls holding hands: HALKA, TAVI, MIRREN.
