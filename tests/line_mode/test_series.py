from tests.line_mode.hearing import hear
from tests.session.test_series import finish_first, write_sequel


def test_an_empty_line_goes_back_and_a_command_can_be_the_answer(tmp_path):
    _, _, asked, back, _, answered, _ = hear(write_sequel(tmp_path), "1", "speak", "", "1", "map")
    assert asked.endswith("The word\nType your answer, or just press Enter to go back.")
    assert "1. Speak" in back and '"' not in back
    assert '"map"' in answered and "The hall" in answered


def test_each_new_run_asks_whom_to_play(tmp_path):
    finish_first(tmp_path)
    _, asked, carried, _, again, new, _ = hear(write_sequel(tmp_path), "1", "2", "restart", "yes", "1")
    assert asked == again == "Who will you play?\n1. A new character\n2. Mira, from The First (Home)"
    assert "Spend" in carried and "Spend" not in new
