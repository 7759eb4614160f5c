"""The play screen with the author's panel and keys, which reloads as the files are saved."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual import events
from textual.widget import Widget

from fatum_tui.authoring.descriptions import describe_proof, describe_reload
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.tools import tool_keys
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import Choice, View
from fatum_tui.model.errors import PlayError
from fatum_tui.text.grammar import counted
from fatum_tui.text.messages import sentence
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, clipped, hanging, heading, joined, width_of, wrapped
from fatum_tui.tui.playtest import inspector
from fatum_tui.tui.playtest.dialogs import ToolBinding, ToolDialogs, ToolsMenu
from fatum_tui.tui.playtest.findings import FindingsDialog, verdict_badge
from fatum_tui.tui.screens.base import BaseScreen, MenuEntry, add_menu, notice_lines
from fatum_tui.tui.screens.play import PlayScreen
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import Callback, PageLayout
from fatum_tui.tui.widgets.page import Page

POLL_SECONDS = 0.08
# The narrowest terminals that have the author's panel beside the story, and the sheet as well.
_PANEL_FROM, _BOTH_FROM = 78, 140
_TEXTUAL_KEY_NAMES = {
    "[": "left_square_bracket",
    "]": "right_square_bracket",
    "{": "left_curly_bracket",
    "}": "right_curly_bracket",
}
_FORWARD_KEYS = (_TEXTUAL_KEY_NAMES["]"], _TEXTUAL_KEY_NAMES["}"])
# The footer names these first, and the others as the terminal widens.
_FOOTER = ("Tools", "Help", "Back", "Forward", "Target", "Menu", "Set", "Jump", "Force", "Write", "Why", "Seed", "Open")


class PlaytestScreen(PlayScreen):
    """The usual play screen, with the panel, the odds under each action, and notices above the story."""

    # The small letters are the author's.
    ODDS_KEY, FIGHT_ON_KEY = "O", "F"

    def __init__(self, playtest: Playtest) -> None:
        super().__init__(playtest)
        self.playtest = playtest
        self.panel = Page(self._draw_panel, id="inspector")
        self.panel.more_key = "y"
        self._panel_wanted = True
        # Warnings show from each save until the next move, and then give the story its room back.
        self._show_warnings = True
        self._panel_run: Playthrough | None = None
        self._panel_content = inspector.EMPTY_PANEL
        self._headline: tuple[Line, Line] = (BLANK, BLANK)
        self._status_message = " ".join(playtest.notices)
        playtest.notices.clear()
        self._dialogs = ToolDialogs(playtest, lambda dialog: self.app.open(dialog), self._after_tool)

    def panels(self) -> Iterable[Widget]:
        return [*super().panels(), self.panel]

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self.poll_files)
        self.set_interval(POLL_SECONDS, self.poll_proof)

    def on_resize(self) -> None:
        self.redraw()

    def poll_files(self) -> None:
        """Reload if a file has been saved, and redraw this screen and any dialog over it."""
        playtest = self.playtest
        reload = playtest.refresh()
        if reload is None:
            return
        # Errors, and a counterexample at its last step, are drawn above the story by `_notice`.
        message = describe_reload(reload, counterexample_shown=not self._can_go_forward)
        self._status_message = "" if playtest.errors else message
        self._show_warnings = True
        self.app.use_book(self.playtest.adventure)
        old_place = self._panel_run.state.place if self._panel_run else None
        self.show(keep_place=old_place == playtest.place)
        self._redraw_dialogs()

    def poll_proof(self) -> None:
        """Show a verdict that has come: on the top line, and above the story too if it has new findings."""
        proof = self.playtest.proof
        if self.dice_rolling or not proof.poll():
            return
        if proof.take_news() and (proof.findings or proof.report is None):
            self._status_message = describe_proof(proof) + (" Press x for details." if proof.findings else "")
        self.show(keep_place=True)
        self._redraw_dialogs()

    def _redraw_dialogs(self) -> None:
        for screen in self.app.screen_stack:
            if isinstance(screen, BaseScreen) and screen is not self:
                screen.redraw()
                screen.page.refresh(layout=True)

    # Drawing.

    def redraw(self) -> None:
        width = self.app.size.width
        self.panel.display = self._panel_wanted and width >= _PANEL_FROM
        self.SHEET_BESIDE_FROM = _BOTH_FROM if self.panel.display else PlayScreen.SHEET_BESIDE_FROM
        if not self.dice_rolling:
            self._headline = self._build_headline()
            if self._panel_run is not self.playtest.playthrough:
                self._panel_run = self.playtest.playthrough
                self._panel_content = inspector.panel_content(self.playtest)
                self.panel.redraw()
        super().redraw()

    @property
    def columns(self) -> int:
        return self.app.size.width

    def headline(self) -> tuple[Line, Line]:
        return self._headline

    def _build_headline(self) -> tuple[Line, Line]:
        """Return the two ends of the top line: the place and its file, and the verdict, step and seed."""
        playtest, room = self.playtest, self.app.size.width - 6
        forced = [f"forced: {playtest.forced}"] if playtest.forced else []
        facts = [*forced, f"step {playtest.step}/{playtest.steps}", f"seed {playtest.seed}"]
        parts = [verdict_badge(playtest.proof), *([TextSegment(fact, "quiet")] for fact in facts)]
        right = joined([part for part in parts if part], TextSegment(" · ", "quiet"))
        place, location = TextSegment(playtest.place, "bold"), f"{playtest.source.file}:{playtest.source.line}"
        # The end of a path is the part that tells files apart.
        spare = max(room - width_of([place, *right]) - 2, 12)
        if len(location) > spare:
            location = "…" + location[1 - spare :]
        left = [place, TextSegment(f"  {location}", "quiet")]
        if playtest.walkthrough and width_of([*left, *right]) + len(playtest.walkthrough_name) + 3 <= room:
            right = [TextSegment(playtest.walkthrough_name, "accent"), TextSegment(" · ", "quiet"), *right]
        badge = TextSegment("Play-test  ", "title")
        return [badge, *left] if width_of([badge, *left, *right]) <= room else left, right

    def draw(self, layout: PageLayout) -> None:
        width = layout.width
        title, count, lines = self._notice(width)
        if lines:
            most = max(layout.height // (5 if count else 3), 3)
            if len(lines) > most:
                lines[most - 1 :] = [clipped([*lines[most - 1], TextSegment(" …", "quiet")], width)]
            head = heading(title, width, [*count, TextSegment("y", "key")])
            layout.section("problems", share=most, head=[head]).add(lines, link=self.show_details)
        if self._status_message:
            layout.section("status", share=4).add(
                hanging([TextSegment("» ", "key")], wrapped(self._status_message, width - 2, "accent"))
            )
        super().draw(layout)
        layout.centred = layout.centred and not (lines or self._status_message)

    def _notice(self, width: int) -> tuple[str, Line, list[Line]]:
        """Return what most needs saying above the story: its title, a count and its lines."""
        playtest, at_last = self.playtest, self.playtest.step == self.playtest.steps
        if playtest.errors:
            title, problems = "The last good version plays on", playtest.errors
        elif at_last and playtest.counterexample:
            message, fixed = playtest.counterexample
            return "A finding of check", BLANK, wrapped(message, width, "good" if fixed else "bad")
        elif at_last and playtest.failure:
            title, problems = "The walkthrough fails here", playtest.failure
        elif self._show_warnings and playtest.adventure.warnings:
            title, problems = "It plays, but take a look", playtest.adventure.warnings
        else:
            return "", BLANK, []
        severity = problems[0].severity
        count = TextSegment(
            f"{counted(len(problems), severity)} ", "bad bold" if severity == "error" else "accent bold"
        )
        return title, [count], [line for problem in problems[:10] for line in inspector.problem_lines(problem, width)]

    def notes(self, choice: Choice) -> Sequence[Line]:
        return [inspector.odds_note(odds, self.playtest.forced) for odds in self.playtest.odds(choice)]

    def draw_ways_on(self, layout: PageLayout, view: View) -> None:
        if view.ending is None:
            layout.section("stuck", share=6).add(notice_lines([self.session.stuck_message], layout.width))
        ways: list[MenuEntry] = [
            *([("Step back", "[", self._step_back)] if self.playtest.step else []),
            ("Write this run as a walkthrough", "w", self._dialogs.write),
            ("Start over", "", self.ask_to_start_over),
            ("Quit", "q", self.app.leave),
        ]
        add_menu(layout.section("ways", share=len(ways), head=[heading("", layout.width)]), layout.width, ways)

    def _draw_panel(self, layout: PageLayout) -> None:
        inspector.draw_panel(layout, self._panel_content, self._dialogs.value, self.show_details)

    # The tools.

    def tools(self) -> list[ToolBinding]:
        """Pair each tool that has a key with its handler, in the order of the menu."""
        handlers: dict[str, Callback] = {
            "back": self._step_back,
            "forward": self._step_forward,
            "set": self._dialogs.number,
            "jump": self._dialogs.place,
            "force": self._dialogs.outcome,
            "seed": self._dialogs.seed,
            "carry": self._dialogs.carry,
            "why": self.show_details,
            "write": self._dialogs.write,
            "open": self._dialogs.walkthrough,
            "check": self.show_findings,
            "first": partial(self._step_back, "all"),
            "last": partial(self._step_forward, "all"),
            "panel": self._toggle_panel,
        }
        bindings = []
        for name, key in tool_keys().items():
            label = "Fold the author's panel" if name == "panel" and self.panel.display else key.menu
            key_name = _TEXTUAL_KEY_NAMES.get(key.character, key.character)
            bindings.append(ToolBinding(key_name, key.character, key.footer, label, handlers[name]))
        return bindings

    def keys(self) -> list[KeyHint]:
        if self.dice_rolling:
            return super().keys()
        tools = [KeyHint(tool.key, tool.do, tool.footer, tool.character) for tool in self.tools()]
        if self.view and self.view.form:
            # The name field takes letters, so the footer names only the keys that are sure to work.
            working = _FORWARD_KEYS if self._can_go_forward else ()
            tools = [hint if hint.keys in working else hint._replace(label="") for hint in tools]
            return [*tools, KeyHint("f2 t", self.show_tools, "Tools", "F2"), *super().keys()]
        return _fit_footer(
            [*tools, KeyHint("t f2", self.show_tools, "Tools"), *super().keys()], self.app.size.width - 4
        )

    @property
    def _can_go_forward(self) -> bool:
        return self.playtest.step < self.playtest.steps

    def press(self, event: events.Key) -> bool:
        # A walkthrough opens on the creation form, where the name field would take its keys.
        if self.field and event.key in _FORWARD_KEYS and self._can_go_forward:
            next(tool for tool in self.tools() if tool.key == event.key).do()
            return True
        return super().press(event)

    def more_menu(self) -> Sequence[MenuEntry]:
        return [("Author's tools", "t", self.show_tools)]

    def show_tools(self) -> None:
        self.app.open(ToolsMenu(self.tools()))

    def show_details(self) -> None:
        self.app.open(inspector.DetailsDialog(self.playtest, self._dialogs.value))

    def show_findings(self) -> None:
        self.playtest.check()
        self.redraw()
        self.app.open(FindingsDialog(self.playtest.proof, self._open_finding))

    def _open_finding(self, number: int) -> None:
        try:
            self._after_tool(self.playtest.open_finding(number))
        except PlayError as error:
            self._after_tool(sentence(str(error)))

    def _toggle_panel(self) -> None:
        if self.app.size.width < _PANEL_FROM:
            self.show_details()
        else:
            self._panel_wanted = not self._panel_wanted
            self.redraw()

    def undo(self) -> None:
        self._step_back()

    def _undo_keys(self) -> list[KeyHint]:
        return [KeyHint("u", self.undo)]

    def _step_back(self, steps: str = "1") -> None:
        if self.playtest.step == 0:
            self.show_status("This is the first step.")
            return
        self.playtest.back(steps)
        self._after_tool(self.playtest.last_move())

    def _step_forward(self, steps: str = "1") -> None:
        if not self._can_go_forward:
            self.show_status("This is the last step.")
            return
        self.playtest.forward(steps)
        self._after_tool(self.playtest.last_move())

    def _after_tool(self, message: str) -> None:
        self._status_message = message
        filling_in = self.view is not None and self.view.form is not None and self.session.view.form is not None
        self.show(keep_place=filling_in or self._panel_run is self.playtest.playthrough)

    def show(self, animate: bool = False, keep_place: bool = False) -> None:
        if animate:
            self._show_warnings = False
            # A forced verdict may not fit the dice beside it.
            self._status_message = self.playtest.last_move() if self.playtest.playthrough.move.outcome else ""
        super().show(animate, keep_place)

    def ask_to_start_over(self) -> None:
        text = f"This run is dropped, and a new one begins with seed {self.playtest.seed}."
        self.app.confirm("Start over", text, "Start over", partial(self.begin_again, self.session.start_over, True))


def _fit_footer(keys: list[KeyHint], room: int) -> list[KeyHint]:
    """Return the same keys, with labels on as many as the footer has room for."""
    ranked = [key for label in _FOOTER for key in keys if key.label == label]
    kept = set()
    for key in (*ranked, *(key for key in keys if key.label and key.label not in _FOOTER)):
        room -= len(key.shown or key.keys.split()[0]) + 1 + len(key.label)
        if room < 0:
            break
        kept.add(key.label)
        room -= 2
    return [key if key.label in kept else key._replace(label="") for key in keys]
