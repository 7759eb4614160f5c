"""Resolve `like`: a test, an enemy or a combat that inherits from a declared one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from fatum_tui.loading import keys
from fatum_tui.loading.context import Built, Context, Declaration
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.loading.yaml.values import missing_space_message
from fatum_tui.text.grammar import quoted


class Template(NamedTuple):
    """The keys of a test, an enemy or a combat, with `like` worked in. `entries` are its parts or stats.

    `own` are the nodes that are written in place; the requirements of the others are checked at `place`.
    `id` is that of the declaration, or for one written in place, of its base.
    """

    node: Node
    fields: dict[str, Node]
    entries: dict[str, Declaration]
    own: frozenset[Node]
    place: Node | None
    id: str
    broken: bool

    def read(self, context: Context, node: Node, read: Callable[[Context, Node], Built]) -> Built:
        return read(context, node) if node in self.own else context.shared(read, node, self.place)

    def get(self, context: Context, key: str, read: Callable[[Context, Node], Built]) -> Built | None:
        node = self.fields.get(key)
        return None if node is None else self.read(context, node, read)


class TemplateKind:
    """Resolves the templates of one section. `merged` is the key whose entries are replaced one by one."""

    def __init__(self, section: str, what: str, allowed: keys.KeyTable, merged: str = "") -> None:
        self.section = section
        self.what = what
        self.allowed = allowed
        self.merged = merged

    def resolve(self, context: Context, node: Node) -> Template | None:
        """Give the template that an id names or that is written in place, or None if the id is wrong."""
        if not isinstance(node, Scalar):
            return self._in_place(context, node)
        declaration = context.find(self.section, self.what, node)
        return declaration and self.declared(context, declaration, node)

    def declared(self, context: Context, declaration: Declaration, place: Node) -> Template | None:
        name = declaration.key.word
        template: Template | None = context.follow(self.section, name, declaration.node, self._in_place, place, None)
        return template and template._replace(node=declaration.key, own=frozenset(), place=place, id=name)

    def _in_place(self, context: Context, node: Node) -> Template:
        context.descend(node)
        fields = context.fields(node, self.allowed, self.what)
        like = fields.pop("like", None)
        written = list(context.entries(fields.pop(self.merged, None), f'"{self.merged}"'))
        for key, value in written:
            if value.blank and ":" in key.text:
                context.warn(
                    key, "unread", f"{key.file}:{key.line}", f"nothing reads this: {missing_space_message(key.text)}"
                )
        entries = {key.text: Declaration(key, value) for key, value in written if not value.blank}
        own = frozenset([*fields.values(), *(entry.node for entry in entries.values())])
        # A misspelt key is reported already, and is likely the one that would be missed.
        broken = not node.blank and not (isinstance(node, Mapping) and node.values.keys() <= self.allowed.keys())
        declaration = like and context.find(self.section, self.what, like)
        base = self.declared(context, declaration, like) if like and declaration else None
        context.depth -= 1
        if base is None:
            return Template(node, fields, entries, own, like, "", broken or like is not None)
        context.spend(len(base.entries), node)
        _warn_of_replacing(context, node, fields, base)
        context.replaced.update(base.entries[name].key for name in entries if name in base.entries)
        inherited = dict(base.fields)
        if "outcomes" in fields:
            inherited = {key: value for key, value in inherited.items() if key not in keys.VERDICT_KEYS}
        elif any(key in fields for key in keys.VERDICT_KEYS):
            inherited.pop("outcomes", None)
        return Template(node, inherited | fields, base.entries | entries, own, like, base.id, broken or base.broken)


def _warn_of_replacing(context: Context, node: Node, fields: dict[str, Node], base: Template) -> None:
    for key in ("effects", "actions"):
        if key not in fields or key not in base.fields:
            continue
        new, old = _contents(context, fields[key]), context.shared(_contents, base.fields[key], None)
        # An empty list, or one that repeats the old entries, shows that the author knows.
        if new and not old <= new:
            place = key_of(node, key)
            hint = "list them under the scene's own actions" if key == "actions" else "put them on the path after it"
            context.warn(
                place,
                "like-replaces",
                f"{place.file}:{place.line}",
                f"these {key} replace those of {quoted(base.id)}; they are not added. To add to them, {hint}. "
                f"To replace them on purpose, start from a base without {key}.",
            )


def _contents(context: Context, node: Node) -> frozenset[object]:
    return frozenset(map(_content, items_of(node)))


def _content(node: Node) -> object:
    """Give a node's content without its place, for comparing."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Mapping):
        return frozenset((key, _content(value)) for key, value in node.values.items())
    return tuple(map(_content, items_of(node)))


TESTS = TemplateKind("tests", "a test", keys.TEST, "parts")
ENEMIES = TemplateKind("enemies", "an enemy", keys.ENEMY, "stats")
COMBATS = TemplateKind("combats", "a combat", keys.COMBAT)
