import json
import os
import subprocess
import sys

import pytest

from fatum_tui.cli.main import COMMANDS
from tests.session.playing import SAMPLES, write_bridge
from tests.support import CASES

TAKE_AN_ADVENTURE = ["play", "playtest", "check", "test", "odds", "simulate", "map"]


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_names_the_screen_reader_flag_first(fatum, command):
    status, said = fatum(*command, "--help")
    assert status == 0
    assert said[said.index("--") :].startswith("--screen-reader")


@pytest.mark.parametrize("words", [["plya"], ["check"], ["check", "x", "--quik"], ["play", "x", "--seed", "-1"]])
def test_a_wrong_call_gets_one_line_and_status_2(fatum, words):
    status, said = fatum(*words)
    assert (status, said.count("\n")) == (2, 1)


@pytest.mark.parametrize("command", TAKE_AN_ADVENTURE)
def test_a_bad_adventure_gets_its_place_and_fix_from_every_command(fatum, command):
    status, said = fatum(command, CASES / "invalid" / "misspelt-destination.yaml")
    assert status == 1
    assert "misspelt-destination.yaml:12:15: error:" in said
    assert 'Did you mean "end"?' in said


@pytest.mark.parametrize("command", ["check", "odds", "simulate"])
def test_json_is_one_object_even_for_a_fault(command):
    words = [sys.executable, "-m", "fatum_tui", command, CASES / "invalid" / "misspelt-key.yaml", "--json"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 1
    assert "efects" in json.dumps(json.loads(done.stdout))


def test_no_command_imports_textual_until_it_draws():
    imports = "; ".join(f"__import__('fatum_tui.cli.{name}')" for name in [*COMMANDS, "library"])
    script = f"import sys; {imports}; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["plya"], 'Did you mean "play"? See'),
        (["last-light"], "type: fatum play last-light."),
        (["The Last Light"], "type: fatum play 'The Last Light'."),
        (["list"], "type fatum alone."),
        (["zzz"], "The commands are play, saves,"),
        (["help", "zzz"], "The commands are play, saves,"),
        (["saves", "exprot"], 'Did you mean "export"?'),
        (["saves", "last-light"], "type: fatum saves list last-light."),
        (["new", "x", "--rules", "d2"], 'Did you mean "d20"?'),
    ],
)
def test_a_word_that_is_no_choice_is_told_what_to_type(fatum, words, hint):
    status, said = fatum(*words)
    assert (status, said.count("\n")) == (2, 1) and hint in said


@pytest.mark.parametrize("command", [[], ["play"], ["saves", "export"]], ids=str)
def test_help_is_a_command_too(fatum, command):
    assert fatum("help", *command) == fatum(*command, "--help")


def printed_in(encoding, *words):
    command = [sys.executable, "-m", "fatum_tui", "--no-screen-reader", *words]
    return subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": encoding}
    ).stdout


@pytest.mark.parametrize(
    ("words", "in_unicode", "in_ascii"), [(["map", SAMPLES], "└─ ", "`- "), (["roll", "d2", "--odds"], "███", "###")]
)
def test_drawings_fall_back_to_ascii_outside_unicode(words, in_unicode, in_ascii):
    assert in_unicode in printed_in("utf-8", *words).decode()
    assert in_ascii in printed_in("cp437", *words).decode("cp437")


def test_text_is_in_the_encoding_that_was_asked_for_but_a_diagram_is_always_utf8(tmp_path):
    story = write_bridge(tmp_path / "bridge", ("The bank", "The bänk 橋"))
    assert "The bänk 橋".encode() in printed_in("cp1252", "map", story, "--format", "mermaid")
    assert "The bänk ?".encode("cp1252") in printed_in("cp1252", "map", story)


@pytest.mark.parametrize("words", [["--help"], ["play", "--help"], ["saves", "export", "--help"]], ids=str)
def test_help_has_no_colour(fatum, monkeypatch, words):
    """Python 3.14 would colour it."""
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b" not in fatum("--screen-reader", *words)[1]


def test_schema_writes_over_the_file_that_is_named(fatum, tmp_path):
    file = tmp_path / "schema.json"
    file.write_text("old")
    assert fatum("schema", "--output", file)[0] == 0
    assert file.read_bytes() == fatum("schema")[1].encode()
    status, said = fatum("schema", "-o", tmp_path)
    assert (status, "a folder stands where the file should be" in said) == (1, True)
