"""Defines `SavedSession`, which saves each move before the front end shows it."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.run import random_seed
from fatum_tui.engine.snapshot import StateSerializer
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.model.series import Carry
from fatum_tui.session.autosave import Autosaver
from fatum_tui.session.journey.journey import Journey
from fatum_tui.session.journey.summary import luck_after
from fatum_tui.session.replay import play_again, rebuilt_turns, with_way_back
from fatum_tui.session.resume import Resumed, resume
from fatum_tui.session.rewind import rewind
from fatum_tui.session.run_question import run_question
from fatum_tui.session.series import CharacterOption, carried_characters, kept_numbers
from fatum_tui.session.session import LostScene, Session
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.history import FoundEnding, Turn, turn_of
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.past import next_undone, undone_after, with_undone
from fatum_tui.storage.format.save import Bookmark, Save, StoredRun
from fatum_tui.storage.orphaned_runs import OrphanedRun, orphaned_runs
from fatum_tui.storage.settings import SettingsFile
from fatum_tui.storage.slots import SaveError, slot_name
from fatum_tui.text import menus, notices
from fatum_tui.text import undo as undo_words
from fatum_tui.text.history import place_in_words, untitled_scene
from fatum_tui.text.translation import use_language


class SavedSession(Session):
    """A session that resumes the run in its slot, and saves it after every move."""

    journey: Journey

    def __init__(self, adventure: Adventure, slot: str, seed: int | None, new: bool, settings: SettingsFile) -> None:
        super().__init__(adventure, seed, settings)
        #: While another front end is about to go on with this session, closing it does nothing.
        self.switching_front_end = False
        self._serializer = StateSerializer(adventure)
        self._told_on_undo: set[str] = set()
        self._open(slot, new)
        if not new:
            self._ask_about_orphans()

    def _open(self, slot: str, new: bool = False) -> None:
        adventure, seed = self.adventure, self.seed
        self._autosaver = Autosaver(adventure, slot, self.notices)
        self.lost = self.run_question = self._playthrough = None
        self._run: StoredRun | None = None
        # The run's earliest turns, as far as they have been worked out.
        self._rebuilt: list[Turn] = []
        self._stored_bookmark: Bookmark | None = None
        self._undone = PagedLog()
        self._spare: Mapping[str, int] = {}
        self._fallback: Playthrough | None = None
        self.slot, self.folder = slot_name(slot), self._autosaver.folder
        self.notices += notices.encoding_warnings(adventure.warnings) + notices.incomplete_import(adventure.warnings)
        save = self._autosaver.save
        self.journey = Journey(adventure, self.folder, self.slot, save)
        if save is not None and new:
            self._autosaver.set_aside_now()
            self.journey.start_over()
        elif save is not None:
            self._run, self._stored_bookmark = save.run, save.bookmark
            if not save.finished:
                self._undone, self._no_undo_next = save.undone, save.run.no_undo
                resumed = resume(adventure, save.run)
                self._resume(resumed)
                if resumed.lossy:
                    self._autosaver.set_aside_later()
                if seed not in (None, save.run.seed):
                    self.notices.append(notices.seed_ignored())

    def _ask_about_orphans(self) -> None:
        """Set `run_question` if the player might otherwise miss a run that has lost its adventure."""
        folder = self.folder
        current = self._autosaver.save if self.in_progress else None
        since = 0 if current is None or folder.followed_a_move else folder.last_saved() + 1
        if orphans := orphaned_runs(self.adventure, folder, since):
            self.run_question = run_question(current, orphans, self._decline_orphans, self._adopt)

    def _decline_orphans(self) -> None:
        self.run_question = None
        self.begin()

    def _adopt(self, orphan: OrphanedRun) -> None:
        # Imported late, since it is seldom needed and brings in the library's cache.
        from fatum_tui.storage.manage import adopt

        self._autosaver.close()
        try:
            displaced = adopt(orphan, self.adventure, self.folder)
        except SaveError:
            self._open(self.slot)
            self._ask_about_orphans()
            raise
        self._open(orphan.slot)
        if displaced:
            self.notices.append(notices.run_set_aside())

    def _resume(self, resumed: Resumed) -> None:
        self._replace_run(resumed.run)
        self._rebuilt = []
        self._playthrough, self._spare = resumed.playthrough, resumed.spare
        self._fallback = resumed.fallback
        self.notices += resumed.notices
        self.lost = None
        if resumed.fallback is not None:
            self.lost = LostScene(notices.scene_gone(), menus.go_back_to(place_in_words(resumed.fallback.view)))
        else:
            # The program may have been stopped after it saved an ending, and before it recorded it.
            self._record_ending()

    def _replace_run(self, run: StoredRun) -> None:
        """Take a run whose journal may not go on from the present one, which the bookmark shares."""
        if self._stored_bookmark is not None and self._run is not None:
            self._stored_bookmark = self._stored_bookmark.kept_through(self._run, run)
        self._run = run

    def _endings_found(self) -> tuple[FoundEnding, ...]:
        return tuple(ending for ending in self._autosaver.found if ending.id in self.adventure.endings)

    @property
    def saved(self) -> bool:
        return self._run is not None and self._autosaver.up_to_date

    @property
    def playthrough(self) -> Playthrough:
        if self.lost is not None:
            raise PlayError(notices.lost_scene_unanswered())
        return super().playthrough

    def carried_characters(self) -> list[CharacterOption]:
        return carried_characters(self.adventure)

    def start_over(self, carry: Carry | None = None) -> None:
        playthrough = Playthrough.begin(self.adventure, random_seed() if self.seed is None else self.seed, carry=carry)
        if self._run is not None and self._run.turns > 1:
            self._autosaver.set_aside_later(announce=self.in_progress)
        self.journey.start_over()
        self.lost, self._playthrough, self._run, self._stored_bookmark, self._spare = None, None, None, None, {}
        self._undone, self._rebuilt = PagedLog(), []
        self.advance(playthrough)

    def advance(self, playthrough: Playthrough) -> None:
        self._add_move(playthrough)
        self._save()
        self._record_ending()

    def _add_move(self, playthrough: Playthrough) -> None:
        state = self._serializer.store(playthrough.state, self._spare)
        run = self._run
        if run is None:
            no_undo = self._no_undo_next or not self.adventure.undo
            run = StoredRun(self.adventure.fingerprint, playthrough.seed, playthrough.character, state, no_undo=no_undo)
        before = self._playthrough.view if self._playthrough else None
        if self._playthrough:
            self.journey.note_move(self._playthrough.state.place, playthrough)
        luck = luck_after(run, self._playthrough, playthrough)
        self._run = run.after(playthrough, state, turn_of(run.turns, playthrough.view, before), luck)
        self._playthrough = playthrough
        self._undone = undone_after(self._undone, playthrough.move)

    def ask_for_no_undo(self) -> None:
        super().ask_for_no_undo()
        if self.in_progress and not self.no_undo:
            self.notices.append(undo_words.flag_ignored())

    @property
    def no_undo(self) -> bool:
        if self._run is None or not self.in_progress:
            return super().no_undo
        return self._run.no_undo or not self.adventure.undo

    @property
    def turn(self) -> int:
        return 0 if self._run is None else max(self._run.turns - 1, 0)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone.open.entries or self._undone.compressed)

    def rewind(self, turn: int) -> None:
        assert self._run is not None
        try:
            rewound = rewind(self.adventure, self._run, turn, self._stored_bookmark)
        except CorruptFile:
            raise PlayError(undo_words.journal_damaged()) from None
        if rewound is not None:
            self._undone = with_undone(self._undone, rewound.moves)
            resumed = resume(self.adventure, rewound.run, undo_words.changed_since_that_turn())
            # Every turn from before an edit has the same news.
            news = [notice for notice in resumed.notices if notice not in self._told_on_undo]
            self._told_on_undo.update(news)
            self._resume(resumed._replace(notices=news))
            self._save()

    def replay_undone(self, turns: int | None) -> None:
        start = self.turn
        while top := next_undone(self._undone):
            after = play_again(self.playthrough, top.move)
            if after is None:
                if self.turn > start:
                    self.notices.append(undo_words.edit_stopped_redo())
                break
            self._add_move(after)
            if top.last if turns is None else self.turn - start >= turns:
                break
        if self.turn > start:
            self._save()
            self._record_ending()

    def _save(self, finished: bool = False) -> None:
        assert self._run is not None
        self.run_question = None
        adventure, now = self.adventure, max(time.time_ns() // 1_000_000, 0)
        place = place_in_words(self.view)
        save = Save(adventure.id, adventure.title, place, now, self._run, finished, self._stored_bookmark, self._undone)
        self.journey.note_save(save)
        self._autosaver.write(save)

    def _record_ending(self) -> None:
        if self.playthrough.state.ending is not None and (end := self.view.ending) is not None:
            name, earned = self.playthrough.character, {each.id for each in self._autosaver.found if each.no_undo}
            no_undo = end.id in earned or (self._run is not None and self._run.no_undo)
            self._autosaver.record(
                FoundEnding(
                    id=end.id,
                    title=end.title,
                    failure=end.failure,
                    character=name,
                    kept=end.kept,
                    no_undo=no_undo,
                    numbers=kept_numbers(self.playthrough),
                )
            )

    def leave_ending(self) -> None:
        if self.has_view and self.view.ending is not None:
            self._save(finished=True)
            self._playthrough = None

    def go_back(self) -> None:
        if self.lost is None or self._fallback is None:
            raise PlayError(notices.nothing_to_go_back_from())
        self.lost = self._playthrough = None
        self.advance(self._fallback)

    def use_language(self) -> None:
        use_language(self.settings.language or self.adventure.language)

    def _kept_turns(self, last: int | None) -> list[Turn]:
        return [] if self._run is None else self._run.past_turns(last)

    def _worked_out(self, turns: range) -> Iterator[Turn]:
        yield from self._rebuilt[turns.start : turns.stop]
        missing = range(max(turns.start, len(self._rebuilt)), turns.stop)
        if self._run is None or not missing:
            return
        with suppress(CorruptFile):
            self._replace_run(
                with_way_back(self.adventure, self._run, self._stored_bookmark, max(missing.start - 1, 0))
            )
            rebuilt = self._rebuilt
            for turn in rebuilt_turns(self.adventure, self._run, missing):
                if turn.number == len(rebuilt):
                    rebuilt.append(turn)
                yield turn

    @property
    def bookmarked(self) -> str | None:
        return None if self._stored_bookmark is None else self._stored_bookmark.place or untitled_scene()

    def bookmark(self) -> None:
        self._refuse_without_undo()
        place = place_in_words(self.view)
        assert self._run is not None
        self._stored_bookmark = Bookmark.of(self._run, place)
        self._save()

    def return_to_bookmark(self) -> None:
        if self._stored_bookmark is None or self._run is None:
            raise PlayError(notices.no_bookmark())
        try:
            marked = self._stored_bookmark.restore(self._run)
        except CorruptFile:
            raise PlayError(notices.bookmark_damaged()) from None
        self._undone = PagedLog()
        self._resume(resume(self.adventure, marked, notices.adventure_changed(since_bookmark=True)))
        if self.lost is None:
            self._save()
        else:
            self.notices.append(notices.bookmarked_scene_gone())
            self.go_back()

    def retry_saving(self) -> None:
        self._autosaver.retry()

    def close(self) -> None:
        if not self.switching_front_end:
            self._autosaver.close()
            self.journey.close()
