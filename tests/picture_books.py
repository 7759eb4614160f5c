"""Books with pages and pictures, for the tests of every part."""

from PIL import Image

from tests.support import HEADER

RED, BLUE = (200, 0, 0), (0, 0, 200)

JOURNAL = """
events: [met, robbed]
items: {coin: {name: Coin}}
pages:
  rules: {title: How to play, text: "You hold {coin} of them."}
  journal:
    title: Journal
    text:
      - {if: {has: met}, then: Her name is *Ida*.}
      - {if: {has: robbed}, then: She has your purse.}
  will: {title: The will, when: {at_least: {coin: 2}}, text: All to the cat.}
scenes:
  start:
    actions:
      - {label: Greet, effects: [remember: met], goto: here}
      - {label: Doze, effects: [remember: robbed], goto: here}
      - {label: Dig, effects: [gain: coin], goto: here}
      - {label: Leave, effects: [remember: met], goto: end}
endings: {end: {}}
"""
ILLUSTRATED = """
cover: {picture: art/flag.png, alt: A flag on a pole.}
colour: "#3a7ca5"
scenes:
  start:
    title: The hill
    text:
      - Before.
      - {picture: art/flag.png, alt: Red above blue.}
      - After.
    actions:
      - {label: Wait, text: {picture: art/flag.png, alt: It flaps.}, goto: here}
      - {label: Leave, goto: end}
endings: {end: {}}
"""


def draw_flag(path, upper=RED, lower=BLUE, size=(200, 100)):
    path.parent.mkdir(exist_ok=True)
    image = Image.new("RGB", size, upper)
    image.paste(lower, (0, size[1] // 2, *size))
    image.save(path)


def illustrated(folder, sections=ILLUSTRATED):
    draw_flag(folder / "art" / "flag.png")
    (folder / "adventure.yaml").write_text(HEADER + sections, encoding="utf-8")
    return folder / "adventure.yaml"
