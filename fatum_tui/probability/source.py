"""The source of dice for a roll that belongs to no adventure."""

from random import SystemRandom

from fatum_tui.probability.dice_source import MOST_SEED, SeededDice


def standalone_dice(seed: int | None) -> SeededDice:
    """Return the dice that this seed fixes, or unpredictable dice for None."""
    return SeededDice(SystemRandom().randint(0, MOST_SEED) if seed is None else seed, "", "roll", 0)
