"""The questions that ask whether a run can get somewhere: dead ends, scenes, endings and actions."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fatum_tui.analysis.proof.pursuit import Goal, Pursuit
from fatum_tui.analysis.proof.searching import Find
from fatum_tui.analysis.proof.summaries import Spans, Summary
from fatum_tui.analysis.proof.world import World
from fatum_tui.engine.offers import Offer


class _Question(NamedTuple):
    pursuit: Pursuit
    scene: str
    is_open: Callable[[], bool]
    rule_out: Callable[[], None]


def _take_turns(world: World, questions: Iterable[_Question]) -> None:
    """One round each, so that a hard question cannot starve the easy ones."""
    waiting = list(questions)
    while waiting:
        for question in waiting:
            if question.is_open():
                question.pursuit.round()
                world.ledger.hard[question.scene] = list(question.pursuit.lens.precision)
                if question.pursuit.impossible:
                    question.rule_out()
        waiting = [question for question in waiting if question.is_open() and not question.pursuit.over]


def _offers(world: World, find: Find) -> list[Offer]:
    offers = world.player.offers(find.visit.state)
    world.ledger.note_offers(find.visit, offers)
    return offers


def _choosing_in(world: World, scene: str) -> list[int]:
    return [place for place in world.in_scene[scene] if world.places[place].chooses]


def find_dead_ends(world: World) -> None:
    ledger, boxes = world.ledger, world.survey.boxes

    def question(scene: str, places: list[int]) -> _Question:
        goal = Goal(places, world.atlas.stuck, lambda find: not _offers(world, find))
        rule_out = partial(ledger.cleared["dead-end"].add, scene)
        return _Question(Pursuit(world, goal), scene, lambda: scene not in ledger.witnesses["dead-end"], rule_out)

    questions = []
    for scene in ledger.scenes_undecided("dead-end"):
        places = _choosing_in(world, scene)
        if doubtful := [place for place in places if world.atlas.stuck(place, boxes[place].__getitem__).may_give(1)]:
            questions.append(question(scene, doubtful))
        else:
            ledger.cleared["dead-end"].add(scene)
    _take_turns(world, questions)


def find_places(world: World) -> None:
    ledger = world.ledger

    def question(name: str, places: list[int]) -> _Question:
        def rule_out() -> None:
            ledger.unreachable.add(name)
            world.ruled_out.update(places)

        return _Question(Pursuit(world, Goal(places)), name, lambda: name not in ledger.reached, rule_out)

    named: dict[str, list[int]] = {name: [] for name in ledger.places_undecided()}
    for place in world.survey.depth:
        for name in (world.places[place].scene, world.places[place].ending):
            named.get(name or "", []).append(place)
    ledger.unreachable.update(name for name, places in named.items() if not places)
    # Early scenes first: what is learnt of them settles many of those behind.
    in_order = sorted(filter(named.get, named), key=lambda name: world.survey.depth[named[name][0]])
    _take_turns(world, [question(name, named[name]) for name in in_order])


def find_actions(world: World) -> None:
    ledger, atlas = world.ledger, world.atlas

    def question(scene: str, action: str) -> _Question:
        def offered(place: int, spans: Spans) -> Summary:
            moves = enumerate(atlas.moves(place))
            named = [position for position, move in moves if isinstance(move, Offer) and move.action.id == action]
            answers = [atlas.offered(place, position, spans) for position in named]
            return next((answer for answer in answers if answer.may_give(1)), answers[0])

        places = [place for place in _choosing_in(world, scene) if not world.places[place].laden]
        goal = Goal(places, offered, lambda find: any(offer.action.id == action for offer in _offers(world, find)))
        rule_out = partial(ledger.never_offered.add, (scene, action))
        return _Question(Pursuit(world, goal), scene, lambda: (scene, action) not in ledger.offered, rule_out)

    _take_turns(world, [question(*undecided) for undecided in ledger.actions_undecided()])
