# With an axe through every fight on the path, and then the wrong sister.
seed: 41
steps:
  - create: {name: Sef, choose: [her_grip]}
  - do: Shoulder the keg
  - do: Go to the salt-man's stall
  - do: buy:axe
  - do: buy:bread
  - do: Go back to the threshing floor
  - do: Leave the village for the ice
  - do: Climb the Carrier's path
  - do: Go out and look at the ice
  - do: Go back to the path
  - do: Go through the gap
    expect: {at: leopard, enemies: [4]}
  - do: Attack
  - do: Drive the blow home
    expect: {at: shelter, numbers: {horn: 1}}
  - do: Sleep on the juniper, where the dead lie
  - do: Go out on the ice at dawn
  - do: Walk on quickly
  - do: Walk toward the voices
  - do: Go for them
  - {do: Attack, until: midwife}
  - do: Take the silver
  - do: Trade with her
  - do: sell:horn
  - do: buy:rope
  - do: Buy a bowl of butter tea
  - do: Finish trading
  - do: Sleep, and go on up in the morning
  - do: Follow the black-topped cairns
  - do: Throw your rope over the horn
  - do: You cannot. Go on
  - do: Look at the marks on the walls
  - do: Turn away from the wall
  - do: Follow the wasp
  - do: Go into the steam
  - {do: Attack, until: tree}
  - do: Eat it, and keep the stone
  - do: Sleep under her blanket, and go on at dawn (lose 3 Warmth)
  - do: Crawl from one hood to the next (lose 3 Warmth)
  - do: use:bread
  - do: Climb to the ledge
  - do: Kneel in front of her
  - do: Lift her, though whoever touches the dead is outcast for life
  - do: drop:powder
  - do: drop:rope
  - do: Stand up
  - do: Try to get past it
  - {do: Attack, until: broken}
  - do: Start down
  - do: Trust your feet (test your Footing, at 2 less for the load)
  - do: Give her the stone from her own tree
  - do: Say Halka
  - do: Follow the water home
    expect: {at: nobodys_tree, shows: [found in her shed]}
