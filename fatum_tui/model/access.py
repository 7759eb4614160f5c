"""Read and write sets: what each term, change and action reads and writes when the engine runs it.

Every analysis takes these facts from here. They may say too much, but never too little;
`tests/model/test_access.py` holds them against the engine.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, assert_never, get_args

from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.paths import Action, Test, TestWithPaths
from fatum_tui.model.terms import HEALTH, HEALTH_MAX, TERM_KINDS, Foe, Read, Target, Verb
from fatum_tui.model.walk import ModelNode, children, descendants

# What a roll of a test leaves behind for its outcomes and paths to read.
TestInput: TypeAlias = terms.TestVariable | terms.AggregateOfPart
# Something that a rule can depend on. Each is a term itself, so the engine can evaluate it to make a cache key.
Input: TypeAlias = Read | terms.Visited | terms.At | Foe | terms.EnemiesLeft | TestInput
TargetChange: TypeAlias = tuple[Verb, Target]


class Access(NamedTuple):
    """What a term reads and changes itself, beyond what the terms in its fields do.

    `reads` names each number that the engine looks up for it and that is in no field, such as a resource's maximum.
    `changes` names each target that goes to `Step.change`; `writes_of` adds what that implies.
    """

    reads: tuple[Input, ...] = ()
    changes: tuple[TargetChange, ...] = ()


_NOTHING = Access()


# Every kind of term has its case in one of the next three functions. One `match` over them all takes mypy minutes.
def _formula_access(formula: terms.Formula, numbers: Sequence[Number]) -> Access:
    match formula:
        case Read() | Foe() | terms.EnemiesLeft() | terms.TestVariable() | terms.AggregateOfPart():
            return Access(reads=(formula,))
        # A derived value is a `Named`: it reads what its formula does, and never its own slot.
        case int() | terms.Named() | terms.Dice() | terms.FormulaIf() | terms.LookUp() | terms.Visits():
            return _NOTHING
        case terms.Sum() | terms.Minus() | terms.Times() | terms.Divide() | terms.Highest() | terms.Lowest():
            return _NOTHING
        case _:
            assert_never(formula)


def _condition_access(condition: terms.Condition, numbers: Sequence[Number]) -> Access:
    match condition:
        case terms.Visited() | terms.At():
            return Access(reads=(condition,))
        case terms.Compare() | terms.AllOf() | terms.AnyOf() | terms.Not():
            return _NOTHING
        case _:
            assert_never(condition)


def _effect_access(effect: terms.Effect, numbers: Sequence[Number]) -> Access:
    match effect:
        case terms.NumberChange():
            return Access(_read_for_maxima(effect.target, numbers), ((effect.verb, effect.target),))
        case terms.EachFoe():
            return Access(reads=(terms.EnemiesLeft(),))
        case terms.Do() | terms.Say() | terms.EffectsIf():
            return _NOTHING
        case _:
            assert_never(effect)


_ACCESS_BY_KIND: dict[type, Callable[[Any, Sequence[Number]], Access]] = {
    **dict.fromkeys(get_args(terms.Formula), _formula_access),
    **dict.fromkeys(get_args(terms.Condition), _condition_access),
    **dict.fromkeys(get_args(terms.Effect), _effect_access),
}


def node_access(node: ModelNode, numbers: Sequence[Number]) -> Access:
    """A node's own reads and changes. One that is not a term does nothing itself."""
    declare = _ACCESS_BY_KIND.get(type(node))
    return _NOTHING if declare is None else declare(node, numbers)


class Write(NamedTuple):
    """A number that a change may write. Its new value depends on the amount and on the old values of `needs`."""

    target: Target
    needs: tuple[Target, ...]


def maximum_of(target: Target, numbers: Sequence[Number]) -> tuple[Target, ...]:
    """The number that caps a target, if another number does."""
    if type(target) is Foe:
        return (Foe(HEALTH_MAX),) if target.key == HEALTH else ()
    slot = numbers[target.slot].max_slot
    return () if slot is None else (Read(slot),)


