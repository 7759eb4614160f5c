"""Read actions and the uses of items and abilities, and give them their ids."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints import markdown
from fatum_tui.loading.sections.answers import read_answers
from fatum_tui.loading.sections.effects import CostTerms, read_cost
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.kinds import items_for_each, written_for
from fatum_tui.loading.sections.paths import path_fields, path_from
from fatum_tui.loading.sections.text import read_heading
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.model.adventure import Number
from fatum_tui.model.paths import STAY, Action, ActionKind, Path
from fatum_tui.model.terms import AllOf, Compare, Read
from fatum_tui.text.grammar import quoted


class ActionDraft(NamedTuple):
    """An action before a scene lists it. `written` is where its id is given, if that is not just its label."""

    action: Action
    written: Node | None
    once: bool


def read_actions(context: Context, node: Node | None, owner: str, enclosing: scope.Scope) -> list[ActionDraft]:
    """Read a list of actions, and check each against the enclosing scope."""
    drafts = []
    for item in items_of(node):
        start = len(context.requirements)
        kind = item.values.get("for_each") if isinstance(item, Mapping) else None
        if kind is None or kind.blank:
            found = _draft_variants(context, item, owner)
        else:
            found = [
                draft for each in items_for_each(context, kind) for draft in _draft_for(context, item, owner, each)
            ]
        if found and found[0].action.free and not enclosing.in_round:
            context.error(key_of(item, "free"), '"free" is for a fight, and this scene has no combat. Remove it.')
        scope.check_scope(context, start, enclosing)
        drafts += found
    return drafts


def _draft_for(context: Context, node: Node, owner: str, item: Number) -> list[ActionDraft]:
    """Read an action with `for_each` as it is for one item."""
    held, drafts = Compare(Read(item.slot), "at_least", 1), []
    for draft in _draft_variants(context, written_for(context, node, item), owner):
        action = draft.action
        when = held if action.when is None else AllOf((held, action.when))
        drafts.append(
            draft._replace(action=action._replace(id=f"{action.id}:{item.id}", when=when, family=node.source))
        )
    return drafts


def _draft_variants(context: Context, node: Node, owner: str) -> list[ActionDraft]:
    """Read an action. One that asks becomes an action for each of its answers."""
    start = len(context.requirements)
    fields = context.fields(node, keys.ACTION, "an action")
    if "ask" not in fields and "answers" not in fields:
        return [draft_action(context, node, fields, keys.ACTION, owner, "action")]
    draft = draft_action(context, node, fields, keys.ACTION, owner, "action", STAY)
    entries = read_answers(context, node, fields)
    action = _mark_targeted(context, draft.action, start)
    return [draft._replace(action=action._replace(answer=answer, path=path)) for answer, path in entries]


def draft_action(
    context: Context,
    node: Node,
    fields: dict[str, Node],
    allowed: keys.KeyTable,
    owner: str,
    kind: ActionKind,
    path: Path | None = None,
) -> ActionDraft:
    """Read what all kinds of action have. Its requirements are left for the caller to check."""
    start = len(context.requirements)
    label_node, written = fields.get("label"), fields.get("id")
    label = read_heading(context, label_node, "a label")
    if written is not None:
        action_id = context.word(written) or ""
        if not action_id and isinstance(written, Scalar):
            context.error(written, "this id is empty. Write one, or leave the key out.")
    else:
        action_id = label_node.text.strip() if isinstance(label_node, Scalar) else ""
    if "\n" in action_id:
        action_id = " ".join(action_id.split())
    if kind != "use" and not (label and action_id):
        _explain_label(context, node, fields, allowed, bool(label))

    when = read_condition(context, fields["when"]) if "when" in fields else None
    cost = read_cost(context, fields["cost"]) if "cost" in fields else ()
    ability = context.slot_of(fields["ability"], "an ability", "ability") if "ability" in fields else None
    if ability is not None:
        cost += ability_cost(context, context.numbers[ability].id, fields["ability"])
    path = path or path_from(context, node, fields, allowed)
    free = "free" in fields and context.boolean(fields["free"])
    action = Action(action_id, owner, kind, label, path, node.source, when, cost, ability=ability, free=free)
    if "fallback" in fields:
        action = action._replace(fallback=context.boolean(fields["fallback"]))
    if len(context.requirements) > start:
        action = _mark_targeted(context, action, start)
    return ActionDraft(action, written, "once" in fields and context.boolean(fields["once"]))


def _explain_label(
    context: Context, node: Node, fields: dict[str, Node], allowed: keys.KeyTable, readable: bool
) -> None:
    label = fields.get("label")
    if label is None:
        if node.file in context.markdown_files and not node.blank and not context.has_unknown_keys(node, allowed):
            context.error(node, markdown.no_label(node, fields.get("actions")))
        elif not context.has_unknown_keys(node, allowed):
            context.error(node, 'an action needs a "label", which is what the player chooses. Add one.')
    elif isinstance(label, Scalar) and not readable:
        context.error(label, "this label is empty. Write what the player chooses.")
    elif readable and "id" not in fields:
        hint = 'Give the action an "id".' if isinstance(label, Mapping) else "Put the label in quotes."
        context.error(label, f"this label is not a simple text, so it cannot serve as the action's id. {hint}")


def ability_cost(context: Context, ability: str, place: Node) -> CostTerms:
    """Read the cost of an ability that is named at `place`."""
    node = context.ability_costs[ability]
    cost = () if node is None else context.shared(read_cost, node, place)
    context.spend(len(cost), place)
    return cost


def _mark_targeted(context: Context, action: Action, start: int) -> Action:
    """Mark an action as aimed or wounding, from the requirements noted since `start`."""
    by_kind = {requirement.kind: requirement for requirement in reversed(context.requirements[start:])}
    aimed = "foe" in by_kind or "foe_text" in by_kind
    if aimed and "foe" not in by_kind:
        place = by_kind["foe_text"].place
        context.warn(
            place,
            "aimed-by-text",
            f"{action.source.file}:{action.source.line}",
            "this action does nothing to an enemy, but its text mentions the foe, so the player must pick a target. "
            "Leave the foe out of the text.",
        )
    return action._replace(aimed=aimed, wounds="wounds" in by_kind) if aimed or "wounds" in by_kind else action


def read_use(context: Context, node: Node, subject: Number) -> tuple[Action, str]:
    """Read an item's or ability's use, and where it is offered.

    The stats that it needs are left on `context.requirements`.
    """
    start = len(context.requirements)
    fields = path_fields(context, node, keys.USE, "a use")
    where = context.choice(fields.get("where"), keys.WHERES)
    if subject.kind == "ability":
        named = fields.get("ability")
        if isinstance(named, Scalar) and named.word == subject.id:
            del fields["ability"]
    own_cost = ability_cost(context, subject.id, node) if subject.kind == "ability" else ()
    aimed_by_cost = any(requirement.kind == "foe" for requirement in context.requirements[start:])
    action, _, once = draft_action(context, node, fields, keys.USE, "", "use")
    if action.free and where == "scenes":
        context.error(
            key_of(node, "free"), '"free" is for a fight. Add "where: fights" or "where: both", or remove it.'
        )
    scope.check_scope(context, start, scope.ROUND if where == "fights" else scope.SCENE_USE)
    action = action._replace(
        id=f"use:{subject.id}",
        cost=action.cost + own_cost,
        subject=subject.slot,
        aimed=action.aimed or aimed_by_cost,
    )
    return _with_once_slot(context, action) if once else action, where


def _with_once_slot(context: Context, action: Action) -> Action:
    context.spend(3 + (len(action.owner) + len(action.id)) // 100, action.source)
    return action._replace(once=context.counter(f"{action.owner}/{action.id}.once", "once", action.source))


def list_actions(
    context: Context, drafts: list[ActionDraft], owner: str, everywhere: Collection[str]
) -> tuple[Action, ...]:
    """Give one scene's actions their final ids. `everywhere` are those that it has already, such as uses."""
    written: dict[str, Node] = {}
    for action, place, _ in drafts:
        if place is None or action.is_later_answer:
            continue
        if action.id in written or action.id in everywhere:
            listed = "a use or a drop" if action.id.startswith(("use:", "drop:")) else "outside this conversation"
            other = f"at {written[action.id].source}" if action.id in written else listed
            context.error(
                place, f"this scene lists the id {quoted(action.id)} twice: the other is {other}. Change one."
            )
        written[action.id] = place
    taken = set(written)
    repeats: dict[str, int] = {}
    actions: list[Action] = []
    for action, place, once in drafts:
        if action.is_later_answer:
            action = action._replace(id=actions[-1].id)
        elif place is None:
            action_id = action.id
            while action_id in taken or action_id in everywhere:
                repeats[action.id] = repeats.get(action.id, 1) + 1
                context.spend(1 + len(action.id) // 100, action.source)
                action_id = f"{action.id} ({repeats[action.id]})"
            taken.add(action_id)
            if action_id != action.id:
                action = action._replace(id=action_id)
        if not action.owner:
            action = action._replace(owner=owner)
        actions.append(_with_once_slot(context, action) if once else action)
    return tuple(actions)
