"""Words a test's figures and dice to be spoken. `total` is always the roll's own, and known to be shown."""

from fatum_tui.engine.results import Amount, Operation, Roll, Working, handfuls
from fatum_tui.text import messages
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS, is_fate


def names(formula: Working) -> list[str]:
    """List the names that a formula reads."""
    if isinstance(formula, Operation):
        return [name for term in formula.terms for name in names(term)]
    return [formula.name] if isinstance(formula, Amount) and formula.name else []


def outcome(roll: Roll, total: Working) -> str:
    """Give a test's figures: "7 against 6", or "3, needing 9 or less"."""
    return _held_to(WORDS.number(total.value), roll)


def _held_to(said: str, roll: Roll) -> str:
    """Follow a total with what it had to reach, if anything."""
    if roll.difficulty is None:
        return said
    target = messages.against(roll)
    return f"{said}, {target}" if roll.succeeds in ("at_most", "below") else f"{said} {target}"


def by_enemy(enemy: str, roll: Roll, total: Working) -> str:
    """Describe a test in an enemy's turn. One with a name may be the player's defence, so no roller is named."""
    name, figures = roll.name or next(iter(names(total)), ""), outcome(roll, total)
    said = f"{enemy}'s turn: {name} roll, {figures}" if name else f"{enemy} rolls {figures}"
    return sentence(f"{said}: {roll.verdict}" if roll.verdict else said)


def working(roll: Roll, total: Working) -> str:
    """Describe a test with all its dice, and with its total unless that is the one figure already given."""
    said = [WORDS.rolled(total)]
    is_opposed = roll.difficulty is not None and bool(handfuls(roll.difficulty))
    if roll.difficulty is not None and is_opposed:
        said.append(f"Opposed by {WORDS.rolled(roll.difficulty)}")
    said += [f"Also {WORDS.rolled(handful)}" for handful in roll.aside]
    total_is_given = isinstance(total, Amount) or _only_face(total) == WORDS.number(total.value)
    if len(said) == 1 and total_is_given:
        said = [_held_to(said[0], roll)]
    else:
        said.append(f"Total {outcome(roll, total)}")
    if isinstance(roll.difficulty, Operation) and not is_opposed:
        said[-1] = f"{said[-1]}, from {WORDS.formula_with_values(roll.difficulty)}"
    return ". ".join(said)


def _only_face(working: Working) -> str | None:
    """Give the face that was rolled, if just one die was rolled once."""
    faces = [WORDS.face(each, face) for each in handfuls(working) for die in each.dice for face in die.rolls]
    return faces[0] if len(faces) == 1 else None


def short_fate_working(roll: Roll, total: Working) -> str:
    """Sum the player's Fate dice in an opposed test, as eight faces are too many to hear. Empty for other rolls."""
    terms = total.terms if isinstance(total, Operation) and total.kind == "sum" else (total,)
    dice, opposing = handfuls(total), handfuls(roll.difficulty)
    if len(dice) != 1 or dice[0] not in terms or not opposing or not all(map(is_fate, dice + opposing)) or roll.aside:
        return ""
    [own] = dice
    rest = tuple(term for term in terms if term is not own)
    skill = WORDS.formula_with_values(Operation(kind="sum", terms=rest, value=total.value - own.value))
    rolled = f"plus {own.value}" if own.value > 0 else WORDS.number(own.value)
    figures = outcome(roll, total)
    return f"{skill}, dice {rolled}. Total {figures}" if rest else f"Dice {rolled}. Total {figures}"
