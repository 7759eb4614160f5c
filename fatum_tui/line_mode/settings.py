"""Settings, help and hints. Each setting is a word to type, so that a number always means an action."""

from collections.abc import Callable
from functools import partial

from fatum_tui.line_mode.console import Quit
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, listing
from fatum_tui.session import Library, Session
from fatum_tui.storage.settings import VERBOSITIES, has_terminal
from fatum_tui.text.messages import Verbosity

_HOW = "Type a number and press Enter. Enter alone repeats the choices"
_HINTS = {
    "choices": f"{_HOW}, and help lists the commands.",
    "scene": "Type look for the text again, status or sheet for your character, and quit to stop: every turn is saved.",
    "fight": "Type enemies to hear how the fight stands, or last for the last round with its dice.",
    "playtest": "Type tools for the author's commands.",
}
_VERBOSITIES = {
    "brief": "verdicts and changes, without dice or what you have heard before",
    "normal": "dice too, except in fights",
    "full": "every die, description and fighter, every turn",
}


class SettingsCommands:
    """`switch` hands over to the full-screen player, where there is one to go to."""

    def __init__(self, prompter: Prompter, keeper: Library | Session, switch: Callable[[], None] | None = None) -> None:
        self._prompter = prompter
        self._say = prompter.say
        self._keeper = keeper
        self._switch = switch if has_terminal() else None
        prompter.console.paging = keeper.settings.paging

    @property
    def verbosity(self) -> Verbosity:
        return self._keeper.settings.verbosity

    def hint(self, name: str) -> None:
        """Said once to each player, ever."""
        heard = self._keeper.settings.hints_heard
        if name not in heard:
            self._say(_HINTS[name])
            self._keeper.change_settings(hints_heard=heard | {name})

    def commands(self) -> list[Command]:
        """Those that work everywhere."""
        return [
            Command("settings", "o", "verbosity, paging and the full-screen player", self._settings, ("options",)),
            Command("help", "?", "this list", self._help, ("menu", "m")),
            Command("quit", "q", "leave", _quit, ("exit",)),
            Command("verbosity", "", "", self._set_verbosity),
            *(Command(level, "", "", partial(self._choose_verbosity, level)) for level in VERBOSITIES),
            Command("paging", "", "", self._set_paging),
            Command("fullscreen", "", "", self._full_screen),
        ]

    def _help(self, _: str) -> None:
        self._say(
            f"{_HOW}. Commands take no turn:",
            *listing(command for command in self._prompter.commands if not command.is_tool),
        )

    def _settings(self, rest: str) -> None:
        if rest.partition(" ")[0].casefold() in ("verbosity", "paging", "fullscreen", *VERBOSITIES):
            self._prompter.handle_line(rest)
            return
        paging = self._keeper.settings.paging
        self._say(
            f"Verbosity is {self.verbosity}. Type brief, normal or full to change it.",
            f"Paging is {'on' if paging else 'off'}. Type paging to turn it {'off' if paging else 'on'}.",
        )
        if self._switch:
            self._say("Type fullscreen for the full-screen player.")

    def _set_verbosity(self, rest: str) -> None:
        level = next((level for level in VERBOSITIES if level == rest.casefold()), None)
        if level is None:
            raise BadInput(f"Verbosity is {self.verbosity}: type brief, normal or full.")
        self._choose_verbosity(level)

    def _choose_verbosity(self, level: Verbosity, rest: str = "") -> None:
        if (level, rest.casefold()) == ("full", "screen"):
            self._full_screen("")
            return
        self._keeper.change_settings(verbosity=level)
        self._say(f"Verbosity is {level}: {_VERBOSITIES[level]}.")

    def _set_paging(self, rest: str) -> None:
        paging = {"": not self._keeper.settings.paging, "on": True, "off": False}.get(rest.casefold())
        if paging is None:
            raise BadInput("Type paging on, or paging off.")
        self._keeper.change_settings(paging=paging)
        self._prompter.console.paging = paging
        self._say("Paging is on: long text waits for Enter after each screenful." if paging else "Paging is off.")

    def _full_screen(self, _: str) -> None:
        if self._switch is None:
            raise BadInput("The full-screen player cannot be started from here.")
        self._prompter.confirm(
            "The full-screen player does not work with screen readers. To come back, run fatum with the flag"
            " --screen-reader. Switch to it?",
            self._switch,
        )


def _quit(_: str) -> None:
    raise Quit
