"""Asks whom the player will play, when a new run can begin with a character from an earlier book."""

from collections.abc import Callable
from functools import partial

from fatum_tui.session import Session, menus
from fatum_tui.text.series import who_plays
from fatum_tui.tui.screens.base import BaseScreen
from fatum_tui.tui.screens.dialogs import QuestionDialog
from fatum_tui.tui.widgets.layout import Callback


def choose_character(
    screen: BaseScreen, session: Session, command: menus.MenuCommand, then: Callable[[Callback], None]
) -> None:
    """Pass `then` the callback that performs a command: at once, or when the player has chosen."""
    perform = partial(menus.perform, session, command)
    if characters := menus.characters(session, command):
        answers = [(label, partial(then, partial(perform, carry))) for label, carry in characters]
        screen.app.open(QuestionDialog(session.title_card.title, who_plays(), answers))
    else:
        then(perform)
