"""Markdown files in folders, in the library and the cache, and as editors save them."""

import random
import subprocess
import sys

import pytest

from fatum_tui.authoring.reloader import Reloader
from fatum_tui.loading import load
from fatum_tui.loading.cache import load_cached
from fatum_tui.loading.title import peek_title
from fatum_tui.session.file_browser import entries_in
from fatum_tui.session.library import Library
from tests.loading.helpers import meaning
from tests.markdown_writer import as_markdown
from tests.random_adventures import as_source
from tests.session.playing import do
from tests.support import CASES, HEADER, ROOT

FERRY = CASES / "rules" / "words-markdown"
TEXT = (FERRY / "adventure.md").read_text(encoding="utf-8").replace("jetty", "jetée")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("é", "e\u0301"),
        TEXT.replace("\n", "  \n"),
        TEXT.replace("# ", "#\u00a0").replace("\n- ", "\n-\t"),
        "\n\n" + TEXT.rstrip(),
        f"```markdown\n{TEXT}```\n",
    ],
    ids=range(9),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    write(tmp_path, {"clean.md": TEXT, "saved.md": saved})
    assert meaning(load(tmp_path / "saved.md")) == meaning(load(tmp_path / "clean.md"))
    assert [entry.path.name for entry in entries_in(tmp_path)][:2] == ["clean.md", "saved.md"]


def test_a_glob_and_the_picker_pass_over_a_readme(tmp_path):
    main = '---\ntitle: Tale\ninclude: ["*.md", "parts/*"]\n---\n'
    write(tmp_path, {"tale.md": main, "README.md": "# About", "a.md": "# A", "parts/b.yaml": "scenes: {b: }"})
    adventure = load(tmp_path / "tale.md")
    assert (list(adventure.scenes), adventure.start, peek_title(str(tmp_path / "tale.md"))) == (["a", "b"], "a", "Tale")
    assert [entry.path.name for entry in entries_in(tmp_path) if entry.kind == "adventure"] == ["tale.md"]


def test_a_picture_is_named_from_its_files_folder(tmp_path):
    image = pytest.importorskip("PIL.Image")
    write(
        tmp_path,
        {"adventure.md": "---\ntitle: T\ninclude: parts/a.md\n---", "parts/a.md": "# A\n![A *ship*](../a%20b.png)"},
    )
    write(tmp_path, {"same.yaml": HEADER + "scenes: {start: {text: {picture: a b.png, alt: A *ship*}}}"})
    image.new("RGB", (2, 2)).save(tmp_path / "a b.png")
    assert load(tmp_path).scenes["a"].text == load(tmp_path / "same.yaml").scenes["start"].text


def test_yaml_in_a_file_named_md_still_loads(tmp_path):
    write(
        tmp_path, {"old.md": f"# A comment\n{HEADER}include: part.md\n", "part.md": "```yaml\nscenes: {start: }\n```"}
    )
    assert list(load(tmp_path / "old.md").scenes) == ["start"]


def test_a_second_main_file_is_not_ignored_in_silence(tmp_path):
    write(tmp_path, {"adventure.md": TEXT, "adventure.yaml": HEADER + "scenes: {start: }"})
    assert [warning.code for warning in load(tmp_path).warnings] == ["two-main-files"]


def test_the_cache_and_the_play_test_follow_an_edit(tmp_path):
    folder = write(tmp_path / "book", {"adventure.md": "---\ntitle: T\ninclude: '*.md'\n---\n# A"})
    (tmp_path / "cache").mkdir()
    load_cached(folder, tmp_path / "cache")
    assert not isinstance(load_cached(folder, tmp_path / "cache").scenes, dict)
    reloader = Reloader(load(folder), folder / "walkthroughs")
    write(folder, {"b.md": "# B"})
    assert list(reloader.poll(None).scenes) == list(load_cached(folder, tmp_path / "cache").scenes) == ["a", "b"]


def test_a_book_converted_from_yaml_keeps_its_run(tmp_path):
    roll = {"label": "Roll *high*", "once": True, "effects": {"gain": {"luck": "9d20"}}, "goto": "b"}
    scenes = {"a": {"actions": [roll]}, "b": {"title": "Luck {luck}", "actions": [{"label": "Back", "goto": "a"}]}}
    data = {"format": 1, "id": "t", "title": "T", "start": "a", "values": {"luck": {}}, "scenes": scenes}
    write(tmp_path, {"adventure.yaml": as_source(data)})
    session = Library().open(tmp_path)
    session.begin()
    title = do(session, "Roll *high*").view.title
    session.close()
    (tmp_path / "adventure.yaml").unlink()
    write(tmp_path, {"adventure.md": as_markdown(data, random.Random(1))})
    assert Library().open(tmp_path).view.title == title != "Luck 0"


def test_a_book_in_yaml_does_not_import_the_parser():
    code = "import sys, fatum_tui; fatum_tui.load('tests/cases/rules/text'); print('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout == "False\n"
