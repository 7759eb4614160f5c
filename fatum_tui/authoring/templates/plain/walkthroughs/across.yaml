# A walkthrough plays the adventure and checks what happens. Run it with "fatum test".
steps:
  - expect: {at: landing, hides: [Ring the bell]}
  - do: Look behind the boathouse
  - do: Fish for it
    dice: [1]                 # the faces to roll
    expect: {at: boathouse, numbers: {warmth: 2}}
  - do: Fish for it
    outcome: success          # or just say how the test comes out
  - do: Ring the bell
    expect: {at: across, shows: [a lantern comes down]}
