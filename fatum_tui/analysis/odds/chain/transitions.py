"""The transition function of the Markov decision process: what can follow each state, as the engine plays it.

Dead numbers are zeroed and counters saturated, so that states with the same future are the same integer.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.read_cache import PackedReadSetCache, ReadSetCache
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.analysis.odds.chain.cached_step import PlayerChoice, StageEnumerator, StageTransition, StateDelta
from fatum_tui.analysis.odds.chain.dependence import ValueRange
from fatum_tui.analysis.odds.chain.liveness import EVERYTHING, Liveness
from fatum_tui.analysis.odds.chain.memory import MemoryCount
from fatum_tui.analysis.odds.chain.packed_step import REPLAY_STEPS, Headroom, PackedStep, TestCaches
from fatum_tui.analysis.odds.chain.saturation import CounterSaturation
from fatum_tui.analysis.odds.chain.state_bits import POINT_MASK, LazyNumbers, StateCodec
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.characters import choice_groups, every_character, ways_to_answer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage
from fatum_tui.probability.enumerate import DiceEnumerator, ForkReached, PrefixChooser

Phase: TypeAlias = Literal["starting", "opening", "placing", "playing", "over"]
# A run that ended, or was led away by an interrupt, as it arrived in the scene that was asked about.
NEVER_ARRIVED = "never arrived"
# What the caches keep of a replay, for each step that it took, beside the states in it.
_REPLAY_BYTES_PER_STEP = 10


class ControlPoint(NamedTuple):
    """The part of a state that is not its numbers, like a program counter.

    A run is `starting` while its starting numbers are worked out, which `start` counts. It is `opening` until its
    character is made, and `placing` on its way to the scene that was asked about. When the question is answered it is
    `over`, with the ending or with how the fight came out as its `result`.
    """

    phase: Phase
    scene: str = ""
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    start: int = 0
    result: str = ""


class _PointLayout(NamedTuple):
    """A control point's number, the bits that are live there, and the range at which each counter saturates."""

    number: int
    live_bits: int
    ranges: dict[int, ValueRange]


