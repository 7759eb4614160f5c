"""Concrete search: real runs that serve as witnesses and counterexamples."""
