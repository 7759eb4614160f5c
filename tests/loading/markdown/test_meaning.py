"""Whatever an author writes has a meaning, or gets an error at its place."""

import pytest

from fatum_tui.loading import load_text
from fatum_tui.loading.markdown.document import parse_markdown
from fatum_tui.loading.yaml.nodes import Mapping, Sequence
from fatum_tui.loading.yaml.values import NodeReader
from tests.loading.helpers import meaning, pointed_at, problems_of

DECLARED = "title: Tale\nevents: [met, paid]\n"


def book(body, more=""):
    return f"---\n{DECLARED}{more}---\n\n# Start\n\n{body}\n\n# End {{.ending}}\n"


def load(text):
    return load_text(text, "tale.md")


def same(body, scene, more=""):
    scenes = f"scenes: {{start: {{title: Start, {scene}}}}}\nendings: {{end: {{title: End}}}}"
    assert meaning(load(book(body, more))) == meaning(
        load_text(f"format: 1\nid: tale\nstart: start\n{DECLARED}{more}{scenes}")
    )


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ('"Nobody." Room #3: no.', """'"Nobody." Room #3: no.'"""),
        ("_a_ __b__ snake_case_name <i>c </i>d", "'*a* **b** snake_case_name *c* d'"),
        ("*a _b_ c* **_d_**", "'*a b c* ***d***'"),
        (r"\*a\* \{b\} \_c\_ 1\. &ast;d&ast; &mdash; &#27;[1m", r"'\*a\* {{b}} _c_ 1. \*d\* — �[1m'"),
        (r"{met? _a_\|b}", "'{met? *a*|b}'"),
        ("a\\\\\nb\\\\", r"'a\ b\'"),
        ("Say `x*y{z}` twice", r"'Say x\*y{{z}} twice'"),
        (
            "See [the map](https://a.example/b_c) or <https://a.example>",
            "'See the map (https://a.example/b_c) or https://a.example'",
        ),
        ("[Guard]: Halt!", "'[Guard]: Halt!'"),
        ("a <!-- b -->c\n\n<!-- d\n\ne -->\n\n<!-- f --> g", "[a c, g]"),
        ("## Later\n\n> Dear *sir*\n>\n> 2 * 3", r"['**Later**', '*Dear sir*', '*2 \* 3*']"),
        ("---\n\na\n\n***\n\nb\n\n---", "[a, '* * *', b]"),
        ("雨が\n降る。\n**「夜」**だ", "'雨が降る。**「夜」**だ'"),
        ("```text\na\n  *b*\n```", r'{verse: "a\n  *b*"}'),
        ("    a\n      b", r'{verse: "a\n  b"}'),
        ("```alt: A *hill*\n/\\\n```", r"{verse: '/\', alt: A *hill*}"),
        (
            "`if: {has: met}` a\n`else if: {has: paid}` b `else` c\n\nd",
            "[{if: {has: met}, then: a, else: {if: {has: paid}, then: b, else: c}}, d]",
        ),
        ("`if: {has: met}`\n\n```\na\n```", '{if: {has: met}, then: {verse: "a"}}'),
    ],
)
def test_prose(body, text):
    same(body, f"text: {text}")


@pytest.mark.parametrize("written", ["a\\\nb", "a  \nb", "a<br>b", "a<br/>\nb"])
def test_a_hard_break_is_kept(written):
    assert load(book(written)).scenes["start"].text == ("a\nb",)


@pytest.mark.parametrize(
    ("body", "action"),
    [
        ("1. If you dare, turn to [it](other.md#end).", "label: 'If you dare, turn to it.', goto: end"),
        (
            "* [Go\n  _on_](#end) `once,\n  when: {has: met}` Off.",
            "label: Go *on*, goto: end, once: true, when: {has: met}, text: Off.",
        ),
        ("- Go\n`goto: “end”`\nOff.\n\n  Away.", "label: Go, goto: end, text: [Off., Away.]"),
        ("- Go\n\n  ```yaml\n  goto: end\n  ```", "label: Go, goto: end"),
        ("- [Go](#%65nd) `{once: true}`", "label: Go, goto: end, once: true"),
    ],
)
def test_actions(body, action):
    same(body, f"actions: [{{{action}}}]")


def plain(node):
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.values.items()}
    return list(map(plain, node.items)) if isinstance(node, Sequence) else node.text


def test_a_nested_list_is_a_conversation_and_what_follows_it_gathers():
    body = "- [Ask](#end) `once`\nWell?\n  - Who?\n  Him.\n  - Why?\n\n  She shrugs. `effects: [remember: met]`"
    [action] = plain(parse_markdown(book(body), "tale.md", NodeReader()))["scenes"]["start"]["actions"]
    assert action == {
        "label": "Ask",
        "once": "true",
        "text": "Well?",
        "actions": [{"label": "Who?", "text": "Him."}, {"label": "Why?"}],
        "then": {"text": "She shrugs.", "effects": [{"remember": "met"}], "goto": "end"},
    }


def test_headings_give_ids_and_titles():
    adventure = load("---\ntitle: L'Été, encore\n---\n# The *old* jetty, again!\n# 12\n\nCafé\n===\n# 7 {#x}\n# {#y}")
    assert (adventure.id, adventure.start) == ("lété-encore", "the-old-jetty-again")
    titles = {id: scene.title for id, scene in adventure.scenes.items() if id != adventure.start}
    assert titles == {"12": (), "café": ("Café",), "x": ("7",), "y": ()}


