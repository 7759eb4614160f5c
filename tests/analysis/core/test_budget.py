import pytest

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded


def test_the_last_step_is_allowed_and_the_next_is_not():
    budget = Budget(10)
    assert budget.try_spend(10)
    with pytest.raises(BudgetExceeded):
        budget.spend()
    assert not budget.try_spend(0)


def test_a_block_is_abandoned_when_its_part_is_spent_and_the_rest_goes_on():
    budget = Budget(100)
    with budget.allowing(10, "a part"):
        for _ in range(50):
            budget.spend()
    assert budget.left == 89


def test_a_fresh_budget_reports_its_own_task_and_share():
    reports = []
    budget = Budget(1000, lambda *report: reports.append(report))
    budget.fresh("Solving", 200).spend(50)
    assert (reports, budget.spent) == ([("Solving", 0.25)], 0)
