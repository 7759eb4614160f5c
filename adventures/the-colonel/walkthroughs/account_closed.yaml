# The inquest is won, but Miss Dorn is told a kind lie.
seed: 4
steps:
  - create: {name: Toni, choose: [waiter, novels, magpie]}
  - do: Go down and meet the auditor
  - do: Suggest that the hat would like a night's rest (Rapport against Fair Will)
    expect: {at: desk_doubt, numbers: {short: 4, fate: 2}}
  - do: "Give way: she will call on him tonight (lose an hour)"
  - do: See her to her door and run
  - do: Call on Commissioner Plasch
  - do: Confess to everything on the Colonel's behalf
  - do: Go and drown the Colonel
  - do: Watch for the moment when they all have a bite (Notice against a Good difficulty)
    expect: {at: lake_doubt, numbers: {short: 2, fate: 2}}
  - do: Invoke Forty of us
    expect: {at: lake_doubt, numbers: {short: 0, fate: 1}}
  - do: Tip the boat
  - do: Start back to the hotel
  - do: "Give in: let it come with you (gain a fate point, but also 1 Suspicion)"
  - do: Offer your condolences
  - do: Get some air
  - do: Think who else ordered anchovies with cocoa
  - do: Tuck it in your cuff
  - do: Resist
  - do: Take the widow her tea
  - do: Tell her what happens after the sleigh, in chapter twelve
  - do: Ask her to forget her lines
  - do: Go up to Miss Dorn in Number Nine
  - do: Tell her that he spoke of her at the end
  - do: Go to the inquest
  - do: Go in as yourself and fight
    expect: {enemies: [6, 13], numbers: {suspicion: 1}}
  - do: Drop a glove for Mitzi
    target: 1
  - do: Pass round the supper chit
    target: 2
  - do: Look at Commissioner Plasch and cough (2 more Composure)
  - do: Pounce (Notice against Deceive)
    target: 2
  - do: Invoke Forty of us, for 2 more
    target: 2
  - do: Pounce (Notice against Deceive)
    target: 2
  - do: Find a pen
  - do: Leave it to the town
  - do: Give it to her
    expect: {at: account_closed, shows: [keep our places, cigar case]}
