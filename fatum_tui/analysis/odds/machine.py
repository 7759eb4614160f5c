"""What can follow each state, found by the engine and remembered by the numbers that it read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from math import prod
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from fatum_tui.analysis.branching import Branch, every_branch
from fatum_tui.analysis.odds.budget import Budget
from fatum_tui.analysis.odds.ceilings import Ceilings, Span
from fatum_tui.analysis.odds.liveness import EVERYTHING, Liveness
from fatum_tui.analysis.odds.packing import POINT, Packing, Unpacking
from fatum_tui.analysis.odds.replaying import REPLAY_STEPS, Replay, TestMemory, merged
from fatum_tui.analysis.simulation.playing import LEAVE, LOSE, WIN, ways_to_answer
from fatum_tui.analysis.simulation.setting import Setting, Shunning
from fatum_tui.engine.characters import every_character, picks
from fatum_tui.engine.offers import Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Pause, Stage

T = TypeVar("T")
# What a reader picks: an offer, or a character's slots. None where it is not the reader's turn.
Choice: TypeAlias = Offer | tuple[int, ...] | None
Phase: TypeAlias = Literal["starting", "opening", "placing", "playing", "over"]
# A run that ended as it arrived in the scene that was asked about.
NEVER_ARRIVED = "never arrived"


class Point(NamedTuple):
    """All of a state but its numbers. `start` counts the starting numbers that are worked out.

    A run is `opening` until its character is made, and `placing` on its way to the scene that was asked about.
    When the question is answered it is `over`, with the ending or with how the fight came out as its `result`.
    """

    phase: Phase
    scene: str = ""
    created: bool = True
    ending: str | None = None
    pause: Pause | None = None
    start: int = 0
    result: str = ""


class Move:
    """One stage down every branch. Each way keeps some bits of a state and sets others."""

    __slots__ = ("choice", "out_of", "ways", "weights")

    def __init__(
        self, choice: Choice, ways: tuple[tuple[int, int], ...], weights: tuple[int, ...], out_of: int
    ) -> None:
        self.choice, self.ways, self.weights, self.out_of = choice, ways, weights, out_of


class Memory(Generic[T]):
    """Remembers answers by the bits that working them out has ever read. `work` gives an answer and those bits."""

    __slots__ = ("_known", "_read", "_work")

    def __init__(self, work: Callable[[int], tuple[T, int]]) -> None:
        self._work, self._read = work, 0
        self._known: dict[int, T] = {}

    def recall(self, state: int) -> T:
        answer = self._known.get(state & self._read)
        if answer is None:
            answer, read = self._work(state)
            if read & ~self._read:
                self._read |= read
                self._known.clear()
            self._known[state & self._read] = answer
        return answer


class Machine:
    """With `one_scene`, a run is over when it leaves the setting's scene or its fight is decided."""

    def __init__(self, setting: Setting, budget: Budget, one_scene: bool = False) -> None:
        self.setting, self.adventure, self.budget = setting, setting.adventure, budget
        self.packing = Packing(self.adventure)
        # Long states take longer to handle, and more room.
        self.state_steps = self.packing.bits // 300
        self._one_scene = one_scene
        self._liveness = Liveness(setting, one_scene)
        self._before_starts = self._liveness.before_starts()
        self._ceilings = Ceilings(self.adventure, self._liveness.scenes)
        self._sift = Shunning(setting).sift
        self._tests: defaultdict[Hashable, TestMemory] = defaultdict(TestMemory)
        self._actions: dict[tuple[int, int, int | None], Memory[Move]] = {}
        self._places: dict[Point, tuple[int, int, dict[int, Span]]] = {}
        self.points: list[Point] = []
        self._options: list[Memory[list[Memory[Move]]]] = []
        self._passing: list[bool] = []
        self.first_state = self._place(Point("starting", self.adventure.start, self.adventure.creation is None))[0]

    def point(self, state: int) -> Point:
        return self.points[state & POINT]

    def moves(self, state: int) -> tuple[Move, ...]:
        """One for each choice, or one in all between two stages. None at all at a dead end or when it is over."""
        return tuple([option.recall(state) for option in self._options[state & POINT].recall(state)])

    def passed_through(self, state: int) -> int:
        """Go on through the stages outside a round for as long as they have only one result."""
        while self._passing[state & POINT]:
            ways = self._options[state & POINT].recall(state)[0].recall(state).ways
            if len(ways) > 1:
                break
            self.budget.spend(1 + self.state_steps)
            state = state & ways[0][0] | ways[0][1]
        return state

    def replay(self, state: int, branch: Branch, kind: type[Replay] = Replay) -> Replay:
        self.budget.spend(2 * REPLAY_STEPS + self.state_steps)
        point, numbers = self.point(state), Unpacking(self.packing.fields, state)
        where = State(point.scene, (), point.created, point.ending)
        return kind(self.adventure, where, numbers, branch, self._tests, self.budget)

    def _place(self, point: Point) -> tuple[int, int, dict[int, Span]]:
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
            self._options.append(Memory(self._find_options))
            self._passing.append(not is_choice(point) and point.phase != "over" and kind not in ("turn", "ticks"))
        return self._places[point]

    def _live(self, point: Point) -> int:
        if point.phase == "starting":
            return self._before_starts[point.start]
        if point.phase == "opening":
            return EVERYTHING
        if point.pause and point.pause.stage.place:
            return self._liveness.arriving(point.pause.stage.place)
        return self._liveness.within(point.scene)

    def _find_options(self, state: int) -> tuple[list[Memory[Move]], int]:
        point = self.point(state)
        if point.phase == "over":
            return [], 0
        if not is_choice(point):
            return [Memory(partial(self._find_move, None))], 0
        if not point.created:
            return [Memory(partial(self._find_move, slots)) for slots in self._characters()], 0
        step = self.replay(state, Branch())
        options = []
        for offer in self._sift(step.offers()):
            key = (state & POINT, id(offer.action), offer.target)
            if key not in self._actions:
                self._actions[key] = Memory(partial(self._find_move, offer))
            options.append(self._actions[key])
        self.budget.spend(len(options))
        return options, step.unpacking.read

    def _characters(self) -> Iterator[tuple[int, ...]]:
        if self.setting.character is not None:
            return iter([self.setting.character])
        self.budget.spend(REPLAY_STEPS * prod(map(ways_to_answer, picks(self.adventure))))
        return every_character(self.adventure)

    def _find_move(self, choice: Choice, state: int) -> tuple[Move, int]:
        point, read = self.point(state), 0
        ways = []
        for branch in every_branch():
            step = self.replay(state, branch)
            ways.append((self._way(state, step, self._play(step, point, choice)), branch.weight, branch.out_of))
            read |= step.unpacking.read
            self.budget.spend(2 * len(step.unpacking))
        return Move(choice, *merged(ways)), read

    def _play(self, step: Replay, point: Point, choice: Choice) -> Point:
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

    def _reached(self, step: Replay, phase: Phase, stage: Stage | None) -> Point:
        if self._one_scene and phase == "playing":
            if stage is not None and stage.kind in ("victory", "defeat"):
                return Point("over", step.scene, result=WIN if stage.kind == "victory" else LOSE)
            if step.combat is None:
                return Point("over", result=LEAVE)
        if step.ending is not None and phase != "opening":
            return Point("over", result=NEVER_ARRIVED if self._one_scene else step.ending)
        if stage is None:
            return Point("playing" if phase == "placing" else phase, step.scene, step.created, step.ending)
        pause = step.pause(stage)
        if pause.target is not None and not self._ceilings.target_matters(step.scene):
            pause = pause._replace(target=None)
        return Point(phase, step.scene, step.created, step.ending, pause)

    def _way(self, state: int, step: Replay, point: Point) -> tuple[int, int]:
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


def is_choice(point: Point) -> bool:
    """Whether it is the reader's turn: to pick an action, or a character."""
    return point.pause is None and (point.phase == "playing" or (point.phase == "opening" and not point.created))
