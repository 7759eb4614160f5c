"""The dialog that lists the keys."""

from fatum_tui.text.visual import help as help_text
from fatum_tui.text.visual.help import HelpTopics
from fatum_tui.tui.drawing.lines import TextSegment, hanging, heading, wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout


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
