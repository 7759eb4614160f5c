"""Draws what the last action did: its tests, its narration and its changes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from fatum_tui.engine.results import (
    Amount,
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
from fatum_tui.text import joining, messages, pages
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.results import health_change
from fatum_tui.text.template import Template
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import rolls as labels
from fatum_tui.text.visual.dice import actor_name, further_formulas, named_in_formula, names_actor, tiles_of
from fatum_tui.text.visual.styles import change_style, verdict_sign
from fatum_tui.tui.drawing import dice
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    filled,
    flow_layout,
    indented,
    joined,
    optional,
    padded,
    prose,
    space,
    spaced,
    width_of,
    wrapped,
)

_LEAST_BESIDE_DICE = 26
_MOST_BLOWS_PARTED = 4
_MOST_FACES_REPEATED = 3


def result_lines(
    result: Result, width: int, tiles: bool = True, large: bool = False, close: bool = False
) -> list[Line]:
    """Draw a result, apart from its round of a fight.

    Without `tiles` the dice are only written, and with `close` no blank line parts the events.
    """
    blocks: list[list[Line]] = []
    if result.fight_ended in ("victory", "defeat"):
        style = "good bold" if result.fight_ended == "victory" else "bad bold"
        blocks.append(wrapped(messages.fight_end(result), width, style))
    for is_block, events in groupby(result.events, key=lambda event: isinstance(event, Narration | Roll)):
        if not is_block:
            blocks.append(flow_layout((part for event in events for part in _event_parts(event)), width))
            continue
        for event in events:
            if isinstance(event, Roll):
                blocks.append(_roll(event, width, large) if tiles else _compact_lines([event], BLANK, width))
            elif isinstance(event, Narration):
                blocks.append(prose(event.text, width))
    news = ([TextSegment(pages.news(page), "cool"), TextSegment(" a", "key")] for page in result.pages)
    blocks.append(flow_layout(news, width))
    return [line for block in blocks for line in block] if close else spaced(blocks)


def round_lines(round: Round, width: int, tiles: bool = False, terse: bool = False) -> list[Line]:
    """Draw a round of a fight, blow by blow or in one sentence.

    `tiles` draws the player's dice and leaves a gap between the blows, and `terse` gives only totals.
    """
    if round.summary:
        mark = _change(health_change(round))
        return flow_layout([[TextSegment(messages.summary(round.summary))], mark if round.your_mark else BLANK], width)
    with_gaps = tiles and len(round.blows) <= _MOST_BLOWS_PARTED
    lines: list[Line] = []
    for blow in round.blows:
        opening = blow.events[0] if blow.events else None
        if with_gaps and lines:
            lines.append(BLANK)
        if tiles and blow.by == "you" and isinstance(opening, Roll) and handfuls(opening.total):
            lines += _roll(opening, width, large=True, after=blow.events[1:])
            continue
        name: Line = BLANK
        if not names_actor(opening, blow):
            name = [TextSegment(actor_name(blow), "accent bold" if blow.by == "you" else "bold")]
        first, *rest = _compact_lines(blow.events, name, width - 2, blow.by == "enemy", terse) or [BLANK]
        lines += [first, *indented(rest, 2)]
    return lines or wrapped(fight_labels.empty_round(), width, "quiet")


def _compact_lines(
    events: Sequence[Event], lead: Line, width: int, theirs: bool = False, terse: bool = False
) -> list[Line]:
    """Draw events after `lead` with no blank lines, so that a round can be taken in at a glance."""
    lines: list[Line] = []
    parts, after_words = [lead], False
    for event in events:
        if isinstance(event, Narration):
            for paragraph in event.text:
                text = prose([paragraph], width)
                if paragraph.verse or paragraph.picture:
                    lines, parts = [*lines, *flow_layout(parts, width, 2), *text], []
                    continue
                if len(text) > 1 or parts != [lead]:
                    lines += [*flow_layout(parts, width, 2), *text[:-1]]
                    parts = []
                parts += text[-1:]
        else:
            if isinstance(event, Roll) and after_words:
                # On the same line, a test's name would read as the story's next sentence.
                lines, parts = [*lines, *flow_layout(parts, width, 2)], []
            parts += _event_parts(event, theirs, terse)
        after_words = isinstance(event, Narration)
    return [*lines, *flow_layout(parts, width, 2)]


def _event_parts(event: Event, theirs: bool = False, terse: bool = False) -> list[Line]:
    """Write an event as short parts, between which a line may break."""
    if isinstance(event, Roll):
        asides = [] if terse else _asides(event)
        return [_name(event, "cool", terse), *_sums(event, terse), *asides, _verdict(event, theirs)]
    if isinstance(event, Narration):
        return []
    working = BLANK if terse else _working(event.working, None if isinstance(event, Start) else event.limited_to)
    if isinstance(event, Change):
        return [[*_change(event), *working]]
    if isinstance(event, Start):
        name, value = event.counted_name or event.name, event.shown_as or SIGNS.number(event.value)
        return [[TextSegment(f"{name} "), TextSegment(value, "bold"), *working]]
    amount = [TextSegment(SIGNS.change(event.amount), "accent bold"), *working]
    wound = filled(fight_labels.wound(), enemy=[TextSegment(event.enemy)], amount=amount)
    down = [TextSegment(event.down_label or messages.down(), "accent bold")]
    return [filled(fight_labels.downing_wound(), wound=wound, down=down) if event.downed else wound]


def _name(roll: Roll, style: str, terse: bool = False) -> Line:
    """Write a test's name, unless its formula is shown and already has that name."""
    return [TextSegment(roll.name, style)] if roll.name and (terse or not named_in_formula(roll)) else BLANK


