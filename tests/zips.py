"""Zips as other programs write them."""

import zipfile


class _RawName(zipfile.ZipInfo):
    """An entry whose name is written as the given bytes, and not marked as UTF-8."""

    def _encodeFilenameFlags(self):
        return self.comment, self.flag_bits


def write_zip(path, files, encoding=None, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = _RawName() if encoding else zipfile.ZipInfo()
            entry.filename, entry.comment = name, name.encode(encoding) if encoding else b""
            archive.writestr(entry, content, method)
    return path


def patch_entry(path, offset, data):
    """Overwrite a field of the first entry in the table of contents."""
    whole = bytearray(path.read_bytes())
    start = whole.index(b"PK\x01\x02") + offset
    whole[start : start + len(data)] = data
    path.write_bytes(whole)
