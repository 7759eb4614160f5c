# The dancer walks in on the inquest, and pays for a tie.
seed: 172
steps:
  - create: {name: Toni, choose: [dancer, lawyer, embroiderer]}
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
  - do: See her to her door and run
  - do: Call on Dr Lumm
  - do: Recite the penalty for publishing on a patient one has never seen
  - do: Call on Commissioner Plasch
  - do: Refuse to blacken a good man's name
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
  - do: Start back to the hotel
  - do: "Give in: tell him about the leg (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Haunt Mr Zink at the steam baths
  - do: Wring out the greatcoat
  - do: Resist
  - do: Look into the Savings Bank
  - do: Ring, and be an inspector (Deceive against Fair Notice)
    expect: {at: bank_doubt, numbers: {short: 1, fate: 3}}
  - do: "Settle: sign the visitors' book (1 more Suspicion)"
  - do: Put it up your back and leave
  - do: Go up to Miss Dorn in Number Nine
  - do: Tell her that there never was a Colonel
  - do: Go and find Emil
  - do: Tell him what the rest of him is worth to us (Rapport against Good Will)
    expect: {at: boilers_doubt, numbers: {short: 1, fate: 3}}
  - do: "Settle: push him up all four flights (lose 1 Composure)"
  - do: Leave them to it
  - do: Go to the inquest
  - do: Put on the moustache
  - do: Advance on him, roaring (Deceive against Great Notice)
    expect: {at: risen_doubt, numbers: {short: 1, fate: 3}}
  - do: "Settle: be arrested for stealing hens"
    expect: {at: long_live, shows: [six months for the hens]}
