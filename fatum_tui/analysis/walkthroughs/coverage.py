"""Measures which scenes, endings and actions a set of walkthroughs covers."""

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure


class Coverage:
    """Records the places visited and the actions taken.

    A shared combat's or shop's actions count in each scene; a use counts once, and a drop not at all.
    """

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._places: set[str] = set()
        self._taken: set[tuple[str, str]] = set()

    def add(self, before: Playthrough | None, after: Playthrough) -> None:
        self._places |= {after.state.scene, after.state.place}
        if before is not None and after.move.kind == "do":
            is_of_scene = after.move.owner and all(use.id != after.move.action for use in self._adventure.scene_uses)
            self._taken.add((before.state.scene if is_of_scene else "", after.move.action))

    @property
    def is_empty(self) -> bool:
        """Whether no run has been recorded."""
        return not self._places

    def scenes_missed(self) -> list[str]:
        return [id for id in self._adventure.scenes if id not in self._places]

    def endings_missed(self) -> list[str]:
        return [id for id in self._adventure.endings if id not in self._places]

    def actions(self) -> dict[str, list[str]]:
        """Return every action's id, by scene. The uses are under the empty id."""
        adventure = self._adventure
        uses = list(dict.fromkeys(use.id for use in (*adventure.scene_uses, *adventure.fight_uses)))
        listed = {id: [action.id for action in scene.actions] for id, scene in adventure.scenes.items()}
        return {**{id: list(dict.fromkeys(ids)) for id, ids in listed.items()}, "": uses}

    def actions_missed(self) -> dict[str, list[str]]:
        missed = {scene: [id for id in ids if (scene, id) not in self._taken] for scene, ids in self.actions().items()}
        return {scene: ids for scene, ids in missed.items() if ids}
