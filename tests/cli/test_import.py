"""`fatum import`, and the other commands on a story that has not been imported."""

import io
import json
import shutil

import pytest

from fatum_tui.cli.main import main

STORY = """\
VAR friend = "nobody"
-> jetty
== jetty
The ferryman waits.
* [Greet him]
  ~ friend = "Ida"
- He nods.
* [Pay] -> across
* [Swim] -> river
== across
{friend} waves. -> END
== river
The river runs on.
"""


@pytest.fixture
def fatum(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FATUM_HOME", str(tmp_path / "home"))
    (tmp_path / "ferry.ink").write_text(STORY)

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(words), "".join(capsys.readouterr())

    return run


def test_it_writes_a_book_and_overwrites_nothing(fatum, tmp_path):
    status, output = fatum("import", "ferry.ink", "book")
    assert (status, "The import is complete." in output) == (0, True)
    (tmp_path / "book/adventure.md").write_text("mine")
    status, output = fatum("import", "ferry.ink", "book")
    assert (status, "already there" in output) == (2, True)
    assert (tmp_path / "book/adventure.md").read_text() == "mine"


def test_an_incomplete_import_succeeds_and_says_what_is_missing(fatum, tmp_path):
    (tmp_path / "ferry.ink").write_text("EXTERNAL beep()\n~ beep()\n" + STORY)
    status, output = fatum("import", "ferry.ink", "book", "--json")
    report = json.loads(output)
    assert (status, report["complete"]) == (0, False)
    assert [(each["file"], each["line"]) for each in report["problems"]] == [("ferry.ink", 2)]
    assert "could not be imported" in fatum("play", "ferry.ink", "--plain")[1]


@pytest.mark.parametrize(("source", "status", "message"), [("gone.ink", 1, "cannot be read"), ("a.doc", 2, ".ink")])
def test_nothing_is_written_of_what_is_no_story(fatum, tmp_path, source, status, message):
    found, output = fatum("import", source, "book")
    assert (found, message in output, (tmp_path / "book").exists()) == (status, True, False)


def test_a_run_outlasts_an_edit_of_the_source(fatum, tmp_path):
    fatum("play", "ferry.ink", "--plain", typed="1\n1\n")
    edited = STORY.replace("== jetty", '== inn\n~ friend = "Bo"\n* Rest -> END\n== jetty').replace(
        "He nods", "She nods"
    )
    (tmp_path / "ferry.ink").write_text("VAR coins = 1\n" + edited)
    assert "Ida waves." in fatum("play", "ferry.ink", "--plain", typed="1\n")[1]


def test_a_run_outlasts_importing_again(fatum, tmp_path):
    fatum("import", "ferry.ink", "book")
    fatum("play", "book", "--plain", typed="1\n1\n")
    shutil.rmtree(tmp_path / "book")
    fatum("import", "ferry.ink", "book")
    assert "Ida waves." in fatum("play", "book", "--plain", typed="1\n")[1]


def test_check_finds_a_dead_end_at_the_storys_own_line(fatum):
    status, output = fatum("check", "ferry.ink", "--json")
    [flaw] = [each for each in json.loads(output)["problems"] if each["severity"] == "error"]
    assert (status, flaw["code"], flaw["file"], flaw["line"]) == (1, "dead-end", "ferry.ink", 12)


def test_look_repeats_the_words_that_led_to_a_scene_with_none(fatum, tmp_path):
    (tmp_path / "sky.ink").write_text("- (sky) It is {&dawn|dusk}.\n+ [Wait] -> sky\n")
    assert fatum("play", "sky.ink", "--plain", typed="1\n1\nlook\n")[1].count("It is dusk.") == 2
