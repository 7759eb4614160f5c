"""Assemble an adventure from its sections, in an order in which every name is known before it is read."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from fatum_tui.loading import keys, limits
from fatum_tui.loading.checks import scope
from fatum_tui.loading.checks.warnings import advise
from fatum_tui.loading.context import Context
from fatum_tui.loading.hints.slips import blame_slip
from fatum_tui.loading.hints.unknown_keys import misindented_id_hint
from fatum_tui.loading.sections.actions import ability_cost, read_use
from fatum_tui.loading.sections.combats import check_combat, check_combat_requirements, check_enemy
from fatum_tui.loading.sections.computed_bounds import read_durations, read_maxima
from fatum_tui.loading.sections.effects import if_just_gained, read_effects
from fatum_tui.loading.sections.flow import with_flow
from fatum_tui.loading.sections.formulas import count_of, read_declared_formula, read_value_formula
from fatum_tui.loading.sections.ids import check_id
from fatum_tui.loading.sections.inline import read_phrase
from fatum_tui.loading.sections.kinds import read_kinds
from fatum_tui.loading.sections.numbers import NumberTable, read_group, read_option, read_starts, read_status
from fatum_tui.loading.sections.pages import read_page
from fatum_tui.loading.sections.paths import read_path
from fatum_tui.loading.sections.pictures import read_colour, read_cover
from fatum_tui.loading.sections.scenes import read_creation, read_doom_intended, read_ending, read_scene
from fatum_tui.loading.sections.series import read_prequels
from fatum_tui.loading.sections.sheet import read_inventory, read_sheet
from fatum_tui.loading.sections.shops import read_shop
from fatum_tui.loading.sections.tests import read_declared_test
from fatum_tui.loading.sections.text import read_description, read_name_text, read_shown_as
from fatum_tui.loading.sections.visits import with_visit_counters
from fatum_tui.loading.sources import Sources, read_sources
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, Problem, Source
from fatum_tui.model.paths import STAY, Action
from fatum_tui.model.terms import Formula
from fatum_tui.runtime import deep_recursion_without_gc
from fatum_tui.text.grammar import clean_path


def build(path: str, text: str | None = None) -> Adventure:
    """Build the adventure at `path`, or the one in `text` as if it were that file."""
    return build_with_includes(path, text)[0]


def build_with_includes(path: str, text: str | None = None) -> tuple[Adventure, list[str]]:
    """Build an adventure, and also give the patterns of its `include`."""
    with suppress(MemoryError), deep_recursion_without_gc():
        context = Context()
        try:
            return _build(context, path, text)
        except AdventureError as error:
            if context.stopped or context.has_only_unknown_names:
                raise
            ids = (key for section in context.declared.values() for key, _ in section.values())
            places = [*context.keys_in_text, *(key.source for key in ids if misindented_id_hint(key.text))]
            places += (problem.source for problem in error.problems)
            problems = blame_slip(error.problems, places, context.unpatched_yaml, partial(_problems_with, path, text))
            raise AdventureError(problems) from None
    raise AdventureError([Problem(Source(clean_path(path), 1, 1), limits.OUT_OF_MEMORY)])


def _problems_with(path: str, text: str | None, file: str, trial_text: str) -> tuple[Problem, ...]:
    """Give the errors, or else the warnings, that the adventure would have with another text in one file."""
    context = Context()
    context.trial_texts[file] = trial_text
    try:
        return _build(context, path, text)[0].warnings
    except AdventureError as error:
        return error.problems


def _build(context: Context, path: str, text: str | None) -> tuple[Adventure, list[str]]:
    sources = read_sources(context, path, text)
    adventure = with_visit_counters(context, with_flow(context, _assemble(context, sources)))
    scope.report_unbound(context)
    context.finish()
    advise(context, adventure)
    warnings = sorted(context.warnings.values(), key=lambda warning: warning.source)
    return adventure._replace(warnings=tuple(warnings)), sources.patterns


def _assemble(context: Context, sources: Sources) -> Adventure:
    header, declared = sources.header, context.declared
    context.require(sources.root, header, keys.REQUIRED_HEADER, "an adventure")
    if isinstance(written_id := header.get("id"), Scalar):
        check_id(context, written_id)
    start = context.find("scenes", "a scene", header["start"]) if "start" in header else None
    start_id = start.key.word if start else None

    if isinstance(language := header.get("language"), Scalar):
        context.language = language

    numbers = NumberTable(context, sources.names, sources.root.source)
    read_kinds(context, numbers.items)
    read_durations(context, numbers)
    formulas = _read_declarations(context)
    capped = read_maxima(context, numbers)
    _read_words_for_values(context, numbers)
    starts = read_starts(context, numbers)
    classes = tuple(read_option(context, entry) for entry in numbers.classes)
    traits = tuple(read_group(context, *group) for group in numbers.groups)
    prequels = read_prequels(context, header.get("continues"))
    inventory, drops = read_inventory(context, header.get("inventory"), numbers.items)
    statuses = {entry.slot: read_status(context, entry) for entry in numbers.statuses}
    scene_uses, fight_uses = _read_uses(context, numbers)
    # Ticks and uses follow the character into every fight.
    for_every_fight = {(each.kind, each.name, each.place): each for each in context.take_requirements(0)}.values()

    shops = {name: read_shop(context, declaration) for name, declaration in declared["shops"].items()}
    everywhere = {action.id for action in (*scene_uses, *fight_uses, *drops)}
    scenes = {name: read_scene(context, entry, shops, everywhere) for name, entry in declared["scenes"].items()}
    creates = (
        context.boolean(header.get("ask_name")) or bool(declared["classes"]) or any(group.most for group in traits)
    )
    creation = read_creation(context, start_id, creates)
    endings = {name: read_ending(context, entry, numbers.run_values) for name, entry in declared["endings"].items()}
    pages = tuple(read_page(context, entry) for entry in declared["pages"].values())
    cover = read_cover(context, header.get("cover"))
    combats = {id(scene.combat): scene.combat for scene in scenes.values() if scene.combat}.values()
    for requirement in for_every_fight:
        context.spend(len(combats), requirement.place)
        for combat in combats:
            if not check_combat_requirements(context, [requirement], combat, combat.enemies):
                break

    return Adventure(
        id=context.word(header.get("id")) or "",
        title=read_name_text(context, header.get("title")),
        description=read_description(context, header.get("description")),
        author=read_name_text(context, header.get("author")),
        version=read_name_text(context, header.get("version")),
        language=read_name_text(context, header.get("language")),
        default_name=read_name_text(context, header.get("default_name")),
        undo=context.boolean(header.get("undo"), default=True),
        endless=context.boolean(header.get("endless")),
        doom_intended=read_doom_intended(context, header.get("doomed")),
        kinds=tuple(context.kinds.values()),
        capped=capped,
        duration_rolls=tuple(map(if_just_gained, context.duration_rolls.values())),
        prequels=prequels,
        start=start_id or "",
        forecast=context.boolean(header.get("forecast"), True),
        numbers=tuple(context.numbers),
        enemy_slots=max((sum(len(enemy.offsets) for enemy in combat.enemies) for combat in combats), default=0),
        slots=context.slots,
        formulas=formulas,
        starts=tuple(starts),
        visits=context.visits,
        rereads={part: tuple(readings) for part, readings in context.rereads.items()},
        statuses=statuses,
        classes=classes,
        traits=traits,
        creation=creation,
        inventory=inventory,
        sheet=read_sheet(context, header.get("sheet"), numbers),
        scene_uses=tuple(scene_uses),
        fight_uses=tuple(fight_uses),
        drops=tuple(drops),
        scenes=scenes,
        endings=endings,
        conditional_endings=tuple(ending for ending in endings.values() if ending.when is not None),
        pages=pages,
        cover=cover,
        colour=read_colour(context, sources.root),
        pictures=tuple(context.pictures),
        source=sources.root.source,
        path=sources.paths[0],
        files=tuple(sources.paths),
        fingerprint=sources.fingerprint,
        byte_fingerprints=sources.byte_fingerprints,
        warnings=(),
    )


def _read_declarations(context: Context) -> dict[str, Formula]:
    """Read every named declaration, used or not, and give the formulas.

    Their scope requirements are dropped: those matter only where a declaration is used.
    """
    declared = context.declared
    formulas = {name: count_of(kind) for name, kind in context.kinds.items()}
    for name, (key, node) in declared["formulas"].items():
        formulas[name] = context.follow("formulas", name, node, read_declared_formula, key, 0)
    for name, node in context.value_formulas.items():
        slot = context.slots[name]
        formula: Formula = context.follow("values", name, node, read_value_formula, node, 0)
        context.numbers[slot] = context.numbers[slot]._replace(formula=formula)
    for name, (key, node) in declared["phrases"].items():
        context.follow("phrases", name, node, read_phrase, key, ())
    for name, (key, node) in declared["effects"].items():
        context.follow("effects", name, node, read_effects, key, ())
    for key, _ in declared["tests"].values():
        context.shared(read_declared_test, key, key)
    for name, (key, node) in declared["paths"].items():
        context.follow("paths", name, node, read_path, key, STAY)
    for name in context.ability_costs:
        ability_cost(context, name, declared["abilities"][name].key)
    for declaration in declared["enemies"].values():
        check_enemy(context, declaration)
    for declaration in declared["combats"].values():
        check_combat(context, declaration)
    context.requirements.clear()
    return formulas


def _read_words_for_values(context: Context, numbers: NumberTable) -> None:
    for entry in numbers.values:
        if "shown_as" in entry.fields:
            shown_as = read_shown_as(context, entry.fields["shown_as"])
            context.numbers[entry.slot] = context.numbers[entry.slot]._replace(shown_as=shown_as)


def _read_uses(context: Context, numbers: NumberTable) -> tuple[list[Action], list[Action]]:
    """Read the uses of items and abilities: those for scenes, and those for fights."""
    uses = [
        read_use(context, entry.fields["use"], context.numbers[entry.slot])
        for entry in (*numbers.items, *numbers.abilities)
        if "use" in entry.fields
    ]
    return [use for use, where in uses if where != "fights"], [use for use, where in uses if where != "scenes"]
