"""Draws the background proof's verdict, and the dialog of its findings."""

from collections.abc import Callable
from functools import partial

from fatum_tui.authoring.background_proof import BackgroundProof
from fatum_tui.authoring.descriptions import describe_proof
from fatum_tui.text.grammar import counted
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, wrapped
from fatum_tui.tui.playtest.inspector import problem_lines
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout

_VERDICT_STYLES = {"sound": "good", "flawed": "bad bold", "unproven": "accent"}


def verdict_badge(proof: BackgroundProof) -> Line:
    """Return a word or two for the top line. It is empty if nothing is being proved."""
    if proof.report is None:
        words = {"running": "checking…", "failed": "not checked"}.get(proof.status)
        return [TextSegment(words, "quiet")] if words else []
    verdict, findings = proof.report.verdict, proof.report.findings
    count = f", {counted(len(findings), 'warning')}" if findings and verdict == "sound" else ""
    return [TextSegment(verdict + count, _VERDICT_STYLES[verdict])]


class FindingsDialog(Dialog):
    """Lists the proof's findings. Choosing one that has a walkthrough gives its number to `open_finding`."""

    closing_keys = "x"

    def __init__(self, proof: BackgroundProof, open_finding: Callable[[int], object]) -> None:
        super().__init__("Check", wide=True)
        self._proof, self._open_finding = proof, open_finding

    def draw(self, layout: PageLayout) -> None:
        width, section, findings = layout.width, layout.section("findings"), self._proof.findings
        section.add(wrapped(describe_proof(self._proof), width, "bold"))
        if any(finding.walkthrough for finding in findings):
            section.add(wrapped("Choose a finding to step through the run that shows it.", width, "quiet"))
        for number, finding in enumerate(findings, 1):
            section.add([BLANK])
            lines = problem_lines(finding.problem, width - 2)
            if finding.walkthrough:
                section.add_option(number, lines, self.then(partial(self._open_finding, number)))
            else:
                section.add(lines)
