"""A newcomer's mistakes get one error each, with a fix that works."""

import re

import pytest

from fatum_tui.loading import load, load_text
from tests.loading.helpers import fight, pointed_at, problems_of, source
from tests.support import HEADER

COIN = "{coin: {name: Old coin, currency: true}, rope: }"
RAT = "{rat: {health: 2}}"


def action(keys):
    return source(f"{keys}, goto: end", items=COIN)


def selling(wares):
    return source(shops=f"{{inn: {{currency: coin, {wares}}}}}", items=COIN)


MISTAKES = [
    (selling("sells: {rope: 2 coin}"), "2 coin", 'Write "rope: 2"'),
    (selling("sells: {rope:2}"), "rope:2", 'Write "rope: 2"'),
    (selling("services: [{label: Rest, price: 2 coins}]"), "2 coins", 'Write "price: 2"'),
    (action("effects: [lose: {hp: 2 hp}]"), "2 hp", "Write just 2."),
    (action("effects: [lose: hp 2]"), "hp 2", 'Write "lose: {hp: 2}"'),
    (action("effects: [lose: 1d4 hp]"), "1d4", 'Write "lose: {hp: 1d4}"'),
    (action("effects: [set: hp = 2]"), "hp =", 'Write "set: {hp: 2}"'),
    (action("effects: [lose: {hp:2}]"), "hp:2", 'a space after it. Write "hp: 2"'),
    (action("effects: [hp: -2]"), "hp", '"lose: {hp: 2}"'),
    (action("effects: [gain: Old coin]"), "Old", 'Write its id, "coin"'),
    (action("effects: [set: {hp: true}]"), "true", "Write 1."),
    (action("cost: 3"), "3", 'Write "cost: {coin: 3}"'),
    (action("when: {at_least: {coin:3}}"), "coin:3", 'Write "coin: 3"'),
    (action("when: {has: rope, has: coin}"), "has: coin", 'Write "has: [rope, coin]"'),
    (action("when: {has: start}"), "start", '"visited: start"'),
    (action("when: {has: lamp}"), "lamp", '"values", "items" or "events"'),
    (action("effects: [remember: met]"), "met", 'Declare it under "events"'),
    (action("when: {has: {coin: 5}}"), "{coin", "{at_least: {coin: 5}}"),
    (action("when: {has: 5 coin}"), "5 coin", "{at_least: {coin: 5}}"),
    (action("when: {class: thief}"), "class", "Write {has: thief}"),
    (action("when: {coin: {at_most: 3}}"), "coin", "Write {at_most: {coin: 3}}"),
    (action("when: {rope: false}"), "rope", "Write {lacks: rope}"),
    (action("when: {or: [has: rope]}"), "or", 'Write "any"'),
    (action("when: {and: [has: rope]}"), "and", 'Write "all"'),
    (action("if: {has: rope}"), "if", 'Write "when"'),
    (action("when: {has: rope}, requires: coin"), "requires", 'Join it to "when"'),
    (action("gain: rope"), "gain", 'under "effects"'),
    (action("lable: Right"), "lable", "Use label"),
    (source("text: Left, next: end"), "next", 'Write "goto"'),
    (source("goto: far_bank", endings="{far bank: }"), "far bank", "holds a space"),
    (source("to: end"), "to", 'Write "goto"'),
    (source("goto: The far bank", endings="{end: {title: The Far Bank}}"), "The far", 'Write its id, "end"'),
    (source("test: {roll: 1d6, dc: 4}, then: end"), "dc", 'Write "difficulty"'),
    (source("test: {roll: 1d6, bonus: 4}, then: end"), "bonus", "parts: {bonus: ...}"),
    (source(scene="choices: []"), "choices", '"actions"'),
    (source(scene="description: Dark."), "description", 'Write "text"'),
    (source(scene="effects: [gain: hp]"), "effects", 'Write "enter"'),
    (source(scene=f"{fight()}\nvictory: end"), "victory", 'under "combat"'),
    (source(scene="enter:\n  - lose:\n    hp: 2"), "hp", "Move it 2 spaces right"),
    (source(scene=fight(enemies="{rat: 2}"), enemies=RAT), "rat", "[rat, rat]"),
    (source(scene=fight(enemies="{like: rat, count: 2}"), enemies=RAT), "count", "[rat, rat]"),
    (source(scene="text: Hello {name}."), "{name", '"{character}"'),
    (source(scene='text: "It\'s deep," he says.'), '"It', 'Write "|" here'),
    (source(scene="text: 'It's deep.'"), "'It", "Write it twice"),
    (action("text: 'It's deep.'"), "s deep", "Write it twice"),
]


@pytest.mark.parametrize(("text", "place", "words"), MISTAKES, ids=[words for _, _, words in MISTAKES])
def test_a_mistake_gets_its_own_hint(text, place, words):
    [problem] = problems_of(text)
    assert words in problem.message
    assert pointed_at(text, problem).startswith(place)


