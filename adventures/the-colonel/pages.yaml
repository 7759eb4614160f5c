# What the player can open at any time.

pages:
  rules:
    title: How to play
    text:
      - |
        *Notice to staff. Not to be left where the guests can see it.*

        **Rule 1.** Skills are graded, like the rooms:
      - verse: |2
            +4  Great
            +3  Good
            +2  Fair
            +1  Average
      - |
        **Rule 2.** Staff will throw four dice, each a plus, a minus or a blank, and add their
        skill. People throw back. Things do not.

        **Rule 3.** Beat the other party, and you get your way. Beat them by three and it is
        style, and you have a boost, worth 2 on a later roll. A tie gets you your way at a
        price.

        **Rule 4.** Staff who come up short may spend a fate point to invoke an aspect, for 2
        more. Points are earned by giving in to your trouble. You have {points}.

        **Rule 5.** Each errand takes an hour, and there are never enough. Suspicion is carried
        forward, and every point of it will be used against you.

        **Rule 6.** In an argument, the margin is the harm. Lose all your Composure, and you take a
        consequence. There is room for one{marked? , and you have had it}. After that you are
        taken out.

        **Rule 7.** Breakages are to be charged to the Colonel.

phrases:
  points: {look_up: fate, table: {0: none, 1: one, 2: two, 3: three, 4: "four, which is all that the uniform holds"}}

formulas:
  marked: [streaming_cold, stammer]
