"""Explain why a file could not be read or written."""

import errno

from fatum_tui.model.sanitize import clean_line
from fatum_tui.text.translation import _

_WINDOWS_SHARING_ERRORS = (32, 33)


def error_reason(error: OSError) -> str:
    """Return the cause of an error as a clause, to follow "because"."""
    # Translators: a whole main clause, which fills {reason}. Where "because" would change its order, use a colon.
    if getattr(error, "winerror", None) in _WINDOWS_SHARING_ERRORS:
        return _("another program has the file open")
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return _("the disk is full")
        case errno.EFBIG:
            return _("the file would be too large")
        case errno.EROFS:
            return _("the disk is read-only")
        case errno.EACCES | errno.EPERM:
            return _("permission is denied")
        case errno.EEXIST | errno.ENOTDIR:
            return _("a file stands where a folder should be")
        case errno.EISDIR:
            return _("a folder stands where the file should be")
        case errno.ENOENT:
            return _("there is no such file or folder")
    message = clean_line(error.strerror or str(error))
    return _('the system says "{message}"', message=message)


def output_not_written(error: OSError) -> str:
    if error.errno == errno.EBADF:
        return _("the output could not be written, because standard output is closed.")
    return _("the output could not be written, because {reason}.", reason=error_reason(error))
