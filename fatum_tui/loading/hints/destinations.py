"""Find the scene, ending or path that some of its words name, as "garden" does `the-garden`."""

import re
from collections.abc import Collection, Iterable, Sequence

from fatum_tui.loading.sections.ids import slug

# Words that more ids than this have do not tell which is meant.
_MOST_ALIKE = 3


class DestinationIndex:
    """Ids by their own words, and by those of their titles. Each title comes with its id."""

    def __init__(self, ids: Iterable[str], titles: Iterable[tuple[str, str]]) -> None:
        self._indexes = _index((name, name) for name in ids), _index(titles)

    def meant_by(self, name: str, allowed: Sequence[Collection[str]]) -> str | None:
        """Give the shortest of the allowed ids that has all the words of a name, or else whose title has."""
        words = _words(name)
        for index in self._indexes if words else ():
            having = set.intersection(*sorted((index.get(word, set()) for word in words), key=len))
            if len(having) <= _MOST_ALIKE:
                found = [each for each in sorted(having) if each != name and any(each in ids for ids in allowed)]
                if found:
                    return min(found, key=len)
        return None


def _index(texts: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for text, name in texts:
        for word in _words(text):
            index.setdefault(word, set()).add(name)
    return index


def _words(text: str) -> list[str]:
    return re.findall(r"[^_-]+", slug(text).casefold())
