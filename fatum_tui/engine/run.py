"""`Run`, the public interface to a playthrough."""

from __future__ import annotations

from collections.abc import Iterable
from random import SystemRandom
from unicodedata import normalize

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import Choice, View
from fatum_tui.model.adventure import Adventure
from fatum_tui.probability.dice_source import MOST_SEED


def random_seed() -> int:
    return SystemRandom().randint(0, MOST_SEED)


class Run:
    """One playthrough of an adventure, made by `Run.begin`.

    A run never changes: `create` and `play` return the next one, so keeping an old run is undoing.
    A move that is not allowed raises `PlayError`.
    """

    __slots__ = ("_playthrough",)

    def __init__(self, _playthrough: Playthrough, /) -> None:
        self._playthrough = _playthrough

    @classmethod
    def begin(cls, adventure: Adventure, seed: int | None = None) -> Run:
        """The seed, from 0 to 2**63 - 1, fixes all the dice. Without one, it is picked at random."""
        return cls(Playthrough.begin(adventure, random_seed() if seed is None else seed))

    @property
    def seed(self) -> int:
        return self._playthrough.seed

    @property
    def view(self) -> View:
        """All that the player may know now."""
        return self._playthrough.view

    def create(self, name: str = "", choose: Iterable[str] = ()) -> Run:
        """Fill in `view.form`: `choose` has the ids of the class and the traits, in any order."""
        return Run(self._playthrough.create(name, [choose] if isinstance(choose, str) else choose))

    def play(self, action: Choice | str, target: int | None = None, *, answer: str | None = None) -> Run:
        """Play one of `view.actions`, or an action by id. `target` is an enemy's position, from 1.

        A choice that has an `ask` needs an `answer`.
        """
        if isinstance(action, str):
            id = normalize("NFC", action)
        else:
            id, target = action.id, action.target if target is None else target
        self._playthrough.check_answer(id, target, answer)
        return Run(self._playthrough.play(id, target, answer=answer or ""))
