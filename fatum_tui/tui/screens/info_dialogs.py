"""Dialogs that are only read: the history and the help."""

from collections.abc import Sequence

from fatum_tui.session import Turn
from fatum_tui.text.full_screen import help as help_text
from fatum_tui.text.full_screen import story as story_labels
from fatum_tui.text.full_screen.help import HelpTopics
from fatum_tui.tui.drawing import results
from fatum_tui.tui.drawing.lines import Line, TextSegment, hanging, heading, prose, spaced, wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout


class HistoryDialog(Dialog):
    """The turns of the run, scrolled to the latest."""

    closing_keys = "h enter"

    def __init__(self, turns: Sequence[Turn]) -> None:
        super().__init__(story_labels.history_title(), wide=True)
        self._turns = turns

    def draw(self, layout: PageLayout) -> None:
        section, width = layout.section("history"), layout.width
        if self._turns and self._turns[0].number:
            section.add(wrapped(story_labels.history_is_cut(), width, "quiet italic"))
        for turn in self._turns:
            section.add_block(_turn_lines(turn, width))
        section.focus = range(len(section.lines) - 1, len(section.lines))


def _turn_lines(turn: Turn, width: int) -> list[Line]:
    """Draw one turn of the history: the action, its result, and the scene or ending that it led to."""
    result = turn.result
    blocks = []
    if turn.label:
        blocks.append(hanging([TextSegment("› ", "heading")], wrapped(turn.label, width - 2, "heading")))
    if result.round:
        blocks.append(results.round_lines(result.round, width))
    blocks.append(results.result_lines(result, width))
    if turn.text or result.arrived:
        blocks += [wrapped(turn.title, width, "title"), prose(turn.text, width)]
    if turn.ending:
        blocks += [wrapped(turn.ending.title, width, "title"), prose(turn.ending.text, width)]
    return spaced(blocks)


class HelpDialog(Dialog):
    """The keys and what they do, by topic."""

    closing_keys = "question_mark f1 enter"

    def __init__(self, topics: HelpTopics) -> None:
        super().__init__(help_text.title(), wide=True)
        self._topics = topics

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("help")
        column = max(len(keys) for _, entries in self._topics for keys, _ in entries) + 2
        for topic, entries in self._topics:
            section.add_block([heading(topic, layout.width)])
            for keys, meaning in entries:
                section.add(hanging([TextSegment(keys.ljust(column), "key")], wrapped(meaning, layout.width - column)))
