"""A JSON Schema for editors, derived from the tables of keys that the loader itself checks against.

An editor's YAML gives scalars types where the loader reads text, and null where the loader sees an absent key, so the
schema allows for both. It checks the shape of a file; names and the rules between them are for `fatum check`.
"""

from __future__ import annotations

from itertools import combinations
from typing import Any

from fatum_tui.loading import keys
from fatum_tui.loading.yaml.values import BOOLEANS, INTEGER

Schema = dict[str, Any]

_SCALAR: Schema = {"not": {"type": ["object", "array"]}}
_NULL: Schema = {"type": "null"}


def schema() -> Schema:
    """Build the schema of a main file, which suits an included file too."""
    adventure = _mapping_of(keys.ADVENTURE)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Fatum TUI adventure, format 1",
        "description": "An adventure's main file, or a file of declarations that it includes.",
        **adventure,
        # A file with any key of the header is a main file.
        "dependencies": {key: [other for other in keys.REQUIRED_HEADER if other != key] for key in keys.HEADER},
        "definitions": _scalars() | _vocabulary() | _declarations(),
    }


def _holding(holds: str | tuple[str, ...]) -> Schema:
    if isinstance(holds, tuple):
        return {"enum": [*holds, None]}
    container, _, element = holds.partition(":")
    if container == "list":
        return _any_of(_holding(element), _list_of(element))
    if container == "map":
        return {"type": ["object", "null"], "additionalProperties": _holding(element)}
    return {"$ref": f"#/definitions/{holds}"}


def _list_of(element: str) -> Schema:
    return {"type": "array", "items": _any_of(_holding(element), _NULL)}


