from fatum_tui.line_mode.console import Console
from tests.line_mode.hearing import Ear, Keyboard, hear, write_adventure

CAMP = """
items: {loaf: {name: Loaf, plural: Loaves, description: Rye.}}
scenes:
  start:
    enter_once: [gain: {loaf: 2}]
    text: [{verse: "/__/", alt: A tent.}, {verse: "Up,\\n  down."}]
    actions: [{label: Go, goto: end}]
endings: {end: }
"""


def test_a_drawing_is_heard_as_its_alt_and_a_thing_answers_to_its_plural(tmp_path):
    *_, opening, history, loaves, _ = hear(write_adventure(tmp_path, CAMP), "1", "history full", "d loaves")
    for said in (opening, history):
        assert "A tent.\nUp,\n  down." in said and "Gained 2 Loaves" in said and "/__/" not in said
    assert loaves == "2 Loaves. Rye."


def test_verse_keeps_its_indents_in_a_terminal():
    ear = Ear()
    ear.isatty = lambda: True
    console = Console(Keyboard([]), ear)
    console.say("Up,\n  down  there.")
    console.flush()
    assert ear.writes == ["Up,\n  down there.\n"]
