"""Dice sources, seeded and scripted. The rules ask for a whole dice term at once, so analysis can enumerate it."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count as count_from
from struct import Struct
from typing import NamedTuple, Protocol

from fatum_tui.model.errors import PlayError
from fatum_tui.model.terms import DiceAggregate

MOST_SEED = 2**63 - 1
_WORD = 2**64
_BLOCK = Struct("<8Q")
_MOST_SPECS_LISTED = 8


def checked_seed(seed: object) -> int:
    if type(seed) is not int or not 0 <= seed <= MOST_SEED:
        raise PlayError(f"a seed is a whole number from 0 to {MOST_SEED}.")
    return seed


class DiceSpec(NamedTuple):
    """A roll of like dice, and every aggregate that will be made of them: the term's own first."""

    dice: int
    sides: int
    written_faces: tuple[int, ...] | None
    explode: int
    aggregates: tuple[DiceAggregate, ...]

    @property
    def faces(self) -> Sequence[int]:
        return self.written_faces or range(1, self.sides + 1)


class DiceResult(NamedTuple):
    """A value for each of a spec's aggregates, and each die's rolls (which a source that enumerates may leave out)."""

    values: tuple[int, ...]
    rolls: tuple[tuple[int, ...], ...] = ()


class DiceSource(Protocol):
    def roll(self, spec: DiceSpec) -> DiceResult: ...


def counted_positions(totals: Sequence[int], aggregate: DiceAggregate) -> Sequence[int]:
    """The positions of the dice that an aggregate keeps or counts."""
    kind, n = aggregate
    positions = range(len(totals))
    if kind == "sum":
        return positions
    if kind == "count_at_least":
        return [position for position in positions if totals[position] >= n]
    if kind == "count_at_most":
        return [position for position in positions if totals[position] <= n]
    return sorted(positions, key=totals.__getitem__, reverse=kind == "keep_highest")[: max(n, 0)]


def aggregate_value(totals: Sequence[int], aggregate: DiceAggregate) -> int:
    if aggregate.kind == "sum":
        return sum(totals)
    positions = counted_positions(totals, aggregate)
    if aggregate.kind in ("count_at_least", "count_at_most"):
        return len(positions)
    return sum(totals[position] for position in positions)


class FaceByFaceDice:
    """A dice source that decides one face at a time."""

    def face(self, faces: Sequence[int]) -> int:
        raise NotImplementedError

    def roll(self, spec: DiceSpec) -> DiceResult:
        faces = spec.faces
        largest = max(faces) if spec.explode else None
        dice = []
        for _ in range(spec.dice):
            rolls = [self.face(faces)]
            while rolls[-1] == largest and len(rolls) <= spec.explode:
                rolls.append(self.face(faces))
            dice.append(tuple(rolls))
        totals = list(map(sum, dice))
        return DiceResult(tuple([aggregate_value(totals, aggregate) for aggregate in spec.aggregates]), tuple(dice))


class SeededDice(FaceByFaceDice):
    """The dice of one taking of one action. How they are drawn is part of the adventure format."""

    def __init__(self, seed: int, owner: str, action: str, taken: int) -> None:
        self._words = self._draw(f"{seed}\x1f{owner}\x1f{action}\x1f{taken}\x1f")

    @staticmethod
    def _draw(prefix: str) -> Iterator[int]:
        for block in count_from():
            yield from _BLOCK.unpack(blake2b(f"{prefix}{block}".encode()).digest())

    def face(self, faces: Sequence[int]) -> int:
        sides = len(faces)
        fair_below = _WORD - _WORD % sides
        word = next(self._words)
        while word >= fair_below:
            word = next(self._words)
        return faces[word % sides]


class ScriptedDice(FaceByFaceDice):
    """Faces given in advance, as in a walkthrough."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0
        self._specs: list[DiceSpec] = []

    def roll(self, spec: DiceSpec) -> DiceResult:
        self._specs.append(spec)
        return super().roll(spec)

    def face(self, faces: Sequence[int]) -> int:
        if self._used == len(self._faces):
            raise PlayError(
                f"too few dice: {self._used} given, and the next is a {_die(faces)}. "
                f"{self._so_far('So far it rolls')}List every face, in order."
            )
        face = self._faces[self._used]
        self._used += 1
        if face not in faces:
            has = f"1 to {len(faces)}" if isinstance(faces, range) else ", ".join(map(str, sorted(set(faces))))
            raise PlayError(f"die {self._used} cannot show {face}. Its faces are {has}.")
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            counts = f"{len(self._faces)} given, and {self._used} rolled"
            raise PlayError(f"too many dice: {counts}. {self._so_far('It rolls')}Remove the rest.")

    def _so_far(self, opening: str) -> str:
        specs = [f"{spec.dice}{_die(spec.faces)}" for spec in self._specs if spec.dice]
        last = ["...", *specs[-_MOST_SPECS_LISTED:]] if len(specs) > _MOST_SPECS_LISTED else specs
        return f"{opening} {', '.join(last)}. " if last else ""


def _die(faces: Sequence[int]) -> str:
    if isinstance(faces, range):
        return f"d{len(faces)}"
    return "dF" if sorted(faces) == [-1, 0, 1] else f"d{list(faces)}"


class OutOfContext(RuntimeError):
    """A formula was worked out somewhere that the loader would not have allowed it."""


class NoDice:
    """For working out what is on offer and what a text says, where the loader allows no dice."""

    def roll(self, spec: DiceSpec) -> DiceResult:
        raise OutOfContext("dice were rolled outside an action")


NO_DICE = NoDice()
