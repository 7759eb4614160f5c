"""Name an archive that was given in place of text, or in place of a zip."""

_SIGNATURES = {
    "zip": (0, b"PK\x03\x04"),
    "RAR": (0, b"Rar!\x1a\x07"),
    "7z": (0, b"7z\xbc\xaf\x27\x1c"),
    "gzip": (0, b"\x1f\x8b\x08"),
    "tar": (257, b"ustar\x00"),
    "GNU tar": (257, b"ustar  \x00"),
}


def archive_kind(data: bytes) -> str | None:
    """Name the kind of archive that starts with these bytes, if any does."""
    return next((kind for kind, (offset, mark) in _SIGNATURES.items() if data.startswith(mark, offset)), None)


def archive_message(data: bytes) -> str | None:
    """Say what to do with a file that should be text, if it is an archive."""
    kind = archive_kind(data)
    if kind == "zip":
        return (
            "this is a zip or a word processor's document, not plain text. "
            'Give a zip a name that ends in ".zip", or save a document as UTF-8 text.'
        )
    return kind and f"this is a {kind} archive, and only zips are read. Unpack it, and open the folder."
