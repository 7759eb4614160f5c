"""Runs a play-test in the line mode, with the author's tools as further commands."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from fatum_tui.authoring.descriptions import describe_proof, describe_reload
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.tools import tool_commands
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
_FINDINGS_AT_ONCE = 10
# So soon after a save, the author is still in the editor or listening, and has not begun to type here.
_SECONDS_AFTER_A_SAVE = 2


class LinePlaytest(LinePlayer):
    """Plays as the line mode does, and also says the place, the hidden numbers and the odds."""

    session: Playtest

    def __init__(self, prompter: Prompter, playtest: Playtest) -> None:
        super().__init__(prompter, SettingsCommands(prompter, playtest), playtest)
        self._place = ""
        self._hidden: dict[str, Variable] = {}
        # A terminal does not tell whether a line is half typed. After this time, a verdict waits for the next Enter.
        self._may_speak_until = -inf

    def commands(self) -> list[Command]:
        tools = Command("tools", "", "the author's commands", lambda _: self.say(*listing(self._tools())))
        # The author's `odds`, `f`, `undo` and `redo` come before the player's.
        own = self._tools()
        taken = {word for tool in own for word in (tool.name, tool.short, *tool.aliases)}
        kept = [command for command in super().commands() if command.name not in taken]
        return [tools, *(each._replace(short="") if each.short in taken else each for each in kept), *own]

    def _tools(self) -> list[Command]:
        def saying(lines: Callable[[str], Sequence[str]]) -> Callable[[str], None]:
            return lambda rest: self.say(*lines(rest))

        handlers: dict[str, Callable[[str], None]] = {
            "where": saying(self._where),
            "numbers": saying(self._numbers),
            "why": saying(self._why),
            "odds": saying(self._odds),
            "set": self._set,
            "jump": self._jump,
            "places": saying(self._places),
            "force": saying(self._force),
            "seed": self._seed,
            "carry": lambda rest: self.show_afresh(self.session.carry(rest)),
            "back": self._back,
            "forward": self._forward,
            "write": saying(self._write),
            "open": self._open,
            "errors": saying(self._problems),
            "check": self._check,
        }
        return [
            Command(name, command.short, command.help, handlers[name], command.aliases, is_tool=True)
            for name, command in tool_commands().items()
        ]

    def open(self) -> None:
        self.prompter.commands = self.commands()
        self.say(f"{sentence(f'Play-testing {self.session.adventure.title}')} Seed {self.session.seed}.")
        self.settings_commands.hint("playtest")
        self._say_warnings()
        self.show_afresh()

    def _say_warnings(self, heard: Sequence[Problem] = ()) -> None:
        """Count the warnings, and read out those not yet `heard`. One that an edit has only moved is not new."""
        warnings = self.session.adventure.warnings
        if not warnings:
            return
        old = {problem.message for problem in heard}
        new = [str(problem) for problem in warnings if problem.message not in old][:_ERRORS_AT_ONCE]
        summary = f"The files have {counted(len(warnings), 'warning')}."
        if len(new) < len(warnings):
            summary += " Type warnings to hear it." if len(warnings) == 1 else " Type warnings to hear them all."
        self.say(summary, *new)

    def ask(self, if_changed: bool = False) -> None:
        self.say(" ".join(self._hidden_changes()))
        super().ask(if_changed)

    def _hidden_changes(self) -> list[str]:
        """Describe the place if it is new, and the hidden numbers that have changed."""
        sentences = []
        if self.session.place != self._place:
            file = os.path.relpath(self.session.source.file, os.path.dirname(self.session.adventure.path))
            sentences.append(f"At {self.session.place}, {clean_line(file)} line {self.session.source.line}.")
        before, self._place = self._hidden, self.session.place
        self._hidden = {number.id: number for number in self.session.numbers() if number.hidden}
        if changed := [number for id, number in self._hidden.items() if before.get(id, number) != number]:
            sentences += ["Hidden:", *map(str, changed)]
        return sentences

    def tally(self) -> str:
        return ""

    def hint(self) -> None:
        self.settings_commands.hint("choices")

    def actions(self) -> Actions:
        actions = super().actions()
        # The author's odds say all that the player's do.
        return replace(
            actions, gives_odds=False, notes={choice: self._brief_odds(choice) for choice in actions.choices}
        )

    def _brief_odds(self, choice: Choice) -> str:
        sentences = [
            f"{'Hidden odds' if odds.hidden else 'Odds'}: {odds.brief()}." for odds in self.session.odds(choice)
        ]
        return " ".join(sentences)

    def while_waiting(self) -> None:
        """Reload, and give a verdict that has come, if that cannot cut into typing."""
        self.reload()
        if time.monotonic() < self._may_speak_until:
            self.say_proof_news()

    def line_entered(self) -> None:
        self._may_speak_until = -inf

    def say_proof_news(self) -> None:
        """Give the verdict if it has changed, or if the author asked for it and is waiting."""
        proof = self.session.proof
        if self.prompter.console.is_scripted:
            return
        awaited = proof.poll() and self._may_speak_until == inf
        if proof.take_news() or awaited:
            self._may_speak_until = -inf
            self.say(describe_proof(proof) + (" Type check for details." if proof.findings else ""))

    def reload(self) -> None:
        """Reload, and say what has changed here, if a file has been saved."""
        before, old_warnings = self.session.view, self.session.adventure.warnings
        reload = self.session.refresh()
        if reload is None:
            return
        self._may_speak_until = max(self._may_speak_until, time.monotonic() + _SECONDS_AFTER_A_SAVE)
        view, errors = self.session.view, self.session.errors
        self.say(describe_reload(reload), *map(str, errors[:_ERRORS_AT_ONCE]))
        if errors:
            self.say("Type errors for the rest." if len(errors) > _ERRORS_AT_ONCE else "")
            return
        self._say_warnings(old_warnings)
        if view.result != before.result:
            self.say(*results.describe_result(view.result, self.settings_commands.verbosity))
        if view.form and view.form == before.form:
            self.say(*self.announcer.news(view, self.settings_commands.verbosity))
        else:
            self._show_changes()

    def _where(self, _: str) -> list[str]:
        return [self.session.where()]

    def _numbers(self, rest: str) -> list[str]:
        numbers, word = self.session.numbers(), rest.casefold()
        if word not in ("", "all"):
            found = [str(number) for number in numbers if word in number.id.casefold()]
            return found or ["No number has that in its id."]
        lines = []
        for heading, hidden in (("Hidden:", True), ("Shown:", False)):
            if group := [str(number) for number in numbers if number.hidden == hidden and not number.not_held]:
                lines.append(" ".join([heading, *group]))
        if at_zero := [number.id for number in numbers if number.not_held]:
            count = counted(len(at_zero), "number")
            hint = f"Left out: {count} at 0, such as {at_zero[0]}. Type numbers all for every one."
            lines.append(f"At 0: {listed(at_zero)}." if word else hint)
        return lines or ["This adventure has no numbers."]

    def _why(self, rest: str) -> list[str]:
        word = rest.casefold()
        found = [str(action) for action in self.session.unavailable_actions() if word in action.label.casefold()]
        return found or ["No action with that in its label is absent." if rest else "No action is absent."]

    def _odds(self, rest: str) -> list[str]:
        choices = list(enumerate(super().actions().choices, 1))
        if rest and choices:
            choices = [choices[position(rest, len(choices))]]
        lines = [f"{n}. {sentence(choice.label)} {odds}" for n, choice in choices for odds in self.session.odds(choice)]
        return lines or ["That action rolls no test." if rest and choices else "No action here rolls a test."]

    def _places(self, rest: str) -> list[str]:
        places = [f"{id}: {title}" if title not in ("", id) else id for id, title in self.session.places().items()]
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
        problems = self.session.errors or self.session.adventure.warnings
        return [str(problem) for problem in problems] or ["There are no errors or warnings."]

    def _check(self, rest: str) -> None:
        proof = self.session.proof
        self.session.check()
        proof.poll(wait=self.prompter.console.is_scripted)
        proof.take_news()
        findings = proof.findings
        if proof.status == "running":
            self._may_speak_until = inf
            self.say(f"{describe_proof(proof)} Wait here for the verdict, or play on.")
        elif findings and rest.casefold() not in ("", "all"):
            self.show_afresh(self.session.open_finding(position(rest, len(findings)) + 1))
        else:
            heard = findings if rest else findings[:_FINDINGS_AT_ONCE]
            self.say(describe_proof(proof), *(f"{n}. {finding.problem}" for n, finding in enumerate(heard, 1)))
            if len(heard) < len(findings):
                self.say("Type check all for the rest.")
            if first := next((n for n, finding in enumerate(findings, 1) if finding.walkthrough), None):
                self.say(f"To step through the run that shows one, add its number, as in check {first}.")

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
