"""The odds before a roll, to be seen and to be spoken, and the warning on a fatal choice."""

from fractions import Fraction

from fatum_tui.engine.results import Amount, Operation
from fatum_tui.engine.view import Choice, Forecast, OutcomeChance
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.figures import are_compact
from fatum_tui.text.joining import comma_list, or_list, sentences, with_colon
from fatum_tui.text.messages import capitalized, sentence
from fatum_tui.text.notation import SIGNS, WORDS, Notation
from fatum_tui.text.translation import _, ngettext, typed

_LONGEST_DENOMINATOR = 10_000


def _whole_percent(chance: Fraction) -> int:
    return int(chance * 100 + Fraction(1, 2))


def percent(chance: Fraction) -> str:
    """Write a chance: "58%". Only what is impossible or certain reads as 0% or 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{_whole_percent(chance)}%"


def spoken_percent(chance: Fraction) -> str:
    if are_compact():
        return percent(chance)
    if 0 < chance < Fraction(1, 100):
        return _("under 1 percent")
    if Fraction(99, 100) < chance < 1:
        return _("over 99 percent")
    return ngettext("{count} percent", "{count} percent", _whole_percent(chance))


def exactly(chance: Fraction) -> str:
    """Write a chance as "7 in 12". Empty if that would add nothing, or be too long to take in."""
    return (
        _("{numerator} in {denominator}", numerator=chance.numerator, denominator=chance.denominator)
        if 1 < chance.denominator <= _LONGEST_DENOMINATOR
        else ""
    )


def rolled(forecast: Forecast) -> str:
    """Name what is rolled: the player's first number in the test, or else the test.

    If the first number has no name, as the higher of two stats has none, then any after it is only a bonus.
    """
    total = forecast.total
    terms = total.terms if isinstance(total, Operation) and total.kind == "sum" else ()
    first = next((term for term in terms if isinstance(term, Amount)), None)
    only_bonus = first is not None and not first.name and any(isinstance(term, Amount) and term.name for term in terms)
    return forecast.uses[0] if forecast.uses and not only_bonus else forecast.name


def need(forecast: Forecast) -> str:
    """Write what passes: "need 7+", "need 9 or less" or "beat 1d6 + 1". Empty if no one number decides."""
    # Translators: beside an action on the full screen. About 14 cells.
    if forecast.need is None:
        return ""
    if forecast.opposed:
        return _against_dice(forecast, forecast.need, SIGNS)
    figure = SIGNS.number(forecast.need)
    return (
        _("need {figure}+", figure=figure)
        if forecast.succeeds == "at_least"
        else _("need {figure} or less", figure=figure)
    )


def short_need(forecast: Forecast) -> str:
    """Write what passes where there is little room: "7+" or "≤9". Empty for an opposed test."""
    if forecast.need is None or forecast.opposed:
        return ""
    figure = SIGNS.number(forecast.need)
    return f"{figure}+" if forecast.succeeds == "at_least" else f"≤{figure}"


def spoken_need(forecast: Forecast) -> str:
    if forecast.need is None:
        return ""
    if forecast.opposed:
        return _against_dice(forecast, forecast.need, WORDS)
    if are_compact():
        return need(forecast)
    figure = WORDS.number(forecast.need)
    return (
        _("need {figure} or more", figure=figure)
        if forecast.succeeds == "at_least"
        else _("need {figure} or less", figure=figure)
    )


def _against_dice(forecast: Forecast, margin: int, notation: Notation) -> str:
    # Translators: what the player's roll must do to pass. {theirs} is as in "1d6 + 1". Keep it short.
    assert forecast.difficulty is not None
    theirs = notation.formula_in_figures(forecast.difficulty)
    if forecast.succeeds == "at_most":
        return _("need {theirs} or less", theirs=theirs) if margin == 0 else _("stay under {theirs}", theirs=theirs)
    if margin > 1:
        return _("beat {theirs} by {margin}", theirs=theirs, margin=margin)
    return _("beat {theirs}", theirs=theirs) if margin == 1 else _("match {theirs}", theirs=theirs)


def outcome_count(forecast: Forecast) -> str:
    return ngettext("{count} outcomes", "{count} outcomes", len(forecast.outcomes))


def formula(forecast: Forecast, notation: Notation) -> str:
    """Write the whole test: "Keep your feet: 2d6 + Footing 1 against 8"."""
    test = notation.formula_with_values(forecast.total)
    if forecast.difficulty is not None:
        test = against(test, notation.formula_with_values(forecast.difficulty))
    return with_colon(forecast.name, test) if forecast.name and forecast.name not in forecast.uses else test


def against(total: str, difficulty: str) -> str:
    return _("{total} against {target}", total=total, target=difficulty)


def held_to(total: str, target: str) -> str:
    """Follow a formula with the number to beat, as `messages.against` words it."""
    return comma_list([total, target])


def spoken(choice: Choice, chance_only: bool = False) -> str:
    """Give what follows an action's label: "Footing, need 7 or more, 58 percent." Empty if there is nothing."""
    forecast, said = choice.forecast, []
    if forecast is not None:
        name = rolled(forecast) if rolled(forecast) not in choice.label else ""
        chance = outcome_count(forecast) if forecast.chance is None else spoken_percent(forecast.chance)
        parts = comma_list([chance] if chance_only else [name, spoken_need(forecast), chance])
        said.append(sentence(capitalized(parts)))
    return sentences([*said, fatal_sentence()] if choice.fatal else said)


def spoken_in_full(choice: Choice) -> str:
    """Give the test and the chance of each outcome."""
    # Translators: as in "For Success: need 7 or more".
    forecast, said = choice.forecast, []
    if forecast is not None:
        said.append(sentence(formula(forecast, WORDS)))
        if needed := spoken_need(forecast):
            passing = or_list([outcome.name for outcome in forecast.outcomes if outcome.passes])
            said.append(sentence(_("For {passing}: {needed}", passing=passing, needed=needed)))
        said += map(_spoken_outcome, forecast.outcomes)
    return sentences([*said, fatal_sentence()] if choice.fatal else said)


def _spoken_outcome(outcome: OutcomeChance) -> str:
    return sentence(with_colon(outcome.name, spoken_percent(outcome.chance)))


def fatal_mark() -> str:
    # Translators: beside an action that is sure to end the run. About 10 cells.
    return _("† fatal")


def fatal_sentence() -> str:
    return _("This is fatal, whatever happens.")


def title() -> str:
    return _("Odds")


def command() -> CommandWords:
    return CommandWords.of(
        typed("odds"), _("the chance of every outcome of each roll on offer. Add an action's number for one")
    )


def none_here() -> str:
    return _("No action here has odds to show.")


def none_for_action() -> str:
    return _("That action has no odds to show.")


def hidden_by_setting() -> str:
    return _("Odds are turned off in the settings.")


def setting_name() -> str:
    return _("Odds before the roll")


def setting_words() -> tuple[str, ...]:
    """Give the word that is typed to change the setting."""
    return typed("forecast")


def setting_summary(on: bool) -> str:
    if on:
        return _("Odds are given before each roll. Type forecast to turn them off.")
    return _("Odds are off. Type forecast to turn them on.")


def setting_usage() -> str:
    return _("Type forecast on, or forecast off.")


def setting_changed(on: bool) -> str:
    return _("Odds are given before each roll.") if on else _("Odds are off.")
