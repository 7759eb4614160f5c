"""Tell an author why a file that is not Unicode may show the wrong characters. This never changes how it is read."""

import re
from typing import NamedTuple

from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

HOW_TO_SAVE = 'Save the file as UTF-8: in most editors that is under "Save as", beside "Encoding".'
_PUNCTUATION = "“”‘’„‚«»‹›–—…•\u00a0"
_LONGEST_WORD = 25
_LONGEST_SAMPLE = 1_000_000


class EncodingNote(NamedTuple):
    """What to say of a file's encoding, and where. With `garbled`, it is sure to have been misread."""

    source: Source
    message: str
    garbled: bool


def damaged_utf_8(data: bytes, name: str) -> EncodingNote | None:
    """Find the damage in a file whose other accents are sound UTF-8, if it is such a file."""
    sound = data.decode("utf-8", "ignore")
    lost = len(data) - len(sound.encode())
    if not 0 < lost <= len(sound) - len(sound.encode("ascii", "ignore")):
        return None
    text = data.decode("utf-8-sig", "surrogateescape")
    first = re.search("[\udc80-\udcff]", text)
    assert first is not None
    message = "this file is UTF-8, but the character here is damaged, or in another encoding. Type it again."
    return EncodingNote(place_in(text, first.start(), name), message, True)


def read_as_windows_1252(data: bytes, text: str, name: str) -> EncodingNote:
    """Say that a file was read as Windows-1252, with its first accented word as it was read."""
    first = re.search(f"[^\0-\x7f{_PUNCTUATION}]", text) or re.search("[^\0-\x7f]", text)
    at = first.start() if first else 0
    separator = "[\\s\"'.,:;!?(){}\\[\\]*]"
    before = re.split(separator, text[max(at - _LONGEST_WORD, 0) : at])[-1]
    word = quoted(before + text[at : at + 1] + re.split(separator, text[at + 1 : at + _LONGEST_WORD])[0])
    if damage := damaged_utf_8(data, name):
        effect = f"Until then all of it is read as Windows-1252, which gives {word}. {HOW_TO_SAVE}"
        return damage._replace(message=f"{damage.message} {effect}")
    # Western languages have no long runs of different accented letters, but other scripts read as just that.
    garbled = any(len(set(run)) > 3 for run in re.findall(rb"[\x80-\xff]{5,40}", data[:_LONGEST_SAMPLE]))
    if garbled:
        advice = "It seems to be in the code page of another script, such as Windows-1251 for Cyrillic."
    else:
        advice = "If it is in another code page, its accents are wrong."
    message = f"this file is not UTF-8, so it was read as Windows-1252, which gives {word}. {advice} {HOW_TO_SAVE}"
    return EncodingNote(place_in(text, at - len(before), name), message, garbled)


def place_in(text: str, at: int, name: str) -> Source:
    return Source(name, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
