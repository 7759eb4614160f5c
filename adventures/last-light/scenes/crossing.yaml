# The ways to the Calf: the causeway (on foot or driven), the sands, the channel, the wire.
# A failed roll costs Breath, but it still moves the story on.

statuses:
  roused:
    name: Roused
    description: For this round, 2 more to hit and 2 more to the blow.
    visible: true
    lasts: {rounds: 1}
  back_to_post:
    name: Backed against a post
    description: Until the fight ends, a dog needs a 6 to bite you.
    visible: true
    lasts: fight
  # Hidden. A dog's turn reads them, so a wrong guess is only a round thrown away.
  stood_aside: {lasts: {rounds: 1}}
  kicked_back: {lasts: {rounds: 1}}

formulas:
  fury: {times: [roused, 2]}
  big_dog_jumps: {look_up: round, table: {1: 1, 2: 0, 4: 1, 5: 0}}
  little_dog_darts: {look_up: round, table: {1: 0, 2: 1, 3: 0, 5: 1, 6: 0}}

tests:
  snap:
    roll: 1d6
    difficulty: {if: {has: back_to_post}, then: 6, else: foe.needs}
    success: {name: Hit}
    failure: {name: Miss}

# He seldom bites, but hard. She bites often. Their lines go by the round.
enemies:
  big_dog:
    name: Big dog
    health: 5
    stats: {guard: 4, needs: 5}
    intent:
      if: {has: big_dog_jumps}
      then: He is getting his back legs under him, to jump.
      else: He comes on at a walk, with his head low.
    turn:
      branch:
        - when: {has: [big_dog_jumps, stood_aside]}
          text: He jumps, and the causeway is only so wide. It takes him some time to climb out.
          effects: [lose: {foe.health: 4}]
        - test: snap
          success:
            text:
              - {if: {equals: {round: 1}}, then: "He hits you in the chest, like a thrown sack."}
              - {if: {equals: {round: 2}}, then: He gets your forearm and leans back.}
              - {if: {equals: {round: 3}}, then: He finds the place above the knee.}
              - {if: {above: {round: 3}}, then: "He is tiring, but he has only to fall on you."}
            effects: [lose: {breath: 2}]
          failure:
            text:
              - {if: {equals: {round: 1}}, then: His teeth meet in your coat.}
              - {if: {equals: {round: 2}}, then: "He jumps, and the weed takes his back legs."}
              - {if: {equals: {round: 3}}, then: He looks to the little one for orders.}
              - {if: {above: {round: 3}}, then: He stands and coughs.}
  little_dog:
    name: Little dog
    health: 3
    stats: {guard: 5, needs: 4}
    intent:
      if: {has: little_dog_darts}
      then: You cannot see her. There is a ticking of claws behind you.
      else: She keeps in front, just out of reach.
    turn:
      branch:
        - when: {has: [little_dog_darts, kicked_back]}
          text: She arrives at your heel just as it is leaving. "Oh, *good*," says the box.
          effects: [lose: {foe.health: 3}]
        - test: snap
          success:
            text:
              - {if: {equals: {round: 1}}, then: 'She goes for your legs. "I *said*," says the box.'}
              - {if: {equals: {round: 2}}, then: She takes a stitch in your calf.}
              - {if: {equals: {round: 3}}, then: "She has your heel, and you wear her for a step or two."}
              - {if: {equals: {round: 4}}, then: She tries the other leg.}
              - {if: {above: {round: 4}}, then: She is in and out like a needle.}
            effects: [lose: breath]
          failure:
            text:
              - {if: {equals: {round: 1}}, then: She is only measuring you.}
              - {if: {equals: {round: 2}}, then: She gets a mouthful of bootlace.}
              - {if: {equals: {round: 3}}, then: "A shoe comes out of the box, and just misses her."}
              - {if: {equals: {round: 4}}, then: She stops to look over her shoulder at the shore.}
              - {if: {above: {round: 4}}, then: She circles.}

