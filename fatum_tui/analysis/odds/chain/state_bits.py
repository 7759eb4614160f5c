"""Packing a state into one integer, with a bit field for each number.

The odds go through hundreds of thousands of states. A packed state is small, two masks make the next state from it,
and a third picks out what a rule read.
"""

from fatum_tui.analysis.odds.chain.liveness import EVERYTHING, slots_in
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.terms import BILLION
from fatum_tui.probability import TooManyResults

# The lowest bits are the number of the state's control point: where it is in the adventure and in an action.
POINT_BITS = 24
POINT_MASK = (1 << POINT_BITS) - 1
_NUMBER_BITS = 17
_ONE_BIT_KINDS = ("event", "status", "ability", "class", "trait", "visited", "once")


class BitField:
    """One number's bits in a packed state. They hold a code, assigned when the value is first met.

    The lowest bit, `sign`, says whether the value is above 0. Code 0 is the `default`, which a dead number reads as:
    0, or for a maximum, one too high to cap anything.
    """

    __slots__ = ("_codes", "_next_code", "_numbers", "_shift", "mask", "sign")

    def __init__(self, shift: int, width: int, default: int) -> None:
        self._shift = shift
        self.mask = ((1 << width) - 1) << shift
        self.sign = 0 if default else 1 << shift
        self._codes, self._numbers = {default: 0}, {0: default}
        # The next unused codes: odd for numbers above 0, and even for the rest.
        self._next_code = {True: 1, False: 2}

    def pack(self, number: int) -> int:
        code = self._codes.get(number)
        if code is None:
            positive = number > 0
            code = self._next_code[positive]
            if (code << self._shift) > self.mask:
                raise TooManyResults
            self._next_code[positive] += 2
            self._codes[number], self._numbers[code] = code, number
        return code << self._shift

    def unpack(self, state: int) -> int:
        return self._numbers[(state & self.mask) >> self._shift]


class StateCodec:
    """The layout of an adventure's packed states: a `BitField` for each slot."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self.fields: list[BitField] = []
        self.bits = POINT_BITS
        for kind in [number.kind for number in adventure.numbers] + ["enemy"] * adventure.enemy_slots:
            width = 1 if kind in _ONE_BIT_KINDS else _NUMBER_BITS
            self.fields.append(BitField(self.bits, width, BILLION if kind == "maximum" else 0))
            self.bits += width
        self._enemies = sum(field.mask for field in self.fields[len(adventure.numbers) :])
        self._masks = {EVERYTHING: (1 << self.bits) - 1 - POINT_MASK}

    def mask(self, live: int) -> int:
        """Return the bits of the `live` slots, of their timers, and of the enemies."""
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
    """A step's numbers, unpacked from a state as they are read. It records the `bits_read`."""

    __slots__ = ("_fields", "_state", "bits_read")

    def __init__(self, fields: list[BitField], state: int) -> None:
        self._fields, self._state, self.bits_read = fields, state, 0

    def __missing__(self, slot: int) -> int:
        field = self._fields[slot]
        self.bits_read |= field.mask
        number = self[slot] = field.unpack(self._state)
        return number

    def is_positive(self, slot: int) -> bool:
        """Test a number by its sign bit alone, so that a result is cached once for all its values above 0."""
        sign = self._fields[slot].sign
        if slot in self or not sign:
            return self[slot] >= 1
        self.bits_read |= sign
        return (self._state & sign) != 0
