"""Find lines of ink and Twine in a paragraph, which Markdown would show to the player as prose."""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate

from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.hints.foreign_syntax import ForeignSyntax
from fatum_tui.loading.markdown.pieces import Piece
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.text.grammar import quoted

# Every pattern has one of these, and most paragraphs have none.
_SIGNS = ("~", "=", "<", ">", "[[", "(", "//", "::", "**", "++", "INCLUDE")
# Stands for a piece that is not plain text, so that an escape or a code span breaks a pattern.
_OTHER = "\0"
_NAME = r"[^\W\d]\w{0,60}+"
_TARGET = r"\w[\w-]{0,60}+(?:\.\w{1,60}+)?"
_END = r"(?=[ \0]*+$)"
_HARLOWE_MACROS = (
    "set|put|move|if|else-?if|unless|go-?to|redirect|display|print|either|random|link[a-z-]{0,20}+|click|live|for"
)
_SUGARCUBE_MACROS = (
    "set|unset|run|if|elseif|else|endif|switch|case|for|goto|include|display|print|link[a-z]{0,9}+|button|nobr|"
    "silently|script|widget|textbox|timed|replace|append|audio|return|back"
)
_PATTERN = re.compile(
    rf"^ *+(?:(?P<logic>~ *+(?:temp +)?(?P<changed>{_NAME})(?: *+(?P<change>[-+]?=.*+|\+\+|--)|\(.*\)){_END})"
    rf"|(?P<knot>==++ *+(?:function +)?(?P<knot_name>{_TARGET})(?:\([^()\n]*+\))? *+=*+{_END}|= *+[a-z]\w++{_END})"
    rf"|(?P<variable>(?:VAR|CONST|LIST) +(?P<declared>{_NAME}) *+= *+(?P<start>.*+))"
    rf"|(?P<include>INCLUDE +\S++(?<=\.ink))"
    rf"|(?P<comment>// (?!.*//)(?=.*[a-z]).*+)"
    rf"|(?P<nested>(?:\*\*++|\+\+++) [^*+\n]++$)"
    rf"|(?P<passage>:: *+\w(?!.*::).*+)"
    rf"|(?P<thread><- *+[a-z]\w*+{_END}))"
    rf"|(?P<tunnel>(?<![^ \n])(?:->->|-> *+{_NAME} *+->){_END})"
    rf"|(?P<divert>(?<![-<=])-> *+(?P<target>{_TARGET})(?:\([^()\n]{{0,80}}+\))?{_END})"
    rf"|(?P<glue>^ *+<>(?!.*<>)|(?<=\w|[,.;:]| )(?<!<> )<>{_END})"
    rf"|(?P<link>\[\[[^\[\]\n]{{1,200}}+\](?:\[[^\[\]\n]{{0,200}}+\])?\])"
    rf"|(?P<macro>\((?P<harlowe>{_HARLOWE_MACROS}): *+[$_\"'(0-9][^)\n]{{0,200}}+\)|\(else: *+\)"
    rf"|<</?(?P<sugarcube>{_SUGARCUBE_MACROS}|[=-]|\w{{1,30}}+(?= [$]))(?:>>| .{{0,200}}?>>))",
    re.MULTILINE,
)
_BEFORE_A_DIVERT = re.compile(r"(?:^|[.!?…\"”'’\]}\0]) *+$")
_FIXES = {
    "include": ("ink", 'In the front matter, write "include: [FILE.md]".', "."),
    "comment": ("ink", "Write a comment as <!-- ... -->.", ""),
    "nested": ("ink", 'Write one bullet, and indent it by two spaces under the choice that it follows: "  - ...".', ""),
    "passage": ("Twine", 'Start a scene with a heading: "# Title".', ":"),
    "thread": ("ink", "There are no threads. List those choices here as bullets.", "<"),
    "tunnel": ("ink", "Give an action `call: ID`, and in that scene give one `return`.", ">"),
    "glue": ("ink", 'To join two paragraphs, write "{+}".', "<"),
}
_WRITE_A_LINK = 'Write a bullet with a link, as in "- [Go on](#id)".'


