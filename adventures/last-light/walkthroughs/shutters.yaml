# One look at the dogs is enough.
seed: 1
steps:
  - create: {name: Ned, choose: [keeper, board_ward]}
  - do: Look about you
  - do: Go down to the slip
  - do: Take the causeway
  - do: Go at them
  - do: Run
    expect: {at: slip, numbers: {tide: 2}}
  - do: Think about going home
  - do: Go home and leave the boats to their luck
    expect: {at: shutters, shows: [on your bed]}
