"""Doing what a message says leaves an adventure that loads.

Where a message spells out what to write, the test takes it from the message. Where it describes the fix, the table has
the words of that advice and the edit that follows it.
"""

import re

import pytest

from fatum_tui.loading import load_text
from tests.loading.helpers import fight, pointed_at, problems_of, source

DECLARED = {
    "items": "{coin: {name: Old coin, currency: true}, rope: }",
    "events": "[met]",
    "classes": "{thief: }",
    "effects": "{rest: [gain: hp]}",
}
SPELT_OUT = re.compile(
    r'(?:Did you mean|[Ww]rite(?: its id,| just)?|as in) (?:"(?P<quoted>[^"]+)"'
    r"|(?P<bare>[\[{].*?[\]}]|[\w-]+)(?=\.(?: |$)| or less| or more))"
)


def action(keys):
    return source(f"{keys}, goto: end", **DECLARED)


def effect(written):
    return action(f"effects: [{written}]")


def when(written):
    return action(f"when: {written}")


def roll(formula):
    return source(f"test: {{roll: {formula}}}, then: end")


def scene(written, **sections):
    return source(scene=written, **sections)


def shop(wares):
    return source(shops=f"{{inn: {{currency: coin, {wares}}}}}", **DECLARED)


def branch(arms):
    return source(f"branch: [{arms}]", **DECLARED)


# What the suggestion replaces is between ‹ and ›.
REPLACED = [
    *(roll(f"‹{typed}›") for typed in ("2d6-courage+1", "1d6-1", "courage * 2", "courage/2", "curage", "true")),
    *(roll(f"‹{dice}›") for dice in ("2W6", "W20", "3T6", "2k10", "1N6", "2д6", "2К6", "2W6+1", "1w6-1", "d%", "d6!")),
    *(roll(f"‹{dice}›") for dice in ("4d6kh3", "2d20kl1", "4d6dl1", "4d6kh3+2", "d%-10", "4dFkh3")),
    *(roll("{dice: 1, sides: ‹1001›}"), roll("{dice: 1, sides: 6, explode: ‹21›}"), roll("{divide: 4, by: ‹0›}")),
    *(roll("‹" + "9" * 20 + "›"), roll("{‹tims›: [2, 3]}"), roll("{dice: 1, sides: 6, ‹explodes›: 2}")),
    *(when(f"‹{typed}›") for typed in ("courage >= 3", "coin < 2", "rope", "not rope", "start", "not visited start")),
    *(when(f"‹{typed}›") for typed in ("{has: {coin: 5}}", "{lacks: 5 coin}", "{class: thief}", "{rope: false}")),
    *(when(f"‹{typed}›") for typed in ("{coin: {at_most: 3}}", "{coin: 3}", "{above: coin}")),
    *(when(f"{{‹{typed}›}}") for typed in ("has: rope, has: coin", "has: start")),
    *(when("{‹or›: [has: rope]}"), when("{‹and›: [has: rope]}"), when("{at_least: {‹coin:3›}}"), when("{has: ‹rop›}")),
    *(effect(f"‹{typed}›") for typed in ("lose: hp 2", "lose: 1d4 hp", "set: hp = 2", "hp: -2", "set: hp", "rope")),
    *(effect(f"‹{typed}›") for typed in ("met", "rest", "gain: met", "lose: met")),
    *(effect("lose: {hp: ‹2 hp›}"), effect("lose: {‹hp:2›}"), effect("gain: ‹Old coin›"), effect("‹add›: rope")),
    *(effect("gain: ‹{hp: }›"), effect("do: ‹rset›"), effect("remember: ‹mett›"), effect("‹text›: Hello")),
    *(action("‹cost: 3›"), action("‹if›: {has: rope}"), action("‹price›: coin"), action("‹onse›: true")),
    *(source("‹next›: end"), source("goto: ‹edn›"), source("goto: ‹Far›", endings="{end: {title: Far}}")),
    source("test: {roll: 1d6, ‹dc›: 4}, then: end"),
    source("test: {roll: 1d6, display: ‹hiden›}, then: end"),
    source("test: {roll: 1, outcomes: {miss: }}, outcomes: {‹mis›: end}"),
    *(shop("sells: {‹rope: 2 coin›}"), shop("sells: {‹rope:2›}"), shop("services: [{label: Rest, ‹price: 2 coins›}]")),
    *(scene("‹description›: Dark."), scene("‹effects›: [gain: hp]"), scene("text: Hello ‹{name}›.")),
    *(scene("text: Two {‹curage›}."), scene("enter: {if: ‹{has: !hp}›, then: []}"), source(sheet="[‹itms›]")),
    *(source().replace("scenes:", f"‹{key}›:") for key in ("rooms", "scens")),
    source().replace("format: 1", "‹format: 0›"),
]


