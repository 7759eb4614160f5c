"""The settings and the help."""

from collections.abc import Callable, Iterable
from functools import partial

from fatum_tui.session import settings_table
from fatum_tui.session.session import Session
from fatum_tui.session.settings_table import SettingOption
from fatum_tui.text import key_labels, menus, web_page
from fatum_tui.text import settings as words
from fatum_tui.text.languages import automatic
from fatum_tui.web.elements import Element, PressHandler, button, element
from fatum_tui.web.stored_files import StoredFiles
from fatum_tui.web.window import BrowserWindow


def show_settings(window: BrowserWindow, session: Session, files: StoredFiles, redraw: Callable[[], None]) -> None:
    """Show each setting as a row of buttons. A change takes effect at once, behind the dialog too."""

    def show_again() -> None:
        redraw()
        show_settings(window, session, files, redraw)

    def choose_theme(theme: str) -> None:
        files.set_theme(theme)
        show_again()

    def choose(option: SettingOption) -> None:
        session.change_settings(**option.changes)
        session.use_language()
        show_again()

    themes = {"": automatic(), "light": words.theme_label("light"), "dark": words.theme_label("dark")}
    options = [(label, theme == files.theme(), partial(choose_theme, theme)) for theme, label in themes.items()]
    drawn = [_setting(0, words.theme_name(), options)]
    # The terminal's themes are not the page's.
    table = settings_table.settings_table(session.settings, screen_reader=False)
    rows = [row for row in table if "theme" not in row.current.changes]
    for place, row in enumerate([*rows, settings_table.language(session.settings)], 1):
        choices = ((option.label, option.is_current, partial(choose, option)) for option in row.options)
        drawn.append(_setting(place, row.name, choices))
    window.open_dialog(menus.settings(), drawn)


def _setting(place: int, name: str, options: Iterable[tuple[str, bool, PressHandler]]) -> Element:
    buttons = (
        button("button.option", choose, label, id=f"setting-{place}-{number}", aria_pressed=str(is_current).lower())
        for number, (label, is_current, choose) in enumerate(options)
    )
    return element("fieldset.setting", element("legend.rubric", name), element("div.options", buttons))


def show_help(window: BrowserWindow) -> None:
    keys = ([element("dt", element("kbd", key)), element("dd", what)] for key, what in web_page.key_list())
    window.open_dialog(key_labels.help(), element("p", web_page.where_saves_are()), element("dl.keys", keys))
