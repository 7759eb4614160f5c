"""Warn of prose that loads, but is not shown as its author meant."""

from __future__ import annotations

import re
from itertools import pairwise

from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.stars import ITALIC, star_pairs
from fatum_tui.loading.yaml.nodes import Node, Scalar, Sequence
from fatum_tui.text.grammar import quoted

_STARS = re.compile(r"(\\\*|\*++)")
_STAR_IN_A_WORD = re.compile(r"\*(?<=\w\*)\**+\w")
_SENTENCE_END = re.compile(r"[.!?…:。！？؟।][\"'”’“»«」』)* ]*+$")
_LONGEST_WORD = 30


def warn_of_stars(context: Context, node: Scalar, paragraphs: list[str]) -> None:
    """Warn of stars that pair up by accident, and of a pair that a blank line parts."""
    left_open: dict[str, str] = {}
    for text in paragraphs:
        may_be_parted = len(paragraphs) > 1 and (text.count("*") % 2 or text.count("**") % 2)
        if not (may_be_parted or _STAR_IN_A_WORD.search(text)):
            continue
        context.spend(text.count("*") // 2, node)
        tokens = _STARS.split(text)
        pairs = star_pairs(tokens)
        paired = {end for opening, closing, _ in pairs for end in (opening, closing)}
        lone = [at for at in range(1, len(tokens), 2) if at not in paired and tokens[at] in ("*", "**", "***")]
        for opening, closing, style in pairs:
            if (at := _accidental_end(tokens, opening, closing, bool(lone))) is not None:
                word = _word_at(tokens, at)
                fixed = word.replace("*", "\\\\*" if node.style == '"' else "\\*")
                shown_as = "italics" if style == ITALIC else "bold"
                message = f"the stars in {quoted(word)} and in another word pair up as {shown_as}, and are not shown."
                _warn(context, node, word, f"{message} For a real star, write {fixed}.")
                break
        for at in lone:
            before, after = tokens[at - 1][-1:], tokens[at + 1][:1]
            if after.strip() and not before.isalnum() and (after.isalnum() or not before.strip()):
                left_open[tokens[at]] = _word_at(tokens, at)
            elif before.strip() and not after.isalnum() and tokens[at] in left_open:
                word = left_open.pop(tokens[at])
                message = f"italics and bold end with their paragraph, so the stars of {quoted(word)} are shown."
                _warn(context, node, word, f"{message} Close them before the blank line, and open them again after it.")


def _accidental_end(tokens: list[str], opening: int, closing: int, has_lone_star: bool) -> int | None:
    """Find the end of a pair that looks like a blanked letter or a product. Part of one word may well be stressed."""
    if _is_between(tokens, opening, digits_only=True) and _is_between(tokens, closing, digits_only=True):
        return opening
    if not any(" " in tokens[at] for at in range(opening + 1, closing, 2)):
        return None
    if _is_between(tokens, opening):
        return opening
    return closing if has_lone_star and _is_between(tokens, closing) else None


def _is_between(tokens: list[str], at: int, digits_only: bool = False) -> bool:
    """Whether stars have a digit or a letter on both sides. Scripts without capitals often have no spaces either."""
    sides = (tokens[at - 1][-1:], tokens[at + 1][:1])
    return all(side.isdigit() or (not digits_only and side.lower() != side.upper()) for side in sides)


def _word_at(tokens: list[str], at: int) -> str:
    before = re.split(r"\W", tokens[at - 1][-_LONGEST_WORD:])[-1]
    return before + tokens[at] + re.split(r"\W", tokens[at + 1][:_LONGEST_WORD])[0]


def _warn(context: Context, node: Scalar, word: str, message: str) -> None:
    place = context.locate(node, word)
    context.warn(place, "stars", f"{place.file}:{place.line}", message)


def warn_of_commas(context: Context, node: Node | None) -> None:
    """Warn where a comma inside brackets cuts a sentence into two paragraphs."""
    if not (isinstance(node, Sequence) and node.flow):
        return
    for first, second in pairwise(node.items):
        if not (isinstance(first, Scalar) and isinstance(second, Scalar)) or (first.style and second.style):
            continue
        ends_a_sentence = _SENTENCE_END.search(first.text[-_LONGEST_WORD:]) and not second.text[:1].islower()
        if not ends_a_sentence:
            message = (
                f"a comma inside brackets starts a new paragraph, here at {quoted(second.text)}, and is not shown. "
                "Put each paragraph in quotes."
            )
            context.warn(second, "split-by-comma", f"{node.file}:{node.line}", message)
            return


def warn_of_split_entries(context: Context, node: Node) -> None:
    """Warn where a comma inside brackets cuts a sentence into two entries. A list of single words is as meant."""
    for first, second in pairwise(node.items) if isinstance(node, Sequence) and node.flow else ():
        if not (isinstance(first, Scalar) and isinstance(second, Scalar)) or first.style or second.style:
            continue
        left_open = first.text[:1].isupper() and not _SENTENCE_END.search(first.text[-_LONGEST_WORD:])
        if left_open and second.text[:1].islower() and _SENTENCE_END.search(second.text[-_LONGEST_WORD:]):
            message = f"a comma inside brackets starts a new entry, here at {quoted(second.text)}. Quote each entry."
            context.warn(second, "split-by-comma", f"{node.file}:{node.line}", message)
