"""Play whole runs at random, with no text or history, and count what happens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from random import Random

from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.characters import ChoiceGroup, choice_groups, ways_to_answer
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Stage, Step
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import ROUND_SLOT, SUM
from fatum_tui.probability.dice_source import DiceResult, DiceSpec, FaceByFaceDice

LONGEST_RUN = 5000
_JUST_THE_SUM = (SUM,)
_CHOICE_STEPS = 10


@dataclass
class RunStats:
    """The counts from a set of runs.

    `lengths` counts runs by their number of choices, `fights` by scene and result, and `cut` the runs stopped for
    being too long, by scene. `steps` is the work that they took, in the units of a budget.
    """

    endings: Counter[str] = field(default_factory=Counter)
    dead_ends: Counter[str] = field(default_factory=Counter)
    cut: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    fights: Counter[tuple[str, str]] = field(default_factory=Counter)
    scenes: set[str] = field(default_factory=set)
    actions: set[tuple[str, str]] = field(default_factory=set)
    steps: int = 0

    @property
    def runs(self) -> int:
        return self.lengths.total()

    @property
    def choices(self) -> int:
        return sum(length * runs for length, runs in self.lengths.items())

    @property
    def unfinished(self) -> int:
        return self.dead_ends.total() + self.cut.total()

    def add(self, other: RunStats) -> None:
        self.endings.update(other.endings)
        self.dead_ends.update(other.dead_ends)
        self.cut.update(other.cut)
        self.lengths.update(other.lengths)
        self.fights.update(other.fights)
        self.scenes |= other.scenes
        self.actions |= other.actions
        self.steps += other.steps


class QuickDice(FaceByFaceDice):
    """Fast, fair dice that count their work.

    Nobody repeats these runs face by face, so they need not use the format's own stream.
    """

    def __init__(self) -> None:
        self.source = Random()
        self.random = self.source.random
        self.steps = 0

    def face(self, faces: Sequence[int]) -> int:
        return faces[int(self.random() * len(faces))]

    def roll(self, spec: DiceSpec) -> DiceResult:
        dice, sides, written_faces, explode, readings = spec
        self.steps += 1 + dice // 4
        if written_faces or explode or readings != _JUST_THE_SUM:
            self.steps += 2 * dice
            return super().roll(spec)
        total = dice
        for _ in range(dice):
            total += int(self.random() * sides)
        return DiceResult((total,))


class CountingStep(Step):
    """A step that lasts for a whole run, and counts its work and its fights.

    `fought` has each fight's scene, result, rounds and health left.
    """

    def __init__(self, adventure: Adventure, dice: QuickDice) -> None:
        super().__init__(adventure, blank_state(adventure), dice)
        self.fought: list[tuple[str, str, int, int]] = []
        self._decided = False
        self._dice, self._steps = dice, 2 * _CHOICE_STEPS + (len(adventure.numbers) + adventure.enemy_slots) // 100
        dice.steps = 0

    @property
    def steps(self) -> int:
        """The work done so far, in the units of a budget."""
        return self._steps + self._dice.steps

    def take(self, offer: Offer, among: int) -> None:
        """Play an offer to its end. `among` is how many were on offer, which counts as work."""
        self._steps += _CHOICE_STEPS + among
        self.finish(self.act(offer))

    def store(self, slot: int, number: int) -> None:
        self._steps += 1
        self.numbers[slot] = number

    def clamp(self, number: int, low: int, high: int) -> int:
        # The general form goes through `max` and `min`, which only intervals need, and takes three times as long.
        return low if number < low else high if number > high else number

    def finish(self, stage: Stage | None) -> None:
        while stage is not None:
            if self.combat is not None:
                self._steps += _CHOICE_STEPS + len(self.combat.enemies) // 4
                if stage.kind in ("victory", "defeat"):
                    self._record_fight(WIN if stage.kind == "victory" else LOSE)
                    self._decided = True
            stage = self.advance(stage)

    def clear_fight(self) -> None:
        if not self._decided:
            self._record_fight(LEAVE)
        self._decided = False
        super().clear_fight()

    def _record_fight(self, result: str) -> None:
        assert self.combat is not None
        self.fought.append((self.scene, result, self.numbers[ROUND_SLOT], self.numbers[self.combat.health]))


class RandomBot:
    """Plays runs, choosing uniformly among the actions on offer.

    With `prefer_untried`, it chooses among those that the run has not yet taken, while there are any.
    """

    def __init__(self, scenario: Scenario, seed: int, prefer_untried: bool = False, longest: int = LONGEST_RUN) -> None:
        self._scenario, self._seed, self._prefer_untried, self.longest = scenario, seed, prefer_untried, longest
        self.filter_offers = AvoidFilter(scenario).filter
        self._groups = choice_groups(scenario.adventure)
        self.dice = QuickDice()

    def __reduce__(self) -> tuple[object, ...]:
        # What is remembered about actions goes by their identity, which a copy does not share.
        return RandomBot, (self._scenario, self._seed, self._prefer_untried, self.longest)

    def open(self, run: int) -> CountingStep:
        """Begin a run and bring it to its first choice. The run's number and the seed fix all that follows."""
        scenario = self._scenario
        self.dice.source.seed(run << 64 | self._seed)
        step = CountingStep(scenario.adventure, self.dice)
        step.finish(step.begin())
        if not step.created:
            step.finish(step.create(self.random_character() if scenario.character is None else scenario.character))
        step.finish(step.place(scenario.numbers, scenario.scene))
        step.fought.clear()
        return step

    def random_character(self) -> list[int]:
        return [slot for group in self._groups for slot in self._random_options(group)]

    def _random_options(self, group: ChoiceGroup) -> list[int]:
        """Choose options from a group, with each valid set as likely as any other."""
        source, slots = self.dice.source, [option.slot for option in group.options]
        count, ways = group.fewest, source.randrange(ways_to_answer(group))
        while ways >= comb(len(slots), count):
            ways -= comb(len(slots), count)
            count += 1
        return source.sample(slots, count)

    def pick(self, offers: list[Offer]) -> Offer:
        offers = self.filter_offers(offers)
        return offers[int(self.dice.random() * len(offers))]

    def play(self, runs: range) -> dict[str, RunStats]:
        """Play the numbered runs, and return their statistics by class id ("" if there are no classes)."""
        adventure = self._scenario.adventure
        stats_by_class: dict[str, RunStats] = {}
        for run in runs:
            step = self.open(run)
            held = (adventure.numbers[option.slot].id for option in adventure.classes if step.numbers[option.slot])
            class_id = next(held, "")
            if class_id not in stats_by_class:
                stats_by_class[class_id] = RunStats(scenes=set() if self._scenario.scene else {adventure.start})
            self._play_on(step, stats_by_class[class_id])
        return stats_by_class

    def _play_on(self, step: CountingStep, stats: RunStats) -> None:
        tried: set[tuple[str, str]] = set()
        choices, random = 0, self.dice.random
        while offers := step.offers():
            if choices == self.longest:
                break
            if self._scenario.avoid:
                offers = self.filter_offers(offers)
            if self._prefer_untried:
                offers = [offer for offer in offers if (step.scene, offer.action.id) not in tried] or offers
            offer = offers[int(random() * len(offers))]
            tried.add((step.scene, offer.action.id))
            step.take(offer, len(offers))
            choices += 1
        if step.ending is not None:
            stats.endings[step.ending] += 1
        elif offers:
            stats.cut[step.scene] += 1
        else:
            stats.dead_ends[step.scene] += 1
        stats.lengths[choices] += 1
        stats.fights.update(fight[:2] for fight in step.fought)
        stats.actions |= tried
        stats.scenes.update([step.scene], [scene for scene, _ in tried])
        stats.steps += step.steps
