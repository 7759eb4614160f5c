"""Read what stands inside a paragraph: emphasis, placeholders, variation and phrases, which contain each other."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, cast

from fatum_tui.loading import keys
from fatum_tui.loading.checks.prose import warn_of_split_entries, warn_of_stars
from fatum_tui.loading.checks.scope import forbid_dice
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints.braces import not_a_name_message
from fatum_tui.loading.sections.formulas import read_condition, read_formula, read_name, read_table
from fatum_tui.loading.sections.ids import DICE, THIS_ITEM, is_id
from fatum_tui.loading.sections.paragraphs import read_paragraphs
from fatum_tui.loading.sections.plurals import checked_rule
from fatum_tui.loading.sections.stars import BOLD, ESCAPED_STAR, ITALIC, STAR_BREAK, pair_stars
from fatum_tui.loading.yaml.nodes import Fields, Mapping, Node, Scalar, items_of
from fatum_tui.model import terms
from fatum_tui.model.plurals import FORMS
from fatum_tui.model.terms import Formula, Inline, Runs, TextRun
from fatum_tui.text.grammar import one_of, quoted

_MARKUP = r"\{\{|(?P<variation>\{\s*+[^\s{}?|:]++\s*+\?)|\{[^{}]*+\}|[{}]|\\\*|\*++"
_TOKEN = re.compile(r"\}\}|" + _MARKUP)
_TOKEN_IN_VARIATION = re.compile(r"(?P<end>[|}])|" + _MARKUP)
# A phrase counts towards the limit on terms by its length too, since each use repeats it.
_CHARACTERS_IN_A_TERM = 100


def read_runs(context: Context, node: Scalar, text: str) -> Runs:
    """Read one paragraph, which is part of the text of `node`."""
    context.spend(sum(map(text.count, "*{}")) // 2, node)
    return _read_until(context, node, text, 0, _TOKEN)[0]


def _read_until(context: Context, node: Scalar, text: str, at: int, pattern: re.Pattern[str]) -> tuple[Runs, int]:
    """Read from `at` to the end of the text, or of one side of a variation. Also give where that is."""
    tokens: list[str] = []
    filled: dict[int, Inline] = {}
    while (found := pattern.search(text, at)) and found.lastgroup != "end":
        token = found[0]
        tokens += (text[at : found.start()], token)
        at = found.end()
        if found.lastgroup == "variation":
            filled[len(tokens) - 1], at = _read_variation(context, node, text, found)
        elif token[0] in "{}" and token not in ("{{", "}}"):
            filled[len(tokens) - 1] = _read_placeholder(context, node, token)
    end = found.start() if found else len(text)
    return _styled([*tokens, text[at:end]], filled), end


def _styled(tokens: list[str], filled: dict[int, Inline]) -> Runs:
    """Turn prose and markup, in turn, into runs. `filled` has what was read from braces, by position."""
    toggles = pair_stars(tokens)
    runs: list[TextRun] = []
    pending: list[str] = []
    italic = bold = False

    def flush() -> None:
        if joined := "".join(pending):
            runs.append(TextRun(joined, italic, bold))
        pending.clear()

    for at, token in enumerate(tokens):
        if at % 2 == 0:
            pending.append(token.replace(STAR_BREAK, ""))
        elif at in filled:
            flush()
            runs.append(TextRun(filled[at], italic, bold))
        elif token in ("{{", "}}", ESCAPED_STAR):
            pending.append(token[1])
        else:
            used = toggles.get(at, 0)
            pending.append(token[used:])
            if used:
                flush()
                italic, bold = italic ^ bool(used & ITALIC), bold ^ bool(used & BOLD)
    flush()
    return tuple(runs)


def _read_variation(context: Context, node: Scalar, text: str, opening: re.Match[str]) -> tuple[Inline, int]:
    """Read `{X? A|B}`, and give the position after it."""
    name, place = opening[0][1:-1].strip(), context.locate(node, opening[0])
    number: Formula = 0
    if name in context.declared["phrases"]:
        context.error(place, f'{quoted(name)} is a phrase, and only a number can go before "?". Name a number.')
    else:
        number = _read_number(context, name, place)
    at = opening.end() + 1 if text.startswith(" ", opening.end()) else opening.end()
    sides: list[Runs] = []
    context.descend(place)
    while True:
        side, end = _read_until(context, node, text, at, _TOKEN_IN_VARIATION)
        sides.append(side)
        at = end + 1
        if text[end:at] != "|":
            break
    context.depth -= 1
    if end == len(text):
        context.error(place, f'{quoted(opening[0])} is not closed in its paragraph. Put a "}}" after its words.')
    elif len(sides) > 2:
        fix = 'For more, declare a phrase with "look_up".'
        context.error(place, f'{quoted(opening[0])} chooses between two texts, so it has one "|" at most. {fix}')
    elif not any(sides):
        context.error(place, f"this has no words to choose between. Write {quoted(f'{{{name}? these|those}}')}.")
    when = terms.Compare(number, "at_least", 1)
    return terms.InlineIf(when, sides[0], sides[1] if len(sides) > 1 else ()), min(at, len(text))


def _read_placeholder(context: Context, node: Scalar, token: str) -> Inline:
    name = token[1:-1].strip()
    if name == "+":
        return terms.JoinMark()
    if name in ("character", "class"):
        return terms.NamePlaceholder(cast(Any, name))
    if name == THIS_ITEM and node in context.item_names:
        return context.item_names[node]
    place = node if name in context.reads else context.locate(node, token)
    if len(token) == 1:
        context.error(place, f'this "{token}" has no partner. For a real brace, double it: {token}{token}.')
        return ""
    if name == "foe":
        context.add_requirement("foe_text", "", place)
        return terms.NamePlaceholder("foe")
    if phrase_id := _phrase_meant(context, name):
        return terms.Phrase(name, follow_phrase(context, phrase_id, place), capital=name != phrase_id)
    return terms.Fill(_read_number(context, name, place))


def _phrase_meant(context: Context, name: str) -> str | None:
    """Find the phrase that a name fills in: its own, or for an undeclared `Her`, that of `her`."""
    phrases = context.declared["phrases"]
    if name in phrases:
        return name
    if name in context.slots or name in context.declared["formulas"] or name in context.part_names:
        return None
    # The lower case of the Turkish İ is an i and a combining dot.
    lowered = name[:1].lower()[:1] + name[1:]
    return lowered if lowered in phrases else None


def _read_number(context: Context, name: str, place: Scalar) -> Formula:
    if DICE.fullmatch(name):
        context.error(place, "text rolls no dice. Roll into a value first, and fill that in.")
        return 0
    if not is_id(name.replace(".", "")):
        in_markdown = place.file in context.markdown_files
        context.error(place, not_a_name_message(place.text, context.declared["scenes"], in_markdown))
        return 0
    start = len(context.requirements)
    formula = read_name(context, name, place)
    _require_as_text(context, start)
    return formula


def _require_as_text(context: Context, start: int) -> None:
    """Hold the requirements noted since `start` to what text may do: it rolls nothing, and only mentions a foe."""
    forbid_dice(context, start, "text")
    context.requirements += [
        requirement._replace(kind="foe_text") if requirement.kind == "foe" else requirement
        for requirement in context.take_requirements(start)
    ]


def follow_phrase(context: Context, name: str, place: Node) -> Runs:
    """Read the declared phrase that is named at `place`."""
    context.used.add(("phrases", name))
    context.phrases_filled += 1
    return context.follow("phrases", name, context.declared["phrases"][name].node, read_phrase, place, ())


def read_phrase(context: Context, node: Node) -> Runs:
    """Read a phrase: some words, or a choice among phrases."""
    start, terms_before = len(context.requirements), context.terms
    context.descend(node)
    context.terms += 1
    runs = _read_words(context, node) if isinstance(node, Scalar) else _read_choice(context, node)
    context.depth -= 1
    context.count_terms(terms_before, node)
    _require_as_text(context, start)
    return runs


def _read_words(context: Context, node: Scalar) -> Runs:
    paragraphs = read_paragraphs(context, node)
    if len(paragraphs) > 1:
        fix = 'Remove the blank line, or choose whole paragraphs with "if" in the text itself.'
        context.error(node, f"a phrase is part of one paragraph. {fix}")
    if "*" in node.text:
        warn_of_stars(context, node, paragraphs)
    text = paragraphs[0] if paragraphs else ""
    if node.style in ("'", '"'):
        # Quotes keep a space at either end, which a phrase needs to join its sentence.
        before = " " if node.text.startswith(" ") else ""
        after = " " if node.text.endswith(" ") and text else ""
        text = before + text + after
    context.terms += len(text) // _CHARACTERS_IN_A_TERM
    return read_runs(context, node, text)


def _read_choice(context: Context, node: Node) -> Runs:
    if not isinstance(node, Mapping):
        fix = 'Put it after "sequence:" or "cycle:", or if it is one text, put that in quotes.'
        context.error(node, f"a list alone is not a phrase. {fix}")
        return ()
    forms = [key for key in node.values if key in keys.PHRASES]
    if len(forms) > 1:
        fix = "Make one of them a phrase of its own."
        context.error(node.keys[forms[1]], f'a phrase has either "{forms[0]}" or "{forms[1]}". {fix}')
        return ()
    if not forms:
        hint = context.suggest(next(iter(node.values), ""), keys.PHRASES) or " If it is text, put it in quotes."
        context.error(node, f"a phrase is a text, or has one of the keys {one_of(keys.PHRASES)}.{hint}")
        return ()
    form = forms[0]
    fields = context.fields(node, keys.PHRASES[form], f'a phrase with "{form}"')
    if not context.require(node, fields, (form, *keys.REQUIRED_IN_FORMS.get(form, ())), "this phrase"):
        return ()
    return (TextRun(_CHOICES[form](context, node, fields)),)


def _read_if(context: Context, node: Mapping, fields: Fields) -> Inline:
    when, then = read_condition(context, fields["if"]), read_phrase(context, fields["then"])
    return terms.InlineIf(when, then, read_phrase(context, fields["else"]) if "else" in fields else ())


def _read_look_up(context: Context, node: Mapping, fields: Fields) -> Inline:
    key = read_formula(context, fields["look_up"])
    return terms.InlineLookUp(key, read_table(context, fields["table"], read_phrase, "{0: cold, 4: warm}"))


def _read_sequence(context: Context, node: Mapping, fields: Fields) -> Inline:
    form = "cycle" if "cycle" in fields else "sequence"
    warn_of_split_entries(context, fields[form])
    entries = tuple([read_phrase(context, item) for item in items_of(fields[form])])
    if not entries:
        context.error(fields[form], f"this {form} is empty. List its texts, such as [Dawn, Noon, Dusk].")
    if "by" not in fields:
        context.counts_visits = True
    by = read_formula(context, fields["by"]) if "by" in fields else None
    return terms.InlineSequence(by, entries, cycles=form == "cycle")


def _read_count(context: Context, node: Mapping, fields: Fields) -> Inline:
    count = read_formula(context, fields["count"])
    # An ending such as "s" has nothing for one of its forms, so an empty form counts as given.
    forms = {form: read_phrase(context, written) for form, written in node.values.items() if form in FORMS}
    return terms.InlinePlural(count, checked_rule(context, node, forms), tuple(forms.items()))


_CHOICES: dict[str, Callable[[Context, Mapping, Fields], Inline]] = {
    "if": _read_if,
    "look_up": _read_look_up,
    "sequence": _read_sequence,
    "cycle": _read_sequence,
    "count": _read_count,
}
