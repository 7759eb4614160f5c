"""A small vocabulary for saying how a value is stored. Reading checks every type, and cleans every text."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from fatum_tui.model.sanitize import clean
from fatum_tui.storage.format.envelope import CorruptFile

T = TypeVar("T")
_REQUIRED: Any = object()
_TAG = "is"


class Codec(NamedTuple, Generic[T]):
    """Without `write`, the value is stored as it is."""

    read: Callable[[Any], T]
    write: Callable[[T], object] | None = None

    def written(self, value: T) -> object:
        return value if self.write is None else self.write(value)


class Field(NamedTuple):
    """How one attribute of a record is stored: under `key` (by default its own name), unless it equals `default`."""

    codec: Codec[Any]
    default: object = _REQUIRED
    key: str | None = None


def expect(data: object, kind: type[T]) -> T:
    if type(data) is not kind:
        raise CorruptFile
    return data


def within(low: int, high: int) -> Codec[int]:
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
    def read(data: object) -> str:
        if expect(data, str) not in words:
            raise CorruptFile
        return str(data)

    return Codec(read)


def optional(shape: Codec[T]) -> Codec[T | None]:
    return Codec(
        lambda data: None if data is None else shape.read(data),
        lambda value: None if value is None else shape.written(value),
    )


def many(shape: Codec[T]) -> Codec[tuple[T, ...]]:
    write = shape.write
    return Codec(
        lambda data: tuple(map(shape.read, expect(data, tuple))),
        None if write is None else lambda values: list(map(write, values)),
    )


def by_id(shape: Codec[T]) -> Codec[dict[str, T]]:
    """A map of values that are stored as they are."""
    return Codec(lambda data: {LINE.read(key): shape.read(value) for key, value in expect(data, dict).items()})


def later(shape: Callable[[], Codec[T]]) -> Codec[T]:
    """For a shape that holds itself."""
    return Codec(lambda data: shape().read(data), lambda value: shape().written(value))


def record(kind: type[T], /, check: Callable[[T], object] | None = None, **fields: Codec[Any] | Field) -> Codec[T]:
    """A map of named fields. One that is given with a default is left out while it has that value.

    Keys that are not known are passed over, so a later release can add some without a new format version.
    """
    table = []
    for name, declared in fields.items():
        field = declared if isinstance(declared, Field) else Field(declared)
        table.append((name, field.key or name, field.codec, field.default))

    def read(data: object) -> T:
        found = expect(data, dict)
        values = {}
        for name, key, shape, default in table:
            values[name] = shape.read(found[key]) if key in found else default
            if values[name] is _REQUIRED:
                raise CorruptFile
        value = kind(**values)
        if check is not None and not check(value):
            raise CorruptFile
        return value

    def write(value: T) -> object:
        written = {}
        for name, key, shape, default in table:
            field = getattr(value, name)
            if default is _REQUIRED or field != default:
                written[key] = field if shape.write is None else shape.write(field)
        return written

    return Codec(read, write)


def tagged(**kinds: tuple[type, Codec[Any]]) -> Codec[Any]:
    """One of several records, told apart by a tag."""
    tags = {kind: (tag, shape) for tag, (kind, shape) in kinds.items()}

    def read(data: object) -> Any:
        tag = expect(expect(data, dict).get(_TAG), str)
        if tag not in kinds:
            raise CorruptFile
        return kinds[tag][1].read(data)

    def write(value: object) -> object:
        tag, shape = tags[type(value)]
        return {_TAG: tag, **expect(shape.written(value), dict)}

    return Codec(read, write)


def read(shape: Codec[T], data: object) -> T:
    try:
        return shape.read(data)
    except RecursionError:
        raise CorruptFile from None
