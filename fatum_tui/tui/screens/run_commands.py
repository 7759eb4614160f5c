"""Opens a run's dialogs and menu, and carries out the menu's commands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import assert_never

from fatum_tui.engine.view import SheetEntry
from fatum_tui.model.errors import PlayError
from fatum_tui.session import menus, undo
from fatum_tui.session.fight_on import action_to_repeat, fight_on
from fatum_tui.session.menus import MenuCommand
from fatum_tui.text import forecast as odds_words
from fatum_tui.text import menus as menu_words
from fatum_tui.text import pages as page_words
from fatum_tui.text.notices import error_sentence
from fatum_tui.tui.screens.base import MenuEntry
from fatum_tui.tui.screens.characters import choose_character
from fatum_tui.tui.screens.run_display import RunDisplay
from fatum_tui.tui.widgets.layout import Callback


class RunCommands(RunDisplay):
    """The part of the play screen that acts on the run as a whole."""

    def more_menu(self) -> Sequence[MenuEntry]:
        """Return further entries for the run menu."""
        return ()

    def show_sheet(self, at: SheetEntry | None = None) -> None:
        from fatum_tui.tui.screens.sheet_dialog import OfferedUse, SheetDialog

        usable = {choice.id: choice for choice in self.choices if choice.kind == "use"}
        uses = [
            OfferedUse(option.number, usable[option.key], option.choose)
            for option in self.page.page_layout.options
            if option.number and isinstance(option.key, str) and option.key in usable
        ]
        self.app.open(SheetDialog(self.session.view.sheet, at, uses))

    def show_history(self) -> None:
        from fatum_tui.tui.screens.history import HistoryDialog

        self.app.open(HistoryDialog(self.session, self.go_back_to))

    def undo(self) -> None:
        self._move_to_turn(partial(undo.undo, self.session))

    def redo(self) -> None:
        self._move_to_turn(partial(undo.redo, self.session))

    def go_back_to(self, turn: int) -> None:
        self._move_to_turn(partial(undo.go_back_to, self.session, turn))

    def _move_to_turn(self, move: Callable[[], str]) -> None:
        try:
            said = move()
        except PlayError as refusal:
            if len(str(refusal)) < self.app.size.width - 4:
                self.show_status(error_sentence(refusal))
            else:
                self.app.show_message(menu_words.refused_title(), error_sentence(refusal))
            return
        self.begin_again(lambda: None)
        self.show_status(said)

    def show_map(self) -> None:
        self.app.show_map(self.session)

    def show_pages(self) -> None:
        from fatum_tui.tui.screens.pages import pages_dialog

        if self.session.view.pages:
            self.app.open(pages_dialog(self.session.view))
        else:
            self.show_status(page_words.none_now())

    def show_odds(self) -> None:
        from fatum_tui.tui.screens.odds import OddsDialog

        if not self.app.settings.forecast:
            self.show_status(odds_words.hidden_by_setting())
        elif (actions := self._actions) and actions.with_odds():
            self.app.open(OddsDialog(actions, self.page.selected_key))
        else:
            self.show_status(odds_words.none_here())

    def fight_on(self) -> None:
        """Repeat the last action. One round is shown as any other, and several are told in a dialog."""
        from fatum_tui.tui.screens.bout import BoutDialog

        choice = action_to_repeat(self.session.view, self.target)
        try:
            bout = fight_on(self.session, self.target)
        except PlayError as refusal:
            self.show_status(str(refusal))
            return
        assert choice is not None
        self._status_after_dice = bout.reason if len(bout.rounds) == 1 else ""
        self._show_played(choice, animate=len(bout.rounds) == 1)
        if len(bout.rounds) > 1:
            self.app.open(BoutDialog(bout))

    def show_menu(self) -> None:
        from fatum_tui.tui.screens.menus import RunMenu

        items = partial(menus.offered_run_menu, self.session, self.app.library is not None)
        self.app.open(RunMenu(items, self._choose_from_run_menu, self.more_menu()))

    def choose_command(self, command: MenuCommand) -> None:
        """Carry out an item of a menu, asking first where it would undo progress."""
        perform = partial(menus.perform, self.session, command)
        match command:
            case MenuCommand.UNDO:
                self.undo()
            case MenuCommand.REDO:
                self.redo()
            case MenuCommand.HISTORY | MenuCommand.CHOOSE_TURN:
                self.show_history()
            case MenuCommand.SETTINGS:
                self.app.show_settings()
            case MenuCommand.SAVES:
                self.app.show_saves(self.session)
            case MenuCommand.SET_BOOKMARK:
                self._confirm(command, self._set_bookmark)
            case MenuCommand.RETURN_TO_BOOKMARK if self.session.bookmarked is None:
                self.show_status(menu_words.no_bookmark_yet())
            case MenuCommand.RETURN_TO_BOOKMARK | MenuCommand.GO_BACK:
                self._confirm(command, partial(self.begin_again, perform))
            case MenuCommand.START_OVER:
                self.ask_to_start_over()
            case MenuCommand.BEGIN | MenuCommand.BEGIN_WITHOUT_UNDO | MenuCommand.PLAY_AGAIN:
                self._begin_run(command)
            case MenuCommand.TITLE_CARD:
                perform()
                self.app.show_session()
            case MenuCommand.LIBRARY:
                perform()
                self.app.leave_for_library()
            case MenuCommand.QUIT:
                self.app.leave()
            case _:
                assert_never(command)

    def _set_bookmark(self) -> None:
        menus.perform(self.session, MenuCommand.SET_BOOKMARK)
        self.show(keep_place=True)
        self.show_status(menu_words.bookmark_set())

    def _choose_from_run_menu(self, command: MenuCommand) -> None:
        if command is MenuCommand.LIBRARY:
            # Unlike the ending's own list, this does not finish the run, so the ending is what reopens.
            self.app.leave_for_library()
        else:
            self.choose_command(command)

    def _confirm(self, command: MenuCommand, on_yes: Callback) -> None:
        if confirmation := menus.confirmation(self.session, command):
            self.app.confirm(*confirmation, on_yes)
        else:
            on_yes()

    def ask_to_start_over(self) -> None:
        self._confirm(MenuCommand.START_OVER, partial(self._begin_run, MenuCommand.START_OVER))

    def _begin_run(self, command: MenuCommand) -> None:
        choose_character(self, self.session, command, partial(self.begin_again, animate=True))
