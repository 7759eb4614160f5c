"""The exact distribution of a throw, in integer weights, and faces that give one of its results."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import gcd
from operator import add
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from fatum_tui.engine.dice_source import DiceSpec, read

T = TypeVar("T", bound=Hashable)
AggregateValues: TypeAlias = tuple[int, ...]

# Each keeps one distribution to a second or two.
_MOST_PRODUCTS = 4_000_000
_MOST_TOTALS = 25_000


class TooManyResults(Exception):
    """A throw has too many results to list. It can still be rolled."""


class Distribution(NamedTuple, Generic[T]):
    """Distinct results, each with the chance `weight / out_of`."""

    results: tuple[T, ...]
    weights: tuple[int, ...]
    out_of: int


def spread(weights: Mapping[T, int]) -> Distribution[T]:
    """Results in the order given, with their weights in lowest terms."""
    common = gcd(*weights.values())
    reduced = tuple([weight // common for weight in weights.values()])
    return Distribution(tuple(weights), reduced, sum(reduced))


def distribution(throw: DiceSpec) -> Distribution[AggregateValues]:
    """The joint distribution of a throw's readings, in rising order. Raises `TooManyResults`, and soon."""
    found = _distribution(throw)
    if found is None:
        raise TooManyResults
    return found


@lru_cache(maxsize=1024)
def _distribution(throw: DiceSpec) -> Distribution[AggregateValues] | None:
    if throw.dice == 0:
        return Distribution(((0,) * len(throw.readings),), (1,), 1)
    die = _one_die(throw)
    keeps = any(kind in ("keep_highest", "keep_lowest") and 0 < n < throw.dice for kind, n in throw.readings)
    try:
        if keeps:
            from fatum_tui.dice._pools import pool_weights

            weights = pool_weights(die, throw.dice, throw.readings)
        else:
            weights = _added(die, throw)
    except TooManyResults:
        return None
    return spread(dict(sorted(weights.items())))


def _one_die(throw: DiceSpec) -> Mapping[int, int]:
    faces = Counter(throw.faces)
    if not throw.explode:
        return faces
    from fatum_tui.dice._pools import exploded

    return exploded(faces, throw.explode)


def _added(die: Mapping[int, int], throw: DiceSpec) -> Mapping[AggregateValues, int]:
    """For readings to which each die adds its own share, whatever the others show."""
    shares: dict[AggregateValues, int] = defaultdict(int)
    for total, weight in die.items():
        shares[tuple([read((total,), reading) for reading in throw.readings])] += weight
    # Each die adds at least len(shares) - 1 results, so this much work is certain.
    if (len(shares) - 1) * len(shares) * throw.dice * (throw.dice - 1) // 2 > _MOST_PRODUCTS:
        raise TooManyResults
    so_far, products = shares, 0
    for _ in range(throw.dice - 1):
        products += len(so_far) * len(shares)
        if products > _MOST_PRODUCTS or len(so_far) > _MOST_TOTALS:
            raise TooManyResults
        combined: dict[AggregateValues, int] = defaultdict(int)
        for values, weight in so_far.items():
            for share, ways in shares.items():
                combined[tuple(map(add, values, share))] += weight * ways
        so_far = combined
    return so_far


def total_of(throws: Iterable[tuple[int, DiceSpec]], plus: int = 0) -> Distribution[int]:
    """The sum of some throws' own readings, each times its sign, in rising order. Raises `TooManyResults`."""
    totals, products = {plus: 1}, 0
    for sign, throw in throws:
        results, weights, _ = distribution(throw)
        products += len(totals) * len(results)
        if products > _MOST_PRODUCTS:
            raise TooManyResults
        earlier, totals = totals, defaultdict(int)
        for values, ways in zip(results, weights, strict=True):
            for total, weight in earlier.items():
                totals[total + sign * values[0]] += weight * ways
    return spread(dict(sorted(totals.items())))


def faces_giving(throw: DiceSpec, values: Sequence[int]) -> tuple[int, ...]:
    """Faces, in the order rolled and as a walkthrough lists them, that give a throw's readings these values."""
    rolls = _rolls_by_total(throw)
    falling = sorted(rolls, reverse=True)
    hopeless: set[tuple[int, int, AggregateValues]] = set()

    def readings(totals: list[int], rest: int) -> AggregateValues:
        padded = totals + [rest] * (throw.dice - len(totals))
        return tuple([read(padded, reading) for reading in throw.readings])

    def completions(totals: list[int], first: int) -> Iterator[list[int]]:
        """Dice are chosen from the highest down. Each reading only rises, or only falls, with the dice still open."""
        at_least = readings(totals, falling[-1])
        if len(totals) == throw.dice:
            if at_least == tuple(values):
                yield totals
            return
        for position in range(first, len(falling)):
            key = (len(totals), position, at_least)
            if key in hopeless:
                return
            longer = [*totals, falling[position]]
            ends = zip(readings(longer, falling[-1]), values, readings(longer, falling[position]), strict=True)
            if all(min(one, other) <= wanted <= max(one, other) for one, wanted, other in ends):
                yield from completions(longer, position)
            hopeless.add(key)

    for totals in completions([], 0):
        return tuple([face for total in totals for face in rolls[total]])
    raise ValueError(f"{throw} cannot give {values}")


def _rolls_by_total(throw: DiceSpec) -> dict[int, tuple[int, ...]]:
    """A shortest way for one die to come to each of its totals."""
    largest = max(throw.faces)
    rolls: dict[int, tuple[int, ...]] = {}
    for explosions in range(throw.explode + 1):
        for face in throw.faces:
            if face != largest or explosions == throw.explode:
                rolls.setdefault(largest * explosions + face, (largest,) * explosions + (face,))
    return rolls
