"""A terminal may reorder each row as a whole, so a right-to-left book has nothing beside its text."""

from tests.tui.player import playing

BOOK = """
format: 1
id: market
title: השוק הישן
language: he
description: סיפור קצר על שוק, חבל וכלב אחד.
start: market
values: {skill: {name: מיומנות, start: 2, visible: true}}
resources: {health: {name: בריאות, max: 10}}
items:
  coin: {name: מטבעות, currency: true}
  rope: {name: חבל, description: עשרה מטרים של פשתן.}
  oil: {name: שמן}
shops:
  stall: {name: הדוכן, currency: coin, sells: {rope: 3, oil: 12}, buys: {rope: 1}}
scenes:
  market:
    title: השוק
    enter_once: [gain: {coin: 20}]
    text: השמש עומדת מעל הדוכנים.
    shop: stall
    actions:
      - {label: לטפס על החומה, goto: yard}
  yard:
    title: החצר
    text: כלב גדול קם לקראתך.
    combat:
      health: health
      enemies: [{name: כלב, health: 7, turn: {text: הכלב נושך., effects: [lose: health], goto: here}}]
      actions: [{label: להכות, effects: [lose: {foe.health: 1d4}], goto: here}]
      victory: end
      defeat: end
endings:
  end: {title: סוף}
"""


def book(tmp_path, source=BOOK):
    (tmp_path / "market.yaml").write_text(source, encoding="utf-8")
    return tmp_path / "market.yaml"


async def test_no_panel_stands_beside_the_story_and_a_price_has_its_own_row(tmp_path):
    async with playing(book(tmp_path), size=(200, 55)) as player:
        assert "│" not in player.text
        assert player.line("שמן").split() == ["2", "שמן", "Buy"]
        assert player.line("12 מטבעות").split() == ["12", "מטבעות"]
        assert player.app.has_class("-right-to-left")


async def test_health_is_one_figure_that_reordering_leaves_alone(tmp_path):
    async with playing(book(tmp_path)) as player:
        await player.press("3")
        assert player.line("7/7").split() == ["כלב", "■" * 7, "7/7"]


async def test_the_prose_decides_where_the_title_does_not(tmp_path):
    async with playing(book(tmp_path, BOOK.replace("השוק הישן", "Market")), size=(120, 40)) as player:
        assert "│" not in player.text
        await player.press("m")
        player.app.show_library()
        await player.press("home")
        assert not player.app.has_class("-right-to-left")
