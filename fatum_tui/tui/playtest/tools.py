"""What each of the author's tools asks, and the menu of them all."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fatum_tui.authoring.action_odds import percent
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.variables import Variable
from fatum_tui.authoring.walkthrough_files import shown_path
from fatum_tui.model.sanitize import clean_line
from fatum_tui.tui.drawing.lines import TextSegment
from fatum_tui.tui.playtest.chooser import Chooser, Suggestion, matching
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import Callback, PageLayout

_HELD_OR_NOT = ("event", "status", "ability", "trait")


class Tool(NamedTuple):
    """`key` is Textual's name for it, and `shown` what is printed on it."""

    key: str
    shown: str
    short: str
    label: str
    do: Callback


class ToolsMenu(Dialog):
    closing_keys = "t f2"

    def __init__(self, tools: list[Tool]) -> None:
        super().__init__("Author's tools")
        self._tools = tools

    def keys(self) -> list[KeyHint]:
        return [*(KeyHint(tool.key, self.then(tool.do)) for tool in self._tools), *super().keys()]

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("tools")
        for tool in self._tools:
            section.add_option(
                tool.key, [[TextSegment(f"{tool.shown}  ", "key"), TextSegment(tool.label)]], self.then(tool.do)
            )


class Questions:
    """Each method opens a box. `done` is given the sentence of a tool that was used."""

    def __init__(self, playtest: Playtest, open: Callable[[Chooser], object], done: Callable[[str], object]) -> None:
        self._playtest, self._open, self._done = playtest, open, done

    def _ask(
        self, title: str, hint: str, suggest: Callable[[str], Iterable[Suggestion]], use: Callable[[str], str]
    ) -> None:
        self._open(Chooser(title, hint, suggest, use, self._done))

    def number(self) -> None:
        figures = self._playtest.settable()
        listed = [Suggestion(figure.id, f"{figure.reads} · {figure.kind}") for figure in figures.values()]
        hint = "Type to find a number"
        self._open(Chooser("Set a number", hint, partial(matching, listed), self._playtest.number_named, self.value))

    def value(self, id: str) -> None:
        figure = self._playtest.settable().get(id)
        if figure is not None:
            title = f"Set {id}, now {figure.reads}"
            self._ask(title, "Type a whole number", partial(_values, figure), partial(self._playtest.set_number, id))

    def place(self) -> None:
        endings = self._playtest.adventure.endings
        listed = [
            Suggestion(id, f"ending · {title}" if id in endings else title)
            for id, title in self._playtest.places().items()
        ]
        self._ask("Jump", "Type to find a scene or an ending", partial(matching, listed), self._playtest.jump)

    def outcome(self) -> None:
        playtest = self._playtest
        chances: dict[str, str] = {}
        for choice in playtest.view.actions:
            for odds in playtest.odds(choice):
                for id, chance in zip(odds.outcomes, odds.chances, strict=False):
                    chances[id] = "" if id in chances else f"{percent(chance)} for {choice.label}"
        listed = [Suggestion(id, chances.get(id, "")) for id in playtest.outcomes()]
        hint = "Pick an outcome, and then play the action" if listed else "No action here rolls a test"
        listed.append(Suggestion("", label="Leave it to the dice"))
        self._ask("Force the next test", hint, partial(matching, listed), playtest.force)

    def seed(self) -> None:
        def suggest(typed: str) -> list[Suggestion]:
            return [Suggestion(typed, label=f"Use seed {typed}" if typed else "Pick any other seed")]

        self._ask(f"Change the seed, now {self._playtest.seed}", "Type a seed", suggest, self._playtest.change_seed)

    def write(self) -> None:
        playtest = self._playtest

        def suggest(typed: str) -> list[Suggestion]:
            name = typed or playtest.shelf.free_name(playtest.place)
            return [Suggestion(name, label=f"Write {playtest.shelf.path_for(name).name}")]

        self._ask("Write the run as a walkthrough", "Type a name", suggest, playtest.write)

    def walkthrough(self) -> None:
        listed = [Suggestion(shown_path(path), label=clean_line(path.stem)) for path in self._playtest.shelf.files()]
        self._ask("Open a walkthrough", "Type a name, or a path", partial(matching, listed), self._playtest.open)


def _values(figure: Variable, typed: str) -> list[Suggestion]:
    if typed:
        return [Suggestion(typed, label=f"Set it to {typed}")]
    if figure.kind in _HELD_OR_NOT:
        return [Suggestion("0", "not held") if figure.value else Suggestion("1", "held")]
    near = {figure.value + 1: "one more", figure.value - 1: "one less"}
    near = {value: how for value, how in near.items() if value >= 0 or figure.kind == "value"}
    return [Suggestion(str(value), how) for value, how in ({**near, 0: "none"} if figure.value else near).items()]
