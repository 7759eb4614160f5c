"""Knows which actions the bundled adventures had in the first release, which did not store what it offered.

`first_release.json` has, for each of their fingerprints, the `checksum` of every action. Never regenerate it.
"""

import json
from functools import cache
from pathlib import Path
from zlib import crc32

from fatum_tui.model.paths import Action
from fatum_tui.storage.format.save import StoredRun


def checksum(scene: str, action: Action) -> int:
    """Identify an action by its scene, its id and the plain words of its label."""
    words = [block for block in action.label if isinstance(block, str)]
    return crc32("\n".join([scene, action.id, *words]).encode())


def released_actions(run: StoredRun) -> frozenset[int]:
    """Give the checksums of the actions that a run's adventure had, or none if it was not one of those."""
    return frozenset() if run.edited else frozenset(_by_fingerprint().get(run.fingerprint, ()))


@cache
def _by_fingerprint() -> dict[str, list[int]]:
    found: dict[str, list[int]] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return found
