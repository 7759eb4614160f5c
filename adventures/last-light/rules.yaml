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

  # Hidden. They open and close actions, and stay out of shown rolls.
  hints: {min: 0, max: 2}     # signs of Miss Anstey's secret that the reader has seen
  regard: {min: 0, max: 3}    # what she thinks of the reader
  heard: {min: 0, max: 3}     # how many pleas Mr Lisle has listened to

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

  # A `use` is offered everywhere unless it says otherwise. These keep biscuits out of the big scenes.
  at_a_halt:
    if: {at: [slip, refuge, landing, yard, tank_room, council, beaten]}
    then: 1
  hard_at_work:
    if: {at: [causeway, gut, wade, race, wire, wet_stair, conductor, works, first_hour, second_hour, last_hour]}
    then: 1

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
