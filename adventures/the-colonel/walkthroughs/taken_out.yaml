# A ducking uses up the one consequence, and the inquest is fought empty-handed.
seed: 1
steps:
  - create: {name: Toni, choose: [maid, novels, soft_heart]}
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
  - do: See her to her door and run
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
    expect: {at: lake_doubt, numbers: {short: 3, fate: 2}}
  - do: "Give way: go over with it (take a consequence)"
  - do: Start back to the hotel
  - do: "Give in: tell him that nobody drowned (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Go to the inquest
  - do: Go in as yourself and fight
    expect: {enemies: [6, 13], numbers: {suspicion: 1}}
  - do: Lie (Deceive against Notice)
    target: 1
  - do: Lie (Deceive against Notice)
    target: 1
  - do: Lie (Deceive against Notice)
    target: 1
  - do: Lie (Deceive against Notice)
    target: 1
  - do: Lie (Deceive against Notice)
    target: 1
    expect: {at: taken_out, numbers: {streaming_cold: 1, stammer: 0}}
