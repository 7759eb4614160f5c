"""Convert nodes to typed values, collecting every problem on the way.

Each conversion takes None for an absent key and then gives its default, as it does after reporting a wrong value.
"""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from collections.abc import Collection, Iterable
from itertools import chain, islice
from typing import NoReturn, TypeVar

from fatum_tui.loading import limits
from fatum_tui.loading.hints.encoding import EncodingNote
from fatum_tui.loading.hints.foreign_syntax import ForeignSyntax
from fatum_tui.loading.yaml.nodes import CURLY_OPENERS, Mapping, Node, Scalar, Sequence
from fatum_tui.model.errors import AdventureError, Problem, Source
from fatum_tui.text.grammar import closest, listed, one_of, quoted

Word = TypeVar("Word", bound=str)

INTEGER = re.compile(r"[-+−–]?[0-9]+")
LARGEST_INTEGER = 10**limits.MOST_DIGITS - 1
BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
NULLS = ("null", "Null", "NULL", "~")
PROSE_KEYS = frozenset(
    ("text", "title", "label", "name", "description", "say", "then", "else", "author", "default_name", "do")
)
_MOST_COMPARISONS = 500_000
_LONGEST_SEARCH = 20_000


class NodeReader:
    """Converts the nodes of one adventure or walkthrough, and keeps its problems and what is left of its limits."""

    def __init__(self) -> None:
        # Each with the unknown name that it is about, if any.
        self._errors: dict[Problem, str | None] = {}
        # Ids that were declared in a wrong place. That is the error, and not each use of them.
        self.misplaced: set[str] = set()
        self._comparisons = 0
        self._line_starts: dict[str, array[int]] = {}
        # By the name of each file: its normalized text, and the encoding that it was read in.
        self.texts: dict[str, str] = {}
        #: Each YAML file without the patches that let parsing go on past a syntax error.
        self.unpatched_yaml: dict[str, str] = {}
        self.encodings: dict[str, str] = {}
        self.encoding_notes: list[EncodingNote] = []
        # Texts to read in place of those files' own, to try a fix.
        self.trial_texts: dict[str, str] = {}
        self.markdown_files: set[str] = set()
        self.bytes_left = limits.MOST_BYTES
        self.nodes_left = limits.MOST_NODES
        self.repeats_left = limits.MOST_REPEATED_CHARACTERS
        # What followed ` #` on the line of a plain scalar, where that looks like more of its prose.
        self.cut_short: dict[Node, str] = {}
        # Lines of a text that look like keys, each with its warning.
        self.keys_in_text: dict[Source, str] = {}
        # Lines of ink or Twine in Markdown, by file and line.
        self.foreign_syntax: dict[tuple[str, int], ForeignSyntax] = {}
        self.stopped = False

    @property
    def problems(self) -> list[Problem]:
        """List the errors by place, each once."""
        causes = [problem for problem, unknown in self._errors.items() if unknown not in self.misplaced]
        quotes_accents = not all(problem.message.isascii() for problem in causes)
        for source, message, garbled in self.encoding_notes:
            # The encoding may well be the cause of the others.
            if self._errors and (garbled or quotes_accents):
                causes.append(Problem(source, message))
        return sorted(dict.fromkeys(causes), key=lambda problem: problem.source)

    @property
    def has_only_unknown_names(self) -> bool:
        return None not in self._errors.values()

    def error(self, place: Node | Source, message: str, unknown: str | None = None) -> None:
        """Add an error. One about an `unknown` name is dropped if that name turns out to be misplaced."""
        unknown = unknown and unknown.removesuffix(".max")
        if unknown in self.misplaced:
            return
        source = place.source if isinstance(place, Node) else place
        if len(self._errors) >= limits.MOST_PROBLEMS:
            self.refuse(source, limits.TOO_MANY_PROBLEMS)
        self._errors[Problem(source, message)] = unknown

    def foreign_message(self, place: Node | Source) -> str:
        """Give the warning for ink or Twine on this line, if it has any, which explains an error there best."""
        found = self.foreign_syntax.get((place.file, place.line))
        return found.message if found and not found.only_if_declared else ""

    def refuse(self, place: Node | Source, message: str) -> NoReturn:
        """Stop at once, with the problems so far: a limit is passed, or nothing more can be read."""
        self.stopped = True
        self._errors[Problem(place.source if isinstance(place, Node) else place, message)] = None
        raise AdventureError(self.problems)

    def finish(self) -> None:
        """Raise `AdventureError` if anything was wrong."""
        if self._errors:
            raise AdventureError(self.problems)

    def suggest(self, word: str, *candidates: Collection[str]) -> str:
        close = self.closest(word, *candidates)
        return "" if close is None else f" Did you mean {quoted(close)}?"

    def closest(self, word: str, *candidates: Collection[str]) -> str | None:
        """Find the candidate that a word misspells, until hundreds of errors in a large book would make that slow."""
        self._comparisons += sum(map(len, candidates))
        return closest(word, chain(*candidates)) if self._comparisons < _MOST_COMPARISONS else None

    def offset_of(self, node: Node) -> int:
        """Give the position at which a node starts in the text of its file."""
        if node.file not in self._line_starts:
            ends = re.finditer("\n", self.texts[node.file])
            self._line_starts[node.file] = array("L", chain([0], (end.end() for end in ends)))
        starts = self._line_starts[node.file]
        return starts[min(node.line, len(starts)) - 1] + node.column - 1

    def locate(self, node: Scalar, words: str) -> Scalar:
        """Find where some words stand within a text that may run over many lines."""
        text, begin = self.texts[node.file], self.offset_of(node)
        starts = self._line_starts[node.file]
        found = text.find(words, begin, begin + min(_LONGEST_SEARCH, 5 * len(node.text) + 200))
        if found < 0:
            return Scalar(node.file, node.line, node.column, words)
        line = bisect_right(starts, found)
        return Scalar(node.file, line, found - starts[line - 1] + 1, words)

    def has_unknown_keys(self, node: Node, keys: Collection[str]) -> bool:
        """Whether `fields` has complained of this node, so that a key it lacks is likely the same mistake."""
        if isinstance(node, Mapping):
            return any(key not in keys for key in node.values)
        return not node.blank

    def is_misspelt(self, node: Node, key: str, keys: Collection[str]) -> bool:
        """Whether one of a mapping's unknown keys looks meant for this one."""
        return isinstance(node, Mapping) and any(
            self.suggest(other, (key,)) for other in node.values if other not in keys
        )

    def require(
        self, node: Node, fields: dict[str, Node], required: Iterable[str], what: str, place: Node | None = None
    ) -> bool:
        """Check that the fields of a node have these keys. The error goes at `place`, by default the node."""
        missing = [key for key in required if key not in fields]
        if missing and (node.blank or isinstance(node, Mapping)):
            unreported = [f'"{key}"' for key in missing if not self.is_misspelt(node, key, fields)]
            if unreported:
                self.error(
                    place or node, f"{what} needs {listed(unreported)}. Add {'them' if len(unreported) > 1 else 'it'}."
                )
        return not missing

    def fields(self, node: Node | None, keys: Collection[str], what: str) -> dict[str, Node]:
        """Give the values of a mapping with fixed keys, without those left empty. `what` is "a scene", say."""
        if not isinstance(node, Mapping):
            if node is not None and not node.blank:
                self.error(node, f"{what} is a mapping, not {kind_of(node)}.{_mapping_hint(node, keys)}")
            return {}
        found = {}
        previous = ""
        for key, value in node.values.items():
            if key not in keys:
                self._unknown_key(node, key, previous, keys, what)
            elif not value.blank:
                found[key] = value
            previous = key
        return found

    def _unknown_key(self, node: Mapping, key: str, previous: str, keys: Collection[str], what: str) -> None:
        place, before = node.keys[key], node.values.get(previous)
        if ":" in key and key.partition(":")[0] in keys:
            self.error(place, missing_space_message(key))
        elif not (node.flow and node.values[key].blank and isinstance(before, Scalar) and not before.style):
            self.error(
                place, f"{what} has no key {quoted(key)}.{self.key_hint(node, key, keys) or f' Use {one_of(keys)}.'}"
            )
        elif previous in keys or not before.blank:
            # Only the first of the pieces that commas cut from a text is reported.
            if previous not in PROSE_KEYS:
                hint = self.suggest(key, keys) or " Put several values in brackets, or text in quotes."
            elif before.text[:1] in CURLY_OPENERS:
                hint = " Curly quotes do not count: put the text in straight quotes."
            else:
                hint = " Put the text in quotes."
            # A code span's braces are not written.
            comma = "a comma" if node.file in self.markdown_files else "a comma inside braces"
            self.error(place, f"{comma} ends the value, so {quoted(key)} is read as a key.{hint}")

    def key_hint(self, node: Mapping, key: str, keys: Collection[str]) -> str:
        """Suggest a fix for an unknown key, if there is a better one than a list of the known keys."""
        return self.suggest(key, [other for other in keys if other not in node.values])

    def lacks_space(self, key: Scalar, value: Node) -> bool:
        """Report `{gold:2}`, which YAML reads as a key with no value."""
        if value.blank and ":" in key.text:
            self.error(key, missing_space_message(key.text))
        return value.blank and ":" in key.text

    def entries(self, node: Node | None, what: str) -> Iterable[tuple[Scalar, Node]]:
        """Give the keys and values of a mapping whose keys are the author's own. Empty values are kept."""
        if isinstance(node, Mapping):
            return zip(node.keys.values(), node.values.values(), strict=True)
        if node is not None and not node.blank:
            dashes = " Leave out the dashes or brackets." if isinstance(node, Sequence) else ""
            self.error(node, f'{what} is a mapping, not {kind_of(node)}. Write each entry as "name: ...".{dashes}')
        return ()

    def string(self, node: Node | None, default: str = "") -> str:
        """Read text as it is written."""
        if isinstance(node, Scalar):
            return node.text
        if node is not None:
            self.error(node, f"text is expected here, but YAML reads this as {kind_of(node)}. Put the text in quotes.")
        return default

    def word(self, node: Node | None, what: str = "an id") -> str | None:
        """Read an id or a keyword, or give None if there is none."""
        if isinstance(node, Scalar):
            return node.word
        if node is not None:
            self.error(node, f"{what} is expected here, not {kind_of(node)}. Write just one, on its own.")
        return None

    def integer(
        self, node: Node | None, default: int = 0, low: int = -LARGEST_INTEGER, high: int = LARGEST_INTEGER
    ) -> int:
        word = self.word(node, "a whole number")
        if node is None or word is None:
            return default
        if not INTEGER.fullmatch(word):
            self.error(node, f"{quoted(word)} is not a whole number. Write one in digits, such as {max(low, 3)}.")
            return default
        # Cut, because Python refuses to convert thousands of digits; what is left is out of range all the same.
        size = int(word.lstrip("-+−–").lstrip("0")[:40] or "0")
        number = -size if word[0] in "-−–" else size
        if not low <= number <= high:
            wanted = f"{low} or more" if number < low else f"{high} or less"
            self.error(node, f"{quoted(word)} is out of range. Write {wanted}.")
            return default
        return number

    def boolean(self, node: Node | None, default: bool = False) -> bool:
        word = self.word(node, "true or false")
        if node is None or word is None:
            return default
        if word.lower() not in BOOLEANS:
            self.error(node, f"{quoted(word)} is neither true nor false. Write true, false, yes or no.")
        return BOOLEANS.get(word.lower(), default)

    def choice(self, node: Node | None, options: tuple[Word, ...]) -> Word:
        """Read one of some keywords, of which the first is the default."""
        word = self.word(node, one_of(options) if node is not None else "")
        for option in options:
            if option == word:
                return option
        if node is not None and word is not None:
            self.error(node, f"{quoted(word)} is not one of {one_of(options)}.{self.suggest(word, options)}")
        return options[0]


def missing_space_message(text: str) -> str:
    return f"a colon needs a space after it. Write {quoted(text.replace(':', ': ', 1))}."


def kind_of(node: Node) -> str:
    if isinstance(node, Scalar):
        return f"the text {quoted(node.text)}"
    return "a list" if isinstance(node, Sequence) else "a mapping"


def _mapping_hint(node: Node, keys: Collection[str]) -> str:
    if not isinstance(node, Scalar):
        return " Leave out the dashes or brackets."
    if node.text in NULLS:
        return " To leave it empty, write nothing after the colon."
    if node.text.partition(":")[0] in keys and ":" in node.text:
        return " Put a space after the colon."
    return f' Write it as "key: value", with keys such as {listed(islice(keys, 3))}.'
