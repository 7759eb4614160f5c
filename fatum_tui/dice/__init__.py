"""Exact distributions of dice. Every chance is a `Fraction`."""

from fatum_tui.dice._die import Die, Labels, die_faces, joint_classify, p_at_least, pmf

__all__ = ["Die", "Labels", "die_faces", "joint_classify", "p_at_least", "pmf"]
