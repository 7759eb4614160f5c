"""Draws a run and takes its keys: creation, scenes, shops, fights, the dice and the ending."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from time import monotonic
from typing import assert_never, get_args

from textual import events
from textual.timer import Timer
from textual.widget import Widget

from fatum_tui.engine.results import Roll
from fatum_tui.engine.view import Choice, SheetEntry, View
from fatum_tui.session import Session, menus
from fatum_tui.session.menus import MenuCommand
from fatum_tui.session.targeting import ActionList, TargetMemory
from fatum_tui.text import key_labels
from fatum_tui.text import menus as menu_words
from fatum_tui.tui.drawing import endings, sheet
from fatum_tui.tui.drawing.dice_animation import DiceAnimation, animation_of, frame
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, heading
from fatum_tui.tui.screens.base import FullScreen, MenuEntry, add_menu, notice_lines
from fatum_tui.tui.screens.choices import draw_choices
from fatum_tui.tui.screens.creation import CreationForm
from fatum_tui.tui.screens.scene import DetailLevel, SceneContent, text_folds
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import Callback, PageLayout, PageOption
from fatum_tui.tui.widgets.page import Page

_FRAME_SECONDS = 1 / 30
# As in the stylesheet.
_SHEET_COLUMNS = 34


class PlayScreen(FullScreen):
    """Draws `view`, which lags behind the session's while the dice tumble, so that nothing can give them away.

    A subclass may add `panels`, `keys`, `notes` and `more_menu`, and calls `show` when it has changed the session.
    """

    ANIMATION_SECONDS = 1.2
    #: The narrowest terminal that has the sheet beside the story.
    SHEET_BESIDE_FROM = 78

    def __init__(self, session: Session, fresh: bool = False) -> None:
        """Open on a session. A `fresh` run has just begun, so its first dice are shown rolling."""
        super().__init__()
        self.session = session
        self.view: View | None = None
        self._target_memory = TargetMemory()
        self.sheet = Page(self._draw_sheet, id="sheet")
        self.sheet.more_key = "i"
        self._fresh = fresh
        self._notices: list[str] = []
        self._creation: CreationForm | None = None
        self._text_open = self._text_is_new = False
        self._texts_shown: set[int] = set()
        self._last_turn: str | None = None
        self._tally: Line = BLANK
        self._animation: DiceAnimation | None = None
        self._animation_start = 0.0
        self._frames: Timer | None = None

    def panels(self) -> Iterable[Widget]:
        return [self.sheet]

    def notes(self, choice: Choice) -> Sequence[Line]:
        """Return the lines to put under an action."""
        return ()

    def more_menu(self) -> Sequence[MenuEntry]:
        """Return further entries for the run menu."""
        return ()

    def on_mount(self) -> None:
        self.show(animate=self._fresh)

    def on_resize(self) -> None:
        self._place_sheet()

    # What is on the screen, and when.

    def show(self, animate: bool = False, keep_place: bool = False) -> None:
        """Catch up with the session: after its dice if `animate`, and without scrolling if `keep_place`."""
        self._stop_dice()
        animation = animation_of(self.session.view.result) if animate and self.app.animates_dice else None
        if animation is None:
            self._show_latest_view(keep_place)
            return
        self._animation, self._animation_start = animation, monotonic()
        self._frames = self.set_interval(_FRAME_SECONDS, self._next_frame)
        self.page.more_key = ""
        self.redraw()

    @property
    def dice_rolling(self) -> bool:
        return self._animation is not None

    def _next_frame(self) -> None:
        if self.dice_rolling and monotonic() - self._animation_start >= self.ANIMATION_SECONDS:
            self.show()
        else:
            self.page.redraw()

    def _stop_dice(self) -> None:
        if self._frames:
            self._frames.stop()
        self._animation = self._frames = None

    def _show_latest_view(self, keep_place: bool) -> None:
        before, view, highlighted = self.view, self.session.view, self.page.selected_key
        stayed = keep_place or (before is not None and before.form is None and not view.result.arrived)
        listed, self.view = self.choices, view
        self._notices = (self._notices if keep_place else []) + self.session.take_notices()
        self._text_open = self._text_open and keep_place
        if view.form is None:
            self._creation = None
        elif not (keep_place and self._creation and self._creation.form == view.form):
            self._creation = CreationForm(view.form, self, self._create)
        if not keep_place:
            self._target_memory.follow(view)
            self._text_is_new = hash(view.text) not in self._texts_shown and bool(before or view.result.arrived)
            self._texts_shown.add(hash(view.text))
            self.page.begin_reading()
        self._target_memory.settle(view)
        if view.ending:
            card = self.session.title_card
            self._tally = endings.tally(len(card.found), card.endings) if card.found else BLANK
        self.page.more_key = "PgDn" if view.form else "Space"
        if not stayed or (view.ending and not keep_place):
            self.page.redraw(from_top=True, keep_selection=False)
        elif not keep_place:
            self.page.refocus("story", "opponents", "report")
        if stayed and all(each.id != highlighted for each in self.choices) and view.actions:
            self.page.redraw(keep_selection=False)
            self.page.prefer(self._instead_of(highlighted, listed, view))
        if before is None and not view.result.arrived:
            # A run that is resumed has its highlight where it was left.
            self.page.prefer(next((each.id for each in self.choices if each.label == view.result.action), None))
        if before is None or before.sheet != view.sheet:
            self.sheet.redraw()
        self.redraw()

    def _instead_of(self, gone: Hashable, listed: Sequence[Choice], view: View) -> str | None:
        """Choose where the highlight goes when its action has gone, or None for the first.

        What has slid into its place might be "Run", or "Sell" for what was just bought.
        """
        if view.fight:
            return self._last_turn
        offered = {choice.id for choice in view.actions if choice.kind in ("buy", "sell")}
        earlier = [each.id for each in takewhile(lambda each: each.id != gone, listed) if each.id in offered]
        return earlier[-1] if earlier else None

    def redraw(self) -> None:
        self._place_sheet()
        super().redraw()

    def settings_changed(self) -> None:
        self._notices += self.session.take_notices()
        self.redraw()

    @property
    def _sheet_fits(self) -> bool:
        return self.app.size.width >= self.SHEET_BESIDE_FROM

    def _place_sheet(self) -> None:
        playing = self.view is not None and self.view.form is None and self.view.ending is None
        beside = playing and self._sheet_fits and not self.app.settings.sheet_folded
        if beside != self.sheet.display:
            self.sheet.display = beside

    @property
    def columns(self) -> int:
        return super().columns + (_SHEET_COLUMNS if self.sheet.display else 0)

    def headline(self) -> tuple[Line, Line]:
        title, view = [TextSegment(self.session.adventure.title, "bold")], self.view
        if view is None or view.form or self.sheet.display:
            return title, BLANK
        if view.ending:
            return title, [TextSegment(view.ending.title, "quiet")]
        return sheet.top_line(title, view, min(self.app.size.width, self.columns) - 4)

    # Drawing.

    def draw(self, layout: PageLayout) -> None:
        """Draw at the fullest detail that fits. A scene that has to be scrolled in any case keeps its dice."""
        start, view = len(layout.sections), self.view
        detail_levels: Sequence[DetailLevel] = ["with dice drawn"]
        if view and view.fight:
            detail_levels = get_args(DetailLevel)
        elif view and any(isinstance(event, Roll) for event in view.result.events):
            detail_levels = ["with dice drawn", "in full", "with dice drawn"]
        for detail_level in detail_levels:
            del layout.sections[start:]
            self._draw(layout, detail_level)
            if detail_level != "with dice drawn":
                layout.drop_gaps()
            if layout.rows_wanted <= layout.height:
                return

    def _draw(self, layout: PageLayout, detail_level: DetailLevel) -> None:
        view = self.view
        story = layout.section("story", share=4)
        if view is not None:
            story.add(notice_lines(self._notices, layout.width))
            scene = SceneContent(view, self.dice_rolling, self._text_open, self._text_is_new, detail_level)
            scene.draw_story(layout, story, self._toggle_text)
            scene.draw_fight(layout, self.target, self._aim_at)
        if self._animation is not None:
            self._draw_dice(layout, self._animation)
        elif self._creation is not None:
            self._creation.draw(layout, story)
        elif view is not None and view.actions:
            draw_choices(layout, view, self.choices, self.play, self.notes)
        elif view is not None:
            self.draw_ways_on(layout, view)

    def _draw_dice(self, layout: PageLayout, animation: DiceAnimation) -> None:
        progress = (monotonic() - self._animation_start) / self.ANIMATION_SECONDS
        rows = 8 if layout.height >= 20 else 6
        section = layout.section("dice", share=rows, head=[heading(animation.name, layout.width)])
        section.add(frame(animation, progress, layout.width, rows, seed=int(self._animation_start * 1000)))
        layout.centred = self.view is None

    def draw_ways_on(self, layout: PageLayout, view: View) -> None:
        """Draw the ways on from an ending, or from a scene in which the adventure offers nothing."""
        width = layout.width
        if view.ending is None:
            layout.section("fault", share=6).add(notice_lines([self.session.stuck_message], width))
        items = menus.ways_on(self.session, self.app.library is not None, screen_reader=False)
        ways = [(label, detail, partial(self.choose_command, command)) for command, label, detail in items]
        head = [heading("", width, self._tally)] if view.ending else []
        add_menu(layout.section("ways", share=len(ways), head=head), width, ways)

    def _draw_sheet(self, layout: PageLayout) -> None:
        if self.view is None:
            return
        shown, width = self.view.sheet, layout.width
        for fit in ("airy", "close", "tight"):
            layout.sections.clear()
            section = layout.section("sheet")
            section.add(sheet.name_lines(shown, width), link=self.show_sheet)
            for entry, lines in sheet.rows(shown, width, fit):
                section.add(lines, link=partial(self.show_sheet, entry))
            if layout.rows_wanted <= layout.height:
                return

    # Keys and clicks.

    def keys(self) -> list[KeyHint]:
        if self.dice_rolling:
            return [KeyHint("escape", self.show, key_labels.skip_dice(), "Esc")]
        if self._creation:
            menu = [
                KeyHint("escape m", self.show_menu, menu_words.menu_title(), "Esc"),
                KeyHint("f1", self.app.show_help, key_labels.help(), "F1"),
            ]
            usual = super().keys()
            return [*self._creation.keys(), *menu, *(key._replace(label="") for key in usual)]
        keys = []
        if (actions := self._actions) and actions.has_several_targets:
            following, previous = actions.next_target(1).position, actions.next_target(-1).position
            keys.append(KeyHint("right tab", partial(self._aim_at, following), key_labels.target(), "←→"))
            keys.append(KeyHint("left shift+tab", partial(self._aim_at, previous)))
        if self.view and text_folds(self.view):
            keys.append(KeyHint("r", self._toggle_text))
        return [
            *keys,
            KeyHint("c", self._toggle_sheet, key_labels.sheet()),
            KeyHint("i", self.show_sheet, key_labels.descriptions() if self.sheet.display else ""),
            KeyHint("h", self.show_history, menu_words.history()),
            KeyHint("m escape", self.show_menu, menu_words.menu_title()),
            KeyHint("q", self.app.leave, "" if self.view and self.view.actions else menu_words.quit()),
            *super().keys(),
        ]

    @property
    def field(self) -> TextField | None:
        return self._creation.field if self._creation and not self.dice_rolling else None

    def numbered(self) -> list[PageOption]:
        return self._creation.numbered() if self._creation else super().numbered()

    def press(self, event: events.Key) -> bool:
        if not self.dice_rolling:
            return super().press(event)
        self.app.repeat_filter.key_chose(event.key, event.time)
        self.show()
        return True

    def click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None:
        if self.dice_rolling:
            callback, repeatable = self.show, False
        super().click(event, callback, repeatable)

    # What they do.

    @property
    def target(self) -> int | None:
        return self._target_memory.position

    @property
    def _actions(self) -> ActionList | None:
        return ActionList.of(self.view, self.target) if self.view else None

    @property
    def choices(self) -> Sequence[Choice]:
        actions = self._actions
        return actions.choices if actions else ()

    def play(self, choice: Choice) -> None:
        if self.app.attempt(partial(self.session.play, choice)):
            self._last_turn = self._last_turn if choice.free else choice.id
            self.show(animate=True)

    def _create(self, name: str, chosen: list[str]) -> None:
        if self.app.attempt(partial(self.session.create, name, chosen)):
            self.show(animate=True)

    def _aim_at(self, position: int) -> None:
        if self.view and self._target_memory.aim(self.view, position):
            self.page.refocus("opponents")

    def _toggle_text(self) -> None:
        self._text_open = not self._text_open
        self.page.refocus("story")

    def _toggle_sheet(self) -> None:
        if self._sheet_fits and self.view and not self.view.ending:
            self.app.change_settings(sheet_folded=not self.app.settings.sheet_folded)
        else:
            self.show_sheet()

    def show_sheet(self, at: SheetEntry | None = None) -> None:
        from fatum_tui.tui.screens.info_dialogs import SheetDialog

        self.app.open(SheetDialog(self.session.view.sheet, at))

    def show_history(self) -> None:
        from fatum_tui.tui.screens.info_dialogs import HistoryDialog

        self.app.open(HistoryDialog(self.session.history(last=200)))

    def show_menu(self) -> None:
        from fatum_tui.tui.screens.menus import RunMenu

        items = partial(menus.run_menu, self.session, self.app.library is not None)
        self.app.open(RunMenu(items, self._choose_from_run_menu, self.more_menu()))

    def choose_command(self, command: MenuCommand) -> None:
        """Carry out an item of a menu, asking first where it would undo progress."""
        perform = partial(menus.perform, self.session, command)
        match command:
            case MenuCommand.HISTORY:
                self.show_history()
            case MenuCommand.SETTINGS:
                self.app.show_settings()
            case MenuCommand.SET_BOOKMARK:
                perform()
                self.show(keep_place=True)
                self.show_status(menu_words.bookmark_set())
            case MenuCommand.RETURN_TO_BOOKMARK if self.session.bookmarked is None:
                self.show_status(menu_words.no_bookmark_yet())
            case MenuCommand.RETURN_TO_BOOKMARK | MenuCommand.GO_BACK:
                self._confirm(command, partial(self.begin_again, perform))
            case MenuCommand.START_OVER:
                self.ask_to_start_over()
            case MenuCommand.BEGIN | MenuCommand.PLAY_AGAIN:
                self.begin_again(perform, animate=True)
            case MenuCommand.TITLE_CARD:
                perform()
                self.app.show_session()
            case MenuCommand.LIBRARY:
                perform()
                self.app.leave_for_library()
            case MenuCommand.QUIT:
                self.app.leave()
            case _:
                assert_never(command)

    def _choose_from_run_menu(self, command: MenuCommand) -> None:
        if command is MenuCommand.LIBRARY:
            # Unlike the ending's own list, this does not finish the run, so the ending is what reopens.
            self.app.leave_for_library()
        else:
            self.choose_command(command)

    def _confirm(self, command: MenuCommand, on_yes: Callback) -> None:
        if confirmation := menus.confirmation(self.session, command):
            self.app.confirm(*confirmation, on_yes)
        else:
            on_yes()

    def ask_to_start_over(self) -> None:
        start_over = partial(menus.perform, self.session, MenuCommand.START_OVER)
        self._confirm(MenuCommand.START_OVER, partial(self.begin_again, start_over, animate=True))

    def begin_again(self, callback: Callback, animate: bool = False) -> None:
        """Make a change that replaces the run's state, and show the result as a new page."""
        if self.app.attempt(callback):
            self.view = self._creation = None
            self._target_memory.restore(self.session.view)
            self.show(animate)
