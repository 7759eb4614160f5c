"""Draws the run menu and the settings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from fatum_tui.session import settings_table
from fatum_tui.session.menus import MenuCommand, MenuItem
from fatum_tui.session.settings_table import SettingRow
from fatum_tui.text import languages
from fatum_tui.text import menus as menu_words
from fatum_tui.text import settings as words
from fatum_tui.tui.drawing.lines import BLANK, TextSegment, heading, wrapped
from fatum_tui.tui.screens.base import MenuEntry, add_menu, numbered_lines
from fatum_tui.tui.screens.dialogs import Dialog, QuestionDialog
from fatum_tui.tui.widgets.layout import PageLayout, Section


class _DialogWithSwitches(Dialog):
    def switch_entry(self, row: SettingRow) -> MenuEntry:
        """Make the entry that toggles a setting."""
        if "dice_animation" in row.current.changes and self.app.animation_level == "none":
            return row.name, words.animations_disabled(), lambda: None
        return row.name, row.current.label, partial(self.app.change_settings, **row.toggled.changes)


class RunMenu(_DialogWithSwitches):
    """Shows the session's run menu, after any `extra` entries, with a shortcut to the dice animation."""

    closing_keys = "m"

    def __init__(
        self, items: Callable[[], Sequence[MenuItem]], choose: Callable[[MenuCommand], None], extra: Sequence[MenuEntry]
    ) -> None:
        super().__init__(menu_words.menu_title())
        self._items, self._choose_command, self._extra = items, choose, extra

    def draw(self, layout: PageLayout) -> None:
        entries: list[MenuEntry] = [(menu_words.resume(), "", self.close)]
        entries += [(label, detail, self.then(callback)) for label, detail, callback in self._extra]
        for command, label, detail in self._items():
            if command is MenuCommand.SETTINGS:
                entries.append(self.switch_entry(settings_table.dice_animation(self.app.settings)))
            entries.append((label, detail, self.then(partial(self._choose_command, command))))
        add_menu(layout.section("menu"), layout.width, entries)


class SettingsDialog(_DialogWithSwitches):
    """Shows each setting with several options as radio buttons, and then the switches."""

    def __init__(self) -> None:
        super().__init__(menu_words.settings())

    def on_mount(self) -> None:
        self.page.prefer(self._rows()[0].current.label)

    def _rows(self) -> list[SettingRow]:
        return settings_table.settings_table(self.app.settings, screen_reader=False)

    def draw(self, layout: PageLayout) -> None:
        width, section, rows = layout.width, layout.section("settings"), self._rows()
        entries = self._play_entries(rows)
        numbers, highest = count(1), len(entries) + sum(len(row.options) for row in rows if not row.is_switch)
        for row in rows:
            if not row.is_switch:
                self._draw_options(section, width, row, numbers, highest)
        if self.app.no_color:
            section.add(wrapped(words.themes_disabled(), width, "quiet"))
        section.add_block([heading(words.play_heading(), width)])
        for name, state, callback in entries:
            number = next(numbers)
            lines = numbered_lines(number, highest, [TextSegment(name)], [TextSegment(state, "quiet")], width)
            section.add_option(name, lines, callback, number)

    def _play_entries(self, rows: Sequence[SettingRow]) -> list[MenuEntry]:
        entries = [self.switch_entry(row) for row in rows if row.is_switch]
        if self.app.library:
            entries.append((words.screen_reader_name(), words.on_or_off(False), self._ask_to_switch))
            language = settings_table.language(self.app.settings)
            entries.append((language.name, language.current.label, partial(self._ask_for_language, language)))
        return entries

    def _draw_options(
        self, section: Section, width: int, row: SettingRow, numbers: Iterator[int], highest: int
    ) -> None:
        section.add_block([heading(row.name, width)])
        for option in row.options:
            number = next(numbers)
            label = [TextSegment("(●) " if option.is_current else "( ) ", "accent"), TextSegment(option.label)]
            choose = partial(self.app.change_settings, **option.changes)
            section.add_option(option.label, numbered_lines(number, highest, label, BLANK, width), choose, number)

    def _ask_for_language(self, row: SettingRow) -> None:
        answers = [(option.label, partial(self.app.change_language, **option.changes)) for option in row.options]
        self.app.open(QuestionDialog(row.name, languages.about_setting(), answers))

    def _ask_to_switch(self) -> None:
        answers = [(words.yes_switch(), self.app.switch_to_screen_reader), (words.stay_on_full_screen(), None)]
        self.app.open(QuestionDialog(words.screen_reader_name(), words.confirm_screen_reader(), answers))
