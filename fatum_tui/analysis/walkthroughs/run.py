"""Plays a walkthrough's steps on an adventure."""

from collections.abc import Iterable, Iterator

from fatum_tui.analysis.unavailable import why_unavailable
from fatum_tui.analysis.walkthroughs.assertions import failed_assertions, unknown_number_message, unknown_place_message
from fatum_tui.analysis.walkthroughs.parse import (
    CreateStep,
    DoStep,
    GivenStep,
    Walkthrough,
    WalkthroughStep,
    strip_curly_quotes,
)
from fatum_tui.engine.characters import check_carry
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, Problem
from fatum_tui.probability.dice_source import ScriptedDice
from fatum_tui.text.grammar import did_you_mean, quoted
from fatum_tui.text.terms import clipped_list

_MAX_REPEATS = 1000


def replay(adventure: Adventure, walkthrough: Walkthrough) -> Iterator[Playthrough]:
    """Yield the run as it begins and after each move. Raises `AdventureError` at the first step that fails."""
    source = walkthrough.carry_source or walkthrough.source
    try:
        if walkthrough.carry is not None:
            check_carry(adventure, walkthrough.carry)
        source = walkthrough.source
        run = Playthrough.begin(adventure, walkthrough.seed, walkthrough.dice, walkthrough.carry)
        yield run
        for step in walkthrough.steps:
            source = step.source
            for after in _play_step(run, step):
                run = after
                yield run
            if step.expect is not None and (problems := list(failed_assertions(step.expect, run))):
                raise AdventureError(problems)
    except PlayError as error:
        raise AdventureError([Problem(source, str(error))]) from None


def _play_step(run: Playthrough, step: WalkthroughStep) -> Iterator[Playthrough]:
    move = step.move
    if isinstance(move, CreateStep):
        yield run.create(move.name, move.choose, step.dice, step.outcome)
    elif isinstance(move, GivenStep):
        _check_ids(run.adventure, move.at, [number.name for number in move.numbers])
        yield run.given({number.name: number.value for number in move.numbers}, move.at, step.dice)
    elif isinstance(move, DoStep):
        yield from _play_action(run, move, step)


def _check_ids(adventure: Adventure, place: str | None, numbers: Iterable[str] = ()) -> None:
    if place is not None and (message := unknown_place_message(adventure, place)):
        raise PlayError(message)
    for name in numbers:
        if name not in adventure.slots and name not in adventure.formulas:
            raise PlayError(unknown_number_message(adventure, name))


def _play_action(run: Playthrough, move: DoStep, step: WalkthroughStep) -> Iterator[Playthrough]:
    """Play an action once or, with `until`, as often as it takes to get there."""
    _check_ids(run.adventure, move.until)
    dice = None if step.dice is None else ScriptedDice(step.dice)
    for repeat in range(_MAX_REPEATS):
        try:
            action, target = _resolve_action(run, move)
            run.check_answer(action, target, move.answer)
            run = run.play(action, target, dice, step.outcome, move.answer or "")
        except PlayError as error:
            if repeat == 0:
                raise
            progress = f'expected to reach "{move.until}", found "{run.state.place}" after {repeat} times'
            raise PlayError(f"{progress}: {error}") from None
        yield run
        if move.until in (None, run.state.place):
            if dice is not None:
                dice.finish()
            return
    raise PlayError(f'expected to reach "{move.until}", found "{run.state.place}" after {_MAX_REPEATS:,} times.')


def _resolve_action(run: Playthrough, move: DoStep) -> tuple[str, int | None]:
    """Return the id and target of the action that a step names by its id, or else by its label as shown."""
    if run.state.ending is not None:
        raise PlayError(f'{quoted(move.action)} is not on offer: the run has ended, at "{run.state.ending}".')
    if not run.state.created:
        raise PlayError('the character must be created first. Put a "create" step before this one.')
    if move.target is not None and run.offers:
        enemies = len(run.view.fight.enemies) if run.view.fight else 0
        if move.target > enemies:
            raise PlayError(f"there is no enemy {move.target} here: there are {enemies}. Change or remove the target.")
    for name in (move.action, strip_curly_quotes(move.action)):
        if targets := [offer.target for offer in run.offers if offer.action.id == name]:
            if move.target is None or None in targets or move.target - 1 in targets:
                return name, move.target
            break
        for choice in run.view.actions:
            if choice.label == name and (move.target is None or choice.target in (None, move.target)):
                return choice.id, choice.target
    raise PlayError(_unavailable_message(run, move))


def _unavailable_message(run: Playthrough, move: DoStep) -> str:
    name, offered = strip_curly_quotes(move.action), list(dict.fromkeys(offer.action.id for offer in run.offers))
    reason = why_unavailable(run, move.action, move.target) or why_unavailable(run, name, move.target)
    if not reason:
        scenes = run.adventure.scenes.values()
        found_in = [f'"{scene.id}"' for scene in scenes if any(action.id == name for action in scene.actions)]
        guess = did_you_mean(name, [*offered, *(choice.label for choice in run.view.actions)]).strip()
        reason = f"It is an action of {clipped_list(found_in)}." if found_in else guess
    against = "" if move.target is None else f" against enemy {move.target}"
    refusal = f'{quoted(move.action)} is not on offer{against} in "{run.state.place}".'
    return " ".join(filter(None, (refusal, reason, f"On offer: {', '.join(map(quoted, offered)) or 'nothing'}.")))
