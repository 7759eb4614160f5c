# Quickly over the wire and up the outside, with nothing to show the inspector.
seed: 1
steps:
  - create: {name: Isa, choose: [fowler, board_ward, sharp_nose]}
  - do: Look about you
  - do: Go down to the slip
  - do: Go up over the Cow to the fowlers' wire
  - do: Find the wire
  - do: Go hand over hand, with your heels crossed (Footing)
    expect: {at: ledges}
  - do: Climb over the wall
  - do: Follow the worn cord to the tower
  - do: Climb the lightning conductor
  - do: Trust your grip (no roll)
  - do: Light it now
    expect: {at: steady}
  - do: Put it out
  - do: Move the lamp slowly across her face
  - do: Say that she had no business risking the boats on a secret
  - do: Own up about the eggs last June
  - do: Open the clockwork
  - {do: Scrape, until: running}
  - do: Go out on the gallery
  - do: Go down to the watch room
  - do: Write all of it, her eyes included, and stand by her
  - do: Go and let him in
    expect: {actions: [Rest your case], shows: [report a fixed light]}
  - do: Rest your case
    expect: {at: the_pen}
  - do: Say it twice (roll again)
    expect: {at: last_keeper, numbers: {cord: 1}, shows: [Knotted cord]}
