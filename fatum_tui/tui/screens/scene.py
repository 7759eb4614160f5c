"""Lays out what stands above the actions: the last result, the scene or the ending, and a fight."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.engine.results import Result, Roll, Round
from fatum_tui.engine.view import View
from fatum_tui.text.full_screen import fights as fight_labels
from fatum_tui.text.full_screen import story as story_labels
from fatum_tui.tui.drawing import endings, fight, results
from fatum_tui.tui.drawing.lines import TextSegment, heading, left_right, prose, styled, wrapped
from fatum_tui.tui.widgets.layout import Callback, PageLayout, Section

DetailLevel: TypeAlias = Literal["with dice drawn", "in full", "terse"]

# The height of a page that can spare the rows for large dice and for gaps between things.
_ROOMY = 28


def text_folds(view: View) -> bool:
    """Tell whether the scene's text is folded away by default, as it is after a fight's first round."""
    return bool(view.fight and view.fight.round > 1 and view.text)


class SceneContent(NamedTuple):
    """A view and how to show it. `detail_level` is how much room the dice may take."""

    view: View
    dice_rolling: bool
    text_open: bool
    text_is_new: bool
    detail_level: DetailLevel

    @property
    def _report(self) -> Round | None:
        """The last round, if it belongs to the fight on the screen."""
        result = self.view.result
        return result.round if self.view.fight and not result.fight_ended else None

    def draw_story(self, layout: PageLayout, story: Section, toggle_text: Callback) -> None:
        """Add the last result, the scene and any ending to `story`, and mark how much of it is new."""
        view, result, width = self.view, self.view.result, layout.width
        roomy = layout.height >= _ROOMY
        if self.dice_rolling and (result.round or any(isinstance(event, Roll) for event in result.events)):
            # The last verdict must not be taken for that of the dice now rolling.
            result = Result()
        tiles = self.detail_level == "with dice drawn"
        if result.round and not self._report:
            story.add_block(
                [heading(fight_labels.last_round(), width), *results.round_lines(result.round, width, tiles and roomy)]
            )
        result_lines = results.result_lines(result, width, tiles, large=roomy)
        story.add_block([styled(line, "quiet") for line in result_lines] if view.form else result_lines)
        new_lines = len(story.lines)
        if story.lines and roomy and view.title and not view.form:
            story.add_block([heading("", width)])

        title = [TextSegment(view.title, "title")]
        label = story_labels.fold_text() if self.text_open else story_labels.unfold_text()
        fold = [TextSegment(label, "quiet"), TextSegment(" r", "key")]
        if not text_folds(view):
            story.add_block(wrapped(title, width))
        elif self.detail_level == "terse":
            story.add_block(left_right(title, fold, width), link=toggle_text)
        else:
            story.add_block(wrapped(title, width))
            story.add([fold], link=toggle_text)
        if self.text_open or not text_folds(view):
            story.add_block(prose(view.text, width))
        if view.ending:
            story.add_block(endings.ending(view.ending, width, large_title=roomy))
            layout.centred = True
        if view.ending or (self.text_is_new and not text_folds(view)):
            new_lines = len(story.lines)
        story.to_read = 0 if self.dice_rolling else new_lines

    def draw_fight(self, layout: PageLayout, target: int | None, aim_at: Callable[[int], None]) -> None:
        """Add the fighters' table and the last round's report, if there is a fight."""
        table, report, width = self.view.fight, self._report, layout.width
        if table is None:
            return
        terse = self.detail_level == "terse"
        enemies, you = fight.table(table, report, target if len(table.enemies) > 1 else None, width, terse)
        head = heading(
            table.opponents_label or fight_labels.opponents(),
            width,
            [TextSegment(fight_labels.round_number(table.round), "quiet")],
        )
        opponents = layout.section("opponents", share=max(layout.height // 3, 3), gap=False, head=[head])
        for enemy, lines in zip(table.enemies, enemies, strict=True):
            added = opponents.add(lines, link=partial(aim_at, enemy.position))
            if enemy.position == target:
                opponents.focus = added
        layout.section("you").add(you)
        if report and not self.dice_rolling and not self.text_open:
            lines = results.round_lines(report, width, tiles=self.detail_level == "with dice drawn", terse=terse)
            last_round = layout.section("report", share=4, head=[heading(fight_labels.last_round(), width)])
            last_round.add(lines)
            last_round.to_read = len(lines)
