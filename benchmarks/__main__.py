"""Run every benchmark, or those named, and print one table."""

import sys
from importlib import import_module

from benchmarks.harness import main

BENCHMARKS = ("player", "loading", "saves", "proof", "odds", "simulate", "playtest", "own_words", "web")

if __name__ == "__main__":
    main(*(import_module(f"benchmarks.{name}").measure for name in sys.argv[1:] or BENCHMARKS))
