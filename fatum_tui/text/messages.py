"""Words the parts of a view that every front end shows. The caller chooses the notation for negative numbers."""

from typing import Literal, TypeAlias

from fatum_tui.engine.results import Amount, Change, Result, Roll, RoundSummary
from fatum_tui.engine.view import (
    Choice,
    Cost,
    EndingView,
    FormQuestion,
    InventoryView,
    KindView,
    Opponent,
    SheetEntry,
    View,
)
from fatum_tui.text.figures import are_compact, fraction
from fatum_tui.text.joining import and_list, sentences, with_colon
from fatum_tui.text.notation import WORDS, Notation
from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, current_language, ngettext, pgettext

_CLOSERS = "\"')]’”»」』）\xa0\u202f"

ActionTermKind: TypeAlias = Literal["price", "costs", "stock", "overloads", "free"]


def sentence(text: str) -> str:
    """End text with a full stop, unless it has its own: speech runs on over a bare line break."""
    if not text or text.rstrip(_CLOSERS).endswith((*".!?:;…。！？",)):
        return text
    # Translators: ends any sentence that lacks its full stop.
    return pgettext("full stop", "{text}.", text=text)


def capitalized(text: str) -> str:
    """Start text with a capital, in a script that has them. Spanish may open with a mark before its first letter."""
    at = len(text) - len(text.lstrip("¿¡"))
    first = "İ" if text[at : at + 1] == "i" and current_language() in ("tr", "az") else text[at : at + 1].title()
    return text[:at] + first + text[at + 1 :]


def without_full_stop(label: str) -> str:
    """Take the full stop off a label that a sentence goes on from."""
    return label.removesuffix(".").removesuffix("。")


def place_name(title: str) -> str:
    """Name a scene by its title. One that is a bare number would be taken for an action's or an amount."""
    return _("Scene {number}", number=title) if title.removesuffix(".").isdecimal() else title


def down() -> str:
    # Translators: an enemy, of any gender, is out of the fight. About 12 cells.
    return pgettext("enemy", "Down")


def fight_end(result: Result) -> str:
    """Say that a fight was won or lost. Empty if it was neither."""
    if result.fight_ended not in ("victory", "defeat"):
        return ""
    return sentence(result.end_label) or (
        _("You win the fight.") if result.fight_ended == "victory" else _("You lose the fight.")
    )


def labelled(enemies: str, label: str) -> str:
    """Say the author's own word of one enemy or more: "Governor: Free."."""
    return sentence(with_colon(enemies, label))


def section_name(section: str) -> str:
    """Name a section of the character sheet."""
    return {
        "traits": _("Traits"),
        "values": _("Attributes"),
        "resources": _("Resources"),
        "statuses": _("Statuses"),
        "abilities": _("Abilities"),
        "items": _("Items"),
        "run": _("The story so far"),
    }[section]


def against(roll: Roll, notation: Notation = WORDS) -> str:
    """Say what a total was held to: "against 4", "against Guard 4", "needing 9 or less". Empty if nothing."""
    if roll.difficulty is None:
        return ""
    target = target_figure(roll, notation)
    # Translators: a label that stands by itself, after a drawn total.
    return {
        "at_least": _("against {target}", target=target),
        "above": _("to beat {target}", target=target),
        "at_most": _("needing {target} or less", target=target),
        "below": _("needing less than {target}", target=target),
    }[roll.succeeds or "at_least"]


def target_figure(roll: Roll, notation: Notation = WORDS) -> str:
    """Write the number that a total was held to: "4", or "Guard 4"."""
    assert roll.difficulty is not None
    figure = roll.difficulty if isinstance(roll.difficulty, Amount) else Amount(value=roll.difficulty.value)
    return notation.formula_with_values(figure)


def amount(count: int, name: str) -> str:
    """Write so many of a thing: "3 Copper". The author's name for it is already in the form for that count."""
    return pgettext("amount", "{count} {name}", count=count, name=name)


