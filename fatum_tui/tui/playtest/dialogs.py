"""The menu of the author's tools, and the dialog in which each asks for its argument."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fatum_tui.authoring.paths import display_path
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.variables import Variable
from fatum_tui.model.sanitize import clean_line
from fatum_tui.text.report import percent
from fatum_tui.tui.drawing.lines import TextSegment
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.screens.picker import PickerDialog, Suggestion, matching
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import Callback, PageLayout

_HELD_OR_NOT = ("event", "status", "ability", "trait")


class ToolBinding(NamedTuple):
    """A tool with its handler. `key` is Textual's name for the key that types `character`."""

    key: str
    character: str
    footer: str
    label: str
    do: Callback


class ToolsMenu(Dialog):
    closing_keys = "t f2"

    def __init__(self, tools: list[ToolBinding]) -> None:
        super().__init__("Author's tools")
        self._tools = tools

    def keys(self) -> list[KeyHint]:
        return [*(KeyHint(tool.key, self.then(tool.do)) for tool in self._tools), *super().keys()]

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("tools")
        for tool in self._tools:
            section.add_option(
                tool.key, [[TextSegment(f"{tool.character}  ", "key"), TextSegment(tool.label)]], self.then(tool.do)
            )


class ToolDialogs:
    """Opens each tool's dialog. `done` is given the sentence that the tool returns."""

    def __init__(
        self, playtest: Playtest, open: Callable[[PickerDialog], object], done: Callable[[str], object]
    ) -> None:
        self._playtest, self._open, self._done = playtest, open, done

    def _ask(
        self, title: str, hint: str, suggest: Callable[[str], Iterable[Suggestion]], use: Callable[[str], str]
    ) -> None:
        self._open(PickerDialog(title, hint, suggest, use, self._done))

    def number(self) -> None:
        variables = self._playtest.settable()
        suggestions = [
            Suggestion(variable.id, f"{variable.describe_value()} · {variable.kind}") for variable in variables.values()
        ]
        hint = "Type to find a number"
        self._open(
            PickerDialog("Set a number", hint, partial(matching, suggestions), self._playtest.number_named, self.value)
        )

    def value(self, id: str) -> None:
        variable = self._playtest.settable().get(id)
        if variable is not None:
            title = f"Set {id}, now {variable.describe_value()}"
            self._ask(
                title, "Type a whole number", partial(_suggest_values, variable), partial(self._playtest.set_number, id)
            )

    def place(self) -> None:
        endings = self._playtest.adventure.endings
        suggestions = [
            Suggestion(id, f"ending · {title}" if id in endings else title)
            for id, title in self._playtest.places().items()
        ]
        self._ask("Jump", "Type to find a scene or an ending", partial(matching, suggestions), self._playtest.jump)

    def outcome(self) -> None:
        playtest = self._playtest
        chances: dict[str, str] = {}
        for choice in playtest.view.actions:
            for odds in playtest.odds(choice):
                for id, chance in zip(odds.outcomes, odds.chances, strict=False):
                    chances[id] = "" if id in chances else f"{percent(chance)} for {choice.label}"
        suggestions = [Suggestion(id, chances.get(id, "")) for id in playtest.outcomes()]
        hint = "Pick an outcome, and then play the action" if suggestions else "No action here rolls a test"
        suggestions.append(Suggestion("", label="Leave it to the dice"))
        self._ask("Force the next test", hint, partial(matching, suggestions), playtest.force)

    def seed(self) -> None:
        def suggest(typed: str) -> list[Suggestion]:
            return [Suggestion(typed, label=f"Use seed {typed}" if typed else "Pick any other seed")]

        self._ask(f"Change the seed, now {self._playtest.seed}", "Type a seed", suggest, self._playtest.change_seed)

    def carry(self) -> None:
        def suggest(typed: str) -> list[Suggestion]:
            if typed:
                return [Suggestion(typed, label=f"Carry {typed}")]
            fullest = [
                Suggestion(" ".join([prequel.id, *(f"{take.id} {take.high}" for take in prequel.takes)]))
                for prequel in self._playtest.adventure.prequels
            ]
            return [*fullest, Suggestion("off", label="A new character")]

        self._ask("Carry a character", "Type a book's id, then ids and numbers", suggest, self._playtest.carry)

    def write(self) -> None:
        playtest = self._playtest

        def suggest(typed: str) -> list[Suggestion]:
            name = typed or playtest.walkthrough_folder.free_name(playtest.place)
            return [Suggestion(name, label=f"Write {playtest.walkthrough_folder.path_for(name).name}")]

        self._ask("Write the run as a walkthrough", "Type a name", suggest, playtest.write)

    def walkthrough(self) -> None:
        files = self._playtest.walkthrough_folder.files()
        suggestions = [Suggestion(display_path(path), label=clean_line(path.stem)) for path in files]
        self._ask("Open a walkthrough", "Type a name, or a path", partial(matching, suggestions), self._playtest.open)


def _suggest_values(variable: Variable, typed: str) -> list[Suggestion]:
    if typed:
        return [Suggestion(typed, label=f"Set it to {typed}")]
    if variable.kind in _HELD_OR_NOT:
        return [Suggestion("0", "not held") if variable.value else Suggestion("1", "held")]
    nearby = {variable.value + 1: "one more", variable.value - 1: "one less"}
    if variable.kind != "value":
        nearby = {value: detail for value, detail in nearby.items() if value >= 0}
    if variable.value:
        nearby[0] = "none"
    return [Suggestion(str(value), detail) for value, detail in nearby.items()]
