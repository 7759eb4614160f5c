"""Explain why a file could not be read or written."""

import errno

from fatum_tui.model.sanitize import clean_line


def error_reason(error: OSError) -> str:
    """Return the cause of an error as a clause, to follow "because"."""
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
