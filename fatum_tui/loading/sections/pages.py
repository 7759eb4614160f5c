"""Read the pages that a player can open at any time."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.text import read_heading, read_text
from fatum_tui.model.adventure import BookPage


def read_page(context: Context, declaration: Declaration) -> BookPage:
    key, node = declaration
    fields = context.fields(node, keys.PAGE, "a page")
    context.require(key if node.blank else node, fields, ("text",), "a page")
    start = len(context.requirements)
    title = read_heading(context, fields.get("title"), "a title") or (key.word,)
    text = read_text(context, fields.get("text"))
    when = read_condition(context, fields["when"]) if "when" in fields else None
    scope.check_scope(context, start, scope.OUTSIDE)
    return BookPage(key.word, key.source, title, text, when)
