"""What a piece of the model reads. Texts are passed over: they decide nothing."""

from typing import TypeAlias

from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Source
from fatum_tui.model.paths import Test, TestWithPaths

FigureRead: TypeAlias = terms.TestVariable | terms.AggregateOfPart
Atom: TypeAlias = terms.Read | terms.Visited | terms.At | terms.Foe | terms.EnemiesLeft | FigureRead

FIGURES = (terms.TestVariable, terms.AggregateOfPart)
_ATOMS = (terms.Read, terms.Visited, terms.At, terms.Foe, terms.EnemiesLeft, *FIGURES)
_SILENT = (terms.StyledParagraph, terms.TextIf, terms.Say, Source)


class Mentions:
    def __init__(self, adventure: Adventure) -> None:
        # Terms of different kinds can be equal as tuples, so they are known by identity, and kept alive.
        self._found: dict[int, tuple[object, tuple[Atom, ...]]] = {}
        self._outliving: dict[int, dict[FigureRead, None]] = {}
        self.atoms((*adventure.scenes.values(), adventure.scene_uses, adventure.fight_uses, adventure.creation))

    def atoms(self, term: object) -> tuple[Atom, ...]:
        """Each distinct reading, and each number changed. The figures of a test within `term` are its own affair."""
        if not isinstance(term, tuple) or isinstance(term, _SILENT):
            return ()
        if isinstance(term, _ATOMS):
            return (term,)
        if id(term) not in self._found:
            distinct = {(type(atom), atom): atom for part in term for atom in self.atoms(part)}
            atoms = tuple(distinct.values())
            if type(term) is terms.EachFoe:
                atoms += (terms.EnemiesLeft(),)
            if type(term) is TestWithPaths:
                self._note_outliving(term)
                atoms = tuple(atom for atom in atoms if not isinstance(atom, FIGURES))
            self._found[id(term)] = (term, atoms)
        return self._found[id(term)][1]

    def _note_outliving(self, trial: TestWithPaths) -> None:
        test = trial.test
        afterwards = (trial.paths, test.effects, *(outcome.effects for outcome in test.outcomes))
        figures = [atom for part in afterwards for atom in self.atoms(part) if isinstance(atom, FIGURES)]
        self._outliving.setdefault(id(test), {}).update(dict.fromkeys(figures))

    def outliving(self, test: Test) -> tuple[FigureRead, ...]:
        """The figures that are still read once the test is decided. Rolls that agree on them are alike."""
        return tuple(self._outliving[id(test)])

    def deciding(self, test: Test) -> tuple[Atom, ...]:
        """What a test's outcome depends on, beside its dice."""
        atoms = self.atoms((test.parts, test.roll, test.difficulty, *(outcome.when for outcome in test.outcomes)))
        return tuple(atom for atom in atoms if not isinstance(atom, FIGURES))


def restore_figure(
    figures: dict[str, int], pools: dict[str, dict[terms.DiceAggregate, int]], read: FigureRead, value: int
) -> None:
    if type(read) is terms.AggregateOfPart:
        pools.setdefault(read.part, {})[read.reading] = value
    else:
        figures[read[0]] = value
