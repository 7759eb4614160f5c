"""The saves screen: an adventure's slots and runs set aside, what can be done to each, and the transcript."""

from functools import partial
from typing import assert_never

from fatum_tui.session import Session
from fatum_tui.session.saved_runs import ListedRun, SaveCommand, SavedRuns
from fatum_tui.text import saves_screen as words
from fatum_tui.tui.drawing.lines import Line, TextSegment, heading, indented, optional, spaced, wrapped
from fatum_tui.tui.screens.base import numbered_lines
from fatum_tui.tui.screens.dialogs import Dialog, QuestionDialog
from fatum_tui.tui.screens.picker import PickerDialog, Suggestion
from fatum_tui.tui.widgets.layout import Callback, PageLayout


class SavesDialog(Dialog):
    """Lists the runs. Choosing one offers what can be done to it."""

    closing_keys = "v"

    def __init__(self, runs: SavedRuns, on_delete: Callback | None = None) -> None:
        super().__init__(words.title_for(runs.adventure.title), wide=True)
        self._runs, self._on_delete = runs, on_delete
        self._listed = runs.runs()

    def draw(self, layout: PageLayout) -> None:
        section, width, count = layout.section("runs"), layout.width, len(self._listed) + 1
        indent = len(str(count)) + 2

        def add(label: str, aside: str, about: Line, choose: Callback) -> None:
            number = len(section.options) + 1
            lines = numbered_lines(number, count, [TextSegment(label, "bold")], optional(aside, "accent"), width)
            section.add_option(label, lines + indented(wrapped(about, width - indent), indent), choose, number)

        def add_runs(runs: list[ListedRun]) -> None:
            for listed in runs:
                about = [TextSegment(f"{listed.progress} "), TextSegment(listed.details, "quiet")]
                add(listed.label, words.open_now() if listed.is_open else "", about, partial(self._offer, listed))

        section.add([heading(words.slots_heading(), width)])
        add_runs([listed for listed in self._listed if listed.run.aside is None])
        new_slot = partial(self._confirm, SaveCommand.OPEN, None)
        add(words.new_slot(), "", optional(words.about_new_slot(), "quiet"), new_slot)
        if set_aside := [listed for listed in self._listed if listed.run.aside is not None]:
            section.add_block([heading(words.set_aside_heading(), width)])
            add_runs(set_aside)

    def _offer(self, listed: ListedRun) -> None:
        answers: list[tuple[str, Callback | None]] = [
            (label, partial(self._confirm, command, listed)) for command, label in listed.commands.items()
        ]
        about = f"{listed.progress}\n{listed.details}"
        self.app.open(QuestionDialog(listed.label, about, [*answers, (words.back(), None)]))

    def _confirm(self, command: SaveCommand, listed: ListedRun | None) -> None:
        perform: Callback = self._ask_for_slot
        if listed:
            perform = partial(self.app.attempt, partial(self._perform, command, listed))
        if confirmation := self._runs.confirmation(command, listed):
            answers = [(words.no_change(), None), (confirmation.yes, perform)]
            self.app.open(QuestionDialog(confirmation.title, confirmation.question, answers))
        else:
            perform()

    def _perform(self, command: SaveCommand, listed: ListedRun) -> None:
        runs = self._runs
        match command:
            case SaveCommand.OPEN:
                self.app.play_session(runs.open(listed.run))
            case SaveCommand.RESTORE:
                self.app.play_session(runs.restore(listed.run))
            case SaveCommand.READ_TRANSCRIPT:
                self.app.open(TranscriptDialog(runs.transcript(listed.run)))
            case SaveCommand.WRITE_TRANSCRIPT:
                self._ask_for_file(listed)
            case SaveCommand.DELETE:
                self.show_status(runs.delete(listed.run))
                self._listed = runs.runs()
                self.page.redraw(keep_selection=False)
                self.page.refresh(layout=True)
                if self._on_delete:
                    self._on_delete()
            case _:
                assert_never(command)

    def _ask_for_slot(self) -> None:
        opened: list[Session] = []

        def suggest(typed: str) -> list[Suggestion]:
            return [Suggestion(typed, label=words.open_new_slot(typed) if typed else words.back())]

        def use(typed: str) -> str:
            if typed:
                opened.append(self._runs.new_slot(typed))
            return typed

        def done(typed: str) -> None:
            if opened:
                self.app.play_session(opened[0])

        self.app.open(PickerDialog(words.new_slot(), words.slot_name_hint(), suggest, use, done))

    def _ask_for_file(self, listed: ListedRun) -> None:
        suggested = self._runs.transcript_file()

        def suggest(typed: str) -> list[Suggestion]:
            return [Suggestion(typed, label=words.write_to(typed or suggested))]

        write = partial(self._runs.write_transcript, listed.run)
        done = partial(self.app.show_message, words.transcript_title())
        self.app.open(PickerDialog(words.write_transcript(), words.file_name_hint(), suggest, write, done))


class TranscriptDialog(Dialog):
    """A whole run as a story, from its beginning."""

    closing_keys = "enter"

    def __init__(self, text: str) -> None:
        super().__init__(words.transcript_title(), wide=True)
        self._paragraphs = text.rstrip().split("\n\n")
        self._by_width: dict[int, list[Line]] = {}

    def draw(self, layout: PageLayout) -> None:
        width = layout.width
        if width not in self._by_width:
            self._by_width[width] = spaced(wrapped(paragraph, width) for paragraph in self._paragraphs)
        layout.section("transcript").add(self._by_width[width])