@pytest.mark.parametrize("marked", REPLACED, ids=lambda marked: re.search("‹(.*)›", marked)[1])
def test_writing_what_the_error_spells_out_clears_it(marked):
    [problem] = problems_of(re.sub("[‹›]", "", marked))
    suggestion = SPELT_OUT.search(problem.message)
    assert suggestion, problem.message
    load_text(re.sub("‹.*›", lambda _: suggestion["quoted"] or suggestion["bare"], marked))


ROLL = "test: {roll: 1d6, difficulty: 4"
# The edit is written ‹before→after›.
EDITED = [
    (branch("{when: {has: met}, goto: end}, {‹when: otherwise, →›goto: end}"), 'remove this "when".'),
    (branch("{when: {has: met}, goto: end}‹→, here›"), 'Add a last path without "when"'),
    (branch("{‹→when: {has: met}, ›goto: end}, here"), "Give this one a condition"),
    (source("‹when: always, →›goto: end"), 'remove this "when"'),
    (scene("text:\n  - ‹when→if›: {has: hp}\n    ‹text→then›: Hello."), 'Write "if" in place of "when"'),
    (scene("text: {if: {has: hp}, ‹text→then›: Hello.}"), 'Write "then"'),
    (action("when: {has: ‹rope}, requires: coin→[rope, coin]}›"), 'Join it to "when"'),
    (action("‹gain: rope→effects: [gain: rope]›"), 'Put it under "effects"'),
    (source("when: {has: lamp}, goto: end", items="{‹→lamp: ›}"), "Declare it in a section"),
    (source("effects: [remember: met], goto: end", events="[‹→met›]"), 'Declare it under "events"'),
    (source("goto: yard", endings="{end: ‹→, yard: ›}"), 'Declare it under "scenes" or "endings"'),
    (when("{visited: ‹end→start›}"), "Name a scene here"),
    (source().replace("start: start", "start: ‹end→start›"), "Name a scene here"),
    (when("{any: ‹{has: rope, lacks: coin}→[has: rope, lacks: coin]›}"), "write a list"),
    (roll("‹courage.max→3›"), "write the number"),
    (roll("‹101→100›d6"), "up to 100 dice"),
    (roll("{dice: 1‹→, sides: 6›}"), "exactly one of them"),
    (roll("{dice: 3, sides: 6, keep_highest: 1‹, keep_lowest: 1→›}"), "Keep either"),
    (roll("{divide: 4‹→, by: 2›}"), "Add it"),
    (roll("{highest: [‹→1, 2›]}"), "List two or more"),
    (roll("‹{minus: 1, times: [2, 3]}→[{minus: 1}, {times: [2, 3]}]›"), "Make a list"),
    (roll("{look_up: 1, table: {1: 2‹, 01: 3→›}}"), "Remove one"),
    (roll("1d6, ‹bonus: 4→parts: {bonus: 4}›"), "parts: {bonus: ...}"),
    (effect("‹{gain: hp, lose: courage}→gain: hp, lose: courage›"), "Write a list"),
    (source("effects: [‹goto: end→›], goto: end"), 'Put "goto" beside "effects"'),
    (effect("remember: ‹hp→met›"), "Name an event"),
    (action("‹cost: met→when: {has: met}, effects: [forget: met]›"), 'and the effect "forget: met"'),
    (source(effects="{a: [do: b], b: [‹do: a→›]}"), "Break the circle"),
    (scene('text: "A ‹{→{{› brace"'), "double it"),
    (scene("title: ‹[One, Two]→'[One, Two]'›"), "quote it"),
    (source("test: {‹→roll: 2d6, ›difficulty: 3}, then: end"), '"roll: 2d6"'),
    (source("test: {roll: 1d6}, ‹success→then›: end"), 'follow it with "then"'),
    (source("test: {roll: 1d6}‹→, then: end›"), 'Add "then"'),
    (source(ROLL + "}, success: end‹→, failure: here›"), 'Add "failure"'),
    (source(ROLL + "}, then: end‹, failure: end→›"), "Keep either"),
    (source(ROLL + "}, ‹outcomes: {otherwise: end}→success: end, failure: end›"), 'Write "success" and "failure"'),
    (source(ROLL + "d6‹→, succeeds: above›}, then: end"), '"succeeds: above"'),
    (source("test: {roll: 1, outcomes: {a: {‹when: {has: hp}→›}}}, then: end"), 'Remove its "when"'),
    (source("test: {roll: 1, outcomes: {‹otherwise→other›: }}, then: end"), "Choose another id"),
    (source("goto: rest", paths="{rest: {text: Zzz‹→, goto: here›}}"), 'lead to "here"'),
    (source("‹free: true, →›goto: end"), "Remove it"),
    (source("effects: [lose: foe.guard]", fight(enemies="{health: 3‹→, stats: {guard: 1}›}")), 'enemy\'s "stats"'),
    (scene(fight(enemies="‹{rat: 2}→[rat, rat]›"), enemies="{rat: {health: 2}}"), "[rat, rat]"),
    (scene(fight(defeat_when="{lacks: ‹foe.health→enemies_left›}")), 'Read "enemies_left"'),
    (scene(fight(victory="{text: Won.‹→, goto: end›}")), 'Give it "goto"'),
    (scene(fight(defeat="‹here→end›")), "Name a scene or an ending"),
    (scene(fight(health="‹courage→hp›")), "Name a resource"),
    (scene(fight(), items="{net: {use: {‹→where: fights, ›effects: [lose: foe.health]}}}"), '"where: fights"'),
    (source(items="{rope: ‹null→›}"), "write nothing"),
    (source(items="{old‹ →_›rope: }"), "Use only letters"),
    (source(items="‹[rope: ]→{rope: }›"), "Leave out the dashes or brackets"),
    (source(paths="{‹start→onward›: end}"), "Rename one"),
    (source(values="{a: {‹min: 3, max: 2→min: 2, max: 3›}}"), "Swap them"),
    (source(values="{a: {formula: 1‹, start: 2→›}}"), "Remove it"),
    (source(values="{a: {‹start→formula›: hp}}"), 'give this one a "formula"'),
    (source(values="{‹→b: , ›a: {start: b}‹, b: →›}"), 'Declare "b" above "a"'),
    (source(values="{a: {‹scope: run→›}}", endings="{end: {keeps: a}}"), 'Remove its "scope: run"'),
    (source(statuses="{ill: {lasts: ‹3→{scenes: 3}›}}"), "{scenes: 3}"),
    (source(traits="{origin: {pick: ‹2→1›, options: {a: }}}"), 'lower "pick"'),
    (source(inventory="‹{slots: 1, bulk: 1}→{slots: 8}›"), "{slots: 8}"),
    (scene("creation: end", classes="{‹→thief: ›}"), 'Declare "classes"'),
    *(
        (scene(f'{before}‹→"›{prose}‹→"›{after}'), "in quotes")
        for before, prose, after in [
            *(("text: ", prose, "") for prose in ("*Sighs* he says", "*Sighs", "[sighs] Hi", "- Hi", "!Alarm", "A: b")),
            ("text:\n  - ", "He said: go", ""),
            ("text: ", "First\n  Note: second", ""),
            ("enter: [say: ", "Hit {courage}", "]"),
            ("enter: [{say: ", "One, two, three", "}]"),
        ]
    ),
    (scene("text: ‹→'›\"Hello,\" she said.‹→'›"), "in single quotes"),
    (scene('text: ‹→|\n  ›"It\'s deep," he says.'), 'Write "|" here'),
    (scene("text: 'It'‹→'›s deep.'"), "Write it twice"),
    (scene('text: "Open‹→"›\ntitle: "Shut"'), "Close it"),
    (scene('text: ‹→"›“He said: go”‹→"›'), "straight quotes"),
    (scene('text: "C:\\‹→\\›users"'), "Double it"),
    (scene("enter: ‹→{›gain: hp‹→}›"), "in braces"),
    (scene("enter:\n  - {gain: hp‹→}›\n  - {lose: hp}"), 'End it with "}"'),
    (scene("text:‹→ ›Hello\ntitle: Hi"), "Add one"),
    (source(items="{rope:‹→ ›, lamp:‹→ ›}"), "Add one to each of the 2"),
]
_EDIT = re.compile("‹([^→]*)→([^›]*)›")


