"""The words that players bring from other text games."""

import pytest

from tests.line_mode.hearing import hear, write_adventure


def test_again_plays_the_last_action_even_after_resuming(story):
    assert hear(story, "1", "1", "again")[3].startswith("You choose: Pace.\nSpent 2 Breath, 4 left.")
    assert "Spent 2 Breath, 2 left." in hear(story, "g")[1]


def test_again_plays_nothing_else(story):
    _, unbegun, _, begun, _, elsewhere, _ = hear(story, "again", "1", "again", "2", "again")
    assert unbegun == begun and begun.startswith("There is no action to play again.")
    assert elsewhere.startswith("Your last action is not on offer now.")


def test_repeat_says_the_last_words_again_and_plays_nothing(story):
    *_, paced, once, twice, status, _ = hear(story, "1", "1", "repeat", "repeat", "status")
    assert paced == once == twice and status.startswith("Breath 6 of 8.")


@pytest.mark.parametrize(
    ("word", "equal"),
    [("verbose", "full"), ("terse", "brief"), ("examine lamp", "d lamp"), ("exits", "a"), ("stats", "s"), ("inv", "i")],
)
def test_a_synonym_does_as_its_equal(story, word, equal):
    *_, one, other, _ = hear(story, "1", word, equal)
    assert one == other and "or help" not in one


def test_save_and_restore_point_to_what_can_be_done_now(story):
    *_, save, save_game, restore, _, marked, _ = hear(story, "1", "save", "save game", "restore", "bookmark", "load")
    assert save == save_game and "Every turn is saved" in save and "Type bookmark" in save
    assert "Type saves" in restore and "return" not in restore and "Type return" in marked


def test_score_gives_the_numbers_and_the_progress(story):
    said = hear(story, "1", "1", "score")[3]
    assert said.startswith("Breath 6 of 8. Courage 3.\nThis run: 1 turn") and "Endings found: 0 of 2" in said


def test_transcript_writes_the_run_and_goes_back_to_the_actions(story, tmp_path):
    file = tmp_path / "run.txt"
    *_, written, played, _ = hear(story, "1", "1", "transcript", str(file), "2")
    assert "Spent 2 Breath" in file.read_text() and written.endswith("4. Jump") and "Under the arch" in played


def test_an_action_that_begins_with_such_a_word_is_still_played(tmp_path):
    book = write_adventure(
        tmp_path, "scenes: {start: {actions: [{label: Save the child, goto: end}]}}\nendings: {end: {title: Saved}}"
    )
    *_, alone, played, _ = hear(book, "1", "save", "save the child")
    assert "Every turn is saved" in alone and "Ending: Saved." in played


@pytest.mark.parametrize(
    ("language", "label"),
    [
        ("en", "Return to the quay"),
        ("en", "Exit the shop"),
        ("es", "Salir a la calle"),
        ("fr", "Revenir au port"),
        ("ru", "Вернуть кольцо"),
        ("de", "Vor dem Tor warten"),
    ],
)
def test_an_action_that_begins_with_the_word_for_quit_return_or_redo_is_played(tmp_path, language, label):
    scenes = f"scenes: {{start: {{actions: [{{label: {label}, goto: end}}]}}}}"
    book = write_adventure(tmp_path, f"language: {language}\n{scenes}\nendings: {{end: {{title: Outside}}}}")
    assert "Outside." in hear(book, "1", label.lower())[2]


def test_such_a_word_is_still_a_name(story_with_creation):
    assert hear(story_with_creation, "1", "g")[2].startswith("Your name is g.")


@pytest.mark.parametrize("word", ["again", "repeat", "save", "restore", "transcript", "verbose", "score"])
def test_each_word_is_known_in_the_library_and_at_the_title_card(story, word):
    assert all("or help." not in hear(path, word)[1] for path in (None, story))
