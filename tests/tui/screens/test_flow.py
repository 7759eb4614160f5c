INN = """
scenes:
  start:
    title: The inn
    text: A low room.
    actions:
      - {label: Hum, once: true, goto: here}
      - {label: Ask the way, text: Which road?, actions: [{label: High}, {label: Low}], then: {text: She shrugs.}}
      - {label: Sleep, call: dream, then: {text: You wake.}}
  dream: {title: A dream, text: A grey shore., actions: [{label: Stir, return: true}]}
"""


async def test_a_conversation_numbers_its_answers_and_a_return_shows_the_calling_scene(play):
    async with play(INN) as player:
        await player.press("1", "2")
        assert "Which road?" in player.text and "Sleep" not in player.text and "2" in player.line("Low")
        await player.press("2")
        assert "She shrugs." in player.text and "3" in player.line("Sleep")
        await player.press("3", "1")
        assert player.find("You wake.")[1] < player.find("A low room.")[1] and "Stir" not in player.highlighted
