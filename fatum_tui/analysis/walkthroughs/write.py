"""Writes the moves of a run as a walkthrough."""

import json
import re
from collections.abc import Iterable
from typing import Any

from fatum_tui.engine.playthrough import Move

_PLAIN = re.compile(r"[^\W\d][\w-]*( [\w'.-]+)*")
# Our own parser takes these as text, but editors and other YAML tools do not.
_KEYWORDS = ("true", "false", "yes", "no", "on", "off", "null")


def as_object(seed: int, moves: Iterable[Move], with_dice: bool = False) -> dict[str, Any]:
    """Return a walkthrough as plain data. The last step expects the place where it ended.

    `with_dice` writes out every face, so that it replays whatever the seed.
    """
    walkthrough: dict[str, Any] = {"seed": seed}
    steps: list[dict[str, Any]] = []
    place = ""
    for move in moves:
        place = move.place
        step = walkthrough if move.kind == "begin" else _step(move)
        if move.carry is not None:
            carry = {"from": move.carry.book, "name": move.carry.name, "numbers": dict(move.carry.numbers)}
            step["carry"] = {key: value for key, value in carry.items() if value}
        if with_dice and move.dice:
            step["dice"] = list(move.dice)
        if step is not walkthrough:
            steps.append(step)
    if place:
        steps.append({"expect": {"at": place}})
    return {**walkthrough, "steps": steps}


def _step(move: Move) -> dict[str, Any]:
    step: dict[str, Any]
    if move.kind == "create":
        step = {"create": {"name": move.name, "choose": list(move.choose)}}
    elif move.kind == "given":
        given = {"numbers": dict(move.numbers), "at": move.at}
        step = {"given": {key: value for key, value in given.items() if value}}
    else:
        step = {"do": move.action, "target": move.target, "answer": move.answer or None}
    return {key: value for key, value in {**step, "outcome": move.outcome}.items() if value is not None}


def as_yaml(walkthrough: dict[str, Any]) -> str:
    """Format the result of `as_object` as YAML, one step to a line."""
    lines = [f"{key}: {_flow(value)}" for key, value in walkthrough.items() if key != "steps"]
    lines.append("steps:" if walkthrough["steps"] else "steps: []")
    for step in walkthrough["steps"]:
        # A step with one key needs no braces.
        lines.append(f"  - {_flow(step) if len(step) > 1 else _pairs(step)}")
    return "\n".join(lines) + "\n"


def _pairs(mapping: dict[str, Any]) -> str:
    return ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in mapping.items())


def _flow(value: object) -> str:
    """Format a value in YAML's flow style."""
    if isinstance(value, dict):
        return "{" + _pairs(value) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _KEYWORDS:
        return value
    # JSON's strings are YAML's too, once the two characters that YAML refuses outright are escaped.
    return json.dumps(value, ensure_ascii=False).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
