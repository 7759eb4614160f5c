"""`fatum roll`: roll dice, or show their exact odds."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from fractions import Fraction

from fatum_tui.cli.common import say, screen_reader, seed
from fatum_tui.cli.parser import CommandParser
from fatum_tui.engine.results import Amount, Handful, Operation, RolledDie, Working, handfuls
from fatum_tui.model.errors import UsageError
from fatum_tui.model.terms import FATE_FACES, SUM
from fatum_tui.probability import TooManyResults, total_of
from fatum_tui.probability.dice_source import DiceSource, DiceSpec, counted_positions
from fatum_tui.probability.ladder import FATE_DICE, MODIFIERS, rung_name
from fatum_tui.probability.parse import DiceExpression, parse_dice
from fatum_tui.probability.source import standalone_dice
from fatum_tui.probability.weights import probabilities, tail_probabilities
from fatum_tui.text.notation import SIGNS, WORDS
from fatum_tui.text.report import ChanceBar, ReportWriter, fraction_text

_FATE_TERMS = ((1, DiceSpec(FATE_DICE, len(FATE_FACES), FATE_FACES, 0, (SUM,))),)
_MARGIN_FOR_STYLE = 3
_OUTCOMES = {"lose": "Lose", "tie": "Tie", "win": "Win"}
_BANDS = {"below": "Below", "tie": "Tie, at a minor cost", "success": "Success", "style": "Success with style"}
_MOST_ROWS, _MOST_ROWS_BY_EAR = 40, 20


def add_arguments(parser: CommandParser) -> None:
    # So that `2d6 -1d4` is a roll, and not a roll and an unknown flag.
    parser.treat_as_values("^-[0-9dDLH(]")
    parser.add_argument(
        "dice",
        metavar="DICE",
        nargs="*",
        help="such as 2d6+1, 4dF-1, 2d6x2, 2d20H or 4d6L (default 4dF; a number up to 5 is added to 4dF). "
        "For an opposed roll, add vs and another roll or a number",
    )
    parser.add_argument("--against", metavar="DICE", nargs="+", help="the same as vs DICE")
    parser.add_argument("--odds", action="store_true", help="show the exact odds instead of rolling")
    parser.add_argument("--seed", metavar="N", type=seed, help="fixes the dice")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    typed = " ".join(arguments.dice + (["vs", *arguments.against] if arguments.against else []))
    sides = [side.strip() for side in re.split(r"(?i)\b(?:vs\b\.?|versus\b|against\b)", typed)]
    if len(sides) > 2 or sides[1:] == [""]:
        raise UsageError("an opposed roll has two sides. Write it like 4dF+2 vs 4dF+1, or 2d6 vs 7.")
    own = parse_dice(sides[0] or "0")
    if sides[0].isdigit() and own.modifier not in MODIFIERS:
        raise UsageError(
            f"for a die, write d{own.modifier}. For Fate dice with that modifier, write 4dF+{own.modifier}."
        )
    own = own if own.terms else own._replace(terms=_FATE_TERMS)
    other = parse_dice(sides[1]) if len(sides) == 2 else None
    writer = ReportWriter(screen_reader(arguments))
    try:
        answer = (
            _odds(own, other, writer)
            if arguments.odds
            else _rolled(own, other, standalone_dice(arguments.seed), writer)
        )
    except TooManyResults:
        raise UsageError("those dice can fall in too many ways to count. Use fewer dice or sides.") from None
    if arguments.json:
        print(json.dumps(answer))
    else:
        say(str(writer))
    for note in dict.fromkeys(own.notes + (other.notes if other else ())):
        print(f"Note: {note}", file=sys.stderr)
    return 0


def _outcome(margin: int) -> str:
    if margin == 0:
        return "tie"
    return "win" if margin > 0 else "lose"


def _band(margin: int) -> str:
    """Classify a margin by Fate's four outcomes."""
    if margin < 0:
        return "below"
    if margin == 0:
        return "tie"
    return "success" if margin < _MARGIN_FOR_STYLE else "style"


