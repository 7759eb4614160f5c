# Every clue gathered: the boy's words, Halka's cairns, the dung, and the three names.
seed: 3
steps:
  - create: {name: Iro, choose: [her_grip]}
  - do: Shoulder the keg
    expect: {numbers: {salt: 8, powder: 1}}
  - do: Follow the boy with the bowl
  - do: Go back to the threshing floor
  - do: Look into Halka's shed
    expect: {shows: [black stone]}
  - do: Take the felt
  - do: See what Bako wants
  - do: Put up your stick
  - {do: Attack, until: square, expect: {numbers: {salt: 11}}}
  - do: Go to the salt-man's stall
  - do: buy:irons
  - do: buy:lamp
  - do: buy:honey
  - do: Go back to the threshing floor
  - do: Leave the village for the ice
  - do: Walk into the tunnel
  - do: Go deeper
  - do: Search the pits by lamplight
  - do: Go on toward the sound
  - do: Roll him one of the stone balls
  - do: Climb with your back and feet (test your Footing)
  - do: Sleep on the rock
  - do: Go out on the ice at dawn
  - do: Look at the foremost child
    expect: {shows: [MIRREN]}
  - do: Rub the ice clear with your sleeve
  - do: Walk toward the voices
  - do: Set down the keg, and take out your flint (test your Hand)
    expect: {at: midwife}
  - do: Give back the silver, and fill the pit with snow
  - do: Ask whether the Carrier went over the pass
  - do: Say that you do not know
  - do: Trade with her
  - do: sell:powder
  - do: buy:bread
  - do: Finish trading
  - do: Sleep, and go on up in the morning
  - do: Follow the black-topped cairns
  - do: Climb the wall (test your Footing)
  - do: Go round and see her face
  - do: Go on up
  - do: Look at the marks on the walls
  - do: Turn away from the wall
  - do: Go behind the hut, where the rock is yellow
  - do: Unseal the honey and roll it down the cleft
  - do: Eat it, and keep the stone
  - do: Sleep under her blanket, and go on at dawn (lose 3 Warmth)
  - do: Dig in, and wait under the felt
  - do: Climb to the ledge
  - do: Kneel in front of her
  - do: Lift her, though whoever touches the dead is outcast for life
    expect: {numbers: {felt: 0}, actions: [drop:bread, drop:irons, drop:lamp]}
  - do: drop:irons
  - do: Stand up
  - do: Try to get past it
  - do: Attack
  - do: Attack
  - do: Attack
  - do: Crouch, and say what the boy overheard
  - do: Start down
  - do: Light the lamp, and look for her old steps
  - do: Give her the stone from her own tree
  - do: Say Tavi
  - do: Follow the water home
    expect: {at: met, shows: [eleven more times]}
