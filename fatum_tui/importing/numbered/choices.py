"""Divide a section into its prose and its choices.

The sentences at its end that only offer choices become labels. Any other sentence stays in the prose, so that no word
is lost and the order of reading is kept.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from fatum_tui.importing.numbered.labels import (
    action_in,
    capitalized,
    is_conditional,
    label_of,
    trimmed,
    without_lead_in,
)
from fatum_tui.importing.numbered.paragraphs import BULLET, UnwrappedParagraph, ends_sentence
from fatum_tui.importing.numbered.phrasebook import Phrasebook, pattern, starts_with
from fatum_tui.importing.numbered.references import Reference

_SENTENCE_BREAK = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…](?: ?[\"'”’»)*_]){0,3} (?=\W{0,3}(\w))")
_LONGEST_LABEL = 160


class TurnTo(NamedTuple):
    """A choice. One with no `target` shows its `text` and ends the story, as "Otherwise, you drown" does."""

    label: str
    target: int | None
    line: int
    text: str = ""


@dataclass
class _Sentence:
    paragraph: UnwrappedParagraph
    start: int
    end: int
    references: list[Reference]
    choices: list[TurnTo] = field(default_factory=list)
    #: Its labels say all that it does.
    is_spent: bool = False
    #: It only answers a question in the prose, as "If so, turn to 45" does.
    is_answer: bool = False

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end].strip()

    def between_references(self) -> list[str]:
        edges = [self.start, *(edge for each in self.references for edge in (each.start, each.end)), self.end]
        return [self.paragraph.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def as_prose(self) -> str:
        """Give it as written, less the references in brackets, which leave no hole."""
        if not self.references or not all(reference.enclosed for reference in self.references):
            return self.text
        return "".join(part.rstrip() for part in self.between_references()).strip()


def divide(
    paragraphs: list[tuple[UnwrappedParagraph, list[Reference]]], phrasebook: Phrasebook
) -> tuple[list[str], list[TurnTo]]:
    """Give a section's paragraphs of prose, and its choices."""
    sentences = [sentence for paragraph, references in paragraphs for sentence in _sentences(paragraph, references)]
    offering = [at for at, sentence in enumerate(sentences) if sentence.references]
    if not offering:
        return [paragraph.text for paragraph, _ in paragraphs], []
    last = sentences[offering[-1]]
    phrasebook = last.references[0].phrasebook
    ending = _ending_after(sentences, offering[-1], phrasebook)
    if len(offering) == len(last.references) == 1 and not ending and _is_unconditional(last, phrasebook):
        return _with_one_way_on(sentences, offering[0], phrasebook)
    for previous, at in pairwise([-1, *offering]):
        _word_choices(sentences[at], sentences[previous + 1 : at], previous < 0)
    choices = [choice for sentence in sentences for choice in sentence.choices]
    while sentences and sentences[-1].is_spent:
        sentences.pop()
    return _prose(sentences), _told_apart([*choices, *ending], phrasebook)


def _sentences(paragraph: UnwrappedParagraph, references: list[Reference]) -> list[_Sentence]:
    text = paragraph.text
    inside = {offset for reference in references for offset in range(reference.start + 1, reference.end)}
    bullet = BULLET.match(text)
    breaks = {
        found.end() for found in _SENTENCE_BREAK.finditer(text, bullet.end() if bullet else 0) if not found[1].islower()
    }
    # A list that was run together, or a full stop that was left out.
    breaks |= {
        each.end + 1
        for each in references
        if re.fullmatch(r" \w", after := text[each.end : each.end + 2]) and after.isupper()
    }
    edges = sorted({0, *(breaks - inside), len(text)})
    sentences = [_Sentence(paragraph, start, end, []) for start, end in pairwise(edges)]
    at = 0
    for reference in references:
        while sentences[at].end <= reference.start:
            at += 1
        sentences[at].references.append(reference)
    return sentences


def _prose(sentences: list[_Sentence]) -> list[str]:
    paragraphs = groupby(
        (each for each in sentences if not each.is_answer), key=lambda sentence: id(sentence.paragraph)
    )
    return [" ".join(sentence.as_prose() for sentence in group) for _, group in paragraphs]


