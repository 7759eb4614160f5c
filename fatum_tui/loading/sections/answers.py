"""Read `ask` and `answers`: a question, and the path for each typed answer."""

from __future__ import annotations

from itertools import count

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.effects import read_effects
from fatum_tui.loading.sections.paths import path_fields, path_from
from fatum_tui.loading.sections.text import read_heading, read_text
from fatum_tui.loading.yaml.nodes import Fields, Mapping, Node, items_of, key_of
from fatum_tui.model.answers import LONGEST_ANSWER, TypedAnswer, essence
from fatum_tui.model.paths import Path
from fatum_tui.text.grammar import quoted


def read_answers(context: Context, node: Node, fields: Fields) -> list[tuple[TypedAnswer, Path]]:
    """Give each entry of an action that asks, with a path that begins with the action's own text and effects."""
    for key in fields:
        if key in keys.PATH and key not in ("text", "effects"):
            context.error(key_of(node, key), f'an action that asks goes on by its "answers". Move "{key}" into those.')
            break
    if not context.require(node, fields, ("ask", "answers"), "an action that asks"):
        return []
    ask = read_heading(context, fields["ask"], "a question")
    if not ask:
        context.error(fields["ask"], "this question is empty. Write what the player is asked.")
    text, effects = read_text(context, fields.get("text")), read_effects(context, fields.get("effects"))
    items = items_of(fields["answers"])
    if not items:
        context.error(fields["answers"], 'there are no answers. List paths, each with "is" except the last.')
    taken: dict[str, Node] = {}
    entries = []
    for position, item in enumerate(items):
        entry = path_fields(context, item, keys.ANSWER, "an answer")
        written = {each: _read_accepted(context, each, taken) for each in items_of(entry.get("is"))}
        taken |= {essence(line): each for each, line in written.items()}
        accepted = tuple(written.values())
        is_last = position == len(items) - 1
        if is_last and accepted:
            context.error(key_of(item, "is"), 'the player may type anything. Add a last entry without "is", for that.')
        elif not (is_last or accepted or (isinstance(item, Mapping) and context.has_unknown_keys(item, keys.ANSWER))):
            context.error(item, 'only the last entry of "answers" has no "is". Give this one an answer, or move it.')
        answer = TypedAnswer(ask, position, accepted, accepted[0] if accepted else _wrong_answer(taken))
        entries.append((answer, Path(text, effects, path_from(context, item, entry, keys.ANSWER))))
    return entries


def _read_accepted(context: Context, node: Node, taken: dict[str, Node]) -> str:
    written = " ".join(context.string(node, "answer").split())
    key = essence(written)
    if not key:
        context.error(node, "punctuation and spaces do not count, so this answer is empty. Use a letter or a digit.")
    elif len(written) > LONGEST_ANSWER:
        context.error(node, f"the player can type {LONGEST_ANSWER} characters at most. Shorten this answer.")
    elif key in taken:
        fix = "Case, accents, punctuation and spaces do not count. Remove one of them."
        context.error(node, f"{quoted(written)} is the same answer as the one at {taken[key].source}. {fix}")
    return written


def _wrong_answer(taken: dict[str, Node]) -> str:
    tries = ("something else" + " again" * times for times in count())
    return next(line for line in tries if essence(line) not in taken)
