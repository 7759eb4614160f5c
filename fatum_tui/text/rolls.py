"""A test's figures and dice, for the ear. `total` is always the roll's own, known to be shown."""

from fatum_tui.engine.results import Amount, Operation, Roll, Working, handfuls
from fatum_tui.text import messages
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS, is_fate


def names(formula: Working) -> list[str]:
    if isinstance(formula, Operation):
        return [name for term in formula.terms for name in names(term)]
    return [formula.name] if isinstance(formula, Amount) and formula.name else []


def outcome(roll: Roll, total: Working) -> str:
    """Such as "7 against 6", or "3, needing 9 or less"."""
    return _held_to(WORDS.number(total.value), roll)


def _held_to(said: str, roll: Roll) -> str:
    pause = "," if roll.succeeds in ("at_most", "below") else ""
    return f"{said}{pause} {messages.against(roll)}" if roll.difficulty is not None else said


def by_enemy(enemy: str, roll: Roll, total: Working) -> str:
    """A test in an enemy's turn may be the reader's defence, so one that has any name is left to that name."""
    name = roll.name or next(iter(names(total)), "")
    who = f"{enemy}'s turn: {name} roll," if name else f"{enemy} rolls"
    return sentence(": ".join(filter(None, [f"{who} {outcome(roll, total)}", roll.verdict])))


def working(roll: Roll, total: Working) -> str:
    said, source = [WORDS.rolled(total)], ""
    if roll.difficulty is not None and handfuls(roll.difficulty):
        said.append(f"Opposed by {WORDS.rolled(roll.difficulty)}")
    elif isinstance(roll.difficulty, Operation):
        source = f", from {WORDS.formula_with_values(roll.difficulty)}"
    said += [f"Also {WORDS.rolled(handful)}" for handful in roll.aside]
    if len(said) == 1 and (isinstance(total, Amount) or said[0].endswith(f", rolled {WORDS.number(total.value)}")):
        return _held_to(said[0], roll) + source
    return ". ".join([*said, f"Total {outcome(roll, total)}{source}"])


def short_fate_working(roll: Roll, total: Working) -> str:
    """Eight Fate faces are too many to follow, so the reader's are summed. Empty if the roll is of another kind."""
    terms = total.terms if isinstance(total, Operation) and total.kind == "sum" else (total,)
    dice, opposing = handfuls(total), handfuls(roll.difficulty)
    if len(dice) != 1 or dice[0] not in terms or not opposing or not all(map(is_fate, dice + opposing)) or roll.aside:
        return ""
    [own] = dice
    rest = tuple(term for term in terms if term is not own)
    skill = WORDS.formula_with_values(Operation(kind="sum", terms=rest, value=total.value - own.value))
    fallen = f"{'plus ' if own.value > 0 else ''}{WORDS.number(own.value)}"
    return f"{f'{skill}, dice' if rest else 'Dice'} {fallen}. Total {outcome(roll, total)}"
