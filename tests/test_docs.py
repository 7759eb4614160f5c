"""Every example in the manual works, and every link in it leads somewhere.

A YAML block is a walkthrough of the adventure before it, a whole adventure, or sections to add to the smallest one.
A Markdown block is a whole adventure.
"""

import re
import shlex

import pytest
import yaml

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.cli.main import COMMANDS, build_parser
from fatum_tui.loading import load_text
from tests.picture_books import draw_flag
from tests.support import HEADER, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TUTORIAL = ROOT / "docs" / "tutorial.md"
SMALLEST = {"scenes": "  start: {actions: [{label: Go, goto: end}]}", "endings": "  end: {title: The end}"}


def blocks(page, language=r"\w+"):
    """The outermost fences in a language. One of four backticks may hold others."""
    fences = re.findall(r"^(```+)(\w*)\n(.*?)^\1$", page.read_text(encoding="utf-8"), re.M | re.S)
    return [(name, block) for _, name, block in fences if re.fullmatch(language, name)]


def pages_with(language):
    pages = [page for page in PAGES if page != TUTORIAL and blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def completed(block):
    data = yaml.load(block, yaml.BaseLoader)
    if "format" in data:
        return block
    for section, entry in SMALLEST.items():
        if section not in data:
            block += f"{section}:\n{entry}\n"
        elif entry.split(":")[0].strip() not in data[section]:
            block = re.sub(rf"^{section}:.*\n", f"{section}:\n{entry}\n", block, flags=re.M)
    return HEADER + block


@pages_with("yaml")
def test_the_yaml_examples_load(page, tmp_path):
    adventure = None
    for _, block in blocks(page, "yaml"):
        if re.search(r"^steps:", block, re.M):
            (tmp_path / "walk.yaml").write_text(block, encoding="utf-8")
            assert len(list(replay(adventure, read_walkthrough(tmp_path / "walk.yaml")))) > 1
        else:
            adventure = load_text(completed(block))
            assert adventure.start in adventure.scenes


@pages_with("markdown")
def test_the_markdown_examples_are_sound(page, fatum, tmp_path):
    for _, block in blocks(page, "markdown"):
        (tmp_path / "adventure.md").write_text(block, encoding="utf-8")
        status, said = fatum("check", tmp_path, "--strict")
        assert status == 0, block + said


def test_every_recipe_is_sound(fatum, tmp_path):
    draw_flag(tmp_path / "chart.png")
    for _, block in blocks(ROOT / "docs" / "recipes.md", "yaml"):
        (tmp_path / "recipe.yaml").write_text(completed(block), encoding="utf-8")
        status, said = fatum("check", tmp_path / "recipe.yaml", "--strict")
        assert status == 0, block + said


@pages_with("python")
def test_the_python_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    for _, block in blocks(page, "python"):
        exec(block, names)
    assert len(names) > 1


def test_the_tutorial_does_what_it_says(fatum, tmp_path, monkeypatch):
    """The paragraph before a block of source names its file. In a console block, `...` stands for lines left out."""
    monkeypatch.chdir(tmp_path)
    page = TUTORIAL.read_text(encoding="utf-8")
    for language, block in blocks(TUTORIAL):
        if language in ("yaml", "markdown"):
            paragraph = page[: page.index(block)].split("\n\n")[-2]
            file = tmp_path / re.findall(r"`(\S+\.(?:yaml|md))`", paragraph)[-1]
            with file.open("a" if "Add this to the end" in paragraph else "w", encoding="utf-8") as saved:
                saved.write(block)
            # The open play-test would show any error.
            assert fatum("check", "bridge", "--quick")[0] == 0
        for call in block.split("$ fatum ")[1:] if language == "console" else []:
            command, _, shown = call.partition("\n")
            said = " ".join(fatum(*shlex.split(command))[1].split())
            for passage in re.split(r"^\.\.\.$", shown, flags=re.M):
                assert " ".join(passage.split()) in said


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_in_the_list_of_commands(command):
    listed = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    parser = build_parser(command)._subparsers._group_actions[0].choices[command]
    assert f"fatum {command}" in listed
    assert [flag for flag in re.findall(r"--[a-z-]+", parser.format_help()) if flag not in listed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
