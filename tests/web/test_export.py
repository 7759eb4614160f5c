"""Writing the page. None of this needs a browser."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from hashlib import sha384
from pathlib import Path

import pytest

from fatum_tui import load
from fatum_tui.web.export import pyodide_release
from fatum_tui.web.export.compiled_book import compiled_book
from fatum_tui.web.export.page import web_page_of
from fatum_tui.web.export.play_modules import play_files
from tests.support import BUNDLED, ROOT, random_run
from tests.web import books
from tests.web.browser import PYODIDE


def test_the_same_source_gives_the_same_bytes_from_any_folder_or_zip_in_any_process(fatum, tmp_path):
    source = ROOT / "adventures" / "last-light"
    shutil.copytree(source, tmp_path / "copy")
    assert fatum("export", source, tmp_path / "book.zip", "--quick")[0] == 0
    for seed, book in enumerate(["copy", "book.zip"], 1):
        command = [sys.executable, "-m", "fatum_tui", "export", book, f"{seed}.html", "--quick"]
        environment = {**os.environ, "PYTHONHASHSEED": str(seed), "PYTHONPATH": str(ROOT), "LANGUAGE": "fr"}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    pages = {(tmp_path / name).read_bytes() for name in ("1.html", "2.html")}
    assert len(pages | {web_page_of(load(source), offline=False)}) == 1


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_a_bundled_book_is_under_2_mb_and_compiles_to_the_same_game_with_no_path_of_the_authors(folder):
    adventure = load(folder)
    assert len(web_page_of(adventure, offline=False)) < 2_000_000
    compiled = compiled_book(adventure)
    assert os.fsencode(folder) not in compiled
    views = ([run.view for run in random_run(each, seed=1)] for each in (adventure, pickle.loads(compiled)))
    assert next(views) == next(views)


def test_the_modules_shipped_are_those_of_play_and_need_nothing_else(tmp_path):
    files = play_files()
    unwanted = "tui|line_mode|cli|analysis|authoring|web/export|loading/(sections|build)|importing/writing"
    assert [name for name in files if re.match(f"fatum_tui/({unwanted})", name)] == []
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    ours = [name.removesuffix(".py") for name in files if re.fullmatch(r"fatum_tui/.*\.py", name)]
    imports = "\n".join(f"import {name.removesuffix('/__init__').replace('/', '.')}" for name in ours)
    # Without `site`, no installed package can be imported.
    done = subprocess.run([sys.executable, "-ESB", "-c", imports], cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr == ""


def test_the_script_never_turns_a_string_into_markup():
    scripts = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "fatum_tui/web/static").glob("*.js"))
    assert "createTextNode" in scripts
    assert re.findall(r"\w+HTML\b|document\.write|DOMParser|createContextualFragment|\beval\b", scripts) == []


def test_the_pinned_release_is_the_one_that_the_tests_run():
    assert json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"] == pyodide_release.VERSION
    if not PYODIDE.is_dir():
        pytest.skip("needs npm install --no-package-lock")
    hashes = {
        name: b64encode(sha384((PYODIDE / name).read_bytes()).digest()).decode() for name in pyodide_release.HASHES
    }
    assert {name: f"sha384-{each}" for name, each in hashes.items()} == pyodide_release.HASHES
    assert json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"] == pyodide_release.LOCK_INFO


def test_the_title_card_is_in_the_books_language_and_direction():
    russian = web_page_of(load(Path(ROOT, "tests/languages/book.yaml")), offline=False).decode()
    assert '<html lang="ru" dir="ltr">' in russian and "Книга открывается" in russian
    assert '<html lang="en" dir="rtl">' in web_page_of(books.hebrew(), offline=False).decode()


def test_the_command_says_what_the_page_needs_and_holds(fatum, tmp_path):
    status, said = fatum("export", "last-light", tmp_path / "Book.HTML", "--quick")
    assert status == 0 and "cdn.jsdelivr.net" in said and "secrets included" in said
    assert [file.name for file in tmp_path.iterdir()] == ["Book.HTML"]


@pytest.mark.parametrize(
    "output, has_file, message",
    [
        ("book.html", False, "there is no such file or folder. Run"),
        ("book.html", True, f"is not that of Pyodide {pyodide_release.VERSION}. Run"),
        ("book.zip", True, "--runtime is for a web page"),
    ],
)
def test_a_wrong_runtime_is_refused_and_nothing_is_written(fatum, tmp_path, output, has_file, message):
    if has_file:
        (tmp_path / "pyodide.mjs").write_text("export {};")
    status, said = fatum("export", "last-light", tmp_path / "out" / output, "--runtime", tmp_path, "--quick")
    assert status != 0 and message in " ".join(said.split())
    assert not (tmp_path / "out").exists()
