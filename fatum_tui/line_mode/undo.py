"""Runs the line mode's undo and redo, and asks which turn to go back to."""

from collections.abc import Callable

from fatum_tui.line_mode.prompt import BadInput, Command, Prompt, Prompter, whole_number
from fatum_tui.line_mode.review_commands import search
from fatum_tui.session import Session, undo
from fatum_tui.text import commands, history, prompts
from fatum_tui.text import undo as words
from fatum_tui.text.joining import sentences

_TURNS_LISTED = 10


class UndoCommands:
    """`show` says the whole screen, under a heading."""

    def __init__(self, prompter: Prompter, session: Session, show: Callable[[str], None]) -> None:
        self._prompter, self._session, self._show = prompter, session, show
        self._told_of_redo = False

    def commands(self) -> list[Command]:
        redo = Command.of(words.redo_command(), self.redo)._replace(begins_labels=True)
        return [Command.of(words.undo_command(), self.undo), redo]

    def undo(self, rest: str = "") -> None:
        first, _, second = " ".join(rest.casefold().split()).partition(" ")
        if first not in words.to_words():
            self._went_back(undo.undo(self._session, self._count(rest, words.undo_usage()) or 1))
        elif not second:
            self.ask_for_turn()
        elif (turn := whole_number(second)) is not None:
            self._went_back(undo.go_back_to(self._session, turn))
        else:
            raise BadInput(words.undo_usage())

    def redo(self, rest: str = "") -> None:
        self._show(undo.redo(self._session, self._count(rest, words.redo_usage())))

    def _count(self, rest: str, usage: str) -> int | None:
        word = rest.strip().casefold()
        count = 2**53 if word in commands.all_turns_words() else whole_number(word)
        if word and not count:
            raise BadInput(usage)
        return count

    def _went_back(self, said: str) -> None:
        self._show(said if self._told_of_redo else sentences([said, words.how_to_redo()]))
        self._told_of_redo = True

    def ask_for_turn(self) -> None:
        """List the latest turns, and take a turn's number, words to search for, or nothing."""
        session, before = self._session, self._prompter.question
        if not undo.can_undo(session):
            # It is refused, with the reason.
            self.undo()

        def answer(line: str) -> None:
            if not line:
                self._prompter.say(prompts.nothing_changed())
                self._prompter.ask(before)
            elif (turn := whole_number(line)) is not None:
                self._went_back(undo.go_back_to(session, turn))
            else:
                self._prompter.say(*search(session, line))

        lines = [
            history.turn_heading(turn.number, turn.label) for turn in session.whole_history(_TURNS_LISTED + 1)[:-1]
        ]
        self._prompter.ask(Prompt(lambda: [*lines, words.which_turn(session.turn - 1)], answer, takes_empty=True))
