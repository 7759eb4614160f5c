"""Gamebooks in numbered plain text, imported and played."""

import json
import random
import textwrap

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.importing.convert import import_story
from fatum_tui.importing.numbered.reader import MOST_LINES, MOST_NUMBERS
from fatum_tui.model.errors import AdventureError
from tests.importing.support import labels, told
from tests.support import HEADER

ENDS = "\n\n2\nSecond.\n\n3\nThird.\n\n4\nFourth.\n"
PLACES = {"Second.": 2, "Third.": 3, "Fourth.": 4}


@pytest.fixture
def imported(tmp_path):
    def run(text):
        (tmp_path / "book.txt").write_text(text, encoding="utf-8")
        return import_story(str(tmp_path / "book.txt"))

    return run


def begin(story):
    return Playthrough.begin(story.adventure, 1)


def choices(run):
    """Each label, with the section that it leads to or else what it says."""
    said = [" ".join(told(run.take(offer))) for offer in run.every_offer]
    return {label: PLACES.get(text, text) for label, text in zip(labels(run), said, strict=True)}


def book_of(story):
    """The text and the labels of every turn that can be reached."""
    found, waiting = {}, [begin(story)]
    for run in waiting:
        if (text := " ".join(told(run))) not in found:
            found[text] = labels(run)
            waiting += [run.take(offer) for offer in run.every_offer]
    return found