combats:
  dogs:
    enemies: [big_dog, little_dog]
    health: breath
    show_stats: {guard: Guard}
    enemies_show: exact
    report: full
    actions:
      - label: Strike
        test: {name: Strike, roll: [1d6, courage, fury], difficulty: foe.guard}
        success:
          effects:
            - lose: {foe.health: [1d3, strength, boathook, fury]}
            - if: {lacks: foe.health, has: enemies_left}
              then: [say: That one crawls off a yard and lies flat. "Now the other!" says the box.]
      - label: Lose your temper (2 more to hit and to hurt, this round)
        free: true
        when: {lacks: roused}
        cost: resolve
        text: You had not known you knew the word.
        effects: [gain: roused]
      - label: Get your back to a post (they will need a 6 to bite)
        when: {lacks: back_to_post}
        text: It is one leg of the refuge. Now nothing can come at you but from the front.
        effects: [gain: back_to_post]
      - label: Strike the blue light (it will cow them both)
        cost: blue_light
        text: The whole causeway jumps out, blue and spitting.
        effects:
          - each_foe: [lose: {foe.health: 5}]
      - label: Run
        text: They see you halfway home, and go back to the ladder. The water has not been waiting.
        effects: [gain: tide]
        goto: slip
      - label: Step aside
        text: You take one long step toward the edge.
        effects: [gain: stood_aside]
      - label: Kick out behind you
        text: You lash out like a horse.
        effects: [gain: kicked_back]
    victory:
      text: |
        They lie with their chins on the stone, waiting to see whether there is more.
        When you stand back they get up, a leg at a time, and limp off shoreward. You
        could count their ribs from here.
      goto: refuge
    defeat:
      # Breath comes back here, or the ending `spent` would take over.
      effects:
        - set: {breath: 2, biscuit: 0}
      goto: pulled_down

paths:
  leave_refuge:
    branch:
      - {when: {visited: skiff}, goto: race}
      - goto: gut

