"""The Last Light from its title card to an ending, by the moves of one of its own walkthroughs."""

from itertools import pairwise

import pytest

from fatum_tui import load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.session.targeting import ActionList
from fatum_tui.tui.drawing.dice_animation import animation_of
from tests.support import ROOT
from tests.tui.player import playing

FOLDER = ROOT / "adventures" / "last-light"


@pytest.fixture(scope="module")
def route():
    """Each state of the shortest walkthrough that has a shop and a fight, and that a player could follow."""
    adventure, routes = load(FOLDER), []
    for path in sorted((FOLDER / "walkthroughs").glob("*.yaml")):
        walkthrough = read_walkthrough(path)
        runs = list(replay(adventure, walkthrough))
        forced = walkthrough.dice or any(step.dice or step.outcome for step in walkthrough.steps)
        if not forced and all(run.move.kind != "given" for run in runs) and runs[-1].view.ending:
            routes.append(runs)
    whole = [runs for runs in routes if any(run.view.fight for run in runs) and any(run.view.shop for run in runs)]
    return min(whole, key=len)


def listed(player, before, move):
    """The move's number on the screen, the first words that stand after it, and the highest number."""
    actions = ActionList.of(before.view, player.app.screen.target)
    number, choice = next((n, choice) for n, choice in actions.numbered.items() if choice.id == move.action)
    words = {"buy": f"Buy  {choice.subject}", "sell": f"Sell {choice.subject}"}.get(choice.kind, choice.label)
    return number, words[:20], actions.highest


async def arrives(player, after, skip):
    if animation_of(after.view.result):
        assert "Skip the dice" in player.text
        await skip()
    assert player.app.session.playthrough.state == after.state
    if after.view.title and not after.view.fight:
        assert after.view.title in player.words or after.view.title in await player.read_everything()


async def test_the_last_light_is_played_to_an_ending_by_keyboard(route, endless_animation):
    async with playing("last-light", seed=route[0].seed, begun=False, dice=True) as player:
        assert "0 of" in player.line("endings")
        await player.press("enter")
        for before, after in pairwise(route):
            move = after.move
            if move.kind == "create":
                await player.type(move.name)
                for question in before.view.form.questions:
                    await player.press("tab")
                    for answer in question.answers:
                        assert answer.name in player.highlighted
                        await player.press(*["space"] * (answer.id in move.choose))
                        await player.press(*["down"] * (answer is not question.answers[-1]))
                await player.press("tab", "enter")
            else:
                if move.target and len(before.view.fight.enemies) > 1:
                    name = before.view.fight.enemies[move.target - 1].name
                    for _ in before.view.fight.enemies:
                        await player.press(*["right"] * (f"► {name}" not in player.text))
                number, _, count = listed(player, before, move)
                await player.press(*str(number), *["enter"] * (number * 10 <= count))
            await arrives(player, after, lambda: player.press("escape"))

        ending = route[-1].view.ending
        assert ending.title in player.lines[0]
        assert ("A bad end" if ending.failure else "The end") in await player.read_everything()
        await player.click("Back to the title card")
        assert f"◆ {ending.title}" in player.text
        assert "1 of" in player.line("Endings found")


async def scroll_to(player, text):
    for _ in range(40):
        if text in player.text:
            return
        await player.wheel((60, 10))


async def test_the_last_light_is_played_to_an_ending_by_mouse(route, endless_animation):
    async with playing("last-light", size=(120, 40), seed=route[0].seed, begun=False, dice=True) as player:
        await player.click("Begin")
        for before, after in pairwise(route):
            move = after.move
            if move.kind == "create":
                await player.type(move.name)
                for question in before.view.form.questions:
                    for answer in (answer for answer in question.answers if answer.id in move.choose):
                        await scroll_to(player, answer.name)
                        await player.click(answer.name)
                await player.click("Create the character")
            else:
                if move.target:
                    top = player.find(f"{before.view.fight.opponents_label or 'Opponents'} ─")
                    await player.click((top[0] + 4, top[1] + move.target))
                number, words, _ = listed(player, before, move)
                await player.click(f"{number}  {words}")
            await arrives(player, after, lambda: player.click((1, 1)))

        assert route[-1].view.ending.title in player.lines[0]
        await player.click("Library")
        assert "1 of" in player.line("The Last Light")
        await player.click("Quit")
    assert player.app.return_code == 0
