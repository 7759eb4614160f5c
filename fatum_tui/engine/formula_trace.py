"""Trace how a formula came to its value, with hidden numbers left nameless."""

from dataclasses import replace
from typing import Literal, TypeAlias, assert_never

from fatum_tui.engine.results import Amount, Handful, Operation, RolledDie, Working, handfuls
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import Condition, DiceAggregate, Formula
from fatum_tui.probability.dice_source import DiceResult, DiceSource, DiceSpec, aggregate_value, counted_positions

_OperationKind: TypeAlias = Literal["sum", "minus", "times", "divide", "highest", "lowest", "look_up"]


def _operation_kind(formula: Formula) -> _OperationKind | None:
    """The `Operation` that shows a formula's operands, or None if it is shown in some other way."""
    match formula:
        case terms.Sum():
            return "sum"
        case terms.Minus():
            return "minus"
        case terms.Times():
            return "times"
        case terms.Divide():
            return "divide"
        case terms.Highest():
            return "highest"
        case terms.Lowest():
            return "lowest"
        case terms.LookUp():
            return "look_up"
        case int() | terms.Read() | terms.Named() | terms.Foe() | terms.EnemiesLeft() | terms.Visits():
            return None
        case terms.Dice() | terms.FormulaIf() | terms.TestVariable() | terms.AggregateOfPart():
            return None
        case _:
            assert_never(formula)


class _RecordingDice:
    """A dice source that notes what another one rolled."""

    def __init__(self, dice_source: DiceSource) -> None:
        self._dice_source = dice_source
        self.rolled: list[Handful] = []

    def roll(self, spec: DiceSpec) -> DiceResult:
        result = self._dice_source.roll(spec)
        dice = tuple(RolledDie(rolls=rolls) for rolls in result.rolls)
        handful = Handful(
            value=0, dice=dice, sides=spec.sides, faces=spec.written_faces or (), explodes=spec.explode > 0
        )
        self.rolled.append(_read_as(handful, spec.aggregates[0]))
        return result


def _read_as(handful: Handful, aggregate: DiceAggregate) -> Handful:
    totals = [sum(die.rolls) for die in handful.dice]
    kept = set(counted_positions(totals, aggregate))
    dice = tuple(RolledDie(rolls=die.rolls, counts=position in kept) for position, die in enumerate(handful.dice))
    return replace(handful, value=aggregate_value(totals, aggregate), dice=dice, reading=aggregate.kind, n=aggregate.n)


class TracingStep(Step):
    """A step that watches the rules work out each formula, and keeps the working of the last in `working`."""

    def __init__(self, adventure: Adventure, state: State, dice_source: DiceSource) -> None:
        self._recording_dice = _RecordingDice(dice_source)
        super().__init__(adventure, state, self._recording_dice)
        self.working: Working = Amount(value=0)
        self._terms: list[Working] = []
        # While a test is being decided: the working of each variable so far, and the parts that were shown in another.
        self.variable_workings: dict[str, Working] = {}
        self.parts_shown: dict[str, set[str]] = {}
        self._parts_read: set[str] = set()

    def faces_rolled(self) -> tuple[int, ...]:
        return tuple(face for handful in self._recording_dice.rolled for die in handful.dice for face in die.rolls)

    def value(self, formula: Formula) -> int:
        outer, self._terms = self._terms, []
        number = super().value(formula)
        self.working = self._working_of(formula, number, self._terms)
        self._terms = outer
        outer.append(self.working)
        return number

    def holds(self, condition: Condition) -> bool:
        outer, self._terms = self._terms, []
        parts_read = set(self._parts_read)
        holds = super().holds(condition)
        self._terms, self._parts_read = outer, parts_read
        return holds

    def roll_variable(self, name: str, formula: Formula) -> int:
        self._parts_read = set()
        number = super().roll_variable(name, formula)
        self.variable_workings[name] = self._recording_dice.rolled[-1] if name in self.pools else self.working
        self.parts_shown[name] = self._parts_read.union(*(self.parts_shown[part] for part in self._parts_read))
        return number

    def _working_of(self, formula: Formula, number: int, parts: list[Working]) -> Working:
        if type(formula) is terms.Dice:
            return self._recording_dice.rolled[-1]
        if type(formula) is terms.FormulaIf or (type(formula) is terms.Named and formula.slot is None):
            return parts[-1]
        if type(formula) is terms.TestVariable and formula.name in self.variable_workings and formula.name != "total":
            self._parts_read.add(formula.name)
            return self.variable_workings[formula.name]
        if type(formula) is terms.AggregateOfPart and isinstance(
            pool := self.variable_workings.get(formula.part), Handful
        ):
            self._parts_read.add(formula.part)
            return _read_as(pool, formula.aggregate)
        kind = _operation_kind(formula)
        if kind == "sum":
            flat = [term for part in parts for term in _summands(part)]
            return flat[0] if len(flat) == 1 else Operation(value=number, kind=kind, terms=tuple(flat))
        if kind == "minus" or (kind and any(map(handfuls, parts))):
            divisor = [Amount(value=formula.by)] if type(formula) is terms.Divide else []
            return Operation(value=number, kind=kind, terms=(*parts, *divisor))
        return Amount(value=number, name=self._visible_name(formula, number))

    def _visible_name(self, formula: Formula, amount: int) -> str:
        if type(formula) is terms.Foe and self.combat:
            return dict(self.combat.show_stats).get(formula.key, "")
        if (type(formula) is terms.Read or type(formula) is terms.Named) and formula.slot is not None:
            number = self.adventure.numbers[formula.slot]
            # What is not held is not on the sheet, so its name may be news to the player.
            known = number.kind in ("value", "resource") or self.numbers[number.slot] >= 1
            if number.visible and known and number.kind != "maximum":
                return number.counted_name(amount) or number.name
        return ""


def _summands(working: Working) -> tuple[Working, ...]:
    if isinstance(working, Operation) and working.kind == "sum":
        return working.terms
    return () if working == Amount(value=0) else (working,)
