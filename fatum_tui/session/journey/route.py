"""Defines `Route`: the way that one run has taken, read from its journal."""

from typing import NamedTuple

from fatum_tui.session.journey.discover import way_id
from fatum_tui.storage.format.paged_log import Chunk, PagedLog
from fatum_tui.storage.format.save import StoredRun


class Leg(NamedTuple):
    """One move, by id. The run's opening has no `origin`."""

    origin: str | None
    action: str
    destination: str


class Route:
    """The legs of a run. It reads only what has changed in the journal, so it follows a move or an undo cheaply."""

    def __init__(self) -> None:
        self._legs: list[Leg] = []
        self._first_taken: dict[Leg, int] = {}
        #: The turn on which each place was first reached, in that order.
        self.arrivals: dict[str, int] = {}
        self._journal = PagedLog()

    def __contains__(self, leg: Leg) -> bool:
        return leg in self._first_taken

    def first_leg_to(self, place: str) -> Leg | None:
        turn = self.arrivals.get(place)
        return None if turn is None else self._legs[turn]

    def follow(self, run: StoredRun) -> list[Leg]:
        """Bring the route into line with the run as it now stands, and return the legs that it had to read."""
        known, journal = self._journal, run.journal
        if journal.compressed == known.compressed and journal.open.data.startswith(known.open.data):
            added = Chunk(journal.open.entries - known.open.entries, journal.open.data[len(known.open.data) :])
            unread = PagedLog(open=added)
        else:
            shared = 0
            for ours, theirs in zip(known.compressed, journal.compressed, strict=False):
                if ours != theirs:
                    break
                shared += 1
            self._cut_to(sum(chunk.entries for chunk in journal.compressed[:shared]))
            unread = PagedLog(journal.compressed[shared:], journal.open)
        kept = len(self._legs)
        for move in run._replace(journal=unread).moves(lenient=True):
            self._add(Leg(self._legs[-1].destination if self._legs else None, way_id(move), move.place))
        self._journal = journal
        return self._legs[kept:]

    def _add(self, leg: Leg) -> None:
        self._first_taken.setdefault(leg, len(self._legs))
        self.arrivals.setdefault(leg.destination, len(self._legs))
        self._legs.append(leg)

    def _cut_to(self, length: int) -> None:
        while len(self._legs) > length:
            leg = self._legs.pop()
            if self._first_taken[leg] == len(self._legs):
                del self._first_taken[leg]
            if self.arrivals[leg.destination] == len(self._legs):
                del self.arrivals[leg.destination]