SECTIONS = [
    ("Well? Go to 2 if you trust her, or 3 if you do not.", "Well?", {"If you trust her": 2, "If you do not": 3}),
    ("A gate. Turn to 2 (if you have a key) or 3 (if not).", "A gate.", {"If you have a key": 2, "If not": 3}),
    ("A fork. If you go north, turn to 2; south, 3; east, 4.", "A fork.", {"Go north": 2, "South": 3, "East": 4}),
    ("You go to 4 different shops. Turn to 2.", "You go to 4 different shops.", {"Continue": 2}),
    ("Der Ork. Schlage Abschnitt 2 auf, wenn du fliehen willst.", "Der Ork.", {"Fliehen": 2}),
    (
        "A door. If you want to open it, turn to 2. If you would rather wait, go to 3.",
        "A door.",
        {"Open it": 2, "Wait": 3},
    ),
    (
        "A door. If you have a key, turn to 2; if not, turn back to page 3.",
        "A door.",
        {"If you have a key": 2, "If not": 3},
    ),
    (
        "A fork. Will you go left (2), go right (3) or rest (turn to 4)?",
        "A fork.",
        {"Go left": 2, "Go right": 3, "Rest": 4},
    ),
    ("A fork. Turn to 2 to go left, or to 3 to go right.", "A fork.", {"Go left": 2, "Go right": 3}),
    ("A fork. Turn to 2 if you are brave, otherwise 3.", "A fork.", {"If you are brave": 2, "Otherwise": 3}),
    ("A fork. To climb, see 2. To dig, see section 3.", "A fork.", {"Climb": 2, "Dig": 3}),
    ("Will you:\n- Knock -> 2\n- Shout → 3\n- Leave? Turn to **4**", "Will you:", {"Knock": 2, "Shout": 3, "Leave": 4}),
    ("Choose.\n1. Knock (2)\n2. Shout (3)\n3. Leave (4)", "Choose.", {"Knock": 2, "Shout": 3, "Leave": 4}),
    ("Choose.\nKnock ........ 2\nShout ........ 3", "Choose.", {"Knock": 2, "Shout": 3}),
    ("Choose.\n\nTurn to 2: knock.\nTurn to 3: shout.", "Choose.", {"Knock": 2, "Shout": 3}),
    (
        "A door. If you knock, turn to\n2. If you wait, turn\nto 3. To go, turn to\n4",
        "A door.",
        {"Knock": 2, "Wait": 3, "Go": 4},
    ),
    ("Have you a key? If so, turn to 2. If not, turn to 3.", "Have you a key?", {"Yes": 2, "No": 3}),
    ("A troll. Do you fight? Turn to 2. Do you run? Turn to 3.", "A troll.", {"Fight": 2, "Run": 3}),
    ("It forks, and you may go up (2) or down (3).", "It forks, and you may go up or down.", {"Go up": 2, "Down": 3}),
    ("You leave the barn and turn to 2.", "You leave the barn.", {"Continue": 2}),
    ("You sleep. Now turn to §2.", "You sleep.", {"Continue": 2}),
    ("You sleep (turn to 2) until dawn.", "You sleep until dawn.", {"Continue": 2}),
    ("You sleep. Go on to the next page.", "You sleep. Go on to the next page.", {"Continue": 2}),
    ("Guess. Turn to 2 or 3.", "Guess.", {"Continue (2)": 2, "Continue (3)": 3}),
    (
        "Ice. If you are light, turn to 2. Otherwise, you drown.",
        "Ice.",
        {"If you are light": 2, "Otherwise": "Otherwise, you drown."},
    ),
    (
        "You see 3 rats at 4 o'clock, and go to 3 Mill Lane. Turn to 2.",
        "You see 3 rats at 4 o'clock, and go to 3 Mill Lane.",
        {"Continue": 2},
    ),
    ("You have three (3) coins. Turn to 2.", "You have three (3) coins.", {"Continue": 2}),
    (
        "Une porte. Si vous voulez l'ouvrir, rendez-\nvous au 2. Sinon, allez au 3.",
        "Une porte.",
        {"L'ouvrir": 2, "Sinon": 3},
    ),
    ("Une porte. Pour entrer, rendez-vous au paragraphe 2 ; pour fuir, au 3.", "Une porte.", {"Entrer": 2, "Fuir": 3}),
    (
        "Ein Tor. Wenn du klopfen willst, lies bei 2 weiter. Willst du gehen, weiter mit Abschnitt 3.",
        "Ein Tor.",
        {"Klopfen": 2, "Gehen": 3},
    ),
    ("El río. Si quieres nadar, pasa a la página 2. Si no, ve al 3.", "El río.", {"Nadar": 2, "Si no": 3}),
    ("Un fiume. Se vuoi nuotare, vai al 2, altrimenti al 3.", "Un fiume.", {"Nuotare": 2, "Altrimenti": 3}),
    (
        "Um rio. Se você quiser nadar, vá para 2. Caso contrário, volte para o 3.",
        "Um rio.",
        {"Nadar": 2, "Caso contrário": 3},
    ),
    (
        "Река. Если хотите плыть, перейдите к параграфу 2. Если нет, то 3. Ждать — 4.",
        "Река.",
        {"Плыть": 2, "Если нет": 3, "Ждать": 4},
    ),
]


@pytest.mark.parametrize(("section", "prose", "offered"), SECTIONS)
def test_references_become_choices(imported, section, prose, offered):
    run = begin(imported(f"1\n{section}{ENDS}"))
    assert (" ".join(told(run)), choices(run)) == (prose, offered)


TEXTS = [
    "You wake in a cellar with 3 candles and a very long way still to go. "
    "If you want to climb, turn to 2. To dig, go to 3.",
    "The stair is steep, and it gives way under you at the 12 o'clock bell. Turn to 4.",
    "The floor is soft, and soon the hole is deep. Will you go on (turn to 4) or give up (turn to 1)?",
    "You come out under the stars, a long way from home, and you never go back there again.",
]
BOOK = {
    "You wake in a cellar with 3 candles and a very long way still to go.": ["Climb", "Dig"],
    "The stair is steep, and it gives way under you at the 12 o'clock bell.": ["Continue"],
    "The floor is soft, and soon the hole is deep.": ["Go on", "Give up"],
    TEXTS[3]: [],
}
STYLES = ["{}\n", "{}.\n\n", "§{}\n", "**{}**\n", "Section {}\n", "[{}]\n", " " * 30 + "{}\n\n", "## {}\n", "- {} -\n"]
STYLES += ["{}. ", "{}: ", "{}) ", "{} ", "§ {} ", "**{}** ", "[{}] ", "Section {}: ", "Page {}\n"]


