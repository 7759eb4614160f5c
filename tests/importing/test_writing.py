"""The writer, given the intermediate form directly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fatum_tui import Run
from fatum_tui.importing.story import (
    Alternatives,
    Ask,
    Assign,
    Binary,
    CallPassage,
    End,
    If,
    Jump,
    LineBreak,
    Omission,
    Option,
    ParagraphBreak,
    Print,
    Random,
    Return,
    Show,
    Story,
    StoryPassage,
    StoryVariable,
    TimesEntered,
    Var,
)
from fatum_tui.importing.writing.book import write_book
from fatum_tui.loading import load_text
from fatum_tui.model.errors import Source
from fatum_tui.model.sanitize import clean
from tests.importing.support import labels, told

AT = Source("story.txt", 3, 1)


def link(label, target, **more):
    return Option((Show(label),), (Jump(target, AT),), AT, **more)


def written(variables=(), **passages):
    listed = tuple(StoryPassage(name, AT, tuple(body)) for name, body in passages.items())
    return write_book(Story("A tale", listed[0].name, listed, tuple(StoryVariable(*each) for each in variables)))


def begun(variables=(), **passages):
    book = written(variables, **passages)
    assert book.omissions == ()
    return Run.begin(load_text(book.text, "adventure.md"), 0)


def test_a_plain_story_reads_as_one_written_by_hand():
    book = written(
        [("gold", 2)],
        Jetty=[
            Show("You have "),
            Print(Var("gold"), AT),
            Show(" coins."),
            If(Var("gold"), (Option((Show("Pay"),), (Assign("gold", Binary("-", Var("gold"), 1), AT),), AT),), (), AT),
            link("Wait", "Jetty", once=True),
            Ask(),
            Show("Over.", italic=True),
            End("The far bank"),
        ],
    )
    assert book.text.split("---\n")[2].strip().split("\n\n") == [
        "# {#Jetty}",
        "You have {gold} coins.",
        "- [Pay](#Jetty-end) `when: {not: {equals: {gold: 0}}}`",
        "  *Over.*",
        "  `effects: [lose: gold]`",
        "- [Wait](#Jetty) `once`",
        "# The far bank {#Jetty-end .ending}",
    ]


def test_an_option_is_offered_by_the_numbers_at_the_time():
    run = begun(
        a=[
            Assign("n", Random(1, 1), AT),
            If(Var("n"), (Option((Print(Var("n"), AT),), (End(),), AT),), (), AT),
            Assign("n", 0, AT),
            If(Var("n"), (link("Never", "a"),), (), AT),
            Print(Var("n"), AT),
            Ask(),
        ]
    )
    assert (told(run), labels(run)) == (["0"], ["1"])


def test_a_jump_drops_the_options_and_the_sentence_runs_on():
    run = begun(a=[Show("It is "), link("Lost", "a"), Jump("b", AT)], b=[Show("tea."), link("Again", "b"), Ask()])
    assert (told(run), labels(run)) == (["It is tea."], ["Again"])


def test_visits_strings_and_alternatives():
    sky = Alternatives("cycle", ((Show("dawn"),), (Show("dusk"),)), AT)
    run = begun(
        [("name", "Ida")],
        a=[
            *(Print(TimesEntered("a"), AT), Show(" "), sky, Show(" "), Print(Var("name"), AT)),
            If(Binary("==", Var("name"), "Ida"), (Assign("name", "*Bo*", AT),), (), AT),
            *(link("Again", "a"), Ask()),
        ],
    )
    seen = []
    for _ in range(3):
        seen += told(run)
        run = run.play("Again")
    assert seen == ["1 dawn Ida", "2 dusk *Bo*", "3 dawn *Bo*"]


@pytest.mark.parametrize(("operator", "expected"), [("/", "-3"), ("//", "-4"), ("%", "-1")])
def test_division_rounds_as_its_operator_says(operator, expected):
    assert told(begun(a=[Assign("n", -7, AT), Print(Binary(operator, Var("n"), 2), AT), End()])) == [expected]


def test_a_call_returns_with_or_without_a_choice_in_it():
    run = begun(
        a=[CallPassage("plain", AT), CallPassage("asks", AT), CallPassage("plain", AT), End()],
        plain=[Show("Rain."), ParagraphBreak(), Return(AT)],
        asks=[Option((Show("Wake"),), (Return(AT),), AT), Ask()],
    )
    assert told(run) == told(run.play("Wake")) == ["Rain."]


def test_a_loop_that_ends_is_written_out():
    again = If(Binary("<", Var("n"), 3), (Jump("b", AT),), (), AT)
    count = Assign("n", Binary("+", Var("n"), 1), AT)
    assert told(begun(a=[Assign("n", 0, AT), Jump("b", AT)], b=[count, Print(Var("n"), AT), again, End()])) == ["123"]


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ([Omission("JavaScript", "a --> b\n\nc", AT)], "JavaScript"),
        ([Jump("nowhere", AT)], 'a way to "nowhere", which is not in the story'),
        ([Assign("s", Binary("+", Var("s"), "x"), AT)], "arithmetic on text"),
        ([Assign("n", Binary("/", 1, Var("n")), AT)], "a division by a variable"),
        ([Show("Round."), Jump("a", AT)], "a loop with no choice in it"),
        ([Option((Show("In"),), (CallPassage("a", AT), Show("Out."), Return(AT)), AT), Ask()], "a call that recurses"),
    ],
)
def test_what_the_format_lacks_is_reported_and_left_as_a_comment(body, what):
    book = written(a=[*body, End()])
    assert [(each.what, each.source) for each in book.omissions] == [(what, AT)]
    assert f"<!-- Not carried over, from story.txt line 3: {what}." in book.text
    assert Run.begin(load_text(book.text, "adventure.md"), 0).view is not None


MARKUP = st.lists(st.sampled_from([*"\\*_`[]()<>{}|#&!-+=~:'\"1. aé", "goto: ", "&amp;", "<!--", "---"]), min_size=1)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(MARKUP.map("".join), st.booleans(), st.booleans())
def test_words_never_become_markup(text, italic, bold):
    words = Show(text, italic, bold)
    varied = If(Var("on"), (words,), (Show("off"),), AT)
    cycled = Alternatives("cycle", ((Show(text),), ()), AT)
    option = Option((words,), (words, LineBreak(), words, ParagraphBreak(), Show("a "), varied, Show(" "), cycled), AT)
    run = begun([("on", True)], a=[words, option, Ask(), End()])
    plain = " ".join(clean(text).split())
    if plain:
        assert (told(run), labels(run)) == ([plain], [plain])
        assert told(run.play(run.view.actions[0])) == [f"{plain}\n{plain}", f"a {plain} {plain}"]


@pytest.mark.parametrize("space", ["\u00a0", "\u200b", "\u3000", "\u00ad"])
def test_an_odd_space_hides_no_markup(space):
    assert told(begun(a=[Show(f"{space}# One"), ParagraphBreak(), Show(f"{space}- Two"), End()])) == ["# One", "- Two"]


@pytest.mark.parametrize(
    "text",
    [
        "Go on. -> END",
        "He went ->->",
        "// not a comment",
        "VAR x = 1",
        "LIST my_things = a, b",
        "INCLUDE more.ink",
        "Type (set: $a to 1) or (else:).",
        "Say (go-to: 'Hall') or <<set $a>> or [[Hall]] <>",
    ],
)
def test_text_that_looks_like_ink_or_twine_draws_no_warning(text):
    book = written(Hall=[Show(text), LineBreak(), Show(text), link(text, "Hall"), Ask()])
    adventure = load_text(book.text, "adventure.md")
    run = Run.begin(adventure, 0)
    assert (adventure.warnings, labels(run)) == ((), [text])
    assert " ".join(told(run)).split() == text.split() * 2
