"""A session that is on the disk before it is on the screen."""

import time
from collections.abc import Mapping

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.run import random_seed
from fatum_tui.engine.snapshot import StateSerializer
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.session.autosave import Autosaver
from fatum_tui.session.resume import Resumed, resume
from fatum_tui.session.session import LostScene, Session, place_in_words
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.history import FoundEnding, Turn, turn_of
from fatum_tui.storage.format.save import Bookmark, Save, StoredRun
from fatum_tui.storage.settings import SettingsFile


class SavedSession(Session):
    def __init__(self, adventure: Adventure, slot: str, seed: int | None, new: bool, settings: SettingsFile) -> None:
        super().__init__(adventure, seed, settings)
        #: While another front end is about to go on with this session, closing it does nothing.
        self.handed_over = False
        self._storer = StateSerializer(adventure)
        self._run: StoredRun | None = None
        self._mark: Bookmark | None = None
        self._spare: Mapping[str, int] = {}
        self._way_back: Playthrough | None = None
        self._keeper = Autosaver(adventure, slot, self.notices)
        save = self._keeper.save
        if save is not None and new:
            self._keeper.set_aside_now()
        elif save is not None:
            self._run, self._mark = save.run, save.bookmark
            if not save.finished:
                resumed = resume(adventure, save.run)
                self._resume(resumed)
                if resumed.lossy:
                    self._keeper.set_aside_later()
                if seed not in (None, save.run.seed):
                    self.notices.append("The run in progress keeps its own dice. To use that seed, start over.")

    def _resume(self, resumed: Resumed) -> None:
        self._run, self._playthrough, self._spare = resumed.run, resumed.playthrough, resumed.spare
        self._way_back = resumed.way_back
        self.notices += resumed.notices
        self.lost = None
        if resumed.way_back is not None:
            self.lost = LostScene(
                "The adventure has changed since you last played, and the place where you stood is gone.",
                f"Go back to {place_in_words(resumed.way_back.view)}",
            )
        else:
            # The program may have been stopped after it saved an ending, and before it recorded it.
            self._record_ending()

    def _endings_found(self) -> tuple[FoundEnding, ...]:
        return tuple(ending for ending in self._keeper.found if ending.id in self.adventure.endings)

    @property
    def saved(self) -> bool:
        return self._run is not None and self._keeper.safe

    @property
    def playthrough(self) -> Playthrough:
        if self.lost is not None:
            raise PlayError("the place where this run stood is gone. Go back, or start over.")
        return super().playthrough

    def start_over(self) -> None:
        playthrough = Playthrough.begin(self.adventure, random_seed() if self.seed is None else self.seed)
        if self._run is not None and self._run.turns > 1:
            self._keeper.set_aside_later(tell=self.in_progress)
        self.lost, self._playthrough, self._run, self._mark, self._spare = None, None, None, None, {}
        self.advance(playthrough)

    def advance(self, playthrough: Playthrough) -> None:
        state = self._storer.store(playthrough.state, self._spare)
        run = self._run or StoredRun(self.adventure.fingerprint, playthrough.seed, playthrough.character, state)
        before = self._playthrough.view if self._playthrough else None
        self._run = run.after(playthrough, state, turn_of(run.turns, playthrough.view, before))
        self._playthrough = playthrough
        self._save()
        self._record_ending()

    def _save(self, finished: bool = False) -> None:
        assert self._run is not None
        adventure, now = self.adventure, max(time.time_ns() // 1_000_000, 0)
        place = place_in_words(self.view)
        self._keeper.write(Save(adventure.id, adventure.title, place, now, self._run, finished, self._mark))

    def _record_ending(self) -> None:
        if self.playthrough.state.ending is not None and (end := self.view.ending) is not None:
            name = self.view.sheet.name
            self._keeper.record(
                FoundEnding(id=end.id, title=end.title, failure=end.failure, character=name, kept=end.kept)
            )

    def leave_ending(self) -> None:
        if self.in_progress and self.lost is None and self.view.ending is not None:
            self._save(finished=True)
            self._playthrough = None

    def go_back(self) -> None:
        if self.lost is None or self._way_back is None:
            raise PlayError("there is nothing to go back from.")
        self.lost = self._playthrough = None
        self.advance(self._way_back)

    def history(self, last: int | None = None) -> list[Turn]:
        return [] if self._run is None else self._run.past_turns(last)

    @property
    def bookmarked(self) -> str | None:
        return None if self._mark is None else self._mark.place or "An untitled scene"

    def bookmark(self) -> None:
        place = place_in_words(self.view)
        assert self._run is not None
        self._mark = Bookmark.of(self._run, place)
        self._save()

    def return_to_bookmark(self) -> None:
        if self._mark is None or self._run is None:
            raise PlayError("there is no bookmark in this run.")
        try:
            marked = self._mark.restore(self._run)
        except CorruptFile:
            raise PlayError("the bookmark is damaged. The run is as it was.") from None
        self._resume(resume(self.adventure, marked, since="you made the bookmark"))
        if self.lost is None:
            self._save()
        else:
            self.notices.append("The bookmark's scene is no longer in the adventure, so you are in the one before it.")
            self.go_back()

    def close(self) -> None:
        if not self.handed_over:
            self._keeper.close()
