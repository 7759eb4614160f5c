"""What the loader makes of what is written, where a walkthrough would not show it."""

import subprocess
import sys

import pytest
import yaml

from fatum_tui.loading import load, load_text
from fatum_tui.model import terms
from fatum_tui.model.terms import StyledParagraph, TextRun
from fatum_tui.text.labels import action_label, enemy_name
from tests.loading.helpers import fight, meaning, source
from tests.support import BUNDLED, CASES


def scene_text(written):
    return load_text(source(scene=f"text: {written}")).scenes["start"].text


@pytest.mark.parametrize(
    ("written", "pieces"),
    [
        ("a *b* c", [("a ", 0, 0), ("b", 1, 0), (" c", 0, 0)]),
        ("***both***", [("both", 1, 1)]),
        ("**a *b***", [("a ", 0, 1), ("b", 1, 1)]),
        ("*{{a}}*", [("{a}", 1, 0)]),
    ],
)
def test_stars_that_hug_words_are_markup(written, pieces):
    assert scene_text(f'"{written}"') == (StyledParagraph(tuple(TextRun(*piece) for piece in pieces)),)


@pytest.mark.parametrize("written", ["2 * 3 * 4", "* * *", "a *lone star", "f**k", "[b]x[/b] :skull: a\\b"])
def test_other_signs_are_just_text(written):
    assert scene_text(f"'{written}'") == (written,)


def test_an_indented_line_of_folded_text_reflows_like_the_others():
    assert scene_text(">\n  One\n    two\n  three\n\n  Four") == ("One two three", "Four")


def test_text_is_cleaned_however_it_is_spelt():
    assert scene_text('"a\\e[31m\\u202eb\x1b\x07c\\td"') == ("a[31mbc d",)


def test_names_are_never_markup():
    adventure = load_text(source(items='{lamp: {name: "*{hp}*  lamp", use: {text: Lit.}}}'))
    assert action_label(adventure, adventure.scene_uses[0]) == ("Use *{hp}* lamp",)


def test_a_declared_formula_is_one_shared_object():
    adventure = load_text(source("test: {roll: [blow, blow]}, then: end", formulas="{blow: [1d6, 1]}"))
    first, second = adventure.scenes["start"].actions[0].path.then.test.roll.terms
    assert first.formula is second.formula is adventure.formulas["blow"]


def test_a_formula_may_be_just_enemies_left():
    adventure = load_text(source("effects: [set: {hp: crowd}]", fight(), formulas="{crowd: enemies_left}"))
    assert type(adventure.formulas["crowd"]) is terms.EnemiesLeft


def test_dice_behind_a_named_formula_can_be_reread():
    written = "test: {parts: {pool: three}, roll: {of: pool, keep_highest: 1}}, then: end"
    assert load_text(source(written, formulas="{three: 3d6}")).rereads == {"pool": (("keep_highest", 1),)}


def test_a_shared_combat_has_its_own_once_in_each_scene():
    combats = "{duel: {enemies: {health: 1}, health: hp, victory: end, defeat: end, actions: {label: Yell, once: yes}}}"
    adventure = load_text(source(scene="combat: duel", combats=combats) + "  other: {combat: duel}\n")
    yells = [scene.actions[0] for scene in adventure.scenes.values()]
    assert [adventure.numbers[yell.once].id for yell in yells] == ["scene:start/Yell.once", "scene:other/Yell.once"]


def test_an_enemy_is_named_after_its_id_or_its_base():
    enemies = "{rat: {health: 1}, king: {like: rat}}"
    adventure = load_text(source(scene=fight(enemies="[rat, {like: rat, health: 2}, king]"), enemies=enemies))
    assert [enemy_name(enemy) for enemy in adventure.scenes["start"].combat.enemies] == ["rat 1", "rat 2", "king"]


@pytest.mark.parametrize(
    ("action", "aimed"),
    [("ability: drain", True), ("effects: [each_foe: [lose: foe.health]]", False), ("effects: [do: jab]", True)],
)
def test_an_action_is_aimed_by_whatever_it_names(action, aimed):
    text = source(action, fight(), abilities="{drain: {cost: foe.health}}", effects="{jab: [lose: foe.health]}")
    assert load_text(text).scenes["start"].actions[0].aimed is aimed


def test_like_replaces_parts_in_place_and_outcomes_drop_the_verdict():
    tests = "{base: {parts: {a: 1, b: 2}, roll: a, difficulty: 1, succeeds: below}}"
    text = source("test: {like: base, parts: {c: 4, a: 3}, outcomes: {only: }}, then: end", tests=tests)
    test = load_text(text).scenes["start"].actions[0].path.then.test
    assert (test.parts, test.succeeds) == ((("a", 3), ("b", 2), ("c", 4)), None)


def test_merged_keys_come_first_and_lose_to_written_ones():
    adventure = load_text(source(values="{c: {start: 3}, <<: [{a: {start: 1}, c: }, {a: , b: }]}"))
    assert [(adventure.numbers[slot].id, start) for slot, start in adventure.starts[:3]] == [
        ("a", 1),
        ("c", 3),
        ("b", 0),
    ]


@pytest.mark.parametrize("path", [BUNDLED[0], CASES / "rules" / "yaml-scalars"], ids=lambda path: path.name)
def test_without_libyaml_the_adventure_is_the_same(path, monkeypatch):
    with_libyaml = load(path)
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    assert meaning(load(path)) == meaning(with_libyaml)


def test_importing_the_loader_does_not_import_yaml():
    script = "import sys, fatum_tui.loading.cache, fatum_tui.loading.yaml.parse; print('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
