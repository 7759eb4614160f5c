# Both witnesses are talked to pieces, and the staff keep the money.
seed: 1
steps:
  - create: {name: Toni, choose: [dancer, cousin, magpie]}
  - do: Go down and meet the auditor
  - do: Say that he is packed in mud until morning (Deceive against Good Notice)
  - do: See her to her door and run
  - do: Call on Dr Lumm
  - do: Say that only a cured man would go rowing (Rapport against Fair Will)
    expect: {at: surgery_doubt, numbers: {short: 1, fate: 2}}
  - do: Invoke Forty of us
    expect: {at: surgery_doubt, numbers: {short: 0, fate: 1}}
  - do: Hand him the pen
  - do: Look in on Emil
  - do: Pocket the page
  - do: Go and drown the Colonel
  - do: Wear the hat and row out singing (Deceive against Fair Notice)
  - do: Start back to the hotel
  - do: "Give in: let it come with you (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Haunt Mr Zink at the steam baths
  - do: Wring out the greatcoat
  - do: Resist
  - do: Look into the Savings Bank
  - do: Tap on the glass and ask little Rudi how his mother is
  - do: Put it up your back and leave
  - do: Go up to Miss Dorn in Number Nine
  - do: Tell her that he spoke of her at the end
  - do: Go to the inquest
  - do: Go in as yourself and fight
    expect: {enemies: [6, 13], numbers: {suspicion: 1}}
  - do: Produce the death certificate
  - do: Read from the green ledger
    target: 2
  - do: Hum the ghost's waltz
    target: 2
  - do: Lie (Deceive against Notice)
    target: 1
  - do: Find a pen
  - do: Leave it to the staff
  - do: Give it to her
    expect: {at: new_management, shows: [Thursdays off, a Baron]}
