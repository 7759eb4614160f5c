"""Answers the words that players bring from other text games: each works, or points to its equal here."""

from collections.abc import Callable

from fatum_tui.line_mode import journey, review_commands
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter
from fatum_tui.session import Session
from fatum_tui.text import commands, notices, review, sheet
from fatum_tui.text import familiar_commands as words
from fatum_tui.text import undo as undo_words
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.settings import verbosity_words

_NO_SAVES_IN_A_PLAYTEST = "A play-test keeps no saves. Type write to keep it as a walkthrough, or open to load one."


def _familiar(said: CommandWords, run: Callable[[str], None]) -> Command:
    return Command.of(said, run)._replace(gives_way=True)


def _synonym(prompter: Prompter, said: CommandWords, name: str) -> Command:
    return _familiar(said, lambda rest: prompter.handle_line(f"{name} {rest}".strip()))


def _everywhere(prompter: Prompter) -> list[Command]:
    return [
        _familiar(words.repeat(), lambda _: prompter.console.say_again()),
        _synonym(prompter, words.verbose(), verbosity_words("full")[0]),
        _synonym(prompter, words.superbrief(), verbosity_words("brief")[0]),
        _synonym(prompter, words.examine(), commands.describe().name),
        _synonym(prompter, words.exits(), commands.actions().name),
        _synonym(prompter, words.commands(), commands.help().name),
    ]


def in_library(prompter: Prompter) -> list[Command]:
    def pointing(answer: Callable[[], str], *said: CommandWords) -> list[Command]:
        return [_familiar(each._replace(job=""), lambda _: prompter.say(answer())) for each in said]

    return [
        *_everywhere(prompter),
        *pointing(words.how_to_resume, words.save(), words.restore(), words.transcript()),
        *pointing(words.choose_an_adventure_first, words.again(), words.score()),
    ]


def in_play(
    prompter: Prompter, session: Session, again: Callable[[], None], write_transcript: Callable[[], None] | None
) -> list[Command]:
    """Give the commands for an open session. Without `write_transcript` it is a play-test, which saves nothing."""

    def save(_: str) -> None:
        if session.in_progress and not session.saved:
            raise BadInput(notices.run_not_saved())
        can_mark = session.in_progress and not session.no_undo
        prompter.say(words.how_saving_works(), words.how_to_bookmark() if can_mark else words.how_to_open_saves())

    def restore(_: str) -> None:
        prompter.say(words.how_to_restore() if session.bookmarked else words.how_to_open_saves())

    def transcript(_: str) -> None:
        if write_transcript is None or not session.has_view:
            raise BadInput(review.no_scene_yet())
        write_transcript()

    def score(_: str) -> None:
        if session.has_view:
            prompter.say(sheet.status(session.view.sheet), *journey.summary(session))
        prompter.say(review_commands.tally(session.title_card))

    def oops(_: str) -> None:
        prompter.say(undo_words.no_going_back() if session.no_undo else words.how_to_undo())

    saving = [(words.save(), save), (words.restore(), restore), (words.transcript(), transcript)]
    if write_transcript is None:
        saving = [(said._replace(job=""), lambda _: prompter.say(_NO_SAVES_IN_A_PLAYTEST)) for said, _ in saving]
    return [
        _familiar(words.again(), lambda _: again()),
        *_everywhere(prompter),
        _familiar(words.score(), score),
        *(_familiar(said, run) for said, run in saving),
        _familiar(words.about(), lambda _: prompter.say(*review_commands.title_card(session.title_card))),
        _familiar(words.oops(), oops),
        _synonym(prompter, words.stats(), commands.status().name),
        _synonym(prompter, words.inv(), commands.items().name),
    ]
