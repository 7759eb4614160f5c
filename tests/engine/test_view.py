"""What the view tells of rolls, changes and rounds."""

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Amount, Change, EnemyMark, Narration, Roll, RoundSummary, Start, handfuls
from fatum_tui.engine.view import Cost
from tests.support import sample

END = "endings: {end: {title: The end}}\n"


def begin(sections, dice=None):
    return Playthrough.begin(sample(sections + END), 0, dice)


def scene_with(action, declarations=""):
    return begin(f"{declarations}\nscenes: {{start: {{actions: [{{label: Try, {action}}}]}}}}\n")


def test_a_roll_names_visible_numbers_through_parts_and_formulas():
    run = scene_with(
        "test: {parts: {rating: skill}, roll: [1d6, rating, edge], difficulty: 9}, then: end",
        "values: {skill: {name: Skill, start: 2, visible: true}, doom: {start: 3}}\nformulas: {edge: [doom, 1]}",
    )
    [roll] = run.play("Try", dice=[4]).result.events
    assert roll.total.terms[1:] == (Amount(value=2, name="Skill"), Amount(value=3), Amount(value=1))
    assert (roll.total.value, roll.difficulty.value, roll.succeeded) == (10, 9, True)


def test_an_item_that_is_not_held_is_not_named_in_a_roll():
    run = scene_with("test: {roll: [1d6, amulet]}, then: end", "items: {amulet: {name: Amulet}}")
    assert "Amulet" not in repr(run.play("Try").view)


def test_a_reread_pool_shows_which_dice_count():
    run = scene_with("test: {parts: {pool: 3d6}, roll: {of: pool, keep_highest: 1}}, then: end")
    [roll] = run.play("Try", dice=[2, 6, 3]).result.events
    assert [die.counts for die in roll.total.dice] == [False, True, False]
    assert roll.aside == ()


def test_dice_that_only_an_outcome_reads_are_shown_aside():
    test = "{parts: {omen: 1d10}, roll: 1d6, outcomes: {good: {when: {above: {total: omen}}}, bad: {}}}"
    [roll] = scene_with(f"test: {test}, then: end").play("Try", dice=[9, 4]).result.events
    assert [handful.value for handful in roll.aside] == [9]


def test_a_change_does_not_give_away_a_hidden_test():
    run = scene_with(
        "test: {parts: {die: 1d6}, roll: die, display: hidden}, then: {effects: [lose: {hp: die}], goto: here}",
        "resources: {hp: {max: 9}}",
    )
    assert run.play("Try", dice=[4]).result.events == (Change(name="hp", kind="resource", amount=-4, now=5),)


def test_lowering_a_maximum_tells_of_both_numbers():
    run = scene_with("effects: [lose: {hp.max: 1d4}], goto: here", "resources: {hp: {name: Health, max: 9}}")
    maximum, current = run.play("Try", dice=[3]).result.events
    assert (maximum.name, maximum.kind, maximum.amount, maximum.working.value) == ("Health", "maximum", -3, 3)
    assert current == Change(name="Health", kind="resource", amount=-3, now=6)


def test_only_visible_starting_numbers_that_were_rolled_are_told():
    sections = """
values: {skill: {start: [1d6, 6], visible: true}, doom: {start: 1d6}, age: {start: 30, visible: true}}
resources: {hp: {max: 2d6}, mana: {max: 1d6, start: 1}}
scenes: {start: {actions: {label: Go, goto: end}}}
"""
    events = begin(sections, dice=[2, 5, 3, 4, 6]).result.events
    told = [(event.name, event.value) for event in events if isinstance(event, Start)]
    assert told == [("skill", 8), ("hp", 7), ("mana maximum", 6)]


def test_a_hidden_cost_is_paid_but_not_shown():
    run = scene_with("cost: {hp: 2, doom: 1}, goto: here", "resources: {hp: {max: 9}}\nvalues: {doom: {start: 1}}")
    assert run.view.actions[0].costs == (Cost(name="hp", amount=2),)
    after = run.play("Try").view
    assert after.result.events == (Change(name="hp", kind="resource", amount=-2, now=7, paid=True),)
    assert after.stuck


def fight(settings):
    return begin(f"""
resources: {{hp: {{max: 9}}}}
scenes:
  start:
    combat:
      enemies: [{{name: Rat, health: 3}}, {{name: Rat, health: 3}}]
      health: hp
      actions:
        - {{label: Strike, test: {{roll: 1d6, difficulty: 4}}, success: {{effects: [lose: {{foe.health: 3}}]}}}}
        - {{label: Flee, test: {{roll: 1d6, difficulty: 4}}, success: {{text: Away., goto: end}}}}
      enemy_turn: {{effects: [lose: hp]}}
      victory: end
      defeat: end
      {settings}
""")


def test_only_the_target_is_marked_missed():
    report = fight("").play("Strike", 2, dice=[1]).result.round
    assert report.marks == (EnemyMark(position=2, enemy="Rat 2", missed=True),)
    assert report.your_mark == -2


def test_a_summary_has_no_figures_about_enemies():
    report = fight("report: summary").play("Strike", 1, dice=[6]).result.round
    assert (report.summary, report.your_mark) == (RoundSummary(harmed=(), downed=("Rat 1",)), -1)


def test_the_path_out_of_a_silent_fight_is_told_without_its_dice():
    result = fight("report: nothing").play("Flee", dice=[6]).result
    assert [type(event) for event in result.events] == [Roll, Narration]
    assert handfuls(result.events[0].total) == []
    assert (result.round, result.fight_ended) == (None, "left")
