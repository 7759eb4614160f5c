"""Remember, while the player stays in one scene, shop or fight, each action's number and what to repeat."""

from collections.abc import Sequence
from typing import NamedTuple

from fatum_tui.engine.actions import Offer

#: Holds a number for changing the target, which the line mode lists among the actions. No action has this id.
CHANGE_TARGET = ""


class Stay(NamedTuple):
    """What a run keeps until the player goes somewhere else.

    `numbered` has the ids that have been given a number, in the order of their numbers. It is empty as long as that
    is simply the order of what is on offer. `last_attack` is the latest action that took a turn in this fight.
    A conversation numbers its own answers, and meanwhile the scene's numbering is `set_aside`.
    """

    numbered: tuple[str, ...] = ()
    last_attack: str = ""
    set_aside: tuple[str, ...] = ()

    def numbering(self, offers: Sequence[Offer]) -> tuple[str, ...]:
        """List the ids by number: those that have one, on offer or not, and then any that are new."""
        return tuple(dict.fromkeys((*self.numbered, *_listed(offers))))

    def after(self, before: Sequence[Offer], now: Sequence[Offer], attack: str) -> "Stay":
        """Go on through a move that changed the offers from `before` to `now`."""
        numbered = Stay(self.numbering(before)).numbering(now)
        return Stay(() if numbered == _listed(now) else numbered, attack or self.last_attack, self.set_aside)

    def with_other_list(self, before: Sequence[Offer] | None, now: Sequence[Offer] | None) -> "Stay":
        """Go into, through or out of a conversation. The offers are the scene's own, or None for answers."""
        own = self.set_aside if before is None else self.numbering(before)
        return Stay(set_aside=own) if now is None else Stay(own).after((), now, "")


def _listed(offers: Sequence[Offer]) -> tuple[str, ...]:
    ids = tuple(dict.fromkeys([offer.action.id for offer in offers]))
    has_several_targets = len({offer.target for offer in offers} - {None}) > 1
    return (*ids, CHANGE_TARGET) if has_several_targets else ids
