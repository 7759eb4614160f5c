"""YAML text to nodes with source positions, and nodes to typed values."""
