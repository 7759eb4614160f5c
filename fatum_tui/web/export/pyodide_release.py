"""The release of Pyodide that pages run on: where it is, its hashes, and a copy of it for offline play."""

import json
import zlib
from base64 import b64encode
from hashlib import sha384
from pathlib import Path

from fatum_tui.model.errors import FatumError
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path

#: package.json names the same, and a test holds `HASHES` and `LOCK_INFO` to that package.
VERSION = "314.0.8"
#: The Pyodide project's own address, and then the same CDN's copy of its npm package.
ADDRESSES = (f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/", f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/")
HASHES = {
    "pyodide.mjs": "sha384-VR+eYp8LZKGhhQ7Nql3TONJIMizM0VRxz87k6V7IyuQHElicjy7ULmkOuB2LFR3b",
    "pyodide.asm.mjs": "sha384-zZV4ZBUhsbFzcmaHqwfipWI/BS8YH7Duesu1Rrtyx1HRqFAyz+Mt/HRiMtNyWdwU",
    "pyodide.asm.wasm": "sha384-L3e25SSwmf8Q0I8qcgGD/PNkK1wyivO8lWFSko3xXQZ8uLNcYkZXJlX8LU3oVH/o",
    "python_stdlib.zip": "sha384-ShW1Tjb4ytDLumQGuwRa/PTLxHcN6agBzp2wIRZSJNK8tEt2QMRDnG69N58KhHqM",
}
#: All that Pyodide needs of its lock file, since the page installs no package.
LOCK_INFO = {"abi_version": "2026_0", "arch": "wasm32", "platform": "emscripten_5_0_3", "python": "3.14.2"}
COPY_NAME = f"pyodide-{VERSION}.js"

_HOW_TO_GET = f'Run "npm install pyodide@{VERSION}", and give --runtime node_modules/pyodide.'
_NOTICE = f"""\
// Pyodide {VERSION}, unchanged: each file is compressed and in base64. The page beside this file needs it.
// It is under the Mozilla Public License 2.0, and holds CPython, under the Python Software Foundation License.
// The source and the licences: https://github.com/pyodide/pyodide
"""


def packed(data: bytes) -> str:
    """Compress bytes, and write them in base64, as `unpack` in the page's script expects."""
    return b64encode(zlib.compress(data, 9)).decode()


def offline_copy(folder: str) -> bytes:
    """Wrap the Pyodide in a folder as one script, which is all that a page opened from a disk is allowed to load.

    Raises `FatumError` unless the folder has this very release.
    """
    files = {name: packed(_verified(Path(folder, name))) for name in HASHES}
    return f"{_NOTICE}globalThis.packedPyodide = {json.dumps(files, indent=0)};\n".encode()


def _verified(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise FatumError(f'"{clean_path(path)}" cannot be read, because {error_reason(error)}. {_HOW_TO_GET}') from None
    if f"sha384-{b64encode(sha384(data).digest()).decode()}" != HASHES[path.name]:
        raise FatumError(f'"{clean_path(path)}" is not that of Pyodide {VERSION}. {_HOW_TO_GET}')
    return data