def changed_name(change: Change) -> str:
    """Name what has changed: "Dim lamp", or "maximum Breath"."""
    name = change.counted_name or change.name
    return _("maximum {name}", name=name) if change.kind == "maximum" else name


def now_shown_as() -> Template:
    """Tell the new words for a value: "Temper: now hot"."""
    return Template(_("{name}: now {words}"))


def value_in_words(name: str, words: str) -> str:
    """Give a value by its words: "Temper: hot"."""
    return with_colon(name, words)


def gained_or_lost(change: Change) -> str:
    """Describe a change: "Gained 1 Dim lamp", "Spent 2 Copper" or "No longer Soaked"."""
    # Translators: the player gains or loses {things}, as in "2 Copper". A total may follow, as in ", 3 left".
    if change.kind in ("status", "ability", "trait"):
        return came_or_went(change).format(name=change.name)
    if change.shown_as and not change.paid:
        return now_shown_as().format(name=change.name, words=change.shown_as)
    gained = change.amount > 0
    things = _so_many(abs(change.amount), changed_name(change))
    if gained:
        return _("Gained {things}", things=things)
    if change.paid:
        return _("Spent {things}", things=things)
    if change.parted == "sold":
        return _("Sold {things}", things=things)
    if change.parted == "dropped":
        return _("Dropped {things}", things=things)
    return _("Lost {things}", things=things)


def came_or_went(change: Change) -> Template:
    """Say that a status, an ability or a trait has come or gone."""
    # Translators: {name} is the author's word, often an adjective such as "Soaked". The player's gender is not known.
    gained = change.amount > 0
    if change.kind == "status":
        return Template(_("Now {name}") if gained else _("No longer {name}"))
    if change.kind == "ability":
        return Template(_("New ability: {name}") if gained else _("Lost ability: {name}"))
    return Template(_("New trait: {name}") if gained else _("Lost trait: {name}"))


def _so_many(count: int, name: str) -> str:
    """Put a count before a name, unless the author gave it an article: "1 The ledger" is no phrase."""
    return name if count == 1 and name.startswith(("The ", "A ", "An ")) else amount(count, name)


def summary(round: RoundSummary) -> str:
    """Sum up a round in one sentence, with no figures."""
    harmed, downed = and_list(round.harmed), and_list(round.downed)
    # Translators: {enemies} is one name or a list of them, of any gender.
    hurt = _("{enemies} is hurt", enemies=harmed) if len(round.harmed) == 1 else _("{enemies} are hurt", enemies=harmed)
    fallen = (
        _("{enemies} goes down", enemies=downed) if len(round.downed) == 1 else _("{enemies} go down", enemies=downed)
    )
    if round.downed and round.down_label:
        return sentences([sentence(hurt) if round.harmed else "", labelled(downed, round.down_label)])
    if round.harmed and round.downed:
        # Translators: two whole clauses, as in "Rat is hurt, and Dog goes down."
        return _("{hurt}, and {fallen}.", hurt=hurt, fallen=fallen)
    if round.harmed or round.downed:
        return sentence(hurt if round.harmed else fallen)
    return _("No enemy is hurt.")


def condition(enemy: Opponent) -> str:
    """Say how an enemy looks: "Down", or "Visible wounds". Empty for one that shows its health or nothing."""
    # Translators: how an enemy of any gender looks. About 16 cells.
    if enemy.down:
        return enemy.down_label or down()
    if enemy.condition is None:
        return ""
    return {"unharmed": _("Unharmed"), "wounded": _("Visible wounds"), "bad shape": _("In bad shape")}[enemy.condition]


def amount_of(cost: Cost) -> str:
    """Write a cost: "3 Copper"."""
    return amount(cost.amount, cost.counted_name or cost.name)


def terms(choice: Choice) -> list[str]:
    """List what goes beside an action's label: ["costs 2 Breath", "takes no turn"] or ["3 Copper", "2 in stock"]."""
    return list(terms_by_kind(choice).values())


