"""Reads, runs and writes walkthroughs: the one format of authors' tests, bug reports and counterexamples."""
