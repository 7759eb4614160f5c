"""Work out which of a book's pages can be opened, and what a move has added to them."""

from collections.abc import Iterator

from fatum_tui.engine import render_text
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.results import PageNews
from fatum_tui.engine.view import PageView
from fatum_tui.model.adventure import BookPage
from fatum_tui.model.terms import Text, TextIf


def page_views(evaluator: Evaluator, character: str) -> tuple[PageView, ...]:
    """Render the pages that can be opened. One with nothing on it yet cannot."""
    views = (_view(page, evaluator, character) for page in evaluator.adventure.pages)
    return tuple(view for view in views if view is not None)


def page_news(before: Evaluator, after: Evaluator, character: str) -> tuple[PageNews, ...]:
    """List the pages that have appeared, or that show a paragraph which they did not."""
    news = []
    for page in after.adventure.pages:
        if _shown(page, after) - _shown(page, before) and (view := _view(page, after, character)):
            news.append(PageNews(id=page.id, title=view.title, appeared=_view(page, before, character) is None))
    return tuple(news)


def _is_open(page: BookPage, evaluator: Evaluator) -> bool:
    return page.when is None or evaluator.holds(page.when)


def _view(page: BookPage, evaluator: Evaluator, character: str) -> PageView | None:
    text = render_text.paragraphs(page.text, evaluator, character) if _is_open(page, evaluator) else ()
    if not text:
        return None
    return PageView(id=page.id, title=render_text.line(page.title, evaluator, character) or page.id, text=text)


def _shown(page: BookPage, evaluator: Evaluator) -> set[tuple[int, ...]]:
    """Identify the paragraphs shown by their places, so that a number filled into one does not make it new."""
    return set(_places(page.text, evaluator, ())) if _is_open(page, evaluator) else set()


def _places(text: Text, evaluator: Evaluator, within: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for position, block in enumerate(text):
        if type(block) is TextIf:
            holds = evaluator.holds(block.when)
            yield from _places(block.then if holds else block.otherwise, evaluator, (*within, position, holds))
        else:
            yield (*within, position)
