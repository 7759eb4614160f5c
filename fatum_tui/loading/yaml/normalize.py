"""Files as people save them, made into the text that they meant. Lines keep their numbers."""

import codecs
import re
import unicodedata
from collections.abc import Callable

from fatum_tui.model.sanitize import clean

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ODD_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_UNSEEN = "\u00ad\u200c\u200d"
_WEIGHTLESS = "\u200b\u2060\ufffe\uffff"
_ANY_SPACE = f"[ \t{_ODD_SPACES}]"
_LONGEST_RUN_OF_MARKS = 30


class Undecodable(Exception):
    """Its arguments are a message, a line and a column."""


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as fault:
        before = data[: fault.start].decode(encoding or "utf-8", "replace")
        if encoding or _is_mostly_utf8(data):
            raise _fault(before, "is damaged, or in another encoding than the rest. Type it again") from None
        text = data.decode("cp1252", "replace")
        # Western languages have no long runs of accented letters, but other scripts read as just that.
        if "\ufffd" in text or any(len(set(run[0])) > 3 for run in re.finditer(rb"[\x80-\xff]{5,40}", data)):
            raise _fault(before, "is in an encoding that cannot be told. Save the file as UTF-8") from None
    if "\0" in text.rstrip("\0") or (text and not text.strip("\0")):
        raise _fault(text[: text.index("\0")], "is a zero byte, so this is not plain text. Save it as UTF-8 text")
    return text


def _is_mostly_utf8(data: bytes) -> bool:
    sound = data.decode("utf-8", "ignore")
    return len(sound) - len(sound.encode("ascii", "ignore")) >= len(data) - len(sound.encode())


def _unmarked_utf16(data: bytes) -> str | None:
    if len(data) >= 4 and data[1] == data[3] == 0 and data[0] and data[2]:
        return "utf-16-le"
    if len(data) >= 4 and data[0] == data[2] == 0 and data[1] and data[3]:
        return "utf-16-be"
    return None


def _fault(before: str, rest: str) -> Undecodable:
    return Undecodable(f"the character here {rest}.", before.count("\n") + 1, len(before) - before.rfind("\n"))


def normalize(text: str) -> str:
    """Mend what an editor, a word processor or a web page does to YAML, wherever it can mean only one thing."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    odd = set() if text.replace("\n", "").isprintable() else {c for c in set(text) - {"\n"} if not c.isprintable()}
    for character in odd - {"\t"}:
        if (safe := "" if character in _WEIGHTLESS else clean(character)) != character:
            text = text.replace(character, safe)
    if odd or " \n" in text:
        text = _replace(f"(?<!{_ANY_SPACE}){_ANY_SPACE}++$", "", text)
    if re.search(f"[{_ODD_SPACES}{_UNSEEN}]", "".join(odd)):
        text = _mend_odd_spaces(text)
    if "\t" in odd:
        text = _mend_tabs(text)
    if "```" in text and (fenced := re.fullmatch(r"(?s)(\s*+)```\w*+(\n.*\n)```\s*+", text)):
        text = fenced[1] + fenced[2]
    return composed(text)


def _replace(pattern: str, replacement: str | Callable[[re.Match[str]], str], text: str) -> str:
    """Substitute within lines, a stretch at a time: millions of matches at once would not fit in memory."""
    compiled = re.compile(pattern, re.MULTILINE)
    stretches = []
    start = 0
    while start < len(text):
        end = text.find("\n", start + 100_000) + 1 or len(text)
        stretches.append(compiled.sub(replacement, text[start:end]))
        start = end
    return "".join(stretches)


def _mend_odd_spaces(text: str) -> str:
    odd, unseen = f"[{_ODD_SPACES}]", f"[{_UNSEEN}]"
    indentation = f"^[- \t]*+[{_ODD_SPACES}{_UNSEEN}][- \t{_ODD_SPACES}{_UNSEEN}]*+"
    text = _replace(indentation, lambda found: re.sub(odd, " ", re.sub(unseen, "", found[0])), text)
    after_a_key = f"((?:^[- \t]*+|[{{\\[,]{_ANY_SPACE}*+)[\"']?[\\w.<-]++[\"']?: *+){odd}++"
    text = _replace(after_a_key, r"\1 ", text)
    text = _replace(f"(?<=[,{{\\[]){odd}|{odd}(?=[#}}\\]])", " ", text)
    # A no-break space is meant where French punctuation or a long number wants one. Others came with pasted text.
    return _replace("\u00a0(?<![:«]\u00a0)(?![;:!?»%])(?!(?<=[0-9]\u00a0)[0-9])", " ", text)


def _mend_tabs(text: str) -> str:
    text = _replace(r"^ *+\t[ \t]*+(?=#)", lambda found: found[0].replace("\t", "  "), text)
    text = _replace(r"(?<=\S) *+\t[ \t]*+", " ", text)
    if not re.search(r"(?m)^ ++[^#]", text):
        # With no line indented by spaces, a tab is one level: as wide as "- ", unless spaces do that job.
        return text.replace("\t", "    " if re.search(r"(?m)^\t++ ", text) else "  ")
    # Among lines indented by spaces its width is unknown, so it stays for YAML to refuse.
    return text


def composed(text: str) -> str:
    """NFC, in linear time: sorting a run of combining marks is quadratic, so runs longer than any script's are cut."""
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    marks = "".join(c for c in sorted(set(text)) if unicodedata.combining(unicodedata.normalize("NFD", c)[0]))
    if marks and len(text) > _LONGEST_RUN_OF_MARKS:
        text = re.sub(f"([{marks}]{{{_LONGEST_RUN_OF_MARKS}}})[{marks}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)