def test_a_misspelt_stat_is_reported_once_with_its_place():
    text = source(
        scene="combat: {like: melee, enemies: [rat, rat]}",
        enemies="{rat: {health: 2, stats: {armor: 1}}}",
        combats="{melee: {health: hp, victory: end, defeat: end, show_stats: {armour: }, "
        "enemy_turn: {effects: [lose: {hp: foe.armour}]}}}",
    )
    [problem] = problems_of(text)
    line, column = map(int, re.search(r'"armor", at adventure.yaml:(\d+):(\d+)', problem.message).groups())
    assert text.split("\n")[line - 1][column - 1 :].startswith("armor")


BOOK = (
    HEADER
    + """\
events: [met]
statuses:
  ill: {name: Ill}
scenes:
  start:
    title: The gate
    text: |
      A sign says:
         keep: out
    actions:
      - label: Go in
        effects: [gain: ill, remember: met]
        goto: yard
      - label: Leave
        when: {has: ill}
        goto: home
  yard:
    title: The yard
    actions:
      - label: Dig
        goto: well
  well:
    title: The well
    actions:
      - label: Jump
        goto: drowned
endings:
  home: {title: Home}
  drowned: {failure: true}
"""
)


@pytest.fixture
def large_book(monkeypatch):
    """The hints as they are for a book that is too large to load again and again."""
    monkeypatch.setattr("fatum_tui.loading.hints.slips._MOST_CHARACTERS", 0)


def changed(old, new):
    assert old in BOOK
    return BOOK.replace(old, new, 1), BOOK[: BOOK.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("endings:", "ending:", 'Did you mean "endings"?'),
        ("statuses:", "status:", 'Did you mean "statuses"?'),
        ("events:", "flags:", 'Write "events"'),
        ("scenes:", "rooms:", 'Write "scenes"'),
        ("events: [met]", "includes: [rules.yaml]", 'Write "include"'),
        ("endings:", "  endings:", 'the section "endings" is indented'),
        ("endings:\n  home: {title: Home}\n", "  endings:\n    home: {title: Home}\n  ", '"endings" is indented'),
        ("  well:", "well:", 'indent it under "scenes"'),
    ],
)
def test_what_follows_from_a_mislaid_section_is_not_reported(old, new, words, large_book):
    text, line = changed(old, new)
    [problem] = problems_of(text)
    assert words in problem.message
    assert problem.source.line == line


def test_a_mislaid_section_hides_no_other_mistake():
    text = BOOK.replace("endings:", "ending:").replace("goto: well", "goto: wlel")
    assert [pointed_at(text, problem) for problem in problems_of(text)] == ["wlel", "ending:"]


def test_a_scene_may_have_the_name_of_a_section():
    assert "shops" in load_text(BOOK.replace("well", "shops")).scenes


@pytest.mark.parametrize(
    ("old", "shift", "words"),
    [
        ("  yard:", -2, "this line is not indented far enough. Move it 2 spaces right, to column 3."),
        ("  yard:", 1, "this line is indented too far. Move it 1 space left, to column 3."),
        ("        goto: yard", -2, "this line is not indented far enough. Move it 2 spaces right, to column 9."),
        ("        goto: yard", 2, "this line is indented too far. Move it 2 spaces left, to column 9."),
        ("      - label: Leave", 1, "this line is indented too far. Move it 1 space left, to column 7."),
        ("    title: The yard", 1, "this line is indented too far. Move it 1 space left, to column 5."),
        ("    title: The yard", -2, "this line is not indented far enough. Move it 2 spaces right, to column 5."),
    ],
)
def test_wrong_indentation_is_told_which_way_and_how_far(old, shift, words, large_book):
    text, line = changed(old, " " * shift + old[max(-shift, 0) :])
    [problem] = problems_of(text)
    assert problem.message == words
    assert problem.source.line == line


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("book/places/yard.yaml", 'a part of an adventure. Name the whole of it: "book".'),
        ("book/places", 'Name the adventure above it: "book".'),
        ("book/places/walk.yaml", "a walkthrough, not an adventure. To run it, type: fatum test book book/places/walk"),
    ],
)
def test_the_wrong_file_points_to_the_right_one(tmp_path, monkeypatch, given, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book/places").mkdir(parents=True)
    (tmp_path / "book/adventure.yaml").write_text(BOOK + "include: places/yard.yaml\n")
    (tmp_path / "book/places/yard.yaml").write_text("scenes: {shed: {actions: [{label: Out, goto: yard}]}}\n")
    (tmp_path / "book/places/walk.yaml").write_text("seed: 1\nsteps: [do: Go in]\n")
    [problem] = problems_of(given, load)
    assert words in problem.message
