"""A save outlives edits to its adventure."""

import os
import random
import shutil
from pathlib import Path

import pytest

from fatum_tui.engine.state import combat_under_way
from fatum_tui.loading import load_text
from fatum_tui.model.errors import AdventureError, PlayError
from fatum_tui.session import Library
from fatum_tui.storage import slots
from fatum_tui.text.views import everything
from tests.random_adventures import SECRET, as_source, random_adventure
from tests.session.playing import (
    at_the_bank,
    do,
    kept_aside,
    move_at_random,
    number,
    reopened,
    said,
    to_the_end,
    write_bridge,
)

ROUNDS = int(os.environ.get("FATUM_FUZZ", 80))
NO_LOAF = [("  loaf: {name: Loaf, description: Yesterday's.}\n", ""), ("loaf: {price", "feather: {price")]
NO_BRIDGE = [("  bridge:\n", "  ford:\n"), ("goto: bridge", "goto: ford")]


def edited(session, *edits):
    write_bridge(Path(session.adventure.path).parent, *edits)
    return reopened(session)


def test_new_prose_shows_and_the_last_result_stays(bridge):
    session = do(at_the_bank(bridge), "Skim a stone")
    result = session.view.result
    session = edited(session, ("A cart stands", "A barrow stands"))
    assert str(session.view.text[0]).startswith("A barrow stands")
    assert session.view.result == result
    assert said(session) == "The adventure has changed since you last played. Your run goes on."
    assert said(reopened(do(session, "Ask why"))) == ""
    assert kept_aside() == []


def test_an_inserted_action_does_not_take_its_neighbours_place(bridge):
    session = edited(
        at_the_bank(bridge), ("      - {label: Ask", "      - {label: Swim, goto: routed}\n      - {label: Ask")
    )
    assert do(session, "Go back up").view.title == "The road"


def test_an_edit_elsewhere_leaves_the_dice_alone(bridge):
    untouched = do(at_the_bank(bridge, slot="twin"), "Skim a stone", "Skim a stone").view.result
    session = edited(do(at_the_bank(bridge), "Skim a stone"), ("values:\n", "values:\n  luck: {start: 3d6}\n"))
    assert do(session, "Skim a stone").view.result == untouched


def test_a_new_value_has_its_start_and_a_deleted_item_is_set_aside(bridge):
    luck = ("values:\n", "values:\n  luck: {name: Luck, start: 7, visible: true}\n  doom: {name: Doom, start: 2}\n")
    session = edited(do(at_the_bank(bridge), "buy:loaf"), luck, *NO_LOAF)
    assert (number(session, "luck"), number(session, "doom"), number(session, "nerve")) == (7, 2, 4)
    assert said(session) == (
        "The adventure has changed since you last played. New on your sheet: Luck. Gone from your sheet: Loaf."
    )
    session = edited(do(session, "Ask why"))
    assert number(session, "loaf") == 1


def test_a_new_value_that_is_rolled_is_not_rolled_again(bridge):
    session = edited(at_the_bank(bridge), ("values:\n", "values:\n  luck: {start: 10d1000}\n"))
    rolled = number(session, "luck")
    assert rolled >= 10
    assert number(reopened(session), "luck") == rolled


def test_tightened_bounds_hold_and_the_run_as_it_was_is_kept(bridge):
    session = edited(at_the_bank(bridge), ("max: 9", "max: 2"), ("max: 12", "max: 8"), ("scenes: 4", "scenes: 1"))
    assert [number(session, id) for id in ("nerve", "wind", "wind.max", "blister.timer")] == [2, 8, 8, 1]
    assert "Changed to fit new limits: Nerve, Wind." in said(session)
    do(session, "Ask why")
    assert [slots.read_save(path).run.state.numbers["nerve"] for path in kept_aside()] == [4]


