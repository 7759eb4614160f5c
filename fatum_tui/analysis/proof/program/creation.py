"""Create a character on unknown numbers. Each trait is picked as a die is, since there may be billions of ways."""

from collections.abc import Iterator
from typing import NamedTuple

from fatum_tui.analysis.proof.program.execution import SymbolicStep
from fatum_tui.analysis.proof.program.expressions import Value
from fatum_tui.engine.characters import choice_groups
from fatum_tui.engine.step import Stage
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, CreationOption


class Character(NamedTuple):
    """The slots of a class and of the traits, each with whether it is picked: 0 or 1."""

    picks: tuple[tuple[int, Value], ...]


def every_class(adventure: Adventure) -> list[tuple[int, ...]]:
    return [(option.slot,) for option in adventure.classes] or [()]


def create(step: SymbolicStep, chosen: tuple[int, ...]) -> tuple[Character, Stage | None] | None:
    """Start creation with the class `chosen` and any traits. Returns None on a branch where they are not valid."""
    adventure, make = step.adventure, step.make
    picks: dict[int, Value] = {}
    for group in choice_groups(adventure):
        if group.group is not None:
            picks |= {option.slot: step.new_die((0, 1)) for option in group.options}
            count = make.total((picks[option.slot], 1) for option in group.options)
            if not step.fork(make.all_of([make.minus(count, group.fewest), make.minus(group.most, count)])):
                return None
    # A spare slot remembers each pick, since effects may change the trait before its own are applied.
    spares = {slot: -1 - slot for slot in picks}
    for slot, pick in picks.items():
        step.written[slot] = make.choose(make.minus(pick, 1), 1, step.current(slot))
        step.written[spares[slot]] = pick

    def guarded(option: CreationOption) -> CreationOption:
        picked = terms.Compare(terms.Read(spares[option.slot]), "at_least", 1)
        return CreationOption(spares[option.slot], (terms.EffectsIf(picked, option.effects, ()),))

    traits = [group for group in adventure.traits if group.options and group.options[0].slot in picks]
    step.adventure = adventure._replace(
        traits=tuple(group._replace(options=tuple(map(guarded, group.options))) for group in traits)
    )
    stage = step.create(_WithEveryTrait(chosen))
    step.adventure = adventure
    for spare in spares.values():
        del step.written[spare]
    return Character((*((slot, 1) for slot in chosen), *picks.items())), stage


class _WithEveryTrait:
    """A choice that sets only its class to 1, but has the guarded effects of every trait applied too."""

    def __init__(self, chosen: tuple[int, ...]) -> None:
        self._chosen = chosen

    def __iter__(self) -> Iterator[int]:
        return iter(self._chosen)

    def __len__(self) -> int:
        return len(self._chosen)

    def __contains__(self, slot: object) -> bool:
        return slot in self._chosen or (isinstance(slot, int) and slot < 0)
