"""Random adventures under random keys and clicks."""

import random

import pytest

from fatum_tui.tui.drawing.lines import width_of
from tests.random_adventures import as_source, random_adventure
from tests.tui.player import playing

KEYS = [*"1112234cihmrb", "enter", "enter", "escape", "up", "down", "left", "tab", "space", "end", "question_mark"]


@pytest.mark.parametrize("seed", range(4))
async def test_no_key_or_click_crashes_it_and_no_line_is_too_long(tmp_path, seed):
    whim = random.Random(seed)
    path = tmp_path / "random.yaml"
    path.write_text(as_source(random_adventure(seed)), encoding="utf-8")
    size = whim.choice([(60, 20), (80, 24), (120, 40)])
    async with playing(path, size=size, seed=seed, dice=seed % 2 == 0) as player:
        for _ in range(40):
            if whim.random() < 0.2:
                await player.click((whim.randrange(size[0]), whim.randrange(size[1] - 1)))
            else:
                await player.press(*whim.choices(KEYS, k=whim.randint(1, 4)))
            if player.app.return_code is not None:
                break
            layout = player.app.screen.page.page_layout
            assert all(width_of(line) <= layout.width for part in layout.sections for line in (*part.head, *part.lines))
    assert not player.app.return_code