def typed(styles, width=1000, order=range(4), gap="\n\n"):
    sections = []
    for at in order:
        *above, start = styles[at].format(at + 1).split("\n")
        sections.append("\n".join([*above, textwrap.fill(start + TEXTS[at], width)]))
    return gap.join(sections)


@pytest.mark.parametrize("style", STYLES)
def test_every_style_of_heading_at_any_width(imported, style):
    for width, gap in [(1000, "\n\n"), (1000, "\n"), *((width, "\n\n") for width in (30, 41, 58, 72)), (45, "\n")]:
        story = imported(typed([style] * 4, width, gap=gap))
        assert (book_of(story), story.complete) == (BOOK, True), width


def test_styles_may_be_mixed_and_sections_out_of_order(imported):
    chance = random.Random(1)
    # Out of order, these could as well be page numbers or part of a sentence.
    styles = [style for style in STYLES if not style.startswith(("Page", "-", "{} "))]
    for _ in range(12):
        text = typed(chance.choices(styles, k=4), order=[0, *chance.sample(range(1, 4), 3)])
        assert book_of(imported(text)) == BOOK, text


@pytest.mark.parametrize("page", ["{}", " " * 70 + "{}", "- {} -", "Page {}", "Page {} of 9", "THE CELLAR\n{}"])
@pytest.mark.parametrize("style", ["{}\n", "{}. ", "§{}\n"])
def test_page_numbers_are_not_sections(imported, page, style):
    lines = typed([style] * 4, 34).split("\n")
    for length in (3, 5):
        pages = ["\n".join(lines[at : at + length]) for at in range(0, len(lines), length)]
        text = "".join(f"{body}\n\n{page.format(number)}\n\f" for number, body in enumerate(pages, 1))
        story = imported(text)
        assert (book_of(story), story.complete) == (BOOK, True), text


def test_sections_may_count_down(imported):
    text = "".join(f"{number}\nStep {'i' * number}. Turn to {number + 1}.\n" for number in range(8, 0, -1))
    story = imported(f"10\nA secret\n9\nThe top.\n{text}")
    assert len(book_of(story)) == 9 and "{#10 " in story.text


def test_a_section_that_nothing_names_is_kept_in_its_place(imported):
    story = imported("1\nTurn to 3.\nA map of the caves\n2\nA secret.\n3\nThe end.")
    assert "{#2 " in story.text


def test_front_matter_gives_a_title_an_author_and_an_opening(imported):
    rules = 'When it says "turn to 3", do so.'
    story = imported(
        f"THE CELLAR\nby A. Nonymous\n\n{rules}\n\n1. Read on.\n2. Choose.\n\nNow turn to 1.\n\n" + typed(["{}. "] * 4)
    )
    assert (story.adventure.title, story.adventure.author) == ("THE CELLAR", "A. Nonymous")
    assert book_of(story) == {f"{rules} 1. Read on. 2. Choose.": ["Continue"], **BOOK}


def test_a_heading_may_have_a_title(imported):
    assert begin(imported("1. The Gate\n\nIt is shut. Turn to 2.\n\n2. Home\n\nYou sleep.")).view.title == "The Gate"


def test_the_text_stays_text(imported):
    text = "# A *star*, {braces}, `code`, <b> and [a link](#2)."
    run = begin(imported(f"1\n{text}\n\nIf you have {{x}} or *y*, turn to 2. If not, turn to 3.{ENDS}"))
    assert (told(run), labels(run)) == ([text], ["If you have {x} or *y*", "If not"])


