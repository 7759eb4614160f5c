"""Each bundled walkthrough gives the same run in the page as in the terminal."""

import pytest

from fatum_tui import load
from fatum_tui.engine.results import Narration
from fatum_tui.storage.format.save import Save
from tests.support import BUNDLED
from tests.web.walkthroughs import play_in_the_page, played_in_the_terminal


def words_to_show(view):
    paragraphs = [line for event in view.result.events if isinstance(event, Narration) for line in event.text]
    paragraphs += [*view.text, *(view.ending.text if view.ending else ())]
    return [
        view.title,
        *(str(each) for each in paragraphs if not each.alt),
        *(each.label for each in view.actions if not each.target),
    ]


def whole_run(save):
    return save.run.seed, save.run.character, save.run.state, list(save.run.moves()), save.run.past_turns()


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_each_walkthrough_gives_the_same_run(site, folder):
    adventure = load(folder)
    tab = site.open(site.publish(adventure))
    for file in sorted(folder.glob("walkthroughs/*.yaml")):
        moments = played_in_the_terminal(adventure, file)
        shown = play_in_the_page(tab, moments)
        assert len(shown) > len(moments) / 2, file.name
        for run, text, _ in shown:
            assert [words for words in words_to_show(run.view) if words not in text] == [], file.name
        assert whole_run(Save.decode(tab.downloaded_save())) == whole_run(moments[-1][1]), file.name
    assert site.errors == []