def terms_by_kind(choice: Choice) -> dict[ActionTermKind, str]:
    """Give `terms` in the same order, each under its kind, for a front end that treats them differently."""
    # Translators: each follows an action's label, as in "Sell Rope, for 3 Copper" or "Buy Rope, 2 in stock".
    said: dict[ActionTermKind, str] = {}
    if choice.price and choice.kind == "sell":
        said["price"] = pgettext("sale", "for {price}", price=amount_of(choice.price))
    elif choice.price:
        said["price"] = amount_of(choice.price) if choice.price.amount else _("no charge")
    if choice.costs:
        costs = and_list([_so_many(cost.amount, cost.counted_name or cost.name) for cost in choice.costs])
        said["costs"] = _("costs {costs}", costs=costs)
    if choice.stock is not None:
        said["stock"] = ngettext("{count} in stock", "{count} in stock", choice.stock)
    if choice.overloads:
        said["overloads"] = _("will overload you")
    if choice.free and choice.kind != "drop":
        said["free"] = _("takes no turn")
    return said


def is_counted(line: SheetEntry) -> bool:
    """Tell whether an entry is shown with its number. A single item is not, unless it is money."""
    return line.value is not None and (line.section != "items" or line.value != 1 or line.currency)


def entry(line: SheetEntry) -> str:
    """Write an entry of the sheet: "Breath 4 of 7", "Courage 3", "8 Copper", "Dim lamp" or "Soaked"."""
    # Translators: as in "Breath 4 of 7".
    if line.value is None or not is_counted(line):
        return line.counted_name or line.name
    if line.shown_as:
        return value_in_words(line.name, line.shown_as)
    name = line.counted_name or line.name
    if line.section == "items":
        return amount(line.value, name)
    value = WORDS.beside(name, line.value)
    if line.maximum is not None and are_compact():
        return fraction(value, line.maximum)
    return (
        value
        if line.maximum is None
        else _("{name_and_value} of {maximum}", name_and_value=value, maximum=line.maximum)
    )


def room(pack: InventoryView) -> str:
    if are_compact():
        # Translators: {load} is in compact figures for a braille display, as in 3/4.
        return _("Carrying {load}", load=fraction(pack.taken, pack.limit))
    return _("Carrying {taken} of {limit}", taken=pack.taken, limit=pack.limit)


def overloaded(view: View) -> str:
    """Say why nothing but drops is on offer. Empty if that is not so."""
    if not view.overloaded:
        return ""
    pack = view.sheet.pack
    if pack is None or pack.taken <= pack.limit:
        kind = next(kind for kind in view.sheet.kinds if kind.taken > kind.limit)
        # Translators: {kind} is the author's name for a kind of item, such as "Weapons".
        return _(
            "{kind}: {taken} of {limit} is too many. Drop one to go on.",
            kind=kind.name,
            taken=kind.taken,
            limit=kind.limit,
        )
    # Translators: {load} is a clause such as "Carrying 5 of 4".
    return _("{load}: too much. Drop something to go on.", load=room(pack))


def kind_load(kind: KindView) -> str:
    """Say how many are held of a kind of item that has a limit."""
    # Translators: {kind} is the author's name for a kind of item, such as "Weapons".
    return _("{kind}: {taken} of {limit}", kind=kind.name, taken=kind.taken, limit=kind.limit)


def asks(question: FormQuestion) -> str:
    """Say how many answers are wanted: "Choose one", "Choose up to 2" or "Choose 1 to 3"."""
    fewest, most = question.fewest, question.most
    if fewest == most:
        return _("Choose one") if most == 1 else _("Choose {most}", most=most)
    if fewest == 0:
        return _("Choose one or none") if most == 1 else _("Choose up to {most}", most=most)
    return (
        _("Choose {fewest} or {most}", fewest=fewest, most=most)
        if most == fewest + 1
        else _("Choose {fewest} to {most}", fewest=fewest, most=most)
    )


def ending_kind(ending: EndingView) -> str:
    return _("A bad end") if ending.failure else _("The end")
