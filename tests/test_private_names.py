"""The private names of Textual and of argparse are each used in one module, which is checked at an upgrade."""

import ast
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import ROOT

PRIVATE = re.compile(r"_[^_]\w*")


def used_names(node):
    """The attributes that some code uses, the methods that it defines, and the strings that it gives `getattr`."""
    for child in ast.walk(node):
        if isinstance(child, ast.Attribute):
            yield child.attr
        elif isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield child.name
        elif isinstance(child, ast.Call) and getattr(child.func, "id", "") in ("getattr", "hasattr", "setattr"):
            yield str(getattr(child.args[1], "value", ""))


def inherited_names(cls, library):
    """The names that a class has from a library's classes, those that their methods set included."""
    for base in cls.__mro__:
        if base.__module__.split(".")[0] == library:
            yield from vars(base)
            yield from getattr(getattr(base.__init__, "__code__", None), "co_names", ())


def private_uses(file, library):
    """The private names that a module imports from a library, inherits from it, or takes from an object not its own."""
    tree = ast.parse(file.read_bytes())
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    paths = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".") for node in imports for alias in node.names]
    found = {part for path in paths if path.split(".")[0] == library for part in path.split(".")}
    if not found and (library, file.relative_to(ROOT).parts[1]) not in (("textual", "tui"), ("argparse", "cli")):
        return set()
    module = import_module(".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"))
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            found |= set(used_names(node)) & set(inherited_names(getattr(module, node.name), library))
    foreign = {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls", "super()")
    }
    return set(filter(PRIVATE.fullmatch, found | (foreign - {"_replace", "_asdict", "_fields"}) & defined_in(library)))


@cache
def defined_in(library):
    origin = Path(import_module(library).__file__)
    files = origin.parent.rglob("*.py") if origin.stem == "__init__" else [origin]
    return {name for file in files for name in re.findall(r"(?:def |class |self\.)(_\w+)", file.read_text("utf-8"))}


@pytest.mark.parametrize(("library", "home"), [("textual", "tui/textual_internals.py"), ("argparse", "cli/parser.py")])
def test_private_names_are_used_in_one_module(library, home):
    package = ROOT / "fatum_tui"
    uses = {file.relative_to(package).as_posix(): private_uses(file, library) for file in package.rglob("*.py")}
    assert uses.pop(home)
    assert {file: names for file, names in uses.items() if names} == {}
