"""The random adventures use the whole format, since the analyses are checked against brute force on nothing else."""

from fatum_tui.loading import keys
from fatum_tui.loading.yaml.values import NodeReader
from tests.random_adventures import load_random

# A random adventure is one text, and includes are merged before any rule is read.
LEFT_OUT = {"include"}


def test_they_use_every_key_and_keyword(monkeypatch):
    used, read_fields = set(), NodeReader.fields

    def recording(reader, node, shape, what):
        found = read_fields(reader, node, shape, what)
        for name, value in found.items():
            used.add(id(shape[name]))
            if isinstance(shape[name].holds, tuple):
                used.add((id(shape[name]), value.word))
        return found

    monkeypatch.setattr(NodeReader, "fields", recording)
    for seed in range(150):
        load_random(seed)

    tables = [
        table
        for table in (*vars(keys).values(), *keys.FORMS.values(), *keys.PHRASES.values())
        if isinstance(table, dict)
    ]
    declared = [(name, key) for table in tables for name, key in table.items() if isinstance(key, keys.Key)]
    assert len(declared) > 200
    assert {name for name, key in declared if id(key) not in used} == LEFT_OUT
    keywords = [(name, key, word) for name, key in declared if isinstance(key.holds, tuple) for word in key.holds]
    assert [(name, word) for name, key, word in keywords if (id(key), word) not in used] == []
