"""Over random runs: only printable text, one write a turn, and every fact of the view."""

import random
from itertools import pairwise

import pytest

from fatum_tui.engine.results import Change, Narration, Roll, Start, Wound, handfuls
from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.loading import load
from fatum_tui.session import Library, Session
from fatum_tui.text.views import everything
from tests.line_mode.hearing import Ear, Keyboard, keys_for
from tests.random_adventures import load_random
from tests.support import BUNDLED, random_run

RECALL = ["look", "last", "sheet", "actions"]
NOISE = ["status", "items", "enemies", "history", "help", "settings", "endings", "d 1", "999", "\x1b[31m", "d a"]
CONDITIONS = {"unharmed": "Unharmed", "wounded": "Visible wounds", "bad shape": "In bad shape"}


def figure(number):
    return f"minus {-number}" if number < 0 else str(number)


def counted(thing):
    return thing.counted_name or thing.name


def dice_facts(working):
    for handful in handfuls(working):
        for face in (face for die in handful.dice for face in die.rolls):
            yield ("minus", "blank", "plus")[face + 1] if handful.faces == (-1, 0, 1) else figure(face)


def result_facts(result, whole):
    """Without `whole`, only what no verbosity may leave out."""
    blows = result.round.blows if result.round else ()
    enemies_events = [event for blow in blows if blow.by != "you" for event in blow.events]
    for event in [*result.events, *(event for blow in blows for event in blow.events)]:
        if isinstance(event, Narration):
            yield from map(str, event.text)
        elif isinstance(event, Roll):
            if whole or event not in enemies_events:
                yield event.verdict
            for working in (event.total, event.difficulty, *event.aside) if whole else ():
                yield from (event.name, *dice_facts(working))
            if whole:
                yield from (figure(working.value) for working in (event.total, event.difficulty) if working)
        elif not isinstance(event, Wound) and event.shown_as:
            yield from (event.name, event.shown_as if whole or not getattr(event, "paid", False) else "")
            yield from dice_facts(event.working) if whole else ()
        else:
            yield event.enemy if isinstance(event, Wound) else counted(event)
            if isinstance(event, Start):
                yield figure(event.value)
            elif not isinstance(event, Change) or event.kind not in ("status", "ability", "trait"):
                is_the_one = isinstance(event, Change) and event.name.startswith("The ") and abs(event.amount) == 1
                yield "" if is_the_one else str(abs(event.amount))
            yield from dice_facts(event.working) if whole else ()
    if result.round:
        yield from (f"harm to {mark.enemy}" for mark in result.round.marks if mark.missed and not mark.amount)
        yield from (*result.round.summary.harmed, *result.round.summary.downed) if result.round.summary else ()


def scene_facts(view):
    yield from (view.title, *map(str, view.text))
    if view.shop:
        yield from (view.shop.name, view.shop.purse.name)
    for enemy in view.fight.enemies if view.fight else ():
        yield from (enemy.name, CONDITIONS.get(enemy.condition, ""))
        if not enemy.down:
            yield from (f"{name} {figure(value)}" for name, value in enemy.stats)
            yield "" if enemy.health is None else f"{enemy.health} of {enemy.maximum}"
    if view.fight:
        yield f"{counted(view.fight.you)} {view.fight.you.value} of {view.fight.you.maximum}"
    if view.ending:
        yield from (view.ending.title, *map(str, view.ending.text), *(entry.name for entry in view.ending.kept))


def action_facts(view, whole, uses=True):
    for choice in (choice for choice in view.actions if uses or choice.kind != "use"):
        # An aimed action is listed for one target at a time.
        if sum(other.id == choice.id for other in view.actions) == 1:
            yield from (choice.label.removesuffix("."), choice.description if whole else "")
            for cost in (cost for cost in (*choice.costs, choice.price) if cost and cost.amount):
                yield (
                    cost.name if cost.amount == 1 and cost.name.startswith("The ") else f"{cost.amount} {counted(cost)}"
                )
            yield "will overload you" if choice.overloads else ""
            yield "" if choice.stock is None else f"{choice.stock} in stock"


def sheet_facts(sheet):
    yield from (sheet.name, sheet.class_name, sheet.class_description)
    for entry in sheet.entries:
        yield from (counted(entry), entry.description)
        if entry.shown_as:
            yield f"{entry.name}: {entry.shown_as}"
        elif entry.section in ("values", "run", "resources"):
            yield f"{counted(entry)} {figure(entry.value)}" + (
                f" of {entry.maximum}" if entry.maximum is not None else ""
            )
    if sheet.pack:
        yield f"{sheet.pack.taken} of {sheet.pack.limit}"


def assert_carries(said, facts):
    assert not [fact for fact in facts if fact not in said], said


def check_run(adventure, seed, verbosity):
    runs = list(random_run(adventure, seed, longest=60))
    library, ear, noise = Library(), Ear(), random.Random(seed)
    library.change_settings(verbosity=verbosity)
    game = Session(adventure, seed)
    typed = []

    def lines():
        since_arrival = ""
        for before, run in pairwise([None, *runs]):
            yield from keys_for(before.view, run.move) if before else ["1"]
            view, whole = run.view, verbosity == "full"
            assert game.view == view
            assert_carries(ear.writes[-1], result_facts(view.result, whole))
            since_arrival = ear.writes[-1] + ("" if view.result.arrived and verbosity != "brief" else since_arrival)
            assert_carries(since_arrival, [*scene_facts(view), *action_facts(view, whole, uses=whole)])
            assert_carries("".join(ear.writes), action_facts(view, whole))
            if before and before.view.actions and not view.ending and not view.result.arrived:
                traded = [choice for choice in before.view.actions if choice.id == run.move.action and choice.price]
                assert all(choice.overloads == view.overloaded for choice in traded)
            if not view.form:
                yield from (noise.choice(NOISE), *RECALL)
                sheet = sheet_facts(view.sheet) if verbosity != "brief" else ()
                facts = [*result_facts(view.result, True), *scene_facts(view), *action_facts(view, whole), *sheet]
                assert_carries("".join(ear.writes[-len(RECALL) :]), facts)
                assert_carries(everything(view), facts)

    app.run(library, game, Console(Keyboard(typed.append(line) or line for line in lines()), ear))
    assert game.view == runs[-1].view
    assert len(ear.writes) == len(typed) + 2
    assert all(write.endswith("\nChoice: ") and write.count("Choice: ") == 1 for write in ear.writes[:-1])
    said = "".join(ear.writes)
    assert said.replace("\n", "").isprintable()
    return said


@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
def test_random_adventures_are_heard_whole(verbosity):
    for seed in range(60):
        said = check_run(load_random(seed), seed, verbosity)
        assert said.isascii()


@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_bundled_adventures_are_heard_whole(path, verbosity):
    adventure = load(path)
    for seed in range(6):
        check_run(adventure, seed, verbosity)
