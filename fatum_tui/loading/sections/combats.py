"""Read enemies and combats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fatum_tui.loading import keys, limits
from fatum_tui.loading.checks import scope
from fatum_tui.loading.context import Context, Declaration, ScopeRequirement
from fatum_tui.loading.sections.actions import ActionDraft, read_actions
from fatum_tui.loading.sections.formulas import read_condition, read_formula
from fatum_tui.loading.sections.ids import check_id
from fatum_tui.loading.sections.like import COMBATS, ENEMIES, Template
from fatum_tui.loading.sections.paths import read_path
from fatum_tui.loading.sections.text import read_heading, read_name_text
from fatum_tui.loading.yaml.nodes import Node, Scalar, items_of
from fatum_tui.model.adventure import Combat, CombatLabels, Enemy
from fatum_tui.model.paths import Path
from fatum_tui.model.terms import HEALTH, HEALTH_MAX, Compare, Condition, Formula, Read, Text
from fatum_tui.text.grammar import one_of, quoted
from fatum_tui.text.labels import enemy_kind, enemy_name

_REQUIRED = ("enemies", "health", "victory", "defeat")


class CombatDraft(NamedTuple):
    """A combat with its own actions. `valid` is False if it uses a stat that an enemy lacks."""

    combat: Combat
    drafts: list[ActionDraft]
    valid: bool


class _EnemyDraft(NamedTuple):
    name: str
    health: Formula
    stats: dict[str, Formula]
    turn: Path | None
    intent: Text


def read_combat(context: Context, node: Node) -> CombatDraft | None:
    """Read a scene's fight, or give None if it is wrong."""
    template = COMBATS.resolve(context, node)
    if template is None:
        return None
    missing = [f'"{key}"' for key in _REQUIRED if key not in template.fields]
    if missing and not template.broken:
        context.error(node, f"this combat has no {one_of(missing)}. Add {'it' if len(missing) == 1 else 'them'}.")
    if not isinstance(node, Scalar):
        return _build(context, template)
    first_use = ("fought", template.id) not in context.used
    context.used.add(("fought", template.id))
    fight = context.shared(_build_declared, template.node, node)
    if fight and not fight.valid and first_use:
        context.error(
            node, f"the combat {quoted(template.id)} uses a stat that one of its enemies lacks. Add the stat."
        )
    return fight


def _build_declared(context: Context, key: Node) -> CombatDraft | None:
    assert isinstance(key, Scalar)
    template = COMBATS.declared(context, context.declared["combats"][key.word], key)
    return template and _build(context, template._replace(place=None))


def check_combat(context: Context, declaration: Declaration) -> None:
    """Find the errors of a declared combat that do not depend on where it is used."""
    if template := COMBATS.declared(context, declaration, declaration.key):
        _build(context, template, check_use=False)


def check_enemy(context: Context, declaration: Declaration) -> None:
    """Find the errors of a declared enemy that do not depend on where it is used."""
    if template := ENEMIES.declared(context, declaration, declaration.key):
        _read_enemy(context, template)


