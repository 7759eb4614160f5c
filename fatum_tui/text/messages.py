"""Words the parts of a view that both front ends show. The caller chooses the notation for negative numbers."""

from typing import Literal, TypeAlias

from fatum_tui.engine.results import Amount, Change, Result, Roll, RoundSummary
from fatum_tui.engine.view import Choice, Cost, EndingView, FormQuestion, InventoryView, Opponent, SheetEntry, View
from fatum_tui.text.grammar import listed
from fatum_tui.text.notation import WORDS, Notation
from fatum_tui.text.template import Template

_CLOSERS = "\"')]’”»"

ActionTermKind: TypeAlias = Literal["price", "costs", "stock", "overloads", "free"]


def sentence(text: str) -> str:
    """End text with a full stop, unless it has its own: speech runs on over a bare line break."""
    return text if not text or text.rstrip(_CLOSERS).endswith((*".!?:;…。！？",)) else f"{text}."


def place_name(title: str) -> str:
    """Name a scene by its title. One that is a bare number would be taken for an action's or an amount."""
    return f"Scene {title}" if title.removesuffix(".").isdecimal() else title


def down() -> str:
    return "Down"


def fight_end(result: Result) -> str:
    """Say that a fight was won or lost. Empty if it was neither."""
    if result.fight_ended not in ("victory", "defeat"):
        return ""
    return sentence(result.end_label) or (
        "You win the fight." if result.fight_ended == "victory" else "You lose the fight."
    )


def labelled(enemies: str, label: str) -> str:
    """Say the author's own word of one enemy or more: "Governor: Free."."""
    return sentence(f"{enemies}: {label}")


def section_name(section: str) -> str:
    """Name a section of the character sheet."""
    return {
        "traits": "Traits",
        "values": "Attributes",
        "resources": "Resources",
        "statuses": "Statuses",
        "abilities": "Abilities",
        "items": "Items",
        "run": "The story so far",
    }[section]


def against(roll: Roll, notation: Notation = WORDS) -> str:
    """Say what a total was held to: "against 4", "against Guard 4", "needing 9 or less". Empty if nothing."""
    if roll.difficulty is None:
        return ""
    figure = roll.difficulty if isinstance(roll.difficulty, Amount) else Amount(value=roll.difficulty.value)
    difficulty = notation.formula_with_values(figure)
    return {
        "at_least": f"against {difficulty}",
        "above": f"to beat {difficulty}",
        "at_most": f"needing {difficulty} or less",
        "below": f"needing less than {difficulty}",
    }[roll.succeeds or "at_least"]


def changed_name(change: Change) -> str:
    """Name what has changed: "Dim lamp", or "maximum Breath"."""
    name = change.counted_name or change.name
    return f"maximum {name}" if change.kind == "maximum" else name


def now_shown_as() -> Template:
    """Tell the new words for a value: "Temper: now hot"."""
    return Template("{name}: now {words}")


def value_in_words(name: str, words: str) -> str:
    """Give a value by its words: "Temper: hot"."""
    return f"{name}: {words}"


def gained_or_lost(change: Change) -> str:
    """Describe a change: "Gained 1 Dim lamp", "Spent 2 Copper" or "No longer Soaked"."""
    if change.kind in ("status", "ability", "trait"):
        return came_or_went(change).format(name=change.name)
    if change.shown_as and not change.paid:
        return now_shown_as().format(name=change.name, words=change.shown_as)
    gained = change.amount > 0
    things = _so_many(abs(change.amount), changed_name(change))
    if gained:
        return f"Gained {things}"
    if change.paid:
        return f"Spent {things}"
    if change.parted == "sold":
        return f"Sold {things}"
    if change.parted == "dropped":
        return f"Dropped {things}"
    return f"Lost {things}"


def came_or_went(change: Change) -> Template:
    """Say that a status, an ability or a trait has come or gone."""
    gained = change.amount > 0
    if change.kind == "status":
        return Template("Now {name}" if gained else "No longer {name}")
    if change.kind == "ability":
        return Template("New ability: {name}" if gained else "Lost ability: {name}")
    return Template("New trait: {name}" if gained else "Lost trait: {name}")


