"""Files as authors save them, and includes from strangers."""

import json
import os
import re
import unicodedata

import pytest

from fatum_tui.loading import load, load_text
from fatum_tui.loading.yaml.parse import parse_document
from fatum_tui.loading.yaml.values import NodeReader
from tests.loading.helpers import meaning, problems_of, source

CLEAN = """\
format: 1
id: café
title: Le café
start: entrée
items:
  clé: {name: Old key, max: 1}
scenes:
  entrée:
    title: The door
    text: |
      „Gruß“, she says – twice.\\
      Go on.

      You hold {clé}.
    actions:
      - label: Take the clé
        effects:
          - gain: clé
        goto: here
      - {label: Go out, when: {has: [clé]}, goto: end}
endings:
  end: {title: Out}  # A comment.
"""


def indented(unit):
    return re.sub(r"(?m)^(  )+", lambda spaces: unit * (len(spaces[0]) // 2), CLEAN)


SAVED = {
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-16 big-endian with no mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "cp1252": CLEAN.encode("cp1252"),
    "NFD": unicodedata.normalize("NFD", CLEAN).encode(),
    "document markers": f"%YAML 1.1\n---\n{CLEAN}...\n".encode(),
    "a closing marker": f"---\n{CLEAN}---\n".encode(),
    "a code fence": f"```yaml\n{CLEAN}```\n".encode(),
    "trailing spaces": CLEAN.replace("\n", " \t\u00a0\n").encode(),
    "no final newline": CLEAN.rstrip().encode(),
    "a DOS end mark": CLEAN.encode() + b"\x1a",
    "indented with tabs": indented("\t").encode(),
    "tabs after colons and dashes": CLEAN.replace(": ", ":\t").replace("- ", "-\t").encode(),
    "a tab before a comment": CLEAN.replace("items:", "\t# Things.\nitems:").encode(),
    "no-break spaces throughout": CLEAN.replace(" ", "\u00a0").encode(),
    "indented with en spaces": indented("\u2002\u2002").encode(),
    "a no-break space before a colon": CLEAN.replace("goto:", "goto\u00a0:").encode(),
    "zero-width spaces": CLEAN.replace("  ", " \u200b ")
    .replace("goto", "go\u200bto")
    .replace("end", "e\ufeffnd")
    .encode(),
    "curly quotes around ids": CLEAN.replace("goto: end", "“goto”: “end”").replace("max: 1", "max: ‘1’").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_like_the_clean_one(form, tmp_path):
    (tmp_path / "adventure.yaml").write_bytes(SAVED[form])
    assert meaning(load(tmp_path)) == meaning(load_text(CLEAN))


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (CLEAN.replace("    title: The", "\ttitle: The").encode(), 9, "Replace the tab"),
        (CLEAN.replace("goto: end", "goto: e\u200dnd").encode(), 20, "U+200D zero width joiner"),
        (CLEAN.replace("effects", "ef\u00adfects").encode(), 17, "U+00AD soft hyphen"),
        (source(scene="text: 日本語、です").encode("shift_jis"), 1, "Save the file as UTF-8"),
        (CLEAN.encode("utf-16")[:-1], 1, "not plain text"),
        (b"PK\x03\x04\x14\x00\x06\x00", 1, "not plain text"),
        (b"\n# Nothing yet.\n", 1, "is empty"),
    ],
)
def test_what_is_ambiguous_is_named_with_its_place(data, line, words, tmp_path):
    (tmp_path / "adventure.yaml").write_bytes(data)
    [problem] = problems_of(tmp_path, load)
    assert words in problem.message
    assert problem.source.line == line


def test_typography_in_prose_is_kept():
    prose = "«\u00a0Il dit\u00a0:\u00a010\u00a0000\u00a0!\u00a0» “Go” 👨\u200d🔬 می\u200cرود 一\u3000二"
    assert load_text(source(scene=f"text: {prose}")).scenes["start"].text == (prose,)


def test_json_is_read_with_its_nulls_and_emoji():
    root = parse_document(
        json.dumps({"do": "Go 😀", "dice": None}, indent="\t"), "walk.json", NodeReader(), json_nulls=True
    )
    assert (root.values["do"].text, root.values["dice"].blank) == ("Go 😀", True)


def test_null_is_text_in_a_yaml_walkthrough():
    assert parse_document("do: null", "walk.yaml", NodeReader(), json_nulls=True).values["do"].text == "null"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_odd_paths_and_yml_are_found(tmp_path):
    folder = tmp_path / "My [old] story (é)*"
    accented = unicodedata.normalize("NFD", "côté [1]/été.yml")
    write(folder, {"adventure.yml": source(include="'côté [1]\\été.yml'"), accented: "items: {lamp: }"})
    assert "lamp" in load(folder).slots


def test_includes_are_sorted_read_once_and_skip_hidden_files(tmp_path):
    files = {f"parts/{name}.yaml": f"events: [{name[-1]}]" for name in ("b", "a", "deep/c", ".#d")}
    main = source(include='[parts/b.yaml, "**/*.yaml", empty.yaml]')
    adventure = load(write(tmp_path, {"adventure.yaml": main, "empty.yaml": "", **files}))
    assert [number.id for number in adventure.numbers if number.kind == "event"] == ["b", "a", "c"]


def test_errors_name_an_included_file_as_the_user_would(tmp_path, monkeypatch):
    write(tmp_path / "tale", {"adventure.yaml": source(include="a.yaml"), "a.yaml": "title: No\nvalues: {courage: }"})
    monkeypatch.chdir(tmp_path)
    misplaced, twice = problems_of("tale", load)
    assert str(misplaced).startswith("tale/a.yaml:1:1: error: an included file holds only declarations")
    assert str(twice.source) == "tale/a.yaml:2:10"
    assert "tale/adventure.yaml:5:10" in twice.message


@pytest.mark.parametrize(
    "pattern",
    [
        "../secret.yaml",
        "../*.yaml",
        "a/../../secret.yaml",
        "..\\secret.yaml",
        "ABSOLUTE",
        "link.yaml",
        "up/*.yaml",
        "*/s*",
    ],
)
def test_an_include_cannot_leave_the_folder(pattern, tmp_path):
    pattern = pattern.replace("ABSOLUTE", str(tmp_path / "secret.yaml"))
    write(tmp_path, {"secret.yaml": "events: [SECRET WORD]", "tale/adventure.yaml": source(include=f"'{pattern}'")})
    (tmp_path / "tale/link.yaml").symlink_to(tmp_path / "secret.yaml")
    (tmp_path / "tale/up").symlink_to(tmp_path)
    [problem] = problems_of(tmp_path / "tale", load)
    assert "leaves the adventure's folder" in problem.message


def test_a_link_within_the_folder_is_followed_and_a_loop_is_not(tmp_path):
    write(tmp_path, {"adventure.yaml": source(include='[link.yaml, "**/real.yaml"]'), "a/real.yaml": "events: [met]"})
    (tmp_path / "link.yaml").symlink_to(tmp_path / "a/real.yaml")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    assert len(load(tmp_path).files) == 2


def test_what_is_not_a_file_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    messages = [
        problems_of(path, load)[0].message for path in (tmp_path / "pipe.yaml", tmp_path / "gone", tmp_path, "\0")
    ]
    assert all(
        map(re.search, ["not an ordinary file", "no such file", "no .adventure.yaml", "cannot be read"], messages)
    )
