"""From the ledger to what an author is told."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from fatum_tui.analysis.proof.explain import Causes, CounterexampleExplanation, number_name, some
from fatum_tui.analysis.proof.results import FLAWS, Flaw, ProofResults
from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.analysis.walkthroughs.header import CounterexampleHeader
from fatum_tui.analysis.walkthroughs.write import as_object
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Problem
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import BILLION
from fatum_tui.probability import faces_giving
from fatum_tui.text.grammar import in_quotes
from fatum_tui.text.terms import TermFormatter

Verdict = Literal["sound", "flawed", "unproven"]
_ERRORS: dict[Flaw, str] = {"dead-end": "a dead end", "trap": "a trap"}
_LABELS: dict[Flaw, str] = {"dead-end": "dead end", "trap": "trap", "doomed": "doomed"}


class Finding(NamedTuple):
    problem: Problem
    walkthrough: dict[str, Any] | None = None
    header: CounterexampleHeader | None = None


class Report(NamedTuple):
    """`undecided` has the subjects, by code, of the warnings that could be neither given nor ruled out."""

    verdict: Verdict
    findings: list[Finding]
    undecided: dict[str, list[str]]
    exhaustive: bool = False
    steps: int = 0


def report(ledger: ProofResults, steps: int) -> Report:
    causes = Causes(ledger.adventure) if ledger.witnesses["doomed"] else None
    flaws = [_flaw(ledger, flaw, visit, causes) for flaw in FLAWS for visit in ledger.witnesses[flaw].values()]
    unproven = list(_unproven(ledger))
    findings = [*flaws, *map(Finding, [*_unreachable(ledger), *_never_offered(ledger), *unproven])]
    undecided = {
        "doomed": ledger.scenes_undecided("doomed"),
        "unreachable": ledger.places_undecided(),
        "never-offered": ["/".join(action) for action in ledger.actions_undecided()],
    }
    flawed = any(finding.problem.severity == "error" for finding in flaws)
    verdict: Verdict = "flawed" if flawed else "unproven" if unproven else "sound"
    return Report(verdict, findings, {code: each for code, each in undecided.items() if each}, ledger.exhaustive, steps)


def replayed(adventure: Adventure, visit: TraceNode) -> list[Playthrough]:
    """The run as a player's engine plays it, with real faces. Nothing is reported unless it arrives."""
    run: list[Playthrough] = []
    for state, _, choice, throws in visit.run():
        dice = [face for throw, values in throws for face in faces_giving(throw, values)]
        if choice is None:
            run.append(Playthrough.begin(adventure, 0, dice))
        elif isinstance(choice, Offer):
            run.append(run[-1].play(choice.action.id, None if choice.target is None else choice.target + 1, dice))
        else:
            run.append(run[-1].create("", [adventure.numbers[slot].id for slot in choice], dice))
        if run[-1].state != state:
            raise AssertionError(f"a walkthrough into {state.scene} does not replay")
    return run


def _flaw(ledger: ProofResults, flaw: Flaw, visit: TraceNode, causes: Causes | None) -> Finding:
    adventure, scene = ledger.adventure, visit.state.scene
    run = replayed(adventure, visit)
    scenes = list(dict.fromkeys([scene, *(ledger.loops[scene] if flaw == "trap" else ())]))
    story = CounterexampleExplanation(run, scenes, causes.of(visit.state) if causes and flaw == "doomed" else ())
    arrives = f"{story.reader()} can be in {in_quotes(scene)}{story.holding()}"
    if flaw == "dead-end":
        description = f"{arrives}, and then no action is offered. Add one that is, or close the way here."
    elif flaw == "trap":
        where = "can never leave it" if len(scenes) == 1 else f"can only go round {some(map(in_quotes, scenes))}"
        description = f"{arrives}, and then {where}, and never reaches an ending. Add a way out, or close the way in."
    else:
        description = (
            f"{arrives}, and then plays on with only failure ahead. Leave a way to end well, or end the run at once."
        )
    message = f"{_LABELS[flaw]}: {description}"
    problem = Problem(adventure.scenes[scene].source, message, flaw, "error" if flaw in _ERRORS else "warning", scene)
    walkthrough = as_object(0, [step.move for step in run], with_dice=True)
    if flaw == "dead-end":
        walkthrough["steps"][-1]["expect"]["actions"] = []
    return Finding(problem, walkthrough, CounterexampleHeader(flaw, description))


def _unreachable(ledger: ProofResults) -> Iterator[Problem]:
    adventure = ledger.adventure
    for kind, declared in (("scene", adventure.scenes), ("ending", adventure.endings)):
        for name, place in declared.items():
            if name in ledger.unreachable:
                message = f"no run reaches the {kind} {in_quotes(name)}. Open a way to it, or remove it."
                yield Problem(place.source, message, "unreachable", "warning", name)


def _never_offered(ledger: ProofResults) -> Iterator[Problem]:
    for scene in ledger.adventure.scenes.values():
        for action in scene.actions:
            if (scene.id, action.id) in ledger.never_offered:
                needs = _needs(ledger.adventure, action)
                why = f": it needs {needs}, and no run has that there" if needs else ": no run is given a choice there"
                message = (
                    f"{in_quotes(action.id)} is never offered in {in_quotes(scene.id)}{why}. "
                    "Make it possible, or remove it."
                )
                yield Problem(action.source, message, "never-offered", "warning", f"{scene.id}/{action.id}")


def _needs(adventure: Adventure, action: Action) -> str:
    phrasing, numbers = TermFormatter(adventure, screen_reader=True), adventure.numbers
    needs = [] if action.when is None else [in_quotes(phrasing.condition(action.when))]
    if action.ability is not None:
        needs.append(f"the ability {numbers[action.ability].id}")
    if action.cost:
        needs.append(f"{phrasing.cost(action.cost)} to pay")
    if action.trade and action.subject is not None:
        currency, ware = numbers[action.trade.currency], numbers[action.subject]
        price = f"{phrasing.formula(action.trade.price)} {currency.id}"
        needs.append(f"{price} to pay" if action.kind == "buy" else f"{ware.id} to sell")
        if (received := ware if action.kind == "buy" else currency).high < BILLION:
            needs.append(f"room under the max of {received.id}")
    return some(needs) if needs else ""


def _unproven(ledger: ProofResults) -> Iterator[Problem]:
    doubts: dict[str, list[Flaw]] = {}
    for flaw in _ERRORS:
        for name in ledger.scenes_undecided(flaw):
            doubts.setdefault(name, []).append(flaw)
    for name, flaws in doubts.items():
        slots = [slot for flaw in flaws for slot in ledger.hard.get((flaw, name), ())]
        mend = "Raise --budget."
        if numbers := dict.fromkeys(number_name(ledger.adventure, slot) for slot in slots):
            mend = f"It turns on {some(numbers, 6)}. Raise --budget, or add a way on that depends on fewer numbers."
        what = " or ".join(_ERRORS[flaw] for flaw in flaws)
        message = f"{what} in {in_quotes(name)} was neither found nor ruled out. {mend}"
        yield Problem(ledger.adventure.scenes[name].source, message, "unproven", "warning", name)
