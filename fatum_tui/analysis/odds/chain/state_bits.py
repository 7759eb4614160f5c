"""A state as one integer, with a field of bits for each number.

The odds go through hundreds of thousands of states. Packed, one is small, two masks make the next from it, and a third
picks out what a rule read.
"""

from fatum_tui.analysis.odds.chain.liveness import EVERYTHING, slots_in
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import BILLION
from fatum_tui.probability import TooManyResults

# The lowest bits are left for the machine, to say where in the adventure and in an action the state is.
POINT_BITS = 24
POINT = (1 << POINT_BITS) - 1
_WIDTH = 17
_FLAGS = ("event", "status", "ability", "class", "trait", "visited", "once")


class BitField:
    """A number is kept as a code, handed out when it is first met. The lowest bit says whether it is above 0.

    Code 0 is what a number that no longer matters reads as: 0, or for a maximum, one that holds nothing back.
    """

    __slots__ = ("_codes", "_free", "_numbers", "_shift", "mask", "sign")

    def __init__(self, shift: int, width: int, at_rest: int) -> None:
        self._shift = shift
        self.mask = (1 << width) - 1 << shift
        self.sign = 0 if at_rest else 1 << shift
        self._codes, self._numbers = {at_rest: 0}, {0: at_rest}
        self._free = [2, 1]

    def pack(self, number: int) -> int:
        code = self._codes.get(number)
        if code is None:
            code = self._free[number > 0]
            if code << self._shift > self.mask:
                raise TooManyResults
            self._free[number > 0] += 2
            self._codes[number], self._numbers[code] = code, number
        return code << self._shift

    def unpack(self, state: int) -> int:
        return self._numbers[(state & self.mask) >> self._shift]


class StateCodec:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self.fields: list[BitField] = []
        self.bits = POINT_BITS
        for kind in [number.kind for number in adventure.numbers] + ["enemy"] * adventure.enemy_slots:
            width = 1 if kind in _FLAGS else _WIDTH
            self.fields.append(BitField(self.bits, width, BILLION if kind == "maximum" else 0))
            self.bits += width
        self._enemies = sum(field.mask for field in self.fields[len(adventure.numbers) :])
        self._masks = {EVERYTHING: (1 << self.bits) - 1 - POINT}

    def mask(self, live: int) -> int:
        """The fields of some slots, with their timers, and the enemies'."""
        if live not in self._masks:
            mask = self._enemies
            for slot in slots_in(live):
                number = self._adventure.numbers[slot]
                mask |= self.fields[slot].mask
                if number.timer_slot is not None:
                    mask |= self.fields[number.timer_slot].mask
            self._masks[live] = mask
        return self._masks[live]


class LazyNumbers(dict[int, int]):
    """Stands in for a step's list of numbers. It holds those that were written or read, and notes the bits read."""

    __slots__ = ("_fields", "_state", "read")

    def __init__(self, fields: list[BitField], state: int) -> None:
        self._fields, self._state, self.read = fields, state, 0

    def __missing__(self, slot: int) -> int:
        field = self._fields[slot]
        self.read |= field.mask
        number = self[slot] = field.unpack(self._state)
        return number

    def is_positive(self, slot: int) -> bool:
        """Reads one bit, so what depends on no more than this is worked out once for all the numbers above 0."""
        sign = self._fields[slot].sign
        if slot in self or not sign:
            return self[slot] >= 1
        self.read |= sign
        return self._state & sign != 0
