"""Subclasses of the rules keep to the contract in `engine/hooks.py`."""

import pkgutil
from importlib import import_module

import fatum_tui
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.hooks import StepHooks
from fatum_tui.engine.step import Step


def subclasses(base):
    return {found for each in base.__subclasses__() for found in (each, *subclasses(each))}


def methods(cls):
    return {name for name in vars(cls) if not name.startswith("__")}


def test_the_hooks_are_exactly_what_subclasses_override():
    for module in pkgutil.walk_packages(fatum_tui.__path__, "fatum_tui."):
        if module.name.startswith(("fatum_tui.analysis.", "fatum_tui.authoring.", "fatum_tui.engine.")):
            import_module(module.name)
    rules = {name for cls in Step.__mro__ for name in methods(cls)}
    others = [cls for cls in subclasses(Evaluator) - set(Step.__mro__) if cls.__module__.startswith("fatum_tui.")]
    overridden = {name for cls in others for name in methods(cls) & rules}
    assert overridden == {name for name in methods(StepHooks) if not name.startswith("_")}
