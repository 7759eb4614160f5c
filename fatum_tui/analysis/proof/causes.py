"""Which numbers doom a run: those that, were they otherwise, would let it get somewhere that it cannot get now."""

from collections.abc import Iterator

from fatum_tui.analysis.proof.budget import Budget
from fatum_tui.analysis.proof.mentions import Mentions
from fatum_tui.analysis.proof.playing import Successors
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number

_MOST_STATES = 120
_STEPS_IN_ALL = 40_000
_STEPS_FOR_ONE = 6_000
_KINDS = ("resource", "status", "item", "event", "ability", "value")


class Causes:
    """It only chooses the words of a message, so a sample of the dice and a short look ahead will do."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._budget = Budget(_STEPS_IN_ALL)
        self._player = Successors(adventure, Mentions(adventure), self._budget, sampling=True)

    def of(self, state: State) -> list[int]:
        """Empty if nothing stands out, or if too much lies ahead to tell."""
        slots: list[int] = []
        with self._budget.allowing(_STEPS_FOR_ONE, "explaining"):
            ahead = list(self._ahead(state))
            places = {each.place for each in ahead}
            for number in self._read_in(places, state) if len(ahead) <= _MOST_STATES else ():
                others = self._otherwise(state, number)
                if any(each.place not in places for other in others for each in self._ahead(other)):
                    slots.append(number.slot)
        return slots

    def _ahead(self, state: State) -> Iterator[State]:
        """The latest first, to get far soon."""
        seen, stack = {state}, [state]
        yield state
        while stack and len(seen) <= _MOST_STATES:
            before = stack.pop()
            for offer in self._player.offers(before):
                for after in sorted(self._player.outcomes(before, offer), key=self._player.fortune, reverse=True):
                    if after not in seen:
                        seen.add(after)
                        stack.append(after)
                        yield after

    def _read_in(self, places: set[str], state: State) -> list[Number]:
        adventure = self._adventure
        parts = [adventure.scenes[place] for place in places if place in adventure.scenes]
        atoms = [
            atom for part in (*parts, *adventure.conditional_endings) for atom in self._player.mentions.atoms(part)
        ]
        slots = {atom.slot for atom in atoms if type(atom) is terms.Read}
        slots.update(slot for slot in adventure.statuses if state.numbers[slot])
        numbers = [adventure.numbers[slot] for slot in sorted(slots) if adventure.numbers[slot].kind in _KINDS]
        return sorted(numbers, key=lambda number: _KINDS.index(number.kind))

    def _otherwise(self, state: State, number: Number) -> Iterator[State]:
        now = state.numbers[number.slot]
        more = state.numbers[number.partner] if number.kind == "resource" and number.partner else now + 10
        for amount in (more, 0):
            step = Step(self._adventure, state)
            step.change("set", terms.Read(number.slot), amount)
            if step.numbers[number.slot] != now:
                yield step.state()
