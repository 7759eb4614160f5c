# Exactly what the Judge asked for.
seed: 2
steps:
  - create: {name: Oru, choose: [her_friends]}
  - do: Shoulder the keg
  - do: Leave the village for the ice
  - do: Climb the Carrier's path
  - do: Keep to the path
  - do: Go round by the scree (test your Hand)
  - do: Sleep on the rock
  - do: Go out on the ice at dawn
  - do: Walk on quickly
  - do: Steal past
  - do: Sleep, and go on up in the morning
  - do: Follow the black-topped cairns
  - do: Climb the wall (test your Footing)
  - do: You cannot. Go on
  - do: Sleep under her blanket, and go on at dawn (lose 3 Warmth)
  - do: Crawl from one hood to the next (lose 3 Warmth)
  - do: Set the keg in the slot
  - do: Light the fuse
    expect: {at: all_at_once}
