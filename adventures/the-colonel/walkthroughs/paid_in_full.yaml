# Emil's page gets him upstairs, and the chambermaid's finds win the inquest.
seed: 1
steps:
  - create: {name: Toni, choose: [maid, cousin, soft_heart]}
  - do: Ask Mrs Grabow for the rules first
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
  - do: See her to her door and run
  - do: Look in on Emil
  - do: Pocket the page
  - do: Call on Dr Lumm
  - do: Lift a signed blank from the desk (Burglary against Fair Notice)
  - do: Go and drown the Colonel
  - do: Slip out under the willows (Burglary against Fair Notice)
  - do: Start back to the hotel
  - do: "Give in: tell him that nobody drowned (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Go up to Miss Dorn in Number Nine
  - do: Hold out Emil's spoiled page
  - do: Go and find Emil
  - do: Give him back his spoiled page (no roll)
  - do: Leave them to it
  - do: Resist
  - do: Turn down the widow's bed
  - do: Take it out among the towels
  - do: Look into the Savings Bank
  - do: Tap on the glass and ask little Rudi how his mother is
  - do: Put it up your back and leave
  - do: Go to the inquest
  - do: Go in as yourself and fight
    expect: {enemies: [6, 13], numbers: {suspicion: 1}}
  - do: Prompt her from the script
    target: 1
  - do: Produce the death certificate
  - do: Read from the green ledger
    target: 2
  - do: Pounce (Notice against Deceive)
    target: 2
  - do: Invoke Forty of us, for 2 more
    target: 2
  - do: Find a pen
  - do: Leave it to the town
  - do: Give it to her
    expect: {at: paid_in_full, shows: [There is a statue, Key of Number Nine]}
