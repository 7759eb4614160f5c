"""Draws the title card, an ending, and the endings found."""

from collections.abc import Iterable

from fatum_tui.engine.view import EndingView, SheetEntry
from fatum_tui.session.journey.summary import RunSummary
from fatum_tui.session.session import FoundEnding, TitleCard
from fatum_tui.text import journey, library, messages, pages, undo
from fatum_tui.text.joining import comma_list
from fatum_tui.text.visual import story as labels
from fatum_tui.web.drawing.prose import authored, picture, plain_paragraphs, prose
from fatum_tui.web.elements import BOOK_LANGUAGE, Content, Element, element, filled, optional, separated


def title_card(card: TitleCard, controls: Content) -> Element:
    """Draw the cover beside the title, the description and the `controls`."""
    cover = card.cover and element("figure.cover", picture(card.cover.file, pages.cover(card.cover.alt)))
    credits = card.author and library.byline(card.author), card.version and library.version_label(card.version)
    words = element(
        "div.title-words",
        element("h1", card.title, lang=BOOK_LANGUAGE),
        optional("p.byline", separated(optional("span", each) for each in credits)),
        _ornament(),
        plain_paragraphs("p.blurb", card.description),
        element("div.title-controls", controls),
    )
    return element("div.title-card", cover, words)


def endings_found(card: TitleCard) -> Element | None:
    if not card.found:
        return None
    heading = element("h2.rubric", library.endings_heading(), " ", _tally(card))
    return element("section.found", heading, element("ul.entries", map(_found, card.found)))


def ending(end: EndingView, card: TitleCard, run: RunSummary | None) -> Element:
    """Draw an ending, and under it the run's figures."""
    kept = filled(labels.you_keep(), things=element("b", _kept(end.kept))) if end.kept else None
    return element(
        "section.ending",
        authored("h2.title", end.title),
        _ornament(),
        prose(end.text, with_initial=True),
        element("p.finis.bad" if end.failure else "p.finis", messages.ending_kind(end)),
        element("div.figures", optional("p", kept), run and _figures(run), element("p", _tally(card))),
    )


def _ornament() -> Element:
    return element("div.ornament", aria_hidden="true")


def _figures(run: RunSummary) -> Content:
    counts = [journey.turns_played(run.turns), journey.scenes_seen(run.scenes_seen, run.scenes)]
    luck = journey.luck(run.luck.passed, run.luck.tests, run.luck.expected)
    return [element("p", separated(counts)), optional("p", luck)]


def _tally(card: TitleCard) -> Element:
    found = len(card.found)
    marks = labels.ending_marks(found, card.endings)
    drawn = element("span.accent", "".join(marks) + " ", aria_hidden="true") if marks else None
    return element("span", drawn, labels.endings_found(found, card.endings))


def _kept(entries: Iterable[SheetEntry]) -> str:
    return comma_list(map(messages.entry, entries))


def _found(found: FoundEnding) -> Element:
    marks = [library.bad_end_mark() if found.failure else "", undo.record_mark() if found.no_undo else ""]
    title = separated([authored("b", found.title or found.id), *(optional("span.quiet", each) for each in marks)], " ")
    kept = f"{library.kept_label(found.character)} {_kept(found.kept)}" if found.kept else ""
    return element("li", element("p", title), optional("p.about", kept))
