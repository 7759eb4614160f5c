"""The engine, run on ranges.

A test, a conditional effect, a conditional formula and a status's tick are each summarised apart, so that their cases
add up rather than multiply, and so that one summary serves wherever the ranges are the same.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import Any, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.read_cache import ReadSetCache
from fatum_tui.analysis.proof.abstract import intervals
from fatum_tui.analysis.proof.abstract.intervals import (
    Interval,
    SplitHint,
    Value,
    doubts_of,
    moved,
    narrow,
    of_slot,
    rise,
    span,
)
from fatum_tui.analysis.proof.abstract.summaries import (
    ALL,
    ANY,
    AndOrTreeBuilder,
    Intervals,
    SlotChange,
    Summary,
    SummaryCase,
    Tree,
)
from fatum_tui.analysis.proof.search.successors import SlotValues, extremes, results
from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.dice_source import DiceResult, DiceSpec
from fatum_tui.engine.state import Numbers, State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, TestInput
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.paths import Test
from fatum_tui.model.terms import Effects, Formula

ABSENT = -1
# A summary hands back figures in slots that no number has: these count down from here.
_HANDED_BACK = -1
# Past so many ways, dice are taken as lowest, highest or between; past the next, as anything.
_EVERY_RESULT = 100
_THREE_RESULTS = 200
_BLUR_FROM = 48
_MOST_LEAVES_KEPT = 150_000
_LOCAL = (terms.At, terms.Foe, terms.EnemiesLeft)
_CONDITIONAL = (terms.FormulaIf, terms.LookUp, terms.EnemiesLeft)


@cache
def _shape(kind: bool, ways: int) -> Tree:
    return kind, frozenset(range(ways))


class Summariser:
    def __init__(self, adventure: Adventure, access: AccessIndex, budget: Budget) -> None:
        self.adventure, self.access, self.budget = adventure, access, budget
        self.doubts: set[SplitHint] = set()
        self._shelves: dict[Hashable, ReadSetCache[Summary]] = {}
        self._leaves_kept = 0
        self._reaches: dict[int, tuple[bool, bool]] = {}

    def summary(
        self, key: Hashable, spans: Intervals, blank: State, work: Callable[[IntervalStep], int], narrowing: bool = True
    ) -> Summary:
        """`key` must stand for `blank` and `work` together. Without `narrowing`, leaves list only real changes."""
        shelf = self._shelves.get(key) or self._shelves.setdefault(key, ReadSetCache())
        summary = shelf.get(spans)
        if summary is None:
            summary = self._summarise(spans, blank, work, narrowing)
            shelf.put(spans, summary.before, summary)
            self._leaves_kept += 4 + len(summary.leaves)
            if self._leaves_kept > _MOST_LEAVES_KEPT:
                self._shelves, self._leaves_kept = {}, 0
            self.doubts.update(summary.doubts)
        return summary

    def _summarise(
        self, spans: Intervals, blank: State, work: Callable[[IntervalStep], int], narrowing: bool
    ) -> Summary:
        summary = Summary({}, {}, rolls=False)
        positions: dict[SummaryCase, int] = {}
        trail = AndOrTreeBuilder()
        tree = None
        while tree is None:
            self.budget.spend(1.3 + len(summary.before) / 40)
            machine = IntervalStep(self, blank, spans, trail, summary)
            result = work(machine)
            leaf = SummaryCase(ABSENT, ()) if result == ABSENT else machine.leaf(result, narrowing)
            tree = trail.end(positions.setdefault(leaf, len(positions)))
        summary.leaves, summary.tree, summary.turns = list(positions), tree, tuple(trail.turns)
        return summary

    def reach(self, term: object) -> tuple[bool, bool]:
        """Whether a term reads a test's figures, and whether it depends on the scene or the foe."""
        if id(term) not in self._reaches:
            atoms = self.access.inputs(term)
            self._reaches[id(term)] = (
                any(isinstance(atom, TestInput) for atom in atoms),
                any(isinstance(atom, _LOCAL) for atom in atoms),
            )
        return self._reaches[id(term)]


