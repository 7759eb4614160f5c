"""Record what the proof has established so far."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.model.adventure import Adventure

Flaw: TypeAlias = Literal["dead-end", "trap", "doomed"]
FLAWS: tuple[Flaw, ...] = ("dead-end", "trap", "doomed")


class Cause(NamedTuple):
    """Why a run is doomed: the `slots` that would save it if they were otherwise, the chief of them first.

    That one is put right in the scenes `given_in`, and called for in the scene `needed_in`, where those are known.
    """

    slots: tuple[int, ...]
    given_in: tuple[str, ...] = ()
    needed_in: str | None = None


class ProofResults:
    """The facts that are witnessed by a real run or proved. Everything else is undecided.

    `witnesses` has, for each flaw, a run into each scene that has it, and `proved_free` the scenes proved not to have
    it. `loops` has the scenes of each trap, and `causes` the cause of doom in each scene.
    A place is a scene or an ending; an action is known by its scene and id.
    """

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.witnesses: dict[Flaw, dict[str, TraceNode]] = {flaw: {} for flaw in FLAWS}
        self.proved_free: dict[Flaw, set[str]] = {flaw: set() for flaw in FLAWS}
        self.loops: dict[str, list[str]] = {}
        self.causes: dict[str, Cause] = {}
        self.reached: set[str] = set()
        self.unreachable: set[str] = set()
        self.offered: set[tuple[str, str]] = set()
        self.never_offered: set[tuple[str, str]] = set()
        # The slots that were being tracked when a flaw in a scene was last looked for.
        self.tracked_slots: dict[tuple[Flaw, str], list[int]] = {}
        self.exhaustive = False

    def record_state(self, state: State) -> None:
        """Record that a real run reached a state."""
        self.reached.add(state.scene)
        if state.ending is not None:
            self.reached.add(state.ending)

    def record_offers(self, trace: TraceNode, offers: list[Offer]) -> None:
        """Record the actions offered at the end of a real run. With none, the run is a dead end's witness."""
        scene = trace.state.scene
        self.offered.update([(scene, offer.action.id) for offer in offers])
        if not offers:
            self.witnesses["dead-end"].setdefault(scene, trace)

    def record_trap(self, trace: TraceNode, loop: Iterable[str]) -> None:
        """Record a trap's witness, unless its loop passes through the scene of a trap already recorded."""
        scenes = list(dict.fromkeys(loop))
        if self.witnesses["trap"].keys().isdisjoint(scenes):
            self.witnesses["trap"][trace.state.scene] = trace
            self.loops[trace.state.scene] = scenes

    def mark_exhaustive(self) -> None:
        """Record that every state was visited, so that whatever was not seen does not exist."""
        self.exhaustive = True
        for flaw in FLAWS:
            self.proved_free[flaw] = self.adventure.scenes.keys() - self.witnesses[flaw].keys()
        self.unreachable.update(self.places_undecided())
        self.never_offered.update(self.actions_undecided())

    def excused(self, flaw: Flaw) -> Collection[str]:
        """Return the scenes in which the author has said that this is no flaw."""
        if self.adventure.endless and flaw != "dead-end":
            return self.adventure.scenes.keys()
        return self.adventure.doom_intended if flaw == "doomed" else ()

    def forget_excused(self) -> None:
        """Drop the witnesses of what is no flaw."""
        for flaw, witnesses in self.witnesses.items():
            for scene in self.excused(flaw):
                witnesses.pop(scene, None)

    def scenes_undecided(self, flaw: Flaw) -> list[str]:
        settled = self.proved_free[flaw] | self.witnesses[flaw].keys() | self.unreachable
        settled.update(self.excused(flaw))
        return [scene for scene in self.adventure.scenes if scene not in settled]

    def places_undecided(self) -> list[str]:
        places = (*self.adventure.scenes, *self.adventure.endings)
        return [place for place in places if place not in self.reached and place not in self.unreachable]

    def actions_undecided(self) -> list[tuple[str, str]]:
        scenes = (scene for scene in self.adventure.scenes.values() if scene.id in self.reached)
        actions = ((scene.id, action.id) for scene in scenes for action in scene.actions if not action.is_later_answer)
        return [action for action in actions if action not in self.offered and action not in self.never_offered]

    def every_run_can_end(self) -> bool:
        """Return whether dead ends and traps are all ruled out."""
        flaws: tuple[Flaw, ...] = ("dead-end", "trap")
        return not (
            self.adventure.endless or any(self.witnesses[flaw] or self.scenes_undecided(flaw) for flaw in flaws)
        )

    def settled(self) -> bool:
        """Return whether nothing is left undecided."""
        return not (any(map(self.scenes_undecided, FLAWS)) or self.places_undecided() or self.actions_undecided())
