"""Parses a walkthrough file into its steps."""

import os
from itertools import takewhile
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.header import CounterexampleHeader, parse_header
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of, key_of
from fatum_tui.loading.yaml.parse import parse_bytes, read_bytes
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import Source
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.series import Carry
from fatum_tui.probability.dice_source import MOST_SEED
from fatum_tui.text.grammar import clean_path

_VERBS = ("create", "given", "do")
_VERBS_FOR_KEY = {"target": ("do",), "until": ("do",), "answer": ("do",), "outcome": ("do", "create"), "dice": _VERBS}
_STEP_KEYS = (*_VERBS, *_VERBS_FOR_KEY, "expect")
_MAX_COMMENT_LENGTH = 800


class ExpectedText(NamedTuple):
    """A text or an action's id that a step expects, and where it was written."""

    text: str
    source: Source


class NumberValue(NamedTuple):
    """A number's id, the value that a step gives it or expects of it, and where that was written."""

    name: str
    value: int
    source: Source


class Expectation(NamedTuple):
    """What a step expects of the run. `sources` says where each key was written."""

    sources: dict[str, Source]
    at: str | None
    numbers: tuple[NumberValue, ...]
    enemies: tuple[int, ...] | None
    actions: tuple[ExpectedText, ...] | None
    shows: tuple[ExpectedText, ...]
    hides: tuple[ExpectedText, ...]


class CreateStep(NamedTuple):
    name: str
    choose: tuple[str, ...]


class GivenStep(NamedTuple):
    numbers: tuple[NumberValue, ...]
    at: str | None


class DoStep(NamedTuple):
    action: str
    target: int | None
    until: str | None
    answer: str | None = None


class WalkthroughStep(NamedTuple):
    """One entry of `steps`: a move, an expectation, or both."""

    source: Source
    move: CreateStep | GivenStep | DoStep | None
    dice: tuple[int, ...] | None
    outcome: str | None
    expect: Expectation | None


class Walkthrough(NamedTuple):
    """A parsed walkthrough. `comment` is the one that opens the file, on one line. A counterexample has a `header`."""

    source: Source
    seed: int
    dice: tuple[int, ...] | None
    steps: tuple[WalkthroughStep, ...]
    comment: str = ""
    header: CounterexampleHeader | None = None
    carry: Carry | None = None
    carry_source: Source | None = None


def read_walkthrough(path: str | os.PathLike[str]) -> Walkthrough:
    """Read a walkthrough file. Raises `AdventureError` with every problem in the file."""
    reader, name = NodeReader(), clean_path(path)
    data = read_bytes(path, reader, Source(name, 1, 1))
    root = None if data is None else parse_bytes(data, name, reader, json_nulls=True)
    for note in reader.encoding_notes:
        if note.garbled:
            reader.error(note.source, note.message)
    if root is None:
        reader.finish()
    assert root is not None
    fields = reader.fields(root, ("seed", "dice", "carry", "steps"), "a walkthrough")
    reader.require(root, fields, ["steps"], "a walkthrough")
    comment = _opening_comment(reader.texts[name])
    walkthrough = Walkthrough(
        source=fields.get("dice", root).source,
        seed=reader.integer(fields.get("seed"), low=0, high=MOST_SEED),
        dice=_integers(fields.get("dice"), reader),
        steps=tuple(_step(node, reader) for node in items_of(fields.get("steps"))),
        comment=comment,
        header=parse_header(comment),
        carry=_carry(fields["carry"], reader) if "carry" in fields else None,
        carry_source=fields.get("carry", root).source,
    )
    reader.finish()
    return walkthrough


def _carry(node: Node, reader: NodeReader) -> Carry:
    fields = reader.fields(node, ("from", "name", "numbers"), '"carry"')
    reader.require(node, fields, ["from"], '"carry"')
    numbers = tuple((number.name, number.value) for number in _numbers(fields.get("numbers"), reader))
    return Carry(reader.word(fields.get("from")) or "", reader.string(fields.get("name")), numbers)


