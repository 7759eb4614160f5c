"""Someone at a terminal: they press keys, click on words, and know only what is on the screen."""

import asyncio
import re
from contextlib import asynccontextmanager
from textwrap import dedent

from rich.cells import cell_len
from textual import events

from fatum_tui.session import Library
from fatum_tui.tui.app import PlayerApp
from fatum_tui.tui.textual_internals import capture_screen, capture_widget
from tests.support import HEADER

# Seconds between inputs, on a clock of our own, so that a busy machine cannot turn two presses into a held key.
DELIBERATE = 1.0
_CHARACTERS = {"space": " ", "question_mark": "?"}


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self._clock = 0.0

    @property
    def strips(self):
        return capture_screen(self.app)

    @property
    def page_strips(self):
        return capture_widget(self.app, self.app.screen.page)

    @property
    def lines(self):
        return ["".join(segment.text for segment in line).replace("\xa0", " ") for line in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def page(self):
        """The lines of the story or the dialog alone."""
        region = self.app.screen.page.content_region
        strips = self.page_strips
        top, left = region.y - self.app.screen.page.region.y, region.x - self.app.screen.page.region.x
        return [strip.crop(left, left + region.width - 1).text for strip in strips[top : top + region.height]]

    @property
    def words(self):
        """The page as running text, wherever its lines break."""
        return " ".join(" ".join(self.page).split())

    def line(self, text):
        found = [line for line in self.lines if text in line]
        assert found, f"{text!r} is not on the screen:\n{self.text}"
        return " ".join(found[0].split())

    @property
    def highlighted(self):
        """The line that the terminal's cursor is on."""
        page = self.page
        return " ".join(page[self.app.cursor_position.y - self.app.screen.page.content_region.y].split())

    def _send(self, event, after):
        self._clock += after
        event.time = self._clock
        event.set_sender(self.app)
        self.app.post_message(event)

    def send_key(self, key, after=DELIBERATE):
        self._send(events.Key(key, key if len(key) == 1 else _CHARACTERS.get(key)), after)

    async def press(self, *keys, after=DELIBERATE):
        """All the keys arrive before anything is drawn."""
        for key in keys:
            self.send_key(key, after)
        await self.settle()

    async def type(self, text):
        await self.press(*text, after=0.05)

    def _mouse(self, kind, x, y, after):
        self._send(kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y), after)

    def find(self, text):
        """Where the last line with this text has it."""
        for y, line in reversed(list(enumerate(self.lines))):
            if text in line:
                return cell_len(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def click(self, where, after=DELIBERATE):
        x, y = self.find(where) if isinstance(where, str) else where
        self._mouse(events.MouseDown, x, y, after)
        self._mouse(events.MouseUp, x, y, 0)
        await self.settle()

    async def hover(self, text):
        self._mouse(events.MouseMove, *self.find(text), DELIBERATE)
        await self.settle()

    async def wheel(self, where, down=True):
        x, y = self.find(where) if isinstance(where, str) else where
        self._mouse(events.MouseScrollDown if down else events.MouseScrollUp, x, y, DELIBERATE)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.outer_size == (width, height))

    async def settle(self):
        """Wait until every message has been handled and the screen is laid out."""
        for _ in range(3):
            if self.app.is_exiting:
                return
            await self.pilot.pause(0)

    async def until(self, holds):
        async with asyncio.timeout(60):
            while not holds():
                await asyncio.sleep(0.01)
        await self.settle()

    async def read_everything(self):
        """The page from here to its end."""
        seen = [self.words]
        while re.search(r"▾ (\d+ )?more", seen[-1]):
            await self.press("pagedown")
            seen.append(self.words)
        return " ".join(seen)


def written(folder, sections, name="sample.yaml"):
    """The path of an adventure with these sections, which starts in the scene `start`."""
    path = folder / name
    path.write_text(HEADER + dedent(sections), encoding="utf-8")
    return path


@asynccontextmanager
async def playing(adventure=None, size=(80, 24), seed=1, begun=True, dice=False, **settings):
    """The player as `fatum play ADVENTURE` opens it, past the title card if `begun`; or else as `fatum` does."""
    library = Library()
    library.change_settings(dice_animation=dice, **settings)
    game = library.open(adventure, seed=seed) if adventure else None
    if game and begun and not game.lost:
        game.begin()
    async with opened(library, game, size) as player:
        yield player


@asynccontextmanager
async def opened(library, game, size=(80, 24)):
    app = PlayerApp(library, game)
    try:
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
    finally:
        if app.session:
            app.session.close()
