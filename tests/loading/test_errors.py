"""One mistake gives one error, at its place, with its fix."""

import pytest

from fatum_tui.loading import load, load_text
from tests.loading.helpers import VALID, fight, pointed_at, problems_of, source
from tests.support import CASES, HEADER

ROLL = "test: {roll: 1d6, difficulty: 4}"


@pytest.mark.parametrize("path", VALID, ids=lambda path: path.name)
def test_valid_adventures_load(path):
    adventure = load(path)
    assert adventure.start in adventure.scenes


@pytest.mark.parametrize("path", sorted(CASES.glob("invalid/*.yaml")), ids=lambda path: path.stem)
def test_a_planted_mistake_is_the_only_error(path):
    lines = path.read_text(encoding="utf-8").split("\n")
    [problem] = problems_of(path, load)
    assert "# error here" in lines[problem.source.line - 1]
    assert problem.source.file == str(path)


def roll(formula):
    return source(f"test: {{roll: {formula}}}, then: end")


def effect(written, **sections):
    return source(f"effects: [{written}], goto: end", **sections)


MISTAKES = [
    # Formulas.
    (roll("2d6-courage+1"), "2d6", "Write [2d6, {minus: courage}, 1]."),
    (roll("1d6-1"), "1d6", "Write [1d6, -1]."),
    (roll("courage * 2"), "courage", "Write {times: [courage, 2]}."),
    (roll("4d6kh3"), "4d6", "keep_highest: 3"),
    (roll("curage"), "curage", 'Did you mean "courage"?'),
    (roll("courage.max"), "courage", "only a resource"),
    (roll("101d6"), "101", "up to 100 dice"),
    (roll("1d0"), "1d0", "1 to 1000 sides"),
    (roll("{dice: 1, sides: 1001}"), "1001", "1000 or less"),
    (roll("{dice: 1}"), "{dice", '"sides" or "faces"'),
    (roll("{dice: 1, faces: []}"), "[]", "1 to 1000 faces"),
    (roll("{dice: 1, sides: 6, explode: 21}"), "21", "20 or less"),
    (roll("{dice: 3, sides: 6, keep_highest: 1, keep_lowest: 1}"), "keep_lowest", "one way"),
    (roll("{divide: 4, by: 0}"), "0", "1 or more"),
    (roll("{divide: 4}"), "{divide", 'needs "by"'),
    (roll("{highest: []}"), "[]", "nothing to work on"),
    (roll("{minus: 1, times: [2, 3]}"), "times", "separate formulas"),
    (roll("{look_up: 1, table: {1: 2, 01: 3}}"), "01", "has 1 twice"),
    (roll("9" * 5000), "999", "out of range"),
    # Conditions and effects.
    (source("when: courage >= 3, goto: end"), "courage", "Write {at_least: {courage: 3}}."),
    (source("when: {has: {courage: 3}}, goto: end"), "{courage", "at_least"),
    (source("when: {has: luck}, goto: end", formulas="{luck: 1d6}"), "luck", "rolls no dice"),
    (source("when: {visited: end}, goto: end"), "end}", "no scene"),
    (source("cost: {hp: 1d4}, goto: end"), "1d4", "a cost rolls no dice"),
    (effect("{gain: hp, lose: courage}"), "lose", "one verb"),
    (effect("goto: end"), "goto", "never move the player"),
    (effect("set: hp"), "hp", "names with their numbers"),
    (effect("gain: {hp, courage: 1}"), "hp", "has no amount"),
    (effect("remember: hp"), "hp", "declared as a resource"),
    (effect("gain: thief", classes="{thief: }"), "thief", "never changes"),
    (effect("do: a", effects="{a: [do: b], b: [do: a]}"), "a]}", "a -> b -> a"),
    (effect("each_foe: [gain: hp]"), "[gain", "only in a round"),
    (effect("set: {courage: round}"), "round", "no combat"),
    # Text.
    (source(scene='text: "A { brace"'), "{ brace", "double it"),
    (source(scene='text: "{1d6}"'), "{1d6", "rolls no dice"),
    (source(scene="text: |\n  One.\n\n  Two {curage}."), "{curage", 'Did you mean "courage"?'),
    (source(scene="title: [One, Two]"), "[One", "one paragraph"),
    (source(scene="text:\n  - He said: go"), "He said", "in quotes"),
    (source(scene="text:\n  He said: go"), "He said", "in quotes"),
    # Tests.
    (source("test: {difficulty: 3}, then: end"), "{diff", 'no "roll"'),
    (source("test: base, then: end", tests="{base: {difficulty: 3}}"), "base, then", 'no "roll"'),
    (source("test: {roll: 1d6}, success: end"), "success", "plain roll"),
    (source("test: {roll: 1d6}"), "test", 'Add "then"'),
    (source(f"{ROLL}, then: end, failure: end"), "failure", "every outcome"),
    (source(f"{ROLL}, outcomes: {{otherwise: end}}"), "outcomes", "succeeds or fails"),
    (source("goto: end, success: end"), "success", 'beside a "test"'),
    (source("test: {parts: {foe_die: 1d6}, roll: 1d6, difficulty: foe_die}, then: end"), "foe_die}", "a tie"),
    (source("test: {parts: {a: b, b: 1}, roll: a}, then: end"), "b, b", "is a part of a test"),
    (source("test: {roll: [1d6, total]}, then: end"), "total", "is a figure of a test"),
    (source("test: {parts: {a: [2d6, 1]}, roll: {of: a, keep_lowest: 1}}, then: end"), "a, keep", "one dice term"),
    (source("test: {parts: {a: 1d6}, roll: a}, then: {test: {roll: a}, then: end}"), "a}, then: end", "is a part"),
    (source("test: {roll: 1, outcomes: {a: , b: }}, then: end"), "a: ", 'needs "when"'),
    (source("test: {roll: 1, outcomes: {a: {when: {has: hp}}}}, then: end"), "when", "last outcome"),
    (source("test: {roll: 1, outcomes: {otherwise: }}, then: end"), "otherwise", "reserved"),
    (source("test: {roll: 1, outcomes: {miss: }}, outcomes: {mis: end}"), "mis:", 'Did you mean "miss"?'),
    (source("test: {roll: 1, succeeds: above, outcomes: {a: }}, then: end"), "succeeds", "takes the place"),
    (source(tests="{a: {like: b}, b: {like: a}}"), "a}}", "a -> b -> a"),
    # What a declaration needs is judged where it is used.
    (source("goto: score", paths="{score: {effects: [set: {hp: margin}], goto: end}}"), "score}]", "written at"),
    (source("goto: rest", paths="{rest: {effects: [gain: hp]}}"), "rest}]", "leads nowhere"),
    (source(scene="enter: [do: jab]", effects="{jab: [lose: foe.health]}"), "jab]", "only in a round"),
    # Fights.
    (source("effects: [lose: foe.guard]", fight()), "foe.guard", 'the enemy "Rat" has no stat "guard"'),
    (source("effects: [set: {foe.targeted: 1}]", fight()), "foe.t", "read-only"),
    (source(scene=fight(show_stats="{guard: Guard}")), "guard", "has no stat"),
    (source(scene=fight(), items="{net: {use: {where: fights, effects: [lose: foe.speed]}}}"), "foe.s", "no stat"),
    (source(scene=fight(defeat_when="{lacks: foe.health}")), "foe.h", "no one enemy"),
    (source(scene=fight(victory='{text: "{foe} falls.", goto: end}')), "{foe}", "the fight is over"),
    (source(scene=fight(victory="{text: Won.}")), "{text", "leads nowhere"),
    (source(scene=fight(defeat="back"), paths="{back: here}"), "back", 'never lead "here"'),
    (source(scene=fight(health="courage")), "courage", "Name a resource"),
    (source(scene=fight(enemies="[]")), "[]", "at least one enemy"),
    (source(scene=fight(enemies="[ghost]"), enemies="{ghost: }"), "ghost]", 'no "health"'),
    (source(scene=fight(enemies="[{health: 1, stats: {health: 2}}]")), "health: 2", "no stat can"),
    (source(scene=fight(victory="")), "{enemies", 'no "victory"'),
    (source(scene="combat:\n  enemies: {health: 1}\n  health: hp\n  victory: end"), "combat", 'no "defeat"'),
    (source(statuses="{ill: {lasts: {scenes: 2}, each: [each_foe: []]}}"), "[]]", "only in a round"),
    (source("free: true, goto: end"), "free", "no combat"),
    # Declarations.
    (source(items="{rope: null}"), "null", "write nothing"),
    (source(items='{"old rope": }'), '"old', "holds a space"),
    (source(items="{12: }"), "12", "an integer"),
    (source(paths="{start: end}"), "start:", "declared twice"),
    (source(endings="{end: , here: }"), "here", "reserved"),
    (source(values="{a: {min: 3, max: 2}}"), "2}", "below"),
    (source(values="{a: {formula: 1d6}}"), "1d6", "rolls no dice"),
    (source(values="{a: {formula: 1, start: 2}}"), "start", 'has no "start"'),
    (source(values="{a: {start: hp}}"), "hp}", "before resources"),
    (source(values="{a: {start: b}, b: {formula: c}, c: }"), "b}, b", 'Declare "c" above "a"'),
    (source(values="{a: {scope: run}}", endings="{end: {keeps: a}}"), "a}}", "belongs to the run"),
    (source(statuses="{ill: {lasts: 3}}"), "3", "three forms"),
    (source(traits="{origin: {pick: 2, options: {a: }}}"), "2,", "which has 1"),
    (source(inventory="{slots: 1, bulk: 1}"), "{slots", "one limit"),
    (source(sheet="[itms]"), "itms", 'Did you mean "items"?'),
    (source(scene="creation: end"), "creation", "no character creation"),
    (source(scene=fight(), classes="{thief: }"), "combat", "has no combat"),
    (source("id: a, goto: end}, {label: Stay, id: a, goto: here"), "a, goto: here", "twice"),
    (source(shops="{inn: {currency: hp}}"), "hp}", "Name an item"),
    (source(scene="shop: {currency: gold}"), "{currency", 'Declare it under "shops"'),
    (source().replace("format: 1", "format: 2"), "2", "Update Fatum TUI"),
    (source().replace("start: start", "start: end"), "end", "no scene"),
]


