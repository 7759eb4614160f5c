"""Paging, spacing, braille and sounds."""

import pytest

from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library
from fatum_tui.text.figures import are_compact
from tests.line_mode.hearing import Person, Window, hear, write_adventure

RISKS = """
resources: {breath: {name: Breath, max: 8}, resolve: {name: Resolve, max: 2}, warmth: {name: Warmth, max: 12}}
statuses: {wet: {name: Wet, visible: true}}
scenes:
  start:
    enter_once: [gain: wet]
    actions:
      - {label: Pay, cost: breath, goto: here}
      - {label: Trip, effects: [lose: breath], goto: here}
      - {label: Dare, test: {roll: [1d6, 1], difficulty: 5}, success: den, failure: den}
  den:
    combat:
      enemies: [{name: Rat, health: 2}]
      health: warmth
      actions: [{label: Strike, effects: [lose: foe.health]}]
      victory: end
      defeat: end
endings: {end: {}}
"""


def at_a_terminal(path, *lines):
    library, window = Library(), Window()
    app.run(library, library.open(path, seed=1), Console(Person(lines), window))
    return window.writes


def test_a_terminal_is_paged_by_default_and_a_pipe_never(story):
    _, _, first, second, _ = at_a_terminal(story, "1", "help", "")
    assert first.endswith("Enter for more: ") and first.count("\n") == 23 and second.endswith("Choice: ")
    piped = hear(story, "help")[1]
    assert piped.split() == (first.removesuffix("Enter for more: ") + second).split()[:-1]


@pytest.mark.parametrize("paragraphs", [15, 16, 17, 19, 20, 21, 22, 40])
@pytest.mark.parametrize("choices", [1, 6])
def test_the_last_page_has_all_the_choices_and_three_lines_at_least(tmp_path, paragraphs, choices):
    text = [f"Wave {number}." for number in range(paragraphs)]
    actions = ", ".join(f"{{label: Row {number}, goto: here}}" for number in range(choices))
    book = write_adventure(tmp_path, f"scenes: {{start: {{title: Sea, text: {text}, actions: [{actions}]}}}}")
    hear(book, "1")
    pages = at_a_terminal(book, "", "", "")
    pages = pages[: 1 + next(at for at, page in enumerate(pages) if page.endswith("Choice: "))]
    assert max(page.count("\n") for page in pages) <= 23
    assert all(f"Row {number}" in pages[-1] for number in range(choices))
    assert pages[-1].count("\n") >= 3


def test_spacing_parts_paragraphs_and_not_actions(story):
    *_, looked, paced, _ = hear(story, "1", "1", "spacing", "look", "undo")
    assert looked == "Scene: The landing.\n\nWater runs down the steps.\n\nYou are winded."
    assert "steps.\n\nGained" in paced and "\n2. Shop\n3. Climb\n" in paced and "\n\n\n" not in paced
    assert "\n\n" not in hear(story, "spacing off", "look")[2]


@pytest.mark.parametrize(
    ("width", "prompt", "in_a_fight"),
    [
        (40, "Br 8/8 Re 2/2 Wa 12/12 Wet> ", "Wa 12/12 Br 8/8 Re 2/2 Wet> "),
        (20, "Br 8/8 Re 2/2> ", "Wa 12/12 Br 8/8> "),
    ],
)
def test_braille_is_narrow_and_compact_with_the_status_in_the_prompt(tmp_path, width, prompt, in_a_fight):
    _, *writes, _ = at_a_terminal(write_adventure(tmp_path, RISKS), f"braille {width}", "1", "status", "3")
    assert max(len(row) for write in writes for row in write.splitlines()) <= width
    _, begun, status, fight = (" ".join(write.split()) + " " for write in writes)
    assert "Need 4+, 50%." in begun and begun.endswith(prompt) and status.startswith("Breath 8/8. Resolve 2/2.")
    assert "1d6 + 1" in fight and "Rat: 2/2." in fight and fight.endswith(in_a_fight)
    assert not are_compact()


def test_a_braille_prompt_has_whole_names_where_they_fit_and_none_in_the_library(story):
    *_, playing, library, off, _ = at_a_terminal(story, "1", "braille 20", "library", "braille off")
    assert playing.endswith("\nBreath 8/8> ") and library.endswith("Choice: ") and off == "Braille is off.\nChoice: "


def test_the_bell_rings_only_when_asked_for_and_never_in_a_pipe(tmp_path):
    book = write_adventure(tmp_path, RISKS)
    rings = {"2": False, "sounds": False, "pay": False, "trip": True, "dance": True, "dare": True, "1": False}
    writes = at_a_terminal(book, "1", *rings, "strike")[2:-1]
    assert ["\a" in write for write in writes] == [*rings.values(), True]
    assert "\a" not in "".join(hear(book, "dance"))
