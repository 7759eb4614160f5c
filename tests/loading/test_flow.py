"""Mistakes in conversations, calls and interrupts are named where they are written, with a fix."""

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load
from fatum_tui.loading.cache import load_cached
from tests.loading.helpers import fight, pointed_at, problems_of, source
from tests.support import CASES, HEADER

TALK = "actions: [{label: Hi}]"
RETURNS = "  b: {actions: [{label: Up, return: true}]}\n"
MISTAKES = [
    (source("actions: []"), "actions: []", "has no answers. List some"),
    (source(f"goto: end, {TALK}"), TALK, 'Keep either "goto" or "actions"'),
    (source("goto: end, then: end"), "then:", 'beside "test", "actions" or "call"'),
    (source(f"{TALK}, success: end"), "success:", 'beside a "test"'),
    (source("actions: [{label: Hi, free: true}]"), "free:", "is for a fight"),
    (source("actions: [{label: Hi, id: Go}]"), "Go}", "twice"),
    (source("test: {roll: 1d6}, then: {actions: [{label: Hi, cost: {hp: total}}]}"), "total", "a figure of a test"),
    (source(TALK, fight()), TALK, "scene of their own"),
    (source(scene=fight(victory=f"{{{TALK}}}")), TALK, "scene of their own"),
    (source(items=f"{{bell: {{use: {{where: both, {TALK}}}}}}}"), TALK, "scene of their own"),
    (source("call: end"), "end}", "It is an ending. Name a scene"),
    (source("return: false"), "false", 'Write "return: true"'),
    (source("call: start"), "start}", "start -> start"),
    (
        source("call: b")
        + "  b: {actions: [{label: On, goto: c}]}\n  c: {actions: [{label: In, call: b, then: {return: true}}]}\n",
        "b, then",
        "b -> b",
    ),
    (source(scene=fight(victory="{call: b}")) + RETURNS, "call: b", 'Give it a "then"'),
    (source(items="{bell: {use: {return: true}}}"), "true", "a use belongs to no scene"),
    (source(interrupts="{a: {goto: end}}"), "a:", '"when"'),
    (source(interrupts="{a: {when: {has: hp}}}"), "{when", "leads nowhere"),
    (source(interrupts="{a: {when: {has: hp}, return: true}}"), "true", "drops all open calls"),
    (source(interrupts=f"{{a: {{when: {{has: hp}}, {TALK}}}}}"), TALK, "can fire in any scene"),
    (source(interrupts="{a: {when: {has: round}, goto: end}}"), "round", "outside any round"),
]


@pytest.mark.parametrize(("text", "place", "words"), MISTAKES, ids=[words for _, _, words in MISTAKES])
def test_a_mistake_is_one_error_at_its_place(text, place, words):
    [problem] = problems_of(text)
    assert words in problem.message
    assert pointed_at(text, problem).startswith(place)


def test_calls_nest_only_so_deep():
    chain = "".join(f"  s{n}: {{actions: [{{label: In, call: s{n + 1}}}]}}\n" for n in range(110))
    [problem] = problems_of(f"{HEADER}scenes:\n  start: {{actions: [{{label: In, call: s0}}]}}\n{chain}  s110:\n")
    assert "100" in problem.message


def test_a_cached_copy_plays_a_conversation(tmp_path):
    for _ in range(2):
        run = Playthrough.begin(load_cached(CASES / "rules" / "conversation", tmp_path), 0).play("Ask about the road")
        assert run.play("The low one").view.actions[0].id == "Ask for a room"


def test_in_markdown_a_link_beside_a_call_is_where_it_returns_to(tmp_path):
    book = "---\ntitle: T\n---\n# Inn\n- [Sleep](#out) `call: dream`\n# Dream\n- Wake `return`\n# Out {.ending}\n"
    (tmp_path / "book.md").write_text(book, encoding="utf-8")
    assert Playthrough.begin(load(tmp_path / "book.md"), 0).play("Sleep").play("Wake").state.ending == "out"
