"""Runs the commands that say something again. None of them can change the run."""

from collections.abc import Callable

from fatum_tui.engine.view import Choice, View
from fatum_tui.line_mode import announcer
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, named, whole_number
from fatum_tui.session import Session, TitleCard, Turn
from fatum_tui.session.history_search import HistorySearch, passages
from fatum_tui.session.undo import can_go_back_to
from fatum_tui.text import actions as action_words
from fatum_tui.text import commands, forecast, history, library, messages, pages, results, review, scenes, sheet
from fatum_tui.text import undo as undo_words
from fatum_tui.text.joining import sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.prose import Prose
from fatum_tui.text.settings import Verbosity, verbosity_words

_USUAL_HISTORY = 5


def title_card(card: TitleCard) -> list[str]:
    heading = [library.title_and_author(card.title, card.author)]
    if card.version:
        heading.append(library.version_sentence(card.version))
    cover = pages.cover(card.cover.alt) if card.cover else ""
    return [sentences(heading), Prose(card.description), cover, pages.hint() if card.has_pages else ""]


def tally(card: TitleCard) -> str:
    return library.endings_found(len(card.found), card.endings)


def record(card: TitleCard) -> list[str]:
    """List the endings that the player has found."""
    endings = []
    for each in card.found:
        said = library.found_ending(each.title, each.failure, each.character, each.kept)
        endings.append(sentences([said, undo_words.record_sentence()]) if each.no_undo else said)
    return [tally(card), *endings]


class ReviewCommands:
    def __init__(self, prompter: Prompter, session: Session, actions: Callable[[], Actions]) -> None:
        self._prompter = prompter
        self._session = session
        self._actions = actions

    def commands(self) -> list[Command]:
        def saying(lines: Callable[[str], list[str]]) -> Callable[[str], None]:
            return lambda rest: self._prompter.say(*lines(rest))

        return [
            Command.of(commands.look(), saying(self._look)),
            Command.of(commands.actions(), lambda _: self._prompter.repeat()),
            Command.of(commands.last(), saying(self._last)),
            Command.of(commands.status(), saying(self._status)),
            Command.of(commands.items(), saying(self._items)),
            Command.of(commands.sheet(), saying(self._sheet)),
            Command.of(commands.describe(), saying(self._describe)),
            Command.of(forecast.command(), saying(self._odds)),
            Command.of(commands.enemies(), saying(self._enemies)),
            Command.of(commands.history(), saying(self._history)),
            Command.of(commands.endings(), saying(self._endings)),
        ]

    @property
    def _view(self) -> View:
        if not self._session.has_view:
            raise BadInput(review.no_scene_yet())
        return self._session.view

    def _look(self, rest: str) -> list[str]:
        if not self._session.has_view:
            return [self._session.lost.message] if self._session.lost else title_card(self._session.title_card)
        if rest:
            first, _, name = rest.partition(" ")
            return self._describe(name if name and first in commands.at_words() else rest)
        return announcer.look(self._view) or announcer.narration(self._view) or [review.no_text()]

    def _last(self, _: str) -> list[str]:
        return announcer.last(self._view, "full") or [review.no_result()]

    def _status(self, _: str) -> list[str]:
        return [sheet.status(self._view.sheet) or review.no_status()]

    def _items(self, _: str) -> list[str]:
        pack = self._view.sheet.pack
        carried = review.carried(self._view.sheet)
        return [sentences([carried, sentence(messages.room(pack))]) if pack else carried, *self._uses("items")]

    def _sheet(self, _: str) -> list[str]:
        described = self._session.settings.verbosity != "brief"
        return sheet.sheet(self._view.sheet, described) + self._uses("items", "abilities")

    def _uses(self, *sections: str) -> list[str]:
        """List the playable uses of what those sections of the sheet hold, by their numbers among the actions."""
        actions = self._actions()
        held = {entry.name for entry in self._view.sheet.entries if entry.section in sections}
        numbered = zip(actions.choices, actions.lines(scenes.action), strict=False)
        uses = [line for choice, line in numbered if choice.kind == "use" and choice.subject in held]
        return [review.usable_now(), *uses] if uses else []

    def _describe(self, rest: str) -> list[str]:
        view = self._view
        if not rest:
            raise BadInput(commands.describe_usage())
        number, actions = whole_number(rest), self._actions()
        if number is not None and (answers := self._prompter.question.described):
            if not 1 <= number <= len(answers):
                raise BadInput(commands.describe_number_usage(len(answers)))
            return [answers[number - 1]]
        if number is not None and actions.choices:
            if not 1 <= number <= actions.count:
                raise BadInput(commands.describe_number_usage(actions.count))
            choice = actions.chosen(rest)
            return _about_action(view, choice) if choice else [action_words.about_change_target()]
        things = _things(view)
        if found := named(rest, things):
            return list(dict.fromkeys(line for name in found for line in things[name]))
        labelled = {choice.label: choice for choice in actions.choices}
        lines = [line for label in named(rest, labelled) for line in _about_action(view, labelled[label])]
        return lines or [review.no_such_name()]

    def _odds(self, rest: str) -> list[str]:
        return self._actions().odds_in_full(rest) if self._view.actions else [forecast.none_here()]

    def _enemies(self, _: str) -> list[str]:
        fight = self._view.fight
        return scenes.fighters(fight) if fight else [review.no_fight()]

    def _history(self, rest: str) -> list[str]:
        count: int | None = _USUAL_HISTORY
        verbosity = self._session.settings.verbosity
        wanted = []
        for word in rest.casefold().split():
            if word in verbosity_words("full"):
                verbosity = "full"
            elif word in commands.all_turns_words() or whole_number(word):
                count = whole_number(word)
            elif any(map(str.isalpha, word)):
                wanted.append(word)
            else:
                raise BadInput(commands.history_usage())
        if wanted and self._session.has_view:
            return search(self._session, " ".join(wanted), count)
        past = self._session.whole_history(count) if self._session.has_view else []
        return [line for turn in past for line in _past_turn(turn, verbosity)] or [history.nothing_yet()]

    def _endings(self, _: str) -> list[str]:
        return record(self._session.title_card)


