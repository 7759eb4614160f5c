"""Puts a play-test's moves, walkthroughs, reloads and proofs into sentences for the author."""

from fatum_tui.authoring.background_proof import BackgroundProof
from fatum_tui.authoring.open_walkthrough import OpenWalkthrough
from fatum_tui.authoring.paths import display_path
from fatum_tui.authoring.reloader import ErrorsChanged, RunReloaded
from fatum_tui.authoring.timeline import TimelineEntry
from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.stored_flow import store_flow
from fatum_tui.text.grammar import counted, listed
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import TermFormatter, clipped_list


def describe_move(entry: TimelineEntry, formatter: TermFormatter) -> str:
    """Say how the run came to a step."""
    move = entry.recorded.played.move
    if move.kind == "begin":
        return "The run begins."
    if move.kind == "given":
        parts = [f"set {id} to {formatter.integer(number)}" for id, number in move.numbers]
        if move.at:
            parts.append(f"jumped to {move.at}")
        return sentence(f"By hand: {clipped_list(parts)}")
    if entry.skipped:
        return f'Jumped over "{move.action}", which no longer goes as it did.'
    parts = [f"Created {move.name}" if move.kind == "create" else f'Played "{entry.run.result.action}"', *move.choose]
    if move.target:
        parts.append(f"against enemy {move.target}")
    if move.outcome:
        parts.append(f"forced to {move.outcome}")
    return sentence(clipped_list(parts))


def describe_flow(run: Playthrough) -> list[str]:
    """Say which conversation and calls are open."""
    flow = store_flow(run.adventure, run.state)
    if flow is None or run.state.ending is not None:
        return []
    sentences = ['The run has come to a "return" with no call open.'] if flow.stranded else []
    if flow.conversation:
        source = run.adventure.flow.conversations[open_conversation(run.adventure, run.state) - 1].source
        sentences.append(f"In the conversation at line {source.line} of {source.file}.")
    if flow.calls:
        sentences.append(f"It returns to {', and from there to '.join(call.caller for call in flow.calls)}.")
    return sentences


def describe_opened(walkthrough: OpenWalkthrough, name: str = "") -> str:
    """Introduce a walkthrough that has just been opened, by a `name` or else by its path."""
    steps = counted(walkthrough.steps, "step")
    sentences = [f"Opened {name or display_path(walkthrough.path)}, with {steps} to go forward through."]
    if walkthrough.counterexample:
        return " ".join([*sentences, walkthrough.counterexample.message])
    if walkthrough.comment:
        sentences.append(sentence(walkthrough.comment))
    if walkthrough.failure:
        sentences.append(f"It fails after step {walkthrough.steps}: {walkthrough.failure[0]}")
    else:
        sentences.append("It passes.")
    return " ".join(sentences)


def describe_last_step(walkthrough: OpenWalkthrough | None) -> str:
    """Say what is wrong at a walkthrough's last step. Return "" if nothing is."""
    if walkthrough is None:
        return ""
    if walkthrough.failure:
        return "The walkthrough fails here: " + "\n".join(map(str, walkthrough.failure))
    return walkthrough.counterexample.message if walkthrough.counterexample else ""


def describe_proof(proof: BackgroundProof) -> str:
    """Give the background proof's verdict in brief, or say why there is none."""
    if proof.status == "running":
        return "Still checking."
    if proof.status == "failed":
        return "The check stopped without a verdict. Run fatum check to see why."
    if proof.report is None:
        return "Nothing is checked while the files have errors."
    severities = [finding.problem.severity for finding in proof.findings]
    counts = [counted(severities.count(each), each) for each in ("error", "warning") if each in severities]
    found = f", with {listed(counts)}" if counts else ""
    undecided = " Some warnings were left undecided: fatum check lists them." if proof.report.undecided else ""
    return f"Checked: {proof.report.verdict}{found}.{undecided}"


def describe_reload(reload: ErrorsChanged | RunReloaded, counterexample_shown: bool = False) -> str:
    """Say what came of a save. With `counterexample_shown`, that status is on screen already and is not repeated."""
    if isinstance(reload, ErrorsChanged):
        if reload.errors:
            return f"{counted(len(reload.errors), 'error')} in the files. The last good version plays on."
        return "Reloaded: the errors are fixed."
    sentences = ["Reloaded."]
    if reload.walkthrough:
        sentences.append(_describe_verdict(reload.walkthrough, counterexample_shown))
    if reload.closed_because:
        sentences.append(f"Closed the walkthrough: {reload.closed_because}")
    if reload.skipped_steps:
        noun = "step" if len(reload.skipped_steps) == 1 else "steps"
        steps = clipped_list(map(str, reload.skipped_steps))
        sentences.append(f"The edit changes {noun} {steps}, so the run jumps over that to keep your place.")
    if reload.new_place != reload.old_place:
        sentences.append(f"The run now stands at {reload.new_place} instead of {reload.old_place}.")
    return " ".join(filter(None, sentences))


def _describe_verdict(walkthrough: OpenWalkthrough, counterexample_shown: bool) -> str:
    status = walkthrough.counterexample
    if status and status.fixed:
        return "" if counterexample_shown else status.message
    if status:
        return "The run still leads to where check found the flaw."
    if walkthrough.failure:
        return f"The walkthrough fails after step {walkthrough.steps}."
    return "The walkthrough passes."
