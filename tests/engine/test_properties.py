"""What must hold of every run, tried on seeded random adventures."""

import dataclasses

import pytest

from fatum_tui import PlayError
from fatum_tui.engine import results
from fatum_tui.engine.step import Step
from fatum_tui.probability.dice_source import SeededDice
from fatum_tui.text.views import everything
from tests.random_adventures import SECRET, load_random
from tests.support import random_run

BATCHES = [range(first, first + 40) for first in range(0, 200, 40)]


@pytest.fixture(scope="module", params=BATCHES, ids=lambda seeds: f"seeds-{seeds.start}")
def runs(request):
    return [run for seed in request.param for run in random_run(load_random(seed, bounded=seed % 4 > 0), seed, 25)]


def within(thing, kind):
    """Everything of one kind anywhere inside a part of a view."""
    if isinstance(thing, kind):
        yield thing
    if dataclasses.is_dataclass(thing):
        thing = tuple(getattr(thing, field.name) for field in dataclasses.fields(thing))
    if isinstance(thing, tuple):
        for inner in thing:
            yield from within(inner, kind)


def test_every_offered_action_is_playable_and_no_other_is(runs):
    for run in runs:
        offered = {choice.id for choice in run.view.actions}
        for choice in run.view.actions:
            assert run.play(choice.id, choice.target).move.action == choice.id
        for action in run.adventure.scenes[run.state.scene].actions:
            if action.id not in offered:
                with pytest.raises(PlayError):
                    run.play(action.id)


def test_numbers_stay_within_their_bounds(runs):
    for run in runs:
        for number in run.adventure.numbers:
            high = run.state.numbers[number.max_slot] if number.kind == "resource" else number.high
            assert number.formula is not None or number.low <= run.state.numbers[number.slot] <= high


def test_hidden_names_never_reach_the_view(runs):
    assert any(SECRET in number.name for run in runs for number in run.adventure.numbers)
    for run in runs:
        assert SECRET not in repr(run.view) + everything(run.view)


def test_a_fight_shows_no_more_than_its_settings_allow(runs):
    rounds = 0
    for run in runs:
        combat = run.adventure.scenes[run.state.scene].combat
        if run.view.fight is None or not run.view.actions:
            continue
        for enemy in run.view.fight.enemies:
            assert (enemy.health is not None) == (enemy.maximum is not None) == (combat.enemies_show == "exact")
            assert enemy.condition is None or combat.enemies_show == "condition"
        choice = run.view.actions[0]
        result = run.play(choice.id, choice.target).result
        if result.fight_ended:
            continue
        rounds += 1
        assert not result.events
        assert (result.round is None) == (combat.report == "nothing")
        if combat.report == "summary":
            assert not result.round.blows and not result.round.marks
        if combat.enemies_show != "exact":
            assert not list(within(result, results.Handful))
    assert rounds


def test_every_working_adds_up(runs):
    sums = [part for run in runs for part in within(run.result, results.Operation) if part.kind == "sum"]
    assert sums
    for part in sums:
        assert part.value == sum(term.value for term in part.terms)


def test_the_bare_rules_stopped_at_every_stage_agree_with_play(runs):
    for run in runs:
        for offer in run.every_offer:
            key = (offer.action.owner, offer.action.id)
            dice = SeededDice(run.seed, *key, run.taken.get(key, 0))
            step = Step(run.adventure, run.state, dice)
            stage = step.act(offer)
            while stage is not None:
                pause = step.suspend(stage)
                step = Step(run.adventure, step.state(), dice)
                stage = step.resume(pause)
            assert step.state() == run.take(offer).state


def test_a_move_replays_from_its_recorded_dice(runs):
    for run in runs:
        for choice in run.view.actions[:1]:
            played = run.play(choice.id, choice.target)
            other_seed = dataclasses.replace(run, seed=run.seed + 1)
            assert other_seed.play(choice.id, choice.target, played.move.dice).view == played.view
