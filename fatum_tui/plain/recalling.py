"""The commands that say something again. None of them can change the run."""

from collections.abc import Callable, Iterator

from fatum_tui.engine.view import View
from fatum_tui.game import Game, TitleCard, Turn
from fatum_tui.narration import Verbosity, phrases, results, scenes, sheets
from fatum_tui.narration.phrases import sentence
from fatum_tui.plain import turns
from fatum_tui.plain.actions import Actions
from fatum_tui.plain.dialogue import BadInput, Command, Dialogue, span, whole_number

_USUAL_HISTORY = 5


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


class Recall:
    def __init__(self, dialogue: Dialogue, game: Game, actions: Callable[[], Actions]) -> None:
        self._dialogue = dialogue
        self._game = game
        self._actions = actions

    def commands(self) -> list[Command]:
        def saying(lines: Callable[[str], list[str]]) -> Callable[[str], None]:
            return lambda rest: self._dialogue.say(*lines(rest))

        return [
            Command("look", "l", "the scene again", saying(self._look)),
            Command("actions", "a", "the choices again", lambda _: self._dialogue.repeat()),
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
        return self._game.in_progress and self._game.lost is None

    @property
    def _view(self) -> View:
        if not self._has_view:
            raise BadInput("There is no scene yet: choose by number first.")
        return self._game.view

    def _look(self, rest: str) -> list[str]:
        if not self._has_view:
            return [self._game.lost.message] if self._game.lost else title_card(self._game.title_card)
        if rest:
            return self._describe(rest.removeprefix("at "))
        return turns.look(self._view) or ["This scene has no text."]

    def _last(self, _: str) -> list[str]:
        return turns.last(self._view, "full") or ["There is no result to repeat."]

    def _status(self, _: str) -> list[str]:
        return [sheets.status(self._view.sheet) or "You have no numbers or statuses."]

    def _items(self, _: str) -> list[str]:
        sheet = self._view.sheet
        items = [sentence(phrases.entry(entry)) for entry in sheet.entries if entry.section == "items"]
        room = [sentence(phrases.room(sheet.pack))] if sheet.pack else []
        return [" ".join([*(items or ["You carry nothing."]), *room])]

    def _sheet(self, _: str) -> list[str]:
        return sheets.sheet(self._view.sheet, descriptions=self._game.settings.verbosity != "brief")

    def _describe(self, rest: str) -> list[str]:
        view = self._view
        if not rest:
            raise BadInput("Type describe and then a name, or the number of an action.")
        number, choices = whole_number(rest), self._actions().choices
        if number is not None and choices:
            if not 1 <= number <= len(choices):
                raise BadInput(f"Type describe and then {span(len(choices))}.")
            return [sentence(scenes.action(choices[number - 1], description=True))]
        found = {name: said for name, said in _things(view) if rest.casefold() in name.casefold()}
        return list(found.values()) or ["There is nothing of that name on your sheet or on offer."]

    def _enemies(self, _: str) -> list[str]:
        fight = self._view.fight
        return scenes.fighters(fight) if fight else ["There is no fight here."]

    def _past(self, rest: str) -> list[str]:
        count: int | None = _USUAL_HISTORY
        verbosity = self._game.settings.verbosity
        for word in rest.casefold().split():
            if word == "full":
                verbosity = "full"
            elif word == "all" or whole_number(word):
                count = whole_number(word)
            else:
                raise BadInput("After history, type a number of turns or all, and full to hear their text.")
        past = self._game.history(count) if self._has_view else []
        return [line for turn in past for line in _past_turn(turn, verbosity)] or ["Nothing has happened yet."]

    def _endings(self, _: str) -> list[str]:
        return record(self._game.title_card)


def _things(view: View) -> Iterator[tuple[str, str]]:
    """Each name that has a description, and what to say of it. A later one of the same name says more."""
    for question in view.form.questions if view.form else ():
        yield from ((answer.name, sheets.described(answer.name, answer.description)) for answer in question.answers)
    yield from ((each.subject, sheets.described(each.subject, each.description)) for each in view.actions)
    yield view.sheet.class_name, sheets.described(view.sheet.class_name, view.sheet.class_description)
    yield from ((each.name, sheets.described(phrases.entry(each), each.description)) for each in view.sheet.entries)


def _past_turn(turn: Turn, verbosity: Verbosity) -> list[str]:
    whole = verbosity == "full"
    label = turn.label or "Character created"
    lines = [sentence(f"Turn {turn.number}: {label}") if turn.number else "The opening."]
    lines += results.told(turn.result, "full" if whole else "brief")
    if turn.result.arrived and turn.title:
        lines.append(sentence(f"Reached {turn.title}"))
    if whole:
        lines += map(str, turn.text)
    if turn.ending:
        lines += scenes.ending(turn.ending) if whole else [sentence(f"Ending: {turn.ending.title}")]
    return lines
