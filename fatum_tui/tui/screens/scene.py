"""Lays out what stands above the actions: the last result, the scene or the ending, and a fight."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.engine.results import Paragraph, Result, Roll
from fatum_tui.engine.view import View
from fatum_tui.text import opening
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import story as story_labels
from fatum_tui.text.visual.fights import shown_round
from fatum_tui.tui.drawing import endings, fight, results
from fatum_tui.tui.drawing.backlog import action_lines
from fatum_tui.tui.drawing.lines import Line, TextSegment, heading, left_right, prose, styled, width_of, wrapped
from fatum_tui.tui.drawing.opening import gains_lines
from fatum_tui.tui.widgets.layout import Callback, PageLayout, Section

DetailLevel: TypeAlias = Literal["with dice drawn", "in full", "terse"]

#: The height of a page that can spare the rows for large dice, for gaps between things and for earlier turns.
ROOMY = 28
_MOST_ROWS_NEVER_CUT = 5


def text_folds(view: View) -> bool:
    """Tell whether the player has stayed in the scene, so that its text is old and may be folded away."""
    return bool(view.text) and not (view.result.arrived or view.form or view.ending)


def _last_that_fit(paragraphs: list[Paragraph], width: int, rows: int) -> list[Paragraph]:
    """Take paragraphs from the end while they fit, each with a blank line."""
    for count, paragraph in enumerate(reversed(paragraphs)):
        rows -= len(prose([paragraph], width)) + 1
        if rows < 0:
            return paragraphs[len(paragraphs) - count :]
    return paragraphs


def _round_the_target(count: int, target: int, most: int) -> range:
    """Choose the indexes of the enemies to list when not all can be."""
    first = max(min(target - 1 - most // 2, count - most), 0)
    return range(first, min(first + most, count))


class SceneContent(NamedTuple):
    """A view and how to show it. `detail_level` is how much room the dice and the gaps may take.

    After an action that stays in the scene, the paragraphs in `old_text` are dimmed. Only the last of them are shown,
    as many as fit in `rows_for_old_text`.
    """

    view: View
    dice_rolling: bool
    text_open: bool
    text_is_new: bool
    old_text: tuple[Paragraph, ...]
    sheet_in_sight: bool
    detail_level: DetailLevel = "with dice drawn"
    rows_for_old_text: int = 0

    def draw_story(self, layout: PageLayout, story: Section, toggle_text: Callback) -> None:
        """Add the last result, the scene and any ending to `story`, and mark how much of it is new."""
        if text_folds(self.view):
            new_lines = self._draw_staying(layout, story, toggle_text)
        else:
            new_lines = self._draw_arriving(layout, story)
        story.to_read = 0 if self.dice_rolling else new_lines

    def _draw_arriving(self, layout: PageLayout, story: Section) -> int:
        """Add the result and then the scene, and count the lines up to the last new one."""
        view, width, roomy = self.view, layout.width, layout.height >= ROOMY
        self._draw_result(layout, story, name_action=roomy and not view.ending and not shown_round(view))
        new_lines = len(story.lines)
        if story.lines and roomy and view.title and not view.form:
            story.add_block([heading("", width)])
        title, text = wrapped(view.title, width, "title"), prose(view.text, width)
        for block in [title + text] if self.detail_level == "terse" else [title, text]:
            story.add_block(block)
        if view.ending:
            story.add_block(endings.ending(view.ending, width, large_title=roomy))
            layout.centred = True
        if view.ending or self.text_is_new:
            new_lines = len(story.lines)
        self._draw_opening_gains(layout, story)
        return new_lines

    def _draw_staying(self, layout: PageLayout, story: Section, toggle_text: Callback) -> int:
        """Add what is new in a scene that has been read, and count the lines up to the last new one."""
        view, width = self.view, layout.width
        old = [paragraph for paragraph in view.text if paragraph in self.old_text]
        new = [paragraph for paragraph in view.text if paragraph not in self.old_text]
        # Under earlier turns the result comes first, since it follows on from them.
        title_first = layout.height < ROOMY and not self.text_open
        if title_first:
            kept = _last_that_fit(old, width, self.rows_for_old_text)
            if kept == old:
                story.add_block(wrapped(view.title, width, "title"))
            else:
                story.add_block(self._folded_title(width), link=toggle_text)
            story.add_block([styled(line, "quiet") for line in prose(kept, width)])
        before = len(story.lines)
        self._draw_result(layout, story, name_action=not view.fight)
        if not self.text_open:
            story.add_block(prose(new, width))
        self._draw_opening_gains(layout, story)
        new_lines = len(story.lines) if len(story.lines) > before or not title_first else 0
        if not title_first:
            story.add_block(self._folded_title(width), link=toggle_text)
        if self.text_open:
            story.add_block(prose(view.text, width))
            story.focus = range(new_lines, len(story.lines))
        return new_lines

    def _folded_title(self, width: int) -> list[Line]:
        """Draw the title with the hint that folds or unfolds the text, in its short form if the other would wrap."""
        title = [TextSegment(self.view.title, "title")]
        for label in story_labels.fold_text() if self.text_open else story_labels.unfold_text():
            hint = [TextSegment(label, "quiet"), TextSegment(" r", "key")]
            if width_of([*title, *hint]) + 2 <= width:
                break
        return left_right(title, hint, width)

    def _draw_result(self, layout: PageLayout, story: Section, name_action: bool) -> None:
        result, width, roomy = opening.without_opening_gains(self.view.result), layout.width, layout.height >= ROOMY
        if self.dice_rolling and (result.round or any(isinstance(event, Roll) for event in result.events)):
            # The last verdict must not be taken for that of the dice now rolling.
            result = Result()
        tiles, terse = self.detail_level == "with dice drawn", self.detail_level == "terse"
        if name_action:
            story.add_block(action_lines(result.action, width))
        if result.round and not shown_round(self.view):
            story.add_block(
                [heading(fight_labels.last_round(), width), *results.round_lines(result.round, width, tiles and roomy)]
            )
        story.add_block(results.result_lines(result, width, tiles, large=roomy, close=terse))

    def _draw_opening_gains(self, layout: PageLayout, story: Section) -> None:
        # The sheet says all that they do, but for the dice.
        gains = [each for each in opening.opening_gains(self.view.result) if each.working or not self.sheet_in_sight]
        story.add_block(gains_lines(gains, layout.width, tiles=layout.height >= ROOMY))

    def draw_table(self, layout: PageLayout, target: int | None, aim_at: Callable[[int], None]) -> None:
        """Add the fighters' table, if there is a fight. A crowded page lists only the enemies next to the target."""
        table, width = self.view.fight, layout.width
        if table is None:
            return
        terse, marked = self.detail_level == "terse", target if len(table.enemies) > 1 else None
        enemies, you = fight.table(table, shown_round(self.view), marked, width, terse)
        opponents = layout.section("opponents", gap=False, head=[fight.table_heading(table, width)])
        shown = range(len(enemies))
        if terse and target and sum(map(len, enemies)) > max(layout.height // 3 + 1, _MOST_ROWS_NEVER_CUT):
            shown = _round_the_target(len(enemies), target, most=max(layout.height // 4 - 1, 1))
        for index in shown:
            opponents.add(enemies[index], link=partial(aim_at, index + 1))
        if len(shown) < len(enemies):
            others = [TextSegment(f"  {fight_labels.others(len(enemies) - len(shown))}", "quiet")]
            opponents.add([[*others, TextSegment(" ←→", "key")]], link=partial(aim_at, shown.stop % len(enemies) + 1))
        layout.section("you").add(you)

    def draw_report(self, layout: PageLayout) -> None:
        """Add the report of the last round, if it belongs to the fight on the screen."""
        report, width = shown_round(self.view), layout.width
        if report and not self.dice_rolling and not self.text_open:
            tiles, terse = self.detail_level == "with dice drawn", self.detail_level == "terse"
            section = layout.section("report", share=4, head=[heading(fight_labels.last_round(), width)])
            section.add(results.round_lines(report, width, tiles, terse))
            section.to_read = len(section.lines)
