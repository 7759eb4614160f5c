"""The page's Python side, asked as its script asks it. None of this needs a browser."""

import json
import pickle
import random
from base64 import b64decode, b64encode

import pytest

from fatum_tui import load
from fatum_tui.loading import load_text
from fatum_tui.storage.format import envelope
from fatum_tui.storage.format.save import Save
from fatum_tui.web.app import PageApp
from fatum_tui.web.export.compiled_book import compiled_book
from tests.support import HEADER, ROOT
from tests.web import books

WALK = """
scenes:
  start: {title: Gate, actions: [{label: Walk, goto: yard}]}
  yard: {title: Yard, actions: [{label: Wait, goto: here}, {label: Leave, goto: end}]}
endings: {end: {title: Home}}
"""


def nodes(trees):
    for tree in trees:
        if not isinstance(tree, str):
            yield tree
            yield from nodes(tree[2])


def text_of(trees):
    return "".join(tree if isinstance(tree, str) else text_of(tree[2]) for tree in trees)


class Script:
    """Does what the page's script does, with a dict for the browser's storage."""

    def __init__(self, adventure, stored=()):
        self.app, self.stored = PageApp(pickle.loads(compiled_book(adventure))), dict(stored)
        self.shown = {"page": [], "dialog": []}
        self.ask(kind="open", files=self.stored, hasUnstoredMoves=False)

    def ask(self, **request):
        self.reply = json.loads(self.app.answer(json.dumps(request)))
        self.stored = {path: data for path, data in (self.stored | self.reply["files"]).items() if data is not None}
        self.shown |= self.reply
        return self

    def text(self):
        return text_of(self.shown["dialog"] or self.shown["page"])

    def controls(self):
        return [node for node in nodes(self.shown["dialog"] or self.shown["page"]) if "data-control" in node[1]]

    def press(self, *labels):
        for label in labels:
            found = next(node for node in self.controls() if node[0] == "button" and label in text_of([node]))
            self.ask(kind="press", control=found[1]["data-control"], values={})
        return self

    def send(self, values):
        form = next(node for node in self.controls() if node[0] == "form")
        return self.ask(kind="press", control=form[1]["data-control"], values=values)

    def upload(self, data, name="run.fatum-save"):
        return self.ask(kind="upload", name=name, data=b64encode(data).decode())


@pytest.fixture
def ferry(tmp_path):
    return books.ferry(tmp_path)


@pytest.fixture
def on_the_bank(ferry):
    return Script(ferry).press("Begin").send({"name": ["Ada"], "question-0": ["keeper"]})


def walk(sections=WALK):
    return load_text(HEADER + sections)


def test_creation_refuses_too_many_answers_and_takes_none_of_these(ferry):
    script = Script(ferry).press("Begin").send({"question-0": ["keeper"], "question-1": ["dogs", "nose", "ear"]})
    assert script.reply["status"] == "Knacks: No more than 2: take one off first."
    assert script.reply["focus"] == "question-1" and "page" not in script.reply
    assert "Nose" in script.send({"question-0": ["keeper"], "question-1": ["nose"], "question-2": [""]}).text()


def test_a_button_of_a_screen_that_has_gone_does_nothing(on_the_bank):
    stale = next(node for node in on_the_bank.controls() if "Climb" in text_of([node]))[1]["data-control"]
    reply = on_the_bank.press("Climb").ask(kind="press", control=stale, values={}).reply
    assert reply["files"] == {} and "page" not in reply


def test_the_bookmark_and_the_history_go_back_after_asking(on_the_bank):
    script = on_the_bank.press("Trade", "Menu", "Set a bookmark", "Leave", "Go below", "Menu", "Return to the bookmark")
    assert "Undo all since your bookmark at The arch?" in script.text()
    assert "The chandler" in script.press("Return").text()
    script.press("History").send({"words": ["WATER"]})
    assert {text_of([node]) for node in nodes(script.shown["dialog"]) if node[0] == "mark"} == {"water"}
    assert "Create the character" in script.press("Go back to here", "Go back to here").text()


def test_a_run_with_no_going_back_offers_none():
    script = Script(walk()).press("Begin with no going back", "Walk")
    assert "Undo" not in script.text() and "bookmark" not in script.press("Menu").text()


