"""Turns each part of a view into elements."""
