"""Give what each of SugarCube's macros and links stands for."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from fatum_tui.importing.story import LineBreak, Show, Var
from fatum_tui.importing.twine.javascript import STRING, parse_expression, parse_statements, unquote
from fatum_tui.importing.twine.limits import MAX_EXPRESSION_DEPTH
from fatum_tui.importing.twine.loops import can_be_written_out
from fatum_tui.importing.twine.nodes import (
    Conditional,
    Delay,
    GoBack,
    Goto,
    Inclusion,
    Link,
    Loop,
    Nodes,
    Output,
    Rewrite,
    Selector,
    Silent,
    Spot,
    Styling,
    is_address,
    nodes_in,
    setters,
    split_link,
    web_link,
)
from fatum_tui.importing.twine.syntax import PREVIOUS, Apply, Syntax, apply, is_call, terms_in, unknown
from fatum_tui.importing.twine.tags import HtmlTag
from fatum_tui.text.added_labels import AddedLabels

LINK = r"\[\[(?!\[)(?:[^\[\]\n]|\]\[|\[[^\[\]\n]{0,200}\]){1,2000}+\]\]"
#: The tags that divide a macro's contents.
CLAUSES = {
    "if": ("elseif", "else"),
    "switch": ("case", "default"),
    "timed": ("next",),
    "cycle": ("option", "optionsfrom"),
    "listbox": ("option", "optionsfrom"),
}
_ARGUMENT = re.compile(rf"{STRING}|`[^`]*+`|\[[<>]?img\[.*?\]\]|{LINK}|\S+")
_COUNTING = re.compile(
    r"(?P<name>[$_]\w++) *+(?:to\b|=)(?P<first>[^;]++); *+(?P=name) *+(?P<test>lte?\b|<=?)(?P<end>[^;&|?]++); *+"
    r"(?P=name) *+(?:\+\+|\+= *+1)"
)
_RANGING = re.compile(r"(?P<name>[$_]\w++) ++range (?P<members>.++)")
_MOST_CAPTURED = 20
_SOUND = {"audio", "cacheaudio", "createaudiogroup", "createplaylist", "masteraudio", "playlist", "waitforaudio"}


@dataclass
class MacroClause:
    """A macro's tag, and what stands between it and the next tag of that macro."""

    name: str
    arguments: str
    spot: Spot
    body: Nodes = ()


