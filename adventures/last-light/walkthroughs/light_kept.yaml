# The long way round: the chandler's confession, the dogs, Tib, and the clockwork freed.
seed: 1
steps:
  - create: {name: Ada, choose: [keeper, harbour_child]}
    expect: {at: orders, numbers: {craft: 3, board_key: 1}}
  - do: Look about you
  - do: Go into Crake's chandlery
  - do: Dry your coat at his stove
  - do: buy:rope
  - do: Go through the lighthouse account (the Tide rises)
  - do: Ask him what is wrong with the oil (Courage)
    expect: {at: back_store}
  - do: Make him put it in writing
    expect: {numbers: {turpentine: 1, confession: 1}}
  - do: Go back outside
  - do: Go down to the slip
  - do: Take the causeway
  - do: Go at them
    expect: {at: causeway, enemies: [5, 3]}
  - {do: Strike, until: refuge}
  - do: Ask what she is afraid you will see
  - do: Tell her nobody is drowned yet, and you need her
  - do: Thread your rope through the rings and haul across
  - do: Follow the cord
  - do: Follow one knot to the cottage
  - do: Stand at the range a minute
  - do: Open the drawer
  - do: Put them back as they were
  - do: Follow the worn cord to the tower
  - do: Take the stair
  - do: Shut your eyes and trust the cord (Footing)
    expect: {at: tank_room}
  - do: Go on up
  - do: Say that you think you know why
  - do: Tell her quietly where you are standing
    expect: {numbers: {regard: 3}, hides: [regard]}
  - do: Say that it was the right thing
  - do: Open the clockwork
    expect: {enemies: [4, 5, 6], shows: [try 1 of 7]}
  - do: Douse everything in turpentine (one try; loosens all three)
  - do: Let her listen to it (2 less Stiffness)
  - {do: Scrape, until: running}
  - do: Go out on the gallery
  - do: Go down to the watch room
  - do: Write all of it, her eyes included, and stand by her
  - do: Go and let him in
  - do: Show him Crake's note
  - do: Let Tib speak, though she might say anything
  - do: Ask her to show him how she keeps it
  - do: Wait for him to come down
  - do: Rest your case
    expect: {at: light_kept, shows: [to read labels, Crake loses the contract]}
