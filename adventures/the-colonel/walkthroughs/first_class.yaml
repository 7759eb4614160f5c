# Straight to the lake, straight to the widow, straight to the station.
seed: 6
steps:
  - create: {name: Toni, choose: [waiter, lawyer, magpie]}
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
    expect: {at: desk_doubt, numbers: {short: 3, fate: 2}}
  - do: Invoke Two terms of law school
    expect: {at: desk_doubt, numbers: {short: 1, fate: 1}}
  - do: "Settle: let her have the cellar book to read in bed (1 more Suspicion)"
  - do: See her to her door and run
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
  - do: Start back to the hotel
  - do: Resist
  - do: Offer your condolences
  - do: Get some air
  - do: Take the widow her tea
  - do: Admire her work, as one servant to another (Rapport against Good Will)
    expect: {at: tea_doubt, numbers: {short: 2, fate: 0}}
  - do: use:boost
    expect: {at: tea_doubt, numbers: {short: 0, fate: 0}}
  - do: Pour her another cup
  - do: Walk her to the station
  - do: Get on the train
    expect: {at: first_class, numbers: {passbook: 1}}