class SugarCubeMacros:
    def __init__(self, parse: Callable[[str, Spot], Nodes], labels: AddedLabels) -> None:
        self.widgets: dict[str, Nodes] = {}
        self._parse, self._labels = parse, labels
        #: Each link or pause inside a `<<capture>>`, with a variable whose value it keeps.
        self._captured: set[tuple[Spot, str]] = set()

    def link(self, spot: Spot) -> Nodes:
        """Read `[[label|target][setter]]`."""
        label, target, setter = _link_parts(spot.text)
        if isinstance(target, str) and is_address(target):
            return web_link(self._label(label, spot), target)
        return (Link(self._label(label, spot), (*parse_statements(setter, spot), Goto(target, spot)), spot),)

    def element_link(self, tag: HtmlTag, body: Nodes) -> Nodes | None:
        """Read `<a data-passage="target" data-setter="setter">`."""
        if "data-passage" not in tag.attributes:
            return None
        setter = parse_statements(tag.attributes.get("data-setter", ""), tag.spot)
        return (Link(body, (*setter, Goto(_text_or_code(tag.attributes["data-passage"]), tag.spot)), tag.spot),)

    def expand(self, clauses: list[MacroClause], whole: Spot) -> Nodes:
        first = clauses[0]
        name, code, spot, body = first.name, first.arguments, first.spot, first.body
        if len(clauses) > MAX_EXPRESSION_DEPTH:
            return (whole.omit(f"a macro with more than {MAX_EXPRESSION_DEPTH} branches"),)
        match name:
            case "set" | "run":
                return parse_statements(code, spot)
            case "print" | "=" | "-":
                return (Output(parse_expression(code), spot),)
            case "if" | "switch":
                return _branches(clauses)
            case "nobr" | "do":
                return body
            case "capture":
                names = re.findall(r"\w+", code)[:_MOST_CAPTURED]
                self._captured.update((later, each) for later in _run_later(body) for each in names)
                return body
            case "for":
                return self._loop(first, whole)
            case "silently" | "silent" | "done":
                return (Silent(body),)
            case "timed":
                return tuple(Delay(clause.body, clause.spot) for clause in clauses)
            case "type":
                return (Styling("<<type>>", spot), *body)
            case "addclass" | "removeclass" | "toggleclass":
                return (Styling(f"<<{name}>>", spot),)
            case "unset":
                names = re.findall(r"[$_][$\w]+", code)
                return tuple(node for each in names for node in setters(parse_expression(each), apply("null"), spot))
            case "link" | "button" | "click" | "choice" | "back" | "return":
                return self._link_macro(first)
            case "cycle" | "listbox" | "radiobutton" | "checkbox" | "textbox" | "textarea" | "numberbox":
                return _input(clauses, whole, self._labels)
        return self._with_arguments(first, whole)

    def _loop(self, macro: MacroClause, whole: Spot) -> Nodes:
        unread = (whole.omit("the macro <<for>>"),)
        members: Syntax
        if found := _COUNTING.fullmatch(macro.arguments):
            end = parse_expression(found["end"])
            end = apply("+", end, 1) if found["test"] in ("lte", "<=") else end
            members = apply("range", parse_expression(found["first"]), end)
        elif found := _RANGING.fullmatch(macro.arguments):
            members = parse_expression(found["members"])
        else:
            return unread
        name = found["name"].removeprefix("$")
        body = macro.body[:-1] if macro.body[-1:] == (LineBreak(),) else macro.body
        # Without a capture, a link would see the variable's last value.
        is_captured = all((later, name) in self._captured for later in _run_later(body))
        if re.search("<<(?:break|continue)>>", whole.text) or not (
            is_captured and can_be_written_out(name, members, body)
        ):
            return unread
        return (Loop(name, members, body, unread, macro.spot, keeps_variable=True),)

    def _with_arguments(self, macro: MacroClause, whole: Spot) -> Nodes:
        name, spot, body = macro.name, macro.spot, macro.body
        match name, _arguments(macro.arguments):
            case "goto", [target]:
                return (Goto(target, spot),)
            case "include" | "display", [target, *_]:
                return (Inclusion(target, spot),)
            case "linkreplace" | "linkappend" | "linkprepend", [label, *_]:
                return (Link(self._label(label, spot), body, spot),)
            case "replace" | "append" | "prepend" | "remove", [str(selector), *_]:
                return (Rewrite(selector.strip(), body, name in ("replace", "remove"), spot),)
            case "replace" | "append" | "prepend", [_, *_]:
                return (Rewrite("", body, name == "replace", spot),)
            case "widget", [str(widget), *_]:
                self.widgets[widget] = body
                return ()
            case _, arguments if name in self.widgets:
                return (Inclusion(name, spot, tuple(arguments), body),)
        what = "a sound or a video" if name in _SOUND else f"the macro <<{name}>>"
        # The words inside a macro of the author's own are most often shown, in some frame.
        return (whole.omit(what),) if name in ("repeat", "widget", *_SOUND) else (spot.omit(what), *body)

    def _link_macro(self, macro: MacroClause) -> Nodes:
        spot, name = macro.spot, macro.name
        written = _ARGUMENT.findall(macro.arguments)
        arguments = _arguments(macro.arguments)
        setter = ""
        if written and written[0].startswith("[["):
            label, target, setter = _link_parts(written[0])
            arguments = [label, target]
        elif name == "choice" and arguments:
            arguments = [arguments[-1], arguments[0]]
        elif name in ("back", "return") and not arguments:
            arguments = [name.capitalize()]
        if not arguments:
            return (spot.omit("a link with no text"),)
        body = (*macro.body, *parse_statements(setter, spot))
        leaves: Nodes = ()
        if len(arguments) > 1:
            leaves = (Goto(arguments[1], spot),)
        elif name in ("back", "return"):
            leaves = (GoBack(spot) if name == "back" else Goto(PREVIOUS, spot),)
        link = Link(self._label(arguments[0], spot), (Silent(body), *leaves), spot, repeats=True)
        return (spot.omit("a choice that rules out the others for good"), link) if name == "choice" else (link,)

    def _label(self, label: Syntax, spot: Spot) -> Nodes:
        return self._parse(label, spot) if isinstance(label, str) else (Output(label, spot),)


def _run_later(body: Nodes) -> list[Spot]:
    return [each.spot for each in nodes_in(body) if isinstance(each, Link | Delay)]


