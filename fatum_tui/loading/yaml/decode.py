"""Turn a file's bytes into text."""

from math import inf
from typing import NamedTuple

# Best first. The library's own ranking goes by how natural the text looks, and misreads short UTF-8 files.
_ENCODINGS = ["utf_32", "utf_16", "utf_16_le", "utf_16_be", "utf_8", "cp1252"]
_WITHOUT_A_MARK = ("utf_16_le", "utf_16_be")


class DecodedText(NamedTuple):
    """A file's text, and Python's name for the encoding that it was read in, such as `utf_8` or `cp1252`."""

    text: str
    encoding: str


def decode(data: bytes) -> DecodedText | None:
    """Read bytes in the first encoding that fits them, or give None if none does."""
    # Imported late, since a start from the cache decodes nothing.
    from charset_normalizer import from_bytes

    # The library's scores are not used, so it is given little to score and no score rules an encoding out.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=32, threshold=inf, preemptive_behaviour=False
    )
    readings = [reading for match in matches for reading in (match, *match.submatch)]
    # Almost any bytes fit UTF-16. As in YAML's specification, without a mark it has to start with an ASCII character.
    fitting = [each for each in readings if each.encoding not in _WITHOUT_A_MARK or str(each)[:1].isascii()]
    best = min(fitting, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    return None if best is None else DecodedText(str(best), best.encoding)