def _any_of(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _mapping_of(allowed: keys.KeyTable, *required: str, exclusive: tuple[tuple[str, ...], ...] = ()) -> Schema:
    """Describe a mapping with these keys. Of each group in `exclusive`, it has at most one."""
    described = {name: {"description": key.about, **_described(key)} for name, key in allowed.items()}
    result: Schema = {"type": ["object", "null"], "properties": described, "additionalProperties": False}
    if required:
        result |= {"type": "object", "required": list(required)}
    if pairs := [pair for group in exclusive for pair in combinations(group, 2)]:
        result["not"] = _any_of(*(_giving(*pair) for pair in pairs))
    return result


def _described(key: keys.Key) -> Schema:
    holding = _holding(key.holds)
    # This draft ignores a description that stands beside a reference.
    return _any_of(holding, _NULL) if "$ref" in holding or "anyOf" in holding else holding


def _giving(*names: str) -> Schema:
    return {"type": "object", "required": list(names), "properties": {name: {"not": _NULL} for name in names}}


def _scalars() -> Schema:
    any_case = "|".join("".join(f"[{letter.upper()}{letter}]" for letter in word) for word in BOOLEANS)
    return {
        "string": _SCALAR,
        "id": _SCALAR | {"pattern": r"^\S+$"},
        "integer": {"type": ["integer", "string"], "pattern": f"^{INTEGER.pattern}$"},
        "boolean": _any_of({"type": "boolean"}, {"type": "string", "pattern": f"^({any_case})$"}),
        "colour": {"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"},
        "format": {"enum": [1, "1"]},
    }


def _vocabulary() -> Schema:
    readings = tuple(keys.READINGS)
    exclusive = {"dice": (("sides", "faces"), readings), "of": (readings,)}
    forms = {
        form: _mapping_of(allowed, form, *keys.REQUIRED_IN_FORMS.get(form, ()), exclusive=exclusive.get(form, ()))
        for form, allowed in keys.FORMS.items()
    }
    forms["dice"] |= _any_of(_giving("sides"), _giving("faces"))
    forms["of"] |= _any_of(*map(_giving, readings))
    phrases = [_mapping_of(each, form, *keys.REQUIRED_IN_FORMS.get(form, ())) for form, each in keys.PHRASES.items()]
    picture = _mapping_of(keys.PICTURE, "picture", "alt")
    term = _SCALAR | {"pattern": r"^\+?[^\s+*/(),]+$"}
    verbs = tuple(key for key in keys.EFFECT if key not in ("then", "else"))
    effect = _mapping_of(keys.EFFECT, exclusive=(verbs,)) | {
        "dependencies": {"if": ["then"], "then": ["if"], "else": ["if"]}
    }
    return {
        "formula": _any_of(term, _list_of("formula"), *forms.values()),
        "condition": _any_of(_mapping_of(keys.CONDITION), _list_of("condition")),
        "effects": _any_of(effect, _list_of("effects")),
        "amount": _any_of(_holding("id"), _holding("map:formula")),
        "amounts": _holding("list:amount"),
        "text": _any_of(
            _SCALAR,
            _mapping_of(keys.TEXT_IF, "if", "then"),
            _mapping_of(keys.VERSE, "verse"),
            picture,
            _list_of("text"),
        ),
        "cover": picture,
        "phrase": _any_of(_SCALAR, *phrases),
        "plural": _any_of(_SCALAR, _mapping_of(keys.PLURAL)),
    }


def _declarations() -> Schema:
    one_way = (keys.DESTINATION_KEYS,)

    def or_id(written: Schema) -> Schema:
        return _any_of(written, _holding("id"))

    return {
        "inventory": _mapping_of(keys.INVENTORY, exclusive=(tuple(keys.INVENTORY),)),
        "value": _mapping_of(keys.VALUE, exclusive=tuple(("formula", other) for other in keys.NOT_BESIDE_A_FORMULA)),
        "resource": _mapping_of(keys.RESOURCE, "max"),
        "item": _mapping_of(keys.ITEM),
        "kind": _mapping_of(keys.KIND),
        "prequel": _mapping_of(keys.PREQUEL),
        "take": _mapping_of(keys.TAKE, "max"),
        "status": _mapping_of(keys.STATUS),
        "lasts": _any_of({"enum": ["fight"]}, _mapping_of(keys.LASTS, exclusive=(tuple(keys.LASTS),))),
        "ability": _mapping_of(keys.ABILITY),
        "option": _mapping_of(keys.OPTION),
        "trait_group": _mapping_of(keys.TRAIT_GROUP),
        "pick": _any_of(_holding("integer"), _mapping_of(keys.PICK)),
        "path": or_id(_mapping_of(keys.PATH, exclusive=one_way)),
        "arm": or_id(_mapping_of(keys.ARM, exclusive=one_way)),
        "interrupt": _mapping_of(keys.INTERRUPT, "when", exclusive=one_way),
        "use": or_id(_mapping_of(keys.USE, exclusive=one_way)),
        "answer": or_id(_mapping_of(keys.ANSWER, exclusive=one_way)),
        "action": _mapping_of(keys.ACTION, "label", exclusive=((*keys.DESTINATION_KEYS, "ask"),))
        | {"dependencies": {"ask": ["answers"], "answers": ["ask"]}},
        "service": _mapping_of(keys.SERVICE, "label", exclusive=one_way),
        "verdict": _mapping_of(keys.VERDICT),
        "outcome": _mapping_of(keys.OUTCOME),
        "test": _mapping_of(keys.TEST, exclusive=tuple(("outcomes", other) for other in keys.VERDICT_KEYS)),
        "test_use": or_id(_holding("test")),
        "shop": _mapping_of(keys.SHOP, "currency"),
        "ware": _any_of(_mapping_of(keys.WARE, "price"), _holding("formula")),
        "offer": _any_of(_mapping_of(keys.OFFER, "price"), _holding("formula")),
        "enemy": _mapping_of(keys.ENEMY),
        "enemy_use": or_id(_holding("enemy")),
        "combat": _mapping_of(keys.COMBAT),
        "combat_labels": _mapping_of(keys.COMBAT_LABELS),
        "combat_use": or_id(_holding("combat")),
        "scene": _mapping_of(keys.SCENE, exclusive=(("shop", "combat"),)),
        "ending": _mapping_of(keys.ENDING),
        "page": _mapping_of(keys.PAGE, "text"),
    }
