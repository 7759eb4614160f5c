"""The running count of a run's tests, from which its ending tells how lucky it was."""

from typing import NamedTuple

from fatum_tui.storage.format.codecs import COUNT, Codec, many
from fatum_tui.storage.format.envelope import CorruptFile

MILLION = 1_000_000


class Luck(NamedTuple):
    """The `tests` that had a forecast, how many were `passed`, and the sum of their chances in `millionths`.

    The count began at the journal's entry `since`, which is 0 unless the first release played the start of the run.
    """

    tests: int = 0
    passed: int = 0
    millionths: int = 0
    since: int = 0

    @property
    def expected(self) -> float:
        """How many passes the odds foretold."""
        return self.millionths / MILLION

    def plus(self, other: "Luck") -> "Luck":
        return Luck(
            self.tests + other.tests, self.passed + other.passed, self.millionths + other.millionths, self.since
        )


def _read(data: object) -> Luck:
    counts = many(COUNT).read(data)
    if len(counts) != len(Luck._fields):
        raise CorruptFile
    return Luck(*counts)


LUCK = Codec(_read, tuple)