def _ending_after(sentences: list[_Sentence], at: int, phrasebook: Phrasebook) -> list[TurnTo]:
    """Take from the end an alternative that leads to no section, and give it as a choice."""
    last, rest = sentences[at], sentences[at + 1 :]
    tail = _Sentence(last.paragraph, last.references[-1].end, last.end, [])
    if starts_with(phrasebook.condition, tail.text) and tail.text[0] not in ",;-–—":
        # In "turn to 45 if not", the words after the reference are its own.
        tail.start = tail.end
    if trimmed(tail.text, phrasebook):
        rest = [tail, *rest]
    if not rest or not starts_with(phrasebook.otherwise, trimmed(rest[0].text, phrasebook)):
        return []
    prose = _prose(rest)
    prose[0] = capitalized(prose[0].lstrip(" ,;:-–—"))
    opening = pattern(rf"(?:{phrasebook.condition}) [^,.]{{1,60}}(?=,)|{phrasebook.otherwise}").search(prose[0])
    label = capitalized(opening[0]) if opening else phrasebook.go_on
    del sentences[at + 1 :]
    if rest[0] is tail:
        last.end = tail.start
    return [TurnTo(label, None, rest[0].paragraph.line_at(rest[0].start), "\n".join(prose))]


def _is_unconditional(sentence: _Sentence, phrasebook: Phrasebook) -> bool:
    before, after = (trimmed(part, phrasebook) for part in sentence.between_references())
    is_choice = is_conditional(before, phrasebook) or action_in(before, phrasebook) or BULLET.match(sentence.text)
    return not (is_choice or (after and not before and not sentence.references[0].enclosed))


def _with_one_way_on(sentences: list[_Sentence], at: int, phrasebook: Phrasebook) -> tuple[list[str], list[TurnTo]]:
    """Divide a section whose only reference is no choice, as in "You leave, and turn to 45"."""
    sentence = sentences[at]
    [reference] = sentence.references
    before, after = sentence.between_references()
    choice = TurnTo(phrasebook.go_on, reference.target, sentence.paragraph.line_at(reference.end - 1))
    kept = without_lead_in(before, phrasebook).strip()
    # In "You run on and then you turn to 45", the sentence cannot do without its reference.
    stands_alone = (
        kept != before.strip()
        or not kept
        or reference.form == "dash"
        or (not sentence.paragraph.text[reference.start].isalpha())
    )
    if (reference.enclosed and kept) or not stands_alone or re.search(r"\w", after):
        return _prose(sentences), [choice]
    if kept:
        text = kept if ends_sentence(kept) else f"{kept}."
        sentence.references, sentence.end = [], sentence.start + len(before)
        prose = _prose(sentences[: at + 1])
        prose[-1] = prose[-1].removesuffix(sentence.text) + text
        return [*prose, *_prose(sentences[at + 1 :])], [choice]
    return _prose([*sentences[:at], *sentences[at + 1 :]]), [choice]


def _word_choices(sentence: _Sentence, earlier: list[_Sentence], is_first: bool) -> None:
    """Give a sentence its choices. `earlier` are the sentences since the last that had any."""
    phrasebook = sentence.references[0].phrasebook
    texts = _texts_of_choices(sentence, phrasebook)
    sentence.is_spent = True
    if offer := _offer_within(texts[0], len(texts), phrasebook):
        texts[0], sentence.is_spent = offer, False
    elif len(texts) > 1 and len(texts[0].split()) > 5 and sentence.references[0].enclosed:
        sentence.is_spent = bool(is_conditional(texts[0], phrasebook) or action_in(texts[0], phrasebook))
    labels = [label_of(text, phrasebook) for text in texts]
    if (not texts[0] and all(texts[1:])) or pattern(phrasebook.if_so).fullmatch(texts[0]):
        labels[0] = _label_from_earlier(sentence, earlier, bool(texts[0]), is_first) or labels[0]
        sentence.is_answer = bool(texts[0]) and len(texts) == 1 and is_first
    for label, reference in zip(labels, sentence.references, strict=True):
        if len(label) > _LONGEST_LABEL:
            label, sentence.is_spent = _shortened(label, phrasebook), False
        sentence.choices.append(TurnTo(label, reference.target, sentence.paragraph.line_at(reference.end - 1)))


