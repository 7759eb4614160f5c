"""Codecs convert between Python values and the plain data that is stored.

Reading checks every type and cleans every text, and raises `CorruptFile` for anything unexpected.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from fatum_tui.model.sanitize import clean
from fatum_tui.storage.format.envelope import CorruptFile

T = TypeVar("T")
_REQUIRED: Any = object()
_TAG = "is"


class Codec(NamedTuple, Generic[T]):
    """Converts one type of value to plain data and back. Without `write`, the value is stored as it is."""

    read: Callable[[Any], T]
    write: Callable[[T], object] | None = None

    def encode(self, value: T) -> object:
        """Return the plain data for a value."""
        return value if self.write is None else self.write(value)


class Field(NamedTuple):
    """How one attribute of a record is stored: under `key` (by default its own name), unless it equals `default`."""

    codec: Codec[Any]
    default: object = _REQUIRED
    key: str | None = None


def expect(data: object, kind: type[T]) -> T:
    """Return the data if it has exactly this type, or raise `CorruptFile`."""
    if type(data) is not kind:
        raise CorruptFile
    return data


def within(low: int, high: int) -> Codec[int]:
    """Make a codec for an integer from `low` to `high`, both included."""

    def read(data: object) -> int:
        number = expect(data, int)
        if not low <= number <= high:
            raise CorruptFile
        return number

    return Codec(read)


TEXT = Codec(lambda data: clean(expect(data, str)))
LINE = Codec(lambda data: clean(expect(data, str)).replace("\n", " "))
INTEGER = Codec(lambda data: expect(data, int))
COUNT = within(0, 2**53)
BOOLEAN = Codec(lambda data: expect(data, bool))
BYTES = Codec(lambda data: expect(data, bytes))


def one_of(*words: str) -> Codec[Any]:
    """Make a codec for one of a fixed set of words."""

    def read(data: object) -> str:
        if expect(data, str) not in words:
            raise CorruptFile
        return str(data)

    return Codec(read)


def optional(codec: Codec[T]) -> Codec[T | None]:
    """Make a codec that also accepts None."""
    return Codec(
        lambda data: None if data is None else codec.read(data),
        lambda value: None if value is None else codec.encode(value),
    )


def many(codec: Codec[T]) -> Codec[tuple[T, ...]]:
    """Make a codec for a tuple of any length."""
    write = codec.write
    return Codec(
        lambda data: tuple(map(codec.read, expect(data, tuple))),
        None if write is None else lambda values: list(map(write, values)),
    )


def by_id(codec: Codec[T]) -> Codec[dict[str, T]]:
    """Make a codec for a map from ids to values that are stored as they are."""
    return Codec(lambda data: {LINE.read(key): codec.read(value) for key, value in expect(data, dict).items()})


#: Ids with their numbers, stored as a map.
NUMBER_PAIRS = Codec(lambda data: tuple(by_id(INTEGER).read(data).items()), dict)


def lazy(codec: Callable[[], Codec[T]]) -> Codec[T]:
    """Look a codec up when it is used, so that a recursive type can refer to itself."""
    return Codec(lambda data: codec().read(data), lambda value: codec().encode(value))


def record(kind: type[T], /, check: Callable[[T], object] | None = None, **fields: Codec[Any] | Field) -> Codec[T]:
    """Make a codec that stores an object as a map. Each keyword names one of its attributes.

    The stored key is the attribute's name unless a `Field` gives another. Stored keys never change, so when you
    rename an attribute, give its old name as `key`. Unknown keys are ignored, so that a later release can add some
    without a new format version. An object that fails `check` is corrupt.
    """
    table = []
    for name, declared in fields.items():
        field = declared if isinstance(declared, Field) else Field(declared)
        table.append((name, field.key or name, field.codec, field.default))

    def read(data: object) -> T:
        found = expect(data, dict)
        values = {}
        for name, key, codec, default in table:
            values[name] = codec.read(found[key]) if key in found else default
            if values[name] is _REQUIRED:
                raise CorruptFile
        value = kind(**values)
        if check is not None and not check(value):
            raise CorruptFile
        return value

    def write(value: T) -> object:
        written = {}
        for name, key, codec, default in table:
            field = getattr(value, name)
            if default is _REQUIRED or field != default:
                written[key] = field if codec.write is None else codec.write(field)
        return written

    return Codec(read, write)


def tagged(**kinds: tuple[type, Codec[Any]]) -> Codec[Any]:
    """Make a codec for a union of records. Each keyword is a stored tag, and so never changes."""
    tags = {kind: (tag, codec) for tag, (kind, codec) in kinds.items()}

    def read(data: object) -> Any:
        tag = expect(expect(data, dict).get(_TAG), str)
        if tag not in kinds:
            raise CorruptFile
        return kinds[tag][1].read(data)

    def write(value: object) -> object:
        tag, codec = tags[type(value)]
        return {_TAG: tag, **expect(codec.encode(value), dict)}

    return Codec(read, write)


def decode(codec: Codec[T], data: object) -> T:
    """Read plain data with a codec. Data that is nested too deeply counts as corrupt."""
    try:
        return codec.read(data)
    except RecursionError:
        raise CorruptFile from None