def _about_action(view: View, choice: Choice) -> list[str]:
    """Describe an action, with what is held of each cost, and how its target stands."""
    owed = {cost.name for cost in (*choice.costs, choice.price) if cost}
    held = [entry for entry in view.sheet.entries if entry.name in owed]
    more = [review.you_have(held)] if held else []
    if choice.price and view.sheet.pack:
        more.append(scenes.load(view.sheet.pack))
    if view.fight and choice.target is not None:
        more.append(review.aimed_at(view.fight.enemies[choice.target - 1]))
    if not more and not choice.description:
        more.append(review.no_description())
    return [sentences([sentence(scenes.action(choice, description=True)), *more])]


def _things(view: View) -> dict[str, list[str]]:
    """Map each name that the player can see to what is said of it."""

    def described(name: str, description: str, said: str = "") -> tuple[str, list[str]]:
        bare = said in ("", name)
        return name, [sheet.described(said or name, description or (review.no_description() if bare else ""))]

    questions = view.form.questions if view.form else ()
    answers = [each for asked in questions for each in asked.answers]
    # A later one of the same name says more.
    things = dict(
        [
            *(described(asked.name, asked.description) for asked in questions),
            *(described(grant.name, grant.description) for each in answers for grant in each.grants),
            *(described(each.name, scenes.about_answer(each)) for each in answers),
            *(described(each.subject, each.description) for each in view.actions),
            *([(view.shop.name, [scenes.shop_summary(view.shop, view.sheet.pack)])] if view.shop else []),
            described(view.sheet.class_name, view.sheet.class_description),
            *(described(each.name, each.description, messages.entry(each)) for each in view.sheet.entries),
            *(
                described(each.counted_name, each.description, messages.entry(each))
                for each in view.sheet.entries
                if each.counted_name
            ),
        ]
    )
    for enemy in view.fight.enemies if view.fight else ():
        things.setdefault(enemy.name, []).append(scenes.opponent(enemy))
        for name, value in enemy.stats:
            things.setdefault(name, []).append(review.enemy_stat(enemy.name, name, value))
    return things


def search(session: Session, typed: str, most: int | None = _USUAL_HISTORY) -> list[str]:
    """Name the latest turns that have these words, each with the first passage that has one."""
    found = HistorySearch(session.whole_history()).find(typed)
    told, wanted = found[-most:] if most else found, typed.casefold().split()
    lines = [undo_words.turns_found(len(found))]
    if len(told) < len(found):
        lines.append(undo_words.latest_found(len(told)))
    for turn in told:
        shown = passages(turn)
        hit = next(passage for passage in shown if any(word in passage.casefold() for word in wanted))
        lines += dict.fromkeys([shown[0], sentence(hit)])
    if told and can_go_back_to(session, told[0]):
        lines.append(undo_words.how_to_go_back(told[0].number))
    return lines


def _past_turn(turn: Turn, verbosity: Verbosity) -> list[str]:
    whole = verbosity == "full"
    lines = [history.turn_heading(turn.number, turn.label)]
    lines += results.describe_result(turn.result, "full" if whole else "brief")
    if turn.result.arrived and turn.title:
        lines.append(history.reached(turn.title))
    if whole:
        lines += map(Prose, turn.text)
    if turn.ending:
        lines += scenes.ending(turn.ending) if whole else [history.reached_ending(turn.ending.title)]
    return lines