@pytest.mark.parametrize(
    ("section", "says"),
    [
        ("To swim, turn to 2. To fly, turn to 99.", "the missing section 99"),
        ("Roll two dice. If you roll 7, turn to 2. If not, turn to 3.", "a dice rule"),
        ("RAT SKILL 5 STAMINA 4. If you win, turn to 2.", "a fight"),
        ("Lose 2 STAMINA points. Turn to 2.", "a change to the character"),
        ("Add the runes and turn to that section. If you cannot, turn to 2.", "has to work out"),
        ("To swim, turn to 2. To fly, turn to section three.", "has to work out"),
        ("To swim, turn to 2. Flyers want 3.", "may be a reference"),
    ],
)
def test_what_is_not_carried_over_is_listed_and_left_as_a_comment(imported, section, says):
    story = imported(f"1\nA lake.\n\n{section}{ENDS}")
    [problem] = story.problems
    assert says in problem.message and problem.source.line == 4
    assert not story.complete and says in story.text


def test_a_missing_section_is_left_for_the_author_to_write(imported, fatum, tmp_path):
    assert "# {#99}" in imported(f"1\nTo swim, turn to 2. To fly, turn to 99.{ENDS}").text
    status, said = fatum("check", tmp_path / "book.txt")
    assert status == 1 and "dead end" in said


def test_a_book_that_is_mostly_out_of_reach_is_not_complete(imported):
    story = imported("1\nSolve the riddle.\n" + "".join(f"\n{n}\nOn. Turn to {n % 8 + 2}.\n" for n in range(2, 10)))
    assert "the way to 8 of the 9 sections" in story.problems[0].message


@pytest.mark.parametrize(
    ("text", "joined"),
    [
        ("A well-\nworn lan-\ntern. A lantern.", "A well-worn lantern. A lantern."),
        (
            "A lan-\ntern, lan-\ntern, lan-\ntern and lantern in a cup-\nboard.",
            "A lantern, lantern, lantern and lantern in a cupboard.",
        ),
    ],
)
def test_hyphens_at_the_ends_of_lines(imported, text, joined):
    assert told(begin(imported(f"1\n{text} Turn to 2.{ENDS}"))) == [joined]


def test_a_number_used_twice_is_listed(imported):
    story = imported(f"1\nTo swim, turn to 2. To fly, turn to 3.\n\n2\nYou swim. Turn to 4.{ENDS}")
    [problem] = story.problems
    assert "a second section" in problem.message and "Second." in story.text and "You swim." in story.text


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Dear Sam,\n\nSee you at 5.", "no numbered sections"),
        ("1. Eggs\n2. Milk\n3. Tea", "no numbered sections"),
        ("a\n" * (MOST_LINES + 1), "limit of 200,000 lines"),
        ("1 " * (MOST_NUMBERS + 1), "limit of 50,000 numbers"),
    ],
    ids=["letter", "list", "lines", "numbers"],
)
def test_what_is_no_gamebook_is_refused(imported, text, says):
    with pytest.raises(AdventureError, match=says):
        imported(text)


def test_the_command_writes_a_book_that_is_proved(fatum, tmp_path):
    (tmp_path / "a.TXT").write_text(typed(["{}\n"] * 4), encoding="utf-16", newline="\r\n")
    assert json.loads(fatum("import", tmp_path / "a.TXT", tmp_path / "book", "--json")[1])["complete"]
    assert fatum("check", tmp_path / "book", "--strict")[0] == 0


def test_an_adventure_in_yaml_may_still_be_named_txt(fatum, tmp_path):
    sections = "scenes: {start: {actions: [{label: Go, goto: end}]}}\nendings: {end: {}}\n"
    (tmp_path / "adventure.yaml.txt").write_text(HEADER + sections)
    assert fatum("check", tmp_path / "adventure.yaml.txt", "--strict")[0] == 0


def test_colour_codes_are_dropped_whole(imported):
    story = imported("\x1b[1m1\x1b[0m\nA \x1b[32mgreen\x1b[0m door. Turn to \x1b[1;31m2\x1b[m." + ENDS)
    assert told(begin(story)) == ["A green door."]
