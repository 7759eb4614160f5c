"""Write a story's words as paragraphs: in Markdown, or in the format's own markup for a text inside YAML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fatum_tui.importing.expressions import is_constant, negated
from fatum_tui.importing.story import (
    CHARACTER_NAME,
    Body,
    Expr,
    Glue,
    If,
    Illustration,
    LineBreak,
    Omission,
    ParagraphBreak,
    Print,
    Remark,
    Selection,
    Show,
    Statement,
    Unary,
)
from fatum_tui.importing.walk import statements_in
from fatum_tui.importing.writing.glue import has_words, spans_paragraphs
from fatum_tui.importing.writing.names import first_words
from fatum_tui.importing.writing.rules import RuleWriter
from fatum_tui.importing.writing.yaml_text import YamlValue
from fatum_tui.loading import keys

JOIN = "{+}"
_KEYS = "|".join(sorted({*keys.SCENE, *keys.ENDING, *keys.ACTION, "if"}))
_MARKDOWN = re.compile(r"[\\*`\[\]<{}]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w++;)")
_LIKE_A_KEY = re.compile(rf"(?<!\w)({_KEYS}):(?= |$)")
_STARTS_A_BLOCK = re.compile(r"(?m)^(?:[0-9]++(?=[.)](?: |$))|(?=[#>+=|:~-]))")
# What the loader would take for a line of ink or a macro of Harlowe's. A backslash goes after each match.
_LIKE_INK_OR_TWINE = re.compile(
    r"(?m)-(?=>)|^(?=// )|^(?:VAR|CONST|LIST) ++\w++ *+(?==)|^INCLUDE ++\S+?(?=\.ink)"
    r"|(?=\((?:[a-z-]{1,30}+: *+[$\"'(0-9]|else: *+\)))"
)
_SPACES = re.compile(r"[ \t\n]++")
# The loader drops these, or reads them as spaces, which would uncover markup behind them.
_ZERO_WIDTH = dict.fromkeys(map(ord, "\u200b\u2060\ufffe\uffff"))
_INDENT = re.compile(r"(?m)^[\s\u00ad\u200c\u200d]++")
_OWN_MARKUP = str.maketrans({"*": "\\*", "{": "{{", "}": "}}"})


class GuardedParagraph(NamedTuple):
    """The words of a paragraph, which is shown only if all of `guards` hold, and whether it joins its neighbours."""

    guards: tuple[Expr, ...]
    words: Body
    joins_last: bool = False
    joins_next: bool = False

    @property
    def picture(self) -> Illustration | None:
        return next((each for each in self.words if isinstance(each, Illustration)), None)


def paragraphs_of(steps: Body, guards: tuple[Expr, ...] = ()) -> list[GuardedParagraph | Omission | Remark]:
    """Gather steps into paragraphs, with each comment after the paragraph that it stood in. Effects are left out."""
    found: list[GuardedParagraph | Omission | Remark] = []
    words: list[Statement] = []
    comments: list[Omission | Remark] = []
    joins_last = glued = broken = False
    after_glue: Statement | None = None

    def finish() -> None:
        nonlocal joins_last, glued, broken
        solid = [each for each in words if _is_solid(each)]
        # Glue before a last condition holds on if that shows nothing.
        if len(solid) > 1 and solid[-1] is after_glue and isinstance(after_glue, If) and not glued:
            at = max(at for at, each in enumerate(words) if each is after_glue)
            words[at] = replace(after_glue, otherwise=after_glue.otherwise or (Glue(),))
        if len(solid) == 1 and isinstance(solid[0], If) and not (joins_last or glued):
            found.extend(_sides(solid[0], guards))
        elif solid or glued:
            found.append(GuardedParagraph(guards, tuple(words), joins_last, glued))
        found.extend(comments)
        words.clear()
        comments.clear()
        joins_last = glued = broken = False

    for step in steps:
        if isinstance(step, If) and spans_paragraphs(step):
            finish()
            found += _sides(step, guards)
        elif isinstance(step, Glue):
            glued, broken = True, False
        elif isinstance(step, ParagraphBreak):
            broken = not glued
        elif _is_solid(step):
            if broken:
                finish()
            if glued and not any(map(_is_solid, words)):
                joins_last = True
            words.append(_without_comments(step))
            after_glue, glued = words[-1] if glued else None, False
            comments += (each for each in statements_in((step,)) if isinstance(each, Omission | Remark))
        elif isinstance(step, Show | LineBreak):
            words += [] if broken else [step]
        else:
            inside = [each for each in statements_in((step,)) if isinstance(each, Omission | Remark)]
            (comments if words else found).extend(inside)
    finish()
    return found


def _sides(step: If, guards: tuple[Expr, ...]) -> list[GuardedParagraph | Omission | Remark]:
    if is_constant(step.when):
        return paragraphs_of(step.then if step.when else step.otherwise, guards)
    return paragraphs_of(step.then, (*guards, step.when)) + paragraphs_of(step.otherwise, (*guards, negated(step.when)))


def _is_solid(step: Statement) -> bool:
    return any(map(has_words, statements_in((step,)))) or (isinstance(step, If) and _has_space(step))


def _has_space(step: If) -> bool:
    return any(isinstance(each, LineBreak) for each in statements_in((step,)))


def _without_comments(step: Statement) -> Statement:
    if not isinstance(step, If):
        return step
    kinds = Show | Print | LineBreak | Selection | If
    then, otherwise = (
        tuple(_without_comments(each) for each in side if isinstance(each, kinds))
        for side in (step.then, step.otherwise)
    )
    return replace(step, then=then, otherwise=otherwise)


def _tidied(words: Body, after_space: bool, before_space: bool) -> list[Statement]:
    """Merge neighbouring words of one style, and drop each space that would be doubled or at an end."""
    out: list[Statement] = []
    for step in _unwrapped(words):
        last = out[-1] if out else None
        if isinstance(step, Show):
            spaced = (
                last.text.endswith(" ")
                if isinstance(last, Show)
                else isinstance(last, LineBreak) or (not out and after_space)
            )
            text = _SPACES.sub(" ", step.text.translate(_ZERO_WIDTH))
            step = replace(step, text=text.lstrip(" ") if spaced else text)
            if isinstance(last, Show) and ((last.italic, last.bold) == (step.italic, step.bold) or step.text == " "):
                out[-1] = replace(last, text=last.text + step.text)
                continue
        if not isinstance(step, Show) or step.text:
            out.append(step)
    if before_space and out and isinstance(out[-1], Show):
        out[-1] = replace(out[-1], text=out[-1].text.rstrip(" "))
    return out


def _unwrapped(words: Body) -> Iterator[Statement]:
    for step in words:
        if isinstance(step, If) and is_constant(step.when):
            yield from _unwrapped(step.then if step.when else step.otherwise)
        elif isinstance(step, Show | Print | LineBreak | Selection | If | Glue):
            yield step


class ProseWriter:
    """Spells words in one of the two markups."""

    def __init__(self, rules: RuleWriter, markdown: bool) -> None:
        self._rules, self._markdown = rules, markdown

    def paragraph(self, paragraph: GuardedParagraph) -> str:
        words = _tidied(paragraph.words, not paragraph.joins_last, not paragraph.joins_next)
        for end in (0, -1):
            while words and (isinstance(words[end], LineBreak) or words[end] == Show("")):
                del words[end]
        text = self._spell(tuple(words), not paragraph.joins_last, not paragraph.joins_next)
        text = JOIN * paragraph.joins_last + text + JOIN * paragraph.joins_next
        if not self._markdown:
            return text
        text = re.sub(r" *+\\\n *+", "\\\\\n", text.strip(" "))
        text = _LIKE_INK_OR_TWINE.sub(lambda found: found[0] + "\\", _INDENT.sub("", text))
        return _STARTS_A_BLOCK.sub(lambda found: found[0] + "\\", text)

    def line(self, words: Body) -> str:
        """Spell a label or a title."""
        flat = tuple(Show(" ") if isinstance(step, LineBreak | ParagraphBreak) else step for step in words)
        return self.paragraph(GuardedParagraph((), flat)).replace("\\\n", " ")

    def _spell(self, words: Body, after_space: bool, before_space: bool) -> str:
        steps = _tidied(words, after_space, before_space)
        text = ""
        for at, step in enumerate(steps):
            following = steps[at + 1] if at + 1 < len(steps) else None
            if isinstance(step, Show | Print):
                plain = self._escaped(step.text) if isinstance(step, Show) else f"{{{self._rules.name_of(step.value)}}}"
                after = (
                    following.text[:1]
                    if isinstance(following, Show) and not (following.italic or following.bold)
                    else "*"
                    if following
                    else " "
                )
                text += self._styled(plain, step.italic, step.bold, text[-1:] or " ", after)
            elif isinstance(step, Glue):
                text += JOIN
            elif isinstance(step, LineBreak):
                text += "\\\n" if self._markdown else " "
            elif isinstance(step, If | Selection):
                spaced = text.endswith((" ", "\n")) if text else after_space
                ahead = (
                    following.text.startswith(" ") if isinstance(following, Show) else not following and before_space
                )
                text += self._choice(step, spaced, ahead)
        return text

    def _escaped(self, text: str) -> str:
        if not self._markdown:
            text = text.translate(_OWN_MARKUP)
        else:
            text = _LIKE_A_KEY.sub(r"\1\\:", _MARKDOWN.sub(r"\\\g<0>", text))
        return text.replace(CHARACTER_NAME, "{character}")

    def _styled(self, text: str, italic: bool, bold: bool, before: str, after: str) -> str:
        core = text.strip()
        # In the format's own markup, a backslash would escape the star after it.
        if not core or not (italic or bold) or (not self._markdown and "\\" in (before, core[-1])):
            return text
        lead, trail = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
        stars = "*" * (italic + 2 * bold)
        opens = _stars_count((lead or before)[-1], core[0])
        closes = _stars_count((trail or after or " ")[0], core[-1])
        if not self._markdown or (opens and closes):
            return f"{lead}{stars}{core}{stars}{trail}"
        return f"{lead}{'<i>' * italic}{'<b>' * bold}{core}{'</b>' * bold}{'</i>' * italic}{trail}"

    def _choice(self, step: If | Selection, after_space: bool, before_space: bool) -> str:
        """Spell a variation in place if its words allow that, and otherwise name a phrase."""
        if isinstance(step, If) and not any(
            isinstance(each, Show) and re.search("[|{}]", each.text) for each in statements_in((step,))
        ):
            when, sides = step.when, [step.then, step.otherwise]
            if isinstance(when, Unary) and when.operator == "not" and any(map(_is_solid, step.otherwise)):
                when, sides = when.operand, sides[::-1]
            then, otherwise = (self._spell(side, after_space, before_space) for side in sides)
            if not then and not otherwise:
                return ""
            return f"{{{self._rules.switch_for(when)}? {then}{'|' * bool(otherwise)}{otherwise}}}".replace(
                "\\\n", "<br>"
            )
        inside = ProseWriter(self._rules, markdown=False)
        bodies = (step.then, step.otherwise) if isinstance(step, If) else step.entries
        entries = [inside._spell(body, after_space, before_space) for body in bodies]
        written: dict[str, YamlValue]
        if isinstance(step, If):
            written = {"if": self._rules.condition(step.when), "then": entries[0], "else": entries[1]}
        elif step.form == "look_up":
            written = {
                "look_up": self._rules.formula(step.by),
                "table": dict(zip(map(str, step.keys), entries, strict=True)),
            }
        elif step.by_visits:
            written = {step.form: entries}
        else:
            written = {step.form: entries, "by": self._rules.formula(step.by)}
        name = step.name if isinstance(step, Selection) else first_words(step.then) or "words"
        return f"{{{self._rules.phrase(name, written)}}}"


def _stars_count(outside: str, inside: str) -> bool:
    """Say whether CommonMark surely takes stars between these two characters for emphasis."""
    return outside == " " or (inside.isalnum() and outside in ".,;:!?\"'()“”‘’«»—–-")
