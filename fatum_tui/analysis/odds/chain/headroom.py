"""An optimistic state reduction for fights: merge the states that differ only in a maximum that caps nothing.

A rolled maximum multiplies a fight's states, though often it matters only to a small gain just after a larger loss.
So the maximum is lowered as the resource falls, to the largest gain above it. That changes no odds unless a gain is
capped by the lowered maximum. Then `HeadroomExceeded` is raised, and the fight is explored without the reduction.

Without it, three fights in Sixty Years Down would be simulated on the default budget, and not exact.
"""

from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.chain.packed_step import Headroom
from fatum_tui.analysis.odds.chain.saturation import Usage
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.model.terms import Read


def headrooms(model: TransitionModel) -> dict[int, Headroom]:
    """Return the headroom for each resource where it would merge states. The model is for one scene, with a fight."""
    adventure = model.adventure
    usage = Usage(adventure)
    usage.note_standing_rules()
    usage.note_rounds(adventure.scenes[model.scenario.scene or ""])
    found = {}
    for number in adventure.numbers:
        if number.max_slot is not None and not usage.mentions(Read(number.max_slot)):
            gains = usage.gains.get(Read(number.slot), [])
            fixed = [gain for gain in gains if type(gain) is int and gain > 0]
            if fixed and fixed == gains and "set" not in usage.verbs[Read(number.slot)]:
                found[number.slot] = Headroom(number.max_slot, max(fixed))
    if not found:
        return {}
    graph = StateGraph(model, stop=lambda point: point.phase == "playing")
    arrivals = [state for state in graph.states if model.point(state).phase == "playing"]

    def merges(headroom: Headroom) -> bool:
        mask = model.codec.fields[headroom.maximum].mask
        return len({state & mask for state in arrivals}) > headroom.room + 1

    return {slot: headroom for slot, headroom in found.items() if merges(headroom)}
