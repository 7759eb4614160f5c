"""Collects the Python modules that play needs, by following the imports of the page's app."""

import ast
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path

import fatum_tui
from fatum_tui.text.translation import FOLDER

_ENTRY = "fatum_tui.web.app"
_LIBRARIES = ("msgpack", "icepool")
# A function imports from these only to read an adventure's source, and the page has none.
_READERS_OF_SOURCE = ("fatum_tui.loading", "fatum_tui.importing")
_PACKAGE = Path(fatum_tui.__file__).parent


def play_files() -> dict[str, str]:
    """Give each file's text by its path on `sys.path`: our modules and their data, and the libraries."""
    ours = [*_imported_files(), *Path(FOLDER).glob("*.po"), _PACKAGE / "session/journey/first_release.json"]
    files = {path.relative_to(_PACKAGE.parent).as_posix(): _text(path) for path in ours}
    files["sitecustomize.py"] = _text(_PACKAGE / "web/static/sitecustomize.py")
    for library in _LIBRARIES:
        files |= _library_files(library)
    return dict(sorted(files.items()))


def _text(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".po":
        return text
    # A catalogue's notes for translators are half of it.
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith(("#.", "#:", "#|")))


def _imported_files() -> set[Path]:
    found: set[Path] = set()
    waiting = [_ENTRY]
    while waiting:
        name = waiting.pop()
        file = _file_of(name)
        if file and file not in found:
            found.add(file)
            waiting += [name.rpartition(".")[0], *_imports(ast.parse(file.read_bytes()))]
    return found


def _file_of(module: str) -> Path | None:
    """Find one of our own modules. Any other name has no file."""
    package, *parts = module.split(".")
    path = _PACKAGE.joinpath(*parts)
    candidates = (path / "__init__.py", path.with_suffix(".py")) if package == "fatum_tui" else ()
    # A disk that ignores case would take the class `Session` for the module `session`.
    return next((file for file in candidates if module.islower() and file.is_file()), None)


def _imports(node: ast.AST) -> Iterator[str]:
    """Yield each name that may be a module which is imported, in functions too, but not only for type checking."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names))
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        skipped = _READERS_OF_SOURCE if isinstance(node, ast.FunctionDef) else ()
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
                yield from (name for name in _imports(child) if not name.startswith(skipped))


def _library_files(library: str) -> dict[str, str]:
    """Give a library's Python files and its licence. msgpack falls back on those without its compiled part."""
    spec = util.find_spec(library)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    files = {path.relative_to(folder.parent).as_posix(): _text(path) for path in folder.rglob("*.py")}
    for file in metadata.files(library) or ():
        if file.name.startswith(("LICENSE", "COPYING")):
            files[f"{library}/{file.name}"] = file.read_text(encoding="utf-8")
    return files
