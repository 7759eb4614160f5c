"""Playing a walkthrough."""

from collections.abc import Iterable, Iterator

from fatum_tui.analysis.unavailable import why_absent
from fatum_tui.analysis.walkthroughs.assertions import no_such_number, no_such_place, unmet
from fatum_tui.analysis.walkthroughs.parse import CreateStep, DoStep, GivenStep, WalkStep, Walkthrough, uncurled
from fatum_tui.engine.dice_source import ScriptedDice
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, Problem
from fatum_tui.text.grammar import did_you_mean, quoted
from fatum_tui.text.terms import listed

MOST_REPEATS = 1000


def replay(adventure: Adventure, walkthrough: Walkthrough) -> Iterator[Playthrough]:
    """The run as it begins and after each move. Raises `AdventureError` at the first step that fails."""
    source = walkthrough.source
    try:
        run = Playthrough.begin(adventure, walkthrough.seed, walkthrough.dice)
        yield run
        for step in walkthrough.steps:
            source = step.source
            for after in _moves(run, step):
                run = after
                yield run
            if step.expect is not None and (problems := list(unmet(step.expect, run))):
                raise AdventureError(problems)
    except PlayError as fault:
        raise AdventureError([Problem(source, str(fault))]) from None


def _moves(run: Playthrough, step: WalkStep) -> Iterator[Playthrough]:
    move = step.move
    if isinstance(move, CreateStep):
        yield run.create(move.name, move.choose, step.dice, step.outcome)
    elif isinstance(move, GivenStep):
        _refuse_unknown(run.adventure, move.at, [number.name for number in move.numbers])
        yield run.given({number.name: number.value for number in move.numbers}, move.at, step.dice)
    elif isinstance(move, DoStep):
        yield from _repeats(run, move, step)


def _refuse_unknown(adventure: Adventure, place: str | None, numbers: Iterable[str] = ()) -> None:
    if place is not None and (message := no_such_place(adventure, place)):
        raise PlayError(message)
    for name in numbers:
        if name not in adventure.slots and name not in adventure.formulas:
            raise PlayError(no_such_number(adventure, name))


def _repeats(run: Playthrough, move: DoStep, step: WalkStep) -> Iterator[Playthrough]:
    _refuse_unknown(run.adventure, move.until)
    dice = None if step.dice is None else ScriptedDice(step.dice)
    for repeat in range(MOST_REPEATS):
        try:
            run = run.play(*_meant(run, move), dice, step.outcome)
        except PlayError as fault:
            on_the_way = f'expected to reach "{move.until}", found "{run.state.place}" after {repeat} times: '
            raise PlayError(f"{on_the_way if repeat else ''}{fault}") from None
        yield run
        if move.until in (None, run.state.place):
            if dice is not None:
                dice.finish()
            return
    raise PlayError(f'expected to reach "{move.until}", found "{run.state.place}" after {MOST_REPEATS:,} times.')


def _meant(run: Playthrough, move: DoStep) -> tuple[str, int | None]:
    """The id and target of the action that a step names by its id, or else by its label as shown."""
    if run.state.ending is not None:
        raise PlayError(f'{quoted(move.action)} is not on offer: the run has ended, at "{run.state.ending}".')
    if not run.state.created:
        raise PlayError('the character must be created first. Put a "create" step before this one.')
    if move.target is not None and run.offers:
        enemies = len(run.view.fight.enemies) if run.view.fight else 0
        if move.target > enemies:
            raise PlayError(f"there is no enemy {move.target} here: there are {enemies}. Change or remove the target.")
    for words in (move.action, uncurled(move.action)):
        if targets := [offer.target for offer in run.offers if offer.action.id == words]:
            if move.target is None or None in targets or move.target - 1 in targets:
                return words, move.target
            break
        for choice in run.view.actions:
            if choice.label == words and (move.target is None or choice.target in (None, move.target)):
                return choice.id, choice.target
    raise PlayError(_not_on_offer(run, move))


def _not_on_offer(run: Playthrough, move: DoStep) -> str:
    words, offered = uncurled(move.action), list(dict.fromkeys(offer.action.id for offer in run.offers))
    reason = why_absent(run, move.action, move.target) or why_absent(run, words, move.target)
    if not reason:
        scenes = run.adventure.scenes.values()
        homes = [f'"{scene.id}"' for scene in scenes if any(action.id == words for action in scene.actions)]
        guess = did_you_mean(words, [*offered, *(choice.label for choice in run.view.actions)]).strip()
        reason = f"It is an action of {listed(homes)}." if homes else guess
    against = "" if move.target is None else f" against enemy {move.target}"
    refusal = f'{quoted(move.action)} is not on offer{against} in "{run.state.place}".'
    return " ".join(filter(None, (refusal, reason, f"On offer: {', '.join(map(quoted, offered)) or 'nothing'}.")))
