"""The bundled adventures."""

import pytest

from fatum_tui import load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from tests.support import BUNDLED


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_a_walkthrough_leads_to_every_ending(folder):
    adventure = load(folder)
    files = folder.glob("walkthroughs/*.yaml")
    reached = {list(replay(adventure, read_walkthrough(file)))[-1].state.ending for file in files}
    assert reached >= set(adventure.endings)
    assert adventure.id == folder.name
