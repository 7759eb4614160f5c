"""The save format: how saves and records are encoded."""
