"""Find the pictures that a story shows: those in its folder, and those that its file holds as `data:` addresses."""

from __future__ import annotations

import base64
import os
import posixpath
import re
from urllib.parse import unquote

from fatum_tui.importing.story import Illustration
from fatum_tui.importing.twine.container import EMBEDDED, TwineStory
from fatum_tui.importing.twine.nodes import PictureTag
from fatum_tui.importing.twine.syntax import Unsupported
from fatum_tui.loading.picture_files import MOST_BYTES, PictureError, decode_picture, path_beside, read_picture
from fatum_tui.model.sanitize import clean_line

_MAX_TOTAL_BYTES = 200 * 1024 * 1024


class StoryPictures:
    """`files` has each picture that was found, by its path in the book. Nothing is downloaded."""

    def __init__(self, story: TwineStory, path: str) -> None:
        self.files: dict[str, bytes] = {}
        self._embedded = story.embedded
        self._path = os.path.abspath(path)
        self._faults: dict[str, str] = {}

    def illustration(self, tag: PictureTag) -> Illustration:
        """Raises `Unsupported` if the picture cannot be shown."""
        address = tag.address.strip()
        if re.match("(?i)(https?:)?//", address):
            raise Unsupported("a picture on the web")
        data = self._embedded.get(address)
        if data is None:
            file = posixpath.normpath(clean_line(unquote(address)).replace("\\", "/"))
        else:
            file = f"pictures/{address.removeprefix(EMBEDDED)}.{'jpg' if data.startswith('/9j/') else 'png'}"
        if file not in self.files and file not in self._faults:
            self._faults[file] = self._read(file, data)
        if self._faults[file]:
            raise Unsupported(self._faults[file])
        description = clean_line(tag.description) or re.sub(
            "[-_]", " ", posixpath.splitext(posixpath.basename(file))[0]
        )
        return Illustration(description.strip() or file, file=file)

    def _read(self, file: str, encoded: str | None) -> str:
        """Add a picture to `files`, or say why not."""
        try:
            data = read_picture(path_beside(self._path, file)) if encoded is None else base64.b64decode(encoded + "==")
        except (PictureError, ValueError):
            return "a picture that cannot be read from the story's folder"
        if len(data) > MOST_BYTES or len(data) + sum(map(len, self.files.values())) > _MAX_TOTAL_BYTES:
            return "a picture past the limit of 10 MB, or of 200 MB in all"
        try:
            decode_picture(data)
        except PictureError:
            return "a picture that is not a PNG or a JPEG of at most 4,096 pixels a side"
        self.files[file] = data
        return ""