scenes:
  causeway_head:
    title: Two dogs
    text:
      - if: {visited: causeway_head}
        then: The dogs are where you left them, under the refuge. This time they are expecting you.
        else: |
          You have gone a quarter of a mile, with the sea ticking in the stones on
          either hand, when the refuge comes up in the lamplight: a tarred box on four
          legs, with a ladder.

          Two dogs are sitting at the foot of the ladder, looking up. They are what the
          gutting crews left behind in October, and there is hardly enough dog between
          them to make one. They have the air of having been there some hours.

          Up in the box something shifts its feet. The dogs look round at you, and
          stand.
    actions:
      - {label: Go at them, goto: causeway}
      - label: Break a biscuit and throw the halves
        cost: biscuit
        goto: dogs_fed
      - label: Crouch, look away, and talk nonsense softly
        when: {has: way_with_dogs}
        goto: dogs_fed
      - {label: Back away to the slip, goto: slip}

  causeway:
    title: The causeway
    text: |
      They do not bark; they have no strength to waste. The little one goes left and the
      big one goes right, as they would with a sick seal. There is a cart's width of wet
      stone to do this on. You set down the lamp where it will not get kicked.

      "Mind the little one," says the box. "She goes for your legs."
    combat: dogs

  dogs_fed:
    title: Terms
    enter_once: [remember: dogs_follow]
    text: |
      It is a long time since anyone made them an offer. The big one thinks it over with
      his lip still up. The little one, who has the brains, walks across and smells your
      boots, your knees and each of your pockets in turn, and then sits down on your
      foot.

      She has a bit of string round her neck, grown tight. You get a finger under it and
      work it off over her ears.

      "They never did that for *me*," says the box.
    actions:
      - {label: Hold up the lamp, goto: refuge}

  pulled_down:
    title: Pulled down
    text: |
      Your heel goes on the weed and you are on your back, with your arms over your
      face, waiting for it.

      They want your pockets. They tear off both, and the lining, and fall out over the
      piece that smells most of food. The quarrel moves away along the causeway toward
      the town, and you lie listening to it while the sleet fills your ear.

      "Are you killed?" says the box. After a while you tell it no.
    actions:
      - {label: Get up, goto: refuge}

  hearse:
    title: The parish conveyance
    text: |
      Ketterby has one vehicle. It has glass sides and a black plume at each corner, and
      Gedney has thrown a sack over the name of the maker, to make it more cheerful.

      "You went in the back, last time," he says. "With the others. We didn't know, till
      you sneezed."

      The mare has only the one pace. Halfway over, two starved dogs are sitting under
      the refuge, a tarred box on legs where people wait out the tide. They take one
      look at what is coming and leave by the sands. Gedney pulls up. This is the last
      place where he can turn, and besides, the box has just screamed.
    actions:
      - {label: Hold up the lamp and say you are alive, goto: refuge}

  refuge:
    title: The refuge
    text: |
      A face comes over the edge: a girl of ten, in a keeper's jacket that reaches her
      shins. Her name is Tib. She was sent for help at five, when the light was only
      running slow, and the dogs put her up here. She has had to sit and watch it go
      out.

      You ask how Miss Anstey is.

      "Very well thank you," says Tib. Her teeth are knocking together. "It's only the
      clockwork. She doesn't need anybody to *look* at anything. She just needs somebody
      with arms, and then they can go away again."
    actions:
      - label: Tell her she can show you the way
        text: She comes down the ladder and takes hold of your coat.
        effects: [gain: tib]
        goto: leave_refuge
      - {label: Ask what she is afraid you will see, goto: tib_tells}
      - label: Tell her to stay where it is safe
        text: |
          The box is above any tide. She watches you go without a word, and you feel it
          for some distance.
        goto: leave_refuge

  tib_tells:
    title: What Tib did
    enter_once: [gain: hints]
    text: |
      "Nothing," says Tib, and then, to give you something else, "It was me. I do the
      oiling. It came brown, in the summer, and it used to come yellow, and she said is
      it the same as always, and I said yes. Because it's a mile there and back, and it
      was raining."

      She wipes her nose on the Board's cuff.

      "So it's me that's drowned them. You can tell the inspector that. You don't have
      to tell him anything else."

      It does not seem to strike her as odd that Miss Anstey had to ask.
    actions:
      - label: Tell her nobody is drowned yet, and you need her
        text: She thinks about it, and comes down the ladder.
        effects: [gain: tib]
        goto: leave_refuge
      - label: Tell her to stay where it is safe
        text: The box is above any tide. She pulls the jacket over her head.
        goto: leave_refuge

  gut:
    title: The Gut
    text:
      - |
        A hundred yards short of the Calf the causeway dips, where the sea took a bite
        out of it before you were born. This is the Gut. It covers first, and the whole
        flood goes through it sideways. Iron stanchions mark the line, with rings where
        there used to be a chain.
      - if: {at_most: {tide: 2}}
        then: So far it is only shin deep, and talking to itself.
        else: It is thigh deep already, and each stanchion has a long crease of water behind it.
      - if: {has: tib}
        then: Tib climbs on your back without being asked, and takes the lamp.
    actions:
      - id: Wade it (Footing)
        label: Wade it
        test: {like: balance, difficulty: sea_state}
        success:
          text: You go from iron to iron, sliding your feet, and the road comes up to meet you.
          goto: landing
        failure: swept
      - label: Thread your rope through the rings and haul across
        cost: rope
        text: It is slow, and perfectly safe, and there is no getting the rope back.
        goto: landing

  swept:
    title: Off the road
    enter: [do: ducking]
    text:
      - |
        You put your foot down on the place where the road should be.

        The cold shuts on your chest. You go along sideways for some time, quite fast,
        with your knees hitting things, and then the same current that took you lays you
        against the foot of the Calf and holds you there until you think of climbing.
      - if: {has: tib}
        then: |
          Tib has ridden the whole way with one fist in your hair and the lamp held over
          her head. It is still alight.
        else: One arm has stayed up the whole way, on its own account. The lamp is still alight.
    actions:
      - {label: Crawl up the weed, goto: landing}

  wade:
    title: The Wade
    text: |
      You take off your boots and hang them round your neck, and your feet are seven
      years old. Ribbed sand is sound. Smooth sand is not. Keep the church behind you
      and the stakes on your left hand.

      The Wade goes out in a long bow, well south of the causeway. Once the wind brings
      you a dog's whine from over there, and something thinner that might be a gull.
      Then the stakes give out. Last winter's gales have had three or four of them, and
      ahead is a wide, shining place with no ribs on it at all.
    actions:
      - id: Go straight over, quickly (Courage)
        label: Go straight over, quickly
        test: {like: balance, roll: [2d6, courage], difficulty: sea_state}
        success:
          text: It quakes, but you are off each piece before it has made up its mind.
          goto: maren
        failure: soft_sand
      - label: Go round by the edge (the Tide rises)
        text: You feel your way round with your toes. Behind you, your footprints are filling.
        effects: [gain: tide]
        goto: maren
      - label: Turn aside toward the thin sound
        text: You put your boots on again and scramble up the side of the causeway.
        goto: causeway_head

  soft_sand:
    title: Smooth sand
    enter: [do: ducking]
    text: |
      It takes you to the thighs in one swallow.

      Every child in Ketterby is told what to do, and told that they will not want to.
      You do not want to. You stand the lamp as far off as you can reach, lie down on
      your back in two inches of November sea, spread your arms, and wait to be given
      up. It is done a leg at a time. There is leisure to notice that the two inches
      have become four.
    actions:
      - {label: Roll clear and go on, goto: maren}

  maren:
    title: The Maren's ribs
    text: |
      The Wade ends at the wreck. Two rows of black timbers stand out of the sand at the
      edge of the Harrows, and you walk up between them as if to be married. You played
      here. It has never occurred to you until tonight to notice which way she is
      pointing.

      A ship driven ashore lies anyhow. The *Maren* lies with her keel aimed at the foot
      of the tower, dead straight. Twenty-four years ago, somebody who knew the rhyme as
      well as you do looked at the Calf and ran for it.

      The cocklers keep a jar of rum in her stem, against emergencies.
    actions:
      - label: Decide that this is one
        when: {lacks: rum}
        effects: [gain: rum]
        goto: landing
      - {label: Leave it and climb to the landing, goto: landing}

  skiff:
    title: The channel
    text: |
      You stand the lamp between your feet and pull out past the pier head. It is the
      first time since you watched the fleet go without you that you have felt like
      anybody in particular. Your oilskin is out there now, on its peg in the
      *Provider*.

      The channel runs beside the causeway. Halfway out you pass the refuge, a tarred
      box on legs, and see two dogs under it with their noses up. Something in the box
      is singing a hymn, flat, in the manner of a person who has been through all the
      ones she knows.

      The flood is getting stronger by the minute.
    actions:
      - label: Lay the skiff alongside (the Tide rises)
        text: You beat on the water with an oar until the dogs remember another appointment.
        effects: [gain: tide]
        goto: refuge
      - {label: Keep your stroke, goto: race}

  race:
    title: The race
    text:
      - |
        Between the causeway and the Calf the whole tide has to get through a gap the
        size of a street. You hear it before you feel it, a noise like gravel going off
        a cart. On the far side is a cleft called the Larder, where the keepers land
        their stores.

        It is sixty strokes. If you take sixty-five you will be on the Harrows.
      - if: {has: tib}
        then: Tib has found the baler, and holds it ready in both hands.
    actions:
      - id: Pull for the Larder (Strength)
        label: Pull for the Larder
        test: {like: heave, difficulty: [sea_state, 1]}
        success:
          text: Fifty-eight. The noise shuts off behind you.
          goto: larder
        failure:
          text: |
            Sixty-three. The skiff goes into the Larder on her side, and you go in
            beside her, holding the lamp up.
          effects: [do: ducking]
          goto: larder
      - id: Settle into the long pull (no roll)
        label: Settle into the long pull
        ability: long_pull
        text: You stop thinking, and are told afterwards by your arms that it was fifty-five.
        goto: larder

  larder:
    title: The Larder
    enter_once: [gain: hints]
    text: |
      The cleft goes in under the rock, and the swell breathes in it. You make fast to a
      ring and put the oars where Mrs Oakes will get them back.

      The station boat hangs in her davits overhead. Miss Anstey used to row that boat
      to church in any weather, standing up, facing forward. There is a martin's nest on
      the thwart, and it has been used.

      Under the steps is the station's rubbish, stacked by size. The top tin has
      dribbled down its side, and the dribble has set hard.
    actions:
      - label: Take the tin, and climb the steps
        effects: [gain: tin]
        goto: landing
      - {label: Climb the steps, goto: landing}

  the_cow:
    title: The Cow
    text: |
      You go up through the gorse with the lamp inside your coat. At the top the wind is
      waiting, and you finish on hands and knees.

      From here you can see over the sleet. A long way out, and much too far north,
      there is a little spill of sparks. You count eleven. They are going up and down,
      and to and fro, like people in a corridor who have forgotten which room is theirs.

      The Calf is forty yards off and a hundred feet down. The old man who taught you
      rigged a wire to it, for the guillemots, and it has been greased most years since.
    actions:
      - {label: Find the wire, goto: wire}
      - {label: Go back down to the slip, goto: slip}

  wire:
    title: The wire
    text: |
      It is made fast round a boulder and goes off downhill into nothing, humming. In
      June you do this in a bosun's chair, with a partner to check the run. The chair is
      in his loft, and he is in the *Good Intent*.

      You draw a finger along the underside and it comes away with a thin gutter of ice.
      Below, the sea goes into the gap between the Cow and the Calf, and some time later
      you feel it arrive, through your knees.
    actions:
      - id: Go hand over hand, with your heels crossed (Footing)
        label: Go hand over hand, with your heels crossed
        test:
          like: balance
          outcomes:
            over: {name: Clean over, when: {at_least: {margin: 1}}}
            barely:
              name: Only just
              when: {at_least: {margin: -1}}
              text: Halfway, your heels come off, and you do the rest on your arms.
              effects: [lose: breath]
            dropped: {name: Dropped, effects: [lose: {breath: 3}]}
        outcomes:
          dropped:
            text: |
              Ten feet from the end, the ice lets go of you. The Calf is there, but it
              is not soft.
            goto: ledges
          otherwise:
            text: You arrive with the lamp in your teeth, and have some trouble letting go of it.
            goto: ledges
      - id: Trust your grip (no roll)
        label: Trust your grip
        ability: sure_grip
        text: Your hands have been doing this since before you could read. You let them get on.
        goto: ledges
      - label: Cut up your rope for a sling
        cost: rope
        text: You arrive at some speed, with the sling smoking.
        goto: ledges
      - {label: Go back down to the slip, goto: slip}

  ledges:
    title: The ledges
    enter_once: [gain: hints]
    text: |
      The ledges are empty for the winter and smell as bad as ever. You know them better
      than your own stairs.

      The way up passes under the keeper's garden wall. Every June she used to lean over
      it and tell you how many eggs you had taken, to the egg, and that it was too many.
      This June she was there as usual. You had a full basket and you kept still, out of
      habit, six feet below her in a red shirt, and she stood with her face in the sun
      and said nothing at all.

      You thought she was getting soft.
    actions:
      - {label: Climb over the wall, goto: yard}
