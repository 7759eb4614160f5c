"""Cover every character who can be carried in from an earlier book, by rolling dice for them."""

from collections.abc import Sequence

from fatum_tui.engine.characters import chosen_slots
from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.engine.state import State, blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.series import CHOSEN_PREQUEL, Carry, Prequel
from fatum_tui.model.terms import MOST_SIDES, Compare, Dice, EffectsIf, Formula, NumberChange, Read
from fatum_tui.probability.dice_source import FaceByFaceDice


def with_any_character(adventure: Adventure) -> Adventure:
    """Return the adventure in which dice decide whether a character is carried in, from where, and with what."""
    if not adventure.prequels:
        return adventure
    chosen = Read(adventure.slots[CHOSEN_PREQUEL])
    cases = [
        EffectsIf(Compare(chosen, "equals", position), (*_rolled_takes(prequel), *prequel.effects), ())
        for position, prequel in enumerate(adventure.prequels, 1)
    ]
    choose = NumberChange("set", chosen, _any_between(0, len(cases)))
    return adventure._replace(carrying=(choose, *cases, NumberChange("set", chosen, 0)))


def _rolled_takes(prequel: Prequel) -> list[NumberChange]:
    return [NumberChange("set", take.target, _any_between(take.low, take.high)) for take in prequel.takes]


def _any_between(low: int, high: int) -> Formula:
    """Return a roll that can come to each number from `low` to `high`. A wide range takes a die for each digit."""
    count = high - low + 1
    if count <= MOST_SIDES:
        return terms.Sum((Dice(1, count), low - 1)) if count > 1 else low
    thousands = terms.Times((_any_between(0, (count - 1) // MOST_SIDES), MOST_SIDES))
    return terms.Lowest((terms.Sum((thousands, Dice(1, MOST_SIDES), low - 1)), high))


def as_played(run: list[Playthrough]) -> list[Playthrough]:
    """Turn a run of `with_any_character` into the one that a player would have, with a `carry` in place of its dice."""
    adventure = run[0].adventure
    carrying_at = 0 if adventure.creation is None else 1
    if not adventure.carrying or len(run) <= carrying_at:
        return run
    moves = [each.move for each in run]
    reader = _CarryReader(adventure, run[0].state if carrying_at else blank_state(adventure), moves[carrying_at])
    reader.finish(reader.create(chosen_slots(adventure, moves[1].choose)) if carrying_at else reader.begin())
    moves[carrying_at] = moves[carrying_at]._replace(dice=tuple(reader.dice.others))
    played = [Playthrough.begin(adventure._replace(carrying=()), run[0].seed, moves[0].dice, reader.carry())]
    for move in moves[1:]:
        played.append(played[-1].make(move, move.dice))
    if played[-1].state != run[-1].state:
        raise AssertionError("a carried character's walkthrough does not replay")
    return played


class _SortingDice(FaceByFaceDice):
    """Plays back a move's faces, and keeps in `others` those that are not `for_carrying`."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = iter(faces)
        self.for_carrying = False
        self.others: list[int] = []

    def face(self, faces: Sequence[int]) -> int:
        face = next(self._faces)
        if not self.for_carrying:
            self.others.append(face)
        return face


class _CarryReader(Step):
    """A step that notes which character the dice of one move carry in."""

    def __init__(self, adventure: Adventure, state: State, move: Move) -> None:
        self.dice = _SortingDice(move.dice)
        super().__init__(adventure, state, self.dice)
        choose, *cases, _ = adventure.carrying
        self._rolls = {id(choose)}
        for case, prequel in zip(cases, adventure.prequels, strict=True):
            assert isinstance(case, EffectsIf)
            self._rolls.update(map(id, case.then[: len(prequel.takes)]))
        self._rolled: list[int] = []

    def apply_change(self, change: NumberChange) -> None:
        self.dice.for_carrying = id(change) in self._rolls
        amount = self.value(change.amount)
        if self.dice.for_carrying:
            self._rolled.append(amount)
        self.dice.for_carrying = False
        self.change(change.verb, change.target, amount)

    def carry(self) -> Carry | None:
        position, *numbers = self._rolled
        if position == 0:
            return None
        prequel = self.adventure.prequels[position - 1]
        return Carry(prequel.id, numbers=tuple(zip((take.id for take in prequel.takes), numbers, strict=True)))
