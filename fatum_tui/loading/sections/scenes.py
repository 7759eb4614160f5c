"""Read scenes and endings."""

from __future__ import annotations

from collections.abc import Collection

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.sections.actions import ActionDraft, list_actions, read_actions
from fatum_tui.loading.sections.combats import check_combat_requirements, read_combat
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.numbers import read_scoped_effects
from fatum_tui.loading.sections.paths import read_path
from fatum_tui.loading.sections.text import read_heading, read_text
from fatum_tui.loading.yaml.nodes import ABSENT, Mapping, Node, items_of, key_of
from fatum_tui.model.adventure import Ending, Scene, Shop
from fatum_tui.model.paths import STAY, Path
from fatum_tui.text.grammar import quoted


def read_scene(
    context: Context,
    declaration: Declaration,
    shops: dict[str, tuple[Shop, list[ActionDraft]]],
    everywhere: Collection[str],
) -> Scene:
    key, node = declaration
    scene_id = key.word
    owner = f"scene:{scene_id}"
    fields = context.fields(node, keys.SCENE, "a scene")
    start = len(context.requirements)
    title = read_heading(context, fields.get("title"), "a title")
    text = read_text(context, fields.get("text"))
    scope.check_scope(context, start, scope.OUTSIDE)
    enter_once = read_scoped_effects(context, fields["enter_once"]) if "enter_once" in fields else ()
    enter = read_scoped_effects(context, fields["enter"]) if "enter" in fields else ()
    if enter_once:
        context.visit_slot(scene_id)

    shop = combat = None
    drafts: list[ActionDraft] = []
    if isinstance(fields.get("shop"), Mapping):
        context.error(fields["shop"], 'a shop is not written in its scene. Declare it under "shops", and name it here.')
    elif "shop" in fields and (found := context.find("shops", "a shop", fields["shop"])):
        shop, drafts = shops[found.key.word]
    if "combat" in fields:
        if "shop" in fields:
            later = [name for name in fields if name in ("shop", "combat")][1]
            context.error(key_of(node, later), "a scene has a shop or a combat, not both. Make it two scenes.")
        if fight := read_combat(context, fields["combat"]):
            combat, drafts, _ = fight
    if drafts:
        context.spend(len(drafts), key)
    # A misspelt "combat" is one error, not one more for each action that counts on it.
    fighting = "combat" in fields or (len(fields) < _size(node) and context.is_misspelt(node, "combat", keys.SCENE))
    own = read_actions(context, fields.get("actions"), owner, scope.ROUND if fighting else scope.SCENE)
    if fighting:
        requirements = context.take_requirements(start)
        if combat is not None:
            check_combat_requirements(context, requirements, combat, combat.enemies)
    actions = list_actions(context, drafts + own, owner, everywhere)
    return Scene(scene_id, key.source, title, text, enter_once, enter, actions, shop, combat)


def _size(node: Node) -> int:
    return len(node.values) if isinstance(node, Mapping) else 0


def read_creation(context: Context, start_scene: str | None, creates: bool) -> Path | None:
    """Read the path that follows character creation, or give None if a run does not open on it."""
    path = STAY
    for scene_id, (_, node) in context.declared["scenes"].items():
        if not isinstance(node, Mapping):
            continue
        if creates and scene_id == start_scene and not node.values.get("combat", ABSENT).blank:
            hint = "Move the fight to the next scene."
            context.error(node.keys["combat"], f"the character is created in this scene, so it has no combat. {hint}")
        written = node.values.get("creation", ABSENT)
        if written.blank:
            continue
        start = len(context.requirements)
        path = read_path(context, written)
        scope.check_scope(context, start, scope.OUTSIDE_STAYING)
        if start_scene is not None and scene_id != start_scene:
            context.error(
                node.keys["creation"], f'"creation" belongs in the start scene. Move it to {quoted(start_scene)}.'
            )
        elif not creates and not context.misplaced:
            hint = 'Declare "classes" or "traits" to pick from, or remove it.'
            context.error(node.keys["creation"], f"this adventure has no character creation. {hint}")
    return path if creates else None


def read_doom_intended(context: Context, everywhere: Node | None) -> frozenset[str]:
    """Give the scenes in which the author means runs to be doomed. A scene's own word overrules the book's."""
    by_default, found = context.choice(everywhere, keys.DOOMED), set()
    for scene_id, (_, node) in context.declared["scenes"].items():
        written = node.values.get("doomed", ABSENT) if isinstance(node, Mapping) else ABSENT
        if (by_default if written.blank else context.choice(written, keys.DOOMED)) == "intended":
            found.add(scene_id)
    return frozenset(found)


def read_ending(context: Context, declaration: Declaration, run_values: Collection[int]) -> Ending:
    key, node = declaration
    fields = context.fields(node, keys.ENDING, "an ending")
    start = len(context.requirements)
    title = read_heading(context, fields.get("title"), "a title") or (key.word,)
    text = read_text(context, fields.get("text"))
    when = read_condition(context, fields["when"]) if "when" in fields else None
    scope.check_scope(context, start, scope.OUTSIDE)
    keeps: dict[int, None] = {}
    for item in items_of(fields.get("keeps")):
        what = "an item, a value, a resource, an ability or a trait"
        slot = context.slot_of(item, what, "item", "value", "resource", "ability", "trait")
        if slot in run_values:
            context.error(item, 'this value belongs to the run, so it cannot be kept. Remove its "scope: run".')
        elif slot is not None:
            keeps[slot] = None
    return Ending(key.word, key.source, title, text, context.boolean(fields.get("failure")), tuple(keeps), when)
