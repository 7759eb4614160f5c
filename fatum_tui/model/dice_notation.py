"""Facts about how people write dice, shared by the loader and `fatum roll`."""

#: The "d" of 2d6, and its like in German (w), the Nordic languages (t, n), Slavic ones (k, к, д) and Turkish (z).
DICE_LETTERS = "dwtnkкдz"
#: Dice that gamebooks roll a digit at a time, such as d66: the sides of each die, and what each die counts for.
DIGIT_DICE = {44: (4, [10, 1]), 66: (6, [10, 1]), 88: (8, [10, 1]), 666: (6, [100, 10, 1])}