def _change(event: Change) -> Line:
    """Draw a change, such as "+1 Dim lamp" or "Now Soaked"."""
    if event.kind in ("status", "ability", "trait"):
        return filled(messages.came_or_went(event), "quiet", name=[TextSegment(event.name, "accent")])
    if event.shown_as:
        words = [TextSegment(event.shown_as, "accent bold")]
        return filled(messages.now_shown_as(), "accent", name=[TextSegment(event.name, "accent")], words=words)
    style = change_style(event)
    amount = TextSegment(SIGNS.change(event.amount), f"{style} bold")
    return [amount, TextSegment(f" {messages.changed_name(event)}", style)]


def _working(working: Working | None, limited_to: int | None) -> Line:
    """Draw the dice behind a change, in brackets."""
    if working is None:
        return BLANK
    formula = [TextSegment(SIGNS.formula(working), "quiet")]
    fallen = _with_faces(*SIGNS.fallen_template(working), style="quiet")
    if limited_to is None:
        return [space(1), *filled(labels.working(), "quiet", formula=formula, dice=fallen)]
    limit = [TextSegment(SIGNS.number(limited_to), "quiet")]
    return [space(1), *filled(labels.limited_working(), "quiet", formula=formula, dice=fallen, limit=limit)]


def _with_faces(template: Template, faces: dict[str, str], style: str = "") -> Line:
    """Draw a formula in which the dice stand out."""
    # A blank Fate face is a space, at which a line must not break.
    slots = {slot: [TextSegment(face.replace(" ", "\xa0"), "face")] for slot, face in faces.items()}
    return filled(template, style, **slots)


def _verdict(roll: Roll, theirs: bool = False) -> Line:
    """Write a test's verdict. An enemy's gets no tick or cross, since its success is not the player's."""
    if theirs or not roll.verdict:
        return optional(roll.verdict, "italic")
    sign, style = verdict_sign(roll)
    return [TextSegment(f"{sign} {roll.verdict}", f"{style} bold")]


