"""Carrying a character from one book into the next, and typed answers, through saves, undo and edits."""

import shutil

import pytest

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from fatum_tui.model.errors import PlayError
from fatum_tui.session import undo
from fatum_tui.session.library import Library
from fatum_tui.session.menus import MenuCommand, characters, perform
from fatum_tui.storage.save_folder import SaveFolder, folder_for
from tests.session.playing import do, number, reopened
from tests.support import HEADER, ROOT

FIRST = """format: 1
id: first
title: The First
start: start
default_name: Mira
values: {guilt: {start: 2}}
resources: {hp: {max: 7, start: 6}}
items: {coin: }
scenes:
  start: {enter: [gain: {coin: 31}], actions: [{label: Win, goto: won}, {label: Lose, goto: lost}]}
endings: {won: {title: Home, keeps: [coin, hp, guilt]}, lost: {failure: true, keeps: coin}}
"""
SEQUEL = """
continues:
  first: {takes: {coin: {max: 20}, hp: {max: 9}, hp.max: {max: 9}, guilt: {max: 5}}, effects: [remember: veteran]}
values: {guilt: }
resources: {hp: {max: 3}}
items: {coin: }
events: [veteran]
scenes:
  start:
    title: The gate
    actions:
      - {label: Spend, cost: coin, goto: here}
      - {label: Speak, ask: The word, answers: [{is: map, goto: hall}, here]}
  hall: {title: The hall, actions: [{label: Go, goto: end}]}
endings: {end: }
"""
FORM = "classes: {monk: {effects: [set: {coin: 1}]}}\n"
MARKDOWN = """---
title: Book Two
continues: {first: {takes: {axe: {max: 1}}}}
kinds: {weapon: {limit: 1}}
items: {axe: {name: Axe, kind: weapon}}
---

# The gate

- [Hand over your {this.item}](#here) `id: give, for_each: weapon, cost: this.item`
- Answer her `ask: "What runs?", answers: [{is: river, goto: beyond}, here]`

# Beyond {.ending}
"""
SAMPLES = ROOT / "saves" / "format-1"


def finish_first(folder, action="Win"):
    (folder / "first.yaml").write_text(FIRST, encoding="utf-8")
    session = Library().open(folder / "first.yaml", new=True)
    session.begin()
    do(session, action).close()


def write_sequel(folder, sections=SEQUEL):
    (folder / "sequel.yaml").write_text(HEADER + sections, encoding="utf-8")
    return folder / "sequel.yaml"


def carried_into(path):
    session = Library().open(path, seed=1)
    perform(session, MenuCommand.BEGIN, characters(session, MenuCommand.BEGIN)[1].carry)
    return session


def test_only_a_fitting_ending_is_offered(tmp_path):
    def offered(sections=SEQUEL):
        session = Library().open(write_sequel(tmp_path, sections))
        session.close()
        return [option.label for option in characters(session, MenuCommand.BEGIN)]

    assert offered() == []
    finish_first(tmp_path, "Lose")
    assert offered() == []
    finish_first(tmp_path)
    assert offered() == ["A new character", "Mira, from The First (Home)"]
    assert offered(SEQUEL.replace("{takes", "{endings: lost, takes"))[1:] == ["Mira, from The First (lost)"]


def test_the_name_and_the_numbers_are_carried_though_the_first_book_is_gone(tmp_path):
    finish_first(tmp_path)
    (tmp_path / "first.yaml").unlink()
    session = carried_into(write_sequel(tmp_path))
    assert session.view.sheet.name == "Mira"
    assert [number(session, id) for id in ("coin", "hp", "hp.max", "guilt", "veteran")] == [20, 6, 7, 2, 1]
    session.close()


def test_a_carried_character_outlives_an_edit_at_the_form_and_an_undo_back_to_it(tmp_path):
    finish_first(tmp_path)
    session = carried_into(write_sequel(tmp_path, SEQUEL + FORM))
    session = reopened(session, write_sequel(tmp_path, SEQUEL.replace("max: 20", "max: 25") + FORM))
    for _ in range(2):
        assert session.view.form.default_name == "Mira"
        session.create("", ["monk"])
        assert (session.view.sheet.name, number(session, "coin")) == ("Mira", 25)
        session = reopened(session)
        undo.undo(session)
    session = reopened(session, write_sequel(tmp_path, SEQUEL.replace("first:", "other:") + FORM))
    session.create("", ["monk"])
    assert number(session, "coin") == 1
    session.close()


def test_a_typed_answer_is_redone_and_kept_off_the_journey_map(tmp_path):
    session = Library().open(write_sequel(tmp_path))
    session.begin()
    session.play(session.view.actions[0], "MAP!")
    undo.undo(session)
    session = reopened(session)
    undo.redo(session)
    assert session.view.title == "The hall"
    assert "MAP" not in repr(session.journey_map()) and "Speak" in repr(session.journey_map())
    session.close()


@pytest.mark.parametrize("source", ["the book", "a save", "the sequel's names"])
def test_an_ending_of_the_first_release_is_carried_by_its_names(tmp_path, source):
    shutil.copy(SAMPLES / "adventure.yaml", tmp_path)
    folder = folder_for(load(tmp_path / "adventure.yaml")).path
    shutil.copy(SAMPLES / "record.fatum-record", folder)
    if source == "the book":
        Library().open(tmp_path / "adventure.yaml").close()
    elif source == "a save":
        shutil.copy(SAMPLES / "ended.fatum-save", folder / "run-main.fatum-save")
    names = ("Grey feather", "Wind", "Nerve") if source == "the sequel's names" else ("Plume", "Puff", "Pluck")
    sequel = f"""
continues: {{toll-bridge: {{takes: {{feather: {{max: 1}}, wind: {{max: 50}}, nerve: {{max: 50}}}}}}}}
items: {{feather: {{name: {names[0]}}}}}
values: {{wind: {{name: {names[1]}}}, nerve: {{name: {names[2]}}}}}
scenes: {{start: {{actions: [{{label: Go, goto: end}}]}}}}
endings: {{end: }}
"""
    [ending] = SaveFolder(folder).found
    assert ending.numbers is None
    session = carried_into(write_sequel(tmp_path, sequel))
    assert [number(session, id) for id in ("feather", "wind", "nerve")] == [entry.value for entry in ending.kept]
    assert session.view.sheet.name == ending.character
    session.close()


def test_the_play_test_carries_answers_and_writes_both_down(tmp_path, fatum):
    playtest = Playtest(load(write_sequel(tmp_path)), seed=1)
    with pytest.raises(PlayError, match="It takes"):
        playtest.carry("first gold 3")
    playtest.carry("first coin 3")
    playtest.start_over()
    do(playtest, "Spend").play(playtest.view.actions[1], "map")
    playtest.write("veteran")
    [file] = playtest.walkthrough_folder.files()
    assert "carry: {from: first, numbers: {coin: 3}}" in file.read_text(encoding="utf-8")
    assert fatum("test", tmp_path / "sequel.yaml", file)[0] == 0
    playtest.carry("off")
    assert number(playtest, "coin") == 0


def test_a_markdown_book_has_all_of_this_too(tmp_path):
    (tmp_path / "book.md").write_text(MARKDOWN, encoding="utf-8")
    playtest = Playtest(load(tmp_path / "book.md"), seed=1)
    playtest.carry("first axe 1")
    assert [choice.label for choice in playtest.view.actions] == ["Hand over your Axe", "Answer her"]
    do(playtest, "give:axe").play(playtest.view.actions[0], "River")
    assert playtest.place == "beyond"
