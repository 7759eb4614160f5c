# Under the ice or beside it. Both ways show the heels, and both end at the first shelter.

paths:
  nightfall:
    branch:
      - when: {has: felt}
        text: You roll yourself in the white felt, with the blank band under your chin.
        goto: night
      - when: {has: lamp}
        text: You curl round the lamp, with your coat for a tent.
        goto: night
      - text: With no felt and no flame, you sleep in scraps, and the cold has the rest.
        effects: [do: cold]
        goto: night

scenes:
  meeting:
    title: The Meeting
    text: |
      The glacier ends in a green cliff, and an arm's length inside it stands Ushen the
      plasterer, who was due last November. His felt is as white as the day it was sewn.
      His grandson, who is sixty-six, has brought a stool.

      We walk with our eyes front. It is the only rule. But Ushen's have slid to the
      left as far as they will go, like the eyes of a man who hears his name in another
      room.

      The river's tunnel stands open, dry and dark. Or there is the Carrier's path, up
      the rubble at the side.
    actions:
      - {label: Walk into the tunnel, goto: tunnel}
      - {label: Climb the Carrier's path, goto: moraine}

  tunnel:
    title: Underneath
    enter_once: [remember: saw_heels]
    text: |
      Nobody living has been here, for it was always full of river. The roof is scooped
      like the inside of a walnut shell, and the day comes down through it so blue that
      your hands look drowned.

      Look up. Those are the soles of our boots. We go over you in single file, a long
      stone's throw apart, away up into the dimness.

      In front of each heel the ice is rucked and white, the way a rug is when a goat
      does not wish to be led across it.
    actions:
      - {label: Go deeper, goto: potholes}

  potholes:
    title: The Miller's work
    text: |
      The blue thickens to black. The floor is full of round pits, and in each pit lies
      a ball of stone, perfectly smooth. You find a ball of iron that was once a kettle.
      You find a small one, of teeth.

      Between the pits lie a mitten, a dead marmot and a hank of wool, quite untouched.

      We have always felt him through our feet, and we call him the Miller. The river
      used to bring him his work. Somewhere ahead a great weight turns over, with
      nothing under it, and turns over again.
    actions:
      - label: Search the pits by lamplight
        when: {has: lamp}
        once: true
        text: In the last pit are two bright beads, the size of peas. They were earrings.
        effects: [gain: {silver: 2}]
        goto: here
      - {label: Go on toward the sound, goto: mill_door}
      - label: Go back, and take the Carrier's path (lose 3 Warmth)
        text: It is a long way back to the daylight, and your sweat freezes on you.
        effects: [do: cold]
        goto: moraine

  mill_door:
    title: The mill
    text:
      - if: {has: lamp}
        then: A wind comes round the bend, smelling of struck flint, and puts out your lamp.
        else: You go round the bend with your arms out, into a wind that smells of struck flint.
      - |
        It is a large room. On the far side, very high, there is one grey thread of
        daylight that lights nothing. Between you and it, the turning stops.

        Something slides toward you over the floor, a little way, and waits to learn
        what you are made of.
    actions:
      - label: Throw him some bread
        cost: bread
        text: The loaf lands softly, and is of no interest. Then your teeth begin to chatter.
        goto: miller
      - label: Roll him one of the stone balls
        text: |
          It rumbles off to the side, and the whole darkness goes after it. You run for
          the thread.
        goto: shaft
      - id: Creep along the wall
        label: Creep along the wall
        test: favour
        success:
          text: Overhead, all together, we grind our jaws. He stops to listen, and you are past.
          goto: shaft
        failure: {text: Your buckle touches the wall. It is a very small sound., goto: miller}

  miller:
    title: The Miller
    text: |
      We cannot see this, and neither can you. You hit out at a noise, and your arm goes
      numb to the shoulder. Something leans on you and rolls away. You will never learn
      whether a blow mattered. Keep count of your own Warmth, and listen; there will be no
      other news. But he is used to things that lie down to be ground. Last four rounds,
      and he may tire of you.
    combat:
      like: melee
      enemies: [miller]
      enemies_show: nothing
      report: nothing
      victory:
        text: |
          There is a crack. Two halves of something rock on the floor, faster and
          faster, and are still. You do not feel about for them.
        goto: shaft
    actions:
      - id: Run for the daylight
        label: Run for the daylight
        when: {at_least: {round: 2}}
        test: favour
        success: {text: He goes by behind you like a cart over a bridge., goto: shaft}
        failure: {text: He has your foot for a moment., effects: [lose: {warmth: 4}], goto: shaft}
      - label: Step aside, and let him find the wall
        effects: [do: next_exchange]
        branch:
          - when: {has: miller_rolls}
            test: answer
            success: {effects: [do: land_blow]}
            failure: wounded
          - {test: wrong_answer, failure: wounded}
      - label: Hold your breath
        effects: [do: next_exchange]
        branch:
          - when: {has: miller_listens}
            test: answer
            failure: wounded
          - {test: wrong_answer, failure: wounded}

  shaft:
    title: The shaft
    text: |
      A stream used to fall in here from the top of the glacier. It has left a chimney
      as tall as five poplars, twisted, and polished all the way. At the top is a
      saucerful of evening sky, with a bird crossing it.

      Halfway up, an old pole is jammed from wall to wall. Behind you, grit has started
      to trickle.
    actions:
      - label: Throw your rope over the pole
        when: {has: rope}
        text: It catches at the third throw. You come up out of the ice like a bucket.
        goto: shelter
      - id: Climb with your back and feet (test your Footing)
        label: Climb with your back and feet
        test: footing
        success: {text: You go round three times on the way up., goto: shelter}
        failure:
          text: You learn the lower half very thoroughly before you are allowed the upper.
          effects: [lose: {warmth: 3}]
          goto: shelter

  moraine:
    title: The Carrier's path
    text: |
      It is one foot wide, and nobody has ever had to step off it for anybody. It climbs
      the long heap of rubble that the glacier has shouldered aside. Every three hundred
      paces there is a flat rock at the height of a hip, where a load can be rested
      without being put down.

      By noon the village is a brown thumbprint. The mountains, which you have always
      taken for a wall, come apart and stand one behind another.

      Out on the ice, boulders are balanced on stalks, like mushrooms.
    actions:
      - {label: Go out and look at the ice, goto: tables}
      - {label: Keep to the path, goto: ibex}

  tables:
    title: The stone mushrooms
    enter_once: [remember: saw_heels]
    text: |
      Each boulder has shaded its own pillar while the sun took the rest. Under the
      largest the ice is clear as a well, and you lie on your stomach and look down at
      Berrit, who kept geese, fifty-three years along.

      You had thought that we would be leaning forward, like oxen in a stuck plough. She
      is leaning back. Her knees are locked, and in front of each heel the ice is rucked
      and white.

      Her chin has come round a finger's breadth toward her shoulder.
    actions:
      - {label: Go back to the path, goto: ibex}

  ibex:
    title: The ibex
    text: |
      Toward evening the path goes between two rocks, and a dead ibex is lying in the
      gap. He came down to look for the river. The salt people would pay well for one of
      those horns.

      He has been opened, but not yet eaten, and he steams. There are no crows on him.
      They are all sitting a little way off, facing the same patch of grey stones.

      You could get round by the scree, above a long drop.
    actions:
      - {label: Go through the gap, goto: leopard}
      - id: Go round by the scree (test your Hand)
        label: Go round by the scree
        test: hand
        success: {text: One of the grey stones turns its head to watch you go., goto: shelter}
        failure:
          text: The whole slope sets off with you on it, and delivers you beside the ibex.
          effects: [lose: {warmth: 2}]
          goto: leopard

  leopard:
    title: The leopard
    text: |
      The patch of stones stands up, and has a tail. She has waited eleven days for this
      meal and she does not believe that you only want to get by.

      At least you can see her. Two sound blows would send her off, and each of hers
      will take 3 Warmth.
    combat:
      like: melee
      enemies: [leopard]
      show_stats: {hand: Hand}
      victory:
        text: |
          She goes up the rock like smoke up a wall, on three legs, and lies down to
          wait until you have gone. You wrench off one horn and leave her the rest.
        effects: [gain: horn]
        goto: shelter
    actions:
      - label: Cover your neck and run through (lose one die of Warmth)
        text: She opens your coat from collar to hem, and lets you go.
        effects: [lose: {warmth: 1d6}]
        goto: shelter
      - label: Step aside
        effects: [do: next_exchange]
        branch:
          - when: {has: leopard_springs}
            test: answer
            success:
              text: "She has already left the rock, and cannot change her mind. She lands on the horns."
              effects: [do: land_blow]
            failure:
              text: She steers with the tail.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: "You give her the side of your neck to look at, and she does more than look."
              effects: [do: take_wound]
      - label: Turn, and keep your face to her
        effects: [do: next_exchange]
        branch:
          - when: {has: leopard_creeps}
            test: answer
            success:
              text: "She runs out of ledge before you run out of face, and your boot is there."
              effects: [do: land_blow]
            failure:
              text: You turn a little slower than she does.
              effects: [do: take_wound]
          - test: wrong_answer
            failure:
              text: She was not going round. You have stood very straight for it.
              effects: [do: take_wound]

  shelter:
    title: The first shelter
    text: |
      A slab leans on two others at the edge of the ice. Inside are a hearth the size of
      a plate, and two beds. One is bare rock. The other is on the side away from the
      wind, and is spread deep with juniper, and has a rolled sack for a pillow.

      It takes you a moment. The bare one was the Carrier's.

      We have all had a night on that juniper. She used to turn us so that we could see
      the stars come out, and tell us which they were. She had the names wrong.
    actions:
      - label: Sleep on the juniper, where the dead lie
        text: It is very comfortable. We try not to mind.
        effects: [gain: {warmth: 2}, lose: favour]
        goto: nightfall
      - label: Sleep on the rock
        text: There is a hollow in it for the hip.
        effects: [gain: favour]
        goto: nightfall

  night:
    title: What the ice says
    text: |
      All your life you have heard the glacier at night, the knock and drip of us coming
      on. Now you wake in the dark and there is only one sound, so low that you get it
      through your hip. A bow makes it, when it has been held drawn too long.

      That is sixty years of ice, wanting to come down. We cannot keep this up for ever.
      Get up as soon as it is light.
    actions:
      - {label: Go out on the ice at dawn, goto: fever_year}
