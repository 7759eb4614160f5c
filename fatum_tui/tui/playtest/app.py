"""The Textual app of a play-test: the usual app, with the play-test's screen and help."""

from pathlib import Path

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.tools import tool_key_help
from fatum_tui.session import Session
from fatum_tui.text.visual.help import HelpTopics
from fatum_tui.tui.app import PlayerApp
from fatum_tui.tui.playtest.screen import PlaytestScreen


class PlaytestApp(PlayerApp):
    CSS_PATH = [PlayerApp.CSS_PATH, Path(__file__).with_name("playtest.tcss")]  # type: ignore[assignment]  # noqa: RUF012

    def __init__(self, playtest: Playtest) -> None:
        super().__init__(None, playtest)
        self.playtest = playtest

    def play_screen(self, session: Session, fresh: bool) -> PlaytestScreen:
        return PlaytestScreen(self.playtest)

    def help_topics(self) -> HelpTopics:
        usual = [
            (
                topic,
                [
                    (keys, "Quit. A play-test is never saved" if keys == "q" else does)
                    for keys, does in entries
                    if keys != "u  y"
                ],
            )
            for topic, entries in super().help_topics()
        ]
        return [("Play-testing", [*tool_key_help(), ("t  F2", "All of these, as a menu")]), *usual]


def run(playtest: Playtest) -> int:
    """Run the play-test, and return the exit status."""
    app = PlaytestApp(playtest)
    app.run()
    return app.return_code or 0
