"""Draws an author's text: titles, paragraphs, verse, drawings and pictures."""

from collections.abc import Iterable

from fatum_tui.engine.results import Paragraph, Span
from fatum_tui.web.elements import BOOK_LANGUAGE, Element, element, optional

# A shorter paragraph would not wrap round a large initial.
_LEAST_BESIDE_AN_INITIAL = 150
# Latin, Greek and Cyrillic come before this.
_FIRST_WITHOUT_INITIALS = "\u0530"


def authored(selector: str, text: str) -> Element | None:
    """Draw a title, name or label of the author's, unless it is empty."""
    return optional(selector, text, lang=BOOK_LANGUAGE)


def plain_paragraphs(selector: str, text: str) -> list[Element | None]:
    return [authored(selector, line) for line in text.split("\n")]


def prose(text: Iterable[Paragraph], with_initial: bool = False) -> Element | None:
    """Draw paragraphs. `with_initial` opens them with a large letter, where the script and the length suit one."""
    paragraphs = list(text)
    opens = with_initial and paragraphs and _suits_an_initial(paragraphs[0])
    return optional("div.prose.opening" if opens else "div.prose", map(_paragraph, paragraphs), lang=BOOK_LANGUAGE)


def picture(file: str, alt: str) -> Element:
    """Draw one of the pictures that the page holds. The script finds it by its file's name."""
    return element("img", alt=alt, data_picture=file, lang=BOOK_LANGUAGE)


def _suits_an_initial(first: Paragraph) -> bool:
    text = "" if first.verse or first.alt else str(first)
    return len(text) >= _LEAST_BESIDE_AN_INITIAL and text[0].isalpha() and text[0] < _FIRST_WITHOUT_INITIALS


def _paragraph(paragraph: Paragraph) -> Element:
    if paragraph.picture:
        return element("figure", picture(paragraph.picture, paragraph.alt))
    spans = map(_span, paragraph.spans)
    if paragraph.alt:
        return element("pre", spans, role="img", aria_label=paragraph.alt, tabindex=0, dir="ltr")
    return element("p.verse" if paragraph.verse else "p", spans)


def _span(span: Span) -> Element | str:
    text = element("em", span.text) if span.italic else span.text
    return element("strong", text) if span.bold else text
