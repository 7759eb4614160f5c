import random

import pytest

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.engine.actions import ActionRules
from fatum_tui.loading import load
from tests.authoring.cellar import reloaded
from tests.random_adventures import as_source, random_adventure


def wander(playtest, author, moves):
    for _ in range(moves):
        yield
        if playtest.view.actions and author.random() < 0.8:
            if author.random() < 0.2:
                playtest.force(author.choice([*playtest.outcomes(), ""]))
            playtest.play(author.choice(playtest.view.actions))
        elif playtest.view.actions and playtest.settable():
            playtest.set_number(author.choice(list(playtest.settable())), author.randrange(4))
            playtest.change_seed(author.randrange(3))
        else:
            playtest.jump(author.choice(list(playtest.adventure.scenes)))


def opened(folder, seed):
    (folder / "adventure.yaml").write_text(as_source(random_adventure(seed)), encoding="utf-8")
    return Playtest(load(folder), seed)


@pytest.mark.parametrize("seed", range(25))
def test_every_action_is_offered_or_explained_and_its_odds_add_up(tmp_path, seed):
    playtest = opened(tmp_path, seed)
    for _ in wander(playtest, random.Random(seed), 25):
        run = playtest.playthrough
        if run.state.created and run.state.ending is None:
            offered = {offer.action.source for offer in run.offers}
            explained = {action.source for action in playtest.unavailable_actions()}
            assert {action.source for action in ActionRules(run.adventure, run.state).listed()} <= offered | explained
        for choice in (choice for choice in playtest.view.actions if not choice.ask):
            assert 0 <= sum(chance for odds in playtest.odds(choice) for chance in odds.chances) <= 1


@pytest.mark.parametrize("seed", range(25))
def test_a_run_outlives_the_whole_adventure_being_rewritten(tmp_path, seed):
    playtest, author = opened(tmp_path, seed), random.Random(seed)
    for version in range(1, 4):
        list(wander(playtest, author, 12))
        (tmp_path / "adventure.yaml").write_text(as_source(random_adventure(seed + version)), encoding="utf-8")
        assert reloaded(playtest).startswith("Reloaded.")
        assert playtest.last_move() and playtest.history()
        playtest.write(str(version))
        *_, replayed = replay(load(tmp_path), read_walkthrough(tmp_path / "walkthroughs" / f"{version}.yaml"))
        assert replayed.state == playtest.playthrough.state


@pytest.mark.parametrize("seed", range(25))
def test_an_edit_that_changes_no_rule_changes_nothing_on_screen(tmp_path, seed):
    playtest = opened(tmp_path, seed)
    list(wander(playtest, random.Random(seed), 30))
    before = playtest.history(), playtest.view, playtest.numbers()
    with open(tmp_path / "adventure.yaml", "a") as file:
        file.write("\n# A remark.\n")
    assert reloaded(playtest).startswith("Reloaded.")
    assert (playtest.history(), playtest.view, playtest.numbers()) == before
