"""Decide which links are part of a sentence, and which line breaks end a paragraph."""

from __future__ import annotations

import re
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from fatum_tui.importing.story import (
    Body,
    If,
    LineBreak,
    Option,
    ParagraphBreak,
    Print,
    Show,
    Statement,
)
from fatum_tui.importing.twine.statements import InlineOption, is_words, rewrite

_SENTENCE_END = re.compile(r"""[.!?:…。！？：؟।][\s"'”’»)\]*」』）]*\Z""")
#: What authors put round the links of a list: bullets, numbers, quotation marks and commas.
_ORNAMENT = re.compile(r"""\s*+(?:\(?(?:[0-9]{1,2}|[A-Za-z])[.)])?[-\s>*•·|,.;:/!?=~+→⇒►▶➤–—()\[\]"'“”«»、。]*+""")


class _LineSoFar(IntEnum):
    EMPTY = 0
    AFTER_SENTENCE = 1
    IN_SENTENCE = 2


def lay_out(body: Body) -> Body:
    """Leave a link's words in the prose only if the prose needs them. The player sees them again as a choice."""
    return _break_paragraphs(_place_links(_merge_words(body), _LineSoFar.EMPTY, words_follow=False)[0])


def _merge_words(body: Body) -> Body:
    merged: list[Statement] = []
    for style, run in groupby(body, lambda each: (each.italic, each.bold) if type(each) is Show else None):
        if style:
            merged.append(Show("".join(each.text for each in run if isinstance(each, Show)), *style))
        else:
            merged += (
                replace(each, then=_merge_words(each.then), otherwise=_merge_words(each.otherwise))
                if isinstance(each, If)
                else each
                for each in run
            )
    return tuple(merged)


def _is_ornament(statement: Statement) -> bool:
    return type(statement) is Show and bool(_ORNAMENT.fullmatch(statement.text))


def _words_come_first(statement: Statement, otherwise: bool) -> bool:
    """Say whether prose may come before the line ends, from this statement on."""
    if isinstance(statement, If):
        return any(_words_ahead(each, otherwise)[0] for each in (statement.then, statement.otherwise))
    return not isinstance(statement, LineBreak | ParagraphBreak) and (is_words(statement) or otherwise)


def _words_ahead(body: Body, at_end: bool) -> list[bool]:
    ahead = [at_end]
    for statement in reversed(body):
        ahead.append(_words_come_first(statement, ahead[-1]))
    return ahead[::-1]


def _place_links(body: Body, line: _LineSoFar, words_follow: bool) -> tuple[Body, _LineSoFar]:
    done: list[Statement] = []
    ahead = _words_ahead(body, words_follow)
    is_after_lone_link = False
    for position, statement in enumerate(body):
        if _is_ornament(statement) and line != _LineSoFar.IN_SENTENCE:
            leads_link = line == _LineSoFar.EMPTY and _starts_with_link(body[position + 1 : position + 2])
            if is_after_lone_link or (leads_link and not ahead[position + 1]):
                continue
        match statement:
            case LineBreak() | ParagraphBreak():
                line, is_after_lone_link = _LineSoFar.EMPTY, False
            case Show(text) if _SENTENCE_END.search(text[-20:]):
                line = _LineSoFar.AFTER_SENTENCE
            case Show() | Print() if is_words(statement):
                line = _LineSoFar.IN_SENTENCE
            case If(when, then, otherwise, source):
                (then, first), (otherwise, second) = (
                    _place_links(each, line, ahead[position + 1]) for each in (then, otherwise)
                )
                statement, line = If(when, then, otherwise, source), max(first, second)
            case Option(label, inside, source, when, once):
                if isinstance(statement, InlineOption):
                    is_after_lone_link = line != _LineSoFar.IN_SENTENCE and not ahead[position + 1]
                    if not is_after_lone_link:
                        words, line = _place_links(_merge_words(label), line, words_follow=True)
                        done += words
                    statement = Option(label, inside, source, when, once)
                statement = replace(statement, label=rewrite(label, _unstyled), body=lay_out(inside))
        done.append(statement)
    return tuple(done), line


def _starts_with_link(body: Body) -> bool:
    return any(
        isinstance(each, InlineOption) or (isinstance(each, If) and _starts_with_link(each.then[:1])) for each in body
    )


def _unstyled(statement: Statement) -> Body:
    """A whole label in bold only marks it as a link."""
    return (replace(statement, bold=False) if isinstance(statement, Show | Print) else statement,)


def _break_paragraphs(body: Body) -> Body:
    """Keep a line break only between two lines of plain prose. Any other starts a paragraph."""
    done: list[Statement] = []
    for is_space, group in groupby(body, _is_white_space):
        run = list(group)
        if not is_space:
            done += (
                replace(each, then=_break_paragraphs(each.then), otherwise=_break_paragraphs(each.otherwise))
                if isinstance(each, If)
                else each
                for each in run
            )
        elif not (breaks := [each for each in run if not isinstance(each, Show)]):
            done += run
        else:
            done.append(breaks[0] if len(breaks) == 1 else ParagraphBreak())
    for position, statement in enumerate(done):
        neighbours = done[max(position - 1, 0) : position] + done[position + 1 : position + 2]
        if isinstance(statement, LineBreak) and sum(isinstance(each, Show | Print) for each in neighbours) < 2:
            done[position] = ParagraphBreak()
    return tuple(done)


def _is_white_space(statement: Statement) -> bool:
    return isinstance(statement, LineBreak | ParagraphBreak) or (
        isinstance(statement, Show) and not statement.text.strip()
    )
