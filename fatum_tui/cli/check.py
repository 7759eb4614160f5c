"""`fatum check`: report every error in an adventure, and then prove it sound."""

from __future__ import annotations

import argparse
import atexit
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from fatum_tui.cli.common import open_adventure, say, screen_reader
from fatum_tui.loading.picture_files import picture_problems
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, Problem, UsageError
from fatum_tui.model.sanitize import clean
from fatum_tui.runtime import freeze_heap
from fatum_tui.text.grammar import counted_or_no

if TYPE_CHECKING:
    from fatum_tui.analysis.proof.report import ProofReport

_ProblemWithWalkthrough: TypeAlias = tuple[Problem, dict[str, Any] | None]

_MOST_LISTED = 12
_LONGEST_NAME = 50
_UNDECIDED = {
    "doomed": "whether a run can be doomed in",
    "unreachable": "whether any run reaches",
    "never-offered": "whether any run is offered",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("--quick", action="store_true", help="only read the files, and prove nothing")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too, and unless it is proved sound")
    parser.add_argument(
        "--budget", metavar="STEPS", type=_steps, help="how much work the proof may do (default: by the book's size)"
    )
    parser.add_argument(
        "--walkthroughs", metavar="FOLDER", type=Path, help="write each finding's walkthrough to a file there"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _steps(word: str) -> int:
    digits = word.replace(",", "").replace("_", "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 16):
        raise argparse.ArgumentTypeError("a budget is a whole number of steps, such as 5000000")
    return int(digits)


def run(arguments: argparse.Namespace) -> int:
    if arguments.quick and (arguments.budget is not None or arguments.walkthroughs):
        raise UsageError("--quick skips the proof, so it cannot go with --budget or --walkthroughs.")
    proof, endless = None, False
    try:
        adventure = open_adventure(arguments.adventure)
    except AdventureError as error:
        problems = error.problems
    else:
        problems = (*picture_problems(adventure), *adventure.warnings)
        endless = adventure.endless
        proof = None if arguments.quick else prove_with_progress(adventure, arguments.budget, screen_reader(arguments))
    findings: list[_ProblemWithWalkthrough] = [(problem, None) for problem in problems]
    if proof:
        findings += [(finding.problem, finding.walkthrough) for finding in proof.findings]
        findings.sort(key=lambda found: (found[0].severity, found[0].source))
    flawed = any(problem.severity == "error" for problem, _ in findings)
    verdict = "flawed" if flawed else "unproven"
    if proof and not flawed:
        verdict = proof.verdict
    files, write_failed = {}, False
    if proof and arguments.walkthroughs:
        try:
            files = _write_walkthroughs(findings, proof, arguments.walkthroughs)
        except OSError as error:
            # The report is still worth having: it may have taken a while.
            message = f'fatum: cannot write to "{arguments.walkthroughs}": {error.strerror}. Name another folder.'
            print(clean(message), file=sys.stderr)
            write_failed = True
    if arguments.json:
        listed = [_as_object(*finding) for finding in findings]
        print(json.dumps({"verdict": verdict, "problems": listed, "undecided": proof.undecided if proof else {}}))
    else:
        summary, details = _summary(findings, verdict, proof, endless), _details(findings, files, proof)
        # By ear the summary comes first, to say how much follows. On a screen the last line is seen first.
        say("\n".join([summary, *details] if screen_reader(arguments) else [*details, summary]))
    fails_strictly = arguments.strict and (findings or verdict != "sound")
    return 1 if flawed or write_failed or fails_strictly else 0


def prove_with_progress(adventure: Adventure, budget: int | None, by_ear: bool) -> ProofReport:
    """Run the proof, and say on standard error how a long one is getting on."""
    from fatum_tui.analysis.proof.prove import prove
    from fatum_tui.text.report import progress

    # Sweeping up a large proof as the process ends would take a second.
    atexit.register(freeze_heap)
    with progress(by_ear) as show:
        return prove(adventure, budget, show)


def _write_walkthroughs(
    findings: list[_ProblemWithWalkthrough], proof: ProofReport, folder: Path
) -> dict[Problem, Path]:
    from fatum_tui.analysis.walkthroughs.header import format_header
    from fatum_tui.analysis.walkthroughs.write import as_yaml

    headers = {finding.problem: finding.header for finding in proof.findings if finding.header}
    files: dict[Problem, Path] = {}
    taken: set[str] = set()
    for problem, walkthrough in findings:
        if walkthrough is not None:
            name = f"{problem.code}-{problem.subject[:_LONGEST_NAME]}"
            # Some file systems do not tell Hall from hall.
            while name.casefold() in taken:
                name += "-2"
            taken.add(name.casefold())
            file = files[problem] = folder / f"{name}.yaml"
            folder.mkdir(parents=True, exist_ok=True)
            file.write_text(format_header(headers[problem]) + as_yaml(walkthrough), encoding="utf-8")
    return files


def _as_object(problem: Problem, walkthrough: dict[str, Any] | None) -> dict[str, object]:
    named = {"code": problem.code, "severity": problem.severity, "subject": problem.subject}
    return {**named, **problem.source._asdict(), "message": problem.message, "walkthrough": walkthrough}


def _details(
    findings: list[_ProblemWithWalkthrough], files: dict[Problem, Path], proof: ProofReport | None
) -> Iterator[str]:
    unproven = [problem for problem, _ in findings if problem.code == "unproven"]
    omitted = set(unproven[_MOST_LISTED:])
    for problem, _ in findings:
        if problem not in omitted:
            yield str(problem)
        if problem in files:
            yield f"  Walkthrough: {files[problem]}"
    if omitted:
        yield f"Also unproven: {_first_few([problem.subject for problem in unproven[_MOST_LISTED:]])}."
    for code, subjects in proof.undecided.items() if proof else ():
        yield f"Not decided within the budget: {_UNDECIDED[code]} {_first_few(subjects)}."
    if not files and any(walkthrough for _, walkthrough in findings):
        yield "Add --walkthroughs FOLDER to get the runs that lead there, for fatum test or fatum playtest."


def _first_few(subjects: list[str]) -> str:
    more = len(subjects) - _MOST_LISTED
    first = ", ".join(subjects[:_MOST_LISTED])
    return f"{first}, and {more:,} more that --json lists" if more > 0 else first


def _summary(findings: list[_ProblemWithWalkthrough], verdict: str, proof: ProofReport | None, endless: bool) -> str:
    errors = sum(problem.severity == "error" for problem, _ in findings)
    counts = f"{counted_or_no(errors, 'error')} and {counted_or_no(len(findings) - errors, 'warning')}"
    if verdict == "sound":
        flaws = "a dead end, though runs need not end" if endless else "a dead end or a trap"
        return f"Sound: no run meets {flaws}. {counts.capitalize()}."
    if verdict == "flawed":
        return f"Flawed: {counts}."
    if proof:
        return f"Unproven after {counted_or_no(proof.steps, 'step')}: {counts}."
    return f"Unproven, since --quick only reads the files: {counts}."
