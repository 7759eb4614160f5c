"""Playing a walkthrough."""

from collections.abc import Iterator

from fatum_tui.analysis.walkthroughs.expecting import unmet
from fatum_tui.analysis.walkthroughs.reading import Create, Do, Given, WalkStep, Walkthrough, uncurled
from fatum_tui.engine.chance import Forced
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading.wording import did_you_mean, quoted
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.problems import AdventureError, PlayError, Problem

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
    if isinstance(move, Create):
        yield run.create(move.name, move.choose, step.dice, step.outcome)
    elif isinstance(move, Given):
        yield run.given({number.name: number.value for number in move.numbers}, move.at, step.dice)
    elif isinstance(move, Do):
        yield from _repeats(run, move, step)


def _repeats(run: Playthrough, move: Do, step: WalkStep) -> Iterator[Playthrough]:
    places = (run.adventure.scenes, run.adventure.endings)
    if move.until is not None and not any(move.until in ids for ids in places):
        guess = did_you_mean(move.until, [id for ids in places for id in ids])
        raise PlayError(f"there is no scene or ending {quoted(move.until)}.{guess}")
    dice = None if step.dice is None else Forced(step.dice)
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


def _meant(run: Playthrough, move: Do) -> tuple[str, int | None]:
    """The id and target of the action that a step names by its id, or else by its label as shown."""
    if move.target is not None and run.offers:
        enemies = len(run.view.fight.enemies) if run.view.fight else 0
        if move.target > enemies:
            raise PlayError(f"there is no enemy {move.target} here: there are {enemies}. Change or remove the target.")
    for words in (move.action, uncurled(move.action)):
        if any(offer.action.id == words for offer in run.offers):
            return words, move.target
        for choice in run.view.actions:
            if choice.label == words and (move.target is None or choice.target in (None, move.target)):
                return choice.id, choice.target
    return move.action, move.target
