"""Explain why a file could not be read or written."""

import errno

from fatum_tui.model.sanitize import clean_line

_WINDOWS_SHARING_ERRORS = (32, 33)


def error_reason(error: OSError) -> str:
    """Return the cause of an error as a clause, to follow "because"."""
    if getattr(error, "winerror", None) in _WINDOWS_SHARING_ERRORS:
        return "another program has the file open"
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return "the disk is full"
        case errno.EFBIG:
            return "the file would be too large"
        case errno.EROFS:
            return "the disk is read-only"
        case errno.EACCES | errno.EPERM:
            return "permission is denied"
        case errno.EEXIST | errno.ENOTDIR:
            return "a file stands where a folder should be"
        case errno.EISDIR:
            return "a folder stands where the file should be"
        case errno.ENOENT:
            return "there is no such file or folder"
    message = clean_line(error.strerror or str(error))
    return f'the system says "{message}"'


def output_not_written(error: OSError) -> str:
    if error.errno == errno.EBADF:
        return "the output could not be written, because standard output is closed."
    return f"the output could not be written, because {error_reason(error)}."
