"""Make turns of a page: what a passage shows, what it then offers, and what a link that stays on the page does.

A Twine passage is run from top to bottom, and only then seen. So a jump hides the words before it, and a link stays on
offer under the condition that held when it was shown.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from fatum_tui.importing.story import (
    Anchor,
    Ask,
    Assign,
    Body,
    End,
    Expr,
    If,
    Jump,
    Omission,
    Option,
    ParagraphBreak,
    Print,
    Random,
    Remark,
    Show,
    Statement,
    Var,
)
from fatum_tui.importing.twine.statements import (
    IncludingJump,
    TimedOption,
    TypedAssign,
    always_leaves,
    assigned_in,
    before_any_click,
    conjunction,
    is_words,
    may_leave,
    negation,
)
from fatum_tui.importing.twine.typed_answers import ask_for_answers
from fatum_tui.importing.walk import expressions_in, statements_in, variables_in
from fatum_tui.model.errors import Source


def make_turns(name: str, body: Body) -> Body:
    return (ParagraphBreak(), *ask_for_answers(name, _TurnMaker(name).page(body)))


def _options(body: Body) -> list[Option]:
    return [each for each in before_any_click(body) if isinstance(each, Option)]


def _always_offers(body: Body) -> bool:
    return any(
        isinstance(each, Jump | End)
        or (isinstance(each, Option) and each.when is True and (always_leaves(each.body) or not each.once))
        or (isinstance(each, If) and _always_offers(each.then) and _always_offers(each.otherwise))
        for each in body
    )


def _has_last_words(body: Body) -> bool:
    """Say whether some branch has words and no way on, which is how an ending under a condition is written."""
    branches = [part for each in before_any_click(body) if isinstance(each, If) for part in (each.then, each.otherwise)]
    return any(any(map(is_words, part)) and not _options(part) and not may_leave(part) for part in branches)


def _is_unstable(value: Expr, changing: set[str]) -> bool:
    return bool(variables_in(value) & changing) or any(isinstance(each, Random) for each in expressions_in(value))


def _words(body: Body) -> str:
    return " ".join("".join(each.text if isinstance(each, Show) else " " for each in before_any_click(body)).split())


class _TurnMaker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._numbers = count(1)
        self._flags: dict[str, Source] = {}

    def page(self, body: Body) -> Body:
        """Give a body that runs on from what it shows to the player's choice, or to the end of the story."""
        body = self._jumps_first(body)
        if always_leaves(body):
            return self._set_apart(body, set(), None)[0] if _options(body) else body
        options = _options(body)
        if not options:
            return (*body, End(self._name))
        if all(isinstance(each, TimedOption) for each in options):
            return self._page_that_moves_on(body)
        if len(options) == 1 and options[0] in body and options[0].once and options[0].when is True:
            only = options[0]
            if not always_leaves(only.body):
                rest = (each for each in body if each is not only)
                return (*rest, Option(only.label, (), only.source), Ask(), *self.page(only.body))
        stays = [each for each in options if not always_leaves(each.body)]
        is_ending = not _always_offers(body) and (bool(stays) or _has_last_words(body))
        ask = Ask((End(self._name),) if is_ending else None)
        # A question in the middle of the page must not offer the links before it.
        if not stays and not any(isinstance(each, TypedAssign) for each in before_any_click(body)):
            return (*self._in_place(body), ask)
        anchor = Anchor(f"{self._name} links", generated=True)
        shown, offers = self._set_apart(body, {name for each in stays for name in assigned_in(each.body)}, anchor)
        resets = (Assign(flag, False, source) for flag, source in self._flags.items())
        return (*resets, *shown, anchor, *offers, ask)

    def _page_that_moves_on(self, body: Body) -> Body:
        """With nothing to click, a timer's jump needs no choice. The words before it have been seen."""

        def inline(statements: Body) -> Body:
            done: list[Statement] = []
            for each in statements:
                if isinstance(each, If):
                    done.append(replace(each, then=inline(each.then), otherwise=inline(each.otherwise)))
                else:
                    done += (ParagraphBreak(), *inline(each.body)) if isinstance(each, TimedOption) else (each,)
            return tuple(done)

        if any(not isinstance(each, TimedOption) for each in statements_in(body) if isinstance(each, Option)):
            return self.page(self._untimed(body))
        shown, timers = self._set_apart(body, set(), None)
        later = (If(each.when, inline((each,)), (), each.source) for each in timers)
        moves = tuple(part for each in later for part in (each.then if each.when is True else (each,)))
        return (*shown, *moves) if always_leaves(moves) else (*shown, *moves, End(self._name))

    def _untimed(self, body: Body) -> Body:
        return tuple(
            replace(each, then=self._untimed(each.then), otherwise=self._untimed(each.otherwise))
            if isinstance(each, If)
            else Option(each.label, each.body, each.source, each.when, each.once)
            if isinstance(each, TimedOption)
            else each
            for each in body
        )

    def _in_place(self, body: Body) -> Body:
        done: list[Statement] = []
        for each in body:
            if isinstance(each, If):
                each = replace(each, then=self._in_place(each.then), otherwise=self._in_place(each.otherwise))
            done.append(self._choice(each, self._jumps_first(each.body)) if isinstance(each, Option) else each)
        return tuple(done)

    def _choice(self, option: Option, body: Body) -> Option:
        if isinstance(option, TimedOption):
            body = (Omission("a time limit, which is now a choice", "", option.source), *body)
        return Option(option.label, body, option.source, option.when)

    def _remember(self, value: Expr, source: Source, into: list[Statement]) -> Var:
        variable = Var(f"{self._name} shown {next(self._numbers)}")
        into.append(Assign(variable.name, value, source))
        return variable

    def _set_apart(self, body: Body, changing: set[str], anchor: Anchor | None) -> tuple[Body, list[Option]]:
        """Take the options out of a body, each with its whole condition. `changing` may be assigned after the body."""
        shown: list[Statement] = []
        offers: list[Option] = []
        later = set(changing)
        # Both lists are built backwards, since what matters of a condition is what is assigned after it.
        for statement in reversed(body):
            if isinstance(statement, Option):
                offers += reversed(self._offers(statement, changing, anchor) if anchor else [statement])
                continue
            later |= assigned_in((statement,))
            if not isinstance(statement, If):
                shown.append(statement)
                continue
            (then, first), (otherwise, second) = (
                self._set_apart(each, later, anchor) for each in (statement.then, statement.otherwise)
            )
            when, before = statement.when, list[Statement]()
            if (first or second) and _is_unstable(when, later):
                when = self._remember(when, statement.source, before)
            shown += [If(when, then, otherwise, statement.source)] * bool(then or otherwise) + before
            for test, options in ((negation(when), second), (when, first)):
                offers += (replace(each, when=conjunction(test, each.when)) for each in reversed(options))
        return tuple(reversed(shown)), offers[::-1]

    def _offers(self, option: Option, changing: set[str], anchor: Anchor) -> list[Option]:
        """Give the option for a link, and then those for the links that it reveals."""
        body = self._jumps_first(option.body)
        if always_leaves(body):
            return [self._choice(option, body)]
        shown, revealed = self._set_apart(body, changing, anchor)
        back = (*shown, ParagraphBreak(), Jump(anchor.name, option.source))
        if not option.once and not revealed:
            return [self._choice(option, back)]
        flag = " ".join(["clicked", *_words(option.label)[:40].split()[:4]]).ljust(8)
        flag = f"{flag} {next(self._numbers)}" if flag in self._flags else flag
        self._flags[flag] = option.source
        when = conjunction(option.when, negation(Var(flag))) if option.once else option.when
        link = self._choice(replace(option, when=when), (Assign(flag, True, option.source), *back))
        return [
            link,
            *(replace(each, when=conjunction(Var(flag), each.when)) for each in revealed),
        ]

    def _jumps_first(self, body: Body) -> Body:
        """Move the jumps, and the assignments before them, ahead of all that is shown."""
        for position, statement in enumerate(body):
            if any(isinstance(each, TypedAssign | IncludingJump) for each in before_any_click((statement,))):
                # The player sees the words before these.
                return (*body[: position + 1], *self._jumps_first(body[position + 1 :]))
        last = max((position for position, each in enumerate(body) if may_leave((each,))), default=-1)
        logic, shown, _ = self._split(body[: last + 1], set())
        rest = body[last + 1 :]
        if not always_leaves(logic):
            return (*logic, *shown, *rest)
        unseen = _words(rest)
        notes = (each for each in statements_in(rest) if isinstance(each, Omission | Remark))
        return (
            *notes,
            *[Remark(f"Never shown, since play moves on first: {unseen}")] * any(map(str.isalnum, unseen)),
            *logic,
        )

    def _split(self, body: Body, changing: set[str]) -> tuple[Body, Body, set[str]]:
        """Give what a body does, what it shows if it does not jump, and what has then been assigned by the end."""
        first_exit = next((position for position, each in enumerate(body) if always_leaves((each,))), None)
        logic: list[Statement] = []
        shown: list[Statement] = []
        later = set(changing)
        for statement in reversed(body if first_exit is None else body[: first_exit + 1]):
            before: list[Statement] = []
            if isinstance(statement, If):
                (then, first, one), (otherwise, second, other) = (
                    self._split(each, later) for each in (statement.then, statement.otherwise)
                )
                later |= one | other
                when = statement.when
                if always_leaves(then) or always_leaves(otherwise):
                    shown += reversed(first + second)
                elif first or second:
                    when = self._remember(when, statement.source, before) if _is_unstable(when, later) else when
                    shown.append(If(when, first, second, statement.source))
                logic += [If(when, then, otherwise, statement.source)] * bool(then or otherwise)
            elif isinstance(statement, Assign | Jump | End | Omission | Remark):
                logic.append(statement)
                later |= assigned_in((statement,))
            elif isinstance(statement, Print) and first_exit is None and variables_in(statement.value) & later:
                shown.append(replace(statement, value=self._remember(statement.value, statement.source, before)))
            else:
                shown.append(statement)
            logic += before
        if first_exit is None:
            return tuple(reversed(logic)), tuple(reversed(shown)), later
        unseen = _words((*reversed(shown), *body[first_exit + 1 :]))
        notes = [Remark(f"Never shown, since play moves on first: {unseen}")] * any(map(str.isalnum, unseen))
        return (*notes, *reversed(logic)), (), set()
