"""Differences between nested maps, as merge patches (RFC 7386): None removes a key, and a map patches a map."""

from collections.abc import Mapping
from typing import Any, TypeAlias

PlainMap: TypeAlias = Mapping[str, Any]


def difference(source: PlainMap, target: PlainMap) -> PlainMap:
    """Return the patch that turns `source` into `target`. Neither may have None as a value."""
    patch: dict[str, Any] = dict.fromkeys(key for key in source if key not in target)
    for key, wanted in target.items():
        found = source.get(key)
        if found != wanted:
            patch[key] = difference(found, wanted) if isinstance(found, dict) and isinstance(wanted, dict) else wanted
    return patch


def patched(source: PlainMap, patch: PlainMap) -> PlainMap:
    """Return `source` with a patch applied. Neither is changed."""
    result = dict(source)
    for key, change in patch.items():
        found = result.get(key)
        if change is None:
            result.pop(key, None)
        else:
            result[key] = patched(found, change) if isinstance(found, dict) and isinstance(change, dict) else change
    return result
