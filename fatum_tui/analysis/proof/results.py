"""What is certain so far."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.model.adventure import Adventure

Flaw: TypeAlias = Literal["dead-end", "trap", "doomed"]
FLAWS: tuple[Flaw, ...] = ("dead-end", "trap", "doomed")


class ProofResults:
    """Every entry is either met in real play or proved. The rest is undecided.

    `witnesses` has, for each flaw, a run into each scene that has it; `cleared` the scenes proved not to have it.
    Places are scenes and endings, and an action is known by its scene and its id.
    """

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.witnesses: dict[Flaw, dict[str, TraceNode]] = {flaw: {} for flaw in FLAWS}
        self.cleared: dict[Flaw, set[str]] = {flaw: set() for flaw in FLAWS}
        self.loops: dict[str, list[str]] = {}
        self.reached: set[str] = set()
        self.unreachable: set[str] = set()
        self.offered: set[tuple[str, str]] = set()
        self.never_offered: set[tuple[str, str]] = set()
        # The slots that were being followed when a flaw in a scene was last looked for.
        self.hard: dict[tuple[Flaw, str], list[int]] = {}
        self.exhaustive = False

    def note_state(self, state: State) -> None:
        self.reached.add(state.scene)
        if state.ending is not None:
            self.reached.add(state.ending)

    def note_offers(self, visit: TraceNode, offers: list[Offer]) -> None:
        scene = visit.state.scene
        self.offered.update([(scene, offer.action.id) for offer in offers])
        if not offers:
            self.witnesses["dead-end"].setdefault(scene, visit)

    def note_trap(self, visit: TraceNode, loop: Iterable[str]) -> None:
        """There is no need to report a loop that runs through the subject of another."""
        scenes = list(dict.fromkeys(loop))
        if self.witnesses["trap"].keys().isdisjoint(scenes):
            self.witnesses["trap"][visit.state.scene] = visit
            self.loops[visit.state.scene] = scenes

    def close(self) -> None:
        """Every state was met, so what was not seen does not exist."""
        self.exhaustive = True
        for flaw in FLAWS:
            self.cleared[flaw] = self.adventure.scenes.keys() - self.witnesses[flaw].keys()
        self.unreachable.update(self.places_undecided())
        self.never_offered.update(self.actions_undecided())

    def scenes_undecided(self, flaw: Flaw) -> list[str]:
        settled = self.cleared[flaw] | self.witnesses[flaw].keys() | self.unreachable
        return [scene for scene in self.adventure.scenes if scene not in settled]

    def places_undecided(self) -> list[str]:
        places = (*self.adventure.scenes, *self.adventure.endings)
        return [place for place in places if place not in self.reached and place not in self.unreachable]

    def actions_undecided(self) -> list[tuple[str, str]]:
        scenes = (scene for scene in self.adventure.scenes.values() if scene.id in self.reached)
        actions = ((scene.id, action.id) for scene in scenes for action in scene.actions)
        return [action for action in actions if action not in self.offered and action not in self.never_offered]

    def settled(self) -> bool:
        return not (any(map(self.scenes_undecided, FLAWS)) or self.places_undecided() or self.actions_undecided())
