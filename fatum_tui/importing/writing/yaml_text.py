"""Write values as YAML, on one line where they fit."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

YamlValue: TypeAlias = "int | str | Sequence[YamlValue] | Mapping[str, YamlValue]"

_WIDTH = 100
_PLAIN = re.compile(r"[\w][\w-]*+(?: [\w-]++)*+")


def one_line(value: YamlValue) -> str:
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else "'" + value.replace("'", "''") + "'"
    if isinstance(value, Mapping):
        return f"{{{pairs(value)}}}"
    entries = (pairs(each) if isinstance(each, Mapping) and len(each) == 1 else one_line(each) for each in value)
    return f"[{', '.join(entries)}]"


def pairs(mapping: Mapping[str, YamlValue]) -> str:
    """Write a mapping without its braces."""
    return ", ".join(f"{one_line(key)}: {one_line(value)}" for key, value in mapping.items())


def block(mapping: Mapping[str, YamlValue], width: int = _WIDTH) -> list[str]:
    """Write a mapping as lines, and break up each value that is too long for one."""
    lines = []
    for key, value in mapping.items():
        line = f"{one_line(key)}: {one_line(value)}"
        if len(line) <= width or isinstance(value, int | str) or width < _WIDTH // 2:
            lines.append(line)
        elif isinstance(value, Mapping):
            lines += [f"{one_line(key)}:", *indented(block(value, width - 2))]
        else:
            lines += [f"{one_line(key)}:", *(line for each in value for line in indented(_entry(each, width - 4)))]
    return lines


def _entry(value: YamlValue, width: int) -> list[str]:
    if not isinstance(value, Mapping) or (len(value) > 1 and len(one_line(value)) <= width):
        return [f"- {one_line(value)}"]
    first, *rest = block(value, width)
    return [f"- {first}", *indented(rest)]


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]
