"""Defines the menus of a session, their confirmations and their effects, for every front end.

A front end shows the `MenuItem`s, asks the `confirmation` and offers the `characters` if there are any, calls
`perform`, and shows what follows.
To add an item, add a `MenuCommand`: mypy then points at each place that must handle it.
"""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from fatum_tui.model.series import Carry
from fatum_tui.session import undo
from fatum_tui.session.series import CharacterOption
from fatum_tui.session.session import Session
from fatum_tui.text import menus as words
from fatum_tui.text import series as series_words
from fatum_tui.text import undo as undo_words


class MenuCommand(Enum):
    """Something that the player can do to a run, other than play one of its actions."""

    BEGIN = auto()
    BEGIN_WITHOUT_UNDO = auto()
    UNDO = auto()
    REDO = auto()
    CHOOSE_TURN = auto()
    GO_BACK = auto()
    HISTORY = auto()
    SET_BOOKMARK = auto()
    RETURN_TO_BOOKMARK = auto()
    START_OVER = auto()
    PLAY_AGAIN = auto()
    TITLE_CARD = auto()
    SETTINGS = auto()
    SAVES = auto()
    LIBRARY = auto()
    QUIT = auto()


_BEGINNING_A_RUN = (MenuCommand.BEGIN, MenuCommand.BEGIN_WITHOUT_UNDO, MenuCommand.START_OVER, MenuCommand.PLAY_AGAIN)


class MenuItem(NamedTuple):
    """One line of a menu. `detail` goes beside the label."""

    command: MenuCommand
    label: str
    detail: str = ""


class Confirmation(NamedTuple):
    """A yes-or-no question. `title` and `yes` are for a front end that has boxes and buttons."""

    title: str
    question: str
    yes: str


# Scripts pipe numbers to the line mode, so a new item goes after those that its menus have now.


def start_menu(session: Session) -> list[MenuItem]:
    """List the choices before play: those of a lost scene if there is one, or else the title card's."""
    if session.lost:
        return [
            MenuItem(MenuCommand.GO_BACK, session.lost.go_back_label),
            MenuItem(MenuCommand.START_OVER, words.start_over()),
        ]
    without_undo = MenuItem(MenuCommand.BEGIN_WITHOUT_UNDO, undo_words.begin_without_undo())
    return [without_undo] if session.no_undo else [MenuItem(MenuCommand.BEGIN, words.begin()), without_undo]


def run_menu(session: Session, has_library: bool) -> list[MenuItem]:
    """List what can be done at any point of a run. The line mode offers these as commands."""
    bookmark = session.bookmarked or words.beside_return_without_bookmark()
    items = [
        MenuItem(MenuCommand.HISTORY, words.history()),
        MenuItem(MenuCommand.SET_BOOKMARK, words.set_bookmark()),
        MenuItem(MenuCommand.RETURN_TO_BOOKMARK, words.return_to_bookmark(), bookmark),
        MenuItem(MenuCommand.SETTINGS, words.settings()),
        MenuItem(MenuCommand.START_OVER, words.start_over()),
    ]
    if has_library:
        items.append(MenuItem(MenuCommand.LIBRARY, words.library()))
    items.append(MenuItem(MenuCommand.QUIT, words.quit(), words.beside_quit_when_saved() if session.saved else ""))
    if has_library:
        items.append(MenuItem(MenuCommand.SAVES, words.saves()))
    if undo.can_undo(session):
        items.append(MenuItem(MenuCommand.UNDO, undo_words.take_back()))
    if undo.can_redo(session):
        items.append(MenuItem(MenuCommand.REDO, undo_words.bring_back()))
    return items


