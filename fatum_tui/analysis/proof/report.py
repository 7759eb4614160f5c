"""Turn the proof's results into a verdict and messages for the author."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from fatum_tui.analysis.core.carrying import as_played
from fatum_tui.analysis.proof.explain import CounterexampleExplanation, cause_in_words, number_name, short_list
from fatum_tui.analysis.proof.results import Cause, Flaw, ProofResults
from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.analysis.walkthroughs.header import CounterexampleHeader
from fatum_tui.analysis.walkthroughs.write import as_object
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Problem
from fatum_tui.model.flow import STRANDED
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import BILLION
from fatum_tui.probability import faces_giving
from fatum_tui.text.grammar import in_quotes
from fatum_tui.text.terms import TermFormatter

Verdict = Literal["sound", "flawed", "unproven"]
_ERRORS: dict[Flaw, str] = {"dead-end": "a dead end", "trap": "a trap"}
_LABELS: dict[Flaw, str] = {"dead-end": "dead end", "trap": "trap", "doomed": "doomed"}


class ReportedProblem(NamedTuple):
    """A problem, with the walkthrough that shows it if it has one."""

    problem: Problem
    walkthrough: dict[str, Any] | None = None
    header: CounterexampleHeader | None = None


class ProofReport(NamedTuple):
    """The outcome of a proof.

    `undecided` has the subjects, by code, of the warnings that could be neither given nor ruled out.
    """

    verdict: Verdict
    findings: list[ReportedProblem]
    undecided: dict[str, list[str]]
    exhaustive: bool = False
    steps: int = 0


def report(results: ProofResults, steps: int) -> ProofReport:
    """Build the report from the results. `steps` is the work that they took."""
    flaws = [_flaw_finding(results, flaw, [scene]) for flaw in _ERRORS for scene in results.witnesses[flaw]]
    flaws += [_flaw_finding(results, "doomed", scenes) for scenes in _doom_by_cause(results)]
    unproven = list(_unproven(results))
    findings = [*flaws, *map(ReportedProblem, [*_unreachable(results), *_never_offered(results), *unproven])]
    undecided = {
        "doomed": results.scenes_undecided("doomed"),
        "unreachable": results.places_undecided(),
        "never-offered": ["/".join(action) for action in results.actions_undecided()],
    }
    flawed = any(finding.problem.severity == "error" for finding in flaws)
    verdict: Verdict = "sound"
    if flawed:
        verdict = "flawed"
    elif unproven:
        verdict = "unproven"
    return ProofReport(
        verdict, findings, {code: each for code, each in undecided.items() if each}, results.exhaustive, steps
    )


def replay(adventure: Adventure, trace: TraceNode) -> list[Playthrough]:
    """Replay a witness through the engine that players use, and fail if it arrives anywhere else."""
    run: list[Playthrough] = []
    for state, _, choice, throws in trace.run():
        dice = [face for throw, values in throws for face in faces_giving(throw, values)]
        if choice is None:
            run.append(Playthrough.begin(adventure, 0, dice))
        elif isinstance(choice, Offer):
            run.append(run[-1].take(choice, dice))
        else:
            run.append(run[-1].create("", [adventure.numbers[slot].id for slot in choice], dice))
        if run[-1].state != state:
            raise AssertionError(f"a walkthrough into {state.scene} does not replay")
    return as_played(run)


def _doom_by_cause(results: ProofResults) -> list[list[str]]:
    """Gather the scenes in which doom has the same cause. The one with the shortest witness comes first."""
    witnesses = results.witnesses["doomed"]
    groups: dict[tuple[int, ...] | str, list[str]] = {}
    for scene in sorted(witnesses, key=lambda scene: len(witnesses[scene].run())):
        groups.setdefault(results.causes.get(scene, Cause(())).slots[:1] or scene, []).append(scene)
    return list(groups.values())


def _flaw_finding(results: ProofResults, flaw: Flaw, alike: list[str]) -> ReportedProblem:
    """Describe a dead end, a trap or a doomed run, from its witness in the first of the scenes that share it."""
    adventure, scene = results.adventure, alike[0]
    run = replay(adventure, results.witnesses[flaw][scene])
    scenes = list(dict.fromkeys([scene, *(results.loops[scene] if flaw == "trap" else ())]))
    cause = results.causes.get(scene, Cause(())) if flaw == "doomed" else Cause(())
    explanation = CounterexampleExplanation(run, scenes, cause.slots)
    arrives = f"{explanation.subject()} can be in {in_quotes(scene)}{explanation.circumstances()}"
    conversation = open_conversation(adventure, run[-1].state)
    if flaw == "dead-end" and conversation == STRANDED:
        description = (
            f'{CounterexampleExplanation(run, ()).subject()} comes to a "return" with no call open. '
            f'Reach {in_quotes(scene)} only by "call", or name a destination.'
        )
    elif flaw == "dead-end" and conversation:
        description = (
            f"{arrives}, in the conversation at {adventure.flow.conversations[conversation - 1].source}, and then no "
            'answer is offered. Add one with "fallback: true", or close the way here.'
        )
    elif flaw == "dead-end":
        description = f"{arrives}, and then no action is offered. Add one that is, or close the way here."
    elif flaw == "trap":
        where = "can never leave it" if len(scenes) == 1 else f"can only go round {short_list(map(in_quotes, scenes))}"
        description = f"{arrives}, and then {where}, and never reaches an ending. Add a way out, or close the way in."
    else:
        also = f"It also dooms runs in {short_list(map(in_quotes, alike[1:]), 8)}. " if alike[1:] else ""
        description = (
            f"{arrives}, and then plays on with only failure ahead. {cause_in_words(adventure, cause)}{also}"
            "Leave a way to end well, or end the run at once."
        )
    message = f"{_LABELS[flaw]}: {description}"
    problem = Problem(adventure.scenes[scene].source, message, flaw, "error" if flaw in _ERRORS else "warning", scene)
    walkthrough = as_object(0, [step.move for step in run], with_dice=True)
    if flaw == "dead-end":
        walkthrough["steps"][-1]["expect"]["actions"] = []
    return ReportedProblem(problem, walkthrough, CounterexampleHeader(flaw, description))


def _unreachable(results: ProofResults) -> Iterator[Problem]:
    adventure = results.adventure
    for kind, declared in (("scene", adventure.scenes), ("ending", adventure.endings)):
        for name, place in declared.items():
            # Every run reaches the start, even if an interrupt leads on from it at once.
            if name in results.unreachable and name != adventure.start:
                message = f"no run reaches the {kind} {in_quotes(name)}. Open a way to it, or remove it."
                yield Problem(place.source, message, "unreachable", "warning", name)


def _never_offered(results: ProofResults) -> Iterator[Problem]:
    for scene in results.adventure.scenes.values():
        # An action with `for_each` need not be offered for every item.
        in_use = {action.family for action in scene.actions if (scene.id, action.id) not in results.never_offered}
        for action in scene.actions:
            if action.is_later_answer or (action.family and action.family in in_use):
                continue
            if (scene.id, action.id) in results.never_offered:
                needs = _needs(results.adventure, action)
                why = f": it needs {needs}, and no run has that there" if needs else ": no run is given a choice there"
                message = (
                    f"{in_quotes(action.id)} is never offered in {in_quotes(scene.id)}{why}. "
                    "Make it possible, or remove it."
                )
                yield Problem(action.source, message, "never-offered", "warning", f"{scene.id}/{action.id}")


def _needs(adventure: Adventure, action: Action) -> str:
    """Say in words what an action requires."""
    formatter, numbers = TermFormatter(adventure, screen_reader=True), adventure.numbers
    needs = [] if action.when is None else [in_quotes(formatter.condition(action.when))]
    if action.ability is not None:
        needs.append(f"the ability {numbers[action.ability].id}")
    if action.cost:
        needs.append(f"{formatter.cost(action.cost)} to pay")
    if action.trade and action.subject is not None:
        currency, goods = numbers[action.trade.currency], numbers[action.subject]
        price = f"{formatter.formula(action.trade.price)} {currency.id}"
        needs.append(f"{price} to pay" if action.kind == "buy" else f"{goods.id} to sell")
        if (received := goods if action.kind == "buy" else currency).high < BILLION:
            needs.append(f"room under the max of {received.id}")
    if action.rivals:
        needs.append("no other action on offer")
    if action.answers_in:
        needs.append("its conversation to be open")
    return short_list(needs) if needs else ""


def _unproven(results: ProofResults) -> Iterator[Problem]:
    """Yield a warning for each scene in which a dead end or a trap is undecided."""
    open_flaws: dict[str, list[Flaw]] = {}
    for flaw in _ERRORS:
        for name in results.scenes_undecided(flaw):
            open_flaws.setdefault(name, []).append(flaw)
    for name, flaws in open_flaws.items():
        slots = [slot for flaw in flaws for slot in results.tracked_slots.get((flaw, name), ())]
        fix = "Raise --budget."
        if numbers := dict.fromkeys(number_name(results.adventure, slot) for slot in slots):
            fix = (
                f"It turns on {short_list(numbers, 6)}. Raise --budget, or add a way on that depends on fewer numbers."
            )
        what = " or ".join(_ERRORS[flaw] for flaw in flaws)
        message = f"{what} in {in_quotes(name)} was neither found nor ruled out. {fix}"
        yield Problem(results.adventure.scenes[name].source, message, "unproven", "warning", name)
