"""A book that asks only for a name, in a walkthrough, with undo, and in the page."""

import pytest

from fatum_tui import load
from fatum_tui.storage.format.save import Save
from tests.web.walkthroughs import played_in_the_terminal

BOOK = """---
title: Gate
ask_name: true
default_name: Kit
---
# Gate
Who goes there?

`creation: hall`

# Hall
Welcome, {character}.

- [Leave](#out)

# Out {.ending}
"""


@pytest.fixture
def gate(tmp_path):
    (tmp_path / "adventure.md").write_text(BOOK)
    return load(tmp_path)


@pytest.mark.parametrize(("given", "name"), [("{name: Ada}", "Ada"), ("{}", "Kit")])
def test_a_walkthrough_gives_the_name(gate, tmp_path, given, name):
    (tmp_path / "walk.yaml").write_text(f"seed: 1\nsteps:\n  - create: {given}\n")
    run, _ = played_in_the_terminal(gate, tmp_path / "walk.yaml")[-1]
    assert list(map(str, run.view.text)) == [f"Welcome, {name}."]


def test_the_page_asks_for_the_name_and_undo_asks_again(site, gate):
    tab = site.open(site.publish(gate)).press("Begin")
    for name in ("Ada", "Bo"):
        assert "Who goes there?" in tab.text()
        tab.page.fill("form.creation input[type=text]", name)
        tab.keys("Enter")
        assert f"Welcome, {name}." in tab.text()
        assert Save.decode(tab.downloaded_save()).run.character == name
        tab.keys("Escape", "u")
    assert site.errors == []
