# A ducking, a fall, and then two tons of glass.
seed: 1
steps:
  - create: {name: Wyn, choose: [keeper, wreck_born, way_with_dogs]}
  - do: Look about you
  - do: Go down to the slip
  - do: Take the causeway
  - do: Crouch, look away, and talk nonsense softly
  - do: Hold up the lamp
  - do: Tell her to stay where it is safe
  - do: Wade it (Footing)
    expect: {at: swept, numbers: {breath: 6, chilled: 1}}
  - do: Crawl up the weed
  - do: Follow the cord
  - do: Follow the worn cord to the tower
    expect: {numbers: {breath: 3, chilled: 0}}
  - do: Take the stair
  - do: use:second_wind
  - do: Climb by the lamp, watching your feet (Footing)
    expect: {at: fall, numbers: {breath: 3}}
  - do: Keep to the wall
  - do: Go on up
  - do: Ask her why
  - do: Ask what can be done
  - do: Light the lamp and turn the lens by hand
  - do: Push (Strength; it takes 2 or 4 Breath)
    expect: {at: spent, shows: [toward the tap]}
