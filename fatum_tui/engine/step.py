"""The state transition: play an action, a stage at a time.

An action is cut into stages. Between two stages all that matters is the state and the `Continuation`, so
analysis can merge equal ones there. Play just runs them all with `finish`.
"""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, assert_never

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.effects import StatusChange
from fatum_tui.engine.flow import FlowRules
from fatum_tui.model import terms
from fatum_tui.model.paths import HERE, RETURN, Branch, Path, Test, TestWithPaths
from fatum_tui.model.terms import BILLION, HEALTH, HEALTH_MAX, ROUND_SLOT, SUM, Formula, Target
from fatum_tui.model.walk import creation_options


class Stage(NamedTuple):
    """What comes next: an `enemy`'s turn, the round's ticks, the fight's end, or leaving for or entering a `place`."""

    kind: Literal["turn", "ticks", "victory", "defeat", "leave", "enter"]
    enemy: int = 0
    place: str = ""


class Continuation(NamedTuple):
    """What an action under way remembers beside the state."""

    stage: Stage
    target: int | None
    status_changes: tuple[tuple[int, StatusChange], ...]
    fired: tuple[int, ...] = ()


class Step(FlowRules):
    """Plays one action on a working copy of a state.

    `begin`, `create`, `act` and `place` each start an action and `advance` goes on with it.

    Each returns the next stage, or None when the action is over.
    """

    #: The effects that bring in a character from an earlier book.
    carried: terms.Effects = ()

    def begin(self) -> Stage:
        """Start a run: set the starting numbers."""
        self.fired = ()
        for slot, formula in self.adventure.starts:
            self.start_number(slot, formula)
        if self.adventure.creation is None:
            self._carry_in()
        return Stage("enter", place=self.adventure.start)

    def _carry_in(self) -> None:
        if effects := self.carried or self.adventure.carrying:
            self.apply(effects)

    def start_number(self, slot: int, formula: Formula) -> None:
        self.change("set", terms.Read(slot), self.value(formula))

    def create(self, chosen: Collection[int]) -> Stage | None:
        """Start character creation. `chosen` are the slots of a valid character's class and traits."""
        adventure = self.adventure
        assert adventure.creation is not None
        self.status_changes, self.fired = {}, ()
        self.created = True
        for slot in chosen:
            self.numbers[slot] = 1
        self.keep_under_maxima(adventure.capped)
        for option in creation_options(adventure):
            if option.slot in chosen:
                self.apply(option.effects)
        self._carry_in()
        return self._head_for(self.follow(adventure.creation))

    def act(self, offer: Offer) -> Stage | None:
        """Start an action. `offer` must be one of `offers()`."""
        action = offer.action
        self.status_changes, self.fired = {}, ()
        self.foe = self.target = offer.target
        if action.cost or action.trade:
            self.pay(action)
        if action.once is not None:
            self.numbers[action.once] = 1
        destination = self.follow(action.path)
        if self.combat is None:
            return self._head_for(destination)
        if destination != HERE:
            return self._leave_fight(destination)
        return self._decision() or (None if action.free else self._next_turn(0))

    def place(self, numbers: Iterable[tuple[Target, int]], at: str | None) -> Stage | None:
        """For play-testing: set numbers and, with `at`, end any fight, conversation and call, and arrive there."""
        self.status_changes, self.fired = {}, ()
        if at is not None and self.combat is not None:
            self.lose_fight_statuses()
            self.clear_fight()
        for target, number in numbers:
            self.change("set", target, number)
        self.apply(self.adventure.duration_rolls)
        if at is None:
            return None
        self.drop_conversation_and_calls()
        self.ending = at if at in self.adventure.endings else None
        return Stage("leave", place=at) if self.ending is None else None

    def advance(self, stage: Stage) -> Stage | None:
        """Play one stage, and return the next."""
        self.foe = None
        if stage.kind == "leave":
            return self._leave(stage.place)
        if stage.kind == "enter":
            return self._enter(stage.place)
        combat = self.combat
        assert combat is not None
        if stage.kind == "turn":
            self.foe = stage.enemy
            turn = combat.enemies[stage.enemy].turn
            destination = HERE if turn is None else self.follow(turn)
            if destination != HERE:
                return self._leave_fight(destination)
            return self._decision() or self._next_turn(stage.enemy + 1)
        if stage.kind == "ticks":
            self.tick("round")
            decision = self._decision()
            if decision is None:
                self.numbers[ROUND_SLOT] = self.min(self.numbers[ROUND_SLOT] + 1, BILLION)
            return decision
        self.lose_fight_statuses()
        destination = self.follow(combat.victory if stage.kind == "victory" else combat.defeat)
        self.clear_fight()
        return self._head_for(destination)

    def finish(self, stage: Stage | None) -> None:
        while stage is not None:
            stage = self.advance(stage)

    def suspend(self, stage: Stage) -> Continuation:
        """Capture what `resume` needs, beside the state, to play `stage` later."""
        aim_matters = stage.kind in ("turn", "ticks")
        changes = tuple(sorted(self.status_changes.items()))
        return Continuation(stage, self.target if aim_matters else None, changes, self.fired)

    def resume(self, continuation: Continuation) -> Stage | None:
        """Play the suspended stage, on a step made from the state in which it was suspended."""
        self.target, self.status_changes = continuation.target, dict(continuation.status_changes)
        self.fired = continuation.fired
        if continuation.stage.kind in ("leave", "enter"):
            self.combat = None
        return self.advance(continuation.stage)

    def follow(self, path: Path) -> str:
        """Follow a path to its destination."""
        while True:
            if path.text:
                self.emit_text(path.text)
            if path.effects:
                self.apply(path.effects)
            then = path.then
            if isinstance(then, str):
                if path.call:
                    self.open_call(path.call)
                return then
            if type(then) is TestWithPaths:
                path = then.paths[self.attempt(then.test)]
            elif type(then) is Branch:
                path = next((arm for when, arm in then.arms if self.holds(when)), then.otherwise)
            elif type(then) is Path:
                path = then
            else:
                assert_never(then)

    def attempt(self, test: Test) -> int:
        """Roll a test and apply what the test itself says. Returns the position of the outcome."""
        position = self.decide(test)
        if test.effects:
            self.apply(test.effects)
        if test.outcomes:
            outcome = test.outcomes[position]
            if outcome.text:
                self.emit_text(outcome.text)
            if outcome.effects:
                self.apply(outcome.effects)
        return position

    def decide(self, test: Test) -> int:
        """Roll a test and return its outcome's position. It changes no number."""
        self.test_variables, self.pools = {}, {}
        for name, formula in test.parts:
            self.test_variables[name] = self.roll_variable(name, formula)
        total = self.test_variables["total"] = self.roll_variable("total", test.roll)
        difficulty = 0 if test.difficulty is None else self.roll_variable("difficulty", test.difficulty)
        self.test_variables["difficulty"], self.test_variables["margin"] = difficulty, total - difficulty
        for position, outcome in enumerate(test.outcomes):
            if outcome.when is None or self.holds(outcome.when):
                return position
        return 0

    def roll_variable(self, name: str, formula: Formula) -> int:
        """Evaluate a test's part, total or difficulty, keeping any other aggregates of its dice in `pools`."""
        rereads = self.adventure.rereads.get(name)
        if rereads:
            term = formula
            while type(term) is terms.Named or (type(term) is terms.Sum and len(term.terms) == 1):
                term = term.formula if type(term) is terms.Named else term.terms[0]
            if type(term) is terms.Dice and term.aggregate == SUM:
                aggregates = (SUM, *rereads)
                self.pools[name] = dict(zip(aggregates, self.roll_dice(term, aggregates).values, strict=True))
                return self.pools[name][SUM]
        return self.value(formula)

    def _decision(self) -> Stage | None:
        """The victory or defeat stage, if the fight is decided."""
        combat = self.combat
        assert combat is not None
        if self.holds(combat.defeat_when):
            return Stage("defeat")
        if combat.victory_when is not None and self.holds(combat.victory_when):
            return Stage("victory")
        return None if any(map(self.is_alive, range(len(combat.enemies)))) else Stage("victory")

    def _next_turn(self, first: int) -> Stage:
        for position, enemy in enumerate(self.enemies[first:], first):
            if enemy.turn is not None and self.is_alive(position):
                return Stage("turn", position)
        return Stage("ticks")

    def _leave_fight(self, destination: str) -> Stage | None:
        self.lose_fight_statuses()
        self.clear_fight()
        return self._head_for(destination)

    def clear_fight(self) -> None:
        first = len(self.adventure.numbers)
        for enemy in self.enemies:
            for offset in enemy.offsets.values():
                self.numbers[first + offset] = 0
        self.numbers[ROUND_SLOT] = 0
        self.combat = self.foe = self.target = None

    def _head_for(self, destination: str) -> Stage | None:
        """End the run or stay, or else return the stage that leaves for `destination`."""
        return self._stage_towards("leave", self._resolve(destination))

    def _stage_towards(self, kind: Literal["leave", "enter"], destination: str | None) -> Stage | None:
        if destination == HERE:
            # Nobody stays in a fight's scene without its fight, so there the player arrives again.
            destination = self.scene if self.scene_has_fight() else None
        return None if destination is None else Stage(kind, 0, destination)

    def scene_has_fight(self) -> bool:
        return self.adventure.scenes[self.scene].combat is not None

    def _resolve(self, destination: str) -> str | None:
        """Follow returns and interrupts to the scene that play is bound for, or `HERE`. None if the run ends."""
        while destination not in self.adventure.endings:
            path = self.close_call() if destination == RETURN else self.fire_interrupt()
            if path is None:
                return None if self._ends() else destination
            destination = self.follow(path)
        self.ending = destination
        return None

    def _ends(self) -> bool:
        """End the run if a conditional ending holds, and say whether one did."""
        if self.created:
            for ending in self.adventure.conditional_endings:
                if ending.when is not None and self.holds(ending.when):
                    self.ending = ending.id
                    return True
        return False

    def _leave(self, destination: str) -> Stage | None:
        self.count_visit()
        self.tick("arrival")
        return self._stage_towards("enter", self._resolve(destination))

    def _enter(self, place: str) -> Stage | None:
        self.scene = place
        self.combat = None
        scene = self.adventure.scenes[place]
        if not scene.may_return:
            self.drop_calls()
        # Arriving again always follows leaving, so "not visited" is "the first arrival".
        if scene.enter_once and self.numbers[self.adventure.visits[place]] <= 0:
            self.apply(scene.enter_once)
        if scene.enter:
            self.apply(scene.enter)
        destination = self._resolve(HERE)
        if destination is not None and destination != HERE:
            # An interrupt leads on. There is no "leave" stage, as statuses tick only once in an action.
            self.count_visit()
            return Stage("enter", 0, destination)
        if destination == HERE and scene.combat is not None:
            self.start_fight()
        return None

    def start_fight(self) -> None:
        self.combat = self.adventure.scenes[self.scene].combat
        self.numbers[ROUND_SLOT] = 1
        for position, enemy in enumerate(self.enemies):
            health = self.clamp(self.value(enemy.health), 1, BILLION)
            self.numbers[self.enemy_slot(position, HEALTH)] = health
            self.numbers[self.enemy_slot(position, HEALTH_MAX)] = health
            for stat, formula in enemy.stats:
                self.numbers[self.enemy_slot(position, stat)] = self.clamp(self.value(formula), -BILLION, BILLION)
