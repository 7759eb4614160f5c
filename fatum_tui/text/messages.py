"""The phrases that both front ends use. Where a number may be negative, the caller chooses the notation."""

from fatum_tui.engine.results import Amount, Change, Roll, RoundSummary
from fatum_tui.engine.view import Choice, Cost, EndingView, FormQuestion, InventoryView, Opponent, SheetEntry, View
from fatum_tui.text.grammar import listed
from fatum_tui.text.notation import WORDS, Notation

MISSED = "Missed"
DOWN = "Down"
FREE = "takes no turn"
OVERLOADS = "will overload you"
CONDITIONS = {"unharmed": "Unharmed", "wounded": "Visible wounds", "bad shape": "In bad shape"}
FIGHT_ENDS = {"victory": "You win the fight.", "defeat": "You lose the fight.", "left": "The fight is over."}
SECTIONS = {
    "traits": "Traits",
    "values": "Attributes",
    "resources": "Resources",
    "statuses": "Statuses",
    "abilities": "Abilities",
    "items": "Items",
    "run": "The story so far",
}
_TARGETS = {
    "at_least": "against {}",
    "above": "to beat {}",
    "at_most": "needing {} or less",
    "below": "needing less than {}",
}
_CLOSERS = "\"')]’”»"


def sentence(text: str) -> str:
    """End text with a full stop, unless it has its own: speech runs on over a bare line break."""
    return text if not text or text.rstrip(_CLOSERS).endswith((*".!?:;…。！？",)) else f"{text}."


def against(roll: Roll, notation: Notation = WORDS) -> str:
    """What the total was held to: "against 4", "against Guard 4", "needing 9 or less". Empty if nothing."""
    if roll.difficulty is None:
        return ""
    figure = roll.difficulty if isinstance(roll.difficulty, Amount) else Amount(value=roll.difficulty.value)
    return _TARGETS[roll.succeeds or "at_least"].format(notation.formula_with_values(figure))


def changed_name(change: Change) -> str:
    """Such as "Dim lamp", or "maximum Breath"."""
    return f"maximum {change.name}" if change.kind == "maximum" else change.name


def gained_or_lost(change: Change) -> str:
    """Such as "Gained 1 Dim lamp", "Spent 2 Copper" or "No longer Soaked"."""
    gained = change.amount > 0
    if change.kind == "status":
        return f"{'Now' if gained else 'No longer'} {change.name}"
    if change.kind in ("ability", "trait"):
        return f"{'New' if gained else 'Lost'} {change.kind}: {change.name}"
    verb = "Gained" if gained else "Spent" if change.paid else (change.parted or "lost").capitalize()
    return f"{verb} {_so_many(abs(change.amount), changed_name(change))}"


def _so_many(count: int, name: str) -> str:
    """A name that has its own article is not counted: "1 The ledger" is no phrase."""
    return name if count == 1 and name.startswith(("The ", "A ", "An ")) else f"{count} {name}"


def summary(round: RoundSummary) -> str:
    """A round in one sentence, with no figures."""
    clauses = []
    if round.harmed:
        clauses.append(f"{listed(round.harmed)} {'is' if len(round.harmed) == 1 else 'are'} hurt")
    if round.downed:
        clauses.append(f"{listed(round.downed)} {'goes' if len(round.downed) == 1 else 'go'} down")
    return f"{', and '.join(clauses) or 'No enemy is hurt'}."


def condition(enemy: Opponent) -> str:
    """Such as "Down", or "Visible wounds". Empty for one that stands and shows its health or nothing."""
    return DOWN if enemy.down else CONDITIONS.get(enemy.condition or "", "")


def amount_of(cost: Cost) -> str:
    """Such as "3 Copper"."""
    return f"{cost.amount} {cost.name}"


def terms(choice: Choice) -> list[str]:
    """What goes beside an action's label, such as ["costs 2 Breath", "takes no turn"] or ["3 Copper", "2 left"]."""
    said = []
    if choice.price and choice.kind == "sell":
        said.append(f"for {amount_of(choice.price)}")
    elif choice.price:
        said.append(amount_of(choice.price) if choice.price.amount else "no charge")
    if choice.costs:
        said.append(f"costs {listed([_so_many(cost.amount, cost.name) for cost in choice.costs])}")
    if choice.stock is not None:
        said.append(f"{choice.stock} left")
    if choice.overloads:
        said.append(OVERLOADS)
    if choice.free and choice.kind != "drop":
        said.append(FREE)
    return said


def entry(line: SheetEntry) -> str:
    """Such as "Breath 4 of 7", "Courage 3", "8 Copper", "Dim lamp" or "Soaked"."""
    if line.value is None or (line.section == "items" and line.value == 1):
        return line.name
    if line.section == "items":
        return f"{line.value} {line.name}"
    return WORDS.beside(line.name, line.value) + ("" if line.maximum is None else f" of {line.maximum}")


def room(pack: InventoryView) -> str:
    return f"Carrying {pack.taken} of {pack.limit}"


def overloaded(view: View) -> str:
    """Why nothing but drops is on offer. Empty if that is not so."""
    pack = view.sheet.pack
    return f"{room(pack)}: too much. Drop something to go on." if pack and view.overloaded else ""


def asks(question: FormQuestion) -> str:
    """Such as "Choose one", "Choose up to 2" or "Choose 1 to 3"."""
    if question.fewest == question.most:
        return f"Choose {'one' if question.most == 1 else question.most}"
    if question.fewest == 0:
        return "Choose one or none" if question.most == 1 else f"Choose up to {question.most}"
    return f"Choose {question.fewest} {'or' if question.most == question.fewest + 1 else 'to'} {question.most}"


def ending_kind(ending: EndingView) -> str:
    return "A bad end" if ending.failure else "The end"
