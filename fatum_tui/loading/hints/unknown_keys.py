"""Suggest what an author meant by an unknown key or name. Each hint starts with a space, or is empty."""

from __future__ import annotations

from collections import abc
from collections.abc import Collection
from itertools import takewhile

from fatum_tui.loading import keys
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar
from fatum_tui.text.grammar import quoted

# The words that authors bring from other tools, by the word that this format has.
_SYNONYMS = {
    "when": "if requires require requirement condition conditions needs",
    "if": "when condition requires",
    "else": "otherwise",
    "any": "or either",
    "all": "and",
    "lacks": "has_not not_has without missing",
    "actions": "choices choice options links exits",
    "options": "choices",
    "goto": "next to go target destination leads_to scene",
    "label": "name title choice option",
    "text": "description desc body prose narration say message",
    "say": "text message print",
    "description": "text desc",
    "title": "name",
    "name": "title label",
    "enter": "effects effect on_enter",
    "each": "effects effect tick",
    "lasts": "duration",
    "gain": "add give get heal",
    "lose": "remove subtract damage spend drop",
    "test": "check",
    "roll": "dice",
    "difficulty": "dc tn target against vs",
    "success": "pass on_success",
    "failure": "fail on_failure",
    "combat": "fight battle",
    "victory": "win",
    "defeat": "lose",
    "health": "hp hit_points",
    "sells": "items wares stock",
    "price": "cost",
    "cost": "price",
    "start": "initial default value",
    "include": "includes import imports",
    "scenes": "rooms passages locations",
    "values": "stats variables attributes skills",
    "events": "flags",
    "enemies": "monsters foes",
    "character": "name player hero player_name character_name",
    "foe": "enemy monster opponent",
    "then": "text say",
}
# Keys that are often written a level too high, by the key that they go under.
_LEVEL_BELOW = {
    "effects": keys.EFFECT,
    "enter": keys.EFFECT,
    "each": keys.EFFECT,
    "when": keys.CONDITION,
    "test": keys.TEST,
    "combat": keys.COMBAT,
    "actions": keys.ACTION,
    "use": keys.USE,
}
_DECLARATION_KEYS = {key for table in (*keys.ENTRIES.values(), *keys.FORMS.values()) for key in table}
_HOW_TO_NAME = {
    "scenes": 'To ask whether the player has been there, write "visited: ID".',
    "phrases": 'Fill it into a text, as "{ID}".',
    "endings": 'Lead to it with "goto: ID".',
    "paths": 'Follow it with "goto: ID".',
    "effects": 'Apply it with "do: ID".',
    "tests": 'Roll it with "test: ID".',
    "shops": 'Give a scene "shop: ID".',
    "combats": 'Give a scene "combat: ID".',
    "enemies": 'List it among the "enemies" of a combat.',
}


def format_word(word: str, options: Collection[str]) -> str | None:
    """Find which of the options is this format's word for another tool's."""
    return next((ours for ours, others in _SYNONYMS.items() if ours in options and word in others.split()), None)


def other_text_keys(node: Mapping) -> tuple[str, str] | None:
    """Find the words that a text with a condition has in place of both `if` and `then`."""
    written = {format_word(key, keys.TEXT_IF): key for key in node.values}
    return (written["if"], written["then"]) if "if" in written and "then" in written else None


def declared_elsewhere(name: str, declared: abc.Mapping[str, Collection[str]]) -> str:
    """Say how to use a name that is declared in another section."""
    for section, how in _HOW_TO_NAME.items():
        if name in declared[section] and len(name) < 60:
            return f' It is declared under "{section}". {how.replace("ID", name)}'
    return ""


def misindented_id_hint(name: str) -> str:
    """Give the hint for a declaration whose id is one of the format's keys, which suggests that its line slipped."""
    if name in keys.SECTIONS and name != "effects":
        return " If it is meant as a section, start it at column 1."
    return " If it belongs to the declaration above, indent it further." if name in _DECLARATION_KEYS else ""


def is_top_level(allowed: Collection[str]) -> bool:
    return "endings" in allowed


