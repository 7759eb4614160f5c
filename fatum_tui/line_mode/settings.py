"""Runs the commands that work everywhere: settings, help and quit. It also says the one-time hints.

Each setting is a word to type, so that a number always means an action.
"""

from collections.abc import Callable
from functools import partial

from fatum_tui.line_mode.console import Quit
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, listing
from fatum_tui.session import settings_table
from fatum_tui.session.preferences import SettingsAndNotices
from fatum_tui.session.settings_table import SettingOption, SettingRow
from fatum_tui.storage.settings import has_terminal
from fatum_tui.text import commands, languages
from fatum_tui.text import settings as words
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.figures import use_compact_figures
from fatum_tui.text.settings import Verbosity


class SettingsCommands:
    """Changes the settings of `owner`, a library or a session. `switch` goes to the full screen, if there is one."""

    def __init__(self, prompter: Prompter, owner: SettingsAndNotices, switch: Callable[[], None] | None = None) -> None:
        self._prompter = prompter
        self._say = prompter.say
        self._owner = owner
        self._switch = switch if has_terminal() else None
        #: Leaves the program. Where runs are saved, it is replaced by one that may ask first.
        self.quit: Callable[[], None] = _quit
        #: Shows the library or the run again, in a language just chosen. Without it, none can be chosen.
        self.reopen: Callable[[], None] | None = None
        self._apply()

    def _apply(self) -> None:
        console, settings = self._prompter.console, self._owner.settings
        console.paging, console.spacing = settings.paging, settings.spacing
        console.braille, console.sounds = settings.braille, settings.sounds
        use_compact_figures(bool(settings.braille))

    @property
    def verbosity(self) -> Verbosity:
        return self._owner.settings.verbosity

    def hint(self, name: str) -> None:
        """Say a hint, unless this player has ever heard it."""
        heard = self._owner.settings.hints_heard
        if name not in heard:
            self._say(commands.hint(name))
            self._owner.change_settings(hints_heard=heard | {name})

    def commands(self) -> list[Command]:
        return [
            Command.of(commands.settings(), self._settings),
            Command.of(commands.help(), self._help),
            Command.of(commands.quit(), lambda _: self.quit())._replace(begins_labels=True),
            *self._changing_commands(),
        ]

    def _changing_commands(self) -> list[Command]:
        """List the commands that change a setting. A level of verbosity is a command by itself."""
        levels = settings_table.verbosity(self._owner.settings).options
        return [
            *(Command.of(CommandWords.of(row.words), partial(self._set, row.name)) for row in self._table()),
            *(Command.of(CommandWords.of(level.words), partial(self._set_verbosity, level)) for level in levels),
            Command.of(commands.full_screen(), self._full_screen),
            *([Command.of(languages.command(), partial(self._set_language, self.reopen))] if self.reopen else []),
        ]

    def _table(self) -> list[SettingRow]:
        return settings_table.settings_table(self._owner.settings, screen_reader=True)

    def _help(self, _: str) -> None:
        for_players = [command for command in self._prompter.commands if not command.is_tool]
        self._say(commands.help_heading(), *listing(for_players))

    def _settings(self, rest: str) -> None:
        first_word = rest.partition(" ")[0].casefold()
        if first_word and any(first_word in command.words for command in self._changing_commands()):
            self._prompter.handle_line(rest)
            return
        self._say(*(row.summary for row in self._table()))
        if self.reopen:
            self._say(settings_table.language(self._owner.settings).summary)
        if self._switch:
            self._say(words.full_screen_summary())

    def _set(self, name: str, value: str) -> None:
        row = next(row for row in self._table() if row.name == name)
        options = {word: option for option in row.options for word in option.words}
        if row.is_switch and not value:
            self._choose(row.toggled)
        elif value.lower() in options:
            self._choose(options[value.lower()])
        else:
            raise BadInput(row.usage)

    def _set_language(self, reopen: Callable[[], None], value: str) -> None:
        row = settings_table.language(self._owner.settings)
        option = next((option for option in row.options if value.lower() in option.words), None)
        if option is None:
            raise BadInput(row.usage)
        self._owner.change_settings(**option.changes)
        reopen()

    def _set_verbosity(self, level: SettingOption, rest: str) -> None:
        if any(f"{word} {rest.lower()}" in commands.full_screen_phrases() for word in level.words):
            self._full_screen("")
        else:
            self._choose(level)

    def _choose(self, option: SettingOption) -> None:
        self._owner.change_settings(**option.changes)
        self._apply()
        self._say(option.announcement)

    def _full_screen(self, _: str) -> None:
        if self._switch is None:
            raise BadInput(words.full_screen_unavailable())
        self._prompter.confirm(words.confirm_full_screen(), self._switch)


def _quit() -> None:
    raise Quit
