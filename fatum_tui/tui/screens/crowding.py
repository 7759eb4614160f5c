"""Decides what scrolls when a turn does not fit on the play screen's page."""

from fatum_tui.tui.widgets.layout import PageLayout, Section

_TEXT = ("story", "report")
_TABLE = ("opponents", "you")
# The rows that a scrolling text needs, to be worth reading, beside all of the actions.
_LEAST_FOR_A_SCENE, _LEAST_FOR_A_ROUND = 8, 4
# A page lower than this has no room for two parts that scroll.
_LEAST_FOR_TWO_PANES = 14


def choose_what_scrolls(layout: PageLayout, sections: list[Section], in_fight: bool) -> None:
    """Keep the actions and the fighters whole if the text can scroll beside them, or else scroll them with it.

    Only a long list outside a fight, such as a shop's, scrolls apart from its text.
    """
    texts = sorted((section for section in sections if section.name in _TEXT), key=lambda section: len(section.lines))
    least = _LEAST_FOR_A_ROUND if in_fight else min(_LEAST_FOR_A_SCENE, layout.height * 3 // 4)
    excess = layout.rows_wanted - layout.height
    if texts and len(texts[-1].lines) - excess >= least:
        _pin(sections, but=texts[-1])
    elif len(texts) > 1 and sum(len(text.lines) for text in texts) - excess >= least:
        _pin(sections, but=layout.merge([section for section in sections if section.name in _TEXT]))
    elif in_fight or layout.height < _LEAST_FOR_TWO_PANES:
        _scroll_as_one(layout, sections)


def make_room_for_dice(layout: PageLayout) -> None:
    """Cut what stands above the rolling dice, from the top down, until they are whole. Nothing scrolls meanwhile."""
    for section in layout.filled[:-1]:
        excess = max(layout.rows_wanted - layout.height, 0)
        section.lines = section.lines[: max(len(section.lines) - excess, 0)]


def _pin(sections: list[Section], but: Section) -> None:
    for section in sections:
        section.pinned = section is not but


def _scroll_as_one(layout: PageLayout, sections: list[Section]) -> None:
    """Join the text and the actions. The fighters stay in sight above them if they leave most of the page."""
    table = [section for section in sections if section.name in _TABLE]
    if sum(len(section.head) + len(section.lines) for section in table) > layout.height * 2 // 5:
        # What has just happened comes before the table, which then stands next to the actions.
        layout.merge(sorted(sections, key=lambda section: section.name not in _TEXT))
        return
    joined = layout.merge([section for section in sections if section.name not in _TABLE])
    layout.sections = [*(section for section in layout.sections if section is not joined), joined]
    _pin(table, but=joined)
