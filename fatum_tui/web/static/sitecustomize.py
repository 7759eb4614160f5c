"""Halves the time that Pyodide takes to start. The page's Python runs this first, and nothing imports it.

Pyodide's standard library is a zip of source, and zipimport compiles each module once just to learn its file's name.
"""

from zipimport import zipimporter


def _file_name(self: zipimporter, fullname: str) -> str:
    ending = "/__init__.py" if self.is_package(fullname) else ".py"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimporter.get_filename = _file_name  # type: ignore[method-assign]
