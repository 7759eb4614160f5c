"""Every fight in the bundled books is a decision, by the solver behind `odds --aim`."""

from functools import cache

import pytest

from fatum_tui import load
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.fight_results import LEAVE, WIN
from fatum_tui.analysis.core.scenario import make_scenario
from fatum_tui.analysis.odds.chain.graph import explore_and_solve
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.solve.policy_iteration import best_play
from tests.support import ROOT


@cache
def bundled(book):
    return load(ROOT / "adventures" / book)


def climber(warmth):
    return {"choose": ["her_grip"], "numbers": [("hand", 8), ("favour", 7), ("warmth.max", warmth), ("warmth", warmth)]}


def visitor(class_id, **numbers):
    return {"choose": [class_id, "good_ear"], "numbers": [("resolve", 0), *numbers.items()]}


CLEAR_MARGIN = 0.1
INQUEST = ["Lie (Deceive against Notice)", "Pounce (Notice against Deceive)", "Charm (Rapport against Rapport)"]
# By book and scene: a character for whom the fight is in doubt, and the actions that can be played round after round.
FIGHTS = {
    ("sixty-years-down", "sticks"): (climber(9), ["Attack", "Step aside", "Stand your ground"]),
    ("sixty-years-down", "miller"): (
        climber(8),
        ["Attack", "Step aside, and let him find the wall", "Hold your breath"],
    ),
    ("sixty-years-down", "leopard"): (climber(9), ["Attack", "Step aside", "Turn, and keep your face to her"]),
    ("sixty-years-down", "pickers"): (climber(9), ["Attack", "Duck under his swing"]),
    ("sixty-years-down", "bear"): (climber(9), ["Attack", "Step aside", "Keep still, and listen"]),
    ("sixty-years-down", "eldest"): (climber(13), ["Attack", "Duck under its arms", "Turn, and keep your face to it"]),
    ("last-light", "causeway"): (
        {"choose": ["keeper", "board_ward"], "numbers": [("breath", 3), ("resolve", 0)]},
        ["Strike", "Step aside", "Kick out behind you"],
    ),
    ("last-light", "works"): (
        {"choose": ["fowler", "board_ward"], "numbers": [("tide", 2), ("resolve", 0)]},
        ["Scrape", "Hold the blade still, and let it jump"],
    ),
    ("the-colonel", "inquest"): (
        {"choose": ["waiter", "cousin", "magpie"], "numbers": [("fate", 0), ("composure", 2), ("streaming_cold", 1)]},
        [*INQUEST, "Hold your tongue"],
    ),
    ("low-light", "ram"): (visitor("clerk", breath=6), ["Take him by the horns", "Step aside", "Dig in your heels"]),
    ("low-light", "stave"): (visitor("keeper", breath=4), ["Hit him", "Duck", "Hold the lid low"]),
    ("low-light", "hill_ravens"): (visitor("fowler"), ["Swipe with your hat", "Throw a stone", "Get your head down"]),
    ("low-light", "kirk_dispute"): (
        visitor("clerk"),
        [
            "Ask him to read the next verse",
            "Grant it, and ask what follows",
            "Put a plain fact in his way",
            "Say nothing, and stay with him",
        ],
    ),
    ("low-light", "low_draughts"): (
        visitor("clerk", low_men=5),
        ["Take the man", "Close up your ranks", "Keep your eyes on his sleeve"],
    ),
    ("low-light", "nousts_roost"): (
        visitor("keeper"),
        ["Pull", "Race her, and chance what comes next", "Hold water", "Lean out"],
    ),
    ("low-light", "wreck_flood"): (
        visitor("clerk"),
        ["Knock", "Beat out a tune, and leave off the end", "Climb higher", "Duck under"],
    ),
    ("low-light", "night_fight"): (
        visitor("keeper"),
        ["Close with him", "Swing the dish of the lamp at his face", "Get between him and the chair"],
    ),
    ("low-light", "night_crossing"): (visitor("keeper"), ["Pull", "Hold her back", "Bail"]),
    ("low-light", "night_wheel"): (
        visitor("keeper"),
        ["Heave on the spokes", "Let go suddenly", "Stop the voice pipe with your fist"],
    ),
}
# These two need only be outlasted, which here means without the way out that is named.
OUTLASTED = {
    "miller": "Run for the daylight",
    "eldest": "Stand still, and let it do what it wants (lose one die of Warmth)",
}


def with_inquest_shortened(adventure):
    """Give the witnesses half their health, since the whole inquest takes minutes to solve."""
    scene = adventure.scenes["inquest"]
    widow, zink = scene.combat.enemies
    combat = scene.combat._replace(enemies=(widow._replace(health=3), zink._replace(health=6)))
    return adventure._replace(scenes={**adventure.scenes, "inquest": scene._replace(combat=combat)})


def best_chance(adventure, scene, character, avoid):
    goals = (WIN, LEAVE) if scene in OUTLASTED else (WIN,)
    avoid = [*avoid, OUTLASTED[scene]] if scene in OUTLASTED else avoid
    budget = Budget(30_000_000)
    model = TransitionModel(make_scenario(adventure, scene=scene, avoid=avoid, **character), budget, one_scene=True)
    _, policy = explore_and_solve(
        model, budget, lambda graph, steps: best_play(graph, lambda node: graph.result(node) in goals, steps)
    )
    return float(policy.chance)


@pytest.mark.parametrize(("book", "scene"), FIGHTS)
def test_the_best_play_clearly_beats_keeping_to_any_one_action(book, scene):
    """Keeping to one action still allows the best target, and all that is free or can be used only once."""
    adventure, (character, actions) = bundled(book), FIGHTS[book, scene]
    if scene == "inquest":
        adventure = with_inquest_shortened(adventure)
    alone = [best_chance(adventure, scene, character, sorted(set(actions) - {action})) for action in actions]
    # Leaving out two attacks is quicker, and can only lower the best chance.
    best = best_chance(adventure, scene, character, INQUEST[:2] if scene == "inquest" else [])
    assert best >= max(alone) + CLEAR_MARGIN


@pytest.mark.parametrize("book", sorted({book for book, _ in FIGHTS}))
def test_no_fight_is_left_out_and_every_enemy_shows_its_intent(book):
    fights = {id: scene.combat for id, scene in bundled(book).scenes.items() if scene.combat}
    assert {(book, scene) for scene in fights} == {key for key in FIGHTS if key[0] == book}
    assert all(enemy.intent for combat in fights.values() for enemy in combat.enemies)
