"""What an imported ink story says and offers, and what is reported of it. These need no Node.js."""

import pytest

from fatum_tui import Run
from fatum_tui.importing.convert import import_story
from fatum_tui.model.errors import AdventureError
from tests.importing.support import labels, told


@pytest.fixture
def imported(tmp_path):
    def read(source, **others):
        for name, text in {"story": source, **others}.items():
            (tmp_path / f"{name}.ink").write_text(text, "utf-8")
        return import_story(str(tmp_path / "story.ink"))

    return read


def transcript(story, *choices):
    """Play some choices by label, and give the paragraphs, and then the labels on offer or "END"."""
    run = Run.begin(story.adventure, 0)
    lines = told(run)
    for label in choices:
        run = run.play(run.view.actions[labels(run).index(label)])
        lines += told(run)
    return [*lines, "END" if run.view.ending else labels(run)]


HUB = "-> hub\n== hub\n"
CASES = {
    "weave": (
        'Well?\n* "Yes[."]," I say.\n** [Nod] I nod.\n** Wait\n-- He waits.\n* No\n- Done.',
        ['"Yes."', "Nod"],
        ["Well?", '"Yes," I say.', "I nod.", "He waits.", "Done.", "END"],
    ),
    "glue across a gather": (
        "* [Take] It is <>\n* [Wait] He offers <>\n- tea.\n* [Drink]\n- I drink\n{true:\n<>, slowly\n}\n<>.",
        ["Take", "Drink"],
        ["It is tea.", "I drink, slowly.", "END"],
    ),
    "glue past a condition that shows nothing": (
        "VAR wet = false\nMoonlight <>\n{wet: and rain}\nfalls.\nDusk <>\n{not wet: ends.}\nNight.",
        [],
        ["Moonlight falls.", "Dusk ends.", "Night.", "END"],
    ),
    "a divert within a line": ("We ran -> home\n== home\nhome.\n+ Stay -> home", [], ["We ran home.", ["Stay"]]),
    "a line that may divert": (
        "VAR late = false\nWe ran{late: -> home}\nThen we slept.\n-> END\n== home\nhome. -> END",
        [],
        ["We ran", "Then we slept.", "END"],
    ),
    "once, sticky and fallback": (
        HUB + "* [A] -> hub\n+ {hub < 1} [B] -> hub\n* -> out\n== out\nOut. -> END",
        ["A"],
        ["Out.", "END"],
    ),
    "a knot counts only entries from outside": (
        HUB + "{hub}\n+ [Stay] -> hub\n+ [Leave] -> away\n== away\n-> hub",
        ["Stay", "Leave"],
        ["1", "1", "2", ["Stay", "Leave"]],
    ),
    "a divert through a variable counts its target alone": (
        "VAR to = -> a.b\n-> to\n== a\n= b\n{a} {a.b} -> END",
        [],
        ["0 1", "END"],
    ),
    "alternatives": (
        HUB + "{a|b} {&c|d} {!e}\n+ [{x|y}] -> hub",
        ["x", "y"],
        ["a c e", "b d", "b c", ["y"]],
    ),
    "alternatives within a label's shuffle": (HUB + "+ [{~{&a|b}|{&a|b}}] -> hub", ["a", "a"], [["b"]]),
    "functions": (
        "VAR n = 1\n~ add(n, 2)\n{n} is {size(n)}.\n== function add(ref x, by)\n~ x += by\n"
        '== function size(x)\n{x > 2:\n~ return "large"\n}\n~ return "small"',
        [],
        ["3 is large.", "END"],
    ),
    "a function that recurses on constants": (
        "{knock(3)}\n== function knock(n)\nTap.\n~ n--\n{n > 0: {knock(n)}}",
        [],
        ["Tap.", "Tap.", "Tap.", "END"],
    ),
    "a long switch": (
        "VAR n = 0\nVAR m = 0\n~ n = RANDOM(140, 140)\n{n:\n"
        + "".join(f"- {case}: Case {case}.\n~ m = {case}\n" for case in range(150))
        + "}\n{m}",
        [],
        ["Case 140.", "140", "END"],
    ),
    "lists": (
        "LIST bag = (rope), lamp, key\nLIST sky = (dawn), dusk\n~ bag += (key, lamp)\n~ bag -= lamp\n~ sky++\n"
        "{bag}; {LIST_COUNT(bag)}; {bag ? key}; {sky}; {LIST_INVERT(bag)}",
        [],
        ["rope, key; 2; true; dusk; lamp", "END"],
    ),
    "a tunnel at the very start": (
        "-> dream ->\nAwake.\n+ Rise -> END\n== dream\n* [Wake] ->->",
        ["Wake"],
        ["Awake.", ["Rise"]],
    ),
    "a tunnel that is left and called again": (
        HUB + "-> dream ->\nAwake. -> END\n== dream\nGrey.\n+ [Drift] -> hub\n+ [Wake] ->->",
        ["Drift", "Wake"],
        ["Grey.", "Grey.", "Awake.", "END"],
    ),
    "threads keep their arguments": (
        "<- door(1, -> out)\n<- door(2, -> out)\n+ Wait -> END\n"
        "== door(n, -> back)\n+ [Door {n}] Through {n}.\n-> back\n== out\n-> END",
        ["Door 1"],
        ["Through 1.", "END"],
    ),
    "a choice under a condition that then changes": (
        "VAR lit = true\n{lit:\n* Read -> END\n}\n~ lit = false\n* {lit} Look\n* Sleep",
        [],
        [["Read", "Sleep"]],
    ),
    "running out of content is a dead end": (HUB + "* [Once] -> hub", ["Once"], [[]]),
    "text stays text": (
        "\\{a\\} *b* [c](\\#d) <u>e</u> # a tag\nTODO\nTODO: a note // and a comment",
        [],
        ["{a} *b* [c](#d) <u>e</u>", "TODO", "END"],
    ),
}


