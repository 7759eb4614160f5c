"""The dialog that tells the rounds which were played by fighting on."""

from fatum_tui.session.fight_on import Bout
from fatum_tui.text import fight_on as words
from fatum_tui.text.joining import sentences
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.tui.drawing import results
from fatum_tui.tui.drawing.lines import heading, wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout


class BoutDialog(Dialog):
    """Shows each round from the first, and keeps in sight why they stopped."""

    closing_keys = "f F enter"

    def __init__(self, bout: Bout) -> None:
        super().__init__(words.title(), wide=True)
        self._bout = bout

    def draw(self, layout: PageLayout) -> None:
        width, rounds = layout.width, self._bout.rounds
        # A fight that reports nothing has only the count of its rounds.
        if reported := [(number, view.result.round) for number, view in rounds if view.result.round]:
            section = layout.section("rounds")
            for number, report in reported:
                section.add([heading(fight_labels.round_number(number), width)])
                section.add(results.round_lines(report, width, terse=True))
        summary = wrapped(sentences([words.rounds_fought(len(rounds)), self._bout.reason]), width, "accent bold")
        layout.section("reason", share=len(summary)).add(summary)
