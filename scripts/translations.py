"""Extracts the messages from the source, and makes, updates and checks the catalogues. See docs/translating.md."""

import argparse
import ast
import gettext
import sys
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from fatum_tui.text.catalogue import parse_catalogue, placeholders
from fatum_tui.text.translation import FOLDER, TYPED, TYPED_ARGUMENT, split_words

ROOT = Path(__file__).resolve().parent.parent
_COMMENT = "# Translators: "
# For each marking function: how many of its first arguments are literals, and the context that it implies.
_MARKERS = {
    "_": (1, None),
    "pgettext": (2, None),
    "ngettext": (2, None),
    "typed": (1, TYPED),
    "typed_argument": (1, TYPED_ARGUMENT),
}
_COUNTS = range(1, 200)


def extract() -> Catalog:
    """Make the template. A message's comments are its function's name and docstring, and any note to translators."""
    template = Catalog(project="Fatum TUI", version="", copyright_holder="Fatum TUI", charset="utf-8")
    for path in sorted((ROOT / "fatum_tui").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if "text.translation import" in source or path.name == "translation.py":
            _extract_from(template, source, path.relative_to(ROOT).as_posix())
    return template


def _extract_from(template: Catalog, source: str, file: str) -> None:
    tree, lines = ast.parse(source), [line.strip() for line in source.split("\n")]
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _MARKERS]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals, context = _MARKERS[call.func.id]
        around = [each for each in functions if each.lineno <= call.lineno <= each.end_lineno]
        if not around or not all(isinstance(argument, ast.Constant) for argument in call.args[:literals]):
            raise SystemExit(f"{file}:{call.lineno}: a message must be a literal, and be looked up inside a function.")
        strings = [argument.value for argument in call.args[:literals]]
        if call.func.id == "pgettext":
            context = strings.pop(0)
        function = around[-1]
        docstring = " ".join((ast.get_docstring(function) or "").split())
        notes = [line for line in lines[function.lineno : call.lineno] if line.startswith(_COMMENT)]
        comments = [f"{function.name}: {docstring}" if docstring else function.name]
        comments += [note.removeprefix(_COMMENT) for note in notes[-1:]]
        message = tuple(strings) if len(strings) == 2 else strings[0]
        added = template.add(message, locations=[(file, None)], auto_comments=comments, context=context)
        added.flags = {"python-brace-format"} if placeholders(strings[-1]) else set()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def new_catalogue(language: str, by_model: bool) -> Catalog:
    locale = Locale.parse(language.replace("-", "_"))
    credit = " Model-translated: no native speaker has reviewed it." if by_model else ""
    return Catalog(
        locale=locale,
        header_comment=f"# Fatum TUI in {locale.english_name}.{credit}",
        project="Fatum TUI",
        version="",
        msgid_bugs_address="none",
        last_translator="model-translated" if by_model else None,
        language_team=locale.english_name,
        fuzzy=False,
    )


def update(catalogue: Catalog, template: Catalog) -> Catalog:
    """Bring a catalogue up to date. A reworded message keeps its old translation, marked fuzzy until it is reviewed."""
    # Babel would share new messages between the two.
    catalogue.update(deepcopy(template), update_creation_date=False)
    return catalogue


