"""What the last action did: its tests, its narration and its changes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from fatum_tui.engine.results import (
    Amount,
    Blow,
    Change,
    Event,
    Narration,
    Result,
    Roll,
    Round,
    Start,
    Working,
    handfuls,
)
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.rolls import names
from fatum_tui.tui.drawing import dice
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    flow_layout,
    indented,
    joined,
    padded,
    prose,
    space,
    spaced,
    width_of,
    wrapped,
)

_DIE = re.compile(r"(\[[^]]*])")
_LEAST_BESIDE_DICE = 26
_MOST_BLOWS_PARTED = 4
_MOST_FACES_REPEATED = 3


def result_lines(result: Result, width: int, tiles: bool = True, large: bool = False) -> list[Line]:
    """All but the report of a round. Without `tiles` the dice are only written."""
    blocks: list[list[Line]] = []
    if result.fight_ended in ("victory", "defeat"):
        style = "good bold" if result.fight_ended == "victory" else "bad bold"
        blocks.append(wrapped(messages.FIGHT_ENDS[result.fight_ended], width, style))
    for kind, events in groupby(result.events, key=lambda event: isinstance(event, Narration | Roll)):
        if not kind:
            blocks.append(flow_layout((part for event in events for part in _brief(event)), width))
            continue
        for event in events:
            if isinstance(event, Roll):
                blocks.append(_roll(event, width, large) if tiles else _blow([event], BLANK, width))
            elif isinstance(event, Narration):
                blocks.append(prose(event.text, width))
    return spaced(blocks)


def round_lines(round: Round, width: int, tiles: bool = False, terse: bool = False) -> list[Line]:
    """A round, blow by blow, or in one sentence.

    `tiles` draws the reader's dice and leaves air between the blows, and `terse` gives only totals.
    """
    if round.summary:
        mark = _change(Change(name=round.health, kind="resource", amount=round.your_mark, now=0))
        return flow_layout([[TextSegment(messages.summary(round.summary))], mark if round.your_mark else BLANK], width)
    lines: list[Line] = []
    for blow in round.blows:
        opening = blow.events[0] if blow.events else None
        lines += [BLANK] * (tiles and bool(lines) and len(round.blows) <= _MOST_BLOWS_PARTED)
        if tiles and blow.by == "you" and isinstance(opening, Roll) and handfuls(opening.total):
            lines += _roll(opening, width, large=True, after=blow.events[1:])
        else:
            name = [TextSegment(_doer(blow), "accent bold" if blow.by == "you" else "bold")]
            if _says_who(opening, blow):
                name = []
            first, *rest = _blow(blow.events, name, width - 2, blow.by == "enemy", terse) or [BLANK]
            lines += [first, *indented(rest, 2)]
    return lines or wrapped("Nothing comes of it.", width, "quiet")


def _says_who(opening: Event | None, blow: Blow) -> bool:
    """The author's words make a name before them needless."""
    if isinstance(opening, Roll):
        return blow.by == "you" and not (opening.name or opening.total) and opening.verdict.startswith("You")
    return isinstance(opening, Narration) and blow.enemy in str(opening.text[0])


def _doer(blow: Blow) -> str:
    return {"you": "You", "enemy": blow.enemy, "statuses": "Meanwhile"}[blow.by]


def _blow(events: Sequence[Event], lead: Line, width: int, theirs: bool = False, terse: bool = False) -> list[Line]:
    """Tight, with no blank lines: a round has to be taken in at a glance."""
    lines: list[Line] = []
    parts, after_words = [lead], False
    for event in events:
        if isinstance(event, Narration):
            for paragraph in event.text:
                told = prose([paragraph], width)
                if len(told) > 1 or parts != [lead]:
                    lines += [*flow_layout(parts, width, 2), *told[:-1]]
                    parts = []
                parts += told[-1:]
        else:
            if isinstance(event, Roll) and after_words:
                # On the same line, a test's name would read as the story's next sentence.
                lines, parts = [*lines, *flow_layout(parts, width, 2)], []
            parts += _brief(event, theirs, terse)
        after_words = isinstance(event, Narration)
    return [*lines, *flow_layout(parts, width, 2)]


def _brief(event: Event, theirs: bool = False, terse: bool = False) -> list[Line]:
    """An event as short parts, between which a line may break."""
    if isinstance(event, Roll):
        asides = [] if terse else _asides(event)
        return [_name(event, "cool", terse), *_sums(event, terse), _verdict(event, theirs), *asides]
    if isinstance(event, Narration):
        return []
    behind = BLANK if terse else _behind(event.working)
    if isinstance(event, Change):
        return [[*_change(event), *behind]]
    if isinstance(event, Start):
        return [[TextSegment(f"{event.name} "), TextSegment(SIGNS.number(event.value), "bold"), *behind]]
    harm = [TextSegment(f"{event.enemy} "), TextSegment(SIGNS.change(event.amount), "accent bold"), *behind]
    return [[*harm, TextSegment(f" {messages.DOWN}", "accent bold")] if event.downed else harm]


def _name(roll: Roll, style: str, terse: bool = False) -> Line:
    """A test that is named for the skill in its formula is not named twice."""
    return [TextSegment(roll.name, style)] if roll.name and (terse or not named_in_formula(roll)) else BLANK


def named_in_formula(roll: Roll) -> bool:
    return roll.total is not None and roll.name in names(roll.total)


