"""What keeps the source readable: unique class names, no import cycle or unused module, and a docstring for each."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

import pytest

from fatum_tui.importing.languages import READERS
from tests.support import ROOT

# Both were public in the first release.
SHARED_NAMES = {"Roll": ["fatum_tui.engine.results", "fatum_tui.fate._roll"]}
# Run, or imported by name, as the commands and the readers of stories are too. Only mypy reads the hooks.
ENTRY_POINTS = {"__main__", "authoring.proof_worker", "engine.hooks", "web.app", "web.static.sitecustomize"}


@pytest.fixture(scope="module")
def modules():
    found = {}
    for file in sorted((ROOT / "fatum_tui").rglob("*.py")):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        found[name] = ast.parse(file.read_bytes())
    return found


def type_names(module):
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            yield node.target.id


def imported(module, known):
    """The package's modules that one imports, in functions and for type checking too."""
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in known else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_two_types_share_a_name(modules):
    homes = defaultdict(list)
    for name, module in modules.items():
        for type_name in type_names(module):
            homes[type_name.lstrip("_")].append(name)
    assert {name: found for name, found in homes.items() if len(found) > 1} == SHARED_NAMES


def test_there_is_no_import_cycle(modules):
    graph = {name: set(imported(module, modules)) & modules.keys() for name, module in modules.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as cycle:
        pytest.fail(" is imported by ".join(cycle.args[1]))


def test_every_module_is_used(modules):
    used = {name for module in modules.values() for name in imported(module, modules)} | {*READERS.values()}
    packages = {name.rpartition(".")[0] for name in modules}
    unused = {name.removeprefix("fatum_tui.") for name in modules.keys() - used - packages}
    assert {name for name in unused if not name.startswith("cli.")} == ENTRY_POINTS


def test_every_module_has_a_docstring(modules):
    assert [name for name, module in modules.items() if not ast.get_docstring(module)] == []
