"""Lower ink's content to the intermediate form: text, logic, diverts and weave."""

from __future__ import annotations

import re
from dataclasses import replace

from fatum_tui.importing.expressions import all_of, binary, is_constant, negated
from fatum_tui.importing.files import refuse
from fatum_tui.importing.ink.evaluate import InkEvaluator, InkFrame
from fatum_tui.importing.ink.inlining import always_returns
from fatum_tui.importing.ink.operators import holds, operate, printed, scalar
from fatum_tui.importing.ink.places import InkPlace, flows_round, nodes_in
from fatum_tui.importing.ink.syntax import (
    InkAssignment,
    InkChoice,
    InkConditional,
    InkContent,
    InkDivert,
    InkGather,
    InkName,
    InkNode,
    InkPrint,
    InkReturn,
    InkSequence,
    InkUnsupported,
)
from fatum_tui.importing.ink.variables import ARROW, Bindings, ComposedText, InkValue
from fatum_tui.importing.story import (
    Alternatives,
    Anchor,
    Ask,
    Assign,
    Binary,
    Body,
    CallPassage,
    End,
    Expr,
    If,
    Jump,
    LineBreak,
    Omission,
    Option,
    Remark,
    Return,
    Show,
    Statement,
    StoryPassage,
    Var,
)
from fatum_tui.importing.walk import size_of

_MARKUP = re.compile(r"<(/?)(i|em|b|strong|br) */?>", re.IGNORECASE)
_MOST_NODES = 300_000
_TOO_LARGE = "this passes the limit of 300,000 lines and terms, with functions and lists written out. Make it smaller."