def _read_for_maxima(target: Target, numbers: Sequence[Number]) -> tuple[Read, ...]:
    """What a change reads to keep each value under a `max` that is a formula."""
    if not isinstance(target, Read):
        return ()
    number = numbers[target.slot]
    of_capped = [slot for capped in number.caps for slot in (capped, *numbers[capped].max_reads)]
    return tuple(map(Read, (*number.max_reads, *of_capped)))


def writes_of(verb: Verb, target: Target, numbers: Sequence[Number]) -> tuple[Write, ...]:
    """All that `Step.change` writes: the target, what it is the maximum of, and a status's timer."""
    writes, read = _own_writes(verb, target, numbers), _read_for_maxima(target, numbers)
    if not read or not isinstance(target, Read):
        return writes
    lowered = [Write(Read(slot), writes[0].needs) for slot in numbers[target.slot].caps]
    return tuple(Write(write.target, (*write.needs, *read)) for write in (*writes, *lowered))


def _own_writes(verb: Verb, target: Target, numbers: Sequence[Number]) -> tuple[Write, ...]:
    own = () if verb == "set" else (target,)
    # A loss cannot meet the maximum.
    first = Write(target, own if verb == "lose" else (*own, *maximum_of(target, numbers)))
    if type(target) is Foe:
        return (first, Write(Foe(HEALTH), (Foe(HEALTH), *own))) if target.key == HEALTH_MAX else (first,)
    number = numbers[target.slot]
    if number.resource_slot is not None:
        resource = Read(number.resource_slot)
        return first, Write(resource, (resource, *own))
    if number.kind == "status":
        # Whether it was held decides how it ticks, even after a `set`.
        timers = [] if number.timer_slot is None else [Read(number.timer_slot)]
        return Write(target, (target,)), *(Write(timer, (target, timer)) for timer in timers)
    return (first,)


class ActionAccess(NamedTuple):
    """What offering an action and paying for it read and change, before its path is followed.

    Of the slots in `flags`, it asks only whether each is 1 or more. Of those in `counts`, it reads the amount.
    """

    evaluated: ModelNode
    flags: tuple[int, ...]
    counts: tuple[int, ...]
    changes: tuple[TargetChange, ...]


def action_access(action: Action) -> ActionAccess:
    own = _own_access(action)
    if action.guard is None and not action.rivals:
        return own
    every = [own, *map(_own_access, action.rivals)]
    targets = terms.EnemiesLeft() if any(rival.aimed for rival in action.rivals) else None
    return ActionAccess(
        (action.guard, targets, *(node for each in every for node in each.evaluated)),
        tuple(slot for each in every for slot in each.flags),
        tuple(slot for each in every for slot in each.counts),
        own.changes,
    )


def _own_access(action: Action) -> ActionAccess:
    trade = action.trade
    flags = tuple(slot for slot in (action.subject, action.ability, action.once) if slot is not None)
    changes: list[TargetChange] = [("lose", target) for target, _ in action.cost]
    if action.once is not None:
        changes.append(("set", Read(action.once)))
    if trade is None or action.subject is None:
        return ActionAccess((action.when, action.cost), flags, (), tuple(changes))
    given, received = (trade.currency, action.subject) if action.kind == "buy" else (action.subject, trade.currency)
    sold = () if trade.sold is None else (trade.sold,)
    changes += [("lose", Read(given)), *(("gain", Read(slot)) for slot in (received, *sold))]
    return ActionAccess((action.when, action.cost, trade.price), flags, (given, received, *sold), tuple(changes))


def inventory_slots(adventure: Adventure) -> tuple[int, ...]:
    """The slots that the limits of the inventory and of kinds read before any action is offered."""
    limited = [slot for kind in adventure.kinds if kind.limit is not None for slot in kind.items]
    return tuple(dict.fromkeys([*(adventure.inventory.items if adventure.inventory else ()), *limited]))


