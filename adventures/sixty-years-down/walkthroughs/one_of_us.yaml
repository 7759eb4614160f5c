# The Miller has no use for bread.
seed: 33
steps:
  - create: {name: Kes, choose: [her_friends]}
  - do: Shoulder the keg
  - do: Leave the village for the ice
  - do: Walk into the tunnel
  - do: Go deeper
  - do: Go on toward the sound
  - do: Throw him some bread
  - {do: Attack, until: one_of_us, expect: {shows: ["Now, Kes"]}}
