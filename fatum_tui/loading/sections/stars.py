"""Pair the stars that mark italic and bold."""

# A style is the number of stars that it takes, and also a bit.
ITALIC, BOLD = 1, 2
ESCAPED_STAR = "\\*"
# Keeps two runs of stars apart where their lines are joined with no space. No cleaned text holds it.
STAR_BREAK = "\0"
_STYLES = {"*": (ITALIC,), "**": (BOLD,), "***": (ITALIC, BOLD)}


def star_pairs(tokens: list[str]) -> list[tuple[int, int, int]]:
    """Find each pair: its opening token, its closing token and its style. Odd tokens are markup, even ones prose."""
    pairs = []
    opened: dict[int, int] = {}
    for at in range(1, len(tokens), 2):
        before = tokens[at - 1][-1:] or ("" if at == 1 else "x")
        after = tokens[at + 1][:1] or ("" if at == len(tokens) - 2 else "x")
        for style in _STYLES.get(tokens[at], ()):
            if style in opened and before.strip():
                pairs.append((opened.pop(style), at, style))
            elif after.strip():
                opened[style] = at
    return pairs


def pair_stars(tokens: list[str]) -> dict[int, int]:
    """Count the stars of each token that are markup: 1 italic, 2 bold, 3 both. Unpaired ones are just stars."""
    toggles: dict[int, int] = {}
    for opening, closing, style in star_pairs(tokens):
        for end in (opening, closing):
            toggles[end] = toggles.get(end, 0) + style
    return toggles
