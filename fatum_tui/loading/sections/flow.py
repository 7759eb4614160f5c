"""Read conversations, calls and interrupts, and link them to the scenes in which they can be met.

A conversation is rewritten into terms that exist. Its answers join the scene's actions, each guarded by a slot that
holds the number of the open conversation, which the path sets and the answer clears.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.checks.calls import SceneExits, deepest_nesting, returning_scenes
from fatum_tui.loading.context import Context, Declaration, Deferred
from fatum_tui.loading.sections.actions import ActionDraft, list_actions, read_actions
from fatum_tui.loading.sections.formulas import read_condition
from fatum_tui.loading.sections.paths import path_from, read_path
from fatum_tui.loading.yaml.nodes import items_of
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.model.flow import STRANDED, Call, CallFrame, Conversation, Flow, Interrupt
from fatum_tui.model.paths import HERE, RETURN, STAY, Action, Path
from fatum_tui.model.terms import AllOf, Compare, Condition, NumberChange, Read
from fatum_tui.model.walk import destinations, enemy_turns, next_paths, paths_within

_IN_A_FIGHT = (
    'nested "actions" cannot be offered in a fight, or in its scene once it is over. '
    'Put them in a scene of their own, and lead there with "goto".'
)
_IN_AN_INTERRUPT = (
    'an interrupt can fire in any scene, even a fight\'s, so it has no "actions". '
    'Put them in a scene of their own, and lead there with "goto" or "call".'
)
_BACK_INTO_THE_FIGHT = 'this call ends a fight, so it never comes back "here". Give it a "then" that leads elsewhere.'


def with_flow(context: Context, adventure: Adventure) -> Adventure:
    """Complete an adventure whose scenes have been read."""
    interrupts = tuple(_read_interrupt(context, each) for each in context.declared["interrupts"].values())
    if interrupts or context.conversations or context.calls or context.returns:
        return _Linker(context, adventure, interrupts).link()
    scenes = {
        id: scene._replace(actions=_with_rivals(context, scene.actions))
        for id, scene in adventure.scenes.items()
        if any(action.fallback for action in scene.actions)
    }
    return adventure._replace(scenes={**adventure.scenes, **scenes}) if scenes else adventure


def _read_interrupt(context: Context, declaration: Declaration) -> Interrupt:
    key, node = declaration
    fields = context.fields(node, keys.INTERRUPT, "an interrupt")
    context.require(node, fields, ("when",), "an interrupt", key)
    start = len(context.requirements)
    when = read_condition(context, fields["when"]) if "when" in fields else AllOf(())
    path = path_from(context, node, fields, keys.INTERRUPT) if fields else STAY
    scope.check_scope(context, start, scope.OUTSIDE)
    return Interrupt(key.word, key.source, when, path)


def _with_rivals(context: Context, actions: Sequence[Action]) -> tuple[Action, ...]:
    """Have each fallback of a list give way to the ordinary actions, and to the fallbacks before it."""
    if not any(action.fallback for action in actions):
        return tuple(actions)
    rivals = [action._replace(label=(), path=STAY, guard=None) for action in actions if not action.fallback]
    linked = []
    for action in actions:
        # An action's other answers, and its copies for other items, are the same fallback.
        others = (rival for rival in rivals if rival.source != action.source or not (action.answer or action.family))
        linked.append(action._replace(rivals=tuple(others)) if action.fallback else action)
        if action.fallback:
            context.spend(len(rivals), action.source)
            rivals.append(action._replace(label=(), path=STAY, guard=None))
    return tuple(linked)


@contextmanager
def _back_at(context: Context, deferred: Deferred) -> Iterator[None]:
    context.gather, context.declared_path = deferred.gather or STAY, deferred.declared_path
    context.depth = deferred.depth
    yield
    context.gather, context.declared_path, context.depth = None, "", 0


def _read_then(context: Context, deferred: Deferred) -> Path:
    """Read what follows a conversation or a call. Without `then`, that is what follows the conversation round it."""
    if "then" not in deferred.fields:
        return deferred.gather or STAY
    start = len(context.requirements)
    path = read_path(context, deferred.fields["then"])
    scope.check_scope(context, start, scope.LATER_TURN)
    return path


def _read_answers(context: Context, deferred: Deferred) -> list[ActionDraft]:
    if not items_of(deferred.fields["actions"]):
        context.error(deferred.key, 'this conversation has no answers. List some actions, or write "goto".')
    context.gather = _read_then(context, deferred)
    return read_actions(context, deferred.fields["actions"], "", scope.LATER_TURN)


class _Opener(NamedTuple):
    """A path from which conversations and calls may be met, with the owner and the name that their ids come from."""

    owner: str
    name: str
    path: Path


class _Reach(NamedTuple):
    """All that some paths lead on to in one scene, through answers and returns from their calls.

    `conversations` has the owner of each, and `calls` the scene of each, by number.
    """

    conversations: dict[int, str]
    calls: dict[int, str]
    returns: list[Path]
    destinations: set[str]


class _Linker:
    """Reads what was deferred, and then lists each answer and each `then` where it can be met."""

    def __init__(self, context: Context, adventure: Adventure, interrupts: tuple[Interrupt, ...]) -> None:
        self._context, self._adventure, self._interrupts = context, adventure, interrupts
        self._drafts: list[list[ActionDraft]] = []
        self._thens: list[Path] = []
        self._read_deferred()
        self._slot = context.conversation_slot(adventure.source) if self._drafts or context.returns else None
        self._guards = [Compare(Read(self._slot or 0), "equals", number) for number in range(len(self._drafts) + 1)]
        self._answers: dict[int, tuple[Action, ...]] = {}
        self._answer_ids: dict[str, set[str]] = defaultdict(set)
        self._ids: dict[tuple[str, int], str] = {}
        self._namesakes: Counter[tuple[str, str]] = Counter()

    def _read_deferred(self) -> None:
        """Read the answers and each `then`, which may defer more."""
        context = self._context
        while len(self._drafts) < len(context.conversations) or len(self._thens) < len(context.calls):
            for deferred in context.conversations[len(self._drafts) :]:
                with _back_at(context, deferred):
                    self._drafts.append(_read_answers(context, deferred))
            for deferred in context.calls[len(self._thens) :]:
                with _back_at(context, deferred):
                    self._thens.append(_read_then(context, deferred))

    def link(self) -> Adventure:
        context, adventure = self._context, self._adventure
        of_uses, of_interrupts = self._reach_of_uses(), self._reach_of_interrupts()
        reaches = {id: self._reach_of_scene(scene) for id, scene in adventure.scenes.items()}
        exits = {id: SceneExits(reach.destinations, reach.calls) for id, reach in reaches.items()}
        returning = returning_scenes(exits)
        from_anywhere = {**of_uses.calls, **of_interrupts.calls}
        called = {**from_anywhere, **{number: id for each in reaches.values() for number, id in each.calls.items()}}
        frames = self._frames(deepest_nesting(context, exits, returning, list(dict.fromkeys(called.values()))))

        everywhere = {action.id for action in (*adventure.scene_uses, *adventure.fight_uses, *adventure.drops)}
        answers_to_uses = self._list_answers(of_uses.conversations, everywhere)
        everywhere.update(answer.id for answer in answers_to_uses)
        callers: dict[int, list[str]] = defaultdict(list)
        scenes = {}
        for id, scene in adventure.scenes.items():
            reach = reaches[id]
            own = _with_rivals(context, scene.actions)
            if reach.conversations or reach.returns or answers_to_uses:
                own = tuple(action._replace(guard=self._guards[0]) for action in own)
            opened = {each: owner for each, owner in reach.conversations.items() if each not in of_uses.conversations}
            answers = self._list_answers(opened, everywhere | {action.id for action in own}) if opened else ()
            calls = {**reach.calls, **from_anywhere}
            context.spend(len(answers) + (len(calls) + len(self._interrupts)) // 10, scene.source)
            for number in calls:
                callers[number].append(id)
            indirect = (*(self._thens[number - 1] for number in calls), *(each.path for each in self._interrupts))
            scenes[id] = scene._replace(actions=own + answers, indirect_paths=indirect, may_return=id in returning)

        if self._slot is not None:
            low = STRANDED if context.returns else 0
            context.numbers[self._slot] = context.numbers[self._slot]._replace(low=low, high=len(self._drafts))
        return adventure._replace(
            numbers=tuple(context.numbers),
            rereads={part: tuple(readings) for part, readings in context.rereads.items()},
            scenes=scenes,
            scene_uses=(*self._guarded(adventure.scene_uses, frames), *answers_to_uses),
            fight_uses=self._guarded(adventure.fight_uses, frames),
            flow=self._flow(called, callers, frames),
        )

    def _flow(self, called: dict[int, str], callers: dict[int, list[str]], frames: tuple[CallFrame, ...]) -> Flow:
        conversations = tuple(
            Conversation(
                self._ids.get(("conversation", number), ""),
                deferred.key.source,
                self._answers.get(number, ()),
            )
            for number, deferred in enumerate(self._context.conversations, 1)
        )
        calls = tuple(
            Call(
                self._ids.get(("call", number), ""),
                called.get(number, ""),
                then,
                tuple(callers[number]),
                deferred.key.source,
            )
            for number, (then, deferred) in enumerate(zip(self._thens, self._context.calls, strict=True), 1)
        )
        scenes = tuple(self._adventure.scenes) if frames else ()
        numbers = {id: number for number, id in enumerate(scenes, 1)}
        return Flow(conversations, calls, self._interrupts, self._slot, frames, scenes, numbers)

    def _frames(self, depth: int) -> tuple[CallFrame, ...]:
        context, adventure = self._context, self._adventure
        return tuple(
            CallFrame(
                context.counter(f"flow.caller.{level}", "flow", adventure.source, len(adventure.scenes)),
                context.counter(f"flow.call.{level}", "flow", adventure.source, len(self._thens)),
            )
            for level in range(1, depth + 1)
        )

    def _guarded(self, uses: Iterable[Action], frames: tuple[CallFrame, ...]) -> tuple[Action, ...]:
        """Keep uses out of conversations. One that calls is offered only with no call open, so it never recurses."""
        guarded = []
        for use in uses:
            guards: list[Condition] = [] if self._slot is None else [self._guards[0]]
            if frames and self._reach([_Opener(use.id, "", use.path)]).calls:
                guards.append(Compare(Read(frames[0].caller), "at_most", 0))
            guarded.append(use._replace(guard=AllOf(tuple(guards))) if guards else use)
        return tuple(guarded)

    def _reach_of_uses(self) -> _Reach:
        in_scenes, in_fights = (
            [_Opener(use.id, "", use.path) for use in uses]
            for uses in (self._adventure.scene_uses, self._adventure.fight_uses)
        )
        self._refuse_conversations(self._reach(in_fights), _IN_A_FIGHT)
        reach = self._reach(in_scenes + in_fights)
        self._refuse_returns(reach, 'a use belongs to no scene, so it cannot return. Write "goto".')
        return reach

    def _reach_of_interrupts(self) -> _Reach:
        reach = self._reach([_Opener(f"interrupt:{each.id}", "", each.path) for each in self._interrupts])
        self._refuse_conversations(reach, _IN_AN_INTERRUPT)
        self._refuse_returns(reach, 'an interrupt drops all open calls, so it cannot return. Write "goto".')
        return reach

    def _reach_of_scene(self, scene: Scene) -> _Reach:
        owner, creation = f"scene:{scene.id}", self._adventure.creation
        openers = [_Opener(action.owner, action.id, action.path) for action in scene.actions]
        if creation is not None and scene.id == self._adventure.start:
            openers.append(_Opener(owner, "creation", creation))
        if scene.combat is None:
            return self._reach(openers)
        ends = [_Opener(owner, "victory", scene.combat.victory), _Opener(owner, "defeat", scene.combat.defeat)]
        reach = self._reach([*openers, *ends, *(_Opener(owner, "turn", turn) for turn in enemy_turns(scene))])
        self._refuse_conversations(reach, _IN_A_FIGHT)
        for number in self._reach(ends).calls:
            if any(each.then == HERE and not each.conversation for each in paths_within(self._thens[number - 1])):
                self._context.error(self._context.calls[number - 1].key, _BACK_INTO_THE_FIGHT)
        return reach

    def _refuse_conversations(self, reach: _Reach, message: str) -> None:
        # Those that the first opens in turn are the same mistake.
        for number in list(reach.conversations)[:1]:
            self._context.error(self._context.conversations[number - 1].key, message)

    def _refuse_returns(self, reach: _Reach, message: str) -> None:
        for path in reach.returns:
            self._context.error(self._context.returns[id(path)][1], message)

    def _reach(self, openers: list[_Opener]) -> _Reach:
        """Walk on from some paths, depth first, and name each conversation and call when it is first met."""
        reach, seen, waiting = _Reach({}, {}, [], set()), set(), openers[::-1]
        while waiting:
            owner, name, path = opener = waiting.pop()
            if id(path) in seen:
                continue
            seen.add(id(path))
            if path.conversation:
                owner = self._name("conversation", path.conversation, opener)
                reach.conversations[path.conversation] = owner
                drafts = reversed(self._drafts[path.conversation - 1])
                waiting += [_Opener(owner, draft.action.id, draft.action.path) for draft in drafts]
            elif path.call:
                [reach.calls[path.call]] = destinations(path)
                waiting.append(_Opener(self._name("call", path.call, opener), name, self._thens[path.call - 1]))
            elif isinstance(path.then, str):
                reach.destinations.add(path.then)
                if path.then == RETURN:
                    reach.returns.append(path)
            else:
                waiting += [_Opener(owner, name, each) for each in reversed(next_paths(path))]
        self._context.spend(len(seen) // 10, self._adventure.source)
        return reach

    def _name(self, kind: str, number: int, opener: _Opener) -> str:
        """Give a conversation or a call its id, if it has none yet. Returns its owner."""
        deferred = (self._context.calls if kind == "call" else self._context.conversations)[number - 1]
        owner = f"path:{deferred.declared_path}" if deferred.declared_path else opener.owner
        if (kind, number) not in self._ids:
            name = f"{owner}/{opener.name if owner == opener.owner else ''}"
            self._namesakes[kind, name] += 1
            self._ids[kind, number] = f"{name}/{self._namesakes[kind, name]}"
        return owner

    def _list_answers(self, conversations: dict[int, str], listed: set[str]) -> tuple[Action, ...]:
        """Give the answers of some conversations, with ids that are not yet `listed`."""
        answers: list[Action] = []
        listed = set(listed)
        for number, owner in conversations.items():
            if number not in self._answers:
                self._answers[number] = self._finish(number, owner, listed)
            for answer in self._answers[number]:
                if answer.id in listed and not owner.startswith("scene:") and not answer.is_later_answer:
                    message = f'a scene that opens this conversation has the id "{answer.id}" already. Change one.'
                    self._context.error(answer.source, message)
                listed.add(answer.id)
            answers += self._answers[number]
        return tuple(answers)

    def _finish(self, number: int, owner: str, listed: set[str]) -> tuple[Action, ...]:
        """Give a conversation's answers their ids and their guard, and have each close it."""
        assert self._slot is not None
        closing, drafts = NumberChange("set", Read(self._slot), 0), []
        # Several scenes may share these answers. Their ids, which remember `once`, must be the same in all of them.
        prefix = "" if owner.startswith("scene:") else f"{owner.partition(':')[2]}:"
        for draft in self._drafts[number - 1]:
            action = draft.action
            action = action._replace(
                id=prefix + action.id if draft.written is None else action.id,
                path=action.path._replace(effects=(closing, *action.path.effects)),
                answers_in=number,
                guard=self._guards[number],
            )
            drafts.append(draft._replace(action=action))
        answers = list_actions(self._context, drafts, owner, self._answer_ids[prefix] if prefix else listed)
        self._answer_ids[prefix].update(answer.id for answer in answers)
        return _with_rivals(self._context, answers)