def note_foreign_syntax(file: MarkdownFile, passage: Passage, pieces: list[Piece], effects_key: str) -> None:
    """Note the first such thing on each line. `effects_key` is the key that holds effects in this place."""
    parts = [piece.text if piece.kind == "text" else "\n" if piece.kind == "break" else _OTHER for piece in pieces]
    text = "".join(parts)
    if not any(map(text.__contains__, _SIGNS)):
        return
    starts = [0, *accumulate(map(len, parts))]
    for found in _PATTERN.finditer(text):
        written = found[0].replace(_OTHER, "").strip()
        if found["knot_name"] and found["knot_name"].isupper():
            continue
        at = found.end() - len(found[0].lstrip())
        index = bisect_right(starts, at) - 1
        file.spend(1 + len(text) // 1000, passage.row)
        place = file.place(passage, pieces[index].at + at - starts[index])
        language, fix, sign = _advice(found, effects_key)
        message = (
            f"{quoted(written)} looks like {language}, and here it is only text. {fix} "
            f"If it is meant as text, put a backslash before its {quoted(sign or _first_sign(written))}."
        )
        syntax = ForeignSyntax(place, message, _doubtful_target(found), found.lastgroup in ("divert", "link", "tunnel"))
        file.reader.foreign_syntax.setdefault((place.file, place.line), syntax)


def _first_sign(written: str) -> str:
    return next(character for character in written if not character.isalpha())


def _doubtful_target(found: re.Match[str]) -> str:
    """Give the word after an arrow that may be prose, as in "ice -> water"."""
    target = found["target"]
    if not target or target in ("END", "DONE") or "_" in target:
        return ""
    before = found.string[max(found.start() - 20, 0) : found.start()].rpartition("\n")[2]
    is_set_apart = not before.strip() or (target[0].islower() and _BEFORE_A_DIVERT.search(before))
    return "" if is_set_apart else target


def _advice(found: re.Match[str], effects_key: str) -> tuple[str, str, str]:
    """Give the language, what to write instead, and the sign to escape unless that is the first."""
    kind = found.lastgroup or ""
    if kind == "logic":
        return "ink", f"Write `{effects_key}: [{_effect(found['changed'], found['change'] or '')}]`.", ""
    if kind == "knot":
        name = example_word(found["knot_name"] or found[0].strip("= "), "id")
        return "ink", f'Start a scene with a heading: "# Title {{#{name}}}".', ""
    if kind == "variable":
        name, start = example_word(found["declared"], "NAME"), found["start"].strip()
        number = start if re.fullmatch(r"-?[0-9]{1,9}", start) else "1" if start == "true" else "0"
        declaration = f"events: [{name}]" if start == "false" else f"values: {{{name}: {{start: {number}}}}}"
        return "ink", f'In the front matter, write "{declaration}".', "="
    if kind == "divert":
        if found["target"] in ("END", "DONE"):
            return "ink", 'A story stops at an ending. Lead to a heading such as "# The end {.ending}".', ">"
        name = example_word(found["target"].rpartition(".")[2], "id")
        fix = f'Make a bullet\'s label a link, "- [Go on](#{name})", or under a ".path" heading write `goto: {name}`.'
        return "ink", fix, ">"
    if kind == "link":
        return "Twine", _WRITE_A_LINK, ""
    if kind == "macro":
        return "Twine", _macro_fix(found["harlowe"] or found["sugarcube"] or "else", effects_key), ""
    return _FIXES[kind]


def _effect(name: str, change: str) -> str:
    """Write an assignment of ink's as an effect. `change` is what follows the name."""
    if not change:
        return "do: ID"
    name, change = example_word(name, "NAME"), change.replace(" ", "")
    if change in ("=true", "=false"):
        return f"{'remember' if change == '=true' else 'forget'}: {name}"
    if step := re.fullmatch(rf"(?:={re.escape(name)}(?=[-+])|(?=[-+][-+=]))([-+])(?:[-+]|=?(\w{{1,30}}))", change):
        return f"{'gain' if step[1] == '+' else 'lose'}: {{{name}: {step[2] or 1}}}"
    amount = change[1:] if re.fullmatch(r"=-?\w{1,30}", change) else "FORMULA"
    verb = {"+": "gain", "-": "lose"}.get(change[0], "set")
    return f"{verb}: {{{name}: {amount}}}"


def _macro_fix(macro: str, effects_key: str) -> str:
    if macro in ("set", "unset", "put", "move", "run"):
        return f"Declare the number in the front matter, and write `{effects_key}: [set: {{NAME: 1}}]`."
    if macro in ("if", "else", "elseif", "else-if", "endif", "unless", "switch", "case"):
        return 'Start a paragraph with `if: {has: NAME}` or `else`, or write "{NAME? these|those}".'
    if macro in ("print", "=", "-"):
        return 'To fill in a number, write "{NAME}".'
    if macro.startswith(("link", "go")) or macro in ("button", "click", "redirect"):
        return _WRITE_A_LINK
    return 'There are no macros. To convert a whole story, use "fatum import".'