class TransitionModel:
    """Computes and caches the transitions between a scenario's packed states.

    With `one_scene`, a run is over when it leaves the scenario's scene or its fight is decided. With `headrooms`, by
    resource, it raises `HeadroomExceeded` as soon as they could change any odds.
    """

    def __init__(
        self,
        scenario: Scenario,
        budget: Budget,
        one_scene: bool = False,
        headrooms: Mapping[int, Headroom] | None = None,
    ) -> None:
        self.scenario, self.adventure, self.budget = scenario, scenario.adventure, budget
        self.codec = StateCodec(self.adventure)
        # Long states take longer to handle, and more room.
        self.state_steps = self.codec.bits // 300
        self.state_bytes = 32 + self.codec.bits // 7
        self.memory = MemoryCount(budget.steps)
        self._one_scene, self._headrooms = one_scene, headrooms or {}
        self._liveness = Liveness(scenario, one_scene)
        self._before_starts = self._liveness.before_starts()
        self._saturation = CounterSaturation(scenario, self._liveness.scenes)
        self._filter_avoided = AvoidFilter(scenario).filter
        self._test_caches: TestCaches = defaultdict(ReadSetCache)
        self._action_caches: dict[tuple[int, int, int | None], PackedReadSetCache[StageTransition]] = {}
        self._layouts: dict[ControlPoint, _PointLayout] = {}
        self.points: list[ControlPoint] = []
        self._choice_caches: list[PackedReadSetCache[list[PackedReadSetCache[StageTransition]]]] = []
        self._automatic_stages: list[PackedReadSetCache[StageTransition] | None] = []
        first_point = ControlPoint("starting", self.adventure.start, self.adventure.creation is None)
        self.first_state = self._layout(first_point).number

    def point(self, state: int) -> ControlPoint:
        return self.points[state & POINT_MASK]

    def moves(self, state: int) -> list[StageTransition]:
        """Return a transition for each choice, or the only one between two stages. There is none where a run stops."""
        choices = self._choice_caches[state & POINT_MASK].lookup(state)
        return [cache.entries.get(state & cache.bits_read) or cache.lookup(state) for cache in choices]

    def skip_deterministic(self, state: int) -> int:
        """Follow the stages before the next choice for as long as each has only one outcome."""
        while stage := self._automatic_stages[state & POINT_MASK]:
            deltas = (stage.entries.get(state & stage.bits_read) or stage.lookup(state)).deltas
            if len(deltas) > 1:
                break
            [(kept, written)] = deltas
            state = (state & kept) | written
        return state

    def replay(self, state: int, branch: DiceEnumerator, step_class: type[PackedStep] = PackedStep) -> PackedStep:
        """Return a step that is ready to play from a packed state, down one branch of the dice."""
        self.budget.spend(REPLAY_STEPS + self.state_steps)
        point, numbers = self.point(state), LazyNumbers(self.codec.fields, state)
        where = State(point.scene, (), point.created, point.ending)
        return step_class(self.adventure, where, numbers, branch, self._test_caches, self.budget, self.memory)

    def _layout(self, point: ControlPoint) -> _PointLayout:
        """Return a control point's layout, numbering the point if it is new."""
        if point not in self._layouts:
            kind = point.pause.stage.kind if point.pause else None
            if point.phase == "over":
                combat = self.adventure.scenes[point.scene].combat if point.scene else None
                mask = self.codec.fields[combat.health].mask if combat else 0
            else:
                mask = self.codec.mask(self._live(point))
            ranges = self._saturation.spans(point.scene, kind in ("leave", "enter")) if point.phase == "playing" else {}
            self._layouts[point] = _PointLayout(len(self.points), mask, ranges)
            self.points.append(point)
            self._choice_caches.append(PackedReadSetCache(self._find_choices))
            automatic = point.phase != "over" and not is_choice(point)
            self._automatic_stages.append(self._stage_cache(None) if automatic else None)
        return self._layouts[point]

    def _live(self, point: ControlPoint) -> int:
        """Return the set of slots that may still be read from a control point on."""
        if point.phase == "starting":
            return self._before_starts[point.start]
        # An interrupt may lead through any scene on the way to the one that was asked about.
        if point.phase == "opening" or (point.phase == "placing" and self.adventure.flow.interrupts):
            return EVERYTHING
        if point.pause and point.pause.stage.place:
            return self._liveness.leaving(point.scene, point.pause.stage.place)
        return self._liveness.within(point.scene)

    def _find_choices(self, state: int) -> tuple[list[PackedReadSetCache[StageTransition]], int]:
        """Return the cache of each choice's transitions in a state, and the bits that decided which are on offer."""
        point = self.point(state)
        if point.phase == "over":
            return [], 0
        if stage := self._automatic_stages[state & POINT_MASK]:
            return [stage], 0
        if not point.created:
            return [self._stage_cache(slots) for slots in self._characters()], 0
        step = self.replay(state, DiceEnumerator())
        choices = []
        for offer in self._filter_avoided(step.offers()):
            key = (state & POINT_MASK, id(offer.action), offer.target)
            if key not in self._action_caches:
                self._action_caches[key] = self._stage_cache(offer)
            choices.append(self._action_caches[key])
        self.budget.spend(len(choices))
        return choices, step.lazy_numbers.bits_read

    def _characters(self) -> Iterator[tuple[int, ...]]:
        if self.scenario.character is not None:
            return iter([self.scenario.character])
        self.budget.spend(REPLAY_STEPS * prod(map(ways_to_answer, choice_groups(self.adventure))))
        return every_character(self.adventure)

    def _stage_cache(self, choice: PlayerChoice) -> PackedReadSetCache[StageTransition]:
        enumerator = StageEnumerator(choice, partial(self._replay_stage, choice), lambda: self.budget, self.memory)
        return PackedReadSetCache(enumerator.transition)

    def _replay_stage(
        self, choice: PlayerChoice, state: int, dice: PrefixChooser
    ) -> tuple[StateDelta | ForkReached, int]:
        """Play a stage with a prefix of dice results. Return its change or the fork that it met, and the bits read."""
        spent_before = self.budget.spent
        step, start = self.replay(state, dice), self.point(state)
        if start.phase == "playing":
            step.headrooms = self._headrooms
        try:
            point = self._play_stage(step, start, choice)
        except ForkReached as fork:
            return fork.with_traceback(None), step.lazy_numbers.bits_read
        finally:
            self.memory.kept += _REPLAY_BYTES_PER_STEP * (self.budget.spent - spent_before) + 2 * self.state_bytes
        for slot, (maximum, room) in self._headrooms.items():
            if point.phase == "playing" and (slot in step.lazy_numbers or start.phase != "playing"):
                step.numbers[maximum] = min(step.numbers[maximum], step.numbers[slot] + room)
        self.budget.spend(len(step.lazy_numbers))
        return self._delta(state, step, point), step.lazy_numbers.bits_read

    def _play_stage(self, step: PackedStep, point: ControlPoint, choice: PlayerChoice) -> ControlPoint:
        """Play one stage. The starting numbers are a stage each, so that those which never matter merge at once."""
        if point.phase == "starting":
            if point.start < len(self.adventure.starts):
                step.start_number(*self.adventure.starts[point.start])
                return point._replace(start=point.start + 1)
            return self._point_reached(step, "opening", Stage("enter", place=point.scene))
        if point.pause is not None:
            return self._point_reached(step, point.phase, step.resume(point.pause))
        if isinstance(choice, Offer):
            return self._point_reached(step, "playing", step.act(choice))
        if choice is not None:
            return self._point_reached(step, "opening", step.create(choice))
        return self._point_reached(step, "placing", step.place(self.scenario.numbers, self.scenario.scene))

    def _point_reached(self, step: PackedStep, phase: Phase, stage: Stage | None) -> ControlPoint:
        """Return the control point of a step that has played a stage, and has `stage` to play next."""
        if self._one_scene and phase == "playing":
            if stage is not None and stage.kind in ("victory", "defeat"):
                return ControlPoint("over", step.scene, result=WIN if stage.kind == "victory" else LOSE)
            if step.combat is None:
                return ControlPoint("over", result=LEAVE)
        if step.ending is not None and phase != "opening":
            return ControlPoint("over", result=NEVER_ARRIVED if self._one_scene else step.ending)
        if stage is None and self._one_scene and phase == "placing" and step.scene != self.scenario.scene:
            return ControlPoint("over", result=NEVER_ARRIVED)
        if stage is None:
            return ControlPoint("playing" if phase == "placing" else phase, step.scene, step.created, step.ending)
        pause = step.suspend(stage)
        if pause.target is not None and not self._saturation.target_matters(step.scene):
            pause = pause._replace(target=None)
        return ControlPoint(phase, step.scene, step.created, step.ending, pause)

    def _delta(self, state: int, step: PackedStep, point: ControlPoint) -> StateDelta:
        """Return the change that a step made to a state, with dead numbers zeroed and counters saturated."""
        point_number, kept, ranges = self._layout(point)
        written = point_number
        for slot, number in step.lazy_numbers.items():
            field = self.codec.fields[slot]
            if field.mask & kept:
                if slot in ranges:
                    low, high = ranges[slot]
                    number = min(max(number, low), high)
                bits = field.pack(number)
                # A field that was set without being read may differ in the other states that share this delta.
                if bits != (state & field.mask) or (field.mask & ~step.lazy_numbers.bits_read):
                    kept ^= field.mask
                    written |= bits
        return kept, written


def is_choice(point: ControlPoint) -> bool:
    """Return whether the player picks an action or a character here."""
    return point.pause is None and (point.phase == "playing" or (point.phase == "opening" and not point.created))
