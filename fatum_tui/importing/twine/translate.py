"""Turn the nodes of a passage into statements, with what it includes written out in place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fatum_tui.importing.story import (
    CHARACTER_NAME,
    Assign,
    Body,
    End,
    Expr,
    If,
    Illustration,
    Jump,
    LineBreak,
    Omission,
    Option,
    ParagraphBreak,
    Print,
    Remark,
    Show,
    Statement,
    StoryVariable,
    Var,
)
from fatum_tui.importing.twine import nodes as markup
from fatum_tui.importing.twine.context import StoryContext
from fatum_tui.importing.twine.limits import check_depth
from fatum_tui.importing.twine.loops import rounds_of
from fatum_tui.importing.twine.nodes import Markup, Nodes, Spot, is_address, nodes_in, web_link
from fatum_tui.importing.twine.player_name import default_of, question_of, tests_the_name
from fatum_tui.importing.twine.printing import printed_parts
from fatum_tui.importing.twine.regions import PassageRegions
from fatum_tui.importing.twine.setters import ask_for, translate_setter
from fatum_tui.importing.twine.statements import (
    PREVIOUS_PASSAGE,
    ComputedJump,
    IncludingJump,
    InlineOption,
    TimedOption,
    before_any_click,
    conjunction,
    may_leave,
    rewrite,
)
from fatum_tui.importing.twine.syntax import Apply, Syntax, Unsupported, apply, is_call
from fatum_tui.importing.twine.values import ValueTranslator


@dataclass(frozen=True, slots=True)
class _Surroundings:
    """What holds for the nodes inside others."""

    italic: bool = False
    bold: bool = False
    is_silent: bool = False
    is_later: bool = False
    #: The links here are on offer while this holds.
    is_present: Expr = True
    open_inclusions: tuple[str, ...] = ()
    #: What the tags of the widget that is running hold, and what held where they stand.
    contents: tuple[Nodes, _Surroundings] | None = None
    depth: int = 0


def translate_passage(name: str, nodes: Nodes, context: StoryContext) -> Body:
    return _PassageTranslator(name, nodes, context).translate()


class _PassageTranslator:
    def __init__(self, name: str, nodes: Nodes, context: StoryContext) -> None:
        self._name = name
        self._nodes = nodes
        self._context = context
        self._index = context.index
        self._values = ValueTranslator(name, context.index, context.variables)
        self._regions = PassageRegions(nodes, context.index)

    def translate(self) -> Body:
        body = self._body(self._nodes, _Surroundings(open_inclusions=(self._name,)))
        return (*self._regions.resets, *body)

    def _body(self, nodes: Nodes, around: _Surroundings) -> Body:
        return tuple(statement for node in nodes for statement in self._node(node, around))

    def _branch(self, nodes: Nodes, around: _Surroundings) -> Body:
        """Translate nodes that may not run, so that what they assign is not known afterwards."""
        known = dict(self._values.known_lists)
        body = self._body(nodes, around)
        self._values.known_lists = {
            key: each for key, each in known.items() if self._values.known_lists.get(key) is each
        }
        return body

    def _node(self, node: Markup, around: _Surroundings) -> Body:
        match node:
            case Show() | LineBreak() | ParagraphBreak() | markup.Output() | markup.Link() if around.is_silent:
                return ()
            case markup.PictureTag():
                return () if around.is_silent else self._picture(node)
            case Show(text):
                return (Show(text, around.italic, around.bold),) if text else ()
            case LineBreak() | ParagraphBreak() | Omission() | Remark():
                return (node,)
            case markup.Styling(what, spot):
                self._context.styles.setdefault(what, spot.source)
                return ()
            case markup.Emphasis(body, italic, bold):
                return self._body(body, replace(around, italic=around.italic or italic, bold=around.bold or bold))
            case markup.Silent(body):
                return self._body(body, replace(around, is_silent=True))
            case markup.Restart():
                return (End(self._name),)
            case markup.Region(name, body, hidden):
                if hidden:
                    return self._regions.note_hidden(node)
                return self._body(
                    body, replace(around, is_present=conjunction(around.is_present, self._regions.first(name)))
                )
            case markup.Click(region, link):
                label = self._regions.words_of(region) or link.label
                return self._link(replace(link, label=label), around, Option)
        self._index.count.add(node.spot.source, 1 + len(getattr(node, "body", ())))
        try:
            done = tuple(self._code(node, replace(around, depth=around.depth + 1)))
        except Unsupported as error:
            done = (node.spot.omit(str(error)),)
        return (*self._take_losses(node.spot), *done)

    def _picture(self, node: markup.PictureTag) -> Body:
        try:
            return (ParagraphBreak(), self._context.pictures.illustration(node), ParagraphBreak())
        except Unsupported as error:
            described = (ParagraphBreak(), Show(node.description, italic=True), ParagraphBreak())
            return (node.spot.omit(str(error)), *(described if node.description.strip() else ()))

    def _take_losses(self, spot: Spot) -> Body:
        losses, self._values.losses = self._values.losses, []
        return tuple(map(spot.omit, losses))

    def _code(self, node: Markup, around: _Surroundings) -> Body | Iterator[Statement]:
        match node:
            case markup.Output(value, spot):
                check_depth(around.depth // 3, spot.source)
                return self._output(self._values.simplify(value), spot, around)
            case markup.Setter():
                return self._setter(node, around)
            case markup.Conditional():
                return self._conditional(node, around)
            case markup.Loop():
                return self._loop(node, around)
            case markup.Link():
                return self._link(node, around, InlineOption)
            case markup.Selector():
                return self._selector(node, around)
            case markup.Goto(target, spot):
                return self._goto(self._values.simplify(target), spot)
            case markup.GoBack(spot):
                return (ComputedJump(spot.text, spot.source, value=PREVIOUS_PASSAGE, is_undo=True),)
            case markup.Inclusion():
                check_depth(len(around.open_inclusions), node.spot.source)
                return self._inclusion(node, around)
            case markup.Rewrite():
                return self._rewrite(node, around)
            case markup.Unhide(region, spot):
                return self._unhide(region, spot, around)
        assert isinstance(node, markup.Delay)
        body = self._branch(node.body, replace(around, is_later=True))
        if may_leave(body):
            return (TimedOption((Show(self._index.labels.wait),), body, node.spot.source, once=True),)
        self._context.styles.setdefault("pauses", node.spot.source)
        return body

    def _output(self, value: Syntax, spot: Spot, around: _Surroundings) -> Body:
        if isinstance(value, Apply) and is_call(value, "either", "index") and is_call(value.arguments[0], "list"):
            *tests, (_, last) = self._values.choices(value) or [(True, "")]
            body = self._branch((markup.Output(last, spot),), around)
            for when, each in reversed(tests):
                body = (If(when, self._branch((markup.Output(each, spot),), around), body, spot.source),)
            return body
        if value == Var("_contents") and around.contents:
            nodes, outer = around.contents
            return self._body(nodes, replace(around, contents=outer.contents, open_inclusions=outer.open_inclusions))
        if isinstance(value, Var) and self._context.is_name(value.name):
            return (Show(CHARACTER_NAME, around.italic, around.bold),)
        parts = printed_parts(value, spot, self._context.variables, self._index.parser.parse_string)
        if parts is None:
            return (Print(self._values.value(value), spot.source, around.italic, around.bold),)
        if not isinstance(value, Var):
            return self._body(parts, around)
        if "$" + value.name in around.open_inclusions:
            raise Unsupported("a text that prints itself")
        return self._body(parts, replace(around, open_inclusions=(*around.open_inclusions, "$" + value.name)))

    def _setter(self, node: markup.Setter, around: _Surroundings) -> Body:
        if not self._context.is_answer(node):
            return translate_setter(node, self._values, self._context)
        typed = ask_for(node, self._context)
        if question_of(node):
            return typed
        # A field has its default until the player types in it, which they may do at any time.
        field = Option((Show(self._index.labels.type_an_answer),), typed, node.spot.source, around.is_present)
        return (Assign(node.name, self._values.value_for(node.name, default_of(node)), node.spot.source), field)

    def _conditional(self, node: markup.Conditional, around: _Surroundings) -> Iterator[Statement]:
        try:
            when = self._values.condition(self._values.simplify(node.when))
            yield from self._take_losses(node.spot)
            if tests_the_name(node.when, self._context.name_input):
                yield node.spot.omit("a test of the character's name")
        except Unsupported as error:
            # The first branch is played, so that its links are not lost, unless it would take the player elsewhere.
            holds = not any(isinstance(each, markup.Goto) for each in node.then)
            stand_ins = self._context.stand_ins
            when = Var(stand_ins.setdefault(node.spot, StoryVariable(f"condition {len(stand_ins) + 1}", holds)).name)
            yield node.spot.omit(str(error))
        if isinstance(when, bool) and "_args" in self._values.known_lists:
            yield from self._body(node.then if when else node.otherwise, around)
        else:
            yield If(when, self._branch(node.then, around), self._branch(node.otherwise, around), node.spot.source)

    def _loop(self, node: markup.Loop, around: _Surroundings) -> Body:
        rounds = rounds_of(self._values.simplify(node.members))
        if rounds is None:
            return self._body(node.unread, around)
        done: list[Statement] = []
        size = sum(1 for _ in nodes_in(node.body))
        for value in rounds:
            self._index.count.add(node.spot.source, 1 + size)
            self._values.in_this_round[node.name] = value
            done += self._body(node.body, around)
        self._values.in_this_round.pop(node.name, None)
        last = [max(rounds.start, rounds.stop)] if isinstance(rounds, range) else rounds[-1:]
        if node.keeps_variable and last:
            done += self._node(markup.Setter(node.name, last[0], node.spot), around)
        return tuple(done)

    def _link(self, link: markup.Link, around: _Surroundings, kind: type[Option]) -> Body:
        match [node for node in link.body if not isinstance(node, LineBreak)]:
            case [Show(address)] if is_address(address):
                return self._body(web_link(link.label, address), around)
            case [*_, markup.Goto(str(target))] if self._index.find(target) is None:
                broken = link.spot.omit(f"a link to the missing passage '{target.strip()}'")
                return (broken, *self._body(link.label, around)) if kind is InlineOption else (broken,)
        # What a label does besides showing words, it does as the passage is shown.
        shown = self._body(link.label, around)
        effects = rewrite(shown, _without_words)
        label = rewrite(shown, _only_words)
        if not any(
            isinstance(each, Print) or (isinstance(each, Show) and each.text.strip())
            for each in before_any_click(label)
        ):
            targets = [each.target for each in nodes_in(link.body) if isinstance(each, markup.Goto)]
            named = targets[0].strip() if targets and isinstance(targets[0], str) else ""
            label = (Show(named or self._index.labels.go_on),)
        body = self._branch(link.body, replace(around, is_later=True))
        return (*effects, kind(label, body, link.spot.source, around.is_present, once=not link.repeats))

    def _selector(self, node: markup.Selector, around: _Surroundings) -> Iterator[Statement]:
        for label, value in node.entries:
            is_chosen = apply("==", Var(node.name), value)
            words = (markup.Output(label, node.spot),)
            if len(node.entries) > 1:
                yield from self._node(markup.Conditional(is_chosen, words, (), node.spot), around)
            is_offered = conjunction(around.is_present, self._values.condition(apply("not", is_chosen)))
            link = markup.Link(words, (markup.Setter(node.name, value, node.spot), *words), node.spot, repeats=True)
            yield from self._link(link, replace(around, is_present=is_offered), Option)

    def _goto(self, target: Syntax, spot: Spot) -> Body:
        if not isinstance(target, str):
            return (ComputedJump(spot.text, spot.source, value=self._values.value(target)),)
        if (name := self._index.find(target)) is None:
            raise Unsupported(f"a jump to the missing passage '{target.strip()}'")
        return (Jump(name, spot.source),)

    def _inclusion(self, node: markup.Inclusion, around: _Surroundings) -> Body:
        target = self._values.simplify(node.target)
        if not isinstance(target, str):
            return self._body(self._inclusion_by_cases(target, node.spot), around)
        name = f"<<{target}>>" if node.arguments is not None else self._index.find(target)
        if name is None:
            raise Unsupported(f"an inclusion of the missing passage '{target}'")
        self._context.included.add(name)
        if node.arguments is None and around.is_later and self._index.is_too_large_to_repeat(name):
            copy = f"{name}\n(included)"
            self._context.copies[copy] = name
            lost = node.spot.omit("the rest of the page, once a click has included this long or circular passage")
            return lost, ParagraphBreak(), IncludingJump(copy, node.spot.source)
        if name in around.open_inclusions:
            raise Unsupported("a passage or a widget that includes itself")
        around = replace(around, open_inclusions=(*around.open_inclusions, name), contents=(node.contents, around))
        nodes = self._index.nodes[name] if node.arguments is None else self._index.widgets[target]
        self._index.count.add(node.spot.source, len(nodes))
        if node.arguments is None:
            return self._body(nodes, around)
        outer = self._values.known_lists.get("_args")
        self._values.known_lists["_args"] = apply("list", *map(self._values.simplify, node.arguments))
        body = self._body(nodes, around)
        del self._values.known_lists["_args"]
        self._values.known_lists.update({"_args": outer} if outer else {})
        return body

    def _inclusion_by_cases(self, target: Syntax, spot: Spot) -> Nodes:
        names = [each for each in self._context.variables.constants(target) if isinstance(each, str)]
        names = [name for name in names if self._index.find(name) is not None]
        if not names:
            raise Unsupported("an inclusion of a passage whose name is worked out")
        chosen = Var(f"included at {spot.source.line}")
        self._context.variables.declare(chosen.name, "text")
        cases = (
            markup.Conditional(apply("==", chosen, name), (markup.Inclusion(name, spot),), (), spot) for name in names
        )
        return (markup.Setter(chosen.name, target, spot), *cases)

    def _rewrite(self, node: markup.Rewrite, around: _Surroundings) -> Iterator[Statement]:
        if not self._regions.has(node.region) and not (around.is_later and node.region == ""):
            yield node.spot.omit("a change to something other than a named part of the passage")
            if not around.is_later:
                return
        elif node.replaces and not around.is_later and self._regions.words_of(node.region):
            yield node.spot.omit("the removal of words as the passage is shown")
        is_present: Expr = True
        if node.replaces:
            changes, is_present = self._regions.replace(node)
            yield from changes
        yield from self._body(node.body, replace(around, is_silent=False, is_present=is_present))

    def _unhide(self, region: str, spot: Spot, around: _Surroundings) -> Body:
        if region in around.open_inclusions or not self._regions.has(region):
            raise Unsupported("the showing of a hook that is not in the passage")
        inside = replace(around, is_silent=False, open_inclusions=(*around.open_inclusions, region))
        check_depth(len(inside.open_inclusions), spot.source)
        return self._body(
            self._regions.hidden_contents(region), replace(inside, is_present=self._regions.first(region))
        )


def _only_words(statement: Statement) -> Body:
    if isinstance(statement, LineBreak | ParagraphBreak):
        return (Show(" "),)
    return (statement,) if isinstance(statement, Show | Print | If) and not isinstance(statement, Illustration) else ()


def _without_words(statement: Statement) -> Body:
    if isinstance(statement, Illustration):
        return (ParagraphBreak(), statement, ParagraphBreak())
    is_kept = isinstance(statement, If) and (statement.then or statement.otherwise)
    return (statement,) if is_kept or isinstance(statement, Assign | Omission | Remark) else ()
