"""Keep the call stack, count visits, and choose the interrupt that fires."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.state import State
from fatum_tui.model.access import flow_slots
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.flow import STRANDED
from fatum_tui.model.paths import STAY, Path


def open_conversation(adventure: Adventure, state: State) -> int:
    """The number of the conversation that is open: 0 for none, or `STRANDED`."""
    slot = adventure.flow.conversation_slot
    return 0 if slot is None else state.numbers[slot]


def _which(number: int, possible: Sequence[int]) -> int:
    """Find a number among rising ones. The rules may compare a number but not index by it, as it may be unknown."""
    return possible[bisect_left(possible, True, hi=len(possible) - 1, key=lambda each: number <= each)]


class FlowRules(ActionRules):
    """Opens and closes calls, and fires interrupts. Each gives the path to follow, and `Step` follows it."""

    # The positions of the interrupts that have fired in the action under way.
    fired: tuple[int, ...] = ()

    def count_visit(self) -> None:
        """Note that the player leaves the scene."""
        visit = self.adventure.visits.get(self.scene)
        if visit is not None:
            self.numbers[visit] = 1
        counter = self.adventure.visit_counters.get(self.scene)
        if counter is not None:
            self.numbers[counter] = self.min(self.numbers[counter] + 1, self.adventure.numbers[counter].high)

    def open_call(self, call: int) -> None:
        flow, numbers = self.adventure.flow, self.numbers
        for outer, inner in pairwise(reversed(flow.frames)):
            numbers[outer.caller], numbers[outer.call] = numbers[inner.caller], numbers[inner.call]
        numbers[flow.frames[0].caller], numbers[flow.frames[0].call] = flow.scene_numbers[self.scene], call

    def close_call(self) -> Path:
        """Go back to the calling scene, and give the call's `then`. With no call open, the run is stranded."""
        flow, numbers = self.adventure.flow, self.numbers
        caller, call = self._latest_call()
        if not caller:
            assert flow.conversation_slot is not None
            numbers[flow.conversation_slot] = STRANDED
            return STAY
        for inner, outer in pairwise(flow.frames):
            numbers[inner.caller], numbers[inner.call] = numbers[outer.caller], numbers[outer.call]
        numbers[flow.frames[-1].caller] = numbers[flow.frames[-1].call] = 0
        self.count_visit()
        self.scene = flow.scenes[caller - 1]
        # A saved run may be inside a call that an edit has removed.
        return flow.calls[call - 1].then if call else STAY

    def _latest_call(self) -> tuple[int, int]:
        """The numbers of the calling scene and of the call."""
        flow = self.adventure.flow
        if not flow.frames:
            return 0, 0
        call = _which(self.numbers[flow.frames[0].call], range(len(flow.calls) + 1))
        # Analysis forks on each scene that is tried, so only those that can make this call are.
        callers = [flow.scene_numbers[id] for id in flow.calls[call - 1].callers] if call else []
        return _which(self.numbers[flow.frames[0].caller], callers or range(len(flow.scenes) + 1)), call

    def drop_calls(self) -> None:
        for frame in self.adventure.flow.frames:
            self.numbers[frame.caller] = self.numbers[frame.call] = 0

    def drop_conversation_and_calls(self) -> None:
        for slot in flow_slots(self.adventure):
            self.numbers[slot] = 0

    def fire_interrupt(self) -> Path | None:
        """Give the path of the first interrupt that holds and has not fired in this action, if there is one."""
        for position, interrupt in enumerate(self.adventure.flow.interrupts):
            if self.created and position not in self.fired and self.holds(interrupt.when):
                self.fired = tuple(sorted((*self.fired, position)))
                self.drop_conversation_and_calls()
                return interrupt.path
        return None
