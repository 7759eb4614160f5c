"""Choose a YAML parser: libyaml, or else PyYAML's own, adjusted to accept the same language."""

from __future__ import annotations

import re
from typing import Any, NoReturn

import yaml
from yaml.scanner import ScannerError

_SPACE_OR_END = "\0 \t\n"
_BLOCK_WORD = re.compile(r"(?:[^\0 \t\n:]++|:(?![\0 \t\n]))*+")
_FLOW_WORD = re.compile(r"(?:[^\0 \t\n:,\[\]{}]++|:(?![\0 \t\n,?\[\]{}]))*+")
_SPACES = re.compile(r"[ \t\n]*+")
_DOCUMENT_MARKER = re.compile(r"^(?:---|\.\.\.)[\0 \t\n]", re.MULTILINE)
_VERSION = re.compile(r"(?: *+0*+1\.0*+([12])(?![0-9]))?")
_BLOCK_HEADER = re.compile(r"([-+]?)([1-9]?)([-+]?)")


def open_parser(text: str) -> Any:
    """Give a source of events for a normalized text."""
    return yaml.CBaseLoader(text) if yaml.__with_libyaml__ else PythonParser(text)


def is_well_formed(text: str) -> bool:
    parser = open_parser(text)
    try:
        while parser.get_event() is not None:
            pass
    except (yaml.YAMLError, ValueError, OverflowError):
        return False
    return True


class PythonParser(yaml.BaseLoader):
    """PyYAML's parser, with libyaml's rules wherever the two differ. The text's only line break is a newline."""

    def _refuse(self, context: str, start: Any, problem: str) -> NoReturn:
        raise ScannerError(f"while scanning {context}", start, problem, self.get_mark())

    def scan_to_next_token(self) -> None:
        """Skip tabs too, wherever they cannot be indentation."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> yaml.ScalarToken:
        """Scan unquoted text. Inside brackets it may hold "?", and a colon that ends it needs a space."""
        start = end = self.get_mark()
        word = _FLOW_WORD if self.flow_level else _BLOCK_WORD
        pieces: list[str] = []
        gap = ""
        while self.peek() != "#" and not _DOCUMENT_MARKER.match(self.buffer, self.pointer):
            found = self._match(word)[0]
            self.forward(len(found))
            if self.peek() == ":" and self.peek(1) not in _SPACE_OR_END:
                self._refuse("a plain scalar", start, "found unexpected ':'")
            if not found:
                break
            pieces += (gap, found)
            end = self.get_mark()
            gap = self._scan_gap(start)
            if not gap or (not self.flow_level and self.column <= self.indent):
                break
        return yaml.ScalarToken("".join(pieces), True, start, end)

    def _scan_gap(self, start: Any) -> str:
        """Scan the space after a word of unquoted text, and give what it folds to."""
        spaces = self._match(_SPACES)[0]
        self.allow_simple_key = False
        for space in spaces:
            if space == "\t" and self.allow_simple_key and self.column <= self.indent:
                self._refuse("a plain scalar", start, "found a tab character that violates indentation")
            self.allow_simple_key |= space == "\n"
            self.forward()
        return ("\n" * (spaces.count("\n") - 1) or " ") if "\n" in spaces else spaces

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self.buffer, self.pointer)
        assert found is not None
        return found

    def scan_block_scalar_indicators(self, start_mark: Any) -> tuple[bool | None, int | None]:
        """Scan what follows "|" or ">". A comment may come straight after it."""
        before, indentation, after = self._match(_BLOCK_HEADER).groups()
        chomping = before or after
        self.forward(len(chomping + indentation))
        return (chomping == "+" if chomping else None), (int(indentation) if indentation else None)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        self._refuse_tab()
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.column < indent:
            self._refuse_tab()
        return found

    def _refuse_tab(self) -> None:
        if self.peek() == "\t":
            self._refuse("a block scalar", None, "found a tab character where an indentation space is expected")

    def scan_flow_scalar(self, style: str) -> Any:
        """Scan quoted text, refusing an escape that is no character."""
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise ScannerError(None, None, "found invalid Unicode character escape code", start) from None
        return token

    def scan_directive(self) -> Any:
        token = super().scan_directive()
        if token.name not in ("YAML", "TAG"):
            raise ScannerError(None, None, "found unknown directive name", token.start_mark)
        return token

    def scan_yaml_directive_value(self, start_mark: Any) -> tuple[int, int]:
        version = self._match(_VERSION)
        if not version[1]:
            self._refuse("a directive", start_mark, "found incompatible YAML document")
        self.forward(len(version[0]))
        return 1, int(version[1])