def _change(event: Change) -> Line:
    """Such as "+1 Dim lamp", or "Now Soaked"."""
    if event.kind in ("status", "ability", "trait"):
        before = messages.gained_or_lost(event).removesuffix(event.name)
        return [TextSegment(before, "quiet"), TextSegment(event.name, "accent")]
    style = "accent" if event.kind == "value" else "good" if event.amount > 0 else "bad"
    return [
        TextSegment(SIGNS.change(event.amount), f"{style} bold"),
        TextSegment(f" {messages.changed_name(event)}", style),
    ]


def _behind(working: Working | None) -> Line:
    if working is None:
        return BLANK
    opening, closing = TextSegment(f"({SIGNS.formula(working)}: ", "quiet"), TextSegment(")", "quiet")
    return [space(1), opening, *_fallen(SIGNS.fallen(working), "quiet"), closing]


def _fallen(written: str, style: str = "") -> Line:
    # A blank Fate face is a space, at which a line must not break.
    parts = _DIE.split(written)
    return [
        TextSegment(part.replace(" ", "\xa0"), "face") if n % 2 else TextSegment(part, style)
        for n, part in enumerate(parts)
    ]


def _verdict(roll: Roll, theirs: bool = False) -> Line:
    """An enemy's gets no tick or cross, since its success is not the reader's."""
    if theirs or not roll.verdict:
        return [TextSegment(roll.verdict, "italic")] if roll.verdict else BLANK
    sign, style = {True: ("✓", "good"), False: ("✗", "bad"), None: ("◆", "accent")}[roll.succeeded]
    return [TextSegment(f"{sign} {roll.verdict}", f"{style} bold")]


def _sums(roll: Roll, terse: bool = False) -> list[Line]:
    """The formula, the dice and the total against the difficulty."""
    if roll.total is None:
        return []
    *formula, worked = [[TextSegment(SIGNS.number(roll.total.value), "face")]] if terse else _worked(roll.total)
    return [*formula, joined([worked, _against(roll)], space(1))]


def _asides(roll: Roll) -> list[Line]:
    """The opposing dice, and any that were rolled on the side."""
    rolled: list[tuple[str, Working]] = [("also", handful) for handful in roll.aside]
    if roll.difficulty is not None and handfuls(roll.difficulty):
        rolled.insert(0, ("vs", roll.difficulty))
    return [
        [TextSegment(f"{word} ", "quiet"), *joined(_worked(working), TextSegment(": ", "quiet"))]
        for word, working in rolled
    ]


def _against(roll: Roll) -> Line:
    return BLANK if roll.difficulty is None else [TextSegment(messages.against(roll, SIGNS))]


def _worked(working: Working) -> list[Line]:
    if isinstance(working, Amount):
        return [[TextSegment(SIGNS.formula_with_values(working))]]
    return [[TextSegment(SIGNS.formula(working), "quiet")], _fallen(SIGNS.worked(working))]


def _roll(roll: Roll, width: int, large: bool, after: Sequence[Event] = ()) -> list[Line]:
    """The dice as they lie, with the sums and what came `after` beside them if there is room, or else below."""
    yours = dice.tiles_of([*handfuls(roll.total), *roll.aside])
    theirs = dice.tiles_of(handfuls(roll.difficulty), "theirs")
    name = _name(roll, "bold")
    beside = width - _LEAST_BESIDE_DICE - 2
    # Dice are drawn small if that alone leaves room for the words beside them.
    large = large and bool(
        dice.row_of(yours, theirs, True, beside if dice.row_of(yours, theirs, False, beside) else width)
    )
    tiles = dice.row_of(yours, theirs, large, width)
    if roll.total is None or not tiles:
        return _blow([replace(roll, name=""), *after], name, width)

    formulas, total = _caption(roll, roll.total, spell_out=len(yours) <= _MOST_FACES_REPEATED)
    if width_of(tiles[0]) > beside:
        words = [*flow_layout([name, *formulas], width, 2), *flow_layout([total, _verdict(roll)], width, 2)]
        return [*tiles, *words, *_blow(after, BLANK, width)]
    column = width_of(tiles[0]) + 2
    room = width - column
    words = [*flow_layout([name, *formulas], room, 2), *wrapped(total, room), *wrapped(_verdict(roll), room)]
    words += _blow(after, BLANK, room)
    words = [BLANK] * ((len(tiles) - len(words) + large) // 2) + words
    return [[*padded(left, column), *right] for left, right in zip_longest(tiles, words, fillvalue=BLANK)]


def _caption(roll: Roll, total: Working, spell_out: bool) -> tuple[list[Line], Line]:
    """For dice that are drawn: what was rolled, and what it came to. A long row of faces is not written out again."""
    written = [SIGNS.formula(total) if spell_out else SIGNS.formula_with_values(total)]
    written += [f"also {SIGNS.formula(handful)}" for handful in roll.aside]
    if roll.difficulty is not None and handfuls(roll.difficulty):
        written.append(f"vs {SIGNS.formula_with_values(roll.difficulty)}")
    figure = (
        _worked(total)[-1] if spell_out else [TextSegment("Total "), TextSegment(SIGNS.number(total.value), "face")]
    )
    return [[TextSegment(each, "quiet")] for each in written], joined([figure, _against(roll)], space(1))
