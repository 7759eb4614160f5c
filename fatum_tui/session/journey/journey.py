"""Defines `Journey`, which follows a saved session and remembers it beside the player's earlier runs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import View
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.journey import discover, first_release
from fatum_tui.session.journey.outline import JourneyMap, JourneyMapBuilder
from fatum_tui.session.journey.route import Route
from fatum_tui.session.journey.summary import RunSummary, replayed_luck, summary_of, uncounted_moves
from fatum_tui.storage import slots
from fatum_tui.storage.format.journey import Discoveries
from fatum_tui.storage.format.luck import Luck
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.journey_file import JourneyFile, unpacked
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import SaveError


class Journey:
    """What the player has seen and taken in one adventure.

    A turn only adds to memory, and the file is written on closing. A save that the file does not cover, because it
    is older or the program was killed, is read when the map is first asked for.
    """

    def __init__(self, adventure: Adventure, folder: SaveFolder, slot: str, save: Save | None) -> None:
        self._adventure, self._folder, self._slot = adventure, folder, slot
        self._file = JourneyFile(folder.path)
        self._opened = self._save = save
        stored = self._file.read()
        self._taken_before = set(stored.taken)
        for other in self._other_saves():
            if not _is_copy_before_edit(other, save):
                self._taken_before.update(other.run.action_counts.taken)
        # Until the map is first asked for, this holds only what has been shown since opening.
        self._found = Discoveries()
        self._has_all = False
        self._run_is_covered = save is None or save.time in stored.covers
        self._covered: set[int] = set()
        self._route = Route()
        # By the number of moves that it covers.
        self._early_luck = {0: Luck()}
        self._shown: tuple[Playthrough, View] | None = None

    def _other_saves(self) -> Iterator[Save]:
        for name, aside in slots.files_in(self._folder.path):
            slot = self._folder.slot(name)
            with suppress(SaveError):
                if aside is not None:
                    yield slots.read_save(slot.aside(aside))
                elif name != self._slot and (save := slot.read()):
                    yield save

    # Following the session.

    def view_of(self, playthrough: Playthrough) -> View:
        """Note that this moment is being shown, and give its view with the choices of earlier runs marked."""
        if self._shown is None or self._shown[0] is not playthrough:
            discover.note_view(self._found, playthrough)
            self._shown = playthrough, self._marked(playthrough)
        return self._shown[1]

    def _marked(self, playthrough: Playthrough) -> View:
        # A use or a drop has no owner: it travels with the player, so it is no choice of this place.
        actions = (offer.action for offer in playthrough.offers)
        taken = {action.id for action in actions if action.owner and (action.owner, action.id) in self._taken_before}
        view = playthrough.view
        if not taken:
            return view
        return replace(view, actions=tuple(replace(each, taken_before=each.id in taken) for each in view.actions))

    def note_move(self, origin: str, playthrough: Playthrough) -> None:
        """Note the playthrough's latest move, which was made at `origin`."""
        discover.note_move(self._found, origin, playthrough.move, playthrough.result.action)

    @property
    def latest_save(self) -> Save | None:
        return self._save

    def note_save(self, save: Save) -> None:
        self._save = save

    def start_over(self) -> None:
        """Count the run so far among the earlier ones."""
        if self._save is not None:
            self._taken_before.update(self._save.run.action_counts.taken)
            if self._run_is_covered:
                self._covered.add(self._save.time)
        self._save, self._shown, self._run_is_covered = None, None, True

    def close(self) -> None:
        """Store what has been discovered."""
        if not self._found.titles:
            return
        if not self._run_is_covered and self._opened and first_release.released_actions(self._opened.run):
            # Once the run is saved as edited, nothing says which release it was played on.
            self._read_all()
        covers = {*self._covered, self._save.time} if self._save and self._run_is_covered else self._covered
        self._file.add(self._found, covers, replaces=[self._opened.time] if self._opened else [])

    def summary(self, playthrough: Playthrough) -> RunSummary:
        """Sum up the run in progress."""
        assert self._save is not None
        uncounted = uncounted_moves(self._save.run)
        if uncounted not in self._early_luck:
            self._early_luck[uncounted] = replayed_luck(self._save, self._adventure)
        return summary_of(self._save.run, playthrough, self._early_luck[uncounted])

    # The map.

    def map(self, playthrough: Playthrough | None, most: int | None = None) -> JourneyMap:
        """Build the map round the run in progress, if there is one, with at `most` that many places."""
        if not self._has_all:
            self._read_all()
        if playthrough is None or self._save is None:
            return JourneyMapBuilder(self._adventure, self._found, Route(), None).build(most)
        self.view_of(playthrough)
        for origin, action, destination in self._route.follow(self._save.run):
            # The route is unbroken on the map, even where the file has lost something.
            self._found.add_place(destination, None)
            if origin is not None and origin != destination:
                self._found.add_way(origin, action, "")
                self._found.add_lead(origin, action, destination)
        return JourneyMapBuilder(self._adventure, self._found, self._route, playthrough.state.place).build(most)

    def _read_all(self) -> None:
        found, covers = unpacked(self._file.read())
        recalled, times = Discoveries(), set()
        for save in (*self._other_saves(), *([self._opened] if self._opened else [])):
            if save.time not in covers and save.time not in self._covered and save.time not in times:
                recalled.update(discover.discoveries_in(save, self._adventure))
                times.add(save.time)
        if times:
            self._file.add(recalled, times)
        found.update(recalled)
        found.update(self._found)
        self._found, self._has_all, self._run_is_covered = found, True, True


def remember_run(folder: SaveFolder, save: Save, adventure: Adventure | None) -> None:
    """Keep what a run saw and took, when its save is deleted."""
    file = JourneyFile(folder.path)
    is_covered = save.time in file.read().covers
    found = Discoveries() if is_covered else discover.discoveries_in(save, adventure)
    file.add(found, covers=(), replaces=[save.time], taken=save.run.action_counts.taken)


def _is_copy_before_edit(other: Save, save: Save | None) -> bool:
    """Say whether `other` is this very run, as it was set aside when an edit had to change it."""
    if save is None or not save.run.edited:
        return False
    return other.run.seed == save.run.seed and other.run.fingerprint != save.run.fingerprint
