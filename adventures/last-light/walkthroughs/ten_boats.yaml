# The Maren's survivor is driven over, loses to the clockwork, and keeps the tower dark.
seed: 2
steps:
  - create: {name: Kit, choose: [boathand, wreck_born]}
  - do: Look about you
  - do: Follow the lantern in the churchyard (the Tide rises)
  - do: Ask how the Maren was lost
  - do: Put your hand on the long stone
  - do: Go back to the harbour
    expect: {numbers: {resolve: 3}}
  - do: Go down to the slip
  - do: Climb up beside Gedney
  - do: Hold up the lamp and say you are alive
  - do: Tell her she can show you the way
  - do: Wade it (Footing)
    expect: {at: landing}
  - do: Follow the cord
  - do: Follow three knots to the bell
  - do: Take the blue light
  - do: Follow the worn cord to the tower
  - do: Take the stair
  - do: Climb by the lamp, watching your feet (Footing)
    expect: {at: fall}
  - do: Keep to the wall
  - do: Go on up
  - do: Say that you think you know why
  - do: Ask what can be done
  - do: Tell her which ship you came from
  - do: Turn back to the work
  - do: Open the clockwork
  - {do: Scrape, until: beaten}
  - do: Leave it dark and go down to the bell
  - do: Strike the blue light
    expect: {at: ten_boats, shows: [took off all five]}