def ways_on(session: Session, has_library: bool, screen_reader: bool) -> list[MenuItem]:
    """List the ways on from an ending, or from a scene that offers nothing."""
    back = [
        MenuItem(MenuCommand.UNDO, undo_words.take_back()),
        MenuItem(MenuCommand.CHOOSE_TURN, undo_words.go_back_to()),
    ]
    back = back if undo.can_undo(session) else []
    if session.view.ending is None:
        items = [MenuItem(MenuCommand.START_OVER, words.start_over())]
    elif screen_reader:
        items = [MenuItem(MenuCommand.PLAY_AGAIN, words.play_again())]
    else:
        # The history is first, so that one key too many at the end of a fight does not sweep the ending away unread.
        items, back = back[::-1] or [MenuItem(MenuCommand.HISTORY, words.look_back())], []
        items += [
            MenuItem(MenuCommand.PLAY_AGAIN, words.play_again()),
            MenuItem(MenuCommand.TITLE_CARD, words.title_card()),
        ]
    if session.bookmarked:
        items.append(MenuItem(MenuCommand.RETURN_TO_BOOKMARK, words.return_to_bookmark(), session.bookmarked))
    if has_library:
        items.append(MenuItem(MenuCommand.LIBRARY, words.library()))
    if screen_reader:
        # The full screen has it in its footer.
        items.append(MenuItem(MenuCommand.QUIT, words.quit()))
        if session.no_undo and session.adventure.undo and session.view.ending:
            # Playing again would have no going back either.
            items.append(MenuItem(MenuCommand.TITLE_CARD, words.title_card()))
    return items + back


def offered_run_menu(session: Session, has_library: bool) -> list[MenuItem]:
    """List the run menu without the bookmark, where the run has no going back. One that was made earlier stays."""
    barred = (
        [MenuCommand.SET_BOOKMARK] if session.bookmarked else [MenuCommand.SET_BOOKMARK, MenuCommand.RETURN_TO_BOOKMARK]
    )
    return [item for item in run_menu(session, has_library) if not (session.no_undo and item.command in barred)]


def confirmation(session: Session, command: MenuCommand) -> Confirmation | None:
    """Return what to ask before a command that gives up progress or a bookmark, or None if this one does not."""
    bookmark = session.bookmarked
    if command is MenuCommand.SET_BOOKMARK and bookmark and session.has_view:
        return Confirmation(words.set_bookmark(), words.confirm_replacing_bookmark(bookmark), words.set_bookmark())
    if command is MenuCommand.RETURN_TO_BOOKMARK and bookmark:
        return Confirmation(words.return_to_bookmark(), words.confirm_return(bookmark), words.yes_return())
    if command is MenuCommand.START_OVER and session.in_progress:
        return Confirmation(words.start_over(), words.confirm_start_over(), words.start_over())
    return None


def going_back_confirmation(session: Session, turn: int) -> Confirmation:
    """Return what to ask before going back to a turn that was picked in the history."""
    question = undo_words.confirm_going_back(session.turn - turn)
    return Confirmation(undo_words.turn_title(turn), question, undo_words.go_back_to_here())


def leaving_confirmation(session: Session, command: MenuCommand) -> Confirmation | None:
    """Return what to ask before quitting, or going to the library, from a run that still cannot be saved."""
    session.retry_saving()
    if session.saved or not session.in_progress:
        return None
    yes = words.yes_quit_unsaved() if command is MenuCommand.QUIT else words.yes_library_unsaved()
    return Confirmation(words.not_saved_title(), words.confirm_leaving_unsaved(), yes)


def characters(session: Session, command: MenuCommand) -> list[CharacterOption]:
    """List whom the player can choose among for the run that a command begins. Empty if there is no choice."""
    carried = session.carried_characters() if command in _BEGINNING_A_RUN else []
    return [CharacterOption(series_words.new_character()), *carried] if carried else []


def perform(session: Session, command: MenuCommand, carry: Carry | None = None) -> None:
    """Make a command's change to the session, if it has one. Raises `PlayError` if it is refused."""
    match command:
        case MenuCommand.BEGIN:
            session.begin(carry=carry)
        case MenuCommand.BEGIN_WITHOUT_UNDO:
            session.begin(no_undo=True, carry=carry)
        case MenuCommand.UNDO | MenuCommand.REDO | MenuCommand.CHOOSE_TURN:
            pass  # The front end calls `session.undo`, which says what came of it.
        case MenuCommand.GO_BACK:
            session.go_back()
        case MenuCommand.SET_BOOKMARK:
            session.bookmark()
        case MenuCommand.RETURN_TO_BOOKMARK:
            session.return_to_bookmark()
        case MenuCommand.START_OVER:
            session.start_over(carry)
        case MenuCommand.PLAY_AGAIN:
            session.leave_ending()
            session.start_over(carry)
        case MenuCommand.TITLE_CARD | MenuCommand.LIBRARY:
            session.leave_ending()
        case MenuCommand.HISTORY | MenuCommand.SETTINGS | MenuCommand.SAVES | MenuCommand.QUIT:
            pass
        case _:
            assert_never(command)
