"""Paths: text, effects, and exactly one way on."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.checks.scope import bind
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.effects import read_effects
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.tests import read_test
from fatum_tui.loading.sections.text import read_text
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.model.paths import HERE, STAY, Branch, Path, Test, TestWithPaths
from fatum_tui.model.terms import Condition
from fatum_tui.text.grammar import listed, quoted

_BESIDE_A_TEST = ("success", "failure", "outcomes", "then")
_NO_DESTINATION = 'this leads nowhere. Give it "goto", "test" or "branch".'


def read_path(context: Context, node: Node) -> Path:
    if isinstance(node, Scalar) and not node.blank:
        context.descend(node)
        then = _read_goto(context, node)
        context.depth -= 1
        return STAY if then is HERE else Path((), (), then)
    return path_from(context, node, context.fields(node, keys.PATH, "a path"), keys.PATH)


def path_fields(context: Context, node: Node, shape: keys.Shape, what: str) -> dict[str, Node]:
    """A bare id is short for a path with only `goto`."""
    return {"goto": node} if isinstance(node, Scalar) else context.fields(node, shape, what)


def path_from(context: Context, node: Node, fields: dict[str, Node], shape: keys.Shape) -> Path:
    """The path among the keys of an action, an arm or a path."""
    context.descend(node)
    text = read_text(context, fields["text"]) if "text" in fields else ()
    effects = read_effects(context, fields["effects"]) if "effects" in fields else ()
    ways = [key for key in fields if key in keys.WAYS_ON]
    if len(ways) > 1:
        context.error(key_of(node, ways[1]), f'a path has one destination. Keep either "{ways[0]}" or "{ways[1]}".')
    stray = "test" not in fields and not fields.keys().isdisjoint(_BESIDE_A_TEST)
    if stray and not context.has_unknown_keys(node, shape):
        key = next(key for key in fields if key in _BESIDE_A_TEST)
        context.error(key_of(node, key), f'"{key}" goes beside a "test", and there is none. Add one, or write "goto".')
    then: str | Path | TestWithPaths | Branch = HERE
    for way in ways:
        if way == "goto":
            then = _read_goto(context, fields[way])
        elif way == "test":
            then = _read_trial(context, node, fields, shape)
        else:
            then = _read_branch(context, fields[way])
    if not ways and not stray and not context.has_unknown_keys(node, shape):
        context.need("open", _NO_DESTINATION, node)
    context.depth -= 1
    return Path(text, effects, then)


def _read_goto(context: Context, node: Node) -> str | Path:
    name = context.word(node, "the id of a scene, an ending or a path")
    if name is None:
        return HERE
    declared = context.declared
    if found := declared["scenes"].get(name) or declared["endings"].get(name):
        return found.key.word
    if name == HERE:
        context.need("here", "", node)
    elif found := declared["paths"].get(name):
        context.used.add(("paths", name))
        return context.follow("paths", name, found.node, read_path, node, STAY)
    else:
        mend = context.mend_name(
            name, ("scenes", "endings"), declared["scenes"], declared["endings"], declared["paths"], (HERE,)
        )
        if not mend:
            mend = (
                " For narration, write {text: ..., goto: ...}."
                if " " in name
                else ' Declare it under "scenes" or "endings".'
            )
        context.error(node, f"there is no scene or ending {quoted(name)}.{mend}", name)
    return HERE


def _read_branch(context: Context, node: Node) -> str | Branch:
    items = items_of(node)
    if not items:
        context.error(node, 'this branch is empty. List paths, each with "when" except the last.')
        return HERE
    arms: list[tuple[Condition, Path]] = []
    path = STAY
    for position, item in enumerate(items, 1):
        fields = path_fields(context, item, keys.ARM, "a path in a branch")
        when = read_condition(context, fields["when"]) if "when" in fields else None
        path = path_from(context, item, fields, keys.ARM)
        if position == len(items) and when is not None:
            mend = 'Add a last path without "when", to take when nothing else holds.'
            context.error(key_of(item, "when"), f"a branch must always lead somewhere. {mend}")
        elif when is not None:
            arms.append((when, path))
        elif position < len(items) and not (isinstance(item, Mapping) and context.has_unknown_keys(item, keys.ARM)):
            context.error(item, 'only the last path of a branch has no "when". Give this one a condition, or move it.')
    return Branch(tuple(arms), path)


def _read_trial(context: Context, node: Node, fields: dict[str, Node], shape: keys.Shape) -> str | TestWithPaths:
    test = read_test(context, fields["test"])
    start = len(context.needs)
    given = {key: read_path(context, path) for key, path in fields.items() if key in ("success", "failure", "then")}
    entries = [entry for entry in context.entries(fields.get("outcomes"), '"outcomes"') if not entry[1].blank]
    by_outcome = {key.text: read_path(context, value) for key, value in entries}
    if test is None:
        context.needs += [need for need in context.take_needs(start) if need.kind not in ("figure", "pool")]
        return HERE
    context.spend(len(test.outcomes) + len(test.parts), node)
    bind(context, start, test.source, dict(test.parts))
    sound = _fits(context, node, fields, test) and not context.has_unknown_keys(node, shape)
    ids = [outcome.id for outcome in test.outcomes] or ["then"]
    if "then" in given:
        return TestWithPaths(test, (given["then"],) * len(ids))
    if sound and entries:
        known = {*ids, "otherwise"}
        for key, _ in entries:
            if key.text not in known:
                sound = False
                mend = context.suggest(key.text, ids, ("otherwise",)) or f" It has {listed(ids[:20])}."
                context.error(key, f"this test has no outcome {quoted(key.text)}.{mend}")
    paths = given if test.succeeds else by_outcome
    missing = [name for name in ids if name not in paths]
    if missing and sound and "otherwise" not in paths:
        context.need("open", _missing_paths(test, missing), key_of(node, "test"))
    return TestWithPaths(test, tuple([paths.get(name) or paths.get("otherwise", STAY) for name in ids]))


def _fits(context: Context, node: Node, fields: dict[str, Node], test: Test) -> bool:
    """Whether the keys beside a test are the ones for its kind."""
    wanted: tuple[str, ...]
    if "then" in fields:
        wanted, why = ("then",), '"then" is the path for every outcome. Keep either it or the separate paths.'
    elif test.succeeds:
        wanted, why = ("success", "failure"), 'this test succeeds or fails. Write "success" and "failure" beside it.'
    elif test.outcomes:
        wanted, why = ("outcomes",), 'this test has outcomes of its own. Put their paths under "outcomes" beside it.'
    else:
        wanted, why = (), 'this test is a plain roll with no verdict. Give it a "difficulty", or follow it with "then".'
    wrong = [key for key in fields if key in _BESIDE_A_TEST and key not in wanted]
    if wrong:
        context.error(key_of(node, wrong[0]), f'"{wrong[0]}" does not fit here: {why}')
    return not wrong


def _missing_paths(test: Test, missing: list[str]) -> str:
    names = listed(map(quoted, missing[:20]))
    if not test.outcomes:
        return 'nothing follows this roll. Add "then" beside "test".'
    if test.succeeds:
        return f'this test has no path for {names}. Add {names} beside "test".'
    return f'this test has no path for {names}. Add each, or "otherwise", under "outcomes" beside "test".'
