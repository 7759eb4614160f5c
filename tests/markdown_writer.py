"""Write an adventure's plain data as Markdown, knowing nothing of the model. `draw` chooses among equal spellings."""

import json
import re

MARKS = {"scenes": "", "endings": " .ending", "paths": " .path", "pages": " .page"}


def as_markdown(data, draw):
    front = {key: value for key, value in data.items() if key not in MARKS}
    blocks = [f"---\n{yaml_lines(front)}\n---"]
    for section, mark in MARKS.items():
        for id, entry in data.get(section, {}).items():
            entry = {"goto": entry} if isinstance(entry, str) else dict(entry or {})
            title = escaped(entry.pop("title")) + " " if is_line(entry.get("title")) else ""
            heading = f"{title}{{#{id}{mark}}}"
            blocks.append(draw.choice([f"# {heading}", f"{heading}\n==="]))
            blocks += body(entry, draw)
    return "\n\n".join(blocks) + "\n"


def yaml_lines(keys):
    return "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items())


def span(keys):
    return "`" + ", ".join(yaml_lines(keys).split("\n")) + "`"


def is_line(text):
    return isinstance(text, str) and text.strip() == text != "" and "\n" not in text


def escaped(text):
    """Escape what is markup in Markdown, and not in the format's own text."""
    text = re.sub(r"[\[\]<>&`#]|\\(?!\*)|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
    return re.sub(r"^(\d+(?=[.)])|(?=[-+]))", r"\1\\", text)


def paragraphs(text, draw):
    """Give a text's blocks, or None if it has a shape that only YAML can spell."""
    if is_line(text):
        lines = re.sub(r" (?=[A-Za-z]+ )", lambda _: draw.choice("    \n"), escaped(text))
        return [re.sub(r"(?<![*\w\\])\*(\w+)\*(?![*\w])", draw.choice([r"*\1*", r"_\1_"]), lines)]
    if isinstance(text, list):
        parts = [paragraphs(part, draw) for part in text]
        return None if None in parts else [block for part in parts for block in part]
    if not isinstance(text, dict):
        return None
    if "verse" in text:
        return [f"```{'alt: ' + escaped(text['alt']) if 'alt' in text else ''}\n{text['verse']}\n```"]
    if "if" in text and all(is_line(text[key]) for key in ("then", "else") if key in text):
        otherwise = [f"`else` {escaped(text['else'])}"] if "else" in text else []
        return [f"{span({'if': text['if']})} {escaped(text['then'])}", *otherwise]
    return None


def take_text(entry, draw):
    blocks = paragraphs(entry.get("text"), draw)
    if blocks is not None:
        del entry["text"]
    return blocks or []


def take_bullets(entry, draw):
    actions, mark = entry.get("actions"), draw.choice(["-", "-", "*", "1."])
    if not (actions and isinstance(actions, list) and all(is_line(action.get("label")) for action in actions)):
        return []
    return ["\n".join(bullet(dict(action), mark, draw) for action in entry.pop("actions"))]


def body(entry, draw):
    text, bullets = take_text(entry, draw), take_bullets(entry, draw)
    keys = [draw.choice([span(entry), f"```yaml\n{yaml_lines(entry)}\n```"])] if entry else []
    return [*draw.choice([keys + text, text + keys]), *bullets]


def bullet(action, mark, draw):
    label = escaped(action.pop("label"))
    if "goto" in action:
        label = f"[{label}](#{action.pop('goto')})"
    blocks = take_text(action, draw) + take_bullets(action, draw)
    lines = f"{mark} {label} {span(action)}" if action else f"{mark} {label}"
    if blocks and re.match("[A-Z]", blocks[0]):
        lines += "\n" + blocks.pop(0)
    return "\n\n".join([lines, *(re.sub("(?m)^", " " * (len(mark) + 1), block) for block in blocks)])
