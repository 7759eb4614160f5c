"""Defines `Session`: one adventure being played, with all that a front end asks of it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from fatum_tui.engine.characters import LONGEST_NAME
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.run import random_seed
from fatum_tui.engine.view import Choice, View
from fatum_tui.model.adventure import Adventure, Cover
from fatum_tui.model.errors import PlayError
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.series import Carry
from fatum_tui.session.journey.journey import Journey
from fatum_tui.session.journey.outline import JourneyMap
from fatum_tui.session.journey.summary import RunSummary
from fatum_tui.session.preferences import SettingsAndNotices
from fatum_tui.session.series import CharacterOption
from fatum_tui.storage.format.history import FoundEnding, Turn, turn_of
from fatum_tui.storage.settings import SettingsFile
from fatum_tui.text import notices
from fatum_tui.text import undo as undo_words
from fatum_tui.text.default_labels import DefaultLabels
from fatum_tui.text.history import place_in_words
from fatum_tui.text.translation import current_language

__all__ = ["FoundEnding", "LostScene", "RunQuestion", "Session", "TitleCard", "Turn"]


class TitleCard(NamedTuple):
    """What is shown before a run. `description` has newlines between paragraphs, and `endings` counts them all."""

    title: str
    description: str
    author: str
    version: str
    found: tuple[FoundEnding, ...]
    endings: int
    cover: Cover | None = None
    has_pages: bool = False


def title_card_of(adventure: Adventure, found: tuple[FoundEnding, ...] = ()) -> TitleCard:
    return TitleCard(
        adventure.title,
        adventure.description,
        adventure.author,
        adventure.version,
        found,
        len(adventure.endings),
        adventure.cover,
        bool(adventure.pages),
    )


class LostScene(NamedTuple):
    """The run stood in a scene that an edit has removed.

    Say `message`, and offer `menus.start_menu`.
    """

    message: str
    go_back_label: str


class RunQuestion(NamedTuple):
    """Asks which run to play, when one that has lost its adventure may belong to this one.

    Each answer is a label, and what choosing it does, which may raise `FatumError`. The first is what would have
    happened without the question. `unasked` is said in place of the question to a script that cannot answer it.
    """

    title: str
    message: str
    answers: list[tuple[str, Callable[[], None]]]
    unasked: str


class Session(SettingsAndNotices):
    """A session that keeps nothing on disk. `Library.open` gives one that saves each move before it returns.

    A move that is refused raises `PlayError`, whose text is for the player, and changes nothing. Trouble with the disk
    never raises: it becomes a notice. A subclass sees every move in `advance`.
    """

    def __init__(self, adventure: Adventure, seed: int | None = None, settings: SettingsFile | None = None) -> None:
        super().__init__(settings)
        self.adventure = adventure
        self.seed = seed
        self._default_labels = DefaultLabels(adventure)
        # The engine's view, the language, and the view in that language.
        self._translated: tuple[View, str, View] | None = None
        #: While this is set, nothing else can be shown: ask the player first.
        self.lost: LostScene | None = None
        #: What has been seen over all runs. Only a saved session has it.
        self.journey: Journey | None = None
        #: Ask this before all else, even `lost`.
        self.run_question: RunQuestion | None = None
        self._playthrough: Playthrough | None = None
        self._turns: list[Turn] = []
        self._past: list[Playthrough] = []
        # What can be redone, the next on top. Each says whether it is the latest of those undone together.
        self._future: list[tuple[Playthrough, bool]] = []
        self._bookmark: tuple[list[Playthrough], list[Turn]] | None = None
        self._no_undo_asked = self._no_undo_next = False

    @property
    def title_card(self) -> TitleCard:
        return title_card_of(self.adventure, self._default_labels.within(self._endings_found()))

    def _endings_found(self) -> tuple[FoundEnding, ...]:
        return ()

    @property
    def in_progress(self) -> bool:
        """There is a `view` to show, be it an ending that the player has not left. If not, show the title card."""
        return self._playthrough is not None

    @property
    def has_view(self) -> bool:
        """A run is in progress, and no question has to be answered first."""
        return self.in_progress and self.lost is None and self.run_question is None

    @property
    def saved(self) -> bool:
        """The run is safely on disk as it stands, so a farewell may say so."""
        return False

    @property
    def last_action(self) -> str:
        """The id of the action that the last move played. Empty if it played none, or came before this session."""
        move = self.playthrough.move
        return move.action if move.kind == "do" else ""

    @property
    def playthrough(self) -> Playthrough:
        """The engine's state, for an author's tools. Front ends read only `view`."""
        if self._playthrough is None:
            raise PlayError(notices.run_not_begun())
        return self._playthrough

    @property
    def view(self) -> View:
        view = self.journey.view_of(self.playthrough) if self.journey else self.playthrough.view
        if self._translated is None or self._translated[0] is not view or self._translated[1] != current_language():
            self._translated = view, current_language(), self._default_labels.within(view)
        return self._translated[2]

    def run_summary(self) -> RunSummary | None:
        """Sum up the run so far. None if this session keeps no journey."""
        return self.journey.summary(self.playthrough) if self.journey else None

    def journey_map(self, most: int | None = None) -> JourneyMap | None:
        """Map the places seen, or at `most` that many round the player. None if this session keeps no journey."""
        return self.journey.map(self.playthrough if self.has_view else None, most) if self.journey else None

    @property
    def stuck_message(self) -> str:
        """What to say in place of the actions when `view.stuck`."""
        scene = self.adventure.scenes[self.playthrough.state.scene]
        return notices.dead_end(scene.id, self.saved, self.bookmarked is not None)

    def carried_characters(self) -> list[CharacterOption]:
        """List the characters from earlier books with whom a run can begin. Only a saved session has any."""
        return []

    def begin(self, no_undo: bool = False, carry: Carry | None = None) -> None:
        """Begin a run, unless one is in progress. Starting over and playing again keep its `no_undo`."""
        if not self.in_progress:
            self._no_undo_next = no_undo or self._no_undo_asked
            self.start_over(carry)

    def ask_for_no_undo(self) -> None:
        """Give every run that this session begins no going back."""
        self._no_undo_asked = self._no_undo_next = True

    def start_over(self, carry: Carry | None = None) -> None:
        """Begin a new run at once, without the title card. A saved session sets the old run aside. Confirm it first."""
        self.lost, self._playthrough, self._turns, self._bookmark = None, None, [], None
        self._past, self._future = [], []
        self.advance(Playthrough.begin(self.adventure, random_seed() if self.seed is None else self.seed, carry=carry))

    def create(self, name: str, choose: Iterable[str]) -> None:
        """Fill in `view.form`: `choose` has the ids of the answers, in any order."""
        if (form := self.view.form) is None:
            raise PlayError(notices.no_character_to_create())
        if len(clean_line(name)) > LONGEST_NAME:
            raise PlayError(notices.name_too_long(len(clean_line(name)), LONGEST_NAME))
        # The default name as it was offered, since the author's text will call the character by it.
        self.advance(self.playthrough.create(clean_line(name) or form.default_name, choose))

    def play(self, choice: Choice, answer: str = "") -> None:
        """Play one of `view.actions`, with an `answer` if it asks. Afterwards `view.result` says what happened."""
        if not any((offered.id, offered.target) == (choice.id, choice.target) for offered in self.view.actions):
            raise PlayError(notices.not_on_offer())
        self.advance(self.playthrough.play(choice.id, choice.target, answer=answer))

    def advance(self, playthrough: Playthrough) -> None:
        """Take the run one move on."""
        before = self._playthrough.view if self._playthrough else None
        self._turns.append(turn_of(len(self._turns), playthrough.view, before))
        self._playthrough = playthrough
        self._past.append(playthrough)
        if self._future and self._future.pop()[0].move != playthrough.move:
            self._future.clear()

    # Going back. Front ends call `session.undo`, which checks first and says what came of it.

    @property
    def no_undo(self) -> bool:
        """The run has no going back, by the player's wish or the author's. Before a run: the next can have none."""
        return not self.adventure.undo or (self._no_undo_next if self.in_progress else self._no_undo_asked)

    @property
    def turn(self) -> int:
        """The number of the turn on screen. The opening is 0."""
        return len(self._turns) - 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def rewind(self, turn: int) -> None:
        """Go back to an earlier turn, or as near to it as edits to the adventure allow."""
        self._future += [(each, each is self._playthrough) for each in reversed(self._past[turn + 1 :])]
        del self._past[turn + 1 :], self._turns[turn + 1 :]
        self._playthrough = self._past[-1]

    def replay_undone(self, turns: int | None) -> None:
        """Make so many undone moves again, or those that were last undone together, as far as edits allow."""
        for _ in range(min(turns or len(self._future), len(self._future))):
            playthrough, last = self._future[-1]
            self.advance(playthrough)
            if last and turns is None:
                return

    def _refuse_without_undo(self) -> None:
        if self.no_undo:
            raise PlayError(undo_words.no_going_back())

    def leave_ending(self) -> None:
        """Finish a run that is at an ending. Until then, the ending is what reopens."""
        if self.in_progress and self.view.ending is not None:
            self._playthrough = None

    def go_back(self) -> None:
        """Answer `lost`: go on from the latest scene of the run that still exists."""
        raise PlayError(notices.nothing_to_go_back_from())

    def history(self, last: int | None = None) -> list[Turn]:
        """List past turns, oldest first, up to the one on screen. A saved session keeps the latest 200 or more."""
        return list(map(self._default_labels.within, self._kept_turns(last)))

    def _kept_turns(self, last: int | None) -> list[Turn]:
        return self._turns[0 if last is None else max(len(self._turns) - last, 0) :]

    def whole_history(self, last: int | None = None) -> list[Turn]:
        """List past turns as `history` does, and work out those that are no longer kept, which takes longer."""
        kept = self.history(last)
        return [*self.turns_before(kept, 0 if last is None else max(self.turn + 1 - last, 0)), *kept]

    def turns_before(self, kept: list[Turn], first: int = 0) -> Iterator[Turn]:
        """Work out the turns that come before those of `history`, one at a time, oldest first."""
        turns = range(first, kept[0].number if kept else self.turn + 1)
        return map(self._default_labels.within, self._worked_out(turns))

    def _worked_out(self, turns: range) -> Iterator[Turn]:
        return iter(())

    @property
    def bookmarked(self) -> str | None:
        """Where the run's one bookmark is, in words that are never empty, or None if there is none."""
        return None if self._bookmark is None else place_in_words(self._bookmark[0][-1].view)

    def bookmark(self) -> None:
        """Mark this moment, in place of any earlier bookmark."""
        self._refuse_without_undo()
        self._bookmark = ([*self._past[:-1], self.playthrough], list(self._turns))

    def return_to_bookmark(self) -> None:
        """Undo all since the bookmark, which stays. The same actions will roll the same dice."""
        if self._bookmark is None:
            raise PlayError(notices.no_bookmark())
        self._past, self._turns, self._future = list(self._bookmark[0]), list(self._bookmark[1]), []
        self._playthrough = self._past[-1]

    def retry_saving(self) -> None:
        """Try again to save a run that could not be saved. Do so before telling the player that it is not."""

    def close(self) -> None:
        """Let another window open this run. Nothing is lost without it, and twice is harmless."""