def _opening_comment(text: str) -> str:
    """Join the comments above the first key into one line, leaving out an editor's schema line."""
    lines = takewhile(lambda line: line[:1] in ("", "#") or line == "---", map(str.strip, text.splitlines()))
    comments = (line.lstrip("#") for line in lines if line != "---" and "yaml-language-server:" not in line)
    comment = " ".join(clean_line(" ".join(comments)).split())
    return comment if len(comment) <= _MAX_COMMENT_LENGTH else f"{comment[:_MAX_COMMENT_LENGTH]}..."


def _step(node: Node, reader: NodeReader) -> WalkthroughStep:
    fields = reader.fields(node, _STEP_KEYS, "a step")
    # A bare `create:` is the default character.
    bare_create = isinstance(node, Mapping) and "create" in node.values
    verbs = [verb for verb in _VERBS if verb in fields or (verb == "create" and bare_create)]
    verb = verbs[0] if verbs else None
    if len(verbs) > 1:
        reader.error(key_of(node, verbs[1]), f'a step has both "{verb}" and "{verbs[1]}". Make them two steps.')
    if not reader.has_unknown_keys(node, _STEP_KEYS):
        if verb is None and "expect" not in fields:
            reader.error(node, 'this step does nothing. Give it "do", "create", "given" or "expect".')
        for key, allowed in _VERBS_FOR_KEY.items():
            if key in fields and verb not in allowed:
                reader.error(key_of(node, key), f'"{key}" goes with "{allowed[-1]}". Move it to such a step.')
    return WalkthroughStep(
        source=node.source,
        move=_move(verb, fields, reader),
        dice=_integers(fields.get("dice"), reader),
        outcome=reader.word(fields.get("outcome"), "an outcome"),
        expect=_expectation(fields["expect"], reader) if "expect" in fields else None,
    )


def _move(verb: str | None, fields: dict[str, Node], reader: NodeReader) -> CreateStep | GivenStep | DoStep | None:
    if verb == "create":
        create = reader.fields(fields.get("create"), ("name", "choose"), '"create"')
        return CreateStep(
            reader.string(create.get("name")), tuple(reader.word(id) or "" for id in items_of(create.get("choose")))
        )
    if verb == "given":
        given = reader.fields(fields["given"], ("numbers", "at"), '"given"')
        return GivenStep(_numbers(given.get("numbers"), reader), reader.word(given.get("at")))
    if verb == "do":
        target = reader.integer(fields["target"], low=1) if "target" in fields else None
        answer = reader.string(fields["answer"]) if "answer" in fields else None
        return DoStep(reader.string(fields["do"]), target, reader.word(fields.get("until")), answer)
    return None


def _expectation(node: Node, reader: NodeReader) -> Expectation:
    fields = reader.fields(node, ("at", "numbers", "enemies", "actions", "shows", "hides"), '"expect"')
    return Expectation(
        sources={key: value.source for key, value in fields.items()},
        at=reader.word(fields.get("at")),
        numbers=_numbers(fields.get("numbers"), reader),
        enemies=_integers(fields.get("enemies"), reader),
        actions=_texts(fields["actions"], reader) if "actions" in fields else None,
        shows=_texts(fields.get("shows"), reader),
        hides=_texts(fields.get("hides"), reader),
    )


def _integers(node: Node | None, reader: NodeReader) -> tuple[int, ...] | None:
    return None if node is None else tuple(reader.integer(item) for item in items_of(node))


def _numbers(node: Node | None, reader: NodeReader) -> tuple[NumberValue, ...]:
    return tuple(
        NumberValue(key.word, reader.integer(value), key.source) for key, value in reader.entries(node, '"numbers"')
    )


def _texts(node: Node | None, reader: NodeReader) -> tuple[ExpectedText, ...]:
    return tuple(ExpectedText(reader.string(item), item.source) for item in items_of(node))


def strip_curly_quotes(text: str) -> str:
    """Strip the curly quotes that a word processor may have put in place of YAML's own."""
    return Scalar("", 1, 1, text).word
