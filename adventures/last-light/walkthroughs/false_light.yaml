# Over the sands, past every warning, to do exactly what was asked.
seed: 1
steps:
  - create: {name: Bel, choose: [fowler, harbour_child]}
  - do: Look about you
  - do: Climb to the net loft (the Tide rises)
    expect: {shows: [Run for the steady], numbers: {soaked: 0}}
  - do: Let your aunt get a look at you
  - do: Go back down
  - do: Go down to the slip
  - do: Cross the sands by the Wade
  - do: Go round by the edge (the Tide rises)
  - do: Leave it and climb to the landing
  - do: Follow the cord
  - do: Follow the worn cord to the tower
  - do: Take the stair
  - do: Rope yourself from bracket to bracket
  - do: Go on up
  - do: Step over her and light the lamp
  - do: Stand between her and the tap
    expect: {at: false_light}
