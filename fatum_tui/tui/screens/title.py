"""Draws the title card, and the questions that may come before play."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from fatum_tui.model.adventure import Cover
from fatum_tui.session import Session, menus
from fatum_tui.session.menus import MenuCommand
from fatum_tui.session.session import RunQuestion
from fatum_tui.text import journey as journey_words
from fatum_tui.text import library as library_words
from fatum_tui.text import menus as menu_words
from fatum_tui.text import pages as page_words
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
    padded,
    space,
    spaced,
    wrapped,
)
from fatum_tui.tui.screens.base import FullScreen, add_menu, notice_lines
from fatum_tui.tui.screens.characters import choose_character
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import PageLayout

_DESCRIPTION_WIDTH = 60
_COVER_FROM = (92, 36)
_PICTURE_FROM = (68, 12)
_MOST_PICTURE_ROWS = 24
_PICTURE_GAP = 3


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

    def help_title(self) -> str:
        return self.session.adventure.title

    def keys(self) -> list[KeyHint]:
        app = self.app
        library = [KeyHint("l escape", app.show_library, menu_words.library())] if app.library else []
        saves = [KeyHint("v", partial(app.show_saves, self.session), menu_words.saves())] if app.library else []
        show_map = partial(app.show_map, self.session)
        journey = [KeyHint("p", show_map, journey_words.map_key_label())] if self.session.journey else []
        return [
            *journey,
            *saves,
            *library,
            KeyHint("s", app.show_settings, menu_words.settings()),
            KeyHint("q", app.leave, menu_words.quit()),
            *super().keys(),
        ]

    def perform(self, command: MenuCommand) -> None:
        choose_character(self, self.session, command, partial(self._show_after, command))

    def _show_after(self, command: MenuCommand, perform: Callable[[], None]) -> None:
        if self.app.attempt(perform):
            self.app.show_session(fresh=command in (MenuCommand.BEGIN, MenuCommand.BEGIN_WITHOUT_UNDO))


class TitleScreen(_StartScreen):
    """Shows an adventure's cover, title and description, and the endings found."""

    _picture_is_read = False

    def on_mount(self) -> None:
        self.set_class(self.card.cover is not None, "illustrated")
        self.on_resize()
        if self.card.cover and self.app.gallery:
            self.call_after_refresh(self._read_picture)

    def _read_picture(self) -> None:
        """Read the cover in a thread, so that the card neither waits for it nor misses a key."""
        cover, gallery = self.card.cover, self.app.gallery

        async def read() -> None:
            if cover and gallery:
                await asyncio.to_thread(gallery.prepare, cover.file)
            self._picture_is_read = True
            self.redraw()

        self.run_worker(read())

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _COVER_FROM[0] and height >= _COVER_FROM[1], "cover")

    def draw(self, layout: PageLayout) -> None:
        card, width = self.card, layout.width
        layout.centred = True
        found = self._found(width)
        rows = layout.height - min(len(found), 4) - 2 - len(menus.start_menu(self.session))

        top = layout.section("card", share=layout.height)
        top.add(notice_lines(self.notices, width))
        picture_rows = min(rows - len(top.lines), _MOST_PICTURE_ROWS)
        if card.cover and width >= _PICTURE_FROM[0] and picture_rows >= _PICTURE_FROM[1]:
            top.add_block(self._illustrated(card.cover, width, picture_rows))
        else:
            top.add_block(self._words(width, rows))
        buttons = layout.section("begin")
        for item in menus.start_menu(self.session):
            buttons.button(item.label, partial(self.perform, item.command), width)
        layout.section("found", share=4).add(found)

    def _words(self, width: int, rows: int) -> list[Line]:
        """Draw the title, as large as the rows allow, over the byline and the description."""
        card = self.card
        paragraphs = (wrapped(text, min(width, _DESCRIPTION_WIDTH)) for text in card.description.split("\n"))
        words = spaced(
            [wrapped(library_words.byline(card.author) if card.author else "", width, "quiet italic"), *paragraphs]
        )
        room = rows - len(words) - 3
        return [
            *banner(card.title, width, room),
            *ornament(width),
            *([BLANK] if room >= 9 else []),
            *centred(words, width),
        ]

    def _illustrated(self, cover: Cover, width: int, rows: int) -> list[Line]:
        """Draw the cover beside the words. Its room is kept from the first, so nothing moves when it comes."""
        columns, gallery = min(rows * 3 // 2, width * 3 // 8), self.app.gallery
        picture = gallery.lines(cover.file, columns, rows) if gallery and self._picture_is_read else []
        if not picture and (gallery is None or self._picture_is_read):
            picture = wrapped(page_words.cover(cover.alt), columns, "quiet italic")
        sides = [centred(picture, columns), self._words(width - columns - _PICTURE_GAP, rows + 2)]
        rows = max(rows, *map(len, sides))
        left, right = ([BLANK] * ((rows - len(side)) // 2) + side for side in sides)
        lines = zip_longest(left + [BLANK] * (rows - len(left)), right, fillvalue=BLANK)
        return [[*padded(beside, columns), space(_PICTURE_GAP), *words] for beside, words in lines]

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
