"""Draws the title card, and the questions that may come before play."""

from collections.abc import Callable
from functools import partial

from fatum_tui.session import Session, menus
from fatum_tui.session.menus import MenuCommand
from fatum_tui.session.session import RunQuestion
from fatum_tui.text import journey as journey_words
from fatum_tui.text import library as library_words
from fatum_tui.text import menus as menu_words
from fatum_tui.text import undo as undo_words
from fatum_tui.text.direction import is_mostly_right_to_left
from fatum_tui.tui.drawing import endings
from fatum_tui.tui.drawing.big_font import banner
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    centred,
    flow_layout,
    hanging,
    heading,
    ornament,
    spaced,
    wrapped,
)
from fatum_tui.tui.screens.base import FullScreen, add_menu, notice_lines
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import PageLayout

_DESCRIPTION_WIDTH = 60
_COVER_FROM = (92, 36)


class _StartScreen(FullScreen):
    """The base of the screens that come before play."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.card = session.title_card
        self.notices = session.take_notices()
        self.right_to_left = is_mostly_right_to_left(self.card.title)

    def headline(self) -> tuple[Line, Line]:
        version = library_words.version_label(self.card.version) if self.card.version else ""
        return [TextSegment(self.card.title, "bold")], [TextSegment(version, "quiet")]

    def keys(self) -> list[KeyHint]:
        app = self.app
        library = [KeyHint("l escape", app.show_library, menu_words.library())] if app.library else []
        saves = [KeyHint("v", partial(app.show_saves, self.session), menu_words.saves())] if app.library else []
        journey = [KeyHint("p", self._show_map, journey_words.map_key_label())] if self.session.journey else []
        return [
            *journey,
            *saves,
            *library,
            KeyHint("s", app.show_settings, menu_words.settings()),
            KeyHint("q", app.leave, menu_words.quit()),
            *super().keys(),
        ]

    def _show_map(self) -> None:
        from fatum_tui.tui.screens.journey import MapDialog

        if journey_map := self.session.journey_map():
            self.app.open(MapDialog(journey_map))

    def perform(self, command: MenuCommand) -> None:
        if self.app.attempt(partial(menus.perform, self.session, command)):
            self.app.show_session(fresh=command in (MenuCommand.BEGIN, MenuCommand.BEGIN_WITHOUT_UNDO))


class TitleScreen(_StartScreen):
    """Shows an adventure's title, its description and the endings found."""

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _COVER_FROM[0] and height >= _COVER_FROM[1], "cover")

    def draw(self, layout: PageLayout) -> None:
        card, width = self.card, layout.width
        layout.centred = True
        paragraphs = (wrapped(text, min(width, _DESCRIPTION_WIDTH)) for text in card.description.split("\n"))
        words = spaced(
            [wrapped(library_words.byline(card.author) if card.author else "", width, "quiet italic"), *paragraphs]
        )
        found = self._found(width)
        room = layout.height - len(words) - min(len(found), 4) - 5 - len(menus.start_menu(self.session))

        top = layout.section("card", share=layout.height)
        top.add(notice_lines(self.notices, width))
        top.add_block(banner(card.title, width, room))
        top.add(ornament(width) if room < 9 else [*ornament(width), BLANK])
        top.add(centred(words, width))
        buttons = layout.section("begin")
        for item in menus.start_menu(self.session):
            buttons.button(item.label, partial(self.perform, item.command), width)
        layout.section("found", share=4).add(found)

    def _found(self, width: int) -> list[Line]:
        card = self.card
        tally = endings.tally(len(card.found), card.endings)
        if not card.found:
            return centred([tally], width) if tally else []
        lines = [heading(library_words.endings_heading(), width, tally)]
        for ending in card.found:
            said = [TextSegment(ending.title or ending.id, "bold")]
            if ending.failure:
                said.append(TextSegment(f" {library_words.bad_end_mark()}", "quiet"))
            if ending.no_undo:
                said.append(TextSegment(f" {undo_words.record_mark()}", "accent"))
            kept = BLANK
            if ending.kept:
                kept = [
                    TextSegment(f"{library_words.kept_label(ending.character)} ", "quiet"),
                    *endings.kept(ending.kept),
                ]
            lines += hanging([TextSegment("◆ ", "trim")], flow_layout([said, kept], width - 2, gap=2))
        return lines


class LostScreen(_StartScreen):
    """Asks where to go on, when an edit has removed the scene in which the run stood."""

    def draw(self, layout: PageLayout) -> None:
        lost = self.session.lost
        if lost is None:
            return
        layout.centred = True
        text = layout.section("text")
        text.add(wrapped(menu_words.lost_scene_title(), layout.width, "title"))
        text.add_block(wrapped(lost.message, layout.width))
        text.add_block(notice_lines(self.notices, layout.width))
        items = menus.start_menu(self.session)
        answers = [(label, detail, partial(self.perform, command)) for command, label, detail in items]
        add_menu(layout.section("answers"), layout.width, answers)


class RunQuestionScreen(_StartScreen):
    """Asks which run to play, when one that has lost its adventure may belong to this one."""

    def __init__(self, session: Session, question: RunQuestion) -> None:
        super().__init__(session)
        self._question = question

    def draw(self, layout: PageLayout) -> None:
        layout.centred = True
        text = layout.section("text")
        text.add(wrapped(self._question.title, layout.width, "title"))
        text.add_block(wrapped(self._question.message, layout.width))
        text.add_block(notice_lines(self.notices, layout.width))
        answers = [(label, "", partial(self._answer, choose)) for label, choose in self._question.answers]
        add_menu(layout.section("answers", share=layout.height // 2), layout.width, answers)

    def _answer(self, choose: Callable[[], None]) -> None:
        if self.app.attempt(choose):
            self.app.show_session()
