"""Find the numbers in a text that send the reader to a section."""

from __future__ import annotations

import re
from collections.abc import Iterator
from string import digits
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.importing.numbered.phrasebook import PHRASEBOOKS, Phrasebook, pattern, starts_with

#: `plain` is a reference beyond doubt, such as "turn to 45". The others need more evidence: "(45)", "see 45",
#: "section 45", a dash and 45, "or to 45" after another reference, and a `bare` number at the end of a clause.
ReferenceForm: TypeAlias = Literal["plain", "bracket", "see", "name", "dash", "second", "bare"]

NUMBER = re.compile(r"(?<!\d)(?<!\d[.,:/])[0-9]{1,5}(?![^\W_]|[.,:/]\d|\s?[%°])")
_LONGEST_CUE = 70
_ARROW = r"(?:[-=–—]{1,3}>|>>|[→⇒➔➜►▶☞])"
# A score, as in "SKILL (7)" or "STAMINA - 4", or a range, as in "1 - 3".
_FIGURE_BEFORE = re.compile(r"(?:\b[A-ZÀ-ÞА-Я]{3,}|\d)[\s:]*$")
_SCORE_BEFORE = re.compile(
    r"\b(?:skill|stamina|luck|score|points?|age[ds]?|one|two|three|four|five|six|ten)\s*$", re.IGNORECASE
)


class Reference(NamedTuple):
    """A number that may lead to a section. From `start` to `end` are its words, with their brackets if `enclosed`."""

    target: int
    start: int
    end: int
    form: ReferenceForm
    phrasebook: Phrasebook
    enclosed: bool = False


def find_references(text: str, phrasebook: Phrasebook) -> Iterator[Reference]:
    """Give every possible reference in a text whose white space is single spaces."""
    previous: Reference | None = None
    for number in NUMBER.finditer(text):
        floor = max(number.start() - _LONGEST_CUE, previous.end if previous else 0)
        before, after = text[floor : number.start()], text[number.end() : number.end() + _LONGEST_CUE]
        is_second = previous is not None and previous.form != "bare" and number.start() - previous.end < 200
        cue = _cue(before, after, previous.phrasebook if previous else phrasebook, is_second)
        if cue is not None:
            offset, form, language = cue
            previous = _with_marks(text, Reference(int(number[0]), floor + offset, number.end(), form, language))
            yield previous


def _lead_in(words: str, phrasebook: Phrasebook, name: str = "?") -> re.Pattern[str]:
    """Match the given words, any name for a section, and any marks, up to the end of a text."""
    return pattern(rf"(?:(?<![^\W_])(?:{words}))[ :]*(?:(?:the )?(?:{phrasebook.section}) ?){name}[§#№*_\[( ]*$")


def awaits_number(text: str, phrasebook: Phrasebook) -> bool:
    """Say whether a line ends in the middle of a reference, as in "turn to"."""
    end = text[-_LONGEST_CUE:]
    return bool(_lead_in(f"{phrasebook.turn_to}|{_ARROW}", phrasebook).search(end))


def _cue(before: str, after: str, own: Phrasebook, is_second: bool) -> tuple[int, ReferenceForm, Phrasebook] | None:
    """Say where in `before` a reference starts, in which form and in which language."""
    # No cue holds a digit, so among many numbers there is little to search.
    start = max(map(before.rfind, digits)) + 1
    if start and not before[start:].strip():
        return None
    following = after.lstrip("*_ ")
    if pattern(rf"(?:{own.units})\b").match(following):
        return None
    goes_on = f"{own.joining}|{own.condition}|{own.otherwise}|{own.to}|pour|per|para|um"
    ends_clause = not following[:1].isalnum() or starts_with(goes_on, following)
    for phrasebook in (own, *(other for other in PHRASEBOOKS if other is not own)):
        if found := _lead_in(phrasebook.turn_to, phrasebook).search(before, start):
            # "Go to 7 Acacia Gardens" and "geh zu 3 Männern" are seldom references.
            is_name = following[:1].isupper() and not ends_clause and not found[0].lower().startswith("turn")
            return found.start(), "see" if is_name and not following.startswith("I ") else "plain", phrasebook
        if found := _lead_in(phrasebook.see, phrasebook, name="").search(before, start):
            return found.start(), "plain", phrasebook
    if found := pattern(rf"(?:{_ARROW} ?(?:(?:{own.section}) ?)?§?|§)[ *_\[(#]*$").search(before):
        return found.start(), "plain", own
    if (found := re.search(r"[(\[][*_# ]*$", before)) and following[:1] in (")", "]"):
        return None if _SCORE_BEFORE.search(before[: found.start()]) else (found.start(), "bracket", own)
    return _doubtful_cue(before, following, own, is_second) if ends_clause else None


def _doubtful_cue(
    before: str, following: str, own: Phrasebook, is_second: bool
) -> tuple[int, ReferenceForm, Phrasebook] | None:
    leads: list[tuple[ReferenceForm, re.Pattern[str]]] = [
        ("see", _lead_in(own.see, own)),
        ("name", _lead_in(own.section, own)),
    ]
    if is_second and pattern(rf"\b(?:{own.otherwise}),? $").search(before):
        return len(before), "second", own
    if is_second:
        if not re.search(r"[.!?] ", before):
            leads.insert(0, ("second", pattern(rf"(?:,|(?<!\w)(?:{own.joining})) $")))
        leads.insert(0, ("second", _lead_in(own.to, own)))
    if following[:1] in ".,;?!)":
        leads.append(("dash", pattern(r"(?:[-–—]+|\.{3,}|…+|:) ?[*_]*$")))
    for form, lead in leads:
        if found := lead.search(before):
            rest = before[: found.start()]
            is_long_dash = found[0].startswith(("--", "—")) and not rest.rstrip()[-1:].isdigit()
            is_figure = _SCORE_BEFORE.search(rest) or (_FIGURE_BEFORE.search(rest) and not is_long_dash)
            return None if is_figure else (found.start(), form, own)
    return None if _FIGURE_BEFORE.search(before) or _SCORE_BEFORE.search(before) else (len(before), "bare", own)


def _with_marks(text: str, reference: Reference) -> Reference:
    """Widen a reference over the marks that close it, the end of a German verb, and brackets round it all."""
    start, end = reference.start, reference.end
    closing = r"[*_]*" + (r" ?[)\]][*_]*" if re.search(r"[(\[]", text[start:end]) else "")
    if found := pattern(rf"{closing}(?: (?:weiter|fort|zurück|auf)\b)?").match(text, end):
        end = found.end()
    opening = re.search(r"[(\[][*_ ]*$", text[max(start - 4, 0) : start])
    if opening and (found := pattern(r"\.? ?[)\]]").match(text, end)):
        return reference._replace(start=start - len(opening[0]), end=found.end(), enclosed=True)
    return reference._replace(end=end, enclosed=reference.form == "bracket")
