"""One open session, from its title card to its endings."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.view import Opponent
from fatum_tui.line_mode import review_commands
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.announcer import TurnAnnouncer
from fatum_tui.line_mode.creation import CreationPrompts
from fatum_tui.line_mode.prompt import BadInput, Command, Prompt, Prompter, PromptOption, menu
from fatum_tui.line_mode.settings import SettingsCommands
from fatum_tui.session import Session
from fatum_tui.text import messages, scenes
from fatum_tui.text.messages import sentence


class LinePlayer:
    """`to_library` closes the session and goes there, where there is a library to go to."""

    def __init__(
        self,
        prompter: Prompter,
        settings_commands: SettingsCommands,
        session: Session,
        to_library: Callable[[], None] | None = None,
    ) -> None:
        self.prompter = prompter
        self.say = prompter.say
        self.settings_commands = settings_commands
        self.session = session
        self.announcer = TurnAnnouncer()
        self._aiming_at: int | None = None
        self._last_aimed_at: int | None = None
        self._to_library = to_library

    def commands(self) -> list[Command]:
        library = [Command("library", "", "choose another adventure", lambda _: self._leave())]
        return [
            *review_commands.ReviewCommands(self.prompter, self.session, self.actions).commands(),
            Command("target", "t", "aim at another enemy. Typing 1 2 plays action 1 against enemy 2", self._target),
            Command("bookmark", "b", "mark this moment", self._bookmark),
            Command("return", "", "go back to the bookmark", self._ask_to_return),
            Command("restart", "", "start over", self._ask_to_start_over, ("start",)),
            *(library if self._to_library else []),
            *self.settings_commands.commands(),
        ]

    def open(self) -> None:
        session = self.session
        self.prompter.commands = self.commands()
        self.say(*session.take_notices())
        if session.lost:
            options = [(session.lost.go_back_label, self._go_back), ("Start over", self.start_over)]
            self.prompter.ask(menu(options, session.lost.message))
        elif session.in_progress:
            self.show_afresh(sentence(f"Resuming {session.title_card.title}"))
        else:
            card = session.title_card
            self.say(*review_commands.title_card(card), *(review_commands.record(card) if card.found else []))
            self.settings_commands.hint("choices")
            self.prompter.ask(menu([("Begin", self._begin)]))

    def show_afresh(self, heading: str = "") -> None:
        """Say the whole screen."""
        self._aiming_at = self._last_aimed_at = self._target_of_last_round()
        self.say(
            *self.session.take_notices(),
            heading,
            *self.announcer.afresh(self.session.view, self.settings_commands.verbosity),
        )
        self.ask()

    def _target_of_last_round(self) -> int | None:
        result = self.session.view.result
        return None if result.arrived else result.target

    def show_turn(self) -> None:
        """Say what the last move brought."""
        view = self.session.view
        self._last_aimed_at = self._target_of_last_round()
        self._aiming_at = None if view.result.arrived else self._last_aimed_at or self._aiming_at
        self.say(*self.announcer.turn(view, self.settings_commands.verbosity), *self.session.take_notices())
        self.ask()

    def ask(self, if_changed: bool = False) -> None:
        """Pose whatever the view asks of the reader. With `if_changed`, the same actions are not listed again."""
        view = self.session.view
        if view.form:
            CreationPrompts(self.prompter, view.form, self.settings_commands.verbosity, self._create).ask_name()
        elif view.ending:
            self.say(self.tally())
            self.prompter.ask(menu(self._ways_out("Play again", self._play_again)))
        elif view.stuck:
            self.prompter.ask(menu(self._ways_out("Start over", self.start_over), self.session.stuck_message))
        else:
            self.hint()
            self._ask_for_action(if_changed)

    def tally(self) -> str:
        return review_commands.tally(self.session.title_card)

    def hint(self) -> None:
        self.settings_commands.hint("choices")
        self.settings_commands.hint("fight" if self.session.view.fight else "scene")

    def actions(self) -> Actions:
        return Actions.of(self.session.view, self._aiming_at)

    def _ask_for_action(self, if_changed: bool, name_target: bool = False) -> None:
        actions = self.actions()
        name_target = name_target or self._last_aimed_at not in (None, actions.aiming_at)
        self._aiming_at, self._last_aimed_at = actions.aiming_at, None
        question = Prompt(partial(self._in_full, actions), partial(self._answer, actions))
        self.prompter.ask(
            question, self.announcer.actions(actions, self.settings_commands.verbosity, name_target, if_changed)
        )

    def _in_full(self, actions: Actions) -> list[str]:
        wording = partial(scenes.action, description=self.settings_commands.verbosity == "full")
        return [messages.overloaded(actions.view), actions.target_line(), *actions.lines(wording)]

    def _answer(self, actions: Actions, line: str) -> None:
        choice = actions.chosen(line)
        if choice is None:
            self._target("")
        else:
            self.session.play(choice)
            self.show_turn()

    def _create(self, name: str, choose: list[str]) -> None:
        self.session.create(name, choose)
        self.show_turn()

    def _target(self, rest: str) -> None:
        actions = self.actions() if self.session.in_progress and not self.session.lost else None
        if actions is None or not actions.has_several_targets:
            raise BadInput("There is no choice of target here.")
        if rest:
            self._aim(actions.enemy(rest))
        elif len(actions.targets) == 2:
            self._aim(next(enemy for enemy in actions.targets if enemy != actions.target))
        else:
            lines = ["Which target?", *(f"{enemy.position}. {scenes.opponent(enemy)}" for enemy in actions.targets)]
            self.prompter.ask(Prompt(lambda: lines, lambda line: self._aim(actions.enemy(line))))

    def _aim(self, enemy: Opponent) -> None:
        self._aiming_at = enemy.position
        self._ask_for_action(if_changed=True, name_target=True)

    def _ways_out(self, label: str, afresh: Callable[[], None]) -> list[PromptOption]:
        options = [(label, afresh)]
        if self.session.bookmarked:
            options.append((f"Return to the bookmark: {self.session.bookmarked}", self._return))
        if self._to_library:
            options.append(("Library", self._leave))
        return [*options, ("Quit", lambda: self.prompter.handle_line("quit"))]

    def _begin(self) -> None:
        self.session.begin()
        self.show_turn()

    def _play_again(self) -> None:
        self.session.leave_ending()
        self.start_over()

    def start_over(self) -> None:
        self.session.start_over()
        self.show_turn()

    def _go_back(self) -> None:
        self.session.go_back()
        self.show_afresh()

    def _leave(self) -> None:
        if self._to_library:
            self.session.leave_ending()
            self._to_library()

    def _bookmark(self, rest: str) -> None:
        if rest:
            raise BadInput("Type bookmark alone to mark this moment, or return to go back to it.")
        if self.session.bookmarked and self.session.in_progress and not self.session.lost:
            self.prompter.confirm(f"Replace your bookmark at {self.session.bookmarked}?", self._mark)
        else:
            self._mark()
            self.say("Type return to come back here.")

    def _mark(self) -> None:
        self.session.bookmark()
        self.say(sentence(f"Bookmarked: {self.session.bookmarked}"))

    def _ask_to_return(self, _: str) -> None:
        if not self.session.bookmarked:
            raise BadInput("There is no bookmark: type bookmark to make one.")
        self.prompter.confirm(f"Undo all since your bookmark at {self.session.bookmarked}?", self._return)

    def _return(self) -> None:
        self.session.return_to_bookmark()
        self.show_afresh("Back at your bookmark.")

    def _ask_to_start_over(self, _: str) -> None:
        if self.session.in_progress or self.session.lost:
            self.prompter.confirm("Set this run aside and start over?", self.start_over)
        else:
            self._begin()
