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
# Marks the place of a `{+}`.
_JOIN = Span(text="")


class ParagraphJoiner:
    """Renders texts one after another, and joins their paragraphs where `{+}` says so."""

    def __init__(self, evaluator: Evaluator, character: str) -> None:
        self._evaluator, self._character = evaluator, character
        self._joins_next = False
        # The space that stood before the last `{+}`, which is shown only if words follow.
        self._space = ""

    def add(self, text: Text, told: list[Paragraph]) -> list[Paragraph]:
        """Give the paragraphs of a text. If it begins by going on from the last of `told`, that one is replaced."""
        found: list[Paragraph] = []
        for paragraph in _marked_paragraphs(text, self._evaluator, self._character):
            if any(span is _JOIN for span in paragraph.spans):
                solid = [span for span in paragraph.spans if span is _JOIN or span.text.strip()]
                joins_last, joins_next = solid[0] is _JOIN, solid[-1] is _JOIN
                paragraph = replace(paragraph, spans=tuple(span for span in paragraph.spans if span is not _JOIN))
            elif str(paragraph).strip():
                joins_last = joins_next = False
            else:
                continue
            before = found or told
            if (joins_last or self._joins_next) and before and _is_prose(before[-1]) and _is_prose(paragraph):
                before[-1] = self._joined(before[-1], paragraph)
            elif str(paragraph).strip():
                found.append(_trimmed(paragraph) if joins_last or joins_next else paragraph)
                self._space = ""
            if joins_next and paragraph.spans:
                self._space = " " if paragraph.spans[-1].text.endswith(" ") else ""
            self._joins_next = joins_next
        return found

    def _joined(self, first: Paragraph, second: Paragraph) -> Paragraph:
        if not str(second).strip():
            return first
        space, self._space = " " if str(second).startswith(" ") else self._space, ""
        return Paragraph(spans=(*first.spans, *([Span(text=space)] if space else []), *_trimmed(second).spans))


def _is_prose(paragraph: Paragraph) -> bool:
    return not (paragraph.verse or paragraph.picture)


def _trimmed(paragraph: Paragraph) -> Paragraph:
    """Drop the spaces that stood between a `{+}` and the words."""
    spans = list(paragraph.spans)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while not (text := strip(spans[end].text, " ")):
            del spans[end]
        spans[end] = replace(spans[end], text=text)
    return replace(paragraph, spans=tuple(spans))


def chosen_class(evaluator: Evaluator) -> Number | None:
    adventure = evaluator.adventure
    return next(
        (adventure.numbers[option.slot] for option in adventure.classes if evaluator.numbers[option.slot]), None
    )


def paragraphs(text: Text, evaluator: Evaluator, character: str) -> tuple[Paragraph, ...]:
    return tuple(ParagraphJoiner(evaluator, character).add(text, []))


def _marked_paragraphs(text: Text, evaluator: Evaluator, character: str) -> list[Paragraph]:
    """Render each paragraph by itself, with `_JOIN` for each `{+}`. Some may have no words."""
    found: list[Paragraph] = []
    for block in text:
        if isinstance(block, str):
            found.append(Paragraph(spans=(Span(text=block),)))
        elif type(block) is terms.TextIf:
            side = block.then if evaluator.holds(block.when) else block.otherwise
            found += _marked_paragraphs(side, evaluator, character)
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
    return found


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
        if isinstance(content, terms.JoinMark):
            yield _JOIN
            continue
        spans = list(_spans(_chosen(content, evaluator), evaluator, character))
        if type(content) is terms.Phrase and content.capital:
            _capitalize(spans, evaluator.adventure.language)
        for span in spans or [_NO_WORDS]:
            if span.text:
                yield replace(span, italic=span.italic or italic, bold=span.bold or bold)
            else:
                yield span if span is _JOIN else _NO_WORDS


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
    if after_gap and kept and kept[-1] is not _JOIN:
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