def _so_many(count: int, name: str) -> str:
    """Put a count before a name, unless the author gave it an article: "1 The ledger" is no phrase."""
    return name if count == 1 and name.startswith(("The ", "A ", "An ")) else f"{count} {name}"


def summary(round: RoundSummary) -> str:
    """Sum up a round in one sentence, with no figures."""
    harmed, downed = listed(round.harmed), listed(round.downed)
    hurt = f"{harmed} is hurt" if len(round.harmed) == 1 else f"{harmed} are hurt"
    fallen = f"{downed} goes down" if len(round.downed) == 1 else f"{downed} go down"
    if round.downed and round.down_label:
        fallen = labelled(downed, round.down_label)
        return f"{hurt}. {fallen}" if round.harmed else fallen
    if round.harmed and round.downed:
        return f"{hurt}, and {fallen}."
    if round.harmed:
        return f"{hurt}."
    return f"{fallen}." if round.downed else "No enemy is hurt."


def condition(enemy: Opponent) -> str:
    """Say how an enemy looks: "Down", or "Visible wounds". Empty for one that shows its health or nothing."""
    if enemy.down:
        return enemy.down_label or down()
    if enemy.condition is None:
        return ""
    return {"unharmed": "Unharmed", "wounded": "Visible wounds", "bad shape": "In bad shape"}[enemy.condition]


def amount_of(cost: Cost) -> str:
    """Write a cost: "3 Copper"."""
    return f"{cost.amount} {cost.counted_name or cost.name}"


def terms(choice: Choice) -> list[str]:
    """List what goes beside an action's label: ["costs 2 Breath", "takes no turn"] or ["3 Copper", "2 in stock"]."""
    return list(terms_by_kind(choice).values())


def terms_by_kind(choice: Choice) -> dict[ActionTermKind, str]:
    """Give `terms` in the same order, each under its kind, for a front end that treats them differently."""
    said: dict[ActionTermKind, str] = {}
    if choice.price and choice.kind == "sell":
        said["price"] = f"for {amount_of(choice.price)}"
    elif choice.price:
        said["price"] = amount_of(choice.price) if choice.price.amount else "no charge"
    if choice.costs:
        costs = listed([_so_many(cost.amount, cost.counted_name or cost.name) for cost in choice.costs])
        said["costs"] = f"costs {costs}"
    if choice.stock is not None:
        said["stock"] = f"{choice.stock} in stock"
    if choice.overloads:
        said["overloads"] = "will overload you"
    if choice.free and choice.kind != "drop":
        said["free"] = "takes no turn"
    return said


def is_counted(line: SheetEntry) -> bool:
    """Tell whether an entry is shown with its number. A single item is not, unless it is money."""
    return line.value is not None and (line.section != "items" or line.value != 1 or line.currency)


def entry(line: SheetEntry) -> str:
    """Write an entry of the sheet: "Breath 4 of 7", "Courage 3", "8 Copper", "Dim lamp" or "Soaked"."""
    if line.value is None or not is_counted(line):
        return line.name
    if line.shown_as:
        return value_in_words(line.name, line.shown_as)
    name = line.counted_name or line.name
    if line.section == "items":
        return f"{line.value} {name}"
    value = WORDS.beside(name, line.value)
    return value if line.maximum is None else f"{value} of {line.maximum}"


def room(pack: InventoryView) -> str:
    return f"Carrying {pack.taken} of {pack.limit}"


def overloaded(view: View) -> str:
    """Say why nothing but drops is on offer. Empty if that is not so."""
    pack = view.sheet.pack
    if pack is None or not view.overloaded:
        return ""
    return f"Carrying {pack.taken} of {pack.limit}: too much. Drop something to go on."


def asks(question: FormQuestion) -> str:
    """Say how many answers are wanted: "Choose one", "Choose up to 2" or "Choose 1 to 3"."""
    fewest, most = question.fewest, question.most
    if fewest == most:
        return "Choose one" if most == 1 else f"Choose {most}"
    if fewest == 0:
        return "Choose one or none" if most == 1 else f"Choose up to {most}"
    return f"Choose {fewest} or {most}" if most == fewest + 1 else f"Choose {fewest} to {most}"


def ending_kind(ending: EndingView) -> str:
    return "A bad end" if ending.failure else "The end"
