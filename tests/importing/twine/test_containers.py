"""Published pages, archives and Twee files."""

import json

import pytest

from fatum_tui.cli.main import main
from fatum_tui.model.errors import AdventureError
from tests.importing.support import labels, told
from tests.importing.twine.support import imported, losses, played, story_data, twee

PASSAGES = [('Quay & "dock"', "", "A <b>boat</b> &amp; a rope.\n[[Row->船]]"), ("船", "", "Over.")]


def test_a_published_page_gives_its_story_and_nothing_of_the_format(tmp_path):
    engine = '<script>var a = \'<tw-storydata name="no"><tw-passagedata name="no">\';</script>'
    story = imported(tmp_path, f"<html>{engine}<body>{story_data('Harlowe', PASSAGES, 'Ferry')}{engine}", "a.HTML")
    assert (story.complete, story.adventure.title, story.adventure.id) == (True, "Ferry", "Ferry-6F1D0C52")
    assert (told(played(story)), labels(played(story))) == (["A boat & a rope."], ["Row"])
    assert played(story, "Row").view.ending.id == "船"


def test_a_problem_in_a_page_has_the_line_of_the_file(tmp_path):
    page = "\n\n" + story_data("Harlowe", [("A", "", "One\n[[B]]"), ("B", "", "Two\n\n(savegame: 1)")])
    assert losses(imported(tmp_path, page, "a.html")) == [(6, "the macro (savegame:)")]


def test_an_archive_gives_its_first_story_and_lists_the_others(tmp_path):
    archive = story_data("Harlowe", PASSAGES, "First") + "\n" + story_data("SugarCube", PASSAGES, "Second")
    story = imported(tmp_path, archive, "a.html")
    assert (story.adventure.title, losses(story)) == ("First", [(3, "another story of the archive")])


def test_a_page_that_is_cut_short_says_so(tmp_path):
    page = story_data("Harlowe", [("A", "", "One"), ("B", "", "Two words")])
    story = imported(tmp_path, page[: page.index("words")], "a.html")
    assert losses(story) == [(1, "the rest of a file that is cut short after this passage")]


def test_twee_headers_may_have_escapes_tags_and_positions(tmp_path):
    text = (
        ':: StoryData\n{"start": "a {b}", "format": "Harlowe"}\n'
        '::a \\{b\\} [x y] {"position":"1,2"}\n\\:: no header\n[[c]]\n:: c{"size":"1,1"}\nEnd'
    )
    story = imported(tmp_path, text, "My tale.tw")
    assert (story.complete, story.adventure.title, told(played(story))) == (True, "My tale", [":: no header"])


def test_twine_escapes_the_spaces_at_either_end_of_a_name(tmp_path):
    story = imported(tmp_path, twee("Harlowe", '[[A ]] [[ B]]\n:: A\\  {"size":"1,1"}\na\n:: \\ B\nb\n:: A\nother'))
    assert (story.complete, told(played(story, "A")), told(played(story, "B"))) == (True, ["a"], ["b"])


@pytest.mark.parametrize(
    "text", ["(set: $a to 2)$a", "<<set $a to 2>>$a", "a: 2\n--\n{a}"], ids=["Harlowe", "SugarCube", "Chapbook"]
)
def test_twee_that_names_no_format_goes_by_its_macros(text, tmp_path):
    assert told(played(imported(tmp_path, f":: Start\n{text}"))) == ["2"]


def test_another_format_keeps_its_words_and_links_and_lists_its_code(tmp_path):
    story = imported(tmp_path, twee("Snowman", "*Rain* <%= s.x %>\n\n[[On]]\n:: On\nSun"))
    assert (told(played(story)), labels(played(story)), losses(story)) == (["Rain"], ["On"], [(8, "JavaScript")])


def test_a_repeated_name_and_a_missing_start_are_listed(tmp_path):
    story = imported(tmp_path, ':: StoryData\n{"start": "Gone"}\n:: A\nOne\n:: A\nTwo')
    assert losses(story) == [(1, "a start at the missing passage 'Gone'"), (6, "a second passage named 'A'")]
    assert told(played(story)) == ["One"]


def test_a_project_takes_in_the_files_that_have_its_missing_passages(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "cellar.twee").write_text(":: Cellar\n$rats rats <<odd>>")
    (tmp_path / "parts" / "init.tw").write_text(":: StoryInit\n<<set $rats to 3>>")
    (tmp_path / "backup.twee").write_text(twee("SugarCube", "Old\n:: Cellar\nOld"))
    story = imported(tmp_path, twee("SugarCube", "[[Cellar]]"))
    assert told(played(story, "Cellar")) == ["3 rats"]
    assert [problem.source[:2] for problem in story.problems] == [(str(tmp_path / "parts" / "cellar.twee"), 2)]


def test_a_broken_link_takes_in_no_file_that_lacks_its_passage(tmp_path):
    (tmp_path / "notes.twee").write_text(":: Notes\nUnrelated")
    assert "Unrelated" not in imported(tmp_path, twee("SugarCube", "[[Cellar]]")).text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.html", "<p>Hello</p>", "holds no Twine story"),
        ("a.html", '<div id="storeArea"><div tiddler="Start">x</div></div>', "Twine 1"),
        ("a.twee", "Just words", "no passages"),
        ("a.twee", ":: A\n" + "x" * 200_001, "more than 200,000 characters"),
        ("a.twee", "".join(f":: {n}\n" for n in range(10_001)), "more than 10,000 passages"),
        ("a.twee", twee("Harlowe", "(if: true)[ " * 60), "more than 50 deep"),
        ("a.twee", twee("Harlowe", '(a: "' * 60 + "(b: " * 60), "never closed"),
        ("a.twee", twee("SugarCube", "<<if true>>" * 60), "more than 50 deep"),
        ("a.twee", twee("SugarCube", "<span>" * 60), "more than 50 deep"),
    ],
    ids=range(9),
)
def test_what_is_no_story_or_is_past_a_limit_is_refused(name, text, message, tmp_path):
    with pytest.raises(AdventureError, match=message):
        imported(tmp_path, text, name)


def test_inclusions_that_multiply_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("fatum_tui.importing.twine.limits.MAX_PIECES", 5000)
    doubling = "".join(f"\n:: {n}\n" + f'(display: "{n + 1}")' * 2 for n in range(40))
    with pytest.raises(AdventureError, match="pieces of text and code"):
        imported(tmp_path, twee("Harlowe", f'(display: "0"){doubling}\n:: 40\nx'))


def test_the_command_writes_a_book_that_checks(tmp_path, capsys):
    (tmp_path / "a.twee").write_text(twee("Harlowe", "[[On]] <script>go()</script>\n:: On\nSun"))
    assert main(["import", str(tmp_path / "a.twee"), str(tmp_path / "book"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["complete"], [each["line"] for each in report["problems"]]) == (False, [8])
    assert "line 8: JavaScript. <script>go()</script> -->" in (tmp_path / "book" / "adventure.md").read_text()
    assert main(["check", str(tmp_path / "book"), "--strict"]) == 0
