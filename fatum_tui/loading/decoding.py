"""Files as people save them, made into the text that they meant. Lines keep their numbers."""

import codecs
import re
import unicodedata

from fatum_tui.model.cleaning import clean

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ODD_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_UNSEEN = "\u00ad\u200c\u200d"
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
        # Sound UTF-8 beside the bad byte means a mixed or damaged file, which no one encoding reads rightly.
        if encoding or not data.decode("utf-8", "ignore").isascii():
            raise _fault(before, "is damaged, or in another encoding than the rest. Type it again") from None
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            raise _fault(before, "is in an encoding that cannot be told. Save the file as UTF-8") from None
    if "\0" in text.rstrip("\0") or (text and not text.strip("\0")):
        raise _fault(text[: text.index("\0")], "is a zero byte, so this is not plain text. Save it as UTF-8 text")
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    if len(data) >= 4 and data[1] == data[3] == 0 and data[0] and data[2]:
        return "utf-16-le"
    if len(data) >= 4 and data[0] == data[2] == 0 and data[1] and data[3]:
        return "utf-16-be"
    return None


def _fault(before: str, rest: str) -> Undecodable:
    return Undecodable(f"the character here {rest}.", before.count("\n") + 1, len(before) - before.rfind("\n"))


def tidy(text: str) -> str:
    """Mend what an editor, a word processor or a web page does to YAML, wherever it can mean only one thing."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not _is_ordinary(text):
        text = re.sub("[\u200b\u2060\ufffe\uffff]", "", text)
        text = re.sub("[^\t\n]+", lambda stretch: clean(stretch[0]), text)
        text = _mend_spaces(text)
    elif " \n" in text:
        text = re.sub(r"(?<! ) ++$", "", text, flags=re.MULTILINE)
    return composed(text)


def _is_ordinary(text: str) -> bool:
    return text.replace("\n", "").isprintable()


def _mend_spaces(text: str) -> str:
    text = re.sub(f"(?m)(?<!{_ANY_SPACE}){_ANY_SPACE}++$", "", text)
    text = re.sub(f"(?m)^[- \t{_ODD_SPACES}{_UNSEEN}]++", _mend_indentation, text)
    # A no-break space within prose is meant; one that parts a key from its value, or two entries, is not.
    text = re.sub(f"(?m)(?:^[- \t]*+|[{{\\[,]{_ANY_SPACE}*+)[\"']?[\\w.<-]++[\"']?:{_ANY_SPACE}++", _plain_spaces, text)
    text = re.sub(f"[,{{\\[]{_ANY_SPACE}++|(?<!{_ANY_SPACE}){_ANY_SPACE}++(?=[#}}\\]])", _plain_spaces, text)
    if "\t" not in text:
        return text
    if not re.search(r"(?m)^ ++[^#]", text):
        # With no line indented by spaces, a tab is one level: as wide as "- ", unless spaces do that job.
        level = "    " if re.search(r"(?m)^\t++ ", text) else "  "
        text = re.sub(r"(?m)^\t+", lambda tabs: level * len(tabs[0]), text)
    # Tabs that are left in the indentation stay for YAML to refuse, since their width is unknown.
    return re.sub(r"(?m)^([ \t]*+)([^\n]*+)", _mend_tabs, text)


def _mend_tabs(line: re.Match[str]) -> str:
    indentation, rest = line.groups()
    return (indentation.replace("\t", " ") if rest.startswith("#") else indentation) + rest.replace("\t", " ")


def _mend_indentation(found: re.Match[str]) -> str:
    return _plain_spaces(found) if found[0].isascii() else re.sub(f"[{_UNSEEN}]", "", _plain_spaces(found))


def _plain_spaces(found: re.Match[str]) -> str:
    return found[0] if found[0].isascii() else re.sub(f"[{_ODD_SPACES}]", " ", found[0])


def composed(text: str) -> str:
    """NFC, in linear time: sorting a run of combining marks is quadratic, so runs longer than any script's are cut."""
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    marks = "".join(c for c in sorted(set(text)) if unicodedata.combining(unicodedata.normalize("NFD", c)[0]))
    if marks and len(text) > _LONGEST_RUN_OF_MARKS:
        text = re.sub(f"([{marks}]{{{_LONGEST_RUN_OF_MARKS}}})[{marks}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)
