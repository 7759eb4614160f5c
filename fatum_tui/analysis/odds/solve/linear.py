"""The arithmetic of loops, all in integers. Where it rounds, it rounds down, so a result is never too high."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from heapq import heapify, heappop, heappush
from math import gcd

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded

# A fraction of more than about 100,000 digits tells nobody anything.
_MOST_BITS = 330_000


def steps_to_multiply(number: int) -> int:
    return 1 + number.bit_length() ** 2 // 200_000


class CommonDenominator:
    """Amounts that are all out of `one`. Sharing a denominator spares reducing a fraction at each step.

    If it is `exact`, `one` grows whenever a division would leave a remainder. Otherwise it is 2 ** `bits`.
    """

    def __init__(self, budget: Budget, bits: int | None = None) -> None:
        self.budget, self.bits = budget, bits
        self.one = 1 << (bits or 0)
        self.amounts: dict[int, int] = defaultdict(int)
        self._powers: dict[int, int] = {}

    def share(self, numerator: int, divisor: int) -> int:
        """`divided`, for one amount."""
        share, remainder = divmod(numerator, divisor)
        return self.divided([numerator], divisor)[0] if remainder and self.bits is None else share

    def divided(self, numerators: list[int], divisor: int) -> list[int]:
        """This may rescale `amounts`, after which any amount that was taken out earlier is stale."""
        if self.bits is None and (lacking := divisor // gcd(divisor, *numerators)) > 1:
            # What was lacking once is likely to be lacking again, so each time twice as much is laid in.
            power = self._powers[lacking] = self._powers.get(lacking, 0) * 2 or 1
            factor = lacking**power
            self.one *= factor
            if self.one.bit_length() > _MOST_BITS:
                raise BudgetExceeded
            size = (self.one.bit_length() + 300) * (factor.bit_length() + 300)
            self.budget.spend(len(self.amounts) * size // 800_000 + 1)
            for key in self.amounts:
                self.amounts[key] *= factor
            return [numerator * factor // divisor for numerator in numerators]
        return [numerator // divisor for numerator in numerators]


class Equation:
    """`own` times this unknown is `constant` plus each of `terms` times its unknown. None of them is negative."""

    __slots__ = ("constant", "own", "terms")

    def __init__(self, own: int, constant: int, terms: dict[int, int]) -> None:
        self.own, self.constant, self.terms = own, constant, terms


def solve(equations: list[Equation], budget: Budget, bits: int | None = None) -> tuple[list[int], int]:
    """The unknowns, as numerators and their one denominator. With `bits`, it rounds after so many binary places.

    Every unknown's loop must have a way out. The equations are used up.
    """
    if bits is not None:
        for equation in equations:
            equation.own, equation.constant = equation.own << bits, equation.constant << bits
            equation.terms = {other: weight << bits for other, weight in equation.terms.items()}
    order = _eliminate(equations, budget, _substitute if bits is None else partial(_substitute_roughly, bits))
    numerators, denominator = [0] * len(equations), 1
    for unknown in reversed(order):
        equation = equations[unknown]
        total = equation.constant * denominator
        for other, weight in equation.terms.items():
            total += weight * numerators[other]
        budget.spend((2 + len(equation.terms)) * steps_to_multiply(denominator) + total.bit_length() // 400)
        if bits is None and (lacking := equation.own // gcd(equation.own, total)) > 1:
            budget.spend(len(numerators) * steps_to_multiply(denominator) // 8)
            numerators = [numerator * lacking for numerator in numerators]
            denominator, total = denominator * lacking, total * lacking
        numerators[unknown] = total // equation.own
    return numerators, denominator


def _eliminate(
    equations: list[Equation], budget: Budget, substitute: Callable[[Equation, int, Equation, int], int]
) -> list[int]:
    """Substitute each unknown into those left, taking first whichever adds the fewest terms."""
    users: list[set[int]] = [set() for _ in equations]
    for unknown, equation in enumerate(equations):
        equation.own -= equation.terms.pop(unknown, 0)
        for other in equation.terms:
            users[other].add(unknown)
    waiting = [(len(users[unknown]) * len(equation.terms), unknown) for unknown, equation in enumerate(equations)]
    heapify(waiting)
    order = []
    while waiting:
        guess, unknown = heappop(waiting)
        pivot = equations[unknown]
        added = len(users[unknown]) * len(pivot.terms)
        if added > guess:
            heappush(waiting, (added, unknown))
            continue
        order.append(unknown)
        for other in pivot.terms:
            users[other].remove(unknown)
            users[other] |= users[unknown] - {other}
        for user in users[unknown]:
            budget.spend(substitute(equations[user], user, pivot, unknown))
    return order


def _substitute(equation: Equation, its_unknown: int, pivot: Equation, unknown: int) -> int:
    """Exactly, keeping the equation in lowest terms. Gives the steps taken."""
    share = equation.terms.pop(unknown)
    common = gcd(share, pivot.own)
    share, scale = share // common, pivot.own // common
    terms = equation.terms if scale == 1 else {other: weight * scale for other, weight in equation.terms.items()}
    for other, weight in pivot.terms.items():
        terms[other] = terms.get(other, 0) + weight * share
    own = equation.own * scale - terms.pop(its_unknown, 0)
    constant = equation.constant * scale + pivot.constant * share
    if (divisor := gcd(own, *terms.values(), constant)) > 1:
        own, constant = own // divisor, constant // divisor
        terms = {other: weight // divisor for other, weight in terms.items()}
    equation.own, equation.constant, equation.terms = own, constant, terms
    return (4 + len(terms)) * steps_to_multiply(own * divisor) + constant.bit_length() // 1000


def _substitute_roughly(bits: int, equation: Equation, its_unknown: int, pivot: Equation, unknown: int) -> int:
    terms = equation.terms
    share = (terms.pop(unknown) << bits) // pivot.own
    for other, weight in pivot.terms.items():
        terms[other] = terms.get(other, 0) + (weight * share >> bits)
    equation.own -= terms.pop(its_unknown, 0)
    equation.constant += pivot.constant * share >> bits
    return 2 + len(pivot.terms) * steps_to_multiply(share) // 5
