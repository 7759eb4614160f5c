"""The play-test by ear: the player, with the author's tools as further commands."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.variables import Variable
from fatum_tui.engine.view import Choice
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.play import LinePlayer
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, listing, position
from fatum_tui.line_mode.settings import SettingsCommands
from fatum_tui.model.errors import Problem
from fatum_tui.model.sanitize import clean_line
from fatum_tui.text import results
from fatum_tui.text.grammar import counted, listed
from fatum_tui.text.messages import sentence

_ERRORS_AT_ONCE = 3
_PLACES_AT_ONCE = 50


class LinePlaytest(LinePlayer):
    session: Playtest

    def __init__(self, prompter: Prompter, playtest: Playtest) -> None:
        super().__init__(prompter, SettingsCommands(prompter, playtest), playtest)
        self._place = ""
        self._hidden: dict[str, Variable] = {}

    def commands(self) -> list[Command]:
        tools = Command("tools", "", "the author's commands", lambda _: self.say(*listing(self._tools())))
        return [tools, *super().commands(), *self._tools()]

    def _tools(self) -> list[Command]:
        def saying(lines: Callable[[str], Sequence[str]]) -> Callable[[str], None]:
            return lambda rest: self.say(*lines(rest))

        tools = [
            Command("where", "w", "the scene's id, file and line, the step and the seed", saying(self._where)),
            Command("numbers", "n", "every number, hidden ones first. Add a name, or all", saying(self._numbers)),
            Command("why", "", "why each absent action is absent", saying(self._why), ("absent",)),
            Command("odds", "", "each test with its exact odds. Add an action's number for one", saying(self._odds)),
            Command("set", "", "set a number, as in set courage 3", self._set),
            Command("jump", "j", "go to a scene or an ending, by its id or title", self._jump),
            Command("places", "p", "the scenes and endings. Add a word to search them", saying(self._places)),
            Command("force", "", "fix the next test's outcome, as in force failure, or force off", saying(self._force)),
            Command("seed", "", "change the seed, to the number that you add or to any other", self._seed),
            Command("back", "z", "undo a step. Add a number for more, or all", self._back, ("undo",)),
            Command("forward", "f", "redo a step, or take a walkthrough's next. Add a number, or all", self._forward),
            Command("write", "", "write the run as a walkthrough. Add a name if you like", saying(self._write)),
            Command("open", "", "step through a walkthrough, by its name or path", self._open),
            Command("errors", "", "the files' errors and warnings", saying(self._problems), ("warnings",)),
        ]
        return [tool._replace(is_tool=True) for tool in tools]

    def open(self) -> None:
        self.prompter.commands = self.commands()
        self.say(f"{sentence(f'Play-testing {self.session.adventure.title}')} Seed {self.session.seed}.")
        self.settings_commands.hint("playtest")
        self._warn()
        self.show_afresh()

    def _warn(self, heard: Sequence[Problem] = ()) -> None:
        """Each is read out once: an edit above a warning moves it, and does not make it new."""
        warnings, old = self.session.adventure.warnings, {problem.message for problem in heard}
        new = [str(problem) for problem in warnings if problem.message not in old][:_ERRORS_AT_ONCE]
        if warnings:
            rest = (
                "" if len(new) == len(warnings) else f" Type warnings to hear {'them all' if warnings[1:] else 'it'}."
            )
            self.say(f"The files have {counted(len(warnings), 'warning')}.{rest}", *new)

    def ask(self, if_changed: bool = False) -> None:
        self.say(" ".join(self._behind_the_scenes()))
        super().ask(if_changed)

    def _behind_the_scenes(self) -> list[str]:
        """The place if it is new, and the hidden numbers that have changed."""
        said, arrived = [], self.session.place != self._place
        if arrived:
            file = os.path.relpath(self.session.source.file, os.path.dirname(self.session.adventure.path))
            said.append(f"At {self.session.place}, {clean_line(file)} line {self.session.source.line}.")
        before, self._place = self._hidden, self.session.place
        self._hidden = {figure.id: figure for figure in self.session.numbers() if figure.hidden}
        if changed := [figure for id, figure in self._hidden.items() if before.get(id, figure) != figure]:
            said += ["Hidden:", *map(str, changed)]
        return said

    def tally(self) -> str:
        return ""

    def hint(self) -> None:
        self.settings_commands.hint("choices")

    def actions(self) -> Actions:
        actions = super().actions()
        return replace(actions, notes={choice: self._brief_odds(choice) for choice in actions.choices})

    def _brief_odds(self, choice: Choice) -> str:
        said = [f"{'Hidden odds' if odds.hidden else 'Odds'}: {odds.brief()}." for odds in self.session.odds(choice)]
        return " ".join(said)

    def reload(self) -> None:
        """Say what has changed here, if a file has been saved."""
        before, warned = self.session.view, self.session.adventure.warnings
        news = self.session.refresh()
        if not news:
            return
        view, errors = self.session.view, self.session.errors
        self.say(news, *map(str, errors[:_ERRORS_AT_ONCE]))
        if errors:
            self.say("Type errors for the rest." if len(errors) > _ERRORS_AT_ONCE else "")
            return
        self._warn(warned)
        if view.result != before.result:
            self.say(*results.describe_result(view.result, self.settings_commands.verbosity))
        if view.form and view.form == before.form:
            self.say(*self.announcer.news(view, self.settings_commands.verbosity))
        else:
            self._show_changes()

    def _where(self, _: str) -> list[str]:
        return [self.session.where()]

    def _numbers(self, rest: str) -> list[str]:
        figures, word = self.session.numbers(), rest.casefold()
        if word not in ("", "all"):
            found = [str(figure) for figure in figures if word in figure.id.casefold()]
            return found or ["No number has that in its id."]
        lines = []
        for heading, hidden in (("Hidden:", True), ("Shown:", False)):
            if some := [str(figure) for figure in figures if figure.hidden == hidden and not figure.idle]:
                lines.append(" ".join([heading, *some]))
        if idle := [figure.id for figure in figures if figure.idle]:
            hint = f"Left out: {counted(len(idle), 'number')} at 0, such as {idle[0]}. Type numbers all for every one."
            lines.append(f"At 0: {listed(idle)}." if word else hint)
        return lines or ["This adventure has no numbers."]

    def _why(self, rest: str) -> list[str]:
        absent = [each for each in self.session.absent() if rest.casefold() in each.label.casefold()]
        return [str(each) for each in absent] or [f"No action{' with that in its label' if rest else ''} is absent."]

    def _odds(self, rest: str) -> list[str]:
        choices = list(enumerate(super().actions().choices, 1))
        if rest and choices:
            choices = [choices[position(rest, len(choices))]]
        lines = [f"{n}. {sentence(choice.label)} {odds}" for n, choice in choices for odds in self.session.odds(choice)]
        return lines or ["That action rolls no test." if rest and choices else "No action here rolls a test."]

    def _places(self, rest: str) -> list[str]:
        places = [f"{id}: {title}" if title else id for id, title in self.session.places().items()]
        found = [sentence(place) for place in places if rest.casefold() in place.casefold()]
        if len(found) > _PLACES_AT_ONCE:
            return [*found[:_PLACES_AT_ONCE], f"And {len(found) - _PLACES_AT_ONCE} more: add a word to search them."]
        return found or ["No scene or ending has that in its id or title."]

    def _force(self, rest: str) -> list[str]:
        outcomes = self.session.outcomes()
        if not rest and outcomes:
            raise BadInput(f"Type force and then {listed([*outcomes, 'off'], 'or')}.")
        return [self.session.force(rest)]

    def _write(self, rest: str) -> list[str]:
        return [self.session.write(rest)]

    def _problems(self, _: str) -> list[str]:
        return [*map(str, self.session.errors or self.session.adventure.warnings)] or [
            "There are no errors or warnings."
        ]

    def _set(self, rest: str) -> None:
        name, _, value = rest.replace("=", " ").strip().rpartition(" ")
        if name.endswith(" minus"):
            name, value = name.removesuffix(" minus"), f"-{value}"
        if not name:
            raise BadInput("Type set, a number's id and its new value, as in set courage 3.")
        self.say(self.session.set_number(name.strip().removesuffix(" to"), value))
        # The sentence has said what the number is now.
        self._hidden = {}
        self._show_changes()

    def _jump(self, rest: str) -> None:
        self.say(self.session.jump(rest))
        self.show_turn()

    def _seed(self, rest: str) -> None:
        before = self.session.view
        self.say(self.session.change_seed(rest))
        if self.session.view != before:
            self.show_afresh()

    def _back(self, rest: str) -> None:
        if self.session.view.form and not self.prompter.question.takes_text:
            self.prompter.question.answer("back")
            return
        self.say(self.session.back(rest))
        self._show_changes()

    def _forward(self, rest: str) -> None:
        step = self.session.step
        progress = self.session.forward(rest)
        if self.session.step == step + 1:
            self.say(progress, sentence(self.session.view.result.action))
            self.show_turn()
        else:
            self.show_afresh(progress)

    def _open(self, rest: str) -> None:
        self.show_afresh(self.session.open(rest))

    def _show_changes(self) -> None:
        moved = self.session.place != self._place
        self.say(*self.announcer.news(self.session.view, self.settings_commands.verbosity, arrived=moved))
        self.ask(if_changed=True)
