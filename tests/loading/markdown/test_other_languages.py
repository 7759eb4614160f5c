"""What an author brings from ink or Twine gets a message with what to write instead, and prose gets none."""

import pytest

from fatum_tui.loading import load_text
from tests.loading.helpers import pointed_at, problems_of, source
from tests.loading.markdown.test_meaning import book, load

GARDEN = "\n\n# The garden\n\n# The Queen's riddle {#riddle}\n\n# Warden\n\n# Water"


def warnings_of(text):
    return [each for each in load(text).warnings if each.code == "ink-or-twine"]


HABITS = [
    ("~ nerve = nerve + 1", "~", "`enter: [gain: {nerve: 1}]`"),
    ("Cold.\n~ nerve -= 2", "~", "[lose: {nerve: 2}]"),
    ("- [Go](#end)\n  ~ nerve++", "~", "`effects: [gain: {nerve: 1}]`"),
    ("~nerve--", "~", "[lose: {nerve: 1}]"),
    ("~ nerve = -3", "~", "[set: {nerve: -3}]"),
    ("~ temp x = nerve / 2", "~", "[set: {x: FORMULA}]"),
    ("~ met = true", "~", "[remember: met]"),
    ("~ heal(2)", "~", "[do: ID]"),
    ("You *kneel*. -> the-wood", "->", "[Go on](#the-wood)"),
    ("-> the-garden", "->", "`goto: the-garden`"),
    ("You go down to the -> water", "->", "(#water)"),
    ("`if: {has: met}` -> inn.bar", "->", "(#bar)"),
    ("> So it ends -> END", "->", "{.ending}"),
    ("-> dream ->", "->", "`call: ID`"),
    ("->->", "->", "`return`"),
    ("<- gossip", "<-", "bullets"),
    ("=== knot ===", "===", "# Title {#knot}"),
    ("== the_wood", "==", "{#the_wood}"),
    ("= stitch", "=", "{#stitch}"),
    ("VAR x = 1", "VAR", "values: {x: {start: 1}}"),
    ("VAR seen = false", "VAR", "events: [seen]"),
    ("INCLUDE cellar.ink", "INCLUDE", "include: ["),
    ("// fix this later", "//", "<!--"),
    ("We hurried <>", "<>", "{+}"),
    ('- [Ask](#here)\n** "Which way?"', "**", "indent it"),
    ("Take [[a link]] now.", "[[", "[Go on](#id)"),
    ("[[Go in->garden]]", "[[", "[Go on](#id)"),
    (":: Garden [outdoors]", "::", "# Title"),
    ("Cold. (set: $x to 1)", "(set", "[set: {NAME: 1}]"),
    ("(if: $x > 1)[Warm.]", "(if", "`if: {has: NAME}`"),
    ("<<set $x to 1>>", "<<", "[set: {NAME: 1}]"),
    ("<<set x>>", "<<", "[set: {NAME: 1}]"),
    ("Warm.<<else>>Cold.", "<<", "`else`"),
    ("<<= $x>>", "<<", '"{NAME}"'),
    ("<<shake $door>>", "<<", "fatum import"),
]


@pytest.mark.parametrize(("body", "place", "fix"), HABITS)
def test_a_habit_gets_one_warning_with_its_place_and_fix(body, place, fix):
    text = book(body + GARDEN)
    [warning] = warnings_of(text)
    assert pointed_at(text, warning).startswith(place) and fix in warning.message, warning


@pytest.mark.parametrize(("body", "place"), [habit[:2] for habit in HABITS])
def test_the_backslash_that_a_warning_names_ends_it(body, place):
    [warning] = warnings_of(book(body + GARDEN))
    at = body.index(warning.message[-3], body.index(place))
    assert warnings_of(book(f"{body[:at]}\\{body[at:]}{GARDEN}")) == []


