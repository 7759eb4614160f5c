"""Offers an adventure's saves as numbered menus: its runs, and then what can be done to one."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from fatum_tui.line_mode.prompt import BadInput, Prompt, Prompter, PromptOption, menu
from fatum_tui.session import Session
from fatum_tui.session.saved_runs import ListedRun, SaveCommand, SavedRuns
from fatum_tui.text import commands, history
from fatum_tui.text import saves_screen as words
from fatum_tui.text.messages import sentence


class SavesMenu:
    """Interrupts the open question, and goes back to it unless a run is opened, which is given to `play`."""

    def __init__(self, prompter: Prompter, play: Callable[[Session], None]) -> None:
        self._prompter, self._play = prompter, play
        self._interrupted = self._asked = Prompt(list, lambda line: None)

    def show(self, runs: SavedRuns) -> None:
        self._interrupt()
        self._list(runs)

    def write_transcript(self, runs: SavedRuns) -> None:
        """Ask where to write the run that is open."""
        listed = next((each for each in runs.runs() if each.is_open), None)
        if listed is None:
            raise BadInput(history.nothing_yet())
        self._interrupt()
        self._ask_for_file(runs, listed, self._back)

    def _interrupt(self) -> None:
        if self._prompter.question is not self._asked:
            self._interrupted = self._prompter.question

    def _ask(self, question: Prompt) -> None:
        self._asked = question
        self._prompter.ask(question)

    def _back(self) -> None:
        self._prompter.ask(self._interrupted)

    def _menu(self, heading: str, options: list[PromptOption], back: Callable[[], None]) -> None:
        numbered = menu([*options, (words.back(), back)], heading)

        def answer(line: str) -> None:
            if line.casefold() in commands.back_words():
                back()
            else:
                numbered.answer(line)

        self._ask(Prompt(numbered.lines, answer))

    def _list(self, runs: SavedRuns) -> None:
        options: list[PromptOption] = [(each.summary, partial(self._offer, runs, each)) for each in runs.runs()]
        options.append((words.new_slot(), partial(self._confirm, runs, SaveCommand.OPEN, None)))
        self._menu(sentence(words.title_for(runs.adventure.title)), options, self._back)

    def _offer(self, runs: SavedRuns, listed: ListedRun) -> None:
        options: list[PromptOption] = [
            (label, partial(self._confirm, runs, command, listed)) for command, label in listed.commands.items()
        ]
        self._menu(sentence(listed.label), options, partial(self._list, runs))

    def _confirm(self, runs: SavedRuns, command: SaveCommand, listed: ListedRun | None) -> None:
        perform = partial(self._perform, runs, command, listed) if listed else partial(self._ask_for_slot, runs)
        if confirmation := runs.confirmation(command, listed):
            self._prompter.confirm(confirmation.question, perform)
        else:
            perform()

    def _perform(self, runs: SavedRuns, command: SaveCommand, listed: ListedRun) -> None:
        match command:
            case SaveCommand.OPEN:
                self._play(runs.open(listed.run))
            case SaveCommand.RESTORE:
                self._play(runs.restore(listed.run))
            case SaveCommand.READ_TRANSCRIPT:
                self._prompter.say(runs.transcript(listed.run), words.end_of_transcript())
                self._prompter.repeat()
            case SaveCommand.WRITE_TRANSCRIPT:
                self._ask_for_file(runs, listed, partial(self._offer, runs, listed))
            case SaveCommand.DELETE:
                self._prompter.say(runs.delete(listed.run))
                self._list(runs)
            case _:
                assert_never(command)

    def _ask_for_slot(self, runs: SavedRuns) -> None:
        def answer(line: str) -> None:
            if line in ("", *commands.back_words()):
                self._list(runs)
            else:
                self._play(runs.new_slot(line))

        self._ask(Prompt(lambda: [words.ask_slot_name()], answer, takes_empty=True, takes_text=True))

    def _ask_for_file(self, runs: SavedRuns, listed: ListedRun, then: Callable[[], None]) -> None:
        def answer(line: str) -> None:
            if line not in commands.back_words():
                self._prompter.say(runs.write_transcript(listed.run, line))
            then()

        question = words.ask_file_name(runs.transcript_file())
        self._ask(Prompt(lambda: [question], answer, takes_empty=True, takes_text=True))
