"""The abstract interpreter: the engine's own step, run on intervals.

A test, a conditional effect, a conditional formula and a status's tick each get a summary of their own, so that their
cases add up rather than multiply, and so that one summary serves wherever the intervals are the same.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import Any, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.read_cache import ReadSetCache
from fatum_tui.analysis.proof.abstract.intervals import (
    Interval,
    SplitHint,
    Value,
    delta,
    from_interval,
    hints_of,
    interval_max,
    interval_min,
    interval_of,
    moved,
    narrow,
    of_slot,
)
from fatum_tui.analysis.proof.abstract.summaries import (
    ALL,
    ANY,
    AndOrTree,
    AndOrTreeBuilder,
    Intervals,
    SlotChange,
    StepSummary,
    SummaryCase,
)
from fatum_tui.analysis.proof.search.successors import SlotValues, extremes, possible_results
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.state import Numbers, State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, TestInput
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.paths import Test
from fatum_tui.model.terms import Effects, Formula
from fatum_tui.probability.dice_source import DiceResult, DiceSpec

ABSENT = -1
# A summary returns values in slots that no number has: these count down from here.
_RETURN_SLOT = -1
_LOCAL = (terms.At, terms.Foe, terms.EnemiesLeft)
_CONDITIONAL = (terms.FormulaIf, terms.LookUp, terms.EnemiesLeft)


@cache
def _shape(kind: bool, branches: int) -> AndOrTree:
    """Return a tree of one fork, with the leaves `range(branches)`."""
    return kind, frozenset(range(branches))


class Summariser:
    """Computes and caches summaries. `hints` gathers the split hints of all of them."""

    def __init__(self, adventure: Adventure, access: AccessIndex, budget: Budget, tuning: Tuning) -> None:
        self.tuning = tuning
        self.adventure, self.access, self.budget = adventure, access, budget
        self.hints: set[SplitHint] = set()
        self._caches: dict[Hashable, ReadSetCache[StepSummary]] = {}
        self._cached_cases = 0
        self._dependencies: dict[int, tuple[bool, bool]] = {}

    def summary(
        self,
        key: Hashable,
        intervals: Intervals,
        blank: State,
        work: Callable[[IntervalStep], int],
        narrowing: bool = True,
    ) -> StepSummary:
        """Return the summary of running `work` from `blank`, with the slots in `intervals`.

        `key` must stand for `blank` and `work` together. Without `narrowing`, cases list only the slots that change.
        """
        summaries = self._caches.get(key) or self._caches.setdefault(key, ReadSetCache())
        summary = summaries.get(intervals)
        if summary is None:
            summary = self._summarise(intervals, blank, work, narrowing)
            summaries.put(intervals, summary.before, summary)
            self._cached_cases += 4 + len(summary.cases)
            if self._cached_cases > self.tuning.max_cached_cases:
                self._caches, self._cached_cases = {}, 0
            self.hints.update(summary.hints)
        return summary

    def _summarise(
        self, intervals: Intervals, blank: State, work: Callable[[IntervalStep], int], narrowing: bool
    ) -> StepSummary:
        """Replay `work` down every branch, and collect the distinct cases."""
        summary = StepSummary({}, {}, rolls=False)
        positions: dict[SummaryCase, int] = {}
        builder = AndOrTreeBuilder()
        tree = None
        while tree is None:
            self.budget.spend(1.3 + len(summary.before) / 40)
            step = IntervalStep(self, blank, intervals, builder, summary)
            result = work(step)
            case = SummaryCase(ABSENT, ()) if result == ABSENT else step.case(result, narrowing)
            tree = builder.end(positions.setdefault(case, len(positions)))
        summary.cases, summary.tree, summary.hinted_forks = list(positions), tree, tuple(builder.hinted_forks)
        return summary

    def dependencies(self, term: object) -> tuple[bool, bool]:
        """Return whether a term reads a test's variables, and whether it depends on the scene or the foe."""
        if id(term) not in self._dependencies:
            inputs = self.access.inputs(term)
            self._dependencies[id(term)] = (
                any(isinstance(each, TestInput) for each in inputs),
                any(isinstance(each, _LOCAL) for each in inputs),
            )
        return self._dependencies[id(term)]