@pytest.mark.parametrize(("source", "choices", "expected"), CASES.values(), ids=CASES)
def test_it_plays_as_in_ink(imported, source, choices, expected):
    story = imported(source)
    assert story.problems == ()
    assert transcript(story, *choices) == expected


def test_the_book_keeps_the_storys_names_weave_and_comments(imported):
    story = imported(
        "# title: The Inn\nVAR trust = 0\n-> inn\n== inn ==\n// The first night.\nMarta <i>waits</i>.\n"
        "* [Ask]\n  Who?\n  ** Him\n     ~ trust++\n  ** [Her]\n* [Leave]\n- -> night\n== night\nDark.\n-> END"
    )
    assert story.adventure.title == "The Inn"
    assert story.text[story.text.index("# {#inn}") :].split("\n\n") == [
        "# {#inn}",
        "<!-- The first night. -->",
        "Marta *waits*.",
        "- Ask `once`\n  Who?",
        "  - [Him](#night) `once`\n    Him",
        "    `effects: [gain: trust]`",
        "  - [Her](#night) `once`",
        "- [Leave](#night) `once`",
        "# Night {#night .ending}",
        "Dark.\n",
    ]


def test_a_count_keeps_only_the_state_that_is_read(imported):
    story = imported(HUB + "- (top) {top > 2: Again.}\n+ (a) [A] {a: Yes.} -> top\n* (unread) [B] -> END")
    assert "hub-top: {start: 0, max: 3}" in story.text
    assert "events: [hub-a]" in story.text


def test_includes_start_from_the_main_file(imported):
    story = imported("INCLUDE one.ink\nSecond. -> far", one="INCLUDE two.ink\nFirst.", two="== far\nThird. -> END")
    assert transcript(story) == ["First.", "Second. Third.", "END"]


@pytest.mark.parametrize(
    ("line", "what"),
    [
        ("~ beep()\nEXTERNAL beep()", "the external function beep"),
        ("{n * 0.5}", "a number with a fraction"),
        ('~ s = s + "x"', "arithmetic on text"),
        ("{10 / n}\n~ n++", "a division by a variable"),
        ("{spell(n)}", "the function spell, which recurses or is too large,"),
        ("~ SEED_RANDOM(1)", "the function SEED_RANDOM"),
        ("{n: -> nowhere}", 'the name "nowhere", which is not in the story,'),
        ("INCLUDE gone.ink", 'the file "gone.ink", which is missing,'),
        ("INCLUDE ../outer.ink", 'the file "../outer.ink", which is outside the story\'s folder,'),
        ("A {brace", 'a line that is not valid ink (it needs a "}")'),
    ],
)
def test_what_is_lost_is_listed_with_its_line_and_left_as_a_comment(imported, line, what):
    story = imported(f'VAR n = 0\nVAR s = "a"\n{line}\nAfter.\n== function spell(x)\n{{x > 9: {{spell(x / 10)}}}}')
    assert not story.complete
    assert [(problem.subject, problem.source.line) for problem in story.problems] == [(what, 3)]
    assert f"<!-- Not carried over, from story.ink line 3: {what.rstrip(',')}" in story.text
    assert transcript(story)[-2:] == ["After.", "END"]


