"""Decide which actions are on offer, and pay their costs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.engine.effects import EffectRules
from fatum_tui.model import terms
from fatum_tui.model.adventure import ItemKind
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Target

UnavailableReason: TypeAlias = Literal[
    "guard", "not held", "when", "once", "ability", "stock", "cost", "no room", "fallback"
]


class Offer(NamedTuple):
    """An action and, if it is aimed, the enemy's position from 0."""

    action: Action
    target: int | None = None


class ActionRules(EffectRules):
    """Decides what is on offer, and what it costs."""

    def offers(self) -> list[Offer]:
        """List the playable actions. Nothing is on offer at an ending, or before the character is created."""
        if self.ending is not None or not self.created:
            return []
        offers = []
        for action in self.adventure.drops if self.overloaded() else self.listed():
            if action.aimed:
                offers += [
                    Offer(action, foe) for foe in self.living_enemies() if self.unavailable_reason(action, foe) is None
                ]
            elif self.unavailable_reason(action) is None:
                offers.append(Offer(action))
        return offers

    def listed(self) -> Sequence[Action]:
        """The actions that this scene could offer a character who is within the inventory limit."""
        adventure = self.adventure
        return adventure.scenes[self.scene].actions + (adventure.fight_uses if self.combat else adventure.scene_uses)

    def room_taken(self) -> int:
        inventory = self.adventure.inventory
        if inventory is None:
            return 0
        if inventory.by == "slots":
            return sum([self.min(self.numbers[slot], 1) for slot in inventory.items])
        return sum([self.numbers[slot] * self.adventure.numbers[slot].bulk for slot in inventory.items])

    def overloaded(self) -> bool:
        for kind in self.adventure.kinds:
            if kind.limit is not None and self.held_of(kind) > kind.limit:
                return True
        inventory = self.adventure.inventory
        return inventory is not None and self.room_taken() > inventory.limit

    def held_of(self, kind: ItemKind) -> int:
        return sum([self.numbers[slot] for slot in kind.items])

    def would_overload(self, action: Action) -> bool:
        """Whether what changes hands in a trade would pass a limit on what is carried."""
        if action.trade is None or not (self.adventure.inventory or self.adventure.kinds):
            return False
        held, (received, amount) = self.numbers, self.trade_gain(action)
        after = list(self.state().numbers)
        after[received.slot] += amount
        for target, due in self.total_cost(action).items():
            after[self.slot_of(target)] -= due
        self.numbers = after
        overloaded, self.numbers = self.overloaded(), held
        return overloaded

    def unavailable_reason(self, action: Action, target: int | None = None) -> UnavailableReason | None:
        """The first reason why an action is absent, if there is one."""
        if action.guard is not None and not self.holds(action.guard):
            return "guard"
        reason = self._unmet_requirement(action, target)
        if reason is None and action.rivals:
            outranked = any(map(self._is_playable, action.rivals))
            self.foe = self.target = target
            return "fallback" if outranked else None
        return reason

    def _is_playable(self, action: Action) -> bool:
        targets: Sequence[int | None] = self.living_enemies() if action.aimed else [None]
        return any(self._unmet_requirement(action, target) is None for target in targets)

    def _unmet_requirement(self, action: Action, target: int | None) -> UnavailableReason | None:
        self.foe = self.target = target
        numbers, trade = self.numbers, action.trade
        if action.subject is not None and action.kind != "buy" and numbers[action.subject] <= 0:
            return "not held"
        if action.when is not None and not self.holds(action.when):
            return "when"
        if action.once is not None and numbers[action.once] >= 1:
            return "once"
        if action.ability is not None and numbers[action.ability] <= 0:
            return "ability"
        if trade and trade.stock is not None and trade.sold is not None and numbers[trade.sold] >= trade.stock:
            return "stock"
        if not action.cost and trade is None:
            return None
        costs = self.total_cost(action)
        for due, amount in costs.items():
            if not self.can_pay(due, amount):
                return "cost"
        if trade is not None:
            received, amount = self.trade_gain(action)
            if numbers[received.slot] - costs.get(received, 0) + amount > self.adventure.numbers[received.slot].high:
                return "no room"
        return None

    def price(self, action: Action) -> int:
        return self.max(self.value(action.trade.price), 0) if action.trade else 0

    def total_cost(self, action: Action) -> dict[Target, int]:
        """All that an action costs, summed by name."""
        if action.trade and action.subject is not None:
            if action.kind == "buy":
                return {terms.Read(action.trade.currency): self.price(action)}
            return {terms.Read(action.subject): 1}
        costs: dict[Target, int] = {}
        for target, formula in action.cost:
            costs[target] = costs.get(target, 0) + self.max(self.value(formula), 0)
        return costs

    def trade_gain(self, action: Action) -> tuple[terms.Read, int]:
        """What the player gets from a trade."""
        assert action.trade is not None and action.subject is not None
        if action.kind == "buy":
            return terms.Read(action.subject), 1
        return terms.Read(action.trade.currency), self.price(action)

    def can_pay(self, target: Target, amount: int) -> bool:
        floor = self.adventure.numbers[target.slot].floor if type(target) is terms.Read else 0
        return amount <= 0 or self.numbers[self.slot_of(target)] - amount >= floor

    def pay(self, action: Action) -> None:
        """Take an action's cost, and make its trade."""
        gain = self.trade_gain(action) if action.trade else None
        for target, amount in self.total_cost(action).items():
            self.change("lose", target, amount)
        if gain:
            self.change("gain", *gain)
        if action.trade and action.trade.sold is not None:
            self.numbers[action.trade.sold] += 1