@pytest.mark.parametrize(
    "prose",
    [
        "~ Chapter One ~",
        "~ Anonymous",
        "It weighs ~ 3 stone, and x = 1.",
        "The note says: ice -> steam",
        "A sign. -> Harbour",
        "Left -> right -> left again.",
        "This way --> water",
        "=== THE END ===",
        "=== Part the First ===",
        "= 12",
        "VAR is what the referee said.",
        "(note: it is cold) (if: ever) (set: tea things)",
        "<<Bonjour>>, she says. << Halt! >> <<if only",
        "// SYSTEM READY",
        "// a motto //",
        ":: a motto ::",
        "** Closed **",
        "[Guard] [[unclosed",
        "Type `-> water` or `[[this]]`.",
        "<!-- -> water -->",
        "```text\n-> water\n~ x = 1\n```",
        "- [[Leave]](#end)",
    ],
)
def test_prose_gets_none(prose):
    assert warnings_of(book(prose + GARDEN)) == []


def test_yaml_is_left_alone():
    assert load_text(source(scene="text: 'You kneel. -> end [[a link]]'")).warnings == ()


@pytest.mark.parametrize(
    ("body", "fix"),
    [
        ("* [Go in] -> the-garden", "[Go on](#the-garden)"),
        ("* Go in -> water", "[Go on](#water)"),
        ("- [Go](#end)\n\n=== knot ===", "{#knot}"),
        ('* [Ask](#here)\n* * "Which way?"', "indent it by two spaces"),
        ('* [Ask](#here)\n  + + "Which way?"', "indent it by two spaces"),
        ("- `goto: end`", "has no label"),
        ("{met: Again.|New.}", '"{met? Again.|New.}"'),
        ("{met > 1: Still nothing.}", "`if: {above: {met: 1}}`"),
        ("{met != 1: a|b}", "`if: {not: {equals: {met: 1}}}`"),
        ("{not met: Who?}", "`if: {not: {has: met}}`"),
        ("{water: Again.}", "`if: {visited: water}`"),
        ("{water > 1: Again.}", '`if: {above: {stays: 1}}`. First declare "stays: {visits: water}"'),
        ("{met and paid: Go.}", 'a phrase with "if", or write "{NAME? these|those}"'),
        ("{met > 1? a|b}", 'Only one name goes before "?"'),
        ("{a|b|c}", "{sequence: [A, B]}"),
        ("{Who is it?|You again.}", "{sequence: [A, B]}"),
        ("{&a|b}", "{cycle: [A, B]}"),
        ("{~a|b}", "look_up"),
        ("{met + 1}", '"formulas"'),
        ("- [Go](#garden)", 'Did you mean "the-garden"?'),
        ("- [Go](#the-queens-riddle)", 'Did you mean "riddle"?'),
        ("`if: {visited: Garden}` Again.", 'Did you mean "the-garden"?'),
        ("`if: {visited: cellar}` Again.", '"# Title {#cellar}"'),
        ("- [Go](#end) `call: cellar`", '"# Title {#cellar}"'),
        ("`enter: [do: mend]`", 'under "effects", in the front matter'),
        ("`enter: [say: He hits you, hard, then again., remember: met]`", "Put the whole text in quotes."),
        ("`enter: [say: “Ow, no.”]`", "straight quotes"),
        ("`enter: [say: Hello., met]`", 'Write "remember: met".'),
        ("`enter: [say: Hello., remember met]`", "Write a verb, a colon"),
        ("- [Go](#end) `text: Warm, and sweet.`", "a comma ends the value"),
    ],
)
def test_an_error_names_the_fix(body, fix):
    [problem] = problems_of(book(body + GARDEN), load)
    assert fix in problem.message, problem


def test_a_variable_before_the_first_heading_is_sent_to_the_front_matter():
    [problem] = problems_of("---\ntitle: T\n---\nVAR x = 2\n\n# Start", load)
    assert "values: {x: {start: 2}}" in problem.message
