"""Parse passages in Harlowe."""
