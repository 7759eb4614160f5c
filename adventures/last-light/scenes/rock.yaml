# The Calf: the yard, its buildings, and three ways up the tower.

scenes:
  landing:
    title: The Calf
    text:
      - |
        There is no going back against this tide. Whatever you have forgotten, you will
        be doing without it.

        You have never stood under the tower when it was dark. It goes up like a hole in
        the weather. No window is lit, there or in the cottage, and nobody answers your
        hail.

        Feeling for a handrail, you find a cord. It is cod line, stapled to the rock at
        the height of your hip and drawn tight. It leads up the path.
      - if: {has: dogs_follow}
        then: Two heads come out of the water, and the dogs shake themselves over you.
    actions:
      - {label: Follow the cord, goto: yard}

  yard:
    title: The yard
    enter_once: [remember: on_the_calf]
    text:
      - if: {visited: yard}
        then: The cords go off from their post, each with its knots.
        else: |
          In the middle of the yard is a post, and from the post four hip-high cords go
          off into the dark. One has a single knot in it and leads to the cottage. Two
          knots, the oil store. Three, the fog bell. The fourth has no knots and is worn
          nearly black, and it goes to the tower.

          The flags have been swept today. There is nothing to trip over anywhere, not
          so much as a bucket.
    actions:
      - {label: Follow one knot to the cottage, once: true, goto: cottage}
      - {label: Follow two knots to the oil store, once: true, goto: oil_store_door}
      - {label: Follow three knots to the bell, once: true, goto: bell_house}
      - {label: Follow the worn cord to the tower, goto: tower_foot}

  cottage:
    title: The cottage
    enter_once: [gain: hints]
    text:
      - |
        The range is banked and warm. The table is laid for two, with each thing
        touching the next: plate against knife, knife against cup. The tea caddy has a
        button glued to its lid, and the salt has a nail. The glass has been taken out
        of the clock.

        There is one candle in the house, and it stands by a child's cot, on a spelling
        book.

        Over the mantel is a clean oblong where something used to hang. The table drawer
        is not quite shut.
      - if: {has: dogs_follow}
        then: The dogs lie down in front of the range as though they had paid for it.
    actions:
      - label: Stand at the range a minute
        once: true
        text: Your hands come back, and hurt.
        effects:
          - lose: [soaked, chilled]
          - gain: breath
        goto: here
      - {label: Open the drawer, goto: drawer}
      - {label: Go back to the yard, goto: yard}

  drawer:
    title: The drawer
    text: |
      On top is a letter in a frame, face down, commending Josiah Anstey for keeping his
      lamp alight on the night of the *Maren*, notwithstanding the stoppage of the
      machinery.

      Under it are fourteen sheets of Board paper, one for each of the last fourteen
      months. The writing is an inch high and runs downhill. *Sirs, I regret that I am
      no longer able,* says the first, and stops. So does the second. They all stop at
      the same place, except the last, which has been dictated to somebody with a round
      hand.

      *Sirs, I find that I am able. R. Anstey.* That has not been posted either.
    actions:
      - {label: Put them back as they were, goto: yard}

  oil_store_door:
    title: The oil store
    text: |
      It stands well away from everything else, as the regulations require, and has an
      iron door with the Board's crest on the lock. The keeper will have her key round
      her neck.

      The hinges are on the outside, and have been painted so often that they look
      upholstered. A person with a knife and some patience might start the pins. A
      person without might try the shoulder.
    actions:
      - {label: Use the Board key, when: {has: board_key}, goto: oil_store}
      - id: Work the hinge pins out (Craft)
        label: Work the hinge pins out
        once: true
        when: {lacks: board_key}
        test: handiwork
        success: oil_store
        failure:
          text: The top pin rises a quarter of an inch, and the bottom one is there for life.
          goto: here
      - id: Try the shoulder (Strength)
        label: Try the shoulder
        once: true
        when: {lacks: board_key}
        test: {like: heave, difficulty: 9}
        success: oil_store
        failure:
          text: It is a very good door.
          effects: [lose: breath]
          goto: here
      - {label: Leave it, goto: yard}

  oil_store:
    title: Two hundred gallons
    text:
      - |
        You rap your way along the paraffin tanks, and every one is full. The wicks are
        in their box, the spare chimneys in their straw. Whatever put the light out, it
        did not run short of anything.

        On a shelf by itself is the oil for the clockwork, in a tin with Crake's label.
        You pick it up, and the shelf tries to come too. What has run down the side is
        brown, and has set like toffee.
      - if: {any: [has: knows_oil, has: sharp_nose, has: keeper]}
        then: |
          Linseed. Somebody has been feeding varnish to that machine, a drop at a time,
          for months.
        else: You are no engineer, but you would not put it in a clock.
    actions:
      - label: Take the tin with you
        when: {lacks: tin}
        effects: [gain: tin]
        goto: yard
      - {label: Go back to the yard, goto: yard}

  bell_house:
    title: The fog bell
    text: |
      It hangs in a timber frame on the seaward edge, as big as a haycock, with a rope
      on the clapper. A bell will tell a boat that the Harrows are somewhere near. It
      cannot tell her where the bar is. With the bell alone they would have to stay out
      and take the gale.

      Still, it is here, if it comes to that.

      There is a locker under the frame, stencilled *Signals*. Mice have had the flags.
      At the back is one blue light in waxed paper.
    actions:
      - label: Take the blue light
        when: {lacks: blue_light}
        effects: [gain: blue_light]
        goto: yard
      - {label: Go back to the yard, goto: yard}

  tower_foot:
    title: The foot of the tower
    text:
      - if: {visited: tower_foot}
        then: Water is still coming out over the doorstep.
        else: |
          The door is open and a stream is running out over the step. Somewhere above,
          the rainwater tank is overflowing, and nobody has been to turn the cock.

          You put your head in and listen. A lighthouse ticks. The weight comes down its
          shaft all night, driving the lens round, and you ought to be able to feel it
          in the wall. You lay your palm on the stone, and it is only stone.
      - if: {has: fowler}
        then: |
          Outside, the lightning conductor goes straight up to the gallery, on good
          copper brackets.
    actions:
      - {label: Take the stair, goto: wet_stair}
      - label: Unlock the weight shaft
        when: {has: board_key}
        goto: shaft
      - label: Climb the lightning conductor
        when: {has: fowler}
        goto: conductor
      - {label: Go back to the yard, goto: yard}
      - {label: Sit down on the step, goto: doorstep}

  doorstep:
    title: The step
    text: |
      You have come a long way for someone who was only standing on a quay. There are
      ninety-six stairs in there, with water coming down them, and at the top, very
      likely, a dead woman and a machine that nobody could mend.

      The cottage chimney is giving off a little warmth; you can see the sleet swerve
      round it. You could say that the door was locked. By the time anyone could get out
      here to contradict you, it would all be over, one way or the other.
    actions:
      - {label: Get up, goto: tower_foot}
      - {label: Wait in the cottage until it is over, goto: shutters}

  wet_stair:
    title: The wet stair
    text:
      - |
        Ninety-six steps wind up the inside of the wall, with no rail, and the water
        comes down them in a pleated sheet. Near the door it has begun to freeze. The
        treads were hollowed by keepers going up and are tilted, very slightly, toward
        the drop.

        The cord goes up along the wall. There is a knot at every tenth step.
      - if: {has: tib}
        then: |
          "You're doing it wrong," says Tib. "You're *looking*."
    actions:
      - id: Climb by the lamp, watching your feet (Footing)
        label: Climb by the lamp, watching your feet
        test: {like: balance, difficulty: 9}
        success:
          text: You put both feet on every step, and are not ashamed.
          goto: tank_room
        failure: fall
      - id: Shut your eyes and trust the cord (Footing)
        label: Shut your eyes and trust the cord
        when: {any: [has: tib, at_least: {hints: 2}]}
        test: {like: balance, difficulty: 6}
        success:
          text: |
            The cord holds you in to the wall, where the treads are unworn. Whoever
            rigged it knew every one.
          goto: tank_room
        failure: fall
      - label: Rope yourself from bracket to bracket
        cost: rope
        text: |
          You slip twice, and hang, and go on. The knots are too wet to undo, so you
          leave the rope behind.
        goto: tank_room

  fall:
    title: Eleven steps
    enter: [lose: {breath: 3}]
    text: |
      It is somewhere in the forties. Your foot goes out as if it had been called away,
      and you go down eleven steps on your hip and elbow, toward the edge, with the lamp
      swinging the whole tower round you.

      What stops you is the cord. You have it in the crook of one arm. Three staples
      have drawn, and the fourth is thinking about it.

      From a long way overhead, a dry voice says, "Keep to the wall."
    actions:
      - {label: Keep to the wall, goto: tank_room}

  tank_room:
    title: The tank room
    enter_once: [gain: hints]
    text: |
      At the seventieth step there is a landing, and the rainwater tank, pouring over
      its lip. You find the cock and turn it. In the quiet you can hear the stair
      draining, all the way down.

      A card is tacked up here, headed *My Jobs* in a child's round hand. *Tank, 6
      oclock. Read her the glass. Read her the letters if any. Put things BACK.*

      Above you the stair is dry. The last twenty-six steps have been scrubbed white,
      and at the top of them is a door with no light under it.
    actions:
      - {label: Go on up, goto: watch_room}

  shaft:
    title: The weight shaft
    text: |
      The little iron door opens without a sound. Inside is a dry brick tube, with
      rungs, running up the middle of the tower. Keepers are forbidden to climb it while
      the weight is wound, and all of them do.

      Two thirds of the way up you meet the weight: a quarter of a ton of iron, hanging
      on its wire. You put your back to the bricks and ease by, breathing in. The wire
      is as hard as a rod. So nothing has broken. All that iron is pulling with its
      whole heart, and something up there is holding it still.
    actions:
      - label: Push up the hatch
        text: You have had time to think what, and where you would start. It steadies you.
        effects: [gain: resolve]
        goto: watch_room

  conductor:
    title: The conductor
    text:
      - |
        It is a copper strap as wide as your hand, and there is a bracket every yard. To
        a fowler it is practically a staircase. The only difficulty is at the top, where
        the gallery sticks out four feet, and you will have to hang from it by your
        fingers in the full wind and swing a leg up.
      - if: {has: tib}
        then: Tib says that she will take the stairs, like a Christian.
    actions:
      - id: Swing for the rail (Footing)
        label: Swing for the rail
        test: balance
        success:
          text: The wind drops for one second, and you use it.
          goto: gallery
        failure:
          text: You get there at the third try, and leave some skin on the ironwork.
          effects: [lose: {breath: 2}]
          goto: gallery
      - id: Trust your grip (no roll)
        label: Trust your grip
        ability: sure_grip
        goto: gallery

  gallery:
    title: The gallery
    text: |
      You let yourself in by the cleaning door, and there is the lens, twice your
      height, a beehive of glass with your small flame repeated in it a thousand times.
      It is standing still.

      You squeeze inside to see what is wrong with the lamp. Nothing is. The wicks are
      trimmed and wet, and the chimney is whole. The tap has been turned off, and the
      brass cap put on, properly, as it would be at sunrise.

      One touch of your own flame would do it. Under the floor, somebody coughs.
    actions:
      - {label: Light it now, goto: steady}
      - {label: Go down the ladder first, goto: watch_room}
