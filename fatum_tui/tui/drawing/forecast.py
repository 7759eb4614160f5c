"""Draws the odds before a roll: in a few words beside an action, and outcome by outcome."""

from rich.cells import cell_len

from fatum_tui.engine.view import Choice, Forecast
from fatum_tui.text import forecast as words
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual.styles import chance_style
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, joined, meter, optional, padded, space, wrapped

DOT = TextSegment(" · ", "quiet")
_LONGEST_BAR = 20
_SHORTEST_BAR = 5
_PERCENT_CELLS = 4


def odds_asides(choice: Choice) -> list[Line]:
    """Draw an action's odds in several ways, the fullest first. The shorter leave out what its label says."""
    fatal = [TextSegment(words.fatal_mark(), "bad bold")] if choice.fatal else BLANK
    forecast = choice.forecast
    if forecast is None:
        return [fatal]
    name, need, short = words.rolled(forecast), words.need(forecast), words.short_need(forecast)
    if name not in choice.label:
        ways = [(name, need), (name, short)]
    elif forecast.opposed:
        ways = [("", need), ("", short)]
    else:
        ways = [(name, need), ("", need), ("", short)]
    chance = _chance(forecast, choice.fatal)
    return [joined([optional(name, "cool"), optional(need, "quiet"), chance, fatal], DOT) for name, need in ways]


def odds_while_rolling(choice: Choice) -> list[Line]:
    """Draw what the tumbling dice must come to, and the chance that they will, in several ways, the fullest first."""
    forecast = choice.forecast
    if forecast is None or forecast.chance is None:
        return []
    needs = (words.need(forecast), words.short_need(forecast))
    return [joined([optional(need, "bold"), _chance(forecast, choice.fatal)], DOT) for need in needs]


def _chance(forecast: Forecast, fatal: bool) -> Line:
    if forecast.chance is None:
        return [TextSegment(words.outcome_count(forecast), "quiet")]
    # Passing is no good news if it kills too.
    return [TextSegment(words.percent(forecast.chance), "quiet" if fatal else f"{chance_style(forecast.chance)} bold")]


def outcome_lines(forecast: Forecast, width: int, name_cells: int) -> list[Line]:
    """Draw the test, and a bar for each outcome. `name_cells` is the width of the column of names."""
    test = [TextSegment(words.formula(forecast, SIGNS), "quiet")]
    need = BLANK if forecast.opposed else optional(words.need(forecast), "bold")
    lines = wrapped(joined([test, need], DOT), width)
    name_cells = min(name_cells, width - _SHORTEST_BAR - _PERCENT_CELLS - 3)
    bar_cells = min(width - name_cells - _PERCENT_CELLS - 3, _LONGEST_BAR)
    room = width - name_cells - bar_cells - _PERCENT_CELLS - 3
    for outcome in forecast.outcomes:
        chance, exact = outcome.chance, words.exactly(outcome.chance)
        style = "meter" if outcome.passes else "meter-foe" if forecast.chance is None else "meter-low"
        *above, name = wrapped(outcome.name, name_cells) or [BLANK]
        bar = meter(chance.numerator, chance.denominator, bar_cells, style)
        figure = TextSegment(words.percent(chance).rjust(_PERCENT_CELLS), "bold")
        fraction = [space(2), TextSegment(exact, "quiet")] if exact and cell_len(exact) + 2 <= room else BLANK
        lines += [*above, [*padded(name, name_cells), space(2), *bar, space(1), figure, *fraction]]
    return lines