def test_a_maximum_moved_in_play_moves_by_as_much_as_the_edit(tmp_path):
    stronger = ("[gain: blister]", "[gain: {wind.max: 3}]")
    session = edited(at_the_bank(write_bridge(tmp_path, stronger)), stronger, ("max: 12", "max: 20"))
    assert (number(session, "wind"), number(session, "wind.max")) == (12, 23)


def test_opening_an_edited_adventure_without_playing_changes_nothing(bridge):
    session = do(at_the_bank(bridge), "Cross", "Shoo")
    shown = session.view
    session = edited(edited(session, ("max: 9", "max: 2"), *NO_BRIDGE))
    assert (session.view, said(session)) == (shown, "")


def test_rules_that_start_to_read_the_past_find_it(bridge):
    session = edited(
        do(at_the_bank(bridge), "Skim a stone", "buy:loaf"),
        ("label: Skim a stone", "label: Skim one\n        id: Skim a stone\n        once: true"),
        ("{label: Cross,", "{label: Cross, when: {not: {visited: road}},"),
        ("stock: 2", "stock: 1"),
    )
    assert [choice.id for choice in session.view.actions] == ["Ask why", "Go back up"]


@pytest.mark.parametrize(
    "edit",
    [
        ("guard: 4}}\n", "guard: 4}}\n        - {name: Swan, health: 9, stats: {guard: 1}}\n"),
        ("name: Goose", "name: Swan"),
        ("health: [1d4, 2]", "health: [1d4, 20]"),
        ("{guard: 3}", "{guard: 3, spite: 1}"),
    ],
)
def test_a_fight_whose_enemies_changed_starts_again(bridge, edit):
    session = edited(do(at_the_bank(bridge), "Cross", "Shoo", "Shoo"), edit)
    shown = session.view
    assert shown.fight.round == 1
    assert all(enemy.health == enemy.maximum for enemy in shown.fight.enemies)
    assert shown.result.round is None
    assert "the fight starts again" in said(session)
    assert reopened(session).view == shown


def test_a_fight_goes_on_through_other_edits(bridge):
    session = do(at_the_bank(bridge), "Cross", "Shoo", "Shoo")
    fight = session.view.fight
    assert edited(session, ("values:\n", "values:\n  luck: {}\n"), ("pecks", "hisses")).view.fight == fight


def test_a_fight_that_is_taken_out_ends_with_its_statuses(bridge):
    session = do(at_the_bank(bridge), "Cross")
    session.advance(session.playthrough.given({"ruffled": 1}))
    session = edited(session, ("  bridge:\n", "  bridge: {actions: {label: Walk, goto: across}}\n  lair:\n"))
    assert (session.view.fight, number(session, "ruffled"), number(session, "round")) == (None, 0, 0)
    assert "no longer a fight" in said(session)


def test_a_lost_scene_offers_the_latest_one_that_exists(bridge):
    session = edited(do(at_the_bank(bridge), "buy:loaf", "Cross", "Shoo"), *NO_BRIDGE)
    assert session.lost.go_back_label == "Go back to The bank"
    with pytest.raises(PlayError):
        session.bookmark()
    session = reopened(session)
    session.go_back()
    session = reopened(session)
    assert (session.lost, session.view.title, number(session, "loaf")) == (None, "The bank", 1)
    assert session.history(1)[0].label == "Go back"
    assert [slots.read_save(path).run.state.scene for path in kept_aside()] == ["bridge"]


def test_a_lost_scene_also_offers_starting_over(bridge):
    session = edited(do(at_the_bank(bridge), "Cross"), *NO_BRIDGE)
    session.start_over()
    assert session.lost is None
    assert session.view.form
    assert len(kept_aside()) == 1


def test_a_lost_ending_is_asked_about_and_leaves_the_title_card(bridge):
    session = edited(to_the_end(at_the_bank(bridge)), ("across", "over"))
    assert session.lost.go_back_label == "Go back to The bridge, round 1"
    assert session.title_card.found == ()


