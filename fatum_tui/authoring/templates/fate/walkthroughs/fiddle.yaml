# A walkthrough plays the adventure and checks what happens. Run it with "fatum test".
steps:
  - create: {name: Wren, choose: [steeplejack]}
  - do: Climb the drainpipe
    dice: [-1, 0, 0, 0]       # with Agility 3 that is 2: a tie, at a minor cost
    expect: {at: store_room, numbers: {stress: 3}, shows: [A Fair effort]}
  - do: Play it, just the first four bars, and earn a fate point
    expect: {at: stairs, numbers: {fate_points: 2}}
  - do: Attack
    # Your four dice and the porter's for the attack, and the same again for your defence.
    dice: [-1, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0]
  - do: Spend a fate point to make that miss a hit
    expect: {enemies: [3]}
  - do: Spend a fate point on your next roll
  - do: Attack
    dice: [1, 0, 0, 0,  0, 0, 0, 0]
    expect: {at: home_again, numbers: {fate_points: 0}}
