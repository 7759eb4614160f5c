"""Plays one open session in the line mode, from its title card to its endings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from fatum_tui.engine.view import Choice, Opponent
from fatum_tui.line_mode import cues, familiar_commands, review_commands
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.announcer import TurnAnnouncer
from fatum_tui.line_mode.creation import CreationPrompts
from fatum_tui.line_mode.journey import map_commands, summary
from fatum_tui.line_mode.pages import page_commands
from fatum_tui.line_mode.prompt import BadInput, Command, Prompt, Prompter, menu, position
from fatum_tui.line_mode.settings import SettingsCommands
from fatum_tui.line_mode.undo import UndoCommands
from fatum_tui.model.answers import LONGEST_ANSWER
from fatum_tui.model.series import Carry
from fatum_tui.session import Session, menus
from fatum_tui.session.fight_on import fight_on
from fatum_tui.session.menus import MenuCommand, MenuItem
from fatum_tui.session.session import RunQuestion
from fatum_tui.session.targeting import TargetMemory
from fatum_tui.text import actions as action_words
from fatum_tui.text import answers as answer_words
from fatum_tui.text import commands, messages, prompts, saves_screen, scenes
from fatum_tui.text import familiar_commands as familiar_words
from fatum_tui.text import fight_on as fight_on_words
from fatum_tui.text import menus as menu_words
from fatum_tui.text import series as series_words
from fatum_tui.text import undo as undo_words
from fatum_tui.text.joining import sentences, with_colon


class LinePlayer:
    """Says each turn, and asks for the next move. `to_library` closes the session and goes there, if there is one."""

    def __init__(
        self,
        prompter: Prompter,
        settings_commands: SettingsCommands,
        session: Session,
        to_library: Callable[[], None] | None = None,
        show_saves: Callable[[], None] | None = None,
        write_transcript: Callable[[], None] | None = None,
    ) -> None:
        self.prompter = prompter
        self.say = prompter.say
        self.settings_commands = settings_commands
        self.session = session
        self.announcer = TurnAnnouncer()
        self._target_memory = TargetMemory()
        # The last move's target, until the next list has been said: if that list has another, it is named.
        self._last_aimed_at: int | None = None
        self._to_library = to_library
        self._show_saves = show_saves
        self._write_transcript = write_transcript
        prompter.console.status = self._status_prompt
        self.undo_commands = UndoCommands(prompter, session, partial(self.show_afresh, only_names_same_scene=True))
        # What was typed for the last move, until an ending's menu has been offered.
        self._last_typed = ""

    def commands(self) -> list[Command]:
        go_back = Command.of(commands.return_to_bookmark(), self._return)._replace(begins_labels=True)
        # The rest of the run menu is among the review and settings commands, which also work outside a run.
        typed = {
            MenuCommand.SET_BOOKMARK: Command.of(commands.bookmark(), self._bookmark),
            MenuCommand.RETURN_TO_BOOKMARK: go_back,
            MenuCommand.START_OVER: Command.of(commands.restart(), lambda _: self._confirm(MenuCommand.START_OVER)),
            MenuCommand.SAVES: Command.of(saves_screen.saves_command(), lambda _: self._perform(MenuCommand.SAVES)),
            MenuCommand.LIBRARY: Command.of(commands.library(), lambda _: self._perform(MenuCommand.LIBRARY)),
        }
        run_menu = menus.run_menu(self.session, has_library=self._to_library is not None)
        return [
            *review_commands.ReviewCommands(self.prompter, self.session, self.actions).commands(),
            *map_commands(self.prompter, self.session),
            *page_commands(self.prompter, self.session),
            Command.of(commands.target(), self._target),
            *self.undo_commands.commands(),
            Command.of(fight_on_words.command(), self._fight_on),
            *(typed[item.command] for item in run_menu if item.command in typed),
            *familiar_commands.in_play(self.prompter, self.session, self._again, self._write_transcript),
            *self.settings_commands.commands(),
        ]

    def _status_prompt(self, width: int) -> str:
        playing = self.session.has_view and self.session.view.actions
        return cues.status_prompt(self.session.view, width) if playing else ""

    def open(self) -> None:
        """Say where the session stands, and ask its first question."""
        session = self.session
        self.prompter.commands = self.commands()
        self.say(*session.take_notices())
        if session.run_question and session.in_progress and self.prompter.console.is_scripted:
            self.say(session.run_question.unasked)
            session.run_question = None
        if session.run_question:
            self._ask_which_run(session.run_question)
        elif session.lost:
            self._offer(menus.start_menu(session), session.lost.message)
        elif session.in_progress:
            self.show_afresh(prompts.resuming(session.title_card.title))
        else:
            card = session.title_card
            self.say(*review_commands.title_card(card))
            if card.found:
                self.say(*review_commands.record(card))
            self.settings_commands.hint("choices")
            self._offer(menus.start_menu(session))

    def _ask_which_run(self, question: RunQuestion) -> None:
        def choose(number: int) -> None:
            begins = number == 0 and not self.session.in_progress
            question.answers[number][1]()
            if begins:
                self.show_turn()
            else:
                self.open()

        def answer(line: str) -> None:
            choose(position(line, len(question.answers)) if line else 0)

        if not self.session.in_progress:
            self.say(*review_commands.title_card(self.session.title_card))
        lines = [question.message, *scenes.numbered(label for label, _ in question.answers)]
        # A script may begin with an empty line, as it can at the title card.
        self.prompter.ask(Prompt(lambda: lines, answer, takes_empty=self.prompter.console.is_scripted))

    def show_afresh(self, heading: str = "", only_names_same_scene: bool = False) -> None:
        """Say the whole screen."""
        view = self.session.view
        self._target_memory.restore(view)
        self._last_aimed_at = self._target_memory.position
        screen = self.announcer.afresh(view, self.settings_commands.verbosity, only_names_same_scene)
        self.say(*self.session.take_notices(), heading, *screen)
        self.ask()

    def show_turn(self, closing: str = "") -> None:
        """Say what the last move brought, and then `closing`."""
        view = self.session.view
        self._target_memory.follow(view)
        if cues.deserves_bell(view):
            self.prompter.console.ring()
        self._last_aimed_at = None if view.result.arrived else view.result.target
        self.say(*self.announcer.turn(view, self.settings_commands.verbosity), closing, *self.session.take_notices())
        self.ask()

    def ask(self, if_changed: bool = False) -> None:
        """Ask whatever the view asks of the player. With `if_changed`, the same actions are not listed again."""
        view = self.session.view
        if view.form:
            CreationPrompts(self.prompter, view.form, self.settings_commands.verbosity, self._create).ask_name()
        elif view.ending:
            self.say(*summary(self.session), self.tally())
            self._offer(self._ways_on())
        elif view.stuck:
            self._offer(self._ways_on(), self.session.stuck_message)
        else:
            self.hint()
            self._ask_for_action(if_changed)

    def tally(self) -> str:
        """Count the endings found, as is said after an ending."""
        return review_commands.tally(self.session.title_card)

    def hint(self) -> None:
        """Say the hints for this view that the player has never heard."""
        self.settings_commands.hint("choices")
        self.settings_commands.hint("fight" if self.session.view.fight else "scene")

    # Actions and targets.

    def actions(self) -> Actions:
        actions = Actions.of(self.session.view, self._target_memory.position, self.prompter.console.is_scripted)
        return replace(actions, gives_odds=self.session.settings.forecast)

    def _ask_for_action(self, if_changed: bool, name_target: bool = False) -> None:
        self._target_memory.settle(self.session.view)
        actions = self.actions()
        name_target = name_target or self._last_aimed_at not in (None, actions.aiming_at)
        self._last_aimed_at = None
        lines = self.announcer.actions(actions, self.settings_commands.verbosity, name_target, if_changed)
        self.prompter.ask(Prompt(self._in_full, partial(self._answer, actions)), lines)

    def _in_full(self) -> list[str]:
        actions = self.actions()
        wording = partial(scenes.action, description=self.settings_commands.verbosity == "full")
        return [messages.overloaded(actions.view), actions.target_line(), *actions.lines(wording)]

    def _answer(self, actions: Actions, line: str, among: Sequence[Choice] = ()) -> None:
        """Play the action that a line numbers or names. `among` are those that the last line could have meant."""
        meant = actions.meant(line, among)
        if len(meant) > 1:
            lines = [action_words.which_action(), *actions.lines_of(meant)]
            self.prompter.ask(Prompt(self._in_full, partial(self._answer, actions, among=meant)), lines)
            return
        choice = meant[0] if meant else actions.chosen(line)
        if choice is None:
            self._target("")
            return
        if meant:
            self.say(action_words.chosen_by_words(choice.label))
        if choice.ask:
            lines = [choice.ask, answer_words.how_to_answer()]
            take = partial(self._take_typed_answer, choice)
            self.prompter.ask(Prompt(lambda: lines, take, takes_empty=True, takes_any_line=True))
            return
        self.session.play(choice)
        self._last_typed = line
        self.show_turn()

    def _take_typed_answer(self, choice: Choice, line: str) -> None:
        if not line:
            self._ask_for_action(if_changed=False)
            return
        if len(line) > LONGEST_ANSWER:
            raise BadInput(answer_words.answer_too_long(LONGEST_ANSWER))
        self.session.play(choice, line)
        self._last_typed = line
        self.show_turn()

    def _again(self) -> None:
        label = self.session.view.result.action if self.session.has_view else ""
        if not label:
            raise BadInput(familiar_words.nothing_to_play_again())
        # A label may change with the numbers in it, and a run that has just been resumed has no id to give.
        last = self.session.last_action
        choice = next(
            (each for each in self.actions().choices if (each.id == last if last else each.label == label)), None
        )
        if choice is None:
            raise BadInput(familiar_words.not_on_offer_again())
        self.say(action_words.chosen_by_words(choice.label))
        self.session.play(choice)
        self.show_turn()

    def _fight_on(self, _: str) -> None:
        """Tell the earlier rounds briefly, and the last as any other."""
        bout, verbosity = fight_on(self.session, self._target_memory.position), self.settings_commands.verbosity
        for fought in bout.rounds[:-1]:
            if cues.deserves_bell(fought.view):
                self.prompter.console.ring()
            self.say(*self.announcer.turn(fought.view, "full" if verbosity == "full" else "brief"))
        self.show_turn(sentences([fight_on_words.rounds_fought(len(bout.rounds)), bout.reason]))

    def _create(self, name: str, choose: list[str]) -> None:
        self.session.create(name, choose)
        self.show_turn()

    def _target(self, rest: str) -> None:
        actions = self.actions() if self.session.has_view else None
        if actions is None or not actions.has_several_targets:
            raise BadInput(action_words.no_choice_of_target())
        if rest:
            self._aim(actions.enemy(rest))
        elif len(actions.targets) == 2:
            self._aim(actions.next_target())
        else:
            enemies = [f"{enemy.position}. {scenes.opponent(enemy)}" for enemy in actions.targets]
            lines = [action_words.which_target(), *enemies]
            self.prompter.ask(Prompt(lambda: lines, lambda line: self._aim(actions.enemy(line))))

    def _aim(self, enemy: Opponent) -> None:
        self._target_memory.aim(self.session.view, enemy.position)
        self._ask_for_action(if_changed=True, name_target=True)

    # Menus.

    def _ways_on(self) -> list[MenuItem]:
        return menus.ways_on(self.session, has_library=self._to_library is not None, screen_reader=True)

    def _offer(self, items: Iterable[MenuItem], heading: str = "") -> None:
        """Ask for an item by its number. It is not confirmed: these menus stand only where play cannot go on."""
        again, self._last_typed = self._last_typed, ""
        options = [
            (
                with_colon(item.label, item.detail),
                partial(self._take, item, str(number) == again),
            )
            for number, item in enumerate(items, 1)
        ]
        self.prompter.ask(menu(options, heading, enter_is_first=not self.session.in_progress))

    def _take(self, item: MenuItem, may_be_a_slip: bool) -> None:
        """Carry out an item, after a yes if its number is the one that has just ended the story."""
        if may_be_a_slip and self.session.view.ending and self.prompter.console.is_terminal:
            self.prompter.confirm(undo_words.confirm_leaving_ending(item.label), partial(self._perform, item.command))
        else:
            self._perform(item.command)

    def _confirm(self, command: MenuCommand) -> None:
        if confirmation := menus.confirmation(self.session, command):
            self.prompter.confirm(confirmation.question, partial(self._perform, command))
        else:
            self._perform(command)

    def _perform(self, command: MenuCommand) -> None:
        """Carry out a command, once the player has said whom they will play, if there is a choice."""
        if characters := menus.characters(self.session, command):
            options = [(label, partial(self._carry_out, command, carry)) for label, carry in characters]
            self.prompter.ask(menu(options, series_words.who_plays(), enter_is_first=not self.session.in_progress))
        else:
            self._carry_out(command)

    def _carry_out(self, command: MenuCommand, carry: Carry | None = None) -> None:
        """Carry out a command, and say what follows it."""
        menus.perform(self.session, command, carry)
        match command:
            case MenuCommand.BEGIN | MenuCommand.BEGIN_WITHOUT_UNDO | MenuCommand.START_OVER | MenuCommand.PLAY_AGAIN:
                self.say(undo_words.begun_without_undo() if self.session.no_undo else "")
                self.show_turn()
            case MenuCommand.UNDO:
                self.undo_commands.undo()
            case MenuCommand.REDO:
                self.undo_commands.redo()
            case MenuCommand.CHOOSE_TURN:
                self.undo_commands.ask_for_turn()
            case MenuCommand.GO_BACK:
                self.show_afresh()
            case MenuCommand.RETURN_TO_BOOKMARK:
                self.show_afresh(menu_words.back_at_bookmark())
            case MenuCommand.SET_BOOKMARK:
                self.say(menu_words.bookmarked_at(self.session.bookmarked or ""))
            case MenuCommand.TITLE_CARD:
                self.open()
            case MenuCommand.HISTORY:
                self.prompter.handle_line(commands.history().name)
            case MenuCommand.SETTINGS:
                self.prompter.handle_line(commands.settings().name)
            case MenuCommand.SAVES:
                assert self._show_saves is not None
                self._show_saves()
            case MenuCommand.LIBRARY:
                assert self._to_library is not None
                self._to_library()
            case MenuCommand.QUIT:
                self.settings_commands.quit()
            case _:
                assert_never(command)

    def _bookmark(self, rest: str) -> None:
        if rest:
            raise BadInput(commands.bookmark_usage())
        if self.session.no_undo:
            raise BadInput(undo_words.no_going_back())
        is_first = self.session.bookmarked is None
        self._confirm(MenuCommand.SET_BOOKMARK)
        if is_first:
            self.say(commands.how_to_return())

    def _return(self, _: str) -> None:
        if not self.session.bookmarked:
            raise BadInput(undo_words.no_going_back() if self.session.no_undo else commands.return_needs_bookmark())
        self._confirm(MenuCommand.RETURN_TO_BOOKMARK)
