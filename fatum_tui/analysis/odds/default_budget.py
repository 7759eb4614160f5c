"""The budgets that `odds` uses when it is given no `--budget`."""

# A step is about a microsecond's work. `chain/memory.py` says how much may be kept for each.
DEFAULT_STEPS = 10_000_000
# For a fight with one, two, and more enemies. An author who tunes a fight asks again after each edit, so a quick
# simulated answer serves better than a slow exact one. The report says how to get the exact one.
_FIGHT_STEPS = (420_000, 1_400_000, 4_000_000)


def steps_for_a_fight(enemies: int) -> int:
    return _FIGHT_STEPS[min(enemies, len(_FIGHT_STEPS)) - 1]
