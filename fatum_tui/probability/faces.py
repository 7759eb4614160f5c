"""Find die faces that produce a given result, so that a walkthrough can script the roll."""

from collections.abc import Iterator, Sequence

from fatum_tui.probability.dice_source import DiceSpec, aggregate_value
from fatum_tui.probability.weights import AggregateValues


def faces_giving(spec: DiceSpec, values: Sequence[int]) -> tuple[int, ...]:
    """Return faces, in the order rolled, that give the roll's aggregates these values. It searches depth first."""
    rolls = _rolls_by_total(spec)
    descending = sorted(rolls, reverse=True)
    dead_ends: set[tuple[int, int, AggregateValues]] = set()

    def aggregates(totals: list[int], rest: int) -> AggregateValues:
        padded = totals + [rest] * (spec.dice - len(totals))
        return tuple([aggregate_value(padded, reading) for reading in spec.aggregates])

    def completions(totals: list[int], first: int) -> Iterator[list[int]]:
        """Choose the remaining dice, highest first. Each aggregate is monotonic in them, which bounds the search."""
        at_least = aggregates(totals, descending[-1])
        if len(totals) == spec.dice:
            if at_least == tuple(values):
                yield totals
            return
        for position in range(first, len(descending)):
            key = (len(totals), position, at_least)
            if key in dead_ends:
                return
            longer = [*totals, descending[position]]
            ends = zip(
                aggregates(longer, descending[-1]), values, aggregates(longer, descending[position]), strict=True
            )
            if all(min(one, other) <= wanted <= max(one, other) for one, wanted, other in ends):
                yield from completions(longer, position)
            dead_ends.add(key)

    for totals in completions([], 0):
        return tuple([face for total in totals for face in rolls[total]])
    raise ValueError(f"{spec} cannot give {values}")


def _rolls_by_total(spec: DiceSpec) -> dict[int, tuple[int, ...]]:
    """Return the shortest sequence of faces for each total of one die, which may explode."""
    largest = max(spec.faces)
    rolls: dict[int, tuple[int, ...]] = {}
    for explosions in range(spec.explode + 1):
        for face in spec.faces:
            if face != largest or explosions == spec.explode:
                rolls.setdefault(largest * explosions + face, (largest,) * explosions + (face,))
    return rolls
