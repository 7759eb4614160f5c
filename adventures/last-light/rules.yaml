# What the story keeps count of, and the rolls that it makes more than once.

values:
  tide:
    name: Tide
    description: Each errand in town lets it rise. The higher it is, the worse the crossing and the less time after.
    scope: run
    start: 1
    min: 1
    max: 4
    visible: true

  # Hidden. They open actions and sway hidden tests, and stay out of shown rolls.
  hints: {min: 0, max: 2}     # signs of Miss Anstey's secret that the reader has seen
  regard: {min: 0, max: 3}    # what she thinks of the reader
  doubt: {min: 0, max: 7}     # how far Mr Lisle has been moved

events:
  - knows_rhyme
  - knows_oil
  - knows_blind
  - crake_confessed
  - crake_named
  - took_fee
  - dogs_follow
  - on_the_calf
  - showed_steady
  - turning_by_hand
  - boats_warned
  - hid_cords
  - secret_kept

formulas:
  sea_state: {look_up: tide, table: {1: 6, 2: 7, 3: 8, 4: 9}}

effects:
  ducking:
    - lose: {breath: 2}
    - gain: [soaked, chilled]

tests:
  balance: {name: Keep your feet, roll: [2d6, footing], difficulty: 8}
  heave: {name: Put your back into it, roll: [2d6, strength], difficulty: 8}
  handiwork: {name: Careful work, roll: [2d6, craft], difficulty: 8}
  # Opposed: the other party rolls too, and wins a tie.
  face_down:
    name: Hold his eye
    roll: [1d6, courage]
    difficulty: [1d6, 1]
    succeeds: above
