"""Plain data to bytes and back. What is read comes from strangers, so its size is bounded at every step."""

import zlib
from typing import Any, TypeVar

import msgpack

MOST_BYTES = 16 * 2**20
# An empty map takes one byte in a file and about seventy in memory.
_MOST_CONTAINERS = 200_000
_BIG_INTEGER = 1
_MOST_INTEGER_BYTES = 1000

T = TypeVar("T")


class CorruptFile(Exception):
    """Bytes that are not what this program wrote."""


class NewerFormat(Exception):
    """A sound file, in a format version that this release does not know."""


def pack(data: object) -> bytes:
    packed: bytes = msgpack.packb(data, default=_pack_big_integer)
    return packed


def _pack_big_integer(number: int) -> object:
    return msgpack.ExtType(_BIG_INTEGER, number.to_bytes(number.bit_length() // 8 + 1, "big", signed=True))


def _unpack_big_integer(code: int, data: bytes) -> int:
    if code != _BIG_INTEGER or len(data) > _MOST_INTEGER_BYTES:
        raise CorruptFile
    return int.from_bytes(data, "big", signed=True)


def unpack(data: bytes) -> Any:
    """One object, with tuples for its arrays."""
    (only,) = unpack_several(data, 1)
    return only


def unpack_several(data: bytes, count: int) -> list[Any]:
    """Exactly `count` objects that were packed one after another."""
    containers = iter(range(_MOST_CONTAINERS))

    def counted(container: T) -> T:
        if next(containers, None) is None:
            raise CorruptFile
        return container

    try:
        # Skipping allocates nothing, and shows that each array is really as long as it claims.
        scout = msgpack.Unpacker(max_buffer_size=len(data) + 1)
        scout.feed(data)
        for _ in range(count):
            scout.skip()
        if scout.tell() != len(data):
            raise CorruptFile
        reader = msgpack.Unpacker(
            max_buffer_size=len(data) + 1,
            max_map_len=len(data),
            use_list=False,
            list_hook=counted,
            object_hook=counted,
            ext_hook=_unpack_big_integer,
        )
        reader.feed(data)
        return [reader.unpack() for _ in range(count)]
    except (msgpack.UnpackException, ValueError, TypeError, OverflowError, RecursionError) as fault:
        raise CorruptFile from fault


def deflate(data: bytes) -> bytes:
    return zlib.compress(data)


def inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(data, MOST_BYTES)
    except zlib.error as fault:
        raise CorruptFile from fault
    if not inflater.eof:
        raise CorruptFile
    return inflated


def _checksum(kind: str, version: int, body: bytes) -> int:
    # It covers the version too, so that a flipped bit there is damage and not news from a later release.
    return zlib.crc32(body, zlib.crc32(f"{kind} {version} ".encode()))


def wrap(kind: str, version: int, body: object) -> bytes:
    """A whole file. This outer form is the same in every format version."""
    packed = pack(body)
    return pack((kind, version, _checksum(kind, version, packed), packed))


def unwrap(kind: str, newest: int, data: bytes) -> Any:
    """The body of a whole file."""
    match unpack(data):
        case (str(found), int(version), int(checksum), bytes(body)) if found == kind and version >= 1:
            if checksum == _checksum(kind, version, body):
                if version > newest:
                    raise NewerFormat
                return unpack(body)
    raise CorruptFile