def _sums(roll: Roll, terse: bool = False) -> list[Line]:
    """Write the formula, the dice, and the total against the difficulty."""
    if roll.total is None:
        return []
    *formula, worked = [[TextSegment(SIGNS.number(roll.total.value), "face")]] if terse else _worked(roll.total)
    return [*formula, joined([worked, _against(roll)], space(1))]


def _asides(roll: Roll) -> list[Line]:
    """Write out the opposing dice, and any that were rolled on the side."""
    rolled: list[tuple[Template, Working]] = [(labels.side_dice(), handful) for handful in roll.aside]
    if roll.difficulty is not None and handfuls(roll.difficulty):
        rolled.insert(0, (labels.opposing_dice(), roll.difficulty))
    colon = TextSegment(joining.colon(), "quiet")
    return [filled(template, "quiet", dice=joined(_worked(working), colon)) for template, working in rolled]


def _against(roll: Roll) -> Line:
    return BLANK if roll.difficulty is None else [TextSegment(messages.against(roll, SIGNS))]


def _worked(working: Working) -> list[Line]:
    """Write a formula, and then its dice and total if it is more than a number."""
    if isinstance(working, Amount):
        return [[TextSegment(SIGNS.formula_with_values(working))]]
    return [[TextSegment(SIGNS.formula(working), "quiet")], _with_faces(*SIGNS.worked_template(working))]


def _roll(roll: Roll, width: int, large: bool, after: Sequence[Event] = ()) -> list[Line]:
    """Draw a test's dice as tiles, with its sums and the events `after` it beside them, or else below."""
    yours = tiles_of([*handfuls(roll.total), *roll.aside])
    theirs = tiles_of(handfuls(roll.difficulty), "theirs")
    name = _name(roll, "bold")
    beside = width - _LEAST_BESIDE_DICE - 2
    if large:
        # Dice are drawn small if that alone leaves room for the words beside them.
        small_fit_beside = bool(dice.row_of(yours, theirs, False, beside))
        large = bool(dice.row_of(yours, theirs, True, beside if small_fit_beside else width))
    tiles = dice.row_of(yours, theirs, large, width)
    if roll.total is None or not tiles:
        return _compact_lines([replace(roll, name=""), *after], name, width)

    formulas, total = _caption(roll, roll.total, spell_out=len(yours) <= _MOST_FACES_REPEATED)
    if width_of(tiles[0]) > beside:
        words = [*flow_layout([name, *formulas], width, 2), *flow_layout([total, _verdict(roll)], width, 2)]
        return [*tiles, *words, *_compact_lines(after, BLANK, width)]
    column = width_of(tiles[0]) + 2
    room = width - column
    words = [*flow_layout([name, *formulas], room, 2), *wrapped(total, room), *wrapped(_verdict(roll), room)]
    # What follows the roll stays beside the dice only if it ends there: the column is too narrow for prose.
    following, below = _compact_lines(after, BLANK, room), _compact_lines(after, BLANK, width)
    if len(words) + len(following) <= len(tiles):
        words, below = words + following, []
    spare = len(tiles) - len(words)
    above = (spare + 1) // 2 if large else spare // 2
    words = [BLANK] * above + words
    rows = zip_longest(tiles, words, fillvalue=BLANK)
    return [*([*padded(left, column), *right] for left, right in rows), *below]


def _caption(roll: Roll, total: Working, spell_out: bool) -> tuple[list[Line], Line]:
    """Write what drawn dice were rolled for, and their total. With `spell_out` each face is written again."""
    if spell_out:
        formulas = [SIGNS.formula(total)]
        result = _worked(total)[-1]
    else:
        formulas = [SIGNS.formula_with_values(total)]
        result = filled(labels.total(), number=[TextSegment(SIGNS.number(total.value), "face")])
    formulas += further_formulas(roll)
    return [[TextSegment(formula, "quiet")] for formula in formulas], joined([result, _against(roll)], space(1))
