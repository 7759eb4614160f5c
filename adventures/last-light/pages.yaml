# What the player can open at any time. It says nothing that the night has not yet shown.

pages:
  rules:
    title: How to play
    text: |
      Get out to the Calf, find out what is wrong, and bring the boats in.

      **Rolls.** When a thing is in doubt you throw two dice and add your Courage, Craft,
      Strength or Footing. Most jobs want 8. A bad throw seldom stops you, but it is
      paid for.{soaked?  Just now you are wet through, and your Footing is 1 less.}

      **Breath** is what it is paid in. You have {breath} of {breath.max}, and when it is
      gone your night is over. Food and drink give some back, at a halt.

      **Resolve** buys a certainty: spend 1 on an ability, and there is no roll. It seldom
      comes back.

      **The Tide** stands at {tide}, and stops at 4. Each errand in town raises it. You
      will cross knowing more, through worse water, with less time on the other side.

      **Your hands** can manage the lamp and three other kinds of thing. Coppers, and
      whatever goes in a pocket, do not count.