def test_a_list_on_a_page_or_in_an_ending_is_text():
    adventure = load(book("") + "- a\n- b\n\n3. c\n3. d\n\n# Rules {.page}\n- e")
    assert adventure.endings["end"].text == ("• a", "• b", "3. c", "4. d")
    assert "• e" in str(adventure.pages)


@pytest.mark.parametrize(
    ("body", "place", "fix"),
    [
        ("- [Go](#edn)", "edn)", 'Did you mean "end"'),
        ("- [Go](#cellar)", "cellar)", "# Title {#cellar}"),
        ("- [Go](end)", "end)", '"(#end)"'),
        ("- [Go](#end) or [stay](#here)", "[stay]", "one link"),
        ("- Bonjour", "- Bonjour", "Make its label a link"),
        ("- `goto: end`", "- `goto", "no label"),
        ("- Go `goto: #end`", "`goto", "starts a comment"),
        ("- [Go](#end) `when: {has: mte}`", "mte}", "met"),
        ("- [Go](#end) `once,\n    when: {has: mte}`", "mte}", "met"),
        ("- [Go](#end) `when`", "when`", "needs a value"),
        ("- [Go](#end) `goto: here`", "end)", "given twice"),
        ("- [Go](#end) once: true", "once:", "backticks"),
        ("- [Go](#end) so ‘once: true’", "‘once", "backticks"),
        ("- [Go](#end) `once: true", "`once", "no partner"),
        ("- Go over the\n  river `goto: end`", "river", "one line"),
        ("- [Go](#end)\n\nOff.", "Off.", "Move it above"),
        ("- [Go](#end)\n\n## Next\n\n- [Go](#nowhere)", "## Next", 'single "#"'),
        ("#Next", "#Next", "needs a space"),
        ("# Start", "# Start", "{#another-id}"),
        ("# ???", "# ???", "{#id}"),
        ("# Won {.endign}", "# Won", '".ending"'),
        ("It ends.\n---", "It ends.", "blank line"),
        ("a\nb {mte} c", "{mte}", "met"),
        ("Go [on](#end).", "[on]", 'Start its line with "- "'),
        ("Go [on](#the end).", "](#the", "no space"),
        ("a | b\n--- | ---\nc | d", "a | b", "table"),
        ("a <u>b", "<u>", "HTML"),
        ("a[^1]", "[^1]", "footnotes"),
        ("[a]: #end", "[a]", "not defined apart"),
        ('- [Go](#end "Away")', "Go]", "title"),
        ("a ![b](c.png) d", "![b]", "line by itself"),
        ("![](b.png)", "![]", "alt"),
        ("a <!-- b", "<!--", "not closed"),
        ("<!-- b", "<!--", "never closed"),
        ("```\na", "```", "never closed"),
        ("```\nenter: [remember: met]\n```", "```", "```yaml"),
        ("``` One for\nthe rook\n```", "```", "never shown"),
        ("```yaml\nenter:\n  - remember: mte\n```", "mte", "met"),
        ("\tIt was dark.", "It was", "Remove the indent"),
        ("`else` a", "`else`", "follows no condition"),
        ("`if met` a", "`if met`", "if: {has: lamp}"),
        ("a `if: {has: met}` b", "`if:", "{NAME? these|those}"),
        ("`if: {has: met}`\n\n- [Go](#end)", "`if:", '"when"'),
        ("`goto: end`", "goto", "{.path}"),
        ("`failure: true`", "failure", "{.ending}"),
        ("`enter: [remember: met`", "`", "closing bracket"),
    ],
)
def test_a_mistake_gets_one_error_with_its_place_and_fix(body, place, fix):
    [problem] = problems_of(book(body), load)
    assert pointed_at(book(body), problem).startswith(place) and fix in problem.message, problem


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("# Start", 1, "needs a title"),
        ("---\ntitle: T\n---\n", 1, "no scene"),
        ("---\ntitle: T\n\n# Start", 1, "never closed"),
        ("---\ntitle: T\n---\nOnce.\n\nTwice.\n\n# Start", 4, "before the first scene"),
        ("\n---\ntitle: T\nautor: A\n---\n# Start", 4, '"author"'),
    ],
)
def test_a_mistake_at_the_top(text, line, fix):
    [problem] = problems_of(text, load)
    assert problem.source.line == line and fix in problem.message


@pytest.mark.parametrize(
    "body",
    ["\n" * 2_100_000, "- a\n" * 600_000, "[" * 60_000, ">" * 500 + " a", "- " * 500 + "a", "> # a\nb\n" * 20_000],
    ids=["lines", "list", "paragraph", "quotes", "lists", "lazy quotes"],
)
def test_input_past_a_limit_is_refused(body):
    assert any("limit of" in each.message or "1,000 errors" in each.message for each in problems_of(book(body), load))


def test_a_terminals_colour_codes_are_dropped_whole():
    coloured = "A \x1b[1;31mred\x1b[0m door.\n\n- [\x1b[32mGo\x1b[m\x1b[K](#end)"
    same(coloured, "text: A red door., actions: [{label: Go, goto: end}]")
