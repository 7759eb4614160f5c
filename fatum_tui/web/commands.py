"""Carries out what the player does to a run: its actions, going back, and the commands of its menus."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import assert_never

from fatum_tui.engine.view import Choice, Form
from fatum_tui.model.answers import LONGEST_ANSWER
from fatum_tui.model.series import Carry
from fatum_tui.session import menus, undo
from fatum_tui.session.fight_on import action_to_repeat, fight_on
from fatum_tui.session.menus import MenuCommand
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.targeting import TargetMemory
from fatum_tui.text import menus as menu_words
from fatum_tui.text import messages, series
from fatum_tui.text.joining import with_colon
from fatum_tui.text.visual import creation as creation_labels
from fatum_tui.text.visual import navigation
from fatum_tui.text.visual.dice import first_roll
from fatum_tui.web.dialogs.history import HistoryList
from fatum_tui.web.dialogs.review import show_bout
from fatum_tui.web.drawing.creation import NAME_FIELD, question_field, text_field
from fatum_tui.web.drawing.dice import tumbling_dice
from fatum_tui.web.drawing.menus import menu, menu_entry
from fatum_tui.web.drawing.prose import authored
from fatum_tui.web.elements import FormValues, element, first_value, form
from fatum_tui.web.window import BrowserWindow


class PageCommands(ABC):
    """The part of the page that changes the session. A subclass draws it."""

    def __init__(self, window: BrowserWindow, session: SavedSession) -> None:
        self.window, self.session = window, session
        self.target = TargetMemory()

    @abstractmethod
    def show_turn(self) -> None:
        """Draw the session as a new turn."""

    @abstractmethod
    def show_settings(self) -> None: ...

    @abstractmethod
    def show_saves(self) -> None: ...

    def show_afresh(self) -> None:
        """Draw a run that has not just gone one move on."""
        if self.session.has_view:
            self.target.restore(self.session.view)
        self.show_turn()

    def play(self, choice: Choice) -> None:
        """Play an action, after asking its question if it has one."""
        if not choice.ask:
            self._play(choice)
            return
        field = text_field(authored("span", choice.ask), "answer", LONGEST_ANSWER, required=True, data_focus=True)
        send = element("button.primary", navigation.go_on())
        self.window.open_dialog(choice.label, form("form", partial(self._answer, choice), field, send))

    def _answer(self, choice: Choice, values: FormValues) -> None:
        if answer := first_value(values, "answer").strip():
            self._play(choice, answer)
        else:
            self.window.close_dialog()

    def _play(self, choice: Choice, answer: str = "") -> None:
        self.session.play(choice, answer)
        self._show_move(choice)

    def _show_move(self, choice: Choice | None = None, with_dice: bool = True) -> None:
        view, settings = self.session.view, self.session.settings
        self.target.follow(view)
        self.show_turn()
        if with_dice and settings.dice_animation and (roll := first_roll(view.result)):
            self.window.roll_dice(tumbling_dice(roll, choice if settings.forecast else None))

    def create(self, asked: Form, values: FormValues) -> None:
        """Create the character, or go to the first question that has too few answers or too many."""
        chosen: list[str] = []
        for position, question in enumerate(asked.questions):
            answers = list(filter(None, values.get(question_field(position), ())))
            if not question.fewest <= len(answers) <= question.most:
                too_many = with_colon(question.name, creation_labels.too_many_answers(question.most))
                is_short = len(answers) < question.fewest
                self.window.show_status(creation_labels.too_few_answers(question) if is_short else too_many)
                self.window.focus(question_field(position))
                return
            chosen += answers
        self.session.create(first_value(values, NAME_FIELD), chosen)
        self._show_move()

    def fight_on(self) -> None:
        """Repeat the last action. One round is shown as any other, and several are told in a dialog."""
        choice = action_to_repeat(self.session.view, self.target.position)
        bout = fight_on(self.session, self.target.position)
        self._show_move(choice, with_dice=len(bout.rounds) == 1)
        if len(bout.rounds) == 1:
            self.window.show_status(bout.reason)
        else:
            show_bout(self.window, bout)

    def choose(self, command: MenuCommand) -> None:
        """Carry out an item of a menu, asking first where it would undo progress."""
        session = self.session
        match command:
            case MenuCommand.UNDO:
                self._move_to_turn(partial(undo.undo, session))
            case MenuCommand.REDO:
                self._move_to_turn(partial(undo.redo, session))
            case MenuCommand.HISTORY | MenuCommand.CHOOSE_TURN:
                HistoryList(self.window, session, self._go_back_to).show()
            case MenuCommand.SETTINGS:
                self.show_settings()
            case MenuCommand.SAVES:
                self.show_saves()
            case MenuCommand.SET_BOOKMARK:
                self.window.confirm(menus.confirmation(session, command), self._set_bookmark)
            case MenuCommand.RETURN_TO_BOOKMARK if session.bookmarked is None:
                self.window.show_status(menu_words.no_bookmark_yet())
            case MenuCommand.RETURN_TO_BOOKMARK | MenuCommand.GO_BACK | MenuCommand.TITLE_CARD:
                self.window.confirm(menus.confirmation(session, command), partial(self._perform, command))
            case MenuCommand.BEGIN | MenuCommand.BEGIN_WITHOUT_UNDO | MenuCommand.START_OVER | MenuCommand.PLAY_AGAIN:
                self.window.confirm(menus.confirmation(session, command), partial(self._choose_character, command))
            case MenuCommand.LIBRARY | MenuCommand.QUIT:
                pass  # A page has one book, and is left by closing it.
            case _:
                assert_never(command)

    def _go_back_to(self, turn: int) -> None:
        self._move_to_turn(partial(undo.go_back_to, self.session, turn))

    def _move_to_turn(self, move: Callable[[], str]) -> None:
        self._store_map()
        said = move()
        self.show_afresh()
        self.window.show_status(messages.sentence(said))

    def _store_map(self) -> None:
        """Store what has been seen, before the save loses it. A page is closed without warning."""
        self.session.journey.close()

    def _set_bookmark(self) -> None:
        menus.perform(self.session, MenuCommand.SET_BOOKMARK)
        self.show_turn()
        self.window.show_status(menu_words.bookmark_set())

    def _perform(self, command: MenuCommand) -> None:
        self._store_map()
        menus.perform(self.session, command)
        self.show_afresh()

    def _choose_character(self, command: MenuCommand) -> None:
        if characters := menus.characters(self.session, command):
            entries = (menu_entry(label, partial(self._begin, command, carry)) for label, carry in characters)
            self.window.open_dialog(series.who_plays(), menu(entries))
        else:
            self._begin(command, None)

    def _begin(self, command: MenuCommand, carry: Carry | None) -> None:
        self._store_map()
        menus.perform(self.session, command, carry)
        self._show_move()
