"""The commands that say something again. None of them can change the run."""

from collections.abc import Callable

from fatum_tui.engine.view import Choice, View
from fatum_tui.line_mode import announcer
from fatum_tui.line_mode.actions import CHANGE_TARGET, Actions
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, named, span, whole_number
from fatum_tui.session import Session, TitleCard, Turn
from fatum_tui.text import messages, results, scenes
from fatum_tui.text import sheet as sheets
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import Verbosity, sentence
from fatum_tui.text.notation import WORDS

_USUAL_HISTORY = 5
_UNDESCRIBED = "The adventure says no more about it."


def title_card(card: TitleCard) -> list[str]:
    heading = [f"{card.title}, by {card.author}" if card.author else card.title]
    heading += [f"Version {card.version}"] if card.version else []
    return [" ".join(map(sentence, heading)), card.description]


def tally(card: TitleCard) -> str:
    return f"Endings found: {len(card.found)} of {card.endings}."


def record(card: TitleCard) -> list[str]:
    lines = [tally(card)]
    for found in card.found:
        title = sentence(f"{found.title or 'Untitled'}{', a bad end' if found.failure else ''}")
        keeper = found.character or "You"
        lines.append(f"{title} {sentence(f'{keeper} kept {scenes.kept(found.kept)}')}" if found.kept else title)
    return lines


class ReviewCommands:
    def __init__(self, prompter: Prompter, session: Session, actions: Callable[[], Actions]) -> None:
        self._prompter = prompter
        self._session = session
        self._actions = actions

    def commands(self) -> list[Command]:
        def saying(lines: Callable[[str], list[str]]) -> Callable[[str], None]:
            return lambda rest: self._prompter.say(*lines(rest))

        return [
            Command("look", "l", "the scene again", saying(self._look)),
            Command("actions", "a", "the choices again", lambda _: self._prompter.repeat()),
            Command("last", "r", "the last result, with all its dice", saying(self._last), ("result",)),
            Command("status", "s", "your numbers and statuses", saying(self._status)),
            Command("items", "i", "what you carry", saying(self._items), ("inventory",)),
            Command("sheet", "c", "your whole character, described", saying(self._sheet), ("character",)),
            Command("describe", "d", "one thing, by its name or its action's number", saying(self._describe), ("x",)),
            Command("enemies", "e", "how the fight stands", saying(self._enemies)),
            Command(
                "history", "h", "the last 5 turns. Add a number for more, or full for their text", saying(self._past)
            ),
            Command("endings", "", "those that you have found", saying(self._endings), ("record",)),
        ]

    @property
    def _has_view(self) -> bool:
        return self._session.in_progress and self._session.lost is None

    @property
    def _view(self) -> View:
        if not self._has_view:
            raise BadInput("There is no scene yet: choose by number first.")
        return self._session.view

    def _look(self, rest: str) -> list[str]:
        if not self._has_view:
            return [self._session.lost.message] if self._session.lost else title_card(self._session.title_card)
        if rest:
            return self._describe(rest.removeprefix("at "))
        return announcer.look(self._view) or ["This scene has no text."]

    def _last(self, _: str) -> list[str]:
        return announcer.last(self._view, "full") or ["There is no result to repeat."]

    def _status(self, _: str) -> list[str]:
        return [sheets.status(self._view.sheet) or "You have no numbers or statuses."]

    def _items(self, _: str) -> list[str]:
        sheet = self._view.sheet
        items = [sentence(messages.entry(entry)) for entry in sheet.entries if entry.section == "items"]
        room = [sentence(messages.room(sheet.pack))] if sheet.pack else []
        return [" ".join([*(items or ["You carry nothing."]), *room])]

    def _sheet(self, _: str) -> list[str]:
        return sheets.sheet(self._view.sheet, descriptions=self._session.settings.verbosity != "brief")

    def _describe(self, rest: str) -> list[str]:
        view = self._view
        if not rest:
            raise BadInput("Type describe and then a name, or the number of an action.")
        number, actions = whole_number(rest), self._actions()
        if number is not None and actions.choices:
            count = len(actions.choices) + actions.has_several_targets
            if not 1 <= number <= count:
                raise BadInput(f"Type describe and then {span(count)}.")
            if number > len(actions.choices):
                return [f"{CHANGE_TARGET}: aim at another enemy. It takes no turn."]
            return _about_action(view, actions.choices[number - 1])
        things = _things(view)
        if found := named(rest, things):
            return list(dict.fromkeys(line for name in found for line in things[name]))
        labelled = {choice.label: choice for choice in actions.choices}
        lines = [line for label in named(rest, labelled) for line in _about_action(view, labelled[label])]
        return lines or ["Nothing here or on your sheet has that name."]

    def _enemies(self, _: str) -> list[str]:
        fight = self._view.fight
        return scenes.fighters(fight) if fight else ["There is no fight here."]

    def _past(self, rest: str) -> list[str]:
        count: int | None = _USUAL_HISTORY
        verbosity = self._session.settings.verbosity
        for word in rest.casefold().split():
            if word == "full":
                verbosity = "full"
            elif word == "all" or whole_number(word):
                count = whole_number(word)
            else:
                raise BadInput("After history, type a number of turns or all, and full to hear their text.")
        past = self._session.history(count) if self._has_view else []
        return [line for turn in past for line in _past_turn(turn, verbosity)] or ["Nothing has happened yet."]

    def _endings(self, _: str) -> list[str]:
        return record(self._session.title_card)


