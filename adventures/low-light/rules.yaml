# What passes from one file to another, with the traits in character.yaml. What only one file needs is declared at its top.

values:
  day: {scope: run, min: 0, max: 5}  # 0 is Monday, and 5 is Saturday

resources:
  daylight:
    name: Daylight
    description: Following a lead takes 1. Walking about takes none.
    max: 3
    start: 0

statuses:
  dace_warned: {name: Dace's suspicion, description: "He is on his guard, which takes 1 from rolls against him and his.", visible: true}

events:
  - veteran
  - on_the_case       # Monday is over
  - was_civil         # you let the false Mr Isbister finish
  - said_so           # you told the island that the old man could not have done it
  # Evidence
  - clue_string
  - clue_roll
  - clue_wire
  - clue_money
  - clue_grave
  - clue_witness
  - clue_sounder
  # Suspects whose own secret you have found, which clears them
  - cleared_osla
  - cleared_scollay
  - cleared_dunnet
  # What is going on
  - knows_sale
  - knows_ship
  - knows_rock
  - knows_girls
  # The riddle
  - lane_seven
  - lane_grizel
  # Choices that come back
  - promised_silence
  - signed_roll
  - took_ledger
  - wrote_mother
  - swore_osla
  - swore_jessie
  # The evenings
  - confessed         # Miss Linklater has told you
  - linklater_with    # she has learnt what Saturday would cost, and will stand against Dace
  - surprise_spoilt   # you swore to Jessie, and told
  # Saturday night. One of the first three holds by Sunday
  - ship_in           # she came up the Lane, cargo and all
  - ship_off          # she was kept off, and sank in deep water with nobody in her
  - ship_struck       # she struck. Captain Rudge, a fireman and Teenie Flett were lost
  - light_out         # the High Light missed part of a night
  - board_pledged     # you used the Board's name for a second chance at the Lane, and Mr Lisle holds it against them
  - dace_taken
  - linklater_burnt   # her hands will not work a key again
  - isbister_saw      # he saw his lamp bring a ship in

formulas:
  evidence: [clue_string, clue_roll, clue_wire, clue_money, clue_grave, clue_witness, clue_sounder]
  enough: {if: {below: {day: 3}}, then: 4, else: 3}  # the evidence that makes her confess: less from Thursday night
  at_a_halt:
    if: {at: [haven, low, high, wreck, house, kirk, nousts, hill, dusk]}
    then: 1

phrases:
  weekday: {look_up: day, table: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday}}

effects:
  new_day:
    - gain: [day, resolve]
    - gain: {breath: 4}
    - set: {daylight: 3}
  # Outside a fight nothing takes the last Breath, so no bad roll can strand a run.
  hurt:
    - lose: {breath: {lowest: [1, [breath, -1]]}}
  badly_hurt:
    - lose: {breath: {lowest: [3, [breath, -1]]}}

tests:
  nerve: {name: Keep your nerve, roll: [2d6, courage], difficulty: 9}
  handiwork: {name: Careful work, roll: [2d6, craft], difficulty: 9}
  heave: {name: Put your back into it, roll: [2d6, strength], difficulty: 9}
  coax: {name: Find the right word, roll: [2d6, tact], difficulty: 9}