def certain_hint(
    node: Mapping, key: str, allowed: Collection[str], numbers: Collection[str], foes: Collection[str]
) -> str:
    """Give the hint for a key whose meaning is clear, which goes before any guess at its spelling."""
    value = node.values[key]
    word = value.word if isinstance(value, Scalar) else ""
    if allowed is keys.EFFECT and key in numbers and not _empty_key_above(node, key, allowed):
        verb = "lose" if word.startswith("-") else "gain"
        return f' It needs a verb, as in "{verb}: {{{key}: {example_word(word.lstrip("+-"), "1")}}}".'
    if allowed is keys.CONDITION and (condition := _condition(key, value, numbers)):
        return f" Write {condition}."
    if allowed is keys.ENEMY and (
        key in ("count", "number", "amount", "quantity") or (key in foes and word.isdecimal())
    ):
        base = node.values.get("like")
        foe = example_word(key if key in foes else base.word if isinstance(base, Scalar) else "", "rat")
        return f' List an enemy once for each of them: "enemies: [{foe}, {foe}]".'
    if ours := format_word(key, allowed):
        return f' Join it to "{ours}".' if ours in node.values else f' Write "{ours}" instead.'
    if is_top_level(allowed):
        return ""
    if allowed is keys.SCENE and key in ("failure", "keeps"):
        return ' If this is an ending, declare it under "endings".'
    if allowed is keys.TEST and key in keys.PATH:
        return ' The way on goes beside "test", not inside it.'
    for holder, inner in _LEVEL_BELOW.items():
        if holder in allowed and key in inner and key not in ("if", "then", "else", "id"):
            return f' Put it under "{holder}".'
    return " If it is a section, start it at column 1." if is_section(node, key) else ""


def likely_hint(node: Mapping, key: str, allowed: Collection[str]) -> str:
    """Give the hint for a key that is spelt like none of the allowed ones."""
    value = node.values[key]
    if is_scene(node, key, allowed):
        if is_top_level(allowed):
            return ' If it is a scene, indent it under "scenes".'
        return f" If it is the next scene, start it at column {node.column}."
    if above := _empty_key_above(node, key, allowed):
        return f" Indent it further, so that it is under {quoted(above)}."
    for holder in ("parts", "stats"):
        if holder in allowed:
            return f' If it is a {holder[:-1]}, write "{holder}: {{{example_word(key, "NAME")}: ...}}".'
    if allowed is keys.ACTION and len(node.values) == 1 and isinstance(value, Scalar):
        return ' Write the choice under "label", and where it leads under "goto".'
    return ""


def is_section(node: Mapping, key: str) -> bool:
    """Whether an unknown key looks like the next section, indented as far as the keys above it."""
    is_last = key == next(reversed(node.values))
    return key in keys.SECTIONS and key != "effects" and is_last and not node.flow and not _is_word(node.values[key])


def _is_word(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.blank


def is_scene(node: Mapping, key: str, allowed: Collection[str]) -> bool:
    """Whether an unknown key looks like the id of a scene that is indented wrongly."""
    value = node.values[key]
    if node.flow or not (allowed is keys.SCENE or is_top_level(allowed)):
        return False
    if isinstance(value, Mapping):
        return bool(value.values) and value.values.keys() <= keys.SCENE.keys()
    return value.blank and allowed is keys.SCENE


def _empty_key_above(node: Mapping, key: str, allowed: Collection[str]) -> str | None:
    known = [other for other in takewhile(key.__ne__, node.values) if other in allowed]
    return known[-1] if known and node.values[known[-1]].blank and not node.flow else None


def _condition(key: str, value: Node, numbers: Collection[str]) -> str | None:
    if isinstance(value, Mapping) and len(value.values) == 1:
        [(how, amount)] = value.values.items()
        if how in keys.CONDITION and keys.CONDITION[how].holds == "map:formula":
            return f"{{{how}: {{{example_word(key, 'NAME')}: {example_word(amount, '...')}}}}}"
    if not isinstance(value, Scalar):
        return None
    if key in numbers:
        verb = {"true": "has", "yes": "has", "false": "lacks", "no": "lacks"}.get(value.word.lower())
        return f"{{{verb}: {key}}}" if verb else f"{{at_least: {{{key}: {example_word(value, '1')}}}}}"
    if key in ("class", "trait", "item", "status", "event", "flag", "ability", "is"):
        return f"{{has: {example_word(value, 'ID')}}}"
    return None
