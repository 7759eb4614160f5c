"""The corners of conversations, calls and interrupts."""

import pytest

from fatum_tui.engine.playthrough import Playthrough
from tests.support import sample


def played(sections, *actions):
    run = Playthrough.begin(sample(sections), 1)
    for action in actions:
        run = run.play(action)
    return run


def offered(run):
    return [choice.id for choice in run.view.actions]


def told(run):
    return [str(paragraph) for event in run.result.events for paragraph in getattr(event, "text", ())]


def number(run, id):
    return run.state.numbers[run.adventure.slots[id]]


WEAVE = """
items: {coin: {currency: true}, pie: {}, flute: {use: {text: Toot.}}}
shops: {bar: {currency: coin, sells: {pie: 0}}}
scenes:
  start:
    shop: bar
    enter: [gain: flute]
    actions:
      - label: Talk
        actions:
          - label: Deeper
            actions: [{label: Talk, text: a}, {label: Back, goto: here}]
            then: {text: inner}
          - {label: Bare, actions: [{label: Fine, text: b}]}
          - {label: Roll, test: {roll: 1, difficulty: 2}, success: end}
          - {label: Sleep, call: dream, then: {text: woke}}
        then: {text: outer, actions: [{label: Bye, text: c}]}
  dream: {actions: [{label: Wake, return: true}]}
endings: {end: }
"""


@pytest.mark.parametrize(
    ("actions", "texts", "then"),
    [
        (["Deeper", "Talk (2)"], ["a", "inner", "outer"], ["Bye"]),
        (["Bare", "Fine"], ["b", "outer"], ["Bye"]),
        (["Roll"], ["outer"], ["Bye"]),
        (["Sleep", "Wake"], ["woke", "outer"], ["Bye"]),
        (["Roll", "Bye"], ["c"], ["buy:pie", "Talk", "use:flute"]),
        (["Deeper", "Back"], [], ["buy:pie", "Talk", "use:flute"]),
    ],
)
def test_a_loose_end_gathers_outwards(actions, texts, then):
    run = played(WEAVE, "Talk", *actions)
    assert (told(run), offered(run)) == (texts, then)


def test_a_conversation_offers_only_its_answers_and_hides_the_shop():
    run = played(WEAVE, "Talk")
    assert offered(run) == ["Deeper", "Bare", "Roll", "Sleep"] and run.view.shop is None
    assert offered(run.given({}, "start"))[1] == "Talk"


TOPICS = """
paths:
  topics:
    actions: [{label: A, once: true}, {label: B, once: true}, {label: Enough, goto: here}]
    then: topics
scenes:
  start: {actions: [{label: Hum, once: true, goto: here}, {label: Ask, goto: topics}, {label: On, goto: yard}]}
  yard: {actions: [{label: A, goto: topics}]}
"""


def test_shared_topics_stay_open_and_are_asked_once_in_a_run():
    assert offered(played(TOPICS, "Ask", "topics:A")) == ["topics:B", "topics:Enough"]
    assert offered(played(TOPICS, "Ask", "topics:A", "topics:Enough", "On", "A")) == ["topics:B", "topics:Enough"]


def test_answers_have_their_own_numbers_and_the_scene_keeps_its_own():
    run = played(TOPICS, "Hum", "Ask", "topics:A")
    assert run.view.numbering == ("topics:A", "topics:B", "topics:Enough")
    assert run.play("topics:Enough").view.numbering == ("Hum", "Ask", "On")


def test_too_much_is_dropped_before_the_talk_goes_on():
    run = played(
        """
        inventory: {slots: 1}
        items: {a: , b: }
        scenes: {start: {actions: [{label: Take, effects: [gain: [a, b]], actions: [{label: Thanks}]}]}}
        """,
        "Take",
    )
    assert offered(run) == ["drop:a", "drop:b"] and offered(run.play("drop:a")) == ["Thanks"]


def test_only_the_first_playable_fallback_is_offered_and_uses_do_not_count():
    sections = """
    items: {coin: , flute: {use: {text: Toot.}}}
    scenes:
      start:
        enter: [gain: [coin, flute]]
        actions:
          - {label: Rich, fallback: true, cost: {coin: 5}, goto: here}
          - {label: First, fallback: true, once: true, goto: here}
          - {label: Last, fallback: true, goto: here}
          - {label: Pay, cost: coin, goto: here}
    """
    steps = ([], ["Pay"], ["Pay", "First"])
    assert [offered(played(sections, *each))[:-1] for each in steps] == [["Pay"], ["First"], ["Last"]]


def test_a_fallback_in_a_fight_waits_until_no_enemy_can_be_aimed_at():
    sections = """
    resources: {hp: {max: 3}}
    scenes:
      start:
        combat: {enemies: [{health: 1}, {health: 2}], health: hp, victory: end, defeat: end}
        actions:
          - {label: Trim, when: {above: {foe.health: 1}}, effects: [lose: foe.health]}
          - {label: Run, fallback: true, goto: end}
    endings: {end: }
    """
    assert [offered(played(sections)), offered(played(sections, "Trim"))] == [["Trim"], ["Run"]]


