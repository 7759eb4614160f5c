import json
import os
import re

import jsonschema
import pytest
import yaml

from fatum_tui.authoring import scaffold
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load
from tests.support import random_run

EVERY_TEMPLATE = pytest.mark.parametrize("flags", [(), *(("--rules", rules) for rules in scaffold.RULES)], ids=str)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@EVERY_TEMPLATE
def test_a_new_adventure_is_sound_and_its_walkthrough_passes(fatum, tmp_path, flags):
    status, printed = fatum("new", tmp_path / "tale", *flags)
    assert status == 0 and f"fatum playtest {tmp_path / 'tale'}" in printed
    assert (tmp_path / "tale" / "rules.yaml").exists() == bool(flags)
    assert fatum("test", tmp_path / "tale")[0] == 0
    status, printed = fatum("check", "--strict", tmp_path / "tale")
    assert status == 0, printed


@EVERY_TEMPLATE
def test_in_markdown_it_is_the_same_adventure_with_its_rules_beside_it(fatum, tmp_path, flags):
    folder = tmp_path / "markdown" / "tale"
    status, printed = fatum("new", folder, "--markdown", *flags)
    assert status == 0 and "Open adventure.md" in printed
    assert {file.name for file in folder.glob("*.*")} == {"adventure.md", "rules.yaml", scaffold.SCHEMA}
    assert fatum("test", folder)[0] == 0
    fatum("new", tmp_path / "tale", *flags)
    assert fatum("check", "--strict", folder)[0] == 0
    both = load(folder), load(tmp_path / "tale")
    for seed in range(15):
        in_markdown, in_yaml = ([run.view for run in random_run(each, seed)] for each in both)
        assert in_markdown == in_yaml


@EVERY_TEMPLATE
def test_each_file_names_a_schema_that_accepts_it(fatum, tmp_path, flags):
    fatum("new", tmp_path, *flags)
    for file in tmp_path.glob("*.yaml"):
        text = file.read_text()
        name = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.validate(yaml.safe_load(text), json.loads((tmp_path / name).read_text()))


@pytest.mark.parametrize(
    ("rules", "character", "scene", "numbers", "odds"),
    [
        ("fate", ["steeplejack"], "street", {}, "style 18.5%, success 43.2%, tie 19.8%, fail 18.5%"),
        ("d20", ["soldier"], "fight", {}, "critical 5%, fumble 5%, hit 70%, miss 20%"),
        ("d20", ["soldier"], "fight", {"advantage": 1}, "critical 9.8%, fumble 0.2%, hit 84%, miss 6%"),
        ("d20", ["soldier"], "fight", {"advantage": 1, "disadvantage": 1}, "critical 5%, fumble 5%, hit 70%, miss 20%"),
        ("2d6", None, "wall", {"luck": 7}, "success 58.3%, failure 41.7%"),
        ("2d6", None, "scarecrow", {"skill": 9}, "won 44.4%, lost 44.4%, tied 11.3%"),
    ],
)
def test_the_rules_have_the_odds_of_the_games_they_follow(tmp_path, rules, character, scene, numbers, odds):
    scaffold.start_adventure(tmp_path, rules)
    playtest = Playtest(load(tmp_path))
    if character:
        playtest.create("", character)
    playtest.jump(scene)
    for name, value in numbers.items():
        playtest.set_number(name, value)
    assert playtest.odds(playtest.view.actions[0])[0].brief() == odds


@pytest.mark.parametrize(
    ("name", "id", "title"),
    [
        ("the_wet stair", "the-wet-stair", "The Wet Stair"),
        ("Crake’s {shop}: #1", "crakes-shop-1", "Crake's Shop 1"),
        ("e\u0301te\u0301", "été", "Été"),
        ("灯台", "灯台", "灯台"),
        ("1984", "1984", "1984"),
        ("no", "no", "No"),
        ("***", "new-adventure", "New Adventure"),
        ("a\nstart: b\x1b", "a-start-b", "A Start B"),
    ],
)
def test_the_id_and_title_come_from_the_folder(fatum, tmp_path, name, id, title):
    status, printed = fatum("new", tmp_path / name)
    adventure = load(tmp_path / name)
    assert (status, adventure.id, adventure.title) == (0, id, title)
    assert yaml.safe_load((tmp_path / name / "adventure.yaml").read_text())["id"] == id
    assert "\x1b" not in printed


@pytest.mark.parametrize("name", ["adventure.yaml", "adventure.yml", "rules.yaml", scaffold.SCHEMA])
def test_nothing_is_ever_written_over(fatum, tmp_path, name):
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    status, printed = fatum("new", tmp_path, "--rules", "d20")
    assert status == 2 and name in printed
    assert contents(tmp_path) == before


def test_a_folder_that_cannot_be_finished_is_left_as_it_was(fatum, tmp_path):
    (tmp_path / "walkthroughs").write_text("a file")
    status, printed = fatum("new", tmp_path)
    assert status == 1 and "a file stands where a folder should be" in printed
    assert os.listdir(tmp_path) == ["walkthroughs"]


@pytest.mark.parametrize(
    ("rules", "scene", "dice", "follow_up"),
    [
        ("2d6", "scarecrow", [6, 6, 1, 1], "Test your Luck to deepen the wound"),
        ("fate", "stairs", [-1, *[0] * 23], "Spend a fate point to make that miss a hit"),
    ],
)
def test_luck_after_a_blow_is_for_the_enemy_that_was_attacked(tmp_path, rules, scene, dice, follow_up):
    scaffold.start_adventure(tmp_path, rules)
    story = tmp_path / "adventure.yaml"
    story.write_text(re.sub(r" +- \{like: opponent.*\n", r"\g<0>\g<0>", story.read_text()))
    run = Playthrough.begin(load(tmp_path), 0)
    run = run if run.state.created else run.create("", ["steeplejack"])
    run = run.given({}, scene)
    for target in (1, 2, 1):
        run = run.play("Attack", target, dice)
        assert [choice.target for choice in run.view.actions if choice.id == follow_up] == [target]
