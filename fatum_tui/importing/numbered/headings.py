"""Tell the numbers that head sections from page numbers, lists, and numbers that only begin a line.

Each line that might be a heading is scored by what stands round it. The headings are the rising sequence with the best
score, less a cost for each change of style: a heaviest increasing subsequence.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from fatum_tui.importing.numbered.paragraphs import ends_sentence
from fatum_tui.importing.numbered.phrasebook import SECTION_NAMES, Phrasebook, pattern
from fatum_tui.importing.numbered.references import awaits_number, find_references

_MARKS = r"[-–—=~*_#\[(<{•| ]{0,60}"
_START = rf"(?P<before>{_MARKS}(?:(?:{SECTION_NAMES}|§|№) ?)?)(?P<number>[0-9]{{1,5}})"
_ALONE = rf"{_START}(?P<after>[-–—=~*_#\])>}}•|.:° ]{{0,60}}|(?: of | sur | von | de | di | из | ?/ ?)\d+)(?P<rest>)$"
_WITH_TEXT = rf"{_START}(?P<after>[*_\]).:]{{0,5}}(?: ?[-–—](?= ))?)(?: |(?<=[\]).:])(?=[^\W\d]))(?P<rest>.+)"
_PAGE = r"p[aá]g|p\.|seite|стр|^[-–—] ?n|n ?(?:of|sur|von|de|di|из|/)"
_CHANGE_OF_STYLE = 1.5
_CENTRED, _AT_THE_RIGHT = 12, 66


class Heading(NamedTuple):
    """A line that starts with a number. `style` is how that is written and placed, and `rest` the text after it."""

    line: int
    number: int
    style: str
    rest: str
    score: float = 0


class TextLayout(NamedTuple):
    """The headings in written order, and the lines that belong to the pages: their numbers and running titles."""

    headings: list[Heading]
    furniture: set[int]


def find_layout(lines: list[str], phrasebook: Phrasebook) -> TextLayout:
    """Find the headings among a book's lines. Two of them may have one number."""
    tidy = {at: " ".join(line.split()) for at, line in enumerate(lines) if line.strip()}
    referred = {each.target for each in find_references(" ".join(tidy.values()), phrasebook) if each.form != "bare"}
    candidates = _candidates(lines, tidy, referred, phrasebook)
    rising, falling = _best_sequence(candidates), _best_sequence(candidates[::-1])[::-1]
    counts_down = sum(each.score for each in falling) > 2 * sum(each.score for each in rising)
    headings = falling if counts_down else _past_the_first_pages(rising, candidates)
    by_number = {heading.number: heading for heading in headings}
    taken = {heading.line for heading in headings}
    others = [candidate for candidate in candidates if candidate.line not in taken]
    pages = _page_numbers([other for other in others if not other.rest])
    numbers = {heading.number for heading in headings}
    styles = {heading.style for heading in headings}
    for other in others:
        is_wanted = other.number in referred and other.number not in numbers
        if other.number not in numbers and _fills_a_gap(other, by_number):
            pages.discard(other.line)
            headings.append(other)
            numbers.add(other.number)
        elif other.line in pages:
            continue
        elif (is_wanted and other.score >= 4) or (other.style in styles and _is_out_of_order(other, is_wanted, lines)):
            headings.append(other)
            numbers.add(other.number)
        elif not other.rest and (other.score < 2 or re.search(_PAGE, other.style) or other.style[1:] == "n"):
            pages.add(other.line)
    return TextLayout(sorted(headings), pages | _running_titles(pages, tidy, {heading.line for heading in headings}))


def _fills_a_gap(candidate: Heading, by_number: dict[int, Heading]) -> bool:
    """Say whether a line stands between the headings one below and one above it, in their style."""
    below, above = by_number.get(candidate.number - 1), by_number.get(candidate.number + 1)
    if below is None or above is None or not below.style == candidate.style == above.style:
        return False
    return min(below.line, above.line) < candidate.line < max(below.line, above.line) and candidate.score > -1


def _is_out_of_order(candidate: Heading, is_wanted: bool, lines: list[str]) -> bool:
    """Say whether a line in a heading's style is one, although its number is misplaced or used already."""
    if is_wanted:
        return candidate.score > 2
    is_set_apart = not lines[candidate.line - 1].strip()
    # With text after it, it is more likely to begin a list.
    return candidate.score >= (4.5 if candidate.number > 1 else 6) and (is_set_apart or not candidate.rest)


def _candidates(lines: list[str], tidy: dict[int, str], referred: set[int], phrasebook: Phrasebook) -> list[Heading]:
    written = list(tidy.items())
    found = [_as_heading(at, text, lines[at]) for at, text in written]
    candidates, before = [], ""
    for position, (candidate, (at, text)) in enumerate(zip(found, written, strict=True)):
        if candidate is not None:
            after = written[position + 1][1] if position + 1 < len(written) else ""
            next_one = found[position + 1] if after else None
            # A page's number may come between "turn to" and the section's.
            if awaits_number(before, phrasebook) and not (text.isdigit() and re.match(r"\d+[.,;)]", after)):
                before = text
                continue
            is_empty = not candidate.rest and (not after or (next_one is not None and not next_one.rest))
            # After a dash comes a title, which need not start with a capital.
            start = "" if re.search("[-–—] text", candidate.style) else candidate.rest or after
            score = _style_score(candidate) + _context_score(before, start, phrasebook)
            score += 3 * (candidate.number in referred or candidate.number == 1) - 4 * is_empty
            score += 0.5 * (at == 0 or not lines[at - 1].strip())
            if candidate.rest and _is_in_a_list(position, found):
                score -= 1
            candidates.append(candidate._replace(score=score))
        if candidate is None or candidate.rest:
            before = text
    return candidates


