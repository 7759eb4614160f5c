"""Store the open conversation and calls by id, and find them again in an adventure that may have been edited."""

from typing import NamedTuple

from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.flow import STRANDED, Call, Conversation
from fatum_tui.model.walk import scene_actions


class StoredCall(NamedTuple):
    """An open call of `scene`, made in `caller`. `id` is empty if an edit has removed it."""

    id: str
    caller: str
    scene: str


class StoredFlow(NamedTuple):
    """The open `conversation` with the ids of its `answers`, and the open `calls`, the latest first."""

    conversation: str = ""
    answers: tuple[str, ...] = ()
    calls: tuple[StoredCall, ...] = ()
    stranded: bool = False


def store_flow(adventure: Adventure, state: State) -> StoredFlow | None:
    """Return None if nothing is open."""
    flow, calls = adventure.flow, []
    for frame in flow.frames:
        if caller := state.numbers[frame.caller]:
            number = state.numbers[frame.call]
            id, scene = flow.calls[number - 1][:2] if number else ("", "")
            calls.append(StoredCall(id, flow.scenes[caller - 1], scene))
    number = open_conversation(adventure, state)
    if number <= 0:
        return StoredFlow(calls=tuple(calls), stranded=number == STRANDED) if calls or number else None
    conversation = flow.conversations[number - 1]
    return StoredFlow(conversation.id, tuple(answer.id for answer in conversation.answers), tuple(calls))


def restore_flow(step: Step, stored: StoredFlow | None, edited: bool) -> tuple[bool, bool]:
    """Open again what was open. Says whether the conversation is gone, and whether some call is."""
    if stored is None:
        return False, False
    flow = step.adventure.flow
    # An edit may have mended the `return` that stranded the run.
    number = STRANDED if stored.stranded and not edited else _find_conversation(step, stored)
    if flow.conversation_slot is not None:
        step.numbers[flow.conversation_slot] = number
    found = [(call, numbers) for call in stored.calls if (numbers := _find_call(step.adventure, call))]
    kept = 0
    for frame, (was, (caller, call)) in zip(flow.frames, found, strict=False):
        step.numbers[frame.caller], step.numbers[frame.call] = caller, call
        kept += flow.scenes[caller - 1] == was.caller and bool(call) == bool(was.id)
    return bool(stored.conversation) and not number, kept < len(stored.calls)


def _find_conversation(step: Step, stored: StoredFlow) -> int:
    """Find the scene's conversation that is most like the stored one, by its id and its answers. 0 for none."""
    if not stored.conversation:
        return 0
    listed = {action.answers_in for action in scene_actions(step.adventure, step.adventure.scenes[step.scene])}
    answers = set(stored.answers)

    def likeness(conversation: Conversation) -> int:
        shared = sum(answer.id in answers for answer in conversation.answers)
        most_are_shared = 2 * shared > max(len(answers), len(conversation.answers))
        # One action may open several, and an edit may reorder them. So the answers count for more than the id.
        return 2 * most_are_shared + (conversation.id == stored.conversation)

    numbered = enumerate(step.adventure.flow.conversations, 1)
    scores = {number: likeness(each) for number, each in numbered if number in listed}
    return max((number for number in scores if scores[number]), key=scores.__getitem__, default=0)


def _find_call(adventure: Adventure, stored: StoredCall) -> tuple[int, int] | None:
    """Give the numbers of the scene to return to and of the call, or None if there is nowhere to return."""
    flow = adventure.flow

    def likeness(call: Call) -> int:
        return 2 * (call.id == stored.id) + (call.scene == stored.scene)

    if stored.caller in flow.scene_numbers:
        scores = {number: likeness(call) for number, call in enumerate(flow.calls, 1) if stored.caller in call.callers}
        best = max((number for number in scores if scores[number]), key=scores.__getitem__, default=0)
        return flow.scene_numbers[stored.caller], best
    for number, call in enumerate(flow.calls, 1):
        if call.scene == stored.scene and call.callers:
            return flow.scene_numbers[call.callers[0]], number
    return None


def with_calls_of(adventure: Adventure, source: State, state: State) -> State:
    """Give a state the open calls of another, if it can return from them."""
    numbers = list(state.numbers)
    for frame in adventure.flow.frames if adventure.scenes[state.scene].may_return else ():
        for slot in frame:
            numbers[slot] = source.numbers[slot]
    return state._replace(numbers=tuple(numbers))
