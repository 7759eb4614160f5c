"""The run menu and the settings."""

from collections.abc import Callable
from functools import partial

from fatum_tui.storage.settings import THEMES, Theme
from fatum_tui.tui.drawing.lines import BLANK, TextSegment, heading, wrapped
from fatum_tui.tui.screens.base import MenuEntry, add_menu, numbered_lines
from fatum_tui.tui.screens.dialogs import Dialog, QuestionDialog
from fatum_tui.tui.widgets.layout import PageLayout

_THEME_NAMES: dict[Theme, str] = {
    "dark": "Dark",
    "light": "Light",
    "high-contrast": "High contrast",
    "terminal": "The terminal's own colours",
}


def _on_or_off(on: bool) -> str:
    return "On" if on else "Off"


class _Settable(Dialog):
    def dice_animation(self) -> MenuEntry:
        state = _on_or_off(self.app.animates_dice)
        return "Dice animation", "Off: TEXTUAL_ANIMATIONS" if self.app.animation_level == "none" else state, self._dice

    def _dice(self) -> None:
        if self.app.animation_level != "none":
            self.app.change_settings(dice_animation=not self.app.settings.dice_animation)


class RunMenu(_Settable):
    closing_keys = "m"

    def __init__(self, entries: Callable[[], tuple[list[MenuEntry], list[MenuEntry]]]) -> None:
        super().__init__("Menu")
        self._entries = entries

    def draw(self, layout: PageLayout) -> None:
        above, below = ([(label, aside, self.then(do)) for label, aside, do in part] for part in self._entries())
        add_menu(
            layout.section("menu"), layout.width, [("Resume", "", self.close), *above, self.dice_animation(), *below]
        )


class SettingsDialog(_Settable):
    def __init__(self) -> None:
        super().__init__("Settings")

    def on_mount(self) -> None:
        self.page.prefer(self.app.settings.theme)

    def draw(self, layout: PageLayout) -> None:
        app, width, section = self.app, layout.width, layout.section("settings")
        section.add([heading("Theme", width)])
        for number, theme in enumerate(THEMES, 1):
            label = [
                TextSegment("(●) " if theme == app.settings.theme else "( ) ", "accent"),
                TextSegment(_THEME_NAMES[theme]),
            ]
            choose = partial(app.change_settings, theme=theme)
            section.add_option(theme, numbered_lines(number, 1, label, BLANK, width), choose, number)
        if app.no_color:
            section.add(wrapped("NO_COLOR is set, so no theme shows.", width, "quiet"))
        section.add_block([heading("Play", width)])
        folded = app.settings.sheet_folded
        entries: list[MenuEntry] = [
            self.dice_animation(),
            ("Sheet beside the story", _on_or_off(not folded), partial(app.change_settings, sheet_folded=not folded)),
            *([("Screen-reader mode", "Off", self._ask_to_switch)] if app.library else []),
        ]
        for number, (name, state, callback) in enumerate(entries, len(THEMES) + 1):
            section.add_option(
                name,
                numbered_lines(number, 1, [TextSegment(name)], [TextSegment(state, "quiet")], width),
                callback,
                number,
            )

    def _ask_to_switch(self) -> None:
        text = (
            "Play goes on from here in plain lines of text, made for screen readers, now and each time you start.\n"
            "To come back, type settings there, or start with --no-screen-reader."
        )
        answers = [("Switch now", self.app.switch_to_screen_reader), ("Stay on the full screen", None)]
        self.app.open(QuestionDialog("Screen-reader mode", text, answers))