def test_an_ending_met_on_arriving_in_a_scene_that_is_now_gone_shows_alone(tmp_path):
    fatal = [("  bridge:\n", "  bridge:\n    enter: [set: {wind: 0}]\n"), ("failure: true", "when: {lacks: wind}")]
    session = edited(do(at_the_bank(write_bridge(tmp_path, *fatal)), "Cross"), *fatal, *NO_BRIDGE)
    session.bookmark()
    session = reopened(session)
    assert (session.view.title, session.view.ending.title) == ("", "Routed")


def test_a_bookmark_in_a_lost_scene_leads_to_the_one_before(bridge):
    session = do(at_the_bank(bridge), "Cross")
    session.bookmark()
    session = edited(session, *NO_BRIDGE)
    session.go_back()
    do(session, "Go back up").return_to_bookmark()
    assert "bookmark's scene is no longer" in said(session)
    assert reopened(session).view.title == "The bank"


def test_a_run_with_no_character_yet_begins_again_with_the_same_dice(bridge):
    session = Library().open(bridge)
    session.begin()
    rolled = number(session, "nerve"), number(session, "penny")
    session = edited(session, ("  pedlar:", "  tinker: {}\n  pedlar:"))
    assert len(session.view.form.questions[0].answers) == 3
    assert (number(session, "nerve"), number(session, "penny")) == rolled


def test_a_moved_folder_keeps_its_run_and_its_record(bridge, tmp_path):
    session = to_the_end(at_the_bank(bridge))
    shown = session.view
    session = reopened(session, bridge.rename(tmp_path / "autre dossier é"))
    assert (session.view, said(session), len(session.title_card.found)) == (shown, "", 1)
    assert [entry.path.name for entry in Library().entries() if entry.origin == "path"] == ["autre dossier é"]


def test_a_folder_moved_and_edited_keeps_its_run(bridge, tmp_path):
    session = at_the_bank(bridge)
    shutil.rmtree(bridge)
    assert reopened(session, write_bridge(tmp_path / "v2", ("two geese", "geese"))).view.title == "The bank"


def test_a_copy_starts_from_the_originals_run_and_then_goes_its_own_way(bridge, tmp_path):
    copy = reopened(at_the_bank(bridge), write_bridge(tmp_path / "copy"))
    assert reopened(do(copy, "Cross")).view.title == "The bridge"
    assert Library().open(bridge).view.title == "The bank"


NAMESAKE = "format: 1\nid: toll-bridge\ntitle: {}\nstart: a\nscenes: {{a: {{actions: {{label: Wait, goto: here}}}}}}"


@pytest.mark.parametrize("title", ["Another", "The Toll Bridge"])
@pytest.mark.parametrize("first_is_away", [False, True])
def test_two_adventures_with_one_id_keep_their_own_runs(bridge, tmp_path, title, first_is_away):
    session = at_the_bank(bridge)
    shown = session.view
    place = bridge.rename(tmp_path / "away") if first_is_away else bridge
    (tmp_path / "other.yaml").write_text(NAMESAKE.format(title))
    other = Library().open(tmp_path / "other.yaml")
    assert not other.in_progress
    other.begin()
    do(other, "Wait")
    assert reopened(session, place).view == shown
    assert reopened(other).view.result.action == "Wait"


def test_another_adventure_put_in_the_same_place_leaves_the_run_alone(bridge):
    session = at_the_bank(bridge)
    shown = session.view
    (bridge / "adventure.yaml").write_text(NAMESAKE.format("Another"))
    other = reopened(session)
    other.begin()
    assert edited(do(other, "Wait")).view == shown


def renamed(data, old, new):
    if isinstance(data, dict):
        return {renamed(key, old, new): renamed(value, old, new) for key, value in data.items()}
    if isinstance(data, list):
        return [renamed(value, old, new) for value in data]
    return new if data == old else data.replace(f"{{{old}}}", "") if isinstance(data, str) else data


