# A walkthrough plays the adventure and checks what happens. Run it with "fatum test".
dice: [3, 4, 4, 2]            # the faces rolled as the run begins: Skill, Stamina, Luck
steps:
  - expect: {numbers: {skill: 9, stamina: 20, luck: 8}}
  - do: Climb the wall
    dice: [6, 3]
    expect: {shows: [Unlucky], numbers: {stamina: 17, luck: 7}}
  - do: Eat a meal
  - do: Reach for the apple
  - do: Attack
    dice: [5, 4, 2, 3]        # your two dice, and then the scarecrow's
    expect: {enemies: [6]}
  - do: Test your Luck to deepen the wound
    outcome: success          # or just say how the test comes out
    expect: {enemies: [4], numbers: {luck: 6}}
  - {do: Attack, outcome: won, until: taken}
