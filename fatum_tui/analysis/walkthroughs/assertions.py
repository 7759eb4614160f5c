"""Checks a run against what a walkthrough's step expects."""

from collections.abc import Iterator

from fatum_tui.analysis.unavailable import why_unavailable
from fatum_tui.analysis.walkthroughs.parse import Expectation, ExpectedText, NumberValue, strip_curly_quotes
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Problem
from fatum_tui.text.grammar import did_you_mean, quoted
from fatum_tui.text.views import everything

_MAX_EXCERPT_LENGTH = 600


def failed_assertions(expect: Expectation, run: Playthrough) -> Iterator[Problem]:
    """Yield a problem for each part of `expect` that does not hold."""
    evaluator = run.rules()
    if expect.at is not None and expect.at != run.state.place:
        message = f'expected to be at {quoted(expect.at)}, found "{run.state.place}".'
        unknown = unknown_place_message(run.adventure, expect.at)
        yield Problem(expect.sources["at"], f"{message} {unknown[:1].upper()}{unknown[1:]}".strip())
    for number in expect.numbers:
        yield from _check_number(number, evaluator)
    health = [evaluator.numbers[evaluator.enemy_slot(position)] for position in range(len(evaluator.enemies))]
    if expect.enemies is not None and list(expect.enemies) != health:
        yield Problem(
            expect.sources["enemies"], f"expected the enemies' health {list(expect.enemies)}, found {health}."
        )
    if expect.actions is not None:
        offered = list(dict.fromkeys(offer.action.id for offer in run.offers))
        wanted = [
            expected.text if expected.text in offered else strip_curly_quotes(expected.text)
            for expected in expect.actions
        ]
        if wanted != offered:
            message = f"expected the actions [{', '.join(wanted)}], found [{', '.join(offered)}]."
            yield Problem(expect.sources["actions"], " ".join([message, *_explain_actions(wanted, offered, run)]))
    if expect.shows or expect.hides:
        yield from _check_texts(expect, everything(run.view))


def unknown_place_message(adventure: Adventure, name: str) -> str:
    """Say that no scene or ending has this id. Return "" if one has."""
    places = [*adventure.scenes, *adventure.endings]
    return "" if name in places else f"there is no scene or ending {quoted(name)}.{did_you_mean(name, places)}"


def unknown_number_message(adventure: Adventure, name: str) -> str:
    """Say that no number has this id, and suggest one."""
    named = [f' Use its id, "{number.id}".' for number in adventure.numbers if number.name == name]
    guess = did_you_mean(name, [*adventure.slots, *adventure.formulas]) or " Use the id, not the name."
    return f"there is no number {quoted(name)}.{named[0] if named else guess}"


def _explain_actions(wanted: list[str], offered: list[str], run: Playthrough) -> Iterator[str]:
    """Yield sentences on why the actions on offer are not the expected ones."""
    if sorted(wanted) == sorted(offered):
        yield "Only the order differs."
    ids = {choice.label: choice.id for choice in run.view.actions}
    for expected in (expected for expected in wanted if expected not in offered):
        if expected in ids:
            yield f'"actions" takes ids: for {quoted(expected)}, write {quoted(ids[expected])}.'
        elif reason := why_unavailable(run, expected):
            yield f"{quoted(expected)} is absent. {reason}"
        elif guess := did_you_mean(expected, offered):
            yield f'"actions" takes ids, and {quoted(expected)} is not one here.{guess}'


def _check_number(wanted: NumberValue, evaluator: Evaluator) -> Iterator[Problem]:
    adventure, name = evaluator.adventure, wanted.name
    if name in adventure.slots:
        found = evaluator.number(adventure.slots[name])
    elif name == "enemies_left":
        found = len(evaluator.living_enemies())
    elif name in adventure.formulas:
        found_or_none = evaluator.value_at_rest(adventure.formulas[name])
        if found_or_none is None:
            yield Problem(wanted.source, f'"{name}" needs dice, a foe or a test. Expect a number that it sets instead.')
            return
        found = found_or_none
    else:
        yield Problem(wanted.source, unknown_number_message(adventure, name))
        return
    if found != wanted.value:
        yield Problem(wanted.source, f"expected {name} to be {wanted.value}, found {found}.")


def _check_texts(expect: Expectation, shown: str) -> Iterator[Problem]:
    for expected in expect.shows:
        if _line_with(expected, shown) is None:
            excerpt = " / ".join(filter(None, shown.split("\n")))
            excerpt = excerpt if len(excerpt) <= _MAX_EXCERPT_LENGTH else f"{excerpt[:_MAX_EXCERPT_LENGTH]}..."
            yield Problem(expected.source, f"expected {quoted(expected.text)} to be shown, found: {excerpt}")
    for expected in expect.hides:
        if (line := _line_with(expected, shown)) is not None:
            yield Problem(expected.source, f"expected {quoted(expected.text)} to be hidden, found: {line}")


def _line_with(expected: ExpectedText, shown: str) -> str | None:
    start = shown.find(expected.text)
    if start < 0:
        start = shown.find(strip_curly_quotes(expected.text))
    if start < 0:
        return None
    return shown[shown.rfind("\n", 0, start) + 1 :].partition("\n")[0]