@pytest.mark.parametrize(("text", "place", "words"), MISTAKES, ids=[words for _, _, words in MISTAKES])
def test_a_mistake_is_named_at_its_place(text, place, words):
    [problem] = problems_of(text)
    assert words in problem.message
    assert pointed_at(text, problem).startswith(place)


YAML_PITFALLS = [
    ("text: *Sighs* he says", "*Sighs", 'starts with "*"'),
    ("text: *Sighs", "*Sighs", "put it in quotes"),
    ('text: "Hello," she said.', '"Hello', "single quotes"),
    ("text: 'Tis the season", "'Tis", "never closed"),
    ('text: "Open\ntitle: "Shut"', '"Open', "never closed"),
    ("text: “He said: go”", "“He", "curly quotes"),
    ("text: [sighs] Hello", "[sighs", 'starts with "["'),
    ("text: - Hello", "- Hello", 'starts with "-"'),
    ("text: First\n  Note: second", ": second", "a colon and a space"),
    ('text: "C:\\users"', "sers", "backslash"),
    ("text: !Alarm bells", "!Alarm", "Remove it"),
    ("enter: {if: {has: !hp}, then: []}", "!hp", "{lacks: hp}"),
    ("enter: gain: hp", "gain", "two keys cannot share a line"),
    ("enter:\n  - {gain: hp\n  - {lose: hp}", "{gain", 'End it with "}"'),
    ("enter: [say: Hit {courage}]", "{courage", "put all of it in quotes"),
    ("enter: [{say: “Well, well”}]", "well”", "Curly quotes"),
    ("enter: [{say: One, two, three}]", "two", "Put the text in quotes"),
    ("text:Hello\ntitle: Hi", ":Hello", "a space after it"),
    ("title: Hi\n text: Hello", "text", "indented too far"),
]