def test_a_choice_whose_condition_is_lost_stays_on_offer(imported):
    assert transcript(imported("EXTERNAL day()\n* {day() > 3} Sail\n* Wait")) == [["Sail", "Wait"]]


def test_a_story_with_no_start_begins_at_its_first_knot_and_says_so(imported):
    story = imported("== talk\nHello. -> END")
    assert (story.complete, transcript(story)) == (False, ["Hello.", "END"])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "this file is empty"),
        ("x\n" * 100_001, "limit of 100,000 lines"),
        ("{a|" * 200, "limit of 100 levels"),
        ("{" + "(" * 200, "limit of 100 levels"),
    ],
    ids=["empty", "long", "braces", "brackets"],
)
def test_a_story_past_a_limit_is_refused(imported, source, message):
    with pytest.raises(AdventureError, match=rf"story\.ink:1:\d+: error: .*{message}"):
        imported(source)


def test_a_knot_with_a_sequence_and_a_gather_is_one_heading(imported):
    story = imported(
        HUB + "{The bell rings.|Again.} {&Tick|Tock}\n+ [Ask]\n++ [Why] So.\n++ [Nod]\n-- She turns.\n-> hub"
    )
    assert story.text.count("\n# ") == 1
    assert "values:" not in story.text
    assert "interrupts:" not in story.text
    assert "hub-rings: {sequence: ['The bell rings.', Again.]}".replace("'", "") in story.text.replace("'", "")
    assert transcript(story, "Ask", "Why", "Ask", "Nod") == [
        *("The bell rings. Tick", "So.", "She turns.", "Again. Tock", "She turns.", "Again. Tick", ["Ask"])
    ]


def test_a_tunnel_does_not_add_to_the_visits_that_a_sequence_goes_by(imported):
    story = imported(HUB + "{1|2|3|4|5}\n+ [Go] -> nap -> hub\n== nap\n{a|b|c|d}\n+ [Wake] ->->")
    assert transcript(story, "Go", "Wake", "Go", "Wake") == ["1", "a", "2", "b", "3", ["Go"]]


def test_alternatives_in_a_choice_count_with_a_plain_gain(imported):
    story = imported(HUB + "+ [Sip] {hot|warm|cold} {&left|right} -> hub")
    assert "effects: [gain: hub-hot-count, gain: hub-left-count]" in story.text
    assert "hub-hot-count: {start: 0, max: 2}" in story.text
    assert transcript(story, *["Sip"] * 4) == ["hot left", "warm right", "cold left", "cold right", ["Sip"]]


CALLS = "".join(f"== k{n}\n~ x++\n" + f"-> k{n + 1} ->\n" * 2 + "->->\n" for n in range(9))
CHAIN = "".join(f"VAR v{n} = 0\n" for n in range(200)) + "".join(f"~ v{n} = v{n + 1}\n" for n in range(199))


@pytest.mark.parametrize(
    "source",
    [
        f"VAR x = 0\n-> k0 ->\n-> END\n{CALLS}== k9\nHi.\n->->",
        f"{CHAIN}~ v199 = 1\nHi.",
        f"LIST k = a, b\n{CHAIN}~ v199 = a\nHi.",
        "VAR x = 0\n" + "".join(f"- (l{n})\n~ x = RANDOM(0, 1)\n{{x: -> l{n}}}\n" for n in range(100)),
    ],
    ids=["calls", "values", "lists", "loops"],
)
def test_a_story_that_multiplies_is_refused_at_the_limit_on_work(imported, monkeypatch, source):
    monkeypatch.setattr("fatum_tui.importing.ink.reader.MOST_STEPS_TO_READ", 10_000)
    monkeypatch.setattr("fatum_tui.importing.writing.book.MOST_STEPS_TO_WRITE", 10_000)
    with pytest.raises(AdventureError, match=r"story\.ink:\d+:\d+: error: .*limit of 10,000 steps of work"):
        imported(source)


def test_printing_a_very_long_list_is_listed(imported):
    story = imported("LIST k = " + ", ".join(f"(i{n})" for n in range(201)) + "\nHi {k}.")
    assert ["more than 200 items" in problem.message for problem in story.problems] == [True]
