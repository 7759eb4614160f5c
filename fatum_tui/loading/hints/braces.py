"""Explain braces in a text that hold something other than a name, such as another tool's way to vary words."""

import re
from collections.abc import Collection

from fatum_tui.text.grammar import quoted

NAME_THE_VISITS = 'To count visits, declare a formula such as "stays: {visits: SCENE}" under "formulas", and name that.'
_REAL_BRACES = "For real braces, double them."
_COMPARISONS = {">": "above", ">=": "at_least", "<": "below", "<=": "at_most", "==": "equals", "=": "equals"}
_NAME = r"[\w.-]{1,60}+"
_TEST = re.compile(rf" *+(?P<not>not +|!)?(?P<name>{_NAME}) *+(?:(?P<sign>[<>=!]=?) *+(?P<amount>{_NAME}) *+)?")
_OPERATOR = re.compile(r"[<>=]|&&|\|\||\b(?:and|or|not|has|hasnt)\b")


def not_a_name_message(token: str, scenes: Collection[str], in_markdown: bool) -> str:
    """Say what is wrong with `token`, which has its braces, and how to write what it seems to mean."""
    head, *words = re.split("[:：]", token[1:-1], maxsplit=1)
    test = _TEST.fullmatch(head) if words else None
    if head.strip() == "visits" and words:
        fix = NAME_THE_VISITS
    elif test and not (test["not"] or test["sign"] or test["name"] in scenes) and words[0].strip():
        varied = f"{{{test['name']}? {words[0].removeprefix(' ')}}}"
        fix = f"To vary the words, write {quoted(varied)}. {_REAL_BRACES}"
    elif words and (test or _OPERATOR.search(head)):
        fix = _conditional_fix(test, scenes, in_markdown)
    elif "|" in token and not _OPERATOR.search(token.partition("?")[0] if "?" in token else ""):
        fix = f"{_alternatives_fix(token)} {_REAL_BRACES}"
    elif "?" in token:
        fix = 'Only one name goes before "?". For a longer condition, declare a phrase with "if".'
    elif re.fullmatch(rf" *+{_NAME}(?: *+[-+*/] *+{_NAME})++ *+", head):
        fix = f'Declare the calculation under "formulas", and fill in its name. {_REAL_BRACES}'
    else:
        fix = _REAL_BRACES
    return f"only a name can be filled in, not {quoted(token)}. {fix}"


def _conditional_fix(test: re.Match[str] | None, scenes: Collection[str], in_markdown: bool) -> str:
    """Advise on ink's `{gold > 1: words}`, in which a scene's name stands for the count of its visits."""
    condition, first = "{at_least: {NAME: 2}}", ""
    if test:
        name, sign, amount = test["name"], test["sign"], test["amount"]
        if sign and name in scenes:
            first, name = f' First declare "stays: {{visits: {name}}}" under "formulas".', "stays"
        if sign:
            condition = f"{{{_COMPARISONS.get(sign, 'equals')}: {{{name}: {amount}}}}}"
        else:
            condition = f"{{{'visited' if name in scenes else 'has'}: {name}}}"
        if bool(test["not"]) != (sign == "!="):
            condition = f"{{not: {condition}}}"
    paragraph = f"start it with `if: {condition}`" if in_markdown else f'write "{{if: {condition}, then: ...}}"'
    few_words = 'For a few words, declare a phrase with "if", or write "{NAME? these|those}".'
    return f"To show a paragraph only sometimes, {paragraph}.{first} {few_words}"


def _alternatives_fix(token: str) -> str:
    """Advise on ink's `{a|b}`, `{&a|b}`, `{!a|b}` and `{~a|b}`."""
    if token.startswith("{~"):
        return 'Text rolls no dice. Roll into a value, and declare a phrase with "look_up" on it.'
    form = "cycle" if token.startswith("{&") else "sequence"
    entries = "[A, B, '']" if token.startswith("{!") else "[A, B]"
    return (
        f'To vary the words from visit to visit, declare a phrase with "{form}", as in '
        f'"phrases: {{ID: {{{form}: {entries}}}}}", and write "{{ID}}". '
        'To choose by a number, write "{NAME? these|those}".'
    )
