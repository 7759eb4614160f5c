import random
import re

import pytest

from fatum_tui.line_mode.list_diff import ListedAction, differences
from tests.line_mode.hearing import hear, write_adventure

MARKET = """
items: {coin: {name: Coin, currency: true}, axe: {name: Axe}, bun: {name: Bun}, cup: {name: Cup}, pin: {name: Pin}}
shops:
  stall: {name: Stall, currency: coin, sells: {axe: {price: 1, stock: 1}, bun: {price: 1, stock: 3}, cup: 1, pin: 1}}
scenes:
  start:
    enter_once: [gain: {coin: 20}]
    shop: stall
    actions: [{label: Leave, goto: end}, {label: Stick the pin in, when: {has: pin}, goto: end}]
endings: {end: {title: Home}}
"""


@pytest.mark.parametrize(
    ("number", "said"),
    [
        ("3", ["Same actions."]),
        ("2", ["Changed: 2. Buy Bun, 1 Coin, 2 in stock.", "The rest are the same."]),
        ("4", ["New: 6. Stick the pin in.", "The rest are the same."]),
    ],
)
def test_a_long_list_gives_only_what_changed(tmp_path, number, said):
    *_, bought, again, _ = hear(write_adventure(tmp_path, MARKET), "1", number, "")
    assert bought.splitlines()[1:] == said
    assert again.startswith("1. Buy Axe") and "5. Leave" in again


def test_shifted_numbers_are_warned_of(tmp_path):
    bought = hear(write_adventure(tmp_path, MARKET), "1", "4", "1")[3]
    assert bought.splitlines()[1:] == ["Gone: Buy Axe.", "Numbers have shifted: 2 to 6 are now 1 to 5."]


def test_full_verbosity_reads_the_whole_list(tmp_path):
    assert hear(write_adventure(tmp_path, MARKET), "full", "1", "3")[3].endswith("5. Leave")


def test_a_listener_can_rebuild_the_list_from_what_is_said():
    chance, shortened = random.Random(1), 0
    labels = [f"Do the thing called {letter}" for letter in "abcdefghij"]
    for _ in range(300):
        before, after = ([label for label in labels if chance.random() < 0.85] for _ in range(2))
        lines = [f"{number}. {label}" for number, label in enumerate(after, 1)]
        said = differences(
            *([ListedAction(n, each, each, each) for n, each in enumerate(rows, 1)] for rows in (before, after)), lines
        )
        shifted = any(label in after and after.index(label) != place for place, label in enumerate(before))
        text = "\n".join(said)
        assert ("Numbers have shifted" in text) == shifted
        if said[-len(lines) :] == lines:
            continue
        shortened += 1
        gone = "".join(line for line in said if line.startswith("Gone"))
        moves = {}
        for first, last, now in re.findall(r"(\d+)(?: (?:to|and) (\d+))? (?:is|are) now (\d+)", text):
            moves |= {was: was - int(first) + int(now) for was in range(int(first), int(last or first) + 1)}
        known = {moves.get(number, number): label for number, label in enumerate(before, 1) if label not in gone}
        known |= {int(number): label for number, label in re.findall(r"New: (\d+)\. (.*)\.", text)}
        assert known == dict(enumerate(after, 1))
    assert shortened > 100


def test_a_full_pack_is_one_warning_for_all_the_wares(tmp_path):
    bought = hear(write_adventure(tmp_path, "inventory: {slots: 1}" + MARKET), "1", "3")[2]
    assert bought.splitlines()[1:] == ["Carrying 1 of 1.", "Same actions.", "Choosing 1, 2 or 4 will overload you."]


@pytest.mark.parametrize(
    ("taken", "said"),
    [("123", "Taken before: 1, 2 and 3."), ("12346", "Not taken before: 5."), ("123456", "All taken before.")],
)
def test_many_marks_of_earlier_runs_are_one_sentence(tmp_path, taken, said):
    ways = ", ".join(f"{{label: Way {letter}, goto: end}}" for letter in "ABCDEF")
    book = write_adventure(tmp_path, f"scenes: {{start: {{actions: [{ways}]}}}}\nendings: {{end: {{}}}}")
    listed = hear(book, "1", *(line for number in taken for line in (number, "1")))[-2]
    assert listed.endswith(f"5. Way E\n6. Way F\n{said}") and ", taken" not in listed
