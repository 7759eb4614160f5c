# The same ending by water, by hand and by a lie.
seed: 4
steps:
  - create: {name: Jon, choose: [boathand, board_ward, good_ear, deep_chest]}
    expect: {numbers: {strength: 3, breath: 10}}
  - do: Look about you
  - do: Call on the inspector (the Tide rises)
  - do: Stand as you were taught to stand at the Board school
    expect: {numbers: {board_key: 1}}
  - do: Go back down to the harbour
  - do: Go down to the slip
  - do: Launch the harbourmaster's skiff
  - do: Lay the skiff alongside (the Tide rises)
  - do: Tell her she can show you the way
    expect: {at: race}
  - do: Settle into the long pull (no roll)
  - do: Climb the steps
  - do: Follow the cord
  - do: Follow the worn cord to the tower
  - do: Unlock the weight shaft
  - do: Push up the hatch
  - do: Ask her why
  - do: Ask what can be done
  - do: Light the lamp and turn the lens by hand
  - do: Push (Strength; it takes 2 or 4 Breath)
  - do: Keep the count yourself
  - do: Settle into the long pull (no roll)
    expect: {at: boats, shows: [in slices]}
  - do: Go down to the watch room
    expect: {at: she_tells}
  - do: Take the pen
  - do: Write down the clockwork, and leave out her eyes
  - do: Say that there is nothing (Courage)
    expect: {at: light_kept, shows: [sweet peas], hides: [to read labels]}