def _texts_of_choices(sentence: _Sentence, phrasebook: Phrasebook) -> list[str]:
    """Share a sentence's words among its references. Each has those before it or, if there are none, those after."""
    before, *afters = sentence.between_references()
    texts = []
    for position, after in enumerate(afters, 1):
        text, before = trimmed(before, phrasebook), after
        if position == len(afters):
            rest = trimmed(after, phrasebook)
            is_aside = not text or pattern(phrasebook.otherwise).fullmatch(text)
            joined = f"{text}{after.rstrip(' .;?')}" if text and rest else text
            text = (
                rest if rest and is_aside and is_conditional(rest, phrasebook) else trimmed(joined, phrasebook) or rest
            )
        elif not text:
            cut = pattern(rf";|,? (?={phrasebook.otherwise})(?!if you)").search(after, 2)
            own, before = (after[: cut.start()], after[cut.end() :]) if cut else (after, "")
            text = trimmed(own, phrasebook)
        texts.append(text)
    return texts


def _offer_within(text: str, choices: int, phrasebook: Phrasebook) -> str | None:
    """Give the first choice from the end of words that begin as narration: "The road forks, and you may go left"."""
    if is_conditional(text, phrasebook) and choices == 1:
        return None
    leads = pattern(rf"(?<!\w)(?:{phrasebook.offer})[ ,:]+|: |[,;–—-] (?=(?:{phrasebook.condition}) )").finditer(text)
    ends = [lead.end() for lead in leads]
    is_only_at_the_start = len(ends) == 1 and action_in(text, phrasebook)
    if not ends or is_only_at_the_start or (is_conditional(text, phrasebook) and action_in(text, phrasebook)):
        return None
    return trimmed(text[ends[-1] :], phrasebook) or None


def _label_from_earlier(sentence: _Sentence, earlier: list[_Sentence], says_if_so: bool, is_first: bool) -> str:
    """Word a bare "Turn to 45" or "If so, turn to 45" from the sentences that lead up to it."""
    phrasebook = sentence.references[0].phrasebook
    near = [each for each in earlier[-3:] if each.paragraph is sentence.paragraph] or earlier[-1:]
    if not near:
        return ""
    text = trimmed(near[-1].text, phrasebook)
    is_question = text.endswith("?")
    if says_if_so and not action_in(text, phrasebook):
        return (phrasebook.yes if is_first else f"{text} {phrasebook.yes}") if is_question else ""
    starts = [at for at, each in enumerate(near) if is_conditional(each.text, phrasebook)]
    used = near[starts[-1] :] if starts and not is_question else near[-1:]
    is_own_line = used[0].start == 0 and used[0].paragraph is sentence.paragraph
    if not (starts or is_question or says_if_so or is_own_line or (not is_first and len(earlier) == 1)):
        return ""
    label = label_of(trimmed(" ".join(each.text for each in used), phrasebook), phrasebook)
    for each in used:
        each.is_spent = len(label) <= _LONGEST_LABEL and not (says_if_so and is_first)
    return label if len(label) <= _LONGEST_LABEL else _shortened(label, phrasebook)


def _shortened(label: str, phrasebook: Phrasebook) -> str:
    """Cut a label whose sentence stays in the prose: to its condition if it has one, and else to its last clause."""
    clauses = re.split(r"[,;:.] | [-–—]+ | \(", label)
    clause = trimmed(clauses[0 if is_conditional(label, phrasebook) else -1], phrasebook)
    if len(clause) > _LONGEST_LABEL or len(clause.split()) < 3:
        return label[:_LONGEST_LABEL].rsplit(" ", 1)[0] + "…"
    return capitalized(clause)


def _told_apart(choices: list[TurnTo], phrasebook: Phrasebook) -> list[TurnTo]:
    """Give every choice a label of its own, and drop those that repeat another."""
    worded: dict[tuple[str, int | None], TurnTo] = {}
    label = ""
    for choice in choices:
        answers_no = label == phrasebook.yes and pattern(phrasebook.otherwise).fullmatch(choice.label)
        label = phrasebook.no if answers_no else choice.label or phrasebook.go_on
        worded.setdefault((label, choice.target), choice._replace(label=label))
    uses = Counter(label for label, _ in worded)
    return [
        choice._replace(label=f"{label} ({target})") if uses[label] > 1 and target is not None else choice
        for (label, target), choice in worded.items()
    ]
