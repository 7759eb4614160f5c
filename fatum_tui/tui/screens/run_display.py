"""Keeps the play screen in step with the session: the view, its dice, the highlight and the target."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from textual.timer import Timer

from fatum_tui.engine.results import Paragraph
from fatum_tui.engine.view import Choice, View
from fatum_tui.session import Session
from fatum_tui.session.journey.summary import RunSummary
from fatum_tui.session.targeting import ActionList, TargetMemory
from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing import endings
from fatum_tui.tui.drawing.dice_animation import DiceAnimation, animation_of
from fatum_tui.tui.drawing.forecast import odds_while_rolling
from fatum_tui.tui.drawing.lines import BLANK, Line
from fatum_tui.tui.screens.answer import AnswerDialog
from fatum_tui.tui.screens.base import FullScreen
from fatum_tui.tui.screens.creation import CreationForm
from fatum_tui.tui.widgets.layout import Callback

_FRAME_SECONDS = 1 / 30
_TURNS_SEARCHED_FOR_TEXT = 30


class RunDisplay(FullScreen):
    """Holds `view`, which lags behind the session's while the dice tumble, so that nothing can give them away."""

    ANIMATION_SECONDS = 1.2

    def __init__(self, session: Session, fresh: bool = False) -> None:
        """Open on a session. A `fresh` run has just begun, so its first dice are shown rolling."""
        super().__init__()
        self.session = session
        self.view: View | None = None
        self._target_memory = TargetMemory()
        self._fresh = fresh
        self._notices: list[str] = []
        self._creation: CreationForm | None = None
        self._text_open = self._text_is_new = False
        self._old_text: tuple[Paragraph, ...] = ()
        self._texts_shown: set[int] = set()
        self._last_turn: str | None = None
        self._tally: Line = BLANK
        self._summary: RunSummary | None = None
        self._animation: DiceAnimation | None = None
        self._animation_start = 0.0
        self._odds_played: Sequence[Line] = ()
        self._status_after_dice = ""
        self._frames: Timer | None = None

    def on_mount(self) -> None:
        self.show(animate=self._fresh)

    def show(self, animate: bool = False, keep_place: bool = False) -> None:
        """Catch up with the session: after its dice if `animate`, and without scrolling if `keep_place`."""
        self._stop_dice()
        odds, self._odds_played = self._odds_played, ()
        animation = animation_of(self.session.view.result, odds) if animate and self.app.animates_dice else None
        if animation is None:
            self._show_latest_view(keep_place)
            if status := self._status_after_dice:
                self._status_after_dice = ""
                self.show_status(status)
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
        self.view = view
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
            self._old_text = before.text if before else self._text_before_resuming(view)
            self.page.begin_reading()
        self._target_memory.settle(view)
        if view.ending:
            card, self._summary = self.session.title_card, self.session.run_summary()
            self._tally = endings.tally(len(card.found), card.endings) if card.found else BLANK
        self.page.more_key = navigation.page_down_key() if view.form else navigation.space_key()
        if not stayed or (view.ending and not keep_place):
            self.page.redraw(from_top=True, keep_selection=False)
        elif not keep_place:
            self.page.refocus("story", "opponents", "report")
        if stayed and all(each.id != highlighted for each in self.choices) and view.actions:
            self.page.redraw(keep_selection=False)
            # What has slid into its place might be "Run", or "Sell" for what was just bought.
            self.page.prefer(self._last_turn if view.fight else self._resting_place(view))
        elif not stayed and view.shop:
            self.page.prefer(self._resting_place(view))
        if before is None and not view.result.arrived:
            # A run that is resumed has its highlight where it was left.
            played = (each.id for each in self.choices if each.label == view.result.action)
            self.page.prefer(next(played, self._resting_place(view) if view.shop else None))
        self.view_changed(before)
        self.redraw()

    def view_changed(self, before: View | None) -> None:
        """React to a new `view`, before it is drawn."""

    def _text_before_resuming(self, view: View) -> tuple[Paragraph, ...]:
        """Find the scene's text as it stood before the last move. A turn in the history has text only if it changed."""
        if view.result.arrived or not any(turn.text for turn in self.session.history(last=1)):
            return view.text
        earlier = self.session.history(last=_TURNS_SEARCHED_FOR_TEXT)[:-1]
        return next((turn.text for turn in reversed(earlier) if turn.text), ())

    def _resting_place(self, view: View) -> str | None:
        """Choose where the highlight goes when the player has not put it anywhere.

        One Enter too many must not spend or part with anything, so it comes to a trade only if there is nothing else.
        """
        safest = min(
            view.actions, key=lambda each: (each.kind == "sell", each.kind != "action", bool(each.costs)), default=None
        )
        return safest.id if safest else None

    def settings_changed(self) -> None:
        self._notices += self.session.take_notices()
        self.redraw()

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
        if choice.ask:
            self.app.open(AnswerDialog(choice, partial(self._play, choice)))
        else:
            self._play(choice)

    def _play(self, choice: Choice, answer: str = "") -> None:
        if self.app.attempt(partial(self.session.play, choice, answer)):
            self._show_played(choice, animate=True)

    def _show_played(self, choice: Choice, animate: bool) -> None:
        self._last_turn = self._last_turn if choice.free else choice.id
        self._odds_played = odds_while_rolling(choice) if self.app.settings.forecast else ()
        self.show(animate)

    def _create(self, name: str, chosen: list[str]) -> None:
        if self.app.attempt(partial(self.session.create, name, chosen)):
            self.show(animate=True)

    def _aim_at(self, position: int) -> None:
        if self.view and self._target_memory.aim(self.view, position):
            self.page.refocus("opponents")

    def _toggle_text(self) -> None:
        self._text_open = not self._text_open
        self.page.refocus("story")

    def begin_again(self, callback: Callback, animate: bool = False) -> None:
        """Make a change that replaces the run's state, and show the result as a new page."""
        if self.app.attempt(callback):
            self.view = self._creation = None
            self._target_memory.restore(self.session.view)
            self.show(animate)
