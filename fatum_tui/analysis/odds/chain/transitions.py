"""What can follow each state, found by the engine and remembered by the numbers that it read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.enumerate import DiceEnumerator, ForkReached, PrefixChooser
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.read_cache import PackedReadSetCache, ReadSetCache
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.analysis.odds.chain.cached_step import (
    Branches,
    ForkChoice,
    StageTransition,
    StateDelta,
)
from fatum_tui.analysis.odds.chain.liveness import EVERYTHING, Liveness
from fatum_tui.analysis.odds.chain.packed_step import REPLAY_STEPS, Headroom, PackedStep, TestCaches
from fatum_tui.analysis.odds.chain.saturation import CounterSaturation, ValueRange
from fatum_tui.analysis.odds.chain.state_bits import POINT, LazyNumbers, StateCodec
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.characters import choice_groups, every_character, ways_to_answer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Continuation, Stage

Phase: TypeAlias = Literal["starting", "opening", "placing", "playing", "over"]
# A run that ended as it arrived in the scene that was asked about.
NEVER_ARRIVED = "never arrived"


class ControlPoint(NamedTuple):
    """All of a state but its numbers. `start` counts the starting numbers that are worked out.

    A run is `opening` until its character is made, and `placing` on its way to the scene that was asked about.
    When the question is answered it is `over`, with the ending or with how the fight came out as its `result`.
    """

    phase: Phase
    scene: str = ""
    created: bool = True
    ending: str | None = None
    pause: Continuation | None = None
    start: int = 0
    result: str = ""


class TransitionModel:
    """With `one_scene`, a run is over when it leaves the setting's scene or its fight is decided.

    With `headrooms`, by resource, it raises `TooLittleRoom` as soon as they could change any odds.
    """

    def __init__(
        self,
        setting: Scenario,
        budget: Budget,
        one_scene: bool = False,
        headrooms: Mapping[int, Headroom] | None = None,
    ) -> None:
        self.setting, self.adventure, self.budget = setting, setting.adventure, budget
        self.packing = StateCodec(self.adventure)
        # Long states take longer to handle, and more room.
        self.state_steps = self.packing.bits // 300
        self._one_scene, self._headrooms = one_scene, headrooms or {}
        self._liveness = Liveness(setting, one_scene)
        self._before_starts = self._liveness.before_starts()
        self._ceilings = CounterSaturation(self.adventure, self._liveness.scenes)
        self._sift = AvoidFilter(setting).filter
        self._tests: TestCaches = defaultdict(ReadSetCache)
        self._actions: dict[tuple[int, int, int | None], PackedReadSetCache[StageTransition]] = {}
        self._places: dict[ControlPoint, tuple[int, int, dict[int, ValueRange]]] = {}
        self.points: list[ControlPoint] = []
        self._options: list[PackedReadSetCache[list[PackedReadSetCache[StageTransition]]]] = []
        self._passing: list[PackedReadSetCache[StageTransition] | None] = []
        self.first_state = self._place(ControlPoint("starting", self.adventure.start, self.adventure.creation is None))[
            0
        ]

    def point(self, state: int) -> ControlPoint:
        return self.points[state & POINT]

    def moves(self, state: int) -> list[StageTransition]:
        """One for each choice, or one in all between two stages. None at all at a dead end or when it is over."""
        options = self._options[state & POINT].lookup(state)
        return [option.entries.get(state & option.bits_read) or option.lookup(state) for option in options]

    def passed_through(self, state: int) -> int:
        """Go on through the stages that come before the next choice, for as long as they have only one result."""
        while stage := self._passing[state & POINT]:
            ways = (stage.entries.get(state & stage.bits_read) or stage.lookup(state))[1]
            if len(ways) > 1:
                break
            [(kept, written)] = ways
            state = state & kept | written
        return state

    def replay(self, state: int, branch: DiceEnumerator, kind: type[PackedStep] = PackedStep) -> PackedStep:
        self.budget.spend(REPLAY_STEPS + self.state_steps)
        point, numbers = self.point(state), LazyNumbers(self.packing.fields, state)
        where = State(point.scene, (), point.created, point.ending)
        return kind(self.adventure, where, numbers, branch, self._tests, self.budget)

    def _place(self, point: ControlPoint) -> tuple[int, int, dict[int, ValueRange]]:
        """A point's number, the fields that matter there, and what they may be held to."""
        if point not in self._places:
            kind = point.pause.stage.kind if point.pause else None
            if point.phase == "over":
                combat = self.adventure.scenes[point.scene].combat if point.scene else None
                mask = self.packing.fields[combat.health].mask if combat else 0
            else:
                mask = self.packing.mask(self._live(point))
            spans = self._ceilings.spans(point.scene, kind in ("leave", "enter")) if point.phase == "playing" else {}
            self._places[point] = len(self.points), mask, spans
            self.points.append(point)
            self._options.append(PackedReadSetCache(self._find_options))
            self._passing.append(None if is_choice(point) or point.phase == "over" else self._option(None))
        return self._places[point]

    def _live(self, point: ControlPoint) -> int:
        if point.phase == "starting":
            return self._before_starts[point.start]
        if point.phase == "opening":
            return EVERYTHING
        if point.pause and point.pause.stage.place:
            return self._liveness.arriving(point.pause.stage.place)
        return self._liveness.within(point.scene)

    def _find_options(self, state: int) -> tuple[list[PackedReadSetCache[StageTransition]], int]:
        point = self.point(state)
        if point.phase == "over":
            return [], 0
        if stage := self._passing[state & POINT]:
            return [stage], 0
        if not point.created:
            return [self._option(slots) for slots in self._characters()], 0
        step = self.replay(state, DiceEnumerator())
        options = []
        for offer in self._sift(step.offers()):
            key = (state & POINT, id(offer.action), offer.target)
            if key not in self._actions:
                self._actions[key] = self._option(offer)
            options.append(self._actions[key])
        self.budget.spend(len(options))
        return options, step.unpacking.read

    def _characters(self) -> Iterator[tuple[int, ...]]:
        if self.setting.character is not None:
            return iter([self.setting.character])
        self.budget.spend(REPLAY_STEPS * prod(map(ways_to_answer, choice_groups(self.adventure))))
        return every_character(self.adventure)

    def _option(self, choice: ForkChoice) -> PackedReadSetCache[StageTransition]:
        return PackedReadSetCache(Branches(choice, partial(self._follow, choice), lambda: self.budget).played)

    def _follow(self, choice: ForkChoice, state: int, trail: PrefixChooser) -> tuple[StateDelta | ForkReached, int]:
        step, start = self.replay(state, trail), self.point(state)
        if start.phase == "playing":
            step.headrooms = self._headrooms
        try:
            point = self._play(step, start, choice)
        except ForkReached as fork:
            return fork.with_traceback(None), step.unpacking.read
        for slot, (maximum, room) in self._headrooms.items():
            if point.phase == "playing" and (slot in step.unpacking or start.phase != "playing"):
                step.numbers[maximum] = min(step.numbers[maximum], step.numbers[slot] + room)
        self.budget.spend(len(step.unpacking))
        return self._way(state, step, point), step.unpacking.read

    def _play(self, step: PackedStep, point: ControlPoint, choice: ForkChoice) -> ControlPoint:
        """Play one stage. The starting numbers are a stage each, so that those which never matter merge at once."""
        if point.phase == "starting":
            if point.start < len(self.adventure.starts):
                step.start_number(*self.adventure.starts[point.start])
                return point._replace(start=point.start + 1)
            return self._reached(step, "opening", Stage("enter", place=point.scene))
        if point.pause is not None:
            return self._reached(step, point.phase, step.resume(point.pause))
        if isinstance(choice, Offer):
            return self._reached(step, "playing", step.act(choice))
        if choice is not None:
            return self._reached(step, "opening", step.create(choice))
        return self._reached(step, "placing", step.place(self.setting.numbers, self.setting.scene))

    def _reached(self, step: PackedStep, phase: Phase, stage: Stage | None) -> ControlPoint:
        if self._one_scene and phase == "playing":
            if stage is not None and stage.kind in ("victory", "defeat"):
                return ControlPoint("over", step.scene, result=WIN if stage.kind == "victory" else LOSE)
            if step.combat is None:
                return ControlPoint("over", result=LEAVE)
        if step.ending is not None and phase != "opening":
            return ControlPoint("over", result=NEVER_ARRIVED if self._one_scene else step.ending)
        if stage is None:
            return ControlPoint("playing" if phase == "placing" else phase, step.scene, step.created, step.ending)
        pause = step.pause(stage)
        if pause.target is not None and not self._ceilings.target_matters(step.scene):
            pause = pause._replace(target=None)
        return ControlPoint(phase, step.scene, step.created, step.ending, pause)

    def _way(self, state: int, step: PackedStep, point: ControlPoint) -> StateDelta:
        written, kept, spans = self._place(point)
        for slot, number in step.unpacking.items():
            field = self.packing.fields[slot]
            if field.mask & kept:
                if slot in spans:
                    number = min(max(number, spans[slot][0]), spans[slot][1])
                bits = field.pack(number)
                if bits != state & field.mask or field.mask & ~step.unpacking.read:
                    kept ^= field.mask
                    written |= bits
        return kept, written


def is_choice(point: ControlPoint) -> bool:
    """Whether it is the reader's turn: to pick an action, or a character."""
    return point.pause is None and (point.phase == "playing" or (point.phase == "opening" and not point.created))
