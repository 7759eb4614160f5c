"""Writes the page: its title card, its styles and script, the modules that play needs, the book and its pictures."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading.picture_files import picture_path, read_picture
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.session import title_card_of
from fatum_tui.storage.save_folder import folder_stem
from fatum_tui.text import web_page
from fatum_tui.text.direction import is_mostly_right_to_left
from fatum_tui.text.translation import current_language, use_language
from fatum_tui.web.drawing.title import title_card
from fatum_tui.web.elements import BOOK_LANGUAGE, Element, element
from fatum_tui.web.export import pyodide_release
from fatum_tui.web.export.compiled_book import compiled_book
from fatum_tui.web.export.play_modules import play_files
from fatum_tui.web.export.pyodide_release import packed

_STATIC = Path(__file__).parent.parent / "static"
# Each after those that it imports.
_SCRIPTS = ("encoding.js", "storage.js", "python.js", "draw.js", "dice.js", "keys.js", "main.js")
_STYLES = ("base.css", "story.css", "play.css", "dialogs.css")
_EMPTY_TAGS = ("img", "meta", "link")
_PLAIN_COLOUR = "#b5651d"
_PNG_SIGNATURE = b"\x89PNG"
_NOTICE = "Made with Fatum TUI (MIT License). It holds msgpack (Apache License 2.0) and icepool (MIT License)."


def web_page_of(adventure: Adventure, offline: bool) -> bytes:
    """Give the page's bytes. If it is `offline`, it loads `pyodide_release.offline_copy` from beside it."""
    before = current_language()
    use_language(adventure.language)
    try:
        return _document(adventure, offline).encode()
    finally:
        use_language(before)


def _document(adventure: Adventure, offline: bool) -> str:
    style = "".join(map(_static, _STYLES)) + f":root {{ --book: {adventure.colour or _PLAIN_COLOUR}; }}\n"
    # One inline module cannot import another, so they are joined into one.
    script = re.sub(r"^import [^;]*;\n", "", "".join(map(_static, _SCRIPTS)), flags=re.MULTILINE)
    pictures = {file: _data_address(adventure, file) for file, _ in sorted(adventure.pictures)}
    cover = adventure.cover.file if adventure.cover else ""
    head = [
        element("meta", http_equiv="Content-Security-Policy", content=_policy(style, script, offline)),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", name="referrer", content="no-referrer"),
        element("meta", name="description", content=" ".join(adventure.description.split())),
        element("title", adventure.title),
        # Or the browser would ask the server for one.
        element("link", rel="icon", href="data:,"),
    ]
    others = element("template", (element("img", data_picture=file, alt="") for file in pictures if file != cover))
    writer = _HtmlWriter(adventure.language, pictures)
    lines = [
        "<!doctype html>",
        f'<html lang="{escape(current_language())}" dir="{_direction(adventure)}">',
        '<head>\n<meta charset="utf-8">',
        f"<!-- {_NOTICE} -->",
        *map(writer.html, head),
        f"<style>{style}</style>\n</head>\n<body>",
        *map(writer.html, [*_body(adventure), others]),
        f'<script type="application/json" id="contents">{_contents(adventure, offline)}</script>',
        f'<script type="module">{script}</script>\n</body>\n</html>\n',
    ]
    return "\n".join(lines)


def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def _policy(style: str, script: str, offline: bool) -> str:
    """Allow the page's own style and script, and the runtime. That runs from blobs, once its hashes are checked."""
    runtime = (
        () if offline else (folder + name for folder in pyodide_release.ADDRESSES for name in pyodide_release.HASHES)
    )
    directives = {
        "default-src": ["'none'"],
        "script-src": [_hash_source(script), "'wasm-unsafe-eval'", "blob:", *(["'self'"] if offline else [])],
        "connect-src": ["blob:", *runtime],
        "style-src": [_hash_source(style)],
        "img-src": ["data:"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items())


def _hash_source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _direction(adventure: Adventure) -> str:
    words = "".join(map(str, Playthrough.begin(adventure, seed=0).view.text))
    return "rtl" if any(map(is_mostly_right_to_left, (adventure.title, adventure.description, words))) else "ltr"


def _body(adventure: Adventure) -> list[Element]:
    """Give the title card, which shows while the runtime loads, and the places that the script fills."""
    loading = element("p.loading", web_page.loading(), id="loading", hidden=True)
    waiting = [loading, element("noscript", element("p.notice", web_page.needs_script()))]
    card = title_card(title_card_of(adventure), waiting)
    return [
        element("div", id="trouble", role="alert"),
        element("div", element("main.front", card), id="page"),
        element("dialog", id="dialog", aria_labelledby="dialog-title"),
        element("dialog", id="dice", aria_labelledby="dice-title"),
        element("div", id="status", role="status"),
        element("div.unseen", id="announcement", aria_live="polite", aria_atomic="true"),
    ]


def _contents(adventure: Adventure, offline: bool) -> str:
    """Write what the script needs, as `Contents` in `static/types.d.ts`."""
    contents = {
        "runtime": {
            "addresses": [] if offline else pyodide_release.ADDRESSES,
            "copy": pyodide_release.COPY_NAME if offline else "",
            "hashes": pyodide_release.HASHES,
            "lockInfo": pyodide_release.LOCK_INFO,
        },
        "folder": folder_stem(adventure.id),
        "earlierFolders": [folder_stem(prequel.id) for prequel in adventure.prequels],
        "words": web_page.script_words(),
        "modules": packed(json.dumps(play_files(), ensure_ascii=False).encode()),
        "book": packed(compiled_book(adventure)),
    }
    return json.dumps(contents).replace("<", "\\u003c")


def _data_address(adventure: Adventure, file: str) -> str:
    data = read_picture(picture_path(adventure, file))
    return f"data:image/{'png' if data.startswith(_PNG_SIGNATURE) else 'jpeg'};base64,{b64encode(data).decode()}"


class _HtmlWriter:
    """Writes elements as HTML, with every string escaped."""

    def __init__(self, book_language: str, pictures: Mapping[str, str]) -> None:
        self._book_language, self._pictures = book_language, pictures

    def html(self, node: Element | str) -> str:
        if isinstance(node, str):
            return escape(node, quote=False)
        attributes = dict(node.attributes)
        if attributes.get("lang") == BOOK_LANGUAGE:
            attributes["lang"] = self._book_language
        if "data-picture" in attributes:
            attributes["src"] = self._pictures[attributes["data-picture"]]
        opening = "".join([f"<{node.tag}", *(f' {name}="{escape(value)}"' for name, value in attributes.items()), ">"])
        return opening if node.tag in _EMPTY_TAGS else f"{opening}{''.join(map(self.html, node.children))}</{node.tag}>"