class _LazyIntervals(dict[int, Value]):
    """A step's numbers, each of which becomes an interval variable when it is first read."""

    def __init__(self, step: IntervalStep, intervals: Intervals, before: dict[int, Interval]) -> None:
        self.step, self.intervals, self.before = step, intervals, before
        self.inputs: dict[int, Value] = {}

    def __missing__(self, slot: int) -> Value:
        value = self[slot] = self.input_value(slot)
        return value

    def interval_of(self, slot: int) -> Interval:
        """Return a slot's current interval, without the cost of making a variable for it."""
        if slot in self:
            return interval_of(self[slot])
        if slot not in self.before:
            self.before[slot] = self.intervals(slot) if slot >= 0 else (0, 0)
        return self.before[slot]

    def input_value(self, slot: int) -> Value:
        """Return the value that a slot had when the step began."""
        if slot not in self.inputs:
            self.before[slot] = low, high = self.intervals(slot) if slot >= 0 else (0, 0)
            self.inputs[slot] = of_slot(self.step, slot, low, high)
        return self.inputs[slot]


class IntervalStep(Step):
    """One replay of a step on intervals. It is its own dice source and branch oracle."""

    max = staticmethod(cast(Any, interval_max))
    min = staticmethod(cast(Any, interval_min))

    def __init__(
        self,
        summariser: Summariser,
        blank: State,
        intervals: Intervals,
        builder: AndOrTreeBuilder,
        summary: StepSummary,
    ) -> None:
        super().__init__(summariser.adventure, blank, self)
        self._tuning = summariser.tuning
        self._summariser, self._builder, self._summary = summariser, builder, summary
        self.values = _LazyIntervals(self, intervals, summary.before)
        self.numbers = cast(Numbers, self.values)  # Its intervals behave as integers do.

    def choose_branch(self, hints: frozenset[SplitHint]) -> bool:
        return self._builder.fork(_shape(ALL, 2), 2, hints) == 0

    def delta_of(self, slot: int) -> Interval:
        """Return the bounds of a slot's change since the step began."""
        return delta(self.values[slot], self.values.input_value(slot)) if slot in self.values else (0, 0)

    def case(self, result: int, narrowing: bool) -> SummaryCase:
        """Return the case that this replay came to."""
        changes: list[SlotChange] = []
        values = self.values
        for slot in sorted(values):
            value, input_value = values[slot], values.input_value(slot)
            now = interval_of(value)
            slot_delta = (0, 0) if value is input_value else delta(value, input_value)
            if slot_delta != (0, 0):
                self._summary.depends_on.setdefault(slot, set()).update(hints_of(value))
            elif not narrowing or now == values.before[slot]:
                continue
            changes.append((slot, *now, *slot_delta))
        return SummaryCase(result, tuple(changes), tuple(sorted(self.status_changes.items())))

    def roll(self, spec: DiceSpec) -> DiceResult:
        """Fork on every result; or on lowest, highest and between; or give one interval, as branches multiply."""
        self._summary.rolls = True
        spec = spec._replace(dice=self._split_if_narrow(spec.dice), sides=self._split_if_narrow(spec.sides))
        hints = hints_of(spec.dice) | hints_of(spec.sides)
        corners = [
            spec._replace(dice=dice, sides=sides)
            for dice in set(interval_of(spec.dice))
            for sides in set(interval_of(spec.sides))
        ]
        options: Sequence[SlotValues] = [values for corner in corners for values in extremes(corner)]
        if len(corners) == 1:
            listed, branches = possible_results(corners[0], self._tuning), self._builder.branches
            exact_limit = self._tuning.exact_dice_branches * len(spec.aggregates) ** 2
            if listed and (len(listed) <= 3 or len(listed) * branches <= exact_limit):
                return DiceResult(listed[self._builder.fork(_shape(ANY, len(listed)), len(listed))])
            if branches <= self._tuning.three_way_dice_branches:
                branch = self._builder.fork(_shape(ANY, 3), 3)
                if branch < 2:
                    return DiceResult(options[branch])
                options = listed[1:-1] if listed and len(spec.aggregates) == 1 else options
        aggregates = [from_interval(self, min(each), max(each), hints) for each in zip(*options, strict=True)]
        return DiceResult(cast(SlotValues, tuple(aggregates)))

    def _split_if_narrow(self, value: int) -> int:
        """Split a number of dice or sides into its cases, if there are few."""
        low, high = interval_of(value)
        while 0 < high - low <= self._tuning.max_split_width and value > low:
            low += 1
        low, high = interval_of(value)
        return low if low == high else value

    def ceiling(self, number: Number) -> int:
        # Intervals alone would forget that a resource is never above its maximum.
        ceiling = super().ceiling(number)
        return self.max(self.numbers[number.slot], ceiling) if number.kind == "resource" else ceiling

    def overloaded(self, with_hints: bool = True) -> bool:
        """Decide whether the inventory is over its limit.

        More things never take less room, so the fewest and the most that may be held are the cases to try.
        """
        slots = self.adventure.inventory.items if self.adventure.inventory else ()
        intervals = list(map(self.values.interval_of, slots))
        rules = ActionRules(self.adventure, State(self.scene, ()))
        answers = set()
        for counts in zip(*intervals, strict=True):
            rules.numbers = dict(zip(slots, counts, strict=True))
            answers.add(rules.overloaded())
        if len(answers) < 2:
            return True in answers
        unsure = [slot for slot, (low, high) in zip(slots, intervals, strict=True) if with_hints and low < high]
        return self.choose_branch(frozenset([hint for slot in unsure for hint in hints_of(self.values[slot])]))

    def lose_fight_statuses(self) -> None:
        # They tick no more in this action, so there is no need to ask which were held.
        rounds = [slot for slot, status in self.adventure.statuses.items() if status.ticks == "round"]
        self.status_changes.update(dict.fromkeys(rounds, "lost"))
        super().lose_fight_statuses()
        for slot in rounds:
            del self.status_changes[slot]

    def tick_status(self, slot: int) -> None:
        def tick(step: IntervalStep) -> int:
            Step.tick_status(step, slot)
            # It has had its tick for this action.
            step.status_changes.pop(slot, None)
            return 0

        self._via_summary(self.adventure.statuses[slot], tick, with_marks=True)

    def apply(self, effects: Effects) -> None:
        for effect in effects:
            if type(effect) is terms.EffectsIf and not self._summariser.dependencies(effect)[0]:
                self._apply_via_summary(effect)
            else:
                super().apply((effect,))

    def _apply_via_summary(self, effect: terms.EffectsIf) -> None:
        def work(step: IntervalStep) -> int:
            Step.apply(step, (effect,))
            return 0

        self._via_summary(effect, work, with_marks=True)

    def value(self, formula: Formula) -> int:
        if type(formula) not in _CONDITIONAL or self._summariser.dependencies(formula)[0]:
            return Step.value(self, formula)

        def work(step: IntervalStep) -> int:
            step.numbers[_RETURN_SLOT] = Step.value(step, formula)
            return 0

        self._via_summary(formula, work, narrowing=False)
        return cast(int, self.values.pop(_RETURN_SLOT, 0))

    def decide(self, test: Test) -> int:
        outliving = self._summariser.access.outliving(test)

        def work(step: IntervalStep) -> int:
            position = Step.decide(step, test)
            for offset, value in enumerate(list(map(step.value, outliving))):
                step.numbers[_RETURN_SLOT - offset] = value
            return position

        position = self._via_summary(test, work, narrowing=False)
        self.test_variables, self.pools = {}, {}
        for offset, test_input in enumerate(outliving):
            self.restore_test_input(test_input, cast(int, self.values.pop(_RETURN_SLOT - offset, 0)))
        return position

    def _via_summary(
        self, term: object, work: Callable[[IntervalStep], int], narrowing: bool = True, with_marks: bool = False
    ) -> int:
        """Fork on the cases of the summary of `work`, instead of running it here. `term` must determine `work`."""
        values, combat, foe, target = self.values, self.combat, self.foe, self.target
        marks = dict(self.status_changes) if with_marks else {}

        def in_place(step: IntervalStep) -> int:
            step.combat, step.foe, step.target, step.status_changes = combat, foe, target, dict(marks)
            return work(step)

        where = (self.scene, combat is None, foe, target) if self._summariser.dependencies(term)[1] else None
        summary = self._summariser.summary(
            (id(term), where, *sorted(marks.items())),
            lambda slot: values.interval_of(slot) if slot >= 0 else (0, 0),
            State(self.scene, ()),
            in_place,
            narrowing,
        )
        if not summary.rolls or self._builder.branches * len(summary.cases) > self._tuning.join_branches:
            summary = summary.joined
        self._summary.rolls |= summary.rolls
        case = summary.cases[0]
        if len(summary.cases) > 1:
            case = summary.cases[self._builder.fork(summary.tree, len(summary.cases), self._input_hints(summary.hints))]
        self._apply_case(case, summary)
        if with_marks:
            self.status_changes = dict(case.marks)
        return case.result

    def _apply_case(self, case: SummaryCase, summary: StepSummary) -> None:
        """Apply one case of a nested summary to this step's numbers."""
        changed = {}
        for slot, low, high, least, most in case.changes:
            old = self.values[slot] if slot >= 0 else 0
            if least == most == 0:
                narrow(old, low, high)
            else:
                changed[slot] = moved(
                    old, (least, most), (low, high), self, self._input_hints(summary.depends_on[slot])
                )
        self.values.update(changed)

    def _input_hints(self, hints: Iterable[SplitHint]) -> frozenset[SplitHint]:
        """Map split hints about the slots' current values back to the input variables."""
        return frozenset([input_hint for slot, cut in hints for input_hint in hints_of(self.values[slot], cut)])
