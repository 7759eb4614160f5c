"""Playing whole runs on the bare rules, and counting what happens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from random import Random

from fatum_tui.analysis.core.scenario import AvoidFilter, Scenario
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.characters import ChoiceGroup, choice_groups
from fatum_tui.engine.dice_source import DiceResult, DiceSpec, FaceByFaceDice
from fatum_tui.engine.state import blank_state
from fatum_tui.engine.step import Stage, Step
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import ROUND_SLOT, SUM

LONGEST_RUN = 5000
# How a fight came out.
WIN, LOSE, LEAVE = "win", "lose", "leave"
_JUST_THE_SUM = (SUM,)
_CHOICE_STEPS = 10


@dataclass
class RunStats:
    """What came of some runs. `lengths` counts runs by their choices, and `fights` by scene and result.

    `steps` is the work that they took, in the units of a budget.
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
    """Fair dice for runs that nobody will repeat face by face, and so need not use the format's own stream."""

    def __init__(self) -> None:
        self.source = Random()
        self.random = self.source.random
        self.steps = 0

    def face(self, faces: Sequence[int]) -> int:
        return faces[int(self.random() * len(faces))]

    def roll(self, throw: DiceSpec) -> DiceResult:
        dice, sides, written_faces, explode, readings = throw
        self.steps += 1 + dice // 4
        if written_faces or explode or readings != _JUST_THE_SUM:
            self.steps += 2 * dice
            return super().roll(throw)
        total = dice
        for _ in range(dice):
            total += int(self.random() * sides)
        return DiceResult((total,))


class CountingStep(Step):
    """One run, on one step that is kept throughout. `fought` has each fight's scene, result, rounds and health left."""

    def __init__(self, adventure: Adventure, dice: QuickDice) -> None:
        super().__init__(adventure, blank_state(adventure), dice)
        self.fought: list[tuple[str, str, int, int]] = []
        self._decided = False
        self._dice, self._steps = dice, 2 * _CHOICE_STEPS + len(self.numbers) // 100
        dice.steps = 0

    @property
    def steps(self) -> int:
        """The work done so far, in the units of a budget."""
        return self._steps + self._dice.steps

    def take(self, offer: Offer, among: int) -> None:
        self._steps += _CHOICE_STEPS + among
        self.finish(self.act(offer))

    def store(self, slot: int, number: int) -> None:
        self._steps += 1
        self.numbers[slot] = number

    def clamp(self, number: int, low: int, high: int) -> int:
        # The general form goes through `max` and `min`, which only ranges need, and takes three times as long.
        return low if number < low else high if number > high else number

    def finish(self, stage: Stage | None) -> None:
        while stage is not None:
            if self.combat is not None:
                self._steps += _CHOICE_STEPS + len(self.combat.enemies) // 4
                if stage.kind in ("victory", "defeat"):
                    self._note_fight(WIN if stage.kind == "victory" else LOSE)
                    self._decided = True
            stage = self.advance(stage)

    def clear_fight(self) -> None:
        if not self._decided:
            self._note_fight(LEAVE)
        self._decided = False
        super().clear_fight()

    def _note_fight(self, result: str) -> None:
        assert self.combat is not None
        self.fought.append((self.scene, result, self.numbers[ROUND_SLOT], self.numbers[self.combat.health]))


class RandomBot:
    """Picks evenly among what is on offer; if `curious`, among what the run has not yet tried, while there is any."""

    def __init__(self, setting: Scenario, seed: int, curious: bool = False, longest: int = LONGEST_RUN) -> None:
        self._setting, self._seed, self._curious, self.longest = setting, seed, curious, longest
        self.sift = AvoidFilter(setting).sift
        self._picks = choice_groups(setting.adventure)
        self.dice = QuickDice()

    def __reduce__(self) -> tuple[object, ...]:
        # What is remembered about actions goes by their identity, which a copy does not share.
        return RandomBot, (self._setting, self._seed, self._curious, self.longest)

    def open(self, run: int) -> CountingStep:
        """Begin a run and bring it to its first choice. The run's number and the seed fix all that follows."""
        setting = self._setting
        self.dice.source.seed(run << 64 | self._seed)
        step = CountingStep(setting.adventure, self.dice)
        step.finish(step.begin())
        if not step.created:
            step.finish(step.create(self.random_character() if setting.character is None else setting.character))
        step.finish(step.place(setting.numbers, setting.scene))
        step.fought.clear()
        return step

    def random_character(self) -> list[int]:
        return [slot for pick in self._picks for slot in self._answer(pick)]

    def _answer(self, pick: ChoiceGroup) -> list[int]:
        """Each valid set of options is as likely as any other."""
        source, slots = self.dice.source, [option.slot for option in pick.options]
        count, ways = pick.fewest, source.randrange(ways_to_answer(pick))
        while ways >= comb(len(slots), count):
            ways -= comb(len(slots), count)
            count += 1
        return source.sample(slots, count)

    def pick(self, offers: list[Offer]) -> Offer:
        offers = self.sift(offers)
        return offers[int(self.dice.random() * len(offers))]

    def play(self, runs: range) -> dict[str, RunStats]:
        """A tally for each class that was played, by id; "" if the adventure has no classes."""
        adventure = self._setting.adventure
        tallies: dict[str, RunStats] = {}
        for run in runs:
            step = self.open(run)
            held = (adventure.numbers[option.slot].id for option in adventure.classes if step.numbers[option.slot])
            class_id = next(held, "")
            if class_id not in tallies:
                tallies[class_id] = RunStats(scenes=set() if self._setting.scene else {adventure.start})
            self._play_on(step, tallies[class_id])
        return tallies

    def _play_on(self, step: CountingStep, tally: RunStats) -> None:
        tried: set[tuple[str, str]] = set()
        choices, random = 0, self.dice.random
        while offers := step.offers():
            if choices == self.longest:
                break
            if self._setting.avoid:
                offers = self.sift(offers)
            if self._curious:
                offers = [offer for offer in offers if (step.scene, offer.action.id) not in tried] or offers
            offer = offers[int(random() * len(offers))]
            tried.add((step.scene, offer.action.id))
            step.take(offer, len(offers))
            choices += 1
        if step.ending is not None:
            tally.endings[step.ending] += 1
        else:
            (tally.cut if offers else tally.dead_ends)[step.scene] += 1
        tally.lengths[choices] += 1
        tally.fights.update(fight[:2] for fight in step.fought)
        tally.actions |= tried
        tally.scenes.update([step.scene], [scene for scene, _ in tried])
        tally.steps += step.steps


def ways_to_answer(pick: ChoiceGroup) -> int:
    return sum(comb(len(pick.options), count) for count in range(pick.fewest, pick.most + 1))