def _as_heading(at: int, text: str, line: str) -> Heading | None:
    found = pattern(_ALONE).match(text) or pattern(_WITH_TEXT).match(text)
    if found is None or (found["rest"][:1].islower() and not found["before"] + found["after"]):
        return None
    indent = len(line.expandtabs()) - len(line.expandtabs().lstrip())
    place = "<" if indent < _CENTRED else "^" if indent < _AT_THE_RIGHT else ">"
    marks = re.sub(r"(\W)\1+|[ \d]", r"\1", f"{found['before']}n{found['after']}".lower())
    return Heading(at, int(found["number"]), place + marks + (" text" if found["rest"] else ""), found["rest"])


def _style_score(candidate: Heading) -> float:
    style = candidate.style[1:]
    if re.search(_PAGE, style) or candidate.style[0] == ">":
        return 0
    if style == "n text":
        return -1
    if style in ("n", "n. text", "n) text"):
        return 0.5
    return 2 if re.search(r"§|\w\w+n|#", style.removesuffix(" text")) else 1


def _context_score(before: str, after: str, phrasebook: Phrasebook) -> float:
    """Score a heading by the text on either side: a section ends with a reference, and never inside a sentence."""
    if any(each.form != "bare" for each in find_references(before[-100:], phrasebook)) and not before[-1].isalpha():
        score = 1.0
    else:
        score = 0 if not before or ends_sentence(before) or before.isupper() else -1
    return score - 2.5 * after[:1].islower()


def _is_in_a_list(position: int, found: list[Heading | None]) -> bool:
    """Say whether the line before or after holds the neighbouring number, in the same style."""
    own = found[position]
    assert own is not None
    return any(
        other is not None and (other.style, other.line - own.line) == (own.style, other.number - own.number)
        for other in (*found[max(position - 1, 0) : position], *found[position + 1 : position + 2])
    )


class _Chain(NamedTuple):
    score: float
    last: Heading | None
    earlier: _Chain | None


class _BestByNumber:
    """The best sequences so far, by the number that they end on. Each is better than all that end lower."""

    def __init__(self) -> None:
        self._numbers = [-1]
        self._sequences = [_Chain(0, None, None)]

    def below(self, number: float) -> _Chain:
        return self._sequences[bisect_left(self._numbers, number) - 1]

    def add(self, number: int, sequence: _Chain) -> None:
        # On a tie the later wins, since contents and page numbers come before section 1.
        if sequence.score >= self.below(number + 1).score:
            start = end = bisect_left(self._numbers, number)
            while end < len(self._numbers) and self._sequences[end].score <= sequence.score:
                end += 1
            self._numbers[start:end], self._sequences[start:end] = [number], [sequence]


def _best_sequence(candidates: list[Heading]) -> list[Heading]:
    in_any_style, by_style = _BestByNumber(), defaultdict[str, _BestByNumber](_BestByNumber)
    for candidate in candidates:
        same, other = by_style[candidate.style].below(candidate.number), in_any_style.below(candidate.number)
        changed = other.score - _CHANGE_OF_STYLE
        score, earlier = (same.score, same) if same.score >= changed else (changed, other)
        sequence = _Chain(score + candidate.score, candidate, earlier)
        in_any_style.add(candidate.number, sequence)
        by_style[candidate.style].add(candidate.number, sequence)
    headings = []
    best: _Chain | None = in_any_style.below(float("inf"))
    while best is not None and best.last is not None:
        headings.append(best.last)
        best = best.earlier
    return headings[::-1]


def _past_the_first_pages(headings: list[Heading], candidates: list[Heading]) -> list[Heading]:
    """Move the first heading on to where the count starts again, if it was only the number of the first page."""
    if len(headings) < 2:
        return headings
    first, second = headings[:2]
    between = [each for each in candidates if first.line < each.line < second.line and each.style == first.style]
    again = [other for one, other in pairwise(between) if one.number > other.number == first.number]
    return [again[-1], *headings[1:]] if again and not first.rest else headings


def _page_numbers(alone: list[Heading]) -> set[int]:
    """Give the lines of the numbers that count up through the book, if most of those in their style do."""
    by_style = defaultdict(list)
    for candidate in alone:
        by_style[candidate.style].append(candidate)
    pages = set()
    for style in by_style.values():
        steps = [(one, other) for one, other in pairwise(style) if other.number - one.number == 1]
        if len(steps) >= max(len(style) / 2, 1):
            pages |= {candidate.line for step in steps for candidate in step}
    return pages


def _running_titles(pages: set[int], tidy: dict[int, str], headings: set[int]) -> set[int]:
    """Give the lines whose text stands beside a third or more of the page numbers."""
    beside = {
        other
        for pair in pairwise(tidy)
        for own, other in (pair, pair[::-1])
        if own in pages and other not in headings and not ends_sentence(tidy[other]) and not tidy[other][-1].isdigit()
    }
    counts = Counter(tidy[line] for line in beside)
    return {line for line in beside if counts[tidy[line]] >= max(3, len(pages) / 3)}
