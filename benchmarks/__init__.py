"""Speed and memory, measured side by side. Run them all with `python -m benchmarks`."""
