"""The adventure as a program: a graph of guarded commands, made by running the engine on unknown numbers."""
