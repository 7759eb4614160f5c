import pickle

from fatum_tui.model import terms


def test_terms_of_different_kinds_are_never_equal():
    assert terms.Highest((1, 2)) != terms.Lowest((1, 2))
    assert terms.Not(terms.AllOf(())) != terms.Not(terms.AnyOf(()))
    assert len({terms.Foe("guard"), terms.TestVariable("guard"), ("guard",)}) == 3


def test_equal_terms_are_one_key():
    term = terms.Sum((terms.Read(1), terms.Minus(2)))
    assert {term: "found"}[pickle.loads(pickle.dumps(term))] == "found"


def test_a_term_with_no_fields_is_true():
    assert terms.EnemiesLeft()
