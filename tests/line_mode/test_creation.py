import pytest

from tests.line_mode.hearing import hear


def test_the_form_is_asked_one_question_at_a_time(story_with_creation):
    _, name, classes, knacks, created, sheet, _ = hear(story_with_creation, "1", "Ada", "1", "3, 1", "sheet")
    assert name.endswith("Gained 7 Copper.\nType your name, or press Enter for Wren.")
    assert (
        classes
        == "Your name is Ada. Type back to change it.\nClass. Choose one.\n1. Keeper. Knows clockwork.\n2. Fowler"
    )
    assert knacks.endswith("Choose up to 2.\n1. Dogs\n2. Nose\n3. Ear\nType the numbers on one line, or 0 for none.")
    assert created.startswith("You chose Dogs and Ear.") and "Water runs" not in created
    assert sheet.startswith("Ada, Keeper. Knows clockwork.\nTraits:\nDogs.\nEar.")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("", "Wren"), ("1", "Wren"), ("[/b]{x}", "[/b]{x}"), ("S", "S"), ("Look", "Look"), ("A\x1b\x07da", "Ada")],
)
def test_a_name_is_taken_as_typed(story_with_creation, typed, name):
    assert hear(story_with_creation, "1", typed, "2", "none", "sheet")[-2].startswith(f"{name}, Fowler.")


@pytest.mark.parametrize("line", ["1 2 3", "4", "1 x", "0 1"])
def test_a_wrong_pick_gets_one_sentence_and_the_question_stands(story_with_creation, line):
    *_, refusal, created, _ = hear(story_with_creation, "1", "", "1", line, "1 and 2")
    assert refusal.startswith("Choose up to 2 of the numbers from 1 to 3, or 0 for none") and refusal.count(".") == 1
    assert created.startswith("You chose Dogs and Nose.")


def test_back_asks_the_question_before(story_with_creation):
    turns = hear(story_with_creation, "1", "Ada", "1", "back", "back", "Bo", "2", "0", "sheet")
    assert turns[-2].startswith("Bo, Fowler.")


@pytest.mark.parametrize("word", ["?", "help", "l", "s", "o", "back", "x" * 61])
def test_a_command_or_a_refusal_at_the_name_prompt_leaves_it_standing(story_with_creation, word):
    *_, answered, named, _ = hear(story_with_creation, "1", word, "Ada")
    assert "Your name is" not in answered and named.startswith("Your name is Ada.")


def test_q_quits_at_the_name_prompt(story_with_creation):
    assert hear(story_with_creation, "1", "q", "Ada")[2:] == ["Your run is saved."]


def test_the_default_name_is_read_back(story_with_creation):
    assert hear(story_with_creation, "1", "")[2].startswith("Your name is Wren.\nClass.")
