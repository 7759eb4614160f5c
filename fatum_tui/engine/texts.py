"""Working out an author's text in a state."""

from fatum_tui.engine.formulas import Reckoner
from fatum_tui.engine.results import Paragraph, Span
from fatum_tui.model import terms
from fatum_tui.model.adventure import Number
from fatum_tui.model.terms import Text


def chosen_class(reckoner: Reckoner) -> Number | None:
    adventure = reckoner.adventure
    return next((adventure.numbers[option.slot] for option in adventure.classes if reckoner.numbers[option.slot]), None)


def paragraphs(text: Text, reckoner: Reckoner, character: str) -> tuple[Paragraph, ...]:
    found: list[Paragraph] = []
    for block in text:
        if isinstance(block, str):
            found.append(Paragraph(spans=(Span(text=block),)))
        elif type(block) is terms.TextIf:
            found += paragraphs(block.then if reckoner.holds(block.when) else block.otherwise, reckoner, character)
        else:
            spans = (
                Span(text=_filled(piece.content, reckoner, character), italic=piece.italic, bold=piece.bold)
                for piece in block.pieces
            )
            found.append(Paragraph(spans=tuple(spans)))
    return tuple(paragraph for paragraph in found if str(paragraph).strip())


def line(text: Text, reckoner: Reckoner, character: str) -> str:
    """A title or a label: one line, without styles."""
    return " ".join(map(str, paragraphs(text, reckoner, character))).replace("\n", " ").strip()


def _filled(content: str | terms.Fill | terms.Mention, reckoner: Reckoner, character: str) -> str:
    if isinstance(content, str):
        return content
    if type(content) is terms.Fill:
        return str(reckoner.value(content.formula))
    if content.who == "character":
        return character
    if content.who == "class":
        chosen = chosen_class(reckoner)
        return chosen.name if chosen else ""
    return "" if reckoner.foe is None else reckoner.enemies[reckoner.foe].name