class _Numbers(dict[int, Value]):
    """Each slot gets its range when it is first read."""

    def __init__(self, machine: IntervalStep, spans: Intervals, before: dict[int, Interval]) -> None:
        self.machine, self.spans, self.before = machine, spans, before
        self.at_first: dict[int, Value] = {}

    def __missing__(self, slot: int) -> Value:
        value = self[slot] = self.first(slot)
        return value

    def span(self, slot: int) -> Interval:
        """A slot's range now, without the cost of making an unknown of it."""
        if slot in self:
            return span(self[slot])
        if slot not in self.before:
            self.before[slot] = self.spans(slot) if slot >= 0 else (0, 0)
        return self.before[slot]

    def first(self, slot: int) -> Value:
        if slot not in self.at_first:
            self.before[slot] = low, high = self.spans(slot) if slot >= 0 else (0, 0)
            self.at_first[slot] = of_slot(self.machine, slot, low, high)
        return self.at_first[slot]


class IntervalStep(Step):
    """One replay. It is its own source of chance, and answers its numbers' comparisons."""

    max = staticmethod(cast(Any, intervals.interval_max))
    min = staticmethod(cast(Any, intervals.interval_min))

    def __init__(
        self, summariser: Summariser, blank: State, spans: Intervals, trail: AndOrTreeBuilder, summary: Summary
    ) -> None:
        super().__init__(summariser.adventure, blank, self)
        self._summariser, self._trail, self._summary = summariser, trail, summary
        self.values = _Numbers(self, spans, summary.before)
        self.numbers = cast(Numbers, self.values)  # Its intervals behave as integers do.

    def either(self, doubts: frozenset[SplitHint]) -> bool:
        return self._trail.fork(_shape(ALL, 2), 2, doubts) == 0

    def rises(self, slot: int) -> Interval:
        return rise(self.values[slot], self.values.first(slot)) if slot in self.values else (0, 0)

    def leaf(self, result: int, narrowing: bool) -> SummaryCase:
        shifts: list[SlotChange] = []
        values = self.values
        for slot in sorted(values):
            value, first = values[slot], values.first(slot)
            now = span(value)
            risen = (0, 0) if value is first else rise(value, first)
            if risen != (0, 0):
                self._summary.feeds.setdefault(slot, set()).update(doubts_of(value))
            elif not narrowing or now == values.before[slot]:
                continue
            shifts.append((slot, *now, *risen))
        return SummaryCase(result, tuple(shifts), tuple(sorted(self.marks.items())))

    def roll(self, throw: DiceSpec) -> DiceResult:
        self._summary.rolls = True
        throw = throw._replace(dice=self._few(throw.dice), sides=self._few(throw.sides))
        doubts = doubts_of(throw.dice) | doubts_of(throw.sides)
        corners = [
            throw._replace(dice=dice, sides=sides) for dice in set(span(throw.dice)) for sides in set(span(throw.sides))
        ]
        options: Sequence[SlotValues] = [values for corner in corners for values in extremes(corner)]
        if len(corners) == 1:
            listed, ways = results(corners[0]), self._trail.ways
            if listed and (len(listed) <= 3 or len(listed) * ways <= _EVERY_RESULT * len(throw.readings) ** 2):
                return DiceResult(listed[self._trail.fork(_shape(ANY, len(listed)), len(listed))])
            if ways <= _THREE_RESULTS:
                way = self._trail.fork(_shape(ANY, 3), 3)
                if way < 2:
                    return DiceResult(options[way])
                options = listed[1:-1] if listed and len(throw.readings) == 1 else options
        ranges = [intervals.ranging(self, min(each), max(each), doubts) for each in zip(*options, strict=True)]
        return DiceResult(cast(SlotValues, tuple(ranges)))

    def _few(self, value: int) -> int:
        """A number of dice or sides, taken case by case if there are few cases."""
        low, high = span(value)
        while 0 < high - low <= 6 and value > low:
            low += 1
        low, high = span(value)
        return low if low == high else value

    def ceiling(self, number: Number) -> int:
        # Ranges alone would forget that a resource is never above its maximum.
        ceiling = super().ceiling(number)
        return self.max(self.numbers[number.slot], ceiling) if number.kind == "resource" else ceiling

    def overloaded(self, blames: bool = True) -> bool:
        """More things never take less room, so the fewest and the most that may be held are the cases to try."""
        slots = self.adventure.inventory.items if self.adventure.inventory else ()
        spans = list(map(self.values.span, slots))
        pack = ActionRules(self.adventure, State(self.scene, ()))
        answers = set()
        for counts in zip(*spans, strict=True):
            pack.numbers = dict(zip(slots, counts, strict=True))
            answers.add(pack.overloaded())
        if len(answers) < 2:
            return True in answers
        unsure = [slot for slot, (low, high) in zip(slots, spans, strict=True) if blames and low < high]
        return self.either(frozenset([doubt for slot in unsure for doubt in doubts_of(self.values[slot])]))

    def lose_fight_statuses(self) -> None:
        # They tick no more in this action, so there is no need to ask which were held.
        rounds = [slot for slot, status in self.adventure.statuses.items() if status.ticks == "round"]
        self.marks.update(dict.fromkeys(rounds, "lost"))
        super().lose_fight_statuses()
        for slot in rounds:
            del self.marks[slot]

    def tick_status(self, slot: int) -> None:
        def tick(machine: IntervalStep) -> int:
            Step.tick_status(machine, slot)
            # It has had its tick for this action.
            machine.marks.pop(slot, None)
            return 0

        self._apart(self.adventure.statuses[slot], tick, with_marks=True)

    def apply(self, effects: Effects) -> None:
        for effect in effects:
            if type(effect) is terms.EffectsIf and not self._summariser.reach(effect)[0]:
                self._apply_apart(effect)
            else:
                super().apply((effect,))

    def _apply_apart(self, effect: terms.EffectsIf) -> None:
        def work(machine: IntervalStep) -> int:
            Step.apply(machine, (effect,))
            return 0

        self._apart(effect, work, with_marks=True)

    def value(self, formula: Formula) -> int:
        if type(formula) not in _CONDITIONAL or self._summariser.reach(formula)[0]:
            return Step.value(self, formula)

        def work(machine: IntervalStep) -> int:
            machine.numbers[_HANDED_BACK] = Step.value(machine, formula)
            return 0

        self._apart(formula, work, narrowing=False)
        return cast(int, self.values.pop(_HANDED_BACK, 0))

    def decide(self, test: Test) -> int:
        outliving = self._summariser.access.outliving(test)

        def work(machine: IntervalStep) -> int:
            position = Step.decide(machine, test)
            for offset, value in enumerate(list(map(machine.value, outliving))):
                machine.numbers[_HANDED_BACK - offset] = value
            return position

        position = self._apart(test, work, narrowing=False)
        self.figures, self.pools = {}, {}
        for offset, figure in enumerate(outliving):
            self.restore_test_input(figure, cast(int, self.values.pop(_HANDED_BACK - offset, 0)))
        return position

    def _apart(
        self, term: object, work: Callable[[IntervalStep], int], narrowing: bool = True, with_marks: bool = False
    ) -> int:
        """Do `work`, which is determined by `term`, through its summary."""
        values, combat, foe, target = self.values, self.combat, self.foe, self.target
        marks = dict(self.marks) if with_marks else {}

        def in_place(machine: IntervalStep) -> int:
            machine.combat, machine.foe, machine.target, machine.marks = combat, foe, target, dict(marks)
            return work(machine)

        where = (self.scene, combat is None, foe, target) if self._summariser.reach(term)[1] else None
        summary = self._summariser.summary(
            (id(term), where, *sorted(marks.items())),
            lambda slot: values.span(slot) if slot >= 0 else (0, 0),
            State(self.scene, ()),
            in_place,
            narrowing,
        )
        if not summary.rolls or self._trail.ways * len(summary.leaves) > _BLUR_FROM:
            summary = summary.blurred
        self._summary.rolls |= summary.rolls
        leaf = summary.leaves[0]
        if len(summary.leaves) > 1:
            leaf = summary.leaves[self._trail.fork(summary.tree, len(summary.leaves), self._own(summary.doubts))]
        self._follow(leaf, summary)
        if with_marks:
            self.marks = dict(leaf.marks)
        return leaf.result

    def _follow(self, leaf: SummaryCase, summary: Summary) -> None:
        changed = {}
        for slot, low, high, least, most in leaf.shifts:
            old = self.values[slot] if slot >= 0 else 0
            if least == most == 0:
                narrow(old, low, high)
            else:
                changed[slot] = moved(old, (least, most), (low, high), self, self._own(summary.feeds[slot]))
        self.values.update(changed)

    def _own(self, doubts: Iterable[SplitHint]) -> frozenset[SplitHint]:
        """Doubts about the slots as they are now, as doubts about the slots as they were at first."""
        return frozenset([own for slot, cut in doubts for own in doubts_of(self.values[slot], cut)])
