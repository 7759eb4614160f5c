"""The title card, and the question that is put when a run's scene is gone."""

from fatum_tui.session import Session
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
from fatum_tui.tui.widgets.layout import Callback, PageLayout

_BLURB_WIDTH = 60
_COVER_FROM = (92, 36)


class _StartScreen(FullScreen):
    """A screen that stands before a run."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.card = session.title_card
        self.notices = session.take_notices()

    def headline(self) -> tuple[Line, Line]:
        version = f"version {self.card.version}" if self.card.version else ""
        return [TextSegment(self.card.title, "bold")], [TextSegment(version, "quiet")]

    def keys(self) -> list[KeyHint]:
        app = self.app
        library = [KeyHint("l escape", app.show_library, "Library")] if app.library else []
        return [*library, KeyHint("s", app.show_settings, "Settings"), KeyHint("q", app.leave, "Quit"), *super().keys()]


class TitleScreen(_StartScreen):
    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _COVER_FROM[0] and height >= _COVER_FROM[1], "cover")

    def draw(self, layout: PageLayout) -> None:
        card, width = self.card, layout.width
        layout.centred = True
        paragraphs = (wrapped(text, min(width, _BLURB_WIDTH)) for text in card.description.split("\n"))
        words = spaced([wrapped(f"by {card.author}" if card.author else "", width, "quiet italic"), *paragraphs])
        found = self._found(width)
        room = layout.height - len(words) - min(len(found), 4) - 6

        top = layout.section("card", share=layout.height)
        top.add(notice_lines(self.notices, width))
        top.add_block(banner(card.title, width, room))
        top.add(ornament(width) if room < 9 else [*ornament(width), BLANK])
        top.add(centred(words, width))
        layout.section("begin").button("Begin", self._begin, width)
        layout.section("found", share=4).add(found)

    def _found(self, width: int) -> list[Line]:
        card = self.card
        tally = endings.tally(len(card.found), card.endings)
        if not card.found:
            return centred([tally], width) if tally else []
        lines = [heading("Endings found", width, tally)]
        for ending in card.found:
            said = [TextSegment(ending.title or ending.id, "bold")]
            said += [TextSegment(" (a bad end)", "quiet")] * ending.failure
            kept = (
                [TextSegment(f"{ending.character} kept ", "quiet"), *endings.kept(ending.kept)]
                if ending.kept
                else BLANK
            )
            lines += hanging([TextSegment("◆ ", "trim")], flow_layout([said, kept], width - 2, gap=2))
        return lines

    def _begin(self) -> None:
        self.session.begin()
        self.app.show_session(fresh=True)


class LostScreen(_StartScreen):
    def draw(self, layout: PageLayout) -> None:
        lost = self.session.lost
        if lost is None:
            return
        layout.centred = True
        text = layout.section("text")
        text.add(wrapped("Choose where to go on", layout.width, "title"))
        text.add_block(wrapped(lost.message, layout.width))
        text.add_block(notice_lines(self.notices, layout.width))
        answers = [(lost.go_back_label, "", self._and_play(self.session.go_back))] if lost.go_back_label else []
        answers.append(("Start over", "", self._and_play(self.session.start_over)))
        add_menu(layout.section("answers"), layout.width, answers)

    def _and_play(self, callback: Callback) -> Callback:
        def answer() -> None:
            if self.app.attempt(callback):
                self.app.show_session()

        return answer
