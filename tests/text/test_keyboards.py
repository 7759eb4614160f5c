import pytest

from fatum_tui.line_mode.prompt import whole_number
from fatum_tui.text.keyboards import shortcut


@pytest.mark.parametrize(("typed", "meant"), [("сьрй", "cmhq"), ("ψμη", "cmh"), ("בצי", "cmh"), ("ㅊㅡㅗㅂ", "cmhq")])
def test_a_letter_stands_for_the_latin_one_on_its_key(typed, meant):
    assert "".join(map(shortcut, typed)) == meant


@pytest.mark.parametrize(
    ("typed", "number"),
    [("&", 1), ("&à", 10), ("é.", 2), ("١٢", 12), ("３", 3), ("été", None), ("²", None), ("", None)],
)
def test_a_number_is_read_from_any_keyboard(typed, number):
    assert whole_number(typed) == number
