"""Holding a run against what a step expects."""

from collections.abc import Iterator

from fatum_tui.analysis.unavailable import why_absent
from fatum_tui.analysis.walkthroughs.parse import Expectation, ExpectedWords, NumberIs, uncurled
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Problem
from fatum_tui.text.grammar import did_you_mean, quoted
from fatum_tui.text.views import everything

_LONGEST_EXCERPT = 600


def unmet(expect: Expectation, run: Playthrough) -> Iterator[Problem]:
    evaluator = Evaluator(run.adventure, run.state)
    if expect.at is not None and expect.at != run.state.place:
        message = f'expected to be at {quoted(expect.at)}, found "{run.state.place}".'
        unknown = no_such_place(run.adventure, expect.at)
        yield Problem(expect.places["at"], f"{message} {unknown[:1].upper()}{unknown[1:]}".strip())
    for number in expect.numbers:
        yield from _unmet_number(number, evaluator)
    health = [evaluator.numbers[evaluator.enemy_slot(position)] for position in range(len(evaluator.enemies))]
    if expect.enemies is not None and list(expect.enemies) != health:
        yield Problem(expect.places["enemies"], f"expected the enemies' health {list(expect.enemies)}, found {health}.")
    if expect.actions is not None:
        offered = list(dict.fromkeys(offer.action.id for offer in run.offers))
        wanted = [words.text if words.text in offered else uncurled(words.text) for words in expect.actions]
        if wanted != offered:
            message = f"expected the actions [{', '.join(wanted)}], found [{', '.join(offered)}]."
            yield Problem(expect.places["actions"], " ".join([message, *_why_not(wanted, offered, run)]))
    if expect.shows or expect.hides:
        yield from _unmet_words(expect, everything(run.view))


def no_such_place(adventure: Adventure, name: str) -> str:
    """Empty if there is one."""
    places = [*adventure.scenes, *adventure.endings]
    return "" if name in places else f"there is no scene or ending {quoted(name)}.{did_you_mean(name, places)}"


def no_such_number(adventure: Adventure, name: str) -> str:
    named = [f' Use its id, "{number.id}".' for number in adventure.numbers if number.name == name]
    guess = did_you_mean(name, [*adventure.slots, *adventure.formulas]) or " Use the id, not the name."
    return f"there is no number {quoted(name)}.{named[0] if named else guess}"


def _why_not(wanted: list[str], offered: list[str], run: Playthrough) -> Iterator[str]:
    if sorted(wanted) == sorted(offered):
        yield "Only the order differs."
    ids = {choice.label: choice.id for choice in run.view.actions}
    for words in (words for words in wanted if words not in offered):
        if words in ids:
            yield f'"actions" takes ids: for {quoted(words)}, write {quoted(ids[words])}.'
        elif reason := why_absent(run, words):
            yield f"{quoted(words)} is absent. {reason}"
        elif guess := did_you_mean(words, offered):
            yield f'"actions" takes ids, and {quoted(words)} is not one here.{guess}'


def _unmet_number(wanted: NumberIs, evaluator: Evaluator) -> Iterator[Problem]:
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
        yield Problem(wanted.source, no_such_number(adventure, name))
        return
    if found != wanted.value:
        yield Problem(wanted.source, f"expected {name} to be {wanted.value}, found {found}.")


def _unmet_words(expect: Expectation, shown: str) -> Iterator[Problem]:
    for words in expect.shows:
        if _line_with(words, shown) is None:
            excerpt = " / ".join(filter(None, shown.split("\n")))
            excerpt = excerpt if len(excerpt) <= _LONGEST_EXCERPT else f"{excerpt[:_LONGEST_EXCERPT]}..."
            yield Problem(words.source, f"expected {quoted(words.text)} to be shown, found: {excerpt}")
    for words in expect.hides:
        if (line := _line_with(words, shown)) is not None:
            yield Problem(words.source, f"expected {quoted(words.text)} to be hidden, found: {line}")


def _line_with(words: ExpectedWords, shown: str) -> str | None:
    start = shown.find(words.text)
    if start < 0:
        start = shown.find(uncurled(words.text))
    if start < 0:
        return None
    return shown[shown.rfind("\n", 0, start) + 1 :].partition("\n")[0]
