"""The play screen and its keys. It is built on `run_display`, `run_commands` and `run_layout`, in that order."""

from functools import partial

from textual import events

from fatum_tui.session.fight_on import action_to_repeat
from fatum_tui.session.undo import can_redo, can_undo
from fatum_tui.text import actions as action_words
from fatum_tui.text import fight_on as fight_on_words
from fatum_tui.text import forecast as odds_words
from fatum_tui.text import journey as journey_words
from fatum_tui.text import key_labels
from fatum_tui.text import menus as menu_words
from fatum_tui.text import pages as page_words
from fatum_tui.text import undo as undo_words
from fatum_tui.text.visual import navigation
from fatum_tui.tui.screens.run_layout import RunLayout
from fatum_tui.tui.screens.scene import text_folds
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import Callback, PageOption


class PlayScreen(RunLayout):
    """Shows a run and takes its keys: creation, scenes, shops, fights, the dice and the ending.

    A subclass may add `panels`, `keys`, `notes` and `more_menu`, and calls `show` when it has changed the session.
    """

    FOOTER_PRIORITY = ("question_mark", "m", "c", "f", "right", "u", "a", "f3", "o", "y", "q", "p", "h")
    ODDS_KEY, FIGHT_ON_KEY = "o", "f"
    # The key that made the last move, which at an ending may be one press too many.
    _moved_by = ""
    # Undo has just reached the creation form, so its keys are not yet letters of a name.
    _undoing = False

    def keys(self) -> list[KeyHint]:
        if self.dice_rolling:
            return [KeyHint("escape", self.show, key_labels.skip_dice(), navigation.escape_key())]
        pages = page_words.title() if self.view and self.view.pages else ""
        if self._creation:
            menu = [
                KeyHint("f3", self.show_pages, pages, "F3"),
                KeyHint("escape m", self.show_menu, menu_words.menu_title(), navigation.escape_key()),
                KeyHint("f1", self.app.show_help, key_labels.help(), "F1"),
            ]
            usual = super().keys()
            return [
                *self._creation.keys(),
                *(self._undo_keys() if self._undoing else ()),
                *menu,
                *(key._replace(label="") for key in usual),
            ]
        keys = []
        if (actions := self._actions) and actions.has_several_targets:
            following, previous = actions.next_target(1).position, actions.next_target(-1).position
            keys.append(KeyHint("right tab", partial(self._aim_at, following), key_labels.target(), "←→"))
            keys.append(KeyHint("left shift+tab", partial(self._aim_at, previous)))
        can_repeat = self.view is not None and action_to_repeat(self.view, self.target) is not None
        has_odds = self.app.settings.forecast and actions is not None and bool(actions.with_odds())
        keys.append(KeyHint(self.FIGHT_ON_KEY, self.fight_on, fight_on_words.title() if can_repeat else ""))
        keys.append(KeyHint(self.ODDS_KEY, self.show_odds, odds_words.title() if has_odds else ""))
        if self.view and text_folds(self.view):
            keys.append(KeyHint("r", self._toggle_text))
        return [
            *keys,
            *self._undo_keys(),
            KeyHint("c", self._toggle_sheet, key_labels.sheet()),
            KeyHint("i", self.show_sheet, key_labels.descriptions() if self.sheet.display else ""),
            KeyHint("a f3", self.show_pages, pages),
            KeyHint("h", self.show_history, menu_words.history()),
            KeyHint("p", self.show_map, journey_words.map_key_label() if self.session.journey else ""),
            KeyHint("v", partial(self.app.show_saves, self.session)),
            KeyHint("m escape", self.show_menu, menu_words.menu_title()),
            KeyHint("q", self.app.leave, "" if self.view and self.view.actions else menu_words.quit()),
            *super().keys(),
        ]

    def _undo_keys(self) -> list[KeyHint]:
        return [
            KeyHint("u", self.undo, undo_words.undo_label() if can_undo(self.session) else ""),
            KeyHint("y", self.redo, undo_words.redo_label() if can_redo(self.session) else ""),
        ]

    @property
    def field(self) -> TextField | None:
        return self._creation.field if self._creation and not (self.dice_rolling or self._undoing) else None

    @property
    def digits_choose(self) -> bool:
        return self._creation is not None and self._creation.takes_digits()

    def numbered(self) -> list[PageOption]:
        return self._creation.numbered() if self._creation else super().numbered()

    def why_no_option(self, number: int, highest: int) -> str:
        if (actions := self._actions) and actions.choices and actions.is_gone(number):
            return action_words.number_gone(number)
        return super().why_no_option(number, highest)

    def press(self, event: events.Key) -> bool:
        if event.key == self.FIGHT_ON_KEY:
            # Held down, it must not run on past the reason to stop.
            self.app.repeat_filter.key_chose(event.key, event.time)
        if not self.dice_rolling:
            return self._press_guarding_the_ending(event)
        self.app.repeat_filter.key_chose(event.key, event.time)
        self.show()
        return True

    def _press_guarding_the_ending(self, event: events.Key) -> bool:
        """Handle a key. At an ending, the digit that led there only moves the highlight."""
        self._undoing = event.key in ("u", "y") and (self._undoing or self._creation is None)
        if self.view and self.view.ending and event.key == self._moved_by and event.key.isdecimal():
            for option in self.numbered():
                if option.number == int(event.key) and not self.page.unread:
                    self.page.select(option.key)
                    self.show_status(undo_words.press_enter_to_leave_ending())
            return True
        self._moved_by = "" if self.view and self.view.ending else event.key
        return super().press(event)

    def click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None:
        if self.dice_rolling:
            callback, repeatable = self.show, False
        super().click(event, callback, repeatable)
