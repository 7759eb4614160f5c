"""Give the view each action's odds and whether it is fatal, and cache both by the visible numbers that they read."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.fatal import is_fatal
from fatum_tui.engine.masked_step import MaskedState
from fatum_tui.engine.roll_odds import forecast_of
from fatum_tui.engine.state import State
from fatum_tui.engine.view import Forecast
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.adventure import Adventure

T = TypeVar("T")
_MOST_ANSWERS = 20_000
_MOST_ADVENTURES = 4


class _AnswerCache(Generic[T]):
    """Answers about offers. One still stands in any state that agrees on the slots that were read to find it."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, dict[tuple[int, ...], dict[Hashable, T]]] = {}
        self._size = 0

    def get(self, masked: MaskedState, offer: Offer, work_out: Callable[[], T]) -> T:
        if self._size >= _MOST_ANSWERS:
            self._answers, self._size = {}, 0
        by_slots = self._answers.setdefault((masked.without_numbers.scene, id(offer.action), offer.target), {})
        for slots, answers in list(by_slots.items()):
            if (key := masked.key(slots)) in answers:
                return answers[key]
        masked.read.clear()
        answer = work_out()
        slots = tuple(sorted(masked.read))
        by_slots.setdefault(slots, {})[masked.key(slots)] = answer
        self._size += 1
        return answer


class _AdventureCache:
    """What is kept from turn to turn. It holds the adventure, so that the ids of its parts are not reused."""

    def __init__(self, adventure: Adventure) -> None:
        self.access = AccessIndex(adventure)
        self.can_fail = any(ending.failure for ending in adventure.endings.values())
        self.forecasts: _AnswerCache[Forecast | None] = _AnswerCache()
        self.fatal: _AnswerCache[bool] = _AnswerCache()


_caches: dict[int, _AdventureCache] = {}


def _cache_of(adventure: Adventure) -> _AdventureCache:
    cache = _caches.get(id(adventure))
    if cache is None:
        if len(_caches) >= _MOST_ADVENTURES:
            _caches.clear()
        cache = _caches[id(adventure)] = _AdventureCache(adventure)
    return cache


class Forecaster:
    """Tells what the player may know beforehand of the offers in one state."""

    def __init__(self, adventure: Adventure, state: State) -> None:
        self._allowed = adventure.forecast
        self._state = state
        self._masked = MaskedState(adventure, state)
        self._cache = _cache_of(adventure)

    def forecast(self, offer: Offer) -> Forecast | None:
        if not self._allowed or offer.action.answer or isinstance(offer.action.path.then, str):
            return None
        masked, cache = self._masked, self._cache
        return cache.forecasts.get(masked, offer, lambda: forecast_of(masked, self._state, cache.access, offer))

    def is_fatal(self, offer: Offer) -> bool:
        masked, cache = self._masked, self._cache
        if not self._allowed or offer.action.answer or not cache.can_fail:
            return False
        return cache.fatal.get(masked, offer, lambda: is_fatal(masked, cache.access, offer))
