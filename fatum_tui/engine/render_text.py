"""Render an author's text in a state: choose its conditional parts and fill in its placeholders."""

from typing import assert_never

from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.results import Paragraph, Span
from fatum_tui.model import terms
from fatum_tui.model.adventure import Number
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Text
from fatum_tui.text.labels import default_label, enemy_name


def chosen_class(evaluator: Evaluator) -> Number | None:
    adventure = evaluator.adventure
    return next(
        (adventure.numbers[option.slot] for option in adventure.classes if evaluator.numbers[option.slot]), None
    )


def paragraphs(text: Text, evaluator: Evaluator, character: str) -> tuple[Paragraph, ...]:
    found: list[Paragraph] = []
    for block in text:
        if isinstance(block, str):
            found.append(Paragraph(spans=(Span(text=block),)))
        elif type(block) is terms.TextIf:
            found += paragraphs(block.then if evaluator.holds(block.when) else block.otherwise, evaluator, character)
        elif type(block) is terms.StyledParagraph:
            spans = (
                Span(text=_filled(run.content, evaluator, character), italic=run.italic, bold=run.bold)
                for run in block.runs
            )
            found.append(Paragraph(spans=tuple(spans)))
        else:
            assert_never(block)
    return tuple(paragraph for paragraph in found if str(paragraph).strip())


def line(text: Text, evaluator: Evaluator, character: str) -> str:
    """A title or a label: one line, without styles."""
    return " ".join(map(str, paragraphs(text, evaluator, character))).replace("\n", " ").strip()


def label(action: Action, evaluator: Evaluator, character: str) -> str:
    """Render an action's label, or give the default one."""
    return line(action.label, evaluator, character) if action.label else default_label(evaluator.adventure, action)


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