def _link_parts(written: str) -> tuple[Syntax, Syntax, str]:
    """Give a link's label, target and setter."""
    inside, _, setter = written[2:-2].partition("][")
    label, target = split_link(inside)
    return _text_or_code(label.strip()), _text_or_code(target.strip()), setter


def _text_or_code(text: str) -> Syntax:
    """Read a part of a link. SugarCube tries it as code, and takes it as text if that fails."""
    value = parse_expression(text)
    is_code = re.match(r"""[$_"']|\w+\(.*\)$""", text) and not any(
        is_call(term, "name", "unknown") for term in terms_in(value)
    )
    # Speech keeps its quotation marks, and a passage may have them in its name.
    return value if is_code and not isinstance(value, str) else text


def _arguments(code: str) -> list[Syntax]:
    values: list[Syntax] = []
    for written in _ARGUMENT.findall(code):
        if re.fullmatch(STRING, written):
            values.append(unquote(written))
        elif written.startswith("[["):
            values.append(_link_parts(written)[1])
        elif re.match(r"\[[<>]?img\[", written):
            values.append(unknown("a picture"))
        elif re.match(r"`|[$_][$\w]|setup\.|-?[0-9.]+$|true$|false$", written):
            values.append(parse_expression(written.strip("`")))
        elif written != ",":
            values.append(written)
    return values


def _branches(clauses: list[MacroClause]) -> Nodes:
    is_switch = clauses[0].name == "switch"
    subject = parse_expression(clauses[0].arguments)
    before: Nodes = ()
    if is_switch and not isinstance(subject, Var):
        before, subject = setters(Var("_switch"), subject, clauses[0].spot), Var("_switch")
    nodes: Nodes = ()
    for clause in reversed(clauses[is_switch:]):
        if clause.name == "case":
            when: Syntax = False
            for value in _arguments(clause.arguments):
                test = apply("==", subject, value)
                when = test if when is False else apply("or", when, test)
            nodes = (Conditional(when, clause.body, nodes, clause.spot),)
        elif clause.name in ("else", "default") and not clause.arguments:
            nodes = clause.body
        else:
            code = re.sub(r"^if\b", "", clause.arguments)
            nodes = (Conditional(parse_expression(code), clause.body, nodes, clause.spot),)
    return before + nodes


def _input(clauses: list[MacroClause], whole: Spot, labels: AddedLabels) -> Nodes:
    """Read a macro that binds a variable to a part of a form."""
    name, spot = clauses[0].name, clauses[0].spot
    variable, *arguments = _arguments(clauses[0].arguments) or [""]
    target = parse_expression(variable) if isinstance(variable, str) else variable
    if not isinstance(target, Var) or not (arguments or clauses[1:]):
        return (whole.omit(f"the macro <<{name}>>"),)
    if name in ("textbox", "textarea", "numberbox"):
        onward = [each for each in arguments[1:2] if each != "autofocus"]
        links = (Link((Show(labels.go_on),), (Goto(each, spot),), spot) for each in onward)
        return (*setters(target, apply("typed", arguments[0], ""), spot), *links)
    if name == "radiobutton":
        start = setters(target, arguments[0], spot) if "checked" in arguments[1:] else ()
        return (*start, Selector(target.name, ((arguments[0], arguments[0]),), spot))
    entries: list[tuple[Syntax, Syntax]] = []
    chosen = 0
    if name == "checkbox":
        words = target.name.rpartition(".")[2].strip("_")
        entries = list(zip((f"{words}: {labels.off}", f"{words}: {labels.on}"), arguments, strict=False))
        chosen = int("checked" in arguments[2:])
    for clause in clauses[1:]:
        given = _arguments(clause.arguments)
        if clause.name == "optionsfrom":
            members = parse_expression(clause.arguments)
            if not (isinstance(members, Apply) and members.operator == "list"):
                return (whole.omit("a menu that is made from a data structure"),)
            entries += ((each, each) for each in members.arguments)
        elif given:
            if given[1:] and given[-1] == "selected":
                chosen = len(entries)
                given.pop()
            entries.append((given[0], given[-1]))
    if not entries:
        return (whole.omit(f"the macro <<{name}>>"),)
    start = setters(target, entries[chosen][1], spot)
    if {"autoselect", "autocheck"}.intersection(arguments):
        start = (Conditional(apply("defined", target), (), start, spot),)
    return (*start, Selector(target.name, tuple(entries), spot))