def _working(dice: DiceExpression, source: DiceSource) -> Working:
    """Roll the dice, and return the sum with each of its terms."""
    terms: list[Working] = []
    for factor, spec in dice.terms:
        [value], rolls = source.roll(spec)
        [reading] = spec.aggregates
        kept = counted_positions([sum(die) for die in rolls], reading)
        handful = Handful(
            value=value,
            sides=spec.sides,
            faces=spec.written_faces or (),
            explodes=spec.explode > 0,
            reading=reading.kind,
            n=reading.n,
            dice=tuple(RolledDie(rolls=die, counts=at in kept) for at, die in enumerate(rolls)),
        )
        term: Working = handful
        if abs(factor) != 1:
            term = Operation(kind="times", terms=(handful, Amount(value=abs(factor))), value=value * abs(factor))
        terms.append(term if factor >= 0 else Operation(kind="minus", terms=(term,), value=-term.value))
    if dice.modifier or not terms:
        terms.append(Amount(value=dice.modifier))
    return Operation(kind="sum", terms=tuple(terms), value=sum(term.value for term in terms))


def _rolled(
    own: DiceExpression, other: DiceExpression | None, source: DiceSource, writer: ReportWriter
) -> dict[str, object]:
    def roll(dice: DiceExpression, prefix: str) -> tuple[int, dict[str, object]]:
        working = _working(dice, source)
        name = rung_name(working.value) if dice.terms == _FATE_TERMS else None
        if not dice.terms:
            text = writer.number(working.value)
        elif writer.screen_reader:
            text = f"{WORDS.formula(working)}: rolled {WORDS.dice(working)}. Total {WORDS.number(working.value)}"
        else:
            text = f"{SIGNS.formula(working)}: {SIGNS.worked(working)}"
        if name:
            text += f", {name.capitalize()}"
        writer.line(f"{prefix}{text}." if writer.screen_reader else prefix + text)
        faces = [face for handful in handfuls(working) for die in handful.dice for face in die.rolls]
        return working.value, {"total": working.value, "rolls": faces, "rung": name}

    total, answer = roll(own, "")
    if other is None:
        return answer
    opposed, against = roll(other, "Against ")
    margin = total - opposed
    band = _band(margin) if own.terms == _FATE_TERMS else None
    verdict = _BANDS[band] if band else _OUTCOMES[_outcome(margin)]
    writer.line(f"{verdict}, by {abs(margin)}." if margin else f"{verdict}.")
    return {**answer, "against": against, "margin": margin, "outcome": _outcome(margin), "band": band}


def _odds(own: DiceExpression, other: DiceExpression | None, writer: ReportWriter) -> dict[str, object]:
    def written(dice: DiceExpression) -> str:
        return (WORDS if writer.screen_reader else SIGNS).formula(_working(dice, standalone_dice(0)))

    if other is None:
        return _totals(own, written(own), writer)
    terms = own.terms + other.times(-1).terms
    margins = probabilities(total_of(terms, own.modifier - other.modifier))

    def chart(heading: str, names: dict[str, str], classify: Callable[[int], str]) -> dict[str, str]:
        chances = dict.fromkeys(names, Fraction())
        for margin, chance in margins.items():
            chances[classify(margin)] += chance
        writer.heading(heading)
        writer.bars([ChanceBar(names[key], chance) for key, chance in chances.items()], exact=True)
        return {key: fraction_text(chance) for key, chance in chances.items()}

    outcomes = chart(f"{written(own)} against {written(other)}", _OUTCOMES, _outcome)
    bands = chart("In Fate's four bands", _BANDS, _band) if own.terms == _FATE_TERMS else None
    return {"outcomes": outcomes, "bands": bands}


def _totals(dice: DiceExpression, written: str, writer: ReportWriter) -> dict[str, object]:
    chances = probabilities(total_of(dice.terms, dice.modifier))
    at_least = tail_probabilities(chances)
    writer.heading(written)
    most_rows = _MOST_ROWS_BY_EAR if writer.screen_reader else _MOST_ROWS
    if len(chances) > most_rows:
        writer.histogram(chances, most_rows // 2, "Total", exact=True)
    else:
        width = max(len(str(total)) for total in chances)
        bars = []
        for total, chance in chances.items():
            number, or_more = writer.number(total), writer.percent(at_least[total])
            if writer.screen_reader:
                label, separator, note = f"Total {number}", ", ", f"and {or_more} for this or more"
            else:
                label, separator, note = number.rjust(width), " ", f"this or more {or_more:>6}"
            if dice.terms == _FATE_TERMS:
                label += separator + rung_name(total).capitalize()
            bars.append(ChanceBar(label, chance, note))
        writer.bars(bars, exact=True, stretch=True)
    return {"totals": {str(total): fraction_text(chance) for total, chance in chances.items()}}
