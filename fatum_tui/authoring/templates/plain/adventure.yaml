# Change anything here, save, and watch it change in "fatum playtest".
format: 1
id: new-adventure
title: New Adventure
description: The last ferry is on the wrong side of the river.
start: landing

# All that a run remembers is a number with a name.
values:
  knack: {name: Knack, start: 2, visible: true}
resources:
  warmth: {name: Warmth, max: 3}
items:
  clapper: {name: Bell clapper, description: A foot of cold iron.}

scenes:
  landing:
    title: The ferry landing
    # A blank line starts a paragraph. *Italic* and **bold** are the only markup.
    text: |
      The ferry is tied up on the far bank, under a lit window. On this bank there is
      sleet, and a bell on a post, and a notice: *Ring and wait.*

      Somebody who lives near the bell has taken the clapper out.
    actions:
      # An action is shown only while it can be played.
      - label: Ring the bell
        when: {has: clapper}
        goto: across
      - label: Look behind the boathouse
        when: {lacks: clapper}
        goto: boathouse
      - {label: Walk the nine miles to the bridge, goto: long_way}

  boathouse:
    title: Behind the boathouse
    text: |
      It has been thrown, with feeling, into the shallows. You can see it under an inch
      of ice and an arm's length of river.
    actions:
      - label: Fish for it
        # One die plus Knack must come to 6 or more.
        test: {name: Fishing, roll: [1d6, knack], difficulty: 6}
        success:
          text: Your fingers have stopped reporting, but they come up with the clapper in them.
          effects: [gain: clapper]
          goto: landing
        failure:
          text: It rolls a little deeper. The river runs up your sleeve.
          effects: [lose: warmth]
          goto: here
      - {label: Go back to the landing, goto: landing}

endings:
  across:
    title: Across
    text: |
      Behind you a shutter bangs, and a voice says something about decent people being
      asleep. Ahead, a lantern comes down to the water.
  long_way:
    title: The long way round
    text: You reach the far landing at dawn, just as the ferry sets out to see if anyone is waiting.
  # An ending with "when" comes of its own accord, wherever the player is.
  chilled:
    title: Chilled through
    when: {lacks: warmth}
    failure: true
    text: You spend the night under an upturned boat, and the next week in bed.
