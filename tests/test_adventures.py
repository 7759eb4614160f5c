"""The bundled adventures."""

import pytest

from fatum_tui import Run, load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.loading.picture_files import picture_problems
from tests.support import BUNDLED


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_a_walkthrough_leads_to_every_ending(folder):
    adventure = load(folder)
    files = folder.glob("walkthroughs/*.yaml")
    reached = {list(replay(adventure, read_walkthrough(file)))[-1].state.ending for file in files}
    assert reached >= set(adventure.endings)
    assert adventure.id == folder.name


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_each_has_its_rules_a_colour_and_a_cover_that_opens(folder):
    adventure = load(folder)
    assert [page.title for page in Run.begin(adventure, seed=1).view.pages] == ["How to play"]
    assert adventure.colour and adventure.cover
    assert picture_problems(adventure) == []
