from tests.line_mode.hearing import hear


def test_undo_and_redo_say_what_they_did(story):
    *_, one, both, back, _ = hear(story, "1", "1", "1", "u", "undo 5", "redo all")
    assert one.startswith("Took back: Pace. Type redo")
    assert both.startswith("Took back: Pace.\n")
    assert back.startswith("Brought back 2 turns, to turn 2.")


def test_an_ending_goes_back_to_a_turn_found_by_its_words(story):
    *_, ending, listed, found, back, _ = hear(story, "1", "shop", "leave", "climb", "5", "arch", "1")
    assert ending.endswith("3. Quit\n4. Take back the last move\n5. Go back to...")
    assert "Turn 2: Leave.\nGo back to which turn?" in listed
    assert found.startswith("1 turn has those words.\nTurn 1: Shop.\nUnder the arch.")
    assert back.startswith("Took back 2 turns, to turn 1.")


def test_a_run_with_no_going_back_says_so(story):
    _, begun, undo, bookmark, _, record, _ = hear(story, "2", "undo", "bookmark", "3", "endings")
    assert all("This run has no going back" in said for said in (begun, undo, bookmark))
    assert record.endswith("Reached with no going back.")


def test_a_scene_that_undo_does_not_leave_is_only_named(story):
    *_, stayed, moved, _ = hear(story, "1", "1", "1", "undo", "undo")
    assert "Scene: The landing.\n1. Pace" in stayed and "Water runs down the steps." in moved