@pytest.mark.parametrize(("marked", "advice"), EDITED, ids=[advice for _, advice in EDITED])
def test_following_the_advice_of_an_error_clears_it(marked, advice):
    [problem] = problems_of(_EDIT.sub(r"\1", marked))
    assert advice in problem.message
    load_text(_EDIT.sub(r"\2", marked))


@pytest.mark.parametrize(("typed", "wanted"), [("2W6", "2d6"), ("3к6", "3d6"), ("T20", "d20"), ("2W6+1", "[2d6, 1]")])
def test_dice_of_another_language_are_shown_with_a_d(typed, wanted):
    [problem] = problems_of(roll(typed))
    assert problem.message.endswith(f"Write {wanted}.")


def test_a_declared_name_that_looks_like_foreign_dice_is_a_name():
    assert load_text(source("test: {roll: 2W6}, then: end", formulas="{2W6: 2d6}")).warnings == ()


@pytest.mark.parametrize(("dice", "digits"), [("d66", "[{times: [1d6, 10]}, 1d6]"), ("1D666", "{times: [1d6, 100]}")])
def test_either_fix_clears_the_warning_of_dice_with_digits(dice, digits):
    [warning] = load_text(roll(dice)).warnings
    assert warning.code == "digit-dice" and digits in warning.message
    assert [load_text(roll(fix["bare"])).warnings for fix in SPELT_OUT.finditer(warning.message)] == [(), ()]


def test_every_paragraph_that_needs_quotes_is_reported_at_once():
    text = scene('text:\n  - "Go," she says.\n  - "No," you say.\n  - *Sigh*, she says.\n  - "C:\\users"')
    assert [pointed_at(text, problem)[:3] for problem in problems_of(text)][:3] == ['"Go', '"No', "*Si"]
    assert len(problems_of(text)) == 4
