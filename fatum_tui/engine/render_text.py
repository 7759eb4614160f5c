"""Render an author's text in a state: choose its conditional parts and fill in its placeholders."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from fatum_tui.engine.evaluate import Evaluator, table_entry
from fatum_tui.engine.results import Paragraph, Span
from fatum_tui.model import terms
from fatum_tui.model.adventure import Number
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Runs, Text
from fatum_tui.text.labels import default_label, enemy_name

_FIRST_LETTER = re.compile(r"[^\W_]")
# By language, the openings whose capital is not the usual one.
_CAPITALS = {"tr": ("i", "İ"), "az": ("i", "İ"), "nl": ("ij", "IJ")}
# Marks the place of a choice that came to no words.
_NO_WORDS = Span(text="")


def chosen_class(evaluator: Evaluator) -> Number | None:
    adventure = evaluator.adventure
    return next(
        (adventure.numbers[option.slot] for option in adventure.classes if evaluator.numbers[option.slot]), None
    )


def paragraphs(text: Text, evaluator: Evaluator, character: str) -> tuple[Paragraph, ...]:
    found: list[Paragraph] = []
    for block in text:
        if isinstance(block, str):
            found.append(Paragraph(spans=(Span(text=block),)))
        elif type(block) is terms.TextIf:
            found += paragraphs(block.then if evaluator.holds(block.when) else block.otherwise, evaluator, character)
        elif type(block) is terms.StyledParagraph:
            found.append(Paragraph(spans=_closed_up(_spans(block.runs, evaluator, character))))
        elif type(block) is terms.Verse:
            spans = tuple(span for span in _spans(block.runs, evaluator, character) if span.text)
            alt = line(block.alt, evaluator, character)
            # A drawing whose `alt` comes to nothing is left out, since it would be read aloud as verse.
            if alt or not block.alt:
                found.append(Paragraph(spans=spans, verse=True, alt=alt))
        elif type(block) is terms.Picture:
            found.append(Paragraph(spans=(), alt=line(block.alt, evaluator, character), picture=block.file))
        else:
            assert_never(block)
    return tuple(paragraph for paragraph in found if str(paragraph).strip())


def line(text: Text, evaluator: Evaluator, character: str) -> str:
    """A title or a label: one line, without styles."""
    return " ".join(map(str, paragraphs(text, evaluator, character))).replace("\n", " ").strip()


def label(action: Action, evaluator: Evaluator, character: str) -> str:
    """Render an action's label, or give the default one."""
    return line(action.label, evaluator, character) if action.label else default_label(evaluator.adventure, action)


def shown_as(number: Number, evaluator: Evaluator, character: str) -> str:
    """Render the words that stand for a value's number. Empty if it has none."""
    return line(number.shown_as, evaluator, character) if number.shown_as else ""


def _spans(runs: Runs, evaluator: Evaluator, character: str) -> Iterator[Span]:
    for content, italic, bold in runs:
        if isinstance(content, str | terms.Fill | terms.NamePlaceholder):
            yield Span(text=_filled(content, evaluator, character), italic=italic, bold=bold)
            continue
        spans = list(_spans(_chosen(content, evaluator), evaluator, character))
        if type(content) is terms.Phrase and content.capital:
            _capitalize(spans, evaluator.adventure.language)
        for span in spans or [_NO_WORDS]:
            yield replace(span, italic=span.italic or italic, bold=span.bold or bold) if span.text else _NO_WORDS


def _chosen(choice: terms.InlineChoice, evaluator: Evaluator) -> Runs:
    if type(choice) is terms.Phrase:
        return choice.runs
    if type(choice) is terms.InlineIf:
        return choice.then if evaluator.holds(choice.when) else choice.otherwise
    if type(choice) is terms.InlineLookUp:
        return table_entry(choice.table, evaluator.value(choice.key))
    if type(choice) is terms.InlinePlural:
        return choice.rule.choose(evaluator.value(choice.amount), choice.forms)
    if type(choice) is terms.InlineSequence:
        visits = (evaluator.times_left or {}).get(evaluator.scene, 0)
        position, length = visits if choice.by is None else evaluator.value(choice.by), len(choice.entries)
        return choice.entries[position % length if choice.cycles else min(max(position, 0), length - 1)]
    assert_never(choice)


def _capitalize(spans: list[Span], language: str) -> None:
    """Make a capital of the first letter, which may follow a quotation mark."""
    small, capital = _CAPITALS.get(re.split("[-_]", language)[0].lower(), ("", ""))
    for position, span in enumerate(spans):
        if found := _FIRST_LETTER.search(span.text):
            before, rest = span.text[: found.start()], span.text[found.start() :]
            rest = capital + rest[len(small) :] if small and rest.startswith(small) else rest[0].title() + rest[1:]
            spans[position] = replace(span, text=before + rest)
            return


def _closed_up(spans: Iterator[Span]) -> tuple[Span, ...]:
    """Drop the space that a choice of no words would leave doubled, or at either end of a line."""
    kept: list[Span] = []
    after_gap = False
    for span in spans:
        if span is _NO_WORDS:
            after_gap = True
            continue
        if after_gap and span.text.startswith(" ") and (not kept or kept[-1].text.endswith((" ", "\n"))):
            span = replace(span, text=span.text.lstrip(" "))
            if not span.text:
                continue
        kept.append(span)
        after_gap = False
    if after_gap and kept:
        kept[-1] = replace(kept[-1], text=kept[-1].text.rstrip(" "))
    return tuple(kept)


def _filled(content: str | terms.Fill | terms.NamePlaceholder, evaluator: Evaluator, character: str) -> str:
    if isinstance(content, str):
        return content
    if type(content) is terms.Fill:
        return str(evaluator.value(content.formula))
    if content.who == "character":
        return character
    if content.who == "class":
        chosen = chosen_class(evaluator)
        return chosen.name if chosen else ""
    if content.who == "foe":
        return "" if evaluator.foe is None else enemy_name(evaluator.enemies[evaluator.foe])
    assert_never(content.who)
