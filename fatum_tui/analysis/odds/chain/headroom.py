"""Fights that differ only in a maximum that never holds anything back.

A rolled maximum multiplies a fight's states, though often all that it does is stand above a wound made lighter. So it
is lowered to just above the resource as that falls, and such states merge. That changes nothing unless a gain meets
the lowered maximum. If one does, the attempt is given up, and the fight is explored as it stands.
"""

from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.chain.packed_step import Headroom
from fatum_tui.analysis.odds.chain.saturation import Usage
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.model.terms import Read


def headrooms(machine: TransitionModel) -> dict[int, Headroom]:
    """By resource, where it is worth trying. The machine is one for a single scene, with a fight."""
    adventure = machine.adventure
    usage = Usage(adventure)
    usage.note_standing_rules()
    usage.note_rounds(adventure.scenes[machine.setting.scene or ""])
    found = {}
    for number in adventure.numbers:
        if number.max_slot is not None and not usage.mentions(Read(number.max_slot)):
            gains = usage.gains.get(Read(number.slot), [])
            fixed = [gain for gain in gains if type(gain) is int and gain > 0]
            if fixed and fixed == gains and "set" not in usage.verbs[Read(number.slot)]:
                found[number.slot] = Headroom(number.max_slot, max(fixed))
    if not found:
        return {}
    graph = StateGraph(machine, stop=lambda point: point.phase == "playing")
    arrivals = [state for state in graph.states if machine.point(state).phase == "playing"]

    def merges(headroom: Headroom) -> bool:
        mask = machine.packing.fields[headroom.maximum].mask
        return len({state & mask for state in arrivals}) > headroom.room + 1

    return {slot: headroom for slot, headroom in found.items() if merges(headroom)}