def edit_at_random(data, draw, scene):
    """One edit, which may well leave the adventure invalid."""
    data = renamed(data, None, None)
    here = data["scenes"].get(scene) or draw.choice(list(data["scenes"].values()))
    donor = random_adventure(draw.randrange(10**6))
    section = draw.choice(["values", "items", "statuses", "classes", "resources"])
    ids = list(data.get(section, {}))
    match draw.randrange(9):
        case 0:
            here["text"] = "Rewritten."
        case 1:
            here["actions"] = [{"label": f"New {draw.random()}", "goto": "here"}, *here.get("actions", [])]
            draw.shuffle(here["actions"])
        case 2:
            for action in here.get("actions", []):
                action["label"] = f"Relabelled {draw.random()}"
        case 3:
            data[section] = (
                donor.get(section, {})
                | {"extra": {"max": 2} if section == "resources" else {}}
                | {id: data[section][id] for id in ids if draw.random() < 0.8}
            )
        case 4 if ids:
            return renamed(data, draw.choice(ids), f"renamed{draw.randrange(99)}")
        case 5 if ids and section in ("values", "items", "resources"):
            data[section][draw.choice(ids)]["max"] = 1
        case 6:
            return renamed(data, draw.choice([scene, *data["endings"]]), f"place{draw.randrange(99)}")
        case 7:
            here.pop("combat", None)
            here |= draw.choice(
                [{"combat": each["combat"]} for each in donor["scenes"].values() if "combat" in each] or [{}]
            )
        case 8:
            return donor | {"id": data["id"]}
    return data


def valid_edit(data, draw, scene):
    while True:
        changed = edit_at_random(data, draw, scene)
        changed.pop("undo", None)  # The bookmark is under test too.
        try:
            load_text(as_source(changed))
        except AdventureError:
            continue
        if as_source(changed) != as_source(data):
            return changed


def assert_within_the_rules(session):
    adventure, state = session.adventure, session.playthrough.state
    for each in adventure.numbers:
        held = state.numbers[each.slot]
        if each.kind == "timer":
            assert bool(held) == bool(state.numbers[each.status_slot])
            assert held <= adventure.statuses[each.status_slot].duration
        elif each.formula is None:
            assert each.low <= held <= (state.numbers[each.max_slot] if each.kind == "resource" else each.high)
    assert sum(state.numbers[option.slot] for option in adventure.classes) <= 1
    assert (state.numbers[adventure.slots["round"]] >= 1) == (combat_under_way(adventure, state) is not None)
    for choice in session.view.actions:
        session.playthrough.play(choice.id, choice.target)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_save_outlives_random_edits(seed, tmp_path):
    draw, data, path = random.Random(seed), random_adventure(seed), tmp_path / "random.yaml"
    data.pop("undo", None)  # The bookmark is under test too.
    path.write_text(as_source(data), encoding="utf-8")
    session = Library().open(path, seed=seed)
    session.begin()
    for _ in range(3):
        for _ in range(draw.randint(0, 4)):
            move_at_random(session, draw)
        if draw.random() < 0.3:
            session.bookmark()
        old, before = session.adventure, session.playthrough.state
        data = valid_edit(data, draw, before.scene)
        path.write_text(as_source(data), encoding="utf-8")
        session = reopened(session)
        told = said(session) + (session.lost.message if session.lost else "")
        assert "The adventure has changed" in told
        assert SECRET not in told
        if session.lost:
            assert before.place not in {**session.adventure.scenes, **session.adventure.endings}
            session.go_back()
        elif before.created:
            assert session.playthrough.state.place == before.place
            for was in old.numbers:
                slot = session.adventure.slots.get(was.id)
                if slot and was.kind in ("value", "item", "event") and was.formula is None:
                    now = session.adventure.numbers[slot]
                    assert number(session, was.id) == min(max(before.numbers[was.slot], now.low), now.high)
        if session.bookmarked and draw.random() < 0.3:
            session.return_to_bookmark()
        assert_within_the_rules(session)
        assert SECRET not in everything(session.view)
        shown = session.view
        session = reopened(session)
        assert session.view == shown
        session.bookmark()
        session = reopened(session)
        assert (session.view, said(session)) == (shown, "")
