"""Compute the exact distribution of a roll, by convolution, by listing a small pool, or with icepool."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from operator import add

from fatum_tui.probability.dice_source import DiceSpec, aggregate_value
from fatum_tui.probability.weights import AggregateValues, Distribution, TooManyResults, from_weights

# Each keeps one distribution to a second or two.
_MOST_PRODUCTS = 4_000_000
_MOST_TOTALS = 25_000
_MOST_LISTED = 2_500
_QUICK_SHARE = 50


def distribution(spec: DiceSpec, quick: bool = False) -> Distribution[AggregateValues]:
    """Return the joint distribution of a roll's aggregates, sorted. Raises `TooManyResults` without long delay.

    With `quick`, it gives up soon enough for a player who is waiting.
    """
    found = _distribution(spec, _QUICK_SHARE if quick else 1)
    if found is None:
        raise TooManyResults
    return found


@lru_cache(maxsize=1024)
def _distribution(spec: DiceSpec, share: int) -> Distribution[AggregateValues] | None:
    """Return None if it would take more than one part in `share` of the most work allowed."""
    if spec.dice == 0:
        return Distribution(((0,) * len(spec.aggregates),), (1,), 1)
    die = _one_die(spec)
    keeps = any(kind in ("keep_highest", "keep_lowest") and 0 < n < spec.dice for kind, n in spec.aggregates)
    try:
        if not keeps:
            weights = _convolve(die, spec, _MOST_PRODUCTS // share)
        elif comb(len(die) + spec.dice - 1, spec.dice) <= _MOST_LISTED:
            weights = _list_pool(die, spec)
        else:
            from fatum_tui.probability.pools import pool_weights

            weights = pool_weights(die, spec.dice, spec.aggregates, share)
    except TooManyResults:
        return None
    return from_weights(dict(sorted(weights.items())))


def _one_die(spec: DiceSpec) -> Mapping[int, int]:
    """Return the weight of each total of one die, which may explode."""
    faces, largest = Counter(spec.faces), max(spec.faces)
    totals: dict[int, int] = defaultdict(int)
    for explosions in range(spec.explode + 1):
        ways = faces[largest] ** explosions * len(spec.faces) ** (spec.explode - explosions)
        for face, count in faces.items():
            if face != largest or explosions == spec.explode:
                totals[largest * explosions + face] += ways * count
    return totals


def _list_pool(die: Mapping[int, int], spec: DiceSpec) -> Mapping[AggregateValues, int]:
    """Go through every multiset of totals. For a small pool, that is sooner done than importing icepool."""
    weights: dict[AggregateValues, int] = defaultdict(int)
    for totals in combinations_with_replacement(die, spec.dice):
        orders = factorial(spec.dice) // prod(map(factorial, Counter(totals).values()))
        values = tuple([aggregate_value(totals, reading) for reading in spec.aggregates])
        weights[values] += orders * prod(die[total] for total in totals)
    return weights


def _convolve(die: Mapping[int, int], spec: DiceSpec, most_products: int) -> Mapping[AggregateValues, int]:
    """Convolve the dice. This suits aggregates to which each die adds its share, whatever the others show."""
    shares: dict[AggregateValues, int] = defaultdict(int)
    for total, weight in die.items():
        shares[tuple([aggregate_value((total,), reading) for reading in spec.aggregates])] += weight
    # Each die adds at least len(shares) - 1 results, so this much work is certain.
    if (len(shares) - 1) * len(shares) * spec.dice * (spec.dice - 1) // 2 > most_products:
        raise TooManyResults
    so_far, products = shares, 0
    for _ in range(spec.dice - 1):
        products += len(so_far) * len(shares)
        if products > most_products or len(so_far) > _MOST_TOTALS:
            raise TooManyResults
        combined: dict[AggregateValues, int] = defaultdict(int)
        for values, weight in so_far.items():
            for share, ways in shares.items():
                combined[tuple(map(add, values, share))] += weight * ways
        so_far = combined
    return so_far


def total_of(terms: Iterable[tuple[int, DiceSpec]], plus: int = 0) -> Distribution[int]:
    """Return the sorted distribution of a sum of rolls, each times a factor. Raises `TooManyResults`."""
    totals, products = {plus: 1}, 0
    for factor, spec in terms:
        results, weights, _ = distribution(spec)
        products += len(totals) * len(results)
        if products > _MOST_PRODUCTS:
            raise TooManyResults
        earlier, totals = totals, defaultdict(int)
        for values, ways in zip(results, weights, strict=True):
            for total, weight in earlier.items():
                totals[total + factor * values[0]] += weight * ways
    return from_weights(dict(sorted(totals.items())))