def _about_action(view: View, choice: Choice) -> list[str]:
    """Its description, and all else that bears on it: what is held of each cost, and how its target stands."""
    owed = {cost.name for cost in (*choice.costs, choice.price) if cost}
    held = [messages.entry(entry) for entry in view.sheet.entries if entry.name in owed]
    more = [sentence(f"You have {listed(held)}")] if held else []
    if choice.price and view.sheet.pack:
        more.append(scenes.load(view.sheet.pack))
    if view.fight and choice.target is not None:
        more.append(f"Aimed at {scenes.opponent(view.fight.enemies[choice.target - 1])}")
    said = sentence(scenes.action(choice, description=True))
    return [" ".join([said, *(more or ([] if choice.description else [_UNDESCRIBED]))])]


def _things(view: View) -> dict[str, list[str]]:
    """What to say of each name that the reader can see."""

    def described(name: str, description: str, said: str = "") -> tuple[str, list[str]]:
        bare = said in ("", name)
        return name, [sheets.described(said or name, description or (_UNDESCRIBED if bare else ""))]

    questions, sheet = view.form.questions if view.form else (), view.sheet
    # A later one of the same name says more.
    things = dict(
        [
            *(described(asked.name, asked.description) for asked in questions),
            *(described(each.name, each.description) for asked in questions for each in asked.answers),
            *(described(each.subject, each.description) for each in view.actions),
            *([(view.shop.name, [scenes.stall(view.shop, sheet.pack)])] if view.shop else []),
            described(sheet.class_name, sheet.class_description),
            *(described(each.name, each.description, messages.entry(each)) for each in sheet.entries),
        ]
    )
    for enemy in view.fight.enemies if view.fight else ():
        things.setdefault(enemy.name, []).append(scenes.opponent(enemy))
        for name, value in enemy.stats:
            things.setdefault(name, []).append(f"{enemy.name} has {WORDS.beside(name, value)}.")
    return things


def _past_turn(turn: Turn, verbosity: Verbosity) -> list[str]:
    whole = verbosity == "full"
    label = turn.label or "Character created"
    lines = [sentence(f"Turn {turn.number}: {label}") if turn.number else "The opening."]
    lines += results.describe_result(turn.result, "full" if whole else "brief")
    if turn.result.arrived and turn.title:
        lines.append(sentence(f"Reached {turn.title}"))
    if whole:
        lines += map(str, turn.text)
    if turn.ending:
        lines += scenes.ending(turn.ending) if whole else [sentence(f"Ending: {turn.ending.title}")]
    return lines
