"""Errors and warnings about words, verse as it is read, and lines of Chinese and Japanese."""

from textwrap import indent

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load_text
from fatum_tui.text.terms import TermFormatter
from tests.loading.helpers import pointed_at, problems_of, source


def text(written, **sections):
    return source(scene=f"text: {written}", **sections)


def paragraphs(written, **sections):
    return Playthrough.begin(load_text(text(written, **sections)), 0).view.text


@pytest.mark.parametrize(
    ("written", "place", "message"),
    [
        (text("A {hp? b"), "{hp? b", 'Put a "}" after its words'),
        (text("A {hp? b|c|d}"), "{hp? b", 'one "|" at most'),
        (text("A {hp?}"), "{hp?}", 'Write "{hp? these|those}"'),
        (text("A {hq? b}"), "{hq?", 'there is no number "hq"'),
        (text("A {1d6? b}"), "{1d6?", "text rolls no dice"),
        (text("A {foe.health? b}"), "{foe.h", "only in a round"),
        (text("A {hp:wet|dry}"), "{hp:", 'write "{hp? wet|dry}"'),
        (text("'A {visits: start}'"), "{visits", '"stays: {visits: SCENE}"'),
        (source("when: {at_least: {visits: 2}}, goto: end"), "visits", '"stays: {visits: SCENE}"'),
        (text("A {&wet|dry}"), "{&wet", 'a phrase with "cycle"'),
        (text("A {hp > 2? b}"), "{hp >", 'a phrase with "if"'),
        (text("A {her? b}", phrases="{her: a}"), "{her?", "is a phrase"),
        (text("A {dor}", phrases="{door: a}"), "{dor}", 'Did you mean "door"?'),
        (text("A {p}", phrases="{p: '{foe}'}"), "{p}", "only in a round"),
        (source("when: {has: p}, goto: end", phrases="{p: a}"), "p}", "Fill it into a text"),
        (source(phrases="{a: '{b}', b: 'x {A}'}"), "{A}", "a -> b -> a"),
        (source(phrases="{hp: a}"), "hp: a", "declared twice"),
        (source(phrases="{class: a}"), "class", "reserved"),
        (source(phrases="{p: [a, b]}"), "[a, b]", '"sequence:"'),
        (source(phrases="{p: {cicle: [a]}}"), "{cicle", 'Did you mean "cycle"?'),
        (source(phrases="{p: {cycle: [a], sequence: [b]}}"), "sequence", "either"),
        (source(phrases="{p: {cycle: []}}"), "[]", "is empty"),
        (source(phrases="{p: {cycle: [a], by: 1d6}}"), "1d6", "text rolls no dice"),
        (source(phrases="{p: {look_up: hp}}"), "{look_up", 'needs "table"'),
        (source(phrases='{p: "a\\n\\nb"}'), '"a', "one paragraph"),
        (source(phrases="{p: {count: hp, one: a}}"), "{count", 'Add "other" (as for 0)'),
        (source(phrases="{p: {count: hp, zero: a, other: b}}"), "zero", 'choose the words with "if"'),
        (source(items="{a: {plural: {few: b, other: c}}}"), "few", 'no plural form "few"'),
        (source(items="{a: {plural: {few: b}}}", language="ru"), "{few", 'Add "many"'),
        (source(items="{a: {plural: b}}", language="French"), "French", "Write its code"),
        (source(items="{a: {plural: [b]}}"), "[b]", "is a mapping, not a list"),
        (source(values="{v: {shown_as: mod}}", phrases="{mood: a}"), "mod", 'Did you mean "mood"?'),
        (source(values="{v: {shown_as: p}}", phrases="{p: '{round}'}"), "p}", "of a fight"),
        (source(formulas="{f: {visits: strat}}"), "strat", 'Did you mean "start"?'),
        (source("test: {parts: {p: 1}, roll: p}, then: end", phrases="{p: a}"), "p: 1", "may not reuse"),
        (text("{verse: [a, b]}"), "[a, b]", '"verse: |"'),
        (text("\n  verse: one\n    two"), "one", '"verse: |"'),
        (text("\n  verse: >\n    one\n    two"), ">", '"verse: |"'),
        (text("{verse: a, alt: }"), "alt", "Say what the drawing shows"),
        (text("{alt: a}"), "alt", '"verse: |"'),
        (source(scene="title: {verse: a}"), "{verse", "cannot be verse"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_an_error_has_its_place_and_a_fix(written, place, message):
    problems = problems_of(written)
    assert any(message in each.message and pointed_at(written, each).startswith(place) for each in problems), problems


def test_a_language_need_be_no_code_until_something_is_counted():
    assert load_text(source(language="Old Norse")).language == "Old Norse"


def test_phrases_that_multiply_or_nest_too_far_are_refused():
    doubling = ", ".join(f"p{n}: '{{p{n + 1}}}{{p{n + 1}}}'" for n in range(40))
    assert "10,000 terms" in problems_of(source(phrases=f"{{{doubling}, p40: a}}"))[0].message
    assert "10,000 terms" in problems_of(text("a" + "{p}" * 200, phrases=f"{{p: {'a' * 9000}}}"))[0].message
    assert "100 levels" in problems_of(text("a" + "{hp? " * 5000))[0].message


def test_an_unused_phrase_is_a_warning():
    adventure = load_text(text("A {Her}", phrases="{her: a, him: b}"))
    assert [warning.subject for warning in adventure.warnings] == ["phrases/him"]


@pytest.mark.parametrize(
    ("entries", "codes"),
    [("Back again, then., The door.", ["split-by-comma"]), ("Dawn, noon, dusk", []), ("A., b.", [])],
)
def test_a_sentence_cut_into_two_entries_is_a_warning(entries, codes):
    adventure = load_text(text("A {p}", phrases=f"{{p: {{cycle: [{entries}]}}}}"))
    assert [warning.code for warning in adventure.warnings] == codes


def test_reports_show_a_label_as_it_is_written():
    adventure = load_text(source(scene="title: Ask {Her}{hp? , now|, {hp}}", phrases="{her: a}"))
    assert TermFormatter(adventure).text(adventure.scenes["start"].title) == "Ask {Her}{hp? , now|, {hp}}"


def test_verse_keeps_its_lines_and_its_markup():
    (verse,) = paragraphs("\n  verse: |\n    One for *sorrow*,\n      {hp} for joy.\n\n    Three\n")
    assert (str(verse), verse.verse, verse.alt) == ("One for sorrow,\n  9 for joy.\n\nThree", True, "")


def test_a_drawing_is_exactly_as_written_and_reads_as_its_alt():
    (drawing,) = paragraphs("\n  alt: An owl, {hp} years old.\n  verse: |2\n      *,*\n    {o,o} \\*\n")
    assert [span.text for span in drawing.spans] == ["  *,*\n{o,o} \\*"]
    assert str(drawing) == "An owl, 9 years old."


def warned_of_speech(scene, action="goto: end"):
    return [each for each in load_text(source(action, scene)).warnings if each.code == "speech-marks"]


@pytest.mark.parametrize("line", ["Nobody.", "Who goes there?", "No, not since Monday.", "He told me so."])
def test_speech_that_loses_its_marks_is_a_warning(line):
    (warning,) = warned_of_speech(f'text: "{line}"')
    assert f'sees "{line}" without them' in warning.message
    assert str(paragraphs(f'"{line}"')[0]) == line


def test_the_answer_to_a_question_is_speech():
    assert warned_of_speech("", 'goto: end}, {label: Did he pay?, text: "In old coin.", goto: end')


@pytest.mark.parametrize(
    "scene",
    [
        "text: '\"Nobody.\"'",
        'text: "The door is shut."',
        'text: "Look: nobody!"',
        'text: "{character}!"',
        'text: ["Run, now!"]',
        'title: "Who goes there?"',
        '"text": "Nobody."',
        'text:\n  - "The door is shut."\n  - "It starts to rain."\n  - "Crash!"',
    ],
)
def test_quotes_that_are_needed_or_a_habit_are_no_warning(scene):
    assert warned_of_speech(scene) == []


STYLES = {"plain": "{}", "single": "'{}'", "double": '"{}"', "literal": "|\n  {}", "folded": ">  # 中 確\n  {}"}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("language", "lines", "expected"),
    [
        ("ja", "財布の中を\n確かめた。", "財布の中を確かめた。"),
        ("", "財布の中を\n確かめた。\n“はい”", "財布の中を確かめた。“はい”"),
        ("zh-Hant", "中 確\n中\n確 中 確", "中 確中確 中 確"),
        ("ja", "残りは\n{hp}\n点。*中*\n*確*", "残りは9点。中確"),
        ("ja", "中*a* *b*、*中*\n*確*", "中a b、中確"),
        ("ja", "彼は\nJohn\nSmith\nだ。", "彼はJohn Smithだ。"),
        ("ja", "中\n\n確\n中", "中|確中"),
        ("en", "It says\n出口\nin red.", "It says 出口 in red."),
        ("ko", "지갑을\n확인했다 大韓\n民國", "지갑을 확인했다 大韓 民國"),
    ],
)
def test_chinese_and_japanese_get_no_space_at_a_line_break(style, language, lines, expected):
    written = STYLES[style].format(indent(lines, "  ").lstrip())
    assert "|".join(map(str, paragraphs(written, language=language))) == expected


def test_a_label_loses_the_space_but_keeps_its_id_and_so_its_dice():
    written = source("goto: end}, {label: 外に\n      出る, goto: end", items="{a: {name: 銀の\n  鍵}}")
    adventure = load_text(written)
    choice = Playthrough.begin(adventure, 0).view.actions[1]
    assert (choice.label, choice.id) == ("外に出る", "外に 出る")
    assert adventure.numbers[adventure.slots["a"]].name == "銀の鍵"