def standing_formulas(adventure: Adventure) -> tuple[terms.Formula, ...]:
    """What any change may come to read: each value whose `max` is a formula, that formula, and each `lasts`."""
    maxima = [adventure.numbers[slot].max_formula or 0 for slot in adventure.capped]
    durations = [node.amount for node in descendants(adventure.duration_rolls) if type(node) is terms.NumberChange]
    return (*map(Read, adventure.capped), *maxima, *durations)


def flow_slots(adventure: Adventure) -> tuple[int, ...]:
    """The slots of the open conversation and calls. A call, a return, an interrupt or an arrival may use any of them.

    They are a program counter and a stack: an analysis does best to keep their values apart, as it does scenes.
    """
    flow = adventure.flow
    conversation = () if flow.conversation_slot is None else (flow.conversation_slot,)
    return (*conversation, *(slot for frame in flow.frames for slot in frame))


def standing_conditions(adventure: Adventure) -> tuple[terms.Condition, ...]:
    """The conditions that are tried wherever the player is: those of the interrupts, and of the endings."""
    endings = (ending.when for ending in adventure.conditional_endings if ending.when is not None)
    return (*(interrupt.when for interrupt in adventure.flow.interrupts), *endings)


def deciding_terms(test: Test) -> ModelNode:
    """The terms that decide a test's outcome."""
    return (test.parts, test.roll, test.difficulty, *(outcome.when for outcome in test.outcomes))


class AccessIndex:
    """The inputs and writes of whole subtrees of one adventure, each worked out once."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        # By identity, since hashing a node would walk all of it. The node is kept so that its id is not reused.
        self._inputs: dict[int, tuple[object, tuple[Input, ...]]] = {}
        self._writes: dict[int, tuple[object, tuple[Write, ...]]] = {}
        self._outliving: dict[int, dict[TestInput, None]] = {}
        self._walked_all = False

    def inputs(self, node: object) -> tuple[Input, ...]:
        """Each distinct input that a node reads, and each target that it changes, in written order.

        A test inside the node supplies its own variables, so those are left out.
        """
        if not isinstance(node, tuple):
            return ()
        if type(node) is Read:
            return (node,)
        if id(node) not in self._inputs:
            found = [each for child in children(node) for each in self.inputs(child)]
            if type(node) in TERM_KINDS:
                own = node_access(node, self._adventure.numbers)
                found += [*own.reads, *(target for _, target in own.changes)]
            elif type(node) is TestWithPaths:
                self._note_outliving(node)
                found = [each for each in found if not isinstance(each, TestInput)]
            self._inputs[id(node)] = node, tuple(dict.fromkeys(found))
        return self._inputs[id(node)][1]

    def writes(self, node: ModelNode) -> tuple[Write, ...]:
        """Each write that the effects in a node may make, implied ones included."""
        if id(node) not in self._writes:
            numbers = self._adventure.numbers
            found = [write for change in node_access(node, numbers).changes for write in writes_of(*change, numbers)]
            found += [write for child in children(node) for write in self.writes(child)]
            self._writes[id(node)] = node, tuple(dict.fromkeys(found))
        return self._writes[id(node)][1]

    def deciding(self, test: Test) -> tuple[Input, ...]:
        """What a test's outcome depends on, beside its dice."""
        return tuple(each for each in self.inputs(deciding_terms(test)) if not isinstance(each, TestInput))

    def outliving(self, test: Test) -> tuple[TestInput, ...]:
        """The test's variables that are still read once it is decided. Rolls that agree on them are alike."""
        if not self._walked_all:
            adventure = self._adventure
            self.inputs((*adventure.scenes.values(), adventure.scene_uses, adventure.fight_uses, adventure.creation))
            self._walked_all = True
        return tuple(self._outliving[id(test)])

    def _note_outliving(self, use: TestWithPaths) -> None:
        test = use.test
        afterwards = (use.paths, test.effects, *(outcome.effects for outcome in test.outcomes))
        read = [each for part in afterwards for each in self.inputs(part) if isinstance(each, TestInput)]
        self._outliving.setdefault(id(test), {}).update(dict.fromkeys(read))
