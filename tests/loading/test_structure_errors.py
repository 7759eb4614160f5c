"""Mistakes in kinds, typed answers, a series, computed bounds and the author's intent."""

import pytest

from tests.loading.helpers import pointed_at, problems_of, source

ARMED = {"kinds": "{weapon: {limit: 1}}", "items": "{axe: {kind: weapon}, bow: {kind: weapon}}"}
ASK = "ask: Who, answers: "
CASES = [
    (source(items="{axe: {kind: wepon}}", kinds="{weapon: }"), "wepon", 'Did you mean "weapon"?'),
    (source(kinds="{hp: }"), "hp", "declared twice"),
    (source(**ARMED | {"kinds": "{weapon: {limit: -1}}"}), "-1", "Write 0 or more"),
    (source("effects: [lose: weapon], goto: end", **ARMED), "weapon]", '"for_each: weapon"'),
    (source("effects: [lose: this.item], goto: end", **ARMED), "this.item", 'inside an action with "for_each"'),
    (source('text: "Your {this.item}", goto: end', **ARMED), "{this.item}", 'inside an action with "for_each"'),
    (source("for_each: axe, goto: end", **ARMED), "axe", "there is no kind"),
    (source("for_each: weapon, goto: end", kinds="{weapon: }"), "weapon", 'Give one "kind: weapon"'),
    (source("for_each: weapon, cost: {axe: 1, this.item: 1}, goto: end", **ARMED), "this.item", "two entries"),
    (source("for_each: weapon, goto: edn", **ARMED), "edn", 'Did you mean "end"?'),
    (source("ask: Who"), "{label", '"answers"'),
    (source("answers: [end]"), "{label", '"ask"'),
    (source(ASK + "[end], goto: end"), "goto", 'Move "goto"'),
    (source(ASK + "[{is: me, goto: end}]"), "is:", 'Add a last entry without "is"'),
    (source(ASK + "[here, end]"), "here", "only the last entry"),
    (source(ASK + "[{is: me, goto: end}, {is: ME!, goto: end}, end]"), "ME!", "the same answer"),
    (source(ASK + "[{is: '?', goto: end}, end]"), "'?'", "Use a letter or a digit"),
    (source(ASK + "[{is: me, text: Yes.}, end]"), "{is", "leads nowhere"),
    (source(continues="first"), "first", '"continues: {first: {}}"'),
    (source(continues="{first: {takes: {courage: 4}}}"), "courage", '"courage: {max: 20}"'),
    (source(continues="{first: {takes: {curage: {max: 4}}}}"), "curage", 'Did you mean "courage"?'),
    (source(continues="{first: {takes: {courage: {min: 3, max: 2}}}}"), "2}", "Write 3 or more"),
    (source(values="{a: {max: 1d6}}"), "1d6", "rolls no dice"),
    (source(values="{a: {max: [a, 1]}}"), "a, 1", "another value"),
    (source(values="{a: {max: b}, b: }"), "b}", 'Declare that above "a"'),
    (source(values="{a: {max: hp}}"), "hp}", "values start before resources"),
    (source(values="{a: {max: {visits: start}}}"), "{visits", "where the player is or has been"),
    (source(statuses="{ill: {lasts: {rounds: foe.health}}}"), "foe.health", "only in a round"),
    (source(doomed="intented"), "intented", 'Did you mean "intended"?'),
    (source(scene="doomed: true"), "true", "warned or intended"),
]


@pytest.mark.parametrize(("text", "place", "fix"), CASES, ids=[fix for _, _, fix in CASES])
def test_a_mistake_is_one_error_with_its_place_and_its_fix(text, place, fix):
    [problem] = problems_of(text)
    assert pointed_at(text, problem).startswith(place)
    assert fix in problem.message