def test_a_place_that_was_undone_stays_on_the_map_after_the_page_is_closed():
    stored = Script(walk()).press("Begin", "Walk", "Undo").stored
    assert "Yard before" in Script(walk(), stored).press("Map").text()


def test_settings_change_the_page_and_are_remembered(on_the_bank, ferry):
    assert "dice" in on_the_bank.press("Climb").reply and "42%" in on_the_bank.text()
    script = on_the_bank.press("Settings")
    for setting in ("setting-1-1", "setting-3-1"):
        off = next(node for node in script.controls() if node[1].get("id") == setting)
        script.ask(kind="press", control=off[1]["data-control"], values={})
    again = Script(ferry, script.press("Français").stored).press("Climb")
    assert again.reply["language"] == "fr" and "Historique" in again.text()
    assert "dice" not in again.reply and "42%" not in again.text()


def test_slots_and_runs_set_aside_are_kept_and_the_latest_slot_reopens(on_the_bank, ferry):
    script = on_the_bank.press("Trade", "Menu", "Start over", "Start over", "Saves", "Set aside 1", "Download the save")
    assert Save.decode(b64decode(script.reply["download"]["data"])).place == "The arch"
    assert "The chandler" in script.press("Restore").text()
    script.press("Saves", "New slot").send({"slot": ["Sam"]}).press("Begin")
    assert "Slot sam open now" in Script(ferry, script.stored).press("Saves").text()


@pytest.mark.parametrize(
    "data, said",
    [
        (b"", "is damaged, or is not a save"),
        (b"format: 1\n", "is damaged, or is not a save"),
        (envelope.wrap("fatum-save", 99, {}), "was saved by a newer release"),
    ],
)
def test_a_file_that_is_no_save_is_refused_by_its_name(on_the_bank, data, said):
    assert f'"my run.txt" {said}' in on_the_bank.upload(data, "my run.txt").text()
    assert on_the_bank.reply["files"] == {}


def test_a_save_of_another_book_is_refused(ferry):
    save = books.terminal_save(ferry)
    assert "which is another book" in Script(walk()).upload(save).text()


def test_a_run_outlives_a_new_edition_and_asks_where_to_go_if_its_scene_is_gone():
    stored = Script(walk()).press("Begin", "Walk").stored
    assert "has changed" in Script(walk(WALK.replace("Wait", "Rest")), stored).text()
    lost = Script(walk(WALK.replace("yard", "barn")), stored)
    assert "Choose where to go on" in lost.text() and "Walk" in lost.press("Go back to Gate").text()


def test_moves_that_could_not_be_stored_are_set_aside_when_another_tab_has_gone_on():
    script = Script(walk()).press("Begin")
    stored = script.stored
    script.press("Walk").ask(kind="open", files=stored, hasUnstoredMoves=True)
    assert "Yard" in script.press("Saves", "Set aside 1", "Restore").text()


def test_a_stored_save_from_a_newer_release_is_left_alone():
    stored = Script(walk()).press("Begin").stored
    newer = b64encode(envelope.wrap("fatum-save", 99, {})).decode()
    reply = Script(
        walk(), {path: newer if path.endswith(".fatum-save") else data for path, data in stored.items()}
    ).reply
    assert "newer release" in reply["failure"] and reply["files"] == {}


def test_a_stored_path_cannot_leave_the_players_folder(fatum_home):
    Script(walk(), {"../outside.py": "eA=="})
    assert not (fatum_home.parent / "outside.py").exists()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("book", ["tests/languages/book.yaml", "adventures/the-colonel"])
def test_any_button_may_be_pressed_at_any_time(book, seed, monkeypatch):
    monkeypatch.setattr("fatum_tui.session.saved.random_seed", lambda: seed)
    player, script = random.Random(seed), Script(load(ROOT / book))
    for _ in range(150):
        controls = script.controls()
        control = player.choice(controls + 4 * [node for node in controls if "data-action" in node[1]])
        values = {}
        for tag, attributes, _ in nodes([control]):
            if tag == "input" and (attributes["type"] != "checkbox" or player.random() < 0.4):
                values[attributes["name"]] = [attributes.get("value", "a")]
        script.ask(kind="press", control=control[1]["data-control"], values=values)
        ids = [node[1]["id"] for part in ("page", "dialog") for node in nodes(script.shown[part]) if "id" in node[1]]
        assert len(ids) == len(set(ids)) and script.controls()
