# Straight to the lake, straight to the widow, straight to the station.
seed: 3
steps:
  - create: {name: Toni, choose: [waiter, lawyer, magpie]}
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
  - do: See her to her door and run
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
    expect: {at: lake_doubt, numbers: {short: 1, fate: 2}}
  - do: use:boost
    expect: {at: lake_doubt, numbers: {short: 0, fate: 2}}
  - do: Tip the boat
  - do: Start back to the hotel
  - do: "Give in: let it come with you (a fate point, and 1 more Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Take the widow her tea
  - do: Admire her work, as one servant to another (Rapport against Good Will)
    expect: {at: tea_doubt, numbers: {short: 2, fate: 3}}
  - do: Invoke Two terms of law school
    expect: {at: tea_doubt, numbers: {short: 0, fate: 2}}
  - do: Pour her another cup
  - do: Walk her to the station
  - do: Get on the train
    expect: {at: first_class, numbers: {passbook: 1}}
