# Two days up, and a better offer.
seed: 2
steps:
  - create: {name: Bel, choose: [her_friends]}
  - do: Shoulder the keg
  - do: Leave the village for the ice
  - do: Climb the Carrier's path
  - do: Keep to the path
  - do: Go round by the scree (test your Hand)
  - do: Sleep on the rock
  - do: Go out on the ice at dawn
  - do: Walk on quickly
  - do: Steal past
  - do: Ask what lies beyond the pass
  - do: Leave the valley for good
    expect: {at: salt_road, hides: [asks nothing]}
