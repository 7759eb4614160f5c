"""Read paths: text, effects, and exactly one destination."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.checks.scope import bind_to_test
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints import markdown
from fatum_tui.loading.hints.formulas import means_always
from fatum_tui.loading.sections.effects import read_effects
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.tests import read_test
from fatum_tui.loading.sections.text import read_text
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.model.paths import HERE, RETURN, STAY, Branch, Path, Test, TestWithPaths
from fatum_tui.model.terms import Condition, NumberChange, Read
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


def path_fields(context: Context, node: Node, allowed: keys.KeyTable, what: str) -> dict[str, Node]:
    """Give the keys of a path, reading a bare id as a path with only `goto`."""
    return {"goto": node} if isinstance(node, Scalar) else context.fields(node, allowed, what)


def path_from(context: Context, node: Node, fields: dict[str, Node], allowed: keys.KeyTable) -> Path:
    """Read the path among the keys of an action, an arm or a path."""
    context.descend(node)
    text = read_text(context, fields["text"]) if "text" in fields else ()
    effects = read_effects(context, fields["effects"]) if "effects" in fields else ()
    destinations = [key for key in fields if key in keys.DESTINATION_KEYS]
    if len(destinations) > 1:
        context.error(
            key_of(node, destinations[1]),
            f'a path has one destination. Keep either "{destinations[0]}" or "{destinations[1]}".',
        )
    stray = "test" not in fields and _has_stray_key(context, node, fields, allowed)
    then: str | Path | TestWithPaths | Branch = HERE
    for destination in destinations:
        if destination == "goto":
            then = _read_goto(context, fields[destination])
        elif destination == "test":
            then = _read_test_with_paths(context, node, fields, allowed)
        elif destination == "branch":
            then = _read_branch(context, fields[destination])
        elif destination == "actions":
            then = _open_conversation(context, key_of(node, destination), fields)
        elif destination == "call":
            then = _open_call(context, key_of(node, destination), fields)
        else:
            then = _read_return(context, fields[destination])
    if not destinations and context.gather is not None:
        then = HERE if context.gather is STAY else context.gather
    elif not destinations and not stray and not context.has_unknown_keys(node, allowed):
        message = markdown.no_destination(allowed) if node.file in context.markdown_files else _NO_DESTINATION
        if (foreign := context.foreign_syntax.get((node.file, node.line))) and foreign.leads_somewhere:
            message = f"this leads nowhere: {foreign.message}"
        context.add_requirement("no_destination", message, node)
    context.depth -= 1
    return Path(text, effects, then)


def _has_stray_key(context: Context, node: Node, fields: dict[str, Node], allowed: keys.KeyTable) -> bool:
    """Report a key that belongs beside a test, in a path that has none."""
    if fields.keys().isdisjoint(_BESIDE_A_TEST):
        return False
    takes_then = "actions" in fields or "call" in fields
    key = next((key for key in fields if key in _BESIDE_A_TEST and not (key == "then" and takes_then)), None)
    if key is not None and not context.has_unknown_keys(node, allowed):
        beside = '"test", "actions" or "call"' if key == "then" else 'a "test"'
        context.error(key_of(node, key), f'"{key}" goes beside {beside}, and there is none. Add one, or write "goto".')
    return key is not None


def _open_conversation(context: Context, key: Node, fields: dict[str, Node]) -> Path:
    context.conversations.append(context.defer(key, fields))
    number = len(context.conversations)
    opening = NumberChange("set", Read(context.conversation_slot(key.source)), number)
    return Path((), (opening,), HERE, conversation=number)


def _open_call(context: Context, key: Node, fields: dict[str, Node]) -> Path:
    called = context.find("scenes", "a scene", fields["call"])
    context.calls.append(context.defer(key, fields))
    return Path((), (), called.key.word, call=len(context.calls)) if called else STAY


def _read_return(context: Context, node: Node) -> Path:
    if not context.boolean(node, True):
        context.error(node, '"return" is always true. Write "return: true", or name another destination.')
    path = Path((), (), RETURN)
    context.returns[id(path)] = path, node
    return path


def _read_goto(context: Context, node: Node) -> str | Path:
    name = context.word(node, "the id of a scene, an ending or a path")
    if name is None:
        return HERE
    declared = context.declared
    if found := declared["scenes"].get(name) or declared["endings"].get(name):
        return found.key.word
    if name == HERE:
        context.add_requirement("here", "", node)
    elif found := declared["paths"].get(name):
        context.used.add(("paths", name))
        return context.follow("paths", name, found.node, read_path, node, STAY)
    else:
        hint = context.name_hint(
            name, ("scenes", "endings"), declared["scenes"], declared["endings"], declared["paths"], (HERE,)
        )
        if not hint and node.file in context.markdown_files and " " not in name:
            hint = markdown.undeclared_destination(name)
        elif not hint:
            hint = (
                " For narration, write {text: ..., goto: ...}."
                if " " in name
                else ' Declare it under "scenes" or "endings".'
            )
        context.error(node, f"there is no scene or ending {quoted(name)}.{hint}", name)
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
        written = fields.get("when")
        if isinstance(written, Scalar) and means_always(written.word, context.reads):
            move = "" if position == len(items) else ", and make this path the last"
            fix = f'The last path is taken when nothing else holds: remove this "when"{move}.'
            context.error(written, f"{quoted(written.text)} is not a condition. {fix}")
            path_from(context, item, fields, keys.ARM)
            continue
        when = None if written is None else read_condition(context, written)
        path = path_from(context, item, fields, keys.ARM)
        if position == len(items) and when is not None:
            hint = 'Add a last path without "when", to take when nothing else holds.'
            context.error(key_of(item, "when"), f"a branch must always lead somewhere. {hint}")
        elif when is not None:
            arms.append((when, path))
        elif position < len(items) and not (isinstance(item, Mapping) and context.has_unknown_keys(item, keys.ARM)):
            context.error(item, 'only the last path of a branch has no "when". Give this one a condition, or move it.')
    return Branch(tuple(arms), path)


def _read_test_with_paths(
    context: Context, node: Node, fields: dict[str, Node], allowed: keys.KeyTable
) -> str | TestWithPaths:
    test = read_test(context, fields["test"])
    start = len(context.requirements)
    given = {key: read_path(context, path) for key, path in fields.items() if key in ("success", "failure", "then")}
    entries = [entry for entry in context.entries(fields.get("outcomes"), '"outcomes"') if not entry[1].blank]
    by_outcome = {key.text: read_path(context, value) for key, value in entries}
    if test is None:
        context.requirements += [
            requirement
            for requirement in context.take_requirements(start)
            if requirement.kind not in ("test_variable", "part_dice")
        ]
        return HERE
    context.spend(len(test.outcomes) + len(test.parts), node)
    bind_to_test(context, start, test.source, dict(test.parts))
    valid = _keys_fit_test(context, node, fields, test) and not context.has_unknown_keys(node, allowed)
    ids = [outcome.id for outcome in test.outcomes] or ["then"]
    if "then" in given:
        return TestWithPaths(test, (given["then"],) * len(ids))
    if valid and entries:
        known = {*ids, "otherwise"}
        for key, _ in entries:
            if key.text not in known:
                valid = False
                hint = context.suggest(key.text, ids, ("otherwise",)) or f" It has {listed(ids[:20])}."
                context.error(key, f"this test has no outcome {quoted(key.text)}.{hint}")
    paths = given if test.succeeds else by_outcome
    missing = [name for name in ids if name not in paths]
    if missing and valid and "otherwise" not in paths and context.gather is None:
        context.add_requirement("no_destination", _missing_paths(test, missing), key_of(node, "test"))
    return TestWithPaths(
        test, tuple([paths.get(name) or paths.get("otherwise", context.gather or STAY) for name in ids])
    )


def _keys_fit_test(context: Context, node: Node, fields: dict[str, Node], test: Test) -> bool:
    """Check that the keys beside a test are the ones for its kind."""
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
