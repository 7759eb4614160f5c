"""Write the laid-out graph as Markdown."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from urllib.parse import quote

from fatum_tui.importing.expressions import all_of, negated
from fatum_tui.importing.story import Assign, Body, Expr, If, Omission, Option, Remark, Show, Story
from fatum_tui.importing.walk import statements_in
from fatum_tui.importing.writing.flow import FlowNode
from fatum_tui.importing.writing.layout import BookLayout
from fatum_tui.importing.writing.names import spelt_as_id
from fatum_tui.importing.writing.prose import JOIN, GuardedParagraph, ProseWriter, paragraphs_of
from fatum_tui.importing.writing.rules import RuleWriter
from fatum_tui.importing.writing.segments import effects_of, segments, text_can_come_first, text_of
from fatum_tui.importing.writing.yaml_text import YamlValue, block, indented, one_line, pairs
from fatum_tui.loading.sections.ids import slug
from fatum_tui.model.errors import Source
from fatum_tui.model.sanitize import clean, clean_line

_LONGEST_SPAN = 110
_LONGEST_ELSE_CHAIN = 20
#: Starts a line that is no part of the book, and holds the position in `sources` of what follows it.
_PLACE = "\0"


class MarkdownWriter:
    def __init__(self, story: Story, layout: BookLayout, rules: RuleWriter) -> None:
        self._story, self._layout, self._rules = story, layout, rules
        self._prose, self._yaml_prose = ProseWriter(rules, markdown=True), ProseWriter(rules, markdown=False)
        self._folder = os.path.dirname(story.passages[0].source.file)
        self._endings: dict[tuple[str, str], str] = {}
        self._new_endings: list[list[str]] = []
        self._sources: list[Source] = []

    def write(self, start: FlowNode, notes: Iterable[Omission | Remark]) -> tuple[str, list[Source]]:
        """Give the book, and for each of its lines the place in the story that it comes from."""
        story, ids = self._story, self._layout.ids
        blocks = [self._comment(note) for note in notes]
        header: dict[str, YamlValue] = {
            "id": spelt_as_id(story.id) or slug(story.title).strip("-")[:80] or "story",
            "title": clean_line(story.title) or "Story",
            **({"author": clean_line(story.author)} if story.author.strip() else {}),
            **({"language": story.language} if story.language else {}),
            "start": ids[start],
        }
        opening: list[str] = []
        if story.name_question is not None:
            header |= {"start": (first := self._layout.names.new("opening")), "ask_name": True}
            header |= {"default_name": clean_line(story.default_name)} if story.default_name.strip() else {}
            blocks += [["# {#" + first + "}"], *self._text((Show(story.name_question),))]
            blocks += self._keys({"creation": ids[start]})
        elif start.exit != "menu":
            header["start"] = first = self._layout.names.new("opening")
            # A call may return to this scene.
            when: dict[str, YamlValue] = (
                {"at": first, "not": {"visited": first}} if self._layout.calls else {"at": first}
            )
            opening = block({"interrupts": {first: {"when": when, "goto": ids[start]}}}, 50)
            note = f"A run must start in a scene. This one is never shown: its interrupt leads on to {ids[start]}."
            blocks += [["# {#" + first + "}"], self._comment(Remark(note))]
        for node in ids:
            blocks += self._headed(node) + self._new_endings
            self._new_endings = []
        if not self._endings:
            header["endless"] = True
        front = ["---", *block(header), *self._declarations(), *opening, "---"]
        lines, sources, source = [], [], start.source
        for line in _joined([front, *blocks]):
            if line.lstrip().startswith(_PLACE):
                source = self._sources[int(line.strip(_PLACE + " "))]
            else:
                lines.append(line)
                sources.append(source)
        return "\n".join(lines) + "\n", sources

    def _declarations(self) -> list[str]:
        lines = []
        for key, section in self._rules.declarations().items():
            lines += [f"{key}:", *indented(block(section, 110))] if isinstance(section, dict) else block({key: section})
        return lines

    def _place(self, source: Source) -> str:
        self._sources.append(source)
        return f"{_PLACE}{len(self._sources) - 1}"

    def _comment(self, note: Omission | Remark) -> list[str]:
        if isinstance(note, Remark):
            text = note.text.strip()
        else:
            file = os.path.relpath(note.source.file or ".", self._folder or ".").replace(os.sep, "/")
            text = f"Not carried over, from {file} line {note.source.line}: {note.what}."
            text += ("\n" if "\n" in note.original else " ") + note.original.strip()
        text = re.sub("--(!?)>", r"--\1 >", clean(text.expandtabs(4))).strip()
        return [line.rstrip() for line in f"<!-- {text} -->".split("\n")]

    def _headed(self, node: FlowNode) -> list[list[str]]:
        name, steps = self._layout.ids[node], tuple(node.steps)
        if node.passage.is_page:
            title = self._prose.line((Show(node.passage.title),))
            return [[self._place(node.source), f"# {title} {{#{name} .page}}"], *self._text(steps)]
        if node in self._layout.endings:
            self._endings[node.passage.name, node.ending_title] = name
            return [self._ending_heading(node, name), *self._text(steps)]
        if node.exit != "menu":
            text, effects = self._path(steps)
            keys = self._keys({**effects, **self._exit(node)})
            return [[self._place(node.source), f"# {{#{name} .path}}"], *text, *keys]
        title = self._prose.line((Show(node.passage.title),))
        heading = [self._place(node.source), f"# {title}{' ' * bool(title)}{{#{name}}}"]
        if node in self._layout.said:
            enter, text = self._effects(steps), self._comments(steps)
        else:
            enter, text = self._effects(effects_of(steps)), self._text(text_of(steps))
        return [heading, *self._keys({"enter": enter} if enter else {}), *text, *self._actions(node)]

    def _path(self, steps: Body) -> tuple[list[list[str]], dict[str, YamlValue]]:
        """Give a path's text and its effects. Words that depend on an effect are said by a later one."""
        first, *later = segments(steps)
        if not text_can_come_first(first):
            first, later = (), [first, *later]
        said = tuple(step for part in later for step in part)
        effects = self._effects(effects_of(first)) + [each for part in later for each in self._effects(part)]
        return self._text(text_of(first)) + self._comments(said), {"effects": effects} if effects else {}

    def _comments(self, steps: Body) -> list[list[str]]:
        return [self._comment(each) for each in statements_in(steps) if isinstance(each, Omission | Remark)]

    def _effects(self, steps: Body) -> list[YamlValue]:
        effects: list[YamlValue] = []
        for part in segments(steps):
            if text_can_come_first(part):
                effects += self._said(text_of(part))
                part = effects_of(part)
            for step in part:
                if isinstance(step, Assign):
                    effects.append(self._rules.effect(step))
                elif isinstance(step, If):
                    effects += self._conditional(step)
        return effects

    def _conditional(self, step: If) -> list[YamlValue]:
        then, otherwise = self._effects(step.then), self._effects(step.otherwise)
        if isinstance(step.when, int):
            return then if step.when else otherwise
        if not then:
            return [{"if": self._rules.condition(negated(step.when)), "then": otherwise}] if otherwise else []
        effect: dict[str, YamlValue] = {"if": self._rules.condition(step.when), "then": then}
        return [effect | {"else": otherwise} if otherwise else effect]

    def _said(self, steps: Body) -> list[YamlValue]:
        said: list[YamlValue] = []
        for paragraph in paragraphs_of(steps):
            if isinstance(paragraph, GuardedParagraph) and (words := self._yaml_prose.paragraph(paragraph)):
                guard = all_of(paragraph.guards)
                text: YamlValue = {"picture": paragraph.picture.file, "alt": words} if paragraph.picture else words
                said.append({"say": text if guard is True else {"if": self._rules.condition(guard), "then": text}})
        return said

    def _text(self, steps: Body) -> list[list[str]]:
        blocks = []
        # What an `else` would stand for: that none of the conditions just written holds.
        failed: tuple[Expr, ...] = ()
        for paragraph in paragraphs_of(steps):
            if not isinstance(paragraph, GuardedParagraph):
                blocks.append(self._comment(paragraph))
                continue
            if not (words := self._prose.paragraph(paragraph)):
                continue
            guards, key = paragraph.guards, "if"
            if failed and guards[: len(failed)] == failed and len(failed) < _LONGEST_ELSE_CHAIN:
                guards, key = guards[len(failed) :], "else if"
            else:
                failed = ()
            gap = " "
            if paragraph.picture:
                words, gap = f"![{words}]({quote(paragraph.picture.file)})", "\n\n"
            if guards:
                words = f"`{key}: {one_line(self._rules.condition(all_of(guards)))}`{gap}{words}"
            elif failed:
                words = f"`else`{gap}{words}"
            failed = (*failed, negated(guards[0])) if len(guards) == 1 else ()
            blocks.append(words.split("\n"))
        return blocks

    def _keys(self, keys: dict[str, YamlValue]) -> list[list[str]]:
        line = pairs(keys).replace("return: true", "return") if keys.keys() == {"return"} else pairs(keys)
        if len(line) <= _LONGEST_SPAN and "`" not in line:
            return [[f"`{line}`"]] if keys else []
        return [["```yaml", *block(keys), "```"]]

    def _exit(self, node: FlowNode) -> dict[str, YamlValue]:
        if node.exit == "return":
            return {"return": True}
        if node.exit == "end":
            return {"goto": self._ending(node)}
        if node.exit == "call":
            return {"call": self._layout.ids[node.targets[0]], "then": _short(self._onward(node.targets[1]))}
        if node.exit == "goto":
            onward = self._onward(node.targets[0])
            return onward if "effects" not in onward else {"branch": [onward]}
        *arms, last = map(self._onward, node.targets)
        conditions = map(self._rules.condition, node.conditions)
        return {"branch": [*({"when": when, **arm} for when, arm in zip(conditions, arms, strict=True)), _short(last)]}

    def _onward(self, node: FlowNode) -> dict[str, YamlValue]:
        """Give the keys of a path that leads to a node, or that is the node if it has no heading."""
        if node in self._layout.ids:
            return {"goto": self._layout.ids[node]}
        return {**self._path(tuple(node.steps))[1], **self._exit(node)}

    def _ending(self, node: FlowNode) -> str:
        key = node.passage.name, node.ending_title
        if key not in self._endings:
            name = self._endings[key] = self._layout.names.new(spelt_as_id(f"{node.passage.name}-end"))
            self._new_endings.append(self._ending_heading(node, name))
        return self._endings[key]

    def _ending_heading(self, node: FlowNode, name: str) -> list[str]:
        words = node.passage.name.partition("(")[0].rpartition(".")[2].replace("_", " ").strip()
        title = self._prose.line((Show(node.ending_title or node.passage.title or words[:1].upper() + words[1:]),))
        return [self._place(node.source), f"# {title}{' ' * bool(title)}{{#{name} .ending}}"]

    def _actions(self, node: FlowNode) -> list[list[str]]:
        bullets: list[list[str]] = []
        answers: list[YamlValue] = []
        for option, target in zip(node.options, node.targets, strict=True):
            if not option.question:
                bullets.append(self._action(option, target, self._layout.gathers.get(node)))
            elif option.answer:
                answers.append({"is": option.answer, **self._onward(target)})
            else:
                bullets.append(self._question(option, [*answers, self._onward(target)]))
                answers = []
        spaced = (bullet + [""] * ("" in bullet) for bullet in bullets[:-1])
        return [[line for bullet in (*spaced, bullets[-1]) for line in bullet]] if bullets else []

    def _question(self, option: Option, answers: list[YamlValue]) -> list[str]:
        keys: dict[str, YamlValue] = {} if option.when is True else {"when": self._rules.condition(option.when)}
        keys |= {"ask": self._yaml_prose.line((Show(option.question),)), "answers": answers}
        return [self._place(option.source), f"- {self._prose.line(option.label)}", "", *indented(self._keys(keys)[0])]

    def _action(self, option: Option, target: FlowNode, gather: FlowNode | None) -> list[str]:
        """Write a bullet. One that leads to its list's `gather` names no destination."""
        label = self._prose.line(option.label) or "…"
        blocks: list[list[str]] = []
        keys: dict[str, YamlValue] = {}
        if target in self._layout.ids:
            keys = self._onward(target)
        elif target is not gather:
            blocks, keys = self._path(tuple(target.steps))
            if target.exit != "menu" and not (target.exit == "goto" and target.targets[0] is gather):
                keys |= self._exit(target)
        if "goto" in keys:
            label = f"[{label}](#{keys.pop('goto')})"
        first = ["once"] * option.once
        if option.when is not True:
            first.append(pairs({"when": self._rules.condition(option.when)}))
        if not blocks and len(pairs(keys)) < _LONGEST_SPAN // 2 and "`" not in pairs(keys) and keys:
            first, keys = [*first, pairs(keys)], {}
        blocks += self._keys(keys)
        if target.exit == "menu" and target not in self._layout.ids:
            blocks += self._actions(target)
            if then := self._layout.gathers.get(target):
                text, effects = self._path(tuple(then.steps))
                blocks += text + self._keys({**effects, **self._exit(then)})
        head = f"- {label} `{', '.join(first)}`" if first else f"- {label}"
        # A second line in lower case, or a comment, would be taken for more of the label.
        apart = blocks and (blocks[0][0][:1].islower() or blocks[0][0].startswith(("<", "!", "`", "_", "*", JOIN)))
        return [self._place(option.source), head, *[""] * bool(apart), *indented(_joined(blocks))]


def _short(path: dict[str, YamlValue]) -> YamlValue:
    return path["goto"] if path.keys() == {"goto"} else path


def _joined(blocks: list[list[str]]) -> list[str]:
    """Put a blank line between each two blocks."""
    return [line for each in blocks for line in (*each, "")][:-1]
