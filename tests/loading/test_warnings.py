"""Each warning is given when it is certain, and not otherwise."""

import pytest

from fatum_tui.loading import load, load_text
from tests.loading.helpers import fight, source
from tests.support import BUNDLED

HIDDEN = "{doom: }"
DEATH = "{end: , dead: {when: {lacks: hp}}}"
STRONG = "{strong: {effects: [gain: courage]}}"
BASE = "{base: {roll: 1d6, effects: [lose: hp]}}"
FROM_COURAGE = "{hp: {max: [courage, 5]}}"
CHECK = "{check: {parts: {bonus: 0}, roll: [1d6, bonus]}}"
RAT = "{rat: {health: 3, stats: {guard: 1}}}"


def checking(parts, then="end"):
    return source(f"test: {{like: check, parts: {parts}}}, then: {then}", tests=CHECK)


def against_rat(stats):
    return source(scene=fight(enemies=f"{{like: rat, stats: {stats}}}", show_stats="{guard: }"), enemies=RAT)


def thief(given, **others):
    return source(classes=f"{{thief: {{effects: [{given}]}}}}", **others)


WARNED = [
    ("cut-short", "adventure.yaml:11", source(scene="text: Room #3 is dark")),
    ("cut-short", "adventure.yaml:11", source(scene="title: #1 Harbour Row")),
    ("unused", "items/lamp", source(items="{lamp: }")),
    ("unused", "values/doom", source(values=HIDDEN)),
    ("unused", "formulas/blow", source(formulas="{blow: 1d6}")),
    ("unused", "tests/base", source(tests=BASE)),
    ("unused", "traits/scar", source(traits="{marks: {pick: 0, options: {scar: }}}")),
    ("hidden-in-roll", "doom", source("test: {roll: [1d6, doom], difficulty: doom}, then: end", values=HIDDEN)),
    ("hidden-in-roll", "doom", source("test: {parts: {a: f}, roll: a}", fight(), values=HIDDEN, formulas="{f: doom}")),
    ("defeat-overridden", "start", source(scene=fight(defeat="start"), endings=DEATH)),
    ("defeat-overridden", "start", source(scene=fight(defeat="start", defeat_when="{below: {hp: 1}}"), endings=DEATH)),
    ("start-before-creation", "hp.max", source(classes=STRONG, resources=FROM_COURAGE)),
    ("start-before-creation", "hp.max", source(classes="{strong: }", resources="{hp: {max: [strong, 5]}}")),
    ("like-replaces", "adventure.yaml:11", source("test: {like: base, effects: [gain: hp]}, then: end", tests=BASE)),
    ("aimed-by-text", "adventure.yaml:10", source('text: "{foe} watches."', fight())),
    ("unread", "adventure.yaml:11", checking("{bonsu: courage}")),
    ("unread", "adventure.yaml:11", checking("{bonus:2}")),
    ("unread", "adventure.yaml:12", against_rat("{gaurd: 5}")),
    ("negative-amount", "adventure.yaml:10", source("effects: [gain: {hp: -2}], goto: end")),
    ("negative-amount", "adventure.yaml:10", source("effects: [lose: {hp: {minus: 1d4}}], goto: end")),
    ("negative-amount", "adventure.yaml:10", source("cost: {hp: -2}, goto: end")),
    ("capped", "thief/hp", thief("set: {hp: 14}")),
    ("capped", "thief/hp", thief("set: {hp: 14, hp.max: 14}")),
    ("capped", "thief/hp", thief("do: toughen", effects="{toughen: [gain: {hp: 4}]}")),
    ("capped", "thief/lamp", thief("set: {lamp: 2}", items="{lamp: {max: 1}}")),
    ("capped", "big/hp", source(traits="{build: {options: {big: {effects: [set: {hp: 14}]}}}}")),
]
QUIET = [
    checking("{bonus: courage}"),
    checking("{extra: 1d6}", then='{text: "{extra}", goto: end}'),
    source("test: {like: base, roll: a, parts: {a: 2}}, then: end", tests="{base: {parts: {a: 1}}}"),
    against_rat("{guard: 5}"),
    source("effects: [set: {courage: -2}, lose: {hp: [1d6, -2]}, gain: {hp: {minus: courage}}], goto: end"),
    source("effects: [set: {hp: 99}], goto: end", classes="{thief: }"),
    thief("set: {hp: 9}"),
    thief("set: {hp.max: 14, hp: 14}"),
    thief("{if: {has: courage}, then: [gain: {hp.max: 5}]}, gain: {hp: 5}"),
    thief("set: {hp: 14}", scene="enter: [gain: {hp.max: 5}]"),
    thief("set: {hp: 14}", resources="{hp: {max: 3d6}}"),
    thief("gain: {hp: 2}", resources="{hp: {max: 9, start: 5}}"),
    thief("gain: {hp.max: 5}", traits="{build: {options: {big: {effects: [set: {hp: 14}]}}}}"),
    source(scene="text: A door.  # A comment.\ntitle: The hall # another"),
    source(scene="text: A door. #TODO more\ntitle: 'Room #3'"),
    source(scene="text: |\n  Room #3"),
    source(scene='text: "{doom}"', values=HIDDEN, classes="{thief: }", traits="{origin: {options: {hills: }}}"),
    source("effects: [gain: secret.max], goto: end", resources="{secret: {max: 1, visible: no}}"),
    source("test: {roll: doom, display: result}, then: end", values=HIDDEN),
    source("test: {roll: {if: {has: doom}, then: 2d6, else: 1d6}}, then: end", values=HIDDEN),
    source("test: {roll: doom}", fight(report="summary"), values=HIDDEN),
    source(scene=fight(defeat="end"), endings=DEATH),
    source(scene=fight(defeat="{effects: [gain: hp], goto: start}"), endings=DEATH),
    source(scene=fight(defeat="start", defeat_when="{at_most: {hp: 2}}"), endings=DEATH),
    source(scene=fight(defeat="start"), endings="{end: , dead: {when: {lacks: [hp, courage]}}}"),
    source(classes="{strong: {effects: [gain: hp.max]}}"),
    source(scene="creation: {effects: [set: {hp.max: [courage, 5]}]}", classes=STRONG, resources=FROM_COURAGE),
    source("test: {like: base, effects: [lose: hp, gain: courage]}, then: end", tests=BASE),
    source("test: {like: base, effects: []}, then: end", tests=BASE),
    source('text: "{foe} reels.", effects: [lose: foe.health]', fight()),
    source('effects: [each_foe: [say: "{foe} watches."]]', fight()),
]


@pytest.mark.parametrize(("code", "subject", "text"), WARNED, ids=[f"{code} {subject}" for code, subject, _ in WARNED])
def test_a_likely_mistake_gets_one_warning(code, subject, text):
    assert [(w.code, w.subject, w.severity) for w in load_text(text).warnings] == [(code, subject, "warning")]


@pytest.mark.parametrize("text", QUIET, ids=range(len(QUIET)))
def test_what_only_looks_like_a_mistake_gets_none(text):
    assert load_text(text).warnings == ()


def test_a_misspelt_part_is_shown_the_one_that_it_should_replace():
    [warning] = load_text(checking("{bonsu: courage}")).warnings
    assert warning.message == 'nothing reads the part "bonsu". Did you mean "bonus"?'


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_the_bundled_adventures_get_none(path):
    assert load(path).warnings == ()


def test_an_event_in_a_roll_is_not_told_to_be_visible():
    [warning] = load_text(
        source("effects: [remember: met], test: {roll: [1d6, met]}, then: end", events="[met]")
    ).warnings
    assert "make it a visible status" in warning.message
