"""Give what each of Harlowe's commands and changers stands for."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from fatum_tui.importing.story import LineBreak, ParagraphBreak, Show, Var
from fatum_tui.importing.twine.harlowe.chains import Alternative, join_alternatives
from fatum_tui.importing.twine.loops import can_be_written_out
from fatum_tui.importing.twine.nodes import (
    Click,
    Conditional,
    Delay,
    Emphasis,
    GoBack,
    Goto,
    Inclusion,
    Link,
    Loop,
    Nodes,
    Output,
    Region,
    Restart,
    Rewrite,
    Selector,
    Spot,
    Styling,
    Unhide,
    nodes_in,
    setters,
    web_link,
)
from fatum_tui.importing.twine.syntax import Apply, Syntax, apply, is_call, unknown
from fatum_tui.importing.twine.tags import HtmlTag, MarkupPiece, pair_tags
from fatum_tui.text.added_labels import AddedLabels

_STYLE = re.compile(
    r"(text)?(colou?r|size|style|indent|rotate[xyz]?)|bg|background|font|css|align|(float)?box|button|opacity"
    r"|(b4r|border)(colou?r|size)?|cornerradius|(t8n|transition)\w*|(hover|link|line|char)style|collapse|nobr"
)
_CLICK = re.compile(r"(?:click|mouseover|mouseout)(replace|append|prepend|rerun|goto|undo|)")
_LINKS = {"link", "linkreplace", "linkreveal", "linkappend", "linkrepeat", "linkrerun"}
_CONDITIONS = {"if", "unless", "elseif", "else"}
_CHANGERS = {
    *_LINKS,
    *_CONDITIONS,
    *("replace", "append", "prepend", "after", "live", "event", "more", "hidden", "hook", "linkrevealgoto"),
    *("for", "loop", "dialog", "verbatim", "action"),
}


@dataclass(frozen=True, slots=True)
class MacroCall:
    """A macro call or a variable that stands in the prose."""

    value: Syntax
    spot: Spot


@dataclass(frozen=True, slots=True)
class HookContents:
    """A hook with its name, or a link, to which changers can be attached too."""

    body: Nodes
    is_link: bool = False
    region: Region | None = None


def _name(value: Syntax) -> str:
    return value.operator[1:-2] if isinstance(value, Apply) and value.operator.startswith("(") else ""


def _is_blank(piece: object) -> bool:
    return isinstance(piece, LineBreak) or (isinstance(piece, Show) and not piece.text.strip())


class HarloweMacros:
    def __init__(self, parse: Callable[[str, Spot], Nodes], labels: AddedLabels) -> None:
        #: The variables that are set to changers. They can be attached to a hook in any passage.
        self.stored_changers: dict[str, list[Apply]] = {}
        self._parse, self._labels = parse, labels

    def assemble(self, pieces: Sequence[MarkupPiece | MacroCall | HookContents]) -> Nodes:
        """Turn the pieces of a passage or a hook into nodes."""
        done: list[MarkupPiece | Alternative] = []
        position = 0
        while position < len(pieces):
            piece = pieces[position]
            position += 1
            if isinstance(piece, HookContents):
                done += self._attach([], piece)
            elif not isinstance(piece, MacroCall):
                done.append(piece)
            elif self._changers(piece.value):
                calls, hook, position = self._gather(pieces, position - 1)
                done += self._attach(calls, hook) if hook else self._unattached(calls)
            elif isinstance(piece.value, Var) and (hook := _hook_at(pieces, position)) and not hook.is_link:
                done += self._attach([MacroCall(apply("(if:)", piece.value), piece.spot)], hook)
                position += 1
            else:
                done += self._command(piece)
        return pair_tags(join_alternatives(done), marks_need_closing=True)

    def _changers(self, value: Syntax) -> list[Apply]:
        """Give the changers that a value is made of, if it is one."""
        if isinstance(value, Var):
            return self.stored_changers.get(value.name, [])
        if not isinstance(value, Apply):
            return []
        if value.operator == "+":
            left, right = map(self._changers, value.arguments)
            return left + right if left and right else []
        name = _name(value)
        click = _CLICK.fullmatch(name)
        is_changer = name in _CHANGERS or _STYLE.fullmatch(name) or (click and click[1] not in ("goto", "undo"))
        return [value] if is_changer else []

    def _gather(
        self, pieces: Sequence[MarkupPiece | MacroCall | HookContents], position: int
    ) -> tuple[list[MacroCall], HookContents | None, int]:
        """Give the changers from here on, what they are attached to, and the position after that."""
        calls: list[MacroCall] = []
        while isinstance(call := pieces[position], MacroCall) and (changers := self._changers(call.value)):
            calls += (MacroCall(changer, call.spot) for changer in changers)
            end = position = position + 1
            while position < len(pieces) and (_is_blank(pieces[position]) or _is_plus(pieces[position])):
                position += 1
            if position == len(pieces) or len(calls) > 20:
                return calls, None, end
        if isinstance(call, MacroCall) and not isinstance(call.value, Var):
            return calls, HookContents(self._command(call)), position + 1
        return (calls, call, position + 1) if isinstance(call, HookContents) else (calls, None, end)

    def _unattached(self, calls: list[MacroCall]) -> list[MarkupPiece | Alternative]:
        done: list[MarkupPiece | Alternative] = []
        for call in calls:
            name = _name(call.value)
            if _STYLE.fullmatch(name):
                done.append(Styling(f"({name}:)", call.spot))
            elif name in ("dialog", "linkrevealgoto"):
                done += self._attach([call], HookContents(()))
            else:
                done.append(call.spot.omit(f"the macro ({name}:) with no hook"))
        return done

    def _attach(self, calls: list[MacroCall], hook: HookContents) -> list[MarkupPiece | Alternative]:
        body, region = hook.body, hook.region
        condition: MacroCall | None = None
        # Conditions govern the whole, and links hold the rest, in whatever order the changers are added up.
        innermost_first = calls[::-1]
        innermost_first.sort(key=lambda each: (_is_condition(each), _name(each.value) in _LINKS))
        for call in innermost_first:
            match call.value:
                case Apply("(hook:)", (str(name),)):
                    region = Region("?" + name.lower(), (), bool(region and region.hidden))
                case Apply("(hidden:)"):
                    region = Region(region.name if region else "?", (), hidden=True)
                case Apply() as changer if not _is_condition(call):
                    body = self._change(changer, body, call.spot)
                case _ if condition:
                    body = (Conditional(_test(call), body, (), call.spot),)
                case _:
                    condition = call
        if region:
            body = (replace(region, body=body),)
        if condition:
            return [Alternative(_test(condition), body, condition.spot, _name(condition.value).startswith("else"))]
        return list(body)

    def _change(self, changer: Apply, body: Nodes, spot: Spot) -> Nodes:
        name, arguments = _name(changer), changer.arguments
        match name, arguments:
            case "textstyle", _ if {"bold", "italic", "underline", "mark"}.intersection(arguments):
                return (Emphasis(body, any(each != "bold" for each in arguments), "bold" in arguments),)
            case _ if _STYLE.fullmatch(name):
                return (Styling(changer.operator, spot), *body)
            case _, (label, *_) if name in _LINKS:
                return (Link(self._label(label, spot), body, spot, repeats=name in ("linkrepeat", "linkrerun")),)
            case "linkrevealgoto", (label, *target):
                return (Link(self._label(label, spot), (*body, Goto(target[0] if target else label, spot)), spot),)
            case _, (target, *_) if found := _CLICK.fullmatch(name):
                if found[1] == "replace" and is_call(target, "hook"):
                    body = (Rewrite(_region(target), body, True, spot),)
                return (self._click(target, body, spot, repeats=found[1] == "rerun"),)
            case "replace" | "append" | "prepend", (target, *others):
                emptied = (Rewrite(_region(each), (), name == "replace", spot) for each in others)
                return (Rewrite(_region(target), body, name == "replace", spot), *emptied)
            case "after", _:
                return (Delay(body, spot),)
            case "live", _:
                return _live(body, spot)
            case "dialog", (str(message), *buttons) if len(buttons) < 2:
                return (ParagraphBreak(), *self._parse(message, spot), ParagraphBreak(), *body)
            case "more", ():
                return (
                    Link((Show(self._labels.go_on),), body, spot),
                    spot.omit("the wait of (more:) for the other links"),
                )
        unread = (Conditional(unknown(f"the macro {changer.operator}"), body, (), spot),)
        match name, arguments:
            case "for" | "loop", (Apply("each", (Var(variable),)), *given):
                members: Syntax = apply("list", *given)
                match given:
                    case [Apply("spread", (Apply("(range:)", (int(first), int(last))),))]:
                        members = apply("range", min(first, last), max(first, last) + 1)
                    case [Apply("spread", (spread,))]:
                        members = spread
                if can_be_written_out(variable, members, body):
                    return (Loop(variable, members, body, unread, spot),)
        return unread

    def _command(self, call: MacroCall) -> Nodes:
        value, spot = call.value, call.spot
        name, arguments = _name(value), value.arguments if isinstance(value, Apply) else ()
        match name, arguments:
            case "set" | "put", _:
                return tuple(node for each in arguments for node in self._assignment(each, spot))
            case "print", (printed,):
                return (Output(printed, spot),)
            case "display", (target,):
                return (Inclusion(target, spot),)
            case "goto" | "redirect", (target,):
                return (Goto(target, spot),)
            case "linkgoto", (label, *targets):
                return (Link(self._label(label, spot), (Goto(targets[0] if targets else label, spot),), spot),)
            case "linkundo", (label, *_):
                return (Link(self._label(label, spot), (GoBack(spot),), spot),)
            case "undo", _:
                return (GoBack(spot),)
            case "restart" | "reload", ():
                return (Restart(),)
            case _, (target, *targets) if found := _CLICK.fullmatch(name):
                return (self._click(target, (Goto(targets[0], spot) if targets else GoBack(spot),), spot, not found),)
            case "show", _:
                return tuple(Unhide(_region(each), spot) for each in arguments)
            case "hide", _:
                return tuple(Rewrite(_region(each), (), True, spot) for each in arguments)
            case "linkshow", (label, *hooks):
                return (Link(self._label(label, spot), tuple(Unhide(_region(each), spot) for each in hooks), spot),)
            case "cyclinglink" | "dropdown", (_, *_):
                return _selector(arguments, spot)
            case "checkbox", (Apply("bind", (Var(variable), keeps)), str(label)):
                start = () if keeps else setters(Var(variable), False, spot)
                entries = (f"{label}: {self._labels.off}", False), (f"{label}: {self._labels.on}", True)
                return (*start, Selector(variable, entries, spot))
            case "input" | "inputbox" | "forceinput" | "forceinputbox", (Apply("bind", (variable, _)), *rest):
                texts = [each for each in rest if isinstance(each, str) and not re.fullmatch("[=X]+", each)]
                return setters(variable, apply("typed", texts[-1] if texts else "", ""), spot)
            case "alert", (message, *_):
                return (ParagraphBreak(), Output(message, spot), ParagraphBreak())
            case "gotourl" | "openurl", (str(address),):
                return web_link((Show(address),), address)
            case "enchant" | "change", (_, changer) if all(
                _STYLE.fullmatch(_name(each)) for each in [*self._changers(changer)] or (changer,)
            ):
                return (Styling(f"({name}:)", spot),)
            case "stop" | "animate" | "scroll" | "debug", _:
                return (Styling(f"({name}:)", spot),)
        return (Output(value, spot),)

    def _assignment(self, request: Syntax, spot: Spot) -> Nodes:
        if not (isinstance(request, Apply) and request.operator == "to"):
            return (spot.omit("a (set:) that sets nothing"),)
        target, value = request.arguments
        if isinstance(target, Var) and (changers := self._changers(value)):
            self.stored_changers[target.name] = changers[:20]
            is_style = all(_STYLE.fullmatch(_name(each)) for each in changers)
            return (Styling(f"${target.name}", spot) if is_style else spot.omit("a changer in a variable"),)
        return setters(target, value, spot)

    def _label(self, label: Syntax, spot: Spot) -> Nodes:
        return self._parse(label, spot) if isinstance(label, str) else (Output(label, spot),)

    def _click(self, target: Syntax, body: Nodes, spot: Spot, repeats: bool) -> Click:
        label = self._label(target, spot) if not is_call(target, "hook") else (Show(self._labels.go_on),)
        return Click(_region(target), Link(label, body, spot, repeats))


def _hook_at(pieces: Sequence[object], position: int) -> HookContents | None:
    piece = pieces[position] if position < len(pieces) else None
    return piece if isinstance(piece, HookContents) else None


def _is_plus(piece: MarkupPiece | MacroCall | HookContents | HtmlTag) -> bool:
    return isinstance(piece, Show) and piece.text.strip() == "+"


def _is_condition(call: MacroCall) -> bool:
    return _name(call.value) in _CONDITIONS


def _test(call: MacroCall) -> Syntax:
    match call.value:
        case Apply("(if:)" | "(elseif:)", (when,)):
            return when
        case Apply("(unless:)", (when,)):
            return apply("not", when)
        case Apply("(else:)", ()):
            return True
    return unknown(f"the macro ({_name(call.value)}:), as it is written here")


def _region(target: Syntax) -> str:
    """Give the name of a hook with its `?`. Some words of the passage are a region with no name."""
    return str(target.arguments[0]) if isinstance(target, Apply) and target.operator == "hook" else ""


def _live(body: Nodes, spot: Spot) -> Nodes:
    """A hook that runs again and again is a pause if its first run stops it, or if it only shows words and links."""
    stops = any(isinstance(node, Goto) or (isinstance(node, Styling) and node.what == "(stop:)") for node in body)
    is_fixed = not any(isinstance(node, Conditional | Output | Inclusion) for node in nodes_in(body))
    if stops or (is_fixed and all(isinstance(node, Show | LineBreak | Link | Emphasis | Styling) for node in body)):
        return (Delay(body, spot),)
    return (spot.omit("the repeats of a timer"), Delay(body, spot))


def _selector(arguments: tuple[Syntax, ...], spot: Spot) -> Nodes:
    variable, keeps = Var(f"_link_{spot.source.line}_{spot.source.column}"), False
    match arguments:
        case (Apply("bind", (Var() as variable, bool(keeps))), _, *_):
            arguments = arguments[1:]
    start = setters(variable, arguments[0], spot)
    if keeps:
        start = (Conditional(apply("defined", variable), (), start, spot),)
    return (*start, Selector(variable.name, tuple((each, each) for each in arguments if each != ""), spot))
