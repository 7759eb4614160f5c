# Past the Miller and out of a crevasse, but never behind the hut, so there is only one stone.
seed: 775
steps:
  - create: {name: Anu, choose: [her_blood]}
  - do: Shoulder the keg
  - do: Walk through the orchard
  - do: Pour it out for the youngest tree (lose 1 Warmth)
  - do: Leave the village for the ice
  - do: Walk into the tunnel
  - do: Go deeper
  - do: Go on toward the sound
  - do: Creep along the wall
    expect: {at: miller}
  - {do: Attack, until: shaft}
  - do: Climb with your back and feet (test your Footing)
  - do: Sleep on the rock
  - do: Go out on the ice at dawn
  - do: Walk on quickly
  - do: Walk toward the voices
  - do: Pay them to let you by
  - do: Sleep, and go on up in the morning
  - do: Follow the white-topped cairns
  - do: Run for the far end (test your Footing)
    expect: {at: crevasse}
  - do: use:bread
  - do: Climb (test your Footing)
  - do: You cannot. Go on
  - do: Sleep under her blanket, and go on at dawn (lose 3 Warmth)
  - do: Walk on blind
  - do: Climb to the ledge
  - do: Kneel in front of her
  - do: Lift her, though whoever touches the dead is outcast for life
  - do: Stand up
  - do: Try to get past it
  - do: Attack
  - do: Stand still, and let it do what it wants (lose one die of Warmth)
    expect: {at: two_loads, shows: [a child with a bowl]}
  - do: Get up and start down
  - do: Trust your feet (test your Footing, at 2 less for the load)
  - do: Give her your own stone
    expect: {actions: [Call her Carrier]}
  - do: Call her Carrier
  - do: Follow the water home
    expect: {at: next_carrier}
