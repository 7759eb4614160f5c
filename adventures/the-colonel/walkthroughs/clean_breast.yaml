# The moustache comes off, the ghost is not enough, and the dancer concedes.
seed: 1
steps:
  - create: {name: Toni, choose: [dancer, cousin, embroiderer]}
  - do: Go down and meet the auditor
  - do: Say that he is packed in mud until morning (Deceive against Good Notice)
  - do: See her to her door and run
  - do: Call on Commissioner Plasch
  - do: Refuse to blacken a good man's name
  - do: Call on Dr Lumm
  - do: Say that only a cured man would go rowing (Rapport against Fair Will)
    expect: {at: surgery_doubt, numbers: {short: 1, fate: 3}}
  - do: Invoke Forty of us
    expect: {at: surgery_doubt, numbers: {short: 0, fate: 2}}
  - do: Hand him the pen
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
  - do: Start back to the hotel
  - do: "Give in: tell him about the leg (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Haunt Mr Zink at the steam baths
  - do: Wring out the greatcoat
  - do: Give in (gain a fate point, but lose an hour)
  - do: Go up to Miss Dorn in Number Nine
  - do: Tell her that there never was a Colonel
  - do: Go and find Emil
  - do: Tell him what the rest of him is worth to us (Rapport against Good Will)
    expect: {at: boilers_doubt, numbers: {short: 2, fate: 4}}
  - do: Invoke Forty of us
    expect: {at: boilers_doubt, numbers: {short: 0, fate: 3}}
  - do: Follow him up
  - do: Leave them to it
  - do: Go to the inquest
  - do: Put on the moustache
  - do: Advance on him, roaring (Deceive against Great Notice)
    expect: {at: risen_doubt, numbers: {short: 4, fate: 3}}
  - do: "Give way: face the inquest as yourself (1 more Suspicion)"
    expect: {enemies: [6, 14], numbers: {suspicion: 2}}
  - do: Hum the ghost's waltz
    target: 2
  - do: "Concede: tell them the truth"
    expect: {at: clean_breast, shows: [comes monthly to collect]}
