# Past the Miller and out of a crevasse, but never behind the hut, so there is only one stone.
seed: 1695
steps:
  - create: {name: Anu, choose: [her_blood]}
  - do: Shoulder the keg
  - do: Walk through the orchard
  - do: Pour it out for the youngest tree
  - do: Leave the village for the ice
  - do: Walk into the tunnel
  - do: Go deeper
  - do: Go on toward the sound
  - do: Creep along the wall, and test your Favour
    expect: {at: miller}
  - {do: Attack, until: shaft}
  - do: Climb with your back and feet
  - do: Sleep on the rock
  - do: Go out on the ice at dawn
  - do: Walk on quickly
  - do: Walk toward the voices
  - do: Pay them to let you by
  - do: Sleep, and go on up in the morning
  - do: Follow the white-topped cairns
  - do: Run for the far end
    expect: {at: crevasse}
  - do: Climb
  - do: use:bread
  - do: You cannot. Go on
  - do: Sleep under her blanket, and go on at dawn
  - do: Walk on blind, and test your Favour
  - do: Climb to the ledge
  - do: Kneel in front of her
  - do: Lift her, though it means touching the dead
  - do: Stand up
  - do: Try to get past it
  - {do: Attack, until: broken}
  - do: Start down
  - do: Trust your feet
  - do: Give her your own stone
    expect: {actions: [Call her Carrier]}
  - do: Call her Carrier
  - do: Follow the water home
    expect: {at: next_carrier}