def _build(context: Context, template: Template, check_use: bool = True) -> CombatDraft | None:
    fields = template.fields
    start = len(context.requirements)
    roster = template.get(context, "enemies", _read_enemies)
    actions = template.get(context, "actions", _read_actions) or []
    show_stats = template.get(context, "show_stats", _read_show_stats) or ()
    for_all_enemies = context.take_requirements(start)
    default_turn = template.get(context, "enemy_turn", _read_turn)
    for_default_turn = context.take_requirements(start)
    health = context.slot_of(fields["health"], "a resource", "resource") if "health" in fields else None
    defeat_when = template.get(context, "defeat_when", _read_ending_condition)
    victory_when = template.get(context, "victory_when", _read_ending_condition)
    victory = template.get(context, "victory", _read_victory_or_defeat)
    defeat = template.get(context, "defeat", _read_victory_or_defeat)
    enemies_show = context.choice(fields.get("enemies_show"), keys.ENEMIES_SHOW)
    report = context.choice(fields.get("report"), keys.REPORTS)
    labels = template.get(context, "labels", _read_labels) or CombatLabels()
    if not check_use or not roster or health is None or victory is None or defeat is None:
        return None

    context.spend(sum(len(member.stats) + 3 + len(member.name) // 100 for member in roster), template.node)
    combat = Combat(
        _number_enemies(roster, default_turn),
        health,
        Compare(Read(health), "at_most", 0) if defeat_when is None else defeat_when,
        victory_when,
        show_stats,
        enemies_show,
        report,
        victory,
        defeat,
        template.node.source,
        labels,
    )
    valid = check_combat_requirements(context, for_all_enemies, combat, combat.enemies)
    without_own_turn = [enemy for enemy, member in zip(combat.enemies, roster, strict=True) if member.turn is None]
    if without_own_turn:
        valid &= check_combat_requirements(context, for_default_turn, combat, without_own_turn)
    return CombatDraft(combat, actions, valid)


def check_combat_requirements(
    context: Context, requirements: Collection[ScopeRequirement], combat: Combat, foes: Iterable[Enemy]
) -> bool:
    """Check a round's requirements against its combat. `foes` are the enemies that `foe` can be."""
    valid = True
    for requirement in requirements:
        if requirement.kind != "hidden_number":
            concerned = combat.enemies if requirement.kind == "stat" else foes
            context.spend(len(combat.enemies) // 5, requirement.place)
            valid &= scope.require_stat(
                context, requirement, [(enemy_name(enemy), enemy.offsets) for enemy in concerned]
            )
        elif combat.enemies_show == "exact" and combat.report == "full":
            scope.warn_of_hidden_number(context, requirement)
    return valid


def _number_enemies(roster: list[_EnemyDraft], default_turn: Path | None) -> tuple[Enemy, ...]:
    """Give each enemy its offsets, its turn, and an ordinal if it shares its name."""
    namesakes = Counter(enemy_kind(member.name) for member in roster)
    seen: Counter[str] = Counter()
    enemies = []
    offset = 0
    for name, health, stats, turn, intent in roster:
        kind = enemy_kind(name)
        seen[kind] += 1
        offsets = {key: at for at, key in enumerate((HEALTH, HEALTH_MAX, *stats), offset)}
        offset += len(offsets)
        ordinal = seen[kind] if namesakes[kind] > 1 else None
        enemies.append(Enemy(name, ordinal, health, tuple(stats.items()), turn or default_turn, offsets, intent))
    return tuple(enemies)


def _read_enemies(context: Context, node: Node) -> list[_EnemyDraft] | None:
    items = items_of(node)
    if len(items) > limits.MOST_ENEMIES:
        context.refuse(node, limits.TOO_MANY_ENEMIES)
    if not items:
        context.error(node, "a combat needs at least one enemy. List some.")
    roster = []
    for item in items:
        template = ENEMIES.resolve(context, item)
        if template is None:
            continue
        start = len(context.requirements)
        member = _read_enemy(context, template)
        for requirement in context.take_requirements(start):
            if requirement.kind not in ("foe", "foe_text"):
                context.requirements.append(requirement)
            elif not template.broken:
                scope.require_stat(context, requirement, [(enemy_kind(member.name), member.stats)])
        if "health" not in template.fields and not template.broken:
            context.error(item, f'the enemy {quoted(enemy_kind(member.name))} has no "health". Give it some.')
        if not template.broken:
            roster.append(member)
    return roster if len(roster) == len(items) else None


def _read_enemy(context: Context, template: Template) -> _EnemyDraft:
    context.spend(len(template.entries), template.node)
    name = template.get(context, "name", read_name_text) or template.id
    health = template.get(context, "health", _read_starting_number) or 0
    context.stats[template.node] = (enemy_kind(name), template.entries)
    stats = {}
    for stat, (key, node) in template.entries.items():
        check_id(context, key)
        if stat in scope.NOT_STATS:
            context.error(key, f'"foe.{stat}" has a meaning of its own, so no stat can have this id. Choose another.')
        stats[stat] = template.read(context, node, _read_starting_number)
    turn = template.get(context, "turn", _read_turn)
    return _EnemyDraft(name, health, stats, turn, template.get(context, "intent", _read_intent) or ())


def _read_starting_number(context: Context, node: Node) -> Formula:
    start = len(context.requirements)
    formula = read_formula(context, node)
    scope.check_scope(context, start, scope.OUTSIDE)
    return formula


def _read_actions(context: Context, node: Node) -> list[ActionDraft]:
    return read_actions(context, node, "", scope.ROUND)


def _read_turn(context: Context, node: Node) -> Path:
    start = len(context.requirements)
    path = read_path(context, node)
    scope.check_scope(context, start, scope.ROUND)
    return path


def _read_intent(context: Context, node: Node) -> Text:
    start = len(context.requirements)
    text = read_heading(context, node, "an intent", in_parts=True)
    scope.check_scope(context, start, scope.ROUND)
    return text


def _read_victory_or_defeat(context: Context, node: Node) -> Path:
    start = len(context.requirements)
    path = read_path(context, node)
    scope.check_scope(context, start, scope.AFTER_FIGHT)
    return path


def _read_ending_condition(context: Context, node: Node) -> Condition:
    start = len(context.requirements)
    condition = read_condition(context, node)
    scope.check_scope(context, start, scope.FIGHT_CONDITION)
    return condition


def _read_labels(context: Context, node: Node) -> CombatLabels:
    fields = context.fields(node, keys.COMBAT_LABELS, '"labels"')
    return CombatLabels(**{key: read_name_text(context, label) for key, label in fields.items()})


def _read_show_stats(context: Context, node: Node) -> tuple[tuple[str, str], ...]:
    shown = []
    for key, name in context.entries(node, '"show_stats"'):
        if key.text in scope.NOT_STATS:
            context.error(key, f'{quoted(key.text)} is not a stat. Use "enemies_show" to show health.')
        else:
            context.add_requirement("stat", key.text, key)
            context.stats_read.add(key.text)
        shown.append((key.text, read_name_text(context, name, key.text)))
    return tuple(shown)
