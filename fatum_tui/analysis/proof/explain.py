"""Explain a counterexample in words: who the player is, what they did, and which numbers are to blame."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from fatum_tui.analysis.proof.results import Cause
from fatum_tui.engine.actions import ActionRules
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.state import State
from fatum_tui.model.access import inventory_slots
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.paths import Action
from fatum_tui.text.grammar import abridged, in_quotes, listed

_MAX_NAMED = 4
_MAX_ACTIONS = 3


def short_list(names: Iterable[str], most: int = _MAX_NAMED) -> str:
    """Join names into a list in words, cut short if it is long."""
    every = list(names)
    return listed(every if len(every) <= most + 1 else abridged(every, most, commas=True))


def number_name(adventure: Adventure, slot: int) -> str:
    """Return what a message calls the number in a slot."""
    if slot >= len(adventure.numbers):
        return "an enemy's numbers"
    number = adventure.numbers[slot]
    if number.kind == "visits":
        return f"the number of visits to {in_quotes(number.id.rpartition('.')[0])}"
    if number.kind in ("visited", "once", "sold", "timer"):
        subject = in_quotes(number.id.rpartition(".")[0].split("/", 1)[-1])
        wording = {"visited": "the visit to {}", "once": "whether {} was taken", "sold": "the stock for {}"}
        return wording.get(number.kind, "the time left of {}").format(subject)
    return "the open conversation or call" if number.kind == "flow" else number.id


class _ReadTracker(list[int]):
    """A state's numbers, remembering which were read."""

    def __init__(self, numbers: Iterable[int]) -> None:
        super().__init__(numbers)
        self.read: dict[int, None] = {}

    def __getitem__(self, slot: int) -> int:  # type: ignore[override]
        self.read[slot] = None
        return super().__getitem__(slot)


class CounterexampleExplanation:
    """The phrases that describe one witness.

    `run` is each step of a witness, `scenes` where the trouble lies, and `causes` its slots, if they are known.
    """

    def __init__(self, run: Sequence[Playthrough], scenes: Sequence[str], causes: Sequence[int] = ()) -> None:
        self._run, self._adventure, self._state = run, run[-1].adventure, run[-1].state
        self._slots = list(causes or dict.fromkeys(slot for scene in scenes for slot in self._blocking_slots(scene)))
        if not self._slots and len(run) > 1:
            before, numbers = run[-2].state.numbers, self._state.numbers
            goods = (number.slot for number in self._adventure.numbers if number.kind in ("item", "resource"))
            self._slots = [slot for slot in goods if numbers[slot] < before[slot]]

    def _blocking_slots(self, scene: str) -> Iterable[int]:
        """Yield the slots that are read in ruling out the scene's actions."""
        rules = ActionRules(self._adventure, self._state._replace(scene=scene))
        actions: Sequence[Action] = self._adventure.scenes[scene].actions
        if rules.overloaded() and not rules.offers():
            yield from (slot for slot in inventory_slots(self._adventure) if self._state.numbers[slot])
            return
        # A shop has many wares out of reach. Those that matter are the ones that the other actions ask for.
        for action in (action for action in actions if action.trade is None):
            rules.numbers = tracker = _ReadTracker(self._state.numbers)
            if rules.unavailable_reason(action, 0 if action.aimed else None) is not None:
                yield from (slot for slot in tracker.read if slot < len(self._adventure.numbers))

    def subject(self) -> str:
        """Describe the player, such as 'a Thief who sold Brass key in "market"'."""
        actions = self._key_actions()
        return self._character() + (f" who {listed(actions)}" if actions else "")

    def circumstances(self) -> str:
        """Describe the numbers that matter, such as ' with no Brass key and 3 Gold'."""
        numbers = [self._adventure.numbers[slot] for slot in self._slots]
        facts = [fact for number in numbers if (fact := _fact(number, self._state))]
        return f" with {short_list(facts)}" if facts else ""

    def _character(self) -> str:
        adventure = self._adventure
        ids = next((step.move.choose for step in self._run if step.move.kind == "create"), ())
        chosen = [adventure.numbers[adventure.slots[id]] for id in ids]
        traits = [number.name for number in chosen if number.kind == "trait"]
        name = next((number.name for number in chosen if number.kind == "class"), "player")
        article = "an" if name[:1].lower() in tuple("aeiou") else "a"
        carried = f" carried from {in_quotes(carry.book)}" if (carry := self._run[0].carry) else ""
        return f"{article} {name}" + (f" ({short_list(traits)})" if traits else "") + carried

    def _key_actions(self) -> list[str]:
        """Describe the actions that last changed a blocking number or, failing those, the last action."""
        steps = [(before, after) for before, after in pairwise(self._run) if after.move.kind == "do"]
        changed = set()
        for slot in self._slots:
            changes = [at for at, (old, new) in enumerate(steps) if old.state.numbers[slot] != new.state.numbers[slot]]
            changed.update(changes[-1:])
        chosen = sorted(changed)[-_MAX_ACTIONS:] or range(len(steps))[-1:]
        return list(dict.fromkeys(self._describe_action(*steps[at]) for at in chosen))

    def _describe_action(self, before: Playthrough, after: Playthrough) -> str:
        action = next(offer.action for offer in before.offers if offer.action.id == after.move.action)
        verb = {"buy": "bought", "sell": "sold", "drop": "dropped", "use": "used"}.get(action.kind)
        if verb and action.subject is not None:
            phrase = f"{verb} {self._adventure.numbers[action.subject].name}"
        elif after.move.answer:
            phrase = f"answered {in_quotes(after.move.answer)} to {in_quotes(after.result.action)}"
        else:
            phrase = f"chose {in_quotes(after.result.action or action.id)}"
        return f"{phrase} in {in_quotes(before.state.scene)}"


def _fact(number: Number, state: State) -> str:
    """Describe one number's value, or return "" for a kind that is not worth showing."""
    amount = state.numbers[number.slot]
    if number.kind == "resource" and amount:
        return f"{number.name} at {amount}"
    if number.kind in ("item", "resource"):
        return f"{amount or 'no'} {number.counted_name(amount) or number.name}"
    if number.kind in ("status", "ability", "trait"):
        return f"{'the' if amount else 'no'} {number.kind} {number.name}"
    if number.kind == "event":
        return f"{number.id} {'' if amount else 'not '}remembered"
    if number.kind in ("value", "maximum"):
        return (
            f"{number.name if number.kind == 'value' else number.id} at {'minus ' if amount < 0 else ''}{abs(amount)}"
        )
    if number.kind == "visited":
        return f"{in_quotes(number.id.rpartition('.')[0])} {'' if amount else 'not '}visited"
    return ""


def cause_in_words(adventure: Adventure, cause: Cause) -> str:
    """Say where a number was missed and where it is needed, as a sentence with a space after it; or return ""."""
    if not cause.slots:
        return ""
    number = adventure.numbers[cause.slots[0]]
    name = number.name if number.kind not in ("event", "visited", "once") else number_name(adventure, number.slot)
    facts = []
    if cause.given_in:
        facts.append(f"is to be had in {short_list(map(in_quotes, cause.given_in))}")
    if cause.needed_in is not None:
        facts.append(
            f"matters in {in_quotes(cause.needed_in)}" if not facts else f"is needed in {in_quotes(cause.needed_in)}"
        )
    return f"The cause is {name}, which {' and '.join(facts)}. " if facts else f"The cause is {name}. "
