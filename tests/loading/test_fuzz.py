"""Whatever a file holds, it loads or gives our own error; and what loads can be played.

Set FATUM_FUZZ to a number of examples for a longer run.
"""

import copy
import json
import os
import random

import pytest
import yaml

from fatum_tui.loading import keys, load, load_text
from fatum_tui.model.errors import AdventureError
from fatum_tui.model.sanitize import clean
from tests.random_adventures import random_adventure
from tests.support import CASES, random_run

EXAMPLES = int(os.environ.get("FATUM_FUZZ", "400"))
SEEDS = [path.read_bytes() for path in sorted(CASES.glob("rules/*/adventure.yaml")) if path.parent.name != "includes"]
SPLINTERS = [
    *(sign.encode() for sign in "{}[]:,-*&!|>'\"#%@`?\\\t\n\r\0\x1b\x85\u00a0\u200b\u2028\ufeff“\u0301"),
    *b"<<: ~&a ~*a ~: ~- ~? ~---\n~...\n~!!str ~!<%ff> ~%YAML 9.9\n".split(b"~"),
    *b"\\u \\ud800 \\U00110000 {foe} ** \xff\xfe \x92".split(),
    b"9" * 5000,
]
KEYS = sorted({key for table in vars(keys).values() if isinstance(table, dict) for key in table if key[0] != "_"})
WORDS = [
    *["here", "foe", "foe.health", "foe.targeted", "foe.guard", "round", "enemies_left", "total", "margin", "pool"],
    *["0", "-1", "1d6", "0d1", "fight", "fights", "both", "true", "", "{foe}", "{total}", "hp.max", "9" * 15, [], {}],
]


@pytest.fixture(autouse=True)
def short_search_for_slips(monkeypatch):
    """Nearly every input here has errors, so each is loaded again only a few times."""
    monkeypatch.setattr("fatum_tui.loading.hints.slips._MOST_CHARACTERS", 4000)


def loads_or_is_refused(load_it):
    """Whether it loaded."""
    try:
        adventure = load_it()
    except AdventureError as error:
        assert error.problems
        assert all(clean(problem.message) == problem.message.replace("\n", "") for problem in error.problems)
        assert all(problem.source.line >= 1 and problem.source.column >= 1 for problem in error.problems)
        return False
    for seed in range(2):
        assert all(run.view for run in random_run(adventure, seed, longest=15))
    return True


def test_damaged_bytes(tmp_path):
    outcomes = set()
    for seed in range(EXAMPLES):
        draw = random.Random(seed)
        data = bytearray(draw.choice(SEEDS))
        for _ in range(draw.randint(1, 3)):
            at, other = draw.randrange(len(data) + 1), draw.randrange(len(data) + 1)
            splinter = draw.choice([draw.choice(SPLINTERS)] * 3 + [b"", draw.randbytes(1), data[other : other + 40]])
            data[at : at + draw.choice([0, 0, 1, 1, 5, 5000])] = splinter
        (tmp_path / "adventure.yaml").write_bytes(data)
        outcomes.add(loads_or_is_refused(lambda: load(tmp_path)))
    assert outcomes == {True, False}


def places(data):
    """Each container with each of its keys or indexes."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def mutate(data, draw):
    spots = list(places(data))
    (parent, key), (other, other_key) = draw.choice(spots), draw.choice(spots)
    move = draw.randrange(6)
    if move == 0:
        del parent[key]
    elif move == 1:
        parent[key] = copy.deepcopy(draw.choice([*WORDS, other_key, other[other_key]]))
    elif move == 2 and isinstance(parent, dict):
        parent[draw.choice([*KEYS, str(other_key)])] = parent.pop(key)
    elif move == 3 and isinstance(parent, dict):
        parent[str(other_key)] = copy.deepcopy(other[other_key])
    else:
        # The same kind of thing from elsewhere is well formed, so only the rules of what may be read where refuse it.
        kin = [container[name] for container, name in spots if name == key]
        parent[key] = copy.deepcopy(draw.choice(kin))


@pytest.mark.parametrize("origin", ["cases", "random"])
def test_rearranged_adventures(origin):
    cases = [yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) for data in SEEDS if b"<<" not in data]
    outcomes = set()
    for seed in range(EXAMPLES):
        draw = random.Random(seed)
        data = json.loads(json.dumps(draw.choice(cases) if origin == "cases" else random_adventure(seed)))
        for _ in range(draw.randint(1, 2)):
            mutate(data, draw)
        outcomes.add(loads_or_is_refused(lambda data=data: load_text(json.dumps(data, indent=1))))
    assert outcomes == {True, False}
