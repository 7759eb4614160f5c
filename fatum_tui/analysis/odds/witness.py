"""A witness from the proof: one real run to an ending, whose probability is a sure lower bound on the best play.

This is the only module of the odds that calls the proof.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import NamedTuple

from fatum_tui.analysis.core.budget import ProgressCallback
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model.adventure import Adventure
from fatum_tui.probability import TooManyResults, distribution
from fatum_tui.probability.dice_source import DiceResult, DiceSpec, ScriptedDice


class WitnessRun(NamedTuple):
    """The run after each move, from the beginning of the adventure.

    `chance` is that of the dice falling as they do in it. It is None if the scenario does not allow this run.
    """

    runs: list[Playthrough]
    chance: Fraction | None

    @property
    def character(self) -> tuple[int, ...]:
        return tuple(run.adventure.slots[id] for run in self.runs for id in run.move.choose)

    def choices(self) -> Iterator[tuple[Playthrough, Offer, Playthrough]]:
        """Yield each offer that is played, between the run before it and the run after."""
        for before, after in pairwise(self.runs):
            move = after.move
            if move.kind == "do":
                wanted = move.action, None if move.target is None else move.target - 1
                offers = (offer for offer in before.every_offer if (offer.action.id, offer.target) == wanted)
                yield before, next(each for each in offers if _accepts(each, move.answer)), after


def _accepts(offer: Offer, answer: str) -> bool:
    return offer.action.answer is None or offer.action.answer.accepts(answer)


def find_witness(scenario: Scenario, ending: str, progress: ProgressCallback | None = None) -> WitnessRun | None:
    """Ask the proof, on its own default budget, for a run to an ending. Return None if it finds none."""
    # The proof is slow to import, and most questions never need it.
    from fatum_tui.analysis.proof.prove import run_to

    report = progress and (lambda _, share: progress("Seeking a way there", share))
    runs = run_to(_with_one_character(scenario), ending, progress=report)
    if runs is None:
        return None
    witness, allowed = WitnessRun(runs, None), AvoidFilter(scenario).filter
    if scenario.scene or scenario.numbers:
        return witness
    if any(offer not in allowed(before.every_offer) for before, offer, _ in witness.choices()):
        return witness
    return witness._replace(chance=_chance(witness))


def _with_one_character(scenario: Scenario) -> Adventure:
    """Return the adventure with only the scenario's character to choose, if it names one."""
    adventure, chosen = scenario.adventure, scenario.character
    if chosen is None:
        return adventure
    groups = []
    for group in adventure.traits:
        options = tuple(option for option in group.options if option.slot in chosen)
        groups.append(group._replace(options=options, fewest=len(options), most=len(options)))
    classes = tuple(option for option in adventure.classes if option.slot in chosen)
    return adventure._replace(classes=classes, traits=tuple(groups))


class _WeighedDice(ScriptedDice):
    """Given faces, with the probability of each roll's coming to the same result, by those faces or by others."""

    def __init__(self, faces: list[int]) -> None:
        super().__init__(faces)
        self.chances: list[Fraction] = []

    def roll(self, spec: DiceSpec) -> DiceResult:
        result = super().roll(spec)
        try:
            results, weights, out_of = distribution(spec, quick=True)
            self.chances.append(Fraction(weights[results.index(result.values)], out_of))
        except TooManyResults:
            self.chances.append(Fraction(1, len(spec.faces) ** sum(map(len, result.rolls))))
        return result


def _chance(witness: WitnessRun) -> Fraction:
    adventure = witness.runs[0].adventure
    dice = _WeighedDice([face for run in witness.runs for face in run.move.dice])
    step = Step(adventure, blank_state(adventure), dice)
    step.finish(step.begin())
    if any(run.move.kind == "create" for run in witness.runs):
        step.finish(step.create(witness.character))
    for _, offer, _ in witness.choices():
        step.finish(step.act(offer))
    return prod(dice.chances, start=Fraction(1))
