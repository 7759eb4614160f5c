"""Serialise plain data with msgpack, inside a versioned and checksummed envelope.

Files may come from strangers, so the size of what is read is bounded at every step.
"""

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
    """Raised for bytes that are damaged, or were not written by this program."""


class NewerFormat(Exception):
    """Raised for an intact file in a format version that this release does not know."""


def pack(data: object) -> bytes:
    """Serialise one object."""
    packed: bytes = msgpack.packb(data, default=_pack_big_integer)
    return packed


def _pack_big_integer(number: int) -> object:
    return msgpack.ExtType(_BIG_INTEGER, number.to_bytes(number.bit_length() // 8 + 1, "big", signed=True))


def _unpack_big_integer(code: int, data: bytes) -> int:
    if code != _BIG_INTEGER or len(data) > _MOST_INTEGER_BYTES:
        raise CorruptFile
    return int.from_bytes(data, "big", signed=True)


def unpack(data: bytes) -> Any:
    """Deserialise exactly one object. Its arrays become tuples."""
    (only,) = unpack_several(data, 1)
    return only


def unpack_several(data: bytes, count: int) -> list[Any]:
    """Deserialise exactly `count` objects that were packed one after another."""
    containers = iter(range(_MOST_CONTAINERS))

    def counted(container: T) -> T:
        if next(containers, None) is None:
            raise CorruptFile
        return container

    try:
        # Skipping allocates nothing, and shows that each array is really as long as it claims.
        validator = msgpack.Unpacker(max_buffer_size=len(data) + 1)
        validator.feed(data)
        for _ in range(count):
            validator.skip()
        if validator.tell() != len(data):
            raise CorruptFile
        unpacker = msgpack.Unpacker(
            max_buffer_size=len(data) + 1,
            max_map_len=len(data),
            use_list=False,
            list_hook=counted,
            object_hook=counted,
            ext_hook=_unpack_big_integer,
        )
        unpacker.feed(data)
        return [unpacker.unpack() for _ in range(count)]
    except (msgpack.UnpackException, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise CorruptFile from error


def skip(data: bytes, count: int) -> int:
    """Return the offset after the first `count` of the objects that were packed one after another."""
    unpacker = msgpack.Unpacker(max_buffer_size=len(data) + 1)
    unpacker.feed(data)
    try:
        for _ in range(count):
            unpacker.skip()
    except (msgpack.UnpackException, ValueError) as error:
        raise CorruptFile from error
    offset: int = unpacker.tell()
    return offset


def deflate(data: bytes) -> bytes:
    return zlib.compress(data)


def inflate(data: bytes) -> bytes:
    """Decompress at most `MOST_BYTES`, or raise `CorruptFile`."""
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(data, MOST_BYTES)
    except zlib.error as error:
        raise CorruptFile from error
    if not inflater.eof:
        raise CorruptFile
    return inflated


def _checksum(kind: str, version: int, body: bytes) -> int:
    # It covers the version too, so that a flipped bit there reads as damage and not as a later release.
    return zlib.crc32(body, zlib.crc32(f"{kind} {version} ".encode()))


def wrap(kind: str, version: int, body: object) -> bytes:
    """Return the bytes of a whole file. The envelope is the same in every format version."""
    packed = pack(body)
    return pack((kind, version, _checksum(kind, version, packed), packed))


def unwrap(kind: str, newest: int, data: bytes) -> Any:
    """Check the envelope of a file, and return its body. Raises `CorruptFile` or `NewerFormat`."""
    match unpack(data):
        case (str(found), int(version), int(checksum), bytes(body)) if found == kind and version >= 1:
            if checksum == _checksum(kind, version, body):
                if version > newest:
                    raise NewerFormat
                return unpack(body)
    raise CorruptFile
