"""Sparse linear systems in integers: Gaussian elimination, exact or in fixed point, and Gauss-Seidel iteration.

All rounding is downwards, so a result is never too high.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from heapq import heapify, heappop, heappush
from math import gcd, inf

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded

# A fraction of more than about 100,000 digits tells nobody anything.
_MOST_BITS = 330_000
# Iteration stops when a sweep moves less than 2 ** -60 of the probability.
_SETTLED_BITS = 60
# What an equation and each of its terms take, at first and during elimination.
EQUATION_BYTES, TERM_BYTES = 400, 50
_ELIMINATING_EQUATION_BYTES, _ELIMINATING_TERM_BYTES = 900, 170


def steps_to_multiply(number: int) -> int:
    """Return what it costs a budget to multiply two integers of this size."""
    return 1 + number.bit_length() ** 2 // 200_000


class CommonDenominator:
    """Fractions kept as `amounts` over one denominator, `one`, which spares reducing them at each step.

    With `bits` they are fixed-point, and `one` is 2 ** bits. Without, they are exact, and `one` grows whenever a
    division would leave a remainder. Solving may take `room` bytes, and raises `BudgetExceeded` if it needs more.
    """

    def __init__(self, budget: Budget, bits: int | None = None, room: float = inf) -> None:
        self.budget, self.bits, self.room = budget, bits, room
        self._most_amounts = inf
        self.one = 1 << (bits or 0)
        self.amounts: dict[int, int] = defaultdict(int)
        self._powers: dict[int, int] = {}

    def share(self, numerator: int, divisor: int) -> int:
        """Divide one amount, as `divided` does."""
        if len(self.amounts) > self._most_amounts:
            raise BudgetExceeded
        share, remainder = divmod(numerator, divisor)
        return self.divided([numerator], divisor)[0] if remainder and self.bits is None else share

    def divided(self, numerators: list[int], divisor: int) -> list[int]:
        """Divide amounts by an integer. This may rescale `amounts`, making stale any that was taken out earlier."""
        if self.bits is None and (missing_factor := divisor // gcd(divisor, *numerators)) > 1:
            # A factor that was missing once is likely to be missing again, so its power doubles each time.
            power = self._powers[missing_factor] = self._powers.get(missing_factor, 0) * 2 or 1
            factor = missing_factor**power
            self.one *= factor
            self._most_amounts = self.room / (1 + self.one.bit_length() // 8)
            if self.one.bit_length() > _MOST_BITS or len(self.amounts) > self._most_amounts:
                raise BudgetExceeded
            size = (self.one.bit_length() + 300) * (factor.bit_length() + 300)
            self.budget.spend(len(self.amounts) * size // 800_000 + 1)
            for key in self.amounts:
                self.amounts[key] *= factor
            return [numerator * factor // divisor for numerator in numerators]
        return [numerator // divisor for numerator in numerators]


class Equation:
    """The equation `diagonal * x = constant + sum(terms[j] * x[j])` for one unknown. No coefficient is negative."""

    __slots__ = ("constant", "diagonal", "terms")

    def __init__(self, diagonal: int, constant: int, terms: dict[int, int]) -> None:
        self.diagonal, self.constant, self.terms = diagonal, constant, terms


def solve(
    equations: list[Equation], budget: Budget, bits: int | None = None, room: float = inf
) -> tuple[list[int], int]:
    """Solve by Gaussian elimination and back substitution. Return the numerators and their one denominator.

    With `bits`, it rounds after so many binary places. The system must not be singular: probability must be able to
    leave from every unknown. The equations are overwritten. They may grow to `room` bytes.
    """
    spare_terms = (room - _ELIMINATING_EQUATION_BYTES * len(equations)) / _ELIMINATING_TERM_BYTES
    spare_terms -= sum(len(equation.terms) for equation in equations)
    if spare_terms < 0:
        raise BudgetExceeded
    if bits is not None:
        for equation in equations:
            equation.diagonal, equation.constant = equation.diagonal << bits, equation.constant << bits
            equation.terms = {other: weight << bits for other, weight in equation.terms.items()}
    substitute = _substitute if bits is None else partial(_substitute_fixed_point, bits)
    order = _eliminate(equations, budget, substitute, spare_terms)
    numerators, denominator = [0] * len(equations), 1
    for unknown in reversed(order):
        equation = equations[unknown]
        total = equation.constant * denominator
        for other, weight in equation.terms.items():
            total += weight * numerators[other]
        budget.spend((2 + len(equation.terms)) * steps_to_multiply(denominator) + total.bit_length() // 400)
        if bits is None and (missing_factor := equation.diagonal // gcd(equation.diagonal, total)) > 1:
            budget.spend(len(numerators) * steps_to_multiply(denominator) // 8)
            numerators = [numerator * missing_factor for numerator in numerators]
            denominator, total = denominator * missing_factor, total * missing_factor
        numerators[unknown] = total // equation.diagonal
    return numerators, denominator


def _eliminate(
    equations: list[Equation],
    budget: Budget,
    substitute: Callable[[Equation, int, Equation, int], int],
    spare_terms: float,
) -> list[int]:
    """Eliminate the unknowns, least fill-in first (Markowitz pivoting), and return their order."""
    dependents: list[set[int]] = [set() for _ in equations]
    for unknown, equation in enumerate(equations):
        equation.diagonal -= equation.terms.pop(unknown, 0)
        for other in equation.terms:
            dependents[other].add(unknown)
    waiting = [(len(dependents[unknown]) * len(equation.terms), unknown) for unknown, equation in enumerate(equations)]
    heapify(waiting)
    order = []
    while waiting:
        guess, unknown = heappop(waiting)
        pivot = equations[unknown]
        fill_in = len(dependents[unknown]) * len(pivot.terms)
        if fill_in > guess:
            heappush(waiting, (fill_in, unknown))
            continue
        order.append(unknown)
        for other in pivot.terms:
            dependents[other].remove(unknown)
            dependents[other] |= dependents[unknown] - {other}
        for dependent in dependents[unknown]:
            equation = equations[dependent]
            spare_terms += len(equation.terms)
            budget.spend(substitute(equation, dependent, pivot, unknown))
            spare_terms -= len(equation.terms)
            if spare_terms < 0:
                raise BudgetExceeded
    return order


def _substitute(equation: Equation, own_unknown: int, pivot: Equation, unknown: int) -> int:
    """Substitute the pivot into an equation exactly, keeping it in lowest terms. Return the steps taken."""
    share = equation.terms.pop(unknown)
    common = gcd(share, pivot.diagonal)
    share, scale = share // common, pivot.diagonal // common
    terms = equation.terms if scale == 1 else {other: weight * scale for other, weight in equation.terms.items()}
    for other, weight in pivot.terms.items():
        terms[other] = terms.get(other, 0) + weight * share
    diagonal = equation.diagonal * scale - terms.pop(own_unknown, 0)
    constant = equation.constant * scale + pivot.constant * share
    if (divisor := gcd(diagonal, *terms.values(), constant)) > 1:
        diagonal, constant = diagonal // divisor, constant // divisor
        terms = {other: weight // divisor for other, weight in terms.items()}
    equation.diagonal, equation.constant, equation.terms = diagonal, constant, terms
    return (4 + len(terms)) * steps_to_multiply(diagonal * divisor) + constant.bit_length() // 1000


def _substitute_fixed_point(bits: int, equation: Equation, own_unknown: int, pivot: Equation, unknown: int) -> int:
    """Substitute the pivot into an equation, rounding down. Return the steps taken."""
    terms = equation.terms
    share = (terms.pop(unknown) << bits) // pivot.diagonal
    for other, weight in pivot.terms.items():
        terms[other] = terms.get(other, 0) + ((weight * share) >> bits)
    equation.diagonal -= terms.pop(own_unknown, 0)
    equation.constant += (pivot.constant * share) >> bits
    return 2 + len(pivot.terms) * steps_to_multiply(share) // 5


def solve_iteratively(equations: list[Equation], fractions: CommonDenominator) -> list[int]:
    """Solve by Gauss-Seidel iteration from zero. The values rise towards the solution, and never pass it."""
    values = [0] * len(equations)
    budget, cost = fractions.budget, sum(4 + len(equation.terms) for equation in equations) // 5 + 1
    sweeps = int(budget.left) // 2 // cost
    for _ in range(sweeps):
        budget.spend(cost)
        risen = 0
        for unknown, equation in enumerate(equations):
            total = equation.constant
            for other, weight in equation.terms.items():
                total += weight * values[other]
            value = total // equation.diagonal
            risen += (value - values[unknown]) * equation.diagonal
            values[unknown] = value
        if risen <= fractions.one >> _SETTLED_BITS:
            break
    return values