def problems(path: Path, template: Catalog) -> Iterator[str]:
    """Describe each message that is missing, stale or wrong in a catalogue."""
    try:
        catalogue, in_play = read(path), parse_catalogue(path.read_text(encoding="utf-8-sig"))
    except (PoFileError, ValueError) as error:
        yield f"it cannot be read: {error}"
        return
    if str(catalogue.locale) != path.stem:
        yield f'its header must say "Language: {path.stem}".'
        return
    form_of = gettext.c2py(catalogue.plural_expr)
    counts = [[count for count in _COUNTS if form_of(count) == form] for form in range(catalogue.num_plurals)]
    if any(len(set(map(catalogue.locale.plural_form, alike))) > 1 for alike in counts):
        yield "its Plural-Forms gives one form to counts that CLDR tells apart."
    for message in filter(lambda message: message.id, catalogue):
        if template.get(message.id, message.context) is None:
            yield f"stale: {message.id!r}"
    for wanted in filter(lambda message: message.id, template):
        message = catalogue.get(wanted.id, wanted.context)
        if message is None or message.id != wanted.id or message.fuzzy or not all(_strings(message.string)):
            yield f"missing or fuzzy: {wanted.id!r}"
        elif wrong := _wrong_forms(message, counts):
            yield f"{wrong}: {wanted.id!r}"
        elif in_play.forms.get((message.context or "", _strings(message.id)[0])) != _strings(message.string):
            yield f"play would not use it, as it has a stray brace: {wanted.id!r}"
    yield from _clashing_words(catalogue)


def _strings(strings: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(strings) if isinstance(strings, tuple | list) else (strings or "",)


def _wrong_forms(message: Message, counts: list[list[int]]) -> str:
    english, forms = _strings(message.id)[-1], _strings(message.string)
    if message.pluralizable and len(forms) != len(counts):
        return f"it needs {len(counts)} forms"
    for form, its_counts in zip(forms, counts, strict=False):
        optional = {"count"} if message.pluralizable and len(its_counts) == 1 else set()
        if placeholders(form) | optional != placeholders(english) | optional:
            return f"{form!r} has the wrong placeholders"
        if placeholders(english) == {"first", "second"} and not (
            form.startswith("{first}") and form.endswith("{second}")
        ):
            return f"{form!r} must start with {{first}} and end with {{second}}"
    return ""


def _clashing_words(catalogue: Catalog) -> Iterator[str]:
    """Find each word to type that would mean two things. Those that share an English word are one thing."""
    meanings = defaultdict(list)
    for message in catalogue:
        if message.context == TYPED:
            for word in {*split_words(message.id), *split_words(message.string or "")}:
                meanings[word].append(message.id)
    for word, uses in meanings.items():
        if not set.intersection(*(set(split_words(english)) for english in uses)):
            yield f"{word!r} would be typed for each of {uses}"


def catalogues() -> list[Path]:
    return sorted(Path(FOLDER).glob("*.po"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("template", help="write the .pot file").add_argument("file", type=Path)
    adding = commands.add_parser("add", help="start a language's catalogue")
    adding.add_argument("language", help="such as fr or pt_BR")
    adding.add_argument("--model-translated", action="store_true", help="say so in its header")
    for name, job in (("update", "bring catalogues up to date with the source"), ("check", "list what they lack")):
        commands.add_parser(name, help=job).add_argument("languages", nargs="*", help="all, if none is named")
    arguments, template = parser.parse_args(), extract()

    if arguments.command == "template":
        write(template, arguments.file)
        print(f"{arguments.file}: {len(template)} messages")
        return 0
    if arguments.command == "add":
        try:
            catalogue = new_catalogue(arguments.language, arguments.model_translated)
        except (ValueError, UnknownLocaleError):
            parser.error(f"CLDR has no language {arguments.language}. Give a tag such as fr or pt_BR.")
        path = Path(FOLDER, f"{catalogue.locale}.po")
        if path.exists():
            parser.error(f"{path} is there already. Use update.")
        write(update(catalogue, template), path)
        print(f"{path}: {len(template)} messages")
        return 0
    paths = [Path(FOLDER, f"{language}.po") for language in arguments.languages] or catalogues()
    if absent := [path.stem for path in paths if not path.exists()]:
        parser.error(f"there is no catalogue for {absent[0]}. Use add.")
    if arguments.command == "update":
        for path in paths:
            write(update(read(path), template), path)
        return 0
    found = [f"{path.name}: {problem}" for path in paths for problem in problems(path, template)]
    print("\n".join(found) or "The catalogues are complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
