# A walkthrough plays the adventure and checks what happens. Run it with "fatum test".
steps:
  - create: {name: Hob, choose: [soldier]}
  - do: Buy Shield
    expect: {numbers: {silver: 0, armour: 15}}
  - do: Take the quarry road
  - do: Creep round behind him
    outcome: success          # say how the test comes out
    expect: {at: fight, shows: [Advantage]}
  - do: Attack
    dice: [3, 14, 2, 12, 4]   # or give the faces: two d20 and your damage, then the ogre's d20 and damage
    expect: {enemies: [7], numbers: {hit_points: 6, advantage: 0}}
  - do: Attack
    dice: [1, 11]             # a natural 1, and a miss for the ogre
    expect: {shows: [Fumble], numbers: {disadvantage: 1}}
  - do: Attack
    dice: [20, 20, 2, 2]      # a natural 20 rolls the damage die twice
    expect: {at: rung}
