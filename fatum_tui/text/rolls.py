"""Words a test's figures and dice to be spoken. `total` is always the roll's own, and known to be shown."""

from fatum_tui.engine.results import Amount, Operation, Roll, Working, handfuls, summands
from fatum_tui.text import messages
from fatum_tui.text.joining import sentences, with_colon
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS, is_fate
from fatum_tui.text.translation import _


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
    target = messages.target_figure(roll)
    # Translators: {total} is what was rolled, as a number or a whole formula. {target} is as in "8" or "Guard 4".
    return {
        "at_least": _("{total} against {target}", total=said, target=target),
        "above": _("{total} to beat {target}", total=said, target=target),
        "at_most": _("{total}, needing {target} or less", total=said, target=target),
        "below": _("{total}, needing less than {target}", total=said, target=target),
    }[roll.succeeds or "at_least"]


def by_enemy(enemy: str, roll: Roll, total: Working) -> str:
    """Describe a test in an enemy's turn. One with a name may be the player's defence, so no roller is named."""
    name, figures = roll.name or next(iter(names(total)), ""), outcome(roll, total)
    # Translators: {figures} is as in "7 against 6". {name} names the test or the skill. The verdict may follow.
    if name:
        said = _("{enemy}'s turn: {name} roll, {figures}", enemy=enemy, name=name, figures=figures)
    else:
        said = _("{enemy} rolls {figures}", enemy=enemy, figures=figures)
    return sentence(with_colon(said, roll.verdict))


def working(roll: Roll, total: Working) -> str:
    """Describe a test with all its dice, and with its total unless that is the one figure already given."""
    said = [WORDS.rolled(total)]
    is_opposed = roll.difficulty is not None and bool(handfuls(roll.difficulty))
    # Translators: {roll} is as in "1d6 plus Courage 3, rolled 4", and {figures} as in "7 against 6".
    if roll.difficulty is not None and is_opposed:
        said.append(_("Opposed by {roll}", roll=WORDS.rolled(roll.difficulty)))
    said += [_("Also {roll}", roll=WORDS.rolled(handful)) for handful in roll.aside]
    total_is_given = isinstance(total, Amount) or _only_face(total) == WORDS.number(total.value)
    if len(said) == 1 and total_is_given:
        said = [_held_to(said[0], roll)]
    else:
        said.append(_("Total {figures}", figures=outcome(roll, total)))
    if isinstance(roll.difficulty, Operation) and not is_opposed:
        # Translators: {formula} is how the number to beat was worked out.
        said[-1] = _("{figures}, from {formula}", figures=said[-1], formula=WORDS.formula_with_values(roll.difficulty))
    return sentences([*map(sentence, said[:-1]), said[-1]])


def _only_face(working: Working) -> str | None:
    """Give the face that was rolled, if just one die was rolled once."""
    faces = [WORDS.face(each, face) for each in handfuls(working) for die in each.dice for face in die.rolls]
    return faces[0] if len(faces) == 1 else None


def short_fate_working(roll: Roll, total: Working) -> str:
    """Sum the player's Fate dice in an opposed test, as eight faces are too many to hear. Empty for other rolls."""
    # Translators: as in "Fight 2, dice plus 1. Total 3 against 2".
    terms = summands(total)
    dice, opposing = handfuls(total), handfuls(roll.difficulty)
    if len(dice) != 1 or dice[0] not in terms or not opposing or not all(map(is_fate, dice + opposing)) or roll.aside:
        return ""
    [own] = dice
    rest = tuple(term for term in terms if term is not own)
    skill = WORDS.formula_with_values(Operation(kind="sum", terms=rest, value=total.value - own.value))
    rolled = _("plus {number}", number=own.value) if own.value > 0 else WORDS.number(own.value)
    figures = outcome(roll, total)
    return (
        _("{skill}, dice {rolled}. Total {figures}", skill=skill, rolled=rolled, figures=figures)
        if rest
        else _("Dice {rolled}. Total {figures}", rolled=rolled, figures=figures)
    )
