"""Parse every passage in the story's format, and find those that the format runs by itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import inf
from typing import TypeGuard

from fatum_tui.importing.story import Omission, ParagraphBreak, Remark, Var
from fatum_tui.importing.twine.chapbook import MARGINS, ChapbookParser
from fatum_tui.importing.twine.container import TwinePassage, TwineStory
from fatum_tui.importing.twine.harlowe.markup import HarloweParser
from fatum_tui.importing.twine.javascript import parse_statements
from fatum_tui.importing.twine.language import language_of
from fatum_tui.importing.twine.limits import PieceCount
from fatum_tui.importing.twine.nodes import Inclusion, Markup, Nodes, Output, Rewrite, Setter, Silent, Styling, nodes_in
from fatum_tui.importing.twine.sugarcube.markup import SugarCubeParser
from fatum_tui.text.added_labels import added_labels

#: In nodes.
_LARGEST_REPEATED = 1000
_SIGNS_OF_FORMATS = {
    "sugarcube": r"<<(?:set|if|link|goto|include|print|button)\b",
    "harlowe": r"\((?:set|if|link|link-goto|go-?to|display|print):",
    "chapbook": r"(?m)^--$|^\[(?:if|after|continue)\b.*\]$|\{embed ",
}
#: What SugarCube shows beside every passage.
_SIDEBAR = ("StoryBanner", "StorySubtitle", "StoryCaption", "StoryMenu", "StoryShare")
_SUGARCUBE_PASSAGES = {
    *_SIDEBAR,
    *(
        "StoryInit",
        "PassageReady",
        "PassageHeader",
        "PassageFooter",
        "PassageDone",
        "StoryDisplayTitle",
        "StoryInterface",
    ),
}
_SPECIAL_TAGS = {
    "harlowe": {"startup", "header", "footer", "debug-startup", "debug-header", "debug-footer"},
    "sugarcube": {"widget", "init"},
}


class PassageIndex:
    """The passages of a story by name, parsed. `dialect` is "harlowe", "sugarcube", "chapbook" or "other"."""

    def __init__(self, story: TwineStory) -> None:
        self.count = PieceCount()
        self.notes: list[Omission | Remark] = []
        self.dialect = _dialect(story)
        self.language = language_of(story)
        self.labels = added_labels(self.language)
        self.passages: dict[str, TwinePassage] = {}
        self._script: list[Markup] = []
        self._joins_lines = False
        self._sizes: dict[tuple[str, bool], float] = {}
        self._by_tag: dict[str, Nodes] = {}
        for passage in story.passages:
            self._add(passage)
        self._by_trimmed_name = {" ".join(name.split()): name for name in reversed(self.passages)}
        self.widgets: dict[str, Nodes] = {}
        self.parser = self._prepare_parser()
        self.nodes = {name: self.parser.parse(passage) for name, passage in self.passages.items()}
        if isinstance(self.parser, HarloweParser) and self.parser.macros.stored_changers:
            self.nodes = {name: self.parser.parse(passage) for name, passage in self.passages.items()}

    def _add(self, passage: TwinePassage) -> None:
        whole = passage.spot(0, len(passage.text))
        if "stylesheet" in passage.tags:
            self._script += [Styling("the style sheet", whole)] * bool(passage.text.strip())
        elif "script" in passage.tags:
            self._read_script(passage)
        elif any(tag.startswith("Twine.") for tag in passage.tags):
            is_private = "Twine.private" in passage.tags
            self.notes.append(Remark(passage.text) if is_private else whole.omit("a picture, a sound or a video"))
        elif passage.name in self.passages:
            self.notes.append(whole.omit(f"a second passage named '{passage.name}'"))
        else:
            self.passages[passage.name] = passage

    def _read_script(self, passage: TwinePassage) -> None:
        """Take from a script what only sets variables or the format's interface. Any other script is left out whole."""
        code, joining = re.subn(r"(?m)^\s*?Config\.passages\.nobr *= *true", "", passage.text)
        self._joins_lines |= bool(joining)
        whole = passage.spot(len(passage.text) - len(passage.text.lstrip()), len(passage.text))
        nodes = parse_statements(code, whole)
        if all(isinstance(node, Setter | Styling) for node in nodes) and (self.dialect == "sugarcube" or not nodes):
            self._script += nodes
        else:
            self.notes.append(whole.omit("JavaScript"))

    def _prepare_parser(self) -> HarloweParser | SugarCubeParser | ChapbookParser:
        if self.dialect == "harlowe":
            return HarloweParser(self.count, self.labels)
        if self.dialect != "sugarcube":
            return ChapbookParser(self.count, is_chapbook=self.dialect == "chapbook")
        parser = SugarCubeParser(self.count, self._joins_lines, self.labels)
        self.widgets = parser.macros.widgets
        for passage in self.passages.values():
            # One widget may use another that is defined further on.
            self.widgets.update(dict.fromkeys(re.findall(r"""<<widget\s+["']?([\w-]+)""", passage.text), ()))
        return parser

    def find(self, name: str) -> str | None:
        """Give the name of the passage that a link means. Twee trims names, so spaces need not match."""
        if name in self.passages:
            return name
        trimmed = " ".join(name.split())
        return self._by_trimmed_name.get(trimmed, self._by_trimmed_name.get(trimmed.strip("\"'")))

    def is_special(self, name: str) -> bool:
        """Say whether a passage has some job other than being visited."""
        is_named = name == "StoryAuthor" or (self.dialect == "sugarcube" and name in _SUGARCUBE_PASSAGES)
        return is_named or bool(_SPECIAL_TAGS.get(self.dialect, set()).intersection(self.passages[name].tags))

    def is_too_large_to_repeat(self, name: str) -> bool:
        """Say whether a passage includes others that, written out, would be very long or would never end."""
        return self._size(name, is_widget=False) - sum(1 for _ in nodes_in(self.nodes[name])) > _LARGEST_REPEATED

    def _size(self, name: str, is_widget: bool) -> float:
        key = name, is_widget
        if key not in self._sizes:
            self._sizes[key] = inf
            self._sizes[key] = sum(
                1 + self._size(each.target, each.arguments is not None)
                if isinstance(each, Inclusion) and isinstance(each.target, str)
                else 1
                for each in nodes_in((self.widgets if is_widget else self.nodes).get(name, ()))
            )
        return self._sizes[key]

    def every_node(self) -> Iterator[Markup]:
        for nodes in (tuple(self._script), *self.nodes.values(), *self.widgets.values()):
            yield from nodes_in(nodes)

    def start_up(self) -> Nodes:
        if self.dialect == "sugarcube":
            return (Silent((*self._script, *self._tagged("init"), *self.nodes.get("StoryInit", ()))),)
        return (*self._script, *self._tagged("startup"))

    def with_header_and_footer(self, name: str) -> Nodes:
        if self.dialect != "sugarcube":
            return (*_off_sidebar(self._tagged("header")), *self.nodes[name], *_off_sidebar(self._tagged("footer")))
        ready, header, footer, done = (
            self.nodes.get(f"Passage{part}", ()) for part in ("Ready", "Header", "Footer", "Done")
        )
        return (Silent(ready), *header, *self.nodes[name], *footer, Silent(done))

    def sidebar(self) -> Nodes:
        """Give what the story format shows beside every passage."""
        parts = [self.nodes[name] for name in _SIDEBAR if self.dialect == "sugarcube" and name in self.nodes]
        parts += (each.body for each in self._tagged("header") + self._tagged("footer") if _is_for_sidebar(each))
        margins = {
            node.name: node.spot for node in self.every_node() if isinstance(node, Setter) and node.name in MARGINS
        }
        parts += ((Output(Var(name), margins[name]),) for name in MARGINS if name in margins)
        if self.dialect == "sugarcube" and (layout := self.passages.get("StoryInterface")):
            parts.append((layout.spot(0, len(layout.text)).omit("an interface of the story's own"),))
        return tuple(node for part in parts for node in (*part, ParagraphBreak()))

    def _tagged(self, tag: str) -> Nodes:
        if tag not in self._by_tag:
            names = sorted(name for name, each in self.passages.items() if tag in each.tags and self.is_special(name))
            self._by_tag[tag] = tuple(node for name in names for node in self.nodes[name])
        return self._by_tag[tag]


def _is_for_sidebar(node: Markup) -> TypeGuard[Rewrite]:
    return isinstance(node, Rewrite) and node.region == "?sidebar"


def _off_sidebar(nodes: Nodes) -> Nodes:
    return tuple(node for node in nodes if not _is_for_sidebar(node))


def _dialect(story: TwineStory) -> str:
    """Give the format that the story names or, if it names none of the three, the one whose macros it uses most."""
    for name in _SIGNS_OF_FORMATS:
        if name in story.story_format.lower():
            return name
    text = "\n".join(passage.text for passage in story.passages)
    counts = {name: len(re.findall(sign, text)) for name, sign in _SIGNS_OF_FORMATS.items()}
    likeliest = max(counts, key=counts.__getitem__)
    return likeliest if counts[likeliest] else "other" if story.story_format or "<%" in text else "sugarcube"