DREAMS = """
values: {ticks: , arrivals: }
statuses: {time: {each: [gain: ticks]}}
items: {pipe: {use: {call: deeper, then: {text: Smoke.}}}}
scenes:
  start:
    text: The inn.
    enter: [gain: [time, arrivals, pipe]]
    actions:
      - {label: Sleep, call: dream, then: {text: Morning.}}
      - {label: Coach, call: dream, then: yard}
  yard: {actions: [{label: Back, goto: start}]}
  dream:
    actions:
      - {label: Sink, call: deeper, then: {text: Rising., return: true}}
      - {label: Stray, goto: start}
  deeper: {actions: [{label: Wake, return: true}]}
"""


def test_calls_nest_and_a_return_is_no_arrival():
    run = played(DREAMS, "Sleep", "Sink", "Wake")
    assert (run.state.scene, told(run)) == ("start", ["Rising.", "Morning."])
    assert (number(run, "ticks"), number(run, "arrivals")) == (2, 1)
    assert run.result.arrived and run.move.scenes_left == ("deeper", "dream")
    assert played(DREAMS, "Coach", "Sink", "Wake").visited == {"start", "dream", "deeper"}


def test_leaving_a_called_scene_for_good_forgets_the_call():
    once, twice = (played(DREAMS, *["Sleep", "Stray"] * times, "Coach", "Sink", "Wake") for times in (1, 3))
    assert once.state.scene == twice.state.scene == "yard"
    assert not any(number(played(DREAMS, "Sleep", "Stray"), id) for id in ("flow.caller.1", "flow.call.1"))


def test_a_use_calls_from_any_scene_but_not_within_a_call():
    run = played(DREAMS, "Coach", "Sink", "Wake", "use:pipe")
    assert offered(run) == ["Wake"]
    assert (run.play("Wake").state.scene, told(run.play("Wake"))) == ("yard", ["Smoke."])


def test_a_return_with_no_call_offers_nothing():
    assert played(DREAMS).given({}, "deeper").play("Wake").view.stuck


def test_coming_back_into_a_fight_starts_it_afresh():
    run = played(
        """
        resources: {hp: {max: 3}}
        scenes:
          start:
            combat: {enemies: [{health: 2}], health: hp, victory: end, defeat: end}
            actions: [{label: Hit, effects: [lose: foe.health]}, {label: Hide, call: nook}]
          nook: {actions: [{label: Out, return: true}]}
        endings: {end: }
        """,
        *("Hit", "Hide", "Out"),
    )
    assert (run.view.fight.round, run.view.fight.enemies[0].health) == (1, 2)


TIDE = """
values: {ticks: , floods: }
events: [wet, held]
statuses: {time: {each: [gain: ticks]}, rain: {each: [remember: wet]}}
interrupts:
  flood: {when: {has: wet}, effects: [gain: floods], goto: roof}
  guard: {when: {has: held}, effects: [forget: held], goto: here}
scenes:
  start:
    enter_once: [gain: time]
    actions:
      - {label: Wade, effects: [remember: wet], goto: cellar}
      - {label: Descend, goto: cellar}
      - {label: Cloud, effects: [gain: rain], goto: here}
      - {label: Walk, goto: yard}
      - {label: Sneak, effects: [remember: held], goto: yard}
      - {label: Talk, effects: [remember: wet], actions: [{label: Hello}]}
      - {label: Drown, effects: [remember: wet], goto: end}
  cellar: {enter: [remember: wet]}
  yard:
  roof: {actions: [{label: Wait, goto: here}]}
endings: {end: }
"""


@pytest.mark.parametrize(
    ("actions", "left"),
    [(["Wade"], {"start"}), (["Descend"], {"start", "cellar"}), (["Cloud", "Walk"], {"start"}), (["Talk"], {"start"})],
)
def test_an_interrupt_fires_once_at_any_try_and_statuses_tick_once(actions, left):
    run = played(TIDE, *actions)
    assert (offered(run), number(run, "floods"), number(run, "ticks"), run.visited) == (["Wait"], 1, 1, left)
    assert number(run.play("Wait"), "floods") == 2


def test_an_interrupt_that_leads_here_cancels_the_move_and_a_named_ending_is_final():
    assert played(TIDE, "Sneak").state.place == "start"
    assert played(TIDE, "Drown").state.ending == "end"


PACT = """
resources: {hp: {max: 2}}
items: {pact: }
interrupts: {raised: {when: {lacks: hp, has: pact}, effects: [lose: pact, gain: hp], goto: here}}
scenes:
  start:
    enter_once: [gain: pact]
    actions:
      - {label: Jump, effects: [lose: {hp: 9}], goto: here}
      - {label: Bet, actions: [{label: Roll, test: {roll: 1d4, difficulty: 4}, then: here}, {label: Fold, cost: hp}]}
endings: {dead: {when: {lacks: hp}, failure: true}}
"""


def test_the_fatal_mark_allows_for_interrupts_and_answers_have_their_odds():
    assert [played(PACT, *before).view.actions[0].fatal for before in ([], ["Jump"])] == [False, True]
    roll, fold = played(PACT, "Jump", "Bet").view.actions
    assert (roll.forecast.chance, fold.fatal) == (0.25, True)