class InkLowering(InkEvaluator):
    """One pass over a story. What it gives is right once a pass has added nothing to the facts."""

    #: The emphasis that HTML tags have turned on, or None inside a string, where they are just text.
    _style: Show | None = Show("")
    _nodes_left = _MOST_NODES

    def passages(self, title: str) -> tuple[StoryPassage, ...]:
        """Lower every flow but the functions. One that is given places or variables is copied for each set of them."""
        passages = []
        for flow in self.places.flows:
            for bindings in () if flow.is_function else list(self.facts.copies.get(flow, [()])):
                frame = InkFrame(flow, suffix=_suffix(bindings))
                frame.bound = {name: text if text.startswith(ARROW) else InkName((text,)) for name, text in bindings}
                passages.append(self._passage(frame, title if flow.parent is None else ""))
        return tuple(passages)

    def _passage(self, frame: InkFrame, ending_title: str) -> StoryPassage:
        flow = frame.flow
        self.frame, self.node, self._style = frame, InkNode(flow.source, ""), Show("")
        self._ending, self._gathers = End(ending_title), 0
        # Gathers that play does not run on into.
        self._detached: list[Statement] = []
        place, content = self.places.of[flow], flow.content
        first_stitch = next(iter(flow.children.values()), None)
        if flow.parent is None:
            content = [*content, InkGather(flow.source, "", 1, ""), InkDivert(flow.source, "", "divert", ("DONE",), [])]
        elif first_stitch and all(isinstance(each, Remark) for each in content):
            content = [*content, InkDivert(flow.source, "", "divert", (first_stitch.name,), [])]
        entry = self.visit(place)
        entry += [Anchor(f"{place.name}{frame.suffix} again", generated=True)] if entry else []
        body = self._weave(content, 1, None)
        self._spend(size_of((*body, *self._detached)))
        return StoryPassage(place.name + frame.suffix, flow.source, (*entry, *body, Ask(), *self._detached))

    def lower(self, content: list[InkContent]) -> Body:
        depth = next((each.depth for each in content if isinstance(each, InkChoice | InkGather)), 1)
        return self._weave(content, depth, None)

    def plain(self, content: list[InkContent]) -> Body:
        style, self._style = self._style, None
        try:
            return self.lower(content)
        finally:
            self._style = style

    def _weave(self, content: list[InkContent], depth: int, outer: str | None) -> Body:
        """Lower choices and gathers of this depth. `outer` is the gather that takes the loose ends of the last."""
        sections: list[tuple[InkChoice | InkGather | None, list[InkContent]]] = [(None, [])]
        for node in content:
            if isinstance(node, InkChoice | InkGather) and node.depth <= depth:
                sections.append((node, []))
            else:
                sections[-1][1].append(node)
        anchors = {point: self._anchor(point) for point, _ in sections if isinstance(point, InkGather)}
        ahead = [outer, *(anchor.name for anchor in reversed(anchors.values()))]
        runs: list[list[Statement]] = [[]]
        has_choices = False
        for at, (point, lines) in enumerate(sections):
            if isinstance(point, InkChoice):
                runs[-1] += self._choice(point, lines, ahead[-1])
                has_choices = True
                continue
            if point is not None:
                ahead.pop()
                runs += [[]] if has_choices else []
                has_choices, self.node, self._style = False, point, Show("")
                runs[-1] += (anchors[point], *self._visit_label(point))
            body, is_loose = self._lines(lines, ahead[-1])
            runs[-1] += body
            if point is not None and is_loose and outer is not None and at == len(sections) - 1:
                runs[-1].append(Jump(outer, point.source, keeps_options=True))
        for run in runs[1:]:
            self._detached += (*run, Ask())
        return tuple(runs[0])

    def _anchor(self, gather: InkGather) -> Anchor:
        self._gathers += 1
        if gather.label:
            return Anchor(
                self.places.label(self.frame.flow, gather.label).name + self.frame.suffix, source=gather.source
            )
        return Anchor(f"{self.places.of[self.frame.flow].name}{self.frame.suffix} {self._gathers}", True, gather.source)

    def _visit_label(self, point: InkChoice | InkGather) -> list[Statement]:
        return self.visit(self.places.label(self.frame.flow, point.label)) if point.label else []

    def _lines(self, lines: list[InkContent], gather: str | None) -> tuple[Body, bool]:
        """Lower what follows a choice or a gather. Also say whether it is a loose end: it has no deeper weave."""
        points = [(at, each) for at, each in enumerate(lines) if isinstance(each, InkChoice | InkGather)]
        with self.apart() as out:
            for node in lines[: points[0][0] if points else None]:
                start = len(out)
                self._content(node)
                if self.frame.calls and always_returns(tuple(out[start:])):
                    break
        if points:
            out += self._weave(lines[points[0][0] :], points[0][1].depth, gather)
        return tuple(out), not points

    def _choice(self, choice: InkChoice, lines: list[InkContent], gather: str | None) -> list[Statement]:
        flow, source = self.frame.flow, choice.source
        with self.apart() as out:
            self.node, self._style = choice, Show("")
            if self.frame.calls:
                self.omit("a choice inside a function")
                return out
            label = self.lower([*choice.start, *choice.inside])
            conditions = [self.condition(each) for each in choice.conditions]
            # A choice whose condition is lost stays on offer, so that what it leads to can be played.
            when = True if any(isinstance(each, Omission) for each in out) else all_of(conditions)
            place = self.places.label(flow, choice.label) if choice.label else None
            entry: list[Statement] = []
            if "TURNS" in self.facts.built_ins and not choice.fallback:
                entry.append(self._add_one(self.tally("TURNS")))
            counts_choices = "CHOICE_COUNT" in self.facts.built_ins
            entry += [Assign(self.tally("CHOICE_COUNT"), 0, source)] if counts_choices else []
            if place in self.facts.targeted:
                entry.append(Anchor(place.name + self.frame.suffix, source=source))
            once = choice.once
            is_copied = len(self.facts.copies.get(flow, ())) > 1
            if once and (counts_choices or is_copied or place in self.facts.targeted or place in self.facts.counted):
                place = place or InkPlace(f"{self.places.of[flow].name}-line-{source.line}", flow, str(source))
                self.facts.counted.add(place)
                when, once = all_of([negated(Var(self.counter(place))), when]), False
            entry += self.visit(place) if place else []
            self._style = Show("")
            body, is_loose = self._lines([*choice.start, *choice.rest, *lines], gather)
            ending = Jump(gather, source, keeps_options=True) if gather and is_loose else Ask()
            names = (self.local(self.frame, name) for name in sorted(self.places.locals[flow]))
            keeps = tuple(each for name in names for each in self.variables.storage(name))
            if counts_choices and not is_constant(when):
                when = scalar(self.stored(choice, "offered", when))
            out.append(Option(label, (*entry, *body, ending), source, when, once, choice.fallback, keeps))
            if counts_choices:
                out.append(If(when, (self._add_one(self.tally("CHOICE_COUNT")),), (), source))
        return out

    def _add_one(self, name: str) -> Assign:
        return Assign(name, Binary("+", Var(name), 1), self.node.source)

    def _spend(self, nodes: int) -> None:
        self.work.spend(nodes, self.node.source)
        self._nodes_left -= nodes
        if self._nodes_left < 0:
            refuse(self.node.source, _TOO_LARGE)

    def _content(self, node: InkContent) -> None:
        self._spend(1)
        if isinstance(node, str):
            self._text(node)
        elif not isinstance(node, InkNode):
            # A function's comments would be repeated wherever it is called.
            self.out += [] if isinstance(node, Remark) and self.frame.calls and node.text[:1] != "#" else [node]
        else:
            self.node = node
            try:
                self._logic(node)
            except InkUnsupported as error:
                self.node = node
                self.omit(str(error))
                self.out += [Ask()] if isinstance(node, InkDivert) and node.kind == "divert" else []

    def _text(self, text: str) -> None:
        if self._style is None:
            self.out += [Show(text)] if text else []
            return
        pieces = _MARKUP.split(text)
        for at in range(0, len(pieces), 3):
            self.out += [replace(self._style, text=pieces[at])] if pieces[at] else []
            if tag := pieces[at + 2].lower() if at + 2 < len(pieces) else "":
                is_on = not pieces[at + 1]
                if tag == "br":
                    self.out.append(LineBreak())
                else:
                    self._style = (
                        replace(self._style, italic=is_on) if tag in ("i", "em") else replace(self._style, bold=is_on)
                    )

    def _logic(self, node: InkNode) -> None:
        if isinstance(node, InkPrint):
            start, value = len(self.out), self.value(node.value)
            is_lost = value == self.variables.constant("unknown", "not-carried-over", 0) and len(self.out) > start
            if node.shown and isinstance(value, str):
                self._text(value)
            elif node.shown and not is_lost:
                self.out += printed(value, self._style or Show(""), node.source)
        elif isinstance(node, InkAssignment):
            if (name := self.variable(node.name)) is None:
                raise InkUnsupported("an assignment to a variable that is not declared")
            value = self.value(node.value)
            if node.name in self.frame.steady:
                self.frame.bound[node.name] = value if isinstance(value, int | str) else InkName((name,))
            if node.name not in self.frame.steady or not isinstance(value, int | str):
                self.assign(name, value)
        elif isinstance(node, InkReturn):
            if not self.frame.calls:
                raise InkUnsupported('a "return" outside a function')
            if node.value is not None and (value := self.value(node.value)) is not None:
                self.frame.returns_a_value = True
                self.assign(self.own("result", "result"), value)
            self.out.append(Return(node.source))
        elif isinstance(node, InkConditional):
            subject = None if node.subject is None else self.value(node.subject)
            if isinstance(subject, ComposedText):
                subject = self.stored(node, "subject", subject)
            self._branches(node, self.rolled(subject, node), 0)
        elif isinstance(node, InkSequence):
            self._sequence(node)
        elif isinstance(node, InkDivert):
            self._divert(node)

    def _branches(self, node: InkConditional, subject: InkValue, at: int) -> None:
        if at == len(node.branches):
            return
        (written, content), style = node.branches[at], self._style
        when: Expr = True
        if written is not None and node.subject is None:
            when = self.condition(written)
        elif written is not None:
            when = holds(operate("==", [subject, self.value(written)], self.variables, node.source))
        if is_constant(when) and when:
            self.out += self.lower(content)
        elif is_constant(when):
            self._branches(node, subject, at + 1)
        else:
            then = self.lower(content)
            after, self._style = self._style, style
            with self.apart() as otherwise:
                self._branches(node, subject, at + 1)
            self._style = after if self._style == style else self._style
            self.out.append(If(when, then, tuple(otherwise), node.source))

    def _sequence(self, node: InkSequence) -> None:
        kinds, source, name = node.kinds, node.source, str(node.source)
        entries = tuple(map(self.lower, node.entries)) + (((),) if "once" in kinds else ())
        if "shuffle" not in kinds:
            self.out.append(Alternatives("cycle" if "cycle" in kinds else "sequence", entries, source, name))
        elif kinds.isdisjoint(("once", "stopping")) or not entries:
            self.out.append(Alternatives("shuffle", entries, source, name))
        else:
            count = self.variables.name_for(node, f"{self.places.of[self.frame.flow].name}-shuffled")
            shuffle = (self._add_one(count), Alternatives("shuffle", entries[:-1], source, name))
            self.out.append(If(binary("<", Var(count), len(entries) - 1), shuffle, entries[-1], source))

    def _divert(self, divert: InkDivert) -> None:
        path = divert.path
        if self.frame.calls:
            raise InkUnsupported("a divert inside a function")
        if not path:
            self.out.append(Return(divert.source))
        elif path == ("END",):
            self.out.append(self._ending)
        elif path == ("DONE",):
            self.out += [] if divert.kind == "thread" else [Ask((self._ending,))]
        elif len(path) > 1 or not self.is_a_value(path[0]):
            self.out += self._go(divert, self.place(path), as_value=divert.kind == "onwards")
        else:
            target = self.value(InkName(path))
            chain: Body = ()
            for text in self.variables.places_in(target):
                going = self._go(divert, self.places.by_name[text.removeprefix(ARROW)], as_value=True)
                chain = (If(binary("==", scalar(target), text), going, chain, divert.source),) if chain else going
            self.out += chain or [Ask()]

    def _go(self, divert: InkDivert, place: InkPlace, as_value: bool) -> Body:
        """Lower a divert to a known place.

        ink counts a visit to each knot and stitch that play enters from outside. But if the place was a value, it
        counts a visit to that place alone, wherever play comes from.
        """
        if place.flow.is_function:
            raise InkUnsupported("a divert to a function")
        self.facts.targeted.add(place)
        with self.apart() as out:
            name = place.name + self._pass_arguments(divert, place)
            entered = [flow for flow in flows_round(place.flow) if flow not in flows_round(self.frame.flow)]
            for flow in () if as_value else entered:
                out += self.visit(self.places.of[flow]) if place.label or flow is not place.flow else []
            stays = not (place.label or entered or as_value) and self.visit(place)
            name += " again" if stays else ""
        if divert.kind == "divert":
            return (*out, Jump(name, divert.source, keeps_options=True))
        if divert.kind == "onwards":
            return (*out, Return(divert.source, name))
        return (*out, CallPassage(name, divert.source, until_ask=divert.kind == "thread"))

    def _pass_arguments(self, divert: InkDivert, place: InkPlace) -> str:
        """Assign a divert's arguments, and give the suffix of the copy of the flow that it leads to."""
        flow, arguments = place.flow, divert.arguments
        parameters = [] if place.label else flow.parameters
        if len(arguments) != len(parameters):
            self.omit("a divert with the wrong number of arguments")
        if place.label and flow is self.frame.flow:
            return self.frame.suffix
        assigned = {node.name for node in nodes_in(flow.content) if isinstance(node, InkAssignment)}
        bindings, passed = [], []
        for (name, is_ref), argument, value in zip(parameters, arguments, self.values(arguments), strict=False):
            is_fixed = isinstance(value, str) and value.startswith(ARROW) and name not in assigned
            if is_ref and isinstance(argument, InkName) and (variable := self.variable(argument.path[0])):
                bindings.append((name, variable))
            elif is_fixed and (divert.kind in ("tunnel", "thread") or self.frame.suffix):
                bindings.append((name, str(value)))
            else:
                passed.append((self.local(InkFrame(flow), name), value))
        # A flow that diverts to itself may read its parameters to work out the new ones.
        if flow is self.frame.flow and len(passed) > 1:
            passed = [(name, self.stored((divert, name), "argument", value)) for name, value in passed]
        for name, value in passed:
            self.assign(name, value)
        if flow.parameters:
            self.facts.copies.setdefault(flow, {})[tuple(bindings)] = None
        return _suffix(tuple(bindings))


def _suffix(bindings: Bindings) -> str:
    return f"({', '.join(text.removeprefix(ARROW) for _, text in bindings)})" if bindings else ""
