"""Build the player's view from a state."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from fatum_tui.engine import render_text
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.characters import choice_groups
from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.forecast import Forecaster
from fatum_tui.engine.grants import grants_of
from fatum_tui.engine.pages import page_views
from fatum_tui.engine.results import Result
from fatum_tui.engine.view import (
    Choice,
    Cost,
    EndingView,
    FightView,
    Form,
    FormAnswer,
    FormQuestion,
    InventoryView,
    KindView,
    Opponent,
    Sheet,
    SheetEntry,
    ShopView,
    View,
)
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Combat, CreationOption, SheetSection
from fatum_tui.model.terms import HEALTH_MAX, ROUND_SLOT
from fatum_tui.text.labels import enemy_name, maximum_name


def view_of(rules: ActionRules, offers: Iterable[Offer], character: str, result: Result) -> View:
    adventure, state = rules.adventure, rules.state()
    forecaster = Forecaster(adventure, state)
    scene = adventure.scenes[state.scene]
    in_scene = state.ending is None or result.arrived
    shop = scene.shop if state.ending is None and state.created and not open_conversation(adventure, state) else None
    return View(
        result=result,
        title=render_text.line(scene.title, rules, character) if in_scene else "",
        text=render_text.paragraphs(scene.text, rules, character) if in_scene else (),
        sheet=_sheet(rules, character),
        pages=page_views(rules, character),
        actions=tuple(_with_odds(choice_of(rules, offer, character), forecaster, offer) for offer in offers),
        form=None if state.created else _form(adventure, character),
        shop=ShopView(name=shop.name, purse=_cost(rules, shop.currency, rules.numbers[shop.currency]))
        if shop
        else None,
        fight=_fight(rules, rules.combat, character) if rules.combat else None,
        ending=None if state.ending is None else _end(rules, state.ending, character),
    )


def _with_odds(choice: Choice, forecaster: Forecaster, offer: Offer) -> Choice:
    forecast, fatal = forecaster.forecast(offer), forecaster.is_fatal(offer)
    return replace(choice, forecast=forecast, fatal=fatal) if forecast or fatal else choice


def choice_of(rules: ActionRules, offer: Offer, character: str) -> Choice:
    action, trade, numbers = offer.action, offer.action.trade, rules.adventure.numbers
    rules.foe = rules.target = offer.target
    costs = {} if trade else rules.total_cost(action)
    subject = None if action.subject is None else numbers[action.subject]
    stock = None
    if trade and trade.stock is not None and trade.sold is not None:
        stock = trade.stock - rules.numbers[trade.sold]
    return Choice(
        id=action.id,
        label=render_text.label(action, rules, character),
        kind=action.kind,
        target=None if offer.target is None else offer.target + 1,
        costs=tuple(
            _cost(rules, target.slot, amount)
            for target, amount in costs.items()
            if amount and type(target) is terms.Read and numbers[target.slot].visible
        ),
        free=action.free and rules.combat is not None,
        subject=subject.name if subject else "",
        description=subject.description if subject else "",
        price=_cost(rules, trade.currency, rules.price(action)) if trade else None,
        stock=stock,
        overloads=rules.would_overload(action),
        ask=render_text.line(action.answer.ask, rules, character) if action.answer else "",
    )


def _cost(rules: ActionRules, slot: int, amount: int) -> Cost:
    number = rules.adventure.numbers[slot]
    counted = number.counted_name(amount)
    if number.resource_slot is not None:
        return Cost(name=maximum_name(number.name), amount=amount, counted_name=counted and maximum_name(counted))
    return Cost(name=number.name, amount=amount, counted_name=counted)


def _sheet(rules: ActionRules, character: str) -> Sheet:
    chosen, inventory = render_text.chosen_class(rules), rules.adventure.inventory
    kind_names = {slot: kind.name for kind in rules.adventure.kinds for slot in kind.items}
    return Sheet(
        name=character,
        class_name=chosen.name if chosen else "",
        class_description=chosen.description if chosen else "",
        entries=_entries(rules, rules.adventure.sheet, character, kind_names),
        kinds=tuple(
            KindView(name=kind.name, taken=rules.held_of(kind), limit=kind.limit)
            for kind in rules.adventure.kinds
            if kind.limit is not None
        ),
        pack=InventoryView(taken=rules.room_taken(), limit=inventory.limit) if inventory else None,
    )


def _entries(
    rules: ActionRules, slots: Iterable[tuple[SheetSection, int]], character: str, kind_names: Mapping[int, str]
) -> tuple[SheetEntry, ...]:
    numbers = rules.adventure.numbers
    return tuple(
        _entry(rules, section, slot, character, kind_names.get(slot, ""))
        for section, slot in slots
        if numbers[slot].visible and (numbers[slot].kind in ("value", "resource") or rules.numbers[slot] >= 1)
    )


def _entry(rules: ActionRules, section: SheetSection, slot: int, character: str = "", kind: str = "") -> SheetEntry:
    number = rules.adventure.numbers[slot]
    value = rules.number(slot) if number.kind in ("value", "resource", "item") else None
    maximum = rules.ceiling(number) if number.kind == "resource" else None
    return SheetEntry(
        section=section,
        name=number.name,
        description=number.description,
        currency=number.currency,
        value=value,
        maximum=maximum,
        counted_name="" if value is None else number.counted_name(value if maximum is None else maximum),
        shown_as=render_text.shown_as(number, rules, character),
        kind=kind,
    )


def _form(adventure: Adventure, character: str) -> Form:
    questions = []
    for choices in choice_groups(adventure):
        answers = tuple(_answer(adventure, option, character) for option in choices.options)
        questions.append(
            FormQuestion(
                name=choices.name,
                description=choices.description,
                fewest=choices.fewest,
                most=choices.most,
                answers=answers,
            )
        )
    return Form(default_name=character, questions=tuple(questions))


def _answer(adventure: Adventure, option: CreationOption, character: str) -> FormAnswer:
    number, grants = adventure.numbers[option.slot], grants_of(adventure, option.effects, character)
    return FormAnswer(id=number.id, name=number.name, description=number.description, grants=grants)


def _fight(rules: ActionRules, combat: Combat, character: str) -> FightView:
    enemies = []
    for position, enemy in enumerate(combat.enemies):
        health = rules.numbers[rules.enemy_slot(position)]
        maximum = rules.numbers[rules.enemy_slot(position, HEALTH_MAX)]
        exact = combat.enemies_show == "exact"
        rules.foe, rules.target = position, None
        enemies.append(
            Opponent(
                position=position + 1,
                name=enemy_name(enemy),
                down=not rules.is_alive(position),
                health=health if exact else None,
                maximum=maximum if exact else None,
                condition=_condition(health, maximum) if combat.enemies_show == "condition" and health else None,
                stats=tuple(
                    (name, rules.numbers[rules.enemy_slot(position, stat)])
                    for stat, name in combat.show_stats
                    if stat in enemy.offsets
                ),
                down_label=combat.labels.down,
                health_label=combat.labels.health,
                intent=render_text.line(enemy.intent, rules, character) if rules.is_alive(position) else "",
            )
        )
    return FightView(
        round=rules.numbers[ROUND_SLOT],
        enemies=tuple(enemies),
        you=_entry(rules, "resources", combat.health),
        opponents_label=combat.labels.opponents,
    )


def _condition(health: int, maximum: int) -> Literal["unharmed", "wounded", "bad shape"]:
    if health == maximum:
        return "unharmed"
    return "bad shape" if health * 3 <= maximum else "wounded"


def _end(rules: ActionRules, id: str, character: str) -> EndingView:
    ending = rules.adventure.endings[id]
    sections = {slot: section for section, slot in rules.adventure.sheet}
    kept = _entries(rules, [(sections[slot], slot) for slot in ending.keeps if slot in sections], character, {})
    return EndingView(
        id=id,
        title=render_text.line(ending.title, rules, character),
        text=render_text.paragraphs(ending.text, rules, character),
        failure=ending.failure,
        # A value is always held; a resource that has run out is not.
        kept=tuple(entry for entry in kept if entry.section != "resources" or entry.value),
    )