@pytest.mark.parametrize(("scene", "place", "words"), YAML_PITFALLS, ids=[scene for scene, _, _ in YAML_PITFALLS])
def test_the_pitfalls_of_yaml_get_their_own_words(scene, place, words):
    text = source(scene=scene)
    [problem] = problems_of(text)
    assert words in problem.message
    assert place in pointed_at(text, problem)[: len(place) + 1]


def test_all_errors_come_at_once_in_order_even_past_broken_yaml():
    text = source("goto: edn", "title: One: two\ntext: *Sighs* deeply\nenter: [gain: gold]", items="{d6: }")
    assert [pointed_at(text, problem)[:3] for problem in problems_of(text)] == ["d6:", "edn", ": t", "*Si", "gol"]


def test_a_typo_in_a_declaration_is_shown_there_and_at_its_first_use_only():
    text = source(
        "test: {roll: blow, difficulty: [blow], succeeds: above}, then: end", formulas="{blow: [1d6, curage]}"
    )
    assert [pointed_at(text, problem)[:5] for problem in problems_of(text)] == ["curag", "blow,"]


def test_a_template_may_be_incomplete():
    adventure = load_text(
        source(
            "test: {like: base, parts: {rating: 2}, difficulty: 3}, then: end",
            tests="{base: {roll: [4dF, rating]}}",
            enemies="{ghost: {turn: {effects: [lose: {hp: foe.chill}]}}}",
            combats="{melee: {health: hp}}",
        )
    )
    assert adventure.scenes["start"].actions[0].path.then.test.parts == (("rating", 2),)


def test_a_second_document_is_refused():
    [problem] = problems_of(source() + "---\n" + HEADER)
    assert "one YAML document" in problem.message


def test_messages_cannot_drive_a_terminal():
    [problem] = problems_of(source('goto: "\\e[2J\\u202eend\\x9b"'), lambda text: load_text(text, "a\x1b[0m\n.yaml"))
    assert str(problem).isprintable()
