"""Every slip of one line, by two spaces left or right, in the starters, and what the loader makes of each."""

import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import fatum_tui
from fatum_tui.loading import load
from fatum_tui.model.errors import AdventureError
from tests.loading.helpers import meaning

STARTERS = sorted((Path(fatum_tui.__file__).parent / "authoring/templates").iterdir())


def slips(text):
    """Yield each line's number, its shift, and the text with that slip. Comments are left where they are."""
    lines = text.split("\n")
    for row, line in enumerate(lines):
        if line.strip() and not line.lstrip().startswith("#"):
            for shift, moved in ((2, "  " + line), (-2, line.removeprefix("  "))):
                if moved != line:
                    yield row + 1, shift, "\n".join([*lines[:row], moved, *lines[row + 1 :]])


def verdicts(starter, scratch):
    """Yield a verdict on each slip, with its file, line, shift and problems."""
    folder = Path(shutil.copytree(starter, scratch / starter.name))
    meant = meaning(load(folder))
    for file in sorted(folder.glob("*.yaml")):
        text = file.read_text("utf-8")
        for line, shift, slipped in slips(text):
            file.write_text(slipped, "utf-8")
            try:
                adventure = load(folder)
                problems, changed = adventure.warnings, meaning(adventure) != meant
            except AdventureError as error:
                problems, changed = error.problems, True
            blamed = {(Path(problem.source.file).name, problem.source.line) for problem in problems}
            if not problems:
                verdict = "silent" if changed else "harmless"
            elif (file.name, line) not in blamed:
                verdict = "another line"
            else:
                verdict = "that line" if len(blamed) == 1 else "that line and others"
            yield verdict, file.name, line, shift, problems
        file.write_text(text, "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for starter in STARTERS:
            print(starter.name, dict(Counter(verdict for verdict, *_ in verdicts(starter, Path(scratch)))))
